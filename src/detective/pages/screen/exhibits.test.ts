import { expect, test } from "vitest";
import { exhibitsOf } from "./exhibits.ts";

const people = { victim: { name: "Baron" }, suspects: [{ name: "Ann" }, { name: "Bob" }] };
const stages = [{ number: 1, fields: [{ label: "Q1" }, { label: "Q2" }, { label: "Q3" }] }];
const titles = (exhibits) => exhibits.map(({ person, field, document }) => person?.name ?? field?.label ?? document.id);

test("the quiz shows the victim and its questions, with the suspects among them", () => {
  expect(titles(exhibitsOf({ ...people, stages, documents: [] }, 1)).join()).toBe("Baron,Q1,Ann,Q2,Q3,Bob");
});

test("a later stage shows each document and suspect once, and its own documents first", () => {
  const documents = Object.entries({ report: 2, plan: 2, chat: 3, log: 3 }).map(([id, stage]) => ({ id, stage }));
  expect(titles(exhibitsOf({ ...people, stages, documents }, 3)).join()).toBe("chat,log,Ann,report,plan,Bob");
});
