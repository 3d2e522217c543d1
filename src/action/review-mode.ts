import { RunError } from '../run-error.js'
import type { Mode } from './mode.js'

export const reviewMode: Mode = () => Promise.reject(new RunError('This build has no review mode.'))
