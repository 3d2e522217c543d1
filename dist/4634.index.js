export const id = 4634;
export const ids = [4634];
export const modules = {

/***/ 68280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LV: () => (/* binding */ stoppedEarly),
/* harmony export */   R: () => (/* binding */ fromLastStop),
/* harmony export */   x7: () => (/* binding */ isLong)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
// Where a pass over the queue starts, so that the oldest pull requests never starve the rest.


/** Up to this many pull requests, each is read by itself and in full. */
const SHORT_QUEUE = 10;
/** Of either budget, where batches do not help. */
const COST_OF_ONE = 4;
const isLong = (queue) => queue.length > SHORT_QUEUE;
/**
 * `queue`, begun where the last pass stopped. No cache file may have told of that, so a pass
 * that the budget might cut short begins at random.
 */
function fromLastStop({ github, remembered }, pass, queue) {
    const stop = remembered.stops[pass];
    const mayBeCutShort = queue.length > 0 && queue.length * COST_OF_ONE > github.budget.spare;
    const start = stop === undefined
        ? mayBeCutShort
            ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomInt)(queue.length)
            : 0
        : Math.max(0, queue.findIndex(({ number }) => number >= stop));
    return [...queue.slice(start), ...queue.slice(0, start)];
}
const stoppedEarly = (left, why) => `Stopped early, as ${why.message}. The next run starts elsewhere, for the sake of the ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(left, 'pull request')} that this one did not see to.`;


/***/ }),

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

/***/ 94606:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ couldApprovalLand),
/* harmony export */   Rb: () => (/* binding */ approvalRows),
/* harmony export */   Zk: () => (/* binding */ amendmentOf),
/* harmony export */   pz: () => (/* binding */ withDecision),
/* harmony export */   v4: () => (/* binding */ commandRows)
/* harmony export */ });
/* harmony import */ var _rules_model_advice_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2058);
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14247);
/* harmony import */ var _rules_model_meaning_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19327);
/* harmony import */ var _rules_model_row_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58108);
/* harmony import */ var _approval_decision_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53105);
/* harmony import */ var _report_card_reasons_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75908);
// What a maintainer's decision does to a ledger.








