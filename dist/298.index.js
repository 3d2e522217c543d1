export const id = 298;
export const ids = [298];
export const modules = {

/***/ 7877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ requireDirectory),
/* harmony export */   iL: () => (/* binding */ Clone),
/* harmony export */   sn: () => (/* binding */ isRegularMode)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8365);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3073);
// A clone on this machine, bare or not. Git is asked in batches, since starting it costs more than most answers.



const isRegularMode = (mode) => mode.startsWith('100');
async function requireDirectory(directory) {
    const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(directory).catch(() => undefined);
    if (!found?.isDirectory())
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e(`${directory} is not a folder. Name the folder that holds the list.`);
}
class Clone {
    root;
    isBare;
    env;
    signal;
    constructor(
    /** The top of the working tree, or the repository itself if it is bare. */
    root, isBare, env = {}, signal) {
        this.root = root;
        this.isBare = isBare;
        this.env = env;
        this.signal = signal;
    }
    /** The clone that `directory` is in. */
    static async open(directory) {
        await requireDirectory(directory);
        const ask = (flag) => (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(directory, ['rev-parse', flag], { env: { LC_ALL: 'C' } });
        try {
            const isBare = (await ask('--is-inside-work-tree')) !== 'true';
            return new Clone(await ask(isBare ? '--absolute-git-dir' : '--show-toplevel'), isBare);
        }
        catch (error) {
            if (!(error instanceof _run_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS && /not a git repository/i.test(error.message)))
                throw error;
            throw new _run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e(`${directory} is not in a git clone. Clone the list, and run there.`);
        }
    }
    git(args, input) {
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(this.root, args, { input, env: this.env, signal: this.signal });
    }
    /** The commit that `revision` names, if there is one. */
    async commit(revision) {
        const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`];
        return this.git(args).catch(() => undefined);
    }
    /** Every best common ancestor: none for unrelated histories, several for tangled ones. */
    async mergeBases(one, other) {
        try {
            return (await this.git(['merge-base', '--all', one, other])).split('\n');
        }
        catch (error) {
            if (error instanceof _run_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS && error.exitCode === 1)
                return [];
            throw error;
        }
    }
    async files(commit) {
        const listing = await this.git(['ls-tree', '-r', '-z', commit]);
        return [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)].map(([, mode = '', oid = '', path = '']) => ({ mode, oid, path }));
    }
    /** The content of each of `oids`, by its id. */
    async blobs(oids) {
        const wanted = [...new Set(oids)];
        const input = wanted.map((oid) => `${oid}\n`).join('');
        const output = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .gitBytes */ .s0)(this.root, ['cat-file', '--batch'], { input, env: this.env });
        const blobs = new Map();
        let offset = 0;
        for (const oid of wanted) {
            const start = output.indexOf('\n', offset) + 1;
            const [, size] = / blob (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? [];
            if (!size)
                throw new _run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e(`${this.root} lacks the object ${oid}. Clone it again, in full.`);
            blobs.set(oid, output.subarray(start, start + Number(size)));
            offset = start + Number(size) + 1;
        }
        return blobs;
    }
    blob(oid) {
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .gitBytes */ .s0)(this.root, ['cat-file', 'blob', oid], { env: this.env });
    }
}


/***/ }),

/***/ 6702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ defaultBranch)
/* harmony export */ });
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8365);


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
    throw new _run_error_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e(`${clone.root} has no branch ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(named)}. Fetch it, or correct --base.`);
}


/***/ }),

/***/ 2472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ policyOnDisk),
/* harmony export */   J$: () => (/* binding */ listAmong),
/* harmony export */   L$: () => (/* binding */ policyAmong)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1636);
/* harmony import */ var _policy_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8164);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8365);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7877);
// The list and the policy of a clone, found as the action finds them on GitHub.






const pathsOf = (files) => files.map((file) => file.path);
function findFile(files, wanted) {
    const path = (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_4__/* .findName */ .bd)(pathsOf(files), wanted.replace(/^\.?\//, ''));
    return files.find((file) => file.path === path);
}
function listAmong(files, policy) {
    const path = policy.list ?? (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultListName */ .zN)(pathsOf(files));
    const file = findFile(files, path);
    if (file && (0,_clone_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularMode */ .sn)(file.mode))
        return file;
    const problem = file ? 'is a link' : 'is not a file on the default branch';
    throw new _run_error_js__WEBPACK_IMPORTED_MODULE_5__/* .RunError */ .e(`The list ${path} ${problem}. Name the list file itself under \`list\` in the policy.`);
}
async function policyAmong(clone, files) {
    const [file] = _policy_load_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY_PATHS */ .or.flatMap((path) => findFile(files, path) ?? []);
    return file && { path: file.path, bytes: await clone.blob(file.oid) };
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

/***/ 9056:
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
/** The lines that `path`, in any letter case, gains and loses, for each of `pairs` in turn. */
async function changedLines(clone, pairs, path) {
    const options = ['--patch', '--unified=0', '--text', '--', `:(literal,icase)${path}`];
    const changes = [];
    for (let start = 0; start < pairs.length; start += PAIRS_AT_ONCE) {
        const output = await diffTrees(clone, pairs.slice(start, start + PAIRS_AT_ONCE), options);
        changes.push(...readPatches(output).map(net));
    }
    return changes;
}


/***/ }),

/***/ 1298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: ./src/git/locate.ts
var locate = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/policy/load.ts
var load = __webpack_require__(8164);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(8365);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(8110);
// EXTERNAL MODULE: ./src/list/locate.ts
var list_locate = __webpack_require__(1636);
// EXTERNAL MODULE: ./rules/section.ts
var section = __webpack_require__(9285);
// EXTERNAL MODULE: ./rules/shared/anatomy.ts
var anatomy = __webpack_require__(619);
// EXTERNAL MODULE: ./rules/shared/entry.ts
var shared_entry = __webpack_require__(78);
// EXTERNAL MODULE: ./src/list/document.ts + 1 modules
var list_document = __webpack_require__(1060);
// EXTERNAL MODULE: ./src/list/parts.ts
var parts = __webpack_require__(8142);
// EXTERNAL MODULE: ./src/list/placement.ts
var placement = __webpack_require__(4083);
;// CONCATENATED MODULE: ./src/init/tally.ts
// Counting what entries do.
/** In the order of their first members. */
function groupsOf(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return [...groups.values()];
}
/** Each distinct value with how often it occurs, commonest first. */
const ranked = (values) => groupsOf(values, (value) => value)
    .map((group) => ({ value: group[0], times: group.length }))
    .sort((a, b) => b.times - a.times);
const commonest = (values) => ranked(values)[0]?.value;
/** From 0 to 1; 0 of none. */
const shareOf = (items, test) => items.filter(test).length / Math.max(1, items.length);
/** How much of a list must do a thing before it is a habit and not a slip. */
const HABIT = {
    /** Another way to write what every entry has, such as a second bullet. */
    variant: 0.1,
    /** Something that few entries have any use for, such as a link to a demo. */
    extra: 0.01,
    /** One of the values of a column, or one label or host of an extra. */
    value: 0.003,
};
/** Once is a slip, unless the list is so short that once is much of it. */
const isHabit = (times, total, least) => times / total >= (times > 1 ? least : 0.2);
/** The values that are habits among `total` entries, commonest first. */
const habitsAmong = (values, total, least) => ranked(values)
    .filter(({ times }) => isHabit(times, total, least))
    .map(({ value }) => value);

