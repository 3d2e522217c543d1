export const id = 446;
export const ids = [446];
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
        const answer = repository ? repositories.get((0,forges/* projectKey */.$N)(repository.id)) : visits.get(url);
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

// EXTERNAL MODULE: ./rules/model/identity.ts + 1 modules
var identity = __webpack_require__(46633);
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
var web_visitor = __webpack_require__(98823);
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
        await Promise.all(urls.slice(0, hosts/* REQUESTS_AT_ONCE */.PU.host).map(askInTurn));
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
        return this.#askSites(bySite(urls), 2 * hosts/* REQUESTS_AT_ONCE */.PU.overall, (url) => this.visitor.visit(url));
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
    const visitor = new web_visitor/* Visitor */.l({ signal });
    const sites = new Sites(visitor, progress);
    const repositories = new Map();
    async function lookUp(ids) {
        const lookUpOne = async (id) => {
            repositories.set((0,forges/* projectKey */.$N)(id), (await projects.repository(id).catch(asMissingFact)) ?? 'deleted');
            progress.advance();
        };
        progress.expect(ids.length);
        // A question takes kilobytes while it waits, so only so many are put at a time.
        for (let at = 0; at < ids.length; at += AT_A_TIME)
            await Promise.all(ids.slice(at, at + AT_A_TIME).map(lookUpOne));
    }
    async function askForges() {
        const ids = new Map(links.flatMap(({ repository: it }) => (it ? [[(0,forges/* projectKey */.$N)(it.id), it.id]] : [])));
        await lookUp([...ids.values()]);
        const mayAnswerNow = (answer) => answer instanceof model_facts/* Unavailable */.$P && !answer.lasting;
        await lookUp([...ids.values()].filter((id) => mayAnswerNow(repositories.get((0,forges/* projectKey */.$N)(id)))));
        // The default branch may lack a path that the link's own branch has, so the page has the last word.
        const doubts = links.flatMap(({ url, repository: page }) => page?.below && isProject(repositories.get((0,forges/* projectKey */.$N)(page.id)))
            ? mayBeGone(page, projects).then((isInDoubt) => (isInDoubt ? url : []))
            : []);
        await sites.ask(new Set((await Promise.all(doubts)).flat()));
    }
    async function askAll() {
        await Promise.all([askForges(), sites.ask(new Set(links.flatMap((it) => (it.repository ? [] : it.url))))]);
        await sites.askAgain();
    }
    await (0,until_stopped/* untilStopped */.s)(signal, askAll);
    return { repositories, visits: sites.visits, visitor, outage: sites.outage() };
}

;// CONCATENATED MODULE: ./src/jobs/audit/duplicates.ts
// The entries that are one project, once their links are followed to where they lead today.





