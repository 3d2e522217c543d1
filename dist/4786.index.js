export const id = 4786;
export const ids = [4786];
export const modules = {

/***/ 74786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ LongQueue),
  P: () => (/* binding */ restsOnDate)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./rules/model/ledger.ts
var model_ledger = __webpack_require__(14247);
// EXTERNAL MODULE: ./src/io/github/blob-texts.ts
var blob_texts = __webpack_require__(55074);
// EXTERNAL MODULE: ./src/io/github/errors.ts
var errors = __webpack_require__(99091);
// EXTERNAL MODULE: ./node_modules/dataloader/index.js
var dataloader = __webpack_require__(52139);
var dataloader_default = /*#__PURE__*/__webpack_require__.n(dataloader);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/io/net/memo.ts
var memo = __webpack_require__(55816);
// EXTERNAL MODULE: ./src/repository/reader.ts
var reader = __webpack_require__(23721);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(86311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map
;// CONCATENATED MODULE: ./src/io/github/modified-file.ts
// Two texts of a file, as GitHub's comparison would give them.

/** A larger change is left for GitHub to compare. */
const MOST_CHANGED_LINES = 100;
function modifiedFile(filename, before, after) {
    const options = { context: 3, maxEditLength: MOST_CHANGED_LINES };
    const diff = structuredPatch('a', 'b', before, after, undefined, undefined, options);
    if (!diff?.hunks.length)
        return undefined;
    const lines = diff.hunks.flatMap((hunk) => hunk.lines);
    const countOf = (sign) => lines.filter((line) => line.startsWith(sign)).length;
    const text = formatPatch(diff);
    const patch = text.slice(text.indexOf('@@'), -1);
    return { filename, status: 'modified', additions: countOf('+'), deletions: countOf('-'), patch };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
// EXTERNAL MODULE: ./src/io/github/pull-batches.ts
var pull_batches = __webpack_require__(5522);
// EXTERNAL MODULE: ./src/io/github/shapes.ts
var shapes = __webpack_require__(6178);
;// CONCATENATED MODULE: ./src/io/github/plain-branches.ts
// GraphQL has no diff. But of a plain branch it tells the branch point and the files, for many at once.



/** Each commit that is asked for costs a hundredth of a point. */
const MOST = { commits: 10, files: 5 };
const FILES_PER_QUERY = 100;
const whole = (node) => schemas/* object */.Ikc({ totalCount: schemas/* int */.Whr(), nodes: schemas/* array */.YOg(node) })
    .nullable()
    .transform((list) => (list?.nodes.length === list?.totalCount ? (list?.nodes ?? []) : []));
const branch = schemas/* object */.Ikc({
    headRefOid: shapes/* sha */.hW,
    commits: whole(schemas/* object */.Ikc({ commit: schemas/* object */.Ikc({ oid: shapes/* sha */.hW, parents: whole(schemas/* object */.Ikc({ oid: shapes/* sha */.hW })) }) })),
    files: whole(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), changeType: schemas/* string */.YjP() })),
})
    .transform(({ headRefOid: head, commits, files }) => {
    const parentOf = new Map(commits.map(({ commit }) => [commit.oid, commit.parents[0]?.oid]));
    const mergeBase = commits.reduce((commit) => commit && parentOf.get(commit), head);
    const onlyModifies = files.length > 0 && files.every(({ changeType }) => changeType === 'MODIFIED');
    if (!mergeBase || mergeBase === head || !onlyModifies)
        return undefined;
    return { head, mergeBase, commitCount: commits.length, paths: files.map(({ path }) => path) };
});
const readPlainBranches = (github, numbers) => (0,pull_batches/* readPulls */.$)(github, numbers, {
    doing: `read the commits of ${numbers.length} pull requests`,
    needs: 'pull-requests: read',
    name: 'Branches',
    // With room for one parent, a merge commit has none that is whole.
    fields: `headRefOid
      commits(first: ${MOST.commits}) { totalCount nodes { commit { oid parents(first: 1) { totalCount nodes { oid } } } } }
      files(first: ${MOST.files}) { totalCount nodes { path changeType } }`,
    schema: branch,
});
const entry = schemas/* object */.Ikc({ file: schemas/* object */.Ikc({ mode: schemas/* int */.Whr(), oid: shapes/* sha */.hW, size: schemas/* int */.Whr() }).nullable() })
    .nullable()
    .transform((commit) => commit?.file);
