export const id = 563;
export const ids = [563];
export const modules = {

/***/ 2131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ readFailureOutput),
/* harmony export */   p: () => (/* binding */ endOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3116);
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

/***/ 7448:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ includesName),
/* harmony export */   g: () => (/* binding */ Labels)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);
/* harmony import */ var _open_pulls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1454);
/* harmony import */ var _write_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6712);
// The repository's labels, and those on a pull request. GitHub ignores their letter case.




const needs = 'pull-requests: write';
const includesName = (names, name) => names.some((candidate) => candidate.toLowerCase() === name.toLowerCase());
class Labels {
    github;
    #names;
    constructor(github) {
        this.github = github;
    }
    #list() {
        return this.github.readAll({
            doing: 'list the labels',
            needs: 'pull-requests: read',
            schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).transform(({ name }) => name)),
            send: (rest, page) => rest.issues.listLabelsForRepo({ ...this.github.repo, ...page }),
        });
    }
    async names() {
        return (this.#names ??= await this.#list());
    }
    async #create(label) {
        await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .Fq)(() => this.github.write({
            doing: `create the label ${label.name}`,
            needs,
            schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J(),
            send: (rest) => rest.issues.createLabel({ ...this.github.repo, ...label }),
        }), async () => includesName(await this.#list(), label.name) || undefined).catch((error) => {
            // Another run was quicker. If it is anything else, adding the label says so.
            if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'refused'))
                throw error;
        });
        this.#names?.push(label.name);
    }
    async #isOn(number, name) {
        return includesName((await (0,_open_pulls_js__WEBPACK_IMPORTED_MODULE_1__/* .readOutline */ .p)(this.github, number)).labels, name);
    }
    /** Creates the label first, if the repository lacks it. */
    async add(number, label) {
        if (!includesName(await this.names(), label.name))
            await this.#create(label);
        await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .Fq)(() => this.github.write({
            doing: `label pull request ${number}`,
            needs,
            schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J(),
            send: (rest) => rest.issues.addLabels({ ...this.github.repo, issue_number: number, labels: [label.name] }),
        }), async () => (await this.#isOn(number, label.name)) || undefined);
    }
    async remove(number, name) {
        await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .Fq)(() => this.github.write({
            doing: `take a label off pull request ${number}`,
            needs,
            schema: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J(),
            send: (rest) => rest.issues.removeLabel({ ...this.github.repo, issue_number: number, name }),
        }), async () => !(await this.#isOn(number, name)) || undefined).catch((error) => {
            if (!(0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'missing'))
                throw error;
        });
    }
}


/***/ }),

/***/ 1454:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ listOpenPulls),
/* harmony export */   p: () => (/* binding */ readOutline)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8343);
/* harmony import */ var _pull_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8400);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6133);
// Just enough of a pull request to tell whose it is, and whether it has moved.



const FIELDS = `number state isDraft author { __typename login } headRefOid headRefName baseRefName
  isCrossRepository labels(first: 100) { nodes { name } }`;
const outline = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isDraft: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    author: _pull_js__WEBPACK_IMPORTED_MODULE_0__/* .login */ .iD,
    headRefOid: _shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .sha */ .hW,
    headRefName: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    baseRefName: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    isCrossRepository: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    labels: (0,_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .nodesOf */ .Nh)(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
})
    .transform(({ state, headRefOid, headRefName, baseRefName, isCrossRepository, labels, ...fields }) => ({
    ...fields,
    isOpen: state === 'OPEN',
    head: headRefOid,
    headBranch: headRefName,
    baseBranch: baseRefName,
    isFromFork: isCrossRepository,
    labels: labels.map((label) => label.name),
}));
const page = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pageInfo: _shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .nextCursor */ .q1, nodes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(outline) });
/** Oldest first. */
async function listOpenPulls(github) {
    const pulls = [];
    let after;
    do {
        const { repository } = await github.query({
            doing: `list the open pull requests of ${github.repository}`,
            needs: 'pull-requests: read',
            query: `query OpenPulls($owner: String!, $repo: String!, $after: String) {
        repository(owner: $owner, name: $repo) {
          pullRequests(states: [OPEN], first: 100, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
            ${_shapes_js__WEBPACK_IMPORTED_MODULE_1__/* .PAGE_INFO */ .nW} nodes { ${FIELDS} }
          }
        }
      }`,
            variables: { ...github.repo, after },
            schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequests: page }) }),
        });
        pulls.push(...repository.pullRequests.nodes);
        after = repository.pullRequests.pageInfo;
    } while (after);
    return pulls;
}
async function readOutline(github, number) {
    const { repository } = await github.query({
        doing: `read pull request ${number}`,
        needs: 'pull-requests: read',
        query: `query Outline($owner: String!, $repo: String!, $number: Int!) {
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) { ${FIELDS} } }
    }`,
        variables: { ...github.repo, number },
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ pullRequest: outline }) }),
    });
    return repository.pullRequest;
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

