export const id = 6108;
export const ids = [6108];
export const modules = {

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
/* harmony import */ var _projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27882);
/* harmony import */ var _io_web_visitor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95014);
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
        linesAddedBy: refuse,
        linesRemovedBy: refuse,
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

/***/ 45492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _E: () => (/* binding */ hasIssuesOff),
/* harmony export */   _e: () => (/* binding */ editIssue),
/* harmony export */   le: () => (/* binding */ listOpenIssues),
/* harmony export */   yP: () => (/* binding */ fileIssue)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99091);
/* harmony import */ var _write_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74763);
// Issues are listed, not searched: search lags, and would miss one that the last run filed.



const issue = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(),
    title: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish(),
    pull_request: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({}).nullish(),
});
const hasIssuesOff = (error) => (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'refused') && error.status === 410;
async function listOpenIssues(github) {
    const threads = await github.readAll({
        doing: 'list the open issues',
        needs: 'issues: write',
        schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(issue),
        send: (rest, page) => rest.issues.listForRepo({ ...github.repo, ...page, state: 'open' }),
    });
    return threads.filter((thread) => !thread.pull_request);
}
function fileIssue(github, fields) {
    return (0,_write_once_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOnce */ .F)(() => github.write({
        doing: 'file an issue',
        needs: 'issues: write',
        schema: issue,
        send: (rest) => rest.issues.create({ ...github.repo, ...fields }),
    }), async () => (await listOpenIssues(github)).find(({ body }) => body?.trim() === fields.body.trim()));
}
/** A function is asked before each try, since the issue may change during a wait. Its `undefined` writes nothing. */
async function editIssue(github, number, text, state) {
    const target = { ...github.repo, issue_number: number };
    const request = { needs: 'issues: write', schema: issue };
    const read = () => github.read({ ...request, doing: `read issue ${number}`, send: (rest) => rest.issues.get(target) });
    let sent;
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOnce */ .F)(async () => {
        const body = (sent = typeof text === 'string' ? text : await text());
        if (body === undefined)
            return;
        await github.write({
            ...request,
            doing: `edit issue ${number}`,
            send: (rest) => rest.issues.update({ ...target, body, state }),
        });
    }, async () => (sent !== undefined && (await read()).body?.trim() === sent.trim() ? true : undefined));
}


/***/ }),

/***/ 33009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: () => (/* binding */ runAudit)
});

// EXTERNAL MODULE: ./rules/model/facts.ts
var model_facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./src/facts/partial-facts.ts
var partial_facts = __webpack_require__(15768);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./rules/model/forges.ts
var forges = __webpack_require__(702);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
;// CONCATENATED MODULE: ./src/jobs/audit/coverage.ts
// How much of the list an audit could check, and why not the rest.



function checked(subjects, { repositories, visits }) {
    const isAnswered = ({ url, repository }) => {
        const answer = repository ? repositories.get((0,forges/* keyOf */.TN)(repository.id)) : visits.get(url);
        return answer !== undefined && !(answer instanceof Error);
    };
    const answered = subjects.map(({ links }) => links.filter(isAnswered));
    return {
        links: new Set(answered.flat().map(({ url }) => url)).size,
        unchecked: answered.filter((links) => links.length === 0).length,
    };
}
/** A sentence for each way in which the fault lies with the run, and not with the links. */
function outagesIn({ repositories, visits, outage }) {
    const unanswered = [...repositories.values()].filter((it) => it instanceof model_facts/* Unavailable */.$P && !it.lasting).length;
    const isCutOff = visits.size > 0 && [...visits.values()].every((it) => it.outcome === 'unclear' && it.code === 'proxy');
    return [
        outage
            ? `${(0,phrases/* figure */.vP)(outage.failed)} of ${(0,phrases/* figure */.vP)(outage.asked)} sites failed together, so the fault is likely this machine’s network. They count as unclear, and none is dated.`
            : isCutOff && 'No site was reached through the proxy. Check `https_proxy` and `http_proxy`.',
        unanswered > repositories.size / 2 &&
            `${(0,phrases/* figure */.vP)(unanswered)} of ${(0,phrases/* count */.U9)(repositories.size, 'repository', 'repositories')} could not be looked up. Check this machine’s network and the forge’s status, and run again.`,
    ].filter((note) => typeof note === 'string');
}
function coverageOf(subjects, heard, isInterrupted) {
    const skipped = [...heard.repositories.values()].filter((answer) => answer instanceof model_facts/* NotChecked */.H).length;
    const unasked = subjects.filter(({ section }) => !section.asksSites).length;
    const outages = outagesIn(heard);
    const notes = [
        isInterrupted && 'The audit was interrupted: some links were not asked, or not asked a second time.',
        ...outages,
        skipped > 0 &&
            `Skipped ${(0,phrases/* count */.U9)(skipped, 'GitHub repository', 'GitHub repositories')}, for want of a token. Set GITHUB_TOKEN or GH_TOKEN, or run \`gh auth login\`.`,
        unasked > 0 &&
            `Skipped the sites of ${(0,phrases/* count */.U9)(unasked, 'entry', 'entries')}, where \`reachability\` is off.`,
    ].filter((note) => typeof note === 'string');
    return { ...checked(subjects, heard), notes, isOutage: outages.length > 0 };
}

// EXTERNAL MODULE: ./rules/model/identity.ts
var identity = __webpack_require__(19584);
// EXTERNAL MODULE: ./rules/duplicate/overlap.ts
var overlap = __webpack_require__(13087);
;// CONCATENATED MODULE: ./rules/duplicate/pairs.ts


