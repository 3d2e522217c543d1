// A table with a search box and menus.
import { html, type Html } from '../html.js'

/** Each menu is named for the data attribute that it filters by. */
export const FILTER_SCRIPT = `
const form = document.querySelector('form')
const rows = [...document.querySelectorAll('tbody tr')]
function filter() {
  const words = form.elements.search.value.trim().toLowerCase()
  const menus = [...form.querySelectorAll('select')].filter((menu) => menu.value)
  for (const row of rows) {
    const chosen = menus.every((menu) => row.dataset[menu.name].split(' ').includes(menu.value))
    row.hidden = !chosen || !row.textContent.toLowerCase().includes(words)
  }
  form.elements.shown.value = rows.filter((row) => !row.hidden).length + ' of ' + rows.length
}
form.addEventListener('input', filter)
form.addEventListener('submit', (event) => event.preventDefault())
addEventListener('pageshow', filter)
`

export function menu(name: string, label: string, choices: readonly string[]): Html {
  return html`<select name="${name}" aria-label="${label}">
    <option value="">${label}: any</option>
    ${choices.map((choice) => html`<option>${choice}</option>`)}
  </select>`
}

interface Table {
  title: string
  menus: Html[]
  columns: string[]
  rows: Html[]
}

export const filteredTable = ({ title, menus, columns, rows }: Table): Html =>
  html`<section class="card">
    <h2>${title}</h2>
    <form>
      <input name="search" type="search" placeholder="Search" aria-label="Search" />
      ${menus}
      <output name="shown" class="quiet">${rows.length} of ${rows.length}</output>
    </form>
    <div class="scroll">
      <table>
        <thead>
          <tr>
            ${columns.map((column) => html`<th>${column}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>
  </section>`
