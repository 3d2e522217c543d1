import { withoutComments } from '../model/visible-text.js'

/** It renders as nothing, so `[//]: # (…)` serves as a comment. */
const LINK_DEFINITION = /^ *\[[^\]\n]+\]: *\S+(?: +[("'].*)?$/gm

/** The opening of a task, with its mark. People tick with all kinds of them. */
export const BOX = /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) {0,4})?\[ {0,3}([xX✓✔✅☑√*]\uFE0F?)? {0,3}\](?!\()/gmu

/** What a reader sees, so that line endings, spacing, ticks and empty markup make no difference. */
export function wordsByLine(markdown: string): string[][] {
  return withoutComments(markdown)
    .replace(LINK_DEFINITION, '')
    .replace(BOX, '')
    .replace(/<\/?[a-z][a-z\d]*(?:\s[^<>]*)?\/?>|&#?\w+;|\p{Default_Ignorable_Code_Point}/giu, ' ')
    .toLowerCase()
    .split(/[\r\n]+/)
    .map((line): string[] => line.match(/[\p{L}\p{N}]+/gu) ?? [])
    .filter((words) => words.length > 0)
}

export const wordingOf = (markdown: string): string => wordsByLine(markdown).flat().join(' ')
