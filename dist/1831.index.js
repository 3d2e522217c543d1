export const id = 1831;
export const ids = [1831,2492];
export const modules = {

/***/ 2833:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ closePull)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _open_pulls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42221);
/* harmony import */ var _write_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74763);



async function closePull(github, number) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOnce */ .F)(() => github.write({
        doing: `close pull request ${number}`,
        needs: 'pull-requests: write',
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ state: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz('closed') }),
        send: (rest) => rest.pulls.update({ ...github.repo, pull_number: number, state: 'closed' }),
    }), async () => ((await (0,_open_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .readOutline */ .p)(github, number)).isOpen ? undefined : true));
}


/***/ }),

/***/ 45492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _E: () => (/* binding */ hasIssuesOff),
/* harmony export */   _e: () => (/* binding */ editIssue),
/* harmony export */   le: () => (/* binding */ listOpenIssues),
/* harmony export */   yP: () => (/* binding */ fileIssue)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99091);
/* harmony import */ var _write_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74763);
// Issues are listed, not searched: search lags, and would miss one that the last run filed.



const issue = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}).nullish(),
});
const hasIssuesOff = (error) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'refused') && error.status === 410;
async function listOpenIssues(github) {
    const threads = await github.readAll({
        doing: 'list the open issues',
        needs: 'issues: write',
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(issue),
        send: (rest, page) => rest.issues.listForRepo({ ...github.repo, ...page, state: 'open' }),
    });
    return threads.filter((thread) => !thread.pull_request);
}
function fileIssue(github, fields) {
    return (0,_write_once_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOnce */ .F)(() => github.write({
        doing: 'file an issue',
        needs: 'issues: write',
        schema: issue,
        send: (rest) => rest.issues.create({ ...github.repo, ...fields }),
    }), async () => (await listOpenIssues(github)).find(({ body }) => body?.trim() === fields.body.trim()));
}
/** A function is asked before each try, since the issue may change during a wait. Its `undefined` writes nothing. */
async function editIssue(github, number, text, state) {
    const target = { ...github.repo, issue_number: number };
    const request = { needs: 'issues: write', schema: issue };
    const read = () => github.read({ ...request, doing: `read issue ${number}`, send: (rest) => rest.issues.get(target) });
    let sent;
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOnce */ .F)(async () => {
        const body = (sent = typeof text === 'string' ? text : await text());
        if (body === undefined)
            return;
        await github.write({
            ...request,
            doing: `edit issue ${number}`,
            send: (rest) => rest.issues.update({ ...target, body, state }),
        });
    }, async () => (sent !== undefined && (await read()).body?.trim() === sent.trim() ? true : undefined));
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

/***/ 42492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  landBatch: () => (/* binding */ landBatch)
});

// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/io/github/budget.ts
var budget = __webpack_require__(58597);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./src/judge/judge-pull.ts + 3 modules
var judge_pull = __webpack_require__(81347);
// EXTERNAL MODULE: ./src/facts/long-queue/order.ts
var order = __webpack_require__(68280);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/github/shapes.ts
var shapes = __webpack_require__(6178);
;// CONCATENATED MODULE: ./src/io/github/merging.ts
// The writes of merge mode.


/** One try, pinned to `head`. Gives the new commit. */
async function squashMerge(github, number, head, message) {
    const reply = await github.write({
        doing: `merge pull request ${number}`,
        needs: 'contents: write',
        schema: schemas/* object */.Ikc({ merged: schemas/* literal */.euz(true), sha: shapes/* sha */.hW }),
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
        schema: schemas/* object */.Ikc({ parents: schemas/* tuple */.PVZ([schemas/* object */.Ikc({ sha: shapes/* sha */.hW })], schemas/* unknown */.L5J()) }),
        send: (rest) => rest.git.getCommit({ ...github.repo, commit_sha: commit }),
    });
    return parents[0].sha;
}
/** Sent once: GitHub gives no way to tell this run's dispatch from another's. */
async function dispatchWorkflow(github, workflow, branch) {
    await github.write({
        doing: `start the workflow ${workflow}, which needs a workflow_dispatch trigger`,
        needs: 'actions: write',
        schema: schemas/* unknown */.L5J(),
        send: (rest) => rest.actions.createWorkflowDispatch({ ...github.repo, workflow_id: workflow, ref: branch }),
    });
}