/** A list may well name two sections of one page. */
function areTwoParts(...urls) {
    const [one, other] = urls.map((url) => /#(?!!?\/|readme$)(.+)/i.exec(url)?.[1]?.toLowerCase());
    return one !== undefined && other !== undefined && one !== other;
}
/**
 * Each entry that repeats an earlier one. `todayOf` gives a repository's name after any rename.
 * Two entries may both link to their author, so the link must be the primary one of either, or a repository.
 */
function pairsOfOneProject(entries, todayOf = () => undefined) {
    const holders = new Map();
    const isOwn = (entry, url) => url === entry.urls[0] || (0,overlap/* comparable */.Z)(entry).isOwn(url);
    return entries.flatMap((second) => {
        const pairs = second.urls.flatMap((url) => {
            const id = (0,identity/* repositoryPageOf */.jA)(url)?.id;
            const today = id && todayOf(id);
            const { page } = today ? (0,identity/* renamed */.fN)((0,identity/* identityOf */.cu)(url), today) : (0,identity/* identityOf */.cu)(url);
            const earlier = holders.get(page) ?? [];
            holders.set(page, earlier);
            const standsForProject = id !== undefined || url === second.urls[0];
            const first = earlier.find((it) => it.entry !== second &&
                !areTwoParts(it.url, url) &&
                (standsForProject || it.url === it.entry.urls[0]) &&
                isOwn(it.entry, it.url));
            earlier.push({ entry: second, url });
            return first && isOwn(second, url) ? { first: first.entry, second, url } : [];
        });
        return pairs.slice(0, 1);
    });
}

// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./src/io/web/visitor.ts + 2 modules
var visitor = __webpack_require__(95014);
;// CONCATENATED MODULE: ./src/jobs/audit/progress.ts
/** Counts the questions of a survey. Their total grows as answers lead to new ones. */
class Progress {
    show;
    #done = 0;
    #total = 0;
    constructor(show) {
        this.show = show;
    }
    expect(more) {
        this.#total += more;
    }
    advance() {
        this.show(++this.#done, this.#total);
    }
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/io/web/hosts.ts
var hosts = __webpack_require__(68378);
;// CONCATENATED MODULE: ./src/jobs/audit/sites.ts
// Asks the listed sites: each URL once, and what failed once more at the end.




const SHORTEST_PAUSE_MS = 1000;
/** Second tries go fewer at a time, since on a thin line the crowd of the first may have caused a time-out. */
const AGAIN_AT_ONCE = 24;
/** After so many time-outs in a row, a site's other pages are not waited for one by one. */
const MOST_SILENCES = 12;
/** From this many failing sites on, and over half of those asked, the fault is ours. */
const FEWEST_IN_OUTAGE = 10;
/** A wall against bots is an answer: the site is there, and will say the same again. */
const hasFailed = (visit) => visit.outcome !== 'live' && !(visit.outcome === 'unclear' && visit.lasting);
const isSilence = (visit) => visit.outcome === 'unclear' && visit.code === 'timeout';
function bySite(urls) {
    const sites = new Map();
    for (const url of urls) {
        const parsed = (0,identity/* parseUrl */.Dl)(url);
        const site = parsed ? (0,identity/* hostOf */.w4)(parsed) : url;
        if (!sites.get(site)?.push(url))
            sites.set(site, [url]);
    }
    return [...sites.values()];
}
/** Either try may speak for the link, and it takes both to condemn it. */
const kinder = (first, second) => first?.outcome === 'unclear' && second.outcome !== 'live' ? first : second;
class Sites {
    visitor;
    progress;
    /** It fills as the answers come. */
    visits = new Map();
    #failedAt = 0;
    constructor(visitor, progress) {
        this.visitor = visitor;
        this.progress = progress;
    }
    /** A few pages at a time, so that a site with hundreds keeps no other waiting behind it. */
    async #askSite(urls, visitOne) {
        const waiting = urls.values();
        let silences = [];
        const askInTurn = async () => {
            for (const url of waiting) {
                const visit = silences[MOST_SILENCES - 1] ?? (await visitOne(url));
                if (isSilence(visit))
                    silences.push(visit);
                else
                    silences = [];
                if (hasFailed(visit))
                    this.#failedAt = performance.now();
                this.visits.set(url, kinder(this.visits.get(url), visit));
                this.progress.advance();
            }
        };
        await Promise.all(urls.slice(0, hosts/* AT_ONCE */.Qd.host).map(askInTurn));
    }
    async #askSites(sites, atOnce, visitOne) {
        this.progress.expect(sites.flat().length);
        const waiting = sites.sort((a, b) => b.length - a.length).values();
        const askInTurn = async () => {
            for (const urls of waiting)
                await this.#askSite(urls, visitOne);
        };
        await Promise.all(Array.from({ length: atOnce }, askInTurn));
    }
    ask(urls) {
        return this.#askSites(bySite(urls), 2 * hosts/* AT_ONCE */.Qd.overall, (url) => this.visitor.visit(url));
    }
    async askAgain() {
        const failed = [...this.visits].flatMap(([url, visit]) => (hasFailed(visit) ? url : []));
        if (failed.length === 0)
            return;
        await (0,promises_.setTimeout)(Math.max(0, this.#failedAt + SHORTEST_PAUSE_MS - performance.now()));
        const limit = (0,p_limit/* default */.A)(AGAIN_AT_ONCE);
        const askThese = (sites) => this.#askSites(sites, AGAIN_AT_ONCE, (url) => limit(() => this.visitor.visitAgain(url)));
        const [sites, before] = [bySite(failed), this.outage()];
        // In an outage, a first few show whether it is over.
        await askThese(sites.splice(0, before ? AGAIN_AT_ONCE : Infinity));
        if (this.outage()?.failed !== before?.failed)
            await askThese(sites);
    }
    /** A site counts once, however many of its pages are listed, and has failed if they all have. */
    outage() {
        const sites = bySite(this.visits.keys());
        const isDown = (url) => [this.visits.get(url) ?? []].flat().some(hasFailed);
        const [failed, asked] = [sites.filter((urls) => urls.every(isDown)).length, sites.length];
        return failed >= FEWEST_IN_OUTAGE && failed > asked / 2 ? { failed, asked } : undefined;
    }
}

// EXTERNAL MODULE: ./src/jobs/audit/until-stopped.ts
var until_stopped = __webpack_require__(74808);
;// CONCATENATED MODULE: ./src/jobs/audit/survey.ts
// Asks all that there is to ask about the links of a list, side by side.








const AT_A_TIME = 2000;
const MANY_LINKS = 5000;
const isProject = (repository) => typeof repository === 'object' && !(repository instanceof Error);
/** Any other error ends the run. */
function asMissingFact(error) {
    if (error instanceof model_facts/* Unavailable */.$P || error instanceof model_facts/* NotChecked */.H)
        return error;
    throw error;
}
/** A folder or a file can be gone while its repository lives. */
async function mayBeGone({ id, below }, projects) {
    const [, path] = /^\/tree\/[^/]+\/(.+)$/.exec(below) ?? [];
    return path !== undefined && (await projects.hasFile(id, (0,external_node_querystring_.unescape)(path)).catch(asMissingFact)) === false;
}
async function survey(links, { projects, signal, onProgress }) {
    // Each visit leaves garbage, and V8 would let the heap grow to four times what is in use before collecting it.
    if (links.length > MANY_LINKS)
        (0,external_node_v8_.setFlagsFromString)('--heap-growing-percent=50');
    const progress = new Progress((done, total) => (signal?.aborted ? undefined : onProgress?.(done, total)));
    const sites = new Sites(new visitor/* Visitor */.l({ signal }), progress);
    const repositories = new Map();
    async function lookUp(ids) {
        const lookUpOne = async (id) => {
            repositories.set((0,forges/* keyOf */.TN)(id), (await projects.repository(id).catch(asMissingFact)) ?? 'deleted');
            progress.advance();
        };
        progress.expect(ids.length);
        // A question takes kilobytes while it waits, so only so many are put at a time.
        for (let at = 0; at < ids.length; at += AT_A_TIME)
            await Promise.all(ids.slice(at, at + AT_A_TIME).map(lookUpOne));
    }
    async function askForges() {
        const ids = new Map(links.flatMap(({ repository: it }) => (it ? [[(0,forges/* keyOf */.TN)(it.id), it.id]] : [])));
        await lookUp([...ids.values()]);
        const mayAnswerNow = (answer) => answer instanceof model_facts/* Unavailable */.$P && !answer.lasting;
        await lookUp([...ids.values()].filter((id) => mayAnswerNow(repositories.get((0,forges/* keyOf */.TN)(id)))));
        // The default branch may lack a path that the link's own branch has, so the page has the last word.
        const doubts = links.flatMap(({ url, repository: page }) => page?.below && isProject(repositories.get((0,forges/* keyOf */.TN)(page.id)))
            ? mayBeGone(page, projects).then((isInDoubt) => (isInDoubt ? url : []))
            : []);
        await sites.ask(new Set((await Promise.all(doubts)).flat()));
    }
    async function askAll() {
        await Promise.all([askForges(), sites.ask(new Set(links.flatMap((it) => (it.repository ? [] : it.url))))]);
        await sites.askAgain();
    }
    await (0,until_stopped/* untilStopped */.s)(signal, askAll);
    return { repositories, visits: sites.visits, outage: sites.outage() };
}

;// CONCATENATED MODULE: ./src/jobs/audit/duplicates.ts
// The entries that are one project, once their links are followed to where they lead today.





const say = (0,evidence/* defineMessages */.Y)({
    listedTwice: ({ name, section }) => `is listed already, as ${(0,phrases/* quote */.hD)(name)} under ${(0,phrases/* quote */.hD)(section)}`,
});
/** `successors` has the proven new address of each link that moved. */
function duplicatesAmong(subjects, successors, { repositories }) {
    const todayOf = (id) => {
        const project = repositories.get((0,forges/* keyOf */.TN)(id));
        return isProject(project) ? project.id : undefined;
    };
    const entries = subjects
        .filter(({ section }) => section.refusesDuplicates)
        .map((subject) => {
        const { name, urls } = subject.listed;
        const today = urls.map((url, at) => (at === 0 && successors.get(url)) || url);
        return { subject, name, urls: today, read: () => subject.listed.read() };
    });
    return pairsOfOneProject(entries, todayOf).flatMap(({ first: { subject: first }, second, url: shared }) => {
        const url = second.subject.listed.urls[second.urls.indexOf(shared)] ?? shared;
        if (!second.subject.links.some((link) => link.url === url))
            return [];
        const evidence = say.listedTwice({ name: first.listed.name, section: first.section.name });
        return { first, second: second.subject, fault: { kind: 'duplicate', url, ...evidence } };
    });
}

// EXTERNAL MODULE: ./rules/activity/signs-of-life.ts
var signs_of_life = __webpack_require__(27451);
// EXTERNAL MODULE: ./rules/link-fix/successor.ts + 1 modules
var link_fix_successor = __webpack_require__(24072);
// EXTERNAL MODULE: ./rules/model/days.ts
var days = __webpack_require__(52641);
// EXTERNAL MODULE: ./rules/model/tracking.ts
var tracking = __webpack_require__(48803);
// EXTERNAL MODULE: ./src/jobs/audit/own-links.ts
var own_links = __webpack_require__(71352);
;// CONCATENATED MODULE: ./src/jobs/audit/faults.ts
// What the survey heard of one link -> what is wrong with it, by the checks that a pull request gets.









const asGiven = ({ reason }) => reason;
const faults_say = (0,evidence/* defineMessages */.Y)({
    gone: asGiven,
    deleted: () => 'is deleted, or no longer public',
    parked: asGiven,
    archived: ({ on }) => (on ? `was archived on ${on}` : 'is archived'),
    idle: ({ on }) => (on ? `was last pushed to on ${on}` : 'was never pushed to'),
    renamed: ({ to }) => `was renamed, and is now ${to}`,
    redirected: ({ to }) => `redirects for good to ${to}`,
    movedSite: ({ to }) => `redirects for good to ${to}, which the entry’s repository names`,
    unproven: ({ to }) => `leads to ${to}, which nothing shows to be the same project`,
    unanswered: asGiven,
    refused: asGiven,
    outage: ({ reason }) => `${reason}, while most sites failed`,
});
const seen = (kind, evidence) => ({ kind, ...evidence });
const unclear = (reason, lasting) => seen('unclear', lasting ? faults_say.refused({ reason }) : faults_say.unanswered({ reason }));
/** The link's answer is missing this time, and may be there the next. */
const isLapse = ({ code }) => code === 'unanswered' || code === 'outage';
/** Nobody needs to hear of a slash at the end, or of a site that sends its visitor round to set a cookie. */
const spelling = (url) => (0,tracking/* withoutParameters */.n)(new URL(url).href.replace(/#.*/, ''), tracking/* isTrackingParameter */.$).replace(/\/(?=\?|$)/, '');
function leadsElsewhere(url, { redirects }) {
    const temporary = redirects.findIndex((hop) => !hop.permanent);
    const to = redirects.slice(0, temporary < 0 ? undefined : temporary).at(-1)?.to;
    // A query may differ on every visit, which would pass for news.
    const page = to?.replace(/[?#].*/, '');
    return [to, page].every((it) => it && spelling(it) !== spelling(url)) ? page : undefined;
}
async function moved(url, leadsTo, { listed }, facts) {
    const entry = listed.read();
    const successor = entry && (await (0,link_fix_successor/* successorOf */.k)(url, entry, facts).catch(asMissingFact));
    if (!successor || successor instanceof Error)
        return seen('moved', faults_say.unproven({ to: leadsTo }));
    const { code } = successor.proof;
    const tell = code === 'renamed' || code === 'movedSite' ? faults_say[code] : faults_say.redirected;
    return { ...seen('moved', tell({ to: successor.url })), to: successor.url };
}
function troubleAt(visit, { outage }) {
    const { reason } = visit;
    if (visit.outcome === 'unclear')
        return unclear(reason, visit.lasting);
    if (outage)
        return seen('unclear', faults_say.outage({ reason }));
    if (visit.outcome === 'parked')
        return seen('parked', faults_say.parked({ reason }));
    return visit.cause === 'other' ? unclear(reason, true) : seen('failing', faults_say.gone({ reason }));
}
/** A project that the description only mentions need not be active. */
function lifeOf(url, project, { listed, section }, now) {
    const life = section.maxIdleDays === undefined ? undefined : (0,signs_of_life/* signsOfLife */.a)(project, section.maxIdleDays, now);
    const entry = life?.status === 'fail' && listed.read();
    if (!entry || !(0,own_links/* surelyOwnUrls */.p)(entry).includes(url))
        return [];
    return life.code === 'archived'
        ? [seen('archived', faults_say.archived({ on: project.archivedAt && (0,days/* dateOf */.Q$)(project.archivedAt) }))]
        : [seen('idle', faults_say.idle({ on: project.pushedAt && (0,days/* dateOf */.Q$)(project.pushedAt) }))];
}
async function inRepository(url, id, subject, survey, facts) {
    const project = survey.repositories.get((0,forges/* keyOf */.TN)(id));
    if (project === 'deleted')
        return [seen('failing', faults_say.deleted())];
    if (project instanceof model_facts/* Unavailable */.$P)
        return [unclear(`is unchecked: ${project.message}`, project.lasting)];
    if (!project || project instanceof model_facts/* NotChecked */.H)
        return [];
    const life = lifeOf(url, project, subject, facts.now);
    const page = survey.visits.get(url);
    if (page && page.outcome !== 'live')
        return [...life, troubleAt(page, survey)];
    const isRenamed = (0,forges/* keyOf */.TN)(project.id) !== (0,forges/* keyOf */.TN)(id);
    return isRenamed ? [...life, await moved(url, `https://${(0,forges/* keyOf */.TN)(project.id)}`, subject, facts)] : life;
}
async function onSite(url, subject, survey, facts) {
    const visit = survey.visits.get(url);
    if (visit && visit.outcome !== 'live')
        return [troubleAt(visit, survey)];
    const to = visit && leadsElsewhere(url, visit);
    return to ? [await moved(url, to, subject, facts)] : [];
}
/** What is gone comes back as `failing`. Only its date can make it `dead`. */
async function faultsOf(link, subject, survey, facts) {
    const { url, repository } = link;
    const faults = await (repository
        ? inRepository(url, repository.id, subject, survey, facts)
        : onSite(url, subject, survey, facts));
    return faults.map((fault) => ({ ...fault, url }));
}

// EXTERNAL MODULE: ./src/report/audit.ts
var audit = __webpack_require__(8809);
// EXTERNAL MODULE: ./src/jobs/audit/tags.ts
var tags = __webpack_require__(55359);
;// CONCATENATED MODULE: ./src/jobs/audit/first-sight.ts
// The day on which each finding was first seen.



/** Of the link and not of its entry, which may be renamed or moved meanwhile. */
const tagOfFault = (kind, url) => (0,tags/* tagOf */.cO)(kind === 'dead' ? 'failing' : kind, url);
/** Days are counted on the calendar, so a weekly run that starts a minute early still counts seven. */
function dated(fault, earlier, graceDays, now) {
    if (!(0,audit/* isDue */.nZ)(fault))
        return fault;
    const today = now.toISOString().slice(0, 10);
    const known = earlier.get(tagOfFault(fault.kind, fault.url)) ?? today;
    const since = known < today ? known : today;
    const isDead = fault.kind === 'failing' && (0,days/* daysBetween */.YM)(new Date(since), now) >= graceDays;
    return { ...fault, kind: isDead ? 'dead' : fault.kind, since };
}
/** What was known of a link that is unclear this time. Only a good answer ends that. */
const carriedOver = ({ kind, url }, earlier) => (kind === 'unclear' ? audit/* KINDS */.GW : []).flatMap((each) => {
    const tag = tagOfFault(each, url);
    const day = earlier.get(tag);
    return day ? [[tag, day]] : [];
});
/** For the next audit. A day decides whether a link is dead, so those of failing links lead, the oldest first. */
function daysOf(findings, earlier) {
    const days = findings.flatMap((finding) => {
        const { kind, url, since } = finding;
        const own = since ? [[tagOfFault(kind, url), since]] : carriedOver(finding, earlier);
        return own.map(([tag, day]) => ({
            tag,
            day,
            rank: `${tag === tagOfFault('failing', url) ? 0 : 1}${day}${tag}`,
        }));
    });
    return new Map(days.sort((a, b) => (a.rank < b.rank ? -1 : 1)).map(({ tag, day }) => [tag, day]));
}

// EXTERNAL MODULE: ./src/jobs/audit/fix/plan.ts
var plan = __webpack_require__(19021);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/parse.js
var parse = __webpack_require__(69171);
// EXTERNAL MODULE: ./rules/activity.ts
var activity = __webpack_require__(69285);
// EXTERNAL MODULE: ./rules/duplicate.ts + 10 modules
var duplicate = __webpack_require__(50864);
// EXTERNAL MODULE: ./rules/links.ts
var links = __webpack_require__(95391);
// EXTERNAL MODULE: ./rules/reachability.ts
var reachability = __webpack_require__(70335);
// EXTERNAL MODULE: ./src/list/formats/markdown/placement.ts
var placement = __webpack_require__(80874);
// EXTERNAL MODULE: ./rules/links/deny.ts
var deny = __webpack_require__(93784);
;// CONCATENATED MODULE: ./src/jobs/audit/ignore.ts


/** A host covers every name below it. A URL covers that page alone, in any spelling. */
function ignoring(patterns) {
    const hosts = patterns.filter((pattern) => !pattern.includes('/'));
    const pages = new Set(patterns
        .filter((pattern) => pattern.includes('/'))
        .map((pattern) => (0,identity/* identityOf */.cu)(pattern.includes('://') ? pattern : `https://${pattern}`).page));
    return (url) => (hosts.length > 0 && (0,deny/* deniedAddress */.Kz)(url, hosts) !== undefined) ||
        (pages.size > 0 && pages.has((0,identity/* identityOf */.cu)(url).page));
}

;// CONCATENATED MODULE: ./src/jobs/audit/subjects.ts
// The files of a list -> the entries to check, each with what the policy asks of its section.








function sectionOf(policy, document, heading, prefix) {
    const headings = document.pathTo(heading);
    const rules = policy.rulesUnder(headings, document.path);
    const inForce = ({ id, options }) => {
        const found = rules.find(({ rule }) => rule.id === id);
        return { isOn: found?.on === true, options: parse/* parse */.qg(options, found?.options) };
    };
    const [life, linking] = [inForce(activity/* activity */.E), inForce(links/* links */.y)];
    const [title] = document.outline.headings;
    const underTitle = title?.level === 1 && headings[0] === document.plainTextOf(title.source);
    const path = [...prefix, ...headings.slice(underTitle && headings.length > 1 ? 1 : 0)];
    return {
        name: path.join(' › ') || document.path,
        forges: life.options.forges,
        maxIdleDays: life.isOn ? life.options['max-idle-days'] : undefined,
        asksSites: inForce(reachability/* reachability */.o).isOn,
        refusesDuplicates: inForce(duplicate/* duplicate */.Y).isOn,
        deny: linking.isOn ? linking.options.deny : [],
    };
}
function linkOf(url, section) {
    const page = (0,identity/* repositoryPageOf */.jA)(url);
    if (page && section.forges.includes(page.id.forge))
        return [{ url, repository: page }];
    return section.asksSites ? [{ url }] : [];
}
function subjectsOf(files, policy) {
    const isIgnored = ignoring(policy.audit.ignore);
    return files.flatMap(({ document }) => {
        const sections = new Map();
        const prefix = files.length > 1 ? [document.path] : [];
        return document.entries.flatMap((listed) => {
            const urls = [...new Set(listed.urls)].filter((url) => /^https?:\/\//i.test(url));
            if (urls.length === 0 || (0,placement/* pointsToOwnHeading */.bH)(document, listed))
                return [];
            const heading = document.itemAt(listed.line - 1)?.heading;
            const section = sections.get(heading) ?? sectionOf(policy, document, heading, prefix);
            sections.set(heading, section);
            return { listed, section, links: urls.flatMap((url) => (isIgnored(url) ? [] : linkOf(url, section))) };
        });
    });
}

;// CONCATENATED MODULE: ./src/jobs/audit/audit-list.ts
// A list -> its findings. It writes nothing.










/** The rules get the survey's answers, so that nothing is asked twice. */
function factsFrom({ visits }, { projects, signal }) {
    const offline = (0,partial_facts/* offlineFacts */.j2)();
    const visit = (url) => {
        const known = visits.get(url);
        return known ? Promise.resolve(known) : Promise.reject(new model_facts/* Unavailable */.$P('it was not asked'));
    };
    const readme = (id) => (signal?.aborted ? offline : projects).readme(id);
    return { ...offline, ...projects, readme, visit };
}
async function faultsByEntry(subjects, heard, facts) {
    const faults = new Map();
    const checkOne = async (subject) => {
        const own = { ...facts, forges: subject.section.forges };
        const found = await Promise.all(subject.links.map((link) => faultsOf(link, subject, heard, own)));
        faults.set(subject, found.flat());
    };
    await Promise.all(subjects.map(checkOne));
    return faults;
}
async function runAudit(request) {
    const { files, policy, name, filesUrl, signal } = request;
    const subjects = subjectsOf(files, policy);
    if (subjects.length === 0)
        throw new run_error/* RunError */.e(`No entry with a web link is in ${files.map(({ path }) => path).join(', ')}. Name the list’s file under \`list\` in the policy.`);
    const links = subjects.flatMap((subject) => subject.links);
    const [heard, earlier] = await Promise.all([survey(links, request), request.earlier]);
    const facts = factsFrom(heard, request);
    const faults = await faultsByEntry(subjects, heard, facts);
    const successors = new Map([...faults.values()].flat().flatMap(({ url, to }) => (to ? [[url, to]] : [])));
    const duplicates = duplicatesAmong(subjects, successors, heard);
    for (const { second, fault } of duplicates)
        faults.get(second)?.push(fault);
    const twins = new Set(duplicates.flatMap(({ first, second }) => [first, second]));
    const graceDays = policy.audit['grace-days'];
    const [findings, mends] = [[], []];
    const sections = new Map();
    for (const subject of subjects) {
        const { listed, section } = subject;
        const place = { file: listed.file, line: listed.line, name: listed.name, section: section.name };
        const own = (faults.get(subject) ?? []).map((it) => dated({ ...it, ...place }, earlier, graceDays, facts.now));
        const allowed = { remove: policy.audit.remove, graceDays, hasTwin: twins.has(subject) };
        findings.push(...own);
        mends.push((0,plan/* mendOf */.U)(subject, own, allowed, facts));
        sections.set(section.name, (sections.get(section.name) ?? 0) + 1);
    }
    return {
        ...{ name, filesUrl, graceDays, sections, findings },
        mends: (await Promise.all(mends)).filter((mend) => mend !== undefined),
        ...coverageOf(subjects, heard, signal?.aborted ?? false),
        days: daysOf(findings, earlier),
        hasLapse: findings.some((finding) => isLapse(finding) && carriedOver(finding, earlier).length > 0),
    };
}


/***/ }),

/***/ 49260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ applyMends)
/* harmony export */ });
/* harmony import */ var _rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(760);
/* harmony import */ var _list_fix_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41559);
/* harmony import */ var _list_lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94999);
/* harmony import */ var _list_formats_markdown_generated_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51068);
/* harmony import */ var _list_formats_markdown_isolation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17205);
/* harmony import */ var _list_formats_markdown_relink_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94240);
// Makes the mends in the list as it is now. Each is made in the list and in all its translations, or nowhere.






