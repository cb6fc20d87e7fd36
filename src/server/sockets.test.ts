import { once } from "node:events";
import { sql } from "kysely";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { DEVICE_COOKIE } from "../access/access.ts";
import { fingerprintOf } from "../live/fingerprint.ts";
import { reader } from "../live/testing/frames.ts";
import { openVenue } from "./testing/venue.ts";

let [venue, game, owls, foxes] = [];
beforeEach(async () => {
  // The sweep for dead sockets keeps real time, and on a slow machine would close those that a test stalls.
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  venue = await openVenue();
  game = await venue.game();
  owls = await game.team("Owls");
  foxes = await game.team("Foxes");
  await game.goTo("STAGE_1/play");
  await Promise.all([owls, foxes].map((phone) => phone.until(({ room }) => room.timer)));
});
afterEach(() => venue.close().finally(() => vi.useRealTimers()));

function dial(as, headers, { id } = game) {
  const socket = new WebSocket(`${venue.origin.replace("http", "ws")}/api/rooms/${id}/socket?as=${as}`, {
    headers,
  });
  const frames = [];
  socket
    .on(
      "message",
      reader((frame) => frames.push(frame)),
    )
    .on("error", () => {});
  const ask = async (frame) => {
    if (frames.length === 0) await once(socket, "message");
    const from = frames.length;
    socket.send(typeof frame === "string" ? frame : JSON.stringify(frame));
    const find = () => frames.slice(from).find(({ type }) => type === "answer" || type === "pong");
    while (!find()) await once(socket, "message");
    return find();
  };
  return { socket, frames, ask, command: (id, command) => ask({ type: "command", id, command }) };
}

const form = (type, content, stage = 1) => ({ type, stage, term: 1, madeAt: venue.clock.now(), ...content });
const q1 = { q1: { option: "o1" } };

test("malformed, oversized and out-of-turn commands get a code, change nothing and disturb nobody", async () => {
  const phone = dial("player", { cookie: owls.cookie });
  const before = await game.events();
  const command = (body) => ({ type: "command", id: `id${Math.random().toString(36).slice(2)}`, command: body });
  const refusals = [
    ["{not json", "malformed"],
    ["null", "malformed"],
    [{ type: "command", command: {} }, "malformed"],
    [command({ type: "explode" }), "malformed"],
    [command({ type: "next", from: "STAGE_1/play" }), "malformed"],
    [command({ type: "collect" }), "malformed"],
    [command(form("edit", { changes: { q1: { text: "x".repeat(301) } } })), "malformed"],
    [command(form("edit", { changes: { constructor: { option: "o1" } } })), "bad-answer"],
    [command(form("edit", { changes: { q1: { text: "x".repeat(100_000) } } })), "too-large"],
    [command(form("hand-in", { answers: {} }, 3)), "stage-not-open"],
    [command({ type: "buy-hint", term: 1 }), "stage-not-open"],
  ];
  for (const [frame, code] of refusals)
    expect(await phone.ask(frame)).toMatchObject({ ok: false, code, id: frame.id ?? null });
  phone.socket.send("x".repeat(2 * 1024 * 1024));
  expect((await once(phone.socket, "close"))[0]).toBe(1009);
  expect(await game.events()).toEqual(before);
  expect(await game.write(foxes, "hand-in", q1)).toEqual({ ok: true });
});

test("a repeated command gets its first answer and is stored once, even across a restart", async () => {
  const handIn = form("hand-in", { answers: q1 });
  const first = dial("player", { cookie: owls.cookie });
  expect([(await first.command("one", handIn)).ok, (await first.command("one", handIn)).ok]).toEqual([true, true]);
  await venue.restart();
  const second = dial("player", { cookie: owls.cookie });
  expect([(await second.command("one", handIn)).ok, (await second.command("two", handIn)).code]).toEqual([
    true,
    "already-handed-in",
  ]);
  expect((await game.events()).filter(({ type }) => type === "handed-in")).toHaveLength(1);
});

