export const id = 1378;
export const ids = [1378];
export const modules = {

/***/ 99024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ partsFor),
/* harmony export */   d: () => (/* binding */ readField)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63053);
// A field of the mapping, such as `about.text` or `https://{domain}` -> what an entry says there.


const BRACES = /\{([^{}]+)\}/;
/** A path leads through a list to each of its items, or by a number to one. */
function scalarsAt(node, steps) {
    const [step, ...rest] = steps;
    if (node?.kind === 'list') {
        if (step !== undefined && /^\d+$/.test(step))
            return scalarsAt(node.members[Number(step)]?.node, rest);
        return node.members.flatMap((member) => scalarsAt(member.node, steps));
    }
    if (node?.kind === 'map')
        return step === undefined ? [] : scalarsAt((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(node, step)?.node, rest);
    return node?.kind === 'scalar' && step === undefined ? [node] : [];
}
function valuesAt(holder, steps, file) {
    const [first, ...rest] = steps;
    // A parent that is a list has a key, but its fields would be those of the entry's neighbours.
    const hasIt = holder?.parent?.node.kind === 'map' || rest[0] === '$key' || rest[0] === '$parent';
    if (first === '$parent')
        return hasIt ? valuesAt(holder?.parent, rest, file) : [];
    if (first === '$file')
        return [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(file).name];
    if (first === '$folder')
        return [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.parse(file).dir)];
    if (first === '$key')
        return holder?.key ? [holder.key] : [];
    return scalarsAt(holder?.node, first === '$value' ? rest : steps);
}
function readPath(holder, path, file) {
    return valuesAt(holder, path.split('.'), file).flatMap((value) => {
        const [text, node] = typeof value === 'string' ? [value] : [String(value.value ?? '').trim(), value];
        return text === '' ? [] : { text, field: path, nodes: [node] };
    });
}
function readTemplate(holder, field, file) {
    const filled = { text: '', field, nodes: [] };
    for (const [at, part] of field.split(BRACES).entries()) {
        const reading = at % 2 === 1 ? readPath(holder, part, file).at(0) : { text: part, nodes: [] };
        if (!reading)
            return [];
        filled.text += reading.text;
        filled.nodes.push(...reading.nodes);
    }
    return [filled];
}
/** Of several fields, the first that the entry has. */
function readField(holder, fields, file) {
    for (const field of [fields ?? []].flat()) {
        const readings = (field.includes('{') ? readTemplate : readPath)(holder, field, file);
        if (readings.length > 0)
            return readings;
    }
    return [];
}
/** What each of the reading's nodes must hold for it to give `text`. */
function partsFor({ field }, text) {
    if (!field.includes('{'))
        return [text];
    const literal = (part) => part.replace(/[\\^$.*+?()[\]|]/g, '\\$&');
    const pattern = field.split(BRACES).map((part, at) => (at % 2 === 1 ? '(.+?)' : literal(part)));
    return new RegExp(`^${pattern.join('')}$`).exec(text)?.slice(1);
}


/***/ }),

/***/ 1378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  dataFormatOf: () => (/* binding */ dataFormatOf),
  loadSchema: () => (/* binding */ loadSchema)
});

// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(68110);
// EXTERNAL MODULE: ./rules/model/identity.ts + 1 modules
var identity = __webpack_require__(46633);
// EXTERNAL MODULE: ./src/list/hunks.ts
var list_hunks = __webpack_require__(68989);
// EXTERNAL MODULE: ./src/list/unreadable.ts
var unreadable = __webpack_require__(86737);
// EXTERNAL MODULE: ./src/list/data/text.ts
var data_text = __webpack_require__(5890);
// EXTERNAL MODULE: ./src/list/data/tree.ts
var data_tree = __webpack_require__(63053);
// EXTERNAL MODULE: ./src/list/data/values.ts
var values = __webpack_require__(55051);
;// CONCATENATED MODULE: ./src/list/data/novelties.ts



const MOST_SHOWN = 5;
const MOST_BLANK_LINES = 10;
/** Those of `after` that `before` did not have as often in the same entry. */
function newAmong([before, after], foundIn, gistOf) {
    if (foundIn(after).length === 0)
        return [];
    const keyOf = (file, found) => `${gistOf(found)} ${file.recordAt(found.offset)?.name}`;
    const known = new Map();
    const count = (key, step) => known.set(key, (known.get(key) ?? 0) + step).get(key) ?? 0;
    for (const found of foundIn(before))
        count(keyOf(before, found), 1);
    return foundIn(after)
        .filter((found) => count(keyOf(after, found), -1) < 0)
        .slice(0, MOST_SHOWN);
}
function newOddities(before, after) {
    const oddities = newAmong([before, after], ({ tree }) => tree.oddities, ({ what }) => what);
    return oddities.map(({ kind, what, offset }) => {
        const place = { file: after.path, line: after.lineAt(offset) };
        return kind === 'device'
            ? { cause: 'newDevice', ...place, what }
            : { cause: 'notPortable', ...place, what };
    });
}
function newMark(before, after) {
    if (!before.text || !after.text || before.hasMark === after.hasMark)
        return [];
    const place = { file: after.path, line: 1 };
    const what = 'the file now starts with a byte order mark; save it as UTF-8 without one';
    return [after.hasMark ? { cause: 'notPortable', ...place, what } : { cause: 'whiteSpace', ...place }];
}
/** Many parsers of CSV take the first line ending for the only one. */
function newLineEnding(before, after) {
    const otherEndingIn = ({ text }) => text.search((0,data_text/* lineEndingIn */.j8)(text) === '\n' ? /\r\n/ : /(?<!\r)\n/);
    const offset = after.rules.syntax.isSheet && otherEndingIn(before) < 0 ? otherEndingIn(after) : -1;
    return offset < 0 ? [] : [{ cause: 'whiteSpace', file: after.path, line: after.lineAt(offset) }];
}
/** Those that stand in long runs, wherever that is: between entries, within one, or at the end of a new file. */
function newBlankLines(before, after) {
    const inRunsOf = ({ text }) => Array.from(text.matchAll(/\n[\s,]*\n/g), ([run]) => run.split('\n').length - 2)
        .filter((length) => length > MOST_BLANK_LINES)
        .reduce((sum, length) => sum + length, 0);
    const count = inRunsOf(after) - inRunsOf(before);
    return count > MOST_BLANK_LINES ? [{ cause: 'blankLines', file: after.path, count }] : [];
}
/** `format` tells of those within an entry. */
function newSchemaFaults(before, after) {
    const file = after.path;
    if ('unchecked' in after.schemaFindings)
        return [{ cause: 'schemaUnchecked', file, reason: after.schemaFindings.unchecked }];
    const outsideEntries = (version) => version.schemaFindingsOf(undefined);
    return newAmong([before, after], outsideEntries, ({ problem }) => problem.replace(/\d+/g, '')).map(({ offset, problem }) => ({ cause: 'breaksSchema', file, line: after.lineAt(offset), problem }));
}
/** Listed entries may lack a link, but no rule could check a new one without. */
function newLinkless(before, after) {
    const linkless = ({ records, strays }) => [...records.filter((record) => record.readings('url').length === 0), ...strays].map((record) => ({
        record,
        offset: record.slot.start,
    }));
    const fields = [after.rules.mapping.url].flat();
    return newAmong([before, after], linkless, ({ record }) => record.name).map(({ record: { line } }) => ({
        cause: 'noLink',
        file: after.path,
        line,
        fields,
    }));
}
const noveltiesIn = (before, after) => [newOddities, newMark, newLineEnding, newBlankLines, newLinkless, newSchemaFaults].flatMap((find) => find(before, after));
/** All its values but the entries. The same text can mean another thing beside another entry. */
const skeletonOfFile = (file) => file.records[0]?.slot.node === file.tree.root
    ? ''
    : JSON.stringify((0,data_tree/* plainOf */.oi)(file.tree.root, file.entryNodes));
