export const id = 1923;
export const ids = [1923];
export const modules = {

/***/ 15768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ UNNAMED_REPOSITORY),
/* harmony export */   Pr: () => (/* binding */ projectFacts),
/* harmony export */   Wj: () => (/* binding */ uncheckedRules),
/* harmony export */   _6: () => (/* binding */ factsWithout),
/* harmony export */   j2: () => (/* binding */ offlineFacts),
/* harmony export */   qz: () => (/* binding */ tokenlessFacts)
/* harmony export */ });
/* harmony import */ var _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57791);
/* harmony import */ var _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(702);
/* harmony import */ var _io_github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30702);
/* harmony import */ var _projects_host_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76918);
/* harmony import */ var _projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27882);
/* harmony import */ var _io_web_visitor_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95014);
// Facts for the runs that cannot merge, which may go without some and say so.






const NEEDS = { network: 'not checked offline', token: 'not checked without a token' };
function factsWithout(reason) {
    const refuse = () => Promise.reject(new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NotChecked */ .H(reason));
    return {
        now: new Date(),
        forges: _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_FORGES */ .N7,
        ...(0,_projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__/* .projectsOn */ .U)(() => (0,_projects_host_js__WEBPACK_IMPORTED_MODULE_5__/* .hostThatRefuses */ .d)(new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NotChecked */ .H(reason))),
        visit: refuse,
        otherPulls: refuse,
        linesAddedBy: refuse,
        linesRemovedBy: refuse,
        wasPushedTo: refuse,
        hasLanded: refuse,
    };
}
const offlineFacts = () => factsWithout(NEEDS.network);
/** Web sites and the other forges answer anyone. GitHub's GraphQL does not. */
const tokenlessFacts = () => ({
    ...factsWithout(NEEDS.token),
    ...(0,_projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__/* .lookUpProjects */ .$)(new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NotChecked */ .H(NEEDS.token)),
    visit: (0,_io_web_visitor_js__WEBPACK_IMPORTED_MODULE_4__/* .createVisitor */ .n)(),
});
/** A connection names the list's repository, though looking up other projects makes no use of it. */
const UNNAMED_REPOSITORY = 'unnamed/list';
/** The listed projects as they are today, in a world with no other pull request. */
function projectFacts(connection) {
    return {
        ...offlineFacts(),
        ...(0,_projects_look_up_js__WEBPACK_IMPORTED_MODULE_3__/* .lookUpProjects */ .$)(new _io_github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .GitHub */ .g(connection)),
        visit: (0,_io_web_visitor_js__WEBPACK_IMPORTED_MODULE_4__/* .createVisitor */ .n)(),
        otherPulls: () => Promise.resolve([]),
    };
}
/** The rules that went without a fact, wholly or in part. */
const uncheckedRules = (ledger) => [
    ...new Set(ledger.filter((row) => row.parts.some(({ code }) => code === 'notChecked')).map((row) => row.id)),
];


/***/ }),

/***/ 91923:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   screened: () => (/* binding */ screened)
/* harmony export */ });
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14247);
/* harmony import */ var _judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81347);
/* harmony import */ var _facts_long_queue_long_queue_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74786);
/* harmony import */ var _facts_partial_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15768);
// Holds what a long queue's batches suffice to hold. Whatever might merge is left to be read afresh.




const NOT_NEEDED = 'not checked, since its text holds it already';
/** No rule vouches for a link fix without the facts, and that is no fault of the text. */
const faultsText = ({ kind, parts }) => kind === 'rule' && parts.some(({ status, code }) => status === 'fail' && code !== 'unvouched');
/** GitHub works this out only once it has been asked. */
const awaitsMergeability = ({ id, status }) => id === 'conflict' && status === 'unknown';
/** `merges` is off in a dry run, where a verdict of `merge` needs no second reading either. */
function screened(session, policy, turns, merges) {
    const queue = new _facts_long_queue_long_queue_js__WEBPACK_IMPORTED_MODULE_1__/* .LongQueue */ .k(session, turns, { posts: false, mergeability: !merges });
    async function screen({ number, needsWord }) {
        const reading = await queue.read(number);
        if (!reading || (await session.words.of(reading.pull, policy)))
            return undefined;
        if (needsWord)
            return 'passed over';
        const shortcuts = { ...reading.shortcuts, facts: (0,_facts_partial_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .factsWithout */ ._6)(NOT_NEEDED) };
        const byText = (await (0,_judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_0__/* .judgePull */ .vc)(session, { ...reading, shortcuts })).judgement;
        if (byText.ledger.some(faultsText))
            return byText;
        const { judgement } = await (0,_judge_judge_pull_js__WEBPACK_IMPORTED_MODULE_0__/* .judgePull */ .vc)(session, reading);
        if (reading.isDatedRoughly && (0,_facts_long_queue_long_queue_js__WEBPACK_IMPORTED_MODULE_1__/* .restsOnDate */ .P)(judgement.ledger))
            return undefined;
        const isHeld = judgement.ledger.some((row) => (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .holds */ .v9)(row) && !awaitsMergeability(row));
        return isHeld || (!merges && judgement.verdict === 'merge') ? judgement : undefined;
    }
    return turns.map((turn) => ({ ...turn, screen: () => screen(turn) }));
}


