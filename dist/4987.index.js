export const id = 4987;
export const ids = [4987];
export const modules = {

/***/ 94987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ ListDocument),
  l: () => (/* binding */ documentOf)
});

// EXTERNAL MODULE: ./rules/model/entry.ts
var model_entry = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/model/inline.ts
var inline = __webpack_require__(94439);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(68110);
// EXTERNAL MODULE: ./src/list/lines.ts
var lines = __webpack_require__(94999);
// EXTERNAL MODULE: ./src/list/formats/markdown/read-line.ts
var read_line = __webpack_require__(77268);
;// CONCATENATED MODULE: ./src/list/formats/markdown/description-column.ts
// Which column of a table describes its entries. No single row decides that, since a contributor writes it.

const TITLE = /descri[pbçz]|beschreibung|summary|\babout\b|描述|简介|介绍|説明|설명|описание/i;
const LINK = /\[[^[\]]*\]\([^()]*\)|https?:\/\/\S+/g;
const ROWS_ASKED = 25;
/** The cell with the most letters outside links, or `undefined` where none has any. */
function wordiest(row) {
    const letters = (0,read_line/* cellsOf */.nc)(row).map((cell) => cell.replace(LINK, '').match(/\p{L}/gu)?.length ?? 0);
    const most = Math.max(...letters);
    return most > 0 ? letters.indexOf(most) : undefined;
}
/** `table` is its lines: the head, the rule under it, and the rows. */
function descriptionColumnOf([head = '', , ...rows]) {
    const titled = (0,read_line/* cellsOf */.nc)(head).findIndex((title) => TITLE.test(title));
    if (titled >= 0)
        return titled;
    const votes = rows.slice(0, ROWS_ASKED).flatMap((row) => wordiest(row) ?? []);
    const votesFor = (column) => votes.filter((vote) => vote === column).length;
    return votes.toSorted((a, b) => votesFor(b) - votesFor(a) || a - b)[0];
}

