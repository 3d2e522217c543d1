export const id = 6410;
export const ids = [6410];
export const modules = {

/***/ 13388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ judgeTexts)
});

// EXTERNAL MODULE: ./rules/model/row.ts
var row = __webpack_require__(58108);
// EXTERNAL MODULE: ./src/list/submission.ts + 2 modules
var submission = __webpack_require__(36305);
// EXTERNAL MODULE: ./src/judge/repair/mend.ts
var mend = __webpack_require__(88401);
// EXTERNAL MODULE: ./rules/activity/forges.ts
var forges = __webpack_require__(62956);
// EXTERNAL MODULE: ./rules/model/allowance.ts
var allowance = __webpack_require__(30194);
// EXTERNAL MODULE: ./rules/model/answer.ts
var model_answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/change.ts
var model_change = __webpack_require__(24730);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/facts.ts
var model_facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/model/entry.ts
var entry = __webpack_require__(760);
;// CONCATENATED MODULE: ./src/judge/change-check.ts
// Which of a rule's checks is for a change.




const say = (0,evidence/* defineMessages */.Y)({
    asBefore: ({ reason }) => `${reason}, as before`,
});
const faultOfEdit = (answer) => answer.status === 'fail' ? JSON.stringify((0,evidence/* gistOf */.v)(answer)) : undefined;
const excused = (answer) => (0,model_answer/* skipped */.hT)(say.asBefore({ reason: answer.saw }));
/** That a project is archived or idle is no reason to close an edit of its entry, but a person should know. */
const excusedInEdit = (answer) => answer.status === 'fail' && answer.verdict === 'close' ? { ...answer, verdict: 'human' } : excused(answer);
/** A fault follows its link to the new address, and a site may be as silent as it was. `link-fix` asks each new one. */
function faultOfRelink(urls) {
    return ({ data, ...answer }) => {
        if (answer.status !== 'fail' && answer.code !== 'unclear')
            return undefined;
        const url = urls.find(({ from }) => from === data.url)?.to ?? data.url;
        return JSON.stringify((0,evidence/* gistOf */.v)({ ...answer, data: { ...data, url } }));
    };
}
async function withoutOldFaults(before, after, { faultOf, excuse }, context) {
    const answers = await (0,model_facts/* answersOf */.Bw)(() => after(context));
    if (!answers.some(faultOf))
        return answers;
    const old = (await (0,model_facts/* answersOf */.Bw)(() => before(context))).flatMap((answer) => faultOf(answer) ?? []);
    return answers.map((answer) => {
        // Each old fault excuses one, so that a second of its kind is new.
        const at = old.indexOf(faultOf(answer) ?? '');
        return at >= 0 && old.splice(at, 1).length > 0 ? excuse(answer) : answer;
    });
}
function checkOfChange(rule, change) {
    const check = rule.on?.[change.kind];
    if (check)
        return (context) => check(change, context);
    if (!rule.newLine || change.kind === 'remove' || change.kind === 'move')
        return undefined;
    const after = rule.newLine.bind(rule, change.after);
    if (change.kind === 'add')
        return after;
    const before = rule.newLine.bind(rule, change.before);
    const leniency = change.kind === 'relink'
        ? { faultOf: faultOfRelink((0,entry/* changedUrls */.lQ)(change.before.entry, change.after.entry)), excuse: excused }
        : { faultOf: faultOfEdit, excuse: excusedInEdit };
    return (context) => withoutOldFaults(before, after, leniency, context);
}

// EXTERNAL MODULE: ./src/judge/policy-warnings.ts
var policy_warnings = __webpack_require__(9943);
;// CONCATENATED MODULE: ./src/judge/run-rules.ts
// Runs every rule on every change. What no rule vouches for is held here, so a forgotten case can only hold.











