export const id = 352;
export const ids = [352];
export const modules = {

/***/ 6652:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ updateBranch),
/* harmony export */   t: () => (/* binding */ mustBeUpToDate)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);
// Bringing a pull request's branch up to date with its base.


const branchRule = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    parameters: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ strict_required_status_checks_policy: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional() }).nullish(),
});
/**
 * Rulesets say so outright. Classic protection takes an admin to read, and shows to others only as
 * the pull request's state `behind`, which other states can hide.
 */
async function mustBeUpToDate(github, pull) {
    const rules = await github
        .readAll({
        doing: `read the rules of ${pull.baseBranch}`,
        needs: 'contents: read',
        schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(branchRule),
        send: (rest, page) => rest.repos.getBranchRules({ ...github.repo, ...page, branch: pull.baseBranch }),
    })
        .catch((error) => {
        // A plan or a server without rulesets.
        if ((0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'forbidden', 'missing'))
            return [];
        throw error;
    });
    if (rules.some((rule) => rule.parameters?.strict_required_status_checks_policy))
        return true;
    const { mergeable_state: state } = await github.read({
        doing: `read pull request ${pull.number}`,
        needs: 'pull-requests: read',
        schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ mergeable_state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
        send: (rest) => rest.pulls.get({ ...github.repo, pull_number: pull.number }),
    });
    return state === 'behind';
}
/** Sent once, pinned to the head. GitHub merges in the background, so no read tells if a lost request landed. */
async function updateBranch(github, { number, head }) {
    await github.write({
        doing: `update the branch of pull request ${number}`,
        needs: 'contents: write',
        schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J(),
        send: (rest) => rest.pulls.updateBranch({ ...github.repo, pull_number: number, expected_head_sha: head }),
    });
}


/***/ }),

/***/ 4389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BY: () => (/* binding */ editReview),
/* harmony export */   Gy: () => (/* binding */ postComment),
/* harmony export */   Xc: () => (/* binding */ postReview),
/* harmony export */   bG: () => (/* binding */ dismissReview)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);
/* harmony import */ var _threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9987);
/* harmony import */ var _write_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6712);
// Comments and reviews, each written at most once. Nothing here can approve or close.




