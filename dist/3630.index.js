export const id = 3630;
export const ids = [3630];
export const modules = {

/***/ 53630:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dataSchemaOf: () => (/* binding */ dataSchemaOf)
/* harmony export */ });
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30714);
/* harmony import */ var node_vm__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_vm__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _cfworker_json_schema__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60207);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63053);
// A list's JSON Schema. Nothing is fetched for it, and it gets only so much time.



const MILLISECONDS = 3000;
const MILLISECONDS_PER_CHARACTER = 0.005;
const DRAFTS = [
    ['draft-04', '4'],
    ['draft-06', '7'],
    ['draft-07', '7'],
    ['2019-09', '2019-09'],
];
function keysIn(schema) {
    if (typeof schema !== 'object' || schema === null)
        return [];
    return [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(keysIn)];
}
/** The library also reports each keyword on the way down to a fault, and every branch of a choice. */
function causesAmong(errors) {
    const isSummary = (error, next) => next?.keyword !== 'false' &&
        error.keyword !== 'anyOf' &&
        error.keyword !== 'oneOf' &&
        (next?.keywordLocation.startsWith(`${error.keywordLocation}/`) ?? false);
    const causes = errors.filter((error, at) => error.keyword !== 'false' &&
        !isSummary(error, errors[at + 1]) &&
        !/\/(any|one)Of\//.test(error.keywordLocation));
    return causes.length > 0 ? causes : errors.slice(0, 1);
}
function findingOf(root, { instanceLocation, error }) {
    const finding = { offset: root.start, nodes: [root], key: '', problem: error.slice(0, 200) };
    for (const written of instanceLocation.split('/').slice(1)) {
        const step = decodeURIComponent(written).replaceAll('~1', '/').replaceAll('~0', '~');
        const node = finding.nodes.at(-1) ?? root;
        const member = node.kind === 'list' ? node.members[Number(step)] : (0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldOf */ ._F)(node, step);
        if (!member)
            break;
        finding.nodes.push(member.node);
        if (member.key)
            finding.key = step;
        // The value of an alias stands further up, in another entry.
        finding.offset = Math.max(finding.offset, member.start);
    }
    return finding;
}
function dataSchemaOf(schema) {
    const named = String(schema?.$schema);
    const draft = DRAFTS.find(([name]) => named.includes(name))?.[1] ?? '2020-12';
    const validator = new _cfworker_json_schema__WEBPACK_IMPORTED_MODULE_2__/* .Validator */ .D(schema, draft, false);
    return {
        keys: new Set(keysIn(schema)),
        check(root, length) {
            const timeout = Math.round(MILLISECONDS + length * MILLISECONDS_PER_CHARACTER);
            const validate = () => validator.validate((0,_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .plainOf */ .oi)(root)).errors;
            try {
                // Only a script's time limit can stop a pattern that backtracks.
                const errors = new node_vm__WEBPACK_IMPORTED_MODULE_0__.Script('validate()').runInNewContext({ validate }, { timeout });
                return causesAmong(errors).map((error) => findingOf(root, error));
            }
            catch (error) {
                const { code, message } = error;
                if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
                    return { unchecked: 'it takes too long on this file' };
                const reference = /^Unresolved \$ref (".*?")/.exec(message)?.[1];
                return { unchecked: reference ? `its $ref ${reference} is outside it, and is not fetched` : message };
            }
        },
    };
}


/***/ })

};