test("nobody hears of a hand-in before the disk has it", async () => {
  const { log } = venue.server.store;
  const append = log.append.bind(log);
  const disk = new EventTarget();
  const writing = once(disk, "writing");
  vi.spyOn(log, "append").mockImplementationOnce(async (...args) => {
    disk.dispatchEvent(new Event("writing"));
    await once(disk, "done");
    return append(...args);
  });
  const phone = dial("player", { cookie: owls.cookie });
  await phone.ask({ type: "ping", sent: 0 });
  phone.socket.send(JSON.stringify({ type: "command", id: "slow", command: form("hand-in", { answers: q1 }) }));
  await writing;
  await phone.ask({ type: "ping", sent: 1 });
  expect(JSON.stringify(phone.frames)).not.toMatch(/"slow"|"captain","answers"/);
  disk.dispatchEvent(new Event("done"));
  await expect.poll(() => phone.frames.at(-1)).toEqual({ type: "answer", id: "slow", ok: true });
});

/** Keeps the tick from coming until the test lets it. */
function holdTick() {
  const ticks = [];
  vi.spyOn(venue.server.store.log.ticks.typing, "next").mockImplementation(
    () => new Promise((tick) => ticks.push(tick)),
  );
  return () => {
    for (const tick of ticks.splice(0)) tick();
  };
}
const edits = async (of = game) => (await of.events()).filter(({ type }) => type === "edited");

test("team-mates see a draft at once, and the drafts of two rooms are stored in one write before either is answered", async () => {
  const other = await venue.game();
  const [mate, bats] = [await game.mate(owls), await other.team("Bats"), await other.team("Cats")];
  await other.goTo("STAGE_1/play");
  await bats.until(({ room }) => room.timer);
  const tick = holdTick();
  const writes = vi.spyOn(venue.server.store.db, "executeQuery");
  const answers = [game.write(owls, "edit", q1), game.write(foxes, "edit", q1), other.write(bats, "edit", q1)];
  await Promise.all([mate, foxes, bats].map((phone) => phone.until(({ draft }) => draft.q1)));
  expect([await edits(), owls.snapshot.pending.length, game.host.snapshot.view.progress]).toEqual([[], 1, {}]);
  tick();
  expect(await Promise.all(answers)).toEqual([{ ok: true }, { ok: true }, { ok: true }]);
  expect([(await edits()).length, (await edits(other)).length, writes.mock.calls.length]).toEqual([2, 1, 1]);
});

test.each([
  ["another team's hand-in", () => game.write(foxes, "hand-in", q1)],
  ["the server's stopping", () => venue.restart()],
])("a draft does not wait for the tick past %s", async (_, act) => {
  holdTick();
  void game.write(owls, "edit", q1);
  await owls.until(({ draft }) => draft.q1);
  await act();
  expect(await edits()).toHaveLength(1);
});

test("a captain with edits queued waits for one tick, not one for each", async () => {
  const tick = holdTick();
  const first = game.write(owls, "edit", q1);
  await owls.until(({ draft }) => draft.q1);
  tick();
  await first;
  expect(await game.write(owls, "edit", { q2: { option: "o1" } })).toEqual({ ok: true });
});

test("hand-ins that come in a rush share a commit and keep their times, and the host does not wait for it", async () => {
  const { log } = venue.server.store;
  const other = await venue.game();
  const captains = await Promise.all([..."ABCDEFGH"].map((name) => other.team(`Team ${name.repeat(3)}`)));
  await other.goTo("STAGE_1/play");
  await Promise.all(captains.map((phone) => phone.until(({ room }) => room.timer)));
  // The registrations were a rush too.
  await log.ticks.rush.next();
  vi.spyOn(log.ticks.rush, "next").mockReturnValue(new Promise(() => {}));
  vi.spyOn(performance, "now").mockReturnValue(0);
  onTestFinished(() => vi.restoreAllMocks());
  const appends = vi.spyOn(log, "append");
  const start = venue.clock.now();
  const answers = [];
  for (const captain of captains.slice(0, 7)) {
    const phone = dial("player", { cookie: captain.cookie }, other);
    await phone.ask({ type: "ping", sent: 0 });
    phone.socket.send(JSON.stringify({ type: "command", id: "in", command: form("hand-in", { answers: q1 }) }));
    await phone.ask({ type: "ping", sent: 1 });
    answers.push(() => phone.frames.find(({ id }) => id === "in")?.ok);
    venue.clock.jump(10);
  }
  await other.must(other.host, { type: "announce", text: "Last orders" });
  await expect.poll(() => answers.map((answer) => answer())).toEqual(Array(7).fill(true));
  expect(appends.mock.calls.at(-1)[1].length).toBeGreaterThanOrEqual(3);
  const times = (await other.events()).flatMap(({ handIn }) => (handIn ? handIn.at - start : []));
  expect(times).toEqual([0, 10, 20, 30, 40, 50, 60]);
});

