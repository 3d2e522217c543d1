import { RunError } from '../run-error.js'
import type { Mode } from './mode.js'

export const triageMode: Mode = () => Promise.reject(new RunError('This build has no triage mode.'))
