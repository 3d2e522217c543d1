export type { Assessment as Decision } from './assessment.js'
