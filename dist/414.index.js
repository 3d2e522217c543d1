export const id = 414;
export const ids = [414,243,961];
export const modules = {

/***/ 1665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readModelInputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8298);
/* harmony import */ var _model_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2024);


/** The `model*` inputs. Gives `undefined` if no model is named. */
function readModelInputs() {
    const key = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model-key');
    if (key)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq(key);
    return (0,_model_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointOf */ .X)({
        model: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model'),
        url: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model-url'),
        api: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model-api'),
        key,
    });
}


/***/ }),

/***/ 7414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   triageMode: () => (/* binding */ triageMode)
/* harmony export */ });
/* harmony import */ var _triage_model_reviewer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1961);
/* harmony import */ var _triage_pass_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7243);
/* harmony import */ var _model_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1665);



const triageMode = async (session, { number, dryRun, reportDir }, record) => {
    const reviewCode = (0,_triage_model_reviewer_js__WEBPACK_IMPORTED_MODULE_0__.reviewerOn)(session, (0,_model_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .readModelInputs */ .z)());
    await (0,_triage_pass_js__WEBPACK_IMPORTED_MODULE_1__.runTriage)(session, { number, post: !dryRun, reportDir, reviewCode, logsLedgers: true }, record);
};


/***/ }),

/***/ 2024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ endpointOf)
/* harmony export */ });
/* harmony import */ var _rules_shared_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7022);
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8365);
// Which model to ask, and where.



const MAKERS = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com/v1' };
const isApi = (name) => Object.hasOwn(MAKERS, name);
function baseUrl(given, api) {
    const url = (0,_rules_shared_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(given);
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
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e(`\`model-api\` is ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(api)}. Set it to \`openai\` or \`anthropic\`.`);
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

/***/ 7477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isSerious),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   AQ: () => (/* binding */ asksForChange),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   g: () => (/* binding */ inReadingOrder),
/* harmony export */   gk: () => (/* binding */ finding),
/* harmony export */   it: () => (/* binding */ holdsBack),
/* harmony export */   ix: () => (/* binding */ CONFIDENCES),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   ty: () => (/* binding */ AUDITS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8343);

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
    /** This and `suggestion` are plain text with `code` spans, and may be a model's. Escape them. */
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    suggestion: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    needsDecision: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    /** An earlier review made it already. */
    isKnown: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
});
const isSerious = ({ severity }) => severity !== 'minor';
const asksForChange = (found) => isSerious(found) && !found.needsDecision;
const holdsBack = (found) => isSerious(found) || found.needsDecision;
const placeOf = ({ file, line }) => `${file}:${line}`;
const bySeverity = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
const inReadingOrder = (a, b) => bySeverity(a, b) || a.file.localeCompare(b.file, 'en') || a.line - b.line;


/***/ }),

/***/ 1961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   codeReviewOf: () => (/* binding */ codeReviewOf),
/* harmony export */   hasUsedModel: () => (/* binding */ hasUsedModel),
/* harmony export */   reviewerOn: () => (/* binding */ reviewerOn)
/* harmony export */ });
/* harmony import */ var _review_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7477);

const describe = (finding) => `${(0,_review_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding)} (${finding.severity}): ${finding.message} ${finding.suggestion}`.trim();
const followUpOf = (finding) => ({
    kind: finding.dimension === 'bugs' ? 'bug' : 'task',
    title: `${finding.message} (${finding.file})`,
    detail: describe(finding),
});
/** What went unchecked. An outage stops every audit for the same reason, which is said once. */
const gapsOf = ({ rows }) => [...new Set(rows.filter((row) => row.status === 'unknown').map((row) => row.saw))].map((saw) => `the code review is incomplete: ${saw}`);
const hasUsedModel = ({ usage }) => usage.outputTokens > 0;
function codeReviewOf(review) {
    const { verdict, findings } = review;
    return {
        review: verdict,
        authorItems: findings.filter(_review_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .asksForChange */ .AQ).map(describe),
        forMaintainer: [...findings.filter((finding) => finding.needsDecision).map(describe), ...gapsOf(review)],
        followUps: findings
            .filter((finding) => !(0,_review_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsBack */ .it)(finding) && finding.confidence !== 'low')
            .map(followUpOf),
    };
}
/** Gives `undefined` without a model. The review's code is loaded when the first pull request needs it. */
function reviewerOn(session, endpoint) {
    if (!endpoint)
        return undefined;
    return async ({ home, pull }, policy) => {
        const [{ githubSource }, { reviewChange }] = await Promise.all([
            __webpack_require__.e(/* import() */ 314).then(__webpack_require__.bind(__webpack_require__, 5314)),
            Promise.all(/* import() */[__webpack_require__.e(6), __webpack_require__.e(20)]).then(__webpack_require__.bind(__webpack_require__, 5020)),
        ]);
        const review = await reviewChange(githubSource(session, pull, home.tip), {
            settings: policy.review,
            endpoint,
        });
        return { ...codeReviewOf(review), usedModel: hasUsedModel(review) };
    };
}


/***/ }),

