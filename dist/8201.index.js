export const id = 8201;
export const ids = [8201];
export const modules = {

/***/ 15207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cv: () => (/* binding */ say),
/* harmony export */   hr: () => (/* binding */ hasTerminal),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   lJ: () => (/* binding */ confirm)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26848);
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14031);
// Questions on a terminal. They go to standard error, so that standard output stays the command's result.


const hasTerminal = () => process.stdin.isTTY && process.stderr.isTTY;
function say(line) {
    process.stderr.write(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .forLog */ .Ig)(line)}\n`);
}
/** Gives `undefined` when the input ends. */
async function ask(question) {
    const terminal = (0,node_readline_promises__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input: process.stdin, output: process.stderr });
    // readline would swallow Ctrl-C.
    terminal.on('SIGINT', () => {
        terminal.close();
        process.kill(process.pid, 'SIGINT');
    });
    const ended = new Promise((resolve) => terminal.on('close', () => resolve(undefined)));
    try {
        return (await Promise.race([terminal.question(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .forLog */ .Ig)(question)} `).catch(() => undefined), ended]))?.trim();
    }
    finally {
        terminal.close();
    }
}
/** Anything but a yes is a no. */
const confirm = async (question) => /^y(?:es)?$/i.test((await ask(`${question} [y/N]`)) ?? '');


/***/ }),

/***/ 3567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dc: () => (/* binding */ EXIT),
/* harmony export */   t2: () => (/* binding */ recorded),
/* harmony export */   yy: () => (/* binding */ print)
/* harmony export */ });
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14031);
/* harmony import */ var _report_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51117);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78365);



const EXIT = { ok: 0, hold: 1, error: 2 };
function print(line) {
    process.stdout.write(`${line}\n`);
}
/** Runs `work` on a record that prints as it grows, or with `json` once at the end, even after a failure. */
async function recorded(run, { json }, work) {
    const record = new _report_record_js__WEBPACK_IMPORTED_MODULE_0__/* .RunRecord */ .d(run, json ? () => undefined : print);
    try {
        await work(record);
        return record;
    }
    catch (error) {
        record.error = (0,_run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error);
        throw error;
    }
    finally {
        if (json)
            print((0,_report_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .forJson */ .Cx)(record));
    }
}


/***/ }),

/***/ 2420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QK: () => (/* binding */ sessionOptionsOf),
/* harmony export */   fQ: () => (/* binding */ withSession),
/* harmony export */   lA: () => (/* binding */ withConnectOptions),
/* harmony export */   ml: () => (/* binding */ currentRepository),
/* harmony export */   wH: () => (/* binding */ NO_TOKEN)
/* harmony export */ });
/* harmony import */ var _io_git_remotes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(868);
/* harmony import */ var _io_github_gh_token_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38335);
/* harmony import */ var _io_github_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6125);
/* harmony import */ var _facts_own_job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46878);
/* harmony import */ var _facts_session_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85803);
/* harmony import */ var _policy_load_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58164);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14031);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78365);








const NO_TOKEN = 'There is no token. Set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.';
const withConnectOptions = (command) => command
    .option('--repo <owner/name>', 'the repository (default: GITHUB_REPOSITORY, or this clone’s remote)')
    .option('--cache-file <file>', 'remember the other pull requests between runs');
function warn(line) {
    process.stderr.write(`${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .forLog */ .Ig)(line)}\n`);
}
/** The repository that the user is working in, if anything says so. */
async function currentRepository({ repo }, directory = '.') {
    return repo || process.env.GITHUB_REPOSITORY || (await (0,_io_git_remotes_js__WEBPACK_IMPORTED_MODULE_0__/* .remotesOn */ .zt)(directory, (0,_io_github_target_js__WEBPACK_IMPORTED_MODULE_2__/* .serverHost */ .Ez)()))[0]?.repository;
}
/** `named` is the repository of a pull request's URL. */
async function sessionOptionsOf(options, named) {
    if (named && options.repo && named.toLowerCase() !== options.repo.toLowerCase()) {
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_7__/* .RunError */ .e(`The URL names ${named}, but --repo is ${options.repo}. Leave one of them out.`);
    }
    const repository = named ?? (await currentRepository(options));
    if (!repository)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_7__/* .RunError */ .e('There is no repository to look at. Give --repo owner/name, or run in a clone of it.');
    const token = await (0,_io_github_gh_token_js__WEBPACK_IMPORTED_MODULE_1__/* .findToken */ .f)();
    if (!token)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_7__/* .RunError */ .e(NO_TOKEN);
    return {
        connection: { ...(0,_io_github_target_js__WEBPACK_IMPORTED_MODULE_2__/* .connectionTo */ .mQ)(repository, token), onWait: warn },
        config: options.config ? await (0,_policy_load_js__WEBPACK_IMPORTED_MODULE_5__/* .readPolicyFile */ .BK)(options.config) : undefined,
        cacheFile: options.cacheFile,
        job: (0,_facts_own_job_js__WEBPACK_IMPORTED_MODULE_3__/* .runningJob */ .H)(),
    };
}
async function withSession(options, named, work) {
    const session = await _facts_session_js__WEBPACK_IMPORTED_MODULE_4__/* .Session */ .N.open(await sessionOptionsOf(options, named));
    try {
        return await work(session);
    }
    finally {
        session.warnings.forEach(warn);
        await session.saveCache().catch((error) => warn(`The cache was not saved: ${(0,_run_error_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .b)(error)}`));
    }
}


/***/ }),

/***/ 16360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readModelOptions),
/* harmony export */   u: () => (/* binding */ withModelOptions)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _io_llm_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61463);
// The model, from flags and the environment. The key has no flag: any process can read a command line.


const withModelOptions = (command) => command
    .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--model <name>', 'the model that reviews code; its key goes in LISTKEEPER_MODEL_KEY').env('LISTKEEPER_MODEL'))
    .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--model-url <url>', 'the base URL of its server').env('LISTKEEPER_MODEL_URL'))
    .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--model-api <api>', '`openai` (the default), for any compatible server, or `anthropic`').env('LISTKEEPER_MODEL_API'));
/** Gives `undefined` if no model is named. */
const readModelOptions = ({ model, modelUrl, modelApi }) => (0,_io_llm_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointOf */ .X)({ model, url: modelUrl, api: modelApi, key: process.env.LISTKEEPER_MODEL_KEY });


/***/ }),

/***/ 96657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ pagePath),
/* harmony export */   hr: () => (/* binding */ progressBar),
/* harmony export */   wc: () => (/* binding */ showStatus),
/* harmony export */   xv: () => (/* binding */ writePage)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48179);
/* harmony import */ var _io_disk_atomic_write_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25273);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14031);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78365);
// What the commands that take a while show beside their result.




/** Rewrites one line of a terminal. A log or a pipe gets nothing. */
function showStatus(text) {
    if (process.stderr.isTTY)
        process.stderr.write(`\r\x1b[K${text}`);
}
const BAR_WIDTH = 24;
function progressBar(done, total) {
    const filled = Math.floor((BAR_WIDTH * done) / total);
    return `${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${done} of ${total}`;
}
/** For `--html`, whose value is easily left out, or taken for the list to read. */
function pagePath(path) {
    if (!/^--|\.(?:md|markdown|ya?ml)$/i.test(path))
        return path;
    throw new commander__WEBPACK_IMPORTED_MODULE_0__/* .InvalidArgumentError */ .Di('It names the page to write. Give it a name such as report.html.');
}
async function writePage(path, page) {
    await (0,_io_disk_atomic_write_js__WEBPACK_IMPORTED_MODULE_1__/* .writeAtomically */ .v)(path, page).catch((error) => {
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e(`${path} cannot be written (${(0,_run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}). Give --html another path.`);
    });
    process.stderr.write(`Wrote ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .forLog */ .Ig)(path)}\n`);
}


/***/ }),

/***/ 8201:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/report/audit.ts
var report_audit = __webpack_require__(8809);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
;// CONCATENATED MODULE: ./src/report/audit/fixed.ts
// What `--fix` did, or could do, as plain lines.

const entries = (amount) => (0,phrases/* count */.U9)(amount, 'entry', 'entries');
const graceHint = ({ findings }) => findings.some(({ kind }) => kind === 'failing')
    ? [{ text: 'A failing link is not removed yet. With --grace-days 0 it counts as dead now.' }]
    : [];
