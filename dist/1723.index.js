export const id = 1723;
export const ids = [1723];
export const modules = {

/***/ 6031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ explainFailure)
/* harmony export */ });
/* harmony import */ var _io_github_budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58597);
/* harmony import */ var _io_github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99091);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78365);
// The client's errors speak of workflows and runs. Here the reader has a page, and a token of their own.



const NEW_TOKEN = 'Set GITHUB_TOKEN or run `gh auth login`, and start the inbox again.';
function tryAgain({ waitMs }) {
    if (waitMs === undefined)
        return 'Try again within the hour.';
    return `Try again after ${new Date(Date.now() + waitMs).toLocaleTimeString('en-GB')}.`;
}
const EXPLANATIONS = {
    unauthorized: () => `GitHub does not accept the token. ${NEW_TOKEN}`,
    forbidden: ({ detail }) => `The token may not do this (${detail}). Use one that can write to the repository’s contents and pull requests, such as that of \`gh auth login\`, and start the inbox again.`,
    spent: (error) => `The token’s hourly rate limit is spent. ${tryAgain(error)}`,
    throttled: (error) => `GitHub is applying a rate limit. ${tryAgain(error)}`,
    transient: ({ detail }) => `GitHub does not answer (${detail}). Check your connection, and try again.`,
};
function explainFailure(error) {
    if (error instanceof _io_github_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .BudgetLow */ .u)
        return `Stopped, as ${error.message}. Try again then.`;
    return (error instanceof _io_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_ ? EXPLANATIONS[error.kind]?.(error) : undefined) ?? (0,_run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error);
}


/***/ }),

/***/ 79306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Inbox: () => (/* binding */ Inbox)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/facts/session.ts + 6 modules
var session = __webpack_require__(85803);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./src/jobs/merge/carry-out.ts + 2 modules
var carry_out = __webpack_require__(50669);
// EXTERNAL MODULE: ./src/inbox/explain.ts
var explain = __webpack_require__(6031);
// EXTERNAL MODULE: ./src/approval/decline-post.ts
var decline_post = __webpack_require__(14440);
// EXTERNAL MODULE: ./src/report/card/wording.ts
var wording = __webpack_require__(53257);
;// CONCATENATED MODULE: ./src/inbox/plan.ts


/** A landing takes a commit and a comment. A decline takes a comment and a close. */
const effortOf = ({ kind }, { dispatch }) => kind === 'approve' ? { writes: 2 + dispatch.length, readingMs: 4000 } : { writes: 2, readingMs: 2000 };
/** The comment that every decline begins with is shown once, above the plan. */
function reasonGiven({ reason, cause }, settings) {
    if (!reason)
        return cause ?? 'No reason is given.';
    return (0,decline_post/* declineText */.Kx)({ ...settings, 'decline-comment': '' }, { reason }).trim();
}
function intentOf(decision, board, settings) {
    if (decision.isBegun)
        return 'An earlier Apply did not finish it. What is left will be done.';
    if (decision.kind === 'decline')
        return reasonGiven(decision, settings);
    const { changes = [], reasons = [] } = board.pull(decision.pull)?.card ?? {};
    const { amendment = {}, shown } = decision;
    return [
        ...changes.map(({ kind, entry }) => `${wording/* CHANGE_LEADS */.RA[kind]} ${amendment.section ?? (0,wording/* describeSection */.HQ)(entry)}: ${entry.url}`),
        ...Object.entries(amendment).map(([field, value]) => `You set the ${field} to “${value}”`),
        ...reasons.filter(({ key }) => shown.includes(key)).map(({ saw }) => `You accept that ${saw}`),
    ].join('\n');
}
/** Approvals go first. To decline a twin before them would count as turning their project down. */
function stepsOf(board, settings) {
    return board.overview.decisions
        .filter(({ pull, head, isBegun, refusal }) => !refusal && (isBegun ?? board.pull(pull)?.head === head))
        .sort((a, b) => a.kind.localeCompare(b.kind) || a.pull - b.pull)
        .map((decision) => {
        const { id, pull, kind, heading } = decision;
        return { id, pull, kind, heading, says: intentOf(decision, board, settings), status: 'queued' };
    });
}

;// CONCATENATED MODULE: ./src/inbox/write-limits.ts
// How fast Apply may go. GitHub allows 500 writes an hour, and the client keeps them a second apart.
const HOUR_MS = 3_600_000;
const WRITES_AN_HOUR = 500;
const MS_A_WRITE = 1000;
/** `times` are those of earlier writes, in milliseconds. */
const ofLastHour = (times, now) => times.filter((time) => time > now - HOUR_MS).sort((a, b) => a - b);
const withWrites = (times, writes, now) => [
    ...ofLastHour(times, now),
    ...Array(writes).fill(now),
];
/** When a decision that takes `writes` can be carried out whole. */
function earliestStart(times, writes, now) {
    const recent = ofLastHour(times, now);
    const lastToExpire = recent[recent.length + writes - WRITES_AN_HOUR - 1];
    return lastToExpire === undefined ? now : lastToExpire + HOUR_MS;
}
function durationMs(times, efforts, now) {
    let all = times;
    let end = now;
    for (const { writes, readingMs } of efforts) {
        end = earliestStart(all, writes, end) + Math.max(readingMs, writes * MS_A_WRITE);
        all = withWrites(all, writes, end);
    }
    return end - now;
}

;// CONCATENATED MODULE: ./src/inbox/apply.ts
// One Apply: it hands the decisions of a plan to `carryOut`, one at a time.






