export const id = 9304;
export const ids = [9304];
export const modules = {

/***/ 79304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CodebergProjects: () => (/* binding */ CodebergProjects)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64377);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88343);
/* harmony import */ var _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57791);
/* harmony import */ var _bots_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86830);
/* harmony import */ var _public_api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24767);
/* harmony import */ var _readme_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92510);





const date = zod__WEBPACK_IMPORTED_MODULE_2__/* .datetime */ .w$({ offset: true }).transform((text) => new Date(text));
const repository = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    full_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    archived: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    archived_at: date.nullish(),
    private: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    empty: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    fork: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    parent: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).nullish(),
    stars_count: zod__WEBPACK_IMPORTED_MODULE_3__/* .int */ .Whr(),
    created_at: date,
    website: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    description: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
});
const commits = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    commit: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        author: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), email: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).partial(),
        committer: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ date }),
    }),
}));
const folder = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }));
const tags = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }));
/** Where Forgejo looks for a README when the root has none. */
const README_FOLDERS = ['docs', '.forgejo', '.gitea', '.github'];
const LICENSE_FILE = /^(?:licen[cs]es?|copying|unlicense)(?:[.-]|$)/i;
const routeOf = (path, below = '') => `/api/v1/repos/${(0,_public_api_js__WEBPACK_IMPORTED_MODULE_1__/* .encodePath */ .O)(path)}${below}`;
class CodebergProjects {
    #api;
    constructor(origin) {
        this.#api = new _public_api_js__WEBPACK_IMPORTED_MODULE_1__/* .PublicApi */ .g(origin);
    }
    /** A former name answers with a redirect, which is followed. */
    async project(path) {
        const found = await this.#api.json(routeOf(path), repository);
        if (!found || found.private)
            return undefined;
        return {
            id: { forge: 'codeberg', path: found.full_name },
            isArchived: found.archived,
            // A repository with no such date has the start of 1970.
            archivedAt: found.archived_at?.getTime() ? found.archived_at : undefined,
            isFork: found.fork,
            forkOf: found.parent ? [{ forge: 'codeberg', path: found.parent.full_name }] : [],
            pushedAt: found.empty ? undefined : await this.#lastWork(found.full_name),
            createdAt: found.created_at,
            stars: found.stars_count,
            homepage: found.website || undefined,
            description: found.description || undefined,
        };
    }
    /** `updated_at` moves with any bot's branch, and with the settings. */
    async #lastWork(path) {
        const route = routeOf(path, '/commits?limit=50&stat=false&verification=false&files=false');
        const latest = await this.#api.json(route, commits);
        if (!latest)
            throw new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .Unavailable */ .$P(`Codeberg does not show the commits of ${path}`, true);
        return (0,_bots_js__WEBPACK_IMPORTED_MODULE_4__/* .lastWorkIn */ .v)(latest.map(({ commit: { author, committer } }) => ({
            at: committer.date,
            by: [author.name, author.email],
        })));
    }
    async #entries(path, below = '') {
        return (await this.#api.json(routeOf(path, `/contents${below}`), folder)) ?? [];
    }
    async #readmePath(path) {
        const root = await this.#entries(path);
        const folders = README_FOLDERS.filter((name) => root.some((it) => it.name === name && it.type === 'dir'));
        for (const name of ['', ...folders]) {
            const entries = name ? await this.#entries(path, `/${name}`) : root;
            const readme = (0,_readme_js__WEBPACK_IMPORTED_MODULE_5__/* .readmeAmong */ .b)(entries.filter(({ type }) => type !== 'dir').map((file) => file.name));
            if (readme)
                return name ? `${name}/${readme}` : readme;
        }
        return undefined;
    }
    async hasReadme(path) {
        return (await this.#readmePath(path)) !== undefined;
    }
    async readme(path) {
        const file = await this.#readmePath(path);
        return (file && (await this.#api.text(routeOf(path, `/raw/${(0,_public_api_js__WEBPACK_IMPORTED_MODULE_1__/* .encodePath */ .O)(file)}`)))) ?? '';
    }
    /** Codeberg names no licence, so a person has to read the file. */
    async license(path) {
        return (await this.#entries(path)).some(({ name }) => LICENSE_FILE.test(name)) ? 'NOASSERTION' : undefined;
    }
    async tags(path) {
        return (await this.#api.json(routeOf(path, '/tags?limit=50'), tags))?.map((tag) => tag.name) ?? [];
    }
    async hasFile(path, file) {
        if (!file.includes('/'))
            return (await this.#entries(path)).some(({ name }) => name === file);
        return (await this.#api.text(routeOf(path, `/contents/${(0,_public_api_js__WEBPACK_IMPORTED_MODULE_1__/* .encodePath */ .O)(file)}`))) !== undefined;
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
