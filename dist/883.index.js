export const id = 883;
export const ids = [883,7274];
export const modules = {

/***/ 38139:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ updateBranch),
/* harmony export */   t: () => (/* binding */ mustBeUpToDate)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99091);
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

/***/ 29556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ readFailureOutput),
/* harmony export */   p: () => (/* binding */ endOf)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88343);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99091);
// What a failed check printed.



const MOST_LINES = 25;
const LONGEST_LINE = 200;
const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z ?/;
/** The last lines of a program's output, without colours, and short enough to quote. */
const endOf = (output) => output
    .trimEnd()
    .split(/\r?\n/)
    .slice(-MOST_LINES)
    .map((line) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(line).slice(0, LONGEST_LINE))
    .join('\n');
/** A job's log goes on with its clean-up after the error. */
function upToLastError(log) {
    const lines = log.split('\n');
    const last = lines.findLastIndex((line) => line.includes('##[error]'));
    return (last < 0 ? lines : lines.slice(0, last + 1))
        .map((line) => line.replace(TIMESTAMP, '').replace(/^##\[\w+\]/, ''))
        .join('\n');
}
const readLog = (github, id) => github.read({
    doing: `read the log of job ${id}`,
    needs: 'actions: read',
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* ["instanceof"] */ .Nlp(ArrayBuffer).transform((bytes) => Buffer.from(bytes).toString())])
        .transform(upToLastError),
    send: (rest) => rest.actions.downloadJobLogsForWorkflowRun({ ...github.repo, job_id: id }),
});
const readAnnotations = (github, id) => github.read({
    doing: `read the annotations of check run ${id}`,
    needs: 'checks: read',
    schema: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ annotation_level: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable(), message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() }))
        .transform((notes) => notes.flatMap((note) => (note.annotation_level === 'failure' && note.message) || []).join('\n')),
    send: (rest, page) => rest.checks.listAnnotations({ ...github.repo, ...page, check_run_id: id }),
});
/** Gives `undefined` where there is nothing to quote: logs expire, and a commit status has none. */
async function readFailureOutput(github, { id, workflow }) {
    if (id === undefined)
        return undefined;
    for (const read of workflow ? [readLog, readAnnotations] : [readAnnotations]) {
        const output = await read(github, id).catch((error) => {
            if (error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHubError */ .y_ && !error.endsTheRun)
                return '';
            throw error;
        });
        if (output.trim() !== '')
            return endOf(output);
    }
    return undefined;
}


/***/ }),

/***/ 95536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ assessmentOf)
});

// EXTERNAL MODULE: ./rules/model/ledger.ts
var ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./rules/model/meaning.ts
var meaning = __webpack_require__(19327);
// EXTERNAL MODULE: ./src/jobs/triage/rows.ts
var rows = __webpack_require__(96928);
;// CONCATENATED MODULE: ./src/jobs/triage/remedies.ts
// What a post says beside a row: what to do about it, and what a failed check printed.



function remedyOf(row, { home }) {
    if (row.status !== 'fail')
        return undefined;
    const [part] = (0,ledger/* rowsWith */.eA)(row.verdict, row.parts);
    const remedy = part && (0,meaning/* meaningOf */.Pr)(row, part).remedy;
    return typeof remedy === 'function'
        ? remedy(part?.data ?? {}, { branch: home.branch, verdict: row.verdict })
        : remedy;
}
function outputOf(row, { saved }, ciOutput) {
    if ((0,rows/* hasCode */.up)(row, 'foundByFinish'))
        return saved.finish?.hold?.output;
    if (row.id === 'run')
        return saved.failedRun?.output;
    return row.id === 'ci' ? ciOutput : undefined;
}
const withRemedy = (row, subject, ciOutput) => ({
    ...row,
    remedy: remedyOf(row, subject),
    output: outputOf(row, subject, ciOutput),
});

;// CONCATENATED MODULE: ./src/jobs/triage/assessment.ts
// What triage has concluded about one pull request. Making one writes nothing.


function assessmentOf(subject, grounds) {
    const { home, pull, policy, role, red, earlier, saved, decision, objectedBy } = subject;
    return {
        ...grounds,
        ...{ home, pull, policy, role, red, earlier, saved, decision, objectedBy },
        followUps: grounds.followUps ?? [],
        ledger: grounds.ledger.map((row) => withRemedy(row, subject, grounds.ciOutput)),
        verdict: (0,ledger/* verdictOf */.Vj)(grounds.ledger),
    };
}


/***/ }),

/***/ 36581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ Assessor)
});

// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./src/io/github/failure-output.ts
var failure_output = __webpack_require__(29556);
// EXTERNAL MODULE: ./src/io/net/memo.ts
var memo = __webpack_require__(55816);
// EXTERNAL MODULE: ./src/judge/judge-pull.ts + 4 modules
var judge_pull = __webpack_require__(4527);
// EXTERNAL MODULE: ./src/jobs/triage/code-review.ts
var code_review = __webpack_require__(34425);
// EXTERNAL MODULE: ./src/jobs/triage/assessment.ts + 1 modules
var assessment = __webpack_require__(95536);
// EXTERNAL MODULE: ./src/judge/approval-gate.ts
var approval_gate = __webpack_require__(94606);
// EXTERNAL MODULE: ./src/report/card/shown-submission.ts
var shown_submission = __webpack_require__(94477);
// EXTERNAL MODULE: ./rules/model/advice.ts
var advice = __webpack_require__(2058);
// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/model/row.ts
var row = __webpack_require__(58108);
;// CONCATENATED MODULE: ./src/jobs/triage/versions.ts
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

