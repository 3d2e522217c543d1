// Builds the inbox's page into dist/, beside the server that reads it.
import { resolve } from 'node:path'
import { build } from 'esbuild'

const ROOT = resolve(import.meta.dirname, '..')

/** Gives the paths of all that went in, for the licences. */
export async function bundleInbox() {
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['inbox.tsx', 'inbox.css', 'inbox.html', 'inbox.svg'].map(
      (name) => `src/inbox/page/${name}`,
    ),
    loader: { '.html': 'copy', '.svg': 'copy' },
    outdir: 'dist',
    bundle: true,
    format: 'esm',
    target: ['chrome123', 'firefox120', 'safari17.5'],
    minify: true,
    legalComments: 'none',
    metafile: true,
  })
  return Object.keys(metafile.inputs).map((path) => resolve(ROOT, path))
}
