export const id = 9960;
export const ids = [9960,4445];
export const modules = {

/***/ 15768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ UNNAMED_REPOSITORY),
/* harmony export */   Pr: () => (/* binding */ projectFacts),
/* harmony export */   Wj: () => (/* binding */ uncheckedRules),
/* harmony export */   _6: () => (/* binding */ factsWithout),
/* harmony export */   j2: () => (/* binding */ offlineFacts),
/* harmony export */   qz: () => (/* binding */ tokenlessFacts)
/* harmony export */ });
/* harmony import */ var _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57791);
/* harmony import */ var _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(702);
/* harmony import */ var _io_github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30702);
/* harmony import */ var _projects_host_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76918);
/* harmony import */ var _projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10616);
/* harmony import */ var _io_web_visitor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98823);
// Facts for the runs that cannot merge, which may go without some and say so.






const NEEDS = { network: 'not checked offline', token: 'not checked without a token' };
function factsWithout(reason) {
    const refuse = () => Promise.reject(new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NotChecked */ .H(reason));
    return {
        now: new Date(),
        forges: _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_FORGES */ .N7,
        ...(0,_projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__/* .projectsOn */ .U)(() => (0,_projects_host_js__WEBPACK_IMPORTED_MODULE_5__/* .hostThatRefuses */ .d)(new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NotChecked */ .H(reason))),
        visit: refuse,
        otherPulls: refuse,
        entriesAddedBy: refuse,
        entriesRemovedBy: refuse,
        wasPushedTo: refuse,
        hasLanded: refuse,
    };
}
const offlineFacts = () => factsWithout(NEEDS.network);
/** Web sites and the other forges answer anyone. GitHub's GraphQL does not. */
const tokenlessFacts = () => ({
    ...factsWithout(NEEDS.token),
    ...(0,_projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__/* .lookUpProjects */ .$)(new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NotChecked */ .H(NEEDS.token)),
    visit: (0,_io_web_visitor_js__WEBPACK_IMPORTED_MODULE_4__/* .createVisitor */ .n)(),
});
/** A connection names the list's repository, though looking up other projects makes no use of it. */
const UNNAMED_REPOSITORY = 'unnamed/list';
/** The listed projects as they are today, in a world with no other pull request. */
function projectFacts(connection) {
    return {
        ...offlineFacts(),
        ...(0,_projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__/* .lookUpProjects */ .$)(new _io_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .GitHub */ .g(connection)),
        visit: (0,_io_web_visitor_js__WEBPACK_IMPORTED_MODULE_4__/* .createVisitor */ .n)(),
        otherPulls: () => Promise.resolve([]),
    };
}
/** The rules that went without a fact, wholly or in part. */
const uncheckedRules = (ledger) => [
    ...new Set(ledger.filter((row) => row.parts.some(({ code }) => code === 'notChecked')).map((row) => row.id)),
];


/***/ }),

/***/ 16811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ defaultBranch)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78365);


const USUAL_NAMES = ['main', 'master'];
/** In a fork's clone, the list's own repository goes by `upstream`. */
const ON_REMOTES = ['upstream', 'origin'].flatMap((remote) => ['HEAD', ...USUAL_NAMES].map((name) => `refs/remotes/${remote}/${name}`));
async function guess(clone) {
    const format = '--format=%(objectname) %(refname) %(symref)';
    const listing = await clone.git(['for-each-ref', format, 'refs/heads', 'refs/remotes']);
    const refs = [...listing.matchAll(/^(\S+) (\S+) ?(\S*)$/gm)].map(([, tip = '', ref = '', target]) => ({
        ref,
        branch: { name: (target || ref).replace(/^refs\/\w+\//, ''), tip },
    }));
    const head = await clone.git(['symbolic-ref', '--quiet', 'HEAD']).catch(() => '');
    const local = USUAL_NAMES.map((name) => `refs/heads/${name}`);
    // A bare clone's HEAD is the server's choice. A working tree's is whatever its user is busy with.
    const likeliest = clone.isBare ? [head, ...local, ...ON_REMOTES] : [...ON_REMOTES, ...local, head];
    const known = likeliest.flatMap((wanted) => refs.filter(({ ref }) => ref === wanted));
    return (known[0] ?? (refs.length === 1 ? refs[0] : undefined))?.branch;
}
/** The branch that pull requests go to: the one that the user `named`, or else the likeliest. */
async function defaultBranch(clone, named) {
    if (named === undefined) {
        const branch = await guess(clone);
        if (branch)
            return branch;
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e(`${clone.root} has no branch that looks like the default one. Name it with --base.`);
    }
    const tip = await clone.commit(named);
    if (tip)
        return { name: named, tip };
    throw new _run_error_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e(`${clone.root} has no branch ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(named)}. Fetch it, or correct --base.`);
}


/***/ }),

/***/ 59033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ policyOnDisk),
/* harmony export */   E: () => (/* binding */ policyAt)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _policy_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58164);
// The policy of a clone, found as the action finds it on GitHub.



async function policyAt(reader, commit) {
    for (const path of _policy_load_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY_PATHS */ .or) {
        const file = await reader.find(commit, path);
        if (file)
            return { path: file.path, bytes: await reader.bytes(file) };
    }
    return undefined;
}
/** The policy that lies in `directory`, committed or not. */
async function policyOnDisk(directory) {
    for (const path of _policy_load_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY_PATHS */ .or) {
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path)).catch(() => undefined);
        if (bytes)
            return { path, bytes };
    }
    return undefined;
}


/***/ }),

/***/ 20371:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ fetchCommand),
/* harmony export */   e: () => (/* binding */ pullRefs)
/* harmony export */ });
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78365);

async function fetchCommand(clone) {
    const remotes = (await clone.git(['remote'])).split('\n').filter(Boolean);
    const remote = ['upstream', 'origin'].find((name) => remotes.includes(name)) ?? remotes[0];
    return `git fetch --prune ${remote ?? 'https://github.com/OWNER/LIST'} "+refs/pull/*:refs/pull/*"`;
}
/** The clone's pull requests, oldest first. */
async function pullRefs(clone) {
    const listing = await clone.git(['for-each-ref', '--format=%(objectname) %(refname)', 'refs/pull']);
    const merges = new Set(listing.match(/(?<= refs\/pull\/)\d+(?=\/merge$)/gm));
    const pulls = [...listing.matchAll(/^(\w+) refs\/pull\/(\d+)\/head$/gm)].map(([, head = '', number = '']) => ({
        number: Number(number),
        head,
        hasMergeRef: merges.has(number),
    }));
    if (pulls.length > 0)
        return pulls.sort((a, b) => a.number - b.number);
    throw new _run_error_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e(`${clone.root} has no refs/pull/*/head to replay. Fetch them there with: ${await fetchCommand(clone)}`);
}


