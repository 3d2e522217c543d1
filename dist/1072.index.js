export const id = 1072;
export const ids = [1072];
export const modules = {

/***/ 85357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ frequencyOf)
/* harmony export */ });
/* harmony import */ var _recent_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10008);

/** One or two may be an oversight, and are no ground to loosen a rule. */
const FEWEST = 3;
/** Fewer recent entries do not outweigh all the others. */
const FEWEST_RECENT = 10;
/** It is usual where `least` of all entries do it, or as many of the recent ones. */
function frequencyOf(samples, does, least) {
    const counted = (some, among) => {
        const entries = some.filter(does).length;
        return { entries, of: some.length, among, isUsual: entries >= FEWEST && entries >= least * some.length };
    };
    const [all, recent] = [counted(samples, 'entries'), counted(samples.filter(_recent_js__WEBPACK_IMPORTED_MODULE_0__/* .isRecent */ .K), 'recent entries')];
    return !all.isUsual && recent.isUsual && recent.of >= FEWEST_RECENT ? recent : all;
}


/***/ }),

/***/ 1072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  learnPolicy: () => (/* binding */ learnPolicy)
});

// EXTERNAL MODULE: ./src/policy/load.ts
var load = __webpack_require__(58164);
// EXTERNAL MODULE: ./src/list/locate.ts
var locate = __webpack_require__(51636);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./rules/single-entry/unexplained.ts
var unexplained = __webpack_require__(15409);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(68110);
// EXTERNAL MODULE: ./src/list/formats/markdown/document.ts + 14 modules
var markdown_document = __webpack_require__(74479);
// EXTERNAL MODULE: ./src/list/formats/markdown/generated.ts
var generated = __webpack_require__(51068);
// EXTERNAL MODULE: ./src/list/unreadable.ts
var unreadable = __webpack_require__(86737);
// EXTERNAL MODULE: ./rules/section.ts
var section = __webpack_require__(39285);
// EXTERNAL MODULE: ./rules/section/asides.ts
var asides = __webpack_require__(47033);
// EXTERNAL MODULE: ./rules/model/inline.ts
var inline = __webpack_require__(94439);
// EXTERNAL MODULE: ./src/list/formats/markdown/inlines.ts
var inlines = __webpack_require__(36383);
// EXTERNAL MODULE: ./src/list/formats/markdown/placement.ts + 1 modules
var placement = __webpack_require__(55201);
// EXTERNAL MODULE: ./src/jobs/init/tally.ts
var tally = __webpack_require__(45673);
;// CONCATENATED MODULE: ./src/jobs/init/samples.ts
// A list -> the entries to learn from.






/** The `section` rule decides, so that sponsors, credits and the like teach nothing. */
function categoriesAmong(list, under) {
    const placementAt = ([{ item }]) => (0,placement/* placementOf */.xc)(list, item.line, new Set());
    const groups = (0,tally/* groupsOf */.c1)(under, ({ item }) => item.group).filter((group) => !placementAt(group).labels.some(asides/* isAside */.Z));
    return groups[0] && (0,section/* judgePlacement */.T)(placementAt(groups[0])).status === 'pass' ? groups : [];
}
function titlesOf({ tokens, references }, { group, opensAt, form }) {
    if (form !== 'row')
        return [];
    return tokens
        .slice(tokens.lastIndexOf(group, opensAt), opensAt)
        .filter((_token, at, table) => table[at - 1]?.type === 'th_open')
        .map((token) => (0,inline/* plainText */.wh)((0,inlines/* inlinesOf */.e)(token.content, references)).trim());
}
function samplesOf(list) {
    const found = list.outline.items.flatMap((item) => {
        const entry = list.readEntry(item);
        return entry && /^https?:\/\//i.test(entry.url) ? [{ item, entry }] : [];
    });
    const samples = [];
    for (const under of (0,tally/* groupsOf */.c1)(found, ({ item }) => item.heading)) {
        const headings = list.pathTo(under[0].item.heading);
        for (const siblings of categoriesAmong(list, under)) {
            const titles = titlesOf(list, siblings[0].item);
            const indent = list.indentOf(siblings[0].item);
            for (const { item, entry } of siblings) {
                const { line, depth, columns, group } = item;
                samples.push({
                    entry,
                    file: list.path,
                    line: line + 1,
                    depth,
                    indent,
                    columns,
                    headings,
                    group,
                    titles,
                });
            }
        }
    }
    return samples.sort((a, b) => a.line - b.line);
}

;// CONCATENATED MODULE: ./src/jobs/init/candidates.ts
// A file of the folder -> what it would bring as a part of the list.








/** The rules of the repository, its history, and notes for those who keep it. */
const ABOUT_THE_PROJECT = /(?:^|\/)(?:\.|(?:change.?log|changes|history|contribut|how.?to(?:[-_.]\w{2,6})?\.|faq|code.of.conduct|licen[cs]e|maintainers|authors|sponsors|backers|claude|(?:issue|pull_request)_template)[^/]*$)|^(?:docs\/)?(?:security|support|agents)\.\w+$/i;
const OF_A_PROGRAM = /(?:^|\/)(?:tests?|__\w+__|fixtures|vendor|third.party|node_modules)\//i;
const MOST_CANDIDATES = 1000;
const mayBeList = (path) => /\.(?:md|markdown)$/i.test(path) && !ABOUT_THE_PROJECT.test(path) && !OF_A_PROGRAM.test(path);
/** An item whose link comes later than this is a sentence that happens to have one. */
const LONGEST_LEAD = 40;
const opensWithLink = ({ entry, columns }) => columns !== undefined || entry.source.trim().slice(0, LONGEST_LEAD).includes('[');
function candidateOf(path, bytes) {
    const text = (0,locate/* decodeList */.VX)(bytes);
    const obstacle = text === undefined ? undefined : (0,unreadable/* obstacleIn */.$)([text]);
    if (text === undefined || obstacle?.cause === 'notText')
        throw new run_error/* RunError */.e(`${path} is not UTF-8 text. Save it as UTF-8, and run again.`);
    if (obstacle) {
        const remedy = obstacle.cause === 'overLimit' ? ' Split it, or give --list.' : '';
        throw new run_error/* RunError */.e(`${path} cannot be read: ${(0,unexplained/* answerForUnexplained */.D)(obstacle, false).saw}.${remedy}`);
    }
    const document = new markdown_document/* MarkdownDocument */.F(text, path);
    const samples = samplesOf(document);
    const { items, prose } = document.outline;
    const blocks = [
        ...prose.map(({ content }) => content),
        ...items.map(({ line }) => document.lines[line] ?? ''),
    ];
    const lengthOf = (texts) => texts.reduce((sum, { length }) => sum + length, 0);
    const density = lengthOf(samples.filter(opensWithLink).map(({ entry }) => entry.source)) /
        Math.max(1, lengthOf(blocks.filter((block) => !block.includes('](#'))));
    return { path, samples, density, generatedNotice: (0,generated/* generatedNoticeOf */.v)(document), text };
}
/** As many of `paths` as a list may have. One that cannot be read is no list. */
async function readCandidates(folder, paths) {
    const wanted = paths.slice(0, MOST_CANDIDATES);
    const contents = await Promise.allSettled(wanted.map((path) => folder.read(path)));
    const candidates = [];
    let size = 0;
    for (const [at, content] of contents.entries()) {
        try {
            if (content.status === 'rejected')
                throw content.reason;
            size += content.value.length;
            if (size > limits/* LIMITS */.b.allBytes)
                break;
            candidates.push(candidateOf(wanted[at] ?? '', content.value));
        }
        catch (error) {
            if (!(error instanceof run_error/* RunError */.e))
                throw error;
        }
    }
    return candidates;
}

// EXTERNAL MODULE: ./rules/format/data/check.ts + 2 modules
var check = __webpack_require__(18989);
// EXTERNAL MODULE: ./rules/format/data/customs.ts
var customs = __webpack_require__(47665);
// EXTERNAL MODULE: ./src/list/data/format.ts + 12 modules
var format = __webpack_require__(1378);
// EXTERNAL MODULE: ./src/list/documents.ts
var documents = __webpack_require__(73222);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./rules/model/heading.ts
var model_heading = __webpack_require__(97114);
// EXTERNAL MODULE: ./rules/order/alphabet.ts + 1 modules
var alphabet = __webpack_require__(8391);
// EXTERNAL MODULE: ./src/report/share.ts
var share = __webpack_require__(22777);
;// CONCATENATED MODULE: ./src/jobs/init/order.ts
// Where a list puts its new entries. No order is claimed that its recent additions do not keep.



/** By chance alone, half of all neighbours are in order. */
const SORTED = { of: 5, share: 0.85 };
const UNSORTED = { of: 8, share: 0.65 };
const KEPT = { of: 5, share: 0.85 };
/** A part of the list has few recent additions, so fewer show that it goes its own way. */
const BROKEN = { of: 3, share: 0.65 };
const ASKS_FOR_BOTTOM = /\b(?:bottom|end) of (?:the|its|their|an?) (?:\w+ ){0,2}(?:category|section|list)/i;
const reaches = ({ kept, of }, bar) => of >= bar.of && kept >= bar.share * of;
const misses = ({ kept, of }, bar) => of >= bar.of && kept < bar.share * of;
const countOf = (results) => ({
    kept: results.filter(Boolean).length,
    of: results.length,
});
const told = ({ kept, of }, what) => `${(0,share/* share */.u)(kept, of)} ${what}`;
const siblingsAmong = (samples) => (0,tally/* groupsOf */.c1)(samples, (sample) => sample.group);
const namesOf = (samples) => samples.map(({ entry }) => entry.name);
const neighbours = (samples) => countOf(siblingsAmong(samples)
    .map(namesOf)
    .flatMap((names) => names.slice(1).map((name, at) => (0,alphabet/* isInPlace */.R)(name, names.slice(at, at + 1), []))));
/** Each recent addition, among the entries that were there before it. */
function additions(samples, by) {
    const results = siblingsAmong(samples).flatMap((siblings) => siblings.flatMap(({ age, entry }, at) => {
        if (age === undefined)
            return [];
        const older = (some) => namesOf(some.filter((other) => (other.age ?? Infinity) > age));
        const [above, below] = [older(siblings.slice(0, at)), older(siblings.slice(at + 1))];
        if (above.length + below.length === 0)
            return [];
        return by === 'bottom' ? below.length === 0 : (0,alphabet/* isInPlace */.R)(entry.name, above, below);
    }));
    return countOf(results);
}
const PLACES = { alphabetical: 'in their alphabetical place', bottom: 'at the bottom' };
const added = (count, by) => told(count, `recent entries were added ${PLACES[by]}`);
function learnOrder(samples, guides = []) {
    const [pairs, placed, appended] = [
        neighbours(samples),
        additions(samples, 'alphabetical'),
        additions(samples, 'bottom'),
    ];
    const isSorted = reaches(pairs, SORTED);
    if (isSorted && !misses(placed, KEPT))
        return { by: 'alphabetical', why: told(pairs, 'neighbours are in order') };
    if (reaches(appended, KEPT))
        return { by: 'bottom', why: added(appended, 'bottom') };
    if (isSorted)
        return { why: `only ${added(placed, 'alphabetical')}` };
    const isAskedFor = appended.of < KEPT.of && guides.some((guide) => ASKS_FOR_BOTTOM.test(guide));
    return isAskedFor && !misses(appended, BROKEN)
        ? { by: 'bottom', why: 'the guide for contributors asks for it' }
        : { why: 'the entries show none' };
}
/** Where a part of the list clearly does not keep the order `by`. */
function breachOf(samples, by) {
    const [pairs, recent] = [neighbours(samples), additions(samples, by)];
    if (misses(recent, BROKEN))
        return { why: `only ${added(recent, by)}` };
    const isUnsorted = by === 'alphabetical' && misses(pairs, UNSORTED);
    return isUnsorted ? { why: `only ${told(pairs, 'neighbours are in order')}` } : undefined;
}

// EXTERNAL MODULE: ./rules/format/faults.ts + 1 modules
var faults = __webpack_require__(27674);
;// CONCATENATED MODULE: ./src/jobs/init/passing.ts

/** An entry is tried against one shape for its file and again for each heading above it, which is most of the work. */
const tried = new WeakMap();
/** The entries that keep `shape`. */
function passing(samples, shape) {
    const key = JSON.stringify(shape);
    return samples.filter((sample) => {
        const results = tried.get(sample) ?? new Map();
        const passes = results.get(key) ?? (0,faults/* faultsOf */.x)(sample.entry, shape, sample).length === 0;
        tried.set(sample, results.set(key, passes));
        return passes;
    });
}

// EXTERNAL MODULE: ./src/jobs/init/repositories.ts
var repositories = __webpack_require__(2083);
// EXTERNAL MODULE: ./rules/format/bullet.ts
var bullet = __webpack_require__(57918);
// EXTERNAL MODULE: ./rules/format/lead.ts
var lead = __webpack_require__(24824);
// EXTERNAL MODULE: ./rules/format/shape.ts
var format_shape = __webpack_require__(81801);
// EXTERNAL MODULE: ./rules/model/identity.ts + 1 modules
var identity = __webpack_require__(46633);
// EXTERNAL MODULE: ./rules/model/inline-html.ts
var inline_html = __webpack_require__(67405);
// EXTERNAL MODULE: ./rules/model/markdown-entry.ts
var markdown_entry = __webpack_require__(56266);
;// CONCATENATED MODULE: ./src/jobs/init/columns.ts



const MOST_VALUES = 8;
/** A few values are a fixed choice only if rows repeat them this often, and hardly any row has another. */
const CHOICE = { rowsPerValue: 3, share: 0.95 };
const FEWEST_WORDS_IN_DESCRIPTION = 2;
const BLANK = /^(?:[-–—]*|n\/a)$/i;
/** Next year's is a value that no row has yet. */
const NUMBER = /^v?\d[\d\s.,/-]*$/;
/** Blank cells say nothing of whether the others are a choice or free text. */
function valuesOf(cells) {
    const sources = cells.map((cell) => cell.source);
    const values = (0,tally/* habitsAmong */.Wh)(sources, sources.length, tally/* HABIT */.Pn.value);
    const filled = sources.filter((source) => !BLANK.test(source));
    const isChoice = values.length <= Math.min(MOST_VALUES, sources.length / CHOICE.rowsPerValue) &&
        (0,tally/* shareThat */.$T)(filled, (source) => values.includes(source) && !NUMBER.test(source)) >= CHOICE.share;
    return isChoice ? values : undefined;
}
const meanWords = (cells) => cells.flatMap((cell) => (0,inline/* plainText */.wh)(cell.parts).match(/\p{sc=Han}|\p{L}+/gu) ?? []).length / cells.length;
function learnColumns(rows) {
    const width = (0,tally/* commonest */.mS)(rows.map(({ entry }) => entry.syntax.cells?.length)) ?? 0;
    const regular = rows.filter(({ entry }) => entry.syntax.cells?.length === width);
    const linkAt = (0,tally/* commonest */.mS)(regular.map(({ entry }) => entry.syntax.cells?.findIndex((cell) => cell.parts.some(inline/* isTextLink */.ku))));
    // Where the links all say the same, the name has a column of its own.
    const ownAt = (0,tally/* commonest */.mS)(regular.map(({ entry }) => entry.syntax.cells?.findIndex(({ parts }) => !parts.some(inline/* isTextLink */.ku) &&
        entry.name !== entry.links[0]?.text.trim() &&
        (0,inline/* plainText */.wh)((0,inline_html/* shownParts */.IF)(parts)).trim() === entry.name)));
    const nameAt = ownAt === -1 ? linkAt : ownAt;
    const columns = Array.from({ length: width }, (_, at) => {
        const cells = regular.flatMap(({ entry }) => entry.syntax.cells?.[at] ?? []);
        const name = (0,tally/* commonest */.mS)(regular.map(({ titles }) => titles[at])) || `Column ${at + 1}`;
        return {
            name,
            isName: at === nameAt,
            isLink: at === linkAt,
            values: valuesOf(cells),
            words: meanWords(cells),
        };
    });
    const [description] = columns
        .filter(({ isName, isLink, values, words }) => !isName && !isLink && !values && words >= FEWEST_WORDS_IN_DESCRIPTION)
        .sort((a, b) => b.words - a.words);
    return columns.map((column) => {
        const { name, isName, isLink, values } = column;
        if (isName)
            return { name, holds: 'name' };
        if (isLink)
            return { name, holds: 'link' };
        return column === description
            ? { name, holds: 'description' }
            : { name, holds: 'text', ...(values && { values }) };
    });
}

