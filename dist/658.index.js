export const id = 658;
export const ids = [658];
export const modules = {

/***/ 7980:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(8343);
// EXTERNAL MODULE: ./rules/shared/anatomy.ts
var anatomy = __webpack_require__(619);
// EXTERNAL MODULE: ./rules/shared/answer.ts
var shared_answer = __webpack_require__(3378);
// EXTERNAL MODULE: ./rules/shared/days.ts
var days = __webpack_require__(255);
// EXTERNAL MODULE: ./rules/shared/facts.ts
var shared_facts = __webpack_require__(1633);
;// CONCATENATED MODULE: ./rules/shared/each-repository.ts



/** Checks every repository of the entry. With none there is nothing to verify, so a person decides. */
async function eachRepository(entry, facts, check) {
    const names = (0,anatomy/* repositoriesOf */.Ub)(entry);
    if (names.length === 0)
        return (0,shared_answer/* fail */.fJ)('human', 'the entry links to no GitHub repository');
    const checkNamed = async (name) => {
        const repository = await facts.repository(name);
        return repository ? check(repository) : (0,shared_answer/* fail */.fJ)('rework', `there is no public repository ${name}`);
    };
    return (0,shared_answer/* combine */.kg)(await Promise.all(names.map((name) => (0,shared_facts/* answerOf */.ut)(() => checkNamed(name)))));
}

// EXTERNAL MODULE: ./rules/shared/phrases.ts
var phrases = __webpack_require__(28);
// EXTERNAL MODULE: ./rules/shared/rule.ts
var rule = __webpack_require__(9574);
;// CONCATENATED MODULE: ./rules/activity.ts







const activity = (0,rule/* defineRule */.K)({
    id: 'activity',
    enabled: 'by default',
    options: schemas/* strictObject */.rej({
        'max-idle-days': schemas/* int */.Whr().min(1).default(365).describe('How long ago the last push may be.'),
        repository: schemas/* enum */.k5n(['required', 'optional'])
            .default('required')
            .describe('With `optional`, an entry that links to no GitHub repository skips this rule.'),
    }),
    requires: (options) => `a GitHub repository that is not archived, has a README, and was pushed to within ${(0,phrases/* count */.U9)(options['max-idle-days'], 'day')}`,
    check: (0,rule/* ofEntry */.W)(({ entry }, { options, facts }) => {
        if (options.repository === 'optional' && (0,anatomy/* repositoriesOf */.Ub)(entry).length === 0) {
            return (0,shared_answer/* skipped */.hT)('the entry links to no GitHub repository, and the policy asks for none');
        }
        return eachRepository(entry, facts, ({ name, isArchived, pushedAt, hasReadme }) => {
            if (isArchived)
                return (0,shared_answer/* fail */.fJ)('close', `${name} is archived`);
            if (!pushedAt)
                return (0,shared_answer/* fail */.fJ)('rework', `${name} has never been pushed to`);
            const lastPush = `${name} was last pushed to ${(0,phrases/* count */.U9)((0,days/* daysBetween */.Y)(pushedAt, facts.now), 'day')} ago`;
            if (pushedAt < (0,days/* daysBefore */.p)(facts.now, options['max-idle-days']))
                return (0,shared_answer/* fail */.fJ)('close', lastPush);
            return hasReadme ? (0,shared_answer/* pass */.IX)(lastPush) : (0,shared_answer/* fail */.fJ)('rework', `${name} has no README`);
        });
    }),
});

// EXTERNAL MODULE: ./rules/shared/visible-text.ts
var visible_text = __webpack_require__(5398);
;// CONCATENATED MODULE: ./rules/description.ts





/** It renders as nothing, so `[//]: # (…)` serves as a comment. */
const LINK_DEFINITION = /^ *\[[^\]\n]+\]: *\S+(?: +[("'].*)?$/gm;
/** What a reader sees, so that line endings, spacing and empty markup make no difference. */
function wordsOf(markdown) {
    const text = (0,visible_text/* withoutComments */.fx)(markdown)
        .replace(LINK_DEFINITION, '')
        .replace(/<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>|&#?\w+;|\p{Default_Ignorable_Code_Point}/giu, ' ')
        .toLowerCase();
    return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}
const description = (0,rule/* defineRule */.K)({
    id: 'description',
    enabled: 'by default',
    options: schemas/* strictObject */.rej({}),
    requires: () => 'a pull request description that says something of its own',
    check({ submission: { pull } }) {
        if (!pull)
            return (0,shared_answer/* skipped */.hT)('there is no pull request description to read');
        const words = wordsOf(pull.body);
        if (words.length === 0)
            return (0,shared_answer/* fail */.fJ)('rework', 'the description is empty');
        if (pull.templates.some((template) => wordsOf(template).join(' ') === words.join(' '))) {
            return (0,shared_answer/* fail */.fJ)('rework', 'the description is the untouched template');
        }
        return (0,shared_answer/* pass */.IX)(`a description of ${(0,phrases/* count */.U9)(words.length, 'word')}`);
    },
});

// EXTERNAL MODULE: ./rules/shared/entry.ts
var shared_entry = __webpack_require__(78);
// EXTERNAL MODULE: ./rules/shared/identity.ts
var shared_identity = __webpack_require__(7022);
;// CONCATENATED MODULE: ./rules/duplicate/about-another.ts
// Which other pull requests need not be read. In doubt, one is read.




const TITLE = /^(?:\w+(?:\([^)]*\))?: *)?add(?:s|ed|ing)?:? +[`"'[]?([\w./@+#-]+?)[`"'\]]?(?: +(?:to|in|into|under|[-–—(]).*|[:,] .*|\.)?$/i;
const GENERIC = /^(?:new|my|one|more|another|entry|item|link|url|project|library|lib|tool|package|module|crate|api|sdk|cli|app|repo|repository|resource|framework|service|plugin|site|website|file|readme(?:\.md)?|[\d.]+)s?$/i;
const REPOSITORY_URL = /https?:\/\/(?:www\.)?github\.com\/[\w-]+\/[\w.-]*\w/gi;
const squeezed = (text) => (0,shared_identity/* nameKey */.Rc)(text).replace(/[^\p{L}\p{N}]/gu, '');
const repositoriesIn = (text) => (text.match(REPOSITORY_URL) ?? []).flatMap((url) => (0,shared_identity/* identityOf */.cu)(url).repository ?? []);
/** "Add Hoe" names a project. "Add Library" and "Add digger" do not, nor does a word from our own `line`. */
function titleNamesProject(title, line) {
    const [, name] = TITLE.exec(title.trim()) ?? [];
    return (name !== undefined && /[A-Z\d./_-]/.test(name) && !GENERIC.test(name) && !line.includes(squeezed(name)));
}
function aboutAnotherProject(entry, around) {
    const ourWords = [
        entry.name,
        entry.name.replace(/^.*\//, ''),
        ...(0,anatomy/* repositoriesOf */.Ub)(entry).map((name) => name.replace(/^.*\//, '')),
        ...(0,shared_entry/* urlsOf */.Wn)(entry).map((url) => (0,shared_identity/* identityOf */.cu)(url).page),
    ].map(squeezed);
    const line = squeezed(entry.source);
    const copied = new Set(around.boilerplate.flatMap(repositoriesIn));
    const isProposed = (name) => !copied.has(name) && !around.familiar.has(name);
    return ({ additions, title, body }) => {
        if (additions !== 1)
            return false;
        const text = squeezed(`${title} ${body}`);
        if (ourWords.some((word) => text.includes(word)))
            return false;
        return (titleNamesProject(title, line) || repositoriesIn(`${title} ${(0,visible_text/* withoutComments */.fx)(body)}`).some(isProposed));
    };
}

;// CONCATENATED MODULE: ./rules/duplicate/former-names.ts
/** One request's worth of look-ups. */
const MOST_CANDIDATES = 50;
const bigrams = (text) => Array.from(text.slice(1), (letter, at) => text.charAt(at) + letter);
/**
 * The repositories among `others` that may be one of `ours` under an earlier name, likeliest first.
 * GitHub maps old names to new ones only. A transfer keeps the name and a rename keeps the owner,
 * so those are the ones worth asking about. All names are lower-case `owner/name`.
 */
function possibleFormerNames(ours, others) {
    const split = (name) => name.split('/');
    const owners = new Set(ours.map((name) => split(name)[0]));
    const repos = new Set(ours.map((name) => split(name)[1]));
    const pairs = [...new Set([...repos].flatMap(bigrams))];
    const scored = [...new Set(others)].flatMap((name) => {
        const [owner, repo] = split(name);
        if (ours.includes(name))
            return [];
        if (repos.has(repo))
            return [{ name, score: Number.MAX_SAFE_INTEGER }];
        return owners.has(owner) ? [{ name, score: pairs.filter((pair) => repo.includes(pair)).length }] : [];
    });
    return scored
        .sort((a, b) => b.score - a.score)
        .slice(0, MOST_CANDIDATES)
        .map(({ name }) => name);
}

;// CONCATENATED MODULE: ./rules/duplicate/overlap.ts
// What two entries have in common.




const GRAVEST_FIRST = ['project', 'ours', 'theirs', 'repository', 'name'];
/** The new entry, ready to be held against many others. */
class Fingerprint {
    entry;
    compare;
    identify;
    #name;
    #links;
    constructor(entry, compare, identify) {
        this.entry = entry;
        this.compare = compare;
        this.identify = identify;
        const own = (0,anatomy/* ownUrls */.pw)(entry);
        this.#name = (0,shared_identity/* nameKey */.Rc)(entry.name);
        this.#links = (compare['description-links'] ? (0,shared_entry/* urlsOf */.Wn)(entry) : own).map((url) => ({
            url,
            own: own.includes(url),
            identity: identify(url),
        }));
    }
    /** `isOwn` is asked only on a match, since most links match nothing and the answer takes work. */
    withLink(url, isOwn) {
        const theirs = this.identify(url);
        return this.#links.flatMap(({ url, own, identity }) => {
            const samePage = identity.page === theirs.page;
            if (!samePage && !(own && identity.repository && identity.repository === theirs.repository))
                return [];
            const what = (0,phrases/* quote */.hD)(url);
            if (!isOwn())
                return samePage && this.compare['description-links'] ? [{ kind: own ? 'theirs' : 'ours', what }] : [];
            if (!samePage)
                return [{ kind: 'repository', what: `another part of ${identity.repository ?? ''}` }];
            return [{ kind: own ? 'project' : 'ours', what }];
        });
    }
    withEntry(other) {
        const isOwn = (url) => {
            const entry = other.read();
            return !entry || (0,anatomy/* ownUrls */.pw)(entry).includes(url);
        };
        const overlaps = other.urls.flatMap((url) => this.withLink(url, () => isOwn(url)));
        if (this.compare.names && (0,shared_identity/* nameKey */.Rc)(other.name) === this.#name) {
            overlaps.push({ kind: 'name', what: `the name ${(0,phrases/* quote */.hD)(this.entry.name)}` });
        }
        return overlaps.sort((a, b) => GRAVEST_FIRST.indexOf(a.kind) - GRAVEST_FIRST.indexOf(b.kind))[0];
    }
}
/** A sweep or a backtest meets the same URLs for every pull request. */
const KNOWN = new Map();
/** Identities, worked out once for each URL, under the renames learnt so far. */
class Identities {
    #renames = new Map();
    of = (url) => {
        const identity = KNOWN.get(url) ?? (0,shared_identity/* identityOf */.cu)(url);
        KNOWN.set(url, identity);
        const today = identity.repository && this.#renames.get(identity.repository);
        return today ? (0,shared_identity/* renamed */.fN)(identity, today) : identity;
    };
    /** Says whether this was news. */
    rename(former, today) {
        if (today === undefined || today.toLowerCase() === former.toLowerCase())
            return false;
        this.#renames.set(former.toLowerCase(), today);
        return true;
    }
}

;// CONCATENATED MODULE: ./rules/duplicate/rivals.ts
// The entries that other pull requests add.




/** The pull requests whose entry would hold this one. */
async function contenders(own, rivalry, facts) {
    const since = (0,days/* daysBefore */.p)(facts.now, rivalry['closed-days']);
    const cameLater = ({ createdAt, number }) => own !== undefined && (createdAt.getTime() - own.createdAt.getTime() || number - own.number) > 0;
    return (await facts.otherPulls(since)).filter((pull) => {
        if (pull.number === own?.number)
            return false;
        if (pull.closed)
            return !pull.closed.byAuthor && pull.closed.at >= since;
        return rivalry.twins === 'hold-both' || !cameLater(pull);
    });
}
/** A line with no ordinary link, such as an entry in HTML, proposes every address in it. */
function glanceAtLine(line, readLine) {
    const entry = readLine(line);
    return entry ? (0,shared_entry/* glanceAt */.ML)(entry) : { name: '', urls: (0,shared_identity/* addressesIn */.Mh)(line), read: () => undefined };
}
async function readRivals(pulls, maySkip, readLine, facts) {
    const toRead = pulls.filter((pull) => !maySkip(pull));
    const results = await Promise.all(toRead.map(async (pull) => {
        try {
            return { pull, lines: await facts.linesAddedBy(pull) };
        }
        catch (error) {
            if (error instanceof shared_facts/* Unavailable */.$P)
                return { pull, lines: [], error };
            throw error;
        }
    }));
    // Nobody can mend a closed one that will never be readable, and it would hold every other for months.
    const unreadable = results.flatMap(({ pull, error }) => error && !(error.lasting && pull.closed) ? [{ pull, error }] : []);
    const read = results.filter(({ error }) => !error).length;
    return {
        entries: results.flatMap(({ pull, lines }) => lines.map((line) => ({ pull, entry: glanceAtLine(line, readLine) }))),
        read,
        skipped: pulls.length - read - unreadable.length,
        unreadable,
    };
}

;// CONCATENATED MODULE: ./rules/duplicate.ts











const options = schemas/* strictObject */.rej({
    names: schemas/* boolean */.zMY().default(true).describe('Two entries may not share a name. Turn off where projects do.'),
    'description-links': schemas/* boolean */.zMY().default(true).describe('Links inside descriptions are compared too.'),
    'closed-days': schemas/* int */.Whr()
        .min(0)
        .default(90)
        .describe('How long a pull request counts after someone other than its author closed it.'),
    twins: schemas/* enum */.k5n(['hold-both', 'oldest-wins'])
        .default('hold-both')
        .describe('What happens when two open pull requests add one project.'),
    'read-diffs': schemas/* enum */.k5n(['unclear', 'all'])
        .default('unclear')
        .describe('`unclear` skips a one-line pull request that says it is about another project.'),
});
const LISTED = {
    project: 'close',
    ours: 'rework',
    theirs: 'human',
    repository: 'human',
    name: 'human',
};
function againstList(ours, { entries, mentions }) {
    const listed = (overlap, where) => (0,shared_answer/* fail */.fJ)(LISTED[overlap.kind], `${overlap.what} is in the list already, ${where}`);
    return (0,shared_answer/* combine */.kg)([
        (0,shared_answer/* pass */.IX)(`not among ${(0,phrases/* count */.U9)(entries.length, 'entry', 'entries')}`),
        ...entries.flatMap((other) => {
            const overlap = ours.withEntry(other);
            return overlap ? listed(overlap, `in ${(0,phrases/* quote */.hD)(other.name)} on line ${other.line}`) : [];
        }),
        ...mentions.flatMap(({ url, line, isOwn }) => ours.withLink(url, () => isOwn).map((overlap) => listed(overlap, `on line ${line}`))),
    ]);
}
function againstRivals(ours, rivals) {
    return (0,shared_answer/* combine */.kg)([
        (0,shared_answer/* pass */.IX)(`other pull requests: ${rivals.read} read, ${rivals.skipped} skipped`),
        ...rivals.entries.flatMap(({ pull, entry }) => {
            const overlap = ours.withEntry(entry);
            const state = pull.closed ? 'was closed without a merge' : 'is open';
            return overlap
                ? (0,shared_answer/* fail */.fJ)('human', `pull request ${pull.number}, which ${state}, adds ${overlap.what} too`)
                : [];
        }),
        ...rivals.unreadable
            .slice(0, 3)
            .map(({ pull, error }) => (0,shared_answer/* unknown */.L5)(`pull request ${pull.number} could not be read: ${error.message}`, error)),
    ]);
}
const repositoriesAmong = (entries, identities) => new Set(entries.flatMap((entry) => entry.urls).flatMap((url) => identities.of(url).repository ?? []));
/** Teaches `identities` the renames that could make the entry one of `others`, and says if there were any. */
async function learnRenames(entry, others, identities, facts) {
    const written = (0,anatomy/* repositoriesOf */.Ub)(entry).map((name) => name.toLowerCase());
    const candidates = [...others];
    const lookUp = async (names) => {
        const today = names.length > 0 ? await facts.currentNames(names) : [];
        return names.filter((name, at) => identities.rename(name, today[at])).length > 0;
    };
    if (!(await lookUp([...written, ...possibleFormerNames(written, candidates)])))
        return false;
    // An entry that is itself under an old name has other namesakes under its new one.
    const current = [...repositoriesAmong([(0,shared_entry/* glanceAt */.ML)(entry)], identities)];
    if (current.some((name) => !written.includes(name)))
        await lookUp(possibleFormerNames(current, candidates));
    return true;
}
async function check({ entry, list, readLine }, { submission, options, facts }) {
    const identities = new Identities();
    const fingerprint = () => new Fingerprint(entry, options, identities.of);
    let inList = againstList(fingerprint(), list);
    if (inList.status === 'fail' && inList.verdict === 'close')
        return inList;
    const outside = await (0,shared_facts/* answerOf */.ut)(async () => {
        const { pull } = submission;
        const listed = repositoriesAmong(list.entries, identities);
        const familiar = new Set(listed).add(pull?.repository.toLowerCase() ?? '');
        const isAboutAnother = aboutAnotherProject(entry, { boilerplate: pull?.templates ?? [], familiar });
        const maySkip = options['read-diffs'] === 'all' ? () => false : isAboutAnother;
        const rivals = await readRivals(await contenders(pull, options, facts), maySkip, readLine, facts);
        const proposed = repositoriesAmong(rivals.entries.map((rival) => rival.entry), identities);
        if (await learnRenames(entry, [...listed, ...proposed], identities, facts)) {
            inList = againstList(fingerprint(), list);
        }
        return againstRivals(fingerprint(), rivals);
    });
    return (0,shared_answer/* combine */.kg)([inList, outside]);
}
const duplicate = (0,rule/* defineRule */.K)({
    id: 'duplicate',
    enabled: 'by default',
    options,
    requires: ({ names, 'closed-days': days }) => `${names ? 'neither the name nor any URL' : 'no URL'} of the entry is in the list, in another open pull request, or in one turned down within ${(0,phrases/* count */.U9)(days, 'day')}`,
    check: (0,rule/* ofEntry */.W)(check),
});

;// CONCATENATED MODULE: ./rules/files.ts




const MOST_PATHS_SHOWN = 3;
const files = (0,rule/* defineRule */.K)({
    id: 'files',
    enabled: 'always',
    options: schemas/* strictObject */.rej({}),
    requires: () => 'the list file alone is modified, and keeps its name, mode and type',
    check({ submission: { files, listPath } }) {
        if (!files)
            return (0,shared_answer/* unknown */.L5)('the changed files could not be listed', { lasting: true });
        const others = files.filter((file) => file.path !== listPath).map((file) => (0,phrases/* quote */.hD)(file.path));
        if (others.length > 0) {
            const rest = others.length - MOST_PATHS_SHOWN;
            const shown = [...others.slice(0, MOST_PATHS_SHOWN), ...(rest > 0 ? [(0,phrases/* count */.U9)(rest, 'more file')] : [])];
            return (0,shared_answer/* fail */.fJ)('human', `the change touches ${(0,phrases/* allOf */.bn)(shown)}`);
        }
        const [list] = files;
        if (!list)
            return (0,shared_answer/* fail */.fJ)('rework', 'no file is changed');
        if (list.status === 'retyped')
            return (0,shared_answer/* fail */.fJ)('human', `${listPath} changes its mode or type`);
        if (list.status !== 'modified')
            return (0,shared_answer/* fail */.fJ)('human', `${listPath} is ${list.status}`);
        return (0,shared_answer/* pass */.IX)(`only ${listPath} is modified`);
    },
});

// EXTERNAL MODULE: ./rules/format.ts + 1 modules
var format = __webpack_require__(1437);
// EXTERNAL MODULE: ./rules/shared/tracking.ts
var tracking = __webpack_require__(9193);
;// CONCATENATED MODULE: ./rules/shared/visit.ts


function answerForVisit(url, visit) {
    switch (visit.outcome) {
        case 'live':
            return (0,shared_answer/* pass */.IX)(`${(0,phrases/* quote */.hD)(url)} answers`);
        case 'dead':
            return (0,shared_answer/* fail */.fJ)('rework', `${(0,phrases/* quote */.hD)(url)} ${visit.reason}`);
        case 'unclear':
            return (0,shared_answer/* unknown */.L5)(`${(0,phrases/* quote */.hD)(url)} ${visit.reason}`, { lasting: visit.lasting });
    }
}

;// CONCATENATED MODULE: ./rules/links.ts








/** So that one entry cannot send the runner round the web. */
const MOST_LINKS = 12;
const SHORTENERS = `amzn.to bit.ly buff.ly cutt.ly dub.sh git.io goo.gl is.gd lnkd.in ow.ly rb.gy rebrand.ly s.id
  shorturl.at t.co t.ly tiny.cc tinyurl.com v.gd`.split(/\s+/);
const links_options = schemas/* strictObject */.rej({
    'allow-parameters': schemas/* array */.YOg(schemas/* string */.YjP())
        .default([])
        .describe('Query parameters that look like tracking and are not, such as `ref`.'),
    shorteners: schemas/* array */.YOg(schemas/* string */.YjP()).default([]).describe('Hosts to refuse, beside the well-known shorteners.'),
});
const targetsOf = (entry) => [
    ...new Set(entry.parts.flatMap((part) => (part.kind === 'link' ? [part.url] : []))),
];
const tracks = (key, options) => (0,tracking/* isTrackingParameter */.$)(key) && !options['allow-parameters'].includes(key);
function faultInAddress(text, options) {
    const url = (0,shared_identity/* parseUrl */.Dl)(text);
    if (!url)
        return `${(0,phrases/* quote */.hD)(text)} is no full address`;
    if ([...SHORTENERS, ...options.shorteners].some((domain) => (0,shared_identity/* isWithin */.UO)((0,shared_identity/* hostOf */.w4)(url), domain))) {
        return `${(0,phrases/* quote */.hD)(text)} goes through a shortener`;
    }
    const parameter = [...url.searchParams.keys()].find((key) => tracks(key, options));
    return parameter && `${(0,phrases/* quote */.hD)(text)} carries the tracking parameter ${(0,phrases/* quote */.hD)(parameter)}`;
}
async function follow(url, facts) {
    const visit = await facts.visit(url);
    if (visit.outcome !== 'live')
        return answerForVisit(url, visit);
    const [from, to] = [(0,shared_identity/* hostOf */.w4)(new URL(url)), (0,shared_identity/* hostOf */.w4)(new URL(visit.finalUrl))];
    return (0,shared_identity/* isWithin */.UO)(from, to) || (0,shared_identity/* isWithin */.UO)(to, from)
        ? answerForVisit(url, visit)
        : (0,shared_answer/* fail */.fJ)('rework', `${(0,phrases/* quote */.hD)(url)} redirects to another site, ${to}`);
}
async function checkLinks(entry, options, facts) {
    const urls = targetsOf(entry);
    if (urls.length > MOST_LINKS)
        return (0,shared_answer/* fail */.fJ)('rework', `${urls.length} links, where ${MOST_LINKS} are the most`);
    const checkOne = async (url) => {
        const fault = faultInAddress(url, options);
        return fault ? (0,shared_answer/* fail */.fJ)('rework', fault) : (0,shared_facts/* answerOf */.ut)(() => follow(url, facts));
    };
    const answer = (0,shared_answer/* combine */.kg)(await Promise.all(urls.map(checkOne)));
    return answer.status === 'pass' ? (0,shared_answer/* pass */.IX)(`${(0,phrases/* count */.U9)(urls.length, 'link')} followed`) : answer;
}
function withoutTracking(entry, options) {
    const clean = (url) => (0,tracking/* withoutParameters */.n)(url, (key) => tracks(key, options));
    return targetsOf(entry).reduce((line, url) => line.replaceAll(url, () => clean(url)), entry.source);
}
const links = (0,rule/* defineRule */.K)({
    id: 'links',
    enabled: 'on request',
    options: links_options,
    requires: () => 'every link answers, with no tracking parameter, shortener or redirect to another site',
    check: (0,rule/* ofEntry */.W)(async ({ entry, readLine }, { options, facts }) => {
        const answer = await checkLinks(entry, options, facts);
        if (answer.status !== 'fail')
            return answer;
        const corrected = readLine(withoutTracking(entry, options));
        const passes = corrected && !['fail', 'unknown'].includes((await checkLinks(corrected, options, facts)).status);
        return passes ? { ...answer, suggestion: { kind: 'line', line: corrected.source } } : answer;
    }),
});

;// CONCATENATED MODULE: ./rules/order.ts




const asWritten = (name) => name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
const lettersOnly = (name) => asWritten(name).replace(/[^\p{L}\p{N}]/gu, '');
/** The longest subsequence that is in order. What it leaves out is old disorder, which blocks nobody. */
function inOrder(keys) {
    const tails = [];
    keys.forEach((key, index) => {
        const length = tails.findLastIndex((tail) => tail.key <= key) + 1;
        tails[length] = { index, key, previous: tails[length - 1] };
    });
    const run = [];
    for (let item = tails.at(-1); item; item = item.previous)
        run.push(item);
    return run.reverse();
}
/** The name fits between its neighbours, or keeps as much of the list in order as any place could. */
function isInPlace(name, placement, keyOf) {
    const key = keyOf(name);
    const [above, below] = [placement.above.map(keyOf), placement.below.map(keyOf)];
    if ((above.at(-1) ?? key) <= key && key <= (below[0] ?? key))
        return true;
    const agreeing = [...above.filter((other) => other <= key), ...below.filter((other) => other >= key)];
    return inOrder(agreeing).length === inOrder([...above, ...below]).length;
}
function between(before, after) {
    if (before === undefined)
        return after === undefined ? 'alone' : `first, before ${(0,phrases/* quote */.hD)(after)}`;
    return after === undefined ? `last, after ${(0,phrases/* quote */.hD)(before)}` : `between ${(0,phrases/* quote */.hD)(before)} and ${(0,phrases/* quote */.hD)(after)}`;
}
function alphabetical(name, placement) {
    const saw = `${(0,phrases/* quote */.hD)(name)} stands ${between(placement.above.at(-1), placement.below[0])}`;
    // People disagree on whether punctuation sorts, so either reading will do.
    if ([asWritten, lettersOnly].some((keyOf) => isInPlace(name, placement, keyOf)))
        return (0,shared_answer/* pass */.IX)(saw);
    const names = [...placement.above, ...placement.below];
    const at = inOrder(names.map(asWritten)).find(({ key }) => key > asWritten(name))?.index ?? names.length;
    return (0,shared_answer/* fail */.fJ)('rework', saw, { kind: 'place', place: between(names[at - 1], names[at]) });
}
function bottom({ below }) {
    if (below.length === 0)
        return (0,shared_answer/* pass */.IX)('the entry is the last of its section');
    const place = between(below.at(-1), undefined);
    return (0,shared_answer/* fail */.fJ)('rework', `the entry stands above ${(0,phrases/* count */.U9)(below.length, 'other')}`, { kind: 'place', place });
}
const order = (0,rule/* defineRule */.K)({
    id: 'order',
    enabled: 'on request',
    options: schemas/* strictObject */.rej({
        by: schemas/* enum */.k5n(['alphabetical', 'bottom']).default('alphabetical').describe('Where a new entry goes.'),
    }),
    requires: ({ by }) => by === 'bottom' ? 'the entry is the last of its section' : 'the entry is in its alphabetical place',
    check: (0,rule/* ofEntry */.W)(({ entry, placement }, { options }) => options.by === 'bottom' ? bottom(placement) : alphabetical(entry.name, placement)),
});

;// CONCATENATED MODULE: ./rules/ownership.ts






const withScheme = (homepage) => (/^https?:\/\//i.test(homepage) ? homepage : `https://${homepage}`);
/** Hosts on which anyone can have a page, so that a link to the front door vouches for nobody. */
const SHARED_HOSTS = new Set(`apps.apple.com bitbucket.org codeberg.org cran.r-project.org crates.io docs.rs gitlab.com github.com
   hub.docker.com huggingface.co medium.com npmjs.com pkg.go.dev play.google.com pypi.org rapidapi.com
   sites.google.com sourceforge.net t.me twitter.com x.com youtube.com`.split(/\s+/));
/** `named` is the listed page, or a page above or below it. */
function vouches(named, listed) {
    const [a, b] = [named, listed].map((url) => `${(0,shared_identity/* identityOf */.cu)(url).page}/`.replace('?', '/?'));
    const url = (0,shared_identity/* parseUrl */.Dl)(named);
    if (!url || !a || !b)
        return false;
    const tooWide = SHARED_HOSTS.has((0,shared_identity/* hostOf */.w4)(url)) && Math.min(a.split('/').length, b.split('/').length) < 4;
    return a === b || (!tooWide && (a.startsWith(b) || b.startsWith(a)));
}
const ownership = (0,rule/* defineRule */.K)({
    id: 'ownership',
    enabled: 'on request',
    options: schemas/* strictObject */.rej({}),
    requires: () => 'a primary URL off GitHub is named by the linked repository, as its homepage or in its README',
    check: (0,rule/* ofEntry */.W)(({ entry }, { facts }) => {
        if ((0,shared_identity/* repositoryOf */._M)(entry.url))
            return (0,shared_answer/* pass */.IX)('the primary URL is the repository itself');
        return eachRepository(entry, facts, async ({ name, homepage }) => {
            if (homepage && vouches(withScheme(homepage), entry.url))
                return (0,shared_answer/* pass */.IX)(`${name} has it as its homepage`);
            return (0,shared_identity/* addressesIn */.Mh)(await facts.readme(name)).some((url) => vouches(url, entry.url))
                ? (0,shared_answer/* pass */.IX)(`the README of ${name} links to it`)
                : (0,shared_answer/* fail */.fJ)('human', `neither the homepage nor the README of ${name} names ${(0,phrases/* quote */.hD)(entry.url)}`);
        });
    }),
});

;// CONCATENATED MODULE: ./rules/reachability.ts



const reachability = (0,rule/* defineRule */.K)({
    id: 'reachability',
    enabled: 'by default',
    options: schemas/* strictObject */.rej({}),
    requires: () => 'the primary URL is public, and ends in a 2xx answer',
    check: (0,rule/* ofEntry */.W)(async ({ entry }, { facts }) => answerForVisit(entry.url, await facts.visit(entry.url))),
});

// EXTERNAL MODULE: ./rules/section.ts
var section = __webpack_require__(9285);
;// CONCATENATED MODULE: ./rules/single-entry.ts




const MOST_BLANK_LINES = 10;
function judgeInsertion(change) {
    const { addition, entries, blankLines } = change;
    const [stray] = change.strays;
    if (change.landed)
        return (0,shared_answer/* fail */.fJ)('close', 'the default branch holds this change already');
    if (entries.length > 1)
        return (0,shared_answer/* fail */.fJ)('rework', `${entries.length} entries are added`);
    if (stray) {
        const authorCanFix = addition !== undefined && !addition.placement.headingIsNew;
        return (0,shared_answer/* fail */.fJ)(authorCanFix ? 'rework' : 'human', `line ${stray.number} is no entry: ${(0,phrases/* quote */.hD)(stray.text)}`);
    }
    if (!addition)
        return (0,shared_answer/* fail */.fJ)('human', 'only blank lines are added');
    const { line, form } = addition.placement;
    if (form === 'text' || form === 'hidden')
        return (0,shared_answer/* fail */.fJ)('rework', `line ${line} does not render as an entry`);
    if (!change.isolated) {
        const hint = blankLines > 0 ? '; remove the added blank lines' : '';
        return (0,shared_answer/* fail */.fJ)('rework', `the entry on line ${line} changes how the lines around it render${hint}`);
    }
    if (blankLines > MOST_BLANK_LINES)
        return (0,shared_answer/* fail */.fJ)('rework', `${(0,phrases/* count */.U9)(blankLines, 'blank line')} are added`);
    return (0,shared_answer/* pass */.IX)(`${(0,phrases/* quote */.hD)(addition.entry.name)} is added on line ${line}`);
}
const singleEntry = (0,rule/* defineRule */.K)({
    id: 'single-entry',
    enabled: 'always',
    options: schemas/* strictObject */.rej({}),
    requires: () => 'one entry is added, and nothing is removed, edited or moved',
    check({ submission: { change, files, listPath } }) {
        switch (change.kind) {
            case 'none':
                return files?.some((file) => file.path !== listPath)
                    ? (0,shared_answer/* skipped */.hT)('the list is not changed')
                    : (0,shared_answer/* fail */.fJ)('human', 'the text of the list is not changed');
            case 'unreadable':
                return (0,shared_answer/* fail */.fJ)('human', change.reason);
            case 'edit': {
                const { number, text } = change.firstChanged;
                return (0,shared_answer/* fail */.fJ)('human', `line ${number} is removed, edited or moved: ${(0,phrases/* quote */.hD)(text)}`);
            }
            case 'insertion':
                return judgeInsertion(change);
        }
    },
});

;// CONCATENATED MODULE: ./rules/standing.ts






const standing_options = schemas/* strictObject */.rej({
    'min-stars': schemas/* int */.Whr().min(0).default(0).describe('The fewest stars that the repository may have.'),
    'min-age-days': schemas/* int */.Whr().min(0).default(0).describe('How long ago it must have been created.'),
    license: schemas/* union */.KCZ([schemas/* boolean */.zMY(), schemas/* array */.YOg(schemas/* string */.YjP()).min(1)])
        .default(false)
        .describe('`true` for any licence that GitHub recognises, or a list of SPDX identifiers.'),
    'version-tag': schemas/* boolean */.zMY().default(false).describe('It has a tag such as `v1.2.0`.'),
    files: schemas/* array */.YOg(schemas/* string */.YjP().min(1)).default([]).describe('Paths that it must hold, such as `go.mod`.'),
    'no-fork': schemas/* boolean */.zMY().default(false).describe('It is not a fork.'),
});
const VERSION = /(?:^|[/@_-])v?\d+\.\d+/i;
function licensed({ name, license }, wanted) {
    if (license === undefined)
        return (0,shared_answer/* fail */.fJ)('rework', `${name} has no licence`);
    if (license === 'NOASSERTION')
        return (0,shared_answer/* fail */.fJ)('human', `${name} has a licence that GitHub does not recognise`);
    const saw = `${name} is under ${license}`;
    const allowed = !Array.isArray(wanted) || wanted.some((id) => id.toLowerCase() === license.toLowerCase());
    return allowed ? (0,shared_answer/* pass */.IX)(saw) : (0,shared_answer/* fail */.fJ)('human', saw);
}
async function tagged(name, facts) {
    const tags = await facts.tags(name);
    return tags.some((tag) => VERSION.test(tag))
        ? (0,shared_answer/* pass */.IX)(`${name} has a version tag`)
        : (0,shared_answer/* fail */.fJ)('rework', `${name} has no version tag`);
}
async function holdsFile(name, path, facts) {
    return (await facts.hasFile(name, path))
        ? (0,shared_answer/* pass */.IX)(`${name} has ${path}`)
        : (0,shared_answer/* fail */.fJ)('rework', `${name} has no ${path}`);
}
async function measure(repository, wanted, facts) {
    const { name, stars } = repository;
    const age = (0,days/* daysBetween */.Y)(repository.createdAt, facts.now);
    const atLeast = (actual, least, saw) => actual >= least ? (0,shared_answer/* pass */.IX)(saw) : (0,shared_answer/* fail */.fJ)('close', saw);
    const fetched = await Promise.all([
        ...(wanted['version-tag'] ? [tagged(name, facts)] : []),
        ...wanted.files.map((path) => holdsFile(name, path, facts)),
    ]);
    return (0,shared_answer/* combine */.kg)([
        atLeast(stars, wanted['min-stars'], `${name} has ${(0,phrases/* count */.U9)(stars, 'star')}`),
        atLeast(age, wanted['min-age-days'], `${name} is ${(0,phrases/* count */.U9)(age, 'day')} old`),
        ...(wanted.license ? [licensed(repository, wanted.license)] : []),
        ...(wanted['no-fork'] && repository.isFork ? [(0,shared_answer/* fail */.fJ)('human', `${name} is a fork`)] : []),
        ...fetched,
    ]);
}
const standing = (0,rule/* defineRule */.K)({
    id: 'standing',
    enabled: 'on request',
    options: standing_options,
    requires(wanted) {
        const demands = [
            wanted['min-stars'] > 0 && `at least ${(0,phrases/* count */.U9)(wanted['min-stars'], 'star')}`,
            wanted['min-age-days'] > 0 && `an age of ${(0,phrases/* count */.U9)(wanted['min-age-days'], 'day')}`,
            wanted.license && (wanted.license === true ? 'a licence' : `the licence ${(0,phrases/* oneOf */.yL)(wanted.license)}`),
            wanted['version-tag'] && 'a version tag',
            ...wanted.files,
        ].filter((demand) => demand !== false);
        const kind = wanted['no-fork'] ? 'a repository that is no fork' : 'a repository';
        return `${kind}, with ${(0,phrases/* allOf */.bn)(demands) || 'the stars, age and licence that the policy asks for'}`;
    },
    check: (0,rule/* ofEntry */.W)(({ entry }, { options, facts }) => eachRepository(entry, facts, (repository) => measure(repository, options, facts))),
});

;// CONCATENATED MODULE: ./rules/wording.ts







const PROMOTIONAL = `amazing, best-in-class, blazing, blazingly, cutting-edge, fastest, game-changing, incredible,
  industry-leading, must-have, revolutionary, the best, ultimate, unbeatable, world-class`.split(/,\s+/);
/** Whole words between spaces, so that case, hyphens and punctuation make no difference. */
const spaced = (text) => ` ${((0,shared_identity/* nameKey */.Rc)(text).match(/[\p{L}\p{N}]+[+#]*/gu) ?? []).join(' ')} `;
const wording = (0,rule/* defineRule */.K)({
    id: 'wording',
    enabled: 'on request',
    options: schemas/* strictObject */.rej({
        words: schemas/* array */.YOg(schemas/* string */.YjP().regex(/[\p{L}\p{N}]/u, 'expected a word'))
            .default(PROMOTIONAL)
            .describe('Words and phrases that a description may not hold, in any letter case.'),
        'may-repeat-name': schemas/* boolean */.zMY().default(false).describe('The description may start with the name.'),
    }),
    requires: (options) => `a description with no promotional words${options['may-repeat-name'] ? '' : ', which does not start with the name'}`,
    check: (0,rule/* ofEntry */.W)(({ entry }, { options }) => {
        const text = spaced((0,shared_entry/* plainText */.wh)((0,anatomy/* anatomyOf */.VP)(entry).description));
        const names = [entry.name, entry.name.replace(/^.*\//, '')];
        const repeatsName = !options['may-repeat-name'] && names.some((name) => text.startsWith(spaced(name)));
        return (0,shared_answer/* combine */.kg)([
            (0,shared_answer/* pass */.IX)('the description is plainly worded'),
            ...options.words
                .filter((word) => text.includes(spaced(word)))
                .map((word) => (0,shared_answer/* fail */.fJ)('rework', `the description says ${(0,phrases/* quote */.hD)(word)}`)),
            ...(repeatsName ? [(0,shared_answer/* fail */.fJ)('rework', 'the description starts by repeating the name')] : []),
        ]);
    }),
});

;// CONCATENATED MODULE: ./rules/index.ts













/** Every rule, in the order of the ledger. */
const RULES = [
    description,
    files,
    singleEntry,
    format/* format */.G,
    duplicate,
    section/* section */.u,
    activity,
    reachability,
    order,
    standing,
    links,
    ownership,
    wording,
];


/***/ }),

/***/ 6658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isMapping: () => (/* binding */ isMapping),
/* harmony export */   policyOf: () => (/* binding */ policyOf)
/* harmony export */ });
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7980);
/* harmony import */ var _rules_shared_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7022);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2330);
// Layers of settings -> the policy in force.



