export const id = 1516;
export const ids = [1516];
export const modules = {

/***/ 73768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ inTurn)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _net_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9742);
// Lets the processes of one machine take turns at something that has no lock of its own.



/** A holder renews its lock for as long as it lives. One that was killed is overtaken after `stale`. */
const LOCK = { realpath: false, stale: 10_000, onCompromised: () => undefined };
const WHILE_HELD = {
    tries: Infinity,
    deadlineMs: Infinity,
    waitAfter: (error) => (error.code === 'ELOCKED' ? 50 : undefined),
};
/** `work` must be safe without its turn too: other machines do not wait, and a read-only disk has no locks. */
async function inTurn(name, work) {
    const { lock } = await __webpack_require__.e(/* import() */ 3648).then(__webpack_require__.t.bind(__webpack_require__, 83648, 23));
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(), `listkeeper-turn-${name}`);
    const release = await (0,_net_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retry */ .L)(() => lock(path, LOCK), WHILE_HELD).catch(() => undefined);
    try {
        return await work();
    }
    finally {
        await release?.().catch(() => undefined);
    }
}


/***/ }),

/***/ 99092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ postComment),
/* harmony export */   Xc: () => (/* binding */ postReview),
/* harmony export */   bG: () => (/* binding */ dismissReview),
/* harmony export */   lD: () => (/* binding */ editPost)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99091);
/* harmony import */ var _threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40680);
/* harmony import */ var _write_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74763);
// Comments and reviews, each written at most once. Nothing here can approve or close.




