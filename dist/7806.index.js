export const id = 7806;
export const ids = [7806];
export const modules = {

/***/ 29895:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ lastMoveOf),
/* harmony export */   P: () => (/* binding */ postsOn)
/* harmony export */ });
const postsOn = async ({ threads }, { pull, posts }) => posts ?? threads.posts(pull.number);
/** When it was last opened, or left the commit `since`. A commit's date is its author's, so nothing merges on this. */
function lastMoveOf(pull, since) {
    const { createdAt, restartedAt = createdAt, committedAt = createdAt, head, headSince } = pull;
    const pushed = head === since ? 0 : Math.min(committedAt.getTime(), headSince.getTime());
    return new Date(Math.max(restartedAt.getTime(), pushed));
}


/***/ }),

/***/ 7806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/io/git/clone.ts
var clone = __webpack_require__(72578);
// EXTERNAL MODULE: ./src/io/github/client.ts + 5 modules
var client = __webpack_require__(30702);
// EXTERNAL MODULE: ./src/io/github/objects.ts + 1 modules
var objects = __webpack_require__(24874);
// EXTERNAL MODULE: ./src/io/github/settings.ts
var github_settings = __webpack_require__(26613);
// EXTERNAL MODULE: ./src/repository/folder-reader.ts
var folder_reader = __webpack_require__(53468);
;// CONCATENATED MODULE: ./src/jobs/doctor/finding.ts
/** As `defineMessages`, with a remedy beside each sentence. */
function defineFindings(level, texts) {
    const makers = Object.entries(texts).map(([code, textsOf]) => [
        code,
        (data = {}) => {
            const [saw, remedy] = textsOf(data);
            return { level, code, data, saw, remedy };
        },
    ]);
    return Object.fromEntries(makers);
}
const distinct = (findings) => [
    ...new Map(findings.map((finding) => [JSON.stringify([finding.code, finding.data]), finding])).values(),
];

// EXTERNAL MODULE: ./rules/model/data-mapping.ts
var data_mapping = __webpack_require__(45913);
// EXTERNAL MODULE: ./src/list/documents.ts
var documents = __webpack_require__(73222);
// EXTERNAL MODULE: ./src/policy/warnings.ts
var warnings = __webpack_require__(4113);
// EXTERNAL MODULE: ./src/repository/find-list.ts
var find_list = __webpack_require__(83906);
// EXTERNAL MODULE: ./src/repository/push-builds.ts
var push_builds = __webpack_require__(42842);
// EXTERNAL MODULE: ./src/repository/surroundings.ts
var surroundings = __webpack_require__(31429);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
;// CONCATENATED MODULE: ./src/jobs/doctor/list.ts
// Whether the policy fits the list.








