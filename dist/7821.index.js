export const id = 7821;
export const ids = [7821];
export const modules = {

/***/ 97821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditOnGitHub: () => (/* binding */ auditOnGitHub)
});

// EXTERNAL MODULE: ./src/io/github/target.ts
var target = __webpack_require__(6125);
// EXTERNAL MODULE: ./src/facts/projects/look-up.ts + 2 modules
var look_up = __webpack_require__(27882);
// EXTERNAL MODULE: ./src/report/audit.ts
var report_audit = __webpack_require__(8809);
// EXTERNAL MODULE: ./src/report/audit/issue.ts
var audit_issue = __webpack_require__(37745);
// EXTERNAL MODULE: ./src/report/audit/proposal.ts
var audit_proposal = __webpack_require__(43478);
// EXTERNAL MODULE: ./src/report/audit/text.ts
var audit_text = __webpack_require__(83575);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/github/shapes.ts
var shapes = __webpack_require__(6178);
// EXTERNAL MODULE: ./src/io/github/write-once.ts
var write_once = __webpack_require__(74763);
;// CONCATENATED MODULE: ./src/io/github/branch-pulls.ts
// The pull requests from one branch of the repository itself.



const pull = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    state: schemas/* enum */.k5n(['open', 'closed']),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullish(),
    user: shapes/* actor */.eN,
    merged_at: schemas/* string */.YjP().nullish(),
    head: schemas/* object */.Ikc({ sha: shapes/* sha */.hW, repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP() }).nullable() }),
})
    .transform(({ number, state, title, body, user, merged_at, head }) => ({
    ...{ number, title, body: body ?? '', author: user?.login, head: head.sha },
    state: merged_at ? 'merged' : state,
    repository: head.repo?.full_name,
}));
const needs = 'pull-requests: write';
/** Open and closed ones. A fork's branch of the same name is another branch. */
async function pullsFrom(github, branch) {
    const head = `${github.repo.owner}:${branch}`;
    const pulls = await github.readAll({
        doing: `list the pull requests from ${branch}`,
        needs,
        schema: schemas/* array */.YOg(pull),
        send: (rest, page) => rest.pulls.list({ ...github.repo, ...page, state: 'all', head }),
    });
    return pulls.filter(({ repository }) => repository?.toLowerCase() === github.repository.toLowerCase());
}
function openPull(github, fields) {
    return (0,write_once/* writeOnce */.F)(() => github.write({
        doing: 'open a pull request',
        needs,
        schema: pull,
        send: (rest) => rest.pulls.create({ ...github.repo, ...fields }),
    }), async () => (await pullsFrom(github, fields.head)).find(({ state }) => state === 'open'));
}
async function editPull(github, number, fields) {
    const target = { ...github.repo, pull_number: number };
    const read = () => github.read({
        doing: `read pull request ${number}`,
        needs,
        schema: pull,
        send: (rest) => rest.pulls.get(target),
    });
    await (0,write_once/* writeOnce */.F)(() => github.write({
        doing: `edit pull request ${number}`,
        needs,
        schema: schemas/* object */.Ikc({ number: schemas/* int */.Whr() }),
        send: (rest) => rest.pulls.update({ ...target, ...fields }),
    }), async () => ((await read()).body.trim() === fields.body.trim() ? true : undefined));
}

// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./src/io/github/viewer.ts
var github_viewer = __webpack_require__(30186);
// EXTERNAL MODULE: ./src/report/post.ts
var post = __webpack_require__(66798);
// EXTERNAL MODULE: ./src/jobs/audit/markers.ts
var markers = __webpack_require__(92543);
// EXTERNAL MODULE: ./src/jobs/audit/fix/apply.ts
var apply = __webpack_require__(49260);
;// CONCATENATED MODULE: ./src/io/github/branches.ts
// A branch of our own: what is on it, and putting a commit there.




