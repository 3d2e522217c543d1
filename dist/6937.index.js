export const id = 6937;
export const ids = [6937];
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

/***/ 16937:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkWorkingTree: () => (/* binding */ checkWorkingTree)
});

// EXTERNAL MODULE: ./rules/model/answer.ts
var model_answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/change.ts
var change = __webpack_require__(24730);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/model/row.ts
var row = __webpack_require__(58108);
// EXTERNAL MODULE: ./src/io/git/clone.ts
var git_clone = __webpack_require__(72578);
// EXTERNAL MODULE: ./src/io/git/default-branch.ts
var default_branch = __webpack_require__(16811);
// EXTERNAL MODULE: ./src/io/git/locate.ts
var locate = __webpack_require__(59033);
// EXTERNAL MODULE: ./src/io/git/reader.ts
var git_reader = __webpack_require__(65560);
// EXTERNAL MODULE: ./src/io/git/tree-diff.ts
var tree_diff = __webpack_require__(23771);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/io/git/working-tree.ts




/**
 * Gives `work` the tree that `git commit --all` would record with `newFiles` added, line endings converted as git would, and a view of
 * the clone that can read it. The index and the objects are scratch copies, so the clone stays as it is.
 */
async function withWorkingTree(clone, work, newFiles = []) {
    const pathOf = async (name) => (0,external_node_path_.resolve)(clone.root, await clone.git(['rev-parse', '--git-path', name]));
    const scratch = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'listkeeper-'));
    try {
        const [index, objects] = [(0,external_node_path_.join)(scratch, 'index'), (0,external_node_path_.join)(scratch, 'objects')];
        await (0,promises_.mkdir)(objects);
        // Git rereads the files that are as new as the index, so the copy must be no newer.
        await (0,promises_.cp)(await pathOf('index'), index, { preserveTimestamps: true });
        const view = new git_clone/* Clone */.iL(clone.root, false, {
            GIT_INDEX_FILE: index,
            GIT_OBJECT_DIRECTORY: objects,
            // In quotes, since a colon would end the path.
            GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(await pathOf('objects')),
        });
        await view.git(['add', '--update']);
        if (newFiles.length > 0)
            await view.git(['update-index', '--add', '-z', '--stdin'], `${newFiles.join('\0')}\0`);
        return await work(view, await view.git(['write-tree']));
    }
    finally {
        await (0,promises_.rm)(scratch, { recursive: true, force: true });
    }
}
async function untrackedFiles(clone) {
    const listing = await clone.git(['ls-files', '--others', '--exclude-standard', '-z']);
    return listing.split('\0').filter(Boolean);
}

// EXTERNAL MODULE: ./src/io/github/gh-token.ts
var gh_token = __webpack_require__(38335);
// EXTERNAL MODULE: ./src/io/github/target.ts
var target = __webpack_require__(6125);
// EXTERNAL MODULE: ./src/judge/judge-texts.ts + 2 modules
var judge_texts = __webpack_require__(13388);
// EXTERNAL MODULE: ./src/facts/partial-facts.ts
var partial_facts = __webpack_require__(15768);
// EXTERNAL MODULE: ./src/judge/policy-warnings.ts
var policy_warnings = __webpack_require__(9943);
// EXTERNAL MODULE: ./src/facts/session.ts + 6 modules
var facts_session = __webpack_require__(85803);
// EXTERNAL MODULE: ./src/policy/load.ts
var load = __webpack_require__(58164);
// EXTERNAL MODULE: ./src/repository/find-list.ts
var find_list = __webpack_require__(83906);
// EXTERNAL MODULE: ./src/repository/read-texts.ts
var read_texts = __webpack_require__(36151);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/judge/repair/mend.ts
var mend = __webpack_require__(88401);
;// CONCATENATED MODULE: ./src/jobs/check-local/fix-working-tree.ts



