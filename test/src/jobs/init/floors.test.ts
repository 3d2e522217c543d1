import { expect, test } from 'vitest'
import { guideWithin, learnFloors } from '../../../../src/jobs/init/floors.js'

const floorsIn = (text) => learnFloors([{ path: 'CONTRIBUTING.md', text }])

test.each([
  ['- A repository needs at least **75** stars.', 75],
  ['- [ ] It has 100+ GitHub stars', 100],
  ['Have a minimum of 1,000 🌟 stars', 1000],
  ['Stars >= 1.5k', 1500],
  ['A star count of at least 40 is required', 40],
  ['Projects with fewer than 50 stars will not be accepted.', 50],
  ['It must have more than\ntwenty stars.', 20],
  ['项目至少有 200 个 star', 200],
  ['Libraries need at least 100 stars.\n\nPlugins need at least 20 stars.', 20],
  ['Thank you for over 4000 stars!', undefined],
  ['Projects with fewer than 50 stars are welcome.', undefined],
  ['Entries with more than 1000 stars are marked in bold.', undefined],
  ['You do not need 100 stars.', undefined],
  ['- [Nova](https://nova.example) - Must-have maps of over 5000 stars.', undefined],
  ['Keep the description under 120 characters.', undefined],
])('%j demands %s stars', (text, least) => {
  expect(floorsIn(text)['min-stars']?.least).toBe(least)
})

test.each([
  ['The repo is at least 30 days old.', 30],
  ['It is >3 months old and actively maintained.', 90],
  ['It has existed for at least one year.', 365],
  ['It must have 5 months of history.', 150],
  ['Has been around for at least 2 weeks', 14],
  ['Projects younger than six months are declined.', 180],
  ['It must have had a commit within the last 12 months.', undefined],
  ['It must not be older than 2 years.', undefined],
  ['Entries whose last release is more than 2 years old are removed.', undefined],
  ['Your account must be at least 30 days old.', undefined],
  ['Pull requests older than 30 days are closed.', undefined],
])('%j demands an age of %s days', (text, least) => {
  expect(floorsIn(text)['min-age-days']?.least).toBe(least)
})

test('gives the sentence that says so', () => {
  expect(floorsIn('# Rules\r\n\r\n* Be kind. It needs **10 stars**. Be brief.\r\n')['min-stars']).toEqual({
    path: 'CONTRIBUTING.md',
    line: 'It needs 10 stars.',
    least: 10,
  })
})

test('in a README, only the rules are a guide', () => {
  const text = '# Skies\n\nOver 9000 stars.\n\n## Contributing\n\nAt least 30 stars.\n'
  expect(guideWithin({ path: 'README.md', text }).text).toBe('## Contributing\n\nAt least 30 stars.\n')
})
