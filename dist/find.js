import{Cr as e,Yn as t,Zn as n,_ as r,_r as i,kr as a,m as o,pr as s,qn as c}from"./start.js";const l=e=>`${e}(last: 20) { totalCount nodes { body } }`,u=e({totalCount:i(),nodes:s(e({body:a()}))}),d=e({number:i(),headRefOid:n,approvals:e({totalCount:i()}),comments:u,reviews:u}).transform(({number:e,headRefOid:t,approvals:n,comments:r,reviews:i})=>{let a=[...r.nodes,...i.nodes].map(e=>e.body),o=a.length<r.totalCount+i.totalCount;return{number:e,head:t,isApproved:n.totalCount>0,posts:a,hasOlderPosts:o}});async function f(n){let r=[],i;do{let{repository:a}=await n.query({doing:`look for maintainers\u2019 words on the open pull requests`,needs:`pull-requests: read`,query:`query WordSigns($owner: String!, $repo: String!, $pageSize: Int!, $after: String) {
        repository(owner: $owner, name: $repo) {
          pullRequests(states: [OPEN], first: $pageSize, after: $after, orderBy: { field: CREATED_AT, direction: ASC }) {
            ${c} nodes {
              number headRefOid
              approvals: reviews(states: [APPROVED], first: 1) { totalCount }
              ${l(`comments`)}
              ${l(`reviews`)}
            }
          }
        }
      }`,pageSize:50,variables:{...n.repo,after:i},schema:e({repository:e({pullRequests:e({pageInfo:t,nodes:s(d)})})})});r.push(...a.pullRequests.nodes),i=a.pullRequests.pageInfo}while(i);return r}async function p(e,t,n){let r=o(t)?await e.words.dashboard():void 0;return!r||n!==void 0&&n!==r.number?[]:r.boxes.filter(e=>e.isTicked).map(e=>e.number)}async function m(e,t){let[n,i]=await Promise.all([p(e,t),f(e.github)]),a=i.filter(({head:e,posts:t,hasOlderPosts:n})=>n||t.some(t=>r(t,e))).map(e=>e.number);return e.words.mayBeKeptFor=new Set(a),[...n,...a,...i.filter(e=>e.isApproved).map(e=>e.number)]}export{m as pullsWithSignsOfWord,p as tickedPulls};