const say = (0,evidence/* defineMessages */.Y)({
    listedTwice: ({ name, section }) => `is listed already, as ${(0,phrases/* quote */.hD)(name)} under ${(0,phrases/* quote */.hD)(section)}`,
});
/** `successors` has the proven new address of each link that moved. */
function duplicatesAmong(subjects, successors, { repositories }) {
    const todayOf = (id) => {
        const project = repositories.get((0,forges/* projectKey */.$N)(id));
        return isProject(project) ? project.id : undefined;
    };
    const entries = subjects
        .filter(({ section, isTranslation }) => section.refusesDuplicates && !isTranslation)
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
// EXTERNAL MODULE: ./rules/link-fix/same-site.ts
var same_site = __webpack_require__(37947);
// EXTERNAL MODULE: ./rules/link-fix/successor.ts
var link_fix_successor = __webpack_require__(85451);
// EXTERNAL MODULE: ./rules/link-fix/variants.ts
var variants = __webpack_require__(6655);
// EXTERNAL MODULE: ./rules/model/days.ts
var days = __webpack_require__(52641);
// EXTERNAL MODULE: ./rules/model/tracking.ts
var tracking = __webpack_require__(48803);
// EXTERNAL MODULE: ./rules/removal/own-links.ts
var own_links = __webpack_require__(16073);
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
    lost: ({ to }) => `leads to ${to}, and no longer to a page of its own`,
    unanswered: asGiven,
    refused: asGiven,
    outage: ({ reason }) => `${reason}, while most sites failed`,
});
const seen = (kind, evidence) => ({ kind, ...evidence });
const unclear = (reason, lasting) => seen('unclear', lasting ? faults_say.refused({ reason }) : faults_say.unanswered({ reason }));
/** The link's answer is missing this time, and may be there the next. */
const isLapse = ({ code }) => code === 'unanswered' || code === 'outage';
/** Nobody needs to hear of a slash at the end, or of a site that sends its visitor round to set a cookie. */
const spelling = (url) => (0,tracking/* withoutParameters */.nM)(new URL(url).href.replace(/#.*/, ''), tracking/* isTrackingParameter */.$2).replace(/\/(?=\?|$)/, '');
/** Services whose own short or lasting form of an address is the one to list. */
const PERMALINK = /^(?:discord\.gg|youtu\.be|(?:dx\.)?doi\.org|hdl\.handle\.net|purl\.org|w3id\.org|aka\.ms|go\.microsoft\.com|forms\.gle|(?:maps\.app|photos\.app)\.goo\.gl|redd\.it|wa\.me|fb\.me|amzn\.to|npm\.im)$/;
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
    const project = survey.repositories.get((0,forges/* projectKey */.$N)(id));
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
    const isRenamed = (0,forges/* projectKey */.$N)(project.id) !== (0,forges/* projectKey */.$N)(id);
    return isRenamed ? [...life, await moved(url, `https://${(0,forges/* projectKey */.$N)(project.id)}`, subject, facts)] : life;
}
async function onSite(url, subject, survey, facts) {
    const visit = survey.visits.get(url);
    if (visit && visit.outcome !== 'live')
        return [troubleAt(visit, survey)];
    if (!visit || visit.redirects.length === 0)
        return [];
    const [start, end, to] = [new URL(url), new URL(visit.finalUrl), leadsElsewhere(url, visit)];
    if (PERMALINK.test((0,identity/* hostOf */.w4)(start)) || (to && (0,variants/* isOnlyVariant */.k9)(start, new URL(to))))
        return [];
    if (to)
        return [await moved(url, to, subject, facts)];
    return (0,same_site/* isLostAt */.id)(start, end) ? [seen('moved', faults_say.lost({ to: end.origin + end.pathname }))] : [];
}
/** What is gone comes back as `failing`. Only its date can make it `dead`. */
async function faultsOfLink(link, subject, survey, facts) {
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
const daysCarriedOver = ({ kind, url }, earlier) => (kind === 'unclear' ? audit/* KINDS */.GW : []).flatMap((each) => {
    const tag = tagOfFault(each, url);
    const day = earlier.get(tag);
    return day ? [[tag, day]] : [];
});
/** For the next audit. A day decides whether a link is dead, so those of failing links lead, the oldest first. */
function daysOf(findings, earlier) {
    const days = findings.flatMap((finding) => {
        const { kind, url, since } = finding;
        const own = since
            ? [[tagOfFault(kind, url), since]]
            : daysCarriedOver(finding, earlier);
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
// EXTERNAL MODULE: ./src/jobs/audit/kept.ts
var audit_kept = __webpack_require__(7146);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/parse.js
var parse = __webpack_require__(69171);
// EXTERNAL MODULE: ./rules/activity.ts
var activity = __webpack_require__(69285);
// EXTERNAL MODULE: ./rules/duplicate.ts + 12 modules
var duplicate = __webpack_require__(43951);
// EXTERNAL MODULE: ./rules/links.ts
var links = __webpack_require__(95391);
// EXTERNAL MODULE: ./rules/reachability.ts
var reachability = __webpack_require__(70335);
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







function sectionOf(policy, file, { headings, title }, prefix) {
    const rules = policy.rulesUnder(headings, file);
    const inForce = ({ id, options }) => {
        const found = rules.find(({ rule }) => rule.id === id);
        return { isOn: found?.on === true, options: parse/* parse */.qg(options, found?.options) };
    };
    const [life, linking] = [inForce(activity/* activity */.E), inForce(links/* links */.y)];
    const underTitle = headings[0] === title;
    const path = [...prefix, ...headings.slice(underTitle && headings.length > 1 ? 1 : 0)];
    return {
        name: path.join(' › ') || file,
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
    const originals = files.filter((file) => !file.isTranslation);
    const urlsOfList = originals.length < files.length
        ? originals.flatMap(({ document }) => document.entries.flatMap(({ urls }) => urls))
        : [];
    const known = new Set(urlsOfList.map((url) => (0,identity/* identityOf */.cu)(url).page));
    return files.flatMap(({ document, isTranslation }) => {
        const sections = new Map();
        const prefix = originals.length > 1 || isTranslation ? [document.path] : [];
        return document.entries.flatMap((listed) => {
            const urls = [...new Set(listed.urls)].filter((url) => /^https?:\/\//i.test(url) && !(isTranslation && known.has((0,identity/* identityOf */.cu)(url).page)));
            const placement = document.placementOf(listed);
            if (urls.length === 0 || placement.isContents)
                return [];
            const heading = JSON.stringify(placement.headings);
            const section = sections.get(heading) ?? sectionOf(policy, document.path, placement, prefix);
            sections.set(heading, section);
            return {
                listed,
                section,
                isTranslation,
                links: urls.flatMap((url) => (isIgnored(url) ? [] : linkOf(url, section))),
            };
        });
    });
}

;// CONCATENATED MODULE: ./src/jobs/audit/audit-list.ts
// A list -> its findings. It writes nothing.












/** The rules get the survey's answers, so that nothing is asked twice. */
function factsFrom({ visits, visitor }, { projects, signal }) {
    const offline = (0,partial_facts/* offlineFacts */.j2)();
    const visit = async (url) => {
        const answer = visits.get(url) ?? (await (0,until_stopped/* untilStopped */.s)(signal, () => visitor.visit(url)));
        if (!answer)
            throw new model_facts/* Unavailable */.$P('it was not asked');
        return answer;
    };
    const readme = (id) => (signal?.aborted ? offline : projects).readme(id);
    return { ...offline, ...projects, readme, visit };
}
async function faultsByEntry(subjects, heard, facts) {
    const faults = new Map();
    const checkOne = async (subject) => {
        const own = { ...facts, forges: subject.section.forges };
        const found = await Promise.all(subject.links.map((link) => faultsOfLink(link, subject, heard, own)));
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
    const heard = await survey(links, request);
    const { days: earlier = new Map(), kept: ticked = new Set() } = (await request.recall()) ?? {};
    const facts = factsFrom(heard, request);
    const faults = await faultsByEntry(subjects, heard, facts);
    const successors = new Map([...faults.values()].flat().flatMap(({ url, to }) => (to ? [[url, to]] : [])));
    const duplicates = duplicatesAmong(subjects, successors, heard);
    for (const { second, fault } of duplicates)
        faults.get(second)?.push(fault);
    const twins = new Set(duplicates.flatMap(({ first, second }) => [first, second]));
    const graceDays = policy.audit['grace-days'];
    const [findings, mends] = [[], []];
    const kept = [];
    const sections = new Map();
    for (const subject of subjects) {
        const { listed, section } = subject;
        const place = { file: listed.file, line: listed.line, name: listed.name, section: section.name };
        const all = (faults.get(subject) ?? []).map((it) => ({ ...it, ...place }));
        const own = all.flatMap((it) => ((0,audit_kept/* isKept */.t8)(it, ticked) ? [] : dated(it, earlier, graceDays, facts.now)));
        kept.push(...all.filter((it) => (0,audit_kept/* isKept */.t8)(it, ticked)));
        const allowed = { remove: policy.audit.remove, graceDays, hasTwin: twins.has(subject) };
        findings.push(...own);
        if (!subject.isTranslation)
            mends.push((0,plan/* mendOf */.U)(subject, own, allowed, facts));
        sections.set(section.name, (sections.get(section.name) ?? 0) + 1);
    }
    return {
        ...{ name, filesUrl, graceDays, sections, findings, kept },
        keptTags: (0,audit_kept/* stillKept */.r9)(ticked, subjects, successors),
        mends: (await Promise.all(mends)).filter((mend) => mend !== undefined),
        ...coverageOf(subjects, heard, signal?.aborted ?? false),
        days: daysOf(findings, earlier),
        hasLapse: findings.some((finding) => isLapse(finding) && daysCarriedOver(finding, earlier).length > 0),
    };
}


/***/ }),

/***/ 98383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ findIssue)
/* harmony export */ });
/* harmony import */ var _approval_page_history_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30229);
/* harmony import */ var _approval_revisions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26033);
/* harmony import */ var _io_github_edited_issues_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61082);
/* harmony import */ var _io_github_issue_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11636);
/* harmony import */ var _io_github_viewer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30186);
/* harmony import */ var _kept_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7146);
/* harmony import */ var _markers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92543);
// Finds the audit's issue, and tells which of its dates and ticks count.