;// CONCATENATED MODULE: ./src/init/samples.ts
// A list -> the entries to learn from.







/** The `section` rule decides, so that sponsors, credits and the like teach nothing. */
const isCategory = (list, { item }) => (0,section/* judgePlacement */.T)((0,placement/* placementOf */.x)(list, item.line, new Set())).status === 'pass';
function titlesOf({ tokens, references }, { group, opensAt, form }) {
    if (form !== 'row')
        return [];
    return tokens
        .slice(tokens.lastIndexOf(group, opensAt), opensAt)
        .filter((_token, at, table) => table[at - 1]?.type === 'th_open')
        .map((token) => (0,shared_entry/* plainText */.wh)((0,parts/* partsOf */.C)(token.content, references)).trim());
}
function samplesOf(text) {
    const list = new list_document/* ListDocument */.K(text);
    const found = list.outline.items.flatMap((item) => {
        const entry = list.entryOf(item)?.read();
        return entry && /^https?:\/\//i.test(entry.url) ? [{ item, entry }] : [];
    });
    const samples = [];
    for (const under of groupsOf(found, ({ item }) => item.heading)) {
        if (!isCategory(list, under[0]))
            continue;
        const headings = list.pathTo(under[0].item.heading);
        for (const siblings of groupsOf(under, ({ item }) => item.group)) {
            const titles = titlesOf(list, siblings[0].item);
            const indent = list.indentOf(siblings[0].item);
            for (const { item, entry } of siblings) {
                const { line, depth, columns, group } = item;
                samples.push({
                    entry,
                    anatomy: (0,anatomy/* anatomyOf */.VP)(entry),
                    line: line + 1,
                    depth,
                    indent,
                    columns,
                    headings,
                    group,
                    titles,
                });
            }
        }
    }
    return samples.sort((a, b) => a.line - b.line);
}

;// CONCATENATED MODULE: ./src/init/find-list.ts
// Which of a folder's files is the list.





/** A README with fewer entries may only introduce a list in another file, if that has several times as many. */
const INTRODUCTION = { entries: 20, factor: 3 };
const ABOUT_THE_PROJECT = /^\.github\/|(?:^|\/)(?:change|history|contribut|code.of.conduct|licen[cs]e|security)[^/]*$/i;
function readmeOf({ paths }) {
    try {
        return (0,list_locate/* defaultListName */.zN)(paths);
    }
    catch {
        return undefined;
    }
}
async function read(folder, path) {
    const bytes = await folder.read(path);
    if (bytes.length > limits/* LIMITS */.b.listBytes) {
        throw new run_error/* RunError */.e(`${path} is over the limit of ${limits/* LIMITS */.b.listBytes} bytes. Split it, or give --list.`);
    }
    const text = (0,list_locate/* decodeList */.VX)(bytes);
    if (text === undefined || text.includes('\0')) {
        throw new run_error/* RunError */.e(`${path} is not UTF-8 text. Save it as UTF-8, and run again.`);
    }
    return { path, isDefault: path === readmeOf(folder), samples: samplesOf(text) };
}
function readNamed(folder, named) {
    const path = (0,list_locate/* findName */.bd)(folder.paths, external_node_path_.posix.normalize(named.replaceAll('\\', '/')));
    if (path)
        return read(folder, path);
    throw new run_error/* RunError */.e(`The list ${named} is not a file in that folder. Give --list its path from there.`);
}
async function search(folder) {
    const readmePath = readmeOf(folder);
    const readme = readmePath === undefined ? undefined : await read(folder, readmePath);
    const inReadme = readme?.samples.length ?? 0;
    if (inReadme >= INTRODUCTION.entries)
        return readme;
    let longest;
    for (const path of folder.paths) {
        if (!/\.(?:md|markdown)$/i.test(path) || ABOUT_THE_PROJECT.test(path))
            continue;
        const other = await read(folder, path).catch(() => undefined);
        if (other && other.samples.length > (longest?.samples.length ?? INTRODUCTION.factor * inReadme))
            longest = other;
    }
    return longest ?? readme;
}
async function findList(folder, named) {
    const list = await (named === undefined ? search(folder) : readNamed(folder, named));
    if (!list)
        throw new run_error/* RunError */.e('That folder has no README.md. Name the list’s folder, or its file with --list.');
    if (list.samples.length > 0)
        return list;
    throw new run_error/* RunError */.e(`${list.path} has no entries to learn from: list items or table rows with a link, under a heading. If the list is another file, give --list.`);
}

// EXTERNAL MODULE: ./rules/format.ts + 1 modules
var format = __webpack_require__(1437);
// EXTERNAL MODULE: ./rules/shape/faults.ts + 2 modules
var faults = __webpack_require__(578);
;// CONCATENATED MODULE: ./src/init/fit.ts
// How well a policy fits the entries that are in the list already.