const withoutEntries = ({ path, tree, rules: { mapping } }) => ({
    cause: 'noEntries',
    file: path,
    wanted: [mapping.url]
        .flat()
        .map((field) => (mapping.entries === '.' ? field : `${mapping.entries}.${field}`)),
    paths: (0,values/* pathsIn */.Mr)([tree.root]),
});

// EXTERNAL MODULE: ./rules/model/visible-text.ts
var visible_text = __webpack_require__(48800);
;// CONCATENATED MODULE: ./src/list/data/outside.ts

const COMMENT_BEHIND = /^[ \t]*(?:,[ \t]*)?#[^\r\n]*/;
/** Its lines outside the entries, without the spaces and commas that come and go with one. */
function scrapsOf({ file, records, start, end }) {
    return [...records, undefined].flatMap((record, after) => {
        const from = records[after - 1]?.slot.end ?? start;
        const gap = file.text.slice(from, record?.slot.start ?? end);
        const comment = (after > 0 && file.rules.syntax.hasComments && COMMENT_BEHIND.exec(gap)?.[0]) || '';
        const skipped = (0,visible_text/* invisiblesIn */.Eq)(comment.replaceAll('\t', ' ')).length === 0 ? comment.length : 0;
        return Array.from(gap.slice(skipped).matchAll(/[^ \t\r\n,](?:[^\r\n]*[^ \t\r\n,])?/g), (match) => ({
            text: match[0],
            offset: from + skipped + match.index,
            after,
        }));
    });
}
const joined = (scraps) => scraps.map(({ text }) => text).join('');
function textChange(before, after) {
    const [old, fresh] = [scrapsOf(before), scrapsOf(after)];
    if (joined(old) === joined(fresh))
        return undefined;
    const at = Math.max(0, [...fresh, undefined].findIndex((scrap, index) => scrap?.text !== old[index]?.text));
    const isRemoved = !fresh[at] || fresh.length < old.length;
    const [{ file }, { text = '', offset = 0 } = {}] = isRemoved ? [before, old[at]] : [after, fresh[at]];
    return { cause: 'outsideEntries', file: file.path, line: file.lineAt(offset), text, isRemoved };
}
/** Editors add and drop the line break at a file's end unasked. */
const textOf = ({ file, start, end }) => end === file.text.length ? file.text.slice(start).replace(/\r?\n$/, '') : file.text.slice(start, end);
function changeOutside(before, after) {
    if (before.records.length + after.records.length > 0)
        return textChange(before, after);
    if (textOf(before) === textOf(after))
        return undefined;
    const { file, start } = after;
    return textChange(before, after) ?? { cause: 'whiteSpace', file: file.path, line: file.lineAt(start) };
}

;// CONCATENATED MODULE: ./src/list/data/compare.ts







const compare_MOST_SHOWN = 10;
const squeezed = (record) => record?.source.replace(/\s+/g, '');
function keptBetween(before, after) {
    const contentsOf = ({ records }) => records.map((record) => record.content);
    const hunks = (0,list_hunks/* hunksBetween */.YK)(contentsOf(before), contentsOf(after));
    if (!hunks)
        return undefined;
    const staying = (side, { records }) => {
        const changed = new Set(hunks.flatMap((hunk) => (0,list_hunks/* indexesOf */.O7)(hunk[side])));
        return [...records.keys()].filter((index) => !changed.has(index));
    };
    const later = staying('after', after);
    // One whose comments or quotes change is edited.
    return staying('before', before)
        .map((index, at) => [index, later[at] ?? 0])
        .filter(([old, fresh]) => {
        const [one, other] = [before.records[old], after.records[fresh]];
        return one?.source === other?.source || squeezed(one) === squeezed(other);
    });
}
const stretchOf = (file, previous = -1, next = file.records.length) => ({
    file,
    records: file.records.slice(previous + 1, next),
    start: file.records[previous]?.slot.end ?? (0,data_text/* afterMark */.WU)(file.text),
    end: file.records[next]?.slot.start ?? file.text.length,
});
/** Entries share a gap if they are in one stretch, and no other text stands between them. */
function noteGaps(gaps, stretch, first) {
    if (stretch.records.length === 0)
        return first;
    const scraps = scrapsOf(stretch);
    stretch.records.forEach((record, at) => gaps.set(record, first + scraps.filter(({ after }) => after <= at).length));
    return first + scraps.length;
}
function walk(before, after, kept) {
    const comparison = { removed: new Map(), added: new Map(), unexplained: [] };
    // A file that comes or goes with its entries brings its brackets, its keys or its header.
    const isFramed = before.text === '' ? after.frame : after.text === '' && before.frame;
    let gap = 0;
    for (const [at, next] of [...kept, undefined].entries()) {
        const old = stretchOf(before, kept[at - 1]?.[0], next?.[0]);
        const fresh = stretchOf(after, kept[at - 1]?.[1], next?.[1]);
        gap = 1 + Math.max(noteGaps(comparison.removed, old, gap), noteGaps(comparison.added, fresh, gap));
        const outside = isFramed ? undefined : changeOutside(old, fresh);
        if (outside)
            comparison.unexplained.push(outside);
        const staying = next && after.records[next[1]];
        if (staying && staying.source !== before.records[next[0]]?.source)
            comparison.unexplained.push({ cause: 'whiteSpace', file: after.path, line: staying.line });
    }
    const isDisturbed = !isFramed && comparison.unexplained.length === 0 && skeletonOfFile(before) !== skeletonOfFile(after);
    if (isDisturbed)
        comparison.unexplained.push({ cause: 'otherValues', file: after.path });
    return comparison;
}
function condensed(unexplained) {
    const firstSpace = unexplained.find(({ cause }) => cause === 'whiteSpace');
    return unexplained.filter((each) => each.cause !== 'whiteSpace' || each === firstSpace).slice(0, compare_MOST_SHOWN);
}
function compareData(before, after) {
    const only = (unexplained) => ({
        removed: new Map(),
        added: new Map(),
        unexplained: [unexplained],
    });
    const file = after.path;
    if (after.text && !before.text && after.records.length === 0)
        return only(withoutEntries(after));
    const kept = keptBetween(before, after);
    if (!kept)
        return only({ file, ...(0,unreadable/* overLimit */.W)('the change', 'changedLines') });
    const { removed, added, unexplained } = walk(before, after, kept);
    const characters = [...added.keys()].reduce((sum, { slot }) => sum + slot.end - slot.start, 0);
    if (Math.max(characters, after.text.length - before.text.length) > limits/* LIMITS */.b.addedCharacters)
        return only({ file, ...(0,unreadable/* overLimit */.W)('the change', 'addedCharacters') });
    const long = [...added.keys()].find(({ slot }) => (0,values/* scalarsIn */.PX)(slot.node).some(({ value }) => String(value).length >= limits/* LIMITS */.b.lineLength));
    if (long)
        return only({ file, ...(0,unreadable/* overLimit */.W)(`a text of the entry on line ${long.line}`, 'lineLength') });
    const all = [...noveltiesIn(before, after), ...unexplained];
    const isSilent = all.length + removed.size + added.size === 0 && before.text !== after.text;
    const line = after.lineAt(after.text.length);
    return { removed, added, unexplained: isSilent ? [{ cause: 'whiteSpace', file, line }] : condensed(all) };
}

