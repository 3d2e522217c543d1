export const id = 4445;
export const ids = [4445];
export const modules = {

/***/ 94445:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parsePolicy: () => (/* binding */ parsePolicy)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(26658);
;// CONCATENATED MODULE: ./src/policy/normalise.ts

const asSchema = (value) => ((0,policy.isMapping)(value) ? value : {});
const branchesOf = (schema) => schema.anyOf?.flatMap(branchesOf) ?? [schema];
const keysOf = (schema) => branchesOf(schema).flatMap((branch) => Object.keys(branch.properties ?? {}));
const wordsOf = (schema) => branchesOf(schema)
    .flatMap((branch) => branch.enum ?? [branch.const])
    .filter((word) => typeof word === 'string');
/** The schema of the value under `step`. */
function childOf(schema, step) {
    const children = branchesOf(schema).map((branch) => typeof step === 'number'
        ? branch.items
        : (branch.properties?.[String(step)] ?? branch.additionalProperties));
    return asSchema(children.find(policy.isMapping));
}
const respell = (text, known) => known.find((word) => word.toLowerCase() === text.trim().toLowerCase()) ?? text;
function normalise(value, schema) {
    if (typeof value === 'string')
        return respell(value, wordsOf(schema));
    if (Array.isArray(value))
        return value.map((item, at) => normalise(item, childOf(schema, at)));
    if (!(0,policy.isMapping)(value))
        return value;
    const entries = Object.entries(value).flatMap(([written, child]) => {
        const spelt = respell(written, keysOf(schema));
        // Two spellings of one key must not silently become one.
        const key = spelt !== written && spelt in value ? written : spelt;
        const childSchema = childOf(schema, key);
        // A group whose lines are all commented out is empty. A rule left blank is neither on nor off, so it is an error.
        const isEmptyGroup = child === null && (childSchema.type === 'object' || childSchema.type === 'array');
        return isEmptyGroup ? [] : [[key, normalise(child, childSchema)]];
    });
    return Object.fromEntries(entries);
}

// EXTERNAL MODULE: ./src/policy/path-pattern.ts
var path_pattern = __webpack_require__(47456);
// EXTERNAL MODULE: ./src/policy/presets.ts
var presets = __webpack_require__(94490);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
;// CONCATENATED MODULE: ./src/policy/problems.ts
// zod's issues -> sentences that name the key and what to write there.



const TYPE_NAMES = {
    object: 'keys with values',
    array: 'a list',
    string: 'text',
    integer: 'a whole number',
    number: 'a number',
    boolean: '`true` or `false`',
};
const code = (text) => `\`${text}\``;
const nameOf = (path) => (path.length > 0 ? code(path.map(String).join('.')) : 'the policy');
const valueAt = (value, path) => path.reduce((inner, step) => inner?.[step], value);
function expectation(schema) {
    const kinds = branchesOf(schema).flatMap((branch) => {
        const words = wordsOf(branch);
        return words.length > 0 ? words.map(code) : (TYPE_NAMES[String(branch.type)] ?? []);
    });
    return (0,phrases/* oneOf */.yL)(kinds);
}
/** Every path below `schema` that ends in `key`. Those through a name of the user's choice only repeat them. */
const pathsTo = (key, schema) => keysOf(schema).flatMap((name) => name === key.toLowerCase()
    ? [[name]]
    : pathsTo(key, childOf(schema, name)).map((rest) => [name, ...rest]));
/** Where a key of that name does belong: as near to `path` as there is a place. */
function homesOf(key, path, root) {
    const homes = pathsTo(key, path.reduce(childOf, root)).map((rest) => [...path, ...rest]);
    return homes.length > 0 || path.length === 0 ? homes : homesOf(key, path.slice(0, -1), root);
}
function remedyFor(key, path, root) {
    const valid = keysOf(path.reduce(childOf, root));
    const nearest = valid.length > 0 ? (0,mod/* closest */.kp)(key, valid) : undefined;
    const isSlip = nearest !== undefined && (0,mod/* distance */.Io)(key.toLowerCase(), nearest) <= 1;
    const homes = isSlip ? [] : homesOf(key, path, root);
    const place = (home) => home.length > 1 ? `under ${nameOf(home.slice(0, -1))}` : 'at the top, with no indent';
    if (homes.length > 0)
        return `${code(key)} belongs ${(0,phrases/* oneOf */.yL)(homes.map(place))}.`;
    return nearest === undefined ? 'It takes no options.' : `The nearest valid key is ${code(nearest)}.`;
}
const unknownKey = (path, key, root) => ({
    path: [...path, key],
    message: `${code(key)} is not a key of ${nameOf(path)}. ${remedyFor(key, path, root)}`,
});
function wrongValue(path, value, schema) {
    const words = wordsOf(schema);
    const isMandatoryRule = (value === 'off' || value === false) && words.join() === 'on';
    const given = value === undefined || value === null ? 'empty' : code(JSON.stringify(value).slice(0, 60));
    const message = isMandatoryRule
        ? `${nameOf(path)} cannot be turned off. Remove the line.`
        : `${nameOf(path)} is ${given}. Write ${expectation(schema)}.`;
    return { path, message };
}
/** Of a union's branches, the one that the value has the type for. */
const fittingBranch = (branches) => branches.find((issues) => issues.every(({ code, path }) => path.length > 0 || (code !== 'invalid_type' && code !== 'invalid_value')));
function problemsOf(issues, policy, root, above = []) {
    return issues.flatMap((issue) => {
        const path = [...above, ...issue.path];
        const schema = path.reduce(childOf, root);
        if (issue.code === 'unrecognized_keys')
            return issue.keys.map((key) => unknownKey(path, key, root));
        const branch = issue.code === 'invalid_union' ? fittingBranch(issue.errors) : undefined;
        if (branch)
            return problemsOf(branch, policy, root, path);
        if (issue.code === 'invalid_union' || issue.code === 'invalid_type' || issue.code === 'invalid_value') {
            return wrongValue(path, valueAt(policy, path), schema);
        }
        return { path, message: `${nameOf(path)} is not valid (${issue.message}).` };
    });
}

// EXTERNAL MODULE: ./src/policy/schema.ts + 5 modules
var policy_schema = __webpack_require__(33758);
// EXTERNAL MODULE: ./src/policy/scopes.ts
var scopes = __webpack_require__(81765);
;// CONCATENATED MODULE: ./src/policy/parse.ts
// A policy file as people save it -> the policy, or one error that says where and what.










const MOST_PROBLEMS_SHOWN = 5;
/** Windows editors and shells write UTF-16 with a byte order mark. */
function decode(bytes) {
    const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()] ?? 'utf-8';
    return new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
}
/** The offset of the deepest key or item along `path` that the document has. */
function offsetOf(node, [step, ...rest]) {
    if ((0,dist/* isSeq */.oP)(node) && typeof step === 'number') {
        const item = node.items[step];
        return offsetOf(item, rest) ?? ((0,dist/* isScalar */.jn)(item) || (0,dist/* isMap */.jh)(item) ? item.range?.[0] : undefined);
    }
    if (!(0,dist/* isMap */.jh)(node) || step === undefined)
        return undefined;
    const isStep = (key) => (0,dist/* isScalar */.jn)(key) && String(key.value).toLowerCase() === String(step).toLowerCase();
    const pair = node.items.find(({ key }) => isStep(key));
    return offsetOf(pair?.value, rest) ?? ((0,dist/* isScalar */.jn)(pair?.key) ? pair.key.range?.[0] : undefined);
}
class PolicySource {
    path;
    #lines = new dist/* LineCounter */.HN();
    #document;
    constructor(path, text) {
        this.path = path;
        this.#document = (0,dist/* parseDocument */.Tp)(text, { lineCounter: this.#lines, prettyErrors: false });
    }
    #place(offset = 0) {
        return `${this.path}, line ${this.#lines.linePos(offset).line}`;
    }
    refuse(problems) {
        const messages = problems
            .slice(0, MOST_PROBLEMS_SHOWN)
            .map(({ path, message }) => `${this.#place(offsetOf(this.#document.contents, path))}: ${message}`);
        return new run_error/* RunError */.e(messages.join(' '));
    }
    #value() {
        const remedy = 'Check the indentation, and put quotes around a value such as "*" or " - ".';
        const [error] = this.#document.errors;
        if (error)
            throw new run_error/* RunError */.e(`${this.#place(error.pos[0])}: this is not valid YAML (${error.message}). ${remedy}`);
        try {
            return this.#document.toJS() ?? {};
        }
        catch (cause) {
            throw new run_error/* RunError */.e(`${this.path} is not valid YAML (${(0,run_error/* messageOf */.b)(cause)}). ${remedy}`);
        }
    }
    layer(schema, jsonSchema) {
        const value = normalise(this.#value(), jsonSchema);
        const { error } = schema.safeParse(value);
        if (error)
            throw this.refuse(problemsOf(error.issues, value, jsonSchema));
        // The parsed copy has every default filled in, which would hide the layers below.
        return value;
    }
}
function conflictsIn(scopes) {
    return scopes.flatMap((scope) => {
        const isAround = ({ files, heading }) => (!files || files === scope.files) && (!heading || heading.key === scope.heading?.key);
        const around = scopes.filter(isAround).sort((a, b) => Number(!!a.heading) - Number(!!b.heading));
        return (0,policy.rulesIn)(around).flatMap(({ rule, on, options }) => {
            const conflict = on ? rule.conflict?.(options) : undefined;
            const path = [...scope.keys, 'rules', rule.id];
            return conflict ? { path, message: `in \`${path.join('.')}\`, ${conflict}.` } : [];
        });
    });
}
/** `change` is YAML, whose values are set as if the file were edited. */
async function parsePolicy(file, change) {
    const schema = (0,policy_schema/* policyFileSchema */.Y)();
    const jsonSchema = json_schema_processors/* toJSONSchema */.bl(schema, { io: 'input' });
    const source = new PolicySource(file.path, decode(file.bytes));
    const own = source.layer(schema, jsonSchema);
    const changed = change && new PolicySource('the change', change).layer(schema, jsonSchema);
    const layers = [changed ? (0,policy.overlay)(own, changed) : own];
    for (let name = layers[0]?.extends; name && name !== 'default'; name = layers[0]?.extends) {
        layers.unshift(new PolicySource(`the preset ${name}`, await (0,presets/* readPreset */._)(name)).layer(schema, jsonSchema));
    }
    const patterns = layers.flatMap((layer) => Object.keys(layer.files ?? {}));
    const globs = new Map(await Promise.all(patterns.map(async (each) => [each, await (0,path_pattern/* pathTestOf */.zg)(each)])));
    const conflicts = conflictsIn(layers.flatMap((layer) => (0,scopes/* scopesOf */.Z)(layer, globs)));
    if (conflicts.length > 0)
        throw source.refuse(conflicts.slice(0, 1));
    return (0,policy.policyOf)(layers, globs);
}


/***/ })

};
