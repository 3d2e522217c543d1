export const id = 2282;
export const ids = [2282];
export const modules = {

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


/***/ })

};
