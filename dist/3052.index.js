export const id = 3052;
export const ids = [3052];
export const modules = {

/***/ 38139:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ updateBranch),
/* harmony export */   t: () => (/* binding */ mustBeUpToDate)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99091);
// Bringing a pull request's branch up to date with its base.


const branchRule = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    parameters: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ strict_required_status_checks_policy: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() }).nullish(),
});
/**
 * Rulesets say so outright. Classic protection takes an admin to read, and shows to others only as
 * the pull request's state `behind`, which other states can hide.
 */
async function mustBeUpToDate(github, pull) {
    const rules = await github
        .readAll({
        doing: `read the rules of ${pull.baseBranch}`,
        needs: 'contents: read',
        schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(branchRule),
        send: (rest, page) => rest.repos.getBranchRules({ ...github.repo, ...page, branch: pull.baseBranch }),
    })
        .catch((error) => {
        // A plan or a server without rulesets.
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'forbidden', 'missing'))
            return [];
        throw error;
    });
    if (rules.some((rule) => rule.parameters?.strict_required_status_checks_policy))
        return true;
    const { mergeable_state: state } = await github.read({
        doing: `read pull request ${pull.number}`,
        needs: 'pull-requests: read',
        schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ mergeable_state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
        send: (rest) => rest.pulls.get({ ...github.repo, pull_number: pull.number }),
    });
    return state === 'behind';
}
/** Sent once, pinned to the head. GitHub merges in the background, so no read tells if a lost request landed. */
async function updateBranch(github, { number, head }) {
    await github.write({
        doing: `update the branch of pull request ${number}`,
        needs: 'contents: write',
        schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J(),
        send: (rest) => rest.pulls.updateBranch({ ...github.repo, pull_number: number, expected_head_sha: head }),
    });
}


/***/ }),

/***/ 29556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ readFailureOutput),
/* harmony export */   p: () => (/* binding */ endOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99091);
// What a failed check printed.



const MOST_LINES = 25;
const LONGEST_LINE = 200;
const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
/** The last lines of a program's output, without colours, and short enough to quote. */
const endOf = (output) => output
    .trimEnd()
    .split(/\r?\n/)
    .slice(-MOST_LINES)
    .map((line) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(line).slice(0, LONGEST_LINE))
    .join('\n');
/** A job's log goes on with its clean-up after the error. */
function upToLastError(log) {
    const lines = log.split('\n');
    const last = lines.findLastIndex((line) => line.includes('##[error]'));
    return (last < 0 ? lines : lines.slice(0, last + 1))
        .map((line) => line.replace(TIMESTAMP, '').replace(/^##\[\w+\]/, ''))
        .join('\n');
}
const readLog = (github, id) => github.read({
    doing: `read the log of job ${id}`,
    needs: 'actions: read',
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* ["instanceof"] */ .Nlp(ArrayBuffer).transform((bytes) => Buffer.from(bytes).toString())])
        .transform(upToLastError),
    send: (rest) => rest.actions.downloadJobLogsForWorkflowRun({ ...github.repo, job_id: id }),
});
const readAnnotations = (github, id) => github.read({
    doing: `read the annotations of check run ${id}`,
    needs: 'checks: read',
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ annotation_level: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(), message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() }))
        .transform((notes) => notes.flatMap((note) => (note.annotation_level === 'failure' && note.message) || []).join('\n')),
    send: (rest, page) => rest.checks.listAnnotations({ ...github.repo, ...page, check_run_id: id }),
});
/** Gives `undefined` where there is nothing to quote: logs expire, and a commit status has none. */
async function readFailureOutput(github, { id, workflow }) {
    if (id === undefined)
        return undefined;
    for (const read of workflow ? [readLog, readAnnotations] : [readAnnotations]) {
        const output = await read(github, id).catch((error) => {
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_ && !error.endsTheRun)
                return '';
            throw error;
        });
        if (output.trim() !== '')
            return endOf(output);
    }
    return undefined;
}


/***/ }),

/***/ 98811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ pathsOf),
/* harmony export */   z: () => (/* binding */ reasonToUpdate)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
/* harmony import */ var _io_github_branch_updates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38139);
// Whether a branch needs its base merged in. Being behind is no reason: each update costs a CI run.


const MOST_COMMITS_BEHIND = 20;
const MOST_PATHS_SHOWN = 3;
const pathsOf = ({ files }) => files.flatMap((file) => [file.filename, ...(file.previous_filename ? [file.previous_filename] : [])]);
async function reasonToUpdate(session, { home, pull }) {
    const ours = await session.comparisons.between(home.tip, pull.head);
    if (ours.behindBy === 0)
        return undefined;
    if (ours.behindBy > MOST_COMMITS_BEHIND)
        return `the base has gained ${ours.behindBy} commits`;
    const theirs = new Set(pathsOf(await session.comparisons.between(pull.head, home.tip)));
    const shared = pathsOf(ours).filter((path) => theirs.has(path));
    if (shared.length > 0)
        return `the base changed ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(shared.slice(0, MOST_PATHS_SHOWN).map(_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD))} too`;
    return (await (0,_io_github_branch_updates_js__WEBPACK_IMPORTED_MODULE_0__/* .mustBeUpToDate */ .t)(session.github, pull)) ? 'branch protection demands it' : undefined;
}


/***/ }),

/***/ 34425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HL: () => (/* binding */ leftToReview),
/* harmony export */   J: () => (/* binding */ CodeReviews),
/* harmony export */   V8: () => (/* binding */ reviewToSave),
/* harmony export */   _S: () => (/* binding */ reviewRows),
/* harmony export */   aq: () => (/* binding */ knownReview)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58802);
/* harmony import */ var _rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58108);
/* harmony import */ var _io_net_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55816);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66798);
// A model's review of code, as ledger rows. It is paid for once a commit.






/** The review has to fit in a marker, beside the post that shows it. */
const MOST = { items: 12, followUps: 3, characters: 500 };
const cut = (text) => (text.length > MOST.characters ? `${text.slice(0, MOST.characters)}…` : text);
function few(items) {
    const rest = items.length - MOST.items;
    return [...items.slice(0, MOST.items).map(cut), ...(rest > 0 ? [`and ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(rest, 'more finding')}`] : [])];
}
const shortened = ({ review, authorItems, forMaintainer, gaps, followUps }) => ({
    review,
    authorItems: few(authorItems),
    forMaintainer: few(forMaintainer),
    ...(gaps?.length && { gaps: few(gaps) }),
    followUps: followUps
        .slice(0, MOST.followUps)
        .map(({ kind, title, detail }) => ({ kind, title: cut(title), detail: cut(detail) })),
});
const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    finding: ({ finding }) => finding,
    incomplete: ({ reason }) => `the code review is incomplete: ${reason}`,
    asksForChanges: () => 'the code review asks for changes',
    askedBefore: () => 'the code review of this commit asks for changes',
    leftToPerson: () => 'the code review leaves the decision to a person',
    approved: () => 'a model reviewed the code, and found no fault',
    postponed: () => 'its code review waits for the next pass',
    leftToReview: ({ reason }) => `left to review: ${reason}`,
});
function answersOf({ review, authorItems, forMaintainer, gaps = [] }) {
    const answers = [
        ...authorItems.map((finding) => (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.finding({ finding }))),
        ...forMaintainer.map((finding) => (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.finding({ finding }))),
        ...gaps.map((reason) => (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.incomplete({ reason }))),
    ];
    if (review === 'changes_requested' && authorItems.length === 0)
        answers.push((0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.asksForChanges()));
    if (review === 'needs_human' && forMaintainer.length + gaps.length === 0)
        answers.push((0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.leftToPerson()));
    return answers.length > 0 ? answers : [(0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX)(say.approved())];
}
/** A row for each finding, so that a post shows them all. */
const reviewRows = (reviewed, waive) => (reviewed?.answers ?? []).map((answer) => (0,_rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__/* .rowOf */ .O)({ kind: 'rule', id: 'review', required: 'a code review without blocking findings' }, answer, waive));
/** A review speaks for the files beside the list. */
const leftToReview = (id, answer) => id === 'files' && answer.code === 'otherFiles' ? (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .skipped */ .hT)(say.leftToReview({ reason: answer.saw })) : answer;
const reviewToSave = (review, policy) => ({
    ...shortened(review),
    basis: (0,_report_post_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(policy.review),
});
/** The saved review of this commit, if it was made under today's settings. */
const knownReview = ({ saved, policy }) => saved.review?.basis === (0,_report_post_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)(policy.review) ? saved.review : undefined;
class CodeReviews {
    reviewCode;
    #ofThisPass = new _io_net_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .Memo */ .l();
    #made = 0;
    constructor(reviewCode) {
        this.reviewCode = reviewCode;
    }
    async #make(reviewCode, { home, pull, policy }) {
        // A review that finds no post to be saved in would be paid for again.
        if (this.#made >= policy.triage['max-posts'])
            return { answers: [(0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.postponed())] };
        this.#made++;
        const { usedModel, ...whole } = await reviewCode({ home, pull }, policy);
        if (!usedModel)
            this.#made--;
        const review = reviewToSave(whole, policy);
        const toSave = usedModel ? review : undefined;
        return { answers: answersOf(review), followUps: review.followUps, usedModel, toSave };
    }
    /** Gives `undefined` where nothing has reviewed the code. Without `maySpend`, no model is asked. */
    async of(subject, maySpend) {
        const { reviewCode } = this;
        const { pull, earlier } = subject;
        const known = knownReview(subject);
        if (known)
            return { answers: answersOf(known), followUps: known.followUps, usedModel: !known.isByRules };
        if (earlier.awaitsReviewFixes)
            return { answers: [(0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.askedBefore())] };
        if (!reviewCode || !maySpend)
            return undefined;
        return this.#ofThisPass.get(`${pull.number} ${pull.head}`, () => this.#make(reviewCode, subject));
    }
}


/***/ }),

/***/ 14963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Fo: () => (/* binding */ collect),
  Ly: () => (/* binding */ isOursToTriage),
  GD: () => (/* binding */ rememberStop)
});

// EXTERNAL MODULE: ./src/io/github/labels.ts
var labels = __webpack_require__(29807);
// EXTERNAL MODULE: ./src/io/github/open-pulls.ts
var open_pulls = __webpack_require__(42221);
// EXTERNAL MODULE: ./src/facts/long-queue/order.ts
var order = __webpack_require__(68280);
// EXTERNAL MODULE: ./src/approval/boxes.ts
var boxes = __webpack_require__(9574);
// EXTERNAL MODULE: ./src/jobs/triage/verdict-labels.ts
var verdict_labels = __webpack_require__(7798);
;// CONCATENATED MODULE: ./src/jobs/triage/after-edit.ts


/** A page with no more cards than this is filled up, with twice as many: a batch costs little more than one. */
const REFILL = 10;
/** Those whose boxes the edit has changed, and now and then some that wait for room on the page. */
function concernedBy({ before, after }, queue) {
    const [was, is] = [(0,boxes/* readBoxes */.a5)(before), (0,boxes/* readBoxes */.a5)(after)];
    const isAsItWas = (box) => was.some((old) => (0,boxes/* isSameBox */.Ap)(old, box) && old.isTicked === box.isTicked);
    const boxesOf = ({ number }) => is.filter((box) => box.number === number);
    const changed = queue.filter((pull) => !boxesOf(pull).every(isAsItWas));
    const shown = queue.filter((pull) => boxesOf(pull).length > 0);
    const unshown = queue.filter((pull) => !shown.includes(pull) && ['human', 'close'].includes((0,verdict_labels/* verdictOfLabels */.G6)(pull.labels)));
    return [...changed, ...(shown.length <= REFILL ? unshown.slice(0, 2 * REFILL) : [])];
}

