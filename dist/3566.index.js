export const id = 3566;
export const ids = [3566];
export const modules = {

/***/ 50864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ duplicate)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./rules/model/entry.ts
var model_entry = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/model/forges.ts
var forges = __webpack_require__(702);
// EXTERNAL MODULE: ./rules/model/identity.ts
var model_identity = __webpack_require__(19584);
// EXTERNAL MODULE: ./rules/model/names.ts + 1 modules
var names = __webpack_require__(97336);
// EXTERNAL MODULE: ./rules/model/visible-text.ts
var visible_text = __webpack_require__(48800);
;// CONCATENATED MODULE: ./rules/duplicate/about-another.ts
// Which other pull requests need not be read. In doubt, one is read.





const TITLE = /^(?:\w+(?:\([^)]*\))?: *)?add(?:s|ed|ing)?:? +[`"'[]?([\w./@+#-]+?)[`"'\]]?(?: +(?:to|in|into|under|[-–—(]).*|[:,] .*|\.)?$/i;
const GENERIC = /^(?:new|my|one|more|another|entry|item|link|url|project|library|lib|tool|package|module|crate|api|sdk|cli|app|repo|repository|resource|framework|service|plugin|site|website|file|readme(?:\.md)?|[\d.]+)s?$/i;
const REPOSITORY_URL = /https?:\/\/(?:www\.)?github\.com\/[\w-]+\/[\w.-]*\w/gi;
const squeezed = (text) => (0,names/* nameKey */.R)(text).replace(/[^\p{L}\p{N}]/gu, '');
const repositoriesIn = (text) => (text.match(REPOSITORY_URL) ?? []).flatMap((url) => (0,model_identity/* identityOf */.cu)(url).repository ?? []);
/** "Add Hoe" names a project. "Add Library" and "Add digger" do not, nor does a word from our own `line`. */
function titleNamesProject(title, line) {
    const [, name] = TITLE.exec(title.trim()) ?? [];
    return (name !== undefined && /[A-Z\d./_-]/.test(name) && !GENERIC.test(name) && !line.includes(squeezed(name)));
}
function aboutAnotherProject(entry, around) {
    const ourWords = [
        entry.name,
        entry.name.replace(/^.*\//, ''),
        ...(0,model_entry/* repositoriesOf */.Ub)(entry, forges/* FORGE_NAMES */.NT).map(({ path }) => path.replace(/^.*\//, '')),
        ...(0,model_entry/* urlsOf */.Wn)(entry).map((url) => (0,model_identity/* identityOf */.cu)(url).page),
    ].map(squeezed);
    const line = squeezed(entry.source);
    const copied = new Set(around.boilerplate.flatMap(repositoriesIn));
    const isProposed = (name) => !copied.has(name) && !around.isFamiliar(name);
    return ({ additions, title, body }) => {
        if (additions !== 1)
            return false;
        const text = squeezed(`${title} ${body}`);
        if (ourWords.some((word) => text.includes(word)))
            return false;
        return (titleNamesProject(title, line) || repositoriesIn(`${title} ${(0,visible_text/* withoutComments */.fx)(body)}`).some(isProposed));
    };
}

// EXTERNAL MODULE: ./rules/model/days.ts
var days = __webpack_require__(52641);
;// CONCATENATED MODULE: ./rules/duplicate/contenders.ts
// Which other pull requests have a claim on an entry, and why.

const cameLater = ({ createdAt, number }, own) => own !== undefined && (createdAt.getTime() - own.createdAt.getTime() || number - own.number) > 0;
const isByAuthorOf = (own, { closed }) => closed?.past !== undefined && closed.past.author === own?.author;
function hasHoldLabel({ past }, own) {
    const holding = own?.holdLabels.map((label) => label.toLowerCase());
    return past?.labels.some((label) => holding?.includes(label.toLowerCase())) ?? false;
}
function claimOfClosed(pull, closed, own) {
    const isHeld = hasHoldLabel(closed, own);
    if (closed.byAuthor)
        return isHeld || closed.past?.hadChangesRequested ? 'objectedTo' : undefined;
    if (isHeld || !cameLater(pull, own))
        return 'turnedDown';
    // Of two twins, a maintainer closes the later. That is no verdict on the one left open.
    return own.headSince <= closed.at ? undefined : 'closedBeside';
}
async function contenders(own, rivalry, facts) {
    const since = (0,days/* daysBefore */.pi)(facts.now, rivalry['closed-days']);
    const claimOf = (pull) => {
        if (pull.closed)
            return pull.closed.at >= since ? claimOfClosed(pull, pull.closed, own) : undefined;
        return rivalry.twins === 'hold-both' || !cameLater(pull, own) ? 'open' : undefined;
    };
    return (await facts.otherPulls(since)).flatMap((pull) => {
        const claim = pull.number === own?.number ? undefined : claimOf(pull);
        return claim ? { pull, claim, isOurAuthors: isByAuthorOf(own, pull) } : [];
    });
}
/** The author of a closed pull request can retitle it, and has a reason to when proposing it again. */
const mayBeDisguised = ({ pull, isOurAuthors }) => isOurAuthors || pull.closed?.past?.isReworded === true;

// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
;// CONCATENATED MODULE: ./rules/duplicate/in-list.ts
// The answers about the list itself, and about the other entries of the same pull request.



const already = ({ entry, file, line, isNew }) => `is in ${isNew ? 'this pull request' : 'the list'} already, ${entry ? `in ${(0,phrases/* quote */.hD)(entry)} ` : ''}on line ${line}${file ? ` of ${file}` : ''}`;
const urlIsListed = (seen) => `${(0,phrases/* quote */.hD)(seen.what)} ${already(seen)}`;
const say = (0,evidence/* defineMessages */.Y)({
    listed: urlIsListed,
    mentioned: urlIsListed,
    linksToListed: (seen) => `${urlIsListed(seen)}: drop that link from the description`,
    redirectsToListed: (seen) => `${(0,phrases/* quote */.hD)(seen.what)} redirects to a page that ${already(seen)}`,
    listedSite: (seen) => `${(0,phrases/* quote */.hD)(seen.what)} is the site or the repository of a project that ${already(seen)}`,
    listedFork: (seen) => `${(0,phrases/* quote */.hD)(seen.what)} is a fork, or the original, of a repository that ${already(seen)}`,
    listedPart: (seen) => `another part of ${seen.what} ${already(seen)}`,
    listedName: (seen) => `the name ${(0,phrases/* quote */.hD)(seen.what)} ${already(seen)}`,
});
const ANSWERS = {
    project: ['listed', 'close'],
    ourText: ['linksToListed', 'rework'],
    redirect: ['redirectsToListed', 'human'],
    site: ['listedSite', 'human'],
    fork: ['listedFork', 'human'],
    theirText: ['mentioned', 'human'],
    part: ['listedPart', 'human'],
    name: ['listedName', 'human'],
};
function answerForListed({ item, overlap }, namesFile, isAlone) {
    const [code, verdict] = ANSWERS[overlap.kind];
    const evidence = say[code]({
        what: overlap.what,
        entry: item.name || undefined,
        file: namesFile ? item.file : undefined,
        line: item.line,
        isNew: item.put?.isAddition ?? false,
    });
    // A pull request that does more than add this one entry is worth mending.
    return (0,answer/* fail */.fJ)(verdict === 'close' && !isAlone ? 'rework' : verdict, evidence);
}

// EXTERNAL MODULE: ./rules/model/facts.ts
var model_facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./rules/duplicate/catalogue.ts
var duplicate_catalogue = __webpack_require__(36077);
;// CONCATENATED MODULE: ./rules/duplicate/former-names.ts
const bigrams = (text) => Array.from(text.slice(1), (letter, at) => text.charAt(at) + letter);
/**
 * The repositories among `others` that may be `ours` under an earlier name, likeliest first.
 * A forge maps old names to new ones only. A transfer keeps the name and a rename keeps the owner,
 * so those are the ones worth asking about. All are keys, as `keyOf` gives them.
 */
function possibleFormerNames(ours, others) {
    const host = ours.slice(0, ours.indexOf('/') + 1);
    const [owner, name] = [ours.slice(0, ours.lastIndexOf('/') + 1), ours.slice(ours.lastIndexOf('/'))];
    const pairs = [...new Set(bigrams(name.slice(1)))];
    const scores = new Map();
    for (const keys of others) {
        for (const key of keys) {
            if (key.endsWith(name) && key.startsWith(host))
                scores.set(key, Number.MAX_SAFE_INTEGER);
            else if (key.startsWith(owner))
                scores.set(key, pairs.filter((pair) => key.includes(pair, owner.length)).length);
        }
    }
    scores.delete(ours);
    return [...scores].sort(([, a], [, b]) => b - a).map(([key]) => key);
}

;// CONCATENATED MODULE: ./rules/duplicate/kinship.ts
// What only a forge or a site can tell: which repositories are one or forks of one, and where a link leads.






/** For a whole pull request: one request's worth on GitHub. Elsewhere each is a request of its own. */
const CANDIDATES = { onGitHub: 50, least: 5 };
const familyOf = ({ id, forkOf }) => [id, ...forkOf];
class Kinship {
    /** By the key that it was asked for under. */
    #projects = new Map();
    #redirects = new Map();
    /** The same page, under every name that its repository is known to have or have had. */
    spellingsOf(identity) {
        const today = this.#projects.get(identity.repository ?? '')?.project.id;
        if (!today)
            return [identity];
        const former = [...this.#projects.values()].filter(({ project }) => (0,forges/* keyOf */.TN)(project.id) === (0,forges/* keyOf */.TN)(today));
        return [today, ...former.map(({ asked }) => asked)].map((id) => (0,model_identity/* renamed */.fN)(identity, id));
    }
    /** The repositories that it is forked from, those forked from it, and its sisters. */
    relativesOf({ repository = '' }) {
        const own = this.#projects.get(repository)?.project;
        if (!own)
            return [];
        const family = new Set(familyOf(own).map(forges/* keyOf */.TN));
        const others = [...this.#projects.values()].filter(({ project }) => (0,forges/* keyOf */.TN)(project.id) !== (0,forges/* keyOf */.TN)(own.id) && familyOf(project).some((id) => family.has((0,forges/* keyOf */.TN)(id))));
        const keys = [...own.forkOf, ...others.map(({ asked }) => asked)].map(forges/* keyOf */.TN);
        return keys.map((key) => ({ page: key, repository: key }));
    }
    redirectsOf(url) {
        return this.#redirects.get(url) ?? [];
    }
    /** `entry` holds the new links. The old ones are looked up too, to tell what they shared. */
    async learn({ entry, before }, search, facts) {
        const ids = (0,model_entry/* repositoriesOf */.Ub)(entry, facts.forges);
        const forge = (0,model_identity/* repositoryPageOf */.jA)(entry.url)?.id.forge;
        const isNewSite = (0,model_entry/* ownUrls */.pw)(entry).includes(entry.url) && !(forge && facts.forges.includes(forge));
        await Promise.all([
            this.#learnRepositories(ids, search, facts),
            before && ids.length > 0 && this.#lookUp((0,model_entry/* repositoriesOf */.Ub)(before, facts.forges), facts),
            isNewSite && search.asksSites && this.#learnRedirects(entry.url, facts),
        ]);
    }
    /** A site that cannot be asked is for `reachability` to report. */
    async #learnRedirects(url, facts) {
        try {
            const { redirects } = await facts.visit(url);
            const hops = redirects.map((hop) => (0,duplicate_catalogue/* identify */.l)(hop.to));
            this.#redirects.set(url, hops);
        }
        catch (error) {
            if (!(error instanceof model_facts/* Unavailable */.$P || error instanceof model_facts/* NotChecked */.H))
                throw error;
        }
    }
    /** Looks up `ours`, and those of `others` that are likeliest to be one of them. */
    async #learnRepositories(ours, { others, share }, facts) {
        const most = Math.max(CANDIDATES.least, (CANDIDATES.onGitHub * share) / ours.length);
        const namesakes = (ids) => ids.flatMap((id) => possibleFormerNames((0,forges/* keyOf */.TN)(id), others)
            .slice(0, id.forge === 'github' ? most : CANDIDATES.least)
            .flatMap((key) => (0,model_identity/* repositoryPageOf */.jA)(`https://${key}`)?.id ?? []));
        await this.#lookUp([...ours, ...namesakes(ours)], facts);
        // One that is itself under an old name, or is a fork, has other namesakes under the names that came to light.
        const written = new Set(ours.map(forges/* keyOf */.TN));
        const family = [...written].flatMap((key) => {
            const project = this.#projects.get(key)?.project;
            return project ? familyOf(project) : [];
        });
        await this.#lookUp(namesakes(family.filter((id) => !written.has((0,forges/* keyOf */.TN)(id)))), facts);
    }
    async #lookUp(ids, facts) {
        const lookUp = async (asked) => {
            try {
                const project = await facts.repository(asked);
                if (project)
                    this.#projects.set((0,forges/* keyOf */.TN)(asked), { asked, project });
            }
            catch (error) {
                // A repository that is closed to us has no new name to give.
                if (!(error instanceof model_facts/* Unavailable */.$P && error.lasting))
                    throw error;
            }
        };
        await Promise.all(ids.map(lookUp));
    }
}

// EXTERNAL MODULE: ./rules/duplicate/overlap.ts
var overlap = __webpack_require__(13087);
;// CONCATENATED MODULE: ./rules/duplicate/novelty.ts



class Novelty {
    before;
    compare;
    kinship;
    /** The entry, less the links and the name that it had. */
    entry;
    constructor(after, before, compare, kinship) {
        this.before = before;
        this.compare = compare;
        this.kinship = kinship;
        const links = after.links.filter(({ url, isOwn }) => !before?.links.some((old) => (0,duplicate_catalogue/* identify */.l)(old.url).page === (0,duplicate_catalogue/* identify */.l)(url).page && (old.isOwn || !isOwn)));
        const name = before && (0,names/* nameKey */.R)(before.name) === (0,names/* nameKey */.R)(after.name) ? '' : after.name;
        this.entry = { ...after, name, links };
    }
    get isEmpty() {
        return this.entry.links.length === 0 && this.entry.name === '';
    }
    /** A search for the items that it newly overlaps with, by what the kinship knows by now. */
    search() {
        const old = this.before && new overlap/* Fingerprint */.$(this.before, this.compare, this.kinship);
        const ours = new overlap/* Fingerprint */.$(this.entry, this.compare, this.kinship);
        return (catalogue) => ours.among(catalogue).flatMap(({ item, overlaps }) => {
            const shared = old?.with(item).map(({ kind }) => kind) ?? [];
            // A link that becomes that of a listed project is never excused: one of the two entries has to go.
            const overlap = overlaps.find(({ kind }) => kind === 'project' || !shared.includes(kind));
            return overlap ? { item, overlap } : [];
        });
    }
}

// EXTERNAL MODULE: ./rules/model/allowance.ts
var allowance = __webpack_require__(30194);
;// CONCATENATED MODULE: ./rules/duplicate/refused-removal.ts
// A maintainer may keep a dead project on purpose. That no stands when the removal is proposed again.






const refused_removal_say = (0,evidence/* defineMessages */.Y)({
    removalRefused: ({ pull }) => `pull request ${pull}, which was closed without a merge, removes it too`,
});
async function refusalsToRemove({ entry, readLine }, closed, facts) {
    const isOurs = (line) => {
        const other = readLine(line);
        return (other !== undefined &&
            ((0,duplicate_catalogue/* identify */.l)(other.url).page === (0,duplicate_catalogue/* identify */.l)(entry.url).page || (0,names/* nameKey */.R)(other.name) === (0,names/* nameKey */.R)(entry.name)));
    };
    const refusals = closed.map(({ pull }) => (0,model_facts/* answersOf */.Bw)(async () => {
        const removed = await facts.linesRemovedBy(pull);
        // To close a pull request that wipes the list says nothing of one entry.
        if (removed.length > allowance/* MOST_CHANGES */.Ks || !removed.some(isOurs))
            return [];
        const isRewritten = (await facts.linesAddedBy(pull)).some(isOurs);
        return isRewritten ? [] : (0,answer/* fail */.fJ)('human', refused_removal_say.removalRefused({ pull: pull.number }));
    }));
    return (await Promise.all(refusals)).flat();
}

;// CONCATENATED MODULE: ./rules/duplicate/rivals.ts






/** A line with no ordinary link, such as an entry in HTML, proposes every address in it. */
function glanceAtLine(line, readLine) {
    const entry = readLine(line);
    return entry ? (0,model_entry/* summaryOfEntry */.ah)(entry) : { name: '', urls: (0,model_identity/* addressesIn */.Mh)(line), read: () => undefined };
}
const pagesOf = (urls) => urls.map((url) => (0,duplicate_catalogue/* identify */.l)(url).page);
/** A line that edits, relinks or translates a listed entry proposes only the links that this entry lacks. */
function proposalOf(line, { closed }, { catalogue, taken }) {
    const [primary] = line.urls.map(duplicate_catalogue/* identify */.l);
    const isSame = ({ name, urls }) => name !== '' && ((0,names/* nameKey */.R)(name) === (0,names/* nameKey */.R)(line.name) || pagesOf(urls)[0] === primary?.page);
    // The same fix in two open pull requests holds neither. One that was turned down does.
    const near = catalogue
        .near(primary ? [primary] : [], line.name)
        .filter(({ put }) => !put || !(put.isAddition || closed));
    const listed = [...near, ...taken].filter(isSame);
    if (listed.length === 0)
        return [(0,overlap/* comparable */.Z)(line)];
    const known = new Set(listed.flatMap(({ urls }) => pagesOf(urls)));
    const proposal = (0,overlap/* comparable */.Z)(line);
    const urls = line.urls.filter((url) => !known.has((0,duplicate_catalogue/* identify */.l)(url).page) && proposal.isOwn(url));
    return [{ ...proposal, name: '', urls }];
}
/** Each pull request is parsed once, however many changes are held against it. */
const KNOWN = new WeakMap();
async function readRivals(all, maySkip, { around, readLine, facts }) {
    const known = KNOWN.get(around) ?? new Map();
    KNOWN.set(around, known);
    const readOne = async (contender) => {
        const { pull } = contender;
        try {
            const lines = await facts.linesAddedBy(pull);
            const proposals = known.get(pull.number) ??
                new duplicate_catalogue/* Catalogue */.Q(lines.flatMap((line) => proposalOf(glanceAtLine(line, readLine), pull, around)));
            known.set(pull.number, proposals);
            return { ...contender, proposals };
        }
        catch (error) {
            if (error instanceof model_facts/* Unavailable */.$P)
                return { pull, error };
            throw error;
        }
    };
    const results = await Promise.all(all.filter((contender) => !maySkip(contender)).map(readOne));
    const read = results.filter((result) => 'proposals' in result);
    // Nobody can mend a closed one that will never be readable, and it would hold every other for months.
    const unreadable = results.flatMap(({ pull, error }) => error && !(error.lasting && pull.closed) ? { pull, error } : []);
    return { read, skipped: all.length - read.length - unreadable.length, unreadable };
}

;// CONCATENATED MODULE: ./rules/duplicate/surroundings.ts



/** The list without `lines`. Of two lines that read the same, one may stay. */
function staying({ list }, lines) {
    const leaving = new Set();
    const byName = new Map([...lines].map(({ entry }) => [entry.name, []]));
    if (byName.size > 0)
        for (const other of list.entries)
            byName.get(other.name)?.push(other);
    for (const { file, entry } of lines) {
        const namesakes = byName.get(entry.name) ?? [];
        leaving.add(namesakes.find((it) => !leaving.has(it) && it.file === file && it.read()?.source === entry.source));
    }
    const gone = new Set(list.entries.filter((it) => leaving.has(it)).map(({ file, line }) => `${line} ${file}`));
    return [
        ...list.entries
            .filter((entry) => !leaving.has(entry))
            .map((entry) => Object.assign((0,overlap/* comparable */.Z)(entry), { file: entry.file, line: entry.line })),
        ...list.mentions
            .filter(({ file, line }) => !gone.has(`${line} ${file}`))
            .map(({ url, isOwn, file, line }) => ({ name: '', urls: [url], isOwn: () => isOwn, file, line })),
    ];
}
function arriving(changes) {
    // An entry that is moved and rewritten is two changes with one line.
    const lines = new Map(changes.flatMap(({ kind, after }) => (after ? [[after, kind === 'add']] : [])));
    return [...lines].map(([line, isAddition]) => ({
        ...(0,overlap/* comparable */.Z)((0,model_entry/* summaryOfEntry */.ah)(line.entry)),
        file: line.file,
        line: line.placement.line,
        put: { line, isAddition },
    }));
}
const surroundings_KNOWN = new WeakMap();
/** Worked out once for all the changes of a pull request. */
function surroundingsOf(submission) {
    const known = surroundings_KNOWN.get(submission);
    if (known)
        return known;
    const changes = submission.changes.filter((change) => !change.isTranslationAlone);
    const taken = new Set(changes.flatMap(({ before }) => before ?? []));
    const surroundings = {
        catalogue: new duplicate_catalogue/* Catalogue */.Q([...staying(submission, taken), ...arriving(changes)]),
        taken: [...taken].map(({ entry }) => (0,model_entry/* summaryOfEntry */.ah)(entry)),
    };
    surroundings_KNOWN.set(submission, surroundings);
    return surroundings;
}

;// CONCATENATED MODULE: ./rules/duplicate/twins.ts
// The answers about other pull requests.




const MOST_UNREADABLE_NAMED = 3;
const SHARES = {
    project: (url) => `adds ${(0,phrases/* quote */.hD)(url)} too`,
    ourText: (url) => `adds ${(0,phrases/* quote */.hD)(url)} too`,
    theirText: (url) => `adds ${(0,phrases/* quote */.hD)(url)} too`,
    redirect: (url) => `adds the page that ${(0,phrases/* quote */.hD)(url)} redirects to`,
    site: (url) => `adds the site or the repository of ${(0,phrases/* quote */.hD)(url)}`,
    fork: (url) => `adds a fork, or the original, of ${(0,phrases/* quote */.hD)(url)}`,
    part: (repository) => `adds another part of ${repository} too`,
    name: (name) => `adds the name ${(0,phrases/* quote */.hD)(name)} too`,
};
const twins_say = (0,evidence/* defineMessages */.Y)({
    noTwin: ({ read, skipped }) => `other pull requests: ${read} read, ${skipped} skipped`,
    openTwin: ({ pull, url }) => `pull request ${pull}, which is open, adds ${(0,phrases/* quote */.hD)(url)} too`,
    turnedDown: ({ pull, url }) => `pull request ${pull}, which was closed without a merge, adds ${(0,phrases/* quote */.hD)(url)} too`,
    objectedTo: ({ pull, url }) => `pull request ${pull}, which its author closed after a maintainer had objected, adds ${(0,phrases/* quote */.hD)(url)} too`,
    /** It may be another project, or have been closed in favour of this one. */
    nearTwin: ({ pull, isOpen, kind, what }) => `pull request ${pull}, which ${isOpen ? 'is open' : 'was closed without a merge'}, ${SHARES[kind](what)}`,
    mayBeSwapped: ({ pull }) => `pull request ${pull}, which the same author pushed to and closed after a maintainer had objected, may have proposed it`,
    unreadablePull: ({ pull, reason }) => `pull request ${pull} could not be read: ${reason}`,
});
function evidenceOf({ pull: { number: pull }, claim }, overlap) {
    if (overlap.kind !== 'project' || claim === 'closedBeside')
        return twins_say.nearTwin({ pull, isOpen: claim === 'open', ...overlap });
    return twins_say[claim === 'open' ? 'openTwin' : claim]({ pull, url: overlap.what });
}
/** An author could put another entry in, withdraw that, and propose the first again. */
async function ifSwapped({ pull, claim, isOurAuthors }, facts) {
    const mayBe = claim === 'objectedTo' && isOurAuthors && (await facts.wasPushedTo(pull));
    return mayBe ? [(0,answer/* fail */.fJ)('human', twins_say.mayBeSwapped({ pull: pull.number }))] : [];
}
async function againstRivals(ours, rivals, facts) {
    const matchesAmong = ours.search();
    const twins = rivals.read.map((rival) => (0,model_facts/* answersOf */.Bw)(async () => {
        const matches = matchesAmong(rival.proposals);
        if (matches.length === 0)
            return ifSwapped(rival, facts);
        const hasLanded = rival.pull.closed && (await facts.hasLanded(rival.pull));
        return hasLanded ? [] : matches.map(({ overlap }) => (0,answer/* fail */.fJ)('human', evidenceOf(rival, overlap)));
    }));
    return [
        (0,answer/* pass */.IX)(twins_say.noTwin({ read: rivals.read.length, skipped: rivals.skipped })),
        ...(await Promise.all(twins)).flat(),
        ...rivals.unreadable
            .slice(0, MOST_UNREADABLE_NAMED)
            .map(({ pull, error }) => (0,answer/* unknown */.L5)(twins_say.unreadablePull({ pull: pull.number, reason: error.message }), error)),
    ];
}

// EXTERNAL MODULE: ./rules/model/rule.ts
var rule = __webpack_require__(88480);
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
const duplicate_say = (0,evidence/* defineMessages */.Y)({
    nothingNew: () => 'it brings no new name or link',
    notListed: ({ entries }) => `not among ${(0,phrases/* count */.U9)(entries, 'entry', 'entries')}`,
});
function skipper(entry, { submission, options }) {
    const [{ pull }, { catalogue }] = [submission, surroundingsOf(submission)];
    const home = (0,forges/* keyOf */.TN)({ forge: 'github', path: pull?.repository ?? '' });
    const isAboutAnother = aboutAnotherProject(entry, {
        boilerplate: pull?.templates ?? [],
        isFamiliar: (repository) => repository === home || catalogue.repositories.has(repository),
    });
    return (other) => options['read-diffs'] === 'unclear' && !mayBeDisguised(other) && isAboutAnother(other.pull);
}
async function rivalsOf({ entry, readLine }, context) {
    const { submission, options, facts } = context;
    const others = await contenders(submission.pull, options, facts);
    return readRivals(others, skipper(entry, context), { around: surroundingsOf(submission), readLine, facts });
}
/** Where no removal merges unattended, a person sees it anyway. */
async function checkRemoval({ before }, context) {
    const { submission, options, allowance, facts } = context;
    if (allowance.removals === 0)
        return [];
    const maySkip = skipper(before.entry, context);
    const others = await contenders(submission.pull, options, facts);
    return refusalsToRemove(before, others.filter((other) => other.claim !== 'open' && !maySkip(other)), facts);
}
async function check(change, context) {
    const { submission, options, facts } = context;
    const { after, before } = change;
    const kinship = new Kinship();
    const ours = new Novelty(after.entry, before?.entry, options, kinship);
    if (ours.isEmpty)
        return (0,answer/* pass */.IX)(duplicate_say.nothingNew());
    const { catalogue } = surroundingsOf(submission);
    const matches = () => ours
        .search()(catalogue)
        .filter(({ item }) => item.put?.line !== after);
    const isAlone = change.kind === 'add' && submission.changes.length === 1;
    const inList = () => matches().map((match) => answerForListed(match, submission.listPaths.length > 1, isAlone));
    if (matches().some(({ overlap }) => overlap.kind === 'project'))
        return inList();
    const outside = await (0,model_facts/* answersOf */.Bw)(async () => {
        const rivals = await rivalsOf(after, context);
        const others = [catalogue, ...rivals.read.map((rival) => rival.proposals)].map((it) => it.repositories);
        // A site's redirects come with the visit that `reachability` makes. Without that rule, no site is asked.
        const asksSites = context.rulesOn.includes('reachability');
        await kinship.learn(ours, { others, share: 1 / submission.changes.length, asksSites }, facts);
        return againstRivals(ours, rivals, facts);
    });
    return [(0,answer/* pass */.IX)(duplicate_say.notListed({ entries: submission.list.entries.length })), ...inList(), ...outside];
}
const duplicate = (0,rule/* defineRule */.K)({
    id: 'duplicate',
    enabled: 'by default',
    options,
    requires: ({ names, 'closed-days': days }) => `${names ? 'neither the name nor any URL' : 'no URL'} of the entry is in the list, in another open pull request, or in one turned down within ${(0,phrases/* count */.U9)(days, 'day')}`,
    on: { add: check, relink: check, edit: check, remove: checkRemoval },
});


/***/ }),

/***/ 36077:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ Catalogue),
/* harmony export */   l: () => (/* binding */ identify)
/* harmony export */ });
/* harmony import */ var _model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19584);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97336);


