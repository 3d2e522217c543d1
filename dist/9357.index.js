export const id = 9357;
export const ids = [9357];
export const modules = {

/***/ 39357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  updateDashboard: () => (/* binding */ updateDashboard)
});

// EXTERNAL MODULE: ./src/io/disk/turns.ts
var turns = __webpack_require__(73768);
// EXTERNAL MODULE: ./src/io/github/issues.ts
var issues = __webpack_require__(45492);
// EXTERNAL MODULE: ./src/approval/dashboard.ts + 1 modules
var dashboard = __webpack_require__(64186);
// EXTERNAL MODULE: ./src/report/card/markdown.ts + 1 modules
var markdown = __webpack_require__(38181);
// EXTERNAL MODULE: ./src/report/post.ts
var post = __webpack_require__(66798);
// EXTERNAL MODULE: ./src/jobs/triage/collect.ts + 1 modules
var collect = __webpack_require__(14963);
// EXTERNAL MODULE: ./src/jobs/triage/dashboard/items.ts
var items = __webpack_require__(61094);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/approval/boxes.ts
var boxes = __webpack_require__(9574);
// EXTERNAL MODULE: ./src/report/card/card.ts
var card = __webpack_require__(21031);
// EXTERNAL MODULE: ./src/report/card/overview.ts
var overview = __webpack_require__(86346);
// EXTERNAL MODULE: ./src/report/card/stored.ts
var stored = __webpack_require__(5606);
// EXTERNAL MODULE: ./src/report/card/wording.ts
var wording = __webpack_require__(53257);
// EXTERNAL MODULE: ./src/jobs/triage/verdict-labels.ts
var verdict_labels = __webpack_require__(7798);
// EXTERNAL MODULE: ./src/jobs/triage/dashboard/room.ts
var room = __webpack_require__(50435);
;// CONCATENATED MODULE: ./src/jobs/triage/dashboard/page.ts
// The dashboard's text: what is ready first, and counts of the rest below.










const MEANINGS = {
    ready: 'These keep every rule, and need only your yes.',
    call: 'The rules leave these to you. A tick settles the reasons that are given.',
    manual: 'These cannot be merged from here. Open them to decide.',
    close: 'No edit would save these. Each is declined with its own cause.',
    elsewhere: 'A tick stands until it can be acted on. Untick it to take it back.',
};
const HOW_TO = 'Tick a box, and Listkeeper does the rest. A tick is for the commit that is shown, so a push voids it. Words that you type behind a `Decline` are its reason.\n\nOr comment here: `/merge #A #B`, or `/decline #C #D Your reason.` To reword or move an entry, put `name:`, `description:` or `section:` lines below a `/merge` of one.';
const NO_BOXES = 'Set `merge.approval` to `optional` or `required` to decide from this page.';
const sectionOf = (item) => ((0,items/* hasTick */.K)(item) ? 'elsewhere' : item.group);
const awaitsMaintainer = (item) => sectionOf(item) !== 'elsewhere';
const verbFor = (many) => (many === 1 ? 'awaits' : 'await');
function linked(words, verdict) {
    const label = verdict_labels/* LABELS */.kg[verdict]?.name;
    return label ? `[${words}](../pulls?q=is%3Aopen+label%3A${label})` : words;
}
function opening(waiting, hasBoxes) {
    if (waiting === 0)
        return '**Nothing awaits you.**';
    return `**${(0,phrases/* count */.U9)(waiting, 'pull request')} ${verbFor(waiting)} you.** ${hasBoxes ? HOW_TO : NO_BOXES}`;
}
function section(group, shown, leftOut, hasBoxes) {
    if (shown.length + leftOut === 0)
        return [];
    const more = linked(`${leftOut} more`, group === 'close' ? 'close' : 'human');
    return [
        `## ${group === 'elsewhere' ? 'Ticked' : wording/* CARD_GROUP_NAMES */.wr[group]} (${shown.length + leftOut})`,
        MEANINGS[group],
        ...(hasBoxes && group === 'close' && shown.length > 0
            ? [{ declineAll: shown.map(({ number }) => number) }]
            : []),
        ...shown.flatMap(({ card, boxes }) => [(0,stored/* storedCardText */.lb)(card), ...(hasBoxes ? [boxes] : [])]),
        ...(leftOut > 0 ? [`**${more}** will show here as you decide these.`] : []),
    ];
}
function theRest(items) {
    const unsorted = items.filter((item) => sectionOf(item) === undefined).length;
    const counted = items.filter(({ card, group }) => !card && group === 'elsewhere');
    const lines = [
        ...(unsorted > 0
            ? [`- ${linked('For you, once the next pass has read them', 'human')}: ${unsorted}`]
            : []),
        ...overview/* NOT_FOR_MAINTAINER */.F.flatMap(([words, verdicts]) => {
            const { length } = counted.filter(({ verdict }) => verdicts.includes(verdict));
            return length > 0 ? `- ${linked(words, verdicts[0])}: ${length}` : [];
        }),
    ];
    return lines.length > 0 ? ['## The rest of the queue', lines.join('\n')] : [];
}
function dashboardPageOf(items, { approval }) {
    const hasBoxes = approval !== 'off';
    const shown = (0,room/* thoseThatFit */.Y)(items);
    const numbers = new Set(shown.map(({ number }) => number));
    const leftOut = items.filter((item) => awaitsMaintainer(item) && !numbers.has(item.number));
    return (0,boxes/* composeDashboard */.pK)([
        opening(items.filter(awaitsMaintainer).length, hasBoxes),
        ...card/* CARD_GROUPS */.A.flatMap((group) => {
            const isMember = (item) => sectionOf(item) === group;
            return section(group, shown.filter(isMember), leftOut.filter(isMember).length, hasBoxes);
        }),
        ...theRest(items),
        ...(0,stored/* leftOutText */.jG)(leftOut),
        '---',
        (0,post/* disclaimer */.ed)('dashboard'),
    ]);
}

