export const id = 7575;
export const ids = [7575];
export const modules = {

/***/ 99008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ judgeTexts)
});

// EXTERNAL MODULE: ./rules/model/row.ts
var row = __webpack_require__(58108);
// EXTERNAL MODULE: ./src/list/submission.ts + 6 modules
var submission = __webpack_require__(33041);
// EXTERNAL MODULE: ./src/judge/repair/mend.ts + 1 modules
var mend = __webpack_require__(22696);
// EXTERNAL MODULE: ./rules/activity/forges.ts
var forges = __webpack_require__(62956);
// EXTERNAL MODULE: ./rules/format.ts + 4 modules
var format = __webpack_require__(23615);
// EXTERNAL MODULE: ./rules/model/answer.ts
var model_answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
;// CONCATENATED MODULE: ./rules/format/echoes.ts
// Other rules see some faults of a line too, in case `format` is off. Where it holds the line, that is one fault.


const say = (0,evidence/* defineMessages */.Y)({ echo: () => 'that depends on what `format` asks to mend' });
function withoutEchoes(answers, ofFormat) {
    const faults = ofFormat.filter(({ status }) => status === 'fail');
    const hasWrongBullet = (change) => faults.some((fault) => fault.code === 'wrongBullet' && (change === undefined || fault.change === change));
    const isEcho = ({ code, data, change }) => code === 'notRendered' || code === 'standsApart' || (code === 'disturbs' && !data.addsBlankLines)
        ? hasWrongBullet(change)
        : code === 'twoReadings' && faults.some((fault) => fault.code === code && fault.data.text === data.text);
    const left = answers.filter((answer) => !isEcho(answer));
    return left.length === 0 && answers.length > 0 ? [(0,model_answer/* skipped */.hT)(say.echo())] : left;
}

// EXTERNAL MODULE: ./rules/model/allowance.ts
var allowance = __webpack_require__(30194);
// EXTERNAL MODULE: ./rules/model/change.ts
var model_change = __webpack_require__(24730);
// EXTERNAL MODULE: ./rules/model/facts.ts
var model_facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/section.ts
var section = __webpack_require__(39285);
// EXTERNAL MODULE: ./rules/single-entry.ts + 1 modules
var single_entry = __webpack_require__(69603);
// EXTERNAL MODULE: ./rules/model/entry.ts
var entry = __webpack_require__(760);
;// CONCATENATED MODULE: ./src/judge/change-check.ts
// Which of a rule's checks is for a change.




const change_check_say = (0,evidence/* defineMessages */.Y)({
    asBefore: ({ reason }) => `${reason}, as before`,
});
const faultOfEdit = (answer) => answer.status === 'fail' ? JSON.stringify((0,evidence/* gistOf */.v)(answer)) : undefined;
const excused = (answer) => (0,model_answer/* skipped */.hT)(change_check_say.asBefore({ reason: answer.saw }));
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
    unvouched: ({ name }) => `no rule could vouch for the change to ${(0,phrases/* quote */.hD)(name)}`,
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
        const opening = task.about && rule.id !== single_entry/* singleEntry */.t.id ? `${task.about}: ` : '';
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
function unvouched(changes, findings) {
    const isHeldAsAWhole = changes.length > allowance/* MOST_CHANGES */.Ks;
    return (isHeldAsAWhole ? [] : changes).flatMap((change, index) => {
        const about = ({ answers }) => answers.filter((answer) => answer.change === index);
        const vouchers = findings.filter(({ rule }) => rule.vouchesFor === change.kind).flatMap(about);
        const isVouched = vouchers.length > 0 && vouchers.every(({ status }) => status === 'pass');
        if (isVouched || findings.flatMap(about).some(ledger/* holds */.v9))
            return [];
        return { ...(0,model_answer/* fail */.fJ)('human', run_rules_say.unvouched({ name: (0,model_change/* subjectOf */.et)(change).entry.name })), change: index };
    });
}
/** A rule about link fixes or removals alone has no row where there is none. */
const hasRow = ({ rule, answers }) => answers.length > 0 || (rule.submission ?? rule.newLine ?? rule.on?.add) !== undefined;
/** One row for every rule. They run at once, so that their facts are fetched side by side. */
async function runRules(submission, policy, facts, waive) {
    const allowance = { ...policy.changes, takesApproval: policy.merge.approval !== 'off' };
    const tasks = tasksOf(submission, policy);
    const findings = await Promise.all(policy.rulesUnder([]).map((inForce) => runRule(inForce, tasks, { submission, allowance, facts })));
    const answersBy = (id) => findings.find(({ rule }) => rule.id === id)?.answers ?? [];
    answersBy(section/* section */.u.id).push(...(0,policy_warnings/* holdsOfPolicy */.o)(submission, policy));
    const held = unvouched(submission.changes, findings);
    return findings.filter(hasRow).map(({ rule, setting, answers }) => {
        const own = rule.id === format/* format */.G.id ? answers : withoutEchoes(answers, answersBy(format/* format */.G.id));
        const parts = rule.id === single_entry/* singleEntry */.t.id ? [...own, ...held] : own;
        const head = { kind: 'rule', id: rule.id, required: rule.requires(setting.options, allowance) };
        return (0,row/* rowOf */.O)(head, parts.length > 0 ? parts : setting.on ? (0,model_answer/* skipped */.hT)(run_rules_say.nothingToJudge()) : model_answer/* OFF */.KF, waive);
    });
}

;// CONCATENATED MODULE: ./src/judge/judge-texts.ts




async function judgeTexts(texts, judging) {
    const { policy, facts, pull, waive, conflictsOnGitHub, checkConflicting, read = submission/* submissionOf */.y } = judging;
    const judge = async (texts) => {
        const submission = { ...read(texts), pull };
        return { texts, submission, rows: await runRules(submission, policy, facts, waive) };
    };
    const submitted = await judge(texts);
    const result = policy.merge.repair ? await (0,mend/* mend */.T)(submitted, judge, conflictsOnGitHub) : undefined;
    if (!result)
        return submitted;
    const { mended, files } = result.repair;
    const more = mended.includes('conflict')
        ? await checkConflicting?.(files.map(({ path }) => path))
        : undefined;
    return { ...result, rows: [...result.rows, repairRow([(0,mend/* describeRepair */.D)(result.repair), ...(more ?? [])])] };
}
const repairRow = (answers) => (0,row/* rowOf */.O)({ kind: 'gate', id: 'repair', required: 'a mended list that may be committed to the default branch' }, answers);


/***/ }),

/***/ 9943:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ notesOnPolicy),
/* harmony export */   o: () => (/* binding */ holdsOfPolicy)
/* harmony export */ });
/* harmony import */ var _rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89848);
/* harmony import */ var _policy_warnings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4113);
// What the policy says in vain, as far as one submission shows.


/** Where no entry changes, the list may not have been read. */
const warningsFor = ({ changes, listPaths, list, pull }, policy) => changes.length > 0 ? (0,_policy_warnings_js__WEBPACK_IMPORTED_MODULE_1__/* .warningsOf */ .n)(policy, { listPaths, list, templates: pull?.templates }) : [];
const notesOnPolicy = (submission, policy) => warningsFor(submission, policy).map(_policy_warnings_js__WEBPACK_IMPORTED_MODULE_1__/* .asNote */ .$);
/** A section that is kept for a person and fits no heading may be the very one that an entry stands in. */
const holdsOfPolicy = (submission, policy) => warningsFor(submission, policy)
    .filter(({ holds }) => holds)
    .map(({ code, data, saw }) => (0,_rules_model_answer_js__WEBPACK_IMPORTED_MODULE_0__/* .fail */ .fJ)('human', { code, data, saw }));


/***/ }),

