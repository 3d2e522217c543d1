export const id = 314;
export const ids = [314];
export const modules = {

/***/ 5314:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  githubSource: () => (/* binding */ githubSource)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(8343);
// EXTERNAL MODULE: ./src/github/shapes.ts
var shapes = __webpack_require__(6133);
;// CONCATENATED MODULE: ./src/github/commit-log.ts
// The commits that lead to one, as `git log` lists them.


const loggedCommit = schemas/* object */.Ikc({
    sha: shapes/* sha */.hW,
    parents: schemas/* array */.YOg(schemas/* object */.Ikc({ sha: shapes/* sha */.hW })),
    commit: schemas/* object */.Ikc({ message: schemas/* string */.YjP(), committer: schemas/* object */.Ikc({ date: shapes/* timestamp */.vE }) }),
})
    .transform(({ sha, parents, commit }) => ({
    sha,
    parents: parents.map((parent) => parent.sha),
    subject: commit.message.split('\n', 1).join(),
    committedAt: commit.committer.date,
}));
const inSeconds = (date) => date?.toISOString().replace(/\.\d+Z$/, 'Z');
/** The newest 100, newest first. */
const readLog = (github, from, filter) => github.read({
    doing: `read the history of ${from}`,
    needs: 'contents: read',
    schema: schemas/* array */.YOg(loggedCommit),
    send: (rest, page) => rest.repos.listCommits({
        ...github.repo,
        ...page,
        sha: from,
        ...(filter.path !== undefined && { path: filter.path }),
        ...(filter.since && { since: inSeconds(filter.since) }),
        ...(filter.until && { until: inSeconds(filter.until) }),
    }),
});

// EXTERNAL MODULE: ./src/github/comparisons.ts
var github_comparisons = __webpack_require__(5761);
// EXTERNAL MODULE: ./src/github/errors.ts
var errors = __webpack_require__(3116);
// EXTERNAL MODULE: ./src/net/memo.ts
var memo = __webpack_require__(7037);
;// CONCATENATED MODULE: ./src/github/file-versions.ts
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
    #wishes = [];
    constructor(github, objects) {
        this.github = github;
        this.objects = objects;
    }
    at(commit, path) {
        const expression = `${commit}:${path}`;
        return this.#known.get(expression, async () => {
            const found = await new Promise((resolve, reject) => {
                if (this.#wishes.push({ expression, resolve, reject }) === 1)
                    setImmediate(() => void this.#grantAll());
            });
            return found && { id: found.oid, isBinary: found.isBinary === true, text: await this.#textOf(found) };
        });
    }
    async #textOf({ oid, byteSize, isBinary, isTruncated, text }) {
        if (isBinary || byteSize > LARGEST_TEXT_BYTES)
            return undefined;
        return text === null || isTruncated ? (await this.objects.blob(oid)).toString() : text;
    }
    async #grantAll() {
        const wishes = this.#wishes.splice(0);
        try {
            for (let from = 0; from < wishes.length; from += FILES_PER_REQUEST) {
                await this.#grant(wishes.slice(from, from + FILES_PER_REQUEST));
            }
        }
        catch (error) {
            for (const { reject } of wishes)
                reject(error);
        }
    }
    async #grant(wishes) {
        const aliases = wishes.map((_, index) => `f${index}`);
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
                ...Object.fromEntries(wishes.map(({ expression }, index) => [`f${index}`, expression])),
            },
            schema: schemas/* object */.Ikc({ repository: schemas/* record */.g1P(schemas/* enum */.k5n(aliases), schemas/* union */.KCZ([blob, notBlob])) }),
        });
        wishes.forEach(({ resolve }, index) => {
            const found = repository[`f${index}`];
            resolve(found?.__typename === 'Blob' ? found : undefined);
        });
    }
}

// EXTERNAL MODULE: ./src/github/objects.ts + 1 modules
var github_objects = __webpack_require__(382);
// EXTERNAL MODULE: ./src/github/patch.ts
var patch = __webpack_require__(9849);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(8365);
;// CONCATENATED MODULE: ./src/github/whole-pull.ts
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

;// CONCATENATED MODULE: ./src/review/github-source.ts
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
        log: (from, filter) => readLog(github, from, filter),
        async standards(paths) {
            const found = await Promise.all(paths.map((path) => objects.find(tip, path, { anyCase: true })));
            return Promise.all(found
                .flatMap((file) => (file && (0,github_objects/* isRegularFile */.Ze)(file) ? file : []))
                .map(async ({ path, oid }) => ({ path, text: (await objects.blob(oid)).toString() })));
        },
    };
}


/***/ })

};
