export const id = 287;
export const ids = [287];
export const modules = {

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

/***/ 2756:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ additionOf)
/* harmony export */ });
const additionOf = ({ change }) => change.kind === 'insertion' ? change.addition : undefined;


/***/ }),

/***/ 2816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entryOf),
/* harmony export */   x: () => (/* binding */ runRules)
/* harmony export */ });
/* harmony import */ var _rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3378);
/* harmony import */ var _rules_shared_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1633);
/* harmony import */ var _rules_shared_submission_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2756);



/** One row for every rule. They run at once, so that their facts are fetched side by side. */
function runRules(submission, policy, facts) {
    const headings = (0,_rules_shared_submission_js__WEBPACK_IMPORTED_MODULE_1__/* .additionOf */ .e)(submission)?.placement.headings ?? [];
    return Promise.all(policy.rulesUnder(headings).map(async ({ rule, on, options }) => {
        const answer = on ? await (0,_rules_shared_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .answerOf */ .ut)(() => rule.check({ submission, options, facts })) : (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .skipped */ .hT)('off');
        return { kind: 'rule', id: rule.id, ...answer, required: rule.requires(options) };
    }));
}
function entryOf(submission) {
    const addition = (0,_rules_shared_submission_js__WEBPACK_IMPORTED_MODULE_1__/* .additionOf */ .e)(submission);
    if (!addition)
        return undefined;
    const { name, url, source } = addition.entry;
    return { name, url, line: source, section: addition.placement.headings.at(-1) ?? '' };
}


/***/ }),

/***/ 916:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  QL: () => (/* binding */ NOT_TEXT),
  PH: () => (/* binding */ TOO_LARGE),
  re: () => (/* binding */ mergeChange)
});

