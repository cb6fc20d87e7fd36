import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../store/testing/folders.ts";
import { makeOwner, serving, storyhall } from "./testing/program.ts";

const SERVE = ["serve", "--host", "127.0.0.1", "--judge", "none"];

test("a port in use gets one clear line", async () => {
  const squatter = createServer().listen(0, "127.0.0.1");
  await once(squatter, "listening");
  onTestFinished(() => void squatter.close());
  const { port } = squatter.address();
  expect(await storyhall([...SERVE, "--data", scratchFolder()], { STORYHALL_PORT: port })).toEqual({
    status: 1,
    out: "",
    errors: `Port ${port} is in use. Stop what uses it, or choose another with --port.\n`,
  });
});

test("a data folder that cannot be written gets one clear line", async () => {
  const data = join(scratchFolder(), "file");
  writeFileSync(data, "");
  const { status, errors } = await storyhall([...SERVE, "--port", "0", "--data", data]);
  expect(errors).toMatch(/^Cannot write to the data folder .*file \(.*\)\. Choose another with --data\.\n$/);
  expect(status).toBe(1);
});

test.each([
  ["serve", "--port", "eighty"],
  ["serve", "--public-url", "quiz.example"],
  ["serve", "--trust-proxy", "nginx"],
  ["dance"],
])("wrong usage exits with 2: %s %s", async (...args) => {
  const { status, errors } = await storyhall(args);
  expect([status, errors]).toEqual([2, expect.stringContaining(args.at(-1))]);
});

test("the demo's links sign in, pair the screen and lead to the join page", async () => {
  const links = await serving(["demo", "--lang", "en"]);
  expect(Object.keys(links).sort()).toEqual(["campaign", "console", "join", "screen"]);
  for (const [name, path] of Object.entries({ console: "/games/", campaign: "/campaigns/", screen: "/screen/" })) {
    const { headers } = await fetch(links[name], { redirect: "manual" });
    expect([headers.get("location"), headers.has("set-cookie")]).toEqual([expect.stringContaining(path), true]);
  }
  for (const path of [links.join, "/healthz", "/api/openapi.json"])
    expect((await fetch(new URL(path, links.console))).status).toBe(200);
});

test("an owner who has lost the password gets back in from the command line", async () => {
  const data = scratchFolder();
  const { origin, link } = await serving(["serve", "--data", data]);
  await makeOwner(link);
  const { out } = await storyhall(["recover", "--data", data], { STORYHALL_PORT: new URL(origin).port });
  const [, port, token] = /localhost:(\d+)\/recover#(\S+)/.exec(out);
  const send = (method, path, body) =>
    fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ password: "another password", ...body }),
    });
  await send("PUT", "/api/password", { token });
  expect(await (await send("POST", "/api/session", { name: "Ann" })).json()).toMatchObject({ role: "owner" });
});

test("a problem is told in the system's language", async () => {
  const { status, errors } = await storyhall(["recover", "--data", scratchFolder()], { LC_ALL: "ru_RU.UTF-8" });
  expect([status, errors]).toEqual([1, expect.stringContaining("нет данных")]);
});

test("recovering in the wrong folder says so, and makes no database there", async () => {
  const data = scratchFolder();
  const { status, errors } = await storyhall(["recover", "--data", data]);
  expect([status, errors, readdirSync(data)]).toEqual([1, expect.stringContaining("There is no data in"), []]);
});