/** A sweep or a backtest meets the same URLs for every pull request. */
const KNOWN = new Map();
function identify(url) {
    const identity = KNOWN.get(url) ?? (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(url);
    KNOWN.set(url, identity);
    return identity;
}
/** All the pages of a repository, and of its site, stand on one shelf. */
const shelfOf = ({ repository, siteOf, page }) => repository ?? siteOf ?? page;
function shelve(shelves, key, at) {
    const shelf = shelves.get(key);
    if (shelf)
        shelf.push(at);
    else
        shelves.set(key, [at]);
}
class Catalogue {
    items;
    /** Those that the items link to, as `keyOf` gives them. */
    repositories = new Set();
    #byLink = new Map();
    #byName = new Map();
    constructor(items) {
        this.items = items;
        items.forEach(({ name, urls }, at) => {
            for (const key of name ? (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKeys */ .u)(name) : [])
                shelve(this.#byName, key, at);
            for (const identity of urls.map(identify)) {
                shelve(this.#byLink, shelfOf(identity), at);
                if (identity.repository)
                    this.repositories.add(identity.repository);
            }
        });
    }
    /** The items that may have something in common with these links or this name, in their order. */
    near(links, name = '') {
        const found = [
            ...links.flatMap((identity) => this.#byLink.get(shelfOf(identity)) ?? []),
            ...(0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKeys */ .u)(name).flatMap((key) => this.#byName.get(key) ?? []),
        ];
        return [...new Set(found)].sort((a, b) => a - b).flatMap((at) => this.items[at] ?? []);
    }
}


/***/ }),

/***/ 13087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ Fingerprint),
/* harmony export */   Z: () => (/* binding */ comparable)
/* harmony export */ });
/* harmony import */ var _model_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(760);
/* harmony import */ var _model_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97336);
/* harmony import */ var _catalogue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36077);
// What two entries have in common.



