import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file))
  const texts = files
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim())
  return [`${name} ${version} (${license})`, ...texts].join('\n\n')
}

/** The licence of every package that one of `paths` belongs to. */
export function licencesOf(paths) {
  const folders = paths.flatMap((path) => PACKAGE_FOLDER.exec(path.replaceAll('\\', '/'))?.[0] ?? [])
  const notices = new Set([...new Set(folders)].map(noticeOf))
  return `${[...notices].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`
}