const needs = 'pull-requests: write';
const created = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
/** A post has landed if it is the token's latest. An equal one from long ago has later ones behind it. */
async function findLanded(github, number, kind, body) {
    const ours = (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .QK(github).posts(number)).filter((post) => post.isOurs && post.body !== '');
    const latest = ours.filter((post) => post.createdAt.getTime() === ours.at(-1)?.createdAt.getTime());
    return latest.find((post) => post.kind === kind && post.state !== 'DISMISSED' && post.body.trim() === body.trim());
}
async function postComment(github, number, body) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .F)(() => github.write({
        doing: `comment on pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => rest.issues.createComment({ ...github.repo, issue_number: number, body }),
    }), () => findLanded(github, number, 'comment', body));
}
/** Replaces the text of one of the token's own posts, which notifies nobody. */
async function editPost(github, number, { kind, id }, body) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .F)(() => github.write({
        doing: `edit a ${kind} on pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => kind === 'review'
            ? rest.pulls.updateReview({ ...github.repo, pull_number: number, review_id: id, body })
            : rest.issues.updateComment({ ...github.repo, comment_id: id, body }),
    }), async () => (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .QK(github).posts(number)).find((post) => post.id === id && post.body.trim() === body.trim()));
}
/** GitHub refuses a request for changes on the token's own pull request, so that becomes a comment. */
async function postReview(github, number, review) {
    const { commit, body, requestChanges, comments = [] } = review;
    try {
        const { id } = await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .F)(() => github.write({
            doing: `review pull request ${number}`,
            needs,
            schema: created,
            send: (rest) => rest.pulls.createReview({
                ...github.repo,
                pull_number: number,
                commit_id: commit,
                event: requestChanges ? 'REQUEST_CHANGES' : 'COMMENT',
                body,
                comments: comments.map((comment) => ({ ...comment, side: 'RIGHT' })),
            }),
        }), () => findLanded(github, number, 'review', body));
        return { id, requestedChanges: requestChanges };
    }
    catch (error) {
        // With line comments, a refusal may be about those, which is the caller's to handle.
        const isAboutEvent = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'refused') && (comments.length === 0 || /request changes/i.test(error.detail));
        if (!requestChanges || !isAboutEvent)
            throw error;
        return postReview(github, number, { ...review, requestChanges: false });
    }
}
async function dismissReview(github, number, id, message) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .F)(() => github.write({
        doing: `dismiss a review of pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => rest.pulls.dismissReview({ ...github.repo, pull_number: number, review_id: id, message }),
    }), async () => (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .QK(github).posts(number)).find((post) => post.id === id && post.state === 'DISMISSED'));
}


/***/ }),

/***/ 54228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ ActionLog)
/* harmony export */ });
/* harmony import */ var _io_github_budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58597);
/* harmony import */ var _io_github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99091);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78365);
// What a pass did, or in a dry run would have done, and what went wrong on the way.



const MOST_FAILURES_SHOWN = 3;
class ActionLog {
    isDryRun;
    /** For each pull request, phrases such as `labelled needs-info`. */
    actions = new Map();
    /** In a dry run an issue's `number` is 0. */
    issues = [];
    /** The pull requests whose post waits for the next pass. */
    postponed = new Set();
    notes = [];
    /** What has cut the pass short, and the pull requests that it left unjudged, or judged and not acted on. */
    shortfall;
    unfinished = new Set();
    #failures = [];
    constructor(isDryRun) {
        this.isDryRun = isDryRun;
    }
    did(number, action) {
        this.actions.set(number, [...(this.actions.get(number) ?? []), action]);
    }
    fail(error) {
        this.#failures.push(error);
    }
    /** One pull request's trouble does not keep the others waiting, unless GitHub has asked us to stop. */
    async attempt(work, number) {
        if (this.#failures.some((error) => (0,_io_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubError */ .e0)(error, 'throttled', 'spent', 'unauthorized')))
            return undefined;
        try {
            return await work();
        }
        catch (error) {
            if (error instanceof _io_github_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .BudgetLow */ .u) {
                this.shortfall ??= error;
                if (number !== undefined)
                    this.unfinished.add(number);
            }
            else
                this.fail(error);
            return undefined;
        }
    }
    throwFailures() {
        const messages = [...new Set(this.#failures.map(_run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b))];
        const rest = messages.length - MOST_FAILURES_SHOWN;
        if (messages.length === 0)
            return;
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e([...messages.slice(0, MOST_FAILURES_SHOWN), ...(rest > 0 ? [`And ${rest} more.`] : [])].join(' '));
    }
}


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

/***/ 89067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i2: () => (/* binding */ confidenceOf),
/* harmony export */   jj: () => (/* binding */ Documents)
/* harmony export */ });
/* unused harmony export reportPageOf */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14247);
/* harmony import */ var _io_disk_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25273);
/* harmony import */ var _report_author_items_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40370);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(14031);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57994);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25594);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(78365);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(96928);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20600);
/* harmony import */ var _maintainer_actions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(98993);
// One Markdown file for each open pull request, in the folder that says whose turn it is.












const FOLDERS = ['action-required', 'no-action'];
const folderOf = (verdict) => ['close', 'human', 'merge'].includes(verdict) ? 'action-required' : 'no-action';
function confidenceOf({ verdict, ledger, usedModel }) {
    if (verdict === 'human' || verdict === 'pending')
        return 'low';
    return usedModel || ledger.some((row) => row.status === 'unknown') ? 'medium' : 'high';
}
const section = (heading, blocks) => [
    `## ${heading}`,
    ...(blocks.length > 0 ? blocks : ['Nothing.']),
];
function forMaintainer(assessment) {
    const action = (0,_maintainer_actions_js__WEBPACK_IMPORTED_MODULE_9__/* .maintainerAction */ .zN)(assessment);
    const question = (0,_questions_js__WEBPACK_IMPORTED_MODULE_8__/* .questionOf */ .Y)(assessment);
    const open = assessment.verdict === 'rework' ? (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsWith */ .eA)('human', assessment.ledger) : [];
    return [
        ...(action ? [`**${action.verb}**: ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .forMarkdown */ .Bm)(action.why)}`] : []),
        ...open.map((row) => `- ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .forMarkdown */ .Bm)(row.saw)}`),
        ...(0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsWith */ .eA)('human', assessment.ledger).flatMap(_report_author_items_js__WEBPACK_IMPORTED_MODULE_4__/* .outputBlocks */ .o),
        ...(question ? [(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .forMarkdown */ .Bm)((0,_maintainer_actions_js__WEBPACK_IMPORTED_MODULE_9__/* .recommendationText */ .Bc)(question))] : []),
    ];
}
function reportPageOf(assessment) {
    const { pull, home, verdict, ledger, isGated, followUps } = assessment;
    const items = (0,_report_author_items_js__WEBPACK_IMPORTED_MODULE_4__/* .authorItemBlocks */ .pp)((0,_rows_js__WEBPACK_IMPORTED_MODULE_7__/* .authorItems */ .cw)(ledger), assessment.changes);
    const facts = [
        `- Verdict: **${verdict}** (${_report_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .MEANINGS */ .Lx[verdict]})`,
        `- Confidence: ${confidenceOf(assessment)}`,
        `- Commit: ${pull.head}, against ${home.tip}`,
        `- Author: ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .forMarkdown */ .Bm)(pull.author)} (${assessment.role})`,
    ];
    const stub = [
        ...(items.length > 0 ? items : (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsWith */ .eA)(verdict, ledger).map(({ saw }) => `- ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .forMarkdown */ .Bm)(saw)}`)),
        'It stopped at the gate. The change itself was not checked.',
    ];
    const body = isGated
        ? section('What stops it', stub)
        : [
            ...section('Action items for the author', items),
            ...section('For the maintainer', forMaintainer(assessment)),
            ...(followUps.length > 0
                ? section('Follow-ups', followUps.map(({ title }) => `- ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .forMarkdown */ .Bm)(title)}`))
                : []),
            ...section('What was and was not checked', [(0,_report_summary_js__WEBPACK_IMPORTED_MODULE_5__/* .ledgerAsMarkdown */ .r)(ledger)]),
        ];
    const heading = `# [#${pull.number}](${encodeURI(pull.url)}) ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_10__/* .forMarkdown */ .Bm)(pull.title)}`;
    return `${[heading, facts.join('\n'), ...body].join('\n\n')}\n`;
}
class Documents {
    directory;
    constructor(directory) {
        this.directory = directory;
    }
    async #guarded(work) {
        await work().catch((error) => {
            throw new _run_error_js__WEBPACK_IMPORTED_MODULE_11__/* .RunError */ .e(`The documents could not be written (${(0,_run_error_js__WEBPACK_IMPORTED_MODULE_11__/* .messageOf */ .b)(error)}). Set \`report-dir\` to a folder that can be.`);
        });
    }
    /** Gives the document's path. */
    async save(assessment) {
        const pathIn = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.directory, folder, `${assessment.pull.number}.md`);
        const rightFolder = folderOf(assessment.verdict);
        await this.#guarded(async () => {
            await (0,_io_disk_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(pathIn(rightFolder), reportPageOf(assessment));
            for (const folder of FOLDERS)
                if (folder !== rightFolder)
                    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(pathIn(folder), { force: true });
        });
        return pathIn(rightFolder);
    }
    /** Deletes the document of every pull request that is not `open`, and no other file. */
    sweep(open) {
        return this.#guarded(async () => {
            for (const folder of FOLDERS.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.directory, name))) {
                const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch((error) => {
                    if (error.code === 'ENOENT')
                        return [];
                    throw error;
                });
                const stale = names.filter((name) => /^\d+\.md$/.test(name) && !open.includes(parseInt(name)));
                for (const name of stale)
                    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { force: true });
            }
        });
    }
}


/***/ }),

/***/ 98993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ recommendationText),
/* harmony export */   hU: () => (/* binding */ VERBS),
/* harmony export */   zN: () => (/* binding */ maintainerAction)
/* harmony export */ });
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14247);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96928);
// What an assessment asks of the maintainer, in plain text.


