export const id = 4758;
export const ids = [4758];
export const modules = {

/***/ 51665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ readModelInputs)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92275);
/* harmony import */ var _io_llm_endpoint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61463);


/** The `model*` inputs. Gives `undefined` if no model is named. */
function readModelInputs() {
    const key = _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model-key');
    if (key)
        _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setSecret */ .Pq(key);
    return (0,_io_llm_endpoint_js__WEBPACK_IMPORTED_MODULE_1__/* .endpointOf */ .X)({
        model: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model'),
        url: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model-url'),
        api: _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .getInput */ .V4('model-api'),
        key,
    });
}


/***/ }),

/***/ 94758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reviewMode: () => (/* binding */ reviewMode)
/* harmony export */ });
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92275);
/* harmony import */ var _code_review_review_pull_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74522);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78365);
/* harmony import */ var _model_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51665);




const reviewMode = async (session, { number, dryRun, reportDir }, record) => {
    const endpoint = (0,_model_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .readModelInputs */ .z)();
    if (number === 'all') {
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e('`mode: review` takes one pull request. Set `pr-number` to it, or use `mode: triage`.');
    }
    const mayPost = () => Promise.resolve(!dryRun);
    _actions_core__WEBPACK_IMPORTED_MODULE_0__/* .setOutput */ .uH('review', await (0,_code_review_review_pull_js__WEBPACK_IMPORTED_MODULE_1__/* .runReview */ .O)(session, { number, endpoint, reportDir, mayPost }, record));
};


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


/***/ })

};
