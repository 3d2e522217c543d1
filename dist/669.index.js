export const id = 669;
export const ids = [669];
export const modules = {

/***/ 83621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gu: () => (/* binding */ squashMerge),
/* harmony export */   bX: () => (/* binding */ readParent),
/* harmony export */   "in": () => (/* binding */ dispatchWorkflow)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6178);
/* harmony import */ var _write_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74763);
// The writes of merge mode.



/** One try, pinned to `head`. Gives the new commit. */
async function squashMerge(github, number, head, message) {
    const reply = await github.write({
        doing: `merge pull request ${number}`,
        needs: 'contents: write',
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ merged: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true), sha: _shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW }),
        send: (rest) => rest.pulls.merge({
            ...github.repo,
            pull_number: number,
            sha: head,
            merge_method: 'squash',
            commit_title: message.title,
            commit_message: message.body,
        }),
    });
    return reply.sha;
}
async function readParent(github, commit) {
    const { parents } = await github.read({
        doing: `read the commit ${commit}`,
        needs: 'contents: read',
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ parents: zod__WEBPACK_IMPORTED_MODULE_2__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: _shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW })], zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()) }),
        send: (rest) => rest.git.getCommit({ ...github.repo, commit_sha: commit }),
    });
    return parents[0].sha;
}
/** GitHub gives no way to tell whether a lost dispatch arrived. A second build does less harm than none. */
async function dispatchWorkflow(github, workflow, branch) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOnce */ .F)(() => github.write({
        doing: `start the workflow ${workflow}, which needs a workflow_dispatch trigger`,
        needs: 'actions: write',
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J(),
        send: (rest) => rest.actions.createWorkflowDispatch({ ...github.repo, workflow_id: workflow, ref: branch }),
    }), () => Promise.resolve(undefined));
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

/***/ 25228:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ AfterLanding)
});

// EXTERNAL MODULE: ./src/io/github/closing.ts
var closing = __webpack_require__(2833);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var github_errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./src/io/github/merging.ts
var merging = __webpack_require__(83621);
// EXTERNAL MODULE: ./src/io/github/open-pulls.ts
var open_pulls = __webpack_require__(42221);
// EXTERNAL MODULE: ./src/io/github/posting.ts
var posting = __webpack_require__(99092);
// EXTERNAL MODULE: ./src/judge/repair/mend.ts
var mend = __webpack_require__(88401);
// EXTERNAL MODULE: ./src/report/repair-post.ts
var repair_post = __webpack_require__(90820);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./src/judge/judge-pull.ts + 4 modules
var judge_pull = __webpack_require__(4527);
// EXTERNAL MODULE: ./src/judge/approval-gate.ts
var approval_gate = __webpack_require__(94606);
;// CONCATENATED MODULE: ./src/jobs/merge/verify-merge.ts





/** GitHub pins no base, so a push can slip in after our last read. Then the result itself is judged. */
async function verifyMerge(session, { home, pull, decision }, commit) {
    const brokenRules = async () => {
        const parent = await (0,merging/* readParent */.bX)(session.github, commit);
        if (parent === home.tip)
            return [];
        const result = { home: { ...home, tip: parent }, pull: { ...pull, head: commit } };
        const rules = await session.policyAt(parent);
        // What has landed can be mended no more.
        const policy = { ...rules, merge: { ...rules.merge, repair: false } };
        const { rows } = await (0,judge_pull/* judgeChange */.sx)(session, result, policy);
        return (0,approval_gate/* withDecision */.pz)(rows, decision, policy.merge)
            .filter((row) => row.kind === 'rule' && (0,ledger/* holds */.v9)(row))
            .map((row) => `${row.id}: ${row.saw}`);
    };
    const merged = `Pull request ${pull.number} was merged as ${commit}`;
    const broken = await brokenRules().catch((error) => {
        throw new run_error/* RunError */.e(`${merged}, but the result could not be checked, so look at that commit. ${(0,run_error/* messageOf */.b)(error)}`);
    });
    if (broken.length === 0)
        return;
    throw new run_error/* RunError */.e(`${merged}, but ${home.branch} moved at the last moment, and the result breaks a rule (${broken.join('; ')}). Look at that commit, and revert it if it is wrong.`);
}

;// CONCATENATED MODULE: ./src/jobs/merge/after-landing.ts
// What follows a landing: the close, `merge.dispatch` and the comment. The comment comes last, as the receipt for all three.









/** An entry that has only been moved differs in no line. */
function linesOf({ judgement }, { lines, amended }) {
    const added = judgement.changes.flatMap(({ after }) => after ?? []);
    return amended.length > 0 && lines.added.length === 0 ? { ...lines, added } : lines;
}
class AfterLanding {
    run;
    #failures = [];
    /** The workflows start once, after the last landing. Until then, its comment is withheld. */
    #untold;
    constructor(run) {
        this.run = run;
    }
    async #tell({ number, comment }) {
        if (comment.trim() === '')
            return;
        await (0,posting/* postComment */.Gy)(this.run.session.github, number, comment).catch((error) => {
            // A locked conversation takes no comment.
            if (!(0,github_errors/* mayBeItsOwn */.$n)(error))
                throw error;
            this.#failures.push(error.message);
        });
    }
    /** GitHub may be slow to act on the commit's keyword, and acts on it even where more was pushed meanwhile. */
    async #closeOrKeep(landed) {
        const { github } = this.run.session;
        const { isOpen, head } = await (0,open_pulls/* readOutline */.pm)(github, landed.number);
        if (head === landed.mendedHead) {
            if (isOpen)
                await (0,closing/* closePull */.IB)(github, landed.number);
            return landed;
        }
        if (!isOpen)
            await (0,closing/* reopenPull */.ro)(github, landed.number).catch((error) => {
                // GitHub refuses where the branch is gone, or was forced since. The comment tells its author.
                if (!(0,github_errors/* mayBeItsOwn */.$n)(error))
                    throw error;
            });
        return { ...landed, comment: `${repair_post/* LATER_PUSH */.u}\n\n${landed.comment}` };
    }
    async add(given) {
        const landed = given.mendedHead === undefined ? given : await this.#closeOrKeep(given);
        const earlier = this.#untold;
        this.#untold = landed.workflows.length > 0 ? landed : undefined;
        if (earlier)
            await this.#tell(earlier);
        if (!this.#untold)
            await this.#tell(landed);
    }
    /** For a landing of this run. */
    async begin(judged, commit) {
        const { home, pull, policy, repair, decision } = judged;
        // A mended commit is pinned to the tip that was judged, and a merge is not.
        if (!repair)
            await verifyMerge(this.run.session, judged, commit);
        const amendedBy = repair && repair.amended.length > 0 ? decision?.by : undefined;
        await this.add({
            number: pull.number,
            comment: repair
                ? (0,repair_post/* repairPost */.C)({
                    url: pull.url,
                    commit,
                    saw: (0,mend/* describeRepair */.D$)(repair).saw,
                    lines: linesOf(judged, repair),
                    amendedBy,
                })
                : policy.merge.comment,
            mendedHead: repair && pull.head,
            branch: home.branch,
            workflows: policy.merge.dispatch,
        });
    }
    /** A merge by GITHUB_TOKEN starts no `push` workflow. Gives the message of each step that has failed. */
    async finish() {
        const last = this.#untold;
        this.#untold = undefined;
        const errors = [];
        for (const workflow of last?.workflows ?? [])
            await (0,merging/* dispatchWorkflow */["in"])(this.run.session.github, workflow, last?.branch ?? '').catch((error) => errors.push(error));
        const isWorthAnotherRun = errors.some((error) => (0,github_errors/* isGitHubError */.e0)(error, 'transient', 'throttled', 'spent'));
        if (last && !isWorthAnotherRun)
            await this.#tell(last).catch((error) => errors.push(error));
        return [...this.#failures, ...errors.map(run_error/* messageOf */.b)];
    }
}


/***/ }),

