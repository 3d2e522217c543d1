import * as z from 'zod'

// Most schemas parse one reply, so compiling them costs more than it saves. This must precede their creation.
z.config({ jitless: true })
