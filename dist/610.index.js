export const id = 610;
export const ids = [610];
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

/***/ 4818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readProposals)
/* harmony export */ });
/* harmony import */ var _list_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3539);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1636);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7877);



const STATUSES = { A: 'added', D: 'removed', R: 'renamed' };
const statusOf = ({ status, before, after }) => STATUSES[status] ?? (before.mode === after.mode ? 'modified' : 'retyped');
/** The list may have had another letter case when the branch was made. */
function listIn({ diff, listPath }) {
    const paths = diff.map((file) => file.path);
    return diff.find((file) => file.path === (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .findName */ .bd)(paths, listPath));
}
/** The base's, the head's and the tip's blob; none unless the list is an ordinary file throughout. */
function versionsOf(proposal) {
    const list = listIn(proposal);
    if (!list || !(0,_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .isRegularMode */ .sn)(list.before.mode) || !(0,_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .isRegularMode */ .sn)(list.after.mode))
        return [];
    return [list.before.oid, list.after.oid, proposal.onto ?? list.before.oid];
}
const settled = (change) => ({ change, conflict: false });
function merged(proposal, texts) {
    if (!listIn(proposal))
        return settled({ kind: 'none' });
    const versions = versionsOf(proposal);
    if (versions.length === 0) {
        const reason = 'the list is not an ordinary file on both sides of the change';
        return settled({ kind: 'unreadable', reason });
    }
    const [base, head, tip] = versions.map((oid) => texts.get(oid));
    return base === undefined || head === undefined || tip === undefined
        ? settled(_list_change_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_TEXT */ .QL)
        : (0,_list_change_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeChange */ .re)({ base, head, tip });
}
/** Reads all that `proposals` need at once. The function that it gives makes the submission of any of them. */
async function readProposals(clone, proposals) {
    const blobs = await clone.blobs(proposals.flatMap(versionsOf));
    const texts = new Map([...blobs].map(([oid, bytes]) => [oid, (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeList */ .VX)(bytes)]));
    return (proposal) => ({
        listPath: listIn(proposal)?.path ?? proposal.listPath,
        files: proposal.diff.map((file) => ({ path: file.path, status: statusOf(file) })),
        ...merged(proposal, texts),
    });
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

/***/ 8516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ UNNAMED_REPOSITORY),
/* harmony export */   Pr: () => (/* binding */ projectFacts),
/* harmony export */   Wj: () => (/* binding */ uncheckedRules),
/* harmony export */   j2: () => (/* binding */ offlineFacts),
/* harmony export */   qz: () => (/* binding */ tokenlessFacts)
/* harmony export */ });
/* harmony import */ var _rules_shared_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1633);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(907);
/* harmony import */ var _github_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1649);
/* harmony import */ var _web_visitor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5406);
// Facts for the runs that cannot merge, which may go without some and say so.




const NEEDS = { network: 'not checked offline', token: 'not checked without a token' };
function factsWithout(reason) {
    const refuse = () => Promise.reject(new _rules_shared_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NotChecked */ .H(reason));
    return {
        now: new Date(),
        repository: refuse,
        currentNames: refuse,
        readme: refuse,
        tags: refuse,
        hasFile: refuse,
        visit: refuse,
        otherPulls: refuse,
        linesAddedBy: refuse,
    };
}
const offlineFacts = () => factsWithout(NEEDS.network);
/** Web sites answer anyone. GitHub's GraphQL does not. */
const tokenlessFacts = () => ({ ...factsWithout(NEEDS.token), visit: (0,_web_visitor_js__WEBPACK_IMPORTED_MODULE_3__/* .createVisitor */ .n)() });
/** A connection names the list's repository, though looking up other projects makes no use of it. */
const UNNAMED_REPOSITORY = 'unnamed/list';
/** The listed projects as they are today, in a world with no other pull request. */
function projectFacts(connection) {
    const { repository, currentNames, readme, tags, hasFile } = new _github_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .Projects */ .J(new _github_client_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .g(connection));
    return {
        now: new Date(),
        repository,
        currentNames,
        readme,
        tags,
        hasFile,
        visit: (0,_web_visitor_js__WEBPACK_IMPORTED_MODULE_3__/* .createVisitor */ .n)(),
        otherPulls: () => Promise.resolve([]),
        linesAddedBy: () => Promise.resolve([]),
    };
}
/** The rules that went without a fact, wholly or in part. */
const uncheckedRules = (ledger) => [
    ...new Set(ledger.filter((row) => Object.values(NEEDS).some((need) => row.saw.endsWith(need))).map((row) => row.id)),
];


/***/ }),

/***/ 2610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  checkWorkingTree: () => (/* binding */ checkWorkingTree)
});

