# rust-unofficial/awesome-rust: a repository, perhaps its crate, the text, perhaps badges.
rules:
  format:
    bullet: '*'
    nested: true
    name-links: [crates.io]
    punctuation: optional
    trailing-links: []
    badges: [github.com, img.shields.io, docs.rs, codecov.io, coveralls.io, circleci.com, gitlab.com]
  duplicate: { description-links: false }
  order: { by: alphabetical }
  standing: { min-stars: 50 }