/** A fault without its particulars. */
const kindOf = (fault) => fault.replace(/“[^”]*”|\d+/g, '');
function fitOf(samples, policy) {
    const refusals = groupsOf(samples, (sample) => sample.headings).flatMap((section) => {
        const inForce = policy.rulesUnder(section[0].headings).find(({ rule }) => rule.id === format/* format */.G.id);
        const shape = format/* format */.G.options.parse(inForce?.options);
        return section.flatMap((sample) => {
            const [fault] = (0,faults/* faultsOf */.x)(sample.entry, shape, sample);
            return fault === undefined ? [] : { line: sample.line, example: fault };
        });
    });
    return {
        entries: samples.length,
        accepted: samples.length - refusals.length,
        faults: groupsOf(refusals, ({ example }) => kindOf(example))
            .map((alike) => ({ entries: alike.length, ...alike[0] }))
            .sort((a, b) => b.entries - a.entries),
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./src/git/clone.ts
var git_clone = __webpack_require__(7877);
// EXTERNAL MODULE: ./src/git/default-branch.ts
var default_branch = __webpack_require__(6702);
// EXTERNAL MODULE: ./src/git/tree-diff.ts
var tree_diff = __webpack_require__(9056);
;// CONCATENATED MODULE: ./src/init/folder.ts
// The files to learn from: a folder's own, or the default branch's if it is a bare clone.






const DEEPEST_FOLDER = 3;
const MOST_CHANGES = 200;
async function pathsUnder(directory, prefix = '', depth = 0) {
    const entries = await (0,promises_.readdir)((0,external_node_path_.join)(directory, prefix), { withFileTypes: true }).catch(() => []);
    const paths = entries.filter((entry) => entry.isFile()).map(({ name }) => prefix + name);
    for (const entry of depth < DEEPEST_FOLDER ? entries : []) {
        if (entry.isDirectory() && !/^(?:\.(?!github$)|node_modules$)/.test(entry.name)) {
            paths.push(...(await pathsUnder(directory, `${prefix}${entry.name}/`, depth + 1)));
        }
    }
    return paths;
}
async function changesTo(clone, tip, path) {
    const args = ['rev-list', '--first-parent', `--max-count=${MOST_CHANGES + 1}`, '--format=%T', tip];
    const trees = (await clone.git([...args, '--', `:(literal)${path}`])).match(/^\w+$/gm) ?? [];
    const steps = trees.slice(1).map((older, at) => [older, trees[at] ?? older]);
    return (0,tree_diff/* changedLines */.M)(clone, steps, path);
}
async function committedFolder(clone) {
    const { tip } = await (0,default_branch/* defaultBranch */.O)(clone);
    const files = (await clone.files(tip)).filter((file) => (0,git_clone/* isRegularMode */.sn)(file.mode));
    return {
        paths: files.map((file) => file.path),
        isBare: clone.isBare,
        read: (path) => clone.blob(`${tip}:${path}`),
        changesTo: (path) => changesTo(clone, tip, path),
    };
}
async function openFolder(directory) {
    await (0,git_clone/* requireDirectory */.T)(directory);
    // History only adds to what the entries show, so a folder that git cannot read will do.
    const clone = await git_clone/* Clone */.iL.open(directory).catch(() => undefined);
    if (clone?.isBare)
        return committedFolder(clone);
    const head = await clone?.commit('HEAD');
    return {
        paths: await pathsUnder(directory),
        isBare: false,
        read: (path) => (0,promises_.readFile)((0,external_node_path_.join)(directory, path)).catch((error) => {
            throw new run_error/* RunError */.e(`${path} cannot be read (${(0,run_error/* messageOf */.b)(error)}). Check its permissions.`);
        }),
        changesTo: async (path) => (clone && head ? changesTo(clone, head, path) : []),
    };
}

// EXTERNAL MODULE: ./rules/shared/identity.ts
var identity = __webpack_require__(7022);
// EXTERNAL MODULE: ./src/report/share.ts
var share = __webpack_require__(2777);
;// CONCATENATED MODULE: ./src/init/order.ts


/** By chance alone, half of all neighbours are in order. */
const SORTED = { pairs: 5, share: 0.85 };
const UNSORTED = { pairs: 8, share: 0.65 };
const APPENDED = { entries: 5, share: 0.75 };
const ASKS_FOR_BOTTOM = /\b(?:bottom|end) of (?:the|its|their|a) (?:\w+ ){0,2}(?:category|section|list)/i;
const collator = new Intl.Collator('en', { sensitivity: 'base' });
const siblingsAmong = (samples) => groupsOf(samples, (sample) => sample.group);
function neighbours(samples) {
    const steps = siblingsAmong(samples).flatMap((siblings) => siblings.slice(1).map(({ entry }, at) => collator.compare(siblings[at]?.entry.name ?? '', entry.name)));
    return { pairs: steps.length, inOrder: steps.filter((step) => step <= 0).length };
}
function isClearlyUnsorted(samples) {
    const { pairs, inOrder } = neighbours(samples);
    return pairs >= UNSORTED.pairs && inOrder / pairs < UNSORTED.share;
}
/** For each entry that a recent change added on its own: whether all those below it came later. */
function wereAppended(samples, changes) {
    const ages = new Map(changes.flatMap(({ added }, age) => added.map((line) => [line, age])));
    const ageOf = ({ entry }) => ages.get(entry.source.trim()) ?? Infinity;
    return siblingsAmong(samples).flatMap((siblings) => siblings.flatMap((sample, at) => {
        const change = changes[ageOf(sample)];
        if (change?.added.length !== 1 || change.removed.length > 0)
            return [];
        return siblings.slice(at + 1).every((below) => ageOf(below) < ageOf(sample));
    }));
}
function learnOrder(samples, { changes, guide }) {
    const { pairs, inOrder } = neighbours(samples);
    if (pairs >= SORTED.pairs && inOrder / pairs >= SORTED.share) {
        return { by: 'alphabetical', why: `${(0,share/* share */.u)(inOrder, pairs)} neighbours are in order` };
    }
    const additions = wereAppended(samples, changes);
    if (additions.length < APPENDED.entries) {
        return ASKS_FOR_BOTTOM.test(guide)
            ? { by: 'bottom', why: 'the guide for contributors asks for it' }
            : undefined;
    }
    const appended = additions.filter(Boolean).length;
    return appended / additions.length >= APPENDED.share
        ? { by: 'bottom', why: `${(0,share/* share */.u)(appended, additions.length)} recent entries were added there` }
        : undefined;
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./rules/shape/bullet.ts
var bullet = __webpack_require__(4330);
// EXTERNAL MODULE: ./rules/shape/shape.ts
var shape_shape = __webpack_require__(5037);
;// CONCATENATED MODULE: ./src/init/columns.ts


const MOST_VALUES = 8;
/** A few values are a fixed choice only if rows repeat them this often, and hardly any row has another. */
const CHOICE = { rowsPerValue: 3, share: 0.95 };
const FEWEST_WORDS_IN_DESCRIPTION = 2;
function valuesOf(cells) {
    const sources = cells.map((cell) => cell.source);
    const values = habitsAmong(sources, sources.length, HABIT.value);
    const isChoice = values.length <= Math.min(MOST_VALUES, sources.length / CHOICE.rowsPerValue) &&
        shareOf(sources, (source) => values.includes(source)) >= CHOICE.share;
    return isChoice ? values : undefined;
}
const meanWords = (cells) => cells.flatMap((cell) => (0,shared_entry/* plainText */.wh)(cell.parts).match(/\p{sc=Han}|\p{L}+/gu) ?? []).length / cells.length;
function learnColumns(rows) {
    const width = commonest(rows.map(({ entry }) => entry.cells?.length)) ?? 0;
    const regular = rows.filter(({ entry }) => entry.cells?.length === width);
    const nameAt = commonest(regular.map(({ entry }) => entry.cells?.findIndex((cell) => cell.parts.some(shared_entry/* isTextLink */.ku))));
    const columns = Array.from({ length: width }, (_, at) => {
        const cells = regular.flatMap(({ entry }) => entry.cells?.[at] ?? []);
        const name = commonest(regular.map(({ titles }) => titles[at])) || `Column ${at + 1}`;
        return { name, isName: at === nameAt, values: valuesOf(cells), words: meanWords(cells) };
    });
    const [description] = columns
        .filter(({ isName, values, words }) => !isName && !values && words >= FEWEST_WORDS_IN_DESCRIPTION)
        .sort((a, b) => b.words - a.words);
    return columns.map((column) => {
        const { name, isName, values } = column;
        if (isName)
            return { name, holds: 'name' };
        return column === description
            ? { name, holds: 'description' }
            : { name, holds: 'text', ...(values && { values }) };
    });
}

;// CONCATENATED MODULE: ./src/init/shape.ts






const DEFAULT_SHAPE = shape_shape/* shape */.cW.parse({});
const FINAL_MARKS = ['.', '。', '!', '?', '…'];
/** A heading's entries have a way of their own if there are this many, and this share differs from the list. */
const DISSENT = { entries: 4, share: 0.75 };
/** That no entry does a thing means little in a shorter list. */
const ENOUGH_TO_FORBID = 30;
const MOST_NAMED = 10;
const ROUND_LENGTHS = [80, 100, 120, 140, 150, 160, 200, 250, 300, 400, 500];
/** What each entry does, less the few sections that clearly do otherwise: those get settings of their own. */
function prevailing(samples, trait) {
    const usual = commonest(samples.map(trait));
    const dissents = (values) => values.length >= DISSENT.entries && shareOf(values, (value) => value !== usual) >= DISSENT.share;
    const sections = groupsOf(samples, (sample) => sample.headings).map((section) => section.map(trait));
    const rest = sections.filter((values) => !dissents(values)).flat();
    return rest.length >= (2 / 3) * samples.length ? rest : sections.flat();
}
function presence(samples, has, least = HABIT.variant) {
    const values = prevailing(samples, has);
    const habits = habitsAmong(values, values.length, least);
    return habits.length !== 1 ? 'optional' : habits[0] ? 'required' : 'never';
}
/** The ways of writing it that are habits, and that `schema` can express. */
function variants(samples, trait, schema) {
    const values = prevailing(samples, trait).filter((value) => value && schema.safeParse(value).success);
    const habits = habitsAmong(values, values.length, HABIT.variant);
    return schema.parse(habits.length > 1 ? habits : habits[0]);
}
const isExtra = (samples, has) => isHabit(samples.filter(has).length, samples.length, HABIT.extra);
/** The labels or hosts that entries use again and again. */
function named(samples, namesOf) {
    if (!isExtra(samples, (sample) => namesOf(sample).length > 0))
        return [];
    const names = samples.flatMap((sample) => [...new Set(namesOf(sample))]).filter(Boolean);
    return habitsAmong(names, samples.length, HABIT.value).slice(0, MOST_NAMED);
}
/** `any` where so many entries have names of their own that no short list would do. */
function namedOrAny(samples, namesOf) {
    const names = named(samples, namesOf);
    const unnamed = samples.filter((sample) => namesOf(sample).some((name) => !names.includes(name)));
    return unnamed.length > 2 && isHabit(unnamed.length, samples.length, HABIT.variant) ? 'any' : names;
}
const hostsOf = (parts) => parts.flatMap(({ url }) => (0,identity/* parseUrl */.Dl)(url) ?? []).map(identity/* hostOf */.w4);
const imageHosts = (parts) => hostsOf((0,shared_entry/* flatten */.Bq)(parts).filter((part) => part.kind === 'image'));
/** A limit shows as a cliff: many descriptions just short of a round number, and hardly any past it. */
function lengthLimit(lengths) {
    const between = (low, high) => lengths.filter((n) => n > low && n <= high).length;
    return ROUND_LENGTHS.find((limit) => {
        const justShort = between(0.85 * limit, limit);
        return justShort >= ENOUGH_TO_FORBID && between(limit, Infinity) <= justShort / 5;
    });
}
function learnProse(samples, descriptionOf) {
    const textOf = (sample) => (0,shared_entry/* plainText */.wh)(descriptionOf(sample)).trim();
    const described = samples.filter(textOf);
    const texts = described.map(textOf);
    const markOf = (text) => FINAL_MARKS.find((mark) => text.endsWith(mark));
    const marks = habitsAmong(texts.flatMap((text) => markOf(text) ?? []), texts.length, HABIT.extra);
    const opensWith = (pattern) => shareOf(texts, (text) => pattern.test(text));
    const isCapitalised = opensWith(/^\p{Lu}/u) > 0.5 && opensWith(/^\p{Ll}+\s/u) < HABIT.extra;
    const punctuation = presence(described, (sample) => markOf(textOf(sample)) !== undefined);
    return {
        description: presence(samples, (sample) => textOf(sample) !== '') === 'required' ? 'required' : 'optional',
        capital: isCapitalised && texts.length >= ENOUGH_TO_FORBID,
        punctuation,
        ...(punctuation === 'required' && marks.length > 0 && { 'punctuation-marks': marks }),
        'max-description-length': lengthLimit(texts.map((text) => Array.from(text).length)),
    };
}
function learnBullets(samples) {
    const described = samples.filter(({ anatomy }) => anatomy.description.length > 0);
    const trails = (test) => isExtra(samples, ({ anatomy }) => anatomy.trailing.some(test));
    const labels = namedOrAny(samples, ({ anatomy }) => anatomy.trailing.filter(shared_entry/* isTextLink */.ku).map((link) => link.text));
    return {
        bullet: variants(samples, ({ entry }) => (0,bullet/* markerOf */.w)(entry.source).bullet, shape_shape/* shape */.cW.shape.bullet),
        nested: isExtra(samples, ({ depth }) => depth > 0),
        separator: variants(described, ({ anatomy }) => anatomy.separator, shape_shape/* shape */.cW.shape.separator),
        tags: presence(samples, ({ anatomy }) => anatomy.tags.length > 0, HABIT.extra),
        ...learnProse(samples, ({ anatomy }) => anatomy.description),
        // The default label stays, since it is how an entry with a site of its own names its repository.
        'trailing-links': labels === 'any' ? labels : [...new Set(['GitHub', ...labels])],
        'trailing-brackets': trails((part) => part.kind === 'text' && part.text.trim() !== ''),
        'trailing-tags': trails((part) => part.kind === 'code'),
    };
}
function learnRows(samples) {
    const columns = learnColumns(samples);
    const at = columns.findIndex((column) => column.holds === 'description');
    return {
        layout: 'table',
        columns,
        ...(at >= 0 && learnProse(samples, ({ entry }) => entry.cells?.[at]?.parts ?? [])),
    };
}
/** The default, unless long lines are a habit. */
function longestLine(samples) {
    const step = DEFAULT_SHAPE['max-length'];
    let limit = step;
    while (isExtra(samples, ({ entry }) => entry.source.length > limit))
        limit += step;
    return limit;
}
function learnShape(all) {
    const isRow = ({ entry }) => entry.cells !== undefined;
    const isTable = shareOf(all, isRow) > 0.5;
    const samples = all.filter((sample) => isRow(sample) === isTable);
    return {
        ...DEFAULT_SHAPE,
        ...(isTable ? learnRows(samples) : learnBullets(samples)),
        'bold-name': presence(samples, ({ anatomy }) => anatomy.bold),
        emoji: isExtra(samples, ({ anatomy }) => anatomy.emoji),
        'name-links': namedOrAny(samples, ({ anatomy }) => hostsOf(anatomy.afterName.filter(shared_entry/* isTextLink */.ku))),
        // Never `any`: an image from a stranger's host can be changed after the merge.
        badges: named(samples, ({ anatomy }) => imageHosts([...anatomy.afterName, ...anatomy.trailing])),
        'max-length': longestLine(samples),
    };
}

;// CONCATENATED MODULE: ./src/init/sections.ts
// The sections whose entries clearly differ from the rest of the list.





/** Settings of its own must let this many more of a section's entries pass, and this share of them. */
const GAIN = { entries: 3, share: 0.5 };
/** Whoever adds an entry under such a heading has something to sell. */
const COMMERCIAL = /(?<!non[- ]?)\b(?:commercial|proprietary|paid|sponsored)\b/i;
/** The keys of `shape` that differ from `base`. */
const differences = (shape, base) => Object.fromEntries(Object.entries(shape).filter(([key, value]) => value !== undefined && !(0,external_node_util_.isDeepStrictEqual)(value, base[key])));
const passing = (samples, shape) => samples.filter((sample) => (0,faults/* faultsOf */.x)(sample.entry, shape, sample).length === 0);
/** The fewest settings that fit the section as well as a shape of its own would. */
function formatOf(samples, inherited, listSize) {
    const passes = (format) => passing(samples, { ...inherited, ...format }).length;
    const needed = passes({}) + Math.max(GAIN.entries, GAIN.share * samples.length);
    if (needed > samples.length)
        return {};
    let format = differences(learnShape(samples), inherited);
    // A few bullets in a list of tables, or the reverse, are its sponsors or its further reading.
    const isAside = format.layout !== undefined && samples.length / listSize < HABIT.variant;
    const best = passes(format);
    if (isAside || best < needed)
        return {};
    for (const key of Object.keys(format)) {
        const fewer = Object.fromEntries(Object.entries(format).filter(([other]) => other !== key));
        if (passes(fewer) >= best)
            format = fewer;
    }
    return format;
}
/** Outer headings come first, since their settings reach the headings below them. */
function learnSections(samples, shape, order) {
    // A policy names a section by its heading alone, so headings that read alike are one section.
    const headed = samples.flatMap((sample) => sample.headings.map((heading) => ({ heading, sample })));
    const sections = [];
    for (const members of groupsOf(headed, ({ heading }) => heading.toLowerCase())) {
        const [{ heading, sample: first }] = members;
        const own = members.map(({ sample }) => sample);
        if (own.length >= samples.length || !/[\p{L}\p{N}]/u.test(heading))
            continue;
        const outer = sections.filter((section) => first.headings.includes(section.heading));
        const inherited = outer.reduce((merged, section) => ({ ...merged, ...section.format }), shape);
        const format = formatOf(own, inherited, samples.length);
        const mustSort = order?.by === 'alphabetical' && !outer.some((section) => section.unsorted);
        const unsorted = mustSort && isClearlyUnsorted(passing(own, { ...inherited, ...format }));
        const needsPerson = COMMERCIAL.test(heading);
        if (Object.keys(format).length > 0 || unsorted || needsPerson) {
            sections.push({ heading, format, unsorted, needsPerson });
        }
    }
    return sections;
}

;// CONCATENATED MODULE: ./src/init/lessons.ts







/** Below this share, an entry with no repository is rare enough to be left to a person. */
const OFF_GITHUB = 0.4;
/** From this share on, a repeated name or link says little about a duplicate. */
const SHARED = 0.05;
const pageOf = (url) => (0,identity/* identityOf */.cu)(url).page;
function namesakes(samples) {
    return groupsOf(samples, ({ entry }) => (0,identity/* nameKey */.Rc)(entry.name))
        .filter((group) => new Set(group.map(({ entry }) => pageOf(entry.url))).size > 1)
        .flat().length;
}
function citers(samples) {
    const pages = samples.flatMap(({ entry }) => [...new Set((0,shared_entry/* urlsOf */.Wn)(entry).map(pageOf))]);
    const shared = new Set(ranked(pages).flatMap(({ value, times }) => (times > 1 ? value : [])));
    return samples.filter(({ entry }) => {
        const own = (0,anatomy/* ownUrls */.pw)(entry);
        return (0,shared_entry/* urlsOf */.Wn)(entry).some((url) => !own.includes(url) && shared.has(pageOf(url)));
    }).length;
}
function learn(samples, clues) {
    // One pair may be an oversight, and is no ground to loosen a rule.
    const finding = (entries) => ({
        entries,
        isUsual: entries > 2 && entries / samples.length >= SHARED,
    });
    const offGitHub = samples.filter(({ entry }) => (0,anatomy/* repositoriesOf */.Ub)(entry).length === 0).length;
    const shape = learnShape(samples);
    const order = learnOrder(samples, clues);
    return {
        entries: samples.length,
        shape,
        order,
        sections: learnSections(samples, shape, order),
        withoutRepository: { entries: offGitHub, isUsual: offGitHub / samples.length >= OFF_GITHUB },
        sharedNames: finding(namesakes(samples)),
        sharedLinks: finding(citers(samples)),
    };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./rules/shared/phrases.ts
var phrases = __webpack_require__(28);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(6412);
;// CONCATENATED MODULE: ./src/init/policy-text.ts
// Lessons -> a short policy that says why it is as it is.







const REMARKS = {
    nested: 'an entry may be indented under another item',
    emoji: 'right before or after the name',
    'name-links': 'hosts that may be linked right after the name',
    tags: '`Tags` before the description',
    capital: 'a description starts with a capital letter',
    punctuation: 'at the end of the description',
    'trailing-links': 'labels of the links that may follow the description',
    'trailing-brackets': 'those links may stand in brackets',
    'trailing-tags': '`Tags` may follow the description',
    badges: 'hosts whose images are allowed',
    'max-description-length': 'hardly any is longer',
};
const FLOW = {
    collectionStyle: 'flow',
    lineWidth: 0,
    singleQuote: true,
    blockQuote: false,
    compat: 'yaml-1.1',
};
/** Any value, as YAML on one line. `No` is quoted, since older parsers take it for `false`. */
const inline = (value) => (0,dist/* stringify */.As)(value, FLOW).trimEnd();
const comment = (text) => `# ${(0,report_escape/* forLog */.Ig)(text)}`;
const setting = (key, value, remark) => `${key}: ${inline(value)}${remark ? ` ${comment(remark)}` : ''}`;
const block = (key, lines) => lines.length > 0 ? [`${inline(key)}:`, ...lines.map((line) => `  ${line}`)] : [];
function formatLines({ columns = [], ...format }, remarks = {}) {
    const items = columns.map(({ holds, ...column }) => `- ${inline(holds === 'text' ? column : { ...column, holds })}`);
    return [
        ...Object.entries(format).map(([key, value]) => setting(key, value, remarks[key])),
        ...block('columns', items),
    ];
}
function ruleLines({ entries, shape, order, withoutRepository, sharedNames, sharedLinks, }) {
    const ifUsual = (finding, key, value, what) => finding.isUsual ? [setting(key, value, `${(0,share/* share */.u)(finding.entries, entries)} entries ${what}`)] : [];
    // What a maintainer is likeliest to change is spelt out even where it is the default.
    const { bullet, separator, punctuation } = shape;
    const basics = shape.layout === 'bullet' ? { bullet, separator, punctuation } : {};
    return [
        comment(`An entry reads: ${(0,shape_shape/* describeShape */.vJ)(shape)}`),
        ...block('format', formatLines({ ...basics, ...differences(shape, DEFAULT_SHAPE) }, REMARKS)),
        ...block('duplicate', [
            ...ifUsual(sharedNames, 'names', false, 'share their name with another project'),
            ...ifUsual(sharedLinks, 'description-links', false, 'cite a page that another links to'),
        ]),
        ...block('activity', ifUsual(withoutRepository, 'repository', 'optional', 'link to no GitHub repository')),
        ...(order
            ? block('order', [setting('by', order.by, order.why)])
            : ['order: off # the entries show none']),
    ];
}
const sectionLines = ({ heading, format, unsorted, needsPerson }) => block(heading, [
    ...(needsPerson ? [setting('needs-person', true, 'the heading suggests commercial entries')] : []),
    ...block('rules', [...block('format', formatLines(format)), ...(unsorted ? ['order: off'] : [])]),
]);
/** `list` is named only if the action would not find it on its own. */
function policyText(lessons, list) {
    const lines = [
        comment(`Listkeeper's policy, learnt from ${(0,phrases/* count */.U9)(lessons.entries, 'entry', 'entries')} in ${list.path}.`),
        comment('What is not set here keeps its default. `listkeeper backtest .` shows what a change would do.'),
        ...(list.isDefault ? [] : [setting('list', list.path)]),
        ...block('rules', ruleLines(lessons)),
        ...block('sections', lessons.sections.flatMap(sectionLines)),
    ];
    return `${lines.join('\n')}\n`;
}

;// CONCATENATED MODULE: ./src/init/save.ts
// Writes the files of a set-up: all that were agreed to, or none.




async function targetOf(directory, { paths, text }) {
    for (const path of paths) {
        const found = await (0,promises_.lstat)((0,external_node_path_.join)(directory, path)).catch(() => undefined);
        if (found?.isDirectory())
            throw new run_error/* RunError */.e(`${path} is a folder. Move it away, and run again.`);
        if (found)
            return { path, text, exists: true };
    }
    return { path: paths[0] ?? '', text, exists: false };
}
/** Every file is written in full beside its place before any takes it. */
async function writeAll(files) {
    const staged = (path) => `${path}.${process.pid}.tmp`;
    try {
        for (const { path } of files)
            await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        for (const { path, text } of files)
            await (0,promises_.writeFile)(staged(path), text);
        for (const { path } of files)
            await (0,promises_.rename)(staged(path), path);
    }
    catch (error) {
        await Promise.allSettled(files.map(({ path }) => (0,promises_.rm)(staged(path))));
        throw new run_error/* RunError */.e(`The files cannot be written (${(0,run_error/* messageOf */.b)(error)}). Clear the way, or give --print.`);
    }
}
async function save(directory, drafts, consent) {
    const targets = await Promise.all(drafts.map((draft) => targetOf(directory, draft)));
    const existing = targets.filter((target) => target.exists).map((target) => target.path);
    if (existing.length > 0 && !consent) {
        throw new run_error/* RunError */.e(`${(0,phrases/* allOf */.bn)(existing)} ${existing.length > 1 ? 'exist' : 'exists'} already, so nothing was written. Give --force to overwrite, or --print to see the policy.`);
    }
    const agreed = [];
    for (const target of targets)
        if (!target.exists || (await consent?.(target.path)))
            agreed.push(target);
    await writeAll(agreed.map(({ path, text }) => ({ path: (0,external_node_path_.join)(directory, path), text })));
    return targets.map((target) => ({ path: target.path, written: agreed.includes(target) }));
}

;// CONCATENATED MODULE: ./src/init/workflow.ts



const WORKFLOW_PATHS = ['.github/workflows/listkeeper.yml', '.github/workflows/listkeeper.yaml'];
const DRY_RUN = 'dry-run: true # judge and report only; remove this line to start merging';
/** The example workflow with `dry-run` on, and with `action` in place of the one that it names. */
async function workflowText(action) {
    if (action !== undefined && !/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(action)) {
        throw new run_error/* RunError */.e(`--action is ${(0,phrases/* quote */.hD)(action)}. Give it as owner/repo@ref.`);
    }
    // The bundler copies a file only if its path is spelt out.
    const example = await (0,promises_.readFile)(new URL(/* asset import */ __webpack_require__(1645), __webpack_require__.b), 'utf8');
    return example
        .replaceAll('\r\n', '\n')
        .replace(/(?<=uses: )OWNER\/\S+/, (placeholder) => action ?? placeholder)
        .replace(/^( *)with:\n/m, `$&$1  ${DRY_RUN}\n`);
}

;// CONCATENATED MODULE: ./src/init/run.ts
// A list -> a policy that fits it, and the workflow that tries it.










const GUIDE = /^(?:\.github\/|docs\/)?contributing(?:\.\w+)?$/i;
async function namedList(directory, { list, config }) {
    if (list !== undefined)
        return list;
    if (config)
        return (await (0,load/* loadPolicy */.tb)(await (0,load/* readPolicyFile */.BK)(config))).list;
    // A broken policy may be the very reason to learn a new one.
    return (await (0,load/* loadPolicy */.tb)(await (0,locate/* policyOnDisk */.BJ)(directory)).catch(() => undefined))?.list;
}
async function guideOf(folder) {
    const path = folder.paths.find((candidate) => GUIDE.test(candidate));
    return path === undefined ? '' : new TextDecoder().decode(await folder.read(path));
}
async function init(directory, options) {
    const workflow = await workflowText(options.action);
    const folder = await openFolder(directory);
    if (folder.isBare && !options.print) {
        throw new run_error/* RunError */.e(`${directory} is a bare clone, with no place for files. Give --print, or use a checkout.`);
    }
    const list = await findList(folder, await namedList(directory, options));
    const clues = { changes: await folder.changesTo(list.path), guide: await guideOf(folder) };
    const lessons = learn(list.samples, clues);
    const policy = policyText(lessons, list);
    // The figures are those of the text as the action will read it, and a text that it would refuse ends here.
    const loaded = await (0,load/* loadPolicy */.tb)({ path: 'the learnt policy', bytes: Buffer.from(policy) });
    const drafts = [
        { paths: load/* POLICY_PATHS */.or, text: policy },
        { paths: WORKFLOW_PATHS, text: workflow },
    ];
    return {
        list: list.path,
        ...fitOf(list.samples, loaded),
        unverifiable: lessons.withoutRepository.isUsual ? 0 : lessons.withoutRepository.entries,
        policy,
        files: options.print ? [] : await save(directory, drafts, options.consent),
    };
}


/***/ }),

/***/ 1060:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ ListDocument)
});