const mend = defineFindings('mend', {
    'no-list': ({ reason }) => [reason, 'Every run fails until the list is found.'],
    'data-fits-nothing': ({ reason }) => [reason, 'Every run fails until it fits.'],
    'broken-data': ({ file, line, reason }) => [
        `${file} cannot be read, on line ${line}: ${reason}.`,
        'Until it is mended, a person decides on every change to it.',
    ],
});
const remind = defineFindings('remind', {
    'build-not-started': ({ file, takesDispatch }) => [
        `${file} builds on \`push\`, and a merge by the workflow’s token starts no such run.`,
        `${takesDispatch ? 'Name' : 'Let its jobs run on a `workflow_dispatch` without inputs, and name'} it in \`merge.dispatch\`.`,
    ],
});
/** Another token's merges start workflows as anyone's do. */
function unstartedBuilds({ uses, workflows }, policy, paths, branch) {
    if (!uses.some((use) => use.mode === 'merge' && use.policy === policy && !use.hasOwnToken))
        return [];
    const others = workflows.filter((workflow) => !uses.some((use) => use.workflow === workflow));
    return (0,push_builds/* pushBuildsAmong */.I)(others, paths, branch)
        .filter(({ file }) => !policy.merge.dispatch.includes(file))
        .map((build) => remind['build-not-started'](build));
}
const asFinding = ({ code, data, saw, remedy }) => ({
    level: 'mend',
    code,
    data,
    saw: `${saw.charAt(0).toUpperCase()}${saw.slice(1)}.`,
    remedy,
});
async function troubleInData({ reader }, files) {
    const texts = await Promise.all(files
        .filter(({ path, size = 0, format }) => (0,data_mapping/* isDataFile */.v)(path) && size <= format.mostBytes)
        .map(async (file) => ({ ...file, text: (await reader.bytes(file)).toString() })));
    const reason = (0,documents/* misfitAmong */.ds)(texts);
    const broken = texts.flatMap((file) => {
        const read = (0,documents/* readDocument */.u0)(file, file.text);
        return 'line' in read
            ? mend['broken-data']({ file: file.path, line: read.line, reason: read.reason })
            : [];
    });
    return [...(reason ? [mend['data-fits-nothing']({ reason })] : []), ...broken];
}
/** `branch` is the default branch, where GitHub could be asked. */
async function checkList(setUpFiles, setUp, policy, branch) {
    const { reader, commit } = setUpFiles;
    const { files, problems } = await (0,find_list/* searchList */.dA)(reader, commit, policy).catch((error) => {
        if (!(error instanceof run_error/* RunError */.e))
            throw error;
        return { files: [], problems: [error.message] };
    });
    if (problems.length > 0)
        return problems.map((reason) => mend['no-list']({ reason }));
    return [
        ...(await troubleInData(setUpFiles, files)),
        ...(0,warnings/* warningsOf */.n)(policy, await (0,surroundings/* readSurroundings */.S)(reader, commit, files)).map(asFinding),
        ...unstartedBuilds(setUp, policy, files.map(({ path }) => path), branch),
    ];
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
;// CONCATENATED MODULE: ./src/io/github/branch-rules.ts
// What a branch demands of a merge. Rulesets and the older branch protection come out in one form.



const reviews = schemas/* object */.Ikc({
    required_approving_review_count: schemas/* number */.aig().default(0),
    require_code_owner_review: schemas/* boolean */.zMY().default(false),
    require_code_owner_reviews: schemas/* boolean */.zMY().default(false),
    require_last_push_approval: schemas/* boolean */.zMY().default(false),
});
const needsReview = (demands) => demands.required_approving_review_count > 0 ||
    demands.require_code_owner_review ||
    demands.require_code_owner_reviews ||
    demands.require_last_push_approval;
const rulesetRule = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    parameters: reviews
        .extend({
        allowed_merge_methods: schemas/* array */.YOg(schemas/* string */.YjP()).default(['squash']),
        required_status_checks: schemas/* array */.YOg(schemas/* object */.Ikc({ context: schemas/* string */.YjP() })).default([]),
        strict_required_status_checks_policy: schemas/* boolean */.zMY().default(false),
    })
        .prefault({}),
})
    .transform(({ type, parameters }) => ({
    needsPull: type === 'pull_request',
    needsReview: needsReview(parameters),
    forbidsSquash: !parameters.allowed_merge_methods.includes('squash'),
    needsQueue: type === 'merge_queue',
    needsSignatures: type === 'required_signatures',
    restrictsUpdates: type === 'update',
    requiredChecks: parameters.required_status_checks.map(({ context }) => context),
    needsUpToDate: parameters.strict_required_status_checks_policy,
}));
const readRulesets = (github, branch) => github.readAll({
    doing: `read the rulesets of ${branch}`,
    needs: 'contents: read',
    schema: schemas/* array */.YOg(rulesetRule),
    send: (rest, page) => rest.repos.getBranchRules({ ...github.repo, ...page, branch }),
});
const switched = schemas/* object */.Ikc({ enabled: schemas/* boolean */.zMY().default(false) }).prefault({});
const protection = schemas/* object */.Ikc({
    required_pull_request_reviews: reviews.optional(),
    required_status_checks: schemas/* object */.Ikc({ contexts: schemas/* array */.YOg(schemas/* string */.YjP()), strict: schemas/* boolean */.zMY().default(false) })
        .optional(),
    restrictions: schemas/* object */.Ikc({}).optional(),
    lock_branch: switched,
    required_signatures: switched,
})
    .transform(({ required_pull_request_reviews: pulls, required_status_checks: checks, ...rest }) => ({
    needsPull: pulls !== undefined,
    needsReview: pulls !== undefined && needsReview(pulls),
    restrictsUpdates: rest.restrictions !== undefined || rest.lock_branch.enabled,
    needsSignatures: rest.required_signatures.enabled,
    requiredChecks: checks?.contexts ?? [],
    needsUpToDate: checks?.strict ?? false,
}));
/** Branch protection's REST form leaves the merge queue out. */
const hasMergeQueue = (github, branch) => github.query({
    doing: `read the merge queue of ${branch}`,
    needs: 'contents: read',
    query: `query MergeQueue($owner: String!, $repo: String!, $branch: String!) {
      repository(owner: $owner, name: $repo) { mergeQueue(branch: $branch) { id } }
    }`,
    variables: { ...github.repo, branch },
    schema: schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ mergeQueue: schemas/* object */.Ikc({}).nullable() }) })
        .transform(({ repository }) => repository.mergeQueue !== null),
});
/** Anyone may see that a branch is not protected, but only an admin how it is. */
async function readProtection(github, branch) {
    if (!(await (0,github_settings/* readBranchState */.mP)(github, branch)).isProtected)
        return [];
    try {
        const rule = await github.read({
            doing: `read the protection of ${branch}`,
            needs: github_settings/* AS_ADMIN */.JA,
            schema: protection,
            send: (rest) => rest.repos.getBranchProtection({ ...github.repo, branch }),
        });
        return [{ ...rule, needsQueue: await hasMergeQueue(github, branch) }];
    }
    catch (error) {
        // A branch with rulesets alone counts as protected too.
        if ((0,errors/* isGitHubError */.e0)(error, 'missing') && /not protected/i.test(error.detail))
            return [];
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/jobs/doctor/sight.ts


const ACTIONS = 'Settings, Actions, General';
const unseen = defineFindings('unseen', {
    hidden: ({ what, page, reason }) => [
        `The token cannot see ${what} (${reason}).`,
        `Run again with an admin’s token, or look under ${page}.`,
    ],
});
async function look(setting, reading, judge) {
    try {
        return judge(await reading).filter((finding) => finding !== false);
    }
    catch (error) {
        // GitHub answers 404 for much that it hides.
        if (!(0,errors/* isGitHubError */.e0)(error, 'forbidden', 'missing', 'refused'))
            throw error;
        return [unseen.hidden({ ...setting, reason: error.detail })];
    }
}

;// CONCATENATED MODULE: ./src/jobs/doctor/merging.ts
// Whether GitHub would let Listkeeper's merges through.



const GENERAL = 'Settings, General, Pull Requests';
const RULESETS = 'Settings, Rules, Rulesets';
const BRANCHES = 'Settings, Branches';
const orBypass = ({ page }) => `Lift that under ${page}, or give \`github-token\` an app’s token that may bypass it.`;
const merging_mend = defineFindings('mend', {
    'no-squash': ({ page }) => [
        'Squash merging is not allowed, and Listkeeper merges in no other way.',
        `Allow it under ${page}.`,
    ],
    'merge-queue': ({ branch, page }) => [
        `${branch} has a merge queue, which Listkeeper cannot merge through.`,
        `Turn it off under ${page}.`,
    ],
    'needs-review': (place) => [
        `${place.branch} demands an approving review, and Listkeeper never gives one.`,
        orBypass(place),
    ],
    'restricts-updates': (place) => [
        `Only chosen people and apps may update ${place.branch}.`,
        orBypass(place),
    ],
    'needs-signatures': (place) => [
        `${place.branch} demands signed commits, so GitHub refuses to merge the pull request of anyone who does not sign.`,
        orBypass(place),
    ],
    'needs-up-to-date': (place) => [
        `${place.branch} demands that a pull request is up to date, so each merge blocks all the others.`,
        orBypass(place),
    ],
    'refuses-repairs': (place) => [
        `${place.branch} takes no commit without a pull request or its checks, so \`merge.repair\` lands nothing.`,
        `${orBypass(place)} Or turn \`merge.repair\` off.`,
    ],
    'requires-own-job': ({ branch, page, check }) => [
        `${branch} requires the check \`${check}\`, which is the job that merges, and is still running when it does.`,
        `Take it off the required checks under ${page}.`,
    ],
});
/** No rule exempts a workflow's token. Another token may be exempt, which only a merge would show. */
const unlessBypassed = (finding, { hasOwnToken }) => hasOwnToken ? { ...finding, level: 'remind' } : finding;
function judge(rule, use, place) {
    const { requiredChecks = [] } = rule;
    const check = use.job.name ?? use.job.key;
    return [
        rule.forbidsSquash && merging_mend['no-squash']({ page: place.page }),
        rule.needsReview && merging_mend['needs-review'](place),
        rule.restrictsUpdates && merging_mend['restricts-updates'](place),
        rule.needsSignatures && merging_mend['needs-signatures'](place),
        rule.needsUpToDate && requiredChecks.length > 0 && merging_mend['needs-up-to-date'](place),
        use.policy.merge.repair &&
            (rule.needsPull === true || requiredChecks.length > 0) &&
            merging_mend['refuses-repairs'](place),
        requiredChecks.includes(check) && merging_mend['requires-own-job']({ ...place, check }),
    ]
        .flatMap((finding) => (finding ? unlessBypassed(finding, use) : []))
        .concat(rule.needsQueue ? merging_mend['merge-queue'](place) : []);
}
function checkSquash({ allowsSquash }) {
    if (allowsSquash !== undefined)
        return allowsSquash ? [] : [merging_mend['no-squash']({ page: GENERAL })];
    return [
        unseen.hidden({ what: 'whether squash merging is allowed', page: GENERAL, reason: 'it may not write' }),
    ];
}
async function checkMerging(remote, uses) {
    const { github, branch } = remote;
    const merging = uses.filter(({ mode }) => mode === 'merge');
    if (merging.length === 0)
        return [];
    const under = (page) => (rules) => rules.flatMap((rule) => merging.flatMap((use) => judge(rule, use, { branch, page })));
    const [rulesets, protection] = await Promise.all([
        look({ what: `the rulesets of ${branch}`, page: RULESETS }, readRulesets(github, branch), under(RULESETS)),
        look({ what: `the branch protection of ${branch}`, page: BRANCHES }, readProtection(github, branch), under(BRANCHES)),
    ]);
    return [...checkSquash(remote), ...rulesets, ...protection];
}

// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/policy/workflow-needs.ts
var workflow_needs = __webpack_require__(2485);
;// CONCATENATED MODULE: ./src/jobs/doctor/permissions.ts
// Whether each job's token may do what the policy needs, and no more.



const theJob = ({ path, job }) => `The job \`${job}\` of ${path}`;
const permissions_mend = defineFindings('mend', {
    'unlimited-permissions': (data) => [
        `${theJob(data)} does not name its permissions one by one, so it has too few or too many.`,
        `Give it \`permissions: { ${data.needs.join(', ')} }\`.`,
    ],
    'missing-permission': (data) => [
        `${theJob(data)} lacks \`${data.need}\`, which it needs to ${(0,phrases/* allOf */.bn)(data.purposes)}.`,
        `Put \`${data.need}\` under its \`permissions\`.`,
    ],
    'needless-permission': (data) => [
        `${theJob(data)} has \`${data.scope}: write\`, which the policy does not need.`,
        data.enough === 'read' ? `Write \`${data.scope}: read\`.` : 'Remove the line.',
    ],
});
const permissions_unseen = defineFindings('unseen', {
    'own-token': (data) => [
        `${theJob(data)} brings its own \`github-token\`, whose permissions the workflow does not show.`,
        `See that it has ${(0,phrases/* allOf */.bn)(data.needs.map((need) => `\`${need}\``))}.`,
    ],
});
/** These ask nothing of the token. */
const NEEDS_NO_WRITE = /^actions\/(?:cache|checkout|upload-artifact)[/@]/;
const asLine = ({ scope, level }) => `${scope}: ${level}`;
function needsOf(uses) {
    const modes = uses.map((use) => use.mode);
    return [...new Set(uses.map((use) => use.policy))].flatMap((policy) => (0,workflow_needs/* permissionsFor */.mr)(modes, policy));
}
function checkJob(job, uses, place) {
    const needs = needsOf(uses);
    const { permissions: granted } = job;
    if (typeof granted !== 'object')
        return [permissions_mend['unlimited-permissions']({ ...place, needs: needs.map(asLine) })];
    const missing = needs
        .filter(({ scope, level }) => granted[scope] !== 'write' && granted[scope] !== level)
        .map((need) => permissions_mend['missing-permission']({ ...place, need: asLine(need), purposes: need.purposes }));
    const isAllOurs = job.steps.every((step) => uses.some((use) => use.step === step) || NEEDS_NO_WRITE.test(step.uses));
    const needless = Object.entries(isAllOurs ? granted : {}).flatMap(([scope, level]) => {
        const levels = needs.filter((need) => need.scope === scope).map((need) => need.level);
        if (level !== 'write' || levels.includes('write'))
            return [];
        return permissions_mend['needless-permission']({ ...place, scope, enough: levels[0] ?? 'none' });
    });
    return [...missing, ...needless];
}
const checkPermissions = ({ uses }) => uses.flatMap((use) => {
    const { job, workflow, hasOwnToken } = use;
    const place = { path: workflow.path, job: job.key };
    const alike = uses.filter((other) => other.job === job && other.hasOwnToken === hasOwnToken);
    if (hasOwnToken)
        return permissions_unseen['own-token']({ ...place, needs: needsOf(alike).map(asLine) });
    // A called workflow has its caller's permissions, unless it names its own.
    return workflow.on.has('workflow_call') && !job.permissions ? [] : checkJob(job, alike, place);
});

;// CONCATENATED MODULE: ./src/jobs/doctor/reasons.ts

const reasons_remind = defineFindings('remind', {
    'no-reasons': () => [
        '`merge.decline-reasons` is empty, so `/decline too-new` would post the words “too-new”.',
        'Name a few there, as in `too-new: Please come back when it is six months old.`',
    ],
    'idle-reasons': () => [
        '`merge.decline-reasons` is set, but under `merge.approval: off` a `/decline` does nothing.',
        'Write `approval: optional`.',
    ],
});
function checkReasons({ merge }) {
    const hasReasons = Object.keys(merge['decline-reasons']).length > 0;
    if (merge.approval === 'off')
        return hasReasons ? [reasons_remind['idle-reasons']()] : [];
    return hasReasons ? [] : [reasons_remind['no-reasons']()];
}

// EXTERNAL MODULE: ./src/io/net/memo.ts
var memo = __webpack_require__(55816);
// EXTERNAL MODULE: ./src/policy/load.ts
var load = __webpack_require__(58164);
// EXTERNAL MODULE: ./src/repository/reader.ts
var repository_reader = __webpack_require__(23721);
;// CONCATENATED MODULE: ./src/jobs/doctor/policy.ts




const policy_mend = defineFindings('mend', {
    'no-policy': ({ path }) => [
        `The policy ${path} is missing, or is a link or a folder.`,
        'Put the file itself there, or correct `config` in the workflow.',
    ],
    'bad-policy': ({ reason }) => [reason, 'Every run fails until the policy is valid.'],
});
const policyIn = (file) => (0,load/* loadPolicy */.tb)(file).catch((error) => {
    if (!(error instanceof run_error/* RunError */.e))
        throw error;
    return policy_mend['bad-policy']({ reason: error.message });
});
/** `named` is a step's `config`, and may be empty. */
async function policyOfStep({ reader, commit }, named) {
    for (const path of named ? [named] : load/* POLICY_PATHS */.or) {
        const file = await reader.find(commit, path);
        if (file && (0,repository_reader/* isRegularFile */.Z)(file))
            return policyIn({ path: file.path, bytes: await reader.bytes(file) });
        if (file || named)
            return policy_mend['no-policy']({ path });
    }
    return policyIn(undefined);
}

// EXTERNAL MODULE: ./src/repository/workflow-file.ts
var workflow_file = __webpack_require__(24118);
;// CONCATENATED MODULE: ./src/jobs/doctor/set-up.ts
// A repository's files -> the steps that run Listkeeper, each with its mode and its policy.





const WORKFLOWS = '.github/workflows';
const set_up_mend = defineFindings('mend', {
    'no-workflow': () => [`No workflow in ${WORKFLOWS} runs Listkeeper.`, 'Run `listkeeper init`.'],
    'bad-workflow': ({ path, reason }) => [
        `${path} is not a valid workflow (${reason}).`,
        'Correct it, or write it anew with `listkeeper init`.',
    ],
    'bad-mode': ({ path, mode }) => [
        `${path} has \`mode: ${mode}\`, which Listkeeper does not know.`,
        `Write one of: ${workflow_needs/* MODES */.FN.join(', ')}.`,
    ],
});
const set_up_unseen = defineFindings('unseen', {
    'step-varies': ({ path, input }) => [
        `A step of ${path} was passed over, since its \`${input}\` depends on the run or on another repository.`,
        'Compare it by hand with the workflow that `listkeeper init` writes.',
    ],
});
const isExpression = (value) => value?.includes('${{') === true;
const isJobToken = (value = '') => /^(?:\$\{\{\s*(?:github\.token|secrets\.github_token)\s*\}\})?$/i.test(value);
/** A copy of the action may go by any name, so in a file of our name its inputs give it away. */
const isOurs = ({ uses, with: inputs }, { path }) => /listkeeper/i.test(uses) ||
    (/listkeeper/i.test(path) && ['mode', 'pr-number', 'dry-run'].some((name) => inputs.has(name)));
