export const id = 7583;
export const ids = [7583];
export const modules = {

/***/ 21933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ni: () => (/* binding */ sentenceOn),
/* harmony export */   bM: () => (/* binding */ entryLink),
/* harmony export */   ek: () => (/* binding */ sinceOf),
/* harmony export */   tz: () => (/* binding */ tablesWithin)
/* harmony export */ });
/* harmony import */ var _rules_model_days_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52641);
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46633);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58802);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8809);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14031);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5693);
// The pieces of the audit's Markdown. Nothing in it mentions a person or refers to another issue.






const LONGEST = { label: 70, target: 500, sentence: 400 };
/** A link to one of these would leave a note on that page. */
const THREAD = /^\/(?:issues|pull|discussions|commit)\//;
const cut = (text, longest) => (text.length > longest ? `${text.slice(0, longest)}…` : text);
const target = (url) => url.replace(/[^\w.~:/?#=%+,;&-]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
function linkTo(url) {
    const parsed = (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(url);
    const label = (0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .asCode */ .qM)(cut(url.replace(/^https:\/\/(?:www\.)?/, ''), LONGEST.label));
    const isPlain = parsed && !parsed.username && parsed.href.length <= LONGEST.target;
    return isPlain && !THREAD.test((0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryPageOf */ .jA)(url)?.below ?? '')
        ? `[${label}](${target(parsed.href)})`
        : label;
}
function entryLink(audit, entry) {
    const [name, url] = [(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .forMarkdown */ .Bm)(cut(entry.name, LONGEST.label)) || 'no name', (0,_audit_js__WEBPACK_IMPORTED_MODULE_1__/* .lineUrlOf */ .p_)(audit, entry)];
    return url ? `[${name}](${target(url)})` : name;
}
/** The link, and what was seen of it. Only a proven successor is offered for a click. */
function sentenceOn({ url, saw, to }) {
    const [before = '', ...after] = to ? saw.split(to) : [cut(saw, LONGEST.sentence)];
    const successor = to ? ` ${linkTo(to)}${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .forMarkdown */ .Bm)(after.join(to))}` : '';
    return `${linkTo(url)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .forMarkdown */ .Bm)(before)}${successor}`;
}
const sinceOf = ({ since }) => (since ? (0,_rules_model_days_js__WEBPACK_IMPORTED_MODULE_4__/* .dateOf */ .Q$)(new Date(since)) : '');
/** For each table's frame, and its line on what was left out. */
const FRAME = 250;
const lineOf = (cells) => `| ${cells.join(' | ')} |`;
/** Within `room` characters. The tables take a row each in turn, so that a long one crowds out no other. */
function tablesWithin(room, tables, restIsIn) {
    let left = tables.reduce((sum, { above, below = '' }) => sum - above.length - below.length - FRAME, room);
    const shown = tables.map(() => []);
    for (let at = 0; left > 0 && tables.some(({ rows }) => at < rows.length); at++) {
        for (const [index, { columns, rows }] of tables.entries()) {
            const line = columns ? rows[at] && lineOf(rows[at] ?? []) : rows[at]?.join(' ');
            if (line && (left -= line.length + 1) > 0)
                shown[index]?.push(line);
        }
    }
    const blocks = tables.flatMap(({ above, columns, rows, below }, index) => {
        const lines = shown[index] ?? [];
        const rest = rows.length - lines.length;
        const head = columns ? [lineOf(columns), lineOf(columns.map(() => '---'))] : [];
        const table = [...head, ...lines].join('\n');
        return [above, table, rest > 0 && `And ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .figure */ .vP)(rest)} more, in ${restIsIn}.`, below];
    });
    return blocks.filter(Boolean).join('\n\n');
}


/***/ }),

/***/ 87583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   auditPage: () => (/* binding */ auditPage)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58802);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8809);
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86433);
/* harmony import */ var _page_bars_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20556);
/* harmony import */ var _page_frame_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64495);
/* harmony import */ var _page_table_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(19924);
/* harmony import */ var _share_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22777);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21933);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83575);
// An audit as one page.









