import { expect, test, vi } from "vitest";
import { checkCase } from "./check/check.ts";
import { wordCheck } from "./check/worded.ts";
import { starterCase } from "./starter.ts";

vi.mock("../../text/catalogues.ts", async (original) => {
  const { CATALOGUES, LANGUAGES } = await original();
  const added = [
    ["pl", { "alibi.none": "Brak" }],
    ["pt-BR", {}],
  ];
  return { CATALOGUES: new Map([...CATALOGUES, ...added]), LANGUAGES: [...LANGUAGES, "pl", "pt-BR"] };
});

test.each([
  [["pl"], ["The Night Ferry"]],
  [
    ["ru", "pt-BR"],
    ["Ночной паром", "The Night Ferry"],
  ],
])("the starter case in %j passes, with English for a language that it lacks", async (languages, titles) => {
  const { check, editions } = checkCase(await starterCase({ id: "mine", languages }));
  expect([check.ok, check.findings]).toEqual([true, []]);
  expect([editions.map(({ language }) => language), editions.map(({ title }) => title)]).toEqual([languages, titles]);
});

test("an added language words the alibis, and is named where a text lacks it", async () => {
  const { texts, media } = await starterCase({ id: "mine", languages: ["pl"] });
  const source = texts["case.yaml"].replace("title: The Night Ferry", "title: {en: The Night Ferry}");
  const { check, editions } = checkCase({ texts: { ...texts, "case.yaml": source }, media });
  expect(editions[0].stages[2].fields[1].options.at(-1).text).toBe("Brak");
  expect(wordCheck(check, "en").findings).toMatchObject([{ message: "title.pl: no wording in Polski" }]);
});