const isMapping = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
/** Mappings merge key by key. Anything else, lists included, is replaced. */
function overlay(lower, upper) {
    const merged = { ...lower };
    for (const [key, value] of Object.entries(upper)) {
        const below = merged[key];
        merged[key] = isMapping(below) && isMapping(value) ? overlay(below, value) : value;
    }
    return merged;
}
function inForce(rule, stack) {
    let on = rule.enabled !== 'on request';
    let options = {};
    for (const setting of stack.map((rules) => rules?.[rule.id])) {
        if (setting !== undefined)
            on = setting !== 'off' && setting !== false;
        if (isMapping(setting))
            options = overlay(options, setting);
    }
    return { rule, on, options: rule.options.parse(options) };
}
/** Emoji and punctuation around a heading's words are easy to leave out of a policy. */
const headingKey = (heading) => ((0,_rules_shared_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKey */ .Rc)(heading).match(/[\p{L}\p{N}+#]+/gu) ?? []).join(' ');
function sectionSettings(layer, heading) {
    return Object.entries(layer.sections ?? {})
        .filter(([name]) => headingKey(name) === headingKey(heading))
        .flatMap(([, { rules, 'needs-person': needsPerson }]) => [
        rules,
        needsPerson === undefined ? undefined : { section: { 'needs-person': needsPerson } },
    ]);
}
/** Later layers win, and a section's settings win over the whole list's. */
function policyOf(layers) {
    return {
        ..._schema_js__WEBPACK_IMPORTED_MODULE_2__/* .settings */ .W.parse(layers.reduce(overlay, {})),
        rulesUnder(headings) {
            const stack = [
                ...layers.map((layer) => layer.rules),
                ...headings.flatMap((heading) => layers.flatMap((layer) => sectionSettings(layer, heading))),
            ];
            return _rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y.map((rule) => inForce(rule, stack));
        },
    };
}


/***/ }),

/***/ 4490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ readPreset),
/* harmony export */   d: () => (/* binding */ PRESET_NAMES)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);

