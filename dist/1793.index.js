export const id = 1793;
export const ids = [1793];
export const modules = {

/***/ 74758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B6: () => (/* binding */ boxesIn),
/* harmony export */   RN: () => (/* binding */ searchAmong),
/* harmony export */   qH: () => (/* binding */ allBoxesIn)
/* harmony export */ });
/* harmony import */ var _model_visible_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48800);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70814);
// The boxes of a pull request's description, and of the template that it was written from.


const LONGEST_TEXT = 1000;
const unmarked = (markdown) => markdown
    .slice(0, LONGEST_TEXT)
    .replace(/\]\([^()]*\)|[[\]*`]/g, '')
    .trim();
/** Those in comments too, which only a program sees. */
function allBoxesIn(markdown) {
    return markdown.split(/[\r\n]+/).flatMap((line) => [...line.matchAll(_words_js__WEBPACK_IMPORTED_MODULE_0__/* .BOX */ ["in"])].map(([opening, mark]) => ({
        text: unmarked(line.slice(opening.length)),
        isTicked: mark !== undefined,
    })));
}
const boxesIn = (markdown) => allBoxesIn((0,_model_visible_text_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutComments */ .fx)(markdown)).filter(({ text }) => (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordingOf */ .O3)(text) !== '');
/** Gives the boxes that a policy means by a part of their text. */
function searchAmong(boxes) {
    const wordings = boxes.map(({ text }) => (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordingOf */ .O3)(text));
    return (part) => {
        const wanted = (0,_words_js__WEBPACK_IMPORTED_MODULE_0__/* .wordingOf */ .O3)(unmarked(part));
        return boxes.filter((_box, at) => wordings[at]?.includes(wanted));
    };
}


/***/ }),

/***/ 70814:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O3: () => (/* binding */ wordingOf),
/* harmony export */   "in": () => (/* binding */ BOX),
/* harmony export */   pA: () => (/* binding */ wordsByLine)
/* harmony export */ });
/* harmony import */ var _model_visible_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48800);

/** It renders as nothing, so `[//]: # (…)` serves as a comment. */
const LINK_DEFINITION = /^ *\[[^\]\n]+\]: *\S+(?: +[("'].*)?$/gm;
/** The opening of a task, with its mark. People tick with all kinds of them. */
const BOX = /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) {0,4})?\[ {0,3}([xX✓✔✅☑√*]\uFE0F?)? {0,3}\](?!\()/gmu;
/** What a reader sees, so that line endings, spacing, ticks and empty markup make no difference. */
function wordsByLine(markdown) {
    return (0,_model_visible_text_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutComments */ .fx)(markdown)
        .replace(LINK_DEFINITION, '')
        .replace(BOX, '')
        .replace(/<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>|&#?\w+;|\p{Default_Ignorable_Code_Point}/giu, ' ')
        .toLowerCase()
        .split(/[\r\n]+/)
        .map((line) => line.match(/[\p{L}\p{N}]+/gu) ?? [])
        .filter((words) => words.length > 0);
}
const wordingOf = (markdown) => wordsByLine(markdown).flat().join(' ');


/***/ }),

/***/ 41044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ format)
});

// EXTERNAL MODULE: ./rules/model/identity.ts + 1 modules
var identity = __webpack_require__(46633);
// EXTERNAL MODULE: ./rules/format/faults.ts + 1 modules
var format_faults = __webpack_require__(27674);
// EXTERNAL MODULE: ./rules/format/repairs.ts + 1 modules
var repairs = __webpack_require__(51088);
;// CONCATENATED MODULE: ./rules/format/correct.ts



const MOST_ROUNDS = 8;
/** A period can turn a link behind the description into one inside it, which hides a fault and mends none. */
const linksOf = ({ url, links }) => JSON.stringify([url, links.map((link) => [(0,identity/* identityOf */.cu)(link.url).page, link.isOwn])]);
/** The entry's line with its faults mended, or `undefined` unless every one of them could be. */
function correct(entry, shape, position, readLine) {
    if (entry.source.length > 2 * shape['max-length'])
        return undefined;
    const links = linksOf(entry);
    const tryOut = (line) => {
        const candidate = readLine(line);
        if (!candidate || linksOf(candidate) !== links)
            return undefined;
        const { depth, indent, columns } = position;
        const faults = (0,format_faults/* faultsOf */.x)(candidate, shape, { depth: /^\s/.test(line) ? depth : 0, indent, columns }).length;
        return { candidate, faults };
    };
    let best = tryOut(entry.source.trimEnd());
    for (let round = 0; best && round < MOST_ROUNDS; round++) {
        const { candidate, faults } = best;
        if (faults === 0)
            return candidate.source === entry.source ? undefined : candidate.source;
        best = repairs/* REPAIRS */.vN[shape.layout]
            .flatMap((repair) => repair(candidate, shape))
            .map(tryOut)
            .find((tried) => tried && tried.faults < faults);
    }
    return undefined;
}

// EXTERNAL MODULE: ./rules/format/data/check.ts + 2 modules
var check = __webpack_require__(18989);
// EXTERNAL MODULE: ./rules/format/data/messages.ts
var messages = __webpack_require__(51621);
;// CONCATENATED MODULE: ./rules/format/echoes.ts
function isEcho({ code, data, change }, faults) {
    if (code === 'notRendered' || code === 'standsApart' || (code === 'disturbs' && !data.addsBlankLines))
        return faults.some((fault) => fault.code === 'wrongBullet' && (change === undefined || fault.change === change));
    return (code === 'twoReadings' && faults.some((fault) => fault.code === code && fault.data.text === data.text));
}

// EXTERNAL MODULE: ./rules/format/https.ts
var https = __webpack_require__(38405);
// EXTERNAL MODULE: ./rules/model/hold-cause.ts
var hold_cause = __webpack_require__(33709);
// EXTERNAL MODULE: ./rules/model/meaning.ts
var meaning = __webpack_require__(19327);
// EXTERNAL MODULE: ./rules/format/html.ts
var html = __webpack_require__(64987);
// EXTERNAL MODULE: ./rules/format/lead.ts
var lead = __webpack_require__(24824);
// EXTERNAL MODULE: ./rules/format/messages.ts
var format_messages = __webpack_require__(77726);
// EXTERNAL MODULE: ./rules/format/prose.ts
var prose = __webpack_require__(19751);
;// CONCATENATED MODULE: ./rules/format/meanings.ts







const wanting = (options) => ({ cause: { options } });
const setting = (...option) => ({ cause: (0,hold_cause/* liftedBy */.ao)(...option) });
const listed = (item) => (item === undefined ? [] : [item]);
function hostIn(address) {
    const url = (0,identity/* parseUrl */.Dl)(address);
    return url && (0,identity/* hostOf */.w4)(url);
}
const BOLD = setting('bold-name', 'A name in bold, or not in bold', 'optional');
const TAGS = setting('tags', 'Tags, or the lack of them', 'optional');
const PUNCTUATION = ['punctuation', 'The final punctuation', 'optional'];
const notes = ({ source }) => [
    'notes',
    'Notes in brackets',
    /[)\]][*_]*\s*$/.test(source) || undefined,
];
const formatMeanings = (0,meaning/* defineMeanings */.a3)(format_messages/* sayOfFormat */.O, {
    wrongBullet: wanting(({ text }) => [['bullet', 'Another bullet', [text.trim()]]]),
    indented: setting('nested', 'An entry nested under another', true),
    wrongSeparator: wanting(({ text }, entry) => [['separator', 'Another separator', [text]], notes(entry)]),
    noTag: TAGS,
    hasTags: TAGS,
    noLinkFirst: wanting((_data, { syntax }) => syntax.kind === 'markdown'
        ? [['before-name', 'Something before the name', (0,lead/* kindsOfLead */.f)(syntax.lead)]]
        : []),
    emoji: setting('emoji', 'An emoji beside the name', true),
    bold: BOLD,
    notBold: BOLD,
    linkAfterName: wanting(({ host }) => [['name-links', 'A link behind the name', listed(host)]]),
    noDescription: setting('description', 'No description', 'optional'),
    longDescription: wanting(({ length }) => [['max-description-length', 'A long description', length]]),
    longLine: wanting(({ length }) => [['max-length', 'A long line', length]]),
    noCapital: setting('capital', 'A description that starts in lower case', false),
    noFinalMark: wanting((_data, entry) => [PUNCTUATION, notes(entry)]),
    finalMark: wanting((_data, { description }) => [
        PUNCTUATION,
        ['abbreviations', 'A final abbreviation', listed((0,prose/* abbreviationAtEnd */.$9)(description, prose/* NAME_ABBREVIATIONS */.U5))],
    ]),
    linkInDescription: setting('description-links', 'A link in the description', true),
    secondEntry: setting('dash-after-link', 'A dash behind a link in the description', true),
    trailingBrackets: setting('trailing-brackets', 'Links in brackets behind the description', true),
    trailingTag: setting('trailing-tags', 'A tag behind the description', true),
    trailingLink: wanting(({ label }) => [['trailing-links', 'Another link behind the description', [label]]]),
    image: wanting(({ url }) => [
        /^\/\/|:/.test(url) ? ['badges', 'A badge', listed(hostIn(url))] : ['icons', 'An icon', [url]],
    ]),
    notHttps: { cause: { title: 'A link without https' } },
    html: {
        cause: {
            title: 'HTML in the entry',
            options: ({ text }) => [['html', 'A form of HTML', listed((0,html/* formOfHtml */.Fr)(text))]],
        },
    },
});

// EXTERNAL MODULE: ./rules/format/shape.ts
var shape = __webpack_require__(81801);
// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/change.ts
var model_change = __webpack_require__(24730);
// EXTERNAL MODULE: ./rules/model/data-mapping.ts
var data_mapping = __webpack_require__(45913);
// EXTERNAL MODULE: ./rules/model/entry.ts
var model_entry = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/model/rule.ts
var rule = __webpack_require__(88480);
;// CONCATENATED MODULE: ./rules/format.ts














async function checkLine(entry, { placement, ambiguity, readLine: readAny }, { options, facts }) {
    const readLine = (source) => {
        const read = readAny(source);
        return read && (0,model_entry/* isMarkdown */.sl)(read) ? read : undefined;
    };
    const faults = (0,format_faults/* faultsOf */.x)(entry, options, placement);
    if (faults.length === 0 && ambiguity)
        return (0,answer/* fail */.fJ)('rework', format_messages/* sayOfFormat */.O.twoReadings({ text: ambiguity }));
    if (faults.length === 0)
        return (0,answer/* pass */.IX)(format_messages/* sayOfFormat */.O.fits({ text: entry.source }));
    const secure = await (0,https/* withHttps */.yJ)(entry, faults, facts);
    const start = (secure && readLine(secure)) || entry;
    const fits = start !== entry && (0,format_faults/* faultsOf */.x)(start, options, placement).length === 0;
    const line = fits ? start.source : correct(start, options, placement, readLine);
    return faults.map((fault) => (0,answer/* fail */.fJ)('rework', fault, line ? { kind: 'line', line } : undefined));
}
const format_check = (placed, context) => (0,model_entry/* isMarkdown */.sl)(placed.entry) ? checkLine(placed.entry, placed, context) : (0,check/* checkData */.T)(placed, context);
function isAboutData({ changes = [], listPaths = [] } = {}) {
    const paths = changes.length > 0 ? changes.map((change) => (0,model_change/* subjectOf */.et)(change).file) : listPaths;
    return paths.length > 0 && paths.every(data_mapping/* isDataFile */.v);
}
const format = (0,rule/* defineRule */.K)({
    id: 'format',
    enabled: 'by default',
    options: shape/* shape */.cW,
    conflict: ({ layout, columns }) => layout === 'table' && columns.filter((column) => column.holds === 'name').length !== 1
        ? 'a table needs `columns`, exactly one of them with `holds: name`'
        : undefined,
    requires: (options, _allowance, submission) => isAboutData(submission)
        ? 'the fields and types of the listed entries, with plain text in them'
        : (0,shape/* describeShape */.vJ)(options),
    newLine: format_check,
    translated: format_check,
    isEcho: isEcho,
    meanings: { ...formatMeanings, ...messages/* dataMeanings */.r },
});


