# public-apis/public-apis: one table row for each API. An API needs no repository.
rules:
  format:
    layout: table
    columns:
      - { name: API, holds: name }
      - { name: Description, holds: description }
      - { name: Auth, values: ['`OAuth`', '`apiKey`', '`X-Mashape-Key`', '`User-Agent`', 'No'] }
      - { name: HTTPS, values: ['Yes', 'No'] }
      - { name: CORS, values: ['Yes', 'No', 'Unknown'] }
    max-description-length: 100
    punctuation: never
    punctuation-marks: ['.', '!', '?', ',', ';', ':', '…']
  activity: { repository: optional }
  order: { by: alphabetical }
