import type { AddCommand } from './command.js'

export const addBacktest: AddCommand = () => undefined
