export const id = 49;
export const ids = [49];
export const modules = {

/***/ 1437:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ format)
});

// EXTERNAL MODULE: ./rules/shared/anatomy.ts
var anatomy = __webpack_require__(619);
// EXTERNAL MODULE: ./rules/shape/bullet.ts
var bullet = __webpack_require__(4330);
// EXTERNAL MODULE: ./rules/shape/faults.ts + 2 modules
var shape_faults = __webpack_require__(578);
// EXTERNAL MODULE: ./rules/shape/shape.ts
var shape_shape = __webpack_require__(5037);
;// CONCATENATED MODULE: ./rules/shape/correct.ts
// Mends mechanical faults by trial: an edit is kept only if the line then has fewer faults.




const LINK_END = /\]\((?:[^()]|\([^()]*\))*\)(?:\*\*|\])?/g;
const MOST_ROUNDS = 6;
const offsets = (line, pattern) => [...line.matchAll(pattern)].map((match) => match.index + match[0].length);
const rebullet = (line, shape) => {
    const text = line.replace(/^\s*(?:(?:[-+•–—]|\*(?!\*)|\d+\.)\s*)*/, '');
    return [(0,bullet/* markerOf */.w)(line).indent, ''].map((indent) => `${indent}${(0,shape_shape/* bulletsOf */.$m)(shape)[0] ?? ''} ${text}`);
};
const reseparate = (line, shape) => {
    const [separator = ''] = (0,shape_shape/* separatorsOf */.ol)(shape);
    const endsTheName = (at) => !/^ ?[[(!]/.test(line.slice(at));
    return offsets(line, LINK_END)
        .filter(endsTheName)
        .map((at) => {
        const rest = line.slice(at).replace(anatomy/* LOOSE_SEPARATOR */.Xj, '');
        const text = rest.replace(/^((?:`[^`]+` )*`[^`]+`)\s+[-–—]+\s+/, (_all, tags) => tags + separator);
        return line.slice(0, at) + separator + text;
    });
};
const repunctuate = (line, shape) => {
    const mark = shape.punctuation === 'never' ? '' : (shape['punctuation-marks'][0] ?? '');
    const bare = line.replace(/(?<=\))\.$/, '');
    const ends = [bare.length, ...offsets(bare, /\S(?= +(?:[[(]|!\[|\|))/g).reverse()];
    return ends.map((at) => bare.slice(0, at).replace(/[.,;:!]$/, '') + mark + bare.slice(at));
};
const LOOSE_GITHUB_LINK = /\[\s*github\s*\]\(([^()]*?)(?:\.git)?\/?\)(?=\.?$)/i;
const relabel = (line) => [line.replace(LOOSE_GITHUB_LINK, '[GitHub]($1)')];
const dropEmptyCell = (line) => [line.replace(/\|\s*\|$/, '|')];
const respellValue = (line, shape) => {
    const plain = (cell) => cell.replaceAll('`', '').trim().toLowerCase();
    const cells = line.split('|');
    return cells.flatMap((cell, at) => shape.columns
        .flatMap((column) => column.values ?? [])
        .filter((value) => plain(value) === plain(cell))
        .map((value) => cells.with(at, ` ${value} `).join('|')));
};
const REPAIRS = {
    bullet: [rebullet, reseparate, relabel, repunctuate],
    table: [dropEmptyCell, respellValue, repunctuate],
};
/** The entry's line with its faults mended, or `undefined` unless every one of them could be. */
function correct(entry, shape, position, readLine) {
    if (entry.source.length > 2 * shape['max-length'])
        return undefined;
    const countFaults = (line) => {
        const candidate = readLine(line);
        if (candidate?.url !== entry.url)
            return Infinity;
        return (0,shape_faults/* faultsOf */.x)(candidate, shape, /^\s/.test(line) ? position : { ...position, depth: 0 }).length;
    };
    let best = entry.source.trimEnd();
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const faults = countFaults(best);
        if (faults === 0)
            return best === entry.source ? undefined : best;
        const better = REPAIRS[shape.layout]
            .flatMap((repair) => repair(best, shape))
            .find((line) => countFaults(line) < faults);
        if (better === undefined)
            break;
        best = better;
    }
    return undefined;
}

// EXTERNAL MODULE: ./rules/shared/answer.ts
var answer = __webpack_require__(3378);
// EXTERNAL MODULE: ./rules/shared/phrases.ts
var phrases = __webpack_require__(28);
// EXTERNAL MODULE: ./rules/shared/rule.ts
var rule = __webpack_require__(9574);
;// CONCATENATED MODULE: ./rules/format.ts






const format = (0,rule/* defineRule */.K)({
    id: 'format',
    enabled: 'by default',
    options: shape_shape/* shape */.cW,
    conflict: ({ layout, columns }) => layout === 'table' && columns.filter((column) => column.holds === 'name').length !== 1
        ? 'a table needs `columns`, exactly one of them with `holds: name`'
        : undefined,
    requires: shape_shape/* describeShape */.vJ,
    check: (0,rule/* ofEntry */.W)(({ entry, placement, readLine }, { options }) => {
        const faults = (0,shape_faults/* faultsOf */.x)(entry, options, placement);
        if (faults.length === 0)
            return (0,answer/* pass */.IX)((0,phrases/* quote */.hD)(entry.source));
        const line = correct(entry, options, placement, readLine);
        return (0,answer/* combine */.kg)(faults.map((fault) => (0,answer/* fail */.fJ)('rework', fault, line ? { kind: 'line', line } : undefined)));
    }),
});


/***/ }),

/***/ 9285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ judgePlacement),
/* harmony export */   u: () => (/* binding */ section)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8343);
/* harmony import */ var _shared_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3378);
/* harmony import */ var _shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28);
/* harmony import */ var _shared_rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9574);




