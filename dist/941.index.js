export const id = 941;
export const ids = [941];
export const modules = {

/***/ 4389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BY: () => (/* binding */ editReview),
/* harmony export */   Gy: () => (/* binding */ postComment),
/* harmony export */   Xc: () => (/* binding */ postReview),
/* harmony export */   bG: () => (/* binding */ dismissReview)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);
/* harmony import */ var _threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9987);
/* harmony import */ var _write_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6712);
// Comments and reviews, each written at most once. Nothing here can approve or close.




const needs = 'pull-requests: write';
const created = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
/** A post has landed if it is the token's latest. An equal one from long ago has later ones behind it. */
async function findLanded(github, number, kind, body) {
    const ours = (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .Q(github).posts(number)).filter((post) => post.isOurs && post.body !== '');
    const latest = ours.filter((post) => post.createdAt.getTime() === ours.at(-1)?.createdAt.getTime());
    return latest.find((post) => post.kind === kind && post.state !== 'DISMISSED' && post.body.trim() === body.trim());
}
async function postComment(github, number, body) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .Fq)(() => github.write({
        doing: `comment on pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => rest.issues.createComment({ ...github.repo, issue_number: number, body }),
    }), () => findLanded(github, number, 'comment', body));
}
/** GitHub refuses a request for changes on the token's own pull request, so that becomes a comment. */
async function postReview(github, number, review) {
    const { commit, body, requestChanges, comments = [] } = review;
    try {
        await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .Fq)(() => github.write({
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
        return { requestedChanges: requestChanges };
    }
    catch (error) {
        // With line comments, a refusal may be about those, which is the caller's to handle.
        const isAboutEvent = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'refused') && (comments.length === 0 || /request changes/i.test(error.detail));
        if (!requestChanges || !isAboutEvent)
            throw error;
        return postReview(github, number, { ...review, requestChanges: false });
    }
}
/** Replaces the text of one of the token's own reviews, which notifies nobody. */
async function editReview(github, number, id, body) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .Fq)(() => github.write({
        doing: `edit a review of pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => rest.pulls.updateReview({ ...github.repo, pull_number: number, review_id: id, body }),
    }), async () => (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .Q(github).posts(number)).find((post) => post.id === id && post.body.trim() === body.trim()));
}
async function dismissReview(github, number, id, message) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .Fq)(() => github.write({
        doing: `dismiss a review of pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => rest.pulls.dismissReview({ ...github.repo, pull_number: number, review_id: id, message }),
    }), async () => (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .Q(github).posts(number)).find((post) => post.id === id && post.state === 'DISMISSED'));
}


/***/ }),

/***/ 6712:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fq: () => (/* binding */ writeOnce),
/* harmony export */   lR: () => (/* binding */ SETTLE_MS),
/* harmony export */   u_: () => (/* binding */ LONGEST_WAIT_MS)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3116);


const MOST_TRIES = 3;
const LONGEST_WAIT_MS = 90_000;
/** Time for a write whose reply was lost to show in reads. */
const SETTLE_MS = 1000;
/**
 * Makes a write at most once. After a lost reply, `readBack` says whether it landed,
 * and only if it did not is it sent again.
 */
async function writeOnce(write, readBack) {
    for (let tries = 1;; tries++) {
        try {
            return await write();
        }
        catch (error) {
            if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubError */ .e0)(error, 'transient', 'throttled'))
                throw error;
            const waitMs = error.waitMs ?? SETTLE_MS;
            if (waitMs > LONGEST_WAIT_MS)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(waitMs);
            const landed = error.kind === 'transient' ? await readBack() : undefined;
            if (landed !== undefined)
                return landed;
            // A request that we gave up on may still be on its way.
            if (tries === MOST_TRIES || /aborted|timeout/i.test(error.detail))
                throw error;
        }
    }
}


/***/ }),

/***/ 5115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ judgeCi),
/* harmony export */   Z: () => (/* binding */ heededChecks)
/* harmony export */ });
/* harmony import */ var _rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3378);
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28);


const MOST_NAMES_SHOWN = 5;
/** A policy may name a check, its workflow or the workflow's file, in any letter case. */
const goesBy = ({ name, workflow }, wanted) => [name, workflow?.name, workflow?.file, workflow && `${workflow.name} / ${name}`].some((candidate) => candidate?.toLowerCase() === wanted.toLowerCase());
const named = (names) => (0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([...new Set(names)].slice(0, MOST_NAMES_SHOWN).map(_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD));
/** The checks that the policy does not ignore. A required one is never ignored. */
function heededChecks(checks, settings) {
    const isIn = (key, check) => settings[key].some((name) => goesBy(check, name));
    return checks.filter((check) => isIn('require-checks', check) || !isIn('ignore-checks', check));
}
/** `checks` leaves out the action's own job. */
function judgeCi(checks, settings) {
    const heeded = heededChecks(checks, settings);
    const inState = (state) => heeded.filter((check) => check.state === state).map((check) => check.name);
    const [failed, unapproved, running] = [inState('failed'), inState('unapproved'), inState('running')];
    const missing = settings['require-checks'].filter((name) => !heeded.some((check) => goesBy(check, name) && check.state === 'passed'));
    if (failed.length > 0)
        return (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('blocked', `${named(failed)} failed`);
    if (unapproved.length > 0)
        return (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`${named(unapproved)} awaits approval`, { lasting: true });
    if (running.length > 0)
        return (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`${named(running)} is still running`);
    if (missing.length > 0)
        return (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`the required check ${named(missing)} has not run`);
    return (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .pass */ .IX)(heeded.length > 0 ? `${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(heeded.length, 'check')} passed` : 'there is no CI on this commit');
}


/***/ }),

/***/ 760:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sx: () => (/* binding */ judgeChange),
  vc: () => (/* binding */ judgePull),
  dS: () => (/* binding */ judgeState)
});

// UNUSED EXPORTS: judgementOf

// EXTERNAL MODULE: ./rules/shared/ledger.ts
var shared_ledger = __webpack_require__(8233);
// EXTERNAL MODULE: ./rules/shared/answer.ts
var answer = __webpack_require__(3378);
// EXTERNAL MODULE: ./rules/shared/phrases.ts
var phrases = __webpack_require__(28);
// EXTERNAL MODULE: ./src/judge/ci.ts
var ci = __webpack_require__(5115);
;// CONCATENATED MODULE: ./src/judge/gates.ts
// What stands between a compliant entry and its merge: the state of the pull request.



const HOUR_MS = 3_600_000;
/** GitHub lists the issues that a description closes, but not the pull requests. */
const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:(?:[\w.-]+\/[\w.-]+)?#|gh-|https?:\/\/[^\s/]+\/[^\s/]+\/[^\s/]+\/(?:issues|pull)\/)\d+/gi;
const GATES = {
    state: {
        required: 'an open pull request that is no draft',
        check({ pull }) {
            if (pull.state !== 'open')
                return (0,answer/* fail */.fJ)('human', `the pull request is ${pull.state}`);
            return pull.isDraft ? (0,answer/* fail */.fJ)('pending', 'the pull request is a draft') : (0,answer/* pass */.IX)('open');
        },
    },
    base: {
        required: 'a pull request to the default branch, in no stack',
        check({ pull, home }) {
            if (pull.baseBranch !== home.branch)
                return (0,answer/* fail */.fJ)('human', `it targets ${(0,phrases/* quote */.hD)(pull.baseBranch)}`);
            return pull.isStacked
                ? (0,answer/* fail */.fJ)('human', 'it is part of a stack')
                : (0,answer/* pass */.IX)(`it targets ${(0,phrases/* quote */.hD)(home.branch)}`);
        },
    },
    conflict: {
        required: 'a merge without conflicts',
        check({ pull, conflict }) {
            if (pull.state !== 'open')
                return (0,answer/* skipped */.hT)('the pull request is not open');
            if (conflict || pull.mergeable === 'no')
                return (0,answer/* fail */.fJ)('blocked', 'the branch conflicts with its base');
            return pull.mergeable === 'yes'
                ? (0,answer/* pass */.IX)('no conflict')
                : (0,answer/* unknown */.L5)('GitHub has not yet worked out if it merges');
        },
    },
    ci: {
        required: 'every check has passed, and the required ones have run',
        check: ({ checks, settings }) => (0,ci/* judgeCi */.W)(checks, settings),
    },
    labels: {
        required: 'none of the hold labels',
        check({ pull, settings }) {
            const holding = settings['hold-labels'].map((label) => label.toLowerCase());
            const label = pull.labels.find((name) => holding.includes(name.toLowerCase()));
            return label ? (0,answer/* fail */.fJ)('human', `it has the label ${(0,phrases/* quote */.hD)(label)}`) : (0,answer/* pass */.IX)('no hold label');
        },
    },
    reviews: {
        required: 'no standing request for changes by someone with write access',
        check: ({ pull: { changesRequestedBy } }) => changesRequestedBy.length > 0
            ? (0,answer/* fail */.fJ)('human', `${(0,phrases/* allOf */.bn)(changesRequestedBy)} asked for changes`)
            : (0,answer/* pass */.IX)('nobody asks for changes'),
    },
    closing: {
        required: 'a description that closes no issue',
        check({ pull, home }) {
            const [issue] = pull.closesIssues;
            if (issue !== undefined)
                return (0,answer/* fail */.fJ)('human', `a merge would close issue ${issue}`);
            // Only the template's own example is let through: what looks like a comment may not be one.
            const examples = new Set(home.templates.flatMap((template) => template.match(CLOSING) ?? []));
            const words = pull.body.match(CLOSING)?.find((found) => !examples.has(found));
            return words ? (0,answer/* fail */.fJ)('human', `the description says ${(0,phrases/* quote */.hD)(words)}`) : (0,answer/* pass */.IX)('it closes nothing');
        },
    },
    age: {
        required: 'the pull request has been open for `min-open-hours`',
        check({ pull, settings: { 'min-open-hours': least }, now }) {
            if (least === 0)
                return (0,answer/* skipped */.hT)('off');
            const hours = Math.max(0, now.getTime() - pull.createdAt.getTime()) / HOUR_MS;
            const saw = `open for ${(0,phrases/* count */.U9)(Math.floor(hours), 'hour')} of ${least}`;
            return hours < least ? (0,answer/* fail */.fJ)('pending', saw) : (0,answer/* pass */.IX)(saw);
        },
    },
};
const runGates = (input) => Object.entries(GATES).map(([id, gate]) => ({
    kind: 'gate',
    id,
    ...gate.check(input),
    required: gate.required,
}));

// EXTERNAL MODULE: ./src/judge/run-rules.ts
var run_rules = __webpack_require__(2816);
// EXTERNAL MODULE: ./src/judge/submission.ts
var judge_submission = __webpack_require__(7435);
;// CONCATENATED MODULE: ./src/judge/judge-pull.ts
// The flow that every mode shares: facts -> rules -> verdict and ledger.




/** The rules alone, on what `pull.head` does to `home.tip`. */
async function judgeChange(session, { home, pull }, policy) {
    const gathered = await (0,judge_submission/* gather */.k)(session, home.tip, pull.head, policy);
    const { number, createdAt, body } = pull;
    const submission = {
        ...gathered,
        pull: { number, createdAt, body, repository: session.github.repository, templates: home.templates },
    };
    const rows = await (0,run_rules/* runRules */.x)(submission, policy, session.factsAt(home.tip, gathered.listPath));
    return { ...gathered, rows, entry: (0,run_rules/* entryOf */.M)(submission) };
}
/** The gates alone, which need nothing but the snapshot. */
async function judgeState(session, snapshot, policy, conflict = false) {
    const checks = await session.ownJob.others(snapshot.pull.checks);
    return runGates({ ...snapshot, settings: policy.merge, checks, conflict, now: session.now });
}
function judgementOf({ home, pull }, ledger, entry) {
    const { number, title, url, head } = pull;
    return { number, title, url, head, tip: home.tip, entry, verdict: (0,shared_ledger/* verdictOf */.Vj)(ledger), ledger };
}
async function judgePull(session, snapshot) {
    const policy = await session.policyAt(snapshot.home.tip);
    if (snapshot.pull.state !== 'open') {
        const state = (await judgeState(session, snapshot, policy)).filter((row) => row.id === 'state');
        return { ...snapshot, policy, comparison: undefined, judgement: judgementOf(snapshot, state) };
    }
    const { rows, entry, conflict, comparison } = await judgeChange(session, snapshot, policy);
    const ledger = [...rows, ...(await judgeState(session, snapshot, policy, conflict))];
    return { ...snapshot, policy, comparison, judgement: judgementOf(snapshot, ledger, entry) };
}


/***/ }),

/***/ 7435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ gather),
/* harmony export */   q: () => (/* binding */ findList)
/* harmony export */ });
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);
/* harmony import */ var _github_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(382);
/* harmony import */ var _github_patch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9849);
/* harmony import */ var _list_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(916);
/* harmony import */ var _list_limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8110);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1636);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8365);







const STATUSES = {
    modified: 'modified',
    added: 'added',
    copied: 'added',
    removed: 'removed',
    renamed: 'renamed',
};
const settled = (change) => ({ change, conflict: false });
const unreadable = (reason) => settled({ kind: 'unreadable', reason });
async function findList(objects, tip, policy) {
    const path = policy.list ?? (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultListName */ .zN)((await objects.tree(tip)).map((entry) => entry.name));
    const file = await objects.find(tip, path, { anyCase: true });
    if (file && (0,_github_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .isRegularFile */ .Ze)(file))
        return file;
    const problem = file ? 'is a link or a folder' : 'is not on the default branch';
    throw new _run_error_js__WEBPACK_IMPORTED_MODULE_6__/* .RunError */ .e(`The list ${path} ${problem}. Name the list file itself under \`list\` in the policy.`);
}
async function mergeLists(objects, sides, comparison) {
    const { base, head, tip } = sides;
    if (Math.max(base.size, head.size, tip.size) > _list_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.listBytes)
        return settled(_list_change_js__WEBPACK_IMPORTED_MODULE_3__/* .TOO_LARGE */ .PH);
    const textOf = async ({ oid }) => (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeList */ .VX)(await objects.blob(oid));
    const [baseText, tipText] = await Promise.all([textOf(base), textOf(tip)]);
    if (baseText === undefined || tipText === undefined)
        return settled(_list_change_js__WEBPACK_IMPORTED_MODULE_3__/* .NOT_TEXT */ .QL);
    // The patch saves fetching the head's list, but only if the result hashes to the head's blob.
    const file = comparison.files.find(({ filename }) => filename === tip.path);
    const patch = file && (0,_github_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .readPatch */ .H)(file);
    if (patch && patch.added.length <= _list_limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.addedLines)
        objects.rememberBlob(head.oid, (0,_github_patch_js__WEBPACK_IMPORTED_MODULE_2__/* .withInsertions */ .D)(baseText, patch));
    const headText = await textOf(head);
    return headText === undefined
        ? settled(_list_change_js__WEBPACK_IMPORTED_MODULE_3__/* .NOT_TEXT */ .QL)
        : (0,_list_change_js__WEBPACK_IMPORTED_MODULE_3__/* .mergeChange */ .re)({ base: baseText, head: headText, tip: tipText });
}
async function gather(session, tip, head, policy) {
    const { objects, comparisons } = session;
    const [list, comparison] = await Promise.all([
        findList(objects, tip, policy),
        comparisons.between(tip, head).catch((error) => {
            if ((0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'refused') ||
                ((0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'missing') && /common ancestor/i.test(error.detail)))
                return error;
            throw error;
        }),
    ]);
    const listPath = list.path;
    if (comparison instanceof Error) {
        return { listPath, files: undefined, ...unreadable(`GitHub cannot give the diff (${comparison.detail})`) };
    }
    const files = comparison.files.map(({ filename, status }) => ({
        path: filename,
        status: STATUSES[status] ?? 'retyped',
    }));
    const gathered = (merged) => ({ listPath, files, comparison, ...merged });
    const listFile = files.find((file) => file.path === listPath);
    if (!listFile)
        return gathered(settled({ kind: 'none' }));
    const [atBase, atHead, hasOneBase] = await Promise.all([
        objects.find(comparison.mergeBase, listPath),
        objects.find(head, listPath),
        comparisons.hasOneMergeBase(comparison),
    ]);
    if (atBase && atHead && atBase.mode !== atHead.mode)
        listFile.status = 'retyped';
    if (!atBase || !atHead || !(0,_github_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .isRegularFile */ .Ze)(atBase) || !(0,_github_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .isRegularFile */ .Ze)(atHead)) {
        return gathered(unreadable('the list is not an ordinary file on both sides of the change'));
    }
    if (!hasOneBase)
        return gathered(unreadable('the history of the branch is too tangled to foresee its merge'));
    return gathered(await mergeLists(objects, { base: atBase, head: atHead, tip: list }, comparison));
}


/***/ }),