/***/ 60721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ez: () => (/* binding */ answerApproval),
/* harmony export */   H2: () => (/* binding */ answerMisfires),
/* harmony export */   Xg: () => (/* binding */ voidKeptLabel),
/* harmony export */   aC: () => (/* binding */ keep)
/* harmony export */ });
/* harmony import */ var _approval_answer_post_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24748);
/* harmony import */ var _approval_command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50802);
/* harmony import */ var _approval_decline_post_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14440);
/* harmony import */ var _approval_kept_post_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12938);
/* harmony import */ var _io_github_labels_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29807);
/* harmony import */ var _io_github_posting_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99092);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(14031);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66798);
/* harmony import */ var _last_look_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58239);
// What a maintainer is told on the pull request, where their decision has not landed.









const LONGEST_CAUSE = 2000;
/** A command on the dashboard is answered there. */
const isOnItsPull = ({ command, pull }) => (command?.thread ?? pull) === pull;
async function answerMisfires({ session, dryRun }, { standing }) {
    for (const misfire of dryRun ? [] : standing.misfires.filter(isOnItsPull)) {
        if (misfire.answer)
            await (0,_io_github_posting_js__WEBPACK_IMPORTED_MODULE_5__/* .postComment */ .Gy)(session.github, misfire.pull, (0,_approval_answer_post_js__WEBPACK_IMPORTED_MODULE_0__/* .answerPost */ .Nc)(misfire, 'final', [misfire.answer]));
    }
}
async function answerCommand({ session }, approval, { kind, cause }) {
    const why = (0,_report_escape_js__WEBPACK_IMPORTED_MODULE_7__/* .forMarkdown */ .Bm)(cause.slice(0, LONGEST_CAUSE));
    const earlier = (0,_approval_answer_post_js__WEBPACK_IMPORTED_MODULE_0__/* .answersTo */ .to)(approval, await session.threads.marked(approval.pull, _report_post_js__WEBPACK_IMPORTED_MODULE_6__/* .readMarker */ .t7));
    if (kind === 'waiting' && earlier.length > 0)
        return;
    const post = kind === 'waiting'
        ? (0,_approval_answer_post_js__WEBPACK_IMPORTED_MODULE_0__/* .answerPost */ .Nc)(approval, 'kept', [
            `This is approved, and lands once nothing else holds it: ${why}.`,
            'Deleting the command takes it back, and so does `/decline`. A push voids it.',
        ])
        : (0,_approval_answer_post_js__WEBPACK_IMPORTED_MODULE_0__/* .answerPost */ .Nc)(approval, 'final', [
            `Nothing landed: ${why}.`,
            `No approval lifts that. Once ${approval.amendment ? 'the amendment or the pull request' : 'it'} is mended, comment \`/merge\` again.`,
        ]);
    await (0,_io_github_posting_js__WEBPACK_IMPORTED_MODULE_5__/* .postComment */ .Gy)(session.github, approval.pull, post);
}
const ownKeptPost = (marked) => (0,_approval_decline_post_js__WEBPACK_IMPORTED_MODULE_2__/* .sinceLastDecline */ .Vq)(marked).findLast((post) => post.isOurs && post.marker.mode === _approval_kept_post_js__WEBPACK_IMPORTED_MODULE_3__/* .KEPT_MODE */ .rh);
/** The inbox keeps its own queue, where a decision can be taken back. */
function cameWithRun({ decisions: { event } }, approval) {
    return approval.source === 'label'
        ? event.labelling !== undefined
        : approval === event.given && approval.source !== 'inbox';
}
/** Keeps an approval that would be gone with this run. */
async function keep(run, approval, policy) {
    if (run.dryRun || !cameWithRun(run, approval))
        return;
    const { github } = run.session;
    const { decision, marked, posts = [], } = (await (0,_last_look_js__WEBPACK_IMPORTED_MODULE_8__/* .lastLook */ .w)(run, { number: approval.pull, head: approval.head }, policy))?.standing ?? {};
    if (!marked || decision?.source !== approval.source || decision.head !== approval.head)
        return;
    const [body, post] = [(0,_approval_kept_post_js__WEBPACK_IMPORTED_MODULE_3__/* .keptPost */ .N$)(approval), ownKeptPost(marked)];
    // The same yes, given again after a command, must be seen to be the later one.
    const isOvertaken = posts.some((other) => post && other.createdAt > post.createdAt && (0,_approval_command_js__WEBPACK_IMPORTED_MODULE_1__/* .beginsWithCommand */ .ct)(other.body));
    if (!post || (isOvertaken && approval.source !== 'label'))
        await (0,_io_github_posting_js__WEBPACK_IMPORTED_MODULE_5__/* .postComment */ .Gy)(github, approval.pull, body);
    else if (post.body !== body)
        await (0,_io_github_posting_js__WEBPACK_IMPORTED_MODULE_5__/* .editPost */ .lD)(github, approval.pull, post, body);
    run.session.warnings.add(`The approval of ${approval.by} is kept, and a later run lands pull request ${approval.pull} once it can.`);
}
/** A hold may be lifted later, by a person or by the policy. But whoever is told of a refusal must be able to rely on it. */
function isWorthKeeping({ amendment }, { kind, judgement }) {
    const isPastHope = judgement.verdict === 'close' ||
        judgement.ledger.some((row) => row.id === 'files' && row.status === 'fail');
    return kind === 'waiting' || !(isPastHope || amendment);
}
/** Whoever asks for other words no longer wants the old ones. A refused command holds by its own comment. */
async function voidKept({ session: { github, threads } }, { pull, head }) {
    for (const post of (0,_approval_decline_post_js__WEBPACK_IMPORTED_MODULE_2__/* .sinceLastDecline */ .Vq)(await threads.marked(pull, _report_post_js__WEBPACK_IMPORTED_MODULE_6__/* .readMarker */ .t7))) {
        if (post.marker.head === head && (0,_approval_kept_post_js__WEBPACK_IMPORTED_MODULE_3__/* .keptIn */ .CJ)(post.marker))
            await (0,_io_github_posting_js__WEBPACK_IMPORTED_MODULE_5__/* .editPost */ .lD)(github, pull, post, (0,_approval_kept_post_js__WEBPACK_IMPORTED_MODULE_3__/* .voidedPost */ .Qr)(head, 'A later amendment was refused'));
    }
}
async function answerApproval(run, approval, outcome, landing) {
    if (run.dryRun || !('cause' in outcome))
        return;
    if (isWorthKeeping(approval, outcome))
        await keep(run, approval, landing.judged.policy);
    else if (approval.amendment && approval === run.decisions.event.given)
        await voidKept(run, approval);
    const isForNextRun = landing.failure !== undefined && outcome.kind === 'waiting';
    if (approval.command && isOnItsPull(approval) && !isForNextRun)
        await answerCommand(run, approval, outcome);
}
/** The label is off, or on again by someone who may not approve. */
async function voidKeptLabel({ session, decisions, dryRun }, { merge }) {
    const { labelling } = decisions.event;
    if (dryRun ||
        merge.approval === 'off' ||
        !labelling ||
        !(0,_io_github_labels_js__WEBPACK_IMPORTED_MODULE_4__/* .includesName */ .V)([merge['approve-label']], labelling.label))
        return;
    if (labelling.isPutOn && (await session.threads.hasWriteAccess(labelling.sender)))
        return;
    const post = ownKeptPost(await session.threads.marked(labelling.number, _report_post_js__WEBPACK_IMPORTED_MODULE_6__/* .readMarker */ .t7));
    if (post && (0,_approval_kept_post_js__WEBPACK_IMPORTED_MODULE_3__/* .keptIn */ .CJ)(post.marker)?.source === 'label')
        await (0,_io_github_posting_js__WEBPACK_IMPORTED_MODULE_5__/* .editPost */ .lD)(session.github, labelling.number, post, (0,_approval_kept_post_js__WEBPACK_IMPORTED_MODULE_3__/* .voidedPost */ .Qr)(post.marker.head, 'The label was taken off'));
}