// The bundler copies a file only if its path is spelt out.
const PRESETS = {
    default: () => new URL(/* asset import */ __webpack_require__(6729), __webpack_require__.b),
    strict: () => new URL(/* asset import */ __webpack_require__(6309), __webpack_require__.b),
    awesome: () => new URL(/* asset import */ __webpack_require__(9539), __webpack_require__.b),
    'awesome-quant': () => new URL(/* asset import */ __webpack_require__(8177), __webpack_require__.b),
    'awesome-go': () => new URL(/* asset import */ __webpack_require__(1374), __webpack_require__.b),
    'awesome-rust': () => new URL(/* asset import */ __webpack_require__(5502), __webpack_require__.b),
    'public-apis': () => new URL(/* asset import */ __webpack_require__(6577), __webpack_require__.b),
};
const PRESET_NAMES = Object.keys(PRESETS);
const readPreset = (name) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(PRESETS[name](), 'utf8');


/***/ }),

/***/ 2330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ policyFileSchema),
  W: () => (/* binding */ settings)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(8343);
// EXTERNAL MODULE: ./rules/index.ts + 17 modules
var rules_0 = __webpack_require__(7980);
;// CONCATENATED MODULE: ./src/policy/local-settings.ts

const command = schemas/* string */.YjP().trim();
const paths = schemas/* array */.YOg(schemas/* string */.YjP().min(1));
const A_DAY_IN_SECONDS = 86_400;
const passedTo = (step) => schemas/* array */.YOg(schemas/* string */.YjP().regex(/^[a-z_][\w-]*$/i, 'expected the name of a variable, not its value'))
    .default([])
    .describe(`Withheld variables that ${step} may have.`);
