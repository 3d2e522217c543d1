export const id = 7757;
export const ids = [7757];
export const modules = {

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
