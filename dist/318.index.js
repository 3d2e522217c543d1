export const id = 318;
export const ids = [318];
export const modules = {

/***/ 4029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  withVerification: () => (/* binding */ withVerification)
});

// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(370);
// EXTERNAL MODULE: ./rules/shared/phrases.ts
var phrases = __webpack_require__(28);
// EXTERNAL MODULE: ./rules/shared/answer.ts
var answer = __webpack_require__(3378);
// EXTERNAL MODULE: ./src/net/memo.ts
var memo = __webpack_require__(7037);
// EXTERNAL MODULE: ./src/run-error.ts
var run_error = __webpack_require__(8365);
// EXTERNAL MODULE: ./src/triage/gate.ts
var gate = __webpack_require__(4873);
// EXTERNAL MODULE: ./src/local/steps.ts
var steps = __webpack_require__(9280);
;// CONCATENATED MODULE: ./src/local/verify.ts
// Runs the policy's checks on what a pull request's merge would make of the default branch.






function requireChecks({ local }) {
    if (local.setup || local.checks.length > 0)
        return;
    throw new run_error/* RunError */.e('--verify has nothing to run. List commands under `local.checks` in the policy on the default branch.');
}
class Verifier {
    workshop;
    consent;
    /** The forks that were not run. */
    unrun = [];
    #baselines = new memo/* Memo */.l();
    constructor(workshop, consent) {
        this.workshop = workshop;
        this.consent = consent;
    }
    /** Run once a pass, and only when something has failed. */
    #baseline(subject) {
        return this.#baselines.get(subject.home.tip, async () => {
            const baseline = await (0,steps/* runOnBase */.Ol)(this.workshop, subject, 'checks', subject.policy.local.checks);
            const { setup } = baseline;
            const lines = setup ? (0,steps/* failureLines */.w7)(`${subject.home.branch}: ${setup.saw}`, setup.output) : [];
            for (const line of lines)
                this.workshop.say(line);
            return baseline;
        });
    }
    async #check(steps, subject) {
        const { home, policy } = subject;
        const { setup, checks } = policy.local;
        const base = (0,phrases/* quote */.hD)(home.branch);
        const blame = ({ saw, output }) => ({
            outcome: 'failed',
            saw: `${saw} on the merge with ${base}, and passes on ${base} alone`,
            output,
        });
        const unready = await steps.setUp();
        if (unready) {
            if (!(await this.#baseline(subject)).setup)
                return blame(unready);
            const saw = `the set-up ${unready.saw}, and fails on ${base} too: this machine is at fault, so nothing was posted`;
            return { outcome: 'machine-at-fault', saw };
        }
        const [passed, doubts] = [setup ? [setup] : [], []];
        for (const command of checks) {
            const failure = await steps.run('checks', command);
            if (!failure) {
                passed.push(command);
                continue;
            }
            const baseline = await this.#baseline(subject);
            if (baseline.passing.includes(command))
                return blame(failure);
            doubts.push(`${failure.saw}, and ${baseline.setup ? `${base} cannot be set up` : `fails on ${base} too`}`);
        }
        const saw = `${(0,phrases/* allOf */.bn)(passed.map(phrases/* quote */.hD))} passed on the merge with ${base} at ${home.tip.slice(0, 7)}`;
        const findings = passed.length > 0 ? [(0,gate/* runRow */.gY)((0,answer/* pass */.IX)(saw))] : [];
        return doubts.length > 0
            ? { outcome: 'inconclusive', saw: doubts.join('; '), findings }
            : { outcome: 'ran', findings };
    }
    verify = async (subject) => {
        const { workshop } = this;
        const { home, pull } = subject;
        if (pull.isFromFork && !(await this.consent(pull))) {
            this.unrun.push(pull.number);
            return { outcome: 'ran', findings: [(0,gate/* runRow */.gY)((0,answer/* skipped */.hT)('its code comes from a fork, and was not run'))] };
        }
        await workshop.fetch(home.tip, pull.head);
        return workshop.inWorktree(home.tip, async (tree) => {
            const conflicts = await tree.untilConflict([
                'merge',
                '--quiet',
                '--no-ff',
                '--no-edit',
                '--no-gpg-sign',
                pull.head,
            ]);
            if (conflicts.length === 0)
                return this.#check(new steps/* Steps */.gj(workshop, tree, subject), subject);
            // GitHub's own word on mergeability can be out of date.
            return { outcome: 'ran', findings: [(0,gate/* conflictFinding */.UL)((0,gate/* runRow */.gY)((0,answer/* fail */.fJ)('blocked', 'a conflict')), subject)] };
        });
    };
}

