// The front page: its language, and the links that it hands on.
import { config, linked, showLanguage } from "./config";
import { LinkMaker } from "./link-maker";

const maker = new LinkMaker(document.forms[0] as HTMLFormElement);
const anchors = (selector: string) => document.querySelectorAll<HTMLAnchorElement>(selector);

/** The settings in a link to the front page go on to the game. */
function queryIn(language: string): string {
  const query = new URLSearchParams(location.search);
  query.set("language", language);
  return `?${query}`;
}

function show(language: string): void {
  showLanguage(language);
  maker.suggestLanguage(language);
  for (const door of anchors(".everest-doors a")) door.search = queryIn(language);
  for (const door of anchors(".everest-game")) {
    const query = new URLSearchParams(door.search);
    for (const word of config.not_for_game) query.delete(word);
    // The child does the arithmetic, unless the teacher's link says otherwise.
    if (!linked("hints")) query.append("hints", "ask");
    door.search = `?${query}`;
  }
  for (const lesson of anchors("#lesson")) {
    lesson.search = `path=${config.lessons?.[language] ?? config.lessons?.en}`;
  }
  for (const choice of anchors("nav a")) {
    choice.search = queryIn(choice.lang);
    choice.setAttribute("aria-current", String(choice.lang === language));
  }
}

// In place, so that the link maker keeps its choices.
for (const choice of anchors("nav a")) {
  choice.onclick = (event) => {
    event.preventDefault();
    history.replaceState(null, "", choice.href);
    show(choice.lang);
  };
}

// A browser may call Bokmål "no".
const spoken = navigator.languages.map((tag) => tag.split("-")[0]?.replace(/^no$/, "nb") ?? "");
show(String(linked("language") ?? spoken.find((code) => code in config.texts) ?? "en"));
