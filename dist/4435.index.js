export const id = 4435;
export const ids = [4435];
export const modules = {

/***/ 34435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withWorktrees: () => (/* binding */ withWorktrees)
});

// EXTERNAL MODULE: ./src/io/github/gh-token.ts
var gh_token = __webpack_require__(38335);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/io/git/clone.ts
var git_clone = __webpack_require__(72578);
// EXTERNAL MODULE: ./src/io/git/environment.ts
var environment = __webpack_require__(35218);
// EXTERNAL MODULE: ./src/io/git/remotes.ts
var remotes = __webpack_require__(868);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
;// CONCATENATED MODULE: ./src/io/git/transfer.ts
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

// EXTERNAL MODULE: ./src/io/git/worktree.ts
var worktree = __webpack_require__(33302);
// EXTERNAL MODULE: ./src/io/github/target.ts
var target = __webpack_require__(6125);
;// CONCATENATED MODULE: ./src/io/shell/exit.ts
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

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/io/shell/ordinary-variables.ts
// The variables that every command gets. A secret can have any name, so it is the harmless ones that are listed.
const SYSTEM = `PATH HOME USER LOGNAME SHELL PWD TMPDIR TMP TEMP TZ CI
  XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME XDG_CONFIG_DIRS XDG_DATA_DIRS`;
const LOCALE = `LANG LANGUAGE LC_ALL LC_COLLATE LC_CTYPE LC_MESSAGES LC_MONETARY LC_NUMERIC LC_TIME
  TERM COLORTERM NO_COLOR FORCE_COLOR`;
const PROXIES = `HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy
  SSL_CERT_FILE SSL_CERT_DIR NODE_EXTRA_CA_CERTS REQUESTS_CA_BUNDLE CURL_CA_BUNDLE GIT_SSL_CAINFO`;
const TOOLCHAINS = `CC CXX CFLAGS CXXFLAGS CPPFLAGS LDFLAGS CPATH LIBRARY_PATH LD_LIBRARY_PATH PKG_CONFIG_PATH
  SDKROOT DEVELOPER_DIR HOMEBREW_PREFIX ASDF_DIR ASDF_DATA_DIR MISE_DATA_DIR
  NODE_ENV NODE_OPTIONS NODE_PATH NVM_DIR VOLTA_HOME PNPM_HOME COREPACK_HOME BUN_INSTALL DENO_DIR
  PYTHONPATH PYTHONHOME VIRTUAL_ENV CONDA_PREFIX PYENV_ROOT PYENV_VERSION
  GOPATH GOROOT GOBIN GOCACHE GOMODCACHE GOFLAGS GOPROXY GOTOOLCHAIN
  CARGO_HOME CARGO_TARGET_DIR RUSTUP_HOME RUSTUP_TOOLCHAIN RUSTFLAGS
  JAVA_HOME MAVEN_HOME GRADLE_USER_HOME ANDROID_HOME DOTNET_ROOT GEM_HOME GEM_PATH RBENV_ROOT`;
const GIT = `GIT_AUTHOR_NAME GIT_AUTHOR_EMAIL GIT_COMMITTER_NAME GIT_COMMITTER_EMAIL
  GIT_CONFIG_GLOBAL GIT_CONFIG_SYSTEM GIT_CONFIG_NOSYSTEM GIT_EXEC_PATH
  GITHUB_REPOSITORY GITHUB_REPOSITORY_OWNER GITHUB_SERVER_URL GITHUB_SHA`;
const ORDINARY_VARIABLES = new Set([SYSTEM, LOCALE, PROXIES, TOOLCHAINS, GIT].flatMap((names) => names.split(/\s+/)));

