export const id = 8281;
export const ids = [8281,2282,7274];
export const modules = {

/***/ 81803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $7: () => (/* binding */ isSerious),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   AQ: () => (/* binding */ asksForChange),
/* harmony export */   Np: () => (/* binding */ bySeverity),
/* harmony export */   XN: () => (/* binding */ matterOf),
/* harmony export */   g: () => (/* binding */ inReadingOrder),
/* harmony export */   gk: () => (/* binding */ finding),
/* harmony export */   it: () => (/* binding */ holdsBack),
/* harmony export */   ix: () => (/* binding */ CONFIDENCES),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   ty: () => (/* binding */ AUDITS)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);

const AUDITS = ['architecture', 'tests', 'defensive', 'bugs', 'cohesion', 'leftovers'];
const SEVERITIES = ['critical', 'moderate', 'minor'];
const CONFIDENCES = ['high', 'medium', 'low'];
const finding = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    file: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** In the new file. For removed code, the line that now follows it. */
    line: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    /** The code that it is about. Lines move with a push; this finds the place again. */
    quote: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    isOnRemovedCode: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    dimension: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([...AUDITS, 'adversarial', 'deletions']),
    severity: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(SEVERITIES),
    confidence: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(CONFIDENCES),
    /** A few words. Empty if the model gave none, and in what earlier releases stored. */
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().default(''),
    /** This, `title` and `suggestion` are plain text with `code` spans, and may be a model's. Escape them. */
    message: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    suggestion: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    needsDecision: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    /** It is about the whole change, and its line is only an example. */
    isOutOfScope: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional(),
    /** An earlier review made it already. */
    isKnown: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
});
const isSerious = ({ severity }) => severity !== 'minor';
const asksForChange = (found) => isSerious(found) && !found.needsDecision;
const holdsBack = (found) => isSerious(found) || found.needsDecision;
const placeOf = ({ file, line }) => `${file}:${line}`;
/** A review keeps one finding a subject: each line, and the scope of the whole. */
const matterOf = (found) => (found.isOutOfScope ? 'scope' : placeOf(found));
const bySeverity = (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
const inReadingOrder = (a, b) => bySeverity(a, b) || a.file.localeCompare(b.file, 'en') || a.line - b.line;


/***/ }),

/***/ 52282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  githubSource: () => (/* binding */ githubSource)
});

// EXTERNAL MODULE: ./src/io/github/commit-log.ts
var commit_log = __webpack_require__(17150);
// EXTERNAL MODULE: ./src/io/github/comparisons.ts
var github_comparisons = __webpack_require__(86312);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./node_modules/dataloader/index.js
var dataloader = __webpack_require__(52139);
var dataloader_default = /*#__PURE__*/__webpack_require__.n(dataloader);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/net/memo.ts
var memo = __webpack_require__(55816);
// EXTERNAL MODULE: ./src/io/github/shapes.ts
var shapes = __webpack_require__(6178);
;// CONCATENATED MODULE: ./src/io/github/file-versions.ts
// Files by commit and path. Those that are asked for together are read in one request.





const FILES_PER_REQUEST = 40;
const LARGEST_TEXT_BYTES = 2_000_000;
const blob = schemas/* object */.Ikc({
    __typename: schemas/* literal */.euz('Blob'),
    oid: shapes/* sha */.hW,
    byteSize: schemas/* int */.Whr(),
    isBinary: schemas/* boolean */.zMY().nullable(),
    isTruncated: schemas/* boolean */.zMY(),
    text: schemas/* string */.YjP().nullable(),
});
const notBlob = schemas/* object */.Ikc({ __typename: schemas/* enum */.k5n(['Tree', 'Commit']) }).nullable();
class FileVersions {
    github;
    objects;
    #known = new memo/* Memo */.l();
    /** GitHub asks for one request at a time. */
    #inTurn = (0,p_limit/* default */.A)(1);
    /** Its own cache would keep a failure. It waits a whole turn, to gather those who had another answer to await first. */
    #blobs = new (dataloader_default())((expressions) => this.#inTurn(() => this.#read(expressions)), { cache: false, maxBatchSize: FILES_PER_REQUEST, batchScheduleFn: setImmediate });
    constructor(github, objects) {
        this.github = github;
        this.objects = objects;
    }
    at(commit, path) {
        const expression = `${commit}:${path}`;
        return this.#known.get(expression, async () => {
            const found = await this.#blobs.load(expression);
            return found && { id: found.oid, isBinary: found.isBinary === true, text: await this.#textOf(found) };
        });
    }
    async #textOf({ oid, byteSize, isBinary, isTruncated, text }) {
        if (isBinary || byteSize > LARGEST_TEXT_BYTES)
            return undefined;
        return text === null || isTruncated ? (await this.objects.blob(oid)).toString() : text;
    }
    async #read(expressions) {
        const aliases = expressions.map((_, index) => `f${index}`);
        const fields = '__typename ... on Blob { oid byteSize isBinary isTruncated text }';
        const { repository } = await this.github.query({
            doing: `read files of ${this.github.repository}`,
            needs: 'contents: read',
            query: `query Files($owner: String!, $repo: String!, ${aliases.map((alias) => `$${alias}: String!`).join(', ')}) {
        repository(owner: $owner, name: $repo) {
          ${aliases.map((alias) => `${alias}: object(expression: $${alias}) { ${fields} }`).join('\n')}
        }
      }`,
            variables: {
                ...this.github.repo,
                ...Object.fromEntries(expressions.map((expression, index) => [`f${index}`, expression])),
            },
            schema: schemas/* object */.Ikc({ repository: schemas/* record */.g1P(schemas/* enum */.k5n(aliases), schemas/* union */.KCZ([blob, notBlob])) }),
        });
        return aliases.map((alias) => {
            const found = repository[alias];
            return found?.__typename === 'Blob' ? found : undefined;
        });
    }
}

// EXTERNAL MODULE: ./src/repository/reader.ts
var reader = __webpack_require__(23721);
// EXTERNAL MODULE: ./src/io/github/patch.ts
var patch = __webpack_require__(97524);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
;// CONCATENATED MODULE: ./src/io/github/whole-pull.ts
// A pull request's change where a comparison gives out: past 300 files, or when GitHub refuses the diff.




