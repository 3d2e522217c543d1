export const id = 531;
export const ids = [531];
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

/***/ 10531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yamlSyntax: () => (/* binding */ yamlSyntax)
});

// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/list/data/text.ts
var data_text = __webpack_require__(5890);
// EXTERNAL MODULE: ./src/list/data/tree.ts
var tree = __webpack_require__(63053);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(68110);
;// CONCATENATED MODULE: ./src/list/formats/yaml/scalars.ts
// One YAML scalar: its value, its place with its quotes, and whether every generator reads it alike.

function typed(source, start, end) {
    const value = js_yaml/* CORE_SCHEMA */.OU.resolveImplicitScalarTag(source).value;
    const isAlike = Object.is(value, js_yaml/* YAML11_SCHEMA */.Wj.resolveImplicitScalarTag(source).value) && source !== '=';
    return isAlike
        ? { kind: 'scalar', value, start, end }
        : { kind: 'scalar', value, start, end, doubt: 'typedTwoWays' };
}
/** `start` is where its quote, its `|` or its first character stands. */
function scalarOf(text, event, start) {
    const { style, valueStart, valueEnd } = event;
    const value = (0,js_yaml/* getScalarValue */.KE)(text, event);
    if (style === js_yaml/* SCALAR_STYLE */.jK.SINGLE_QUOTED || style === js_yaml/* SCALAR_STYLE */.jK.DOUBLE_QUOTED)
        return { kind: 'scalar', value, start: valueStart - 1, end: valueEnd + 1 };
    if (style !== js_yaml/* SCALAR_STYLE */.jK.PLAIN)
        return { kind: 'scalar', value, start, end: start + text.slice(start, valueEnd).trimEnd().length };
    if (event.tagStart >= 0 && text.slice(event.tagStart, event.tagEnd) === '!!str')
        return { kind: 'scalar', value, start: valueStart, end: valueEnd };
    const node = typed(value, valueStart, valueEnd);
    return /^ #[^\s#]/.test(text.slice(valueEnd, valueEnd + 3)) ? { ...node, doubt: 'cutShort' } : node;
}

;// CONCATENATED MODULE: ./src/list/formats/yaml/composer.ts
// The parser's events -> the tree. They say where each scalar is; dashes and closing brackets are found here.





