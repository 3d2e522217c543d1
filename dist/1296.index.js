export const id = 1296;
export const ids = [1296];
export const modules = {

/***/ 71296:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  auditOnGitHub: () => (/* binding */ auditOnGitHub)
});

// EXTERNAL MODULE: ./src/io/github/target.ts
var target = __webpack_require__(6125);
// EXTERNAL MODULE: ./src/facts/projects/look-up.ts + 3 modules
var look_up = __webpack_require__(10616);
// EXTERNAL MODULE: ./src/report/audit.ts
var report_audit = __webpack_require__(8809);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/report/prose.ts
var prose = __webpack_require__(5693);
// EXTERNAL MODULE: ./src/report/audit/keep-box.ts
var keep_box = __webpack_require__(97745);
// EXTERNAL MODULE: ./src/report/audit/markdown.ts
var markdown = __webpack_require__(21933);
;// CONCATENATED MODULE: ./src/report/audit/proposal.ts
// What is said of the audit's pull request: in its description, in the issue and in the log.



const SETTING = '“Allow GitHub Actions to create and approve pull requests” under Settings, Actions, General';
const MOST_FILES_NAMED = 10;
const WITHDRAWN = 'The audit has closed this pull request, since none of its changes is needed any more.';
const HOW_IT_WORKS = `- **To take it,** merge it. Until then, each audit brings it up to date with the list.
- **To change it,** commit to its branch. The audit then leaves it alone.
- **To refuse it,** close it. These changes are not proposed again.`;
function tell(proposal, pull, link) {
    if (proposal.state === 'open')
        return `The fixes that need no judgement are in ${pull(proposal.number)}.`;
    if (proposal.state === 'branchOnly')
        return `The fixes are on a branch, since this workflow may not open pull requests. ${link(proposal.url)}, or turn on ${SETTING}.`;
    return proposal.number
        ? `Someone has committed to ${pull(proposal.number)}, so the audit leaves it alone.`
        : `Someone has committed to the branch ${proposal.branch}, so the audit leaves it alone. Delete it to get fixes again.`;
}
const pointerToProposal = (proposal) => tell(proposal, (number) => `#${number}`, (url) => `[Open the pull request yourself](${url})`);
const noteOnProposal = (proposal) => tell(proposal, (number) => `pull request ${number}`, (url) => `Open it yourself at ${url}`);
const evidenceOf = (finding) => `${(0,markdown/* sentenceOn */.Ni)(finding)}${finding.kind === 'dead' ? ` (first seen ${(0,markdown/* sinceOf */.ek)(finding)})` : ''}`;
function mendsAsMarkdown(audit, mends, room, restIsIn = 'the JSON report') {
    const tableOf = (kind, title) => {
        const some = mends.filter((mend) => mend.kind === kind);
        const rows = some.map((mend) => [(0,markdown/* entryLink */.bM)(audit, mend), mend.findings.map(evidenceOf).join('<br>')]);
        const above = `#### ${title} (${(0,phrases/* figure */.vP)(some.length)})`;
        return some.length > 0 ? [{ above, columns: ['Entry', 'Evidence'], rows }] : [];
    };
    return (0,markdown/* tablesWithin */.tz)(room, [...tableOf('remove', 'Removed'), ...tableOf('relink', 'Relinked')], restIsIn);
}
function proposalAsMarkdown(audit, mends, paths, room) {
    const files = paths.length > MOST_FILES_NAMED ? (0,phrases/* count */.U9)(paths.length, 'file') : (0,phrases/* allOf */.bn)(paths.map(prose/* asCode */.qM));
    const above = `The audit found these entries gone or moved. This changes their lines in ${files}, and nothing else.`;
    const left = room - above.length - HOW_IT_WORKS.length;
    const tables = mendsAsMarkdown(audit, mends, left, 'the summary and the report of the workflow’s run');
    return [above, tables, HOW_IT_WORKS].join('\n\n');
}

;// CONCATENATED MODULE: ./src/report/audit/issue.ts
// An audit as Markdown, for its issue and for the job summary.