function byPrimaryUrl(files) {
    const lines = new Map();
    for (const file of files)
        for (const listed of file.document.entries)
            lines.set(listed.urls[0], [...(lines.get(listed.urls[0]) ?? []), { file, listed }]);
    return lines;
}
/** `namesakes` share the entry's primary link. Where the list has several, the other links tell whose a translation is. */
function linesOf(mend, namesakes) {
    const originals = namesakes.filter(({ file }) => !file.isTranslation);
    const own = originals.filter((it) => it.file.path === mend.file && it.listed.read()?.source === mend.entry.source);
    const linksOf = (line) => line?.listed.urls.toSorted().join(' ');
    const repeatsIt = (line) => originals.length === 1 || linksOf(line) === linksOf(own[0]);
    return own.length > 0 ? [...own, ...namesakes.filter((it) => it.file.isTranslation && repeatsIt(it))] : [];
}
function removal(document, line) {
    const item = document.itemAt(line - 1);
    if (!item || (0,_list_formats_markdown_isolation_js__WEBPACK_IMPORTED_MODULE_4__/* .hasNested */ .OG)(document.tokens, item))
        return undefined;
    const isSetOff = [line - 2, line].every((at) => (0,_list_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .isBlank */ .z3)(document.lines[at] ?? 'none'));
    return [line, ...(isSetOff ? [line + 1] : [])].map((at) => ({ kind: 'remove', line: at }));
}
function relink(document, listed, { findings }) {
    const entry = listed.read();
    if (!entry)
        return undefined;
    const urls = (0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .allUrlsOf */ .zK)(entry).map((url) => findings.find((finding) => finding.url === url)?.to ?? url);
    const text = (0,_list_formats_markdown_relink_js__WEBPACK_IMPORTED_MODULE_3__/* .withUrls */ .n)(entry, urls);
    if (text === entry.source)
        return [];
    const reread = text !== undefined && document.readLine(text);
    const isConfirmed = reread && (0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .allUrlsOf */ .zK)(reread).join(' ') === urls.join(' ');
    return isConfirmed ? [{ kind: 'replace', line: listed.line, text }] : undefined;
}
/** Gives `undefined` unless every file reads back as meant. */
function textsAfter(edits) {
    const texts = [];
    for (const file of new Set(edits.map((edit) => edit.file))) {
        // Two entries that are alike in every letter ask for the same edits.
        const own = new Map(edits.flatMap((edit) => (edit.file === file ? [[edit.line, edit]] : [])));
        const fixed = (0,_list_fix_js__WEBPACK_IMPORTED_MODULE_1__/* .withFixes */ .O)(file.document, [...own.values()]);
        if (!fixed)
            return undefined;
        texts.push({ path: file.path, mode: file.mode, text: fixed.text });
    }
    return texts;
}
function applyMends(files, mends) {
    const index = byPrimaryUrl(mends.length > 0 ? files : []);
    const writable = new Set(files.filter((file) => file.isUtf8 && !(0,_list_formats_markdown_generated_js__WEBPACK_IMPORTED_MODULE_2__/* .generatedNoticeOf */ .v)(file.document)));
    const editsOf = (mend) => {
        const edits = linesOf(mend, index.get(mend.url) ?? []).map(({ file, listed }) => {
            if (!writable.has(file))
                return undefined;
            const fixes = mend.kind === 'remove' ? removal(file.document, listed.line) : relink(file.document, listed, mend);
            return fixes?.map((fix) => ({ ...fix, file }));
        });
        return edits.every((some) => some !== undefined) ? edits.flat() : [];
    };
    const possible = mends
        .map((mend) => ({ mend, edits: editsOf(mend) }))
        .filter(({ edits }) => edits.length > 0);
    let [accepted, texts] = [[], []];
    // Halving finds the few that would disturb their neighbours, without a parse for each.
    function accept(some) {
        const together = [...accepted, ...some];
        const result = textsAfter(together.flatMap(({ edits }) => edits));
        if (result)
            [accepted, texts] = [together, result];
        else if (some.length > 1)
            [some.slice(0, some.length >> 1), some.slice(some.length >> 1)].forEach(accept);
    }
    accept(possible);
    return { made: accepted.map(({ mend }) => mend), files: texts };
}


