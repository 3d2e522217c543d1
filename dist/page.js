import{er as e}from"./start.js";import{a as t,c as n,l as r,n as i,o as a,r as o,s,u as c}from"./audit.js";import{a as l,i as u,n as d,o as f,r as p,t as m}from"./frame.js";import{t as h}from"./share.js";import{r as g}from"./markdown.js";import{n as _}from"./text.js";const v=e=>new Set(e.filter(s).map(({file:e,line:t})=>`${e}:${t}`)).size;function y(n){let{unchecked:r}=n,[s,l]=[a(n),v(n.findings)],u=Math.max(0,s-l-r),d=t(n.findings).map(([t,{length:r}])=>f`<span class="amount">${e(r)}</span>
        <b class="${_(t)}">${i[t]}</b>
        <span class="quiet">${o(t,n)}</span>`);return f`<div class="pair">
    <section class="card">
      <h2>Entries checked, with nothing to act on</h2>
      <p class="figure ${u===s?`good`:``}">${h(u,s)}</p>
      <p class="quiet">${c(n)} ${r>0?`${e(r)} not checked.`:``}</p>
    </section>
    <section class="card">
      <h2>What to act on first</h2>
      ${d.length>0?f`<div class="kinds">${d}</div>`:f`<p class="quiet">Nothing was found.</p>`}
    </section>
  </div>`}function b({sections:e,findings:t}){let n=[...e].map(([e,n])=>({label:e,part:v(t.filter(({section:t})=>t===e)),whole:n,tone:`alarm`}));return f`<section class="card">
    <h2>Health by section</h2>
    <p class="quiet">
      The entries of each section. In colour, those that need attention. The worst come first.
    </p>
    ${l(n.sort((e,t)=>t.part/t.whole-e.part/e.whole))}
  </section>`}const x=(e,t=e)=>f`<a href="${e}" rel="noreferrer">${t}</a>`;function S(e){let i=t(e.findings),a=p({title:`Every finding`,menus:[u(`kind`,`Kind`,i.map(([e])=>e))],columns:[`Kind`,`Entry`,`Link`,`First seen`],rows:i.flatMap(([,t])=>t.map(t=>function(e,t){let{kind:r,name:i,section:a,file:o,line:s,url:c,saw:l}=t,[u,d]=[`${o}:${s}`,n(e,t)];return f`<tr data-kind="${r}">
    <td><b class="${_(r)}">${r}</b></td>
    <td>
      <b>${i}</b> <span class="quiet">${a}</span>
      <code>${d?x(d,u):u}</code>
    </td>
    <td>${x(c)} ${l}</td>
    <td>${g(t)}</td>
  </tr>`}(e,t)))}),o=f`<h1>The health of ${e.name}</h1>
    <p class="quiet">${r(e)}</p>
    ${y(e)} ${m(e.notes)} ${b(e)} ${a}`;return d(`Listkeeper audit: ${e.name}`,`
main > .card { margin: 1rem 0 }
.bars { grid-template-columns: fit-content(40%) 1fr max-content; max-height: 28rem; overflow-y: auto }
.kinds { display: grid; grid-template-columns: max-content max-content 1fr; gap: .25rem .75rem; margin-top: .5rem }
th:nth-child(1) { width: 6.5rem }
th:nth-child(2) { width: 28% }
th:nth-child(4) { width: 9.5rem }
`,o)}export{S as auditPage};