;// CONCATENATED MODULE: ./src/jobs/triage/collect.ts
// Which open pull requests a pass is about.




function matches(pattern, branch) {
    const literals = pattern.split(/\*+/).map((text) => text.replace(/[^\w/-]/g, '\\$&'));
    return new RegExp(`^${literals.join('.*')}$`).test(branch);
}
/** People write a bot's name with and without its `[bot]`, and with an `@`. */
const account = (login) => login.replace(/^@|\[bot\]$/g, '');
const isGivenAway = (pull, settings) => (0,labels/* includesName */.V)(settings['skip-authors'].map(account), account(pull.author)) ||
    pull.labels.some((label) => (0,labels/* includesName */.V)(settings['skip-labels'], label)) ||
    settings['skip-branches'].some((pattern) => matches(pattern, pull.headBranch));
const isOursToTriage = (pull, branch, settings) => pull.baseBranch === branch && !pull.isDraft && !isGivenAway(pull, settings);
async function collect(session, { number, isOfEvent }) {
    const [open, { branch, tip }] = await Promise.all([(0,open_pulls/* listOpenPulls */.j)(session.github), session.snapshots.home()]);
    const policy = await session.policyAt(tip);
    if (number === 'all') {
        const ours = open.filter((pull) => isOursToTriage(pull, branch, policy.triage));
        const edit = (0,order/* isLong */.x7)(ours) ? session.words.occasion.edit : undefined;
        const chosen = edit ? concernedBy(edit, ours) : (0,order/* fromLastStop */.R)(session, 'triage', ours);
        return { branch, policy, open, chosen, leftOut: open.length - chosen.length, isWhole: !edit };
    }
    const named = open.find((pull) => pull.number === number);
    // A dashboard is kept on every event, and would fill with what the policy gives away.
    const isLeftOut = isOfEvent && policy.triage.dashboard && named && isGivenAway(named, policy.triage);
    return {
        branch,
        policy,
        open,
        chosen: isLeftOut ? [] : [named ?? { number }],
        leftOut: isLeftOut ? 1 : 0,
        isWhole: false,
    };
}
/** The next pass begins with the first pull request that this one left undone, or else without its post. */
function rememberStop(session, chosen, { unfinished, postponed }) {
    const firstOf = (numbers) => chosen.find(({ number }) => numbers.has(number))?.number;
    session.remembered.stops.triage = firstOf(unfinished) ?? firstOf(postponed);
}


/***/ }),

/***/ 88574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ decide)
});

// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/jobs/triage/rows.ts
var rows = __webpack_require__(96928);
;// CONCATENATED MODULE: ./src/jobs/triage/remedies.ts
// What a post says beside a row: what to do about it, and what a failed check printed.


/** Their sentences say all, and what they require would add nothing. */
const SELF_EVIDENT = ['ci', 'conflict', 'run', 'review', 'answer', 'superseded'];
function remedyOf(row, { home }) {
    if (row.status !== 'fail')
        return undefined;
    if (row.verdict === 'blocked' && row.id === 'ci')
        return 'Open the check’s log, fix what it reports, and push again.';
    if (row.verdict === 'blocked' && row.id === 'conflict')
        return `Merge ${(0,phrases/* quote */.hD)(home.branch)} into it or rebase it, resolve the conflict, and push again.`;
    if (row.verdict === 'blocked' && row.id === 'run')
        return 'Fix what it reports, and push again.';
    if (row.id === 'abandoned')
        return 'If you still want it, push or comment, and it is taken up again.';
    return SELF_EVIDENT.includes(row.id) ? '' : undefined;
}
function outputOf(row, { saved }, ciOutput) {
    if ((0,rows/* hasCode */.up)(row, 'foundByFinish'))
        return saved.finish?.hold?.output;
    if (row.id === 'run')
        return saved.failedRun?.output;
    return row.id === 'ci' ? ciOutput : undefined;
}
const withRemedy = (row, subject, ciOutput) => ({
    ...row,
    remedy: remedyOf(row, subject),
    output: outputOf(row, subject, ciOutput),
});

;// CONCATENATED MODULE: ./src/jobs/triage/decision.ts


function decide(subject, grounds) {
    const { home, pull, policy, role, red, earlier, saved, word } = subject;
    return {
        ...grounds,
        ...{ home, pull, policy, role, red, earlier, saved, word },
        followUps: grounds.followUps ?? [],
        ledger: grounds.ledger.map((row) => withRemedy(row, subject, grounds.ciOutput)),
        verdict: (0,rows/* verdictOfRows */.Em)(grounds.ledger),
    };
}


/***/ }),

/***/ 92403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ MODE),
  Pj: () => (/* binding */ isStanding),
  h$: () => (/* binding */ notesOf),
  V_: () => (/* binding */ peopleAskingForChanges),
  GT: () => (/* binding */ readEarlierPosts)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/report/post.ts
var report_post = __webpack_require__(66798);
;// CONCATENATED MODULE: ./src/jobs/triage/saved-state.ts
// What was costly to learn about one commit, as a post's marker stores it.

const followUp = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['bug', 'task', 'idea']),
    title: schemas/* string */.YjP(),
    detail: schemas/* string */.YjP(),
    /** The end of what a failed check printed. */
    output: schemas/* string */.YjP().optional(),
});
const codeReview = schemas/* object */.Ikc({
    review: schemas/* enum */.k5n(['approved', 'changes_requested', 'needs_human']),
    authorItems: schemas/* array */.YOg(schemas/* string */.YjP()),
    forMaintainer: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Why a part of the change went unchecked. */
    gaps: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    followUps: schemas/* array */.YOg(followUp),
});
const ruling = schemas/* object */.Ikc({
    verdict: schemas/* enum */.k5n(['merge', 'rework', 'close']),
    /** The maintainer's own words to the author. */
    note: schemas/* string */.YjP(),
    /** Who gave it, where the prompt said that it would merge the commit. It is then a maintainer's word. */
    by: schemas/* string */.YjP().optional(),
    /** The keys of the open questions that it answers. */
    answers: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    /** The first release's keys, one for each row. They were made from sentences, so only their number tells anything. */
    settles: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
});
const failedRun = schemas/* object */.Ikc({ saw: schemas/* string */.YjP(), output: schemas/* string */.YjP() });
const hold = schemas/* object */.Ikc({
    gate: schemas/* enum */.k5n(['ci', 'conflict']),
    /** Stands for what GitHub showed. Once it shows something else, the hold is over. The first release has none. */
    over: schemas/* string */.YjP().optional(),
    verdict: schemas/* enum */.k5n(['close', 'human']),
    saw: schemas/* string */.YjP(),
    output: schemas/* string */.YjP(),
});
const finish = schemas/* object */.Ikc({
    /** It pushed this commit. Until `ciDueBy`, in epoch milliseconds, a lack of CI means that CI has yet to show. */
    pushed: schemas/* object */.Ikc({ did: schemas/* array */.YOg(schemas/* string */.YjP()), ciDueBy: schemas/* number */.aig() }).optional(),
    /** Stands for the state of things in which it reached a verdict. */
    settledIn: schemas/* string */.YjP().optional(),
    hold: hold.optional(),
});
const savedState = schemas/* object */.Ikc({
    /** `basis` stands for the settings under which it was made. */
    review: codeReview.extend({ basis: schemas/* string */.YjP(), isByRules: schemas/* boolean */.zMY().optional() }).optional(),
    ruling: ruling.optional(),
    failedRun: failedRun.optional(),
    /** Why a run of the code proved nothing. Empty once a later run has passed. */
    inconclusiveRun: schemas/* string */.YjP().optional(),
    /** The commands that passed on the merge with `tip`. `basis` stands for all that the run rested on. */
    passedRun: schemas/* object */.Ikc({ commands: schemas/* array */.YOg(schemas/* string */.YjP()), tip: schemas/* string */.YjP(), basis: schemas/* string */.YjP() }).optional(),
    /** Its code comes from a fork, and nobody let it run. */
    isUnrun: schemas/* boolean */.zMY().optional(),
    /** A model reviewed or wrote some of this commit, though no review of it is saved. */
    modelHadPart: schemas/* boolean */.zMY().optional(),
    /** The policy's `repair` command wrote some of this commit. Whether it asks a model is not known. */
    isRepaired: schemas/* boolean */.zMY().optional(),
    /** What `finish` did and found. */
    finish: finish.optional(),
});

;// CONCATENATED MODULE: ./src/jobs/triage/earlier-posts.ts
// What earlier passes left on a pull request. Their markers are all the state that triage has.



const MODE = 'triage';
const notes = schemas/* object */.Ikc({
    /** 2 where the post's key is made from codes. The first release made it from sentences, and has none. */
    keys: schemas/* int */.Whr().optional().catch(undefined),
    kept: savedState.catch({}),
    /** The ids of the rows that the post asks the author to mend. */
    asked: schemas/* array */.YOg(schemas/* string */.YjP()).catch([]),
    /** The number of each follow-up's issue, by the follow-up's key. */
    issues: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* int */.Whr()).catch({}),
    /** `finish` has had its one try at red CI. Unlike `saved`, this outlives a push. */
    repairTried: schemas/* literal */.euz(true).optional().catch(undefined),
});
const NO_NOTES = { kept: {}, asked: [], issues: {} };
const notesOf = (post) => notes.catch(NO_NOTES).parse(post.marker.data);
const isStanding = (post) => post.state === 'CHANGES_REQUESTED';
async function readEarlierPosts(threads, { number, head, author }) {
    const thread = await threads.posts(number);
    const marked = await threads.trusted(thread, report_post/* readMarker */.t7);
    const posts = marked.filter((post) => post.marker.mode === MODE);
    const reviews = marked.filter((post) => post.marker.mode === 'review');
    const [last, latest] = [posts.at(-1), reviews.at(-1)?.marker];
    const { kept: saved, issues } = last ? notesOf(last) : NO_NOTES;
    return {
        posts,
        saved: last?.marker.head === head ? saved : {},
        issues,
        repairTried: posts.some((post) => notesOf(post).repairTried),
        awaitsReviewFixes: reviews.some(isStanding) && latest?.head === head && latest.verdict === 'changes_requested',
        authorWroteAt: thread.findLast((post) => post.author === author && !(0,report_post/* readMarker */.t7)(post.body))?.createdAt,
    };
}
const OPINIONS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];
/** Those who ask for changes in their own words. The token may be a person's, who reviews by hand as well. */
async function peopleAskingForChanges(threads, pull) {
    if (pull.changesRequestedBy.length === 0)
        return [];
    const opinions = (await threads.posts(pull.number)).filter((post) => OPINIONS.includes(post.state ?? '') && !(0,report_post/* readMarker */.t7)(post.body));
    return pull.changesRequestedBy.filter((login) => {
        const latest = opinions.findLast((post) => [login, `${login}[bot]`].includes(post.author));
        return latest !== undefined && isStanding(latest);
    });
}