// EXTERNAL MODULE: ./rules/format/html.ts
var html = __webpack_require__(64987);
;// CONCATENATED MODULE: ./src/jobs/init/habits.ts

/** A heading's entries have a way of their own if there are this many, and this share differs from the list. */
const DISSENT = { entries: 4, share: 0.75 };
const MOST_NAMED = 10;
/** What each entry does, less the few sections that clearly do otherwise: those get settings of their own. */
function prevailing(samples, trait) {
    const usual = (0,tally/* commonest */.mS)(samples.map(trait));
    const dissents = (values) => values.length >= DISSENT.entries && (0,tally/* shareThat */.$T)(values, (value) => value !== usual) >= DISSENT.share;
    const sections = (0,tally/* groupsOf */.c1)(samples, (sample) => sample.headings).map((section) => section.map(trait));
    const rest = sections.filter((values) => !dissents(values)).flat();
    return rest.length >= (2 / 3) * samples.length ? rest : sections.flat();
}
function presence(samples, has, least = tally/* HABIT */.Pn.variant) {
    const values = prevailing(samples, has);
    const habits = (0,tally/* habitsAmong */.Wh)(values, values.length, least);
    return habits.length !== 1 ? 'optional' : habits[0] ? 'required' : 'never';
}
/** The ways of writing it that are habits, and that `schema` can express. */
function variants(samples, trait, schema) {
    const values = prevailing(samples, trait).filter((value) => value && schema.safeParse(value).success);
    const habits = (0,tally/* habitsAmong */.Wh)(values, values.length, tally/* HABIT */.Pn.variant);
    return schema.parse(habits.length > 1 ? habits : habits[0]);
}
const isExtra = (samples, has) => (0,tally/* isHabit */.$Z)(samples.filter(has).length, samples.length, tally/* HABIT */.Pn.extra);
/** The labels or hosts that entries use again and again. */
function usualNames(samples, namesOf) {
    if (!isExtra(samples, (sample) => namesOf(sample).length > 0))
        return [];
    const names = samples.flatMap((sample) => [...new Set(namesOf(sample))]).filter(Boolean);
    return (0,tally/* habitsAmong */.Wh)(names, samples.length, tally/* HABIT */.Pn.value).slice(0, MOST_NAMED);
}
/** `any` where so many entries have names of their own that no short list would do. */
function namedOrAny(samples, namesOf, least) {
    const names = usualNames(samples, namesOf);
    const unnamed = samples.filter((sample) => namesOf(sample).some((name) => !names.includes(name)));
    return unnamed.length > 2 && (0,tally/* isHabit */.$Z)(unnamed.length, samples.length, least) ? 'any' : names;
}

;// CONCATENATED MODULE: ./src/jobs/init/decorations.ts
// The images and the HTML that a list's entries are decorated with. What one stray entry has is not learnt.





const MOST_ICONS = 60;
/** Anyone can put a picture on GitHub, so there only the very pictures that the list has are safe. */
const isOnGitHub = (url) => ['github.com', 'githubusercontent.com'].some((host) => (0,identity/* isWithin */.UO)((0,identity/* hostOf */.w4)(url), host));
const isIconAddress = (address) => {
    const url = (0,identity/* parseUrl */.Dl)(address);
    return url
        ? url.protocol === 'https:' && isOnGitHub(url)
        : /^(?!\/\/)[\w./%+@-]+(?:\?[\w=&]+)?$/.test(address);
};
function iconsOf(samples) {
    const addresses = samples.flatMap(({ entry }) => [...new Set(entry.images)].filter(isIconAddress));
    return (0,tally/* habitsAmong */.Wh)(addresses, samples.length, 0).slice(0, MOST_ICONS);
}
function htmlOf(samples) {
    const forms = samples.flatMap(({ entry }) => [
        ...new Set((0,inline/* flatten */.Bq)(entry.syntax.parts).flatMap((part) => (0,html/* formOfPart */.BX)(part) ?? [])),
    ]);
    return (0,tally/* habitsAmong */.Wh)(forms, samples.length, tally/* HABIT */.Pn.extra);
}
function learnDecorations(samples) {
    const icons = iconsOf(samples);
    const hostsOf = ({ entry: { syntax } }) => (0,inline/* flatten */.Bq)([...syntax.lead, ...syntax.afterName, ...syntax.trailing])
        .flatMap((part) => part.kind === 'image' && !icons.includes(part.url) ? ((0,identity/* parseUrl */.Dl)(part.url) ?? []) : [])
        .map(identity/* hostOf */.w4)
        .filter((host) => !(0,identity/* isWithin */.UO)(host, 'githubusercontent.com'));
    // Never `any`: an image from a stranger's host can be changed after the merge.
    return { icons, html: htmlOf(samples), badges: usualNames(samples, hostsOf) };
}

// EXTERNAL MODULE: ./rules/format/prose.ts
var prose = __webpack_require__(19751);
;// CONCATENATED MODULE: ./src/jobs/init/prose.ts
// Descriptions -> how they are written.




const FINAL_MARKS = ['.', '。', '!', '?', '…', '！', '？'];
/** That no entry does a thing means little in a shorter list. */
const ENOUGH_TO_FORBID = 30;
const ROUND_LENGTHS = [80, 100, 120, 140, 150, 160, 200, 250, 300, 400, 500];
/** A limit shows as a cliff: many descriptions just short of a round number, and hardly any past it. */
function lengthLimit(lengths) {
    const between = (low, high) => lengths.filter((n) => n > low && n <= high).length;
    return ROUND_LENGTHS.find((limit) => {
        const justShort = between(0.85 * limit, limit);
        return justShort >= ENOUGH_TO_FORBID && between(limit, Infinity) <= justShort / 5;
    });
}
function learnProse(samples, descriptionOf) {
    const textOf = (sample) => (0,inline/* plainText */.wh)(descriptionOf(sample)).trim();
    const described = samples.filter(textOf);
    const texts = described.map(textOf);
    const markOf = (text) => FINAL_MARKS.find((mark) => text.endsWith(mark));
    const marks = (0,tally/* habitsAmong */.Wh)(texts.flatMap((text) => markOf(text) ?? []), texts.length, tally/* HABIT */.Pn.extra);
    const isCapitalised = (0,tally/* shareThat */.$T)(texts, (text) => /^\p{Lu}/u.test(text)) > 0.5 &&
        (0,tally/* shareThat */.$T)(described.map(descriptionOf), prose/* startsInLowerCase */.AZ) < tally/* HABIT */.Pn.extra;
    // "…, et al." says nothing about final punctuation.
    const abbreviationOf = (text) => (0,prose/* abbreviationAtEnd */.$9)(text, prose/* NAME_ABBREVIATIONS */.U5);
    const telling = described.filter((sample) => !abbreviationOf(textOf(sample)));
    const punctuation = presence(telling, (sample) => markOf(textOf(sample)) !== undefined);
    const abbreviations = [...new Set(texts.flatMap((text) => abbreviationOf(text) ?? []))];
    return {
        description: presence(samples, (sample) => textOf(sample) !== '') === 'required' ? 'required' : 'optional',
        capital: isCapitalised && texts.length >= ENOUGH_TO_FORBID,
        punctuation,
        ...(punctuation === 'required' && marks.length > 0 && { 'punctuation-marks': marks }),
        ...(punctuation === 'never' && { abbreviations }),
        'max-description-length': lengthLimit(texts.map((text) => Array.from(text).length)),
    };
}

;// CONCATENATED MODULE: ./src/jobs/init/shape.ts
// Entries -> the shape that most of them have. A slip that a few share stays a fault.













const DEFAULT_SHAPE = format_shape/* shape */.cW.parse({});
const hostsOf = (parts) => parts.flatMap(({ url }) => (0,identity/* parseUrl */.Dl)(url) ?? []).map(identity/* hostOf */.w4);
/** Those that `trailing-links` can match: words, with no markup. */
const labelsOf = ({ entry }) => entry.syntax.trailing
    .filter(inline/* isTextLink */.ku)
    .flatMap(({ text, children }) => text.trim() && children.every(({ kind }) => kind === 'text') ? text : []);
function learnLead(samples) {
    const kinds = samples.flatMap(({ entry }) => (0,lead/* kindsOfLead */.f)(entry.syntax.lead) ?? []);
    // Any remark with a link in it has words before that link, so it takes more of those.
    const isWordy = (0,tally/* habitsAmong */.Wh)(kinds, samples.length, tally/* HABIT */.Pn.variant).includes('words');
    return (0,tally/* habitsAmong */.Wh)(kinds, samples.length, tally/* HABIT */.Pn.extra).filter((kind) => kind !== 'words' || isWordy);
}
function learnBullets(samples) {
    const described = samples.filter(({ entry }) => entry.syntax.description.length > 0);
    const trails = (test) => isExtra(samples, ({ entry }) => entry.syntax.trailing.some(test));
    const labels = namedOrAny(samples, labelsOf, tally/* HABIT */.Pn.value);
    return {
        bullet: variants(samples, ({ entry }) => (0,bullet/* markerOf */.w)(entry.source).bullet, format_shape/* shape */.cW.shape.bullet),
        nested: isExtra(samples, ({ depth }) => depth > 0),
        separator: variants(described, ({ entry }) => entry.syntax.separator, format_shape/* shape */.cW.shape.separator),
        tags: presence(samples, ({ entry }) => entry.syntax.tags.length > 0, tally/* HABIT */.Pn.extra),
        ...learnProse(samples, ({ entry }) => entry.syntax.description),
        // The default label stays, since it is how an entry with a site of its own names its repository.
        'trailing-links': labels === 'any' ? labels : [...new Set(['GitHub', ...labels])],
        'trailing-brackets': trails((part) => part.kind === 'text' && part.text.trim() !== ''),
        'trailing-tags': trails((part) => part.kind === 'code'),
    };
}
/** "Sows. 🌱" and not "Sows 🌱.", nor "Sows 🌱" in a list without final marks. */
const endInEmoji = (samples) => isExtra(samples, ({ entry: { syntax } }) => {
    const [whole, bare] = [(0,inline/* plainText */.wh)(syntax.description), (0,inline/* plainText */.wh)((0,markdown_entry/* withoutFinalEmoji */.h6)(syntax.description))];
    return whole !== bare && /[.!?…。！？]/.test(bare);
});
function learnRows(samples) {
    const columns = learnColumns(samples);
    const at = columns.findIndex((column) => column.holds === 'description');
    const hasEmoji = endInEmoji(samples);
    const descriptionOf = ({ entry }) => {
        const parts = (0,inline_html/* shownParts */.IF)(entry.syntax.cells?.[at]?.parts ?? []);
        return hasEmoji ? (0,markdown_entry/* withoutFinalEmoji */.h6)(parts) : [...parts];
    };
    return {
        layout: 'table',
        'trailing-emoji': hasEmoji,
        columns,
        ...(at >= 0 && learnProse(samples, descriptionOf)),
    };
}
/** The default, unless long lines are a habit. */
function longestLine(samples) {
    const step = DEFAULT_SHAPE['max-length'];
    let limit = step;
    while (isExtra(samples, ({ entry }) => entry.source.length > limit))
        limit += step;
    return limit;
}
function shapeOf(samples, layout) {
    return {
        ...DEFAULT_SHAPE,
        ...layout,
        'bold-name': presence(samples, ({ entry }) => entry.syntax.bold),
        emoji: isExtra(samples, ({ entry }) => entry.syntax.emoji),
        'before-name': learnLead(samples),
        'name-links': namedOrAny(samples, ({ entry }) => hostsOf(entry.syntax.afterName.filter(inline/* isTextLink */.ku)), tally/* HABIT */.Pn.variant),
        ...learnDecorations(samples),
        'max-length': longestLine(samples),
    };
}
const fitting = (samples, shape) => samples.filter((sample) => (0,faults/* faultsOf */.x)(sample.entry, shape, sample).length === 0).length;
const readUnder = (allows, samples) => samples.map((sample) => ({
    ...sample,
    entry: { ...sample.entry, syntax: (0,markdown_entry/* asReadUnder */.dA)(allows, sample.entry.syntax) },
}));
/** Notes change what counts as the description, so the list is learnt both ways. */
function bulletShape(samples) {
    const hasEmoji = endInEmoji(samples);
    const shapeWith = (notes) => {
        const allows = { notes, 'trailing-emoji': hasEmoji };
        const read = readUnder(allows, samples);
        return shapeOf(read, { ...learnBullets(read), ...allows });
    };
    const [plain, noted] = [shapeWith(false), shapeWith(true)];
    const gain = fitting(samples, noted) - fitting(samples, plain);
    return (0,tally/* isHabit */.$Z)(gain, samples.length, tally/* HABIT */.Pn.extra) ? noted : plain;
}
function learnShape(all) {
    const isRow = ({ entry }) => entry.syntax.cells !== undefined;
    const isTable = (0,tally/* shareThat */.$T)(all, isRow) > 0.5;
    const samples = all.filter((sample) => isRow(sample) === isTable);
    const learnt = isTable ? shapeOf(samples, learnRows(samples)) : bulletShape(samples);
    // This is a turn of phrase and no slip, so one entry shows that the list takes it.
    const dashed = { ...learnt, 'dash-after-link': true };
    const candidates = samples.filter(({ entry }) => entry.links.length > 1);
    return fitting(candidates, dashed) > fitting(candidates, learnt) ? dashed : learnt;
}

;// CONCATENATED MODULE: ./src/jobs/init/departures.ts
// The files and sections whose entries clearly differ from the rest of the list.