const offerLines = (audit, planned) => [
    ...(planned.length > 0 ? [{ text: `Run again with --fix to mend ${entries(planned.length)}.` }] : []),
    ...graceHint(audit),
];
function fixedLines(audit, planned, made) {
    const left = planned.length - made.length;
    const why = 'The file is generated, the link is a reference, or the change would disturb other lines.';
    return [
        { text: '' },
        { text: made.length > 0 ? `Mended ${entries(made.length)}:` : 'Nothing was changed.', tone: 'good' },
        ...made.map(({ kind, name }) => ({ text: `  ${kind === 'remove' ? 'removed ' : 'relinked'}  ${name}` })),
        ...(left > 0 ? [{ text: `${entries(left)} must be mended by hand. ${why}` }] : []),
        ...graceHint(audit),
    ];
}

// EXTERNAL MODULE: ./src/report/audit/text.ts
var audit_text = __webpack_require__(83575);
// EXTERNAL MODULE: ./src/cli/command.ts
var cli_command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/connect.ts
var connect = __webpack_require__(2420);
// EXTERNAL MODULE: ./src/cli/output.ts
var output = __webpack_require__(96657);
;// CONCATENATED MODULE: ./src/cli/audit.ts










/** As a shell reports a program that Ctrl-C ended. */
const INTERRUPTED = 130;
const REDRAW_MS = 80;
const COLOURS = { alarm: 'red', held: 'yellow', good: 'green', quiet: 'dim' };
function wholeNumber(text) {
    if (/^\d+$/.test(text))
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give a whole number, 0 or more.');
}
function painted({ text, tone }) {
    const hasColours = process.stdout.isTTY && process.stdout.hasColors();
    return tone && hasColours ? (0,external_node_util_.styleText)(['bold', COLOURS[tone]], (0,report_escape/* forLog */.Ig)(text)) : (0,report_escape/* forLog */.Ig)(text);
}
/** Ctrl-C ends the asking. A second one ends the process. */
async function auditWithProgress(directory, options) {
    const { auditFolder } = await Promise.all(/* import() */[__webpack_require__.e(4477), __webpack_require__.e(446), __webpack_require__.e(7546)]).then(__webpack_require__.bind(__webpack_require__, 97546));
    const interruption = new AbortController();
    const interrupt = () => interruption.abort();
    let drawnAt = -Infinity;
    const onProgress = (done, total) => {
        if (performance.now() - drawnAt < REDRAW_MS && done < total)
            return;
        drawnAt = performance.now();
        (0,output/* showStatus */.wc)((0,output/* progressBar */.hr)(done, total));
    };
    const onWait = (notice) => (0,output/* showStatus */.wc)((0,report_escape/* forLog */.Ig)(notice));
    const { signal } = interruption;
    process.once('SIGINT', interrupt);
    try {
        (0,output/* showStatus */.wc)('Reading the list…');
        const repository = await (0,connect/* currentRepository */.ml)(options, directory);
        const result = await auditFolder(directory, { ...options, repository, signal, onProgress, onWait });
        return { ...result, isInterrupted: signal.aborted };
    }
    finally {
        process.off('SIGINT', interrupt);
        (0,output/* showStatus */.wc)('');
    }
}
function isAnyLeft({ findings }, made) {
    const removed = new Set(made.flatMap(({ kind, file, line }) => (kind === 'remove' ? `${file}:${line}` : [])));
    const mended = new Set(made.flatMap((mend) => mend.findings));
    return findings.some((it) => (0,report_audit/* isDue */.nZ)(it) && !mended.has(it) && !removed.has(`${it.file}:${it.line}`));
}
async function run(directory, options) {
    const { audit, made, isBare, isInterrupted } = await auditWithProgress(directory, options);
    if (options.json) {
        const run = { schema: 1, mode: 'audit', name: audit.name, interrupted: isInterrupted };
        (0,cli_command/* print */.yy)((0,report_escape/* forJson */.Cx)({ ...run, ...(0,report_audit/* auditAsJson */.SZ)(audit, made), notes: audit.notes }));
    }
    else {
        const lines = (0,audit_text/* auditLines */.L)(audit, (file) => (isBare ? file : (0,external_node_path_.join)(directory, file)));
        const next = options.fix ? fixedLines(audit, audit.mends, made) : offerLines(audit, audit.mends);
        (0,cli_command/* print */.yy)([...lines, ...(isInterrupted || isBare ? [] : next)].map(painted).join('\n'));
    }
    if (options.html)
        await (0,output/* writePage */.xv)(options.html, (await __webpack_require__.e(/* import() */ 7583).then(__webpack_require__.bind(__webpack_require__, 87583))).auditPage(audit));
    if (isInterrupted)
        return INTERRUPTED;
    if (isAnyLeft(audit, made))
        return cli_command/* EXIT */.dc.hold;
    return audit.isOutage ? cli_command/* EXIT */.dc.error : cli_command/* EXIT */.dc.ok;
}
const addAudit = (program, exitWith) => {
    const command = program
        .command('audit')
        .description('find the listed entries that are dead, moved, archived, idle, parked or listed twice')
        .argument('[dir]', 'a folder or a clone that holds the list', '.')
        .option('--fix', 'relink and remove entries in the files there')
        .option('--html <file>', 'also write the report as one page', output/* pagePath */.HX)
        .option('--grace-days <number>', 'how long a link must have failed to count as dead', wholeNumber)
        .option('--repo <owner/name>', 'whose audit issue has the dates of first sight (default: the clone’s remote)')
        .action(async (directory) => {
        exitWith(await run(directory, command.optsWithGlobals()));
    });
};

// EXTERNAL MODULE: ./rules/model/change.ts
var change = __webpack_require__(24730);
// EXTERNAL MODULE: ./src/report/backtest-advice.ts
var backtest_advice = __webpack_require__(96032);
// EXTERNAL MODULE: ./src/report/backtest.ts
var report_backtest = __webpack_require__(80123);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(59059);
// EXTERNAL MODULE: ./src/report/share.ts
var share = __webpack_require__(22777);
;// CONCATENATED MODULE: ./src/report/backtest-text.ts
// A backtest as plain lines. The caller escapes them.





const MOST_NUMBERS = 5;
function named({ number, changes }) {
    const entry = (0,change/* onlyAddition */.zu)(changes);
    return `  #${number}  ${entry ? `${entry.name}  ${entry.url}` : (0,report_changes/* describeChanges */.DT)(changes)}`;
}
/** The newest few. */
function some(numbers) {
    const shown = numbers.slice(-MOST_NUMBERS).map((number) => `#${number}`);
    return [...shown.reverse(), ...(numbers.length > MOST_NUMBERS ? ['…'] : [])].join(' ');
}
function adviceLines(advice) {
    const lines = (0,backtest_advice/* linesIn */.hl)(advice);
    return [
        `Advice: ${(0,backtest_advice/* adviceOpening */.re)(advice)}`,
        ...(lines.length > 0 ? [backtest_advice/* HOW_TO_USE_LINES */.H8] : []),
        ...lines.flatMap((each) => [
            '',
            `  ${each.title}: ${each.held.length} held (${some(each.held)})`,
            `    ${each.line}`,
            `    ${(0,backtest_advice/* effectOf */.$x)(each)}`,
        ]),
        ...(0,backtest_advice/* groupsWithoutLine */.d)(advice).flatMap(({ heading, causes }) => [
            '',
            `${heading}:`,
            ...causes.map((each) => `  ${each.title}: ${(0,backtest_advice/* heldOf */.Le)(each)} (${some(each.held)})`),
        ]),
    ];
}
function holdLines({ holds }) {
    if (holds.length === 0)
        return ['No rule held anything.'];
    const row = (rule, held, taken) => `${rule.padEnd(16)}${String(held).padStart(6)}${String(taken).padStart(16)}`;
    return [
        row('Holds by rule', 'held', 'of them taken'),
        ...holds.map(({ rule, held, taken }) => row(`  ${rule}`, held, taken)),
    ];
}
function backtestLines(backtest) {
    const figures = (0,report_backtest/* figuresOf */.h5)(backtest.pulls);
    const merges = ({ wouldMerge, total }) => (0,share/* share */.u)(wouldMerge, total);
    const keepers = (tally) => `${merges(tally)} keep every rule${tally.mended > 0 ? `, ${tally.mended} of them once mended` : ''}`;
    const { open, 'taken-unchanged': unchanged, 'taken-edited': edited, 'not-taken': notTaken, } = figures.outcomes;
    return [
        ...(figures.taken.total > 0
            ? [
                `Of the pull requests that were taken, ${keepers(figures.taken)}.`,
                `  Taken unchanged: ${merges(unchanged)}. Taken with edits: ${merges(edited)}.`,
            ]
            : ['None of these pull requests was taken.']),
        ...(notTaken.total > 0
            ? [`Of those that were not taken, ${keepers(notTaken)}${notTaken.wouldMerge > 0 ? ':' : '.'}`]
            : []),
        ...backtest.pulls.filter(report_backtest/* isMergedNotTaken */.Hd).map(named),
        ...(open.total > 0 ? [`Of those still open, ${keepers(open)}.`] : []),
        '',
        ...holdLines(figures),
        '',
        (0,report_backtest/* describeReplay */.pj)(backtest),
        ...backtest.notes,
        '',
        ...adviceLines(backtest.advice),
    ];
}