const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .defineMessages */ .Y)({
    accepted: (decision) => `${decision.by} accepted this commit ${(0,_approval_decision_js__WEBPACK_IMPORTED_MODULE_5__/* .howGiven */ .O)(decision)}`,
    declined: (decision) => `${decision.by} declined it ${(0,_approval_decision_js__WEBPACK_IMPORTED_MODULE_5__/* .howGiven */ .O)(decision)}`,
    awaited: () => 'no maintainer has accepted this commit',
    notGiven: () => 'no maintainer has decided',
    objection: ({ by }) => `the last command of ${by} was not carried out; give a new one, or delete it`,
    settled: ({ reason }) => `a maintainer has accepted it: ${reason}`,
});
const meanings = (0,_rules_model_meaning_js__WEBPACK_IMPORTED_MODULE_6__/* .defineMeanings */ .a3)(say, {
    awaited: {
        approvable: true,
        advice(_data, around) {
            if (!around.kinds.includes('add'))
                return _rules_model_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .advise */ .T.merge('every change is proven');
            return around.hasPassed('activity')
                ? _rules_model_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .advise */ .T.merge('it keeps every rule, and its repository is alive')
                : _rules_model_advice_js__WEBPACK_IMPORTED_MODULE_0__/* .advise */ .T.later('no rule knows the project, so visit it first');
        },
    },
});
function approvalAnswer(decision, { approval }) {
    if (!decision)
        return approval === 'required' ? (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('human', say.awaited()) : (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(say.notGiven());
    const { kind, by, source } = decision;
    return kind === 'approve' ? (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .pass */ .IX)(say.accepted({ by, source })) : (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('close', say.declined({ by, source }));
}
/** The gate that `merge.approval` adds, unless it is `off`. */
function approvalRows(decision, settings) {
    if (settings.approval === 'off')
        return [];
    const required = settings.approval === 'required' ? 'a maintainer’s approval' : 'no maintainer declines it';
    return [(0,_rules_model_row_js__WEBPACK_IMPORTED_MODULE_4__/* .rowOf */ .O)({ kind: 'gate', id: 'approval', required, meanings }, approvalAnswer(decision, settings))];
}
function commandRows(by) {
    const required = 'no command that asks for something else';
    return by ? [(0,_rules_model_row_js__WEBPACK_IMPORTED_MODULE_4__/* .rowOf */ .O)({ kind: 'gate', id: 'command', required }, (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .fail */ .fJ)('human', say.objection({ by })))] : [];
}
/** A yes that was given to a card settles only the holds that the card gave. */
const liftBy = ({ shown }) => (row, hold) => (0,_rules_model_meaning_js__WEBPACK_IMPORTED_MODULE_6__/* .isApprovable */ .XE)(row, hold) && (shown?.includes((0,_report_card_reasons_js__WEBPACK_IMPORTED_MODULE_7__/* .reasonKey */ .ym)(row.id, hold)) ?? true)
    ? say.settled({ reason: hold.saw })
    : undefined;
/** `ledger` with what `decision` settles lifted, and with the `approval` gate. */
function withDecision(ledger, decision, settings) {
    const lifts = decision?.kind === 'approve' && settings.approval !== 'off';
    return [...(lifts ? (0,_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .liftHolds */ .o2)(ledger, liftBy(decision)) : ledger), ...approvalRows(decision, settings)];
}
const amendmentOf = (decision) => decision?.kind === 'approve' ? decision.amendment : undefined;
const passesWithTime = (answer) => answer.status === 'fail' ? answer.verdict === 'pending' : answer.status === 'unknown' && !answer.lasting;
/** Whether a yes would land it, now or once what is pending has passed. */
const couldApprovalLand = (ledger, settings) => settings.approval !== 'off' &&
    ledger.every((row) => row.parts.filter(_rules_model_ledger_js__WEBPACK_IMPORTED_MODULE_3__/* .holds */ .v9).every((part) => (0,_rules_model_meaning_js__WEBPACK_IMPORTED_MODULE_6__/* .isApprovable */ .XE)(row, part) || passesWithTime(part)));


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

/***/ 4527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ep: () => (/* binding */ conclude),
  sx: () => (/* binding */ judgeChange),
  vc: () => (/* binding */ judgePull),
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
// EXTERNAL MODULE: ./src/io/net/memo.ts
var memo = __webpack_require__(55816);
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
    if (!patch || !head || (base && (!(0,reader/* isRegularFile */.Z)(base) || (base.size ?? 0) > limits/* LIMITS */.b.dataBytes)))
        return;
    const text = base ? (await objects.bytes(base)).toString() : '';
    try {
        objects.rememberBlob(head.oid, (0,apply/* applyPatch */.X)(text, patch, { autoConvertLineEndings: false }) || '');
    }
    catch {
        // GitHub cuts long patches short. The blob is fetched instead.
    }
}
function diffOf(objects, { tip, head }, comparison, hasOneBase) {
    const listings = new memo/* Memo */.l();
    async function fileAt(commit, path) {
        // A repository that could be listed whole takes one request, where each folder on the way would take its own.
        const files = path.includes('/') && objects.hasListed(tip)
            ? await listings.get(commit, () => objects.filesOnce(commit))
            : [await objects.find(commit, path)];
        return files.find((file) => file?.path === path);
    }
    async function findSides(path) {
        const status = comparison.files.find(({ filename }) => filename === path)?.status;
        const [atBase, atHead] = await Promise.all([
            status === 'added' ? undefined : fileAt(comparison.mergeBase, path),
            status === 'removed' ? undefined : fileAt(head, path),
        ]);
        return { base: atBase, head: atHead };
    }
    return {
        comparison,
        files: comparison.files.map(({ filename, status }) => ({
            path: filename,
            status: STATUSES[status] ?? 'retyped',
        })),
        async sidesOf(path) {
            const known = comparison.sides?.find((each) => each.head.path === path);
            const sides = known ? { base: known.base, head: known.head } : await findSides(path);
            await learnHead(objects, sides, comparison.files.find(({ filename }) => filename === path)?.patch);
            return sides;
        },
        hasOneBase,
    };
}
async function diffOnGitHub({ objects, comparisons }, tip, head, known) {
    if (known)
        return diffOf(objects, { tip, head }, known, () => Promise.resolve(known.hasOneBase));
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
    return diffOf(objects, { tip, head }, comparison, () => comparisons.hasOneMergeBase(comparison));
}

// EXTERNAL MODULE: ./src/repository/find-list.ts
var find_list = __webpack_require__(83906);
// EXTERNAL MODULE: ./src/repository/read-texts.ts
var read_texts = __webpack_require__(36151);
// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/days.ts
var model_days = __webpack_require__(52641);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/meaning.ts
var meaning = __webpack_require__(19327);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/model/row.ts
var row = __webpack_require__(58108);
// EXTERNAL MODULE: ./src/report/post.ts
var report_post = __webpack_require__(66798);
// EXTERNAL MODULE: ./src/facts/reading.ts
var facts_reading = __webpack_require__(29895);
// EXTERNAL MODULE: ./src/judge/requests.ts
var requests = __webpack_require__(617);
;// CONCATENATED MODULE: ./src/judge/abandoned.ts
// A pull request that has waited for its author for longer than the policy allows.










const ID = 'abandoned';
const say = (0,evidence/* defineMessages */.Y)({
    abandoned: ({ days, owed }) => `it has waited ${(0,phrases/* count */.U9)(days, 'day')} for its author, over ${(0,phrases/* allOf */.bn)(owed)}`,
});
const meanings = (0,meaning/* defineMeanings */.a3)(say, {
    abandoned: {
        mayComeBack: true,
        remedy: 'If you still want it, push or comment, and it is taken up again.',
    },
});
/** Since when triage's request for something that is still `owed` has gone unanswered. */
async function silentSince(session, reading, owed) {
    const { pull } = reading;
    const posts = await (0,facts_reading/* postsOn */.P)(session, reading);
    const request = (await session.threads.trusted(posts, report_post/* readMarker */.t7)).findLast(({ marker }) => marker.mode === 'triage' && !(0,requests/* askedIn */.UB)(marker).includes(ID));
    // An author who was never asked has kept nobody waiting.
    if (!request || !(0,model_ledger/* awaitsAuthor */.pK)(request.marker.verdict))
        return undefined;
    if (!(0,requests/* askedIn */.UB)(request.marker).some((id) => owed.includes(id)))
        return undefined;
    const reply = posts.findLast((post) => post.author === pull.author && !(0,report_post/* readMarker */.t7)(post.body));
    const dates = [request.createdAt, reply?.createdAt, (0,facts_reading/* lastMoveOf */.H)(pull, request.marker.head)];
    return new Date(Math.max(...dates.map((date) => date?.getTime() ?? 0)));
}
/** `ledger`, with a row that closes it if its author has been silent for `most` days. */
async function withAbandonment(session, reading, ledger, most) {
    const verdict = (0,model_ledger/* verdictOf */.Vj)(ledger);
    if (most === 0 || !(0,model_ledger/* awaitsAuthor */.pK)(verdict) || (0,model_days/* daysBetween */.YM)(reading.pull.createdAt, session.now) < most)
        return ledger;
    const owed = (0,model_ledger/* rowsWith */.eA)(verdict, ledger).map(({ id }) => id);
    const days = (0,model_days/* daysBetween */.YM)((await silentSince(session, reading, owed)) ?? session.now, session.now);
    if (days < most)
        return ledger;
    const required = `a push or a reply within ${(0,phrases/* count */.U9)(most, 'day')} of a request`;
    return [
        // `blocked` would outrank `close`.
        ...ledger.filter((row) => (0,model_ledger/* verdictOfRow */.xS)(row) !== 'blocked'),
        (0,row/* rowOf */.O)({ kind: 'gate', id: ID, required, meanings }, (0,answer/* fail */.fJ)('close', say.abandoned({ days, owed }))),
    ];
}

// EXTERNAL MODULE: ./src/judge/approval-gate.ts
var approval_gate = __webpack_require__(94606);
// EXTERNAL MODULE: ./src/judge/judge-state.ts + 3 modules
var judge_state = __webpack_require__(40507);
// EXTERNAL MODULE: ./src/judge/judge-texts.ts + 2 modules
var judge_texts = __webpack_require__(13388);
// EXTERNAL MODULE: ./src/approval/decline-post.ts
var decline_post = __webpack_require__(14440);
// EXTERNAL MODULE: ./src/facts/proposals.ts + 2 modules
var facts_proposals = __webpack_require__(31128);
// EXTERNAL MODULE: ./src/io/github/history.ts
var github_history = __webpack_require__(47890);
// EXTERNAL MODULE: ./src/io/github/labels.ts
var github_labels = __webpack_require__(29807);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/github/pull-batches.ts
var pull_batches = __webpack_require__(5522);
// EXTERNAL MODULE: ./src/io/github/pull.ts + 1 modules
var pull = __webpack_require__(79068);
// EXTERNAL MODULE: ./src/io/github/shapes.ts
var shapes = __webpack_require__(6178);
;// CONCATENATED MODULE: ./src/io/github/objections.ts
// The standing requests for changes on open pull requests, and whether each has been pushed to.




const FIELDS = `headRefOid commits(last: 1) { totalCount }
  latestOpinionatedReviews(first: 10, writersOnly: true) {
    nodes { state body submittedAt commit { oid } author { __typename login } }
  }
  forced: timelineItems(last: 1, itemTypes: [HEAD_REF_FORCE_PUSHED_EVENT]) {
    nodes { ... on HeadRefForcePushedEvent { createdAt } }
  }`;
const reviewed = schemas/* object */.Ikc({
    headRefOid: shapes/* sha */.hW,
    commits: schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr() }),
    latestOpinionatedReviews: (0,shapes/* nodesOf */.Nh)(schemas/* object */.Ikc({
        state: schemas/* string */.YjP(),
        body: schemas/* string */.YjP(),
        submittedAt: shapes/* timestamp */.vE.nullable(),
        commit: schemas/* object */.Ikc({ oid: shapes/* sha */.hW }).nullable(),
        author: pull/* login */.iD,
    })),
    forced: (0,shapes/* nodesOf */.Nh)(schemas/* object */.Ikc({ createdAt: shapes/* timestamp */.vE })),
})
    .transform(({ headRefOid: head, commits, latestOpinionatedReviews: reviews, forced: [forced] }) => ({
    head,
    wasPushedTo: commits.totalCount > 1 || forced !== undefined,
    reviews: reviews.map(({ commit, submittedAt, ...review }) => {
        // A review's commit can follow a force push.
        const hasFollowed = commit?.oid === head && forced && submittedAt && forced.createdAt > submittedAt;
        return { ...review, commit: hasFollowed ? undefined : commit?.oid };
    }),
}));
const readReviewed = (github, numbers) => (0,pull_batches/* readPulls */.$)(github, numbers, {
    doing: 'read the reviews of the author’s other pull requests',
    needs: 'pull-requests: read',
    name: 'Objections',
    fields: FIELDS,
    schema: reviewed,
});