/***/ }),

/***/ 19021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ mendOf),
/* harmony export */   i: () => (/* binding */ tagOfMend)
/* harmony export */ });
/* harmony import */ var _rules_links_deny_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93784);
/* harmony import */ var _rules_model_days_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52641);
/* harmony import */ var _rules_model_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(760);
/* harmony import */ var _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57791);
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19584);
/* harmony import */ var _rules_removal_other_life_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66942);
/* harmony import */ var _own_links_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71352);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55359);
// An entry's findings -> what a fix may do to it.








const LIFELESS = ['dead', 'parked', 'archived'];
/** A page that is gone from a repository says nothing against the repository. */
const isInsideRepository = ({ code, url }) => code === 'gone' && !!(0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryPageOf */ .jA)(url)?.below;
/** The findings that show that nothing of the entry lives, if the policy names one of them. */
async function groundsForRemoval(entry, findings, { remove, graceDays }, facts) {
    // An error page may pass, as a 404 may.
    const mayPass = ({ kind, since }) => kind === 'parked' && (0,_rules_model_days_js__WEBPACK_IMPORTED_MODULE_7__/* .daysBetween */ .YM)(new Date(since ?? facts.now), facts.now) < graceDays;
    const [signs, own] = [(0,_own_links_js__WEBPACK_IMPORTED_MODULE_5__/* .signsOf */ .O)(entry), (0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .ownUrls */ .pw)(entry)];
    const grounds = findings.filter((it) => signs.includes(it.url) &&
        [...LIFELESS, ...remove].includes(it.kind) &&
        !isInsideRepository(it) &&
        !mayPass(it));
    const isLifeless = signs.every((url) => grounds.some((finding) => finding.url === url));
    if (!isLifeless || !grounds.some(({ kind, url }) => remove.includes(kind) && own.includes(url)))
        return [];
    const doubts = await (0,_rules_model_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .answersOf */ .Bw)(() => (0,_rules_removal_other_life_js__WEBPACK_IMPORTED_MODULE_4__/* .otherLifeOf */ .S)(entry, signs, facts));
    return doubts.length + (0,_rules_removal_other_life_js__WEBPACK_IMPORTED_MODULE_4__/* .othersIn */ .x)(entry, facts.forges).length === 0 ? grounds : [];
}
async function mendOf({ listed, section }, findings, allowed, facts) {
    const entry = findings.length > 0 && listed.read();
    if (!entry)
        return undefined;
    const about = { entry, file: listed.file, line: listed.line, name: listed.name, url: entry.url };
    const grounds = await groundsForRemoval(entry, findings, allowed, { ...facts, forges: section.forges });
    if (grounds.length > 0)
        return { ...about, kind: 'remove', findings: grounds };
    const moves = findings.filter(({ to }) => to && !allowed.hasTwin && !(0,_rules_links_deny_js__WEBPACK_IMPORTED_MODULE_0__/* .deniedAddress */ .Kz)(to, section.deny));
    return moves.length > 0 ? { ...about, kind: 'relink', findings: moves } : undefined;
}
/** The same on every run that would make the same change. */
const tagOfMend = ({ kind, url, findings }) => (0,_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .tagOf */ .cO)(kind, url, ...(kind === 'relink' ? findings.flatMap(({ url, to = '' }) => [url, to]) : []));