async function soundWorkflows({ reader, commit, }) {
    const workflows = [];
    const findings = [];
    for (const { source, workflow } of await (0,workflow_file/* readWorkflows */.L)(reader, commit)) {
        if (!('reason' in workflow))
            workflows.push(workflow);
        else if (/listkeeper/i.test(workflow.path + source))
            findings.push(set_up_mend['bad-workflow'](workflow));
    }
    return { workflows, findings };
}
/** `config` stands in for every policy that the repository has. */
async function readSetUp(files, config) {
    const { workflows, findings } = await soundWorkflows(files);
    const policies = new memo/* Memo */.l();
    const policyOf = (named = '') => policies.get(named, () => (config ? policyIn(config) : policyOfStep(files, named)));
    async function useOf(workflow, job, step) {
        const { path } = workflow;
        const varying = ['mode', 'config'].find((name) => isExpression(step.with.get(name)));
        const input = varying ?? (step.with.get('repository') ? 'repository' : undefined);
        if (input)
            return set_up_unseen['step-varies']({ path, input });
        const written = step.with.get('mode') || 'merge';
        const mode = workflow_needs/* MODES */.FN.find((known) => known === written.toLowerCase());
        if (!mode)
            return set_up_mend['bad-mode']({ path, mode: written });
        const policy = await policyOf(step.with.get('config'));
        if ('code' in policy)
            return policy;
        return { workflow, job, step, mode, policy, hasOwnToken: !isJobToken(step.with.get('github-token')) };
    }
    const steps = workflows.flatMap((workflow) => workflow.jobs.flatMap((job) => job.steps.filter((step) => isOurs(step, workflow)).map((step) => useOf(workflow, job, step))));
    const read = await Promise.all(steps);
    const uses = read.filter((each) => 'mode' in each);
    if (steps.length === 0 && findings.length === 0)
        findings.push(set_up_mend['no-workflow']());
    findings.push(...read.filter((each) => 'code' in each));
    const isWhole = findings.length === 0;
    // With no step to name a policy, the usual one is still worth a look.
    const inUse = uses.length > 0 ? uses.map((use) => use.policy) : [await policyOf()];
    findings.push(...inUse.filter((each) => 'code' in each));
    const valid = inUse.filter((each) => !('code' in each));
    return { workflows, uses, policies: [...new Set(valid)], isWhole, findings };
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/io/github/event-policies.ts
// The Actions policies that say which events may start a workflow, inherited ones included.


const purpose = { doing: 'read the Actions policies', needs: github_settings/* AS_ADMIN */.JA };
const globs = schemas/* array */.YOg(schemas/* string */.YjP().transform((glob) => (glob === '~ALL' ? '**' : glob))).default([]);
const outline = schemas/* object */.Ikc({ id: schemas/* number */.aig(), enforcement: schemas/* string */.YjP() });
const policy = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    conditions: schemas/* object */.Ikc({ workflow_path: schemas/* object */.Ikc({ include: globs, exclude: globs }).optional() }).nullish(),
    rules: schemas/* array */.YOg(schemas/* object */.Ikc({
        type: schemas/* string */.YjP(),
        parameters: schemas/* object */.Ikc({ allowed_events: schemas/* array */.YOg(schemas/* string */.YjP()).optional() }).optional(),
    }))
        .default([]),
});
async function readPolicy(github, id) {
    const { name, conditions, rules } = await github.read({
        ...purpose,
        schema: policy,
        send: (_rest, _page, request) => request('GET /repos/{owner}/{repo}/actions/policies/{id}', { ...github.repo, id }),
    });
    const { include = [], exclude = [] } = conditions?.workflow_path ?? {};
    return rules
        .filter(({ type }) => type === 'restrict_action_events')
        .map(({ parameters }) => ({
        name,
        include: include.length > 0 ? include : ['**'],
        exclude,
        allowedEvents: parameters?.allowed_events ?? [],
    }));
}
/** Only those that are enforced. */
async function readEventPolicies(github) {
    const outlines = await github.readAll({
        ...purpose,
        schema: schemas/* object */.Ikc({ policies: schemas/* array */.YOg(outline) }).transform((page) => page.policies),
        send: (_rest, page, request) => request('GET /repos/{owner}/{repo}/actions/policies', { ...github.repo, ...page }),
    });
    const enforced = outlines.filter(({ enforcement }) => enforcement === 'active');
    return (await Promise.all(enforced.map(({ id }) => readPolicy(github, id)))).flat();
}

