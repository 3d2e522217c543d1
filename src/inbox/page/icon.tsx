const RING = 'M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5'

const PATHS = {
  tray: 'M2 9l1.8-5.5h8.4L14 9v4H2zM2 9h3.5l1 1.5h3l1-1.5H14',
  ready: `${RING}M5.5 8.2l1.8 1.8 3.2-3.8`,
  eye: 'M1.5 8S4 3.5 8 3.5 14.5 8 14.5 8 12 12.5 8 12.5 1.5 8 1.5 8M8 6.3a1.7 1.7 0 1 0 0 3.4 1.7 1.7 0 0 0 0-3.4',
  clock: `${RING}M8 4.8V8l2 1.5`,
  closed: `${RING}M6 6l4 4M10 6l-4 4`,
  alert: `${RING}M8 5v3.3M8 10.9v.1`,
  info: `${RING}M8 7.7V11M8 5v.1`,
  help: `${RING}M6.3 6.3a1.75 1.75 0 1 1 2.4 1.6c-.5.2-.7.5-.7 1M8 11.1v.1`,
  ring: RING,
  tick: 'M3 8.5l3.3 3.3L13 4.5',
  cross: 'M4 4l8 8M12 4l-8 8',
  dash: 'M4.5 8h7',
  pen: 'M2.5 13.5l.7-3 7.8-7.8 2.3 2.3-7.8 7.8z',
  send: 'M14 2L7 9M14 2L9.5 14 7 9 2 6.5z',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2',
  refresh: 'M13.5 8A5.5 5.5 0 1 1 11.8 4M12.5 1.5v3h-3',
  back: 'M10 3L5 8l5 5',
}

export type IconName = keyof typeof PATHS

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
)