/** A failure may be one pull request's own. So many in a row are not. */
const MOST_FAILURES = 3;
function reportOn(outcome, step) {
    switch (outcome.kind) {
        case 'landed':
            return outcome.commit ? `As commit ${outcome.commit.slice(0, 7)}.` : step.says;
        case 'declined':
            return step.says;
        case 'waiting':
            return `It stays queued, since ${outcome.cause}. Apply again later.`;
        case 'refused':
            return `Apply refused it: ${outcome.cause}.`;
    }
}
class ApplyRun {
    means;
    #stopped = new AbortController();
    #progress;
    #session;
    #failuresInARow = 0;
    constructor(means, steps) {
        this.means = means;
        this.#progress = { steps, stage: 'running', durationMs: 0 };
    }
    #tell(news) {
        this.#progress = { ...this.#progress, ...news };
        this.means.board.tell({ applying: this.#progress });
    }
    #mark(step, status, says = step.says) {
        this.#tell({
            steps: this.#progress.steps.map((each) => (each.id === step.id ? { ...step, status, says } : each)),
        });
    }
    /** The decision that is under way is finished first. */
    stop() {
        this.#stopped.abort();
        if (this.#progress.stage === 'running')
            this.#tell({ stage: 'stopping' });
    }
    async #untilWritable(step) {
        const { file, settings, board } = this.means;
        if (board.overview.isDryRun)
            return;
        const [{ writes }, now] = [await file.read(), Date.now()];
        const ahead = this.#progress.steps.filter(({ status }) => status === 'queued');
        const efforts = ahead.map((each) => effortOf(each, settings));
        this.#tell({ durationMs: durationMs(writes, efforts, now) });
        // One more, for a pull request that its commit does not close.
        const start = earliestStart(writes, effortOf(step, settings).writes + 1, now);
        if (start === now)
            return;
        this.#tell({ resumesAt: start });
        await (0,promises_.setTimeout)(start - now, undefined, { signal: this.#stopped.signal }).catch(() => undefined);
        this.#tell({ resumesAt: undefined });
        this.#session = undefined;
    }
    async #finish(step, outcome) {
        const isOver = outcome.kind === 'refused' ? outcome.code === 'closed' : outcome.kind !== 'waiting';
        const refusal = outcome.kind === 'refused' ? reportOn(outcome, step) : undefined;
        if (isOver)
            this.means.board.remove((number) => number === step.pull);
        await this.means.file.change((content) => {
            content.decisions = content.decisions.flatMap((decision) => {
                if (decision.id !== step.id)
                    return decision;
                return isOver ? [] : { ...decision, isBegun: undefined, refusal };
            });
        });
    }
    async #carryOut(step) {
        const { file, board } = this.means;
        const { viewer: by, isDryRun: dryRun } = board.overview;
        this.#mark(step, 'running');
        const queued = await file.change(({ decisions }) => {
            const decision = decisions.find(({ id }) => id === step.id);
            // That it has begun is on disk before the first write.
            return decision && !dryRun ? Object.assign(decision, { isBegun: true }) : decision;
        });
        if (!queued) {
            this.#mark(step, 'refused', 'It was changed or taken back since the plan.');
            return;
        }
        const session = (this.#session ??= await this.means.openSession());
        const writesBefore = session.github.writes;
        const outcome = await (0,carry_out/* carryOut */.u)({ ...queued, by, source: 'inbox' }, session, { dryRun }).finally(() => file.change((content) => (content.writes = withWrites(content.writes, session.github.writes - writesBefore, Date.now()))));
        if (!dryRun)
            await this.#finish(step, outcome);
        this.#mark(step, outcome.kind, reportOn(outcome, step));
        this.#failuresInARow = 0;
    }
    async #eachStep() {
        for (const step of this.#progress.steps) {
            if (this.#progress.stage === 'running')
                await this.#untilWritable(step);
            if (this.#stopped.signal.aborted)
                return;
            await this.#carryOut(step).catch((error) => {
                this.#mark(step, 'failed', (0,explain/* explainFailure */.S)(error));
                const isForAll = (0,errors/* isGitHubError */.e0)(error, 'unauthorized', 'spent', 'throttled');
                if (isForAll || ++this.#failuresInARow === MOST_FAILURES)
                    throw error;
            });
        }
    }
    /** Never rejects: a failure is shown, and what was not done stays queued. */
    async run() {
        this.#tell({});
        try {
            await this.means.file.whileApplying(() => this.stop(), () => this.#eachStep());
            this.#tell({ stage: 'ended' });
        }
        catch (error) {
            this.#tell({ stage: 'ended', failure: `${(0,explain/* explainFailure */.S)(error)} What was not done stays queued.` });
        }
    }
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
;// CONCATENATED MODULE: ./src/inbox/board.ts
// All that the page shows. Every tab follows it, so none has a state of its own to lose.

class Board {
    #revision = 1;
    #pulls = new Map();
    #events = new external_node_events_.EventEmitter().setMaxListeners(0);
    #delayEnds;
    overview;
    constructor(repository, isDryRun) {
        const unknown = { viewer: '', declineComment: '', declineReasons: {}, sections: {}, leftOut: 0 };
        this.overview = { repository, isDryRun, notices: [], decisions: [], ...unknown };
    }
    get revision() {
        return this.#revision;
    }
    get size() {
        return this.#pulls.size;
    }
    #changed() {
        this.#revision++;
        this.#events.emit('change');
    }
    tell(news) {
        this.overview = { ...this.overview, ...news };
        this.#changed();
    }
    /** `notice` is the client's, as in "Waiting up to 60 s: …". It is shown for that long. */
    tellOfDelay(notice) {
        const seconds = Number(/\d+/.exec(notice)?.[0] ?? 0);
        clearTimeout(this.#delayEnds);
        this.#delayEnds = setTimeout(() => this.tell({ delay: undefined }), seconds * 1000).unref();
        this.tell({ delay: notice });
    }
    pull(number) {
        return this.#pulls.get(number)?.pull;
    }
    show(pull) {
        this.#pulls.set(pull.number, { pull, revision: this.#revision + 1 });
        this.#changed();
    }
    remove(isGone) {
        for (const number of this.#pulls.keys())
            if (isGone(number))
                this.#pulls.delete(number);
        this.#changed();
    }
    /** Waits until there is something that a tab at `revision` has not seen. */
    async after(revision, signal) {
        if (revision === this.#revision)
            await (0,external_node_events_.once)(this.#events, 'change', { signal });
        return {
            revision: this.#revision,
            overview: this.overview,
            numbers: [...this.#pulls.keys()],
            changed: [...this.#pulls.values()].flatMap((kept) => (kept.revision > revision ? kept.pull : [])),
        };
    }
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/inbox/choose.ts
// The page's choices -> the queue of decisions.


function pullAt(board, number, head) {
    const pull = board.pull(number);
    if (!pull)
        throw new run_error/* RunError */.e(`#${number} is no longer in the inbox.`);
    if (pull.head !== head)
        throw new run_error/* RunError */.e(`#${number} has had a push since. Look at it again.`);
    return pull;
}
/** Whether it lands is for Apply's judge to say. This only asks that its card showed all that would. */
function queued({ number, card, isProvisional }, choice) {
    const given = { id: (0,external_node_crypto_.randomUUID)(), pull: number, heading: card?.heading ?? '' };
    if (choice.kind === 'decline')
        return { ...given, ...choice, cause: card?.cause };
    if (!card || isProvisional)
        throw new run_error/* RunError */.e(`#${number} has not been judged.`);
    if (!card.merge.isOffered && (!choice.amendment || card.unshown))
        throw new run_error/* RunError */.e(`#${number} cannot be accepted: ${card.merge.whyNot}.`);
    return { ...given, ...choice };
}
/** All of them, or none. */
function choose(board, file, changes) {
    return file.change((content) => {
        const all = new Map(content.decisions.map((decision) => [decision.pull, decision]));
        const running = board.overview.applying?.steps.find(({ status }) => status === 'running');
        for (const { pull, choice } of changes) {
            if (pull === running?.pull)
                throw new run_error/* RunError */.e(`#${pull} is being applied.`);
            if (choice)
                all.set(pull, queued(pullAt(board, pull, choice.head), choice));
            else
                all.delete(pull);
        }
        content.decisions = [...all.values()];
    });
}
/** Those that Apply has yet to finish stay, and so do another inbox's on pull requests newer than `open`. */
function dropDecisionsOnClosed(file, open) {
    const [numbers, newest] = [new Set(open.map(({ number }) => number)), open.at(-1)?.number ?? 0];
    return file.change((content) => {
        content.decisions = content.decisions.filter(({ pull, isBegun = false }) => numbers.has(pull) || isBegun || pull > newest);
    });
}

// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/proper-lockfile/index.js
var proper_lockfile = __webpack_require__(83648);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var classic_errors = __webpack_require__(961);
// EXTERNAL MODULE: ./src/io/disk/atomic-write.ts
var atomic_write = __webpack_require__(25273);
// EXTERNAL MODULE: ./src/inbox/queued-decision.ts
var queued_decision = __webpack_require__(97446);
;// CONCATENATED MODULE: ./src/inbox/decision-file.ts
// The queue of decisions on disk. Two inboxes may share it, so each change reads it again, under a lock.








const stored = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    decisions: schemas/* array */.YOg(queued_decision/* queuedDecisionSchema */.L),
    /** When Apply wrote to GitHub within the last hour, in milliseconds. */
    writes: schemas/* array */.YOg(schemas/* number */.aig()),
});
/** The retries outlast the lock of an inbox that was killed. */
const LOCK = {
    realpath: false,
    stale: 10_000,
    retries: { retries: 120, factor: 1, minTimeout: 100 },
    onCompromised: () => undefined,
};
const codeOf = (error) => error.code;
class DecisionFile {
    path;
    onChange;
    #inTurn = (0,p_limit/* default */.A)(1);
    constructor(path, onChange = () => undefined) {
        this.path = path;
        this.onChange = onChange;
    }
    async #read() {
        try {
            return stored.parse(JSON.parse((await (0,external_node_fs_promises_.readFile)(this.path, 'utf8')).trim()));
        }
        catch (error) {
            if (codeOf(error) === 'ENOENT')
                return { version: 1, decisions: [], writes: [] };
            const cause = error instanceof classic_errors/* ZodError */.G ? 'it is damaged, or from a later release' : (0,run_error/* messageOf */.b)(error);
            throw new run_error/* RunError */.e(`The decisions in ${this.path} cannot be read (${cause}). Mend the file, or move it away to start with none.`);
        }
    }
    read() {
        return this.#inTurn(async () => {
            const content = await this.#read();
            this.onChange(content);
            return content;
        });
    }
    #cannotSave = (error) => {
        throw new run_error/* RunError */.e(`The decisions cannot be saved in ${this.path} (${(0,run_error/* messageOf */.b)(error)}). Set XDG_STATE_HOME to a folder that you can write to.`);
    };
    /** `edit` changes the content in place. If it throws, nothing is saved. */
    change(edit) {
        return this.#inTurn(async () => {
            await (0,external_node_fs_promises_.mkdir)((0,external_node_path_.dirname)(this.path), { recursive: true, mode: 0o700 }).catch(this.#cannotSave);
            const release = await (0,proper_lockfile.lock)(this.path, LOCK).catch(this.#cannotSave);
            try {
                const content = await this.#read();
                const result = edit(content);
                await (0,atomic_write/* writeAtomically */.v)(this.path, `${JSON.stringify(content, null, 2)}\n`).catch(this.#cannotSave);
                this.onChange(content);
                return result;
            }
            finally {
                await release();
            }
        });
    }
    /** One inbox applies at a time. `onLost` is called if another has taken over, as after a machine's sleep. */
    async whileApplying(onLost, work) {
        const release = await (0,proper_lockfile.lock)(`${this.path}.apply`, { ...LOCK, onCompromised: onLost }).catch((error) => {
            if (codeOf(error) !== 'ELOCKED')
                return this.#cannotSave(error);
            throw new run_error/* RunError */.e('Another inbox is applying these decisions. Wait for it, or stop it.');
        });
        await work().finally(() => release().catch(() => undefined));
    }
}

// EXTERNAL MODULE: ./src/facts/long-queue/order.ts
var order = __webpack_require__(68280);
// EXTERNAL MODULE: ./src/io/github/budget.ts
var budget = __webpack_require__(58597);
// EXTERNAL MODULE: ./src/jobs/triage/about.ts + 3 modules
var triage_about = __webpack_require__(79927);
// EXTERNAL MODULE: ./src/jobs/triage/gate.ts
var gate = __webpack_require__(93226);
// EXTERNAL MODULE: ./src/jobs/triage/assessor.ts + 9 modules
var assessor = __webpack_require__(36581);
// EXTERNAL MODULE: ./src/jobs/triage/queue-reader.ts
var queue_reader = __webpack_require__(27796);
// EXTERNAL MODULE: ./src/jobs/triage/triaged-pull.ts
var triaged_pull = __webpack_require__(77945);
;// CONCATENATED MODULE: ./src/jobs/triage/assess.ts
// Triage's assessments, for a caller that shows them itself. Nothing here writes.





const judgeForPerson = (session) => new assessor/* Assessor */.Q(session, {}, true);
/** One pull request, under the decision that is `given`, if that is for its head. */
async function assess(session, reading, given) {
    const decision = given?.head === reading.pull.head ? given : undefined;
    const read = await new triaged_pull/* TriageReader */.M(session).ofReading(reading);
    return judgeForPerson(session).assess(await (0,gate/* throughGates */.S3)(session, { ...read, decision, objectedBy: undefined }));
}
/** In the order of `chosen`, each as soon as it is judged. One that fails does not stop the rest. */
async function* assessAll(session, chosen) {
    const [reader, judge, limit] = [
        new queue_reader/* QueueReader */.n(session, chosen),
        judgeForPerson(session),
        (0,p_limit/* default */.A)(queue_reader/* PULLS_AT_ONCE */.l),
    ];
    // An earlier approval would hide the holds that a new one has to settle, and a new one replaces a failed command.
    const afresh = {
        assess: (gated) => judge.assess({
            ...gated,
            decision: gated.decision?.kind === 'decline' ? gated.decision : undefined,
            objectedBy: undefined,
        }),
    };
    const assessOne = async (pull) => {
        try {
            return { number: pull.number, assessment: await reader.assess(await reader.read(pull), afresh) };
        }
        catch (error) {
            return { number: pull.number, error };
        }
    };
    try {
        for (const batch of reader.batches())
            for (const result of batch.map((pull) => limit(assessOne, pull)))
                yield await result;
    }
    finally {
        limit.clearQueue();
    }
}

// EXTERNAL MODULE: ./src/jobs/triage/card.ts
var card = __webpack_require__(21523);
// EXTERNAL MODULE: ./src/jobs/triage/collect.ts + 1 modules
var collect = __webpack_require__(14963);
// EXTERNAL MODULE: ./rules/model/facts.ts
var facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./src/io/github/queue-pages.ts
var queue_pages = __webpack_require__(60608);
;// CONCATENATED MODULE: ./src/inbox/first-cards.ts
// A verdict needs every other pull request, and a thousand take ten pages to list. These few cards do not wait.




const FIRST_CARDS = 3;
async function readOldestOpen({ github }) {
    const { open } = await (0,queue_pages/* readBoth */._)(github, { open: null, closed: undefined });
    return open?.nodes.flatMap(({ outline }) => outline ?? []) ?? [];
}
/** Their search for duplicates is `unknown`. */
async function assessFirst(session, oldest) {
    const { branch, tip } = await session.snapshots.latestHome();
    const policy = await session.policyAt(tip);
    const otherPulls = () => Promise.reject(new facts/* Unavailable */.$P('the other pull requests are still being listed'));
    const shortcuts = { diff: undefined, facts: { ...session.factsAt(tip, policy), otherPulls } };
    return oldest
        .filter((pull) => (0,collect/* isOursToTriage */.Ly)(pull, branch, policy.triage))
        .slice(0, FIRST_CARDS)
        .map(async ({ number, head }) => {
        const [snapshot, posts] = await Promise.all([
            session.snapshots.read(number, head),
            session.threads.posts(number),
            session.comparisons.between(tip, head),
        ]);
        return assess(session, { ...snapshot, posts, shortcuts });
    });
}

// EXTERNAL MODULE: ./src/report/card/reasons.ts
var card_reasons = __webpack_require__(75908);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(59059);
// EXTERNAL MODULE: ./src/list/documents.ts
var documents = __webpack_require__(73222);
// EXTERNAL MODULE: ./src/list/format.ts
var format = __webpack_require__(42141);
// EXTERNAL MODULE: ./src/list/sections.ts
var sections = __webpack_require__(14854);
// EXTERNAL MODULE: ./src/report/card/shown-submission.ts
var shown_submission = __webpack_require__(94477);
// EXTERNAL MODULE: ./src/repository/find-list.ts
var find_list = __webpack_require__(83906);
;// CONCATENATED MODULE: ./src/inbox/list-outline.ts





const NEIGHBOURS_A_SIDE = 2;
async function readListOutline(reader, tip, policy) {
    const files = (await (0,find_list/* findList */.qJ)(reader, tip, policy)).filter(({ isTranslation, size = 0, format }) => !isTranslation && size <= format.mostBytes);
    const read = await Promise.all(files.map(async (file) => (0,documents/* readDocument */.u0)(file, (await reader.bytes(file)).toString())));
    return new Map(read.flatMap((document) => ((0,format/* isUnreadable */.G)(document) ? [] : [[document.path, document]])));
}
function sectionNamesIn(documents) {
    const all = documents.flatMap(sections/* sectionsOf */.Ks);
    const distinct = [...new Map(all.map((section) => [section.path.join('\n'), section])).values()];
    return distinct.map((section) => (0,sections/* nameOfSection */.E8)(section, distinct));
}
/** Where each entry is a file of its own, there is no file to choose, and the sections are those of all. */
function sectionsByFile(outline) {
    const documents = [...outline.values()];
    if (documents.length > 1 && documents.every(({ entries }) => entries.length <= 1))
        return { '': sectionNamesIn(documents).sort() };
    return Object.fromEntries(documents.map((document) => [document.path, sectionNamesIn([document])]));
}
function besideOf(listed) {
    const entry = listed.read();
    return entry
        ? [{ name: entry.name, url: entry.url, description: entry.description, cells: (0,shown_submission/* cardCellsOf */.T)(entry) }]
        : [];
}
/** From the neighbour that the judge names, outwards, for as long as the section lasts. */
function neighboursOn(side, entry, outline) {
    const [name, entries = []] = [entry[side], outline.get(entry.file)?.entries];
    const distance = ({ line }) => Math.abs(line - entry.line);
    const [next] = entries.filter((each) => each.name === name).sort((a, b) => distance(a) - distance(b));
    if (!next)
        return name ? [{ name, url: '', description: '' }] : [];
    const start = entries.indexOf(next) - (side === 'above' ? NEIGHBOURS_A_SIDE - 1 : 0);
    return entries
        .slice(Math.max(0, start), start + NEIGHBOURS_A_SIDE)
        .filter((each) => each === next || (each.headings().join() === next.headings().join() && each.name !== entry.name))
        .flatMap(besideOf);
}

;// CONCATENATED MODULE: ./src/inbox/inbox-card.ts



const LASTING = ['blocked', 'close', 'rework', 'human'];
function inboxCardOf(card, outline, settlesHolds) {
    const { changes, ledger, merge } = card;
    // A yes settles only the reasons that were given, so these are not just those of the verdict.
    const reasons = LASTING.flatMap((verdict) => (0,card_reasons/* reasonsFor */.FG)(verdict, ledger));
    const isBarred = merge.isOffered && !settlesHolds && reasons.length > 0;
    return {
        ...card,
        reasons,
        merge: isBarred ? { isOffered: false, whyNot: 'the policy takes no approvals' } : merge,
        waitsFor: (0,card_reasons/* reasonsFor */.FG)('pending', ledger).map(({ saw }) => saw),
        heading: (0,report_changes/* describeChanges */.DT)(changes.map(({ kind, entry }) => ({ kind, name: entry.name }))) || card.title,
        neighbours: changes.map(({ entry }) => ({
            above: neighboursOn('above', entry, outline),
            below: neighboursOn('below', entry, outline),
        })),
    };
}

// EXTERNAL MODULE: ./src/io/net/memo.ts
var memo = __webpack_require__(55816);
;// CONCATENATED MODULE: ./src/inbox/previews.ts



class Previews {
    /** A pull request is read once, and not for every key. */
    #readings = new memo/* Memo */.l();
    async assess(session, request, by) {
        const { pull, head } = request;
        const reading = await this.#readings.get(`${pull} ${head}`, async () => {
            const [snapshot, posts] = await Promise.all([
                session.snapshots.read(pull, head),
                session.threads.posts(pull),
            ]);
            return { ...snapshot, posts };
        });
        if (reading.pull.head !== head)
            throw new run_error/* RunError */.e('It has had a push since. Judge all again to see it.');
        // It lifts no hold, so the card gives each one that a yes would have to settle.
        return assess(session, reading, { ...request, kind: 'approve', by, source: 'inbox', shown: [] });
    }
}
function previewOf(card) {
    if (card.merge.isOffered)
        return { card };
    const causes = card.reasons.map(({ saw }) => saw).join('; ');
    return { card, refusal: `It would not land: ${causes || card.merge.whyNot}.` };
}

// EXTERNAL MODULE: ./src/io/github/viewer.ts
var github_viewer = __webpack_require__(30186);
;// CONCATENATED MODULE: ./src/inbox/notices.ts

const LEARNT = 'This repository has no policy, so the inbox judges by what `listkeeper init` would learn from the list.';
const NO_APPROVALS = 'Only what keeps every rule can be accepted. To overrule a hold, set `merge.approval` to `optional` in the policy.';
const noticesOf = ({ warnings }, { isLearnt, settlesHolds }) => [
    ...(isLearnt ? [{ kind: 'info', text: LEARNT }] : []),
    ...(settlesHolds ? [] : [{ kind: 'info', text: NO_APPROVALS }]),
    ...[...warnings].map((text) => ({ kind: 'warning', text })),
];
/** An app's token speaks for itself, as on the command line. */
async function tellOfViewer({ github, threads }, board) {
    const viewer = await (0,github_viewer/* readViewer */.n)(github);
    const mayApply = board.overview.isDryRun || viewer.endsWith('[bot]') || (await threads.mayWrite(viewer));
    const cannotApply = `${viewer} cannot write to ${github.repository} with this token, so nothing can be applied. Start the inbox with a maintainer’s token; your decisions are kept.`;
    board.tell({ viewer, cannotApply: mayApply ? undefined : cannotApply });
}

;// CONCATENATED MODULE: ./src/inbox/judging-pass.ts
// One pass over the open pull requests. Each card goes on the board as soon as it is judged.














/** So many authors are asked about in one query. */
const ABOUT_BATCH = 25;
class JudgingPass {
    means;
    /** GitHub has taken the token, and knows the repository. */
    reached;
    #ground;
    #previews = new Previews();
    #isStopped = false;
    constructor(session, means) {
        this.means = means;
        means.board.tell({ judging: { done: 0 }, failure: undefined });
        const home = session.then(({ snapshots }) => snapshots.home());
        this.reached = Promise.all([home, session.then((opened) => tellOfViewer(opened, means.board))]);
        this.#ground = Promise.all([session, home]).then(async ([opened, { branch, tip }]) => {
            const policy = await opened.policyAt(tip);
            return { session: opened, branch, policy, outline: await readListOutline(opened.objects, tip, policy) };
        });
        // A failure of these is met again when their turn comes.
        session.then((opened) => this.#showFirst(opened)).catch(() => undefined);
        Promise.all([
            this.reached,
            this.#ground,
            session.then(({ queue }) => (queue.forgetOutlines(), queue.outlines())),
        ])
            .then(([, ground, open]) => this.#judge(ground, open))
            .catch((error) => this.#board?.tell({ judging: undefined, failure: (0,explain/* explainFailure */.S)(error) }));
    }
    /** A pass that was stopped has nothing more to show. */
    get #board() {
        return this.#isStopped ? undefined : this.means.board;
    }
    stop() {
        this.#board?.tell({ judging: undefined });
        this.#isStopped = true;
    }
    async policy() {
        return (await this.#ground).policy;
    }
    async preview(request) {
        const { session } = await this.#ground;
        const assessment = await this.#previews.assess(session, request, this.means.board.overview.viewer);
        return previewOf(await this.#cardOf(assessment));
    }
    async #cardOf(assessment) {
        const { session, outline } = await this.#ground;
        return inboxCardOf(await (0,card/* cardOf */.k)(session, assessment), outline, this.means.policy.settlesHolds);
    }
    async #showFirst(session) {
        if (this.means.board.size > 0)
            return;
        const [oldest] = await Promise.all([readOldestOpen(session), this.#ground]);
        const show = async (assessment) => {
            const card = await this.#cardOf(await assessment);
            const { number, head } = card;
            if (this.#board?.overview.judging && !this.#board.pull(number))
                this.#board.show({ number, head, card, isProvisional: true });
        };
        if ((0,order/* isLong */.x7)(oldest))
            await Promise.all((await assessFirst(session, oldest)).map(show));
    }
    async #showCard(assessment) {
        const { number, head, state } = assessment.pull;
        if (state !== 'open')
            return this.#board?.remove((each) => each === number);
        const card = await this.#cardOf(assessment);
        const last = this.#board?.pull(number);
        this.#board?.show({
            number,
            head,
            card: { ...card, about: last?.head === head ? last.card?.about : undefined },
        });
    }
    async #addAbout(session, assessments) {
        for (const [number, about] of await (0,triage_about/* aboutEach */.h)(session, assessments)) {
            const pull = this.#board?.pull(number);
            if (pull?.card)
                this.#board?.show({ ...pull, card: { ...pull.card, about } });
        }
    }
    async #judge(ground, open) {
        const { session, branch, policy, outline } = ground;
        const chosen = open.filter((pull) => (0,collect/* isOursToTriage */.Ly)(pull, branch, policy.triage));
        const heads = new Map(chosen.map(({ number, head }) => [number, head]));
        const notices = () => noticesOf(session, this.means.policy);
        this.#board?.tell({
            declineComment: policy.merge['decline-comment'],
            declineReasons: policy.merge['decline-reasons'],
            sections: sectionsByFile(outline),
            leftOut: open.length - chosen.length,
            notices: notices(),
            judging: { done: 0, total: chosen.length },
        });
        this.#board?.remove((number) => !heads.has(number));
        await dropDecisionsOnClosed(this.means.file, open);
        const lackAbout = [];
        let done = 0;
        for await (const result of assessAll(session, chosen)) {
            if (this.#isStopped)
                return;
            const { number } = result;
            if ('assessment' in result) {
                await this.#showCard(result.assessment);
                lackAbout.push(result.assessment);
            }
            else if (result.error instanceof budget/* BudgetLow */.u || (0,errors/* isGitHubError */.e0)(result.error, 'spent', 'unauthorized'))
                throw result.error;
            else
                this.#board?.show({ number, head: heads.get(number) ?? '', failure: (0,explain/* explainFailure */.S)(result.error) });
            if (lackAbout.length === ABOUT_BATCH)
                await this.#addAbout(session, lackAbout.splice(0));
            this.#board?.tell({ judging: { done: ++done, total: chosen.length } });
        }
        await this.#addAbout(session, lackAbout);
        await session.saveCache().catch(() => undefined);
        this.#board?.tell({ judging: undefined, notices: notices() });
    }
}