;// CONCATENATED MODULE: ./src/judge/past.ts










/** What one run has read, whichever pull request asked. */
class Past {
    session;
    #histories = new memo/* Memo */.l();
    #changes = new memo/* Memo */.l();
    #reviewed = new Map();
    constructor(session) {
        this.session = session;
    }
    async postsOn({ number }) {
        const { threads } = this.session;
        const posts = await threads.posts(number);
        const decline = (await threads.trusted(posts, report_post/* readMarker */.t7)).findLast(({ marker }) => marker.mode === 'decline');
        return {
            mayComeBack: decline !== undefined && (0,decline_post/* isReturnable */.N$)(decline.marker),
            hadChangesRequested: posts.some(requests/* isMaintainersRequest */.ty),
        };
    }
    /** A query costs the same for one as for fifty, so it takes along those that a sweep will ask about next. */
    #readReviews(wanted, open) {
        const isUnread = ({ number }) => !this.#reviewed.has(number);
        if (!wanted.some(isUnread))
            return;
        const byAuthor = new Map();
        for (const { author } of open)
            byAuthor.set(author, (byAuthor.get(author) ?? 0) + 1);
        const next = this.#reviewed.size > 0 ? open.filter(({ author }) => byAuthor.get(author) !== 1) : [];
        const numbers = [...new Set([...wanted, ...next].filter(isUnread).map(({ number }) => number))].slice(0, pull_batches/* PULLS_PER_QUERY */.A);
        const read = readReviewed(this.session.github, numbers);
        numbers.forEach((number, at) => {
            const one = read.then((all) => all[at]);
            this.#reviewed.set(number, one);
            one.catch(() => this.#reviewed.delete(number));
        });
    }
    async objectionsBeside(own, addedAt) {
        const open = await this.session.queue.outlines();
        const others = open
            .filter(({ author, number }) => author === own.author && number !== own.number)
            .slice(-pull_batches/* PULLS_PER_QUERY */.A);
        this.#readReviews(others, open);
        const objections = others.map(async ({ number, labels }) => {
            const read = await this.#reviewed.get(number);
            if (!read?.wasPushedTo)
                return [];
            const commits = [
                ...read.reviews.filter(requests/* isMaintainersRequest */.ty).map(({ commit }) => commit),
                // A label names no commit.
                ...(labels.some((label) => (0,github_labels/* includesName */.V)(own.holdLabels, label)) ? [undefined] : []),
            ].filter((commit) => commit !== read.head);
            return Promise.all(commits.map(async (commit) => ({
                pull: number,
                entries: commit ? (await addedAt(commit)).added : undefined,
            })));
        });
        return (await Promise.all(objections)).flat();
    }
    async commitsSince({ tip, history: first }, since) {
        const { github, remembered } = this.session;
        const read = async () => (remembered.history = await (0,github_history/* readHistory */.Lu)(github, { tip, since }, { first, known: remembered.history }));
        return (await this.#histories.get(`${tip} ${since.toISOString()}`, read)).commits;
    }
    entriesChangedBy({ sha }, proposals) {
        const { github, remembered } = this.session;
        return this.#changes.get(sha, async () => {
            if (remembered.pastChanges[sha])
                return remembered.pastChanges[sha];
            const parent = await (0,github_history/* readFirstParent */.Ht)(github, sha);
            return (remembered.pastChanges[sha] = parent
                ? await proposals.ofCommit(sha, parent)
                : { added: [], removed: [] });
        });
    }
}
const PASTS = new WeakMap();
function pastFactsOf(session, home, policy) {
    const past = PASTS.get(session) ?? new Past(session);
    PASTS.set(session, past);
    const proposals = new facts_proposals/* Proposals */.K(session, { tip: home.tip, policy });
    return {
        postsOn: (pull) => (0,errors/* asFact */.FH)('its posts', past.postsOn(pull)),
        objectionsBeside: (own) => (0,errors/* asFact */.FH)('the author’s other pull requests', past.objectionsBeside(own, (commit) => proposals.ofCommit(commit, home.tip))),
        commitsSince: (date) => (0,errors/* asFact */.FH)('the history of the list', past.commitsSince(home, date)),
        entriesChangedBy: (commit) => (0,errors/* asFact */.FH)(`the commit ${commit.sha}`, past.entriesChangedBy(commit, proposals)),
    };
}