const needs = 'pull-requests: write';
const created = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
/** A post has landed if it is the token's latest. An equal one from long ago has later ones behind it. */
async function findLanded(github, number, kind, body) {
    const ours = (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .Q(github).posts(number)).filter((post) => post.isOurs && post.body !== '');
    const latest = ours.filter((post) => post.createdAt.getTime() === ours.at(-1)?.createdAt.getTime());
    return latest.find((post) => post.kind === kind && post.state !== 'DISMISSED' && post.body.trim() === body.trim());
}
async function postComment(github, number, body) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .Fq)(() => github.write({
        doing: `comment on pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => rest.issues.createComment({ ...github.repo, issue_number: number, body }),
    }), () => findLanded(github, number, 'comment', body));
}
/** GitHub refuses a request for changes on the token's own pull request, so that becomes a comment. */
async function postReview(github, number, review) {
    const { commit, body, requestChanges, comments = [] } = review;
    try {
        await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .Fq)(() => github.write({
            doing: `review pull request ${number}`,
            needs,
            schema: created,
            send: (rest) => rest.pulls.createReview({
                ...github.repo,
                pull_number: number,
                commit_id: commit,
                event: requestChanges ? 'REQUEST_CHANGES' : 'COMMENT',
                body,
                comments: comments.map((comment) => ({ ...comment, side: 'RIGHT' })),
            }),
        }), () => findLanded(github, number, 'review', body));
        return { requestedChanges: requestChanges };
    }
    catch (error) {
        // With line comments, a refusal may be about those, which is the caller's to handle.
        const isAboutEvent = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'refused') && (comments.length === 0 || /request changes/i.test(error.detail));
        if (!requestChanges || !isAboutEvent)
            throw error;
        return postReview(github, number, { ...review, requestChanges: false });
    }
}
/** Replaces the text of one of the token's own reviews, which notifies nobody. */
async function editReview(github, number, id, body) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .Fq)(() => github.write({
        doing: `edit a review of pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => rest.pulls.updateReview({ ...github.repo, pull_number: number, review_id: id, body }),
    }), async () => (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .Q(github).posts(number)).find((post) => post.id === id && post.body.trim() === body.trim()));
}
async function dismissReview(github, number, id, message) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .Fq)(() => github.write({
        doing: `dismiss a review of pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => rest.pulls.dismissReview({ ...github.repo, pull_number: number, review_id: id, message }),
    }), async () => (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .Q(github).posts(number)).find((post) => post.id === id && post.state === 'DISMISSED'));
}


/***/ }),

/***/ 1110:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ pathsOf),
/* harmony export */   z: () => (/* binding */ reasonToUpdate)
/* harmony export */ });
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28);
/* harmony import */ var _github_branch_updates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6652);
// Whether a branch needs its base merged in. Being behind is no reason: each update costs a CI run.


const MOST_COMMITS_BEHIND = 20;
const MOST_PATHS_SHOWN = 3;
const pathsOf = ({ files }) => files.flatMap((file) => [file.filename, ...(file.previous_filename ? [file.previous_filename] : [])]);
async function reasonToUpdate(session, { home, pull }) {
    const ours = await session.comparisons.between(home.tip, pull.head);
    if (ours.behindBy === 0)
        return undefined;
    if (ours.behindBy > MOST_COMMITS_BEHIND)
        return `the base has gained ${ours.behindBy} commits`;
    const theirs = new Set(pathsOf(await session.comparisons.between(pull.head, home.tip)));
    const shared = pathsOf(ours).filter((path) => theirs.has(path));
    if (shared.length > 0)
        return `the base changed ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(shared.slice(0, MOST_PATHS_SHOWN).map(_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD))} too`;
    return (await (0,_github_branch_updates_js__WEBPACK_IMPORTED_MODULE_0__/* .mustBeUpToDate */ .t)(session.github, pull)) ? 'branch protection demands it' : undefined;
}


/***/ }),

/***/ 9397:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ Clerk)
});

// EXTERNAL MODULE: ./src/github/branch-updates.ts
var branch_updates = __webpack_require__(6652);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/github/labels.ts
var labels = __webpack_require__(7448);
// EXTERNAL MODULE: ./src/github/open-pulls.ts
var open_pulls = __webpack_require__(1454);
// EXTERNAL MODULE: ./src/github/posting.ts
var posting = __webpack_require__(4389);
// EXTERNAL MODULE: ./src/triage/decision.ts
var triage_decision = __webpack_require__(60);
// EXTERNAL MODULE: ./src/triage/findings.ts
var findings = __webpack_require__(4332);
// EXTERNAL MODULE: ./src/triage/history.ts
var triage_history = __webpack_require__(2600);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/triage/verdict-post.ts
var verdict_post = __webpack_require__(3896);
;// CONCATENATED MODULE: ./src/triage/plan.ts
// A decision and what the pull request shows now -> the writes that make the two agree.





const NEEDS_INFO = { name: 'needs-info', color: 'fbca04', description: 'Waiting for the author' };
const LABELS = {
    blocked: NEEDS_INFO,
    close: { name: 'recommend-close', color: 'b60205', description: 'No edit would save it' },
    rework: NEEDS_INFO,
    human: { name: 'recommend-triage', color: '5319e7', description: 'A maintainer decides' },
    pending: undefined,
    merge: { name: 'recommend-merge', color: '0e8a16', description: 'Everything passed' },
};
const VERDICT_LABELS = Object.values(LABELS).flatMap((label) => label?.name ?? []);
const isEmpty = ({ unlabel, post, edit, label, dismiss }) => !post && !edit && !label && unlabel.length + dismiss.length === 0;
/** While the verdict is pending, a request holds until all that it asked for is seen to pass. */
const isMet = (request, { ledger }) => (0,triage_history/* notesOf */.h$)(request).asked.every((id) => ledger.some((row) => row.id === id && row.status === 'pass'));
function isWorthSaying({ verdict, history }) {
    if (verdict !== 'merge')
        return verdict !== 'pending';
    // A request that had to be a comment cannot be dismissed, so only a later post takes it back.
    const last = history.posts.at(-1);
    return last?.state === 'COMMENTED' && (0,triage_history/* notesOf */.h$)(last).asked.length > 0;
}
function planFor(decision, issues = decision.history.issues) {
    const { verdict, pull, history, kept } = decision;
    const label = LABELS[verdict];
    const isLabelled = label !== undefined && (0,labels/* includesName */.V)(pull.labels, label.name);
    const last = history.posts.at(-1);
    const same = last?.marker.key === (0,verdict_post/* postKey */.Wh)(decision) ? last : undefined;
    // We take the label off before we dismiss. With the label still on, a maintainer overruled the request.
    const said = same?.state === 'DISMISSED' && !isLabelled ? undefined : same;
    const hasMoreToKeep = !(0,external_node_util_.isDeepStrictEqual)([kept, issues], [history.kept, history.issues]);
    const edit = hasMoreToKeep && said?.isOurs && said.kind === 'review' ? said : undefined;
    const mustPost = hasMoreToKeep ? !edit : !said && isWorthSaying(decision);
    const holds = (request) => (0,findings/* requestsChanges */.Qp)(verdict)
        ? request === said && !mustPost
        : verdict === 'pending' && !isMet(request, decision);
    return {
        unlabel: pull.labels.filter((name) => (0,labels/* includesName */.V)(VERDICT_LABELS, name) && name.toLowerCase() !== label?.name),
        post: mustPost ? (same && !said ? 'again' : 'new') : undefined,
        edit,
        label: isLabelled ? undefined : label,
        dismiss: history.posts.filter((post) => (0,triage_history/* isStanding */.Pj)(post) && !holds(post)),
    };
}
/** What is left of `plan` when its post has to wait for the next pass. */
const withoutPost = (plan, { verdict }) => ({
    ...plan,
    post: undefined,
    // The label would make the withdrawn post look overruled.
    label: plan.post === 'again' ? undefined : plan.label,
    dismiss: (0,findings/* requestsChanges */.Qp)(verdict) ? [] : plan.dismiss,
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(8343);
// EXTERNAL MODULE: ./src/github/write-once.ts
var write_once = __webpack_require__(6712);
;// CONCATENATED MODULE: ./src/github/issues.ts
// Issues are listed, not searched: search lags, and would miss one that the last run filed.


const issue = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    title: schemas/* string */.YjP(),
    body: schemas/* string */.YjP().nullish(),
    pull_request: schemas/* object */.Ikc({}).nullish(),
});
async function listOpenIssues(github) {
    const threads = await github.readAll({
        doing: 'list the open issues',
        needs: 'issues: write',
        schema: schemas/* array */.YOg(issue),
        send: (rest, page) => rest.issues.listForRepo({ ...github.repo, ...page, state: 'open' }),
    });
    return threads.filter((thread) => !thread.pull_request);
}
function fileIssue(github, fields) {
    return (0,write_once/* writeOnce */.Fq)(() => github.write({
        doing: 'file an issue',
        needs: 'issues: write',
        schema: issue,
        send: (rest) => rest.issues.create({ ...github.repo, ...fields }),
    }), async () => (await listOpenIssues(github)).find(({ body }) => body?.trim() === fields.body.trim()));
}

// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(6412);
// EXTERNAL MODULE: ./src/report/post.ts
var post = __webpack_require__(4417);
;// CONCATENATED MODULE: ./src/triage/spin-offs.ts






const LONGEST_TITLE = 200;
const ISSUES_ARE_OFF = 410;
const FILLERS = ['todo', 'fixme', 'a', 'an', 'the', 'is', 'in', 'on', 'of', 'to'];
const FILE_AT_END = / \([^()]*\)$/;
/** What repositories call each kind after `type:`, the best fit first. */
const TYPES = {
    bug: ['bug', 'ci', 'fix', 'defect'],
    task: ['task', 'chore', 'maintenance', 'cleanup', 'enhancement', 'improvement', 'feature'],
};
const wordsOf = (text) => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');
const followUpKey = ({ title }) => (0,post/* keyOf */.TN)(wordsOf(title));
/** The words that carry a title's meaning, so that "fails on main" finds "is failing on main". */
const gistOf = (title) => wordsOf(title)
    .split(' ')
    .filter((word) => !FILLERS.includes(word))
    .map((word) => word.replace(/(?<=...)(?:s|ing|ed|ures?)$/, ''));
/** Ours by its marker, whatever it is called now, or anyone's whose title says all that ours does. */
function covers(issue, followUp) {
    if ((0,post/* readMarker */.t7)(issue.body ?? '')?.key === followUpKey(followUp))
        return true;
    const [ours, theirs] = [gistOf(followUp.title.replace(FILE_AT_END, '')), gistOf(issue.title)];
    return ours.length > 1 && ours.every((word) => theirs.includes(word));
}
function labelsFor({ kind }, existing) {
    const types = TYPES[kind].flatMap((type) => existing.filter((name) => /^type: *(.*)/.exec(name.toLowerCase())?.[1] === type));
    return [...existing.filter((name) => (0,labels/* includesName */.V)(['needs-triage'], name)), ...types.slice(0, 1)];
}
function issueFor(followUp, { pull, usedModel }) {
    const marker = { mode: 'spin-off', verdict: followUp.kind, key: followUpKey(followUp), head: pull.head };
    return {
        // A title takes no markup, but GitHub does link its mentions and references.
        title: Array.from((0,report_escape/* forLog */.Ig)(followUp.title).replace(/[@#](?=\w)/g, '$& '))
            .slice(0, LONGEST_TITLE)
            .join(''),
        body: (0,post/* composePost */.l_)(usedModel ? 'model' : 'rules', marker, [
            (0,report_escape/* forMarkdown */.Bm)(followUp.detail),
            ...(0,verdict_post/* outputBlocks */.o)(followUp),
            `Found while triaging [#${pull.number}](${encodeURI(pull.url)}), which it need not hold up.`,
        ]),
    };
}
/** An issue that a post has named is not filed again, even if someone has closed it since. */
function unfiledFollowUps({ policy, verdict, followUps, history }) {
    const mayLand = ['rework', 'human', 'merge'].includes(verdict);
    if (!policy.triage['spin-offs'] || !mayLand)
        return [];
    return followUps.filter((followUp) => !(followUpKey(followUp) in history.issues));
}
class SpinOffs {
    github;
    labels;
    journal;
    #open;
    #filed = 0;
    #hasFailed = false;
    constructor(github, labels, journal) {
        this.github = github;
        this.labels = labels;
        this.journal = journal;
    }
    async #issueOf(followUp, decision) {
        const open = (this.#open ??= await listOpenIssues(this.github));
        const known = open.find((issue) => covers(issue, followUp));
        if (known || this.#filed >= decision.policy.triage['max-spin-offs'])
            return known;
        const fields = { ...issueFor(followUp, decision), labels: labelsFor(followUp, await this.labels.names()) };
        const issue = this.journal.isDryRun ? { ...fields, number: 0 } : await fileIssue(this.github, fields);
        this.#filed++;
        open.push(issue);
        this.journal.issues.push({ number: issue.number, title: issue.title, pull: decision.pull.number });
        return issue;
    }
    /** Gives every issue that the pull request's post is to name. */
    async fileFor(decision) {
        const issues = { ...decision.history.issues };
        try {
            for (const followUp of this.#hasFailed ? [] : unfiledFollowUps(decision)) {
                const issue = await this.#issueOf(followUp, decision);
                if (issue)
                    issues[followUpKey(followUp)] = issue.number;
            }
        }
        catch (error) {
            // A follow-up must not keep the verdict from its author.
            this.#hasFailed = true;
            if ((0,errors/* isGitHubError */.e0)(error, 'refused') && error.status === ISSUES_ARE_OFF)
                this.journal.notes.push('No spin-off was filed, because the repository has issues turned off.');
            else
                this.journal.fail(error);
        }
        return issues;
    }
}

;// CONCATENATED MODULE: ./src/triage/clerk.ts
// All that triage writes to GitHub. Nothing here can merge, close or approve.











class Clerk {
    session;
    journal;
    #labels;
    #spinOffs;
    #posted = 0;
    constructor(session, journal) {
        this.session = session;
        this.journal = journal;
        this.#labels = new labels/* Labels */.g(session.github);
        this.#spinOffs = new SpinOffs(session.github, this.#labels, journal);
    }
    mayPost({ policy }) {
        return this.#posted < policy.triage['max-posts'];
    }
    /** The one place where a dry run parts from a real one. */
    async #write({ pull }, action, write) {
        if (!this.journal.isDryRun)
            await write();
        this.journal.did(pull.number, action);
    }
    /** Judging and answering take time, in which the author may push and another pass may post. */
    async #refreshed(decision) {
        if (this.journal.isDryRun)
            return decision;
        const { pull, verdict } = decision;
        const [now, history] = await Promise.all([
            (0,open_pulls/* readOutline */.p)(this.session.github, pull.number),
            (0,triage_history/* readHistory */.Lu)(this.session.threads, pull),
        ]);
        // `pending` is true of a new commit as well.
        if (now.isOpen && (now.head === pull.head || verdict === 'pending')) {
            const kept = { ...history.kept, ...decision.kept };
            return (0,triage_decision/* decide */.L)({ ...decision, pull: { ...pull, labels: now.labels }, history }, { ...decision, kept });
        }
        this.journal.notes.push(`Pull request ${pull.number} changed during the pass, and is left for the next.`);
        return undefined;
    }
    async #post(decision, body) {
        const { pull, verdict } = decision;
        const review = { commit: pull.head, body, requestChanges: (0,findings/* requestsChanges */.Qp)(verdict) };
        this.#posted++;
        const { requestedChanges } = this.journal.isDryRun
            ? { requestedChanges: review.requestChanges }
            : await (0,posting/* postReview */.Xc)(this.session.github, pull.number, review);
        this.journal.did(pull.number, requestedChanges ? 'requested changes' : 'commented');
    }
    async #dismiss(decision, { id }) {
        const { number, head } = decision.pull;
        const message = `Listkeeper withdraws this request. It is out of date at commit ${head}.`;
        await this.#write(decision, 'dismissed an outdated request for changes', () => (0,posting/* dismissReview */.bG)(this.session.github, number, id, message)).catch((error) => {
            // Branch protection can keep dismissals to a few people.
            if (!(0,errors/* isGitHubError */.e0)(error, 'refused', 'forbidden'))
                throw error;
            this.journal.notes.push(`Dismiss the outdated request for changes on pull request ${number}: the token may not (${error.detail}).`);
        });
    }
    /** In this order, a pass that is cut off never leaves a wrong label, and the next one sees what is left. */
    async #carryOut(plan, decision, body) {
        const { number } = decision.pull;
        const { edit, label } = plan;
        for (const name of plan.unlabel)
            await this.#write(decision, `removed ${name}`, () => this.#labels.remove(number, name));
        if (plan.post)
            await this.#post(decision, body);
        if (edit)
            await this.#write(decision, 'updated its post', () => (0,posting/* editReview */.BY)(this.session.github, number, edit.id, body));
        if (label)
            await this.#write(decision, `labelled ${label.name}`, () => this.#labels.add(number, label));
        for (const request of plan.dismiss)
            await this.#dismiss(decision, request);
    }
    /** Makes the labels, the post and the spin-offs say what `judged` says. Where they do, it sends no request. */
    async act(judged) {
        if (judged.pull.state !== 'open' || judged.isWithheld)
            return;
        if (isEmpty(planFor(judged)) && unfiledFollowUps(judged).length === 0)
            return;
        const decision = await this.#refreshed(judged);
        if (!decision)
            return;
        const mayPost = this.mayPost(decision);
        const issues = mayPost ? await this.#spinOffs.fileFor(decision) : decision.history.issues;
        const plan = planFor(decision, issues);
        const mustWait = plan.post && !mayPost;
        if (mustWait)
            this.journal.postponed.add(decision.pull.number);
        await this.#carryOut(mustWait ? withoutPost(plan, decision) : plan, decision, (0,verdict_post/* verdictPost */.gB)(decision, issues));
    }
    /** Says whether GitHub took the request. */
    async updateBranch(subject, reason) {
        const { pull } = subject;
        try {
            await this.#write(subject, `updated the branch, as ${reason}`, () => (0,branch_updates/* updateBranch */.U)(this.session.github, pull));
            return true;
        }
        catch (error) {
            if (!(0,errors/* isGitHubError */.e0)(error, 'refused'))
                throw error;
            this.journal.notes.push(`GitHub did not update the branch of pull request ${pull.number} (${error.detail}).`);
            return false;
        }
    }
}


