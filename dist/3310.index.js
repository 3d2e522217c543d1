export const id = 3310;
export const ids = [3310];
export const modules = {

/***/ 33310:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeAmended: () => (/* binding */ judgeAmended)
});

// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/row.ts
var row = __webpack_require__(58108);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/list/counterpart.ts
var counterpart = __webpack_require__(89765);
// EXTERNAL MODULE: ./src/list/documents.ts
var documents = __webpack_require__(73222);
// EXTERNAL MODULE: ./src/list/format.ts
var format = __webpack_require__(42141);
// EXTERNAL MODULE: ./src/list/sections.ts
var list_sections = __webpack_require__(14854);
// EXTERNAL MODULE: ./src/list/submission.ts + 2 modules
var submission = __webpack_require__(36305);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
;// CONCATENATED MODULE: ./src/judge/repair/amendment-messages.ts
// Why an amendment cannot be made, each with what to do instead.


const choice = (names) => (0,phrases/* oneOf */.yL)(names.map(phrases/* quote */.hD));
const refuse = (0,evidence/* defineMessages */.Y)({
    notOneEntry: () => 'only a pull request that adds one entry, and changes no other, can be amended',
    doesMore: () => 'the pull request does more than add its entry, and an amendment would leave the rest behind; approve it as it is, or ask its author',
    translated: () => 'its translations would stay behind, so the entry cannot be sent to another section or file',
    notOneLine: ({ field }) => `the ${field} must be one line of plain characters`,
    holdsHtml: ({ field }) => `the ${field} may hold no HTML; set it in backticks, or leave it out`,
    holdsLink: ({ field }) => `the ${field} may hold no link that the entry does not have already; leave it out`,
    unknownFile: ({ file, files }) => `${(0,phrases/* quote */.hD)(file)} is no file of the list; name one that is, such as ${choice(files)}`,
    unknownSection: ({ section, nearest }) => `${(0,phrases/* quote */.hD)(section)} is no section with entries${nearest.length > 0 ? ` (did you mean ${choice(nearest)}?)` : ''}`,
    sharedName: ({ section, names }) => `several sections are called ${(0,phrases/* quote */.hD)(section)}; write ${choice(names)}`,
    severalFiles: ({ section, files }) => `${(0,phrases/* quote */.hD)(section)} is in several files; add a line “file:” with ${choice(files)}`,
    noPlace: () => 'the entry has no certain place on the default branch; name its section',
    cannotMove: ({ file }) => `the entry cannot be written there, in ${file}, so that it keeps its links and the rest stays as it is`,
    cannotWrite: ({ field }) => `the ${field} cannot be written into the entry so that the rest stays as it is`,
});
class AmendmentRefused extends Error {
    evidence;
    constructor(evidence) {
        super(evidence.saw);
        this.evidence = evidence;
    }
}

// EXTERNAL MODULE: ./src/list/locate.ts
var locate = __webpack_require__(51636);
// EXTERNAL MODULE: ./src/policy/path-pattern.ts
var path_pattern = __webpack_require__(47456);
;// CONCATENATED MODULE: ./src/judge/repair/destination.ts






