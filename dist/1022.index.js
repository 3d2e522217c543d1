export const id = 1022;
export const ids = [1022];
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

/***/ 79927:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ aboutEach),
  $: () => (/* binding */ cardsOf)
});

// EXTERNAL MODULE: ./rules/model/entry.ts
var model_entry = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/model/facts.ts
var facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./rules/model/identity.ts + 1 modules
var identity = __webpack_require__(46633);
// EXTERNAL MODULE: ./rules/model/days.ts
var days = __webpack_require__(52641);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/github/shapes.ts
var shapes = __webpack_require__(6178);
;// CONCATENATED MODULE: ./src/io/github/author-history.ts
// What else the authors of pull requests have sent, here and to other repositories. 50 go into a query, for one point.


const PER_QUERY = 50;
const LATEST_PULLS = 50;
const sentPull = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    createdAt: shapes/* timestamp */.vE,
    state: schemas/* enum */.k5n(['OPEN', 'CLOSED', 'MERGED']),
    repository: schemas/* object */.Ikc({ nameWithOwner: schemas/* string */.YjP() }).transform(({ nameWithOwner }) => nameWithOwner),
});
/** One answer for each of the fields of each key. What GitHub withholds about one of them is `null`. */
function askAbout(github, keys, { name, schema, fieldsOf }) {
    const queryFor = (some) => {
        const aliased = some.map((key, at) => fieldsOf(key).map((asked, nth) => ({ ...asked, alias: `a${at}_${nth}` })));
        const all = aliased.flat();
        const texts = all.flatMap(({ texts, alias }) => Object.entries(texts).map(([key, text]) => [`${alias}_${key}`, text]));
        const fields = all.map(({ field, alias }) => `${alias}: ${field.replaceAll('$', () => `$${alias}_`)}`);
        return {
            doing: 'read what the authors have sent before',
            needs: 'pull-requests: read',
            query: `query ${name}(${texts.map(([key]) => `$${key}: String!`).join(', ')}) { ${fields.join('\n')} }`,
            variables: Object.fromEntries(texts),
            schema: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())
                .transform((data) => aliased.map((own) => own.map(({ alias }) => data[alias])))
                .pipe(schemas/* array */.YOg(schema)),
            tolerate: ({ type, path }) => Boolean(path) && (type === 'NOT_FOUND' || type === 'FORBIDDEN'),
        };
    };
    return github.queryInBatches(keys, PER_QUERY, queryFor);
}
function inRepository(repository, fields) {
    const [owner = '', name = ''] = repository.split('/');
    return { field: `repository(owner: $owner, name: $name) { ${fields} }`, texts: { owner, name } };
}
const ofPull = (fields) => schemas/* object */.Ikc({ pullRequest: fields.nullable() }).nullable();
const readAuthorHistories = (github, pulls) => askAbout(github, pulls, {
    name: 'Authors',
    fieldsOf: ({ number, author }) => [
        inRepository(github.repository, `pullRequest(number: ${number}) { authorAssociation }`),
        {
            field: `user(login: $author) {
          pullRequests(first: ${LATEST_PULLS}, orderBy: { field: CREATED_AT, direction: DESC }) {
            nodes { number createdAt state repository { nameWithOwner } }
          }
        }`,
            texts: { author },
        },
    ],
    schema: schemas/* tuple */.PVZ([
        ofPull(schemas/* object */.Ikc({ authorAssociation: schemas/* string */.YjP() })),
        schemas/* object */.Ikc({ pullRequests: (0,shapes/* nodesOf */.Nh)(sentPull.nullable()) }).nullable(),
    ])
        .transform(([here, user]) => ({
        hasContributed: here?.pullRequest?.authorAssociation === 'CONTRIBUTOR',
        sent: user?.pullRequests.filter((pull) => pull !== null),
    })),
});
const readTopics = (github, repositories) => askAbout(github, repositories, {
    name: 'Topics',
    fieldsOf: (repository) => [
        inRepository(repository, 'repositoryTopics(first: 20) { nodes { topic { name } } }'),
    ],
    schema: schemas/* tuple */.PVZ([
        schemas/* object */.Ikc({ repositoryTopics: (0,shapes/* nodesOf */.Nh)(schemas/* object */.Ikc({ topic: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }) })) })
            .nullable(),
    ])
        .transform(([found]) => found?.repositoryTopics.map(({ topic }) => topic.name) ?? []),
});
const CLOSER = 'timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { closer { __typename } } } }';
/** For each, whether a commit closed it, as when it landed mended. GitHub does not call that a merge. */
const readClosedByCommit = (github, numbers) => askAbout(github, numbers, {
    name: 'Closers',
    fieldsOf: (number) => [inRepository(github.repository, `pullRequest(number: ${number}) { ${CLOSER} }`)],
    schema: schemas/* tuple */.PVZ([
        ofPull(schemas/* object */.Ikc({
            timelineItems: (0,shapes/* nodesOf */.Nh)(schemas/* object */.Ikc({ closer: schemas/* object */.Ikc({ __typename: schemas/* string */.YjP() }).nullable() })),
        })),
    ])
        .transform(([found]) => found?.pullRequest?.timelineItems[0]?.closer?.__typename === 'Commit'),
});

