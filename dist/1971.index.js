export const id = 1971;
export const ids = [1971];
export const modules = {

/***/ 12279:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ autoDecline)
/* harmony export */ });
/* harmony import */ var _io_github_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29807);

async function autoDecline(threads, { home, pull, policy, judgement }) {
    const { merge } = policy;
    const isSpared = !merge['auto-decline'] ||
        judgement.verdict !== 'close' ||
        judgement.ledger.some(({ parts }) => parts.some(({ status }) => status === 'unknown')) ||
        pull.isDraft ||
        pull.baseBranch !== home.branch ||
        pull.approvedBy.length > 0 ||
        [...merge['hold-labels'], merge['approve-label']].some((label) => (0,_io_github_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .includesName */ .V)(pull.labels, label)) ||
        (await threads.hasWriteAccess(pull.author));
    return isSpared
        ? undefined
        : { kind: 'decline', pull: pull.number, head: pull.head, by: 'Listkeeper', source: 'policy' };
}


/***/ }),

/***/ 91971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  seeTo: () => (/* binding */ seeTo)
});

// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/jobs/merge/after-landing.ts + 1 modules
var after_landing = __webpack_require__(25228);
// EXTERNAL MODULE: ./src/approval/answer-post.ts
var answer_post = __webpack_require__(24748);
// EXTERNAL MODULE: ./src/approval/dashboard-commands.ts
var dashboard_commands = __webpack_require__(14010);
// EXTERNAL MODULE: ./src/io/github/issues.ts
var issues = __webpack_require__(45492);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/post.ts
var report_post = __webpack_require__(66798);
;// CONCATENATED MODULE: ./src/jobs/merge/answer-dashboard.ts
// Answers a comment on the dashboard: what was done, what was not, and what is kept for the next sweep.





