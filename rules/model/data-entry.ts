/** How an entry is written in a list that is kept as data. */
export interface DataEntry {
  kind: 'data'
}