// EXTERNAL MODULE: ./src/io/github/target.ts
var target = __webpack_require__(6125);
;// CONCATENATED MODULE: ./src/jobs/doctor/allowed-actions.ts
// Whether the repository lets a workflow use its actions. One that it refuses stops the whole workflow.




const GITHUBS_OWN = ['actions', 'github'];
const NONE = { ofGitHub: false, ofVerifiedCreators: false, patterns: [] };
const allowIt = (action) => `Under ${ACTIONS}, allow selected actions, and put \`${action.replace(/@.*/, '@*')}\` among them.`;
const allowed_actions_mend = defineFindings('mend', {
    'actions-off': () => ['Actions is turned off for this repository.', `Turn it on under ${ACTIONS}.`],
    unpinned: ({ path, action }) => [
        `This repository runs only actions that are pinned to a commit, and ${path} uses ${action}.`,
        'Write the commit’s full id after the `@`.',
    ],
    'action-refused': ({ path, action }) => [
        `This repository does not allow ${action}, so ${path} cannot start.`,
        allowIt(action),
    ],
});
const allowed_actions_remind = defineFindings('remind', {
    'action-unverified': ({ path, action }) => [
        `This repository allows ${action} only if its creator is verified on the Marketplace. If not, ${path} cannot start.`,
        allowIt(action),
    ],
});
const actionsIn = ({ path, jobs }) => jobs
    .flatMap((job) => job.steps)
    .filter(({ uses }) => uses.includes('@') && !uses.startsWith('docker:'))
    .map(({ uses: action }) => ({ path, action }));
/** A star runs over slashes, and a pattern for a repository covers the actions in its folders. */
const fits = (pattern, action) => pattern !== '' &&
    [action, action.replace(/^([^/]+\/[^/]+)\/[^@]+/, '$1')].some((name) => picomatch_default().isMatch(name, pattern, { bash: true, nocase: true }));
function allowed_actions_judge(used, allowed, repository) {
    const [owner, own] = [used.action, repository].map((name) => name.replace(/\/.*/, '').toLowerCase());
    const patterns = allowed.patterns.map((pattern) => pattern.trim());
    if (patterns.some((pattern) => pattern.startsWith('!') && fits(pattern.slice(1), used.action)))
        return allowed_actions_mend['action-refused'](used);
    const isGitHubs = GITHUBS_OWN.includes(owner ?? '');
    const isNamed = patterns.some((pattern) => !pattern.startsWith('!') && fits(pattern, used.action));
    if (owner === own || isNamed || (isGitHubs && allowed.ofGitHub))
        return false;
    return allowed.ofVerifiedCreators ? allowed_actions_remind['action-unverified'](used) : allowed_actions_mend['action-refused'](used);
}
function checkActions({ github }, workflows) {
    const used = workflows.flatMap(actionsIn);
    const reading = (0,github_settings/* readActionsSettings */.$j)(github).then(async (settings) => ({
        ...settings,
        allowed: settings.allows === 'selected' ? await (0,github_settings/* readSelectedActions */.HA)(github) : NONE,
    }));
    return look({ what: 'whether Actions is on', page: ACTIONS }, reading, (actions) => [
        !actions.isOn && allowed_actions_mend['actions-off'](),
        ...used.map((each) => actions.demandsPins && !/@[\da-f]{40}$/i.test(each.action) && allowed_actions_mend.unpinned(each)),
        ...used.map((each) => actions.allows !== 'all' && allowed_actions_judge(each, actions.allowed, github.repository)),
    ]);
}

;// CONCATENATED MODULE: ./src/jobs/doctor/starting.ts
// Whether GitHub would start the workflows at all.








const POLICIES = 'Settings, Actions, Policies';
const starting_mend = defineFindings('mend', {
    'workflow-off': ({ path, state }) => [
        `${path} is turned off${state === 'disabled_inactivity' ? ', as GitHub does after 60 days without activity' : ''}.`,
        'Open it in the Actions tab, and choose Enable workflow.',
    ],
    'target-blocked': ({ path, events }) => [
        `A public repository blocks \`pull_request_target\` unless a policy allows it, and none does for ${path}.`,
        `Under ${POLICIES}, add a policy for that file that allows ${(0,phrases/* allOf */.bn)(events)}.`,
    ],
    'events-blocked': ({ path, name, events }) => [
        `The Actions policy “${name}” does not let ${(0,phrases/* allOf */.bn)(events)} start ${path}.`,
        `Add to its allowed events under ${POLICIES}.`,
    ],
});
const starting_remind = defineFindings('remind', {
    'not-pushed': ({ path, branch }) => [
        `GitHub does not have ${path} yet.`,
        `Commit it and the policy, and push them to ${branch}.`,
    ],
});
function judgeEvents({ path, on }, all, remote) {
    const fits = (globs) => picomatch_default().isMatch(path, globs, { dot: true });
    const policies = all.filter(({ include, exclude }) => fits(include) && !fits(exclude));
    const used = [...on.keys()];
    const blocksByDefault = !remote.isPrivate && (0,target/* serverHost */.Ez)() === 'github.com';
    if (policies.length === 0 && blocksByDefault && on.has('pull_request_target')) {
        return [starting_mend['target-blocked']({ path, events: used })];
    }
    return policies.flatMap(({ name, allowedEvents }) => {
        const events = used.filter((event) => !allowedEvents.includes(event));
        return events.length > 0 ? starting_mend['events-blocked']({ path, name, events }) : [];
    });
}
function judgeState({ path }, states, { branch }) {
    const state = states.get(path) ?? 'deleted';
    if (state === 'deleted')
        return starting_remind['not-pushed']({ path, branch });
    return state !== 'active' && starting_mend['workflow-off']({ path, state });
}
async function checkStarting(remote, uses) {
    const { github } = remote;
    const workflows = [...new Set(uses.map((use) => use.workflow))];
    const looks = [
        checkActions(remote, workflows),
        look({ what: 'whether the workflow is on', page: 'the Actions tab' }, (0,github_settings/* readWorkflowStates */.yP)(github), (states) => workflows.map((workflow) => judgeState(workflow, states, remote))),
        look({ what: 'whether `pull_request_target` and the other triggers are allowed', page: POLICIES }, readEventPolicies(github), (policies) => workflows.flatMap((workflow) => judgeEvents(workflow, policies, remote))),
    ];
    return (await Promise.all(looks)).flat();
}

;// CONCATENATED MODULE: ./src/jobs/doctor/steps.ts