/***/ }),

/***/ 43063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ redOnBase),
/* harmony export */   a: () => (/* binding */ todosLeftIn)
/* harmony export */ });
/* harmony import */ var parse_diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82673);
/* harmony import */ var parse_diff__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(parse_diff__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
// What the rules alone can see that deserves an issue.


/** Only in a comment: a list may well hold a to-do app. */
const TODO = /(?:^|\s)(?:\/\/|\/?\*+|#|<!--|--|;)\s*((?:TODO|FIXME)\b.*?\w.*)/;
const COMMENT_END = /(?:\*\/|-->)$/;
const LONGEST_LINE = 500;
const redOnBase = (branch, { name }) => ({
    kind: 'bug',
    title: `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} fails on ${branch}`,
    detail: `The check ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} is red on ${branch}, so it fails on pull requests that are not to blame.`,
});
function todosOf({ filename, patch }) {
    const changes = parse_diff__WEBPACK_IMPORTED_MODULE_0___default()(patch).flatMap((file) => file.chunks.flatMap((chunk) => chunk.changes));
    return changes.flatMap((change) => {
        const text = TODO.exec(change.content.slice(1, LONGEST_LINE))?.[1]?.trim().replace(COMMENT_END, '').trim();
        return text && change.type !== 'normal'
            ? [{ filename, text, line: change.ln, isNew: change.type === 'add' }]
            : [];
    });
}
/** A TODO that only moved is not the pull request's. */
function todosLeftIn(files) {
    const todos = files.flatMap(todosOf);
    const removed = new Set(todos.filter((todo) => !todo.isNew).map((todo) => todo.text));
    return todos
        .filter((todo) => !removed.has(todo.text))
        .map(({ filename, line, text }) => ({
        kind: 'task',
        title: `${text} (${filename})`,
        detail: `The pull request leaves this on line ${line} of ${filename}: ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}`,
    }));
}


/***/ }),

/***/ 93226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S3: () => (/* binding */ throughGates),
/* harmony export */   o6: () => (/* binding */ mayBeMended),
/* harmony export */   qE: () => (/* binding */ stoppedAtGate)
/* harmony export */ });
/* harmony import */ var _judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81347);
/* harmony import */ var _approval_decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13825);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88574);
/* harmony import */ var _knowledge_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16737);
/* harmony import */ var _open_questions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64661);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96928);
/* harmony import */ var _verification_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37910);







const STOPPING = ['conflict', 'ci', 'run'];
async function throughGates(session, subject, news = {}) {
    const learnt = { ...('learnt' in subject && subject.learnt), ...news };
    const ofState = await (0,_judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_0__/* .judgeState */ .dS)(session, subject, subject.policy, { ...(0,_knowledge_js__WEBPACK_IMPORTED_MODULE_3__/* .knowledgeOf */ .a)(subject), ...learnt });
    return { ...subject, learnt, gates: [...ofState, ...(0,_verification_js__WEBPACK_IMPORTED_MODULE_6__/* .runRows */ .TO)(subject), ...(0,_open_questions_js__WEBPACK_IMPORTED_MODULE_4__/* .answerRows */ .Ys)(subject.saved.ruling)] };
}
/** Only the change itself can tell whether a repair will resolve its conflict. */
const mayBeMended = ({ pull, policy, role }) => policy.merge.repair && role !== 'bot' && pull.state === 'open' && pull.mergeable === 'no';
function stoppingRows({ gates, saved }) {
    // A maintainer's refusal is not reopened by a conflict or by CI.
    if (saved.ruling?.verdict === 'close')
        return gates.filter((row) => row.id === _open_questions_js__WEBPACK_IMPORTED_MODULE_4__/* .ANSWER */ .tp);
    const rows = gates.filter((row) => STOPPING.includes(row.id));
    const blocking = (0,_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .rowsWith */ .eA)('blocked', rows);
    return blocking.length > 0 ? blocking : (0,_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .rowsWith */ .eA)('pending', rows);
}
/** The decision, if the gates end the matter. What stops a pull request is then all that is held against it. */
function stoppedAtGate(gated) {
    const { pull, gates, policy, word } = gated;
    if (pull.state !== 'open')
        return (0,_decision_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .L)(gated, { ledger: gates.filter((row) => row.id === 'state'), isGated: true });
    if (word?.says === 'decline')
        return (0,_decision_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .L)(gated, { ledger: (0,_approval_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .approvalRows */ .Rb)(word, policy.merge), isGated: true, isWithheld: true });
    const stopping = stoppingRows(gated);
    if (stopping.length === 0)
        return undefined;
    const counts = (row) => stopping.includes(row) || row.id === _open_questions_js__WEBPACK_IMPORTED_MODULE_4__/* .ANSWER */ .tp || (0,_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .verdictOfRow */ .xS)(row) === 'merge';
    return (0,_decision_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .L)(gated, { ledger: gates.filter(counts), isGated: true });
}


/***/ }),

/***/ 12382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ Judge)
});

// EXTERNAL MODULE: ./src/io/github/failure-output.ts
var failure_output = __webpack_require__(29556);
// EXTERNAL MODULE: ./src/io/net/memo.ts
var memo = __webpack_require__(55816);
// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/days.ts
var model_days = __webpack_require__(52641);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/model/row.ts
var model_row = __webpack_require__(58108);
// EXTERNAL MODULE: ./src/io/github/commit-log.ts
var commit_log = __webpack_require__(17150);
// EXTERNAL MODULE: ./src/jobs/triage/decision.ts + 1 modules
var triage_decision = __webpack_require__(88574);
// EXTERNAL MODULE: ./src/jobs/triage/earlier-posts.ts + 1 modules
var earlier_posts = __webpack_require__(92403);
// EXTERNAL MODULE: ./src/jobs/triage/rows.ts
var triage_rows = __webpack_require__(96928);
;// CONCATENATED MODULE: ./src/jobs/triage/abandoned.ts
// A pull request that has waited for its author for longer than the policy allows.









const ID = 'abandoned';
const say = (0,evidence/* defineMessages */.Y)({
    abandoned: ({ days, owed }) => `it has waited ${(0,phrases/* count */.U9)(days, 'day')} for its author, over ${(0,phrases/* allOf */.bn)(owed)}`,
});
/** The post that asked for what is still owed. An author who was never asked has kept nobody waiting. */
function standingRequest({ earlier, ledger }) {
    const request = earlier.posts.findLast((post) => !(0,earlier_posts/* notesOf */.h$)(post).asked.includes(ID));
    if (!request || !(0,triage_rows/* awaitsAuthor */.pK)(request.marker.verdict))
        return undefined;
    return (0,triage_rows/* authorItems */.cw)(ledger).some(({ id }) => (0,earlier_posts/* notesOf */.h$)(request).asked.includes(id)) ? request : undefined;
}
async function lastHeardOf(session, { pull, earlier }, request) {
    const [pushed] = request.marker.head === pull.head ? [] : await (0,commit_log/* readLog */.x)(session.github, pull.head, {});
    const dates = [request.createdAt, earlier.authorWroteAt, pushed?.committedAt];
    return new Date(Math.max(...dates.map((date) => date?.getTime() ?? 0)));
}
async function asAbandoned(session, decision) {
    const { policy, verdict, ledger } = decision;
    const most = policy.triage['abandoned-days'];
    const request = most > 0 && (0,triage_rows/* awaitsAuthor */.pK)(verdict) && standingRequest(decision);
    if (!request || (0,model_days/* daysBetween */.YM)(request.createdAt, session.now) < most)
        return undefined;
    const days = (0,model_days/* daysBetween */.YM)(await lastHeardOf(session, decision, request), session.now);
    if (days < most)
        return undefined;
    const row = (0,model_row/* rowOf */.O)({ kind: 'gate', id: ID, required: `a push or a reply within ${(0,phrases/* count */.U9)(most, 'day')} of a request` }, (0,answer/* fail */.fJ)('close', say.abandoned({ days, owed: (0,triage_rows/* authorItems */.cw)(ledger).map(({ id }) => id) })));
    // `blocked` would outrank `close`.
    return (0,triage_decision/* decide */.L)(decision, {
        ...decision,
        ledger: [...ledger.filter((other) => (0,triage_rows/* verdictOfRow */.xS)(other) !== 'blocked'), row],
    });
}

// EXTERNAL MODULE: ./src/jobs/triage/code-review.ts
var code_review = __webpack_require__(34425);
// EXTERNAL MODULE: ./src/judge/judge-pull.ts + 3 modules
var judge_pull = __webpack_require__(81347);
;// CONCATENATED MODULE: ./src/jobs/triage/versions.ts
// How far one version is from another.
/** From the most harmless to the least. */
const STEPS = [
    'patch',
    'minor',
    'unreadable',
    'pre-release',
    'downgrade',
    'early-minor',
    'major',
];
/** One version, perhaps behind an operator such as `^` or `~>`. A range with two ends is none. */
const VERSION = /^(?:[\^~=>]{1,2} ?)?v?(\d{1,9}(?:\.\d{1,9})*)([-+.][\w.+-]*|(?:a|b|rc)\d+)?$/i;
const PRE_RELEASE = /(?<![a-z])(?:a|b|alpha|beta|rc|pre|preview|dev|next|canary|nightly|snapshot)(?![a-z])/i;
function parse(text) {
    const [, numbers, suffix = ''] = VERSION.exec(text.trim()) ?? [];
    return numbers === undefined ? undefined : { parts: numbers.split('.').map(Number), suffix };
}
function stepBetween(from, to) {
    const [before, after] = [parse(from), parse(to)];
    if (!before || !after)
        return 'unreadable';
    if (PRE_RELEASE.test(after.suffix))
        return 'pre-release';
    const length = Math.max(before.parts.length, after.parts.length);
    const changes = Array.from({ length }, (_, at) => (after.parts[at] ?? 0) - (before.parts[at] ?? 0));
    const place = changes.findIndex((change) => change !== 0);
    if ((changes[place] ?? 0) < 0)
        return 'downgrade';
    if (place === 0)
        return 'major';
    if (place === 1 && after.parts[0] === 0)
        return 'early-minor';
    // A suffix may name another image, as `-alpine` does, or a commit.
    if (place < 0 || before.suffix !== after.suffix)
        return 'unreadable';
    return place === 1 ? 'minor' : 'patch';
}

;// CONCATENATED MODULE: ./src/jobs/triage/bumps.ts
// What a Dependabot or Renovate pull request says that it updates.