/** In the order of `wanted`. */
function findFiles(github, wanted) {
    const queryFor = (some) => ({
        doing: `read files of ${github.repository}`,
        needs: 'contents: read',
        query: `query Entries($owner: String!, $repo: String!, ${some.map((_, at) => `$c${at}: GitObjectID!, $p${at}: String!`).join(', ')}) {
      repository(owner: $owner, name: $repo) {
        ${some.map((_, at) => `f${at}: object(oid: $c${at}) { ... on Commit { file(path: $p${at}) { mode oid size } } }`).join('\n')}
      }
    }`,
        variables: {
            ...github.repo,
            ...Object.fromEntries(some.map(({ commit }, at) => [`c${at}`, commit])),
            ...Object.fromEntries(some.map(({ path }, at) => [`p${at}`, path])),
        },
        tolerate: ({ type, path }) => type === 'NOT_FOUND' && path?.at(-1) === 'file',
        schema: schemas/* object */.Ikc({ repository: schemas/* record */.g1P(schemas/* string */.YjP(), entry) }).transform(({ repository }) => some.map(({ path }, at) => {
            const file = repository[`f${at}`];
            return file ? { ...file, path, mode: file.mode.toString(8) } : undefined;
        })),
    });
    return github.queryInBatches(wanted, FILES_PER_QUERY, queryFor);
}

;// CONCATENATED MODULE: ./src/io/github/known-diffs.ts
// The diffs of a long queue: remembered by head commit, and otherwise read many at a time.









