# avelino/awesome-go: released Go modules, in alphabetical order.
rules:
  format:
    tags: never
    trailing-links: []
  duplicate: { names: false, description-links: false }
  order: { by: alphabetical }
  standing:
    min-age-days: 150
    license: true
    version-tag: true
    files: [go.mod]
  wording: { may-repeat-name: true }
