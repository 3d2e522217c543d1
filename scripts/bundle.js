// Builds dist/ from nothing, so that no stale file survives.
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { createRequire } from 'node:module'

const ncc = createRequire(import.meta.url).resolve('@vercel/ncc/dist/ncc/cli.js')

rmSync('dist', { recursive: true, force: true })
const options = [
  '--minify',
  '--target',
  'es2022',
  '--license',
  'licenses.txt',
  '--transpile-only',
  '--no-cache',
  '--quiet',
]
execFileSync(process.execPath, [ncc, 'build', 'src/main.ts', '--out', 'dist', ...options], {
  stdio: 'inherit',
})