/** GitHub lists no more files than this for a pull request. */
const MOST_PULL_FILES = 3000;
const needs = 'pull-requests: read';
/** The route follows the moving head, so the head is checked once the files are in. */
async function readPullFiles(github, number, head) {
    const pull = { ...github.repo, pull_number: number };
    const files = await github.readAll({
        doing: `read the files of pull request ${number}`,
        needs,
        schema: schemas/* array */.YOg(github_comparisons/* comparedFile */.GZ),
        send: (rest, page) => rest.pulls.listFiles({ ...pull, ...page }),
    });
    const now = await github.read({
        doing: `read pull request ${number}`,
        needs,
        schema: schemas/* object */.Ikc({ head: schemas/* object */.Ikc({ sha: shapes/* sha */.hW }) }),
        send: (rest) => rest.pulls.get(pull),
    });
    if (now.head.sha === head)
        return files;
    throw new run_error/* RunError */.e(`Pull request ${number} was pushed to while it was being read. Run again.`);
}
/** At most 250, oldest first. */
const readPullCommits = (github, number) => github.readAll({
    doing: `read the commits of pull request ${number}`,
    needs,
    schema: schemas/* array */.YOg(github_comparisons/* comparedCommit */.TN),
    send: (rest, page) => rest.pulls.listCommits({ ...github.repo, pull_number: number, ...page }),
});

;// CONCATENATED MODULE: ./src/code/review/github-source.ts
// A pull request, read through GitHub's API.







const STATUSES = {
    added: 'added',
    copied: 'added',
    removed: 'removed',
};
const changedFile = (file) => ({
    path: file.filename,
    previousPath: (file.status === 'renamed' && file.previous_filename) || file.filename,
    status: STATUSES[file.status] ?? 'modified',
    patch: (0,patch/* readPatch */.H)(file) && file.patch,
});
function differenceOf(comparison, mostFiles) {
    return {
        mergeBase: comparison.mergeBase,
        commits: comparison.commits.map(({ sha, parents, commit }) => ({
            sha,
            parents: parents.map((parent) => parent.sha),
            authoredAt: commit.author?.date ? new Date(commit.author.date) : undefined,
        })),
        commitCount: comparison.aheadBy,
        files: comparison.files.map(changedFile),
        hasAllFiles: comparison.files.length < mostFiles,
    };
}
async function readChange({ github, comparisons }, number, base, head) {
    const comparison = await comparisons.between(base, head).catch(async (error) => {
        if (!(0,errors/* isGitHubError */.e0)(error, 'refused'))
            throw error;
        // The merge base is then the last commit of the base that the branch took in.
        const commits = await readPullCommits(github, number);
        const own = new Set(commits.map(({ sha }) => sha));
        const joined = commits.flatMap(({ parents }) => parents).findLast(({ sha }) => !own.has(sha));
        return { mergeBase: joined?.sha ?? base, commits, aheadBy: commits.length, files: undefined };
    });
    const { files } = comparison;
    return files && files.length < github_comparisons/* MOST_FILES */.Q4
        ? differenceOf({ ...comparison, files }, github_comparisons/* MOST_FILES */.Q4)
        : differenceOf({ ...comparison, files: await readPullFiles(github, number, head) }, MOST_PULL_FILES);
}
/** `tip` is the default branch's. `base` is that of the branch which the pull request targets, if another. */
function githubSource(session, pull, tip, base = tip) {
    const { github, objects, comparisons } = session;
    const versions = new FileVersions(github, objects);
    return {
        base,
        head: pull.head,
        title: pull.title,
        description: pull.body,
        change: () => readChange(session, pull.number, base, pull.head),
        compare: async (from, to) => differenceOf(await comparisons.between(from, to), github_comparisons/* MOST_FILES */.Q4),
        fileAt: (commit, path) => versions.at(commit, path),
        log: (from, filter) => (0,commit_log/* readLog */.x)(github, from, filter),
        async standards(paths) {
            const found = await Promise.all(paths.map((path) => objects.find(tip, path)));
            return Promise.all(found
                .flatMap((file) => (file && (0,reader/* isRegularFile */.Z)(file) ? file : []))
                .map(async ({ path, oid }) => ({ path, text: (await objects.blob(oid)).toString() })));
        },
    };
}


/***/ }),

/***/ 74522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ runReview)
});

// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./src/io/github/posting.ts
var github_posting = __webpack_require__(99092);
// EXTERNAL MODULE: ./src/io/github/review-target.ts
var review_target = __webpack_require__(71192);
// EXTERNAL MODULE: ./src/report/post.ts
var post = __webpack_require__(66798);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/code/review/finding.ts
var review_finding = __webpack_require__(81803);
// EXTERNAL MODULE: ./src/code/review/github-source.ts + 2 modules
var github_source = __webpack_require__(52282);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/code/review/verdict.ts
var review_verdict = __webpack_require__(62755);
;// CONCATENATED MODULE: ./src/code/review/memory.ts
// What a posted review remembers for the next run, in its marker.





const MODE = 'review';
/** A third of a post, once the marker has encoded it again. */
const MOST_CHARACTERS = 16_000;
const MOST_UNPACKED_BYTES = 10_000_000;
/** The most severe come first, and are the ones kept. */
function packFindings(findings) {
    const packed = (0,external_node_zlib_.deflateRawSync)(JSON.stringify(schemas/* array */.YOg(review_finding/* finding */.gk).parse(findings))).toString('base64');
    return packed.length <= MOST_CHARACTERS
        ? packed
        : packFindings(findings.slice(0, Math.floor(findings.length * 0.9)));
}
/** Gives `undefined` for anything that `packFindings` did not make. */
function unpackFindings(packed) {
    try {
        const json = (0,external_node_zlib_.inflateRawSync)(Buffer.from(packed, 'base64'), { maxOutputLength: MOST_UNPACKED_BYTES });
        return schemas/* array */.YOg(review_finding/* finding */.gk).parse(JSON.parse(json.toString()));
    }
    catch {
        return undefined;
    }
}
const reviewMarkerOf = ({ verdict, findings, isComplete }, head, key) => ({
    mode: MODE,
    verdict,
    key,
    head,
    data: { isComplete, findings: packFindings(findings) },
});
const stored = schemas/* object */.Ikc({
    verdict: schemas/* enum */.k5n(review_verdict/* REVIEW_VERDICTS */.MF),
    data: schemas/* object */.Ikc({ isComplete: schemas/* boolean */.zMY(), findings: schemas/* string */.YjP() }),
});
/** The latest review that was posted, and the ids of our requests for changes that still stand. */
async function recall(threads, number) {
    const posts = (await threads.marked(number, post/* readMarker */.t7)).filter(({ marker }) => marker.mode === MODE);
    const reviews = posts.flatMap(({ id, marker }) => {
        const known = stored.safeParse(marker).data;
        const findings = known && unpackFindings(known.data.findings);
        return findings
            ? { ...marker, id, verdict: known.verdict, isComplete: known.data.isComplete, findings }
            : [];
    });
    const requests = posts.filter(({ state }) => state === 'CHANGES_REQUESTED').map(({ id }) => id);
    return { last: reviews.at(-1), requests };
}

// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/io/github/write-once.ts
var write_once = __webpack_require__(74763);
;// CONCATENATED MODULE: ./src/io/github/line-comments.ts
// Comments on single lines, outside a review's batch.


const posted = schemas/* object */.Ikc({ id: schemas/* number */.aig(), path: schemas/* string */.YjP(), body: schemas/* string */.YjP() });
const readLineComments = (github, number) => github.readAll({
    doing: `read the line comments of pull request ${number}`,
    needs: 'pull-requests: read',
    schema: schemas/* array */.YOg(posted),
    send: (rest, page) => rest.pulls.listReviewComments({ ...github.repo, pull_number: number, ...page }),
});
async function postLineComment(github, number, commit, comment) {
    await (0,write_once/* writeOnce */.F)(() => github.write({
        doing: `comment on a line of pull request ${number}`,
        needs: 'pull-requests: write',
        schema: posted,
        send: (rest) => rest.pulls.createReviewComment({
            ...github.repo,
            ...comment,
            pull_number: number,
            commit_id: commit,
            side: 'RIGHT',
        }),
    }), async () => (await readLineComments(github, number)).find(({ path, body }) => path === comment.path && body.trim() === comment.body.trim()));
}

// EXTERNAL MODULE: ./src/report/summary.ts
var summary = __webpack_require__(57994);
// EXTERNAL MODULE: ./src/code/review/wording.ts
var wording = __webpack_require__(51878);
;// CONCATENATED MODULE: ./src/code/review/post.ts
// Puts a review on its pull request, by the best way that GitHub accepts.








const authorOf = ({ dimension }) => (dimension === 'deletions' ? 'rules' : 'model');
const ifRefused = (error) => {
    if (!(0,errors/* isGitHubError */.e0)(error, 'refused'))
        throw error;
    return false;
};
const describeCounts = ({ inline, bodyOnly, refused }) => `${(0,phrases/* count */.U9)(inline, 'finding')} posted inline and ${bodyOnly} only in the review’s body` +
    (refused > 0 ? ` (degraded: GitHub refused ${(0,phrases/* count */.U9)(refused, 'line comment')}).` : '.');
function lineCommentOf(finding, { mode, verdict, head }) {
    const marker = { mode, verdict, head, key: (0,post/* digestOf */.ol)([head, (0,review_finding/* matterOf */.XN)(finding)]) };
    const body = (0,post/* composePost */.l_)(authorOf(finding), marker, (0,wording/* findingAsMarkdown */.tB)(finding));
    return { path: finding.file, line: finding.line, body };
}
function bodyOf({ review, marker, reviewer }, counts, refused) {
    const news = review.findings.filter(({ isKnown }) => !isKnown);
    const isByModel = review.usage.calls > 0 || review.findings.some((found) => authorOf(found) === 'model');
    // Before the author mends anything, someone should say whether the change is wanted.
    const needsPerson = review.verdict === 'needs_human' || news.some(({ isOutOfScope }) => isOutOfScope);
    return (0,post/* composePost */.l_)(isByModel ? 'model' : 'rules', marker, [
        (0,wording/* headline */.Pl)(review),
        ...(needsPerson ? [(0,wording/* callFor */.gL)(reviewer)] : []),
        ...(news.length > 0 ? [describeCounts(counts)] : []),
        ...(0,wording/* stillStanding */.zB)(review.findings.filter(({ isKnown }) => isKnown)),
        ...(0,wording/* numbered */.jN)(news),
        ...(refused.length > 0 ? ['### Degraded: the refused line comments, by file', ...(0,wording/* byFile */.y9)(refused)] : []),
        `### What was checked\n\n${(0,summary/* ledgerAsMarkdown */.r)(review.rows)}`,
        (0,wording/* describeUsage */.P_)(review.usage),
    ]);
}
/** Gives the findings that GitHub refused. Those that a cut-off run already posted are not sent again. */
async function postOneByOne(github, { number, marker }, findings) {
    const keyIn = ({ body }) => (0,post/* readMarker */.t7)(body)?.key;
    const posted = new Set((await readLineComments(github, number)).map(keyIn));
    const refused = [];
    for (const finding of findings) {
        const comment = lineCommentOf(finding, marker);
        if (posted.has(keyIn(comment)))
            continue;
        const isPosted = await postLineComment(github, number, marker.head, comment).then(() => true, ifRefused);
        if (!isPosted)
            refused.push(finding);
    }
    return refused;
}
async function publishReview(github, posting) {
    const { number, review, marker, requestChanges } = posting;
    const news = review.findings.filter(({ isKnown }) => !isKnown);
    const inline = news.filter((finding) => (0,review_finding/* isSerious */.$7)(finding) && finding.isInHunk);
    const draft = (refused) => {
        const placed = inline.length - refused.length;
        const counts = { inline: placed, bodyOnly: news.length - placed, refused: refused.length };
        return { counts, body: bodyOf(posting, counts, refused) };
    };
    const submit = (body, findings) => {
        const comments = findings.map((finding) => lineCommentOf(finding, marker));
        return (0,github_posting/* postReview */.Xc)(github, number, { commit: marker.head, body, requestChanges, comments }).catch(ifRefused);
    };
    const whole = draft([]);
    if (inline.length > 0 && (await submit(whole.body, inline)))
        return whole.counts;
    // The body goes last: it says where the findings went, and its marker says that the commit is done.
    const { body, counts } = inline.length > 0 ? draft(await postOneByOne(github, posting, inline)) : whole;
    if (!(await submit(body, [])))
        await (0,github_posting/* postComment */.Gy)(github, number, body);
    return counts;
}