/***/ }),

/***/ 57918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ bulletFaults),
/* harmony export */   w: () => (/* binding */ markerOf)
/* harmony export */ });
/* harmony import */ var _model_markdown_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56266);
/* harmony import */ var _extras_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98177);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77726);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19751);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81801);





/** The indent, the bullet as a shape names it, and the space behind it. */
function markerOf(source) {
    const [, indent = '', bullet, gap = ''] = /^([ \t]*)([-*+]|\d+\.)?([ \t]*)/.exec(source) ?? [];
    return { indent, bullet: bullet?.replace(/^\d+/, '1'), gap };
}
function* markerFaults(source, shape, nesting) {
    const { indent, bullet, gap } = markerOf(source);
    const bullets = (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .bulletsOf */ .$m)(shape);
    if (bullet === undefined || !bullets.includes(bullet) || gap !== ' ') {
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .sayOfFormat */ .O.wrongBullet({ text: (bullet ?? '') + gap, allowed: bullets });
    }
    if (nesting.depth > 0 ? !shape.nested : indent !== '' && indent !== nesting.indent)
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .sayOfFormat */ .O.indented();
}
function* bulletFaults(entry, shape, nesting) {
    if (entry.syntax.cells) {
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .sayOfFormat */ .O.notItem();
        return;
    }
    const markdown = (0,_model_markdown_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .asReadUnder */ .dA)(shape, entry.syntax);
    const { afterName, separator, tags, description } = markdown;
    yield* markerFaults(entry.source, shape, nesting);
    yield* (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .nameFaults */ .hV)(entry, shape);
    yield* (0,_extras_js__WEBPACK_IMPORTED_MODULE_1__/* .afterNameFaults */ .pX)(afterName, shape);
    const separators = (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .separatorsOf */ .ol)(shape);
    if ((description.length > 0 || separator.trim() !== '') && !separators.includes(separator)) {
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .sayOfFormat */ .O.wrongSeparator({ text: separator, allowed: separators });
    }
    if (tags.length === 0 && shape.tags === 'required')
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .sayOfFormat */ .O.noTag();
    if (tags.length > 0 && shape.tags === 'never')
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .sayOfFormat */ .O.hasTags({ tags });
    yield* (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .descriptionFaults */ .A9)(description, shape);
    yield* (0,_extras_js__WEBPACK_IMPORTED_MODULE_1__/* .trailingFaults */ .gz)(markdown, shape);
}


/***/ }),

/***/ 70153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DY: () => (/* binding */ urlFaults),
/* harmony export */   HI: () => (/* binding */ misleads),
/* harmony export */   LG: () => (/* binding */ contentFaults),
/* harmony export */   MG: () => (/* binding */ typesettingFaults),
/* harmony export */   jb: () => (/* binding */ invisibleFaults)
/* harmony export */ });
/* harmony import */ var _model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46633);
/* harmony import */ var _model_inline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94439);
/* harmony import */ var _model_visible_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48800);
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64987);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77726);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81801);