/***/ 4417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   l_: () => (/* binding */ composePost),
/* harmony export */   t7: () => (/* binding */ readMarker)
/* harmony export */ });
/* unused harmony export disclaimer */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
// The frame of every triage or review post, and the hidden marker in it.

/** GitHub refuses a body above 65,536 characters. */
const LONGEST_POST = 65_000;
const DISCLAIMERS = {
    rules: 'Listkeeper wrote this by applying fixed rules. No person and no model did.',
    model: 'Listkeeper wrote this with a language model, which can be wrong. No person did.',
    answer: 'Listkeeper wrote this from fixed rules and a maintainer’s answer. No model did.',
    modelAndAnswer: 'Listkeeper wrote this from a maintainer’s answer and a language model, which can be wrong.',
};
// Version 1. It counts only right behind the disclaimer, so a copy quoted further down says nothing.
const MARKER = /^> \*[^\r\n]*\*\s+<!-- listkeeper v1 mode=([\w-]+) verdict=([\w-]+) key=(\w+) head=([\da-f]+)(?: data=([\w+/=]+))? -->/;
const keyOf = (judged) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(judged)).digest('hex').slice(0, 16);
const disclaimer = (author) => `> *${DISCLAIMERS[author]}*`;
/** `blocks` are Markdown, already escaped. Those that do not fit are left out whole, and the post says so. */
function composePost(author, marker, blocks) {
    const { mode, verdict, key, head, data } = marker;
    const kept = data === undefined ? '' : ` data=${Buffer.from(JSON.stringify(data)).toString('base64')}`;
    const opening = `${disclaimer(author)}\n\n<!-- listkeeper v1 mode=${mode} verdict=${verdict} key=${key} head=${head}${kept} -->`;
    let length = opening.length;
    const shown = blocks.filter((block) => (length += block.length + 2) <= LONGEST_POST);
    const cut = shown.length < blocks.length ? ['The rest did not fit in one post.'] : [];
    return [opening, ...shown, ...cut, `Reviewed at commit ${head}.`].join('\n\n');
}
/** Says nothing of who wrote `body`: take it from a post that `Threads` trusts. */
function readMarker(body) {
    const [, mode, verdict, key, head, data] = MARKER.exec(body) ?? [];
    if (!mode || !verdict || !key || !head)
        return undefined;
    try {
        return { mode, verdict, key, head, data: data && JSON.parse(Buffer.from(data, 'base64').toString()) };
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 60:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ decide),
/* harmony export */   e: () => (/* binding */ subjectOf)
/* harmony export */ });
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);
/* harmony import */ var _github_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7448);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4332);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2600);
/* harmony import */ var _toss_ups_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5922);





async function roleOf(session, { pull }, policy) {
    if ((0,_github_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .includesName */ .V)(policy.triage.bots, pull.author))
        return 'bot';
    if (pull.isFromFork)
        return 'community';
    const mayWrite = await session.threads.hasWriteAccess(pull.author).catch((error) => {
        // Only a token with write access may ask, and anyone may try a dry run on a public list.
        if ((0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'forbidden'))
            return false;
        throw error;
    });
    return mayWrite ? 'own' : 'community';
}
async function subjectOf(session, snapshot) {
    const { home, pull } = snapshot;
    const policy = await session.policyAt(home.tip);
    const [role, history, changesRequestedBy] = await Promise.all([
        roleOf(session, snapshot, policy),
        (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .readHistory */ .Lu)(session.threads, pull),
        (0,_history_js__WEBPACK_IMPORTED_MODULE_3__/* .peopleAskingForChanges */ .V_)(session.threads, pull),
    ]);
    return { home, pull: { ...pull, changesRequestedBy }, policy, role, history };
}
function decide({ home, pull, policy, role, history }, grounds) {
    const { kept = history.kept, followUps = [] } = grounds;
    const ledger = kept.ruling ? (0,_toss_ups_js__WEBPACK_IMPORTED_MODULE_4__/* .applyRuling */ .C)(grounds.ledger, kept.ruling) : grounds.ledger;
    return {
        ...grounds,
        home,
        pull,
        policy,
        role,
        history,
        kept,
        followUps,
        ledger,
        verdict: (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOfFindings */ .Z_)(ledger),
    };
}


/***/ }),

