import { expect, test, vi } from "vitest";
import { Broadcast } from "./broadcast.ts";
import { part } from "./rules.ts";

const read = (frame) => JSON.parse(frame.subarray(frame[1] < 126 ? 2 : 4));

function room() {
  const broadcast = new Broadcast();
  const build = vi.fn(({ value }) => ({ value }));
  const listen = (id) => {
    const listener = {
      actor: { role: "player", id },
      reads: true,
      frames: [],
      keepsUp: () => listener.reads,
      send: (frame) => listener.frames.push(frame),
    };
    broadcast.add(listener);
    return listener;
  };
  const partOf = (state, key) => part(key, { value: state[key] }, build);
  const sourceOf = (state) => ({
    now: 0,
    audience: ({ id }) => state[id] ?? id[0],
    view: (team) => ({ shared: partOf(state, "shared"), own: partOf(state, team) }),
  });
  const publish = (state) => broadcast.publish(sourceOf(state));
  const amend = (state, ...keys) =>
    broadcast.amend(
      keys.map((key) => partOf(state, key)),
      sourceOf(state),
    );
  const serialise = (state, key) => broadcast.serialise(partOf(state, key));
  return { broadcast, build, listen, publish, amend, serialise };
}

test.each(["publish", "amend"])("%s builds and frames a change once, and sends it only to those who see it", (way) => {
  const { build, listen, ...ways } = room();
  const [a1, a2, b] = ["a1", "a2", "b1"].map(listen);
  ways.publish({ shared: 1, a: 1, b: 1 });
  expect(build).toHaveBeenCalledTimes(3);
  ways[way]({ shared: 1, a: 2, b: 1 }, "a");
  expect(build).toHaveBeenCalledTimes(4);
  expect(read(a1.frames[1])).toEqual([{ own: { value: 2 } }]);
  expect(a2.frames[1]).toBe(a1.frames[1]);
  expect(b.frames).toHaveLength(1);

  ways[way]({ shared: 2, a: 2, b: 1 }, "shared");
  expect(b.frames[1]).toBe(a1.frames[2]);
  ways[way]({ shared: 3, a: 3, b: 1 }, "shared", "a", "a");
  expect(read(a1.frames[3])).toEqual([{ shared: { value: 3 }, own: { value: 3 } }]);
  expect(read(b.frames[2])).toEqual([{ shared: { value: 3 } }]);
});

test.each(["publish", "amend"])("%s sends nothing to a client that stops reading, until one fresh view", (way) => {
  const { listen, ...ways } = room();
  const slow = listen("a1");
  ways.publish({ shared: 0, a: 0 });
  slow.reads = false;
  for (let shared = 1; shared < 100; shared++) ways[way]({ shared, a: 0 }, "shared");
  slow.reads = true;
  ways.amend({ shared: 100, a: 0 }, "shared");
  ways.publish({ shared: 100, a: 0 });
  expect(slow.frames.map((frame) => read(frame).view.shared.value)).toEqual([0, 100]);
});

test("the short way tells nothing to one who has left the team or the room", () => {
  const { broadcast, listen, publish, amend } = room();
  const [moved, gone] = ["a1", "a2"].map(listen);
  publish({ a: "open" });
  broadcast.remove(gone);
  amend({ a: "secret", a1: "b" }, "a");
  expect([moved.frames.length, gone.frames.length, broadcast.isBehind(moved)]).toEqual([1, 1, true]);
});

test.each(["publish", "amend"])("a change outlives a part that %s fails to build", (way) => {
  const { build, listen, ...ways } = room();
  const phone = listen("a1");
  ways.publish({ shared: 1, a: 1 });
  build.mockImplementationOnce(({ value }) => ({ value })).mockImplementationOnce(() => JSON.parse(""));
  expect(() => ways[way]({ shared: 2, a: 2 }, "shared", "a")).toThrow();
  ways.publish({ shared: 2, a: 2 });
  expect(phone.frames.slice(1).map(read)).toEqual([[{ shared: { value: 2 }, own: { value: 2 } }]]);
});

test("a part that is asked for is built once for each change, with or without a listener, and no patch is lost", () => {
  const { build, listen, publish, serialise } = room();
  const phone = listen("a1");
  publish({ shared: 1, a: 1 });
  const state = { shared: 1, a: 2, b: 3 };
  for (const _ of [1, 2, 3])
    expect(["shared", "a", "b"].map((key) => JSON.parse(serialise(state, key)).value)).toEqual([1, 2, 3]);
  expect(build).toHaveBeenCalledTimes(4);
  expect(serialise({ b: "gone" }, "b")).toBe('{"value":"gone"}');
  publish(state);
  expect(read(phone.frames[1])).toEqual([{ own: { value: 2 } }]);
});
