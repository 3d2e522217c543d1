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


/***/ })

};