const issue_HOW_IT_WORKS = 'Each audit brings this issue up to date, and closes it when nothing is left to act on. Tick `Keep` for an entry that may stay as it is. To leave a link unchecked, put its URL or host under `audit.ignore` in the policy.';
const boxesOf = (audit, findings, tagOf, isTicked) => findings.map((it) => {
    const since = it.since ? ` First seen ${(0,markdown/* sinceOf */.ek)(it)}.` : '';
    return [(0,keep_box/* keepBox */.T)(`${(0,markdown/* entryLink */.bM)(audit, it)}: ${(0,markdown/* sentenceOn */.Ni)(it)}.${since}`, tagOf(it), isTicked)];
});
const keptTable = (audit, tagOf) => ({
    above: `<details><summary>Kept (${(0,phrases/* figure */.vP)(audit.kept.length)}). Untick one to hear of it again.</summary>`,
    rows: boxesOf(audit, audit.kept, tagOf, true),
    below: '</details>',
});
function tableOf(audit, kind, findings, tagOf) {
    const [title, advice] = [`${report_audit/* TITLES */.eX[kind]} (${(0,phrases/* figure */.vP)(findings.length)})`, (0,report_audit/* adviceOn */.ik)(kind, audit)];
    const cellsOf = (finding) => [(0,markdown/* entryLink */.bM)(audit, finding), (0,markdown/* sentenceOn */.Ni)(finding)];
    if (kind === 'unclear') {
        const above = `<details><summary>${title}. ${advice}</summary>`;
        return { above, columns: ['Entry', 'Link'], rows: findings.map(cellsOf), below: '</details>' };
    }
    if (tagOf && report_audit/* MATTERS_OF_TASTE */.hB.includes(kind))
        return { above: `### ${title}\n\n${advice}`, rows: boxesOf(audit, findings, tagOf, false) };
    // A move that is not proven takes a person's eye.
    const ordered = findings.toSorted((a, b) => Number(!!a.to) - Number(!!b.to));
    return {
        above: `### ${title}\n\n${advice}`,
        columns: ['Entry', 'Link', 'First seen'],
        rows: ordered.map((finding) => [...cellsOf(finding), (0,markdown/* sinceOf */.ek)(finding)]),
    };
}
/** The issue gives `tagOf`, which names each of its boxes. A job summary has none. */
function auditAsMarkdown(audit, proposal, room, { tagOf } = {}) {
    const isIssue = tagOf !== undefined;
    const above = [
        `**${(0,report_audit/* tallyOfFindings */.SB)(audit)}** ${(0,report_audit/* scopeOf */.Od)(audit)}`,
        ...(proposal ? [pointerToProposal(proposal)] : []),
        ...audit.notes.map((note) => `> ${(0,prose/* asProse */.Ix)(note)}`),
    ].join('\n\n');
    const below = isIssue ? `---\n\n${issue_HOW_IT_WORKS}` : '';
    const tables = (0,markdown/* tablesWithin */.tz)(room - above.length - below.length, [
        ...(0,report_audit/* byKind */.Sb)(audit.findings).map(([kind, findings]) => tableOf(audit, kind, findings, tagOf)),
        ...(tagOf && audit.kept.length > 0 ? [keptTable(audit, tagOf)] : []),
    ], isIssue ? 'the summary and the report of the workflow’s run' : 'the JSON report');
    return [above, tables, below].filter(Boolean).join('\n\n');
}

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
/** The tree of `base`, with these files in place of its own. One with no text is deleted. */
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
        const sha = text === '' ? null : await createObject(github, 'file', (rest) => rest.git.createBlob(blob));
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
    const key = (0,post/* digestOf */.ol)(mended.files);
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
    const body = `${opening}\n\n${proposalAsMarkdown(audit, made, paths, post/* LONGEST_POST */.Qr - opening.length)}`;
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
        const body = `${(0,markers/* proposalOpening */.jb)([])}\n\n${WITHDRAWN}`;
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

// EXTERNAL MODULE: ./src/jobs/audit/find-issue.ts
var find_issue = __webpack_require__(98383);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./src/approval/revisions.ts
var revisions = __webpack_require__(26033);
// EXTERNAL MODULE: ./src/io/github/issues.ts
var issues = __webpack_require__(45492);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/jobs/audit/kept.ts
var audit_kept = __webpack_require__(7146);
;// CONCATENATED MODULE: ./src/jobs/audit/issue.ts
// Keeps the audit's one issue, which is also its memory.











