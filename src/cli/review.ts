import type { AddCommand } from './command.js'

export const addReview: AddCommand = () => undefined