const run_rules_say = (0,evidence/* defineMessages */.Y)({
    nothingToJudge: () => 'there is no change for it to judge',
    echo: ({ rule }) => `that depends on what \`${rule}\` asks to mend`,
});
function tasksOf({ changes }, policy) {
    if (changes.length > allowance/* MOST_CHANGES */.Ks)
        return [];
    return changes.flatMap((change, index) => {
        const { entry, placement, file } = (0,model_change/* subjectOf */.et)(change);
        const own = {
            rules: policy.rulesUnder(placement.headings, file),
            checkOf: (rule) => checkOfChange(rule, change),
            change: index,
            about: changes.length > 1 ? (0,phrases/* quote */.hD)(entry.name) : undefined,
        };
        // A translation's headings are in another language, so the settings go by those of the original.
        const translated = (line) => ({
            rules: policy.rulesUnder(placement.headings, line.file),
            checkOf: (rule) => rule.translated?.bind(rule, line),
            change: index,
            translation: line.file,
            about: `${(0,phrases/* quote */.hD)(entry.name)} in ${line.file}`,
        });
        return [
            own,
            ...change.translations.flatMap(({ kind, after }) => (kind === 'add' ? translated(after) : [])),
        ];
    });
}
async function runRule(listWide, tasks, shared) {
    const { rule } = listWide;
    const settingFor = (task) => task.rules.find((each) => each.rule.id === rule.id) ?? listWide;
    const settings = tasks.length > 0 ? tasks.map(settingFor) : [listWide];
    const run = async (setting, check, rules = []) => {
        const facts = rules.length > 0 ? (0,forges/* factsUnder */.m)(rules, shared.facts) : shared.facts;
        const rulesOn = rules.filter(({ on }) => on).map((each) => each.rule.id);
        const context = { ...shared, facts, rulesOn, options: setting.options };
        return { setting, answers: setting.on && check ? await (0,model_facts/* answersOf */.Bw)(() => check(context)) : [] };
    };
    const runTask = async (task) => {
        const { setting, answers } = await run(settingFor(task), task.checkOf(rule), task.rules);
        const opening = task.about && !rule.namesEntries ? `${task.about}: ` : '';
        return {
            setting,
            answers: answers.map((answer) => ({
                ...answer,
                saw: opening + answer.saw,
                change: task.change,
                translation: task.translation,
            })),
        };
    };
    // The whole pull request must keep what each of its sections asks of it.
    const distinct = new Map(settings.map((setting) => [JSON.stringify([setting.on, setting.options]), setting]));
    const results = await Promise.all([
        ...[...distinct.values()].map((setting) => run(setting, rule.submission?.bind(rule, shared.submission))),
        ...tasks.map(runTask),
    ]);
    const telling = results.find(({ answers }) => answers.some(ledger/* holds */.v9)) ?? results.find(({ setting }) => setting.on);
    return {
        rule,
        setting: telling?.setting ?? { ...listWide, on: false },
        answers: results.flatMap(({ answers }) => answers),
    };
}
/** With their indices. Past the limit, the pull request is held as a whole. */
const unvouched = (changes, findings) => [...(changes.length > allowance/* MOST_CHANGES */.Ks ? [] : changes).entries()].filter(([index, change]) => {
    const about = ({ answers }) => answers.filter((answer) => answer.change === index);
    const vouchers = findings.filter(({ rule }) => rule.vouchesFor === change.kind).flatMap(about);
    const isVouched = vouchers.length > 0 && vouchers.every(({ status }) => status === 'pass');
    return !isVouched && !findings.flatMap(about).some(ledger/* holds */.v9);
});
function withoutEchoes(answers, { rule, answers: others }) {
    const faults = others.filter(({ status }) => status === 'fail');
    const left = answers.filter((answer) => !rule.isEcho?.(answer, faults));
    return left.length === 0 && answers.length > 0 ? [(0,model_answer/* skipped */.hT)(run_rules_say.echo({ rule: rule.id }))] : left;
}
/** A rule about link fixes or removals alone has no row where there is none. */
const hasRow = ({ rule, answers }) => answers.length > 0 || (rule.submission ?? rule.newLine ?? rule.on?.add) !== undefined;
/** One row for every rule. They run at once, so that their facts are fetched side by side. */
async function runRules(submission, policy, facts) {
    const allowance = { ...policy.changes, takesApproval: policy.merge.approval !== 'off' };
    const tasks = tasksOf(submission, policy);
    const findings = await Promise.all(policy.rulesUnder([]).map((inForce) => runRule(inForce, tasks, { submission, allowance, facts })));
    const lost = (0,policy_warnings/* lostScopes */.q)(submission, policy);
    const held = unvouched(submission.changes, findings);
    return findings.filter(hasRow).map(({ rule, setting, answers }) => {
        const parts = [
            ...findings.filter((other) => other.rule !== rule).reduce(withoutEchoes, answers),
            ...lost.flatMap((warning) => rule.ifScopeIsLost?.(warning) ?? []),
            ...held.flatMap(([index, change]) => rule.ifUnvouched ? { ...rule.ifUnvouched(change), change: index } : []),
        ];
        const head = {
            ...rule,
            kind: 'rule',
            required: rule.requires(setting.options, allowance, submission),
        };
        return (0,row/* rowOf */.O)(head, parts.length > 0 ? parts : setting.on ? (0,model_answer/* skipped */.hT)(run_rules_say.nothingToJudge()) : model_answer/* OFF */.KF);
    });
}

;// CONCATENATED MODULE: ./src/judge/judge-texts.ts




async function judgeTexts(texts, judging) {
    const { policy, facts, pull, conflictsOnGitHub, amendment = {}, read = submission/* submissionOf */.y } = judging;
    const judge = async (texts) => {
        const submission = { ...read(texts), pull };
        return { texts, submission, rows: await runRules(submission, policy, facts) };
    };
    const submitted = await judge(texts);
    const result = Object.values(amendment).some(Boolean)
        ? await (await __webpack_require__.e(/* import() */ 3310).then(__webpack_require__.bind(__webpack_require__, 33310))).judgeAmended(submitted, amendment, judge, conflictsOnGitHub)
        : policy.merge.repair && (await (await __webpack_require__.e(/* import() */ 4733).then(__webpack_require__.bind(__webpack_require__, 44733))).repaired(submitted, judge, judging));
    if (!result)
        return submitted;
    if (!result.repair)
        return result;
    return { ...result, rows: [...result.rows, repairRow((0,mend/* describeRepair */.D$)(result.repair))] };
}
const repairRow = (answers) => (0,row/* rowOf */.O)({ kind: 'gate', id: 'repair', required: 'a mended list that may be committed to the default branch' }, answers);


/***/ }),

/***/ 9943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ notesOnPolicy),
/* harmony export */   q: () => (/* binding */ lostScopes)
/* harmony export */ });
/* harmony import */ var _policy_warnings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4113);

/** Where no entry changes, the list may not have been read. */
const warningsFor = ({ changes, listPaths, list, pull }, policy) => changes.length > 0 ? (0,_policy_warnings_js__WEBPACK_IMPORTED_MODULE_0__/* .warningsOf */ .n)(policy, { listPaths, list, templates: pull?.templates }) : [];
const notesOnPolicy = (submission, policy) => warningsFor(submission, policy).map(_policy_warnings_js__WEBPACK_IMPORTED_MODULE_0__/* .asNote */ .$);
/** A section that is kept for a person and fits no heading may be the very one that an entry stands in. */
const lostScopes = (submission, policy) => warningsFor(submission, policy)
    .filter(({ holds }) => holds)
    .map(({ code, data, saw }) => ({ code, data, saw }));


/***/ }),

/***/ 7672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ mechanicalFaults),
/* harmony export */   Q9: () => (/* binding */ inAllFiles),
/* harmony export */   ef: () => (/* binding */ isSameInSubstance),
/* harmony export */   tB: () => (/* binding */ correctionsOf),
/* harmony export */   ur: () => (/* binding */ canBeReplayed)
/* harmony export */ });
/* harmony import */ var _rules_model_change_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24730);
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46633);


/** Making the changes anew on the tip cures these, or else fails. */
const CURED_BY_REPLAY = {
    whiteSpace: 'space',
    blankLines: 'space',
    disturbs: 'space',
    notRendered: 'line',
    ambiguousMerge: 'conflict',
};
const inAllFiles = (changes) => changes.flatMap((change) => [change, ...change.translations]);
/** Nothing would be dropped in silence: the branch changes entries and white space, and nothing else but companions. */
const canBeReplayed = ({ changes, unexplained, files, listPaths }) => changes.length > 0 &&
    files?.every(({ path, status, role }) => role === 'companion' ||
        (listPaths.includes(path) && (status === 'modified' || (role === 'part' && status !== 'retyped')))) === true &&
    unexplained.every(({ cause }) => CURED_BY_REPLAY[cause]) &&
    inAllFiles(changes).every((change) => (0,_rules_model_change_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change).placement.form !== 'hidden');
