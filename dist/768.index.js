export const id = 768;
export const ids = [768];
export const modules = {

/***/ 5207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cv: () => (/* binding */ say),
/* harmony export */   hr: () => (/* binding */ hasTerminal),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   lJ: () => (/* binding */ confirm)
/* harmony export */ });
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6848);
/* harmony import */ var node_readline_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6412);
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
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6412);
/* harmony import */ var _report_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3498);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8365);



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
/* harmony export */   fQ: () => (/* binding */ withSession),
/* harmony export */   lA: () => (/* binding */ withConnectOptions),
/* harmony export */   ml: () => (/* binding */ currentRepository)
/* harmony export */ });
/* harmony import */ var _git_remotes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5691);
/* harmony import */ var _github_gh_token_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8244);
/* harmony import */ var _github_target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3738);
/* harmony import */ var _judge_session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1760);
/* harmony import */ var _policy_load_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8164);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6412);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8365);







const withConnectOptions = (command) => command
    .option('--repo <owner/name>', 'the repository (default: GITHUB_REPOSITORY, or this clone’s remote)')
    .option('--cache-file <file>', 'remember the other pull requests between runs');
/** The repository that the user is working in, if anything says so. */
async function currentRepository({ repo }) {
    return repo || process.env.GITHUB_REPOSITORY || (await (0,_git_remotes_js__WEBPACK_IMPORTED_MODULE_0__/* .remotesOn */ .zt)('.', (0,_github_target_js__WEBPACK_IMPORTED_MODULE_2__/* .serverHost */ .Ez)()))[0]?.repository;
}
/** `named` is the repository of a pull request's URL. */
async function withSession(options, named, work) {
    if (named && options.repo && named.toLowerCase() !== options.repo.toLowerCase()) {
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_5__/* .RunError */ .e(`The URL names ${named}, but --repo is ${options.repo}. Leave one of them out.`);
    }
    const repository = named ?? (await currentRepository(options));
    if (!repository)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_5__/* .RunError */ .e('There is no repository to look at. Give --repo owner/name, or run in a clone of it.');
    const token = await (0,_github_gh_token_js__WEBPACK_IMPORTED_MODULE_1__/* .findToken */ .f)();
    if (!token)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_5__/* .RunError */ .e('There is no token. Set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.');
    const session = await _judge_session_js__WEBPACK_IMPORTED_MODULE_3__/* .Session */ .N.open({
        connection: (0,_github_target_js__WEBPACK_IMPORTED_MODULE_2__/* .connectionTo */ .mQ)(repository, token),
        config: options.config ? await (0,_policy_load_js__WEBPACK_IMPORTED_MODULE_4__/* .readPolicyFile */ .BK)(options.config) : undefined,
        cacheFile: options.cacheFile,
    });
    try {
        return await work(session);
    }
    finally {
        await session.saveCache().catch((error) => {
            process.stderr.write(`The cache was not saved: ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_6__/* .forLog */ .Ig)((0,_run_error_js__WEBPACK_IMPORTED_MODULE_5__/* .messageOf */ .b)(error))}\n`);
        });
    }
}


/***/ }),

/***/ 6360:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ readModelOptions),
/* harmony export */   u: () => (/* binding */ withModelOptions)
/* harmony export */ });
/* harmony import */ var commander__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8179);
/* harmony import */ var _model_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2024);
// The model, from flags and the environment. The key has no flag: any process can read a command line.


const withModelOptions = (command) => command
    .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--model <name>', 'the model that reviews code; its key goes in LISTKEEPER_MODEL_KEY').env('LISTKEEPER_MODEL'))
    .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--model-url <url>', 'the base URL of its server').env('LISTKEEPER_MODEL_URL'))
    .addOption(new commander__WEBPACK_IMPORTED_MODULE_0__/* .Option */ .c$('--model-api <api>', '`openai` (the default), for any compatible server, or `anthropic`').env('LISTKEEPER_MODEL_API'));