// EXTERNAL MODULE: ./src/judge/policy-warnings.ts
var policy_warnings = __webpack_require__(9943);
;// CONCATENATED MODULE: ./src/judge/judge-pull.ts
// The one judge: facts -> rules and gates -> a maintainer's decision -> ledger and verdict.











/** The rules alone, on what `pull.head` does to `home.tip`. */
async function judgeChange(session, { home, pull, shortcuts }, policy, amendment) {
    const [files, diff] = await Promise.all([
        (0,find_list/* findList */.qJ)(session.objects, home.tip, policy),
        diffOnGitHub(session, home.tip, pull.head, shortcuts?.diff),
    ]);
    const texts = await (0,read_texts/* readTexts */.Z)(session.objects, { commit: home.tip, policy, files }, diff);
    const { number, author, createdAt, headSince, body } = pull;
    const around = {
        repository: session.github.repository,
        templates: home.templates,
        holdLabels: policy.merge['hold-labels'],
    };
    const judged = await (0,judge_texts/* judgeTexts */.K)(texts, {
        policy,
        facts: {
            ...(shortcuts?.facts ?? session.factsAt(home.tip, policy)),
            past: pastFactsOf(session, home, policy),
        },
        pull: { number, author, createdAt, headSince, body, ...around },
        conflictsOnGitHub: pull.mergeable === 'no',
        amendment,
    });
    const { rows, submission, repair } = judged;
    for (const note of (0,policy_warnings/* notesOnPolicy */.Z)(submission, policy))
        session.warnings.add(note);
    return {
        comparison: 'comparison' in diff ? diff.comparison : undefined,
        submission,
        texts: judged.texts,
        repair,
        changes: submission.changes.map(change/* summaryOfChange */.S$),
        rows,
        forGates: { conflict: submission.conflict, repair, paths: submission.files?.map(({ path }) => path) },
    };
}
function judgementOf({ home, pull }, ledger, changes = []) {
    const { number, title, url, head } = pull;
    return { number, title, url, head, tip: home.tip, changes, verdict: (0,model_ledger/* verdictOf */.Vj)(ledger), ledger };
}
/** The ledger that the verdict follows from, given the `rows` of the rules and the gates. */
const conclude = (session, reading, { rows, policy, decision }) => withAbandonment(session, reading, (0,approval_gate/* withDecision */.pz)(rows, decision, policy.merge), policy.triage['abandoned-days']);
/** Triage takes the same three steps, with its own between them. */
async function judgePull(session, reading, given) {
    const { home, pull } = reading;
    const decision = given?.head === pull.head ? given : undefined;
    const policy = await session.policyAt(home.tip);
    if (pull.state !== 'open') {
        const state = (await (0,judge_state/* judgeState */.d)(session, reading, policy)).filter((row) => row.id === 'state');
        return { home, pull, policy, comparison: undefined, judgement: judgementOf(reading, state) };
    }
    const { rows, changes, comparison, repair, forGates } = await judgeChange(session, reading, policy, (0,approval_gate/* amendmentOf */.Zk)(decision));
    const gates = await (0,judge_state/* judgeState */.d)(session, reading, policy, forGates);
    const ledger = await conclude(session, reading, { rows: [...rows, ...gates], policy, decision });
    return {
        home,
        pull,
        policy,
        comparison,
        decision,
        repair,
        judgement: judgementOf(reading, ledger, changes),
    };
}