// EXTERNAL MODULE: ./rules/shared/entry.ts
var shared_entry = __webpack_require__(78);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(8110);
// EXTERNAL MODULE: ./src/list/lines.ts
var lines = __webpack_require__(4999);
// EXTERNAL MODULE: ./src/list/markdown.ts
var markdown = __webpack_require__(583);
// EXTERNAL MODULE: ./rules/shared/visible-text.ts
var visible_text = __webpack_require__(5398);
;// CONCATENATED MODULE: ./src/list/outline.ts

const HTML_HEADING = /<h([1-6])\b[^<>]*>(.*?)<\/h\1>/gi;
const CONTAINERS = /^(?:bullet_list|ordered_list|table|blockquote)_(?:open|close)$/;
/** Markdown ends a block of HTML at a blank line, but a browser keeps its comment open. */
function leavesCommentOpen(html, wasOpen) {
    const [opened, closed] = [html.lastIndexOf('<!--'), html.lastIndexOf('-->')];
    return opened === closed ? wasOpen : opened > closed;
}
function outlineOf(tokens) {
    const outline = { headings: [], items: [], prose: [], hidden: [], nesting: 0 };
    const containers = [];
    let inComment = false;
    let columns = 0;
    const addHeading = (level, source, line) => {
        let parent = outline.headings.at(-1);
        while (parent && parent.level >= level)
            parent = parent.parent;
        outline.headings.push({ level, source, line, parent });
    };
    const addItem = (form, opensAt, line, content) => {
        const group = containers.at(-1);
        if (!group || containers.some((container) => container.type === 'blockquote_open'))
            return;
        const [heading, depth] = [outline.headings.at(-1), containers.length - 1];
        const width = form === 'row' ? columns : undefined;
        outline.items.push({ form, line, content, heading, group, opensAt, depth, columns: width });
    };
    for (const [at, token] of tokens.entries()) {
        const { type, content, map } = token;
        const line = map?.[0] ?? 0;
        if (token.nesting !== 0 && CONTAINERS.test(type)) {
            if (token.nesting > 0)
                containers.push(token);
            else
                containers.pop();
            outline.nesting = Math.max(outline.nesting, containers.length);
            columns = 0;
        }
        else if (map && (inComment || type === 'fence' || type === 'code_block' || type === 'html_block')) {
            outline.hidden.push(map);
            if (type !== 'html_block')
                continue;
            const visible = (0,visible_text/* withoutComments */.fx)(inComment ? `<!--${content}` : content);
            for (const [, level, source = ''] of visible.matchAll(HTML_HEADING))
                addHeading(Number(level), source, line);
            outline.prose.push({ line, content: visible });
            inComment = leavesCommentOpen(content, inComment);
        }
        else if (type === 'th_open') {
            columns++;
        }
        else if (type === 'tr_open' && tokens[at + 1]?.type === 'td_open') {
            addItem('row', at, line, '');
        }
        else if (type === 'inline' && tokens[at - 1]?.type === 'heading_open') {
            addHeading(Number(tokens[at - 1]?.tag.slice(1)), content, line);
        }
        else if (type === 'inline' && tokens[at - 1]?.type === 'paragraph_open') {
            const itemsBefore = outline.items.length;
            if (tokens[at - 2]?.type === 'list_item_open')
                addItem('item', at - 2, line, content);
            if (outline.items.length === itemsBefore)
                outline.prose.push({ line, content });
        }
    }
    return outline;
}