/***/ }),

/***/ 65560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ CloneReader),
/* harmony export */   g: () => (/* binding */ diffOfClone)
/* harmony export */ });
/* harmony import */ var dataloader__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52139);
/* harmony import */ var dataloader__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(dataloader__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51636);
/* harmony import */ var _net_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55816);
// A clone, read as a repository on GitHub is.



class CloneReader {
    clone;
    #files = new _net_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .Memo */ .l();
    #blobs = new (dataloader__WEBPACK_IMPORTED_MODULE_0___default())(async (oids) => {
        const blobs = await this.clone.blobs(oids);
        return oids.map((oid) => blobs.get(oid));
    });
    constructor(clone) {
        this.clone = clone;
    }
    files(commit) {
        return this.#files.get(commit, () => this.clone.files(commit));
    }
    async find(commit, wanted) {
        const files = await this.files(commit);
        const path = (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .findName */ .bd)(files.map((file) => file.path), wanted);
        return files.find((file) => file.path === path);
    }
    async bytes({ oid }) {
        return (await this.#blobs.load(oid)) ?? Buffer.alloc(0);
    }
}
const STATUSES = {
    M: 'modified',
    A: 'added',
    D: 'removed',
    R: 'renamed',
};
/** The caller has found the one branch point that `changed` starts from. */
const diffOfClone = (changed) => ({
    files: changed.map(({ path, status }) => ({ path, status: STATUSES[status] ?? 'retyped' })),
    sidesOf(path) {
        const file = changed.find((each) => each.path === path);
        const side = (version) => version && Number(version.mode) ? { path, ...version } : undefined;
        return Promise.resolve({
            base: file?.status === 'R' ? undefined : side(file?.before),
            head: side(file?.after),
        });
    },
    hasOneBase: () => Promise.resolve(true),
});


/***/ }),

/***/ 23771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ changedLines),
/* harmony export */   Y: () => (/* binding */ changedFiles)
/* harmony export */ });
/** Bounds the output that is held at once, should every pair rewrite the file. */
const PAIRS_AT_ONCE = 200;
const diffTrees = (clone, pairs, options) => clone.git(['diff-tree', '--stdin', '-r', ...options], pairs.map((pair) => `${pair.join(' ')}\n`).join(''));
// Git echoes each pair, and then gives a record for each file. A rename has the old path before the new one.
const PAIR_OR_RECORD = /\w+ \w+(?:\n|$)|:(\d+) (\d+) (\w+) (\w+) (?:(R)\d*\0[^\0]+|(\w)\d*)\0([^\0]+)\0/gy;
/** The files that differ, for each of `pairs` in turn. */
async function changedFiles(clone, pairs) {
    const output = await diffTrees(clone, pairs, ['--raw', '-z', '--no-abbrev', '--find-renames']);
    const diffs = [];
    for (const match of output.matchAll(PAIR_OR_RECORD)) {
        const [, oldMode = '', mode = '', oldOid = '', oid = '', renamed, status = '', path] = match;
        const sides = { before: { mode: oldMode, oid: oldOid }, after: { mode, oid } };
        if (path === undefined)
            diffs.push([]);
        else
            diffs.at(-1)?.push({ path, status: renamed ?? status, ...sides });
    }
    return diffs;
}
function readPatches(output) {
    const patches = [];
    let inHunk = false;
    for (const line of output.split('\n')) {
        if (inHunk && /^[-+\\]/.test(line)) {
            if (line.startsWith('+'))
                patches.at(-1)?.added.push(line.slice(1));
            if (line.startsWith('-'))
                patches.at(-1)?.removed.push(line.slice(1));
        }
        else {
            inHunk = line.startsWith('@@');
            if (/^[\da-f]+ [\da-f]+$/.test(line))
                patches.push({ added: [], removed: [] });
        }
    }
    return patches;
}
/** Lines that only moved, or changed the space around them, are no change. */
function net({ added, removed }) {
    const only = (lines, others) => {
        const excluded = new Set(['', ...others.map((line) => line.trim())]);
        return lines.map((line) => line.trim()).filter((line) => !excluded.has(line));
    };
    return { added: only(added, removed), removed: only(removed, added) };
}
/** The lines that `paths`, in any letter case, gain and lose, for each of `pairs` in turn. */
async function changedLines(clone, pairs, paths) {
    const options = [
        '--patch',
        '--unified=0',
        '--text',
        '--',
        ...paths.map((path) => `:(literal,icase)${path}`),
    ];
    const changes = [];
    for (let start = 0; start < pairs.length; start += PAIRS_AT_ONCE) {
        const output = await diffTrees(clone, pairs.slice(start, start + PAIRS_AT_ONCE), options);
        changes.push(...readPatches(output).map(net));
    }
    return changes;
}


/***/ }),

/***/ 59960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  backtest: () => (/* binding */ backtest_backtest)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./rules/model/change.ts
var model_change = __webpack_require__(24730);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/io/git/clone.ts
var git_clone = __webpack_require__(72578);
// EXTERNAL MODULE: ./src/io/git/default-branch.ts
var default_branch = __webpack_require__(16811);
// EXTERNAL MODULE: ./src/io/git/locate.ts
var locate = __webpack_require__(59033);
// EXTERNAL MODULE: ./src/io/git/pull-refs.ts
var pull_refs = __webpack_require__(20371);
// EXTERNAL MODULE: ./src/io/git/reader.ts
var git_reader = __webpack_require__(65560);
// EXTERNAL MODULE: ./src/io/git/remotes.ts
var remotes = __webpack_require__(868);
// EXTERNAL MODULE: ./src/io/github/gh-token.ts
var gh_token = __webpack_require__(38335);
// EXTERNAL MODULE: ./src/io/github/target.ts
var target = __webpack_require__(6125);
// EXTERNAL MODULE: ./src/facts/partial-facts.ts
var partial_facts = __webpack_require__(15768);
// EXTERNAL MODULE: ./src/policy/load.ts
var load = __webpack_require__(58164);
// EXTERNAL MODULE: ./src/policy/parse.ts + 2 modules
var parse = __webpack_require__(94445);
// EXTERNAL MODULE: ./src/policy/warnings.ts
var policy_warnings = __webpack_require__(4113);
// EXTERNAL MODULE: ./src/report/card/suggested-sections.ts + 1 modules
var suggested_sections = __webpack_require__(38462);
// EXTERNAL MODULE: ./src/repository/find-list.ts
var find_list = __webpack_require__(83906);
// EXTERNAL MODULE: ./src/repository/reader.ts
var repository_reader = __webpack_require__(23721);
// EXTERNAL MODULE: ./src/repository/surroundings.ts
var surroundings = __webpack_require__(31429);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/report/backtest.ts
var backtest = __webpack_require__(80123);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/judge/judge-texts.ts + 2 modules
var judge_texts = __webpack_require__(13388);
// EXTERNAL MODULE: ./src/list/submission.ts + 2 modules
var submission = __webpack_require__(36305);
// EXTERNAL MODULE: ./src/repository/read-texts.ts
var read_texts = __webpack_require__(36151);
;// CONCATENATED MODULE: ./src/jobs/backtest/replay.ts
// Reads past pull requests, so that each can be judged by the rules that the action runs.