;// CONCATENATED MODULE: ./src/cli/backtest.ts






const STAGES = { replay: 'Replayed', advice: 'Tried other policies on' };
function positiveInteger(text) {
    if (/^[1-9]\d*$/.test(text))
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give a whole number above 0.');
}
async function backtest_run(directory, options) {
    const { backtest } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4477), __webpack_require__.e(1793), __webpack_require__.e(6658), __webpack_require__.e(6410), __webpack_require__.e(9960)]).then(__webpack_require__.bind(__webpack_require__, 59960));
    (0,output/* showStatus */.wc)('Reading the history…');
    const onProgress = (stage, done, total) => (0,output/* showStatus */.wc)(`${STAGES[stage]} ${done} of ${total}`);
    const result = await backtest(directory, { ...options, onProgress }).finally(() => (0,output/* showStatus */.wc)(''));
    (0,cli_command/* print */.yy)(options.json ? (0,report_escape/* forJson */.Cx)((0,report_backtest/* backtestAsJson */.Ux)(result)) : backtestLines(result).map(report_escape/* forLog */.Ig).join('\n'));
    if (options.html)
        await (0,output/* writePage */.xv)(options.html, (await __webpack_require__.e(/* import() */ 9277).then(__webpack_require__.bind(__webpack_require__, 79277))).backtestPage(result));
}
const addBacktest = (program) => {
    const command = program
        .command('backtest')
        .description('replay a clone’s pull requests, and compare the verdicts with what the maintainers did')
        .argument('[dir]', 'a clone of the list, with its refs/pull/*', '.')
        .option('--offline', 'skip what needs the network')
        .option('--html <file>', 'also write the report as one page', output/* pagePath */.HX)
        .option('--last <number>', 'replay only the newest pull requests', positiveInteger)
        .option('--base <branch>', 'the branch that pull requests go to (default: the clone’s default branch)')
        .action((directory) => backtest_run(directory, command.optsWithGlobals()));
};

// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./src/io/github/target.ts
var target = __webpack_require__(6125);
// EXTERNAL MODULE: ./src/jobs/merge/merge-mode.ts
var merge_mode = __webpack_require__(92951);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/approval/decision.ts
var decision = __webpack_require__(53105);
// EXTERNAL MODULE: ./src/approval/decline-post.ts
var decline_post = __webpack_require__(14440);
// EXTERNAL MODULE: ./src/io/github/open-pulls.ts
var open_pulls = __webpack_require__(42221);
// EXTERNAL MODULE: ./src/io/github/viewer.ts
var github_viewer = __webpack_require__(30186);
;// CONCATENATED MODULE: ./src/cli/decide.ts
// `check --accept` and `check --decline`: the decision of whoever runs the command.







const SHORTEST_COMMIT = 7;
const withDecisionOptions = (command) => command
    .option('--accept', 'approve its head commit, where `merge.approval` is not `off`; without --merge, only show what that would do')
    .option('--name <text>', 'with --accept: land the entry under this name')
    .option('--description <text>', 'with --accept: land the entry with this description')
    .option('--section <heading>', 'with --accept: land the entry in this section')
    .option('--file <path>', 'with --accept: land the entry in this file of the list')
    .addOption(new esm/* Option */.c$('--decline [reason]', 'close it at once, with a name from `merge.decline-reasons` or your own words').conflicts('accept'))
    .option('--head <commit>', 'with --accept or --decline: the commit that you looked at; a later push is an error');
/** A workflow's token speaks for whoever started the run. Any other app's speaks for itself. */
async function whoDecides({ github, threads }, flag) {
    const viewer = await (0,github_viewer/* readViewer */.n)(github);
    const isApp = viewer.endsWith('[bot]');
    if (isApp && process.env.GITHUB_ACTIONS !== 'true')
        return viewer;
    const by = isApp ? (process.env.GITHUB_ACTOR ?? viewer) : viewer;
    if (await threads.hasWriteAccess(by))
        return by;
    throw new run_error/* RunError */.e(`${flag} is for a person with write access to ${github.repository}, and ${by} is none.`);
}
function amendmentOf({ accept, name, description, section, file }) {
    const given = Object.entries({ name, description, section, file }).filter(([, value]) => value !== undefined);
    if (!given[0])
        return undefined;
    if (!accept)
        throw new run_error/* RunError */.e(`--${given[0][0]} goes with --accept alone.`);
    const { data, error } = decision/* amendmentSchema */.d.safeParse(Object.fromEntries(given));
    const [issue] = error?.issues ?? [];
    if (issue)
        throw new run_error/* RunError */.e(`--${issue.path.join()} ${issue.message}.`);
    return data;
}
/** Checks the flags at once, and gives what makes their decision. Without `--head`, it is for the head as it is then. */
function decisionFrom(options, pull) {
    const { accept, decline, head: commit } = options;
    const amendment = amendmentOf(options);
    if (!accept && decline === undefined) {
        if (commit)
            throw new run_error/* RunError */.e('--head goes with --accept or --decline.');
        return undefined;
    }
    const flag = accept ? '--accept' : '--decline';
    if (pull === 'all')
        throw new run_error/* RunError */.e(`${flag} takes one pull request. Name it.`);
    const reason = typeof decline === 'string' ? decline : undefined;
    return async (session) => {
        const [{ tip }, { head }, by] = await Promise.all([
            session.snapshots.home(),
            (0,open_pulls/* readOutline */.pm)(session.github, pull),
            whoDecides(session, flag),
        ]);
        const { merge } = await session.policyAt(tip);
        if (accept && merge.approval === 'off')
            throw new run_error/* RunError */.e('No approval counts under this policy. Set `merge.approval` to `optional` or `required`.');
        if (commit !== undefined && (commit.length < SHORTEST_COMMIT || !head.startsWith(commit.toLowerCase())))
            throw new run_error/* RunError */.e(`The head of pull request ${pull} is ${head}, not ${(0,phrases/* quote */.hD)(commit)}. Look at it again.`);
        const fault = (0,decline_post/* faultOfReason */.iV)(merge, reason);
        if (fault)
            throw new run_error/* RunError */.e(fault);
        const given = { pull, head, by, source: 'command-line' };
        return accept ? { ...given, kind: 'approve', amendment } : { ...given, kind: 'decline', reason };
    };
}

;// CONCATENATED MODULE: ./src/cli/check.ts