function lineOf({ change: index = -1, translation }, changes) {
    const change = changes[index];
    return translation === undefined
        ? change?.after
        : change?.translations.find(({ after }) => after?.file === translation)?.after;
}
/** What the rules suggest. Where two would rewrite one line, the second has its turn in the next round. */
function correctionsOf(ledger, { changes }) {
    const corrections = new Map();
    for (const part of ledger.flatMap((row) => row.parts)) {
        const line = lineOf(part, changes);
        if (!line || part.status !== 'fail' || !part.suggestion)
            continue;
        const { suggestion } = part;
        const own = suggestion.kind === 'line'
            ? { source: suggestion.line }
            : { aboveLine: suggestion.aboveLine, aboveName: suggestion.aboveName };
        corrections.set(line, { ...own, ...corrections.get(line) });
    }
    return corrections;
}
function mechanicalFaults({ conflict, unexplained }, corrections) {
    const suggested = [...corrections].flatMap(({ source, aboveLine }) => [source && 'line', aboveLine && 'place']);
    const faults = [
        conflict && 'conflict',
        ...unexplained.map(({ cause }) => CURED_BY_REPLAY[cause]),
        ...suggested,
    ];
    return faults.flatMap((fault) => fault || []);
}
/** What no repair may change: the kind, the section, the words, and the pages that are linked. */
function substanceOf(change) {
    const { entry, file, placement } = (0,_rules_model_change_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(change);
    const words = entry.source
        .replace(/^\W*\d+\.|https?:\/\/[^\s)]+/g, '')
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu);
    const pages = entry.urls.map((url) => (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .identityOf */ .cu)(url).page);
    const section = [placement.headings.at(-1), placement.labels];
    return JSON.stringify([change.kind, file, section, entry.name, words, pages]);
}
function isSameInSubstance(one, other) {
    const [was, is] = [one, other].map(({ changes }) => inAllFiles(changes).map(substanceOf).sort().join('\n'));
    return was === is;
}


/***/ }),

/***/ 88401:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D$: () => (/* binding */ describeRepair),
/* harmony export */   HP: () => (/* binding */ mendableFaultsOf),
/* harmony export */   Tp: () => (/* binding */ mend),
/* harmony export */   dI: () => (/* binding */ repairOf)
/* harmony export */ });
/* harmony import */ var _rules_model_allowance_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30194);
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89848);
/* harmony import */ var _rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39547);
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58802);
/* harmony import */ var _faults_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7672);
/* harmony import */ var _ruled_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51335);
// Mends a submission: apply what the rules suggest to the tip, read the result again, and judge it again.






/** Entries that belong in one gap may each take a round. */
const MOST_ROUNDS = 10;
const AMENDABLE = ['name', 'description', 'section', 'file'];
const WORDS = {
    conflict: 'a conflict with the entries beside it',
    place: 'its place in the order',
    line: 'the form of the line',
    space: 'stray white space',
    address: 'an address that was out of date or tracked its visitors',
};
const mendedWords = (faults) => `mended ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .allOf */ .bn)(faults.map((fault) => WORDS[fault]))}`;
const say = (0,_rules_model_evidence_js__WEBPACK_IMPORTED_MODULE_2__/* .defineMessages */ .Y)({
    mended: ({ faults }) => mendedWords(faults),
    amended: ({ fields, faults }) => `changed the entry’s ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .allOf */ .bn)(fields)} as a maintainer asked${faults.length > 0 ? `, and ${mendedWords(faults)}` : ''}`,
});
const describeRepair = ({ mended: faults, amended: fields }) => (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_1__/* .pass */ .IX)(fields.length > 0 ? say.amended({ fields, faults }) : say.mended({ faults }));
function repairOf(submitted, result, mended, amendment = {}) {
    const [was = [], is = []] = [submitted, result].map(({ submission }) => (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__/* .inAllFiles */ .Q9)(submission.changes).flatMap(({ after }) => after?.entry.source ?? []));
    return {
        mended: Object.keys(WORDS).filter((fault) => mended.includes(fault)),
        amended: AMENDABLE.filter((field) => amendment[field] !== undefined),
        files: result.texts.texts.flatMap(({ path, tip, branch }) => branch && branch.head !== tip ? { path, text: branch.head } : []),
        companions: result.texts.companions ?? [],
        lines: {
            removed: was.filter((line) => !is.includes(line)),
            added: is.filter((line) => !was.includes(line)),
        },
    };
}
const mendableFaultsOf = ({ submission, rows }) => (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__/* .mechanicalFaults */ .B3)(submission, (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__/* .correctionsOf */ .tB)(rows, submission).values());
/**
 * Gives `undefined` unless there are mechanical faults and all of them can be mended. Other faults stay in the rows.
 * `conflictsOnGitHub` is for a conflict that our own merge does not meet.
 */
async function mend(submitted, judge, conflictsOnGitHub = false) {
    const mended = [
        ...mendableFaultsOf(submitted),
        ...(conflictsOnGitHub ? ['conflict'] : []),
    ];
    if (mended.length === 0 || submitted.submission.changes.length > _rules_model_allowance_js__WEBPACK_IMPORTED_MODULE_0__/* .MOST_CHANGES */ .Ks)
        return undefined;
    let result = submitted;
    for (let round = 0; round < MOST_ROUNDS && (0,_faults_js__WEBPACK_IMPORTED_MODULE_3__/* .canBeReplayed */ .ur)(result.submission); round++) {
        const texts = (0,_ruled_js__WEBPACK_IMPORTED_MODULE_4__/* .replayed */ .l)(result);
        if (!texts)
            break;
        result = await judge(texts);
        if (!(0,_faults_js__WEBPACK_IMPORTED_MODULE_3__/* .isSameInSubstance */ .ef)(submitted.submission, result.submission))
            break;
        const left = mendableFaultsOf(result);
        if (left.length === 0)
            return { ...result, repair: repairOf(submitted, result, mended) };
        mended.push(...left);
    }
    return undefined;
}


/***/ }),

/***/ 51335:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ replayed)
});

// EXTERNAL MODULE: ./src/list/counterpart.ts
var counterpart = __webpack_require__(89765);
// EXTERNAL MODULE: ./src/list/file-change.ts
var file_change = __webpack_require__(67161);
// EXTERNAL MODULE: ./src/list/format.ts
var format = __webpack_require__(42141);
// EXTERNAL MODULE: ./src/list/lines.ts
var list_lines = __webpack_require__(94999);
;// CONCATENATED MODULE: ./src/list/replay.ts