// EXTERNAL MODULE: ./rules/model/entry.ts
var entry = __webpack_require__(760);
;// CONCATENATED MODULE: ./src/list/data/rearrange.ts

/** What may follow an entry on its last line. */
const REST_OF_LINE = /[ \t]*(?:,[ \t]*)?(?:#[^\r\n]*)?(?=\r?\n|$)/y;
const COMMA = /[ \t]*,/y;
const startsLine = ({ file, slot }) => slot.start === 0 || /[\n\uFEFF]/.test(file.text[slot.start - 1] ?? '');
/** What parts two entries of one array or map, if that is only white space and a comma. */
function plainGap(first, second) {
    if (!first || !second || first.slot.container !== second.slot.container)
        return undefined;
    const gap = first.file.text.slice(first.slot.end, second.slot.start);
    return /^[\s,]*$/.test(gap) ? gap : undefined;
}
/** The commonest one nearby, since a blank line may part groups of entries. */
function separatorNear({ records, text }, index) {
    const nearby = records.slice(Math.max(0, index - 3), index + 4);
    const anchor = records[index];
    const gaps = nearby.flatMap((record, at) => record.slot.container === anchor?.slot.container ? (plainGap(record, nearby[at + 1]) ?? []) : []);
    const times = (gap) => gaps.filter((other) => other === gap).length;
    const [usual] = gaps.toSorted((a, b) => times(b) - times(a) || a.length - b.length);
    if (usual !== undefined || !anchor)
        return usual ?? '';
    const ending = (0,data_text/* lineEndingIn */.j8)(text);
    if (anchor.slot.container?.hasCommas)
        return startsLine(anchor) ? `,${ending}` : ', ';
    // Tables of TOML stand a blank line apart.
    return /^\s*\[.*\]\s*\n/.test(anchor.source) ? ending + ending : ending;
}
/** `source` with the indent and the line endings of `model`. */
function fitted(source, model) {
    const [own, wanted] = [(0,data_text/* indentOf */._j)(source), (0,data_text/* indentOf */._j)(model.source)];
    const lines = source.split(/\r?\n/);
    if (model.file.rules.syntax.isSheet)
        return source;
    const keepsIndent = !startsLine(model) || own === wanted;
    const shifted = lines.map((line, at) => {
        if (at === 0)
            return wanted + line.slice(own.length);
        return keepsIndent || line === '' || !line.startsWith(own) ? line : wanted + line.slice(own.length);
    });
    return shifted.join((0,data_text/* lineEndingIn */.j8)(model.file.text));
}
class Rearrangement {
    file;
    sources;
    /** `sources` gives what takes the place of each entry that is touched: new ones beside it, itself, or none. */
    constructor(file, sources) {
        this.file = file;
        this.sources = sources;
    }
    get splices() {
        return this.file.records.flatMap((record, index) => {
            const sources = this.sources.get(record);
            if (!sources)
                return [];
            return sources.length > 0
                ? this.#replace(record, index, sources)
                : { ...this.#cut(record, index), text: '' };
        });
    }
    #isGone = (record) => record !== undefined && this.sources.get(record)?.length === 0;
    /** A comment behind an entry's comma stays with that entry. */
    #replace(record, index, sources) {
        const { text } = this.file;
        const { start, end } = record.slot;
        const separator = separatorNear(this.file, index);
        const rest = text.slice(end, (0,data_text/* skip */.iv)(REST_OF_LINE, text, end));
        const own = sources.indexOf(record.source);
        if (!rest.includes('#') || own < 0 || own === sources.length - 1)
            return { start, end, text: sources.join(separator) };
        const comma = /^[ \t]*,/.test(rest) ? ',' : '';
        const [upper, lower] = [sources.slice(0, own + 1).join(separator), sources.slice(own + 1).join(separator)];
        const indent = startsLine(record) ? '' : '  ';
        const written = `${upper}${comma ? '' : ','}${rest}${(0,data_text/* lineEndingIn */.j8)(text)}${indent}${lower}${comma}`;
        return { start, end: end + rest.length, text: written };
    }
    /** The gap between the entries that go with this one and the next that stays, on one side. */
    #gapBeyond(index, step) {
        const { records } = this.file;
        for (let at = index;; at += step) {
            const gap = plainGap(records[Math.min(at, at + step)], records[Math.max(at, at + step)]);
            if (gap === undefined || !this.#isGone(records[at + step]))
                return gap;
        }
    }
    /** The gap before it goes too, or the one behind it where no entry stays before, or a group begins. */
    #cut(record, index) {
        const { records, text } = this.file;
        const { start, end } = record.slot;
        const [above, below] = [this.#gapBeyond(index, -1), this.#gapBeyond(index, 1)];
        const [previous, next] = [records[index - 1], records[index + 1]];
        const lineEnd = (0,data_text/* skip */.iv)(REST_OF_LINE, text, end);
        const hasComment = text.slice(end, lineEnd).includes('#');
        if (previous && !hasComment && above !== undefined && above.length <= (below ?? above).length)
            return { start: previous.slot.end, end };
        if (next && plainGap(record, next) !== undefined)
            return { start, end: next.slot.start };
        const nextLine = (0,data_text/* skip */.iv)(/\r?\n/y, text, lineEnd);
        return { start, end: startsLine(record) && nextLine > lineEnd ? nextLine : (0,data_text/* skip */.iv)(COMMA, text, end) };
    }
}

// EXTERNAL MODULE: ./src/list/data/fields.ts
var fields = __webpack_require__(99024);
;// CONCATENATED MODULE: ./src/list/data/set-fields.ts



class Rewriter {
    record;
    #values = new Map();
    #others = [];
    constructor(record) {
        this.record = record;
    }
    #valueOf = (node) => this.#values.get(node) ?? String(node.value ?? '');
    /** White space around it stays, such as the line break that ends a block of YAML. */
    #replace(node, from, to) {
        this.#values.set(node, this.#valueOf(node).replace(from, () => to));
        return true;
    }
    #setReading(reading, text) {
        const parts = (0,fields/* partsFor */._)(reading, text);
        return reading.nodes.every((node, at) => {
            const part = parts?.[at];
            return node && part !== undefined && this.#replace(node, this.#valueOf(node).trim(), part);
        });
    }
    /** It goes in before the entry's last field, and is parted from it as that is from the one before. */
    #addField(key, value) {
        const { slot, file } = this.record;
        const empty = (0,data_tree/* fieldOf */._F)(slot.node, key)?.node;
        if (empty)
            return empty.kind === 'scalar' && this.#replace(empty, this.#valueOf(empty), value);
        const last = slot.node.kind === 'map' ? slot.node.members.at(-1) : undefined;
        const field = slot.node.kind === 'map' && file.rules.syntax.spellField?.(key, value, slot.node);
        if (!last || !field || slot.node.kind === 'scalar')
            return false;
        const lineStart = (0,data_text/* withIndent */.Vj)(file.text, last.start);
        const startsLine = lineStart === 0 || file.text[lineStart - 1] === '\n';
        const space = startsLine
            ? (0,data_text/* lineEndingIn */.j8)(file.text) + (0,data_text/* indentOf */._j)(file.text.slice(lineStart, last.start))
            : ' ';
        this.#others.push({
            start: last.start,
            end: last.start,
            text: field + (slot.node.hasCommas ? ',' : '') + space,
        });
        return true;
    }
    set(field, text) {
        if (text === undefined)
            return true;
        const [first, ...others] = this.record.readings(field);
        const [key = '$'] = [this.record.file.rules.mapping[field] ?? []].flat();
        if (!first)
            return !/[.{$]/.test(key) && this.#addField(key, text);
        // One section takes the place of all.
        const [start, end] = [first.nodes[0]?.end, others.at(-1)?.nodes[0]?.end];
        if (field === 'section' && start !== undefined && end !== undefined)
            this.#others.push({ start, end, text: '' });
        return first.text === text || this.#setReading(first, text);
    }
    setUrls(urls) {
        if (!urls)
            return true;
        const { addresses } = this.record;
        const set = addresses.map((address, at) => {
            const url = urls[at] ?? '';
            if (url === address.url)
                return true;
            return 'reading' in address
                ? this.#setReading(address.reading, url)
                : this.#replace(address.node, address.url, url);
        });
        return urls.length === addresses.length && !set.includes(false);
    }
    get splices() {
        const { file } = this.record;
        const respelt = [...this.#values].map(([node, value]) => ({
            start: node.start,
            end: node.end,
            text: file.rules.syntax.spell(value, { source: file.sourceOf(node), node }),
        }));
        return [...respelt, ...this.#others];
    }
}
/** `undefined` where a field cannot be written, such as one that is the file's name. */
function splicesToSet(record, fields) {
    const rewriter = new Rewriter(record);
    const isSet = rewriter.setUrls(fields.urls) &&
        rewriter.set('name', fields.name) &&
        rewriter.set('description', fields.description) &&
        rewriter.set('section', fields.section);
    return isSet ? rewriter.splices : undefined;
}