;// CONCATENATED MODULE: ./src/io/shell/secret-search.ts
// Finds secrets in text: as they are, encoded, wrapped over lines, or cut short.
/** A shorter value is sought only as a whole word, since other words would hold it by chance. */
const LONG_VALUE = 8;
/** This much of a key gives it away, and is more than the prefix that its kind shares. */
const TELLING_PART = 16;
const KEY_LIKE = new RegExp(`[\\w+/=-]{${TELLING_PART},}`, 'g');
const RANDOM = /(?=[a-z]{0,11}\d)[a-z\d]{12}/i;
/** With the zeros, text in UTF-16 reads as any other. */
const GAPS = /[\s\0]+/g;
const GITHUB_TOKEN = /\b(?:gh[pousr]_|github_pat_)\w[\w.-]{18,}\w/g;
/** Inside a longer text, a value starts at any of three offsets, and shares its outer characters with its neighbours. */
const inBase64 = (bytes) => [0, 1, 2].flatMap((offset) => {
    const shifted = Buffer.concat([Buffer.alloc(offset), bytes]);
    const [from, to] = [Math.ceil((offset * 4) / 3), Math.floor((shifted.length * 4) / 3)];
    return [shifted.toString('base64').slice(from, to), shifted.toString('base64url').slice(from, to)];
});
function partsOf(text, isSure) {
    const keys = (text.match(KEY_LIKE) ?? []).filter((key) => isSure || RANDOM.test(key));
    return keys.flatMap((key) => Array.from({ length: key.length - TELLING_PART + 1 }, (_, at) => key.slice(at, at + TELLING_PART)));
}
function formsOf({ value, isSure }) {
    const bytes = Buffer.from(value);
    const written = [value, JSON.stringify(value).slice(1, -1), encodeURIComponent(bytes.toString())];
    return [...written, ...inBase64(bytes), bytes.toString('hex')]
        .flatMap((form) => [form.replace(GAPS, ''), ...partsOf(form, isSure)])
        .filter((form) => form.length >= LONG_VALUE);
}
const asWord = (value) => new RegExp(`(?<![a-z\\d])${value.replace(/\W/g, '\\$&')}(?![a-z\\d])`, 'g');
/** Sightings that overlap become one, under the first one's name. */
function joined(sightings) {
    const all = [];
    for (const sighting of sightings.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
        const last = all.at(-1);
        if (last && sighting.start < last.end)
            last.end = Math.max(last.end, sighting.end);
        else
            all.push({ ...sighting });
    }
    return all;
}
/** Gives a function from a place in `text` without its gaps to the same place in `text`. */
function placesIn(text) {
    const places = new Uint32Array(text.length);
    let length = 0;
    for (const { index, 0: word } of text.matchAll(/[^\s\0]+/g))
        for (let step = 0; step < word.length; step++)
            places[length++] = index + step;
    return (at) => places[at] ?? text.length;
}
class SecretSearch {
    /** By their first characters, so that a text is read once however many there are. */
    #forms = new Map();
    #patterns = [{ name: 'a GitHub token', pattern: GITHUB_TOKEN }];
    constructor(secrets) {
        for (const secret of secrets) {
            const { name, value } = secret;
            if (value.replace(GAPS, '').length < LONG_VALUE)
                this.#patterns.push({ name, pattern: asWord(value) });
            for (const form of new Set(formsOf(secret))) {
                const key = form.slice(0, LONG_VALUE);
                this.#forms.set(key, [...(this.#forms.get(key) ?? []), { name, form }]);
            }
        }
    }
    #formsIn(text) {
        const dense = text.replace(GAPS, '');
        const found = [];
        for (let start = 0; start + LONG_VALUE <= dense.length; start++) {
            for (const { name, form } of this.#forms.get(dense.slice(start, start + LONG_VALUE)) ?? [])
                if (dense.startsWith(form, start))
                    found.push({ name, start, end: start + form.length });
        }
        if (found.length === 0)
            return [];
        const placeOf = placesIn(text);
        return found.map(({ name, start, end }) => ({ name, start: placeOf(start), end: placeOf(end - 1) + 1 }));
    }
    /** In the order of the text. */
    in(text) {
        const matches = this.#patterns.flatMap(({ name, pattern }) => [...text.matchAll(pattern)].map(({ index, 0: word }) => ({
            name,
            start: index,
            end: index + word.length,
        })));
        return joined([...this.#formsIn(text), ...matches]);
    }
}

;// CONCATENATED MODULE: ./src/io/shell/secrets.ts
// What a command must not find in its environment, and what must not be posted or pushed.