/***/ }),

/***/ 47210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ ProtectionRefusal),
/* harmony export */   u: () => (/* binding */ attemptMerge)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99091);
/* harmony import */ var _io_github_merging_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83621);
/* harmony import */ var _io_github_pace_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63023);
/* harmony import */ var _io_github_write_once_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74763);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78365);
/* harmony import */ var _commit_message_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59864);
// One try at a merge, and what GitHub's answer means.







const MOVED = /was modified|not mergeable|merge conflict|already in progress|still a draft/i;
/** It may be about this pull request alone, such as a conversation that is not resolved. */
class ProtectionRefusal extends _run_error_js__WEBPACK_IMPORTED_MODULE_6__/* .RunError */ .e {
}
function mergeQueueError(branch) {
    return new _run_error_js__WEBPACK_IMPORTED_MODULE_6__/* .RunError */ .e(`${branch} has a merge queue, which Listkeeper cannot merge through. Turn the queue off for that branch, or use \`mode: triage\`.`);
}
/** A refusal that no later try would get past. */
function setUpError({ detail }, branch) {
    if (/merge queue/i.test(detail))
        return mergeQueueError(branch);
    if (/squash/i.test(detail)) {
        return new _run_error_js__WEBPACK_IMPORTED_MODULE_6__/* .RunError */ .e(`Squash merging is turned off (${detail}). Turn on "Allow squash merging" under Settings, General, Pull Requests, and in any ruleset.`);
    }
    return new ProtectionRefusal(`${branch} is a protected branch, and its rules refuse the merge (${detail}). Relax that rule, give \`github-token\` a GitHub App that may bypass it, or use \`mode: triage\`.`);
}
/** Gives the new commit, or a refusal that is worth another try once the pull request has been read again. */
async function attemptMerge(session, judged) {
    const { pull, home } = judged;
    if (pull.hasMergeQueue)
        throw mergeQueueError(home.branch);
    try {
        return await (0,_io_github_merging_js__WEBPACK_IMPORTED_MODULE_2__/* .squashMerge */ .Gu)(session.github, pull.number, pull.head, (0,_commit_message_js__WEBPACK_IMPORTED_MODULE_5__/* .commitMessage */ .df)(judged));
    }
    catch (error) {
        if (!(error instanceof _io_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_))
            throw error;
        const waitMs = error.waitMs ?? _io_github_write_once_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTLE_MS */ .l;
        const passes = ['transient', 'throttled'].includes(error.kind) || error.status === 409 || MOVED.test(error.detail);
        if (passes && waitMs <= _io_github_pace_js__WEBPACK_IMPORTED_MODULE_3__/* .LONGEST_WAIT_MS */ .u)
            return (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(waitMs, error);
        const isByRule = error.status === 405 || /protected|rule/i.test(error.detail);
        throw isByRule ? setUpError(error, home.branch) : error;
    }
}


/***/ }),

/***/ 50669:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ carryOut),
  V: () => (/* binding */ carryOutIn)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/approval/decision-reader.ts + 7 modules
