const RESERVED = /^(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)/i
const FORBIDDEN = /[<>:"\\|?*\p{Cc}]|[. ]$/u

/** One such path keeps the whole repository from being checked out there. */
export const isRefusedByWindows = (path: string): boolean =>
  path.split('/').some((step) => RESERVED.test(step) || FORBIDDEN.test(step))
