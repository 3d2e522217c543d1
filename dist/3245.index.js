export const id = 3245;
export const ids = [3245];
export const modules = {

/***/ 13245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openInBrowser: () => (/* binding */ openInBrowser)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

const OPENERS = { darwin: 'open', win32: 'explorer.exe' };
/** A machine may have no browser, so the caller prints the address too. */
function openInBrowser(address) {
    const env = { ...process.env, GITHUB_TOKEN: undefined, GH_TOKEN: undefined };
    (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(OPENERS[process.platform] ?? 'xdg-open', [address], { env, stdio: 'ignore', detached: true })
        .on('error', () => undefined)
        .unref();
}


/***/ })

};
