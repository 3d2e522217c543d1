import { homedir } from 'node:os'
import { join } from 'node:path'

/** Where commands keep things between runs. It is outside the clone, which stays clean. */
export const stateFolder = (): string =>
  join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'listkeeper')