/***/ 7672:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ mechanicalFaults),
/* harmony export */   Ep: () => (/* binding */ amendmentsOf),
/* harmony export */   JG: () => (/* binding */ withTranslations),
/* harmony export */   ef: () => (/* binding */ isSameInSubstance),
/* harmony export */   ur: () => (/* binding */ canBeReplayed)
/* harmony export */ });
/* harmony import */ var _rules_model_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24730);
/* harmony import */ var _rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(760);
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19584);



/** Making the changes anew on the tip cures these, or else fails. */
const CURED_BY_REPLAY = {
    whiteSpace: 'space',
    blankLines: 'space',
    disturbs: 'space',
    notRendered: 'line',
    ambiguousMerge: 'conflict',
};
const withTranslations = (changes) => changes.flatMap((change) => [change, ...change.translations]);
/** Nothing would be dropped in silence: the branch changes entries and white space, and nothing else. */
const canBeReplayed = ({ changes, unexplained, files, listPaths }) => changes.length > 0 &&
    files?.every(({ path, status }) => listPaths.includes(path) && status === 'modified') === true &&
    unexplained.every(({ cause }) => CURED_BY_REPLAY[cause]) &&
    withTranslations(changes).every((change) => (0,_rules_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(change).placement.form !== 'hidden');
function lineOf({ change: index = -1, translation }, changes) {
    const change = changes[index];
    return translation === undefined
        ? change?.after
        : change?.translations.find(({ after }) => after?.file === translation)?.after;
}
/** What the rules suggest. Where two would rewrite one line, the second has its turn in the next round. */
function amendmentsOf(ledger, { changes }) {
    const amendments = new Map();
    for (const part of ledger.flatMap((row) => row.parts)) {
        const line = lineOf(part, changes);
        if (!line || part.status !== 'fail' || !part.suggestion)
            continue;
        const { suggestion } = part;
        const own = suggestion.kind === 'line' ? { line: suggestion.line } : { aboveLine: suggestion.aboveLine };
        amendments.set(line, { ...own, ...amendments.get(line) });
    }
    return amendments;
}
function mechanicalFaults({ conflict, unexplained }, amendments) {
    const suggested = [...amendments].flatMap(({ line, aboveLine }) => [line && 'line', aboveLine && 'place']);
    const faults = [
        conflict && 'conflict',
        ...unexplained.map(({ cause }) => CURED_BY_REPLAY[cause]),
        ...suggested,
    ];
    return faults.flatMap((fault) => fault || []);
}
/** What no repair may change: the kind, the section, the words, and the pages that are linked. */
function substanceOf(change) {
    const { entry, file, placement } = (0,_rules_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectOf */ .et)(change);
    const words = entry.source
        .replace(/^\W*\d+\.|https?:\/\/[^\s)]+/g, '')
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu);
    const pages = (0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .allUrlsOf */ .zK)(entry).map((url) => (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_1__/* .identityOf */ .cu)(url).page);
    const section = [placement.headings.at(-1), placement.labels];
    return JSON.stringify([change.kind, file, section, entry.name, words, pages]);
}
function isSameInSubstance(one, other) {
    const [was, is] = [one, other].map(({ changes }) => withTranslations(changes).map(substanceOf).sort().join('\n'));
    return was === is;
}


/***/ }),

/***/ 22696:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D: () => (/* binding */ describeRepair),
  T: () => (/* binding */ mend)
});

// EXTERNAL MODULE: ./rules/model/allowance.ts
var allowance = __webpack_require__(30194);
// EXTERNAL MODULE: ./rules/model/answer.ts
var answer = __webpack_require__(89848);
// EXTERNAL MODULE: ./rules/model/evidence.ts
var evidence = __webpack_require__(39547);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/list/fix.ts
var fix = __webpack_require__(41559);
// EXTERNAL MODULE: ./src/list/lines.ts
var lines = __webpack_require__(94999);
// EXTERNAL MODULE: ./src/list/formats/markdown/document.ts + 3 modules
var markdown_document = __webpack_require__(94987);
// EXTERNAL MODULE: ./src/list/merge.ts
var list_merge = __webpack_require__(91000);
;// CONCATENATED MODULE: ./src/list/replay.ts