test("a draft that the disk refuses is taken back from the mirror", async () => {
  venue.server.app.log.level = "silent";
  const [mate, tick] = [await game.mate(owls), holdTick()];
  vi.spyOn(venue.server.store.log, "append").mockRejectedValueOnce(new Error("The disk is full"));
  const answer = dial("player", { cookie: owls.cookie }).command("one", form("edit", { changes: q1 }));
  await mate.until(({ draft }) => draft.q1);
  tick();
  expect((await answer).code).toBe("storage-failed");
  expect(await mate.until(({ draft }) => !draft.q1 && draft)).toEqual({});
});

test("a command that names the one before it waits for no tick, and never overtakes it", async () => {
  venue.server.app.log.level = "silent";
  holdTick();
  vi.spyOn(venue.server.store.log, "append").mockRejectedValueOnce(new Error("The disk is full"));
  const phone = dial("player", { cookie: owls.cookie });
  await once(phone.socket, "open");
  const flight = [
    { id: "edit", command: form("edit", { changes: q1 }) },
    { id: "bad", after: "edit", command: { type: "explode" } },
    { id: "final", after: "bad", command: form("hand-in", { answers: {} }) },
    { id: "stray", after: "unheard", command: form("edit", { changes: q1 }) },
  ];
  const fly = async () => {
    const from = phone.frames.length;
    for (const frame of flight) phone.socket.send(JSON.stringify({ type: "command", ...frame }));
    const answers = () => phone.frames.slice(from).filter(({ type }) => type === "answer");
    await expect.poll(answers).toHaveLength(4);
    return flight.map((sent) => answers().find(({ id }) => id === sent.id).code);
  };
  expect(await fly()).toEqual(["storage-failed", "storage-failed", "storage-failed", "too-fast"]);
  expect(await fly()).toEqual([undefined, "malformed", undefined, "too-fast"]);
  expect((await owls.until(({ team }) => team.handIns[1])).answers).toEqual(q1);
});

test("a compact client gets the same view as a plain one, less the parts that it names rightly", async () => {
  const viewOf = async (query) => {
    const { frames, socket } = dial(`player${query}`, { cookie: owls.cookie });
    const [[{ socket: wire }]] = await Promise.all([
      once(socket, "upgrade"),
      expect.poll(() => frames[0]).toBeDefined(),
    ]);
    return { ...frames[0], bytes: wire.bytesRead };
  };
  const [plain, compact] = [await viewOf(""), await viewOf("&compact")];
  expect(compact.view).toEqual(plain.view);
  expect(compact.bytes).toBeLessThan(plain.bytes / 2);

  const { materials, ...rest } = plain.view;
  const holds = `materials.${fingerprintOf(JSON.stringify(materials))},roster.stale,case.${fingerprintOf(JSON.stringify(game.case))}`;
  const { kept, view } = await viewOf(`&compact&holds=${holds}`);
  expect({ kept, view }).toEqual({ kept: ["materials"], view: rest });
});

test("a quiet compact client gets a beat, a plain one none, and one that is deaf to pings is ended after half a minute", async () => {
  const [compact, plain] = ["player&compact", "player"].map((as) => dial(as, { cookie: owls.cookie }));
  await Promise.all([compact, plain].map(({ ask }) => ask({ type: "ping", sent: 0 })));
  const heard = ({ socket }) => {
    const sizes = [];
    socket.on("message", (data) => sizes.push(data.length));
    return sizes;
  };
  const [beats, nothing] = [heard(compact), heard(plain)];
  plain.socket.pong = () => {};
  vi.advanceTimersByTime(15_000);
  await Promise.all([compact, plain].map(({ socket }) => once(socket, "ping")));
  await expect.poll(() => beats).toEqual([0, 0, 0]);
  await compact.ask({ type: "ping", sent: 1 });
  vi.advanceTimersByTime(15_000);
  await once(plain.socket, "close");
  expect([nothing, (await compact.ask({ type: "ping", sent: 2 })).sent]).toEqual([[], 2]);
});