/** GitHub typesets `$\Huge\color{red}…$`, and turns `[^1]` into a footnote. */
const TYPESETTING = /\$[^$]*\\[a-z]{2,}[^$]*\$|\[\^[^\]\s]+\]/gi;
/** More than any script sets on one letter. */
const STACKED_MARKS = /\p{M}{6}/gu;
function* urlFaults(text) {
    const url = (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(text);
    if (!url || !/^https:\/\/[^/\\]/.test(text))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.notHttps({ url: text });
    else if (url.username || url.password)
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.userInUrl({ url: text });
    else if (/[\s\\]/.test(text))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.spaceInUrl({ url: text });
}
/** A label may cut its address short, but not show another. */
function misleads({ text, url }) {
    const page = `${(0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(url).page}/`.toLowerCase().replace(/[?#]/, '/');
    return (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .addressesIn */ .Mh)(text.replace(/(?<![\w/])www\./gi, 'https://')).some((shown) => !page.startsWith(`${(0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(shown).page}/`.toLowerCase().replace(/[?#]/, '/')));
}
function* linkFaults(link, shape) {
    yield* urlFaults(link.url);
    if ((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .isBadge */ .Iz)(link))
        return;
    if (link.text.trim() === '')
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.emptyLink({ url: link.url });
    if (misleads(link))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.misleadingLabel({ label: link.text, url: link.url });
    for (const child of link.children)
        if (child.kind === 'image' && !(0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .isIcon */ .If)(child.url, shape))
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.imageInLink({ url: child.url });
}
function* invisibleFaults(text) {
    const invisible = (0,_model_visible_text_js__WEBPACK_IMPORTED_MODULE_5__/* .invisiblesIn */ .Eq)(text);
    if (invisible.length > 0)
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.invisible({ characters: [...new Set(invisible)], times: invisible.length });
}
function* typesettingFaults(shown, source = shown) {
    for (const text of new Set([source, shown].flatMap((each) => each.match(TYPESETTING) ?? [])))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.typesetting({ text });
    for (const [text] of shown.matchAll(STACKED_MARKS))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.stackedMarks({ text });
}
function* contentFaults(entry, shape) {
    const parts = (0,_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .Bq)(entry.syntax.parts);
    const length = Array.from(entry.source).length;
    if (length > shape['max-length'])
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.longLine({ length, limit: shape['max-length'] });
    const decoded = parts.map((part) => ('url' in part ? `${part.text} ${part.url}` : part.text));
    yield* invisibleFaults([entry.source.replace(/^[ \t]+/, ''), ...decoded].join(' '));
    yield* typesettingFaults((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(entry.syntax.parts), entry.source);
    for (const { parts: own } of entry.syntax.cells ?? [entry.syntax])
        yield* (0,_html_js__WEBPACK_IMPORTED_MODULE_2__/* .htmlFaults */ .DJ)(own, shape.html);
    for (const part of parts) {
        const isOwnIcon = part.kind === 'image' && (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .isIcon */ .If)(part.url, shape);
        if ('title' in part && part.title && !(isOwnIcon && part.title === part.text))
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.hoverText({ text: part.title });
        if (part.kind === 'link')
            yield* linkFaults(part, shape);
        if (part.kind === 'image' && !isOwnIcon)
            yield* urlFaults(part.url);
        if (part.kind === 'code' && /\bhttp:\/\/\w/i.test(part.text))
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.notHttps({ url: part.text });
    }
}


/***/ }),

/***/ 18989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ checkData),
  J: () => (/* binding */ dataFaultsOf)
});

// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/format/https.ts
var https = __webpack_require__(38405);
// EXTERNAL MODULE: ./rules/format/messages.ts
var messages = __webpack_require__(77726);
// EXTERNAL MODULE: ./rules/format/prose.ts
var prose = __webpack_require__(19751);
// EXTERNAL MODULE: ./rules/format/repairs.ts + 1 modules
var repairs = __webpack_require__(51088);
// EXTERNAL MODULE: ./rules/format/data/customs.ts
var data_customs = __webpack_require__(47665);
// EXTERNAL MODULE: ./rules/format/data/messages.ts
var data_messages = __webpack_require__(51621);
;// CONCATENATED MODULE: ./rules/format/data/fields.ts


const NEARLY_ALL = 0.95;
const spelling = (path) => path.toLowerCase().replace(/[-_ ]|s$/g, '');
function* typeFaults({ path, parent, key, type }, entry, { fields }) {
    const usual = fields.get(path)?.types;
    if (usual && !usual.has(type))
        yield data_messages/* sayOfData */.x.wrongType({ path, type, usual: [...usual] });
    // Within a field that is itself new, or is no map elsewhere, there is nothing more to say.
    const isFirstNew = !usual && parent !== undefined && (fields.get(parent)?.types.has('map') ?? false);
    if (isFirstNew && !entry.isKeyInSchema(key)) {
        const like = [...fields.keys()].find((other) => spelling(other) === spelling(path));
        yield data_messages/* sayOfData */.x.unknownField({ path, like });
    }
}
function* doubtFaults({ path, key, text, doubt }, { fields }) {
    if (doubt === 'cutShort')
        yield data_messages/* sayOfData */.x.cutShort({ path, text });
    if (doubt === 'typedTwoWays' && !fields.get(path)?.doubtful.has((0,data_customs/* lookOf */.L)(text)))
        yield data_messages/* sayOfData */.x.typedTwoWays({ path, text: text || key });
}
/** Links and sections are checked without the space around them, and a generator takes them with it. */
function* paddingFaults({ path, type, text }, { mapping }, { fields }) {
    const isEmptyItem = path.endsWith('[]') && type === 'text' && text.trim() === '';
    if (!isEmptyItem && (text === text.trim() || fields.get(path)?.isPadded))
        return;
    const exact = [mapping.url, mapping.repository ?? [], mapping.section ?? []].flat();
    const own = (path.replaceAll('[]', '') || '$value').toLowerCase();
    if (exact.some((field) => field.toLowerCase().split(/[{}]/).includes(own)))
        yield isEmptyItem ? data_messages/* sayOfData */.x.emptyItem({ path }) : data_messages/* sayOfData */.x.padded({ path });
}
function* fieldFaults(entry, customs) {
    const { entries, having } = customs;
    for (const field of ['name', 'repository', 'section']) {
        const isUsual = field === 'name' || (having[field] ?? 0) >= Math.max(1, entries * NEARLY_ALL);
        if (isUsual && entry.mapped[field] === undefined)
            yield data_messages/* sayOfData */.x.missingField({ paths: [entry.mapping[field] ?? []].flat() });
    }
    for (const value of [...entry.keys(), ...entry.values()]) {
        const ofType = entries > 0 ? [...typeFaults(value, entry, customs)] : [];
        yield* paddingFaults(value, entry, customs);
        // How a field is written does not matter while it does not belong.
        if (!ofType.some(({ code }) => code === 'unknownField'))
            yield* doubtFaults(value, customs);
        yield* ofType;
    }
    if (entry.hasMark && !customs.hasMark)
        yield data_messages/* sayOfData */.x.newMark();
    const [header] = customs.headers;
    if (header !== undefined && entry.header !== undefined && !customs.headers.has(entry.header))
        yield data_messages/* sayOfData */.x.otherHeader({ header });
    for (const fault of entry.schemaFaults())
        yield data_messages/* sayOfData */.x.againstSchema({ ...fault });
}

// EXTERNAL MODULE: ./rules/format/content.ts
var content = __webpack_require__(70153);
;// CONCATENATED MODULE: ./rules/format/data/texts.ts



/** A tag, even one that is left open for the page to close, and a comment or a declaration. */
const HTML = /<\/?[a-z][a-z\d-]*(?:[\s/][^<>]*)?>|<[a-z][a-z\d-]*[\s/][^<>=]*=|<[!?][-[a-z]/gi;
const SCRIPT_ADDRESS = /(?<![\w/.-])(?:(?:javascript|vbscript):\S|data:\w+\/|file:\/)\S*/gi;
const LINK = /(!?)\[([^[\]]*)\]\(\s*([^\s)]*)(\s+["'(])?/g;
/** The end of a link that another text began, a definition, and an entry on a later line. */
const STRAY_MARKUP = /\]\(|!\[|^[ \t]*\[[^\]]+\]:|\n\s*(?:[-*+|]|\d+[.)])\s*\[.*/m;
const ENTRY_WITHIN = /[.!?]\s+[-*+]\s+\[([^[\]]*)\]\(/;
/** Any other may spell a character that the guards would refuse. */
const ENTITY = /&(?!(?:amp|lt|gt|quot|apos|nbsp|#39);)(?:#x?[\da-f]+|[a-z][a-z\d]{1,30});/i;
const FORMULA = /^\s*(?:[=@]|[-+](?![\d.,]*$))/;
const texts_NEARLY_ALL = 0.9;
function* markupFaults(text, path) {
    for (const [html] of text.matchAll(HTML))
        yield messages/* sayOfFormat */.O.html({ text: html });
    for (const [url] of text.matchAll(SCRIPT_ADDRESS))
        yield messages/* sayOfFormat */.O.notHttps({ url });
    for (const [, image, label = '', url = '', title] of text.matchAll(LINK)) {
        if (image)
            yield messages/* sayOfFormat */.O.image({ url });
        else if (!/^https?:/i.test(url))
            yield messages/* sayOfFormat */.O.notHttps({ url });
        else if (title)
            yield messages/* sayOfFormat */.O.hoverText({ text });
        else if (label.trim() === '')
            yield messages/* sayOfFormat */.O.emptyLink({ url });
        else if ((0,content/* misleads */.HI)({ text: label, url }))
            yield messages/* sayOfFormat */.O.misleadingLabel({ label, url });
        else
            yield* (0,content/* urlFaults */.DY)(url);
    }
    const [stray] = STRAY_MARKUP.exec(text.replace(LINK, '[$2] (')) ?? ENTITY.exec(text) ?? [];
    const [, label] = ENTRY_WITHIN.exec(text) ?? [];
    if (label !== undefined && !stray)
        yield messages/* sayOfFormat */.O.secondEntry({ label });
    if (stray)
        yield data_messages/* sayOfData */.x.markup({ path, text: stray.trim() });
}
function* faultsOfText(text, path, custom, shape) {
    const [length, limit] = [Array.from(text).length, shape['max-length']];
    if (length > limit) {
        yield data_messages/* sayOfData */.x.longText({ path, length, limit });
        return;
    }
    if (text.trimEnd().includes('\n') && !(custom?.hasLineBreaks ?? path !== ''))
        yield data_messages/* sayOfData */.x.lineBreak({ path });
    yield* (0,content/* typesettingFaults */.MG)(text);
    yield* markupFaults(text, path);
}
const holdsAddresses = (custom) => custom !== undefined && custom.addresses > 0 && custom.addresses >= custom.texts * texts_NEARLY_ALL;
function* textFaults(entry, data, { fields }, shape) {
    const values = [...data.keys(), ...data.values()].filter(({ type, text }) => type === 'text' && text !== '');
    // A key or a file's name may be shown too.
    const others = [entry.name, ...data.sections, ...data.values().map(({ key }) => key)];
    const named = others.filter((text) => !values.some((value) => value.text.trim() === text));
    const texts = [...values, ...[...new Set(named)].map((text) => ({ path: '', text }))];
    for (const { path, text } of texts)
        yield* faultsOfText(text, path, fields.get(path), shape);
    for (const { path, text } of data.header === undefined ? [] : values) {
        const [sign] = FORMULA.exec(text) ?? [];
        if (sign)
            yield data_messages/* sayOfData */.x.formula({ path, text: sign });
    }
    const whole = values.filter(({ path }) => holdsAddresses(fields.get(path))).map(({ text }) => text.trim());
    for (const url of new Set([...entry.urls, ...whole]))
        yield* (0,content/* urlFaults */.DY)(url);
    const all = [entry.source.replaceAll('\t', ' '), ...texts.map(({ text }) => text)].join(' ');
    yield* (0,content/* invisibleFaults */.jb)(all.replace(/\r?\n/g, ' '));
}

;// CONCATENATED MODULE: ./rules/format/data/check.ts
// `format` for an entry that is kept as data.










const MOST_FAULTS = 20;
const MOST_PATHS = 12;
/** GitHub makes a link of it, which no rule has seen. */
const BARE_WWW = /(?<![^\s*_~(])www\.[\w-]+\.[^\s<]*\w/gi;
function* proseFaults({ name, description: text, links }, data, shape) {
    if (!/[\p{L}\p{N}]/u.test(name))
        yield messages/* sayOfFormat */.O.noName();
    if (data.mapping.description === undefined)
        return;
    yield* (0,prose/* descriptionFaults */.A9)(text ? [{ kind: 'text', text }] : [], shape);
    for (const [url] of text.matchAll(BARE_WWW))
        yield messages/* sayOfFormat */.O.notHttps({ url });
    for (const link of shape['description-links'] ? [] : links)
        if (!link.isOwn)
            yield messages/* sayOfFormat */.O.linkInDescription({ label: link.text });
}
function dataFaultsOf(entry, customs, shape) {
    const { syntax } = entry;
    if (syntax.kind !== 'data')
        return [];
    const faults = [
        ...fieldFaults(syntax, customs),
        ...proseFaults(entry, syntax, shape),
        ...textFaults(entry, syntax, customs, shape),
    ];
    return [...new Map(faults.map((fault) => [JSON.stringify((0,evidence/* gistOf */.v)(fault)), fault])).values()];
}
/** A slip in the policy is not the author's to mend. */
function unmapped({ mapping, mapped }, { entries, having, fields }) {
    const key = ['description', 'section'].find((field) => entries > 0 && mapping[field] !== undefined && !having[field] && mapped[field] === undefined);
    const paths = [...fields].flatMap(([path, { texts }]) => (texts > 0 ? path : [])).slice(0, MOST_PATHS);
    return key && data_messages/* sayOfData */.x.mapsNothing({ key, paths });
}
function mendedDescription(entry, written, faults, shape) {
    const has = (...codes) => faults.some(({ code }) => codes.includes(code));
    const capital = has('noCapital') && (0,repairs/* wordToCapitalize */.Yy)(entry) ? written.charAt(0).toUpperCase() : written.charAt(0);
    const text = capital + written.slice(1);
    // A mark behind an address would be taken for a part of it.
    const mayEnd = has('noFinalMark', 'finalMark') && !/https?:\/\/\S*$/.test(text);
    return (mayEnd ? (0,repairs/* withFinalMark */.Sf)(text, shape) : undefined) ?? text;
}
async function checkData({ entry, readLine }, { options, facts, submission }) {
    const { syntax } = entry;
    if (syntax.kind !== 'data')
        return [];
    const customs = (0,data_customs/* customsOf */.Y)(submission.list.entries, syntax.mapping);
    const slip = unmapped(syntax, customs);
    if (slip)
        return (0,answer/* fail */.fJ)('human', slip);
    const faults = dataFaultsOf(entry, customs, options);
    if (faults.length === 0)
        return (0,answer/* pass */.IX)(data_messages/* sayOfData */.x.fieldsFit({ name: entry.name }));
    const insecure = await (0,https/* securableUrls */.bw)(faults, facts);
    const written = syntax.mapped.description ?? '';
    const description = mendedDescription(entry, written, faults, options);
    const source = syntax.sourceWith({
        urls: entry.urls.map((url) => (insecure.includes(url) ? (0,https/* secure */.ek)(url) : url)),
        ...(description !== written && { description }),
    });
    const mended = source === undefined || source === entry.source ? undefined : readLine(source);
    const line = mended && dataFaultsOf(mended, customs, options).length === 0 ? mended.source : undefined;
    return faults
        .slice(0, MOST_FAULTS)
        .map((fault) => (0,answer/* fail */.fJ)('rework', fault, line ? { kind: 'line', line } : undefined));
}


/***/ }),

/***/ 47665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ lookOf),
/* harmony export */   Y: () => (/* binding */ customsOf)
/* harmony export */ });
/** A list that writes dates without quotes has not thereby chosen to write `no` so. */
const lookOf = (text) => /^\d{4}-/.test(text) ? 'date' : /\d/.test(text) ? 'number' : 'word';
function note(customs, entry) {
    customs.entries++;
    customs.hasMark ||= entry.hasMark;
    if (entry.header !== undefined)
        customs.headers.add(entry.header);
    for (const [field, text] of Object.entries(entry.mapped))
        if (text !== undefined)
            customs.having[field] = (customs.having[field] ?? 0) + 1;
    for (const { path, type, text, doubt } of [...entry.keys(), ...entry.values()]) {
        const custom = customs.fields.get(path) ?? {
            types: new Set(),
            texts: 0,
            addresses: 0,
            doubtful: new Set(),
            hasLineBreaks: false,
            isPadded: false,
        };
        customs.fields.set(path, custom);
        custom.types.add(type);
        if (type === 'text' && text !== '')
            custom.texts++;
        if (/^https?:\/\//.test(text))
            custom.addresses++;
        if (doubt === 'typedTwoWays')
            custom.doubtful.add(lookOf(text));
        custom.hasLineBreaks ||= text.trimEnd().includes('\n');
        custom.isPadded ||= text !== text.trim();
    }
}
const known = new WeakMap();
/** Of the entries that are read by the same mapping. */
function customsOf(listed, mapping) {
    const byMapping = known.get(listed) ?? new Map();
    known.set(listed, byMapping);
    const customs = byMapping.get(mapping) ?? {
        entries: 0,
        having: {},
        fields: new Map(),
        hasMark: false,
        headers: new Set(),
    };
    if (byMapping.has(mapping))
        return customs;
    byMapping.set(mapping, customs);
    for (const entry of listed) {
        const syntax = entry.read()?.syntax;
        if (syntax?.kind === 'data' && syntax.mapping === mapping)
            note(customs, syntax);
    }
    return customs;
}


/***/ }),

/***/ 51621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ dataMeanings),
/* harmony export */   x: () => (/* binding */ sayOfData)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39547);
/* harmony import */ var _model_meaning_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19327);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);



const TYPE_NAMES = {
    text: 'text',
    number: 'a number',
    boolean: 'true or false',
    date: 'a date',
    empty: 'empty',
    list: 'a list',
    map: 'fields with values',
};
const field = (path) => (path === '' ? 'the entry' : (0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path));
const sayOfData = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .defineMessages */ .Y)({
    fieldsFit: ({ name }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} has the fields and types of the listed entries`,
    missingField: ({ paths }) => `the entry has no ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(paths.map(_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD))}, which the listed entries have; add it`,
    unknownField: ({ path, like }) => `no listed entry has the field ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)}; ${like ? `write ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(like)}` : 'take it out'}`,
    wrongType: ({ path, type, usual }) => `${field(path)} is ${TYPE_NAMES[type]}, and elsewhere ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(usual.map((each) => TYPE_NAMES[each]))}${usual.includes('text') && (type === 'number' || type === 'boolean') ? '; put it in quotes' : ''}`,
    typedTwoWays: ({ path, text }) => `some YAML parsers read ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)} in ${field(path)} as text, and others do not; put it in quotes`,
    cutShort: ({ path, text }) => `${field(path)} ends after ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}, since a hash sign starts a comment; put all of it in quotes`,
    newMark: () => 'the file starts with a byte order mark, and no listed one does; save it as UTF-8 without one',
    otherHeader: ({ header }) => `the file has other columns or separators than the listed ones; start it with ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(header)}`,
    padded: ({ path }) => `${field(path)} starts or ends with white space; take that out`,
    emptyItem: ({ path }) => `${field(path)} has an empty item; take it out`,
    againstSchema: ({ path, problem }) => `${field(path)} breaks the list’s schema: ${problem}`,
    longText: ({ path, length, limit }) => `${field(path)} has ${length} characters, over the limit of ${limit}`,
    lineBreak: ({ path }) => `${field(path)} holds a line break; write it as one line`,
    markup: ({ path, text }) => `${field(path)} holds ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}, which a page made from it would take for Markdown of its own`,
    formula: ({ path, text }) => `${field(path)} starts with ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}, so a spreadsheet would run it as a formula`,
    mapsNothing: ({ key, paths }) => `the policy’s \`data.${key}\` fits no listed entry; they have ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(paths.map(_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD))}`,
});
const titled = (title) => ({ cause: { title }, remedy: '' });
const dataMeanings = (0,_model_meaning_js__WEBPACK_IMPORTED_MODULE_2__/* .defineMeanings */ .a3)(sayOfData, {
    missingField: titled('A field is missing'),
    unknownField: titled('A field that no listed entry has'),
    wrongType: titled('A value of another type'),
    typedTwoWays: titled('A value that YAML parsers read differently'),
    cutShort: titled('A text that a hash sign cuts short'),
    newMark: titled('A byte order mark'),
    otherHeader: titled('A header that no listed file has'),
    padded: titled('White space around a link or a section'),
    emptyItem: titled('An empty item among the links or sections'),
    againstSchema: titled('An entry that breaks the schema'),
    longText: { cause: { options: ({ length }) => [['max-length', 'A long text', length]] }, remedy: '' },
    lineBreak: titled('A line break in a text'),
    markup: titled('Markdown in a text'),
    formula: titled('A cell that starts a formula'),
    mapsNothing: titled('A key of `data` that fits no entry'),
});