// EXTERNAL MODULE: ./src/code/review/review-change.ts + 19 modules
var review_change = __webpack_require__(90161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/disk/atomic-write.ts
var atomic_write = __webpack_require__(25273);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
;// CONCATENATED MODULE: ./src/code/review/save.ts
// The review as a file, which outlives a failed post.






/** Gives the file's path. */
async function saveReview(directory, pull, review) {
    const path = (0,external_node_path_.resolve)(directory, `review-${pull.number}-${pull.head.slice(0, 7)}.md`);
    const blocks = [
        `# Review of [#${pull.number}](${encodeURI(pull.url)}) ${(0,report_escape/* forMarkdown */.Bm)(pull.title)}`,
        (0,wording/* headline */.Pl)(review),
        ...(0,wording/* numbered */.jN)(review.findings),
        '## What was checked',
        (0,summary/* ledgerAsMarkdown */.r)(review.rows),
        `${(0,wording/* describeUsage */.P_)(review.usage)} Reviewed at commit ${pull.head}.`,
    ];
    await (0,atomic_write/* writeAtomically */.v)(path, `${blocks.join('\n\n')}\n`).catch((error) => {
        throw new run_error/* RunError */.e(`The review could not be saved (${(0,run_error/* messageOf */.b)(error)}), so it was not posted. Set \`report-dir\` to a folder that can be written.`);
    });
    return path;
}

;// CONCATENATED MODULE: ./src/code/review/review-pull.ts
// Review mode: review one pull request, save the result, and post what is new.














function asReview({ verdict, findings, isComplete }, focus) {
    const known = findings.map((finding) => ({ ...finding, isKnown: true, isInHunk: false }));
    return {
        verdict,
        findings: known,
        ideas: [],
        isComplete,
        focus,
        rows: [(0,review_verdict/* verdictRow */.oq)(verdict, known)],
        usage: review_change.NO_USAGE,
    };
}
function enter(record, { number, title, url, head, base }, review) {
    const { verdict, findings, rows: ledger, usage } = review;
    const details = { review: { verdict, findings, usage } };
    record.add({
        number,
        title,
        url,
        head,
        tip: base,
        changes: [],
        verdict: (0,model_ledger/* verdictOf */.Vj)(ledger),
        ledger,
        details,
    });
    record.sections.push((0,wording/* headline */.Pl)(review), ...(0,wording/* numbered */.jN)(findings));
    for (const line of (0,wording/* findingsAsLines */.Ew)(findings))
        record.log(line);
    record.note((0,wording/* describeUsage */.P_)(usage));
}
/** On one commit there is more to say only if a fuller run found more, or settled what was open. */
function hasNews({ pull, review }, last) {
    if (last?.head !== pull.head)
        return true;
    return (review.findings.some(({ isKnown }) => !isKnown) || (review.isComplete && review.verdict !== last.verdict));
}
async function review_pull_post(session, outcome, last, record) {
    const { pull, review, key, reviewer } = outcome;
    // An earlier request still stands, or a maintainer has overruled it. Only a new fault renews it.
    const isNewRequest = last?.verdict !== 'changes_requested' ||
        review.findings.some((found) => (0,review_finding/* asksForChange */.AQ)(found) && !found.isKnown);
    const counts = await publishReview(session.github, {
        number: pull.number,
        review,
        marker: reviewMarkerOf(review, pull.head, key),
        reviewer,
        requestChanges: review.verdict === 'changes_requested' && isNewRequest,
    });
    record.note(`The review was posted: ${describeCounts(counts)}`);
}
async function withdraw(session, pull, id, record) {
    try {
        await (0,github_posting/* dismissReview */.bG)(session.github, pull.number, id, `What this asked for is fixed at ${pull.head}.`);
        record.note('The earlier request for changes was dismissed.');
    }
    catch (error) {
        // Branch protection may keep dismissals to certain people.
        if (!(0,errors/* isGitHubError */.e0)(error, 'forbidden', 'refused'))
            throw error;
        record.note(`GitHub would not dismiss the earlier request for changes (${error.detail}). A maintainer can.`);
    }
}
/** Gives the reason for posting no review, if it posts none. `seen` is the review that this one built on. */
async function act(session, outcome, run, record, seen) {
    const { pull, review } = outcome;
    if (!pull.isOpen)
        return 'The pull request is not open, so nothing was posted.';
    // A review takes minutes, in which another run may have posted.
    const { last, requests } = await recall(session.threads, pull.number);
    if (last?.id !== seen?.id)
        return 'Another run posted a review meanwhile, so this one was not.';
    const isNews = hasNews(outcome, last);
    const outdated = review.verdict === 'changes_requested' ? [] : requests;
    if ((isNews || outdated.length > 0) && !(await run.mayPost(review)))
        return 'This is a preview: nothing was posted.';
    if (isNews)
        await review_pull_post(session, outcome, last, record);
    for (const id of outdated)
        await withdraw(session, pull, id, record);
    return isNews ? undefined : 'This commit has been reviewed already, and there is nothing new to say.';
}
async function runReview(session, run, record) {
    const { number, endpoint, askAboutSize } = run;
    const [home, pull] = await Promise.all([session.snapshots.home(), (0,review_target/* readReviewTarget */.u)(session.github, number)]);
    const [policy, { last }] = await Promise.all([session.policyAt(home.tip), recall(session.threads, number)]);
    const settings = { ...policy.review, ...run.overrides };
    const keyFor = (focus) => (0,post/* digestOf */.ol)([pull.head, endpoint?.model, settings.deep, focus]);
    const isDone = last?.head === pull.head && last.isComplete && (last.key === keyFor(settings.paths) || !endpoint);
    const source = (0,github_source.githubSource)(session, pull, home.tip, pull.base);
    const review = isDone
        ? asReview(last, settings.paths)
        : await (0,review_change.reviewChange)(source, { settings, endpoint, askAboutSize, earlier: last });
    enter(record, pull, review);
    const path = await saveReview(run.reportDir, pull, review);
    record.note(`The review is saved in ${path}`);
    const outcome = { pull, review, key: keyFor(review.focus), reviewer: settings.reviewer || pull.viewer };
    const whySilent = await act(session, outcome, run, record, last).catch((error) => {
        throw new run_error/* RunError */.e(`POSTING FAILED, BUT THE REVIEW IS SAVED in ${path} ${(0,run_error/* messageOf */.b)(error)}`);
    });
    if (whySilent)
        record.note(whySilent);
    return review.verdict;
}


/***/ }),

