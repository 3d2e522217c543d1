export const id = 243;
export const ids = [243];
export const modules = {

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