// EXTERNAL MODULE: ./src/list/document.ts + 1 modules
var list_document = __webpack_require__(1060);
;// CONCATENATED MODULE: ./src/list/isolation.ts
const WRAPPER = /^(?:bullet_list|ordered_list|tbody)_open$/;
const OPENING = /^ *[-*+] \[/;
/** An item's opening, its paragraph's three tokens and its closing. */
const TOKENS_IN_PLAIN_ITEM = 5;
/** The tokens of a one-line item, with the list around it if the item is all that it holds. */
function span(tokens, item) {
    const first = item.opensAt;
    const last = tokens.findIndex((token, at) => at > first && token.level === tokens[first]?.level);
    const isOneLine = last - first + 1 === TOKENS_IN_PLAIN_ITEM && !item.content.includes('\n');
    if (item.form === 'item' && !isOneLine)
        return undefined;
    const isAlone = WRAPPER.test(tokens[first - 1]?.type ?? '') && tokens[last + 1]?.nesting === -1;
    return isAlone ? [first - 1, last + 1] : [first, last];
}
const sameAttributes = (a, b) => a.length === b.length && a.every(([name, value], at) => name === b[at]?.[0] && value === b[at][1]);
/** `hidden` is set on the paragraphs of a tight list, so a blank line that loosens a list shows here. */
const rendersAlike = (a, b) => a.type === b?.type &&
    a.tag === b.tag &&
    a.content === b.content &&
    a.info === b.info &&
    a.hidden === b.hidden &&
    (a.attrs === b.attrs || sameAttributes(a.attrs ?? [], b.attrs ?? []));
/**
 * Whether `line` is a one-line item right behind another that opens the same way, with a third or a blank
 * line behind it. It leaves the parser as it found it, so it is isolated, and that takes no second parse.
 */
function continuesPlainList(after, line) {
    const [above, own, below = ''] = [-1, 0, 1].map((step) => after.lines[line + step]);
    const opening = OPENING.exec(own ?? '')?.[0];
    const isOneLineItem = (at) => {
        const item = after.itemAt(at);
        return item?.form === 'item' && span(after.tokens, item) !== undefined;
    };
    return (opening !== undefined &&
        above?.startsWith(opening) === true &&
        (below === '' || below.startsWith(opening)) &&
        [line - 1, line].every(isOneLineItem));
}
function isIsolated(before, after, line) {
    const item = after.itemAt(line);
    const range = item && span(after.tokens, item);
    if (!range)
        return false;
    const rest = after.tokens.filter((_token, at) => at < range[0] || at > range[1]);
    return (rest.length === before.tokens.length &&
        rest.every((token, at) => rendersAlike(token, before.tokens[at])) &&
        JSON.stringify(after.references) === JSON.stringify(before.references));
}

;// CONCATENATED MODULE: ./src/list/against-tip.ts


let lastParsed;
/** A pass over the queue holds every pull request against one tip, so the last parse is kept. */
function documentOf(text) {
    if (lastParsed?.text !== text)
        lastParsed = { text, document: new list_document/* ListDocument */.K(text) };
    return lastParsed.document;
}
/** `number` counts from 1, as the lines of entries and mentions do. */
function withoutLine({ entries, mentions }, number) {
    const closeUp = (all) => all
        .filter(({ line }) => line !== number)
        .map((found) => (found.line < number ? found : { ...found, line: found.line - 1 }));
    return { entries: closeUp(entries), mentions: closeUp(mentions) };
}
function againstTip({ before, tip, after, added }, line) {
    const isOnTip = before.trimEnd() === tip.trimEnd();
    if (isOnTip && added.length === 1 && continuesPlainList(after, line))
        return { list: withoutLine(after, line + 1), isolated: true };
    const list = documentOf(tip);
    return { list, isolated: isIsolated(isOnTip ? list : new list_document/* ListDocument */.K(before), after, line) };
}

// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(8110);
// EXTERNAL MODULE: ./src/list/lines.ts
var lines = __webpack_require__(4999);
// EXTERNAL MODULE: ./node_modules/node-diff3/dist/js/diff3.mjs
var diff3 = __webpack_require__(7274);
;// CONCATENATED MODULE: ./src/list/merge.ts


/** A three-way merge by lines. Gives `undefined` on a conflict. */
function mergeLines(base, head, tip) {
    // The diff is quadratic, so it gets only the stretch in which the three differ.
    const { start, end } = (0,lines/* sharedEnds */.il)(base, head, tip);
    const middle = (lines) => lines.slice(start, lines.length - end);
    const regions = (0,diff3/* diff3Merge */.$r)(middle(head), middle(base), middle(tip));
    if (regions.some((region) => region.conflict))
        return undefined;
    return [
        ...tip.slice(0, start),
        ...regions.flatMap((region) => region.ok ?? []),
        ...tip.slice(tip.length - end),
    ];
}

// EXTERNAL MODULE: ./src/list/placement.ts
var list_placement = __webpack_require__(4083);
// EXTERNAL MODULE: ./src/list/read-line.ts
var read_line = __webpack_require__(4373);
;// CONCATENATED MODULE: ./src/list/change.ts







const unreadable = (reason) => ({ kind: 'unreadable', reason });
const figure = (amount) => String(amount).replace(/\B(?=(?:\d{3})+$)/g, ',');
const overLimit = (what, limit, unit) => unreadable(`${what} is over the limit of ${figure(limit)} ${unit}`);
const TOO_LARGE = overLimit('the list', limits/* LIMITS */.b.listBytes, 'bytes');
const NOT_TEXT = unreadable('the list is not UTF-8 text');
function additionAt(line, after, added, list) {
    const placement = (0,list_placement/* placementOf */.x)(after, line, new Set(added));
    const source = after.lines[line] ?? '';
    const entry = placement.form === 'row' ? (0,read_line/* readRow */.zK)(source, after.references) : after.readLine(source);
    return entry && { entry, placement, list, readLine: after.readLine };
}
function insertion(beforeLines, afterLines, added, tipText) {
    const after = new list_document/* ListDocument */.K(afterLines.join(''));
    if (after.outline.nesting > limits/* LIMITS */.b.nesting)
        return overLimit('the nesting', limits/* LIMITS */.b.nesting, 'levels');
    const itemLines = new Set(after.outline.items.map((item) => item.line));
    const filled = added.filter((line) => !/^[ \t]*\r?\n$/.test(afterLines[line] ?? ''));
    // Git takes a line that ends in a lone carriage return for a part of the next one.
    const isWhole = (line) => afterLines[line]?.endsWith('\n');
    // A lone line with a link is meant as an entry even if it does not render as one, and is judged as such.
    const isEntry = (line) => isWhole(line) && (itemLines.has(line) || filled.length === 1) && after.readLine(after.lines[line] ?? '');
    const entries = filled.filter(isEntry);
    const only = entries.length === 1 ? entries[0] : undefined;
    const asLine = (line) => ({ number: line + 1, text: after.lines[line] ?? '' });
    const judge = (line) => {
        const { list, isolated } = againstTip({ before: beforeLines.join(''), tip: tipText, after, added }, line);
        return { isolated, addition: additionAt(line, after, added, list) };
    };
    return {
        kind: 'insertion',
        entries: entries.map(asLine),
        strays: filled.filter((line) => !entries.includes(line)).map(asLine),
        blankLines: added.length - filled.length,
        landed: false,
        ...(only === undefined ? { isolated: false, addition: undefined } : judge(only)),
    };
}
/** Describes the step from `before` to `after`. Anything but an insertion within the limits needs no parse. */
function compare(before, after, describe) {
    const diff = (0,lines/* diffLines */.Pp)(before, after);
    if ('firstMissing' in diff) {
        const text = (0,lines/* withoutEnding */.sP)(before[diff.firstMissing] ?? '');
        return { kind: 'edit', firstChanged: { number: diff.firstMissing + 1, text } };
    }
    if (diff.added.length === 0)
        return { kind: 'none' };
    if (diff.added.length > limits/* LIMITS */.b.addedLines)
        return overLimit('the change', limits/* LIMITS */.b.addedLines, 'lines');
    const long = diff.added.find((line) => (after[line]?.length ?? 0) > limits/* LIMITS */.b.lineLength);
    if (long !== undefined)
        return overLimit(`line ${long + 1}`, limits/* LIMITS */.b.lineLength, 'characters');
    const characters = diff.added.reduce((sum, line) => sum + (after[line]?.length ?? 0), 0);
    if (characters > limits/* LIMITS */.b.addedCharacters)
        return overLimit('the change', limits/* LIMITS */.b.addedCharacters, 'characters');
    return describe(diff.added);
}
function mergeChange(versions) {
    const texts = [versions.base, versions.head, versions.tip];
    const settled = (change) => ({ change, conflict: false });
    if (texts.some((text) => text.length > limits/* LIMITS */.b.listBytes))
        return settled(TOO_LARGE);
    if (texts.some((text) => text.includes('\0')))
        return settled(NOT_TEXT);
    const [base = [], head = [], tip = []] = texts.map(lines/* splitLines */.uz);
    if (Math.max(base.length, head.length, tip.length) > limits/* LIMITS */.b.listLines) {
        return settled(overLimit('the list', limits/* LIMITS */.b.listLines, 'lines'));
    }
    let conflict = false;
    const change = compare(base, head, (added) => {
        const merged = mergeLines(base, head, tip);
        if (merged && merged.length !== tip.length) {
            return compare(tip, merged, (mergedAdded) => insertion(tip, merged, mergedAdded, versions.tip));
        }
        conflict = !merged;
        const own = insertion(base, head, added, versions.tip);
        return own.kind === 'insertion' ? { ...own, landed: !conflict } : own;
    });
    return { change, conflict };
}


/***/ }),