const object = schemas/* object */.Ikc({ sha: shapes/* sha */.hW }).transform((it) => it.sha);
const ref = schemas/* object */.Ikc({ object }).transform((it) => it.object);
const commit = schemas/* object */.Ikc({ message: schemas/* string */.YjP(), tree: object });
const branches_needs = 'contents: write';
/** The commit that the branch is at, if there is such a branch. */
async function readBranch(github, branch) {
    try {
        return await github.read({
            doing: `read the branch ${branch}`,
            needs: branches_needs,
            schema: ref,
            send: (rest) => rest.git.getRef({ ...github.repo, ref: `heads/${branch}` }),
        });
    }
    catch (error) {
        if (!(0,errors/* isGitHubError */.e0)(error, 'missing'))
            throw error;
        return undefined;
    }
}
/** What `head` adds to `tip`, oldest first. `isWhole` is false where GitHub left some out. */
function commitsBeyond(github, tip, head) {
    return github.read({
        doing: `compare ${head} with ${tip}`,
        needs: branches_needs,
        schema: schemas/* object */.Ikc({ behind_by: schemas/* int */.Whr(), total_commits: schemas/* int */.Whr(), commits: schemas/* array */.YOg(schemas/* object */.Ikc({ commit })) })
            .transform(({ behind_by, total_commits, commits }) => ({
            commits: commits.map((each) => each.commit),
            isWhole: commits.length === total_commits,
            isBehind: behind_by > 0,
        })),
        send: (rest) => rest.repos.compareCommitsWithBasehead({ ...github.repo, basehead: `${tip}...${head}` }),
    });
}
/** Nothing points to a new object yet, so one that is sent twice does no harm. */
const createObject = (github, what, send) => (0,write_once/* writeOnce */.F)(() => github.write({ doing: `write a ${what}`, needs: branches_needs, schema: object, send }), () => Promise.resolve(undefined));
/** The tree of `base`, with these files in place of its own. */
async function createTree(github, base, files) {
    const { tree: base_tree } = await github.read({
        doing: `read the commit ${base}`,
        needs: branches_needs,
        schema: commit,
        send: (rest) => rest.git.getCommit({ ...github.repo, commit_sha: base }),
    });
    const tree = [];
    for (const { path, mode, text } of files) {
        const blob = { ...github.repo, content: Buffer.from(text).toString('base64'), encoding: 'base64' };
        const sha = await createObject(github, 'file', (rest) => rest.git.createBlob(blob));
        tree.push({ path, mode: mode === '100755' ? mode : '100644', type: 'blob', sha });
    }
    return createObject(github, 'tree', (rest) => rest.git.createTree({ ...github.repo, base_tree, tree }));
}
const createCommit = (github, fields) => createObject(github, 'commit', (rest) => rest.git.createCommit({ ...github.repo, ...fields }));
/** Says whether it did. It does not where the branch is no longer at `from`. */
async function moveBranch(github, { branch, from, to: sha, force }) {
    const outcome = async () => {
        const head = await readBranch(github, branch);
        return head === from ? undefined : head === sha;
    };
    const send = (rest) => from
        ? rest.git.updateRef({ ...github.repo, ref: `heads/${branch}`, sha, force })
        : rest.git.createRef({ ...github.repo, ref: `refs/heads/${branch}`, sha });
    const write = async () => {
        await github.untilWritable();
        const already = force ? await outcome() : undefined;
        return already ?? (await github.write({ doing: `push to ${branch}`, needs: branches_needs, schema: ref, send })) === sha;
    };
    return (0,write_once/* writeOnce */.F)(write, outcome).catch(async (error) => {
        const known = (0,errors/* isGitHubError */.e0)(error, 'refused', 'missing') ? await outcome() : undefined;
        if (known === undefined)
            throw error;
        return known;
    });
}

;// CONCATENATED MODULE: ./src/jobs/audit/fix/branch.ts



const BRANCH = 'listkeeper/audit';
/** It names the commit's own tree, so an amended commit is no longer ours, even where the token is its author's. */
const TRAILER = /^Listkeeper-Audit: v1 tree=(\w+) files=(\w+)$/m;
const isOurs = ({ message, tree }) => TRAILER.exec(message)?.[1] === tree;
async function lookAtBranch(github, tip, pulls) {
    const head = await readBranch(github, BRANCH);
    if (!head)
        return { head, isTakenOver: false, isSpent: false, key: undefined };
    const { commits, isWhole, isBehind } = await commitsBeyond(github, tip, head);
    const past = pulls.some(({ state }) => state === 'open') ? [] : pulls.filter((pull) => pull.head === head);
    const isMerged = past.some(({ state }) => state === 'merged');
    return {
        head,
        isTakenOver: !isMerged && !(isWhole && commits.every(isOurs)),
        isSpent: past.length > 0,
        key: isBehind ? undefined : TRAILER.exec(commits.at(-1)?.message ?? '')?.[2],
    };
}
/**
 * The new commit descends from the old head and from the tip, so the branch moves without force, and GitHub
 * refuses the move if a person has pushed meanwhile. Says whether the branch now holds the mends.
 */