var decision_reader = __webpack_require__(98108);
// EXTERNAL MODULE: ./src/approval/decline-post.ts
var decline_post = __webpack_require__(14440);
// EXTERNAL MODULE: ./src/judge/judge-pull.ts + 4 modules
var judge_pull = __webpack_require__(4527);
// EXTERNAL MODULE: ./src/report/post.ts
var report_post = __webpack_require__(66798);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/jobs/merge/after-landing.ts + 1 modules
var after_landing = __webpack_require__(25228);
// EXTERNAL MODULE: ./src/jobs/merge/answer.ts
var answer = __webpack_require__(60721);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./src/approval/reopened.ts
var reopened = __webpack_require__(9011);
// EXTERNAL MODULE: ./src/io/github/closing.ts
var closing = __webpack_require__(2833);
// EXTERNAL MODULE: ./src/io/github/posting.ts
var posting = __webpack_require__(99092);
// EXTERNAL MODULE: ./src/judge/approval-gate.ts
var approval_gate = __webpack_require__(94606);
// EXTERNAL MODULE: ./src/report/card/reasons.ts
var reasons = __webpack_require__(75908);
// EXTERNAL MODULE: ./src/jobs/merge/last-look.ts
var last_look = __webpack_require__(58239);
;// CONCATENATED MODULE: ./src/jobs/merge/decline.ts
// Closes a pull request that is declined, with one comment that says why.











/** The rules give its cause, and say whether it may come back. A card that gave no cause had none. */
function needsJudging({ cause, source, command, pull }) {
    const isFromCard = source === 'tick' || (command !== undefined && command.thread !== pull);
    return cause !== undefined || !isFromCard;
}
/** The policy's decline rests on the pull request as it was judged, and on no maintainer having spoken. */
function stands(decline, first, { pull, standing }) {
    if (pull.head !== decline.head || pull.state !== 'open')
        return false;
    return decline.source === 'policy'
        ? (0,external_node_util_.isDeepStrictEqual)(pull, first.pull) && !standing.decision && !standing.objection
        : standing.decision?.kind === 'decline' && standing.decision.reason === decline.reason;
}
/**
 * Gives `undefined` if the decline stands no longer. The comment goes first: a run that is cut off
 * then leaves an open pull request with its decision, which the next run finishes.
 */
async function decline(run, decision, first, known) {
    const { session } = run;
    const { github, threads } = session;
    const { number } = first.pull;
    const policy = await session.policyAt(first.home.tip);
    const judged = known ?? (needsJudging(decision) ? (await (0,judge_pull/* judgePull */.vc)(session, first)).judgement : undefined);
    const look = first.isLast && !judged ? first : await (0,last_look/* lastLook */.w)(run, first.pull, policy);
    if (!look || !stands(decision, first, look))
        return undefined;
    if (!run.dryRun) {
        const marked = look.standing.marked ?? (await threads.marked(number, report_post/* readMarker */.t7));
        const state = await (0,reopened/* declineState */.G)({ pull: look.pull, marked, github });
        if (state === 'reopened' && decision.source === 'policy')
            return undefined;
        const cause = judged ? (0,reasons/* closingCause */.fi)(judged.ledger) : undefined;
        const post = (0,decline_post/* declinePost */.ZT)(policy.merge, { ...decision, cause }, judged !== undefined && (0,model_ledger/* mayComeBack */.x8)(judged.ledger));
        if (state !== 'unfinished')
            await (0,posting/* postComment */.Gy)(github, number, post);
        await (0,closing/* closePull */.IB)(github, number);
        session.queue.refresh();
    }
    return (known ??
        (0,judge_pull/* judgementOf */.lG)(look, (0,approval_gate/* approvalRows */.Rb)(decision, { ...policy.merge, approval: 'optional' }), judged?.changes));
}

// EXTERNAL MODULE: ./src/jobs/merge/land.ts + 2 modules
var land = __webpack_require__(87823);
// EXTERNAL MODULE: ./src/jobs/merge/attempt.ts
var attempt = __webpack_require__(47210);
;// CONCATENATED MODULE: ./src/jobs/merge/outcome.ts
// What came of a decision.


const CAUSES = {
    pushed: 'another commit was pushed since',
    closed: 'it is no longer open',
    withdrawn: 'it was taken back, or another decision stands',
};
const overtaken = (code, judgement) => ({
    kind: 'refused',
    code,
    cause: CAUSES[code],
    judgement,
});
function whatHolds({ ledger }) {
    const reasons = ledger
        .filter(model_ledger/* holds */.v9)
        .flatMap(({ parts }) => parts.filter(model_ledger/* holds */.v9).map(({ saw }) => saw.replace(/\.$/, '')));
    return [...new Set(reasons)].join('; ');
}
function outcomeOfLanding({ judged: { judgement }, commit, failure }) {
    if (failure) {
        const cause = failure.message.replace(/\.$/, '');
        return failure instanceof attempt/* ProtectionRefusal */.I
            ? { kind: 'refused', code: 'held', cause, judgement }
            : { kind: 'waiting', cause, judgement };
    }
    if (judgement.verdict === 'merge')
        return { kind: 'landed', commit, judgement };
    const cause = whatHolds(judgement);
    return judgement.verdict === 'pending'
        ? { kind: 'waiting', cause, judgement }
        : { kind: 'refused', code: 'held', cause, judgement };
}

// EXTERNAL MODULE: ./src/jobs/merge/postpone.ts
var postpone = __webpack_require__(59741);
// EXTERNAL MODULE: ./src/jobs/merge/unfinished.ts + 1 modules
var unfinished = __webpack_require__(21762);
;// CONCATENATED MODULE: ./src/jobs/merge/carry-out.ts
// The one way from a decision to a write: check the head, amend, judge again, and land or close.














