export const id = 7414;
export const ids = [7414,7757,7815];
export const modules = {

/***/ 51665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readModelInputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58298);
/* harmony import */ var _io_llm_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61463);


/** The `model*` inputs. Gives `undefined` if no model is named. */
function readModelInputs() {
    const key = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model-key');
    if (key)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq(key);
    return (0,_io_llm_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointOf */ .X)({
        model: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model'),
        url: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model-url'),
        api: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model-api'),
        key,
    });
}


/***/ }),

/***/ 37414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   triageMode: () => (/* binding */ triageMode)
/* harmony export */ });
/* harmony import */ var _code_review_model_reviewer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37815);
/* harmony import */ var _jobs_triage_pass_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17757);
/* harmony import */ var _model_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51665);



const triageMode = async (session, { number, likely, dryRun, reportDir }, record) => {
    const reviewCode = (0,_code_review_model_reviewer_js__WEBPACK_IMPORTED_MODULE_0__.reviewerOn)(session, (0,_model_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .readModelInputs */ .z)());
    await (0,_jobs_triage_pass_js__WEBPACK_IMPORTED_MODULE_1__.runTriage)(session, { number, isOfEvent: likely !== undefined, post: !dryRun, reportDir, reviewCode, logsLedgers: true }, record);
};


/***/ }),

/***/ 81803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isSerious),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   AQ: () => (/* binding */ asksForChange),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   g: () => (/* binding */ inReadingOrder),
/* harmony export */   gk: () => (/* binding */ finding),
/* harmony export */   it: () => (/* binding */ holdsBack),
/* harmony export */   ix: () => (/* binding */ CONFIDENCES),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   ty: () => (/* binding */ AUDITS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

const AUDITS = ['architecture', 'tests', 'defensive', 'bugs', 'cohesion', 'leftovers'];
const SEVERITIES = ['critical', 'moderate', 'minor'];
const CONFIDENCES = ['high', 'medium', 'low'];
const finding = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** In the new file. For removed code, the line that now follows it. */
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    /** The code that it is about. Lines move with a push; this finds the place again. */
    quote: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    isOnRemovedCode: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    dimension: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([...AUDITS, 'adversarial', 'deletions']),
    severity: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(SEVERITIES),
    confidence: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(CONFIDENCES),
    /** A few words. Empty if the model gave none, and in what earlier releases stored. */
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
    /** This, `title` and `suggestion` are plain text with `code` spans, and may be a model's. Escape them. */
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    suggestion: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    needsDecision: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    /** It is about the whole change, and its line is only an example. */
    isOutOfScope: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional(),
    /** An earlier review made it already. */
    isKnown: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
});
const isSerious = ({ severity }) => severity !== 'minor';
const asksForChange = (found) => isSerious(found) && !found.needsDecision;
const holdsBack = (found) => isSerious(found) || found.needsDecision;
const placeOf = ({ file, line }) => `${file}:${line}`;
/** A review keeps one finding a subject: each line, and the scope of the whole. */
const subjectOf = (found) => (found.isOutOfScope ? 'scope' : placeOf(found));
const bySeverity = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
const inReadingOrder = (a, b) => bySeverity(a, b) || a.file.localeCompare(b.file, 'en') || a.line - b.line;


/***/ }),

/***/ 37815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   codeReviewOf: () => (/* binding */ codeReviewOf),
/* harmony export */   hasUsedModel: () => (/* binding */ hasUsedModel),
/* harmony export */   reviewOptionsOf: () => (/* binding */ reviewOptionsOf),
/* harmony export */   reviewerOn: () => (/* binding */ reviewerOn)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81803);

