// What the dice and the sheet share, as widgets of their own.
import type { AnyModel, RenderProps } from "@anywidget/types";
import { type ComponentChildren, render } from "preact";
import { WordingContext, wordingOf } from "../connection/wording";
import { guardInput } from "../input/guards";
import type { Words } from "../messages";
import { Language } from "../words";

export type PartModel<Traits> = AnyModel<Traits & { _words: Words }>;

/** Draws `content` now, and again whenever one of `traits` changes. */
export function showPart<Traits>(
  { model, el }: RenderProps<Traits & { _words: Words }>,
  name: string,
  traits: string[],
  content: () => ComponentChildren,
) {
  const removed = new AbortController();
  const language = new Language(model.get("_words"));
  const wording = wordingOf(language);
  const draw = () =>
    render(
      <WordingContext.Provider value={wording}>
        <div class="ew-frame ew-fox" lang={language.code} dir="ltr" translate={false}>
          {content()}
        </div>
      </WordingContext.Provider>,
      el,
    );
  el.classList.add("ew", `ew-${name}-widget`);
  guardInput(el, removed.signal);
  for (const trait of traits) model.on(`change:${trait}`, draw);
  draw();
  return () => {
    removed.abort();
    render(null, el);
  };
}