/***/ 4332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qp: () => (/* binding */ requestsChanges),
/* harmony export */   Z_: () => (/* binding */ verdictOfFindings),
/* harmony export */   cw: () => (/* binding */ authorItems),
/* harmony export */   fl: () => (/* binding */ findingKey),
/* harmony export */   h9: () => (/* binding */ findingsWith),
/* harmony export */   oQ: () => (/* binding */ answered),
/* harmony export */   qg: () => (/* binding */ verdictOfFinding)
/* harmony export */ });
/* harmony import */ var _rules_shared_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7051);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4417);


/** The same row with another answer. */
const answered = ({ kind, id, required }, answer) => ({
    kind,
    id,
    ...answer,
    required,
});
/** What waiting will not cure is the maintainer's. */
function verdictOfFinding(finding) {
    if (finding.status === 'fail')
        return finding.verdict;
    if (finding.status === 'unknown')
        return finding.lasting ? 'human' : 'pending';
    return 'merge';
}
const verdictOfFindings = (ledger) => (0,_rules_shared_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .gravest */ .Z)(ledger.map(verdictOfFinding));
const findingsWith = (verdict, ledger) => ledger.filter((finding) => verdictOfFinding(finding) === verdict);
const requestsChanges = (verdict) => ['blocked', 'close', 'rework'].includes(verdict);
/** Only those behind the verdict: there is no use in mending the format of an entry that is listed already. */
function authorItems(ledger) {
    const verdict = verdictOfFindings(ledger);
    return requestsChanges(verdict) ? findingsWith(verdict, ledger) : [];
}
/** Ages and line numbers drift while the fault stays the same. A stranger's quoted text is kept whole. */
const withoutDrift = (saw) => saw.replace(/(“[^”]*”)|\b\d+ (?:days?|stars?)\b|\blines? \d+/g, (_, quoted) => quoted ?? '…');
/** Equal for two findings that tell a reader the same. */
const findingKey = (finding) => (0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)([finding.id, withoutDrift(finding.saw), finding.status === 'fail' && finding.suggestion]);


/***/ }),

/***/ 4873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ stoppedBy),
/* harmony export */   UL: () => (/* binding */ conflictFinding),
/* harmony export */   gY: () => (/* binding */ runRow),
/* harmony export */   i$: () => (/* binding */ knowing),
/* harmony export */   iD: () => (/* binding */ Gate)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3378);
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(28);
/* harmony import */ var _github_checks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6250);
/* harmony import */ var _judge_ci_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5115);
/* harmony import */ var _judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(760);
/* harmony import */ var _net_memo_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(7037);
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4332);
// What metadata alone says about a pull request, before anything is spent on it.









