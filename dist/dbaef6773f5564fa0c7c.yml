# What applies without a policy file: `- [Name](url) - Description.` for a living GitHub project.
rules:
  description: on
  files: on
  single-entry: on
  format: on
  duplicate: { closed-days: 90, twins: hold-both, read-diffs: unclear }
  section: on
  activity: { max-idle-days: 365 }
  reachability: on
  order: off
  standing: off
  links: off
  ownership: off
  wording: off
