export const id = 1988;
export const ids = [1988];
export const modules = {

/***/ 1988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   askOnTerminal: () => (/* binding */ askOnTerminal)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58802);
/* harmony import */ var _jobs_triage_maintainer_actions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98993);
/* harmony import */ var _ask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15207);
// The sitting in which a maintainer answers the open questions of a pass.



const LONGEST_NOTE = 2000;
const IS_APPROVAL = '`merge` is your approval: the next merge run lands this commit.';
/** Gives `undefined` when the input ends. */
async function choose({ choices, recommended }) {
    const offered = (0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(choices.map((choice) => `[${choice.charAt(0)}]${choice.slice(1)}`));
    for (;;) {
        const typed = (await (0,_ask_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(`  ${offered}? (Enter: ${recommended.choice})`))?.toLowerCase();
        if (typed === undefined)
            return undefined;
        const choice = typed === '' ? recommended.choice : choices.find((word) => word.startsWith(typed));
        if (choice)
            return choice;
    }
}
/** A change cannot be asked for without saying which. */
async function noteFor(choice) {
    if (choice === 'close')
        return (0,_ask_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)('  Why? The author will read it. (Enter: no reason)');
    if (choice !== 'rework')
        return '';
    const note = await (0,_ask_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)('  What should the author change?');
    return note === '' ? noteFor(choice) : note;
}
/** Once the input ends, the remaining questions stay open. */
function askOnTerminal({ keepsAnswers }) {
    let state = 'unbegun';
    return async (question) => {
        if (state === 'ended')
            return undefined;
        if (state === 'unbegun') {
            (0,_ask_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)('These are your call. An answer sets the recommendation: triage itself merges and closes nothing.');
            if (!keepsAnswers)
                (0,_ask_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)('Without --post, your answers reach the documents, and the next pass asks again.');
        }
        const { number, title, url, openQuestions, couldLand } = question;
        const lines = [
            url,
            ...openQuestions.map((open) => `- ${open}`),
            (0,_jobs_triage_maintainer_actions_js__WEBPACK_IMPORTED_MODULE_0__/* .recommendationText */ .Bc)(question),
            ...(couldLand && keepsAnswers ? [IS_APPROVAL] : []),
        ];
        for (const line of ['', `#${number} ${title}`, ...lines.map((text) => `  ${text}`)])
            (0,_ask_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)(line);
        const choice = await choose(question);
        const note = choice && (await noteFor(choice));
        state = note === undefined ? 'ended' : 'sitting';
        if (!choice || choice === 'later' || note === undefined)
            return undefined;
        return { verdict: choice, note: note.slice(0, LONGEST_NOTE) };
    };
}


/***/ }),

/***/ 98993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ recommendationText),
/* harmony export */   hU: () => (/* binding */ VERBS),
/* harmony export */   zN: () => (/* binding */ maintainerAction)
/* harmony export */ });
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14247);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96928);
// What an assessment asks of the maintainer, in plain text.


const VERBS = ['close', 'judge', 'merge'];
const VERB_OF = {
    close: 'close',
    human: 'judge',
    merge: 'merge',
};
/** The rows that say what a merge rests on, beyond the list's rules. */
const GROUNDS = ['approval', 'answer', 'bump', 'review', 'run', 'ci'];
function whyMerge({ ledger, changes = [] }) {
    const passed = GROUNDS.flatMap((id) => ledger.filter((row) => row.id === id && row.status === 'pass'));
    const isAccepted = passed.some(({ id }) => id === 'answer' || id === 'approval');
    const keepsRules = changes.length > 1 ? 'every change keeps every rule' : 'the entry keeps every rule';
    return [
        ...(changes.length > 0 && !isAccepted ? [keepsRules] : []),
        ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .evidenceOf */ .X1)(ledger),
        ...passed.map((row) => row.saw),
    ];
}
function maintainerAction(assessment) {
    const { verdict, ledger, pull } = assessment;
    const verb = VERB_OF[verdict];
    if (!verb || pull.state !== 'open')
        return undefined;
    const reasons = verb === 'merge' ? whyMerge(assessment) : (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .rowsWith */ .eA)(verdict, ledger).map((row) => row.saw);
    return { verb, why: reasons.join('; ') };
}
const recommendationText = ({ recommended }) => `Recommended answer: ${recommended.choice} (${recommended.because}).`;


/***/ }),

/***/ 96928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ awaitsOnlyApproval),
/* harmony export */   QV: () => (/* binding */ tellingParts),
/* harmony export */   Qp: () => (/* binding */ requestsChanges),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   cw: () => (/* binding */ authorItems),
/* harmony export */   h1: () => (/* binding */ mendedLineOf),
/* harmony export */   q7: () => (/* binding */ answerKey),
/* harmony export */   up: () => (/* binding */ hasCode)
/* harmony export */ });
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14247);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66798);



const hasCode = ({ parts }, code) => parts.some((part) => part.code === code);
/** The parts that give the row its status. */
const tellingParts = ({ parts, status }) => parts.filter((part) => part.status === status);
const requestsChanges = (verdict) => ['blocked', 'close', 'rework'].includes(verdict);
/** Only those behind the verdict: there is no use in mending the format of an entry that is listed already. */
function authorItems(ledger) {
    const verdict = (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOf */ .Vj)(ledger);
    return requestsChanges(verdict) ? (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsWith */ .eA)(verdict, ledger) : [];
}
/** It keeps every rule, and the policy wants a maintainer's yes all the same. */
function awaitsOnlyApproval(ledger) {
    const [first, second] = (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsWith */ .eA)('human', ledger);
    return first?.id === 'approval' && !second;
}
/** What proves each link fix and each removal, and what a repair mends. */
const evidenceOf = (ledger) => ledger
    .filter(({ id }) => ['link-fix', 'removal', 'repair'].includes(id))
    .flatMap(({ parts }) => parts.flatMap(({ status, saw }) => (status === 'pass' ? saw : [])));
const mendedLineOf = (answer) => answer.status === 'fail' && answer.suggestion?.kind === 'line' ? answer.suggestion.line : undefined;
/** Equal for two answers of the check `id` that tell a reader the same. */
const answerKey = (id, answer) => (0,_report_post_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .ol)([id, answer.change, answer.translation, (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .gistOf */ .v)(answer), mendedLineOf(answer)]);


/***/ })

};