/** Gives `undefined` if no model is named. */
const readModelOptions = ({ model, modelUrl, modelApi }) => (0,_model_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointOf */ .X)({ model, url: modelUrl, api: modelApi, key: process.env.LISTKEEPER_MODEL_KEY });


/***/ }),

/***/ 6768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(8179);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(6412);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(8365);
// EXTERNAL MODULE: ./src/disk/atomic-write.ts
var atomic_write = __webpack_require__(7834);
// EXTERNAL MODULE: ./src/report/backtest.ts
var report_backtest = __webpack_require__(123);
// EXTERNAL MODULE: ./src/report/share.ts
var share = __webpack_require__(2777);
;// CONCATENATED MODULE: ./src/report/backtest-text.ts
// A backtest as plain lines. The caller escapes them.


const named = ({ number, entry }) => `  #${number}  ${entry?.name ?? ''}  ${entry?.url ?? ''}`;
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
    const { open, 'taken-unchanged': unchanged, 'taken-edited': edited, 'not-taken': notTaken, } = figures.outcomes;
    return [
        `Of the pull requests that were taken, it would have merged ${merges(figures.taken)}.`,
        `  Taken unchanged: ${merges(unchanged)}. Taken with edits: ${merges(edited)}.`,
        `Of those that were not taken, it would have merged ${merges(notTaken)}${notTaken.wouldMerge > 0 ? ':' : '.'}`,
        ...backtest.pulls.filter(report_backtest/* isMergedNotTaken */.Hd).map(named),
        ...(open.total > 0 ? [`Of those still open, it would merge ${merges(open)}.`] : []),
        '',
        ...holdLines(figures),
        '',
        (0,report_backtest/* scopeOf */.Od)(backtest),
        ...backtest.notes,
    ];
}

// EXTERNAL MODULE: ./src/cli/command.ts
var cli_command = __webpack_require__(3567);
;// CONCATENATED MODULE: ./src/cli/backtest.ts







function positiveInteger(text) {
    if (/^[1-9]\d*$/.test(text))
        return Number(text);
    throw new esm/* InvalidArgumentError */.Di('Give a whole number above 0.');
}
/** Rewrites one line of a terminal. A log or a pipe gets nothing. */
function showStatus(text) {
    if (process.stderr.isTTY)
        process.stderr.write(`\r\x1b[K${text}`);
}
async function writePage(path, result) {
    const { backtestPage } = await __webpack_require__.e(/* import() */ 261).then(__webpack_require__.bind(__webpack_require__, 6261));
    await (0,atomic_write/* writeAtomically */.v)(path, backtestPage(result)).catch((error) => {
        throw new run_error/* RunError */.e(`${path} cannot be written (${(0,run_error/* messageOf */.b)(error)}). Give --html another path.`);
    });
    process.stderr.write(`Wrote ${(0,report_escape/* forLog */.Ig)(path)}\n`);
}
async function run(directory, options) {
    const { backtest } = await Promise.all(/* import() */[__webpack_require__.e(251), __webpack_require__.e(287), __webpack_require__.e(133), __webpack_require__.e(653)]).then(__webpack_require__.bind(__webpack_require__, 9034));
    showStatus('Reading the history…');
    const onProgress = (done, total) => showStatus(`Replayed ${done} of ${total}`);
    const result = await backtest(directory, { ...options, onProgress }).finally(() => showStatus(''));
    (0,cli_command/* print */.yy)(options.json ? (0,report_escape/* forJson */.Cx)((0,report_backtest/* backtestAsJson */.Ux)(result)) : backtestLines(result).map(report_escape/* forLog */.Ig).join('\n'));
    if (options.html)
        await writePage(options.html, result);
}
const addBacktest = (program) => {
    const command = program
        .command('backtest')
        .description('replay a clone’s pull requests, and compare the verdicts with what the maintainers did')
        .argument('<dir>', 'a clone of the list, with its refs/pull/*')
        .option('--offline', 'skip what needs the network')
        .option('--html <file>', 'also write the report as one page')
        .option('--last <number>', 'replay only the newest pull requests', positiveInteger)
        .option('--base <branch>', 'the branch that pull requests go to (default: the clone’s default branch)')
        .action((directory) => run(directory, command.optsWithGlobals()));
};