/***/ }),

/***/ 25115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ws: () => (/* binding */ judgeCi),
/* harmony export */   ZV: () => (/* binding */ heededChecks),
/* harmony export */   rn: () => (/* binding */ redChecks)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58802);



const MOST_NAMES_SHOWN = 5;
/** A policy may name a check, its workflow or the workflow's file, in any letter case. */
const goesBy = ({ name, workflow }, wanted) => [name, workflow?.name, workflow?.file, workflow && `${workflow.name} / ${name}`].some((candidate) => candidate?.toLowerCase() === wanted.toLowerCase());
const named = (names) => (0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)(names.slice(0, MOST_NAMES_SHOWN).map(_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD));
/** The checks that the policy does not ignore. A required one is never ignored. */
function heededChecks(checks, settings) {
    const isIn = (key, check) => settings[key].some((name) => goesBy(check, name));
    return checks.filter((check) => isIn('require-checks', check) || !isIn('ignore-checks', check));
}
const isSameCheck = (a, b) => a.name === b.name && (!a.workflow || !b.workflow || a.workflow.file === b.workflow.file);
function redChecks(checks, settings, { onBase }) {
    const red = heededChecks(checks, settings).filter((check) => check.state === 'failed');
    const inherited = red.filter((check) => onBase?.failed.some((other) => isSameCheck(check, other)));
    return { own: red.filter((check) => !inherited.includes(check)), inherited };
}
const namesOf = (checks) => [...new Set(checks.map((check) => check.name))].sort();
const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    due: ({ branch }) => `CI has yet to run on the ${branch} branch`,
    failed: ({ checks }) => `${named(checks)} failed`,
    failedOnBase: ({ checks, branch }) => `${named(checks)} failed, here and on ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(branch)} too`,
    awaitsApproval: ({ checks }) => `${named(checks)} awaits approval`,
    running: ({ checks }) => `${named(checks)} is still running`,
    notRun: ({ checks }) => `the required check ${named(checks)} has not run`,
    passed: ({ checks }) => `${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(checks, 'check')} passed`,
    noCi: () => 'there is no CI on this commit',
});
/** `checks` leaves out the action's own job. */
function judgeCi(checks, settings, known = {}) {
    if (known.ciDue)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.due({ branch: known.ciDue }));
    if (known.found?.ci)
        return known.found.ci;
    const { own, inherited } = redChecks(checks, settings, known);
    if (own.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)(known.isBot ? 'close' : 'blocked', say.failed({ checks: namesOf(own) }));
    if (known.onBase && inherited.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', say.failedOnBase({ checks: namesOf(inherited), branch: known.onBase.branch }));
    const heeded = heededChecks(checks, settings);
    const inState = (state) => namesOf(heeded.filter((check) => check.state === state));
    const [unapproved, running] = [inState('unapproved'), inState('running')];
    const missing = settings['require-checks'].filter((name) => !heeded.some((check) => goesBy(check, name) && check.state === 'passed'));
    if (unapproved.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.awaitsApproval({ checks: unapproved }), { lasting: true });
    if (running.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.running({ checks: running }));
    if (missing.length > 0)
        return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)(say.notRun({ checks: missing }));
    return (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .pass */ .IX)(heeded.length > 0 ? say.passed({ checks: heeded.length }) : say.noCi());
}


/***/ }),

/***/ 81347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  sx: () => (/* binding */ judgeChange),
  vc: () => (/* binding */ judgePull),
  dS: () => (/* binding */ judgeState),
  lG: () => (/* binding */ judgementOf)
});

// EXTERNAL MODULE: ./rules/model/change.ts
var change = __webpack_require__(24730);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/apply.js + 4 modules
var apply = __webpack_require__(95281);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(68110);
// EXTERNAL MODULE: ./src/repository/reader.ts
var reader = __webpack_require__(23721);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
;// CONCATENATED MODULE: ./src/io/github/diff.ts
// GitHub's comparison of two commits -> a diff.




