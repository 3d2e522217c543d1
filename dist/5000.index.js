export const id = 5000;
export const ids = [5000];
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

/***/ 23615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ format)
});

// EXTERNAL MODULE: ./rules/model/identity.ts
var identity = __webpack_require__(19584);
// EXTERNAL MODULE: ./rules/format/faults.ts + 2 modules
var format_faults = __webpack_require__(97678);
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
var prose = __webpack_require__(19751);
// EXTERNAL MODULE: ./rules/format/shape.ts
var format_shape = __webpack_require__(81801);
;// CONCATENATED MODULE: ./rules/format/repairs.ts





/** Of a link, a badge or a note. */
const CLOSING = /[\])](?![\])(])(?:\*\*)?/g;
/** "[Pump](url)-based", "[Pump](url)'s", "[Pump](url) --fast" and "[Pump](url) -5%" have no separator. */
const RUNS_ON = /^(?:[^\s:|‐‑‒–—―−-]|-\p{Ll}| +-[-\d]\S*(?<!-)| *[,;.!?])/u;
/** Another mark cannot follow these, and to replace one would change what is said. */
const ENDS_A_SENTENCE = /[…?؟？！。．.!][*_"”']*$/;
const LOOSE_GITHUB_LINK = /\[\s*github\s*\]\(([^()]*?)(?:\.git)?\/?\)(?=\.?$)/i;
/** Most other words with a hyphen, such as `open-webui`, are names. */
const COMPOUND = /^[a-z]+-(?:source|platform|time|hosted|line|based|in|to|performance|level|featured)(?:-|$)/;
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
const repunctuate = ({ source }, shape) => {
    const mark = shape.punctuation === 'never' ? '' : (shape['punctuation-marks'][0] ?? '');
    const bare = source.replace(/(?<=\))\.$/, '');
    const ends = [bare.length, ...offsets(bare, /\S(?= +(?:[[(]|!\[)| *\|)/g).reverse()];
    // Where notes are the list's way, the mark goes before them.
    const beforeNotes = shape.notes ? offsets(bare, /\S(?=(?: +(?:\[[^[\]]+\]|\([^()]+\)))+$)/g) : [];
    return [...beforeNotes, ...ends].slice(0, MOST_PLACES).flatMap((at) => {
        if ((0,prose/* abbreviationAtEnd */.$9)(bare.slice(0, at), prose/* NAME_ABBREVIATIONS */.U5))
            return [];
        const text = bare.slice(0, at).replace(/(?<!&#?\w+);$|(?<!:\w+):$|[.,!。]$/, '');
        return ENDS_A_SENTENCE.test(text) ? [] : text + mark + bare.slice(at);
    });
};
const capitalize = ({ source, name, description }) => {
    const [word = ''] = /^[a-z]+/.exec(description) ?? [];
    const [phrase = ''] = description.toLowerCase().split(/[\s,]/);
    const isName = name.toLowerCase().split(/[\s/]/).includes(phrase);
    if (isName || !isOrdinaryWord(COMPOUND.test(phrase) ? word : phrase))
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
        best = REPAIRS[shape.layout]
            .flatMap((repair) => repair(candidate, shape))
            .map(tryOut)
            .find((tried) => tried && tried.faults < faults);
    }
    return undefined;
}

// EXTERNAL MODULE: ./rules/model/facts.ts
var model_facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./rules/model/visit.ts
var visit = __webpack_require__(65747);
;// CONCATENATED MODULE: ./rules/format/https.ts



/** So that one line cannot send the runner round the web. */
const MOST_TRIED = 3;
/** The entry's line with `https://` for each `http://` that is at fault, if all of them answer so. */
async function withHttps({ source }, faults, facts) {
    const urls = faults.flatMap(({ code, data: { url } }) => code === 'notHttps' && typeof url === 'string' && url.startsWith('http://') ? url : []);
    if (urls.length === 0 || urls.length > MOST_TRIED)
        return undefined;
    const secure = (url) => url.replace('http:', 'https:');
    const answers = await Promise.all(urls.map(secure).map((url) => (0,model_facts/* answersOf */.Bw)(async () => (0,visit/* answerForVisit */.J)(url, await facts.visit(url)))));
    return answers.flat().some(ledger/* holds */.v9)
        ? undefined
        : urls.reduce((line, url) => line.replace(`](${url}`, () => `](${secure(url)}`), source);
}

// EXTERNAL MODULE: ./rules/format/messages.ts
var messages = __webpack_require__(77726);
// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/rule.ts
var rule = __webpack_require__(88480);
;// CONCATENATED MODULE: ./rules/format.ts







async function check({ entry, placement, ambiguity, readLine }, { options, facts }) {
    const faults = (0,format_faults/* faultsOf */.x)(entry, options, placement);
    if (faults.length === 0 && ambiguity)
        return (0,answer/* fail */.fJ)('rework', messages/* say */.c.twoReadings({ text: ambiguity }));
    if (faults.length === 0)
        return (0,answer/* pass */.IX)(messages/* say */.c.fits({ text: entry.source }));
    const secure = await withHttps(entry, faults, facts);
    const start = (secure && readLine(secure)) || entry;
    const fits = start !== entry && (0,format_faults/* faultsOf */.x)(start, options, placement).length === 0;
    const line = fits ? start.source : correct(start, options, placement, readLine);
    return faults.map((fault) => (0,answer/* fail */.fJ)('rework', fault, line ? { kind: 'line', line } : undefined));
}
const format = (0,rule/* defineRule */.K)({
    id: 'format',
    enabled: 'by default',
    options: format_shape/* shape */.cW,
    conflict: ({ layout, columns }) => layout === 'table' && columns.filter((column) => column.holds === 'name').length !== 1
        ? 'a table needs `columns`, exactly one of them with `holds: name`'
        : undefined,
    requires: format_shape/* describeShape */.vJ,
    newLine: check,
    translated: check,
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
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .c.wrongBullet({ text: (bullet ?? '') + gap, allowed: bullets });
    }
    if (nesting.depth > 0 ? !shape.nested : indent !== '' && indent !== nesting.indent)
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .c.indented();
}
function* bulletFaults(entry, shape, nesting) {
    if (entry.markdown.cells) {
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .c.notItem();
        return;
    }
    const markdown = shape.notes ? (0,_model_markdown_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .withNotesAside */ .er)(entry.markdown) : entry.markdown;
    const { afterName, separator, tags, description } = markdown;
    yield* markerFaults(entry.source, shape, nesting);
    yield* (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .nameFaults */ .hV)(entry, shape);
    yield* (0,_extras_js__WEBPACK_IMPORTED_MODULE_1__/* .afterNameFaults */ .pX)(afterName, shape);
    const separators = (0,_shape_js__WEBPACK_IMPORTED_MODULE_4__/* .separatorsOf */ .ol)(shape);
    if ((description.length > 0 || separator.trim() !== '') && !separators.includes(separator)) {
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .c.wrongSeparator({ text: separator, allowed: separators });
    }
    if (tags.length === 0 && shape.tags === 'required')
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .c.noTag();
    if (tags.length > 0 && shape.tags === 'never')
        yield _messages_js__WEBPACK_IMPORTED_MODULE_2__/* .say */ .c.hasTags({ tags });
    yield* (0,_prose_js__WEBPACK_IMPORTED_MODULE_3__/* .descriptionFaults */ .A9)(description, shape);
    yield* (0,_extras_js__WEBPACK_IMPORTED_MODULE_1__/* .trailingFaults */ .gz)(markdown, shape);
}


/***/ }),

/***/ 98177:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fd: () => (/* binding */ badgeFaults),
/* harmony export */   gz: () => (/* binding */ trailingFaults),
/* harmony export */   pX: () => (/* binding */ afterNameFaults)
/* harmony export */ });
/* harmony import */ var _model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19584);
/* harmony import */ var _model_inline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94439);
/* harmony import */ var _model_skeleton_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81329);
/* harmony import */ var _messages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77726);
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
        if (part.kind !== 'image' || shape.badges === 'any')
            continue;
        if (!isOn(shape.badges, part.url) || isUpload(part.url))
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .c.image({ url: part.url });
    }
}
function* afterNameFaults(parts, shape) {
    for (const link of parts.filter(_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .isTextLink */ .ku)) {
        if (!isOn(shape['name-links'], link.url))
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .c.linkAfterName({ label: link.text, host: (0,_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(link.url)?.hostname });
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
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .c.trailingLink({ label: link.text });
        }
        else if ((0,_model_skeleton_js__WEBPACK_IMPORTED_MODULE_2__/* .isGitHubLabel */ .oV)(link.text) && !isExactRepository(link)) {
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .c.looseGitHubLink({ url: link.url });
        }
        else if (links.findIndex((other) => other.text === link.text) < at) {
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .c.repeatedLink({ label: link.text });
        }
    }
}
function* trailingFaults({ description, trailing: parts }, shape) {
    const [first] = parts;
    if (first &&
        !(first.kind === 'text' && first.text.startsWith(' ')) &&
        !WIDE_MARK.test((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(description)))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .c.noSpaceAfterDescription();
    if (!shape['trailing-brackets'] && parts.some((part) => part.kind === 'text' && part.text.trim() !== '')) {
        yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .c.trailingBrackets();
    }
    for (const { kind, text } of parts)
        if (kind === 'code' && !shape['trailing-tags'])
            yield _messages_js__WEBPACK_IMPORTED_MODULE_3__/* .say */ .c.trailingTag({ text });
    yield* trailingLinkFaults(parts.filter(_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .isTextLink */ .ku), shape['trailing-links']);
    yield* badgeFaults(parts, shape);
}


/***/ }),