;// CONCATENATED MODULE: ./src/jobs/triage/bumps.ts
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
function gravestOfEach(found) {
    const bumps = new Map();
    for (const bump of found) {
        const known = bumps.get(bump.name);
        if (known && STEPS.indexOf(known.step) >= STEPS.indexOf(bump.step))
            continue;
        bumps.set(bump.name, { versions: known?.versions, ...bump });
    }
    return [...bumps.values()];
}
/** One for each dependency. Where the title, the description and the commits differ, the gravest counts. */
function readBumps({ title, body, messages }) {
    const texts = [title, withoutNotes(body), ...messages].map((text) => unlinked(text.replaceAll('\r', '')));
    const told = texts.flatMap((text) => [...inSentences(text), ...inTables(text)]);
    return gravestOfEach([...told, ...messages.flatMap((message) => inTrailer(message, told))]);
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

// EXTERNAL MODULE: ./node_modules/parse-diff/index.js
var parse_diff = __webpack_require__(82673);
var parse_diff_default = /*#__PURE__*/__webpack_require__.n(parse_diff);
;// CONCATENATED MODULE: ./src/jobs/triage/diff-bumps.ts
// The versions that a bot's diff changes. Its words can be out of date, as when the base has moved.


const LONGEST_LINE = 500;
/** These list the dependencies of dependencies too, whose versions are their users' business. */
const LOCK_FILE = /(?:^|\/)(?:[^/]*(?:lock|shrinkwrap)[^/]*|go\.sum|Package\.resolved)$|(?:^|\/)vendor\//i;
const DIGEST = /\b[\da-f]{40,}\b/gi;
const diff_bumps_VERSION = /(?<![\w.])v?\d+(?:\.\d+)*(?:-[a-z][\w.]*)?(?!\w)/gi;
const VERSION_FIELD = /^\W*version\b/i;
function versionLines(changes, side) {
    const lines = changes.filter(({ type }) => type === side || type === 'normal');
    const textAt = (index) => lines[index]?.content.slice(1, LONGEST_LINE).replace(DIGEST, '') ?? '';
    return lines.flatMap(({ type }, index) => {
        const text = textAt(index);
        const versions = text.match(diff_bumps_VERSION);
        if (type !== side || !versions)
            return [];
        const naming = VERSION_FIELD.test(text) ? textAt(index - 1) : text;
        return [{ rest: `${naming}\n${text}`.replace(diff_bumps_VERSION, '').replace(/[\s^~<=>]/g, ''), versions, naming }];
    });
}
/** A path, or the `group:artifact` of Maven, may be written by its last part alone. */
function mentions(line, name) {
    const words = line
        .toLowerCase()
        .replace('node_modules/', '')
        .split(/[^\w./@-]+|(?<=\w)@/);
    return [name, name.split(':').at(-1)].some((form) => words.includes(form?.toLowerCase() ?? ''));
}
function bumpsIn({ filename, patch }, names) {
    const changes = parse_diff_default()(patch).flatMap((file) => file.chunks.flatMap((chunk) => chunk.changes));
    const added = versionLines(changes, 'add');
    return versionLines(changes, 'del').flatMap((before) => {
        const at = added.findIndex((line) => line.rest === before.rest);
        const [after] = at < 0 ? [] : added.splice(at, 1);
        const name = names.find((candidate) => mentions(before.naming, candidate));
        return before.versions.flatMap((from, index) => {
            const to = after?.versions[index] ?? from;
            const step = stepBetween(from, to);
            const counts = name ? step !== 'unreadable' : step === 'major' && !LOCK_FILE.test(filename);
            return counts && from !== to ? [{ name: name ?? filename, step, versions: `${from} to ${to}` }] : [];
        });
    });
}
/** Those of the dependencies in `names`, and any major update that the bot is silent about, under its file's name. */
const readDiffBumps = (files, names) => files.flatMap((file) => bumpsIn(file, names));

;// CONCATENATED MODULE: ./src/jobs/triage/bots.ts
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
const say = (0,evidence/* defineMessages */.Y)({
    bump: ({ name, step, versions }) => `${(0,phrases/* quote */.hD)(versions ? `${name} ${versions}` : name)} is ${STEP_WORDS[step]}`,
    graverInDiff: ({ name, step, versions = '' }) => `the diff takes ${(0,phrases/* quote */.hD)(name)} from ${versions}, which is ${STEP_WORDS[step]}, whatever the title says`,
    manyBumps: ({ bumps }) => `${bumps} patches and minor updates`,
    noBump: () => 'no version bump can be read from it',
    unreadBumps: ({ read, promised }) => `only ${read} of its ${promised} updates can be read`,
    tooManyCommits: () => 'it has too many commits to list',
    othersCommit: ({ logins }) => `it holds a commit by ${(0,phrases/* allOf */.bn)(logins)}`,
    botsCommits: ({ commits }) => `${(0,phrases/* count */.U9)(commits, 'commit')} by the bot`,
    breaking: () => 'the changelog warns of a breaking change',
    notBreaking: () => 'the description warns of no breaking change',
});
function judgeBumps({ title, body }, { commits, files }) {
    const bumps = readBumps({ title, body, messages: commits.map(({ commit }) => commit.message) });
    const risky = bumps.filter((bump) => !isSafe(bump));
    if (risky.length > 0)
        return risky.map((bump) => (0,answer/* fail */.fJ)('human', say.bump(bump)));
    if (bumps.length === 0)
        return (0,answer/* fail */.fJ)('human', say.noBump());
    const promised = groupSize(title);
    if (bumps.length < promised)
        return (0,answer/* fail */.fJ)('human', say.unreadBumps({ read: bumps.length, promised }));
    const inDiff = gravestOfEach(readDiffBumps(files, bumps.map(({ name }) => name))).filter((bump) => !isSafe(bump));
    if (inDiff.length > 0)
        return inDiff.map((bump) => (0,answer/* fail */.fJ)('human', say.graverInDiff(bump)));
    return bumps.length <= MOST_BUMPS_NAMED
        ? bumps.map((bump) => (0,answer/* pass */.IX)(say.bump(bump)))
        : (0,answer/* pass */.IX)(say.manyBumps({ bumps: bumps.length }));
}
/** An amended commit keeps the bot as its author, so the committer counts too. */
function judgeCommits({ author: bot }, { commits, aheadBy }) {
    if (commits.length < aheadBy)
        return (0,answer/* fail */.fJ)('human', say.tooManyCommits());
    const others = commits
        .flatMap(({ author, committer }) => [
        author?.login ?? 'an unknown author',
        ...(committer?.login && committer.login !== GITHUB_ITSELF ? [committer.login] : []),
    ])
        .filter((login) => login.toLowerCase() !== bot.toLowerCase());
    return others.length > 0
        ? (0,answer/* fail */.fJ)('human', say.othersCommit({ logins: [...new Set(others)] }))
        : (0,answer/* pass */.IX)(say.botsCommits({ commits: commits.length }));
}
const judgeChangelog = ({ title, body }) => warnsOfBreakage(`${title}\n${body}`) ? (0,answer/* fail */.fJ)('human', say.breaking()) : (0,answer/* pass */.IX)(say.notBreaking());
const BY_CI = {
    advice: (_data, { isTested }) => isTested
        ? advice/* advise */.T.merge('CI passes with the new version')
        : advice/* advise */.T.later('no CI has tried the new version'),
};
const CHECKS = [
    { id: 'bump', required: 'patches, and minor updates from 1.0 on', check: judgeBumps, otherwise: BY_CI },
    {
        id: 'changelog',
        required: 'a changelog without breaking changes',
        check: judgeChangelog,
        otherwise: BY_CI,
    },
    { id: 'commits', required: 'commits by the bot alone', check: judgeCommits },
];
const judgeBot = (pull, comparison) => CHECKS.map(({ check, ...head }) => (0,row/* rowOf */.O)({ ...head, kind: 'rule' }, check(pull, comparison)));

// EXTERNAL MODULE: ./src/jobs/triage/branch-update.ts
var branch_update = __webpack_require__(98811);
// EXTERNAL MODULE: ./rules/model/change.ts
var model_change = __webpack_require__(24730);
;// CONCATENATED MODULE: ./src/jobs/triage/shown-change.ts

const shownChange = (change) => ({
    ...(0,model_change/* summaryOfChange */.S$)(change),
    entry: (0,model_change/* subjectOf */.et)(change).entry,
});

;// CONCATENATED MODULE: ./src/jobs/triage/examine.ts






async function examine(session, subject) {
    const { home, pull, policy, role, decision } = subject;
    if (role === 'bot') {
        const comparison = await session.comparisons.between(home.tip, pull.head);
        return {
            rows: judgeBot(pull, comparison),
            comparison,
            forGates: { paths: (0,branch_update/* pathsOf */.w)(comparison) },
            changes: [],
            code: [],
            renamesList: false,
        };
    }
    const amendment = (0,approval_gate/* amendmentOf */.Zk)(decision);
    const { rows, submission, texts, comparison, forGates } = await (0,judge_pull/* judgeChange */.sx)(session, subject, policy, amendment);
    const { listPaths } = submission;
    const code = comparison?.files.filter((file) => !listPaths.includes(file.filename)) ?? [];
    const renamesList = code.some((file) => listPaths.includes(file.previous_filename ?? ''));
    return {
        rows,
        changes: submission.changes.map(shownChange),
        shown: (0,shown_submission/* shownSubmissionOf */.R)(submission, texts),
        comparison,
        forGates,
        code,
        renamesList,
    };
}

// EXTERNAL MODULE: ./src/jobs/triage/follow-ups.ts
var follow_ups = __webpack_require__(43063);
// EXTERNAL MODULE: ./src/jobs/triage/gate.ts
var gate = __webpack_require__(93226);
// EXTERNAL MODULE: ./src/jobs/triage/open-questions.ts
var open_questions = __webpack_require__(64661);
;// CONCATENATED MODULE: ./src/jobs/triage/ledger.ts
// What triage adds to the judge's rows: a review of the code, and the answers given at its prompt.




/** By the rows that merge mode would see, which knows of no review and no answer. */
const couldLand = ({ role, policy, gates }, { rows }) => role !== 'bot' && (0,approval_gate/* couldApprovalLand */.Ax)([...rows, ...gates.filter(({ id }) => id !== open_questions/* ANSWER */.tp)], policy.merge);
/** A review speaks for the other files, and an answer for what it was asked. */
function ledgerOf({ role, saved, gates }, examined, reviewed) {
    // Code is expected to close the issue that it fixes, and a changelog to quote such words.
    const mayClose = role === 'bot' || (examined.code.length > 0 && examined.changes.length === 0);
    const rows = [
        ...(reviewed && !examined.renamesList ? (0,model_ledger/* liftHolds */.o2)(examined.rows, code_review/* leftToReview */.HL) : examined.rows),
        ...(0,code_review/* reviewRows */._S)(reviewed),
        ...gates.filter(({ id }) => id !== 'closing' || !mayClose),
    ];
    return saved.ruling ? (0,model_ledger/* liftHolds */.o2)(rows, (0,open_questions/* liftByAnswer */.vA)(saved.ruling, rows)) : rows;
}

// EXTERNAL MODULE: ./src/jobs/triage/rows.ts
var triage_rows = __webpack_require__(96928);
// EXTERNAL MODULE: ./src/list/lines.ts
var lines = __webpack_require__(94999);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/lines-to-write.ts
var lines_to_write = __webpack_require__(25393);
;// CONCATENATED MODULE: ./src/jobs/triage/suggestions.ts
// A mended line as a suggestion on that line, which its author commits with one click.





/** As the head numbers it. The change's own line is that in the merge, where the base may have moved it. */
function lineInHead(file, text, { files }) {
    const patch = files.find(({ filename }) => filename === file)?.patch;
    const [only, second] = parse_diff_default()(patch)
        .flatMap(({ chunks }) => chunks.flatMap((chunk) => chunk.changes))
        .flatMap((line) => (line.type === 'add' && (0,lines/* withoutEnding */.sP)(line.content) === `+${text}` ? line.ln : []));
    return second ? undefined : only;
}
/** An entry of data has several lines. One click must mend all of it, so only one of them may differ. */
function onlyDifference(source, mended) {
    const [before = [], after = []] = [source, mended].map(lines/* bareLines */.o1);
    const [only, second] = before.flatMap((old, at) => old === after[at] ? [] : { old, mended: after[at] ?? '' });
    return second || before.length !== after.length ? undefined : only;
}
function suggestionsOn(changes, ledger, comparison) {
    const items = (0,triage_rows/* authorItems */.cw)(ledger);
    return (0,lines_to_write/* linesToWrite */.i)(items, changes).flatMap(({ change: index, translation, line: source, rules }) => {
        const change = translation ? undefined : changes[index ?? -1];
        const { old, mended = '' } = onlyDifference(change?.after ?? '', source) ?? {};
        const line = change && old !== undefined && lineInHead(change.file, old, comparison);
        const block = (0,report_escape/* codeBlock */.DV)(mended, 'suggestion');
        // Escaping may have spelt out a hidden character, and a click would commit that spelling.
        if (!line || !block.includes(mended))
            return [];
        const faults = items
            .flatMap(({ id, parts }) => (rules.includes(id) ? parts : []))
            .filter((part) => part.change === index && !part.translation && (0,triage_rows/* mendedLineOf */.h1)(part) !== undefined);
        const body = `${(0,report_escape/* forMarkdown */.Bm)(`This mends it: ${faults.map(({ saw }) => saw).join('; ')}.`)}\n\n${block}`;
        return { path: change.file, line, body };
    });
}

// EXTERNAL MODULE: ./src/io/github/comparisons.ts
var github_comparisons = __webpack_require__(86312);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(68110);
// EXTERNAL MODULE: ./src/list/merge.ts
var merge = __webpack_require__(91000);
// EXTERNAL MODULE: ./src/repository/reader.ts
var reader = __webpack_require__(23721);
;// CONCATENATED MODULE: ./src/jobs/triage/superseded.ts
// Whether the default branch holds a pull request's whole change already, and since which commit.









const superseded_say = (0,evidence/* defineMessages */.Y)({
    superseded: ({ branch, commit, subject }) => `${(0,phrases/* quote */.hD)(branch)} holds this change already, since commit ${commit} (${(0,phrases/* quote */.hD)(subject)})`,
    supersededLongAgo: ({ branch }) => `${(0,phrases/* quote */.hD)(branch)} holds this change already`,
});
/** Whether merging what `head` does to this file would leave it as `onto` has it. */
async function holdsFile(objects, sides, path, diff) {
    const known = diff.sides?.find(({ head }) => head.path === path);
    const at = (commit) => objects.find(commit, path);
    const [head, onto] = await Promise.all([known?.head ?? at(sides.head), at(sides.onto)]);
    if (head?.mode !== onto?.mode)
        return false;
    if (head?.oid === onto?.oid)
        return true;
    const base = known?.base ?? (await at(sides.base));
    if (!base || !head || !onto || base.oid === onto.oid)
        return false;
    if ([base, head, onto].some((file) => !(0,reader/* isRegularFile */.Z)(file) || file.size > limits/* LIMITS */.b.listBytes))
        return false;
    // One character for each byte, since the file may be no text.
    const textOf = async (oid) => (await objects.blob(oid)).toString('latin1');
    const texts = await Promise.all([textOf(base.oid), textOf(head.oid), textOf(onto.oid)]);
    return (0,merge/* mergeVersions */.a)({ base: texts[0], head: texts[1], tip: texts[2] }).outcome === 'landed';
}
/** The commits that the branch itself has stood at, oldest first. */
function firstParents(commits, tip) {
    const commit = commits.find(({ sha }) => sha === tip);
    return commit ? [...firstParents(commits, commit.parents[0]?.sha), commit] : [];
}
/** By halving. The last of `commits` holds the change. */
async function firstHolding(commits, holds) {
    let [low, high] = [0, commits.length - 1];
    while (low < high) {
        const middle = Math.floor((low + high) / 2);
        if (await holds(commits[middle]?.sha ?? ''))
            high = middle;
        else
            low = middle + 1;
    }
    // GitHub lists only so many commits, so it may be an older one.
    const parent = commits[low]?.parents[0]?.sha;
    return parent && !(await holds(parent)) ? commits[low] : undefined;
}
async function supersededRow({ objects, comparisons }, { home: { branch, tip }, pull: { head } }, comparison) {
    const { files, mergeBase: base } = comparison;
    if (base === tip || files.length === 0 || files.length >= github_comparisons/* MOST_FILES */.Q4)
        return undefined;
    async function holds(onto) {
        for (const path of (0,branch_update/* pathsOf */.w)(comparison))
            if (!(await holdsFile(objects, { base, head, onto }, path, comparison)))
                return false;
        return true;
    }
    if (!(await holds(tip)))
        return undefined;
    const found = await firstHolding(firstParents((await comparisons.between(head, tip)).commits, tip), holds);
    const evidence = found
        ? superseded_say.superseded({ branch, commit: found.sha, subject: found.commit.message.split('\n', 1).join() })
        : superseded_say.supersededLongAgo({ branch });
    const required = 'a change that the default branch lacks';
    return (0,row/* rowOf */.O)({ kind: 'gate', id: 'superseded', required, otherwise: { remedy: '' } }, (0,answer/* fail */.fJ)('close', evidence));
}

// EXTERNAL MODULE: ./src/jobs/triage/verification.ts
var verification = __webpack_require__(37910);
;// CONCATENATED MODULE: ./src/jobs/triage/assessor.ts
// A pull request that has been through the gate -> an assessment. Each step costs more than the one before.














class Assessor {
    session;
    steps;
    looksPastGates;
    #reviews;
    /** A pull request is judged again after a maintainer's answer, and is not run again for that. */
    #runs = new memo/* Memo */.l();
    constructor(session, steps = {}, 
    /** A person is about to decide, and needs the change even where CI or a conflict holds it. */
    looksPastGates = false) {
        this.session = session;
        this.steps = steps;
        this.looksPastGates = looksPastGates;
        this.#reviews = new code_review/* CodeReviews */.J(steps.reviewCode);
    }
    async #run(subject) {
        const { verify } = this.steps;
        const { number, head } = subject.pull;
        return verify && (0,verification/* needsRun */.ZT)(subject)
            ? this.#runs.get(`${number} ${head}`, () => verify(subject))
            : undefined;
    }
    /** An approval is not waited for where it would land nothing. */
    #conclude(gated, rows, canLand) {
        const { policy, decision } = gated;
        const { approval } = policy.merge;
        const merge = {
            ...policy.merge,
            approval: canLand || approval === 'off' ? approval : 'optional',
        };
        return (0,judge_pull/* conclude */.Ep)(this.session, gated, { rows, policy: { ...policy, merge }, decision });
    }
    async #stopped(gated) {
        if (this.looksPastGates && gated.pull.state === 'open')
            return undefined;
        const stopped = (0,gate/* stoppedAtGate */.qE)(gated);
        if (!stopped || !(0,model_ledger/* awaitsAuthor */.pK)(stopped.verdict))
            return stopped;
        return (0,assessment/* assessmentOf */.Y)(gated, { ...stopped, ledger: await this.#conclude(gated, stopped.ledger, false) });
    }
    async #onMerits(gated, examined) {
        const { home, gates, red, saved } = gated;
        const { rows, changes, comparison, code } = examined;
        const maySpend = red.inherited.length === 0 && (0,model_ledger/* verdictOf */.Vj)([...rows, ...gates]) !== 'close';
        const reviewed = code.length > 0 ? await this.#reviews.of(gated, maySpend) : undefined;
        const canLand = couldLand(gated, examined);
        const ledger = await this.#conclude(gated, ledgerOf(gated, examined, reviewed), canLand);
        const [failed] = red.own;
        return (0,assessment/* assessmentOf */.Y)(reviewed?.toSave ? { ...gated, saved: { ...saved, review: reviewed.toSave } } : gated, {
            changes,
            shown: examined.shown,
            ledger,
            couldLand: canLand,
            suggestions: comparison ? suggestionsOn(changes, ledger, comparison) : [],
            ciOutput: failed && (await (0,failure_output/* readFailureOutput */.e)(this.session.github, failed)),
            followUps: [
                ...red.inherited.map((check) => (0,follow_ups/* redOnBase */.C)(home.branch, check)),
                ...(0,follow_ups/* todosLeftIn */.a)(code),
                ...(reviewed?.followUps ?? []),
            ],
            usedModel: reviewed?.usedModel,
        });
    }
    async #superseded(subject, { rows, comparison, code }) {
        // The rules tell of a change to the list alone whether it has landed.
        const mayBe = subject.role === 'bot' || code.length > 0 || rows.some((row) => (0,triage_rows/* hasCode */.up)(row, 'landed'));
        return mayBe && comparison ? supersededRow(this.session, subject, comparison) : undefined;
    }
    async #byChange(subject, examined) {
        const { changes, forGates } = examined;
        const superseded = await this.#superseded(subject, examined);
        if (superseded)
            return (0,assessment/* assessmentOf */.Y)(subject, { changes, shown: examined.shown, ledger: [superseded] });
        const gated = await (0,gate/* throughGates */.S3)(this.session, subject, forGates);
        const stopped = await this.#stopped(gated);
        if (stopped)
            return stopped;
        const run = await this.#run(gated);
        if (!run)
            return this.#onMerits(gated, examined);
        if (run.outcome === 'machine-at-fault')
            return (0,assessment/* assessmentOf */.Y)(gated, { ledger: [(0,verification/* machineRow */.co)(run.saw)], isGated: true, isWithheld: true });
        // From here on it is what the next pass will see, which finds the run's outcome in the marker.
        const ran = await (0,gate/* throughGates */.S3)(this.session, { ...gated, saved: (0,verification/* savedAfter */.M_)(run, gated) }, { conflict: run.outcome === 'conflict' });
        return (await this.#stopped(ran)) ?? this.#onMerits(ran, examined);
    }
    async assess(gated) {
        return (((0,gate/* mayBeMended */.o6)(gated) ? undefined : await this.#stopped(gated)) ??
            this.#byChange(gated, await examine(this.session, gated)));
    }
}


/***/ }),

