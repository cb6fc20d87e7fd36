import { once } from "node:events";
import { deflateRawSync } from "node:zlib";
import { afterEach, expect, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { fingerprintOf } from "../fingerprint.ts";
import { SLICE } from "../protocol.ts";
import { TestClock } from "../testing/clock.ts";
import { LiveClient } from "./client.ts";
import { ServerTime } from "./server-time.ts";

const closers = [];
afterEach(() => {
  for (const close of closers.splice(0)) close();
});

/** A server that sends a view, unless told not to, and then says nothing, as a dead socket does. */
async function muteServer({ sendsView = true } = {}) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const connections = [];
  server.on("connection", (socket, { url }) => {
    const [commands, pings] = [[], []];
    connections.push({ socket, url, commands, pings, say: (frame) => socket.send(JSON.stringify(frame)) });
    socket.on("message", (data) => {
      const frame = JSON.parse(String(data));
      (frame.type === "command" ? commands : pings).push(frame);
    });
    if (sendsView)
      socket.send(JSON.stringify({ type: "view", you: "me", now: 0, view: { connection: connections.length } }));
  });
  await once(server, "listening");
  const clock = new TestClock();
  const connect = async (options) => {
    const client = new LiveClient({
      url: `ws://127.0.0.1:${server.address().port}/?as=player`,
      WebSocket,
      clock,
      ...options,
    });
    closers.push(() => client.close());
    if (sendsView) await soon(() => client.snapshot.connection).toBe("online");
    return client;
  };
  closers.push(() => server.close());
  return { clock, connections, connect };
}
const soon = (look) => expect.poll(look, { timeout: 20_000, interval: 5 });

test.each([
  ["after ten seconds", () => {}, 10_000],
  ["within two seconds of waking", (client) => client.wake(), 2000],
])("a silent socket is replaced %s, and the command is sent again under its id", async (_, act, ms) => {
  const { clock, connections, connect } = await muteServer();
  const client = await connect();
  void client.send("hand in");
  await soon(() => connections[0].commands).toHaveLength(1);
  act(client);
  await clock.advance(ms - 1);
  expect(client.snapshot.connection).toBe("online");
  await clock.advance(1);
  await soon(() => connections[1]?.commands).toEqual(connections[0].commands);
});

test("a client pings when the server's beat is overdue, and every two minutes while it hears plenty", async () => {
  const { clock, connections, connect } = await muteServer();
  const client = await connect();
  const [{ socket, pings }] = connections;
  const start = clock.now();
  for (let second = 1; second <= 122; second++) {
    await clock.advance(1000);
    const heard = new Promise((resolve) => closers.push(client.subscribe(resolve)));
    socket.send(JSON.stringify([{ second }]));
    await heard;
  }
  await clock.advance(9000);
  await soon(() => pings.map(({ sent }) => sent - start)).toEqual([0, 120_000, 129_000]);
});

test.each([-60_000, 5000])(
  "a client whose own clock is set by %i ms asks the time within seven seconds",
  async (ms) => {
    const { clock, connections, connect } = await muteServer();
    let shift = 0;
    const client = await connect({
      clock: { now: () => clock.now() + shift, after: (...args) => clock.after(...args) },
    });
    shift = ms;
    await clock.advance(6000);
    connections[0].say([{ heard: true }]);
    await soon(() => client.snapshot.view.heard).toBe(true);
    await clock.advance(1000);
    await soon(() => connections[0].pings).toHaveLength(2);
  },
);

test("the outbox survives a reload in order, and folds only what was never sent", async () => {
  const { connections, connect } = await muteServer();
  const stored = new Map();
  const options = {
    kept: {
      key: "outbox",
      keeper: { getItem: (key) => stored.get(key), setItem: (key, value) => stored.set(key, value) },
    },
    merge: (a, b) => a + b,
  };
  const before = await connect(options);
  void before.send("a");
  for (const command of ["b", "c"]) void before.send(command, 600);
  before.close();
  const after = await connect(options);
  expect(after.snapshot.pending.map(({ command }) => command)).toEqual(["a", "bc"]);
  const { commands } = connections[1];
  await soon(() => commands.map(({ command }) => command)).toEqual(["a", "bc"]);
});