// EXTERNAL MODULE: ./src/repository/reader.ts
var repository_reader = __webpack_require__(23721);
;// CONCATENATED MODULE: ./src/inbox/policy.ts



async function folderAt(reader, tip) {
    const files = new Map((await reader.files(tip)).filter(repository_reader/* isRegularFile */.Z).map((file) => [file.path, file]));
    const paths = [...files.keys()];
    return {
        paths,
        committedPaths: paths,
        isBare: true,
        read(path) {
            const file = files.get(path);
            return file ? reader.bytes(file) : Promise.reject(new run_error/* RunError */.e(`${path} is not on the default branch.`));
        },
        changesTo: () => Promise.resolve([]),
    };
}
/** A merge with a person's token starts the workflows by itself, so it has none to dispatch. */
async function learntPolicy(reader, tip) {
    const [{ learnPolicy }, folder] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(8815), __webpack_require__.e(1378), __webpack_require__.e(1072)]).then(__webpack_require__.bind(__webpack_require__, 1072)),
        folderAt(reader, tip),
    ]);
    const { loaded } = await learnPolicy(folder);
    return { ...loaded, merge: { ...loaded.merge, dispatch: [] } };
}
/** The same policy gives the same object, since what is derived from one is remembered by it. */
function overriding(merge) {
    const known = new WeakMap();
    return (policy) => {
        const adapted = known.get(policy) ?? { ...policy, merge: { ...policy.merge, ...merge } };
        known.set(policy, adapted);
        return adapted;
    };
}
const withoutWaiting = overriding({ 'wait-for-checks-seconds': 0 });
const awaitingApproval = overriding({ approval: 'required' });
class InboxPolicy {
    /** Once for each run, so that Apply judges as the cards were judged. */
    #learnt = new memo/* Memo */.l();
    isLearnt = false;
    /** Under `merge.approval: off`, a yes lands only what keeps every rule. */
    settlesHolds = true;
    /** One pull request's CI must not hold up the rest. */
    forApply = async (found, reader, tip) => {
        const policy = found ?? (await this.#learnt.get('', () => learntPolicy(reader, tip)));
        this.isLearnt = !found;
        this.settlesHolds = policy.merge.approval !== 'off';
        return withoutWaiting(policy);
    };
    /** Here even one that keeps every rule waits for a yes. */
    forCards = async (...given) => awaitingApproval(await this.forApply(...given));
}

;// CONCATENATED MODULE: ./src/inbox/inbox.ts
// The inbox behind the page: it judges the queue, keeps the decisions, and applies them when told to.













const WATCH = { interval: 1000, persistent: false };
class Inbox {
    board;
    #file;
    #policy = new InboxPolicy();
    #reach;
    #pass;
    #applying;
    /** It is judging by the time that this resolves. A wrong token or an unreadable queue rejects. */
    static async open(options) {
        const inbox = new Inbox(options);
        // An empty change makes the private folder, and proves that it can be written to.
        await Promise.all([inbox.#file.change(() => undefined), inbox.#pass.reached]).catch((error) => {
            throw new run_error/* RunError */.e((0,explain/* explainFailure */.S)(error));
        });
        // Another inbox may change it.
        (0,external_node_fs_.watchFile)(inbox.#file.path, WATCH, () => void inbox.#file.read().catch(() => undefined));
        return inbox;
    }
    constructor({ reach, stateFolder, isDryRun }) {
        const { repository, apiUrl } = reach.connection;
        // No account's name begins with `_`, so this is no repository's folder of documents.
        const folder = (0,external_node_path_.join)(stateFolder, '_inbox', new URL(apiUrl).hostname, repository.toLowerCase());
        this.board = new Board(repository, isDryRun);
        this.#file = new DecisionFile((0,external_node_path_.join)(folder, 'decisions.json'), ({ decisions }) => this.board.tell({ decisions }));
        this.#reach = {
            ...reach,
            connection: { ...reach.connection, onWait: (notice) => this.board.tellOfDelay(notice) },
            cacheFile: reach.cacheFile ?? (0,external_node_path_.join)(folder, 'cache.json'),
            adaptPolicy: this.#policy.forCards,
        };
        this.#pass = this.#judgeAll();
    }
    #judgeAll() {
        return new JudgingPass(session/* Session */.N.open(this.#reach), {
            board: this.board,
            file: this.#file,
            policy: this.#policy,
        });
    }
    get isApplying() {
        return this.#applying !== undefined;
    }
    refresh() {
        if (this.isApplying)
            throw new run_error/* RunError */.e('Apply is under way. All are judged again when it ends.');
        this.#pass.stop();
        this.#pass = this.#judgeAll();
    }
    choose(changes) {
        return choose(this.board, this.#file, changes);
    }
    preview(request) {
        pullAt(this.board, request.pull, request.head);
        return this.#pass.preview(request);
    }
    async plan() {
        const [{ writes }, { merge }] = await Promise.all([this.#file.read(), this.#pass.policy()]);
        const steps = stepsOf(this.board, merge);
        return {
            steps,
            durationMs: durationMs(writes, steps.map((step) => effortOf(step, merge)), Date.now()),
        };
    }
    /** Starts on the decisions of a plan that was shown. */
    async apply(ids) {
        const [plan, { merge: settings }] = await Promise.all([this.plan(), this.#pass.policy()]);
        const steps = plan.steps.filter(({ id }) => ids.includes(id));
        const { cannotApply } = this.board.overview;
        if (cannotApply)
            throw new run_error/* RunError */.e(cannotApply);
        if (this.isApplying)
            throw new run_error/* RunError */.e('Apply is under way already.');
        if (steps.length === 0 || steps.length !== ids.length)
            throw new run_error/* RunError */.e('The decisions have changed since this plan was made. Close it, and look at it again.');
        // A pass would bring back the cards of those that close meanwhile.
        this.#pass.stop();
        const openSession = () => session/* Session */.N.open({ ...this.#reach, adaptPolicy: this.#policy.forApply });
        const run = new ApplyRun({ board: this.board, file: this.#file, settings, openSession }, steps);
        const ended = run.run().then(() => {
            this.#applying = undefined;
            this.refresh();
        });
        this.#applying = { run, ended };
    }
    /** Resolves once the decision under way, if any, is finished. */
    async stop() {
        this.#applying?.run.stop();
        await this.#applying?.ended;
    }
    dismissResults() {
        if (!this.isApplying)
            this.board.tell({ applying: undefined });
    }
}


/***/ }),

/***/ 97446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ queuedDecisionSchema),
/* harmony export */   R: () => (/* binding */ choiceSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _approval_decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53105);
// A decision that waits for Apply.


const LONGEST_REASON = 2000;
const head = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[\da-f]{40,64}$/);
/** What the page says of the commit that it showed. `shown` are the keys of the reasons on its card. */
const choiceSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('approve'),
        head,
        shown: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
        amendment: _approval_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .amendmentSchema */ .d.optional(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('decline'), head, reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).max(LONGEST_REASON).optional() }),
]);
const queuedDecisionSchema = choiceSchema.and(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** New with each change, so that Apply does only what its plan showed. */
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    pull: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    heading: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The card's, for a decline with no reason. */
    cause: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Apply may have written a part of it. It stays until it is finished, even if the pull request closes. */
    isBegun: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** Why Apply set it aside. */
    refusal: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
}));