// EXTERNAL MODULE: ./src/list/formats/markdown/parser.ts
var parser = __webpack_require__(47274);
// EXTERNAL MODULE: ./rules/model/visible-text.ts
var visible_text = __webpack_require__(48800);
;// CONCATENATED MODULE: ./src/list/formats/markdown/labels.ts
// What captions a part of a list without being a heading.
const LONGEST_LABEL = 200;
/** Keeps a file of nothing but labels from taking quadratic time. */
const DEEPEST = 20;
/** A line that is set off as a whole, or leads up to what follows. */
const LABEL = /^[^\p{L}\p{N}*_<]*(?::\w+: *)*(?:[*_].*[*_]|<\w.*>)[^\p{L}\p{N}]*(?::\w+: *)*$|[:：]$/u;
const FOLD = /<details\b[^<>]*>|<\/details>|<summary\b[^<>]*>([^]{0,1000}?)(?:<\/summary>|$)/gi;
const withoutTags = (html) => html.replace(/(?:<[^<>]*>|\s)+/g, ' ').trim();
/** Is told of a file's blocks in turn, and knows the labels in force. */
class Labels {
    /** Those of each `<details>` that is open, behind those outside any. A summary lasts until its fold ends. */
    #folds = [{ summary: [], labels: [] }];
    #inForce;
    #hasItems = false;
    /** Labels with no item between them stand one inside the other. */
    #add(label) {
        const labels = this.#folds.at(-1)?.labels;
        if (!labels || label === '' || label.length > LONGEST_LABEL)
            return;
        if (this.#hasItems || labels.length >= DEEPEST)
            labels.pop();
        labels.push(label);
        this.#hasItems = false;
        this.#inForce = undefined;
    }
    #fold(html) {
        for (const [tag, summary] of html.matchAll(FOLD)) {
            if (summary !== undefined && this.#folds.length === 1)
                this.#add(withoutTags(summary));
            else if (summary !== undefined)
                this.#folds.at(-1)?.summary.splice(0, 1, withoutTags(summary));
            else if (!tag.startsWith('</'))
                this.#folds.push({ summary: [], labels: [] });
            else if (this.#folds.length > 1)
                this.#folds.pop();
            this.#inForce = undefined;
        }
    }
    meetHeading() {
        for (const fold of this.#folds.slice(-DEEPEST))
            fold.labels = [];
        this.#inForce = undefined;
    }
    meetHtml(html, isOutsideLists) {
        this.#fold(html);
        if (isOutsideLists)
            this.#add(withoutTags(html.replace(FOLD, '')));
    }
    meetText(paragraph, isOutsideLists) {
        if (paragraph.includes('<'))
            this.#fold(paragraph);
        if (!isOutsideLists)
            return;
        const [first = ''] = paragraph.split('\n', 1);
        if (first.length <= LONGEST_LABEL && LABEL.test(first.trim()))
            this.#add(first);
    }
    /** The labels of the item, outermost first. */
    meetItem() {
        this.#hasItems = true;
        return (this.#inForce ??= this.#folds
            .slice(-DEEPEST)
            .flatMap(({ summary, labels }) => [...summary, ...labels]));
    }
}

;// CONCATENATED MODULE: ./src/list/formats/markdown/outline.ts


const HTML_HEADING = /<h([1-6])\b[^<>]*>([^]{0,1000}?)<\/h\1>/gi;
const CONTAINERS = /^(?:bullet_list|ordered_list|table|blockquote)_(?:open|close)$/;
/** Markdown ends a block of HTML at a blank line, but a browser keeps its comment open. */
function leavesCommentOpen(html, wasOpen) {
    const [opened, closed] = [html.lastIndexOf('<!--'), html.lastIndexOf('-->')];
    return opened === closed ? wasOpen : opened > closed;
}
function outlineOf(tokens) {
    const outline = { headings: [], items: [], prose: [], hidden: [], nesting: 0 };
    const containers = [];
    const labels = new Labels();
    let inComment = false;
    let columns = 0;
    const addHeading = (level, source, line) => {
        let parent = outline.headings.at(-1);
        while (parent && parent.level >= level)
            parent = parent.parent;
        outline.headings.push({ level, source, line, parent });
        labels.meetHeading();
    };
    const addItem = (form, opensAt, line, content) => {
        const group = containers.at(-1);
        if (!group || containers.some((container) => container.type === 'blockquote_open'))
            return;
        const [heading, depth] = [outline.headings.at(-1), containers.length - 1];
        const width = form === 'row' ? columns : undefined;
        let parent = outline.items.at(-1);
        while (parent && parent.depth >= depth)
            parent = parent.parent;
        const place = { heading, labels: labels.meetItem(), parent, group, opensAt, depth };
        outline.items.push({ form, line, content, ...place, columns: width });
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
                addHeading(Number(level), source.replace(/\s+/g, ' ').trim(), line);
            labels.meetHtml(visible.replace(HTML_HEADING, ''), containers.length === 0);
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
            labels.meetText(content, containers.every(({ type }) => type === 'blockquote_open'));
        }
    }
    return outline;
}

// EXTERNAL MODULE: ./src/list/formats/markdown/inlines.ts
var inlines = __webpack_require__(36383);
// EXTERNAL MODULE: ./src/list/formats/markdown/isolation.ts
var isolation = __webpack_require__(17205);
;// CONCATENATED MODULE: ./src/list/formats/markdown/document.ts










const HREF = /\bhref\s*=\s*["']?([^"'\s>]+)/gi;
const hrefsIn = (html) => html.includes('<') ? [...html.matchAll(HREF)].map(([, url = '']) => url) : [];
/** One version of one file of the list, with its exact text. Inline text is parsed only when it is asked for. */
class ListDocument {
    text;
    path;
    lines;
    tokens;
    references;
    outline;
    #items;
    #captions = new Map();
    #descriptionColumns = new Map();
    #entries;
    #mentions;
    constructor(text, path = '') {
        this.text = text;
        this.path = path;
        this.lines = (0,lines/* bareLines */.o1)(text.replace(/^\uFEFF/, ''));
        const { tokens, references } = (0,parser/* parseBlocks */.SV)(`${this.lines.join('\n')}\n`);
        this.tokens = tokens;
        this.references = references;
        this.outline = outlineOf(tokens);
        // Where a line opens several items, it stands for the outermost.
        this.#items = new Map(this.outline.items.toReversed().map((item) => [item.line, item]));
    }
    readLine = (line) => (0,read_line/* readLine */.Xw)(line, this.references);
    /** The item or row that starts on `line`, counted from 0. */
    itemAt(line) {
        return this.#items.get(line);
    }
    /** Without the `touched` entries, the two render alike. */
    sameApartFrom(after, touched) {
        return (0,isolation/* sameApartFrom */.fc)(this, after, touched);
    }
    readRow({ line, group }) {
        if (!this.#descriptionColumns.has(group))
            this.#descriptionColumns.set(group, descriptionColumnOf(this.lines.slice(...(group.map ?? [0, 0]))));
        return (0,read_line/* readRow */.zK)(this.lines[line] ?? '', this.references, this.#descriptionColumns.get(group));
    }
    #read(item) {
        const source = this.lines[item.line] ?? '';
        return item.form === 'row' ? this.readRow(item) : (0,read_line/* readItem */.k0)(source, item.content, this.references);
    }
    /** The entry that `item` is. A label, or a link of the table of contents, is none. */
    entryOf(item) {
        const plain = (0,read_line/* glanceAtPlain */.eU)(this.#textOf(item));
        if (plain)
            return { name: plain.name, urls: [plain.url], read: () => this.#read(item) };
        const entry = this.#read(item);
        return entry && !entry.url.startsWith('#') ? (0,model_entry/* summaryOfEntry */.ah)(entry) : undefined;
    }
    get entries() {
        return (this.#entries ??= this.outline.items.flatMap((item) => {
            const entry = this.entryOf(item);
            return entry ? Object.assign(entry, { file: this.path, line: item.line + 1 }) : [];
        }));
    }
    get mentions() {
        return (this.#mentions ??= this.#findMentions());
    }
    get headings() {
        return this.outline.headings.map(({ source }) => ({ file: this.path, text: this.plainTextOf(source) }));
    }
    #findMentions() {
        const mentionsIn = (content, line, isOwn) => {
            const links = (0,inlines/* inlinesOf */.e)(content.slice(0, limits/* LIMITS */.b.lineLength), this.references).filter((part) => part.kind === 'link');
            const urls = [...links.map((link) => link.url), ...hrefsIn(content)];
            return urls
                .filter((url) => !url.startsWith('#'))
                .map((url) => ({ url, file: this.path, line: line + 1, isOwn }));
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
                return hrefsIn(text).map((url) => ({ url, file: this.path, line: line + 1, isOwn: false }));
            }),
        ];
    }
    #textOf(item) {
        return item.form === 'row' ? (this.lines[item.line] ?? '') : item.content;
    }
    /** That of the last thing nested under `item`, or else its own. Counted from 0. */
    lastLineOf(item) {
        let line = (this.tokens[item.opensAt]?.map?.[1] ?? item.line + 1) - 1;
        while (line > item.line && (0,lines/* isBlank */.z3)(this.lines[line] ?? ''))
            line--;
        return line;
    }
    indentOf(item) {
        return /^[ \t]*/.exec(this.lines[item.line] ?? '')?.[0] ?? '';
    }
    /** What a reader sees of a heading or a label. */
    plainTextOf(source) {
        const text = this.#captions.get(source) ?? (0,inline/* plainText */.wh)((0,inlines/* inlinesOf */.e)(source, this.references)).trim();
        this.#captions.set(source, text);
        return text;
    }
    /** The text of `heading` and of those above it, outermost first. */
    pathTo(heading) {
        return heading ? [...this.pathTo(heading.parent), this.plainTextOf(heading.source)] : [];
    }
}
const lastParsed = new Map();
/** A pass over the queue holds every pull request against one tip, so the last parse of each file is kept. */
function documentOf(path, text) {
    const known = lastParsed.get(path);
    const document = known?.text === text ? known : new ListDocument(text, path);
    lastParsed.set(path, document);
    return document;
}