const STATUSES = {
    modified: 'modified',
    added: 'added',
    copied: 'added',
    removed: 'removed',
    renamed: 'renamed',
};
/** The patch saves fetching the head's file, but only if the result hashes to the head's blob. */
async function learnHead(objects, { base, head }, patch) {
    if (!patch || !base || !head || !(0,reader/* isRegularFile */.Z)(base) || (base.size ?? 0) > limits/* LIMITS */.b.listBytes)
        return;
    const text = (await objects.bytes(base)).toString();
    try {
        objects.rememberBlob(head.oid, (0,apply/* applyPatch */.X)(text, patch, { autoConvertLineEndings: false }) || '');
    }
    catch {
        // GitHub cuts long patches short. The blob is fetched instead.
    }
}
function diffOf(objects, head, comparison, hasOneBase) {
    async function findSides(path) {
        const [atBase, atHead] = await Promise.all([comparison.mergeBase, head].map((commit) => objects.find(commit, path)));
        return {
            base: atBase?.path === path ? atBase : undefined,
            head: atHead?.path === path ? atHead : undefined,
        };
    }
    return {
        comparison,
        files: comparison.files.map(({ filename, status }) => ({
            path: filename,
            status: STATUSES[status] ?? 'retyped',
        })),
        async sidesOf(path) {
            const sides = comparison.sides?.find(({ base }) => base.path === path) ?? (await findSides(path));
            await learnHead(objects, sides, comparison.files.find(({ filename }) => filename === path)?.patch);
            return sides;
        },
        hasOneBase,
    };
}
async function diffOnGitHub({ objects, comparisons }, tip, head, known) {
    if (known)
        return diffOf(objects, head, known, () => Promise.resolve(known.hasOneBase));
    let comparison;
    try {
        comparison = await comparisons.between(tip, head);
    }
    catch (error) {
        const isUnrelated = (0,errors/* isGitHubError */.e0)(error, 'missing') && /common ancestor/i.test(error.detail);
        if (isUnrelated || (0,errors/* isGitHubError */.e0)(error, 'refused'))
            return { reason: `GitHub cannot give the diff (${error.detail})` };
        throw error;
    }
    return diffOf(objects, head, comparison, () => comparisons.hasOneMergeBase(comparison));
}

// EXTERNAL MODULE: ./src/repository/find-list.ts
var find_list = __webpack_require__(83906);
// EXTERNAL MODULE: ./src/repository/read-texts.ts
var read_texts = __webpack_require__(36151);
// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/model/row.ts
var row = __webpack_require__(58108);
// EXTERNAL MODULE: ./src/judge/ci.ts
var ci = __webpack_require__(25115);
;// CONCATENATED MODULE: ./src/judge/unfinished-title.ts
// How authors say "not yet" in a title. A project may be called Draft.js or Wiper, so a mark has to stand apart.
const MARK = String.raw `(?:wip|draft|dnm|work[ -]in[ -]progress|not[ -]ready(?: yet)?)`;
const FORMS = [
    String.raw `[[(【]\s*(?:\w+ ?[/,|] ?)?${MARK}(?: ?[/,|] ?\w+| pr| pull request)?\s*[\])】](?!\()`,
    String.raw `^[^\p{L}\p{N}]*${MARK}(?:\s*[:：!|]|\s+[-–—]\s|\s*$)`,
    String.raw `^[^\p{L}\p{N}]*(?:wip|dnm)(?=\s|[-_/](?:add|fix|remov|updat))`,
    String.raw `(?<=\S \S+ )(?:wip|dnm)$`,
    String.raw `\s[-–—|]\s+${MARK}\s*$`,
    String.raw `\b(?:do[ _-]?not|don['’]?t)[ _-]merge\b`,
    '^🚧',
];
const UNFINISHED = new RegExp(FORMS.join('|'), 'iu');
/** The words with which `title` asks not to be merged yet. */
const unfinishedMark = (title) => UNFINISHED.exec(title.trim())?.[0].trim();

;// CONCATENATED MODULE: ./src/judge/gates.ts
// What stands between a compliant entry and its merge: the state of the pull request.