const SENTENCE = /^(?:[^:\n]{1,40}: |\[security\] |[^\w\s]{1,4} ){0,3}(?:bump|update|upgrade)s? (\S+)(?: requirement)? from (.{1,60}?) to (.{1,60}?)(?: in .*| \(.*)?\.?$/gim;
const ARROW = /`([^`]+)` *(?:->|→) *`([^`]+)`/;
const DECLARED = ['patch', 'minor', 'major'];
const unlinked = (markdown) => markdown.replace(/\[([^[\]\n]*)\]\([^()\s]*\)/g, '$1');
const bare = (text) => text.replace(/^[`"']|[`"']$/g, '');
const declaredStep = (word) => DECLARED.find((step) => step === word);
const between = (name, from, to) => ({
    name: bare(name),
    step: stepBetween(from, to),
    versions: `${from} to ${to}`,
});
/** Release notes tell of the dependency's own bumps, which are not this pull request's. */
function withoutNotes(body) {
    let depth = 0;
    const outside = body.split(/(<\/?details\b[^<>]*>)/i).filter((part, index) => {
        if (index % 2 === 0)
            return depth === 0;
        depth = Math.max(0, depth + (part.startsWith('</') ? -1 : 1));
        return false;
    });
    return outside.join('\n');
}
const inSentences = (text) => [...text.matchAll(SENTENCE)].map(([, name = '', from = '', to = '']) => between(name, bare(from), bare(to)));
/** Renovate's table has a `Change` column, and Dependabot's has `From` and `To`. */
function inTables(text) {
    return (text.match(/(?:^\|.*\n?)+/gm) ?? []).flatMap((table) => {
        const [header = [], , ...rows] = table
            .trim()
            .split('\n')
            .map((row) => row.split(/(?<!\\)\|/).map((cell) => cell.trim()));
        if (!header.includes('Change') && !header.includes('From'))
            return [];
        return rows.flatMap((row) => {
            const cell = (heading) => row[header.indexOf(heading)] ?? '';
            const [name = ''] = (cell('Package') || cell('Update')).split(' ');
            const [, from = bare(cell('From')), to = bare(cell('To'))] = ARROW.exec(cell('Change')) ?? [];
            const declared = declaredStep(cell('Update'));
            const bump = from && to ? between(name, from, to) : { name, step: 'unreadable' };
            return declared ? [bump, { name, step: declared }] : [bump];
        });
    });
}
/** Dependabot's `updated-dependencies`. It leaves out the type of some updates, which other text must then give. */
function inTrailer(message, told) {
    return message
        .split(/^- (?=dependency-name:)/m)
        .slice(1)
        .flatMap((block) => {
        const field = (key) => bare(new RegExp(`^ *${key}: *(\\S+)`, 'm').exec(block)?.[1] ?? '');
        const name = field('dependency-name');
        const step = declaredStep(field('update-type').split('semver-')[1]);
        if (step === 'minor' && /^v?0\./.test(field('dependency-version')))
            return [{ name, step: 'early-minor' }];
        if (step)
            return [{ name, step }];
        return told.some((bump) => bump.name === name) ? [] : [{ name, step: 'unreadable' }];
    });
}
function gravestOfEach(found) {
    const bumps = new Map();
    for (const bump of found) {
        const known = bumps.get(bump.name);
        if (known && STEPS.indexOf(known.step) >= STEPS.indexOf(bump.step))
            continue;
        bumps.set(bump.name, { versions: known?.versions, ...bump });
    }
    return [...bumps.values()];
}
/** One for each dependency. Where the title, the description and the commits differ, the gravest counts. */
function readBumps({ title, body, messages }) {
    const texts = [title, withoutNotes(body), ...messages].map((text) => unlinked(text.replaceAll('\r', '')));
    const told = texts.flatMap((text) => [...inSentences(text), ...inTables(text)]);
    return gravestOfEach([...told, ...messages.flatMap((message) => inTrailer(message, told))]);
}
/** How many updates a group's title promises. */
const groupSize = (title) => Number(/\bwith (\d+) updates?\b/.exec(title)?.[1] ?? 1);
const DENIAL = /\b(?:no|non|not?(?: a| an)?|without(?: any)?|zero)[ -](?:known |\w+ly )?breaking\b/gi;
const WARNINGS = [
    /\bBREAKING\b/,
    /\bbreaking(?:[ _-](?:api )?changes?\b| *(?:[:\]*<)]|$))|\bbackwards?[ -]incompatible\b/im,
    /\b(?:feat|fix|refactor|perf|chore|build)(?:\([^()\n]*\))?!:/,
];
function warnsOfBreakage(changelog) {
    const text = changelog.replace(DENIAL, '');
    return WARNINGS.some((warning) => warning.test(text));
}

// EXTERNAL MODULE: ./node_modules/parse-diff/index.js
var parse_diff = __webpack_require__(82673);
var parse_diff_default = /*#__PURE__*/__webpack_require__.n(parse_diff);
;// CONCATENATED MODULE: ./src/jobs/triage/diff-bumps.ts
// The versions that a bot's diff changes. Its words can be out of date, as when the base has moved.


const LONGEST_LINE = 500;
/** These list the dependencies of dependencies too, whose versions are their users' business. */
const LOCK_FILE = /(?:^|\/)(?:[^/]*(?:lock|shrinkwrap)[^/]*|go\.sum|Package\.resolved)$|(?:^|\/)vendor\//i;
const DIGEST = /\b[\da-f]{40,}\b/gi;
const diff_bumps_VERSION = /(?<![\w.])v?\d+(?:\.\d+)*(?:-[a-z][\w.]*)?(?!\w)/gi;
const VERSION_FIELD = /^\W*version\b/i;
function versionLines(changes, side) {
    const lines = changes.filter(({ type }) => type === side || type === 'normal');
    const textAt = (index) => lines[index]?.content.slice(1, LONGEST_LINE).replace(DIGEST, '') ?? '';
    return lines.flatMap(({ type }, index) => {
        const text = textAt(index);
        const versions = text.match(diff_bumps_VERSION);
        if (type !== side || !versions)
            return [];
        const naming = VERSION_FIELD.test(text) ? textAt(index - 1) : text;
        return [{ rest: `${naming}\n${text}`.replace(diff_bumps_VERSION, '').replace(/[\s^~<=>]/g, ''), versions, naming }];
    });
}
/** A path, or the `group:artifact` of Maven, may be written by its last part alone. */
function mentions(line, name) {
    const words = line
        .toLowerCase()
        .replace('node_modules/', '')
        .split(/[^\w./@-]+|(?<=\w)@/);
    return [name, name.split(':').at(-1)].some((form) => words.includes(form?.toLowerCase() ?? ''));
}
function bumpsIn({ filename, patch }, names) {
    const changes = parse_diff_default()(patch).flatMap((file) => file.chunks.flatMap((chunk) => chunk.changes));
    const added = versionLines(changes, 'add');
    return versionLines(changes, 'del').flatMap((before) => {
        const at = added.findIndex((line) => line.rest === before.rest);
        const [after] = at < 0 ? [] : added.splice(at, 1);
        const name = names.find((candidate) => mentions(before.naming, candidate));
        return before.versions.flatMap((from, index) => {
            const to = after?.versions[index] ?? from;
            const step = stepBetween(from, to);
            const counts = name ? step !== 'unreadable' : step === 'major' && !LOCK_FILE.test(filename);
            return counts && from !== to ? [{ name: name ?? filename, step, versions: `${from} to ${to}` }] : [];
        });
    });
}
/** Those of the dependencies in `names`, and any major update that the bot is silent about, under its file's name. */
const readDiffBumps = (files, names) => files.flatMap((file) => bumpsIn(file, names));

;// CONCATENATED MODULE: ./src/jobs/triage/bots.ts
// The table for Dependabot and Renovate. It is mechanical, and asks nothing of the author.






const MOST_BUMPS_NAMED = 3;
/** The committer of whatever is made through GitHub's API. */
const GITHUB_ITSELF = 'web-flow';
const STEP_WORDS = {
    patch: 'a patch',
    minor: 'a minor update',
    unreadable: 'an update that cannot be read',
    'pre-release': 'a pre-release',
    downgrade: 'a downgrade',
    'early-minor': 'a minor update below 1.0',
    major: 'a major update',
};
const isSafe = ({ step }) => step === 'patch' || step === 'minor';
const bots_say = (0,evidence/* defineMessages */.Y)({
    bump: ({ name, step, versions }) => `${(0,phrases/* quote */.hD)(versions ? `${name} ${versions}` : name)} is ${STEP_WORDS[step]}`,
    graverInDiff: ({ name, step, versions = '' }) => `the diff takes ${(0,phrases/* quote */.hD)(name)} from ${versions}, which is ${STEP_WORDS[step]}, whatever the title says`,
    manyBumps: ({ bumps }) => `${bumps} patches and minor updates`,
    noBump: () => 'no version bump can be read from it',
    unreadBumps: ({ read, promised }) => `only ${read} of its ${promised} updates can be read`,
    tooManyCommits: () => 'it has too many commits to list',
    othersCommit: ({ logins }) => `it holds a commit by ${(0,phrases/* allOf */.bn)(logins)}`,
    botsCommits: ({ commits }) => `${(0,phrases/* count */.U9)(commits, 'commit')} by the bot`,
    breaking: () => 'the changelog warns of a breaking change',
    notBreaking: () => 'the description warns of no breaking change',
});
function judgeBumps({ title, body }, { commits, files }) {
    const bumps = readBumps({ title, body, messages: commits.map(({ commit }) => commit.message) });
    const risky = bumps.filter((bump) => !isSafe(bump));
    if (risky.length > 0)
        return risky.map((bump) => (0,answer/* fail */.fJ)('human', bots_say.bump(bump)));
    if (bumps.length === 0)
        return (0,answer/* fail */.fJ)('human', bots_say.noBump());
    const promised = groupSize(title);
    if (bumps.length < promised)
        return (0,answer/* fail */.fJ)('human', bots_say.unreadBumps({ read: bumps.length, promised }));
    const inDiff = gravestOfEach(readDiffBumps(files, bumps.map(({ name }) => name))).filter((bump) => !isSafe(bump));
    if (inDiff.length > 0)
        return inDiff.map((bump) => (0,answer/* fail */.fJ)('human', bots_say.graverInDiff(bump)));
    return bumps.length <= MOST_BUMPS_NAMED
        ? bumps.map((bump) => (0,answer/* pass */.IX)(bots_say.bump(bump)))
        : (0,answer/* pass */.IX)(bots_say.manyBumps({ bumps: bumps.length }));
}
/** An amended commit keeps the bot as its author, so the committer counts too. */
function judgeCommits({ author: bot }, { commits, aheadBy }) {
    if (commits.length < aheadBy)
        return (0,answer/* fail */.fJ)('human', bots_say.tooManyCommits());
    const others = commits
        .flatMap(({ author, committer }) => [
        author?.login ?? 'an unknown author',
        ...(committer?.login && committer.login !== GITHUB_ITSELF ? [committer.login] : []),
    ])
        .filter((login) => login.toLowerCase() !== bot.toLowerCase());
    return others.length > 0
        ? (0,answer/* fail */.fJ)('human', bots_say.othersCommit({ logins: [...new Set(others)] }))
        : (0,answer/* pass */.IX)(bots_say.botsCommits({ commits: commits.length }));
}
const judgeChangelog = ({ title, body }) => warnsOfBreakage(`${title}\n${body}`) ? (0,answer/* fail */.fJ)('human', bots_say.breaking()) : (0,answer/* pass */.IX)(bots_say.notBreaking());
const CHECKS = [
    { id: 'bump', required: 'patches, and minor updates from 1.0 on', check: judgeBumps },
    { id: 'changelog', required: 'a changelog without breaking changes', check: judgeChangelog },
    { id: 'commits', required: 'commits by the bot alone', check: judgeCommits },
];
const judgeBot = (pull, comparison, waive) => CHECKS.map(({ id, required, check }) => (0,model_row/* rowOf */.O)({ kind: 'rule', id, required }, check(pull, comparison), waive));

// EXTERNAL MODULE: ./rules/model/change.ts
var model_change = __webpack_require__(24730);
;// CONCATENATED MODULE: ./src/jobs/triage/shown-change.ts

const shownChange = (change) => ({
    ...(0,model_change/* summaryOfChange */.S$)(change),
    entry: (0,model_change/* subjectOf */.et)(change).entry,
    formerEntry: change.kind === 'relink' || change.kind === 'edit' ? change.before.entry : undefined,
});

;// CONCATENATED MODULE: ./src/jobs/triage/examine.ts



async function examine(session, subject, waive) {
    const { home, pull, policy, role } = subject;
    if (role === 'bot') {
        const comparison = await session.comparisons.between(home.tip, pull.head);
        return {
            rows: judgeBot(pull, comparison, waive),
            comparison,
            conflict: false,
            changes: [],
            code: [],
            renamesList: false,
        };
    }
    const { rows, submission, comparison, repair } = await (0,judge_pull/* judgeChange */.sx)(session, subject, policy, waive);
    const { conflict, listPaths } = submission;
    const code = comparison?.files.filter((file) => !listPaths.includes(file.filename)) ?? [];
    const renamesList = code.some((file) => listPaths.includes(file.previous_filename ?? ''));
    return {
        rows,
        changes: submission.changes.map(shownChange),
        comparison,
        conflict,
        repair,
        code,
        renamesList,
    };
}

// EXTERNAL MODULE: ./src/jobs/triage/follow-ups.ts
var follow_ups = __webpack_require__(43063);
// EXTERNAL MODULE: ./src/jobs/triage/gate.ts
var gate = __webpack_require__(93226);
// EXTERNAL MODULE: ./src/approval/decision.ts + 1 modules
var decision = __webpack_require__(13825);
// EXTERNAL MODULE: ./src/jobs/triage/open-questions.ts
var open_questions = __webpack_require__(64661);
;// CONCATENATED MODULE: ./src/jobs/triage/ledger.ts





const combined = (waivers) => (id, answer) => waivers.reduce((waived, waive) => waive(id, waived), answer);
/** By the rows that merge mode would see, which knows of no review and no ruling. */
const couldLand = ({ role, policy, gates }, { rows }) => role !== 'bot' && (0,decision/* couldWordLand */.re)([...rows, ...gates.filter(({ id }) => id !== open_questions/* ANSWER */.tp)], policy.merge);
/** A review speaks for the other files, a word for the maintainer's own calls, and a ruling for what it was asked. */
async function ledgerOf(session, gated, examined, reviewed) {
    const { role, policy, saved, word } = gated;
    // Code is expected to close the issue that it fixes, and a changelog to quote such words.
    const mayClose = role === 'bot' || (examined.code.length > 0 && examined.changes.length === 0);
    async function under(waivers) {
        const waive = combined(waivers);
        const [{ rows }, { gates }] = waivers.length > 0
            ? await Promise.all([examine(session, gated, waive), (0,gate/* throughGates */.S3)(session, gated, { waive })])
            : [examined, gated];
        return [
            ...rows,
            ...(0,code_review/* reviewRows */._S)(reviewed, waive),
            ...gates.filter(({ id }) => id !== 'closing' || !mayClose),
        ];
    }
    const waivers = [
        ...(reviewed && !examined.renamesList ? [code_review/* leftToReview */.HL] : []),
        ...(word?.says === 'merge' ? [decision/* waiveByWord */.Mt] : []),
    ];
    const unruled = await under(waivers);
    const rows = saved.ruling ? await under([...waivers, (0,open_questions/* waiverOf */.Ci)(saved.ruling, unruled)]) : unruled;
    // A word is not waited for where it would land nothing.
    return couldLand(gated, examined) ? [...rows, ...(0,decision/* approvalRows */.Rb)(word, policy.merge)] : rows;
}

// EXTERNAL MODULE: ./src/list/lines.ts
var lines = __webpack_require__(94999);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
;// CONCATENATED MODULE: ./src/jobs/triage/suggestions.ts
// A mended line as a suggestion on that line, which its author commits with one click.




/** As the head numbers it. The change's own line is that in the merge, where the base may have moved it. */
function lineInHead({ file, after }, { files }) {
    const patch = files.find(({ filename }) => filename === file)?.patch;
    const [only, second] = parse_diff_default()(patch)
        .flatMap(({ chunks }) => chunks.flatMap((chunk) => chunk.changes))
        .flatMap((line) => (line.type === 'add' && (0,lines/* withoutEnding */.sP)(line.content) === `+${after}` ? line.ln : []));
    return second ? undefined : only;
}
/** One for each line: a second could not be committed after the first. */
function suggestionsOn(changes, ledger, comparison) {
    const parts = (0,triage_rows/* authorItems */.cw)(ledger).flatMap((row) => row.parts);
    return changes.flatMap((change, index) => {
        const offers = parts.filter((part) => part.change === index && !part.translation && (0,triage_rows/* mendedLineOf */.h1)(part) !== undefined);
        const mended = offers[0] && (0,triage_rows/* mendedLineOf */.h1)(offers[0]);
        const line = mended && lineInHead(change, comparison);
        if (!line)
            return [];
        const block = (0,report_escape/* codeBlock */.DV)(mended, 'suggestion');
        // Escaping has spelt out a hidden character, and a click would commit that spelling.
        if (!block.includes(mended))
            return [];
        const faults = offers.filter((part) => (0,triage_rows/* mendedLineOf */.h1)(part) === mended).map(({ saw }) => saw);
        return {
            path: change.file,
            line,
            body: `${(0,report_escape/* forMarkdown */.Bm)(`This mends it: ${faults.join('; ')}.`)}\n\n${block}`,
        };
    });
}

// EXTERNAL MODULE: ./src/io/github/comparisons.ts
var github_comparisons = __webpack_require__(86312);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(68110);
// EXTERNAL MODULE: ./src/list/merge.ts
var merge = __webpack_require__(91000);
// EXTERNAL MODULE: ./src/repository/reader.ts
var reader = __webpack_require__(23721);
// EXTERNAL MODULE: ./src/jobs/triage/branch-update.ts
var branch_update = __webpack_require__(98811);
;// CONCATENATED MODULE: ./src/jobs/triage/superseded.ts
// Whether the default branch holds a pull request's whole change already, and since which commit.









const superseded_say = (0,evidence/* defineMessages */.Y)({
    superseded: ({ branch, commit, subject }) => `${(0,phrases/* quote */.hD)(branch)} holds this change already, since commit ${commit} (${(0,phrases/* quote */.hD)(subject)})`,
    supersededLongAgo: ({ branch }) => `${(0,phrases/* quote */.hD)(branch)} holds this change already`,
});
/** Whether merging what `head` does to this file would leave it as `onto` has it. */
async function holdsFile(objects, sides, path, diff) {
    const known = diff.sides?.find(({ base }) => base.path === path);
    const at = (commit) => objects.find(commit, path);
    const [head, onto] = await Promise.all([known?.head ?? at(sides.head), at(sides.onto)]);
    if (head?.mode !== onto?.mode)
        return false;
    if (head?.oid === onto?.oid)
        return true;
    const base = known?.base ?? (await at(sides.base));
    if (!base || !head || !onto || base.oid === onto.oid)
        return false;
    if ([base, head, onto].some((file) => !(0,reader/* isRegularFile */.Z)(file) || file.size > limits/* LIMITS */.b.listBytes))
        return false;
    // One character for each byte, since the file may be no text.
    const textOf = async (oid) => (await objects.blob(oid)).toString('latin1');
    const texts = await Promise.all([textOf(base.oid), textOf(head.oid), textOf(onto.oid)]);
    return (0,merge/* mergeVersions */.a)({ base: texts[0], head: texts[1], tip: texts[2] }).outcome === 'landed';
}
/** The commits that the branch itself has stood at, oldest first. */
function firstParents(commits, tip) {
    const commit = commits.find(({ sha }) => sha === tip);
    return commit ? [...firstParents(commits, commit.parents[0]?.sha), commit] : [];
}
/** By halving. The last of `commits` holds the change. */
async function firstHolding(commits, holds) {
    let [low, high] = [0, commits.length - 1];
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (await holds(commits[middle]?.sha ?? ''))
            high = middle;
        else
            low = middle + 1;
    }
    // GitHub lists only so many commits, so it may be an older one.
    const parent = commits[low]?.parents[0]?.sha;
    return parent && !(await holds(parent)) ? commits[low] : undefined;
}
async function supersededRow({ objects, comparisons }, { home: { branch, tip }, pull: { head } }, comparison) {
    const { files, mergeBase: base } = comparison;
    if (base === tip || files.length === 0 || files.length >= github_comparisons/* MOST_FILES */.Q4)
        return undefined;
    async function holds(onto) {
        for (const path of (0,branch_update/* pathsOf */.w)(comparison))
            if (!(await holdsFile(objects, { base, head, onto }, path, comparison)))
                return false;
        return true;
    }
    if (!(await holds(tip)))
        return undefined;
    const found = await firstHolding(firstParents((await comparisons.between(head, tip)).commits, tip), holds);
    const evidence = found
        ? superseded_say.superseded({ branch, commit: found.sha, subject: found.commit.message.split('\n', 1).join() })
        : superseded_say.supersededLongAgo({ branch });
    const required = 'a change that the default branch lacks';
    return (0,model_row/* rowOf */.O)({ kind: 'gate', id: 'superseded', required }, (0,answer/* fail */.fJ)('close', evidence));
}

// EXTERNAL MODULE: ./src/jobs/triage/verification.ts
var verification = __webpack_require__(37910);
;// CONCATENATED MODULE: ./src/jobs/triage/judge.ts













class Judge {
    session;
    steps;
    #reviews;
    /** A pull request is judged again after a maintainer's answer, and is not run again for that. */
    #runs = new memo/* Memo */.l();
    constructor(session, steps = {}) {
        this.session = session;
        this.steps = steps;
        this.#reviews = new code_review/* CodeReviews */.J(steps.reviewCode);
    }
    async #run(subject) {
        const { verify } = this.steps;
        const { number, head } = subject.pull;
        return verify && (0,verification/* needsRun */.ZT)(subject)
            ? this.#runs.get(`${number} ${head}`, () => verify(subject))
            : undefined;
    }
    async #onMerits(gated, examined) {
        const { home, gates, red, saved } = gated;
        const { rows, changes, comparison, code } = examined;
        const maySpend = red.inherited.length === 0 && (0,triage_rows/* verdictOfRows */.Em)([...rows, ...gates]) !== 'close';
        const reviewed = code.length > 0 ? await this.#reviews.of(gated, maySpend) : undefined;
        const ledger = await ledgerOf(this.session, gated, examined, reviewed);
        const [failed] = red.own;
        return (0,triage_decision/* decide */.L)(reviewed?.toSave ? { ...gated, saved: { ...saved, review: reviewed.toSave } } : gated, {
            changes,
            ledger,
            couldLand: couldLand(gated, examined),
            suggestions: comparison ? suggestionsOn(changes, ledger, comparison) : [],
            ciOutput: failed && (await (0,failure_output/* readFailureOutput */.e)(this.session.github, failed)),
            followUps: [
                ...red.inherited.map((check) => (0,follow_ups/* redOnBase */.C)(home.branch, check)),
                ...(0,follow_ups/* todosLeftIn */.a)(code),
                ...(reviewed?.followUps ?? []),
            ],
            usedModel: reviewed?.usedModel,
        });
    }
    async #superseded(subject, { rows, comparison, code }) {
        // The rules tell of a change to the list alone whether it has landed.
        const mayBe = subject.role === 'bot' || code.length > 0 || rows.some((row) => (0,triage_rows/* hasCode */.up)(row, 'landed'));
        return mayBe && comparison ? supersededRow(this.session, subject, comparison) : undefined;
    }
    async #byChange(subject) {
        const examined = await examine(this.session, subject);
        const { changes, conflict, repair } = examined;
        const superseded = await this.#superseded(subject, examined);
        if (superseded)
            return (0,triage_decision/* decide */.L)(subject, { changes, ledger: [superseded] });
        const gated = await (0,gate/* throughGates */.S3)(this.session, subject, { conflict, repair });
        const stopped = (0,gate/* stoppedAtGate */.qE)(gated);
        if (stopped)
            return stopped;
        const run = await this.#run(gated);
        if (!run)
            return this.#onMerits(gated, examined);
        if (run.outcome === 'machine-at-fault')
            return (0,triage_decision/* decide */.L)(gated, { ledger: [(0,verification/* machineRow */.co)(run.saw)], isGated: true, isWithheld: true });
        // From here on it is what the next pass will see, which finds the run's outcome in the marker.
        const ran = await (0,gate/* throughGates */.S3)(this.session, { ...gated, saved: (0,verification/* savedAfter */.M_)(run, gated) }, { conflict: run.outcome === 'conflict' });
        return (0,gate/* stoppedAtGate */.qE)(ran) ?? this.#onMerits(ran, examined);
    }
    async decide(gated) {
        const stopped = (0,gate/* mayBeMended */.o6)(gated) ? undefined : (0,gate/* stoppedAtGate */.qE)(gated);
        const decision = stopped ?? (await this.#byChange(gated));
        return (await asAbandoned(this.session, decision)) ?? decision;
    }
}