async function pushMends(github, tip, branch, mended) {
    const key = (0,post/* keyOf */.TN)(mended.files);
    if (branch.key === key)
        return true;
    const tree = await createTree(github, tip, mended.files);
    const message = `${(0,report_audit/* titleOfMends */.Fc)(mended.made)}\n\nListkeeper-Audit: v1 tree=${tree} files=${key}`;
    const { head, isSpent } = branch;
    const parents = !head || isSpent || head === tip ? [tip] : branch.key ? [head] : [head, tip];
    const to = await createCommit(github, { message, tree, parents });
    return moveBranch(github, { branch: BRANCH, from: head, to, force: isSpent });
}

// EXTERNAL MODULE: ./src/jobs/audit/fix/plan.ts
var plan = __webpack_require__(19021);
;// CONCATENATED MODULE: ./src/jobs/audit/fix/proposal.ts
// Keeps the one pull request of `audit.fix`.











/** The changes of those that were closed unmerged. One that the audit withdraws names none. */
async function declinedIn(pulls, { github, threads }) {
    const closed = pulls.filter(({ state, body }) => state === 'closed' && (0,markers/* readProposalMarker */.HX)(body).length > 0);
    const viewer = closed.length > 0 ? await (0,github_viewer/* readViewer */.n)(github) : '';
    const tagsOf = async ({ author, body }) => author && ((0,github_viewer/* isListkeeper */.Z)(author, viewer) || (await threads.hasWriteAccess(author)))
        ? (0,markers/* readProposalMarker */.HX)(body)
        : [];
    return new Set((await Promise.all(closed.map(tagsOf))).flat());
}
function textOf(audit, { made, files }) {
    const opening = (0,markers/* proposalOpening */.jb)(made.map(plan/* tagOfMend */.i));
    const paths = files.map(({ path }) => path);
    const body = `${opening}\n\n${(0,audit_proposal/* proposalAsMarkdown */.o_)(audit, made, paths, post/* LONGEST_POST */.Qr - opening.length)}`;
    return { title: (0,report_audit/* titleOfMends */.Fc)(made), body };
}
async function proposal_open({ github }, base, text) {
    try {
        return { state: 'open', number: (await openPull(github, { ...text, head: BRANCH, base })).number };
    }
    catch (error) {
        if (!(0,errors/* isGitHubError */.e0)(error, 'forbidden') || !/not permitted to create/i.test(error.detail))
            throw error;
        const range = `${encodeURIComponent(base)}...${BRANCH}`;
        return {
            state: 'branchOnly',
            url: `https://${(0,target/* serverHost */.Ez)()}/${github.repository}/compare/${range}?expand=1`,
        };
    }
}
/** `files` are the list and its translations at `home.tip`, which may be newer than what was audited. */
async function keepProposal(session, { home, files, audit, dryRun }) {
    const { github } = session;
    const pulls = await pullsFrom(github, BRANCH);
    const declined = await declinedIn(pulls, session);
    const mended = (0,apply/* applyMends */.u)(files, audit.mends.filter((mend) => !declined.has((0,plan/* tagOfMend */.i)(mend))));
    const { made } = mended;
    const pull = pulls.find(({ state }) => state === 'open');
    if (dryRun || (made.length === 0 && !pull))
        return { made };
    const branch = await lookAtBranch(github, home.tip, pulls);
    const takenOver = {
        made: [],
        proposal: { state: 'takenOver', branch: BRANCH, number: pull?.number },
    };
    if (branch.isTakenOver)
        return takenOver;
    if (pull && audit.hasLapse && (audit.isOutage || made.length === 0))
        return { made: [], proposal: { state: 'open', number: pull.number } };
    if (pull && made.length === 0) {
        const body = `${(0,markers/* proposalOpening */.jb)([])}\n\n${audit_proposal/* WITHDRAWN */.X}`;
        await editPull(github, pull.number, { title: pull.title, body, state: 'closed' });
        return { made };
    }
    if (!(await pushMends(github, home.tip, branch, mended)))
        return takenOver;
    const text = textOf(audit, mended);
    if (!pull)
        return { made, proposal: await proposal_open(session, home.branch, text) };
    if ((0,markers/* readProposalMarker */.HX)(pull.body).join() !== (0,markers/* readProposalMarker */.HX)(text.body).join())
        await editPull(github, pull.number, text);
    return { made, proposal: { state: 'open', number: pull.number } };
}

// EXTERNAL MODULE: ./src/jobs/audit/issue.ts
var jobs_audit_issue = __webpack_require__(47203);
// EXTERNAL MODULE: ./src/jobs/audit/read-list.ts
var read_list = __webpack_require__(1091);
// EXTERNAL MODULE: ./src/jobs/audit/audit-list.ts + 10 modules
var audit_list = __webpack_require__(33009);
;// CONCATENATED MODULE: ./src/jobs/audit/on-github.ts
// The audit of a repository's default branch, with its issue and its pull request.










