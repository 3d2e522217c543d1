export const id = 1841;
export const ids = [1841];
export const modules = {

/***/ 51841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   missedCi: () => (/* binding */ missedCi)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58802);
/* harmony import */ var _repository_workflow_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24118);
// GitHub starts no `pull_request` workflow on a head that conflicts, so a conflict would be a way round CI.






const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .defineMessages */ .Y)({
    missedCi: ({ workflows }) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)(workflows.map(_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD))} has not run on this commit, and GitHub will not start it while the branch conflicts`,
});
/** In doubt it starts: a pattern that GitHub may read otherwise than we do spares no workflow. */
function wouldStart(filter, branch, paths) {
    const fits = (patterns, name) => patterns?.every((pattern) => /^[\w./*-]+$/.test(pattern) && !/[^/]\*\*|\*\*[^/]/.test(pattern))
        ? picomatch__WEBPACK_IMPORTED_MODULE_5___default().isMatch(name, patterns, { dot: true })
        : undefined;
    return (['opened', 'synchronize'].some((type) => filter.types.includes(type)) &&
        fits(filter.branches, branch) !== false &&
        fits(filter['branches-ignore'], branch) !== true &&
        paths.some((path) => fits(filter.paths, path) !== false && fits(filter['paths-ignore'], path) !== true));
}
/** Holds a head that lacks a check from a workflow which a change to `paths` would have started. */
async function missedCi(reader, { home, pull }, paths, settings) {
    if (!(await reader.find(home.tip, '.github/workflows')))
        return [];
    const ignored = settings['ignore-checks'].map((name) => name.toLowerCase());
    const isIgnored = (name) => ignored.includes(name?.toLowerCase() ?? '');
    const workflows = (await (0,_repository_workflow_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readWorkflows */ .L)(reader, home.tip)).flatMap(({ source, workflow }) => {
        const file = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(workflow.path);
        if (isIgnored(file) || pull.checks.some((check) => check.workflow?.file === file))
            return [];
        if ('reason' in workflow)
            return /\bpull_request\b/.test(source) ? file : [];
        const { name, on, jobs } = workflow;
        const isHeeded = !isIgnored(name) && !jobs.every((job) => isIgnored(job.name ?? job.key));
        const trigger = on.get('pull_request');
        return isHeeded && trigger && wouldStart(trigger, home.branch, paths) ? (name ?? file) : [];
    });
    return workflows.length > 0 ? [(0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('human', say.missedCi({ workflows }))] : [];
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
const filters = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ types: words, paths: words, 'paths-ignore': words, branches: words, 'branches-ignore': words })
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