class Replay {
    file;
    changes;
    correctionOf;
    #arrivals;
    constructor(file, changes, correctionOf) {
        this.file = file;
        this.changes = changes;
        this.correctionOf = correctionOf;
        this.#arrivals = [
            ...new Set(changes.flatMap(({ after }) => (after?.file === file.tip.path ? after : []))),
        ];
    }
    #sourceOf = (placed) => this.correctionOf(placed).source ?? placed.entry.source.trimEnd();
    #onTip(placed) {
        const { before, tip } = this.file;
        const listed = (0,counterpart/* listedAs */.W)(placed, before);
        return listed && (0,counterpart/* counterpartOf */.r)(listed, before, tip);
    }
    /** The older entries that it stands among, as places beside them, the nearest first. */
    #placesOf(placed) {
        const { after } = this.file;
        const { placement } = placed;
        const fresh = new Set(this.#arrivals.map((arrival) => (0,counterpart/* listedAs */.W)(arrival, after)));
        const level = new Set([...placement.above, ...placement.below].map(({ line, name }) => `${line} ${name}`));
        const isNew = (line) => this.#arrivals.some((arrival) => arrival.placement.line === line);
        const older = after.entries.filter((it) => !fresh.has(it) && level.has(`${it.line} ${it.name}`));
        const siblings = older.length > 0 ? older : (after.meantNeighbours?.(placement, this.#sourceOf(placed), isNew) ?? []);
        const { aboveLine, aboveName } = this.correctionOf(placed);
        const name = aboveLine === undefined ? placed.entry.name : aboveName;
        const at = after.entries.findIndex((it) => it.line === (aboveLine ?? placement.line) && it.name === name);
        const earlier = new Set(after.entries.slice(0, Math.max(0, at)));
        const isAbove = (other) => earlier.has(other) || other.line < (aboveLine ?? placement.line);
        const above = siblings
            .filter(isAbove)
            .map((neighbour) => ({ side: 'after', neighbour }))
            .reverse();
        const below = siblings
            .filter((it) => !isAbove(it))
            .map((neighbour) => ({ side: 'before', neighbour }));
        return aboveLine === undefined && this.#opensRun(placed) ? [...below, ...above] : [...above, ...below];
    }
    /** More parts it from the older entry above than from the one below, so it stays with that one. */
    #opensRun({ placement }) {
        const isNew = (line) => this.#arrivals.some(({ entry, placement: { line: first } }) => line >= first && line < first + (0,list_lines/* bareLines */.o1)(entry.source).length);
        const above = placement.above.findLast(({ line }) => !isNew(line));
        const below = placement.below.find(({ line }) => !isNew(line));
        if (!above || !below)
            return false;
        const lines = (0,list_lines/* bareLines */.o1)(this.file.after.text);
        // Text, such as a comment, parts more than a blank line does.
        const parting = (from, to) => {
            const between = lines.slice(from, to - 1).filter((_line, at) => !isNew(from + at + 1));
            return between.every(list_lines/* isBlank */.z3) ? Math.min(1, between.length) : 2;
        };
        return parting(above.lastLine, placement.line) > parting(placement.line, below.line);
    }
    /** Beside the nearest older neighbour that the tip still has. */
    #insertion(placed) {
        const { before, after, tip } = this.file;
        const source = this.#sourceOf(placed);
        const entry = source === placed.entry.source ? placed.entry : placed.readLine(source);
        if (!entry)
            return undefined;
        if (before.entries.length + tip.entries.length === 0)
            return { kind: 'insert', entry, place: undefined };
        for (const { side, neighbour } of this.#placesOf(placed)) {
            const anchor = (0,counterpart/* counterpartOf */.r)(neighbour, after, tip);
            if (anchor)
                return { kind: 'insert', entry, place: { side, neighbour: anchor } };
        }
        return undefined;
    }
    #editsFor({ kind, before, after }) {
        const { path } = this.file.tip;
        if (kind !== 'move' && this.changes.some((other) => other.kind === 'move' && other.after === after))
            return [];
        const at = before?.file === path ? this.#onTip(before) : undefined;
        if (before?.file === path && !at)
            return [undefined];
        if (kind === 'relink' || kind === 'edit')
            return at ? [{ kind: 'rewrite', at, source: this.#sourceOf(after) }] : [];
        return [
            ...(at ? [{ kind: 'remove', at }] : []),
            ...(after?.file === path ? [this.#insertion(after)] : []),
        ];
    }
    /** A new file can disturb nothing, and data that merges cleanly keeps its place among the comments. */
    get #staysInPlace() {
        const { before, after, tip } = this.file;
        if (tip.text === '' && before.text === '')
            return true;
        const stays = (placed) => placed.placement.form === 'data' && this.correctionOf(placed).aboveLine === undefined;
        return (this.file.outcome === 'merged' &&
            this.#arrivals.length > 0 &&
            this.#arrivals.every(stays) &&
            tip.changesTo(after).unexplained.length === 0);
    }
    #correctionsInPlace() {
        return this.#arrivals.flatMap((placed) => {
            const [at, { source }] = [(0,counterpart/* listedAs */.W)(placed, this.file.after), this.correctionOf(placed)];
            return source === undefined ? [] : [at && { kind: 'rewrite', at, source }];
        });
    }
    /** The line merge follows an entry's neighbours, even out of the section that it was written for. */
    #hasStrayed({ entry, placement }, head) {
        const { tip } = this.file;
        const written = head.entries.filter(({ name }) => name === entry.name).map((it) => it.headings().at(-1));
        const isStillThere = tip.headings.some(({ text }) => written.includes(text));
        return isStillThere && !written.includes(placement.headings.at(-1));
    }
    text() {
        const { after, tip } = this.file;
        const head = this.file.readHead();
        if ((0,format/* isUnreadable */.G)(head))
            return undefined;
        if (after !== head && this.#arrivals.some((placed) => this.#hasStrayed(placed, head)))
            return undefined;
        // An entry that is sent above another new one goes in first.
        const rank = ({ after: placed }) => {
            const aboveLine = placed && this.correctionOf(placed).aboveLine;
            return aboveLine === undefined ? (placed?.placement.line ?? 0) : aboveLine - 0.5;
        };
        const isInPlace = this.#staysInPlace;
        const edits = isInPlace
            ? this.#correctionsInPlace()
            : this.changes.toSorted((a, b) => rank(a) - rank(b)).flatMap((change) => this.#editsFor(change));
        return edits.every((edit) => edit !== undefined) ? (isInPlace ? after : tip).edit(edits)?.text : undefined;
    }
}
/**
 * The tip's text of `file`, with the part of `changes` that is in it.
 * Gives `undefined` where an entry has no certain place, or the rest of the file would not stay as it is.
 */
function replayOnTip(file, versions, changes, correctionOf) {
    const compared = (0,file_change/* compareVersions */.Z)(file, versions);
    return 'cause' in compared ? undefined : new Replay(compared, changes, correctionOf).text();
}

// EXTERNAL MODULE: ./src/judge/repair/faults.ts
var faults = __webpack_require__(7672);
;// CONCATENATED MODULE: ./src/judge/repair/ruled.ts


/** Its changes made anew on the tip, as the rules suggest. */
function replayed({ texts, submission, rows }) {
    const [changes, corrections] = [(0,faults/* inAllFiles */.Q9)(submission.changes), (0,faults/* correctionsOf */.tB)(rows, submission)];
    const files = texts.texts.map((file) => {
        if (!file.branch)
            return file;
        const head = replayOnTip(file, { ...file.branch, tip: file.tip }, changes, (line) => corrections.get(line) ?? {});
        return head === undefined ? undefined : { ...file, branch: { base: file.tip, head } };
    });
    return files.every((file) => file !== undefined) ? { ...texts, texts: files } : undefined;
}


/***/ }),