/***/ 98811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ pathsOf),
/* harmony export */   z: () => (/* binding */ reasonToUpdate)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
/* harmony import */ var _io_github_branch_updates_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38139);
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
        return `the base changed ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)(shared.slice(0, MOST_PATHS_SHOWN).map(_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD))} too`;
    return (await (0,_io_github_branch_updates_js__WEBPACK_IMPORTED_MODULE_0__/* .mustBeUpToDate */ .t)(session.github, pull)) ? 'branch protection demands it' : undefined;
}


/***/ }),

/***/ 34425:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HL: () => (/* binding */ leftToReview),
/* harmony export */   J: () => (/* binding */ CodeReviews),
/* harmony export */   V8: () => (/* binding */ reviewToSave),
/* harmony export */   _S: () => (/* binding */ reviewRows),
/* harmony export */   aq: () => (/* binding */ knownReview)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58802);
/* harmony import */ var _rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58108);
/* harmony import */ var _io_net_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55816);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66798);
// A model's review of code, as ledger rows. It is paid for once a commit.






/** The review has to fit in a marker, beside the post that shows it. */
const MOST = { items: 12, followUps: 3, characters: 500 };
const cut = (text) => (text.length > MOST.characters ? `${text.slice(0, MOST.characters)}…` : text);
function few(items) {
    const rest = items.length - MOST.items;
    return [...items.slice(0, MOST.items).map(cut), ...(rest > 0 ? [`and ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(rest, 'more finding')}`] : [])];
}
const shortened = ({ review, authorItems, forMaintainer, gaps, followUps }) => ({
    review,
    authorItems: few(authorItems),
    forMaintainer: few(forMaintainer),
    ...(gaps?.length && { gaps: few(gaps) }),
    followUps: followUps
        .slice(0, MOST.followUps)
        .map(({ kind, title, detail }) => ({ kind, title: cut(title), detail: cut(detail) })),
});
const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    finding: ({ finding }) => finding,
    incomplete: ({ reason }) => `the code review is incomplete: ${reason}`,
    asksForChanges: () => 'the code review asks for changes',
    askedBefore: () => 'the code review of this commit asks for changes',
    leftToPerson: () => 'the code review leaves the decision to a person',
    approved: () => 'a model reviewed the code, and found no fault',
    postponed: () => 'its code review waits for the next pass',
    leftToReview: ({ reason }) => `left to review: ${reason}`,
});
function answersOf({ review, authorItems, forMaintainer, gaps = [] }) {
    const answers = [
        ...authorItems.map((finding) => (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.finding({ finding }))),
        ...forMaintainer.map((finding) => (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.finding({ finding }))),
        ...gaps.map((reason) => (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.incomplete({ reason }))),
    ];
    if (review === 'changes_requested' && authorItems.length === 0)
        answers.push((0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.asksForChanges()));
    if (review === 'needs_human' && forMaintainer.length + gaps.length === 0)
        answers.push((0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.leftToPerson()));
    return answers.length > 0 ? answers : [(0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX)(say.approved())];
}
/** A row for each finding, so that a post shows them all. */
const reviewRows = (reviewed) => (reviewed?.answers ?? []).map((answer) => (0,_rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__/* .rowOf */ .O)({
    kind: 'rule',
    id: 'review',
    required: 'a code review without blocking findings',
    otherwise: { remedy: '' },
}, answer));
/** A review speaks for the files beside the list. */
const leftToReview = ({ id }, answer) => id === 'files' && answer.code === 'otherFiles' ? say.leftToReview({ reason: answer.saw }) : undefined;
const reviewToSave = (review, policy) => ({
    ...shortened(review),
    basis: (0,_report_post_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .ol)(policy.review),
});
/** The saved review of this commit, if it was made under today's settings. */
const knownReview = ({ saved, policy }) => saved.review?.basis === (0,_report_post_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .ol)(policy.review) ? saved.review : undefined;
class CodeReviews {
    reviewCode;
    #ofThisPass = new _io_net_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .Memo */ .l();
    #made = 0;
    constructor(reviewCode) {
        this.reviewCode = reviewCode;
    }
    async #make(reviewCode, { home, pull, policy }) {
        // A review that finds no post to be saved in would be paid for again.
        if (this.#made >= policy.triage['max-posts'])
            return { answers: [(0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.postponed())] };
        this.#made++;
        const { usedModel, ...whole } = await reviewCode({ home, pull }, policy);
        if (!usedModel)
            this.#made--;
        const review = reviewToSave(whole, policy);
        const toSave = usedModel ? review : undefined;
        return { answers: answersOf(review), followUps: review.followUps, usedModel, toSave };
    }
    /** Gives `undefined` where nothing has reviewed the code. Without `maySpend`, no model is asked. */
    async of(subject, maySpend) {
        const { reviewCode } = this;
        const { pull, earlier } = subject;
        const known = knownReview(subject);
        if (known)
            return { answers: answersOf(known), followUps: known.followUps, usedModel: !known.isByRules };
        if (earlier.awaitsReviewFixes)
            return { answers: [(0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('rework', say.askedBefore())] };
        if (!reviewCode || !maySpend)
            return undefined;
        return this.#ofThisPass.get(`${pull.number} ${pull.head}`, () => this.#make(reviewCode, subject));
    }
}


/***/ }),

/***/ 14963:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Fo: () => (/* binding */ collect),
  Ly: () => (/* binding */ isOursToTriage),
  GD: () => (/* binding */ rememberStop)
});

// EXTERNAL MODULE: ./src/io/github/labels.ts
var labels = __webpack_require__(29807);
// EXTERNAL MODULE: ./src/facts/long-queue/order.ts
var order = __webpack_require__(68280);
// EXTERNAL MODULE: ./src/approval/boxes.ts
var boxes = __webpack_require__(9574);
;// CONCATENATED MODULE: ./src/jobs/triage/after-edit.ts
// A maintainer ticks fifty boxes in a morning, and each tick starts a pass. On a long queue that pass is a short one.

/** Those whose boxes the edit has changed. */
function concernedBy({ before, after }, queue) {
    const [was, is] = [(0,boxes/* readBoxes */.a5)(before), (0,boxes/* readBoxes */.a5)(after)];
    const isAsItWas = (box) => was.some((old) => (0,boxes/* isSameBox */.Ap)(old, box) && old.isTicked === box.isTicked);
    return queue.filter(({ number }) => is.some((box) => box.number === number && !isAsItWas(box)));
}

// EXTERNAL MODULE: ./src/jobs/triage/dashboard/room.ts
var room = __webpack_require__(50435);
;// CONCATENATED MODULE: ./src/jobs/triage/collect.ts
// Which open pull requests a pass is about.




