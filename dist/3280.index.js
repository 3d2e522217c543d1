export const id = 3280;
export const ids = [3280];
export const modules = {

/***/ 3280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runFinish: () => (/* binding */ runFinish)
/* harmony export */ });
/* harmony import */ var _jobs_triage_action_log_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54228);
/* harmony import */ var _jobs_triage_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89067);
/* harmony import */ var _jobs_triage_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69971);
/* harmony import */ var _jobs_triage_writer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36195);
/* harmony import */ var _choose_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17316);
/* harmony import */ var _finishing_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66088);
/* harmony import */ var _plan_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91676);
// Takes one own pull request a step nearer its verdict: choose, plan, carry out, and tell.







async function tell({ session, record }, assessment, actionLog, reportDir) {
    await actionLog.attempt(() => new _jobs_triage_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .Documents */ .jj(reportDir).save(assessment));
    await actionLog.attempt(() => new _jobs_triage_writer_js__WEBPACK_IMPORTED_MODULE_3__/* .TriageWriter */ .w(session, actionLog).act(assessment));
    (0,_jobs_triage_report_js__WEBPACK_IMPORTED_MODULE_2__/* .report */ .z)({ assessments: [assessment], leftOut: 0, actionLog }, record, { logsLedgers: true });
    actionLog.throwFailures();
}
/** `stopped` is for work that could not be completed. */
async function runFinish(tools, { number, post, reportDir }) {
    const { session, worktrees, record } = tools;
    const hasModel = tools.endpoint !== undefined;
    await worktrees.requireCleanTree();
    const { plan, notes } = await (number === 'all'
        ? (0,_choose_js__WEBPACK_IMPORTED_MODULE_4__/* .chooseNext */ .Vw)(session, hasModel)
        : (0,_choose_js__WEBPACK_IMPORTED_MODULE_4__/* .chooseNamed */ .F4)(session, number, hasModel));
    for (const note of notes)
        record.note(note);
    if (!plan)
        return 'done';
    record.details.plan = (0,_plan_text_js__WEBPACK_IMPORTED_MODULE_6__/* .showPlan */ .t)(plan, record);
    if (!post) {
        record.note('Nothing was run, pushed or posted. Give --post to carry out the plan.');
        return 'done';
    }
    const actionLog = new _jobs_triage_action_log_js__WEBPACK_IMPORTED_MODULE_0__/* .ActionLog */ .n(false);
    const finishing = new _finishing_js__WEBPACK_IMPORTED_MODULE_5__/* .Finishing */ .g(tools, plan, actionLog);
    const { assessment, isStopped } = await finishing
        .run()
        .finally(() => (record.details.keptRefs = finishing.keptRefs));
    if (assessment)
        await tell(tools, assessment, actionLog, reportDir);
    return isStopped ? 'stopped' : 'done';
}


/***/ })

};
