import type { About } from '../../report/card/card.js'
import { describeAuthor } from '../../report/card/wording.js'

export function AboutFacts({ about, author }: { about: About; author: string }) {
  const { pitch, page, sections, betterSection } = about
  return (
    <div class="about">
      <section>
        <h3>The pitch</h3>
        {pitch ? <blockquote>{pitch}</blockquote> : <p class="soft">The author wrote none.</p>}
      </section>
      {page && (
        <section>
          <h3>It says of itself</h3>
          <blockquote>
            <strong>{page.title}</strong>
            <p>{page.description}</p>
          </blockquote>
        </section>
      )}
      <section>
        <h3>Who asks</h3>
        <p>
          <strong>{author}</strong> {describeAuthor(about.author).map((fact) => ` · ${fact}`)}
        </p>
      </section>
      {sections.length > 0 && (
        <section>
          <h3>Its words fit</h3>
          <p>
            {sections.join(', ')}
            {betterSection && (
              <>
                {' '}
                <span class="tag warn">{betterSection} fits much better</span>
              </>
            )}
          </p>
        </section>
      )}
    </div>
  )
}