/***/ }),

/***/ 2668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ CodeReviews),
/* harmony export */   aq: () => (/* binding */ knownReview),
/* harmony export */   tW: () => (/* binding */ reviewToKeep)
/* harmony export */ });
/* harmony import */ var _rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3378);
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4417);
// A model's review of code, as ledger rows. It is paid for once a commit.



/** The review has to fit in a marker, beside the post that shows it. */
const MOST = { items: 12, followUps: 3, characters: 500 };
const cut = (text) => (text.length > MOST.characters ? `${text.slice(0, MOST.characters)}…` : text);
function few(items) {
    const rest = items.length - MOST.items;
    return [...items.slice(0, MOST.items).map(cut), ...(rest > 0 ? [`and ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(rest, 'more finding')}`] : [])];
}
const shortened = ({ review, authorItems, forMaintainer, followUps }) => ({
    review,
    authorItems: few(authorItems),
    forMaintainer: few(forMaintainer),
    followUps: followUps
        .slice(0, MOST.followUps)
        .map(({ kind, title, detail }) => ({ kind, title: cut(title), detail: cut(detail) })),
});
const row = (answer) => ({
    kind: 'rule',
    id: 'review',
    ...answer,
    required: 'a code review without blocking findings',
    remedy: '',
});
function findingsOf({ review, authorItems, forMaintainer }) {
    const answers = [
        ...authorItems.map((item) => (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)('rework', item)),
        ...forMaintainer.map((item) => (0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)('human', item)),
    ];
    if (review === 'changes_requested' && authorItems.length === 0)
        answers.push((0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)('rework', 'the code review asks for changes'));
    if (review === 'needs_human' && forMaintainer.length === 0)
        answers.push((0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)('human', 'the code review leaves the decision to a person'));
    return answers.length > 0 ? answers.map(row) : [row((0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .pass */ .IX)('a model reviewed the code, and found no fault'))];
}
const reviewToKeep = (review, policy) => ({
    ...shortened(review),
    basis: (0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(policy.review),
});
/** The review of this commit that a post has kept, if it was made under today's settings. */
const knownReview = ({ history: { kept }, policy }) => kept.review?.basis === (0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)(policy.review) ? kept.review : undefined;
class CodeReviews {
    reviewCode;
    #made = 0;
    constructor(reviewCode) {
        this.reviewCode = reviewCode;
    }
    /** Gives `undefined` where nothing has reviewed the code. Without `maySpend`, no model is asked. */
    async of(subject, maySpend) {
        const { home, pull, policy, history } = subject;
        const known = knownReview(subject);
        if (known)
            return { findings: findingsOf(known), followUps: known.followUps, usedModel: !known.isByRules };
        if (history.awaitsReviewFixes)
            return { findings: [row((0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .fail */ .fJ)('rework', 'the code review of this commit asks for changes'))] };
        if (!this.reviewCode || !maySpend)
            return undefined;
        // A review that finds no post to be kept in would be paid for again.
        if (this.#made >= policy.triage['max-posts'])
            return { findings: [row((0,_rules_shared_answer_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5)('its code review waits for the next pass'))] };
        this.#made++;
        const { usedModel, ...whole } = await this.reviewCode({ home, pull }, policy);
        if (!usedModel)
            this.#made--;
        const review = reviewToKeep(whole, policy);
        const toKeep = usedModel ? review : undefined;
        return { findings: findingsOf(review), followUps: review.followUps, usedModel, toKeep };
    }
}


/***/ }),

