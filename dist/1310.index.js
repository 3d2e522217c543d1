export const id = 1310;
export const ids = [1310,8875];
export const modules = {

/***/ 38875:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ runsListkeeper),
/* harmony export */   jobsOf: () => (/* binding */ jobsOf),
/* harmony export */   showsAs: () => (/* binding */ showsAs)
/* harmony export */ });
/* harmony import */ var _repository_workflow_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24118);
// Which jobs of a workflow do nothing but run Listkeeper, so that their colour says nothing new of a pull request.

const ACTION = /^[\w.-]+\/listkeeper@/i;
const COMMAND = /^(?:npx (?:-\S+ )*)?(?:\S*[/:])?listkeeper(?:[@#]\S+)? (?:check|triage)\b[^\n;&|]*$/;
const SET_UP = /^actions\/(?:checkout|cache|setup-node|create-github-app-token|upload-artifact)[/@]/;
/** A review, or a check of the working tree, gives a verdict of its own, and counts as CI. */
const runsListkeeper = ({ uses, run, with: inputs }) => ACTION.test(uses)
    ? inputs.get('mode')?.toLowerCase() !== 'review'
    : COMMAND.test(run.trim()) && !run.includes('--local');
function isListkeepersJob({ steps }) {
    const work = steps.filter(({ uses }) => !SET_UP.test(uses));
    return work.length > 0 && work.every(runsListkeeper);
}
function jobsOf(text) {
    const workflow = (0,_repository_workflow_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseWorkflow */ .h)('', text);
    const found = { ours: [], others: [] };
    for (const job of 'jobs' in workflow ? workflow.jobs : [])
        found[isListkeepersJob(job) ? 'ours' : 'others'].push(job.name ?? job.key);
    return found;
}
/** A job of a matrix shows with its values behind its name. */
const showsAs = (check, job) => check === job || check.startsWith(`${job} (`);


/***/ }),

/***/ 11310:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   workflowStartedBy: () => (/* binding */ workflowStartedBy)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _facts_workflow_jobs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38875);
/* harmony import */ var _repository_workflow_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24118);
// Whether GitHub starts a workflow for a pull request. In doubt, it does.



/** GitHub's `**` crosses folders wherever it stands, as in `**.md`. A glob library's does not. */
const WILDCARDS = { '**/': '(?:.*/)?', '**': '.*', '*': '[^/]*' };
const regExpOf = (pattern) => new RegExp(`^${pattern.replace(/\*\*\/|\*\*?|[^\w/-]/g, (sign) => WILDCARDS[sign] ?? `\\${sign}`)}$`);
/** The last pattern that fits decides. Gives `undefined` for the signs that we do not read. */
function fits(patterns, name) {
    if (!patterns || patterns.some((pattern) => /[?+[\\]/.test(pattern)))
        return undefined;
    const last = patterns.findLast((pattern) => regExpOf(pattern.replace(/^!/, '')).test(name));
    return last !== undefined && !last.startsWith('!');
}
function starts(filter, { branch, paths, isFirstHead }) {
    return (filter !== undefined &&
        (filter.types.includes('synchronize') || (isFirstHead && filter.types.includes('opened'))) &&
        fits(filter.branches, branch) !== false &&
        fits(filter['branches-ignore'], branch) !== true &&
        paths.some((path) => fits(filter.paths, path) !== false && fits(filter['paths-ignore'], path) !== true));
}
/** Gives the workflow's name, unless `push` starts none of its jobs that count as CI. */
function workflowStartedBy(push, { path, source }, isIgnored) {
    const workflow = (0,_repository_workflow_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseWorkflow */ .h)(path, source);
    if ('reason' in workflow)
        return /\bpull_request\b/.test(source) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path) : undefined;
    const { name = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path), on, jobs } = workflow;
    const counts = jobs.some((job) => {
        const shown = job.name ?? job.key;
        // A pull request that is older than Listkeeper's job has no check from it, and never will.
        return !job.steps.some(_facts_workflow_jobs_js__WEBPACK_IMPORTED_MODULE_1__/* .runsListkeeper */ .X) && ![name, shown, `${name} / ${shown}`].some(isIgnored);
    });
    const isStarted = ['pull_request', 'pull_request_target'].some((event) => starts(on.get(event), push));
    return counts && isStarted ? name : undefined;
}


/***/ }),

/***/ 24118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readWorkflows),
/* harmony export */   h: () => (/* binding */ parseWorkflow)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(961);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78365);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23721);
// A workflow file -> its triggers and jobs, in one form whichever way they are written.




const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()]).transform(String);
const words = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform((word) => [word])]);
/** What GitHub takes where a trigger names no `types`. For other events, it takes all. */
const PULL_TYPES = ['opened', 'synchronize', 'reopened'];
const filters = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    types: words,
    paths: words,
    'paths-ignore': words,
    branches: words,
    'branches-ignore': words,
    tags: words,
    inputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ required: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J(), default: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J() }).partial().nullable()),
})
    .partial()
    .catch({});
const triggers = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    words.transform((events) => Object.fromEntries(events.map((event) => [event, filters.parse({})]))),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), filters),
])
    .transform((events) => new Map(Object.entries(events).map(([event, { types, ...others }]) => [
    event,
    { ...others, types: types ?? (event.startsWith('pull_request') ? PULL_TYPES : 'all') },
])));
const permissions = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['read-all', 'write-all']), zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())]);
const concurrency = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? { group: value } : value), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ group: text, 'cancel-in-progress': text.default('false'), queue: text.optional() }));
/** The runner reads an input's name in any letter case, and trims its value. */
const inputs = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), text.nullable())
    .nullish()
    .transform((given) => new Map(Object.entries(given ?? {}).map(([name, value]) => [name.toLowerCase(), value?.trim()])));
const job = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: text.optional(),
    if: text.optional(),
    permissions: permissions.optional(),
    concurrency: concurrency.optional(),
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ uses: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''), run: text.default(''), with: inputs })).default([]),
});
const workflow = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: text.optional(),
    on: triggers,
    permissions: permissions.optional(),
    concurrency: concurrency.optional(),
    jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), job),
});
function reasonFor(error) {
    const issue = error instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodError */ .G ? error.issues[0] : undefined;
    if (!issue)
        return (0,_run_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error).replace(/:?\n.*/s, '');
    return issue.path.length > 0 ? `\`${issue.path.join('.')}\` is missing or malformed` : 'it holds no keys';
}
function parseWorkflow(path, source) {
    try {
        const { name, on, jobs, ...inherited } = workflow.parse((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(source, { logLevel: 'error' }));
        return { path, name, on, jobs: Object.entries(jobs).map(([key, own]) => ({ key, ...inherited, ...own })) };
    }
    catch (error) {
        return { path, reason: reasonFor(error) };
    }
}
/** Each with its text, by which one that we cannot read may still be told. */
async function readWorkflows(reader, commit) {
    const files = (await reader.files(commit)).filter((file) => (0,_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegularFile */ .Z)(file) && WORKFLOW_PATH.test(file.path));
    return Promise.all(files.map(async (file) => {
        const source = new TextDecoder().decode(await reader.bytes(file));
        return { source, workflow: parseWorkflow(file.path, source) };
    }));
}


/***/ })

};