const TAKE_TURNS = 'Give the job `concurrency: { group: listkeeper, queue: max }`.';
const steps_mend = defineFindings('mend', {
    placeholder: ({ path }) => [
        `${path} still has OWNER in \`uses\`, and cannot run until that is replaced.`,
        'Write the account that hosts the action.',
    ],
    'parallel-merges': (place) => [
        `${theJob(place)} can run twice at once, and two pull requests for one entry could then both merge.`,
        TAKE_TURNS,
    ],
    'dropped-runs': (place) => [
        `${theJob(place)} is cancelled when a newer run arrives, and its event is then lost.`,
        TAKE_TURNS,
    ],
});
const steps_remind = defineFindings('remind', {
    'no-cache': (place) => [
        `${theJob(place)} keeps no cache, so on a long queue each event costs hundreds of requests.`,
        'Give the step a `cache-file`, and restore and save it as the workflow of `listkeeper init` does.',
    ],
    'dry-run': ({ path, mode }) => [
        `${path} runs \`${mode}\` as a dry run, which writes nothing.`,
        'Remove that step’s `dry-run` line once you agree with its job summaries.',
    ],
});
const steps_unseen = defineFindings('unseen', {
    'dry-run-varies': ({ path, mode }) => [
        `Whether ${path} runs \`${mode}\` as a dry run depends on the run.`,
        'Look at the job summary of its last run.',
    ],
});
/** A group that is named after the event or the run holds no other pull request back. */
const VARYING_GROUP = /\$\{\{.*\b(?:inputs|matrix|github\.(?:event|head_ref|run_|sha|actor))/;
const EVENTS = ['pull_request_target', 'issues', 'issue_comment'];
function checkTurns({ job, workflow }) {
    const place = { path: workflow.path, job: job.key };
    const { concurrency } = job;
    if (!concurrency)
        return workflow.on.has('workflow_call') ? [] : [steps_mend['parallel-merges'](place)];
    if (VARYING_GROUP.test(concurrency.group))
        return [steps_mend['parallel-merges'](place)];
    // A sweep leaves nothing for the run that it replaces.
    const hasEvents = EVENTS.some((event) => workflow.on.has(event));
    const drops = concurrency['cancel-in-progress'] !== 'false' || (hasEvents && concurrency.queue !== 'max');
    return drops ? [steps_mend['dropped-runs'](place)] : [];
}
/** Saving is left to the sweep, which may be another workflow's. */
function checkCache({ job, step, workflow }) {
    const isRestored = job.steps.some(({ uses }) => /\/cache(?:\/restore)?@/.test(uses));
    return step.with.get('cache-file') && isRestored
        ? []
        : [steps_remind['no-cache']({ path: workflow.path, job: job.key })];
}
function checkTrial({ step, mode, workflow: { path } }) {
    const dryRun = step.with.get('dry-run');
    return [
        step.uses.startsWith('OWNER/') && steps_mend.placeholder({ path }),
        dryRun?.toLowerCase() === 'true' && steps_remind['dry-run']({ path, mode }),
        isExpression(dryRun) && steps_unseen['dry-run-varies']({ path, mode }),
    ].filter((finding) => finding !== false);
}
const checkSteps = ({ uses }) => [
    ...uses.filter(({ mode }) => mode === 'merge').flatMap((use) => [...checkTurns(use), ...checkCache(use)]),
    ...uses.flatMap(checkTrial),
];

;// CONCATENATED MODULE: ./src/jobs/doctor/triggers.ts
// Whether each mode is started when the policy needs it to be.





const triggers_mend = defineFindings('mend', {
    'missing-trigger': (data) => [
        `${data.path} does not start on \`${data.event}\`${data.types.length > 0 ? ` (${(0,phrases/* allOf */.bn)(data.types)})` : ''}, which it needs to ${data.purpose}.`,
        data.types.length > 0
            ? `Under \`on\`, give \`${data.event}\` these \`types\` too: ${data.types.join(', ')}.`
            : "Under `on`, add a line such as `schedule: [{ cron: '17 */6 * * *' }]`.",
    ],
    'read-only-trigger': ({ path }) => [
        `${path} starts on \`pull_request\`, where a fork’s pull request gets a token that cannot write.`,
        'Write `pull_request_target`. It is safe as long as the job checks nothing out.',
    ],
    'any-comment': (place) => [
        `${theJob(place)} does not ask who wrote a comment, so strangers can crowd out its other runs.`,
        'Give it the `if` of the workflow that `listkeeper init` writes.',
    ],
    'missing-mode': ({ key, mode }) => [
        `The policy sets \`${key}\`, but no step runs \`mode: ${mode}\`.`,
        'Add such a step, as in the workflow that `listkeeper init` writes.',
    ],
    'cannot-dispatch': ({ file }) => [
        `\`merge.dispatch\` names ${file}, and ${WORKFLOWS} has no such workflow with a \`workflow_dispatch\` trigger.`,
        'Correct the name, or add `workflow_dispatch` under that workflow’s `on`.',
    ],
});
const triggers_unseen = defineFindings('unseen', {
    'called-workflow': ({ path }) => [
        `${path} is called by other workflows, whose triggers were not checked.`,
        'Compare them by hand with the workflow that `listkeeper init` writes.',
    ],
});
const KEYS_THAT_NEED_A_MODE = [
    ['merge.approval', 'merge', ({ merge }) => merge.approval !== 'off'],
    ['merge.auto-decline', 'merge', ({ merge }) => merge['auto-decline']],
    ['merge.repair', 'merge', ({ merge }) => merge.repair],
    ['triage.dashboard', 'triage', ({ triage }) => triage.dashboard],
    ['audit.fix', 'audit', ({ audit }) => audit.fix],
];
function startsOn({ on }, event, type) {
    const types = on.get(event)?.types;
    return types !== undefined && (type === undefined || types === 'all' || types.includes(type));
}
/** A mode's triggers may be spread over several workflows. */
function missingTriggers({ mode, policy }, uses) {
    const workflows = uses.filter((use) => use.mode === mode).map((use) => use.workflow);
    const called = workflows.find((workflow) => startsOn(workflow, 'workflow_call'));
    if (called)
        return [triggers_unseen['called-workflow']({ path: called.path })];
    const isMet = (event, type) => workflows.some((each) => startsOn(each, event, type));
    const path = workflows[0]?.path ?? '';
    return (0,workflow_needs/* triggersFor */.Rl)([mode], policy).flatMap(({ event, types, purpose }) => {
        const missing = types.filter((type) => !isMet(event, type));
        if (isMet(event) && missing.length === 0)
            return [];
        return triggers_mend['missing-trigger']({ path, event, types: missing, purpose });
    });
}
function missingModes({ policies, uses }) {
    return KEYS_THAT_NEED_A_MODE.filter(([, mode, isSet]) => policies.some(isSet) && !uses.some((use) => use.mode === mode)).map(([key, mode]) => triggers_mend['missing-mode']({ key, mode }));
}
function undispatchable({ policies, workflows }) {
    const takesDispatch = (file) => workflows.some((each) => each.path === `${WORKFLOWS}/${file}` && startsOn(each, 'workflow_dispatch'));
    return policies
        .flatMap(({ merge }) => merge.dispatch)
        .filter((file) => !takesDispatch(file) && !/^\d+$/.test(file))
        .map((file) => triggers_mend['cannot-dispatch']({ file }));
}
const startsOnAnyComment = ({ workflow, job }) => startsOn(workflow, 'issue_comment') &&
    !/github\.event\.comment|github\.event_name|github\.event\.schedule ==/.test(job.if ?? '');
const checkTriggers = (setUp) => [
    ...setUp.uses
        .filter(({ workflow, mode }) => mode !== 'audit' && startsOn(workflow, 'pull_request'))
        .map(({ workflow }) => triggers_mend['read-only-trigger']({ path: workflow.path })),
    ...setUp.uses
        .filter(startsOnAnyComment)
        .map(({ workflow, job }) => triggers_mend['any-comment']({ path: workflow.path, job: job.key })),
    ...setUp.uses.flatMap((use) => missingTriggers(use, setUp.uses)),
    ...(setUp.isWhole ? missingModes(setUp) : []),
    ...undispatchable(setUp),
];

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/judge/ci.ts
var ci = __webpack_require__(25115);
;// CONCATENATED MODULE: ./src/jobs/doctor/waiting-ci.ts
// Whether a newcomer's pull request would wait for somebody to approve its CI.






/** GitHub has no setting under which nobody waits. */
const MOST_LENIENT = 'first_time_contributors_new_to_github';
const waiting_ci_mend = defineFindings('mend', {
    'ci-awaits-approval': ({ names, approval }) => [
        `For ${approval === 'all_external_contributors' ? 'every outside' : 'a first-time'} contributor, ${(0,phrases/* allOf */.bn)(names)} will wait for approval, and the pull request stays \`pending\` until then.`,
        `Under ${ACTIONS}, ask approval only of contributors who are new to GitHub. Or name the workflow in \`merge.ignore-checks\`.`,
    ],
});
/** The run as the CI gate would see it. */
function unapprovedRun({ path, name = path }) {
    const workflow = { name, file: (0,external_node_path_.basename)(path), runId: 0, event: 'pull_request' };
    return { name, source: 'run', state: 'unapproved', workflow };
}
async function checkWaitingCi(remote, { workflows, uses }) {
    const runs = workflows.filter(({ on }) => on.has('pull_request')).map(unapprovedRun);
    const heeded = uses.flatMap(({ mode, policy }) => mode === 'merge' ? (0,ci/* heededChecks */.ZV)(runs, policy.merge) : []);
    const names = [...new Set(heeded.map((run) => run.name))];
    if (names.length === 0 || remote.isPrivate)
        return [];
    return look({ what: 'whose CI waits for approval', page: ACTIONS }, (0,github_settings/* readForkApproval */.M8)(remote.github), (approval) => [approval !== MOST_LENIENT && waiting_ci_mend['ci-awaits-approval']({ names, approval })]);
}

;// CONCATENATED MODULE: ./src/jobs/doctor/writing.ts
// Whether GitHub would take the issues and the pull request that the policy asks for.



const writing_mend = defineFindings('mend', {
    'issues-off': ({ neededBy }) => [
        `Issues are turned off, and \`${neededBy}\` needs them.`,
        'Turn them on under Settings, General, Features.',
    ],
    'may-not-open-pulls': () => [
        'Workflows may not open pull requests, so `audit.fix` can only push a branch.',
        `Under ${ACTIONS}, allow GitHub Actions to create and approve pull requests.`,
    ],
});
const whatFilesIssues = ({ mode, policy: { triage } }) => [
    mode === 'audit' && 'mode: audit',
    mode === 'triage' && triage.dashboard && 'triage.dashboard',
    mode === 'triage' && triage['spin-offs'] && 'triage.spin-offs',
].filter((name) => name !== false);
async function checkWriting({ github, hasIssues }, uses) {
    const issues = hasIssues
        ? []
        : uses.flatMap(whatFilesIssues).map((neededBy) => writing_mend['issues-off']({ neededBy }));
    if (!uses.some(({ mode, policy, hasOwnToken }) => mode === 'audit' && policy.audit.fix && !hasOwnToken)) {
        return issues;
    }
    const pulls = await look({ what: 'whether workflows may open pull requests', page: ACTIONS }, (0,github_settings/* mayWorkflowsOpenPulls */.MN)(github), (may) => [!may && writing_mend['may-not-open-pulls']()]);
    return [...issues, ...pulls];
}

;// CONCATENATED MODULE: ./src/jobs/doctor/diagnose.ts
// A repository's files and settings -> what would keep Listkeeper from working there. It writes nothing.
















const diagnose_unseen = defineFindings('unseen', {
    offline: ({ lacks }) => [
        `With no ${lacks}, GitHub’s settings were not checked: allowed triggers and actions, squash merging, the branch’s rules, issues, pull requests by workflows, and CI that waits for approval.`,
        lacks === 'token' ? 'Set GITHUB_TOKEN or GH_TOKEN, or run `gh auth login`.' : 'Give --repo owner/name.',
    ],
    'no-step': () => [
        'GitHub’s settings were not checked, since no step could be read that says what they must allow.',
        'See to the other findings, and run again.',
    ],
});
async function remoteAt(connection) {
    const github = new client/* GitHub */.g(connection);
    return { github, ...(await (0,github_settings/* readRepositorySettings */.gB)(github)) };
}
async function filesIn(directory) {
    await (0,clone/* requireDirectory */.T)(directory);
    return { reader: (0,folder_reader/* folderReader */._)(directory), commit: '' };
}
async function filesOf({ github, branch }) {
    return { reader: new objects/* GitObjects */.Vc(github), commit: (await (0,github_settings/* readBranchState */.mP)(github, branch)).tip };
}
async function checkSettings(remote, setUp) {
    const { uses } = setUp;
    if (uses.length === 0)
        return [diagnose_unseen['no-step']()];
    const checks = [
        checkStarting(remote, uses),
        checkMerging(remote, uses),
        checkWriting(remote, uses),
        checkWaitingCi(remote, setUp),
    ];
    return (await Promise.all(checks)).flat();
}
async function doctor({ directory, connection, config }) {
    const remote = typeof connection === 'string' ? connection : await remoteAt(connection);
    const files = await (directory === undefined && typeof remote !== 'string'
        ? filesOf(remote)
        : filesIn(directory ?? '.'));
    const setUp = await readSetUp(files, config);
    const branch = typeof remote === 'string' ? undefined : remote.branch;
    return distinct([
        ...setUp.findings,
        ...(await Promise.all(setUp.policies.map((policy) => checkList(files, setUp, policy, branch)))).flat(),
        ...setUp.policies.flatMap(checkReasons),
        ...checkTriggers(setUp),
        ...checkPermissions(setUp),
        ...checkSteps(setUp),
        ...(typeof remote === 'string'
            ? [diagnose_unseen.offline({ lacks: remote })]
            : await checkSettings(remote, setUp)),
    ]);
}


/***/ }),