const NOTHING_KNOWN = { key: '', isOpen: false, days: new Map(), kept: new Set() };
async function readIssue(reach, number) {
    const { found, issue } = await (0,_approval_page_history_js__WEBPACK_IMPORTED_MODULE_0__/* .lookBack */ .L)(reach, await (0,_io_github_issue_history_js__WEBPACK_IMPORTED_MODULE_3__/* .readIssueHistory */ .CA)(reach.github, number), _approval_revisions_js__WEBPACK_IMPORTED_MODULE_1__/* .sinceLastRewrite */ .JH);
    const { rewrite, edits = [] } = found ?? {};
    // Any app with `issues: write` can edit it, and an old date would condemn a link at once.
    const stored = (0,_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .readIssueMarker */ .qf)(rewrite && rewrite.role !== 'other' ? rewrite.body : '') ?? NOTHING_KNOWN;
    const ifMaintainers = async (edit) => edit.after.role === 'maintainer' && (await reach.threads.hasWriteAccess(edit.after.editor)) ? edit : [];
    const kept = (0,_kept_js__WEBPACK_IMPORTED_MODULE_4__/* .keptAfter */ .j9)(stored.kept, (await Promise.all(edits.map(ifMaintainers))).flat());
    return {
        number,
        isOpen: issue.isOpen,
        body: issue.body,
        marker: { ...stored, kept },
        isEdited: edits.length > 0,
    };
}
/** The oldest open one, or else the one that was last closed, however long ago: it still holds the ticks. */
async function findIssue(reach) {
    for (const state of ['open', 'closed']) {
        for await (const { number, body, author, viewer } of (0,_io_github_edited_issues_js__WEBPACK_IMPORTED_MODULE_2__/* .listEditedIssues */ .oD)(reach.github, state)) {
            if ((0,_markers_js__WEBPACK_IMPORTED_MODULE_5__/* .readIssueMarker */ .qf)(body) &&
                ((0,_io_github_viewer_js__WEBPACK_IMPORTED_MODULE_6__/* .isListkeeper */ .Z)(author, viewer) || (await reach.threads.hasWriteAccess(author))))
                return readIssue(reach, number);
        }
    }
    return undefined;
}


