export const STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f8fa; --card: #fff; --ink: #1f2328; --quiet: #59636e; --line: #d1d9e0;
  --good: #1a7f37; --alarm: #cf222e; --held: #9a6700; --link: #0969da;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #0d1117; --card: #151b23; --ink: #f0f6fc; --quiet: #9198a1; --line: #3d444d;
    --good: #3fb950; --alarm: #f85149; --held: #d29922; --link: #4493f8;
  }
}
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif }
main { max-width: 76rem; margin: auto; padding: 2rem 1rem; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.3 }
h2 { margin: 0; font-size: 1rem }
p { margin: 0 }
a { color: var(--link) }
.quiet { color: var(--quiet) }
.good { color: var(--good) }
.alarm { color: var(--alarm) }
.held { color: var(--held) }
.rest { color: var(--line) }

.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 1rem; margin: 1rem 0 }
.card { padding: 1rem 1.25rem; background: var(--card); border: 1px solid var(--line); border-radius: 8px }
.figure { font-size: 2.25rem; font-weight: 650 }
.names { display: grid; grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr)); gap: 0 1rem; max-height: 7.5em; margin: .5rem 0 0; padding: 0; overflow-y: auto; font-size: .875rem }
.names li { overflow: clip; min-width: 0; list-style: none; white-space: nowrap; text-overflow: ellipsis }
.notes { padding-left: 1.25rem; font-size: .875rem }

.bars { display: grid; grid-template-columns: max-content 1fr max-content; gap: .5rem .75rem; align-items: center; margin-top: 1rem }
.bars svg { width: 100%; height: 1.1rem; }
.bars rect { fill: currentColor }
.amount { text-align: right; font-variant-numeric: tabular-nums }

form { display: flex; flex-wrap: wrap; gap: .5rem; align-items: center; margin: .75rem 0 }
input, select { height: 2.1rem; padding: 0 .5rem; background: var(--card); color: inherit; border: 1px solid var(--line); border-radius: 6px; font: inherit }
input { flex: 1 1 12rem }
.scroll { overflow-x: auto }
table { width: 100%; min-width: 46rem; table-layout: fixed; border-collapse: collapse; font-size: .875rem }
th, td { padding: .5rem .75rem .5rem 0; border-top: 1px solid var(--line); text-align: left; vertical-align: top }
th { color: var(--quiet) }
code { display: block; color: var(--quiet); font-size: .75rem; white-space: pre-wrap }
code.span { display: inline; color: inherit; font-size: .9em }

.advice { margin: 1rem 0 }
h3 { margin: 1rem 0 .25rem; font-size: .875rem }
.advice details { margin-top: .5rem }
.advice details p { margin-left: 1rem; font-size: .875rem }
summary { cursor: pointer }
.line { margin: .25rem 0 0 1rem; padding: .25rem .5rem; background: var(--page); color: inherit; border-radius: 6px; font-size: .875rem; user-select: all }
`