const MARKER = /^[ \t]*[-*+] /;
/** An item's line, those that it is nested in, and its headings as far up as it takes to tell them from others. */
function addressOf(item, list, isNameShared) {
    const lines = [];
    for (let own = item; own; own = own.parent)
        lines.push(list.lines[own.line]?.trimEnd());
    return JSON.stringify([lines, list.pathTo(item.heading).slice(isNameShared ? 0 : -1)]);
}
/** The same entry in the same place of the tip, if the tip has exactly one such. */
function counterpartOf(item, from, tip) {
    if (from === tip)
        return item;
    const [text, heading] = [from.lines[item.line]?.trimEnd(), from.pathTo(item.heading).at(-1)];
    const isNameShared = [from, tip].some((list) => list.outline.headings.filter((other) => list.pathTo(other).at(-1) === heading).length > 1);
    const address = addressOf(item, from, isNameShared);
    const [only, ...others] = tip.outline.items.filter((other) => tip.lines[other.line]?.trimEnd() === text &&
        other.depth === item.depth &&
        addressOf(other, tip, isNameShared) === address);
    return others.length === 0 ? only : undefined;
}
/** The older entries at `depth` from line `start` (from 0) on, up or down, as far as their list goes. */
function* siblingsFrom(list, start, step, depth, isNew) {
    for (let line = start; line >= 0 && line < list.lines.length; line += step) {
        const item = list.itemAt(line);
        // Past a parent, even a new one, lie the children of another.
        if (item && item.depth < depth)
            return;
        if ((0,lines/* isBlank */.z3)(list.lines[line] ?? '') || isNew(line) || (item && item.depth > depth))
            continue;
        if (item?.depth !== depth)
            return;
        yield item;
    }
}
class Replay {
    #tip;
    #before;
    #after;
    #newLines;
    constructor(path, versions, changes) {
        const merge = (0,list_merge/* mergeVersions */.a)(versions);
        this.#tip = (0,markdown_document/* documentOf */.l)(path, versions.tip);
        this.#before = merge.outcome === 'merged' ? this.#tip : new markdown_document/* ListDocument */.K(versions.base, path);
        this.#after = new markdown_document/* ListDocument */.K(merge.outcome === 'merged' ? merge.text : versions.head, path);
        this.#newLines = new Set(changes.flatMap(({ after }) => (after?.file === path ? after.placement.line - 1 : [])));
    }
    /** Counted from 1. */
    lineOnTip({ placement }) {
        const item = this.#before.itemAt(placement.line - 1);
        const found = item && counterpartOf(item, this.#before, this.#tip);
        return found && found.line + 1;
    }
    /** Beside the nearest older neighbour that the tip still has, and with that neighbour's bullet and spacing. */
    insertion({ placement }, text, aboveLine) {
        const tip = this.#tip;
        // A stray indent nests an entry under its neighbour, where the list has no such entries.
        const depth = placement.standsApart && !/^\s/.test(text) ? 0 : placement.depth;
        for (const step of [-1, 1]) {
            const start = aboveLine - (step < 0 ? 2 : 1);
            for (const sibling of siblingsFrom(this.#after, start, step, depth, (line) => this.#newLines.has(line))) {
                const anchor = counterpartOf(sibling, this.#after, tip);
                if (!anchor)
                    continue;
                const line = (step < 0 ? tip.lastLineOf(anchor) + 1 : anchor.line) + 1;
                const marker = MARKER.exec(tip.lines[anchor.line] ?? '')?.[0];
                const entry = marker ? text.replace(MARKER, marker) : text;
                const isLoose = anchor.form === 'item' && tip.tokens[anchor.opensAt + 1]?.hidden === false;
                const lines = !isLoose ? [entry] : step < 0 ? ['', entry] : [entry, ''];
                return lines.map((text) => ({ kind: 'insert', line, text }));
            }
        }
        return undefined;
    }
    apply(fixes) {
        return (0,fix/* withFixes */.O)(this.#tip, fixes)?.text;
    }
}
/**
 * The tip's text of the file at `path`, with the part of `changes` that is in it.
 * Gives `undefined` where an entry has no certain place, or the rest of the file would not stay as it is.
 */
function replayOnTip(path, versions, changes, amendmentOf) {
    const replay = new Replay(path, versions, changes);
    const moved = new Set(changes.flatMap((change) => (change.kind === 'move' ? change.after : [])));
    const placeOf = (line) => amendmentOf(line).aboveLine ?? line.placement.line;
    const textOf = (line) => amendmentOf(line).line ?? line.entry.source.trimEnd();
    const fixesFor = ({ kind, before, after }) => {
        if (kind !== 'move' && after && moved.has(after))
            return [];
        const line = before?.file === path ? replay.lineOnTip(before) : 0;
        if (line === undefined)
            return [undefined];
        if (kind === 'relink' || kind === 'edit')
            return line > 0 ? [[{ kind: 'replace', line, text: textOf(after) }]] : [];
        return [
            line > 0 ? [{ kind: 'remove', line }] : [],
            after?.file === path ? replay.insertion(after, textOf(after), placeOf(after)) : [],
        ];
    };
    // An entry that is sent above another new one goes in first.
    const rank = ({ after }) => (after ? placeOf(after) - (amendmentOf(after).aboveLine ? 0.5 : 0) : 0);
    const fixes = changes.toSorted((a, b) => rank(a) - rank(b)).flatMap(fixesFor);
    return fixes.every((each) => each !== undefined) ? replay.apply(fixes.flat()) : undefined;
}

// EXTERNAL MODULE: ./src/judge/repair/faults.ts
var faults = __webpack_require__(7672);
;// CONCATENATED MODULE: ./src/judge/repair/mend.ts
// Mends a submission: apply what the rules suggest to the tip, read the result again, and judge it again.






/** Entries that belong in one gap may each take a round. */
const MOST_ROUNDS = 10;
const WORDS = {
    conflict: 'a conflict with the entries beside it',
    place: 'its place in the order',
    line: 'the form of the line',
    space: 'stray white space',
};
const say = (0,evidence/* defineMessages */.Y)({
    mended: ({ faults }) => `mended ${(0,phrases/* allOf */.bn)(faults.map((fault) => WORDS[fault]))}`,
});
const describeRepair = ({ mended }) => (0,answer/* pass */.IX)(say.mended({ faults: mended }));
function replayed({ texts, submission, rows }) {
    const [changes, amendments] = [(0,faults/* withTranslations */.JG)(submission.changes), (0,faults/* amendmentsOf */.Ep)(rows, submission)];
    const files = texts.texts.map((file) => {
        if (!file.branch)
            return file;
        const head = replayOnTip(file.path, { ...file.branch, tip: file.tip }, changes, (line) => amendments.get(line) ?? {});
        return head === undefined ? undefined : { ...file, branch: { base: file.tip, head } };
    });
    return files.every((file) => file !== undefined) ? { ...texts, texts: files } : undefined;
}
function repairOf(submitted, result, mended) {
    const [was = [], is = []] = [submitted, result].map(({ submission }) => (0,faults/* withTranslations */.JG)(submission.changes).flatMap(({ after }) => after?.entry.source ?? []));
    return {
        mended: Object.keys(WORDS).filter((fault) => mended.includes(fault)),
        files: result.texts.texts.flatMap(({ path, tip, branch }) => branch && branch.head !== tip ? { path, text: branch.head } : []),
        lines: {
            removed: was.filter((line) => !is.includes(line)),
            added: is.filter((line) => !was.includes(line)),
        },
    };
}
/**
 * Gives `undefined` unless there are mechanical faults and all of them can be mended. Other faults stay in the rows.
 * `conflictsOnGitHub` is for a conflict that our own merge does not meet.
 */
async function mend(submitted, judge, conflictsOnGitHub = false) {
    const faultsOf = ({ submission, rows }) => (0,faults/* mechanicalFaults */.B3)(submission, (0,faults/* amendmentsOf */.Ep)(rows, submission).values());
    const mended = [...faultsOf(submitted), ...(conflictsOnGitHub ? ['conflict'] : [])];
    if (mended.length === 0 || submitted.submission.changes.length > allowance/* MOST_CHANGES */.Ks)
        return undefined;
    let result = submitted;
    for (let round = 0; round < MOST_ROUNDS && (0,faults/* canBeReplayed */.ur)(result.submission); round++) {
        const texts = replayed(result);
        if (!texts)
            break;
        result = await judge(texts);
        if (!(0,faults/* isSameInSubstance */.ef)(submitted.submission, result.submission))
            break;
        const left = faultsOf(result);
        if (left.length === 0)
            return { ...result, repair: repairOf(submitted, result, mended) };
        mended.push(...left);
    }
    return undefined;
}


/***/ }),

/***/ 41559:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withFixes)
/* harmony export */ });
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94999);
/* harmony import */ var _formats_markdown_document_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94987);
// Writing to a list: apply fixes, read the result again, and confirm that nothing else changed.


/** Every byte that no fix touches stays: the byte order mark, each line's ending, a missing last newline. */
function apply(text, fixes) {
    const mark = text.startsWith('\uFEFF') ? '\uFEFF' : '';
    const lines = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(text.slice(mark.length));
    const endingNear = (index) => (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .endingOf */ .z6)(lines[index - 1] ?? '') || (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .endingOf */ .z6)(lines[index] ?? '') || (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .endingOf */ .z6)(lines[0] ?? '') || '\n';
    const byLine = new Map();
    for (const fix of fixes)
        byLine.set(fix.line - 1, [...(byLine.get(fix.line - 1) ?? []), fix]);
    const [written, removed, added] = [[], [], []];
    const add = (text, ending) => added.push(written.push({ text, ending }) - 1);
    for (let index = 0; index <= lines.length; index++) {
        const [old, here = []] = [lines[index], byLine.get(index)];
        for (const fix of here)
            if (fix.kind === 'insert')
                add(fix.text, endingNear(index));
        if (old === undefined)
            break;
        const fix = here.find(({ kind }) => kind !== 'insert');
        const ending = (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .endingOf */ .z6)(old) || endingNear(index);
        if (fix)
            removed.push(index);
        else
            written.push({ text: (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutEnding */ .sP)(old), ending });
        if (fix?.kind === 'replace')
            add(fix.text, ending);
    }
    const last = written.at(-1);
    if (last && !/[\r\n]$/.test(text))
        last.ending = '';
    return { text: mark + written.map((line) => line.text + line.ending).join(''), removed, added };
}
function isSound(fixes, lineCount) {
    const rewritten = fixes.filter(({ kind }) => kind !== 'insert').map(({ line }) => line);
    const fits = (fix) => fix.line >= 1 && fix.line <= lineCount + (fix.kind === 'insert' ? 1 : 0);
    const isOneLine = (fix) => fix.kind === 'remove' || !/[\r\n\0]/.test(fix.text);
    return new Set(rewritten).size === rewritten.length && fixes.every((fix) => fits(fix) && isOneLine(fix));
}
/**
 * `document` with `fixes` applied. Gives `undefined` unless every line that goes or comes is an entry or blank,
 * and all the rest renders as it did.
 */
function withFixes(document, fixes) {
    if (!isSound(fixes, document.lines.length))
        return undefined;
    const { text, ...touched } = apply(document.text, fixes);
    const fixed = new _formats_markdown_document_js__WEBPACK_IMPORTED_MODULE_0__/* .ListDocument */ .K(text, document.path);
    const filled = ({ lines }, indexes) => indexes.filter((index) => !(0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlank */ .z3)(lines[index] ?? ''));
    const [removed, added] = [filled(document, touched.removed), filled(fixed, touched.added)];
    const areEntries = (list, indexes) => indexes.map((index) => list.itemAt(index)).every((item) => item && list.entryOf(item));
    const isConfirmed = areEntries(document, removed) &&
        areEntries(fixed, added) &&
        document.sameApartFrom(fixed, { removed, added });
    return isConfirmed ? fixed : undefined;
}


