export const id = 6658;
export const ids = [6658];
export const modules = {

/***/ 4688:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./rules/activity.ts
var activity = __webpack_require__(69285);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./rules/description/boxes.ts
var description_boxes = __webpack_require__(74758);
// EXTERNAL MODULE: ./rules/description/words.ts
var description_words = __webpack_require__(70814);
// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/model/rule.ts
var rule = __webpack_require__(88480);
;// CONCATENATED MODULE: ./rules/description.ts







const say = (0,evidence/* defineMessages */.Y)({
    noPull: () => 'there is no pull request description to read',
    empty: () => 'the pull request’s description is empty',
    untouched: () => 'the pull request’s description is the untouched template',
    onlyTemplate: () => 'the pull request’s description adds no word to the template',
    described: ({ words }) => `a description of ${(0,phrases/* count */.U9)(words, 'word')}`,
    boxMissing: ({ box }) => `the box ${(0,phrases/* quote */.hD)(box)} is missing`,
    boxOpen: ({ box }) => `the box ${(0,phrases/* quote */.hD)(box)} is not ticked`,
    boxForbidden: ({ box }) => `the box ${(0,phrases/* quote */.hD)(box)} is ticked`,
});
const boxTexts = schemas/* array */.YOg(schemas/* string */.YjP().regex(/[\p{L}\p{N}]/u, 'expected a word'));
const options = schemas/* strictObject */.rej({
    'must-tick': schemas/* union */.KCZ([schemas/* literal */.euz('all'), boxTexts])
        .default([])
        .describe('Boxes of the template that must be ticked, each by a part of its text, or `all`.'),
    'must-not-tick': boxTexts
        .default([])
        .describe('Boxes that must stay open, such as one that only a bot would tick. `all` leaves these out.'),
});
function judgeWords({ body, templates }) {
    const lines = (0,description_words/* wordsByLine */.pA)(body);
    const words = lines.flat();
    if (words.length === 0)
        return (0,answer/* fail */.fJ)('rework', say.empty());
    const isCopyOf = (template) => (0,description_words/* wordingOf */.O3)(template) === words.join(' ');
    const isPartOf = (template) => {
        const given = new Set((0,description_words/* wordsByLine */.pA)(template).map(String));
        return lines.every((line) => given.has(String(line)));
    };
    if (templates.some(isCopyOf) && !(0,description_boxes/* boxesIn */.B6)(body).some((box) => box.isTicked))
        return (0,answer/* fail */.fJ)('rework', say.untouched());
    if (templates.some(isCopyOf) || templates.some(isPartOf))
        return (0,answer/* fail */.fJ)('rework', say.onlyTemplate());
    return (0,answer/* pass */.IX)(say.described({ words: words.length }));
}
/** Those of the template that the description has most of. With no template, its own. */
function everyBox({ body, templates }, forbidden) {
    const inBody = (0,description_boxes/* searchAmong */.RN)((0,description_boxes/* boxesIn */.B6)(body));
    const [best] = templates
        .map(description_boxes/* boxesIn */.B6)
        .map((boxes) => ({ boxes, kept: boxes.filter(({ text }) => inBody(text).length > 0).length }))
        .sort((a, b) => b.kept - a.kept || b.boxes.length - a.boxes.length);
    const boxes = best?.boxes ?? (0,description_boxes/* boxesIn */.B6)(body);
    const spared = new Set(forbidden.flatMap((0,description_boxes/* searchAmong */.RN)(boxes)));
    return boxes.filter((box) => !spared.has(box)).map(({ text }) => text);
}
function judgeBoxes(pull, { 'must-tick': wanted, 'must-not-tick': forbidden }) {
    const [visible, written] = [(0,description_boxes/* searchAmong */.RN)((0,description_boxes/* boxesIn */.B6)(pull.body)), (0,description_boxes/* searchAmong */.RN)((0,description_boxes/* allBoxesIn */.qH)(pull.body))];
    const unticked = (wanted === 'all' ? everyBox(pull, forbidden) : wanted).flatMap((box) => {
        const found = visible(box);
        if (found.length === 0)
            return (0,answer/* fail */.fJ)('rework', say.boxMissing({ box }));
        return found.every(({ isTicked }) => isTicked) ? [] : (0,answer/* fail */.fJ)('rework', say.boxOpen({ box }));
    });
    // Asking the author to untick a trap would only tell a bot how to get past it.
    const sprung = forbidden.filter((box) => written(box).some(({ isTicked }) => isTicked));
    return [...unticked, ...sprung.map((box) => (0,answer/* fail */.fJ)('human', say.boxForbidden({ box })))];
}
const description = (0,rule/* defineRule */.K)({
    id: 'description',
    enabled: 'by default',
    options,
    requires: ({ 'must-tick': wanted, 'must-not-tick': forbidden }) => `a pull request description that says something of its own${wanted.length + forbidden.length > 0 ? ', with the right boxes ticked' : ''}`,
    submission: ({ pull }, { options }) => pull ? [judgeWords(pull), ...judgeBoxes(pull, options)] : (0,answer/* skipped */.hT)(say.noPull()),
});

// EXTERNAL MODULE: ./rules/duplicate.ts + 12 modules
var duplicate = __webpack_require__(43951);
;// CONCATENATED MODULE: ./rules/files/portable-path.ts
const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)/i;
const FORBIDDEN = /[<>:"\\|?*\p{Cc}]|[. ]$/u;
/** One such path keeps the whole repository from being checked out there. */
const isRefusedByWindows = (path) => path.split('/').some((step) => RESERVED.test(step) || FORBIDDEN.test(step));

// EXTERNAL MODULE: ./rules/model/hold-cause.ts
var hold_cause = __webpack_require__(33709);
// EXTERNAL MODULE: ./rules/model/meaning.ts
var meaning = __webpack_require__(19327);
// EXTERNAL MODULE: ./rules/model/visible-text.ts
var visible_text = __webpack_require__(48800);
;// CONCATENATED MODULE: ./rules/files.ts









const MOST_PATHS_SHOWN = 3;
const files_say = (0,evidence/* defineMessages */.Y)({
    unlisted: () => 'the changed files could not be listed',
    nothing: () => 'no file is changed',
    otherFiles: ({ paths, more }) => `the change touches ${(0,phrases/* allOf */.bn)([...paths.map(phrases/* quote */.hD), ...(more > 0 ? [(0,phrases/* count */.U9)(more, 'more file')] : [])])}`,
    notModified: ({ path, status }) => status === 'retyped' ? `${path} changes its mode or type` : `${path} is ${status}`,
    generated: ({ path, notice }) => `${path} says that it is generated (${(0,phrases/* quote */.hD)(notice)}), so the change belongs in its source`,
    madeFromList: ({ path, sources }) => `${(0,phrases/* quote */.hD)(path)} is made from the list by a program; leave it as it is, and edit ${(0,phrases/* oneOf */.yL)(sources)}`,
    companion: ({ path }) => `nothing checks ${(0,phrases/* quote */.hD)(path)}, which comes with the entry`,
    unportable: ({ path }) => `the path ${(0,phrases/* quote */.hD)(path)} has a name or a character that some systems refuse or hide; rename the file`,
    caseClash: ({ path, other }) => `${(0,phrases/* quote */.hD)(path)} differs from ${(0,phrases/* quote */.hD)(other)} only in letter case, and some systems cannot hold both; rename the file`,
    listAlone: ({ paths }) => `only ${(0,phrases/* allOf */.bn)(paths)} ${paths.length > 1 ? 'are' : 'is'} modified`,
});
/** What is merged into a generated file is lost when the file is next written. */
function generatedAmong(changes) {
    const entries = changes
        .flatMap((change) => [change, ...change.translations])
        .flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
    const notices = new Map();
    for (const { file, placement } of entries) {
        const notice = notices.get(file) ?? placement.generatedNotice;
        if (notice !== undefined)
            notices.set(file, notice);
    }
    return [...notices].map(([path, notice]) => files_say.generated({ path, notice }));
}
function faultInNewPath({ path, status, clashesWith: other }) {
    if (status !== 'added')
        return [];
    if (isRefusedByWindows(path) || (0,visible_text/* invisiblesIn */.Eq)(path).length > 0)
        return [files_say.unportable({ path })];
    return other === undefined ? [] : [files_say.caseClash({ path, other })];
}
function faultsAmong(files, { listPaths, changes, unexplained }) {
    const sides = changes
        .flatMap((change) => [change, ...change.translations])
        .flatMap((it) => [it.before, it.after]);
    const read = new Set([...sides, ...unexplained].map((found) => found?.file));
    const comesOrGoes = ({ path, status, role }) => role === 'part' && status !== 'retyped' && read.has(path);
    const bringsEntry = changes.some(({ kind }) => kind === 'add');
    const own = files.filter(({ path }) => listPaths.includes(path));
    const companions = files.filter(({ role }) => role === 'companion' && bringsEntry);
    const others = files.filter((file) => !own.includes(file) && !companions.includes(file) && !file.generatedFrom);
    const paths = others.slice(0, MOST_PATHS_SHOWN).map(({ path }) => path);
    const forAuthor = [
        ...files
            .flatMap(({ path, generatedFrom }) => generatedFrom ? files_say.madeFromList({ path, sources: [...generatedFrom] }) : [])
            .slice(0, MOST_PATHS_SHOWN),
        ...[...own, ...companions].flatMap(faultInNewPath),
    ];
    const forPerson = [
        ...(others.length > 0 ? [files_say.otherFiles({ paths, more: others.length - paths.length })] : []),
        ...own
            .filter((file) => file.status !== 'modified' && !comesOrGoes(file))
            .map(({ path, status }) => files_say.notModified({ path, status })),
        ...generatedAmong(changes),
        ...companions.map(({ path }) => files_say.companion({ path })),
    ];
    return [
        ...forAuthor.map((fault) => (0,answer/* fail */.fJ)('rework', fault)),
        ...forPerson.map((fault) => (0,answer/* fail */.fJ)('human', fault)),
    ];
}
const files = (0,rule/* defineRule */.K)({
    id: 'files',
    enabled: 'always',
    options: schemas/* strictObject */.rej({}),
    requires: () => 'the list alone is modified, and its files keep their name, mode and type',
    submission(submission) {
        const { files } = submission;
        if (!files)
            return (0,answer/* unknown */.L5)(files_say.unlisted(), { lasting: true });
        if (files.length === 0)
            return (0,answer/* fail */.fJ)('rework', files_say.nothing());
        const faults = faultsAmong(files, submission);
        return faults.length > 0 ? faults : (0,answer/* pass */.IX)(files_say.listAlone({ paths: files.map(({ path }) => path) }));
    },
    meanings: (0,meaning/* defineMeanings */.a3)(files_say, {
        otherFiles: { cause: (0,hold_cause/* underAnyPolicy */.nO)('Files that are no part of the list') },
        notModified: { cause: (0,hold_cause/* underAnyPolicy */.nO)('A file of the list that is added, removed or renamed') },
        generated: { cause: (0,hold_cause/* underAnyPolicy */.nO)('A generated file') },
        madeFromList: { remedy: '', cause: (0,hold_cause/* underAnyPolicy */.nO)('A generated file') },
        companion: { approvable: true, cause: (0,hold_cause/* underAnyPolicy */.nO)('A companion, such as a logo') },
        unportable: { remedy: '' },
        caseClash: { remedy: '' },
        nothing: { cause: hold_cause/* NO_CHANGE */.XG },
        unlisted: { cause: hold_cause/* NOT_READ */.VF },
    }),
});

// EXTERNAL MODULE: ./rules/format.ts + 3 modules
var format = __webpack_require__(41044);
// EXTERNAL MODULE: ./rules/link-fix/successor.ts
var successor = __webpack_require__(85451);
// EXTERNAL MODULE: ./rules/model/entry.ts
var model_entry = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/model/facts.ts
var model_facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./rules/model/visit-meanings.ts
var visit_meanings = __webpack_require__(42972);
// EXTERNAL MODULE: ./rules/model/visit.ts
var model_visit = __webpack_require__(65747);
;// CONCATENATED MODULE: ./rules/link-fix.ts












const link_fix_say = (0,evidence/* defineMessages */.Y)({
    unproven: ({ from, to }) => `nothing proves that ${(0,phrases/* quote */.hD)(to)} is what ${(0,phrases/* quote */.hD)(from)} has become`,
    proofUnavailable: ({ reason }) => reason,
});
async function prove(from, to, before, facts) {
    try {
        const proof = await (0,successor/* proofOf */.o)(from, to, before, facts);
        return proof ? (0,answer/* pass */.IX)(proof) : (0,answer/* fail */.fJ)('human', link_fix_say.unproven({ from, to }));
    }
    catch (error) {
        // A maintainer's approval can stand in for the proof, but not for the new URL's answer.
        if (error instanceof model_facts/* Unavailable */.$P)
            return (0,answer/* unknown */.L5)(link_fix_say.proofUnavailable({ reason: error.message }), error);
        throw error;
    }
}
async function checkOne(from, to, before, facts) {
    const [proven, visit] = await Promise.all([prove(from, to, before, facts), facts.visit(to)]);
    return visit.outcome === 'live' ? proven : [proven, (0,model_visit/* answerForVisit */.J)(to, visit)];
}
const linkFix = (0,rule/* defineRule */.K)({
    id: 'link-fix',
    enabled: 'always',
    options: schemas/* strictObject */.rej({}),
    requires: () => 'each changed URL answers, and is proven to be the successor of the old one',
    on: {
        async relink({ before, after }, { facts }) {
            const checks = (0,model_entry/* changedUrls */.lQ)(before.entry, after.entry).map(({ from, to }) => (0,model_facts/* answersOf */.Bw)(() => checkOne(from, to, before.entry, facts)));
            return (await Promise.all(checks)).flat();
        },
    },
    vouchesFor: 'relink',
    meanings: {
        ...(0,visit_meanings/* visitMeanings */.w)({ unclear: { approvable: visit_meanings/* keepsBotsOut */.d } }),
        ...(0,meaning/* defineMeanings */.a3)(link_fix_say, {
            unproven: {
                approvable: true,
                cause: (0,hold_cause/* underAnyPolicy */.nO)('A new link that is not proven to succeed the old one'),
            },
            proofUnavailable: { approvable: true },
        }),
    },
});

// EXTERNAL MODULE: ./rules/links.ts
var links = __webpack_require__(95391);
// EXTERNAL MODULE: ./rules/order/alphabet.ts + 1 modules
var alphabet = __webpack_require__(8391);
;// CONCATENATED MODULE: ./rules/order.ts






function between({ before, after }) {
    if (before === undefined)
        return after === undefined ? 'alone' : `first, before ${(0,phrases/* quote */.hD)(after)}`;
    return after === undefined ? `last, after ${(0,phrases/* quote */.hD)(before)}` : `between ${(0,phrases/* quote */.hD)(before)} and ${(0,phrases/* quote */.hD)(after)}`;
}
const stands = ({ name, ...place }) => `${(0,phrases/* quote */.hD)(name)} stands ${between(place)}`;
const order_say = (0,evidence/* defineMessages */.Y)({
    inPlace: stands,
    outOfPlace: stands,
    last: () => 'the entry is the last of its section',
    amongTheLast: () => 'only new entries stand below it',
    notLast: ({ others }) => `the entry stands above ${(0,phrases/* count */.U9)(others, 'other')}`,
});
const namesOf = (neighbours) => neighbours.map(({ name }) => name);
function placeAmong(neighbours, rank) {
    const [before, after] = [neighbours[rank - 1], neighbours[rank]];
    const aboveLine = after?.line ?? (before && before.lastLine + 1);
    const place = between({ before: before?.name, after: after?.name });
    const sharesLine = after && before?.lastLine === after.line;
    return aboveLine === undefined
        ? undefined
        : { kind: 'place', place, aboveLine, ...(sharesLine && { aboveName: after.name }) };
}
/** Several new entries are judged as if they came one by one from the top, so one fault holds one of them. */
function alphabetical({ entry: { name }, placement }, isOld) {
    const { above, below } = placement;
    const [oldAbove, oldBelow] = [above.filter(isOld), below.filter(isOld)];
    const companions = above
        .slice(above.findLastIndex(isOld) + 1)
        .filter((other) => (0,alphabet/* isInPlace */.R)(other.name, namesOf(oldAbove), namesOf(oldBelow)));
    const settled = [...oldAbove, ...companions];
    const seen = { name, before: above.at(-1)?.name, after: below[0]?.name };
    if ((0,alphabet/* isInPlace */.R)(name, namesOf(settled), namesOf(oldBelow)))
        return (0,answer/* pass */.IX)(order_say.inPlace(seen));
    const others = [...settled, ...oldBelow];
    return (0,answer/* fail */.fJ)('rework', order_say.outOfPlace(seen), placeAmong(others, (0,alphabet/* rankAmong */.x)(name, namesOf(others))));
}
function bottom({ placement: { below } }, isOld) {
    if (below.length === 0)
        return (0,answer/* pass */.IX)(order_say.last());
    const old = below.filter(isOld);
    if (old.length === 0)
        return (0,answer/* pass */.IX)(order_say.amongTheLast());
    return (0,answer/* fail */.fJ)('rework', order_say.notLast({ others: old.length }), placeAmong(old, old.length));
}
const order_options = schemas/* strictObject */.rej({
    by: schemas/* enum */.k5n(['alphabetical', 'bottom']).default('alphabetical').describe('Where a new entry goes.'),
});
function check(change, { options: { by }, submission }) {
    const takesAPlace = ({ kind, before, after }) => kind === 'edit' ? by === 'alphabetical' && before.entry.name !== after.entry.name : kind !== 'relink';
    if (!takesAPlace(change))
        return [];
    // In data, several entries may share a line.
    const arrivals = new Set(submission.changes
        .filter((other) => other.after?.file === change.after.file && takesAPlace(other))
        .map(({ after }) => after && `${after.placement.line} ${after.entry.name}`));
    return (by === 'bottom' ? bottom : alphabetical)(change.after, ({ line, name }) => !arrivals.has(`${line} ${name}`));
}
const order = (0,rule/* defineRule */.K)({
    id: 'order',
    enabled: 'on request',
    options: order_options,
    requires: ({ by }) => by === 'bottom' ? 'the entry is the last of its section' : 'the entry is in its alphabetical place',
    on: { add: check, move: check, edit: check },
    otherwise: { cause: { title: 'An entry out of order', turnsRuleOff: true } },
});

// EXTERNAL MODULE: ./rules/model/each-repository.ts
var each_repository = __webpack_require__(18816);
// EXTERNAL MODULE: ./rules/model/forges.ts
var forges = __webpack_require__(702);
// EXTERNAL MODULE: ./rules/model/identity.ts + 1 modules
var identity = __webpack_require__(46633);
// EXTERNAL MODULE: ./rules/model/maintainers-pages.ts
var maintainers_pages = __webpack_require__(67042);
// EXTERNAL MODULE: ./rules/ownership/naming.ts
var naming = __webpack_require__(55986);
;// CONCATENATED MODULE: ./rules/ownership.ts











const ownership_say = (0,evidence/* defineMessages */.Y)({
    itself: () => 'the primary URL is the repository itself',
    homepage: ({ name }) => `${name} has it as its homepage`,
    readme: ({ name }) => `the README of ${name} links to it`,
    unnamed: ({ name, url }) => `neither the homepage nor the README of ${name} names ${(0,phrases/* quote */.hD)(url)}`,
});
const ownership = (0,rule/* defineRule */.K)({
    id: 'ownership',
    enabled: 'on request',
    options: schemas/* strictObject */.rej({ repository: each_repository/* repositoryOption */.cx }),
    requires: () => 'a primary URL that is no repository is named by the linked repository, as its homepage or in its README',
    newLine: ({ entry }, { options, facts }) => {
        const page = (0,identity/* repositoryPageOf */.jA)(entry.url);
        if (page && facts.forges.includes(page.id.forge) && (0,maintainers_pages/* isMaintainersPage */.T)(page))
            return (0,answer/* pass */.IX)(ownership_say.itself());
        return ((0,each_repository/* ifNoneIsNeeded */.rh)(entry, facts, options.repository) ??
            (0,each_repository/* eachRepository */._4)(entry, facts, async (project) => {
                const name = (0,forges/* nameOf */.Vb)(project.id);
                const where = await (0,naming/* whereNamed */.B)(entry.url, project, facts);
                return where ? (0,answer/* pass */.IX)(ownership_say[where]({ name })) : (0,answer/* fail */.fJ)('human', ownership_say.unnamed({ name, url: entry.url }));
            }));
    },
    meanings: (0,meaning/* defineMeanings */.a3)({ ...ownership_say, ...each_repository/* repositoryMessages */.$h }, {
        noRepository: { approvable: true },
        unnamed: { approvable: true },
    }),
});

// EXTERNAL MODULE: ./rules/reachability.ts
var reachability = __webpack_require__(70335);
// EXTERNAL MODULE: ./rules/model/days.ts
var model_days = __webpack_require__(52641);
// EXTERNAL MODULE: ./rules/removal/other-life.ts + 1 modules
var other_life = __webpack_require__(82413);
// EXTERNAL MODULE: ./rules/removal/own-links.ts
var own_links = __webpack_require__(16073);
;// CONCATENATED MODULE: ./rules/removal.ts















const removal_say = (0,evidence/* defineMessages */.Y)({
    archived: ({ name, on }) => `${name} ${on ? `was archived on ${on}` : 'is archived'}`,
    deleted: ({ name }) => `there is no public repository ${name} any more`,
    alive: ({ name }) => `${name} is neither archived nor deleted`,
    gone: ({ url, reason }) => `${(0,phrases/* quote */.hD)(url)} ${reason}`,
    notGone: ({ url, reason }) => `${(0,phrases/* quote */.hD)(url)} ${reason}, and is not proven gone`,
    nested: () => 'other lines are nested under it',
});
async function repositoryIsDead(id, facts) {
    const project = await facts.repository(id);
    const name = (0,forges/* nameOf */.Vb)(project?.id ?? id);
    if (!project) {
        // A forge's own pages look like repositories, and it keeps adding more.
        const url = `https://${(0,forges/* projectKey */.$N)(id)}`;
        const isThere = (await facts.visit(url)).outcome === 'live';
        return isThere ? (0,answer/* fail */.fJ)('human', removal_say.notGone({ url, reason: 'answers' })) : (0,answer/* pass */.IX)(removal_say.deleted({ name }));
    }
    if (!project.isArchived)
        return (0,answer/* fail */.fJ)('human', removal_say.alive({ name }));
    return (0,answer/* pass */.IX)(removal_say.archived({ name, on: project.archivedAt && (0,model_days/* dateOf */.Q$)(project.archivedAt) }));
}
async function pageIsGone(url, facts) {
    const visit = await facts.visit(url);
    if (visit.outcome === 'unclear')
        return (0,model_visit/* answerForVisit */.J)(url, visit);
    const seen = { url, reason: visit.outcome === 'live' ? 'answers' : visit.reason };
    return visit.outcome === 'dead' && visit.cause === 'gone'
        ? (0,answer/* pass */.IX)(removal_say.gone(seen))
        : (0,answer/* fail */.fJ)('human', removal_say.notGone(seen));
}
async function pagesAreGone(entry, facts) {
    const urls = [...new Set((0,model_entry/* urlsOf */.Wn)(entry))];
    const answers = [...urls.map((url) => pageIsGone(url, facts)), (0,other_life/* otherLifeOf */.SN)(entry, urls, facts)];
    return (await Promise.all(answers)).flat();
}
/** Only a site that lives, or would not say, speaks against a removal that a repository has called for. */
async function siteLives(url, facts) {
    const visit = await facts.visit(url);
    if (visit.outcome === 'parked' || (visit.outcome === 'dead' && visit.cause !== 'other'))
        return [];
    return [await pageIsGone(url, facts)];
}
async function repositoriesAreDead(entry, ids, facts) {
    const proofs = await Promise.all(ids.map((id) => repositoryIsDead(id, facts)));
    if (proofs.some(({ status }) => status !== 'pass'))
        return proofs;
    // To archive is to say that the work is over. A project that deletes its repository may only have closed its source.
    const urls = proofs.every(({ code }) => code === 'deleted') ? new Set((0,own_links/* surelyOwnUrls */.p)(entry)) : [];
    const sites = [...urls].filter((url) => /^https?:/i.test(url) && !(0,identity/* repositoryPageOf */.jA)(url));
    const doubts = await Promise.all([...sites.map((url) => siteLives(url, facts)), (0,other_life/* newHomesOf */.Ug)(entry, facts)]);
    return [...proofs, ...doubts.flat()];
}
const NOT_PROVEN_DEAD = {
    approvable: true,
    cause: (0,hold_cause/* underAnyPolicy */.nO)('The removal of a project that is not proven dead'),
};
const removal = (0,rule/* defineRule */.K)({
    id: 'removal',
    enabled: 'always',
    options: schemas/* strictObject */.rej({}),
    requires: () => 'the repository of a removed entry is archived, or deleted along with its site, and names no new home, or else its link answers 404 or 410, and nothing is nested under it',
    on: {
        async remove({ before: { entry, placement } }, { facts }) {
            const repositories = (0,model_entry/* repositoriesOf */.Ub)(entry, facts.forges);
            const proofs = repositories.length > 0 ? repositoriesAreDead(entry, repositories, facts) : pagesAreGone(entry, facts);
            return [
                ...(await proofs),
                ...(0,other_life/* othersIn */.xG)(entry, facts.forges),
                ...(placement.hasNested ? [(0,answer/* fail */.fJ)('human', removal_say.nested())] : []),
            ];
        },
    },
    vouchesFor: 'remove',
    meanings: {
        ...other_life/* otherLifeMeanings */.dB,
        ...(0,visit_meanings/* visitMeanings */.w)({ unclear: { approvable: true } }),
        ...(0,meaning/* defineMeanings */.a3)(removal_say, {
            alive: NOT_PROVEN_DEAD,
            notGone: NOT_PROVEN_DEAD,
        }),
    },
});

// EXTERNAL MODULE: ./rules/section.ts
var section = __webpack_require__(39285);
// EXTERNAL MODULE: ./rules/model/advice.ts
var advice = __webpack_require__(2058);
// EXTERNAL MODULE: ./rules/model/allowance.ts
var model_allowance = __webpack_require__(30194);
// EXTERNAL MODULE: ./rules/model/change.ts
var model_change = __webpack_require__(24730);
;// CONCATENATED MODULE: ./rules/single-entry/excess.ts
// More changes of a kind than the policy lets merge unattended.







const MOST_NAMES = 3;
const tooMany = (done, key) => ({ found, allowed, names }) => {
    const limit = allowed === 1 && key === 'additions' ? '' : `, where \`changes.${key}\` allows ${allowed || 'none'}`;
    const more = found > names.length ? [`${found - names.length} more`] : [];
    return `${(0,phrases/* count */.U9)(found, 'entry is', 'entries are')} ${done}${limit}: ${(0,phrases/* allOf */.bn)([...names.map(phrases/* quote */.hD), ...more])}`;
};
const excess_say = (0,evidence/* defineMessages */.Y)({
    tooManyAdditions: tooMany('added', 'additions'),
    tooManyLinkFixes: tooMany('relinked', 'link-fixes'),
    tooManyRemovals: tooMany('removed', 'removals'),
    tooManyToCheck: ({ found }) => `${(0,phrases/* figure */.vP)(found)} changes are made, and past ${model_allowance/* MOST_CHANGES */.Ks} none is checked`,
});
const excessMeanings = (0,meaning/* defineMeanings */.a3)(excess_say, {
    tooManyAdditions: {
        approvable: true,
        cause: { limit: 'additions', title: 'More new entries than the policy allows' },
    },
    tooManyLinkFixes: {
        approvable: true,
        cause: { limit: 'link-fixes', title: 'More link fixes than the policy allows' },
    },
    tooManyRemovals: {
        approvable: true,
        cause: { limit: 'removals', title: 'More removals than the policy allows' },
    },
    tooManyToCheck: { cause: hold_cause/* NOT_READ */.VF },
});
const KINDS = [
    { kind: 'add', key: 'additions', evidence: excess_say.tooManyAdditions },
    { kind: 'relink', key: 'link-fixes', evidence: excess_say.tooManyLinkFixes },
    { kind: 'remove', key: 'removals', evidence: excess_say.tooManyRemovals },
];
function excessOf(changes, allowance) {
    if (changes.length > model_allowance/* MOST_CHANGES */.Ks)
        return [(0,answer/* fail */.fJ)('human', excess_say.tooManyToCheck({ found: changes.length }))];
    return KINDS.flatMap(({ kind, key, evidence }) => {
        const alike = changes.filter((change) => change.kind === kind);
        const [found, allowed] = [alike.length, allowance[key]];
        const names = alike.slice(0, MOST_NAMES).map((change) => (0,model_change/* subjectOf */.et)(change).entry.name);
        // Where the list takes one entry at a time and nobody is asked, the author can split the pull request.
        const isToSplit = kind === 'add' && allowed === 1 && !allowance.takesApproval;
        return found > allowed ? (0,answer/* fail */.fJ)(isToSplit ? 'rework' : 'human', evidence({ found, allowed, names })) : [];
    });
}

// EXTERNAL MODULE: ./rules/single-entry/unexplained.ts
var single_entry_unexplained = __webpack_require__(15409);
;// CONCATENATED MODULE: ./rules/single-entry.ts












const single_entry_say = (0,evidence/* defineMessages */.Y)({
    listUntouched: () => 'the list is not changed',
    textUnchanged: () => 'the text of the list is not changed',
    added: ({ name, line }) => `${(0,phrases/* quote */.hD)(name)} is added on line ${line}`,
    removed: ({ name, line }) => `${(0,phrases/* quote */.hD)(name)} is removed from line ${line}`,
    relinked: ({ name, line }) => `${(0,phrases/* quote */.hD)(name)} is relinked on line ${line}`,
    edited: ({ name, line }) => `${(0,phrases/* quote */.hD)(name)} is edited on line ${line}`,
    moved: ({ name, from, to }) => `${(0,phrases/* quote */.hD)(name)} is moved ${from === to ? `within ${(0,phrases/* quote */.hD)(to)}` : `from ${(0,phrases/* quote */.hD)(from)} to ${(0,phrases/* quote */.hD)(to)}`}`,
    translationAlone: ({ name, file }) => `${(0,phrases/* quote */.hD)(name)} changes in the translation ${file}, and not with the same links in the list`,
    unvouched: ({ name }) => `no rule could vouch for the change to ${(0,phrases/* quote */.hD)(name)}`,
});
const named = ({ entry, placement }) => ({ name: entry.name, line: placement.line });
const sectionOf = ({ placement }) => placement.headings.at(-1) ?? '';
function describe(change) {
    const subject = (0,model_change/* subjectOf */.et)(change);
    const { name, source } = subject.entry;
    if (change.isTranslationAlone)
        return (0,answer/* fail */.fJ)('human', single_entry_say.translationAlone({ name, file: subject.file }));
    switch (change.kind) {
        case 'add':
            return (0,answer/* pass */.IX)(single_entry_say.added(named(subject)));
        case 'remove':
            return (0,answer/* pass */.IX)(single_entry_say.removed(named(subject)));
        case 'relink':
            return (0,answer/* pass */.IX)(single_entry_say.relinked(named(subject)));
        case 'edit':
            return (0,answer/* fail */.fJ)('human', single_entry_say.edited({ ...named(subject), text: source }));
        case 'move':
            return (0,answer/* fail */.fJ)('human', single_entry_say.moved({ name, from: sectionOf(change.before), to: sectionOf(subject) }));
    }
}
const singleEntry = (0,rule/* defineRule */.K)({
    id: 'single-entry',
    enabled: 'always',
    options: schemas/* strictObject */.rej({}),
    requires(_options, { additions, 'link-fixes': linkFixes, removals } = model_allowance/* DEFAULT_ALLOWANCE */.pn) {
        if (additions === 1 && linkFixes + removals === 0)
            return 'one entry is added, and nothing is removed, edited or moved';
        const limits = [
            (0,phrases/* count */.U9)(additions, 'addition'),
            (0,phrases/* count */.U9)(linkFixes, 'link fix', 'link fixes'),
            (0,phrases/* count */.U9)(removals, 'removal'),
        ];
        return `at most ${(0,phrases/* allOf */.bn)(limits)}, and nothing is edited or moved`;
    },
    submission({ changes, unexplained, files, listPaths }, { allowance }) {
        if (changes.length + unexplained.length === 0) {
            const touchesOthers = files?.some((file) => !listPaths.includes(file.path));
            return touchesOthers ? (0,answer/* skipped */.hT)(single_entry_say.listUntouched()) : (0,answer/* fail */.fJ)('human', single_entry_say.textUnchanged());
        }
        return [
            ...excessOf(changes, allowance),
            ...unexplained.map((each) => (0,single_entry_unexplained/* answerForUnexplained */.D)(each, listPaths.length > 1)),
        ];
    },
    on: { add: describe, remove: describe, relink: describe, edit: describe, move: describe },
    vouchesFor: 'add',
    ifUnvouched: (change) => (0,answer/* fail */.fJ)('human', single_entry_say.unvouched({ name: (0,model_change/* subjectOf */.et)(change).entry.name })),
    namesEntries: true,
    meanings: {
        ...excessMeanings,
        ...single_entry_unexplained/* unexplainedMeanings */.Q,
        ...(0,meaning/* defineMeanings */.a3)(single_entry_say, {
            edited: {
                approvable: true,
                advice: advice/* advise */.T.later('compare the two wordings'),
                cause: (0,hold_cause/* underAnyPolicy */.nO)('An edit of an entry'),
            },
            moved: { approvable: true, cause: (0,hold_cause/* underAnyPolicy */.nO)('A move of an entry') },
            translationAlone: { cause: (0,hold_cause/* underAnyPolicy */.nO)('A change to a translation alone') },
            textUnchanged: { cause: hold_cause/* NO_CHANGE */.XG },
            unvouched: { cause: (0,hold_cause/* underAnyPolicy */.nO)('A link fix or a removal that was not checked, as offline') },
        }),
    },
    otherwise: {
        advice: advice/* advise */.T.later('read the diff first'),
        cause: { title: 'White space, or a line that changes how the list renders' },
    },
});

;// CONCATENATED MODULE: ./rules/standing.ts











const standing_options = schemas/* strictObject */.rej({
    'min-stars': schemas/* int */.Whr().min(0).default(0).describe('The fewest stars that the repository may have.'),
    'min-age-days': schemas/* int */.Whr().min(0).default(0).describe('How long ago it must have been created.'),
    license: schemas/* union */.KCZ([schemas/* boolean */.zMY(), schemas/* array */.YOg(schemas/* string */.YjP()).min(1)])
        .default(false)
        .describe('`true` for any licence that its forge recognises, or a list of SPDX identifiers.'),
    'version-tag': schemas/* boolean */.zMY().default(false).describe('It has a tag such as `v1.2.0`.'),
    files: schemas/* array */.YOg(schemas/* string */.YjP().min(1)).default([]).describe('Paths that it must hold, such as `go.mod`.'),
    'no-fork': schemas/* boolean */.zMY().default(false).describe('It is not a fork.'),
    repository: each_repository/* repositoryOption */.cx,
});
const VERSION = /(?:^|[/@_-])v?\d+\.\d+/i;
const hasStars = ({ name, stars }) => `${name} has ${(0,phrases/* count */.U9)(stars, 'star')}`;
const hasAge = ({ name, days }) => `${name} is ${(0,phrases/* count */.U9)(days, 'day')} old`;
const isUnder = ({ name, license }) => `${name} is under ${license}`;
const standing_say = (0,evidence/* defineMessages */.Y)({
    stars: hasStars,
    fewStars: hasStars,
    age: hasAge,
    young: hasAge,
    license: isUnder,
    otherLicense: isUnder,
    noLicense: ({ name }) => `${name} has no licence`,
    unnamedLicense: ({ name, forge }) => `${name} has a licence that ${forge} does not recognise`,
    fork: ({ name }) => `${name} is a fork`,
    tagged: ({ name }) => `${name} has a version tag`,
    noTag: ({ name }) => `${name} has no version tag`,
    file: ({ name, path }) => `${name} has ${path}`,
    noFile: ({ name, path }) => `${name} has no ${path}`,
});
async function licensed({ id }, wanted, facts) {
    const [name, license] = [(0,forges/* nameOf */.Vb)(id), await facts.license(id)];
    if (license === undefined)
        return (0,answer/* fail */.fJ)('rework', standing_say.noLicense({ name }));
    if (license === 'NOASSERTION')
        return (0,answer/* fail */.fJ)('human', standing_say.unnamedLicense({ name, forge: forges/* FORGES */.tu[id.forge].title }));
    const allowed = !Array.isArray(wanted) || wanted.some((id) => id.toLowerCase() === license.toLowerCase());
    return allowed ? (0,answer/* pass */.IX)(standing_say.license({ name, license })) : (0,answer/* fail */.fJ)('human', standing_say.otherLicense({ name, license }));
}
async function tagged({ id }, facts) {
    const [name, tags] = [(0,forges/* nameOf */.Vb)(id), await facts.tags(id)];
    return tags.some((tag) => VERSION.test(tag))
        ? (0,answer/* pass */.IX)(standing_say.tagged({ name }))
        : (0,answer/* fail */.fJ)('rework', standing_say.noTag({ name }));
}
async function holdsFile({ id }, path, facts) {
    const file = { name: (0,forges/* nameOf */.Vb)(id), path };
    return (await facts.hasFile(id, path)) ? (0,answer/* pass */.IX)(standing_say.file(file)) : (0,answer/* fail */.fJ)('rework', standing_say.noFile(file));
}
async function measure(project, wanted, facts) {
    const { stars } = project;
    const [name, days] = [(0,forges/* nameOf */.Vb)(project.id), (0,model_days/* daysBetween */.YM)(project.createdAt, facts.now)];
    return [
        stars >= wanted['min-stars']
            ? (0,answer/* pass */.IX)(standing_say.stars({ name, stars }))
            : (0,answer/* fail */.fJ)('close', standing_say.fewStars({ name, stars })),
        days >= wanted['min-age-days'] ? (0,answer/* pass */.IX)(standing_say.age({ name, days })) : (0,answer/* fail */.fJ)('close', standing_say.young({ name, days })),
        ...(wanted['no-fork'] && project.isFork ? [(0,answer/* fail */.fJ)('human', standing_say.fork({ name }))] : []),
        ...(await Promise.all([
            ...(wanted.license ? [licensed(project, wanted.license, facts)] : []),
            ...(wanted['version-tag'] ? [tagged(project, facts)] : []),
            ...wanted.files.map((path) => holdsFile(project, path, facts)),
        ])),
    ];
}
const NO_LICENSE = (0,hold_cause/* liftedBy */.ao)('license', 'No recognised licence', false);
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
    newLine: ({ entry }, { options, facts }) => (0,each_repository/* ifNoneIsNeeded */.rh)(entry, facts, options.repository) ??
        (0,each_repository/* eachRepository */._4)(entry, facts, (project) => measure(project, options, facts)),
    meanings: (0,meaning/* defineMeanings */.a3)({ ...standing_say, ...each_repository/* repositoryMessages */.$h }, {
        noRepository: { approvable: true },
        fewStars: {
            mayComeBack: true,
            approvable: true,
            cause: { options: ({ stars }) => [['min-stars', 'Too few stars', stars]] },
        },
        young: {
            mayComeBack: true,
            approvable: true,
            cause: { options: ({ days }) => [['min-age-days', 'A young project', days]] },
        },
        otherLicense: {
            approvable: true,
            cause: { options: ({ license }) => [['license', 'Another licence', [license]]] },
        },
        unnamedLicense: { approvable: true, cause: NO_LICENSE },
        noLicense: { cause: NO_LICENSE },
        noTag: { cause: (0,hold_cause/* liftedBy */.ao)('version-tag', 'No version tag', false) },
        fork: { approvable: true, cause: (0,hold_cause/* liftedBy */.ao)('no-fork', 'A fork', false) },
    }),
    otherwise: { advice: advice/* advise */.T.later('the policy leaves this to your taste') },
});

