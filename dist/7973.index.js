export const id = 7973;
export const ids = [7973];
export const modules = {

/***/ 16811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ defaultBranch)
/* harmony export */ });
/* harmony import */ var _rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58802);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78365);


const USUAL_NAMES = ['main', 'master'];
/** In a fork's clone, the list's own repository goes by `upstream`. */
const ON_REMOTES = ['upstream', 'origin'].flatMap((remote) => ['HEAD', ...USUAL_NAMES].map((name) => `refs/remotes/${remote}/${name}`));
async function guess(clone) {
    const format = '--format=%(objectname) %(refname) %(symref)';
    const listing = await clone.git(['for-each-ref', format, 'refs/heads', 'refs/remotes']);
    const refs = [...listing.matchAll(/^(\S+) (\S+) ?(\S*)$/gm)].map(([, tip = '', ref = '', target]) => ({
        ref,
        branch: { name: (target || ref).replace(/^refs\/\w+\//, ''), tip },
    }));
    const head = await clone.git(['symbolic-ref', '--quiet', 'HEAD']).catch(() => '');
    const local = USUAL_NAMES.map((name) => `refs/heads/${name}`);
    // A bare clone's HEAD is the server's choice. A working tree's is whatever its user is busy with.
    const likeliest = clone.isBare ? [head, ...local, ...ON_REMOTES] : [...ON_REMOTES, ...local, head];
    const known = likeliest.flatMap((wanted) => refs.filter(({ ref }) => ref === wanted));
    return (known[0] ?? (refs.length === 1 ? refs[0] : undefined))?.branch;
}
/** The branch that pull requests go to: the one that the user `named`, or else the likeliest. */
async function defaultBranch(clone, named) {
    if (named === undefined) {
        const branch = await guess(clone);
        if (branch)
            return branch;
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e(`${clone.root} has no branch that looks like the default one. Name it with --base.`);
    }
    const tip = await clone.commit(named);
    if (tip)
        return { name: named, tip };
    throw new _run_error_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e(`${clone.root} has no branch ${(0,_rules_model_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(named)}. Fetch it, or correct --base.`);
}


/***/ }),

/***/ 59033:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ policyOnDisk),
/* harmony export */   E: () => (/* binding */ policyAt)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _policy_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58164);
// The policy of a clone, found as the action finds it on GitHub.



async function policyAt(reader, commit) {
    for (const path of _policy_load_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY_PATHS */ .or) {
        const file = await reader.find(commit, path);
        if (file)
            return { path: file.path, bytes: await reader.bytes(file) };
    }
    return undefined;
}
/** The policy that lies in `directory`, committed or not. */
async function policyOnDisk(directory) {
    for (const path of _policy_load_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY_PATHS */ .or) {
        const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path)).catch(() => undefined);
        if (bytes)
            return { path, bytes };
    }
    return undefined;
}


/***/ }),

/***/ 23771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ changedLines),
/* harmony export */   Y: () => (/* binding */ changedFiles)
/* harmony export */ });
/** Bounds the output that is held at once, should every pair rewrite the file. */
const PAIRS_AT_ONCE = 200;
const diffTrees = (clone, pairs, options) => clone.git(['diff-tree', '--stdin', '-r', ...options], pairs.map((pair) => `${pair.join(' ')}\n`).join(''));
// Git echoes each pair, and then gives a record for each file. A rename has the old path before the new one.
const PAIR_OR_RECORD = /\w+ \w+(?:\n|$)|:(\d+) (\d+) (\w+) (\w+) (?:(R)\d*\0[^\0]+|(\w)\d*)\0([^\0]+)\0/gy;
/** The files that differ, for each of `pairs` in turn. */
async function changedFiles(clone, pairs) {
    const output = await diffTrees(clone, pairs, ['--raw', '-z', '--no-abbrev', '--find-renames']);
    const diffs = [];
    for (const match of output.matchAll(PAIR_OR_RECORD)) {
        const [, oldMode = '', mode = '', oldOid = '', oid = '', renamed, status = '', path] = match;
        const sides = { before: { mode: oldMode, oid: oldOid }, after: { mode, oid } };
        if (path === undefined)
            diffs.push([]);
        else
            diffs.at(-1)?.push({ path, status: renamed ?? status, ...sides });
    }
    return diffs;
}
function readPatches(output) {
    const patches = [];
    let inHunk = false;
    for (const line of output.split('\n')) {
        if (inHunk && /^[-+\\]/.test(line)) {
            if (line.startsWith('+'))
                patches.at(-1)?.added.push(line.slice(1));
            if (line.startsWith('-'))
                patches.at(-1)?.removed.push(line.slice(1));
        }
        else {
            inHunk = line.startsWith('@@');
            if (/^[\da-f]+ [\da-f]+$/.test(line))
                patches.push({ added: [], removed: [] });
        }
    }
    return patches;
}
/** Lines that only moved, or changed the space around them, are no change. */
function net({ added, removed }) {
    const only = (lines, others) => {
        const excluded = new Set(['', ...others.map((line) => line.trim())]);
        return lines.map((line) => line.trim()).filter((line) => !excluded.has(line));
    };
    return { added: only(added, removed), removed: only(removed, added) };
}
/** The lines that `paths`, in any letter case, gain and lose, for each of `pairs` in turn. */
async function changedLines(clone, pairs, paths) {
    const options = [
        '--patch',
        '--unified=0',
        '--text',
        '--',
        ...paths.map((path) => `:(literal,icase)${path}`),
    ];
    const changes = [];
    for (let start = 0; start < pairs.length; start += PAIRS_AT_ONCE) {
        const output = await diffTrees(clone, pairs.slice(start, start + PAIRS_AT_ONCE), options);
        changes.push(...readPatches(output).map(net));
    }
    return changes;
}


/***/ }),

