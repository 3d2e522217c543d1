export const id = 133;
export const ids = [133];
export const modules = {

/***/ 7877:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ requireDirectory),
/* harmony export */   iL: () => (/* binding */ Clone),
/* harmony export */   sn: () => (/* binding */ isRegularMode)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8365);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3073);
// A clone on this machine, bare or not. Git is asked in batches, since starting it costs more than most answers.



const isRegularMode = (mode) => mode.startsWith('100');
async function requireDirectory(directory) {
    const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(directory).catch(() => undefined);
    if (!found?.isDirectory())
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e(`${directory} is not a folder. Name the folder that holds the list.`);
}
class Clone {
    root;
    isBare;
    env;
    signal;
    constructor(
    /** The top of the working tree, or the repository itself if it is bare. */
    root, isBare, env = {}, signal) {
        this.root = root;
        this.isBare = isBare;
        this.env = env;
        this.signal = signal;
    }
    /** The clone that `directory` is in. */
    static async open(directory) {
        await requireDirectory(directory);
        const ask = (flag) => (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(directory, ['rev-parse', flag], { env: { LC_ALL: 'C' } });
        try {
            const isBare = (await ask('--is-inside-work-tree')) !== 'true';
            return new Clone(await ask(isBare ? '--absolute-git-dir' : '--show-toplevel'), isBare);
        }
        catch (error) {
            if (!(error instanceof _run_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS && /not a git repository/i.test(error.message)))
                throw error;
            throw new _run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e(`${directory} is not in a git clone. Clone the list, and run there.`);
        }
    }
    git(args, input) {
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .git */ .$Y)(this.root, args, { input, env: this.env, signal: this.signal });
    }
    /** The commit that `revision` names, if there is one. */
    async commit(revision) {
        const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`];
        return this.git(args).catch(() => undefined);
    }
    /** Every best common ancestor: none for unrelated histories, several for tangled ones. */
    async mergeBases(one, other) {
        try {
            return (await this.git(['merge-base', '--all', one, other])).split('\n');
        }
        catch (error) {
            if (error instanceof _run_js__WEBPACK_IMPORTED_MODULE_1__/* .GitError */ .XS && error.exitCode === 1)
                return [];
            throw error;
        }
    }
    async files(commit) {
        const listing = await this.git(['ls-tree', '-r', '-z', commit]);
        return [...listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g)].map(([, mode = '', oid = '', path = '']) => ({ mode, oid, path }));
    }
    /** The content of each of `oids`, by its id. */
    async blobs(oids) {
        const wanted = [...new Set(oids)];
        const input = wanted.map((oid) => `${oid}\n`).join('');
        const output = await (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .gitBytes */ .s0)(this.root, ['cat-file', '--batch'], { input, env: this.env });
        const blobs = new Map();
        let offset = 0;
        for (const oid of wanted) {
            const start = output.indexOf('\n', offset) + 1;
            const [, size] = / blob (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? [];
            if (!size)
                throw new _run_error_js__WEBPACK_IMPORTED_MODULE_2__/* .RunError */ .e(`${this.root} lacks the object ${oid}. Clone it again, in full.`);
            blobs.set(oid, output.subarray(start, start + Number(size)));
            offset = start + Number(size) + 1;
        }
        return blobs;
    }
    blob(oid) {
        return (0,_run_js__WEBPACK_IMPORTED_MODULE_1__/* .gitBytes */ .s0)(this.root, ['cat-file', 'blob', oid], { env: this.env });
    }
}


/***/ }),

/***/ 6702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ defaultBranch)
/* harmony export */ });
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8365);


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
    throw new _run_error_js__WEBPACK_IMPORTED_MODULE_0__/* .RunError */ .e(`${clone.root} has no branch ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(named)}. Fetch it, or correct --base.`);
}


/***/ }),

/***/ 2472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ policyOnDisk),
/* harmony export */   J$: () => (/* binding */ listAmong),
/* harmony export */   L$: () => (/* binding */ policyAmong)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1636);
/* harmony import */ var _policy_load_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8164);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8365);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7877);
// The list and the policy of a clone, found as the action finds them on GitHub.






const pathsOf = (files) => files.map((file) => file.path);
function findFile(files, wanted) {
    const path = (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_4__/* .findName */ .bd)(pathsOf(files), wanted.replace(/^\.?\//, ''));
    return files.find((file) => file.path === path);
}
function listAmong(files, policy) {
    const path = policy.list ?? (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultListName */ .zN)(pathsOf(files));
    const file = findFile(files, path);
    if (file && (0,_clone_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegularMode */ .sn)(file.mode))
        return file;
    const problem = file ? 'is a link' : 'is not a file on the default branch';
    throw new _run_error_js__WEBPACK_IMPORTED_MODULE_5__/* .RunError */ .e(`The list ${path} ${problem}. Name the list file itself under \`list\` in the policy.`);
}
async function policyAmong(clone, files) {
    const [file] = _policy_load_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY_PATHS */ .or.flatMap((path) => findFile(files, path) ?? []);
    return file && { path: file.path, bytes: await clone.blob(file.oid) };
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

/***/ 4818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ readProposals)
/* harmony export */ });
/* harmony import */ var _list_change_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(916);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1636);
/* harmony import */ var _clone_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7877);



