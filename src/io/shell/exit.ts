const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

/**
 * Calls `cleanUp` once: when `work` ends, or before the process does. It is synchronous, so that nothing
 * of `work` goes on beside it and takes a command that was killed for one that failed.
 */
export async function withCleanUp<T>(cleanUp: () => void, work: () => Promise<T>): Promise<T> {
  function end(): void {
    try {
      cleanUp()
    } finally {
      process.off('exit', end)
      for (const signal of SIGNALS) process.off(signal, endBy)
    }
  }
  function endBy(signal: NodeJS.Signals): void {
    try {
      end()
    } finally {
      // Dying of the signal is what tells a calling script to stop as well.
      process.kill(process.pid, signal)
    }
  }
  process.on('exit', end)
  for (const signal of SIGNALS) process.on(signal, endBy)
  try {
    return await work()
  } finally {
    end()
  }
}
