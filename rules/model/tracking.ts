const TRACKING =
  /^(?:utm_\w+|mtm_\w+|pk_(?:campaign|kwd|source|medium)|mc_[ce]id|_hs\w+|_ga|_gl|[a-z]{1,3}clid|[gw]braid|igshid|mkt_tok|ref|ref_?(?:id|src|code)|referr?(?:er|al)(?:_?(?:id|code))?|aff|aff_?id|affiliate(?:_?id)?|via|fpr|invite_?code)$/i

/** A query parameter that tells a site who sent the visitor, and selects no content. */
export const isTrackingParameter = (key: string): boolean => TRACKING.test(key)

/** Those of analytics tools. `ref` and its like may select content, so only a rule that is asked to may drop them. */
export const isCampaignParameter = (key: string): boolean =>
  isTrackingParameter(key) && !/^(?:ref|aff|via|fpr|invite)/i.test(key)

/** `url` as written, less the parameters that `drop` picks. */
export function withoutParameters(url: string, drop: (key: string) => boolean): string {
  return url.replace(/^([^?#]*)\?([^#]*)/, (_whole, page: string, query: string) => {
    const kept = query.split('&').filter((pair) => !drop(pair.replace(/=.*/, '')))
    return kept.length > 0 ? `${page}?${kept.join('&')}` : page
  })
}