/***/ 17973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/io/git/locate.ts
var locate = __webpack_require__(59033);
// EXTERNAL MODULE: ./src/list/locate.ts
var list_locate = __webpack_require__(51636);
// EXTERNAL MODULE: ./src/policy/load.ts
var load = __webpack_require__(58164);
// EXTERNAL MODULE: ./src/policy/path-pattern.ts
var path_pattern = __webpack_require__(47456);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(78365);
// EXTERNAL MODULE: ./rules/model/phrases.ts
var phrases = __webpack_require__(58802);
// EXTERNAL MODULE: ./rules/single-entry/unexplained.ts
var unexplained = __webpack_require__(15409);
// EXTERNAL MODULE: ./src/list/limits.ts
var limits = __webpack_require__(68110);
// EXTERNAL MODULE: ./src/list/formats/markdown/document.ts + 3 modules
var markdown_document = __webpack_require__(94987);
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
// EXTERNAL MODULE: ./src/list/formats/markdown/placement.ts
var placement = __webpack_require__(80874);
;// CONCATENATED MODULE: ./src/jobs/init/tally.ts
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
const shareOf = (items, test) => items.filter(test).length / Math.max(1, items.length);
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

;// CONCATENATED MODULE: ./src/jobs/init/samples.ts
// A list -> the entries to learn from.