/***/ }),

/***/ 60753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ twinsOf),
/* harmony export */   p: () => (/* binding */ recommendationFor)
/* harmony export */ });
/* harmony import */ var _rules_model_advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2058);
/* harmony import */ var _rules_model_days_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52641);
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14247);
/* harmony import */ var _rules_model_meaning_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19327);
/* harmony import */ var _open_questions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64661);
// What to recommend to a maintainer: the most cautious of what the open answers advise.





/** Where the questions of one pull request point different ways, the earliest wins. */
const CAUTION = ['close', 'rework', 'later', 'merge'];
const NO_ADVICE = _rules_model_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .advise */ .T.later('no rule can judge this, so read the diff first');
const twinsOf = (ledger) => ledger.flatMap(({ parts }) => parts.flatMap(({ code, data }) => (code === 'openTwin' ? Number(data.pull) : [])));
function circumstancesOf({ pull, ledger, changes = [], twins }) {
    const hasPassed = (id) => ledger.some((row) => row.id === id && row.status === 'pass');
    return {
        number: pull.number,
        kinds: changes.map(({ kind }) => kind),
        hasPassed,
        isTested: hasPassed('ci') && pull.checks.some((check) => check.state === 'passed'),
        twin(number) {
            const twin = twins?.find((other) => other.pull.number === number);
            return twin && { verdict: twin.verdict, daysOpen: (0,_rules_model_days_js__WEBPACK_IMPORTED_MODULE_3__/* .daysBetween */ .YM)(twin.pull.createdAt, new Date()) };
        },
    };
}
/** Gives `undefined` where nothing is open. */
const recommendationFor = (assessment) => (0,_open_questions_js__WEBPACK_IMPORTED_MODULE_2__/* .openRowsOf */ .$t)(assessment.ledger)
    .flatMap((row) => (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsWith */ .eA)('human', row.parts).map((part) => {
    const { advice = NO_ADVICE } = (0,_rules_model_meaning_js__WEBPACK_IMPORTED_MODULE_4__/* .meaningOf */ .Pr)(row, part);
    return typeof advice === 'function' ? advice(part.data, circumstancesOf(assessment)) : advice;
}))
    .sort((a, b) => CAUTION.indexOf(a.choice) - CAUTION.indexOf(b.choice))[0];


