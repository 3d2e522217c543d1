export const id = 7552;
export const ids = [7552];
export const modules = {

/***/ 97552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reviewPull: () => (/* binding */ reviewPull)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/github/review-target.ts
var review_target = __webpack_require__(71192);
// EXTERNAL MODULE: ./src/report/log.ts
var log = __webpack_require__(46472);
// EXTERNAL MODULE: ./src/code/review/review-pull.ts + 4 modules
var review_pull = __webpack_require__(74522);
// EXTERNAL MODULE: ./src/code/review/wording.ts
var wording = __webpack_require__(51878);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/cli/ask.ts
var ask = __webpack_require__(15207);
// EXTERNAL MODULE: ./src/cli/command.ts
var command = __webpack_require__(3567);
// EXTERNAL MODULE: ./src/cli/connect.ts
var connect = __webpack_require__(2420);
// EXTERNAL MODULE: ./src/cli/model-options.ts
var model_options = __webpack_require__(16360);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/io/github/target.ts
var target = __webpack_require__(6125);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/code/review/globs.ts
var globs = __webpack_require__(39837);
// EXTERNAL MODULE: ./src/code/review/scope.ts
var scope = __webpack_require__(23606);
;// CONCATENATED MODULE: ./src/cli/review-questions.ts
// What `review` asks on a terminal, and what it does elsewhere.








const MOST_FOLDERS = 10;
function tell(line) {
    process.stderr.write(`${(0,report_escape/* forLog */.Ig)(line)}\n`);
}
async function choosePull(named, options) {
    const given = named ?? ((0,ask/* hasTerminal */.hr)() ? await (0,ask/* ask */.kA)('Which pull request? Give a number or a URL:') : undefined);
    if (!given)
        throw new run_error/* RunError */.e('Name the pull request: a number, a URL, or --head BRANCH --base BRANCH.');
    const { number, repository } = (0,target/* parseTarget */.hu)(given, 'The pull request');
    if (number === 'all')
        throw new run_error/* RunError */.e('`review` takes one pull request. Name it, or use `triage`.');
    const current = repository && !options.repo ? await (0,connect/* currentRepository */.ml)(options) : undefined;
    if (repository && current && current.toLowerCase() !== repository.toLowerCase()) {
        const difference = `That pull request is in ${repository}, not ${current}.`;
        if (!(0,ask/* hasTerminal */.hr)() || !(await (0,ask/* confirm */.lJ)(`${difference} Review it?`))) {
            throw new run_error/* RunError */.e(`${difference} To review it, add --repo ${repository}.`);
        }
    }
    return { number, repository };
}
function busiestFolders(paths) {
    const tops = paths.map((path) => path.replace(/\/.*/s, '/'));
    return [...new Set(tops)]
        .map((top) => ({ top, files: tops.filter((other) => other === top).length }))
        .sort((a, b) => b.files - a.files)
        .slice(0, MOST_FOLDERS)
        .map(({ top, files }) => `  ${top} (${(0,phrases/* count */.U9)(files, 'file')})`);
}
const askAboutSize = async (size, paths) => {
    tell(`This is a large change: ${(0,scope/* describeSize */.j)(size)}.`);
    busiestFolders(paths).forEach(tell);
    for (;;) {
        const answer = (await (0,ask/* ask */.kA)('Review it all (y), ask no model (n), or type the paths to focus on [y/N/paths]:')) ?? '';
        if (/^y(?:es)?$/i.test(answer))
            return 'go on';
        if (/^(?:no?)?$/i.test(answer))
            return 'stop';
        const focus = answer.split(/,?\s+/);
        if (paths.some((0,globs/* globMatcherOf */.c)(focus)))
            return { paths: focus };
        tell('No changed file matches that.');
    }
};

;// CONCATENATED MODULE: ./src/cli/review-pull.ts
// The work of `review`, apart from its flags so that the other commands do not load it.













function branchesOf(named, { head, base }) {
    if (head === undefined && base === undefined)
        return undefined;
    if (named !== undefined)
        throw new run_error/* RunError */.e('Name the pull request once: leave out --head and --base.');
    if (!head || !base)
        throw new run_error/* RunError */.e('--head and --base name a pull request together. Give both.');
    return { head, base, repository: undefined };
}
const overridesOf = ({ deep, path, allowLarge }) => ({
    ...(deep && { deep }),
    ...(path && { paths: path }),
    ...(allowLarge && { 'allow-large': allowLarge }),
});
async function mayPost({ rows, findings }, { post, json }) {
    if (post || !(0,ask/* hasTerminal */.hr)())
        return post ?? false;
    // Nobody should agree to a review that went into a pipe unseen.
    if (json || !process.stdout.isTTY)
        [...(0,log/* rowsAsLines */.Vh)(rows), '', ...(0,wording/* findingsAsLines */.Ew)(findings)].forEach(tell);
    return (0,ask/* confirm */.lJ)('Post this review?');
}
async function reviewPull(named, options) {
    const endpoint = (0,model_options/* readModelOptions */.G)(options);
    const target = branchesOf(named, options) ?? (await choosePull(named, options));
    let lastLine = '';
    await (0,connect/* withSession */.fQ)(options, target.repository, async (session) => {
        const { github } = session;
        const run = {
            number: 'number' in target ? target.number : await (0,review_target/* findPullBetween */.h)(github, target.head, target.base),
            endpoint,
            reportDir: options.reportDir ?? (0,external_node_path_.join)((0,external_node_os_.tmpdir)(), `listkeeper-${(0,external_node_crypto_.randomUUID)().slice(0, 8)}`),
            overrides: overridesOf(options),
            askAboutSize: (0,ask/* hasTerminal */.hr)() ? askAboutSize : undefined,
            mayPost: (review) => mayPost(review, options),
        };
        const facts = { mode: 'review', repository: github.repository, dryRun: !options.post && !(0,ask/* hasTerminal */.hr)() };
        await (0,command/* recorded */.t2)(facts, options, async (record) => {
            lastLine = `verdict=${await (0,review_pull/* runReview */.O)(session, run, record)}`;
        });
    });
    // With --json, standard output holds the JSON alone.
    if (options.json)
        tell(lastLine);
    else
        (0,command/* print */.yy)(lastLine);
}


/***/ })

};
