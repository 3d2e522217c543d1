/** The run itself could not be done. The message names the cause and the remedy, and is shown without a stack. */
export class RunError extends Error {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