/** How many have their lists read by one git process. */
const BATCH = 25;
/** A file that the policy names may be younger than the pull request, which is no error here. */
async function textsOf({ base, diff }, reader, policy) {
    if (base === undefined)
        return (0,read_texts/* readTexts */.Z)(reader, { commit: '', policy, files: [] }, { reason: 'the branch has no single branch point' });
    const { files } = await (0,find_list/* searchList */.dA)(reader, base, policy);
    return (0,read_texts/* readTexts */.Z)(reader, { commit: base, policy, files }, (0,git_reader/* diffOfClone */.g)(diff));
}
const filesOf = ({ list, translations }) => JSON.stringify([list, translations]);
/** Policies that name the same files share one parse of `texts`. */
function judgeOf(pull, texts, reader, bench) {
    let parsed;
    const read = (some) => (some === texts ? (parsed ??= (0,submission/* submissionOf */.y)(texts)) : (0,submission/* submissionOf */.y)(some));
    return async (policy) => {
        const own = filesOf(policy) === filesOf(bench.policy) ? texts : await textsOf(pull, reader, policy);
        return (0,judge_texts/* judgeTexts */.K)(own, { policy, facts: bench.facts, read });
    };
}
async function replay(pulls, bench, visit) {
    let done = 0;
    for (let start = 0; start < pulls.length; start += BATCH) {
        const [batch, reader] = [pulls.slice(start, start + BATCH), new git_reader/* CloneReader */.Z(bench.clone)];
        // With the trees at hand, the whole batch asks for its files at once.
        await Promise.all(batch.flatMap(({ base }) => (base === undefined ? [] : reader.files(base))));
        const read = await Promise.all(batch.map(async (pull) => [pull, await textsOf(pull, reader, bench.policy)]));
        await (0,p_limit/* default */.A)(bench.atOnce).map(read, async ([pull, texts]) => {
            await visit(pull, judgeOf(pull, texts, reader, bench));
            bench.onProgress(++done, pulls.length);
        });
    }
}

;// CONCATENATED MODULE: ./src/jobs/backtest/advice/cause.ts
const needOf = ({ remedy }) => typeof remedy === 'string' ? undefined : remedy;

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
;// CONCATENATED MODULE: ./src/jobs/backtest/advice/line.ts
// What several pull requests need of one key -> one line of policy.


/** One outlier should not set a limit. */
const SHARE_TO_FIT = 0.9;
/** `needs` are those of each pull request in turn. */
function valueFor(key, needs) {
    const values = needs.flat().map(({ value }) => value);
    // What a terminal would show otherwise than it is written cannot be pasted.
    if (values.every((value) => Array.isArray(value)))
        return [...new Set(values.flat())].filter((item) => (0,report_escape/* forLog */.Ig)(item) === item);
    if (!values.every((value) => typeof value === 'number'))
        return values.find((value) => !Array.isArray(value));
    const sign = key.startsWith('min-') ? -1 : 1;
    const loosest = needs.map((own) => Math.max(...own.map(({ value }) => sign * Number(value))));
    return sign * (loosest.sort((a, b) => a - b)[Math.ceil(SHARE_TO_FIT * loosest.length) - 1] ?? 0);
}
function lineFor(needs) {
    const [top, ...keys] = needs[0]?.[0]?.keys ?? [];
    if (top === undefined)
        return undefined;
    const value = keys.reduceRight((inner, key) => ({ [key]: inner }), valueFor(keys.at(-1) ?? top, needs));
    const yaml = new dist/* Document */.yo(value).toString({ collectionStyle: 'flow', lineWidth: 0 });
    const line = `${top}: ${yaml.trimEnd()}`;
    return (0,report_escape/* forLog */.Ig)(line) === line ? line : undefined;
}

;// CONCATENATED MODULE: ./src/jobs/backtest/advice/advise.ts
// HeldPull pull requests -> their causes, each with the line of policy that is proven to let some in.





const keyOf = (cause) => JSON.stringify(needOf(cause)?.keys ?? cause.title);
const numbersOf = (pulls) => pulls.map(({ number }) => number).sort((a, b) => a - b);
const couldMerge = ({ causes }) => causes.every(({ remedy }) => remedy !== 'none');
/** An option of `format` may change how the whole line is read, and so cure any of its faults. */
const bearsOn = (cause, { causes }) => causes.some((own) => keyOf(own) === keyOf(cause) || [own, cause].every(({ id }) => id.startsWith('format')));
async function trialsFor(allTaken, withLine) {
    const causes = new Map(allTaken.flatMap((pull) => pull.causes).map((cause) => [keyOf(cause), cause]));
    return Promise.all([...causes].map(async ([key, cause]) => {
        const alike = ({ causes }) => causes.filter((each) => keyOf(each) === key);
        const taken = allTaken.filter((pull) => alike(pull).length > 0);
        const needs = taken.filter(couldMerge).map((pull) => alike(pull).flatMap((each) => needOf(each) ?? []));
        const line = lineFor(needs);
        return { cause, taken, line, policy: line === undefined ? undefined : await withLine(line), letIn: [] };
    }));
}
function adviceOf({ cause, taken, line, letIn }, held) {
    const { id, title, remedy } = cause;
    const notTaken = held.filter(({ outcome, causes }) => outcome === 'not-taken' && causes.some((own) => keyOf(own) === keyOf(cause)));
    const known = { cause: id, title, held: numbersOf(taken), heldNotTaken: numbersOf(notTaken) };
    if (line === undefined || letIn.length === 0)
        return { ...known, remedy: typeof remedy === 'string' ? remedy : 'several' };
    const ending = (outcome) => numbersOf(letIn.filter((pull) => pull.outcome === outcome));
    const letsIn = {
        taken: numbersOf(letIn.filter(backtest/* isTaken */.Ck)),
        notTaken: ending('not-taken'),
        open: ending('open'),
    };
    return { ...known, remedy: 'line', line, letsIn };
}
async function judgeAgain(held, trials, bench) {
    const trialsOf = (pull) => trials.filter(({ cause, policy }) => policy && bearsOn(cause, pull));
    const affected = held.filter((pull) => couldMerge(pull) && trialsOf(pull).length > 0);
    await replay(affected, bench, async (pull, judgeUnder) => {
        for (const { policy, letIn } of trialsOf(pull))
            if (policy && (0,ledger/* verdictOf */.Vj)((await judgeUnder(policy)).rows) === 'merge')
                letIn.push(pull);
    });
}
async function advisePolicy(held, withLine, bench) {
    const [taken, others] = [held.filter(backtest/* isTaken */.Ck), held.filter((pull) => !(0,backtest/* isTaken */.Ck)(pull))];
    const trials = await trialsFor(taken, withLine);
    await judgeAgain(taken, trials, bench);
    // A line that lets in nothing that was taken is not offered, so the rest need not be tried under it.
    const offered = trials.filter(({ letIn }) => letIn.length > 0);
    await judgeAgain(others, offered, bench);
    const gain = (advice) => (advice.remedy === 'line' ? advice.letsIn.taken.length : 0);
    return trials
        .map((trial) => adviceOf(trial, held))
        .sort((a, b) => gain(b) - gain(a) || b.held.length - a.held.length);
}