const VERBS = ['close', 'judge', 'merge'];
const VERB_OF = {
    close: 'close',
    human: 'judge',
    merge: 'merge',
};
/** The rows that say what a merge rests on, beyond the list's rules. */
const GROUNDS = ['approval', 'answer', 'bump', 'review', 'run', 'ci'];
function whyMerge({ ledger, changes = [] }) {
    const passed = GROUNDS.flatMap((id) => ledger.filter((row) => row.id === id && row.status === 'pass'));
    const isAccepted = passed.some(({ id }) => id === 'answer' || id === 'approval');
    const keepsRules = changes.length > 1 ? 'every change keeps every rule' : 'the entry keeps every rule';
    return [
        ...(changes.length > 0 && !isAccepted ? [keepsRules] : []),
        ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceOf */ .X1)(ledger),
        ...passed.map((row) => row.saw),
    ];
}
function maintainerAction(assessment) {
    const { verdict, ledger, pull } = assessment;
    const verb = VERB_OF[verdict];
    if (!verb || pull.state !== 'open')
        return undefined;
    const reasons = verb === 'merge' ? whyMerge(assessment) : (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .rowsWith */ .eA)(verdict, ledger).map((row) => row.saw);
    return { verb, why: reasons.join('; ') };
}
const recommendationText = ({ recommended }) => `Recommended answer: ${recommended.choice} (${recommended.because}).`;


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

/***/ 69971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  z: () => (/* binding */ report)
});

// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/facts/long-queue/order.ts
var order = __webpack_require__(68280);
// EXTERNAL MODULE: ./src/report/card/overview.ts
var overview = __webpack_require__(86346);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/overview.ts
var report_overview = __webpack_require__(24707);
// EXTERNAL MODULE: ./src/jobs/triage/maintainer-actions.ts
var maintainer_actions = __webpack_require__(98993);
// EXTERNAL MODULE: ./src/jobs/triage/questions.ts
var questions = __webpack_require__(20600);
// EXTERNAL MODULE: ./src/jobs/triage/documents.ts
var documents = __webpack_require__(89067);
// EXTERNAL MODULE: ./src/jobs/triage/rows.ts
var rows = __webpack_require__(96928);
;// CONCATENATED MODULE: ./src/jobs/triage/result.ts




/** Each key here is in schema 1 for good. */
const questionAsJson = ({ number, title, url, openQuestions, choices, recommended }) => ({
    number,
    title,
    url,
    openQuestions,
    choices,
    recommended,
});
function resultOf(assessment, card, actionLog) {
    const { home, pull, changes = [], verdict, ledger, role } = assessment;
    const { number, title, url, head } = pull;
    const question = (0,questions/* questionOf */.Y)(assessment);
    const details = {
        role,
        group: card?.group ?? null,
        about: card?.about ?? null,
        confidence: (0,documents/* confidenceOf */.i2)(assessment),
        authorItems: (0,rows/* authorItems */.cw)(ledger).map((item) => item.saw),
        forMaintainer: (0,maintainer_actions/* maintainerAction */.zN)(assessment) ?? null,
        question: question ? questionAsJson(question) : null,
        actions: actionLog.actions.get(number) ?? [],
        issuesFiled: actionLog.issues.flatMap((issue) => (issue.pull === number && issue.number) || []),
    };
    return { number, title, url, head, tip: home.tip, changes, verdict, ledger, details };
}

;// CONCATENATED MODULE: ./src/jobs/triage/report.ts
// The short list that a pass leaves the maintainer. What authors owe is in their posts, and not here.