const DIRECTIVE = /%[^\r\n]*/y;
const QUESTION_MARK = 'some parsers refuse a question mark between brackets; put the text in quotes';
class Composer {
    text;
    events;
    #oddities = [];
    /** With how many values and levels an alias of each stands for. */
    #anchors = new Map();
    #next = 0;
    #values = 0;
    #deepest = 0;
    /** The end of what has been read. */
    #at;
    constructor(text, events) {
        this.text = text;
        this.events = events;
        this.#at = (0,data_text/* afterMark */.WU)(text);
    }
    /** Of the first document. */
    tree() {
        const document = this.events[this.#next++];
        if (document?.type !== js_yaml/* EVENT_ID */.hy.DOCUMENT)
            return { root: this.#nothing(), oddities: [] };
        while (this.text[this.#token()] === '%') {
            this.#device('a directive', this.#token());
            this.#at = (0,data_text/* skip */.iv)(DIRECTIVE, this.text, this.#token());
        }
        if (document.explicitStart)
            this.#at = this.#token() + '---'.length;
        const root = this.#node(0, false);
        const others = this.events.slice(this.#next).filter(({ type }) => type === js_yaml/* EVENT_ID */.hy.DOCUMENT);
        const restAt = this.#token();
        others.forEach(() => this.#device('another document', restAt));
        return { root, oddities: this.#oddities, ...(others.length > 0 && { restAt }) };
    }
    #token = () => (0,data_text/* nextToken */.Fu)(this.text, this.#at);
    #nothing = () => ({ kind: 'scalar', value: null, start: this.#at, end: this.#at });
    #device(what, offset) {
        this.#oddities.push({ kind: 'device', what, offset });
    }
    #pass(sign) {
        if (this.text[this.#token()] === sign)
            this.#at = this.#token() + 1;
    }
    #count(values, depth) {
        this.#deepest = Math.max(this.#deepest, depth);
        if (depth > limits/* LIMITS */.b.dataDepth)
            throw new tree/* ExcessiveData */.y8('dataDepth');
        if ((this.#values += values) > limits/* LIMITS */.b.dataValues)
            throw new tree/* ExcessiveData */.y8('dataValues');
    }
    #node(depth, isInFlow) {
        const event = this.events[this.#next++];
        if (!event || !('anchorStart' in event))
            return this.#nothing();
        const name = this.text.slice(event.anchorStart, event.anchorEnd);
        if (event.type === js_yaml/* EVENT_ID */.hy.ALIAS)
            return this.#alias(name, event.anchorEnd, depth);
        if (name)
            this.#device(`the anchor &${name}`, event.anchorStart);
        if (event.tagStart >= 0)
            this.#device(`the tag ${this.text.slice(event.tagStart, event.tagEnd)}`, event.tagStart);
        this.#at = Math.max(this.#at, event.anchorEnd, event.tagEnd);
        const [values, deepest] = [this.#values, this.#deepest];
        this.#deepest = 0;
        this.#count(1, depth);
        let node;
        if (event.type !== js_yaml/* EVENT_ID */.hy.SCALAR)
            node = this.#collection(event, depth);
        else
            node = event.valueStart < 0 ? this.#nothing() : scalarOf(this.text, event, this.#token());
        if (isInFlow && node.kind === 'scalar') {
            node.isInFlow = true;
            if (/^[^"'][^?]*\?/.test(this.text.slice(node.start, node.end)))
                this.#oddities.push({ kind: 'flaw', what: QUESTION_MARK, offset: node.start });
        }
        if (name)
            this.#anchors.set(name, { node, values: this.#values - values, levels: this.#deepest - depth });
        this.#deepest = Math.max(this.#deepest, deepest);
        this.#at = node.end;
        return node;
    }
    #alias(name, end, depth) {
        const anchor = this.#anchors.get(name);
        if (!anchor)
            throw new tree/* BrokenData */.GC(end, `*${name} names no anchor above it; put a text in quotes`);
        this.#device(`the alias *${name}`, end - 1);
        this.#count(anchor.values, depth + anchor.levels);
        this.#at = end;
        return anchor.node;
    }
    #collection(event, depth) {
        const [isList, hasCommas] = [event.type === js_yaml/* EVENT_ID */.hy.SEQUENCE, event.style === js_yaml/* COLLECTION_STYLE */.Rl.FLOW];
        // `[a: b]` holds a map without braces.
        const hasBrackets = hasCommas && this.text[event.start] === (isList ? '[' : '{');
        if (hasBrackets)
            this.#at = event.start + 1;
        const members = [];
        while (this.events[this.#next]?.type !== js_yaml/* EVENT_ID */.hy.POP) {
            if (hasBrackets)
                this.#pass(',');
            const start = this.#token();
            if (isList && !hasCommas)
                this.#pass('-');
            const key = isList ? undefined : this.#key(depth, hasCommas);
            members.push({ key, node: this.#node(depth + 1, hasCommas), start, end: this.#at });
        }
        this.#next++;
        if (hasBrackets)
            for (const sign of [',', isList ? ']' : '}'])
                this.#pass(sign);
        // A copy has no spare room, which in a large file adds up.
        const own = isList ? members : this.#merged(members);
        return {
            kind: isList ? 'list' : 'map',
            members: own.slice(),
            hasCommas,
            start: event.start,
            end: this.#at,
        };
    }
    #key(depth, isInFlow) {
        if (/^\?\s/.test(this.text.slice(this.#token(), this.#token() + 2)))
            this.#pass('?');
        const key = this.#node(depth + 1, isInFlow);
        if (key.kind !== 'scalar')
            throw new tree/* BrokenData */.GC(key.start, 'a list or a map stands where a key belongs; put a text in quotes');
        this.#pass(':');
        return key;
    }
    /** `<<: *base` brings the fields that the map does not set itself. */
    #merged(members) {
        (0,tree/* assertKeysDiffer */.L)(members);
        const merge = members.find(({ key }) => key?.value === '<<' && key.end - key.start === 2);
        if (!merge)
            return members;
        this.#device('a merge key', merge.start);
        const bases = merge.node.kind === 'list' ? merge.node.members.map(({ node }) => node) : [merge.node];
        const fields = new Map();
        for (const member of [members, ...bases.map((base) => (base.kind === 'map' ? base.members : []))].flat())
            if (member !== merge && !fields.has((0,tree/* keyText */.Pu)(member)))
                fields.set((0,tree/* keyText */.Pu)(member), member);
        return [...fields.values()];
    }
}

;// CONCATENATED MODULE: ./src/list/formats/yaml/syntax.ts
// YAML 1.2. Read from events, which takes a tenth of the time and memory that a syntax tree does.





/** YAML 1.1 ends a line at each of these, so a comment could hide a field. Git ends none at a lone return. */
const OTHER_BREAKS = /[\x85\u2028\u2029]|\r(?!\n)/g;
function eventsOf(text) {
    try {
        return (0,js_yaml/* parseEvents */.PH)(text, { maxDepth: 2 * limits/* LIMITS */.b.dataDepth });
    }
    catch (error) {
        if (!(error instanceof js_yaml/* YAMLException */.tB))
            throw error;
        if (error.reason.includes('maxDepth'))
            throw new tree/* ExcessiveData */.y8('dataDepth');
        const remedy = 'check the indent, and put quotes around a text that holds `: ` or starts with a sign';
        throw new tree/* BrokenData */.GC(error.mark?.position ?? 0, `${error.reason}; ${remedy}`);
    }
}
/** YAML 1.2 allows a tab between words, but Python's parsers take one only in quotes, a block or a comment. */
function bareTabsIn(text, events) {
    if (!text.includes('\t'))
        return [];
    const quoted = events.flatMap((event) => event.type === js_yaml/* EVENT_ID */.hy.SCALAR && event.style !== js_yaml/* SCALAR_STYLE */.jK.PLAIN && event.valueStart >= 0
        ? { start: event.valueStart, end: event.valueEnd, text: 'x'.repeat(event.valueEnd - event.valueStart) }
        : []);
    const what = 'some parsers refuse a tab here; write spaces';
    return [...((0,data_text/* spliced */.Zb)(text, quoted) ?? text).matchAll(/(?:(?<!\S)#|(\t))[^\r\n]*/g)].flatMap(({ 1: tab, index }) => (tab ? { kind: 'flaw', what, offset: index } : []));
}
function parse(text) {
    const events = eventsOf(text);
    const tree = new Composer(text, events).tree();
    const what = 'only some parsers end a line at this character; take it out';
    const breaks = Array.from(text.matchAll(OTHER_BREAKS), ({ index }) => ({
        kind: 'flaw',
        what,
        offset: index,
    }));
    return { ...tree, oddities: [...tree.oddities, ...breaks, ...bareTabsIn(text, events)] };
}
/** Every parser takes `source` for the text `value`. */
function readsAs(source, value) {
    try {
        const { root, oddities } = parse(`key: ${source}\n`);
        const node = (0,tree/* fieldOf */._F)(root, 'key')?.node;
        return oddities.length === 0 && node?.kind === 'scalar' && node.value === value && !node.doubt;
    }
    catch (error) {
        if (error instanceof tree/* BrokenData */.GC || error instanceof tree/* ExcessiveData */.y8)
            return false;
        throw error;
    }
}
const doubleQuoted = (value) => JSON.stringify(value).replace(/[\x7F-\x9F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
const spell = (value, old) => {
    const source = old?.source ?? '';
    const [was, line] = [String(old?.node.value).trimEnd(), value.trimEnd()];
    const blockHeader = /^[|>].*\r?\n\s*/.exec(source)?.[0];
    const isPlainSafe = !/[\t\r\n]/.test(value) && !(old?.node.isInFlow && /[,?[\]{}]/.test(value));
    const spellings = [
        // A text over several lines keeps them, where it only grows at its end.
        source.includes('\n') && !old?.node.isInFlow && line.startsWith(was) && source + line.slice(was.length),
        blockHeader && blockHeader + line,
        source.startsWith("'") && `'${value.replaceAll("'", "''")}'`,
        !source.startsWith('"') && isPlainSafe && value,
    ];
    const spelling = spellings.find((each) => each && readsAs(each, value)) || doubleQuoted(value);
    // A value that was left out stands right behind its colon.
    return old?.source === '' ? ` ${spelling}` : spelling;
};
const yamlSyntax = {
    parse,
    spell,
    spellField: (key, value, map) => `${spell(key)}: ${map.hasCommas ? doubleQuoted(value) : spell(value)}`,
    valueSigns: /[,[{\n\x85\u2028\u2029]|\r(?!\n)|[-?][ \t]/,
    hasComments: true,
};


/***/ })

};
