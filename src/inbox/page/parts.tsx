// The small pieces that the page is made of.
import type { ComponentChildren } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Icon, type IconName } from './icon.js'
import { dialog } from './view.js'

export type Tone = 'good' | 'warn' | 'bad' | 'calm' | 'plain'

export interface Look {
  tone: Tone
  icon: IconName
}

interface Parent {
  children: ComponentChildren
}

export const Key = ({ children }: Parent) => <kbd aria-hidden="true">{children}</kbd>

export const Note = ({ tone, icon, action, children }: Look & Parent & { action?: ComponentChildren }) => (
  <div class={`note ${tone}`}>
    <Icon name={icon} />
    <div>{children}</div>
    {action}
  </div>
)

export const isWebAddress = (url: string): boolean => /^https?:\/\//i.test(url)

/** Any other kind of address stays text. */
export const Outside = ({ url, children }: Parent & { url: string }) =>
  isWebAddress(url) ? (
    <a href={url} title={url} target="_blank" rel="noreferrer">
      {children}
    </a>
  ) : (
    <span title={url}>{children}</span>
  )

export const closeDialog = (): void => {
  dialog.value = undefined
}

export function Dialog(props: Parent & { title: string; onKeyDown?: (event: KeyboardEvent) => void }) {
  const element = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => {
    const shown = element.current
    shown?.showModal()
    return () => shown?.close()
  }, [])
  return (
    <dialog ref={element} aria-labelledby="dialog-title" onCancel={closeDialog} onKeyDown={props.onKeyDown}>
      <header>
        <h2 id="dialog-title" class="grow">
          {props.title}
        </h2>
        <button class="quiet" aria-label="Close" onClick={closeDialog}>
          <Icon name="cross" />
        </button>
      </header>
      {props.children}
    </dialog>
  )
}

/** Our own messages set commands and keys in backticks. */
export const WithCode = ({ text }: { text: string }) => (
  <>{text.split('`').map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}</>
)

export const Empty = ({ tone, icon, title, children }: Look & Parent & { title: string }) => (
  <div class={`empty ${tone}`}>
    <Icon name={icon} />
    <h2>{title}</h2>
    {children}
  </div>
)