const LONGEST_CAUSE = 200;
const brief = (cause) => (0,report_escape/* forMarkdown */.Bm)(cause.length > LONGEST_CAUSE ? `${cause.slice(0, LONGEST_CAUSE)}…` : cause);
function fateOf({ pull }, isOpen, { outcomes }, misfire) {
    const outcome = outcomes.get(pull);
    if (outcome?.kind === 'landed')
        return { heading: 'Merged.' };
    if (outcome?.kind === 'declined')
        return { heading: 'Declined.' };
    if (!isOpen)
        return { heading: 'Not an open pull request.' };
    if (misfire?.answer)
        return { heading: `Not done. ${misfire.answer}` };
    if (outcome?.kind === 'waiting')
        return { heading: `Kept until it can land: ${brief(outcome.cause)}.`, isKept: true };
    if (outcome?.code === 'held')
        return {
            heading: `Not merged: ${brief(outcome.cause)}. Look at it, and comment \`/merge\` there once it can land.`,
        };
    return { heading: 'Kept, since this run did not get to it. The next sweep goes on.', isKept: true };
}
async function answerDashboardCommand(session, { command, orders, faults, isAnswered }, deeds) {
    const heads = await deeds.heads();
    const lines = new Map();
    const kept = [];
    for (const order of orders) {
        const misfire = deeds.misfires.find((each) => each.command?.id === command.id && each.pull === order.pull);
        const { heading, isKept } = fateOf(order, heads.has(order.pull), deeds, misfire);
        lines.set(heading, [...(lines.get(heading) ?? []), order.pull]);
        if (isKept)
            kept.push(order);
    }
    if (isAnswered && kept.length === orders.length)
        return;
    const blocks = [
        ...faults.map(report_escape/* forMarkdown */.Bm),
        ...[...lines].map(([heading, pulls]) => `- ${pulls.map((pull) => `#${pull}`).join(', ')}: ${heading}`),
        ...(kept.length > 0 ? ['Deleting the command takes back what is kept.'] : []),
    ];
    const answered = { command, head: report_post/* NO_COMMIT */.U2 };
    const post = kept.length > 0
        ? (0,answer_post/* answerPost */.Nc)(answered, 'kept', blocks, (0,dashboard_commands/* keptOrdersOf */.T)(kept))
        : (0,answer_post/* answerPost */.Nc)(answered, 'final', blocks);
    await (0,issues/* commentOnIssue */.Sr)(session.github, command.thread, post);
}

// EXTERNAL MODULE: ./rules/model/ledger.ts
var ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./rules/model/meaning.ts
var meaning = __webpack_require__(19327);
// EXTERNAL MODULE: ./src/approval/boxes.ts
var approval_boxes = __webpack_require__(9574);
// EXTERNAL MODULE: ./src/approval/dashboard.ts + 1 modules
var dashboard = __webpack_require__(64186);
// EXTERNAL MODULE: ./src/approval/decline-post.ts
var decline_post = __webpack_require__(14440);
;// CONCATENATED MODULE: ./src/jobs/merge/answer-ticks.ts
// Writes on the dashboard what came of each tick.





const hasUnshownHold = ({ judgement }) => judgement.ledger.some((row) => row.parts.some((part) => (0,ledger/* holds */.v9)(part) && (0,meaning/* isApprovable */.XE)(row, part)));
/** A tick that has been acted on is taken off, so that it does not act again on a pull request that is reopened. */
function answered(box, headNow, { outcomes, chosen }, settings) {
    const outcome = outcomes.get(box.number);
    if (outcome?.kind === 'landed')
        return (0,approval_boxes/* unticked */.MM)(box, `Merged as ${outcome.commit ?? ''}.`);
    if (outcome?.kind === 'declined')
        return (0,approval_boxes/* unticked */.MM)(box, 'Declined, and closed.');
    if (headNow === undefined)
        return (0,approval_boxes/* unticked */.MM)(box, 'It is no longer open.');
    if (headNow !== box.head)
        return (0,approval_boxes/* unticked */.MM)(box, dashboard/* PUSHED_SINCE */.DH);
    if (!chosen.has(box.number))
        return box;
    const fault = (0,decline_post/* faultOfReason */.iV)(settings, box.typed);
    if (fault)
        return (0,approval_boxes/* noted */.ZT)(box, `${fault} It is held until you mend that, or untick it.`);
    if (!outcome || (outcome.kind === 'refused' && outcome.code !== 'held'))
        return (0,approval_boxes/* noted */.ZT)(box, 'The tick is kept for the next run. The log of the last one says why.');
    return outcome.kind === 'refused' && hasUnshownHold(outcome)
        ? (0,approval_boxes/* unticked */.MM)(box, `It is held for a reason that the card did not give, so look at it again: ${outcome.cause}.`)
        : (0,approval_boxes/* noted */.ZT)(box, `The tick is kept until it can land: ${outcome.cause}.`);
}
/** `seen` is the dashboard that the run acted on. A later tick is left to its own run. */
async function answerTicks(session, seen, deeds, settings) {
    const isOnPage = (page, box) => (0,approval_boxes/* readBoxes */.a5)(page.issue.body).every((line) => !(0,approval_boxes/* isSameBox */.Ap)(line, box) || (line.isTicked === box.isTicked && line.note === box.note));
    if (seen.boxes.every((box) => !box.isTicked && isOnPage(seen, box)))
        return;
    const heads = await deeds.heads();
    const wasSeen = (box) => seen.boxes.some((other) => other.isTicked && (0,approval_boxes/* isSameBox */.Ap)(box, other));
    await (0,dashboard/* rewriteDashboard */.bN)(session, seen, (page) => {
        const boxes = page.boxes.map((box) => box.isTicked && wasSeen(box) ? answered(box, heads.get(box.number), deeds, settings) : box);
        return boxes.every((box) => isOnPage(page, box)) ? undefined : (0,approval_boxes/* withBoxes */.Kj)(page.body, boxes);
    });
}

// EXTERNAL MODULE: ./src/jobs/merge/answer.ts
var answer = __webpack_require__(60721);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/facts/long-queue/order.ts
var order = __webpack_require__(68280);
// EXTERNAL MODULE: ./src/io/github/budget.ts
var budget = __webpack_require__(58597);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./src/judge/judge-pull.ts + 4 modules
var judge_pull = __webpack_require__(4527);
// EXTERNAL MODULE: ./src/jobs/merge/attempt.ts
var attempt = __webpack_require__(47210);
// EXTERNAL MODULE: ./src/jobs/merge/postpone.ts
var postpone = __webpack_require__(59741);
// EXTERNAL MODULE: ./src/jobs/merge/auto-decline.ts
var auto_decline = __webpack_require__(12279);
// EXTERNAL MODULE: ./src/jobs/merge/carry-out.ts + 2 modules
var carry_out = __webpack_require__(50669);
// EXTERNAL MODULE: ./src/jobs/merge/land.ts + 2 modules
var land = __webpack_require__(87823);
// EXTERNAL MODULE: ./src/jobs/merge/settle.ts
var settle = __webpack_require__(57776);
;// CONCATENATED MODULE: ./src/jobs/merge/turn.ts





const withJudgement = (carried) => ({ ...carried, judgement: carried.outcome.judgement });
async function goUnattended(run, look, { unattended, mayDecline }) {
    if (look.standing.objection)
        return { judgement: (await (0,settle/* settle */.G)(run, look)).judgement };
    if (unattended === 'nothing' || (unattended === 'decline' && !mayDecline))
        return undefined;
    const landing = await (0,land/* land */.o)({ ...run, dryRun: run.dryRun || unattended === 'decline' }, look);
    const { judged } = landing;
    const hasMaintainerSpoken = judged.decision !== undefined || look.standing.misfires.length > 0;
    const decline = mayDecline && !hasMaintainerSpoken && (await (0,auto_decline/* autoDecline */.A)(run.session.threads, judged));
    if (decline)
        return withJudgement(await (0,carry_out/* carryOutIn */.V)(run, decline, { ...look, ...judged }, judged.judgement));
    return unattended ? undefined : { judgement: judged.judgement, landing };
}
/** Gives `undefined` if it was passed over. */
async function takeTurn(run, look, allowance) {
    // One that was given for another head must be refused, and not give way to an unattended merge.
    const decision = look.standing.decision ?? run.decisions.event.given;
    const result = decision
        ? withJudgement(await (0,carry_out/* carryOutIn */.V)(run, decision, look))
        : await goUnattended(run, look, allowance);
    const isOver = result?.landing?.commit !== undefined || result?.outcome?.kind === 'declined';
    if (!isOver)
        await (0,answer/* answerMisfires */.H2)(run, look);
    return result;
}

;// CONCATENATED MODULE: ./src/jobs/merge/batch.ts
// Gives pull requests their turns, one after another, for as long as the token and the policy allow.









/** Each takes two or three writes, of the 500 that GitHub allows in an hour. */
const MOST_DEEDS = 150;
class BatchRun {
    run;
    afterLanding;
    record;
    outcomes = new Map();
    misfires = [];
    #failures = [];
    /** Each holds its pull request alone, provided that the same step worked for another. */
    #faults = { reading: [], merging: [] };
    #counts = { judged: 0, merges: 0, declines: 0, autoDeclines: 0 };
    constructor(run, afterLanding, record) {
        this.run = run;
        this.afterLanding = afterLanding;
        this.record = record;
    }
    async #try(turn, { merge }) {
        let look;
        try {
            look = await turn.look();
            this.misfires.push(...look.standing.misfires);
            const mayDecline = this.#counts.autoDeclines < merge['max-per-run'];
            const result = await takeTurn(this.run, look, { ...turn, mayDecline });
            if (result?.outcome?.kind === 'declined')
                this.#counts.declines++;
            if (result?.outcome?.kind === 'declined' && !look.standing.decision)
                this.#counts.autoDeclines++;
            return result;
        }
        catch (error) {
            if (!this.run.inSweep || !(0,errors/* mayBeItsOwn */.$n)(error))
                throw error;
            if (look)
                this.record.add((0,judge_pull/* judgementOf */.lG)(look, [(0,postpone/* faultRow */.rH)(error)]));
            else
                this.record.note(error.message);
            this.#faults.reading.push(error);
            // If GitHub answers nothing at all, this ends the sweep.
            await this.run.session.snapshots.home();
            return undefined;
        }
    }
    /** Says whether that was all. A fault is met again, and dealt with, in the full reading. */
    async #screen({ screen }) {
        const screened = await screen?.().catch((error) => {
            if (!(0,errors/* mayBeItsOwn */.$n)(error))
                throw error;
        });
        if (typeof screened === 'object') {
            this.#counts.judged++;
            this.record.add(screened);
        }
        return screened !== undefined;
    }
    async #take(turn, policy) {
        const { session, inSweep, dryRun } = this.run;
        if (inSweep)
            session.github.budget.demand(turn.isUrgent ? 'finishing' : 'starting');
        const result = (await this.#screen(turn)) ? undefined : await this.#try(turn, policy);
        if (!result)
            return;
        this.#counts.judged++;
        const { judgement, outcome, landing } = result;
        const { commit, failure } = landing ?? {};
        if (outcome)
            this.outcomes.set(turn.number, outcome);
        if (inSweep && (0,errors/* mayBeItsOwn */.$n)(failure)) {
            this.record.add((0,postpone/* withRow */.N1)(judgement, (0,postpone/* faultRow */.rH)(failure)));
            this.#faults.merging.push(failure);
            return;
        }
        const declined = outcome?.kind === 'declined' && !dryRun;
        this.record.add({ ...judgement, mergeSha: commit, ...(declined && { details: { declined } }) });
        if (declined)
            this.record.log(`Declined pull request ${turn.number}, and closed it.`);
        if (failure instanceof attempt/* ProtectionRefusal */.I)
            this.#failures.push(failure.message);
        else if (failure)
            throw failure;
        if (!landing || !commit)
            return;
        this.#counts.merges++;
        await this.afterLanding.begin(landing.judged, commit);
    }
    #whyStop({ mostMerges }) {
        const { merges, declines } = this.#counts;
        if (merges === mostMerges)
            return `Stopped after ${(0,phrases/* count */.U9)(mostMerges, 'merge')}, as \`max-per-run\` says.`;
        if (merges + declines < MOST_DEEDS || this.run.dryRun)
            return undefined;
        return `Stopped after ${MOST_DEEDS} pull requests, to stay within GitHub’s limit on writes. The next sweep goes on.`;
    }
    /** Each result goes into the record as it comes, so a failure later on loses none. Gives the message of each failure. */
    async takeAll(batch) {
        const left = [...batch.turns];
        try {
            for (const turn of batch.turns) {
                const why = this.#whyStop(batch);
                if (why) {
                    this.record.note(why);
                    break;
                }
                await this.#take(turn, batch.policy);
                left.shift();
            }
        }
        catch (error) {
            if (error instanceof budget/* BudgetLow */.u)
                this.record.note((0,order/* stoppedEarly */.LV)(left.length, error));
            else
                this.#failures.push((0,run_error/* messageOf */.b)(error));
        }
        batch.onEnd?.(left);
        // What has failed wherever it was tried is no fault of one pull request.
        const { judged, merges } = this.#counts;
        const faults = [judged === 0 && this.#faults.reading[0], merges === 0 && this.#faults.merging[0]];
        return [...this.#failures, ...faults.flatMap((fault) => (fault ? fault.message : []))];
    }
}

// EXTERNAL MODULE: ./rules/model/days.ts
var model_days = __webpack_require__(52641);
// EXTERNAL MODULE: ./src/approval/command.ts
var command = __webpack_require__(50802);
// EXTERNAL MODULE: ./src/approval/kept-post.ts
var kept_post = __webpack_require__(12938);
// EXTERNAL MODULE: ./src/approval/sources/triage-answer.ts
var triage_answer = __webpack_require__(67075);
;// CONCATENATED MODULE: ./src/approval/signs.ts




function mayKeepApproval(body, head) {
    const marker = (0,report_post/* readMarker */.t7)(body);
    return marker?.head === head && ((0,kept_post/* keptIn */.CJ)(marker) ?? (0,triage_answer/* approverIn */.f)(marker)) !== undefined;
}
const mayHoldDecision = ({ head, posts, isApproved, hasOlderPosts }) => isApproved || hasOlderPosts || posts.some((body) => (0,command/* beginsWithCommand */.ct)(body) || mayKeepApproval(body, head));

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/github/shapes.ts
var shapes = __webpack_require__(6178);
;// CONCATENATED MODULE: ./src/io/github/approval-signs.ts
// What may be a maintainer's decision, on every open pull request at once. A stranger can fake these signs.


const latestOf = (posts) => `${posts}(last: 20) { totalCount nodes { body } }`;
const latest = schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr(), nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ body: schemas/* string */.YjP() })) });
const signs = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    headRefOid: shapes/* sha */.hW,
    approvals: schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr() }),
    comments: latest,
    reviews: latest,
})
    .transform(({ number, headRefOid: head, approvals, comments, reviews }) => {
    const posts = [...comments.nodes, ...reviews.nodes].map((post) => post.body);
    const hasOlderPosts = posts.length < comments.totalCount + reviews.totalCount;
    return { number, head, isApproved: approvals.totalCount > 0, posts, hasOlderPosts };
});
async function listDecisionSigns(github) {
    const found = [];
    let after;
    do {
        const { repository } = await github.query({
            doing: 'look for maintainers’ decisions on the open pull requests',
            needs: 'pull-requests: read',
            query: `query DecisionSigns($owner: String!, $repo: String!, $pageSize: Int!, $after: String) {
        repository(owner: $owner, name: $repo) {
          pullRequests(states: [OPEN], first: $pageSize, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
            ${shapes/* PAGE_INFO */.nW} nodes {
              number headRefOid
              approvals: reviews(states: [APPROVED], first: 1) { totalCount }
              ${latestOf('comments')}
              ${latestOf('reviews')}
            }
          }
        }
      }`,
            pageSize: 50,
            variables: { ...github.repo, after },
            schema: schemas/* object */.Ikc({
                repository: schemas/* object */.Ikc({ pullRequests: schemas/* object */.Ikc({ pageInfo: shapes/* nextCursor */.q1, nodes: schemas/* array */.YOg(signs) }) }),
            }),
        });
        found.push(...repository.pullRequests.nodes);
        after = repository.pullRequests.pageInfo;
    } while (after);
    return found;
}

