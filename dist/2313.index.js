export const id = 2313;
export const ids = [2313];
export const modules = {

/***/ 42313:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pullsWithSignsOfWord: () => (/* binding */ pullsWithSignsOfWord),
  tickedPulls: () => (/* binding */ tickedPulls)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/github/shapes.ts
var shapes = __webpack_require__(6178);
;// CONCATENATED MODULE: ./src/io/github/approval-signs.ts
// What may be a maintainer's word, on every open pull request at once. A stranger can fake these signs.


const latestOf = (posts) => `${posts}(last: 20) { totalCount nodes { body } }`;
const latest = schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr(), nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ body: schemas/* string */.YjP() })) });
const signs = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    headRefOid: shapes/* sha */.hW,
    approvals: schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr() }),
    comments: latest,
    reviews: latest,
})
    .transform(({ number, headRefOid: head, approvals, comments, reviews }) => {
    const posts = [...comments.nodes, ...reviews.nodes].map((post) => post.body);
    const hasOlderPosts = posts.length < comments.totalCount + reviews.totalCount;
    return { number, head, isApproved: approvals.totalCount > 0, posts, hasOlderPosts };
});
async function listWordSigns(github) {
    const found = [];
    let after;
    do {
        const { repository } = await github.query({
            doing: 'look for maintainers’ words on the open pull requests',
            needs: 'pull-requests: read',
            query: `query WordSigns($owner: String!, $repo: String!, $pageSize: Int!, $after: String) {
        repository(owner: $owner, name: $repo) {
          pullRequests(states: [OPEN], first: $pageSize, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
            ${shapes/* PAGE_INFO */.nW} nodes {
              number headRefOid
              approvals: reviews(states: [APPROVED], first: 1) { totalCount }
              ${latestOf('comments')}
              ${latestOf('reviews')}
            }
          }
        }
      }`,
            pageSize: 50,
            variables: { ...github.repo, after },
            schema: schemas/* object */.Ikc({
                repository: schemas/* object */.Ikc({ pullRequests: schemas/* object */.Ikc({ pageInfo: shapes/* nextCursor */.q1, nodes: schemas/* array */.YOg(signs) }) }),
            }),
        });
        found.push(...repository.pullRequests.nodes);
        after = repository.pullRequests.pageInfo;
    } while (after);
    return found;
}

// EXTERNAL MODULE: ./src/approval/kept.ts
var approval_kept = __webpack_require__(17343);
// EXTERNAL MODULE: ./src/approval/decision-reader.ts + 1 modules
var decision_reader = __webpack_require__(17718);
;// CONCATENATED MODULE: ./src/jobs/merge/decisions/find.ts
// Which open pull requests may have a maintainer's word, without reading each one.



/** With `number`, only if the dashboard is that issue. */
async function tickedPulls(session, policy, number) {
    const dashboard = (0,decision_reader/* takesTicks */.$)(policy) ? await session.words.dashboard() : undefined;
    if (!dashboard || (number !== undefined && number !== dashboard.number))
        return [];
    return dashboard.boxes.filter((box) => box.isTicked).map((box) => box.number);
}
async function pullsWithSignsOfWord(session, policy) {
    const [ticked, signs] = await Promise.all([tickedPulls(session, policy), listWordSigns(session.github)]);
    const kept = signs
        .filter(({ head, posts, hasOlderPosts }) => hasOlderPosts || posts.some((body) => (0,approval_kept/* mayKeepWord */.td)(body, head)))
        .map((pull) => pull.number);
    session.words.mayBeKeptFor = new Set(kept);
    return [...ticked, ...kept, ...signs.filter((pull) => pull.isApproved).map((pull) => pull.number)];
}


/***/ })

};