// Headings about the list itself. They may hold lists of links, and are still no category.
/** Some lists put their categories one level below the contents. */
const CONTENTS = /^(?:(?:table of )?contents|index|toc)$/;
const HOUSEKEEPING = /^(?:licen[cs]e|copyright|contribut(?:e|ing|ions?|ors)|how to contribute|sponsors?|backers|maintainers|credits|acknowledge?ments|footnotes)$/;
/** "License and copyright" is what each of its parts is. "Credits and Loans" is a category. */
function isAbout(topics, heading) {
    const words = (text) => (text.match(/\p{L}+/gu) ?? []).join(' ');
    return heading
        .toLowerCase()
        .split(/ and |[&/]/)
        .every((part) => topics.test(words(part)));
}
function judgePlacement(placement) {
    const heading = placement.headings.at(-1);
    const entries = placement.entriesInSection;
    if (placement.form === 'hidden')
        return (0,_shared_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', 'the entry is inside code, a comment or raw HTML');
    if (heading === undefined || placement.underTitle)
        return (0,_shared_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', 'the entry stands above the first category');
    if (placement.headingIsNew)
        return (0,_shared_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', `${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(heading)} is a new heading`);
    const aside = isAbout(CONTENTS, heading)
        ? heading
        : placement.headings.find((each) => isAbout(HOUSEKEEPING, each));
    if (aside)
        return (0,_shared_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', `${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(aside)} is not a category`);
    if (entries === 0)
        return (0,_shared_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', `${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(heading)} holds no entries of its own`);
    if (placement.standsApart)
        return (0,_shared_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', `the entry stands apart from those of ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(heading)}`);
    return (0,_shared_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX)(`under ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(heading)}, which holds ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(entries, 'entry', 'entries')}`);
}
const section = (0,_shared_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .defineRule */ .K)({
    id: 'section',
    enabled: 'by default',
    options: zod__WEBPACK_IMPORTED_MODULE_3__/* .strictObject */ .rej({
        'needs-person': zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()
            .default(false)
            .describe('A person decides on every entry. Set it under `sections`, for commercial entries say.'),
    }),
    requires: () => 'the entry stands among the entries of an existing category',
    check: (0,_shared_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .ofEntry */ .W)(({ placement }, { options }) => {
        const answer = judgePlacement(placement);
        return answer.status === 'pass' && options['needs-person']
            ? (0,_shared_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', `the policy keeps ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(placement.headings.at(-1) ?? '')} for a person`)
            : answer;
    }),
});


/***/ }),

/***/ 4330:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ bulletFaults),
/* harmony export */   w: () => (/* binding */ markerOf)
/* harmony export */ });
/* harmony import */ var _shared_anatomy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(619);
/* harmony import */ var _shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28);
/* harmony import */ var _extras_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2869);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2179);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5037);





