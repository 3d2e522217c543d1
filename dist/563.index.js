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
/* harmony import */ var _github_memo_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1345);
/* harmony import */ var _judge_ci_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5115);
/* harmony import */ var _judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(760);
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
    #baseChecks = new _github_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .Memo */ .l();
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