function matches(pattern, branch) {
    const literals = pattern.split(/\*+/).map((text) => text.replace(/[^\w/-]/g, '\\$&'));
    return new RegExp(`^${literals.join('.*')}$`).test(branch);
}
/** People write a bot's name with and without its `[bot]`, and with an `@`. */
const account = (login) => login.replace(/^@|\[bot\]$/g, '');
const isGivenAway = (pull, settings) => (0,labels/* includesName */.V)(settings['skip-authors'].map(account), account(pull.author)) ||
    pull.labels.some((label) => (0,labels/* includesName */.V)(settings['skip-labels'], label)) ||
    settings['skip-branches'].some((pattern) => matches(pattern, pull.headBranch));
const isOursToTriage = (pull, branch, settings) => pull.baseBranch === branch && !pull.isDraft && !isGivenAway(pull, settings);
async function collect(session, { number, isOfEvent, edit: anyEdit }) {
    if (number === 'all' && !anyEdit)
        session.queue.forgetOutlines();
    const [open, { branch, tip }] = await Promise.all([session.queue.outlines(), session.snapshots.home()]);
    const policy = await session.policyAt(tip);
    if (number === 'all') {
        const ours = open.filter((pull) => isOursToTriage(pull, branch, policy.triage));
        const edit = (0,order/* isLong */.x7)(ours) ? anyEdit : undefined;
        const chosen = edit
            ? [
                ...concernedBy(edit, ours),
                ...(0,room/* nextToShow */.q)(edit.after, ours).map((pull) => ({ ...pull, isForCardOnly: true })),
            ]
            : (0,order/* fromLastStop */.R)(session, 'triage', ours);
        return { branch, policy, open, chosen, leftOut: open.length - chosen.length, isWhole: !edit };
    }
    const named = open.find((pull) => pull.number === number);
    const isLeftOut = isOfEvent && named && isGivenAway(named, policy.triage);
    return {
        branch,
        policy,
        open,
        chosen: isLeftOut ? [] : [named ?? { number }],
        leftOut: isLeftOut ? 1 : 0,
        isWhole: false,
    };
}
/** The next pass begins with the first pull request that this one left undone, or else without its post. */
function rememberStop(session, chosen, { unfinished, postponed }) {
    const firstOf = (numbers) => chosen.find(({ number }) => numbers.has(number))?.number;
    session.remembered.stops.triage = firstOf(unfinished) ?? firstOf(postponed);
}


/***/ }),

/***/ 61094:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ hasTick),
/* harmony export */   Y: () => (/* binding */ dashboardItemsOf)
/* harmony export */ });
/* harmony import */ var _approval_dashboard_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64186);
/* harmony import */ var _report_card_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38181);
/* harmony import */ var _report_card_stored_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5606);
/* harmony import */ var _verdict_labels_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7798);




const hasTick = ({ boxes }) => boxes.some((box) => box.isTicked);
const bareCard = ({ number, head }) => ({
    ...{ number, head, group: 'elsewhere', offersMerge: false },
    ...{ reasons: undefined, cause: undefined, text: (0,_report_card_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .cardHeading */ .J)(number), isEdited: false },
});
function groupByLabel(verdict, before) {
    if (verdict === 'close')
        return 'close';
    return verdict === 'human' ? before : (before ?? 'elsewhere');
}
/** A pull request that the pass has not judged goes by the old page, or else by its label. */
function dashboardItemsOf(open, judged, old) {
    const oldCards = new Map((0,_report_card_stored_js__WEBPACK_IMPORTED_MODULE_2__/* .readStoredCards */ .tU)(old?.body ?? '').map((card) => [card.number, card]));
    const leftOut = (0,_report_card_stored_js__WEBPACK_IMPORTED_MODULE_2__/* .readLeftOut */ ._0)(old?.body ?? '');
    return open.map((pull) => {
        const { number, head } = pull;
        const fresh = judged.get(number)?.card.head === head ? judged.get(number) : undefined;
        const oldCard = oldCards.get(number)?.head === head ? oldCards.get(number) : undefined;
        const merge = (0,_approval_dashboard_js__WEBPACK_IMPORTED_MODULE_0__/* .carriedOver */ .l9)({ says: 'merge', number, head }, old);
        const decline = (0,_approval_dashboard_js__WEBPACK_IMPORTED_MODULE_0__/* .carriedOver */ .l9)({ says: 'decline', number, head }, old);
        const isTicked = merge.isTicked || decline.isTicked;
        // A tick answers the card that it was put under, so that card stays as it is.
        const known = isTicked ? (oldCard ?? bareCard(pull)) : (fresh?.card ?? oldCard);
        const verdict = fresh?.verdict ?? (0,_verdict_labels_js__WEBPACK_IMPORTED_MODULE_3__/* .verdictOfLabels */ .G6)(pull.labels);
        const group = known?.group ?? groupByLabel(verdict, leftOut.get(number));
        // What became of a tick is still told, though its box or its card is gone.
        const isAnswered = isTicked || Boolean(merge.note ?? decline.note);
        const card = isAnswered ? (known ?? bareCard(pull)) : group === 'elsewhere' ? undefined : known;
        const offersMerge = merge.isTicked || (card?.offersMerge && !card.isEdited);
        const boxes = offersMerge ? [merge, decline] : [{ ...decline, note: decline.note ?? merge.note }];
        return { number, verdict, group: card?.group ?? group, card, boxes };
    });
}


/***/ }),

/***/ 50435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ thoseThatFit),
/* harmony export */   q: () => (/* binding */ nextToShow)
/* harmony export */ });
/* harmony import */ var _approval_boxes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9574);
/* harmony import */ var _facts_long_queue_order_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68280);
/* harmony import */ var _report_card_card_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(21031);
/* harmony import */ var _report_card_stored_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5606);
/* harmony import */ var _verdict_labels_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7798);
/* harmony import */ var _items_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61094);
// Which cards fit on the page.






/** GitHub refuses a body above 65,536 characters. The rest is for headings, counts, and notes that a merge run adds. */
const ROOM_FOR_CARDS = 52_000;
/** What the two boxes below a card take. */
const BOXES = 150;
const sizeOf = ({ card, boxes }) => (0,_approval_boxes_js__WEBPACK_IMPORTED_MODULE_4__/* .composeDashboard */ .pK)([(0,_report_card_stored_js__WEBPACK_IMPORTED_MODULE_1__/* .storedCardText */ .lb)(card), boxes]).length;
const totalOf = (items) => items.reduce((sum, item) => sum + sizeOf(item), 0);
const withoutText = (item) => ({
    ...item,
    card: { ...item.card, text: `#${item.number}` },
});
/** The first of each group, then the second of each, so that a flood in one hides no other. */
const inTurns = (all, groupOf) => _report_card_card_js__WEBPACK_IMPORTED_MODULE_5__/* .CARD_GROUPS */ .A.flatMap((group) => all.filter((each) => groupOf(each) === group).map((each, turn) => ({ each, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ each }) => each);
/** The page is the only record of a tick, so ticks get their room first, if need be without their texts. */
function thoseThatFit(items) {
    const withCards = items.filter((item) => item.card !== undefined);
    const ticked = withCards.filter(_items_js__WEBPACK_IMPORTED_MODULE_3__/* .hasTick */ .K);
    const shown = totalOf(ticked) > ROOM_FOR_CARDS / 2 ? ticked.map(withoutText) : ticked;
    const others = inTurns(withCards.filter((item) => !(0,_items_js__WEBPACK_IMPORTED_MODULE_3__/* .hasTick */ .K)(item)), ({ card }) => card.group);
    let size = totalOf(shown);
    return [...shown, ...others.filter((item) => (size += sizeOf(item)) <= ROOM_FOR_CARDS)];
}
/**
 * Those of `queue` that wait for room on `page`, and would now fit. A batch costs little more to judge than one
 * pull request, so it gives none until there is room for a batch, or for all that wait, or the page is half empty.
 */
function nextToShow(page, queue) {
    const [cards, leftOut] = [(0,_report_card_stored_js__WEBPACK_IMPORTED_MODULE_1__/* .readStoredCards */ .tU)(page), (0,_report_card_stored_js__WEBPACK_IMPORTED_MODULE_1__/* .readLeftOut */ ._0)(page)];
    const shown = cards.filter((card) => queue.some(({ number }) => number === card.number));
    const waiting = queue.filter(({ number, labels }) => !shown.some((card) => card.number === number) &&
        (leftOut.has(number) || ['human', 'close'].includes((0,_verdict_labels_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOfLabels */ .G6)(labels))));
    const taken = (some) => some.reduce((sum, card) => sum + (0,_report_card_stored_js__WEBPACK_IMPORTED_MODULE_1__/* .storedCardText */ .lb)(card).length + BOXES, 0);
    const [free, usual] = [ROOM_FOR_CARDS - taken(shown), taken(cards) / cards.length || 1000];
    const next = inTurns(waiting, ({ number }) => leftOut.get(number) ?? 'call').slice(0, Math.max(0, free / usual));
    return (0,_facts_long_queue_order_js__WEBPACK_IMPORTED_MODULE_0__/* .isLong */ .x7)(next) || next.length === waiting.length || free > ROOM_FOR_CARDS / 2 ? next : [];
}


/***/ }),

/***/ 92403:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ MODE),
  Pj: () => (/* binding */ isStanding),
  h$: () => (/* binding */ notesOf),
  GT: () => (/* binding */ readEarlierPosts)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/approval/decline-post.ts
var decline_post = __webpack_require__(14440);
// EXTERNAL MODULE: ./src/report/post.ts
var post = __webpack_require__(66798);
;// CONCATENATED MODULE: ./src/jobs/triage/saved-state.ts
// What was costly to learn about one commit, as a post's marker stores it.

const followUp = schemas/* object */.Ikc({
    kind: schemas/* enum */.k5n(['bug', 'task', 'idea']),
    title: schemas/* string */.YjP(),
    detail: schemas/* string */.YjP(),
    /** The end of what a failed check printed. */
    output: schemas/* string */.YjP().optional(),
});
const codeReview = schemas/* object */.Ikc({
    review: schemas/* enum */.k5n(['approved', 'changes_requested', 'needs_human']),
    authorItems: schemas/* array */.YOg(schemas/* string */.YjP()),
    forMaintainer: schemas/* array */.YOg(schemas/* string */.YjP()),
    /** Why a part of the change went unchecked. */
    gaps: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    followUps: schemas/* array */.YOg(followUp),
});
const ruling = schemas/* object */.Ikc({
    verdict: schemas/* enum */.k5n(['merge', 'rework', 'close']),
    /** The maintainer's own words to the author. */
    note: schemas/* string */.YjP(),
    /** Who gave it, where the prompt said that it would merge the commit. It is then a maintainer's approval. */
    by: schemas/* string */.YjP().optional(),
    /** The keys of the open questions that it answers. */
    answers: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    /** The first release's keys, one for each row. They were made from sentences, so only their number tells anything. */
    settles: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
});
const failedRun = schemas/* object */.Ikc({ saw: schemas/* string */.YjP(), output: schemas/* string */.YjP() });
const hold = schemas/* object */.Ikc({
    gate: schemas/* enum */.k5n(['ci', 'conflict']),
    /** Stands for what GitHub showed. Once it shows something else, the hold is over. The first release has none. */
    over: schemas/* string */.YjP().optional(),
    verdict: schemas/* enum */.k5n(['close', 'human']),
    saw: schemas/* string */.YjP(),
    output: schemas/* string */.YjP(),
});
const finish = schemas/* object */.Ikc({
    /** It pushed this commit. Until `ciDueBy`, in epoch milliseconds, a lack of CI means that CI has yet to show. */
    pushed: schemas/* object */.Ikc({ did: schemas/* array */.YOg(schemas/* string */.YjP()), ciDueBy: schemas/* number */.aig() }).optional(),
    /** Stands for the state of things in which it reached a verdict. */
    settledIn: schemas/* string */.YjP().optional(),
    hold: hold.optional(),
});
const savedState = schemas/* object */.Ikc({
    /** `basis` stands for the settings under which it was made. */
    review: codeReview.extend({ basis: schemas/* string */.YjP(), isByRules: schemas/* boolean */.zMY().optional() }).optional(),
    ruling: ruling.optional(),
    failedRun: failedRun.optional(),
    /** Why a run of the code proved nothing. Empty once a later run has passed. */
    inconclusiveRun: schemas/* string */.YjP().optional(),
    /** The commands that passed on the merge with `tip`. `basis` stands for all that the run rested on. */
    passedRun: schemas/* object */.Ikc({ commands: schemas/* array */.YOg(schemas/* string */.YjP()), tip: schemas/* string */.YjP(), basis: schemas/* string */.YjP() }).optional(),
    /** Its code comes from a fork, and nobody let it run. */
    isUnrun: schemas/* boolean */.zMY().optional(),
    /** A model reviewed or wrote some of this commit, though no review of it is saved. */
    modelHadPart: schemas/* boolean */.zMY().optional(),
    /** The policy's `repair` command wrote some of this commit. Whether it asks a model is not known. */
    isRepaired: schemas/* boolean */.zMY().optional(),
    /** What `finish` did and found. */
    finish: finish.optional(),
});