/** The indent, the bullet as a shape names it, and the space behind it. */
function markerOf(source) {
    const [, indent = '', bullet, gap = ''] = /^([ \t]*)([-*+]|\d+\.)?([ \t]*)/.exec(source) ?? [];
    return { indent, bullet: bullet?.replace(/^\d+/, '1'), gap };
}
function* markerFaults(source, shape, nesting) {
    const { indent, bullet, gap } = markerOf(source);
    const bullets = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .bulletsOf */ .$m)(shape);
    if (bullet === undefined || !bullets.includes(bullet) || gap !== ' ') {
        yield `the line does not start with ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(bullets.map((allowed) => (0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(`${allowed} `)))}`;
    }
    if (nesting.depth > 0 ? !shape.nested : indent !== '' && indent !== nesting.indent)
        yield 'the line is indented';
}
function* bulletFaults(entry, shape, nesting) {
    if (entry.cells) {
        yield 'the line is a table row, not a list item';
        return;
    }
    const anatomy = (0,_shared_anatomy_js__WEBPACK_IMPORTED_MODULE_0__/* .anatomyOf */ .VP)(entry);
    const { separator, tags, description } = anatomy;
    yield* markerFaults(entry.source, shape, nesting);
    yield* (0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .nameFaults */ .h)(entry, anatomy, shape);
    yield* (0,_extras_js__WEBPACK_IMPORTED_MODULE_1__/* .afterNameFaults */ .pX)(anatomy.afterName, shape);
    const separators = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .separatorsOf */ .ol)(shape);
    if ((description.length > 0 || separator.trim() !== '') && !separators.includes(separator)) {
        yield `the separator is ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(separator)}, not ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(separators.map(_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD))}`;
    }
    if (tags.length === 0 && shape.tags === 'required')
        yield 'the entry has no tag';
    if (tags.length > 0 && shape.tags === 'never')
        yield 'the entry has tags';
    yield* (0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .descriptionFaults */ .A)(description, shape);
    yield* (0,_extras_js__WEBPACK_IMPORTED_MODULE_1__/* .trailingFaults */ .gz)(anatomy.trailing, shape);
}


/***/ }),

/***/ 2869:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   fd: () => (/* binding */ badgeFaults),
/* harmony export */   gz: () => (/* binding */ trailingFaults),
/* harmony export */   pX: () => (/* binding */ afterNameFaults)
/* harmony export */ });
/* harmony import */ var _shared_anatomy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(619);
/* harmony import */ var _shared_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78);
/* harmony import */ var _shared_identity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7022);
/* harmony import */ var _shared_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28);
// Links, badges and tags beside the name or behind the description.




function isOn(hosts, text) {
    const url = (0,_shared_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .parseUrl */ .Dl)(text);
    return hosts === 'any' || (url !== undefined && hosts.some((host) => (0,_shared_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .isWithin */ .UO)((0,_shared_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .hostOf */ .w4)(url), host)));
}
/** Any repository can serve any picture, so on GitHub only a workflow's own badge is one. */
const isUpload = (url) => (0,_shared_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryOf */ ._M)(url) !== undefined &&
    !/^https:\/\/[^/]+\/[^/]+\/[^/]+\/(?:actions\/)?workflows\/[^?#]+\/badge\.svg(?:[?#]|$)/.test(new URL(url).href);
function* badgeFaults(parts, shape) {
    for (const part of (0,_shared_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .flatten */ .Bq)(parts)) {
        if (part.kind !== 'image' || shape.badges === 'any')
            continue;
        if (!isOn(shape.badges, part.url) || isUpload(part.url))
            yield `the line holds the image ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(part.url)}`;
    }
}
function* afterNameFaults(parts, shape) {
    for (const link of parts.filter(_shared_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .isTextLink */ .ku)) {
        if (!isOn(shape['name-links'], link.url))
            yield `the link ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(link.text)} follows the name`;
    }
    yield* badgeFaults(parts, shape);
}
const isExactRepository = ({ url }) => {
    const name = (0,_shared_identity_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryOf */ ._M)(url);
    return name !== undefined && url === `https://github.com/${name}`;
};
function* trailingLinkFaults(links, labels) {
    for (const [at, link] of links.entries()) {
        const isPlain = link.children.every((child) => child.kind === 'text');
        if (labels !== 'any' && !(isPlain && labels.includes(link.text))) {
            yield `the link ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(link.text)} may not follow the description`;
        }
        else if ((0,_shared_anatomy_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubLabel */ .oV)(link.text) && !isExactRepository(link)) {
            yield `the GitHub link is ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(link.url)}, not https://github.com/owner/repo`;
        }
        else if (links.findIndex((other) => other.text === link.text) < at) {
            yield `the link ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(link.text)} appears twice`;
        }
    }
}
function* trailingFaults(parts, shape) {
    const [first] = parts;
    if (first && !(first.kind === 'text' && first.text.startsWith(' ')))
        yield 'no space follows the description';
    if (!shape['trailing-brackets'] && parts.some((part) => part.kind === 'text' && part.text.trim() !== '')) {
        yield 'the links behind the description stand in brackets';
    }
    if (!shape['trailing-tags'] && parts.some((part) => part.kind === 'code'))
        yield 'a tag follows the description';
    yield* trailingLinkFaults(parts.filter(_shared_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .isTextLink */ .ku), shape['trailing-links']);
    yield* badgeFaults(parts, shape);
}


/***/ }),

