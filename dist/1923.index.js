export const id = 1923;
export const ids = [1923];
export const modules = {

/***/ 17701:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ LongQueue),
  P: () => (/* binding */ restsOnDate)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./src/io/github/blob-texts.ts
var blob_texts = __webpack_require__(55074);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./src/io/github/known-diffs.ts + 2 modules
var known_diffs = __webpack_require__(37033);
// EXTERNAL MODULE: ./src/io/github/pull-batches.ts
var pull_batches = __webpack_require__(5522);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/github/checks.ts
var checks = __webpack_require__(19913);
// EXTERNAL MODULE: ./src/io/github/shapes.ts
var shapes = __webpack_require__(6178);
;// CONCATENATED MODULE: ./src/io/github/check-suites.ts
// A commit's workflow runs take a request of their own. Its check suites come in a batch, and mostly say as much.



const SUITE_FIELDS = 'checkSuites(first: 30) { totalCount nodes { status conclusion createdAt workflowRun { databaseId workflow { name } } } }';
const checkSuites = schemas/* object */.Ikc({
    totalCount: schemas/* int */.Whr(),
    nodes: schemas/* array */.YOg(schemas/* object */.Ikc({
        status: schemas/* string */.YjP(),
        conclusion: schemas/* string */.YjP().nullable(),
        createdAt: shapes/* timestamp */.vE,
        workflowRun: schemas/* object */.Ikc({ databaseId: schemas/* number */.aig(), workflow: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }) }).nullable(),
    })),
});
/**
 * The runs that say more than `jobs` do, or `undefined` where only the runs themselves can tell.
 * One that was never approved is known by its workflow's name alone, and none has a date.
 */
function runsBySuites({ totalCount, nodes }, jobs) {
    if (nodes.length < totalCount)
        return undefined;
    const runs = nodes.flatMap(({ status, conclusion, createdAt, workflowRun: run }) => {
        const isExpired = (0,checks/* hasExpired */.oN)(conclusion, createdAt) && (0,checks/* jobsOfRun */.tA)(run?.databaseId, jobs).length === 0;
        const state = isExpired ? 'expired' : (0,checks/* stateOfRun */.ay)(status, conclusion);
        return run || state === 'unapproved' ? { id: run?.databaseId, name: run?.workflow.name, state } : [];
    });
    const telling = runs.filter(({ id, state }) => id === undefined || (0,checks/* addsToJobs */.Cm)(id, state, jobs));
    const unapproved = telling.flatMap(({ name, state }) => {
        const mayBeSuperseded = runs.some((other) => other.name === name && other.state !== state);
        if (name === undefined || (state !== 'unapproved' && state !== 'expired') || mayBeSuperseded)
            return [];
        return [{ check: { name, source: 'run', state }, createdAt: undefined, source: undefined }];
    });
    return unapproved.length === telling.length ? unapproved : undefined;
}

// EXTERNAL MODULE: ./src/io/github/pull.ts + 1 modules
var pull = __webpack_require__(79068);
// EXTERNAL MODULE: ./src/io/github/threads.ts + 1 modules
var threads = __webpack_require__(40680);
;// CONCATENATED MODULE: ./src/io/github/snapshot-batches.ts
// The state of many pull requests, in one request. Nothing merges on it.






