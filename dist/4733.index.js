export const id = 4733;
export const ids = [4733];
export const modules = {

/***/ 44733:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  repaired: () => (/* binding */ repaired)
});

// EXTERNAL MODULE: ./rules/links.ts
var links = __webpack_require__(95391);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./rules/model/facts.ts
var model_facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./rules/model/forges.ts
var forges = __webpack_require__(702);
// EXTERNAL MODULE: ./rules/model/identity.ts + 1 modules
var identity = __webpack_require__(46633);
// EXTERNAL MODULE: ./rules/model/tracking.ts
var tracking = __webpack_require__(48803);
// EXTERNAL MODULE: ./src/list/counterpart.ts
var counterpart = __webpack_require__(89765);
// EXTERNAL MODULE: ./src/list/documents.ts
var documents = __webpack_require__(73222);
// EXTERNAL MODULE: ./src/list/format.ts
var format = __webpack_require__(42141);
// EXTERNAL MODULE: ./src/list/submission.ts + 2 modules
var submission = __webpack_require__(36305);
// EXTERNAL MODULE: ./src/judge/repair/faults.ts
var faults = __webpack_require__(7672);
// EXTERNAL MODULE: ./src/judge/repair/ruled.ts + 1 modules
var repair_ruled = __webpack_require__(51335);
;// CONCATENATED MODULE: ./src/judge/repair/addresses.ts










/** The forge itself says that the two are one repository. */
async function underPresentName(url, facts) {
    const id = (0,identity/* repositoryPageOf */.jA)(url)?.id;
    if (!id || !facts.forges.includes(id.forge))
        return url;
    try {
        const today = (await facts.repository(id))?.id;
        if (!today || (0,forges/* projectKey */.$N)(today) === (0,forges/* projectKey */.$N)(id))
            return url;
        const renamed = url.replace(`/${id.path}`, () => `/${today.path}`);
        const landsOn = (0,identity/* repositoryPageOf */.jA)(renamed)?.id;
        return landsOn && (0,forges/* projectKey */.$N)(landsOn) === (0,forges/* projectKey */.$N)(today) ? renamed : url;
    }
    catch (error) {
        if (error instanceof model_facts/* Unavailable */.$P || error instanceof model_facts/* NotChecked */.H)
            return url;
        throw error;
    }
}
async function betterAddresses({ links }, facts, allowed) {
    const better = links.map(async ({ url, isOwn }) => {
        const plain = (0,tracking/* withoutParameters */.nM)(url, (key) => (0,tracking/* isCampaignParameter */._h)(key) && !allowed.includes(key));
        return [url, isOwn ? await underPresentName(plain, facts) : plain];
    });
    return (await Promise.all(better)).filter(([from, to]) => from !== to);
}
function withAddresses(file, better) {
    const [tip, head] = [(0,documents/* readDocument */.u0)(file, file.tip), file.format.read(file.path, file.branch?.head ?? '')];
    if ((0,format/* isUnreadable */.G)(tip) || (0,format/* isUnreadable */.G)(head))
        return undefined;
    const edits = tip.changesTo(head).added.flatMap((added) => {
        const [at, { urls }] = [(0,counterpart/* listedAs */.W)(added, head), added.entry];
        if (!at || !urls.some((url) => better.has(url)))
            return [];
        return [{ kind: 'set', at, fields: { urls: urls.map((url) => better.get(url) ?? url) } }];
    });
    return head.edit(edits)?.text;
}
/** Gives `undefined` where there is nothing to better, or it cannot be written. `allowed` are parameters to leave. */
async function withBetterAddresses(ruled, facts, allowed) {
    const { changes } = ruled.submission;
    if (!(0,faults/* canBeReplayed */.ur)(ruled.submission) || changes.some(({ kind }) => kind !== 'add'))
        return undefined;
    const found = await Promise.all(changes.flatMap(({ after }) => (after ? betterAddresses(after.entry, facts, allowed) : [])));
    const better = new Map(found.flat());
    const onTip = better.size > 0 ? (0,repair_ruled/* replayed */.l)(ruled) : undefined;
    const heads = onTip?.texts.flatMap((file) => file.branch ? { file, text: withAddresses(file, better) } : []);
    return onTip && heads?.every((head) => head.text !== undefined)
        ? (0,submission/* withHeads */.a)(onTip, heads)
        : undefined;
}

// EXTERNAL MODULE: ./src/judge/repair/mend.ts
var mend = __webpack_require__(88401);
;// CONCATENATED MODULE: ./src/judge/repair/repair.ts
// All that `merge.repair` does to a submission.




const holdsOf = ({ rows }) => rows.flatMap(({ id, parts }) => parts.filter(ledger/* holds */.v9).map(({ code }) => `${id} ${code}`));
/** Gives `undefined` where nothing is to be mended, or not all of it can be. */
async function repaired(submitted, judge, { policy, facts, conflictsOnGitHub }) {
    const mended = await (0,mend/* mend */.Tp)(submitted, judge, conflictsOnGitHub);
    const best = mended ?? submitted;
    if (!mended && (conflictsOnGitHub || (0,mend/* mendableFaultsOf */.HP)(submitted).length > 0))
        return undefined;
    const { options } = policy.rulesUnder([]).find(({ rule }) => rule.id === links/* links */.y.id) ?? {};
    const texts = await withBetterAddresses(best, facts, links/* links */.y.options.parse(options ?? {})['allow-parameters']);
    const bettered = texts && (await judge(texts));
    // A better address must neither cause a hold nor hide one.
    if (!bettered || holdsOf(bettered).join() !== holdsOf(best).join())
        return mended;
    return { ...bettered, repair: (0,mend/* repairOf */.dI)(submitted, bettered, [...(mended?.repair.mended ?? []), 'address']) };
}


/***/ })

};