/***/ }),

/***/ 40507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ judgeState),
  o: () => (/* binding */ redChecksOf)
});

// EXTERNAL MODULE: ./src/judge/approval-gate.ts
var approval_gate = __webpack_require__(94606);
// EXTERNAL MODULE: ./src/judge/ci.ts
var ci = __webpack_require__(25115);
// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/meaning.ts
var meaning = __webpack_require__(19327);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/model/row.ts
var row = __webpack_require__(58108);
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
    closingWords: ({ words }) => `the pull request’s description says ${(0,phrases/* quote */.hD)(words)}`,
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
        meanings: (0,meaning/* defineMeanings */.a3)(say, {
            conflicts: {
                remedy: (_data, { branch }) => `Merge ${(0,phrases/* quote */.hD)(branch)} into it or rebase it, resolve the conflict, and push again.`,
            },
        }),
        otherwise: { remedy: '' },
    },
    ci: {
        required: 'every check has passed, and the required ones have run',
        check: ci/* judgeCi */.Ws,
        meanings: ci/* ciMeanings */.r$,
        otherwise: { remedy: '' },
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
        check: ({ objectors }) => objectors.length > 0 ? (0,answer/* fail */.fJ)('human', say.changesRequested({ by: objectors })) : (0,answer/* pass */.IX)(say.noObjection()),
    },
    closing: {
        required: 'a pull request description that closes no issue',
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
const runGates = (input) => Object.entries(GATES).map(([id, gate]) => (0,row/* rowOf */.O)({ ...gate, kind: 'gate', id }, gate.check(input)));

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/repository/reader.ts
var reader = __webpack_require__(23721);
;// CONCATENATED MODULE: ./src/judge/missing-ci.ts
// No CI on a commit is not green. The default branch's workflows tell whether some should have run.


/** The names of the workflows that a change to `paths` should have started, and that have no check on the head. */
async function missingWorkflows({ objects, ownJob, ci }, { home, pull }, paths, settings) {
    const ignored = settings['ignore-checks'].map((name) => name.toLowerCase());
    const isIgnored = (name) => ignored.includes(name.toLowerCase());
    const unseen = (await objects.folder(home.tip, '.github/workflows')).filter((entry) => {
        const file = external_node_path_.posix.basename(entry.path);
        const isSeen = file === ownJob.workflowFile || pull.checks.some(({ workflow }) => workflow?.file === file);
        return (0,reader/* isRegularFile */.Z)(entry) && /\.ya?ml$/.test(file) && !isSeen && !isIgnored(file);
    });
    const missing = unseen.map(async (entry) => {
        const source = (await objects.bytes(entry)).toString();
        if (!source.includes('pull_request'))
            return [];
        // It brings the YAML parser, which a quiet run has no use for.
        const { workflowStartedBy } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1310)]).then(__webpack_require__.bind(__webpack_require__, 11310));
        const isFirstHead = pull.headSince <= pull.createdAt;
        const name = workflowStartedBy({ branch: home.branch, paths, isFirstHead }, { ...entry, source }, isIgnored);
        // In a long queue, a run that has no jobs is known by its workflow's name alone.
        const isSeen = pull.checks.some((check) => check.source === 'run' && !check.workflow && check.name === name);
        return name === undefined || isSeen || (await ci.isDisabled(entry.path)) ? [] : name;
    });
    return (await Promise.all(missing)).flat();
}