// EXTERNAL MODULE: ./rules/shared/ledger.ts
var shared_ledger = __webpack_require__(8233);
// EXTERNAL MODULE: ./src/github/target.ts
var target = __webpack_require__(3738);
// EXTERNAL MODULE: ./src/merge/run.ts
var merge_run = __webpack_require__(985);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(6472);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(5594);
// EXTERNAL MODULE: ./src/cli/connect.ts
var connect = __webpack_require__(2420);
;// CONCATENATED MODULE: ./src/cli/check.ts










async function checkPull(named, options) {
    if (!named)
        throw new run_error/* RunError */.e('Name the pull request: a number, a URL, or `all`. Or give --local.');
    if (options.offline || options.base)
        throw new run_error/* RunError */.e('--offline and --base go with --local alone.');
    const { number, repository } = (0,target/* parseTarget */.hu)(named, 'The pull request');
    const merge = options.merge ?? false;
    const { results } = await (0,connect/* withSession */.fQ)(options, repository, (session) => (0,cli_command/* recorded */.t2)({ mode: 'merge', repository: session.github.repository, dryRun: !merge }, options, (record) => (0,merge_run/* runMerge */.C)(session, { number, merge }, record)));
    return results.every((result) => result.verdict === 'merge') ? cli_command/* EXIT */.dc.ok : cli_command/* EXIT */.dc.hold;
}
async function checkLocal(named, options) {
    if (named)
        throw new run_error/* RunError */.e('--local checks the working tree. Leave out the pull request, or --local.');
    const { checkWorkingTree } = await Promise.all(/* import() */[__webpack_require__.e(251), __webpack_require__.e(287), __webpack_require__.e(133), __webpack_require__.e(610)]).then(__webpack_require__.bind(__webpack_require__, 2610));
    const repository = await (0,connect/* currentRepository */.ml)(options);
    const { base, entry, verdict, ledger, notes } = await checkWorkingTree('.', { ...options, repository });
    if (options.json) {
        const details = { failedRules: (0,shared_ledger/* failedRules */.VJ)(ledger), ledger, suggestions: (0,shared_ledger/* suggestionsOf */.n_)(ledger) };
        (0,cli_command/* print */.yy)((0,report_escape/* forJson */.Cx)({ schema: 1, mode: 'local', base, notes, verdict, entry: entry ?? null, ...details }));
    }
    else {
        const [title, ending] = [
            `The working tree, against ${base.name}`,
            `Verdict: ${verdict} (${wording/* MEANINGS */.Lx[verdict]})`,
        ];
        (0,cli_command/* print */.yy)([title, ...(0,log/* rowsAsLines */.V)(ledger), ending, ...notes].map(report_escape/* forLog */.Ig).join('\n'));
    }
    return verdict === 'merge' ? cli_command/* EXIT */.dc.ok : cli_command/* EXIT */.dc.hold;
}
const addCheck = (program, exitWith) => {
    const command = (0,connect/* withConnectOptions */.lA)(program.command('check'))
        .description('show the ledger of a pull request; exit 0 if it may be merged, 1 if it is held, 2 on an error')
        .argument('[pr]', 'a number, a URL, or `all` (default: PR_NUMBER)')
        .option('--merge', 'merge it if every rule passes')
        .addOption(new esm/* Option */.c$('--local', 'check the working tree, before there is a pull request').conflicts('merge'))
        .option('--base <branch>', 'with --local: the branch that the change will go to (default: the default branch)')
        .option('--offline', 'with --local: skip what needs the network')
        .action(async (named) => {
        const options = command.optsWithGlobals();
        exitWith(await (options.local
            ? checkLocal(named, options)
            : checkPull(named ?? process.env.PR_NUMBER, options)));
    });
};