// EXTERNAL MODULE: ./rules/model/meaning.ts
var meaning = __webpack_require__(19327);
// EXTERNAL MODULE: ./src/judge/repair/faults.ts
var faults = __webpack_require__(7672);
// EXTERNAL MODULE: ./src/policy/policy.ts
var policy = __webpack_require__(26658);
// EXTERNAL MODULE: ./src/policy/scopes.ts
var policy_scopes = __webpack_require__(81765);
// EXTERNAL MODULE: ./src/policy/path-pattern.ts
var path_pattern = __webpack_require__(47456);
;// CONCATENATED MODULE: ./src/jobs/backtest/advice/files.ts
// Markdown files that a pull request changes and the policy does not name.


const ABOUT_THE_REPOSITORY = /contributing|conduct|licen[cs]e|changelog|security|template/i;
/** As `README-zh.md`, `README.pt_BR.md` or `zh-CN/README.md` is to `README.md`. */
function isNamedAsTranslation(path, original) {
    const [name = '', stem = ''] = [path, original].map((each) => external_node_path_.posix.parse(each).name.toLowerCase());
    const language = name === stem ? external_node_path_.posix.basename(external_node_path_.posix.dirname(path)) : name.replace(stem, '');
    return name.startsWith(stem) && /^[._-]?[a-z]{2}(?:[_-][a-z]{2,4})?$/i.test(language);
}
function causeOfOtherFiles({ files = [], listPaths }, known) {
    const { policy, originals, everyPath } = known;
    const others = files.map(({ path }) => path).filter((path) => !listPaths.includes(path));
    const couldBeNamed = (path) => /\.(?:md|markdown)$/i.test(path) &&
        everyPath.has(path) &&
        !(0,path_pattern/* isGlob */.fg)(path) &&
        !ABOUT_THE_REPOSITORY.test(path);
    if (!others.every(couldBeNamed))
        return [];
    const translations = others.filter((path) => originals.some((each) => isNamedAsTranslation(path, each)));
    const lists = others.filter((path) => !translations.includes(path));
    const naming = (key, title, paths) => {
        const value = [policy[key] ?? originals, paths].flat();
        return paths.length > 0 ? [{ id: key, title, remedy: { keys: [key], value } }] : [];
    };
    return [
        ...naming('translations', 'A translation that the policy does not name', translations),
        ...naming('list', 'A Markdown file that the policy does not name as part of the list', lists),
    ];
}

;// CONCATENATED MODULE: ./src/jobs/backtest/advice/causes.ts







const REPAIR = {
    id: 'merge.repair',
    title: 'Faults that a repair mends',
    remedy: { keys: ['merge', 'repair'], value: true },
};
const sets = ({ settings }, rule, option) => settings.some(({ [rule]: given }) => (option ? (0,policy.isMapping)(given) && option in given : given !== undefined));
function causesOfOptions(row, answer, { changes }, policy) {
    const [{ id }, { cause }] = [row, (0,meaning/* meaningOf */.Pr)(row, answer)];
    const change = changes[answer.change ?? -1];
    if (!change)
        return [];
    const { headings } = (0,model_change/* subjectOf */.et)(change).placement;
    const translated = change.translations.map(model_change/* subjectOf */.et).find(({ file }) => file === answer.translation);
    const { entry, file } = translated ?? (0,model_change/* subjectOf */.et)(change);
    const scopes = (0,policy_scopes/* scopesOver */.a)(policy.ownScopes, headings, file);
    const lastToName = scopes.findLast((scope) => sets(scope, id));
    const at = (scope, ...keys) => [...(scope?.keys ?? []), 'rules', id, ...keys];
    if (cause?.turnsRuleOff)
        return [{ id, title: cause.title ?? id, remedy: { keys: at(lastToName), value: 'off' } }];
    const inForce = policy.rulesUnder(headings, file).find(({ rule }) => rule.id === id);
    // Options for the whole list would turn on a rule that only a section has.
    const isListWide = policy.rulesUnder([]).some(({ rule, on }) => rule.id === id && on);
    return (cause?.options?.(answer.data, entry) ?? []).flatMap(([key, title, wanted]) => {
        const now = [inForce?.options[key]].flat().filter((item) => typeof item === 'string');
        const value = Array.isArray(wanted) ? [...new Set([...now, ...wanted])] : wanted;
        const isNothingNew = value === undefined || (Array.isArray(value) && value.length === now.length);
        if (isNothingNew || !inForce?.rule.options.safeParse({ [key]: value }).success)
            return [];
        const scope = scopes.findLast((each) => sets(each, id, key)) ?? (isListWide ? undefined : lastToName);
        return [{ id: `${id}.${key}`, title, remedy: { keys: at(scope, key), value } }];
    });
}
function causesOfAnswer(row, answer, submission, ground) {
    const { limit: key, title } = (0,meaning/* meaningOf */.Pr)(row, answer).cause ?? {};
    if (key && title)
        return [
            { id: `changes.${key}`, title, remedy: { keys: ['changes', key], value: Number(answer.data.found) } },
        ];
    if (answer.code === 'otherFiles')
        return causeOfOtherFiles(submission, ground);
    return causesOfOptions(row, answer, submission, ground.policy);
}
function lastingCause(row, answer) {
    const { title = `Another fault under the rule ${row.id}`, underAnyPolicy } = (0,meaning/* meaningOf */.Pr)(row, answer).cause ?? {};
    return { id: `${row.id}:${answer.code}`, title, remedy: underAnyPolicy ? 'none' : 'check' };
}
function causesOf({ rows, submission }, ground) {
    const wouldBeMended = !ground.policy.merge.repair &&
        (0,faults/* canBeReplayed */.ur)(submission) &&
        (0,faults/* mechanicalFaults */.B3)(submission, (0,faults/* correctionsOf */.tB)(rows, submission).values()).length > 0;
    const causes = rows.flatMap((row) => row.parts.filter(ledger/* holds */.v9).flatMap((answer) => {
        const found = causesOfAnswer(row, answer, submission, ground);
        if (found.length > 0)
            return found;
        const lasting = lastingCause(row, answer);
        const isMechanical = row.id === 'single-entry' || (answer.status === 'fail' && answer.suggestion);
        return wouldBeMended && isMechanical && lasting.remedy === 'check' ? [] : lasting;
    }));
    return wouldBeMended ? [REPAIR, ...causes] : causes;
}