// EXTERNAL MODULE: ./src/io/github/posting.ts
var posting = __webpack_require__(99092);
// EXTERNAL MODULE: ./src/approval/decision.ts + 1 modules
var decision = __webpack_require__(13825);
;// CONCATENATED MODULE: ./src/jobs/merge/after-merge.ts






/** GitHub pins no base, so a push can slip in after our last read. Then the result itself is judged. */
async function verifyMerge(session, { home, pull, word }, commit) {
    const brokenRules = async () => {
        const parent = await readParent(session.github, commit);
        if (parent === home.tip)
            return [];
        const result = { home: { ...home, tip: parent }, pull: { ...pull, head: commit } };
        const rules = await session.policyAt(parent);
        // What has landed can be mended no more.
        const policy = { ...rules, merge: { ...rules.merge, repair: false } };
        const { rows } = await (0,judge_pull/* judgeChange */.sx)(session, result, policy, word && decision/* waiveByWord */.Mt);
        return rows.filter(model_ledger/* holds */.v9).map((row) => `${row.id}: ${row.saw}`);
    };
    const merged = `Pull request ${pull.number} was merged as ${commit}`;
    const broken = await brokenRules().catch((error) => {
        throw new run_error/* RunError */.e(`${merged}, but the result could not be checked, so look at that commit. ${(0,run_error/* messageOf */.b)(error)}`);
    });
    if (broken.length === 0)
        return;
    throw new run_error/* RunError */.e(`${merged}, but ${home.branch} moved at the last moment, and the result breaks a rule (${broken.join('; ')}). Look at that commit, and revert it if it is wrong.`);
}
async function thank(session, { pull, policy }) {
    if (policy.merge.comment.trim() !== '')
        await (0,posting/* postComment */.Gy)(session.github, pull.number, policy.merge.comment);
}
/** A merge by GITHUB_TOKEN starts no `push` workflow. Gives the message of each start that failed. */
async function startWorkflows(session, { home, policy }) {
    const failures = [];
    for (const workflow of policy.merge.dispatch) {
        await dispatchWorkflow(session.github, workflow, home.branch).catch((error) => failures.push((0,run_error/* messageOf */.b)(error)));
    }
    return failures;
}

// EXTERNAL MODULE: ./src/io/github/closing.ts
var closing = __webpack_require__(2833);
// EXTERNAL MODULE: ./src/io/github/open-pulls.ts
var open_pulls = __webpack_require__(42221);
// EXTERNAL MODULE: ./src/judge/repair/mend.ts + 1 modules
var mend = __webpack_require__(22696);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/post.ts
var post = __webpack_require__(66798);
;// CONCATENATED MODULE: ./src/report/repair-post.ts
// The comment on a pull request that has landed mended.


const MOST_LINES = 10;
const LONGEST_LINE = 2000;
function repairPost({ url, commit, saw, lines }) {
    const link = encodeURI(url.replace(/\/pull\/\d+$/, `/commit/${commit}`));
    const marked = (mark, some) => some.slice(0, MOST_LINES).map((line) => `${mark} ${line.slice(0, LONGEST_LINE)}`);
    const diff = [...marked('-', lines.removed), ...marked('+', lines.added)];
    return [
        (0,post/* disclaimer */.ed)('rules'),
        `Thanks for the contribution! It is in the list now, as [${commit.slice(0, 7)}](${link}), with you as its co-author.`,
        `To spare you another round, Listkeeper ${(0,report_escape/* forMarkdown */.Bm)(saw)}. No word of yours was changed.`,
        ...(diff.length > 0 ? [(0,report_escape/* codeBlock */.DV)(diff.join('\n'), 'diff')] : []),
        'GitHub shows this pull request as closed, not merged, because the mended change landed as a commit of its own. Your branch is as you left it.',
    ].join('\n\n');
}

;// CONCATENATED MODULE: ./src/jobs/merge/after-repair.ts





