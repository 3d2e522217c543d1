// Asks the real judge what an amendment comes to.
import { useEffect, useState } from 'preact/hooks'
import type { Amendment } from '../../approval/decision.js'
import { messageOf } from '../../run-error.js'
import type { AmendmentPreview, InboxPull } from '../protocol.js'
import { askServer } from './server.js'

const TYPING_PAUSE_MS = 120

/** While it `isStale`, the preview is of an earlier amendment. */
export function usePreview({ number, head }: InboxPull, amendment: Amendment | undefined) {
  const wanted = amendment && JSON.stringify([number, head, amendment])
  const [last, setLast] = useState<{ of: string; number: number; preview: AmendmentPreview }>()
  useEffect(() => {
    if (!wanted) return undefined
    let isWanted = true
    async function ask(of: string) {
      const preview = await askServer<AmendmentPreview>('preview', { pull: number, head, amendment }).catch(
        (error: unknown) => ({ refusal: messageOf(error) }),
      )
      if (isWanted) setLast({ of, number, preview })
    }
    const timer = setTimeout(() => void ask(wanted), TYPING_PAUSE_MS)
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [wanted])
  return {
    preview: wanted && last?.number === number ? last.preview : undefined,
    isStale: wanted !== undefined && last?.of !== wanted,
  }
}