/***/ 706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ isOursToTriage)
/* harmony export */ });
/* harmony import */ var _github_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7448);
// Which open pull requests a pass is about.

function matches(pattern, branch) {
    const literals = pattern.split(/\*+/).map((text) => text.replace(/[^\w/-]/g, '\\$&'));
    return new RegExp(`^${literals.join('.*')}$`).test(branch);
}
/** People write a bot's name with and without its `[bot]`, and with an `@`. */
const account = (login) => login.replace(/^@|\[bot\]$/g, '');
const isOursToTriage = (pull, branch, settings) => pull.baseBranch === branch &&
    !pull.isDraft &&
    !(0,_github_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .includesName */ .V)(settings['skip-authors'].map(account), account(pull.author)) &&
    !pull.labels.some((label) => (0,_github_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .includesName */ .V)(settings['skip-labels'], label)) &&
    !settings['skip-branches'].some((pattern) => matches(pattern, pull.headBranch));


/***/ }),

/***/ 5570:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i2: () => (/* binding */ confidenceOf),
/* harmony export */   jj: () => (/* binding */ Documents)
/* harmony export */ });
/* unused harmony export documentOf */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _disk_atomic_write_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7834);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(6412);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7994);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5594);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8365);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4332);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4217);
/* harmony import */ var _verdict_post_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3896);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1638);
// One Markdown file for each open pull request, in the folder that says whose move it is.











const FOLDERS = ['action-required', 'no-action'];
const folderOf = (verdict) => ['close', 'human', 'merge'].includes(verdict) ? 'action-required' : 'no-action';
function confidenceOf({ verdict, ledger, usedModel }) {
    if (verdict === 'human' || verdict === 'pending')
        return 'low';
    return usedModel || ledger.some((row) => row.status === 'unknown') ? 'medium' : 'high';
}
const section = (heading, blocks) => [
    `## ${heading}`,
    ...(blocks.length > 0 ? blocks : ['Nothing.']),
];
function forMaintainer(decision) {
    const move = (0,_moves_js__WEBPACK_IMPORTED_MODULE_8__/* .maintainerMove */ .kw)(decision);
    const question = (0,_questions_js__WEBPACK_IMPORTED_MODULE_6__/* .questionOf */ .Y)(decision);
    const open = decision.verdict === 'rework' ? (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .findingsWith */ .h9)('human', decision.ledger) : [];
    return [
        ...(move ? [`**${move.verb}**: ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .forMarkdown */ .Bm)(move.why)}`] : []),
        ...open.map((finding) => `- ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .forMarkdown */ .Bm)(finding.saw)}`),
        ...(0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .findingsWith */ .h9)('human', decision.ledger).flatMap(_verdict_post_js__WEBPACK_IMPORTED_MODULE_7__/* .outputBlocks */ .o),
        ...(question ? [(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .forMarkdown */ .Bm)((0,_moves_js__WEBPACK_IMPORTED_MODULE_8__/* .recommendationText */ .Bc)(question))] : []),
    ];
}
function documentOf(decision) {
    const { pull, home, verdict, ledger, isGated, followUps } = decision;
    const items = (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .authorItems */ .cw)(ledger).flatMap(_verdict_post_js__WEBPACK_IMPORTED_MODULE_7__/* .itemBlocks */ .WO);
    const facts = [
        `- Verdict: **${verdict}** (${_report_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .MEANINGS */ .Lx[verdict]})`,
        `- Confidence: ${confidenceOf(decision)}`,
        `- Commit: ${pull.head}, against ${home.tip}`,
        `- Author: ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .forMarkdown */ .Bm)(pull.author)} (${decision.role})`,
    ];
    const stub = [
        ...(items.length > 0 ? items : (0,_findings_js__WEBPACK_IMPORTED_MODULE_5__/* .findingsWith */ .h9)(verdict, ledger).map(({ saw }) => `- ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .forMarkdown */ .Bm)(saw)}`)),
        'It stopped at the gate. The change itself was not checked.',
    ];
    const body = isGated
        ? section('What stops it', stub)
        : [
            ...section('Action items for the author', items),
            ...section('For the maintainer', forMaintainer(decision)),
            ...(followUps.length > 0
                ? section('Follow-ups', followUps.map(({ title }) => `- ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .forMarkdown */ .Bm)(title)}`))
                : []),
            ...section('What was and was not checked', [(0,_report_summary_js__WEBPACK_IMPORTED_MODULE_3__/* .ledgerAsMarkdown */ .rf)(ledger)]),
        ];
    const heading = `# [#${pull.number}](${encodeURI(pull.url)}) ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_9__/* .forMarkdown */ .Bm)(pull.title)}`;
    return `${[heading, facts.join('\n'), ...body].join('\n\n')}\n`;
}
class Documents {
    directory;
    constructor(directory) {
        this.directory = directory;
    }
    async #guarded(work) {
        await work().catch((error) => {
            throw new _run_error_js__WEBPACK_IMPORTED_MODULE_10__/* .RunError */ .e(`The documents could not be written (${(0,_run_error_js__WEBPACK_IMPORTED_MODULE_10__/* .messageOf */ .b)(error)}). Set \`report-dir\` to a folder that can be.`);
        });
    }
    /** Gives the document's path. */
    async save(decision) {
        const pathIn = (folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.directory, folder, `${decision.pull.number}.md`);
        const home = folderOf(decision.verdict);
        await this.#guarded(async () => {
            await (0,_disk_atomic_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .v)(pathIn(home), documentOf(decision));
            for (const folder of FOLDERS)
                if (folder !== home)
                    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)(pathIn(folder), { force: true });
        });
        return pathIn(home);
    }
    /** Deletes the document of every pull request that is not `open`, and no other file. */
    sweep(open) {
        return this.#guarded(async () => {
            for (const folder of FOLDERS.map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.directory, name))) {
                const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(folder).catch((error) => {
                    if (error.code === 'ENOENT')
                        return [];
                    throw error;
                });
                const stale = names.filter((name) => /^\d+\.md$/.test(name) && !open.includes(parseInt(name)));
                for (const name of stale)
                    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { force: true });
            }
        });
    }
}


/***/ }),

/***/ 1656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ redOnBase),
/* harmony export */   a: () => (/* binding */ todosLeftIn)
/* harmony export */ });
/* harmony import */ var parse_diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2673);
/* harmony import */ var parse_diff__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(parse_diff__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28);
// What the rules alone can see that deserves an issue.


/** Only in a comment: a list may well hold a to-do app. */
const TODO = /(?:^|\s)(?:\/\/|\/?\*+|#|<!--|--|;)\s*((?:TODO|FIXME)\b.*?\w.*)/;
const COMMENT_END = /(?:\*\/|-->)$/;
const LONGEST_LINE = 500;
const redOnBase = (branch, { name }) => ({
    kind: 'bug',
    title: `${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} fails on ${branch}`,
    detail: `The check ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} is red on ${branch}, so it fails on pull requests that are not to blame.`,
});
function todosOf({ filename, patch }) {
    const changes = parse_diff__WEBPACK_IMPORTED_MODULE_0___default()(patch).flatMap((file) => file.chunks.flatMap((chunk) => chunk.changes));
    return changes.flatMap((change) => {
        const text = TODO.exec(change.content.slice(1, LONGEST_LINE))?.[1]?.trim().replace(COMMENT_END, '').trim();
        return text && change.type !== 'normal'
            ? [{ filename, text, line: change.ln, isNew: change.type === 'add' }]
            : [];
    });
}
/** A TODO that only moved is not the pull request's. */
function todosLeftIn(files) {
    const todos = files.flatMap(todosOf);
    const removed = new Set(todos.filter((todo) => !todo.isNew).map((todo) => todo.text));
    return todos
        .filter((todo) => !removed.has(todo.text))
        .map(({ filename, line, text }) => ({
        kind: 'task',
        title: `${text} (${filename})`,
        detail: `The pull request leaves this on line ${line} of ${filename}: ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}`,
    }));
}


/***/ }),