const GRAVEST_FIRST = [
    // A link of one is a link of the other.
    'project',
    // Our description links to the other, or to what its description links to.
    'ourText',
    // Our link leads on to the other's.
    'redirect',
    // One is the site that the other's repository publishes.
    'site',
    'fork',
    // The other's description links to ours.
    'theirText',
    // Two folders of one repository.
    'part',
    'name',
];
function comparable(summary) {
    const isOwn = (url) => {
        const entry = summary.read();
        return !entry || (0,_model_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .ownUrls */ .pw)(entry).includes(url);
    };
    return { name: summary.name, urls: summary.urls, isOwn };
}
const isSiteOf = (site, { repository }) => repository && site.siteOf === repository;
function kinshipOf({ spellings, redirects, relatives }, theirs) {
    const inRepository = (ours) => ours.repository && ours.repository === theirs.repository;
    if (redirects.some(({ page }) => page === theirs.page))
        return 'redirect';
    if (spellings.some((ours) => isSiteOf(ours, theirs) || isSiteOf(theirs, ours)))
        return 'site';
    if (spellings.some(inRepository))
        return 'part';
    return relatives.some(inRepository) ? 'fork' : undefined;
}
/** An entry, ready to be held against others. */
class Fingerprint {
    compare;
    #links;
    #name;
    constructor(entry, compare, kinship) {
        this.compare = compare;
        const own = (0,_model_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .ownUrls */ .pw)(entry);
        this.#name = compare.names ? entry.name : '';
        this.#links = (compare['description-links'] ? (0,_model_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .urlsOf */ .Wn)(entry) : own).map((url) => ({
            url,
            isOwn: own.includes(url),
            spellings: kinship.spellingsOf((0,_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .l)(url)),
            redirects: kinship.redirectsOf(url),
            relatives: kinship.relativesOf((0,_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .l)(url)),
        }));
    }
    /** Each item that it has something in common with, and what, the gravest first. */
    among(catalogue) {
        const identities = this.#links.flatMap((link) => [
            ...link.spellings,
            ...link.redirects,
            ...link.relatives,
        ]);
        return catalogue
            .near(identities, this.#name)
            .map((item) => ({ item, overlaps: this.with(item) }))
            .filter(({ overlaps }) => overlaps.length > 0);
    }
    with(other) {
        const overlaps = other.urls.flatMap((url) => this.#links.flatMap((link) => this.#ofLinks(link, (0,_catalogue_js__WEBPACK_IMPORTED_MODULE_2__/* .identify */ .l)(url), () => other.isOwn(url)) ?? []));
        const theirNames = (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKeys */ .u)(other.name);
        if (this.#name && (0,_model_names_js__WEBPACK_IMPORTED_MODULE_1__/* .nameKeys */ .u)(this.#name).some((key) => theirNames.includes(key)))
            overlaps.push({ kind: 'name', what: this.#name });
        return overlaps.sort((a, b) => GRAVEST_FIRST.indexOf(a.kind) - GRAVEST_FIRST.indexOf(b.kind));
    }
    #ofLinks(ours, theirs, isTheirOwn) {
        const what = ours.url;
        if (ours.spellings.some(({ page }) => page === theirs.page)) {
            if (!ours.isOwn)
                return { kind: 'ourText', what };
            if (isTheirOwn())
                return { kind: 'project', what };
            return this.compare['description-links'] ? { kind: 'theirText', what } : undefined;
        }
        const kind = ours.isOwn ? kinshipOf(ours, theirs) : undefined;
        if (!kind || !isTheirOwn())
            return undefined;
        return { kind, what: kind === 'part' ? (theirs.repository?.replace(/^github\.com\//, '') ?? '') : what };
    }
}


/***/ }),

/***/ 24072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ proofOf),
  k: () => (/* binding */ successorOf)
});