;// CONCATENATED MODULE: ./src/jobs/triage/earlier-posts.ts
// What earlier passes left on a pull request. Their markers are all the state that triage has.




const MODE = 'triage';
const notes = schemas/* object */.Ikc({
    /** 2 where the post's key is made from codes. The first release made it from sentences, and has none. */
    keys: schemas/* int */.Whr().optional().catch(undefined),
    kept: savedState.catch({}),
    /** The ids of the rows that the post asks the author to mend. */
    asked: schemas/* array */.YOg(schemas/* string */.YjP()).catch([]),
    /** The number of each follow-up's issue, by the follow-up's key. */
    issues: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* int */.Whr()).catch({}),
    /** `finish` has had its one try at red CI. Unlike `saved`, this outlives a push. */
    repairTried: schemas/* literal */.euz(true).optional().catch(undefined),
});
const NO_NOTES = { kept: {}, asked: [], issues: {} };
const notesOf = (post) => notes.catch(NO_NOTES).parse(post.marker.data);
const isStanding = (post) => post.state === 'CHANGES_REQUESTED';
/** A person's token does not trust the workflow's posts, but must not carry a yes past its decline. */
const isDeclining = ({ id, author, body }, marked) => {
    const marker = author.endsWith('[bot]') ? (0,post/* readMarker */.t7)(body) : marked.find((post) => post.id === id)?.marker;
    return marker !== undefined && (0,decline_post/* isDecline */.b3)(marker);
};
const withoutYes = ({ ruling, ...rest }) => ruling && ruling.verdict !== 'merge' ? { ...rest, ruling } : rest;
async function readEarlierPosts(threads, { number, head }, known) {
    const thread = known ?? (await threads.posts(number));
    const marked = await threads.trusted(thread, post/* readMarker */.t7);
    const posts = marked.filter((post) => post.marker.mode === MODE);
    const reviews = marked.filter((post) => post.marker.mode === 'review');
    const [last, latest] = [posts.at(-1), reviews.at(-1)?.marker];
    const { kept, issues } = last ? notesOf(last) : NO_NOTES;
    const wasDeclined = thread
        .slice(thread.findLastIndex(({ id }) => id === last?.id) + 1)
        .some((post) => isDeclining(post, marked));
    const saved = wasDeclined ? withoutYes(kept) : kept;
    return {
        posts,
        saved: last?.marker.head === head ? saved : {},
        issues,
        wasDeclined,
        repairTried: posts.some((post) => notesOf(post).repairTried),
        awaitsReviewFixes: reviews.some(isStanding) && latest?.head === head && latest.verdict === 'changes_requested',
    };
}


/***/ }),

/***/ 43063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ redOnBase),
/* harmony export */   a: () => (/* binding */ todosLeftIn)
/* harmony export */ });
/* harmony import */ var parse_diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82673);
/* harmony import */ var parse_diff__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(parse_diff__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
// What the rules alone can see that deserves an issue.


/** Only in a comment: a list may well hold a to-do app. */
const TODO = /(?:^|\s)(?:\/\/|\/?\*+|#|<!--|--|;)\s*((?:TODO|FIXME)\b.*?\w.*)/;
const COMMENT_END = /(?:\*\/|-->)$/;
const LONGEST_LINE = 500;
const redOnBase = (branch, { name }) => ({
    kind: 'bug',
    title: `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} fails on ${branch}`,
    detail: `The check ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(name)} is red on ${branch}, so it fails on pull requests that are not to blame.`,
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
        detail: `The pull request leaves this on line ${line} of ${filename}: ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text)}`,
    }));
}


/***/ }),

/***/ 21312:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ stateAt),
/* harmony export */   a: () => (/* binding */ gateFactsOf)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66798);
/* harmony import */ var _stored_history_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2195);
// What triage knows of a pull request, in the form that the gates take.




const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({ foundByFinish: ({ reason }) => reason });
/** Stands for what GitHub shows at this gate. */
function stateAt(gate, { pull, red }) {
    const names = [red.own, red.inherited].map((checks) => checks.map((check) => check.name).sort());
    return (0,_report_post_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .ol)(gate === 'ci' ? names : pull.mergeable);
}
function stands(hold, subject) {
    const { pull, red } = subject;
    const plausible = hold.gate === 'ci' ? red.own.length + red.inherited.length > 0 : pull.mergeable === 'yes';
    return (0,_stored_history_js__WEBPACK_IMPORTED_MODULE_3__/* .holdStands */ .hk)(hold, { state: stateAt(hold.gate, subject), plausible });
}
function gateFactsOf(subject) {
    const { pull, role, saved } = subject;
    const { hold, pushed } = saved.finish ?? {};
    const isCiDue = pull.checks.length === 0 && pushed && Date.now() < pushed.ciDueBy;
    return {
        isBot: role === 'bot',
        weighsOwnPosts: true,
        ciDue: isCiDue ? 'pushed' : undefined,
        found: hold && stands(hold, subject)
            ? { [hold.gate]: (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(hold.verdict, say.foundByFinish({ reason: hold.saw })) }
            : {},
    };
}


/***/ }),

/***/ 93226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S3: () => (/* binding */ throughGates),
/* harmony export */   o6: () => (/* binding */ mayBeMended),
/* harmony export */   qE: () => (/* binding */ stoppedAtGate)
/* harmony export */ });
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14247);
/* harmony import */ var _judge_approval_gate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94606);
/* harmony import */ var _judge_judge_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40507);
/* harmony import */ var _assessment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95536);
/* harmony import */ var _gate_facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21312);
/* harmony import */ var _open_questions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64661);
/* harmony import */ var _verification_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37910);
// What metadata and earlier runs say about a pull request, before anything is spent on it.







const STOPPING = ['conflict', 'ci', 'run'];
async function throughGates(session, subject, news = {}) {
    const learnt = { ...('learnt' in subject && subject.learnt), ...news };
    const ofState = await (0,_judge_judge_state_js__WEBPACK_IMPORTED_MODULE_2__/* .judgeState */ .d)(session, subject, subject.policy, { ...(0,_gate_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .gateFactsOf */ .a)(subject), ...learnt });
    return { ...subject, learnt, gates: [...ofState, ...(0,_verification_js__WEBPACK_IMPORTED_MODULE_6__/* .runRows */ .TO)(subject), ...(0,_open_questions_js__WEBPACK_IMPORTED_MODULE_5__/* .answerRows */ .Ys)(subject.saved.ruling)] };
}
/** Only the change itself can tell whether a repair will resolve its conflict. */
const mayBeMended = ({ pull, policy, role, decision }) => (policy.merge.repair || (0,_judge_approval_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .amendmentOf */ .Zk)(decision) !== undefined) &&
    role !== 'bot' &&
    pull.state === 'open' &&
    pull.mergeable === 'no';
function stoppingRows({ gates, saved }) {
    // A maintainer's refusal is not reopened by a conflict or by CI.
    if (saved.ruling?.verdict === 'close')
        return gates.filter((row) => row.id === _open_questions_js__WEBPACK_IMPORTED_MODULE_5__/* .ANSWER */ .tp);
    const rows = gates.filter((row) => STOPPING.includes(row.id));
    const blocking = (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .rowsWith */ .eA)('blocked', rows);
    return blocking.length > 0 ? blocking : (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .rowsWith */ .eA)('pending', rows);
}
/** The decision, if the gates end the matter. What stops a pull request is then all that is held against it. */
function stoppedAtGate(gated) {
    const { pull, gates, policy, decision } = gated;
    if (pull.state !== 'open')
        return (0,_assessment_js__WEBPACK_IMPORTED_MODULE_3__/* .assessmentOf */ .Y)(gated, { ledger: gates.filter((row) => row.id === 'state'), isGated: true });
    if (decision?.kind === 'decline')
        return (0,_assessment_js__WEBPACK_IMPORTED_MODULE_3__/* .assessmentOf */ .Y)(gated, {
            ledger: (0,_judge_approval_gate_js__WEBPACK_IMPORTED_MODULE_1__/* .approvalRows */ .Rb)(decision, policy.merge),
            isGated: true,
            isWithheld: true,
        });
    const stopping = stoppingRows(gated);
    if (stopping.length === 0)
        return undefined;
    const counts = (row) => stopping.includes(row) || row.id === _open_questions_js__WEBPACK_IMPORTED_MODULE_5__/* .ANSWER */ .tp || (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOfRow */ .xS)(row) === 'merge';
    return (0,_assessment_js__WEBPACK_IMPORTED_MODULE_3__/* .assessmentOf */ .Y)(gated, { ledger: gates.filter(counts), isGated: true });
}


/***/ }),

/***/ 64661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ openRowsOf),
/* harmony export */   Ys: () => (/* binding */ answerRows),
/* harmony export */   lQ: () => (/* binding */ questionKeys),
/* harmony export */   tp: () => (/* binding */ ANSWER),
/* harmony export */   vA: () => (/* binding */ liftByAnswer)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14247);
/* harmony import */ var _rules_model_row_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58108);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96928);
/* harmony import */ var _stored_history_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2195);
// The answers that are a matter of judgement, and what a maintainer's ruling does to them.