const localSettings = schemas/* strictObject */.rej({
    setup: command.default('').describe('Makes a fresh worktree ready, as `npm ci` does.'),
    checks: schemas/* array */.YOg(command.min(1))
        .default([])
        .describe('What `triage --verify` runs on the merge result, in order: lint, types, tests.'),
    repair: command
        .default('')
        .describe('Edits the worktree to mend a conflict, a review’s findings or red CI, for `finish`.'),
    recommit: command
        .default('')
        .describe('Reshapes the commits after a repair. Empty to fold the repair in as fixups.'),
    smoke: command.default('').describe('What `finish` runs before it pushes, if runtime files changed.'),
    'timeout-seconds': schemas/* int */.Whr()
        .min(1)
        .max(A_DAY_IN_SECONDS)
        .default(900)
        .describe('The time limit of each command.'),
    'pass-env': schemas/* strictObject */.rej({
        setup: passedTo('`setup`'),
        checks: passedTo('`checks`'),
        repair: passedTo('`repair`'),
        recommit: passedTo('`recommit`'),
        smoke: passedTo('`smoke`'),
    })
        .prefault({}),
    'test-paths': paths
        .default(['test', 'tests', '__tests__', 'spec', '*.test.*', '*.spec.*', '*_test.*', 'test_*.py'])
        .describe('Globs or folders that hold tests. They are no runtime files.'),
    'doc-paths': paths
        .default(['docs', 'doc', '*.md', '*.rst', '*.adoc', 'LICENSE'])
        .describe('Globs or folders that hold docs. They are no runtime files.'),
});