/***/ 51878:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ew: () => (/* binding */ findingsAsLines),
/* harmony export */   P_: () => (/* binding */ describeUsage),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   gL: () => (/* binding */ callFor),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   tB: () => (/* binding */ findingAsMarkdown),
/* harmony export */   y9: () => (/* binding */ byFile),
/* harmony export */   zB: () => (/* binding */ stillStanding)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
/* harmony import */ var _report_prose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5693);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81803);
// A review in words: Markdown for posts and documents, and plain lines for a log.



const MARKS = { critical: '🔴', moderate: '🟡', minor: '🟢' };
const HEADLINES = {
    changes_requested: 'Changes requested',
    needs_human: 'A person needs to look at this',
    approved: 'Nothing needs to change',
};
const MOST_PLACES = 20;
const badge = ({ severity }) => `${MARKS[severity]} ${severity}`;
const traits = ({ dimension, confidence, needsDecision, isKnown }) => [
    dimension,
    `${confidence} confidence`,
    ...(needsDecision ? ['needs a decision'] : []),
    ...(isKnown ? ['from an earlier review'] : []),
].join(' · ');
function headline({ verdict, findings }) {
    const tally = _finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC.map((severity) => ({
        severity,
        amount: findings.filter((finding) => finding.severity === severity).length,
    }))
        .filter(({ amount }) => amount > 0)
        .map(({ severity, amount }) => `${amount} ${MARKS[severity]} ${severity}`);
    return `**${HEADLINES[verdict]}.** ${tally.length > 0 ? `Findings: ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(tally)}.` : 'No findings.'}`;
}
const findingAsMarkdown = (finding) => [
    ...(finding.title ? [`**${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .asProse */ .Ix)(finding.title)}**`] : []),
    `**${badge(finding)}** · ${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .asCode */ .qM)((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding))} · ${traits(finding)}`,
    (0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .asProse */ .Ix)(finding.message),
    ...(finding.suggestion ? [`Suggestion: ${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .asProse */ .Ix)(finding.suggestion)}`] : []),
];
const numbered = (findings) => findings.map((finding, index) => {
    const bullet = `${index + 1}. `;
    return bullet + findingAsMarkdown(finding).join(`\n\n${' '.repeat(bullet.length)}`);
});
function byFile(findings) {
    return [...new Set(findings.map(({ file }) => file))].map((path) => {
        const own = findings.filter(({ file }) => file === path).sort((a, b) => a.line - b.line);
        const items = own.map((finding) => `- Line ${finding.line}, ${badge(finding)}: ${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .asProse */ .Ix)(finding.message)}`);
        return [`**${(0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .asCode */ .qM)(path)}**`, '', ...items].join('\n');
    });
}
function stillStanding(known) {
    const more = known.length > MOST_PLACES ? [`${known.length - MOST_PLACES} more`] : [];
    const places = [...known.slice(0, MOST_PLACES).map((finding) => (0,_report_prose_js__WEBPACK_IMPORTED_MODULE_2__/* .asCode */ .qM)((0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding))), ...more];
    return known.length > 0 ? [`Still open from an earlier review: ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(places)}.`] : [];
}
/** An app's name is no person's, and a mention of it could reach a stranger who has that login. */
const callFor = (reviewer) => /\[bot\]$|^github-actions$/.test(reviewer)
    ? `A maintainer should decide. This ran as \`@${reviewer}\`: set \`review.reviewer\` to notify a person.`
    : `@${reviewer.replace(/^@/, '')}, this needs your judgement.`;
const describeUsage = ({ calls, inputTokens, outputTokens }) => calls === 0
    ? 'No model was asked.'
    : `The model took ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(calls, 'call')}, with ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(inputTokens, 'token')} in and ${outputTokens} out.`;
/** The caller escapes them. */
const findingsAsLines = (findings) => findings.flatMap((finding, index) => [
    `${index + 1}. ${badge(finding)} · ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding)} · ${traits(finding)}`,
    ...(finding.title ? [`   ${finding.title}`] : []),
    `   ${finding.message}`,
    ...(finding.suggestion ? [`   Suggestion: ${finding.suggestion}`] : []),
    '',
]);


/***/ }),

/***/ 99092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ postComment),
/* harmony export */   Xc: () => (/* binding */ postReview),
/* harmony export */   bG: () => (/* binding */ dismissReview),
/* harmony export */   lD: () => (/* binding */ editPost)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99091);
/* harmony import */ var _threads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40680);
/* harmony import */ var _write_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74763);
// Comments and reviews, each written at most once. Nothing here can approve or close.




