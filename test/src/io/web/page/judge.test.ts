// The pages are written by hand, after what such services are known to say. None is a capture.
import { expect, test } from 'vitest'
import { judgePage } from '../../../../../src/io/web/page/judge.js'

const SITE = 'https://dripline.example.com/'
const PROSE =
  '<p>It waters each bed by the weather, and keeps a log of every drop that it has spent.</p>'.repeat(10)
const MENU = `<nav>${'<a href="/a">A page of this site</a>'.repeat(60)}</nav><footer>${PROSE}</footer>`
const page = (title, heading, rest = '') => `<title>${title}</title><h1>${heading}</h1>${rest}`
const titled = (title) => `<!doctype html><title>${title}</title>`
const says = (sentence) => page('Dripline', 'Dripline', `<p>${sentence}</p>`)

function judged(html, address = SITE) {
  const url = new URL(address)
  const step = judgePage(Buffer.from(html), { listed: url, url, head: { status: 200, headers: {} } })
  return step.to ?? step.code ?? step.outcome
}

const VACANT = {
  'for-sale': [
    page('dripline.example.com is for sale | Big Domains', 'Own it today', PROSE),
    titled('dripline.example.com - This website is for sale! - dripline Resources and Information.'),
    titled('The domain name Dripline.example.com is for sale'),
    titled('Domain for sale'),
    says('The domain <b>dripline.example.com</b> may be for sale. Click here to inquire.'),
    says('<a href="/offer">Buy this domain</a>'),
    says('Great news! This domain name is available for purchase.'),
    titled('dripline.example.com&nbsp;-&nbsp;Diese Website steht zum Verkauf!'),
    ...[
      'Ce nom de domaine est à vendre',
      'Este dominio está en venta',
      'Este domínio está à venda',
      'Questo dominio è in vendita',
      'Deze domeinnaam is te koop',
      'Ta domena jest na sprzedaż',
      'Домен dripline.example.com продаётся',
      '该域名正在出售！',
      'このドメインは販売中です。',
    ].map(says),
  ],
  'taken-over': [
    page('MAWAR88 - Link Slot Gacor', 'Dripline', '<p>Main slot gacor dan togel, pasti maxwin.</p>'),
    page('The best online casinos', 'Top 10', `<p>Free spins, a welcome bonus, and real money.</p>${PROSE}`),
  ],
  parked: [
    says('This domain is reserved.'),
    titled('Parked at Loopia'),
    '<html data-adblockkey="MFww"><body></body></html>',
    '<script>var link = "http://dripline.example.com/?tr_uuid=2026&"</script>',
    says('This domain is parked free of charge by its registrar.'),
    says('dripline.example.com is parked free, courtesy of its registrar.'),
    says('This Web page is parked for FREE.'),
    says('This domain has expired. If you own it, renew it now.'),
    says('This domain was recently registered at Namecheap.'),
    says('Diese Domain wurde soeben registriert.'),
    says('Срок регистрации домена истёк'),
    titled('Parked Domain name on Hostinger DNS system'),
    '<div id="target"></div><script>window.park = "e30=";</script>',
    '<script src="//www.google.com/adsense/domains/caf.js"></script>',
    `<script src="//img.sedoparking.com/a.js"></script>${PROSE}`,
    '<frameset><frame src="https://sedoparking.com/dripline"></frameset>',
  ],
  suspended: [
    titled('Account Suspended'),
    says('This service has been suspended by its owner.'),
    titled('Squarespace - Website Expired'),
  ],
  'shut-down': [
    page('Dripline', 'Dripline is shutting down', PROSE),
    page('Goodbye', 'We’ve shut down', PROSE),
    page('Sprinkler has shut down', 'Thank you'),
    page('Dripline', 'Thank you', `<p>After five years, we have decided to shut down Dripline.</p>${PROSE}`),
    says('The Dripline service has been discontinued.'),
    says('Thank you for five years. This service has been discontinued as of 1 May.'),
    says('As of May 1, 2024, Dripline is no longer available.'),
    says('Dripline was shut down on 1 May.'),
    says('Der Dienst wurde im Mai eingestellt.'),
    says('本サービスは終了しました。'),
  ],
  'error-page': [
    page('Page not found | Dripline', 'Oops', MENU),
    page('Page not found - Dripline', '404', PROSE),
    page('Dripline', 'Oops! That page can’t be found.', MENU),
    titled('404: This page could not be found.'),
    titled('Site not found · GitHub Pages'),
    says('Sorry, the page you are looking for does not exist.'),
    '404 page not found',
    '{"detail": "Not found."}',
    '{"error": {"code": 404}}',
    page('', 'Dripline', '<h2>Not found</h2><p>Try the search.</p><p>Or go back.</p>'),
    ...[
      'Error 404 (Not Found)',
      '502 Bad Gateway',
      'Application error',
      'Seite nicht gefunden',
      'Page introuvable',
      '404 页面不存在',
    ].map(titled),
    '<h1>Error establishing a database connection</h1>',
  ],
  placeholder: [
    titled('Welcome to nginx!'),
    titled('Apache2 Ubuntu Default Page: It works') + PROSE,
    '<h1>It works!</h1>',
    ...['IIS Windows Server', "Web Server's Default Page", 'Coming Soon', 'Index of /'].map(titled),
    says('Hier entsteht eine neue Internetpräsenz.'),
  ],
  'bot-wall': [
    titled('Just a moment...'),
    says('Bitte bestätigen Sie, dass Sie kein Roboter sind.'),
    page(
      'Kontrola',
      'Opište kód',
      '<form><img src="/captcha.php"><input name="kod"><input type="submit"></form>',
    ),
    page('Tarkistus', 'Hetki', '<form><div class="h-captcha"></div></form>'),
    titled('Making sure you&#39;re not a bot!'),
    '<script>window.gokuProps = {}</script>',
  ],
  empty: [' ', '<!doctype html>\n<html><head></head><body> </body></html>'],
  maintenance: [titled('Down for maintenance')],
}