/***/ }),

/***/ 51068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ generatedNoticeOf)
/* harmony export */ });
const HEAD = { lines: 200, characters: 20_000 };
const FILE = String.raw `(?<!(?:table of contents|toc|index|section|badges?) (?:of|in|for) (?:this |the )?)(?:(?:this|the) (?:file|list|document|page)|(?:this |the )?readme(?:\.md)?)`;
const HOW = String.raw `(?:(?:\w+ly|now|auto|machine)[- ]?)`;
const NOTICE = new RegExp([
    String.raw `${FILE} (?:is|was|has been|gets|will be) ${HOW}*(?:(?:re)?generated|overwritten)(?! by (?:the |its )?(?:community|users|contributors))`,
    String.raw `${FILE} (?:is|was) (?:automatically |auto-?)(?:built|compiled|created|rendered)`,
    String.raw `this is an? ${HOW}*generated (?:file|list|document|page|readme)`,
    String.raw `(?:do not|don['’]?t|never) ${HOW}?(?:edit|update|modify|change) ${FILE}\b(?!['’]s| of)`,
    String.raw `(?:diese datei|ce fichier|este (?:archivo|arquivo)|этот файл).{0,40}(?:generiert|généré|generado|gerado|генерир)`,
    String.raw `(?:[本此该]文[件档]|このファイル|이 파일|readme).{0,30}(?:自[动動]生成|자동 ?생성)`,
].join('|'), 'i');
/** These need not name the file, but then they must not speak of a part, such as the contents. */
const IN_TEXT = /^\W*auto(?:matically)?[- ]?generated (?:from|by)\b|(?:do not|don['’]?t) edit (?:directly|by hand|manually)|(?:changes|edits) (?:\w+ ){0,3}will be (?:overwritten|lost)/i;
const IN_COMMENT = new RegExp(String.raw `${IN_TEXT.source}|^\W*(?:auto(?:matically)?[- ]?|code )?generated\b|do not edit|don['’]?t edit|请勿(?:手动|直接)`, 'i');
const PART = /\b(?:section|block|part|table|toc|doctoc|contents?|index|badges?|contributors|start|begin|end)\b(?!\.\w)/i;
const COMMENT = /<!--(.{0,500}?)-->|\[(?:\/\/|comment)\]: (?:#|<>) \((.{0,500}?)\)/g;
/** `text` as far as the first sentence that fits `notice`, if that is about the whole file. */
function bareNoticeIn(text, notice) {
    const sentences = text.trim().split(/(?<=[.!]) /);
    const said = sentences.slice(0, sentences.findIndex((it) => notice.test(it)) + 1).join(' ');
    return said && !PART.test(said) ? [said] : [];
}
/** The words that say so. */
function generatedNoticeOf(list) {
    const isEntry = (line, at) => list.itemAt(at) !== undefined && line.includes('](');
    const lines = list.lines
        .slice(0, HEAD.lines)
        .filter((line, at) => !isEntry(line, at))
        .join('\n')
        .slice(0, HEAD.characters)
        .replace(/[*`]|\b_|_\b/g, '');
    const head = lines.replace(/\s+/g, ' ');
    const bare = [
        ...[...head.matchAll(COMMENT)].flatMap(([, html, link]) => bareNoticeIn(html ?? link ?? '', IN_COMMENT)),
        ...lines.split(/\n\s*\n/).flatMap((paragraph) => bareNoticeIn(paragraph.replace(/\s+/g, ' '), IN_TEXT)),
    ];
    return NOTICE.exec(head)?.[0] ?? bare[0];
}


/***/ }),

/***/ 80874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bH: () => (/* binding */ pointsToOwnHeading),
/* harmony export */   xc: () => (/* binding */ placementOf),
/* harmony export */   xo: () => (/* binding */ placedEntryAt)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _rules_model_heading_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97114);
/* harmony import */ var _generated_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51068);
/* harmony import */ var _isolation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17205);




/** Some tables of contents give their own page's full address. */
function pointsToOwnHeading(list, entry) {
    const anchor = entry.urls[0]?.split('#')[1];
    if (!anchor)
        return false;
    const letters = (text) => (0,_rules_model_heading_js__WEBPACK_IMPORTED_MODULE_2__/* .headingKey */ .y)(text).replace(/\P{L}/gu, '');
    const name = letters(entry.name);
    const isHeading = ({ source }) => letters(list.plainTextOf(source)) === name;
    return letters((0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(anchor)) === name && list.outline.headings.some(isHeading);
}
/** A link that leaves the page. */
function linksOut(list, item) {
    const entry = list.entryOf(item);
    return entry !== undefined && /^https?:\/\//i.test(entry.urls[0] ?? '') && !pointsToOwnHeading(list, entry);
}
function neighbourOf(list, item) {
    const name = list.entryOf(item)?.name;
    return name === undefined ? undefined : { name, line: item.line + 1, lastLine: list.lastLineOf(item) + 1 };
}
function labelsOf(list, item) {
    const parents = [];
    for (let { parent } = item; parent; parent = parent.parent)
        if (!list.entryOf(parent))
            parents.unshift(parent.content);
    return [...item.labels, ...parents].map((source) => list.plainTextOf(source));
}
/**
 * Where line `line` (from 0) stands in `list`. `changed` are the lines that come or go with it.
 * What takes a look at the whole section is worked out when it is asked for.
 */
function placementOf(list, line, changed) {
    const { headings, items, hidden } = list.outline;
    const item = list.itemAt(line);
    const heading = item ? item.heading : headings.findLast((candidate) => candidate.line < line);
    const level = () => items.filter((other) => other.group === item?.group && other.heading === heading);
    const isOlder = (other) => !changed.has(other.line);
    const neighbours = (isOnThatSide) => level()
        .filter(isOnThatSide)
        .flatMap((other) => neighbourOf(list, other) ?? []);
    const isHidden = () => hidden.some(([first, end]) => first <= line && line < end);
    const isTitle = heading?.level === 1 && heading === headings[0];
    return {
        line: line + 1,
        form: item?.form ?? (isHidden() ? 'hidden' : 'text'),
        headings: list.pathTo(heading),
        headingIsNew: heading !== undefined && changed.has(heading.line),
        depth: item?.depth ?? 0,
        hasNested: item !== undefined && (0,_isolation_js__WEBPACK_IMPORTED_MODULE_3__/* .hasNested */ .OG)(list.tokens, item),
        columns: item?.columns,
        get generatedNotice() {
            return (0,_generated_js__WEBPACK_IMPORTED_MODULE_1__/* .generatedNoticeOf */ .v)(list);
        },
        get labels() {
            return item ? labelsOf(list, item) : [];
        },
        get underTitle() {
            return (isTitle && items.some((other) => other.heading && other.heading !== heading && linksOut(list, other)));
        },
        get entriesInSection() {
            return items.filter((other) => other.heading === heading && isOlder(other) && linksOut(list, other))
                .length;
        },
        get indent() {
            const first = level().find(isOlder);
            return first ? list.indentOf(first) : '';
        },
        get standsApart() {
            return item !== undefined && !level().some(isOlder);
        },
        get above() {
            return neighbours((other) => other.line < line);
        },
        get below() {
            return neighbours((other) => other.line > line);
        },
    };
}
/** Line `line` (from 0) read as an entry, whether or not it renders as one. */
function placedEntryAt(list, line, changed) {
    const item = list.itemAt(line);
    const entry = item?.form === 'row' ? list.readRow(item) : list.readLine(list.lines[line] ?? '');
    return (entry && { entry, file: list.path, placement: placementOf(list, line, changed), readLine: list.readLine });
}


/***/ }),

/***/ 94240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ withUrls)
/* harmony export */ });
/* harmony import */ var _rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(760);

/**
 * The entry's line with `urls` in place of its own, one for one, and every other byte as it was.
 * Gives `undefined` where one that is to change is not spelt out in the line, as behind a reference.
 */
function withUrls(entry, urls) {
    const own = (0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .allUrlsOf */ .zK)(entry);
    if (own.length !== urls.length)
        return undefined;
    let [written, rest] = ['', entry.source];
    for (const [index, from] of own.entries()) {
        const to = urls[index] ?? from;
        // A label may repeat the address, so the target is looked for first.
        const target = rest.indexOf(`](${from}`);
        const at = target < 0 ? rest.indexOf(from) : target + 2;
        if (at < 0 && to !== from)
            return undefined;
        if (at < 0)
            continue;
        written += rest.slice(0, at) + to;
        rest = rest.slice(at + from.length);
    }
    return written + rest;
}


/***/ }),

/***/ 68989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O7: () => (/* binding */ indexesOf),
/* harmony export */   YK: () => (/* binding */ hunksBetween),
/* harmony export */   il: () => (/* binding */ sharedEnds)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61318);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68110);
// Two versions of a file -> the stretches in which they differ.


const indexesOf = ({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at);
/** How many lines the two share at their start, and how many more at their end. */
function sharedEnds(one, other) {
    const shortest = Math.min(one.length, other.length);
    let [top, bottom] = [0, 0];
    while (top < shortest && one[top] === other[top])
        top++;
    while (top + bottom < shortest && one.at(-1 - bottom) === other.at(-1 - bottom))
        bottom++;
    return { top, bottom };
}
/** A line that the other side lacks can match nothing. Leaving those out spares a diff nearly all its work. */
function matchesIn(before, after) {
    const sharedWith = (lines, others) => lines.flatMap((text, index) => (others.has(text) ? { text, index } : []));
    const [old, fresh] = [sharedWith(before, new Set(after)), sharedWith(after, new Set(before))];
    const maxEditLength = _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.changedLines - (before.length - old.length) - (after.length - fresh.length);
    if (maxEditLength < 0)
        return undefined;
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_1__/* .diffArrays */ .E)(old, fresh, { maxEditLength, comparator: (one, other) => one.text === other.text });
    const [matches, at] = [[], { before: 0, after: 0 }];
    for (const { added, removed, count } of parts ?? []) {
        for (let step = 0; step < count && !added && !removed; step++)
            matches.push({ before: old[at.before + step]?.index ?? 0, after: fresh[at.after + step]?.index ?? 0 });
        if (!added)
            at.before += count;
        if (!removed)
            at.after += count;
    }
    return parts && matches;
}
/** Gives `undefined` past the limit of changed lines, since a diff's work grows with their square. */
function hunksBetween(before, after) {
    const { top, bottom } = sharedEnds(before, after);
    const middle = (lines) => lines.slice(top, lines.length - bottom);
    const [old, fresh] = [middle(before), middle(after)];
    const matches = matchesIn(old, fresh);
    return matches?.concat({ before: old.length, after: fresh.length }).flatMap((match, at) => {
        const upTo = (side) => ({
            start: top + (matches[at - 1]?.[side] ?? -1) + 1,
            end: top + match[side],
        });
        const hunk = { before: upTo('before'), after: upTo('after') };
        return hunk.before.start < hunk.before.end || hunk.after.start < hunk.after.end ? hunk : [];
    });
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

/***/ 33041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ submissionOf)
});

// EXTERNAL MODULE: ./src/list/hunks.ts
var list_hunks = __webpack_require__(68989);
// EXTERNAL MODULE: ./src/list/lines.ts
var list_lines = __webpack_require__(94999);
;// CONCATENATED MODULE: ./src/list/changed-lines.ts
// Two texts -> the lines that go and come. White space at a line's end is told apart from its content.


const contentOf = (line) => line.replace(/^\uFEFF|(?<![ \t\r\n])[ \t\r\n]+$/g, '');
/** Whether the file ends in a newline changes nothing, and adding a last entry has to change it. */
const isSame = (one = '', other = '') => one === other || ((0,list_lines/* withoutEnding */.sP)(one) === (0,list_lines/* withoutEnding */.sP)(other) && (!(0,list_lines/* endingOf */.z6)(one) || !(0,list_lines/* endingOf */.z6)(other)));
function firstRespaced(before, after, hunks) {
    const [gone, come] = ['before', 'after'].map((side) => new Set(hunks.flatMap((hunk) => (0,list_hunks/* indexesOf */.O7)(hunk[side]))));
    const kept = before.filter((_, index) => !gone?.has(index));
    return [...after.keys()]
        .filter((index) => !come?.has(index))
        .find((index, at) => !isSame(kept[at], after[index]));
}
/** Gives `undefined` past the limit of changed lines. */
function changedLines(beforeText, afterText) {
    const [before, after] = [(0,list_lines/* splitLines */.uz)(beforeText), (0,list_lines/* splitLines */.uz)(afterText)];
    // Most of a long list is the same to the byte, and needs no closer look.
    const { top, bottom } = (0,list_hunks/* sharedEnds */.il)(before, after);
    const lines = {
        before: before.slice(top, before.length - bottom),
        after: after.slice(top, after.length - bottom),
    };
    const hunks = (0,list_hunks/* hunksBetween */.YK)(lines.before.map(contentOf), lines.after.map(contentOf));
    if (!hunks)
        return undefined;
    let gap = 0;
    const gaps = hunks.map((hunk, at) => {
        const between = lines.before.slice(hunks[at - 1]?.before.end, hunk.before.start);
        return between.every(list_lines/* isBlank */.z3) ? gap : ++gap;
    });
    const linesOf = (side) => hunks.flatMap((hunk, at) => (0,list_hunks/* indexesOf */.O7)(hunk[side]).map((index) => {
        const line = lines[side][index] ?? '';
        return {
            index: top + index,
            text: (0,list_lines/* withoutEnding */.sP)(line),
            gap: gaps[at] ?? 0,
            isWhole: !line.endsWith('\r'),
        };
    }));
    const isFilled = ({ text, isWhole }) => !isWhole || !(0,list_lines/* isBlank */.z3)(text);
    const blankAmong = (all) => all.filter((line) => !isFilled(line)).map(({ index }) => index);
    const [removed, added] = [linesOf('before'), linesOf('after')];
    const respaced = firstRespaced(lines.before, lines.after, hunks);
    return {
        removed: removed.filter(isFilled),
        added: added.filter(isFilled),
        blank: { removed: blankAmong(removed), added: blankAmong(added) },
        respaced: respaced === undefined ? undefined : top + respaced,
    };
}

// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(68110);
// EXTERNAL MODULE: ./src/list/formats/markdown/document.ts + 3 modules
var markdown_document = __webpack_require__(94987);
// EXTERNAL MODULE: ./src/list/formats/markdown/isolation.ts
var isolation = __webpack_require__(17205);
// EXTERNAL MODULE: ./src/list/formats/markdown/parser.ts
var parser = __webpack_require__(47274);
;// CONCATENATED MODULE: ./src/list/formats/markdown/plain-syntax.ts
// A second reader of inline Markdown. It knows only the forms on which parsers agree, and gives up at any other.

const NO_ENTITY = String.raw `&(?!#|\w+;)`;
const URL_CHARACTER = String.raw `[^\s()<>\\&\x60]|&amp;|${NO_ENTITY}|\\[_()]`;
const DESTINATION = new RegExp(String.raw `\( *((?:${URL_CHARACTER}|\((?:${URL_CHARACTER})*\))+)(?: +(?:"[^"\\]*"|'[^'\\]*'))? *\)`, 'y');
const LABEL = /\[([^[\]]*)\]/y;
/** Parsers fold other letters and spaces, and long labels, each in its own way. */
const PLAIN_LABEL = /^[\w\p{Lo} .,:'+#/-]{1,100}$/u;
const ATTRIBUTE = String.raw ` +[a-z][\w-]*(?:=(?:"[^"<>]*"|'[^'<>]*'|[\w%.-]+))?`;
const HTML = new RegExp(String.raw `<[a-z][a-z\d]*(?:${ATTRIBUTE})* *\/?>|<\/[a-z][a-z\d]*>|<!-- (?:[^<>-]|-(?!-))* -->`, 'iy');
const AUTOLINK = new RegExp(String.raw `<(https?:\/\/(?:[^\s<>\\&]|${NO_ENTITY})+)>`, 'y');
const CODE = /(`{1,3})(?!`).*?[^`]\1(?!`)/y;
const ESCAPE = /\\[!-/:-@[-`{-~]/y;
/** Nothing can begin with these, so that they are text. */
const LONE_ANGLE = /<(?![a-z/!?]|[^\s<>]*@)/iy;
const OVERLONG_ENTITY = /&#x?[\da-f]{7}/iy;
const ADDRESS_START = /(?<![a-z])(?:https?|ftp):\/\/|(?<![^ \t*_~(])www\./iy;
/** GitHub runs an address on to the next space, over any markup, and then gives back the final punctuation. */
const ADDRESS = new RegExp(String.raw `((?:https?:\/\/|www\.)[a-z\d](?:[a-z\d.-]*[a-z\d-])?(?![._]*_)(?::\d+)?(?:[/?#](?:[\p{L}\p{N}_/?#=%+@:,.~!-]|${NO_ENTITY})*?)?)` +
    String.raw `(?=[?!.,:*_~'")]*(?:[ \t<]|$))`, 'uy');
const WORTH_A_LOOK = /[\\`<&[\]]|!\[|(?:https?|ftp):\/\/|www\./gi;
class PlainReader {
    text;
    references;
    #targets = [];
    #open = [];
    #at = 0;
    constructor(text, references) {
        this.text = text;
        this.references = references;
    }
    read() {
        for (let found; (found = this.#match(WORTH_A_LOOK));) {
            this.#at = found.index;
            if (!this.#step(found[0]))
                return { doubt: this.text.slice(found.index) };
        }
        const unclosed = this.#open.find(({ holds }) => holds.has('address'));
        return unclosed ? { doubt: this.text.slice(unclosed.at) } : { targets: this.#targets };
    }
    #step(start) {
        switch (start) {
            case '\\':
                return this.#take(ESCAPE) !== null || this.#skip(start);
            case '&':
                return !this.#match(OVERLONG_ENTITY) && this.#skip(start);
            case '`':
                return this.#take(CODE) !== null;
            case '<':
                return this.#angle();
            case '[':
            case '![':
                this.#open.push({ at: this.#at, isImage: start === '![', holds: new Set() });
                // GitHub has footnotes.
                return this.#skip(start) && this.text[this.#at] !== '^';
            case ']':
                return this.#close();
            default:
                return this.#match(ADDRESS_START) ? this.#address() : this.#skip(start);
        }
    }
    #angle() {
        const [, url] = this.#take(AUTOLINK) ?? [];
        if (url)
            return this.#add('link', url);
        const [html] = this.#take(HTML) ?? [];
        return html ? this.#add('html', html) : this.#take(LONE_ANGLE) !== null;
    }
    /** In a label it is text. In any other brackets, versions of GitHub's parser differ. */
    #address() {
        for (const { holds } of this.#open)
            holds.add('address');
        if (this.#open.length > 0)
            return this.#take(ADDRESS_START) !== null;
        const [address] = this.#take(ADDRESS) ?? [];
        return address !== undefined && this.#add('link', address.replace(/^www\./, 'http://www.'));
    }
    #close() {
        const bracket = this.#open.pop();
        const label = bracket && this.text.slice(bracket.at + (bracket.isImage ? 2 : 1), this.#at);
        this.#skip(']');
        if (!bracket)
            return true;
        const { isImage, holds } = bracket;
        const next = this.text[this.#at];
        const url = next === '(' ? this.#destination() : this.#reference(label ?? '');
        if (url === undefined)
            return !holds.has('address') && next !== '(' && next !== '[';
        if (isImage ? [...holds].some((kind) => kind !== 'address') : holds.has('link'))
            return false;
        return this.#add(isImage ? 'image' : 'link', url);
    }
    #destination() {
        return this.#take(DESTINATION)?.[1]?.replace(/\\|(?<=&)amp;/g, '');
    }
    #reference(text) {
        const [, given] = this.#take(LABEL) ?? [];
        if (given === undefined && this.text[this.#at] === '[')
            return undefined;
        const label = given || text;
        return PLAIN_LABEL.test(label) ? (0,parser/* referenceOf */.Bz)(label, this.references) : undefined;
    }
    #add(kind, value) {
        for (const { holds } of this.#open)
            holds.add(kind);
        this.#targets.push({ kind, value });
        return true;
    }
    #match(pattern) {
        pattern.lastIndex = this.#at;
        return pattern.exec(this.text);
    }
    #take(pattern) {
        const found = this.#match(pattern);
        this.#at += found?.[0].length ?? 0;
        return found;
    }
    #skip(text) {
        this.#at += text.length;
        return true;
    }
}
const readPlainSyntax = (text, references) => new PlainReader(text, references).read();

// EXTERNAL MODULE: ./src/list/formats/markdown/read-line.ts
var read_line = __webpack_require__(77268);
;// CONCATENATED MODULE: ./src/list/formats/markdown/one-reading.ts


/** Parsers differ on which characters are white space, and on what becomes of controls. */
const ODD_SPACE = /(?!\t)[\p{Cc}\u2028\u2029\uFEFF].*|^[ \t]*(?:(?:[-*+]|\d+[.)])[ \t]*)?[^\S \t].*|[^\S \t][ \t]*$/su;
/** What may open a block of its own inside the item: a definition, a box to tick, HTML. */
const BLOCK_START = /^(?:\[(?:[^\]\\]|\\.)*\]:|\[[ xX]\]\s|<(?!img |a |https?:)).*/;
const DOUBLY_ESCAPED_WALL = /\\\\\|.*/;
const EMAIL = /[\w.+:/-]+@[\w@-]*\.[\w.@-]*[a-z].*/i;
const LONGEST_DOUBT = 40;
function targetsOf(parts) {
    return parts.flatMap((part) => {
        if (part.kind === 'link')
            return [...targetsOf(part.children), { kind: 'link', value: part.url }];
        if (part.kind === 'image')
            return [{ kind: 'image', value: part.url }];
        return part.kind === 'html' ? [{ kind: 'html', value: part.text }] : [];
    });
}
/** GitHub looks for e-mail addresses last, in the finished text, so that markup and entities can build one. */
const emailIn = (parts) => EMAIL.exec(parts.map(({ kind, text }) => (kind === 'text' || kind === 'mark' ? text : ' ')).join(''))?.[0];
function doubtIn(text, parts, references) {
    const plain = readPlainSyntax(text, references);
    if ('doubt' in plain)
        return plain.doubt;
    const [ours, theirs] = [targetsOf(parts), plain.targets];
    const differs = (other) => (target, at) => target.kind !== other[at]?.kind || target.value !== other[at].value;
    return (ours.find(differs(theirs)) ?? theirs.find(differs(ours)))?.value ?? emailIn(parts);
}
function doubtInLine({ entry, placement }, references) {
    const { source, markdown } = entry;
    const odd = ODD_SPACE.exec(source)?.[0];
    if (odd)
        return odd;
    if (!markdown.cells) {
        const text = (0,read_line/* itemText */.rv)(source);
        return BLOCK_START.exec(text)?.[0] ?? doubtIn(text, markdown.parts, references);
    }
    // GitHub drops the cells that the table's head has no column for.
    const dropped = markdown.cells.slice(placement.columns ?? Infinity);
    return [
        DOUBLY_ESCAPED_WALL.exec(source)?.[0],
        /^[ \t]*<.*/.exec(source)?.[0],
        dropped.find(({ parts }) => targetsOf(parts).length > 0)?.source,
        ...markdown.cells.map((cell) => doubtIn((0,read_line/* cellText */.Ie)(cell.source), cell.parts, references)),
    ].find((doubt) => doubt !== undefined);
}
/** The start of the first thing in the line that can be read in two ways, if there is one. */
function ambiguityIn(line, references) {
    const doubt = doubtInLine(line, references);
    return doubt && Array.from(doubt).slice(0, LONGEST_DOUBT).join('');
}

// EXTERNAL MODULE: ./src/list/formats/markdown/placement.ts
var placement = __webpack_require__(80874);
// EXTERNAL MODULE: ./src/list/merge.ts
var list_merge = __webpack_require__(91000);
// EXTERNAL MODULE: ./src/list/unreadable.ts
var unreadable = __webpack_require__(86737);
;// CONCATENATED MODULE: ./src/list/file-change.ts








const MOST_BLANK_LINES = 10;
const only = (...unexplained) => ({
    removed: [],
    added: [],
    unexplained,
    conflict: false,
});
function entriesAmong(lines, document, isMeantAsEntry = false) {
    const changed = new Set(lines.map(({ index }) => index));
    const [entries, others] = [[], []];
    for (const line of lines) {
        const placed = line.isWhole ? (0,placement/* placedEntryAt */.xo)(document(), line.index, changed) : undefined;
        const renders = placed && document().itemAt(line.index) && !placed.entry.url.startsWith('#');
        if (placed && (renders || isMeantAsEntry))
            entries.push({ ...placed, gap: line.gap });
        else
            others.push(line);
    }
    return { entries, others };
}
/** Blank lines may come with an entry and go with one. Whether that changes the page is checked apart. */
function straySpace(file, { blank, respaced, added, removed }) {
    const stray = respaced ??
        blank.removed[removed.length] ??
        (added.length + removed.length === 0 ? blank.added[0] : undefined);
    const isFlood = blank.added.length > MOST_BLANK_LINES + Math.max(0, added.length - 1);
    return [
        ...(stray === undefined ? [] : [{ cause: 'whiteSpace', file, line: stray + 1 }]),
        ...(isFlood ? [{ cause: 'blankLines', file, count: blank.added.length }] : []),
    ];
}
/** A line that is only moved is shown as it was. */
function withAmbiguities(added, removed, after) {
    const known = new Set(removed.map(({ entry }) => entry.source));
    return added.map((placed) => known.has(placed.entry.source) ? placed : { ...placed, ambiguity: ambiguityIn(placed, after.references) });
}
const asTwoReadings = ({ file, placement, ambiguity }) => ambiguity ? [{ cause: 'twoReadings', file, line: placement.line, text: ambiguity }] : [];
/** `line` counts from 1, as those of entries and mentions do. */
function withoutLine(document, line) {
    const closeUp = (all) => all
        .filter((found) => found.line !== line)
        .map((found) => (found.line < line ? found : { ...found, line: found.line - 1 }));
    return {
        entries: closeUp(document.entries),
        mentions: closeUp(document.mentions),
        get headings() {
            return document.headings;
        },
    };
}
function compare(file, beforeText, afterText) {
    const lines = changedLines(beforeText, afterText);
    if (!lines)
        return only({ file, ...(0,unreadable/* overLimit */.W1)('the change', 'changedLines') });
    const oversize = (0,unreadable/* oversizeOf */.tl)(lines.added);
    if (oversize)
        return only({ file, ...oversize });
    const [before, after] = [() => (0,markdown_document/* documentOf */.l)(file, beforeText), new markdown_document/* ListDocument */.K(afterText, file)];
    if (after.outline.nesting > limits/* LIMITS */.b.nesting)
        return only({ file, ...(0,unreadable/* overLimit */.W1)('the nesting', 'nesting') });
    // A lone line with a link is meant as an entry even if it does not render as one, and is judged as such.
    const lone = lines.added.length === 1 && lines.removed.length === 0 ? lines.added[0] : undefined;
    const added = entriesAmong(lines.added, () => after, lone !== undefined);
    const removed = entriesAmong(lines.removed, before);
    const asText = (cause) => (line) => ({
        cause,
        file,
        line: line.index + 1,
        text: line.text,
    });
    const texts = [...added.others.map(asText('addedText')), ...removed.others.map(asText('removedText'))];
    const newEntries = withAmbiguities(added.entries, removed.entries, after);
    const change = {
        ...only(...texts, ...straySpace(file, lines), ...newEntries.flatMap(asTwoReadings)),
        added: newEntries,
        removed: removed.entries,
    };
    const [first] = [...added.entries, ...removed.entries];
    if (!first || texts.length > 0)
        return change;
    const { line } = first.placement;
    const addsBlankLines = lines.blank.added.length > 0;
    if (lone && !addsBlankLines && change.unexplained.length === 0 && (0,isolation/* continuesPlainList */.Jh)(after, lone.index))
        return { ...change, listed: withoutLine(after, line) };
    const indexesOf = (some) => some.map(({ index }) => index);
    if (lone && !after.itemAt(lone.index))
        change.unexplained.push({ cause: 'notRendered', file, line });
    else if (!before().sameApartFrom(after, { removed: indexesOf(lines.removed), added: indexesOf(lines.added) }))
        change.unexplained.push({ cause: 'disturbs', file, line, addsBlankLines });
    return change;
}
const UNMERGED = {
    landed: 'landed',
    ambiguous: 'ambiguousMerge',
};
function readFileChange(file, versions) {
    const obstacle = (0,unreadable/* obstacleIn */.$6)([versions.base, versions.head, versions.tip]);
    if (obstacle)
        return only({ file, ...obstacle });
    if (versions.base === versions.head)
        return only();
    const merge = (0,list_merge/* mergeVersions */.a)(versions);
    if (merge.outcome === 'merged')
        return compare(file, versions.tip, merge.text);
    const { added, removed, unexplained } = compare(file, versions.base, versions.head);
    const cause = UNMERGED[merge.outcome];
    return {
        added,
        removed,
        unexplained: [...(cause ? [{ cause, file }] : []), ...unexplained],
        conflict: !cause,
    };
}

// EXTERNAL MODULE: ./rules/model/entry.ts
var model_entry = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/model/identity.ts
var identity = __webpack_require__(19584);
// EXTERNAL MODULE: ./rules/model/names.ts + 1 modules
var names = __webpack_require__(97336);
// EXTERNAL MODULE: ./rules/model/inline.ts
var inline = __webpack_require__(94439);
// EXTERNAL MODULE: ./src/list/formats/markdown/relink.ts
var relink = __webpack_require__(94240);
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
/** What a reader sees, but for an address in running text, which is its own label. */
const wordsOf = ({ markdown }) => JSON.stringify((0,inline/* flatten */.Bq)(markdown.parts.map((part) => part.kind === 'link' && part.bare ? { ...part, text: '', children: [] } : part)).map(({ kind, text }) => [kind, text]));
const differsInUrlsAlone = (before, after) => wordsOf(before) === wordsOf(after) && (0,relink/* withUrls */.n)(before, (0,model_entry/* allUrlsOf */.zK)(after)) === after.source;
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
        const rewrite = isRewritten && (differsInUrlsAlone(before.entry, after.entry) ? 'relink' : 'edit');
        const kinds = [rewrite, hasMoved && 'move'];
        return kinds.flatMap((kind) => (kind ? { kind, before, after, translations: [] } : []));
    });
    const gone = removed.filter((before) => !paired.has(before));
    return [...rewritten, ...gone.map((before) => ({ kind: 'remove', before, translations: [] }))];
}

;// CONCATENATED MODULE: ./src/list/translations.ts


/** A translator may reorder a sentence's links, but the primary one stays. */
const linksOf = (side) => side && [side.entry.url, ...(0,model_entry/* allUrlsOf */.zK)(side.entry).sort()];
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
    const read = texts.map((file) => ({
        ...file,
        change: file.branch && readFileChange(file.path, { ...file.branch, tip: file.tip }),
    }));
    const originals = read.filter((file) => !file.isTranslation);
    const changesIn = (some) => changesOf(some.flatMap(({ change }) => change?.removed ?? []), some.flatMap(({ change }) => change?.added ?? []));
    const onTip = ({ path, tip, change }) => change?.listed ?? (0,markdown_document/* documentOf */.l)(path, tip);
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

/***/ 86737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ obstacleIn),
/* harmony export */   W1: () => (/* binding */ overLimit),
/* harmony export */   tl: () => (/* binding */ oversizeOf)
/* harmony export */ });
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68110);
/* harmony import */ var _lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94999);