/** The first read makes GitHub start working out mergeability. */
const MERGEABILITY_WAIT_MS = 1500;
const STOPPING = ['conflict', 'ci', 'run'];
const isSameCheck = (a, b) => a.name === b.name && (!a.workflow || !b.workflow || a.workflow.file === b.workflow.file);
/** A bot cannot be asked to mend anything, so what blocks a person's pull request closes a bot's. */
const faultOf = ({ role }) => (role === 'bot' ? 'close' : 'blocked');
function ciFinding(row, subject, { own, inherited }) {
    if (own.length > 0) {
        const { saw } = (0,_judge_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .judgeCi */ .W)(own, subject.policy.merge);
        const remedy = subject.role === 'bot' ? '' : 'Open the check’s log, fix what it reports, and push again.';
        return { ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .answered */ .oQ)(row, (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)(faultOf(subject), saw)), remedy };
    }
    if (inherited.length === 0)
        return row;
    const names = (0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .allOf */ .bn)([...new Set(inherited.map((check) => (0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(check.name)))]);
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .answered */ .oQ)(row, (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)('human', `${names} failed, here and on ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(subject.home.branch)} too`));
}
function conflictFinding(row, { role, home }) {
    if (role === 'bot')
        return (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .answered */ .oQ)(row, (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)('pending', 'the branch conflicts, and its bot will rebase it'));
    return {
        ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .answered */ .oQ)(row, (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)('blocked', 'the branch conflicts with its base')),
        remedy: `Merge ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .hD)(home.branch)} into it or rebase it, resolve the conflict, and push again.`,
    };
}
const runRow = (answer) => ({
    kind: 'gate',
    id: 'run',
    ...answer,
    required: 'the policy’s checks pass on the merge result',
});
const runFinding = (subject, { saw, output }) => ({
    ...runRow((0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)(faultOf(subject), saw)),
    remedy: subject.role === 'bot' ? '' : 'Fix what it reports, and push again.',
    output,
});
function afterFinish(row, { pull }, { hold, pushed } = {}) {
    if (hold?.gate === row.id && hold.replaces === row.saw)
        return { ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .answered */ .oQ)(row, (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)(hold.verdict, hold.saw)), remedy: '', output: hold.output };
    const isCiDue = row.id === 'ci' && pull.checks.length === 0 && pushed && Date.now() < pushed.ciDueBy;
    return isCiDue ? (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .answered */ .oQ)(row, (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5)('CI has yet to run on the pushed branch')) : row;
}
/** The pull request as a pass sees it that finds `kept` in the marker. */
function knowing(gated, kept) {
    const gates = [
        ...gated.bareGates.map((row) => afterFinish(row, gated, kept.finish)),
        ...(kept.failedRun ? [runFinding(gated, kept.failedRun)] : []),
        ...(kept.inconclusiveRun ? [runRow((0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .fail */ .fJ)('human', kept.inconclusiveRun))] : []),
    ];
    return { ...gated, gates, history: { ...gated.history, kept } };
}
/** The decision, if these gates end the matter. What stops a pull request is then all that is said of it. */
function stoppedBy(gates, subject) {
    const stopping = gates.filter((row) => STOPPING.includes(row.id));
    const stop = ['blocked', 'pending'].find((verdict) => stopping.some((row) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictOfFinding */ .qg)(row) === verdict));
    // A maintainer's refusal is not reopened by a conflict or by CI.
    const isRefused = subject.history.kept.ruling?.verdict === 'close';
    if (!stop && !isRefused)
        return undefined;
    const counts = (row) => !isRefused && stopping.includes(row) && (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictOfFinding */ .qg)(row) === stop;
    const ledger = gates.map((row) => counts(row) || (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictOfFinding */ .qg)(row) === 'merge'
        ? row
        : (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .answered */ .oQ)(row, (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_6__/* .skipped */ .hT)(`not weighed: ${row.saw}`)));
    return (0,_decision_js__WEBPACK_IMPORTED_MODULE_3__/* .decide */ .L)(subject, { ledger, isGated: true });
}
class Gate {
    session;
    #baseChecks = new _net_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .Memo */ .l();
    constructor(session) {
        this.session = session;
    }
    async #snapshot(number, likelyHead) {
        const first = await this.session.snapshots.read(number, likelyHead);
        if (first.pull.state !== 'open' || first.pull.mergeable !== 'unknown')
            return first;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(MERGEABILITY_WAIT_MS);
        return this.session.snapshots.read(number, first.pull.head);
    }
    async #redChecks({ home, pull, policy }) {
        const { github, ownJob } = this.session;
        const isRed = (check) => check.state === 'failed';
        const red = (0,_judge_ci_js__WEBPACK_IMPORTED_MODULE_5__/* .heededChecks */ .Z)(await ownJob.others(pull.checks), policy.merge).filter(isRed);
        const onBase = red.length > 0 ? await this.#baseChecks.get(home.tip, () => (0,_github_checks_js__WEBPACK_IMPORTED_MODULE_1__/* .readChecks */ .wf)(github, home.tip)) : [];
        const inherited = red.filter((check) => onBase.some((other) => isRed(other) && isSameCheck(check, other)));
        return { own: red.filter((check) => !inherited.includes(check)), inherited };
    }
    async read(number, likelyHead) {
        const subject = await (0,_decision_js__WEBPACK_IMPORTED_MODULE_3__/* .subjectOf */ .e)(this.session, await this.#snapshot(number, likelyHead));
        const red = await this.#redChecks(subject);
        const gates = (await (0,_judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_2__/* .judgeState */ .dS)(this.session, subject, subject.policy)).map((row) => {
            if (row.id === 'ci')
                return ciFinding(row, subject, red);
            return row.id === 'conflict' && row.status === 'fail' ? conflictFinding(row, subject) : row;
        });
        return knowing({ ...subject, red, gates, bareGates: gates }, subject.history.kept);
    }
}


/***/ }),

/***/ 2600:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lu: () => (/* binding */ readHistory),
/* harmony export */   Pj: () => (/* binding */ isStanding),
/* harmony export */   V_: () => (/* binding */ peopleAskingForChanges),
/* harmony export */   g: () => (/* binding */ MODE),
/* harmony export */   h$: () => (/* binding */ notesOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8343);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4417);
// What earlier passes left on a pull request. Their markers are all the state that triage has.


const MODE = 'triage';
const followUp = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['bug', 'task']),
    title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The end of what a failed check printed. */
    output: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