// EXTERNAL MODULE: ./rules/model/entry.ts
var model_entry = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/facts.ts
var model_facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./rules/model/forges.ts
var forges = __webpack_require__(702);
// EXTERNAL MODULE: ./rules/model/identity.ts
var identity = __webpack_require__(19584);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/model/tracking.ts
var tracking = __webpack_require__(48803);
// EXTERNAL MODULE: ./rules/ownership/naming.ts
var naming = __webpack_require__(55986);
;// CONCATENATED MODULE: ./rules/link-fix/same-site.ts
// What a chain of redirects says of a page.

/** The root, in any language, and the pages that a site shows in place of one that it has lost. */
const FRONT_PAGE = /^(?:\/[a-z]{2}(?:[-_][a-z]{2,4})?)?(?:\/(?:index|home(?:page)?|default|welcome|start|landing)(?:\.\w+)?)?\/?$/i;
/** `/go` and `/my-app` look like languages, and may be projects. */
const SURELY_FRONT_PAGE = /^(?:\/en(?:[-_][a-z]{2})?)?(?:\/(?:index|home|default)(?:\.\w+)?)?\/?$/i;
const WALL_OR_ERROR = /\/(?:(?:log|sign)[-_]?(?:in|on|up)|sso|sessions?\/new|4[01]\d|(?:page[-_]?)?not[-_]?found|error|search)(?:\.\w+)?\/?$/i;
/** Without such a last step, an address still names the same thing. */
const INCIDENTAL = /^(?:index|default|home|overview|readme|latest|stable|master|main|en|v?\d[\d.]*)(?:\.\w+)?$/i;
/** The same host, or one below it. Going up may lead from a user's page to the platform's own. */
const staysOnSite = (from, to) => (0,identity/* isWithin */.UO)((0,identity/* hostOf */.w4)(to), (0,identity/* hostOf */.w4)(from)) && to.port === from.port;
const stepsOf = ({ pathname }) => pathname.split('/').filter(Boolean);
/** From an article to the blog, or from a product to the shop. */
function fallsToParent(from, to) {
    const [steps, kept] = [stepsOf(from), stepsOf(to)];
    const isAbove = from.host === to.host && kept.every((step, at) => step === steps[at]);
    return isAbove && steps.slice(kept.length).some((step) => !INCIDENTAL.test(step));
}
/** A wall keeps the way back in its query. */
const keepsWayBack = (from, to) => ![to.pathname, '/'].includes(from.pathname) &&
    [...to.searchParams.values()].some((value) => value.includes(from.pathname));
