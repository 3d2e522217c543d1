export const id = 2065;
export const ids = [2065];
export const modules = {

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

/***/ 52065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   csvSyntax: () => (/* binding */ csvSyntax)
/* harmony export */ });
/* harmony import */ var csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25175);
/* harmony import */ var _data_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5890);
/* harmony import */ var _data_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63053);
// CSV with a header: a list of rows, each a map from its columns to its cells.



const BLANK_LINES = /[\r\n]*/y;
/** The library is slow on each. */
const MOST_RAGGED_ROWS = 5000;
/** Spreadsheets in much of Europe save with semicolons. */
function delimiterOf(text) {
    const header = (/[^\r\n]+/.exec(text)?.[0] ?? '').replace(/"[^"]*"/g, '');
    return [',', ';', '\t'].reduce((best, next) => header.split(next).length > header.split(best).length ? next : best);
}
const quoted = (value) => `"${value.replaceAll('"', '""')}"`;
/** The library gives the values. Each is found in the text by spelling it again. */
class Sheet {
    text;
    rows = [];
    oddities = [];
    #ragged = 0;
    #at;
    constructor(text) {
        this.text = text;
        this.#at = (0,_data_text_js__WEBPACK_IMPORTED_MODULE_2__/* .afterMark */ .WU)(text);
    }
    get nextRow() {
        return (0,_data_text_js__WEBPACK_IMPORTED_MODULE_2__/* .skip */ .iv)(BLANK_LINES, this.text, this.#at);
    }
    add(values) {
        const offset = (this.#at = this.nextRow);
        const width = this.rows[0]?.length ?? values.length;
        this.rows.push(values.map((value, column) => this.#cell(value, this.#at + (column > 0 ? 1 : 0))));
        if (values.length === width)
            return;
        const remedy = values.length > width ? 'put quotes around a cell with a comma' : 'add empty ones';
        const what = `the header has ${width} cells and the row ${values.length}; ${remedy}`;
        if (++this.#ragged > MOST_RAGGED_ROWS)
            throw new _data_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .BrokenData */ .GC(offset, what);
        this.oddities.push({ kind: 'flaw', what, offset });
    }
    #cell(value, start) {
        const isQuoted = this.text[start] === '"';
        const source = isQuoted ? quoted(value) : value;
        if (!this.text.startsWith(source, start))
            throw new _data_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .BrokenData */ .GC(start, 'a quote stands inside a quoted cell; write it twice');
        if (!isQuoted && /["\r]/.test(value)) {
            const what = 'a cell holds a quote or a line break; put the cell in quotes, and write its own twice';
            this.oddities.push({ kind: 'flaw', what, offset: start });
        }
        this.#at = start + source.length;
        return { kind: 'scalar', value, start, end: this.#at };
    }
}
function sheetOf(text) {
    const sheet = new Sheet(text);
    try {
        (0,csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text.slice((0,_data_text_js__WEBPACK_IMPORTED_MODULE_2__/* .afterMark */ .WU)(text)), {
            delimiter: delimiterOf(text),
            record_delimiter: ['\r\n', '\n'],
            skip_empty_lines: true,
            relax_column_count: true,
            relax_quotes: true,
            on_record(values) {
                sheet.add(values);
                return null;
            },
        });
    }
    catch (error) {
        if (!(error instanceof csv_parse_sync__WEBPACK_IMPORTED_MODULE_0__/* .CsvError */ .J$))
            throw error;
        throw new _data_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .BrokenData */ .GC(sheet.nextRow, 'a quote is never closed; close it, and write a cell’s own twice');
    }
    return sheet;
}
function parse(text) {
    const { rows, oddities } = sheetOf(text);
    const header = rows.shift() ?? [];
    // A spreadsheet leaves columns without a name at the right.
    const keys = header.map((key, at) => ({ ...key, value: String(key.value).trim() || `column ${at + 1}` }));
    const fieldsOf = (cells) => cells.map((node, at) => ({ key: keys[at], node, start: node.start, end: node.end }));
    (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .assertKeysDiffer */ .L)(fieldsOf(header));
    const members = rows.map((cells) => {
        const [start, end] = [cells[0]?.start ?? 0, cells.at(-1)?.end ?? 0];
        const fields = fieldsOf(cells.slice(0, header.length));
        return { node: { kind: 'map', members: fields, hasCommas: true, isRow: true, start, end }, start, end };
    });
    return {
        root: { kind: 'list', members, hasCommas: false, start: 0, end: text.length },
        oddities,
        header: header.map(({ value }) => value).join(delimiterOf(text)),
    };
}
const csvSyntax = {
    parse,
    spell: (value, old) => (old?.source.startsWith('"') || /[",;\t\r\n]/.test(value) ? quoted(value) : value),
    valueSigns: /[,;\t\n]/,
    hasComments: false,
    isSheet: true,
};


/***/ })

};