// EXTERNAL MODULE: ./src/cli/ask.ts
var ask = __webpack_require__(5207);
// EXTERNAL MODULE: ./src/cli/workshop.ts + 5 modules
var workshop = __webpack_require__(972);
;// CONCATENATED MODULE: ./src/cli/triage-verify.ts
// The step that `--verify` adds to a pass, and the question that comes before a fork's code runs.





function askToRun({ number, title, author, url, head }) {
    (0,ask/* say */.cv)(`#${number} ${(0,phrases/* quote */.hD)(title)} is from ${author}’s fork, at ${head}. Read it first: ${url}/files`);
    return (0,ask/* confirm */.lJ)('  Run its code on this machine, as you, with no sandbox?');
}
async function withVerification(session, forks, record, pass) {
    requireChecks(await session.policyAt((await session.snapshots.home()).tip));
    // One question at a time, and no other line across it.
    const terminal = (0,p_limit/* default */.A)(1);
    const consent = async (pull) => forks === 'run' || (forks === 'ask' && terminal(askToRun, pull));
    const sayInTurn = (line) => void terminal(ask/* say */.cv, line);
    await (0,workshop.inWorkshop)(session, sayInTurn, async (workshop) => {
        const verifier = new Verifier(workshop, consent);
        await pass(verifier.verify);
        const unrun = verifier.unrun.toSorted((a, b) => a - b).map((number) => `#${number}`);
        if (unrun.length > 0)
            record.note(`The code of ${(0,phrases/* allOf */.bn)(unrun)} was not run: a fork’s needs your yes on a terminal, or --allow-forks.`);
    });
}


/***/ }),

/***/ 9280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ol: () => (/* binding */ runOnBase),
/* harmony export */   gj: () => (/* binding */ Steps),
/* harmony export */   w7: () => (/* binding */ failureLines)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28);
/* harmony import */ var _git_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3313);
/* harmony import */ var _github_failure_output_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2131);
// The policy's commands. A pull request's text reaches them through files and the environment, never their command line.





class Steps {
    workshop;
    tree;
    about;
    constructor(workshop, tree, about) {
        this.workshop = workshop;
        this.tree = tree;
        this.about = about;
    }
    /** Writes a file beside the worktree, and gives its path. */
    async file(name, text) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.tree.folder, name);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, text);
        return path;
    }
    /** A command's words, fit to be posted. */
    quotable(output) {
        return (0,_github_failure_output_js__WEBPACK_IMPORTED_MODULE_3__/* .endOf */ .p)(this.workshop.secrets.redact(output).replaceAll(this.tree.root, '.'));
    }
    async #variables() {
        const { home, pull } = this.about;
        const common = {
            ..._git_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_CHECKOUT */ .xV,
            PWD: this.tree.root,
            // Installing its hooks would write to the configuration that the worktree shares with the user's clone.
            HUSKY: '0',
            LISTKEEPER_BASE: home.tip,
        };
        if (!pull)
            return common;
        const { number, title, body, author, url, head, headBranch: branch } = pull;
        const described = JSON.stringify({ number, title, body, author, url, head, branch });
        return {
            ...common,
            LISTKEEPER_PR_NUMBER: String(number),
            LISTKEEPER_PR_FILE: await this.file('pull-request.json', described),
        };
    }
    /** Gives `undefined` if the command passes, or is empty. */
    async run(step, command, variables = {}) {
        if (command === '')
            return undefined;
        const { secrets, shell, say } = this.workshop;
        const { home, pull, policy } = this.about;
        say(`${pull ? `#${pull.number}` : home.branch}: running ${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(command)}`);
        const { failure, output } = await shell.run(command, {
            directory: this.tree.root,
            env: {
                ...secrets.environment(policy.local['pass-env'][step]),
                ...(await this.#variables()),
                ...variables,
            },
            seconds: policy.local['timeout-seconds'],
        });
        if (failure === undefined)
            return undefined;
        return { saw: `${(0,_rules_shared_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(command)} ${failure}`, output: this.quotable(output) };
    }
    setUp() {
        return this.run('setup', this.about.policy.local.setup);
    }
}
function runOnBase(workshop, { home, policy }, step, commands) {
    return workshop.inWorktree(home.tip, async (tree) => {
        const steps = new Steps(workshop, tree, { home, policy });
        const setup = await steps.setUp();
        const passing = [];
        for (const command of setup ? [] : commands)
            if (!(await steps.run(step, command)))
                passing.push(command);
        return { setup, passing };
    });
}
/** The failure as a sentence and an indented quotation, for the maintainer's terminal. */
const failureLines = (sentence, output) => [
    sentence,
    ...(output ? output.split('\n').map((line) => `  | ${line}`) : []),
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