test("a full disk refuses writes, acknowledges nothing, and the outbox delivers once there is room", async () => {
  const { db } = venue.server.store;
  venue.server.app.log.level = "silent";
  await sql`create table ballast (weight blob)`.execute(db);
  await sql`pragma max_page_count = 1`.execute(db);
  const phone = dial("player", { cookie: foxes.cookie });
  const answers = [];
  while (answers.at(-1)?.ok !== false)
    answers.push(await phone.command(`edit${answers.length}`, form("edit", { changes: q1 })));
  expect(answers.at(-1).code).toBe("storage-failed");
  expect((await game.events()).filter(({ type }) => type === "edited")).toHaveLength(answers.length - 1);

  const handedIn = game.write(owls, "hand-in", q1);
  await expect.poll(() => owls.snapshot.trouble).toBe("storage-failed");
  expect(owls.snapshot.view.team.handIns).toEqual({});
  await sql`pragma max_page_count = 1000000`.execute(db);
  expect(await handedIn).toEqual({ ok: true });
});

test("what waits for a stalled socket stays bounded, and it gets one fresh view when it moves again", async () => {
  const upgraded = once(venue.server.app.server, "upgrade");
  const phone = dial("player", { cookie: owls.cookie });
  await phone.ask({ type: "ping", sent: 0 });
  // Corked, the stream queues its writes just as it does once the megabytes of the system's buffers are full.
  const [, stream] = await upgraded;
  stream.cork();
  const shout = (round) => game.host.send({ type: "announce", text: `${round} ${"語".repeat(290)}` });
  for (let round = 0; round < 600; round++) await shout(round);
  expect(stream.writableLength).toBeGreaterThan(250_000);
  expect(stream.writableLength).toBeLessThan(270_000);
  stream.uncork();
  await expect.poll(() => phone.frames.at(-1).view?.room.announcement).toMatch(/^599 /);
});

test("one phone that floods is slowed, while 240 others at its address are not", async () => {
  const flooder = dial("player", { cookie: owls.cookie });
  const replies = [];
  for (let sent = 0; sent < 400; sent++) replies.push(await flooder.ask({ type: "ping", sent }));
  expect(replies.at(-1).code).toBe("too-fast");

  const { code } = foxes.snapshot.view.team;
  const bar = Array.from({ length: 240 }, async (_, index) => {
    const door = await venue.request("GET", `/api/join/${game.code}`);
    const phone = dial("player", { cookie: door.headers.get("set-cookie").split(";")[0] });
    return (await phone.command("join", { type: "join-team", code: index === 0 ? code : "MISTYPED", nickname: "" }))
      .code;
  });
  expect(new Set(await Promise.all(bar))).toEqual(new Set([undefined, "wrong-code"]));
});

test("the console opens only to its own host, the screen only to its link, and neither from another site", async () => {
  const stranger = await venue.account("Another host");
  const { cookie: otherScreen } = await (await venue.game()).screen();
  const denied = [
    ["host", { cookie: owls.cookie }],
    ["host", { cookie: `storyhall_session=${game.code}` }],
    ["host", { cookie: stranger.cookie }],
    ["host", { cookie: game.owner.cookie, origin: "http://elsewhere.test" }],
    ["screen", { cookie: otherScreen }],
    ["server", { cookie: game.owner.cookie }],
    ["player", {}],
    ["player", { cookie: `${DEVICE_COOKIE}=x`, origin: "null" }],
  ];
  for (const [as, headers] of denied) {
    const { socket, frames } = dial(as, headers);
    expect([(await once(socket, "close"))[0], frames]).toEqual([4403, []]);
  }
});

test("an open console is dropped within ten seconds of the end of its session, and no other is", async () => {
  const other = await venue.game();
  const [ended, kept] = [
    dial("host", { cookie: game.owner.cookie }),
    dial("host", { cookie: other.owner.cookie }, other),
  ];
  await Promise.all([ended, kept].map(({ socket }) => once(socket, "message")));
  await venue.server.access.tokens.revokeAll(game.owner.id);
  vi.advanceTimersByTime(10_000);
  await once(ended.socket, "close");
  expect(await kept.command("a", { type: "line-heard", take: -1 })).toMatchObject({ type: "answer" });
});