;// CONCATENATED MODULE: ./src/local/events.ts

/** These give a job the repository's secrets and a write token, whoever opened the pull request. */
const PRIVILEGED = ['pull_request_target', 'workflow_run'];
function refusePrivilegedEvent(command) {
    const event = process.env.GITHUB_EVENT_NAME ?? '';
    if (!PRIVILEGED.includes(event))
        return;
    throw new run_error/* RunError */.e(`\`${command}\` runs a pull request’s code, so it does not start under \`${event}\`, where that code could take the repository’s secrets. Run it on your own machine.`);
}

// EXTERNAL MODULE: ./src/cli/ask.ts
var cli_ask = __webpack_require__(5207);
// EXTERNAL MODULE: ./src/cli/model-options.ts
var model_options = __webpack_require__(6360);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/cli/triage.ts









/** Outside the clone, which stays clean, and apart for each repository, since a pass sweeps its folder. */
const defaultReportDir = (repository) => (0,external_node_path_.join)(process.env.XDG_STATE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state'), 'listkeeper', repository.toLowerCase());
async function triage(named, options) {
    if (options.verify)
        refusePrivilegedEvent('triage --verify');
    else if (options.allowForks)
        throw new run_error/* RunError */.e('--allow-forks goes with --verify alone.');
    const { number, repository } = (0,target/* parseTarget */.hu)(named, 'The pull request');
    const endpoint = (0,model_options/* readModelOptions */.G)(options);
    const [{ runTriage }, { reviewerOn }, { askOnTerminal }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(251), __webpack_require__.e(287), __webpack_require__.e(563), __webpack_require__.e(352), __webpack_require__.e(428)]).then(__webpack_require__.bind(__webpack_require__, 7243)),
        __webpack_require__.e(/* import() */ 961).then(__webpack_require__.bind(__webpack_require__, 1961)),
        __webpack_require__.e(/* import() */ 988).then(__webpack_require__.bind(__webpack_require__, 1988)),
    ]);
    const post = options.post ?? false;
    const ask = options.questions && (0,cli_ask/* hasTerminal */.hr)() ? askOnTerminal({ keepsAnswers: post }) : undefined;
    await (0,connect/* withSession */.fQ)(options, repository, (session) => {
        const { repository } = session.github;
        const reportDir = options.reportDir ?? defaultReportDir(repository);
        const reviewCode = reviewerOn(session, endpoint);
        return (0,cli_command/* recorded */.t2)({ mode: 'triage', repository, dryRun: !post }, options, async (record) => {
            const pass = (verify) => runTriage(session, { number, post, reportDir, ask, reviewCode, verify, logsLedgers: false }, record);
            if (options.verify) {
                const { withVerification } = await Promise.all(/* import() */[__webpack_require__.e(251), __webpack_require__.e(287), __webpack_require__.e(563), __webpack_require__.e(972), __webpack_require__.e(318)]).then(__webpack_require__.bind(__webpack_require__, 4029));
                await withVerification(session, options.allowForks ? 'run' : ask ? 'ask' : 'skip', record, pass);
            }
            else
                await pass();
            if (record.results.length > 0)
                record.log(`Documents: ${reportDir}`);
        });
    });
}
const addTriage = (program, exitWith) => {
    const command = (0,model_options/* withModelOptions */.u)((0,connect/* withConnectOptions */.lA)(program.command('triage')))
        .description('make one pass over the open pull requests, and list those that need you; it never merges')
        .argument('[pr]', 'a number or a URL', 'all')
        .option('--post', 'set the labels, and tell authors what they owe')
        .option('--verify', 'run the policy’s checks on each merge result, on this machine and in no sandbox')
        .option('--allow-forks', 'with --verify: run the code of forks without asking')
        .option('--no-questions', 'list the toss-ups in the report, even on a terminal')
        .option('--report-dir <dir>', 'where the documents go (default: ~/.local/state/listkeeper/owner/name)')
        .action(async (named) => {
        await triage(named, command.optsWithGlobals());
        exitWith(cli_command/* EXIT */.dc.ok);
    });
};

