export const id = 6674;
export const ids = [6674];
export const modules = {

/***/ 96674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  updateDashboard: () => (/* binding */ updateDashboard)
});

// EXTERNAL MODULE: ./rules/activity/forges.ts
var forges = __webpack_require__(62956);
// EXTERNAL MODULE: ./src/io/disk/turns.ts
var turns = __webpack_require__(73768);
// EXTERNAL MODULE: ./src/io/github/issues.ts
var issues = __webpack_require__(45492);
// EXTERNAL MODULE: ./src/io/github/open-pulls.ts
var open_pulls = __webpack_require__(42221);
// EXTERNAL MODULE: ./src/approval/dashboard.ts
var dashboard = __webpack_require__(44227);
// EXTERNAL MODULE: ./src/report/post.ts
var post = __webpack_require__(66798);
// EXTERNAL MODULE: ./src/jobs/triage/collect.ts + 1 modules
var collect = __webpack_require__(14963);
// EXTERNAL MODULE: ./rules/model/entry.ts
var model_entry = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/report/changes.ts
var report_changes = __webpack_require__(59059);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
// EXTERNAL MODULE: ./src/jobs/triage/questions.ts
var questions = __webpack_require__(20600);
// EXTERNAL MODULE: ./src/jobs/triage/rows.ts
var rows = __webpack_require__(96928);
// EXTERNAL MODULE: ./rules/model/inline.ts
var inline = __webpack_require__(94439);
// EXTERNAL MODULE: ./src/report/prose.ts
var prose = __webpack_require__(5693);
;// CONCATENATED MODULE: ./src/jobs/triage/dashboard/entry.ts