const needs = 'pull-requests: write';
const created = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() });
/** A post has landed if it is the token's latest. An equal one from long ago has later ones behind it. */
async function findLanded(github, number, kind, body) {
    const ours = (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .QK(github).posts(number)).filter((post) => post.isOurs && post.body !== '');
    const latest = ours.filter((post) => post.createdAt.getTime() === ours.at(-1)?.createdAt.getTime());
    return latest.find((post) => post.kind === kind && post.state !== 'DISMISSED' && post.body.trim() === body.trim());
}
async function postComment(github, number, body) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .F)(() => github.write({
        doing: `comment on pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => rest.issues.createComment({ ...github.repo, issue_number: number, body }),
    }), () => findLanded(github, number, 'comment', body));
}
/** Replaces the text of one of the token's own posts, which notifies nobody. */
async function editPost(github, number, { kind, id }, body) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .F)(() => github.write({
        doing: `edit a ${kind} on pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => kind === 'review'
            ? rest.pulls.updateReview({ ...github.repo, pull_number: number, review_id: id, body })
            : rest.issues.updateComment({ ...github.repo, comment_id: id, body }),
    }), async () => (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .QK(github).posts(number)).find((post) => post.id === id && post.body.trim() === body.trim()));
}
/** GitHub refuses a request for changes on the token's own pull request, so that becomes a comment. */
async function postReview(github, number, review) {
    const { commit, body, requestChanges, comments = [] } = review;
    try {
        const { id } = await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .F)(() => github.write({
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
        return { id, requestedChanges: requestChanges };
    }
    catch (error) {
        // With line comments, a refusal may be about those, which is the caller's to handle.
        const isAboutEvent = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isGitHubError */ .e0)(error, 'refused') && (comments.length === 0 || /request changes/i.test(error.detail));
        if (!requestChanges || !isAboutEvent)
            throw error;
        return postReview(github, number, { ...review, requestChanges: false });
    }
}
async function dismissReview(github, number, id, message) {
    await (0,_write_once_js__WEBPACK_IMPORTED_MODULE_2__/* .writeOnce */ .F)(() => github.write({
        doing: `dismiss a review of pull request ${number}`,
        needs,
        schema: created,
        send: (rest) => rest.pulls.dismissReview({ ...github.repo, pull_number: number, review_id: id, message }),
    }), async () => (await new _threads_js__WEBPACK_IMPORTED_MODULE_1__/* .Threads */ .QK(github).posts(number)).find((post) => post.id === id && post.state === 'DISMISSED'));
}


/***/ }),

/***/ 71192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ findPullBetween),
/* harmony export */   u: () => (/* binding */ readReviewTarget)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58802);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78365);
/* harmony import */ var _shapes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6178);
// The pull request to review. It reads no CI, so a review's token needs no permission for that.




const reply = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    viewer: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }),
    repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        pullRequest: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
            number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
            title: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
            body: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
            url: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
            state: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
            headRefOid: _shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
            baseRefOid: _shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW,
            baseRef: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ target: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ oid: _shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .sha */ .hW }) }).nullable(),
        }),
    }),
})
    .transform(({ viewer, repository }) => {
    const { state, headRefOid, baseRefOid, baseRef, ...pull } = repository.pullRequest;
    const isOpen = state === 'OPEN';
    // `baseRefOid` lags behind the branch, but once merged, the branch holds the change itself.
    const base = isOpen && baseRef ? baseRef.target.oid : baseRefOid;
    return { ...pull, isOpen, head: headRefOid, base, viewer: viewer.login };
});
const readReviewTarget = (github, number) => github.query({
    doing: `read pull request ${number} of ${github.repository}`,
    needs: 'pull-requests: read',
    query: `query ReviewTarget($owner: String!, $repo: String!, $number: Int!) {
      viewer { login }
      repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
        number title body url state headRefOid baseRefOid baseRef { target { oid } }
      } }
    }`,
    variables: { ...github.repo, number },
    schema: reply,
});
/** `head` is a branch, or `owner:branch` to tell forks apart. */
async function findPullBetween(github, head, base) {
    const [branch, forkOwner] = head.split(':').reverse();
    const pulls = (0,_shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesOf */ .Nh)(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(), headRepositoryOwner: _shapes_js__WEBPACK_IMPORTED_MODULE_0__/* .actor */ .eN }));
    const { repository } = await github.query({
        doing: `find the pull request from ${head}`,
        needs: 'pull-requests: read',
        query: `query PullBetween($owner: String!, $repo: String!, $branch: String!, $base: String!) {
      repository(owner: $owner, name: $repo) {
        pullRequests(first: 100, states: [OPEN], headRefName: $branch, baseRefName: $base) {
          nodes { number headRepositoryOwner { login } }
        }
      }
    }`,
        variables: { ...github.repo, branch, base },
        schema: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ pullRequests: pulls }) }),
    });
    const numbers = repository.pullRequests
        .filter((pull) => !forkOwner || pull.headRepositoryOwner?.login.toLowerCase() === forkOwner.toLowerCase())
        .map((pull) => pull.number);
    const between = `from ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(head)} to ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(base)}`;
    if (numbers[0] === undefined) {
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e(`No open pull request goes ${between}. Check the names, or open one.`);
    }
    if (numbers.length > 1) {
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e(`Pull requests ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)(numbers.map(String))} each go ${between}. Name one by its number.`);
    }
    return numbers[0];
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


/***/ }),