;// CONCATENATED MODULE: ./src/list/data/edit.ts
// Edits -> the new text of a data file, and what must be found in it when it is read again.




const valuesOf = ({ syntax }) => JSON.stringify(syntax.kind === 'data' && syntax.values());
const unchanged = (old) => ({
    source: old.source,
    isIt: (record) => record.source === old.source && record.content === old.content,
});
const inserted = (entry, source) => ({
    source,
    isIt: (record) => record.entry.url === entry.url && valuesOf(record.entry) === valuesOf(entry),
});
const rewritten = (source) => ({ source, isIt: (record) => record.source === source });
function withFields(old, fields) {
    const source = old.sourceWith(splicesToSet(old, fields));
    const hasFields = ({ entry, sections }) => (fields.name ?? entry.name) === entry.name &&
        (fields.description ?? entry.description) === entry.description &&
        (fields.section === undefined || sections.join('\n') === fields.section) &&
        (fields.description !== undefined || (fields.urls ?? old.entry.urls).join(' ') === entry.urls.join(' '));
    return source === undefined
        ? undefined
        : { source, isIt: (record) => record.source === source && hasFields(record) };
}
/** A file that is not there yet is written as the first entry's own was. */
function newFile(entries) {
    const [first, second] = entries;
    const frame = first?.syntax.kind === 'data' ? first.syntax.frame() : undefined;
    if (!frame)
        return undefined;
    const ending = (0,data_text/* lineEndingIn */.j8)(frame.join('') + (first?.source ?? ''));
    const separator = second && /^\s*[\]}]/.test(frame[1]) ? `,${ending}` : ending;
    return {
        text: frame[0] + entries.map(({ source }) => source).join(separator) + frame[1],
        expected: entries.map((entry) => inserted(entry, entry.source)),
    };
}
/** `undefined` where an edit cannot be made, or two of them rewrite one entry. */
function editedText(file, edits, recordOf) {
    const placeless = edits.flatMap((edit) => (edit.kind === 'insert' && !edit.place ? edit.entry : []));
    if (placeless.length > 0)
        return file.text === '' && placeless.length === edits.length ? newFile(placeless) : undefined;
    const touched = new Map();
    for (const edit of edits) {
        const listed = edit.kind === 'insert' ? edit.place?.neighbour : edit.at;
        const record = listed && recordOf(listed);
        if (!record)
            return undefined;
        const there = touched.get(record) ?? { before: [], after: [] };
        touched.set(record, there);
        if (edit.kind === 'insert') {
            if ((0,entry/* isMarkdown */.sl)(edit.entry) || !record.slot.container)
                return undefined;
            there[edit.place?.side ?? 'after'].push(inserted(edit.entry, fitted(edit.entry.source, record)));
            continue;
        }
        const own = edit.kind === 'set'
            ? withFields(record, edit.fields)
            : edit.kind === 'rewrite' && rewritten(edit.source);
        if (own === undefined || there.own)
            return undefined;
        there.own = own ? [own] : [];
    }
    const inPlaceOf = (record) => {
        const { before = [], own = [unchanged(record)], after = [] } = touched.get(record) ?? {};
        return [...before, ...own, ...after];
    };
    const expected = file.records.flatMap(inPlaceOf);
    // A file for one entry goes with it. A list's only file stays, though it is empty.
    const isOwnFile = file.records.length === 1 && file.frame && file.records[0]?.slot.container?.kind !== 'list';
    if (expected.length === 0 && isOwnFile)
        return { text: '', expected };
    const sources = new Map([...touched.keys()].map((record) => [record, inPlaceOf(record).map(({ source }) => source)]));
    const text = (0,data_text/* spliced */.Zb)(file.text, new Rearrangement(file, sources).splices);
    return text === undefined ? undefined : { text, expected };
}

;// CONCATENATED MODULE: ./src/list/data/record.ts