async function checkPull(named, options) {
    if (!named)
        throw new run_error/* RunError */.e('Name the pull request: a number, a URL, or `all`. Or give --local.');
    if (options.offline || options.base)
        throw new run_error/* RunError */.e('--offline and --base go with --local alone.');
    if (options.fix)
        throw new run_error/* RunError */.e('--fix goes with --local alone. To land a pull request mended, set `merge.repair`.');
    const { number, repository } = (0,target/* parseTarget */.hu)(named, 'The pull request');
    const decide = decisionFrom(options, number);
    const merge = options.merge === true || options.decline !== undefined;
    const { results } = await (0,connect/* withSession */.fQ)(options, repository, (session) => (0,cli_command/* recorded */.t2)({ mode: 'merge', repository: session.github.repository, dryRun: !merge }, options, async (record) => {
        const given = await decide?.(session);
        await (0,merge_mode/* runMerge */.C)(session, { number, merge, event: { given } }, record);
    }));
    const isDone = (result) => options.decline === undefined ? result.verdict === 'merge' : result.details?.declined === true;
    return results.every(isDone) ? cli_command/* EXIT */.dc.ok : cli_command/* EXIT */.dc.hold;
}
async function checkLocal(named, options) {
    if (named)
        throw new run_error/* RunError */.e('--local checks the working tree. Leave out the pull request, or --local.');
    const { checkWorkingTree } = await Promise.all(/* import() */[__webpack_require__.e(4477), __webpack_require__.e(1793), __webpack_require__.e(6658), __webpack_require__.e(6410), __webpack_require__.e(6937)]).then(__webpack_require__.bind(__webpack_require__, 16937));
    const repository = await (0,connect/* currentRepository */.ml)(options);
    const checked = await checkWorkingTree('.', { ...options, repository });
    const { base, changes, verdict, ledger, notes } = checked;
    if (options.json) {
        (0,cli_command/* print */.yy)((0,report_escape/* forJson */.Cx)({
            schema: 1,
            mode: 'local',
            base,
            notes,
            ...(0,json/* judgementAsJson */.S)(checked),
            suggestions: (0,model_ledger/* suggestionsOf */.n_)(ledger),
        }));
    }
    else {
        const [title, ending] = [
            `The working tree, against ${base.name}`,
            `Verdict: ${verdict} (${wording/* MEANINGS */.Lx[verdict]})`,
        ];
        (0,cli_command/* print */.yy)([title, ...(0,log/* changesAsLines */.Bc)(changes), ...(0,log/* rowsAsLines */.Vh)(ledger), ending, ...notes].map(report_escape/* forLog */.Ig).join('\n'));
    }
    return verdict === 'merge' ? cli_command/* EXIT */.dc.ok : cli_command/* EXIT */.dc.hold;
}
const addCheck = (program, exitWith) => {
    const command = withDecisionOptions((0,connect/* withConnectOptions */.lA)(program.command('check')))
        .description('show what each rule says of a pull request; exit 0 if it may be merged, 1 if it is held, 2 on an error')
        .argument('[pr]', 'a number, a URL, or `all` (default: PR_NUMBER)')
        .option('--merge', 'merge it if nothing holds it')
        .addOption(new esm/* Option */.c$('--local', 'check the working tree, before there is a pull request').conflicts([
        'merge',
        'accept',
        'head',
        'decline',
        'name',
        'description',
        'section',
        'file',
    ]))
        .option('--base <branch>', 'with --local: the branch that the change will go to (default: the default branch)')
        .option('--fix', 'with --local: mend mechanical faults in the working tree')
        .option('--offline', 'with --local: skip what needs the network')
        .action(async (named) => {
        const options = command.optsWithGlobals();
        exitWith(await (options.local
            ? checkLocal(named, options)
            : checkPull(named ?? process.env.PR_NUMBER, options)));
    });
};

// EXTERNAL MODULE: ./src/io/git/clone.ts
var git_clone = __webpack_require__(72578);
// EXTERNAL MODULE: ./src/io/github/gh-token.ts
var gh_token = __webpack_require__(38335);
// EXTERNAL MODULE: ./src/policy/load.ts
var load = __webpack_require__(58164);
;// CONCATENATED MODULE: ./src/cli/doctor.ts









const HEADINGS = { mend: 'To mend', remind: 'To keep in mind', unseen: 'Not checked' };
/** From anywhere in a clone, its top is meant. */
async function folderOf(given = '.') {
    const clone = await git_clone/* Clone */.iL.open(given).catch(() => undefined);
    if (clone?.isBare)
        throw new run_error/* RunError */.e(`${given} is a bare clone. Give --repo owner/name, or use a checkout.`);
    return clone?.root ?? given;
}
async function subjectOf(given, options) {
    const directory = given === undefined && options.repo ? undefined : await folderOf(given);
    const repository = await (0,connect/* currentRepository */.ml)(options, directory);
    const token = repository && (await (0,gh_token/* findToken */.f)());
    if (directory === undefined && !token)
        throw new run_error/* RunError */.e(connect/* NO_TOKEN */.wH);
    const config = options.config ? await (0,load/* readPolicyFile */.BK)(options.config) : undefined;
    if (!repository)
        return { directory, config, connection: 'repository' };
    return { directory, config, connection: token ? (0,target/* connectionTo */.mQ)(repository, token) : 'token' };
}
function linesOf(findings) {
    const at = (level) => findings.filter((finding) => finding.level === level);
    const groups = Object.entries(HEADINGS).flatMap(([level, heading]) => {
        const lines = at(level).flatMap(({ saw, remedy }) => [`  - ${saw}`, `    ${remedy}`]);
        return lines.length > 0 ? [`${heading}:`, ...lines, ''] : [];
    });
    const clear = at('unseen').length > 0 ? 'Nothing to mend in what could be checked.' : 'Nothing to mend.';
    return [...groups, at('mend').length > 0 ? `${(0,phrases/* count */.U9)(at('mend').length, 'thing')} to mend.` : clear];
}
async function doctor_run(given, options) {
    const [{ doctor }, subject] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(8815), __webpack_require__.e(4477), __webpack_require__.e(1793), __webpack_require__.e(6658), __webpack_require__.e(7806)]).then(__webpack_require__.bind(__webpack_require__, 7806)),
        subjectOf(given, options),
    ]);
    const findings = await doctor(subject);
    (0,cli_command/* print */.yy)(options.json ? (0,report_escape/* forJson */.Cx)({ schema: 1, findings }) : linesOf(findings).map(report_escape/* forLog */.Ig).join('\n'));
    return findings.some(({ level }) => level === 'mend') ? cli_command/* EXIT */.dc.hold : cli_command/* EXIT */.dc.ok;
}
const addDoctor = (program, exitWith) => {
    const command = program
        .command('doctor')
        .description('check the workflow, the policy and the repository’s settings against each other')
        .argument('[dir]', 'the clone whose files to check (default: this one, or with --repo the default branch)')
        .option('--repo <owner/name>', 'the repository (default: GITHUB_REPOSITORY, or the clone’s remote)')
        .action(async (directory) => {
        exitWith(await doctor_run(directory, command.optsWithGlobals()));
    });
};

;// CONCATENATED MODULE: ./src/code/local/events.ts

/** These give a job the repository's secrets and a write token, whoever opened the pull request. */
const PRIVILEGED = ['pull_request_target', 'workflow_run'];
function refusePrivilegedEvent(command) {
    const event = process.env.GITHUB_EVENT_NAME ?? '';
    if (!PRIVILEGED.includes(event))
        return;
    throw new run_error/* RunError */.e(`\`${command}\` runs a pull request’s code, so it does not start under \`${event}\`, where that code could take the repository’s secrets. Run it on your own machine.`);
}

// EXTERNAL MODULE: ./src/cli/ask.ts
var cli_ask = __webpack_require__(15207);
// EXTERNAL MODULE: ./src/cli/model-options.ts
var model_options = __webpack_require__(16360);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/cli/state-folder.ts