/***/ 7274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ diff3Merge),
/* harmony export */   bQ: () => (/* binding */ diffIndices)
/* harmony export */ });
/* unused harmony exports LCS, diff3MergeRegions, diffComm, diffPatch, invertPatch, merge, mergeDiff3, mergeDigIn, patch, stripPatch */
// src/diff3.ts
function LCS(buffer1, buffer2) {
  let prefixEnd = { buffer1index: -1, buffer2index: -1, chain: null };
  const maxPrefix = Math.min(buffer1.length, buffer2.length);
  for (let p = 0;p < maxPrefix && buffer1[p] === buffer2[p]; p++) {
    prefixEnd = { buffer1index: p, buffer2index: p, chain: prefixEnd };
  }
  const prefixLength = prefixEnd.buffer1index + 1;
  const SMALL_CLASS = 16;
  const equivalenceClasses = new Map;
  const largeClasses = [];
  for (let j = prefixLength;j < buffer2.length; j++) {
    const item = buffer2[j];
    const indices = equivalenceClasses.get(item);
    if (indices) {
      indices.push(j);
      if (indices.length === SMALL_CLASS + 1) {
        largeClasses.push(indices);
      }
    } else {
      equivalenceClasses.set(item, [j]);
    }
  }
  const taken = new Uint8Array(buffer2.length);
  const slotOf = new Int32Array(buffer2.length).fill(-1);
  const slotStart = new Map;
  let slotCount = 0;
  for (const indices of largeClasses) {
    slotStart.set(indices, slotCount);
    for (let k = 0;k < indices.length; k++) {
      slotOf[indices[k]] = slotCount + k;
    }
    slotCount += indices.length;
  }
  let size = 1;
  while (size < slotCount)
    size <<= 1;
  const free = new Int32Array(2 * size);
  free.fill(1, size, size + slotCount);
  for (let k = size - 1;k > 0; k--) {
    free[k] = free[2 * k] + free[2 * k + 1];
  }
  function nextFreeSlot(slot) {
    if (slot >= slotCount)
      return -1;
    let k = slot + size;
    while (free[k] === 0) {
      while (k & 1)
        k >>= 1;
      if (k === 0)
        return -1;
      k++;
    }
    while (k < size) {
      k = free[2 * k] ? 2 * k : 2 * k + 1;
    }
    return k - size;
  }
  function setTaken(j, isTaken) {
    taken[j] = isTaken ? 1 : 0;
    const slot = slotOf[j];
    if (slot < 0)
      return;
    const delta = isTaken ? -1 : 1;
    for (let k = slot + size;k > 0; k >>= 1) {
      free[k] += delta;
    }
  }
  function setCandidate(r, c) {
    const old = candidates[r];
    if (old === c)
      return;
    if (old)
      setTaken(old.buffer2index, false);
    setTaken(c.buffer2index, true);
    candidates[r] = c;
  }
  const candidates = [prefixEnd];
  for (let i = prefixLength;i < buffer1.length; i++) {
    const item = buffer1[i];
    const indices = equivalenceClasses.get(item);
    if (!indices)
      continue;
    const start = indices.length > SMALL_CLASS ? slotStart.get(indices) : -1;
    let r = 0;
    let c = candidates[0];
    let k = 0;
    while (true) {
      const after = candidates[r].buffer2index;
      let lo = k;
      let hi = indices.length;
      while (lo < hi) {
        const mid = lo + hi >>> 1;
        if (indices[mid] <= after) {
          lo = mid + 1;
        } else {
          hi = mid;
        }
      }
      if (start < 0) {
        while (lo < indices.length && taken[indices[lo]])
          lo++;
        if (lo === indices.length)
          break;
        k = lo;
      } else {
        const slot = nextFreeSlot(start + lo);
        if (slot === -1 || slot >= start + indices.length)
          break;
        k = slot - start;
      }
      const j = indices[k];
      lo = r + 1;
      hi = candidates.length;
      while (lo < hi) {
        const mid = lo + hi >>> 1;
        if (candidates[mid].buffer2index < j) {
          lo = mid + 1;
        } else {
          hi = mid;
        }
      }
      const s = lo - 1;
      const newCandidate = { buffer1index: i, buffer2index: j, chain: candidates[s] };
      setCandidate(r, c);
      r = s + 1;
      c = newCandidate;
      if (r === candidates.length) {
        break;
      }
      k++;
    }
    setCandidate(r, c);
  }
  return candidates[candidates.length - 1];
}
function diffComm(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  let common = { common: [] };
  function processCommon() {
    if (common.common.length) {
      common.common.reverse();
      result.push(common);
      common = { common: [] };
    }
  }
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const different = { buffer1: [], buffer2: [] };
    while (--tail1 > candidate.buffer1index) {
      different.buffer1.push(buffer1[tail1]);
    }
    while (--tail2 > candidate.buffer2index) {
      different.buffer2.push(buffer2[tail2]);
    }
    if (different.buffer1.length || different.buffer2.length) {
      processCommon();
      different.buffer1.reverse();
      different.buffer2.reverse();
      result.push(different);
    }
    if (tail1 >= 0) {
      common.common.push(buffer1[tail1]);
    }
  }
  processCommon();
  result.reverse();
  return result;
}
function diffIndices(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const mismatchLength1 = tail1 - candidate.buffer1index - 1;
    const mismatchLength2 = tail2 - candidate.buffer2index - 1;
    tail1 = candidate.buffer1index;
    tail2 = candidate.buffer2index;
    if (mismatchLength1 || mismatchLength2) {
      result.push({
        buffer1: [tail1 + 1, mismatchLength1],
        buffer1Content: buffer1.slice(tail1 + 1, tail1 + 1 + mismatchLength1),
        buffer2: [tail2 + 1, mismatchLength2],
        buffer2Content: buffer2.slice(tail2 + 1, tail2 + 1 + mismatchLength2)
      });
    }
  }
  result.reverse();
  return result;
}
function diffPatch(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  function chunkDescription(buffer, offset, length) {
    const chunk = [];
    for (let i = 0;i < length; i++) {
      chunk.push(buffer[offset + i]);
    }
    return {
      offset,
      length,
      chunk
    };
  }
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const mismatchLength1 = tail1 - candidate.buffer1index - 1;
    const mismatchLength2 = tail2 - candidate.buffer2index - 1;
    tail1 = candidate.buffer1index;
    tail2 = candidate.buffer2index;
    if (mismatchLength1 || mismatchLength2) {
      result.push({
        buffer1: chunkDescription(buffer1, candidate.buffer1index + 1, mismatchLength1),
        buffer2: chunkDescription(buffer2, candidate.buffer2index + 1, mismatchLength2)
      });
    }
  }
  result.reverse();
  return result;
}
function diff3MergeRegions(a, o, b) {
  const hunks = [];
  function addHunk(h, ab) {
    hunks.push({
      ab,
      oStart: h.buffer1[0],
      oLength: h.buffer1[1],
      abStart: h.buffer2[0],
      abLength: h.buffer2[1]
    });
  }
  diffIndices(o, a).forEach((item) => addHunk(item, "a"));
  diffIndices(o, b).forEach((item) => addHunk(item, "b"));
  hunks.sort((x, y) => x.oStart - y.oStart);
  const results = [];
  let currOffset = 0;
  function advanceTo(endOffset) {
    if (endOffset > currOffset) {
      results.push({
        stable: true,
        buffer: "o",
        bufferStart: currOffset,
        bufferLength: endOffset - currOffset,
        bufferContent: o.slice(currOffset, endOffset)
      });
      currOffset = endOffset;
    }
  }
  let hunkIndex = 0;
  while (hunkIndex < hunks.length) {
    const hunk = hunks[hunkIndex++];
    const regionStart = hunk.oStart;
    let regionEnd = hunk.oStart + hunk.oLength;
    const regionHunks = [hunk];
    advanceTo(regionStart);
    while (hunkIndex < hunks.length) {
      const nextHunk = hunks[hunkIndex];
      const nextHunkStart = nextHunk.oStart;
      if (nextHunkStart > regionEnd)
        break;
      regionEnd = Math.max(regionEnd, nextHunkStart + nextHunk.oLength);
      regionHunks.push(nextHunk);
      hunkIndex++;
    }
    if (regionHunks.length === 1) {
      if (hunk.abLength > 0) {
        const buffer = hunk.ab === "a" ? a : b;
        results.push({
          stable: true,
          buffer: hunk.ab,
          bufferStart: hunk.abStart,
          bufferLength: hunk.abLength,
          bufferContent: buffer.slice(hunk.abStart, hunk.abStart + hunk.abLength)
        });
      }
    } else {
      const bounds = {
        a: [a.length, -1, o.length, -1],
        b: [b.length, -1, o.length, -1]
      };
      for (const regionHunk of regionHunks) {
        const oStart = regionHunk.oStart;
        const oEnd = oStart + regionHunk.oLength;
        const abStart = regionHunk.abStart;
        const abEnd = abStart + regionHunk.abLength;
        const bound = bounds[regionHunk.ab];
        bound[0] = Math.min(abStart, bound[0]);
        bound[1] = Math.max(abEnd, bound[1]);
        bound[2] = Math.min(oStart, bound[2]);
        bound[3] = Math.max(oEnd, bound[3]);
      }
      const aStart = bounds.a[0] + (regionStart - bounds.a[2]);
      const aEnd = bounds.a[1] + (regionEnd - bounds.a[3]);
      const bStart = bounds.b[0] + (regionStart - bounds.b[2]);
      const bEnd = bounds.b[1] + (regionEnd - bounds.b[3]);
      results.push({
        stable: false,
        aStart,
        aLength: aEnd - aStart,
        aContent: a.slice(aStart, aEnd),
        oStart: regionStart,
        oLength: regionEnd - regionStart,
        oContent: o.slice(regionStart, regionEnd),
        bStart,
        bLength: bEnd - bStart,
        bContent: b.slice(bStart, bEnd)
      });
    }
    currOffset = regionEnd;
  }
  advanceTo(o.length);
  return results;
}
function pushAll(target, items) {
  for (const item of items) {
    target.push(item);
  }
}
function toArray(buffer, separator) {
  return typeof buffer === "string" ? buffer.split(separator) : buffer;
}
function conflictMarkers(label = {}) {
  return {
    a: "<<<<<<<" + (label.a ? ` ${label.a}` : ""),
    o: "|||||||" + (label.o ? ` ${label.o}` : ""),
    x: "=======",
    b: ">>>>>>>" + (label.b ? ` ${label.b}` : "")
  };
}
function diff3Merge(a, o, b, options) {
  const defaults = {
    excludeFalseConflicts: true,
    stringSeparator: /\s+/
  };
  const opts = { ...defaults, ...options };
  const regions = diff3MergeRegions(toArray(a, opts.stringSeparator), toArray(o, opts.stringSeparator), toArray(b, opts.stringSeparator));
  const results = [];
  let okBuffer = [];
  function flushOk() {
    if (okBuffer.length) {
      results.push({ ok: okBuffer });
    }
    okBuffer = [];
  }
  function isFalseConflict(a, b) {
    if (a.length !== b.length)
      return false;
    for (let i = 0;i < a.length; i++) {
      if (a[i] !== b[i])
        return false;
    }
    return true;
  }
  regions.forEach((region) => {
    if (region.stable) {
      pushAll(okBuffer, region.bufferContent);
    } else {
      if (opts.excludeFalseConflicts && isFalseConflict(region.aContent, region.bContent)) {
        pushAll(okBuffer, region.aContent);
      } else {
        flushOk();
        results.push({
          conflict: {
            a: region.aContent,
            aIndex: region.aStart,
            o: region.oContent,
            oIndex: region.oStart,
            b: region.bContent,
            bIndex: region.bStart
          }
        });
      }
    }
  });
  flushOk();
  return results;
}
function mergeDiff3(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      conflict = true;
      result.push(marker.a);
      pushAll(result, region.conflict.a);
      result.push(marker.o);
      pushAll(result, region.conflict.o);
      result.push(marker.x);
      pushAll(result, region.conflict.b);
      result.push(marker.b);
    }
  });
  return {
    conflict,
    result
  };
}
function merge(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      conflict = true;
      result.push(marker.a);
      pushAll(result, region.conflict.a);
      result.push(marker.x);
      pushAll(result, region.conflict.b);
      result.push(marker.b);
    }
  });
  return {
    conflict,
    result
  };
}
function mergeDigIn(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      const c = diffComm(region.conflict.a, region.conflict.b);
      for (const inner of c) {
        if (inner.common) {
          pushAll(result, inner.common);
        } else {
          conflict = true;
          result.push(marker.a);
          pushAll(result, inner.buffer1);
          result.push(marker.x);
          pushAll(result, inner.buffer2);
          result.push(marker.b);
        }
      }
    }
  });
  return {
    conflict,
    result
  };
}
function patch(buffer, patch) {
  const result = [];
  let currOffset = 0;
  function advanceTo(targetOffset) {
    while (currOffset < targetOffset) {
      result.push(buffer[currOffset]);
      currOffset++;
    }
  }
  for (const chunk of patch) {
    advanceTo(chunk.buffer1.offset);
    for (const item of chunk.buffer2.chunk) {
      result.push(item);
    }
    currOffset += chunk.buffer1.length;
  }
  advanceTo(buffer.length);
  return result;
}
function stripPatch(patch) {
  return patch.map((chunk) => ({
    buffer1: { offset: chunk.buffer1.offset, length: chunk.buffer1.length },
    buffer2: { chunk: chunk.buffer2.chunk }
  }));
}
function invertPatch(patch) {
  return patch.map((chunk) => ({
    buffer1: chunk.buffer2,
    buffer2: chunk.buffer1
  }));
}


//# debugId=38AFFC3E322258E064756E2164756E21
//# sourceMappingURL=diff3.mjs.map


/***/ })

};