/***/ }),

/***/ 47203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ findIssue),
/* harmony export */   p: () => (/* binding */ keepIssue)
/* harmony export */ });
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(58802);
/* harmony import */ var _io_github_edited_issues_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61082);
/* harmony import */ var _io_github_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99091);
/* harmony import */ var _io_github_issues_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45492);
/* harmony import */ var _io_github_viewer_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30186);
/* harmony import */ var _report_audit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8809);
/* harmony import */ var _report_audit_issue_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37745);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66798);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(78365);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(92543);
// Keeps the audit's one issue, which is also its memory.











const TITLE = 'Entries that need attention';
async function ourIssueAmong(issues, threads) {
    for await (const { number, isOpen, body, author, editor = author, viewer } of issues) {
        const isTrusted = async (login) => (0,_io_github_viewer_js__WEBPACK_IMPORTED_MODULE_8__/* .isListkeeper */ .Z)(login, viewer) || threads.hasWriteAccess(login);
        const marker = (0,_markers_js__WEBPACK_IMPORTED_MODULE_7__/* .readIssueMarker */ .qf)(body);
        if (!marker || !(await isTrusted(author)))
            continue;
        // Any app with `issues: write` can edit it, and an old date would condemn a link at once.
        return {
            number,
            isOpen,
            marker: (await isTrusted(editor)) ? marker : { ...marker, key: '', days: new Map() },
        };
    }
    return undefined;
}
/** The oldest open one, or else the one that was last closed. */
async function findIssue({ github, threads }) {
    return ((await ourIssueAmong((0,_io_github_edited_issues_js__WEBPACK_IMPORTED_MODULE_1__/* .listEditedIssues */ .oD)(github), threads)) ??
        (await ourIssueAmong((0,_io_github_edited_issues_js__WEBPACK_IMPORTED_MODULE_1__/* .listLatelyClosedIssues */ .sO)(github), threads)));
}
/** Leaves out what shifts while the matter stays the same: lines, and the way in which a site fails to answer. */
const gistOfFinding = (finding) => JSON.stringify([finding.kind, finding.file, finding.name, finding.url, (0,_report_audit_js__WEBPACK_IMPORTED_MODULE_4__/* .isDue */ .nZ)(finding) && (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .gistOf */ .v)(finding)]);
/** A person who closes the issue has seen what is in it, so only a new finding opens it again. */
function staysClosed(issue, { days }) {
    if (!issue || issue.isOpen || !issue.marker.isOpen)
        return false;
    return [...days.keys()].every((tag) => issue.marker.days.has(tag));
}
async function file(github, body) {
    try {
        return (await (0,_io_github_issues_js__WEBPACK_IMPORTED_MODULE_3__/* .fileIssue */ .yP)(github, { title: TITLE, body, labels: [] })).number;
    }
    catch (error) {
        if (!(0,_io_github_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isGitHubError */ .e0)(error, 'refused') || error.status !== 410)
            throw error;
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_9__/* .RunError */ .e('Issues are turned off, and the audit keeps its findings and their dates in one. Turn them on under Settings, General, Features, or set `dry-run`.');
    }
}
/** Gives the issue's number, if there is one, and a sentence on what was done. */
async function keepIssue(github, issue, audit, proposal) {
    const days = (0,_markers_js__WEBPACK_IMPORTED_MODULE_7__/* .thatFit */ .pp)(audit.days);
    const isOpen = audit.findings.some(_report_audit_js__WEBPACK_IMPORTED_MODULE_4__/* .isDue */ .nZ) || (audit.hasLapse && issue?.marker.isOpen === true);
    const key = (0,_report_post_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)([audit.findings.map(gistOfFinding).sort(), [...days], isOpen, audit.graceDays, proposal]);
    const marker = { key, isOpen, days };
    const opening = (0,_markers_js__WEBPACK_IMPORTED_MODULE_7__/* .issueOpening */ .Mp)(marker);
    const undated = audit.days.size - days.size;
    const full = `This issue has no room for the dates of ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_10__/* .figure */ .vP)(undated)} findings. They get one as others are settled.`;
    const shown = { ...audit, notes: undated > 0 ? [...audit.notes, full] : audit.notes };
    const body = `${opening}\n\n${(0,_report_audit_issue_js__WEBPACK_IMPORTED_MODULE_5__/* .auditAsMarkdown */ .H)(shown, proposal, _report_post_js__WEBPACK_IMPORTED_MODULE_6__/* .LONGEST_POST */ .Qr - opening.length)}`;
    if (!issue) {
        const number = isOpen && (await file(github, body));
        return number ? { number, done: `Opened issue ${number}.` } : { done: 'No issue is needed.' };
    }
    const { number } = issue;
    const willBeOpen = isOpen && !staysClosed(issue, marker);
    const isAtRest = !issue.isOpen && !isOpen && (0,_report_post_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)([...days].sort()) === (0,_report_post_js__WEBPACK_IMPORTED_MODULE_6__/* .keyOf */ .TN)([...issue.marker.days].sort());
    if (isAtRest || (key === issue.marker.key && willBeOpen === issue.isOpen))
        return { number, done: `Nothing is new since issue ${number} was written.` };
    const state = willBeOpen === issue.isOpen ? undefined : willBeOpen ? 'open' : 'closed';
    await (0,_io_github_issues_js__WEBPACK_IMPORTED_MODULE_3__/* .editIssue */ ._e)(github, number, body, state);
    return {
        number,
        done: `${state ? { open: 'Reopened', closed: 'Closed' }[state] : 'Updated'} issue ${number}.`,
    };
}


/***/ }),

/***/ 92543:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ readProposalMarker),
/* harmony export */   Mp: () => (/* binding */ issueOpening),
/* harmony export */   jb: () => (/* binding */ proposalOpening),
/* harmony export */   pp: () => (/* binding */ thatFit),
/* harmony export */   qf: () => (/* binding */ readIssueMarker)
/* harmony export */ });
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66798);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55359);
// What the audit's issue and pull request keep for the next run. A marker counts only at the top of its post.


/** As many as `MOST_TAGS` take on 200 different days. */
const MOST_DAY_CHARACTERS = 44_400;
const ISSUE = /^> \*[^\r\n]*\*\s+<!-- listkeeper:audit v1 key=(\w+) state=(open|closed) days=([\w:,-]*) -->/;
const PROPOSAL = /^> \*[^\r\n]*\*\s+<!-- listkeeper:audit-fix v1 changes=(\w*) -->/;
/** The first of `days`, as many as the marker has room for. */
function thatFit(days) {
    const opened = new Set();
    let length = 0;
    const fits = ([tag, day]) => {
        length += tag.length + (opened.has(day) ? 0 : `,${day}:`.length);
        opened.add(day);
        return length <= MOST_DAY_CHARACTERS;
    };
    return new Map([...days].filter(fits));
}
function issueOpening({ key, isOpen, days }) {
    const byDay = new Map();
    for (const [tag, day] of days)
        byDay.set(day, (byDay.get(day) ?? '') + tag);
    const kept = [...byDay].map(([day, tags]) => `${day}:${tags}`).join();
    return `${(0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .disclaimer */ .ed)('rules')}\n\n<!-- listkeeper:audit v1 key=${key} state=${isOpen ? 'open' : 'closed'} days=${kept} -->`;
}
function readIssueMarker(body) {
    const [, key, state, kept = ''] = ISSUE.exec(body) ?? [];
    const days = [...kept.matchAll(/(\d{4}-\d\d-\d\d):(\w+)/g)].flatMap(([, day = '', tags = '']) => Number.isNaN(Date.parse(day)) ? [] : (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .splitTags */ .c4)(tags).map((tag) => [tag, day]));
    return key ? { key, isOpen: state === 'open', days: new Map(days) } : undefined;
}
const proposalOpening = (tags) => `${(0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .disclaimer */ .ed)('rules')}\n\n<!-- listkeeper:audit-fix v1 changes=${tags.slice(0, _tags_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_TAGS */ ._h).join('')} -->`;
/** The tags of the changes that a pull request proposed. */
const readProposalMarker = (body) => (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .splitTags */ .c4)(PROPOSAL.exec(body)?.[1] ?? '');


/***/ }),

/***/ 71352:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ signsOf),
/* harmony export */   p: () => (/* binding */ surelyOwnUrls)
/* harmony export */ });
/* harmony import */ var _rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(760);
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19584);
// Which links of a description stand for the entry's own project.


const OWN_LABEL = /^\W*(?:(?:its|the|official|project) )*(?:web ?site|site|home(?: ?page)?|docs|documentation|source(?: code)?|code|repo(?:sitory)?|mirror|demo|downloads?)\W*$/i;
const squeezed = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
/** Those outside the description, and those in it that are labelled "Website", "Source" or the like. */
const surelyOwnUrls = (entry) => [
    ...(0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .ownUrls */ .pw)(entry),
    ...entry.links.filter(({ text }) => OWN_LABEL.test(text)).map(({ url }) => url),
];
/** Each link at which the project may live on. Where it has no repository of its own, that is any. */
function signsOf(entry) {
    const hasRepository = (0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .ownUrls */ .pw)(entry).some((url) => (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryPageOf */ .jA)(url));
    const mayBeOwn = (url) => /^https?:/i.test(url) && (!hasRepository || squeezed(url).includes(squeezed(entry.name)));
    return [...new Set([...surelyOwnUrls(entry), ...(0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .urlsOf */ .Wn)(entry).filter(mayBeOwn)])];
}


/***/ }),