/** What a site adds to a query, or as a login, may be one visitor's session. */
const mayBePersonal = (from, to) => to.username + to.password !== '' ||
    [...to.searchParams].some(([key, value]) => !from.searchParams.getAll(key).includes(value));
function fallsToFrontPage(from, to) {
    const wasFront = SURELY_FRONT_PAGE.test(from.pathname) && from.search === '';
    const isSamePath = from.pathname.replace(/\/$/, '') === to.pathname.replace(/\/$/, '') && from.search === to.search;
    return !isSamePath && (WALL_OR_ERROR.test(to.pathname) || (FRONT_PAGE.test(to.pathname) && !wasFront));
}
/** A site that has dropped a page often sends its visitors to another, which is then no successor. */
const isStandIn = (from, to) => fallsToFrontPage(from, to) || fallsToParent(from, to) || keepsWayBack(from, to);

;// CONCATENATED MODULE: ./rules/link-fix/successor.ts
// What a link has provably become. A link fix and the audit both rest on this.









const say = (0,evidence/* defineMessages */.Y)({
    renamed: ({ from, to }) => `${from} is now ${to}`,
    tidied: ({ from, to }) => `${(0,phrases/* quote */.hD)(to)} is the same address as ${(0,phrases/* quote */.hD)(from)}`,
    redirected: ({ from, to }) => `${(0,phrases/* quote */.hD)(from)} redirects for good to ${(0,phrases/* quote */.hD)(to)}`,
    movedSite: ({ from, to, repository }) => `${(0,phrases/* quote */.hD)(from)} redirects for good to ${(0,phrases/* quote */.hD)(to)}, which ${repository} names`,
});
/** Nothing that Markdown could read as markup, wherever in a line it stands. */
const PLAIN_URL = /^https?:\/\/(?:[\w.~:/?#@!$+,=%-]|&(?!#?\w+;)|\([\w.%-]*\))+$/;
const withoutTracking = (url) => (0,tracking/* withoutParameters */.n)(url, tracking/* isTrackingParameter */.$);
const asParsed = (url) => (0,identity/* parseUrl */.Dl)(url)?.href ?? url;
/** A forge takes a repository's name in any letter case, and with or without `www`, `.git` or a last slash. */
function asForgeReads(text) {
    const [url, page] = [(0,identity/* parseUrl */.Dl)(text), (0,identity/* repositoryPageOf */.jA)(text)];
    if (!url || !page || url.username || url.password)
        return asParsed(text);
    return `${url.protocol}//${(0,forges/* keyOf */.TN)(page.id)}${page.below}${url.search}${url.hash}`;
}
/** `to` is `from`, but perhaps for `https` or tracking parameters that it drops. */
function isTidied(from, to, spelling = asParsed) {
    const kept = new Set((0,identity/* parseUrl */.Dl)(to)?.searchParams.keys());
    const dropped = (0,tracking/* withoutParameters */.n)(from, (key) => (0,tracking/* isTrackingParameter */.$)(key) && !kept.has(key));
    return [dropped, dropped.replace(/^http:/i, 'https:')].some((url) => spelling(url) === spelling(to));
}
async function underNewName(url, id, facts) {
    const today = (await facts.repository(id))?.id;
    if (!today || today.path === id.path || !url.includes(`/${id.path}`))
        return undefined;
    const proof = say.renamed({ from: (0,forges/* nameOf */.Vb)(id), to: (0,forges/* nameOf */.Vb)(today) });
    return { url: url.replace(`/${id.path}`, `/${today.path}`), proof };
}
async function atEndOfRedirects(url, entry, facts) {
    const visit = await facts.visit(url);
    if (visit.outcome === 'unclear')
        throw new model_facts/* Unavailable */.$P(`${(0,phrases/* quote */.hD)(url)} ${visit.reason}`, visit.lasting);
    const temporary = visit.redirects.findIndex((hop) => !hop.permanent);
    const last = visit.redirects.slice(0, temporary < 0 ? undefined : temporary).at(-1);
    if (visit.outcome !== 'live' || !last)
        return undefined;
    const [start, end] = [new URL(url), new URL(withoutTracking(last.to))];
    end.hash ||= start.hash;
    const hops = visit.redirects.map((hop) => new URL(hop.to));
    const step = { from: url, to: end.href };
    if (start.protocol === 'https:' && end.protocol !== 'https:')
        return undefined;
    if (mayBePersonal(start, end))
        return undefined;
    const onSite = hops.filter((hop) => staysOnSite(start, hop));
    const falls = onSite.some((hop) => isStandIn(start, hop));
    if (falls && staysOnSite(start, end))
        return undefined;
    if (onSite.length === hops.length)
        return { url: end.href, proof: say.redirected(step) };
    for (const id of (0,model_entry/* repositoriesOf */.Ub)(entry, facts.forges)) {
        const project = await facts.repository(id);
        if (project && (await (0,naming/* whereNamed */.B)(end.href, project, facts)))
            return { url: end.href, proof: say.movedSite({ ...step, repository: (0,forges/* nameOf */.Vb)(project.id) }) };
    }
    return undefined;
}
/** Where one of `entry`'s links leads for good. A dead link has no successor. */
async function successorOf(url, entry, facts) {
    const id = (0,identity/* repositoryPageOf */.jA)(url)?.id;
    const isLookedUp = id && facts.forges.includes(id.forge);
    const successor = await (isLookedUp ? underNewName(url, id, facts) : atEndOfRedirects(url, entry, facts));
    return successor && PLAIN_URL.test(successor.url) ? successor : undefined;
}
/** Why `to` is the successor of `from`, a link of `entry`; `undefined` where nothing proves it. */
async function proofOf(from, to, entry, facts) {
    if (!PLAIN_URL.test(to))
        return undefined;
    if (isTidied(from, to))
        return say.tidied({ from, to });
    const successor = await successorOf(from, entry, facts);
    return successor && isTidied(successor.url, to, asForgeReads) ? successor.proof : undefined;
}


/***/ }),