/***/ }),

/***/ 16737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ stateAt),
/* harmony export */   a: () => (/* binding */ knowledgeOf)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66798);
// What triage knows of a pull request, in the form that the gates take.



const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({ foundByFinish: ({ reason }) => reason });
/** Stands for what GitHub shows at this gate. */
function stateAt(gate, { pull, red }) {
    const names = [red.own, red.inherited].map((checks) => checks.map((check) => check.name).sort());
    return (0,_report_post_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOf */ .TN)(gate === 'ci' ? names : pull.mergeable);
}
function stands({ gate, over }, subject) {
    if (over !== undefined)
        return over === stateAt(gate, subject);
    const { pull, red } = subject;
    return gate === 'ci' ? red.own.length + red.inherited.length > 0 : pull.mergeable === 'yes';
}
function knowledgeOf(subject) {
    const { home, pull, role, red, saved } = subject;
    const { hold, pushed } = saved.finish ?? {};
    const isCiDue = pull.checks.length === 0 && pushed && Date.now() < pushed.ciDueBy;
    return {
        isBot: role === 'bot',
        onBase: { branch: home.branch, failed: red.inherited },
        ciDue: isCiDue ? 'pushed' : undefined,
        found: hold && stands(hold, subject)
            ? { [hold.gate]: (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(hold.verdict, say.foundByFinish({ reason: hold.saw })) }
            : {},
    };
}


/***/ }),