/** Of the job summary, in characters. */
const ROOM = { findings: 250_000, mends: 150_000 };
const NO_FIX = { made: [] };
/** An audit can take minutes, so the fix is made on the tip as it is by then. */
async function propose(session, audit, dryRun) {
    const home = await session.snapshots.home();
    const policy = await session.policyAt(home.tip);
    const files = audit.mends.length > 0 ? await (0,read_list/* readList */.L)(session.objects, home.tip, policy, { translations: true }) : [];
    return keepProposal(session, { home, files, audit, dryRun });
}
async function auditOnGitHub(session, { tip, dryRun, onFindings }, record) {
    const { github, objects } = session;
    const policy = await session.policyAt(tip);
    const files = await (0,read_list/* readList */.L)(objects, tip, policy);
    const issue = (0,jobs_audit_issue/* findIssue */.R)(session);
    const audit = await (0,audit_list/* runAudit */.b)({
        ...{ files, policy, name: github.repository, projects: (0,look_up/* lookUpProjects */.$)(github) },
        filesUrl: `https://${(0,target/* serverHost */.Ez)()}/${github.repository}/blob/${tip.slice(0, 12)}/`,
        earlier: issue.then((found) => found?.marker.days ?? new Map()),
    });
    Object.assign(record.details, { tip, ...(0,report_audit/* auditAsJson */.SZ)(audit, []), issue: null, pullRequest: null });
    onFindings(audit.findings.filter(report_audit/* isDue */.nZ).length);
    for (const line of (0,audit_text/* auditLines */.L)({ ...audit, notes: [] }))
        record.log(line.text);
    for (const note of audit.notes)
        record.note(note);
    record.sections.push((0,audit_issue/* auditAsMarkdown */.H)({ ...audit, notes: [] }, undefined, ROOM.findings, { isIssue: false }));
    // The dates must be kept even where the pull request cannot be.
    const [fix] = await Promise.allSettled([policy.audit.fix ? propose(session, audit, dryRun) : NO_FIX]);
    const { made, proposal } = fix.status === 'fulfilled' ? fix.value : NO_FIX;
    Object.assign(record.details, (0,report_audit/* auditAsJson */.SZ)(audit, made));
    if (made.length > 0)
        record.sections.push('### The fix', (0,audit_proposal/* mendsAsMarkdown */.f2)(audit, made, ROOM.mends));
    if (proposal) {
        record.details.pullRequest = proposal.state === 'branchOnly' ? null : (proposal.number ?? null);
        record.note((0,audit_proposal/* noteOnProposal */.Ay)(proposal));
    }
    if (dryRun)
        record.note('This is a dry run, so nothing was written.');
    else {
        const { number = null, done } = await (0,jobs_audit_issue/* keepIssue */.p)(github, await issue, audit, proposal);
        record.details.issue = number;
        record.note(done);
    }
    if (fix.status === 'rejected')
        throw fix.reason;
}


/***/ }),

/***/ 8809:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fc: () => (/* binding */ titleOfMends),
/* harmony export */   GW: () => (/* binding */ KINDS),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   SZ: () => (/* binding */ auditAsJson),
/* harmony export */   Sb: () => (/* binding */ byKind),
/* harmony export */   eX: () => (/* binding */ TITLES),
/* harmony export */   ik: () => (/* binding */ adviceOn),
/* harmony export */   nZ: () => (/* binding */ isDue),
/* harmony export */   p_: () => (/* binding */ lineUrlOf),
/* harmony export */   s9: () => (/* binding */ entriesIn),
/* harmony export */   sv: () => (/* binding */ tallyOf)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58802);