// EXTERNAL MODULE: ./rules/model/names.ts + 1 modules
var names = __webpack_require__(97336);
// EXTERNAL MODULE: ./rules/model/inline.ts
var inline = __webpack_require__(94439);
;// CONCATENATED MODULE: ./rules/wording.ts









const PROMOTIONAL = `amazing, best-in-class, blazing, blazingly, cutting-edge, fastest, game-changing, incredible,
  industry-leading, must-have, revolutionary, the best, ultimate, unbeatable, world-class`.split(/,\s+/);
const wording_say = (0,evidence/* defineMessages */.Y)({
    plain: () => 'the entry’s description is plainly worded',
    promotional: ({ word }) => `the entry’s description says ${(0,phrases/* quote */.hD)(word)}`,
    repeatsName: () => 'the entry’s description starts by repeating the name',
});
/** Whole words between spaces, so that case, hyphens and punctuation make no difference. */
const spaced = (text) => ` ${((0,names/* nameKey */.R)(text).match(/[\p{L}\p{N}]+[+#]*/gu) ?? []).join(' ')} `;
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
    newLine: ({ entry }, { options }) => {
        const text = spaced(entry.description);
        const lead = entry.syntax.kind === 'markdown' ? (0,inline/* plainText */.wh)(entry.syntax.lead) : '';
        const whole = spaced(`${lead} ${entry.description}`);
        const names = [entry.name, entry.name.replace(/^.*\//, '')];
        const repeatsName = !options['may-repeat-name'] && names.some((name) => text.startsWith(spaced(name)));
        return [
            (0,answer/* pass */.IX)(wording_say.plain()),
            ...options.words
                .filter((word) => whole.includes(spaced(word)))
                .map((word) => (0,answer/* fail */.fJ)('rework', wording_say.promotional({ word }))),
            ...(repeatsName ? [(0,answer/* fail */.fJ)('rework', wording_say.repeatsName())] : []),
        ];
    },
    meanings: (0,meaning/* defineMeanings */.a3)(wording_say, {
        repeatsName: { cause: (0,hold_cause/* liftedBy */.ao)('may-repeat-name', 'A description that starts with the name', true) },
    }),
});