/***/ 578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ faultsOf)
});

// EXTERNAL MODULE: ./rules/shape/bullet.ts
var bullet = __webpack_require__(4330);
// EXTERNAL MODULE: ./rules/shared/entry.ts
var shared_entry = __webpack_require__(78);
// EXTERNAL MODULE: ./rules/shared/identity.ts
var identity = __webpack_require__(7022);
// EXTERNAL MODULE: ./rules/shared/phrases.ts
var phrases = __webpack_require__(28);
// EXTERNAL MODULE: ./rules/shared/visible-text.ts
var visible_text = __webpack_require__(5398);
;// CONCATENATED MODULE: ./rules/shape/content.ts
// What no entry may hold, whatever its shape.




/** GitHub typesets `$\Huge\color{red}…$`, and turns `[^1]` into a footnote. */
const TYPESETTING = /\$[^$]*\\[a-z]{2,}[^$]*\$|\[\^[^\]\s]+\]/i;
function* urlFaults(text) {
    const url = (0,identity/* parseUrl */.Dl)(text);
    if (!url || !/^https:\/\/[^/\\]/.test(text))
        yield `${(0,phrases/* quote */.hD)(text)} is not an https:// address`;
    else if (url.username || url.password)
        yield `${(0,phrases/* quote */.hD)(text)} hides its host behind a user name`;
    else if (/[\s\\]/.test(text))
        yield `${(0,phrases/* quote */.hD)(text)} holds a space or a backslash`;
}
function* linkFaults(link) {
    yield* urlFaults(link.url);
    if (link.title)
        yield `the link to ${(0,phrases/* quote */.hD)(link.url)} has hover text`;
    if (!(0,shared_entry/* isBadge */.Iz)(link) && link.text.trim() === '')
        yield `the link to ${(0,phrases/* quote */.hD)(link.url)} has no text`;
    if (!(0,shared_entry/* isBadge */.Iz)(link) && link.children.some((child) => child.kind === 'image'))
        yield 'a link holds an image';
}
function* contentFaults(entry, shape) {
    const parts = (0,shared_entry/* flatten */.Bq)(entry.parts);
    const length = Array.from(entry.source).length;
    if (length > shape['max-length'])
        yield `the line has ${length} characters, over the limit of ${shape['max-length']}`;
    const decoded = parts.map((part) => ('url' in part ? `${part.text} ${part.url}` : part.text));
    const invisible = (0,visible_text/* firstInvisible */.k7)([entry.source.replace(/^[ \t]+/, ''), ...decoded].join(' '));
    if (invisible)
        yield `the line holds the invisible or direction-changing character ${invisible}`;
    if (TYPESETTING.test(entry.source))
        yield 'the line holds a formula or a footnote';
    for (const part of parts) {
        if (part.kind === 'html')
            yield `the line holds HTML: ${(0,phrases/* quote */.hD)(part.text)}`;
        if (part.kind === 'link')
            yield* linkFaults(part);
        if (part.kind === 'image')
            yield* urlFaults(part.url);
        if (part.kind === 'code' && /\bhttp:\/\/\w/i.test(part.text))
            yield `${(0,phrases/* quote */.hD)(part.text)} is not an https:// address`;
    }
}