const STATUSES = { A: 'added', D: 'removed', R: 'renamed' };
const statusOf = ({ status, before, after }) => STATUSES[status] ?? (before.mode === after.mode ? 'modified' : 'retyped');
/** The list may have had another letter case when the branch was made. */
function listIn({ diff, listPath }) {
    const paths = diff.map((file) => file.path);
    return diff.find((file) => file.path === (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .findName */ .bd)(paths, listPath));
}
/** The base's, the head's and the tip's blob; none unless the list is an ordinary file throughout. */
function versionsOf(proposal) {
    const list = listIn(proposal);
    if (!list || !(0,_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .isRegularMode */ .sn)(list.before.mode) || !(0,_clone_js__WEBPACK_IMPORTED_MODULE_1__/* .isRegularMode */ .sn)(list.after.mode))
        return [];
    return [list.before.oid, list.after.oid, proposal.onto ?? list.before.oid];
}
const settled = (change) => ({ change, conflict: false });
function merged(proposal, texts) {
    if (!listIn(proposal))
        return settled({ kind: 'none' });
    const versions = versionsOf(proposal);
    if (versions.length === 0) {
        const reason = 'the list is not an ordinary file on both sides of the change';
        return settled({ kind: 'unreadable', reason });
    }
    const [base, head, tip] = versions.map((oid) => texts.get(oid));
    return base === undefined || head === undefined || tip === undefined
        ? settled(_list_change_js__WEBPACK_IMPORTED_MODULE_0__/* .NOT_TEXT */ .QL)
        : (0,_list_change_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeChange */ .re)({ base, head, tip });
}
/** Reads all that `proposals` need at once. The function that it gives makes the submission of any of them. */
async function readProposals(clone, proposals) {
    const blobs = await clone.blobs(proposals.flatMap(versionsOf));
    const texts = new Map([...blobs].map(([oid, bytes]) => [oid, (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeList */ .VX)(bytes)]));
    return (proposal) => ({
        listPath: listIn(proposal)?.path ?? proposal.listPath,
        files: proposal.diff.map((file) => ({ path: file.path, status: statusOf(file) })),
        ...merged(proposal, texts),
    });
}


/***/ }),

/***/ 9056:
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
/** The lines that `path`, in any letter case, gains and loses, for each of `pairs` in turn. */
async function changedLines(clone, pairs, path) {
    const options = ['--patch', '--unified=0', '--text', '--', `:(literal,icase)${path}`];
    const changes = [];
    for (let start = 0; start < pairs.length; start += PAIRS_AT_ONCE) {
        const output = await diffTrees(clone, pairs.slice(start, start + PAIRS_AT_ONCE), options);
        changes.push(...readPatches(output).map(net));
    }
    return changes;
}


/***/ }),

/***/ 8516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ev: () => (/* binding */ UNNAMED_REPOSITORY),
/* harmony export */   Pr: () => (/* binding */ projectFacts),
/* harmony export */   Wj: () => (/* binding */ uncheckedRules),
/* harmony export */   j2: () => (/* binding */ offlineFacts),
/* harmony export */   qz: () => (/* binding */ tokenlessFacts)
/* harmony export */ });
/* harmony import */ var _rules_shared_facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1633);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(907);
/* harmony import */ var _github_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1649);
/* harmony import */ var _web_visitor_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5406);
// Facts for the runs that cannot merge, which may go without some and say so.