// EXTERNAL MODULE: ./src/list/parts.ts
var parts = __webpack_require__(8142);
// EXTERNAL MODULE: ./src/list/read-line.ts
var read_line = __webpack_require__(4373);
;// CONCATENATED MODULE: ./src/list/document.ts







const HREF = /\bhref\s*=\s*["']?([^"'\s>]+)/gi;
const hrefsIn = (html) => html.includes('<') ? [...html.matchAll(HREF)].map(([, url = '']) => url) : [];
/** One version of the list. Inline text is parsed only when it is asked for. */
class ListDocument {
    lines;
    tokens;
    references;
    outline;
    #entries;
    #mentions;
    constructor(text) {
        this.lines = (0,lines/* splitLines */.uz)(text.replace(/^\uFEFF/, '')).map(lines/* withoutEnding */.sP);
        const { tokens, references } = (0,markdown/* parseBlocks */.S)(`${this.lines.join('\n')}\n`);
        this.tokens = tokens;
        this.references = references;
        this.outline = outlineOf(tokens);
    }
    readLine = (line) => (0,read_line/* readLine */.Xw)(line, this.references);
    /** The item or row that starts on `line`, counted from 0. */
    itemAt(line) {
        return this.outline.items.find((item) => item.line === line);
    }
    #read(item) {
        const source = this.lines[item.line] ?? '';
        return item.form === 'row'
            ? (0,read_line/* readRow */.zK)(source, this.references)
            : (0,read_line/* readItem */.k0)(source, item.content, this.references);
    }
    /** The entry that `item` is. A label, or a link of the table of contents, is none. */
    entryOf(item) {
        const plain = (0,read_line/* glanceAtPlain */.eU)(this.#textOf(item));
        if (plain)
            return { name: plain.name, urls: [plain.url], read: () => this.#read(item) };
        const entry = this.#read(item);
        return entry && !entry.url.startsWith('#') ? (0,shared_entry/* glanceAt */.ML)(entry) : undefined;
    }
    get entries() {
        return (this.#entries ??= this.outline.items.flatMap((item) => {
            const entry = this.entryOf(item);
            return entry ? Object.assign(entry, { line: item.line + 1 }) : [];
        }));
    }
    get mentions() {
        return (this.#mentions ??= this.#findMentions());
    }
    #findMentions() {
        const mentionsIn = (content, line, isOwn) => {
            const links = (0,parts/* partsOf */.C)(content.slice(0, limits/* LIMITS */.b.lineLength), this.references).filter((part) => part.kind === 'link');
            const urls = [...links.map((link) => link.url), ...hrefsIn(content)];
            return urls.filter((url) => !url.startsWith('#')).map((url) => ({ url, line: line + 1, isOwn }));
        };
        const { prose, headings, items } = this.outline;
        const entryLines = new Set(this.entries.map((entry) => entry.line - 1));
        return [
            ...prose.flatMap(({ content, line }) => mentionsIn(content, line, false)),
            ...headings.flatMap(({ source, line }) => mentionsIn(source, line, true)),
            ...items.flatMap((item) => {
                const [text, line] = [this.#textOf(item), item.line];
                if (!entryLines.has(line))
                    return mentionsIn(text, line, true);
                return hrefsIn(text).map((url) => ({ url, line: line + 1, isOwn: false }));
            }),
        ];
    }
    #textOf(item) {
        return item.form === 'row' ? (this.lines[item.line] ?? '') : item.content;
    }
    indentOf(item) {
        return /^[ \t]*/.exec(this.lines[item.line] ?? '')?.[0] ?? '';
    }
    /** The text of `heading` and of those above it, outermost first. */
    pathTo(heading) {
        if (!heading)
            return [];
        return [...this.pathTo(heading.parent), (0,shared_entry/* plainText */.wh)((0,parts/* partsOf */.C)(heading.source, this.references)).trim()];
    }
}