const TITLE = 'Entries that need attention';
/** Room for what `stamped` adds. */
const STAMP_LENGTH = 100;
/** Leaves out what shifts while the matter stays the same: lines, and the way in which a site fails to answer. */
const gistOfFinding = (finding) => JSON.stringify([finding.kind, finding.file, finding.name, finding.url, (0,report_audit/* isDue */.nZ)(finding) && (0,evidence/* gistOf */.v)(finding)]);
/** A person who closes the issue has seen what is in it, so only a new finding opens it again. */
function staysClosed(issue, { days }) {
    if (!issue || issue.isOpen || !issue.marker.isOpen)
        return false;
    return [...days.keys()].every((tag) => issue.marker.days.has(tag));
}
const memoryKeyOf = ({ days, kept }) => (0,post/* digestOf */.ol)([[...days].sort(), [...kept].sort()]);
async function file(github, body) {
    try {
        return (await (0,issues/* fileIssue */.yP)(github, { title: TITLE, body, labels: [] })).number;
    }
    catch (error) {
        if (!(0,errors/* isGitHubError */.e0)(error, 'refused') || error.status !== 410)
            throw error;
        throw new run_error/* RunError */.e('Issues are turned off, and the audit keeps its findings and their dates in one. Turn them on under Settings, General, Features, or set `dry-run`.');
    }
}
/** Gives the issue's number, if there is one, and a sentence on what was done. */
async function keepIssue(github, issue, audit, proposal) {
    const { keptTags: kept } = audit;
    const days = (0,markers/* thatFit */.pp)(audit.days, kept);
    const isOpen = audit.findings.some(report_audit/* isDue */.nZ) || (audit.hasLapse && issue?.marker.isOpen === true);
    const key = (0,post/* digestOf */.ol)([
        [...audit.findings, ...audit.kept].map(gistOfFinding).sort(),
        [...days],
        [...kept].sort(),
        isOpen,
        audit.graceDays,
        proposal,
    ]);
    const marker = { key, isOpen, days, kept };
    const opening = (0,markers/* issueOpening */.Mp)(marker);
    const undated = audit.days.size - days.size;
    const full = `This issue has no room for the dates of ${(0,phrases/* figure */.vP)(undated)} findings. They get one as others are settled.`;
    const shown = { ...audit, notes: undated > 0 ? [...audit.notes, full] : audit.notes };
    const text = auditAsMarkdown(shown, proposal, post/* LONGEST_POST */.Qr - opening.length - STAMP_LENGTH, {
        tagOf: audit_kept/* keepTagOf */.Dn,
    });
    const body = (0,revisions/* stamped */.py)(`${opening}\n\n${text}`, issue?.body ?? '');
    if (!issue) {
        const number = isOpen && (await file(github, body));
        return number ? { number, done: `Opened issue ${number}.` } : { done: 'No issue is needed.' };
    }
    const { number } = issue;
    const willBeOpen = isOpen && !staysClosed(issue, marker);
    const isAtRest = !issue.isOpen && !isOpen && !issue.isEdited && memoryKeyOf(marker) === memoryKeyOf(issue.marker);
    if (isAtRest || (key === issue.marker.key && !issue.isEdited && willBeOpen === issue.isOpen))
        return { number, done: `Nothing is new since issue ${number} was written.` };
    const state = willBeOpen === issue.isOpen ? undefined : willBeOpen ? 'open' : 'closed';
    await (0,issues/* editIssue */._e)(github, number, body, state);
    return {
        number,
        done: `${state ? { open: 'Reopened', closed: 'Closed' }[state] : 'Updated'} issue ${number}.`,
    };
}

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
    const files = audit.mends.length > 0 ? await (0,read_list/* readList */.L)(session.objects, home.tip, policy) : [];
    return keepProposal(session, { home, files, audit, dryRun });
}
async function auditOnGitHub(session, { tip, dryRun, onFindings }, record) {
    const { github, objects } = session;
    const policy = await session.policyAt(tip);
    const files = await (0,read_list/* readList */.L)(objects, tip, policy);
    let issue;
    const audit = await (0,audit_list/* runAudit */.b)({
        ...{ files, policy, name: github.repository, projects: (0,look_up/* lookUpProjects */.$)(github) },
        filesUrl: `https://${(0,target/* serverHost */.Ez)()}/${github.repository}/blob/${tip.slice(0, 12)}/`,
        recall: async () => (issue = await (0,find_issue/* findIssue */.R)(session))?.marker,
    });
    Object.assign(record.details, { tip, ...(0,report_audit/* auditAsJson */.SZ)(audit, []), issue: null, pullRequest: null });
    onFindings(audit.findings.filter(report_audit/* isDue */.nZ).length);
    for (const line of (0,audit_text/* auditLines */.L)({ ...audit, notes: [] }))
        record.log(line.text);
    for (const note of audit.notes)
        record.note(note);
    record.sections.push(auditAsMarkdown({ ...audit, notes: [] }, undefined, ROOM.findings));
    // The dates must be kept even where the pull request cannot be.
    const [fix] = await Promise.allSettled([policy.audit.fix ? propose(session, audit, dryRun) : NO_FIX]);
    const { made, proposal } = fix.status === 'fulfilled' ? fix.value : NO_FIX;
    Object.assign(record.details, (0,report_audit/* auditAsJson */.SZ)(audit, made));
    if (made.length > 0)
        record.sections.push('### The fix', mendsAsMarkdown(audit, made, ROOM.mends));
    if (proposal) {
        record.details.pullRequest = proposal.state === 'branchOnly' ? null : (proposal.number ?? null);
        record.note(noteOnProposal(proposal));
    }
    if (dryRun)
        record.note('This is a dry run, so nothing was written.');
    else {
        const { number = null, done } = await keepIssue(github, issue, audit, proposal);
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
/* harmony export */   SB: () => (/* binding */ tallyOfFindings),
/* harmony export */   SZ: () => (/* binding */ auditAsJson),
/* harmony export */   Sb: () => (/* binding */ byKind),
/* harmony export */   eX: () => (/* binding */ TITLES),
/* harmony export */   hB: () => (/* binding */ MATTERS_OF_TASTE),
/* harmony export */   ik: () => (/* binding */ adviceOn),
/* harmony export */   nZ: () => (/* binding */ isDue),
/* harmony export */   p_: () => (/* binding */ lineUrlOf),
/* harmony export */   s9: () => (/* binding */ entriesIn)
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
/** Whether such an entry stays is the maintainer's taste, so each has a box to keep it. */
const MATTERS_OF_TASTE = ['archived', 'duplicate', 'idle'];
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
    duplicate: 'Two entries are one project. Remove one, unless both are meant.',
    idle: 'No push for longer than a new entry is allowed. Finished software may stay.',
    failing: `These may come back. Each counts as dead after ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(graceDays, 'day')} with no good answer.`,
    unclear: 'No telling answer came, so nothing is asked of you.',
})[kind];
const isDue = ({ kind }) => kind !== 'unclear';
const byKind = (findings) => KINDS.map((kind) => [
    kind,
    findings.filter((finding) => finding.kind === kind),
]).filter(([, some]) => some.length > 0);
const entriesIn = ({ sections }) => [...sections.values()].reduce((sum, n) => sum + n, 0);
const counted = (amount, one, many) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(amount)} ${amount === 1 ? one : many}`;
const scopeOf = (audit) => `Checked ${counted(audit.links, 'link', 'links')} in ${counted(entriesIn(audit), 'entry', 'entries')}.`;
/** "3 to act on: 1 dead and 2 moved." */
function tallyOfFindings({ findings, kept }) {
    const due = findings.filter(isDue);
    const kinds = byKind(due).map(([kind, some]) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(some.length)} ${TITLES[kind].toLowerCase()}`);
    const tally = due.length > 0 ? `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(due.length)} to act on: ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)(kinds)}.` : 'Nothing to act on.';
    return kept.length > 0 ? `${tally} ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .figure */ .vP)(kept.length)} kept.` : tally;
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
    kept: audit.kept.map(({ kind, file, line, name, url }) => ({ kind, file, line, name, url })),
    fixes: mends.map(({ kind, file, line, name, url }) => ({ kind, file, line, name, url })),
});