/** Where commands keep things between runs. It is outside the clone, which stays clean. */
const stateFolder = () => (0,external_node_path_.join)(process.env.XDG_STATE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state'), 'listkeeper');

;// CONCATENATED MODULE: ./src/cli/triage.ts









/** Apart for each repository, since a pass sweeps its folder. */
const defaultReportDir = (repository) => (0,external_node_path_.join)(stateFolder(), repository.toLowerCase());
async function triage(named, options) {
    const { verify = false, finish = false } = options;
    if (verify || finish)
        refusePrivilegedEvent(`triage ${verify ? '--verify' : '--finish'}`);
    if (options.allowForks && !verify)
        throw new run_error/* RunError */.e('--allow-forks goes with --verify alone.');
    const { number, repository } = (0,target/* parseTarget */.hu)(named, 'The pull request');
    const endpoint = (0,model_options/* readModelOptions */.G)(options);
    const [{ runTriage }, { reviewerOn }, { askOnTerminal }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(4477), __webpack_require__.e(1793), __webpack_require__.e(6658), __webpack_require__.e(6410), __webpack_require__.e(4634), __webpack_require__.e(883), __webpack_require__.e(1516), __webpack_require__.e(1022), __webpack_require__.e(8468)]).then(__webpack_require__.bind(__webpack_require__, 38468)),
        __webpack_require__.e(/* import() */ 7815).then(__webpack_require__.bind(__webpack_require__, 37815)),
        __webpack_require__.e(/* import() */ 1988).then(__webpack_require__.bind(__webpack_require__, 1988)),
    ]);
    const post = options.post ?? false;
    const ask = options.questions && (0,cli_ask/* hasTerminal */.hr)() ? askOnTerminal({ keepsAnswers: post }) : undefined;
    let exitCode = cli_command/* EXIT */.dc.ok;
    await (0,connect/* withSession */.fQ)(options, repository, (session) => {
        const { repository } = session.github;
        const reportDir = options.reportDir ?? defaultReportDir(repository);
        const reviewCode = reviewerOn(session, endpoint);
        return (0,cli_command/* recorded */.t2)({ mode: 'triage', repository, dryRun: !post }, options, async (record) => {
            const pass = (steps = {}) => runTriage(session, { number, post, reportDir, ask, reviewCode, ...steps, logsLedgers: false }, record);
            if (verify || finish) {
                const { withLocalSteps } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(4477), __webpack_require__.e(1793), __webpack_require__.e(6658), __webpack_require__.e(6410), __webpack_require__.e(4634), __webpack_require__.e(883), __webpack_require__.e(161), __webpack_require__.e(7650), __webpack_require__.e(7860)]).then(__webpack_require__.bind(__webpack_require__, 17860));
                const forks = options.allowForks ? 'run' : ask ? 'ask' : 'skip';
                const { hasStopped } = await withLocalSteps({ session, record, endpoint, verify, finish, forks }, pass);
                if (hasStopped)
                    exitCode = cli_command/* EXIT */.dc.hold;
            }
            else
                await pass();
            if (record.results.length > 0)
                record.log(`Documents: ${reportDir}`);
        });
    });
    return exitCode;
}
const addTriage = (program, exitWith) => {
    const command = (0,model_options/* withModelOptions */.u)((0,connect/* withConnectOptions */.lA)(program.command('triage')))
        .description('make one pass over the open pull requests, and list those that need you; it never merges')
        .argument('[pr]', 'a number or a URL', 'all')
        .option('--post', 'set the labels, and tell authors what they owe')
        .option('--verify', 'run the policy’s checks on each merge result, on this machine and in no sandbox')
        .option('--allow-forks', 'with --verify: run the code of forks without asking')
        .option('--finish', 'first do for each of your own pull requests what `finish` does; exit 1 if any work had to stop')
        .option('--no-questions', 'list the open questions in the report, even on a terminal')
        .option('--report-dir <dir>', 'where the documents go (default: ~/.local/state/listkeeper/owner/name)')
        .action(async (named) => exitWith(await triage(named, command.optsWithGlobals())));
};

;// CONCATENATED MODULE: ./src/cli/finish.ts







async function finish(named, options) {
    refusePrivilegedEvent('finish');
    const { number, repository } = (0,target/* parseTarget */.hu)(named ?? 'all', 'The pull request');
    const endpoint = (0,model_options/* readModelOptions */.G)(options);
    const [{ runFinish }, { withWorktrees }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(4477), __webpack_require__.e(1793), __webpack_require__.e(6658), __webpack_require__.e(6410), __webpack_require__.e(4634), __webpack_require__.e(883), __webpack_require__.e(161), __webpack_require__.e(1516), __webpack_require__.e(7650), __webpack_require__.e(3280)]).then(__webpack_require__.bind(__webpack_require__, 3280)),
        __webpack_require__.e(/* import() */ 4435).then(__webpack_require__.bind(__webpack_require__, 34435)),
    ]);
    const post = options.post ?? false;
    let exitCode = cli_command/* EXIT */.dc.ok;
    await (0,connect/* withSession */.fQ)(options, repository, (session) => {
        const { repository } = session.github;
        const request = { number, post, reportDir: options.reportDir ?? defaultReportDir(repository) };
        return (0,cli_command/* recorded */.t2)({ mode: 'finish', repository, dryRun: !post }, options, async (record) => {
            const ending = await withWorktrees(session, cli_ask/* say */.cv, (worktrees) => runFinish({ session, worktrees, record, endpoint }, request));
            if (ending === 'stopped')
                exitCode = cli_command/* EXIT */.dc.hold;
        });
    });
    return exitCode;
}
const addFinish = (program, exitWith) => {
    const command = (0,model_options/* withModelOptions */.u)((0,connect/* withConnectOptions */.lA)(program.command('finish')))
        .description('for code: rebase, review, repair and push one of your own pull requests, on this machine; exit 1 if the work had to stop')
        .argument('[pr]', 'a number or a URL (default: your oldest that is ready)')
        .option('--post', 'carry out the plan: run its code, push, and post the verdict')
        .option('--report-dir <dir>', 'where the document goes (default: as for triage)')
        .action(async (named) => exitWith(await finish(named, command.optsWithGlobals())));
};

;// CONCATENATED MODULE: ./src/cli/inbox.ts





const HIGHEST_PORT = 65_535;
function portOf(text) {
    if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT)
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di(`Give a number up to ${HIGHEST_PORT}.`);
}
const interrupted = () => new Promise((resolve) => ['SIGINT', 'SIGTERM'].forEach((signal) => process.once(signal, resolve)));
async function runInbox(options) {
    const [reach, { Inbox }, { serveInbox }, { openInBrowser }] = await Promise.all([
        (0,connect/* sessionOptionsOf */.QK)(options),
        Promise.all(/* import() */[__webpack_require__.e(3648), __webpack_require__.e(4477), __webpack_require__.e(1793), __webpack_require__.e(6658), __webpack_require__.e(6410), __webpack_require__.e(4634), __webpack_require__.e(883), __webpack_require__.e(1022), __webpack_require__.e(669), __webpack_require__.e(1723)]).then(__webpack_require__.bind(__webpack_require__, 79306)),
        Promise.all(/* import() */[__webpack_require__.e(1770), __webpack_require__.e(2585)]).then(__webpack_require__.bind(__webpack_require__, 32585)),
        __webpack_require__.e(/* import() */ 3245).then(__webpack_require__.bind(__webpack_require__, 13245)),
    ]);
    const inbox = await Inbox.open({ reach, stateFolder: stateFolder(), isDryRun: options.dryRun ?? false });
    const { address, onceOnly } = await serveInbox(inbox, options.port ?? 0);
    const stopped = interrupted();
    process.stderr.write(`The inbox of ${(0,report_escape/* forLog */.Ig)(reach.connection.repository)} is open. Ctrl-C ends it.\n`);
    (0,cli_command/* print */.yy)(address);
    if (options.open)
        openInBrowser(onceOnly);
    await stopped;
    if (inbox.isApplying)
        process.stderr.write('Finishing the decision under way. Ctrl-C again ends at once.\n');
    await Promise.race([inbox.stop(), interrupted()]);
}
const addInbox = (program) => {
    const command = (0,connect/* withConnectOptions */.lA)(program.command('inbox'))
        .description('decide the open pull requests in your browser; it writes nothing until you apply')
        .option('--port <number>', 'the port on this machine (default: a free one)', portOf)
        .option('--no-open', 'print the address, and start no browser')
        .option('--dry-run', 'let Apply say what it would do, and write nothing')
        .action(() => runInbox(command.optsWithGlobals()));
};

;// CONCATENATED MODULE: ./src/cli/init.ts