/***/ 89765:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ listedAs),
/* harmony export */   r: () => (/* binding */ counterpartOf)
/* harmony export */ });
/** The entry of `document` that a change was read from. In data, several may share a line. */
const listedAs = ({ entry, placement }, document) => document.entries.find(({ line, name }) => line === placement.line && name === entry.name);
/** What an entry is nested in, and its headings as far up as it takes to tell them from others. */
function addressOf(entry, document, isNameShared) {
    const { parents, headings } = document.placementOf(entry);
    return JSON.stringify([entry.read()?.source.trimEnd(), parents, headings.slice(isNameShared ? 0 : -1)]);
}
/** The same entry in the same place of the tip, if the tip has exactly one such. */
function counterpartOf(entry, from, tip) {
    if (from === tip)
        return entry;
    const heading = entry.headings().at(-1);
    const isNameShared = [from, tip].some(({ headings }) => headings.filter(({ text }) => text === heading).length > 1);
    const address = addressOf(entry, from, isNameShared);
    const [only, ...others] = tip.entries.filter((other) => other.name === entry.name && addressOf(other, tip, isNameShared) === address);
    return others.length === 0 ? only : undefined;
}


/***/ }),

/***/ 67161:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ readFileChange),
/* harmony export */   Z: () => (/* binding */ compareVersions)
/* harmony export */ });
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73222);
/* harmony import */ var _format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42141);
/* harmony import */ var _merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91000);



/** What is broken before the branch touches it is not the author's to mend. */
const inherited = (why) => why.cause === 'broken' ? { ...why, cause: 'brokenAlready' } : why;
function compareVersions(file, versions) {
    const read = (text) => file.format.read(file.path, text);
    const tip = (0,_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .readDocument */ .u0)(file, versions.tip);
    if ((0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnreadable */ .G)(tip))
        return inherited(tip);
    const merge = (0,_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeVersions */ .a)(versions);
    const merged = merge.outcome === 'merged' ? read(merge.text) : undefined;
    // A large file's every version takes much memory, so the branch's own are read only where they are needed.
    if (merged && !(0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnreadable */ .G)(merged)) {
        const readHead = () => (merged.text === versions.head ? merged : read(versions.head));
        return { tip, readHead, before: tip, after: merged, outcome: 'merged' };
    }
    if (merged && versions.base === versions.tip)
        return merged;
    const base = versions.base === versions.tip ? tip : read(versions.base);
    if ((0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnreadable */ .G)(base))
        return inherited(base);
    const head = read(versions.head);
    if ((0,_format_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnreadable */ .G)(head))
        return head;
    // Lines may merge cleanly into what no parser takes, as when both sides add one key.
    return {
        tip,
        readHead: () => head,
        before: base,
        after: head,
        outcome: merged ? 'conflict' : merge.outcome,
    };
}
const UNMERGED = {
    landed: 'landed',
    ambiguous: 'ambiguousMerge',
};
function readFileChange(file, versions) {
    const only = (...unexplained) => ({ removed: [], added: [], unexplained, conflict: false });
    if (versions.base === versions.head)
        return only();
    const compared = compareVersions(file, versions);
    if ('cause' in compared)
        return only({ file: file.path, ...compared });
    const change = compared.before.changesTo(compared.after);
    if (compared.outcome === 'merged')
        return { ...change, conflict: false };
    const { added, removed, unexplained } = change;
    const cause = UNMERGED[compared.outcome];
    return {
        added,
        removed,
        unexplained: [...(cause ? [{ cause, file: file.path }] : []), ...unexplained],
        conflict: !cause,
    };
}


/***/ }),

/***/ 91000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ mergeVersions)
/* harmony export */ });
/* harmony import */ var _hunks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68989);
// A three-way merge that foresees git's. Where git could choose another place for a line, it says so.