/***/ 1091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readList)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58802);
/* harmony import */ var _list_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68110);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51636);
/* harmony import */ var _list_formats_markdown_document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94987);
/* harmony import */ var _list_unreadable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86737);
/* harmony import */ var _repository_find_list_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83906);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78365);
// A repository at one commit -> the files of its list, parsed.







async function readFile(reader, file) {
    const bytes = await reader.bytes(file);
    const exact = (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeList */ .VX)(bytes);
    const text = exact ?? bytes.toString();
    const obstacle = (0,_list_unreadable_js__WEBPACK_IMPORTED_MODULE_3__/* .obstacleIn */ .$6)([text]);
    if (obstacle?.cause === 'overLimit')
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_5__/* .RunError */ .e(`${file.path} is over the limit of ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .figure */ .vP)(obstacle.limit)} ${obstacle.unit}. Split it, and name the parts under \`list\` in the policy.`);
    if (obstacle)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_5__/* .RunError */ .e(`${file.path} is not text in lines. Save it as UTF-8, with LF or CRLF.`);
    return { ...file, document: new _list_formats_markdown_document_js__WEBPACK_IMPORTED_MODULE_2__/* .ListDocument */ .K(text, file.path), isUtf8: exact !== undefined };
}
/** A translation repeats the list, so only a fix has a use for it. */
async function readList(reader, commit, policy, { translations = false } = {}) {
    const files = (await (0,_repository_find_list_js__WEBPACK_IMPORTED_MODULE_4__/* .findList */ .q)(reader, commit, policy)).filter((file) => translations || !file.isTranslation);
    if (files.reduce((sum, { size = 0 }) => sum + size, 0) > _list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.allBytes)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_5__/* .RunError */ .e(`The list is over the limit of ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .figure */ .vP)(_list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.allBytes)} bytes. Narrow the policy’s globs.`);
    return Promise.all(files.map((file) => readFile(reader, file)));
}


/***/ }),

/***/ 55359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _h: () => (/* binding */ MOST_TAGS),
/* harmony export */   c4: () => (/* binding */ splitTags),
/* harmony export */   cO: () => (/* binding */ tagOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
// A tag stands for a finding or a change in a post, where thousands must fit.

/** Seven letters and digits, which is 41 bits. */
const LENGTH = 7;
/** With their days, they take about two thirds of the 65,536 characters that GitHub allows a body. */
const MOST_TAGS = 6000;
const tagOf = (...parts) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(parts)).digest('base64').replace(/\W/g, '').slice(0, LENGTH);
const splitTags = (joined) => joined.match(new RegExp(`\\w{${LENGTH}}`, 'g')) ?? [];


/***/ }),

/***/ 74808:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ untilStopped)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);

/** Gives `undefined` as soon as `signal` ends the wait, whatever `work` is still waiting for. */
async function untilStopped(signal, work) {
    if (!signal)
        return work();
    if (signal.aborted)
        return undefined;
    return Promise.race([(0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(signal, 'abort').then(() => undefined), work()]);
}


/***/ }),

/***/ 41559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withFixes)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94999);
/* harmony import */ var _formats_markdown_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94987);
// Writing to a list: apply fixes, read the result again, and confirm that nothing else changed.


/** Every byte that no fix touches stays: the byte order mark, each line's ending, a missing last newline. */
function apply(text, fixes) {
    const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
    const lines = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(text.slice(mark.length));
    const endingNear = (index) => (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .endingOf */ .z6)(lines[index - 1] ?? '') || (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .endingOf */ .z6)(lines[index] ?? '') || (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .endingOf */ .z6)(lines[0] ?? '') || '\n';
    const byLine = new Map();
    for (const fix of fixes)
        byLine.set(fix.line - 1, [...(byLine.get(fix.line - 1) ?? []), fix]);
    const [written, removed, added] = [[], [], []];
    const add = (text, ending) => added.push(written.push({ text, ending }) - 1);
    for (let index = 0; index <= lines.length; index++) {
        const [old, here = []] = [lines[index], byLine.get(index)];
        for (const fix of here)
            if (fix.kind === 'insert')
                add(fix.text, endingNear(index));
        if (old === undefined)
            break;
        const fix = here.find(({ kind }) => kind !== 'insert');
        const ending = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .endingOf */ .z6)(old) || endingNear(index);
        if (fix)
            removed.push(index);
        else
            written.push({ text: (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutEnding */ .sP)(old), ending });
        if (fix?.kind === 'replace')
            add(fix.text, ending);
    }
    const last = written.at(-1);
    if (last && !/[\r\n]$/.test(text))
        last.ending = '';
    return { text: mark + written.map((line) => line.text + line.ending).join(''), removed, added };
}
function isSound(fixes, lineCount) {
    const rewritten = fixes.filter(({ kind }) => kind !== 'insert').map(({ line }) => line);
    const fits = (fix) => fix.line >= 1 && fix.line <= lineCount + (fix.kind === 'insert' ? 1 : 0);
    const isOneLine = (fix) => fix.kind === 'remove' || !/[\r\n\0]/.test(fix.text);
    return new Set(rewritten).size === rewritten.length && fixes.every((fix) => fits(fix) && isOneLine(fix));
}
/**
 * `document` with `fixes` applied. Gives `undefined` unless every line that goes or comes is an entry or blank,
 * and all the rest renders as it did.
 */
function withFixes(document, fixes) {
    if (!isSound(fixes, document.lines.length))
        return undefined;
    const { text, ...touched } = apply(document.text, fixes);
    const fixed = new _formats_markdown_document_js__WEBPACK_IMPORTED_MODULE_0__/* .ListDocument */ .K(text, document.path);
    const filled = ({ lines }, indexes) => indexes.filter((index) => !(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(lines[index] ?? ''));
    const [removed, added] = [filled(document, touched.removed), filled(fixed, touched.added)];
    const areEntries = (list, indexes) => indexes.map((index) => list.itemAt(index)).every((item) => item && list.entryOf(item));
    const isConfirmed = areEntries(document, removed) &&
        areEntries(fixed, added) &&
        document.sameApartFrom(fixed, { removed, added });
    return isConfirmed ? fixed : undefined;
}


/***/ }),