/***/ }),

/***/ 21933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ni: () => (/* binding */ sentenceOn),
/* harmony export */   bM: () => (/* binding */ entryLink),
/* harmony export */   ek: () => (/* binding */ sinceOf),
/* harmony export */   tz: () => (/* binding */ tablesWithin)
/* harmony export */ });
/* harmony import */ var _rules_model_days_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52641);
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46633);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58802);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8809);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14031);
/* harmony import */ var _prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5693);
// The pieces of the audit's Markdown. Nothing in it mentions a person or refers to another issue.






const LONGEST = { label: 70, target: 500, sentence: 400 };
/** A link to one of these would leave a note on that page. */
const THREAD = /^\/(?:issues|pull|discussions|commit)\//;
const cut = (text, longest) => (text.length > longest ? `${text.slice(0, longest)}…` : text);
const target = (url) => url.replace(/[^\w.~:/?#=%+,;&-]/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
function linkTo(url) {
    const parsed = (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .parseUrl */ .Dl)(url);
    const label = (0,_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .asCode */ .qM)(cut(url.replace(/^https:\/\/(?:www\.)?/, ''), LONGEST.label));
    const isPlain = parsed && !parsed.username && parsed.href.length <= LONGEST.target;
    return isPlain && !THREAD.test((0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .repositoryPageOf */ .jA)(url)?.below ?? '')
        ? `[${label}](${target(parsed.href)})`
        : label;
}
function entryLink(audit, entry) {
    const [name, url] = [(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .forMarkdown */ .Bm)(cut(entry.name, LONGEST.label)) || 'no name', (0,_audit_js__WEBPACK_IMPORTED_MODULE_1__/* .lineUrlOf */ .p_)(audit, entry)];
    return url ? `[${name}](${target(url)})` : name;
}
/** The link, and what was seen of it. Only a proven successor is offered for a click. */
function sentenceOn({ url, saw, to }) {
    const [before = '', ...after] = to ? saw.split(to) : [cut(saw, LONGEST.sentence)];
    const successor = to ? ` ${linkTo(to)}${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .forMarkdown */ .Bm)(after.join(to))}` : '';
    return `${linkTo(url)} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .forMarkdown */ .Bm)(before)}${successor}`;
}
const sinceOf = ({ since }) => (since ? (0,_rules_model_days_js__WEBPACK_IMPORTED_MODULE_4__/* .dateOf */ .Q$)(new Date(since)) : '');
/** For each table's frame, and its line on what was left out. */
const FRAME = 250;
const lineOf = (cells) => `| ${cells.join(' | ')} |`;
/** Within `room` characters. The tables take a row each in turn, so that a long one crowds out no other. */
function tablesWithin(room, tables, restIsIn) {
    let left = tables.reduce((sum, { above, below = '' }) => sum - above.length - below.length - FRAME, room);
    const shown = tables.map(() => []);
    for (let at = 0; left > 0 && tables.some(({ rows }) => at < rows.length); at++) {
        for (const [index, { columns, rows }] of tables.entries()) {
            const line = columns ? rows[at] && lineOf(rows[at] ?? []) : rows[at]?.join(' ');
            if (line && (left -= line.length + 1) > 0)
                shown[index]?.push(line);
        }
    }
    const blocks = tables.flatMap(({ above, columns, rows, below }, index) => {
        const lines = shown[index] ?? [];
        const rest = rows.length - lines.length;
        const head = columns ? [lineOf(columns), lineOf(columns.map(() => '---'))] : [];
        const table = [...head, ...lines].join('\n');
        return [above, table, rest > 0 && `And ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .figure */ .vP)(rest)} more, in ${restIsIn}.`, below];
    });
    return blocks.filter(Boolean).join('\n\n');
}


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
        {
            text: `${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .scopeOf */ .Od)(audit)} ${(0,_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .tallyOfFindings */ .SB)(audit)}`,
            tone: audit.findings.some(_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .isDue */ .nZ) ? 'held' : 'good',
        },
        ...audit.notes.map((text) => ({ text })),
    ];
}