const codeReview = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    review: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['approved', 'changes_requested', 'needs_human']),
    authorItems: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    forMaintainer: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
    followUps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(followUp),
});
const ruling = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    verdict: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['merge', 'rework', 'close']),
    /** The maintainer's own words to the author. */
    note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The keys of the toss-ups that it answers. */
    settles: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
});
const failedRun = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ saw: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), output: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() });
const hold = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    gate: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['ci', 'conflict']),
    /** What the gate saw. Once it sees something else, the hold is over. */
    replaces: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    verdict: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['close', 'human']),
    saw: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    output: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const finish = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** It pushed this commit. Until `ciDueBy`, in epoch milliseconds, a lack of CI means that CI has yet to show. */
    pushed: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ did: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), ciDueBy: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig() }).optional(),
    /** Stands for the state of things in which it reached a verdict. */
    settledIn: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    hold: hold.optional(),
});
const kept = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** `basis` stands for the settings under which it was made. */
    review: codeReview.extend({ basis: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), isByRules: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() }).optional(),
    ruling: ruling.optional(),
    failedRun: failedRun.optional(),
    /** Why a run of the code proved nothing. Empty once a later run has passed. */
    inconclusiveRun: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** What `finish` did and found. */
    finish: finish.optional(),
});
const notes = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    kept: kept.catch({}),
    /** The ids of the findings that the post asks the author to mend. */
    asked: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).catch([]),
    /** The number of each follow-up's issue, by the follow-up's key. */
    issues: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr()).catch({}),
    /** `finish` has had its one try at red CI. Unlike `kept`, this outlives a push. */
    repairTried: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional().catch(undefined),
});
const NO_NOTES = { kept: {}, asked: [], issues: {} };
const notesOf = (post) => notes.catch(NO_NOTES).parse(post.marker.data);
const isStanding = (post) => post.state === 'CHANGES_REQUESTED';
async function readHistory(threads, { number, head }) {
    const marked = await threads.marked(number, _report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7);
    const posts = marked.filter((post) => post.marker.mode === MODE);
    const reviews = marked.filter((post) => post.marker.mode === 'review');
    const [last, latest] = [posts.at(-1), reviews.at(-1)?.marker];
    const { kept, issues } = last ? notesOf(last) : NO_NOTES;
    return {
        posts,
        kept: last?.marker.head === head ? kept : {},
        issues,
        repairTried: posts.some((post) => notesOf(post).repairTried),
        awaitsReviewFixes: reviews.some(isStanding) && latest?.head === head && latest.verdict === 'changes_requested',
    };
}
const OPINIONS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];
/** Those who ask for changes in their own words. The token may be a person's, who reviews by hand as well. */
async function peopleAskingForChanges(threads, pull) {
    if (pull.changesRequestedBy.length === 0)
        return [];
    const opinions = (await threads.posts(pull.number)).filter((post) => OPINIONS.includes(post.state ?? '') && !(0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(post.body));
    return pull.changesRequestedBy.filter((login) => {
        const latest = opinions.findLast((post) => [login, `${login}[bot]`].includes(post.author));
        return latest !== undefined && isStanding(latest);
    });
}


/***/ }),

/***/ 5922:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ applyRuling),
/* harmony export */   r: () => (/* binding */ tossUpsOf)
/* harmony export */ });
/* harmony import */ var _rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3378);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4332);
// The findings that are a matter of judgement, and what a maintainer's answer does to them.


const ANSWER = 'answer';
/** The other gates want something done on GitHub, such as approving CI, and no answer would do it. */
const tossUpsOf = (ledger) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsWith */ .h9)('human', ledger).filter(({ kind, id }) => kind === 'rule' || id === 'closing');
function answerOf({ verdict, note }) {
    if (verdict === 'merge')
        return (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .pass */ .IX)('a maintainer accepted it');
    const words = verdict === 'close' ? 'a maintainer turned it down' : 'a maintainer asks for a change';
    return (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)(verdict, note ? `${words}: ${note}` : words);
}
/** A ruling settles the toss-ups that it was asked about. Whatever else holds the pull request still does. */
function applyRuling(ledger, ruling) {
    const settled = tossUpsOf(ledger).filter((finding) => ruling.settles.includes((0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .findingKey */ .fl)(finding)));
    return [
        ...ledger
            .filter((finding) => finding.id !== ANSWER)
            .map((finding) => settled.includes(finding)
            ? (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .answered */ .oQ)(finding, { status: 'skipped', saw: `a maintainer has decided: ${finding.saw}` })
            : finding),
        { kind: 'gate', id: ANSWER, ...answerOf(ruling), required: 'a maintainer’s consent', remedy: '' },
    ];
}


/***/ })

};
