import type { AddCommand } from './command.js'

export const addInit: AddCommand = () => undefined
