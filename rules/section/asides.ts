// Headings about the list itself. They may hold lists of links, and are still no category.
import { headingKey } from '../model/heading.js'

/** Spelt as `headingKey` leaves them: in lower case, and without accents. */
const anyOf = (phrases: string) =>
  `(?:${phrases
    .trim()
    .split(/\s*[,\n]\s*/)
    .join('|')})`

const CONTENTS = anyOf(`
  (?:table|list) of contents?, contents, index, toc, inhalt(?:sverzeichnis)?, inhoud(?:sopgave)?, innehall, indhold
  sommaire, table des matieres, (?:tabla de )?contenidos?, indice(?: de contenidos?)?, sumario, sommario
  (?:tabela de )?conteudos?, spis tresci, obsah, cuprins, tartalom(?:jegyzek)?, icindekiler, daftar isi, muc luc
  содержание, оглавление, зміст, περιεχομενα, (?:ال)?(?:فهرس|محتويات), فهرست(?: مطالب)?, תוכן(?: ה?עניינים)?
  विषय सूची, สารบัญ, (?:内容)?目[录錄次], 목차, 차례`)

const UPKEEP = anyOf(`
  licen[cs]e, lizenz, licen[cz]i?[ae], licencja, лицензия, ліцензія, 许可证?, 授權, ライセンス, 라이[선센]스, copyright
  contribut(?:e|ing|ions?|ors), how to contribute, mitwirken(?:de)?, contribu(?:ir|er|ire|teurs|idores|tori)
  [贡貢][献獻](?:者|指南)?, 기여자?, maintainers, credits, creditos, footnotes, stargazers, star history`)

/** Who gives. Any word may stand before these, as in "Gold Sponsors". */
const GIVERS = anyOf(`
  sponsor(?:s|en|zy|i|lar|er)?, backers, supporters, patrons, donors, unterstutzer, forderer, patrocinador(?:es)?
  apoiadores, parrains, mecenes, donateurs, sostenitori, destekciler, nha tai tro, спонсор[ыи]?, χορηγοι, الرعاة, حامیان`)

const PAID_BY = '(?:sponsored|supported|backed|funded|brought to you|made possible) by'

/** Any words may follow these, as in "Thanks to our friends". */
const THANKS = anyOf(`
  thanks, thank you, acknowledge?ments?, ${PAID_BY}
  dank(?:e|sagung(?:en)?|woord)?, merci, remerciements?, gracias, agradec?imi?entos?, obrigad[oa], grazie, ringraziamenti
  podziekowania, tesekkur(?:ler)?, terima kasih, (?:loi )?cam on, благодарност[иь], спасибо, подяк[аи], شكر, تشکر, תודות
  gesponsert, patrocinad[oa]s?, sponsorise`)

const PRAISE = anyOf(`
  an?, proudly, kindly, generously, our, my, the, with, special, many, big, huge, very, gold, silver, bronze, platinum, diamond, premium, featured
  official, vielen, besonderer, herzlichen, un, grand, muchas, особая, особые, особлива`)

/** These are topics too, as in "Sponsorship tools", so only `PRAISE` may stand beside them. */
const BACKING = anyOf(`
  sponsor(?:ed|ships?|ing)(?: links?| content)?, partners, friends, donate, advertisements?
  (?:support|sponsor) (?:us|me|(?:this|the|our|my) (?:list|project|repo|repository|work))`)

/** In scripts that put no space before them. */
const ENDINGS = anyOf(`
  [赞贊]助(?:商|者|方|名[单單]|列表)?, [致鸣鳴感][谢謝](?:名[单單])?, 支持者, スポンサー(?:一覧)?, 協賛, 謝辞
  후원(?:자|사)?, 스폰서, 감사의 [글말], 감사합니다, ผู้สนับสนุน, प्रायोजक`)

const IS_CONTENTS = new RegExp(`^${CONTENTS}$`)
const IS_THANKS = new RegExp(`^(?:${PRAISE} )*${THANKS}(?: |$)`)
const IS_ASIDE = new RegExp(
  [
    IS_THANKS.source,
    `^(?:${PRAISE} )*(?:${UPKEEP}|${BACKING})$`,
    `(?:^| )${GIVERS}$`,
    ` ${PAID_BY}$`,
    `^${GIVERS} (?:${PRAISE}$|(?:del?|do|du|of) )`,
    `${ENDINGS}$`,
  ].join('|'),
)

/** "License and copyright" is what each of its parts is. "Credits and Loans" is a category. */
function isAbout(topic: RegExp, heading: string): boolean {
  const parts = heading
    .replace(/(?!^)[(（][^()（）]*[)）]/g, '')
    .split(/ (?:and|und|et|y|e|и) |[&/|,]/i)
    .map((part) =>
      headingKey(part)
        .replace(/[\d+#]/g, '')
        .trim(),
    )
    .filter((part) => /\p{L}/u.test(part))
  return parts.length > 0 && parts.every((part) => topic.test(part))
}

export const isContents = (heading: string): boolean => isAbout(IS_CONTENTS, heading)

/** Sponsors, thanks, the licence and the like. */
export const isAside = (heading: string): boolean =>
  IS_THANKS.test(headingKey(heading)) || isAbout(IS_ASIDE, heading)
