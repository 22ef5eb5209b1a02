// Starts JupyterLite out of sight, runs the page's one cell, and shows only its output.

import { fail, reach } from "./progress.js";

const KERNEL = "@jupyterlite/pyodide-kernel-extension:kernel";
const NO_HEAD = [405, 501]; // A host that answers only GET.

/** Hand the link to Python as data, in the same variable as Voila does. */
async function configure() {
  await import("../config-utils.js");
  const element = document.getElementById("jupyter-config-data");
  const config = JSON.parse(element.textContent);
  const kernel = config.litePluginSettings[KERNEL];
  kernel.loadPyodideOptions.env = { QUERY_STRING: location.search.slice(1) };
  element.textContent = JSON.stringify(config);
  return kernel;
}

/** A school's filter may block a host or a kind of file, and then Pyodide waits without a word. */
function checkPyodide(script) {
  for (const name of ["pyodide.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]) {
    const url = new URL(name, script);
    const blocked = () => fail(`Could not fetch ${url}`);
    const judge = ({ ok, status }) => ok || NO_HEAD.includes(status) || blocked();
    fetch(url, { method: "HEAD" }).then(judge, blocked);
  }
}

function startApp() {
  return new Promise((resolve, reject) => {
    // JupyterLite announces its app only by setting this global.
    Object.defineProperty(window, "jupyterapp", { set: resolve });
    const script = document.createElement("script");
    script.src = document.getElementById("jupyter-lite-app").href;
    script.onerror = () => reject(new Error(`Could not fetch ${script.src}`));
    document.head.append(script);
  });
}

async function run() {
  const { pyodideUrl } = await configure();
  checkPyodide(new URL(pyodideUrl, location.href));
  const app = await startApp();
  await app.started;

  reach("python");
  const panel = await app.commands.execute("console:create", {
    kernelPreference: { name: "python" },
  });
  const session = panel.sessionContext;
  session.statusChanged.connect((_, status) => status === "dead" && fail("Python stopped."));
  await session.ready;
  await session.session.kernel.info;

  reach("board");
  const running = panel.console.inject(JSON.parse(document.getElementById("cell").textContent));
  const { outputArea } = [...panel.console.cells].at(-1);
  document.getElementById("table").append(outputArea.node);
  await running;
  const error = outputArea.model.toJSON().find((output) => output.output_type === "error");
  if (error) fail(`${error.ename}: ${error.evalue}`);
}

run().catch(fail);