;// CONCATENATED MODULE: ./src/policy/merge-settings.ts

const names = schemas/* array */.YOg(schemas/* string */.YjP().min(1));
const mergeSettings = schemas/* strictObject */.rej({
    title: schemas/* string */.YjP()
        .regex(/^(?:[^{}\n]|\{(?:name|number|section)\})+$/, 'expected one line, with no placeholder but {name}, {number} and {section}')
        .default('Add {name} (#{number})')
        .describe('The title of the commit. It may hold `{name}`, `{number}` and `{section}`.'),
    comment: schemas/* string */.YjP()
        .default('All checks passed. Thanks for the contribution!')
        .describe('Posted once, after the merge. Empty for none.'),
    dispatch: names.default([]).describe('Workflow files to start after a merge, such as `build.yml`.'),
    'wait-for-checks-seconds': schemas/* int */.Whr()
        .min(0)
        .max(3600)
        .default(120)
        .describe('How long to wait for running CI.'),
    'ignore-checks': names.default([]).describe('Checks or workflows that may be red, running or unapproved.'),
    'require-checks': names.default([]).describe('Checks or workflows that must appear and pass.'),
    'hold-labels': names.default(['do-not-merge']).describe('Labels that keep a pull request for a person.'),
    'min-open-hours': schemas/* number */.aig().min(0).default(0).describe('How long people get to object before a merge.'),
    'max-per-run': schemas/* int */.Whr().min(1).default(10).describe('The most merges in one sweep.'),
    'sweep-max-age-days': schemas/* int */.Whr().min(1).default(30).describe('A sweep leaves older pull requests alone.'),
});