;// CONCATENATED MODULE: ./rules/index.ts















/** Every rule, in the order of the ledger. */
const RULES = [
    description,
    files,
    singleEntry,
    format/* format */.G,
    duplicate/* duplicate */.Y,
    section/* section */.u,
    activity/* activity */.E,
    reachability/* reachability */.o,
    linkFix,
    removal,
    order,
    standing,
    links/* links */.y,
    ownership,
    wording,
];


/***/ }),

/***/ 26658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isMapping: () => (/* binding */ isMapping),
/* harmony export */   overlay: () => (/* binding */ overlay),
/* harmony export */   policyOf: () => (/* binding */ policyOf),
/* harmony export */   rulesIn: () => (/* binding */ rulesIn)
/* harmony export */ });
/* harmony import */ var _rules_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4688);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33758);
/* harmony import */ var _scopes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81765);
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
    for (const setting of stack.map((rules) => rules[rule.id])) {
        if (setting !== undefined)
            on = setting !== 'off' && setting !== false;
        if (isMapping(setting))
            options = overlay(options, setting);
    }
    return { rule, on, options: rule.options.parse(options) };
}
function rulesIn(scopes) {
    const stack = scopes.flatMap((scope) => scope.settings);
    return _rules_index_js__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y.map((rule) => inForce(rule, stack));
}
/** Later layers win, and the last is the policy's own file. `globs` has a test for each glob under `files`. */
function policyOf(layers, globs = new Map()) {
    const byLayer = layers.map((layer) => (0,_scopes_js__WEBPACK_IMPORTED_MODULE_2__/* .scopesOf */ .Z)(layer, globs));
    const scopes = byLayer.flat();
    return {
        ..._schema_js__WEBPACK_IMPORTED_MODULE_1__/* .settings */ .W.parse(layers.reduce(overlay, {})),
        ownScopes: byLayer.at(-1) ?? [],
        rulesUnder: (headings, file) => rulesIn((0,_scopes_js__WEBPACK_IMPORTED_MODULE_2__/* .scopesOver */ .a)(scopes, headings, file)),
        mappingOf: (file) => (0,_scopes_js__WEBPACK_IMPORTED_MODULE_2__/* .scopesOver */ .a)(scopes, [], file).findLast(({ data }) => data)?.data,
    };
}