/** Git's lines, between two that stand for the file's start and end. A list holds no NUL. */
const linesOf = (text) => ['\0start', ...(text.match(/[^\n]*\n|[^\n]+/g) ?? []), '\0end'];
function placesOf(lines) {
    const places = new Map();
    lines.forEach((line, at) => places.get(line)?.push(at) ?? places.set(line, [at]));
    return places;
}
/** The base's lines that git may take the hunk to touch: it can slide over equal lines, and has two neighbours. */
function reachOf({ before, after }, { base, head }) {
    let [up, down] = [0, 0];
    const [lines, { start, end }] = before.start === before.end ? [head, after] : [base, before];
    if (before.start === before.end || after.start === after.end) {
        while (up < before.start - 1 && lines[start - up - 1] === lines[end - up - 1])
            up++;
        while (before.end + down < base.length - 1 && lines[start + down] === lines[end + down])
            down++;
    }
    return { start: before.start - up - 1, end: before.end + down + 1 };
}
/** Finds stretches of the base in the tip. */
class Tip {
    lines;
    #places;
    #shared;
    constructor(lines) {
        this.lines = lines;
        this.#places = { base: placesOf(lines.base), tip: placesOf(lines.tip) };
        this.#shared = (0,_hunks_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedEnds */ .il)(lines.base, lines.tip);
    }
    /** Git can match such a line to itself alone. */
    isUnique = (line) => [this.#places.base, this.#places.tip].every((all) => all.get(line)?.length === 1);
    startsOf(stretch) {
        const placesAt = (at) => this.#places.tip.get(stretch[at] ?? '') ?? [];
        const rarest = stretch.reduce((best, _, at) => (placesAt(at).length < placesAt(best).length ? at : best), 0);
        return placesAt(rarest)
            .map((place) => place - rarest)
            .filter((start) => stretch.every((line, at) => this.lines.tip[start + at] === line));
    }
    /** By how many lines `reach` has moved on the tip. */
    shiftOf({ start, end }) {
        const { base, tip } = this.lines;
        const { top, bottom } = this.#shared;
        // Whatever the tip changed is on the far side of a line that it cannot slide over.
        if (base.slice(end - 1, top).some(this.isUnique))
            return 0;
        if (base.slice(base.length - bottom, start + 1).some(this.isUnique))
            return tip.length - base.length;
        const stretch = base.slice(start, end);
        const [first] = this.startsOf(stretch);
        if (first === undefined)
            return 'conflict';
        const isPinned = stretch
            .slice(1)
            .every((line, at) => this.isUnique(line) || this.isUnique(stretch[at] ?? ''));
        return isPinned ? first - start : 'ambiguous';
    }
}
function mergeVersions(versions) {
    if (versions.base === versions.tip)
        return { outcome: 'merged', text: versions.head };
    if (versions.head === versions.tip)
        return { outcome: 'landed' };
    const lines = { base: linesOf(versions.base), head: linesOf(versions.head), tip: linesOf(versions.tip) };
    const hunks = (0,_hunks_js__WEBPACK_IMPORTED_MODULE_0__/* .hunksBetween */ .YK)(lines.base, lines.head);
    if (!hunks)
        return { outcome: 'ambiguous' };
    const tip = new Tip(lines);
    const edits = [];
    const troubles = [];
    for (const hunk of hunks) {
        const { before, after } = hunk;
        const shift = tip.shiftOf(reachOf(hunk, lines));
        if (typeof shift === 'number') {
            edits.push({
                start: before.start + shift,
                end: before.end + shift,
                lines: lines.head.slice(after.start, after.end),
            });
        }
        else {
            // The lines around a removal may meet elsewhere too, as blank ones do.
            const isThere = shift === 'conflict' &&
                tip.startsOf(lines.head.slice(after.start - 1, after.end + 1)).length > 0 &&
                !lines.base.slice(before.start, before.end).some(tip.isUnique);
            troubles.push(isThere ? 'landed' : shift);
        }
    }
    if (troubles.includes('conflict'))
        return { outcome: 'conflict' };
    if (troubles.length > 0) {
        const hasLanded = edits.length === 0 && !troubles.includes('ambiguous');
        return { outcome: hasLanded ? 'landed' : 'ambiguous' };
    }
    const merged = [...lines.tip];
    for (const edit of edits.sort((a, b) => b.start - a.start))
        merged.splice(edit.start, edit.end - edit.start, ...edit.lines);
    return { outcome: 'merged', text: merged.slice(1, -1).join('') };
}


/***/ }),

/***/ 36305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ submissionOf),
  a: () => (/* binding */ withHeads)
});

// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./src/list/documents.ts
var documents = __webpack_require__(73222);
// EXTERNAL MODULE: ./src/list/file-change.ts
var file_change = __webpack_require__(67161);
// EXTERNAL MODULE: ./rules/model/entry.ts
var model_entry = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/model/identity.ts + 1 modules
var identity = __webpack_require__(46633);
// EXTERNAL MODULE: ./rules/model/names.ts + 1 modules
var names = __webpack_require__(97336);
;// CONCATENATED MODULE: ./src/list/pairing.ts



const pageOf = (url) => (0,identity/* identityOf */.cu)(url).page;
/** What an old and a new line may share, the surest sign first. */
const SIGNS = [
    ({ source }) => [source.trim()],
    ({ name, url }) => [`${(0,names/* nameKey */.R)(name)} ${pageOf(url)}`],
    ({ url }) => [pageOf(url)],
    ({ name }) => [(0,names/* nameKey */.R)(name)],
    (entry) => (0,model_entry/* ownUrls */.pw)(entry).map(pageOf),
    (entry) => (0,model_entry/* urlsOf */.Wn)(entry).map(pageOf),
];
/** For each new entry, the old one that it replaces. */
function pair(removed, added) {
    const pairs = new Map();
    const unpaired = new Set(removed);
    for (const signsOf of SIGNS) {
        if (unpaired.size === 0)
            break;
        const bySign = new Map();
        for (const before of unpaired) {
            for (const sign of signsOf(before.entry))
                bySign.set(sign, [...(bySign.get(sign) ?? []), before]);
        }
        for (const after of added.filter((each) => !pairs.has(each))) {
            const before = signsOf(after.entry)
                .flatMap((sign) => bySign.get(sign) ?? [])
                .find((candidate) => unpaired.has(candidate));
            if (!before)
                continue;
            pairs.set(after, before);
            unpaired.delete(before);
        }
    }
    return pairs;
}
function changesOf(removed, added) {
    const pairs = pair(removed, added);
    const paired = new Set(pairs.values());
    /** The last of the entries so far that kept their place. */
    let inPlace;
    const rewritten = added.flatMap((after) => {
        const before = pairs.get(after);
        if (!before)
            return [{ kind: 'add', after, translations: [] }];
        const isRewritten = before.entry.source.trimEnd() !== after.entry.source.trimEnd();
        const isOvertaken = inPlace?.file === before.file && inPlace.placement.line > before.placement.line;
        const hasMoved = !isRewritten || before.file !== after.file || before.gap !== after.gap || isOvertaken;
        if (!hasMoved)
            inPlace = before;
        const rewrite = isRewritten && (before.differsInUrlsAlone(after.entry) ? 'relink' : 'edit');
        const kinds = [rewrite, hasMoved && 'move'];
        return kinds.flatMap((kind) => (kind ? { kind, before, after, translations: [] } : []));
    });
    const gone = removed.filter((before) => !paired.has(before));
    return [...rewritten, ...gone.map((before) => ({ kind: 'remove', before, translations: [] }))];
}

;// CONCATENATED MODULE: ./src/list/translations.ts