const UNITS = {
    listBytes: 'bytes',
    listLines: 'lines',
    files: 'files',
    allBytes: 'bytes',
    changedFiles: 'files',
    changedLines: 'lines',
    addedCharacters: 'characters',
    lineLength: 'characters',
    nesting: 'levels',
};
const overLimit = (what, limit) => ({
    cause: 'overLimit',
    what,
    limit: _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b[limit],
    unit: UNITS[limit],
});
function obstacleIn(versions) {
    const texts = [...new Set(versions)];
    if (texts.some((text) => text.length > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.listBytes))
        return overLimit('the list', 'listBytes');
    if (texts.some((text) => text.includes('\0')))
        return { cause: 'notText' };
    if (texts.some((text) => text.includes('\r') && !text.trimEnd().includes('\n') && /\r./.test(text)))
        return { cause: 'carriageReturns' };
    const isLong = texts.some((text) => (0,_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .bareLines */ .o1)(text).length > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.listLines);
    return isLong ? overLimit('the list', 'listLines') : undefined;
}
function oversizeOf(added) {
    const long = added.find(({ text }) => text.length >= _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.lineLength);
    if (long)
        return overLimit(`line ${long.index + 1}`, 'lineLength');
    const characters = added.reduce((sum, { text }) => sum + text.length + 1, 0);
    return characters > _limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.addedCharacters ? overLimit('the change', 'addedCharacters') : undefined;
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

/***/ 83906:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ searchList),
/* harmony export */   q: () => (/* binding */ findList)
/* harmony export */ });
/* harmony import */ var _list_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68110);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51636);
/* harmony import */ var _policy_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47456);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78365);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23721);
// The policy's `list` and `translations` -> the files that they name.