/***/ }),

/***/ 94490:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ readPreset),
/* harmony export */   d: () => (/* binding */ PRESET_NAMES)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);

// The bundler copies a file only if its path is spelt out.
const PRESETS = {
    default: () => new URL(/* asset import */ __webpack_require__(76729), __webpack_require__.b),
    strict: () => new URL(/* asset import */ __webpack_require__(56309), __webpack_require__.b),
    awesome: () => new URL(/* asset import */ __webpack_require__(69539), __webpack_require__.b),
    'awesome-quant': () => new URL(/* asset import */ __webpack_require__(68177), __webpack_require__.b),
    'awesome-go': () => new URL(/* asset import */ __webpack_require__(41374), __webpack_require__.b),
    'awesome-rust': () => new URL(/* asset import */ __webpack_require__(45502), __webpack_require__.b),
    'public-apis': () => new URL(/* asset import */ __webpack_require__(26577), __webpack_require__.b),
};
const PRESET_NAMES = Object.keys(PRESETS);
const readPreset = (name) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(PRESETS[name](), 'utf8');


/***/ }),

/***/ 33758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ policyFileSchema),
  W: () => (/* binding */ settings)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./rules/index.ts + 11 modules
var rules_0 = __webpack_require__(4688);
// EXTERNAL MODULE: ./rules/model/allowance.ts
var allowance = __webpack_require__(30194);
// EXTERNAL MODULE: ./rules/model/data-mapping.ts
var data_mapping = __webpack_require__(45913);
// EXTERNAL MODULE: ./rules/links/deny.ts
var deny = __webpack_require__(93784);
;// CONCATENATED MODULE: ./src/policy/audit-settings.ts


