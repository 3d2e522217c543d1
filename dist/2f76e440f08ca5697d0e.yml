# wilsonfreitas/awesome-quant: language tags before the text, and package links behind it.
rules:
  format:
    tags: required
    trailing-links: [GitHub, PyPI, CRAN, Website, Docs]
  duplicate: { description-links: false }
sections:
  Commercial & Proprietary Services:
    needs-person: true
    rules:
      format: { tags: optional }
      activity: { repository: optional }
  Cross-Language Frameworks:
    rules:
      format: { tags: optional }
  Reproducing Works, Training & Books:
    rules:
      format: { tags: optional }
  Related Lists:
    rules:
      format: { tags: optional }