/***/ }),

/***/ 4999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pp: () => (/* binding */ diffLines),
/* harmony export */   il: () => (/* binding */ sharedEnds),
/* harmony export */   sP: () => (/* binding */ withoutEnding),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/** Lines with their endings. A lone carriage return ends one too, as it does in Markdown. */
function splitLines(text) {
    const lines = text.match(/[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
    const last = lines.at(-1);
    // Whether the file ends in a newline changes nothing, and adding a last entry has to change it.
    if (last !== undefined && !/[\r\n]$/.test(last)) {
        lines[lines.length - 1] = last + (lines.at(-2)?.endsWith('\r\n') ? '\r\n' : '\n');
    }
    return lines;
}
const withoutEnding = (line) => line.replace(/\r?\n$|\r$/, '');
/** How many lines all of `versions` share at their start, and how many more at their end. */
function sharedEnds(...versions) {
    const [first] = versions;
    const shortest = Math.min(...versions.map((lines) => lines.length));
    const agreeAt = (index) => versions.every((lines) => lines.at(index) === first.at(index));
    let [start, end] = [0, 0];
    while (start < shortest && agreeAt(start))
        start++;
    while (start + end < shortest && agreeAt(-1 - end))
        end++;
    return { start, end };
}
/** The indexes that `after` adds, if it holds all of `before` in order; else the first line that it lacks. */
function diffLines(before, after) {
    const { start, end } = sharedEnds(before, after);
    const added = [];
    let matched = start;
    for (let index = start; index < after.length - end; index++) {
        if (matched < before.length - end && after[index] === before[matched])
            matched++;
        else
            added.push(index);
    }
    return matched < before.length - end ? { firstMissing: matched } : { added };
}


/***/ }),