/** Git writes the files, so that they get the line endings that this clone checks out. */
function checkOut(clone, files, newFiles) {
    return withWorkingTree(clone, async (view, tree) => {
        const modes = new Map((await view.files(tree)).map(({ path, mode }) => [path, mode]));
        for (const { path, text } of files) {
            const oid = await view.git(['hash-object', '-w', '--stdin', '--no-filters'], text);
            await view.git(['update-index', '--cacheinfo', modes.get(path) ?? '', oid, path]);
        }
        await view.git(['checkout-index', '--force', '--', ...files.map(({ path }) => path)]);
    }, newFiles);
}
/** Gives a sentence on what it did. A conflict is left to git, so the change is mended where it stands. */
async function fixWorkingTree(clone, list, { policy, facts }, newFiles) {
    const texts = list.texts.map((file) => ({ ...file, tip: file.branch?.base ?? file.tip }));
    const repairing = { ...policy, merge: { ...policy.merge, repair: true } };
    const { repair, texts: mended } = await (0,judge_texts/* judgeTexts */.K)({ ...list, texts }, { policy: repairing, facts });
    if (!repair)
        return 'Nothing was changed: there is no mechanical fault, or not all of them can be mended.';
    await checkOut(clone, mended.texts.flatMap(({ path, branch }) => (branch?.head ? { path, text: branch.head } : [])), newFiles);
    return `In the working tree, Listkeeper ${(0,mend/* describeRepair */.D$)(repair).saw}.`;
}

// EXTERNAL MODULE: ./src/repository/changed-files.ts
var changed_files = __webpack_require__(26830);
;// CONCATENATED MODULE: ./src/jobs/check-local/untracked.ts



/** `newFiles` belong to the list, or come with an entry. */
async function sortUntracked(clone, reader, { commit, policy, files }) {
    const [untracked, isCompanion] = await Promise.all([untrackedFiles(clone), (0,changed_files/* companionTestOf */.UV)(policy, files)]);
    const belongs = await Promise.all(untracked.map(async (path) => isCompanion(path) || (await (0,find_list/* listFileAt */.so)(reader, commit, policy, path)) !== undefined));
    return {
        newFiles: untracked.filter((_, at) => belongs[at]),
        leftOut: untracked.filter((_, at) => !belongs[at]),
    };
}

;// CONCATENATED MODULE: ./src/jobs/check-local/check-working-tree.ts
// The ledger of the pull request that a working tree would become.
