/** The document has the rest. */
const LONGEST_REASON = 300;
const briefly = (reason) => reason.length > LONGEST_REASON ? (0,report_escape/* shortened */.vI)(reason, LONGEST_REASON) : reason.replace(/\.?$/, '.');
const TALLIED = [
    ['to close', ['close']],
    ['to judge', ['human']],
    ['to merge', ['merge']],
    ['with the author', ['blocked', 'rework']],
    ['pending', ['pending']],
];
function tally({ assessments, leftOut, actionLog }) {
    const open = assessments.filter(({ pull }) => pull.state === 'open');
    const parts = TALLIED.flatMap(([words, verdicts]) => {
        const { length } = open.filter(({ verdict }) => verdicts.includes(verdict));
        return length > 0 ? [`${length} ${words}`] : [];
    });
    const found = open.length > 0
        ? `Triaged ${(0,phrases/* count */.U9)(open.length, 'pull request')}: ${(0,phrases/* allOf */.bn)(parts)}`
        : 'No open pull request was triaged';
    const skipped = leftOut > 0 ? `; ${leftOut} left out` : '';
    return `${found}${skipped}.${actionLog.isDryRun ? ' This was a dry run, so nothing was written to GitHub.' : ''}`;
}
function forMaintainer({ assessments }) {
    const lines = assessments.flatMap((about) => {
        const action = (0,maintainer_actions/* maintainerAction */.zN)(about);
        const question = (0,questions/* questionOf */.Y)(about);
        const text = action && (question ? `${briefly(action.why)} ${(0,maintainer_actions/* recommendationText */.Bc)(question)}` : briefly(action.why));
        return action && text ? [{ about, lead: action.verb, text }] : [];
    });
    return lines.sort((a, b) => maintainer_actions/* VERBS */.hU.indexOf(a.lead) - maintainer_actions/* VERBS */.hU.indexOf(b.lead));
}
/** Those on pull requests that are with their authors. The others stand in their `judge` lines. */
const sideQuestions = ({ assessments }) => assessments.flatMap((about) => {
    const question = about.verdict === 'rework' && (0,questions/* questionOf */.Y)(about);
    return question
        ? [
            {
                about,
                lead: 'question',
                text: `${briefly(question.openQuestions.join('; '))} ${(0,maintainer_actions/* recommendationText */.Bc)(question)}`,
            },
        ]
        : [];
});
const actions = ({ assessments, actionLog }) => assessments.flatMap((about) => {
    const done = actionLog.actions.get(about.pull.number);
    return done ? [{ about, text: `${done.join('; ')}.` }] : [];
});
const awaitsCi = ({ ledger }) => (0,model_ledger/* rowsWith */.eA)('pending', ledger).some((row) => row.id === 'ci');
const pending = (assessments) => assessments
    .filter(({ verdict }) => verdict === 'pending')
    .map((about) => ({
    about,
    text: `${(0,model_ledger/* rowsWith */.eA)('pending', about.ledger)
        .map((row) => row.saw)
        .join('; ')}.`,
}));
function notes({ assessments, actionLog }) {
    const { size } = actionLog.postponed;
    const { shortfall, unfinished } = actionLog;
    return [
        ...assessments
            .filter(({ pull }) => pull.state !== 'open')
            .map(({ pull }) => `Pull request ${pull.number} is ${pull.state}, so it was left alone.`),
        ...actionLog.notes,
        ...(size > 0 ? [`${(0,phrases/* count */.U9)(size, 'post')} must wait for the next pass, as max-posts says.`] : []),
        ...(shortfall ? [(0,order/* stoppedEarly */.LV)(unfinished.size, shortfall)] : []),
    ];
}
const asText = ({ about: { pull }, lead = '', text }) => `  ${lead.padEnd(8)} #${pull.number} ${(0,phrases/* quote */.hD)(pull.title)}: ${text}`;
const asMarkdown = ({ about: { pull }, lead, text }) => `${lead ? `**${lead}** ` : ''}${(0,report_overview/* pullAsMarkdown */.Lm)(pull)} ${(0,report_escape/* forMarkdown */.Bm)(`${(0,phrases/* quote */.hD)(pull.title)}: ${text}`)}`;
function summarySections(outcome) {
    const { assessments, actionLog } = outcome;
    const issues = actionLog.issues.map(({ number, title, pull }) => `${number > 0 ? `#${number} ` : ''}${(0,report_escape/* forMarkdown */.Bm)(title)}, from #${pull}`);
    const lists = [
        ['For you', forMaintainer(outcome).map(asMarkdown)],
        ['Questions that can wait for the author', sideQuestions(outcome).map(asMarkdown)],
        [
            actionLog.isDryRun ? 'Actions that a real pass would take' : 'Actions taken',
            actions(outcome).map(asMarkdown),
        ],
        ['Awaiting CI', pending(assessments.filter(awaitsCi)).map(asMarkdown)],
        [
            'Pending for other reasons',
            pending(assessments.filter((assessment) => !awaitsCi(assessment))).map(asMarkdown),
        ],
        [actionLog.isDryRun ? 'Issues that a real pass would file' : 'Issues filed', issues],
    ];
    return [
        tally(outcome),
        ...(0,overview/* overviewOfCards */.E)(outcome.cards ?? []),
        ...lists.flatMap(([heading, items]) => (0,report_overview/* captionedList */.SW)(heading, items)),
    ];
}
/** Puts the pass into `record`. With `logsLedgers`, the log has every ledger before the short list. */
function report(outcome, record, { logsLedgers }) {
    const cards = new Map(outcome.cards?.map((card) => [card.number, card]));
    for (const result of outcome.assessments.map((assessment) => resultOf(assessment, cards.get(assessment.pull.number), outcome.actionLog))) {
        if (logsLedgers)
            record.add(result);
        else
            record.results.push(result);
    }
    record.summarisesLedgers = false;
    record.sections.push(...summarySections(outcome));
    for (const line of [tally(outcome), ...[...forMaintainer(outcome), ...sideQuestions(outcome)].map(asText)])
        record.log(line);
    for (const note of notes(outcome))
        record.note(note);
}


/***/ }),

/***/ 36195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ TriageWriter)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/io/disk/turns.ts
var turns = __webpack_require__(73768);
// EXTERNAL MODULE: ./src/io/github/branch-updates.ts
var branch_updates = __webpack_require__(38139);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./src/io/github/labels.ts
var labels = __webpack_require__(29807);
// EXTERNAL MODULE: ./src/io/github/open-pulls.ts
var open_pulls = __webpack_require__(42221);
// EXTERNAL MODULE: ./src/io/github/posting.ts
var posting = __webpack_require__(99092);
// EXTERNAL MODULE: ./src/report/post.ts
var post = __webpack_require__(66798);
// EXTERNAL MODULE: ./src/jobs/triage/rows.ts
var rows = __webpack_require__(96928);
// EXTERNAL MODULE: ./src/jobs/triage/earlier-posts.ts + 1 modules
var earlier_posts = __webpack_require__(92403);
// EXTERNAL MODULE: ./src/jobs/triage/verdict-labels.ts
var verdict_labels = __webpack_require__(7798);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/report/author-items.ts
var author_items = __webpack_require__(40370);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(59059);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/jobs/triage/stored-history.ts
var stored_history = __webpack_require__(2195);
;// CONCATENATED MODULE: ./src/jobs/triage/verdict-post.ts
// The one consolidated post that tells an author the verdict.