;// CONCATENATED MODULE: ./src/cli/finish.ts







async function finish(named, options) {
    refusePrivilegedEvent('finish');
    const { number, repository } = (0,target/* parseTarget */.hu)(named ?? 'all', 'The pull request');
    const endpoint = (0,model_options/* readModelOptions */.G)(options);
    const [{ runFinish }, { inWorkshop }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(251), __webpack_require__.e(773), __webpack_require__.e(287), __webpack_require__.e(20), __webpack_require__.e(563), __webpack_require__.e(352), __webpack_require__.e(566)]).then(__webpack_require__.bind(__webpack_require__, 4566)),
        __webpack_require__.e(/* import() */ 972).then(__webpack_require__.bind(__webpack_require__, 972)),
    ]);
    const post = options.post ?? false;
    let exitCode = cli_command/* EXIT */.dc.ok;
    await (0,connect/* withSession */.fQ)(options, repository, (session) => {
        const { repository } = session.github;
        const request = { number, post, endpoint, reportDir: options.reportDir ?? defaultReportDir(repository) };
        return (0,cli_command/* recorded */.t2)({ mode: 'finish', repository, dryRun: !post }, options, async (record) => {
            const ending = await inWorkshop(session, cli_ask/* say */.cv, (workshop) => runFinish(session, workshop, request, record));
            if (ending === 'stopped')
                exitCode = cli_command/* EXIT */.dc.hold;
        });
    });
    return exitCode;
}
const addFinish = (program, exitWith) => {
    const command = (0,model_options/* withModelOptions */.u)((0,connect/* withConnectOptions */.lA)(program.command('finish')))
        .description('rebase, review, repair and push one own pull request, on this machine; exit 1 if the work had to stop')
        .argument('[pr]', 'a number or a URL (default: the oldest own one that is ready)')
        .option('--post', 'carry out the plan: run its code, push, and post the verdict')
        .option('--report-dir <dir>', 'where the document goes (default: as for triage)')
        .action(async (named) => exitWith(await finish(named, command.optsWithGlobals())));
};

// EXTERNAL MODULE: ./rules/shared/phrases.ts
var phrases = __webpack_require__(28);
;// CONCATENATED MODULE: ./src/cli/init.ts





const MOST_FAULTS_SHOWN = 5;
function consentOf({ force }) {
    if (force)
        return () => Promise.resolve(true);
    return (0,cli_ask/* hasTerminal */.hr)() ? (path) => (0,cli_ask/* confirm */.lJ)(`${path} exists. Overwrite it?`) : undefined;
}
function fitLines({ list, entries, accepted, faults, unverifiable }) {
    return [
        `The policy accepts ${(0,share/* share */.u)(accepted, entries)} entries in ${list} as they are written.`,
        ...faults
            .slice(0, MOST_FAULTS_SHOWN)
            .map((fault) => `  ${fault.entries} refused, as on line ${fault.line}: ${fault.example}`),
        ...(accepted < entries / 2
            ? [
                'That is a poor fit: most pull requests like these would be held. Loosen `rules.format`, or use `mode: triage`.',
            ]
            : []),
        ...(unverifiable > 0
            ? [
                `No GitHub repository is linked by ${(0,phrases/* count */.U9)(unverifiable, 'entry', 'entries')}. A person decides on such.`,
            ]
            : []),
    ];
}
function nextSteps(directory, { files }, { action }) {
    const [, workflow] = files;
    return [
        ...files.map(({ path, written }) => `${written ? 'Wrote' : 'Kept'} ${path}`),
        '',
        'Next:',
        ...(workflow?.written && !action
            ? [`  Replace OWNER in ${workflow.path} with the account that hosts the action.`]
            : []),
        `  See what it would have done: listkeeper backtest ${directory} --offline`,
        ...(workflow?.written ? ['  Commit the files. Nothing is merged until you remove `dry-run`.'] : []),
    ];
}
async function init_run(directory, options) {
    const { init } = await Promise.all(/* import() */[__webpack_require__.e(251), __webpack_require__.e(815), __webpack_require__.e(49), __webpack_require__.e(298)]).then(__webpack_require__.bind(__webpack_require__, 1298));
    const setUp = await init(directory, { ...options, consent: consentOf(options) });
    const asText = (lines) => lines.map(report_escape/* forLog */.Ig).join('\n');
    if (options.json) {
        (0,cli_command/* print */.yy)((0,report_escape/* forJson */.Cx)({ schema: 1, ...setUp }));
    }
    else if (options.print) {
        process.stdout.write(setUp.policy);
        process.stderr.write(`${asText(fitLines(setUp))}\n`);
    }
    else {
        (0,cli_command/* print */.yy)(asText([...fitLines(setUp), '', ...nextSteps(directory, setUp, options)]));
    }
}
const addInit = (program) => {
    const command = program
        .command('init')
        .description('learn a policy from the list, and write it with a workflow that merges nothing yet')
        .argument('[dir]', 'the folder that holds the list', '.')
        .option('--print', 'print the policy alone, and write nothing')
        .option('--list <file>', 'the list’s path in that folder (default: the README, or the file with the entries)')
        .option('--action <owner/repo@ref>', 'where the workflow finds Listkeeper')
        .option('--force', 'overwrite a policy or workflow that exists')
        .action((directory) => init_run(directory, command.optsWithGlobals()));
};

