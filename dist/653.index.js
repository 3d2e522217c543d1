export const id = 653;
export const ids = [653];
export const modules = {

/***/ 9034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  backtest: () => (/* binding */ backtest)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./rules/shared/phrases.ts
var phrases = __webpack_require__(28);
// EXTERNAL MODULE: ./src/git/clone.ts
var git_clone = __webpack_require__(7877);
// EXTERNAL MODULE: ./src/git/default-branch.ts
var default_branch = __webpack_require__(6702);
// EXTERNAL MODULE: ./src/git/locate.ts
var locate = __webpack_require__(2472);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(8365);
;// CONCATENATED MODULE: ./src/git/pull-refs.ts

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
    throw new run_error/* RunError */.e(`${clone.root} has no refs/pull/*/head to replay. Fetch them there with: ${await fetchCommand(clone)}`);
}

// EXTERNAL MODULE: ./src/git/remotes.ts
var remotes = __webpack_require__(5691);
// EXTERNAL MODULE: ./src/github/gh-token.ts
var gh_token = __webpack_require__(8244);
// EXTERNAL MODULE: ./src/github/target.ts
var target = __webpack_require__(3738);
// EXTERNAL MODULE: ./src/judge/partial-facts.ts
var partial_facts = __webpack_require__(8516);
// EXTERNAL MODULE: ./src/policy/load.ts
var load = __webpack_require__(8164);
;// CONCATENATED MODULE: ./src/git/history.ts
class History {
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
        const log = await clone.git(['rev-list', '--stdin', '--format=%x00%H%x00%T%x00%P%x00%s'], input);
        const commits = [...log.matchAll(/\0(\w+)\0(\w+)\0([\w ]*)\0([^\n]*)/g)].map(([, oid = '', tree = '', parents = '', subject = '']) => ({
            oid,
            tree,
            parents: parents.split(' ').filter(Boolean),
            subject,
        }));
        return new History(clone, tip, commits);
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

// EXTERNAL MODULE: ./src/git/tree-diff.ts
var tree_diff = __webpack_require__(9056);
// EXTERNAL MODULE: ./rules/shared/identity.ts
var identity = __webpack_require__(7022);
;// CONCATENATED MODULE: ./src/backtest/outcomes.ts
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
class Outcomes {
    history;
    #named;
    /** For each trace, the last moment at which the default branch gained it. */
    #landings = {
        added: new Map(),
        dropped: new Map(),
        projects: new Map(),
    };
    /** Reads what became of the list after the moment `since`. */
    static async read(clone, history, listPath, since) {
        const trees = history.mainline.slice(since).map((commit) => commit.tree);
        const steps = trees.slice(1).map((tree, at) => [trees[at] ?? tree, tree]);
        const outcomes = new Outcomes(history);
        for (const [at, lines] of (await (0,tree_diff/* changedLines */.M)(clone, steps, listPath)).entries()) {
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

;// CONCATENATED MODULE: ./src/backtest/past-pulls.ts



/** In the order of their branch points, so that those of one base follow each other and share its parse. */
async function pastPulls(clone, refs, { tip, listPath }) {
    const heads = refs.map((ref) => ref.head);
    const history = await History.read(clone, tip, heads);
    const branches = [];
    for (const ref of refs) {
        const base = await history.branchPoint(ref.head);
        const arrival = base === undefined ? undefined : history.arrivalOf(base);
        // A base on a side branch may have reached the mainline together with the head.
        const lastBeforeMerge = (history.arrivalOf(ref.head) ?? history.mainline.length) - 1;
        branches.push({ ref, base, branchedAt: Math.max(0, Math.min(arrival ?? Infinity, lastBeforeMerge)) });
    }
    branches.sort((a, b) => a.branchedAt - b.branchedAt);
    const treeOf = (oid) => history.commit(oid).tree;
    const pairs = branches.map(({ ref, base }) => [treeOf(base ?? ref.head), treeOf(ref.head)]);
    const [diffs, lines, outcomes] = await Promise.all([
        (0,tree_diff/* changedFiles */.Y)(clone, pairs),
        (0,tree_diff/* changedLines */.M)(clone, pairs, listPath),
        Outcomes.read(clone, history, listPath, branches[0]?.branchedAt ?? 0),
    ]);
    return branches.map(({ ref, base, branchedAt }, at) => ({
        number: ref.number,
        head: ref.head,
        base,
        subject: history.commit(ref.head).subject,
        listPath,
        diff: diffs[at] ?? [],
        outcome: outcomes.of(ref, lines[at] ?? { added: [], removed: [] }, branchedAt),
    }));
}

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./rules/shared/ledger.ts
var shared_ledger = __webpack_require__(8233);
// EXTERNAL MODULE: ./src/git/submission.ts
var submission = __webpack_require__(4818);
// EXTERNAL MODULE: ./src/judge/run-rules.ts
var run_rules = __webpack_require__(2816);
;// CONCATENATED MODULE: ./src/backtest/replay.ts
// Past pull requests -> their ledgers, by the rules that the action runs.




/** How many have their lists read by one git process. */
const BATCH = 50;
const withoutDiff = (listPath) => ({
    listPath,
    files: undefined,
    change: { kind: 'unreadable', reason: 'the branch has no single branch point' },
});
async function replay(pulls, bench) {
    const replayed = [];
    for (let start = 0; start < pulls.length; start += BATCH) {
        const batch = pulls.slice(start, start + BATCH);
        const submissionOf = await (0,submission/* readProposals */.S)(bench.clone, batch);
        const judge = async (pull) => {
            const { number, head, base, subject, outcome, listPath } = pull;
            const submission = base === undefined ? withoutDiff(listPath) : submissionOf(pull);
            const ledger = await (0,run_rules/* runRules */.x)(submission, bench.policy, bench.facts);
            const [entry, verdict] = [(0,run_rules/* entryOf */.M)(submission), (0,shared_ledger/* verdictOf */.Vj)(ledger)];
            replayed.push({ number, head, base, subject, entry, verdict, outcome, ledger });
            bench.onProgress(replayed.length, pulls.length);
        };
        await (0,p_limit/* default */.A)(bench.atOnce).map(batch, judge);
    }
    return replayed.sort((a, b) => a.number - b.number);
}

;// CONCATENATED MODULE: ./src/backtest/run.ts
// What Listkeeper would have done with the pull requests that a clone holds.














const AT_ONCE_ONLINE = 8;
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
        `With no refs/pull/*/merge in the clone, an open pull request counts as not taken. If any is open, run: ${await fetchCommand(clone)}`,
    ];
}
async function backtest(directory, options) {
    const { config, offline = false, last = Infinity, onProgress } = options;
    const clone = await git_clone/* Clone */.iL.open(directory);
    if ((await clone.git(['rev-parse', '--is-shallow-repository'])) === 'true') {
        throw new run_error/* RunError */.e(`${directory} is a shallow clone. Fetch its history with: git fetch --unshallow`);
    }
    const refs = await pullRefs(clone);
    const { name: branch, tip } = await (0,default_branch/* defaultBranch */.O)(clone, options.base);
    const files = await clone.files(tip);
    // The working tree's policy comes first, so that one can be tried before it is committed.
    const policyFile = config
        ? await (0,load/* readPolicyFile */.BK)(config)
        : ((await (0,locate/* policyOnDisk */.BJ)(clone.root)) ?? (await (0,locate/* policyAmong */.L$)(clone, files)));
    const policy = await (0,load/* loadPolicy */.tb)(policyFile);
    const listPath = (0,locate/* listAmong */.J$)(files, policy).path;
    const repository = (await (0,remotes/* remotesOn */.zt)(clone.root, (0,target/* serverHost */.Ez)()))[0]?.repository;
    const facts = offline ? (0,partial_facts/* offlineFacts */.j2)() : await onlineFacts(repository);
    const past = await pastPulls(clone, refs.slice(-last), { tip, listPath });
    const pulls = await replay(past, { clone, policy, facts, atOnce: offline ? 1 : AT_ONCE_ONLINE, onProgress });
    const unchecked = (0,partial_facts/* uncheckedRules */.Wj)(pulls.flatMap((pull) => pull.ledger));
    return {
        name: repository ?? (0,external_node_path_.basename)(clone.root, '.git'),
        url: repository && `https://${(0,target/* serverHost */.Ez)()}/${repository}`,
        branch,
        policy: policyFile?.path,
        offline,
        uncheckedRules: unchecked,
        notes: [noteOnFacts(offline, unchecked), NOT_IN_GIT, ...(await notesOnRefs(clone, refs))],
        pulls,
    };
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


/***/ })

};