/** As a step of a run, which sees to what follows a landing. `judgement` is the one that the decision came from. */
async function carryOutIn(run, decision, look, judgement) {
    if (look.pull.state !== 'open')
        return { outcome: overtaken('closed', (await (0,judge_pull/* judgePull */.vc)(run.session, look)).judgement) };
    if (look.pull.head !== decision.head)
        return { outcome: overtaken('pushed', (0,judge_pull/* judgementOf */.lG)(look, [(0,postpone/* unsteadyRow */.eo)('pushed')])) };
    if (decision.kind === 'decline') {
        const declined = await decline(run, decision, look, judgement);
        const held = judgement ?? (0,judge_pull/* judgementOf */.lG)(look, [(0,postpone/* unsteadyRow */.eo)('restless')]);
        return { outcome: declined ? { kind: 'declined', judgement: declined } : overtaken('withdrawn', held) };
    }
    const landing = await (0,land/* land */.o)(run, look).catch(async (error) => {
        await (0,answer/* keep */.aC)(run, decision, await run.session.policyAt(look.home.tip)).catch(() => undefined);
        throw error;
    });
    if ((0,postpone/* wasPushed */.PG)(landing.judged))
        return { outcome: overtaken('pushed', landing.judged.judgement), landing };
    if (!landing.commit && !(0,external_node_util_.isDeepStrictEqual)(landing.judged.decision, decision))
        return { outcome: overtaken('withdrawn', landing.judged.judgement), landing };
    const outcome = outcomeOfLanding(landing);
    await (0,answer/* answerApproval */.Ez)(run, decision, outcome, landing);
    return { outcome, landing };
}
/** What an earlier call did with the same decision, before it was cut off. */
async function doneBefore({ session }, decision, look, commit) {
    const { pull } = look;
    if (pull.head !== decision.head)
        return undefined;
    const judgement = (0,judge_pull/* judgementOf */.lG)(look, []);
    if (decision.kind === 'approve')
        return commit === undefined ? undefined : { kind: 'landed', commit, judgement };
    const posts = pull.state === 'closed' ? await session.threads.marked(pull.number, report_post/* readMarker */.t7) : [];
    const isDeclined = posts.some(({ marker }) => (0,decline_post/* isDecline */.b3)(marker) && marker.head === pull.head);
    return isDeclined ? { kind: 'declined', judgement: { ...judgement, verdict: 'close' } } : undefined;
}
/** The caller has checked that `decision.by` has write access. It is safe to call again with the same decision. */
async function carryOut(decision, session, { dryRun = false } = {}) {
    const run = { session, decisions: new decision_reader/* DecisionReader */.kp(session, { given: decision }), dryRun, inSweep: false };
    const afterLanding = new after_landing/* AfterLanding */.C(run);
    session.queue.refresh();
    const look = await (0,last_look/* lookAt */.t)(run, await session.snapshots.read(decision.pull, decision.head));
    const landed = await (0,unfinished/* finishLandings */.u)(run, look.home, afterLanding, decision.pull);
    const done = await doneBefore(run, decision, look, landed.get(decision.pull));
    const { outcome, landing } = done ? { outcome: done } : await carryOutIn(run, decision, look);
    if (landing?.failure)
        throw landing.failure;
    if (landing?.commit)
        await afterLanding.begin(landing.judged, landing.commit);
    const failures = await afterLanding.finish();
    if (failures.length > 0)
        throw new run_error/* RunError */.e(failures.join(' '));
    return outcome;
}


/***/ }),

/***/ 59864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rf: () => (/* binding */ landingIn),
/* harmony export */   df: () => (/* binding */ commitMessage)
/* harmony export */ });
/* unused harmony export inert */
/* harmony import */ var _judge_repair_mend_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88401);
/* harmony import */ var _approval_decision_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53105);
/* harmony import */ var _report_changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59059);



const LONGEST_NAME = 80;
const LOGIN = /^[a-z\d][\w-]*$/i;
/** Leaves nothing that refers to an issue, mentions a person, skips CI or starts a new line. */
function inert(text) {
    const plain = text
        .normalize('NFKC')
        .replace(/[^\p{L}\p{M}\p{N}._+/&'(),!#-]/gu, ' ')
        // A `#` stays only at the end of a word, as in C#.
        .replace(/(?<!\p{L})#|#(?=\S)/gu, ' ')
        .replace(/ +/g, ' ')
        .replace(/\b(gh)-(?=\d)/gi, '$1 ')
        .replace(/\b(skip|no|ci|actions) (?=ci|actions|skip)/gi, '$1-');
    return Array.from(plain.trim()).slice(0, LONGEST_NAME).join('').trim();
}
/** A squash keeps the pull request's author as the commit's. These lines keep everyone who wrote a part. */
function credits({ pull, comparison }) {
    const addresses = new Map([[pull.author, pull.author]]);
    for (const { author, parents } of comparison?.commits ?? []) {
        if (author?.login && author.id && parents.length === 1)
            addresses.set(author.login, `${author.id}+${author.login}`);
    }
    return [...addresses]
        .filter(([login]) => LOGIN.test(login) && login !== 'ghost')
        .map(([login, address]) => `Co-authored-by: ${login} <${address}@users.noreply.github.com>`);
}
function titleOf({ judgement: { changes, number }, policy }) {
    const named = changes.map(({ kind, name }) => ({ kind, name: inert(name) || 'an entry' }));
    if (changes.some(({ kind }) => kind !== 'add'))
        return `${(0,_report_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .describeChanges */ .DT)(named)} (#${number})`;
    const values = {
        name: (0,_report_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .namesOf */ .eZ)(named),
        section: inert(changes[0]?.section ?? ''),
        number: String(number),
    };
    return policy.merge.title.replace(/\{(\w+)\}/g, (_placeholder, key) => values[key] ?? '');
}
function commitMessage(judged) {
    const { number, head, ledger } = judged.judgement;
    const passed = ledger.filter((row) => row.kind === 'rule' && row.status === 'pass').map((row) => row.id);
    const { decision } = judged;
    const accepted = decision ? `\nAccepted by ${decision.by}, ${(0,_approval_decision_js__WEBPACK_IMPORTED_MODULE_1__/* .howGiven */ .O)(decision)}.` : '';
    return {
        title: titleOf(judged),
        body: [
            `Listkeeper checked ${head}.\nRules passed: ${passed.join(', ')}.${accepted}`,
            ...(judged.repair ? [`Listkeeper ${(0,_judge_repair_mend_js__WEBPACK_IMPORTED_MODULE_0__/* .describeRepair */ .D$)(judged.repair).saw}.\nCloses #${number}`] : []),
            credits(judged).join('\n'),
        ]
            .join('\n\n')
            .trim(),
    };
}
/** What a message of ours says has landed. A squash whose title lacks the number says nothing. */
function landingIn(message) {
    const head = /^Listkeeper checked ([\da-f]+)\.$/m.exec(message)?.[1];
    const closed = /^Closes #(\d{1,9})$/m.exec(message)?.[1];
    const number = closed ?? /^.*#(\d{1,9})\b/.exec(message)?.[1];
    return head && number ? { number: Number(number), head, isMended: closed !== undefined } : undefined;
}


/***/ }),

/***/ 87823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ land)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/jobs/merge/attempt.ts
var merge_attempt = __webpack_require__(47210);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/io/github/commit-log.ts
var commit_log = __webpack_require__(17150);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/github/shapes.ts
var shapes = __webpack_require__(6178);
;// CONCATENATED MODULE: ./src/io/github/commits.ts
// A commit of whole files, which GitHub makes only if the branch is still where it was read.


