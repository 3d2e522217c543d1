// Pages that answer 200 and only test their visitor, known by their parts in whatever language they speak.
import type { Head } from '../request.js'
import { isBlankPage, isShort, type WebPage } from './page.js'

/** Of AWS, Cloudflare, Imperva, DataDome, SiteGround, PerimeterX, Akamai, Kasada, F5, Sucuri and Anubis. */
const VENDOR =
  /\bgokuProps\b|\b_cf_chl_opt\b|_Incapsula_Resource|captcha-delivery\.com|\/sgcaptcha\/|\bpx-captcha\b|\bbm-verify=|\bKPSDK\b|\/TSPD\/|sucuri_cloudproxy_js|\/\.within\.website\//
const CAPTCHA_ADDRESS = /\/(?:show|check)?captcha(?:\.\w+|\/|$)|^\/sorry\/index$/i

/** A form that asks for nothing else. One that also wants an address or a message is part of a site. */
const onlyAsksCaptcha = (page: WebPage) =>
  isShort(page) &&
  (page.captcha === 'typed' ? page.fields <= 1 : page.captcha === 'widget' && page.fields === 0)

export function isChallenge(page: WebPage, { status }: Head, listed: URL, url: URL): boolean {
  const parts = [...page.loads, ...page.scripts, page.refresh ?? '']
  if (isBlankPage(page) && (status === 202 || parts.some((part) => VENDOR.test(part)))) return true
  // A project may itself be a captcha, and show one.
  if (/captcha/i.test(listed.href)) return false
  return onlyAsksCaptcha(page) || (isShort(page) && CAPTCHA_ADDRESS.test(url.pathname))
}