const { commits } = pull/* pullFields */.jS.shape;
const headCommit = commits.shape.nodes.element.shape.commit.extend({ checkSuites: checkSuites });
const batched = pull/* pullFields */.jS.extend({
    commits: commits.extend({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ commit: headCommit })) }),
});
class SnapshotBatches {
    github;
    objects;
    #stacks = true;
    constructor(github, objects) {
        this.github = github;
        this.objects = objects;
    }
    async #query(numbers, wanted) {
        const stacks = this.#stacks;
        try {
            return await (0,pull_batches/* readPulls */.$)(this.github, numbers, {
                doing: `read ${numbers.length} pull requests of ${this.github.repository}`,
                needs: 'pull-requests: read`, `checks: read`, `statuses: read` and `actions: read',
                name: 'Snapshots',
                fields: `${(0,pull/* pullFieldsQuery */.NE)({ stacks, ofHead: SUITE_FIELDS })} ${wanted.posts ? threads/* SHORT_THREAD_FIELDS */.Sb : ''}`,
                schema: wanted.posts ? batched.and(threads/* shortThread */.Tr) : batched,
            });
        }
        catch (error) {
            if (!stacks || !(0,pull/* knowsNoStacks */.TP)(error))
                throw error;
            this.#stacks = false;
            return this.#query(numbers, wanted);
        }
    }
    async #complete(fields, wanted) {
        const { headRefOid: head, commits, posts } = fields;
        const commit = commits.nodes.find(({ commit }) => commit.oid === head)?.commit;
        if (commit)
            this.objects.rememberTree(head, commit.tree.entries);
        const firstPage = commit?.statusCheckRollup;
        const guessed = commit && !firstPage?.next
            ? runsBySuites(commit.checkSuites, commit.statusCheckRollup.checks)
            : undefined;
        const isEnough = guessed !== undefined && (guessed.length === 0 || !wanted.workflowFiles);
        const runs = isEnough ? guessed : await (0,checks/* readRuns */.xx)(this.github, head);
        const hasRuns = commit?.checkSuites.nodes.some((suite) => suite.workflowRun) ?? false;
        return {
            pull: (0,pull/* pullOf */.pv)(fields, await (0,checks/* readChecks */.wf)(this.github, head, { firstPage, runs }), runs),
            commits: commits.totalCount,
            isDatedRoughly: isEnough && hasRuns && commits.totalCount > 1,
            posts,
        };
    }
    async read(numbers, wanted) {
        return Promise.all((await this.#query(numbers, wanted)).map((fields) => this.#complete(fields, wanted)));
    }
}

// EXTERNAL MODULE: ./src/io/github/snapshots.ts + 1 modules
var snapshots = __webpack_require__(43302);
// EXTERNAL MODULE: ./rules/model/forges.ts
var forges = __webpack_require__(702);
// EXTERNAL MODULE: ./rules/model/identity.ts + 1 modules
var identity = __webpack_require__(46633);
// EXTERNAL MODULE: ./src/io/github/patch.ts
var patch = __webpack_require__(97524);
;// CONCATENATED MODULE: ./src/facts/long-queue/projects-ahead.ts
// Pull requests are judged in turn, and a query holds 50 repositories. So the first to ask asks for all.



/** A pull request with more is asked about by itself. */
const MOST_PROJECTS = 3;
/** The other forges take a request for each. */
function projectsIn({ files }) {
    const ids = files
        .flatMap((file) => (0,patch/* readPatch */.H)(file)?.added ?? [])
        .flatMap(identity/* addressesIn */.Mh)
        .flatMap((address) => (0,identity/* repositoryPageOf */.jA)(address)?.id ?? [])
        .filter(({ forge }) => forge === 'github');
    return [...new Map(ids.map((id) => [(0,forges/* projectKey */.$N)(id), id])).values()].slice(0, MOST_PROJECTS);
}
/**
 * `facts` remembers its answers, and sends together what is asked together. `later` are those of the batches
 * to come: the search for duplicates asks about their repositories out of turn, a few at a time.
 */
function projectsAhead(facts, diffs, later) {
    const asked = new Set();
    function forAll(question, id, ask) {
        const wanted = question === 'repository' ? [...diffs, ...later] : diffs;
        const others = asked.has(question) ? [] : wanted.flatMap(projectsIn);
        asked.add(question);
        // A failure is not remembered, so whoever needs that answer meets it.
        for (const other of others)
            ask(other).catch(() => undefined);
        return ask(id);
    }
    return {
        repository: (id) => forAll('repository', id, (each) => facts.repository(each)),
        hasReadme: (id) => forAll('hasReadme', id, (each) => facts.hasReadme(each)),
        readme: (id) => forAll('readme', id, (each) => facts.readme(each)),
        license: (id) => forAll('license', id, (each) => facts.license(each)),
        tags: (id) => forAll('tags', id, (each) => facts.tags(each)),
        hasFile: (id, path) => forAll(`hasFile ${path}`, id, (each) => facts.hasFile(each, path)),
    };
}

;// CONCATENATED MODULE: ./src/facts/long-queue/long-queue.ts
// Reads a long queue 50 pull requests at a time. No verdict is remembered: each is judged anew, on today's facts.









/** A hold that an earlier `headSince` might lift. */
const restsOnDate = (ledger) => ledger.some((row) => (0,model_ledger/* holds */.v9)(row) && (row.id === 'age' || row.parts.some(({ code }) => code === 'closedBeside')));
class LongQueue {
    session;
    queue;
    needs;
    #batches;
    #diffs;
    #current;
    /** `queue` is in the order in which it will be asked for. */
    constructor(session, queue, needs) {
        this.session = session;
        this.queue = queue;
        this.needs = needs;
        this.#batches = new SnapshotBatches(session.github, session.objects);
    }
    /** Gives `undefined` if its batch could not be read. That may be the fault of one, so each is then read by itself. */
    async read(number) {
        const index = Math.floor(this.queue.findIndex((pull) => pull.number === number) / pull_batches/* PULLS_PER_QUERY */.A);
        if (this.#current?.index !== index) {
            const batch = this.queue.slice(index * pull_batches/* PULLS_PER_QUERY */.A, (index + 1) * pull_batches/* PULLS_PER_QUERY */.A);
            const readings = this.#read(batch, this.#current?.readings).catch((error) => {
                if ((0,errors/* mayBeItsOwn */.$n)(error))
                    return [];
                throw error;
            });
            this.#current = { index, readings };
        }
        return (await this.#current.readings).find(({ pull }) => pull.number === number);
    }
    async #states(numbers, wanted) {
        const first = await this.#batches.read(numbers, wanted);
        const unsure = first.flatMap(({ pull }) => pull.state === 'open' && pull.mergeable === 'unknown' ? pull.number : []);
        if (!this.needs.mergeability || unsure.length === 0)
            return first;
        await (0,promises_.setTimeout)(snapshots/* MERGEABILITY_WAIT_MS */.m);
        const second = await this.#batches.read(unsure, wanted);
        return first.map((state) => second.find(({ pull }) => pull.number === state.pull.number) ?? state);
    }
    /** The lists that the branches started from. Asked for together, they take few requests. */
    async #fetchBases(diffs) {
        const bases = diffs.flatMap((diff) => diff?.sides ?? []).flatMap(({ base }) => base ?? []);
        const readable = bases.filter(({ size }) => size < blob_texts/* LONGEST_TEXT */.x);
        await Promise.all(readable.map((base) => this.session.objects.bytes(base)));
    }
    async #read(batch, last) {
        const { session } = this;
        // A thousand copies of a long list would not fit in memory.
        for (const { shortcuts } of (await last) ?? [])
            for (const { head } of shortcuts.diff?.sides ?? [])
                session.objects.forgetBlob(head.oid);
        const home = await session.snapshots.latestHome();
        const policy = await session.policyAt(home.tip);
        const remembered = this.queue.flatMap(({ head = '' }) => session.remembered.diffs[head] ?? []);
        if (!last) {
            // The cache keeps the diffs of those that its listing has as open.
            await session.queue.open();
            await this.#fetchBases(remembered);
        }
        const known = (this.#diffs ??= new known_diffs/* KnownDiffs */.k(session, { tip: home.tip, policy }));
        const named = [...policy.merge['ignore-checks'], ...policy.merge['require-checks']];
        const states = await this.#states(batch.map(({ number }) => number), { posts: this.needs.posts, workflowFiles: named.some((name) => /\.ya?ml$/i.test(name)) });
        const diffs = await Promise.all(states.map(async ({ pull, commits }) => pull.baseBranch === home.branch ? known.of(pull, commits) : undefined));
        await this.#fetchBases(diffs);
        const facts = session.factsAt(home.tip, policy, (pull) => known.of(pull));
        const ahead = projectsAhead(facts, diffs.flatMap((diff) => diff ?? []), remembered);
        return states.map(({ pull, isDatedRoughly, posts }, at) => ({
            home,
            pull,
            isDatedRoughly,
            posts,
            shortcuts: { diff: diffs[at], facts: { ...facts, ...ahead } },
        }));
    }
}


