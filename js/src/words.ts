import locales from "locales";
import type english from "../../everest_widget/locales/en.json";
import type { Note } from "./messages";

export type Key = keyof typeof english.board;
export type Values = Note["values"];

/** Each language's code, and its name for itself. */
export const LANGUAGES = Object.entries(locales).map(
  ([code, words]) => [code, words.language_name ?? code] as const,
);

export function sentence(language: string, { key, values }: Note): string {
  // One pass, so that a name such as "{number}" stays a name.
  return (locales[language]?.[key] ?? key).replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = String(values[name]);
    return name === "dice" ? listed(language, value.split(", "), "unit") : value;
  });
}

const formats: Record<string, Intl.ListFormat> = {}; // They are slow to make.

export function listed(language: string, items: unknown[], type: Intl.ListFormatType): string {
  const format = formats[language + type] ?? new Intl.ListFormat(language, { type });
  formats[language + type] = format;
  return format.format(items.map(String));
}
