export const id = 972;
export const ids = [972];
export const modules = {

/***/ 972:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inWorkshop: () => (/* binding */ inWorkshop)
});

// EXTERNAL MODULE: ./src/github/gh-token.ts
var gh_token = __webpack_require__(8244);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(8474);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./src/git/clone.ts
var git_clone = __webpack_require__(7877);
// EXTERNAL MODULE: ./src/git/environment.ts
var environment = __webpack_require__(3313);
// EXTERNAL MODULE: ./src/git/remotes.ts
var remotes = __webpack_require__(5691);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(8365);
;// CONCATENATED MODULE: ./src/git/transfer.ts
// Commits to and from a remote. Neither way moves a branch or a remote-tracking ref of the clone.

/** By id, so that no push can put another commit in place of the one that was judged. */
async function fetchCommits(clone, remote, commits) {
    const quietly = ['--quiet', '--no-tags', '--no-prune', '--no-write-fetch-head', '--no-recurse-submodules'];
    await clone.git(['fetch', ...quietly, '--refmap=', '--', remote, ...commits]).catch((error) => {
        throw new run_error/* RunError */.e(`${(0,run_error/* messageOf */.b)(error)} Check that \`git fetch ${remote}\` works, and run again.`);
    });
    for (const commit of commits) {
        if ((await clone.commit(commit)) !== commit)
            throw new run_error/* RunError */.e(`The remote ${remote} did not send commit ${commit}. Check where it leads.`);
    }
}
/** To an address: by the remote's name, git would move the tracking ref on which the user's own lease rests. */
async function pushWithLease(clone, url, { branch, from, to }) {
    const ref = `refs/heads/${branch}`;
    const options = ['--quiet', '--no-recurse-submodules', `--force-with-lease=${ref}:${from}`];
    await clone.git(['push', ...options, '--', url, `${to}:${ref}`]);
}

// EXTERNAL MODULE: ./src/git/worktree.ts
var worktree = __webpack_require__(5847);
// EXTERNAL MODULE: ./src/github/target.ts
var target = __webpack_require__(3738);
;// CONCATENATED MODULE: ./src/shell/exit.ts
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];
/**
 * Calls `cleanUp` once: when `work` ends, or before the process does. It is synchronous, so that nothing
 * of `work` goes on beside it and takes a command that was killed for one that failed.
 */
async function withCleanUp(cleanUp, work) {
    function end() {
        try {
            cleanUp();
        }
        finally {
            process.off('exit', end);
            for (const signal of SIGNALS)
                process.off(signal, endBy);
        }
    }
    function endBy(signal) {
        try {
            end();
        }
        finally {
            // Dying of the signal is what tells a calling script to stop as well.
            process.kill(process.pid, signal);
        }
    }
    process.on('exit', end);
    for (const signal of SIGNALS)
        process.on(signal, endBy);
    try {
        return await work();
    }
    finally {
        end();
    }
}

