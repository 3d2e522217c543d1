import { readFile } from 'node:fs/promises'

// The bundler copies a file only if its path is spelt out.
const PRESETS = {
  default: () => new URL('../../rules/presets/default.yml', import.meta.url),
  strict: () => new URL('../../rules/presets/strict.yml', import.meta.url),
  awesome: () => new URL('../../rules/presets/awesome.yml', import.meta.url),
  'awesome-quant': () => new URL('../../rules/presets/awesome-quant.yml', import.meta.url),
  'awesome-go': () => new URL('../../rules/presets/awesome-go.yml', import.meta.url),
  'awesome-rust': () => new URL('../../rules/presets/awesome-rust.yml', import.meta.url),
  'public-apis': () => new URL('../../rules/presets/public-apis.yml', import.meta.url),
}

export type PresetName = keyof typeof PRESETS

export const PRESET_NAMES = Object.keys(PRESETS) as [PresetName, ...PresetName[]]

export const readPreset = (name: PresetName): Promise<string> => readFile(PRESETS[name](), 'utf8')