/***/ 25115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HH: () => (/* binding */ failedChecks),
/* harmony export */   Pq: () => (/* binding */ splitByBase),
/* harmony export */   Ws: () => (/* binding */ judgeCi),
/* harmony export */   ZV: () => (/* binding */ heededChecks),
/* harmony export */   r$: () => (/* binding */ ciMeanings),
/* harmony export */   yA: () => (/* binding */ evidenceOfRed)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_days_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52641);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_meaning_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19327);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58802);
/* harmony import */ var _facts_reading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29895);






const MOST_NAMES_SHOWN = 5;
/** So long after a push may a workflow take to show. */
const REGISTERS_WITHIN_MS = 10 * 60_000;
/** GitHub then deletes a commit's checks. */
const KEPT_DAYS = 90;
/** A policy may name a check, its workflow or the workflow's file, in any letter case. */
const goesBy = ({ name, workflow }, wanted) => [name, workflow?.name, workflow?.file, workflow && `${workflow.name} / ${name}`].some((candidate) => candidate?.toLowerCase() === wanted.toLowerCase());
const named = (names) => (0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)(names.slice(0, MOST_NAMES_SHOWN).map(_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD));
/** The checks that the policy does not ignore. A required one is never ignored. */
function heededChecks(checks, settings) {
    const isIn = (key, check) => settings[key].some((name) => goesBy(check, name));
    return checks.filter((check) => isIn('require-checks', check) || !isIn('ignore-checks', check));
}
const isSameCheck = (a, b) => a.name === b.name && (!a.workflow || !b.workflow || a.workflow.file === b.workflow.file);
const failedChecks = (checks, settings) => heededChecks(checks, settings).filter((check) => check.state === 'failed');
function splitByBase(failed, onBase) {
    const inherited = failed.filter((check) => onBase.some((other) => isSameCheck(check, other)));
    return { own: failed.filter((check) => !inherited.includes(check)), inherited };
}
const namesOf = (checks) => [...new Set(checks.map((check) => check.name))].sort();
const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    due: ({ branch }) => `CI has yet to run on the ${branch} branch`,
    failed: ({ checks }) => `${named(checks)} failed`,
    failedOnBase: ({ checks, branch }) => `${named(checks)} failed, here and on ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(branch)} too`,
    awaitsApproval: ({ checks }) => `${named(checks)} awaits approval`,
    expired: ({ checks }) => `${named(checks)} never ran, since nobody approved it within 30 days`,
    notShownYet: ({ checks }) => `${named(checks)} has yet to start`,
    deleted: ({ checks }) => `${named(checks)} has no result on this commit, and GitHub keeps one for ${KEPT_DAYS} days only`,
    missedCi: ({ checks }) => `${named(checks)} has not run on this commit, and GitHub will not start it while the branch conflicts`,
    neverStarted: ({ checks }) => `${named(checks)} has not run on this commit; a push with no [skip ci] in its message starts it`,
    running: ({ checks }) => `${named(checks)} is still running`,
    notRun: ({ checks }) => `the required check ${named(checks)} has not run`,
    passed: ({ checks }) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(checks, 'check')} passed`,
    noCi: () => 'there is no CI on this commit',
});
const ciMeanings = (0,_rules_model_meaning_js__WEBPACK_IMPORTED_MODULE_3__/* .defineMeanings */ .a3)(say, {
    awaitsApproval: { approvable: true },
    expired: { approvable: true },
    deleted: { approvable: true },
    failed: {
        remedy: (_data, { verdict }) => verdict === 'blocked' ? 'Open the check’s log, fix what it reports, and push again.' : '',
    },
});
const evidenceOfRed = ({ own, inherited }, branch) => own.length > 0
    ? say.failed({ checks: namesOf(own) })
    : say.failedOnBase({ checks: namesOf(inherited), branch });
function answerForMissing({ missing, pull, now }) {
    const checks = [...missing].sort();
    const [moved, conflicts] = [(0,_facts_reading_js__WEBPACK_IMPORTED_MODULE_4__/* .lastMoveOf */ .H)(pull), pull.mergeable === 'no'];
    if ((0,_rules_model_days_js__WEBPACK_IMPORTED_MODULE_5__/* .daysBetween */ .YM)(moved, now) >= KEPT_DAYS)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.deleted({ checks }));
    if (conflicts)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.missedCi({ checks }));
    const isFresh = now.getTime() - moved.getTime() < REGISTERS_WITHIN_MS;
    return isFresh ? (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.notShownYet({ checks })) : (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.neverStarted({ checks }));
}
/** An approval settles some of these holds, so none may hide another. */
function judgeCi(input) {
    const { home, checks, red, missing, settings, known } = input;
    if (known.ciDue)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.due({ branch: known.ciDue }));
    if (known.found?.ci)
        return known.found.ci;
    if (red.own.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(known.isBot ? 'close' : 'blocked', evidenceOfRed(red, home.branch));
    if (red.inherited.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', evidenceOfRed(red, home.branch));
    const heeded = heededChecks(checks, settings);
    const inState = (state) => namesOf(heeded.filter((check) => check.state === state));
    const [unapproved, expired, running] = [inState('unapproved'), inState('expired'), inState('running')];
    const notRun = settings['require-checks'].filter((name) => !heeded.some((check) => goesBy(check, name) && check.state === 'passed'));
    const neverToRun = [
        ...(expired.length > 0 ? [(0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.expired({ checks: expired }))] : []),
        ...(missing.length > 0 ? [answerForMissing(input)] : []),
    ];
    const holds = [
        ...neverToRun,
        ...(unapproved.length > 0
            ? [(0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.awaitsApproval({ checks: unapproved }), { lasting: true })]
            : []),
        ...(running.length > 0 ? [(0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.running({ checks: running }))] : []),
        ...(notRun.length > 0 && running.length === 0
            ? [
                (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.notRun({ checks: notRun }), {
                    lasting: neverToRun.some(({ status }) => status === 'fail'),
                }),
            ]
            : []),
    ];
    return holds.length > 0
        ? holds
        : (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX)(heeded.length > 0 ? say.passed({ checks: heeded.length }) : say.noCi());
}


/***/ }),

/***/ 4113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ asNote),
/* harmony export */   n: () => (/* binding */ warningsOf)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _rules_description_boxes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74758);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_heading_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97114);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58802);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26658);
// What a valid policy says in vain, since nothing can ever match it.






const kept = (holds) => (holds ? ', which it keeps for a person,' : '');
const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    noSuchHeading: ({ heading, holds }) => `the policy’s section ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(heading)}${kept(holds)} fits no heading of the list`,
    noSuchFile: ({ pattern, holds }) => `the policy’s entry ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(pattern)} under \`files\`${kept(holds)} fits no file of the list`,
    noHost: ({ key, value }) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(value)} under \`${key}\` fits no host`,
    blankLabel: ({ key, value }) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(value)} under \`${key}\` fits no label`,
    noSuchBox: ({ key, value }) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(value)} under \`${key}\` fits no box of the template`,
});
const keepsForPerson = ({ settings }) => settings.some(({ section }) => (0,_policy_js__WEBPACK_IMPORTED_MODULE_2__.isMapping)(section) && section['needs-person'] === true);
function lostScope(scope, around) {
    const { files, heading } = scope;
    const holds = keepsForPerson(scope);
    if (files && !around.listPaths.some(files.fit) && (!heading || holds)) {
        const remedy = 'Name a file that `list` or `translations` names, or take it out.';
        return { ...say.noSuchFile({ pattern: files.pattern, holds }), remedy, holds };
    }
    if (!heading)
        return undefined;
    // A translation goes by the headings of its original.
    const own = around.list.headings.filter(({ file }) => files?.fit(file));
    const texts = (own.length > 0 ? own : around.list.headings).map(({ text }) => text);
    if (texts.some((text) => (0,_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_4__/* .headingKey */ .y)(text) === heading.key))
        return undefined;
    const nearest = texts.length > 0 ? ` The nearest is ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(heading.text, texts))}.` : '';
    const remedy = `Spell it as the heading reads, or take it out.${nearest}`;
    return { ...say.noSuchHeading({ heading: heading.text, holds }), remedy, holds };
}
const VALUE_CHECKS = [
    {
        options: ['format.badges', 'format.name-links', 'links.shorteners'],
        isVain: (host) => /^$|^www\.|^\.|[\s/:*]/i.test(host),
        say: say.noHost,
        remedy: 'Write the bare host, such as `example.com`. It covers every name below it.',
    },
    {
        options: ['format.trailing-links'],
        isVain: (label) => label.trim() === '',
        say: say.blankLabel,
        remedy: 'Take it out.',
    },
    {
        options: ['description.must-tick', 'description.must-not-tick'],
        isVain: (part, { templates }) => !!templates && (0,_rules_description_boxes_js__WEBPACK_IMPORTED_MODULE_5__/* .searchAmong */ .RN)(templates.flatMap(_rules_description_boxes_js__WEBPACK_IMPORTED_MODULE_5__/* .allBoxesIn */ .qH))(part).length === 0,
        say: say.noSuchBox,
        remedy: 'Copy a part of the box’s text from the pull request template.',
    },
];
function vainValues({ keys, settings: [rules] }, around) {
    return VALUE_CHECKS.flatMap((check) => check.options.flatMap((option) => {
        const [rule = '', name = ''] = option.split('.');
        const values = (0,_policy_js__WEBPACK_IMPORTED_MODULE_2__.isMapping)(rules?.[rule]) && rules[rule][name];
        const key = [...keys, 'rules', option].join('.');
        return (Array.isArray(values) ? values.map(String) : [])
            .filter((value) => check.isVain(value, around))
            .map((value) => ({ ...check.say({ key, value }), remedy: check.remedy, holds: false }));
    }));
}
/** Of the policy's own file alone: a preset cannot know which of its sections a list has. */
const warningsOf = (policy, around) => policy.ownScopes.flatMap((scope) => [lostScope(scope, around) ?? [], vainValues(scope, around)]
    .flat()
    .map((warning) => ({ ...warning, scope })));