test.each(Object.entries(VACANT).flatMap(([code, pages]) => pages.map((html) => [code, html])))(
  '%s: %s',
  (code, html) => {
    expect(judged(html)).toBe(code)
  },
)

test.each([
  ['a page that is one picture', '<body><img src="drip.png"></body>'],
  ['an API that wants a key', '{"status": 401, "error": "API key not found in the request"}'],
  ['an API that describes itself', '{"name": "Dripline", "error": null, "beds": 404}'],
  [
    'a newsletter with a captcha',
    page('Dripline', 'Dripline', '<form><input type="email"><div class="g-recaptcha"></div></form>'),
  ],
  [
    'a form with a test among its fields',
    page('Dripline', 'Contact', '<input><textarea></textarea><p>Are you human?</p><p>Are you a robot?</p>'),
  ],
  [
    'a captcha’s own demonstration',
    page('Demo', 'Demo', '<div class="frc-captcha"></div>'),
    `${SITE}captcha-demo`,
  ],
  [
    'a library of odds',
    page('Casino odds in Rust', 'Dripline', `<p>It simulates slots, with free spins.</p>${PROSE}`),
  ],
  ['a filter of spam', page('Dripline', 'Dripline', '<p>It blocks “slot gacor”, togel and maxwin.</p>')],
  ['a page nested too deep to read on', `${'<b>'.repeat(40_000)}<h1>Page not found</h1>`],
  [
    'a page that a script draws',
    '<div id="app"></div><script>const text = "<h1>Page not found</h1>"</script>',
  ],
  [
    'a hidden error',
    '<div hidden><h1>Page not found</h1></div><p style="display: none">This domain is for sale</p>',
  ],
  [
    'a long page with a notice as an example',
    page('Dripline', 'Dripline', `${PROSE}<h2>This domain is for sale</h2>`),
  ],
  [
    'a short page that quotes a notice',
    says('It finds pages that say "this domain is for sale", or that a service has shut down.'),
  ],
  ['a notice in quotation marks', says('"This domain is for sale" is what it looks for.')],
  ['a notice as code', page('Dripline', 'Dripline', '<pre>404 Not Found</pre>')],
  ["another's end", says('Sprinkler has shut down. Dripline takes its place.')],
  ["another's end as a headline", page('Sprinkler is shutting down', 'Sprinkler is shutting down', PROSE)],
  ["another's sale", page('sprinkler.example.net is for sale', 'News', PROSE)],
  ['the end of a part', says('We are shutting down the old API on 1 May. The beta has been closed.')],
  [
    'a word that its host only holds',
    says('A pool runs the jobs. It is shut down after a minute.'),
    'https://dripline.github.io/',
  ],
  ['opening hours', says('We are closed on Sundays.')],
  ['a question', page('Dripline', 'Is your domain expired?')],
  ['a product for such things', page('Domain parking detector | Dripline', 'Find domains for sale')],
  ['a page for status codes', page('404 Not Found - HTTP', '404 Not Found', PROSE), `${SITE}status/404`],
  ['a project with such a name', page('Coming Soon', 'Coming Soon'), `${SITE}coming-soon`],
  ['a feature to come', page('Dripline', 'Dripline', '<h2>Android app</h2><p>Coming soon</p>')],
  ['a long page with one odd headline', page('Dripline', 'It works!', PROSE)],
  ['a word that is no end', says('Dripline is closed source. The valve is closed on Sundays.')],
  ['an invitation to buy the product', says('Buy Dripline.app'), 'https://shop.example.com/'],
  [
    'a listing of downloads',
    '<title>Index of /</title><h1>Index of /</h1><pre><a href="d.tgz">drip-1.2.tar.gz</a></pre>',
  ],
  ['a listing of files', titled('Index of /releases')],
  ['a link to a domain market', says('<a href="https://sedo.com/">Our sponsor</a>')],
  ['a page that reloads itself', '<meta http-equiv="refresh" content="5; url=/">'],
  ['a session that times out', '<meta http-equiv="refresh" content="1800; url=/logout">'],
  [
    'a refresh for those without scripts',
    '<noscript><meta http-equiv="refresh" content="0; url=/plain"></noscript>',
  ],
  ['a refresh that opens an app', '<meta http-equiv="refresh" content="0; url=dripline://open">'],
  ['a script that may leave', '<script>if (isOld) location.href = "/unsupported"</script>'],
  ['a script that leaves when called', '<script>function go() { location.href = "/app" }</script>'],
])('%s is live', (_name, html, address) => {
  expect(judged(html, address)).toBe('live')
})

test.each([
  `<META HTTP-EQUIV=Refresh CONTENT="0;URL='/next'">`,
  '<meta content="3, /next" http-equiv="refresh">',
  '<script>window.onload=function(){window.location.href="/next"}</script>',
  "<script>setTimeout(() => { location.replace('/next') }, 500);</script>",
  '<script>window.location = "\\/next" + location.hash;</script>',
  `<body onload="top.location='/next'">`,
])('%s sends its reader on', (html) => {
  expect(judged(html)).toBe('/next')
})