/***/ 97678:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ faultsOf)
});

// EXTERNAL MODULE: ./rules/format/bullet.ts
var bullet = __webpack_require__(57918);
// EXTERNAL MODULE: ./rules/model/identity.ts
var identity = __webpack_require__(19584);
// EXTERNAL MODULE: ./rules/model/inline.ts
var inline = __webpack_require__(94439);
// EXTERNAL MODULE: ./rules/model/visible-text.ts
var visible_text = __webpack_require__(48800);
// EXTERNAL MODULE: ./rules/format/messages.ts
var messages = __webpack_require__(77726);
;// CONCATENATED MODULE: ./rules/format/content.ts




/** GitHub typesets `$\Huge\color{red}…$`, and turns `[^1]` into a footnote. */
const TYPESETTING = /\$[^$]*\\[a-z]{2,}[^$]*\$|\[\^[^\]\s]+\]/gi;
/** More than any script sets on one letter. */
const STACKED_MARKS = /\p{M}{6}/gu;
function* urlFaults(text) {
    const url = (0,identity/* parseUrl */.Dl)(text);
    if (!url || !/^https:\/\/[^/\\]/.test(text))
        yield messages/* say */.c.notHttps({ url: text });
    else if (url.username || url.password)
        yield messages/* say */.c.userInUrl({ url: text });
    else if (/[\s\\]/.test(text))
        yield messages/* say */.c.spaceInUrl({ url: text });
}
/** A label may cut its address short, but not show another. */
function misleads({ text, url }) {
    const page = `${(0,identity/* identityOf */.cu)(url).page}/`.toLowerCase().replace(/[?#]/, '/');
    return (0,identity/* addressesIn */.Mh)(text.replace(/(?<![\w/])www\./gi, 'https://')).some((shown) => !page.startsWith(`${(0,identity/* identityOf */.cu)(shown).page}/`.toLowerCase().replace(/[?#]/, '/')));
}
function* linkFaults(link) {
    yield* urlFaults(link.url);
    if ((0,inline/* isBadge */.Iz)(link))
        return;
    if (link.text.trim() === '')
        yield messages/* say */.c.emptyLink({ url: link.url });
    if (misleads(link))
        yield messages/* say */.c.misleadingLabel({ label: link.text, url: link.url });
    for (const child of link.children)
        if (child.kind === 'image')
            yield messages/* say */.c.imageInLink({ url: child.url });
}
function* contentFaults(entry, shape) {
    const parts = (0,inline/* flatten */.Bq)(entry.markdown.parts);
    const length = Array.from(entry.source).length;
    if (length > shape['max-length'])
        yield messages/* say */.c.longLine({ length, limit: shape['max-length'] });
    const decoded = parts.map((part) => ('url' in part ? `${part.text} ${part.url}` : part.text));
    const invisible = (0,visible_text/* invisiblesIn */.Eq)([entry.source.replace(/^[ \t]+/, ''), ...decoded].join(' '));
    if (invisible.length > 0)
        yield messages/* say */.c.invisible({ characters: [...new Set(invisible)], times: invisible.length });
    const shown = (0,inline/* plainText */.wh)(entry.markdown.parts);
    for (const text of new Set([entry.source, shown].flatMap((each) => each.match(TYPESETTING) ?? [])))
        yield messages/* say */.c.typesetting({ text });
    for (const [text] of shown.matchAll(STACKED_MARKS))
        yield messages/* say */.c.stackedMarks({ text });
    for (const part of parts) {
        if (part.kind === 'html')
            yield messages/* say */.c.html({ text: part.text });
        if ('title' in part && part.title)
            yield messages/* say */.c.hoverText({ text: part.title });
        if (part.kind === 'link')
            yield* linkFaults(part);
        if (part.kind === 'image')
            yield* urlFaults(part.url);
        if (part.kind === 'code' && /\bhttp:\/\/\w/i.test(part.text))
            yield messages/* say */.c.notHttps({ url: part.text });
    }
}

// EXTERNAL MODULE: ./rules/format/extras.ts
var extras = __webpack_require__(98177);
// EXTERNAL MODULE: ./rules/format/prose.ts
var prose = __webpack_require__(19751);
;// CONCATENATED MODULE: ./rules/format/row.ts




function* nameCellFaults(entry, cell, shape) {
    const { afterName } = entry.markdown;
    if (cell.parts.find(inline/* isTextLink */.ku) !== entry.markdown.parts.find(inline/* isTextLink */.ku))
        yield messages/* say */.c.nameInOtherColumn();
    if (afterName.some((part) => !('url' in part) && /[^\s[\](),]/.test(part.text))) {
        yield messages/* say */.c.textAfterName({ text: (0,inline/* plainText */.wh)(afterName) });
    }
    yield* (0,prose/* nameFaults */.hV)(entry, shape);
    yield* (0,extras/* afterNameFaults */.pX)(afterName, shape);
}
function* cellFaults(entry, cell, column, shape) {
    if (column.values && !column.values.includes(cell.source)) {
        yield messages/* say */.c.wrongValue({ column: column.name, text: cell.source, allowed: column.values });
    }
    if (column.holds === 'name')
        yield* nameCellFaults(entry, cell, shape);
    else if (column.holds === 'description')
        yield* (0,prose/* descriptionFaults */.A9)(cell.parts, shape);
    else
        yield* (0,extras/* badgeFaults */.fd)(cell.parts, shape);
}
function* rowFaults(entry, shape, columnsInTable) {
    const { cells } = entry.markdown;
    const { columns } = shape;
    if (!cells) {
        yield messages/* say */.c.notRow();
        return;
    }
    if (cells.length !== columns.length) {
        const text = cells
            .slice(columns.length)
            .map((cell) => cell.source)
            .join('|');
        yield messages/* say */.c.wrongCellCount({ found: cells.length, wanted: columns.length, text });
    }
    // GitHub drops the cells that the table's head has no column for.
    if (columnsInTable !== undefined && columnsInTable < columns.length) {
        yield messages/* say */.c.narrowTable({ found: columnsInTable, wanted: columns.length });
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
    return [...layoutFaults, ...contentFaults(entry, shape)];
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
const BRACKETED_TAGS = /^(?: *(?:\[[^[\]]+\]|\([^()]+\)))+ *$/;
const JOINT = /^[\s:|–—-]*$/;
/** Emphasis that is still open would run over the name, and a struck word says that the entry is gone. */
function hasPlainEmphasis(parts) {
    const marks = parts.filter((part) => part.kind === 'mark');
    return (marks.length % 2 === 0 && marks.every(({ text }, at) => text !== '~~' && text === marks[at ^ 1]?.text));
}
/** The kinds of thing in `lead`, or `undefined` where it holds something that no shape allows. */
function kindsOfLead(lead) {
    const rest = lead.filter((part) => !(0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .isBadge */ .Iz)(part) && !(0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlank */ .z3)(part));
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
/* harmony export */   c: () => (/* binding */ say)
/* harmony export */ });
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39547);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
// A fault that the old line had too does not hold a link fix, so the data names the very thing that is at fault.


const anyOf = (texts) => (0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(texts.map(_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD));
const say = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .defineMessages */ .Y)({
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
    longDescription: ({ length, limit }) => `the description has ${length} characters, over the limit of ${limit}`,
    noCapital: () => 'the description does not start with a capital letter',
    noFinalMark: ({ allowed }) => `the description does not end in ${anyOf(allowed)}`,
    finalMark: ({ text }) => `the description ends in ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}`,
    imageInDescription: (_data) => 'the description holds an image',
    linkInDescription: ({ label }) => `the description holds the link ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)}`,
    secondEntry: ({ label }) => `a second entry, ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)}, follows on the line`,
    earlyGitHubLink: () => 'the GitHub link belongs after the end of the description',
    noSpaceAfterDescription: () => 'no space follows the description',
    trailingBrackets: () => 'the links behind the description stand in brackets',
    trailingTag: (_data) => 'a tag follows the description',
    trailingLink: ({ label }) => `the link ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(label)} may not follow the description`,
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





/** Those that end an author's or a company's name. */
const NAME_ABBREVIATIONS = ['et al.', 'Jr.', 'Sr.', 'Inc.', 'Ltd.', 'Co.', 'Ph.D.'];
const abbreviationAtEnd = (text, abbreviations) => abbreviations.find((abbreviation) => ` ${text}`.endsWith(` ${abbreviation}`));
const startsInLowerCase = (parts) => parts[0]?.kind === 'text' && /^\p{Ll}+(?:[\s,-]|$)/u.test((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(parts));
function* nameFaults(entry, shape) {
    const { parts, lead, bold, emoji } = entry.markdown;
    const isLeadAllowed = (0,_lead_js__WEBPACK_IMPORTED_MODULE_3__/* .kindsOfLead */ .f)(lead)?.every((kind) => shape['before-name'].includes(kind));
    if (!isLeadAllowed || parts.find(_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .isTextLink */ .ku)?.bare)
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.noLinkFirst({ text: (0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(lead) });
    yield* (0,_extras_js__WEBPACK_IMPORTED_MODULE_2__/* .badgeFaults */ .fd)(lead, shape);
    if (!/[\p{L}\p{N}]/u.test(entry.name))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.noName();
    if (emoji && !shape.emoji)
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.emoji();
    if (bold && shape['bold-name'] === 'never')
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.bold();
    if (!bold && shape['bold-name'] === 'required')
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.notBold();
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
        if ((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .isBadge */ .Iz)(part))
            yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.imageInDescription({
                urls: (0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .flatten */ .Bq)([part]).flatMap((each) => (each.kind === 'image' ? each.url : [])),
            });
        if (!(0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .isTextLink */ .ku)(part))
            continue;
        if (!shape['description-links'])
            yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.linkInDescription({ label: part.text });
        if (!part.bare && startsAnEntry(visible, at, shape))
            yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.secondEntry({ label: part.text });
        if ((0,_model_skeleton_js__WEBPACK_IMPORTED_MODULE_1__/* .isGitHubLabel */ .oV)(part.text) && labels !== 'any' && labels.includes('GitHub')) {
            yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.earlyGitHubLink();
        }
    }
}
function* punctuationFaults(parts, shape) {
    const last = parts.findLast((part) => part.kind !== 'mark');
    const marks = shape['punctuation-marks'];
    const mark = marks.find((candidate) => last?.kind === 'text' && last.text.endsWith(candidate));
    if (!mark && shape.punctuation === 'required')
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.noFinalMark({ allowed: marks });
    if (mark && shape.punctuation === 'never' && !abbreviationAtEnd((0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(parts), shape.abbreviations))
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.finalMark({ text: mark });
}
function* descriptionFaults(parts, shape) {
    if (parts.length === 0 && shape.description === 'optional')
        return;
    const text = (0,_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(parts);
    if (!/[\p{L}\p{N}]/u.test(text)) {
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.noDescription();
        return;
    }
    const [length, limit = Infinity] = [Array.from(text).length, shape['max-description-length']];
    if (length > limit)
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.longDescription({ length, limit });
    if (shape.capital && startsInLowerCase(parts)) {
        yield _messages_js__WEBPACK_IMPORTED_MODULE_4__/* .say */ .c.noCapital();
    }
    yield* linkFaults(parts, shape);
    yield* punctuationFaults(parts, shape);
}


/***/ }),

/***/ 81801:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ bulletsOf),
/* harmony export */   cW: () => (/* binding */ shape),
/* harmony export */   ol: () => (/* binding */ separatorsOf),
/* harmony export */   vJ: () => (/* binding */ describeShape)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
// The entry shape: what a line of this list looks like, as data.


const presence = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['required', 'optional', 'never']);
const bullet = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['-', '*', '+', '1.']);
const separator = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^ *[-–—:|]* *$/, 'expected dashes, a colon or a bar, with its spaces');
const anyOrListed = zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('any'), zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().min(1))]);
const column = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().describe('The heading of the column.'),
    holds: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['name', 'description', 'text']).default('text').describe('What its cells are.'),
    values: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).min(1).optional().describe('The only cells allowed, as Markdown.'),
});
const shape = zod__WEBPACK_IMPORTED_MODULE_0__/* .strictObject */ .rej({
    layout: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['bullet', 'table']).default('bullet').describe('An entry is a list item or a table row.'),
    bullet: zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([bullet, zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(bullet).min(1)])
        .default('-')
        .describe('The bullet, or a list of those allowed. `1.` stands for any number.'),
    nested: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('An entry may be indented under another item.'),
    'bold-name': presence.default('never').describe('The name is set in bold: `**[Name](url)**`.'),
    emoji: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Emoji may stand right before or after the name.'),
    'before-name': zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['words', 'tag', 'badge']))
        .default([])
        .describe('What may stand before the name: a few `words`, a `tag` in backticks or brackets, a `badge`.'),
    'name-links': anyOrListed
        .default([])
        .describe('Hosts that may be linked between the name and the separator, or `any`.'),
    separator: zod__WEBPACK_IMPORTED_MODULE_0__/* .union */ .KCZ([separator, zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(separator).min(1)])
        .default(' - ')
        .describe('What stands between the name and the description, spaces included, or a list of those allowed.'),
    tags: presence
        .default('optional')
        .describe('Tags in backticks before the description, with a separator of their own.'),
    description: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['required', 'optional'])
        .default('required')
        .describe('Whether an entry has a description.'),
    capital: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('The description may not start with a lower-case word.'),
    'description-links': zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(true).describe('The description may hold links.'),
    'dash-after-link': zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .default(false)
        .describe('A dash may follow a link in the middle of a sentence. Otherwise that reads as a second entry.'),
    punctuation: presence.default('required').describe('The description ends in one of `punctuation-marks`.'),
    'punctuation-marks': zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().min(1))
        .min(1)
        .default(['.'])
        .describe('What counts as final punctuation. Add `…` to let an ellipsis count.'),
    abbreviations: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().endsWith('.', 'expected a final period, as in `et al.`'))
        .default([])
        .describe('Words such as `et al.` that may end a description where `punctuation` is `never`.'),
    notes: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .default(false)
        .describe('Notes in brackets, such as `(PDF)` or `[MIT]`, may follow the name or the final punctuation.'),
    'trailing-links': anyOrListed
        .default(['GitHub'])
        .describe('Labels of the links that may follow the description, or `any`.'),
    'trailing-brackets': zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .default(false)
        .describe('Those links may stand in brackets: `([Demo](url))`.'),
    'trailing-tags': zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Tags in backticks may follow the description.'),
    badges: anyOrListed
        .default([])
        .describe('Hosts whose images may stand beside the name or follow the description, or `any`.'),
    columns: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(column)
        .default([])
        .describe('For a table, each column in turn: its `name`, what it `holds` (`name`, `description` or `text`), and its allowed `values`.'),
    'max-length': zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1).default(1000).describe('The longest line, in characters.'),
    'max-description-length': zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(1).optional().describe('The longest description, in characters.'),
});
const bulletsOf = (shape) => [shape.bullet].flat();
const separatorsOf = (shape) => [shape.separator].flat();
/** The shape as a contributor would be shown it. */
function describeShape(shape) {
    const name = shape['bold-name'] === 'required' ? '**[Name](https://…)**' : '[Name](https://…)';
    const text = `Description${shape.punctuation === 'required' ? (shape['punctuation-marks'][0] ?? '') : ''}`;
    if (shape.layout === 'table') {
        const cells = shape.columns.map((column) => ({ name, description: text, text: column.name })[column.holds]);
        return `| ${cells.join(' | ')} |`;
    }
    const [separator = ''] = separatorsOf(shape);
    const tags = shape.tags === 'required' ? `\`Tag\`${separator}` : '';
    const labels = shape['trailing-links'];
    const links = labels === 'any' ? 'links' : (0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(labels.map((label) => `[${label}](https://…)`));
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(88343);
/* harmony import */ var _model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58802);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24730);
/* harmony import */ var _model_rule_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88480);
/* harmony import */ var _section_asides_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47033);







