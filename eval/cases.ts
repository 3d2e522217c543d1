// The pairs of cases.yml as changes that a review can read.
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import * as z from 'zod'
import { AUDITS } from '../src/code/review/finding.js'
import type { ChangeSource } from '../src/code/review/source.js'

export interface Case {
  name: string
  /** The line of the planted fault. A clean twin has none. */
  faultLine: number | undefined
  source: ChangeSource
}

const pair = z.strictObject({
  name: z.string(),
  dimension: z.enum(AUDITS),
  path: z.string(),
  code: z.string().includes('PLANTED'),
  fault: z.string().min(1),
  clean: z.string(),
})

// Without the first rule, a good reviewer would rightly ask every clean twin for a test.
const STANDARDS = `- Tests come in pull requests of their own. Do not ask for one.
- Code in core/ imports nothing from web/, and does not read the environment.`

function addition(path: string, text: string): ChangeSource {
  const difference = async () => ({
    mergeBase: 'base',
    commits: [{ sha: 'head', parents: ['base'], authoredAt: undefined }],
    commitCount: 1,
    files: [{ path, previousPath: path, status: 'added' as const, patch: undefined }],
    hasAllFiles: true,
  })
  return {
    base: 'base',
    head: 'head',
    title: `Add ${path}`,
    description: '',
    change: difference,
    compare: difference,
    fileAt: async (commit, asked) =>
      commit === 'head' && asked === path ? { id: path, isBinary: false, text } : undefined,
    log: async () => [],
    standards: async (paths) =>
      paths.includes('CONTRIBUTING.md') ? [{ path: 'CONTRIBUTING.md', text: STANDARDS }] : [],
  }
}

export function readCases(): Case[] {
  const pairs = z.array(pair).parse(parse(readFileSync(new URL('cases.yml', import.meta.url), 'utf8')))
  return pairs.flatMap(({ name, dimension, path, code, fault, clean }) => {
    const withLine = (line: string) =>
      code.replace(/^( *)PLANTED\n/m, (_, indent: string) => line && `${indent}${line}\n`)
    const faultLine = code.split('\n').findIndex((line) => line.includes('PLANTED')) + 1
    return [
      { name: `${dimension}/${name}`, faultLine, source: addition(path, withLine(fault)) },
      { name: `${dimension}/${name} (clean)`, faultLine: undefined, source: addition(path, withLine(clean)) },
    ]
  })
}