;// CONCATENATED MODULE: ./src/shell/secrets.ts
// What a command must not find in its environment, nor get quoted in a post.
/** What these hold is withheld under any other name too. */
const KNOWN = /^(?:(?:GITHUB|GH)_(?:ENTERPRISE_)?TOKEN|LISTKEEPER_MODEL_KEY|(?:OPENAI|ANTHROPIC)_API_KEY|ACTIONS_\w+_TOKEN)$/;
const SECRET_NAME = /(?:^|[_-])(?:TOKEN|(?:API|ACCESS|PRIVATE|MODEL)[_-]?KEY|SECRET|PASSWORD|PAT)(?:$|[_-])/i;
/** A runner's services and an action's inputs, and the files through which one step commands the later ones. */
const RUNNER_NAME = /^(?:ACTIONS_|INPUT_|GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$)/;
const GITHUB_TOKEN = /\b(?:gh[pousr]_|github_pat_)\w{20,}/g;
/** A shorter value would be found in text that has nothing to do with it. */
const SHORTEST_SOUGHT = 8;
/** As git's `http.extraheader` holds it. */
const asBasicAuth = (token) => Buffer.from(`x-access-token:${token}`).toString('base64');
const valuesOf = (env, names) => Object.entries(env).flatMap(([name, value]) => (names.test(name) && value?.trim()) || []);
class Secrets {
    env;
    #values;
    /** `others` are secrets that came from elsewhere, such as the token of GitHub's own command line. */
    constructor(env, others) {
        this.env = env;
        this.#values = [...others, ...valuesOf(env, KNOWN)].flatMap((value) => value ? [value, asBasicAuth(value)] : []);
    }
    #isWithheld(name, value = '') {
        if (SECRET_NAME.test(name) || RUNNER_NAME.test(name) || value.search(GITHUB_TOKEN) >= 0)
            return true;
        return this.#values.some((secret) => secret.length < SHORTEST_SOUGHT ? value === secret : value.includes(secret));
    }
    /** The environment without its secrets, but for those named in `passed`. */
    environment(passed) {
        const withheld = Object.keys(this.env).filter((name) => !passed.includes(name) && this.#isWithheld(name, this.env[name]));
        // Git refuses to start if one of the settings that this counts is missing.
        if (withheld.some((name) => name.startsWith('GIT_CONFIG_')))
            withheld.push('GIT_CONFIG_COUNT');
        return Object.fromEntries(Object.entries(this.env).filter(([name]) => !withheld.includes(name)));
    }
    redact(text) {
        return [...this.#values, ...valuesOf(this.env, SECRET_NAME)]
            .filter((secret) => secret.length >= SHORTEST_SOUGHT)
            .reduce((rest, secret) => rest.replaceAll(secret, '***'), text)
            .replace(GITHUB_TOKEN, '***');
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(1421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
;// CONCATENATED MODULE: ./src/shell/shell.ts
// Runs commands, each in a process group of its own, so that all that it starts can be ended with it.




const MOST_CHARACTERS_KEPT = 100_000;
/** Between being asked to end and being made to. */
const GRACE_MS = 500;
function signalGroup(leader, signal) {
    try {
        process.kill(-leader, signal);
    }
    catch {
        // It has ended already.
    }
}
class Shell {
    #leaders = new Set();
    async run(command, { directory, env, seconds }) {
        // One stream keeps the lines in their order.
        const child = (0,external_node_child_process_.spawn)('/bin/sh', ['-ec', `exec 2>&1; ${command}`], {
            cwd: directory,
            env,
            detached: true,
            stdio: ['ignore', 'pipe', 'pipe'],
        });
        const { pid: leader } = child;
        if (leader === undefined) {
            const cause = (0,run_error/* messageOf */.b)((await (0,external_node_events_.once)(child, 'error'))[0]);
            throw new run_error/* RunError */.e(`/bin/sh could not be started (${cause}). Run on Linux, macOS or WSL.`);
        }
        this.#leaders.add(leader);
        let output = '';
        for (const stream of [child.stdout, child.stderr]) {
            stream
                .setEncoding('utf8')
                .on('data', (text) => (output = (output + text).slice(-MOST_CHARACTERS_KEPT)));
        }
        const [exited, closed] = [(0,external_node_events_.once)(child, 'exit'), (0,external_node_events_.once)(child, 'close')];
        const clock = new AbortController();
        const isLate = await Promise.race([exited.then(() => false), (0,promises_.setTimeout)(seconds * 1000, true, clock)]);
        clock.abort();
        // Even after a success: a server that it left behind would outlive its worktree.
        signalGroup(leader, 'SIGTERM');
        await Promise.race([closed, (0,promises_.setTimeout)(GRACE_MS)]);
        signalGroup(leader, 'SIGKILL');
        await exited;
        this.#leaders.delete(leader);
        for (const stream of [child.stdout, child.stderr])
            stream.destroy();
        if (isLate)
            return { failure: `ran over its ${seconds} s`, output };
        if (child.signalCode)
            return { failure: `was ended by ${child.signalCode}`, output };
        return { failure: child.exitCode ? `exited with ${child.exitCode}` : undefined, output };
    }
    /** Blocks, so that it can serve on the way out of the process. */
    killAll() {
        if (this.#leaders.size === 0)
            return;
        for (const leader of this.#leaders)
            signalGroup(leader, 'SIGTERM');
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, GRACE_MS);
        for (const leader of this.#leaders)
            signalGroup(leader, 'SIGKILL');
    }
}

;// CONCATENATED MODULE: ./src/local/workshop.ts
// The user's clone as a place for throwaway worktrees, none of which outlives the run.












async function remoteOf(clone, repository) {
    const remote = (await (0,remotes/* remotesOn */.zt)(clone.root, (0,target/* serverHost */.Ez)())).find((known) => (0,remotes/* leadsTo */.Rs)(known, repository));
    if (remote)
        return remote;
    throw new run_error/* RunError */.e(`${clone.root} has no GitHub remote for ${repository}. Run in a clone of it, or add one: git remote add upstream https://${(0,target/* serverHost */.Ez)()}/${repository}.git`);
}
class Workshop {
    remote;
    identity;
    clone;
    shell = new Shell();
    secrets;
    say;
    #env;
    #closing = new AbortController();
    #open = new Map();
    /** Fetching, and adding or removing a worktree, each trip over the other's locks and half-made files. */
    #inTurn = (0,p_limit/* default */.A)(1);
    static async during(place, work) {
        const clone = await git_clone/* Clone */.iL.open(place.directory);
        const remote = await remoteOf(clone, place.repository);
        if ((await clone.git(['rev-parse', '--is-shallow-repository'])) === 'true')
            throw new run_error/* RunError */.e(`${clone.root} is a shallow clone, in which git cannot merge. Run: git fetch --unshallow`);
        const workshop = new Workshop(place, clone, remote, await (0,environment/* fallbackIdentity */.Td)(clone));
        await (0,environment/* requireGuards */.UI)(workshop.clone);
        return withCleanUp(() => workshop.#close(), () => work(workshop));
    }
    constructor({ token, say }, { root, isBare }, remote, 
    /** For whatever makes commits. */
    identity) {
        this.remote = remote;
        this.identity = identity;
        (0,external_node_events_.setMaxListeners)(0, this.#closing.signal);
        this.#env = { ...(0,environment/* guardedEnvironment */.Ir)(), ...identity };
        this.clone = new git_clone/* Clone */.iL(root, isBare, this.#env, this.#closing.signal);
        this.secrets = new Secrets(process.env, [token]);
        this.say = say;
    }
    #remove(tree) {
        try {
            // If the rescue fails, the worktree is all that holds its commits, and stays.
            this.#open.get(tree)?.(tree);
            tree.remove();
        }
        catch (error) {
            this.say(`The worktree ${tree.root} is left (${(0,run_error/* messageOf */.b)(error)}). Remove it with git worktree remove.`);
        }
        this.#open.delete(tree);
    }
    #close() {
        this.#closing.abort();
        this.shell.killAll();
        for (const tree of this.#open.keys())
            this.#remove(tree);
    }
    async requireCleanTree() {
        const { clone } = this;
        if (clone.isBare || (await clone.git(['status', '--porcelain'])) === '')
            return;
        throw new run_error/* RunError */.e(`${clone.root} has changes that are not committed. Commit or stash them, and run again.`);
    }
    fetch(...commits) {
        return this.#inTurn(() => fetchCommits(this.clone, this.remote.name, commits));
    }
    async push(lease) {
        await pushWithLease(this.clone, await (0,remotes/* pushUrlOf */.fi)(this.clone.root, (0,target/* serverHost */.Ez)(), this.remote), lease);
    }
    async inWorktree(commit, work, rescue) {
        const tree = new worktree/* Worktree */.u(this.clone, this.#env, this.#closing.signal);
        this.#open.set(tree, undefined);
        try {
            await this.#inTurn(() => tree.add(commit));
            this.#open.set(tree, rescue);
            return await work(tree);
        }
        finally {
            await this.#inTurn(() => this.#remove(tree));
        }
    }
}

;// CONCATENATED MODULE: ./src/cli/workshop.ts
// A command's surroundings -> a place to run a pull request's code.


async function inWorkshop(session, say, work) {
    const token = (await (0,gh_token/* findToken */.f)()) ?? '';
    return Workshop.during({ directory: '.', repository: session.github.repository, token, say }, work);
}


/***/ }),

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

/***/ 3313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ guardedEnvironment),
/* harmony export */   Td: () => (/* binding */ fallbackIdentity),
/* harmony export */   UI: () => (/* binding */ requireGuards),
/* harmony export */   xV: () => (/* binding */ NO_CHECKOUT)
/* harmony export */ });
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8365);
// What git runs under when it works on a pull request's files, beside the user's own checkout.

/** Inside a hook or an alias, these point at the user's checkout, whichever folder git runs in. */
const NO_CHECKOUT = {
    GIT_DIR: undefined,
    GIT_WORK_TREE: undefined,
    GIT_INDEX_FILE: undefined,
    GIT_COMMON_DIR: undefined,
    GIT_PREFIX: undefined,
};
const SETTINGS = {
    // A relative path in either would name a program in the pull request's tree.
    'core.hooksPath': '/dev/null',
    'core.fsmonitor': 'false',
    // These would move the user's branches, publish their tags, or leave something in their clone.
    'rebase.updateRefs': 'false',
    'rebase.autoStash': 'false',
    'merge.autoStash': 'false',
    'rerere.enabled': 'false',
    'push.followTags': 'false',
    'submodule.recurse': 'false',
    'maintenance.auto': 'false',
    'gc.auto': '0',
    // These would change what is checked out or merged.
    'core.sparseCheckout': 'false',
    'rebase.rebaseMerges': 'false',
    'merge.verifySignatures': 'false',
};
function guardedEnvironment() {
    const given = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const settings = Object.entries(SETTINGS);
    const numbered = settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${given + index}`, key],
        [`GIT_CONFIG_VALUE_${given + index}`, value],
    ]);
    return {
        ...NO_CHECKOUT,
        ...Object.fromEntries(numbered),
        GIT_CONFIG_COUNT: String(given + settings.length),
        GIT_EDITOR: 'true',
        GIT_SEQUENCE_EDITOR: 'true',
        GIT_LITERAL_PATHSPECS: '1',
        // Or `git status` would rewrite the user's index.
        GIT_OPTIONAL_LOCKS: '0',
    };
}
/** An older git passes over settings in the environment without a word, and would run the hooks. */
async function requireGuards(guarded) {
    const hooks = await guarded.git(['config', '--default=', 'core.hooksPath']);
    if (hooks === SETTINGS['core.hooksPath'])
        return;
    throw new _run_error_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e('Git’s hooks could not be turned off. Use git 2.31 or later, and unset GIT_CONFIG_PARAMETERS.');
}
/** Empty if the user has told git who they are. */
async function fallbackIdentity(clone) {
    const roles = ['AUTHOR', 'COMMITTER'];
    try {
        for (const role of roles)
            await clone.git(['-c', 'user.useConfigOnly=true', 'var', `GIT_${role}_IDENT`]);
        return {};
    }
    catch {
        return Object.fromEntries(roles.flatMap((role) => [
            [`GIT_${role}_NAME`, 'Listkeeper'],
            [`GIT_${role}_EMAIL`, 'listkeeper@localhost'],
        ]));
    }
}


/***/ }),

/***/ 5847:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ PATHS_ON_INPUT),
/* harmony export */   u: () => (/* binding */ Worktree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7877);
// A throwaway worktree on a detached HEAD, so that nothing done in it moves a branch.





const PATHS_ON_INPUT = ['--pathspec-from-file=-', '--pathspec-file-nul'];
class Worktree extends _clone_js__WEBPACK_IMPORTED_MODULE_4__/* .Clone */ .iL {
    owner;
    /** Holds the worktree, and beside it the files that must never be committed. */
    folder;
    #env;
    constructor(owner, env, signal) {
        const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), 'listkeeper-')));
        // Git files a worktree under its last name, which is thus unique too.
        super((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(folder)), false, env, signal);
        this.owner = owner;
        this.folder = folder;
        this.#env = { ...process.env, ...env };
    }
    async add(commit) {
        await this.owner.git(['worktree', 'add', '--quiet', '--detach', this.root, commit]);
    }
    /** Blocks, so that it can serve on the way out of the process. */
    gitNow(args, directory = this.root) {
        return (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFileSync)('git', ['-C', directory, ...args], { env: this.#env, stdio: 'pipe' })
            .toString()
            .trimEnd();
    }
    /** Blocks too. It does not prune, which would also forget the user's worktrees on a disk that is away. */
    remove() {
        const removeFiles = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(this.folder, { recursive: true, force: true, maxRetries: 3 });
        try {
            removeFiles();
        }
        catch {
            // Some tools make their caches read-only.
            (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('chmod', ['-R', 'u+rwX', this.folder]);
            removeFiles();
        }
        if (this.gitNow(['worktree', 'list', '--porcelain'], this.owner.root).includes((0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(this.root)))
            this.gitNow(['worktree', 'remove', '--force', '--force', this.root], this.owner.root);
    }
    head() {
        return this.git(['rev-parse', 'HEAD']);
    }
    treeOf(revision) {
        return this.git(['rev-parse', `${revision}^{tree}`]);
    }
    /** A command may have checked out a branch, which our next commit would move. */
    async detach() {
        await this.git(['update-ref', '--no-deref', 'HEAD', await this.head()]);
    }
    async resetTo(commit) {
        await this.detach();
        await this.git(['reset', '--quiet', '--hard', commit]);
    }
    /** The paths that `git diff` names with these arguments. A rename gives both of its own. */
    async differing(...args) {
        const listing = await this.git(['diff', '--name-only', '--no-renames', '-z', ...args, '--']);
        return listing.split('\0').filter(Boolean);
    }
    conflicts() {
        return this.differing('--diff-filter=U');
    }
    /** Commits what is staged, if anything is. */
    async commitStaged(message) {
        if ((await this.differing('--cached')).length > 0)
            await this.git(['commit', '--quiet', '--file=-'], message);
    }
    /** Runs a merge or a rebase, and gives the paths on which it stopped. Any other failure is thrown. */
    async untilConflict(args) {
        try {
            await this.git(args);
            return [];
        }
        catch (error) {
            const paths = await this.conflicts();
            if (paths.length === 0)
                throw error;
            return paths;
        }
    }
}


/***/ })

};