// EXTERNAL MODULE: ./src/facts/reading.ts
var facts_reading = __webpack_require__(29895);
// EXTERNAL MODULE: ./src/judge/requests.ts
var requests = __webpack_require__(617);
;// CONCATENATED MODULE: ./src/judge/judge-state.ts






async function redChecksOf(session, { home, pull }, policy) {
    const failed = (0,ci/* failedChecks */.HH)(await session.ownJob.others(pull.checks), policy.merge);
    return (0,ci/* splitByBase */.Pq)(failed, failed.length > 0 ? await session.ci.failedAt(home.tip) : []);
}
async function judgeState(session, reading, policy, known = {}) {
    const { home, pull } = reading;
    const [checks, red, missing, posts] = await Promise.all([
        session.ownJob.others(pull.checks),
        redChecksOf(session, reading, policy),
        known.paths && pull.baseBranch === home.branch
            ? missingWorkflows(session, reading, known.paths, policy.merge)
            : [],
        pull.changesRequestedBy.length > 0 ? (0,facts_reading/* postsOn */.P)(session, reading) : [],
    ]);
    const objectors = (0,requests/* whoAsksForChanges */.j9)(pull, posts, known.weighsOwnPosts);
    const gates = runGates({
        home,
        pull,
        settings: policy.merge,
        checks,
        red,
        missing,
        objectors,
        known,
        now: session.now,
    });
    return [...gates, ...(0,approval_gate/* commandRows */.v4)(reading.objectedBy)];
}


