export const id = 261;
export const ids = [261];
export const modules = {

/***/ 6261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  backtestPage: () => (/* binding */ backtestPage)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: ./src/report/backtest.ts
var report_backtest = __webpack_require__(123);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(6412);
;// CONCATENATED MODULE: ./src/report/html.ts
// HTML in which every value is text, unless it was itself made here.

class Html {
    markup;
    /** Only for markup that is spelt out in this project's source. */
    constructor(markup) {
        this.markup = markup;
    }
}
const html_escape = (text) => (0,report_escape/* forLog */.Ig)(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
function markupOf(value) {
    if (value instanceof Html)
        return value.markup;
    return typeof value === 'object' ? value.map(markupOf).join('') : html_escape(String(value));
}
function html(strings, ...values) {
    const unindented = strings.map((text) => text.replace(/\n\s+/g, '\n'));
    return new Html(unindented.map((text, at) => text + markupOf(values[at] ?? '')).join(''));
}

;// CONCATENATED MODULE: ./src/report/backtest-page/charts.ts


function bars(rows) {
    const longest = Math.max(1, ...rows.map((row) => row.whole));
    const width = (amount) => `${((100 * amount) / longest).toFixed(2)}%`;
    const bar = ({ label, part, whole, tone }) => html `<span>${label}</span>
      <svg aria-hidden="true">
        <rect class="rest" height="100%" width="${width(whole)}" />
        <rect class="${tone}" height="100%" width="${width(part)}" />
      </svg>
      <span class="amount">${part} of ${whole}</span>`;
    return html `<div class="bars">${rows.map(bar)}</div>`;
}
function outcomesChart({ outcomes }) {
    const rows = report_backtest/* OUTCOMES */.im.filter((outcome) => outcomes[outcome].total > 0).map((outcome) => ({
        label: outcome,
        part: outcomes[outcome].wouldMerge,
        whole: outcomes[outcome].total,
        tone: outcome === 'not-taken' ? 'alarm' : 'good',
    }));
    return html `<section class="card">
    <h2>Merges by outcome</h2>
    <p class="quiet">What the maintainers did. In colour, those that it would have merged.</p>
    ${bars(rows)}
  </section>`;
}
function holdsChart({ holds }) {
    const rows = holds.map(({ rule, held, taken }) => ({ label: rule, part: taken, whole: held, tone: 'held' }));
    const caption = 'What each rule held. In colour, those that the maintainers took anyway.';
    return html `<section class="card">
    <h2>Holds by rule</h2>
    <p class="quiet">${rows.length > 0 ? caption : 'No rule held anything.'}</p>
    ${bars(rows)}
  </section>`;
}

;// CONCATENATED MODULE: ./src/report/backtest-page/style.ts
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
th:nth-child(1), th:nth-child(3) { width: 5.25rem }
th:nth-child(4) { width: 9rem }
th:nth-child(5) { width: 28% }
code { display: block; color: var(--quiet); font-size: .75rem }
`;

// EXTERNAL MODULE: ./rules/shared/ledger.ts
var shared_ledger = __webpack_require__(8233);
// EXTERNAL MODULE: ./rules/shared/verdict.ts
var verdict = __webpack_require__(7051);
;// CONCATENATED MODULE: ./src/report/backtest-page/table.ts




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
const pullLink = ({ url }, { number }) => url ? html `<a href="${url}/pull/${number}">#${number}</a>` : html `<b>#${number}</b>`;
function menu(name, label, choices) {
    return html `<select name="${name}" aria-label="${label}">
    <option value="">${label}: any</option>
    ${choices.map((choice) => html `<option>${choice}</option>`)}
  </select>`;
}
function row(backtest, pull) {
    const { entry, verdict, outcome, ledger } = pull;
    const tone = (0,report_backtest/* isMergedNotTaken */.Hd)(pull) ? 'alarm' : (0,report_backtest/* wouldMerge */.oq)(pull) ? 'good' : 'held';
    const proposed = entry
        ? html `<b>${entry.name}</b> <span class="quiet">${entry.section}</span> <code>${entry.line}</code>`
        : html `<span class="quiet">No single entry. Last commit: ${pull.subject}</span>`;
    return html `<tr
    data-verdict="${verdict}"
    data-outcome="${outcome}"
    data-rule="${(0,shared_ledger/* failedRules */.VJ)(ledger).join(' ')}"
  >
    <td>${pullLink(backtest, pull)}</td>
    <td>${proposed}</td>
    <td><b class="${tone}">${verdict}</b></td>
    <td>${outcome}</td>
    <td>${ledger.filter(shared_ledger/* holds */.v9).map(({ id, saw }) => html `<p><b>${id}</b>: ${saw}</p>`)}</td>
  </tr>`;
}
function pullsTable(backtest, figures) {
    const { pulls } = backtest;
    const verdicts = verdict/* VERDICTS */.b.filter((verdict) => pulls.some((pull) => pull.verdict === verdict));
    const outcomes = report_backtest/* OUTCOMES */.im.filter((outcome) => figures.outcomes[outcome].total > 0);
    const rules = figures.holds.map((hold) => hold.rule);
    return html `<section class="card">
    <h2>Every pull request</h2>
    <form>
      <input name="search" type="search" placeholder="Search" aria-label="Search" />
      ${menu('verdict', 'Verdict', verdicts)} ${menu('outcome', 'Outcome', outcomes)}
      ${menu('rule', 'Held by', rules)}
      <output name="shown" class="quiet">${pulls.length} of ${pulls.length}</output>
    </form>
    <div class="scroll">
      <table>
        <thead>
          <tr>
            ${['Number', 'Entry', 'Verdict', 'Outcome', 'Held by'].map((title) => html `<th>${title}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${pulls.toReversed().map((pull) => row(backtest, pull))}
        </tbody>
      </table>
    </div>
  </section>`;
}

// EXTERNAL MODULE: ./src/report/share.ts
var share = __webpack_require__(2777);
;// CONCATENATED MODULE: ./src/report/backtest-page.ts
// A backtest as one page that needs nothing beside it.







const hashOf = (source) => `'sha256-${(0,external_node_crypto_.createHash)('sha256').update(source).digest('base64')}'`;
const inline = (tag, source) => new Html(`<${tag}>${source}</${tag}>`);
function headline(backtest, { taken, outcomes }) {
    const { 'taken-unchanged': unchanged, 'not-taken': notTaken } = outcomes;
    const unwanted = backtest.pulls
        .filter(report_backtest/* isMergedNotTaken */.Hd)
        .map((pull) => html `<li>${pullLink(backtest, pull)} ${pull.entry?.name ?? ''}</li>`);
    return html `<div class="pair">
    <section class="card">
      <h2>Taken, and it would have merged</h2>
      <p class="figure">${(0,share/* share */.u)(taken.wouldMerge, taken.total)}</p>
      <p class="quiet">
        The work that it would have saved. Of those taken unchanged:
        ${(0,share/* share */.u)(unchanged.wouldMerge, unchanged.total)}.
      </p>
    </section>
    <section class="card">
      <h2>Not taken, yet it would have merged</h2>
      <p class="figure ${unwanted.length > 0 ? 'alarm' : ''}">
        ${(0,share/* share */.u)(notTaken.wouldMerge, notTaken.total)}
      </p>
      ${unwanted.length > 0
        ? html `<p class="quiet">
                Compliant is not the same as wanted. Read these before you turn merging on.
              </p>
              <ul class="names" tabindex="0">
                ${unwanted}
              </ul>`
        : html `<p class="quiet">It would have merged nothing that the maintainers passed over.</p>`}
    </section>
  </div>`;
}
function backtestPage(backtest) {
    const figures = (0,report_backtest/* figuresOf */.h5)(backtest.pulls);
    // Should a contributor's text ever get past the escaping, it can still run and load nothing.
    const allowed = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(FILTER_SCRIPT)}`;
    return html `<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="${allowed}" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Listkeeper backtest: ${backtest.name}</title>
        ${inline('style', STYLE)}
      </head>
      <body>
        <main>
          <h1>What Listkeeper would have done on ${backtest.name}</h1>
          <p class="quiet">${(0,report_backtest/* scopeOf */.Od)(backtest)} Outcomes are inferred from history.</p>
          ${headline(backtest, figures)}
          <ul class="notes quiet">
            ${backtest.notes.map((note) => html `<li>${note}</li>`)}
          </ul>
          <div class="pair">${outcomesChart(figures)} ${holdsChart(figures)}</div>
          ${pullsTable(backtest, figures)}
        </main>
        ${inline('script', FILTER_SCRIPT)}
      </body>
    </html> `.markup;
}


/***/ })

};