/***/ 95391:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ links)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88343);
/* harmony import */ var _links_deny_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93784);
/* harmony import */ var _model_answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89848);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39547);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57791);
/* harmony import */ var _model_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19584);
/* harmony import */ var _model_inline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94439);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58802);
/* harmony import */ var _model_row_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58108);
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(88480);
/* harmony import */ var _model_tracking_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(48803);
/* harmony import */ var _model_visit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65747);












/** So that one entry cannot send the runner round the web. */
const MOST_LINKS = 12;
const SHORTENERS = `amzn.to bit.ly buff.ly cutt.ly dub.sh git.io goo.gl is.gd lnkd.in ow.ly rb.gy rebrand.ly s.id
  shorturl.at t.co t.ly tiny.cc tinyurl.com v.gd`.split(/\s+/);
const options = zod__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej({
    'allow-parameters': zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP())
        .default([])
        .describe('Query parameters that look like tracking and are not, such as `ref`.'),
    shorteners: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()).default([]).describe('Hosts to refuse, beside the well-known shorteners.'),
    deny: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(_links_deny_js__WEBPACK_IMPORTED_MODULE_0__/* .deniedHost */ .m2)
        .default([])
        .describe('Hosts, with all below them, that no link or image may be on or redirect to.'),
});
const say = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .defineMessages */ .Y)({
    followed: ({ links }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .count */ .U9)(links, 'link')} followed`,
    tooManyLinks: ({ links }) => `${links} links, where ${MOST_LINKS} are the most`,
    noFullAddress: ({ url }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(url)} is no full address`,
    shortener: ({ url }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(url)} goes through a shortener`,
    tracking: ({ url, parameter }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(url)} carries the tracking parameter ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(parameter)}`,
    leavesSite: ({ url, host }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(url)} redirects to another site, ${host}`,
});
const addressesOf = (entry, kind) => [
    ...new Set((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_5__/* .flatten */ .Bq)(entry.markdown.parts).flatMap((part) => (part.kind === kind ? [part.url] : []))),
];
const tracks = (key, options) => (0,_model_tracking_js__WEBPACK_IMPORTED_MODULE_10__/* .isTrackingParameter */ .$)(key) && !options['allow-parameters'].includes(key);
function faultInAddress(text, options) {
    const url = (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .parseUrl */ .Dl)(text);
    if (!url)
        return say.noFullAddress({ url: text });
    if ([...SHORTENERS, ...options.shorteners].some((domain) => (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)((0,_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .hostOf */ .w4)(url), domain)))
        return say.shortener({ url: text });
    const parameter = [...url.searchParams.keys()].find((key) => tracks(key, options));
    return parameter ? say.tracking({ url: text, parameter }) : undefined;
}
async function checkLink(url, options, facts) {
    const fault = faultInAddress(url, options);
    if (fault)
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('rework', fault);
    const visit = await facts.visit(url);
    const denied = (0,_links_deny_js__WEBPACK_IMPORTED_MODULE_0__/* .deniedRedirect */ .Oz)(url, visit, options.deny);
    if (denied || visit.outcome !== 'live')
        return denied ?? (0,_model_visit_js__WEBPACK_IMPORTED_MODULE_7__/* .answerForVisit */ .J)(url, visit);
    const [from, to] = [(0,_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .hostOf */ .w4)(new URL(url)), (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .hostOf */ .w4)(new URL(visit.finalUrl))];
    return (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(from, to) || (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .isWithin */ .UO)(to, from)
        ? (0,_model_visit_js__WEBPACK_IMPORTED_MODULE_7__/* .answerForVisit */ .J)(url, visit)
        : (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('rework', say.leavesSite({ url, host: to }));
}
async function checkLinks(entry, options, facts) {
    const { deny } = options;
    const urls = addressesOf(entry, 'link');
    // An image need not answer. It is asked only to see whether it leads to a refused host.
    const images = deny.length > 0 ? addressesOf(entry, 'image') : [];
    const denied = (0,_links_deny_js__WEBPACK_IMPORTED_MODULE_0__/* .deniedAddresses */ .Uw)(entry, deny);
    const most = Math.max(urls.length, images.length);
    if (most > MOST_LINKS)
        return [(0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('rework', say.tooManyLinks({ links: most })), ...denied];
    const isAllowed = (url) => !(0,_links_deny_js__WEBPACK_IMPORTED_MODULE_0__/* .deniedAddress */ .Kz)(url, deny);
    const checks = [
        ...urls.filter(isAllowed).map((url) => () => checkLink(url, options, facts)),
        ...images
            .filter(isAllowed)
            .map((url) => async () => (0,_links_deny_js__WEBPACK_IMPORTED_MODULE_0__/* .deniedRedirect */ .Oz)(url, await facts.visit(url), deny) ?? []),
    ];
    const answers = [...denied, ...(await Promise.all(checks.map(_model_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .answersOf */ .Bw))).flat()];
    return (0,_model_row_js__WEBPACK_IMPORTED_MODULE_6__/* .overall */ .M)(answers).status === 'pass' ? [(0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .pass */ .IX)(say.followed({ links: urls.length }))] : answers;
}
function withoutTracking(entry, options) {
    const clean = (url) => (0,_model_tracking_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutParameters */ .n)(url, (key) => tracks(key, options));
    return addressesOf(entry, 'link').reduce((line, url) => line.replaceAll(url, () => clean(url)), entry.source);
}
const links = (0,_model_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .defineRule */ .K)({
    id: 'links',
    enabled: 'on request',
    options,
    requires: ({ deny }) => `every link answers, with no tracking parameter, shortener${deny.length > 0 ? ', refused host' : ''} or redirect to another site`,
    newLine: async ({ entry, readLine }, { options, facts }) => {
        const answers = await checkLinks(entry, options, facts);
        if ((0,_model_row_js__WEBPACK_IMPORTED_MODULE_6__/* .overall */ .M)(answers).status !== 'fail')
            return answers;
        const corrected = readLine(withoutTracking(entry, options));
        const passes = corrected && !['fail', 'unknown'].includes((0,_model_row_js__WEBPACK_IMPORTED_MODULE_6__/* .overall */ .M)(await checkLinks(corrected, options, facts)).status);
        if (!passes)
            return answers;
        const suggestion = { kind: 'line', line: corrected.source };
        return answers.map((answer) => (answer.status === 'fail' ? { ...answer, suggestion } : answer));
    },
    translated: ({ entry }, { options }) => (0,_links_deny_js__WEBPACK_IMPORTED_MODULE_0__/* .deniedAddresses */ .Uw)(entry, options.deny),
});


/***/ }),

/***/ 93784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ deniedAddress),
/* harmony export */   Oz: () => (/* binding */ deniedRedirect),
/* harmony export */   Uw: () => (/* binding */ deniedAddresses),
/* harmony export */   m2: () => (/* binding */ deniedHost)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _model_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19584);
/* harmony import */ var _model_inline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94439);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58802);
// The hosts that a list refuses, wherever a line names them and wherever its links lead.






const say = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    denied: ({ url, host }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(url)} is on ${host}, which this list refuses`,
    leadsToDenied: ({ url, host }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(url)} redirects to ${host}, which this list refuses`,
});
const urlOfHost = (host) => (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .parseUrl */ .Dl)(`https://${host}/`);
const deniedHost = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    .refine((host) => /^[^\s/\\:@?#*.][^\s/\\:@?#*]*$/.test(host) && urlOfHost(host) !== undefined, {
    error: 'must be a bare host, such as example.com, which also refuses every name below it',
});
const nameOf = (url) => url.hostname.replace(/\.+$/, '');
/** `URL` brings both sides to lower case and punycode. To refuse `www.example.com` is to refuse `example.com` too. */
function refusalOf(address, deny) {
    const url = (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .parseUrl */ .Dl)(address.replace(/^\/\//, 'https://'));
    return deny.find((host) => {
        const denied = urlOfHost(host);
        return url && denied && ((0,_model_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)(nameOf(url), nameOf(denied)) || (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .hostOf */ .w4)(url) === (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .hostOf */ .w4)(denied));
    });
}
function deniedAddress(url, deny) {
    const host = refusalOf(url, deny);
    return host === undefined ? undefined : (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.denied({ url, host }));
}
/** Any step counts, whatever the last one answers. */
function deniedRedirect(url, { redirects }, deny) {
    const host = redirects.map(({ to }) => refusalOf(to, deny)).find(Boolean);
    return host === undefined ? undefined : (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.leadsToDenied({ url, host }));
}
/** Of its links, its images and its HTML. */
function deniedAddresses(entry, deny) {
    const urls = (0,_model_inline_js__WEBPACK_IMPORTED_MODULE_3__/* .flatten */ .Bq)(entry.markdown.parts).flatMap((part) => 'url' in part ? part.url : part.kind === 'html' ? (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .addressesIn */ .Mh)(part.text) : []);
    return [...new Set(urls)].flatMap((url) => deniedAddress(url, deny) ?? []);
}


/***/ }),

/***/ 30194:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ks: () => (/* binding */ MOST_CHANGES),
/* harmony export */   pn: () => (/* binding */ DEFAULT_ALLOWANCE),
/* harmony export */   xW: () => (/* binding */ changeLimits)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

/** Past this many changes no rule looks at any of them, so that a pull request cannot run up requests. */
const MOST_CHANGES = 50;
const most = (fallback, what) => zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr()
    .min(0)
    .max(MOST_CHANGES)
    .default(fallback)
    .describe(`The most ${what} that one pull request may hold and merge unattended.`);
const changeLimits = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    additions: most(1, 'new entries'),
    'link-fixes': most(0, 'proven link fixes'),
    removals: most(0, 'removals of dead projects'),
});
const DEFAULT_ALLOWANCE = {
    additions: 1,
    'link-fixes': 0,
    removals: 0,
    takesApproval: false,
};