;// CONCATENATED MODULE: ./src/jobs/triage/dashboard/update.ts
// Brings the one issue up to date, after a pass over the whole queue or over a part of it.








const TITLE = 'Listkeeper dashboard';
const hasBoxFor = (dashboard, number) => dashboard?.boxes.some((box) => box.number === number && (box.isTicked || box.note)) ?? false;
async function update(session, result, actionLog) {
    const { branch, policy, cards } = result;
    const { github } = session;
    // Both are read afresh: while the pass ran, pull requests came and went, and another run may have filed the page.
    if (!result.open)
        session.queue.refresh();
    const [known, open] = await Promise.all([(0,dashboard/* readDashboard */.F7)(session), session.queue.outlines()]);
    const judged = new Map(cards.map((card) => [card.number, { verdict: card.verdict, card: (0,markdown/* renderCard */.T)(card) }]));
    const pageAfter = (old) => {
        const pulls = open.filter((pull) => (0,collect/* isOursToTriage */.Ly)(pull, branch, policy.triage) || hasBoxFor(old, pull.number));
        // Ticks from before approvals were turned off mean nothing.
        const last = old && policy.merge.approval === 'off' ? { ...old, boxes: [] } : old;
        return dashboardPageOf((0,items/* dashboardItemsOf */.Y)(pulls, judged, last), policy.merge);
    };
    if (!known) {
        const { number } = await (0,issues/* fileIssue */.yP)(github, { title: TITLE, body: pageAfter(undefined), labels: [] });
        session.remembered.dashboard = number;
        actionLog.notes.push(`Opened the dashboard, issue ${number}.`);
        return;
    }
    await (0,dashboard/* rewriteDashboard */.bN)(session, known, pageAfter);
}
async function updateDashboard(session, result, actionLog) {
    try {
        await (0,turns/* inTurn */.l)((0,post/* digestOf */.ol)([session.github.repository, TITLE]), () => update(session, result, actionLog));
    }
    catch (error) {
        if (!(0,issues/* hasIssuesOff */._E)(error))
            throw error;
        actionLog.notes.push('There is no dashboard, because the repository has issues turned off.');
    }
}


/***/ })

};
