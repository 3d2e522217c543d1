import { spawn } from 'node:child_process'

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' }

/** A machine may have no browser, so the caller prints the address too. */
export function openInBrowser(address: string): void {
  const env = { ...process.env, GITHUB_TOKEN: undefined, GH_TOKEN: undefined }
  spawn(OPENERS[process.platform] ?? 'xdg-open', [address], { env, stdio: 'ignore', detached: true })
    .on('error', () => undefined)
    .unref()
}
