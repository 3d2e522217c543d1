import { BINDINGS } from './keys.js'
import { Dialog } from './parts.js'

export const Help = () => (
  <Dialog title="Keys">
    <p class="lead soft">Decisions wait on this machine, and can be taken back, until you apply them.</p>
    <div class="body" tabIndex={0}>
      <div class="keys">
        {Object.entries(BINDINGS).map(([title, bindings]) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {bindings.map(({ keys, shown = keys, does }) => (
                <div key={does}>
                  <dt>{does}</dt>
                  <dd>
                    {shown.map((key) => (
                      <kbd key={key}>{key}</kbd>
                    ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </div>
  </Dialog>
)