const MOST_FAULTS_SHOWN = 5;
function consentOf({ force }) {
    if (force)
        return () => Promise.resolve(true);
    return (0,cli_ask/* hasTerminal */.hr)() ? (path) => (0,cli_ask/* confirm */.lJ)(`${path} exists. Overwrite it?`) : undefined;
}
function fitLines({ list, lists, translations, warnings, entries, accepted, faults, unverifiable, floors, shown, }) {
    const isSplit = lists.length > 1;
    return [
        ...warnings,
        `The policy accepts ${(0,share/* share */.u)(accepted, entries)} entries in ${isSplit ? (0,phrases/* count */.U9)(lists.length, 'file') : list} as they are written.`,
        ...shown,
        ...(translations.length > 0 ? [`Taken for translations: ${translations.join(', ')}.`] : []),
        ...faults
            .slice(0, MOST_FAULTS_SHOWN)
            .map((fault) => `  ${fault.entries} refused, as on line ${fault.line}${isSplit ? ` of ${fault.file}` : ''}: ${fault.example}`),
        ...(accepted < entries / 2
            ? [
                'That is a poor fit: most pull requests like these would be held. Loosen `rules.format`, or use `mode: triage`.',
            ]
            : []),
        ...Object.entries(floors).flatMap(([key, floor]) => floor ? `It sets \`${key}: ${floor.least}\`, from ${floor.path}: ${(0,phrases/* quote */.hD)(floor.line)}` : []),
        ...(unverifiable > 0
            ? [`No repository is linked by ${(0,phrases/* count */.U9)(unverifiable, 'entry', 'entries')}. A person decides on such.`]
            : []),
    ];
}
function fileLines({ files }, { action }) {
    const [, workflow] = files;
    return [
        ...files.map(({ path, written }) => `${written ? 'Wrote' : 'Kept'} ${path}`),
        ...(workflow?.written && !action
            ? ['Replace OWNER in the workflow with the account that hosts the action.']
            : []),
        ...(workflow?.written
            ? ['Commit the files when you agree. Nothing is merged until you remove `dry-run`.']
            : []),
    ];
}
async function init_run(directory, options) {
    const { init } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(8815), __webpack_require__.e(1793), __webpack_require__.e(1378), __webpack_require__.e(1072), __webpack_require__.e(4532)]).then(__webpack_require__.bind(__webpack_require__, 45957));
    const result = await init(directory, { ...options, consent: consentOf(options) });
    const asText = (lines) => lines.map(report_escape/* forLog */.Ig).join('\n');
    if (options.print) {
        process.stdout.write(options.json ? `${(0,report_escape/* forJson */.Cx)({ schema: 1, ...result })}\n` : result.policy);
        if (!options.json)
            process.stderr.write(`${asText(fitLines(result))}\n`);
        return;
    }
    if (!options.json)
        (0,cli_command/* print */.yy)(asText([...fitLines(result), '', ...fileLines(result, options), '']));
    const { figures, lines, next } = await (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4477), __webpack_require__.e(1793), __webpack_require__.e(6658), __webpack_require__.e(6410), __webpack_require__.e(9960), __webpack_require__.e(9696)]).then(__webpack_require__.bind(__webpack_require__, 69696))).firstReplay(directory, result.policy);
    (0,cli_command/* print */.yy)(options.json ? (0,report_escape/* forJson */.Cx)({ schema: 1, ...result, figures, next }) : asText([...lines, '', `Next: ${next}`]));
}
const addInit = (program) => {
    const command = program
        .command('init')
        .description('learn a policy from the list, and write it with a workflow that merges nothing yet')
        .argument('[dir]', 'the folder that holds the list', '.')
        .option('--print', 'print the policy alone, and write nothing')
        .option('--list <file>', 'the list’s path or glob in that folder (default: the files that people edit)')
        .option('--action <owner/repo@ref>', 'where the workflow finds Listkeeper')
        .option('--force', 'overwrite a policy or workflow that exists')
        .action((directory) => init_run(directory, command.optsWithGlobals()));
};

;// CONCATENATED MODULE: ./src/cli/review.ts



const collect = (value, earlier = []) => [...earlier, value];
const addReview = (program, exitWith) => {
    const command = (0,model_options/* withModelOptions */.u)((0,connect/* withConnectOptions */.lA)(program.command('review')))
        .description('for code: review a pull request with a model; the last line is verdict=<value>, with exit 0 for each')
        .argument('[pr]', 'a number or a URL')
        .option('--head <branch>', 'name the pull request by its branch, or owner:branch; needs --base')
        .option('--base <branch>', 'the branch that it targets')
        .option('--post', 'post the review without asking')
        .option('--deep', 'add an adversarial read of the whole changed files')
        .option('--path <glob>', 'let the model read only these files; may be repeated', collect)
        .option('--allow-large', 'go on above the size limits without asking')
        .option('--report-dir <dir>', 'where the review is saved (default: a new temporary folder)')
        .action(async (named) => {
        const { reviewPull } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(161), __webpack_require__.e(8281), __webpack_require__.e(7552)]).then(__webpack_require__.bind(__webpack_require__, 97552));
        await reviewPull(named, command.optsWithGlobals());
        exitWith(cli_command/* EXIT */.dc.ok);
    });
};

;// CONCATENATED MODULE: ./src/cli/program.ts
// The front door for a terminal.













const COMMANDS = [
    addInbox,
    addCheck,
    addAudit,
    addInit,
    addBacktest,
    addDoctor,
    addTriage,
    addReview,
    addFinish,
];
async function runCli(args) {
    let exitCode = cli_command/* EXIT */.dc.ok;
    const program = new esm/* Command */.uB('listkeeper')
        .description('Does the upkeep of a curated list. It writes to GitHub only when told to.')
        .option('--config <file>', 'a policy file on this machine, in place of the repository’s')
        .option('--json', 'print JSON')
        .configureHelp({ showGlobalOptions: true })
        .showHelpAfterError('Run listkeeper --help to see the commands.')
        .exitOverride();
    for (const add of COMMANDS)
        add(program, (code) => (exitCode = code));
    try {
        await program.parseAsync(args, { from: 'user' });
        return exitCode;
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7)
            return error.exitCode === 0 ? cli_command/* EXIT */.dc.ok : cli_command/* EXIT */.dc.error;
        process.stderr.write(`listkeeper: ${(0,report_escape/* forLog */.Ig)((0,run_error/* messageOf */.b)(error))}\n`);
        return cli_command/* EXIT */.dc.error;
    }
}


/***/ }),

/***/ 72578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   T: () => (/* binding */ requireDirectory),
/* harmony export */   iL: () => (/* binding */ Clone)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78365);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80070);
// A clone on this machine, bare or not. Git is asked in batches, since starting it costs more than most answers.