const FIELDS = ['name', 'url', 'repository', 'description', 'section'];
/** Of what many entries may share, which would else count as often. */
const LONGEST_SHARED = 300;
const oneLine = (text = '') => text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
    .join(' ');
const keysOf = (holder) => holder?.key ? [holder.key, ...keysOf(holder.parent)] : [];
class DataRecord {
    file;
    slot;
    constructor(file, slot) {
        this.file = file;
        this.slot = slot;
    }
    readings(field) {
        return (0,fields/* readField */.d)(this.slot, this.file.rules.mapping[field], this.file.path);
    }
    #text(field) {
        return this.readings(field)[0]?.text;
    }
    /** It has a link, or a name and fields of its own. */
    get isEntry() {
        return (this.#text('url') !== undefined || (this.slot.node.kind === 'map' && this.#text('name') !== undefined));
    }
    get name() {
        return oneLine(this.#text('name') ?? this.#text('url'));
    }
    get sections() {
        return this.readings('section').map(({ text }) => text.slice(0, LONGEST_SHARED));
    }
    get source() {
        return this.file.sourceOf(this.slot);
    }
    get line() {
        return this.file.lineAt(this.slot.start);
    }
    /** Equal for entries that a generator cannot tell apart. */
    get content() {
        return JSON.stringify([
            String(this.slot.key?.value).slice(0, LONGEST_SHARED),
            this.sections,
            (0,data_tree/* plainOf */.oi)(this.slot.node),
        ]);
    }
    /** Of several fields for one link, the later ones name the project too, so no duplicate hides in them. */
    get links() {
        const { mapping } = this.file.rules;
        const own = [mapping.url, mapping.repository ?? []]
            .flat()
            .flatMap((field) => (0,fields/* readField */.d)(this.slot, field, this.file.path)[0]?.text ?? []);
        const mentioned = (0,identity/* addressesIn */.Mh)(this.#text('description') ?? '');
        const { name } = this;
        return [...new Set([...own, ...mentioned])].map((url) => own.includes(url) ? { url, text: name, isOwn: true } : { url, text: url, isOwn: false });
    }
    /** The mapped ones first, and each place once. */
    get addresses() {
        const [[url], [repository]] = [this.readings('url'), this.readings('repository')];
        const mapped = [url, repository?.field === url?.field ? undefined : repository].flatMap((each) => each ?? []);
        const others = (0,values/* scalarsIn */.PX)(this.slot.node).filter((node) => !mapped.some(({ nodes }) => nodes.includes(node)));
        return [
            ...mapped.map((reading) => ({ url: reading.text, reading })),
            ...others.flatMap((node) => (0,identity/* addressesIn */.Mh)(String(node.value)).map((url) => ({ url, node }))),
        ];
    }
    /** `undefined` where a range lies outside it, as its parent's name or an anchor does. */
    sourceWith(splices) {
        const { start, end } = this.slot;
        if (!splices || splices.some((splice) => splice.start < start || splice.end > end))
            return undefined;
        return (0,data_text/* spliced */.Zb)(this.source, splices.map((splice) => ({ ...splice, start: splice.start - start, end: splice.end - start })));
    }
    #withoutUrls() {
        const rests = new Map();
        for (const address of this.addresses) {
            if ('reading' in address)
                for (const node of address.reading.nodes.filter((each) => each !== undefined))
                    rests.set(node, '');
            else {
                const rest = rests.get(address.node) ?? String(address.node.value);
                rests.set(address.node, rest.replace(address.url, '\0'));
            }
        }
        const masks = [...rests].map(([{ start, end }, rest]) => ({ start, end, text: JSON.stringify(rest) }));
        return JSON.stringify([this.sections, (this.sourceWith(masks) ?? this.source).replaceAll('\r\n', '\n')]);
    }
    #syntax() {
        const { file } = this;
        return {
            kind: 'data',
            mapping: file.rules.mapping,
            mapped: Object.fromEntries(FIELDS.map((field) => [field, this.#text(field)])),
            sections: this.sections,
            header: file.tree.header,
            hasMark: file.hasMark,
            frame: () => file.frame,
            values: () => (0,values/* valuesIn */.aC)(this.slot.node),
            keys: () => [...new Set(keysOf(this.slot))].flatMap((key) => (0,values/* valuesIn */.aC)(key, '$key')),
            withoutUrls: () => this.#withoutUrls(),
            sourceWith: (fields) => this.sourceWith(splicesToSet(this, fields)),
            schemaFaults: () => file.schemaFindingsOf(this).map(({ key, problem }) => ({ path: key, problem })),
            isKeyInSchema: (key) => file.rules.schema?.keys.has(key) ?? false,
        };
    }
    get entry() {
        const texts = (0,values/* scalarsIn */.PX)(this.slot.node).flatMap(({ value }) => (typeof value === 'string' ? value : []));
        return {
            name: this.name,
            url: this.#text('url') ?? '',
            description: oneLine(this.#text('description')),
            links: this.links,
            urls: this.addresses.map(({ url }) => url),
            images: [],
            texts: texts.includes(this.name) ? texts : [this.name, ...texts],
            source: this.source,
            syntax: this.#syntax(),
        };
    }
}

;// CONCATENATED MODULE: ./src/list/data/slots.ts


function stepFrom({ holder, node }, step) {
    if (node.kind === 'scalar')
        return [];
    if (step !== '[]' && step !== '*') {
        const member = (0,data_tree/* fieldOf */._F)(node, step);
        return member ? [{ holder, node: member.node, member, container: node }] : [];
    }
    if ((node.kind === 'list') !== (step === '[]'))
        return [];
    return node.members.map((member) => ({
        holder: { node: member.node, key: member.key ?? holder.key, parent: holder },
        node: member.node,
        member,
        container: node,
    }));
}
const LAST_COMMENT = /[ \t]*#[^\r\n]*/y;
/** A comment belongs to it on its last line, and right below where that is indented deeper than it starts. */
function endWithComments(text, { start, end }) {
    const below = new RegExp(`\\r?\\n[ \\t]{${(0,data_text/* indentOf */._j)(text.slice(start, end)).length + 1},}#[^\\r\\n]*`, 'y');
    let at = (0,data_text/* skip */.iv)(LAST_COMMENT, text, end);
    for (let next = (0,data_text/* skip */.iv)(below, text, at); next > at; next = (0,data_text/* skip */.iv)(below, text, at))
        at = next;
    return at;
}
/** `trimEnd` would also leave out a form feed or a byte order mark, which no rule would then see. */
function endOfContent(text) {
    let end = text.length;
    while (/[ \t\r\n]/.test(text.charAt(end - 1)))
        end--;
    return end;
}
function slotsIn(root, text, entries, hasComments) {
    const reached = (entries.match(/\[\]|[^.[\]]+/g) ?? []).reduce((all, step) => all.flatMap((each) => stepFrom(each, step)), [{ holder: { node: root }, node: root }]);
    let last = 0;
    return reached.flatMap(({ holder, node, member, container }) => {
        if (!member || !container)
            return { node, start: (0,data_text/* afterMark */.WU)(text), end: endOfContent(text) };
        // An alias leads back to entries that are listed already.
        if (member.start < last)
            return [];
        const range = { start: (0,data_text/* withIndent */.Vj)(text, member.start), end: member.end };
        const mayHaveComment = hasComments && !container.hasCommas && text.slice(range.end, range.end + 200).includes('#');
        last = mayHaveComment ? endWithComments(text, range) : range.end;
        return { node, key: holder.key, parent: holder.parent, container, start: range.start, end: last };
    });
}

;// CONCATENATED MODULE: ./src/list/data/file.ts



class DataFile {
    path;
    text;
    tree;
    rules;
    records;
    /** Items among the entries that have neither a name nor a link. */
    strays;
    #lineAt;
    #schemaFindings;
    constructor(path, text, tree, rules) {
        this.path = path;
        this.text = text;
        this.tree = tree;
        this.rules = rules;
        const slots = text ? slotsIn(tree.root, text, rules.mapping.entries, rules.syntax.hasComments) : [];
        const all = slots.map((slot) => new DataRecord(this, slot));
        this.records = all.filter((record) => record.isEntry);
        this.strays = all.filter((record) => record.slot.container?.kind === 'list' && !record.isEntry);
    }
    lineAt(offset) {
        return offset === 0 ? 1 : (this.#lineAt ??= (0,data_text/* lineFinder */.ze)(this.text))(offset);
    }
    sourceOf({ start, end }) {
        return this.text.slice(start, end);
    }
    recordAt(offset) {
        let [low, high] = [0, this.records.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if ((this.records[middle]?.slot.start ?? 0) <= offset)
                low = middle;
            else
                high = middle;
        }
        const record = this.records[low];
        return record && record.slot.start <= offset && offset <= record.slot.end ? record : undefined;
    }
    /** Those within `record`, or else those that are about no one entry. */
    schemaFindingsOf(record) {
        const ownerOf = ({ offset, nodes }) => {
            const there = this.recordAt(offset);
            return there && nodes.includes(there.slot.node) ? there : undefined;
        };
        return 'unchecked' in this.schemaFindings
            ? []
            : this.schemaFindings.filter((each) => ownerOf(each) === record);
    }
    get entryNodes() {
        return new Set(this.records.map(({ slot }) => slot.node));
    }
    /** The text before and behind its entries, if it holds no other value and no other comment. */
    get frame() {
        const [first, last, entries] = [this.records[0], this.records.at(-1), this.entryNodes];
        const leadsToEntries = (node) => entries.has(node) ||
            (node.kind !== 'scalar' &&
                node.members.length > 0 &&
                node.members.every((each) => leadsToEntries(each.node)));
        if (!first || !last || !leadsToEntries(this.tree.root))
            return undefined;
        const gaps = [...this.records, undefined].map((record, at) => this.text.slice(this.records[at - 1]?.slot.end ?? 0, record?.slot.start));
        if (this.rules.syntax.hasComments && gaps.some((gap) => gap.includes('#')))
            return undefined;
        return [this.text.slice(0, first.slot.start), this.text.slice(last.slot.end)];
    }
    get hasMark() {
        return (0,data_text/* afterMark */.WU)(this.text) > 0;
    }
    get schemaFindings() {
        return (this.#schemaFindings ??=
            (this.text && this.rules.schema?.check(this.tree.root, this.text.length)) || []);
    }
}

// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
;// CONCATENATED MODULE: ./src/list/data/misfit.ts
// A mapping that finds nothing in a file, told with the paths that the file does have.



const MOST_ENTRIES_SHOWN = 50;
function misfitOf({ path, text, tree, records, rules: { mapping } }) {
    const nodesAt = (entries) => slotsIn(tree.root, text, entries, false).map(({ node }) => node);
    const tell = (key, paths) => `The policy’s \`data.${key}\`, ${(0,phrases/* allOf */.bn)([mapping[key]].flat().map(phrases/* quote */.hD))}, fits nothing in ${path}. ` +
        `Name what is there, or let \`listkeeper init\` find it: ${(0,phrases/* allOf */.bn)(paths.map(phrases/* quote */.hD)) || 'nothing'}.`;
    const key = ['url', 'name'].find((field) => !records.some((each) => each.readings(field).length > 0));
    if (!key)
        return undefined;
    const entries = nodesAt(mapping.entries);
    const isWhole = mapping.entries === '.';
    if (entries.some(({ kind }) => !isWhole || kind === 'map'))
        return tell(key, (0,values/* pathsIn */.Mr)(entries.slice(0, MOST_ENTRIES_SHOWN)));
    const isEmptyYet = nodesAt(mapping.entries.replace(/(?:\[\]|\*)$/, '')).some((node) => node.kind !== 'scalar' && node.members.length === 0);
    return isEmptyYet ? undefined : tell('entries', (0,values/* pathsIn */.Mr)([tree.root]));
}

;// CONCATENATED MODULE: ./src/list/data/placement.ts
const neighbourOf = ({ name, line, file, slot }) => ({
    name,
    line,
    lastLine: file.lineAt(slot.end),
});
const COMMENT_LINE = /^[ \t]*#/m;
/** Comments part an array into groups if the alphabet starts anew below one. Else they are remarks, or its letters. */
function groupOf(file, record) {
    const all = file.records.filter(({ slot }) => slot.container === record.slot.container);
    if (!file.rules.syntax.hasComments)
        return all;
    const groups = [];
    all.forEach((each, at) => {
        const gap = file.sourceOf({ start: all[at - 1]?.slot.end ?? each.slot.start, end: each.slot.start });
        if (at === 0 || COMMENT_LINE.test(gap))
            groups.push([]);
        groups.at(-1)?.push(each);
    });
    const names = groups.map((group) => group.flatMap((each) => (each === record ? [] : each.name)));
    const startsAnew = names.some(([first], at) => first && (names[at - 1]?.at(-1)?.localeCompare(first) ?? 0) > 0);
    return groups.find((group) => startsAnew && group.includes(record)) ?? all;
}
function placementOfRecord(file, record) {
    const { slot, line, sections } = record;
    const siblings = (side) => groupOf(file, record)
        .filter((other) => Math.sign(other.slot.start - slot.start) === side)
        .map(neighbourOf);
    return {
        line,
        form: 'data',
        headings: sections,
        labels: [],
        parents: [],
        generatedNotice: undefined,
        headingIsNew: false,
        underTitle: false,
        entriesInSection: 0,
        depth: 0,
        indent: '',
        standsApart: false,
        hasNested: false,
        columns: undefined,
        // Only `order` asks, and an array may hold many thousands.
        get above() {
            return siblings(-1);
        },
        get below() {
            return siblings(1);
        },
    };
}

// EXTERNAL MODULE: ./src/list/data/read-tree.ts
var read_tree = __webpack_require__(53522);
;// CONCATENATED MODULE: ./src/list/data/document.ts
// A data file behind the interface that all formats share.







class DataDocument {
    file;
    #records;
    #entries;
    constructor(file) {
        this.file = file;
    }
    get path() {
        return this.file.path;
    }
    get text() {
        return this.file.text;
    }
    get misfit() {
        return misfitOf(this.file);
    }
    get #byListed() {
        const listed = (record) => ({
            name: record.name,
            urls: record.links.map(({ url }) => url),
            file: this.path,
            line: record.line,
            read: () => record.entry,
            headings: () => record.sections,
        });
        return (this.#records ??= new Map(this.file.records.map((record) => [listed(record), record])));
    }
    get entries() {
        return (this.#entries ??= [...this.#byListed.keys()]);
    }
    /** What a later document links to may well be listed, so no duplicate hides there. */
    get mentions() {
        const { path: file, text, tree } = this.file;
        if (tree.restAt === undefined)
            return [];
        const first = this.file.lineAt(tree.restAt);
        return text
            .slice(tree.restAt)
            .split('\n')
            .flatMap((line, at) => (0,identity/* addressesIn */.Mh)(line).map((url) => ({ url, isOwn: true, file, line: first + at })));
    }
    get headings() {
        const texts = new Set(this.file.records.flatMap(({ sections }) => sections));
        return [...texts].map((text) => ({ file: this.path, text }));
    }
    placementOf(entry) {
        const record = this.#byListed.get(entry);
        if (!record)
            throw new Error(`${entry.name} is no entry of this version of ${this.path}.`);
        return placementOfRecord(this.file, record);
    }
    changesTo(after) {
        const { removed, added, unexplained } = compareData(this.file, after.file);
        return {
            removed: [...removed].map((each) => changedEntryOf(this.file, each)),
            added: [...added].map((each) => changedEntryOf(after.file, each)),
            unexplained,
        };
    }
    edit(edits) {
        const edited = editedText(this.file, edits, (listed) => this.#byListed.get(listed));
        const after = edited && readFile(this.path, edited.text, this.file.rules);
        if (!(after instanceof DataFile) || after.records.length !== edited?.expected.length)
            return undefined;
        const isConfirmed = after.records.every((record, at) => edited.expected[at]?.isIt(record)) &&
            compareData(this.file, after).unexplained.length === 0;
        return isConfirmed ? new DataDocument(after) : undefined;
    }
}
function changedEntryOf(file, [record, gap]) {
    const { entry, slot } = record;
    const withoutUrls = ({ syntax }) => syntax.kind === 'data' && syntax.withoutUrls();
    return {
        entry,
        file: file.path,
        placement: placementOfRecord(file, record),
        gap,
        differsInUrlsAlone: (other) => other.urls.length === entry.urls.length &&
            other.urls.join(' ') !== entry.urls.join(' ') &&
            withoutUrls(other) === withoutUrls(entry),
        readLine(source) {
            const read = readFile(file.path, file.text.slice(0, slot.start) + source + file.text.slice(slot.end), file.rules);
            const found = read instanceof DataFile ? read.recordAt(slot.start) : undefined;
            return found?.source === source ? found.entry : undefined;
        },
    };
}
function readFile(path, text, rules) {
    const tree = (0,read_tree/* readTree */.Z)(text, rules.syntax);
    return 'cause' in tree ? tree : new DataFile(path, text, tree, rules);
}
function readDataDocument(path, text, rules) {
    const file = readFile(path, text, rules);
    return file instanceof DataFile ? new DataDocument(file) : file;
}

;// CONCATENATED MODULE: ./src/list/data/format.ts





async function loadSchema({ path, text, syntax }) {
    const refuse = (why) => new run_error/* RunError */.e(`The schema ${path}, which \`data.schema\` names, ${why}. Mend it, or take the key out.`);
    if (!text || !syntax)
        throw refuse('is empty or no file of the default branch');
    const tree = (0,read_tree/* readTree */.Z)(text, syntax);
    if ('cause' in tree)
        throw refuse(tree.cause === 'broken' ? `is broken on line ${tree.line}: ${tree.reason}` : 'cannot be read');
    if (tree.root.kind !== 'map')
        throw refuse('is no JSON Schema');
    const { dataSchemaOf } = await Promise.all(/* import() */[__webpack_require__.e(207), __webpack_require__.e(3630)]).then(__webpack_require__.bind(__webpack_require__, 53630));
    try {
        return dataSchemaOf((0,data_tree/* plainOf */.oi)(tree.root));
    }
    catch (error) {
        throw refuse(`is no JSON Schema (${(0,run_error/* messageOf */.b)(error)})`);
    }
}
/** Thousands of files share one, and documents are kept by its identity. */
const made = new WeakMap();
async function make(syntax, mapping, schemaFile) {
    const rules = { syntax, mapping, schema: schemaFile && (await loadSchema(schemaFile)) };
    return { mostBytes: limits/* LIMITS */.b.dataBytes, read: (path, text) => readDataDocument(path, text, rules) };
}
function dataFormatOf(syntax, mapping, schema) {
    const bySyntax = made.get(mapping) ?? made.set(mapping, new Map()).get(mapping);
    const known = bySyntax?.get(syntax);
    if (known && known.schemaText === schema?.text)
        return known.format;
    const format = make(syntax, mapping, schema);
    bySyntax?.set(syntax, { schemaText: schema?.text, format });
    return format;
}


/***/ }),

/***/ 53522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ readTree)
/* harmony export */ });
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78877);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_v8__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68110);
/* harmony import */ var _unreadable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86737);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5890);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63053);
// A text -> its tree, or why it has none. The limits are checked before a parser takes any memory.





