// What Python has written into the page, and what its link asks for.
import type { PageName, SiteKey } from "../messages";

export interface PythonConfig {
  pyodide: string;
  folder: string;
  first: Record<string, Record<string, unknown>>;
}

interface Config {
  texts: Record<string, Record<string, string>>;
  choices: Record<string, Record<string, string | boolean>>;
  not_for_game: string[];
  seed_pattern: string;
  version: string;
  page: PageName;
  /** Only on the static site. */
  python?: PythonConfig;
  lessons?: Record<string, string>;
}

export const element = <T extends Element = HTMLElement>(id: string) =>
  document.querySelector(`#${id}`) as T;

export const config: Config = JSON.parse(element("config").textContent ?? "");

/** The last good value of one of the link's words, as Python reads it. */
export function linked(name: string): string | boolean | undefined {
  const choices = new Map(Object.entries(config.choices[name] ?? {}));
  const given = new URLSearchParams(location.search).getAll(name);
  const values = given.map((value) => choices.get(value.trim().toLowerCase()));
  return values.filter((value) => value !== undefined).at(-1);
}

export function say(key: SiteKey): string {
  return config.texts[document.documentElement.lang]?.[key] ?? key;
}

/** Put every text of the page around the board into this language. */
export function showLanguage(language: string): void {
  document.documentElement.lang = language;
  document.dir = config.texts[language]?.direction ?? "ltr";
  for (const part of document.querySelectorAll("[data-text]")) {
    part.textContent = say(part.getAttribute("data-text") as SiteKey);
  }
  if (config.page === "game" || config.page === "practice")
    document.title = say(`title_${config.page}`);
}