/***/ 64661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ openRowsOf),
/* harmony export */   Ci: () => (/* binding */ waiverOf),
/* harmony export */   Ys: () => (/* binding */ answerRows),
/* harmony export */   lQ: () => (/* binding */ questionKeys),
/* harmony export */   tp: () => (/* binding */ ANSWER)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58108);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96928);
// The answers that are a matter of judgement, and what a maintainer's ruling does to them.




const ANSWER = 'answer';
const withNote = (words, note) => (note ? `${words}: ${note}` : words);
const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    accepted: () => 'a maintainer accepted it',
    turnedDown: ({ note }) => withNote('a maintainer turned it down', note),
    changeAsked: ({ note }) => withNote('a maintainer asks for a change', note),
    decided: (data) => `a maintainer has decided: ${data.reason}`,
});
/** The other gates want something done on GitHub, such as approving CI, and no answer would do it. */
const openRowsOf = (ledger) => (0,_rows_js__WEBPACK_IMPORTED_MODULE_3__/* .rowsWith */ .eA)('human', ledger).filter(({ kind, id }) => kind === 'rule' || id === 'closing' || id === 'approval');
const keysOf = ({ id, parts }) => (0,_rows_js__WEBPACK_IMPORTED_MODULE_3__/* .rowsWith */ .eA)('human', parts).map((part) => (0,_rows_js__WEBPACK_IMPORTED_MODULE_3__/* .answerKey */ .q7)(id, part));
/** The keys of all that a ruling given now answers: what is open, and what has been decided. */
const questionKeys = (ledger) => [
    ...ledger.flatMap(({ parts }) => parts.flatMap(({ code, data }) => (code === 'decided' ? String(data.key) : []))),
    ...openRowsOf(ledger).flatMap(keysOf),
];
/** A ruling settles the questions that it was asked about. Whatever else holds the pull request still does. */
function waiverOf({ answers, settles }, unwaived) {
    const open = openRowsOf(unwaived);
    // The first release's ruling counts until more is open than it answered.
    const settled = open.length <= settles.length ? open.flatMap(keysOf) : answers;
    return (id, answer) => {
        const key = (0,_rows_js__WEBPACK_IMPORTED_MODULE_3__/* .answerKey */ .q7)(id, answer);
        return settled.includes(key)
            ? { ...(0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .skipped */ .hT)(say.decided({ reason: answer.saw, key })), change: answer.change }
            : answer;
    };
}
function answerOf({ verdict, note }) {
    if (verdict === 'merge')
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX)(say.accepted());
    return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(verdict, verdict === 'close' ? say.turnedDown({ note }) : say.changeAsked({ note }));
}
const answerRows = (ruling) => ruling ? [(0,_rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__/* .rowOf */ .O)({ kind: 'gate', id: ANSWER, required: 'a maintainer’s consent' }, answerOf(ruling))] : [];


/***/ }),

/***/ 96928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Em: () => (/* binding */ verdictOfRows),
/* harmony export */   QV: () => (/* binding */ tellingParts),
/* harmony export */   Qp: () => (/* binding */ requestsChanges),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   cp: () => (/* binding */ awaitsOnlyWord),
/* harmony export */   cw: () => (/* binding */ authorItems),
/* harmony export */   eA: () => (/* binding */ rowsWith),
/* harmony export */   h1: () => (/* binding */ mendedLineOf),
/* harmony export */   pK: () => (/* binding */ awaitsAuthor),
/* harmony export */   q7: () => (/* binding */ answerKey),
/* harmony export */   up: () => (/* binding */ hasCode),
/* harmony export */   xS: () => (/* binding */ verdictOfRow)
/* harmony export */ });
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59249);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66798);



/** Of a row or of one of its parts. What waiting will not cure is the maintainer's. */
function verdictOfRow(row) {
    if (row.status === 'fail')
        return row.verdict;
    if (row.status === 'unknown')
        return row.lasting ? 'human' : 'pending';
    return 'merge';
}
const verdictOfRows = (ledger) => (0,_rules_model_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .gravest */ .Z)(ledger.map(verdictOfRow));
const rowsWith = (verdict, ledger) => ledger.filter((row) => verdictOfRow(row) === verdict);
const hasCode = ({ parts }, code) => parts.some((part) => part.code === code);
/** The parts that give the row its status. */
const tellingParts = ({ parts, status }) => parts.filter((part) => part.status === status);
const requestsChanges = (verdict) => ['blocked', 'close', 'rework'].includes(verdict);
const awaitsAuthor = (verdict) => verdict === 'blocked' || verdict === 'rework';
/** Only those behind the verdict: there is no use in mending the format of an entry that is listed already. */
function authorItems(ledger) {
    const verdict = verdictOfRows(ledger);
    return requestsChanges(verdict) ? rowsWith(verdict, ledger) : [];
}
/** It keeps every rule, and the policy wants a maintainer's yes all the same. */
function awaitsOnlyWord(ledger) {
    const [first, second] = rowsWith('human', ledger);
    return first?.id === 'approval' && !second;
}
/** What proves each link fix and each removal, and what a repair mends. */
const evidenceOf = (ledger) => ledger
    .filter(({ id }) => ['link-fix', 'removal', 'repair'].includes(id))
    .flatMap(({ parts }) => parts.flatMap(({ status, saw }) => (status === 'pass' ? saw : [])));
const mendedLineOf = (answer) => answer.status === 'fail' && answer.suggestion?.kind === 'line' ? answer.suggestion.line : undefined;
/** Equal for two answers of the check `id` that tell a reader the same. */
const answerKey = (id, answer) => (0,_report_post_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOf */ .TN)([id, answer.change, answer.translation, (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .gistOf */ .v)(answer), mendedLineOf(answer)]);


/***/ }),

/***/ 32509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ Subjects)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_github_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19913);
/* harmony import */ var _io_github_labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29807);
/* harmony import */ var _io_github_snapshots_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43302);
/* harmony import */ var _judge_ci_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25115);
/* harmony import */ var _io_net_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55816);
/* harmony import */ var _earlier_posts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92403);
// All that triage reads about one pull request before it judges it.







class Subjects {
    session;
    #baseChecks = new _io_net_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .Memo */ .l();
    constructor(session) {
        this.session = session;
    }
    async #snapshot(number, likelyHead) {
        const first = await this.session.snapshots.read(number, likelyHead);
        if (first.pull.state !== 'open' || first.pull.mergeable !== 'unknown')
            return first;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(_io_github_snapshots_js__WEBPACK_IMPORTED_MODULE_3__/* .MERGEABILITY_WAIT_MS */ .m);
        return this.session.snapshots.read(number, first.pull.head);
    }
    async #role({ pull }, policy) {
        if ((0,_io_github_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .includesName */ .V)(policy.triage.bots, pull.author))
            return 'bot';
        if (pull.isFromFork)
            return 'community';
        return (await this.session.threads.mayWrite(pull.author)) ? 'own' : 'community';
    }
    async #red({ home, pull }, policy) {
        const { github, ownJob } = this.session;
        const red = (0,_judge_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .redChecks */ .rn)(await ownJob.others(pull.checks), policy.merge, {});
        if (red.own.length === 0)
            return red;
        const onBase = await this.#baseChecks.get(home.tip, () => (0,_io_github_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .readChecks */ .wf)(github, home.tip));
        const failed = onBase.filter((check) => check.state === 'failed');
        return (0,_judge_ci_js__WEBPACK_IMPORTED_MODULE_4__/* .redChecks */ .rn)(red.own, policy.merge, { onBase: { branch: home.branch, failed } });
    }
    async read(number, likelyHead) {
        return this.#subjectOf(await this.#snapshot(number, likelyHead));
    }
    async ofBatch({ home, pull, posts, shortcuts }) {
        const subject = await this.session.threads.knowing(pull.number, posts, () => this.#subjectOf({ home, pull }));
        return { ...subject, shortcuts };
    }
    async #subjectOf(snapshot) {
        const { home, pull } = snapshot;
        const policy = await this.session.policyAt(home.tip);
        const [role, red, earlier, changesRequestedBy, word] = await Promise.all([
            this.#role(snapshot, policy),
            this.#red(snapshot, policy),
            (0,_earlier_posts_js__WEBPACK_IMPORTED_MODULE_5__/* .readEarlierPosts */ .GT)(this.session.threads, pull),
            (0,_earlier_posts_js__WEBPACK_IMPORTED_MODULE_5__/* .peopleAskingForChanges */ .V_)(this.session.threads, pull),
            this.session.words.of(pull, policy),
        ]);
        return {
            home,
            pull: { ...pull, changesRequestedBy },
            policy,
            role,
            red,
            earlier,
            saved: earlier.saved,
            word,
        };
    }
}


