import { expect, test, vi } from "vitest";
import { Broadcast } from "./broadcast.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { part } from "./rules.ts";

const read = ({ plain }) => JSON.parse(plain.subarray(plain[1] < 126 ? 2 : 4));
const NOBODY = { since: 0, people: new Map() };

function room() {
  const build = vi.fn(({ value }) => ({ value }));
  const selected = [];
  const selector = (field) => (state) => {
    selected.push(field);
    return part(state.card ?? "card", { value: state[field] }, build);
  };
  const shared = selector("shared");
  const rules = {
    audience: (state, { id }) => state[id] ?? id[0],
    view: (team) => ({ shared, own: selector(team) }),
  };
  const broadcast = new Broadcast(rules, {}, NOBODY);
  const listen = (id, holds = null) => {
    const listener = {
      actor: { role: "player", id },
      holds,
      reads: true,
      frames: [],
      keepsUp: () => listener.reads,
      send: (frame) => listener.frames.push(frame),
    };
    broadcast.add(listener);
    return listener;
  };
  return { broadcast, build, selected, listen, publish: (state) => broadcast.publish(state, NOBODY, 0) };
}

test("a change is looked at, built and framed once, and sent only to those who see it", () => {
  const { build, selected, listen, publish } = room();
  const [a1, a2, b] = ["a1", "a2", "b1"].map((id) => listen(id));
  publish({ shared: 1, a: 1, b: 1 });
  expect(build).toHaveBeenCalledTimes(3);
  selected.length = 0;
  publish({ shared: 1, a: 2, b: 1 });
  expect(selected).toEqual(["a"]);
  expect(build).toHaveBeenCalledTimes(4);
  expect(read(a1.frames[1])).toEqual([{ own: { value: 2 } }]);
  expect(a2.frames[1]).toBe(a1.frames[1]);
  expect(b.frames).toHaveLength(1);

  publish({ shared: 2, a: 2, b: 1 });
  expect(b.frames[1]).toBe(a1.frames[2]);
  publish({ shared: 3, a: 3, b: 1 });
  expect(read(a1.frames[3])).toEqual([{ shared: { value: 3 }, own: { value: 3 } }]);
  expect(read(b.frames[2])).toEqual([{ shared: { value: 3 } }]);
});

test("a client that stops reading is sent nothing, and then one fresh view", () => {
  const { listen, publish } = room();
  const [plain, compact] = [listen("a1"), listen("a2", new Map())];
  publish({ shared: 0, a: 0 });
  plain.reads = compact.reads = false;
  for (let shared = 1; shared < 100; shared++) publish({ shared, a: 0 });
  plain.reads = compact.reads = true;
  publish({ shared: 100, a: 0 });
  expect(plain.frames.slice(1).map(read)).toEqual([
    { type: "view", you: "a1", now: 0, view: { shared: { value: 100 }, own: { value: 0 } } },
  ]);
  expect(compact.frames.slice(1).map(read)).toEqual([
    { type: "view", you: "a2", now: 0, kept: ["own"], view: { shared: { value: 100 } } },
  ]);
});

test("a client that is still reading a long view is not sent it again", () => {
  const { listen, publish } = room();
  const slow = listen("a1");
  publish({ shared: 0, a: 0, b: 0 });
  slow.reads = false;
  publish({ shared: 0, a: 0, b: 1 });
  slow.reads = true;
  publish({ shared: 0, a: 0, b: 2 });
  expect(slow.frames).toHaveLength(1);
});

test("a returning client keeps a part only if it holds the current one", () => {
  const { listen, publish } = room();
  const held = fingerprintOf('{"value":1}');
  const phone = listen("a1", new Map(Object.entries({ shared: held, own: held })));
  publish({ shared: 1, a: 2 });
  expect(read(phone.frames[0])).toMatchObject({ kept: ["shared"], view: { own: { value: 2 } } });
});

test("one who has left the team or the room is told nothing more of it", () => {
  const { broadcast, listen, publish } = room();
  const [moved, gone] = ["a1", "a2", "a3"].map((id) => listen(id));
  publish({ a: "open", b: "other" });
  broadcast.remove(gone);
  publish({ a: "secret", b: "other", a1: "b" });
  expect(moved.frames.slice(1).map((frame) => read(frame).view.own)).toEqual([{ value: "other" }]);
  expect(gone.frames).toHaveLength(1);
});

test("a part under a new key comes in a fresh view", () => {
  const { listen, publish } = room();
  const phone = listen("a1");
  publish({ shared: 1, a: 1 });
  publish({ shared: 1, a: 2, card: "next" });
  expect(read(phone.frames[1]).view).toEqual({ shared: { value: 1 }, own: { value: 2 } });
});

test("a change outlives a part that fails to build", () => {
  const { build, listen, publish } = room();
  const phone = listen("a1");
  publish({ shared: 1, a: 1 });
  const state = { shared: 2, a: 2 };
  build.mockImplementationOnce(({ value }) => ({ value })).mockImplementationOnce(() => JSON.parse(""));
  expect(() => publish(state)).toThrow();
  publish(state);
  expect(phone.frames.slice(1).map(read)).toEqual([[{ shared: { value: 2 }, own: { value: 2 } }]]);
});

test("a part that nobody listens to is built only when asked for, and once for each change", () => {
  const { broadcast, build, publish } = room();
  const ask = () => broadcast.partsOf({ id: "a1" }).map((json) => JSON.parse(json).value);
  publish({ shared: 1, a: 1 });
  expect([ask(), ask()]).toEqual([
    [1, 1],
    [1, 1],
  ]);
  publish({ shared: 1, a: 2 });
  publish({ shared: 1, a: 3 });
  expect([ask(), ask()]).toEqual([
    [1, 3],
    [1, 3],
  ]);
  expect(build).toHaveBeenCalledTimes(3);
});
