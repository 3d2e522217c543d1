export const id = 2585;
export const ids = [2585];
export const modules = {

/***/ 6031:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ explainFailure)
/* harmony export */ });
/* harmony import */ var _io_github_budget_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58597);
/* harmony import */ var _io_github_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99091);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78365);
// The client's errors speak of workflows and runs. Here the reader has a page, and a token of their own.



const NEW_TOKEN = 'Set GITHUB_TOKEN or run `gh auth login`, and start the inbox again.';
function tryAgain({ waitMs }) {
    if (waitMs === undefined)
        return 'Try again within the hour.';
    return `Try again after ${new Date(Date.now() + waitMs).toLocaleTimeString('en-GB')}.`;
}
const EXPLANATIONS = {
    unauthorized: () => `GitHub does not accept the token. ${NEW_TOKEN}`,
    forbidden: ({ detail }) => `The token may not do this (${detail}). Use one that can write to the repository’s contents and pull requests, such as that of \`gh auth login\`, and start the inbox again.`,
    spent: (error) => `The token’s hourly rate limit is spent. ${tryAgain(error)}`,
    throttled: (error) => `GitHub is applying a rate limit. ${tryAgain(error)}`,
    transient: ({ detail }) => `GitHub does not answer (${detail}). Check your connection, and try again.`,
};
function explainFailure(error) {
    if (error instanceof _io_github_budget_js__WEBPACK_IMPORTED_MODULE_0__/* .BudgetLow */ .u)
        return `Stopped, as ${error.message}. Try again then.`;
    return (error instanceof _io_github_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_ ? EXPLANATIONS[error.kind]?.(error) : undefined) ?? (0,_run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error);
}


/***/ }),

/***/ 97446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ queuedDecisionSchema),
/* harmony export */   R: () => (/* binding */ choiceSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _approval_decision_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53105);
// A decision that waits for Apply.


const LONGEST_REASON = 2000;
const head = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[\da-f]{40,64}$/);
/** What the page says of the commit that it showed. `shown` are the keys of the reasons on its card. */
const choiceSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('approve'),
        head,
        shown: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
        amendment: _approval_decision_js__WEBPACK_IMPORTED_MODULE_0__/* .amendmentSchema */ .d.optional(),
    }),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz('decline'), head, reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().min(1).max(LONGEST_REASON).optional() }),
]);
const queuedDecisionSchema = choiceSchema.and(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    /** New with each change, so that Apply does only what its plan showed. */
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    pull: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(),
    heading: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    /** The card's, for a decline with no reason. */
    cause: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    /** Apply may have written a part of it. It stays until it is finished, even if the pull request closes. */
    isBegun: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY().optional(),
    /** Why Apply set it aside. */
    refusal: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
}));


/***/ }),

/***/ 32585:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  serveInbox: () => (/* binding */ serveInbox)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/@hono/node-server/dist/index.mjs
var dist = __webpack_require__(92828);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/hono/dist/middleware/secure-headers/index.js + 1 modules
var secure_headers = __webpack_require__(50459);
;// CONCATENATED MODULE: ./src/inbox/guard.ts
// The server acts with a maintainer's token, so only the page at the printed address may talk to it.


const LOOPBACK = '127.0.0.1';
const [NONE, SELF] = [["'none'"], ["'self'"]];
const newSecret = () => (0,external_node_crypto_.randomBytes)(24).toString('base64url');
function isSame(given, secret) {
    const [a, b] = [Buffer.from(given), Buffer.from(secret)];
    return a.length === b.length && (0,external_node_crypto_.timingSafeEqual)(a, b);
}
/** Nothing comes from another host, no text can become markup, and no link tells a site this address. */
const pageHeaders = (0,secure_headers/* secureHeaders */.K)({
    contentSecurityPolicy: {
        defaultSrc: NONE,
        scriptSrc: SELF,
        styleSrc: SELF,
        imgSrc: SELF,
        connectSrc: SELF,
        baseUri: NONE,
        formAction: NONE,
        frameAncestors: NONE,
        requireTrustedTypesFor: ["'script'"],
    },
    referrerPolicy: 'no-referrer',
    strictTransportSecurity: false,
    xFrameOptions: 'DENY',
});
const guard = (door) => async (context, next) => {
    const { host = '', origin = `http://${host}` } = context.req.header();
    const hosts = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${door.port}`).host);
    context.header('cache-control', 'no-store');
    if (!hosts.includes(host) || origin !== `http://${host}`)
        return context.text('The inbox answers only its own page.', 403);
    const [, given = '', rest] = new URL(context.req.url).pathname.split('/');
    if (door.ticket && isSame(given, door.ticket))
        door.ticket = undefined;
    else if (!isSame(given, door.secret))
        return context.text('Open the address that `listkeeper inbox` printed. Each run has its own.', 403);
    else if (rest !== undefined)
        return next();
    return context.redirect(`/${door.secret}/`);
};

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./node_modules/hono/dist/index.js + 16 modules
var hono_dist = __webpack_require__(93345);
// EXTERNAL MODULE: ./node_modules/hono/dist/middleware/body-limit/index.js
var body_limit = __webpack_require__(62542);
// EXTERNAL MODULE: ./node_modules/hono/dist/helper/streaming/index.js + 5 modules
var streaming = __webpack_require__(57236);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/approval/decision.ts
var decision = __webpack_require__(53105);
// EXTERNAL MODULE: ./src/inbox/explain.ts
var explain = __webpack_require__(6031);
// EXTERNAL MODULE: ./src/inbox/queued-decision.ts
var queued_decision = __webpack_require__(97446);
;// CONCATENATED MODULE: ./src/inbox/routes.ts
// The page's files, and the few things that it may ask for.













