import { describe, expect, test, vi } from "vitest";
import { TestClock } from "../../../live/testing/clock.ts";
import { textOf } from "../../case/testing/sample.ts";
import { EditableDraft } from "./editable-draft.ts";
import { follow } from "./follow.ts";
import { rename } from "./renames.ts";

// It reads the page's own links when it is imported, and there is no page here.
vi.mock("../../../ui/language.ts", () => ({}));

const TEXTS = { "case.yaml": textOf("case.yaml"), "a.md": "A", "b.md": "B", "examples/how.en.answers": "Unchanged" };

function browser() {
  const kept = new Map();
  const memory = { getItem: (key) => kept.get(key) ?? null, setItem: (key, value) => Boolean(kept.set(key, value)) };
  const open = (texts = TEXTS) =>
    new EditableDraft({ id: "draft", revision: 1, title: "", texts, media: {} }, memory, new TestClock());
  return { kept, open };
}

/** Opens a draft that has had the edit `theirs`, in a browser that was left with the unsent edit `mine`. */
function reopened(mine, theirs) {
  const [{ open }, elsewhere] = [browser(), browser().open()];
  open().edit(mine);
  elsewhere.edit(theirs);
  return () => open(elsewhere.state.document.texts);
}

const set = (path, value) => (manuscript) => manuscript.set(path, value);
const write = (file, text) => (manuscript) => manuscript.write(file, text);
const swap = (manuscript) => manuscript.swap(["suspects"], 0, 1);
const comment = (manuscript) => manuscript.write("case.yaml", `# To do\n${manuscript.text("case.yaml")}`);

describe("unsent edits", () => {
  test("take room only for the files that they change", () => {
    const { kept, open } = browser();
    open().edit(write("a.md", "Mine"));
    expect(Object.values(JSON.parse([...kept.values()][0]))).toEqual([
      { base: { texts: { "a.md": "A" }, media: {} }, mine: { texts: { "a.md": "Mine" }, media: {} } },
    ]);
  });

  test("merge with newer work on other files", () => {
    const { state } = reopened(write("a.md", null), write("b.md", "Theirs"))();
    expect([state.trouble, state.document.texts]).toEqual([null, { ...TEXTS, "a.md": undefined, "b.md": "Theirs" }]);
  });

  test("merge with newer work on other values of case.yaml, and keep its comments", () => {
    const { state, manuscript } = reopened(set(["suspects", 0, "name", "en"], "Mine: #1"), (theirs) => {
      theirs.set(["suspects", 0, "name", "ru"], "Theirs");
      theirs.append(["suspects"], { id: "new" });
      comment(theirs);
    })();
    expect([state.trouble, manuscript.at(["suspects", 0, "name"])]).toEqual([null, { ru: "Theirs", en: "Mine: #1" }]);
    expect(manuscript.ids(["suspects"]).at(-1)).toBe("new");
    expect(manuscript.text("case.yaml")).toMatch(/# To do.*# Players never see an id/s);
  });

  test.each([
    ["a.md", write("a.md", "Mine"), write("a.md", null)],
    ["case.yaml (id)", set(["id"], "mine"), set(["id"], "theirs")],
    ["case.yaml (suspects)", set(["suspects", 0, "portrait"], "mine.png"), swap],
    ["case.yaml", comment, set(["id"], "theirs")],
    ["case.yaml", write("case.yaml", "title: [unclosed"), swap],
  ])("wait for the author's choice in %s, through any number of reloads", (name, mine, theirs) => {
    const open = reopened(mine, theirs);
    expect([open(), open()].map(({ state }) => state.trouble)).toEqual(
      Array(2).fill({ kind: "conflict", names: [name] }),
    );
  });

  test.each(["mine", "theirs"])("give way to the choice of %s only where they conflict", (side) => {
    const draft = reopened(
      (mine) => [set(["id"], "mine"), set(["decoy"], "ada")].map((edit) => edit(mine)),
      (theirs) => [set(["id"], "theirs"), set(["difficulty"], "hard")].map((edit) => edit(theirs)),
    )();
    draft.choose(side);
    expect(["id", "decoy", "difficulty"].map((key) => draft.manuscript.at([key]))).toEqual([side, "ada", "hard"]);
  });
});

describe("the first suspect is followed", () => {
  const remove = (index) => (manuscript) => manuscript.remove(["suspects", index]);
  const renamed = (manuscript) => rename(manuscript, ["suspects", 1], "other");
  const namesake = (manuscript) => manuscript.append(["suspects"], { id: first });
  const first = browser().open().manuscript.id(["suspects", 0, "id"]);
  test.each([
    ["through a move and a new id", [swap, renamed], 1],
    ["through undo and redo", [swap, renamed, "undo", "undo", "redo"], 1],
    ["through the removal of another", [swap, remove(0)], 0],
    ["back from a removal that was undone", [swap, remove(1), "undo"], 1],
    ["to nowhere once removed, though another takes the id", [remove(0), namesake], -1],
  ])("%s", (_, steps, index) => {
    const draft = browser().open();
    const stop = follow(draft, { keys: (manuscript) => manuscript.ids(["suspects"]), index: 0 });
    for (const step of steps) {
      if (typeof step === "string") draft.travel(step);
      else draft.edit(step);
    }
    expect(stop()).toBe(index);
  });
});