// EXTERNAL MODULE: ./rules/shared/anatomy.ts
var shared_anatomy = __webpack_require__(619);
// EXTERNAL MODULE: ./rules/shape/extras.ts
var extras = __webpack_require__(2869);
// EXTERNAL MODULE: ./rules/shape/prose.ts
var prose = __webpack_require__(2179);
;// CONCATENATED MODULE: ./rules/shape/row.ts





function* nameCellFaults(entry, cell, shape) {
    const anatomy = (0,shared_anatomy/* anatomyOf */.VP)(entry);
    if (cell.parts.find(shared_entry/* isTextLink */.ku) !== entry.parts.find(shared_entry/* isTextLink */.ku))
        yield 'the first link is not in the name column';
    if (anatomy.afterName.some((part) => !('url' in part) && /[^\s[\](),]/.test(part.text))) {
        yield 'text follows the name in its cell';
    }
    yield* (0,prose/* nameFaults */.h)(entry, anatomy, shape);
    yield* (0,extras/* afterNameFaults */.pX)(anatomy.afterName, shape);
}
function* cellFaults(entry, cell, column, shape) {
    if (column.values && !column.values.includes(cell.source)) {
        yield `${column.name} is ${(0,phrases/* quote */.hD)(cell.source)}, not ${(0,phrases/* oneOf */.yL)(column.values.map(phrases/* quote */.hD))}`;
    }
    if (column.holds === 'name')
        yield* nameCellFaults(entry, cell, shape);
    else if (column.holds === 'description')
        yield* (0,prose/* descriptionFaults */.A)(cell.parts, shape);
    else
        yield* (0,extras/* badgeFaults */.fd)(cell.parts, shape);
}
function* rowFaults(entry, shape, columnsInTable) {
    const { cells } = entry;
    const { columns } = shape;
    if (!cells) {
        yield 'the line is not a table row';
        return;
    }
    if (cells.length !== columns.length)
        yield `the row has ${(0,phrases/* count */.U9)(cells.length, 'cell')}, not ${columns.length}`;
    // GitHub drops the cells that the table's head has no column for.
    if (columnsInTable !== undefined && columnsInTable < columns.length) {
        yield `the table there has ${(0,phrases/* count */.U9)(columnsInTable, 'column')}, not ${columns.length}`;
    }
    for (const [at, column] of columns.entries()) {
        const cell = cells[at];
        if (cell)
            yield* cellFaults(entry, cell, column, shape);
    }
}

;// CONCATENATED MODULE: ./rules/shape/faults.ts



/** Every way in which `entry` departs from `shape`, each as a phrase for the ledger. */
function faultsOf(entry, shape, position) {
    const layoutFaults = shape.layout === 'table'
        ? rowFaults(entry, shape, position.columns)
        : (0,bullet/* bulletFaults */.M)(entry, shape, position);
    return [...new Set([...layoutFaults, ...contentFaults(entry, shape)])];
}


/***/ }),

/***/ 2179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ descriptionFaults),
/* harmony export */   h: () => (/* binding */ nameFaults)
/* harmony export */ });
/* harmony import */ var _shared_anatomy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(619);
/* harmony import */ var _shared_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78);
/* harmony import */ var _shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28);
// The name and the description, which bullets and table rows share.



