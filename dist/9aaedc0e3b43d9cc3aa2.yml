# The lists that follow the guidelines of sindresorhus/awesome.
rules:
  format:
    nested: true
    capital: true
    punctuation-marks: ['.', '!', '?', '…']
  order: { by: bottom }
  standing: { min-age-days: 30 }