/***/ 1060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ ListDocument)
});

// EXTERNAL MODULE: ./rules/shared/entry.ts
var shared_entry = __webpack_require__(78);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(8110);
// EXTERNAL MODULE: ./src/list/lines.ts
var lines = __webpack_require__(4999);
// EXTERNAL MODULE: ./src/list/markdown.ts
var markdown = __webpack_require__(583);
// EXTERNAL MODULE: ./rules/shared/visible-text.ts
var visible_text = __webpack_require__(5398);
;// CONCATENATED MODULE: ./src/list/outline.ts

const HTML_HEADING = /<h([1-6])\b[^<>]*>(.*?)<\/h\1>/gi;
const CONTAINERS = /^(?:bullet_list|ordered_list|table|blockquote)_(?:open|close)$/;
/** Markdown ends a block of HTML at a blank line, but a browser keeps its comment open. */
function leavesCommentOpen(html, wasOpen) {
    const [opened, closed] = [html.lastIndexOf('<!--'), html.lastIndexOf('-->')];
    return opened === closed ? wasOpen : opened > closed;
}
function outlineOf(tokens) {
    const outline = { headings: [], items: [], prose: [], hidden: [], nesting: 0 };
    const containers = [];
    let inComment = false;
    let columns = 0;
    const addHeading = (level, source, line) => {
        let parent = outline.headings.at(-1);
        while (parent && parent.level >= level)
            parent = parent.parent;
        outline.headings.push({ level, source, line, parent });
    };
    const addItem = (form, opensAt, line, content) => {
        const group = containers.at(-1);
        if (!group || containers.some((container) => container.type === 'blockquote_open'))
            return;
        const [heading, depth] = [outline.headings.at(-1), containers.length - 1];
        const width = form === 'row' ? columns : undefined;
        outline.items.push({ form, line, content, heading, group, opensAt, depth, columns: width });
    };
    for (const [at, token] of tokens.entries()) {
        const { type, content, map } = token;
        const line = map?.[0] ?? 0;
        if (token.nesting !== 0 && CONTAINERS.test(type)) {
            if (token.nesting > 0)
                containers.push(token);
            else
                containers.pop();
            outline.nesting = Math.max(outline.nesting, containers.length);
            columns = 0;
        }
        else if (map && (inComment || type === 'fence' || type === 'code_block' || type === 'html_block')) {
            outline.hidden.push(map);
            if (type !== 'html_block')
                continue;
            const visible = (0,visible_text/* withoutComments */.fx)(inComment ? `<!--${content}` : content);
            for (const [, level, source = ''] of visible.matchAll(HTML_HEADING))
                addHeading(Number(level), source, line);
            outline.prose.push({ line, content: visible });
            inComment = leavesCommentOpen(content, inComment);
        }
        else if (type === 'th_open') {
            columns++;
        }
        else if (type === 'tr_open' && tokens[at + 1]?.type === 'td_open') {
            addItem('row', at, line, '');
        }
        else if (type === 'inline' && tokens[at - 1]?.type === 'heading_open') {
            addHeading(Number(tokens[at - 1]?.tag.slice(1)), content, line);
        }
        else if (type === 'inline' && tokens[at - 1]?.type === 'paragraph_open') {
            const itemsBefore = outline.items.length;
            if (tokens[at - 2]?.type === 'list_item_open')
                addItem('item', at - 2, line, content);
            if (outline.items.length === itemsBefore)
                outline.prose.push({ line, content });
        }
    }
    return outline;
}

