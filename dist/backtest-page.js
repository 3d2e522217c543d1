import{Qn as e,_n as t,bn as n,cn as r,fn as i,gn as a,un as o}from"./start.js";import{a as s,i as c,n as l,r as u,t as d}from"./backtest-advice.js";import{a as f,i as p,n as m,o as h,r as g,t as _}from"./frame.js";import{c as v,i as y,o as b,r as x,s as S,t as C}from"./backtest.js";import{t as w}from"./share.js";const T=({url:e},{number:t})=>e?h`<a href="${e}/pull/${t}">#${t}</a>`:h`<b>#${t}</b>`,E=e=>[...new Set(e.flatMap(({file:e,translations:t})=>[e,...t]))];function D({changes:t,subject:n},a){if(t.length===0)return h`<span class="quiet">No change to an entry. Last commit: ${n}</span>`;let s=a?h`<span class="quiet">in ${e(E(t))}</span>`:``,c=i(t);return c?h`<b>${c.name}</b> <span class="quiet">${c.section}</span> ${s}
      <code>${c.after??``}</code>`:h`<details>
    <summary>${o(t)} ${s}</summary>
    ${r(t).map(e=>h`<code>${e}</code>`)}
  </details>`}function O(e,n,r){let{verdict:i,outcome:o,ledger:s}=n,c=s.filter(e=>t(e)||e.id===`repair`),l=y(n)?`alarm`:v(n)?`good`:`held`;return h`<tr
    data-verdict="${i}"
    data-outcome="${o}"
    data-rule="${a(s).join(` `)}"
  >
    <td>${T(e,n)}</td>
    <td>${D(n,r)}</td>
    <td><b class="${l}">${i}</b>${b(n)?` mended`:``}</td>
    <td>${o}</td>
    <td>${c.map(({id:e,saw:t})=>h`<p><b>${e}</b>: ${t}</p>`)}</td>
  </tr>`}function k(e,t){let{pulls:r}=e,i=n.filter(e=>r.some(t=>t.verdict===e)),a=C.filter(e=>t.outcomes[e].total>0),o=E(r.flatMap(({changes:e})=>e)).length>1,s=t.holds.map(e=>e.rule);return g({title:`Every pull request`,menus:[p(`verdict`,`Verdict`,i),p(`outcome`,`Outcome`,a),p(`rule`,`Held by`,s)],columns:[`Number`,`Changes`,`Verdict`,`Outcome`,`Why`],rows:r.toReversed().map(t=>O(e,t,o))})}function A(e){let{advice:t}=e,n=(t,n)=>n.length>0?h`<p class="quiet">
          ${t}: ${n.map(t=>h`${T(e,{number:t})} `)}
        </p>`:[],r=e=>h`<details>
      <summary>
        <b>${e.title}</b>: ${e.held.length} held. This line ${u(e)}.
        <code class="line">${e.line}</code>
      </summary>
      ${n(`Held`,e.held)} ${n(`Let in, taken`,e.letsIn.taken)}
      ${n(`Let in, not taken`,e.letsIn.notTaken)} ${n(`Let in, still open`,e.letsIn.open)}
    </details>`,i=c(t).map(({heading:e,causes:t})=>h`<h3>${e}</h3>
        ${t.map(({title:e,held:t})=>h`<details>
              <summary>${e}: ${t.length} held</summary>
              ${n(`Held`,t)}
            </details>`)}`),a=s(t);return h`<section class="card advice">
    <h2>Advice</h2>
    <p class="quiet">${l(t)} ${a.length>0?d:``}</p>
    ${a.map(r)} ${i}
  </section>`}function j({outcomes:e}){let t=C.filter(t=>e[t].total>0).map(t=>({label:t,part:e[t].wouldMerge,whole:e[t].total,tone:t===`not-taken`?`alarm`:`good`}));return h`<section class="card">
    <h2>Merges by outcome</h2>
    <p class="quiet">What the maintainers did. In colour, those that keep every rule.</p>
    ${f(t)}
  </section>`}function M({holds:e}){let t=e.map(({rule:e,held:t,taken:n})=>({label:e,part:n,whole:t,tone:`held`}));return h`<section class="card">
    <h2>Holds by rule</h2>
    <p class="quiet">${t.length>0?`What each rule held. In colour, those that the maintainers took anyway.`:`No rule held anything.`}</p>
    ${f(t)}
  </section>`}function N(e,{taken:t,outcomes:n}){let{"taken-unchanged":r,"not-taken":a}=n,s=e.pulls.filter(y).map(t=>h`<li>
          ${T(e,t)} ${i(t.changes)?.name??o(t.changes)}
        </li>`);return h`<div class="pair">
    <section class="card">
      <h2>Taken, and keeps every rule</h2>
      <p class="figure">${w(t.wouldMerge,t.total)}</p>
      <p class="quiet">
        The work that it would have saved. Of those taken unchanged:
        ${w(r.wouldMerge,r.total)}.
        ${t.mended>0?`In all, ${t.mended} would land mended.`:``}
      </p>
    </section>
    <section class="card">
      <h2>Not taken, yet keeps every rule</h2>
      <p class="figure ${s.length>0?`alarm`:``}">
        ${w(a.wouldMerge,a.total)}
      </p>
      ${s.length>0?h`<p class="quiet">
                Compliant is not the same as wanted. Read these before you let it merge unattended.
              </p>
              <ul class="names" tabindex="0">
                ${s}
              </ul>`:h`<p class="quiet">It would have held all that the maintainers passed over.</p>`}
    </section>
  </div>`}function P(e){let t=x(e.pulls),n=h`<h1>What Listkeeper would have done on ${e.name}</h1>
    <p class="quiet">${S(e)} Outcomes are inferred from history.</p>
    ${N(e,t)} ${_(e.notes)}
    <div class="pair">${j(t)} ${M(t)}</div>
    ${A(e)} ${k(e,t)}`;return m(`Listkeeper backtest: ${e.name}`,`
th:nth-child(1), th:nth-child(3) { width: 5.25rem }
th:nth-child(4) { width: 9rem }
th:nth-child(5) { width: 28% }
`,n)}export{P as backtestPage};