/** Settings of its own must let this many more entries pass, and this share of a section's or a file's. */
const GAIN = { entries: 3, section: 0.5, file: 0.1 };
/** A shorter file may be in order by chance. */
const FEWEST_FOR_OWN_ORDER = 20;
/** Whoever adds an entry under such a heading has something to sell. */
const COMMERCIAL = /(?<!non[- ]?)\b(?:commercial|proprietary|paid|sponsored)\b/i;
const RETIRED = /(?:^|\/)(?:archived?|deprecated|obsolete|unmaintained|inactive|removed|graveyard)\.\w+$/i;
/** The keys of `shape` that differ from `base`. */
const differences = (shape, base) => Object.fromEntries(Object.entries(shape).filter(([key, value]) => value !== undefined && !(0,external_node_util_.isDeepStrictEqual)(value, base[key])));
/** The fewest settings that fit these entries as well as a shape of its own would. */
function formatOf(samples, inherited, listSize, gain) {
    const passes = (format) => passing(samples, { ...inherited, ...format }).length;
    const needed = passes({}) + Math.max(GAIN.entries, gain * samples.length);
    if (needed > samples.length)
        return {};
    let format = differences(learnShape(samples), inherited);
    // A few bullets in a list of tables, or the reverse, are its sponsors or its further reading.
    const isAside = format.layout !== undefined && samples.length / listSize < tally/* HABIT */.Pn.variant;
    const best = passes(format);
    if (isAside || best < needed)
        return {};
    for (const key of Object.keys(format)) {
        const fewer = Object.fromEntries(Object.entries(format).filter(([other]) => other !== key));
        if (passes(fewer) >= best)
            format = fewer;
    }
    return format;
}
function departureOf(name, own, ways, format) {
    const without = (0,repositories/* withoutRepository */.tZ)(own, 'part');
    return {
        name,
        format,
        order: ways.order.by && breachOf(passing(own, { ...ways.shape, ...format }), ways.order.by),
        withoutRepository: without.isUsual && !ways.withoutRepository.isUsual ? without : undefined,
    };
}
const within = (ways, departure) => ({
    shape: { ...ways.shape, ...departure.format },
    order: departure.order ?? ways.order,
    withoutRepository: departure.withoutRepository ?? ways.withoutRepository,
});
/** Of one file. Outer headings come first, since their settings reach the headings below them. */
function learnSections(samples, ways) {
    // A policy names a section by its heading alone, so headings that read alike are one section.
    const headed = samples.flatMap((sample) => sample.headings.map((heading) => ({ heading, sample })));
    const sections = new Map();
    for (const members of (0,tally/* groupsOf */.c1)(headed, ({ heading }) => (0,model_heading/* headingKey */.y)(heading))) {
        const [{ heading, sample: first }] = members;
        const own = [...new Set(members.map(({ sample }) => sample))];
        if (own.length >= samples.length || !/[\p{L}\p{N}]/u.test(heading))
            continue;
        const inherited = first.headings
            .flatMap((outer) => sections.get((0,model_heading/* headingKey */.y)(outer)) ?? [])
            .reduce(within, ways);
        sections.set((0,model_heading/* headingKey */.y)(heading), {
            ...departureOf(heading, own, inherited, formatOf(own, inherited.shape, samples.length, GAIN.section)),
            needsPerson: COMMERCIAL.test(heading) ? 'the heading suggests commercial entries' : undefined,
        });
    }
    return [...sections.values()];
}
/** One of several files of the list. */
function learnFile(path, samples, ways) {
    const file = departureOf(path, samples, ways, formatOf(samples, ways.shape, samples.length, GAIN.file));
    const own = samples.length >= FEWEST_FOR_OWN_ORDER ? learnOrder(samples) : undefined;
    if (own?.by && own.by !== ways.order.by)
        file.order = own;
    const needsPerson = RETIRED.test(path) ? 'the name suggests entries that have left the list' : undefined;
    return { ...file, needsPerson, sections: learnSections(samples, within(ways, file)) };
}
/** Only its shape is checked. */
const learnTranslation = (path, samples, { shape }) => ({
    name: path,
    format: formatOf(samples, shape, samples.length, GAIN.file),
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/report/escape.ts
var report_escape = __webpack_require__(14031);
;// CONCATENATED MODULE: ./src/jobs/init/yaml-lines.ts
// YAML with comments, a line at a time.


const FLOW = {
    collectionStyle: 'flow',
    lineWidth: 0,
    singleQuote: true,
    blockQuote: false,
    compat: 'yaml-1.1',
};
/** Any value, as YAML on one line. `No` is quoted, since older parsers take it for `false`. */
const yaml_lines_inline = (value) => (0,dist/* stringify */.As)(value, FLOW).trimEnd();
const comment = (text) => `# ${(0,report_escape/* forLog */.Ig)(text)}`;
const setting = (key, value, remark) => `${key}: ${yaml_lines_inline(value)}${remark ? ` ${comment(remark)}` : ''}`;
const block = (key, lines) => lines.length > 0 ? [`${yaml_lines_inline(key)}:`, ...lines.map((line) => `  ${line}`)] : [];

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./rules/model/data-mapping.ts
var data_mapping = __webpack_require__(45913);
// EXTERNAL MODULE: ./src/list/data/tree.ts
var tree = __webpack_require__(63053);
// EXTERNAL MODULE: ./src/policy/path-pattern.ts
var path_pattern = __webpack_require__(47456);
// EXTERNAL MODULE: ./src/list/data/fields.ts
var fields = __webpack_require__(99024);
// EXTERNAL MODULE: ./src/list/data/values.ts
var values = __webpack_require__(55051);
;// CONCATENATED MODULE: ./src/jobs/init/data/columns.ts
// Each field that some entries have, with its texts.



const MOST_SAMPLED = 400;
const MOST_FIELDS = 60;
function sampleOf(all, most = MOST_SAMPLED) {
    const step = Math.ceil(all.length / most);
    return all.filter((_each, at) => at % step === 0);
}
function columnOf(specimens, field, isInList = false) {
    const cells = specimens.map((specimen) => (0,fields/* readField */.d)(specimen, field, specimen.file).map(({ text }) => text));
    const texts = cells.flatMap(([first]) => first ?? []);
    return {
        field,
        words: field
            .replace(/(?<=\p{Ll})(?=\p{Lu})|[^\p{L}\d]+/gu, ' ')
            .toLowerCase()
            .trim(),
        cells,
        texts,
        coverage: (0,tally/* shareThat */.$T)(cells, (cell) => cell.length > 0),
        variety: new Set(texts).size / Math.max(1, texts.length),
        isInList,
    };
}
/** The commonest first. A field of an item of a list counts too, as `links.url` does. */
function columnsOf(specimens) {
    const paths = specimens.flatMap(({ node }) => [
        ...new Set((0,values/* valuesIn */.aC)(node).flatMap(({ path, type }) => (type === 'text' ? path : []))),
    ]);
    return (0,tally/* ranked */.ad)(paths)
        .filter(({ value }) => !/[*{}]|^\[/.test(value))
        .slice(0, MOST_FIELDS)
        .map(({ value }) => columnOf(specimens, value.replaceAll('[]', '') || '$value', value.includes('[]')))
        .filter(({ coverage }) => coverage > 0);
}

// EXTERNAL MODULE: ./src/list/data/read-tree.ts
var read_tree = __webpack_require__(53522);
// EXTERNAL MODULE: ./src/list/formats.ts + 1 modules
var formats = __webpack_require__(26166);
;// CONCATENATED MODULE: ./src/jobs/init/data/data-files.ts
// The data files of a folder that might hold a list, parsed.





const AT_ONCE = 32;
const OTHER_FOLDER = /(?:^|\/)(?:\.[^/]+|node_modules|vendor|tests?|__tests__|specs?|e2e|fixtures?|testdata|__mocks__|locales?|i18n|l10n|translations?|schemas?)\//i;
const OTHER_FILE = /^\.|schema|(?:^|[.-])lock\b|shrinkwrap|^(?:package|composer|[jt]sconfig|openapi|swagger|renovate|docker-compose|mkdocs|_?config|cargo|pyproject|sponsors?|backers|funding|contributors|authors|maintainers|team|nav\w*|menus?|redirects|sitemap|changelog|releases)[.-]/i;
/** Settings, fixtures and credits have names and links too. */
const mayHoldList = (path) => (0,data_mapping/* isDataFile */.v)(path) && !OTHER_FOLDER.test(path) && !OTHER_FILE.test(external_node_path_.posix.basename(path));
/** A list of one file for each entry may well have an entry called `cargo` or `team`. */
function withSiblings(paths, all) {
    const [known, times] = [new Set(paths), new Map()];
    for (const path of paths)
        times.set(external_node_path_.posix.dirname(path), (times.get(external_node_path_.posix.dirname(path)) ?? 0) + 1);
    const isSibling = (path) => (0,data_mapping/* isDataFile */.v)(path) && path.includes('/') && (times.get(external_node_path_.posix.dirname(path)) ?? 0) >= 5;
    return all.filter((path) => known.has(path) || isSibling(path));
}
async function parseFile(folder, path) {
    const syntax = await (0,formats/* dataSyntaxOf */.JH)(path);
    const text = Buffer.from(await folder.read(path)).toString();
    const tree = syntax && (0,read_tree/* readTree */.Z)(text, syntax);
    if (syntax && tree && !('cause' in tree))
        return { path, text, syntax, root: tree.root };
    if (tree && 'line' in tree)
        return { path, why: `on line ${tree.line}, ${tree.reason}` };
    return {
        path,
        why: tree && 'limit' in tree
            ? `it is over the limit of ${tree.limit} ${tree.unit}`
            : 'save it as UTF-8 text, with LF or CRLF',
    };
}
async function parseFiles(folder, paths) {
    const all = [];
    let characters = 0;
    for (let at = 0; at < paths.length && characters < 2 * limits/* LIMITS */.b.allBytes; at += AT_ONCE) {
        const some = await Promise.all(paths.slice(at, at + AT_ONCE).map((path) => parseFile(folder, path)));
        characters += some.reduce((sum, file) => sum + ('text' in file ? file.text.length : 0), 0);
        all.push(...some);
    }
    return { parsed: all.filter((file) => 'root' in file), unparsed: all.filter((file) => 'why' in file) };
}

;// CONCATENATED MODULE: ./src/jobs/init/data/patterns.ts
// The files of a list -> globs that also fit the files still to come.



const FEWEST_FOR_GLOB = 2;
/** A glob may take in this share of other files, such as a template or an entry without a link. */
const STRAY = 0.1;
const literal = (folder) => folder.replace(/[*?[\]{}()!]/g, '?');
/** Over files that are equally deep, with `*` for each folder in which they differ. */
function globOver(paths) {
    const parts = paths.map((path) => path.split('/'));
    const [first = []] = parts;
    const isShared = (at) => paths.length > 1 && parts.every((each) => each[at] === first[at]);
    const folders = first
        .slice(0, -1)
        .map((folder, at) => (isShared(at) || paths.length === 1 ? literal(folder) : '*'));
    const isNameShared = isShared(first.length - 1);
    return [...folders, isNameShared ? (first.at(-1) ?? '') : `*${external_node_path_.posix.extname(paths[0] ?? '')}`].join('/');
}
/** `all` are the repository's paths. */
async function globsFor(wanted, all) {
    const known = new Set(wanted);
    const isClean = async (glob) => {
        const fitting = all.filter(await (0,path_pattern/* pathTestOf */.zg)(glob));
        return fitting.filter((path) => !known.has(path)).length <= STRAY * fitting.length;
    };
    const cover = async (paths, splits) => {
        const glob = globOver(paths);
        // The root holds all kinds of files, and new ones may come.
        const isWorthIt = paths.length >= FEWEST_FOR_GLOB || wanted.length > 10;
        if (isWorthIt && !glob.startsWith('*') && (await isClean(glob)))
            return [glob];
        const [split, ...finer] = splits;
        if (!split)
            return [...paths];
        return (await Promise.all((0,tally/* groupsOf */.c1)(paths, split).map((group) => cover(group, finer)))).flat();
    };
    const shapeOf = (path) => `${path.split('/').length} ${external_node_path_.posix.extname(path)}`;
    const splits = [(path) => path.replace(/\/.*/, ''), (path) => external_node_path_.posix.dirname(path)];
    return (await Promise.all((0,tally/* groupsOf */.c1)(wanted.toSorted(), shapeOf).map((group) => cover(group, splits)))).flat();
}

;// CONCATENATED MODULE: ./src/jobs/init/data/extras.ts
// The schema that a list keeps, and the files that come with its entries.










const MOST_SCHEMAS = 20;
const MOST_FILES_TRIED = 50;
/** Old entries may break a schema that came after them. */
const MOST_BROKEN = 0.1;
/** It names the field of the link, and nearly all that is listed keeps it. */
async function isKept(file, { mapping, files, urls }) {
    if (!['$schema', 'type', 'properties', 'items'].some((key) => (0,tree/* fieldOf */._F)(file.root, key)))
        return false;
    const schema = await (0,format.loadSchema)(file).catch((error) => {
        if (!(error instanceof run_error/* RunError */.e))
            throw error;
    });
    const keys = [mapping.url].flat().flatMap((field) => field.split(/[.{}]/));
    if (!schema || !keys.some((key) => schema.keys.has(key)))
        return false;
    const perFile = urls.length / files.length;
    const keeps = ({ root, text }) => {
        const findings = schema.check(root, text.length);
        if ('unchecked' in findings)
            return false;
        return findings.length <= MOST_BROKEN * perFile && findings.every(({ nodes }) => nodes.length > 1);
    };
    return (0,tally/* shareThat */.$T)(sampleOf(files, MOST_FILES_TRIED), keeps) >= 1 - MOST_BROKEN;
}
async function findSchema(folder, collection) {
    const paths = folder.committedPaths.filter((path) => (0,data_mapping/* isDataFile */.v)(path) && /schema/i.test(path));
    const { parsed } = await parseFiles(folder, paths.toSorted((a, b) => a.length - b.length).slice(0, MOST_SCHEMAS));
    for (const file of parsed)
        if (await isKept(file, collection))
            return file.path;
    return undefined;
}
const PICTURE = /\.(?:svg|png|jpe?g|gif|webp|avif|ico)$/i;
const FEWEST_COMPANIONS = 3;
const stemOf = (text) => external_node_path_.posix
    .basename(text)
    .replace(PICTURE, '')
    .toLowerCase()
    .replace(/[-_.](?:icon|logo|screenshot)$/, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
/** Pictures that entries name, or that are named after an entry or its file. */
async function findCompanions({ committedPaths }, entries) {
    const stems = new Set(entries.flatMap(({ entry, file }) => [...entry.texts, external_node_path_.posix.parse(file).name].map(stemOf)));
    const pictures = committedPaths.filter((path) => PICTURE.test(path));
    const named = pictures.filter((path) => path.includes('/') && stems.has(stemOf(path)));
    if (named.length < Math.max(FEWEST_COMPANIONS, 0.05 * entries.length))
        return [];
    const folders = new Set(named.map((path) => external_node_path_.posix.dirname(path)));
    const beside = pictures.filter((path) => folders.has(external_node_path_.posix.dirname(path)));
    const globs = await globsFor(beside, committedPaths);
    const tests = await Promise.all(globs.map(path_pattern/* pathTestOf */.zg));
    return globs.filter((glob, at) => glob.includes('*') && named.filter((path) => tests[at]?.(path)).length >= FEWEST_COMPANIONS);
}

;// CONCATENATED MODULE: ./src/jobs/init/data/habits.ts



/** A larger change is an import or a rewrite, and no contribution. A comma may change with it. */
const MOST_LINES = { added: 60, removed: 1 };
const FEWEST_RECENT = 10;
/** An entry came with the line that holds its link. */
function withDataAges(entries, changes) {
    const bare = (line) => line.trim().replace(/,$/, '');
    const ages = new Map();
    for (const [age, { added, removed }] of changes.entries()) {
        const [fresh, gone] = [added.map(bare), removed.map(bare)];
        const isAddition = added.length <= MOST_LINES.added &&
            removed.length <= MOST_LINES.removed &&
            gone.every((line) => fresh.includes(line));
        for (const line of isAddition ? fresh : [])
            if (!gone.includes(line))
                ages.set(line, age);
    }
    return entries.map((known) => {
        const trace = (0,identity/* identityOf */.cu)(known.entry.url)
            .page.replace(/^github\.com\//, '')
            .toLowerCase();
        const line = known.entry.source.split('\n').find((each) => each.toLowerCase().includes(trace));
        return { ...known, age: line === undefined ? undefined : ages.get(bare(line)) };
    });
}
const proseOf = (entries) => learnProse(entries, ({ entry }) => entry.description ? [{ kind: 'text', text: entry.description }] : []);
/** Nothing is asked for that the recent entries do not keep as well. */
function learnDescriptions(entries) {
    const recent = entries.filter(({ age }) => age !== undefined);
    const all = proseOf(entries);
    if (recent.length < FEWEST_RECENT)
        return all;
    const lately = proseOf(recent);
    const limit = all['max-description-length'] ?? Infinity;
    return {
        ...all,
        ...(lately.description === 'optional' && { description: 'optional' }),
        ...(lately.punctuation !== all.punctuation && { punctuation: 'optional' }),
        ...(recent.some(({ entry }) => entry.description.length > limit) && {
            'max-description-length': undefined,
        }),
    };
}
function learnDataShape(entries, hasDescription) {
    const lengths = entries
        .map(({ entry }) => Math.max(0, ...entry.texts.map(({ length }) => length)))
        .sort((a, b) => a - b);
    const usual = lengths[Math.floor(0.99 * lengths.length)] ?? 0;
    return {
        ...(hasDescription && learnDescriptions(entries)),
        ...(usual > DEFAULT_SHAPE['max-length'] && { 'max-length': Math.ceil(usual / 1000) * 1000 }),
    };
}

;// CONCATENATED MODULE: ./src/jobs/init/texts.ts
// The files around a list that say how it is kept.

const GUIDE = /^(?:\.github\/|docs\/)?(?:contribut(?:ing|e|ion)|guidelines|criteria)[\w-]{0,12}(?:\.(?:md|markdown|txt|rst|adoc))?$/i;
const textsIn = (folder, paths) => Promise.all(paths.map(async (path) => ({ path, text: new TextDecoder().decode(await folder.read(path)) })));
/** The guide for contributors, and the pull request templates. */
const readGuides = (folder) => textsIn(folder, folder.paths.filter((path) => GUIDE.test(path) || (0,locate/* isTemplate */.Fl)(path)));
const ENTRY = /^\s*(?:[-*+|]|\d+\.)\s*\W*\[[^\]]*\]\(https?:/;
/** As a reader sees them. A sentence that is wrapped over several lines counts as one. */
const proseLinesOf = ({ path, text }) => text
    .replace(/(?<=[\p{L}\d,`])[ \t]*\r?\n[ \t>]*(?=[\p{Ll}`]|\d+ )/gu, ' ')
    .split(/\r?\n/)
    .filter((line) => line.length < 2000 && !ENTRY.test(line))
    .map((line) => ({
    path,
    line: line
        .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
        .replace(/^[\s>#*+-]*(?:\d+\. )?(?:\[.\])?|[*`]|<!--|-->/g, '')
        .trim(),
}));

;// CONCATENATED MODULE: ./src/jobs/init/generated/programs.ts
// What a repository's workflows and scripts write, as far as their text shows. None of them is run.


const PROGRAM = /^\.github\/workflows\/[^/]+\.ya?ml$|(?:^|\/)(?:makefile|justfile|rakefile|taskfile\.ya?ml|package\.json|[^/]+\.(?:[cm]?[jt]s|py|rb|sh|go|rs|pl|php|ps1|lua|r|kts|exs))$/i;
const NO_GENERATOR = /(?:^|\/)(?:tests?|vendor|dist|static|assets|public)\/|\.(?:min|test|spec|config)\./i;
const LIKELY = /workflows\/|file$|readme|gen|build|render|script/i;
const MOST_PROGRAMS = 60;
const depthOf = (path) => path.split('/').length;
function readPrograms(folder) {
    const paths = folder.committedPaths
        .filter((path) => PROGRAM.test(path) && !NO_GENERATOR.test(path))
        .sort((a, b) => Number(LIKELY.test(b)) - Number(LIKELY.test(a)) || depthOf(a) - depthOf(b));
    return textsIn(folder, paths.slice(0, MOST_PROGRAMS));
}
const programs_literal = (text) => text.replace(/[^\w-]/g, '\\$&');
/** As a whole word, so that `README.md` is not found in `README.md.tpl` or `OLD-README.md`. */
const word = (name) => String.raw `(?<![\w-]|\w\.)${programs_literal(name)}(?![\w-]|\.(?!write|open)\w)`;
const names = (text, name) => new RegExp(word(name), 'i').test(text);
/** `target` is a pattern for a file's name, or for a variable that holds it. */
const waysToWrite = (target) => new RegExp([
    String.raw `(?:(?<![=-])>|\s-o|--out\w*[= ]|\btee|Out-File)\s*["']?[\w./$\{}]*${target}`,
    String.raw `\b(?:cp|mv) .+ ["']?[\w./$\{}]*${target}["'}]*\s*(?:$|[;&"])`,
    String.raw `\b(?:\w*(?:write|save)\w*|outputFile\w*|file_put_contents|(?:File|fs|os)(?:\.|::)(?:write|create)\w*)\((?:[^,()]*|[\w. ]*\([^()]*)${target}`,
    String.raw `\bopen\(.*${target}["')]*, *(?:mode *= *)?["']w`,
    String.raw `${target}["')]*\.(?:write_(?:text|bytes)\(|open\(["']w)`,
    String.raw `\b(?:file_pattern|add|output(?:[-_]\w+)?): .*${target}`,
    String.raw `^${target} *:(?!=) *[\w$]`,
    String.raw `\bgit (?:add|commit)\b(?:[^"'&;]|"[^"]*"|'[^']*')* ${target}`,
].join('|'), 'i');
const linesOf = (text) => text.split(/\r?\n/).filter((line) => line.length < 500 && !/^\s*(?:#|\/\/)/.test(line));
/** The first line that writes the file at `path`. */
function writerOf(programs, path) {
    // Any folder may have a README, so those are told apart by their paths.
    const name = /\/readme\.md$/i.test(path) ? path : external_node_path_.posix.basename(path);
    const assigned = new RegExp(String.raw `(\w+)(?: *: *&?\w+)? *:?=(?!=)(?!.*(?:read|open|load)\w*\().*${word(name)}`, 'i');
    for (const program of programs.filter(({ text }) => names(text, name))) {
        const lines = linesOf(program.text);
        const variables = lines.flatMap((line) => assigned.exec(line)?.[1] ?? []);
        const writes = waysToWrite(`(?:${[word(name), ...variables.map(word)].join('|')})`);
        const line = lines.find((each) => writes.test(each));
        if (line)
            return { path: program.path, line: line.trim() };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./src/jobs/init/generated/told.ts
// Where a guide tells contributors that the README is not the file to edit.

/** The whole file, and not "the README's contents" or "the README of your project". */
const README = String.raw `(?<!(?:your|its|their|project['’]s|of|of the|in|in the|a) )(?:the |main |root |our )*readme(?:\.md)?(?: file)?(?![\w'’-]|\.\w| (?:of|structure|format|layout|head|title|section|table|toc|index|badge))`;
const MADE = String.raw `(?:(?:\w+ly|now|just|auto|machine)[- ]?)*(?:(?:re)?(?:generated|built|rendered|compiled|assembled)|overwritten|an? (?:\w+ )?(?:generated|rendered))`;
const EDIT = String.raw `(?:\w+ly )?(?:edit|update|modify|change|touch)`;
const FILE = String.raw `[\w/*-]+(?:\.(?:md|markdown|ya?ml|json|toml|csv)\b|/)|\b(?:yaml|json|toml|csv)\b`;
const TELLS = new RegExp([
    String.raw `${README} (?:is|gets|will be) ${MADE}`,
    String.raw `(?:(?:do|did|must|should) not|don['’]?t|never|no need to) ${EDIT} ${README}(?: (?:directly|by hand|manually|itself)|\s*(?:[.,:;!(—–]|$))`,
    String.raw `${README} (?:should|must) not be (?:\w+ly )?(?:edited|changed|modified)`,
    String.raw `leave ${README} (?:alone|untouched)`,
    String.raw `(?:${FILE}).{0,40}(?:instead of|rather than|\bnot(?: to| in)?) (?:the )?readme(?![\w'’-]|\.(?!md)\w)`,
    String.raw `(?:generates?|builds?|renders?) ${README} from`,
    String.raw `(?:请勿|不要)(?:直接|手动)(?:修改|编辑)\s*readme|readme.{0,30}自动生成`,
].join('|'), 'i');
const toldIn = (guides) => guides.flatMap(proseLinesOf).find(({ line }) => TELLS.test(line));
const ADDS_TO = String.raw `\b(?:add|put|edit|append|change|update)\b.{0,60}?`;
const TO_A_FILE = new RegExp(`${ADDS_TO}(?:${FILE})`, 'i');
const TO_THE_README = new RegExp(String.raw `${ADDS_TO}\breadme(?![\w-]|\.(?!md)\w)`, 'i');
const sendsToReadme = (guides) => guides.flatMap(proseLinesOf).some(({ line }) => TO_THE_README.test(line));
/** Where entries are sent to some other file, and never to the README. That alone proves nothing. */
function sentElsewhereIn(guides) {
    return sendsToReadme(guides)
        ? undefined
        : guides.flatMap(proseLinesOf).find(({ line }) => TO_A_FILE.test(line));
}

;// CONCATENATED MODULE: ./src/jobs/init/is-list.ts
const CALLS_ITSELF_A_LIST = /\bawesome\b|curated|hand-?picked|\b(?:list|collection|catalog(?:ue)?|directory|compilation) of\b|\bresources\b|\blist[ae]\b|精选|资源|清单|合集|列表|リスト|목록|список/i;
const OPENING = 800;
const MANIFEST = /^(?:package\.json|pyproject\.toml|setup\.py|cargo\.toml|go\.mod|pom\.xml|build\.gradle(?:\.kts)?|cmakelists\.txt|composer\.json|mix\.exs|package\.swift|pubspec\.yaml|[^/]+\.(?:gemspec|sln|cabal))$/i;
const CODE = /\.(?:[cm]?[jt]sx?|py|rb|go|rs|c|cc|cpp|h|java|kt|cs|swift|php|lua|dart|exs?|hs|vim)$/i;
const TOOLING = /^(?:\.|scripts?\/|tools?\/|bin\/|site\/|website\/|docs\/)/i;
const HOW_TO_RUN = /^#+ \W*(?:install|usage|quick ?start)[^#`]{0,400}```/im;
const FEWEST_CODE_FILES = 10;
/** The fewest entries that make a list, each with the share of its text that they must be. */
const ENOUGH = {
    list: [
        { entries: 3, density: 0.3 },
        { entries: 20, density: 0 },
    ],
    unknown: [
        { entries: 3, density: 0.85 },
        { entries: 10, density: 0.6 },
        { entries: 20, density: 0.3 },
        { entries: 100, density: 0 },
    ],
    program: [
        { entries: 30, density: 0.6 },
        { entries: 150, density: 0.3 },
    ],
};
/** By what the README says of itself, and else by the files around it. */
function kindOfRepository(paths, readme) {
    const opening = readme?.text.replace(/<[^<>]*>|\]\([^()]*\)/g, ' ').slice(0, OPENING) ?? '';
    const code = paths.filter((path) => CODE.test(path) && !TOOLING.test(path));
    const isProgram = code.length >= (paths.some((path) => MANIFEST.test(path)) ? 1 : FEWEST_CODE_FILES) ||
        HOW_TO_RUN.test(readme?.text ?? '');
    // A library, too, may be "a collection of" something.
    if (isProgram)
        return /^\W*awesome\b|curated (?:\w+ )?(?:list|collection)/im.test(opening) ? 'list' : 'program';
    return CALLS_ITSELF_A_LIST.test(opening) ? 'list' : 'unknown';
}
const isList = ({ samples, density }, kind) => ENOUGH[kind].some((least) => samples.length >= least.entries && density >= least.density);

;// CONCATENATED MODULE: ./src/jobs/init/globs.ts
// Many paths -> a few patterns.


const globs_FEWEST_FOR_GLOB = 3;
const PLAIN = /^[\p{L}\p{N} ._/-]+$/u;
/** The widest first. The root holds all kinds of files, so there a glob needs a start of a name. */
function globsOver(path) {
    if (!PLAIN.test(path))
        return [];
    const { dir, name, ext } = external_node_path_.posix.parse(path);
    const starts = [...name.matchAll(/[-_.]/g)].map(({ index }) => name.slice(0, index + 1));
    const [top = '', below] = dir.split('/');
    return [
        ...(below === undefined ? [] : [`${top}/**/*${ext}`]),
        ...(dir ? [`${dir}/*${ext}`] : []),
        ...starts.map((start) => external_node_path_.posix.join(dir, `${start}*${ext}`)),
    ];
}
/** Patterns that fit every one of `wanted`, and none of `unwanted`. */
async function patternsFor(wanted, unwanted) {
    const patterns = [];
    let left = wanted.toSorted();
    for (const glob of new Set(left.flatMap(globsOver))) {
        const fits = await (0,path_pattern/* pathTestOf */.zg)(glob);
        if (left.filter(fits).length < globs_FEWEST_FOR_GLOB || unwanted.some(fits))
            continue;
        patterns.push(glob);
        left = left.filter((path) => !fits(path));
    }
    return [...left, ...patterns];
}

;// CONCATENATED MODULE: ./src/jobs/init/translations.ts
// Which files repeat another. Lists in two languages may well be two lists, so their links decide.


/** How much of the shorter file the two must share. Translations fall behind, so a telling name counts for much. */
const SHARED = { byName: 0.4, byLinksAlone: 0.8 };
const translations_stemOf = (path) => external_node_path_.posix.parse(path).name.toLowerCase();
/** As `README.de.md` and `de/README.md` are to `README.md`. */
const isNamedAfter = (path, original) => translations_stemOf(path).startsWith(translations_stemOf(original)) &&
    /^(?:[-_.][a-z]{2,3}(?:[-_][a-z]{2,4})?)?$/.test(translations_stemOf(path).slice(translations_stemOf(original).length));
function repeats({ file, pages }, original) {
    const shared = [...pages].filter((page) => original.pages.has(page)).length;
    return isNamedAfter(file.path, original.file.path)
        ? shared > SHARED.byName * Math.min(pages.size, original.pages.size)
        : shared > SHARED.byLinksAlone * pages.size && 2 * shared > original.pages.size;
}
/** Those of `lists` and `others` that repeat one of `lists`. The original is the README, or has the shorter path. */
function translationsOf(lists, others, readmePath) {
    const originals = [];
    const rank = ({ path }) => (path === readmePath ? 0 : path.length);
    const inTurn = lists.toSorted((a, b) => rank(a) - rank(b) || b.samples.length - a.samples.length);
    return [...new Set([...inTurn, ...others])].filter((file) => {
        const linked = { file, pages: new Set(file.samples.map(({ entry }) => (0,identity/* identityOf */.cu)(entry.url).page)) };
        const isTranslation = originals.some((original) => repeats(linked, original));
        if (!isTranslation && lists.includes(file))
            originals.push(linked);
        return isTranslation;
    });
}

;// CONCATENATED MODULE: ./src/jobs/init/markdown-list.ts
// Which of a folder's Markdown files are the list, which translate it, and which are made from it.





/** A README with fewer entries only introduces the list, if other files have several times as many. */
const INTRODUCTION = { entries: 20, factor: 3 };
/** Another file is a list if it is mostly entries. It takes fewer of them where the README links to it. */
const LIST = { density: 0.6, entries: 10, linkedEntries: 3 };
const sizeOf = (files) => files.reduce((sum, { samples }) => sum + samples.length, 0);
const pathsOf = (files) => files.map(({ path }) => path);
const longestFirst = (files) => files.toSorted((a, b) => b.samples.length - a.samples.length);
async function pathsThatFit(paths, patterns) {
    const tests = await Promise.all(patterns.map(path_pattern/* pathTestOf */.zg));
    return paths.filter((path) => tests.some((fits) => fits(path)));
}
/** A program's manual has pages of further reading, so there only the README can be a list unasked. */
function listsAmong(others, readme, kind) {
    const isReadmeList = readme !== undefined && isList(readme, kind);
    if (kind === 'program' && !isReadmeList)
        return [];
    const lists = others.filter(({ path, samples, density }) => {
        const isLinked = readme?.text.includes(external_node_path_.posix.basename(path));
        return density >= LIST.density && samples.length >= (isLinked ? LIST.linkedEntries : LIST.entries);
    });
    const inReadme = readme?.samples.length ?? 0;
    const isIntroducedBy = (files) => inReadme < INTRODUCTION.entries && sizeOf(files) > INTRODUCTION.factor * inReadme;
    const longest = longestFirst(others)
        .slice(0, 1)
        .filter((file) => isList(file, kind));
    if (lists.length === 0 && isIntroducedBy(longest))
        return longest;
    if (readme && !isIntroducedBy(lists) && (isReadmeList || lists.length > 0))
        return [readme, ...lists];
    return kind === 'list' || sizeOf(lists) >= LIST.entries ? lists : [];
}
/** A short file among many lists is a young one, so it stands in no glob's way. */
const isYoung = ({ path, samples, density }) => samples.length < LIST.entries &&
    (samples.length === 0 || density >= LIST.density / 2) &&
    !/readme/i.test(path);
/** `named` are the paths and globs by which the user has chosen. */
async function markdownListOf(chosen, { paths, readmePath, edited, generated }, named) {
    const patternsOf = (wanted, harmless = []) => {
        const allowed = new Set(pathsOf([...wanted, ...harmless]));
        return patternsFor(pathsOf(wanted), paths.filter((path) => !allowed.has(path)));
    };
    const translations = translationsOf(chosen, edited.filter(({ path }) => path !== readmePath), readmePath);
    const lists = chosen.filter((file) => !translations.includes(file));
    const list = named ? [...named] : await patternsOf(lists, [...translations, ...edited.filter(isYoung)]);
    const listed = await pathsThatFit(pathsOf(edited), list);
    const [first, ...rest] = longestFirst(edited.filter((file) => listed.includes(file.path) && !translations.includes(file)));
    if (!first?.samples.length)
        return undefined;
    const patterns = {
        list: rest.length === 0 && first.path === readmePath ? [] : list,
        translations: await patternsOf(translations),
        generated: await patternsOf(generated),
    };
    return { files: [first, ...rest], translations, patterns };
}

;// CONCATENATED MODULE: ./src/jobs/init/data/layouts.ts


const MOST_STEPS = 7;
/** A key is followed if this share of the text lies behind it. */
const WEIGHTY = 0.05;
const MOST_LAYOUTS = 200;
const layouts_sizeOf = (reaches) => reaches.reduce((sum, { node }) => sum + node.end - node.start, 0);
const membersOf = (reaches, kind) => reaches.flatMap(({ specimen, node }) => node.kind === kind ? node.members.map((member) => ({ specimen, member })) : []);
const repeated = ({ specimen, member }) => ({
    specimen: { node: member.node, key: member.key ?? specimen.key, parent: specimen, file: specimen.file },
    node: member.node,
});
/** The steps that lead on from some nodes. `*` is for keys that are names, which few maps share. */
function stepsFrom(reaches) {
    const fields = membersOf(reaches, 'map');
    const byKey = (0,tally/* groupsOf */.c1)(fields, ({ member }) => (0,tree/* keyText */.Pu)(member));
    const maps = reaches.filter(({ node }) => node.kind === 'map').length;
    const hasNamesForKeys = byKey.length > 1 && (maps === 1 || fields.length < byKey.length * Math.max(1.5, maps / 10));
    const least = WEIGHTY * layouts_sizeOf(reaches);
    const keyed = byKey.flatMap((group) => {
        const step = (0,tree/* keyText */.Pu)(group[0].member);
        const reached = group.flatMap(({ specimen, member: { node } }) => node.kind === 'scalar' ? [] : { specimen, node });
        return /^[^.[\]{}*]+$/.test(step) && layouts_sizeOf(reached) >= least ? { step, reached } : [];
    });
    return [
        { step: '[]', reached: membersOf(reaches, 'list').map(repeated) },
        ...keyed,
        { step: '*', reached: hasNamesForKeys ? fields.map(repeated) : [] },
    ].filter(({ reached }) => reached.length > 0);
}
function layoutsOf(files) {
    const roots = files.map(({ path, root }) => ({ specimen: { node: root, file: path }, node: root }));
    const whole = {
        entries: '.',
        specimens: roots.flatMap(({ specimen, node }) => (node.kind === 'map' ? specimen : [])),
        outer: [],
    };
    const layouts = [whole];
    const queue = [{ path: '', reaches: roots, outer: [whole], steps: 0 }];
    for (const { path, reaches, outer, steps } of queue) {
        for (const { step, reached } of steps < MOST_STEPS && layouts.length < MOST_LAYOUTS
            ? stepsFrom(reaches)
            : []) {
            const entries = path + (path && step !== '[]' ? '.' : '') + step;
            const layout = (step === '[]' || step === '*') && {
                entries,
                specimens: reached.map(({ specimen }) => specimen),
                outer,
            };
            if (layout)
                layouts.push(layout);
            queue.push({
                path: entries,
                reaches: reached,
                outer: layout ? [...outer, layout] : outer,
                steps: steps + 1,
            });
        }
    }
    return layouts;
}

;// CONCATENATED MODULE: ./src/jobs/init/data/links.ts
// Which fields of an entry give its link and its repository.



const SITE = /^(?:\w+ )?(?:url|link|href|uri|site|web ?site|web|home ?page|home|domain|host|hostname|address)(?: url| link)?$/;
const links_CODE = /\b(?:repo|repository|source|git|git ?hub|git ?lab|code|vcs|scm)\b/;
/** Links that say something about a project, and are not the project. */
const ASIDE = /logo|icon|image|img|avatar|thumb|screenshot|banner|badge|picture|photo|twitter|\bx\b|mastodon|linkedin|facebook|youtube|discord|slack|crunchbase|licen[sc]e|author|maintainer|owner|submit|demo|doc|blog|feed|rss|changelog|issue|fund|sponsor|download|archive|schema|wiki|privacy|pricing/;
const links_PICTURE = /\.(?:svg|png|jpe?g|gif|webp|avif|ico)(?:\?.*)?$/i;
const links_FILE = /\.(?:md|html?|json|ya?ml|toml|csv|txt|[jt]sx?|py|css)$/i;
const mostly = (texts, pattern) => (0,tally/* shareThat */.$T)(texts, (text) => pattern.test(text)) >= 0.8;
/** What makes an address of a field's texts, if anything does. */
function asAddress({ field, words, texts }) {
    if (mostly(texts, links_PICTURE))
        return undefined;
    if (mostly(texts, /^https?:\/\/\S+$/))
        return field;
    const isUnnamed = field.startsWith('$');
    const isHost = mostly(texts, /^(?:[a-z\d-]+\.)+[a-z]{2,}(?:\/\S*)?$/i) && !mostly(texts, links_FILE);
    if (isHost && (isUnnamed || SITE.test(words) || links_CODE.test(words)))
        return `https://{${field}}`;
    const isSlug = mostly(texts, /^[\w-]+\/[\w.-]+$/) && !mostly(texts, links_FILE);
    if (!isSlug || !(isUnnamed || links_CODE.test(words) || /^(?:full )?(?:name|slug|id|project)$/.test(words)))
        return undefined;
    return `https://${/git ?lab/.test(words) ? 'gitlab' : 'github'}.com/{${field}}`;
}
/** A repository that is given as two fields. */
function ownerAndName(columns) {
    const named = (pattern) => columns.find(({ words, texts }) => pattern.test(words) && mostly(texts, /^[\w.-]+$/))?.field;
    const [owner, name] = [named(/\b(?:owner|org|user|username)$/), named(/\b(?:repo|repository)(?: name)?$/)];
    return owner && name ? [`https://github.com/{${owner}}/{${name}}`] : [];
}
function linkColumnsOf(specimens, columns) {
    const found = [
        ...columns.map((column) => ({
            ...column,
            address: ASIDE.test(column.words) ? undefined : asAddress(column),
        })),
        ...ownerAndName(columns).map((address) => ({ address, words: 'repository', isInList: false })),
    ];
    return found
        .flatMap(({ address, words, isInList }) => {
        if (address === undefined)
            return [];
        const column = columnOf(specimens, address, isInList);
        const isRepository = (0,tally/* shareThat */.$T)(column.texts, (url) => (0,identity/* repositoryPageOf */.jA)(url) !== undefined) >= 0.5;
        const isCode = links_CODE.test(words);
        const isSite = !isCode && SITE.test(words) && (column.coverage >= 0.3 || !address.includes('.'));
        const kind = isSite ? 0 : isCode || isRepository ? 2 : 4;
        return { ...column, isRepository, rank: (isInList ? 6 : 0) + kind + (address.includes('{') ? 1 : 0) };
    })
        .filter(({ variety }) => variety >= 0.5)
        .sort((a, b) => a.rank - b.rank || b.coverage - a.coverage);
}
const links_MOST_FIELDS = 3;
/** The site comes before the repository, and a field is named only if some entry needs it. */
function learnLinks(specimens, columns) {
    const keys = specimens.some(({ key }) => key) ? [columnOf(specimens, '$key')] : [];
    const links = linkColumnsOf(specimens, [...columns, ...keys]);
    const chosen = [];
    let urls = specimens.map(() => undefined);
    for (const link of links) {
        const filled = urls.map((url, at) => url ?? link.cells[at]?.[0]);
        const gain = (0,tally/* shareThat */.$T)(filled, Boolean) - (0,tally/* shareThat */.$T)(urls, Boolean);
        if (gain <= (link.rank < 4 ? 0 : 0.3) || chosen.length === links_MOST_FIELDS)
            continue;
        chosen.push(link);
        urls = filled;
    }
    const [repository] = links
        .filter((link) => link.isRepository && !link.isInList && (link.rank === 2 || link.rank === 3))
        .sort((a, b) => b.coverage - a.coverage);
    return {
        url: chosen.map(({ field }) => field),
        repository: repository === chosen[0] ? undefined : repository?.field,
        urls,
        isInList: chosen[0]?.isInList ?? false,
    };
}

;// CONCATENATED MODULE: ./src/jobs/init/data/mapping.ts


/** Each list runs from the surest name of a key to the least sure. A language may follow, as in `title.en`. */
const NAMES = [
    /^(?:name|title)(?: en)?$/,
    /^(?!author|owner|user|file)\w+ (?:name|title)$/,
    /^(?:project|tool|app|label|company|product|slug|id)$/,
];
const DESCRIPTIONS = [
    /(?:^| )(?:description|desc)(?: en)?$/,
    /\b(?:summary|tagline|about|blurb|abstract|intro|text)\b/,
];
const CATEGORIES = [
    /^(?:\w+ )?(?:category|section|group)(?: id)?$/,
    /^(?:categories|sections|topic|type|kind)$/,
];
const TAGS = [/^(?:tags?|topics|keywords|labels)$/];
const byKey = (columns, patterns) => patterns.flatMap((pattern) => columns.filter(({ words }) => pattern.test(words)));
const lengthOf = ({ texts }) => texts.join('').length / Math.max(1, texts.length);
const isProse = ({ texts }) => (0,tally/* shareThat */.$T)(texts, (text) => /\s.*\s|\p{sc=Han}{5}/u.test(text)) >= 0.7;
const isAddress = ({ texts }) => (0,tally/* shareThat */.$T)(texts, (text) => /^https?:|\.(?:svg|png|jpg)$/.test(text)) > 0.5;
function nameColumnOf({ entries, specimens }, columns) {
    const names = columns.filter((column) => column.coverage >= 0.8 && !column.isInList && !isAddress(column));
    const own = entries === '.' ? ['$file', '$folder'] : entries.endsWith('*') ? ['$key'] : [];
    const unnamed = names.filter((column) => column.variety >= 0.9 && lengthOf(column) <= 30 && !/\d{4}-/.test(column.texts[0] ?? ''));
    const placed = own.map((field) => columnOf(specimens, field)).filter(({ variety }) => variety >= 0.7);
    return [...byKey(names, NAMES.slice(0, 2)), ...placed, ...byKey(names, NAMES), ...unnamed][0];
}
function descriptionOf(columns, name) {
    const others = columns.filter((column) => column.field !== name?.field && !column.isInList && !isAddress(column));
    const prose = others.filter((column) => column.coverage >= 0.5 && column.variety >= 0.7 && isProse(column));
    return [...byKey(others, DESCRIPTIONS).filter(({ coverage }) => coverage >= 0.1), ...prose][0];
}
/** The share of entries with a value that no other has is how often a new entry would be held for one. */
function isClosed({ cells, coverage }, mostAlone) {
    const values = (0,tally/* ranked */.ad)(cells.flat());
    const alone = new Set(values.flatMap(({ value, times }) => (times === 1 ? value : [])));
    return (coverage >= 0.9 &&
        values.length > 1 &&
        (0,tally/* shareThat */.$T)(cells, (cell) => cell.some((text) => alone.has(text))) <= mostAlone);
}
function sectionOf({ entries, specimens }, columns) {
    const isNested = (entries.match(/\[\]|\*/g) ?? []).length > 1;
    const around = (fields) => fields.map((field) => columnOf(specimens, field));
    const parents = ['name', 'title', 'category', 'section', 'label', 'id', '$key'].map((key) => `$parent.${key}`);
    // Folders such as `a` and `b` only spread the files.
    const places = around(entries === '.' ? ['$folder'] : ['$folder', '$file']).filter((column) => lengthOf(column) > 2);
    const isSmall = specimens.length < 100;
    return [
        ...(isNested ? around(parents).filter((column) => isClosed(column, 0.5)) : []),
        ...byKey(columns, CATEGORIES).filter((column) => isClosed(column, isSmall ? 0.3 : 0.1)),
        ...places.filter((column) => isClosed(column, 0.2)),
        ...byKey(columns, TAGS).filter((column) => isClosed(column, 0.04)),
    ][0]?.field;
}
function learnMapping(layout, columns, links) {
    const name = nameColumnOf(layout, columns);
    const [url = '', ...others] = links.url;
    const optional = {
        repository: links.repository,
        description: descriptionOf(columns, name)?.field,
        section: sectionOf(layout, columns),
    };
    return {
        entries: layout.entries,
        name: name?.field ?? /^[^{]*\{([^{}]+)\}$/.exec(url)?.[1] ?? url,
        url: others.length > 0 ? links.url : url,
        ...Object.fromEntries(Object.entries(optional).filter(([, field]) => field !== undefined)),
    };
}

;// CONCATENATED MODULE: ./src/jobs/init/data/collections.ts
// Data files -> the collections of linked entries in them. One of those may be the list.







function weigh(layout) {
    const specimens = sampleOf(layout.specimens, 200);
    const columns = columnsOf(specimens);
    const { urls, isInList } = learnLinks(specimens, columns);
    const linked = (0,tally/* shareThat */.$T)(urls, Boolean);
    // Items that are all called "Website" or "Source" are the links of an entry, and not entries.
    const variety = nameColumnOf({ ...layout, specimens }, columns)?.variety ?? 0.7;
    const size = linked < 0.3 ? 0 : layout.specimens.length * linked * Math.min(1, variety / 0.8);
    return { layout, size, hasOwnLink: size > 0 && linked >= 0.6 && !isInList };
}
const wildcardsIn = ({ layout }) => layout.entries.split('*').length;
/** An entry may have a list of examples or of sources, each with a link. A category has many more. */
function bestLayoutOf(files) {
    const all = layoutsOf(files).map(weigh);
    const isPartOfEntry = ({ layout, size }) => all.some((other) => layout.outer.includes(other.layout) && other.hasOwnLink && other.size >= 3 && size < 4 * other.size);
    const possible = all.filter((each) => each.size > 0 && !isPartOfEntry(each));
    const most = Math.max(...possible.map(({ size }) => size));
    // A wildcard also takes in the sponsors beside the projects.
    return possible
        .filter(({ size }) => size >= 0.9 * most)
        .sort((a, b) => wildcardsIn(a) - wildcardsIn(b) || b.size - a.size)[0]?.layout;
}
const keysOf = ({ node }) => (node.kind === 'map' ? node.members.map(tree/* keyText */.Pu) : []);
/** The files whose entries have a link, and most of the fields that the others have. */
function alikeAmong(specimens, urls) {
    const linked = specimens.filter((_specimen, at) => urls[at]);
    const usual = (0,tally/* ranked */.ad)(linked.flatMap(keysOf)).flatMap(({ value, times }) => times >= 0.7 * linked.length ? value : []);
    const isAlike = (specimen) => usual.length === 0 || (0,tally/* shareThat */.$T)(usual, (key) => keysOf(specimen).includes(key)) > 0.5;
    const [alike, byFile] = [new Set(linked.filter(isAlike)), (0,tally/* groupsOf */.c1)(specimens, ({ file }) => file)];
    return new Set(byFile.flatMap((own) => ((0,tally/* shareThat */.$T)(own, (each) => alike.has(each)) >= 0.3 ? own[0].file : [])));
}
function collectionIn(files) {
    const found = bestLayoutOf(files);
    if (!found)
        return undefined;
    const paths = alikeAmong(found.specimens, learnLinks(found.specimens, columnsOf(found.specimens)).urls);
    const layout = { ...found, specimens: found.specimens.filter(({ file }) => paths.has(file)) };
    const columns = columnsOf(layout.specimens);
    const links = learnLinks(layout.specimens, columns);
    if (links.url.length === 0)
        return undefined;
    return {
        mapping: learnMapping(layout, columns, links),
        files: files.filter(({ path }) => paths.has(path)),
        urls: links.urls.filter((url) => url !== undefined),
    };
}
const MOST_PER_FAMILY = 4;
/** Files of one format under one top folder are looked at together, and then what is left of them. */
function collectionsIn(files) {
    const familyOf = ({ path }) => `${/^[^/]*\//.exec(path)?.[0] ?? ''} ${external_node_path_.posix.extname(path).toLowerCase().replace('yaml', 'yml')}`;
    return (0,tally/* groupsOf */.c1)(files, familyOf).flatMap((family) => {
        const found = [];
        let left = family;
        while (found.length < MOST_PER_FAMILY) {
            const next = collectionIn(left);
            if (!next)
                break;
            found.push(next);
            const taken = new Set(next.files);
            left = left.filter((file) => !taken.has(file));
        }
        return found;
    });
}

;// CONCATENATED MODULE: ./src/jobs/init/data/choose.ts
// Which of a repository's collections people edit as the list, and which a program writes.




const OUTPUT = /(?:^|[/._-])(?:api|dist|build|out|output|public|static|generated|exports?|cache|history|snapshots?|stats|backup|archived?|removed|dead|old|legacy|deprecated|rejected|examples?)[/._-]/i;
const isOutput = (path) => OUTPUT.test(path);
const pagesOf = (urls) => new Set(urls.map((url) => (0,identity/* identityOf */.cu)(url).page.toLowerCase()));
/** The share of `some` that `others` have too. */
function overlapOf(some, others) {
    const known = pagesOf(others);
    return (0,tally/* shareThat */.$T)([...pagesOf(some)], (page) => known.has(page));
}
function isTold({ files }, { told }) {
    const names = files.slice(0, 50).flatMap(({ path }) => {
        const { dir, base } = external_node_path_.posix.parse(path);
        return files.length === 1
            ? [base]
            : [
                base,
                ...dir
                    .split('/')
                    .flatMap((folder) => (folder.length > 2 ? [`${folder}/`, `/${folder}`, `\`${folder}\``] : [])),
            ];
    });
    return names.some((name) => told.includes(name));
}
function scoreOf(collection, signs) {
    const { files, urls } = collection;
    const isMade = (0,tally/* shareThat */.$T)(files, ({ path }) => isOutput(path)) > 0.5;
    const isWritten = files.length === 1 && files.some(({ path }) => signs.isWritten(path));
    return (
    // Files that repeat one another are a record of the list.
    (new Set(urls).size ** 2 / urls.length) *
        (1 + 2 * overlapOf(signs.shown, urls)) *
        (isTold(collection, signs) ? 3 : 1) *
        // Programs gather files into one, and seldom the other way.
        (files.length > 1 ? 1.5 : 1) *
        (isMade ? 0.3 : 1) *
        (isWritten ? 0.4 : 1));
}
const isMappedAlike = (one, other) => ['entries', 'name'].every((key) => one.mapping[key] === other.mapping[key]) &&
    [one.mapping.url].flat().some((field) => [other.mapping.url].flat().includes(field));
/** The likeliest first. The others are parts of the same list that need a mapping of their own. */
function listAmong(collections, signs, isNamed) {
    const scores = new Map(collections.map((each) => [each, scoreOf(each, signs)]));
    const [best, ...rest] = collections.toSorted((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
    if (!best)
        return [];
    const isApart = (other) => overlapOf(other.urls, best.urls) < 0.5 && !other.files.every(({ path }) => isOutput(path));
    // Folders at the top may each hold one category.
    const isSibling = (other) => best.files.length > 1 && other.files.every(({ path }) => path.includes('/')) && other.files.length > 1;
    const alike = rest.filter((other) => isMappedAlike(best, other) && (isNamed || (isApart(other) && isSibling(other))));
    const joined = alike.length > 0 ? collectionIn([best, ...alike].flatMap(({ files }) => files)) : undefined;
    const isShown = (other) => isApart(other) && other.urls.length >= 0.1 * best.urls.length && overlapOf(other.urls, signs.shown) >= 0.5;
    return [joined ?? best, ...rest.filter((other) => !alike.includes(other) && (isNamed || isShown(other)))];
}

;// CONCATENATED MODULE: ./src/jobs/init/data/search.ts
// A folder -> the collections of data that are its list, if it is kept so.











/** The fewest entries that make a list, where the guide names the files and where it does not. */
const FEWEST = { program: { told: 30, untold: 300 }, other: { told: 3, untold: 20 } };
const COPIED = 0.8;
const TIMES_LONGER = 5;
async function signsIn(folder, { readme }) {
    const readmes = locate/* README_PATHS */.qI.flatMap((path) => (0,locate/* findName */.bd)(folder.paths, path) ?? []);
    const guides = await readGuides(folder);
    const programs = await readPrograms(folder);
    return {
        told: [...guides, ...(await textsIn(folder, readmes))].map(({ text }) => text).join('\n'),
        isReadmeEdited: sendsToReadme(guides),
        isWritten: (path) => writerOf(programs, path) !== undefined,
        shown: readme?.isGenerated ? readme.urls : [],
    };
}
async function pathsToRead(folder, { named, sources }, { told }) {
    if (named)
        return (await pathsThatFit(folder.paths, named)).filter(data_mapping/* isDataFile */.v);
    const isPointedAt = (path) => !path.startsWith('.github/workflows/') &&
        (told.includes(path) || (path.startsWith('.') && sources.includes(path)));
    const likely = folder.committedPaths.filter((path) => (0,data_mapping/* isDataFile */.v)(path) && (mayHoldList(path) || isPointedAt(path)));
    // So much is read and no more, and a program's output may be large.
    return withSiblings(likely, folder.committedPaths).sort((a, b) => Number(isOutput(a)) - Number(isOutput(b)));
}
function isLongEnough(list, signs, folder) {
    const fewest = FEWEST[kindOfRepository(folder.paths, undefined) === 'program' ? 'program' : 'other'];
    return (overlapOf(signs.shown, list.urls) >= 0.5 ||
        list.urls.length >= (isTold(list, signs) ? fewest.told : fewest.untold));
}
/** A README may be made by a program that is kept elsewhere, or show only a few of the entries. */
function outweighs(list, rival, signs) {
    const [{ path } = { path: '' }, second] = list.files;
    if (signs.isReadmeEdited || isOutput(path) || signs.isWritten(path))
        return false;
    const isCopied = overlapOf(rival, list.urls) >= COPIED;
    return isTold(list, signs)
        ? isCopied || list.urls.length >= TIMES_LONGER * rival.length
        : isCopied && !!second;
}
async function searchData(folder, hints) {
    const { named, sources, readme, rival } = hints;
    const signs = await signsIn(folder, hints);
    const { parsed, unparsed } = await parseFiles(folder, await pathsToRead(folder, hints, signs));
    const all = collectionsIn(parsed);
    const collections = listAmong(all, signs, named !== undefined);
    const [main] = collections;
    if (rival && !(main && outweighs(main, rival, signs)))
        return undefined;
    if (!main || !(named ?? isLongEnough(main, signs, folder))) {
        const broken = unparsed.find(({ path }) => named ?? (mayHoldList(path) && (sources.includes(path) || signs.told.includes(path))));
        if (broken && !rival)
            throw new run_error/* RunError */.e(`${broken.path} cannot be read, so nothing was written: ${broken.why}.`);
        return undefined;
    }
    const copies = all
        .filter((other) => !collections.includes(other) && other.files.length === 1)
        .flatMap(({ files, urls }) => (overlapOf(urls, main.urls) >= 0.5 ? files : []))
        .flatMap(({ path }) => (signs.isWritten(path) ? path : []));
    const isReadmeMade = readme && (readme.isGenerated || (rival && overlapOf(main.urls, readme.urls) >= COPIED));
    return { collections, generated: [...(isReadmeMade ? [readme.path] : []), ...copies] };
}

;// CONCATENATED MODULE: ./src/jobs/init/data/learn-data.ts
// A list that is kept as data -> the lines of policy that say how to read it.














/** One mapping, and what the product reads with it. */
async function partOf(collection, folder) {
    const listed = [];
    for (const { path, text, syntax } of collection.files)
        listed.push((0,documents/* listIn */.Of)({ path, format: await (0,format.dataFormatOf)(syntax, collection.mapping) }, text).entries);
    const entries = listed.flat().flatMap((each) => {
        const entry = each.read();
        const group = `${each.file} ${collection.mapping.section?.includes('$parent') ? each.headings().join() : ''}`;
        return entry?.url ? { entry, file: each.file, line: each.line, group } : [];
    });
    const [schema, companions] = [await findSchema(folder, collection), await findCompanions(folder, entries)];
    const paths = collection.files.map(({ path }) => path);
    return {
        entries,
        customs: (0,customs/* customsOf */.Y)(listed.flat(), collection.mapping),
        mapping: {
            ...collection.mapping,
            ...(schema && { schema }),
            ...(companions.length > 0 && { companions }),
        },
        globs: await globsFor(paths, folder.committedPaths),
    };
}
const mappingLines = (mapping) => block('data', Object.entries(mapping).map(([key, value]) => setting(key, value)));
function shownAmong(entries) {
    const three = new Set([0, entries.length >> 1, entries.length - 1].flatMap((at) => entries[at] ?? []));
    const lines = [...three].flatMap(({ entry: { syntax }, file, line }) => [
        `  ${file}, line ${line}`,
        ...Object.entries(syntax.kind === 'data' ? { ...syntax.mapped, section: syntax.sections.join(', ') } : {})
            .filter(([, text]) => text)
            .map(([field, text]) => `    ${field}: ${(0,phrases/* quote */.hD)(text.replace(/\s+/g, ' '))}`),
    ]);
    return ['This is how it reads them. If a field is wrong, change `data` in the policy.', ...lines];
}
async function learnDataList(folder, hints) {
    const { collections = [], generated = [] } = (await searchData(folder, hints)) ?? {};
    if (!collections[0])
        return undefined;
    const parts = await Promise.all(collections.map((collection) => partOf(collection, folder)));
    const listPaths = (0,tally/* ranked */.ad)(parts.flatMap((part) => part.entries.map(({ file }) => file))).map(({ value }) => value);
    const entries = withDataAges(parts.flatMap((part) => part.entries), await folder.changesTo(listPaths));
    const shape = {
        ...DEFAULT_SHAPE,
        ...learnDataShape(entries, collections[0].mapping.description !== undefined),
    };
    const globs = hints.named ?? parts.flatMap((part) => part.globs);
    const keepsFormat = (part) => part.entries.filter(({ entry }) => (0,check/* dataFaultsOf */.J)(entry, part.customs, shape).length === 0);
    return {
        paths: listPaths,
        entries,
        head: [
            setting('list', globs.length === 1 ? globs[0] : globs),
            ...parts.slice(0, 1).flatMap(({ mapping }) => mappingLines(mapping)),
            ...(generated.length > 0
                ? [setting('generated', generated, 'made from the list, so a change to it is sent back')]
                : []),
        ],
        format: Object.entries(differences(shape, DEFAULT_SHAPE)).map(([key, value]) => setting(key, value)),
        files: parts
            .slice(1)
            .flatMap((part) => part.globs.flatMap((glob) => block(glob, mappingLines(part.mapping)))),
        order: listPaths.length * 2 < entries.length ? learnOrder(entries) : undefined,
        shown: shownAmong(entries),
        accepted: parts.flatMap(keepsFormat).length,
    };
}

;// CONCATENATED MODULE: ./src/jobs/init/generated/origin.ts
// Whether a README is made from other files, and from which.





const isDataPath = (path) => /\.(?:ya?ml|json|toml|csv)$/i.test(path);
const NO_SOURCE = /^\.github\/workflows\/|(?:^|\/)(?:package|composer|tsconfig)[^/]*\.json$|lock/i;
const IN_ANOTHER_LANGUAGE = /(?:^|[/._-])(?!in[./])[a-z]{2}(?:[-_][a-z]{2,4})?(?:\/readme)?\.\w+$/i;
/** A source has at least this share of the README's links. */
const origin_SHARED = 0.5;
const MOST_LINKS_SOUGHT = 100;
const MOST_FILES_READ = 1000;
const NOTICE_WITHIN = 3000;
/** Data often names a repository as `owner/name` alone. */
function tracesOf({ samples }) {
    const step = Math.ceil(samples.length / MOST_LINKS_SOUGHT);
    return samples
        .filter((_sample, at) => at % step === 0)
        .map(({ entry }) => (0,identity/* identityOf */.cu)(entry.url)
        .page.toLowerCase()
        .replace(/^github\.com\//, ''));
}
function holdLinksOf(readme, files) {
    const [traces, text] = [tracesOf(readme), files.map((file) => file.text.toLowerCase()).join('\n')];
    return traces.filter((trace) => text.includes(trace)).length > origin_SHARED * traces.length;
}
/** By its own name, or by that of a folder that it is in. */
function namedIn(text, paths) {
    const folders = new Set(paths.flatMap((path) => path.split('/').slice(0, -1)));
    const isPath = (folder) => ['/', '"', "'"].some((end) => text.includes(folder + end));
    const named = new Set([...folders].filter(isPath));
    return paths.filter((path) => {
        const { dir, base } = external_node_path_.posix.parse(path);
        const isNamed = !/^readme\.md$/i.test(base) && text.includes(base) && names(text, base);
        return isNamed || dir.split('/').some((folder) => named.has(folder));
    });
}
/** A list may be published as data, or be kept in order by a script. Its source is a file that no program writes. */
async function originOf(readme, others, guides, folder) {
    const notice = readme.generatedNotice;
    const told = notice === undefined ? toldIn(guides) : { path: readme.path, line: notice };
    const programs = await readPrograms(folder);
    const written = writerOf(programs, readme.path);
    const proof = told ?? written ?? sentElsewhereIn(guides);
    if (!proof)
        return undefined;
    const tellers = told ? [readme.text.slice(0, NOTICE_WITHIN), ...guides.map(({ text }) => text)] : [];
    const mentions = (told ?? written) ? [...tellers, ...programs.map(({ text }) => text)].join('\n') : proof.line;
    const unwritten = (paths) => namedIn(mentions, paths).filter((path) => !writerOf(programs, path));
    const isTranslation = (file) => IN_ANOTHER_LANGUAGE.test(file.path) && holdLinksOf(readme, [file]);
    const lists = others.filter((file) => file.samples.length > 0 && file.generatedNotice === undefined && !isTranslation(file));
    const named = unwritten(lists.map(({ path }) => path));
    const copied = lists.filter((file) => holdLinksOf(file, [readme]));
    for (const files of [copied.filter(({ path }) => named.includes(path)), told ? copied : []]) {
        if (holdLinksOf(readme, files))
            return { proof, sources: files.map(({ path }) => path) };
    }
    const data = unwritten(folder.committedPaths.filter((path) => isDataPath(path) && !NO_SOURCE.test(path)));
    const isProven = told ?? holdLinksOf(readme, await textsIn(folder, data.slice(0, MOST_FILES_READ)));
    return isProven ? { proof, sources: data } : undefined;
}

;// CONCATENATED MODULE: ./src/jobs/init/find-list.ts
// A folder -> the list that people edit in it, or why there is none.








const readmePathIn = ({ paths }) => locate/* README_PATHS */.qI.map((path) => (0,locate/* findName */.bd)(paths, path)).find(Boolean);
const isGenerated = (path, { proof }) => `${path} is generated (${proof.path}: ${(0,phrases/* quote */.hD)(proof.line)})`;
const hintsOf = (readme, isGenerated) => readme && { readme: { path: readme.path, urls: readme.samples.map(({ entry }) => entry.url), isGenerated } };
async function readMarkdown(folder, required) {
    const unread = folder.committedPaths.filter((path) => mayBeList(path) && !required.includes(path));
    return Promise.all([
        Promise.all(required.map(async (path) => candidateOf(path, await folder.read(path)))),
        readCandidates(folder, unread),
    ]);
}
async function namedList(folder, guides, named) {
    for (const pattern of named) {
        if ((await pathsThatFit(folder.paths, [pattern])).length === 0)
            throw new run_error/* RunError */.e(`The list ${pattern} is not a file in that folder. Give --list its path from there.`);
    }
    const [paths, readmePath] = [await pathsThatFit(folder.paths, named), readmePathIn(folder)];
    const [given, others] = await readMarkdown(folder, paths.filter((path) => !isDataPath(path)));
    const all = [...given, ...others];
    const readme = all.find(({ path }) => path === readmePath);
    const origin = readme?.samples.length
        ? await originOf(readme, all.filter((file) => file !== readme), guides, folder)
        : undefined;
    const generated = others.filter((file) => origin && file === readme);
    const edited = all.filter((file) => !generated.includes(file));
    const list = paths.some(isDataPath)
        ? await learnDataList(folder, { named, sources: paths, ...hintsOf(readme, origin !== undefined) })
        : await markdownListOf(given, { paths: folder.paths, readmePath, edited, generated }, named);
    if (!list)
        throw new run_error/* RunError */.e(`${named.join(', ')} has no entries to learn from. Give --list the file that has them.`);
    const notes = given.flatMap(({ path, generatedNotice: line }) => {
        const proof = path === readmePath ? origin?.proof : line && { path, line };
        return proof ? `${isGenerated(path, { proof })}, so the list is better kept in its source.` : [];
    });
    return { list, notes };
}
function noListAmong(files) {
    const [likeliest] = longestFirst(files);
    const seen = likeliest?.samples.length
        ? `The nearest is ${likeliest.path}, with ${(0,phrases/* count */.U9)(likeliest.samples.length, 'link')} in items or rows.`
        : 'No file has entries: items or table rows with a link, under a heading, or records in YAML, JSON, TOML or CSV.';
    return new run_error/* RunError */.e(`That folder holds no list, so nothing was written. ${seen} If it is a list after all, name its file with --list.`);
}
/** `named` are the paths and globs that the user has given for the list. */
async function findRealList(folder, guides, named) {
    if (named)
        return namedList(folder, guides, named);
    const readmePath = readmePathIn(folder);
    const [[readme], others] = await readMarkdown(folder, readmePath === undefined ? [] : [readmePath]);
    const origin = readme && (await originOf(readme, others, guides, folder));
    const all = readme ? [readme, ...others] : others;
    const generated = all.filter((file) => file === readme ? origin : file.generatedNotice !== undefined && file.samples.length > 0);
    const edited = all.filter((file) => !generated.includes(file));
    const kind = kindOfRepository(folder.paths, readme);
    const sources = edited.filter(({ path }) => origin?.sources.includes(path));
    // A generated README may also be a mere index to the list's files.
    const hasCopy = readme !== undefined && origin !== undefined && isList(readme, kind);
    const chosen = hasCopy
        ? sources
        : listsAmong(edited.filter((file) => file !== readme), origin ? undefined : readme, kind);
    const markdown = await markdownListOf(chosen, { paths: folder.paths, readmePath, edited, generated });
    const data = await learnDataList(folder, {
        sources: origin?.sources ?? [],
        rival: markdown?.files.flatMap(({ samples }) => samples.map(({ entry }) => entry.url)),
        ...hintsOf(readme, origin !== undefined),
    });
    const list = data ?? markdown;
    const why = hasCopy && isGenerated(readme.path, origin);
    if (list)
        return { list, notes: why ? [`${why}, so its source is the list.`] : [] };
    if (!why)
        throw noListAmong(all);
    throw new run_error/* RunError */.e(`${why}, and a merge into it would be lost. No source was found that Listkeeper can keep, so nothing was written. Name the file that people edit with --list.`);
}

;// CONCATENATED MODULE: ./src/jobs/init/floors.ts
// A guide for contributors -> the stars and the age that it demands of a project.

const WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');
const ROUND = {
    a: 1,
    an: 1,
    'half a': 0.5,
    twenty: 20,
    thirty: 30,
    fifty: 50,
    hundred: 100,
};
const AMOUNT = String.raw `(?<![\w.,#])(\d+(?:[,.]\d+)*k?|(?:${[...WORDS, ...Object.keys(ROUND)].join('|')})\b)`;
const DAYS = {
    day: 1,
    week: 7,
    month: 30,
    year: 365,
    天: 1,
    个月: 30,
    年: 365,
};
const STARS = [
    new RegExp(String.raw `${AMOUNT}\+?\)? ?(?:(?:or more|github|git hub|个|颗|\p{Extended_Pictographic}\S?) ?)*(?:star(?:gazer)?s?\b|[⭐🌟★☆星]|:star:)`, 'iu'),
    new RegExp(String.raw `(?:\bstars?|[⭐★])(?: count| 数)?(?:[\s:=>≥(|]|is|of|must|should|be|at least|minimum|over|above|more than|至少|不少于|大于|超过)*(?<![\w.,#])(\d[\d,.]*k?)`, 'iu'),
];
const SPAN = new RegExp(String.raw `${AMOUNT}\+?\)?[ -]?(?:full |calendar )?(day|week|month|year|天|个月|年)s?`, 'gi');
const AT_LEAST = /at least|\bmin(?:imum)?\b|more than|\bover\b|\babove\b|older than|or (?:more|older)|[>≥]|[\dk]\+|\bmust\b|\bshould\b|require|\bneeds?\b|至少|以上|不少于|大于|超过/i;
const BELOW = /(?:fewer|less|younger|newer) than|\bunder\b|\bbelow\b|[<≤]|少于|低于/i;
const REFUSED = /\bno\b|\bnot\b|n['’]t|reject|declin|clos|refus|\btoo\b|\bwait\b|不/i;
/** Thanks, a mark of honour, or a word that there is no floor. */
const NO_DEMAND = /thank|we(?:['’]ve| have)? (?:now |just )?(?:reached|hit|passed)|this (?:list|repo\w*) (?:has|reached)|\bno (?:\w+ )?(?:min|requirement|threshold)|(?:not|n['’]t) (?:need|require|have to)|regardless|\beven (?:if|with)|\b(?:marked|highlighted|featured|bold|badge|icon|emoji)\b|\bgets? an?\b/i;
const OF_AGE = /^[ -]*(?:or (?:more|older) )?(?:old|of (?:\w+ ){0,2}(?:age|history|existence|development)|since (?:\w+ ){0,2}(?:first|creat|initial))|^ or older/i;
const BEFORE_AGE = /\b(?:exist\w*|been (?:around|public)|age\b|aged|older than|younger than|newer than|created|first (?:\w+ )?(?:released?|commit|published))|创建/i;
/** These are about how stale a project may be, or about something else that has an age. */
const NO_AGE = /\b(?:last|latest|recent|past) (?:\w+ )?(?:commit|release|update|activity)|inactiv|unmaintained|abandon|stale|outdated|remov|archived|\baccounts?\b|^(?:pull requests?|PRs?|issues?)\b(?!.*(?:project|repo))|(?:\bno|\bnot|n['’]t)(?: be)? (?:older|more) than/i;
function numberIn(amount) {
    const text = amount.toLowerCase();
    if (!/^\d/.test(text))
        return ROUND[text] ?? WORDS.indexOf(text);
    return text.endsWith('k') ? 1000 * parseFloat(text) : parseFloat(text.replace(/[,.](?=\d{3})/g, ''));
}
function demands(sentence) {
    if (NO_DEMAND.test(sentence))
        return false;
    return BELOW.test(sentence) && !/at least|minimum/i.test(sentence)
        ? REFUSED.test(sentence)
        : AT_LEAST.test(sentence);
}
function starsIn(sentence) {
    const amounts = STARS.map((pattern) => numberIn(pattern.exec(sentence)?.[1] ?? '0'));
    return demands(sentence) ? amounts.filter((amount) => amount > 1).slice(0, 1) : [];
}
function daysIn(sentence) {
    if (!demands(sentence))
        return [];
    return [...sentence.matchAll(SPAN)].flatMap(({ 0: span, 1: amount = '', 2: unit = '', index }) => {
        const [before, after] = [sentence.slice(0, index), sentence.slice(index + span.length)];
        const clause = (before.split(/[,;]| and /).at(-1) ?? '') + span + (after.split(/[,;]| and /)[0] ?? '');
        const isAge = (OF_AGE.test(after) || BEFORE_AGE.test(clause)) && !NO_AGE.test(clause);
        const isCeiling = REFUSED.test(clause) &&
            /older than|more than|\bover\b/i.test(clause) &&
            !/unless|until|only/i.test(clause);
        return isAge && !isCeiling ? Math.round(numberIn(amount) * (DAYS[unit.toLowerCase()] ?? 0)) : [];
    });
}
/** Where the guide has several, each holds for some entries, so the lowest turns nobody down wrongly. */
function lowest(lines, floorsIn) {
    return lines
        .flatMap(({ path, line }) => line
        .split(/(?<=[.!。])\s+(?=\p{Lu})/u)
        .flatMap((sentence) => floorsIn(sentence).map((least) => ({ path, line: sentence, least }))))
        .filter(({ least }) => least > 0)
        .sort((a, b) => a.least - b.least)[0];
}
function learnFloors(guides) {
    const lines = guides.flatMap(proseLinesOf);
    return { 'min-stars': lowest(lines, starsIn), 'min-age-days': lowest(lines, daysIn) };
}
const RULES_HEADING = /^#+ .*(?:contribut|criteria|guideline|submi|requirement|贡献|收录)/i;
/** Many a list keeps its rules in the README itself. */
const guideWithin = ({ path, text }) => ({
    path,
    text: text
        .split(/^(?=#+ )/m)
        .filter((section) => RULES_HEADING.test(section))
        .join(''),
});

;// CONCATENATED MODULE: ./src/jobs/init/policy-text.ts
// Lessons -> a short policy that says why it is as it is.



const DECLINE_REASONS = {
    'too-new': 'It is too new for this list. Please come back when it has been in use for a while.',
    'off-topic': 'It is outside what this list covers.',
    'too-similar': 'The list already has entries that do the same.',
};
const ABANDONED_DAYS = 30;
const ifUsual = (frequency, key, value, what) => frequency.isUsual
    ? [setting(key, value, `${(0,share/* share */.u)(frequency.entries, frequency.of)} ${frequency.among} ${what}`)]
    : [];
const orderLines = (order) => {
    if (!order)
        return [];
    return order.by
        ? block('order', [setting('by', order.by, order.why)])
        : [`order: off ${comment(order.why)}`];
};
const repositoryLines = (without) => without ? ifUsual(without, 'repository', 'optional', 'link to no repository') : [];
const boxLines = (key, boxes, remark) => boxes === 'all'
    ? [setting(key, boxes, remark)]
    : block(key, boxes.length > 0 ? [comment(remark), ...boxes.map((box) => `- ${yaml_lines_inline(box)}`)] : []);
const WHERE_LINKED = setting('repository', 'optional', '`activity` says whether an entry needs one');
function standingLines({ floors }) {
    const lines = Object.entries(floors).flatMap(([key, floor]) => floor ? [comment(`${floor.path}: ${(0,phrases/* quote */.hD)(floor.line)}`), setting(key, floor.least)] : []);
    return block('standing', lines.length > 0 ? [...lines, WHERE_LINKED] : []);
}
function ruleLines({ format, order }, lessons) {
    const { withoutRepository, forges, sharedNames, sharedLinks, boxes } = lessons;
    return [
        ...block('format', format),
        ...block('description', [
            ...boxLines('must-tick', boxes.mustTick, 'the boxes of the template that hold for every entry'),
            ...boxLines('must-not-tick', boxes.mustNotTick, 'a person decides where one of these is ticked'),
        ]),
        ...block('duplicate', [
            ...ifUsual(sharedNames, 'names', false, 'share their name with another project'),
            ...ifUsual(sharedLinks, 'description-links', false, 'cite a page that another links to'),
        ]),
        ...block('activity', [
            ...repositoryLines(withoutRepository),
            ...(forges.length > 1 ? [setting('forges', forges, 'the list has projects on each')] : []),
        ]),
        ...standingLines(lessons),
        `links: on ${comment('every link answers, with no tracking or shortener')}`,
        ...block('ownership', [
            comment('A site may not borrow the health of somebody else’s repository.'),
            WHERE_LINKED,
        ]),
        ...orderLines(order),
    ];
}
const takingDispatch = (builds) => builds.flatMap(({ file, takesDispatch }) => (takesDispatch ? file : []));
/** To name one of these would only make every merge end in an error. */
const notesOnBuilds = (builds) => builds
    .filter(({ takesDispatch }) => !takesDispatch)
    .map(({ file }) => `No merge will start ${file}. Let it run on \`workflow_dispatch\`, and name it in \`merge.dispatch\`.`);
const mergeLines = ({ builds }) => [
    comment('Nothing merges until you comment `/merge`, approve it, or tick it on the dashboard.'),
    comment('To merge what keeps every rule unattended, write `approval: optional`.'),
    setting('approval', 'required'),
    setting('repair', true, 'mend conflicts, order and punctuation, so that no author is asked to'),
    ...block('decline-reasons', [
        comment('`/decline too-new` posts the text of that name.'),
        ...Object.entries(DECLINE_REASONS).map(([name, text]) => setting(name, text)),
    ]),
    ...(takingDispatch(builds).length > 0
        ? [setting('dispatch', takingDispatch(builds), 'a merge by a workflow starts no `push` run')]
        : []),
    ...notesOnBuilds(builds).map(comment),
];
const changeLines = ({ additions }) => additions
    ? [
        setting('additions', additions.most, `${(0,share/* share */.u)(additions.several, additions.of)} recent additions brought several entries`),
    ]
    : [];
function policyText(list, lessons, notes) {
    const { paths, entries, head, sections = [], files = [] } = list;
    const where = paths.length > 1 ? (0,phrases/* count */.U9)(paths.length, 'file') : paths.join('');
    const lines = [
        comment(`Listkeeper's policy, learnt from ${(0,phrases/* count */.U9)(entries.length, 'entry', 'entries')} in ${where}.`),
        comment('What is not set here keeps its default. `listkeeper backtest .` shows what a change would do.'),
        ...notes.map(comment),
        ...head,
        ...block('changes', changeLines(lessons)),
        ...block('merge', mergeLines(lessons)),
        ...block('triage', [
            setting('dashboard', true, 'one issue shows all that waits for you'),
            setting('abandoned-days', ABANDONED_DAYS, 'then recommend closing what still waits for its author'),
        ]),
        ...block('rules', ruleLines(list, lessons)),
        ...block('sections', sections),
        ...block('files', files),
    ];
    return `${lines.join('\n')}\n`;
}

// EXTERNAL MODULE: ./src/jobs/init/recent.ts
var recent = __webpack_require__(10008);
;// CONCATENATED MODULE: ./src/jobs/init/learn-markdown.ts
// A Markdown list -> the lines of policy that say how its entries are written, and where.









const REMARKS = {
    nested: 'an entry may be indented under another item',
    emoji: 'right before or after the name',
    'name-links': 'hosts that may be linked right after the name',
    tags: '`Tags` before the description',
    capital: 'a description starts with a capital letter',
    punctuation: 'at the end of the description',
    'trailing-links': 'labels of the links that may follow the description',
    'trailing-brackets': 'those links may stand in brackets',
    'trailing-tags': '`Tags` may follow the description',
    'before-name': 'what may stand before the name',
    'dash-after-link': 'in the middle of a description',
    abbreviations: 'their period is no final punctuation',
    notes: 'in brackets, behind the name or the description',
    'trailing-emoji': 'behind the final punctuation',
    icons: 'the images that entries have again and again',
    html: 'the forms that entries have; any other is refused',
    badges: 'hosts whose images are allowed',
    'max-description-length': 'hardly any is longer',
};
function formatLines({ columns = [], ...format }, remarks = {}) {
    const items = columns.map(({ holds, ...column }) => `- ${yaml_lines_inline(holds === 'text' ? column : { ...column, holds })}`);
    return [
        ...Object.entries(format).map(([key, value]) => setting(key, value, remarks[key])),
        ...block('columns', items),
    ];
}
function departureLines({ name, format, order, withoutRepository, needsPerson, sections = [], }) {
    return block(name, [
        ...(needsPerson ? [setting('needs-person', true, needsPerson)] : []),
        ...block('rules', [
            ...block('format', formatLines(format)),
            ...block('activity', repositoryLines(withoutRepository)),
            ...orderLines(order),
        ]),
        ...block('sections', sections.flatMap(departureLines)),
    ]);
}
const pathLines = (key, patterns) => patterns.length === 1 && key === 'list'
    ? [setting(key, patterns[0])]
    : block(key, patterns.map((pattern) => `- ${yaml_lines_inline(pattern)}`));
function shapeLines(shape) {
    // What a maintainer is likeliest to change is spelt out even where it is the default.
    const { bullet, separator, punctuation } = shape;
    const basics = shape.layout === 'bullet' ? { bullet, separator, punctuation } : {};
    return [
        comment(`An entry reads: ${(0,format_shape/* describeShape */.vJ)(shape)}`),
        ...formatLines({ ...basics, ...differences(shape, DEFAULT_SHAPE) }, REMARKS),
    ];
}
function learnMarkdown({ files, translations, patterns }, { changes, guides }) {
    const samples = (0,recent/* withAges */.l)(files.flatMap((file) => file.samples), changes);
    const ways = {
        shape: learnShape(samples),
        order: learnOrder(samples, guides.map(({ text }) => text)),
        withoutRepository: (0,repositories/* withoutRepository */.tZ)(samples, 'list'),
    };
    const byFile = files.length > 1 ? (0,tally/* groupsOf */.c1)(samples, ({ file }) => file) : [];
    return {
        paths: files.map(({ path }) => path),
        entries: samples,
        head: Object.entries(patterns).flatMap(([key, paths]) => pathLines(key, paths)),
        format: shapeLines(ways.shape),
        order: ways.order,
        // The sections of several files go with their files.
        sections: (files.length > 1 ? [] : learnSections(samples, ways)).flatMap(departureLines),
        files: [
            ...byFile.map((own) => learnFile(own[0].file, own, ways)),
            ...translations.map((file) => learnTranslation(file.path, file.samples, ways)),
        ].flatMap(departureLines),
    };
}

// EXTERNAL MODULE: ./rules/model/entry.ts
var model_entry = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/model/names.ts + 1 modules
var model_names = __webpack_require__(97336);
// EXTERNAL MODULE: ./src/repository/push-builds.ts
var push_builds = __webpack_require__(42842);
// EXTERNAL MODULE: ./src/repository/workflow-file.ts
var workflow_file = __webpack_require__(24118);
;// CONCATENATED MODULE: ./src/jobs/init/additions.ts
// How many entries the maintainers take in one pull request.

/** More in one go is an import, and a person should read it. */
const MOST = 5;
const FEWEST_PULLS = 10;
/** Several at once are the list's way from this share on, and the limit then fits nearly all of them. */
const HABIT = { times: 2, share: 0.03, toFit: 0.9 };
/** `undefined` where one at a time is the way. */
function learnAdditions(entries, changes) {
    const listed = new Set(entries.map(({ entry }) => entry.url));
    // A maintainer's own commits say nothing of what is taken, where the two can be told apart.
    const pulls = changes.filter(({ isPull }) => isPull);
    const counts = (pulls.length >= FEWEST_PULLS ? pulls : changes)
        .map(({ added, removed }) => {
        const urlsIn = (lines) => lines.flatMap((line) => (0,identity/* addressesIn */.Mh)(line).find((url) => listed.has(url)) ?? []);
        const gone = new Set(urlsIn(removed));
        const fresh = new Set(urlsIn(added).filter((url) => !gone.has(url))).size;
        // A new address that replaces an old one is a link fix.
        return (fresh - removed.filter((line) => (0,identity/* addressesIn */.Mh)(line).length > 0 && urlsIn([line]).length === 0).length);
    })
        .filter((count) => count > 0);
    const several = counts.filter((count) => count > 1 && count <= MOST).sort((a, b) => a - b);
    const most = several[Math.ceil(HABIT.toFit * several.length) - 1];
    const isHabit = several.length >= Math.max(HABIT.times, HABIT.share * counts.length);
    return most && isHabit ? { most, several: several.length, of: counts.length } : undefined;
}

// EXTERNAL MODULE: ./rules/description/boxes.ts
var description_boxes = __webpack_require__(74758);
// EXTERNAL MODULE: ./rules/model/visible-text.ts
var visible_text = __webpack_require__(48800);
;// CONCATENATED MODULE: ./src/jobs/init/boxes.ts
// Pull request templates -> the boxes that every author must tick, and those that none may.


const MACHINE = String.raw `\b(?:(?:large )?language models?|LLMs?|AI|(?:ro)?bots?|automated agents?|ChatGPT|Copilot|Claude)\b`;
const TRAP = new RegExp([
    String.raw `${MACHINE}.*\b(?:tick|check|mark)s? (?:this|here)`,
    String.raw `\b(?:I am|I['’]m|you are|you['’]re) an? ${MACHINE}`,
].join('|'), 'i');
/** An honest author may tick this or leave it, so it is neither a trap nor a demand. */
const DISCLOSURE = new RegExp(String.raw `\b(?:by|with|used?|using)\b.{0,30}${MACHINE}|${MACHINE}(?:.(?:generated|assisted|written|assistance)|.{0,20}\b(?:used|helped))`, 'i');
/** Unless the template says that such pull requests are not wanted, however they are made. */
const BAN = new RegExp(String.raw `^(?!.*(?:disclos|review|without|low.(?:quality|effort)))(?:.*${MACHINE}.*\b(?:not (?:be )?(?:accept|allow|welcome)|clos|reject|ban)|.*(?:not|n['’]t) (?:accept|allow).*${MACHINE})`, 'im');
const DENIAL = /\b(?:not|no|never|without|human)\b|n['’]t\b/i;
/** Under any other caption, the boxes may be a choice, or for one kind of entry. */
const CHECKLIST = /check ?list|requirements?|criteria|guidelines|general|before|confirm|make sure|ensure|verif/i;
const boxes_CHOICE = /\b(?:types?|kinds?|one of|which|either|appl(?:y|ies|icable))\b/i;
const CONDITIONAL = /^(?:any|for|when|or)\b|\b(?:if|unless|needed|optional(?:ly)?|where (?:appropriate|applicable))\b|\?/i;
const ON_AUTHORSHIP = new RegExp(String.raw `${MACHINE}|\b(?:myself|by hand|human)\b`, 'i');
const CAPTION = /^(?=#{1,6} |\*\*.*\*\*:?\s*$)/m;
const FEWEST_WORDS = 8;
const discloses = ({ text }) => DISCLOSURE.test(text) && !DENIAL.test(text);
const isTrapIn = (template) => (box) => discloses(box) ? BAN.test(template) : TRAP.test(box.text) && !DENIAL.test(box.text);
function demandsIn(template) {
    return (0,visible_text/* withoutComments */.fx)(template)
        .split(CAPTION)
        .flatMap((part, at) => {
        const [lead = ''] = part.split(/^[^\n[]*\[ ?\]/m, 1);
        const isChecklist = CHECKLIST.test(lead) || (at === 0 && !lead.startsWith('#'));
        const boxes = isChecklist && !boxes_CHOICE.test(lead) ? (0,description_boxes/* boxesIn */.B6)(part) : [];
        // "I used no AI" is then the other half of a choice.
        return boxes.some(discloses) ? boxes.filter(({ text }) => !ON_AUTHORSHIP.test(text)) : boxes;
    })
        .filter((box) => !isTrapIn(template)(box) && !CONDITIONAL.test(box.text));
}
/** The shortest opening that fits no other box, if there is one. */
function openingOf({ text }, all) {
    const [words, search] = [text.split(/\s+/), (0,description_boxes/* searchAmong */.RN)(all)];
    return words
        .map((_word, at) => words.slice(0, FEWEST_WORDS + at).join(' '))
        .find((opening) => search(opening).length === 1);
}
function learnBoxes(templates) {
    const openings = (boxesOf, template) => boxesOf(template).flatMap((box) => openingOf(box, (0,description_boxes/* allBoxesIn */.qH)(template)) ?? []);
    const trapsIn = (template) => (0,description_boxes/* allBoxesIn */.qH)(template).filter(isTrapIn(template));
    const mustNotTick = [...new Set(templates.flatMap((template) => openings(trapsIn, template)))];
    const [first = [], ...others] = templates.map((template) => openings(demandsIn, template));
    const common = first.filter((box) => others.every((boxes) => boxes.includes(box)));
    const isEvery = templates.every((template) => (0,description_boxes/* boxesIn */.B6)(template).filter((box) => !isTrapIn(template)(box)).length === common.length);
    return { mustTick: isEvery && common.length > 0 ? 'all' : common, mustNotTick };
}

// EXTERNAL MODULE: ./src/jobs/init/frequency.ts
var frequency = __webpack_require__(85357);
;// CONCATENATED MODULE: ./src/jobs/init/lessons.ts
// All that a list and the files around it say about its rules, whatever the list is written in.












/** From this share on, a repeated name or link says little about a duplicate. */
const lessons_SHARED = 0.05;
const pageOf = (url) => (0,identity/* identityOf */.cu)(url).page;
function namesakes(samples) {
    const groups = (0,tally/* groupsOf */.c1)(samples, ({ entry }) => (0,model_names/* nameKey */.R)(entry.name));
    const found = new Set(groups.filter((group) => new Set(group.map(({ entry }) => pageOf(entry.url))).size > 1).flat());
    return (0,frequency/* frequencyOf */.y)(samples, (sample) => found.has(sample), lessons_SHARED);
}
function citers(samples) {
    const pages = samples.flatMap(({ entry }) => [...new Set((0,model_entry/* urlsOf */.Wn)(entry).map(pageOf))]);
    const shared = new Set((0,tally/* ranked */.ad)(pages).flatMap(({ value, times }) => (times > 1 ? value : [])));
    const cites = ({ entry }) => (0,model_entry/* urlsOf */.Wn)(entry).some((url) => !(0,model_entry/* ownUrls */.pw)(entry).includes(url) && shared.has(pageOf(url)));
    return (0,frequency/* frequencyOf */.y)(samples, cites, lessons_SHARED);
}
function lessonsOf({ entries, paths }, { changes, guides, workflows }) {
    const others = workflows
        .filter(({ text }) => !/uses:.*\/listkeeper@/i.test(text))
        .map(({ path, text }) => (0,workflow_file/* parseWorkflow */.h)(path, text))
        .filter((workflow) => 'jobs' in workflow);
    return {
        withoutRepository: (0,repositories/* withoutRepository */.tZ)(entries, 'list'),
        forges: (0,repositories/* forgesOf */.Ce)(entries),
        boxes: learnBoxes(guides.filter(({ path }) => (0,locate/* isTemplate */.Fl)(path)).map(({ text }) => text)),
        floors: learnFloors(guides),
        additions: learnAdditions(entries, changes),
        builds: (0,push_builds/* pushBuildsAmong */.I)(others, paths),
        sharedNames: namesakes(entries),
        sharedLinks: citers(entries),
    };
}

;// CONCATENATED MODULE: ./src/jobs/init/learn-policy.ts
// A repository's files -> a policy that fits its list. It writes nothing.








const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** `named` are the paths and globs that the user has given for the list. */
async function learnPolicy(folder, named) {
    const [guides, workflows, readmes] = await Promise.all([
        readGuides(folder),
        textsIn(folder, folder.paths.filter((path) => WORKFLOW.test(path))),
        textsIn(folder, locate/* README_PATHS */.qI.flatMap((path) => (0,locate/* findName */.bd)(folder.paths, path) ?? []).slice(0, 1)),
    ]);
    const allGuides = [...guides, ...readmes.map(guideWithin)];
    const { list: found, notes } = await findRealList(folder, allGuides, named);
    const paths = 'patterns' in found ? found.files.map(({ path }) => path) : found.paths;
    const clues = { changes: await folder.changesTo(paths), guides: allGuides, workflows };
    const list = 'patterns' in found ? learnMarkdown(found, clues) : found;
    const lessons = lessonsOf(list, clues);
    const policy = policyText(list, lessons, notes);
    // A text that the action would refuse ends here.
    const loaded = await (0,load/* loadPolicy */.tb)({ path: 'the learnt policy', bytes: Buffer.from(policy) });
    return { policy, loaded, list, lessons, found, warnings: [...notes, ...notesOnBuilds(lessons.builds)] };
}


/***/ }),

/***/ 10008:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ isRecent),
/* harmony export */   l: () => (/* binding */ withAges)
/* harmony export */ });
/* harmony import */ var _rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46633);
// Which entries came lately. They show what the maintainers take today, which old entries may not.

/** A larger change is an import or a rewrite, and no contribution. */
const MOST_LINES = 5;
/** `changes` are the latest, newest first. A line that replaces one with its name or link is no new entry. */
function withAges(samples, changes) {
    const small = [...changes.entries()].filter(([, { added }]) => added.length <= MOST_LINES);
    const ages = new Map(small.flatMap(([age, { added }]) => added.map((line) => [line, age])));
    return samples.map((sample) => {
        const { source, name, url } = sample.entry;
        const age = ages.get(source.trim());
        const isRewritten = (old) => old.includes(`[${name}]`) || (0,_rules_model_identity_js__WEBPACK_IMPORTED_MODULE_0__/* .addressesIn */ .Mh)(old).includes(url);
        return age === undefined || changes[age]?.removed.some(isRewritten) ? sample : { ...sample, age };
    });
}
const isRecent = ({ age }) => age !== undefined;


/***/ }),

/***/ 2083:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ce: () => (/* binding */ forgesOf),
/* harmony export */   XT: () => (/* binding */ unverifiableAmong),
/* harmony export */   tZ: () => (/* binding */ withoutRepository)
/* harmony export */ });
/* harmony import */ var _rules_activity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69285);
/* harmony import */ var _rules_model_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(760);
/* harmony import */ var _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(702);
/* harmony import */ var _frequency_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85357);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(45673);
// Whether a list's entries have repositories, and where.





/** Below this share, an entry with no repository is rare enough to be left to a person. A part shows less. */
const USUAL = { list: 0.4, part: 0.5 };
const hasNone = ({ entry }, forges = _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_2__/* .FORGE_NAMES */ .NT) => (0,_rules_model_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .repositoriesOf */ .Ub)(entry, forges).length === 0;
const withoutRepository = (samples, of) => (0,_frequency_js__WEBPACK_IMPORTED_MODULE_3__/* .frequencyOf */ .y)(samples, (sample) => hasNone(sample), USUAL[of]);
const forgesOf = (samples) => _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_2__/* .FORGE_NAMES */ .NT.filter((forge) => _rules_model_forges_js__WEBPACK_IMPORTED_MODULE_2__/* .DEFAULT_FORGES */ .N7.includes(forge) || samples.some((sample) => !hasNone(sample, [forge])));
/** How many entries the policy would leave to a person, for want of a repository to check. */
function unverifiableAmong(samples, policy) {
    return (0,_tally_js__WEBPACK_IMPORTED_MODULE_4__/* .groupsOf */ .c1)(samples, (sample) => sample.headings ?? sample.file).flatMap((section) => {
        const [{ headings = [], file }] = section;
        const inForce = policy.rulesUnder(headings, file).find(({ rule }) => rule.id === _rules_activity_js__WEBPACK_IMPORTED_MODULE_0__/* .activity */ .E.id);
        const { repository, forges } = _rules_activity_js__WEBPACK_IMPORTED_MODULE_0__/* .activity */ .E.options.parse(inForce?.options);
        return repository === 'optional' ? [] : section.filter((sample) => hasNone(sample, forges));
    }).length;
}


/***/ }),

/***/ 45673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $T: () => (/* binding */ shareThat),
/* harmony export */   $Z: () => (/* binding */ isHabit),
/* harmony export */   Pn: () => (/* binding */ HABIT),
/* harmony export */   Wh: () => (/* binding */ habitsAmong),
/* harmony export */   ad: () => (/* binding */ ranked),
/* harmony export */   c1: () => (/* binding */ groupsOf),
/* harmony export */   mS: () => (/* binding */ commonest)
/* harmony export */ });
// Counting what entries do.
/** In the order of their first members. */
function groupsOf(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return [...groups.values()];
}
/** Each distinct value with how often it occurs, commonest first. */
const ranked = (values) => groupsOf(values, (value) => value)
    .map((group) => ({ value: group[0], times: group.length }))
    .sort((a, b) => b.times - a.times);
const commonest = (values) => ranked(values)[0]?.value;
/** From 0 to 1; 0 of none. */
const shareThat = (items, test) => items.filter(test).length / Math.max(1, items.length);
/** How much of a list must do a thing before it is a habit and not a slip. */
const HABIT = {
    /** Another way to write what every entry has, such as a second bullet. */
    variant: 0.1,
    /** Something that few entries have any use for, such as a link to a demo. */
    extra: 0.01,
    /** One of the values of a column, or one label or host of an extra. */
    value: 0.003,
};
/** Once is a slip, unless the list is so short that once is much of it. */
const isHabit = (times, total, least) => times / total >= (times > 1 ? least : 0.2);
/** The values that are habits among `total` entries, commonest first. */
const habitsAmong = (values, total, least) => ranked(values)
    .filter(({ times }) => isHabit(times, total, least))
    .map(({ value }) => value);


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
