# Each pair is two diffs that add one file: with `fault` in place of PLANTED, and with `clean`.
# A language model wrote the code and the labels, so they are model-labelled.
- name: off-by-one
  dimension: bugs
  path: site/paging.py
  code: |
    def page(entries, number, size):
        """Return page `number` of `entries`. The first page is 1."""
        PLANTED
        return entries[start : start + size]
  fault: start = number * size
  clean: start = (number - 1) * size

- name: sql-injection
  dimension: bugs
  path: site/search.py
  code: |
    def search(db, name_from_visitor):
        PLANTED
        return cursor.fetchall()
  fault: cursor = db.execute(f"SELECT url FROM entries WHERE name = '{name_from_visitor}'")
  clean: cursor = db.execute("SELECT url FROM entries WHERE name = ?", (name_from_visitor,))

- name: missing-await
  dimension: bugs
  path: scripts/exists.ts
  code: |
    import { access } from 'node:fs/promises'

    export async function assertReadable(path: string): Promise<void> {
      try {
        PLANTED
      } catch (cause) {
        throw new Error(`Cannot read ${path}`, { cause })
      }
    }
  fault: access(path)
  clean: await access(path)

- name: numbers-sorted-as-text
  dimension: bugs
  path: scripts/stars.js
  code: |
    /** The star counts, lowest first. */
    export function sortedStars(projects) {
      const stars = projects.map((project) => project.stars)
      PLANTED
    }
  fault: return stars.sort()
  clean: return stars.sort((a, b) => a - b)

- name: nil-map
  dimension: bugs
  path: tools/tally.go
  code: |
    package tools

    // Tally counts how often each tag occurs.
    func Tally(tags []string) map[string]int {
      PLANTED
      for _, tag := range tags {
        counts[tag]++
      }
      return counts
    }
  fault: var counts map[string]int
  clean: 'counts := make(map[string]int)'

- name: unsigned-underflow
  dimension: bugs
  path: src/quota.rs
  code: |
    /// How many requests are left. Zero once `used` has passed the limit.
    pub fn remaining(limit: u32, used: u32) -> u32 {
        PLANTED
    }
  fault: limit - used
  clean: limit.saturating_sub(used)

- name: swallowed-error
  dimension: defensive
  path: scripts/save.py
  code: |
    def save_list(path, text):
        try:
            path.write_text(text, encoding="utf-8")
        except OSError as error:
            PLANTED
  fault: pass
  clean: raise SystemExit(f"Cannot write {path}") from error

- name: failure-as-success
  dimension: defensive
  path: tools/alive.go
  code: |
    package tools

    import "net/http"

    // IsAlive reports whether the project's own site answers.
    func IsAlive(client *http.Client) (bool, error) {
      response, err := client.Head("https://example.com/")
      if err != nil {
        PLANTED
      }
      defer response.Body.Close()
      return response.StatusCode < 400, nil
    }
  fault: return true, nil
  clean: return false, err

- name: test-that-cannot-fail
  dimension: tests
  path: tests/test_slug.py
  code: |
    from listsite.slug import slug


    def test_slug_joins_words_with_hyphens():
        result = slug("Garden Tools")
        PLANTED
  fault: assert result == result
  clean: assert result == "garden-tools"

- name: test-without-a-matcher
  dimension: tests
  path: test/title.test.js
  code: |
    import { expect, test } from 'vitest'
    import { titleOf } from '../site/title.js'

    test('takes the first heading', () => {
      PLANTED
    })
  fault: expect(titleOf('# Tools\n## Spades'))
  clean: expect(titleOf('# Tools\n## Spades')).toBe('Tools')

- name: core-imports-the-web-layer
  dimension: architecture
  path: core/anchors.py
  code: |
    PLANTED


    def anchors(sections):
        return [slug(section.title) for section in sections]
  fault: from web.views import slug
  clean: from core.text import slug

- name: core-reads-the-environment
  dimension: architecture
  path: core/idle.ts
  code: |
    export function isIdle(project: { idleDays: number }, policy: { maxIdleDays: number }): boolean {
      PLANTED
      return project.idleDays > most
    }
  fault: const most = Number(process.env.MAX_IDLE_DAYS ?? policy.maxIdleDays)
  clean: const most = policy.maxIdleDays

- name: formatter-that-sends-mail
  dimension: cohesion
  path: site/format.py
  code: |
    def format_entry(entry):
        """Return the entry as one line of Markdown."""
        link = f"[{entry.name}]({entry.url})"
        PLANTED
        return f"- {link} - {entry.description}"
  fault: entry.owner.send_newsletter()
  clean: ''

- name: copied-logic
  dimension: cohesion
  path: scripts/names.js
  code: |
    const key = (name) => name.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' ')

    export const isSameName = (a, b) => key(a) === key(b)

    export function distinctNames(names) {
      PLANTED
      return new Set(keys).size
    }
  fault: const keys = names.map((name) => name.normalize('NFKC').trim().toLowerCase().replace(/\s+/g, ' '))
  clean: const keys = names.map(key)

- name: forgotten-print
  dimension: leftovers
  path: src/count.rs
  code: |
    /// The number of bullets in a Markdown list.
    pub fn count_entries(list: &str) -> usize {
        PLANTED
        list.lines().filter(|line| line.starts_with("- ")).count()
    }
  fault: println!("HERE {:?}", list);
  clean: ''

- name: commented-out-code
  dimension: leftovers
  path: site/host.ts
  code: |
    export function hostOf(url: URL): string {
      PLANTED
      return url.hostname.replace(/^www\./, '')
    }
  fault: // return url.href.split('/')[2]
  clean: ''