const LARGE = 1_000_000;
const NOTHING = { root: { kind: 'scalar', value: null, start: 0, end: 0 }, oddities: [] };
function hasTooManyValues(text, { valueSigns }) {
    const signs = new RegExp(valueSigns, 'g');
    let count = 0;
    while (count <= _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.dataValues && signs.test(text))
        count++;
    return count > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.dataValues;
}
/** An alias counts each time that it is used, and so does the name of a column. */
function lengthOf(node) {
    if (!node || node.kind === 'scalar')
        return typeof node?.value === 'string' ? node.value.length : 0;
    return node.members.reduce((sum, member) => sum + lengthOf(member.key) + lengthOf(member.node), 0);
}
function readTree(text, syntax) {
    if (text === '')
        return NOTHING;
    if (text.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.dataBytes)
        return (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W)('the file', 'dataBytes');
    if (text.includes('\0'))
        return { cause: 'notText' };
    if (/\r./.test(text) && !text.trimEnd().includes('\n'))
        return { cause: 'carriageReturns' };
    if (hasTooManyValues(text, syntax))
        return (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W)('the file', 'dataValues');
    // A parse leaves much garbage, and V8 would let the heap grow to four times what is in use.
    if (text.length > LARGE)
        (0,node_v8__WEBPACK_IMPORTED_MODULE_0__.setFlagsFromString)('--heap-growing-percent=30');
    try {
        const tree = syntax.parse(text);
        return lengthOf(tree.root) > 2 * _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.dataBytes ? (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W)('the file', 'dataBytes') : tree;
    }
    catch (error) {
        if (error instanceof _tree_js__WEBPACK_IMPORTED_MODULE_3__/* .ExcessiveData */ .y8)
            return (0,_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W)('the file', error.limit);
        if (!(error instanceof _tree_js__WEBPACK_IMPORTED_MODULE_3__/* .BrokenData */ .GC))
            throw error;
        return { cause: 'broken', line: (0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .lineFinder */ .ze)(text)(error.offset), reason: error.message };
    }
}


