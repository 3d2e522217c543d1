import * as core from '@actions/core'
import { auditOnGitHub } from '../audit/on-github.js'
import type { Mode } from './mode.js'

export const auditMode: Mode = (session, { dryRun }, record) =>
  auditOnGitHub(session, { dryRun, onFindings: (due) => core.setOutput('findings', due) }, record)
