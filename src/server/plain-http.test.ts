import { expect, onTestFinished, test } from "vitest";
import { openVenue } from "./testing/venue.ts";

const password = "a long password";
const HOURS = 3600_000;
const WIFI = { remoteAddress: "192.168.1.20", headers: { host: "192.168.1.2:8080" } };
const own = (headers) => ({ remoteAddress: "127.0.0.1", headers: { host: "localhost:8080", ...headers } });
const saysHttps = { ...WIFI, headers: { ...WIFI.headers, "x-forwarded-proto": "https" } };

/** Tests may open no socket but on loopback, so other addresses are injected. */
async function open(options) {
  const venue = await openVenue(options);
  onTestFinished(venue.close);
  const { id } = await venue.server.access.accounts.create("Ann", "owner", password);
  const ask = ({ remoteAddress, headers }, method, url, payload, cookies) =>
    venue.server.app.inject({ remoteAddress, headers, method, url, payload, cookies });
  return { venue, id, ask };
}

const cookiesOf = (reply) => Object.fromEntries(reply.cookies.map(({ name, value }) => [name, value]));

test.each([
  ["the server's own computer", {}, own(), 200],
  ["the same by IPv6", {}, { remoteAddress: "::ffff:127.0.0.1", headers: { host: "[::1]:8080" } }, 200],
  ["the Wi-Fi", {}, WIFI, 403],
  ["the Wi-Fi, asking for localhost", {}, { ...WIFI, headers: { host: "localhost" } }, 403],
  ["the Wi-Fi, claiming HTTPS", {}, saysHttps, 403],
  ["a plain proxy on this computer", {}, own({ "x-forwarded-for": "192.0.2.1" }), 403],
  ["one that only passes the name on", {}, own({ host: "quiz.example.com" }), 403],
  ["a TLS proxy on this computer", {}, own({ host: "quiz.example.com", "x-forwarded-proto": "https" }), 200],
  ["a trusted TLS proxy elsewhere", { trustProxy: ["192.168.1.20"] }, saysHttps, 200],
  ["a TLS proxy at the public address", { publicUrl: "https://quiz.example.com" }, saysHttps, 200],
  ["the Wi-Fi, past an HTTPS address", { publicUrl: "https://quiz.example.com" }, WIFI, 403],
  ["the Wi-Fi, where plain HTTP was chosen", { publicUrl: "http://192.168.1.2:8080" }, WIFI, 200],
])("a password from %s gets %j %j %i", async (_, options, way, status) => {
  const { venue, id, ask } = await open(options);
  const cookies = { storyhall_session: await venue.server.access.tokens.issue("session", id) };
  expect([
    (await ask(way, "GET", "/api/session")).json().takesPassword,
    (await ask(way, "POST", "/api/session", { name: "Ann", password })).statusCode,
    (await ask(way, "PUT", "/api/password", { current: password, password }, cookies)).statusCode,
  ]).toEqual([status === 200, status, status]);
});

test("links work from the Wi-Fi with no password, for an evening and not for 90 days", async () => {
  const { venue, id, ask } = await open();
  const { tokens } = venue.server.access;
  const replies = [
    await ask(WIFI, "POST", "/api/accounts", { token: await tokens.issue("welcome", "host"), name: "Bob" }),
    await ask(WIFI, "PUT", "/api/password", { token: await tokens.issue("recovery", id) }),
    await ask(own(), "POST", "/api/session", { name: "Ann", password }),
  ];
  const signedIn = () =>
    Promise.all(
      replies.map(
        async (reply) => (await ask(WIFI, "GET", "/api/session", undefined, cookiesOf(reply))).json().account?.name,
      ),
    );
  venue.clock.jump(15 * HOURS);
  expect(await signedIn()).toEqual(["Bob", "Ann", "Ann"]);
  venue.clock.jump(HOURS);
  expect(await signedIn()).toEqual([undefined, undefined, "Ann"]);
  expect((await ask(own(), "POST", "/api/session", { name: "Bob", password: "" })).statusCode).toBe(401);
});

test("metrics go to this computer, or to whoever has the token, however the address is spelt", async () => {
  const { ask } = await open({ metricsToken: "sesame" });
  const bearing = (token) => ({ ...WIFI, headers: { ...WIFI.headers, authorization: `Bearer ${token}` } });
  const ways = [own(), bearing("sesame"), WIFI, bearing("other"), own({ "x-forwarded-for": "192.0.2.1" })];
  for (const path of ["/metrics", "/Metrics/"]) {
    const replies = await Promise.all(ways.map((way) => ask(way, "GET", path)));
    expect(replies.map(({ statusCode }) => statusCode)).toEqual([200, 200, 403, 403, 403]);
  }
  expect((await (await open()).ask(bearing("undefined"), "GET", "/metrics")).statusCode).toBe(403);
});