/***/ 2687:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ Journal)
/* harmony export */ });
/* harmony import */ var _github_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3116);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8365);
// What a pass did, or in a dry run would have done, and what went wrong on the way.


const MOST_FAILURES_SHOWN = 3;
class Journal {
    isDryRun;
    /** For each pull request, phrases such as `labelled needs-info`. */
    actions = new Map();
    /** In a dry run an issue's `number` is 0. */
    issues = [];
    /** The pull requests whose post waits for the next pass. */
    postponed = new Set();
    notes = [];
    #failures = [];
    constructor(isDryRun) {
        this.isDryRun = isDryRun;
    }
    did(number, action) {
        this.actions.set(number, [...(this.actions.get(number) ?? []), action]);
    }
    fail(error) {
        this.#failures.push(error);
    }
    /** One pull request's trouble does not keep the others waiting, unless GitHub has asked us to stop. */
    async attempt(work) {
        if (this.#failures.some((error) => (0,_github_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'throttled', 'spent', 'unauthorized')))
            return undefined;
        try {
            return await work();
        }
        catch (error) {
            this.fail(error);
            return undefined;
        }
    }
    throwFailures() {
        const messages = [...new Set(this.#failures.map(_run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b))];
        const rest = messages.length - MOST_FAILURES_SHOWN;
        if (messages.length === 0)
            return;
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_1__/* .RunError */ .e([...messages.slice(0, MOST_FAILURES_SHOWN), ...(rest > 0 ? [`And ${rest} more.`] : [])].join(' '));
    }
}


/***/ }),

/***/ 2049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ Judge)
});

// EXTERNAL MODULE: ./rules/shared/answer.ts
var answer = __webpack_require__(3378);
// EXTERNAL MODULE: ./src/github/failure-output.ts
var failure_output = __webpack_require__(2131);
// EXTERNAL MODULE: ./src/judge/judge-pull.ts + 1 modules
var judge_pull = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/shared/phrases.ts
var phrases = __webpack_require__(28);
;// CONCATENATED MODULE: ./src/triage/versions.ts
// How far one version is from another.
/** From the most harmless to the least. */
const STEPS = [
    'patch',
    'minor',
    'unreadable',
    'pre-release',
    'downgrade',
    'early-minor',
    'major',
];
/** One version, perhaps behind an operator such as `^` or `~>`. A range with two ends is none. */
const VERSION = /^(?:[\^~=>]{1,2} ?)?v?(\d{1,9}(?:\.\d{1,9})*)([-+.][\w.+-]*|(?:a|b|rc)\d+)?$/i;
const PRE_RELEASE = /(?<![a-z])(?:a|b|alpha|beta|rc|pre|preview|dev|next|canary|nightly|snapshot)(?![a-z])/i;
function parse(text) {
    const [, numbers, suffix = ''] = VERSION.exec(text.trim()) ?? [];
    return numbers === undefined ? undefined : { parts: numbers.split('.').map(Number), suffix };
}
function stepBetween(from, to) {
    const [before, after] = [parse(from), parse(to)];
    if (!before || !after)
        return 'unreadable';
    if (PRE_RELEASE.test(after.suffix))
        return 'pre-release';
    const length = Math.max(before.parts.length, after.parts.length);
    const changes = Array.from({ length }, (_, at) => (after.parts[at] ?? 0) - (before.parts[at] ?? 0));
    const place = changes.findIndex((change) => change !== 0);
    if ((changes[place] ?? 0) < 0)
        return 'downgrade';
    if (place === 0)
        return 'major';
    if (place === 1 && after.parts[0] === 0)
        return 'early-minor';
    // A suffix may name another image, as `-alpine` does, or a commit.
    if (place < 0 || before.suffix !== after.suffix)
        return 'unreadable';
    return place === 1 ? 'minor' : 'patch';
}

;// CONCATENATED MODULE: ./src/triage/bumps.ts
// What a Dependabot or Renovate pull request says that it updates.

