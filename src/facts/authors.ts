// Who is asking: whether an author has been taken here, and how many other lists they have tried lately.
import { daysBetween } from '../../rules/model/days.js'
import {
  readAuthorHistories,
  readClosedByCommit,
  readTopics,
  type SentPull,
} from '../io/github/author-history.js'
import type { GitHub } from '../io/github/client.js'

export interface AuthorRecord {
  takenBefore: boolean
  otherLists: number
}

const LATELY_DAYS = 30
const LIST_NAME = /awesome|curated|(?:^|[-_.])lists?$|^(?:list-of|public-apis|free-for|free-programming)/i
const LIST_TOPIC = /^(?:awesome(?:-lists?)?|curated(?:-lists?)?|lists?)$/

const isNamedAsList = (repository: string) => LIST_NAME.test(repository.split('/')[1] ?? '')

async function thoseThat<K>(keys: K[], read: (keys: K[]) => Promise<boolean[]>): Promise<Set<K>> {
  const distinct = [...new Set(keys)]
  const answers = await read(distinct)
  return new Set(distinct.filter((_, at) => answers[at]))
}

/** By login. An account that is gone has none. Only what the first answer leaves open is asked about further. */
export async function readAuthorRecords(
  github: GitHub,
  pulls: readonly { number: number; author: string }[],
  now: Date,
): Promise<Map<string, AuthorRecord>> {
  const oneEach = [...new Map(pulls.map((pull) => [pull.author, pull])).values()]
  const histories = await readAuthorHistories(github, oneEach)
  const isHere = ({ repository }: SentPull) => repository.toLowerCase() === github.repository.toLowerCase()
  const authors = oneEach.flatMap(({ author }, at) => {
    const { sent, hasContributed } = histories[at] ?? {}
    if (!sent) return []
    const here = sent.filter(isHere)
    const isTaken = hasContributed === true || here.some(({ state }) => state === 'MERGED')
    const lately = sent.filter((pull) => !isHere(pull) && daysBetween(pull.createdAt, now) <= LATELY_DAYS)
    const theirOwn = `${author.toLowerCase()}/`
    return {
      author,
      isTaken,
      closed: isTaken ? [] : here.filter(({ state }) => state === 'CLOSED').map(({ number }) => number),
      tried: [...new Set(lately.map(({ repository }) => repository))].filter(
        (name) => !name.toLowerCase().startsWith(theirOwn),
      ),
    }
  })
  const [landed, listsByTopic] = await Promise.all([
    thoseThat(
      authors.flatMap(({ closed }) => closed),
      (numbers) => readClosedByCommit(github, numbers),
    ),
    thoseThat(
      authors.flatMap(({ tried }) => tried.filter((name) => !isNamedAsList(name))),
      async (names) =>
        (await readTopics(github, names)).map((topics) => topics.some((topic) => LIST_TOPIC.test(topic))),
    ),
  ])
  return new Map(
    authors.map(({ author, isTaken, closed, tried }) => [
      author,
      {
        takenBefore: isTaken || closed.some((number) => landed.has(number)),
        otherLists: tried.filter((name) => isNamedAsList(name) || listsByTopic.has(name)).length,
      },
    ]),
  )
}
