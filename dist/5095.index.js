export const id = 5095;
export const ids = [5095];
export const modules = {

/***/ 75095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeErrorPage: () => (/* binding */ judgeErrorPage),
  judgePage: () => (/* binding */ judgePage)
});

// EXTERNAL MODULE: ./src/io/web/outcomes.ts
var outcomes = __webpack_require__(58988);
// EXTERNAL MODULE: ./src/io/web/request.ts + 1 modules
var request = __webpack_require__(25350);
;// CONCATENATED MODULE: ./src/io/web/page/app.ts
const READS_PATH = /\.pathname\b|=\s*(?:window\.)?location\.href\b/;
const LEAVES = /\.(?:replace|assign)\(|\blocation(?:\.href)?\s*=[^=]/;
const NAMES_ERROR = /404|not found/i;
const handsPathOn = ({ scripts, refresh }) => scripts.some((script) => READS_PATH.test(script) && (LEAVES.test(script) || refresh !== undefined));
/** The host's error page is a copy of the app's own empty frame. */
const isFrame = ({ title, length, programs }, url) => length < 30 &&
    !NAMES_ERROR.test(title) &&
    programs.some((address) => URL.parse(address, url.href)?.host === url.host);
const mayBeAppRoute = (page, url) => handsPathOn(page) || isFrame(page, url);

// EXTERNAL MODULE: ./src/io/web/page/page.ts
var page_page = __webpack_require__(56958);
;// CONCATENATED MODULE: ./src/io/web/page/challenge.ts

/** Of AWS, Cloudflare, Imperva, DataDome, SiteGround, PerimeterX, Akamai, Kasada, F5, Sucuri and Anubis. */
const VENDOR = /\bgokuProps\b|\b_cf_chl_opt\b|_Incapsula_Resource|captcha-delivery\.com|\/sgcaptcha\/|\bpx-captcha\b|\bbm-verify=|\bKPSDK\b|\/TSPD\/|sucuri_cloudproxy_js|\/\.within\.website\//;
const CAPTCHA_ADDRESS = /\/(?:show|check)?captcha(?:\.\w+|\/|$)|^\/sorry\/index$/i;
/** A form that asks for nothing else. One that also wants an address or a message is part of a site. */
const onlyAsksCaptcha = (page) => (0,page_page/* isShort */.t)(page) &&
    (page.captcha === 'typed' ? page.fields <= 1 : page.captcha === 'widget' && page.fields === 0);
function isChallenge(page, { status }, listed, url) {
    const parts = [...page.loads, ...page.scripts, page.refresh ?? ''];
    if ((0,page_page/* isBlankPage */._)(page) && (status === 202 || parts.some((part) => VENDOR.test(part))))
        return true;
    // A project may itself be a captcha, and show one.
    if (/captcha/i.test(listed.href))
        return false;
    return onlyAsksCaptcha(page) || ((0,page_page/* isShort */.t)(page) && CAPTCHA_ADDRESS.test(url.pathname));
}

// EXTERNAL MODULE: ./node_modules/html-encoding-sniffer/lib/html-encoding-sniffer.js
var html_encoding_sniffer = __webpack_require__(45528);
var html_encoding_sniffer_default = /*#__PURE__*/__webpack_require__.n(html_encoding_sniffer);
;// CONCATENATED MODULE: ./src/io/web/page/decode.ts

/** Labels that the web's standard knows, and Node does not. */
const UNDECODABLE = /^(?:replacement|x-user-defined|ISO-8859-16)$/;
/** By its byte order mark, its header or its own `<meta>`, as a browser reads it. */
function decodePage(bytes, contentType) {
    const transportLayerEncodingLabel = /;\s*charset="?([^";\s]+)/i.exec(contentType)?.[1];
    const encoding = html_encoding_sniffer_default()(bytes, { transportLayerEncodingLabel, defaultEncoding: 'UTF-8' });
    return new TextDecoder(UNDECODABLE.test(encoding) ? 'latin1' : encoding).decode(bytes);
}