const isUrl = (text) => /^\S*\/\S*$/.test(text) && URL.canParse(text.includes('://') ? text : `https://${text}`);
const urlOrHost = schemas/* string */.YjP()
    .refine((text) => (isUrl(text) && !text.includes('*')) || deny/* deniedHost */.m2.safeParse(text).success, {
    error: 'must be a whole URL, or a bare host such as example.com, which covers every name below it',
});
const auditSettings = schemas/* strictObject */.rej({
    'grace-days': schemas/* int */.Whr().min(0).default(7).describe('How long a link must fail before it counts as dead.'),
    ignore: schemas/* array */.YOg(urlOrHost).default([]).describe('URLs and hosts that the audit leaves alone.'),
    fix: schemas/* boolean */.zMY().default(false).describe('Keep one pull request that relinks and removes entries.'),
    remove: schemas/* array */.YOg(schemas/* enum */.k5n(['dead', 'archived', 'idle', 'parked']))
        .default(['dead'])
        .describe('The findings for which a fix removes the entry.'),
});

;// CONCATENATED MODULE: ./src/policy/local-settings.ts

const command = schemas/* string */.YjP().trim();
const paths = schemas/* array */.YOg(schemas/* string */.YjP().min(1));
const A_DAY_IN_SECONDS = 86_400;
const passedTo = (step) => schemas/* array */.YOg(schemas/* string */.YjP().regex(/^[a-z_][\w-]*$/i, 'expected the name of a variable, not its value'))
    .default([])
    .describe(`Variables that ${step} gets, beside the ordinary ones (paths, locale, toolchains, proxies).`);
