import fc from "fast-check";
import { expect, test } from "vitest";
import { holds, parseCondition } from "./conditions.ts";
import type { FlagValue } from "./ir.ts";
import { parseScene } from "./parse.ts";

const DOCK = `:dock
image art/pier.png 0.8
~ Fog hides the far bank.
Old Marta (wary): Two coins to cross.
- Pay {coins -= 2, paid} -> boat
- Walk away -> end
:boat
if coins < 0 -> debt
end
:debt
Old Marta: Ты мне должен.
`;

test("a script compiles to the documented IR", () => {
  const commits = [
    { key: "coins", mode: "-=", value: 2 },
    { key: "paid", mode: "=", value: 1 },
  ];
  expect(parseScene(DOCK)).toMatchObject({ labels: { dock: 0, boat: 5, debt: 8 }, free: false, errors: [] });
  expect(parseScene(DOCK).commands).toStrictEqual([
    { op: "label", name: "dock" },
    { op: "command", command: "image", data: { path: "art/pier.png", seconds: 0.8 } },
    { op: "say", speaker: "", expression: "", text: "Fog hides the far bank." },
    { op: "say", speaker: "Old Marta", expression: "wary", text: "Two coins to cross." },
    {
      op: "choice",
      choices: [
        { text: "Pay", goto: "boat", commits },
        { text: "Walk away", goto: "end", commits: [] },
      ],
    },
    { op: "label", name: "boat" },
    { op: "branch", condition: "coins < 0", goto: "debt" },
    { op: "end" },
    { op: "label", name: "debt" },
    { op: "say", speaker: "Old Marta", expression: "", text: "Ты мне должен." },
  ]);
});

test.each([
  ["a BOM", `\uFEFF${DOCK}`],
  ["CRLF", DOCK.replaceAll("\n", "\r\n")],
  ["tabs", DOCK.replaceAll(" ", "\t").replaceAll("\n", "\t\n\t")],
  ["UTF-8 bytes", Buffer.from(`\uFEFF${DOCK}`)],
])("a script with %s compiles like a clean one", (_, source) => {
  expect(parseScene(source).commands).toEqual(parseScene(DOCK).commands);
});

test.each([
  ["UTF-16", Buffer.from(`\uFEFF${DOCK}`, "utf16le")],
  ["Latin-1", Buffer.from("~ £50 at the café", "latin1")],
])("a script in %s is refused whole", (_, source) => {
  expect(parseScene(source)).toMatchObject({
    commands: [],
    errors: [{ line: 1, message: expect.stringContaining("save it as UTF-8") }],
  });
});

test.each([
  ["Anna: At 10:30, sharp.", { speaker: "Anna", text: "At 10:30, sharp." }],
  ["Старая добрая Марта (зло): Нет.", { speaker: "Старая добрая Марта", expression: "зло" }],
  ["say wait staff: Coming!", { speaker: "wait staff" }],
  ["show host: Welcome!", { op: "say", speaker: "show host" }],
  ["Unit\\: 7: Beep.", { speaker: "Unit: 7", text: "Beep." }],
  ["set door = true", { key: "door", value: "true" }],
  ["set gold+=-1.5", { key: "gold", mode: "+=", value: -1.5 }],
  ["set has-key", { key: "has-key", mode: "=", value: 1 }],
  ["goto end", { op: "end" }],
  ["goto 終わり", { op: "goto", goto: "終わり" }],
  ["wait", { op: "wait", seconds: 1 }],
  ["bubble Cat (sleepy): Mrr", { op: "bubble", speaker: "Cat", expression: "sleepy", text: "Mrr" }],
  ["- A -> B -> next", { choices: [{ text: "A -> B", goto: "next" }] }],
  ["- Left \\-> right \\{x}", { choices: [{ text: "Left \\-> right \\{x}", goto: null, commits: [] }] }],
  ["- [if a and b] Pay {n} coins {}", { choices: [{ text: "Pay {n} coins", condition: "a and b", commits: [] }] }],
  ["image off", { data: { path: null, seconds: 0.4 } }],
  ["image my art/old pier.png", { data: { path: "my art/old pier.png" } }],
  ["fade out", { data: { direction: "out", seconds: 0.5 } }],
  ["camera", { data: { target: "player", seconds: 0.6 } }],
  ["camera 2", { data: { target: "player", seconds: 2 } }],
  ["move guard -40 run", { data: { actor: "guard", to: -40, run: true } }],
  ["move Old Marta pier", { data: { actor: "Old Marta", to: "pier", run: false } }],
  ["anim guard wave 2", { data: { actor: "guard", clip: "wave", speed: 2 } }],
  ["ai guard off", { data: { on: false } }],
  ["objective Find: the key", { data: { text: "Find: the key" } }],
  ["@theme night", { command: "theme", data: { name: "night" } }],
  ["show Old Marta (wary) far-left", { data: { speaker: "Old Marta", expression: "wary", slot: "far-left" } }],
])("%s", (line, command) => {
  expect(parseScene(line).commands).toMatchObject([command]);
});

test("a bad line is reported with its place, and parsing goes on", () => {
  const { commands, errors } = parseScene(
    "# note\n  goot dock\nwait long\nOne two three four: no\n- {a}\nset x += y\n~ Fine",
  );
  expect(errors.map(({ line, column }) => `${line}:${column}`)).toEqual(["2:3", "3:1", "4:1", "5:1", "6:1"]);
  expect(errors[0]?.message).toContain('Did you mean "goto"?');
  expect(errors[1]?.message).toContain("wait [seconds]");
  expect(commands).toHaveLength(1);
});

test.each([
  ["– Go → boat", '"-" and "->"'],
  ["// later", '"#"'],
  ["if coins = 1 -> boat", '"=="'],
  ["wait 0,5", "0.5"],
])("the error for %s says how to write it", (line, hint) => {
  expect(parseScene(line).errors[0]?.message).toContain(hint);
});

test("speech may be huge, and a command may not", () => {
  const { commands, errors } = parseScene(
    ["A: x", "image x"].map((start) => `${start}${" ".repeat(200_000)}y`).join("\n"),
  );
  expect([commands.length, errors.map(({ line }) => line)]).toEqual([1, [2]]);
});

test("every line becomes a command, an option or an error, and none throws", () => {
  const word = fc.constantFrom(
    "if",
    "set",
    "move",
    "->",
    "-",
    ":",
    "{",
    "}",
    "[if",
    "]",
    "(",
    ")",
    "\\",
    "a",
    "1",
    "=",
    "!",
  );
  const line = fc.array(word, { minLength: 1, maxLength: 8 }).map((words) => words.join(" "));
  fc.assert(
    fc.property(line, (text) => parseScene(text).commands.length + parseScene(text).errors.length === 1),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["unset", false],
  ["!unset", true],
  ["unset == 0", true],
  ["empty", false],
  ["tenth == 0.3", true],
  ["name != Anna", false],
  ["name > 1", false],
  ["name <= 1", false],
  ["one >= 1 and name == Anna", true],
  ["one or unset and unset", true],
  ["unset and one or empty", false],
  ["dish == salt and pepper", true],
  ["dish != salt and pepper", false],
])("the condition %s is %s", (text, verdict) => {
  const flags: Record<string, FlagValue> = {
    one: 1,
    empty: "",
    tenth: 0.1 + 0.2,
    name: "Anna",
    dish: "salt and pepper",
  };
  const condition = parseCondition(text);
  expect(condition && holds(condition, (key) => flags[key] ?? 0)).toBe(verdict);
});
