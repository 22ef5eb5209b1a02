// Every page holds its texts in all the languages, and shows one.

/** Show the first of `wanted` that the page has, or else English. */
export function showLanguage(wanted) {
  const parts = [...document.querySelectorAll("[data-language]")];
  const has = (language) => parts.some((part) => part.dataset.language === language);
  const language = wanted.map((code) => code.trim().toLowerCase()).find(has) ?? "en";
  for (const part of parts) part.hidden = part.dataset.language !== language;
  document.documentElement.lang = language;
}

/** As in Python, the last one counts. */
export function linkLanguages() {
  return new URLSearchParams(location.search).getAll("language").reverse();
}