const say = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    hidden: () => 'the entry is inside code, a comment or raw HTML',
    aboveCategories: () => 'the entry stands above the first category',
    newHeading: ({ heading }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(heading)} is a new heading`,
    noCategory: ({ heading }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(heading)} is not a category`,
    noEntries: ({ heading }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(heading)} holds no entries of its own`,
    firstChild: () => 'the entry is nested under an item that has no entries under it yet',
    standsApart: ({ heading }) => `the entry stands apart from those of ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(heading)}`,
    needsPerson: ({ heading }) => `the policy keeps ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(heading)} for a person`,
    inCategory: ({ heading, entries }) => `under ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(heading)}, which holds ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .count */ .U9)(entries, 'entry', 'entries')}`,
});
/** An entry that is there already need not stand beside an older one. */
function judgePlacement(placement, isNewHere = true) {
    const heading = placement.headings.at(-1);
    if (placement.form === 'hidden')
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.hidden());
    if (heading === undefined || placement.underTitle)
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.aboveCategories());
    if (placement.headingIsNew)
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.newHeading({ heading }));
    // Some lists put their categories one level below the contents.
    const aside = (0,_section_asides_js__WEBPACK_IMPORTED_MODULE_2__/* .isContents */ .N)(heading) ? heading : [...placement.headings, ...placement.labels].find(_section_asides_js__WEBPACK_IMPORTED_MODULE_2__/* .isAside */ .Z);
    if (aside)
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.noCategory({ heading: aside }));
    const entries = placement.entriesInSection + (isNewHere ? 0 : 1);
    if (entries === 0)
        return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.noEntries({ heading }));
    if (isNewHere && placement.standsApart)
        return placement.depth > 0
            ? (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.firstChild())
            : (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.standsApart({ heading }));
    return (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX)(say.inCategory({ heading, entries }));
}
function check(change, { options }) {
    const { placement } = (0,_model_change_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectOf */ .et)(change);
    const answer = judgePlacement(placement, change.kind === 'add' || change.kind === 'move');
    return answer.status === 'pass' && options['needs-person']
        ? (0,_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.needsPerson({ heading: placement.headings.at(-1) ?? '' }))
        : answer;
}
const section = (0,_model_rule_js__WEBPACK_IMPORTED_MODULE_5__/* .defineRule */ .K)({
    id: 'section',
    enabled: 'by default',
    options: zod__WEBPACK_IMPORTED_MODULE_6__/* .strictObject */ .rej({
        'needs-person': zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY()
            .default(false)
            .describe('A person decides on every entry. Set it under `sections`, for commercial entries say.'),
    }),
    requires: () => 'the entry stands among the entries of an existing category',
    on: { add: check, move: check, relink: check, edit: check, remove: check },
    translated: ({ placement }) => judgePlacement(placement),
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
/* harmony export */   D: () => (/* binding */ answerForUnexplained)
/* harmony export */ });
/* harmony import */ var _model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _model_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58802);
// The answer for each thing that is no change to an entry.



const say = (0,_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    noDiff: ({ reason }) => reason,
    tangledHistory: () => 'the history of the branch is too tangled to foresee its merge',
    irregularFile: () => 'the list is not an ordinary file on both sides of the change',
    notText: () => 'the list is not UTF-8 text',
    carriageReturns: () => 'the lines of the list end in a bare carriage return, so git takes it for one line; save it with LF or CRLF',
    overLimit: ({ what, limit, unit }) => `${what} is over the limit of ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .figure */ .vP)(limit)} ${unit}`,
    addedText: ({ line, text }) => `line ${line} is no entry: ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)}`,
    removedText: ({ line, text }) => `line ${line}, which is no entry, is removed or edited: ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(text)}`,
    whiteSpace: ({ line }) => `white space or line endings change, first on line ${line}`,
    notRendered: ({ line }) => `line ${line} does not render as an entry`,
    twoReadings: ({ line, text }) => `line ${line} ${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .twoReadingsAt */ .nn)(text)}`,
    disturbs: ({ line, addsBlankLines }) => `the entry on line ${line} changes how the lines around it render${addsBlankLines ? '; remove the added blank lines' : ''}`,
    translatedAlready: ({ name, line }) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} is there already, on line ${line}`,
    blankLines: (blank) => `${(0,_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(blank.count, 'blank line')} are added`,
    ambiguousMerge: () => 'the lines around the change repeat, so it is not certain where git would put it; update the branch',
    landed: () => 'the default branch holds this change already',
});
/** A person decides on the rest. */
const VERDICTS = {
    landed: 'close',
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