// EXTERNAL MODULE: ./rules/shared/answer.ts
var shared_answer = __webpack_require__(3378);
// EXTERNAL MODULE: ./rules/shared/ledger.ts
var shared_ledger = __webpack_require__(8233);
// EXTERNAL MODULE: ./rules/shared/phrases.ts
var phrases = __webpack_require__(28);
// EXTERNAL MODULE: ./src/git/clone.ts
var git_clone = __webpack_require__(7877);
// EXTERNAL MODULE: ./src/git/default-branch.ts
var default_branch = __webpack_require__(6702);
// EXTERNAL MODULE: ./src/git/locate.ts
var locate = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/git/submission.ts
var git_submission = __webpack_require__(4818);
// EXTERNAL MODULE: ./src/git/tree-diff.ts
var tree_diff = __webpack_require__(9056);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/git/working-tree.ts




/**
 * Gives `work` the tree that `git commit --all` would record, line endings converted as git would, and a view of
 * the clone that can read it. The index and the objects are scratch copies, so the clone stays as it is.
 */
async function withWorkingTree(clone, work) {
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
        return await work(view, await view.git(['write-tree']));
    }
    finally {
        await (0,promises_.rm)(scratch, { recursive: true, force: true });
    }
}
async function untrackedFiles(clone) {
    const listing = await clone.git(['ls-files', '--others', '--exclude-standard', '--directory', '-z']);
    return listing.split('\0').filter(Boolean);
}

// EXTERNAL MODULE: ./src/github/gh-token.ts
var gh_token = __webpack_require__(8244);
// EXTERNAL MODULE: ./src/github/target.ts
var target = __webpack_require__(3738);
// EXTERNAL MODULE: ./src/judge/partial-facts.ts
var partial_facts = __webpack_require__(8516);
// EXTERNAL MODULE: ./src/judge/run-rules.ts
var run_rules = __webpack_require__(2816);
// EXTERNAL MODULE: ./src/judge/session.ts + 7 modules
var judge_session = __webpack_require__(1760);
// EXTERNAL MODULE: ./src/policy/load.ts
var load = __webpack_require__(8164);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(8365);
;// CONCATENATED MODULE: ./src/local/check-working-tree.ts
// The ledger of the pull request that a working tree would become.
















async function outside(options, listPath, head) {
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
    const session = await judge_session/* Session */.N.open({ connection });
    const facts = session.factsAt((await session.snapshots.home()).tip, listPath);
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
function conflictRow({ conflict }, base) {
    const answer = conflict ? (0,shared_answer/* fail */.fJ)('blocked', `the change conflicts with ${base.name}`) : (0,shared_answer/* pass */.IX)('no conflict');
    return { kind: 'gate', id: 'conflict', ...answer, required: 'a merge without conflicts' };
}
async function notesOnFiles(clone, { files }, base) {
    const untracked = await untrackedFiles(clone);
    return [
        ...(files?.length === 0
            ? [`Nothing differs from ${base.name}. Add your entry, or name an earlier commit with --base.`]
            : []),
        ...(untracked.length > 0
            ? [`Left out: ${(0,phrases/* count */.U9)(untracked.length, 'path')} that git does not track.`]
            : []),
    ];
}
async function checkWorkingTree(directory, options) {
    const clone = await git_clone/* Clone */.iL.open(directory);
    const head = clone.isBare ? undefined : await clone.commit('HEAD');
    if (!head)
        throw new run_error/* RunError */.e(`${clone.root} has no commit checked out. Run in a clone with a working tree.`);
    const base = await (0,default_branch/* defaultBranch */.O)(clone, options.base);
    const files = await clone.files(base.tip);
    // As in the action, the change has no say in the policy that judges it.
    const policyFile = options.config ? await (0,load/* readPolicyFile */.BK)(options.config) : await (0,locate/* policyAmong */.L$)(clone, files);
    const policy = await (0,load/* loadPolicy */.tb)(policyFile);
    const list = (0,locate/* listAmong */.J$)(files, policy);
    const baseTree = await clone.git(['rev-parse', `${await branchPoint(clone, base, head)}^{tree}`]);
    const submission = await withWorkingTree(clone, async (view, tree) => {
        const [diff = []] = await (0,tree_diff/* changedFiles */.Y)(view, [[baseTree, tree]]);
        const proposal = { listPath: list.path, diff, onto: list.oid };
        return (await (0,git_submission/* readProposals */.S)(view, [proposal]))(proposal);
    });
    const world = await outside(options, list.path, head);
    const ledger = [...(await (0,run_rules/* runRules */.x)(submission, policy, world.facts)), conflictRow(submission, base)];
    return {
        base,
        entry: (0,run_rules/* entryOf */.M)(submission),
        verdict: (0,shared_ledger/* verdictOf */.Vj)(ledger),
        ledger,
        notes: [...world.notes((0,partial_facts/* uncheckedRules */.Wj)(ledger)), ...(await notesOnFiles(clone, submission, base))],
    };
}


/***/ })

};