/***/ 51068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ generatedNoticeOf)
/* harmony export */ });
const HEAD = { lines: 200, characters: 20_000 };
const FILE = String.raw `(?<!(?:table of contents|toc|index|section|badges?) (?:of|in|for) (?:this |the )?)(?:(?:this|the) (?:file|list|document|page)|(?:this |the )?readme(?:\.md)?)`;
const HOW = String.raw `(?:(?:\w+ly|now|auto|machine)[- ]?)`;
const NOTICE = new RegExp([
    String.raw `${FILE} (?:is|was|has been|gets|will be) ${HOW}*(?:(?:re)?generated|overwritten)(?! by (?:the |its )?(?:community|users|contributors))`,
    String.raw `${FILE} (?:is|was) (?:automatically |auto-?)(?:built|compiled|created|rendered)`,
    String.raw `this is an? ${HOW}*generated (?:file|list|document|page|readme)`,
    String.raw `(?:do not|don['’]?t|never) ${HOW}?(?:edit|update|modify|change) ${FILE}\b(?!['’]s| of)`,
    String.raw `(?:diese datei|ce fichier|este (?:archivo|arquivo)|этот файл).{0,40}(?:generiert|généré|generado|gerado|генерир)`,
    String.raw `(?:[本此该]文[件档]|このファイル|이 파일|readme).{0,30}(?:自[动動]生成|자동 ?생성)`,
].join('|'), 'i');
/** These need not name the file, but then they must not speak of a part, such as the contents. */
const IN_TEXT = /^\W*auto(?:matically)?[- ]?generated (?:from|by)\b|(?:do not|don['’]?t) edit (?:directly|by hand|manually)|(?:changes|edits) (?:\w+ ){0,3}will be (?:overwritten|lost)/i;
const IN_COMMENT = new RegExp(String.raw `${IN_TEXT.source}|^\W*(?:auto(?:matically)?[- ]?|code )?generated\b|do not edit|don['’]?t edit|请勿(?:手动|直接)`, 'i');
const PART = /\b(?:section|block|part|table|toc|doctoc|contents?|index|badges?|contributors|start|begin|end)\b(?!\.\w)/i;
const COMMENT = /<!--(.{0,500}?)-->|\[(?:\/\/|comment)\]: (?:#|<>) \((.{0,500}?)\)/g;
/** `text` as far as the first sentence that fits `notice`, if that is about the whole file. */
function bareNoticeIn(text, notice) {
    const sentences = text.trim().split(/(?<=[.!]) /);
    const said = sentences.slice(0, sentences.findIndex((it) => notice.test(it)) + 1).join(' ');
    return said && !PART.test(said) ? [said] : [];
}
/** The words that say so. */
function generatedNoticeOf(list) {
    const isEntry = (line, at) => list.itemAt(at) !== undefined && line.includes('](');
    const lines = list.lines
        .slice(0, HEAD.lines)
        .filter((line, at) => !isEntry(line, at))
        .join('\n')
        .slice(0, HEAD.characters)
        .replace(/[*`]|\b_|_\b/g, '');
    const head = lines.replace(/\s+/g, ' ');
    const bare = [
        ...[...head.matchAll(COMMENT)].flatMap(([, html, link]) => bareNoticeIn(html ?? link ?? '', IN_COMMENT)),
        ...lines.split(/\n\s*\n/).flatMap((paragraph) => bareNoticeIn(paragraph.replace(/\s+/g, ' '), IN_TEXT)),
    ];
    return NOTICE.exec(head)?.[0] ?? bare[0];
}


/***/ }),

/***/ 80874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bH: () => (/* binding */ pointsToOwnHeading),
/* harmony export */   xc: () => (/* binding */ placementOf),
/* harmony export */   xo: () => (/* binding */ placedEntryAt)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rules_model_heading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97114);
/* harmony import */ var _generated_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51068);
/* harmony import */ var _isolation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17205);




/** Some tables of contents give their own page's full address. */
function pointsToOwnHeading(list, entry) {
    const anchor = entry.urls[0]?.split('#')[1];
    if (!anchor)
        return false;
    const letters = (text) => (0,_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_2__/* .headingKey */ .y)(text).replace(/\P{L}/gu, '');
    const name = letters(entry.name);
    const isHeading = ({ source }) => letters(list.plainTextOf(source)) === name;
    return letters((0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(anchor)) === name && list.outline.headings.some(isHeading);
}
/** A link that leaves the page. */
function linksOut(list, item) {
    const entry = list.entryOf(item);
    return entry !== undefined && /^https?:\/\//i.test(entry.urls[0] ?? '') && !pointsToOwnHeading(list, entry);
}
function neighbourOf(list, item) {
    const name = list.entryOf(item)?.name;
    return name === undefined ? undefined : { name, line: item.line + 1, lastLine: list.lastLineOf(item) + 1 };
}
function labelsOf(list, item) {
    const parents = [];
    for (let { parent } = item; parent; parent = parent.parent)
        if (!list.entryOf(parent))
            parents.unshift(parent.content);
    return [...item.labels, ...parents].map((source) => list.plainTextOf(source));
}
/**
 * Where line `line` (from 0) stands in `list`. `changed` are the lines that come or go with it.
 * What takes a look at the whole section is worked out when it is asked for.
 */
function placementOf(list, line, changed) {
    const { headings, items, hidden } = list.outline;
    const item = list.itemAt(line);
    const heading = item ? item.heading : headings.findLast((candidate) => candidate.line < line);
    const level = () => items.filter((other) => other.group === item?.group && other.heading === heading);
    const isOlder = (other) => !changed.has(other.line);
    const neighbours = (isOnThatSide) => level()
        .filter(isOnThatSide)
        .flatMap((other) => neighbourOf(list, other) ?? []);
    const isHidden = () => hidden.some(([first, end]) => first <= line && line < end);
    const isTitle = heading?.level === 1 && heading === headings[0];
    return {
        line: line + 1,
        form: item?.form ?? (isHidden() ? 'hidden' : 'text'),
        headings: list.pathTo(heading),
        headingIsNew: heading !== undefined && changed.has(heading.line),
        depth: item?.depth ?? 0,
        hasNested: item !== undefined && (0,_isolation_js__WEBPACK_IMPORTED_MODULE_3__/* .hasNested */ .OG)(list.tokens, item),
        columns: item?.columns,
        get generatedNotice() {
            return (0,_generated_js__WEBPACK_IMPORTED_MODULE_1__/* .generatedNoticeOf */ .v)(list);
        },
        get labels() {
            return item ? labelsOf(list, item) : [];
        },
        get underTitle() {
            return (isTitle && items.some((other) => other.heading && other.heading !== heading && linksOut(list, other)));
        },
        get entriesInSection() {
            return items.filter((other) => other.heading === heading && isOlder(other) && linksOut(list, other))
                .length;
        },
        get indent() {
            const first = level().find(isOlder);
            return first ? list.indentOf(first) : '';
        },
        get standsApart() {
            return item !== undefined && !level().some(isOlder);
        },
        get above() {
            return neighbours((other) => other.line < line);
        },
        get below() {
            return neighbours((other) => other.line > line);
        },
    };
}
/** Line `line` (from 0) read as an entry, whether or not it renders as one. */
function placedEntryAt(list, line, changed) {
    const item = list.itemAt(line);
    const entry = item?.form === 'row' ? list.readRow(item) : list.readLine(list.lines[line] ?? '');
    return (entry && { entry, file: list.path, placement: placementOf(list, line, changed), readLine: list.readLine });
}


/***/ }),

/***/ 94240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ withUrls)
/* harmony export */ });
/* harmony import */ var _rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(760);

/**
 * The entry's line with `urls` in place of its own, one for one, and every other byte as it was.
 * Gives `undefined` where one that is to change is not spelt out in the line, as behind a reference.
 */
function withUrls(entry, urls) {
    const own = (0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .allUrlsOf */ .zK)(entry);
    if (own.length !== urls.length)
        return undefined;
    let [written, rest] = ['', entry.source];
    for (const [index, from] of own.entries()) {
        const to = urls[index] ?? from;
        // A label may repeat the address, so the target is looked for first.
        const target = rest.indexOf(`](${from}`);
        const at = target < 0 ? rest.indexOf(from) : target + 2;
        if (at < 0 && to !== from)
            return undefined;
        if (at < 0)
            continue;
        written += rest.slice(0, at) + to;
        rest = rest.slice(at + from.length);
    }
    return written + rest;
}


/***/ }),

/***/ 86737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ obstacleIn),
/* harmony export */   W1: () => (/* binding */ overLimit),
/* harmony export */   tl: () => (/* binding */ oversizeOf)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68110);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94999);


const UNITS = {
    listBytes: 'bytes',
    listLines: 'lines',
    files: 'files',
    allBytes: 'bytes',
    changedFiles: 'files',
    changedLines: 'lines',
    addedCharacters: 'characters',
    lineLength: 'characters',
    nesting: 'levels',
};
const overLimit = (what, limit) => ({
    cause: 'overLimit',
    what,
    limit: _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b[limit],
    unit: UNITS[limit],
});
function obstacleIn(versions) {
    const texts = [...new Set(versions)];
    if (texts.some((text) => text.length > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.listBytes))
        return overLimit('the list', 'listBytes');
    if (texts.some((text) => text.includes('\0')))
        return { cause: 'notText' };
    if (texts.some((text) => text.includes('\r') && !text.trimEnd().includes('\n') && /\r./.test(text)))
        return { cause: 'carriageReturns' };
    const isLong = texts.some((text) => (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .bareLines */ .o1)(text).length > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.listLines);
    return isLong ? overLimit('the list', 'listLines') : undefined;
}
function oversizeOf(added) {
    const long = added.find(({ text }) => text.length >= _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.lineLength);
    if (long)
        return overLimit(`line ${long.index + 1}`, 'lineLength');
    const characters = added.reduce((sum, { text }) => sum + text.length + 1, 0);
    return characters > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.addedCharacters ? overLimit('the change', 'addedCharacters') : undefined;
}


/***/ }),

/***/ 37745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ auditAsMarkdown)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58802);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8809);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5693);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21933);
/* harmony import */ var _proposal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43478);
// An audit as Markdown, for its issue and for the job summary.





const HOW_IT_WORKS = 'Each audit brings this issue up to date, and closes it when nothing is left to act on. To keep an entry as it is, put its URL or host under `audit.ignore` in the policy.';
function tableOf(audit, kind, findings) {
    const [title, advice] = [`${_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .TITLES */ .eX[kind]} (${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(findings.length)})`, (0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .adviceOn */ .ik)(kind, audit)];
    const cellsOf = (finding) => [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .entryLink */ .bM)(audit, finding), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .sentenceOn */ .Ni)(finding)];
    if (kind === 'unclear') {
        const above = `<details><summary>${title}. ${advice}</summary>`;
        return { above, columns: ['Entry', 'Link'], rows: findings.map(cellsOf), below: '</details>' };
    }
    // A move that is not proven takes a person's eye.
    const ordered = findings.toSorted((a, b) => Number(!!a.to) - Number(!!b.to));
    return {
        above: `### ${title}\n\n${advice}`,
        columns: ['Entry', 'Link', 'First seen'],
        rows: ordered.map((finding) => [...cellsOf(finding), (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .sinceOf */ .ek)(finding)]),
    };
}
function auditAsMarkdown(audit, proposal, room, { isIssue = true } = {}) {
    const above = [
        `**${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .tallyOf */ .sv)(audit)}** ${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(audit)}`,
        ...(proposal ? [(0,_proposal_js__WEBPACK_IMPORTED_MODULE_2__/* .pointerToProposal */ .LT)(proposal)] : []),
        ...audit.notes.map((note) => `> ${(0,_prose_js__WEBPACK_IMPORTED_MODULE_4__/* .asProse */ .Ix)(note)}`),
    ].join('\n\n');
    const below = isIssue ? `---\n\n${HOW_IT_WORKS}` : '';
    const tables = (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .tablesWithin */ .tz)(room - above.length - below.length, (0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .byKind */ .Sb)(audit.findings).map(([kind, findings]) => tableOf(audit, kind, findings)), isIssue ? 'the summary and the report of the workflow’s run' : 'the JSON report');
    return [above, tables, below].filter(Boolean).join('\n\n');
}


/***/ }),

/***/ 21933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ni: () => (/* binding */ sentenceOn),
/* harmony export */   bM: () => (/* binding */ entryLink),
/* harmony export */   ek: () => (/* binding */ sinceOf),
/* harmony export */   tz: () => (/* binding */ tablesWithin)
/* harmony export */ });
/* harmony import */ var _rules_model_days_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52641);
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19584);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58802);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8809);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14031);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5693);
// The pieces of the audit's Markdown. Nothing in it mentions a person or refers to another issue.