function* nameFaults(entry, { lead, bold, emoji }, shape) {
    const primary = entry.parts.find(_shared_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .isTextLink */ .ku);
    if (lead.length > 0 || primary?.bare)
        yield 'the entry does not start with a link of the form [Name](url)';
    if (!/[\p{L}\p{N}]/u.test(entry.name))
        yield 'the entry has no name';
    if (emoji && !shape.emoji)
        yield 'an emoji stands beside the name';
    if (bold && shape['bold-name'] === 'never')
        yield 'the name is bold';
    if (!bold && shape['bold-name'] === 'required')
        yield 'the name is not bold';
}
/** A link that opens like an entry, or goes on like one. */
function startsAnEntry(parts, at) {
    const textAt = (index) => (parts[index]?.kind === 'text' ? parts[index].text : '');
    const [before, after] = [textAt(at - 1), textAt(at + 1)];
    if (/[.!?]\s+[-*+]\s+$/.test(before) || /^\s+[-–—]\s/.test(after))
        return true;
    // "…fast. [Pump](url)-based." is one description.
    return /[.!?]\s+$/.test(before) && /^(?!-\p{Ll})\s*[-–—:|]/u.test(after);
}
function* linkFaults(parts, shape) {
    const labels = shape['trailing-links'];
    const visible = parts.filter((part) => part.kind !== 'mark');
    for (const [at, part] of visible.entries()) {
        if ((0,_shared_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .isBadge */ .Iz)(part))
            yield 'the description holds an image';
        if (!(0,_shared_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .isTextLink */ .ku)(part))
            continue;
        if (!shape['description-links'])
            yield `the description holds the link ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(part.text)}`;
        if (!part.bare && startsAnEntry(visible, at))
            yield `a second entry, ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(part.text)}, follows on the line`;
        if ((0,_shared_anatomy_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubLabel */ .oV)(part.text) && labels !== 'any' && labels.includes('GitHub')) {
            yield 'the GitHub link belongs after the end of the description';
        }
    }
}
function* punctuationFaults(parts, shape) {
    const last = parts.findLast((part) => part.kind !== 'mark');
    const marks = shape['punctuation-marks'];
    const mark = marks.find((candidate) => last?.kind === 'text' && last.text.endsWith(candidate));
    if (!mark && shape.punctuation === 'required')
        yield `the description does not end in ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(marks.map(_shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD))}`;
    if (mark && shape.punctuation === 'never')
        yield `the description ends in ${(0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(mark)}`;
}
function* descriptionFaults(parts, shape) {
    if (parts.length === 0 && shape.description === 'optional')
        return;
    const text = (0,_shared_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(parts);
    if (!/[\p{L}\p{N}]/u.test(text)) {
        yield 'the entry has no description';
        return;
    }
    const [length, limit = Infinity] = [Array.from(text).length, shape['max-description-length']];
    if (length > limit)
        yield `the description has ${length} characters, over the limit of ${limit}`;
    if (shape.capital && parts[0]?.kind === 'text' && /^\p{Ll}+(?:[\s,-]|$)/u.test(text)) {
        yield 'the description does not start with a capital letter';
    }
    yield* linkFaults(parts, shape);
    yield* punctuationFaults(parts, shape);
}


/***/ }),

/***/ 5037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $m: () => (/* binding */ bulletsOf),
/* harmony export */   cW: () => (/* binding */ shape),
/* harmony export */   ol: () => (/* binding */ separatorsOf),
/* harmony export */   vJ: () => (/* binding */ describeShape)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8343);
/* harmony import */ var _shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28);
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
    punctuation: presence.default('required').describe('The description ends in one of `punctuation-marks`.'),
    'punctuation-marks': zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().min(1))
        .min(1)
        .default(['.'])
        .describe('What counts as final punctuation. Add `…` to let an ellipsis count.'),
    'trailing-links': anyOrListed
        .default(['GitHub'])
        .describe('Labels of the links that may follow the description, or `any`.'),
    'trailing-brackets': zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY()
        .default(false)
        .describe('Those links may stand in brackets: `([Demo](url))`.'),
    'trailing-tags': zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().default(false).describe('Tags in backticks may follow the description.'),
    badges: anyOrListed
        .default([])
        .describe('Hosts whose images may follow the name or the description, or `any`.'),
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
    const links = labels === 'any' ? 'links' : (0,_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(labels.map((label) => `[${label}](https://…)`));
    return `${bulletsOf(shape)[0] ?? ''} ${name}${separator}${tags}${text}${links && ` (then ${links}, if wanted)`}`;
}


/***/ }),

/***/ 619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ub: () => (/* binding */ repositoriesOf),
/* harmony export */   VP: () => (/* binding */ anatomyOf),
/* harmony export */   Xj: () => (/* binding */ LOOSE_SEPARATOR),
/* harmony export */   oV: () => (/* binding */ isGitHubLabel),
/* harmony export */   pw: () => (/* binding */ ownUrls)
/* harmony export */ });
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78);
/* harmony import */ var _identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7022);
// Splits an entry into the stretches that lists have in common, whatever shape the policy asks for.