// EXTERNAL MODULE: ./src/list/parts.ts
var parts = __webpack_require__(8142);
// EXTERNAL MODULE: ./src/list/read-line.ts
var read_line = __webpack_require__(4373);
;// CONCATENATED MODULE: ./src/list/document.ts







const HREF = /\bhref\s*=\s*["']?([^"'\s>]+)/gi;
const hrefsIn = (html) => html.includes('<') ? [...html.matchAll(HREF)].map(([, url = '']) => url) : [];
/** One version of the list. Inline text is parsed only when it is asked for. */
class ListDocument {
    lines;
    tokens;
    references;
    outline;
    #entries;
    #mentions;
    constructor(text) {
        this.lines = (0,lines/* splitLines */.uz)(text.replace(/^\uFEFF/, '')).map(lines/* withoutEnding */.sP);
        const { tokens, references } = (0,markdown/* parseBlocks */.S)(`${this.lines.join('\n')}\n`);
        this.tokens = tokens;
        this.references = references;
        this.outline = outlineOf(tokens);
    }
    readLine = (line) => (0,read_line/* readLine */.Xw)(line, this.references);
    /** The item or row that starts on `line`, counted from 0. */
    itemAt(line) {
        return this.outline.items.find((item) => item.line === line);
    }
    #read(item) {
        const source = this.lines[item.line] ?? '';
        return item.form === 'row'
            ? (0,read_line/* readRow */.zK)(source, this.references)
            : (0,read_line/* readItem */.k0)(source, item.content, this.references);
    }
    /** The entry that `item` is. A label, or a link of the table of contents, is none. */
    entryOf(item) {
        const plain = (0,read_line/* glanceAtPlain */.eU)(this.#textOf(item));
        if (plain)
            return { name: plain.name, urls: [plain.url], read: () => this.#read(item) };
        const entry = this.#read(item);
        return entry && !entry.url.startsWith('#') ? (0,shared_entry/* glanceAt */.ML)(entry) : undefined;
    }
    get entries() {
        return (this.#entries ??= this.outline.items.flatMap((item) => {
            const entry = this.entryOf(item);
            return entry ? Object.assign(entry, { line: item.line + 1 }) : [];
        }));
    }
    get mentions() {
        return (this.#mentions ??= this.#findMentions());
    }
    #findMentions() {
        const mentionsIn = (content, line, isOwn) => {
            const links = (0,parts/* partsOf */.C)(content.slice(0, limits/* LIMITS */.b.lineLength), this.references).filter((part) => part.kind === 'link');
            const urls = [...links.map((link) => link.url), ...hrefsIn(content)];
            return urls.filter((url) => !url.startsWith('#')).map((url) => ({ url, line: line + 1, isOwn }));
        };
        const { prose, headings, items } = this.outline;
        const entryLines = new Set(this.entries.map((entry) => entry.line - 1));
        return [
            ...prose.flatMap(({ content, line }) => mentionsIn(content, line, false)),
            ...headings.flatMap(({ source, line }) => mentionsIn(source, line, true)),
            ...items.flatMap((item) => {
                const [text, line] = [this.#textOf(item), item.line];
                if (!entryLines.has(line))
                    return mentionsIn(text, line, true);
                return hrefsIn(text).map((url) => ({ url, line: line + 1, isOwn: false }));
            }),
        ];
    }
    #textOf(item) {
        return item.form === 'row' ? (this.lines[item.line] ?? '') : item.content;
    }
    indentOf(item) {
        return /^[ \t]*/.exec(this.lines[item.line] ?? '')?.[0] ?? '';
    }
    /** The text of `heading` and of those above it, outermost first. */
    pathTo(heading) {
        if (!heading)
            return [];
        return [...this.pathTo(heading.parent), (0,shared_entry/* plainText */.wh)((0,parts/* partsOf */.C)(heading.source, this.references)).trim()];
    }
}