/** One try. GitHub does not document how it refuses, so read the branch again after any error. */
async function commitFiles(github, { branch, expectedHead, message, files }) {
    const additions = files.flatMap(({ path, bytes }) => bytes.length > 0 ? { path, contents: bytes.toString('base64') } : []);
    const deletions = files.flatMap(({ path, bytes }) => (bytes.length > 0 ? [] : { path }));
    const reply = await github.mutate({
        doing: `commit to ${branch}`,
        needs: 'contents: write',
        query: `mutation Commit($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }`,
        variables: {
            input: {
                branch: { repositoryNameWithOwner: github.repository, branchName: branch },
                expectedHeadOid: expectedHead,
                message: { headline: message.title, body: message.body },
                fileChanges: { additions, ...(deletions.length > 0 && { deletions }) },
            },
        },
        schema: schemas/* object */.Ikc({ createCommitOnBranch: schemas/* object */.Ikc({ commit: schemas/* object */.Ikc({ oid: shapes/* sha */.hW }) }) }),
    });
    return reply.createCommitOnBranch.commit.oid;
}

// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./src/io/github/pace.ts
var pace = __webpack_require__(63023);
// EXTERNAL MODULE: ./src/io/github/write-once.ts
var write_once = __webpack_require__(74763);
// EXTERNAL MODULE: ./src/jobs/merge/commit-message.ts
var commit_message = __webpack_require__(59864);
;// CONCATENATED MODULE: ./src/jobs/merge/commit-repair.ts
// One try at landing a mended list, as a commit on the tip that it was judged against.







const PROTECTED = /protect|\brules?\b|through (?:a pull request|the merge queue)|status check|approving review/i;
/** The branch takes no commit but through a pull request. That holds this one, and is no failure. */
class CommitRefused extends Error {
}
/** Our commit for `judged`, if the branch at `tip` has it. */
async function findRepair(session, judged, tip) {
    if (tip === judged.home.tip)
        return undefined;
    const { title } = (0,commit_message/* commitMessage */.df)(judged);
    const log = await (0,commit_log/* readLog */.x)(session.github, tip, {});
    return log.find(({ parents, subject }) => parents.join() === judged.home.tip && subject === title)?.sha;
}
/** Gives the new commit, or a refusal that is worth another try once the branch has been read again. */
async function attemptRepair(session, judged, repair) {
    const { branch, tip } = judged.home;
    const files = await Promise.all([
        ...repair.files.map(({ path, text }) => Promise.resolve({ path, bytes: Buffer.from(text) })),
        ...repair.companions.map(async ({ path, oid }) => ({ path, bytes: await session.objects.blob(oid) })),
    ]);
    try {
        return await commitFiles(session.github, {
            branch,
            expectedHead: tip,
            message: (0,commit_message/* commitMessage */.df)(judged),
            files,
        });
    }
    catch (error) {
        if (!(error instanceof errors/* GitHubError */.y_))
            throw error;
        if (PROTECTED.test(error.detail))
            throw new CommitRefused(error.detail);
        const waitMs = error.waitMs ?? write_once/* SETTLE_MS */.l;
        if (['transient', 'throttled', 'refused'].includes(error.kind) && waitMs <= pace/* LONGEST_WAIT_MS */.u)
            return (0,promises_.setTimeout)(waitMs, error);
        throw error;
    }
}

// EXTERNAL MODULE: ./src/jobs/merge/last-look.ts
var last_look = __webpack_require__(58239);
// EXTERNAL MODULE: ./src/jobs/merge/postpone.ts
var postpone = __webpack_require__(59741);
// EXTERNAL MODULE: ./src/jobs/merge/settle.ts
var settle = __webpack_require__(57776);
;// CONCATENATED MODULE: ./src/jobs/merge/land.ts
// From a first reading of a pull request to its merge, or to a hold.







const MOST_ROUNDS = 8;
const MOST_ATTEMPTS = 3;
/** The commit of an attempt whose reply was lost, if it has landed. */
async function readBack(session, attempted, { home, pull }) {
    if (attempted.repair)
        return findRepair(session, attempted, home.tip);
    return pull.state === 'merged' && pull.head === attempted.pull.head ? pull.mergeCommit : undefined;
}
async function land(run, first) {
    const { session, dryRun, inSweep } = run;
    const { number, head } = first.pull;
    let judged = await (0,settle/* settle */.G)(run, first);
    if (inSweep && !dryRun && judged.judgement.verdict === 'merge') {
        // The list of other pull requests is as old as the sweep, and a twin may have come since.
        session.queue.refresh();
        judged = await (0,settle/* settle */.G)(run, first);
    }
    const refusals = [];
    /** The judgement behind an attempt whose reply was lost. */
    let unconfirmed;
    try {
        for (let round = 0; !dryRun && judged.judgement.verdict === 'merge'; round++) {
            const fresh = await (0,last_look/* lastLook */.w)(run, first.pull, judged.policy);
            if (!fresh)
                return { judged: (0,postpone/* postponed */.$f)(judged, 'restless') };
            const { decision, objection } = fresh.standing;
            const commit = unconfirmed && (await readBack(session, unconfirmed, fresh));
            if (unconfirmed && commit)
                return { judged: unconfirmed, commit };
            if (fresh.pull.head !== head)
                return { judged: (0,postpone/* postponed */.$f)(judged, 'pushed') };
            const lastRefusal = refusals[MOST_ATTEMPTS - 1];
            if (lastRefusal && lastRefusal.kind !== 'refused')
                return { judged, failure: lastRefusal };
            if (lastRefusal || round === MOST_ROUNDS)
                return { judged: (0,postpone/* postponed */.$f)(judged, 'restless') };
            if (objection ||
                !(0,external_node_util_.isDeepStrictEqual)([fresh.home, fresh.pull, decision], [judged.home, judged.pull, judged.decision])) {
                judged = await (0,settle/* settle */.G)(run, fresh);
                continue;
            }
            const attempt = await (judged.repair
                ? attemptRepair(session, judged, judged.repair)
                : (0,merge_attempt/* attemptMerge */.u)(session, judged));
            if (typeof attempt === 'string')
                return { judged, commit: attempt };
            refusals.push(attempt);
            if (attempt.kind === 'transient')
                unconfirmed = judged;
        }
        return { judged };
    }
    catch (error) {
        if (error instanceof CommitRefused)
            return { judged: (0,postpone/* protectedFrom */.dg)(judged, error.message) };
        if (error instanceof Error && !unconfirmed)
            return { judged, failure: error };
        const doubt = `The merge may have landed, so look at pull request ${number}.`;
        return { judged, failure: new run_error/* RunError */.e(`${(0,run_error/* messageOf */.b)(error)} ${doubt}`) };
    }
}


/***/ }),