const SENTENCE = /^(?:[^:\n]{1,40}: |\[security\] |[^\w\s]{1,4} ){0,3}(?:bump|update|upgrade)s? (\S+)(?: requirement)? from (.{1,60}?) to (.{1,60}?)(?: in .*| \(.*)?\.?$/gim;
const ARROW = /`([^`]+)` *(?:->|→) *`([^`]+)`/;
const DECLARED = ['patch', 'minor', 'major'];
const unlinked = (markdown) => markdown.replace(/\[([^[\]\n]*)\]\([^()\s]*\)/g, '$1');
const bare = (text) => text.replace(/^[`"']|[`"']$/g, '');
const declaredStep = (word) => DECLARED.find((step) => step === word);
const between = (name, from, to) => ({
    name: bare(name),
    step: stepBetween(from, to),
    versions: `${from} to ${to}`,
});
/** Release notes tell of the dependency's own bumps, which are not this pull request's. */
function withoutNotes(body) {
    let depth = 0;
    const outside = body.split(/(<\/?details\b[^<>]*>)/i).filter((part, index) => {
        if (index % 2 === 0)
            return depth === 0;
        depth = Math.max(0, depth + (part.startsWith('</') ? -1 : 1));
        return false;
    });
    return outside.join('\n');
}
const inSentences = (text) => [...text.matchAll(SENTENCE)].map(([, name = '', from = '', to = '']) => between(name, bare(from), bare(to)));
/** Renovate's table has a `Change` column, and Dependabot's has `From` and `To`. */
function inTables(text) {
    return (text.match(/(?:^\|.*\n?)+/gm) ?? []).flatMap((table) => {
        const [header = [], , ...rows] = table
            .trim()
            .split('\n')
            .map((row) => row.split(/(?<!\\)\|/).map((cell) => cell.trim()));
        if (!header.includes('Change') && !header.includes('From'))
            return [];
        return rows.flatMap((row) => {
            const cell = (heading) => row[header.indexOf(heading)] ?? '';
            const [name = ''] = (cell('Package') || cell('Update')).split(' ');
            const [, from = bare(cell('From')), to = bare(cell('To'))] = ARROW.exec(cell('Change')) ?? [];
            const declared = declaredStep(cell('Update'));
            const bump = from && to ? between(name, from, to) : { name, step: 'unreadable' };
            return declared ? [bump, { name, step: declared }] : [bump];
        });
    });
}
/** Dependabot's `updated-dependencies`. It leaves out the type of some updates, which other text must then give. */
function inTrailer(message, told) {
    return message
        .split(/^- (?=dependency-name:)/m)
        .slice(1)
        .flatMap((block) => {
        const field = (key) => bare(new RegExp(`^ *${key}: *(\\S+)`, 'm').exec(block)?.[1] ?? '');
        const name = field('dependency-name');
        const step = declaredStep(field('update-type').split('semver-')[1]);
        if (step === 'minor' && /^v?0\./.test(field('dependency-version')))
            return [{ name, step: 'early-minor' }];
        if (step)
            return [{ name, step }];
        return told.some((bump) => bump.name === name) ? [] : [{ name, step: 'unreadable' }];
    });
}
/** One for each dependency. Where the title, the description and the commits differ, the gravest counts. */
function readBumps({ title, body, messages }) {
    const texts = [title, withoutNotes(body), ...messages].map((text) => unlinked(text.replaceAll('\r', '')));
    const told = texts.flatMap((text) => [...inSentences(text), ...inTables(text)]);
    const bumps = new Map();
    for (const bump of [...told, ...messages.flatMap((message) => inTrailer(message, told))]) {
        const known = bumps.get(bump.name);
        if (known && STEPS.indexOf(known.step) >= STEPS.indexOf(bump.step))
            continue;
        bumps.set(bump.name, { versions: known?.versions, ...bump });
    }
    return [...bumps.values()];
}
/** How many updates a group's title promises. */
const groupSize = (title) => Number(/\bwith (\d+) updates?\b/.exec(title)?.[1] ?? 1);
const DENIAL = /\b(?:no|non|not?(?: a| an)?|without(?: any)?|zero)[ -](?:known |\w+ly )?breaking\b/gi;
const WARNINGS = [
    /\bBREAKING\b/,
    /\bbreaking(?:[ _-](?:api )?changes?\b| *(?:[:\]*<)]|$))|\bbackwards?[ -]incompatible\b/im,
    /\b(?:feat|fix|refactor|perf|chore|build)(?:\([^()\n]*\))?!:/,
];
function warnsOfBreakage(changelog) {
    const text = changelog.replace(DENIAL, '');
    return WARNINGS.some((warning) => warning.test(text));
}

;// CONCATENATED MODULE: ./src/triage/bots.ts
// The table for Dependabot and Renovate. It is mechanical, and asks nothing of the author.



const MOST_BUMPS_NAMED = 3;
/** The committer of whatever is made through GitHub's API. */
const GITHUB_ITSELF = 'web-flow';
const STEP_WORDS = {
    patch: 'a patch',
    minor: 'a minor update',
    unreadable: 'an update that cannot be read',
    'pre-release': 'a pre-release',
    downgrade: 'a downgrade',
    'early-minor': 'a minor update below 1.0',
    major: 'a major update',
};
const isSafe = ({ step }) => step === 'patch' || step === 'minor';
const describe = ({ name, step, versions }) => `${(0,phrases/* quote */.hD)(versions ? `${name} ${versions}` : name)} is ${STEP_WORDS[step]}`;
function judgeBumps({ title, body }, { commits }) {
    const bumps = readBumps({ title, body, messages: commits.map(({ commit }) => commit.message) });
    const risky = bumps.filter((bump) => !isSafe(bump));
    if (risky.length > 0)
        return (0,answer/* combine */.kg)(risky.map((bump) => (0,answer/* fail */.fJ)('human', describe(bump))));
    if (bumps.length === 0)
        return (0,answer/* fail */.fJ)('human', 'no version bump can be read from it');
    if (bumps.length < groupSize(title)) {
        return (0,answer/* fail */.fJ)('human', `only ${bumps.length} of its ${groupSize(title)} updates can be read`);
    }
    const isFew = bumps.length <= MOST_BUMPS_NAMED;
    return (0,answer/* pass */.IX)(isFew ? bumps.map(describe).join('; ') : `${bumps.length} patches and minor updates`);
}
/** An amended commit keeps the bot as its author, so the committer counts too. */
function judgeCommits({ author: bot }, { commits, aheadBy }) {
    if (commits.length < aheadBy)
        return (0,answer/* fail */.fJ)('human', 'it has too many commits to list');
    const others = commits
        .flatMap(({ author, committer }) => [
        author?.login ?? 'an unknown author',
        ...(committer?.login && committer.login !== GITHUB_ITSELF ? [committer.login] : []),
    ])
        .filter((login) => login.toLowerCase() !== bot.toLowerCase());
    return others.length > 0
        ? (0,answer/* fail */.fJ)('human', `it holds a commit by ${(0,phrases/* allOf */.bn)([...new Set(others)])}`)
        : (0,answer/* pass */.IX)(`${(0,phrases/* count */.U9)(commits.length, 'commit')} by the bot`);
}
function judgeBot(pull, comparison) {
    const changelog = warnsOfBreakage(`${pull.title}\n${pull.body}`)
        ? (0,answer/* fail */.fJ)('human', 'the changelog warns of a breaking change')
        : (0,answer/* pass */.IX)('the description warns of no breaking change');
    return [
        {
            kind: 'rule',
            id: 'bump',
            ...judgeBumps(pull, comparison),
            required: 'patches, and minor updates from 1.0 on',
        },
        { kind: 'rule', id: 'changelog', ...changelog, required: 'a changelog without breaking changes' },
        { kind: 'rule', id: 'commits', ...judgeCommits(pull, comparison), required: 'commits by the bot alone' },
    ];
}

// EXTERNAL MODULE: ./src/triage/code-review.ts
var code_review = __webpack_require__(2668);
// EXTERNAL MODULE: ./src/triage/decision.ts
var decision = __webpack_require__(60);
// EXTERNAL MODULE: ./src/triage/findings.ts
var findings = __webpack_require__(4332);
// EXTERNAL MODULE: ./src/triage/follow-ups.ts
var follow_ups = __webpack_require__(1656);
// EXTERNAL MODULE: ./src/triage/gate.ts
var gate = __webpack_require__(4873);
;// CONCATENATED MODULE: ./src/triage/judge.ts
// A pull request that has been through the gate -> a decision, by who wrote it.









/** Code is expected to close the issue that it fixes, and a changelog to quote such words. */
const withoutClosing = (gates) => gates.filter((row) => row.id !== 'closing');
function keptAfter(run, kept) {
    if (run.outcome === 'failed')
        return { ...kept, failedRun: { saw: run.saw, output: run.output } };
    if (run.outcome === 'inconclusive')
        return { ...kept, inconclusiveRun: run.saw };
    const isCleared = kept.inconclusiveRun && run.findings.some((row) => row.status === 'pass');
    return isCleared ? { ...kept, inconclusiveRun: '' } : kept;
}
class Judge {
    session;
    steps;
    #reviews;
    constructor(session, steps = {}) {
        this.session = session;
        this.steps = steps;
        this.#reviews = new code_review/* CodeReviews */.J(steps.reviewCode);
    }
    async #ofBot({ home, pull, gates, red }) {
        const [failed] = red.own;
        const [comparison, output] = await Promise.all([
            this.session.comparisons.between(home.tip, pull.head),
            failed && (0,failure_output/* readFailureOutput */.e)(this.session.github, failed),
        ]);
        const quoted = withoutClosing(gates).map((row) => (row.id === 'ci' ? { ...row, output } : row));
        return { ledger: [...judgeBot(pull, comparison), ...quoted] };
    }
    async #ofPerson(gated) {
        const { gates, policy, history, red } = gated;
        const { rows, entry, conflict, comparison, files = [], listPath, } = await (0,judge_pull/* judgeChange */.sx)(this.session, gated, policy);
        const conflicting = gates.map((row) => (row.id === 'conflict' ? (0,gate/* conflictFinding */.UL)(row, gated) : row));
        const stopped = conflict && (0,gate/* stoppedBy */.$)(conflicting, gated);
        if (stopped)
            return stopped;
        const code = comparison?.files.filter((file) => file.filename !== listPath) ?? [];
        if (code.length === 0)
            return { entry, ledger: [...rows, ...gates] };
        const maySpend = red.inherited.length === 0 && (0,findings/* verdictOfFindings */.Z_)([...rows, ...gates]) !== 'close';
        const reviewed = await this.#reviews.of(gated, maySpend);
        // A review speaks for the other files, but not for a list that is renamed, removed or made a link.
        const listStays = files.every((file) => file.path !== listPath || file.status === 'modified') &&
            code.every((file) => file.previous_filename !== listPath);
        const handedOver = (row) => reviewed && listStays && row.id === 'files' ? (0,findings/* answered */.oQ)(row, (0,answer/* skipped */.hT)(`left to review: ${row.saw}`)) : row;
        return {
            entry,
            ledger: [
                ...rows.map(handedOver),
                ...(reviewed?.findings ?? []),
                ...(entry ? gates : withoutClosing(gates)),
            ],
            kept: reviewed?.toKeep ? { ...history.kept, review: reviewed.toKeep } : history.kept,
            followUps: [...(0,follow_ups/* todosLeftIn */.a)(code), ...(reviewed?.followUps ?? [])],
            usedModel: reviewed?.usedModel,
        };
    }
    async #grounds(gated, ran) {
        const { home, history, red, role } = gated;
        const grounds = await (role === 'bot' ? this.#ofBot(gated) : this.#ofPerson(gated));
        return {
            kept: history.kept,
            ...grounds,
            ledger: [...grounds.ledger, ...ran],
            followUps: [
                ...red.inherited.map((check) => (0,follow_ups/* redOnBase */.C)(home.branch, check)),
                ...(grounds.followUps ?? []),
            ],
        };
    }
    async decide(gated) {
        const { pull, gates, history, red } = gated;
        if (pull.state !== 'open')
            return (0,decision/* decide */.L)(gated, { ledger: gates.filter((row) => row.id === 'state'), kept: {}, isGated: true });
        const stopped = (0,gate/* stoppedBy */.$)(gates, gated);
        if (stopped)
            return stopped;
        const hasFailed = history.kept.failedRun !== undefined || red.own.length > 0;
        const run = hasFailed ? undefined : await this.steps.verify?.(gated);
        if (!run)
            return (0,decision/* decide */.L)(gated, await this.#grounds(gated, []));
        if (run.outcome === 'machine-at-fault') {
            const required = 'a machine that can run the policy’s checks';
            const ledger = [{ kind: 'gate', id: 'run', ...(0,answer/* fail */.fJ)('human', run.saw), required }];
            return (0,decision/* decide */.L)(gated, { ledger, kept: {}, isGated: true, isWithheld: true });
        }
        // From here on it is what the next pass will see, which finds the run's outcome in the marker.
        const next = (0,gate/* knowing */.i$)(gated, keptAfter(run, history.kept));
        return (0,decision/* decide */.L)(gated, await (run.outcome === 'failed' ? this.decide(next) : this.#grounds(next, run.findings)));
    }
}


/***/ }),

/***/ 1638:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: () => (/* binding */ recommendationText),
/* harmony export */   hU: () => (/* binding */ VERBS),
/* harmony export */   kw: () => (/* binding */ maintainerMove)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4332);