/***/ }),

/***/ 4999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pp: () => (/* binding */ diffLines),
/* harmony export */   il: () => (/* binding */ sharedEnds),
/* harmony export */   sP: () => (/* binding */ withoutEnding),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/** Lines with their endings. A lone carriage return ends one too, as it does in Markdown. */
function splitLines(text) {
    const lines = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
    const last = lines.at(-1);
    // Whether the file ends in a newline changes nothing, and adding a last entry has to change it.
    if (last !== undefined && !/[\r\n]$/.test(last)) {
        lines[lines.length - 1] = last + (lines.at(-2)?.endsWith('\r\n') ? '\r\n' : '\n');
    }
    return lines;
}
const withoutEnding = (line) => line.replace(/\r?\n$|\r$/, '');
/** How many lines all of `versions` share at their start, and how many more at their end. */
function sharedEnds(...versions) {
    const [first] = versions;
    const shortest = Math.min(...versions.map((lines) => lines.length));
    const agreeAt = (index) => versions.every((lines) => lines.at(index) === first.at(index));
    let [start, end] = [0, 0];
    while (start < shortest && agreeAt(start))
        start++;
    while (start + end < shortest && agreeAt(-1 - end))
        end++;
    return { start, end };
}
/** The indexes that `after` adds, if it holds all of `before` in order; else the first line that it lacks. */
function diffLines(before, after) {
    const { start, end } = sharedEnds(before, after);
    const added = [];
    let matched = start;
    for (let index = start; index < after.length - end; index++) {
        if (matched < before.length - end && after[index] === before[matched])
            matched++;
        else
            added.push(index);
    }
    return matched < before.length - end ? { firstMissing: matched } : { added };
}


/***/ }),