/***/ }),

/***/ 5890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ nextToken),
/* harmony export */   Vj: () => (/* binding */ withIndent),
/* harmony export */   WU: () => (/* binding */ afterMark),
/* harmony export */   Zb: () => (/* binding */ spliced),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   iv: () => (/* binding */ skip),
/* harmony export */   j8: () => (/* binding */ lineEndingIn),
/* harmony export */   ze: () => (/* binding */ lineFinder)
/* harmony export */ });
const afterMark = (text) => (text.startsWith('\uFEFF') ? 1 : 0);
/** Where `pattern`, which is sticky, stops when it is tried at `offset`. */
function skip(pattern, text, offset) {
    pattern.lastIndex = offset;
    return pattern.test(text) ? pattern.lastIndex : offset;
}
const SPACE = /[ \t\r\n]*/y;
const COMMENT = /#[^\r\n]*/y;
/** Past white space and comments. One pattern for both would overflow on a million lines of them. */
function nextToken(text, offset) {
    let at = skip(SPACE, text, offset);
    while (text[at] === '#')
        at = skip(SPACE, text, skip(COMMENT, text, at));
    return at;
}
/** The start of the line if only an indent stands before `offset`, and else `offset`. */
function withIndent(text, offset) {
    let at = offset;
    while (text[at - 1] === ' ' || text[at - 1] === '\t')
        at--;
    return at === afterMark(text) || text[at - 1] === '\n' ? at : offset;
}
const indentOf = (source) => /^[ \t]*/.exec(source)?.[0] ?? '';
const lineEndingIn = (text) => /\r?\n/.exec(text)?.[0] ?? '\n';
/** Gives a function from an offset to its line, counted from 1. */
function lineFinder(text) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    return (offset) => {
        let [low, high] = [0, starts.length];
        while (high - low > 1) {
            const middle = (low + high) >> 1;
            if ((starts[middle] ?? 0) <= offset)
                low = middle;
            else
                high = middle;
        }
        return low + 1;
    };
}
/** `undefined` where two of them overlap. Those at one offset keep their order. */
function spliced(text, splices) {
    let [written, at] = ['', 0];
    for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
        if (splice.start < at)
            return undefined;
        written += text.slice(at, splice.start) + splice.text;
        at = splice.end;
    }
    return written + text.slice(at);
}


