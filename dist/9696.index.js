export const id = 9696;
export const ids = [9696];
export const modules = {

/***/ 69696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   firstReplay: () => (/* binding */ firstReplay)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58802);
/* harmony import */ var _io_git_clone_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72578);
/* harmony import */ var _io_git_pull_refs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20371);
/* harmony import */ var _jobs_backtest_backtest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59960);
/* harmony import */ var _report_backtest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80123);
/* harmony import */ var _report_share_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22777);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(78365);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96657);
// What a policy that was just learnt would have done, and so which command is of use next.








/** Enough to go by, in a few seconds. */
const NEWEST = 100;
/** Below this share of what was taken, the advice of a backtest is worth more than anything else. */
const GOOD_FIT = 0.75;
const asArgument = (path) => (/^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`);
function linesOf({ taken, outcomes: { 'not-taken': notTaken } }, replayed) {
    return [
        `Of the last ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(replayed, 'pull request')}, replayed offline, these keep every rule:`,
        taken.total > 0
            ? `  ${(0,_report_share_js__WEBPACK_IMPORTED_MODULE_5__/* .share */ .u)(taken.wouldMerge, taken.total)} of those that were taken`
            : '  (none was taken)',
        notTaken.total === 0
            ? '  (none was turned down)'
            : `  ${(0,_report_share_js__WEBPACK_IMPORTED_MODULE_5__/* .share */ .u)(notTaken.wouldMerge, notTaken.total)} of those that were not taken${notTaken.wouldMerge > 0 ? ', which is why each waits for your approval' : ''}`,
    ];
}
async function firstReplay(directory, policy) {
    const folder = asArgument(directory);
    const [doctor, again] = [`listkeeper doctor ${folder}`, `listkeeper backtest ${folder} --offline`];
    try {
        const clone = await _io_git_clone_js__WEBPACK_IMPORTED_MODULE_0__/* .Clone */ .iL.open(directory);
        if (!(await clone.git(['for-each-ref', '--count=1', 'refs/pull']))) {
            const fetch = (await (0,_io_git_pull_refs_js__WEBPACK_IMPORTED_MODULE_6__/* .fetchCommand */ .G)(clone)).replace('git', directory === '.' ? 'git' : `git -C ${folder}`);
            const lines = [
                'This clone has none of the past pull requests, so the policy has not been tried on them.',
            ];
            return { figures: null, lines, next: `${fetch} && ${again}` };
        }
        const { pulls } = await (0,_jobs_backtest_backtest_js__WEBPACK_IMPORTED_MODULE_1__.backtest)(directory, {
            policy: { path: 'the learnt policy', bytes: Buffer.from(policy) },
            offline: true,
            last: NEWEST,
            withoutAdvice: true,
            onProgress: (_stage, done, total) => (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .showStatus */ .wc)(`Replayed ${done} of ${total}`),
        }).finally(() => (0,_output_js__WEBPACK_IMPORTED_MODULE_3__/* .showStatus */ .wc)(''));
        const figures = (0,_report_backtest_js__WEBPACK_IMPORTED_MODULE_2__/* .figuresOf */ .h5)(pulls);
        const fits = figures.taken.wouldMerge >= GOOD_FIT * figures.taken.total;
        return { figures, lines: linesOf(figures, pulls.length), next: fits ? doctor : again };
    }
    catch (error) {
        if (!(error instanceof _run_error_js__WEBPACK_IMPORTED_MODULE_7__/* .RunError */ .e))
            throw error;
        return { figures: null, lines: [`No past pull request was replayed. ${error.message}`], next: doctor };
    }
}


/***/ })

};
