import { afterEach, expect, test } from "vitest";
import { openVenue, standInJudge, verdict } from "../../server/testing/venue.ts";
import { withZip } from "../../store/archive.ts";

let venue = null;
afterEach(() => venue?.close());

async function gameAt(place, options) {
  venue = await openVenue(options);
  const game = await venue.game();
  const [owls, foxes] = [await game.team("Owls"), await game.team("Foxes")];
  await game.goTo(place);
  await Promise.all(
    [owls, foxes].map((phone) =>
      phone.until(
        ({ room }) => JSON.stringify(room.position) === JSON.stringify(game.host.snapshot.view.room.position),
      ),
    ),
  );
  return { game, owls, foxes };
}

test("with no console, the server ends the stage and hands in the drafts", async () => {
  const { game, owls } = await gameAt("STAGE_1/play");
  game.host.close();
  await game.write(owls, "edit", { q1: { option: "o1" } });
  await venue.clock.advance(game.case.stages[1].minutes * 60_000 + 10_000);
  const handIn = await owls.until(({ team }) => team.handIns[1]);
  expect(handIn).toMatchObject({ by: "deadline", answers: { q1: { option: "o1" } } });
});

test.each([
  ["a restart", () => venue.restart(3_600_000)],
  [
    "a closed lid",
    async () => {
      venue.clock.jump(3_600_000);
      await venue.clock.advance(0);
    },
  ],
])("after %s the stage comes back paused with the time that it had", async (_, interrupt) => {
  const { game, owls } = await gameAt("STAGE_1/play");
  await venue.clock.advance(30_000);
  await interrupt();
  const timer = await owls.until(({ room }) => room.timer?.pausedBy === "outage" && room.timer);
  expect(timer.endsAt - timer.pausedAt).toBe(game.case.stages[1].minutes * 60_000 - 30_000);
});

test("a restart of under five seconds pauses nothing", async () => {
  const { game, owls } = await gameAt("STAGE_1/play");
  await venue.restart(4000);
  await game.write(owls, "edit", { q1: { option: "o1" } });
  expect(owls.snapshot.view.room.timer.pausedAt).toBeNull();
});

test("judging that a restart cut off is done again", async () => {
  const judge = standInJudge(() => (judge.asked.length === 1 ? new Promise(() => {}) : verdict(true, 0.99)));
  const { game, owls } = await gameAt("STAGE_4/play", { judge });
  await game.write(owls, "hand-in", { why: { text: "For the money" } });
  await expect.poll(() => judge.asked).toHaveLength(1);
  await venue.restart();
  const mark = await game.host.until(
    ({ marking }) => marking.sheets.t1[4]?.marks.why.by && marking.sheets.t1[4].marks.why,
  );
  expect([mark.state, mark.by, judge.asked]).toEqual(["right", "ai", ["For the money", "For the money"]]);
});

test.each([
  ["hangs", () => new Promise(() => {}), "timeout"],
  ["throws", () => Promise.reject(new Error("gone")), "crashed"],
  ["has a wrong key", () => ({ ok: false, cause: "unauthorized" }), "unauthorized"],
])("a judge that %s sends the field to the queue with the cause", async (_, decide, cause) => {
  const judge = standInJudge(decide);
  const { game, owls } = await gameAt("STAGE_4/play", { judge });
  await game.write(owls, "hand-in", { why: { text: "For the money" } });
  await expect.poll(() => judge.asked).toHaveLength(1);
  if (cause === "timeout") await venue.clock.advance(120_000);
  const item = await game.host.until(({ marking }) => marking.queue.find(({ judgement }) => judgement));
  expect(item).toMatchObject({ answer: "For the money", judgement: { kind: "failure", cause } });
});

test("a team named like a formula exports as text", async () => {
  const { game } = await gameAt("LOBBY");
  await game.team('=HYPERLINK("x"), O\'Hara');
  const download = (path) =>
    venue.request("GET", `/api/games/${game.id}/export/${path}`, { cookie: game.owner.cookie });
  for (const sheet of ["results", "protocol"]) {
    expect(await (await download(`${sheet}/csv`)).text()).toContain(`"'=HYPERLINK(""x""), O'Hara"`);
    const book = new Uint8Array(await (await download(`${sheet}/xlsx`)).arrayBuffer());
    const xml = await withZip(book, { maxFiles: 50, maxBytes: 1e7 }, async ({ entries }) =>
      (await Promise.all(entries.map((entry) => entry.read(1e7)))).join(),
    );
    expect(xml).toContain("=HYPERLINK(");
    expect(xml).not.toContain("<f>");
  }
});

test("an export before the reveal says whether it holds sealed points, in the columns that Excel expects", async () => {
  const { game, owls } = await gameAt("STAGE_3/play");
  await game.write(owls, "hand-in", { bet: { option: game.case.canon.who } });
  const lines = async (query) =>
    (await (await venue.request("GET", `/api/games/${game.id}/export/results/csv?${query}`, game.owner)).text()).split(
      "\r\n",
    );
  const [shown, hidden] = [await lines("lang=en"), await lines("lang=ru&sealed=hide")];
  expect(shown[0]).toContain('"Stage 3 (with sealed points)","Stage 4","Total (with sealed points)"');
  expect(hidden[0]).toContain('"Этап 3 (без закрытых баллов)";"Этап 4";"Итого (без закрытых баллов)"');
  expect([shown[1], hidden[1]]).toEqual(['1,"Owls",0,0,100,0,100,""', '1;"Owls";0;0;"";"";0;""']);
});

test("a phone that renames itself without end is held to a dozen a minute, and the others are not", async () => {
  const { game, owls } = await gameAt("STAGE_1/play");
  const pest = await game.mate(owls);
  for (let round = 0; round < 100; round++) void pest.send({ type: "set-nickname", nickname: `Name ${round}` });
  await pest.until(() => pest.snapshot.trouble === "too-fast");
  expect((await game.events()).filter(({ type }) => type === "nickname-set")).toHaveLength(11);
  expect(await owls.send({ type: "set-nickname", nickname: "Masha" })).toEqual({ ok: true });
});

test("the QR code's address is never loopback, and follows --public-url", async () => {
  expect((await gameAt("LOBBY")).game.host.snapshot.view.room.address).toBeNull();
  await venue.close();
  const { game } = await gameAt("LOBBY", { publicUrl: "https://quiz.example" });
  expect(game.host.snapshot.view.room.address).toBe("https://quiz.example");
});

test("one request fills a rehearsal with bots that play, and a real game takes none", async () => {
  const { game } = await gameAt("LOBBY");
  const { cookie } = game.owner;
  const fill = (id) => venue.request("PUT", `/api/games/${id}/bots`, { cookie, body: { teams: 3, pace: "instant" } });
  expect((await fill(game.id)).status).toBe(409);
  const { id } = await (
    await venue.request("POST", "/api/games", { cookie, body: { case: game.case.id, language: "ru", rehearsal: true } })
  ).json();
  await fill(id);
  const host = await venue.seat(id, "host", cookie);
  await host.send({ type: "next", from: "DRAFT" });
  await host.until(({ teams }) => teams.length === 3);
  for (const from of ["LOBBY", "STAGE_1/brief"]) await host.send({ type: "next", from, confirmed: true });
  expect((await host.until((view) => view.room.position.step === "locked" && view)).show.handedIn).toHaveLength(3);
});