const localSettings = schemas/* strictObject */.rej({
    setup: command.default('').describe('Makes a fresh worktree ready, as `npm ci` does.'),
    checks: schemas/* array */.YOg(command.min(1))
        .default([])
        .describe('What `triage --verify` runs on the merge result, and `finish` on a repair, in order: lint, types, tests.'),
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
        .describe('The title of a commit that only adds entries. It may hold `{name}`, `{number}` and `{section}`.'),
    comment: schemas/* string */.YjP()
        .default('All checks passed. Thanks for the contribution!')
        .describe('Posted once, after the merge. Empty for none.'),
    repair: schemas/* boolean */.zMY()
        .default(false)
        .describe('Land a pull request mended where its only faults are mechanical.'),
    approval: schemas/* enum */.k5n(['off', 'optional', 'required'])
        .default('off')
        .describe('Whether a maintainer’s approval can land a pull request, and whether each needs one.'),
    'approve-label': schemas/* string */.YjP()
        .min(1)
        .default('accepted')
        .describe('A maintainer who puts this label on approves the commit that is then the head.'),
    'decline-comment': schemas/* string */.YjP()
        .trim()
        .min(1)
        .default('Thanks for taking the time to propose this. The maintainers have decided not to take it.')
        .describe('Posted once, when a pull request is declined.'),
    'decline-reasons': schemas/* record */.g1P(schemas/* string */.YjP().regex(/^[a-z][\w-]*$/i, 'expected one word, such as too-new'), schemas/* string */.YjP().trim().min(1))
        .default({})
        .describe('Texts by name. `/decline too-new` posts the one named `too-new`.'),
    'auto-decline': schemas/* boolean */.zMY()
        .default(false)
        .describe('Close a pull request whose verdict is `close`, and say why.'),
    dispatch: names.default([]).describe('Workflow files to start after a merge, such as `build.yml`.'),
    'wait-for-checks-seconds': schemas/* int */.Whr()
        .min(0)
        .max(3600)
        .default(120)
        .describe('How long to wait for running CI.'),
    'ignore-checks': names.default([]).describe('Checks or workflows that may be red, running or unapproved.'),
    'require-checks': names.default([]).describe('Checks or workflows that must appear and pass.'),
    'hold-labels': names.default(['do-not-merge']).describe('Labels that keep a pull request for a person.'),
    'min-open-hours': schemas/* number */.aig()
        .min(0)
        .default(0)
        .describe('How long people get to object before a merge. A push starts it again.'),
    'max-per-run': schemas/* int */.Whr()
        .min(1)
        .default(10)
        .describe('The most merges in one sweep, and the most declines by `auto-decline`.'),
    'sweep-max-age-days': schemas/* int */.Whr().min(1).default(30).describe('A sweep leaves older pull requests alone.'),
});

