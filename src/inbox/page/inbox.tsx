import { effect } from '@preact/signals'
import { render } from 'preact'
import { warnOfUnsaved } from './decisions.js'
import { Frame } from './frame.js'
import { onKey } from './keys.js'
import { followServer, overview } from './server.js'
import { currentPull } from './shown.js'
import { keepViewInAddress, view } from './view.js'

followServer()
keepViewInAddress()
warnOfUnsaved()
document.addEventListener('keydown', onKey)
effect(() => {
  if (overview.value) document.title = `${overview.value.repository} · Listkeeper inbox`
})
// The first card is pinned, or one that arrives later could take its place under a finger.
effect(() => {
  if (!view.pull.value && currentPull.value) view.pull.value = String(currentPull.value.number)
})
render(<Frame />, document.body)