;// CONCATENATED MODULE: ./src/facts/authors.ts
// Who is asking: whether an author has been taken here, and how many other lists they have tried lately.


const LATELY_DAYS = 30;
const LIST_NAME = /awesome|curated|(?:^|[-_.])lists?$|^(?:list-of|public-apis|free-for|free-programming)/i;
const LIST_TOPIC = /^(?:awesome(?:-lists?)?|curated(?:-lists?)?|lists?)$/;
const isNamedAsList = (repository) => LIST_NAME.test(repository.split('/')[1] ?? '');
async function thoseThat(keys, read) {
    const distinct = [...new Set(keys)];
    const answers = await read(distinct);
    return new Set(distinct.filter((_, at) => answers[at]));
}
/** By login. An account that is gone has none. Only what the first answer leaves open is asked about further. */
async function readAuthorRecords(github, pulls, now) {
    const oneEach = [...new Map(pulls.map((pull) => [pull.author, pull])).values()];
    const histories = await readAuthorHistories(github, oneEach);
    const isHere = ({ repository }) => repository.toLowerCase() === github.repository.toLowerCase();
    const authors = oneEach.flatMap(({ author }, at) => {
        const { sent, hasContributed } = histories[at] ?? {};
        if (!sent)
            return [];
        const here = sent.filter(isHere);
        const isTaken = hasContributed === true || here.some(({ state }) => state === 'MERGED');
        const lately = sent.filter((pull) => !isHere(pull) && (0,days/* daysBetween */.YM)(pull.createdAt, now) <= LATELY_DAYS);
        const theirOwn = `${author.toLowerCase()}/`;
        return {
            author,
            isTaken,
            closed: isTaken ? [] : here.filter(({ state }) => state === 'CLOSED').map(({ number }) => number),
            tried: [...new Set(lately.map(({ repository }) => repository))].filter((name) => !name.toLowerCase().startsWith(theirOwn)),
        };
    });
    const [landed, listsByTopic] = await Promise.all([
        thoseThat(authors.flatMap(({ closed }) => closed), (numbers) => readClosedByCommit(github, numbers)),
        thoseThat(authors.flatMap(({ tried }) => tried.filter((name) => !isNamedAsList(name))), async (names) => (await readTopics(github, names)).map((topics) => topics.some((topic) => LIST_TOPIC.test(topic)))),
    ]);
    return new Map(authors.map(({ author, isTaken, closed, tried }) => [
        author,
        {
            takenBefore: isTaken || closed.some((number) => landed.has(number)),
            otherLists: tried.filter((name) => isNamedAsList(name) || listsByTopic.has(name)).length,
        },
    ]));
}

// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./rules/description/words.ts
var words = __webpack_require__(70814);
// EXTERNAL MODULE: ./rules/model/visible-text.ts
var visible_text = __webpack_require__(48800);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
;// CONCATENATED MODULE: ./src/report/card/pitch.ts
// What an author says for a pull request in their own words.