const NEEDS = { network: 'not checked offline', token: 'not checked without a token' };
function factsWithout(reason) {
    const refuse = () => Promise.reject(new _rules_shared_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .NotChecked */ .H(reason));
    return {
        now: new Date(),
        repository: refuse,
        currentNames: refuse,
        readme: refuse,
        tags: refuse,
        hasFile: refuse,
        visit: refuse,
        otherPulls: refuse,
        linesAddedBy: refuse,
    };
}
const offlineFacts = () => factsWithout(NEEDS.network);
/** Web sites answer anyone. GitHub's GraphQL does not. */
const tokenlessFacts = () => ({ ...factsWithout(NEEDS.token), visit: (0,_web_visitor_js__WEBPACK_IMPORTED_MODULE_3__/* .createVisitor */ .n)() });
/** A connection names the list's repository, though looking up other projects makes no use of it. */
const UNNAMED_REPOSITORY = 'unnamed/list';
/** The listed projects as they are today, in a world with no other pull request. */
function projectFacts(connection) {
    const { repository, currentNames, readme, tags, hasFile } = new _github_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .Projects */ .J(new _github_client_js__WEBPACK_IMPORTED_MODULE_1__/* .GitHub */ .g(connection));
    return {
        now: new Date(),
        repository,
        currentNames,
        readme,
        tags,
        hasFile,
        visit: (0,_web_visitor_js__WEBPACK_IMPORTED_MODULE_3__/* .createVisitor */ .n)(),
        otherPulls: () => Promise.resolve([]),
        linesAddedBy: () => Promise.resolve([]),
    };
}
/** The rules that went without a fact, wholly or in part. */
const uncheckedRules = (ledger) => [
    ...new Set(ledger.filter((row) => Object.values(NEEDS).some((need) => row.saw.endsWith(need))).map((row) => row.id)),
];


/***/ }),