/***/ }),

/***/ 36383:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ inlinesOf)
/* harmony export */ });
/* harmony import */ var _rules_model_inline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94439);
/* harmony import */ var _parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47274);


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
/** Hover text that the list's own definition gives an address is no part of the line. */
function titleOf(token, url, references) {
    const title = attribute(token, 'title');
    const isDefined = () => Object.values(references ?? {}).some((each) => each.href === url && each.title === title);
    return title && isDefined() ? '' : title;
}
function leaf(token, references) {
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
        case 'image': {
            const url = attribute(token, 'src');
            return { kind: 'image', url, title: titleOf(token, url, references), text: token.content };
        }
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
/** Markup is what takes time to parse. Past several times what any real entry has, the rest is text. */
const PARSED = /^(?:[^[*_~]*[[*_~]){150}/;
function inlinesOf(markdown, references) {
    const parsed = PARSED.exec(markdown)?.[0] ?? markdown;
    const parts = [];
    const open = [];
    for (const token of (0,_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInline */ .rp)(parsed, references)) {
        const siblings = open.at(-1)?.children ?? parts;
        if (token.type === 'link_open') {
            const url = attribute(token, 'href');
            const link = {
                kind: 'link',
                url,
                title: titleOf(token, url, references),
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
                link.text = (0,_rules_model_inline_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(link.children);
        }
        else {
            append(siblings, leaf(token, references));
        }
    }
    append(parts, { kind: 'text', text: markdown.slice(parsed.length) });
    return parts.flatMap(withBareLinks);
}


/***/ }),

/***/ 17205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jh: () => (/* binding */ continuesPlainList),
/* harmony export */   OG: () => (/* binding */ hasNested),
/* harmony export */   fc: () => (/* binding */ sameApartFrom)
/* harmony export */ });
const WRAPPER = /^(?:bullet_list|ordered_list|tbody)_open$/;
const OPENING = /^ *[-*+] \[/;
/** An item's opening, and its paragraph's three tokens. */
const OWN_TOKENS = 4;
function closingOf(tokens, { opensAt }) {
    let at = opensAt + 1;
    while (at < tokens.length && tokens[at]?.level !== tokens[opensAt]?.level)
        at++;
    return at;
}
/** More lines than its first belong to the item. */
const hasNested = (tokens, item) => item.form === 'item' &&
    (item.content.includes('\n') || closingOf(tokens, item) !== item.opensAt + OWN_TOKENS);
/** The blocks without the first lines of `items`. What runs on from such a line, or is nested under it, stays. */
function without(tokens, items) {
    const blocks = [...tokens];
    for (const item of items) {
        const [closing, inline] = [closingOf(tokens, item), tokens[item.opensAt + 2]];
        blocks.fill(undefined, item.opensAt, item.form === 'row' ? closing : item.opensAt + OWN_TOKENS);
        blocks[closing] = undefined;
        const runsOn = item.content.indexOf('\n');
        if (inline && runsOn >= 0) {
            const { type, tag, info, hidden, attrs, nesting } = inline;
            blocks[item.opensAt] = { type, tag, info, hidden, attrs, nesting, content: item.content.slice(runsOn) };
        }
    }
    const rest = [];
    for (const block of blocks) {
        // A list goes with the last of its items.
        if (block?.nesting === -1 && WRAPPER.test(rest.at(-1)?.type ?? ''))
            rest.pop();
        else if (block)
            rest.push(block);
    }
    return rest;
}
/** `hidden` is set on the paragraphs of a tight list, so a blank line that loosens a list shows here. */
const rendersAlike = (a, b) => a.type === b?.type &&
    a.tag === b.tag &&
    a.content === b.content &&
    a.info === b.info &&
    a.hidden === b.hidden &&
    (a.attrs === b.attrs || JSON.stringify(a.attrs) === JSON.stringify(b.attrs));
function sameApartFrom(before, after, { removed, added }) {
    const restOf = (list, lines) => {
        const items = lines.flatMap((line) => list.itemAt(line) ?? []);
        return items.length === lines.length ? without(list.tokens, items) : undefined;
    };
    const [was, is] = [restOf(before, removed), restOf(after, added)];
    return (was !== undefined &&
        was.length === is?.length &&
        is.every((block, at) => rendersAlike(block, was[at])) &&
        JSON.stringify(after.references) === JSON.stringify(before.references));
}
/**
 * Whether `line` is a one-line item right behind another that opens the same way, with a third or a blank
 * line behind it. It leaves the parser as it found it, so the rest is the same, and that takes no second parse.
 */
function continuesPlainList(after, line) {
    const [above, own, below = ''] = [-1, 0, 1].map((step) => after.lines[line + step]);
    const opening = OPENING.exec(own ?? '')?.[0];
    const isOneLineItem = (at) => {
        const item = after.itemAt(at);
        return item?.form === 'item' && !hasNested(after.tokens, item);
    };
    return (opening !== undefined &&
        above?.startsWith(opening) === true &&
        (below === '' || below.startsWith(opening)) &&
        [line - 1, line].every(isOneLineItem));
}


/***/ }),