/***/ }),

/***/ 15768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ UNNAMED_REPOSITORY),
/* harmony export */   Pr: () => (/* binding */ projectFacts),
/* harmony export */   Wj: () => (/* binding */ uncheckedRules),
/* harmony export */   _6: () => (/* binding */ factsWithout),
/* harmony export */   j2: () => (/* binding */ offlineFacts),
/* harmony export */   qz: () => (/* binding */ tokenlessFacts)
/* harmony export */ });
/* harmony import */ var _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57791);
/* harmony import */ var _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(702);
/* harmony import */ var _io_github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30702);
/* harmony import */ var _projects_host_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76918);
/* harmony import */ var _projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10616);
/* harmony import */ var _io_web_visitor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98823);
// Facts for the runs that cannot merge, which may go without some and say so.






const NEEDS = { network: 'not checked offline', token: 'not checked without a token' };
function factsWithout(reason) {
    const refuse = () => Promise.reject(new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NotChecked */ .H(reason));
    return {
        now: new Date(),
        forges: _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_FORGES */ .N7,
        ...(0,_projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__/* .projectsOn */ .U)(() => (0,_projects_host_js__WEBPACK_IMPORTED_MODULE_5__/* .hostThatRefuses */ .d)(new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NotChecked */ .H(reason))),
        visit: refuse,
        otherPulls: refuse,
        entriesAddedBy: refuse,
        entriesRemovedBy: refuse,
        wasPushedTo: refuse,
        hasLanded: refuse,
    };
}
const offlineFacts = () => factsWithout(NEEDS.network);
/** Web sites and the other forges answer anyone. GitHub's GraphQL does not. */
const tokenlessFacts = () => ({
    ...factsWithout(NEEDS.token),
    ...(0,_projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__/* .lookUpProjects */ .$)(new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NotChecked */ .H(NEEDS.token)),
    visit: (0,_io_web_visitor_js__WEBPACK_IMPORTED_MODULE_4__/* .createVisitor */ .n)(),
});
/** A connection names the list's repository, though looking up other projects makes no use of it. */
const UNNAMED_REPOSITORY = 'unnamed/list';
/** The listed projects as they are today, in a world with no other pull request. */
function projectFacts(connection) {
    return {
        ...offlineFacts(),
        ...(0,_projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__/* .lookUpProjects */ .$)(new _io_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .GitHub */ .g(connection)),
        visit: (0,_io_web_visitor_js__WEBPACK_IMPORTED_MODULE_4__/* .createVisitor */ .n)(),
        otherPulls: () => Promise.resolve([]),
    };
}
/** The rules that went without a fact, wholly or in part. */
const uncheckedRules = (ledger) => [
    ...new Set(ledger.filter((row) => row.parts.some(({ code }) => code === 'notChecked')).map((row) => row.id)),
];