// EXTERNAL MODULE: ./src/policy/presets.ts
var presets = __webpack_require__(4490);
;// CONCATENATED MODULE: ./src/policy/review-settings.ts

const review_settings_paths = schemas/* array */.YOg(schemas/* string */.YjP().min(1));
const STANDARDS = [
    'AGENTS.md',
    'CLAUDE.md',
    'CONTRIBUTING.md',
    '.github/CONTRIBUTING.md',
    'docs/CONTRIBUTING.md',
    '.github/copilot-instructions.md',
    'ARCHITECTURE.md',
    'CODING_STANDARDS.md',
    'CONVENTIONS.md',
    'STYLE.md',
    'STYLEGUIDE.md',
];
const reviewSettings = schemas/* strictObject */.rej({
    deep: schemas/* boolean */.zMY().default(false).describe('Add an adversarial read of the whole changed files.'),
    reviewer: schemas/* string */.YjP()
        .regex(/^(?:@?[a-z\d][\w-]*(?:\/[\w.-]+)?)?$/i, 'expected a login, or a team as org/name')
        .default('')
        .describe('The login or `org/team` to mention when a person must decide. Empty for the token’s user.'),
    paths: review_settings_paths.default([]).describe('Globs or folders that the model reads. Empty for every changed file.'),
    'ignore-paths': review_settings_paths.default([]).describe('Globs or folders to skip as generated, beside the usual ones.'),
    'max-files': schemas/* int */.Whr()
        .min(1)
        .default(50)
        .describe('Above this many files, no model is asked without consent.'),
    'max-lines': schemas/* int */.Whr().min(1).default(5000).describe('The same, for added and removed lines.'),
    'allow-large': schemas/* boolean */.zMY()
        .default(false)
        .describe('Go on above `max-files` and `max-lines` without asking.'),
    standards: review_settings_paths
        .default(STANDARDS)
        .describe('Files on the default branch that say how code is written here. Missing ones are passed over.'),
    'context-tokens': schemas/* int */.Whr()
        .min(2000)
        .default(32_000)
        .describe('The size of the model’s context. The diff is split to fit it.'),
    'reply-tokens': schemas/* int */.Whr()
        .min(100)
        .default(4000)
        .describe('The most tokens in one reply. At most a quarter of the context is used for it.'),
    'max-calls': schemas/* int */.Whr().min(1).default(120).describe('The most model calls in one review, retries included.'),
    'max-tokens': schemas/* int */.Whr().min(1).default(1_000_000).describe('The most tokens, in and out, in one review.'),
});

