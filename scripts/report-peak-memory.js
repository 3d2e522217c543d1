// Preloaded into the process that the benchmark measures.
import { existsSync, readFileSync } from 'node:fs'

const STATUS = '/proc/self/status'

/** On Linux, `maxRSS` starts at the size of the parent process, which holds the local GitHub. */
const peakKilobytes = () =>
  existsSync(STATUS) ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1] : process.resourceUsage().maxRSS

process.on('exit', () => {
  const { user, system } = process.cpuUsage()
  console.log(`peak ${peakKilobytes()}\ncpu ${Math.round((user + system) / 1000)}`)
})