/***/ 583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ parseBlocks),
/* harmony export */   r: () => (/* binding */ parseInline)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5251);

// Without `html`, a comment would read as text.
const markdown = (0,markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)({ html: true });
// The rules must see every link as written, `javascript:` included.
markdown.validateLink = () => true;
markdown.normalizeLink = (url) => url;
markdown.normalizeLinkText = (text) => text;
/** The library's own token defines each field through a helper, which is half the cost of parsing a table. */
class PlainToken {
    type;
    tag;
    nesting;
    level;
    attrs = null;
    map = null;
    children = null;
    content = '';
    markup = '';
    info = '';
    meta = null;
    block = true;
    hidden = false;
    constructor(type, tag, nesting, level) {
        this.type = type;
        this.tag = tag;
        this.nesting = nesting;
        this.level = level;
    }
}
markdown.block.State = class extends markdown.block.State {
    push(type, tag, nesting) {
        if (nesting < 0)
            this.level--;
        const token = new PlainToken(type, tag, nesting, this.level);
        if (nesting > 0)
            this.level++;
        this.tokens.push(token);
        return token;
    }
};
/** Block structure alone. Inline text is parsed a line at a time, where a rule needs it. */
function parseBlocks(text) {
    const [tokens, env] = [[], {}];
    markdown.block.parse(text, markdown, env, tokens);
    return { tokens, references: env.references };
}
function parseInline(text, references) {
    const tokens = [];
    markdown.inline.parse(text, markdown, references ? { references } : {}, tokens);
    return tokens;
}


/***/ }),

/***/ 8142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ partsOf)
/* harmony export */ });
/* harmony import */ var _rules_shared_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(583);


/** What GitHub links on its own, and CommonMark does not. */
const BARE_ADDRESS = /(?:(?<![a-z])(?:https?|ftp):\/\/|(?<![^\s*_~(])www\.)[^\s<]*[^\s<?!.,:;*_~'")\]]|(?<![\w.+-])[\w.+-]+@(?:[\w-]+\.)+[a-z]+\b/gi;
const MAY_HOLD_ADDRESS = /:\/\/|www\.|@/i;
function bareLink(text) {
    const scheme = text.includes('://') ? '' : /^www\./i.test(text) ? 'http://' : 'mailto:';
    return { kind: 'link', url: scheme + text, text, title: '', children: [{ kind: 'text', text }], bare: true };
}
function withBareLinks(part) {
    if (part.kind !== 'text' || !MAY_HOLD_ADDRESS.test(part.text))
        return [part];
    const addresses = part.text.match(BARE_ADDRESS) ?? [];
    return part.text
        .split(BARE_ADDRESS)
        .flatMap((text, at) => [{ kind: 'text', text }, ...addresses.slice(at, at + 1).map(bareLink)])
        .filter(({ text }) => text !== '');
}
const attribute = (token, name) => String(token.attrGet(name) ?? '');
function leaf(token) {
    switch (token.type) {
        case 'text':
        case 'text_special':
            return { kind: 'text', text: token.content };
        case 'softbreak':
        case 'hardbreak':
            return { kind: 'text', text: ' ' };
        case 'code_inline':
            return { kind: 'code', text: token.content };
        case 'html_inline':
            return { kind: 'html', text: token.content };
        case 'image':
            return { kind: 'image', url: attribute(token, 'src'), text: token.content };
        default:
            return { kind: 'mark', text: token.markup };
    }
}
function append(parts, part) {
    const last = parts.at(-1);
    if (part.kind === 'text' && last?.kind === 'text')
        last.text += part.text;
    else if (part.kind !== 'text' || part.text !== '')
        parts.push(part);
}
function partsOf(markdown, references) {
    const parts = [];
    const open = [];
    for (const token of (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInline */ .r)(markdown, references)) {
        const siblings = open.at(-1)?.children ?? parts;
        if (token.type === 'link_open') {
            const [url, title] = [attribute(token, 'href'), attribute(token, 'title')];
            const link = {
                kind: 'link',
                url,
                title,
                text: '',
                children: [],
                bare: token.markup === 'autolink',
            };
            siblings.push(link);
            open.push(link);
        }
        else if (token.type === 'link_close') {
            const link = open.pop();
            if (link)
                link.text = (0,_rules_shared_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(link.children);
        }
        else {
            append(siblings, leaf(token));
        }
    }
    return parts.flatMap(withBareLinks);
}


/***/ }),

/***/ 4083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ placementOf)
/* harmony export */ });
/** Where line `line` (from 0) stands in `list`. `added` are the lines that the change brought. */
function placementOf(list, line, added) {
    const { headings, items, hidden } = list.outline;
    const item = list.itemAt(line);
    const heading = headings.findLast((candidate) => candidate.line < line);
    const neighbours = items.filter((other) => other.heading === heading && !added.has(other.line));
    const siblings = neighbours.filter((other) => other.group === item?.group);
    const names = (some) => some.flatMap((other) => list.entryOf(other)?.name ?? []);
    const linksOut = (other) => /^https?:\/\//i.test(list.entryOf(other)?.urls[0] ?? '');
    const isHidden = hidden.some(([first, end]) => first <= line && line < end);
    const isTitle = heading?.level === 1 && heading === headings[0];
    return {
        line: line + 1,
        form: item?.form ?? (isHidden ? 'hidden' : 'text'),
        headings: list.pathTo(heading),
        headingIsNew: heading !== undefined && added.has(heading.line),
        underTitle: isTitle && items.some((other) => other.heading && other.heading !== heading && linksOut(other)),
        entriesInSection: neighbours.filter(linksOut).length,
        depth: item?.depth ?? 0,
        indent: siblings[0] ? list.indentOf(siblings[0]) : '',
        standsApart: item?.depth === 0 && siblings.length === 0,
        columns: item?.columns,
        above: names(siblings.filter((other) => other.line < line)),
        below: names(siblings.filter((other) => other.line > line)),
    };
}