/***/ 7274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ diff3Merge),
/* harmony export */   bQ: () => (/* binding */ diffIndices)
/* harmony export */ });
/* unused harmony exports LCS, diff3MergeRegions, diffComm, diffPatch, invertPatch, merge, mergeDiff3, mergeDigIn, patch, stripPatch */
// src/diff3.ts
function LCS(buffer1, buffer2) {
  let prefixEnd = { buffer1index: -1, buffer2index: -1, chain: null };
  const maxPrefix = Math.min(buffer1.length, buffer2.length);
  for (let p = 0;p < maxPrefix && buffer1[p] === buffer2[p]; p++) {
    prefixEnd = { buffer1index: p, buffer2index: p, chain: prefixEnd };
  }
  const prefixLength = prefixEnd.buffer1index + 1;
  const SMALL_CLASS = 16;
  const equivalenceClasses = new Map;
  const largeClasses = [];
  for (let j = prefixLength;j < buffer2.length; j++) {
    const item = buffer2[j];
    const indices = equivalenceClasses.get(item);
    if (indices) {
      indices.push(j);
      if (indices.length === SMALL_CLASS + 1) {
        largeClasses.push(indices);
      }
    } else {
      equivalenceClasses.set(item, [j]);
    }
  }
  const taken = new Uint8Array(buffer2.length);
  const slotOf = new Int32Array(buffer2.length).fill(-1);
  const slotStart = new Map;
  let slotCount = 0;
  for (const indices of largeClasses) {
    slotStart.set(indices, slotCount);
    for (let k = 0;k < indices.length; k++) {
      slotOf[indices[k]] = slotCount + k;
    }
    slotCount += indices.length;
  }
  let size = 1;
  while (size < slotCount)
    size <<= 1;
  const free = new Int32Array(2 * size);
  free.fill(1, size, size + slotCount);
  for (let k = size - 1;k > 0; k--) {
    free[k] = free[2 * k] + free[2 * k + 1];
  }
  function nextFreeSlot(slot) {
    if (slot >= slotCount)
      return -1;
    let k = slot + size;
    while (free[k] === 0) {
      while (k & 1)
        k >>= 1;
      if (k === 0)
        return -1;
      k++;
    }
    while (k < size) {
      k = free[2 * k] ? 2 * k : 2 * k + 1;
    }
    return k - size;
  }
  function setTaken(j, isTaken) {
    taken[j] = isTaken ? 1 : 0;
    const slot = slotOf[j];
    if (slot < 0)
      return;
    const delta = isTaken ? -1 : 1;
    for (let k = slot + size;k > 0; k >>= 1) {
      free[k] += delta;
    }
  }
  function setCandidate(r, c) {
    const old = candidates[r];
    if (old === c)
      return;
    if (old)
      setTaken(old.buffer2index, false);
    setTaken(c.buffer2index, true);
    candidates[r] = c;
  }
  const candidates = [prefixEnd];
  for (let i = prefixLength;i < buffer1.length; i++) {
    const item = buffer1[i];
    const indices = equivalenceClasses.get(item);
    if (!indices)
      continue;
    const start = indices.length > SMALL_CLASS ? slotStart.get(indices) : -1;
    let r = 0;
    let c = candidates[0];
    let k = 0;
    while (true) {
      const after = candidates[r].buffer2index;
      let lo = k;
      let hi = indices.length;
      while (lo < hi) {
        const mid = lo + hi >>> 1;
        if (indices[mid] <= after) {
          lo = mid + 1;
        } else {
          hi = mid;
        }
      }
      if (start < 0) {
        while (lo < indices.length && taken[indices[lo]])
          lo++;
        if (lo === indices.length)
          break;
        k = lo;
      } else {
        const slot = nextFreeSlot(start + lo);
        if (slot === -1 || slot >= start + indices.length)
          break;
        k = slot - start;
      }
      const j = indices[k];
      lo = r + 1;
      hi = candidates.length;
      while (lo < hi) {
        const mid = lo + hi >>> 1;
        if (candidates[mid].buffer2index < j) {
          lo = mid + 1;
        } else {
          hi = mid;
        }
      }
      const s = lo - 1;
      const newCandidate = { buffer1index: i, buffer2index: j, chain: candidates[s] };
      setCandidate(r, c);
      r = s + 1;
      c = newCandidate;
      if (r === candidates.length) {
        break;
      }
      k++;
    }
    setCandidate(r, c);
  }
  return candidates[candidates.length - 1];
}
function diffComm(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  let common = { common: [] };
  function processCommon() {
    if (common.common.length) {
      common.common.reverse();
      result.push(common);
      common = { common: [] };
    }
  }
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const different = { buffer1: [], buffer2: [] };
    while (--tail1 > candidate.buffer1index) {
      different.buffer1.push(buffer1[tail1]);
    }
    while (--tail2 > candidate.buffer2index) {
      different.buffer2.push(buffer2[tail2]);
    }
    if (different.buffer1.length || different.buffer2.length) {
      processCommon();
      different.buffer1.reverse();
      different.buffer2.reverse();
      result.push(different);
    }
    if (tail1 >= 0) {
      common.common.push(buffer1[tail1]);
    }
  }
  processCommon();
  result.reverse();
  return result;
}
function diffIndices(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const mismatchLength1 = tail1 - candidate.buffer1index - 1;
    const mismatchLength2 = tail2 - candidate.buffer2index - 1;
    tail1 = candidate.buffer1index;
    tail2 = candidate.buffer2index;
    if (mismatchLength1 || mismatchLength2) {
      result.push({
        buffer1: [tail1 + 1, mismatchLength1],
        buffer1Content: buffer1.slice(tail1 + 1, tail1 + 1 + mismatchLength1),
        buffer2: [tail2 + 1, mismatchLength2],
        buffer2Content: buffer2.slice(tail2 + 1, tail2 + 1 + mismatchLength2)
      });
    }
  }
  result.reverse();
  return result;
}
function diffPatch(buffer1, buffer2) {
  const lcs = LCS(buffer1, buffer2);
  const result = [];
  let tail1 = buffer1.length;
  let tail2 = buffer2.length;
  function chunkDescription(buffer, offset, length) {
    const chunk = [];
    for (let i = 0;i < length; i++) {
      chunk.push(buffer[offset + i]);
    }
    return {
      offset,
      length,
      chunk
    };
  }
  for (let candidate = lcs;candidate !== null; candidate = candidate.chain) {
    const mismatchLength1 = tail1 - candidate.buffer1index - 1;
    const mismatchLength2 = tail2 - candidate.buffer2index - 1;
    tail1 = candidate.buffer1index;
    tail2 = candidate.buffer2index;
    if (mismatchLength1 || mismatchLength2) {
      result.push({
        buffer1: chunkDescription(buffer1, candidate.buffer1index + 1, mismatchLength1),
        buffer2: chunkDescription(buffer2, candidate.buffer2index + 1, mismatchLength2)
      });
    }
  }
  result.reverse();
  return result;
}
function diff3MergeRegions(a, o, b) {
  const hunks = [];
  function addHunk(h, ab) {
    hunks.push({
      ab,
      oStart: h.buffer1[0],
      oLength: h.buffer1[1],
      abStart: h.buffer2[0],
      abLength: h.buffer2[1]
    });
  }
  diffIndices(o, a).forEach((item) => addHunk(item, "a"));
  diffIndices(o, b).forEach((item) => addHunk(item, "b"));
  hunks.sort((x, y) => x.oStart - y.oStart);
  const results = [];
  let currOffset = 0;
  function advanceTo(endOffset) {
    if (endOffset > currOffset) {
      results.push({
        stable: true,
        buffer: "o",
        bufferStart: currOffset,
        bufferLength: endOffset - currOffset,
        bufferContent: o.slice(currOffset, endOffset)
      });
      currOffset = endOffset;
    }
  }
  let hunkIndex = 0;
  while (hunkIndex < hunks.length) {
    const hunk = hunks[hunkIndex++];
    const regionStart = hunk.oStart;
    let regionEnd = hunk.oStart + hunk.oLength;
    const regionHunks = [hunk];
    advanceTo(regionStart);
    while (hunkIndex < hunks.length) {
      const nextHunk = hunks[hunkIndex];
      const nextHunkStart = nextHunk.oStart;
      if (nextHunkStart > regionEnd)
        break;
      regionEnd = Math.max(regionEnd, nextHunkStart + nextHunk.oLength);
      regionHunks.push(nextHunk);
      hunkIndex++;
    }
    if (regionHunks.length === 1) {
      if (hunk.abLength > 0) {
        const buffer = hunk.ab === "a" ? a : b;
        results.push({
          stable: true,
          buffer: hunk.ab,
          bufferStart: hunk.abStart,
          bufferLength: hunk.abLength,
          bufferContent: buffer.slice(hunk.abStart, hunk.abStart + hunk.abLength)
        });
      }
    } else {
      const bounds = {
        a: [a.length, -1, o.length, -1],
        b: [b.length, -1, o.length, -1]
      };
      for (const regionHunk of regionHunks) {
        const oStart = regionHunk.oStart;
        const oEnd = oStart + regionHunk.oLength;
        const abStart = regionHunk.abStart;
        const abEnd = abStart + regionHunk.abLength;
        const bound = bounds[regionHunk.ab];
        bound[0] = Math.min(abStart, bound[0]);
        bound[1] = Math.max(abEnd, bound[1]);
        bound[2] = Math.min(oStart, bound[2]);
        bound[3] = Math.max(oEnd, bound[3]);
      }
      const aStart = bounds.a[0] + (regionStart - bounds.a[2]);
      const aEnd = bounds.a[1] + (regionEnd - bounds.a[3]);
      const bStart = bounds.b[0] + (regionStart - bounds.b[2]);
      const bEnd = bounds.b[1] + (regionEnd - bounds.b[3]);
      results.push({
        stable: false,
        aStart,
        aLength: aEnd - aStart,
        aContent: a.slice(aStart, aEnd),
        oStart: regionStart,
        oLength: regionEnd - regionStart,
        oContent: o.slice(regionStart, regionEnd),
        bStart,
        bLength: bEnd - bStart,
        bContent: b.slice(bStart, bEnd)
      });
    }
    currOffset = regionEnd;
  }
  advanceTo(o.length);
  return results;
}
function pushAll(target, items) {
  for (const item of items) {
    target.push(item);
  }
}
function toArray(buffer, separator) {
  return typeof buffer === "string" ? buffer.split(separator) : buffer;
}
function conflictMarkers(label = {}) {
  return {
    a: "<<<<<<<" + (label.a ? ` ${label.a}` : ""),
    o: "|||||||" + (label.o ? ` ${label.o}` : ""),
    x: "=======",
    b: ">>>>>>>" + (label.b ? ` ${label.b}` : "")
  };
}
function diff3Merge(a, o, b, options) {
  const defaults = {
    excludeFalseConflicts: true,
    stringSeparator: /\s+/
  };
  const opts = { ...defaults, ...options };
  const regions = diff3MergeRegions(toArray(a, opts.stringSeparator), toArray(o, opts.stringSeparator), toArray(b, opts.stringSeparator));
  const results = [];
  let okBuffer = [];
  function flushOk() {
    if (okBuffer.length) {
      results.push({ ok: okBuffer });
    }
    okBuffer = [];
  }
  function isFalseConflict(a, b) {
    if (a.length !== b.length)
      return false;
    for (let i = 0;i < a.length; i++) {
      if (a[i] !== b[i])
        return false;
    }
    return true;
  }
  regions.forEach((region) => {
    if (region.stable) {
      pushAll(okBuffer, region.bufferContent);
    } else {
      if (opts.excludeFalseConflicts && isFalseConflict(region.aContent, region.bContent)) {
        pushAll(okBuffer, region.aContent);
      } else {
        flushOk();
        results.push({
          conflict: {
            a: region.aContent,
            aIndex: region.aStart,
            o: region.oContent,
            oIndex: region.oStart,
            b: region.bContent,
            bIndex: region.bStart
          }
        });
      }
    }
  });
  flushOk();
  return results;
}
function mergeDiff3(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      conflict = true;
      result.push(marker.a);
      pushAll(result, region.conflict.a);
      result.push(marker.o);
      pushAll(result, region.conflict.o);
      result.push(marker.x);
      pushAll(result, region.conflict.b);
      result.push(marker.b);
    }
  });
  return {
    conflict,
    result
  };
}
function merge(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      conflict = true;
      result.push(marker.a);
      pushAll(result, region.conflict.a);
      result.push(marker.x);
      pushAll(result, region.conflict.b);
      result.push(marker.b);
    }
  });
  return {
    conflict,
    result
  };
}
function mergeDigIn(a, o, b, options) {
  const marker = conflictMarkers(options?.label);
  const regions = diff3Merge(a, o, b, options);
  let conflict = false;
  const result = [];
  regions.forEach((region) => {
    if (region.ok) {
      pushAll(result, region.ok);
    } else {
      const c = diffComm(region.conflict.a, region.conflict.b);
      for (const inner of c) {
        if (inner.common) {
          pushAll(result, inner.common);
        } else {
          conflict = true;
          result.push(marker.a);
          pushAll(result, inner.buffer1);
          result.push(marker.x);
          pushAll(result, inner.buffer2);
          result.push(marker.b);
        }
      }
    }
  });
  return {
    conflict,
    result
  };
}
function patch(buffer, patch) {
  const result = [];
  let currOffset = 0;
  function advanceTo(targetOffset) {
    while (currOffset < targetOffset) {
      result.push(buffer[currOffset]);
      currOffset++;
    }
  }
  for (const chunk of patch) {
    advanceTo(chunk.buffer1.offset);
    for (const item of chunk.buffer2.chunk) {
      result.push(item);
    }
    currOffset += chunk.buffer1.length;
  }
  advanceTo(buffer.length);
  return result;
}
function stripPatch(patch) {
  return patch.map((chunk) => ({
    buffer1: { offset: chunk.buffer1.offset, length: chunk.buffer1.length },
    buffer2: { chunk: chunk.buffer2.chunk }
  }));
}
function invertPatch(patch) {
  return patch.map((chunk) => ({
    buffer1: chunk.buffer2,
    buffer2: chunk.buffer1
  }));
}


//# debugId=38AFFC3E322258E064756E2164756E21
//# sourceMappingURL=diff3.mjs.map


/***/ })

};