/***/ }),

/***/ 98177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fd: () => (/* binding */ badgeFaults),
/* harmony export */   gz: () => (/* binding */ trailingFaults),
/* harmony export */   pX: () => (/* binding */ afterNameFaults)
/* harmony export */ });
/* harmony import */ var _model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46633);
/* harmony import */ var _model_inline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94439);
/* harmony import */ var _model_skeleton_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81329);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77726);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81801);
// Links, badges and tags beside the name or behind the description.





function isOn(hosts, text) {
    const url = (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(text);
    return hosts === 'any' || (url !== undefined && hosts.some((host) => (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)((0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .hostOf */ .w4)(url), host)));
}
/** Chinese and Japanese set no space behind their marks. */
const WIDE_MARK = /[。！？]$/;
const WORKFLOW_BADGE = /^\/[^/]+\/[^/]+\/(?:actions\/)?workflows\/[^?#]+\/badge\.svg$/;
/** Anyone can put any picture on GitHub, so only a workflow's own badge is one. */
function isUpload(text) {
    const url = (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(text);
    if (!url || !(0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .isWithin */ .UO)((0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .hostOf */ .w4)(url), 'github.com'))
        return false;
    return (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryOf */ ._M)(text) === undefined || !WORKFLOW_BADGE.test(url.pathname);
}
function* badgeFaults(parts, shape) {
    for (const part of (0,_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .Bq)(parts)) {
        if (part.kind !== 'image' || shape.badges === 'any' || (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .isIcon */ .If)(part.url, shape))
            continue;
        if (!isOn(shape.badges, part.url) || isUpload(part.url))
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.image({ url: part.url });
    }
}
function* afterNameFaults(parts, shape) {
    for (const link of parts.filter(_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .isTextLink */ .ku)) {
        if (!isOn(shape['name-links'], link.url))
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.linkAfterName({ label: link.text, host: (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(link.url)?.hostname });
    }
    yield* badgeFaults(parts, shape);
}
const isExactRepository = ({ url }) => {
    const name = (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryOf */ ._M)(url);
    return name !== undefined && url === `https://github.com/${name}`;
};
function* trailingLinkFaults(links, labels) {
    for (const [at, link] of links.entries()) {
        const isPlain = link.children.every((child) => child.kind === 'text');
        if (labels !== 'any' && !(isPlain && labels.includes(link.text))) {
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.trailingLink({ label: link.text });
        }
        else if ((0,_model_skeleton_js__WEBPACK_IMPORTED_MODULE_2__/* .isGitHubLabel */ .oV)(link.text) && !isExactRepository(link)) {
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.looseGitHubLink({ url: link.url });
        }
        else if (links.findIndex((other) => other.text === link.text) < at) {
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.repeatedLink({ label: link.text });
        }
    }
}
function* trailingFaults({ description, trailing: parts }, shape) {
    const [first] = parts;
    if (first &&
        !(first.kind === 'text' && first.text.startsWith(' ')) &&
        !WIDE_MARK.test((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(description)))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.noSpaceAfterDescription();
    if (!shape['trailing-brackets'] && parts.some((part) => part.kind === 'text' && part.text.trim() !== '')) {
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.trailingBrackets();
    }
    for (const { kind, text } of parts)
        if (kind === 'code' && !shape['trailing-tags'])
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .sayOfFormat */ .O.trailingTag({ text });
    yield* trailingLinkFaults(parts.filter(_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .isTextLink */ .ku), shape['trailing-links']);
    yield* badgeFaults(parts, shape);
}


/***/ }),

/***/ 27674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ faultsOf)
});

// EXTERNAL MODULE: ./rules/format/bullet.ts
var bullet = __webpack_require__(57918);
// EXTERNAL MODULE: ./rules/format/content.ts
var content = __webpack_require__(70153);
// EXTERNAL MODULE: ./rules/model/inline-html.ts
var inline_html = __webpack_require__(67405);
// EXTERNAL MODULE: ./rules/model/inline.ts
var inline = __webpack_require__(94439);
// EXTERNAL MODULE: ./rules/model/markdown-entry.ts
var markdown_entry = __webpack_require__(56266);
// EXTERNAL MODULE: ./rules/format/extras.ts
var extras = __webpack_require__(98177);
// EXTERNAL MODULE: ./rules/format/messages.ts
var messages = __webpack_require__(77726);
// EXTERNAL MODULE: ./rules/format/prose.ts
var prose = __webpack_require__(19751);
// EXTERNAL MODULE: ./rules/format/shape.ts
var format_shape = __webpack_require__(81801);
;// CONCATENATED MODULE: ./rules/format/row.ts







function* nameCellFaults(entry, cell, shape) {
    const { afterName } = entry.syntax;
    if (cell.parts.find(inline/* isTextLink */.ku) !== entry.syntax.parts.find(inline/* isTextLink */.ku))
        yield messages/* sayOfFormat */.O.nameInOtherColumn();
    if (afterName.some((part) => !('url' in part) && /[^\s[\](),]/.test(part.text))) {
        yield messages/* sayOfFormat */.O.textAfterName({ text: (0,inline/* plainText */.wh)(afterName) });
    }
    yield* (0,prose/* nameFaults */.hV)(entry, shape);
    yield* (0,extras/* afterNameFaults */.pX)(afterName, shape);
}
/** Beside a column of links, the name is words alone. */
function* plainNameFaults(entry, { parts }, shape) {
    if (!/[\p{L}\p{N}]/u.test((0,inline/* plainText */.wh)(parts)))
        yield messages/* sayOfFormat */.O.noName();
    else if (parts.some(inline/* isTextLink */.ku) || (0,inline/* plainText */.wh)((0,inline_html/* shownParts */.IF)(parts)).trim() !== entry.name)
        yield messages/* sayOfFormat */.O.nameInOtherColumn();
    yield* (0,extras/* badgeFaults */.fd)(parts, shape);
}
function* linkCellFaults(entry, { parts }, shape) {
    const [first, ...others] = parts.filter(inline/* isTextLink */.ku);
    if (first !== entry.syntax.parts.find(inline/* isTextLink */.ku))
        yield messages/* sayOfFormat */.O.nameInOtherColumn();
    const words = (0,inline/* plainText */.wh)(parts.filter((part) => part.kind !== 'link'));
    if (/[\p{L}\p{N}]/u.test(words))
        yield messages/* sayOfFormat */.O.textAfterName({ text: words });
    yield* (0,extras/* afterNameFaults */.pX)([...others, ...parts.filter((part) => !(0,inline/* isTextLink */.ku)(part))], shape);
}
function* cellFaults(entry, cell, column, shape) {
    if (column.values && !column.values.includes(cell.source)) {
        yield messages/* sayOfFormat */.O.wrongValue({ column: column.name, text: cell.source, allowed: column.values });
    }
    const shown = (0,inline_html/* shownParts */.IF)(cell.parts);
    if (column.holds === 'name')
        yield* ((0,format_shape/* hasLinkColumn */.T7)(shape) ? plainNameFaults : nameCellFaults)(entry, cell, shape);
    else if (column.holds === 'link')
        yield* linkCellFaults(entry, cell, shape);
    else if (column.holds === 'description')
        yield* (0,prose/* descriptionFaults */.A9)(shape['trailing-emoji'] ? (0,markdown_entry/* withoutFinalEmoji */.h6)(shown) : shown, shape);
    else
        yield* (0,extras/* badgeFaults */.fd)(cell.parts, shape);
}
function* rowFaults(entry, shape, columnsInTable) {
    const { cells } = entry.syntax;
    const { columns } = shape;
    if (!cells) {
        yield messages/* sayOfFormat */.O.notRow();
        return;
    }
    if (cells.length !== columns.length) {
        const text = cells
            .slice(columns.length)
            .map((cell) => cell.source)
            .join('|');
        yield messages/* sayOfFormat */.O.wrongCellCount({ found: cells.length, wanted: columns.length, text });
    }
    // GitHub drops the cells that the table's head has no column for.
    if (columnsInTable !== undefined && columnsInTable < columns.length) {
        yield messages/* sayOfFormat */.O.narrowTable({ found: columnsInTable, wanted: columns.length });
    }
    for (const [at, column] of columns.entries()) {
        const cell = cells[at];
        if (cell)
            yield* cellFaults(entry, cell, column, shape);
    }
}

;// CONCATENATED MODULE: ./rules/format/faults.ts



/** Every way in which `entry` departs from `shape`. */
function faultsOf(entry, shape, position) {
    const layoutFaults = shape.layout === 'table'
        ? rowFaults(entry, shape, position.columns)
        : (0,bullet/* bulletFaults */.M)(entry, shape, position);
    return [...layoutFaults, ...(0,content/* contentFaults */.LG)(entry, shape)];
}


/***/ }),

/***/ 64987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ formOfPart),
/* harmony export */   DJ: () => (/* binding */ htmlFaults),
/* harmony export */   Fr: () => (/* binding */ formOfHtml)
/* harmony export */ });
/* harmony import */ var _model_inline_html_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67405);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77726);
// HTML passes only in a form that the policy names, and no form can run a script, link, or reach past its line.


const PAIRED = ['sup', 'sub', 'b', 'strong', 'i', 'em', 'kbd', 'code', 'small'];
/** Those of an `<img>`. A form leaves the first kind open, and fixes the second, so that no picture outgrows the others. */
const OPEN_ATTRIBUTES = ['src', 'alt'];
const FIXED_ATTRIBUTES = ['width', 'height', 'align', 'valign', 'border', 'loading', 'title'];
/** A comment is for a program, as in `<!--stars:owner/name-->`. Sentences that no reader sees are for none. */
const KEYED_COMMENT = /^(<!-- ?(?:[\w-]{1,30}[:=] ?)?)(?:[\w./@#:-]{1,100}|…)( ?-->)$/;
const SHORT_COMMENT = /^<!--[\w .-]{1,30}-->$/;
const MOST_PIECES = 24;
function formOfImage(attributes) {
    const forms = attributes.map(([name, value]) => {
        if (OPEN_ATTRIBUTES.includes(name))
            return name;
        return FIXED_ATTRIBUTES.includes(name) && /^[\w%. -]{1,30}$/.test(value)
            ? `${name}="${value}"`
            : undefined;
    });
    if (forms.includes(undefined) || new Set(attributes.map(([name]) => name)).size < forms.length)
        return undefined;
    return ['<img', ...forms.filter((form) => !OPEN_ATTRIBUTES.includes(form ?? '')).sort()].join(' ') + '>';
}
/** Such as `<br>`, `<sup>`, `<img height="14">` or `<!--stars:…-->`. `undefined` where no policy can allow it. */
function formOfHtml(source) {
    if (KEYED_COMMENT.test(source))
        return source.replace(KEYED_COMMENT, '$1…$2');
    if (SHORT_COMMENT.test(source))
        return source;
    const tag = (0,_model_inline_html_js__WEBPACK_IMPORTED_MODULE_0__/* .readTag */ .zW)(source);
    if (!tag)
        return undefined;
    if (tag.name === 'img')
        return tag.closes ? undefined : formOfImage(tag.attributes);
    return tag.attributes.length === 0 && [...PAIRED, 'br'].includes(tag.name) ? `<${tag.name}>` : undefined;
}
/** An `<img>` counts only where its address could be read. */
const formOfPart = (part) => {
    const form = formOfHtml((0,_model_inline_html_js__WEBPACK_IMPORTED_MODULE_0__/* .htmlOfPart */ .E$)(part) ?? '');
    return part.kind === 'html' && form?.startsWith('<img') ? undefined : form;
};
/** A tag that stays open runs over the entries below, and one within itself makes its text too small to see. */
function unpairedAmong(pieces) {
    const open = [];
    for (const piece of pieces) {
        const tag = (0,_model_inline_html_js__WEBPACK_IMPORTED_MODULE_0__/* .readTag */ .zW)(piece);
        if (!tag || !PAIRED.includes(tag.name))
            continue;
        if (tag.closes ? open.pop() !== tag.name : open.includes(tag.name))
            return piece;
        if (!tag.closes)
            open.push(tag.name);
    }
    return open[0] && `<${open[0]}>`;
}
/** `parts` are those of one item, one cell or one link's label. */
function* htmlFaults(parts, allowed) {
    const forms = allowed.map(formOfHtml);
    const pieces = parts.flatMap((part) => (0,_model_inline_html_js__WEBPACK_IMPORTED_MODULE_0__/* .htmlOfPart */ .E$)(part) ?? []);
    const refused = parts.flatMap((part) => {
        const form = formOfPart(part);
        return form !== undefined && forms.includes(form) ? [] : ((0,_model_inline_html_js__WEBPACK_IMPORTED_MODULE_0__/* .htmlOfPart */ .E$)(part) ?? []);
    });
    const stray = refused.length === 0 ? (unpairedAmong(pieces) ?? pieces[MOST_PIECES]) : undefined;
    for (const text of stray ? [stray] : refused)
        yield _messages_js__WEBPACK_IMPORTED_MODULE_1__/* .sayOfFormat */ .O.html({ text });
    for (const part of parts)
        if (part.kind === 'link')
            yield* htmlFaults(part.children, allowed);
}


/***/ }),