// EXTERNAL MODULE: ./src/jobs/merge/last-look.ts
var last_look = __webpack_require__(58239);
;// CONCATENATED MODULE: ./src/jobs/merge/choose.ts
// Which pull requests get a turn: one, those that the dashboard has decided, or a sweep over the open ones.






const oldestFirst = (pulls) => pulls.toSorted((a, b) => a.createdAt.getTime() - b.createdAt.getTime() || a.number - b.number);
const turnOf = (run, { number, head }, unattended) => ({
    number,
    head,
    look: async () => (0,last_look/* lookAt */.t)(run, await run.session.snapshots.read(number, head)),
    unattended,
});
/** With `issue`, only if the dashboard is that one. */
async function decidedOnDashboard({ decisions }, policy, issue) {
    const { dashboard, dashboardCommands } = await decisions.page(policy);
    const decided = { decline: [], merge: [] };
    if (!dashboard || (issue !== undefined && issue !== dashboard.number))
        return decided;
    for (const { says, number, isTicked } of dashboard.boxes)
        if (isTicked)
            decided[says].push(number);
    for (const { pull, command } of dashboardCommands.flatMap(({ orders }) => orders))
        decided[command.verb === 'decline' ? 'decline' : 'merge'].push(pull);
    return decided;
}
/** Declines come first, since one may free its twin. Most need no judging, so their first look is the last. */
function decidedTurns(run, policy, open, decided, unattended) {
    const declines = open.filter(({ number }) => decided.decline.includes(number));
    const merges = open.filter((pull) => decided.merge.includes(pull.number) && !declines.includes(pull));
    return [...declines, ...merges].map((pull) => {
        const turn = { ...turnOf(run, pull, unattended(pull)), isUrgent: true };
        return declines.includes(pull)
            ? { ...turn, look: async () => (await (0,last_look/* lastLook */.w)(run, pull, policy)) ?? turn.look() }
            : turn;
    });
}
async function decidedAnywhere(run, policy) {
    const [decided, signs] = await Promise.all([
        decidedOnDashboard(run, policy),
        listDecisionSigns(run.session.github),
    ]);
    const signed = signs.filter(mayHoldDecision).map(({ number }) => number);
    run.decisions.mayHavePosts = new Set([...signed, ...decided.merge]);
    return { ...decided, merge: [...decided.merge, ...signed] };
}
async function chooseSweep(run, policy, record) {
    const { session } = run;
    const { approval, 'sweep-max-age-days': days, 'max-per-run': mostMerges, 'auto-decline': declines, } = policy.merge;
    const open = oldestFirst(await session.queue.open());
    const isOld = (pull) => pull.createdAt < (0,model_days/* daysBefore */.pi)(session.now, days);
    const unattended = (pull) => (isOld(pull) ? (declines ? 'decline' : 'nothing') : undefined);
    const urgent = approval === 'off' || open.length === 0
        ? []
        : decidedTurns(run, policy, open, await decidedAnywhere(run, policy), unattended);
    const others = open.filter((pull) => !urgent.some(({ number }) => number === pull.number));
    const old = others.filter(isOld).length;
    if (old > 0)
        record.note(`${(0,phrases/* count */.U9)(old, 'pull request')} older than ${(0,phrases/* count */.U9)(days, 'day')} ${declines ? 'can only be declined' : 'left alone'}.`);
    if (open.length === 0)
        record.note('There is no open pull request.');
    const due = others.filter((pull) => unattended(pull) !== 'nothing');
    const turns = [
        ...urgent,
        ...(0,order/* fromLastStop */.R)(session, 'merge', due).map((pull) => turnOf(run, pull, unattended(pull))),
    ];
    return {
        policy,
        turns: (0,order/* isLong */.x7)(turns) ? (await __webpack_require__.e(/* import() */ 1923).then(__webpack_require__.bind(__webpack_require__, 91923))).screened(run, policy, turns) : turns,
        mostMerges,
        onEnd: (left) => (session.remembered.stops.merge = left.find((turn) => !turn.isUrgent)?.number),
    };
}
/** A person has asked for each of these merges, so `max-per-run` does not count them. */
async function chooseDecided(run, policy, issue, record) {
    const [decided, open] = await Promise.all([
        decidedOnDashboard(run, policy, issue),
        run.session.queue.open(),
    ]);
    const turns = decidedTurns(run, policy, oldestFirst(open), decided, () => 'nothing');
    if (policy.merge.approval === 'off')
        record.note('No tick or command counts while `merge.approval` is `off`.');
    else if (turns.length === 0)
        record.note('There is no tick or command to act on.');
    return { policy, turns, mostMerges: Infinity };
}
const chooseOne = (run, policy, snapshot) => ({
    policy,
    turns: [{ number: snapshot.pull.number, look: () => (0,last_look/* lookAt */.t)(run, snapshot) }],
    mostMerges: 1,
});

