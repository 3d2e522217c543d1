export const id = 988;
export const ids = [988];
export const modules = {

/***/ 1988:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   askOnTerminal: () => (/* binding */ askOnTerminal)
/* harmony export */ });
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28);
/* harmony import */ var _triage_moves_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1638);
/* harmony import */ var _ask_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5207);
// The sitting in which a maintainer answers the toss-ups of a pass.



const LONGEST_NOTE = 2000;
/** Gives `undefined` when the input ends. */
async function choose({ choices, recommended }) {
    const offered = (0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(choices.map((choice) => `[${choice.charAt(0)}]${choice.slice(1)}`));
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
            (0,_ask_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)('These are your call. An answer sets the recommendation: nothing is merged or closed.');
            if (!keepsAnswers)
                (0,_ask_js__WEBPACK_IMPORTED_MODULE_1__/* .say */ .cv)('Without --post, your answers reach the documents, and the next pass asks again.');
        }
        const { number, title, url, tossUps } = question;
        const lines = [url, ...tossUps.map((tossUp) => `- ${tossUp}`), (0,_triage_moves_js__WEBPACK_IMPORTED_MODULE_0__/* .recommendationText */ .Bc)(question)];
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

/***/ 4417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   l_: () => (/* binding */ composePost),
/* harmony export */   t7: () => (/* binding */ readMarker)
/* harmony export */ });
/* unused harmony export disclaimer */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
// The frame of every triage or review post, and the hidden marker in it.

/** GitHub refuses a body above 65,536 characters. */
const LONGEST_POST = 65_000;
const DISCLAIMERS = {
    rules: 'Listkeeper wrote this by applying fixed rules. No person and no model did.',
    model: 'Listkeeper wrote this with a language model, which can be wrong. No person did.',
    answer: 'Listkeeper wrote this from fixed rules and a maintainer’s answer. No model did.',
    modelAndAnswer: 'Listkeeper wrote this from a maintainer’s answer and a language model, which can be wrong.',
};
// Version 1. It counts only right behind the disclaimer, so a copy quoted further down says nothing.
const MARKER = /^> \*[^\r\n]*\*\s+<!-- listkeeper v1 mode=([\w-]+) verdict=([\w-]+) key=(\w+) head=([\da-f]+)(?: data=([\w+/=]+))? -->/;
const keyOf = (judged) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(JSON.stringify(judged)).digest('hex').slice(0, 16);
const disclaimer = (author) => `> *${DISCLAIMERS[author]}*`;
/** `blocks` are Markdown, already escaped. Those that do not fit are left out whole, and the post says so. */
function composePost(author, marker, blocks) {
    const { mode, verdict, key, head, data } = marker;
    const kept = data === undefined ? '' : ` data=${Buffer.from(JSON.stringify(data)).toString('base64')}`;
    const opening = `${disclaimer(author)}\n\n<!-- listkeeper v1 mode=${mode} verdict=${verdict} key=${key} head=${head}${kept} -->`;
    let length = opening.length;
    const shown = blocks.filter((block) => (length += block.length + 2) <= LONGEST_POST);
    const cut = shown.length < blocks.length ? ['The rest did not fit in one post.'] : [];
    return [opening, ...shown, ...cut, `Reviewed at commit ${head}.`].join('\n\n');
}
/** Says nothing of who wrote `body`: take it from a post that `Threads` trusts. */
function readMarker(body) {
    const [, mode, verdict, key, head, data] = MARKER.exec(body) ?? [];
    if (!mode || !verdict || !key || !head)
        return undefined;
    try {
        return { mode, verdict, key, head, data: data && JSON.parse(Buffer.from(data, 'base64').toString()) };
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 4332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qp: () => (/* binding */ requestsChanges),
/* harmony export */   Z_: () => (/* binding */ verdictOfFindings),
/* harmony export */   cw: () => (/* binding */ authorItems),
/* harmony export */   fl: () => (/* binding */ findingKey),
/* harmony export */   h9: () => (/* binding */ findingsWith),
/* harmony export */   oQ: () => (/* binding */ answered),
/* harmony export */   qg: () => (/* binding */ verdictOfFinding)
/* harmony export */ });
/* harmony import */ var _rules_shared_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7051);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4417);


/** The same row with another answer. */
const answered = ({ kind, id, required }, answer) => ({
    kind,
    id,
    ...answer,
    required,
});
/** What waiting will not cure is the maintainer's. */
function verdictOfFinding(finding) {
    if (finding.status === 'fail')
        return finding.verdict;
    if (finding.status === 'unknown')
        return finding.lasting ? 'human' : 'pending';
    return 'merge';
}
const verdictOfFindings = (ledger) => (0,_rules_shared_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .gravest */ .Z)(ledger.map(verdictOfFinding));
const findingsWith = (verdict, ledger) => ledger.filter((finding) => verdictOfFinding(finding) === verdict);
const requestsChanges = (verdict) => ['blocked', 'close', 'rework'].includes(verdict);
/** Only those behind the verdict: there is no use in mending the format of an entry that is listed already. */
function authorItems(ledger) {
    const verdict = verdictOfFindings(ledger);
    return requestsChanges(verdict) ? findingsWith(verdict, ledger) : [];
}
/** Ages and line numbers drift while the fault stays the same. A stranger's quoted text is kept whole. */
const withoutDrift = (saw) => saw.replace(/(“[^”]*”)|\b\d+ (?:days?|stars?)\b|\blines? \d+/g, (_, quoted) => quoted ?? '…');
/** Equal for two findings that tell a reader the same. */
const findingKey = (finding) => (0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)([finding.id, withoutDrift(finding.saw), finding.status === 'fail' && finding.suggestion]);


/***/ }),

/***/ 1638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ recommendationText),
/* harmony export */   hU: () => (/* binding */ VERBS),
/* harmony export */   kw: () => (/* binding */ maintainerMove)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4332);

const VERBS = ['close', 'judge', 'merge'];
const VERB_OF = { close: 'close', human: 'judge', merge: 'merge' };
/** The rows that say what a merge rests on, beyond the list's rules. */
const GROUNDS = ['answer', 'bump', 'review', 'run', 'ci'];
function whyMerge({ ledger, entry }) {
    const passed = GROUNDS.flatMap((id) => ledger.filter((row) => row.id === id && row.status === 'pass'));
    const rules = entry && !passed.some((row) => row.id === 'answer') ? ['the entry keeps every rule'] : [];
    return [...rules, ...passed.map((row) => row.saw)];
}
function maintainerMove(decision) {
    const { verdict, ledger, pull } = decision;
    const verb = VERB_OF[verdict];
    if (!verb || pull.state !== 'open')
        return undefined;
    const reasons = verb === 'merge' ? whyMerge(decision) : (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsWith */ .h9)(verdict, ledger).map((row) => row.saw);
    return { verb, why: reasons.join('; ') };
}
const recommendationText = ({ recommended }) => `Recommended answer: ${recommended.choice} (${recommended.because}).`;


/***/ })

};
