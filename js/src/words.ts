import type { BoardKey, Equation, Note, Value, Words } from "./messages";

export type Values = Note["values"];

export const SIGNS = { "+": "+", "-": "−", "*": "×" };

/** The left side of an equation: "3 + 5". */
export function termsText({ terms: numbers, signs }: Equation): string {
  const terms = numbers.map((term) => (term < 0 ? "?" : term));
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

// Unicode's marks for "this runs its own way". They keep a name or a sum from reordering a sentence.
const [ISOLATE, END] = ["\u2068", "\u2069"];
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Makes sentences in the one language that Python has sent. */
export class Language<Key extends string = BoardKey> {
  readonly code: string;
  readonly direction: "ltr" | "rtl";
  readonly all: Words["languages"];
  #sentences: Words["sentences"];
  #plurals: Intl.PluralRules;
  #and: Intl.ListFormat;
  #units: Intl.ListFormat;
  #locales: string[];

  constructor(
    words: Words,
    private nameOf: (seat: number) => string = String,
  ) {
    this.code = words.language;
    this.direction = words.sentences.direction === "rtl" ? "rtl" : "ltr";
    this.all = words.languages;
    this.#sentences = words.sentences;
    this.#locales = words.locales;
    this.#plurals = new Intl.PluralRules(words.locales);
    this.#and = new Intl.ListFormat(words.locales, { type: "conjunction" });
    this.#units = new Intl.ListFormat(words.locales, { type: "unit" });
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
      "?": "aloud_what",
      "=": "aloud_is",
      "+": "plus",
      "−": "minus",
      "×": "times",
    } as const;
    return text
      .replace(/[\u2066-\u2069]/g, "")
      .replaceAll("\u00a0", " ")
      .replace(/= \?|\?(?= [=+−×])|[=+−×]/g, (sign) =>
        this.say(words[sign as keyof typeof words] as Key).toLowerCase(),
      );
  }

  list(items: unknown[]): string {
    return this.#and.format(items.map((item) => this.#isolated(String(item))));
  }

  #text(name: string, value: Value): string {
    if (Array.isArray(value)) return this.#units.format(value.map(String));
    if (typeof value === "number") return String(value);
    if (name === "day") return this.#day.format(new Date(String(value)));
    if (typeof value === "string") return this.#isolated(value);
    if ("seats" in value) return this.list(value.seats.map(this.nameOf));
    const sum = name === "terms" ? termsText(value) : equationText(value);
    return this.#isolated(sum.replaceAll(" ", "\u00a0")); // A sum stays on one line.
  }

  get #day(): Intl.DateTimeFormat {
    return new Intl.DateTimeFormat(this.#locales, {
      weekday: "long",
      day: "numeric",
      month: "long",
      timeZone: "UTC",
    });
  }

  /** Isolates the text's direction. Isolated text with no letters runs from left to right. */
  #isolated(text: string): string {
    const mayMix = this.direction === "rtl" || RIGHT_TO_LEFT.test(text);
    return mayMix && text.trim() ? ISOLATE + text + END : text;
  }
}