;// CONCATENATED MODULE: ./src/policy/triage-settings.ts

const triage_settings_names = schemas/* array */.YOg(schemas/* string */.YjP().min(1));
const triageSettings = schemas/* strictObject */.rej({
    'skip-authors': triage_settings_names.default([]).describe('A pass leaves out the pull requests of these accounts.'),
    'skip-labels': triage_settings_names.default([]).describe('A pass leaves out pull requests with one of these labels.'),
    'skip-branches': triage_settings_names
        .default([])
        .describe('A pass leaves out pull requests from these branches. `*` stands for any text, as in `release/*`.'),
    bots: triage_settings_names
        .default(['dependabot[bot]', 'renovate[bot]'])
        .describe('The accounts of Dependabot and Renovate, whose pull requests are judged by their version bumps.'),
    'update-branches': schemas/* boolean */.zMY()
        .default(false)
        .describe('Update one own branch a pass, where it needs it. This takes `contents: write`.'),
    'max-posts': schemas/* int */.Whr().min(0).default(20).describe('The most posts in one pass. The rest wait for the next.'),
    'spin-offs': schemas/* boolean */.zMY()
        .default(false)
        .describe('File issues for follow-ups that should not block a pull request. This takes `issues: write`.'),
    'max-spin-offs': schemas/* int */.Whr().min(0).default(3).describe('The most issues filed in one pass.'),
});

