import { describe, expect, test } from "vitest";
import { LANGUAGES, readCatalogue } from "../../../text/catalogues.ts";

const isHelp = ([code]) => code.startsWith("helpTopic.");
const controlsIn = (text) => [...text.matchAll(/[«“]([^»”]+)[»”]/g)].map(([, name]) => name);
const english = readCatalogue("en", ["tabletop"]);

describe.each(LANGUAGES)("the help in %s", (language) => {
  const entries = Object.entries(readCatalogue(language, ["tabletop", "ui"]));
  const help = entries.filter(isHelp);

  test("names only controls that are called so on some page", () => {
    const labels = entries.filter((entry) => !isHelp(entry)).map(([, text]) => text);
    const named = new Set(help.flatMap(([, text]) => controlsIn(text)));
    expect(named.size).toBeGreaterThan(50);
    expect([...named].filter((name) => !labels.includes(name))).toEqual([]);
  });

  test("names as many controls in each paragraph as the English one", () => {
    expect(help.filter(([code, text]) => controlsIn(text).length !== controlsIn(english[code]).length)).toEqual([]);
  });
});