/***/ 5774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  landBatch: () => (/* binding */ landBatch)
});

// EXTERNAL MODULE: ./rules/shared/phrases.ts
var phrases = __webpack_require__(28);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(8365);
// EXTERNAL MODULE: ./rules/shared/ledger.ts
var shared_ledger = __webpack_require__(8233);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(8343);
// EXTERNAL MODULE: ./src/github/shapes.ts
var shapes = __webpack_require__(6133);
;// CONCATENATED MODULE: ./src/github/merging.ts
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

// EXTERNAL MODULE: ./src/github/posting.ts
var posting = __webpack_require__(4389);
// EXTERNAL MODULE: ./src/judge/judge-pull.ts + 1 modules
var judge_pull = __webpack_require__(760);
;// CONCATENATED MODULE: ./src/merge/after-merge.ts





/** GitHub pins no base, so a push can slip in after our last read. Then the result itself is judged. */
async function verifyMerge(session, { home, pull }, commit) {
    const brokenRules = async () => {
        const parent = await readParent(session.github, commit);
        if (parent === home.tip)
            return [];
        const result = { home: { ...home, tip: parent }, pull: { ...pull, head: commit } };
        const { rows } = await (0,judge_pull/* judgeChange */.sx)(session, result, await session.policyAt(parent));
        return rows.filter(shared_ledger/* holds */.v9).map((row) => `${row.id}: ${row.saw}`);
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

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/write-once.ts
var write_once = __webpack_require__(6712);
;// CONCATENATED MODULE: ./src/merge/commit-message.ts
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
function commitMessage(judged) {
    const { entry, number, head, ledger } = judged.judgement;
    const values = {
        name: inert(entry?.name ?? '') || 'an entry',
        section: inert(entry?.section ?? ''),
        number: String(number),
    };
    const passed = ledger.filter((row) => row.kind === 'rule' && row.status === 'pass').map((row) => row.id);
    return {
        title: judged.policy.merge.title.replace(/\{(\w+)\}/g, (_placeholder, key) => values[key] ?? ''),
        body: [`Listkeeper checked ${head}.\nRules passed: ${passed.join(', ')}.`, credits(judged).join('\n')]
            .join('\n\n')
            .trim(),
    };
}

;// CONCATENATED MODULE: ./src/merge/attempt.ts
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
        const waitMs = error.waitMs ?? write_once/* SETTLE_MS */.lR;
        const passes = ['transient', 'throttled'].includes(error.kind) || error.status === 409 || MOVED.test(error.detail);
        if (passes && waitMs <= write_once/* LONGEST_WAIT_MS */.u_)
            return (0,promises_.setTimeout)(waitMs, error);
        const isByRule = error.status === 405 || /protected|rule/i.test(error.detail);
        throw isByRule ? setUpError(error, home.branch) : error;
    }
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./rules/shared/answer.ts
var answer = __webpack_require__(3378);
;// CONCATENATED MODULE: ./src/merge/settle.ts
// Judges a pull request until its verdict has stopped moving.




const MERGEABILITY_WAIT_MS = 15_000;
const POLL_MS = { first: 500, longest: 10_000 };
/** `judged`, held until the next run for a reason that no rule or gate gave. */
function postponed(judged, saw) {
    const row = {
        kind: 'gate',
        id: 'steady',
        ...(0,answer/* fail */.fJ)('pending', saw),
        required: 'the pull request and its base stay as they were judged',
    };
    const ledger = [...judged.judgement.ledger, row];
    return { ...judged, judgement: { ...judged.judgement, ledger, verdict: (0,shared_ledger/* verdictOf */.Vj)(ledger) } };
}
const PUSHED = 'a new commit was pushed meanwhile; the next run judges it';
/** How long after the start it is still worth waiting. Nothing is, if anything else holds too. */
function patienceMs({ judgement, policy }, waitForCi) {
    const limits = {
        ci: waitForCi ? policy.merge['wait-for-checks-seconds'] * 1000 : 0,
        conflict: MERGEABILITY_WAIT_MS,
    };
    const waits = judgement.ledger
        .filter(shared_ledger/* holds */.v9)
        .map((row) => row.kind === 'gate' && row.status === 'unknown' && !row.lasting ? (limits[row.id] ?? 0) : 0);
    return waits.length > 0 ? Math.min(...waits) : 0;
}
async function settle(session, first, waitForCi) {
    const started = Date.now();
    let judged = await (0,judge_pull/* judgePull */.vc)(session, first);
    for (let pauseMs = POLL_MS.first;; pauseMs = Math.min(2 * pauseMs, POLL_MS.longest)) {
        const leftMs = started + patienceMs(judged, waitForCi) - Date.now();
        if (leftMs <= 0)
            return judged;
        await (0,promises_.setTimeout)(Math.min(pauseMs, leftMs));
        const snapshot = await session.snapshots.read(first.pull.number, first.pull.head);
        // The new commit's CI may not have registered yet, and would look like no CI at all.
        if (snapshot.pull.head !== first.pull.head)
            return postponed(judged, PUSHED);
        session.queue.refresh();
        judged = await (0,judge_pull/* judgePull */.vc)(session, snapshot);
    }
}

;// CONCATENATED MODULE: ./src/merge/land.ts
// From a first reading of a pull request to its merge, or to a hold.




const MOST_ROUNDS = 8;
const MOST_ATTEMPTS = 3;
const RESTLESS = 'the base or the pull request kept changing; the next run tries again';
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
            // GitHub pins the head alone. The base, the description and CI are read again, as late as can be.
            const fresh = await session.snapshots.read(number, head);
            const { state, mergeCommit } = fresh.pull;
            if (fresh.pull.head !== head)
                return { judged: postponed(judged, PUSHED) };
            if (unconfirmed && state === 'merged' && mergeCommit)
                return { judged: unconfirmed, commit: mergeCommit };
            const lastRefusal = refusals[MOST_ATTEMPTS - 1];
            if (lastRefusal && lastRefusal.kind !== 'refused')
                return { judged, failure: lastRefusal };
            if (lastRefusal || round === MOST_ROUNDS)
                return { judged: postponed(judged, RESTLESS) };
            if (!(0,external_node_util_.isDeepStrictEqual)(fresh, { home: judged.home, pull: judged.pull })) {
                judged = await settle(session, fresh, !options.inSweep);
                continue;
            }
            const attempt = await attemptMerge(session, judged);
            if (typeof attempt === 'string')
                return { judged, commit: attempt };
            refusals.push(attempt);
            if (attempt.kind === 'transient')
                unconfirmed = judged;
        }
        return { judged };
    }
    catch (error) {
        if (error instanceof Error && !unconfirmed)
            return { judged, failure: error };
        const doubt = `The merge may have landed, so look at pull request ${number}.`;
        return { judged, failure: new run_error/* RunError */.e(`${(0,run_error/* messageOf */.b)(error)} ${doubt}`) };
    }
}

