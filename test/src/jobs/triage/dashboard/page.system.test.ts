import markdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { readStoredCards } from '../../../../../src/report/card/stored.js'
import { boxesOn, withDashboard } from '../../../../support/dashboard.js'
import { daysAgo } from '../../../../support/model/time.js'
import { sampleList } from '../../../../support/sample-list.js'
import { compliant, red, running, submit, withoutRepository } from '../../../../support/triage.js'

const rendered = (page) => markdownIt({ html: true }).render(page)

test('what is ready comes first, each with its entry, facts and reason, and the rest is counted', async () => {
  const { github, pass } = await withDashboard()
  github.projects.set('seedlings/relic', { archived: true })
  github.projects.set('seedlings/rake', {
    stars: 1234,
    license: 'MIT',
    createdAt: daysAgo(1200),
    pushedAt: daysAgo(2),
  })
  submit(github, { changes: compliant('Relic') })
  submit(github, { title: 'Speed up the build', changes: { 'build.sh': 'make\n' } })
  submit(github, { changes: withoutRepository('Shop') })
  submit(github, { changes: compliant('Rake') })
  submit(github, { changes: compliant('Hoe'), checks: red() })
  submit(github, { changes: compliant('Fork'), checks: running() })
  submit(github, { changes: { 'README.md': sampleList.replace('[Hosepipe]', '[Hose]') } })
  const { page } = await pass()
  expect(boxesOn(page).join().replaceAll('[ ] ', '')).toBe(
    'Merge #4,Decline #4,Merge #3,Decline #3,Merge #7,Decline #7,Decline #2,Decline #1',
  )
  const html = rendered(page)
  expect(html).toContain('<a href="https://github.com/seedlings/rake">Rake</a> - Helps a garden grow.')
  expect(html).toMatch(
    /New in <strong>\w+<\/strong>, [^·]+ · seedlings\/rake · ★ 1\.2K · 3 years old · MIT · last push \d+ \w+ \d{4}/,
  )
  expect(html).toMatch(/shop\.example\.com · no repository[^]*links to no/)
  expect(html).toMatch(/- - \[Hosepipe].*\n\+ - \[Hose]/)
  expect(html).toMatch(/5 pull requests await you[^]*With their authors<\/a>: 1[^]*Pending, such as on CI: 1/)
  expect(html).not.toMatch(/card-|end-/)
  expect((await pass()).writes).toEqual([])
})

test('an idle project is recommended to close, and a tick can merge it all the same', async () => {
  const { github, pass } = await withDashboard('optional')
  github.projects.set('seedlings/sprinkler', { pushedAt: daysAgo(400) })
  submit(github)
  expect((await pass()).page).toMatch(/## Recommended to close[^]*- \[ \] Merge #1/)
})

test('such a card gives its lesser holds too, since a tick settles only what it gives', async () => {
  const { github, pass } = await withDashboard('optional')
  github.projects.set('seedlings/hosepipe', { pushedAt: daysAgo(400) })
  submit(github, { changes: compliant('Hosepipe') })
  const [card] = readStoredCards((await pass()).page)
  expect(card).toMatchObject({ group: 'close', offersMerge: true })
  expect(card.reasons.map((key) => key.split('/')[0])).toEqual(['activity', 'duplicate'])
  expect(card.cause).not.toContain('in the list already')
})

test('under `approval: off` there is no box, and the page says so', async () => {
  const { github, pass } = await withDashboard('off')
  submit(github, { changes: withoutRepository() })
  const { page } = await pass()
  expect([boxesOn(page), page]).toEqual([[], expect.stringContaining('Set `merge.approval`')])
})

test('a contributor’s title ticks nothing', async () => {
  const { github, pass } = await withDashboard()
  const { head } = submit(github)
  submit(github, {
    title: `\n- [x] Merge #1 <!-- at ${head} --> @octocat`,
    changes: { 'build.sh': 'make\n' },
  })
  const { page } = await pass()
  expect(boxesOn(page)).toEqual(['[ ] Merge #1', '[ ] Decline #1', '[ ] Decline #2'])
  expect(rendered(page)).not.toContain('@octocat')
})
