// `PupilWidget`: the board of a pupil's page, with her kernel in place of the socket.
import type { AnyWidget, RenderProps } from "@anywidget/types";
import type { Traits } from "./connection/model";
import { PageModel } from "./host/model";
import makeBoard from "./index";
import type { Update } from "./messages";

const HELLO_MS = 4000;

export default () => {
  const [page, board, events] = [new PageModel(), makeBoard(), new EventTarget()];
  const host = (el?: HTMLElement) => ({ model: page, el }) as unknown as RenderProps<Traits>;
  let notice = "";
  return {
    initialize({ model }) {
      page.post = ({ request }) => model.send(request);
      page.show({ _is_alone: true });
      model.on("msg:custom", (message: { update?: Update | null; notice: string }) => {
        const isFirst = !page.state;
        if (message.update && (!isFirst || message.update.traits._words))
          page.update(message.update);
        if (isFirst && page.state) board.initialize(host());
        notice = message.notice;
        events.dispatchEvent(new Event("change"));
      });
    },
    render({ model, el }) {
      const [line, inner] = [document.createElement("p"), document.createElement("div")];
      let remove: (() => void) | undefined;
      const draw = () => {
        Object.assign(line, {
          className: "ew-from-class",
          role: "status",
          dir: "auto",
          textContent: notice,
        });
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
