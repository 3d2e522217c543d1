export const id = 3315;
export const ids = [3315];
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

/***/ 83315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jsonSyntax: () => (/* binding */ jsonSyntax)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _data_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5890);
/* harmony import */ var _data_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63053);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68110);
// JSON as RFC 8259 has it: no comments, no trailing commas, and no key twice.




const REASONS = {
    CommaExpected: 'a comma is missing before this value; add it',
    ColonExpected: 'a colon is missing after the key; add it',
    PropertyNameExpected: 'a key in double quotes is expected; take out a comma that follows the last field',
    ValueExpected: 'a value is expected; take out a comma that follows the last item',
    CloseBraceExpected: 'a `}` is missing; add it',
    CloseBracketExpected: 'a `]` is missing; add it',
    EndOfFileExpected: 'text follows the last bracket; check that the brackets pair up',
    InvalidCommentToken: 'JSON has no comments; take it out',
    UnexpectedEndOfString: 'a text is not closed on its line; add the double quote',
    InvalidEscapeCharacter: 'a backslash starts no escape; write it twice',
    InvalidCharacter: 'a text holds a tab or a control character; take it out',
};
function parse(text) {
    const file = { kind: 'list', members: [], hasCommas: false, start: 0, end: text.length };
    const open = [file];
    let key;
    const add = (node) => {
        open.at(-1)?.members.push({ key, node, start: (key ?? node).start, end: node.end });
        key = undefined;
    };
    const begin = (kind) => (start) => {
        const node = { kind, members: [], hasCommas: true, start, end: start };
        add(node);
        if (open.push(node) > _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.dataDepth + 1)
            throw new _data_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .ExcessiveData */ .y8('dataDepth');
    };
    const close = (offset) => {
        const [node, member] = [open.pop(), open.at(-1)?.members.at(-1)];
        if (node && member)
            node.end = member.end = offset + 1;
        if (node?.kind === 'map')
            (0,_data_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .assertKeysDiffer */ .L)(node.members);
    };
    const scalar = (value, start, length) => ({
        kind: 'scalar',
        value,
        start,
        end: start + length,
    });
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)((0,_data_text_js__WEBPACK_IMPORTED_MODULE_3__/* .afterMark */ .WU)(text) ? ` ${text.slice(1)}` : text, {
        onObjectBegin: begin('map'),
        onArrayBegin: begin('list'),
        onObjectEnd: close,
        onArrayEnd: close,
        onObjectProperty: (name, start, length) => void (key = scalar(name, start, length)),
        onLiteralValue: (value, start, length) => {
            add(scalar(value, start, length));
        },
        onError(code, offset) {
            const reason = 'this is no JSON value; put a text in straight double quotes';
            throw new _data_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .BrokenData */ .GC(offset, REASONS[(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code)] ?? reason);
        },
    }, { disallowComments: true });
    return { root: file.members[0]?.node ?? file, oddities: [] };
}
const jsonSyntax = {
    parse,
    spell: (value) => JSON.stringify(value),
    spellField: (key, value) => `${JSON.stringify(key)}: ${JSON.stringify(value)}`,
    valueSigns: /[,[{]/,
    hasComments: false,
};


/***/ })

};