;// CONCATENATED MODULE: ./src/policy/schema.ts
// What a policy file may say. The types, the JSON Schema and the reference all come from here.







/** The groups of keys that are not about rules. */
const settings = schemas/* object */.Ikc({
    list: schemas/* string */.YjP()
        .min(1)
        .optional()
        .describe('The list file. Default: the root README, in whatever letter case.'),
    merge: mergeSettings.prefault({}),
    triage: triageSettings.prefault({}),
    review: reviewSettings.prefault({}),
    local: localSettings.prefault({}),
});
function ruleSetting(rule) {
    const switches = rule.enabled === 'always' ? ['on', true] : ['on', 'off', true, false];
    const setting = schemas/* union */.KCZ([schemas/* literal */.euz(switches), rule.options]);
    return setting.optional().describe(`Requires ${rule.requires(rule.options.parse({}))}.`);
}
/** Built on demand, since a repository without a policy needs none of it. */
function policyFileSchema() {
    const rules = schemas/* strictObject */.rej(Object.fromEntries(rules_0/* RULES */.y.map((rule) => [rule.id, ruleSetting(rule)])));
    const section = schemas/* strictObject */.rej({
        'needs-person': schemas/* boolean */.zMY().optional().describe('A person decides on every entry of this section.'),
        rules: rules.optional(),
    });
    return schemas/* strictObject */.rej({
        extends: schemas/* enum */.k5n(presets/* PRESET_NAMES */.d).default('default').describe('The preset that this file builds on.'),
        rules: rules.optional(),
        sections: schemas/* record */.g1P(schemas/* string */.YjP(), section)
            .optional()
            .describe('What differs under a heading and its subheadings, by the text of the heading.'),
        ...settings.shape,
    });
}


/***/ }),

/***/ 1374:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "5ade6e08a7012afc2d20.yml";

/***/ }),

/***/ 8177:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "2f76e440f08ca5697d0e.yml";

/***/ }),

/***/ 5502:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "f710f73367dcb936ceee.yml";

/***/ }),

/***/ 9539:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "9aaedc0e3b43d9cc3aa2.yml";

/***/ }),

/***/ 6729:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "dbaef6773f5564fa0c7c.yml";

/***/ }),

/***/ 6577:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "04e1c1135ea5da6aef4e.yml";

/***/ }),

/***/ 6309:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "595dc9cb2454e63aa876.yml";

/***/ })

};