/***/ }),

/***/ 20600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ withReply),
/* harmony export */   Y: () => (/* binding */ questionOf)
/* harmony export */ });
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14247);
/* harmony import */ var _io_github_viewer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30186);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60753);
/* harmony import */ var _open_questions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64661);
// One question for each pull request that has open ones, and what is saved of the reply.




function questionOf(assessment) {
    const { pull, role, verdict, ledger, isWithheld, couldLand = false } = assessment;
    if (pull.state !== 'open' || isWithheld || (verdict !== 'human' && verdict !== 'rework'))
        return undefined;
    const recommended = (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .recommendationFor */ .p)(assessment);
    if (!recommended)
        return undefined;
    const { number, title, url } = pull;
    const choices = role === 'bot' ? ['merge', 'close', 'later'] : ['merge', 'rework', 'close', 'later'];
    const open = (0,_open_questions_js__WEBPACK_IMPORTED_MODULE_2__/* .openRowsOf */ .$t)(ledger);
    // An approval settles every hold that is left, so the prompt names each.
    const settled = couldLand ? (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .rowsWith */ .eA)('human', ledger).filter((row) => !open.includes(row)) : [];
    const openQuestions = [...open, ...settled].map((row) => row.saw);
    return { number, title, url, openQuestions, choices, recommended, couldLand };
}
/** The pull request as it stands after `reply`. */
async function withReply(session, assessment, reply) {
    const { saved, ledger, couldLand } = assessment;
    // Accepting a new question does not take back a change that was asked for.
    const { verdict, note } = reply.verdict === 'merge' ? (saved.ruling ?? reply) : reply;
    const answers = [...new Set([...(saved.ruling?.answers ?? []), ...(0,_open_questions_js__WEBPACK_IMPORTED_MODULE_2__/* .questionKeys */ .lQ)(ledger)])];
    const by = verdict === 'merge' && couldLand ? await (0,_io_github_viewer_js__WEBPACK_IMPORTED_MODULE_3__/* .readViewer */ .n)(session.github) : undefined;
    const isApproval = by !== undefined && (await session.threads.mayWrite(by));
    return {
        ...assessment,
        saved: { ...saved, ruling: { verdict, note, answers, settles: [], ...(isApproval && { by }) } },
        ...(isApproval && {
            decision: {
                kind: 'approve',
                pull: assessment.pull.number,
                head: assessment.pull.head,
                by,
                source: 'answer',
            },
        }),
    };
}


