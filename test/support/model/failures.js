/** An answer that GitHub itself would give in place of what was asked for. */
export class Refusal extends Error {
  constructor(status, message, details = {}) {
    super(message)
    this.status = status
    this.details = details
  }
}

/** Something that the local GitHub does not play. It must never pass for an answer. */
export class Gap extends Error {}

export function found(value, message = 'Not Found') {
  if (value === undefined || value === null) throw new Refusal(404, message)
  return value
}

/** `settings.withheld` names a whole scope (`checks`) or only its writes (`contents:write`). */
export function requirePermission({ settings }, permission) {
  const [scope] = permission.split(':')
  if (settings.withheld.includes(permission) || settings.withheld.includes(scope)) {
    throw new Refusal(403, 'Resource not accessible by integration')
  }
}