const MOST_BYTES = 16 * 2 ** 20;
/** What changes within this time goes out together. */
const UPDATE_GAP_MS = 40;
const FILES = {
    '': ['inbox.html', 'text/html'],
    'inbox.js': ['inbox.js', 'text/javascript'],
    'inbox.css': ['inbox.css', 'text/css'],
    'inbox.svg': ['inbox.svg', 'image/svg+xml'],
};
const BODIES = {
    decisions: schemas/* object */.Ikc({ changes: schemas/* array */.YOg(schemas/* object */.Ikc({ pull: schemas/* int */.Whr(), choice: queued_decision/* choiceSchema */.R.nullable() })) }),
    preview: schemas/* object */.Ikc({ pull: schemas/* int */.Whr(), head: schemas/* string */.YjP(), amendment: decision/* amendmentSchema */.d }),
    apply: schemas/* object */.Ikc({ ids: schemas/* array */.YOg(schemas/* string */.YjP()) }),
};
async function bodyOf({ req }, schema) {
    const { data, error } = schema.safeParse(await req.json().catch(() => undefined));
    if (!error)
        return data;
    const [issue] = error.issues;
    throw new run_error/* RunError */.e(`The ${String(issue?.path.at(-1) ?? 'request')} is not valid: ${issue?.message ?? ''}.`);
}
const follow = (context, { board }) => (0,streaming/* streamSSE */.OT)(context, async (stream) => {
    const left = new AbortController();
    stream.onAbort(() => left.abort());
    for (let revision = 0;;) {
        const update = await board.after(revision, left.signal).catch(() => undefined);
        if (!update)
            return;
        await stream.writeSSE({ data: JSON.stringify(update) });
        revision = update.revision;
        await (0,promises_.setTimeout)(UPDATE_GAP_MS);
    }
});
function inboxRoutes(inbox, door) {
    const page = new hono_dist/* Hono */.$();
    // The bundler puts the page's files beside the bundle.
    const folder = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
    for (const [route, [name, type]] of Object.entries(FILES)) {
        const text = (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, name), 'utf8');
        page.get(`/${route}`, (context) => context.body(text, 200, { 'content-type': `${type}; charset=utf-8` }));
    }
    page.get('/events', (context) => follow(context, inbox));
    const answer = (route, work) => page.post(route, async (context) => context.json((await work(context)) ?? { revision: inbox.board.revision }));
    answer('/decisions', async (context) => inbox.choose((await bodyOf(context, BODIES.decisions)).changes));
    answer('/preview', async (context) => inbox.preview(await bodyOf(context, BODIES.preview)));
    answer('/plan', () => inbox.plan());
    answer('/apply', async (context) => inbox.apply((await bodyOf(context, BODIES.apply)).ids));
    answer('/stop', () => void inbox.stop());
    answer('/dismiss', () => inbox.dismissResults());
    answer('/refresh', () => inbox.refresh());
    const tooLarge = (context) => context.json({ error: 'The request is over 16 MB.' }, 413);
    const app = new hono_dist/* Hono */.$({ strict: false });
    app
        .use(pageHeaders, guard(door), (0,body_limit/* bodyLimit */.k)({ maxSize: MOST_BYTES, onError: tooLarge }))
        .route('/:secret', page)
        .onError((error, context) => context.json({ error: (0,explain/* explainFailure */.S)(error) }, error instanceof run_error/* RunError */.e ? 422 : 500));
    return app;
}

;// CONCATENATED MODULE: ./src/inbox/serve.ts
// Puts an inbox on a port of this machine.





/** `onceOnly` leads to the `address` a single time. */
async function serveInbox(inbox, port) {
    const [secret, ticket] = [newSecret(), newSecret()];
    const door = { port, secret, ticket };
    // The client for GitHub needs the real `Response`.
    const server = (0,dist/* createAdaptorServer */.b$)({ fetch: inboxRoutes(inbox, door).fetch, overrideGlobalObjects: false });
    await (0,external_node_events_.once)(server.listen(port, LOOPBACK), 'listening').catch((error) => {
        const isTaken = error.code === 'EADDRINUSE';
        throw new run_error/* RunError */.e(`Port ${port} ${isTaken ? 'is taken' : `cannot be used (${(0,run_error/* messageOf */.b)(error)})`}. Give --port another, or leave it out to get a free one.`);
    });
    door.port = server.address().port;
    const origin = `http://${LOOPBACK}:${door.port}`;
    return { address: `${origin}/${secret}/`, onceOnly: `${origin}/${ticket}` };
}


/***/ })

};
