// A lapsed domain is often bought for its links, and then advertises gambling at every address.
import type { WebPage } from './page.js'

/** The catchwords of that trade, which no project about games or odds would put in its title. */
const CATCHWORDS =
  /\b(?:gacor|togel|maxwin|(?:situs|link|agen|bandar|daftar) (?:slot|judi|toto|bola)|judi (?:online|bola|slot)|deneme bonusu|bahis siteleri|1xbet|mostbet|non[ -]gamstop|zonder cruks|utan (?:svensk licens|spelpaus)|non aams)\b|nhà cái|nổ hũ|cá cược|สล็อต|บาคาร่า|แทงบอล|娱乐城|娛樂城|博彩|体育投注|카지노 ?사이트|토토 ?사이트|바카라|オンラインカジノ|онлайн[ -]казино|казино онлайн|игровые автоматы/giu
const GAMBLING = /\b(?:[ck]asinos?|cassinos?|slots|pokies|betting|sportsbooks?)\b/i
const LURES =
  /\b(?:free spins|(?:no[ -])?deposit bonus(?:es)?|welcome bonus(?:es)?|real money|wagering|freispiele)\b/gi
const NAMED_FOR_IT = /[ck]asino|slot|bet|poker|gambl|odds|lotto|togel|bingo|spam/i
const FEWEST_MENTIONS = 3

export function isTakenOver({ title, heading, blocks }: WebPage, listed: URL): boolean {
  if (NAMED_FOR_IT.test(listed.host + listed.pathname)) return false
  const headline = `${title} ${heading}`
  const isRepeated = (words: RegExp) => (blocks.join(' ').match(words)?.length ?? 0) >= FEWEST_MENTIONS
  return (
    (headline.search(CATCHWORDS) >= 0 && isRepeated(CATCHWORDS)) ||
    (GAMBLING.test(headline) && isRepeated(LURES))
  )
}
