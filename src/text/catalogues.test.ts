import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { CATALOGUES, FEATURES, filesOf, LANGUAGES } from "./catalogues.ts";

const SOURCE = join(import.meta.dirname, "..");
const SPOKEN_ATTRIBUTES = ["alt", "aria-label", "help", "label", "placeholder", "title"];
const FORM = /_(zero|one|two|few|many|other)$/;

const sources = readdirSync(SOURCE, { recursive: true })
  .filter((path) => /(?<!\.test)\.tsx?$/.test(path) && !/[\\/]testing[\\/]/.test(path))
  .map((path) => [path, readFileSync(join(SOURCE, path), "utf8")]);
const hasWords = (text) => /\p{L}{3}/u.test(text.replace(/Storyhall|\bhttps?:\S+/g, ""));
const blanksIn = (text) => [...new Set(text.match(/(?<={{)\w+/g))].sort().join();

/** The type checker finds a code that English lacks. This finds what is wrong in any language. */
function faultsOfCatalogue(language, catalogue, english) {
  const codes = new Set(Object.keys(english).map((key) => key.replace(FORM, "")));
  const lacking = [...codes].flatMap((code) => {
    if (code in english) return code in catalogue ? [] : code;
    const type = english[`${code}_other`]?.includes("{{ordinal}}") ? "ordinal" : "cardinal";
    const forms = new Intl.PluralRules(language, { type }).resolvedOptions().pluralCategories;
    return forms.map((form) => `${code}_${form}`).filter((key) => !(key in catalogue));
  });
  const wrong = Object.entries(catalogue).flatMap(([key, text]) => {
    const original = english[key.replace(FORM, "_other")];
    if (original === undefined) return `${key} is not in English`;
    if (text === "") return `${key} is empty`;
    if (blanksIn(text) !== blanksIn(original)) return `${key} has other blanks`;
    const isCopy = language !== "en" && text === original && /\p{L}{3} \p{L}{3}/u.test(text);
    return isCopy ? `${key} is not translated` : [];
  });
  return [...lacking.map((key) => `${key} is missing`), ...wrong];
}

function wordsInMarkup(name, code) {
  const found = [];
  const visit = (node) => {
    const isSpoken = ts.isJsxAttribute(node) && SPOKEN_ATTRIBUTES.includes(node.name.text);
    const text = ts.isJsxText(node) ? node.text : isSpoken ? (node.initializer?.text ?? "") : "";
    if (hasWords(text)) found.push(`${name}: ${text.trim()}`);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(name, code, ts.ScriptTarget.Latest));
  return found;
}

describe.each(LANGUAGES)("the catalogues in %s", (language) => {
  test("word every code, in each plural form and with the same blanks", () => {
    expect(faultsOfCatalogue(language, CATALOGUES.get(language), CATALOGUES.get("en"))).toEqual([]);
  });

  test("hold no code twice", () => {
    const keys = FEATURES.flatMap((feature) => filesOf(feature, language)).flatMap(([, file]) => Object.keys(file));
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  });
});

test("the code names every section of the catalogues", () => {
  const sections = new Set(Object.keys(CATALOGUES.get("en")).map((code) => code.split(".")[0]));
  const all = sources.map(([, code]) => code).join();
  expect([...sections].filter((name) => !new RegExp(`translator\\("${name}"\\)|["\`]${name}\\.`).test(all))).toEqual(
    [],
  );
});

test("no page has words of its own", () => {
  expect(sources.flatMap(([path, code]) => (path.endsWith("x") ? wordsInMarkup(path, code) : []))).toEqual([]);
  expect(wordsInMarkup("page.tsx", '<a title="Закрыть">Hello</a>')).toEqual(["page.tsx: Закрыть", "page.tsx: Hello"]);
});

test.each([
  [{}, { "a.b": "Close" }, ["a.b is missing"]],
  [{ "a.b": "" }, { "a.b": "Close" }, ["a.b is empty"]],
  [{ "a.b": "Zamknij" }, {}, ["a.b is not in English"]],
  [{ "a.b": "Zespół {{name}}" }, { "a.b": "Team {{team}}" }, ["a.b has other blanks"]],
  [{ "a.b": "Hand the form in" }, { "a.b": "Hand the form in" }, ["a.b is not translated"]],
  [
    { "a.b_one": "kot", "a.b_few": "koty", "a.b_other": "kota" },
    { "a.b_one": "cat", "a.b_other": "cats" },
    ["a.b_many is missing"],
  ],
])("a translation %j of %j is faulted", (polish, english, faults) => {
  expect(faultsOfCatalogue("pl", polish, english)).toEqual(faults);
});
