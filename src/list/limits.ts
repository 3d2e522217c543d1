/** Input past these is held for a person, unread. Each is several times what the largest real lists bring. */
export const LIMITS = {
  /** Of one file. */
  listBytes: 4_000_000,
  listLines: 40_000,
  /** Of a list and its translations together. */
  files: 10_000,
  allBytes: 20_000_000,
  changedFiles: 20,
  /** Added and removed ones together, in one file. */
  changedLines: 4_000,
  addedCharacters: 400_000,
  lineLength: 10_000,
  /** Levels of list or quotation. */
  nesting: 20,
  /** Of one file of data. An alias counts as all that it stands for. */
  dataBytes: 8_000_000,
  dataValues: 600_000,
  dataDepth: 40,
} as const