/** The `section` rule decides, so that sponsors, credits and the like teach nothing. */
function categoriesAmong(list, under) {
    const placementAt = ([{ item }]) => (0,placement/* placementOf */.xc)(list, item.line, new Set());
    const groups = groupsOf(under, ({ item }) => item.group).filter((group) => !placementAt(group).labels.some(asides/* isAside */.Z));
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
        const entry = list.entryOf(item)?.read();
        return entry && /^https?:\/\//i.test(entry.url) ? [{ item, entry }] : [];
    });
    const samples = [];
    for (const under of groupsOf(found, ({ item }) => item.heading)) {
        const headings = list.pathTo(under[0].item.heading);
        for (const siblings of categoriesAmong(list, under)) {
            const titles = titlesOf(list, siblings[0].item);
            const indent = list.indentOf(siblings[0].item);
            for (const { item, entry } of siblings) {
                const { line, depth, columns, group } = item;
                samples.push({
                    entry,
                    anatomy: entry.markdown,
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
const mayBeList = (path) => /\.(?:md|markdown)$/i.test(path) && !ABOUT_THE_PROJECT.test(path);
/** An item whose link comes later than this is a sentence that happens to have one. */
const LONGEST_LEAD = 40;
const opensWithLink = ({ entry, columns }) => columns !== undefined || entry.source.trim().slice(0, LONGEST_LEAD).includes('[');
async function readCandidate(folder, path) {
    const text = (0,list_locate/* decodeList */.VX)(await folder.read(path));
    const obstacle = text === undefined ? undefined : (0,unreadable/* obstacleIn */.$6)([text]);
    if (text === undefined || obstacle?.cause === 'notText')
        throw new run_error/* RunError */.e(`${path} is not UTF-8 text. Save it as UTF-8, and run again.`);
    if (obstacle) {
        const remedy = obstacle.cause === 'overLimit' ? ' Split it, or give --list.' : '';
        throw new run_error/* RunError */.e(`${path} cannot be read: ${(0,unexplained/* answerForUnexplained */.D)(obstacle, false).saw}.${remedy}`);
    }
    const document = new markdown_document/* ListDocument */.K(text, path);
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
    const candidates = [];
    let size = 0;
    for (const path of paths.slice(0, limits/* LIMITS */.b.files)) {
        const candidate = await readCandidate(folder, path).catch((error) => {
            if (!(error instanceof run_error/* RunError */.e))
                throw error;
        });
        size += Buffer.byteLength(candidate?.text ?? '');
        if (size > limits/* LIMITS */.b.allBytes)
            break;
        if (candidate)
            candidates.push(candidate);
    }
    return candidates;
}
const generatedWarnings = (files) => files.flatMap(({ path, generatedNotice }) => generatedNotice === undefined
    ? []
    : `${path} says that it is generated (${(0,phrases/* quote */.hD)(generatedNotice)}), so every change to it is held. Listkeeper cannot keep a list whose source is not Markdown.`);

;// CONCATENATED MODULE: ./src/jobs/init/globs.ts
// Many paths -> a few patterns.


const FEWEST_FOR_GLOB = 3;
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
        if (left.filter(fits).length < FEWEST_FOR_GLOB || unwanted.some(fits))
            continue;
        patterns.push(glob);
        left = left.filter((path) => !fits(path));
    }
    return [...left, ...patterns];
}

// EXTERNAL MODULE: ./rules/model/identity.ts
var identity = __webpack_require__(19584);
;// CONCATENATED MODULE: ./src/jobs/init/translations.ts
// Which files repeat another. Lists in two languages may well be two lists, so their links decide.


/** How much of the shorter file the two must share. Translations fall behind, so a telling name counts for much. */
const SHARED = { byName: 0.4, byLinksAlone: 0.8 };
const stemOf = (path) => external_node_path_.posix.parse(path).name.toLowerCase();
/** As `README.de.md` and `de/README.md` are to `README.md`. */
const isNamedAfter = (path, original) => stemOf(path).startsWith(stemOf(original)) &&
    /^(?:[-_.][a-z]{2,3}(?:[-_][a-z]{2,4})?)?$/.test(stemOf(path).slice(stemOf(original).length));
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

;// CONCATENATED MODULE: ./src/jobs/init/find-list.ts
// Which of a folder's files are the list, and which are its translations.







/** A README with fewer entries only introduces the list, if other files have several times as many. */
const INTRODUCTION = { entries: 20, factor: 3 };
/** Another file is a list if it is mostly entries. It takes fewer of them where the README links to it. */
const LIST = { density: 0.6, entries: 10, linkedEntries: 3 };
const sizeOf = (files) => files.reduce((sum, { samples }) => sum + samples.length, 0);
const pathsOf = (files) => files.map(({ path }) => path);
async function fitting(paths, patterns) {
    const tests = await Promise.all(patterns.map(path_pattern/* pathTestOf */.zg));
    return paths.filter((path) => tests.some((fits) => fits(path)));
}
async function readNamed(folder, named) {
    for (const pattern of named) {
        if ((await fitting(folder.paths, [pattern])).length === 0)
            throw new run_error/* RunError */.e(`The list ${pattern} is not a file in that folder. Give --list its path from there.`);
    }
    return Promise.all((await fitting(folder.paths, named)).map((path) => readCandidate(folder, path)));
}
function listsAmong(others, readme) {
    const lists = others.filter(({ path, samples, density }) => {
        const isLinked = readme?.text.includes(external_node_path_.posix.basename(path));
        return density >= LIST.density && samples.length >= (isLinked ? LIST.linkedEntries : LIST.entries);
    });
    const inReadme = readme?.samples.length ?? 0;
    if (lists.length === 0 && inReadme < INTRODUCTION.entries) {
        const [longest] = others.toSorted((a, b) => b.samples.length - a.samples.length);
        if (longest && longest.samples.length > INTRODUCTION.factor * inReadme)
            return [longest];
    }
    const introduces = inReadme < INTRODUCTION.entries && sizeOf(lists) > INTRODUCTION.factor * inReadme;
    return readme && !introduces ? [readme, ...lists] : lists;
}
/** A short file among many lists is a young one, so it stands in no glob's way. */
async function patternsOfList(folder, lists, others, translations) {
    const isYoung = ({ path, samples, density }) => samples.length < LIST.entries &&
        (samples.length === 0 || density >= LIST.density / 2) &&
        !/readme/i.test(path);
    const harmless = new Set(pathsOf([...lists, ...translations, ...others.filter(isYoung)]));
    return patternsFor(pathsOf(lists), folder.paths.filter((path) => !harmless.has(path)));
}
/** `named` are the paths and globs that the user has given for the list. */
async function findList(folder, named) {
    const readmePath = list_locate/* README_PATHS */.qI.map((path) => (0,list_locate/* findName */.bd)(folder.paths, path)).find(Boolean);
    const given = await readNamed(folder, named ?? (readmePath === undefined ? [] : [readmePath]));
    const unread = folder.committedPaths.filter((path) => mayBeList(path) && !pathsOf(given).includes(path));
    const others = await readCandidates(folder, unread);
    const chosen = named ? given : listsAmong(others, given[0]);
    const translations = translationsOf(chosen, others.filter(({ path }) => path !== readmePath), readmePath);
    const lists = chosen.filter((file) => !translations.includes(file));
    const list = named ? [...named] : await patternsOfList(folder, lists, others, translations);
    const listed = await fitting(pathsOf([...given, ...others]), list);
    const [first, ...rest] = [...given, ...others]
        .filter((file) => listed.includes(file.path) && !translations.includes(file))
        .sort((a, b) => b.samples.length - a.samples.length);
    if (!first)
        throw new run_error/* RunError */.e('That folder has no README.md. Name the list’s folder, or its file with --list.');
    if (first.samples.length === 0) {
        throw new run_error/* RunError */.e(`${first.path} has no entries to learn from: list items or table rows with a link, under a heading. If the list is another file, give --list.`);
    }
    const untranslated = folder.paths.filter((path) => !pathsOf(translations).includes(path));
    const patterns = {
        list: rest.length === 0 && first.path === readmePath ? [] : list,
        translations: await patternsFor(pathsOf(translations), untranslated),
    };
    return { files: [first, ...rest], translations, patterns };
}

// EXTERNAL MODULE: ./rules/format.ts + 4 modules
var format = __webpack_require__(23615);
// EXTERNAL MODULE: ./rules/format/faults.ts + 2 modules
var faults = __webpack_require__(97678);
;// CONCATENATED MODULE: ./src/jobs/init/fit.ts
// How well a policy fits the entries that are in the list already.



function fitOf(samples, policy) {
    const refusals = groupsOf(samples, (sample) => sample.headings).flatMap((section) => {
        const inForce = policy
            .rulesUnder(section[0].headings, section[0].file)
            .find(({ rule }) => rule.id === format/* format */.G.id);
        const shape = format/* format */.G.options.parse(inForce?.options);
        return section.flatMap((sample) => {
            const [fault] = (0,faults/* faultsOf */.x)(sample.entry, shape, sample);
            return fault === undefined ? [] : { file: sample.file, line: sample.line, fault };
        });
    });
    return {
        entries: samples.length,
        accepted: samples.length - refusals.length,
        faults: groupsOf(refusals, ({ fault }) => fault.code)
            .map((alike) => ({
            entries: alike.length,
            file: alike[0].file,
            line: alike[0].line,
            example: alike[0].fault.saw,
        }))
            .sort((a, b) => b.entries - a.entries),
    };
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/io/git/clone.ts
var git_clone = __webpack_require__(72578);
// EXTERNAL MODULE: ./src/repository/reader.ts
var reader = __webpack_require__(23721);
// EXTERNAL MODULE: ./src/io/git/default-branch.ts
var default_branch = __webpack_require__(16811);
// EXTERNAL MODULE: ./src/io/git/tree-diff.ts
var tree_diff = __webpack_require__(23771);
;// CONCATENATED MODULE: ./src/jobs/init/folder.ts
// The files to learn from: a folder's own, or the default branch's if it is a bare clone.







const DEEPEST_FOLDER = 3;
const MOST_CHANGES = 200;
async function pathsUnder(directory, prefix = '', depth = 0) {
    const entries = await (0,promises_.readdir)((0,external_node_path_.join)(directory, prefix), { withFileTypes: true }).catch(() => []);
    const paths = entries.filter((entry) => entry.isFile()).map(({ name }) => prefix + name);
    for (const entry of depth < DEEPEST_FOLDER ? entries : []) {
        if (entry.isDirectory() && !/^(?:\.(?!github$)|node_modules$)/.test(entry.name)) {
            paths.push(...(await pathsUnder(directory, `${prefix}${entry.name}/`, depth + 1)));
        }
    }
    return paths;
}
async function changesTo(clone, tip, paths) {
    const args = ['rev-list', '--first-parent', `--max-count=${MOST_CHANGES + 1}`, '--format=%T', tip];
    const trees = (await clone.git([...args, '--', ...paths.map((path) => `:(literal)${path}`)])).match(/^\w+$/gm) ?? [];
    const steps = trees.slice(1).map((older, at) => [older, trees[at] ?? older]);
    return (0,tree_diff/* changedLines */.M)(clone, steps, paths);
}
async function committedFolder(clone) {
    const { tip } = await (0,default_branch/* defaultBranch */.O)(clone);
    const paths = (await clone.files(tip)).filter(reader/* isRegularFile */.Z).map((file) => file.path);
    return {
        paths,
        committedPaths: paths,
        isBare: clone.isBare,
        read: (path) => clone.blob(`${tip}:${path}`),
        changesTo: (some) => changesTo(clone, tip, some),
    };
}
async function openFolder(directory) {
    await (0,git_clone/* requireDirectory */.T)(directory);
    // History only adds to what the entries show, so a folder that git cannot read will do.
    const clone = await git_clone/* Clone */.iL.open(directory).catch(() => undefined);
    if (clone?.isBare)
        return committedFolder(clone);
    const head = await clone?.commit('HEAD');
    const paths = await pathsUnder(directory);
    const known = new Set(clone && head ? (await clone.files(head)).map((file) => file.path) : []);
    const committedPaths = paths.filter((path) => known.has(path));
    return {
        paths,
        committedPaths: committedPaths.length > 0 ? committedPaths : paths,
        isBare: false,
        read: (path) => (0,promises_.readFile)((0,external_node_path_.join)(directory, path)).catch((error) => {
            throw new run_error/* RunError */.e(`${path} cannot be read (${(0,run_error/* messageOf */.b)(error)}). Check its permissions.`);
        }),
        changesTo: async (some) => (clone && head ? changesTo(clone, head, some) : []),
    };
}

// EXTERNAL MODULE: ./rules/model/entry.ts
var model_entry = __webpack_require__(760);
// EXTERNAL MODULE: ./rules/model/names.ts + 1 modules
var names = __webpack_require__(97336);
// EXTERNAL MODULE: ./rules/description/boxes.ts
var boxes = __webpack_require__(74758);
// EXTERNAL MODULE: ./rules/model/visible-text.ts
var visible_text = __webpack_require__(48800);
;// CONCATENATED MODULE: ./src/jobs/init/boxes.ts
// Pull request templates -> the boxes that every author must tick, and those that none may.


const MACHINE = String.raw `\b(?:(?:large )?language models?|LLMs?|AI|(?:ro)?bots?|automated agents?)\b`;
const TRAP = new RegExp([
    String.raw `${MACHINE}.*\b(?:tick|check|mark)s? (?:this|here)`,
    String.raw `\b(?:I am|I['’]m|you are|you['’]re) an? ${MACHINE}`,
    String.raw `\b(?:PR|pull request|submission) (?:is|was) .*(?:(?:by|with) (?:an? )?${MACHINE}|${MACHINE}.generated)`,
].join('|'), 'i');
const DENIAL = /\b(?:not|no|never|without|human)\b|n['’]t\b/i;
/** Under any other caption, the boxes may be a choice, or for one kind of entry. */
const CHECKLIST = /check ?list|requirements?|criteria|guidelines|general|before|confirm|make sure|ensure|verif/i;
const CHOICE = /\b(?:types?|kinds?|one of|which|either|appl(?:y|ies|icable))\b/i;
const CONDITIONAL = /^(?:any|for|when|or)\b|\b(?:if|unless|needed|optional(?:ly)?|where (?:appropriate|applicable))\b|\?/i;
const CAPTION = /^(?=#{1,6} |\*\*.*\*\*:?\s*$)/m;
const FEWEST_WORDS = 8;
const isTrap = ({ text }) => TRAP.test(text) && !DENIAL.test(text);
function demandsIn(template) {
    return (0,visible_text/* withoutComments */.fx)(template)
        .split(CAPTION)
        .flatMap((part, at) => {
        const [lead = ''] = part.split(/^[^\n[]*\[ ?\]/m, 1);
        const isChecklist = CHECKLIST.test(lead) || (at === 0 && !lead.startsWith('#'));
        return isChecklist && !CHOICE.test(lead) ? (0,boxes/* boxesIn */.B6)(part) : [];
    })
        .filter((box) => !isTrap(box) && !CONDITIONAL.test(box.text));
}
/** The shortest opening that fits no other box, if there is one. */
function openingOf({ text }, all) {
    const [words, search] = [text.split(/\s+/), (0,boxes/* searchAmong */.RN)(all)];
    return words
        .map((_word, at) => words.slice(0, FEWEST_WORDS + at).join(' '))
        .find((opening) => search(opening).length === 1);
}
function learnBoxes(templates) {
    const openings = (boxesOf, template) => boxesOf(template).flatMap((box) => openingOf(box, (0,boxes/* allBoxesIn */.qH)(template)) ?? []);
    const trapsIn = (template) => (0,boxes/* allBoxesIn */.qH)(template).filter(isTrap);
    const mustNotTick = [...new Set(templates.flatMap((template) => openings(trapsIn, template)))];
    const [first = [], ...others] = templates.map((template) => openings(demandsIn, template));
    const common = first.filter((box) => others.every((boxes) => boxes.includes(box)));
    const isEvery = templates.every((template) => (0,boxes/* boxesIn */.B6)(template).filter((box) => !isTrap(box)).length === common.length);
    return { mustTick: isEvery && common.length > 0 ? 'all' : common, mustNotTick };
}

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
const siblingsAmong = (samples) => groupsOf(samples, (sample) => sample.group);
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

// EXTERNAL MODULE: ./rules/activity.ts
var activity = __webpack_require__(69285);
// EXTERNAL MODULE: ./rules/model/forges.ts
var model_forges = __webpack_require__(702);
;// CONCATENATED MODULE: ./src/jobs/init/recent.ts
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
        const isRewritten = (old) => old.includes(`[${name}]`) || (0,identity/* addressesIn */.Mh)(old).includes(url);
        return age === undefined || changes[age]?.removed.some(isRewritten) ? sample : { ...sample, age };
    });
}
const isRecent = ({ age }) => age !== undefined;

;// CONCATENATED MODULE: ./src/jobs/init/frequency.ts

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
    const [all, recent] = [counted(samples, 'entries'), counted(samples.filter(isRecent), 'recent entries')];
    return !all.isUsual && recent.isUsual && recent.of >= FEWEST_RECENT ? recent : all;
}

;// CONCATENATED MODULE: ./src/jobs/init/repositories.ts
// Whether a list's entries have repositories, and where.





/** Below this share, an entry with no repository is rare enough to be left to a person. A part shows less. */
const USUAL = { list: 0.4, part: 0.5 };
const hasNone = ({ entry }, forges = model_forges/* FORGE_NAMES */.NT) => (0,model_entry/* repositoriesOf */.Ub)(entry, forges).length === 0;
const withoutRepository = (samples, of) => frequencyOf(samples, (sample) => hasNone(sample), USUAL[of]);
const forgesOf = (samples) => model_forges/* FORGE_NAMES */.NT.filter((forge) => model_forges/* DEFAULT_FORGES */.N7.includes(forge) || samples.some((sample) => !hasNone(sample, [forge])));
/** How many entries the policy would leave to a person, for want of a repository to check. */
function unverifiableAmong(samples, policy) {
    return groupsOf(samples, (sample) => sample.headings).flatMap((section) => {
        const [{ headings, file }] = section;
        const inForce = policy.rulesUnder(headings, file).find(({ rule }) => rule.id === activity/* activity */.E.id);
        const { repository, forges } = activity/* activity */.E.options.parse(inForce?.options);
        return repository === 'optional' ? [] : section.filter((sample) => hasNone(sample, forges));
    }).length;
}

// EXTERNAL MODULE: ./rules/format/bullet.ts
var bullet = __webpack_require__(57918);
// EXTERNAL MODULE: ./rules/format/lead.ts
var lead = __webpack_require__(24824);
// EXTERNAL MODULE: ./rules/format/shape.ts
var format_shape = __webpack_require__(81801);
// EXTERNAL MODULE: ./rules/model/markdown-entry.ts
var markdown_entry = __webpack_require__(56266);
;// CONCATENATED MODULE: ./src/jobs/init/columns.ts


const MOST_VALUES = 8;
/** A few values are a fixed choice only if rows repeat them this often, and hardly any row has another. */
const columns_CHOICE = { rowsPerValue: 3, share: 0.95 };
const FEWEST_WORDS_IN_DESCRIPTION = 2;
function valuesOf(cells) {
    const sources = cells.map((cell) => cell.source);
    const values = habitsAmong(sources, sources.length, HABIT.value);
    const isChoice = values.length <= Math.min(MOST_VALUES, sources.length / columns_CHOICE.rowsPerValue) &&
        shareOf(sources, (source) => values.includes(source)) >= columns_CHOICE.share;
    return isChoice ? values : undefined;
}
const meanWords = (cells) => cells.flatMap((cell) => (0,inline/* plainText */.wh)(cell.parts).match(/\p{sc=Han}|\p{L}+/gu) ?? []).length / cells.length;
function learnColumns(rows) {
    const width = commonest(rows.map(({ entry }) => entry.markdown.cells?.length)) ?? 0;
    const regular = rows.filter(({ entry }) => entry.markdown.cells?.length === width);
    const nameAt = commonest(regular.map(({ entry }) => entry.markdown.cells?.findIndex((cell) => cell.parts.some(inline/* isTextLink */.ku))));
    const columns = Array.from({ length: width }, (_, at) => {
        const cells = regular.flatMap(({ entry }) => entry.markdown.cells?.[at] ?? []);
        const name = commonest(regular.map(({ titles }) => titles[at])) || `Column ${at + 1}`;
        return { name, isName: at === nameAt, values: valuesOf(cells), words: meanWords(cells) };
    });
    const [description] = columns
        .filter(({ isName, values, words }) => !isName && !values && words >= FEWEST_WORDS_IN_DESCRIPTION)
        .sort((a, b) => b.words - a.words);
    return columns.map((column) => {
        const { name, isName, values } = column;
        if (isName)
            return { name, holds: 'name' };
        return column === description
            ? { name, holds: 'description' }
            : { name, holds: 'text', ...(values && { values }) };
    });
}

;// CONCATENATED MODULE: ./src/jobs/init/habits.ts

/** A heading's entries have a way of their own if there are this many, and this share differs from the list. */
const DISSENT = { entries: 4, share: 0.75 };
const MOST_NAMED = 10;
/** What each entry does, less the few sections that clearly do otherwise: those get settings of their own. */
function prevailing(samples, trait) {
    const usual = commonest(samples.map(trait));
    const dissents = (values) => values.length >= DISSENT.entries && shareOf(values, (value) => value !== usual) >= DISSENT.share;
    const sections = groupsOf(samples, (sample) => sample.headings).map((section) => section.map(trait));
    const rest = sections.filter((values) => !dissents(values)).flat();
    return rest.length >= (2 / 3) * samples.length ? rest : sections.flat();
}
function presence(samples, has, least = HABIT.variant) {
    const values = prevailing(samples, has);
    const habits = habitsAmong(values, values.length, least);
    return habits.length !== 1 ? 'optional' : habits[0] ? 'required' : 'never';
}
/** The ways of writing it that are habits, and that `schema` can express. */
function variants(samples, trait, schema) {
    const values = prevailing(samples, trait).filter((value) => value && schema.safeParse(value).success);
    const habits = habitsAmong(values, values.length, HABIT.variant);
    return schema.parse(habits.length > 1 ? habits : habits[0]);
}
const isExtra = (samples, has) => isHabit(samples.filter(has).length, samples.length, HABIT.extra);
/** The labels or hosts that entries use again and again. */
function named(samples, namesOf) {
    if (!isExtra(samples, (sample) => namesOf(sample).length > 0))
        return [];
    const names = samples.flatMap((sample) => [...new Set(namesOf(sample))]).filter(Boolean);
    return habitsAmong(names, samples.length, HABIT.value).slice(0, MOST_NAMED);
}
/** `any` where so many entries have names of their own that no short list would do. */
function namedOrAny(samples, namesOf, least) {
    const names = named(samples, namesOf);
    const unnamed = samples.filter((sample) => namesOf(sample).some((name) => !names.includes(name)));
    return unnamed.length > 2 && isHabit(unnamed.length, samples.length, least) ? 'any' : names;
}

// EXTERNAL MODULE: ./rules/format/prose.ts
var prose = __webpack_require__(19751);
;// CONCATENATED MODULE: ./src/jobs/init/prose.ts
// Descriptions -> how they are written.




const FINAL_MARKS = ['.', '。', '!', '?', '…'];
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
    const marks = habitsAmong(texts.flatMap((text) => markOf(text) ?? []), texts.length, HABIT.extra);
    const isCapitalised = shareOf(texts, (text) => /^\p{Lu}/u.test(text)) > 0.5 &&
        shareOf(described.map(descriptionOf), prose/* startsInLowerCase */.AZ) < HABIT.extra;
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
/** Anyone can put a picture on GitHub's hosts for uploads. */
const imageHosts = (parts) => hostsOf((0,inline/* flatten */.Bq)(parts).filter((part) => part.kind === 'image')).filter((host) => !(0,identity/* isWithin */.UO)(host, 'githubusercontent.com'));
/** Those that `trailing-links` can match: words, with no markup. */
const labelsOf = ({ anatomy }) => anatomy.trailing
    .filter(inline/* isTextLink */.ku)
    .flatMap(({ text, children }) => text.trim() && children.every(({ kind }) => kind === 'text') ? text : []);
function learnLead(samples) {
    const kinds = samples.flatMap(({ anatomy }) => (0,lead/* kindsOfLead */.f)(anatomy.lead) ?? []);
    // Any remark with a link in it has words before that link, so it takes more of those.
    const isWordy = habitsAmong(kinds, samples.length, HABIT.variant).includes('words');
    return habitsAmong(kinds, samples.length, HABIT.extra).filter((kind) => kind !== 'words' || isWordy);
}
function learnBullets(samples) {
    const described = samples.filter(({ anatomy }) => anatomy.description.length > 0);
    const trails = (test) => isExtra(samples, ({ anatomy }) => anatomy.trailing.some(test));
    const labels = namedOrAny(samples, labelsOf, HABIT.value);
    return {
        bullet: variants(samples, ({ entry }) => (0,bullet/* markerOf */.w)(entry.source).bullet, format_shape/* shape */.cW.shape.bullet),
        nested: isExtra(samples, ({ depth }) => depth > 0),
        separator: variants(described, ({ anatomy }) => anatomy.separator, format_shape/* shape */.cW.shape.separator),
        tags: presence(samples, ({ anatomy }) => anatomy.tags.length > 0, HABIT.extra),
        ...learnProse(samples, ({ anatomy }) => anatomy.description),
        // The default label stays, since it is how an entry with a site of its own names its repository.
        'trailing-links': labels === 'any' ? labels : [...new Set(['GitHub', ...labels])],
        'trailing-brackets': trails((part) => part.kind === 'text' && part.text.trim() !== ''),
        'trailing-tags': trails((part) => part.kind === 'code'),
    };
}
function learnRows(samples) {
    const columns = learnColumns(samples);
    const at = columns.findIndex((column) => column.holds === 'description');
    return {
        layout: 'table',
        columns,
        ...(at >= 0 && learnProse(samples, ({ entry }) => entry.markdown.cells?.[at]?.parts ?? [])),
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
        'bold-name': presence(samples, ({ anatomy }) => anatomy.bold),
        emoji: isExtra(samples, ({ anatomy }) => anatomy.emoji),
        'before-name': learnLead(samples),
        'name-links': namedOrAny(samples, ({ anatomy }) => hostsOf(anatomy.afterName.filter(inline/* isTextLink */.ku)), HABIT.variant),
        // Never `any`: an image from a stranger's host can be changed after the merge.
        badges: named(samples, ({ anatomy }) => imageHosts([...anatomy.lead, ...anatomy.afterName, ...anatomy.trailing])),
        'max-length': longestLine(samples),
    };
}
const shape_fitting = (samples, shape) => samples.filter((sample) => (0,faults/* faultsOf */.x)(sample.entry, shape, sample).length === 0).length;
/** Notes change what counts as the description, so the list is learnt both ways. */
function bulletShape(samples) {
    const plain = shapeOf(samples, learnBullets(samples));
    const aside = samples.map((sample) => ({ ...sample, anatomy: (0,markdown_entry/* withNotesAside */.er)(sample.anatomy) }));
    const noted = shapeOf(aside, { ...learnBullets(aside), notes: true });
    const gain = shape_fitting(samples, noted) - shape_fitting(samples, plain);
    return isHabit(gain, samples.length, HABIT.extra) ? noted : plain;
}
function learnShape(all) {
    const isRow = ({ entry }) => entry.markdown.cells !== undefined;
    const isTable = shareOf(all, isRow) > 0.5;
    const samples = all.filter((sample) => isRow(sample) === isTable);
    const learnt = isTable ? shapeOf(samples, learnRows(samples)) : bulletShape(samples);
    // This is a turn of phrase and no slip, so one entry shows that the list takes it.
    const dashed = { ...learnt, 'dash-after-link': true };
    const candidates = samples.filter(({ entry }) => entry.links.length > 1);
    return shape_fitting(candidates, dashed) > shape_fitting(candidates, learnt) ? dashed : learnt;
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
    const isAside = format.layout !== undefined && samples.length / listSize < HABIT.variant;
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
    const without = withoutRepository(own, 'part');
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
    for (const members of groupsOf(headed, ({ heading }) => (0,model_heading/* headingKey */.y)(heading))) {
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

;// CONCATENATED MODULE: ./src/jobs/init/lessons.ts
// All that a list's entries say about its rules.











/** From this share on, a repeated name or link says little about a duplicate. */
const lessons_SHARED = 0.05;
const pageOf = (url) => (0,identity/* identityOf */.cu)(url).page;
function namesakes(samples) {
    const groups = groupsOf(samples, ({ entry }) => (0,names/* nameKey */.R)(entry.name));
    const found = new Set(groups.filter((group) => new Set(group.map(({ entry }) => pageOf(entry.url))).size > 1).flat());
    return frequencyOf(samples, (sample) => found.has(sample), lessons_SHARED);
}
function citers(samples) {
    const pages = samples.flatMap(({ entry }) => [...new Set((0,model_entry/* urlsOf */.Wn)(entry).map(pageOf))]);
    const shared = new Set(ranked(pages).flatMap(({ value, times }) => (times > 1 ? value : [])));
    const cites = ({ entry }) => (0,model_entry/* urlsOf */.Wn)(entry).some((url) => !(0,model_entry/* ownUrls */.pw)(entry).includes(url) && shared.has(pageOf(url)));
    return frequencyOf(samples, cites, lessons_SHARED);
}
function learn({ files, translations }, { changes, guides, templates }) {
    const samples = withAges(files.flatMap((file) => file.samples), changes);
    const ways = {
        shape: learnShape(samples),
        order: learnOrder(samples, [...guides, ...templates]),
        withoutRepository: withoutRepository(samples, 'list'),
    };
    const byFile = files.length > 1 ? groupsOf(samples, ({ file }) => file) : [];
    return {
        ...ways,
        entries: samples.length,
        sections: files.length > 1 ? [] : learnSections(samples, ways),
        files: [
            ...byFile.map((own) => learnFile(own[0].file, own, ways)),
            ...translations.map((file) => learnTranslation(file.path, file.samples, ways)),
        ],
        forges: forgesOf(samples),
        boxes: learnBoxes(templates),
        sharedNames: namesakes(samples),
        sharedLinks: citers(samples),
    };
}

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

;// CONCATENATED MODULE: ./src/jobs/init/policy-text.ts
// Lessons -> a short policy that says why it is as it is.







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
function ruleLines({ shape, order, withoutRepository, forges, sharedNames, sharedLinks, boxes, }) {
    // What a maintainer is likeliest to change is spelt out even where it is the default.
    const { bullet, separator, punctuation } = shape;
    const basics = shape.layout === 'bullet' ? { bullet, separator, punctuation } : {};
    return [
        comment(`An entry reads: ${(0,format_shape/* describeShape */.vJ)(shape)}`),
        ...block('format', formatLines({ ...basics, ...differences(shape, DEFAULT_SHAPE) }, REMARKS)),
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
        ...orderLines(order),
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
const CAUTIOUS_START = [
    ...block('merge', [
        comment('Nothing merges until you approve it, label it `accepted`, or tick it on the dashboard.'),
        comment('To merge what keeps every rule unattended, write `approval: optional`.'),
        setting('approval', 'required'),
        setting('repair', true, 'mend conflicts, order and punctuation, so that no author is asked to'),
    ]),
    ...block('triage', [setting('dashboard', true, 'one issue shows all that waits for you')]),
];
function policyText(lessons, { files, patterns }) {
    const where = files.length > 1 ? (0,phrases/* count */.U9)(files.length, 'file') : files[0].path;
    const lines = [
        comment(`Listkeeper's policy, learnt from ${(0,phrases/* count */.U9)(lessons.entries, 'entry', 'entries')} in ${where}.`),
        comment('What is not set here keeps its default. `listkeeper backtest .` shows what a change would do.'),
        ...generatedWarnings(files).map(comment),
        ...pathLines('list', patterns.list),
        ...pathLines('translations', patterns.translations),
        ...CAUTIOUS_START,
        ...block('rules', ruleLines(lessons)),
        ...block('sections', lessons.sections.flatMap(departureLines)),
        ...block('files', lessons.files.flatMap(departureLines)),
    ];
    return `${lines.join('\n')}\n`;
}

;// CONCATENATED MODULE: ./src/jobs/init/save.ts
// Writes the files of a set-up: all that were agreed to, or none.




async function targetOf(directory, { paths, text }) {
    for (const path of paths) {
        const found = await (0,promises_.lstat)((0,external_node_path_.join)(directory, path)).catch(() => undefined);
        if (found?.isDirectory())
            throw new run_error/* RunError */.e(`${path} is a folder. Move it away, and run again.`);
        if (found)
            return { path, text, exists: true };
    }
    return { path: paths[0] ?? '', text, exists: false };
}
/** Every file is written in full beside its place before any takes it. */
async function writeAll(files) {
    const staged = (path) => `${path}.${process.pid}.tmp`;
    try {
        for (const { path } of files)
            await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
        for (const { path, text } of files)
            await (0,promises_.writeFile)(staged(path), text);
        for (const { path } of files)
            await (0,promises_.rename)(staged(path), path);
    }
    catch (error) {
        await Promise.allSettled(files.map(({ path }) => (0,promises_.rm)(staged(path))));
        throw new run_error/* RunError */.e(`The files cannot be written (${(0,run_error/* messageOf */.b)(error)}). Clear the way, or give --print.`);
    }
}
async function save(directory, drafts, consent) {
    const targets = await Promise.all(drafts.map((draft) => targetOf(directory, draft)));
    const existing = targets.filter((target) => target.exists).map((target) => target.path);
    if (existing.length > 0 && !consent) {
        throw new run_error/* RunError */.e(`${(0,phrases/* allOf */.bn)(existing)} ${existing.length > 1 ? 'exist' : 'exists'} already, so nothing was written. Give --force to overwrite, or --print to see the policy.`);
    }
    const agreed = [];
    for (const target of targets)
        if (!target.exists || (await consent?.(target.path)))
            agreed.push(target);
    await writeAll(agreed.map(({ path, text }) => ({ path: (0,external_node_path_.join)(directory, path), text })));
    return targets.map((target) => ({ path: target.path, written: agreed.includes(target) }));
}

// EXTERNAL MODULE: ./src/policy/workflow-needs.ts
var workflow_needs = __webpack_require__(2485);
;// CONCATENATED MODULE: ./src/jobs/init/workflow.ts
// A policy -> the one workflow that carries it out, in a dry run.



const WORKFLOW_PATHS = ['.github/workflows/listkeeper.yml', '.github/workflows/listkeeper.yaml'];
const PULL_MODES = ['merge', 'triage'];
// Off the hour, when GitHub delays scheduled runs most.
const SWEEP = "'17 */6 * * *'";
const AUDIT = "'43 5 * * 1'";
const CACHE_FILE = '${{ runner.temp }}/listkeeper-cache.json';
const UNPINNED = '# zizmor: ignore[unpinned-uses]';
const ISSUES = `
  issues:
    types: [edited] # a tick on the dashboard`;
/** The audit has a job of its own. A bot's label or edit is never a maintainer's word, and may be our own. */
const NOT_THE_AUDIT = `github.event.schedule != ${AUDIT} && !inputs.audit`;
const NO_BOTS_LABEL = `
      && (!github.event.label || github.event.sender.type != 'Bot')`;
const NO_OTHER_ISSUE = `
      && (!github.event.issue || github.event.sender.type != 'Bot'
        && github.event.issue.user.type == 'Bot' && contains(github.event.issue.body, 'listkeeper:dashboard'))`;
const permissions = (modes, policy) => (0,workflow_needs/* permissionsFor */.mr)(modes, policy)
    .map(({ scope, level, purposes }) => `      ${scope}: ${level} # to ${(0,phrases/* allOf */.bn)(purposes)}`)
    .join('\n');
function workflowText(policy, action = 'OWNER/listkeeper@v1') {
    if (!/^\w[\w.-]*(?:\/[\w.-]+)+@[\w./-]+$/.test(action)) {
        throw new run_error/* RunError */.e(`--action is ${(0,phrases/* quote */.hD)(action)}. Give it as owner/repo@ref.`);
    }
    const typesOf = (event) => (0,workflow_needs/* triggersFor */.Rl)(PULL_MODES, policy).flatMap((trigger) => (trigger.event === event ? trigger.types : []));
    const pullTypes = typesOf('pull_request_target');
    const onIssues = typesOf('issues').length > 0;
    return `# After a change to the policy, \`listkeeper doctor\` says what this file needs.
name: Listkeeper
on:
  # Safe here: nothing is checked out, and a pull request's code is never run.
  pull_request_target: # zizmor: ignore[dangerous-triggers]
    types: [${pullTypes.join(', ')}]${onIssues ? ISSUES : ''}
  schedule:
    - cron: ${SWEEP} # picks up what had to wait
    - cron: ${AUDIT} # the weekly audit
  workflow_dispatch:
    inputs:
      pr-number: { description: A pull request's number or "all", default: all }
      audit: { description: Audit the list instead, type: boolean }
permissions: {}
jobs:
  listkeeper:
    if: >-
      ${NOT_THE_AUDIT}${pullTypes.includes('labeled') ? NO_BOTS_LABEL : ''}${onIssues ? NO_OTHER_ISSUE : ''}
    runs-on: ubuntu-latest
    concurrency: { group: listkeeper, queue: max } # one merge at a time, and no run dropped
    permissions:
${permissions(PULL_MODES, policy)}
    steps:
      # Tags, so that fixes reach you. Pin commits to choose when they do.
      - uses: actions/cache@v5 ${UNPINNED}
        with: # spares requests on a long queue
          path: ${CACHE_FILE}
          key: listkeeper-\${{ github.run_id }}
          restore-keys: listkeeper-
      - uses: ${action} ${UNPINNED}
        with:
          dry-run: true # remove this line to start merging
          pr-number: \${{ inputs.pr-number }}
          cache-file: ${CACHE_FILE}
      - uses: ${action} ${UNPINNED}
        if: \${{ !cancelled() && !github.event.pull_request.draft }}
        with:
          mode: triage
          dry-run: true # remove this line to start labelling and answering
          pr-number: \${{ inputs.pr-number }}
          cache-file: ${CACHE_FILE}
  audit:
    if: github.event.schedule == ${AUDIT} || inputs.audit
    runs-on: ubuntu-latest
    concurrency: listkeeper-audit
    permissions:
${permissions(['audit'], policy)}
    steps:
      - uses: ${action} ${UNPINNED}
        with:
          mode: audit
          dry-run: true # remove this line to get the findings in an issue
`;
}

;// CONCATENATED MODULE: ./src/jobs/init/learn-policy.ts
// A list -> a policy that fits it, and the workflow that tries it.















const GUIDE = /^(?:\.github\/|docs\/)?contributing(?:\.\w+)?$/i;
async function namedList(directory, { list, config }) {
    if (list !== undefined)
        return [external_node_path_.posix.normalize((0,path_pattern/* asPath */.w2)(list))];
    const policy = config
        ? await (0,load/* loadPolicy */.tb)(await (0,load/* readPolicyFile */.BK)(config))
        : // A broken policy may be the very reason to learn a new one.
            await (0,load/* loadPolicy */.tb)(await (0,locate/* policyOnDisk */.B)(directory)).catch(() => undefined);
    return policy?.list === undefined ? undefined : [policy.list].flat();
}
async function cluesIn(folder, { files }) {
    const textsAt = (fits) => Promise.all(folder.paths.filter(fits).map(async (path) => new TextDecoder().decode(await folder.read(path))));
    return {
        changes: await folder.changesTo(files.map(({ path }) => path)),
        guides: await textsAt((path) => GUIDE.test(path)),
        templates: await textsAt(list_locate/* isTemplate */.Fl),
    };
}
async function init(directory, options) {
    const folder = await openFolder(directory);
    if (folder.isBare && !options.print) {
        throw new run_error/* RunError */.e(`${directory} is a bare clone, with no place for files. Give --print, or use a checkout.`);
    }
    const list = await findList(folder, await namedList(directory, options));
    const samples = list.files.flatMap((file) => file.samples);
    const lessons = learn(list, await cluesIn(folder, list));
    const policy = policyText(lessons, list);
    // The figures are those of the text as the action will read it, and a text that it would refuse ends here.
    const loaded = await (0,load/* loadPolicy */.tb)({ path: 'the learnt policy', bytes: Buffer.from(policy) });
    const drafts = [
        { paths: load/* POLICY_PATHS */.or, text: policy },
        { paths: WORKFLOW_PATHS, text: workflowText(loaded, options.action) },
    ];
    return {
        list: list.files[0].path,
        lists: list.files.map(({ path }) => path),
        translations: list.translations.map(({ path }) => path),
        warnings: generatedWarnings(list.files),
        ...fitOf(samples, loaded),
        unverifiable: unverifiableAmong(samples, loaded),
        policy,
        files: options.print ? [] : await save(directory, drafts, options.consent),
    };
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
const on = (event, types, purpose) => ({ event, types, purpose });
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
const takesWords = ({ merge }) => merge.approval !== 'off';
const takesTicks = (policy) => takesWords(policy) && policy.triage.dashboard;
const TRIGGERS = {
    merge: (policy) => [
        on('pull_request_target', PULL_CHANGES, 'judge a pull request when it changes'),
        takesWords(policy) && on('pull_request_target', ['labeled', 'unlabeled'], 'act on `merge.approve-label`'),
        takesTicks(policy) && on('issues', ['edited'], 'act on a tick on the dashboard'),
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
        (policy.merge.comment !== '' || takesWords(policy) || policy.merge.repair) &&
            write('pull-requests', 'comment'),
        (takesTicks(policy) || policy.merge.repair) && write('pull-requests', 'close'),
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


/***/ })

};