const asNote = ({ saw, remedy }) => `Warning: ${saw}. ${remedy}`;


/***/ }),

/***/ 2485:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   Rl: () => (/* binding */ triggersFor),
/* harmony export */   mr: () => (/* binding */ permissionsFor)
/* harmony export */ });
const MODES = ['merge', 'triage', 'audit', 'review'];
const SCOPES = ['contents', 'pull-requests', 'issues', 'checks', 'statuses', 'actions'];
/** GitHub's default types leave out the last two. */
const PULL_CHANGES = ['opened', 'synchronize', 'reopened', 'edited', 'ready_for_review'];
const on = (event, types, purpose) => ({
    event,
    types,
    purpose,
});
const allowing = (level) => (scope, purpose) => ({ scope, level, purposes: [purpose] });
const read = allowing('read');
const write = allowing('write');
const TO_JUDGE = [
    read('contents', 'read the list'),
    read('pull-requests', 'read pull requests'),
    read('checks', 'see CI'),
    read('statuses', 'see CI'),
    read('actions', 'see CI that awaits approval'),
];
const takesDecisions = ({ merge }) => merge.approval !== 'off';
const takesTicks = (policy) => takesDecisions(policy) && policy.triage.dashboard;
const TRIGGERS = {
    merge: (policy) => [
        on('pull_request_target', PULL_CHANGES, 'judge a pull request when it changes'),
        takesDecisions(policy) &&
            on('pull_request_target', ['labeled', 'unlabeled'], 'act on `merge.approve-label`'),
        takesTicks(policy) && on('issues', ['edited'], 'act on a tick on the dashboard'),
        takesDecisions(policy) && on('issue_comment', ['created'], 'act on `/merge` and `/decline`'),
        on('schedule', [], 'pick up what had to wait'),
    ],
    triage: () => [on('schedule', [], 'go through the open pull requests')],
    audit: () => [on('schedule', [], 'check what is listed')],
    review: () => [],
};
const PERMISSIONS = {
    merge: (policy) => [
        ...TO_JUDGE,
        write('contents', 'merge'),
        (policy.merge.comment !== '' || takesDecisions(policy) || policy.merge.repair) &&
            write('pull-requests', 'comment'),
        (takesDecisions(policy) || policy.merge.repair || policy.merge['auto-decline']) &&
            write('pull-requests', 'close'),
        takesTicks(policy) && write('issues', 'keep the dashboard'),
        policy.merge.dispatch.length > 0 && write('actions', 'start the workflows of `merge.dispatch`'),
    ],
    triage: ({ triage }) => [
        ...TO_JUDGE,
        write('pull-requests', 'comment'),
        write('pull-requests', 'label'),
        write('issues', 'create labels'),
        triage.dashboard && write('issues', 'keep the dashboard'),
        triage['spin-offs'] && write('issues', 'file follow-ups'),
        triage['update-branches'] && write('contents', 'update branches'),
    ],
    audit: ({ audit }) => [
        read('contents', 'read the list'),
        write('issues', 'keep the audit’s issue'),
        audit.fix && write('contents', 'push the fixes to a branch'),
        audit.fix && write('pull-requests', 'propose the fixes'),
    ],
    review: () => [read('contents', 'read the change'), write('pull-requests', 'post the review')],
};
/** One for each purpose, so an event may come twice, with other types. */
const triggersFor = (modes, policy) => modes.flatMap((mode) => TRIGGERS[mode](policy)).filter((trigger) => trigger !== false);
/** For one job that runs all of `modes`: each scope once, at the highest level that any of them needs. */
function permissionsFor(modes, policy) {
    const needs = modes.flatMap((mode) => PERMISSIONS[mode](policy)).filter((need) => need !== false);
    return SCOPES.flatMap((scope) => {
        const ofScope = needs.filter((need) => need.scope === scope);
        const level = ofScope.some((need) => need.level === 'write') ? 'write' : 'read';
        const purposes = [...new Set(ofScope.flatMap((need) => (need.level === level ? need.purposes : [])))];
        return purposes.length > 0 ? { scope, level, purposes } : [];
    });
}