// In an outline, each part that is not text is one private-use character, so that patterns can span parts.
const [LINK, BADGE, CODE, GITHUB, OTHER] = ['\uE000', '\uE001', '\uE002', '\uE003', '\uE004'];
const ANY_LINK = `[${LINK}${GITHUB}]`;
const BRACKETED = `[[(]${ANY_LINK}(?:[,|/ ]{1,3}${ANY_LINK})*[\\])]`;
const AFTER_NAME = new RegExp(`^(?: ?(?:${BRACKETED}|${ANY_LINK}|${BADGE}))*`);
const LOOSE_SEPARATOR = /^\s*(?:[-‐‑‒–—―−:|]+\s*)?/;
const TAGS = new RegExp(`^${CODE}(?: ${CODE})*`);
const LAST_EXTRA = new RegExp(`\\s*(?:${BRACKETED}|${ANY_LINK}|[${BADGE}${CODE}])$`);
const COULD_BE_PROSE = new RegExp(`[^[(]?[${LINK}${CODE}]$`);
const LONGEST_EXTRA = 80;
const isGitHubLabel = (label) => label.trim().toLowerCase() === 'github';
function outlineOf(part) {
    if (part.kind === 'text')
        return part.text.replace(/[\uE000-\uE004]/g, OTHER);
    if ((0,_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .isBadge */ .Iz)(part))
        return BADGE;
    if (part.kind === 'link')
        return isGitHubLabel(part.text) ? GITHUB : LINK;
    return part.kind === 'code' ? CODE : OTHER;
}
/** The parts that the outline covers from `start` to `end`. */
function slice(parts, start, end) {
    let offset = 0;
    return parts.flatMap((part) => {
        const from = offset;
        offset += part.kind === 'text' ? part.text.length : 1;
        if (Math.min(offset, end) <= Math.max(from, start))
            return [];
        if (part.kind !== 'text')
            return [part];
        return [{ ...part, text: part.text.slice(Math.max(0, start - from), end - from) }];
    });
}
/** "…for [Go](url)" ends in prose, but "…for Go. [Docs](url)" ends in an extra. */
function descriptionLength(outline) {
    let end = outline.length;
    let proseEnd;
    for (;;) {
        const [extra] = LAST_EXTRA.exec(outline.slice(Math.max(0, end - LONGEST_EXTRA), end)) ?? [];
        if (!extra)
            break;
        if (COULD_BE_PROSE.test(extra))
            proseEnd ??= end;
        end -= extra.length;
    }
    return /[.!?…。]/.test(outline.charAt(end - 1)) ? end : (proseEnd ?? end);
}
const isStrong = (part) => part?.kind === 'mark' && part.text.length === 2 && part.text !== '~~';
const EMOJI = /^(?: ?[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\uFE0F\u200D]| :[\w+-]+:)+/u;
function withoutEmoji(lead, rest) {
    const [[before, ...more], [after, ...others]] = [lead, rest];
    const isLed = before?.kind === 'text' && more.length === 0 && ` ${before.text}`.replace(EMOJI, '').trim() === '';
    const isFollowed = after?.kind === 'text' && EMOJI.test(after.text);
    return {
        emoji: isLed || isFollowed,
        lead: isLed ? [] : lead,
        rest: isFollowed ? [{ ...after, text: after.text.replace(EMOJI, '') }, ...others] : rest,
    };
}
function aroundName(parts) {
    const at = parts.findIndex(_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .isTextLink */ .ku);
    const bold = isStrong(parts[at - 1]) && isStrong(parts[at + 1]);
    const reach = bold ? 1 : 0;
    return { bold, ...withoutEmoji(parts.slice(0, at - reach), parts.slice(at + 1 + reach)) };
}
function bulletAnatomy(entry) {
    const { rest, ...name } = aroundName(entry.parts);
    const outline = rest.map(outlineOf).join('').trimEnd();
    const lengthAt = (pattern, at) => pattern.exec(outline.slice(at))?.[0].length ?? 0;
    const separatorStart = lengthAt(AFTER_NAME, 0);
    const tagsStart = separatorStart + lengthAt(LOOSE_SEPARATOR, separatorStart);
    const separator = outline.slice(separatorStart, tagsStart);
    const tagsEnd = tagsStart + lengthAt(TAGS, tagsStart);
    const hasTags = tagsEnd > tagsStart && separator.trim() !== '' && outline.startsWith(separator, tagsEnd);
    const descriptionStart = hasTags ? tagsEnd + separator.length : tagsStart;
    const descriptionEnd = descriptionStart + descriptionLength(outline.slice(descriptionStart));
    const tags = hasTags ? slice(rest, tagsStart, tagsEnd).filter((part) => part.kind === 'code') : [];
    return {
        ...name,
        afterName: slice(rest, 0, separatorStart),
        separator,
        tags: tags.map((part) => part.text),
        description: slice(rest, descriptionStart, descriptionEnd),
        trailing: slice(rest, descriptionEnd, outline.length),
    };
}
/** Without a declared shape, a row's description is its wordiest cell beside the name's. */
function rowAnatomy(cells) {
    const nameCell = cells.find((cell) => cell.parts.some(_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .isTextLink */ .ku));
    const { rest, ...name } = aroundName(nameCell?.parts ?? []);
    const [description = [], ...others] = cells
        .filter((cell) => cell !== nameCell)
        .map((cell) => cell.parts)
        .sort((a, b) => (0,_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(b).length - (0,_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(a).length);
    return { ...name, afterName: rest, separator: '', tags: [], description, trailing: others.flat() };
}
const anatomyOf = (entry) => entry.cells ? rowAnatomy(entry.cells) : bulletAnatomy(entry);
/** The links that stand for the project itself, as opposed to those that its description mentions. */
function ownUrls(entry) {
    const { afterName, description, trailing } = anatomyOf(entry);
    const links = [
        ...[...afterName, ...trailing].filter(_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .isTextLink */ .ku),
        ...description.filter(_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .isTextLink */ .ku).filter((link) => isGitHubLabel(link.text)),
    ];
    return [...new Set([entry.url, ...links.map((link) => link.url)])];
}
/** The `owner/name` of each GitHub repository among the entry's own links. */
function repositoriesOf(entry) {
    const names = ownUrls(entry).flatMap((url) => (0,_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoryOf */ ._M)(url) ?? []);
    return [...new Map(names.map((name) => [name.toLowerCase(), name])).values()];
}


/***/ }),

