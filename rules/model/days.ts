const DAY_MS = 86_400_000

export const daysBetween = (earlier: Date, later: Date): number =>
  Math.max(0, Math.floor((later.getTime() - earlier.getTime()) / DAY_MS))

export const daysBefore = (moment: Date, days: number): Date => new Date(moment.getTime() - days * DAY_MS)

const MONTHS = 'January February March April May June July August September October November December'

/** As in "3 March 2026", by UTC. */
export const dateOf = (moment: Date): string =>
  `${moment.getUTCDate()} ${MONTHS.split(' ')[moment.getUTCMonth()] ?? ''} ${moment.getUTCFullYear()}`