async function filesNamed(pattern, reader, commit) {
    if (!(0,_policy_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .isGlob */ .fg)(pattern))
        return [(await reader.find(commit, (0,_policy_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .asPath */ .w2)(pattern))) ?? []].flat();
    const [fits, files] = await Promise.all([(0,_policy_path_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .pathTestOf */ .zg)(pattern), reader.files(commit)]);
    return files.filter((file) => (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Z)(file) && fits(file.path));
}
async function readme(reader, commit) {
    for (const path of _list_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .README_PATHS */ .qI) {
        const file = await reader.find(commit, path);
        if (file)
            return [file];
    }
    return [];
}
function problemWith(key, pattern, [file]) {
    const [what, remedy] = [key === 'list' ? 'list' : 'translation', `under \`${key}\` in the policy.`];
    if (file) {
        return (0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Z)(file)
            ? undefined
            : `The ${what} ${file.path} is a link or a folder. Name the file itself ${remedy}`;
    }
    if (pattern === undefined)
        return `There is no README.md at the top, in .github or in docs. Name the list file ${remedy}`;
    return `The ${what} ${pattern} is not on the default branch. Name a file that is ${remedy}`;
}
/** A file that both keys name is a translation, so that `list` may be a wide glob. */
async function searchList(reader, commit, policy) {
    const wanted = ['list', 'translations'].flatMap((key) => [policy[key]].flat().map((pattern) => ({ key, pattern })));
    const named = await Promise.all(wanted.map(async ({ key, pattern }) => {
        const files = await (pattern === undefined
            ? readme(reader, commit)
            : filesNamed(pattern, reader, commit));
        const listFiles = files
            .filter(_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Z)
            .map((file) => ({ ...file, isTranslation: key !== 'list' }));
        return { files: listFiles, problem: problemWith(key, pattern, files) };
    }));
    const files = [...new Map(named.flatMap((each) => each.files).map((file) => [file.path, file])).values()];
    const problems = named.flatMap(({ problem }) => problem ?? []);
    if (problems.length === 0 && files.every((file) => file.isTranslation))
        problems.push('`translations` names every file of the list. Leave the original out of it.');
    if (files.length > _list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.files)
        problems.push(`The policy names ${files.length} files, where ${_list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.files} are the most. Narrow its globs.`);
    return { files, problems };
}
async function findList(reader, commit, policy) {
    const { files, problems } = await searchList(reader, commit, policy);
    if (problems.length > 0)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_4__/* .RunError */ .e(problems.join(' '));
    return files;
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
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23721);