const MOST_NAMED = 5;
const distinct = (names) => [...new Set(names)].slice(0, MOST_NAMED);
function filesNamed(files, file) {
    if (file === undefined)
        return files;
    const paths = files.map(({ path }) => path);
    const path = (0,locate/* findName */.bd)(paths, (0,path_pattern/* asPath */.w2)(file));
    if (path === undefined)
        throw new AmendmentRefused(refuse.unknownFile({ file, files: distinct(paths) }));
    return files.filter((each) => each.path === path);
}
/** Gives `undefined` where the entry is to stay where it is. */
function destinationOf({ file: ownFile, placement }, texts, amendment) {
    const files = filesNamed(texts.filter(({ isTranslation }) => !isTranslation), amendment.file);
    if (amendment.section === undefined && files.some(({ path }) => path === ownFile))
        return undefined;
    const sections = files
        .map((file) => (0,documents/* readDocument */.u0)(file, file.tip))
        .flatMap((document) => ((0,format/* isUnreadable */.G)(document) ? [] : (0,list_sections/* sectionsOf */.Ks)(document)));
    if (amendment.section === undefined && sections.length === 1)
        return sections[0];
    const section = amendment.section ?? placement.headings.at(-1) ?? '';
    const named = (0,list_sections/* sectionsNamed */.Ay)(sections, section);
    const inOwnFile = named.filter(({ document }) => document.path === ownFile);
    const [first, ...others] = inOwnFile.length > 0 ? inOwnFile : named;
    if (!first)
        throw new AmendmentRefused(refuse.unknownSection({ section, nearest: (0,list_sections/* nearestSections */.$T)(sections, section) }));
    const names = distinct([first, ...others].map((each) => (0,list_sections/* nameOfSection */.E8)(each, named)));
    if (names.length > 1)
        throw new AmendmentRefused(refuse.sharedName({ section, names }));
    // Where each entry has a file of its own, any of a section's files shows the way.
    const shared = [first, ...others].filter(({ document }) => document.entries.length > 1);
    if (others.length > 0 && (shared.length > 1 || placement.form !== 'data')) {
        const paths = distinct(named.map(({ document }) => document.path));
        throw new AmendmentRefused(refuse.severalFiles({ section, files: paths }));
    }
    const isThere = first.document.path === ownFile && first.path.join('\n') === placement.headings.join('\n');
    const standsAmongItsOwn = !placement.standsApart && placement.labels.length + placement.parents.length === 0;
    return isThere && standsAmongItsOwn ? undefined : first;
}

// EXTERNAL MODULE: ./src/judge/repair/faults.ts
var faults = __webpack_require__(7672);
// EXTERNAL MODULE: ./src/judge/repair/ruled.ts + 1 modules
var ruled = __webpack_require__(51335);
;// CONCATENATED MODULE: ./src/judge/repair/amend.ts
// The list as it would be with a pull request's one new entry, in a maintainer's words and place.