/***/ }),

/***/ 53468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ folderReader)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51636);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78365);
// A plain folder, read as a repository that has one commit: what is on the disk now.




const NOT_COMMITTED = ['.git', 'node_modules'];
/** It takes any `commit`. A file's path serves as its `oid`, and links are not followed. */
function folderReader(directory) {
    const entriesIn = (folder) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, folder), { withFileTypes: true }).catch(() => []);
    async function fileAt(path) {
        const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path));
        const mode = found.isFile() ? '100644' : found.isDirectory() ? '040000' : '120000';
        return { path, mode, oid: path, size: found.size };
    }
    async function filesUnder(folder) {
        const entries = (await entriesIn(folder)).filter(({ name }) => !NOT_COMMITTED.includes(name));
        const files = entries.map(async (entry) => {
            const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, entry.name);
            return entry.isDirectory() ? filesUnder(path) : fileAt(path);
        });
        return (await Promise.all(files)).flat();
    }
    return {
        async find(_commit, path) {
            let found;
            for (const step of path.split('/').filter((name) => name !== '' && name !== '.')) {
                const folder = found?.path ?? '';
                const entries = found && found.mode !== '040000' ? [] : await entriesIn(folder);
                const names = entries.map(({ name }) => name);
                const name = (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .findName */ .bd)(names, step);
                if (name === undefined)
                    return undefined;
                found = await fileAt(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, name));
            }
            return found;
        },
        files: () => filesUnder(''),
        bytes: ({ path }) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path)).catch((error) => {
            throw new _run_error_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e(`${path} cannot be read (${(0,_run_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}). Check its permissions.`);
        }),
    };
}


/***/ }),

/***/ 42842:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ pushBuildsAmong)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
// The workflows that build something when the list is pushed. A merge by a workflow's token starts none of them.


const USUAL_BRANCHES = ['main', 'master'];
/** A workflow that only checks has nothing to add after a merge, since the pull request was checked. */
const MAKES_SOMETHING = /build|deploy|publish|render|generat|\bpages\b|mkdocs|jekyll|hugo|netlify|vercel|wrangler|rsync|git (?:commit|push)|auto-?commit|and-commit|push-action|create-pull-request|upload-artifact/i;
const CHECKS = /lint|check|test|valid|verif|lychee|awesome.?bot|spell|scan|codeql|scorecard|danger|label/i;
/** In GitHub's filters the last pattern that fits decides, and `!` takes back. */
function fits(patterns, name) {
    const isFor = (pattern) => picomatch__WEBPACK_IMPORTED_MODULE_1___default().isMatch(name, pattern.replace(/^!/, '').replace(/\*\*(?=[^/])/g, '**/*') || '!*', { dot: true });
    return patterns.findLast(isFor)?.startsWith('!') === false;
}
const passes = (name, only, ignored = []) => (!only || fits(only, name)) && !fits(ignored, name);
function startsOnPush({ on }, branches, paths) {
    const push = on.get('push');
    if (!push || (push.tags && !push.branches && !push['branches-ignore']))
        return false;
    return (branches.some((branch) => passes(branch, push.branches, push['branches-ignore'])) &&
        paths.some((path) => passes(path, push.paths, push['paths-ignore'])));
}
function builds({ path, on, jobs }) {
    const steps = jobs
        .flatMap((job) => job.steps)
        .filter(({ uses }) => !/^actions\/(?:checkout|setup-|cache)/.test(uses));
    const work = [node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path), ...steps.map(({ uses, run }) => uses + run)].join('\n');
    return MAKES_SOMETHING.test(work) || (!on.has('pull_request') && !CHECKS.test(work));
}
function takesDispatch({ on, jobs }) {
    const trigger = on.get('workflow_dispatch');
    const needsInput = Object.values(trigger?.inputs ?? {}).some((input) => input?.required === true && input.default === undefined);
    const isForPushAlone = (condition = '') => /event_name *== *'push'/.test(condition) && !condition.includes('workflow_dispatch');
    return trigger !== undefined && !needsInput && !jobs.some((job) => isForPushAlone(job.if));
}
/** `branch` is the default branch, where that is known. */
const pushBuildsAmong = (workflows, listPaths, branch) => workflows
    .filter((each) => startsOnPush(each, branch ? [branch] : USUAL_BRANCHES, listPaths) && builds(each))
    .map((workflow) => ({ file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(workflow.path), takesDispatch: takesDispatch(workflow) }));


/***/ }),

/***/ 31429:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readSurroundings)
/* harmony export */ });
/* harmony import */ var _list_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68110);
/* harmony import */ var _list_documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73222);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51636);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23721);
// What a policy is held against when no pull request is at hand.




async function readSurroundings(reader, commit, list) {
    const read = (files, mostBytes) => Promise.all(files
        .filter((file) => (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Z)(file) && (file.size ?? 0) <= mostBytes(file))
        .map(async (file) => ({ ...file, text: (await reader.bytes(file)).toString() })));
    const [texts, templates] = await Promise.all([
        read(list.filter((file) => !file.isTranslation), ({ format }) => format.mostBytes),
        read((await reader.files(commit)).filter(({ path }) => (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .isTemplate */ .Fl)(path)), () => _list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.listBytes),
    ]);
    return {
        listPaths: list.map(({ path }) => path),
        list: {
            get headings() {
                return texts.flatMap((file) => (0,_list_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .listIn */ .Of)(file, file.text).headings);
            },
        },
        // An organisation may keep the template in another repository.
        templates: templates.length > 0 ? templates.map(({ text }) => text) : undefined,
    };
}


/***/ }),

/***/ 24118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ readWorkflows),
/* harmony export */   h: () => (/* binding */ parseWorkflow)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(961);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78365);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23721);
// A workflow file -> its triggers and jobs, in one form whichever way they are written.




const WORKFLOW_PATH = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const text = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY()]).transform(String);
const words = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().transform((word) => [word])]);
/** What GitHub takes where a trigger names no `types`. For other events, it takes all. */
const PULL_TYPES = ['opened', 'synchronize', 'reopened'];
const filters = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    types: words,
    paths: words,
    'paths-ignore': words,
    branches: words,
    'branches-ignore': words,
    tags: words,
    inputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ required: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J(), default: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J() }).partial().nullable()),
})
    .partial()
    .catch({});
const triggers = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([
    words.transform((events) => Object.fromEntries(events.map((event) => [event, filters.parse({})]))),
    zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), filters),
])
    .transform((events) => new Map(Object.entries(events).map(([event, { types, ...others }]) => [
    event,
    { ...others, types: types ?? (event.startsWith('pull_request') ? PULL_TYPES : 'all') },
])));
const permissions = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['read-all', 'write-all']), zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP())]);
const concurrency = zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === 'string' ? { group: value } : value), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ group: text, 'cancel-in-progress': text.default('false'), queue: text.optional() }));
/** The runner reads an input's name in any letter case, and trims its value. */
const inputs = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), text.nullable())
    .nullish()
    .transform((given) => new Map(Object.entries(given ?? {}).map(([name, value]) => [name.toLowerCase(), value?.trim()])));
const job = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: text.optional(),
    if: text.optional(),
    permissions: permissions.optional(),
    concurrency: concurrency.optional(),
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ uses: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''), run: text.default(''), with: inputs })).default([]),
});
const workflow = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: text.optional(),
    on: triggers,
    permissions: permissions.optional(),
    concurrency: concurrency.optional(),
    jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), job),
});
function reasonFor(error) {
    const issue = error instanceof zod__WEBPACK_IMPORTED_MODULE_2__/* .ZodError */ .G ? error.issues[0] : undefined;
    if (!issue)
        return (0,_run_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error).replace(/:?\n.*/s, '');
    return issue.path.length > 0 ? `\`${issue.path.join('.')}\` is missing or malformed` : 'it holds no keys';
}
function parseWorkflow(path, source) {
    try {
        const { name, on, jobs, ...inherited } = workflow.parse((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(source, { logLevel: 'error' }));
        return { path, name, on, jobs: Object.entries(jobs).map(([key, own]) => ({ key, ...inherited, ...own })) };
    }
    catch (error) {
        return { path, reason: reasonFor(error) };
    }
}
/** Each with its text, by which one that we cannot read may still be told. */
async function readWorkflows(reader, commit) {
    const files = (await reader.files(commit)).filter((file) => (0,_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegularFile */ .Z)(file) && WORKFLOW_PATH.test(file.path));
    return Promise.all(files.map(async (file) => {
        const source = new TextDecoder().decode(await reader.bytes(file));
        return { source, workflow: parseWorkflow(file.path, source) };
    }));
}


/***/ })

};