const describe = (finding) => `${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding)} (${finding.severity}): ${finding.title && `${finding.title}: `}${finding.message} ${finding.suggestion}`.trim();
const followUpOf = (finding) => ({
    kind: finding.dimension === 'bugs' ? 'bug' : 'task',
    title: `${finding.title || finding.message} (${finding.file})`,
    detail: describe(finding),
});
/** What went unchecked. An outage stops every audit for the same reason, which is said once. */
const gapsOf = ({ rows }) => [
    ...new Set(rows.filter((row) => row.status === 'unknown').map((row) => row.saw)),
];
const hasUsedModel = ({ usage }) => usage.outputTokens > 0;
const reviewOptionsOf = ({ review, triage }, endpoint) => ({
    settings: review,
    endpoint,
    wantsIdeas: triage['spin-offs'],
});
function codeReviewOf(review) {
    const { verdict, findings, ideas } = review;
    return {
        review: verdict,
        authorItems: findings.filter(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .asksForChange */ .AQ).map(describe),
        forMaintainer: findings.filter((finding) => finding.needsDecision).map(describe),
        gaps: gapsOf(review),
        followUps: [
            ...findings.filter((finding) => !(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsBack */ .it)(finding) && finding.confidence !== 'low').map(followUpOf),
            ...ideas.map((idea) => ({ kind: 'idea', ...idea })),
        ],
    };
}
/** Gives `undefined` without a model. The review's code is loaded when the first pull request needs it. */
function reviewerOn(session, endpoint) {
    if (!endpoint)
        return undefined;
    return async ({ home, pull }, policy) => {
        const [{ githubSource }, { reviewChange }] = await Promise.all([
            __webpack_require__.e(/* import() */ 2282).then(__webpack_require__.bind(__webpack_require__, 52282)),
            Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(161)]).then(__webpack_require__.bind(__webpack_require__, 90161)),
        ]);
        const review = await reviewChange(githubSource(session, pull, home.tip), reviewOptionsOf(policy, endpoint));
        return { ...codeReviewOf(review), usedModel: hasUsedModel(review) };
    };
}


/***/ }),

/***/ 61463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ endpointOf)
/* harmony export */ });
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19584);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58802);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78365);
// Which model to ask, and where.



const MAKERS = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com/v1' };
const isApi = (name) => Object.hasOwn(MAKERS, name);
function baseUrl(given, api) {
    const url = (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(given);
    // Not quoted: a key may have been pasted into it.
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e('`model-url` is not a plain http or https address. Give one such as http://127.0.0.1:8080/v1, and the key in `model-key`.');
    }
    const path = url.pathname.replace(/\/+$/, '').replace(/\/(?:chat\/completions|messages)$/, '');
    return `${url.origin}${path || (api === 'anthropic' ? '/v1' : '')}`;
}
/** Gives `undefined` if no model is named. A key alone is no mistake: a workflow may pass it in any case. */
function endpointOf(given) {
    const [model = '', url = '', key = ''] = [given.model, given.url, given.key].map((text) => text?.trim());
    const api = given.api?.trim().toLowerCase() || 'openai';
    if (!isApi(api))
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e(`\`model-api\` is ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(api)}. Set it to \`openai\` or \`anthropic\`.`);
    if (!model && url)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e('`model-url` is set, but `model` is not. Name the model to ask there.');
    if (!model)
        return undefined;
    if (/[^!-~]/.test(key)) {
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e('`model-key` holds a space or a character that no key has. Set it to the key alone.');
    }
    return { model, api, key, url: url ? baseUrl(url, api) : MAKERS[api] };
}


/***/ }),

/***/ 17757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runTriage: () => (/* binding */ runTriage)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/jobs/triage/branch-update.ts
var branch_update = __webpack_require__(98811);
// EXTERNAL MODULE: ./src/jobs/triage/writer.ts + 2 modules
var writer = __webpack_require__(31791);
// EXTERNAL MODULE: ./src/jobs/triage/collect.ts + 1 modules
var collect = __webpack_require__(14963);
// EXTERNAL MODULE: ./src/jobs/triage/documents.ts
var documents = __webpack_require__(89067);
// EXTERNAL MODULE: ./src/jobs/triage/rows.ts
var rows = __webpack_require__(96928);
// EXTERNAL MODULE: ./src/jobs/triage/gate.ts
var gate = __webpack_require__(93226);
// EXTERNAL MODULE: ./src/io/github/pull-batches.ts
var pull_batches = __webpack_require__(5522);
// EXTERNAL MODULE: ./src/facts/long-queue/long-queue.ts + 8 modules
var long_queue = __webpack_require__(74786);
// EXTERNAL MODULE: ./src/facts/long-queue/order.ts
var order = __webpack_require__(68280);
// EXTERNAL MODULE: ./src/jobs/triage/subject.ts
var subject = __webpack_require__(32509);
;// CONCATENATED MODULE: ./src/jobs/triage/queue-reader.ts
// Reads the pull requests of a pass: each by itself in a short queue, and in batches in a long one.





