/** A policy as it is saved, on a disk or in a repository. */
export interface PolicyFile {
  /** For error messages. */
  path: string
  bytes: Uint8Array
}
