// `carryOut`, as the inbox calls it.
import { expect, test } from 'vitest'
import { Session } from '../../../../src/facts/session.js'
import { carryOut } from '../../../../src/jobs/merge/carry-out.js'
import { policyWith, RUNNING } from '../../../support/approvals.js'
import { visitLive } from '../../../support/fake-facts.js'
import { directConnection } from '../../../support/github-for-tests.js'
import { kindsOf, scenario } from '../../../support/scenario.js'

const APPROVE = { kind: 'approve' }

test.each([
  ['a yes', APPROVE, {}, { kind: 'landed' }, ['merge', 'comment']],
  [
    'an amendment',
    { ...APPROVE, amendment: { name: 'Drip' } },
    {},
    { kind: 'landed' },
    ['commit', 'comment'],
  ],
  ['a no', { kind: 'decline', reason: 'No.' }, {}, { kind: 'declined' }, ['comment', 'close']],
  ['running CI', APPROVE, { checks: RUNNING }, { kind: 'waiting' }, []],
  ['a hold label', APPROVE, { labels: ['do-not-merge'] }, { kind: 'refused', code: 'held' }, []],
  ['another head', { kind: 'decline', head: 'b'.repeat(40) }, {}, { kind: 'refused', code: 'pushed' }, []],
  [
    'a closed one',
    APPROVE,
    { state: 'closed', closedAt: new Date() },
    { kind: 'refused', code: 'closed' },
    [],
  ],
])(
  '%s comes out the same in a dry run, and when it is carried out twice',
  async (_name, decided, fields, outcome, writes) => {
    const { github, pull } = await scenario({ policy: policyWith('required'), ...fields })
    const decision = { pull: 1, head: pull.head, by: 'maintainer', source: 'inbox', ...decided }
    for (const dryRun of [true, false, false]) {
      const session = await Session.open({ connection: directConnection(github), visit: visitLive })
      expect(await carryOut(decision, session, { dryRun })).toMatchObject(outcome)
      expect(kindsOf(github)).toEqual(dryRun ? [] : writes)
    }
  },
)
