export const id = 7860;
export const ids = [7860];
export const modules = {

/***/ 17860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withLocalSteps: () => (/* binding */ withLocalSteps)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/code/local/finish/choose.ts
var choose = __webpack_require__(17316);
// EXTERNAL MODULE: ./src/code/local/finish/finishing.ts + 18 modules
var finish_finishing = __webpack_require__(66088);
// EXTERNAL MODULE: ./src/code/local/finish/plan-text.ts
var plan_text = __webpack_require__(91676);
;// CONCATENATED MODULE: ./src/code/local/finish/in-triage.ts



class Finisher {
    tools;
    hasStopped = false;
    #plans = [];
    #keptRefs = [];
    constructor(tools) {
        this.tools = tools;
        Object.assign(tools.record.details, { plans: this.#plans, keptRefs: this.#keptRefs });
    }
    finish = async (gated, actionLog) => {
        const { session, record, endpoint } = this.tools;
        const { plan, notes } = await (0,choose/* chooseIfReady */.yF)(session, gated, endpoint !== undefined);
        for (const note of notes)
            record.note(note);
        if (!plan)
            return undefined;
        this.#plans.push((0,plan_text/* showPlan */.t)(plan, record));
        if (actionLog.isDryRun)
            return undefined;
        const finishing = new finish_finishing/* Finishing */.g(this.tools, plan, actionLog);
        const { assessment, isStopped } = await finishing
            .run()
            .finally(() => this.#keptRefs.push(...finishing.keptRefs));
        this.hasStopped ||= isStopped;
        return assessment;
    };
}

// EXTERNAL MODULE: ./src/io/net/memo.ts
var memo = __webpack_require__(55816);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/code/local/steps.ts
var steps = __webpack_require__(48318);
;// CONCATENATED MODULE: ./src/code/local/verify.ts
// Runs the policy's checks on what a pull request's merge would make of the default branch.




function requireChecks({ local }) {
    if (local.setup || local.checks.length > 0)
        return;
    throw new run_error/* RunError */.e('--verify has nothing to run. List commands under `local.checks` in the policy on the default branch.');
}
class Verifier {
    worktrees;
    consent;
    /** The forks that were not run. */
    unrun = [];
    #baselines = new memo/* Memo */.l();
    constructor(worktrees, consent) {
        this.worktrees = worktrees;
        this.consent = consent;
    }
    /** Run once a pass, and only when something has failed. */
    #baseline(subject) {
        return this.#baselines.get(subject.home.tip, async () => {
            const baseline = await (0,steps/* runOnBase */.Ol)(this.worktrees, subject, 'checks', subject.policy.local.checks);
            const { setup } = baseline;
            const lines = setup ? (0,steps/* failureLines */.w7)(`${subject.home.branch}: ${setup.saw}`, setup.output) : [];
            for (const line of lines)
                this.worktrees.say(line);
            return baseline;
        });
    }
    async #check(steps, subject) {
        const { home, policy } = subject;
        const { setup, checks } = policy.local;
        const base = (0,phrases/* quote */.hD)(home.branch);
        const blame = ({ saw, output }) => ({
            outcome: 'failed',
            saw: `${saw} on the merge with ${base}, and passes on ${base} alone`,
            output,
        });
        const unready = await steps.setUp();
        if (unready) {
            if (!(await this.#baseline(subject)).setup)
                return blame(unready);
            const saw = `the set-up ${unready.saw}, and fails on ${base} too: this machine is at fault, so nothing was posted`;
            return { outcome: 'machine-at-fault', saw };
        }
        const [passed, doubts] = [setup ? [setup] : [], []];
        for (const command of checks) {
            const failure = await steps.run('checks', command);
            if (!failure) {
                passed.push(command);
                continue;
            }
            const baseline = await this.#baseline(subject);
            if (baseline.passing.includes(command))
                return blame(failure);
            doubts.push(`${failure.saw}, and ${baseline.setup ? `${base} cannot be set up` : `fails on ${base} too`}`);
        }
        return doubts.length > 0
            ? { outcome: 'inconclusive', saw: doubts.join('; ') }
            : { outcome: 'passed', commands: passed };
    }
    verify = async (subject) => {
        const { worktrees } = this;
        const { home, pull } = subject;
        if (pull.isFromFork && !(await this.consent(pull))) {
            this.unrun.push(pull.number);
            return { outcome: 'unrun' };
        }
        await worktrees.fetch(home.tip, pull.head);
        return worktrees.inWorktree(home.tip, async (tree) => {
            const conflicts = await tree.untilConflict([
                'merge',
                '--quiet',
                '--no-ff',
                '--no-edit',
                '--no-gpg-sign',
                pull.head,
            ]);
            if (conflicts.length === 0)
                return this.#check(new steps/* StepRunner */.H1(worktrees, tree, subject), subject);
            // GitHub's own word on mergeability can be out of date.
            return { outcome: 'conflict' };
        });
    };
}

// EXTERNAL MODULE: ./src/cli/ask.ts
var ask = __webpack_require__(15207);
// EXTERNAL MODULE: ./src/cli/worktrees.ts + 7 modules
var worktrees = __webpack_require__(34435);
;// CONCATENATED MODULE: ./src/cli/triage-local.ts
// The steps that `--verify` and `--finish` add to a pass, and the question that comes before a fork's code runs.






function askToRun({ number, title, author, url, head }) {
    (0,ask/* say */.cv)(`#${number} ${(0,phrases/* quote */.hD)(title)} is from ${author}’s fork, at ${head}. Read it first: ${url}/files`);
    return (0,ask/* confirm */.lJ)('  Run its code on this machine, as you, with no sandbox?');
}
function noteUnrun({ unrun }, record) {
    const numbers = unrun.toSorted((a, b) => a - b).map((number) => `#${number}`);
    if (numbers.length === 0)
        return;
    record.note(`The code of ${(0,phrases/* allOf */.bn)(numbers)} was not run: a fork’s needs your yes on a terminal, or --allow-forks.`);
}
async function withLocalSteps({ session, record, endpoint, verify, finish, forks }, pass) {
    if (verify)
        requireChecks(await session.policyAt((await session.snapshots.home()).tip));
    // One question at a time, and no other line across it.
    const terminal = (0,p_limit/* default */.A)(1);
    const consent = async (pull) => forks === 'run' || (forks === 'ask' && terminal(askToRun, pull));
    const sayInTurn = (line) => void terminal(ask/* say */.cv, line);
    return (0,worktrees.withWorktrees)(session, sayInTurn, async (worktrees) => {
        if (finish)
            await worktrees.requireCleanTree();
        const verifier = verify ? new Verifier(worktrees, consent) : undefined;
        const finisher = finish
            ? new Finisher({ session, worktrees, record, endpoint, verify: verifier?.verify })
            : undefined;
        await pass({ verify: verifier?.verify, finish: finisher?.finish });
        if (verifier)
            noteUnrun(verifier, record);
        return { hasStopped: finisher?.hasStopped ?? false };
    });
}


/***/ }),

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


/***/ })

};