/** Tells the author, and closes the pull request if the commit's keyword has not. */
async function afterRepair({ github }, { pull }, repair, commit) {
    const { saw } = (0,mend/* describeRepair */.D)(repair);
    try {
        await (0,posting/* postComment */.Gy)(github, pull.number, repairPost({ url: pull.url, commit, saw, lines: repair.lines }));
    }
    finally {
        if ((await (0,open_pulls/* readOutline */.p)(github, pull.number)).isOpen)
            await (0,closing/* closePull */.I)(github, pull.number);
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/io/github/pace.ts
var pace = __webpack_require__(63023);
// EXTERNAL MODULE: ./src/io/github/write-once.ts
var write_once = __webpack_require__(74763);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(59059);
;// CONCATENATED MODULE: ./src/jobs/merge/commit-message.ts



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
        return `${(0,report_changes/* describeChanges */.DT)(named)} (#${number})`;
    const values = {
        name: (0,report_changes/* namesOf */.eZ)(named),
        section: inert(changes[0]?.section ?? ''),
        number: String(number),
    };
    return policy.merge.title.replace(/\{(\w+)\}/g, (_placeholder, key) => values[key] ?? '');
}
function commitMessage(judged) {
    const { number, head, ledger } = judged.judgement;
    const passed = ledger.filter((row) => row.kind === 'rule' && row.status === 'pass').map((row) => row.id);
    const { word } = judged;
    const accepted = word ? `\nAccepted by ${word.by}, ${(0,decision/* howGiven */.O7)(word)}.` : '';
    return {
        title: titleOf(judged),
        body: [
            `Listkeeper checked ${head}.\nRules passed: ${passed.join(', ')}.${accepted}`,
            ...(judged.repair ? [`Listkeeper ${(0,mend/* describeRepair */.D)(judged.repair).saw}.\nCloses #${number}`] : []),
            credits(judged).join('\n'),
        ]
            .join('\n\n')
            .trim(),
    };
}

;// CONCATENATED MODULE: ./src/jobs/merge/attempt.ts
// One try at a merge, and what GitHub's answer means.







const MOVED = /was modified|not mergeable|merge conflict|already in progress|still a draft/i;
/** It may be about this pull request alone, such as a conversation that is not resolved. */
class ProtectionRefusal extends run_error/* RunError */.e {
}
function mergeQueueError(branch) {
    return new run_error/* RunError */.e(`${branch} has a merge queue, which Listkeeper cannot merge through. Turn the queue off for that branch, or use \`mode: triage\`.`);
}
/** A refusal that no later try would get past. */
function setUpError({ detail }, branch) {
    if (/merge queue/i.test(detail))
        return mergeQueueError(branch);
    if (/squash/i.test(detail)) {
        return new run_error/* RunError */.e(`Squash merging is turned off (${detail}). Turn on "Allow squash merging" under Settings, General, Pull Requests, and in any ruleset.`);
    }
    return new ProtectionRefusal(`${branch} is a protected branch, and its rules refuse the merge (${detail}). Relax that rule, give \`github-token\` a GitHub App that may bypass it, or use \`mode: triage\`.`);
}
/** Gives the new commit, or a refusal that is worth another try once the pull request has been read again. */
async function attemptMerge(session, judged) {
    const { pull, home } = judged;
    if (pull.hasMergeQueue)
        throw mergeQueueError(home.branch);
    try {
        return await squashMerge(session.github, pull.number, pull.head, commitMessage(judged));
    }
    catch (error) {
        if (!(error instanceof errors/* GitHubError */.y_))
            throw error;
        const waitMs = error.waitMs ?? write_once/* SETTLE_MS */.l;
        const passes = ['transient', 'throttled'].includes(error.kind) || error.status === 409 || MOVED.test(error.detail);
        if (passes && waitMs <= pace/* LONGEST_WAIT_MS */.u)
            return (0,promises_.setTimeout)(waitMs, error);
        const isByRule = error.status === 405 || /protected|rule/i.test(error.detail);
        throw isByRule ? setUpError(error, home.branch) : error;
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/io/github/commit-log.ts
var commit_log = __webpack_require__(17150);
;// CONCATENATED MODULE: ./src/io/github/commits.ts
// A commit of whole files, which GitHub makes only if the branch is still where it was read.


/** One try. GitHub does not document how it refuses, so read the branch again after any error. */
async function commitFiles(github, { branch, expectedHead, message, files }) {
    const additions = files.map(({ path, text }) => ({ path, contents: Buffer.from(text).toString('base64') }));
    const reply = await github.mutate({
        doing: `commit to ${branch}`,
        needs: 'contents: write',
        query: `mutation Commit($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }`,
        variables: {
            input: {
                branch: { repositoryNameWithOwner: github.repository, branchName: branch },
                expectedHeadOid: expectedHead,
                message: { headline: message.title, body: message.body },
                fileChanges: { additions },
            },
        },
        schema: schemas/* object */.Ikc({ createCommitOnBranch: schemas/* object */.Ikc({ commit: schemas/* object */.Ikc({ oid: shapes/* sha */.hW }) }) }),
    });
    return reply.createCommitOnBranch.commit.oid;
}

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
    const { title } = commitMessage(judged);
    const log = await (0,commit_log/* readLog */.x)(session.github, tip, {});
    return log.find(({ parents, subject }) => parents.join() === judged.home.tip && subject === title)?.sha;
}
/** Gives the new commit, or a refusal that is worth another try once the branch has been read again. */
async function attemptRepair(session, judged, { files }) {
    const { branch, tip } = judged.home;
    try {
        return await commitFiles(session.github, {
            branch,
            expectedHead: tip,
            message: commitMessage(judged),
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
// EXTERNAL MODULE: ./rules/model/answer.ts
var model_answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/row.ts
var row = __webpack_require__(58108);
;// CONCATENATED MODULE: ./src/jobs/merge/postpone.ts
// The holds that no rule or gate gives: what happened while a pull request was on its way in.




const say = (0,evidence/* defineMessages */.Y)({
    pushed: () => 'a new commit was pushed meanwhile; the next run judges it',
    restless: () => 'the base or the pull request kept changing; the next run tries again',
    protectedBranch: ({ branch, reason }) => `${branch} is a protected branch, and refuses the mended commit (${reason}); give \`github-token\` a GitHub App that may bypass its rules, or turn \`merge.repair\` off`,
    fault: ({ reason }) => reason,
});
const gate = (id, required, answer) => (0,row/* rowOf */.O)({ kind: 'gate', id, required }, answer);
function withRow(judgement, row) {
    const ledger = [...judgement.ledger, row];
    return { ...judgement, ledger, verdict: (0,model_ledger/* verdictOf */.Vj)(ledger) };
}
/** `judged`, held until the next run. */
function postponed(judged, why) {
    const required = 'the pull request and its base stay as they were judged';
    return {
        ...judged,
        judgement: withRow(judged.judgement, gate('steady', required, (0,model_answer/* fail */.fJ)('pending', say[why]()))),
    };
}
function protectedFrom(judged, reason) {
    const answer = (0,model_answer/* fail */.fJ)('human', say.protectedBranch({ branch: judged.home.branch, reason }));
    const row = gate('protection', 'a default branch that takes a commit from the token', answer);
    return { ...judged, judgement: withRow(judged.judgement, row) };
}
const faultRow = ({ kind, message }) => gate('github', 'GitHub lets the pull request be read and merged', (0,model_answer/* fail */.fJ)(kind === 'transient' ? 'pending' : 'human', say.fault({ reason: message })));

;// CONCATENATED MODULE: ./src/jobs/merge/settle.ts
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
        .filter(model_ledger/* holds */.v9)
        .map((row) => row.kind === 'gate' && row.status === 'unknown' && !row.lasting ? (limits[row.id] ?? 0) : 0);
    return waits.length > 0 ? Math.min(...waits) : 0;
}
async function settle(session, first, waitForCi) {
    const started = Date.now();
    let judged = await (0,judge_pull/* judgePull */.vc)(session, first);
    let announced;
    for (let pauseMs = POLL_MS.first;; pauseMs = Math.min(2 * pauseMs, POLL_MS.longest)) {
        const leftMs = started + patienceMs(judged, waitForCi) - Date.now();
        if (leftMs <= 0)
            return judged;
        const reasons = judged.judgement.ledger
            .filter(model_ledger/* holds */.v9)
            .map((row) => row.saw)
            .join('; ');
        if (reasons !== announced)
            session.github.announceWait(leftMs, (announced = reasons));
        await (0,promises_.setTimeout)(Math.min(pauseMs, leftMs));
        const snapshot = await session.snapshots.read(first.pull.number, first.pull.head);
        // The new commit's CI may not have registered yet, and would look like no CI at all.
        if (snapshot.pull.head !== first.pull.head)
            return postponed(judged, 'pushed');
        session.queue.refresh();
        judged = await (0,judge_pull/* judgePull */.vc)(session, snapshot);
    }
}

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
async function land(session, first, options) {
    const { number, head } = first.pull;
    let judged = await settle(session, first, !options.inSweep);
    if (options.inSweep && options.merge && judged.judgement.verdict === 'merge') {
        // The list of other pull requests is as old as the sweep, and a twin may have come since.
        session.queue.refresh();
        judged = await settle(session, first, false);
    }
    const refusals = [];
    /** The judgement behind an attempt whose reply was lost. */
    let unconfirmed;
    try {
        for (let round = 0; options.merge && judged.judgement.verdict === 'merge'; round++) {
            const look = await (0,last_look/* lastLook */.w)(session, number, head, judged.policy);
            if (!look)
                return { judged: postponed(judged, 'restless') };
            const { snapshot: fresh, word } = look;
            const commit = unconfirmed && (await readBack(session, unconfirmed, fresh));
            if (unconfirmed && commit)
                return { judged: unconfirmed, commit };
            if (fresh.pull.head !== head)
                return { judged: postponed(judged, 'pushed') };
            const lastRefusal = refusals[MOST_ATTEMPTS - 1];
            if (lastRefusal && lastRefusal.kind !== 'refused')
                return { judged, failure: lastRefusal };
            if (lastRefusal || round === MOST_ROUNDS)
                return { judged: postponed(judged, 'restless') };
            if (!(0,external_node_util_.isDeepStrictEqual)([fresh.home, fresh.pull, word], [judged.home, judged.pull, judged.word])) {
                judged = await settle(session, fresh, !options.inSweep);
                continue;
            }
            const attempt = await (judged.repair
                ? attemptRepair(session, judged, judged.repair)
                : attemptMerge(session, judged));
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
            return { judged: protectedFrom(judged, error.message) };
        if (error instanceof Error && !unconfirmed)
            return { judged, failure: error };
        const doubt = `The merge may have landed, so look at pull request ${number}.`;
        return { judged, failure: new run_error/* RunError */.e(`${(0,run_error/* messageOf */.b)(error)} ${doubt}`) };
    }
}

;// CONCATENATED MODULE: ./src/jobs/merge/batch.ts











class Landings {
    session;
    options;
    record;
    merges = [];
    failures = [];
    /** Each holds its pull request alone, provided that the same step worked for another. */
    #faults = { reading: [], merging: [] };
    #judged = 0;
    constructor(session, options, record) {
        this.session = session;
        this.options = options;
        this.record = record;
    }
    async #judge({ read, needsWord }, policy) {
        let snapshot;
        try {
            snapshot = await read();
            if (needsWord && !(await this.session.words.of(snapshot.pull, policy)))
                return undefined;
            return await land(this.session, snapshot, this.options);
        }
        catch (error) {
            if (!this.options.inSweep || !(0,errors/* mayBeItsOwn */.$n)(error))
                throw error;
            if (snapshot)
                this.record.add((0,judge_pull/* judgementOf */.lG)(snapshot, [faultRow(error)]));
            else
                this.record.note(error.message);
            this.#faults.reading.push(error);
            // If GitHub answers nothing at all, this ends the sweep.
            await this.session.snapshots.home();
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
            this.#judged++;
            this.record.add(screened);
        }
        return screened !== undefined;
    }
    async take(turn, policy) {
        if (this.options.inSweep)
            this.session.github.budget.demand(turn.isUrgent ? 'finishing' : 'starting');
        if (await this.#screen(turn))
            return;
        const landing = await this.#judge(turn, policy);
        if (!landing)
            return;
        this.#judged++;
        const { judged, commit, failure } = landing;
        if (this.options.inSweep && (0,errors/* mayBeItsOwn */.$n)(failure)) {
            this.record.add(withRow(judged.judgement, faultRow(failure)));
            this.#faults.merging.push(failure);
            return;
        }
        this.record.add({ ...judged.judgement, mergeSha: commit });
        if (failure instanceof ProtectionRefusal)
            this.failures.push(failure.message);
        else if (failure)
            throw failure;
        if (!commit)
            return;
        const { repair } = judged;
        // A mended commit is pinned to the tip that was judged, and a merge is not.
        if (!repair)
            await verifyMerge(this.session, judged, commit);
        this.merges.push(judged);
        const told = repair ? afterRepair(this.session, judged, repair, commit) : thank(this.session, judged);
        await told.catch((error) => {
            // A locked conversation takes no comment.
            if (!(0,errors/* mayBeItsOwn */.$n)(error))
                throw error;
            this.failures.push(error.message);
        });
    }
    /** What has failed wherever it was tried is no fault of one pull request. */
    get faultsOfTheRun() {
        const { reading, merging } = this.#faults;
        const faults = [this.#judged === 0 && reading[0], this.merges.length === 0 && merging[0]];
        return faults.flatMap((fault) => (fault ? fault.message : []));
    }
}
/** Each result goes into `record` as it comes, so a failure later on loses none. */
async function landBatch(session, { policy, turns, mostMerges, onEnd }, options, record) {
    const landings = new Landings(session, options, record);
    const { merges, failures } = landings;
    const left = [...turns];
    try {
        for (const turn of turns) {
            if (merges.length === mostMerges) {
                record.note(`Stopped after ${(0,phrases/* count */.U9)(mostMerges, 'merge')}, as \`max-per-run\` says.`);
                break;
            }
            await landings.take(turn, policy);
            left.shift();
        }
    }
    catch (error) {
        if (error instanceof budget/* BudgetLow */.u)
            record.note((0,order/* stoppedEarly */.LV)(left.length, error));
        else
            failures.push((0,run_error/* messageOf */.b)(error));
    }
    onEnd?.(left);
    failures.push(...landings.faultsOfTheRun);
    const last = merges.at(-1);
    if (last)
        failures.push(...(await startWorkflows(session, last)));
    if (failures.length > 0)
        throw new run_error/* RunError */.e([...new Set(failures)].join(' '));
}


/***/ }),

/***/ 31831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  landWithWords: () => (/* binding */ landWithWords)
});

// EXTERNAL MODULE: ./src/approval/decision-reader.ts + 1 modules
var decision_reader = __webpack_require__(17718);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/jobs/merge/batch.ts + 11 modules
var merge_batch = __webpack_require__(42492);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./src/io/github/issues.ts
var issues = __webpack_require__(45492);
// EXTERNAL MODULE: ./src/approval/boxes.ts
var approval_boxes = __webpack_require__(9574);
// EXTERNAL MODULE: ./src/approval/dashboard.ts
var dashboard = __webpack_require__(44227);
;// CONCATENATED MODULE: ./src/jobs/merge/decisions/answer-ticks.ts
// Writes on the dashboard what came of each tick.




/** A tick that has been acted on is taken off, so that it does not act again on a pull request that is reopened. */
function answered(box, headNow, { results, declined, chosen }) {
    const result = results.find(({ number }) => number === box.number);
    if (result?.mergeSha)
        return (0,approval_boxes/* unticked */.MM)(box, `Merged as ${result.mergeSha}.`);
    if (declined.has(box.number))
        return (0,approval_boxes/* unticked */.MM)(box, 'Declined, and closed.');
    if (headNow === undefined)
        return (0,approval_boxes/* unticked */.MM)(box, 'It is no longer open.');
    if (headNow !== box.head)
        return (0,approval_boxes/* unticked */.MM)(box, dashboard/* PUSHED_SINCE */.DH);
    if (!chosen.has(box.number))
        return box;
    const reasons = result?.ledger.filter(ledger/* holds */.v9).map((row) => row.saw) ?? [];
    return reasons.length > 0
        ? (0,approval_boxes/* noted */.ZT)(box, `The tick is kept until it can land: ${reasons.join('; ')}.`)
        : (0,approval_boxes/* noted */.ZT)(box, 'The tick is kept for the next run. The log of the last one says why.');
}
/** `seen` is the dashboard that the run acted on. A later tick is left to its own run. */
async function answerTicks(session, seen, outcomes) {
    if (!(0,approval_boxes/* readBoxes */.a5)(seen.body).some((box) => box.isTicked))
        return;
    session.queue.refresh();
    const heads = new Map((await session.queue.open()).map(({ number, head }) => [number, head]));
    await session.github.untilWritable();
    const dashboard = await session.words.rereadDashboard();
    if (!dashboard)
        return;
    const wasSeen = (box) => seen.boxes.some((other) => other.isTicked && (0,approval_boxes/* isSameBox */.Ap)(box, other));
    const boxes = dashboard.boxes.map((box) => box.isTicked && wasSeen(box) ? answered(box, heads.get(box.number), outcomes) : box);
    const isNews = (0,approval_boxes/* readBoxes */.a5)(dashboard.body).some(({ isTicked, note }, index) => isTicked !== boxes[index]?.isTicked || note !== boxes[index].note);
    if (isNews)
        await (0,issues/* editIssue */._e)(session.github, dashboard.number, (0,approval_boxes/* withBoxes */.Kj)(dashboard.body, boxes));
}

// EXTERNAL MODULE: ./src/io/github/closing.ts
var closing = __webpack_require__(2833);
// EXTERNAL MODULE: ./src/io/github/posting.ts
var posting = __webpack_require__(99092);
// EXTERNAL MODULE: ./src/judge/judge-pull.ts + 3 modules
var judge_pull = __webpack_require__(81347);
// EXTERNAL MODULE: ./src/approval/decision.ts + 1 modules
var decision = __webpack_require__(13825);
// EXTERNAL MODULE: ./src/report/post.ts
var post = __webpack_require__(66798);
// EXTERNAL MODULE: ./src/jobs/merge/last-look.ts
var last_look = __webpack_require__(58239);
;// CONCATENATED MODULE: ./src/jobs/merge/decisions/decline.ts
// Closes a pull request that a maintainer has declined.






const MODE = 'decline';
/**
 * Gives `undefined` if the tick stands no longer. The comment goes first: a run that is cut off
 * then leaves an open pull request with its tick, which the next run finishes.
 */
async function decline(session, { number, head }, policy, write) {
    const posts = await session.threads.marked(number, post/* readMarker */.t7);
    const look = await (0,last_look/* lastLook */.w)(session, number, head, policy);
    if (look?.word?.says !== 'decline' || look.snapshot.pull.head !== head)
        return undefined;
    if (write) {
        const marker = { mode: MODE, verdict: 'close', key: (0,post/* keyOf */.TN)(MODE), head };
        if (!posts.some((post) => post.marker.mode === MODE && post.marker.head === head))
            await (0,posting/* postComment */.Gy)(session.github, number, (0,post/* composePost */.l_)('answer', marker, [policy.merge['decline-comment']]));
        await (0,closing/* closePull */.I)(session.github, number);
        session.queue.refresh();
    }
    return (0,judge_pull/* judgementOf */.lG)(look.snapshot, (0,decision/* approvalRows */.Rb)(look.word, policy.merge));
}

// EXTERNAL MODULE: ./src/io/github/labels.ts
var labels = __webpack_require__(29807);
// EXTERNAL MODULE: ./src/approval/kept.ts
var kept = __webpack_require__(17343);
;// CONCATENATED MODULE: ./src/jobs/merge/decisions/keep.ts
// A word that came with the run would be gone with it. One comment keeps it until its commit can land.




async function ownWordPost(session, number) {
    const posts = await session.threads.marked(number, post/* readMarker */.t7);
    return posts.findLast((post) => post.isOurs && post.marker.mode === kept/* WORD_MODE */.tU);
}
/** The label is off, or on again by someone whose word is none. */
async function voidLabelWord(session, policy) {
    const { labelling } = session.words.occasion;
    if (!labelling || !(0,labels/* includesName */.V)([policy.merge['approve-label']], labelling.label))
        return;
    if (labelling.isPutOn && (await session.threads.hasWriteAccess(labelling.sender)))
        return;
    const post = await ownWordPost(session, labelling.number);
    if (post && (0,kept/* wordIn */.u9)(post.marker)?.form === 'label')
        await (0,posting/* editPost */.lD)(session.github, labelling.number, post, (0,kept/* voidedWordPost */.YJ)(post.marker.head));
}
async function keepGivenWord(session, policy, record) {
    const { accept, labelling } = session.words.occasion;
    const occasion = accept ?? (labelling?.isPutOn ? labelling : undefined);
    if (!occasion)
        return;
    const { number, head } = occasion;
    const result = record.results.find((each) => each.number === number);
    const isPastHope = result?.verdict === 'close' || result?.ledger.some((row) => row.id === 'files' && row.status === 'fail');
    if (result?.mergeSha || isPastHope)
        return;
    const { pull } = await session.snapshots.read(number, head);
    const word = pull.state === 'open' && (await session.words.given(pull, policy));
    if (!word)
        return;
    const [body, post] = [(0,kept/* keptWordPost */.VB)(word, head), await ownWordPost(session, number)];
    if (!post)
        await (0,posting/* postComment */.Gy)(session.github, number, body);
    else if (post.body !== body)
        await (0,posting/* editPost */.lD)(session.github, number, post, body);
    record.note(`The word of ${word.by} is kept, and a later run lands pull request ${number} once it can.`);
}

;// CONCATENATED MODULE: ./src/jobs/merge/decisions/land-decided.ts






/** Each step is taken though the one before has failed, so that no word is lost with it. */
async function landWithWords(session, batch, options, record) {
    const { policy } = batch;
    const failures = [];
    const noteFailure = (error) => void failures.push((0,run_error/* messageOf */.b)(error));
    const chosen = new Set(batch.turns.map((turn) => turn.number));
    const declined = new Set();
    if (options.merge)
        await voidLabelWord(session, policy);
    const dashboard = (0,decision_reader/* takesTicks */.$)(policy) ? await session.words.dashboard().catch(noteFailure) : undefined;
    // Declines come first, since one may free its twin.
    for (const box of dashboard?.boxes ?? []) {
        if (box.says !== 'decline' || !box.isTicked || !chosen.has(box.number))
            continue;
        const judgement = await decline(session, box, policy, options.merge).catch(noteFailure);
        if (!judgement)
            continue;
        record.add(judgement);
        declined.add(box.number);
    }
    const turns = batch.turns.filter((turn) => !declined.has(turn.number));
    await (0,merge_batch.landBatch)(session, { ...batch, turns }, options, record).catch(noteFailure);
    if (options.merge) {
        await keepGivenWord(session, policy, record).catch(noteFailure);
        if (dashboard)
            await answerTicks(session, dashboard, { results: record.results, declined, chosen }).catch(noteFailure);
    }
    if (failures.length > 0)
        throw new run_error/* RunError */.e([...new Set(failures)].join(' '));
}


/***/ }),

/***/ 58239:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ lastLook)
/* harmony export */ });
/* harmony import */ var _approval_decision_reader_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17718);

const MOST_LOOKS = 3;
/** Gives `undefined` if every look was outdated by a wait before it was complete. */
async function lastLook({ github, snapshots, words }, number, head, policy) {
    for (let looks = 0; looks < MOST_LOOKS; looks++) {
        await github.untilWritable();
        const waitsBefore = github.waits;
        const [snapshot] = await Promise.all([
            snapshots.readLast(number, head),
            (0,_approval_decision_reader_js__WEBPACK_IMPORTED_MODULE_0__/* .takesTicks */ .$)(policy) && words.rereadDashboard(),
        ]);
        if (!snapshot)
            return undefined;
        const word = await words.of(snapshot.pull, policy);
        if (policy.merge.approval === 'off' || github.waits === waitsBefore)
            return { snapshot, word };
    }
    return undefined;
}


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
