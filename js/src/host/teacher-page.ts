// The page of `everest-widget class`: a host for the module that `ClassWidget` has in Jupyter.
import { followNight, loadModule, showTrouble } from "./board";
import { showLanguage } from "./config";
import { Emitter } from "./model";
import { socketUrl, withFile } from "./socket";

const RETRY_MS = 1000;

/** A command that is lost in a break is not sent again: the screen shows what came of it. */
class TeacherModel extends Emitter {
  #words: object | undefined;
  #socket: WebSocket | undefined;

  get(name: string): object | undefined {
    return name === "_words" ? this.#words : undefined;
  }

  send(request: object, _callbacks?: unknown, [file]: ArrayBuffer[] = []): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(withFile(request, file));
  }

  connect(): void {
    this.#socket = new WebSocket(socketUrl("socket"));
    this.#socket.onopen = () => {
      this.send({ view: "", id: 0, revision: 0, command: { do: "hello" } });
      this.emit("comm_live_update");
    };
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = ({ reason }) => {
      showTrouble("teacher_offline");
      if (reason !== "no_token") setTimeout(() => this.connect(), RETRY_MS);
    };
  }

  #receive({ state, words }: { state: string; words?: object }): void {
    showTrouble(null);
    if (words) {
      this.#words = words;
      this.emit("change:_words");
      const { name, language } = JSON.parse(state);
      document.title = `${name}: Everest`;
      showLanguage(language);
      // So that a reload keeps the language.
      const url = new URL(location.href);
      url.searchParams.set("language", language);
      history.replaceState(null, "", url);
    }
    this.emit("msg:custom", { state });
    draw().catch(() => showTrouble("failed"));
  }
}

const model = new TeacherModel();
const draw = loadModule("teacher", model);
followNight();
model.connect();