const ANSWER = 'answer';
const withNote = (words, note) => (note ? `${words}: ${note}` : words);
const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    accepted: () => 'a maintainer accepted it',
    turnedDown: ({ note }) => withNote('a maintainer turned it down', note),
    changeAsked: ({ note }) => withNote('a maintainer asks for a change', note),
    decided: (data) => `a maintainer has decided: ${data.reason}`,
});
/** The other gates want something done on GitHub, such as approving CI, and no answer would do it. */
const openRowsOf = (ledger) => (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsWith */ .eA)('human', ledger).filter(({ kind, id }) => kind === 'rule' || id === 'closing' || id === 'approval');
const keysOf = ({ id, parts }) => (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_2__/* .rowsWith */ .eA)('human', parts).map((part) => (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .answerKey */ .q7)(id, part));
/** The keys of all that a ruling given now answers: what is open, and what has been decided. */
const questionKeys = (ledger) => [
    ...ledger.flatMap(({ parts }) => parts.flatMap(({ code, data }) => (code === 'decided' ? String(data.key) : []))),
    ...openRowsOf(ledger).flatMap(keysOf),
];
/** A ruling settles the questions that it was asked about. Whatever else holds the pull request still does. */
function liftByAnswer(ruling, ledger) {
    const settled = (0,_stored_history_js__WEBPACK_IMPORTED_MODULE_5__/* .keysAnsweredBy */ .bk)(ruling, openRowsOf(ledger).map(keysOf));
    return ({ id }, answer) => {
        const key = (0,_rows_js__WEBPACK_IMPORTED_MODULE_4__/* .answerKey */ .q7)(id, answer);
        return settled.includes(key) ? say.decided({ reason: answer.saw, key }) : undefined;
    };
}
function answerOf({ verdict, note }) {
    if (verdict === 'merge')
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX)(say.accepted());
    return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(verdict, verdict === 'close' ? say.turnedDown({ note }) : say.changeAsked({ note }));
}
const answerRows = (ruling) => ruling
    ? [
        (0,_rules_model_row_js__WEBPACK_IMPORTED_MODULE_3__/* .rowOf */ .O)({ kind: 'gate', id: ANSWER, required: 'a maintainer’s consent', otherwise: { remedy: '' } }, answerOf(ruling)),
    ]
    : [];


/***/ }),

/***/ 96928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ awaitsOnlyApproval),
/* harmony export */   QV: () => (/* binding */ tellingParts),
/* harmony export */   Qp: () => (/* binding */ requestsChanges),
/* harmony export */   X1: () => (/* binding */ evidenceOf),
/* harmony export */   cw: () => (/* binding */ authorItems),
/* harmony export */   h1: () => (/* binding */ mendedLineOf),
/* harmony export */   q7: () => (/* binding */ answerKey),
/* harmony export */   up: () => (/* binding */ hasCode)
/* harmony export */ });
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14247);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66798);



const hasCode = ({ parts }, code) => parts.some((part) => part.code === code);
/** The parts that give the row its status. */
const tellingParts = ({ parts, status }) => parts.filter((part) => part.status === status);
const requestsChanges = (verdict) => ['blocked', 'close', 'rework'].includes(verdict);
/** Only those behind the verdict: there is no use in mending the format of an entry that is listed already. */
function authorItems(ledger) {
    const verdict = (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOf */ .Vj)(ledger);
    return requestsChanges(verdict) ? (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsWith */ .eA)(verdict, ledger) : [];
}
/** It keeps every rule, and the policy wants a maintainer's yes all the same. */
function awaitsOnlyApproval(ledger) {
    const [first, second] = (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .rowsWith */ .eA)('human', ledger);
    return first?.id === 'approval' && !second;
}
/** What proves each link fix and each removal, and what a repair mends. */
const evidenceOf = (ledger) => ledger
    .filter(({ id }) => ['link-fix', 'removal', 'repair'].includes(id))
    .flatMap(({ parts }) => parts.flatMap(({ status, saw }) => (status === 'pass' ? saw : [])));
const mendedLineOf = (answer) => answer.status === 'fail' && answer.suggestion?.kind === 'line' ? answer.suggestion.line : undefined;
/** Equal for two answers of the check `id` that tell a reader the same. */
const answerKey = (id, answer) => (0,_report_post_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .ol)([id, answer.change, answer.translation, (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .gistOf */ .v)(answer), mendedLineOf(answer)]);


/***/ }),

/***/ 2195:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xp: () => (/* binding */ isSaidBy),
/* harmony export */   bk: () => (/* binding */ keysAnsweredBy),
/* harmony export */   hk: () => (/* binding */ holdStands)
/* harmony export */ });
/* harmony import */ var _earlier_posts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92403);

/** A post of the first release counts while the commit, the verdict and some of what it asked for stand. */
function isSaidBy(post, wanted) {
    const { keys, asked } = (0,_earlier_posts_js__WEBPACK_IMPORTED_MODULE_0__/* .notesOf */ .h$)(post);
    const { key, head, verdict } = post.marker;
    if (key === wanted.key)
        return true;
    const isOfFirstRelease = keys === undefined;
    return (isOfFirstRelease &&
        head === wanted.head &&
        verdict === wanted.verdict &&
        wanted.asked.some((id) => asked.includes(id)));
}
/** `open` has the keys of each open row. An answer of the first release counts until more is open than it answered. */
const keysAnsweredBy = ({ answers, settles }, open) => open.length <= settles.length ? open.flat() : answers;
/** A hold stands while GitHub shows the same `state`. One of the first release stands while it is `plausible`. */
const holdStands = ({ over }, now) => over === undefined ? now.plausible : over === now.state;


/***/ }),

/***/ 77945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ TriageReader)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _io_github_labels_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29807);
/* harmony import */ var _io_github_snapshots_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43302);
/* harmony import */ var _approval_decision_reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98108);
/* harmony import */ var _judge_judge_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40507);
/* harmony import */ var _facts_reading_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29895);
/* harmony import */ var _earlier_posts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92403);
// All that triage reads about one pull request before it judges it.







class TriageReader {
    session;
    #decisions;
    constructor(session) {
        this.session = session;
        this.#decisions = new _approval_decision_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .DecisionReader */ .kp(session);
    }
    async #snapshot(number, likelyHead) {
        const first = await this.session.snapshots.read(number, likelyHead);
        if (first.pull.state !== 'open' || first.pull.mergeable !== 'unknown')
            return first;
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(_io_github_snapshots_js__WEBPACK_IMPORTED_MODULE_2__/* .MERGEABILITY_WAIT_MS */ .m);
        return this.session.snapshots.read(number, first.pull.head);
    }
    async #role({ pull }, policy) {
        if ((0,_io_github_labels_js__WEBPACK_IMPORTED_MODULE_1__/* .includesName */ .V)(policy.triage.bots, pull.author))
            return 'bot';
        if (pull.isFromFork)
            return 'community';
        return (await this.session.threads.mayWrite(pull.author)) ? 'own' : 'community';
    }
    async read(number, likelyHead) {
        return this.ofReading(await this.#snapshot(number, likelyHead));
    }
    async ofReading(reading) {
        const { session } = this;
        const { home, pull } = reading;
        const [policy, posts] = await Promise.all([session.policyAt(home.tip), (0,_facts_reading_js__WEBPACK_IMPORTED_MODULE_6__/* .postsOn */ .P)(session, reading)]);
        const [role, red, earlier, { decision, objection }] = await Promise.all([
            this.#role(reading, policy),
            (0,_judge_judge_state_js__WEBPACK_IMPORTED_MODULE_4__/* .redChecksOf */ .o)(session, reading, policy),
            (0,_earlier_posts_js__WEBPACK_IMPORTED_MODULE_5__/* .readEarlierPosts */ .GT)(session.threads, pull, posts),
            this.#decisions.standing(pull, policy, posts),
        ]);
        return {
            ...reading,
            posts,
            objectedBy: objection?.by,
            policy,
            role,
            red,
            earlier,
            saved: earlier.saved,
            decision,
        };
    }
}


/***/ }),

/***/ 7798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G6: () => (/* binding */ verdictOfLabels),
/* harmony export */   W4: () => (/* binding */ VERDICT_LABELS),
/* harmony export */   kg: () => (/* binding */ LABELS)
/* harmony export */ });
/* harmony import */ var _rules_model_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59249);
/* harmony import */ var _io_github_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29807);
// The label that shows each verdict.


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
const verdictOfLabels = (labels) => _rules_model_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .VERDICTS */ .b.find((verdict) => (0,_io_github_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .includesName */ .V)(labels, LABELS[verdict]?.name ?? '')) ?? 'pending';


/***/ }),

/***/ 37910:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M_: () => (/* binding */ savedAfter),
/* harmony export */   TO: () => (/* binding */ runRows),
/* harmony export */   ZT: () => (/* binding */ needsRun),
/* harmony export */   co: () => (/* binding */ machineRow)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_meaning_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19327);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58802);
/* harmony import */ var _rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58108);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66798);
// A run of the pull request's code: what is saved of it, and the row that it gives.