/***/ }),

/***/ 617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UB: () => (/* binding */ askedIn),
/* harmony export */   j9: () => (/* binding */ whoAsksForChanges),
/* harmony export */   ty: () => (/* binding */ isMaintainersRequest)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88343);
/* harmony import */ var _report_post_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66798);
// Who has asked the author for changes: a maintainer, or Listkeeper itself.


const OPINIONS = ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'];
const notes = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ asked: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) }).catch({ asked: [] });
/** The ids of the rows that one of triage's posts asks the author to mend. */
const askedIn = ({ data }) => notes.parse(data).asked;
const isStanding = (post) => post?.state === 'CHANGES_REQUESTED';
/** What a maintainer answered at triage's prompt is theirs, though Listkeeper posted it. */
function isMaintainersRequest(post) {
    const marker = (0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(post.body);
    return isStanding(post) && (marker ? askedIn(marker).includes('answer') : !post.author.endsWith('[bot]'));
}
/** The rules are run again, so a request that rests on them says nothing new. A run or a review of the code does. */
function saysMoreThanRules(post, head) {
    const marker = (0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(post.body);
    const isAboutCode = marker?.mode === 'review' || (marker && askedIn(marker).some((id) => /^(run|review)$/.test(id)));
    return isMaintainersRequest(post) || (isStanding(post) && marker?.head === head && isAboutCode === true);
}
/**
 * GitHub counts Listkeeper's own request among those of writers, and the token may be a person's who also reviews by
 * hand. With `weighsOwn`, the caller has rows of its own for whatever Listkeeper has posted.
 */
function whoAsksForChanges(pull, posts, weighsOwn = false) {
    return pull.changesRequestedBy.filter((login) => {
        const opinions = posts.filter((post) => post.author === login && OPINIONS.includes(post.state ?? ''));
        const own = opinions.filter((post) => (0,_report_post_js__WEBPACK_IMPORTED_MODULE_0__/* .readMarker */ .t7)(post.body));
        if (!own.some(isStanding) || isStanding(opinions.findLast((post) => !own.includes(post))))
            return true;
        return !weighsOwn && own.some((post) => saysMoreThanRules(post, pull.head));
    });
}


/***/ }),