/***/ 47274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bz: () => (/* binding */ referenceOf),
/* harmony export */   SV: () => (/* binding */ parseBlocks),
/* harmony export */   rp: () => (/* binding */ parseInline)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9702);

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
const LONE_TAG = /^<\/?[a-z][a-z\d-]*(?:\s(?:[^<>"']|"[^"]*"|'[^']*')*)?\/?>[ \t]*$/i;
// On GitHub a tag alone on its line, such as `<br>`, ends a list, a table or a quotation, and raw HTML runs on from there.
markdown.block.ruler.after('html_block', 'lone_tag', (state, line, _end, isAskedToEnd) => {
    const start = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
    if (!isAskedToEnd || state.src[start] !== '<')
        return false;
    const continuesParagraph = state.parentType === 'paragraph' && (state.sCount[line] ?? 0) >= state.blkIndent;
    return !continuesParagraph && LONE_TAG.test(state.src.slice(start, state.eMarks[line]));
}, { alt: ['paragraph', 'blockquote'] });
/** Block structure alone. Inline text is parsed a line at a time, where a rule needs it. */
function parseBlocks(text) {
    const [tokens, env] = [[], {}];
    markdown.block.parse(text, markdown, env, tokens);
    return { tokens, references: env.references };
}
/** The work on a run of open brackets grows with this depth. A badge in a link in brackets needs three. */
const inlineMarkdown = Object.assign(Object.create(markdown), {
    options: { ...markdown.options, maxNesting: 8 },
});
function parseInline(text, references) {
    const tokens = [];
    markdown.inline.parse(text, inlineMarkdown, references ? { references } : {}, tokens);
    return tokens;
}
const referenceOf = (label, references) => references?.[markdown.utils.normalizeReference(label)]?.href;


/***/ }),

/***/ 77268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ie: () => (/* binding */ cellText),
/* harmony export */   Xw: () => (/* binding */ readLine),
/* harmony export */   eU: () => (/* binding */ glanceAtPlain),
/* harmony export */   k0: () => (/* binding */ readItem),
/* harmony export */   nc: () => (/* binding */ cellsOf),
/* harmony export */   rv: () => (/* binding */ itemText),
/* harmony export */   zK: () => (/* binding */ readRow)
/* harmony export */ });
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19584);
/* harmony import */ var _rules_model_inline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94439);
/* harmony import */ var _rules_model_markdown_entry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56266);
/* harmony import */ var _rules_model_skeleton_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81329);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68110);
/* harmony import */ var _inlines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36383);