/***/ }),

/***/ 7798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G6: () => (/* binding */ verdictOfLabels),
/* harmony export */   W4: () => (/* binding */ VERDICT_LABELS),
/* harmony export */   kg: () => (/* binding */ LABELS)
/* harmony export */ });
/* harmony import */ var _rules_model_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59249);
/* harmony import */ var _io_github_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29807);
// The label that shows each verdict.


const NEEDS_INFO = { name: 'needs-info', color: 'fbca04', description: 'Waiting for the author' };
const LABELS = {
    blocked: NEEDS_INFO,
    close: { name: 'recommend-close', color: 'b60205', description: 'No edit would save it' },
    rework: NEEDS_INFO,
    human: { name: 'recommend-triage', color: '5319e7', description: 'A maintainer decides' },
    pending: undefined,
    merge: { name: 'recommend-merge', color: '0e8a16', description: 'Everything passed' },
};
const VERDICT_LABELS = Object.values(LABELS).flatMap((label) => label?.name ?? []);
const verdictOfLabels = (labels) => _rules_model_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICTS */ .b.find((verdict) => (0,_io_github_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .includesName */ .V)(labels, LABELS[verdict]?.name ?? '')) ?? 'pending';


/***/ }),

/***/ 37910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M_: () => (/* binding */ savedAfter),
/* harmony export */   TO: () => (/* binding */ runRows),
/* harmony export */   ZT: () => (/* binding */ needsRun),
/* harmony export */   co: () => (/* binding */ machineRow)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58802);
/* harmony import */ var _rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58108);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66798);
// A run of the pull request's code: what is saved of it, and the row that it gives.





const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    passed: ({ commands, branch, tip }) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)(commands.map(_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD))} passed on the merge with ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(branch)} at ${tip.slice(0, 7)}`,
    failed: ({ reason }) => reason,
    inconclusive: ({ reason }) => reason,
    machineAtFault: ({ reason }) => reason,
    unrun: () => 'its code comes from a fork, and was not run',
});
const basisOf = ({ home, policy: { local } }) => (0,_report_post_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .TN)([home.tip, local.setup, local.checks, local['pass-env']]);
/** A failure stands until the head changes, and a pass until the base or the commands do too. */
const needsRun = (subject) => subject.red.own.length === 0 &&
    subject.saved.failedRun === undefined &&
    subject.saved.passedRun?.basis !== basisOf(subject);
function savedAfter(run, subject) {
    const { home, saved } = subject;
    const ran = { ...saved, ...(saved.isUnrun && { isUnrun: false }) };
    if (run.outcome === 'unrun')
        return { ...saved, isUnrun: true };
    if (run.outcome === 'failed')
        return { ...ran, failedRun: { saw: run.saw, output: run.output } };
    if (run.outcome === 'inconclusive')
        return { ...ran, inconclusiveRun: run.saw };
    if (run.outcome !== 'passed')
        return saved;
    const passedRun = { commands: run.commands, tip: home.tip, basis: basisOf(subject) };
    return { ...ran, passedRun, ...(saved.inconclusiveRun && { inconclusiveRun: '' }) };
}
function answerOf({ home, role, saved }) {
    const { failedRun, inconclusiveRun, isUnrun, passedRun } = saved;
    // A bot cannot be asked to mend anything.
    if (failedRun)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(role === 'bot' ? 'close' : 'blocked', say.failed({ reason: failedRun.saw }));
    if (inconclusiveRun)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.inconclusive({ reason: inconclusiveRun }));
    if (isUnrun)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.unrun());
    return (passedRun && (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX)(say.passed({ commands: passedRun.commands, tip: passedRun.tip, branch: home.branch })));
}
function runRows(subject) {
    const answer = answerOf(subject);
    const required = 'the policy’s checks pass on the merge result';
    return answer ? [(0,_rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__/* .rowOf */ .O)({ kind: 'gate', id: 'run', required }, answer)] : [];
}
const machineRow = (reason) => (0,_rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__/* .rowOf */ .O)({ kind: 'gate', id: 'run', required: 'a machine that can run the policy’s checks' }, (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.machineAtFault({ reason })));


/***/ }),

/***/ 25115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ws: () => (/* binding */ judgeCi),
/* harmony export */   ZV: () => (/* binding */ heededChecks),
/* harmony export */   rn: () => (/* binding */ redChecks)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58802);



const MOST_NAMES_SHOWN = 5;
/** A policy may name a check, its workflow or the workflow's file, in any letter case. */
const goesBy = ({ name, workflow }, wanted) => [name, workflow?.name, workflow?.file, workflow && `${workflow.name} / ${name}`].some((candidate) => candidate?.toLowerCase() === wanted.toLowerCase());
const named = (names) => (0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)(names.slice(0, MOST_NAMES_SHOWN).map(_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD));
/** The checks that the policy does not ignore. A required one is never ignored. */
function heededChecks(checks, settings) {
    const isIn = (key, check) => settings[key].some((name) => goesBy(check, name));
    return checks.filter((check) => isIn('require-checks', check) || !isIn('ignore-checks', check));
}
const isSameCheck = (a, b) => a.name === b.name && (!a.workflow || !b.workflow || a.workflow.file === b.workflow.file);
function redChecks(checks, settings, { onBase }) {
    const red = heededChecks(checks, settings).filter((check) => check.state === 'failed');
    const inherited = red.filter((check) => onBase?.failed.some((other) => isSameCheck(check, other)));
    return { own: red.filter((check) => !inherited.includes(check)), inherited };
}
const namesOf = (checks) => [...new Set(checks.map((check) => check.name))].sort();
const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    due: ({ branch }) => `CI has yet to run on the ${branch} branch`,
    failed: ({ checks }) => `${named(checks)} failed`,
    failedOnBase: ({ checks, branch }) => `${named(checks)} failed, here and on ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(branch)} too`,
    awaitsApproval: ({ checks }) => `${named(checks)} awaits approval`,
    running: ({ checks }) => `${named(checks)} is still running`,
    notRun: ({ checks }) => `the required check ${named(checks)} has not run`,
    passed: ({ checks }) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(checks, 'check')} passed`,
    noCi: () => 'there is no CI on this commit',
});
/** `checks` leaves out the action's own job. */
function judgeCi(checks, settings, known = {}) {
    if (known.ciDue)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.due({ branch: known.ciDue }));
    if (known.found?.ci)
        return known.found.ci;
    const { own, inherited } = redChecks(checks, settings, known);
    if (own.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(known.isBot ? 'close' : 'blocked', say.failed({ checks: namesOf(own) }));
    if (known.onBase && inherited.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.failedOnBase({ checks: namesOf(inherited), branch: known.onBase.branch }));
    const heeded = heededChecks(checks, settings);
    const inState = (state) => namesOf(heeded.filter((check) => check.state === state));
    const [unapproved, running] = [inState('unapproved'), inState('running')];
    const missing = settings['require-checks'].filter((name) => !heeded.some((check) => goesBy(check, name) && check.state === 'passed'));
    if (unapproved.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.awaitsApproval({ checks: unapproved }), { lasting: true });
    if (running.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.running({ checks: running }));
    if (missing.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.notRun({ checks: missing }));
    return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX)(heeded.length > 0 ? say.passed({ checks: heeded.length }) : say.noCi());
}


/***/ }),

/***/ 81347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sx: () => (/* binding */ judgeChange),
  vc: () => (/* binding */ judgePull),
  dS: () => (/* binding */ judgeState),
  lG: () => (/* binding */ judgementOf)
});

// EXTERNAL MODULE: ./rules/model/change.ts
var change = __webpack_require__(24730);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/apply.js + 4 modules
var apply = __webpack_require__(95281);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(68110);
// EXTERNAL MODULE: ./src/repository/reader.ts
var reader = __webpack_require__(23721);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
;// CONCATENATED MODULE: ./src/io/github/diff.ts
// GitHub's comparison of two commits -> a diff.




const STATUSES = {
    modified: 'modified',
    added: 'added',
    copied: 'added',
    removed: 'removed',
    renamed: 'renamed',
};
/** The patch saves fetching the head's file, but only if the result hashes to the head's blob. */
async function learnHead(objects, { base, head }, patch) {
    if (!patch || !base || !head || !(0,reader/* isRegularFile */.Z)(base) || (base.size ?? 0) > limits/* LIMITS */.b.listBytes)
        return;
    const text = (await objects.bytes(base)).toString();
    try {
        objects.rememberBlob(head.oid, (0,apply/* applyPatch */.X)(text, patch, { autoConvertLineEndings: false }) || '');
    }
    catch {
        // GitHub cuts long patches short. The blob is fetched instead.
    }
}
function diffOf(objects, head, comparison, hasOneBase) {
    async function findSides(path) {
        const [atBase, atHead] = await Promise.all([comparison.mergeBase, head].map((commit) => objects.find(commit, path)));
        return {
            base: atBase?.path === path ? atBase : undefined,
            head: atHead?.path === path ? atHead : undefined,
        };
    }
    return {
        comparison,
        files: comparison.files.map(({ filename, status }) => ({
            path: filename,
            status: STATUSES[status] ?? 'retyped',
        })),
        async sidesOf(path) {
            const sides = comparison.sides?.find(({ base }) => base.path === path) ?? (await findSides(path));
            await learnHead(objects, sides, comparison.files.find(({ filename }) => filename === path)?.patch);
            return sides;
        },
        hasOneBase,
    };
}
async function diffOnGitHub({ objects, comparisons }, tip, head, known) {
    if (known)
        return diffOf(objects, head, known, () => Promise.resolve(known.hasOneBase));
    let comparison;
    try {
        comparison = await comparisons.between(tip, head);
    }
    catch (error) {
        const isUnrelated = (0,errors/* isGitHubError */.e0)(error, 'missing') && /common ancestor/i.test(error.detail);
        if (isUnrelated || (0,errors/* isGitHubError */.e0)(error, 'refused'))
            return { reason: `GitHub cannot give the diff (${error.detail})` };
        throw error;
    }
    return diffOf(objects, head, comparison, () => comparisons.hasOneMergeBase(comparison));
}