/***/ 38405:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bw: () => (/* binding */ securableUrls),
/* harmony export */   ek: () => (/* binding */ secure),
/* harmony export */   yJ: () => (/* binding */ withHttps)
/* harmony export */ });
/* harmony import */ var _link_fix_same_page_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25891);
/* harmony import */ var _model_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57791);
/* harmony import */ var _model_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14247);
/* harmony import */ var _model_visit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65747);




/** So that one line cannot send the runner round the web. */
const MOST_TRIED = 3;
const secure = (url) => url.replace('http:', 'https:');
/** Each `http://` address that is at fault, if all of them show the same page under `https://`. */
async function securableUrls(faults, facts) {
    const urls = faults.flatMap(({ code, data: { url } }) => code === 'notHttps' && typeof url === 'string' && url.startsWith('http://') ? url : []);
    if (urls.length > MOST_TRIED)
        return [];
    const isSafe = async (url) => {
        const answers = await (0,_model_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .answersOf */ .Bw)(async () => (0,_model_visit_js__WEBPACK_IMPORTED_MODULE_3__/* .answerForVisit */ .J)(url, await facts.visit(secure(url))));
        if (answers.some(_model_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9))
            return false;
        return answers.some(({ status }) => status === 'skipped') || (0,_link_fix_same_page_js__WEBPACK_IMPORTED_MODULE_0__/* .showsSamePage */ .o)(url, secure(url), facts);
    };
    return (await Promise.all(urls.map(isSafe))).includes(false) ? [] : urls;
}
/** The entry's line with those addresses made secure. */
async function withHttps({ source }, faults, facts) {
    const urls = await securableUrls(faults, facts);
    if (urls.length === 0)
        return undefined;
    return urls.reduce((line, url) => line.replace(`](${url}`, () => `](${secure(url)}`), source);
}


/***/ }),

/***/ 24824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ kindsOfLead)
/* harmony export */ });
/* harmony import */ var _model_inline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94439);
// What stands before the name.

const LONGEST = 40;
const BRACKETED_TAGS = /^(?: *(?:\[[^[\]]+\]|\([^()]+\)|【[^【】]+】|（[^（）]+）))+ *$/;
const JOINT = /^[\s:|：｜–—-]*$/;
/** Emphasis that is still open would run over the name, and a struck word says that the entry is gone. */
function hasPlainEmphasis(parts) {
    const marks = parts.filter((part) => part.kind === 'mark');
    return (marks.length % 2 === 0 && marks.every(({ text }, at) => text !== '~~' && text === marks[at ^ 1]?.text));
}
/** The kinds of thing in `lead`, or `undefined` where it holds something that no shape allows. */
function kindsOfLead(lead) {
    const rest = lead.filter((part) => !(0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .isBadge */ .Iz)(part) && !(0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlankPart */ .Yr)(part));
    const words = (0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(rest.filter((part) => part.kind === 'text'));
    const isSecondBullet = /^\s*(?:[-*+>#]|\d+[.)])\s/.test(lead[0]?.kind === 'text' ? lead[0].text : '');
    if ((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(rest).length > LONGEST || isSecondBullet || !hasPlainEmphasis(rest))
        return undefined;
    const kinds = new Set();
    if (lead.some(_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .isBadge */ .Iz))
        kinds.add('badge');
    if (rest.some((part) => part.kind === 'code'))
        kinds.add('tag');
    if (!JOINT.test(words))
        kinds.add(BRACKETED_TAGS.test(words.replace(/[\s:|–—-]+$/, '')) ? 'tag' : 'words');
    return kinds.size > 0 || lead.length === 0 ? [...kinds] : undefined;
}


/***/ }),

/***/ 77726:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ sayOfFormat)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39547);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
// A fault that the old line had too does not hold a link fix, so the data names the very thing that is at fault.


const anyOf = (texts) => (0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(texts.map(_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD));
const sayOfFormat = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .defineMessages */ .Y)({
    fits: ({ text }) => (0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text),
    notItem: () => 'the line is a table row, not a list item',
    wrongBullet: ({ allowed }) => `the line does not start with ${anyOf(allowed.map((bullet) => `${bullet} `))}`,
    indented: () => 'the line is indented',
    wrongSeparator: ({ text, allowed }) => `the separator is ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}, not ${anyOf(allowed)}`,
    noTag: () => 'the entry has no tag',
    hasTags: (_data) => 'the entry has tags',
    notRow: () => 'the line is not a table row',
    wrongCellCount: ({ found, wanted }) => `the row has ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(found, 'cell')}, not ${wanted}`,
    narrowTable: ({ found, wanted }) => `the table there has ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(found, 'column')}, not ${wanted}`,
    wrongValue: ({ column, text, allowed }) => `${column} is ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}, not ${anyOf(allowed)}`,
    nameInOtherColumn: () => 'the first link is not in the name column',
    textAfterName: (_data) => 'text follows the name in its cell',
    noLinkFirst: (_data) => 'the entry does not start with a link of the form [Name](url)',
    noName: () => 'the entry has no name',
    emoji: () => 'an emoji stands beside the name',
    bold: () => 'the name is bold',
    notBold: () => 'the name is not bold',
    linkAfterName: ({ label }) => `the link ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)} follows the name`,
    noDescription: () => 'the entry has no description',
    longDescription: ({ length, limit }) => `the entry’s description has ${length} characters, over the limit of ${limit}`,
    noCapital: () => 'the entry’s description does not start with a capital letter',
    noFinalMark: ({ allowed }) => `the entry’s description does not end in ${anyOf(allowed)}`,
    finalMark: ({ text }) => `the entry’s description ends in ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}`,
    imageInDescription: (_data) => 'the entry’s description holds an image',
    linkInDescription: ({ label }) => `the entry’s description holds the link ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)}`,
    secondEntry: ({ label }) => `a second entry, ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)}, follows on the line`,
    earlyGitHubLink: () => 'the GitHub link belongs after the end of the entry’s description',
    noSpaceAfterDescription: () => 'no space follows the entry’s description',
    trailingBrackets: () => 'the links behind the entry’s description stand in brackets',
    trailingTag: (_data) => 'a tag follows the entry’s description',
    trailingLink: ({ label }) => `the link ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)} may not follow the entry’s description`,
    repeatedLink: ({ label }) => `the link ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)} appears twice`,
    looseGitHubLink: ({ url }) => `the GitHub link is ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(url)}, not https://github.com/owner/repo`,
    image: ({ url }) => `the line holds the image ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(url)}`,
    twoReadings: ({ text }) => `the line ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .twoReadingsAt */ .nn)(text)}`,
    longLine: ({ length, limit }) => `the line has ${length} characters, over the limit of ${limit}`,
    invisible: ({ characters }) => `the line holds the invisible or direction-changing character ${characters[0] ?? ''}`,
    stackedMarks: (_data) => 'a letter stands under so many accents that they spill over other lines',
    typesetting: (_data) => 'the line holds a formula or a footnote',
    html: ({ text }) => `the line holds HTML: ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}`,
    notHttps: ({ url }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(url)} is not an https:// address`,
    userInUrl: ({ url }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(url)} hides its host behind a user name`,
    spaceInUrl: ({ url }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(url)} holds a space or a backslash`,
    hoverText: ({ text }) => `the line holds the hover text ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}`,
    misleadingLabel: ({ label, url }) => `the link that shows ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)} leads to ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(url)}`,
    emptyLink: ({ url }) => `the link to ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(url)} has no text`,
    imageInLink: (_data) => 'a link holds an image',
});


/***/ }),

/***/ 19751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $9: () => (/* binding */ abbreviationAtEnd),
/* harmony export */   A9: () => (/* binding */ descriptionFaults),
/* harmony export */   AZ: () => (/* binding */ startsInLowerCase),
/* harmony export */   U5: () => (/* binding */ NAME_ABBREVIATIONS),
/* harmony export */   hV: () => (/* binding */ nameFaults)
/* harmony export */ });
/* harmony import */ var _model_inline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94439);
/* harmony import */ var _model_skeleton_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81329);
/* harmony import */ var _extras_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98177);
/* harmony import */ var _lead_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24824);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77726);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(81801);