const LONGEST_PITCH = 280;
/** Enough for any template and the words behind it. */
const MOST_READ = 20_000;
const isForm = (line) => line.search(words/* BOX */["in"]) >= 0 || /^\s*(?:#{1,6}\s|```|~~~|\[[^\]]+\]:\s)/.test(line);
const withoutMarkup = (line) => line
    .replace(/!\[[^[\]]*\]\([^()]*\)|<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>|\*\*|`|^[\s>]*(?:[-*+]\s)?/gi, '')
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1');
/** Plain text, without the lines of any of `templates`, and without boxes and headings. */
function pitchOf(body, templates) {
    const given = new Set(templates.flatMap(words/* wordsByLine */.pA).map((words) => words.join(' ')));
    const own = (0,visible_text/* withoutComments */.fx)(body.slice(0, MOST_READ))
        .split(/[\r\n]+/)
        .filter((line) => !isForm(line) && (0,words/* wordingOf */.O3)(line) !== '' && !given.has((0,words/* wordingOf */.O3)(line)));
    return (0,report_escape/* shortened */.vI)(own.map(withoutMarkup).join(' ').replace(/\s+/g, ' ').trim(), LONGEST_PITCH);
}

// EXTERNAL MODULE: ./src/jobs/triage/card.ts
var card = __webpack_require__(21523);
;// CONCATENATED MODULE: ./src/jobs/triage/about.ts
// What a maintainer would look up before deciding: the pitch, the page, and who is asking.







/** Only a site that the rules have visited is asked, so a policy that visits none is kept. */
const wasVisited = ({ ledger }, url) => ledger.some(({ parts }) => parts.some(({ code, data }) => code === 'live' && data.url === url));
async function pageOfEntry(entry, assessment, facts) {
    const visit = wasVisited(assessment, entry.url) ? await facts.visit(entry.url) : undefined;
    const [id] = (0,model_entry/* repositoriesOf */.Ub)(entry, facts.forges);
    const isSite = visit?.outcome === 'live' && !(id && (0,identity/* repositoryPageOf */.jA)(entry.url));
    if (isSite && (visit.title ?? visit.description))
        return { title: visit.title ?? '', description: visit.description ?? '' };
    const project = id && (await facts.repository(id).catch(unlessUnavailable));
    return project ? { title: project.id.path, description: project.description ?? '' } : null;
}
function unlessUnavailable(error) {
    if (!(error instanceof facts/* Unavailable */.$P))
        throw error;
}
/** An account on another forge may be anyone's. */
const owns = (author, entry) => (0,model_entry/* repositoriesOf */.Ub)(entry, ['github']).some(({ path }) => path.toLowerCase().startsWith(`${author.toLowerCase()}/`));
/** These facts decide nothing, so a pass goes on without them where GitHub does not give them or the token runs low. */
async function authorRecordsOf(session, assessments) {
    const { github, now } = session;
    const pulls = assessments.filter(({ changes }) => changes?.length).map(({ pull }) => pull);
    if (github.budget.spare <= 0)
        return new Map();
    return readAuthorRecords(github, pulls, now).catch((error) => {
        if (!(0,errors/* isGitHubError */.e0)(error, 'transient', 'refused', 'forbidden', 'throttled', 'spent'))
            throw error;
        return new Map();
    });
}
/** By number, for those that are open. Fifty of them cost one to three queries. */
async function aboutEach(session, all) {
    const assessments = all.filter(({ pull }) => pull.state === 'open');
    if (assessments.length === 0)
        return new Map();
    const [records, open] = await Promise.all([authorRecordsOf(session, assessments), session.queue.outlines()]);
    const aboutOne = async (assessment) => {
        const { pull, home, changes = [], shown } = assessment;
        const added = changes.find(({ kind }) => kind === 'add')?.entry;
        const record = records.get(pull.author);
        const about = {
            pitch: pitchOf(pull.body, home.templates),
            page: added ? await pageOfEntry(added, assessment, (0,card/* factsFor */.x)(session, assessment)) : null,
            author: {
                ownsProject: changes.some(({ entry }) => owns(pull.author, entry)),
                takenBefore: record?.takenBefore ?? null,
                openHere: open.filter(({ author, number }) => author === pull.author && number !== pull.number)
                    .length,
                otherLists: record?.otherLists ?? null,
            },
            ...(shown?.suggested ?? { sections: [], betterSection: null }),
        };
        return [pull.number, about];
    };
    return new Map(await Promise.all(assessments.map(aboutOne)));
}
/** Those of the open ones, each with its `about`. */
async function cardsOf(session, assessments) {
    const open = assessments.filter(({ pull }) => pull.state === 'open');
    const [cards, abouts] = await Promise.all([
        Promise.all(open.map((assessment) => (0,card/* cardOf */.k)(session, assessment))),
        aboutEach(session, open),
    ]);
    return cards.map((card) => ({ ...card, about: abouts.get(card.number) }));
}


/***/ }),

/***/ 21523:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ cardOf),
/* harmony export */   x: () => (/* binding */ factsFor)
/* harmony export */ });
/* harmony import */ var _rules_activity_forges_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62956);
/* harmony import */ var _rules_model_days_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52641);
/* harmony import */ var _rules_model_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(760);
/* harmony import */ var _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57791);
/* harmony import */ var _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(702);
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46633);
/* harmony import */ var _report_card_reasons_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75908);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20600);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96928);
// A triaged pull request -> its card.









function mergeOffer({ policy, couldLand, shown }) {
    if (policy.merge.approval === 'off')
        return { isOffered: false, whyNot: 'the policy takes no approvals' };
    if (!couldLand || !shown)
        return { isOffered: false, whyNot: 'no approval lifts what holds it' };
    return shown.unshown
        ? { isOffered: false, whyNot: `${shown.unshown}, which a card cannot show` }
        : { isOffered: true };
}
function groupOf(assessment) {
    const { verdict, ledger } = assessment;
    if (verdict === 'close')
        return 'close';
    if (verdict !== 'human')
        return 'elsewhere';
    if (!mergeOffer(assessment).isOffered)
        return 'manual';
    return (0,_report_card_reasons_js__WEBPACK_IMPORTED_MODULE_7__/* .reasonsFor */ .FG)(verdict, ledger).length === 0 ? 'ready' : 'call';
}
async function projectOf(entry, facts) {
    const [id] = (0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoriesOf */ .Ub)(entry, facts.forges);
    if (!id)
        return undefined;
    try {
        const project = await facts.repository(id);
        if (!project)
            return { name: (0,_rules_model_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(id), state: 'gone' };
        return {
            name: (0,_rules_model_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(project.id),
            state: 'found',
            stars: project.stars,
            ageInDays: (0,_rules_model_days_js__WEBPACK_IMPORTED_MODULE_8__/* .daysBetween */ .YM)(project.createdAt, facts.now),
            licence: (await facts.license(id)) ?? null,
            pushedAt: project.pushedAt?.toISOString() ?? null,
            isFork: project.isFork,
            isArchived: project.isArchived,
        };
    }
    catch (error) {
        if (!(error instanceof _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .Unavailable */ .$P))
            throw error;
        return { name: (0,_rules_model_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(id), state: 'unknown' };
    }
}
function projectKeyOf({ changes = [] }) {
    const entry = changes.find(({ kind }) => kind === 'add')?.entry;
    const repository = entry?.links.find(({ url, isOwn }) => isOwn && (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryPageOf */ .jA)(url));
    return entry && (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .identityOf */ .cu)((repository ?? entry).url).page;
}
const factsFor = (session, { home, policy }) => (0,_rules_activity_forges_js__WEBPACK_IMPORTED_MODULE_0__/* .factsUnder */ .m)(policy.rulesUnder([]), session.factsAt(home.tip, policy));
/** It asks only for the repositories that the rules have read already. `about` costs more, and is left to `aboutEach`. */
async function cardOf(session, assessment) {
    const { pull, verdict, ledger, changes = [], shown = { changes: [], diffs: [] } } = assessment;
    const { number, title, url, head, author } = pull;
    const facts = factsFor(session, assessment);
    const projects = await Promise.all(changes.map(({ entry }) => projectOf(entry, facts)));
    const merge = mergeOffer(assessment);
    // A yes to one that is recommended to close has to settle its lesser holds as well.
    const lesser = verdict === 'close' && merge.isOffered ? (0,_report_card_reasons_js__WEBPACK_IMPORTED_MODULE_7__/* .reasonsFor */ .FG)('human', ledger) : [];
    const reasons = [...(0,_report_card_reasons_js__WEBPACK_IMPORTED_MODULE_7__/* .reasonsFor */ .FG)(verdict, ledger), ...lesser];
    return {
        ...{ number, title, url, head, author, verdict, reasons },
        // A row's meanings are code.
        ledger: ledger.map((row) => ({ ...row, meanings: undefined, otherwise: undefined })),
        diffs: shown.diffs,
        unshown: shown.unshown,
        changes: shown.changes.map((change, at) => ({ ...change, project: projects[at] })),
        createdAt: pull.createdAt.toISOString(),
        group: groupOf(assessment),
        evidence: (0,_rows_js__WEBPACK_IMPORTED_MODULE_6__/* .evidenceOf */ .X1)(ledger),
        advice: verdict === 'human' && reasons.length > 0 ? (0,_questions_js__WEBPACK_IMPORTED_MODULE_5__/* .questionOf */ .Y)(assessment)?.recommended : undefined,
        merge,
        cause: (0,_report_card_reasons_js__WEBPACK_IMPORTED_MODULE_7__/* .closingCause */ .fi)(ledger),
        projectKey: projectKeyOf(assessment),
    };
}


/***/ }),

/***/ 27796:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ PULLS_AT_ONCE),
/* harmony export */   n: () => (/* binding */ QueueReader)
/* harmony export */ });
/* harmony import */ var _io_github_pull_batches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5522);
/* harmony import */ var _facts_long_queue_long_queue_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17701);
/* harmony import */ var _facts_long_queue_order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68280);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93226);
/* harmony import */ var _triaged_pull_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77945);
// Reads the pull requests of a pass: each by itself in a short queue, and in batches in a long one.





/** How many pull requests are judged side by side. */
const PULLS_AT_ONCE = 3;
class QueueReader {
    session;
    chosen;
    #subjects;
    #long;
    #datedRoughly = new Set();
    constructor(session, chosen) {
        this.session = session;
        this.chosen = chosen;
        this.#subjects = new _triaged_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .TriageReader */ .M(session);
        if ((0,_facts_long_queue_order_js__WEBPACK_IMPORTED_MODULE_1__/* .isLong */ .x7)(chosen))
            this.#long = new _facts_long_queue_long_queue_js__WEBPACK_IMPORTED_MODULE_0__/* .LongQueue */ .k(session, chosen, { posts: true, mergeability: true });
    }
    /** Each is to be decided before the next is read. */
    *batches() {
        for (let at = 0; at < this.chosen.length; at += _io_github_pull_batches_js__WEBPACK_IMPORTED_MODULE_4__/* .PULLS_PER_QUERY */ .A)
            yield this.chosen.slice(at, at + _io_github_pull_batches_js__WEBPACK_IMPORTED_MODULE_4__/* .PULLS_PER_QUERY */ .A);
    }
    async #inFull({ number, head }) {
        return (0,_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .throughGates */ .S3)(this.session, await this.#subjects.read(number, head));
    }
    async read(pull) {
        const reading = await this.#long?.read(pull.number);
        if (!reading)
            return this.#inFull(pull);
        if (reading.isDatedRoughly)
            this.#datedRoughly.add(pull.number);
        return (0,_gate_js__WEBPACK_IMPORTED_MODULE_2__/* .throughGates */ .S3)(this.session, await this.#subjects.ofReading(reading));
    }
    /** It is read once more, by itself, if the assessment rests on what a batch does not tell. */
    async assess(gated, judge) {
        const assessment = await judge.assess(gated);
        const isRough = this.#datedRoughly.has(gated.pull.number) && (0,_facts_long_queue_long_queue_js__WEBPACK_IMPORTED_MODULE_0__/* .restsOnDate */ .P)(assessment.ledger);
        return isRough ? judge.assess(await this.#inFull(gated.pull)) : assessment;
    }
}


/***/ })

};
