// The language that was last chosen in this notebook, for widgets whose cell names none.
const key = () => `everest-widget-language:${location.pathname}`;

export function chosenLanguage(): string | null {
  try {
    return sessionStorage.getItem(key());
  } catch {
    return null;
  }
}

export function rememberLanguage(language: string): void {
  try {
    sessionStorage.setItem(key(), language);
  } catch {}
}