/** Those that end an author's or a company's name. */
const NAME_ABBREVIATIONS = ['et al.', 'Jr.', 'Sr.', 'Inc.', 'Ltd.', 'Co.', 'Ph.D.'];
const abbreviationAtEnd = (text, abbreviations) => abbreviations.find((abbreviation) => ` ${text}`.endsWith(` ${abbreviation}`));
const startsInLowerCase = (parts) => parts[0]?.kind === 'text' && /^\p{Ll}+(?:[\s,-]|$)/u.test((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(parts));
function* nameFaults(entry, shape) {
    const { parts, lead, bold, emoji } = entry.syntax;
    const isLeadAllowed = (0,_lead_js__WEBPACK_IMPORTED_MODULE_3__/* .kindsOfLead */ .f)(lead)?.every((kind) => shape['before-name'].includes(kind));
    if (!isLeadAllowed || parts.find(_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .isTextLink */ .ku)?.bare)
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.noLinkFirst({ text: (0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(lead) });
    yield* (0,_extras_js__WEBPACK_IMPORTED_MODULE_2__/* .badgeFaults */ .fd)(lead, shape);
    if (!/[\p{L}\p{N}]/u.test(entry.name))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.noName();
    if (emoji && !shape.emoji)
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.emoji();
    if (bold && shape['bold-name'] === 'never')
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.bold();
    if (!bold && shape['bold-name'] === 'required')
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.notBold();
}
/** A link that opens like an entry, or goes on like one. */
function startsAnEntry(parts, at, shape) {
    const textAt = (index) => (parts[index]?.kind === 'text' ? parts[index].text : '');
    const [before, after] = [textAt(at - 1), textAt(at + 1)];
    if (/[.!?]\s+[-*+]\s+$/.test(before))
        return true;
    // "…works with [Pump](url) - no set-up needed" runs on from a word.
    if (/^\s+[-–—]\s/.test(after))
        return !(shape['dash-after-link'] && /[\p{L}\p{N}] $/u.test(before));
    // "…fast. [Pump](url)-based." is one description.
    return /[.!?]\s+$/.test(before) && /^(?!-\p{Ll})\s*[-–—:|]/u.test(after);
}
function* linkFaults(parts, shape) {
    const labels = shape['trailing-links'];
    const visible = parts.filter((part) => part.kind !== 'mark');
    for (const [at, part] of visible.entries()) {
        if ((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .isBadge */ .Iz)(part) && !(part.kind === 'image' && (0,_shape_js__WEBPACK_IMPORTED_MODULE_5__/* .isIcon */ .If)(part.url, shape)))
            yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.imageInDescription({
                urls: (0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .flatten */ .Bq)([part]).flatMap((each) => (each.kind === 'image' ? each.url : [])),
            });
        if (!(0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .isTextLink */ .ku)(part))
            continue;
        if (!shape['description-links'])
            yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.linkInDescription({ label: part.text });
        if (!part.bare && startsAnEntry(visible, at, shape))
            yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.secondEntry({ label: part.text });
        if ((0,_model_skeleton_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubLabel */ .oV)(part.text) && labels !== 'any' && labels.includes('GitHub')) {
            yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.earlyGitHubLink();
        }
    }
}
function* punctuationFaults(parts, shape) {
    const last = parts.findLast((part) => part.kind !== 'mark');
    const marks = shape['punctuation-marks'];
    const mark = marks.find((candidate) => last?.kind === 'text' && last.text.endsWith(candidate));
    // A quotation may keep its mark inside.
    const quoted = last?.kind === 'text' ? last.text.replace(/["”'’»“」』]$/, '') : '';
    if (!mark && shape.punctuation === 'required' && !marks.some((candidate) => quoted.endsWith(candidate)))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.noFinalMark({ allowed: marks });
    if (mark && shape.punctuation === 'never' && !abbreviationAtEnd((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(parts), shape.abbreviations))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.finalMark({ text: mark });
}
function* descriptionFaults(parts, shape) {
    if (parts.length === 0 && shape.description === 'optional')
        return;
    const text = (0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(parts);
    if (!/[\p{L}\p{N}]/u.test(text)) {
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.noDescription();
        return;
    }
    const [length, limit = Infinity] = [Array.from(text).length, shape['max-description-length']];
    if (length > limit)
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.longDescription({ length, limit });
    if (shape.capital && startsInLowerCase(parts)) {
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .sayOfFormat */ .O.noCapital();
    }
    yield* linkFaults(parts, shape);
    yield* punctuationFaults(parts, shape);
}


/***/ }),

/***/ 51088:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vN: () => (/* binding */ REPAIRS),
  Sf: () => (/* binding */ withFinalMark),
  Yy: () => (/* binding */ wordToCapitalize)
});

// EXTERNAL MODULE: ./rules/model/markdown-entry.ts
var markdown_entry = __webpack_require__(56266);
// EXTERNAL MODULE: ./rules/format/bullet.ts
var bullet = __webpack_require__(57918);
;// CONCATENATED MODULE: ./rules/format/ordinary-words.ts
// Spelling cannot tell `pandas` or `curl` from a word, so only these get a capital unasked.
const ORDINARY = new Set(`a add adds advanced all allows an analyze another application automate automated automatic automatically basic
  beautiful build builds built check checks client collection command compare complete comprehensive configurable convert
  converts create creates cross curated customizable declarative desktop detect detects display displays easily easy
  efficient enables extensible extension extract fast find finds flexible for framework free full fully generate
  generates generic get gives helper helps high implementation integrates integration interactive is lets library
  lightweight list makes manage manages minimal minimalist minimalistic modern modular monitor monitors multi native
  official online open package platform plugin portable powerful provides pure quickly real run runs scalable search
  secure self server service set show shows simple small support supports the this tiny tool toolkit tools track tracks
  turn turns unofficial use useful uses utilities utility view visualize web wrapper write yet your zero`.split(/\s+/));
const isOrdinaryWord = (word) => ORDINARY.has(word);

// EXTERNAL MODULE: ./rules/format/prose.ts
var format_prose = __webpack_require__(19751);
// EXTERNAL MODULE: ./rules/format/shape.ts
var format_shape = __webpack_require__(81801);
;// CONCATENATED MODULE: ./rules/format/repairs.ts





/** Of a link, a badge or a note. */
const CLOSING = /[\])](?![\])(])(?:\*\*)?/g;
/** "[Pump](url)-based", "[Pump](url)'s", "[Pump](url) --fast", "[Pump](url) −5%" and "[Pump](url) :star:" have no separator. */
const RUNS_ON = /^(?:[^\s:|：｜－‐‑‒–—―−-]|-\p{Ll}| +-[-\d]\S*(?<!-)| *[,;.!?]| *−\S| +[‐‑‒–]\d| *:[\w+-]+:)/u;
/** Another mark cannot follow these, and to replace one would change what is said. */
const ENDS_A_SENTENCE = /[…\p{Sentence_Terminal}។][*_"”'’»」]*$/u;
const LOOSE_GITHUB_LINK = /\[\s*github\s*\]\(([^()]*?)(?:\.git)?\/?\)(?=\.?$)/i;
/** Most other words with a hyphen, such as `open-webui`, are names. */
const COMPOUND = /^[a-z]+-(?:source|platform|time|hosted|line|based|in|to|performance|level|featured)(?:-|$)/;
const BEFORE_EMOJI = /[\p{L}\p{N})](?=(?: *(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\uFE0F\u200D]|:[\w+-]+:))+(?:$| +[[(!|]))/gu;
const MOST_PLACES = 12;
const offsets = (line, pattern) => [...line.matchAll(pattern)].map((match) => match.index + match[0].length);
const rebullet = ({ source }, shape) => {
    const text = source.replace(/^\s*(?:(?:[-+•–—]|\*(?!\*)|\d+\.)\s*)*/, '');
    return [(0,bullet/* markerOf */.w)(source).indent, ''].map((indent) => `${indent}${(0,format_shape/* bulletsOf */.$m)(shape)[0] ?? ''} ${text}`);
};
const respace = ({ source }) => [
    source.replace(/(?<=\S)[ \t]*\t[ \t]*/g, ' '),
    source.replace(/\] +\((?=https:)/, ']('),
    ...offsets(source, /[.!?…](?=!?\[|\(\[|`)/g)
        .slice(-MOST_PLACES)
        .map((at) => `${source.slice(0, at)} ${source.slice(at)}`),
];
const reseparate = ({ source }, shape) => {
    const [separator = ''] = (0,format_shape/* separatorsOf */.ol)(shape);
    const endsTheName = (at) => !/^ ?[[(!]/.test(source.slice(at)) && !RUNS_ON.test(source.slice(at));
    return offsets(source, CLOSING)
        .filter(endsTheName)
        .slice(0, MOST_PLACES)
        .map((at) => {
        const rest = source.slice(at).replace(markdown_entry/* LOOSE_SEPARATOR */.Xj, '');
        const text = rest.replace(/^((?:`[^`]+` )*`[^`]+`)\s+[-–—]+\s+/, (_all, tags) => tags + separator);
        return source.slice(0, at) + (text && separator + text);
    });
};
/** `prose` with the list's final mark, or without one, where that changes nothing that it says. */
function withFinalMark(prose, shape) {
    if ((0,format_prose/* abbreviationAtEnd */.$9)(prose, format_prose/* NAME_ABBREVIATIONS */.U5))
        return undefined;
    // An exclamation mark may belong to a name, as in osu! or Joomla!
    const word = / ([a-z]+)!$/.exec(prose)?.[1] ?? '';
    const isPlainWord = isOrdinaryWord(word) || /^.{3,}(?:ly|ing|ed|s)$/.test(word);
    const text = isPlainWord ? prose.slice(0, -1) : prose.replace(/(?<!&#?\w+);$|(?<!:\w+):$|[.,。，；]$/, '');
    const mark = shape.punctuation === 'never' ? '' : (shape['punctuation-marks'][0] ?? '');
    return ENDS_A_SENTENCE.test(text) ? undefined : text + mark;
}
const repunctuate = ({ source }, shape) => {
    const bare = source.replace(/(?<=\))\.$/, '');
    const ends = [bare.length, ...offsets(bare, /\S(?= +(?:[[(]|!\[)| *\|)/g).reverse()];
    // Where notes are the list's way, the mark goes before them.
    const beforeNotes = shape.notes ? offsets(bare, /\S(?=(?: +(?:\[[^[\]]+\]|\([^()]+\)))+$)/g) : [];
    const beforeEmoji = shape['trailing-emoji'] ? offsets(bare, BEFORE_EMOJI).reverse() : [];
    return [...beforeEmoji, ...beforeNotes, ...ends].slice(0, MOST_PLACES).flatMap((at) => {
        const text = withFinalMark(bare.slice(0, at), shape);
        return text === undefined ? [] : text + bare.slice(at);
    });
};
/** The description's first word, unless it may be a name that is meant to be in lower case. */
function wordToCapitalize({ name, description }) {
    const [word = ''] = /^[a-z]+/.exec(description) ?? [];
    const [phrase = ''] = description.toLowerCase().split(/[\s,]/);
    const isName = name.toLowerCase().split(/[\s/]/).includes(phrase);
    return isName || !isOrdinaryWord(COMPOUND.test(phrase) ? word : phrase) ? undefined : word;
}
const capitalize = (entry) => {
    const [{ source }, word] = [entry, wordToCapitalize(entry)];
    if (word === undefined)
        return [];
    return offsets(source, new RegExp(`[ |](?=${word}\\b)`, 'g'))
        .slice(0, MOST_PLACES)
        .map((at) => source.slice(0, at) + source.charAt(at).toUpperCase() + source.slice(at + 1));
};
const relabel = ({ source }) => [source.replace(LOOSE_GITHUB_LINK, '[GitHub]($1)')];
const dropEmptyCell = ({ source }) => [source.replace(/\|\s*\|$/, '|')];
const respellValue = ({ source }, shape) => {
    const plain = (cell) => cell.replaceAll('`', '').trim().toLowerCase();
    const cells = source.split('|');
    return cells.flatMap((cell, at) => shape.columns
        .flatMap((column) => column.values ?? [])
        .filter((value) => plain(value) === plain(cell))
        .map((value) => cells.with(at, ` ${value} `).join('|')));
};
const REPAIRS = {
    bullet: [rebullet, respace, reseparate, relabel, repunctuate, capitalize],
    table: [respace, dropEmptyCell, respellValue, repunctuate, capitalize],
};


/***/ }),

/***/ 81801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ bulletsOf),
/* harmony export */   If: () => (/* binding */ isIcon),
/* harmony export */   T7: () => (/* binding */ hasLinkColumn),
/* harmony export */   cW: () => (/* binding */ shape),
/* harmony export */   ol: () => (/* binding */ separatorsOf),
/* harmony export */   vJ: () => (/* binding */ describeShape)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58802);
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64987);
// The entry shape: what a line of this list looks like, as data.



const presence = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['required', 'optional', 'never']);
const bullet = zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['-', '*', '+', '1.']);
const separator = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
    .regex(/^ *[-–—:|：｜－]* *$/, 'expected dashes, a colon or a bar, with its spaces');
