import type { BoardKey, Equation, Note, Value, Words } from "./messages";

export type Values = Note["values"];

export const SIGNS = { "+": "+", "-": "−", "*": "×" };

/** The left side of an equation: "3 + 5". */
export function termsText({ terms, signs }: Equation): string {
  const signed = signs.map((sign, index) => ` ${SIGNS[sign]} ${terms[index + 1]}`);
  return terms[0] + signed.join("");
}

/** The same for the same dice and signs in any order, so that picks can be matched to a hint. */
export function keyOf({ terms, signs }: Pick<Equation, "terms" | "signs">): string {
  return String(terms.map((term, index) => (signs[index - 1] === "-" ? -term : term)).sort());
}

export function equationText(equation: Equation): string {
  const terms = termsText(equation);
  return equation.signs.length ? `${terms} = ${equation.answer ?? "?"}` : terms;
}

/** Makes sentences in the one language that Python has sent. */
export class Language<Key extends string = BoardKey> {
  readonly code: string;
  readonly all: Words["languages"];
  #sentences: Words["sentences"];
  #plurals: Intl.PluralRules;
  #and: Intl.ListFormat;
  #units: Intl.ListFormat;

  constructor(words: Words) {
    this.code = words.language;
    this.all = words.languages;
    this.#sentences = words.sentences;
    this.#plurals = new Intl.PluralRules(this.code);
    this.#and = new Intl.ListFormat(this.code, { type: "conjunction" });
    this.#units = new Intl.ListFormat(this.code, { type: "unit" });
  }

  say(key: Key, values: Values = {}): string {
    const forms = this.#sentences[key] ?? key;
    const text =
      typeof forms === "string"
        ? forms
        : (forms[this.#plurals.select(Number(values.count))] ?? forms.other ?? key);
    if (!text.includes("{")) return text;
    // One pass, so that a name such as "{number}" stays a name.
    return text.replace(/\{(\w+)\}/g, (_, name: string) => this.#text(name, values[name] ?? ""));
  }

  /** With words for the signs, which a voice would skip or misread. */
  aloud(text: string): string {
    const words = {
      "= ?": "aloud_is_what",
      "=": "aloud_is",
      "+": "plus",
      "−": "minus",
      "×": "times",
    } as const;
    return text.replace(/= \?|[=+−×]/g, (sign) =>
      this.say(words[sign as keyof typeof words] as Key).toLowerCase(),
    );
  }

  list(items: unknown[]): string {
    return this.#and.format(items.map(String));
  }

  #text(name: string, value: Value): string {
    if (Array.isArray(value)) return this.#units.format(value.map(String));
    if (typeof value !== "object") return String(value);
    return name === "terms" ? termsText(value) : equationText(value);
  }
}
