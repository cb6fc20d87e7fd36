import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PREPARING } from "./preparing.ts";
import { RUNNING } from "./running.ts";

const pages = ["../editor", "../console", "../screen", "../controls", "../stage", "../../../ui"].flatMap((name) => {
  const folder = join(import.meta.dirname, name);
  const files = readdirSync(folder, { recursive: true }).filter((file) => /(?<!\.test)\.tsx?$/.test(file));
  return files.map((file) => readFileSync(join(folder, file), "utf8"));
});
const paragraphs = Object.values({ ...PREPARING, ...RUNNING })
  .flatMap(({ blocks }) => blocks)
  .flatMap((block) => block.list ?? [block.heading ?? block]);
const controlsIn = (text) => [...text.matchAll(/[«“]([^»”]+)[»”]/g)].map(([, name]) => name);

test("every control that the help names is called so on some page", () => {
  const named = new Set(paragraphs.flatMap(({ en, ru }) => controlsIn(`${en} ${ru}`)));
  expect(named.size).toBeGreaterThan(100);
  expect([...named].filter((name) => !pages.some((source) => source.includes(`"${name}"`)))).toEqual([]);
});

test("each paragraph names as many controls in English as in Russian", () => {
  expect(paragraphs.filter(({ ru, en }) => controlsIn(ru).length !== controlsIn(en).length)).toEqual([]);
});