// EXTERNAL MODULE: ./src/policy/presets.ts
var presets = __webpack_require__(94490);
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
        .describe('Update one maintainer’s branch a pass, where it needs it. This takes `contents: write`.'),
    'max-posts': schemas/* int */.Whr().min(0).default(20).describe('The most posts in one pass. The rest wait for the next.'),
    'abandoned-days': schemas/* int */.Whr()
        .min(0)
        .default(0)
        .describe('Recommend closing a pull request whose author has neither pushed nor replied for this long after a request. 0 is never.'),
    dashboard: schemas/* boolean */.zMY()
        .default(false)
        .describe('Keep one issue that shows what awaits the maintainer, with boxes to merge or decline.'),
    'spin-offs': schemas/* boolean */.zMY()
        .default(false)
        .describe('File issues for follow-ups that should not block a pull request. This takes `issues: write`.'),
    'max-spin-offs': schemas/* int */.Whr().min(0).default(3).describe('The most issues filed in one pass.'),
});

;// CONCATENATED MODULE: ./src/policy/schema.ts
// What a policy file may say. The types, the JSON Schema and the reference all come from here.










const path = schemas/* string */.YjP().min(1);
/** The groups of keys that are not about rules. */
const settings = schemas/* object */.Ikc({
    list: schemas/* union */.KCZ([path, schemas/* array */.YOg(path).min(1)])
        .optional()
        .describe('The list’s file, or several paths and globs. Default: the README of the root, `.github` or `docs`.'),
    translations: schemas/* array */.YOg(path)
        .default([])
        .describe('Paths and globs of files that repeat the list in another language.'),
    generated: schemas/* array */.YOg(path)
        .default([])
        .describe('Paths and globs of files that a program makes from the list.'),
    data: data_mapping/* dataMapping */.n.optional().describe('How to read a list that is kept as YAML, JSON, TOML or CSV.'),
    changes: allowance/* changeLimits */.xW.prefault({}),
    merge: mergeSettings.prefault({}),
    triage: triageSettings.prefault({}),
    audit: auditSettings.prefault({}),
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
    const sections = schemas/* record */.g1P(schemas/* string */.YjP(), section)
        .optional()
        .describe('What differs under a heading and its subheadings, by the text of the heading.');
    const file = schemas/* strictObject */.rej({
        'needs-person': schemas/* boolean */.zMY().optional().describe('A person decides on every entry of these files.'),
        data: data_mapping/* dataMapping */.n.optional().describe('How to read these files, in place of the list’s `data`.'),
        rules: rules.optional(),
        sections,
    });
    return schemas/* strictObject */.rej({
        extends: schemas/* enum */.k5n(presets/* PRESET_NAMES */.d).default('default').describe('The preset that this file builds on.'),
        rules: rules.optional(),
        sections,
        files: schemas/* record */.g1P(path, file)
            .optional()
            .describe('What differs in some files, by path or glob. The later wins, and a section wins over its file.'),
        ...settings.shape,
    });
}


/***/ }),

