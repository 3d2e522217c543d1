// A reader may leave early, as `head` does. The run goes on unheard, so that nothing is left half done.
for (const stream of [process.stdout, process.stderr])
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error
  })