/***/ 58239:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ lookAt),
/* harmony export */   w: () => (/* binding */ lastLook)
/* harmony export */ });
const MOST_LOOKS = 3;
async function lookAt({ session, decisions }, snapshot) {
    const policy = await session.policyAt(snapshot.home.tip);
    return { ...snapshot, standing: await decisions.standing(snapshot.pull, policy) };
}
/** Gives `undefined` if every look was outdated by a wait before it was complete. */
async function lastLook({ session: { github, snapshots, threads }, decisions }, { number, head }, policy) {
    const takesDecisions = policy.merge.approval !== 'off';
    for (let looks = 0; looks < MOST_LOOKS; looks++) {
        await github.untilWritable();
        const waitsBefore = github.waits;
        const [snapshot, posts] = await Promise.all([
            snapshots.readLast(number, head),
            takesDecisions ? threads.posts(number) : undefined,
            decisions.rereadPage(policy),
        ]);
        if (!snapshot)
            return undefined;
        const standing = await decisions.standing(snapshot.pull, policy, posts);
        if (!takesDecisions || github.waits === waitsBefore)
            return { ...snapshot, standing, isLast: true };
    }
    return undefined;
}


/***/ }),

/***/ 59741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ postponed),
/* harmony export */   N1: () => (/* binding */ withRow),
/* harmony export */   PG: () => (/* binding */ wasPushed),
/* harmony export */   dg: () => (/* binding */ protectedFrom),
/* harmony export */   eo: () => (/* binding */ unsteadyRow),
/* harmony export */   rH: () => (/* binding */ faultRow)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14247);
/* harmony import */ var _rules_model_row_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58108);
// The holds that no rule or gate gives: what happened while a pull request was on its way in.




const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    pushed: () => 'a new commit was pushed meanwhile; the next run judges it',
    restless: () => 'the base or the pull request kept changing; the next run tries again',
    protectedBranch: ({ branch, reason }) => `${branch} is a protected branch, and refuses the mended commit (${reason}); give \`github-token\` a GitHub App that may bypass its rules, or turn \`merge.repair\` off`,
    fault: ({ reason }) => reason,
});
const gate = (id, required, answer) => (0,_rules_model_row_js__WEBPACK_IMPORTED_MODULE_3__/* .rowOf */ .O)({ kind: 'gate', id, required }, answer);
function withRow(judgement, row) {
    const ledger = [...judgement.ledger, row];
    return { ...judgement, ledger, verdict: (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOf */ .Vj)(ledger) };
}
const unsteadyRow = (why) => gate('steady', 'the pull request and its base stay as they were judged', (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('pending', say[why]()));
/** `judged`, held until the next run. */
const postponed = (judged, why) => ({
    ...judged,
    judgement: withRow(judged.judgement, unsteadyRow(why)),
});
function protectedFrom(judged, reason) {
    const answer = (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.protectedBranch({ branch: judged.home.branch, reason }));
    const row = gate('protection', 'a default branch that takes a commit from the token', answer);
    return { ...judged, judgement: withRow(judged.judgement, row) };
}
const faultRow = ({ kind, message }) => gate('github', 'GitHub lets the pull request be read and merged', (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(kind === 'transient' ? 'pending' : 'human', say.fault({ reason: message })));
const wasPushed = ({ judgement }) => judgement.ledger.some(({ id, parts }) => id === 'steady' && parts.some(({ code }) => code === 'pushed'));


/***/ }),

/***/ 57776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ settle)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14247);
/* harmony import */ var _judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4527);
/* harmony import */ var _last_look_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58239);
/* harmony import */ var _postpone_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59741);
// Judges a pull request until its verdict has stopped moving.





const MERGEABILITY_WAIT_MS = 15_000;
const POLL_MS = { first: 500, longest: 10_000 };
/** How long after the start it is still worth waiting. Nothing is, if anything else holds too. */
function patienceMs({ judgement, policy }, waitForCi) {
    const limits = {
        ci: waitForCi ? policy.merge['wait-for-checks-seconds'] * 1000 : 0,
        conflict: MERGEABILITY_WAIT_MS,
    };
    const waits = judgement.ledger
        .filter(_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)
        .map((row) => row.kind === 'gate' && row.status === 'unknown' && !row.lasting ? (limits[row.id] ?? 0) : 0);
    return waits.length > 0 ? Math.min(...waits) : 0;
}
const judgeLook = ({ session }, { home, pull, standing }) => (0,_judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_2__/* .judgePull */ .vc)(session, { home, pull, posts: standing.posts, objectedBy: standing.objection?.by }, standing.decision);
async function settle(run, first) {
    const { session, inSweep } = run;
    const started = Date.now();
    let judged = await judgeLook(run, first);
    let announced;
    for (let pauseMs = POLL_MS.first;; pauseMs = Math.min(2 * pauseMs, POLL_MS.longest)) {
        const leftMs = started + patienceMs(judged, !inSweep) - Date.now();
        if (leftMs <= 0)
            return judged;
        const reasons = judged.judgement.ledger
            .filter(_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .holds */ .v9)
            .map((row) => row.saw)
            .join('; ');
        if (reasons !== announced)
            session.github.announceWait(leftMs, (announced = reasons));
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(Math.min(pauseMs, leftMs));
        const snapshot = await session.snapshots.read(first.pull.number, first.pull.head);
        // The new commit's CI may not have registered yet, and would look like no CI at all.
        if (snapshot.pull.head !== first.pull.head)
            return (0,_postpone_js__WEBPACK_IMPORTED_MODULE_3__/* .postponed */ .$f)(judged, 'pushed');
        session.queue.refresh();
        judged = await judgeLook(run, await (0,_last_look_js__WEBPACK_IMPORTED_MODULE_4__/* .lookAt */ .t)(run, snapshot));
    }
}


/***/ }),

/***/ 21762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ finishLandings)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./rules/model/days.ts
var days = __webpack_require__(52641);
// EXTERNAL MODULE: ./src/io/github/commit-log.ts
var commit_log = __webpack_require__(17150);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/github/shapes.ts
var shapes = __webpack_require__(6178);
// EXTERNAL MODULE: ./src/io/github/threads.ts + 1 modules
var threads = __webpack_require__(40680);
;// CONCATENATED MODULE: ./src/io/github/landed-pulls.ts
// Several pull requests that have landed, with what was last said on each.