;// CONCATENATED MODULE: ./src/io/git/history.ts
class GitHistory {
    clone;
    /** The default branch by first parents, oldest first. An index into it is a moment in the list's life. */
    mainline = [];
    #commits;
    /** For each commit that the default branch holds, the moment at which it came to. */
    #arrivals = new Map();
    /** For each commit that was merged in, what it was first merged onto. */
    #mergedOnto = new Map();
    static async read(clone, tip, heads) {
        const input = [tip, ...heads].map((oid) => `${oid}\n`).join('');
        const log = await clone.git(['rev-list', '--stdin', '--format=%x00%H%x00%T%x00%P%x00%aN%x00%aE%x00%s'], input);
        const commits = [...log.matchAll(/\0(\w+)\0(\w+)\0([\w ]*)\0([^\0]*)\0([^\0]*)\0([^\n]*)/g)].map(([, oid = '', tree = '', parents = '', name = '', email = '', subject = '']) => ({
            oid,
            tree,
            parents: parents.split(' ').filter(Boolean),
            subject,
            author: { name, email },
        }));
        return new GitHistory(clone, tip, commits);
    }
    constructor(clone, tip, commits) {
        this.clone = clone;
        this.#commits = new Map(commits.map((commit) => [commit.oid, commit]));
        for (let at = this.#commits.get(tip); at; at = this.#commits.get(at.parents[0] ?? '')) {
            this.mainline.push(at);
        }
        this.mainline.reverse().forEach(({ oid }, moment) => this.#arrive(oid, moment));
    }
    #arrive(oid, moment) {
        // A set visits what is added to it on the way.
        const arriving = new Set([oid]);
        for (const next of arriving) {
            if (this.#arrivals.has(next))
                continue;
            this.#arrivals.set(next, moment);
            const { parents } = this.commit(next);
            const [onto = '', ...mergedIn] = parents;
            for (const parent of mergedIn)
                if (!this.#arrivals.has(parent))
                    this.#mergedOnto.set(parent, onto);
            for (const parent of parents)
                arriving.add(parent);
        }
    }
    commit(oid) {
        const commit = this.#commits.get(oid);
        if (!commit)
            throw new Error(`The commit ${oid} is outside the history that was read.`);
        return commit;
    }
    /** Every commit that the default branch holds. */
    get held() {
        return [...this.#arrivals.keys()].map((oid) => this.commit(oid));
    }
    arrivalOf(oid) {
        return this.#arrivals.get(oid);
    }
    /** The commits that lead from `base` to `head`, oldest first, without the merges by which the branch caught up. */
    commitsOfBranch(head, base) {
        const since = this.#arrivals.get(base) ?? -1;
        const commits = [];
        for (let at = this.#commits.get(head); at; at = this.#commits.get(at.parents[0] ?? '')) {
            if (at.oid === base || (this.#arrivals.get(at.oid) ?? Infinity) <= since)
                break;
            if (at.parents.length === 1)
                commits.push(at);
        }
        return commits.reverse();
    }
    #momentOnMainline(oid) {
        const moment = this.#arrivals.get(oid);
        return moment !== undefined && this.mainline[moment]?.oid === oid ? moment : undefined;
    }
    /**
     * Where `head` left the default branch. Once a head is merged, its merge base with the tip is the head itself,
     * so it is held against the branch as it stood just before. `undefined` where there is no single such commit.
     */
    async branchPoint(head) {
        // A fast-forward leaves no trace of where the branch began, so its last commit stands for it.
        if (this.#momentOnMainline(head) !== undefined)
            return this.commit(head).parents[0];
        const before = this.mainline[(this.#arrivals.get(head) ?? this.mainline.length) - 1];
        const onto = this.#mergedOnto.get(head) ?? before?.oid;
        if (onto === undefined)
            return undefined;
        const plain = this.#plainMergeBase(onto, head);
        const bases = plain ? [plain] : await this.clone.mergeBases(onto, head);
        return bases.length === 1 ? bases[0] : undefined;
    }
    /** The usual case needs no process: the newest commit that the two share is on the mainline, and holds the others. */
    #plainMergeBase(onto, head) {
        const horizon = this.#momentOnMainline(onto);
        if (horizon === undefined)
            return undefined;
        const reached = new Set([head]);
        let newest = -1;
        for (const oid of reached) {
            const arrival = this.#arrivals.get(oid) ?? Infinity;
            if (arrival <= horizon)
                newest = Math.max(newest, arrival);
            else
                for (const parent of this.commit(oid).parents)
                    reached.add(parent);
        }
        const base = this.mainline[newest]?.oid;
        return base !== undefined && reached.has(base) ? base : undefined;
    }
}

// EXTERNAL MODULE: ./src/io/git/tree-diff.ts
var tree_diff = __webpack_require__(23771);
// EXTERNAL MODULE: ./rules/model/identity.ts + 1 modules
var identity = __webpack_require__(46633);
;// CONCATENATED MODULE: ./src/jobs/backtest/outcomes.ts
// What the maintainers did with a pull request, as far as the default branch shows it.


/** How GitHub titles a merge commit, and a squash. */
const NAMES_PULL = /^Merge pull request #(\d+)\b|\(#(\d+)\)$/;
const FIRST_LINK = /\]\((https?:\/\/[^\s)]+)/;
function pageOf(line) {
    const [, url] = FIRST_LINK.exec(line) ?? [];
    return url && (0,identity/* identityOf */.cu)(url).page;
}
function tracesOf({ added, removed }) {
    const pagesOf = (lines) => new Set(lines.flatMap((line) => pageOf(line) ?? []));
    const [gained, lost] = [pagesOf(added), pagesOf(removed)];
    return {
        added,
        dropped: removed.filter((line) => !gained.has(pageOf(line) ?? '')),
        projects: [...gained].filter((page) => !lost.has(page)),
    };
}
class PastOutcomes {
    history;
    #named;
    /** For each trace, the last moment at which the default branch gained it. */
    #landings = {
        added: new Map(),
        dropped: new Map(),
        projects: new Map(),
    };
    /** Reads what became of the list after the moment `since`. */
    static async read(clone, history, listPaths, since) {
        const trees = history.mainline.slice(since).map((commit) => commit.tree);
        const steps = trees.slice(1).map((tree, at) => [trees[at] ?? tree, tree]);
        const outcomes = new PastOutcomes(history);
        for (const [at, lines] of (await (0,tree_diff/* changedLines */.M)(clone, steps, listPaths)).entries()) {
            outcomes.#record(tracesOf(lines), since + at + 1);
        }
        return outcomes;
    }
    constructor(history) {
        this.history = history;
        const matches = history.held.map(({ subject }) => NAMES_PULL.exec(subject.trim()));
        this.#named = new Set(matches.flatMap((match) => (match ? Number(match[1] ?? match[2]) : [])));
    }
    #record(traces, moment) {
        for (const kind of ['added', 'dropped', 'projects']) {
            for (const trace of traces[kind])
                this.#landings[kind].set(trace, moment);
        }
    }
    /** `lines` are those that the pull request changes in the list, since the moment `branchedAt`. */
    of(pull, lines, branchedAt) {
        const traces = tracesOf(lines);
        const shareLanded = (kind) => {
            const landed = traces[kind].filter((trace) => (this.#landings[kind].get(trace) ?? -1) > branchedAt);
            return landed.length / Math.max(1, traces[kind].length);
        };
        const telling = traces.added.length > 0 ? 'added' : 'dropped';
        if (shareLanded(telling) === 1)
            return 'taken-unchanged';
        if (this.#named.has(pull.number) || this.history.arrivalOf(pull.head) !== undefined) {
            return traces[telling].length > 0 ? 'taken-edited' : 'taken-unchanged';
        }
        if (pull.hasMergeRef)
            return 'open';
        return shareLanded('projects') > 0.5 ? 'taken-edited' : 'not-taken';
    }
}

;// CONCATENATED MODULE: ./src/jobs/backtest/rewordings.ts

/** One person may commit from a laptop and from the web, under two names or two addresses. */
const isSamePerson = ({ author: one }, { author: other }) => one.name.toLowerCase() === other.name.toLowerCase() || one.email.toLowerCase() === other.email.toLowerCase();
/** For the head of each reworded branch, the commit that its author had left. */
async function commitsBeforeRewording(clone, history, branches, listPaths) {
    const byOthers = branches.flatMap(({ head, base }) => {
        const [first, ...later] = base === undefined ? [] : history.commitsOfBranch(head, base);
        return later
            .filter((commit) => first && !isSamePerson(commit, first))
            .map(({ tree, parents: [parent = ''] }) => ({ head, tree, parent }));
    });
    const steps = byOthers.map(({ parent, tree }) => [history.commit(parent).tree, tree]);
    const lines = await (0,tree_diff/* changedLines */.M)(clone, steps, listPaths);
    const rewordings = byOthers.filter((_commit, at) => lines[at]?.removed.length);
    return new Map(rewordings.reverse().map(({ head, parent }) => [head, parent]));
}

;// CONCATENATED MODULE: ./src/jobs/backtest/past-pulls.ts





/** In the order of their branch points, so that those of one base follow each other and share its parse. */
async function pastPulls(clone, refs, { tip, listPaths }) {
    const heads = refs.map((ref) => ref.head);
    const history = await GitHistory.read(clone, tip, heads);
    const branches = [];
    for (const ref of refs) {
        const base = await history.branchPoint(ref.head);
        const arrival = base === undefined ? undefined : history.arrivalOf(base);
        // A base on a side branch may have reached the mainline together with the head.
        const lastBeforeMerge = (history.arrivalOf(ref.head) ?? history.mainline.length) - 1;
        branches.push({ ...ref, base, branchedAt: Math.max(0, Math.min(arrival ?? Infinity, lastBeforeMerge)) });
    }
    branches.sort((a, b) => a.branchedAt - b.branchedAt);
    const pairOf = ({ base, head }) => [
        history.commit(base ?? head).tree,
        history.commit(head).tree,
    ];
    const [lines, outcomes, beforeRewording] = await Promise.all([
        (0,tree_diff/* changedLines */.M)(clone, branches.map(pairOf), listPaths),
        PastOutcomes.read(clone, history, listPaths, branches[0]?.branchedAt ?? 0),
        commitsBeforeRewording(clone, history, branches, listPaths),
    ]);
    const pulls = [];
    for (const [at, branch] of branches.entries()) {
        const outcome = outcomes.of(branch, lines[at] ?? { added: [], removed: [] }, branch.branchedAt);
        // To replay the maintainer's own words would flatter the policy.
        const sent = (0,backtest/* isTaken */.Ck)({ outcome }) ? beforeRewording.get(branch.head) : undefined;
        const { number, head, base } = branch;
        pulls.push(sent === undefined
            ? { number, head, base, outcome }
            : { number, head: sent, base: await history.branchPoint(sent), outcome: 'taken-edited' });
    }
    const diffs = await (0,tree_diff/* changedFiles */.Y)(clone, pulls.map(pairOf));
    return pulls.map((pull, at) => ({
        ...pull,
        subject: history.commit(pull.head).subject,
        diff: diffs[at] ?? [],
    }));
}

;// CONCATENATED MODULE: ./src/jobs/backtest/backtest.ts
// What Listkeeper would have done with the pull requests that a clone holds.

























const AT_ONCE_ONLINE = 8;
const NO_POLICY = { path: 'the default policy', bytes: new Uint8Array() };
const APPROVAL_ASIDE = '`merge.approval` is left aside: `merge` means that a pull request keeps every rule, and needs no more than your approval.';
const NOT_IN_GIT = 'Descriptions, CI, labels, reviews and rival pull requests are not in git, so the replay takes them as fine.';
async function onlineFacts(repository = partial_facts/* UNNAMED_REPOSITORY */.Ev) {
    const token = await (0,gh_token/* findToken */.f)();
    if (token)
        return (0,partial_facts/* projectFacts */.Pr)((0,target/* connectionTo */.mQ)(repository, token));
    throw new run_error/* RunError */.e('There is no token to look up the listed projects. Set GITHUB_TOKEN or GH_TOKEN, run `gh auth login`, or give --offline.');
}
function noteOnFacts(offline, unchecked) {
    if (!offline)
        return 'Projects and sites were checked as they are today, not as they were at the time.';
    const rules = unchecked.length > 0 ? `, in ${(0,phrases/* allOf */.bn)(unchecked)}` : '';
    return `Offline: what needs the network was skipped${rules}. The action may hold more.`;
}
async function notesOnRefs(clone, refs) {
    if (refs.some((ref) => ref.hasMergeRef))
        return [];
    return [
        `With no refs/pull/*/merge in the clone, an open pull request counts as not taken. If any is open, run: ${await (0,pull_refs/* fetchCommand */.G)(clone)}`,
    ];
}
async function judgeAll(past, bench, ground) {
    const [pulls, held] = [[], []];
    await replay(past, bench, async (pull, judgeUnder) => {
        const { number, head, base, subject, outcome } = pull;
        const judged = await judgeUnder(bench.policy);
        const [changes, verdict] = [judged.submission.changes.map(model_change/* summaryOfChange */.S$), (0,ledger/* verdictOf */.Vj)(judged.rows)];
        const mended = judged.repair?.mended ?? [];
        const about = (0,suggested_sections/* suggestedSections */.o)(judged.submission, judged.texts);
        pulls.push({ about, number, head, base, subject, changes, verdict, outcome, mended, ledger: judged.rows });
        if (verdict !== 'merge')
            held.push({ ...pull, causes: causesOf(judged, ground) });
    });
    return { pulls: pulls.sort((a, b) => a.number - b.number), held };
}
async function backtest_backtest(directory, options) {
    const { config, offline = false, last = Infinity, onProgress } = options;
    const clone = await git_clone/* Clone */.iL.open(directory);
    if ((await clone.git(['rev-parse', '--is-shallow-repository'])) === 'true') {
        throw new run_error/* RunError */.e(`${directory} is a shallow clone. Fetch its history with: git fetch --unshallow`);
    }
    const refs = await (0,pull_refs/* pullRefs */.e)(clone);
    const { name: branch, tip } = await (0,default_branch/* defaultBranch */.O)(clone, options.base);
    const reader = new git_reader/* CloneReader */.Z(clone);
    // The working tree's policy comes first, so that one can be tried before it is committed.
    const policyFile = options.policy ??
        (config
            ? await (0,load/* readPolicyFile */.BK)(config)
            : ((await (0,locate/* policyOnDisk */.B)(clone.root)) ?? (await (0,locate/* policyAt */.E)(reader, tip))));
    const loaded = await (0,load/* loadPolicy */.tb)(policyFile);
    const list = await (0,find_list/* findList */.qJ)(reader, tip, loaded);
    const listPaths = list.map((file) => file.path);
    const warnings = (0,policy_warnings/* warningsOf */.n)(loaded, await (0,surroundings/* readSurroundings */.S)(reader, tip, list));
    // A section that the list has today may be younger than a pull request, and is not lost for that.
    const ownScopes = [...new Set(warnings.map(({ scope }) => scope))];
    const policy = { ...loaded, ownScopes };
    const repository = (await (0,remotes/* remotesOn */.zt)(clone.root, (0,target/* serverHost */.Ez)()))[0]?.repository;
    const facts = offline ? (0,partial_facts/* offlineFacts */.j2)() : await onlineFacts(repository);
    const past = await pastPulls(clone, refs.slice(-last), { tip, listPaths });
    const bench = { clone, policy, facts, atOnce: offline ? 1 : AT_ONCE_ONLINE };
    const { pulls, held } = await judgeAll(past, { ...bench, onProgress: onProgress.bind(undefined, 'replay') }, {
        policy: loaded,
        originals: list.filter((file) => !file.isTranslation).map((file) => file.path),
        everyPath: new Set((await reader.files(tip)).filter(repository_reader/* isRegularFile */.Z).map((file) => file.path)),
    });
    const withLine = async (line) => {
        try {
            const changed = await (0,parse.parsePolicy)(policyFile ?? NO_POLICY, line);
            await (0,find_list/* findList */.qJ)(reader, tip, changed);
            return { ...changed, ownScopes };
        }
        catch (error) {
            if (error instanceof run_error/* RunError */.e)
                return undefined;
            throw error;
        }
    };
    const advice = options.withoutAdvice
        ? []
        : await advisePolicy(held, withLine, { ...bench, onProgress: onProgress.bind(undefined, 'advice') });
    const unchecked = (0,partial_facts/* uncheckedRules */.Wj)(pulls.flatMap((pull) => pull.ledger));
    return {
        name: repository ?? (0,external_node_path_.basename)(clone.root, '.git'),
        url: repository && `https://${(0,target/* serverHost */.Ez)()}/${repository}`,
        branch,
        policy: policyFile?.path,
        offline,
        uncheckedRules: unchecked,
        notes: [
            ...warnings.map(policy_warnings/* asNote */.$),
            noteOnFacts(offline, unchecked),
            NOT_IN_GIT,
            ...(policy.merge.approval === 'required' ? [APPROVAL_ASIDE] : []),
            ...(await notesOnRefs(clone, refs)),
        ],
        pulls,
        advice,
    };
}


/***/ }),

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


/***/ }),

/***/ 38462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ suggestedSections)
});