/***/ }),

/***/ 55986:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ whereNamed)
/* harmony export */ });
/* harmony import */ var _model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19584);

/** Pages that a project's site has, and that a platform gives to no user. */
const MANUAL = /^(?:\/[a-z]{2}(?:-[a-z]{2})?)?(?:\/(?:docs?|documentation)(?:\/.*)?|\/latest|\/stable)?$/i;
/** A project may run a platform under its own name. */
const USERS_PAGE = /^\/(?:[@~]|(?:u|users?|profiles?|members?|people)\/)/i;
const withScheme = (homepage) => (/^https?:\/\//i.test(homepage) ? homepage : `https://${homepage}`);
const squeezed = (text) => text.toLowerCase().replace(/[^a-z\d]/g, '');
/** The owner's name counts as a subdomain or in the path. As the domain, it may be the owner's platform. */
function bearsName(page, { path }) {
    const [owner, name] = [path.split('/').at(0), path.split('/').at(-1)].map((part) => squeezed(part ?? ''));
    const [labels = [], ...steps] = page.split('/').map((step, at) => (at > 0 ? [step] : step.split('.')));
    const accounts = [...labels.slice(0, -2), ...steps.flat()].map(squeezed);
    return [...accounts, squeezed(labels.at(-2) ?? '')].includes(name ?? '') || accounts.includes(owner ?? '');
}
/** What `lower` adds to `upper`, where it is a page below it. */
function pathBelow(upper, lower) {
    const rest = lower.slice(upper.length);
    return lower.startsWith(upper) && /^[/?#]/.test(rest) ? rest : undefined;
}
function vouches(named, listed, id, { isHomepage = false } = {}) {
    if (!(0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(named))
        return false;
    const [theirs, ours] = [(0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(named).page, (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(listed).page];
    if (theirs === ours)
        return true;
    const [upper, lower] = theirs.length < ours.length ? [theirs, ours] : [ours, theirs];
    const rest = pathBelow(upper, lower);
    if (rest === undefined || USERS_PAGE.test(rest))
        return false;
    return MANUAL.test(rest) || bearsName(upper, id) || (isHomepage && upper === theirs && upper.includes('/'));
}
async function whereNamed(url, { id, homepage }, facts) {
    if (homepage && vouches(withScheme(homepage), url, id, { isHomepage: true }))
        return 'homepage';
    return (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .addressesIn */ .Mh)(await facts.readme(id)).some((named) => vouches(named, url, id)) ? 'readme' : undefined;
}


/***/ }),

/***/ 70335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ reachability)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88480);
/* harmony import */ var _model_visit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65747);



