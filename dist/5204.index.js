export const id = 5204;
export const ids = [5204];
export const modules = {

/***/ 55204:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GitLabProjects: () => (/* binding */ GitLabProjects)
/* harmony export */ });
/* harmony import */ var dataloader__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52139);
/* harmony import */ var dataloader__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(dataloader__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64377);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88343);
/* harmony import */ var _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57791);
/* harmony import */ var _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(702);
/* harmony import */ var _io_net_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55816);
/* harmony import */ var _public_api_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24767);
// Only GitLab's GraphQL tells an anonymous caller of `archived`, and only its REST API follows a rename.






const date = zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$({ offset: true }).transform((text) => new Date(text));
/** The most that GitLab takes. It allows an anonymous caller 60 requests an hour. */
const PER_QUERY = 50;
/** `lastActivityAt` moves with any stranger's issue, so the last commit stands for the last push. */
const QUERY = `query Projects($paths: [String!]) {
  projects(fullPaths: $paths, first: ${PER_QUERY}) {
    nodes {
      fullPath description archived isForked starCount createdAt
      forkedFrom { fullPath } repository { tree { lastCommit { committedDate } } }
    }
  }
}`;
const fields = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    fullPath: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    description: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
    archived: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    isForked: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY(),
    forkedFrom: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ fullPath: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).nullish(),
    starCount: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(),
    createdAt: date,
    repository: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ tree: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ lastCommit: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ committedDate: date }).nullable() }).nullable() })
        .nullable(),
});
const reply = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    data: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ projects: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ nodes: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(fields) }) }),
    errors: zod__WEBPACK_IMPORTED_MODULE_5__/* .undefined */ .Vxk().optional(),
});
const details = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    path_with_namespace: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    readme_url: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
    license: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ key: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }).nullish(),
});
const named = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }));
const routeOf = (path, below = '') => `/api/v4/projects/${encodeURIComponent(path)}${below}`;
const fileRoute = (path, file) => routeOf(path, `/repository/files/${encodeURIComponent(file)}/raw`);
class GitLabProjects {
    #api;
    /** In place of the loader's own cache, which would keep a failure. */
    #known = new _io_net_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .Memo */ .l();
    #batches = new (dataloader__WEBPACK_IMPORTED_MODULE_0___default())((paths) => this.#readBatch(paths), {
        maxBatchSize: PER_QUERY,
        cache: false,
    });
    constructor(origin) {
        this.#api = new _public_api_js__WEBPACK_IMPORTED_MODULE_3__/* .PublicApi */ .g(origin);
    }
    #details(path) {
        return this.#api.json(routeOf(path, '?license=true'), details);
    }
    async #readBatch(paths) {
        const found = await this.#api.json('/api/graphql', reply, { query: QUERY, variables: { paths } });
        if (!found)
            throw new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P('GitLab’s API answers 404');
        return paths.map((path) => found.data.projects.nodes.find(({ fullPath }) => fullPath.toLowerCase() === path));
    }
    #fields(path) {
        const key = path.toLowerCase();
        return this.#known.get(key, () => this.#batches.load(key));
    }
    /** An address does not show whether it names a project or a group, and a living group is not gone. */
    async #underFormerName(path) {
        const name = (0,_rules_model_forges_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)({ forge: 'gitlab', path });
        const today = (await this.#details(path))?.path_with_namespace;
        const found = today && (await this.#fields(today));
        if (found)
            return found;
        if (today)
            throw new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P(`GitLab did not give the repository ${name}`);
        const group = await this.#api.text(`/api/v4/groups/${encodeURIComponent(path)}?with_projects=false`);
        if (group !== undefined)
            throw new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .Unavailable */ .$P(`${name} is a group, not a repository`, true);
        return undefined;
    }
    async project(path) {
        const found = (await this.#fields(path)) ?? (await this.#underFormerName(path));
        if (!found)
            return undefined;
        return {
            id: { forge: 'gitlab', path: found.fullPath },
            isArchived: found.archived,
            isFork: found.isForked,
            forkOf: found.forkedFrom ? [{ forge: 'gitlab', path: found.forkedFrom.fullPath }] : [],
            pushedAt: found.repository?.tree?.lastCommit?.committedDate,
            createdAt: found.createdAt,
            stars: found.starCount,
            homepage: undefined,
            description: found.description || undefined,
        };
    }
    async hasReadme(path) {
        return Boolean((await this.#details(path))?.readme_url);
    }
    async readme(path) {
        const file = (await this.#details(path))?.readme_url?.split('/').at(-1);
        return (file && (await this.#api.text(fileRoute(path, file)))) ?? '';
    }
    /** GitLab's keys are SPDX identifiers in lower case. */
    async license(path) {
        const key = (await this.#details(path))?.license?.key;
        return key === 'other' ? 'NOASSERTION' : key;
    }
    async tags(path) {
        const found = await this.#api.json(routeOf(path, '/repository/tags?per_page=100'), named);
        return found?.map((tag) => tag.name) ?? [];
    }
    async hasFile(path, file) {
        if ((await this.#api.text(fileRoute(path, file))) !== undefined)
            return true;
        const route = routeOf(path, `/repository/tree?per_page=1&path=${encodeURIComponent(file)}`);
        return Boolean((await this.#api.json(route, named))?.length);
    }
}


/***/ }),

/***/ 24767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ PublicApi),
  O: () => (/* binding */ encodePath)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./rules/model/facts.ts
var facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./src/io/net/memo.ts
var memo = __webpack_require__(55816);
// EXTERNAL MODULE: ./src/io/net/retry.ts
var retry = __webpack_require__(9742);
// EXTERNAL MODULE: ./src/io/web/outcomes.ts
var outcomes = __webpack_require__(58988);
// EXTERNAL MODULE: ./src/io/web/request.ts + 1 modules
var request = __webpack_require__(25350);
;// CONCATENATED MODULE: ./src/io/web/fetch-text.ts



const LIMITS = { limitMs: 10_000, patienceMs: 10_000 };
const BODY = { bytes: 2 * 1024 * 1024, ms: 10_000 };
const MOST_REDIRECTS = 3;
/**
 * Reads another host's API, with no credential. Any status is an answer, and a GET follows redirects within
 * the origin. Rejects with `Unavailable` where no whole answer came.
 */
async function fetchText(address, { json, accept = 'application/json', signal } = {}) {
    const body = json === undefined ? undefined : JSON.stringify(json);
    const headers = { accept, ...(body && { 'content-type': 'application/json' }) };
    const { host, origin } = new URL(address);
    async function askAt(url, redirectsLeft) {
        const reply = await (0,request/* askSite */.dy)(url, { ...LIMITS, headers, body, signal, wants: () => BODY });
        const location = !body && redirectsLeft > 0 && (0,request/* locationOf */.hD)(reply);
        const next = location ? new URL(location, url) : undefined;
        return next?.origin === origin ? askAt(next, redirectsLeft - 1) : reply;
    }
    const reply = await askAt(new URL(address), MOST_REDIRECTS).catch(outcomes/* outcomeOfError */.Sg);
    signal?.throwIfAborted();
    if ('outcome' in reply)
        throw new facts/* Unavailable */.$P(`${host} ${reply.reason}`);
    if (!reply.body?.isWhole)
        throw new facts/* Unavailable */.$P(`the answer of ${host} was cut off, or is over 2 MB`);
    return { status: reply.status, text: new TextDecoder().decode(reply.body.bytes) };
}

;// CONCATENATED MODULE: ./src/facts/projects/public-api.ts
// A forge's API, asked with no credential and through the address guard.





const IN_FLIGHT = 4;
const RETRY = { tries: 2, deadlineMs: 15_000 };
const RETRY_AFTER_MS = 500;
const WITHHELD = [401, 403, 451];
function parsed(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
class PublicApi {
    origin;
    #answers = new memo/* Memo */.l();
    #limit = (0,p_limit/* default */.A)(IN_FLIGHT);
    #host;
    constructor(origin) {
        this.origin = origin;
        this.#host = new URL(origin).host;
    }
    /** Only 200 and 404 are answers. With `json` it is a POST. */
    #ask(route, json) {
        const askOnce = async () => {
            const reply = await this.#limit(() => fetchText(this.origin + route, { json }));
            if (reply.status === 200 || reply.status === 404)
                return reply;
            throw new facts/* Unavailable */.$P(`${this.#host} answers ${reply.status}`, WITHHELD.includes(reply.status));
        };
        const waitAfter = (error) => error instanceof facts/* Unavailable */.$P && !error.lasting ? RETRY_AFTER_MS : undefined;
        return this.#answers.get(JSON.stringify([route, json]), () => (0,retry/* retry */.L)(askOnce, { ...RETRY, waitAfter }));
    }
    /** Gives `undefined` for a 404. */
    async text(route) {
        const { status, text } = await this.#ask(route);
        return status === 200 ? text : undefined;
    }
    /** Gives `undefined` for a 404. */
    async json(route, schema, body) {
        const { status, text } = await this.#ask(route, body);
        if (status === 404)
            return undefined;
        const result = schema.safeParse(parsed(text));
        if (!result.success)
            throw new facts/* Unavailable */.$P(`${this.#host} gave an incomplete reply`);
        return result.data;
    }
}
/** For a file's path in a route, where its slashes stay. */
const encodePath = (path) => path.split('/').map(encodeURIComponent).join('/');


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
