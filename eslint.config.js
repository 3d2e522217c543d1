import js from '@eslint/js'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'
import { floors } from './scripts/floors.js'

export default defineConfig(
  globalIgnores(['dist/', '.tools/', '.stryker-tmp/', 'reports/']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  { files: ['test/**/*.ts', 'scripts/**/*.ts', 'eval/**/*.ts'], extends: [typescript.configs.recommended] },
  {
    files: ['src/**/*.{ts,tsx}', 'rules/**/*.ts'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    plugins: { layout: { rules: { floors } } },
    rules: {
      'layout/floors': 'error',
      'no-console': 'error',
      // A message may carry data that its sentence does not quote.
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/prefer-nullish-coalescing': ['error', { ignorePrimitives: { string: true } }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['rules/**/*.ts'], rules: { 'no-restricted-globals': ['error', 'process', 'fetch'] } },
)