/** A larger diff is read each time, so that no pull request can swell the cache. */
const MOST_CHARACTERS = 20_000;
const COMPARISONS_AT_ONCE = 10;
/** A fault of one pull request is met again, and told of, when that one is judged. */
function unlessItsOwn(error) {
    if (!(0,errors/* mayBeItsOwn */.$n)(error))
        throw error;
}
class KnownDiffs {
    reach;
    list;
    #reading = new memo/* Memo */.l();
    /** One batch at a time, since each holds the texts of its lists in memory. */
    #inTurn = (0,p_limit/* default */.A)(1);
    #comparing = (0,p_limit/* default */.A)(COMPARISONS_AT_ONCE);
    #loader = new (dataloader_default())((branches) => this.#inTurn(() => this.#readTogether(branches)), { cache: false, maxBatchSize: pull_batches/* PULLS_PER_QUERY */.A });
    constructor(reach, list) {
        this.reach = reach;
        this.list = list;
    }
    /** Gives `undefined` for a diff that has to be read by itself. */
    async of({ number, head }, commitCount) {
        const known = this.reach.remembered.diffs[head];
        if (known && (commitCount === undefined || commitCount === known.commitCount))
            return known;
        return this.#reading.get(head, async () => {
            const diff = await this.#loader.load({ number, head });
            if (!diff || JSON.stringify(diff).length > MOST_CHARACTERS)
                return undefined;
            return (this.reach.remembered.diffs[head] = diff);
        });
    }
    async #sidesOf(branches) {
        const wanted = branches.flatMap((branch, owner) => (branch?.paths ?? []).map((path) => ({
            owner,
            path,
            commits: [branch?.mergeBase ?? '', branch?.head ?? ''],
        })));
        const found = await findFiles(this.reach.github, wanted.flatMap(({ path, commits }) => commits.map((commit) => ({ commit, path }))));
        return branches.map((_, index) => wanted.flatMap(({ owner }, at) => {
            const [base, head] = found.slice(2 * at);
            return owner === index && base && head ? { base, head } : [];
        }));
    }
    async #patch({ base, head }) {
        if (![base, head].every((file) => (0,reader/* isRegularFile */.Z)(file) && file.size < blob_texts/* LONGEST_TEXT */.x))
            return undefined;
        const { objects } = this.reach;
        const [before, after] = await Promise.all([objects.bytes(base), objects.bytes(head)]);
        objects.forgetBlob(head.oid);
        return modifiedFile(head.path, before.toString(), after.toString());
    }
    async #byTexts({ mergeBase, commitCount, paths }, sides) {
        const files = (await Promise.all(sides.map((each) => this.#patch(each)))).flatMap((file) => file ?? []);
        return files.length === paths.length
            ? { mergeBase, commitCount, hasOneBase: true, files, sides }
            : undefined;
    }
    async #byComparison(head) {
        const { github, comparisons } = this.reach;
        github.budget.demand('starting');
        try {
            const comparison = await comparisons.between(this.list.tip, head);
            const { mergeBase, aheadBy: commitCount, files } = comparison;
            return {
                mergeBase,
                commitCount,
                hasOneBase: await comparisons.hasOneMergeBase(comparison),
                files,
                sides: [],
            };
        }
        catch (error) {
            unlessItsOwn(error);
            return undefined;
        }
    }
    async #readTogether(branches) {
        const { github } = this.reach;
        const isListed = (path) => this.list.paths.includes(path);
        github.budget.demand('starting');
        const numbers = branches.map(({ number }) => number);
        const plain = ((await readPlainBranches(github, numbers).catch(unlessItsOwn)) ?? []).map((branch, at) => branch && branch.head === branches[at]?.head && branch.paths.every(isListed) ? branch : undefined);
        const plainSides = await this.#sidesOf(plain);
        const diffs = await Promise.all(branches.map(async ({ head }, at) => {
            const [branch, sides = []] = [plain[at], plainSides[at]];
            return ((branch && (await this.#byTexts(branch, sides))) ?? this.#comparing(() => this.#byComparison(head)));
        }));
        const compared = branches.map(({ head }, at) => {
            const diff = diffs[at];
            const modified = diff?.files.filter(({ status }) => status === 'modified') ?? [];
            return diff?.sides.length === 0
                ? { ...diff, head, paths: modified.map(({ filename }) => filename).filter(isListed) }
                : undefined;
        });
        const sides = await this.#sidesOf(compared);
        return diffs.map((diff, at) => (diff && compared[at] ? { ...diff, sides: sides[at] ?? [] } : diff));
    }
}

// EXTERNAL MODULE: ./src/io/github/checks.ts
var checks = __webpack_require__(19913);
;// CONCATENATED MODULE: ./src/io/github/check-suites.ts
// A commit's workflow runs take a request of their own. Its check suites come in a batch, and mostly say as much.


const SUITE_FIELDS = 'checkSuites(first: 30) { totalCount nodes { status conclusion workflowRun { databaseId workflow { name } } } }';
const checkSuites = schemas/* object */.Ikc({
    totalCount: schemas/* int */.Whr(),
    nodes: schemas/* array */.YOg(schemas/* object */.Ikc({
        status: schemas/* string */.YjP(),
        conclusion: schemas/* string */.YjP().nullable(),
        workflowRun: schemas/* object */.Ikc({ databaseId: schemas/* number */.aig(), workflow: schemas/* object */.Ikc({ name: schemas/* string */.YjP() }) }).nullable(),
    })),
});
/**
 * The runs that say more than `jobs` do, or `undefined` where only the runs themselves can tell.
 * One that awaits approval is known by its workflow's name alone, and none has a date.
 */
function runsBySuites({ totalCount, nodes }, jobs) {
    if (nodes.length < totalCount)
        return undefined;
    const runs = nodes.flatMap(({ status, conclusion, workflowRun: run }) => {
        const state = (0,checks/* stateOfRun */.ay)(status, conclusion);
        return run || state === 'unapproved' ? { id: run?.databaseId, name: run?.workflow.name, state } : [];
    });
    const telling = runs.filter(({ id, state }) => id === undefined || (0,checks/* addsToJobs */.Cm)(id, state, jobs));
    const unapproved = telling.flatMap(({ name, state }) => {
        const mayBeSuperseded = runs.some((other) => other.name === name && other.state !== state);
        if (name === undefined || state !== 'unapproved' || mayBeSuperseded)
            return [];
        return [{ check: { name, source: 'run', state }, createdAt: undefined, source: undefined }];
    });
    return unapproved.length === telling.length ? unapproved : undefined;
}

// EXTERNAL MODULE: ./src/io/github/pull.ts + 1 modules
var pull = __webpack_require__(79068);
// EXTERNAL MODULE: ./src/io/github/threads.ts + 1 modules
var threads = __webpack_require__(40680);
;// CONCATENATED MODULE: ./src/io/github/snapshot-batches.ts
// The state of many pull requests, in one request. Nothing merges on it.






const { commits } = pull/* pullFields */.jS.shape;
const headCommit = commits.shape.nodes.element.shape.commit.extend({ checkSuites: checkSuites });
const batched = pull/* pullFields */.jS.extend({
    commits: commits.extend({ nodes: schemas/* array */.YOg(schemas/* object */.Ikc({ commit: headCommit })) }),
});
class SnapshotBatches {
    github;
    objects;
    #stacks = true;
    constructor(github, objects) {
        this.github = github;
        this.objects = objects;
    }
    async #query(numbers, wanted) {
        const stacks = this.#stacks;
        try {
            return await (0,pull_batches/* readPulls */.$)(this.github, numbers, {
                doing: `read ${numbers.length} pull requests of ${this.github.repository}`,
                needs: 'pull-requests: read`, `checks: read`, `statuses: read` and `actions: read',
                name: 'Snapshots',
                fields: `${(0,pull/* pullFieldsQuery */.NE)({ stacks, ofHead: SUITE_FIELDS })} ${wanted.posts ? threads/* SHORT_THREAD_FIELDS */.Sb : ''}`,
                schema: wanted.posts ? batched.and(threads/* shortThread */.Tr) : batched,
            });
        }
        catch (error) {
            if (!stacks || !(0,pull/* knowsNoStacks */.TP)(error))
                throw error;
            this.#stacks = false;
            return this.#query(numbers, wanted);
        }
    }
    async #complete(fields, wanted) {
        const { headRefOid: head, commits, posts } = fields;
        const commit = commits.nodes.find(({ commit }) => commit.oid === head)?.commit;
        if (commit)
            this.objects.rememberTree(head, commit.tree.entries);
        const firstPage = commit?.statusCheckRollup;
        const guessed = commit && !firstPage?.next
            ? runsBySuites(commit.checkSuites, commit.statusCheckRollup.checks)
            : undefined;
        const isEnough = guessed !== undefined && (guessed.length === 0 || !wanted.workflowFiles);
        const runs = isEnough ? guessed : await (0,checks/* readRuns */.xx)(this.github, head);
        const hasRuns = commit?.checkSuites.nodes.some((suite) => suite.workflowRun) ?? false;
        return {
            pull: (0,pull/* pullOf */.pv)(fields, await (0,checks/* readChecks */.wf)(this.github, head, { firstPage, runs }), runs),
            commits: commits.totalCount,
            isDatedRoughly: isEnough && hasRuns && commits.totalCount > 1,
            posts,
        };
    }
    async read(numbers, wanted) {
        return Promise.all((await this.#query(numbers, wanted)).map((fields) => this.#complete(fields, wanted)));
    }
}

// EXTERNAL MODULE: ./src/io/github/snapshots.ts + 1 modules
var snapshots = __webpack_require__(43302);
// EXTERNAL MODULE: ./src/repository/find-list.ts
var find_list = __webpack_require__(83906);
// EXTERNAL MODULE: ./rules/model/forges.ts
var forges = __webpack_require__(702);
// EXTERNAL MODULE: ./rules/model/identity.ts
var identity = __webpack_require__(19584);
// EXTERNAL MODULE: ./src/io/github/patch.ts
var patch = __webpack_require__(97524);
;// CONCATENATED MODULE: ./src/facts/long-queue/projects-ahead.ts
// Pull requests are judged in turn, and a query holds 50 repositories. So the first to ask asks for all.



/** A pull request with more is asked about by itself. */
const MOST_PROJECTS = 3;
/** The other forges take a request for each. */
function projectsIn({ files }) {
    const ids = files
        .flatMap((file) => (0,patch/* readPatch */.H)(file)?.added ?? [])
        .flatMap(identity/* addressesIn */.Mh)
        .flatMap((address) => (0,identity/* repositoryPageOf */.jA)(address)?.id ?? [])
        .filter(({ forge }) => forge === 'github');
    return [...new Map(ids.map((id) => [(0,forges/* keyOf */.TN)(id), id])).values()].slice(0, MOST_PROJECTS);
}
/**
 * `facts` remembers its answers, and sends together what is asked together. `later` are those of the batches
 * to come: the search for duplicates asks about their repositories out of turn, a few at a time.
 */
function projectsAhead(facts, diffs, later) {
    const asked = new Set();
    function forAll(question, id, ask) {
        const wanted = question === 'repository' ? [...diffs, ...later] : diffs;
        const others = asked.has(question) ? [] : wanted.flatMap(projectsIn);
        asked.add(question);
        // A failure is not remembered, so whoever needs that answer meets it.
        for (const other of others)
            ask(other).catch(() => undefined);
        return ask(id);
    }
    return {
        repository: (id) => forAll('repository', id, (each) => facts.repository(each)),
        hasReadme: (id) => forAll('hasReadme', id, (each) => facts.hasReadme(each)),
        readme: (id) => forAll('readme', id, (each) => facts.readme(each)),
        license: (id) => forAll('license', id, (each) => facts.license(each)),
        tags: (id) => forAll('tags', id, (each) => facts.tags(each)),
        hasFile: (id, path) => forAll(`hasFile ${path}`, id, (each) => facts.hasFile(each, path)),
    };
}

;// CONCATENATED MODULE: ./src/facts/long-queue/long-queue.ts
// Reads a long queue 50 pull requests at a time. No verdict is remembered: each is judged anew, on today's facts.










/** A hold that an earlier `headSince` might lift. */
const restsOnDate = (ledger) => ledger.some((row) => (0,model_ledger/* holds */.v9)(row) && (row.id === 'age' || row.parts.some(({ code }) => code === 'closedBeside')));
class LongQueue {
    session;
    queue;
    needs;
    #batches;
    #diffs;
    #current;
    /** `queue` is in the order in which it will be asked for. */
    constructor(session, queue, needs) {
        this.session = session;
        this.queue = queue;
        this.needs = needs;
        this.#batches = new SnapshotBatches(session.github, session.objects);
    }
    /** Gives `undefined` if its batch could not be read. That may be the fault of one, so each is then read by itself. */
    async read(number) {
        const index = Math.floor(this.queue.findIndex((pull) => pull.number === number) / pull_batches/* PULLS_PER_QUERY */.A);
        if (this.#current?.index !== index) {
            const batch = this.queue.slice(index * pull_batches/* PULLS_PER_QUERY */.A, (index + 1) * pull_batches/* PULLS_PER_QUERY */.A);
            const readings = this.#read(batch, this.#current?.readings).catch((error) => {
                if ((0,errors/* mayBeItsOwn */.$n)(error))
                    return [];
                throw error;
            });
            this.#current = { index, readings };
        }
        return (await this.#current.readings).find(({ pull }) => pull.number === number);
    }
    async #states(numbers, wanted) {
        const first = await this.#batches.read(numbers, wanted);
        const unsure = first.flatMap(({ pull }) => pull.state === 'open' && pull.mergeable === 'unknown' ? pull.number : []);
        if (!this.needs.mergeability || unsure.length === 0)
            return first;
        await (0,promises_.setTimeout)(snapshots/* MERGEABILITY_WAIT_MS */.m);
        const second = await this.#batches.read(unsure, wanted);
        return first.map((state) => second.find(({ pull }) => pull.number === state.pull.number) ?? state);
    }
    /** The lists that the branches started from. Asked for together, they take few requests. */
    async #fetchBases(diffs) {
        const bases = diffs.flatMap((diff) => diff?.sides ?? []).map(({ base }) => base);
        const readable = bases.filter(({ size }) => size < blob_texts/* LONGEST_TEXT */.x);
        await Promise.all(readable.map((base) => this.session.objects.bytes(base)));
    }
    async #read(batch, last) {
        const { session } = this;
        // A thousand copies of a long list would not fit in memory.
        for (const { shortcuts } of (await last) ?? [])
            for (const { head } of shortcuts.diff?.sides ?? [])
                session.objects.forgetBlob(head.oid);
        const home = await session.snapshots.latestHome();
        const policy = await session.policyAt(home.tip);
        const paths = (await (0,find_list/* findList */.q)(session.objects, home.tip, policy)).map(({ path }) => path);
        const remembered = this.queue.flatMap(({ head = '' }) => session.remembered.diffs[head] ?? []);
        if (!last) {
            // The cache keeps the diffs of those that its listing has as open.
            await session.queue.open();
            await this.#fetchBases(remembered);
        }
        const known = (this.#diffs ??= new KnownDiffs(session, { tip: home.tip, paths }));
        const named = [...policy.merge['ignore-checks'], ...policy.merge['require-checks']];
        const states = await this.#states(batch.map(({ number }) => number), { posts: this.needs.posts, workflowFiles: named.some((name) => /\.ya?ml$/i.test(name)) });
        const diffs = await Promise.all(states.map(async ({ pull, commits }) => pull.baseBranch === home.branch ? known.of(pull, commits) : undefined));
        await this.#fetchBases(diffs);
        const facts = session.factsAt(home.tip, paths, (pull) => known.of(pull));
        const ahead = projectsAhead(facts, diffs.flatMap((diff) => diff ?? []), remembered);
        return states.map(({ pull, isDatedRoughly, posts }, at) => ({
            home,
            pull,
            isDatedRoughly,
            posts,
            shortcuts: { diff: diffs[at], facts: { ...facts, ...ahead } },
        }));
    }
}


/***/ }),

/***/ 5522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readPulls),
/* harmony export */   A: () => (/* binding */ PULLS_PER_QUERY)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88343);
// One query that asks the same of many pull requests.

/** GitHub cuts a query off after 10 s. The client halves the batch where this is too many. */
const PULLS_PER_QUERY = 50;
/** In the order of `numbers`. */
function readPulls(github, numbers, { name, fields, schema, ...purpose }) {
    const queryFor = (some) => ({
        ...purpose,
        query: `query ${name}($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) {
        ${some.map((number) => `p${number}: pullRequest(number: ${number}) { ...Wanted }`).join('\n')}
      }
    }
    fragment Wanted on PullRequest { ${fields} }`,
        variables: { ...github.repo },
        schema: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ repository: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc(Object.fromEntries(some.map((number) => [`p${number}`, schema]))) })
            .transform(({ repository }) => Object.values(repository)),
    });
    return github.queryInBatches(numbers, PULLS_PER_QUERY, queryFor);
}


/***/ })

};
