import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../hosts/disk.ts";
import { FORMS } from "../script/forms.ts";
import { SLOTS } from "../script/ir.ts";

const read = (path: string) => JSON.parse(readFileSync(packagePath(`editors/scene/${path}`), "utf8"));
const { contributes } = read("package.json");
const { repository, scopeName } = read(contributes.grammars[0].path);
const commands: { match: string }[] = [...repository.flow.patterns, ...repository.staging.patterns];
const wordsIn = (pattern: string, list: RegExp): string[] => list.exec(pattern)?.[1]?.split("|") ?? [];

test("the extension gives .scene files its grammar and its comments", () => {
  expect(contributes.grammars).toMatchObject([{ language: contributes.languages[0].id, scopeName }]);
  expect(contributes.languages[0].extensions).toEqual([".scene"]);
  expect(read(contributes.languages[0].configuration).comments).toEqual({ lineComment: "#" });
});

test("the grammar has the parser's keywords and slots, and no others", () => {
  const keywords = commands.flatMap(({ match }) => wordsIn(match, /\(([@a-z|]+)\)/));
  expect(keywords.sort()).toEqual([...FORMS.keys(), "@free"].sort());
  expect(commands.flatMap(({ match }) => wordsIn(match, /\((far-left[a-z|-]+)\)/))).toEqual([...SLOTS]);
});

test("the grammar and the parser agree on the words that cannot start a speaker's name", () => {
  const reserved = [...FORMS].filter(([, form]) => !form.yieldsToSpeech).map(([word]) => word);
  expect(wordsIn(repository.speech.match, /\(\?!\(\?:([@a-z|]+)\)/).sort()).toEqual(reserved.sort());
});
