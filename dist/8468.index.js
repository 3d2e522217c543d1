export const id = 8468;
export const ids = [8468];
export const modules = {

/***/ 38468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runTriage: () => (/* binding */ runTriage)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(70370);
/* harmony import */ var _about_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79927);
/* harmony import */ var _branch_update_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98811);
/* harmony import */ var _writer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36195);
/* harmony import */ var _collect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14963);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89067);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96928);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93226);
/* harmony import */ var _queue_reader_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27796);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60753);
/* harmony import */ var _action_log_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(54228);
/* harmony import */ var _assessor_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(36581);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(20600);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(69971);
// One pass over the queue: collect, gate, judge, act, ask, update the dashboard, report.














const mayUpdate = (gated) => gated.policy.triage['update-branches'] &&
    gated.role === 'own' &&
    gated.gates.every((row) => !['state', 'base', 'labels'].includes(row.id) || row.status === 'pass') &&
    !(0,_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .stoppedAtGate */ .qE)(gated);
/** Who gets the posts of a pass: first what was costly to learn, then authors who have something to do. */
function urgency({ saved, earlier, verdict }) {
    if (saved !== earlier.saved)
        return 0;
    return (0,_rows_js__WEBPACK_IMPORTED_MODULE_5__/* .requestsChanges */ .Qp)(verdict) ? 1 : 2;
}
const withTwins = (assessment, queue) => {
    const numbers = (0,_advice_js__WEBPACK_IMPORTED_MODULE_8__/* .twinsOf */ .H)(assessment.ledger);
    return { ...assessment, twins: queue.filter(({ pull }) => numbers.includes(pull.number)) };
};
const succeeded = async (attempts) => (await Promise.all(attempts)).filter((result) => result !== undefined);
class Pass {
    session;
    request;
    actionLog;
    #writer;
    #documents;
    #judge;
    #limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_13__/* ["default"] */ .A)(_queue_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .PULLS_AT_ONCE */ .l);
    #updated;
    constructor(session, request) {
        this.session = session;
        this.request = request;
        this.actionLog = new _action_log_js__WEBPACK_IMPORTED_MODULE_9__/* .ActionLog */ .n(!request.post);
        this.#writer = new _writer_js__WEBPACK_IMPORTED_MODULE_2__/* .TriageWriter */ .w(session, this.actionLog, request.number === 'all');
        this.#documents = new _documents_js__WEBPACK_IMPORTED_MODULE_4__/* .Documents */ .jj(request.reportDir);
        this.#judge = new _assessor_js__WEBPACK_IMPORTED_MODULE_10__/* .Assessor */ .Q(session, request);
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
        const collected = await (0,_collect_js__WEBPACK_IMPORTED_MODULE_3__/* .collect */ .Fo)(this.session, this.request);
        await this.#documents.sweep(collected.open.map((pull) => pull.number));
        return collected;
    }
    /** Gives the pull request whose branch it updated. It comes before judging, which an update would waste. */
    async #updateOneBranch(queue) {
        for (const gated of queue.filter(mayUpdate)) {
            const reason = await (0,_branch_update_js__WEBPACK_IMPORTED_MODULE_1__/* .reasonToUpdate */ .z)(this.session, gated);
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
            const assessment = await this.actionLog.attempt(() => finish(gated, this.actionLog));
            if (!assessment)
                continue;
            await this.#act(assessment);
            await this.#save(assessment);
            finished.push(assessment);
        }
        return finished;
    }
    async #assess(gated, reader) {
        if (gated === this.#updated)
            return this.#judge.assess(await (0,_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .throughGates */ .S3)(this.session, gated, { ciDue: 'updated' }));
        return reader.assess(gated, this.#judge);
    }
    /** Those that are `finished` have been acted on as well. */
    async judge(chosen) {
        const reader = new _queue_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .QueueReader */ .n(this.session, chosen);
        const [finished, decided] = [[], []];
        for (const batch of reader.batches()) {
            const queue = await succeeded(batch.map((pull) => this.#attempt(pull.number, 'starting', () => reader.read(pull))));
            finished.push(...(await this.#finish(queue)));
            const rest = queue.filter((gated) => !finished.some(({ pull }) => pull.number === gated.pull.number));
            this.#updated ??= await this.actionLog.attempt(() => this.#updateOneBranch(rest));
            const assessments = rest.map((gated) => this.#attempt(gated.pull.number, 'finishing', () => this.#assess(gated, reader)));
            decided.push(...(await succeeded(assessments)));
        }
        return { finished, decided: decided.map((assessment) => withTwins(assessment, decided)) };
    }
    async #save(assessment) {
        if (assessment.pull.state === 'open')
            await this.#documents.save(assessment);
    }
    async #act(assessment) {
        await this.actionLog.attempt(() => this.#writer.act(assessment), assessment.pull.number);
    }
    /** Gives the assessment with the maintainer's answer folded in, if there is one. */
    async #askAbout(assessment) {
        const question = (0,_questions_js__WEBPACK_IMPORTED_MODULE_11__/* .questionOf */ .Y)(assessment);
        // An answer is saved in a post. With no post left for it, it would be asked for again.
        const canSave = this.actionLog.isDryRun || this.#writer.mayPost(assessment);
        const reply = question && canSave ? await this.request.ask?.(question) : undefined;
        if (!reply)
            return assessment;
        const answered = await (0,_gate_js__WEBPACK_IMPORTED_MODULE_6__/* .throughGates */ .S3)(this.session, await (0,_questions_js__WEBPACK_IMPORTED_MODULE_11__/* .withReply */ .N)(this.session, assessment, reply));
        return this.#judge.assess(answered);
    }
    /** Gives the assessments as they stand after the maintainer's answers. */
    async settle(assessments) {
        for (const assessment of assessments)
            await this.#save(assessment);
        // What an author owes goes out before any question. Only a post that an answer would replace waits.
        const waits = (assessment) => this.request.ask !== undefined && assessment.verdict === 'human' && (0,_questions_js__WEBPACK_IMPORTED_MODULE_11__/* .questionOf */ .Y)(assessment) !== undefined;
        for (const assessment of assessments.toSorted((a, b) => urgency(a) - urgency(b))) {
            if (!waits(assessment))
                await this.#act(assessment);
        }
        const settled = [];
        for (const assessment of assessments) {
            // Each answer is acted on as it comes, so that an interrupt loses none.
            const final = await this.#askAbout(assessment);
            if (final !== assessment)
                await this.#save(final);
            if (final !== assessment || waits(assessment))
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
    const forCards = decided.filter(({ pull }) => chosen.some((it) => it.isForCardOnly && it.number === pull.number));
    const settled = await pass.settle(decided.filter((assessment) => !forCards.includes(assessment)));
    const assessments = [...finished, ...settled, ...forCards];
    if (isWhole)
        (0,_collect_js__WEBPACK_IMPORTED_MODULE_3__/* .rememberStop */ .GD)(session, chosen, pass.actionLog);
    const cards = await (0,_about_js__WEBPACK_IMPORTED_MODULE_0__/* .cardsOf */ .$)(session, assessments);
    if (policy.triage.dashboard && request.post) {
        const { updateDashboard } = await __webpack_require__.e(/* import() */ 9357).then(__webpack_require__.bind(__webpack_require__, 39357));
        await pass.actionLog.attempt(() => updateDashboard(session, { branch, policy, cards, open: chosen.length === 0 ? open : undefined }, pass.actionLog));
    }
    (0,_report_js__WEBPACK_IMPORTED_MODULE_12__/* .report */ .z)({ assessments, cards, leftOut, actionLog: pass.actionLog }, record, request);
    pass.actionLog.throwFailures();
}


/***/ })

};