;// CONCATENATED MODULE: ./src/merge/batch.ts
// Lands pull requests one after another, and does what follows their merges.





/** Each result goes into `record` as it comes, so a failure later on loses none. */
async function landBatch(session, { readers, mostMerges }, options, record) {
    const merges = [];
    const failures = [];
    try {
        for (const read of readers) {
            if (merges.length === mostMerges) {
                record.note(`Stopped after ${(0,phrases/* count */.U9)(mostMerges, 'merge')}, as \`max-per-run\` says.`);
                break;
            }
            const { judged, commit, failure } = await land(session, await read(), options);
            record.add({ ...judged.judgement, mergeSha: commit });
            if (failure instanceof ProtectionRefusal)
                failures.push(failure.message);
            else if (failure)
                throw failure;
            if (!commit)
                continue;
            await verifyMerge(session, judged, commit);
            merges.push(judged);
            await thank(session, judged);
        }
    }
    catch (error) {
        failures.push((0,run_error/* messageOf */.b)(error));
    }
    const last = merges.at(-1);
    if (last)
        failures.push(...(await startWorkflows(session, last)));
    if (failures.length > 0)
        throw new run_error/* RunError */.e([...new Set(failures)].join(' '));
}


/***/ }),

/***/ 7274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ diff3Merge),
/* harmony export */   bQ: () => (/* binding */ diffIndices)
/* harmony export */ });
/* unused harmony exports LCS, diff3MergeRegions, diffComm, diffPatch, invertPatch, merge, mergeDiff3, mergeDigIn, patch, stripPatch */
// src/diff3.ts
function LCS(buffer1, buffer2) {
  let prefixEnd = { buffer1index: -1, buffer2index: -1, chain: null };
  const maxPrefix = Math.min(buffer1.length, buffer2.length);
  for (let p = 0;p < maxPrefix && buffer1[p] === buffer2[p]; p++) {
    prefixEnd = { buffer1index: p, buffer2index: p, chain: prefixEnd };
  }
  const prefixLength = prefixEnd.buffer1index + 1;
  const SMALL_CLASS = 16;
  const equivalenceClasses = new Map;
  const largeClasses = [];
  for (let j = prefixLength;j < buffer2.length; j++) {
    const item = buffer2[j];
    const indices = equivalenceClasses.get(item);
    if (indices) {
      indices.push(j);
      if (indices.length === SMALL_CLASS + 1) {
        largeClasses.push(indices);
      }
    } else {
      equivalenceClasses.set(item, [j]);
    }
  }
  const taken = new Uint8Array(buffer2.length);
  const slotOf = new Int32Array(buffer2.length).fill(-1);
  const slotStart = new Map;
  let slotCount = 0;
  for (const indices of largeClasses) {
    slotStart.set(indices, slotCount);
    for (let k = 0;k < indices.length; k++) {
      slotOf[indices[k]] = slotCount + k;
    }
    slotCount += indices.length;
  }
  let size = 1;
  while (size < slotCount)
    size <<= 1;
  const free = new Int32Array(2 * size);
  free.fill(1, size, size + slotCount);
  for (let k = size - 1;k > 0; k--) {
    free[k] = free[2 * k] + free[2 * k + 1];
  }
  function nextFreeSlot(slot) {
    if (slot >= slotCount)
      return -1;
    let k = slot + size;
    while (free[k] === 0) {
      while (k & 1)
        k >>= 1;
      if (k === 0)
        return -1;
      k++;
    }
    while (k < size) {
      k = free[2 * k] ? 2 * k : 2 * k + 1;
    }
    return k - size;
  }
  function setTaken(j, isTaken) {
    taken[j] = isTaken ? 1 : 0;
    const slot = slotOf[j];
    if (slot < 0)
      return;
    const delta = isTaken ? -1 : 1;
    for (let k = slot + size;k > 0; k >>= 1) {
      free[k] += delta;
    }
  }
  function setCandidate(r, c) {
    const old = candidates[r];
    if (old === c)
      return;
    if (old)
      setTaken(old.buffer2index, false);
    setTaken(c.buffer2index, true);
    candidates[r] = c;
  }
  const candidates = [prefixEnd];
  for (let i = prefixLength;i < buffer1.length; i++) {
    const item = buffer1[i];
    const indices = equivalenceClasses.get(item);
    if (!indices)
      continue;
    const start = indices.length > SMALL_CLASS ? slotStart.get(indices) : -1;
    let r = 0;
    let c = candidates[0];
    let k = 0;
    while (true) {
      const after = candidates[r].buffer2index;
      let lo = k;
      let hi = indices.length;
      while (lo < hi) {
        const mid = lo + hi >>> 1;
        if (indices[mid] <= after) {
          lo = mid + 1;
        } else {
          hi = mid;
        }
      }
      if (start < 0) {
        while (lo < indices.length && taken[indices[lo]])
          lo++;
        if (lo === indices.length)
          break;
        k = lo;
      } else {
        const slot = nextFreeSlot(start + lo);
        if (slot === -1 || slot >= start + indices.length)
          break;
        k = slot - start;
      }
      const j = indices[k];
      lo = r + 1;
      hi = candidates.length;
      while (lo < hi) {
        const mid = lo + hi >>> 1;
        if (candidates[mid].buffer2index < j) {
          lo = mid + 1;
        } else {
          hi = mid;
        }
      }
      const s = lo - 1;
      const newCandidate = { buffer1index: i, buffer2index: j, chain: candidates[s] };
      setCandidate(r, c);
      r = s + 1;
      c = newCandidate;
      if (r === candidates.length) {
        break;
      }
      k++;
    }
    setCandidate(r, c);
  }
  return candidates[candidates.length - 1];
}
function diffComm(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  let common = { common: [] };
  function processCommon() {
    if (common.common.length) {
      common.common.reverse();
      result.push(common);
      common = { common: [] };
    }
  }
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const different = { buffer1: [], buffer2: [] };
    while (--tail1 > candidate.buffer1index) {
      different.buffer1.push(buffer1[tail1]);
    }
    while (--tail2 > candidate.buffer2index) {
      different.buffer2.push(buffer2[tail2]);
    }
    if (different.buffer1.length || different.buffer2.length) {
      processCommon();
      different.buffer1.reverse();
      different.buffer2.reverse();
      result.push(different);
    }
    if (tail1 >= 0) {
      common.common.push(buffer1[tail1]);
    }
  }
  processCommon();
  result.reverse();
  return result;
}
function diffIndices(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const mismatchLength1 = tail1 - candidate.buffer1index - 1;
    const mismatchLength2 = tail2 - candidate.buffer2index - 1;
    tail1 = candidate.buffer1index;
    tail2 = candidate.buffer2index;
    if (mismatchLength1 || mismatchLength2) {
      result.push({
        buffer1: [tail1 + 1, mismatchLength1],
        buffer1Content: buffer1.slice(tail1 + 1, tail1 + 1 + mismatchLength1),
        buffer2: [tail2 + 1, mismatchLength2],
        buffer2Content: buffer2.slice(tail2 + 1, tail2 + 1 + mismatchLength2)
      });
    }
  }
  result.reverse();
  return result;
}
function diffPatch(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  function chunkDescription(buffer, offset, length) {
    const chunk = [];
    for (let i = 0;i < length; i++) {
      chunk.push(buffer[offset + i]);
    }
    return {
      offset,
      length,
      chunk
    };
  }
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const mismatchLength1 = tail1 - candidate.buffer1index - 1;
    const mismatchLength2 = tail2 - candidate.buffer2index - 1;
    tail1 = candidate.buffer1index;
    tail2 = candidate.buffer2index;
    if (mismatchLength1 || mismatchLength2) {
      result.push({
        buffer1: chunkDescription(buffer1, candidate.buffer1index + 1, mismatchLength1),
        buffer2: chunkDescription(buffer2, candidate.buffer2index + 1, mismatchLength2)
      });
    }
  }
  result.reverse();
  return result;
}
function diff3MergeRegions(a, o, b) {
  const hunks = [];
  function addHunk(h, ab) {
    hunks.push({
      ab,
      oStart: h.buffer1[0],
      oLength: h.buffer1[1],
      abStart: h.buffer2[0],
      abLength: h.buffer2[1]
    });
  }
  diffIndices(o, a).forEach((item) => addHunk(item, "a"));
  diffIndices(o, b).forEach((item) => addHunk(item, "b"));
  hunks.sort((x, y) => x.oStart - y.oStart);
  const results = [];
  let currOffset = 0;
  function advanceTo(endOffset) {
    if (endOffset > currOffset) {
      results.push({
        stable: true,
        buffer: "o",
        bufferStart: currOffset,
        bufferLength: endOffset - currOffset,
        bufferContent: o.slice(currOffset, endOffset)
      });
      currOffset = endOffset;
    }
  }
  let hunkIndex = 0;
  while (hunkIndex < hunks.length) {
    const hunk = hunks[hunkIndex++];
    const regionStart = hunk.oStart;
    let regionEnd = hunk.oStart + hunk.oLength;
    const regionHunks = [hunk];
    advanceTo(regionStart);
    while (hunkIndex < hunks.length) {
      const nextHunk = hunks[hunkIndex];
      const nextHunkStart = nextHunk.oStart;
      if (nextHunkStart > regionEnd)
        break;
      regionEnd = Math.max(regionEnd, nextHunkStart + nextHunk.oLength);
      regionHunks.push(nextHunk);
      hunkIndex++;
    }
    if (regionHunks.length === 1) {
      if (hunk.abLength > 0) {
        const buffer = hunk.ab === "a" ? a : b;
        results.push({
          stable: true,
          buffer: hunk.ab,
          bufferStart: hunk.abStart,
          bufferLength: hunk.abLength,
          bufferContent: buffer.slice(hunk.abStart, hunk.abStart + hunk.abLength)
        });
      }
    } else {
      const bounds = {
        a: [a.length, -1, o.length, -1],
        b: [b.length, -1, o.length, -1]
      };
      for (const regionHunk of regionHunks) {
        const oStart = regionHunk.oStart;
        const oEnd = oStart + regionHunk.oLength;
        const abStart = regionHunk.abStart;
        const abEnd = abStart + regionHunk.abLength;
        const bound = bounds[regionHunk.ab];
        bound[0] = Math.min(abStart, bound[0]);
        bound[1] = Math.max(abEnd, bound[1]);
        bound[2] = Math.min(oStart, bound[2]);
        bound[3] = Math.max(oEnd, bound[3]);
      }
      const aStart = bounds.a[0] + (regionStart - bounds.a[2]);
      const aEnd = bounds.a[1] + (regionEnd - bounds.a[3]);
      const bStart = bounds.b[0] + (regionStart - bounds.b[2]);
      const bEnd = bounds.b[1] + (regionEnd - bounds.b[3]);
      results.push({
        stable: false,
        aStart,
        aLength: aEnd - aStart,
        aContent: a.slice(aStart, aEnd),
        oStart: regionStart,
        oLength: regionEnd - regionStart,
        oContent: o.slice(regionStart, regionEnd),
        bStart,
        bLength: bEnd - bStart,
        bContent: b.slice(bStart, bEnd)
      });
    }
    currOffset = regionEnd;
  }
  advanceTo(o.length);
  return results;
}
function pushAll(target, items) {
  for (const item of items) {
    target.push(item);
  }
}
function toArray(buffer, separator) {
  return typeof buffer === "string" ? buffer.split(separator) : buffer;
}
function conflictMarkers(label = {}) {
  return {
    a: "<<<<<<<" + (label.a ? ` ${label.a}` : ""),
    o: "|||||||" + (label.o ? ` ${label.o}` : ""),
    x: "=======",
    b: ">>>>>>>" + (label.b ? ` ${label.b}` : "")
  };
}
function diff3Merge(a, o, b, options) {
  const defaults = {
    excludeFalseConflicts: true,
    stringSeparator: /\s+/
  };
  const opts = { ...defaults, ...options };
  const regions = diff3MergeRegions(toArray(a, opts.stringSeparator), toArray(o, opts.stringSeparator), toArray(b, opts.stringSeparator));
  const results = [];
  let okBuffer = [];
  function flushOk() {
    if (okBuffer.length) {
      results.push({ ok: okBuffer });
    }
    okBuffer = [];
  }
  function isFalseConflict(a, b) {
    if (a.length !== b.length)
      return false;
    for (let i = 0;i < a.length; i++) {
      if (a[i] !== b[i])
        return false;
    }
    return true;
  }
  regions.forEach((region) => {
    if (region.stable) {
      pushAll(okBuffer, region.bufferContent);
    } else {
      if (opts.excludeFalseConflicts && isFalseConflict(region.aContent, region.bContent)) {
        pushAll(okBuffer, region.aContent);
      } else {
        flushOk();
        results.push({
          conflict: {
            a: region.aContent,
            aIndex: region.aStart,
            o: region.oContent,
            oIndex: region.oStart,
            b: region.bContent,
            bIndex: region.bStart
          }
        });
      }
    }
  });
  flushOk();
  return results;
}
function mergeDiff3(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      conflict = true;
      result.push(marker.a);
      pushAll(result, region.conflict.a);
      result.push(marker.o);
      pushAll(result, region.conflict.o);
      result.push(marker.x);
      pushAll(result, region.conflict.b);
      result.push(marker.b);
    }
  });
  return {
    conflict,
    result
  };
}
function merge(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      conflict = true;
      result.push(marker.a);
      pushAll(result, region.conflict.a);
      result.push(marker.x);
      pushAll(result, region.conflict.b);
      result.push(marker.b);
    }
  });
  return {
    conflict,
    result
  };
}
function mergeDigIn(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      const c = diffComm(region.conflict.a, region.conflict.b);
      for (const inner of c) {
        if (inner.common) {
          pushAll(result, inner.common);
        } else {
          conflict = true;
          result.push(marker.a);
          pushAll(result, inner.buffer1);
          result.push(marker.x);
          pushAll(result, inner.buffer2);
          result.push(marker.b);
        }
      }
    }
  });
  return {
    conflict,
    result
  };
}
function patch(buffer, patch) {
  const result = [];
  let currOffset = 0;
  function advanceTo(targetOffset) {
    while (currOffset < targetOffset) {
      result.push(buffer[currOffset]);
      currOffset++;
    }
  }
  for (const chunk of patch) {
    advanceTo(chunk.buffer1.offset);
    for (const item of chunk.buffer2.chunk) {
      result.push(item);
    }
    currOffset += chunk.buffer1.length;
  }
  advanceTo(buffer.length);
  return result;
}
function stripPatch(patch) {
  return patch.map((chunk) => ({
    buffer1: { offset: chunk.buffer1.offset, length: chunk.buffer1.length },
    buffer2: { chunk: chunk.buffer2.chunk }
  }));
}
function invertPatch(patch) {
  return patch.map((chunk) => ({
    buffer1: chunk.buffer2,
    buffer2: chunk.buffer1
  }));
}


//# debugId=38AFFC3E322258E064756E2164756E21
//# sourceMappingURL=diff3.mjs.map


/***/ })

};