/***/ }),

/***/ 91923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   screened: () => (/* binding */ screened)
/* harmony export */ });
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14247);
/* harmony import */ var _judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4527);
/* harmony import */ var _facts_long_queue_long_queue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17701);
/* harmony import */ var _facts_partial_facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15768);
/* harmony import */ var _auto_decline_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12279);
// Holds what a long queue's batches suffice to hold. Whatever might merge is left to be read afresh.





const NOT_NEEDED = 'not checked, since its text holds it already';
/** No rule vouches for a link fix without the facts, and that is no fault of the text. */
const faultsText = ({ kind, parts }) => kind === 'rule' && parts.some(({ status, code }) => status === 'fail' && code !== 'unvouched');
/** GitHub works this out only once it has been asked. */
const awaitsMergeability = ({ id, status }) => id === 'conflict' && status === 'unknown';
function screened({ session, decisions, dryRun }, policy, turns) {
    const queue = new _facts_long_queue_long_queue_js__WEBPACK_IMPORTED_MODULE_2__/* .LongQueue */ .k(session, turns, { posts: true, mergeability: dryRun });
    const declines = policy.merge['auto-decline'];
    async function screen({ number, unattended }) {
        const reading = await queue.read(number);
        if (!reading)
            return undefined;
        const { decision, objection, misfires } = await decisions.standing(reading.pull, policy, reading.posts);
        if (decision ?? objection ?? misfires.some(({ answer }) => answer))
            return undefined;
        if (unattended === 'nothing')
            return 'passed over';
        // A fault in the text may hide a reason to close it.
        if (!declines) {
            const shortcuts = { ...reading.shortcuts, facts: (0,_facts_partial_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .factsWithout */ ._6)(NOT_NEEDED) };
            const byText = (await (0,_judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .judgePull */ .vc)(session, { ...reading, shortcuts })).judgement;
            if (byText.ledger.some(faultsText))
                return byText;
        }
        const judged = await (0,_judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .judgePull */ .vc)(session, reading);
        const { judgement } = judged;
        const knownSoFar = { ...judgement, ledger: judgement.ledger.filter((row) => !awaitsMergeability(row)) };
        if (await (0,_auto_decline_js__WEBPACK_IMPORTED_MODULE_4__/* .autoDecline */ .A)(session.threads, { ...judged, judgement: knownSoFar }))
            return undefined;
        if (unattended)
            return 'passed over';
        if (reading.isDatedRoughly && (0,_facts_long_queue_long_queue_js__WEBPACK_IMPORTED_MODULE_2__/* .restsOnDate */ .P)(judgement.ledger))
            return undefined;
        // In a dry run, a verdict of `merge` needs no second reading either.
        return knownSoFar.ledger.some(_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .holds */ .v9) || (dryRun && judgement.verdict === 'merge') ? judgement : undefined;
    }
    return turns.map((turn) => ({ ...turn, screen: () => screen(turn) }));
}


/***/ })

};