const BULLET = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+/;
const CELL_WALL = /(?<!\\)\|/;
/** The links in words, then the repositories behind badges. Those in the description are mentions, unless they say "GitHub". */
function linksOf({ parts, description }) {
    const inWords = parts.filter(_rules_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .isTextLink */ .ku).map((link) => ({
        url: link.url,
        text: link.text,
        isOwn: !description.includes(link) || (0,_rules_model_skeleton_js__WEBPACK_IMPORTED_MODULE_3__/* .isGitHubLabel */ .oV)(link.text),
    }));
    const behindBadges = parts.flatMap((part) => part.kind === 'link' && (0,_rules_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .isBadge */ .Iz)(part) && (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryPageOf */ .jA)(part.url)
        ? { url: part.url, text: '', isOwn: true }
        : []);
    return [...inWords, ...behindBadges];
}
function entryOf(source, parts, row) {
    const primary = parts.find(_rules_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .isTextLink */ .ku);
    if (!primary)
        return undefined;
    const markdown = (0,_rules_model_markdown_entry_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownEntryOf */ .Tr)(parts, row);
    const [name, description] = [primary.text.trim(), (0,_rules_model_inline_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(markdown.description)];
    return { name, url: primary.url, description, links: linksOf(markdown), source, markdown };
}
/** `content` is the item's text, which may run over several lines. */
const readItem = (source, content, references) => entryOf(source, (0,_inlines_js__WEBPACK_IMPORTED_MODULE_5__/* .inlinesOf */ .e)(content.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.lineLength), references));
/** A no-break space is text to GitHub, and `trim` would take it. */
const trimmed = (text) => text.replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, '');
const cellsOf = (row) => trimmed(row.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_4__/* .LIMITS */ .b.lineLength))
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(CELL_WALL)
    .map(trimmed);
