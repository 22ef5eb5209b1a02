import { expect, test } from "vitest";
import { Language } from "../src/words";

const speaking = (language: string, left: string | Record<string, string>) =>
  new Language({ language, locales: [language], sentences: { left }, languages: [] });

const unbroken = (sum: string) => sum.replaceAll(" ", "\u00a0");

test("the language's own rules choose the plural form", () => {
  const language = speaking("uk", { one: "{count} A", few: "{count} B", other: "{count} C" });
  expect([21, 3, 5].map((count) => language.say("left", { count }))).toEqual([
    "21 A",
    "3 B",
    "5 C",
  ]);
});

test("an equation and dice are written out, and a name stays as it is", () => {
  const sum = { terms: [9, 4, 7], signs: ["+" as const, "-" as const], answer: 6 };
  const said = speaking("nb", "{name} {sum} {dice}").say("left", {
    name: "{sum}",
    sum,
    dice: [2, 3, 5],
  });
  expect(said).toBe(`{sum} ${unbroken("9 + 4 − 7 = 6")} 2, 3 og 5`);
});

test("a sum or a name that runs the other way is set apart, but not when it is read aloud", () => {
  const sentences = { left: "{sum}", direction: "rtl", minus: "M", aloud_is: "I" };
  const arabic = new Language({ language: "ar", locales: ["ar"], sentences, languages: [] });
  const said = arabic.say("left", { sum: { terms: [9, 4], signs: ["-"], answer: 5 } });
  expect([said, arabic.aloud(said)]).toEqual([unbroken("\u20689 − 4 = 5\u2069"), "9 m 4 i 5"]);
  const english = speaking("en", "{name} 3");
  expect(english.say("left", { name: "نور" })).toBe("\u2068نور\u2069 3");
  expect(english.say("left", { name: "Ada" })).toBe("Ada 3");
});
