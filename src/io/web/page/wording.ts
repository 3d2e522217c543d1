// How pages say that nothing is there. Each pattern is for a whole line in lower case, without its final mark.
// Where a line names its subject, the group `who` holds it.
import type { Vacancy } from './parking.js'

export type NoticeKind = Vacancy | 'bot-wall' | 'maintenance'

const lines = (...patterns: string[]) => patterns.map((pattern) => new RegExp(`^(?:${pattern})$`, 'u'))

const NAME = '(?<who>[\\p{L}\\d-]+(?:\\.[\\p{L}\\d-]+)+)'
const named = (words: string) => `(?:(?:${words})(?= )|(?:(?:${words}) )?${NAME})`
const DOMAIN = named(
  '(?:this|the) (?:premium )?(?:domain(?: name)?|web ?site|web ?page|site|page)|domain(?: name)?',
)
const SUBJECT = '(?<who>[^ ,?“]+(?: [^ ,?“]+){0,2}?)'
const ENDED = '(?:shut ?down|closed(?: down)?|discontinued|retired|sunset(?:ted)?|decommissioned|terminated)'
const WHEN = '(?!.*days\\b)(?:(?:,| on| as of| in| since| after| effective| and| for good| permanently) ?.*)?'
const STATUS = '(?:(?:http )?(?:error|status)? ?[45]\\d\\d(?: error)?\\W{0,3})'

