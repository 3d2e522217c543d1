// A static host knows none of a single-page app's routes. It answers 404, and a browser still shows the page.
import type { WebPage } from './page.js'

const READS_PATH = /\.pathname\b|=\s*(?:window\.)?location\.href\b/
const LEAVES = /\.(?:replace|assign)\(|\blocation(?:\.href)?\s*=[^=]/
const NAMES_ERROR = /404|not found/i

const handsPathOn = ({ scripts, refresh }: WebPage) =>
  scripts.some((script) => READS_PATH.test(script) && (LEAVES.test(script) || refresh !== undefined))

/** The host's error page is a copy of the app's own empty frame. */
const isFrame = ({ title, length, programs }: WebPage, url: URL) =>
  length < 30 &&
  !NAMES_ERROR.test(title) &&
  programs.some((address) => URL.parse(address, url.href)?.host === url.host)

export const mayBeAppRoute = (page: WebPage, url: URL): boolean => handsPathOn(page) || isFrame(page, url)