const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    passed: ({ commands, branch, tip }) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)(commands.map(_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD))} passed on the merge with ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(branch)} at ${tip.slice(0, 7)}`,
    failed: ({ reason }) => reason,
    inconclusive: ({ reason }) => reason,
    machineAtFault: ({ reason }) => reason,
    unrun: () => 'its code comes from a fork, and was not run',
});
const MEANS = {
    meanings: (0,_rules_model_meaning_js__WEBPACK_IMPORTED_MODULE_5__/* .defineMeanings */ .a3)(say, {
        failed: {
            remedy: (_data, { verdict }) => (verdict === 'blocked' ? 'Fix what it reports, and push again.' : ''),
        },
    }),
    otherwise: { remedy: '' },
};
const basisOf = ({ home, policy: { local } }) => (0,_report_post_js__WEBPACK_IMPORTED_MODULE_3__/* .digestOf */ .ol)([home.tip, local.setup, local.checks, local['pass-env']]);
/** A failure stands until the head changes, and a pass until the base or the commands do too. */
const needsRun = (subject) => subject.red.own.length === 0 &&
    subject.saved.failedRun === undefined &&
    subject.saved.passedRun?.basis !== basisOf(subject);
function savedAfter(run, subject) {
    const { home, saved } = subject;
    const ran = { ...saved, ...(saved.isUnrun && { isUnrun: false }) };
    if (run.outcome === 'unrun')
        return { ...saved, isUnrun: true };
    if (run.outcome === 'failed')
        return { ...ran, failedRun: { saw: run.saw, output: run.output } };
    if (run.outcome === 'inconclusive')
        return { ...ran, inconclusiveRun: run.saw };
    if (run.outcome !== 'passed')
        return saved;
    const passedRun = { commands: run.commands, tip: home.tip, basis: basisOf(subject) };
    return { ...ran, passedRun, ...(saved.inconclusiveRun && { inconclusiveRun: '' }) };
}
function answerOf({ home, role, saved }) {
    const { failedRun, inconclusiveRun, isUnrun, passedRun } = saved;
    // A bot cannot be asked to mend anything.
    if (failedRun)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(role === 'bot' ? 'close' : 'blocked', say.failed({ reason: failedRun.saw }));
    if (inconclusiveRun)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.inconclusive({ reason: inconclusiveRun }));
    if (isUnrun)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.unrun());
    return (passedRun && (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX)(say.passed({ commands: passedRun.commands, tip: passedRun.tip, branch: home.branch })));
}
function runRows(subject) {
    const answer = answerOf(subject);
    const required = 'the policy’s checks pass on the merge result';
    return answer ? [(0,_rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__/* .rowOf */ .O)({ kind: 'gate', id: 'run', required, ...MEANS }, answer)] : [];
}
const machineRow = (reason) => (0,_rules_model_row_js__WEBPACK_IMPORTED_MODULE_2__/* .rowOf */ .O)({ kind: 'gate', id: 'run', required: 'a machine that can run the policy’s checks', ...MEANS }, (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.machineAtFault({ reason })));


/***/ }),

/***/ 38181:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: () => (/* binding */ cardHeading),
  T: () => (/* binding */ renderCard)
});

// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(59059);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/report/prose.ts
var prose = __webpack_require__(5693);
;// CONCATENATED MODULE: ./src/report/card/entry.ts


const EMPHASIS = /^(?:\*\*?|__?|~~)$/;
const NOTED = /^(?:\/+[^/]+){2}\/+(?:issues|pull|discussions|commit)\//i;
/** `label` is Markdown. Only a web address becomes a link. */
function linked(label, address) {
    const url = URL.parse(address);
    if (url?.protocol !== 'https:' && url?.protocol !== 'http:')
        return label;
    // A link to a thread or a commit would leave a note there, unless it goes by way of GitHub's own redirect.
    if (/^(?:www\.)?github\.com\.?$/.test(url.hostname) && NOTED.test(url.pathname))
        url.hostname = 'redirect.github.com';
    // In angle brackets, only these could end the address or be read as something else.
    return `[${label}](<${url.href.replace(/[<>\\`\s]/g, encodeURIComponent).replaceAll('&', '&amp;')}>)`;
}
/** The list would show it only under the pointer. */
const titleOf = ({ title }) => (title ? ` “${(0,report_escape/* forMarkdown */.Bm)(title)}”` : '');
const linkAsMarkdown = (link) => linked(partsAsMarkdown(link.children) || (0,report_escape/* forMarkdown */.Bm)(link.text), link.url) + titleOf(link);
/** An image is left out: showing it would let its host count the maintainer's visits. */
function partAsMarkdown(part) {
    if (part.kind === 'link')
        return linkAsMarkdown(part);
    if (part.kind === 'code')
        return (0,prose/* asCode */.qM)(part.text);
    if (part.kind === 'image')
        return `\\[${(0,report_escape/* forMarkdown */.Bm)(part.text || 'image')}\\]${titleOf(part)}`;
    return part.kind === 'mark' && EMPHASIS.test(part.text) ? part.text : (0,prose/* keepingSpaces */.NX)(part.text);
}
/** Two parts that both come out as plain text could make one reference, as `#` and `12` do. */
const keptApart = (before, next) => /[a-z\d#-]$/i.test(before) && /^(?:[a-z\d]|\\-)/i.test(next) ? `${before}&#8203;${next}` : before + next;
const partsAsMarkdown = (parts) => parts.map(partAsMarkdown).reduce(keptApart, '');
/** One line. Of an entry that is kept as data, it gives the name and the description alone. */
function entryAsMarkdown({ cells, name, url, description }) {
    if (cells)
        return cells.map(partsAsMarkdown).filter(Boolean).join(' · ').trim();
    return [linked((0,report_escape/* forMarkdown */.Bm)(name), url), (0,report_escape/* forMarkdown */.Bm)(description)].filter(Boolean).join(' - ');
}

// EXTERNAL MODULE: ./src/report/card/wording.ts
var wording = __webpack_require__(53257);
;// CONCATENATED MODULE: ./src/report/card/markdown.ts
// A card as the dashboard shows it, above its boxes. Nothing that would land is ever shortened.





/** A fifth of the page. */
const LONGEST_CARD = 12_000;
const MOST_REASONS_IN_BRIEF = 5;
const brief = (text) => (0,report_escape/* forMarkdown */.Bm)((0,report_escape/* shortened */.vI)(text, 300));
const marked = (mark, { source }) => source.split(/\r?\n/).map((line) => `${mark} ${line}`);
/** No line of it can begin like a line of the page's own, and none holds a comment, which is what pins a box. */
const diffBlock = (lines) => (0,report_escape/* codeBlock */.DV)(lines.map((line) => line.replaceAll('\r', '‹U+000D›')).join('\n'), 'diff').replaceAll('<!--', '<!\u2060--');
const fileOf = ({ file }) => (/^readme\.md$/i.test(file) ? '' : ` (${(0,report_escape/* forMarkdown */.Bm)(file)})`);
const placeOf = (entry) => `**${(0,report_escape/* forMarkdown */.Bm)((0,wording/* describeSection */.HQ)(entry))}**${fileOf(entry)}`;
const cardHeading = (number, title = '') => `### [#${number}](../pull/${number}) ${brief(title)}`.trim();
function whereabouts({ kind, entry, former }) {
    const neighbours = kind === 'add' || kind === 'move' ? (0,wording/* describeNeighbours */.sv)(entry) : '';
    const from = former && kind === 'move' ? ` from ${placeOf(former)}` : '';
    return `${wording/* CHANGE_LEADS */.RA[kind]} ${placeOf(entry)}${from}${neighbours && `, ${brief(neighbours)}`}`;
}
function sourceBlock({ kind, entry, former }) {
    const lines = former && kind !== 'move'
        ? [...marked('-', former), ...marked('+', entry)]
        : marked(kind === 'remove' ? '-' : '+', entry);
    return diffBlock(lines);
}
/** A link's words may hide where it leads, so each address is spelt out. The project's name stands for its own. */
function addressesOf({ entry, project }) {
    const named = project && `github.com/${project.name}`;
    return entry.urls.map((url) => url.replace(/^https:\/\/|\/$/g, '')).filter((address) => address !== named);
}
function changeBlocks(change) {
    const { kind, entry, project, translations } = change;
    const facts = [...addressesOf(change), ...(0,wording/* describeProject */.dU)(project)].map(report_escape/* forMarkdown */.Bm);
    const needsSource = !entry.cells || kind === 'edit' || kind === 'relink';
    return [
        `> ${entryAsMarkdown(entry)}\n>\n> ${[whereabouts(change), ...facts].join(' · ')}`,
        ...(needsSource ? [sourceBlock(change)] : []),
        ...translations.flatMap((each) => [`In a translation: ${whereabouts(each)}`, sourceBlock(each)]),
    ];
}
const whatWouldLand = ({ changes, diffs }) => [
    ...changes.flatMap(changeBlocks),
    ...diffs.flatMap(({ file, lines }) => [`All that changes in ${(0,report_escape/* forMarkdown */.Bm)(file)}:`, diffBlock(lines)]),
];
function aboutBlock({ author, createdAt, changes, about }) {
    const { page, pitch, betterSection } = about ?? {};
    // A repository's title is its name, which the card has given.
    const title = changes.some(({ project }) => page && project?.name.endsWith(page.title)) ? '' : page?.title;
    const ownWords = [title, page?.description].filter(Boolean).join(': ');
    const who = [`${author}, on ${(0,wording/* dayOf */.kb)(createdAt)}`, ...(about ? (0,wording/* describeAuthor */.N$)(about.author) : [])];
    return [
        ...(ownWords ? [`**Its page:** ${brief(ownWords)}`] : []),
        ...(pitch ? [`**The pitch:** ${brief(pitch)}`] : []),
        ...(betterSection ? [`**Its words fit better in:** ${brief(betterSection)}`] : []),
        `**By** ${who.map(brief).join(' · ')}`,
    ].join('\\\n');
}
function reasonBlocks({ verdict, reasons, advice, evidence }, most) {
    const said = [...new Set(reasons.map(({ saw }) => saw))];
    const lines = [
        ...said.slice(0, most).map(brief),
        ...(said.length > most ? [`and ${(0,phrases/* count */.U9)(said.length - most, 'more reason')}`] : []),
        ...(advice ? [`*${brief((0,wording/* describeAdvice */.gT)(advice))}*`] : []),
    ];
    const lead = verdict === 'close' ? 'Why to close it:' : 'Why it waits:';
    return [
        ...(evidence.length > 0 ? [`*${brief(evidence.join('; '))}*`] : []),
        ...(lines.length > 0 ? [lead, lines.map((line) => `- ${line}`).join('\n')] : []),
    ];
}
/** One that is too long to show whole gets a short text, and offers no `Merge`. */
function renderCard(card) {
    const { number, head, group, title, changes, merge, unshown, reasons, cause } = card;
    // The pull request's own title need not tell the truth.
    const heading = cardHeading(number, (0,report_changes/* describeChanges */.DT)(changes.map(({ kind, entry }) => ({ kind, ...entry }))) || title);
    const textOf = (shown, mostReasons) => [heading, ...shown, aboutBlock(card), ...reasonBlocks(card, mostReasons)].join('\n\n');
    const seeDiff = (why) => `Read [its diff](../pull/${number}/files): ${brief(why)}.`;
    const whole = textOf([...whatWouldLand(card), ...(unshown ? [seeDiff(unshown)] : [])], Infinity);
    const fits = whole.length <= LONGEST_CARD;
    const offersMerge = fits && merge.isOffered && group !== 'elsewhere';
    return {
        ...{ number, head, offersMerge, isEdited: false },
        group: !fits && (group === 'ready' || group === 'call') ? 'manual' : group,
        reasons: fits ? [...new Set(reasons.map(({ key }) => key))] : [],
        cause: cause && (0,report_escape/* shortened */.vI)(cause, 600),
        text: fits ? whole : textOf([seeDiff('it is too long to show here')], MOST_REASONS_IN_BRIEF),
    };
}


/***/ }),

/***/ 94477:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ shownSubmissionOf),
/* harmony export */   T: () => (/* binding */ cardCellsOf)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85725);
/* harmony import */ var _rules_model_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24730);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58802);
/* harmony import */ var _suggested_sections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38462);
// All that a pull request would do to the list, without the texts that it was read from: a queue's would fill the memory.




const MOST_CHANGED_LINES = 200;
const MOST_FILES_NAMED = 3;
const cardCellsOf = ({ syntax }) => syntax.kind === 'markdown' ? (syntax.cells?.map((cell) => cell.parts) ?? [syntax.parts]) : undefined;
function cardEntryOf({ entry, file, placement }, title) {
    const { name, url, description, source } = entry;
    const { headings, labels, parents } = placement;
    return {
        ...{ name, url, description, source, file },
        urls: [...new Set(entry.urls)],
        cells: cardCellsOf(entry),
        line: placement.line,
        section: [...headings.slice(headings.length > 1 && headings[0] === title ? 1 : 0), ...labels],
        parents,
        above: placement.above.at(-1)?.name,
        below: placement.below[0]?.name,
    };
}
const cardChangeOf = (change, title) => ({
    kind: change.kind,
    entry: cardEntryOf((0,_rules_model_change_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change), title),
    former: change.before && change.after && cardEntryOf(change.before, title),
    translations: change.translations.map((each) => cardChangeOf(each, title)),
});
/** The heading that stands above all of a Markdown list, and so tells nothing of a place in it. */
function titleOf({ list, changes }) {
    if (!changes.some((change) => (0,_rules_model_change_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change).entry.syntax.kind === 'markdown'))
        return undefined;
    const [first, last] = [list.entries[0]?.headings()[0], list.entries.at(-1)?.headings()[0]];
    return first === last ? first : undefined;
}
/** Gives `undefined` for one that is too long to read on a card. */
function diffLines({ base, head }) {
    const patch = (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .structuredPatch */ .YB)('', '', base, head, '', '', { context: 1, maxEditLength: MOST_CHANGED_LINES });
    return patch?.hunks.flatMap(({ newStart, lines }) => [
        `@@ line ${newStart}`,
        ...lines.filter((line) => !line.startsWith('\\')).map((line) => line.replace(/\r$/, '')),
    ]);
}
function shownSubmissionOf(submission, listTexts) {
    const { texts, unread } = listTexts;
    const { changes, unexplained, files } = submission;
    const changed = texts.flatMap(({ path, branch }) => (branch ? { path, branch } : []));
    const diffs = (unexplained.length > 0 ? changed : []).map(({ path, branch }) => ({
        file: path,
        lines: diffLines(branch),
    }));
    const others = (files ?? [])
        .map(({ path }) => path)
        .filter((path) => !changed.some((file) => file.path === path));
    const named = others.length > MOST_FILES_NAMED ? [`${others.length} other files`] : others;
    const unshown = [
        others.length > 0 && `it changes ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .allOf */ .bn)(named)}`,
        (!files || unread.length > 0) && 'not all of it could be read',
        diffs.some(({ lines }) => !lines) && `it changes more than ${MOST_CHANGED_LINES} lines of a file`,
    ];
    return {
        changes: changes.map((change) => cardChangeOf(change, titleOf(submission))),
        suggested: (0,_suggested_sections_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestedSections */ .o)(submission, listTexts),
        diffs: diffs.flatMap(({ file, lines }) => (lines ? { file, lines } : [])),
        unshown: unshown.find((reason) => reason !== false),
    };
}