/***/ 78:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ flatten),
/* harmony export */   Iz: () => (/* binding */ isBadge),
/* harmony export */   ML: () => (/* binding */ glanceAt),
/* harmony export */   Wn: () => (/* binding */ urlsOf),
/* harmony export */   ku: () => (/* binding */ isTextLink),
/* harmony export */   wh: () => (/* binding */ plainText)
/* harmony export */ });
const isBadge = (part) => part.kind === 'image' ||
    (part.kind === 'link' && part.children.length > 0 && part.children.every((child) => child.kind === 'image'));
/** A link that a reader sees as words. */
const isTextLink = (part) => part.kind === 'link' && !isBadge(part);
const urlsOf = (entry) => entry.parts.filter(isTextLink).map((link) => link.url);
const glanceAt = (entry) => ({
    name: entry.name,
    urls: urlsOf(entry),
    read: () => entry,
});
const flatten = (parts) => parts.flatMap((part) => (part.kind === 'link' ? [part, ...flatten(part.children)] : [part]));
const READABLE = new Set(['text', 'code', 'link']);
const plainText = (parts) => parts.map((part) => (READABLE.has(part.kind) ? part.text : '')).join('');


/***/ }),

/***/ 9574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ defineRule),
/* harmony export */   W: () => (/* binding */ ofEntry)
/* harmony export */ });
/* harmony import */ var _answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3378);
/* harmony import */ var _submission_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2756);


const defineRule = (rule) => rule;
/** A check of the new entry. Where there is no single one it is skipped, and `single-entry` or `files` holds. */
const ofEntry = (check) => (context) => {
    const addition = (0,_submission_js__WEBPACK_IMPORTED_MODULE_0__/* .additionOf */ .e)(context.submission);
    return addition ? check(addition, context) : (0,_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)('there is no single new entry to judge');
};


/***/ }),

/***/ 2756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ additionOf)
/* harmony export */ });
const additionOf = ({ change }) => change.kind === 'insertion' ? change.addition : undefined;


/***/ })

};