/***/ 7243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runTriage: () => (/* binding */ runTriage)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(370);
/* harmony import */ var _rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(3378);
/* harmony import */ var _github_open_pulls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1454);
/* harmony import */ var _branch_update_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1110);
/* harmony import */ var _clerk_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9397);
/* harmony import */ var _collect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(706);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5570);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4332);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4873);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2687);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2049);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4217);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6440);
// One pass over the queue: collect, gate, judge, act, ask, report.













const AT_ONCE = 3;
const mayUpdate = (gated) => gated.policy.triage['update-branches'] &&
    gated.role === 'own' &&
    gated.gates.every((row) => !['state', 'base', 'labels'].includes(row.id) || row.status === 'pass') &&
    !(0,_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .stoppedBy */ .$)(gated.gates, gated);
/** Who gets the posts of a pass: first what was costly to learn, then authors who have something to do. */
function urgency({ kept, history, verdict }) {
    if (kept !== history.kept)
        return 0;
    return (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .requestsChanges */ .Qp)(verdict) ? 1 : 2;
}
class Pass {
    session;
    request;
    journal;
    #clerk;
    #documents;
    constructor(session, request) {
        this.session = session;
        this.request = request;
        this.journal = new _journal_js__WEBPACK_IMPORTED_MODULE_7__/* .Journal */ .C(!request.post);
        this.#clerk = new _clerk_js__WEBPACK_IMPORTED_MODULE_2__/* .Clerk */ .c(session, this.journal);
        this.#documents = new _documents_js__WEBPACK_IMPORTED_MODULE_4__/* .Documents */ .jj(request.reportDir);
    }
    async #each(items, work) {
        const results = await (0,p_limit__WEBPACK_IMPORTED_MODULE_11__/* ["default"] */ .A)(AT_ONCE).map(items, (item) => this.journal.attempt(() => work(item)));
        return results.filter((result) => result !== undefined);
    }
    async collect() {
        const { session, request } = this;
        const open = await (0,_github_open_pulls_js__WEBPACK_IMPORTED_MODULE_0__/* .listOpenPulls */ .j)(session.github);
        await this.#documents.sweep(open.map((pull) => pull.number));
        if (request.number !== 'all')
            return { chosen: [{ number: request.number }], leftOut: 0 };
        if (open.length === 0)
            return { chosen: [], leftOut: 0 };
        const { branch, tip } = await session.snapshots.home();
        const { triage } = await session.policyAt(tip);
        const chosen = open.filter((pull) => (0,_collect_js__WEBPACK_IMPORTED_MODULE_3__/* .isOursToTriage */ .L)(pull, branch, triage));
        return { chosen, leftOut: open.length - chosen.length };
    }
    /** Gives the pull request whose branch it updated. It comes before judging, which an update would waste. */
    async #updateOneBranch(queue) {
        for (const gated of queue.filter(mayUpdate)) {
            const reason = await (0,_branch_update_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonToUpdate */ .z)(this.session, gated);
            if (reason && (await this.#clerk.updateBranch(gated, reason)))
                return gated;
        }
        return undefined;
    }
    async decide(chosen) {
        const gate = new _gate_js__WEBPACK_IMPORTED_MODULE_6__/* .Gate */ .iD(this.session);
        const judge = new _judge_js__WEBPACK_IMPORTED_MODULE_8__/* .Judge */ .I(this.session, this.request);
        const queue = await this.#each(chosen, ({ number, head }) => gate.read(number, head));
        const updated = await this.journal.attempt(() => this.#updateOneBranch(queue));
        if (updated) {
            const awaited = (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_12__/* .unknown */ .L5)('CI has yet to run on the updated branch');
            updated.gates = updated.gates.map((row) => (row.id === 'ci' ? (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .answered */ .oQ)(row, awaited) : row));
        }
        return this.#each(queue, (gated) => judge.decide(gated));
    }
    async #save(decision) {
        if (decision.pull.state === 'open')
            await this.#documents.save(decision);
    }
    async #act(decision) {
        await this.journal.attempt(() => this.#clerk.act(decision));
    }
    /** Gives the decision with the maintainer's answer folded in, if there is one. */
    async #askAbout(decision) {
        const question = (0,_questions_js__WEBPACK_IMPORTED_MODULE_9__/* .questionOf */ .Y)(decision);
        // An answer is kept in a post. With no post left for it, it would be asked for again.
        const canKeep = this.journal.isDryRun || this.#clerk.mayPost(decision);
        const reply = question && canKeep ? await this.request.ask?.(question) : undefined;
        return reply ? (0,_questions_js__WEBPACK_IMPORTED_MODULE_9__/* .withReply */ .N)(decision, reply) : decision;
    }
    /** Gives the decisions as they stand after the maintainer's answers. */
    async settle(decisions) {
        for (const decision of decisions)
            await this.#save(decision);
        // What an author owes goes out before any question. Only a post that an answer would replace waits.
        const waits = (decision) => this.request.ask !== undefined && decision.verdict === 'human' && (0,_questions_js__WEBPACK_IMPORTED_MODULE_9__/* .questionOf */ .Y)(decision) !== undefined;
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
    const { chosen, leftOut } = await pass.collect();
    const decisions = await pass.settle(await pass.decide(chosen));
    (0,_report_js__WEBPACK_IMPORTED_MODULE_10__/* .report */ .z)({ decisions, leftOut, journal: pass.journal }, record, request);
    pass.journal.throwFailures();
}


/***/ })

};