/***/ }),

/***/ 14854:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $T: () => (/* binding */ nearestSections),
/* harmony export */   Ay: () => (/* binding */ sectionsNamed),
/* harmony export */   E8: () => (/* binding */ nameOfSection),
/* harmony export */   Ks: () => (/* binding */ sectionsOf),
/* harmony export */   Q2: () => (/* binding */ lastEntryOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _rules_model_heading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97114);
// The sections of a list, found by the name that a person gives them.


const MOST_NEAREST = 3;
function sectionsOf(document) {
    const sections = new Map();
    for (const entry of document.entries) {
        const { form, headings, isContents } = document.placementOf(entry);
        // An entry of data may name several sections, and none is inside another.
        const paths = isContents ? [] : form === 'data' ? headings.map((heading) => [heading]) : [headings];
        for (const path of paths.filter(({ length }) => length > 0)) {
            const section = sections.get(path.join('\n')) ?? { path, document, entries: [] };
            sections.set(path.join('\n'), section);
            section.entries.push(entry);
        }
    }
    return [...sections.values()];
}
const stepsOf = (name) => name.split(/\s*[>›]\s*/).map(_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_1__/* .headingKey */ .y);
/** `name` is a heading as a policy would give it, or `Parent > Child`, which may skip levels. */
function isNamed(path, name) {
    const [keys, steps] = [path.map(_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_1__/* .headingKey */ .y), stepsOf(name)];
    if (keys.at(-1) === (0,_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_1__/* .headingKey */ .y)(name))
        return true;
    const unmet = keys
        .slice(0, -1)
        .reduce((left, key) => (key === left[0] ? left.slice(1) : left), steps.slice(0, -1));
    return keys.at(-1) === steps.at(-1) && unmet.length === 0;
}
/** Headings that differ only in their marks, such as `C` and `C*`, are told apart by their exact text. */
function sectionsNamed(sections, name) {
    const named = sections.filter(({ path }) => isNamed(path, name));
    const exact = named.filter(({ path }) => path.at(-1) === name);
    return exact.length > 0 ? exact : named;
}
/** As much of its path as it takes to tell it from the others. */
function nameOfSection({ path }, among) {
    const names = path.map((_, at) => path.slice(-1 - at).join(' > '));
    const isOwn = (name) => sectionsNamed(among, name).every((it) => it.path.join() === path.join());
    return names.find(isOwn) ?? path.join(' > ');
}
function nearestSections(sections, name) {
    const wanted = stepsOf(name).at(-1) ?? '';
    const remoteness = ({ path }) => {
        const key = (0,_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_1__/* .headingKey */ .y)(path.at(-1) ?? '');
        const share = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(key, wanted) / Math.max(key.length, wanted.length, 1);
        return key.includes(wanted) || wanted.includes(key) ? share - 1 : share;
    };
    const distinct = [...new Map(sections.map((section) => [section.path.join('\n'), section])).values()];
    return distinct
        .sort((a, b) => remoteness(a) - remoteness(b))
        .slice(0, MOST_NEAREST)
        .map((section) => nameOfSection(section, distinct));
}
/** The last of its own entries, as opposed to those under a label or nested in another. */
function lastEntryOf({ document, entries }) {
    const levels = entries.map((entry) => {
        const { labels, parents } = document.placementOf(entry);
        return [...labels, ...parents];
    });
    const top = levels.reduce((best, level) => (level.length < best.length ? level : best), levels[0] ?? []);
    return entries.findLast((_, at) => levels[at]?.join('\n') === top.join('\n'));
}


/***/ })

};