/***/ }),

/***/ 49260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ applyMends)
/* harmony export */ });
/* harmony import */ var _rules_link_fix_badge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62258);
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46633);
// Makes the mends in the list as it is now. Each is made in the list and in all its translations, or nowhere.


/** A translation may spell an address otherwise. */
const pageOf = (url = '') => (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(url).page;
function byPrimaryUrl(files) {
    const lines = new Map();
    for (const file of files)
        for (const listed of file.document.entries)
            lines.set(pageOf(listed.urls[0]), [...(lines.get(pageOf(listed.urls[0])) ?? []), { file, listed }]);
    return lines;
}
/** `namesakes` share the entry's primary link. Where the list has several, the other links tell whose a translation is. */
function linesOf(mend, namesakes) {
    const originals = namesakes.filter(({ file }) => !file.isTranslation);
    const own = originals.filter((it) => it.file.path === mend.file && it.listed.read()?.source === mend.entry.source);
    const linksOf = (line) => line?.listed.urls
        .map((url) => pageOf(url))
        .sort()
        .join(' ');
    const repeatsIt = (line) => originals.length === 1 || linksOf(line) === linksOf(own[0]);
    return own.length > 0 ? [...own, ...namesakes.filter((it) => it.file.isTranslation && repeatsIt(it))] : [];
}
function relink({ file, listed: at }, { findings }) {
    const spelling = (url) => (file.isTranslation && !/[?#]/.test(url) ? pageOf(url) : url);
    const badgeIn = (url) => findings.flatMap((finding) => {
        const [was, is] = [finding.url, finding.to ?? ''].map((link) => (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryPageOf */ .jA)(link)?.id);
        return (was && is && at.read()?.images.includes(url) && (0,_rules_link_fix_badge_js__WEBPACK_IMPORTED_MODULE_0__/* .badgeAfterRename */ ._)(url, was, is)) || [];
    })[0];
    const own = at.read()?.urls;
    const urls = own?.map((url) => findings.find((finding) => spelling(finding.url) === spelling(url))?.to ?? badgeIn(url) ?? url);
    if (!urls)
        return undefined;
    return urls.every((url, index) => url === own?.[index]) ? [] : [{ kind: 'set', at, fields: { urls } }];
}
/** Gives `undefined` unless every file reads back as meant. */
function textsAfter(edits) {
    const texts = [];
    const byFile = new Map();
    // Two entries that are alike in every letter ask for the same edits.
    for (const { file, listed, edit } of edits)
        byFile.set(file, (byFile.get(file) ?? new Map()).set(listed, edit));
    for (const [file, own] of byFile) {
        const fixed = file.document.edit([...own.values()]);
        if (!fixed)
            return undefined;
        texts.push({ path: file.path, mode: file.mode, text: fixed.text });
    }
    return texts;
}
function applyMends(files, mends) {
    const index = byPrimaryUrl(mends.length > 0 ? files : []);
    const editsOf = (mend) => {
        const edits = linesOf(mend, index.get(pageOf(mend.url)) ?? []).map(({ file, listed }) => {
            if (!file.isUtf8 || file.document.placementOf(listed).generatedNotice !== undefined)
                return undefined;
            const own = mend.kind === 'remove' ? [{ kind: 'remove', at: listed }] : relink({ file, listed }, mend);
            return own?.map((edit) => ({ edit, file, listed }));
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
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46633);
/* harmony import */ var _rules_removal_other_life_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82413);
/* harmony import */ var _rules_removal_own_links_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16073);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55359);
// An entry's findings -> what a fix may do to it.








const LIFELESS = ['dead', 'parked', 'archived'];
/** A page that is gone from a repository says nothing against the repository. */
const isInsideRepository = ({ code, url }) => code === 'gone' && !!(0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_3__/* .repositoryPageOf */ .jA)(url)?.below;
/** The findings that show that nothing of the entry lives, if the policy names one of them. */
async function groundsForRemoval(entry, findings, { remove, graceDays }, facts) {
    // An error page may pass, as a 404 may.
    const mayPass = ({ kind, since }) => kind === 'parked' && (0,_rules_model_days_js__WEBPACK_IMPORTED_MODULE_7__/* .daysBetween */ .YM)(new Date(since ?? facts.now), facts.now) < graceDays;
    const [signs, own] = [(0,_rules_removal_own_links_js__WEBPACK_IMPORTED_MODULE_5__/* .signsOf */ .O)(entry), (0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .ownUrls */ .pw)(entry)];
    const grounds = findings.filter((it) => signs.includes(it.url) &&
        [...LIFELESS, ...remove].includes(it.kind) &&
        !isInsideRepository(it) &&
        !mayPass(it));
    const isLifeless = signs.every((url) => grounds.some((finding) => finding.url === url));
    if (!isLifeless || !grounds.some(({ kind, url }) => remove.includes(kind) && own.includes(url)))
        return [];
    const doubts = await (0,_rules_model_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .answersOf */ .Bw)(() => (0,_rules_removal_other_life_js__WEBPACK_IMPORTED_MODULE_4__/* .otherLifeOf */ .SN)(entry, signs, facts));
    return doubts.length + (0,_rules_removal_other_life_js__WEBPACK_IMPORTED_MODULE_4__/* .othersIn */ .xG)(entry, facts.forges).length === 0 ? grounds : [];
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

/***/ 7146:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dn: () => (/* binding */ keepTagOf),
/* harmony export */   j9: () => (/* binding */ keptAfter),
/* harmony export */   r9: () => (/* binding */ stillKept),
/* harmony export */   t8: () => (/* binding */ isKept)
/* harmony export */ });
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46633);
/* harmony import */ var _report_audit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8809);
/* harmony import */ var _report_audit_keep_box_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97745);
/* harmony import */ var _tags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55359);
// The findings that a maintainer has chosen to live with.