/***/ 75908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FG: () => (/* binding */ reasonsFor),
/* harmony export */   fi: () => (/* binding */ closingCause),
/* harmony export */   ym: () => (/* binding */ reasonKey)
/* harmony export */ });
/** As in `removal/notGone/0`. It names no line, so it outlasts a change to the list around the entry. */
const reasonKey = (rowId, { code, change }) => [rowId, code, ...(change === undefined ? [] : [change])].join('/');
function leadsTo(verdict, answer) {
    if (answer.status === 'unknown')
        return verdict === (answer.lasting ? 'human' : 'pending');
    return answer.status === 'fail' && answer.verdict === verdict;
}
/** A missing approval is no reason: it is what the card asks for. */
const reasonsFor = (verdict, ledger) => ledger
    .filter(({ id }) => id !== 'approval')
    .flatMap(({ id, parts }) => parts
    .filter((part) => leadsTo(verdict, part))
    .map((part) => ({ key: reasonKey(id, part), saw: part.saw })));
/** What a decline tells the author of a pull request that is recommended to close. Plain text. */
function closingCause(ledger) {
    const said = new Set(reasonsFor('close', ledger).map(({ saw }) => saw.replace(/\.$/, '')));
    return said.size > 0 ? `The reason: ${[...said].join('; ')}.` : undefined;
}


/***/ })

};