const VERBS = ['close', 'judge', 'merge'];
const VERB_OF = { close: 'close', human: 'judge', merge: 'merge' };
/** The rows that say what a merge rests on, beyond the list's rules. */
const GROUNDS = ['answer', 'bump', 'review', 'run', 'ci'];
function whyMerge({ ledger, entry }) {
    const passed = GROUNDS.flatMap((id) => ledger.filter((row) => row.id === id && row.status === 'pass'));
    const rules = entry && !passed.some((row) => row.id === 'answer') ? ['the entry keeps every rule'] : [];
    return [...rules, ...passed.map((row) => row.saw)];
}
function maintainerMove(decision) {
    const { verdict, ledger, pull } = decision;
    const verb = VERB_OF[verdict];
    if (!verb || pull.state !== 'open')
        return undefined;
    const reasons = verb === 'merge' ? whyMerge(decision) : (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsWith */ .h9)(verdict, ledger).map((row) => row.saw);
    return { verb, why: reasons.join('; ') };
}
const recommendationText = ({ recommended }) => `Recommended answer: ${recommended.choice} (${recommended.because}).`;


/***/ }),

/***/ 4217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ withReply),
/* harmony export */   Y: () => (/* binding */ questionOf)
/* harmony export */ });
/* harmony import */ var _decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4332);
/* harmony import */ var _toss_ups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5922);
// One question for each pull request with toss-ups, and the answer that the evidence favours.



/** Where the toss-ups of one pull request point different ways, the earliest wins. */
const CAUTION = ['close', 'rework', 'later', 'merge'];
function aboutDuplicate({ saw }, number) {
    const openTwins = [...saw.matchAll(/pull request (\d+), which is open/g)].map(([, twin]) => Number(twin));
    if (saw.includes('closed without a merge'))
        return { choice: 'close', because: 'it was turned down before' };
    if (openTwins.length === 0)
        return { choice: 'later', because: 'compare the two entries first' };
    return openTwins.every((twin) => twin > number)
        ? { choice: 'merge', because: 'this pull request came first' }
        : { choice: 'close', because: 'the other pull request came first' };
}
function recommend(finding, { pull, ledger, entry }) {
    const hasPassed = (id) => ledger.some((row) => row.id === id && row.status === 'pass');
    if (finding.id === 'duplicate')
        return aboutDuplicate(finding, pull.number);
    if (finding.id === 'bump' || finding.id === 'changelog') {
        return hasPassed('ci') && pull.checks.some((check) => check.state === 'passed')
            ? { choice: 'merge', because: 'CI passes with the new version' }
            : { choice: 'later', because: 'no CI has tried the new version' };
    }
    if (!entry || ['files', 'single-entry', 'review'].includes(finding.id)) {
        return { choice: 'later', because: 'no rule can judge this change, so read the diff first' };
    }
    return finding.id === 'activity' && !hasPassed('reachability')
        ? { choice: 'later', because: 'nothing shows that the project is alive, so visit it first' }
        : { choice: 'merge', because: 'no rule speaks against the project' };
}
function questionOf(decision) {
    const { pull, role, verdict, ledger, isWithheld } = decision;
    if (pull.state !== 'open' || isWithheld || (verdict !== 'human' && verdict !== 'rework'))
        return undefined;
    const tossUps = (0,_toss_ups_js__WEBPACK_IMPORTED_MODULE_2__/* .tossUpsOf */ .r)(ledger);
    const [recommended] = tossUps
        .map((finding) => recommend(finding, decision))
        .sort((a, b) => CAUTION.indexOf(a.choice) - CAUTION.indexOf(b.choice));
    if (!recommended)
        return undefined;
    const { number, title, url } = pull;
    const choices = role === 'bot' ? ['merge', 'close', 'later'] : ['merge', 'rework', 'close', 'later'];
    return { number, title, url, tossUps: tossUps.map((finding) => finding.saw), choices, recommended };
}
function withReply(decision, reply) {
    const { kept, ledger } = decision;
    const settles = [...(kept.ruling?.settles ?? []), ...(0,_toss_ups_js__WEBPACK_IMPORTED_MODULE_2__/* .tossUpsOf */ .r)(ledger).map(_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingKey */ .fl)];
    // Accepting a new toss-up does not take back a change that was asked for.
    const standing = reply.verdict === 'merge' ? (kept.ruling ?? reply) : reply;
    return (0,_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .L)(decision, { ...decision, kept: { ...kept, ruling: { ...standing, settles } } });
}


/***/ }),

/***/ 6440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ report)
/* harmony export */ });
/* unused harmony export resultOf */
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(6412);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5570);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4332);
/* harmony import */ var _moves_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1638);
/* harmony import */ var _questions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4217);
// The short list that a pass leaves the maintainer. What authors owe is in their posts, and not here.