/***/ }),

/***/ 63053:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GC: () => (/* binding */ BrokenData),
/* harmony export */   L: () => (/* binding */ assertKeysDiffer),
/* harmony export */   Pu: () => (/* binding */ keyText),
/* harmony export */   _F: () => (/* binding */ fieldOf),
/* harmony export */   oi: () => (/* binding */ plainOf),
/* harmony export */   y8: () => (/* binding */ ExcessiveData)
/* harmony export */ });
/* unused harmony export repeatedKey */
class BrokenData extends Error {
    offset;
    constructor(offset, reason) {
        super(reason);
        this.offset = offset;
    }
}
class ExcessiveData extends Error {
    limit;
    constructor(limit) {
        super(limit);
        this.limit = limit;
    }
}
const repeatedKey = (key, offset) => new BrokenData(offset, `the key ${JSON.stringify(key)} is there twice; keep one`);
const keyText = ({ key }) => String(key?.value);
function fieldOf(node, key) {
    if (node.kind !== 'map')
        return undefined;
    const exact = node.members.find((member) => keyText(member) === key);
    if (exact ?? !node.isRow)
        return exact;
    return node.members.find((member) => keyText(member).toLowerCase() === key.toLowerCase());
}
function assertKeysDiffer(members) {
    const seen = new Set();
    for (const member of members) {
        if (seen.has(keyText(member)))
            throw repeatedKey(keyText(member), member.start);
        seen.add(keyText(member));
    }
}
/** As `JSON.parse` would give it, without the nodes in `leftOut`. */
function plainOf(node, leftOut) {
    if (node.kind === 'scalar')
        return node.value;
    const members = leftOut ? node.members.filter((member) => !leftOut.has(member.node)) : node.members;
    return node.kind === 'list'
        ? members.map((member) => plainOf(member.node, leftOut))
        : Object.fromEntries(members.map((member) => [keyText(member), plainOf(member.node, leftOut)]));
}


/***/ }),

/***/ 55051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mr: () => (/* binding */ pathsIn),
/* harmony export */   PX: () => (/* binding */ scalarsIn),
/* harmony export */   aC: () => (/* binding */ valuesIn)
/* harmony export */ });
/* unused harmony export typeOf */
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63053);

function typeOf(node) {
    if (node.kind !== 'scalar')
        return node.kind;
    if (node.value === null)
        return 'empty';
    if (typeof node.value === 'string')
        return node.isDate ? 'date' : 'text';
    return typeof node.value === 'number' ? 'number' : 'boolean';
}
/** A key such as `2026-08` or `1.2.0` is itself a value, and no name of a field. */
const IS_VALUE = /^v?\d[\d./-]*$/;
/** Without quotes, such a key would pass for a path to another field. */
const LIKE_PATH = /^$|[.[\]]/;
const stepFor = (key) => (IS_VALUE.test(key) ? '*' : LIKE_PATH.test(key) ? JSON.stringify(key) : key);
const LONGEST_PATH = 200;
function valuesIn(node, path = '', key, parent) {
    const isScalar = node.kind === 'scalar';
    const own = {
        path,
        parent,
        key: key ? String(key.value) : '',
        type: typeOf(node),
        text: isScalar ? String(node.value ?? '') : '',
        doubt: (isScalar ? node.doubt : undefined) ?? key?.doubt,
    };
    if (isScalar)
        return [own];
    const stem = path.slice(0, LONGEST_PATH);
    const inner = node.members.flatMap((member) => member.key
        ? valuesIn(member.node, `${stem}${stem && '.'}${stepFor((0,_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .keyText */ .Pu)(member))}`, member.key, path)
        : valuesIn(member.node, `${stem}[]`, key && { ...key, doubt: undefined }));
    return [own, ...inner];
}
const scalarsIn = (node) => node.kind === 'scalar' ? [node] : node.members.flatMap((member) => scalarsIn(member.node));
const MOST_PATHS = 12;
/** What a mapping could name, the commonest first. */
function pathsIn(nodes) {
    const times = new Map();
    for (const { path, type } of nodes.flatMap((node) => valuesIn(node)))
        if (type !== 'list' && type !== 'map')
            times.set(path || '$value', (times.get(path || '$value') ?? 0) + 1);
    return [...times]
        .sort(([, a], [, b]) => b - a)
        .slice(0, MOST_PATHS)
        .map(([path]) => path);
}


/***/ })

};