/** For one kind, so that an idle project is reported again once it is archived. */
const keepTagOf = ({ kind, url }) => (0,_tags_js__WEBPACK_IMPORTED_MODULE_2__/* .tagOf */ .cO)('keep', kind, (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(url).page);
const isKept = (fault, tags) => _report_audit_js__WEBPACK_IMPORTED_MODULE_1__/* .MATTERS_OF_TASTE */ .hB.includes(fault.kind) && tags.has(keepTagOf(fault));
/** `edits` are maintainers'. Each counts only for the boxes that it changed, so none adopts another's tick. */
function keptAfter(stored, edits) {
    const kept = new Set(stored);
    for (const { before, after } of edits) {
        const were = (0,_report_audit_keep_box_js__WEBPACK_IMPORTED_MODULE_3__/* .readKeepBoxes */ .x)(before);
        for (const [tag, ticks] of (0,_report_audit_keep_box_js__WEBPACK_IMPORTED_MODULE_3__/* .readKeepBoxes */ .x)(after.body)) {
            const change = ticks - (were.get(tag) ?? ticks);
            if (change > 0)
                kept.add(tag);
            else if (change < 0)
                kept.delete(tag);
        }
    }
    return kept;
}
/** A tick lasts for as long as its link is listed, and follows the link to its new address. */
function stillKept(tags, subjects, successors) {
    if (tags.size === 0)
        return new Set();
    const lasting = subjects.flatMap(({ listed }) => listed.urls.flatMap((url) => _report_audit_js__WEBPACK_IMPORTED_MODULE_1__/* .MATTERS_OF_TASTE */ .hB.flatMap((kind) => {
        const both = [url, successors.get(url) ?? url].map((each) => keepTagOf({ kind, url: each }));
        return both.some((tag) => tags.has(tag)) ? both : [];
    })));
    return new Set([...new Set(lasting)].slice(0, _tags_js__WEBPACK_IMPORTED_MODULE_2__/* .MOST_TAGS */ ._h));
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
const ISSUE = /^> \*[^\r\n]*\*\s+<!-- listkeeper:audit v[12] key=(\w+) state=(open|closed) days=([\w:,-]*)(?: kept=(\w*))? -->/;
const PROPOSAL = /^> \*[^\r\n]*\*\s+<!-- listkeeper:audit-fix v1 changes=(\w*) -->/;
/** The first of `days`, as many as the marker has room for beside `kept`. */
function thatFit(days, kept) {
    const opened = new Set();
    let length = [...kept].join('').length;
    const fits = ([tag, day]) => {
        length += tag.length + (opened.has(day) ? 0 : `,${day}:`.length);
        opened.add(day);
        return length <= MOST_DAY_CHARACTERS;
    };
    return new Map([...days].filter(fits));
}
function issueOpening({ key, isOpen, days, kept }) {
    const byDay = new Map();
    for (const [tag, day] of days)
        byDay.set(day, (byDay.get(day) ?? '') + tag);
    const dated = [...byDay].map(([day, tags]) => `${day}:${tags}`).join();
    return `${(0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .disclaimer */ .ed)('rules')}\n\n<!-- listkeeper:audit v2 key=${key} state=${isOpen ? 'open' : 'closed'} days=${dated} kept=${[...kept].sort().join('')} -->`;
}
function readIssueMarker(body) {
    const [, key, state, dated = '', kept = ''] = ISSUE.exec(body) ?? [];
    const days = [...dated.matchAll(/(\d{4}-\d\d-\d\d):(\w+)/g)].flatMap(([, day = '', tags = '']) => Number.isNaN(Date.parse(day)) ? [] : (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .splitTags */ .c4)(tags).map((tag) => [tag, day]));
    return key
        ? { key, isOpen: state === 'open', days: new Map(days), kept: new Set((0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .splitTags */ .c4)(kept)) }
        : undefined;
}
const proposalOpening = (tags) => `${(0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .disclaimer */ .ed)('rules')}\n\n<!-- listkeeper:audit-fix v1 changes=${tags.slice(0, _tags_js__WEBPACK_IMPORTED_MODULE_1__/* .MOST_TAGS */ ._h).join('')} -->`;
/** The tags of the changes that a pull request proposed. */
const readProposalMarker = (body) => (0,_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .splitTags */ .c4)(PROPOSAL.exec(body)?.[1] ?? '');


/***/ }),