const HOUR_MS = 3_600_000;
/** GitHub lists the issues that a description closes, but not the pull requests. */
const CLOSING = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\s+(?:(?:[\w.-]+\/[\w.-]+)?#|gh-|https?:\/\/[^\s/]+\/[^\s/]+\/[^\s/]+\/(?:issues|pull)\/)\d+/gi;
const say = (0,evidence/* defineMessages */.Y)({
    open: () => 'open',
    notOpen: ({ state }) => `the pull request is ${state}`,
    draft: () => 'the pull request is a draft',
    unfinished: ({ mark }) => `its title says ${(0,phrases/* quote */.hD)(mark)}`,
    targets: ({ branch }) => `it targets ${(0,phrases/* quote */.hD)(branch)}`,
    stacked: () => 'it is part of a stack',
    nothingToMerge: () => 'the pull request is not open',
    conflicts: () => 'the branch conflicts with its base',
    botWillRebase: () => 'the branch conflicts, and its bot will rebase it',
    conflictMended: () => 'the branch conflicts, and its change is made anew on the default branch',
    noConflict: () => 'no conflict',
    mergeabilityUnknown: () => 'GitHub has not yet worked out if it merges',
    holdLabel: ({ label }) => `it has the label ${(0,phrases/* quote */.hD)(label)}`,
    noHoldLabel: () => 'no hold label',
    changesRequested: ({ by }) => `${(0,phrases/* allOf */.bn)(by)} asked for changes`,
    noObjection: () => 'nobody asks for changes',
    closesIssue: ({ issue }) => `a merge would close issue ${issue}`,
    closingWords: ({ words }) => `the description says ${(0,phrases/* quote */.hD)(words)}`,
    closesNothing: () => 'it closes nothing',
    openFor: ({ hours, least }) => `open for ${(0,phrases/* count */.U9)(hours, 'hour')} of ${least}`,
    unchangedFor: ({ hours, least }) => `unchanged for ${(0,phrases/* count */.U9)(hours, 'hour')} of ${least}`,
});
const GATES = {
    state: {
        required: 'an open pull request that is no draft',
        check({ pull }) {
            if (pull.state !== 'open')
                return (0,answer/* fail */.fJ)('human', say.notOpen({ state: pull.state }));
            if (pull.isDraft)
                return (0,answer/* fail */.fJ)('pending', say.draft());
            const mark = unfinishedMark(pull.title);
            return mark ? (0,answer/* fail */.fJ)('pending', say.unfinished({ mark })) : (0,answer/* pass */.IX)(say.open());
        },
    },
    base: {
        required: 'a pull request to the default branch, in no stack',
        check({ pull, home }) {
            const target = say.targets({ branch: pull.baseBranch });
            if (pull.baseBranch !== home.branch)
                return (0,answer/* fail */.fJ)('human', target);
            return pull.isStacked ? (0,answer/* fail */.fJ)('human', say.stacked()) : (0,answer/* pass */.IX)(target);
        },
    },
    conflict: {
        required: 'a merge without conflicts',
        check({ pull, known }) {
            if (pull.state !== 'open')
                return (0,answer/* skipped */.hT)(say.nothingToMerge());
            if (known.repair?.mended.includes('conflict'))
                return (0,answer/* pass */.IX)(say.conflictMended());
            if (known.conflict || pull.mergeable === 'no')
                return known.isBot ? (0,answer/* fail */.fJ)('pending', say.botWillRebase()) : (0,answer/* fail */.fJ)('blocked', say.conflicts());
            if (known.found?.conflict)
                return known.found.conflict;
            return pull.mergeable === 'yes' ? (0,answer/* pass */.IX)(say.noConflict()) : (0,answer/* unknown */.L5)(say.mergeabilityUnknown());
        },
    },
    ci: {
        required: 'every check has passed, and the required ones have run',
        check: ({ checks, settings, known }) => (0,ci/* judgeCi */.Ws)(checks, settings, known),
    },
    labels: {
        required: 'none of the hold labels',
        check({ pull, settings }) {
            const holding = settings['hold-labels'].map((label) => label.toLowerCase());
            const label = pull.labels.find((name) => holding.includes(name.toLowerCase()));
            return label ? (0,answer/* fail */.fJ)('human', say.holdLabel({ label })) : (0,answer/* pass */.IX)(say.noHoldLabel());
        },
    },
    reviews: {
        required: 'no standing request for changes by someone with write access',
        check: ({ pull: { changesRequestedBy } }) => changesRequestedBy.length > 0
            ? (0,answer/* fail */.fJ)('human', say.changesRequested({ by: changesRequestedBy }))
            : (0,answer/* pass */.IX)(say.noObjection()),
    },
    closing: {
        required: 'a description that closes no issue',
        check({ pull, home }) {
            const [issue] = pull.closesIssues;
            if (issue !== undefined)
                return (0,answer/* fail */.fJ)('human', say.closesIssue({ issue }));
            // Only the template's own example is let through: what looks like a comment may not be one.
            const examples = new Set(home.templates.flatMap((template) => template.match(CLOSING) ?? []));
            const words = pull.body.match(CLOSING)?.find((found) => !examples.has(found));
            return words ? (0,answer/* fail */.fJ)('human', say.closingWords({ words })) : (0,answer/* pass */.IX)(say.closesNothing());
        },
    },
    age: {
        required: 'the pull request has been open, at this commit, for `min-open-hours`',
        check({ pull, settings: { 'min-open-hours': least }, now }) {
            if (least === 0)
                return answer/* OFF */.KF;
            const hours = Math.max(0, now.getTime() - pull.headSince.getTime()) / HOUR_MS;
            const waited = pull.headSince > pull.createdAt ? say.unchangedFor : say.openFor;
            const saw = waited({ hours: Math.floor(hours), least });
            return hours < least ? (0,answer/* fail */.fJ)('pending', saw) : (0,answer/* pass */.IX)(saw);
        },
    },
};
const runGates = (input) => Object.entries(GATES).map(([id, gate]) => (0,row/* rowOf */.O)({ kind: 'gate', id, required: gate.required }, gate.check(input), input.known.waive));

// EXTERNAL MODULE: ./src/judge/judge-texts.ts + 3 modules
var judge_texts = __webpack_require__(99008);
// EXTERNAL MODULE: ./src/judge/policy-warnings.ts
var policy_warnings = __webpack_require__(9943);
// EXTERNAL MODULE: ./src/approval/decision.ts + 1 modules
var decision = __webpack_require__(13825);
;// CONCATENATED MODULE: ./src/judge/judge-pull.ts
// The flow that every mode shares: facts -> rules -> verdict and ledger.









/** The rules alone, on what `pull.head` does to `home.tip`. */
async function judgeChange(session, { home, pull, shortcuts }, policy, waive) {
    const [list, diff] = await Promise.all([
        (0,find_list/* findList */.q)(session.objects, home.tip, policy),
        diffOnGitHub(session, home.tip, pull.head, shortcuts?.diff),
    ]);
    const texts = await (0,read_texts/* readTexts */.Z)(session.objects, list, diff);
    const { number, author, createdAt, headSince, body } = pull;
    const around = {
        repository: session.github.repository,
        templates: home.templates,
        holdLabels: policy.merge['hold-labels'],
    };
    const { rows, submission, repair } = await (0,judge_texts/* judgeTexts */.K)(texts, {
        policy,
        facts: shortcuts?.facts ?? session.factsAt(home.tip, texts.listPaths),
        pull: { number, author, createdAt, headSince, body, ...around },
        waive,
        conflictsOnGitHub: pull.mergeable === 'no',
        checkConflicting: async (paths) => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(8815), __webpack_require__.e(1841)]).then(__webpack_require__.bind(__webpack_require__, 51841))).missedCi(session.objects, { home, pull }, paths, policy.merge),
    });
    for (const note of (0,policy_warnings/* notesOnPolicy */.Z)(submission, policy))
        session.warnings.add(note);
    return {
        comparison: 'comparison' in diff ? diff.comparison : undefined,
        submission,
        repair,
        changes: submission.changes.map(change/* summaryOfChange */.S$),
        rows,
    };
}
/** The gates alone, which need nothing but the snapshot. */
async function judgeState(session, snapshot, policy, known = {}) {
    const checks = await session.ownJob.others(snapshot.pull.checks);
    return runGates({ ...snapshot, settings: policy.merge, checks, known, now: session.now });
}
function judgementOf({ home, pull }, ledger, changes = []) {
    const { number, title, url, head } = pull;
    return { number, title, url, head, tip: home.tip, changes, verdict: (0,model_ledger/* verdictOf */.Vj)(ledger), ledger };
}
async function judgePull(session, snapshot) {
    const policy = await session.policyAt(snapshot.home.tip);
    if (snapshot.pull.state !== 'open') {
        const state = (await judgeState(session, snapshot, policy)).filter((row) => row.id === 'state');
        return { ...snapshot, policy, comparison: undefined, judgement: judgementOf(snapshot, state) };
    }
    const [{ rows, changes, submission, comparison, repair }, word] = await Promise.all([
        judgeChange(session, snapshot, policy),
        session.words.of(snapshot.pull, policy),
    ]);
    const gates = await judgeState(session, snapshot, policy, { conflict: submission.conflict, repair });
    const ledger = (0,decision/* withWord */.$H)([...rows, ...gates], word, policy.merge);
    return { ...snapshot, policy, comparison, word, repair, judgement: judgementOf(snapshot, ledger, changes) };
}


/***/ })

};