/***/ 583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ parseBlocks),
/* harmony export */   r: () => (/* binding */ parseInline)
/* harmony export */ });
/* harmony import */ var markdown_it__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5251);

// Without `html`, a comment would read as text.
const markdown = (0,markdown_it__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)({ html: true });
// The rules must see every link as written, `javascript:` included.
markdown.validateLink = () => true;
markdown.normalizeLink = (url) => url;
markdown.normalizeLinkText = (text) => text;
/** The library's own token defines each field through a helper, which is half the cost of parsing a table. */
class PlainToken {
    type;
    tag;
    nesting;
    level;
    attrs = null;
    map = null;
    children = null;
    content = '';
    markup = '';
    info = '';
    meta = null;
    block = true;
    hidden = false;
    constructor(type, tag, nesting, level) {
        this.type = type;
        this.tag = tag;
        this.nesting = nesting;
        this.level = level;
    }
}
markdown.block.State = class extends markdown.block.State {
    push(type, tag, nesting) {
        if (nesting < 0)
            this.level--;
        const token = new PlainToken(type, tag, nesting, this.level);
        if (nesting > 0)
            this.level++;
        this.tokens.push(token);
        return token;
    }
};
/** Block structure alone. Inline text is parsed a line at a time, where a rule needs it. */
function parseBlocks(text) {
    const [tokens, env] = [[], {}];
    markdown.block.parse(text, markdown, env, tokens);
    return { tokens, references: env.references };
}
function parseInline(text, references) {
    const tokens = [];
    markdown.inline.parse(text, markdown, references ? { references } : {}, tokens);
    return tokens;
}