const LONGEST = { label: 70, target: 500, sentence: 400 };
/** A link to one of these would leave a note on that page. */
const THREAD = /^\/(?:issues|pull|discussions|commit)\//;
const cut = (text, longest) => (text.length > longest ? `${text.slice(0, longest)}…` : text);
const target = (url) => url.replace(/[^\w.~:/?#=%+,;&-]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
function linkTo(url) {
    const parsed = (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(url);
    const label = (0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .asCode */ .qM)(cut(url.replace(/^https:\/\/(?:www\.)?/, ''), LONGEST.label));
    const isPlain = parsed && !parsed.username && parsed.href.length <= LONGEST.target;
    return isPlain && !THREAD.test((0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryPageOf */ .jA)(url)?.below ?? '')
        ? `[${label}](${target(parsed.href)})`
        : label;
}
function entryLink(audit, entry) {
    const [name, url] = [(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .forMarkdown */ .Bm)(cut(entry.name, LONGEST.label)) || 'no name', (0,_audit_js__WEBPACK_IMPORTED_MODULE_1__/* .lineUrlOf */ .p_)(audit, entry)];
    return url ? `[${name}](${target(url)})` : name;
}
/** The link, and what was seen of it. Only a proven successor is offered for a click. */
function sentenceOn({ url, saw, to }) {
    const [before = '', ...after] = to ? saw.split(to) : [cut(saw, LONGEST.sentence)];
    const successor = to ? ` ${linkTo(to)}${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .forMarkdown */ .Bm)(after.join(to))}` : '';
    return `${linkTo(url)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .forMarkdown */ .Bm)(before)}${successor}`;
}
const sinceOf = ({ since }) => (since ? (0,_rules_model_days_js__WEBPACK_IMPORTED_MODULE_4__/* .dateOf */ .Q$)(new Date(since)) : '');
/** For each table's frame, and its line on what was left out. */
const FRAME = 250;
const lineOf = (cells) => `| ${cells.join(' | ')} |`;
/** Within `room` characters. The tables take a row each in turn, so that a long one crowds out no other. */
function tablesWithin(room, tables, restIsIn) {
    let left = tables.reduce((sum, { above, below = '' }) => sum - above.length - below.length - FRAME, room);
    const shown = tables.map(() => []);
    for (let at = 0; left > 0 && tables.some(({ rows }) => at < rows.length); at++) {
        for (const [index, { rows }] of tables.entries()) {
            const line = rows[at] && lineOf(rows[at] ?? []);
            if (line && (left -= line.length + 1) > 0)
                shown[index]?.push(line);
        }
    }
    const blocks = tables.flatMap(({ above, columns, rows, below }, index) => {
        const lines = shown[index] ?? [];
        const rest = rows.length - lines.length;
        const table = [lineOf(columns), lineOf(columns.map(() => '---')), ...lines].join('\n');
        return [above, table, rest > 0 && `And ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .figure */ .vP)(rest)} more, in ${restIsIn}.`, below];
    });
    return blocks.filter(Boolean).join('\n\n');
}


/***/ }),

/***/ 43478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ noteOnProposal),
/* harmony export */   LT: () => (/* binding */ pointerToProposal),
/* harmony export */   X: () => (/* binding */ WITHDRAWN),
/* harmony export */   f2: () => (/* binding */ mendsAsMarkdown),
/* harmony export */   o_: () => (/* binding */ proposalAsMarkdown)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5693);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21933);
// What is said of the audit's pull request: in its description, in the issue and in the log.



const SETTING = '“Allow GitHub Actions to create and approve pull requests” under Settings, Actions, General';
const MOST_FILES_NAMED = 10;
const WITHDRAWN = 'The audit has closed this pull request, since none of its changes is needed any more.';
const HOW_IT_WORKS = `- **To take it,** merge it. Until then, each audit brings it up to date with the list.
- **To change it,** commit to its branch. The audit then leaves it alone.
- **To refuse it,** close it. These changes are not proposed again.`;
function tell(proposal, pull, link) {
    if (proposal.state === 'open')
        return `The fixes that need no judgement are in ${pull(proposal.number)}.`;
    if (proposal.state === 'branchOnly')
        return `The fixes are on a branch, since this workflow may not open pull requests. ${link(proposal.url)}, or turn on ${SETTING}.`;
    return proposal.number
        ? `Someone has committed to ${pull(proposal.number)}, so the audit leaves it alone.`
        : `Someone has committed to the branch ${proposal.branch}, so the audit leaves it alone. Delete it to get fixes again.`;
}
const pointerToProposal = (proposal) => tell(proposal, (number) => `#${number}`, (url) => `[Open the pull request yourself](${url})`);
const noteOnProposal = (proposal) => tell(proposal, (number) => `pull request ${number}`, (url) => `Open it yourself at ${url}`);
const evidenceOf = (finding) => `${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .sentenceOn */ .Ni)(finding)}${finding.kind === 'dead' ? ` (first seen ${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .sinceOf */ .ek)(finding)})` : ''}`;
function mendsAsMarkdown(audit, mends, room, restIsIn = 'the JSON report') {
    const tableOf = (kind, title) => {
        const some = mends.filter((mend) => mend.kind === kind);
        const rows = some.map((mend) => [(0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .entryLink */ .bM)(audit, mend), mend.findings.map(evidenceOf).join('<br>')]);
        const above = `#### ${title} (${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(some.length)})`;
        return some.length > 0 ? [{ above, columns: ['Entry', 'Evidence'], rows }] : [];
    };
    return (0,_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .tablesWithin */ .tz)(room, [...tableOf('remove', 'Removed'), ...tableOf('relink', 'Relinked')], restIsIn);
}
function proposalAsMarkdown(audit, mends, paths, room) {
    const files = paths.length > MOST_FILES_NAMED ? (0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(paths.length, 'file') : (0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(paths.map(_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .asCode */ .qM));
    const above = `The audit found these entries gone or moved. This changes their lines in ${files}, and nothing else.`;
    const left = room - above.length - HOW_IT_WORKS.length;
    const tables = mendsAsMarkdown(audit, mends, left, 'the summary and the report of the workflow’s run');
    return [above, tables, HOW_IT_WORKS].join('\n\n');
}


/***/ }),

/***/ 5693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ix: () => (/* binding */ asProse),
/* harmony export */   NX: () => (/* binding */ keepingSpaces),
/* harmony export */   qM: () => (/* binding */ asCode)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);
// A model's sentences as Markdown. Names in backticks stay code, and everything else is text.

/** Nothing that could mention, link, open a tag or end the span, even if the backticks failed to pair. */
const HARMLESS = /^(?!.*(?:\/\/|www\.|\]\())[\p{L}\p{N} _.,:;=+*/%?'"()[\]{}^~-]+$/iu;
const asCode = (text) => HARMLESS.test(text) && text.trim() ? `\`${text}\`` : (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .forMarkdown */ .Bm)(text);
/** For a piece of a line. */
const keepingSpaces = (piece) => piece.trim() === ''
    ? piece && ' '
    : `${/^\s/.test(piece) ? ' ' : ''}${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .forMarkdown */ .Bm)(piece)}${/\s$/.test(piece) ? ' ' : ''}`;
function asProse(text) {
    const pieces = text.trim().split(/(?<!`)`([^`\r\n]+)`(?!`)/);
    return pieces.map((piece, index) => (index % 2 === 1 ? asCode(piece) : keepingSpaces(piece))).join('');
}


/***/ }),

/***/ 83906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ searchList),
/* harmony export */   q: () => (/* binding */ findList)
/* harmony export */ });
/* harmony import */ var _list_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68110);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51636);
/* harmony import */ var _policy_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47456);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78365);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23721);
// The policy's `list` and `translations` -> the files that they name.





async function filesNamed(pattern, reader, commit) {
    if (!(0,_policy_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(pattern))
        return [(await reader.find(commit, (0,_policy_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .asPath */ .w2)(pattern))) ?? []].flat();
    const [fits, files] = await Promise.all([(0,_policy_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .pathTestOf */ .zg)(pattern), reader.files(commit)]);
    return files.filter((file) => (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Z)(file) && fits(file.path));
}
async function readme(reader, commit) {
    for (const path of _list_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .README_PATHS */ .qI) {
        const file = await reader.find(commit, path);
        if (file)
            return [file];
    }
    return [];
}
function problemWith(key, pattern, [file]) {
    const [what, remedy] = [key === 'list' ? 'list' : 'translation', `under \`${key}\` in the policy.`];
    if (file) {
        return (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Z)(file)
            ? undefined
            : `The ${what} ${file.path} is a link or a folder. Name the file itself ${remedy}`;
    }
    if (pattern === undefined)
        return `There is no README.md at the top, in .github or in docs. Name the list file ${remedy}`;
    return `The ${what} ${pattern} is not on the default branch. Name a file that is ${remedy}`;
}
/** A file that both keys name is a translation, so that `list` may be a wide glob. */
async function searchList(reader, commit, policy) {
    const wanted = ['list', 'translations'].flatMap((key) => [policy[key]].flat().map((pattern) => ({ key, pattern })));
    const named = await Promise.all(wanted.map(async ({ key, pattern }) => {
        const files = await (pattern === undefined
            ? readme(reader, commit)
            : filesNamed(pattern, reader, commit));
        const listFiles = files
            .filter(_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Z)
            .map((file) => ({ ...file, isTranslation: key !== 'list' }));
        return { files: listFiles, problem: problemWith(key, pattern, files) };
    }));
    const files = [...new Map(named.flatMap((each) => each.files).map((file) => [file.path, file])).values()];
    const problems = named.flatMap(({ problem }) => problem ?? []);
    if (problems.length === 0 && files.every((file) => file.isTranslation))
        problems.push('`translations` names every file of the list. Leave the original out of it.');
    if (files.length > _list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.files)
        problems.push(`The policy names ${files.length} files, where ${_list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.files} are the most. Narrow its globs.`);
    return { files, problems };
}
async function findList(reader, commit, policy) {
    const { files, problems } = await searchList(reader, commit, policy);
    if (problems.length > 0)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e(problems.join(' '));
    return files;
}


/***/ })

};