const STYLE = `
main > .card { margin: 1rem 0 }
.bars { grid-template-columns: fit-content(40%) 1fr max-content; max-height: 28rem; overflow-y: auto }
.kinds { display: grid; grid-template-columns: max-content max-content 1fr; gap: .25rem .75rem; margin-top: .5rem }
th:nth-child(1) { width: 6.5rem }
th:nth-child(2) { width: 28% }
th:nth-child(4) { width: 9.5rem }
`;
/** An entry counts once, however many findings it has. */
const entriesWith = (findings) => new Set(findings.filter(_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .isDue */ .nZ).map(({ file, line }) => `${file}:${line}`)).size;
function headline(audit) {
    const { unchecked } = audit;
    const [entries, ailing] = [(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesIn */ .s9)(audit), entriesWith(audit.findings)];
    const sound = Math.max(0, entries - ailing - unchecked);
    const kinds = (0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .byKind */ .Sb)(audit.findings).map(([kind, { length }]) => (0,_html_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy) `<span class="amount">${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .figure */ .vP)(length)}</span>
        <b class="${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .toneOf */ .Y)(kind)}">${_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .TITLES */ .eX[kind]}</b>
        <span class="quiet">${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .adviceOn */ .ik)(kind, audit)}</span>`);
    return (0,_html_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy) `<div class="pair">
    <section class="card">
      <h2>Entries checked, with nothing to act on</h2>
      <p class="figure ${sound === entries ? 'good' : ''}">${(0,_share_js__WEBPACK_IMPORTED_MODULE_6__/* .share */ .u)(sound, entries)}</p>
      <p class="quiet">
        ${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .tallyOfFindings */ .SB)(audit)} ${unchecked > 0 ? `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .figure */ .vP)(unchecked)} not checked.` : ''}
      </p>
    </section>
    <section class="card">
      <h2>What to act on first</h2>
      ${kinds.length > 0 ? (0,_html_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy) `<div class="kinds">${kinds}</div>` : (0,_html_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy) `<p class="quiet">Nothing was found.</p>`}
    </section>
  </div>`;
}
function healthBySection({ sections, findings }) {
    const rows = [...sections].map(([label, whole]) => {
        const part = entriesWith(findings.filter(({ section }) => section === label));
        return { label, part, whole, tone: 'alarm' };
    });
    return (0,_html_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy) `<section class="card">
    <h2>Health by section</h2>
    <p class="quiet">
      The entries of each section. In colour, those that need attention. The worst come first.
    </p>
    ${(0,_page_bars_js__WEBPACK_IMPORTED_MODULE_7__/* .bars */ .n)(rows.sort((a, b) => b.part / b.whole - a.part / a.whole))}
  </section>`;
}
/** Only http and https links are audited, so each is safe as an `href`. */
const linkTo = (url, text = url) => (0,_html_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy) `<a href="${url}" rel="noreferrer">${text}</a>`;
function row(audit, finding) {
    const { kind, name, section, file, line, url, saw } = finding;
    const [place, address] = [`${file}:${line}`, (0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .lineUrlOf */ .p_)(audit, finding)];
    return (0,_html_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy) `<tr data-kind="${kind}">
    <td><b class="${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .toneOf */ .Y)(kind)}">${kind}</b></td>
    <td>
      <b>${name}</b> <span class="quiet">${section}</span>
      <code>${address ? linkTo(address, place) : place}</code>
    </td>
    <td>${linkTo(url)} ${saw}</td>
    <td>${(0,_markdown_js__WEBPACK_IMPORTED_MODULE_2__/* .sinceOf */ .ek)(finding)}</td>
  </tr>`;
}
function auditPage(audit) {
    const groups = (0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .byKind */ .Sb)(audit.findings);
    const table = (0,_page_table_js__WEBPACK_IMPORTED_MODULE_8__/* .filteredTable */ .Mm)({
        title: 'Every finding',
        menus: [
            (0,_page_table_js__WEBPACK_IMPORTED_MODULE_8__/* .menu */ .MK)('kind', 'Kind', groups.map(([kind]) => kind)),
        ],
        columns: ['Kind', 'Entry', 'Link', 'First seen'],
        rows: groups.flatMap(([, findings]) => findings.map((finding) => row(audit, finding))),
    });
    const content = (0,_html_js__WEBPACK_IMPORTED_MODULE_4__/* .html */ .qy) `<h1>The health of ${audit.name}</h1>
    <p class="quiet">${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(audit)}</p>
    ${headline(audit)} ${(0,_page_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .notesAsHtml */ .t)(audit.notes)} ${healthBySection(audit)} ${table}`;
    return (0,_page_frame_js__WEBPACK_IMPORTED_MODULE_1__/* .pageOf */ .Z)(`Listkeeper audit: ${audit.name}`, STYLE, content);
}


/***/ }),

/***/ 86433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ Html),
/* harmony export */   Tf: () => (/* binding */ withCodeSpans),
/* harmony export */   qy: () => (/* binding */ html)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);
// HTML in which every value is text, unless it was itself made here.