export const NOTICES: [NoticeKind, RegExp[]][] = [
  [
    'for-sale',
    lines(
      `${DOMAIN} (?:(?:is|may be|might be) )?(?:now |currently |listed |available |up )*(?:for (?:sale|purchase)|on sale|at auction).*`,
      `(?:buy|purchase|get|make an offer (?:on|for)|inquire about) this domain(?: name)?(?: now| today)?`,
      `(?:buy|purchase) ${NAME}`,
      '(?:(?:are you )?interested in (?:buying |purchasing )?|(?:want|looking) to (?:buy|own) |acquire |own |bid on |lease )this domain(?: name)?(?: now| today)?|premium domains? (?:name )?for sale.*',
      `${DOMAIN} (?:is|may be) (?:available (?:to (?:buy|purchase|lease)|for (?:lease|rent|acquisition))|being auctioned|on the market).*`,
      `the owner of ${NAME} is offering it for sale.*`,
      `${named('(?:diese|die) (?:domain|website|webseite)|domain')} (?:(?:steht|ist) )?(?:\\S+ )?(?:zum verkauf|zu verkaufen).*|diese domain (?:kaufen|k(?:ann|önnen sie) .*(?:gekauft|erworben|kaufen).*)`,
      `${named('(?:ce|le) (?:nom de domaine|domaine|site(?: web)?)|domaine')} (?:est )?(?:peut-être )?(?:à vendre|en vente).*|acheter ce domaine`,
      `${named('(?:este|el|o|esse) dom[ií]nio|dom[ií]nio')} (?:está |puede estar |pode estar )?(?:en venta|a la venta|à venda).*|comprar? este dom[ií]nio`,
      `${named('(?:questo|il) dominio|dominio')} (?:è |potrebbe essere )?in vendita.*`,
      `${named('(?:deze|dit|de|het) domein(?:naam)?|domein(?:naam)?')} (?:is |staat )?te koop.*`,
      `${named('(?:ta |tato )?dom[eé]na')} (?:jest |je )?(?:na sprzedaż|na prodej).*`,
      `${named('(?:этот |цей )?домен')} (?:прода[её]тся|продається|выставлен на продажу).*|купить этот домен`,
      'bu (?:alan adı|domain) satılık.*|(?:denna domän|domänen) är till salu.*',
      `(?:[该此本这]个?|[這該]個?|${NAME} ?)?(?:域名|網域)(?:正在|可以|可)?(?:出售|转让|轉讓|待售).*`,
      'このドメインは.{0,8}(?:販売|売り出し|売却).*|이 도메인은 .{0,8}판매.*',
    ),
  ],
  [
    'parked',
    lines(
      `${DOMAIN} (?:is|has been|was) (?:currently |temporarily )?parked.*|parked domain(?: name)?(?: on .*)?|domain parked.*|(?:domain )?parking page`,
      `${named('(?:this|the|your) domain(?: name| registration)?|domain(?: name)?')} (?:(?:is|has) )?(?:expired|pending renewal).*`,
      `${DOMAIN} (?:is|was|has been) (?:just |recently |successfully )*(?:registered|reserved) (?:at|with|by|via|through|for) .*`,
      'this domain(?: name)? (?:is|was|has been) (?:already |just |recently )*(?:registered|reserved|seized.*)|this (?:web)?site has been seized.*',
      `${named('(?:this|the) domain(?: name)?|domain(?: name)?')} (?:(?:is|has been) )?(?:currently |already |now )?(?:reserved|parked)(?: for (?:later|future) .*)?`,
      'parked (?:at|by|with|on) \\S+|a brand new domain|(?:\\S+ )?is a totally awesome idea still being worked on|(?:this|the) domain (?:name )?(?:is|has been) (?:suspended|blocked|deactivated|in redemption).*',
      'domain (?:reserviert|geparkt|registriert)|(?:dominio|domínio|domaine|domein) (?:reservado|registrado|riservato|registrato|réservé|gereserveerd|geparkeerd)|votre (?:nom de )?domaine a bien été (?:créé|enregistré).*',
      '(?:ta |tato )?dom[eé]na (?:jest |je |została )?(?:zaparkowana|zarejestrowana|zaparkovaná|zaregistrovaná|wygasła).*|(?:denna |dette )?dom(?:än(?:en)?|æne|enet) (?:är|er) (?:parkera[dt]|parkeret|parkert|registrera[dt]).*',
      `${named('(?:этот )?домен')} (?:зарегистрирован|не (?:прилинкован|привязан|делегирован)).*`,
      '(?:\\S+ is )?your first and best source for .*information.*',
      'diese domain (?:ist|wurde) .{0,40}(?:geparkt|registriert|reserviert|abgelaufen).*',
      'ce (?:nom de )?domaine (?:a expiré|est (?:parqué|réservé|enregistré)|a été (?:enregistré|réservé)).*',
      '(?:este |questo )?dom[ií]nio (?:está |ha |è )?(?:aparcado|estacionado|parcheggiato|expirado|caducado|scaduto|expirou).*',
      '(?:deze|dit) domein(?:naam)? is (?:geregistreerd|gereserveerd|geparkeerd).*',
      `${named('(?:этот )?домен')} припаркован.*|срок регистрации домена .{0,60}ист[её]к.*`,
      '(?:[该此本]|您的)?域名(?:已经?)?(?:过期|到期|停放).*|このドメインは.{0,24}(?:取得されています|有効期限が切れ).*',
    ),
  ],
  [
    'suspended',
    lines(
      '(?:this |your )?(?:hosting )?(?:account|web ?site|site|blog|service|app|deployment) (?:has been |is )?(?:temporarily )?(?:suspended|disabled|deactivated|paused|expired)(?: by its owner)?',
      'error 403 - this web app is stopped|payment required\\W+deployment_disabled|deployment_(?:disabled|paused)',
      'this (?:store|shop) is (?:currently )?unavailable|(?:diese )?(?:webseite|website|domain) (?:ist|wurde) gesperrt',
      '(?:cuenta|conta) suspen(?:dida|sa)|(?:compte|site) suspendu|(?:сайт|аккаунт|хостинг) (?:заблокирован|приостановлен)',
    ),
  ],
  [
    'shut-down',
    lines(
      `${SUBJECT}(?: (?:has|have|is|are|was|will be)|'ve|'re)(?: now| been| being| officially| permanently)* (?:${ENDED}|shutting down|closing down|winding down|sunsetting)${WHEN}`,
      `${SUBJECT} (?:(?:has been|was) acquired(?: by [^,]{1,40})?,? and )?(?:is|are) no longer (?:available|in service|operating|operational|online|active|in business)${WHEN}`,
      `${SUBJECT} (?:(?:has |have )?(?:ceased (?:all )?operations?|closed (?:its|our) doors)|no longer exists|shut down|is no more)${WHEN}`,
      `(?:we(?:'ve| have)? (?:decided|made the \\w* ?decision) to (?:shut down|close|discontinue|sunset)|we(?:'ve| have)? (?:shut down|discontinued)|(?:we(?:'re| are| will be) )(?:shutting down|sunsetting|discontinuing|winding down)) ${SUBJECT}${WHEN}`,
      `${SUBJECT} (?:wurde|ist|wird) (?:\\S+ ){0,3}(?:eingestellt|abgeschaltet)`,
      `${SUBJECT} (?:a fermé(?: ses portes)?|ferme ses portes|est définitivement fermé|n'est plus disponible)`,
      `${SUBJECT} (?:ha cerrado|ya no está disponible|foi (?:encerrado|descontinuado)|ha chiuso|is gestopt|закрыт|прекратил работу)`,
      '(?:本|该)?(?:服务|网站|站点?|项目)已经?(?:停止|关闭|下线|终止).{0,12}|.{0,30}サービス(?:は|を|の提供を)?.{0,20}終了(?:いた)?しました|サービス終了のお知らせ|서비스가 종료되었습니다',
    ),
  ],
  [
    'placeholder',
    lines(
      'welcome to (?:nginx|openresty|tengine|caddy|centos|xampp)(?: on .*)?|it works|caddy works|index of /|iis\\d?(?: windows(?: server)?)?',
      'apache2? .{0,20}(?:default|test) page.*|(?:http server )?test page(?: for the .{0,30}server.*| powered by.*)|apache tomcat/[\\d.]+',
      "(?:web server's |domain |plesk )?default (?:web ?site |web |parallels plesk )?page|default (?:web )?site|welcome to your new (?:web ?site|domain)",
      '(?:(?:this |our |new )*(?:web ?site|site|page|domain) (?:is )?)?(?:coming soon|under construction)|future home of .*',
      `${NAME} is (?:coming soon|almost here|under construction)|we're under construction|hosted by one\\.com|connectyourdomain error`,
      'your (?:azure )?(?:web app|app service|function app) is (?:up and )?running.*|firebase hosting setup complete|heroku \\| welcome to your new app',
      "(?:this )?domain (?:is not|isn't) (?:yet )?(?:connected|configured|linked).*|there's nothing here,? yet|the install worked successfully.*",
      'hier entsteht (?:in kürze |demnächst )?eine neue (?:internetpräsenz|website|webseite|homepage)|(?:site|sitio|página|sito) (?:en|em|in) (?:construction|construcción|construção|costruzione)',
      'сайт (?:находится )?в разработке|网站(?:正在)?建设中|恭喜.站点创建成功|没有找到站点',
    ),
  ],
  [
    'error-page',
    lines(
      `${STATUS}?(?:(?:the |this |that )?(?:requested )?(?:page|file|site|web ?site|url|project|app|blog|store|deployment|resource) (?:was |is )?)?not found(?:\\W{1,3}(?:error )?404)?\\W?`,
      `${STATUS}?(?:forbidden|bad gateway|gateway time-?out|internal server error|service (?:temporarily )?unavailable)|410\\W{0,3}gone`,
      '(?:http )?(?:error ?)?(?:40[034]|410|50[0234])(?: error)?|(?:application|server|database|runtime) error|(?:php )?(?:fatal|parse) error: .* in /.*|no such (?:app|site)|unknown (?:domain|site)',
      `${STATUS}?(?:the|this|that) (?:page|site|url)(?: that)?(?: you(?:'re| are| were)? (?:looking for|requested))? (?:(?:could ?n[o']t|can ?n?[o']t) be found|does ?n[o']t exist|no longer exists).*`,
      "we (?:could ?n[o']t|can ?n?[o']t) find (?:the|that|this) page.*|there isn't a github pages site here|error establishing a database connection|there has been a critical error on (?:this|your) website",
      `${STATUS}?(?:(?:seite )?nicht gefunden|page (?:introuvable|non trouvée)|p[aá]gina (?:no encontrada|não encontrada|non trovata|niet gevonden)|nie znaleziono strony|sayfa bulunamadı)`,
      `${STATUS}?(?:страница не найдена|сторінку не знайдено|(?:页面|网页|頁面)(?:不存在|未找到|找不到了?)|找不到(?:页面|网页|頁面)|(?:お探しの)?ページ[がは]見つかりません(?:でした)?|페이지를 찾을 수 없습니다)`,
    ),
  ],
  [
    'bot-wall',
    lines(
      "just a moment|one moment, please|attention required|checking your browser.*|making sure you're not a bot|vercel security checkpoint|ddos-guard",
      '(?:please )?verify(?:ing)? (?:that )?you are (?:a )?human.*|are you a (?:robot|human)|(?:human|bot) verification|pardon our interruption|access denied|request rejected|client challenge',
      "(?:please )?(?:confirm|prove|verify|show us) (?:that )?you(?: are|'re) (?:not a (?:ro)?bot|(?:a )?(?:real )?(?:human|person)).*|(?:please )?(?:complete|solve) the (?:captcha|security check).*|(?:robot|bot|captcha) (?:check|challenge)(?: screen)?|checking (?:if )?the site connection.*|please wait while your request is being verified|our systems have detected unusual traffic.*",
      '(?:докажите|подтвердите),? что (?:вы (?:не робот|человек)|запросы отправляли вы).*|вы не робот|(?:bitte )?bestätigen sie,? dass sie (?:kein roboter|ein mensch) sind.*|(?:veuillez )?(?:confirme[zr]|vérifie[zr]|prouve[zr]) que vous (?:êtes (?:un )?humain|n.êtes pas un robot).*',
      '(?:confirma|verifica|confirme|verifique) que (?:no eres un robot|eres (?:un )?humano|você (?:não é um robô|é humano)).*|人机验证|请完成(?:以下|下方)?(?:安全|人机)?验证.*|(?:私は)?ロボットではありません|로봇이 아닙니다',
    ),
  ],
  [
    'maintenance',
    lines(
      "(?:(?:this )?(?:site|website) is |we(?:'re| are) )?(?:currently |temporarily )?(?:down for|under(?:going)?) (?:scheduled )?maintenance|maintenance mode",
    ),
  ],
]