const cellText = (cell) => cell.replaceAll('\\|', '|');
const itemText = (line) => trimmed(line.replace(BULLET, ''));
function readRow(source, references, descriptionAt) {
    const cells = cellsOf(source).map((cell) => ({
        source: cell,
        parts: (0,_inlines_js__WEBPACK_IMPORTED_MODULE_5__/* .inlinesOf */ .e)(cellText(cell), references),
    }));
    const parts = cells.flatMap((cell) => cell.parts);
    return entryOf(source, parts, { cells, descriptionAt });
}
/** Reads a line on its own, as a bullet or a row by its looks. Gives `undefined` where it holds no link. */
function readLine(source, references) {
    if (!BULLET.test(source) && CELL_WALL.test(source))
        return readRow(source, references);
    return readItem(source, itemText(source), references);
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


/***/ }),

/***/ 94999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o1: () => (/* binding */ bareLines),
/* harmony export */   sP: () => (/* binding */ withoutEnding),
/* harmony export */   uz: () => (/* binding */ splitLines),
/* harmony export */   z3: () => (/* binding */ isBlank),
/* harmony export */   z6: () => (/* binding */ endingOf)
/* harmony export */ });
/** Lines with their endings, which join to `text` again. A lone carriage return ends one too, as in Markdown. */
const splitLines = (text) => text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
/** The same lines, without their endings. */
function bareLines(text) {
    const lines = text.split(/\r\n?|\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
const withoutEnding = (line) => line.replace(/\r?\n$|\r$/, '');
const endingOf = (line) => line.slice(withoutEnding(line).length);
const isBlank = (line) => /^[ \t\r\n]*$/.test(line);


/***/ })

};