// EXTERNAL MODULE: ./src/jobs/merge/unfinished.ts + 1 modules
var unfinished = __webpack_require__(21762);
;// CONCATENATED MODULE: ./src/jobs/merge/see-to.ts








/** The event of an open pull request is the commonest run, and leaves this to the others. */
async function finishEarlierRun(run, first, afterLanding) {
    const [{ home, pull }, { command, given }] = [first, run.decisions.event];
    const isOpen = pull?.state === 'open';
    if (run.dryRun || (isOpen && !command && !given))
        return first;
    const landed = await (0,unfinished/* finishLandings */.u)(run, home, afterLanding, pull?.number);
    return isOpen && landed.size > 0 ? run.session.snapshots.read(pull.number, pull.head) : first;
}
function choose(run, { home, pull }, policy, record) {
    if (pull)
        return chooseOne(run, policy, { home, pull });
    const { edit, command } = run.decisions.event;
    const issue = edit?.number ?? command?.thread;
    return issue === undefined ? chooseSweep(run, policy, record) : chooseDecided(run, policy, issue, record);
}
async function seeTo(run, first, record) {
    const { session, decisions } = run;
    const policy = await session.policyAt(first.home.tip);
    if (decisions.event.command && policy.merge.approval === 'off') {
        record.note('No command counts while `merge.approval` is `off`.');
        return;
    }
    const failures = [];
    const noteFailure = (error) => void failures.push((0,run_error/* messageOf */.b)(error));
    const afterLanding = new after_landing/* AfterLanding */.C(run);
    const batchRun = new BatchRun(run, afterLanding, record);
    await (0,answer/* voidKeptLabel */.Xg)(run, policy);
    const batch = await choose(run, await finishEarlierRun(run, first, afterLanding), policy, record);
    const { dashboard, dashboardCommands } = await decisions.page(policy);
    failures.push(...(await batchRun.takeAll(batch)), ...(await afterLanding.finish()));
    if (dashboard && !run.dryRun) {
        let heads;
        const readHeads = async () => {
            session.queue.refresh();
            return new Map((await session.queue.open()).map(({ number, head }) => [number, head]));
        };
        const { outcomes, misfires } = batchRun;
        const chosen = new Set(batch.turns.map(({ number }) => number));
        const deeds = { outcomes, misfires, chosen, heads: () => (heads ??= readHeads()) };
        const isOurs = run.inSweep && dashboard.number === (decisions.event.command?.thread ?? dashboard.number);
        for (const command of isOurs ? dashboardCommands : [])
            await answerDashboardCommand(session, command, deeds).catch(noteFailure);
        await answerTicks(session, dashboard, deeds, policy.merge).catch(noteFailure);
    }
    if (failures.length > 0)
        throw new run_error/* RunError */.e([...new Set(failures)].join(' '));
}


/***/ })

};