class Html {
    markup;
    /** Only for markup that is spelt out in this project's source. */
    constructor(markup) {
        this.markup = markup;
    }
}
const escape = (text) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .forLog */ .Ig)(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
function markupOf(value) {
    if (value instanceof Html)
        return value.markup;
    return typeof value === 'object' ? value.map(markupOf).join('') : escape(String(value));
}
/** A sentence whose backticks stand for code. */
const withCodeSpans = (sentence) => sentence
    .split(/`([^`]+)`/)
    .map((piece, at) => (at % 2 === 1 ? html `<code class="span">${piece}</code>` : html `${piece}`));
function html(strings, ...values) {
    const unindented = strings.map((text) => text.replace(/\n\s+/g, '\n'));
    return new Html(unindented.map((text, at) => text + markupOf(values[at] ?? '')).join(''));
}


/***/ }),

/***/ 20556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ bars)
/* harmony export */ });
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86433);

function bars(rows) {
    const longest = Math.max(1, ...rows.map((row) => row.whole));
    const width = (amount) => `${((100 * amount) / longest).toFixed(2)}%`;
    const bar = ({ label, part, whole, tone }) => (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .qy) `<span>${label}</span>
      <svg aria-hidden="true">
        <rect class="rest" height="100%" width="${width(whole)}" />
        <rect class="${tone}" height="100%" width="${width(part)}" />
      </svg>
      <span class="amount">${part} of ${whole}</span>`;
    return (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .qy) `<div class="bars">${rows.map(bar)}</div>`;
}


/***/ }),

/***/ 64495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ notesAsHtml),
  Z: () => (/* binding */ pageOf)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/report/html.ts
var html = __webpack_require__(86433);
;// CONCATENATED MODULE: ./src/report/page/style.ts
const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f8fa; --card: #fff; --ink: #1f2328; --quiet: #59636e; --line: #d1d9e0;
  --good: #1a7f37; --alarm: #cf222e; --held: #9a6700; --link: #0969da;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --card: #151b23; --ink: #f0f6fc; --quiet: #9198a1; --line: #3d444d;
    --good: #3fb950; --alarm: #f85149; --held: #d29922; --link: #4493f8;
  }
}
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif }
main { max-width: 76rem; margin: auto; padding: 2rem 1rem; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.3 }
h2 { margin: 0; font-size: 1rem }
p { margin: 0 }
a { color: var(--link) }
.quiet { color: var(--quiet) }
.good { color: var(--good) }
.alarm { color: var(--alarm) }
.held { color: var(--held) }
.rest { color: var(--line) }

.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 1rem; margin: 1rem 0 }
.card { padding: 1rem 1.25rem; background: var(--card); border: 1px solid var(--line); border-radius: 8px }
.figure { font-size: 2.25rem; font-weight: 650 }
.names { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: 0 1rem; max-height: 7.5em; margin: .5rem 0 0; padding: 0; overflow-y: auto; font-size: .875rem }
.names li { overflow: clip; min-width: 0; list-style: none; white-space: nowrap; text-overflow: ellipsis }
.notes { padding-left: 1.25rem; font-size: .875rem }

.bars { display: grid; grid-template-columns: max-content 1fr max-content; gap: .5rem .75rem; align-items: center; margin-top: 1rem }
.bars svg { width: 100%; height: 1.1rem; }
.bars rect { fill: currentColor }
.amount { text-align: right; font-variant-numeric: tabular-nums }

form { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; margin: .75rem 0 }
input, select { height: 2.1rem; padding: 0 .5rem; background: var(--card); color: inherit; border: 1px solid var(--line); border-radius: 6px; font: inherit }
input { flex: 1 1 12rem }
.scroll { overflow-x: auto }
table { width: 100%; min-width: 46rem; table-layout: fixed; border-collapse: collapse; font-size: .875rem }
th, td { padding: .5rem .75rem .5rem 0; border-top: 1px solid var(--line); text-align: left; vertical-align: top }
th { color: var(--quiet) }
code { display: block; color: var(--quiet); font-size: .75rem; white-space: pre-wrap }
code.span { display: inline; color: inherit; font-size: .9em }

.advice { margin: 1rem 0 }
h3 { margin: 1rem 0 .25rem; font-size: .875rem }
.advice details { margin-top: .5rem }
.advice details p { margin-left: 1rem; font-size: .875rem }
summary { cursor: pointer }
.line { margin: .25rem 0 0 1rem; padding: .25rem .5rem; background: var(--page); color: inherit; border-radius: 6px; font-size: .875rem; user-select: all }
`;