const SUBMODULE = '160000';
/** How far git itself looks for the zero that makes a file binary. */
const SNIFFED_BYTES = 8000;
const isBinary = (bytes) => bytes.subarray(0, SNIFFED_BYTES).includes(0);
async function requireDirectory(directory) {
    const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(directory).catch(() => undefined);
    if (!found?.isDirectory())
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e(`${directory} is not a folder. Name the folder that holds the list.`);
}
class Clone {
    root;
    isBare;
    env;
    signal;
    constructor(
    /** The top of the working tree, or the repository itself if it is bare. */
    root, isBare, env = {}, signal) {
        this.root = root;
        this.isBare = isBare;
        this.env = env;
        this.signal = signal;
    }
    /** The clone that `directory` is in. */
    static async open(directory) {
        await requireDirectory(directory);
        const ask = (flag) => (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(directory, ['rev-parse', flag], { env: { LC_ALL: 'C' } });
        try {
            const isBare = (await ask('--is-inside-work-tree')) !== 'true';
            return new Clone(await ask(isBare ? '--absolute-git-dir' : '--show-toplevel'), isBare);
        }
        catch (error) {
            if (!(error instanceof _command_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS && /not a git repository/i.test(error.message)))
                throw error;
            throw new _run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e(`${directory} is not in a git clone. Clone the list, and run there.`);
        }
    }
    git(args, input) {
        return (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(this.root, args, { input, env: this.env, signal: this.signal });
    }
    /** The commit that `revision` names, if there is one. */
    async commit(revision) {
        const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`];
        return this.git(args).catch(() => undefined);
    }
    /** Every best common ancestor: none for unrelated histories, several for tangled ones. */
    async mergeBases(one, other) {
        try {
            return (await this.git(['merge-base', '--all', one, other])).split('\n');
        }
        catch (error) {
            if (error instanceof _command_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS && error.exitCode === 1)
                return [];
            throw error;
        }
    }
    async files(commit) {
        const listing = await this.git(['ls-tree', '-r', '-z', commit]);
        return [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)].map(([, mode = '', oid = '', path = '']) => ({ mode, oid, path }));
    }
    /** The content of each of `oids`, by its id. */
    async blobs(oids) {
        const wanted = [...new Set(oids)];
        const input = wanted.map((oid) => `${oid}\n`).join('');
        const output = await (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .gitBytes */ .s0)(this.root, ['cat-file', '--batch'], { input, env: this.env });
        const blobs = new Map();
        let offset = 0;
        for (const oid of wanted) {
            const start = output.indexOf('\n', offset) + 1;
            const [, size] = / blob (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? [];
            if (!size)
                throw new _run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e(`${this.root} lacks the object ${oid}. Clone it again, in full.`);
            blobs.set(oid, output.subarray(start, start + Number(size)));
            offset = start + Number(size) + 1;
        }
        return blobs;
    }
    blob(oid) {
        return (0,_command_js__WEBPACK_IMPORTED_MODULE_1__/* .gitBytes */ .s0)(this.root, ['cat-file', 'blob', oid], { env: this.env });
    }
}


/***/ }),

/***/ 80070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   s0: () => (/* binding */ gitBytes)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78365);


class GitError extends _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e {
    exitCode;
    constructor(message, 
    /** Git's exit code; `undefined` if it could not be started. */
    exitCode) {
        super(message);
        this.exitCode = exitCode;
    }
}
/** Runs git in `directory` with no shell, so that no argument is ever read as a command. */
function gitBytes(directory, args, { input, env, signal } = {}) {
    return new Promise((resolve, reject) => {
        const options = { encoding: 'buffer', maxBuffer: 1 << 30, env: { ...process.env, ...env } };
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', ['-C', directory, ...args], { ...options, signal }, (error, stdout, stderr) => {
            if (!error)
                return resolve(stdout);
            if (error.code === 'ENOENT')
                return reject(new GitError('git is not installed. Install it, and run again.', undefined));
            const message = `git ${args[0] ?? ''} failed in ${directory}: ${stderr.toString().trim() || error.message}`;
            reject(new GitError(message, typeof error.code === 'number' ? error.code : undefined));
        });
        child.stdin?.on('error', () => undefined).end(input);
    });
}
async function git(directory, args, options) {
    return (await gitBytes(directory, args, options)).toString().trimEnd();
}


/***/ }),

/***/ 868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rs: () => (/* binding */ leadsTo),
/* harmony export */   fi: () => (/* binding */ pushUrlOf),
/* harmony export */   zt: () => (/* binding */ remotesOn)
/* harmony export */ });
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80070);

const ADDRESS = /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/;
/** In a fork's clone, the list's own repository goes by `upstream`. */
const PREFERRED = ['origin', 'upstream'];
/** The addresses under `key` that lead to `host`, as they are configured, before any `insteadOf`. */
async function addressesOn(directory, host, key) {
    const config = await (0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(directory, ['config', '--get-regexp', `^remote\\..*\\.${key}$`]).catch(() => '');
    return [...config.matchAll(/^remote\.(\S+)\.\w+ (.+)$/gm)].flatMap(([, name, url = '']) => {
        const [, remoteHost, repository] = ADDRESS.exec(url) ?? [];
        return name && repository && remoteHost?.toLowerCase() === host.replace(/:\d+$/, '')
            ? { name, repository, url }
            : [];
    });
}
/** The clone's remotes on `host`, likeliest first. None if `directory` is no clone. */
async function remotesOn(directory, host) {
    const remotes = await addressesOn(directory, host, 'url');
    return remotes.sort((a, b) => PREFERRED.indexOf(b.name) - PREFERRED.indexOf(a.name));
}
const leadsTo = (remote, repository) => remote.repository.toLowerCase() === repository.toLowerCase();
/** A remote may be set to push to its user's fork. This address leads to the repository that it fetches from. */
async function pushUrlOf(directory, host, remote) {
    const configured = await addressesOn(directory, host, 'pushurl');
    return (configured.find((address) => leadsTo(address, remote.repository)) ?? remote).url;
}


/***/ }),

/***/ 38335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ findToken)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6125);



/** The user's token: from the environment, or else from GitHub's own command line if that is signed in. */
async function findToken() {
    const fromGh = () => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('gh', ['auth', 'token', '--hostname', (0,_target_js__WEBPACK_IMPORTED_MODULE_2__/* .serverHost */ .Ez)()], { timeout: 10_000 }).then(({ stdout }) => stdout, () => '');
    return (process.env.GITHUB_TOKEN || process.env.GH_TOKEN || (await fromGh())).trim() || undefined;
}


/***/ }),

/***/ 61463:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ endpointOf)
/* harmony export */ });
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46633);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58802);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78365);
// Which model to ask, and where.



const MAKERS = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com/v1' };
const isApi = (name) => Object.hasOwn(MAKERS, name);
function baseUrl(given, api) {
    const url = (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(given);
    // Not quoted: a key may have been pasted into it.
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e('`model-url` is not a plain http or https address. Give one such as http://127.0.0.1:8080/v1, and the key in `model-key`.');
    }
    const path = url.pathname.replace(/\/+$/, '').replace(/\/(?:chat\/completions|messages)$/, '');
    return `${url.origin}${path || (api === 'anthropic' ? '/v1' : '')}`;
}
/** Gives `undefined` if no model is named. A key alone is no mistake: a workflow may pass it in any case. */
function endpointOf(given) {
    const [model = '', url = '', key = ''] = [given.model, given.url, given.key].map((text) => text?.trim());
    const api = given.api?.trim().toLowerCase() || 'openai';
    if (!isApi(api))
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e(`\`model-api\` is ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(api)}. Set it to \`openai\` or \`anthropic\`.`);
    if (!model && url)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e('`model-url` is set, but `model` is not. Name the model to ask there.');
    if (!model)
        return undefined;
    if (/[^!-~]/.test(key)) {
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e('`model-key` holds a space or a character that no key has. Set it to the key alone.');
    }
    return { model, api, key, url: url ? baseUrl(url, api) : MAKERS[api] };
}


/***/ }),

/***/ 8809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fc: () => (/* binding */ titleOfMends),
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   SB: () => (/* binding */ tallyOfFindings),
/* harmony export */   SZ: () => (/* binding */ auditAsJson),
/* harmony export */   Sb: () => (/* binding */ byKind),
/* harmony export */   eX: () => (/* binding */ TITLES),
/* harmony export */   hB: () => (/* binding */ MATTERS_OF_TASTE),
/* harmony export */   ik: () => (/* binding */ adviceOn),
/* harmony export */   nZ: () => (/* binding */ isDue),
/* harmony export */   p_: () => (/* binding */ lineUrlOf),
/* harmony export */   s9: () => (/* binding */ entriesIn)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58802);

/** What to act on first comes first. */
const KINDS = [
    'dead',
    'parked',
    'moved',
    'archived',
    'duplicate',
    'idle',
    'failing',
    'unclear',
];
/** Whether such an entry stays is the maintainer's taste, so each has a box to keep it. */
const MATTERS_OF_TASTE = ['archived', 'duplicate', 'idle'];
const TITLES = {
    dead: 'Dead',
    parked: 'Parked',
    moved: 'Moved',
    archived: 'Archived',
    duplicate: 'Listed twice',
    idle: 'Idle',
    failing: 'Failing',
    unclear: 'Unclear',
};
const adviceOn = (kind, { graceDays }) => ({
    dead: `Gone${graceDays > 0 ? ` for ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(graceDays, 'day')} or more` : ''}. Find the new address, or remove the entry.`,
    parked: 'The site answers, but the project is no longer there. Find the new address, or remove the entry.',
    moved: 'Use the new address where it is proven. Look at the others: a domain may have changed hands.',
    archived: 'The owners have stopped work. Remove the entry, or mark it.',
    duplicate: 'Two entries are one project. Remove one, unless both are meant.',
    idle: 'No push for longer than a new entry is allowed. Finished software may stay.',
    failing: `These may come back. Each counts as dead after ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(graceDays, 'day')} with no good answer.`,
    unclear: 'No telling answer came, so nothing is asked of you.',
})[kind];
const isDue = ({ kind }) => kind !== 'unclear';
const byKind = (findings) => KINDS.map((kind) => [
    kind,
    findings.filter((finding) => finding.kind === kind),
]).filter(([, some]) => some.length > 0);
const entriesIn = ({ sections }) => [...sections.values()].reduce((sum, n) => sum + n, 0);
const counted = (amount, one, many) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(amount)} ${amount === 1 ? one : many}`;
const scopeOf = (audit) => `Checked ${counted(audit.links, 'link', 'links')} in ${counted(entriesIn(audit), 'entry', 'entries')}.`;
/** "3 to act on: 1 dead and 2 moved." */
function tallyOfFindings({ findings, kept }) {
    const due = findings.filter(isDue);
    const kinds = byKind(due).map(([kind, some]) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(some.length)} ${TITLES[kind].toLowerCase()}`);
    const tally = due.length > 0 ? `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(due.length)} to act on: ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)(kinds)}.` : 'Nothing to act on.';
    return kept.length > 0 ? `${tally} ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(kept.length)} kept.` : tally;
}
/** "Relink 2 entries and remove 1". */
function titleOfMends(mends) {
    const [relinks, removals] = ['relink', 'remove'].map((kind) => mends.filter((mend) => mend.kind === kind).length);
    if (!relinks)
        return `Remove ${counted(removals ?? 0, 'entry', 'entries')}`;
    return `Relink ${counted(relinks, 'entry', 'entries')}${removals ? ` and remove ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(removals)}` : ''}`;
}
const lineUrlOf = ({ filesUrl }, { file, line }) => filesUrl && `${filesUrl}${file.split('/').map(encodeURIComponent).join('/')}?plain=1#L${line}`;
/** Each key here is in schema 1 for good, so none is spread in. */
const auditAsJson = (audit, mends) => ({
    entries: entriesIn(audit),
    links: audit.links,
    findings: audit.findings.map(({ kind, file, line, section, name, url, to, since, code, saw }) => ({
        ...{ kind, file, line, section, name, url, to, since, code },
        saw: `${url} ${saw}`,
    })),
    kept: audit.kept.map(({ kind, file, line, name, url }) => ({ kind, file, line, name, url })),
    fixes: mends.map(({ kind, file, line, name, url }) => ({ kind, file, line, name, url })),
});