/***/ 81765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ scopesOf),
/* harmony export */   a: () => (/* binding */ scopesOver)
/* harmony export */ });
/* harmony import */ var _rules_model_heading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97114);
/* harmony import */ var _path_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47456);


function settingsOf({ rules = {}, 'needs-person': needsPerson }) {
    return needsPerson === undefined ? [rules] : [rules, { section: { 'needs-person': needsPerson } }];
}
function withSections(given, place) {
    const sections = Object.entries(given.sections ?? {}).map(([text, section]) => ({
        ...place,
        keys: [...place.keys, 'sections', text],
        heading: { text, key: (0,_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_0__/* .headingKey */ .y)(text) },
        settings: settingsOf(section),
    }));
    return [{ ...place, data: given.data, settings: settingsOf(given) }, ...sections];
}
/** `globs` has a test for each pattern that is no plain path. */
function scopesOf(layer, globs) {
    const ofFiles = Object.entries(layer.files ?? {}).flatMap(([pattern, given]) => withSections(given, {
        keys: ['files', pattern],
        files: { pattern, fit: globs.get(pattern) ?? (0,_path_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .isPath */ .uf)(pattern) },
    }));
    return [...withSections(layer, { keys: [] }), ...ofFiles];
}
/** The narrowest last: the whole list, then the file, then each heading from the outermost in. */
function scopesOver(scopes, headings, file) {
    const inFile = scopes.filter(({ files }) => !files || (file !== undefined && files.fit(file)));
    const keys = inFile.some(({ heading }) => heading) ? headings.map(_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_0__/* .headingKey */ .y) : [];
    return [undefined, ...keys].flatMap((key) => inFile.filter(({ heading }) => heading?.key === key));
}


/***/ }),

/***/ 41374:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "5ade6e08a7012afc2d20.yml";

/***/ }),

/***/ 68177:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "2f76e440f08ca5697d0e.yml";

/***/ }),

/***/ 45502:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "f710f73367dcb936ceee.yml";

/***/ }),

/***/ 69539:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "9aaedc0e3b43d9cc3aa2.yml";

/***/ }),

/***/ 76729:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "dbaef6773f5564fa0c7c.yml";

/***/ }),

/***/ 26577:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "04e1c1135ea5da6aef4e.yml";

/***/ }),

/***/ 56309:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "595dc9cb2454e63aa876.yml";

/***/ })

};