const MOST_COMMENTS = 30;
const landedPull = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    url: schemas/* string */.YjP(),
    state: schemas/* string */.YjP(),
    locked: schemas/* boolean */.zMY(),
    headRefOid: shapes/* sha */.hW,
    comments: (0,shapes/* nodesOf */.Nh)((0,threads/* postOf */.ss)('comment')),
});
/** A number that is no pull request is left out. */
async function readLandedPulls(github, numbers) {
    if (numbers.length === 0)
        return [];
    const fields = `number url state locked headRefOid comments(last: ${MOST_COMMENTS}) { nodes { ${threads/* POST_FIELDS */.RU} } }`;
    const { repository } = await github.query({
        doing: 'read the pull requests that landed lately',
        needs: 'pull-requests: read',
        query: `query LandedPulls($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) {
        ${numbers.map((number, at) => `p${at}: pullRequest(number: ${number}) { ${fields} }`).join('\n')}
      }
    }`,
        variables: github.repo,
        schema: schemas/* object */.Ikc({ repository: schemas/* record */.g1P(schemas/* string */.YjP(), landedPull.nullable()) }),
        tolerate: ({ type }) => type === 'NOT_FOUND',
    });
    return Object.values(repository).filter((pull) => pull !== null);
}

// EXTERNAL MODULE: ./src/report/post.ts
var post = __webpack_require__(66798);
// EXTERNAL MODULE: ./src/report/repair-post.ts
var repair_post = __webpack_require__(90820);
// EXTERNAL MODULE: ./src/jobs/merge/commit-message.ts
var commit_message = __webpack_require__(59864);
;// CONCATENATED MODULE: ./src/jobs/merge/unfinished.ts
// Finds the landings of a run that was cut off: a commit of ours on the default branch, and no comment to go with it.







const LOOK_BACK = { days: 3, landings: 20 };
/** The run that made a commit this young may still be at work. */
const YOUNG_MS = 30_000;
const PATIENCE_MS = 5000;
function isTold({ sha, isMended }, { comments, locked }, thanks) {
    if (locked)
        return true;
    if (isMended)
        return comments.some(({ body }) => body.includes(sha));
    // The policy's words may have changed since, and the token may be another.
    const mayBeThanks = comments.some(({ body, author, isOurs }) => (isOurs || author.endsWith('[bot]')) && !(0,post/* readMarker */.t7)(body));
    return mayBeThanks || thanks.trim() === '' || comments.some(({ body }) => body.trim() === thanks.trim());
}
async function untoldOf({ github }, commits, thanks) {
    const pulls = await readLandedPulls(github, commits.map(({ number }) => number));
    return commits.flatMap((commit) => {
        const pull = pulls.find(({ number }) => number === commit.number);
        const isIts = pull && (commit.isMended || (pull.state === 'MERGED' && pull.headRefOid === commit.head));
        return isIts && !isTold(commit, pull, thanks) ? { commit, pull } : [];
    });
}
async function mendedPost({ comparisons }, { sha, parents: [parent = sha] }, url) {
    const patch = (await comparisons.between(parent, sha)).files.flatMap((file) => file.patch?.split(/\r?\n/) ?? []);
    const marked = (mark) => patch.flatMap((line) => (line.startsWith(mark) ? line.slice(1) : []));
    return (0,repair_post/* repairPost */.C)({ url, commit: sha, lines: { removed: marked('-'), added: marked('+') } });
}
/** Gives the commit of each pull request that landed lately. With `only`, it looks at that one alone. */
async function finishLandings({ session, dryRun }, { tip, branch }, afterLanding, only) {
    const { merge } = await session.policyAt(tip);
    const log = await (0,commit_log/* readLog */.x)(session.github, tip, { since: (0,days/* daysBefore */.pi)(session.now, LOOK_BACK.days) });
    const commits = log
        .flatMap((commit) => {
        const landing = (0,commit_message/* landingIn */.Rf)(commit.message);
        return landing && (only === undefined || only === landing.number) ? { ...commit, ...landing } : [];
    })
        .slice(0, LOOK_BACK.landings)
        .toReversed();
    let untold = dryRun ? [] : await untoldOf(session, commits, merge.comment);
    if (untold.some(({ commit }) => Date.now() - commit.committedAt.getTime() < YOUNG_MS)) {
        await (0,promises_.setTimeout)(PATIENCE_MS);
        untold = await untoldOf(session, commits, merge.comment);
    }
    for (const { commit, pull } of untold) {
        const comment = commit.isMended ? await mendedPost(session, commit, pull.url) : merge.comment;
        const mendedHead = commit.isMended ? commit.head : undefined;
        await afterLanding.add({ number: pull.number, comment, mendedHead, branch, workflows: merge.dispatch });
        session.warnings.add(`Pull request ${pull.number} had landed in a run that was cut off. This one finished it.`);
        session.queue.refresh();
    }
    return new Map(commits.map(({ number, sha }) => [number, sha]));
}


/***/ }),

/***/ 90820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ repairPost),
/* harmony export */   u: () => (/* binding */ LATER_PUSH)
/* harmony export */ });
/* harmony import */ var _diff_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31405);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);
/* harmony import */ var _post_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66798);
// The comment on a pull request that has landed mended.



const LATER_PUSH = '**Your latest push came while the commit before it was landing, and is not in the list.** Update your branch to have the rest checked, or open a new pull request if this one is closed.';
const MOST_LINES = 10;
function whatChanged({ saw, amendedBy }) {
    if (saw === undefined)
        return 'This is what landed:';
    return amendedBy
        ? `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .forMarkdown */ .Bm)(amendedBy)} approved it, and Listkeeper ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .forMarkdown */ .Bm)(saw)}.`
        : `To spare you another round, Listkeeper ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .forMarkdown */ .Bm)(saw)}. No word of yours was changed.`;
}
function repairPost(landed) {
    const { url, commit, lines, amendedBy } = landed;
    const link = encodeURI(url.replace(/\/pull\/\d+$/, `/commit/${commit}`));
    const marked = (mark, some) => some.slice(0, MOST_LINES).flatMap((source) => (0,_diff_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .markedLines */ .I)(mark, source));
    const diff = [...marked('-', lines.removed), ...marked('+', lines.added)];
    return [
        `Thanks for the contribution! It is in the list now, as [${commit.slice(0, 7)}](${link}), with you as its co-author.`,
        whatChanged(landed),
        ...(diff.length > 0 ? [(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .codeBlock */ .DV)(diff.join('\n'), 'diff')] : []),
        'GitHub shows this pull request as closed, not merged, because the mended change landed as a commit of its own. Your branch is as you left it.',
        (0,_post_js__WEBPACK_IMPORTED_MODULE_0__/* .disclaimer */ .ed)(amendedBy ? 'answer' : 'rules'),
    ].join('\n\n');
}


/***/ })

};