test("a hand-in does not wait for the answer to an edit, and a held edit does", async () => {
  const { clock, connections, connect } = await muteServer();
  const client = await connect({ merge: (a, b) => (b === "hand in" ? null : a + b) });
  const [{ commands }] = connections;
  void client.send("a");
  void client.send("b", 600);
  await clock.advance(600);
  void client.send("c", 600);
  void client.send("hand in");
  await soon(() => commands.map(({ command }) => command)).toEqual(["a", "bc", "hand in"]);
  expect(commands.map(({ after }) => after)).toEqual([undefined, commands[0].id, commands[1].id]);
});

test("the outbox goes before the view, in flights of sixteen that keep their order", async () => {
  const { connections, connect } = await muteServer({ sendsView: false });
  const client = await connect({ isMoot: (command, later) => command === "hint" && later.includes(19) });
  const hint = client.send("hint");
  for (let number = 0; number < 20; number++) void client.send(number);
  await soon(() => connections[0]?.commands).toHaveLength(16);
  const [{ commands, say }] = connections;
  expect(await hint).toEqual({ ok: false, code: "withdrawn" });
  for (const { id } of commands) say({ type: "answer", id, ok: true });
  await soon(() => commands.map(({ command }) => command)).toEqual([...Array(20).keys()]);
  expect(commands.map(({ after }) => after)).toEqual(
    commands.map((_, at) => (at % 16 ? commands[at - 1].id : undefined)),
  );
});

test("after a refusal for now the flight goes again a second later, led by one command alone", async () => {
  const { clock, connections, connect } = await muteServer({ sendsView: false });
  const client = await connect();
  for (const command of "abcd") void client.send(command);
  await soon(() => connections[0]?.commands).toHaveLength(4);
  const [{ commands, say }] = connections;
  const [a, ...rest] = commands.splice(0);
  for (const { id } of rest) say({ type: "answer", id, ok: false, code: "storage-failed" });
  await soon(() => client.snapshot.trouble).toBe("storage-failed");
  say({ type: "answer", id: a.id, ok: false, code: "storage-failed" });
  say({ type: "view", you: "me", now: 0, view: {} });
  await soon(() => client.snapshot.connection).toBe("online");
  await clock.advance(1000);
  await soon(() => commands).toEqual([a]);
  say({ type: "answer", id: a.id, ok: true });
  await soon(() => commands).toEqual([a, { ...rest[0], after: undefined }, ...rest.slice(1)]);
  expect(client.snapshot.trouble).toBeNull();
});

test("a client names the large parts that it holds, and keeps those that the server leaves out", async () => {
  const { clock, connections, connect } = await muteServer({ sendsView: false });
  const [papers, board] = ["п".repeat(500), ["row".repeat(100)]];
  const holds = (name, part) => `${name}.${fingerprintOf(JSON.stringify(part))}`;
  const client = await connect({ held: { papers, small: 1, gone: papers } });
  await soon(() => connections[0]?.url).toBe(
    `/?as=player&compact&holds=${holds("papers", papers)},${holds("gone", papers)}`,
  );
  connections[0].say({ type: "view", you: "me", now: 0, view: { board }, kept: ["papers"] });
  await soon(() => client.snapshot.view).toEqual({ papers, board });
  await clock.advance(10_000);
  await soon(() => connections[1]?.url).toBe(
    `/?as=player&compact&holds=${holds("papers", papers)},${holds("board", board)}`,
  );
});

test("a frame in slices is read whole, and told of as text", async () => {
  const { connections, connect } = await muteServer();
  const texts = [];
  const client = await connect({ onFrame: (text) => texts.push(text) });
  const text = JSON.stringify([{ letter: "Прощальная симфония" }]);
  const deflated = deflateRawSync(text);
  const messages = [[], [SLICE.more, ...deflated.subarray(0, 9)], [SLICE.last, ...deflated.subarray(9)]];
  for (const bytes of messages) connections[0].socket.send(Buffer.from(bytes));
  await soon(() => texts.slice(1)).toEqual([text]);
  expect(client.snapshot.view).toEqual({ connection: 1, letter: "Прощальная симфония" });
});

test("the server's time comes from the quickest round trip, until a clock is set", () => {
  const time = new ServerTime();
  time.measure(0, 5020, 40);
  time.measure(1000, 6900, 2000);
  expect(time.at(3000)).toBe(8000);
  time.measure(4000, 69_100, 4200);
  expect(time.at(5000)).toBe(70_000);
});
