# The default, with every optional rule that needs no knowledge of the list.
rules:
  duplicate: { read-diffs: all }
  standing: { min-age-days: 30, license: true }
  links: on
  ownership: on
  wording: on