/** A translator may reorder a sentence's links, but the primary one stays. */
const linksOf = (side) => side && [side.entry.url, ...side.entry.urls.toSorted()];
const keyOf = ({ kind, before, after }) => JSON.stringify([kind, linksOf(before), linksOf(after)]);
/** No rule reads a rewritten line of a translation unless it is a change of its own. */
const isRepeatable = ({ kind }) => kind === 'add' || kind === 'remove' || kind === 'relink';
/** `byFile` has the changes of each translation. Those that repeat none of `changes` stay, marked as such. */
function withTranslations(changes, byFile) {
    const all = changes.map((change) => ({ ...change, translations: [] }));
    const alone = [];
    for (const translated of byFile) {
        const unrepeated = new Map(all.filter(isRepeatable).map((change) => [keyOf(change), change]));
        for (const change of translated) {
            const original = unrepeated.get(keyOf(change));
            unrepeated.delete(keyOf(change));
            if (original && !change.before?.placement.hasNested)
                original.translations.push(change);
            else
                alone.push({ ...change, isTranslationAlone: true });
        }
    }
    return [...all, ...alone];
}
/** The additions among a translation's `changes` that it lists already. `duplicate` searches the list alone. */
function translatedAlready(changes, translation) {
    const added = new Set(changes.flatMap(({ kind, after }) => (kind === 'add' ? (0,identity/* identityOf */.cu)(after.entry.url).page : [])));
    if (added.size === 0)
        return [];
    return translation()
        .entries.filter(({ urls: [url = ''] }) => added.has((0,identity/* identityOf */.cu)(url).page))
        .map(({ file, line, name }) => ({ cause: 'translatedAlready', file, line, name }));
}

;// CONCATENATED MODULE: ./src/list/submission.ts





/** The list with a branch that starts at the tip, and leaves these files with these texts. */
function withHeads(list, heads) {
    const changed = heads
        .filter(({ file, text }) => text !== file.tip)
        .map(({ file, text }) => ({ ...file, branch: { base: file.tip, head: text } }));
    const others = list.texts.filter(({ path }) => !changed.some((file) => file.path === path));
    const statusOf = ({ base, head }) => base === '' ? 'added' : head === '' ? 'removed' : 'modified';
    const rank = new Map(list.texts.map(({ path }, at) => [path, at]));
    return {
        ...list,
        listPaths: [...new Set([...list.listPaths, ...changed.map(({ path }) => path)])],
        files: [
            ...changed.map(({ path, branch }) => ({
                role: 'part',
                ...list.files?.find((file) => file.path === path),
                path,
                status: statusOf(branch),
            })),
            ...(list.files ?? []).filter(({ role }) => role === 'companion'),
        ],
        texts: [...changed, ...others.map((file) => ({ ...file, branch: undefined }))].sort((a, b) => (rank.get(a.path) ?? 0) - (rank.get(b.path) ?? 0)),
    };
}
/** Parsed only once a rule asks. */
function joined(parts) {
    let known;
    let headings;
    const join = (lists) => ({
        entries: lists.flatMap((list) => list.entries),
        mentions: lists.flatMap((list) => list.mentions),
    });
    return {
        get entries() {
            return (known ??= join(parts())).entries;
        },
        get headings() {
            return (headings ??= parts().flatMap((list) => list.headings));
        },
        get mentions() {
            return (known ??= join(parts())).mentions;
        },
    };
}
function submissionOf({ listPaths, files, texts, unread }) {
    const misfit = (0,documents/* misfitAmong */.ds)(texts.map((file) => ({ ...file, text: file.tip })));
    if (misfit)
        throw new run_error/* RunError */.e(misfit);
    const read = texts.map((file) => ({
        ...file,
        change: file.branch && (0,file_change/* readFileChange */.J)(file, { ...file.branch, tip: file.tip }),
    }));
    const originals = read.filter((file) => !file.isTranslation);
    const changesIn = (some) => changesOf(some.flatMap(({ change }) => change?.removed ?? []), some.flatMap(({ change }) => change?.added ?? []));
    const onTip = (file) => file.change?.listed ?? (0,documents/* listIn */.Of)(file, file.tip);
    const translations = read
        .filter((file) => file.isTranslation)
        .map((file) => ({ file, changes: changesIn([file]) }));
    return {
        listPaths,
        files,
        list: joined(() => originals.map(onTip)),
        changes: withTranslations(changesIn(originals), translations.map(({ changes }) => changes)),
        unexplained: [
            ...unread,
            ...read.flatMap(({ change }) => change?.unexplained ?? []),
            ...translations.flatMap(({ file, changes }) => translatedAlready(changes, () => onTip(file))),
        ],
        conflict: read.some(({ change }) => change?.conflict),
    };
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

/***/ 26830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ PLAIN_FILE),
/* harmony export */   UV: () => (/* binding */ companionTestOf),
/* harmony export */   w9: () => (/* binding */ sortFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _list_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68110);
/* harmony import */ var _policy_path_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47456);
/* harmony import */ var _find_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83906);
// What each file of a diff is to the list.