// EXTERNAL MODULE: ./src/repository/find-list.ts
var find_list = __webpack_require__(83906);
// EXTERNAL MODULE: ./src/repository/read-texts.ts
var read_texts = __webpack_require__(36151);
// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/model/row.ts
var row = __webpack_require__(58108);
// EXTERNAL MODULE: ./src/judge/ci.ts
var ci = __webpack_require__(25115);
;// CONCATENATED MODULE: ./src/judge/unfinished-title.ts
// How authors say "not yet" in a title. A project may be called Draft.js or Wiper, so a mark has to stand apart.
const MARK = String.raw `(?:wip|draft|dnm|work[ -]in[ -]progress|not[ -]ready(?: yet)?)`;
const FORMS = [
    String.raw `[[(【]\s*(?:\w+ ?[/,|] ?)?${MARK}(?: ?[/,|] ?\w+| pr| pull request)?\s*[\])】](?!\()`,
    String.raw `^[^\p{L}\p{N}]*${MARK}(?:\s*[:：!|]|\s+[-–—]\s|\s*$)`,
    String.raw `^[^\p{L}\p{N}]*(?:wip|dnm)(?=\s|[-_/](?:add|fix|remov|updat))`,
    String.raw `(?<=\S \S+ )(?:wip|dnm)$`,
    String.raw `\s[-–—|]\s+${MARK}\s*$`,
    String.raw `\b(?:do[ _-]?not|don['’]?t)[ _-]merge\b`,
    '^🚧',
];
const UNFINISHED = new RegExp(FORMS.join('|'), 'iu');
/** The words with which `title` asks not to be merged yet. */
const unfinishedMark = (title) => UNFINISHED.exec(title.trim())?.[0].trim();

;// CONCATENATED MODULE: ./src/judge/gates.ts
// What stands between a compliant entry and its merge: the state of the pull request.






const HOUR_MS = 3_600_000;
/** GitHub lists the issues that a description closes, but not the pull requests. */
const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:(?:[\w.-]+\/[\w.-]+)?#|gh-|https?:\/\/[^\s/]+\/[^\s/]+\/[^\s/]+\/(?:issues|pull)\/)\d+/gi;
const say = (0,evidence/* defineMessages */.Y)({
    open: () => 'open',
    notOpen: ({ state }) => `the pull request is ${state}`,
    draft: () => 'the pull request is a draft',
    unfinished: ({ mark }) => `its title says ${(0,phrases/* quote */.hD)(mark)}`,
    targets: ({ branch }) => `it targets ${(0,phrases/* quote */.hD)(branch)}`,
    stacked: () => 'it is part of a stack',
    nothingToMerge: () => 'the pull request is not open',
    conflicts: () => 'the branch conflicts with its base',
    botWillRebase: () => 'the branch conflicts, and its bot will rebase it',
    conflictMended: () => 'the branch conflicts, and its change is made anew on the default branch',
    noConflict: () => 'no conflict',
    mergeabilityUnknown: () => 'GitHub has not yet worked out if it merges',
    holdLabel: ({ label }) => `it has the label ${(0,phrases/* quote */.hD)(label)}`,
    noHoldLabel: () => 'no hold label',
    changesRequested: ({ by }) => `${(0,phrases/* allOf */.bn)(by)} asked for changes`,
    noObjection: () => 'nobody asks for changes',
    closesIssue: ({ issue }) => `a merge would close issue ${issue}`,
    closingWords: ({ words }) => `the description says ${(0,phrases/* quote */.hD)(words)}`,
    closesNothing: () => 'it closes nothing',
    openFor: ({ hours, least }) => `open for ${(0,phrases/* count */.U9)(hours, 'hour')} of ${least}`,
    unchangedFor: ({ hours, least }) => `unchanged for ${(0,phrases/* count */.U9)(hours, 'hour')} of ${least}`,
});
const GATES = {
    state: {
        required: 'an open pull request that is no draft',
        check({ pull }) {
            if (pull.state !== 'open')
                return (0,answer/* fail */.fJ)('human', say.notOpen({ state: pull.state }));
            if (pull.isDraft)
                return (0,answer/* fail */.fJ)('pending', say.draft());
            const mark = unfinishedMark(pull.title);
            return mark ? (0,answer/* fail */.fJ)('pending', say.unfinished({ mark })) : (0,answer/* pass */.IX)(say.open());
        },
    },
    base: {
        required: 'a pull request to the default branch, in no stack',
        check({ pull, home }) {
            const target = say.targets({ branch: pull.baseBranch });
            if (pull.baseBranch !== home.branch)
                return (0,answer/* fail */.fJ)('human', target);
            return pull.isStacked ? (0,answer/* fail */.fJ)('human', say.stacked()) : (0,answer/* pass */.IX)(target);
        },
    },
    conflict: {
        required: 'a merge without conflicts',
        check({ pull, known }) {
            if (pull.state !== 'open')
                return (0,answer/* skipped */.hT)(say.nothingToMerge());
            if (known.repair?.mended.includes('conflict'))
                return (0,answer/* pass */.IX)(say.conflictMended());
            if (known.conflict || pull.mergeable === 'no')
                return known.isBot ? (0,answer/* fail */.fJ)('pending', say.botWillRebase()) : (0,answer/* fail */.fJ)('blocked', say.conflicts());
            if (known.found?.conflict)
                return known.found.conflict;
            return pull.mergeable === 'yes' ? (0,answer/* pass */.IX)(say.noConflict()) : (0,answer/* unknown */.L5)(say.mergeabilityUnknown());
        },
    },
    ci: {
        required: 'every check has passed, and the required ones have run',
        check: ({ checks, settings, known }) => (0,ci/* judgeCi */.Ws)(checks, settings, known),
    },
    labels: {
        required: 'none of the hold labels',
        check({ pull, settings }) {
            const holding = settings['hold-labels'].map((label) => label.toLowerCase());
            const label = pull.labels.find((name) => holding.includes(name.toLowerCase()));
            return label ? (0,answer/* fail */.fJ)('human', say.holdLabel({ label })) : (0,answer/* pass */.IX)(say.noHoldLabel());
        },
    },
    reviews: {
        required: 'no standing request for changes by someone with write access',
        check: ({ pull: { changesRequestedBy } }) => changesRequestedBy.length > 0
            ? (0,answer/* fail */.fJ)('human', say.changesRequested({ by: changesRequestedBy }))
            : (0,answer/* pass */.IX)(say.noObjection()),
    },
    closing: {
        required: 'a description that closes no issue',
        check({ pull, home }) {
            const [issue] = pull.closesIssues;
            if (issue !== undefined)
                return (0,answer/* fail */.fJ)('human', say.closesIssue({ issue }));
            // Only the template's own example is let through: what looks like a comment may not be one.
            const examples = new Set(home.templates.flatMap((template) => template.match(CLOSING) ?? []));
            const words = pull.body.match(CLOSING)?.find((found) => !examples.has(found));
            return words ? (0,answer/* fail */.fJ)('human', say.closingWords({ words })) : (0,answer/* pass */.IX)(say.closesNothing());
        },
    },
    age: {
        required: 'the pull request has been open, at this commit, for `min-open-hours`',
        check({ pull, settings: { 'min-open-hours': least }, now }) {
            if (least === 0)
                return answer/* OFF */.KF;
            const hours = Math.max(0, now.getTime() - pull.headSince.getTime()) / HOUR_MS;
            const waited = pull.headSince > pull.createdAt ? say.unchangedFor : say.openFor;
            const saw = waited({ hours: Math.floor(hours), least });
            return hours < least ? (0,answer/* fail */.fJ)('pending', saw) : (0,answer/* pass */.IX)(saw);
        },
    },
};
const runGates = (input) => Object.entries(GATES).map(([id, gate]) => (0,row/* rowOf */.O)({ kind: 'gate', id, required: gate.required }, gate.check(input), input.known.waive));

// EXTERNAL MODULE: ./src/judge/judge-texts.ts + 3 modules
var judge_texts = __webpack_require__(99008);
// EXTERNAL MODULE: ./src/judge/policy-warnings.ts
var policy_warnings = __webpack_require__(9943);
// EXTERNAL MODULE: ./src/approval/decision.ts + 1 modules
var decision = __webpack_require__(13825);
;// CONCATENATED MODULE: ./src/judge/judge-pull.ts
// The flow that every mode shares: facts -> rules -> verdict and ledger.









/** The rules alone, on what `pull.head` does to `home.tip`. */
async function judgeChange(session, { home, pull, shortcuts }, policy, waive) {
    const [list, diff] = await Promise.all([
        (0,find_list/* findList */.q)(session.objects, home.tip, policy),
        diffOnGitHub(session, home.tip, pull.head, shortcuts?.diff),
    ]);
    const texts = await (0,read_texts/* readTexts */.Z)(session.objects, list, diff);
    const { number, author, createdAt, headSince, body } = pull;
    const around = {
        repository: session.github.repository,
        templates: home.templates,
        holdLabels: policy.merge['hold-labels'],
    };
    const { rows, submission, repair } = await (0,judge_texts/* judgeTexts */.K)(texts, {
        policy,
        facts: shortcuts?.facts ?? session.factsAt(home.tip, texts.listPaths),
        pull: { number, author, createdAt, headSince, body, ...around },
        waive,
        conflictsOnGitHub: pull.mergeable === 'no',
        checkConflicting: async (paths) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(8815), __webpack_require__.e(1841)]).then(__webpack_require__.bind(__webpack_require__, 51841))).missedCi(session.objects, { home, pull }, paths, policy.merge),
    });
    for (const note of (0,policy_warnings/* notesOnPolicy */.Z)(submission, policy))
        session.warnings.add(note);
    return {
        comparison: 'comparison' in diff ? diff.comparison : undefined,
        submission,
        repair,
        changes: submission.changes.map(change/* summaryOfChange */.S$),
        rows,
    };
}
/** The gates alone, which need nothing but the snapshot. */
async function judgeState(session, snapshot, policy, known = {}) {
    const checks = await session.ownJob.others(snapshot.pull.checks);
    return runGates({ ...snapshot, settings: policy.merge, checks, known, now: session.now });
}
function judgementOf({ home, pull }, ledger, changes = []) {
    const { number, title, url, head } = pull;
    return { number, title, url, head, tip: home.tip, changes, verdict: (0,model_ledger/* verdictOf */.Vj)(ledger), ledger };
}
async function judgePull(session, snapshot) {
    const policy = await session.policyAt(snapshot.home.tip);
    if (snapshot.pull.state !== 'open') {
        const state = (await judgeState(session, snapshot, policy)).filter((row) => row.id === 'state');
        return { ...snapshot, policy, comparison: undefined, judgement: judgementOf(snapshot, state) };
    }
    const [{ rows, changes, submission, comparison, repair }, word] = await Promise.all([
        judgeChange(session, snapshot, policy),
        session.words.of(snapshot.pull, policy),
    ]);
    const gates = await judgeState(session, snapshot, policy, { conflict: submission.conflict, repair });
    const ledger = (0,decision/* withWord */.$H)([...rows, ...gates], word, policy.merge);
    return { ...snapshot, policy, comparison, word, repair, judgement: judgementOf(snapshot, ledger, changes) };
}


/***/ })

};