const anyOrListed = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('any'), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1))]);
const column = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('The heading of the column.'),
    holds: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['name', 'link', 'description', 'text']).default('text').describe('What its cells are.'),
    values: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).min(1).optional().describe('The only cells allowed, as Markdown.'),
});
const shape = zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej({
    layout: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['bullet', 'table']).default('bullet').describe('An entry is a list item or a table row.'),
    bullet: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([bullet, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(bullet).min(1)])
        .default('-')
        .describe('The bullet, or a list of those allowed. `1.` stands for any number.'),
    nested: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe('An entry may be indented under another item.'),
    'bold-name': presence.default('never').describe('The name is set in bold: `**[Name](url)**`.'),
    emoji: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe('Emoji may stand right before or after the name.'),
    'before-name': zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['words', 'tag', 'badge']))
        .default([])
        .describe('What may stand before the name: a few `words`, a `tag` in backticks or brackets, a `badge`.'),
    'name-links': anyOrListed
        .default([])
        .describe('Hosts that may be linked between the name and the separator, or `any`.'),
    separator: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([separator, zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(separator).min(1)])
        .default(' - ')
        .describe('What stands between the name and the description, spaces included, or a list of those allowed.'),
    tags: presence
        .default('optional')
        .describe('Tags in backticks before the description, with a separator of their own.'),
    description: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['required', 'optional'])
        .default('required')
        .describe('Whether an entry has a description.'),
    capital: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe('The description may not start with a lower-case word.'),
    'description-links': zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(true).describe('The description may hold links.'),
    'dash-after-link': zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .default(false)
        .describe('A dash may follow a link in the middle of a sentence. Otherwise that reads as a second entry.'),
    punctuation: presence.default('required').describe('The description ends in one of `punctuation-marks`.'),
    'punctuation-marks': zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1))
        .min(1)
        .default(['.'])
        .describe('What counts as final punctuation. Add `…` to let an ellipsis count.'),
    abbreviations: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().endsWith('.', 'expected a final period, as in `et al.`'))
        .default([])
        .describe('Words such as `et al.` that may end a description where `punctuation` is `never`.'),
    notes: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .default(false)
        .describe('Notes in brackets, such as `(PDF)` or `[MIT]`, may follow the name or the final punctuation.'),
    'trailing-links': anyOrListed
        .default(['GitHub'])
        .describe('Labels of the links that may follow the description, or `any`.'),
    'trailing-brackets': zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()
        .default(false)
        .describe('Those links may stand in brackets: `([Demo](url))`.'),
    'trailing-tags': zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe('Tags in backticks may follow the description.'),
    'trailing-emoji': zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().default(false).describe('Emoji may follow the final punctuation.'),
    badges: anyOrListed
        .default([])
        .describe('Hosts whose images may stand beside the name or follow the description, or `any`.'),
    icons: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1))
        .default([])
        .describe('Images that may stand anywhere, each by its exact address or path.'),
    html: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .refine((form) => (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .formOfHtml */ .Fr)(form) !== undefined, 'expected a form such as `<br>`, `<sup>` or `<img height="14">`'))
        .default([])
        .describe('The forms of HTML allowed: `<br>`, text tags such as `<sup>`, `<img height="14">` with its size, `<!--key:…-->`. No link or script.'),
    columns: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(column)
        .default([])
        .describe('For a table, each column in turn: its `name`, what it `holds` (`name`, `link`, `description` or `text`), and its allowed `values`.'),
    'max-length': zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).default(1000).describe('The longest line, in characters.'),
    'max-description-length': zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1).optional().describe('The longest description, in characters.'),
});
const bulletsOf = (shape) => [shape.bullet].flat();
const separatorsOf = (shape) => [shape.separator].flat();
/** The name is then plain text in a column of its own. */
const hasLinkColumn = ({ columns }) => columns.some(({ holds }) => holds === 'link');
const isIcon = (url, { icons }) => icons.some((icon) => icon.replace(/^\.\//, '') === url.replace(/^\.\//, ''));
/** The shape as a contributor would be shown it. */
function describeShape(shape) {
    const name = shape['bold-name'] === 'required' ? '**[Name](https://…)**' : '[Name](https://…)';
    const text = `Description${shape.punctuation === 'required' ? (shape['punctuation-marks'][0] ?? '') : ''}`;
    if (shape.layout === 'table') {
        const written = {
            name: hasLinkColumn(shape) ? 'Name' : name,
            link: '[Link](https://…)',
            description: text,
        };
        const cells = shape.columns.map(({ holds, name: title }) => (holds === 'text' ? title : written[holds]));
        return `| ${cells.join(' | ')} |`;
    }
    const [separator = ''] = separatorsOf(shape);
    const tags = shape.tags === 'required' ? `\`Tag\`${separator}` : '';
    const labels = shape['trailing-links'];
    const links = labels === 'any' ? 'links' : (0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(labels.map((label) => `[${label}](https://…)`));
    return `${bulletsOf(shape)[0] ?? ''} ${name}${separator}${tags}${text}${links && ` (then ${links}, if wanted)`}`;
}


/***/ }),

/***/ 8391:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ isInPlace),
  x: () => (/* binding */ rankAmong)
});

;// CONCATENATED MODULE: ./rules/order/readings.ts
// The ways in which people sort names. They disagree on punctuation, numbers and alphabets, so any will do.
function byKey(keyOf) {
    const keys = new Map();
    const known = (name) => keys.get(name) ?? keys.set(name, keyOf(name)).get(name) ?? name;
    return (a, b) => (known(a) < known(b) ? -1 : known(a) > known(b) ? 1 : 0);
}
const asWritten = (name) => name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
const lettersOnly = (name) => asWritten(name).replace(/[^\p{L}\p{N}]/gu, '');
const byNumber = (name) => asWritten(name).replace(/\d+/g, (digits) => digits.padStart(20, '0'));
/** Languages whose alphabet is not in the order of Unicode, each by the letters that betray it. */
const ALPHABETS = Object.entries({
    uk: /\p{Script=Cyrillic}/u,
    sr: /[ђјљњћџ]/,
    be: /ў/,
    sv: /[åäö]/,
    da: /[æøå]/,
    pl: /[ąćęłńóśźż]/,
    cs: /[čřšž]/,
    hu: /[őű]/,
    tr: /[çğıöşü]/,
    ro: /[ăâîșț]/,
    es: /ñ/,
    vi: /[ăđơư\u1ea0-\u1ef9]/,
    de: /ß/,
    fa: /\p{Script=Arabic}/u,
    ja: /[\p{Script=Hiragana}\p{Script=Katakana}]/u,
    zh: /\p{Script=Han}/u,
});
const collators = new Map();
function collatorOf(language) {
    const compare = collators.get(language) ?? new Intl.Collator(language, { sensitivity: 'base' }).compare;
    collators.set(language, compare);
    return compare;
}
/** Those that apply to `names`, the likeliest first. `Intl` is slow to start, so plain names do without it. */
function readingsOf(names) {
    const letters = names.join('').normalize('NFC').toLowerCase();
    const alphabets = ALPHABETS.filter(([, telltale]) => telltale.test(letters)).map(([language]) => collatorOf(language));
    return [...alphabets, ...[asWritten, lettersOnly, byNumber].map(byKey)];
}

;// CONCATENATED MODULE: ./rules/order/alphabet.ts
// Where a name belongs among others that are mostly in order.

/** The longest subsequence that is in order. What it leaves out is old disorder, which blocks nobody. */
function inOrder(names, compare) {
    const tails = [];
    names.forEach((name, index) => {
        const length = tails.findLastIndex((tail) => compare(tail.name, name) <= 0) + 1;
        tails[length] = { index, name, previous: tails[length - 1] };
    });
    const run = [];
    for (let item = tails.at(-1); item; item = item.previous)
        run.push(item);
    return run.reverse();
}
/** The name fits between its neighbours, or keeps as much of the list in order as any place could. */
function isInPlace(name, above, below) {
    const [before = name, after = name] = [above.at(-1), below[0]];
    const fitsBetween = (compare) => compare(before, name) <= 0 && compare(name, after) <= 0;
    const keepsOrder = (compare) => {
        const agreeing = [
            ...above.filter((other) => compare(other, name) <= 0),
            ...below.filter((other) => compare(other, name) >= 0),
        ];
        return inOrder(agreeing, compare).length === inOrder([...above, ...below], compare).length;
    };
    const readings = readingsOf([before, name, after]);
    return readings.some(fitsBetween) || readings.some(keepsOrder);
}
/** How many of `names` go above `name`, by the reading that they keep best. */
function rankAmong(name, names) {
    const [best] = readingsOf([name, ...names])
        .map((compare) => {
        const run = inOrder(names, compare);
        return {
            kept: run.length,
            rank: run.find((other) => compare(other.name, name) > 0)?.index ?? names.length,
        };
    })
        .filter(({ rank }) => isInPlace(name, names.slice(0, rank), names.slice(rank)))
        .sort((a, b) => b.kept - a.kept);
    return best?.rank ?? names.length;
}


/***/ }),

/***/ 39285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ judgePlacement),
/* harmony export */   u: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(88343);
/* harmony import */ var _model_advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2058);
/* harmony import */ var _model_answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89848);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39547);
/* harmony import */ var _model_hold_cause_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33709);
/* harmony import */ var _model_meaning_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(19327);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58802);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24730);
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88480);
/* harmony import */ var _section_asides_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47033);