/***/ }),

/***/ 8142:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ partsOf)
/* harmony export */ });
/* harmony import */ var _rules_shared_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(583);


/** What GitHub links on its own, and CommonMark does not. */
const BARE_ADDRESS = /(?:(?<![a-z])(?:https?|ftp):\/\/|(?<![^\s*_~(])www\.)[^\s<]*[^\s<?!.,:;*_~'")\]]|(?<![\w.+-])[\w.+-]+@(?:[\w-]+\.)+[a-z]+\b/gi;
const MAY_HOLD_ADDRESS = /:\/\/|www\.|@/i;
function bareLink(text) {
    const scheme = text.includes('://') ? '' : /^www\./i.test(text) ? 'http://' : 'mailto:';
    return { kind: 'link', url: scheme + text, text, title: '', children: [{ kind: 'text', text }], bare: true };
}
function withBareLinks(part) {
    if (part.kind !== 'text' || !MAY_HOLD_ADDRESS.test(part.text))
        return [part];
    const addresses = part.text.match(BARE_ADDRESS) ?? [];
    return part.text
        .split(BARE_ADDRESS)
        .flatMap((text, at) => [{ kind: 'text', text }, ...addresses.slice(at, at + 1).map(bareLink)])
        .filter(({ text }) => text !== '');
}
const attribute = (token, name) => String(token.attrGet(name) ?? '');
function leaf(token) {
    switch (token.type) {
        case 'text':
        case 'text_special':
            return { kind: 'text', text: token.content };
        case 'softbreak':
        case 'hardbreak':
            return { kind: 'text', text: ' ' };
        case 'code_inline':
            return { kind: 'code', text: token.content };
        case 'html_inline':
            return { kind: 'html', text: token.content };
        case 'image':
            return { kind: 'image', url: attribute(token, 'src'), text: token.content };
        default:
            return { kind: 'mark', text: token.markup };
    }
}
function append(parts, part) {
    const last = parts.at(-1);
    if (part.kind === 'text' && last?.kind === 'text')
        last.text += part.text;
    else if (part.kind !== 'text' || part.text !== '')
        parts.push(part);
}
function partsOf(markdown, references) {
    const parts = [];
    const open = [];
    for (const token of (0,_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .parseInline */ .r)(markdown, references)) {
        const siblings = open.at(-1)?.children ?? parts;
        if (token.type === 'link_open') {
            const [url, title] = [attribute(token, 'href'), attribute(token, 'title')];
            const link = {
                kind: 'link',
                url,
                title,
                text: '',
                children: [],
                bare: token.markup === 'autolink',
            };
            siblings.push(link);
            open.push(link);
        }
        else if (token.type === 'link_close') {
            const link = open.pop();
            if (link)
                link.text = (0,_rules_shared_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(link.children);
        }
        else {
            append(siblings, leaf(token));
        }
    }
    return parts.flatMap(withBareLinks);
}


/***/ }),

/***/ 4083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ placementOf)
/* harmony export */ });
/** Where line `line` (from 0) stands in `list`. `added` are the lines that the change brought. */
function placementOf(list, line, added) {
    const { headings, items, hidden } = list.outline;
    const item = list.itemAt(line);
    const heading = headings.findLast((candidate) => candidate.line < line);
    const neighbours = items.filter((other) => other.heading === heading && !added.has(other.line));
    const siblings = neighbours.filter((other) => other.group === item?.group);
    const names = (some) => some.flatMap((other) => list.entryOf(other)?.name ?? []);
    const linksOut = (other) => /^https?:\/\//i.test(list.entryOf(other)?.urls[0] ?? '');
    const isHidden = hidden.some(([first, end]) => first <= line && line < end);
    const isTitle = heading?.level === 1 && heading === headings[0];
    return {
        line: line + 1,
        form: item?.form ?? (isHidden ? 'hidden' : 'text'),
        headings: list.pathTo(heading),
        headingIsNew: heading !== undefined && added.has(heading.line),
        underTitle: isTitle && items.some((other) => other.heading && other.heading !== heading && linksOut(other)),
        entriesInSection: neighbours.filter(linksOut).length,
        depth: item?.depth ?? 0,
        indent: siblings[0] ? list.indentOf(siblings[0]) : '',
        standsApart: item?.depth === 0 && siblings.length === 0,
        columns: item?.columns,
        above: names(siblings.filter((other) => other.line < line)),
        below: names(siblings.filter((other) => other.line > line)),
    };
}


/***/ }),

/***/ 4373:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xw: () => (/* binding */ readLine),
/* harmony export */   eU: () => (/* binding */ glanceAtPlain),
/* harmony export */   k0: () => (/* binding */ readItem),
/* harmony export */   zK: () => (/* binding */ readRow)
/* harmony export */ });
/* harmony import */ var _rules_shared_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8110);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8142);
// One line of Markdown -> an entry.



const BULLET = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]+/;
const CELL_WALL = /(?<!\\)\|/;
function entryOf(source, parts, cells) {
    const primary = parts.find(_rules_shared_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .isTextLink */ .ku);
    return primary && { source, name: primary.text.trim(), url: primary.url, parts, ...(cells && { cells }) };
}
/** `content` is the item's text, which may run over several lines. */
const readItem = (source, content, references) => entryOf(source, (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .C)(content.slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.lineLength), references));
function readRow(source, references) {
    const cells = source
        .slice(0, _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.lineLength)
        .trim()
        .replace(/^\||(?<!\\)\|$/g, '')
        .split(CELL_WALL)
        .map((cell) => ({ source: cell.trim(), parts: (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOf */ .C)(cell.trim().replaceAll('\\|', '|'), references) }));
    return entryOf(source, cells.flatMap((cell) => cell.parts), cells);
}
/** Reads a line on its own, as a bullet or a row by its looks. Gives `undefined` where it holds no link. */
function readLine(source, references) {
    if (!BULLET.test(source) && CELL_WALL.test(source))
        return readRow(source, references);
    return readItem(source, source.replace(BULLET, '').replace(/^[ \t]+|(?<![ \t])[ \t]+$/g, ''), references);
}
const PLAIN_START = /^(?:\| *)?\[([\w .+#/-]+)\]\((https?:\/\/[^\s()<>\\&`|\0]+)\)/;
const MAY_LINK = /[[<@]|:\/\/|www\./i;
/** Most entries are one plain link and then words, and reading those takes no parser. Others give `undefined`. */
function glanceAtPlain(text) {
    const [start, name, url] = PLAIN_START.exec(text) ?? [];
    if (!start || !name || !url || MAY_LINK.test(text.slice(start.length)))
        return undefined;
    // An underscore at the edge of a word may be emphasis.
    return /(?<![a-z\d])_|_(?![a-z\d])/i.test(name) ? undefined : { name: name.trim(), url };
}


/***/ }),

/***/ 1645:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "ebae4ed153e0327d579e.yml";

/***/ })

};