;// CONCATENATED MODULE: ./src/io/web/page/forward.ts
/** A later refresh is a session that times out. */
const LONGEST_DELAY_SECONDS = 30;
const REFRESH = /^\s*([\d.]+)\s*[;,\s]\s*(?:url\s*=\s*)?(?:'([^']*)|"([^"]*)|(.+))/i;
const LONGEST_SCRIPT = 600;
const ON_ITS_OWN = /(?:window\.)?(?:onload=|setTimeout\(|addEventListener\(["'](?:load|DOMContentLoaded)["'],)|document\.(?=add)|\(?function\(\)\{|\(\)=>\{?|<!--/g;
const ONLY_LEAVES = /^(?:(?:window|document|top|self|parent)\.)*location(?:(?:\.href)?=|\.(?:replace|assign)\()(["'`])([^"'`]+)\1(?:\+(?:window\.)?location\.(?:search|hash))*[\d,;(){}/>-]*$/;
function refreshTarget(content) {
    const [, delay, ...spellings] = REFRESH.exec(content.slice(0, 4096)) ?? [];
    return Number(delay) <= LONGEST_DELAY_SECONDS ? spellings.find(Boolean)?.trim() : undefined;
}
/** No script is run, so only one that does nothing but leave is believed. One with a condition is not. */
function scriptTarget(script) {
    if (script.length > LONGEST_SCRIPT)
        return undefined;
    return ONLY_LEAVES.exec(script.replace(/\s/g, '').replace(ON_ITS_OWN, ''))?.[2]?.replaceAll('\\/', '/');
}
const withoutFragment = ({ origin, pathname, search }) => origin + pathname + search;
/** A page that reloads itself, or opens an app, stays where it is. */
function forwardOf(page, refreshHeader, url) {
    return [refreshTarget(page.refresh ?? refreshHeader), ...page.scripts.map(scriptTarget)].find((target) => {
        if (!target || !URL.canParse(target, url.href))
            return false;
        const next = new URL(target, url);
        return /^https?:$/.test(next.protocol) && withoutFragment(next) !== withoutFragment(url);
    });
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./src/io/web/page/json.ts
// An API may answer 200 and put its 404 into the body. One that only wants a key or a parameter is alive.

const SAYS_GONE = /^(?:404|410|50[0234])\b|^(?:(?:page|route|resource|endpoint|url|file|site|app(?:lication)?) )?not[ _]?found\W*$/i;
const said = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).optional().catch(undefined);
const verdicts = schemas/* object */.Ikc({
    status: said,
    statusCode: said,
    code: said,
    error: said,
    message: said,
    detail: said,
});
const reply = schemas/* object */.Ikc({ error: verdicts });
function isErrorInJson(text) {
    try {
        const json = JSON.parse(text);
        const fields = [verdicts.safeParse(json).data, reply.safeParse(json).data?.error];
        return fields.some((some) => Object.values(some ?? {}).some((value) => SAYS_GONE.test(String(value))));
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./src/io/web/page/wording.ts
const lines = (...patterns) => patterns.map((pattern) => new RegExp(`^(?:${pattern})$`, 'u'));
const NAME = '(?<who>[\\p{L}\\d-]+(?:\\.[\\p{L}\\d-]+)+)';
const named = (words) => `(?:(?:${words})(?= )|(?:(?:${words}) )?${NAME})`;
const DOMAIN = named('(?:this|the) (?:premium )?(?:domain(?: name)?|web ?site|web ?page|site|page)|domain(?: name)?');
const SUBJECT = '(?<who>[^ ,?“]+(?: [^ ,?“]+){0,2}?)';
const ENDED = '(?:shut ?down|closed(?: down)?|discontinued|retired|sunset(?:ted)?|decommissioned|terminated)';
const WHEN = '(?!.*days\\b)(?:(?:,| on| as of| in| since| after| effective| and| for good| permanently) ?.*)?';
const STATUS = '(?:(?:http )?(?:error|status)? ?[45]\\d\\d(?: error)?\\W{0,3})';
const NOTICES = [
    [
        'for-sale',
        lines(`${DOMAIN} (?:(?:is|may be|might be) )?(?:now |currently |listed |available |up )*(?:for (?:sale|purchase)|on sale|at auction).*`, `(?:buy|purchase|get|make an offer (?:on|for)|inquire about) this domain(?: name)?(?: now| today)?`, `(?:buy|purchase) ${NAME}`, '(?:(?:are you )?interested in (?:buying |purchasing )?|(?:want|looking) to (?:buy|own) |acquire |own |bid on |lease )this domain(?: name)?(?: now| today)?|premium domains? (?:name )?for sale.*', `${DOMAIN} (?:is|may be) (?:available (?:to (?:buy|purchase|lease)|for (?:lease|rent|acquisition))|being auctioned|on the market).*`, `the owner of ${NAME} is offering it for sale.*`, `${named('(?:diese|die) (?:domain|website|webseite)|domain')} (?:(?:steht|ist) )?(?:\\S+ )?(?:zum verkauf|zu verkaufen).*|diese domain (?:kaufen|k(?:ann|önnen sie) .*(?:gekauft|erworben|kaufen).*)`, `${named('(?:ce|le) (?:nom de domaine|domaine|site(?: web)?)|domaine')} (?:est )?(?:peut-être )?(?:à vendre|en vente).*|acheter ce domaine`, `${named('(?:este|el|o|esse) dom[ií]nio|dom[ií]nio')} (?:está |puede estar |pode estar )?(?:en venta|a la venta|à venda).*|comprar? este dom[ií]nio`, `${named('(?:questo|il) dominio|dominio')} (?:è |potrebbe essere )?in vendita.*`, `${named('(?:deze|dit|de|het) domein(?:naam)?|domein(?:naam)?')} (?:is |staat )?te koop.*`, `${named('(?:ta |tato )?dom[eé]na')} (?:jest |je )?(?:na sprzedaż|na prodej).*`, `${named('(?:этот |цей )?домен')} (?:прода[её]тся|продається|выставлен на продажу).*|купить этот домен`, 'bu (?:alan adı|domain) satılık.*|(?:denna domän|domänen) är till salu.*', `(?:[该此本这]个?|[這該]個?|${NAME} ?)?(?:域名|網域)(?:正在|可以|可)?(?:出售|转让|轉讓|待售).*`, 'このドメインは.{0,8}(?:販売|売り出し|売却).*|이 도메인은 .{0,8}판매.*'),
    ],
    [
        'parked',
        lines(`${DOMAIN} (?:is|has been|was) (?:currently |temporarily )?parked.*|parked domain(?: name)?(?: on .*)?|domain parked.*|(?:domain )?parking page`, `${named('(?:this|the|your) domain(?: name| registration)?|domain(?: name)?')} (?:(?:is|has) )?(?:expired|pending renewal).*`, `${DOMAIN} (?:is|was|has been) (?:just |recently |successfully )*(?:registered|reserved) (?:at|with|by|via|through|for) .*`, 'this domain(?: name)? (?:is|was|has been) (?:already |just |recently )*(?:registered|reserved|seized.*)|this (?:web)?site has been seized.*', `${named('(?:this|the) domain(?: name)?|domain(?: name)?')} (?:(?:is|has been) )?(?:currently |already |now )?(?:reserved|parked)(?: for (?:later|future) .*)?`, 'parked (?:at|by|with|on) \\S+|a brand new domain|(?:\\S+ )?is a totally awesome idea still being worked on|(?:this|the) domain (?:name )?(?:is|has been) (?:suspended|blocked|deactivated|in redemption).*', 'domain (?:reserviert|geparkt|registriert)|(?:dominio|domínio|domaine|domein) (?:reservado|registrado|riservato|registrato|réservé|gereserveerd|geparkeerd)|votre (?:nom de )?domaine a bien été (?:créé|enregistré).*', '(?:ta |tato )?dom[eé]na (?:jest |je |została )?(?:zaparkowana|zarejestrowana|zaparkovaná|zaregistrovaná|wygasła).*|(?:denna |dette )?dom(?:än(?:en)?|æne|enet) (?:är|er) (?:parkera[dt]|parkeret|parkert|registrera[dt]).*', `${named('(?:этот )?домен')} (?:зарегистрирован|не (?:прилинкован|привязан|делегирован)).*`, '(?:\\S+ is )?your first and best source for .*information.*', 'diese domain (?:ist|wurde) .{0,40}(?:geparkt|registriert|reserviert|abgelaufen).*', 'ce (?:nom de )?domaine (?:a expiré|est (?:parqué|réservé|enregistré)|a été (?:enregistré|réservé)).*', '(?:este |questo )?dom[ií]nio (?:está |ha |è )?(?:aparcado|estacionado|parcheggiato|expirado|caducado|scaduto|expirou).*', '(?:deze|dit) domein(?:naam)? is (?:geregistreerd|gereserveerd|geparkeerd).*', `${named('(?:этот )?домен')} припаркован.*|срок регистрации домена .{0,60}ист[её]к.*`, '(?:[该此本]|您的)?域名(?:已经?)?(?:过期|到期|停放).*|このドメインは.{0,24}(?:取得されています|有効期限が切れ).*'),
    ],
    [
        'suspended',
        lines('(?:this |your )?(?:hosting )?(?:account|web ?site|site|blog|service|app|deployment) (?:has been |is )?(?:temporarily )?(?:suspended|disabled|deactivated|paused|expired)(?: by its owner)?', 'error 403 - this web app is stopped|payment required\\W+deployment_disabled|deployment_(?:disabled|paused)', 'this (?:store|shop) is (?:currently )?unavailable|(?:diese )?(?:webseite|website|domain) (?:ist|wurde) gesperrt', '(?:cuenta|conta) suspen(?:dida|sa)|(?:compte|site) suspendu|(?:сайт|аккаунт|хостинг) (?:заблокирован|приостановлен)'),
    ],
    [
        'shut-down',
        lines(`${SUBJECT}(?: (?:has|have|is|are|was|will be)|'ve|'re)(?: now| been| being| officially| permanently)* (?:${ENDED}|shutting down|closing down|winding down|sunsetting)${WHEN}`, `${SUBJECT} (?:(?:has been|was) acquired(?: by [^,]{1,40})?,? and )?(?:is|are) no longer (?:available|in service|operating|operational|online|active|in business)${WHEN}`, `${SUBJECT} (?:(?:has |have )?(?:ceased (?:all )?operations?|closed (?:its|our) doors)|no longer exists|shut down|is no more)${WHEN}`, `(?:we(?:'ve| have)? (?:decided|made the \\w* ?decision) to (?:shut down|close|discontinue|sunset)|we(?:'ve| have)? (?:shut down|discontinued)|(?:we(?:'re| are| will be) )(?:shutting down|sunsetting|discontinuing|winding down)) ${SUBJECT}${WHEN}`, `${SUBJECT} (?:wurde|ist|wird) (?:\\S+ ){0,3}(?:eingestellt|abgeschaltet)`, `${SUBJECT} (?:a fermé(?: ses portes)?|ferme ses portes|est définitivement fermé|n'est plus disponible)`, `${SUBJECT} (?:ha cerrado|ya no está disponible|foi (?:encerrado|descontinuado)|ha chiuso|is gestopt|закрыт|прекратил работу)`, '(?:本|该)?(?:服务|网站|站点?|项目)已经?(?:停止|关闭|下线|终止).{0,12}|.{0,30}サービス(?:は|を|の提供を)?.{0,20}終了(?:いた)?しました|サービス終了のお知らせ|서비스가 종료되었습니다'),
    ],
    [
        'placeholder',
        lines('welcome to (?:nginx|openresty|tengine|caddy|centos|xampp)(?: on .*)?|it works|caddy works|index of /|iis\\d?(?: windows(?: server)?)?', 'apache2? .{0,20}(?:default|test) page.*|(?:http server )?test page(?: for the .{0,30}server.*| powered by.*)|apache tomcat/[\\d.]+', "(?:web server's |domain |plesk )?default (?:web ?site |web |parallels plesk )?page|default (?:web )?site|welcome to your new (?:web ?site|domain)", '(?:(?:this |our |new )*(?:web ?site|site|page|domain) (?:is )?)?(?:coming soon|under construction)|future home of .*', `${NAME} is (?:coming soon|almost here|under construction)|we're under construction|hosted by one\\.com|connectyourdomain error`, 'your (?:azure )?(?:web app|app service|function app) is (?:up and )?running.*|firebase hosting setup complete|heroku \\| welcome to your new app', "(?:this )?domain (?:is not|isn't) (?:yet )?(?:connected|configured|linked).*|there's nothing here,? yet|the install worked successfully.*", 'hier entsteht (?:in kürze |demnächst )?eine neue (?:internetpräsenz|website|webseite|homepage)|(?:site|sitio|página|sito) (?:en|em|in) (?:construction|construcción|construção|costruzione)', 'сайт (?:находится )?в разработке|网站(?:正在)?建设中|恭喜.站点创建成功|没有找到站点'),
    ],
    [
        'error-page',
        lines(`${STATUS}?(?:(?:the |this |that )?(?:requested )?(?:page|file|site|web ?site|url|project|app|blog|store|deployment|resource) (?:was |is )?)?not found(?:\\W{1,3}(?:error )?404)?\\W?`, `${STATUS}?(?:forbidden|bad gateway|gateway time-?out|internal server error|service (?:temporarily )?unavailable)|410\\W{0,3}gone`, '(?:http )?(?:error ?)?(?:40[034]|410|50[0234])(?: error)?|(?:application|server|database|runtime) error|(?:php )?(?:fatal|parse) error: .* in /.*|no such (?:app|site)|unknown (?:domain|site)', `${STATUS}?(?:the|this|that) (?:page|site|url)(?: that)?(?: you(?:'re| are| were)? (?:looking for|requested))? (?:(?:could ?n[o']t|can ?n?[o']t) be found|does ?n[o']t exist|no longer exists).*`, "we (?:could ?n[o']t|can ?n?[o']t) find (?:the|that|this) page.*|there isn't a github pages site here|error establishing a database connection|there has been a critical error on (?:this|your) website", `${STATUS}?(?:(?:seite )?nicht gefunden|page (?:introuvable|non trouvée)|p[aá]gina (?:no encontrada|não encontrada|non trovata|niet gevonden)|nie znaleziono strony|sayfa bulunamadı)`, `${STATUS}?(?:страница не найдена|сторінку не знайдено|(?:页面|网页|頁面)(?:不存在|未找到|找不到了?)|找不到(?:页面|网页|頁面)|(?:お探しの)?ページ[がは]見つかりません(?:でした)?|페이지를 찾을 수 없습니다)`),
    ],
    [
        'bot-wall',
        lines("just a moment|one moment, please|attention required|checking your browser.*|making sure you're not a bot|vercel security checkpoint|ddos-guard", '(?:please )?verify(?:ing)? (?:that )?you are (?:a )?human.*|are you a (?:robot|human)|(?:human|bot) verification|pardon our interruption|access denied|request rejected|client challenge', "(?:please )?(?:confirm|prove|verify|show us) (?:that )?you(?: are|'re) (?:not a (?:ro)?bot|(?:a )?(?:real )?(?:human|person)).*|(?:please )?(?:complete|solve) the (?:captcha|security check).*|(?:robot|bot|captcha) (?:check|challenge)(?: screen)?|checking (?:if )?the site connection.*|please wait while your request is being verified|our systems have detected unusual traffic.*", '(?:докажите|подтвердите),? что (?:вы (?:не робот|человек)|запросы отправляли вы).*|вы не робот|(?:bitte )?bestätigen sie,? dass sie (?:kein roboter|ein mensch) sind.*|(?:veuillez )?(?:confirme[zr]|vérifie[zr]|prouve[zr]) que vous (?:êtes (?:un )?humain|n.êtes pas un robot).*', '(?:confirma|verifica|confirme|verifique) que (?:no eres un robot|eres (?:un )?humano|você (?:não é um robô|é humano)).*|人机验证|请完成(?:以下|下方)?(?:安全|人机)?验证.*|(?:私は)?ロボットではありません|로봇이 아닙니다'),
    ],
    [
        'maintenance',
        lines("(?:(?:this )?(?:site|website) is |we(?:'re| are) )?(?:currently |temporarily )?(?:down for|under(?:going)?) (?:scheduled )?maintenance|maintenance mode"),
    ],
];

;// CONCATENATED MODULE: ./src/io/web/page/notice.ts
// Whether a page says of itself that nothing is there. One that only talks of such things does not.


const LONGEST_LINE = 240;
const MOST_SENTENCES = 40;
/** Lines of these kinds, such as "404" or "Coming soon", may well label one part of a healthy page. */
const TERSE = new Set(['error-page', 'placeholder', 'bot-wall', 'maintenance']);
const OPENING = /^[^\p{L}\d“"]*(?:(?:oops|whoops|sorry|we're sorry|unfortunately|uh oh|error(?= ?:)|(?:as of|on|after) [^,]{4,40}(?:, \d{4})?)[,:!. ]+)*/u;
const ITSELF = /^(?:we|(?:(?:this|the|our|diese[rs]?|der|ce|le|este|el|o|questo|этот) )?(?:web ?site|webseite|site|sitio|service|servicio|serviço|servizio|dienst|proje[ck]t|projet|product|app|platform|company|blog|сервис|сайт|проект))$/;
const squash = (text) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');
function noticesIn(text) {
    if (text.length > LONGEST_LINE)
        return [];
    const line = text
        .toLowerCase()
        .replaceAll('’', "'")
        .replace(OPENING, '')
        .replace(/[\s.!?…。！\p{Extended_Pictographic}]+$/u, '');
    return NOTICES.flatMap(([kind, patterns]) => {
        const match = patterns.map((pattern) => pattern.exec(line)).find(Boolean);
        return match ? { kind, line, who: match.groups?.who } : [];
    });
}
const sentencesOf = (text) => text.split(/(?<=[.!?]) |(?<=[。！])/, MOST_SENTENCES);
const headlinesOf = (text) => [...new Set([text, ...text.split(/ [-–—|·•»:]+ |[|｜]/, 8)])];
function isOfSite({ who }, listed, url) {
    if (who === undefined || ITSELF.test(who))
        return true;
    const name = squash(who.replace(/^the | (?:service|project|app|platform|website)$/g, ''));
    const names = [...listed.host.split('.'), ...listed.pathname.split('/', 2)].map(squash);
    return name.length > 3
        ? [listed.host, url.host, ...names].some((known) => squash(known).includes(name))
        : name !== '' && names.includes(name);
}
/** An article has its subject in its address. */
function isArticle({ line, who = '' }, listed) {
    const words = line.replace(who, '').match(/\p{L}{4,}|\d{3}/gu) ?? [];
    return words.some((word) => listed.pathname.toLowerCase().includes(word));
}
/**
 * A short page is a notice if a headline or any sentence is one. A long page must say so of itself, in a
 * headline or its opening. `listed` is the entry's link, and `url` is where it has led.
 */
function noticeOn(page, listed, url) {
    // A project may be named "404" or "Coming Soon", or be no more than a server's listing of its files.
    const address = squash(listed.host + listed.pathname);
    const isProject = ({ line }) => address.includes(squash(line)) || (line === 'index of /' && page.hasDownloads);
    const among = (lines) => lines.flatMap(noticesIn).filter((notice) => !isProject(notice));
    const [inTitle, inHeading] = [among(headlinesOf(page.title)), among(headlinesOf(page.heading))];
    const isOwn = (notice) => isOfSite(notice, listed, url);
    if ((0,page_page/* isShort */.t)(page)) {
        const isLabel = ({ kind, line }) => TERSE.has(kind) && page.blocks.length > 2 && /^\w+(?: \w+)?$/.test(line);
        const inText = among(page.blocks.slice(0, MOST_SENTENCES).flatMap(sentencesOf));
        // A site may keep its own heading above the one that says "Not found".
        const below = among(page.headings).filter(({ kind, line }) => kind === 'error-page' && /not found|^404$/.test(line));
        // A form that asks for more than proof of a human is a part of the site.
        const isField = ({ kind }) => kind === 'bot-wall' && page.fields > 1;
        const said = inText.filter((notice) => isOwn(notice) && !isLabel(notice) && !isField(notice));
        return [...inTitle, ...inHeading, ...below, ...said][0]?.kind;
    }
    const headlinesAgree = inTitle.length > 0 && (inHeading.length > 0 || !page.heading);
    const opening = page.blocks[page.blocks.indexOf(page.heading) + 1] ?? '';
    return [...inTitle, ...inHeading, ...among(sentencesOf(opening))].find((notice) => isOwn(notice) && (headlinesAgree || !TERSE.has(notice.kind)) && !isArticle(notice, listed))?.kind;
}

// EXTERNAL MODULE: ./src/io/web/page/parking.ts
var parking = __webpack_require__(65109);
// EXTERNAL MODULE: ./node_modules/htmlparser2/dist/Parser.js + 1 modules
var Parser = __webpack_require__(22664);
;// CONCATENATED MODULE: ./src/io/web/page/read.ts
// What a reader would see of a page, and what it would load.

const tags = (names) => new Set(names.split(' '));
const UNSEEN = tags('style noscript template svg dialog select textarea');
const AROUND = tags('nav footer aside');
const QUOTED = tags('pre code samp kbd blockquote q');
const INLINE = tags('a b i u em strong span small font mark abbr sup sub wbr code samp kbd q');
const LOADING = tags('script iframe frame link');
const HIDING_STYLE = /display\s*:\s*none/i;
const DESCRIBES = /^(?:og:|twitter:)?description$/i;
const UNTYPED = /^(?:hidden|submit|button|image|reset|checkbox|radio|search)$/i;
const CAPTCHA_WIDGET = /(?:^| )(?:g-recaptcha|h-captcha|cf-turnstile|smart-captcha|frc-captcha|geetest_\w+)(?: |$)/;
const DOWNLOAD = /\.(?:tar|tgz|gz|xz|bz2|zip|7z|jar|deb|rpm|dmg|exe|iso|pdf)$/i;
/** Each tag costs the parser as many steps as it lies deep, so reading stops here. */
const DEEPEST = 500;
/** A page that says this much is no notice, whatever follows. */
const ENOUGH_TEXT = 20_000;
function partOf(tag, attributes, parent) {
    if (parent === 'unseen' || UNSEEN.has(tag))
        return 'unseen';
    if (tag === 'script' || tag === 'title')
        return tag;
    // A page often hides all of itself until its script has run.
    const mayHide = tag !== 'html' && tag !== 'body';
    if (mayHide && ('hidden' in attributes || HIDING_STYLE.test(attributes.style ?? '')))
        return 'unseen';
    if (parent === 'around' || AROUND.has(tag))
        return 'around';
    if (parent === 'quoted' || QUOTED.has(tag))
        return 'quoted';
    return tag === 'a' ? 'link' : parent;
}
const tidy = (text) => text.replace(/\s+/g, ' ').trim();
/** What a tag says of the page by its attributes. */
function noteTag(page, tag, attributes) {
    const { src, href = '', content, action, type = 'text' } = attributes;
    const address = LOADING.has(tag) && (src ?? (attributes.rel === 'stylesheet' && href));
    if (address)
        page.loads.push(address);
    if (address && tag === 'script')
        page.programs.push(address);
    if (tag === 'a' && DOWNLOAD.test(href))
        page.hasDownloads = true;
    if (tag === 'html' && attributes['data-adblockkey'])
        page.hasParkingKey = true;
    if (tag === 'body' && attributes.onload)
        page.scripts.push(attributes.onload);
    if (tag === 'input' && !UNTYPED.test(type))
        page.fields++;
    if (CAPTCHA_WIDGET.test(attributes.class ?? '') && attributes['data-size'] !== 'invisible')
        page.captcha ??= 'widget';
    if (/captcha/i.test((tag === 'img' ? src?.slice(0, 200) : action) ?? ''))
        page.captcha = 'typed';
    if (tag !== 'meta')
        return;
    if (DESCRIBES.test(attributes.name ?? attributes.property ?? ''))
        page.description ||= tidy(content ?? '');
    if (attributes['http-equiv']?.toLowerCase() === 'refresh')
        page.refresh ??= content;
}
function readPage(html) {
    const page = {
        title: '',
        heading: '',
        headings: [],
        blocks: [],
        length: 0,
        fields: 0,
        loads: [],
        programs: [],
        scripts: [],
    };
    const open = [];
    const here = () => open.at(-1) ?? { part: 'prose', rank: Infinity };
    let [text, headingRank] = ['', Infinity];
    function endBlock() {
        const [{ part, rank }, block] = [here(), tidy(text)];
        text = '';
        if (!block)
            return;
        if (part === 'script')
            page.scripts.push(block);
        else if (part === 'title')
            page.title ||= block;
        else
            page.blocks.push(block);
        if (rank <= 2)
            page.headings.push(block);
        if (rank < headingRank)
            [page.heading, headingRank] = [block, rank];
    }
    const parser = new Parser/* Parser */.i({
        onopentag(tag, attributes) {
            if (!INLINE.has(tag))
                endBlock();
            const part = partOf(tag, attributes, here().part);
            open.push({ part, rank: /^h[1-6]$/.test(tag) ? Number(tag[1]) : here().rank });
            if (open.length > DEEPEST || page.length > ENOUGH_TEXT)
                parser.pause();
            if (tag === 'textarea' && !attributes.name?.includes('captcha'))
                page.fields++;
            if (part === 'unseen')
                return;
            noteTag(page, tag, attributes);
        },
        ontext(piece) {
            const { part } = here();
            if (part === 'prose' || part === 'quoted')
                page.length += tidy(piece).length;
            if (part === 'quoted')
                text += '“”';
            else if (part !== 'unseen' && part !== 'around')
                text += piece;
        },
        onclosetag(tag) {
            if (!INLINE.has(tag))
                endBlock();
            open.pop();
        },
    });
    parser.end(html);
    endBlock();
    return page;
}

;// CONCATENATED MODULE: ./src/io/web/page/takeover.ts
/** The catchwords of that trade, which no project about games or odds would put in its title. */
const CATCHWORDS = /\b(?:gacor|togel|maxwin|(?:situs|link|agen|bandar|daftar) (?:slot|judi|toto|bola)|judi (?:online|bola|slot)|deneme bonusu|bahis siteleri|1xbet|mostbet|non[ -]gamstop|zonder cruks|utan (?:svensk licens|spelpaus)|non aams)\b|nhà cái|nổ hũ|cá cược|สล็อต|บาคาร่า|แทงบอล|娱乐城|娛樂城|博彩|体育投注|카지노 ?사이트|토토 ?사이트|바카라|オンラインカジノ|онлайн[ -]казино|казино онлайн|игровые автоматы/giu;
const GAMBLING = /\b(?:[ck]asinos?|cassinos?|slots|pokies|betting|sportsbooks?)\b/i;
const LURES = /\b(?:free spins|(?:no[ -])?deposit bonus(?:es)?|welcome bonus(?:es)?|real money|wagering|freispiele)\b/gi;
const NAMED_FOR_IT = /[ck]asino|slot|bet|poker|gambl|odds|lotto|togel|bingo|spam/i;
const FEWEST_MENTIONS = 3;
function isTakenOver({ title, heading, blocks }, listed) {
    if (NAMED_FOR_IT.test(listed.host + listed.pathname))
        return false;
    const headline = `${title} ${heading}`;
    const isRepeated = (words) => (blocks.join(' ').match(words)?.length ?? 0) >= FEWEST_MENTIONS;
    return ((headline.search(CATCHWORDS) >= 0 && isRepeated(CATCHWORDS)) ||
        (GAMBLING.test(headline) && isRepeated(LURES)));
}

;// CONCATENATED MODULE: ./src/io/web/page/judge.ts












const MOST_SHOWN = 300;
/** The bare frame of a document. */
const FRAME = /<(?:!doctype|\/?(?:html|head|body))\b[^<>]*>/gi;
/** Some sites send that to programs alone. */
const EMPTY = (0,outcomes/* unclear */.lD)('empty', 'answers with an empty page', { lasting: true });
const APP_ROUTE = (0,outcomes/* unclear */.lD)('app-route', 'answers 404 with an app, which may show the page in a browser', {
    lasting: true,
});
/** Cut to length, since an audit keeps thousands. Joining the letters lets go of the page that they were cut from. */
const shortened = (text) => Array.from(text.slice(0, 2 * MOST_SHOWN))
    .slice(0, MOST_SHOWN)
    .join('');
const selfPortraitOf = ({ title, description }) => ({
    ...(title && { title: shortened(title) }),
    ...(description && { description: shortened(description) }),
});
const textIn = (bytes, head) => decodePage(bytes, (0,request/* headerOf */.rR)(head, 'content-type'));
/** What the start of a page that came with a 2xx says of the link, or where it sends its reader. */
function judgePage(bytes, { listed, url, head }) {
    const [text, type] = [textIn(bytes, head), (0,request/* headerOf */.rR)(head, 'content-type')];
    if (isErrorInJson(text))
        return (0,parking/* parked */._I)('error-page', url);
    // A status with no type and no body is how a service says that it is up. It promises no page.
    if (type.includes('json') || (!type && !text && !(0,request/* headerOf */.rR)(head, 'refresh')))
        return { outcome: 'live', finalUrl: url.href };
    const page = readPage(text);
    const notice = noticeOn(page, listed, url);
    if (notice === 'bot-wall')
        return (0,outcomes/* botWall */.iB)(head.status);
    if (notice === 'maintenance')
        return (0,outcomes/* unclear */.lD)(notice, 'is down for maintenance');
    if (notice)
        return (0,parking/* parked */._I)(notice, url);
    if (isChallenge(page, head, listed, url))
        return (0,outcomes/* botWall */.iB)(head.status);
    // GoDaddy sends every parked page on to `/lander`, which a script draws.
    const isLander = url.pathname === '/lander' && listed.pathname !== '/lander' && (0,page_page/* isBlankPage */._)(page);
    if (isLander || (0,parking/* loadsParking */.q9)(page, url))
        return (0,parking/* parked */._I)('parked', url);
    if (isTakenOver(page, listed))
        return (0,parking/* parked */._I)('taken-over', url);
    const to = forwardOf(page, (0,request/* headerOf */.rR)(head, 'refresh'), url);
    if (to)
        return { to, permanent: false };
    if ((0,page_page/* isBlankPage */._)(page) && text.replace(FRAME, '').trim() === '' && page.scripts.length === 0)
        return EMPTY;
    return { outcome: 'live', finalUrl: url.href, ...selfPortraitOf(page) };
}
/** What a page that came with an error says, where that is more than its status does. */
function judgeErrorPage(bytes, { listed, url, head }) {
    const page = readPage(textIn(bytes, head));
    const notice = noticeOn(page, listed, url);
    if (notice === 'bot-wall')
        return (0,outcomes/* botWall */.iB)(head.status);
    if (head.status === 404)
        return !notice && mayBeAppRoute(page, url) ? APP_ROUTE : undefined;
    const isVacant = notice === 'suspended' || notice === 'for-sale' || notice === 'parked' || notice === 'shut-down';
    return isVacant && head.status !== 410 ? (0,parking/* parked */._I)(notice, url) : undefined;
}


/***/ })

};