const say = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .defineMessages */ .Y)({
    hidden: () => 'the entry is inside code, a comment or raw HTML',
    aboveCategories: () => 'the entry stands above the first category',
    newHeading: ({ heading }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(heading)} is a new heading`,
    noCategory: ({ heading }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(heading)} is not a category`,
    noEntries: ({ heading }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(heading)} holds no entries of its own`,
    firstChild: () => 'the entry is nested under an item that has no entries under it yet',
    standsApart: ({ heading }) => `the entry stands apart from those of ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(heading)}`,
    needsPerson: ({ heading }) => `the policy keeps ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(heading)} for a person`,
    newSection: ({ heading }) => `no listed entry has the section ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(heading)}`,
    inSections: ({ headings }) => `under ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .allOf */ .bn)(headings.map(_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD))}`,
    noSection: () => 'the entry names no section',
    inCategory: ({ heading, entries }) => `under ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(heading)}, which holds ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(entries, 'entry', 'entries')}`,
});
/** An entry that is there already need not stand beside an older one. */
function judgePlacement(placement, isNewHere = true) {
    const heading = placement.headings.at(-1);
    if (placement.form === 'hidden')
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('rework', say.hidden());
    if (heading === undefined || placement.underTitle)
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('rework', say.aboveCategories());
    if (placement.headingIsNew)
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('human', say.newHeading({ heading }));
    // Some lists put their categories one level below the contents.
    const aside = (0,_section_asides_js__WEBPACK_IMPORTED_MODULE_4__/* .isContents */ .N)(heading) ? heading : [...placement.headings, ...placement.labels].find(_section_asides_js__WEBPACK_IMPORTED_MODULE_4__/* .isAside */ .Z);
    if (aside)
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('rework', say.noCategory({ heading: aside }));
    const entries = placement.entriesInSection + (isNewHere ? 0 : 1);
    if (entries === 0)
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('rework', say.noEntries({ heading }));
    if (isNewHere && placement.standsApart)
        return placement.depth > 0
            ? (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('human', say.firstChild())
            : (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('rework', say.standsApart({ heading }));
    return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .pass */ .IX)(say.inCategory({ heading, entries }));
}
/** An entry of data names its sections, and each that is new to it must be one that a listed entry has. */
function judgeNamedSections(change, list) {
    const { headings } = (0,_model_change_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(change).placement;
    const known = new Set([
        ...list.headings.map(({ text }) => text),
        ...(change.before?.placement.headings ?? []),
    ]);
    const heading = headings.find((each) => !known.has(each));
    if (heading !== undefined)
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('human', say.newSection({ heading }));
    return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .pass */ .IX)(headings.length > 0 ? say.inSections({ headings }) : say.noSection());
}
function check(change, { options, submission }) {
    const { placement } = (0,_model_change_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectOf */ .et)(change);
    const answer = placement.form === 'data'
        ? judgeNamedSections(change, submission.list)
        : judgePlacement(placement, change.kind === 'add' || change.kind === 'move');
    return answer.status === 'pass' && options['needs-person']
        ? (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('human', say.needsPerson({ heading: placement.headings.at(-1) ?? '' }))
        : answer;
}
const OUTSIDE = { cause: { title: 'An entry outside the categories' } };
const section = (0,_model_rule_js__WEBPACK_IMPORTED_MODULE_7__/* .defineRule */ .K)({
    id: 'section',
    enabled: 'by default',
    options: zod__WEBPACK_IMPORTED_MODULE_8__/* .strictObject */ .rej({
        'needs-person': zod__WEBPACK_IMPORTED_MODULE_8__/* .boolean */ .zMY()
            .default(false)
            .describe('A person decides on every entry. Set it under `sections`, for commercial entries say.'),
    }),
    requires: () => 'the entry stands among the entries of an existing category',
    on: { add: check, move: check, relink: check, edit: check, remove: check },
    translated: ({ placement }) => judgePlacement(placement),
    ifScopeIsLost: (warning) => (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('human', warning),
    meanings: (0,_model_meaning_js__WEBPACK_IMPORTED_MODULE_9__/* .defineMeanings */ .a3)(say, {
        needsPerson: { approvable: true, cause: { title: 'A section that the policy keeps for a person' } },
        newHeading: { approvable: true, cause: (0,_model_hold_cause_js__WEBPACK_IMPORTED_MODULE_3__/* .underAnyPolicy */ .nO)('A new heading') },
        newSection: { approvable: true, cause: (0,_model_hold_cause_js__WEBPACK_IMPORTED_MODULE_3__/* .underAnyPolicy */ .nO)('A new section') },
        aboveCategories: OUTSIDE,
        noCategory: OUTSIDE,
        noEntries: OUTSIDE,
        standsApart: OUTSIDE,
    }),
    otherwise: { advice: _model_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .advise */ .T.later('the policy leaves this to your taste') },
});


/***/ }),

/***/ 47033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isContents),
/* harmony export */   Z: () => (/* binding */ isAside)
/* harmony export */ });
/* harmony import */ var _model_heading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97114);
// Headings about the list itself. They may hold lists of links, and are still no category.

/** Spelt as `headingKey` leaves them: in lower case, and without accents. */
const anyOf = (phrases) => `(?:${phrases
    .trim()
    .split(/\s*[,\n]\s*/)
    .join('|')})`;
const CONTENTS = anyOf(`
  (?:table|list) of contents?, contents, index, toc, inhalt(?:sverzeichnis)?, inhoud(?:sopgave)?, innehall, indhold
  sommaire, table des matieres, (?:tabla de )?contenidos?, indice(?: de contenidos?)?, sumario, sommario
  (?:tabela de )?conteudos?, spis tresci, obsah, cuprins, tartalom(?:jegyzek)?, icindekiler, daftar isi, muc luc
  содержание, оглавление, зміст, περιεχομενα, (?:ال)?(?:فهرس|محتويات), فهرست(?: مطالب)?, תוכן(?: ה?עניינים)?
  विषय सूची, สารบัญ, (?:内容)?目[录錄次], 목차, 차례`);
const UPKEEP = anyOf(`
  licen[cs]e, lizenz, licen[cz]i?[ae], licencja, лицензия, ліцензія, 许可证?, 授權, ライセンス, 라이[선센]스, copyright
  contribut(?:e|ing|ions?|ors), how to contribute, mitwirken(?:de)?, contribu(?:ir|er|ire|teurs|idores|tori)
  [贡貢][献獻](?:者|指南)?, 기여자?, maintainers, credits, creditos, footnotes, stargazers, star history`);
/** Who gives. Any word may stand before these, as in "Gold Sponsors". */
const GIVERS = anyOf(`
  sponsor(?:s|en|zy|i|lar|er)?, backers, supporters, patrons, donors, unterstutzer, forderer, patrocinador(?:es)?
  apoiadores, parrains, mecenes, donateurs, sostenitori, destekciler, nha tai tro, спонсор[ыи]?, χορηγοι, الرعاة, حامیان`);
const PAID_BY = '(?:sponsored|supported|backed|funded|brought to you|made possible) by';
/** Any words may follow these, as in "Thanks to our friends". */
const THANKS = anyOf(`
  thanks, thank you, acknowledge?ments?, ${PAID_BY}
  dank(?:e|sagung(?:en)?|woord)?, merci, remerciements?, gracias, agradec?imi?entos?, obrigad[oa], grazie, ringraziamenti
  podziekowania, tesekkur(?:ler)?, terima kasih, (?:loi )?cam on, благодарност[иь], спасибо, подяк[аи], شكر, تشکر, תודות
  gesponsert, patrocinad[oa]s?, sponsorise`);
const PRAISE = anyOf(`
  an?, proudly, kindly, generously, our, my, the, with, special, many, big, huge, very, gold, silver, bronze, platinum, diamond, premium, featured
  official, vielen, besonderer, herzlichen, un, grand, muchas, особая, особые, особлива`);
/** These are topics too, as in "Sponsorship tools", so only `PRAISE` may stand beside them. */
const BACKING = anyOf(`
  sponsor(?:ed|ships?|ing)(?: links?| content)?, partners, friends, donate, advertisements?
  (?:support|sponsor) (?:us|me|(?:this|the|our|my) (?:list|project|repo|repository|work))`);
/** In scripts that put no space before them. */
const ENDINGS = anyOf(`
  [赞贊]助(?:商|者|方|名[单單]|列表)?, [致鸣鳴感][谢謝](?:名[单單])?, 支持者, スポンサー(?:一覧)?, 協賛, 謝辞
  후원(?:자|사)?, 스폰서, 감사의 [글말], 감사합니다, ผู้สนับสนุน, प्रायोजक`);
const IS_CONTENTS = new RegExp(`^${CONTENTS}$`);
const IS_THANKS = new RegExp(`^(?:${PRAISE} )*${THANKS}(?: |$)`);
const IS_ASIDE = new RegExp([
    IS_THANKS.source,
    `^(?:${PRAISE} )*(?:${UPKEEP}|${BACKING})$`,
    `(?:^| )${GIVERS}$`,
    ` ${PAID_BY}$`,
    `^${GIVERS} (?:${PRAISE}$|(?:del?|do|du|of) )`,
    `${ENDINGS}$`,
].join('|'));
/** "License and copyright" is what each of its parts is. "Credits and Loans" is a category. */
function isAbout(topic, heading) {
    const parts = heading
        .replace(/(?!^)[(（][^()（）]*[)）]/g, '')
        .split(/ (?:and|und|et|y|e|и) |[&/|,]/i)
        .map((part) => (0,_model_heading_js__WEBPACK_IMPORTED_MODULE_0__/* .headingKey */ .y)(part)
        .replace(/[\d+#]/g, '')
        .trim())
        .filter((part) => /\p{L}/u.test(part));
    return parts.length > 0 && parts.every((part) => topic.test(part));
}
const isContents = (heading) => isAbout(IS_CONTENTS, heading);
/** Sponsors, thanks, the licence and the like. */
const isAside = (heading) => IS_THANKS.test((0,_model_heading_js__WEBPACK_IMPORTED_MODULE_0__/* .headingKey */ .y)(heading)) || isAbout(IS_ASIDE, heading);


/***/ }),

/***/ 15409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ answerForUnexplained),
/* harmony export */   Q: () => (/* binding */ unexplainedMeanings)
/* harmony export */ });
/* harmony import */ var _model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33709);
/* harmony import */ var _model_meaning_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19327);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58802);
// The answer for each thing that is no change to an entry.





const say = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    noDiff: ({ reason }) => reason,
    tangledHistory: () => 'the history of the branch is too tangled to foresee its merge',
    irregularFile: () => 'the list is not an ordinary file on both sides of the change',
    emptied: () => 'the file is left empty, and is not deleted',
    notText: () => 'the list is not UTF-8 text',
    carriageReturns: () => 'the lines of the list end in a bare carriage return, so git takes it for one line; save it with LF or CRLF',
    broken: ({ line, reason }) => `the file cannot be read, on line ${line}: ${reason}`,
    brokenAlready: ({ line, reason }) => `the file could not be read before this change either, on line ${line}: ${reason}`,
    overLimit: ({ what, limit, unit }) => `${what} is over the limit of ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .figure */ .vP)(limit)} ${unit}`,
    addedText: ({ line, text }) => `line ${line} is no entry: ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(text)}`,
    removedText: ({ line, text }) => `line ${line}, which is no entry, is removed or edited: ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(text)}`,
    whiteSpace: ({ line }) => `white space or line endings change, first on line ${line}`,
    notRendered: ({ line }) => `line ${line} does not render as an entry`,
    twoReadings: ({ line, text }) => `line ${line} ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .twoReadingsAt */ .nn)(text)}`,
    disturbs: ({ line, addsBlankLines }) => `the entry on line ${line} changes how the lines around it render${addsBlankLines ? '; remove the added blank lines' : ''}`,
    translatedAlready: ({ name, line }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} is there already, on line ${line}`,
    blankLines: (blank) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(blank.count, 'blank line')} are added`,
    ambiguousMerge: () => 'the lines around the change repeat, so it is not certain where git would put it; update the branch',
    landed: () => 'the default branch holds this change already',
    outsideEntries: ({ line, text, isRemoved }) => `line ${line} is outside any entry, and is ${isRemoved ? 'removed or edited' : 'new or edited'}: ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(text)}`,
    newDevice: ({ line, what }) => `line ${line} brings ${what}, which changes how the file is read`,
    notPortable: ({ line, what }) => `on line ${line}, ${what}`,
    noLink: ({ line, fields }) => `the entry on line ${line} has no link in ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(fields.map(_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD))}`,
    breaksSchema: ({ line, problem }) => `line ${line} breaks the list’s schema: ${problem}`,
    schemaUnchecked: ({ reason }) => `the list’s schema cannot be applied: ${reason}`,
    noEntries: ({ wanted, paths }) => `the file holds no entry, which takes ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(wanted.map(_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD))}${paths.length > 0 ? `; it has ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .allOf */ .bn)(paths.map(_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD))}` : ''}`,
    otherValues: () => 'values outside the entries change',
});
/** A line that opens with a link to another site is meant as an entry, and no rule has seen it. */
const BROKEN_ENTRY = /^[\s>|*_+\d.)-]*(?:<li\b.*\bhref|\[(?!!)[^\]]*\]\s*\(\s*<?https?:)/i;
const PROSE = (0,_model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .underAnyPolicy */ .nO)('A heading, prose or another line that is no entry');
const unexplainedMeanings = (0,_model_meaning_js__WEBPACK_IMPORTED_MODULE_4__/* .defineMeanings */ .a3)(say, {
    addedText: { approvable: ({ text }) => !BROKEN_ENTRY.test(text), cause: PROSE },
    removedText: { approvable: true, cause: PROSE },
    whiteSpace: { approvable: true },
    blankLines: { approvable: true },
    outsideEntries: { approvable: true, cause: (0,_model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .underAnyPolicy */ .nO)('A change outside the entries of a data file') },
    newDevice: { cause: (0,_model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .underAnyPolicy */ .nO)('A new anchor, alias, tag or document in YAML') },
    broken: { cause: (0,_model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .underAnyPolicy */ .nO)('A file that its parser refuses') },
    brokenAlready: { cause: _model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_READ */ .VF },
    notPortable: { cause: (0,_model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .underAnyPolicy */ .nO)('Data that parsers read differently') },
    noLink: { cause: (0,_model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .underAnyPolicy */ .nO)('An entry without a link') },
    noEntries: { cause: (0,_model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .underAnyPolicy */ .nO)('A data file that holds no entry') },
    breaksSchema: { cause: (0,_model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .underAnyPolicy */ .nO)('A file that breaks the schema') },
    schemaUnchecked: { cause: _model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_READ */ .VF },
    twoReadings: { cause: (0,_model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .underAnyPolicy */ .nO)('Markdown that can be read in two ways') },
    overLimit: { cause: _model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_READ */ .VF },
    noDiff: { cause: _model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_READ */ .VF },
    tangledHistory: { cause: _model_hold_cause_js__WEBPACK_IMPORTED_MODULE_2__/* .NOT_READ */ .VF },
});
/** A person decides on the rest. */
const VERDICTS = {
    landed: 'close',
    broken: 'rework',
    notPortable: 'rework',
    noLink: 'rework',
    noEntries: 'rework',
    breaksSchema: 'rework',
    notRendered: 'rework',
    twoReadings: 'rework',
    disturbs: 'rework',
    blankLines: 'rework',
    translatedAlready: 'rework',
};
function answerForUnexplained({ cause, ...data }, namesFile) {
    const evidence = say[cause](data);
    const saw = namesFile && data.file ? `in ${data.file}, ${evidence.saw}` : evidence.saw;
    return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(VERDICTS[cause] ?? 'human', { ...evidence, saw });
}


/***/ })

};