const GREETING = 'Thanks for the pull request!';
const OPENINGS = {
    blocked: 'It cannot be reviewed until this is mended:',
    close: 'Sorry: the recommendation is to close it, for the reasons below. A maintainer has the last word.',
    rework: 'It needs these changes before it can be merged. There is no need to open another pull request.',
    human: 'Nothing is asked of you. A maintainer will decide on this:',
    pending: 'Nothing is asked of you for now.',
    merge: 'Nothing is left to change, and the recommendation is to merge. A maintainer has the last word.',
};
const AWAITS_APPROVAL = 'It keeps every rule, and now awaits a maintainer. Nothing is asked of you.';
const MOST_PARTS_SHOWN = 20;
/** For all but one new entry, which the diff shows as well: what it was read as, and what proves it. */
function changeBlocks({ changes = [], ledger }) {
    const diff = (0,report_changes/* changesAsMarkdown */.lT)(changes);
    if (diff.length === 0)
        return [];
    const evidence = (0,rows/* evidenceOf */.X1)(ledger)
        .slice(0, MOST_PARTS_SHOWN)
        .map((saw) => `- ${(0,report_escape/* forMarkdown */.Bm)(saw)}`);
    return [
        `What it does: ${(0,report_escape/* forMarkdown */.Bm)((0,report_changes/* describeChanges */.DT)(changes))}.`,
        ...diff,
        ...(evidence.length > 0 ? [evidence.join('\n')] : []),
    ];
}
function authorOf({ usedModel, saved }) {
    const byModel = usedModel === true || saved.modelHadPart === true;
    if (saved.ruling)
        return byModel || saved.isRepaired ? 'modelAndAnswer' : 'answer';
    if (byModel)
        return 'model';
    return saved.isRepaired ? 'repair' : 'rules';
}
const keysOf = (row) => (0,rows/* tellingParts */.QV)(row).map((part) => (0,rows/* answerKey */.q7)(row.id, part));
/** Changes with the verdict and the author's items. Code that fails when it is run is news on every commit. */
const postKey = ({ verdict, ledger, saved, pull }) => (0,post/* digestOf */.ol)([verdict, (0,rows/* authorItems */.cw)(ledger).map(keysOf), saved.failedRun && pull.head]);
/** Whether `post` says what this assessment would. */
function saysTheSame(post, assessment) {
    const { pull, verdict, ledger } = assessment;
    const asked = (0,rows/* authorItems */.cw)(ledger).map(({ id }) => id);
    return (0,stored_history/* isSaidBy */.Xp)(post, { key: postKey(assessment), head: pull.head, verdict, asked });
}
function verdictPost(assessment, issues) {
    const { verdict, ledger, saved, pull } = assessment;
    const items = (0,rows/* authorItems */.cw)(ledger);
    const open = verdict === 'human' || verdict === 'rework'
        ? (0,model_ledger/* rowsWith */.eA)('human', ledger).filter(({ id }) => id !== 'approval')
        : [];
    const numbers = [...new Set(Object.values(issues))].map((number) => `#${number}`);
    const did = verdict === 'pending' ? (saved.finish?.pushed?.did ?? []) : [];
    const repairTried = [assessment, assessment.earlier].some((known) => known.repairTried) || undefined;
    const data = { keys: 2, kept: saved, asked: items.map((item) => item.id), issues, repairTried };
    return (0,post/* composePost */.l_)(authorOf(assessment), { mode: earlier_posts/* MODE */.g, verdict, key: postKey(assessment), head: pull.head, data }, [
        verdict === 'human' && (0,rows/* awaitsOnlyApproval */.Dm)(ledger) ? AWAITS_APPROVAL : OPENINGS[verdict],
        ...(0,author_items/* authorItemBlocks */.pp)(items, assessment.changes),
        ...(items.length > 0 && open.length > 0 ? ['A maintainer will decide on the rest:'] : []),
        ...open.flatMap((row) => [(0,author_items/* rowAsBullet */.vS)(row), ...(0,author_items/* outputBlocks */.o)(row)]),
        ...changeBlocks(assessment),
        ...(did.length > 0 ? [`Listkeeper ${(0,report_escape/* forMarkdown */.Bm)((0,phrases/* allOf */.bn)(did))}. The branch now awaits CI.`] : []),
        ...(numbers.length > 0 && verdict !== 'blocked'
            ? [`Follow-ups that need not hold up this pull request: ${numbers.join(', ')}.`]
            : []),
    ], GREETING);
}

;// CONCATENATED MODULE: ./src/jobs/triage/plan.ts
// An assessment and what the pull request shows now -> the writes that make the two agree.






const isEmpty = ({ unlabel, post, edit, label, dismiss }) => !post && !edit && !label && unlabel.length + dismiss.length === 0;
/** While the verdict is pending, a request holds until all that it asked for is seen to pass. */
const isMet = (request, { ledger }) => (0,earlier_posts/* notesOf */.h$)(request).asked.every((id) => ledger.some((row) => row.id === id && row.status === 'pass'));
function isWorthSaying({ verdict, earlier }) {
    if (verdict !== 'merge')
        return verdict !== 'pending';
    // A request that had to be a comment cannot be dismissed, so only a later post takes it back.
    const last = earlier.posts.at(-1);
    return last?.state === 'COMMENTED' && (0,earlier_posts/* notesOf */.h$)(last).asked.length > 0;
}
function writesFor(assessment, issues = assessment.earlier.issues) {
    const { verdict, pull, earlier, saved } = assessment;
    const label = verdict_labels/* LABELS */.kg[verdict];
    const isLabelled = label !== undefined && (0,labels/* includesName */.V)(pull.labels, label.name);
    const last = earlier.posts.at(-1);
    const same = last && saysTheSame(last, assessment) ? last : undefined;
    // We take the label off before we dismiss. With the label still on, a maintainer overruled the request.
    const said = same?.state === 'DISMISSED' && !isLabelled ? undefined : same;
    const hasMoreToSave = !(0,external_node_util_.isDeepStrictEqual)([saved, issues], [earlier.saved, earlier.issues]);
    const edit = hasMoreToSave && !earlier.wasDeclined && said?.isOurs && said.kind === 'review' ? said : undefined;
    const mustPost = hasMoreToSave ? !edit : !said && isWorthSaying(assessment);
    const holds = (request) => (0,rows/* requestsChanges */.Qp)(verdict)
        ? request === said && !mustPost
        : verdict === 'pending' && !isMet(request, assessment);
    return {
        unlabel: pull.labels.filter((name) => (0,labels/* includesName */.V)(verdict_labels/* VERDICT_LABELS */.W4, name) && name.toLowerCase() !== label?.name),
        post: mustPost ? (same && !said ? 'again' : 'new') : undefined,
        edit,
        label: isLabelled ? undefined : label,
        dismiss: earlier.posts.filter((post) => (0,earlier_posts/* isStanding */.Pj)(post) && !holds(post)),
    };
}
/** What is left of `plan` when its post has to wait for the next pass. */
const withoutPost = (plan, { verdict }) => ({
    ...plan,
    post: undefined,
    // The label would make the withdrawn post look overruled.
    label: plan.post === 'again' ? undefined : plan.label,
    dismiss: (0,rows/* requestsChanges */.Qp)(verdict) ? [] : plan.dismiss,
});