const isTooLarge = (file) => (file.size ?? 0) > _list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.listBytes;
async function readChanged(reader, file, { base, head }) {
    const unread = (why) => ({ ...why, file: file.path });
    if (!base || !head || !(0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Z)(base) || !(0,_reader_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularFile */ .Z)(head))
        return unread({ cause: 'irregularFile' });
    if ([base, head, file].some(isTooLarge))
        return unread((0,_list_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W1)('the list', 'listBytes'));
    const bytes = await Promise.all([base, head, file].map((version) => reader.bytes(version)));
    const [baseText, headText, tip] = bytes.map(_list_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeList */ .VX);
    if (baseText === undefined || headText === undefined || tip === undefined)
        return unread({ cause: 'notText' });
    return {
        path: file.path,
        isTranslation: file.isTranslation,
        tip,
        branch: { base: baseText, head: headText },
    };
}
/** It is only searched for duplicates, and a stray byte in it hides no link. */
async function readUnchanged(reader, file) {
    if (isTooLarge(file))
        return { ...(0,_list_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W1)('the list', 'listBytes'), file: file.path };
    return { path: file.path, isTranslation: false, tip: (await reader.bytes(file)).toString() };
}
/** `list` is as the default branch has it today. */
async function readTexts(reader, list, diff) {
    const listPaths = list.map((file) => file.path);
    const none = (files, ...unread) => ({
        listPaths,
        files,
        texts: [],
        unread,
    });
    if ('reason' in diff)
        return none(undefined, { cause: 'noDiff', reason: diff.reason });
    const changed = list.filter((file) => diff.files.some(({ path }) => path === file.path));
    const others = list.filter((file) => !file.isTranslation && !changed.includes(file));
    if (changed.length === 0)
        return none(diff.files);
    if (changed.length > _list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.changedFiles)
        return none(diff.files, (0,_list_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W1)('the change', 'changedFiles'));
    if (others.reduce((sum, file) => sum + (file.size ?? 0), 0) > _list_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.allBytes)
        return none(diff.files, (0,_list_unreadable_js__WEBPACK_IMPORTED_MODULE_2__/* .overLimit */ .W1)('the list', 'allBytes'));
    const retyped = new Set();
    const [hasOneBase, ...read] = await Promise.all([
        diff.hasOneBase(),
        ...changed.map(async (file) => {
            const sides = await diff.sidesOf(file.path);
            if (sides.base && sides.head && sides.base.mode !== sides.head.mode)
                retyped.add(file.path);
            return readChanged(reader, file, sides);
        }),
        ...others.map((file) => readUnchanged(reader, file)),
    ]);
    const files = diff.files.map((file) => retyped.has(file.path) ? { ...file, status: 'retyped' } : file);
    if (!hasOneBase)
        return none(files, { cause: 'tangledHistory' });
    const unread = read.filter((each) => 'cause' in each);
    return unread.length > 0
        ? none(files, ...unread)
        : { ...none(files), texts: read.filter((each) => 'tip' in each) };
}


/***/ })

};