const reachability = (0,_model_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .defineRule */ .K)({
    id: 'reachability',
    enabled: 'by default',
    options: zod__WEBPACK_IMPORTED_MODULE_2__/* .strictObject */ .rej({}),
    requires: () => 'the primary URL is public, and ends in a 2xx answer that is no parked, shut-down or error page',
    newLine: async ({ entry }, { facts }) => (0,_model_visit_js__WEBPACK_IMPORTED_MODULE_0__/* .answerForVisit */ .J)(entry.url, await facts.visit(entry.url)),
});


/***/ }),

/***/ 66942:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ otherLifeOf),
/* harmony export */   x: () => (/* binding */ othersIn)
/* harmony export */ });
/* harmony import */ var _model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _model_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(760);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39547);
/* harmony import */ var _model_forges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(702);
/* harmony import */ var _model_identity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19584);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58802);
// Where a project may live on, though the links that were asked are dead. A removal and the audit both look here.






const say = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .defineMessages */ .Y)({
    linkInHtml: () => 'it has a link in HTML, which was not asked',
    notLookedUp: ({ name }) => `its repository ${name} is not looked up, and may live`,
    secondProject: ({ name }) => `the line lists ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)} too`,
    publisherLives: ({ name }) => `${name}, which publishes its site, is neither archived nor deleted`,
});
/** As in "Hoe / Rake - Two tools." */
const JOINT = /^\s*(?:[/&+,]|and|or)\s*$/;
/** What else the line stands for: a second project, or the original of which a mirror was archived. */
function othersIn(entry, forges) {
    const [joint, second] = entry.markdown.description;
    const isPair = entry.markdown.separator.trim() === '' && JOINT.test(joint?.text ?? '') && second?.kind === 'link';
    const unasked = (0,_model_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoriesOf */ .Ub)(entry, forges).length > 0 ? _model_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .FORGE_NAMES */ .NT.filter((it) => !forges.includes(it)) : [];
    return [
        ...(isPair ? [say.secondProject({ name: second.text })] : []),
        ...(0,_model_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoriesOf */ .Ub)(entry, unasked).map((id) => say.notLookedUp({ name: (0,_model_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(id) })),
    ].map((evidence) => (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', evidence));
}
async function livingPublisherOf(url, facts) {
    const { siteOf } = (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .identityOf */ .cu)(url);
    const id = siteOf && (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_4__/* .repositoryPageOf */ .jA)(`https://${siteOf}`)?.id;
    const project = id && facts.forges.includes(id.forge) ? await facts.repository(id) : undefined;
    return project && !project.isArchived
        ? [(0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.publisherLives({ name: (0,_model_forges_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(project.id) }))]
        : [];
}
async function otherLifeOf(entry, urls, facts) {
    const hasHtmlLink = entry.markdown.parts.some(({ kind, text }) => kind === 'html' && /\bhref\s*=/i.test(text));
    const publishers = await Promise.all(urls.map((url) => livingPublisherOf(url, facts)));
    return [...(hasHtmlLink ? [(0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.linkInHtml())] : []), ...publishers.flat()];
}


/***/ })

};