/***/ 1091:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readList)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58802);
/* harmony import */ var _list_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73222);
/* harmony import */ var _list_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68110);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51636);
/* harmony import */ var _list_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42141);
/* harmony import */ var _repository_find_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83906);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(78365);
// A repository at one commit -> the files of its list, parsed.







function troubleWith(path, why) {
    if (why.cause === 'overLimit')
        return `${path} is over the limit of ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .figure */ .vP)(why.limit)} ${why.unit}. Split it, and name the parts under \`list\` in the policy.`;
    if (why.cause === 'broken')
        return `${path} cannot be read, on line ${why.line}: ${why.reason}. Mend it, and run again.`;
    return `${path} is not text in lines. Save it as UTF-8, with LF or CRLF.`;
}
async function readFile(reader, file) {
    const bytes = await reader.bytes(file);
    const exact = (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeList */ .VX)(bytes);
    const document = (0,_list_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocument */ .u0)(file, exact ?? bytes.toString());
    if ((0,_list_format_js__WEBPACK_IMPORTED_MODULE_5__/* .isUnreadable */ .G)(document))
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_6__/* .RunError */ .e(troubleWith(file.path, document));
    return { ...file, document, isUtf8: exact !== undefined };
}
async function readList(reader, commit, policy) {
    const files = await (0,_repository_find_list_js__WEBPACK_IMPORTED_MODULE_3__/* .findList */ .qJ)(reader, commit, policy);
    if (files.reduce((sum, { size = 0 }) => sum + size, 0) > _list_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.allBytes)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_6__/* .RunError */ .e(`The list is over the limit of ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .figure */ .vP)(_list_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.allBytes)} bytes. Narrow the policy’s globs.`);
    const read = await Promise.all(files.map((file) => readFile(reader, file)));
    const misfit = (0,_list_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .misfitAmong */ .ds)(read.map((file) => ({ ...file, text: file.document.text })));
    if (misfit)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_6__/* .RunError */ .e(misfit);
    return read;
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

/***/ 97745:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ keepBox),
/* harmony export */   x: () => (/* binding */ readKeepBoxes)
/* harmony export */ });
// The stored form of a `Keep` box, as version 2 of the audit's issue has it.
const BOX = /^- \[([ xX])\] Keep [^\r\n]*<!-- keep (\w+) -->/gm;
/** `markdown` is one line, already escaped. */
const keepBox = (markdown, tag, isTicked) => `- [${isTicked ? 'x' : ' '}] Keep ${markdown} <!-- keep ${tag} -->`;
/** How many of each tag's boxes are ticked, by anybody. A link that is listed twice has two. */
function readKeepBoxes(body) {
    const ticks = new Map();
    for (const [, mark, tag = ''] of body.matchAll(BOX))
        ticks.set(tag, (ticks.get(tag) ?? 0) + Number(mark !== ' '));
    return ticks;
}


/***/ })

};
