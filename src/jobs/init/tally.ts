// Counting what entries do.

export type Group<T> = [T, ...T[]]

/** In the order of their first members. */
export function groupsOf<T>(items: readonly T[], keyOf: (item: T) => unknown): Group<T>[] {
  const groups = new Map<unknown, Group<T>>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return [...groups.values()]
}

/** Each distinct value with how often it occurs, commonest first. */
export const ranked = <T>(values: readonly T[]): { value: T; times: number }[] =>
  groupsOf(values, (value) => value)
    .map((group) => ({ value: group[0], times: group.length }))
    .sort((a, b) => b.times - a.times)

export const commonest = <T>(values: readonly T[]): T | undefined => ranked(values)[0]?.value

/** From 0 to 1; 0 of none. */
export const shareThat = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / Math.max(1, items.length)

/** How much of a list must do a thing before it is a habit and not a slip. */
export const HABIT = {
  /** Another way to write what every entry has, such as a second bullet. */
  variant: 0.1,
  /** Something that few entries have any use for, such as a link to a demo. */
  extra: 0.01,
  /** One of the values of a column, or one label or host of an extra. */
  value: 0.003,
}

/** Once is a slip, unless the list is so short that once is much of it. */
export const isHabit = (times: number, total: number, least: number): boolean =>
  times / total >= (times > 1 ? least : 0.2)

/** The values that are habits among `total` entries, commonest first. */
export const habitsAmong = <T>(values: readonly T[], total: number, least: number): T[] =>
  ranked(values)
    .filter(({ times }) => isHabit(times, total, least))
    .map(({ value }) => value)