const LONGEST_ENTRY = 600;
const EMPHASIS = /^(?:\*\*?|__?|~~)$/;
function linkAsMarkdown(link) {
    const label = (0,inline/* isBadge */.Iz)(link)
        ? (0,report_escape/* forMarkdown */.Bm)(link.children[0]?.text || 'badge')
        : partsAsMarkdown(link.children);
    const url = URL.parse(link.url);
    if (url?.protocol !== 'https:' && url?.protocol !== 'http:')
        return label;
    // In angle brackets, only these could end the address or be read as something else.
    const address = url.href.replace(/[<>\\`\s]/g, encodeURIComponent).replaceAll('&', '&amp;');
    return `[${label || (0,report_escape/* forMarkdown */.Bm)(link.text)}](<${address}>)`;
}
/** An image is left out: showing it would let its host count the maintainer's visits. */
function partAsMarkdown(part) {
    if (part.kind === 'link')
        return linkAsMarkdown(part);
    if (part.kind === 'code')
        return (0,prose/* asCode */.qM)(part.text);
    if (part.kind === 'image')
        return `\\[${(0,report_escape/* forMarkdown */.Bm)(part.text || 'image')}\\]`;
    return part.kind === 'mark' && EMPHASIS.test(part.text) ? part.text : (0,prose/* keepingSpaces */.NX)(part.text);
}
const partsAsMarkdown = (parts) => parts.map(partAsMarkdown).join('');
/** One line. */
function entryAsMarkdown({ source, markdown: { cells, parts } }) {
    if (source.length > LONGEST_ENTRY)
        return (0,report_escape/* forMarkdown */.Bm)(`${source.slice(0, LONGEST_ENTRY)}…`);
    const stretches = cells?.map((cell) => cell.parts) ?? [parts];
    return stretches.map(partsAsMarkdown).filter(Boolean).join(' · ').trim();
}

// EXTERNAL MODULE: ./rules/model/days.ts
var days = __webpack_require__(52641);
// EXTERNAL MODULE: ./rules/model/facts.ts
var model_facts = __webpack_require__(57791);
// EXTERNAL MODULE: ./rules/model/forges.ts
var model_forges = __webpack_require__(702);
;// CONCATENATED MODULE: ./src/jobs/triage/dashboard/project-facts.ts
// What a maintainer would look up about a project. The figures are coarse, so that the page seldom changes for them.





const ROUNDED = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 2 });
const DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const dateOf = (date) => DATE.format(date);
function ageOf(days) {
    if (days >= 730)
        return (0,phrases/* count */.U9)(Math.floor(days / 365), 'year');
    if (days >= 60)
        return (0,phrases/* count */.U9)(Math.floor(days / 30), 'month');
    return days >= 14 ? (0,phrases/* count */.U9)(Math.floor(days / 7), 'week') : (0,phrases/* count */.U9)(days, 'day');
}
function licenceOf(spdxId) {
    if (!spdxId)
        return 'no licence';
    return spdxId === 'NOASSERTION' ? 'a licence of its own' : spdxId;
}
const describe = (project, licence, now) => [
    (0,model_forges/* nameOf */.Vb)(project.id),
    `★ ${project.stars < 1000 ? project.stars : ROUNDED.format(project.stars)}`,
    `${ageOf((0,days/* daysBetween */.YM)(project.createdAt, now))} old`,
    licenceOf(licence),
    project.pushedAt ? `last push ${dateOf(project.pushedAt)}` : 'never pushed to',
    ...(project.isFork ? ['a fork'] : []),
    ...(project.isArchived ? ['archived'] : []),
];
/** Plain text. It names the site of the first link, which the link's words may hide. */
async function projectFacts(entry, facts) {
    const [id] = (0,model_entry/* repositoriesOf */.Ub)(entry, facts.forges);
    const host = URL.parse(entry.url)?.host;
    const site = host && !(id && host.replace(/^www\./, '') === model_forges/* FORGES */.tu[id.forge].host) ? [host] : [];
    if (!id)
        return [...site, 'no repository'];
    try {
        const project = await facts.repository(id);
        return [
            ...site,
            ...(project ? describe(project, await facts.license(id), facts.now) : [`${(0,model_forges/* nameOf */.Vb)(id)} does not exist`]),
        ];
    }
    catch (error) {
        if (!(error instanceof model_facts/* Unavailable */.$P))
            throw error;
        return [...site, `${(0,model_forges/* nameOf */.Vb)(id)} could not be looked up`];
    }
}

;// CONCATENATED MODULE: ./src/jobs/triage/dashboard/card.ts








/** In the order of the page. A card from `elsewhere` is shown only for a tick on it. */
const GROUPS = ['ready', 'call', 'manual', 'close', 'elsewhere'];
const MOST = { changes: 5, reasons: 5, characters: 300 };
const LEADS = {
    add: 'New in',
    remove: 'Removed from',
    relink: 'New link in',
    edit: 'Edited in',
    move: 'Moved to',
};
const brief = (text) => (0,report_escape/* forMarkdown */.Bm)(text.length > MOST.characters ? `${text.slice(0, MOST.characters)}…` : text);
function groupOf(decision) {
    if (decision.verdict === 'close')
        return 'close';
    if (decision.verdict !== 'human')
        return 'elsewhere';
    if (!decision.couldLand)
        return 'manual';
    return (0,rows/* awaitsOnlyWord */.cp)(decision.ledger) ? 'ready' : 'call';
}
function versionsOf({ kind, entry, formerEntry }) {
    if (!formerEntry)
        return [entryAsMarkdown(entry)];
    if (kind === 'edit')
        return [`*Was:* ${entryAsMarkdown(formerEntry)}`, `*Now:* ${entryAsMarkdown(entry)}`];
    const links = (0,model_entry/* changedUrls */.lQ)(formerEntry, entry).slice(0, MOST.changes);
    return [entryAsMarkdown(entry), ...links.map(({ from, to }) => `${brief(from)} → ${brief(to)}`)];
}
async function changeBlock(change, facts) {
    const { kind, file, section, entry } = change;
    const where = /^readme\.md$/i.test(file) ? '' : ` (${brief(file)})`;
    const place = `${LEADS[kind]} **${brief(section || 'the list')}**${where}`;
    const about = [place, ...(await projectFacts(entry, facts)).map(brief)].join(' · ');
    return `> ${versionsOf(change).join('\\\n> ')}\n>\n> ${about}`;
}
const adviceOf = ({ choice, because }) => choice === 'later'
    ? `Advice: ${because}.`
    : `Advice: ${choice === 'close' ? 'decline' : choice}, as ${because}.`;
function reasons(decision) {
    const { verdict, ledger } = decision;
    if (verdict === 'merge')
        return ['- Nothing holds it now.'];
    const holding = (0,rows/* rowsWith */.eA)(verdict, ledger).filter(({ id }) => id !== 'approval');
    const said = [...new Set(holding.flatMap(rows/* tellingParts */.QV).map(({ saw }) => saw))];
    const rest = said.length - MOST.reasons;
    const question = holding.length > 0 && verdict === 'human' ? (0,questions/* questionOf */.Y)(decision) : undefined;
    return [
        ...said.slice(0, MOST.reasons).map((saw) => `- ${brief(saw)}`),
        ...(rest > 0 ? [`- and ${(0,phrases/* count */.U9)(rest, 'more reason')}`] : []),
        ...(question ? [`- *${brief(adviceOf(question.recommended))}*`] : []),
    ];
}
const headingOf = (number, title = '') => `### [#${number}](../pull/${number}) ${brief(title)}`.trim();
async function cardOf(decision, facts) {
    const { pull, changes = [], couldLand = false } = decision;
    const rest = changes.length - MOST.changes;
    const why = reasons(decision);
    const evidence = (0,rows/* evidenceOf */.X1)(decision.ledger).join('; ');
    const blocks = [
        // The pull request's own title need not tell the truth.
        headingOf(pull.number, (0,report_changes/* describeChanges */.DT)(changes) || pull.title),
        ...(await Promise.all(changes.slice(0, MOST.changes).map((change) => changeBlock(change, facts)))),
        ...(rest > 0 ? [`And [${(0,phrases/* count */.U9)(rest, 'more change')}](../pull/${pull.number}/files).`] : []),
        ...(evidence ? [`*${brief(evidence)}*`] : []),
        `By ${brief(pull.author)}, on ${dateOf(pull.createdAt)}. ${why.length > 0 ? 'Why it waits:' : 'It keeps every rule.'}`,
        ...(why.length > 0 ? [why.join('\n')] : []),
    ];
    return {
        number: pull.number,
        head: pull.head,
        group: groupOf(decision),
        couldLand,
        text: blocks.join('\n\n'),
    };
}

// EXTERNAL MODULE: ./src/jobs/triage/verdict-labels.ts
var verdict_labels = __webpack_require__(7798);
;// CONCATENATED MODULE: ./src/jobs/triage/dashboard/stored-cards.ts
// The page is the only store of its cards. A pass that judges some pull requests keeps the cards of the others.

// Version 1. Both lines are link definitions, which show as nothing. A stranger's text never starts a line with `[`.
const STORED = /^\[card-\d+\]: # \(v1 (\d+) ([\da-f]+) (\w+)( lands)?\)\n\n([^]*?)\n\n\[end-\1\]: #$/gm;
const storedCard = ({ number, head, group, couldLand, text }) => `[card-${number}]: # (v1 ${number} ${head} ${group}${couldLand ? ' lands' : ''})\n\n${text}\n\n[end-${number}]: #`;
/** GitHub gives a page that was edited in a browser CRLF endings. */
const withPlainEndings = (body) => body.replaceAll('\r\n', '\n').trim();
const readCards = (body) => [...withPlainEndings(body).matchAll(STORED)].flatMap(([, number, head = '', name, lands, text = '']) => {
    const group = GROUPS.find((known) => known === name);
    return group ? { number: Number(number), head, group, couldLand: lands !== undefined, text } : [];
});

;// CONCATENATED MODULE: ./src/jobs/triage/dashboard/items.ts




const isTicked = ({ boxes }) => boxes.some((box) => box.isTicked);
function boxesOf({ number, head }, card, old) {
    const merge = (0,dashboard/* carriedOver */.l9)({ says: 'merge', number, head }, old);
    const decline = (0,dashboard/* carriedOver */.l9)({ says: 'decline', number, head }, old);
    if (merge.isTicked || (card?.couldLand && card.group !== 'elsewhere'))
        return [merge, decline];
    // What became of a tick is still told, though its box is gone.
    return [{ ...decline, note: decline.note ?? merge.note }];
}
/** A pull request that the pass has not judged goes by its old card, or else by its label. */
function itemsOf(open, standings, old) {
    const oldCards = new Map(readCards(old?.body ?? '').map((card) => [card.number, card]));
    return open.map((pull) => {
        const { number, head } = pull;
        const ofHead = (found) => (found?.head === head ? found : undefined);
        const standing = ofHead(standings.get(number));
        const card = standing ? standing.card : ofHead(oldCards.get(number));
        const boxes = boxesOf(pull, card, old);
        const verdict = standing?.verdict ?? (0,verdict_labels/* verdictOfLabels */.G6)(pull.labels);
        const hasTick = boxes.some((box) => box.isTicked || box.note);
        if (!hasTick)
            return { verdict, boxes, card: card?.group === 'elsewhere' ? undefined : card };
        return {
            verdict,
            boxes,
            card: card ?? { number, head, group: 'elsewhere', couldLand: false, text: headingOf(number) },
        };
    });
}

// EXTERNAL MODULE: ./src/approval/boxes.ts
var boxes = __webpack_require__(9574);
;// CONCATENATED MODULE: ./src/jobs/triage/dashboard/page.ts
// The dashboard's text: what is ready first, and counts of the rest below.







/** GitHub refuses a body above 65,536 characters. The rest is for headings, counts, and notes that a merge run adds. */
const ROOM_FOR_CARDS = 58_000;
const SECTIONS = {
    ready: ['Ready', 'These keep every rule, and need only your yes.'],
    call: ['Your call', 'The rules leave these to you. A tick settles the reasons that are given.'],
    manual: ['Needs a closer look', 'No tick can merge these. Open them, or decline them here.'],
    close: ['Recommended to close', 'No edit would save these.'],
    elsewhere: ['Ticked', 'A tick stands until it can be acted on. Untick it to take it back.'],
};
const COUNTED = [
    ['With their authors', ['rework', 'blocked']],
    ['Pending, such as on CI', ['pending']],
    ['Recommended to merge', ['merge']],
];
const sectionOf = (item) => (isTicked(item) ? 'elsewhere' : item.card.group);
const blocksOf = ({ card, boxes }) => [storedCard(card), boxes];
const awaitsMaintainer = (item) => item.card ? item.card.group !== 'elsewhere' && !isTicked(item) : ['human', 'close'].includes(item.verdict);
function linked(words, verdict) {
    const label = verdict_labels/* LABELS */.kg[verdict]?.name;
    return label ? `[${words}](../pulls?q=is%3Aopen+label%3A${label})` : words;
}
/** The page is the only record of a tick, so ticks get their room first, if need be without their cards. */
function thoseThatFit(items) {
    const sizeOf = (item) => (0,boxes/* composeDashboard */.pK)(blocksOf(item)).length;
    const total = (some) => some.reduce((sum, item) => sum + sizeOf(item), 0);
    const bare = (item) => ({ ...item, card: { ...item.card, text: `#${item.card.number}` } });
    const whole = items.filter(isTicked);
    const ticked = total(whole) > ROOM_FOR_CARDS / 2 ? whole.map(bare) : whole;
    let size = total(ticked);
    const inOrder = GROUPS.flatMap((group) => items.filter((item) => !isTicked(item) && item.card.group === group));
    return [...ticked, ...inOrder.filter((item) => (size += sizeOf(item)) <= ROOM_FOR_CARDS)];
}
function opening(waiting, { approval }) {
    if (waiting === 0)
        return '**Nothing awaits you.**';
    const howTo = approval === 'off'
        ? 'Ticks do nothing while the policy has `merge.approval: off`.'
        : 'Tick a box, and Listkeeper does the rest. A tick is for the commit that is shown, so a push voids it.';
    return `**${(0,phrases/* count */.U9)(waiting, 'pull request')} ${waiting === 1 ? 'awaits' : 'await'} you.** ${howTo}`;
}
function theRest(items, shown) {
    const more = items.filter(awaitsMaintainer).length - shown.filter(awaitsMaintainer).length;
    const lines = COUNTED.flatMap(([words, verdicts]) => {
        const { length } = items.filter(({ card, verdict }) => !card && verdicts.includes(verdict));
        return length > 0 ? `- ${linked(words, verdicts[0])}: ${length}` : [];
    });
    const unshown = `**${more} more** ${more === 1 ? 'awaits' : 'await'} you, and will show as there is room.`;
    return [
        ...(more > 0 ? [unshown] : []),
        ...(lines.length > 0 ? ['## The rest of the queue', lines.join('\n')] : []),
    ];
}
function pageOf(items, settings) {
    const shown = thoseThatFit(items.filter((item) => item.card !== undefined));
    const sections = GROUPS.flatMap((group) => {
        const [heading, meaning] = SECTIONS[group];
        const members = shown.filter((item) => sectionOf(item) === group);
        return members.length > 0
            ? [`## ${heading} (${members.length})`, meaning, ...members.flatMap(blocksOf)]
            : [];
    });
    return (0,boxes/* composeDashboard */.pK)([
        opening(items.filter(awaitsMaintainer).length, settings),
        ...sections,
        ...theRest(items, shown),
        '---',
        (0,post/* disclaimer */.ed)('dashboard'),
    ]);
}

;// CONCATENATED MODULE: ./src/jobs/triage/dashboard/update.ts
// Brings the one issue up to date, after a pass over the whole queue or over a part of it.











const TITLE = 'Listkeeper dashboard';
const hasBoxFor = (dashboard, number) => dashboard?.boxes.some((box) => box.number === number && (box.isTicked || box.note)) ?? false;
async function standingsOf(session, decisions, known) {
    const standingOf = async (decision) => {
        const { home, pull, policy, verdict } = decision;
        const facts = (0,forges/* factsUnder */.m)(policy.rulesUnder([]), session.factsAt(home.tip, []));
        const isShown = groupOf(decision) !== 'elsewhere' || hasBoxFor(known, pull.number);
        const card = isShown ? await cardOf(decision, facts) : undefined;
        return [pull.number, { head: pull.head, verdict, card }];
    };
    return new Map(await Promise.all(decisions.map(standingOf)));
}
async function update(session, result, actionLog) {
    const { branch, policy, decisions } = result;
    const { github, words } = session;
    const { edit } = words.occasion;
    // Both are read afresh: while the pass ran, pull requests came and went, and another run may have filed the page.
    const [known, open] = await Promise.all([
        (0,dashboard/* readDashboard */.F7)(session, edit),
        result.open ?? (0,open_pulls/* listOpenPulls */.j)(github),
    ]);
    const standings = await standingsOf(session, decisions, known);
    const pageAfter = (old) => {
        const pulls = open.filter((pull) => (0,collect/* isOursToTriage */.Ly)(pull, branch, policy.triage) || hasBoxFor(old, pull.number));
        return pageOf(itemsOf(pulls, standings, old), policy.merge);
    };
    if (!known) {
        const { number } = await (0,issues/* fileIssue */.yP)(github, { title: TITLE, body: pageAfter(undefined), labels: [] });
        actionLog.notes.push(`Opened the dashboard, issue ${number}.`);
        return;
    }
    const changed = (old) => {
        const page = old && pageAfter(old);
        return old && page !== withPlainEndings(old.body) ? page : undefined;
    };
    // GitHub cannot pin an edit to what was read, so nothing slow comes between the last read and the write.
    if (changed(known))
        await (0,issues/* editIssue */._e)(github, known.number, async () => changed(await (0,dashboard/* rereadDashboard */.O4)(session, known, edit)));
}
async function updateDashboard(session, result, actionLog) {
    try {
        await (0,turns/* inTurn */.l)((0,post/* keyOf */.TN)([session.github.repository, TITLE]), () => update(session, result, actionLog));
    }
    catch (error) {
        if (!(0,issues/* hasIssuesOff */._E)(error))
            throw error;
        actionLog.notes.push('There is no dashboard, because the repository has issues turned off.');
    }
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


/***/ })

};