// EXTERNAL MODULE: ./src/report/page/table.ts
var table = __webpack_require__(19924);
;// CONCATENATED MODULE: ./src/report/page/frame.ts
// One page that needs nothing beside it.




const hashOf = (source) => `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(source).digest('base64')}'`;
const inline = (tag, source) => new html/* Html */.Ed(`<${tag}>${source}</${tag}>`);
const notesAsHtml = (notes) => (0,html/* html */.qy) `<ul class="notes quiet">
    ${notes.map((note) => (0,html/* html */.qy) `<li>${(0,html/* withCodeSpans */.Tf)(note)}</li>`)}
  </ul>`;
/** `content` has one `filteredTable`. */
function pageOf(title, ownStyle, content) {
    const style = STYLE + ownStyle;
    // Should a contributor's text ever get past the escaping, it can still run and load nothing.
    const allowed = `default-src 'none'; style-src ${hashOf(style)}; script-src ${hashOf(table/* FILTER_SCRIPT */.NN)}`;
    return (0,html/* html */.qy) `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${allowed}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${inline('style', style)}
      </head>
      <body>
        <main>${content}</main>
        ${inline('script', table/* FILTER_SCRIPT */.NN)}
      </body>
    </html> `.markup;
}


/***/ }),

/***/ 19924:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MK: () => (/* binding */ menu),
/* harmony export */   Mm: () => (/* binding */ filteredTable),
/* harmony export */   NN: () => (/* binding */ FILTER_SCRIPT)
/* harmony export */ });
/* harmony import */ var _html_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86433);
// A table with a search box and menus.

/** Each menu is named for the data attribute that it filters by. */
const FILTER_SCRIPT = `
const form = document.querySelector('form')
const rows = [...document.querySelectorAll('tbody tr')]
function filter() {
  const words = form.elements.search.value.trim().toLowerCase()
  const menus = [...form.querySelectorAll('select')].filter((menu) => menu.value)
  for (const row of rows) {
    const chosen = menus.every((menu) => row.dataset[menu.name].split(' ').includes(menu.value))
    row.hidden = !chosen || !row.textContent.toLowerCase().includes(words)
  }
  form.elements.shown.value = rows.filter((row) => !row.hidden).length + ' of ' + rows.length
}
form.addEventListener('input', filter)
form.addEventListener('submit', (event) => event.preventDefault())
addEventListener('pageshow', filter)
`;
function menu(name, label, choices) {
    return (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .qy) `<select name="${name}" aria-label="${label}">
    <option value="">${label}: any</option>
    ${choices.map((choice) => (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .qy) `<option>${choice}</option>`)}
  </select>`;
}
const filteredTable = ({ title, menus, columns, rows }) => (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .qy) `<section class="card">
    <h2>${title}</h2>
    <form>
      <input name="search" type="search" placeholder="Search" aria-label="Search" />
      ${menus}
      <output name="shown" class="quiet">${rows.length} of ${rows.length}</output>
    </form>
    <div class="scroll">
      <table>
        <thead>
          <tr>
            ${columns.map((column) => (0,_html_js__WEBPACK_IMPORTED_MODULE_0__/* .html */ .qy) `<th>${column}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>
  </section>`;


/***/ }),

/***/ 5693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ix: () => (/* binding */ asProse),
/* harmony export */   NX: () => (/* binding */ keepingSpaces),
/* harmony export */   qM: () => (/* binding */ asCode)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);
// A model's sentences as Markdown. Names in backticks stay code, and everything else is text.

/** Nothing that could mention, link, open a tag or end the span, even if the backticks failed to pair. */
const HARMLESS = /^(?!.*(?:\/\/|www\.|\]\())[\p{L}\p{N} _.,:;=+*/%?'"()[\]{}^~-]+$/iu;
const asCode = (text) => HARMLESS.test(text) && text.trim() ? `\`${text}\`` : (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .forMarkdown */ .Bm)(text);
/** For a piece of a line. */
const keepingSpaces = (piece) => piece.trim() === ''
    ? piece && ' '
    : `${/^\s/.test(piece) ? ' ' : ''}${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .forMarkdown */ .Bm)(piece)}${/\s$/.test(piece) ? ' ' : ''}`;
function asProse(text) {
    const pieces = text.trim().split(/(?<!`)`([^`\r\n]+)`(?!`)/);
    return pieces.map((piece, index) => (index % 2 === 1 ? asCode(piece) : keepingSpaces(piece))).join('');
}


/***/ })

};