/** What to act on first comes first. */
const KINDS = [
    'dead',
    'parked',
    'moved',
    'archived',
    'duplicate',
    'idle',
    'failing',
    'unclear',
];
const TITLES = {
    dead: 'Dead',
    parked: 'Parked',
    moved: 'Moved',
    archived: 'Archived',
    duplicate: 'Listed twice',
    idle: 'Idle',
    failing: 'Failing',
    unclear: 'Unclear',
};
const adviceOn = (kind, { graceDays }) => ({
    dead: `Gone${graceDays > 0 ? ` for ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(graceDays, 'day')} or more` : ''}. Find the new address, or remove the entry.`,
    parked: 'The site answers, but the project is no longer there. Find the new address, or remove the entry.',
    moved: 'Use the new address where it is proven. Look at the others: a domain may have changed hands.',
    archived: 'The owners have stopped work. Remove the entry, or mark it.',
    duplicate: 'Two entries are one project. Keep one.',
    idle: 'No push for longer than a new entry is allowed. Finished software may stay.',
    failing: `These may come back. Each counts as dead after ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(graceDays, 'day')} with no good answer.`,
    unclear: 'No telling answer came, so nothing is asked of you.',
})[kind];
const isDue = ({ kind }) => kind !== 'unclear';
const byKind = (findings) => KINDS.map((kind) => [kind, findings.filter((finding) => finding.kind === kind)]).filter(([, some]) => some.length > 0);
const entriesIn = ({ sections }) => [...sections.values()].reduce((sum, n) => sum + n, 0);
const counted = (amount, one, many) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(amount)} ${amount === 1 ? one : many}`;
const scopeOf = (audit) => `Checked ${counted(audit.links, 'link', 'links')} in ${counted(entriesIn(audit), 'entry', 'entries')}.`;
/** "3 to act on: 1 dead and 2 moved." */
function tallyOf({ findings }) {
    const due = findings.filter(isDue);
    const kinds = byKind(due).map(([kind, some]) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(some.length)} ${TITLES[kind].toLowerCase()}`);
    return due.length > 0 ? `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(due.length)} to act on: ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)(kinds)}.` : 'Nothing to act on.';
}
/** "Relink 2 entries and remove 1". */
function titleOfMends(mends) {
    const [relinks, removals] = ['relink', 'remove'].map((kind) => mends.filter((mend) => mend.kind === kind).length);
    if (!relinks)
        return `Remove ${counted(removals ?? 0, 'entry', 'entries')}`;
    return `Relink ${counted(relinks, 'entry', 'entries')}${removals ? ` and remove ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(removals)}` : ''}`;
}
const lineUrlOf = ({ filesUrl }, { file, line }) => filesUrl && `${filesUrl}${file.split('/').map(encodeURIComponent).join('/')}?plain=1#L${line}`;
/** Each key here is in schema 1 for good, so none is spread in. */
const auditAsJson = (audit, mends) => ({
    entries: entriesIn(audit),
    links: audit.links,
    findings: audit.findings.map(({ kind, file, line, section, name, url, to, since, code, saw }) => ({
        ...{ kind, file, line, section, name, url, to, since, code },
        saw: `${url} ${saw}`,
    })),
    fixes: mends.map(({ kind, file, line, name, url }) => ({ kind, file, line, name, url })),
});


/***/ }),

/***/ 83575:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ auditLines),
/* harmony export */   Y: () => (/* binding */ toneOf)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8809);
// An audit as plain lines. The caller escapes them, and may colour them by their tone.


const WIDEST_NAME = 24;
const MOST_UNCLEAR = 10;
const toneOf = (kind) => kind === 'dead' || kind === 'parked' ? 'alarm' : kind === 'unclear' ? 'quiet' : 'held';
/** `pathOf` gives a file's path as the reader's editor would find it. */
function auditLines(audit, pathOf = (file) => file) {
    const placeOf = ({ file, line }) => `${pathOf(file)}:${line}`;
    const widest = (of) => audit.findings.reduce((width, finding) => Math.max(width, of(finding).length), 0);
    const widths = {
        place: widest(placeOf),
        name: Math.min(WIDEST_NAME, widest(({ name }) => name)),
    };
    const lineOf = (it) => ({
        text: `  ${placeOf(it).padEnd(widths.place)}  ${it.name.padEnd(widths.name)}  ${it.url} ${it.saw}`,
    });
    const groups = (0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .byKind */ .Sb)(audit.findings).flatMap(([kind, findings]) => {
        const shown = kind === 'unclear' ? findings.slice(0, MOST_UNCLEAR) : findings;
        const rest = findings.length - shown.length;
        return [
            { text: `${_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .TITLES */ .eX[kind]} (${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(findings.length)}). ${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .adviceOn */ .ik)(kind, audit)}`, tone: toneOf(kind) },
            ...shown.map(lineOf),
            ...(rest > 0 ? [{ text: `  And ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .figure */ .vP)(rest)} more, in the JSON report.` }] : []),
            { text: '' },
        ];
    });
    return [
        ...groups,
        { text: `${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(audit)} ${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .tallyOf */ .sv)(audit)}`, tone: audit.findings.some(_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .isDue */ .nZ) ? 'held' : 'good' },
        ...audit.notes.map((text) => ({ text })),
    ];
}


/***/ })

};
