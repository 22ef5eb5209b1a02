import { render } from "preact";
import { guardInput } from "../input/guards";
import { Screen } from "./Screen";
import { type Model, TeacherContext, TeacherView } from "./view";

/** Draws the teacher's screen, or with `isProjector` only what the class may see. */
export function mount(model: Model, el: HTMLElement, isProjector = false) {
  const removed = new AbortController();
  const { signal } = removed;
  const draw = () =>
    signal.aborted ||
    render(
      <TeacherContext.Provider value={view}>
        <Screen isProjector={isProjector} openWindow={() => openProjector(view)} />
      </TeacherContext.Provider>,
      el,
    );
  const view = new TeacherView(model, el, signal, draw);
  el.classList.add("ew", "ew-teacher");
  if (!isProjector) guardInput(el, signal);
  draw();
  return () => {
    removed.abort();
    render(null, el);
  };
}

/** A window of its own, to drag to a second screen. False if the browser won't open one. */
function openProjector({ model, signal, language }: TeacherView): boolean {
  const popup = open("", "", "popup,width=1024,height=700");
  if (!popup) return false;
  const page = popup.document;
  for (const sheet of document.querySelectorAll("style, link[rel=stylesheet]")) {
    if (sheet instanceof HTMLLinkElement && sheet.href.includes("/teacher.css")) {
      page.head.append(
        Object.assign(page.createElement("link"), { rel: sheet.rel, href: sheet.href }),
      );
    } else if (sheet.textContent?.includes(".ew-teacher")) {
      page.head.append(sheet.cloneNode(true));
    }
  }
  page.title = "Everest";
  page.documentElement.lang = language.code;
  page.body.style.cssText = "margin:0;display:grid;min-height:100vh";
  const el = page.body.appendChild(page.createElement("main"));
  el.className = "ew-page";
  popup.addEventListener("pagehide", mount(model, el, true));
  signal.addEventListener("abort", () => popup.close());
  addEventListener("pagehide", () => popup.close(), { signal });
  return true;
}
