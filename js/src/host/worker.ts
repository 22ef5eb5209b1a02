// Runs one page's table in Pyodide, off the page's own thread.
import type { PageName } from "../messages";
import type { Outgoing } from "./model";

export interface Launch {
  pyodide: string;
  zip: string;
  page: PageName;
  query: string;
}

export type FromWorker = { update: string } | { failure: string };

type Receive = (request: string, file?: Uint8Array) => void;

// The link is handed over as a value, and is never a part of this code.
const PYTHON = "import msgspec; from everest_widget._web.visit import visit_locally; visit_locally";

const tell = (message: FromWorker) => postMessage(message);

/**
 * Rejects if the file can't be fetched, since Pyodide would hang silently. Otherwise it never
 * settles.
 */
async function watch(url: URL): Promise<never> {
  const response = await fetch(url, { method: "HEAD" }).catch(() => null);
  const answersOnlyGet = response?.status === 405 || response?.status === 501;
  if (!response?.ok && !answersOnlyGet) throw new Error(`Could not fetch ${url}`);
  return new Promise(() => {});
}

async function download(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Error(`Could not fetch ${url}`);
  return response.arrayBuffer();
}

async function load({ pyodide: script, zip, page, query }: Launch): Promise<Receive> {
  const watched = ["pyodide.asm.wasm", "python_stdlib.zip"].map((name) =>
    watch(new URL(name, script)),
  );
  const loading = import(script).then(({ loadPyodide }) =>
    loadPyodide({ indexURL: new URL(".", script).href, packages: ["msgspec"] }),
  );
  const [pyodide, files] = await Promise.race([Promise.all([loading, download(zip)]), ...watched]);
  pyodide.unpackArchive(files, "zip");
  return pyodide.runPython(PYTHON)(page, query, (update: string) => tell({ update }));
}

const fail = (error: unknown) => tell({ failure: String(error) });

// The first message is the launch. Later ones wait for it, in order.
self.onmessage = ({ data }: MessageEvent<Launch>) => {
  const loaded = load(data);
  loaded.catch(fail);
  self.onmessage = ({ data: { request, file } }: MessageEvent<Outgoing>) => {
    loaded
      .then((receive) => receive(JSON.stringify(request), file && new Uint8Array(file)))
      .catch(fail);
  };
};