// EXTERNAL MODULE: ./src/io/github/issues.ts
var github_issues = __webpack_require__(45492);
;// CONCATENATED MODULE: ./src/jobs/triage/follow-up-issues.ts





const LONGEST_TITLE = 200;
const FILLERS = ['todo', 'fixme', 'a', 'an', 'the', 'is', 'in', 'on', 'of', 'to'];
const FILE_AT_END = / \([^()]*\)$/;
/** What repositories call each kind after `type:`, the best fit first. */
const TYPES = {
    bug: ['bug', 'ci', 'fix', 'defect'],
    task: ['task', 'chore', 'maintenance', 'cleanup', 'enhancement', 'improvement', 'feature'],
    idea: ['idea', 'enhancement', 'feature', 'improvement'],
};
const wordsOf = (text) => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
const followUpKey = ({ title }) => (0,post/* digestOf */.ol)(wordsOf(title));
/** The words that carry a title's meaning, so that "fails on main" finds "is failing on main". */
const meaningOf = (title) => wordsOf(title)
    .split(' ')
    .filter((word) => !FILLERS.includes(word))
    .map((word) => word.replace(/(?<=...)(?:s|ing|ed|ures?)$/, ''));
/** Ours by its marker, whatever it is called now, or anyone's whose title says all that ours does. */
function covers(issue, followUp) {
    if ((0,post/* readMarker */.t7)(issue.body ?? '')?.key === followUpKey(followUp))
        return true;
    const [ours, theirs] = [meaningOf(followUp.title.replace(FILE_AT_END, '')), meaningOf(issue.title)];
    return ours.length > 1 && ours.every((word) => theirs.includes(word));
}
function labelsFor({ kind }, existing) {
    const types = TYPES[kind].flatMap((type) => existing.filter((name) => /^type: *(.*)/.exec(name.toLowerCase())?.[1] === type));
    return [...existing.filter((name) => (0,labels/* includesName */.V)(['needs-triage'], name)), ...types.slice(0, 1)];
}
function issueFor(followUp, { pull, usedModel }) {
    const marker = { mode: 'spin-off', verdict: followUp.kind, key: followUpKey(followUp), head: pull.head };
    return {
        // A title takes no markup, but GitHub does link its mentions and references.
        title: Array.from((0,report_escape/* forLog */.Ig)(followUp.title).replace(/[@#](?=\w)/g, '$& '))
            .slice(0, LONGEST_TITLE)
            .join(''),
        body: (0,post/* composePost */.l_)(usedModel ? 'model' : 'rules', marker, [
            (0,report_escape/* forMarkdown */.Bm)(followUp.detail),
            ...(0,author_items/* outputBlocks */.o)(followUp),
            `Found while triaging [#${pull.number}](${encodeURI(pull.url)}), which it need not hold up.`,
        ]),
    };
}
/** An issue that a post has named is not filed again, even if someone has closed it since. */
function unfiledFollowUps({ policy, verdict, followUps, earlier }) {
    const mayLand = ['rework', 'human', 'merge'].includes(verdict);
    if (!policy.triage['spin-offs'] || !mayLand)
        return [];
    return followUps.filter((followUp) => !(followUpKey(followUp) in earlier.issues));
}
class FollowUpIssues {
    github;
    labels;
    actionLog;
    #open;
    #filed = 0;
    #hasFailed = false;
    constructor(github, labels, actionLog) {
        this.github = github;
        this.labels = labels;
        this.actionLog = actionLog;
    }
    async #issueOf(followUp, assessment) {
        const open = (this.#open ??= await (0,github_issues/* listOpenIssues */.le)(this.github));
        const known = open.find((issue) => covers(issue, followUp));
        if (known || this.#filed >= assessment.policy.triage['max-spin-offs'])
            return known;
        const fields = {
            ...issueFor(followUp, assessment),
            labels: labelsFor(followUp, await this.labels.names()),
        };
        const issue = this.actionLog.isDryRun ? { ...fields, number: 0 } : await (0,github_issues/* fileIssue */.yP)(this.github, fields);
        this.#filed++;
        open.push(issue);
        this.actionLog.issues.push({ number: issue.number, title: issue.title, pull: assessment.pull.number });
        return issue;
    }
    /** Gives every issue that the pull request's post is to name. */
    async fileFor(assessment) {
        const issues = { ...assessment.earlier.issues };
        try {
            for (const followUp of this.#hasFailed ? [] : unfiledFollowUps(assessment)) {
                const issue = await this.#issueOf(followUp, assessment);
                if (issue)
                    issues[followUpKey(followUp)] = issue.number;
            }
        }
        catch (error) {
            // A follow-up must not keep the verdict from its author.
            this.#hasFailed = true;
            if ((0,github_issues/* hasIssuesOff */._E)(error))
                this.actionLog.notes.push('No follow-up issue was filed, because the repository has issues turned off.');
            else
                this.actionLog.fail(error);
        }
        return issues;
    }
}

;// CONCATENATED MODULE: ./src/jobs/triage/writer.ts
// All that triage writes to GitHub. Nothing here can merge, close or approve.













const SAID_TWICE = `Two passes ran at once, and the post above says all.\n\n${(0,post/* disclaimer */.ed)('rules')}`;
class TriageWriter {
    session;
    actionLog;
    isSparing;
    #labels;
    #followUpIssues;
    #posted = 0;
    constructor(session, actionLog, 
    /** It stops where the budget runs low. */
    isSparing = false) {
        this.session = session;
        this.actionLog = actionLog;
        this.isSparing = isSparing;
        this.#labels = new labels/* Labels */.g(session.github);
        this.#followUpIssues = new FollowUpIssues(session.github, this.#labels, actionLog);
    }
    mayPost({ policy }) {
        return this.#posted < policy.triage['max-posts'];
    }
    /** The one place where a dry run parts from a real one. */
    async #write({ pull }, action, write) {
        if (!this.actionLog.isDryRun)
            await write();
        this.actionLog.did(pull.number, action);
    }
    /** Judging and answering take time, in which the author may push and another pass may post. */
    async #refreshed(assessment) {
        if (this.actionLog.isDryRun)
            return assessment;
        const { pull, verdict } = assessment;
        const [now, earlier] = await Promise.all([
            (0,open_pulls/* readOutline */.pm)(this.session.github, pull.number),
            (0,earlier_posts/* readEarlierPosts */.GT)(this.session.threads, pull),
        ]);
        const saved = { ...earlier.saved, ...assessment.saved };
        // The other pass knew more, and this one has learnt nothing that would be lost.
        const isOutdone = !(0,external_node_util_.isDeepStrictEqual)(saved, assessment.saved) && assessment.saved === assessment.earlier.saved;
        // `pending` is true of a new commit as well.
        if (now.isOpen && (now.head === pull.head || verdict === 'pending') && !isOutdone)
            return { ...assessment, pull: { ...pull, labels: now.labels }, earlier, saved };
        this.actionLog.notes.push(`Pull request ${pull.number} changed during the pass, and is left for the next.`);
        return undefined;
    }
    /** GitHub has no lock, and no way to delete a review. So where another machine posted the same first, ours gives way. */
    async #giveWay(assessment, id) {
        const { pull, earlier } = assessment;
        const { posts } = await (0,earlier_posts/* readEarlierPosts */.GT)(this.session.threads, pull);
        const news = posts.slice(earlier.posts.length);
        const ours = news.find((post) => post.id === id);
        if (!ours || news.find((post) => post.body === ours.body) === ours)
            return;
        // Without its marker, a request that stands would never be withdrawn.
        if ((0,earlier_posts/* isStanding */.Pj)(ours) && !(await this.#dismiss(assessment, ours)))
            return;
        await (0,posting/* editPost */.lD)(this.session.github, pull.number, { kind: 'review', id }, SAID_TWICE);
    }
    /** GitHub may not find a line in its own diff. The post holds each mended line too, so it then goes alone. */
    async #review({ pull, suggestions: comments = [] }, review) {
        const { github } = this.session;
        return (0,posting/* postReview */.Xc)(github, pull.number, { ...review, comments }).catch((error) => {
            if (comments.length === 0 || !(0,errors/* isGitHubError */.e0)(error, 'refused'))
                throw error;
            return (0,posting/* postReview */.Xc)(github, pull.number, review);
        });
    }
    async #post(assessment, body) {
        const { pull, verdict } = assessment;
        const review = { commit: pull.head, body, requestChanges: (0,rows/* requestsChanges */.Qp)(verdict) };
        this.#posted++;
        const posted = this.actionLog.isDryRun ? undefined : await this.#review(assessment, review);
        const requestedChanges = posted?.requestedChanges ?? review.requestChanges;
        this.actionLog.did(pull.number, requestedChanges ? 'requested changes' : 'commented');
        if (posted)
            await this.#giveWay(assessment, posted.id);
    }
    /** Says whether the token may. */
    async #dismiss(assessment, { id }) {
        const { number, head } = assessment.pull;
        const message = `Listkeeper withdraws this request. It is out of date at commit ${head}.`;
        try {
            await this.#write(assessment, 'dismissed an outdated request for changes', () => (0,posting/* dismissReview */.bG)(this.session.github, number, id, message));
            return true;
        }
        catch (error) {
            // Branch protection can keep dismissals to a few people.
            if (!(0,errors/* isGitHubError */.e0)(error, 'refused', 'forbidden'))
                throw error;
            this.actionLog.notes.push(`Dismiss the outdated request for changes on pull request ${number}: the token may not (${error.detail}).`);
            return false;
        }
    }
    /** In this order, a pass that is cut off never leaves a wrong label, and the next one sees what is left. */
    async #carryOut(plan, assessment, body) {
        const { number } = assessment.pull;
        const { edit, label } = plan;
        for (const name of plan.unlabel)
            await this.#write(assessment, `removed ${name}`, () => this.#labels.remove(number, name));
        if (plan.post)
            await this.#post(assessment, body);
        if (edit)
            await this.#write(assessment, 'updated its post', () => (0,posting/* editPost */.lD)(this.session.github, number, { kind: 'review', id: edit.id }, body));
        if (label)
            await this.#write(assessment, `labelled ${label.name}`, () => this.#labels.add(number, label));
        for (const request of plan.dismiss)
            await this.#dismiss(assessment, request);
    }
    async #bringUpToDate(judged) {
        const assessment = await this.#refreshed(judged);
        if (!assessment)
            return;
        const mayPost = this.mayPost(assessment);
        const issues = mayPost ? await this.#followUpIssues.fileFor(assessment) : assessment.earlier.issues;
        const plan = writesFor(assessment, issues);
        const mustWait = plan.post && !mayPost;
        if (mustWait)
            this.actionLog.postponed.add(assessment.pull.number);
        await this.#carryOut(mustWait ? withoutPost(plan, assessment) : plan, assessment, verdictPost(assessment, issues));
    }
    /** Makes the labels, the post and the follow-up issues say what `judged` says. Where they do, it sends no request. */
    async act(judged) {
        if (judged.pull.state !== 'open' || judged.isWithheld)
            return;
        const plan = writesFor(judged);
        if (isEmpty(plan) && unfiledFollowUps(judged).length === 0)
            return;
        if (plan.post && !this.mayPost(judged) && isEmpty(withoutPost(plan, judged))) {
            this.actionLog.postponed.add(judged.pull.number);
            return;
        }
        if (this.isSparing && !this.actionLog.isDryRun)
            this.session.github.budget.demand('finishing');
        const work = () => this.#bringUpToDate(judged);
        await (this.actionLog.isDryRun ? work() : (0,turns/* inTurn */.l)((0,post/* digestOf */.ol)([judged.pull.url, judged.pull.head]), work));
    }
    /** Says whether GitHub took the request. */
    async updateBranch(subject, reason) {
        const { pull } = subject;
        try {
            await this.#write(subject, `updated the branch, as ${reason}`, () => (0,branch_updates/* updateBranch */.U)(this.session.github, pull));
            return true;
        }
        catch (error) {
            // A 403 can be about this branch alone, as when the update would touch a workflow.
            if (!(0,errors/* isGitHubError */.e0)(error, 'refused', 'forbidden') || /not accessible by/i.test(error.detail))
                throw error;
            this.actionLog.notes.push(`GitHub did not update the branch of pull request ${pull.number} (${error.detail}).`);
            return false;
        }
    }
}