/***/ }),

/***/ 4373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xw: () => (/* binding */ readLine),
/* harmony export */   eU: () => (/* binding */ glanceAtPlain),
/* harmony export */   k0: () => (/* binding */ readItem),
/* harmony export */   zK: () => (/* binding */ readRow)
/* harmony export */ });
/* harmony import */ var _rules_shared_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8110);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8142);
// One line of Markdown -> an entry.



const BULLET = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+/;
const CELL_WALL = /(?<!\\)\|/;
function entryOf(source, parts, cells) {
    const primary = parts.find(_rules_shared_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .isTextLink */ .ku);
    return primary && { source, name: primary.text.trim(), url: primary.url, parts, ...(cells && { cells }) };
}
/** `content` is the item's text, which may run over several lines. */
const readItem = (source, content, references) => entryOf(source, (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .C)(content.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.lineLength), references));
function readRow(source, references) {
    const cells = source
        .slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.lineLength)
        .trim()
        .replace(/^\||(?<!\\)\|$/g, '')
        .split(CELL_WALL)
        .map((cell) => ({ source: cell.trim(), parts: (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .C)(cell.trim().replaceAll('\\|', '|'), references) }));
    return entryOf(source, cells.flatMap((cell) => cell.parts), cells);
}
/** Reads a line on its own, as a bullet or a row by its looks. Gives `undefined` where it holds no link. */
function readLine(source, references) {
    if (!BULLET.test(source) && CELL_WALL.test(source))
        return readRow(source, references);
    return readItem(source, source.replace(BULLET, '').replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, ''), references);
}
const PLAIN_START = /^(?:\| *)?\[([\w .+#/-]+)\]\((https?:\/\/[^\s()<>\\&`|\0]+)\)/;
const MAY_LINK = /[[<@]|:\/\/|www\./i;
/** Most entries are one plain link and then words, and reading those takes no parser. Others give `undefined`. */
function glanceAtPlain(text) {
    const [start, name, url] = PLAIN_START.exec(text) ?? [];
    if (!start || !name || !url || MAY_LINK.test(text.slice(start.length)))
        return undefined;
    // An underscore at the edge of a word may be emphasis.
    return /(?<![a-z\d])_|_(?![a-z\d])/i.test(name) ? undefined : { name: name.trim(), url };
}


/***/ })

};
