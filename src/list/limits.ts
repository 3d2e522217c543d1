/** Input past these is held for a person, unread. Each is several times what the largest real lists bring. */
export const LIMITS = {
  listBytes: 4_000_000,
  listLines: 40_000,
  addedLines: 2_000,
  addedCharacters: 400_000,
  lineLength: 10_000,
  /** Levels of list or quotation. */
  nesting: 20,
} as const