/***/ }),

/***/ 40370:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ outputBlocks),
/* harmony export */   pp: () => (/* binding */ authorItemBlocks),
/* harmony export */   vS: () => (/* binding */ rowAsBullet)
/* harmony export */ });
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14247);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);
/* harmony import */ var _lines_to_write_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25393);



const MOST_PARTS_SHOWN = 20;
const tellingParts = ({ parts, status }) => parts.filter((part) => part.status === status);
/** A row that speaks of several entries gives each a line. */
function rowAsBullet(row) {
    const parts = tellingParts(row).slice(0, MOST_PARTS_SHOWN);
    if (new Set(parts.map((part) => part.change)).size < 2)
        return `- **${row.id}**: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .forMarkdown */ .Bm)(row.saw)}`;
    return [`- **${row.id}**:`, ...parts.map(({ saw }) => `  - ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .forMarkdown */ .Bm)(saw)}`)].join('\n');
}
const outputBlocks = ({ output }) => output ? [(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(output, 'text')] : [];
const isMendedBy = (lines, row) => tellingParts(row).every(({ change, translation }) => lines.some((line) => line.change === change && line.translation === translation && line.rules.includes(row.id)));
/** A line of text, and what stands below it. Where a line to write mends the row, there is no more to say. */
function remedyBlocks(row, lines) {
    const places = (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestionsOf */ .n_)([row]).flatMap((each) => (each.kind === 'place' ? each.place : []));
    if (row.remedy !== undefined)
        return [row.remedy, ...outputBlocks(row)];
    if (places.length > 0)
        return [`It belongs ${places.join('; ')}.`];
    if (isMendedBy(lines, row))
        return [];
    return row.id === 'format'
        ? ['An entry has this form:', (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(row.required, 'text')]
        : [`Required: ${row.required}.`, ...outputBlocks(row)];
}
function itemBlocks(row, lines) {
    const [item, [remedy, ...below]] = [rowAsBullet(row), remedyBlocks(row, lines)];
    return [remedy ? `${item}${item.includes('\n') ? '\n' : '\\'}\n  ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .forMarkdown */ .Bm)(remedy)}` : item, ...below];
}
/** Markdown blocks. */
function authorItemBlocks(rows, changes = []) {
    const lines = (0,_lines_to_write_js__WEBPACK_IMPORTED_MODULE_1__/* .linesToWrite */ .i)(rows, changes);
    const lineBlock = ({ change, translation, line, rules }) => {
        const file = translation ?? changes[change ?? -1]?.file;
        const isAboutIt = (row) => tellingParts(row).some((part) => part.change === change && part.translation === translation);
        const isWhole = rows.every((row) => rules.includes(row.id) || row.id === 'order' || !isAboutIt(row));
        const where = file ? ` in ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .forMarkdown */ .Bm)(file)}` : '';
        const lead = isWhole
            ? `Write this${where}, in place of your entry:`
            : `Start from this${where}, and mend the rest by hand:`;
        return `${lead}\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)(line, /\.(?:md|markdown)$/i.test(file ?? '.md') ? 'markdown' : 'text')}`;
    };
    return [...rows.flatMap((row) => itemBlocks(row, lines)), ...lines.map(lineBlock)];
}


/***/ }),

