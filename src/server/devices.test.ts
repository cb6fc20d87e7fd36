import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { openClub } from "../tabletop/server/testing/club.ts";

let club = null;
let game = null;
beforeEach(async () => {
  club = await openClub();
  game = await club.game({ host: club.master });
});
afterEach(() => club.close());

const cookieOf = (reply) => reply.headers.getSetCookie()[0]?.split(";")[0];
const devices = () => club.must("GET", `/api/rooms/${game.id}/devices`);
const unpair = ({ id }) => club.must("DELETE", `/api/rooms/${game.id}/devices/${id}`);
const denied = (client) => client.until(() => client.snapshot.connection === "denied");

describe("a screen's link", () => {
  const link = async () => (await club.must("POST", `/api/rooms/${game.id}/screen-link`)).path;
  const open = (path, cookie) => club.request("GET", path, { cookie });

  test("pairs the first browser to enter by it, which alone may open it again", async () => {
    const path = await link();
    const [preview, tv] = [cookieOf(await open(path)), cookieOf(await open(path))];
    await club.seat(game.id, "screen", tv);
    const leadsTo = async (cookie) => (await open(path, cookie)).headers.get("location");
    expect([await leadsTo(tv), await leadsTo(preview), await leadsTo()]).toEqual([
      `/screen/${game.id}`,
      "/expired",
      "/expired",
    ]);
    expect(await club.isAdmitted(game.id, "screen", preview)).toBe(false);
  });

  test("makes a listed screen, and unpairing puts out that one alone, at once", async () => {
    const screens = [];
    for (const _ of [1, 2]) {
      screens.push(await club.seat(game.id, "screen", cookieOf(await open(await link()))));
      club.clock.jump(1000);
    }
    const [first, second] = await devices();
    expect([first, second]).toMatchObject(Array(2).fill({ kind: "screen", online: true }));
    await unpair(first);
    await denied(screens[0]);
    expect([await devices(), screens[1].snapshot.connection]).toEqual([[second], "online"]);
  });
});

describe("the host's phone", () => {
  const link = async (room) => (await club.must("POST", `/api/rooms/${room}/console-link`)).path.split("#")[1];
  const scan = (token) => club.request("POST", "/api/consoles", { body: { token } });
  const phoneOf = async (room) => ({ cookie: cookieOf(await scan(await link(room))) });

  test("gets in by a code that works once, within ten minutes", async () => {
    const [used, stale] = [await link(game.id), await link(game.id)];
    expect([await (await scan(used)).json(), (await scan(used)).status]).toEqual([{ path: `/games/${game.id}` }, 410]);
    club.clock.jump(10 * 60_000);
    expect((await scan(stale)).status).toBe(410);
  });

  test("runs that game and no other, for that evening", async () => {
    const [phone, other] = [await phoneOf(game.id), await club.game({ host: club.master })];
    const desk = await club.seat(game.id, "host", phone.cookie);
    expect(await desk.send({ type: "announce", text: "Last orders" })).toEqual({ ok: true });
    expect(await club.isAdmitted(other.id, "host", phone.cookie)).toBe(false);
    expect((await club.request("GET", `/api/games/${other.id}/export/results/csv`, phone)).status).toBe(401);
    club.clock.jump(16 * 3600_000);
    expect(await club.isAdmitted(game.id, "host", phone.cookie)).toBe(false);
  });

  test("is put out by the console, and by the end of its host's access", async () => {
    const desk = await club.seat(game.id, "host", (await phoneOf(game.id)).cookie);
    await unpair((await devices())[0]);
    await denied(desk);
    const { cookie } = await phoneOf(game.id);
    await club.server.access.tokens.revokeAll(club.master.id);
    expect(await club.isAdmitted(game.id, "host", cookie)).toBe(false);
  });

  test("runs a show with its dice and saves, and cannot touch the campaign", async () => {
    const campaign = await club.demo();
    const show = await club.launch(campaign);
    const phone = await phoneOf(show.id);
    const status = async (...call) => (await club.api(call[0], call[1], call[2], phone)).status;
    expect([
      await status("POST", `/api/shows/${show.id}/rolls`, { notation: "d20", secret: false }),
      await status("POST", `/api/shows/${show.id}/saves`, { press: "one", name: "Friday" }),
      await status("GET", `/api/campaigns/${campaign}/saves`),
      await status("GET", `/api/campaigns/${await club.demo()}/saves`),
      await status("DELETE", `/api/campaigns/${campaign}/saves/one`),
      await status("DELETE", `/api/campaigns/${campaign}`),
    ]).toEqual([200, 200, 200, 401, 401, 401]);
  });
});
