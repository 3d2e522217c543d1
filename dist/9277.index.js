export const id = 9277;
export const ids = [9277];
export const modules = {

/***/ 79277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  backtestPage: () => (/* binding */ backtestPage)
});

// EXTERNAL MODULE: ./rules/model/change.ts
var change = __webpack_require__(24730);
// EXTERNAL MODULE: ./src/report/backtest-advice.ts
var backtest_advice = __webpack_require__(96032);
// EXTERNAL MODULE: ./src/report/html.ts
var html = __webpack_require__(86433);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/model/verdict.ts
var verdict = __webpack_require__(59249);
// EXTERNAL MODULE: ./src/report/backtest.ts
var report_backtest = __webpack_require__(80123);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(59059);
// EXTERNAL MODULE: ./src/report/page/table.ts
var table = __webpack_require__(19924);
;// CONCATENATED MODULE: ./src/report/backtest-page/table.ts








const COLUMN_WIDTHS = `
th:nth-child(1), th:nth-child(3) { width: 5.25rem }
th:nth-child(4) { width: 9rem }
th:nth-child(5) { width: 28% }
`;
const pastPullLink = ({ url }, { number }) => url ? (0,html/* html */.qy) `<a href="${url}/pull/${number}">#${number}</a>` : (0,html/* html */.qy) `<b>#${number}</b>`;
const filesOf = (changes) => [
    ...new Set(changes.flatMap(({ file, translations }) => [file, ...translations])),
];
function proposal({ changes, subject }, namesFiles) {
    if (changes.length === 0)
        return (0,html/* html */.qy) `<span class="quiet">No change to an entry. Last commit: ${subject}</span>`;
    const where = namesFiles ? (0,html/* html */.qy) `<span class="quiet">in ${(0,phrases/* allOf */.bn)(filesOf(changes))}</span>` : '';
    const entry = (0,change/* onlyAddition */.zu)(changes);
    if (entry)
        return (0,html/* html */.qy) `<b>${entry.name}</b> <span class="quiet">${entry.section}</span> ${where}
      <code>${entry.after ?? ''}</code>`;
    return (0,html/* html */.qy) `<details>
    <summary>${(0,report_changes/* describeChanges */.DT)(changes)} ${where}</summary>
    ${(0,report_changes/* beforeAndAfter */.D4)(changes).map((line) => (0,html/* html */.qy) `<code>${line}</code>`)}
  </details>`;
}
function row(backtest, pull, namesFiles) {
    const { verdict, outcome, ledger } = pull;
    const reasons = ledger.filter((each) => (0,model_ledger/* holds */.v9)(each) || each.id === 'repair');
    const tone = (0,report_backtest/* isMergedNotTaken */.Hd)(pull) ? 'alarm' : (0,report_backtest/* wouldMerge */.oq)(pull) ? 'good' : 'held';
    return (0,html/* html */.qy) `<tr
    data-verdict="${verdict}"
    data-outcome="${outcome}"
    data-rule="${(0,model_ledger/* failedRules */.VJ)(ledger).join(' ')}"
  >
    <td>${pastPullLink(backtest, pull)}</td>
    <td>${proposal(pull, namesFiles)}</td>
    <td><b class="${tone}">${verdict}</b>${(0,report_backtest/* landsMended */.sB)(pull) ? ' mended' : ''}</td>
    <td>${outcome}</td>
    <td>${reasons.map(({ id, saw }) => (0,html/* html */.qy) `<p><b>${id}</b>: ${(0,html/* withCodeSpans */.Tf)(saw)}</p>`)}</td>
  </tr>`;
}
function pullsTable(backtest, figures) {
    const { pulls } = backtest;
    const verdicts = verdict/* VERDICTS */.b.filter((verdict) => pulls.some((pull) => pull.verdict === verdict));
    const outcomes = report_backtest/* OUTCOMES */.im.filter((outcome) => figures.outcomes[outcome].total > 0);
    const namesFiles = filesOf(pulls.flatMap(({ changes }) => changes)).length > 1;
    const rules = figures.holds.map((hold) => hold.rule);
    return (0,table/* filteredTable */.Mm)({
        title: 'Every pull request',
        menus: [
            (0,table/* menu */.MK)('verdict', 'Verdict', verdicts),
            (0,table/* menu */.MK)('outcome', 'Outcome', outcomes),
            (0,table/* menu */.MK)('rule', 'Held by', rules),
        ],
        columns: ['Number', 'Changes', 'Verdict', 'Outcome', 'Why'],
        rows: pulls.toReversed().map((pull) => row(backtest, pull, namesFiles)),
    });
}

;// CONCATENATED MODULE: ./src/report/backtest-page/advice.ts



