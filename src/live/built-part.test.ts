import { expect, test } from "vitest";
import { BuiltPart } from "./built-part.ts";
import { part } from "./rules.ts";

test("a part is built anew when it loses an input, as when it gains one", () => {
  const [full, empty] = [part("round", { beat: 2 }, () => "a question"), part("round", {}, () => null)];
  const isFrom = (built, next) => new BuiltPart(built, built.build()).isFrom(next);
  expect([isFrom(full, full), isFrom(full, empty), isFrom(empty, full)]).toEqual([true, false, false]);
});
