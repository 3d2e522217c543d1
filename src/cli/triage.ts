import type { AddCommand } from './command.js'

export const addTriage: AddCommand = () => undefined