;// CONCATENATED MODULE: ./src/list/section-fit.ts
// Which sections of a list an entry's words fit: TF-IDF, with each section as one document.
/** A heading says what its section is for more surely than any one entry does. */
const HEADING_WEIGHTS = { own: 6, parent: 2 };
/** A large section gets more additions, which a cosine alone does not know. Its size counts to this power. */
const SIZE_EXPONENT = 0.25;
/** Scripts without spaces count by the character. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}][\p{L}\p{N}+#]+/gu;
const stemOf = (word) => word.replace(/(?<=.{4})(?:ing|ers?|ed|es?)$|(?<=.{3})s$/, '').slice(0, 6);
/** Each once. */
const termsOf = (text) => [...new Set(text.toLowerCase().match(WORD)?.map(stemOf))];
function addTo(counts, terms, weight = 1) {
    for (const term of terms)
        counts.set(term, (counts.get(term) ?? 0) + weight);
    return counts;
}
function countsOfHeadings(path) {
    const [own = '', parent = ''] = path.toReversed();
    return addTo(addTo(new Map(), termsOf(own), HEADING_WEIGHTS.own), termsOf(parent), HEADING_WEIGHTS.parent);
}
class SectionIndex {
    #sections;
    /** In how many sections each term stands. */
    #spread = new Map();
    #size;
    /** How many sections have each heading as their own. */
    #headings;
    constructor(entries) {
        const sections = new Map();
        for (const { section: path, terms } of entries) {
            if (path.length === 0)
                continue;
            const key = path.join('\n');
            const known = sections.get(key) ?? { path, counts: countsOfHeadings(path), size: 0 };
            addTo(known.counts, terms);
            known.size++;
            sections.set(key, known);
        }
        const all = [...sections.values()];
        for (const { counts } of all)
            addTo(this.#spread, counts.keys());
        this.#size = all.length;
        this.#headings = addTo(new Map(), all.flatMap(({ path }) => path.slice(-1)));
        const usualSize = all.reduce((sum, { size }) => sum + size, 0) / all.length;
        this.#sections = all.map(({ path, counts, size }) => ({
            path,
            weights: this.#weighed(counts),
            boost: (size / usualSize) ** SIZE_EXPONENT,
        }));
    }
    /** As a vector of length 1. */
    #weighed(counts) {
        const weights = [...counts].map(([term, times]) => {
            const rarity = Math.log((1 + this.#size) / (this.#spread.get(term) ?? 1));
            return [term, (1 + Math.log(times)) * rarity];
        });
        const length = Math.sqrt(weights.reduce((sum, [, weight]) => sum + weight ** 2, 0));
        return new Map(weights.map(([term, weight]) => [term, weight / length]));
    }
    /** As an amendment names a section: by its heading, or as `Parent > Child` where two share it. */
    nameOf(path) {
        const isShared = (this.#headings.get(path.at(-1) ?? '') ?? 0) > 1;
        return path.slice(isShared ? -2 : -1).join(' > ');
    }
    /** Each section that shares a term, the best first. For one of the usual size, `fit` is the cosine. */
    fitsOf(terms) {
        const wanted = [...this.#weighed(addTo(new Map(), terms))];
        return this.#sections
            .map(({ path, weights, boost }) => ({
            name: this.nameOf(path),
            fit: boost * wanted.reduce((sum, [term, weight]) => sum + weight * (weights.get(term) ?? 0), 0),
        }))
            .filter(({ fit }) => fit > 0)
            .sort((a, b) => b.fit - a.fit);
    }
}

;// CONCATENATED MODULE: ./src/report/card/suggested-sections.ts

const MOST_SECTIONS = 3;
/** When a card names another section: the least fit, and how many times that of the author's choice. */
const MUCH_BETTER = { fit: 0.15, times: 3 };
const termsIn = ({ name, description, url }) => termsOf(`${name} ${description} ${url.replace(/^https?:\/\/(?:www\.|github\.com\/[^/]+)?/, '')}`);
/** A backtest meets each entry in hundreds of versions of the list, and parsing it is what takes time. */
const knownTerms = new Map();
function termsOfListed(listed) {
    const key = `${listed.name}\n${listed.urls.join()}`;
    const entry = knownTerms.has(key) ? undefined : listed.read();
    if (entry)
        knownTerms.set(key, termsIn(entry));
    return knownTerms.get(key) ?? [];
}
/** A pass over the queue holds every pull request against one tip. */
let last;
function indexOf({ list }, { texts }, isData) {
    const tips = texts.flatMap(({ tip, isTranslation }) => (isTranslation || tip === '' ? [] : tip)).sort();
    if (last?.tips.length === tips.length && last.tips.every((tip, at) => tip === tips[at]))
        return last.index;
    const index = new SectionIndex(list.entries.flatMap((listed) => {
        const [headings, terms] = [listed.headings(), termsOfListed(listed)];
        return (isData ? headings.map((name) => [name]) : [headings]).map((section) => ({ section, terms }));
    }));
    last = { tips, index };
    return index;
}
/** For the first new entry, if there is one. */
function suggestedSections(submission, texts) {
    const added = submission.changes.find(({ kind }) => kind === 'add')?.after;
    if (!added)
        return { sections: [], betterSection: null };
    const { entry, placement } = added;
    const isData = entry.syntax.kind === 'data';
    const index = indexOf(submission, texts, isData);
    const fits = index.fitsOf(termsIn(entry));
    const chosen = isData ? placement.headings : [index.nameOf(placement.headings)];
    const [best, own] = [fits[0], fits.find(({ name }) => chosen.includes(name))?.fit ?? 0];
    // A new section has no entries to compare with.
    const isMuchBetter = best &&
        placement.entriesInSection > 0 &&
        best.fit >= MUCH_BETTER.fit &&
        best.fit >= MUCH_BETTER.times * own;
    return {
        sections: fits.slice(0, MOST_SECTIONS).map(({ name }) => name),
        betterSection: isMuchBetter ? best.name : null,
    };
}


/***/ }),

/***/ 31429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readSurroundings)
/* harmony export */ });
/* harmony import */ var _list_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68110);
/* harmony import */ var _list_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73222);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51636);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23721);
// What a policy is held against when no pull request is at hand.




async function readSurroundings(reader, commit, list) {
    const read = (files, mostBytes) => Promise.all(files
        .filter((file) => (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Z)(file) && (file.size ?? 0) <= mostBytes(file))
        .map(async (file) => ({ ...file, text: (await reader.bytes(file)).toString() })));
    const [texts, templates] = await Promise.all([
        read(list.filter((file) => !file.isTranslation), ({ format }) => format.mostBytes),
        read((await reader.files(commit)).filter(({ path }) => (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemplate */ .Fl)(path)), () => _list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.listBytes),
    ]);
    return {
        listPaths: list.map(({ path }) => path),
        list: {
            get headings() {
                return texts.flatMap((file) => (0,_list_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .listIn */ .Of)(file, file.text).headings);
            },
        },
        // An organisation may keep the template in another repository.
        templates: templates.length > 0 ? templates.map(({ text }) => text) : undefined,
    };
}


/***/ })

};