function adviceCard(backtest) {
    const { advice } = backtest;
    const links = (label, numbers) => numbers.length > 0
        ? (0,html/* html */.qy) `<p class="quiet">
          ${label}: ${numbers.map((number) => (0,html/* html */.qy) `${pastPullLink(backtest, { number })} `)}
        </p>`
        : [];
    const withLine = (each) => (0,html/* html */.qy) `<details>
      <summary>
        <b>${(0,html/* withCodeSpans */.Tf)(each.title)}</b>: ${each.held.length} held. This line ${(0,backtest_advice/* effectOf */.$x)(each)}.
        <code class="line">${each.line}</code>
      </summary>
      ${links('Held', each.held)} ${links('Let in, taken', each.letsIn.taken)}
      ${links('Let in, not taken', each.letsIn.notTaken)} ${links('Let in, still open', each.letsIn.open)}
    </details>`;
    const groups = (0,backtest_advice/* groupsWithoutLine */.d)(advice).map(({ heading, causes }) => (0,html/* html */.qy) `<h3>${heading}</h3>
        ${causes.map((cause) => (0,html/* html */.qy) `<details>
              <summary>${(0,html/* withCodeSpans */.Tf)(cause.title)}: ${(0,backtest_advice/* heldOf */.Le)(cause)}</summary>
              ${links('Held, taken', cause.held)} ${links('Held, not taken', cause.heldNotTaken)}
            </details>`)}`);
    const lines = (0,backtest_advice/* linesIn */.hl)(advice);
    return (0,html/* html */.qy) `<section class="card advice">
    <h2>Advice</h2>
    <p class="quiet">${(0,backtest_advice/* adviceOpening */.re)(advice)} ${lines.length > 0 ? backtest_advice/* HOW_TO_USE_LINES */.H8 : ''}</p>
    ${lines.map(withLine)} ${groups}
  </section>`;
}

// EXTERNAL MODULE: ./src/report/page/bars.ts
var bars = __webpack_require__(20556);
;// CONCATENATED MODULE: ./src/report/backtest-page/charts.ts



function outcomesChart({ outcomes }) {
    const rows = report_backtest/* OUTCOMES */.im.filter((outcome) => outcomes[outcome].total > 0).map((outcome) => ({
        label: outcome,
        part: outcomes[outcome].wouldMerge,
        whole: outcomes[outcome].total,
        tone: outcome === 'not-taken' ? 'alarm' : 'good',
    }));
    return (0,html/* html */.qy) `<section class="card">
    <h2>Merges by outcome</h2>
    <p class="quiet">What the maintainers did. In colour, those that keep every rule.</p>
    ${(0,bars/* bars */.n)(rows)}
  </section>`;
}
function holdsChart({ holds }) {
    const rows = holds.map(({ rule, held, taken }) => ({ label: rule, part: taken, whole: held, tone: 'held' }));
    const caption = 'What each rule held. In colour, those that the maintainers took anyway.';
    return (0,html/* html */.qy) `<section class="card">
    <h2>Holds by rule</h2>
    <p class="quiet">${rows.length > 0 ? caption : 'No rule held anything.'}</p>
    ${(0,bars/* bars */.n)(rows)}
  </section>`;
}

// EXTERNAL MODULE: ./src/report/page/frame.ts + 1 modules
var page_frame = __webpack_require__(64495);
// EXTERNAL MODULE: ./src/report/share.ts
var share = __webpack_require__(22777);
;// CONCATENATED MODULE: ./src/report/backtest-page.ts
// A backtest as one page.









function headline(backtest, { taken, outcomes }) {
    const { 'taken-unchanged': unchanged, 'not-taken': notTaken } = outcomes;
    const unwanted = backtest.pulls
        .filter(report_backtest/* isMergedNotTaken */.Hd)
        .map((pull) => (0,html/* html */.qy) `<li>
          ${pastPullLink(backtest, pull)} ${(0,change/* onlyAddition */.zu)(pull.changes)?.name ?? (0,report_changes/* describeChanges */.DT)(pull.changes)}
        </li>`);
    return (0,html/* html */.qy) `<div class="pair">
    <section class="card">
      <h2>Taken, and keeps every rule</h2>
      <p class="figure">${(0,share/* share */.u)(taken.wouldMerge, taken.total)}</p>
      <p class="quiet">
        The work that it would have saved. Of those taken unchanged:
        ${(0,share/* share */.u)(unchanged.wouldMerge, unchanged.total)}.
        ${taken.mended > 0 ? `In all, ${taken.mended} would land mended.` : ''}
      </p>
    </section>
    <section class="card">
      <h2>Not taken, yet keeps every rule</h2>
      <p class="figure ${unwanted.length > 0 ? 'alarm' : ''}">
        ${(0,share/* share */.u)(notTaken.wouldMerge, notTaken.total)}
      </p>
      ${unwanted.length > 0
        ? (0,html/* html */.qy) `<p class="quiet">
                Compliant is not the same as wanted. Read these before you let it merge unattended.
              </p>
              <ul class="names" tabindex="0">
                ${unwanted}
              </ul>`
        : (0,html/* html */.qy) `<p class="quiet">It would have held all that the maintainers passed over.</p>`}
    </section>
  </div>`;
}
function backtestPage(backtest) {
    const figures = (0,report_backtest/* figuresOf */.h5)(backtest.pulls);
    const content = (0,html/* html */.qy) `<h1>What Listkeeper would have done on ${backtest.name}</h1>
    <p class="quiet">${(0,report_backtest/* describeReplay */.pj)(backtest)} Outcomes are inferred from history.</p>
    ${headline(backtest, figures)} ${(0,page_frame/* notesAsHtml */.t)(backtest.notes)}
    <div class="pair">${outcomesChart(figures)} ${holdsChart(figures)}</div>
    ${adviceCard(backtest)} ${pullsTable(backtest, figures)}`;
    return (0,page_frame/* pageOf */.Z)(`Listkeeper backtest: ${backtest.name}`, COLUMN_WIDTHS, content);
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


/***/ })

};
