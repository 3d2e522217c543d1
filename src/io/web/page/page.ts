// What is read of a page. It stands apart from the HTML parser, which most runs never load.

export interface WebPage {
  title: string
  /** What it tells search engines and link previews. */
  description?: string
  /** The first of the highest rank. */
  heading: string
  /** Those of the first two ranks. */
  headings: string[]
  /** What the page says in its own voice, block by block: no menu, footer, quotation or code. */
  blocks: string[]
  /** How much there is to read, in characters, apart from menus, links and footers. */
  length: number
  /** The addresses of its scripts, frames and style sheets. */
  loads: string[]
  /** Those of its scripts alone. */
  programs: string[]
  /** How many things its forms ask to have typed. */
  fields: number
  /** It shows a captcha, whose answer is typed into a field or given to a widget. */
  captcha?: 'typed' | 'widget'
  /** The text of its inline scripts. */
  scripts: string[]
  /** Parking services sign their pages, so that ad blockers let the advertisements through. */
  hasParkingKey?: boolean
  /** It links to an archive, an installer or a paper. */
  hasDownloads?: boolean
  /** The `content` of its meta refresh. */
  refresh?: string | undefined
}

export const isBlankPage = (page: WebPage): boolean => !page.title && page.length < 100

/** A notice is a few sentences long. */
export const isShort = (page: WebPage): boolean => page.length < 600
