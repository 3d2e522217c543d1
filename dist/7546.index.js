export const id = 7546;
export const ids = [7546];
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

/***/ 65560:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ CloneReader),
/* harmony export */   g: () => (/* binding */ diffOfClone)
/* harmony export */ });
/* harmony import */ var dataloader__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52139);
/* harmony import */ var dataloader__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(dataloader__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51636);
/* harmony import */ var _net_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55816);
// A clone, read as a repository on GitHub is.



class CloneReader {
    clone;
    #files = new _net_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .Memo */ .l();
    #blobs = new (dataloader__WEBPACK_IMPORTED_MODULE_0___default())(async (oids) => {
        const blobs = await this.clone.blobs(oids);
        return oids.map((oid) => blobs.get(oid));
    });
    constructor(clone) {
        this.clone = clone;
    }
    files(commit) {
        return this.#files.get(commit, () => this.clone.files(commit));
    }
    async find(commit, wanted) {
        const files = await this.files(commit);
        const path = (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .findName */ .bd)(files.map((file) => file.path), wanted);
        return files.find((file) => file.path === path);
    }
    async bytes({ oid }) {
        return (await this.#blobs.load(oid)) ?? Buffer.alloc(0);
    }
}
const STATUSES = {
    M: 'modified',
    A: 'added',
    D: 'removed',
    R: 'renamed',
};
/** The caller has found the one branch point that `changed` starts from. */
const diffOfClone = (changed) => ({
    files: changed.map(({ path, status }) => ({ path, status: STATUSES[status] ?? 'retyped' })),
    sidesOf(path) {
        const file = changed.find((each) => each.path === path);
        const side = (version) => version && Number(version.mode) ? { path, ...version } : undefined;
        return Promise.resolve({
            base: file?.status === 'R' ? undefined : side(file?.before),
            head: side(file?.after),
        });
    },
    hasOneBase: () => Promise.resolve(true),
});


/***/ }),

/***/ 97546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   auditFolder: () => (/* binding */ auditFolder)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57791);
/* harmony import */ var _io_disk_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25273);
/* harmony import */ var _io_git_clone_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72578);
/* harmony import */ var _io_git_default_branch_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16811);
/* harmony import */ var _io_git_locate_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59033);
/* harmony import */ var _io_git_reader_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(65560);
/* harmony import */ var _io_github_client_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30702);
/* harmony import */ var _io_github_gh_token_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38335);
/* harmony import */ var _io_github_target_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6125);
/* harmony import */ var _io_github_threads_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(40680);
/* harmony import */ var _facts_partial_facts_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(15768);
/* harmony import */ var _policy_load_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(58164);
/* harmony import */ var _facts_projects_look_up_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(10616);
/* harmony import */ var _repository_folder_reader_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(53468);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(78365);
/* harmony import */ var _fix_apply_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(49260);
/* harmony import */ var _find_issue_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(98383);
/* harmony import */ var _read_list_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(1091);
/* harmony import */ var _audit_list_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(33009);
/* harmony import */ var _until_stopped_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(74808);
// The audit of a folder or a clone on this machine. It writes nothing to GitHub.






















