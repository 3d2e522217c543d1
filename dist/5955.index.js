export const id = 5955;
export const ids = [5955];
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

/***/ 15955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  tomlSyntax: () => (/* binding */ tomlSyntax)
});

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./src/list/data/tree.ts
var tree = __webpack_require__(63053);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(68110);
// EXTERNAL MODULE: ./src/list/data/text.ts
var data_text = __webpack_require__(5890);
;// CONCATENATED MODULE: ./src/list/formats/toml/strings.ts
/** Of a valid string that opens at `start`. One pattern for it would overflow on a million escapes. */
function endOfString(text, start) {
    const quote = text.charAt(start);
    const delimiter = text.startsWith(quote.repeat(3), start) ? quote.repeat(3) : quote;
    let at = start + delimiter.length;
    while (at < text.length && !text.startsWith(delimiter, at))
        at += quote === '"' && text[at] === '\\' ? 2 : 1;
    at += delimiter.length;
    // A string in three quotes may itself end in one or two.
    while (delimiter !== quote && text[at] === quote)
        at++;
    return at;
}

;// CONCATENATED MODULE: ./src/list/formats/toml/locator.ts
// Finds each value of a valid TOML text. A parser that keeps ranges takes a hundred times the file in memory.





const BARE_KEY = /[\w-]+/y;
const BARE_VALUE = /[\w.:+-]+(?: \d\d:[\w.:+-]+)?/y;
/** A table takes the memory of this many values. */
const TABLE_WEIGHT = 4;
const NEWER = 'only TOML 1.1 allows this; keep braces on one line with no last comma, and write escapes as \\u';
const childOf = (values, key) => values?.[key];
class Locator {
    text;
    #oddities = [];
    #tables = 0;
    #at;
    constructor(text) {
        this.text = text;
        this.#at = (0,data_text/* afterMark */.WU)(text);
    }
    treeOf(values) {
        const root = this.#table('map', values, 0, 0);
        let open = [root];
        while (this.#peek() !== undefined) {
            const [start, last] = [this.#at, open.at(-1)?.node.end];
            const table = open.at(-1) ?? root;
            const isHeader = this.#peek() === '[';
            if (isHeader)
                open = this.#header(root);
            // A table that is taken up again further down keeps its first stretch, so that it spans no other.
            for (const { node, member } of isHeader ? open : [...open, ...this.#field(table)]) {
                if (node.end !== last && node.start !== start)
                    continue;
                node.end = this.#at;
                if (member)
                    member.end = this.#at;
            }
        }
        return { root: root.node, oddities: this.#oddities };
    }
    #peek() {
        this.#at = (0,data_text/* nextToken */.Fu)(this.text, this.#at);
        return this.text[this.#at];
    }
    #take(pattern) {
        const start = this.#at;
        this.#at = (0,data_text/* skip */.iv)(pattern, this.text, start);
        if (this.#at === start)
            throw new tree/* BrokenData */.GC(start, 'this is not TOML; check the quotes and brackets');
        return this.text.slice(start, this.#at);
    }
    #string() {
        const start = this.#at;
        this.#at = endOfString(this.text, start);
        return this.text.slice(start, this.#at);
    }
    #table(kind, values, start, depth) {
        if (depth >= limits/* LIMITS */.b.dataDepth)
            throw new tree/* ExcessiveData */.y8('dataDepth');
        if (++this.#tables * TABLE_WEIGHT > limits/* LIMITS */.b.dataValues)
            throw new tree/* ExcessiveData */.y8('dataValues');
        return {
            node: { kind, members: [], hasCommas: false, start, end: start },
            values,
            children: new Map(),
            depth,
        };
    }
    #keys() {
        const keys = [];
        do {
            if (keys.length > 0)
                this.#at++;
            const [isQuoted, start] = [`"'`.includes(this.#peek() ?? ''), this.#at];
            const source = isQuoted ? this.#string() : this.#take(BARE_KEY);
            keys.push({
                kind: 'scalar',
                value: isQuoted ? (0,dist/* parse */.qg)(`k=${source}`).k : source,
                start,
                end: this.#at,
            });
        } while (this.#peek() === '.');
        return keys;
    }
    /** Adds a table to a map under `key`, or to the end of a list. */
    #add(parent, key, start) {
        const values = childOf(parent.values, key ? String(key.value) : parent.node.members.length);
        const table = this.#table(Array.isArray(values) ? 'list' : 'map', values, start, parent.depth + 1);
        table.member = { key, node: table.node, start, end: start };
        parent.node.members.push(table.member);
        parent.children.set((0,tree/* keyText */.Pu)(table.member), table);
        return table;
    }
    /** The tables along dotted keys. A list leads on to its last table, or to a new one at the very end. */
    #descend(from, keys, start) {
        const path = [];
        for (const key of keys) {
            const parent = path.at(-1) ?? from;
            const table = parent.children.get(String(key.value)) ?? this.#add(parent, key, start);
            path.push(table);
            if (table.node.kind !== 'list')
                continue;
            const [last] = table.children.values();
            path.push(last && key !== keys.at(-1) ? last : this.#add(table, undefined, start));
        }
        return path;
    }
    #header(root) {
        const start = this.#at;
        const brackets = this.#take(/\[\[?/y).length;
        const keys = this.#keys();
        this.#at += brackets;
        return [root, ...this.#descend(root, keys, start)];
    }
    /** Gives the tables that its dotted key leads through. */
    #field(table) {
        const [start, keys] = [this.#at, this.#keys()];
        const path = this.#descend(table, keys.slice(0, -1), start);
        const [{ node: map, values, depth }, key] = [path.at(-1) ?? table, keys.at(-1)];
        this.#at++;
        const node = this.#value(childOf(values, String(key?.value)), depth + 1);
        map.members.push({ key, node, start, end: node.end });
        return path;
    }
    #value(values, depth) {
        const [opening, start] = [this.#peek(), this.#at];
        if (opening !== '[' && opening !== '{')
            return this.#scalar(values, opening === '"' || opening === "'");
        const table = this.#table(opening === '[' ? 'list' : 'map', values, start, depth);
        const { members } = table.node;
        for (this.#at++; this.#peek() !== (opening === '[' ? ']' : '}');) {
            if (opening === '{')
                this.#field(table);
            else {
                const node = this.#value(childOf(values, members.length), depth + 1);
                members.push({ node, start: node.start, end: node.end });
            }
            if (this.#peek() === ',')
                this.#at++;
        }
        if (opening === '{' && /^\{[ \t]*[\r\n#]|[,\n][ \t]*$/.test(this.text.slice(start, this.#at)))
            this.#oddities.push({ kind: 'flaw', what: NEWER, offset: start });
        return Object.assign(table.node, { hasCommas: true, end: ++this.#at });
    }
    #scalar(value, isQuoted) {
        const [start, source] = [this.#at, isQuoted ? this.#string() : this.#take(BARE_VALUE)];
        const end = this.#at;
        if (source.startsWith('"') && /\\[ex]/.test(source.replaceAll('\\\\', '')))
            this.#oddities.push({ kind: 'flaw', what: NEWER, offset: start });
        if (value instanceof Date)
            return { kind: 'scalar', value: source, start, end, isDate: true };
        const plain = typeof value === 'bigint' ? Number(value) : value;
        return { kind: 'scalar', value: plain, start, end };
    }
}

;// CONCATENATED MODULE: ./src/list/formats/toml/syntax.ts
// TOML. The library says whether a text is valid and what its values are, and `Locator` where they stand.




function valuesOf(text) {
    try {
        return (0,dist/* parse */.qg)(text, { maxDepth: limits/* LIMITS */.b.dataDepth, integersAsBigInt: 'asNeeded' });
    }
    catch (error) {
        if (!(error instanceof dist/* TomlError */.zx))
            throw error;
        const [reason = ''] = error.message.replace('Invalid TOML document: ', '').split('\n');
        if (reason.includes('excessively nested'))
            throw new tree/* ExcessiveData */.y8('dataDepth');
        const remedy = reason.includes('redefine') ? 'keep one' : 'check the quotes, commas and brackets';
        const linesAbove = text.split('\n', error.line - 1);
        throw new tree/* BrokenData */.GC(linesAbove.join('\n').length + (error.line > 1 ? 1 : 0), `${reason}; ${remedy}`);
    }
}
const parse = (text) => new Locator(text).treeOf(valuesOf(text));
const basic = (value) => JSON.stringify(value).replaceAll('\x7F', '\\u007F');
const tomlSyntax = {
    parse,
    spell: (value, old) => old?.source.startsWith("'") && !/['\p{Cc}]/u.test(value) ? `'${value}'` : basic(value),
    spellField: (key, value) => `${/^[\w-]+$/.test(key) ? key : basic(key)} = ${basic(value)}`,
    valueSigns: /[,.=[{]/,
    hasComments: true,
};


/***/ })

};