/***/ }),

/***/ 83575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ auditLines),
/* harmony export */   Y: () => (/* binding */ toneOf)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8809);
// An audit as plain lines. The caller escapes them, and may colour them by their tone.


const WIDEST_NAME = 24;
const MOST_UNCLEAR = 10;
const toneOf = (kind) => kind === 'dead' || kind === 'parked' ? 'alarm' : kind === 'unclear' ? 'quiet' : 'held';
/** `pathOf` gives a file's path as the reader's editor would find it. */
function auditLines(audit, pathOf = (file) => file) {
    const placeOf = ({ file, line }) => `${pathOf(file)}:${line}`;
    const widest = (of) => audit.findings.reduce((width, finding) => Math.max(width, of(finding).length), 0);
    const widths = {
        place: widest(placeOf),
        name: Math.min(WIDEST_NAME, widest(({ name }) => name)),
    };
    const lineOf = (it) => ({
        text: `  ${placeOf(it).padEnd(widths.place)}  ${it.name.padEnd(widths.name)}  ${it.url} ${it.saw}`,
    });
    const groups = (0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .byKind */ .Sb)(audit.findings).flatMap(([kind, findings]) => {
        const shown = kind === 'unclear' ? findings.slice(0, MOST_UNCLEAR) : findings;
        const rest = findings.length - shown.length;
        return [
            { text: `${_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .TITLES */ .eX[kind]} (${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(findings.length)}). ${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .adviceOn */ .ik)(kind, audit)}`, tone: toneOf(kind) },
            ...shown.map(lineOf),
            ...(rest > 0 ? [{ text: `  And ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(rest)} more, in the JSON report.` }] : []),
            { text: '' },
        ];
    });
    return [
        ...groups,
        {
            text: `${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(audit)} ${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .tallyOfFindings */ .SB)(audit)}`,
            tone: audit.findings.some(_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .isDue */ .nZ) ? 'held' : 'good',
        },
        ...audit.notes.map((text) => ({ text })),
    ];
}


/***/ }),

/***/ 96032:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $x: () => (/* binding */ effectOf),
/* harmony export */   H8: () => (/* binding */ HOW_TO_USE_LINES),
/* harmony export */   Le: () => (/* binding */ heldOf),
/* harmony export */   d: () => (/* binding */ groupsWithoutLine),
/* harmony export */   hl: () => (/* binding */ linesIn),
/* harmony export */   re: () => (/* binding */ adviceOpening)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58802);
// What would let in more of what the maintainers took, in the words that the text and the page share.

const WITHOUT_LINE = {
    several: 'A line for these would let in nothing by itself, since more holds the same pull requests',
    check: 'These need the author or a person. No option covers them, and the check is worth keeping',
    none: 'No policy would merge these unattended',
};
const HOW_TO_USE_LINES = 'Each line is counted alone, by judging again under it. Where the policy has one of its keys already, set the value there.';
const linesIn = (advice) => advice.filter((each) => each.remedy === 'line');
const groupsWithoutLine = (advice) => Object.entries(WITHOUT_LINE)
    .map(([remedy, heading]) => ({ heading, causes: advice.filter((each) => each.remedy === remedy) }))
    .filter(({ causes }) => causes.length > 0);
function adviceOpening(advice) {
    const { size } = new Set(advice.flatMap(({ held }) => held));
    if (size === 0)
        return 'Nothing that was taken would be held.';
    const verb = size === 1 ? 'was' : 'were';
    return `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(size, 'pull request')} that ${verb} taken would be held. One may have several causes.`;
}
/** Both sides of a cause that no line would lift. */
const heldOf = ({ held, heldNotTaken }) => `holds ${held.length} taken and ${heldNotTaken.length} not taken`;
const effectOf = ({ letsIn: { taken, notTaken, open } }) => `would let in ${taken.length} taken and ${notTaken.length} not taken${open.length > 0 ? `, and ${open.length} still open` : ''}`;


/***/ }),

/***/ 80123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ck: () => (/* binding */ isTaken),
/* harmony export */   Hd: () => (/* binding */ isMergedNotTaken),
/* harmony export */   Ux: () => (/* binding */ backtestAsJson),
/* harmony export */   h5: () => (/* binding */ figuresOf),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   oq: () => (/* binding */ wouldMerge),
/* harmony export */   pj: () => (/* binding */ describeReplay),
/* harmony export */   sB: () => (/* binding */ landsMended)
/* harmony export */ });
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14247);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58802);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32794);
// The result of a backtest, and the figures that the text, the page and the JSON all draw from it.



const OUTCOMES = ['taken-unchanged', 'taken-edited', 'open', 'not-taken'];
const wouldMerge = (pull) => pull.verdict === 'merge';
const landsMended = (pull) => wouldMerge(pull) && pull.mended.length > 0;
const isTaken = (pull) => pull.outcome.startsWith('taken');
const isMergedNotTaken = (pull) => wouldMerge(pull) && pull.outcome === 'not-taken';
const tally = (pulls) => ({
    total: pulls.length,
    wouldMerge: pulls.filter(wouldMerge).length,
    mended: pulls.filter(landsMended).length,
});
function figuresOf(pulls) {
    const rules = new Set(pulls.flatMap((pull) => (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .failedRules */ .VJ)(pull.ledger)));
    const holds = [...rules].map((rule) => {
        const held = pulls.filter((pull) => (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .failedRules */ .VJ)(pull.ledger).includes(rule));
        return { rule, held: held.length, taken: held.filter(isTaken).length };
    });
    const outcomes = OUTCOMES.map((outcome) => [
        outcome,
        tally(pulls.filter((pull) => pull.outcome === outcome)),
    ]);
    return {
        taken: tally(pulls.filter(isTaken)),
        outcomes: Object.fromEntries(outcomes),
        mergedNotTaken: pulls.filter(isMergedNotTaken).map((pull) => pull.number),
        holds: holds.sort((a, b) => b.held - a.held || a.rule.localeCompare(b.rule)),
    };
}
const describeReplay = ({ pulls, branch, policy }) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(pulls.length, 'pull request')} to ${branch}, each replayed at its branch point under ${policy ?? 'the default policy'}.`;
/** Schema 1. Keys may be added; none is ever removed or given another meaning. */
function backtestAsJson({ pulls, url, policy, advice, ...run }) {
    return {
        schema: 1,
        ...run,
        url: url ?? null,
        policy: policy ?? null,
        figures: figuresOf(pulls),
        pulls: pulls.map((pull) => ({
            number: pull.number,
            head: pull.head,
            base: pull.base ?? null,
            subject: pull.subject,
            outcome: pull.outcome,
            mended: pull.mended,
            about: pull.about,
            ...(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .judgementAsJson */ .S)(pull),
        })),
        advice,
    };
}


/***/ }),

/***/ 22777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ share)
/* harmony export */ });
/** "3 of 4 (75%)". It rounds down, so that only all of them are 100%. */
const share = (part, whole) => whole === 0 ? 'none' : `${part} of ${whole} (${Math.floor((100 * part) / whole)}%)`;


/***/ })

};
