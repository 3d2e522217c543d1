export const id = 7815;
export const ids = [7815];
export const modules = {

/***/ 81803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isSerious),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   AQ: () => (/* binding */ asksForChange),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   XN: () => (/* binding */ matterOf),
/* harmony export */   g: () => (/* binding */ inReadingOrder),
/* harmony export */   gk: () => (/* binding */ finding),
/* harmony export */   it: () => (/* binding */ holdsBack),
/* harmony export */   ix: () => (/* binding */ CONFIDENCES),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   ty: () => (/* binding */ AUDITS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

const AUDITS = ['architecture', 'tests', 'defensive', 'bugs', 'cohesion', 'leftovers'];
const SEVERITIES = ['critical', 'moderate', 'minor'];
const CONFIDENCES = ['high', 'medium', 'low'];
const finding = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** In the new file. For removed code, the line that now follows it. */
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    /** The code that it is about. Lines move with a push; this finds the place again. */
    quote: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    isOnRemovedCode: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    dimension: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([...AUDITS, 'adversarial', 'deletions']),
    severity: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(SEVERITIES),
    confidence: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(CONFIDENCES),
    /** A few words. Empty if the model gave none, and in what earlier releases stored. */
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
    /** This, `title` and `suggestion` are plain text with `code` spans, and may be a model's. Escape them. */
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    suggestion: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    needsDecision: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    /** It is about the whole change, and its line is only an example. */
    isOutOfScope: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional(),
    /** An earlier review made it already. */
    isKnown: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
});
const isSerious = ({ severity }) => severity !== 'minor';
const asksForChange = (found) => isSerious(found) && !found.needsDecision;
const holdsBack = (found) => isSerious(found) || found.needsDecision;
const placeOf = ({ file, line }) => `${file}:${line}`;
/** A review keeps one finding a subject: each line, and the scope of the whole. */
const matterOf = (found) => (found.isOutOfScope ? 'scope' : placeOf(found));
const bySeverity = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
const inReadingOrder = (a, b) => bySeverity(a, b) || a.file.localeCompare(b.file, 'en') || a.line - b.line;


/***/ }),

/***/ 37815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   codeReviewOf: () => (/* binding */ codeReviewOf),
/* harmony export */   hasUsedModel: () => (/* binding */ hasUsedModel),
/* harmony export */   reviewOptionsOf: () => (/* binding */ reviewOptionsOf),
/* harmony export */   reviewerOn: () => (/* binding */ reviewerOn)
/* harmony export */ });
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81803);

const describe = (finding) => `${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding)} (${finding.severity}): ${finding.title && `${finding.title}: `}${finding.message} ${finding.suggestion}`.trim();
const followUpOf = (finding) => ({
    kind: finding.dimension === 'bugs' ? 'bug' : 'task',
    title: `${finding.title || finding.message} (${finding.file})`,
    detail: describe(finding),
});
/** What went unchecked. An outage stops every audit for the same reason, which is said once. */
const gapsOf = ({ rows }) => [
    ...new Set(rows.filter((row) => row.status === 'unknown').map((row) => row.saw)),
];
const hasUsedModel = ({ usage }) => usage.outputTokens > 0;
const reviewOptionsOf = ({ review, triage }, endpoint) => ({
    settings: review,
    endpoint,
    wantsIdeas: triage['spin-offs'],
});
function codeReviewOf(review) {
    const { verdict, findings, ideas } = review;
    return {
        review: verdict,
        authorItems: findings.filter(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .asksForChange */ .AQ).map(describe),
        forMaintainer: findings.filter((finding) => finding.needsDecision).map(describe),
        gaps: gapsOf(review),
        followUps: [
            ...findings.filter((finding) => !(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .holdsBack */ .it)(finding) && finding.confidence !== 'low').map(followUpOf),
            ...ideas.map((idea) => ({ kind: 'idea', ...idea })),
        ],
    };
}
/** Gives `undefined` without a model. The review's code is loaded when the first pull request needs it. */
function reviewerOn(session, endpoint) {
    if (!endpoint)
        return undefined;
    return async ({ home, pull }, policy) => {
        const [{ githubSource }, { reviewChange }] = await Promise.all([
            __webpack_require__.e(/* import() */ 2282).then(__webpack_require__.bind(__webpack_require__, 52282)),
            Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(161), __webpack_require__.e(7274)]).then(__webpack_require__.bind(__webpack_require__, 90161)),
        ]);
        const review = await reviewChange(githubSource(session, pull, home.tip), reviewOptionsOf(policy, endpoint));
        return { ...codeReviewOf(review), usedModel: hasUsedModel(review) };
    };
}


/***/ })

};