/** The document has the rest. */
const LONGEST_REASON = 300;
const briefly = (reason) => reason.length > LONGEST_REASON ? `${reason.slice(0, LONGEST_REASON)}…` : reason.replace(/\.?$/, '.');
const TALLIED = [
    ['to close', ['close']],
    ['to judge', ['human']],
    ['to merge', ['merge']],
    ['with the author', ['blocked', 'rework']],
    ['pending', ['pending']],
];
function tally({ decisions, leftOut, journal }) {
    const open = decisions.filter(({ pull }) => pull.state === 'open');
    const parts = TALLIED.flatMap(([words, verdicts]) => {
        const { length } = open.filter(({ verdict }) => verdicts.includes(verdict));
        return length > 0 ? [`${length} ${words}`] : [];
    });
    const found = open.length > 0
        ? `Triaged ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(open.length, 'pull request')}: ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)(parts)}`
        : 'No open pull request was triaged';
    const skipped = leftOut > 0 ? `; ${leftOut} left out` : '';
    return `${found}${skipped}.${journal.isDryRun ? ' This was a dry run, so nothing was written to GitHub.' : ''}`;
}
function moves({ decisions }) {
    const lines = decisions.flatMap((about) => {
        const move = (0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .maintainerMove */ .kw)(about);
        const question = (0,_questions_js__WEBPACK_IMPORTED_MODULE_3__/* .questionOf */ .Y)(about);
        const text = move && (question ? `${briefly(move.why)} ${(0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .recommendationText */ .Bc)(question)}` : briefly(move.why));
        return move && text ? [{ about, lead: move.verb, text }] : [];
    });
    return lines.sort((a, b) => _moves_js__WEBPACK_IMPORTED_MODULE_2__/* .VERBS */ .hU.indexOf(a.lead) - _moves_js__WEBPACK_IMPORTED_MODULE_2__/* .VERBS */ .hU.indexOf(b.lead));
}
/** Those on pull requests that are with their authors. The others stand in their `judge` lines. */
const sideQuestions = ({ decisions }) => decisions.flatMap((about) => {
    const question = about.verdict === 'rework' && (0,_questions_js__WEBPACK_IMPORTED_MODULE_3__/* .questionOf */ .Y)(about);
    return question
        ? [
            {
                about,
                lead: 'question',
                text: `${briefly(question.tossUps.join('; '))} ${(0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .recommendationText */ .Bc)(question)}`,
            },
        ]
        : [];
});
const actions = ({ decisions, journal }) => decisions.flatMap((about) => {
    const done = journal.actions.get(about.pull.number);
    return done ? [{ about, text: `${done.join('; ')}.` }] : [];
});
const awaitsCi = ({ ledger }) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsWith */ .h9)('pending', ledger).some((row) => row.id === 'ci');
const pending = (decisions) => decisions
    .filter(({ verdict }) => verdict === 'pending')
    .map((about) => ({
    about,
    text: `${(0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsWith */ .h9)('pending', about.ledger)
        .map((row) => row.saw)
        .join('; ')}.`,
}));
function notes({ decisions, journal }) {
    const { size } = journal.postponed;
    return [
        ...decisions
            .filter(({ pull }) => pull.state !== 'open')
            .map(({ pull }) => `Pull request ${pull.number} is ${pull.state}, so it was left alone.`),
        ...journal.notes,
        ...(size > 0 ? [`${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(size, 'post')} must wait for the next pass, as max-posts says.`] : []),
    ];
}
const asText = ({ about: { pull }, lead = '', text }) => `  ${lead.padEnd(8)} #${pull.number} ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(pull.title)}: ${text}`;
const asMarkdown = ({ about: { pull }, lead, text }) => `- ${lead ? `**${lead}** ` : ''}[#${pull.number}](${encodeURI(pull.url)}) ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .forMarkdown */ .Bm)(`${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(pull.title)}: ${text}`)}`;
function summarySections(outcome) {
    const { decisions, journal } = outcome;
    const issues = journal.issues.map(({ number, title, pull }) => `- ${number > 0 ? `#${number} ` : ''}${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .forMarkdown */ .Bm)(title)}, from #${pull}`);
    const lists = [
        ['For you', moves(outcome).map(asMarkdown)],
        ['Questions that can wait for the author', sideQuestions(outcome).map(asMarkdown)],
        [
            journal.isDryRun ? 'Actions that a real pass would take' : 'Actions taken',
            actions(outcome).map(asMarkdown),
        ],
        ['Awaiting CI', pending(decisions.filter(awaitsCi)).map(asMarkdown)],
        [
            'Pending for other reasons',
            pending(decisions.filter((decision) => !awaitsCi(decision))).map(asMarkdown),
        ],
        [journal.isDryRun ? 'Issues that a real pass would file' : 'Issues filed', issues],
    ];
    return [
        tally(outcome),
        ...lists.flatMap(([heading, items]) => items.length > 0 ? [`### ${heading}\n\n${items.join('\n')}`] : []),
    ];
}
function resultOf(decision, journal) {
    const { home, pull, entry, verdict, ledger, role } = decision;
    const { number, title, url, head } = pull;
    const details = {
        role,
        confidence: (0,_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .confidenceOf */ .i2)(decision),
        authorItems: (0,_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .authorItems */ .cw)(ledger).map((item) => item.saw),
        forMaintainer: (0,_moves_js__WEBPACK_IMPORTED_MODULE_2__/* .maintainerMove */ .kw)(decision) ?? null,
        question: (0,_questions_js__WEBPACK_IMPORTED_MODULE_3__/* .questionOf */ .Y)(decision) ?? null,
        actions: journal.actions.get(number) ?? [],
        issuesFiled: journal.issues.flatMap((issue) => (issue.pull === number && issue.number) || []),
    };
    return { number, title, url, head, tip: home.tip, entry, verdict, ledger, details };
}
/** Puts the pass into `record`. With `logsLedgers`, the log has every ledger before the short list. */
function report(outcome, record, { logsLedgers }) {
    for (const result of outcome.decisions.map((decision) => resultOf(decision, outcome.journal))) {
        if (logsLedgers)
            record.add(result);
        else
            record.results.push(result);
    }
    record.summarisesLedgers = false;
    record.sections.push(...summarySections(outcome));
    for (const line of [tally(outcome), ...[...moves(outcome), ...sideQuestions(outcome)].map(asText)])
        record.log(line);
    for (const note of notes(outcome))
        record.note(note);
}


/***/ }),

/***/ 3896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WO: () => (/* binding */ itemBlocks),
/* harmony export */   Wh: () => (/* binding */ postKey),
/* harmony export */   gB: () => (/* binding */ verdictPost),
/* harmony export */   o: () => (/* binding */ outputBlocks)
/* harmony export */ });
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(28);
/* harmony import */ var _report_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6412);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4417);
/* harmony import */ var _report_summary_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7994);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4332);
/* harmony import */ var _history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2600);
// The one consolidated post that tells an author the verdict.






const OPENINGS = {
    blocked: 'This pull request cannot be reviewed yet:',
    close: 'The recommendation is to close this pull request. A maintainer has the last word.',
    rework: 'Thanks for the pull request. It needs these changes before it can be merged:',
    human: 'This pull request is left to a maintainer, for these reasons:',
    pending: 'Nothing is asked of you for now.',
    merge: 'Nothing is left to change, and the recommendation is to merge. A maintainer has the last word.',
};
const bullet = ({ id, saw }) => `- **${id}**: ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .forMarkdown */ .Bm)(saw)}`;
const outputBlocks = ({ output }) => output ? [(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .codeBlock */ .DV)(output, 'text')] : [];
/** A finding with what to do about it, as Markdown blocks. */
function itemBlocks(finding) {
    const { remedy = `Required: ${finding.required}.` } = finding;
    return [
        remedy ? `${bullet(finding)}\\\n  ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .forMarkdown */ .Bm)(remedy)}` : bullet(finding),
        ...outputBlocks(finding),
        ...(0,_report_summary_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestionsAsMarkdown */ .Ts)([finding]),
    ];
}
function authorOf({ usedModel, kept }) {
    if (kept.ruling)
        return usedModel ? 'modelAndAnswer' : 'answer';
    return usedModel ? 'model' : 'rules';
}
/** Changes with the verdict and the author's items. Code that fails when it is run is news on every commit. */
const postKey = ({ verdict, ledger, kept, pull }) => (0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOf */ .TN)([verdict, (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .authorItems */ .cw)(ledger).map(_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .findingKey */ .fl), kept.failedRun && pull.head]);
function verdictPost(decision, issues) {
    const { verdict, ledger, kept, pull } = decision;
    const items = (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .authorItems */ .cw)(ledger);
    const open = verdict === 'human' || verdict === 'rework' ? (0,_findings_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsWith */ .h9)('human', ledger) : [];
    const numbers = [...new Set(Object.values(issues))].map((number) => `#${number}`);
    const did = verdict === 'pending' ? (kept.finish?.pushed?.did ?? []) : [];
    const repairTried = [decision, decision.history].some((known) => known.repairTried) || undefined;
    const data = { kept, asked: items.map((item) => item.id), issues, repairTried };
    return (0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .composePost */ .l_)(authorOf(decision), { mode: _history_js__WEBPACK_IMPORTED_MODULE_3__/* .MODE */ .g, verdict, key: postKey(decision), head: pull.head, data }, [
        OPENINGS[verdict],
        ...items.flatMap(itemBlocks),
        ...(items.length > 0 && open.length > 0 ? ['A maintainer will decide on the rest:'] : []),
        ...open.flatMap((finding) => [bullet(finding), ...outputBlocks(finding)]),
        ...(did.length > 0 ? [`Listkeeper ${(0,_report_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .forMarkdown */ .Bm)((0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .allOf */ .bn)(did))}. The branch now awaits CI.`] : []),
        ...(numbers.length > 0 && verdict !== 'blocked'
            ? [`Follow-ups that need not hold up this pull request: ${numbers.join(', ')}.`]
            : []),
    ]);
}


/***/ })

};
