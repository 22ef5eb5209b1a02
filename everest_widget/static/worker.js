var l=`
import json
from everest_widget._web.visit import Visit

def start(page, query, send):
    visit = Visit(page, query, send, is_local=True)
    visit.join()
    return lambda text, file=None: visit.receive(json.loads(text), None if file is None else file.to_bytes())

start`,c=e=>postMessage(e);async function g(e){let t=await fetch(e,{method:"HEAD"}).catch(()=>null),n=t?.status===405||t?.status===501;if(!t?.ok&&!n)throw new Error(`Could not fetch ${e}`);return new Promise(()=>{})}async function m(e){let t=await fetch(e).catch(()=>null);if(!t?.ok)throw new Error(`Could not fetch ${e}`);return t.arrayBuffer()}async function u({pyodide:e,zip:t,page:n,query:o}){let r=["pyodide.asm.wasm","python_stdlib.zip"].map(s=>g(new URL(s,e))),d=import(e).then(({loadPyodide:s})=>s({indexURL:new URL(".",e).href})),[i,f]=await Promise.race([Promise.all([d,m(t)]),...r]);return i.unpackArchive(f,"zip"),i.runPython(l)(n,o,s=>c({update:s}))}var a=e=>c({failure:String(e)});self.onmessage=({data:e})=>{let t=u(e);t.catch(a),self.onmessage=({data:{message:n,file:o}})=>{t.then(r=>r(JSON.stringify(n),o&&new Uint8Array(o))).catch(a)}};