/***/ }),

/***/ 38462:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ suggestedSections)
});

;// CONCATENATED MODULE: ./src/list/section-fit.ts
// Which sections of a list an entry's words fit: TF-IDF, with each section as one document.
/** A heading says what its section is for more surely than any one entry does. */
const HEADING_WEIGHTS = { own: 6, parent: 2 };
/** A large section gets more additions, which a cosine alone does not know. Its size counts to this power. */
const SIZE_EXPONENT = 0.25;
/** Scripts without spaces count by the character. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}][\p{L}\p{N}+#]+/gu;
const stemOf = (word) => word.replace(/(?<=.{4})(?:ing|ers?|ed|es?)$|(?<=.{3})s$/, '').slice(0, 6);
/** Each once. */
const termsOf = (text) => [...new Set(text.toLowerCase().match(WORD)?.map(stemOf))];
function addTo(counts, terms, weight = 1) {
    for (const term of terms)
        counts.set(term, (counts.get(term) ?? 0) + weight);
    return counts;
}
function countsOfHeadings(path) {
    const [own = '', parent = ''] = path.toReversed();
    return addTo(addTo(new Map(), termsOf(own), HEADING_WEIGHTS.own), termsOf(parent), HEADING_WEIGHTS.parent);
}
class SectionIndex {
    #sections;
    /** In how many sections each term stands. */
    #spread = new Map();
    #size;
    /** How many sections have each heading as their own. */
    #headings;
    constructor(entries) {
        const sections = new Map();
        for (const { section: path, terms } of entries) {
            if (path.length === 0)
                continue;
            const key = path.join('\n');
            const known = sections.get(key) ?? { path, counts: countsOfHeadings(path), size: 0 };
            addTo(known.counts, terms);
            known.size++;
            sections.set(key, known);
        }
        const all = [...sections.values()];
        for (const { counts } of all)
            addTo(this.#spread, counts.keys());
        this.#size = all.length;
        this.#headings = addTo(new Map(), all.flatMap(({ path }) => path.slice(-1)));
        const usualSize = all.reduce((sum, { size }) => sum + size, 0) / all.length;
        this.#sections = all.map(({ path, counts, size }) => ({
            path,
            weights: this.#weighed(counts),
            boost: (size / usualSize) ** SIZE_EXPONENT,
        }));
    }
    /** As a vector of length 1. */
    #weighed(counts) {
        const weights = [...counts].map(([term, times]) => {
            const rarity = Math.log((1 + this.#size) / (this.#spread.get(term) ?? 1));
            return [term, (1 + Math.log(times)) * rarity];
        });
        const length = Math.sqrt(weights.reduce((sum, [, weight]) => sum + weight ** 2, 0));
        return new Map(weights.map(([term, weight]) => [term, weight / length]));
    }
    /** As an amendment names a section: by its heading, or as `Parent > Child` where two share it. */
    nameOf(path) {
        const isShared = (this.#headings.get(path.at(-1) ?? '') ?? 0) > 1;
        return path.slice(isShared ? -2 : -1).join(' > ');
    }
    /** Each section that shares a term, the best first. For one of the usual size, `fit` is the cosine. */
    fitsOf(terms) {
        const wanted = [...this.#weighed(addTo(new Map(), terms))];
        return this.#sections
            .map(({ path, weights, boost }) => ({
            name: this.nameOf(path),
            fit: boost * wanted.reduce((sum, [term, weight]) => sum + weight * (weights.get(term) ?? 0), 0),
        }))
            .filter(({ fit }) => fit > 0)
            .sort((a, b) => b.fit - a.fit);
    }
}

;// CONCATENATED MODULE: ./src/report/card/suggested-sections.ts

const MOST_SECTIONS = 3;
/** When a card names another section: the least fit, and how many times that of the author's choice. */
const MUCH_BETTER = { fit: 0.15, times: 3 };
const termsIn = ({ name, description, url }) => termsOf(`${name} ${description} ${url.replace(/^https?:\/\/(?:www\.|github\.com\/[^/]+)?/, '')}`);
/** A backtest meets each entry in hundreds of versions of the list, and parsing it is what takes time. */
const knownTerms = new Map();
function termsOfListed(listed) {
    const key = `${listed.name}\n${listed.urls.join()}`;
    const entry = knownTerms.has(key) ? undefined : listed.read();
    if (entry)
        knownTerms.set(key, termsIn(entry));
    return knownTerms.get(key) ?? [];
}
/** A pass over the queue holds every pull request against one tip. */
let last;
function indexOf({ list }, { texts }, isData) {
    const tips = texts.flatMap(({ tip, isTranslation }) => (isTranslation || tip === '' ? [] : tip)).sort();
    if (last?.tips.length === tips.length && last.tips.every((tip, at) => tip === tips[at]))
        return last.index;
    const index = new SectionIndex(list.entries.flatMap((listed) => {
        const [headings, terms] = [listed.headings(), termsOfListed(listed)];
        return (isData ? headings.map((name) => [name]) : [headings]).map((section) => ({ section, terms }));
    }));
    last = { tips, index };
    return index;
}
/** For the first new entry, if there is one. */
function suggestedSections(submission, texts) {
    const added = submission.changes.find(({ kind }) => kind === 'add')?.after;
    if (!added)
        return { sections: [], betterSection: null };
    const { entry, placement } = added;
    const isData = entry.syntax.kind === 'data';
    const index = indexOf(submission, texts, isData);
    const fits = index.fitsOf(termsIn(entry));
    const chosen = isData ? placement.headings : [index.nameOf(placement.headings)];
    const [best, own] = [fits[0], fits.find(({ name }) => chosen.includes(name))?.fit ?? 0];
    // A new section has no entries to compare with.
    const isMuchBetter = best &&
        placement.entriesInSection > 0 &&
        best.fit >= MUCH_BETTER.fit &&
        best.fit >= MUCH_BETTER.times * own;
    return {
        sections: fits.slice(0, MOST_SECTIONS).map(({ name }) => name),
        betterSection: isMuchBetter ? best.name : null,
    };
}


/***/ }),

/***/ 53257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HQ: () => (/* binding */ describeSection),
/* harmony export */   N$: () => (/* binding */ describeAuthor),
/* harmony export */   RA: () => (/* binding */ CHANGE_LEADS),
/* harmony export */   dU: () => (/* binding */ describeProject),
/* harmony export */   gT: () => (/* binding */ describeAdvice),
/* harmony export */   kb: () => (/* binding */ dayOf),
/* harmony export */   sv: () => (/* binding */ describeNeighbours),
/* harmony export */   wr: () => (/* binding */ CARD_GROUP_NAMES)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58802);

const ROUNDED = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const CARD_GROUP_NAMES = {
    ready: 'Ready',
    call: 'Your call',
    manual: 'Needs a closer look',
    close: 'Recommended to close',
    elsewhere: 'Not waiting for you',
};
const CHANGE_LEADS = {
    add: 'New in',
    remove: 'Removed from',
    relink: 'New link in',
    edit: 'Edited in',
    move: 'Moved to',
};
const dayOf = (timestamp) => DATE.format(new Date(timestamp));
function ageOf(days) {
    if (days >= 730)
        return (0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(Math.floor(days / 365), 'year');
    if (days >= 60)
        return (0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(Math.floor(days / 30), 'month');
    return days >= 14 ? (0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(Math.floor(days / 7), 'week') : (0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(days, 'day');
}
function describeProject(project) {
    if (!project)
        return ['no repository'];
    if (project.state !== 'found')
        return [`${project.name} ${project.state === 'gone' ? 'does not exist' : 'could not be looked up'}`];
    const { name, stars, ageInDays, licence, pushedAt, isFork, isArchived } = project;
    return [
        name,
        `★ ${stars < 1000 ? stars : ROUNDED.format(stars)}`,
        `${ageOf(ageInDays)} old`,
        licence === 'NOASSERTION' ? 'a licence of its own' : (licence ?? 'no licence'),
        pushedAt ? `last push ${dayOf(pushedAt)}` : 'never pushed to',
        ...(isFork ? ['a fork'] : []),
        ...(isArchived ? ['archived'] : []),
    ];
}
const describeAuthor = ({ ownsProject, takenBefore, openHere, otherLists, }) => [
    ...(ownsProject ? ['owns the project'] : []),
    ...(takenBefore === null ? [] : [takenBefore ? 'taken here before' : 'nothing taken here yet']),
    ...(openHere > 0 ? [`${openHere} more open here`] : []),
    ...(otherLists ? [`sent to ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(otherLists, 'other list')} in 30 days`] : []),
];
/** The whole path, since two sections may have parts of one name. */
const describeSection = ({ section, cells }) => section.join(cells ? ' > ' : ', ') || 'the list';
function describeNeighbours({ above, below, parents }) {
    const beside = above && below ? `between ${above} and ${below}` : above ? `after ${above}` : below && `before ${below}`;
    return [parents.length > 0 && `under ${parents.join(' > ')}`, beside].filter(Boolean).join(', ');
}
const describeAdvice = ({ choice, because }) => choice === 'later'
    ? `Advice: ${because}.`
    : `Advice: ${choice === 'close' ? 'decline' : choice}, as ${because}.`;


/***/ }),

/***/ 25393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ linesToWrite)
/* harmony export */ });
/* harmony import */ var node_diff3__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7274);
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14247);
// The exact line that an author is to write. Each rule mends only its own faults, so their lines are merged.


const piecesOf = (line) => line.match(/[\p{L}\p{N}]+|[^]/gu) ?? [];
/** Gives `undefined` where the two change the same stretch. */
function merged(submitted, one, other) {
    const regions = (0,node_diff3__WEBPACK_IMPORTED_MODULE_1__/* .diff3Merge */ .$r)(piecesOf(one), piecesOf(submitted), piecesOf(other));
    return regions.every(({ ok }) => ok) ? regions.flatMap(({ ok }) => ok).join('') : undefined;
}
/** One for each line that is at fault: a second could not be written after the first. */
function linesToWrite(ledger, changes) {
    const lines = [];
    for (const { rule, change, translation, ...suggestion } of (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestionsOf */ .n_)(ledger)) {
        if (suggestion.kind !== 'line')
            continue;
        const known = lines.find((other) => other.change === change && other.translation === translation);
        const submitted = translation || change === undefined ? undefined : changes[change]?.after;
        const both = known && submitted && merged(submitted, known.line, suggestion.line);
        if (!known)
            lines.push({ change, translation, line: suggestion.line, rules: [rule] });
        else if (both)
            Object.assign(known, { line: both, rules: [...new Set([...known.rules, rule])] });
    }
    return lines;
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
