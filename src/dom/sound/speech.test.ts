import { expect, test } from "vitest";
import { cast } from "./casting.ts";
import { sentencesOf } from "./sentences.ts";
import { castByTimbre } from "./timbre.ts";

const local = (name: string) => ({ name, voiceURI: name, lang: "ru-RU", localService: true });
const online = (name: string) => ({ ...local(name), localService: false });

test.each([
  ["a local voice to a plain online one", [online("Google русский"), local("Milena")], "Milena"],
  ["an enhanced voice to a plain one", [local("Milena"), local("Katya (Enhanced)")], "Katya (Enhanced)"],
  ["any voice to a joke", [local("Albert"), local("Bad News"), online("Google US English")], "Google US English"],
  ["a robot to silence", [local("Russian espeak-ng")], "Russian espeak-ng"],
])("casting prefers %s", (_, voices, name) => {
  expect(cast(voices, 0)?.voice.name).toBe(name);
});

test("35 speakers who share one voice all sound different, and the first sounds natural", () => {
  const parts = Array.from({ length: 35 }, (_, speaker) => cast([local("Milena")], speaker));
  expect(new Set(parts.map((part) => `${part?.pitch} ${part?.rate}`)).size).toBe(35);
  expect(parts[0]).toMatchObject({ pitch: 1, rate: 1 });
});

test("a timbre gets its own voice, or else another one bent towards it", () => {
  const [irina, pavel] = [local("Microsoft Irina - Russian (Russia)"), local("Microsoft Pavel - Russian (Russia)")];
  expect(castByTimbre([irina, pavel], 0, "male")).toMatchObject({ voice: pavel, pitch: 1 });
  expect(castByTimbre([pavel, irina], 0, "female")).toMatchObject({ voice: irina, pitch: 1 });
  expect(castByTimbre([irina], 0, "male")).toMatchObject({ voice: irina, pitch: 0.65 });
  expect(castByTimbre([], 0, "male")).toBeUndefined();
});

test.each([
  ["Кто там? Это я… «Входите!» Дверь открылась.", ["Кто там?", "Это я…", "«Входите!»", "Дверь открылась."]],
  ["Mr. J. Grey left at 9.30 sharp. Then\nnobody did.", ["Mr. J. Grey left at 9.30 sharp.", "Then nobody did."]],
  [" … ", []],
])("the sentences of %j", (text, sentences) => {
  expect(sentencesOf(text)).toEqual(sentences);
});

test("a long sentence is cut at a comma, and loses no word", () => {
  const text = "and then the porter came in, ".repeat(12).trim();
  const pieces = sentencesOf(text);
  expect(pieces.map((piece) => [piece.length, piece.at(-1)])).toEqual([144, 144, 57].map((length) => [length, ","]));
  expect(pieces.join(" ")).toBe(text);
});