;// CONCATENATED MODULE: ./src/cli/review.ts



const collect = (value, earlier = []) => [...earlier, value];
const addReview = (program, exitWith) => {
    const command = (0,model_options/* withModelOptions */.u)((0,connect/* withConnectOptions */.lA)(program.command('review')))
        .description('review the code of a pull request; the last line is verdict=<value>, with exit 0 for each')
        .argument('[pr]', 'a number or a URL')
        .option('--head <branch>', 'name the pull request by its branch, or owner:branch; needs --base')
        .option('--base <branch>', 'the branch that it targets')
        .option('--post', 'post the review without asking')
        .option('--deep', 'add an adversarial read of the whole changed files')
        .option('--path <glob>', 'let the model read only these files; may be repeated', collect)
        .option('--allow-large', 'go on above the size limits without asking')
        .option('--report-dir <dir>', 'where the review is saved (default: a new temporary folder)')
        .action(async (named) => {
        const { reviewPull } = await Promise.all(/* import() */[__webpack_require__.e(773), __webpack_require__.e(20), __webpack_require__.e(54), __webpack_require__.e(552)]).then(__webpack_require__.bind(__webpack_require__, 7552));
        await reviewPull(named, command.optsWithGlobals());
        exitWith(cli_command/* EXIT */.dc.ok);
    });
};

;// CONCATENATED MODULE: ./src/cli/program.ts
// The front door for a terminal.










const COMMANDS = [addCheck, addInit, addBacktest, addTriage, addReview, addFinish];
async function runCli(args) {
    let exitCode = cli_command/* EXIT */.dc.ok;
    const program = new esm/* Command */.uB('listkeeper')
        .description('Checks pull requests to a curated list. It writes to GitHub only when told to.')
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

/***/ 5691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Rs: () => (/* binding */ leadsTo),
/* harmony export */   fi: () => (/* binding */ pushUrlOf),
/* harmony export */   zt: () => (/* binding */ remotesOn)
/* harmony export */ });
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3073);

