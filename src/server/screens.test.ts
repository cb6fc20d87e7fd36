import { afterEach, beforeEach, expect, test } from "vitest";
import { openVenue } from "./testing/venue.ts";

let venue = null;
let game = null;
beforeEach(async () => {
  venue = await openVenue();
  game = await venue.game();
});
afterEach(() => venue.close());

const ask = async (token) => (await venue.request("POST", "/api/screens", { body: { token } })).json();
const enter = async (code) =>
  (await venue.request("POST", `/api/rooms/${game.id}/screens`, { cookie: game.owner.cookie, body: { code } })).status;
const follow = async (path) => (await venue.request("GET", path)).headers.get("location");

test("a code pairs the screen that shows it, once, and no other", async () => {
  const [tv, bystander] = [await ask(), await ask()];
  expect([await ask(tv.token), await follow(`/pair/${tv.token}`)]).toEqual([tv, "/expired"]);
  expect([await enter(` ${tv.code.toLowerCase()}`), await enter(tv.code)]).toEqual([200, 422]);
  expect(await follow((await ask(tv.token)).path)).toBe(`/screen/${game.id}`);
  expect([await ask(bystander.token), await follow(`/pair/${tv.code}`)]).toEqual([bystander, "/expired"]);
});

test("after half an hour a code is dead, and its screen gets a new one", async () => {
  const tv = await ask();
  venue.clock.jump(30 * 60_000);
  expect(await enter(tv.code)).toBe(422);
  expect(await enter((await ask(tv.token)).code)).toBe(200);
});

test("one address gets only so many codes", async () => {
  const replies = await Promise.all(Array.from({ length: 21 }, () => ask()));
  expect(replies.filter(({ token }) => !token)).toMatchObject([{ code: "too-fast" }]);
});