/***/ 86346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ overviewOfCards),
/* harmony export */   F: () => (/* binding */ NOT_FOR_MAINTAINER)
/* harmony export */ });
/* harmony import */ var _overview_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24707);
/* harmony import */ var _card_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21031);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53257);



const NOT_FOR_MAINTAINER = [
    ['With their authors', ['rework', 'blocked']],
    ['Pending, such as on CI', ['pending']],
    ['Recommended to merge', ['merge']],
];
/** One pull request needs none. */
function overviewOfCards(cards) {
    if (cards.length < 2)
        return [];
    return (0,_overview_js__WEBPACK_IMPORTED_MODULE_1__/* .overviewOf */ .bq)([
        ..._card_js__WEBPACK_IMPORTED_MODULE_2__/* .CARD_GROUPS */ .A.filter((group) => group !== 'elsewhere').map((group) => ({
            name: _wording_js__WEBPACK_IMPORTED_MODULE_0__/* .CARD_GROUP_NAMES */ .wr[group],
            pulls: cards.filter((card) => card.group === group),
        })),
        ...NOT_FOR_MAINTAINER.map(([name, verdicts]) => ({
            name,
            pulls: cards.filter(({ verdict }) => verdicts.includes(verdict)),
        })),
    ]);
}


/***/ })

};
