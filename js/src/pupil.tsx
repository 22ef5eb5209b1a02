// `PupilWidget`: the board of a pupil's page, with her kernel in place of the socket.
import type { AnyWidget, RenderProps } from "@anywidget/types";
import { render } from "preact";
import type { Traits } from "./connection/model";
import { PageModel } from "./host/model";
import makeBoard from "./index";
import type { Update } from "./messages";

const HELLO_MS = 4000;

/** A button takes the board's place. */
interface Said {
  notice: string;
  button?: string;
}

export default () => {
  const [page, board, events] = [new PageModel(), makeBoard(), new EventTarget()];
  const host = (el?: HTMLElement) => ({ model: page, el }) as unknown as RenderProps<Traits>;
  let said: Said = { notice: "" };
  return {
    initialize({ model }) {
      page.post = ({ request }) => model.send(request);
      page.show({ _is_alone: true });
      model.on("msg:custom", (message: Said & { update?: Update | null }) => {
        const isFirst = !page.state;
        if (message.update && (!isFirst || message.update.traits._words))
          page.update(message.update);
        if (isFirst && page.state) board.initialize(host());
        said = message;
        events.dispatchEvent(new Event("change"));
      });
    },
    render({ model, el }) {
      const [line, inner] = [document.createElement("div"), document.createElement("div")];
      let remove: (() => void) | undefined;
      const draw = () => {
        render(
          <p class="ew-from-class" role="status" dir="auto">
            {said.notice || null}
            {said.button ? (
              <button type="button" onClick={() => model.send("again")}>
                {said.button}
              </button>
            ) : null}
          </p>,
          line,
        );
        inner.hidden = Boolean(said.button);
        remove ??= page.state && board.render(host(inner));
      };
      el.append(line, inner);
      events.addEventListener("change", draw);
      draw();
      model.send("screen");
      // Her page, and not her kernel, tells the class that she is here.
      const timer = setInterval(() => page.emit("comm_live_update"), HELLO_MS);
      return () => {
        clearInterval(timer);
        events.removeEventListener("change", draw);
        remove?.();
      };
    },
  } satisfies AnyWidget;
};