const ADDRESS = /^(?:[a-z+]+:\/\/)?(?:[^@/]+@)?([^:/]+)(?::\d+)?[:/]([^/]+\/[^/]+?)(?:\.git)?\/?$/;
/** In a fork's clone, the list's own repository goes by `upstream`. */
const PREFERRED = ['origin', 'upstream'];
/** The addresses under `key` that lead to `host`, as they are configured, before any `insteadOf`. */
async function addressesOn(directory, host, key) {
    const config = await (0,_run_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(directory, ['config', '--get-regexp', `^remote\\..*\\.${key}$`]).catch(() => '');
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

/***/ 3073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   XS: () => (/* binding */ GitError),
/* harmony export */   s0: () => (/* binding */ gitBytes)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8365);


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

/***/ 8244:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ findToken)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _target_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3738);



/** The user's token: from the environment, or else from GitHub's own command line if that is signed in. */
async function findToken() {
    const fromGh = () => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('gh', ['auth', 'token', '--hostname', (0,_target_js__WEBPACK_IMPORTED_MODULE_2__/* .serverHost */ .Ez)()], { timeout: 10_000 }).then(({ stdout }) => stdout, () => '');
    return (process.env.GITHUB_TOKEN || process.env.GH_TOKEN || (await fromGh())).trim() || undefined;
}


/***/ }),

/***/ 2024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ endpointOf)
/* harmony export */ });
/* harmony import */ var _rules_shared_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7022);
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8365);
// Which model to ask, and where.



const MAKERS = { openai: 'https://api.openai.com/v1', anthropic: 'https://api.anthropic.com/v1' };
const isApi = (name) => Object.hasOwn(MAKERS, name);
function baseUrl(given, api) {
    const url = (0,_rules_shared_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(given);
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
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e(`\`model-api\` is ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(api)}. Set it to \`openai\` or \`anthropic\`.`);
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

/***/ 123:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hd: () => (/* binding */ isMergedNotTaken),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   Ux: () => (/* binding */ backtestAsJson),
/* harmony export */   h5: () => (/* binding */ figuresOf),
/* harmony export */   im: () => (/* binding */ OUTCOMES),
/* harmony export */   oq: () => (/* binding */ wouldMerge)
/* harmony export */ });
/* unused harmony export isTaken */
/* harmony import */ var _rules_shared_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8233);
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28);
// The result of a backtest, and the figures that the text, the page and the JSON all draw from it.


const OUTCOMES = ['taken-unchanged', 'taken-edited', 'open', 'not-taken'];
const wouldMerge = (pull) => pull.verdict === 'merge';
const isTaken = (pull) => pull.outcome.startsWith('taken');
const isMergedNotTaken = (pull) => wouldMerge(pull) && pull.outcome === 'not-taken';
const tally = (pulls) => ({
    total: pulls.length,
    wouldMerge: pulls.filter(wouldMerge).length,
});
function figuresOf(pulls) {
    const rules = new Set(pulls.flatMap((pull) => (0,_rules_shared_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .failedRules */ .VJ)(pull.ledger)));
    const holds = [...rules].map((rule) => {
        const held = pulls.filter((pull) => (0,_rules_shared_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .failedRules */ .VJ)(pull.ledger).includes(rule));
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
const scopeOf = ({ pulls, branch, policy }) => `${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(pulls.length, 'pull request')} to ${branch}, each replayed at its branch point under ${policy ?? 'the default policy'}.`;
/** Schema 1. Keys may be added; none is ever removed or given another meaning. */
function backtestAsJson({ pulls, url, policy, ...run }) {
    return {
        schema: 1,
        ...run,
        url: url ?? null,
        policy: policy ?? null,
        figures: figuresOf(pulls),
        pulls: pulls.map(({ number, verdict, outcome, base, entry, ...pull }) => ({
            number,
            verdict,
            failedRules: (0,_rules_shared_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .failedRules */ .VJ)(pull.ledger),
            outcome,
            base: base ?? null,
            entry: entry ?? null,
            ...pull,
        })),
    };
}


/***/ }),

/***/ 2777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ share)
/* harmony export */ });
/** "3 of 4 (75%)". It rounds down, so that only all of them are 100%. */
const share = (part, whole) => whole === 0 ? '0 of 0' : `${part} of ${whole} (${Math.floor((100 * part) / whole)}%)`;


/***/ })

};