class QueueReader {
    session;
    chosen;
    #subjects;
    #long;
    #datedRoughly = new Set();
    constructor(session, chosen) {
        this.session = session;
        this.chosen = chosen;
        this.#subjects = new subject/* Subjects */.O(session);
        if ((0,order/* isLong */.x7)(chosen))
            this.#long = new long_queue/* LongQueue */.k(session, chosen, { posts: true, mergeability: true });
    }
    /** Each is to be decided before the next is read. */
    *batches() {
        for (let at = 0; at < this.chosen.length; at += pull_batches/* PULLS_PER_QUERY */.A)
            yield this.chosen.slice(at, at + pull_batches/* PULLS_PER_QUERY */.A);
    }
    async #inFull({ number, head }) {
        return (0,gate/* throughGates */.S3)(this.session, await this.#subjects.read(number, head));
    }
    async read(pull) {
        const reading = await this.#long?.read(pull.number);
        if (!reading)
            return this.#inFull(pull);
        if (reading.isDatedRoughly)
            this.#datedRoughly.add(pull.number);
        return (0,gate/* throughGates */.S3)(this.session, await this.#subjects.ofBatch(reading));
    }
    /** The pull request once more, if `decision` rests on what a batch does not tell. */
    async readCloser({ pull, ledger }) {
        return this.#datedRoughly.has(pull.number) && (0,long_queue/* restsOnDate */.P)(ledger) ? this.#inFull(pull) : undefined;
    }
}

// EXTERNAL MODULE: ./src/jobs/triage/advice.ts
var advice = __webpack_require__(60753);
// EXTERNAL MODULE: ./src/jobs/triage/action-log.ts
var action_log = __webpack_require__(54228);
// EXTERNAL MODULE: ./src/jobs/triage/judge.ts + 10 modules
var judge = __webpack_require__(12382);
// EXTERNAL MODULE: ./src/jobs/triage/questions.ts
var questions = __webpack_require__(20600);
// EXTERNAL MODULE: ./src/jobs/triage/report.ts + 1 modules
var report = __webpack_require__(69971);
;// CONCATENATED MODULE: ./src/jobs/triage/pass.ts
// One pass over the queue: collect, gate, judge, act, ask, update the dashboard, report.













const AT_ONCE = 3;
const mayUpdate = (gated) => gated.policy.triage['update-branches'] &&
    gated.role === 'own' &&
    gated.gates.every((row) => !['state', 'base', 'labels'].includes(row.id) || row.status === 'pass') &&
    !(0,gate/* stoppedAtGate */.qE)(gated);
/** Who gets the posts of a pass: first what was costly to learn, then authors who have something to do. */
function urgency({ saved, earlier, verdict }) {
    if (saved !== earlier.saved)
        return 0;
    return (0,rows/* requestsChanges */.Qp)(verdict) ? 1 : 2;
}
const withTwins = (decision, queue) => {
    const numbers = (0,advice/* twinsOf */.H)(decision.ledger);
    return { ...decision, twins: queue.filter(({ pull }) => numbers.includes(pull.number)) };
};
const succeeded = async (attempts) => (await Promise.all(attempts)).filter((result) => result !== undefined);
class Pass {
    session;
    request;
    actionLog;
    #writer;
    #documents;
    #judge;
    #limit = (0,p_limit/* default */.A)(AT_ONCE);
    #updated;
    constructor(session, request) {
        this.session = session;
        this.request = request;
        this.actionLog = new action_log/* ActionLog */.n(!request.post);
        this.#writer = new writer/* TriageWriter */.w(session, this.actionLog, request.number === 'all');
        this.#documents = new documents/* Documents */.jj(request.reportDir);
        this.#judge = new judge/* Judge */.I(session, request);
    }
    /** A pull request that is named is seen to, whatever is left of the budget. */
    #attempt(number, kind, work) {
        return this.#limit(() => this.actionLog.attempt(() => {
            if (this.request.number === 'all')
                this.session.github.budget.demand(kind);
            return work();
        }, number));
    }
    async collect() {
        const collected = await (0,collect/* collect */.Fo)(this.session, this.request);
        await this.#documents.sweep(collected.open.map((pull) => pull.number));
        return collected;
    }
    /** Gives the pull request whose branch it updated. It comes before judging, which an update would waste. */
    async #updateOneBranch(queue) {
        for (const gated of queue.filter(mayUpdate)) {
            const reason = await (0,branch_update/* reasonToUpdate */.z)(this.session, gated);
            if (reason && (await this.#writer.updateBranch(gated, reason)))
                return gated;
        }
        return undefined;
    }
    /** A push is told of at once, so no work starts without a post left for it. */
    async #finish(queue) {
        const { finish } = this.request;
        const finished = [];
        for (const gated of queue) {
            if (!finish || !this.#writer.mayPost(gated))
                break;
            const decision = await this.actionLog.attempt(() => finish(gated, this.actionLog));
            if (!decision)
                continue;
            await this.#act(decision);
            await this.#save(decision);
            finished.push(decision);
        }
        return finished;
    }
    async #decide(gated, reader) {
        if (gated === this.#updated)
            return this.#judge.decide(await (0,gate/* throughGates */.S3)(this.session, gated, { ciDue: 'updated' }));
        const decision = await this.#judge.decide(gated);
        const closer = await reader.readCloser(decision);
        return closer ? this.#judge.decide(closer) : decision;
    }
    /** Those that are `finished` have been acted on as well. */
    async judge(chosen) {
        const reader = new QueueReader(this.session, chosen);
        const [finished, decided] = [[], []];
        for (const batch of reader.batches()) {
            const queue = await succeeded(batch.map((pull) => this.#attempt(pull.number, 'starting', () => reader.read(pull))));
            finished.push(...(await this.#finish(queue)));
            const rest = queue.filter((gated) => !finished.some(({ pull }) => pull.number === gated.pull.number));
            this.#updated ??= await this.actionLog.attempt(() => this.#updateOneBranch(rest));
            const decisions = rest.map((gated) => this.#attempt(gated.pull.number, 'finishing', () => this.#decide(gated, reader)));
            decided.push(...(await succeeded(decisions)));
        }
        return { finished, decided: decided.map((decision) => withTwins(decision, decided)) };
    }
    async #save(decision) {
        if (decision.pull.state === 'open')
            await this.#documents.save(decision);
    }
    async #act(decision) {
        await this.actionLog.attempt(() => this.#writer.act(decision), decision.pull.number);
    }
    /** Gives the decision with the maintainer's answer folded in, if there is one. */
    async #askAbout(decision) {
        const question = (0,questions/* questionOf */.Y)(decision);
        // An answer is saved in a post. With no post left for it, it would be asked for again.
        const canSave = this.actionLog.isDryRun || this.#writer.mayPost(decision);
        const reply = question && canSave ? await this.request.ask?.(question) : undefined;
        if (!reply)
            return decision;
        const answered = await (0,gate/* throughGates */.S3)(this.session, await (0,questions/* withReply */.N)(this.session, decision, reply));
        return this.#judge.decide(answered);
    }
    /** Gives the decisions as they stand after the maintainer's answers. */
    async settle(decisions) {
        for (const decision of decisions)
            await this.#save(decision);
        // What an author owes goes out before any question. Only a post that an answer would replace waits.
        const waits = (decision) => this.request.ask !== undefined && decision.verdict === 'human' && (0,questions/* questionOf */.Y)(decision) !== undefined;
        for (const decision of decisions.toSorted((a, b) => urgency(a) - urgency(b))) {
            if (!waits(decision))
                await this.#act(decision);
        }
        const settled = [];
        for (const decision of decisions) {
            // Each answer is acted on as it comes, so that an interrupt loses none.
            const final = await this.#askAbout(decision);
            if (final !== decision)
                await this.#save(final);
            if (final !== decision || waits(decision))
                await this.#act(final);
            settled.push(final);
        }
        return settled;
    }
}
/** Whatever fails for one pull request, the others are seen to and reported before the error is thrown. */
async function runTriage(session, request, record) {
    const pass = new Pass(session, request);
    const { branch, policy, open, chosen, leftOut, isWhole } = await pass.collect();
    const { finished, decided } = await pass.judge(chosen);
    const decisions = [...finished, ...(await pass.settle(decided))];
    if (isWhole)
        (0,collect/* rememberStop */.GD)(session, chosen, pass.actionLog);
    if (policy.triage.dashboard && request.post) {
        const { updateDashboard } = await __webpack_require__.e(/* import() */ 6674).then(__webpack_require__.bind(__webpack_require__, 96674));
        await pass.actionLog.attempt(() => updateDashboard(session, { branch, policy, decisions, open: chosen.length === 0 ? open : undefined }, pass.actionLog));
    }
    (0,report/* report */.z)({ decisions, leftOut, actionLog: pass.actionLog }, record, request);
    pass.actionLog.throwFailures();
}


/***/ })

};