async function open(directory) {
    await (0,_io_git_clone_js__WEBPACK_IMPORTED_MODULE_4__/* .requireDirectory */ .T)(directory);
    const clone = await _io_git_clone_js__WEBPACK_IMPORTED_MODULE_4__/* .Clone */ .iL.open(directory).catch(() => undefined);
    return clone?.isBare
        ? { reader: new _io_git_reader_js__WEBPACK_IMPORTED_MODULE_7__/* .CloneReader */ .Z(clone), commit: (await (0,_io_git_default_branch_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultBranch */ .O)(clone)).tip, isBare: true }
        : { reader: (0,_repository_folder_reader_js__WEBPACK_IMPORTED_MODULE_15__/* .folderReader */ ._)(directory), commit: '', isBare: false };
}
/** The files are read again, since they may have been edited while the links were asked. */
async function fixFiles(directory, policy, { mends }) {
    const list = await (0,_read_list_js__WEBPACK_IMPORTED_MODULE_18__/* .readList */ .L)((0,_repository_folder_reader_js__WEBPACK_IMPORTED_MODULE_15__/* .folderReader */ ._)(directory), '', policy);
    const { made, files } = (0,_fix_apply_js__WEBPACK_IMPORTED_MODULE_16__/* .applyMends */ .u)(list, mends);
    for (const { path, text } of files) {
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path);
        try {
            const { mode } = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(target);
            await (0,_io_disk_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(target, text);
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.chmod)(target, mode);
        }
        catch (error) {
            throw new _run_error_js__WEBPACK_IMPORTED_MODULE_21__/* .RunError */ .e(`${target} cannot be written (${(0,_run_error_js__WEBPACK_IMPORTED_MODULE_21__/* .messageOf */ .b)(error)}). Check its permissions, and run again.`);
        }
    }
    return made;
}
async function auditFolder(directory, request) {
    const { config, repository, signal, onWait } = request;
    const [{ reader, commit, isBare }, token] = await Promise.all([open(directory), (0,_io_github_gh_token_js__WEBPACK_IMPORTED_MODULE_9__/* .findToken */ .f)()]);
    if (isBare && request.fix)
        throw new _run_error_js__WEBPACK_IMPORTED_MODULE_21__/* .RunError */ .e(`${directory} is a bare clone, with no files to fix. Run --fix in a working tree.`);
    const loaded = await (0,_policy_load_js__WEBPACK_IMPORTED_MODULE_13__/* .loadPolicy */ .tb)(config ? await (0,_policy_load_js__WEBPACK_IMPORTED_MODULE_13__/* .readPolicyFile */ .BK)(config) : await (0,_io_git_locate_js__WEBPACK_IMPORTED_MODULE_6__/* .policyAt */ .E)(reader, commit));
    const policy = {
        ...loaded,
        audit: { ...loaded.audit, 'grace-days': request.graceDays ?? loaded.audit['grace-days'] },
    };
    const files = await (0,_read_list_js__WEBPACK_IMPORTED_MODULE_18__/* .readList */ .L)(reader, commit, policy);
    const github = token && new _io_github_client_js__WEBPACK_IMPORTED_MODULE_8__/* .GitHub */ .g({ ...(0,_io_github_target_js__WEBPACK_IMPORTED_MODULE_10__/* .connectionTo */ .mQ)(repository ?? _facts_partial_facts_js__WEBPACK_IMPORTED_MODULE_12__/* .UNNAMED_REPOSITORY */ .Ev, token), onWait });
    const notes = [];
    async function recall() {
        if (!github || !repository)
            return undefined;
        const find = () => (0,_find_issue_js__WEBPACK_IMPORTED_MODULE_17__/* .findIssue */ .R)({ github, threads: new _io_github_threads_js__WEBPACK_IMPORTED_MODULE_11__/* .Threads */ .QK(github) });
        const issue = await (0,_until_stopped_js__WEBPACK_IMPORTED_MODULE_20__/* .untilStopped */ .s)(signal, find).catch(() => {
            notes.push(`The issues of ${repository} could not be read, so every finding is dated today, and none is kept.`);
        });
        return issue?.marker;
    }
    const audit = await (0,_audit_list_js__WEBPACK_IMPORTED_MODULE_19__/* .runAudit */ .b)({
        ...{ ...request, files, policy, recall, filesUrl: undefined },
        name: repository ?? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory)),
        projects: (0,_facts_projects_look_up_js__WEBPACK_IMPORTED_MODULE_14__/* .lookUpProjects */ .$)(github || new _rules_model_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .NotChecked */ .H('it needs a token')),
    });
    const made = request.fix && !signal?.aborted ? await fixFiles(directory, policy, audit) : [];
    return { audit: { ...audit, notes: [...audit.notes, ...notes] }, made, isBare };
}


/***/ }),

/***/ 53468:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ folderReader)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _list_locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51636);
/* harmony import */ var _run_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78365);
// A plain folder, read as a repository that has one commit: what is on the disk now.




const NOT_COMMITTED = ['.git', 'node_modules'];
/** It takes any `commit`. A file's path serves as its `oid`, and links are not followed. */
function folderReader(directory) {
    const entriesIn = (folder) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, folder), { withFileTypes: true }).catch(() => []);
    async function fileAt(path) {
        const found = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.lstat)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path));
        const mode = found.isFile() ? '100644' : found.isDirectory() ? '040000' : '120000';
        return { path, mode, oid: path, size: found.size };
    }
    async function filesUnder(folder) {
        const entries = (await entriesIn(folder)).filter(({ name }) => !NOT_COMMITTED.includes(name));
        const files = entries.map(async (entry) => {
            const path = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, entry.name);
            return entry.isDirectory() ? filesUnder(path) : fileAt(path);
        });
        return (await Promise.all(files)).flat();
    }
    return {
        async find(_commit, path) {
            let found;
            for (const step of path.split('/').filter((name) => name !== '' && name !== '.')) {
                const folder = found?.path ?? '';
                const entries = found && found.mode !== '040000' ? [] : await entriesIn(folder);
                const names = entries.map(({ name }) => name);
                const name = (0,_list_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .findName */ .bd)(names, step);
                if (name === undefined)
                    return undefined;
                found = await fileAt(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, name));
            }
            return found;
        },
        files: () => filesUnder(''),
        bytes: ({ path }) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, path)).catch((error) => {
            throw new _run_error_js__WEBPACK_IMPORTED_MODULE_3__/* .RunError */ .e(`${path} cannot be read (${(0,_run_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}). Check its permissions.`);
        }),
    };
}


/***/ })

};
