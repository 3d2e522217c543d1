export const id = 610;
export const ids = [610];
export const modules = {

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