const WORDED = ['name', 'description'];
const CODE = /`[^`]*`/g;
const HTML = /<[a-z/!?][^<>]*>/i;
const ADDRESS = /(?:\b[a-z]+:\/\/|\bwww\.|(?<=\]\())[^\s)>]*/gi;
function checkWords(field, text, { urls }) {
    const prose = text.replace(CODE, '');
    if (/[\p{Cc}\u2028\u2029]/u.test(text))
        throw new AmendmentRefused(refuse.notOneLine({ field }));
    if (HTML.test(prose))
        throw new AmendmentRefused(refuse.holdsHtml({ field }));
    const isOwn = (address) => urls.includes(address) || urls.includes(address.replace(/[.,;:!?]$/, ''));
    if (prose.match(ADDRESS)?.every(isOwn) === false)
        throw new AmendmentRefused(refuse.holdsLink({ field }));
}
function onlyAdditionOf({ submission }, { section }) {
    const [change, another] = submission.changes;
    if (change?.kind !== 'add' || change.isTranslationAlone || another)
        throw new AmendmentRefused(refuse.notOneEntry());
    // To name a section is to turn down the heading that the author brought for the entry.
    const dropsHeading = section !== undefined && change.after.placement.headingIsNew;
    const unexplained = submission.unexplained.filter(({ cause }) => !(dropsHeading && cause === 'addedText'));
    if (!(0,faults/* canBeReplayed */.ur)({ ...submission, unexplained }))
        throw new AmendmentRefused(refuse.doesMore());
    return change;
}
function withFields({ file, text }, fields) {
    const [tip, draft] = [(0,documents/* readDocument */.u0)(file, file.tip), file.format.read(file.path, text)];
    if ((0,format/* isUnreadable */.G)(tip) || (0,format/* isUnreadable */.G)(draft))
        return undefined;
    const [added] = tip.changesTo(draft).added;
    const at = added && (0,counterpart/* listedAs */.W)(added, draft);
    const edited = at && draft.edit([{ kind: 'set', at, fields }]);
    return edited && { file, text: edited.text };
}
/** By the first way that the list's layout allows: in a field of its own, beside the others, or in their folder. */
function sentTo(section, entry, own, { texts }) {
    const { document } = section;
    const file = texts.find(({ path }) => path === document.path);
    const neighbour = (0,list_sections/* lastEntryOf */.Q2)(section);
    const mayStay = own && (own.file === file || own.file.tip === '');
    const inField = mayStay && withFields(own, { section: section.path.at(-1) });
    if (inField)
        return inField;
    // Where a file's name is the section, the entry has to go into that very file.
    const mayKeepName = entry.syntax.kind === 'data' && !String(entry.syntax.mapping.section).includes('$file');
    const isFileEach = own?.file.tip === '' && mayKeepName && document.entries.length === 1;
    const path = external_node_path_.posix.join(external_node_path_.posix.dirname(document.path), external_node_path_.posix.basename(own?.file.path ?? ''));
    if (isFileEach &&
        !texts.some((other) => other !== own.file && other.path.toLowerCase() === path.toLowerCase()))
        return { file: { ...own.file, path }, text: own.text };
    const edited = neighbour && document.edit([{ kind: 'insert', entry, place: { side: 'after', neighbour } }]);
    if (!file || !edited)
        throw new AmendmentRefused(refuse.cannotMove({ file: document.path }));
    return { file, text: edited.text };
}
function amend(submitted, amendment) {
    const { after: placed, translations } = onlyAdditionOf(submitted, amendment);
    for (const field of WORDED)
        checkWords(field, amendment[field] ?? '', placed.entry);
    const section = destinationOf(placed, submitted.texts.texts, amendment);
    if (section && translations.length > 0)
        throw new AmendmentRefused(refuse.translated());
    const onTip = ((0,ruled/* replayed */.l)(submitted)?.texts ?? []).flatMap((file) => file.branch ? { file, text: file.branch.head } : []);
    const file = submitted.texts.texts.find(({ path }) => path === placed.file);
    const text = onTip.find((each) => each.file.path === placed.file)?.text;
    const own = file && text !== undefined ? { file, text } : undefined;
    const source = (0,faults/* correctionsOf */.tB)(submitted.rows, submitted.submission).get(placed)?.source;
    const entry = (source === undefined ? undefined : placed.readLine(source)) ?? placed.entry;
    let draft = section ? sentTo(section, entry, own, submitted.texts) : own;
    if (!draft)
        throw new AmendmentRefused(refuse.noPlace());
    for (const field of WORDED.filter((key) => amendment[key] !== undefined)) {
        draft = withFields(draft, { [field]: amendment[field] });
        if (!draft)
            throw new AmendmentRefused(refuse.cannotWrite({ field }));
    }
    return (0,submission/* withHeads */.a)(submitted.texts, [draft, ...onTip.filter((each) => each.file.path !== placed.file)]);
}
/** The entry goes to the end of a section that it is sent to. Where `order` is on, a repair then finds its place. */
function amendedTexts(submitted, amendment) {
    try {
        return amend(submitted, amendment);
    }
    catch (error) {
        if (error instanceof AmendmentRefused)
            return error.evidence;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/judge/repair/mend.ts
var mend = __webpack_require__(88401);
;// CONCATENATED MODULE: ./src/judge/repair/judge-amended.ts
// Judges a pull request as a maintainer has amended it.





const GATE = { kind: 'gate', id: 'amendment', required: 'an amendment that can be made' };
/** What is left to mend is mended, whatever `merge.repair` says. Without a `repair`, the gate `amendment` says why. */
async function judgeAmended(submitted, amendment, judge, conflictsOnGitHub = false) {
    const texts = amendedTexts(submitted, amendment);
    if ('code' in texts)
        return { ...submitted, rows: [...submitted.rows, (0,row/* rowOf */.O)(GATE, (0,answer/* fail */.fJ)('human', texts))] };
    const amended = await judge(texts);
    const result = await (0,mend/* mend */.Tp)(amended, judge);
    const conflicts = conflictsOnGitHub || (0,faults/* mechanicalFaults */.B3)(submitted.submission, []).includes('conflict');
    const mended = [...(conflicts ? ['conflict'] : []), ...(result?.repair.mended ?? [])];
    return { ...(result ?? amended), repair: (0,mend/* repairOf */.dI)(submitted, result ?? amended, mended, amendment) };
}


/***/ }),

/***/ 14854:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $T: () => (/* binding */ nearestSections),
/* harmony export */   Ay: () => (/* binding */ sectionsNamed),
/* harmony export */   E8: () => (/* binding */ nameOfSection),
/* harmony export */   Ks: () => (/* binding */ sectionsOf),
/* harmony export */   Q2: () => (/* binding */ lastEntryOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _rules_model_heading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97114);
// The sections of a list, found by the name that a person gives them.


const MOST_NEAREST = 3;
function sectionsOf(document) {
    const sections = new Map();
    for (const entry of document.entries) {
        const { form, headings, isContents } = document.placementOf(entry);
        // An entry of data may name several sections, and none is inside another.
        const paths = isContents ? [] : form === 'data' ? headings.map((heading) => [heading]) : [headings];
        for (const path of paths.filter(({ length }) => length > 0)) {
            const section = sections.get(path.join('\n')) ?? { path, document, entries: [] };
            sections.set(path.join('\n'), section);
            section.entries.push(entry);
        }
    }
    return [...sections.values()];
}
const stepsOf = (name) => name.split(/\s*[>›]\s*/).map(_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_1__/* .headingKey */ .y);
/** `name` is a heading as a policy would give it, or `Parent > Child`, which may skip levels. */
function isNamed(path, name) {
    const [keys, steps] = [path.map(_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_1__/* .headingKey */ .y), stepsOf(name)];
    if (keys.at(-1) === (0,_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_1__/* .headingKey */ .y)(name))
        return true;
    const unmet = keys
        .slice(0, -1)
        .reduce((left, key) => (key === left[0] ? left.slice(1) : left), steps.slice(0, -1));
    return keys.at(-1) === steps.at(-1) && unmet.length === 0;
}
/** Headings that differ only in their marks, such as `C` and `C*`, are told apart by their exact text. */
function sectionsNamed(sections, name) {
    const named = sections.filter(({ path }) => isNamed(path, name));
    const exact = named.filter(({ path }) => path.at(-1) === name);
    return exact.length > 0 ? exact : named;
}
/** As much of its path as it takes to tell it from the others. */
function nameOfSection({ path }, among) {
    const names = path.map((_, at) => path.slice(-1 - at).join(' > '));
    const isOwn = (name) => sectionsNamed(among, name).every((it) => it.path.join() === path.join());
    return names.find(isOwn) ?? path.join(' > ');
}
function nearestSections(sections, name) {
    const wanted = stepsOf(name).at(-1) ?? '';
    const remoteness = ({ path }) => {
        const key = (0,_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_1__/* .headingKey */ .y)(path.at(-1) ?? '');
        const share = (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(key, wanted) / Math.max(key.length, wanted.length, 1);
        return key.includes(wanted) || wanted.includes(key) ? share - 1 : share;
    };
    const distinct = [...new Map(sections.map((section) => [section.path.join('\n'), section])).values()];
    return distinct
        .sort((a, b) => remoteness(a) - remoteness(b))
        .slice(0, MOST_NEAREST)
        .map((section) => nameOfSection(section, distinct));
}
/** The last of its own entries, as opposed to those under a label or nested in another. */
function lastEntryOf({ document, entries }) {
    const levels = entries.map((entry) => {
        const { labels, parents } = document.placementOf(entry);
        return [...labels, ...parents];
    });
    const top = levels.reduce((best, level) => (level.length < best.length ? level : best), levels[0] ?? []);
    return entries.findLast((_, at) => levels[at]?.join('\n') === top.join('\n'));
}


/***/ })

};
