import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { openVenue, standInJudge } from "../../server/testing/venue.ts";

let venue = null;
beforeEach(async () => {
  venue = await openVenue({ judge: standInJudge(() => {}) });
});
afterEach(() => venue.close());

const DAY = 24 * 60 * 60_000;
const password = "a long password";
const cookieOf = (response) => response.headers.get("set-cookie").split(";")[0];
const accept = (token, name) => venue.request("POST", "/api/accounts", { body: { token, name, password } });
const signIn = (name, typed) => venue.request("POST", "/api/session", { body: { name, password: typed } });
const ownerLink = () => venue.server.access.tokens.issue("welcome", "owner");

test("the first link makes one owner, whose invitation makes one host", async () => {
  const [first, second] = [await ownerLink(), await ownerLink()];
  const attempts = await Promise.all([accept(first, "Owner"), accept(first, "Twin"), accept(second, "Later")]);
  expect(attempts.map(({ status }) => status).sort()).toEqual([200, 410, 410]);
  const owner = attempts.find(({ ok }) => ok);
  const { path } = await (
    await venue.request("POST", "/api/invitations", { cookie: cookieOf(owner), body: { role: "host" } })
  ).json();
  const token = path.split("#")[1];
  expect((await accept(token, ` ${(await owner.json()).name.toUpperCase()}`)).status).toBe(409);
  expect(await (await accept(token, "Host")).json()).toMatchObject({ role: "host" });
  expect((await accept(token, "Gatecrasher")).status).toBe(410);
});

test("neither a password nor a token is stored as it is", async () => {
  const session = cookieOf(await accept(await ownerLink(), "Owner")).split("=")[1];
  const files = readdirSync(venue.data).filter((name) => name.startsWith("storyhall.db"));
  const stored = files.map((name) => readFileSync(join(venue.data, name), "latin1")).join();
  expect([stored.includes("Owner"), stored.includes(password), stored.includes(session)]).toEqual([true, false, false]);
});

test("guessing one account's password is slowed, and locks out no other", async () => {
  await accept(await ownerLink(), "Owner");
  const guesses = await Promise.all(Array.from({ length: 11 }, () => signIn("Someone", "a guess")));
  expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([401, 429]));
  expect((await signIn("owner", password)).status).toBe(200);
});

test("behind a trusted proxy, one visitor's guesses do not lock another out", async () => {
  await venue.close();
  venue = await openVenue({ trustProxy: ["127.0.0.1"] });
  await accept(await ownerLink(), "Owner");
  const from = (address, typed) =>
    venue.request("POST", "/api/session", {
      body: { name: "Owner", password: typed },
      headers: { "x-forwarded-for": address, "x-forwarded-proto": "https" },
    });
  await Promise.all(Array.from({ length: 10 }, () => from("192.0.2.1", "a guess")));
  expect([(await from("192.0.2.1", password)).status, (await from("192.0.2.2", password)).status]).toEqual([429, 200]);
});

test("a host whose access has ended is out by password, session and link, until the owner lets them back", async () => {
  const { cookie, id: owner } = await venue.account("Owner", "owner");
  const made = await accept(await venue.server.access.tokens.issue("welcome", "host"), "Host");
  const { id } = await made.json();
  const newLink = async () =>
    (await (await venue.request("POST", `/api/accounts/${id}/recovery`, { cookie })).json()).path.split("#")[1];
  const recover = (token) => venue.request("PUT", "/api/password", { body: { token, password } });
  const earlier = await newLink();

  await venue.request("DELETE", `/api/accounts/${id}/password`, { cookie });
  const ways = [signIn("Host", password), signIn("Host", "closed"), recover(earlier)];
  ways.push(venue.request("GET", "/api/games", { cookie: cookieOf(made) }));
  expect((await Promise.all(ways)).map(({ status }) => status)).toEqual([401, 401, 410, 401]);

  await recover(await newLink());
  expect((await signIn("Host", password)).status).toBe(200);
  expect((await venue.request("DELETE", `/api/accounts/${owner}/password`, { cookie })).status).toBe(404);
});

test("a session lasts 90 days from its latest use, and so does not run out during a show", async () => {
  const [used, idle] = [await venue.account("Ann"), await venue.account("Bob")];
  const visit = ({ cookie }) => venue.request("GET", "/api/session", { cookie });
  venue.clock.jump(89 * DAY);
  expect(cookieOf(await visit(used))).toBe(used.cookie);
  venue.clock.jump(2 * DAY);
  expect((await (await visit(used)).json()).account).toMatchObject({ name: "Ann" });
  expect((await (await visit(idle)).json()).account).toBeNull();
});

test("a recovery link sets a password once, and ends the other sessions", async () => {
  const made = await accept(await ownerLink(), "Owner");
  const token = await venue.server.access.tokens.issue("recovery", (await made.json()).id);
  const recover = () => venue.request("PUT", "/api/password", { body: { token, password: "another password" } });
  expect([(await recover()).status, (await recover()).status]).toEqual([200, 410]);
  expect((await venue.request("GET", "/api/games", { cookie: cookieOf(made) })).status).toBe(401);
  expect((await signIn("Owner", "another password")).status).toBe(200);
});

test("a host sees only their own games, and another site cannot write as them", async () => {
  const { id, owner } = await venue.game();
  const { cookie } = await venue.account("Another");
  expect(await (await venue.request("GET", "/api/games", { cookie })).json()).toEqual([]);
  expect((await venue.request("GET", `/api/games/${id}/export/results/csv`, { cookie })).status).toBe(404);
  const forged = await venue.request("DELETE", "/api/session", {
    cookie: owner.cookie,
    headers: { origin: "http://elsewhere.test" },
  });
  expect(await forged.json()).toMatchObject({ code: "foreign-origin" });
});

test("the judge's key never comes back, and is kept only for the address that it was given for", async () => {
  const { cookie } = await venue.account("Owner", "owner");
  const choose = async (body) =>
    (await venue.request("PUT", "/api/judge/settings", { cookie, body: { kind: "openai", ...body } })).json();
  const url = "http://127.0.0.1:9/v1";
  expect(await choose({ url, key: "sk-secret" })).toEqual({ kind: "openai", url, hasKey: true, fixed: false });
  expect((await choose({ url, model: "other" })).hasKey).toBe(true);
  expect((await choose({ url: "http://127.0.0.1:9/elsewhere" })).hasKey).toBe(false);
});
