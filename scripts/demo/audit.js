// An audit of a list whose links have aged.
import { daysAgo } from '../../test/support/model/time.js'
import { entryLine, insertAfter, sampleList } from '../../test/support/sample-list.js'
import { answers, serves } from '../../test/support/web/sites.js'
import { logOf, showWrites } from './show.js'

/** A few years pass over the list. */
function age(github) {
  const list = insertAfter(
    sampleList,
    '[Rotate]',
    entryLine('Seedswap', { url: 'https://seedswap.example.com/' }),
  )
  github.push({
    'README.md': insertAfter(
      list,
      '[Sundial]',
      entryLine('Wormcam', { url: 'https://wormcam.example.com/' }),
    ),
    '.github/listkeeper.yml': 'audit: { fix: true, grace-days: 0 }\n',
  })
  github.projects.set('fernhollow/hosepipe', null)
  github.projects.set('loamlabs/trickle', { renamedTo: 'dripworks/trickle' })
  github.projects.set('coldframe/frostbell', { archived: true, pushedAt: daysAgo(200) })
  github.projects.set('thistledown/almanac', { pushedAt: daysAgo(900) })
  github.sites.set('seedswap.example.com', serves('<h1>This domain is for sale</h1>'))
  github.sites.set('wormcam.example.com', answers(403, { 'cf-mitigated': 'challenge' }))
}

export async function audit(github) {
  age(github)
  console.log(await logOf(github, { inputs: { mode: 'audit' } }))
  showWrites(github)
}