const PLAIN_FILE = '100644';
const foldersAndFile = (path) => path.split('/').map((_, at, steps) => steps.slice(0, at + 1).join('/'));
/** As a disk that ignores letter case would store it. */
const folded = (path) => path.normalize('NFC').toLowerCase();
function clashFinder(paths) {
    const spellings = new Map();
    const steps = new Set(paths.flatMap(foldersAndFile));
    for (const step of steps)
        if (!spellings.has(folded(step)))
            spellings.set(folded(step), step);
    return (path) => {
        const step = foldersAndFile(path).find((each) => spellings.get(folded(each)) !== each);
        return step && spellings.get(folded(step));
    };
}
/** Those that the list's mappings name, if they are new and ordinary files. */
async function companionTestOf(policy, members) {
    return (0,_find_list_js__WEBPACK_IMPORTED_MODULE_2__/* .pathTestOfAny */ .Zp)([...new Set(members.flatMap(({ path }) => policy.mappingOf(path)?.companions ?? []))]);
}
async function companionsIn(diff, policy, members) {
    const fits = await companionTestOf(policy, members);
    const named = diff.files.filter(({ path, status }) => status === 'added' && fits(path) && !members.some((member) => member.path === path));
    if (named.length > _list_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.changedFiles)
        return [];
    const sides = await Promise.all(named.map(({ path }) => diff.sidesOf(path)));
    return sides.flatMap(({ head }) => head?.mode === PLAIN_FILE && head.size !== 0 && (head.size ?? 0) <= _list_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.listBytes
        ? { path: head.path, oid: head.oid }
        : []);
}
async function sortFiles(reader, list, diff) {
    const { commit, policy } = list;
    const listed = new Map(list.files.map((file) => [file.path, file]));
    const endings = new Set(list.files.map(({ path }) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path)));
    // A renamed file has left a path that the diff does not name, so what it does to the list is not known.
    const mayBeNew = ({ path, status }) => status !== 'renamed' && endings.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path));
    const found = await Promise.all(diff.files.map(async (file) => listed.get(file.path) ?? (mayBeNew(file) ? (0,_find_list_js__WEBPACK_IMPORTED_MODULE_2__/* .listFileAt */ .so)(reader, commit, policy, file.path) : undefined)));
    const members = found.filter((member) => member !== undefined);
    const [isGenerated, candidates] = await Promise.all([
        (0,_find_list_js__WEBPACK_IMPORTED_MODULE_2__/* .pathTestOfAny */ .Zp)(policy.generated),
        companionsIn(diff, policy, members),
    ]);
    const fresh = [...members, ...candidates].map(({ path }) => path).filter((path) => !listed.has(path));
    const taken = fresh.length > 0 ? (await reader.files(commit)).map(({ path }) => path) : [];
    const companions = candidates.filter(({ path }) => !taken.includes(path));
    const clashOf = clashFinder([...taken, ...fresh]);
    const patterns = [policy.list ?? list.files.map(({ path }) => path), policy.translations].flat();
    // The policy must still find its list afterwards.
    const mustStay = (path) => patterns.some((it) => !(0,_policy_path_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isGlob */ .fg)(it) && (0,_policy_path_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .isPath */ .uf)(it)(path)) || (listed.has(path) && listed.size === 1);
    const files = diff.files.map((file, at) => {
        const { path, status } = file;
        if (isGenerated(path))
            return { ...file, generatedFrom: [policy.list ?? list.files.map((it) => it.path)].flat() };
        const isPart = found[at] !== undefined && status !== 'renamed' && !mustStay(path);
        const role = isPart ? 'part' : companions.some((it) => it.path === path) ? 'companion' : undefined;
        return role ? { ...file, role, clashesWith: listed.has(path) ? undefined : clashOf(path) } : file;
    });
    return { files, members, companions };
}


/***/ }),

/***/ 36151:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ readTexts)
/* harmony export */ });
/* harmony import */ var _list_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68110);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51636);
/* harmony import */ var _list_unreadable_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86737);
/* harmony import */ var _changed_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26830);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23721);





const oversizeAmong = ({ format }, versions) => versions.some((version) => (version?.size ?? 0) > format.mostBytes)
    ? { cause: 'overLimit', what: 'the list', limit: format.mostBytes, unit: 'bytes' }
    : undefined;
/** Both sides are as the diff says: ordinary files, or absent where the file comes or goes. */
function isAsSaid({ base, head }, { status, role }) {
    const mayLack = (when) => role === 'part' && status === when;
    return (base ? (0,_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegularFile */ .Z)(base) : mayLack('added')) && (head ? (0,_reader_js__WEBPACK_IMPORTED_MODULE_4__/* .isRegularFile */ .Z)(head) : mayLack('removed'));
}
async function readChanged(reader, file, sides, changed) {
    const { path, format, isTranslation } = file;
    const unread = (why) => ({ ...why, file: path });
    if (!isAsSaid(sides, changed))
        return unread({ cause: 'irregularFile' });
    const versions = [sides.base, sides.head, 'oid' in file ? file : undefined];
    const oversize = oversizeAmong(file, versions);
    if (oversize)
        return unread(oversize);
    const [base, head, tip] = await Promise.all(versions.map(async (version) => (version ? (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeList */ .VX)(await reader.bytes(version)) : '')));
    if (base === undefined || head === undefined || tip === undefined)
        return unread({ cause: 'notText' });
    if (sides.head && head === '')
        return unread({ cause: 'emptied' });
    return { path, format, isTranslation, tip, branch: { base, head } };
}
/** It is only searched for duplicates, and a stray byte in it hides no link. */
async function readUnchanged(reader, file) {
    const { path, format } = file;
    const oversize = oversizeAmong(file, [file]);
    if (oversize)
        return { ...oversize, file: path };
    return { path, format, isTranslation: false, tip: (await reader.bytes(file)).toString() };
}
/** `list` is as the default branch has it today. */
async function readTexts(reader, list, diff) {
    const onTip = list.files.map((file) => file.path);
    if ('reason' in diff)
        return {
            listPaths: onTip,
            files: undefined,
            texts: [],
            unread: [{ cause: 'noDiff', reason: diff.reason }],
        };
    const { files: sorted, members, companions } = await (0,_changed_files_js__WEBPACK_IMPORTED_MODULE_3__/* .sortFiles */ .w9)(reader, list, diff);
    const listPaths = [...new Set([...onTip, ...members.map(({ path }) => path)])];
    const none = (files, ...unread) => ({ listPaths, files, texts: [], unread });
    if (members.length === 0)
        return none(sorted);
    if (members.length > _list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.changedFiles)
        return none(sorted, (0,_list_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W)('the change', 'changedFiles'));
    const others = list.files.filter((file) => !file.isTranslation && !members.includes(file));
    if (others.reduce((sum, file) => sum + (file.size ?? 0), 0) > _list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.allBytes)
        return none(sorted, (0,_list_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W)('the list', 'allBytes'));
    const retyped = new Set();
    const [hasOneBase, ...read] = await Promise.all([
        diff.hasOneBase(),
        ...members.flatMap((member) => sorted
            .filter(({ path }) => path === member.path)
            .map(async (changed) => {
            const sides = await diff.sidesOf(member.path);
            if (sides.head && sides.head.mode !== (sides.base?.mode ?? _changed_files_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN_FILE */ .Kz))
                retyped.add(changed);
            return readChanged(reader, member, sides, changed);
        })),
        ...others.map((file) => readUnchanged(reader, file)),
    ]);
    const files = sorted.map((file) => (retyped.has(file) ? { ...file, status: 'retyped' } : file));
    if (!hasOneBase)
        return none(files, { cause: 'tangledHistory' });
    const unread = read.filter((each) => 'cause' in each);
    return unread.length > 0
        ? none(files, ...unread)
        : { ...none(files), texts: read.filter((each) => 'tip' in each), companions };
}


/***/ })

};