/** A name never lets a variable through. It only makes the search for its value keener. */
const SECRET_NAME = /PASS|SECRET|CREDENTIAL|(?:TOKEN|KEY|AUTH|_PWD|(?:^|_)(?:PAT|PIN))$/i;
const SETTING = /^(?:true|false|none|null|(?:en|dis)abled|default|required|production|development|localhost|127\.0\.0\.1)$/i;
const LETTERS_AND_DIGITS = /^(?=.*[a-z])(?=.*\d).{6}/i;
const SHORTEST_SOUGHT = 4;
/** The password in a URL, or else its user, which is then a token. */
const URL_CREDENTIAL = /:\/\/(?:[^\s/:@]*:([^\s/]+)|([^\s/:@]{16,}))@/g;
const credentialsIn = (value) => [...value.matchAll(URL_CREDENTIAL)].map(([, password, user = '']) => password ?? user);
/** Output is full of `1`, `true`, `main` and folders, and would be unreadable without them. */
function isWorthSeeking({ value, isSure }) {
    if (value.length < SHORTEST_SOUGHT || SETTING.test(value))
        return false;
    if ((0,external_node_path_.isAbsolute)(value) && (0,external_node_fs_.existsSync)(value))
        return false;
    return isSure || value.length >= LONG_VALUE || LETTERS_AND_DIGITS.test(value);
}
function secretsOf(name, value) {
    const credentials = credentialsIn(value).flatMap((credential) => [credential, (0,external_node_querystring_.unescape)(credential)]);
    return [
        { name, value, isSure: SECRET_NAME.test(name) },
        ...credentials.map((credential) => ({ name, value: credential, isSure: true })),
    ];
}
class Secrets {
    env;
    /** The names of all but the ordinary variables. */
    #private;
    #search;
    /** The GitHub `token` may have come from elsewhere than the environment. */
    constructor(env, token) {
        this.env = env;
        const tokens = [{ name: 'the GitHub token', value: token, isSure: true }].filter(isWorthSeeking);
        const tokenSearch = new SecretSearch(tokens);
        const valueOf = (name) => env[name]?.trim() ?? '';
        const isOrdinary = (name) => ORDINARY_VARIABLES.has(name) &&
            credentialsIn(valueOf(name)).length === 0 &&
            tokenSearch.in(valueOf(name)).length === 0;
        const names = Object.keys(env).sort();
        const ordinaryValues = names.filter(isOrdinary).map(valueOf);
        this.#private = names.filter((name) => !isOrdinary(name));
        const secrets = this.#private
            .flatMap((name) => secretsOf(name, valueOf(name)))
            .filter((secret) => isWorthSeeking(secret) && (secret.isSure || !ordinaryValues.includes(secret.value)));
        this.#search = new SecretSearch([...secrets, ...tokens]);
    }
    /** The names of the variables that a command lacks if it is given those in `passed`. */
    withheld(passed) {
        return this.#private.filter((name) => !passed.includes(name));
    }
    environment(passed) {
        const withheld = this.withheld(passed);
        return Object.fromEntries(Object.entries(this.env).filter(([name]) => !withheld.includes(name)));
    }
    /** Where `text` holds the value of a variable that is not ordinary, be it passed or withheld. */
    sightedIn(text) {
        return this.#search.in(text);
    }
    /** Colours go first: one in the middle of a secret would hide it from the search, and not from a reader. */
    mask(output) {
        const text = (0,external_node_util_.stripVTControlCharacters)(output);
        const sightings = this.sightedIn(text);
        const between = sightings.map(({ start }, index) => text.slice(sightings[index - 1]?.end ?? 0, start));
        return [...between, text.slice(sightings.at(-1)?.end ?? 0)].join('***');
    }
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
;// CONCATENATED MODULE: ./src/io/shell/shell.ts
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
        let printed = '';
        for (const stream of [child.stdout, child.stderr]) {
            stream
                .setEncoding('utf8')
                .on('data', (text) => (printed = (printed + text).slice(-MOST_CHARACTERS_KEPT)));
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
        // A line that was cut may begin with the end of a secret, which no search would know.
        const output = printed.length < MOST_CHARACTERS_KEPT ? printed : printed.replace(/^.*/, '…');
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

;// CONCATENATED MODULE: ./src/code/local/worktrees.ts
// The user's clone as a place for throwaway worktrees, none of which outlives the run.












async function remoteOf(clone, repository) {
    const remote = (await (0,remotes/* remotesOn */.zt)(clone.root, (0,target/* serverHost */.Ez)())).find((known) => (0,remotes/* leadsTo */.Rs)(known, repository));
    if (remote)
        return remote;
    throw new run_error/* RunError */.e(`${clone.root} has no GitHub remote for ${repository}. Run in a clone of it, or add one: git remote add upstream https://${(0,target/* serverHost */.Ez)()}/${repository}.git`);
}
class Worktrees {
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
        const worktrees = new Worktrees(place, clone, remote, await (0,environment/* fallbackIdentity */.Td)(clone));
        await (0,environment/* requireGuards */.UI)(worktrees.clone);
        return withCleanUp(() => worktrees.#close(), () => work(worktrees));
    }
    constructor({ token, say }, { root, isBare }, remote, 
    /** For whatever makes commits. */
    identity) {
        this.remote = remote;
        this.identity = identity;
        (0,external_node_events_.setMaxListeners)(0, this.#closing.signal);
        this.#env = { ...(0,environment/* guardedEnvironment */.Ir)(), ...identity };
        this.clone = new git_clone/* Clone */.iL(root, isBare, this.#env, this.#closing.signal);
        this.secrets = new Secrets(process.env, token);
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

;// CONCATENATED MODULE: ./src/cli/worktrees.ts
// A command's surroundings -> a place to run a pull request's code.


async function withWorktrees(session, say, work) {
    const token = (await (0,gh_token/* findToken */.f)()) ?? '';
    return Worktrees.during({ directory: '.', repository: session.github.repository, token, say }, work);
}


/***/ }),

/***/ 35218:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ir: () => (/* binding */ guardedEnvironment),
/* harmony export */   Td: () => (/* binding */ fallbackIdentity),
/* harmony export */   UI: () => (/* binding */ requireGuards),
/* harmony export */   xV: () => (/* binding */ NO_CHECKOUT)
/* harmony export */ });
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78365);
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

/***/ 33302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ PATHS_ON_INPUT),
/* harmony export */   u: () => (/* binding */ Worktree)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72578);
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
