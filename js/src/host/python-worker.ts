// Python in a web worker. Until it has loaded, the page shows a first screen of its own.
import type { Update } from "../messages";
import { config, linked, type PythonConfig } from "./config";
import { isHello, type PageModel } from "./model";
import { randomName } from "./session-name";
import type { FromWorker, Launch } from "./worker";

const inSite = (path: string) => new URL(path, new URL("..", location.href)).href;

export class PythonWorker {
  #isLoaded = false;

  constructor(
    private model: PageModel,
    private python: PythonConfig,
    onUpdate: (update: Update) => void,
    onFailure: (reason: string, hasLoaded: boolean) => void,
  ) {
    const script = inSite(`assets/worker.js?v=${config.version}`);
    const worker = new Worker(script, { type: "module" });
    const launch: Launch = {
      pyodide: inSite(python.pyodide),
      zip: inSite(`${python.folder}/everest_widget.zip`),
      page: config.page,
      query: location.search.slice(1),
    };
    worker.postMessage(launch);
    const fail = (reason: string) => onFailure(reason, this.#isLoaded);
    worker.onerror = (event) => fail(event.message ?? `Could not fetch ${script}`);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("failure" in data) return fail(data.failure);
      this.#isLoaded = true;
      onUpdate(JSON.parse(data.update));
    };
    model.post = (outgoing) => {
      if (!this.#isLoaded && model.unconfirmed.every(isHello)) model.answerHello(outgoing);
      worker.postMessage(outgoing);
    };
    model.on("change:language", () => this.#isLoaded || this.#fetchWords().catch(() => {}));
  }

  /** Resolves when the model has enough to draw. */
  async showFirstScreen(): Promise<void> {
    const words = new URLSearchParams(location.search);
    const kind = words.get("task") || words.get("questions") ? "posed" : (linked("kind") ?? "");
    const form = config.page === "practice" ? kind : (linked("short") ?? false);
    const key = `${form} ${linked("locked") ?? false} ${linked("route") ?? "classic"}`;
    const first = this.python.first[key] ?? {};
    const hints = "hints" in first &&
      linked("hints") && { hints: linked("hints"), _has_linked_hints: true };
    this.model.show({
      ...first,
      ...hints,
      sound: linked("sound") ?? "off",
      language: document.documentElement.lang,
    });
    this.model.showState({ id: randomName() });
    await this.#fetchWords();
  }

  async #fetchWords(): Promise<void> {
    const language = this.model.get("language");
    const url = inSite(`${this.python.folder}/${language}.json`);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`Could not fetch ${url}`);
    const _words = await response.json();
    if (this.model.get("language") === language) this.model.show({ _words });
  }
}