async function outside(options, policy, head) {
    const lacking = (facts, remedy) => ({
        facts,
        notes: (rules) => (rules.length > 0 ? [`Not checked in full: ${(0,phrases/* allOf */.bn)(rules)}. ${remedy}`] : []),
    });
    if (options.offline)
        return lacking((0,partial_facts/* offlineFacts */.j2)(), 'Leave out --offline to check them.');
    const token = await (0,gh_token/* findToken */.f)();
    if (!token)
        return lacking((0,partial_facts/* tokenlessFacts */.qz)(), 'Set GITHUB_TOKEN or run `gh auth login` to check them.');
    const connection = (0,target/* connectionTo */.mQ)(options.repository ?? partial_facts/* UNNAMED_REPOSITORY */.Ev, token);
    if (!options.repository) {
        const note = 'The other pull requests were not read. Give --repo owner/name to read them.';
        return { facts: (0,partial_facts/* projectFacts */.Pr)(connection), notes: () => [note] };
    }
    const session = await facts_session/* Session */.N.open({ connection });
    const facts = session.factsAt((await session.snapshots.home()).tip, policy);
    // Once this branch is pushed and opened, it is no rival of itself.
    const otherPulls = async (since) => (await facts.otherPulls(since)).filter((pull) => pull.head !== head);
    return { facts: { ...facts, otherPulls }, notes: () => [] };
}
async function branchPoint(clone, base, head) {
    const [only, ...others] = await clone.mergeBases(base.tip, head);
    if (only && others.length === 0)
        return only;
    throw new run_error/* RunError */.e(`HEAD has no single branch point on ${base.name}. Rebase onto it, or name the right branch with --base.`);
}
const say = (0,evidence/* defineMessages */.Y)({
    conflicts: ({ branch }) => `the change conflicts with ${branch}`,
    noConflict: () => 'no conflict',
});
function conflictRow({ conflict }, base) {
    const answer = conflict ? (0,model_answer/* fail */.fJ)('blocked', say.conflicts({ branch: base.name })) : (0,model_answer/* pass */.IX)(say.noConflict());
    return (0,row/* rowOf */.O)({ kind: 'gate', id: 'conflict', required: 'a merge without conflicts' }, answer);
}
function notesOnFiles({ files }, base, untracked) {
    return [
        ...(files?.length === 0
            ? [`Nothing differs from ${base.name}. Add your entry, or name an earlier commit with --base.`]
            : []),
        ...(untracked.length > 0
            ? [`Left out: ${(0,phrases/* count */.U9)(untracked.length, 'path')} that git does not track.`]
            : []),
    ];
}
/** Just after `init`, the policy is on the disk alone, and its maker expects it to count. */
async function notesOnUnusedPolicy(clone, base) {
    const path = (await (0,locate/* policyOnDisk */.B)(clone.root))?.path;
    return path
        ? [`${path} is not on ${base.name}, so the defaults were used. Try it with --config ${path}.`]
        : [];
}
async function checkWorkingTree(directory, options) {
    const clone = await git_clone/* Clone */.iL.open(directory);
    const head = clone.isBare ? undefined : await clone.commit('HEAD');
    if (!head)
        throw new run_error/* RunError */.e(`${clone.root} has no commit checked out. Run in a clone with a working tree.`);
    const base = await (0,default_branch/* defaultBranch */.O)(clone, options.base);
    const reader = new git_reader/* CloneReader */.Z(clone);
    // As in the action, the change has no say in the policy that judges it.
    const policyFile = options.config ? await (0,load/* readPolicyFile */.BK)(options.config) : await (0,locate/* policyAt */.E)(reader, base.tip);
    const policy = await (0,load/* loadPolicy */.tb)(policyFile);
    const list = { commit: base.tip, policy, files: await (0,find_list/* findList */.qJ)(reader, base.tip, policy) };
    const { newFiles, leftOut } = await sortUntracked(clone, reader, list);
    const baseTree = await clone.git(['rev-parse', `${await branchPoint(clone, base, head)}^{tree}`]);
    const read = () => withWorkingTree(clone, async (view, tree) => {
        const [diff = []] = await (0,tree_diff/* changedFiles */.Y)(view, [[baseTree, tree]]);
        return (0,read_texts/* readTexts */.Z)(new git_reader/* CloneReader */.Z(view), list, (0,git_reader/* diffOfClone */.g)(diff));
    }, newFiles);
    const world = await outside(options, policy, head);
    const setting = { policy, facts: world.facts };
    const fixed = options.fix ? [await fixWorkingTree(clone, await read(), setting, newFiles)] : [];
    const { submission, rows, repair } = await (0,judge_texts/* judgeTexts */.K)(await read(), setting);
    const ledger = [...rows, conflictRow(submission, base)];
    return {
        base,
        changes: submission.changes.map(change/* summaryOfChange */.S$),
        verdict: (0,model_ledger/* verdictOf */.Vj)(ledger),
        ledger,
        notes: [
            ...fixed,
            ...(repair && !options.fix
                ? ['It would land mended. No file was changed: --fix mends them here.']
                : []),
            ...(policyFile ? [] : await notesOnUnusedPolicy(clone, base)),
            ...(0,policy_warnings/* notesOnPolicy */.Z)(submission, policy),
            ...world.notes((0,partial_facts/* uncheckedRules */.Wj)(ledger)),
            ...notesOnFiles(submission, base, leftOut),
        ],
    };
}


/***/ })

};