/***/ }),

/***/ 5693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ix: () => (/* binding */ asProse),
/* harmony export */   NX: () => (/* binding */ keepingSpaces),
/* harmony export */   qM: () => (/* binding */ asCode)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14031);
// A model's sentences as Markdown. Names in backticks stay code, and everything else is text.

/** Nothing that could mention, link, open a tag or end the span, even if the backticks failed to pair. */
const HARMLESS = /^(?!.*(?:\/\/|www\.|\]\())[\p{L}\p{N} _.,:;=+*/%?'"()[\]{}^~-]+$/iu;
const asCode = (text) => HARMLESS.test(text) && text.trim() ? `\`${text}\`` : (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .forMarkdown */ .Bm)(text);
/** For a piece of a line. */
const keepingSpaces = (piece) => piece.trim() === ''
    ? piece && ' '
    : `${/^\s/.test(piece) ? ' ' : ''}${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .forMarkdown */ .Bm)(piece)}${/\s$/.test(piece) ? ' ' : ''}`;
function asProse(text) {
    const pieces = text.trim().split(/(?<!`)`([^`\r\n]+)`(?!`)/);
    return pieces.map((piece, index) => (index % 2 === 1 ? asCode(piece) : keepingSpaces(piece))).join('');
}


/***/ })

};
