import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import fastifyStatic from "@fastify/static";
import Fastify from "fastify";
import { serializerCompiler, validatorCompiler } from "fastify-type-provider-zod";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { Refused } from "../../access/refused.ts";
import { withZip } from "../../store/archive.ts";
import { openStore } from "../../store/store.ts";
import { scratchFolder } from "../../store/testing/folders.ts";
import { clearLeftovers } from "../media/scratch.ts";
import { route } from "./route.ts";
import { sendFile, sendTexts, sendZip } from "./send.ts";

const LIMIT = 100_000;
/** More than the sockets' buffers hold. */
const FLOOD = Buffer.alloc(24 * 2 ** 20);
const anyone = () => {};

async function serve(makeRoutes) {
  const [{ files, close }, scratch, faults] = [await openStore(scratchFolder()), scratchFolder(), []];
  const app = Fastify({
    forceCloseConnections: true,
    logger: { level: "warn", stream: { write: (line) => faults.push(line) } },
  });
  onTestFinished(() => app.close().then(close));
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  await app.register(fastifyStatic, { root: scratch, serve: false });
  for (const made of await makeRoutes(files)) made.addTo(app, scratch);
  return { origin: await app.listen({ host: "127.0.0.1", port: 0 }), scratch, faults };
}

async function serveUploads() {
  const who = ({ headers }) =>
    headers.cookie === "stranger" ? Promise.reject(new Refused(403, "foreign-origin")) : "host";
  const spec = {
    who,
    upload: LIMIT,
    query: z.object({ name: z.string() }),
    body: z.object({ title: z.string() }),
    response: z.unknown(),
  };
  const served = await serve(() => [
    route("POST /up", spec, ({ body, query }) => ({
      ...query,
      size: body.size,
      text: readFileSync(body.path, "utf8"),
    })),
  ]);
  const begin = (headers) => request(`${served.origin}/up?name=a`, { method: "POST", headers }).on("error", () => {});
  return { ...served, begin, waiting: () => readdirSync(served.scratch).length };
}

test.each(["application/json", "text/plain", "image/png", undefined])(
  "an upload of the type %s reaches the disk unparsed, and is deleted",
  async (type) => {
    const { begin, waiting } = await serveUploads();
    const [reply] = await once(begin(type && { "content-type": type }).end("{ no JSON"), "response");
    expect([await json(reply), waiting()]).toEqual([{ name: "a", size: 9, text: "{ no JSON" }, 0]);
  },
);

test("an upload's query is still checked", async () => {
  const { origin } = await serveUploads();
  expect((await fetch(`${origin}/up`, { method: "POST", body: "x" })).status).toBe(400);
});

test.each([
  ["with its length", { "content-length": FLOOD.length }],
  ["in chunks", { "transfer-encoding": "chunked" }],
])("an upload over the limit, sent %s, is refused to a client that first sends it all", async (_, headers) => {
  const { begin, waiting } = await serveUploads();
  const call = begin(headers).end(FLOOD);
  const [[reply]] = await Promise.all([once(call, "response"), once(call, "finish")]);
  expect([reply.statusCode, waiting()]).toEqual([413, 0]);
});

test.each([
  ["a stranger's", { cookie: "stranger", "content-length": 5 }, 403],
  ["an oversized", { "content-length": LIMIT + 1 }, 413],
])("%s upload is refused before a byte of it is sent", async (_, headers, status) => {
  const { begin, waiting } = await serveUploads();
  const call = begin(headers);
  call.flushHeaders();
  expect([(await once(call, "response"))[0].statusCode, waiting()]).toEqual([status, 0]);
});

test("an upload that is given up leaves no file and logs no fault", async () => {
  const { begin, waiting, faults, origin } = await serveUploads();
  const call = begin({ "content-length": LIMIT });
  call.write("the start");
  await vi.waitUntil(() => waiting() === 1, 30_000);
  call.destroy();
  await vi.waitUntil(() => waiting() === 0, 30_000);
  await fetch(origin);
  expect(faults).toEqual([]);
});

test("what a crash left is cleared, and what another node is working on is not", async () => {
  const folder = scratchFolder();
  for (const name of ["old.partial", "new.partial", "old"])
    mkdirSync(join(folder, name, "inside"), { recursive: true });
  for (const name of ["old.partial", "old"]) utimesSync(join(folder, name), 0, 0);
  await clearLeftovers(folder, ".partial");
  expect(readdirSync(folder).sort()).toEqual(["new.partial", "old"]);
});

async function serveFiles(extra = {}) {
  const path = join(scratchFolder(), "100% клип.svg");
  writeFileSync(path, "shipped");
  return serve(async (files) => {
    const sources = {
      stored: { hash: await files.put(Buffer.from("0123456789")) },
      shipped: { path },
      gone: { hash: "0".repeat(64) },
      ...extra,
    };
    return [
      route("GET /file/:id", { who: anyone }, ({ params, reply }) =>
        sendFile(reply, files, sources[params.id] && { ...sources[params.id], type: "audio/mpeg" }, "immutable"),
      ),
      route("GET /zip/:id", { who: anyone }, ({ params, request, reply }) =>
        sendZip(reply, files, request.query.name ?? "a.zip", [
          ["дело.md", "текст"],
          ["a.mp3", sources[params.id]],
        ]),
      ),
    ];
  });
}

test("a file is sent from the store or the disk, in a sandbox, whole or by range", async () => {
  const { origin } = await serveFiles();
  const part = await fetch(`${origin}/file/stored`, { headers: { range: "bytes=2-4" } });
  expect([part.status, await part.text()]).toEqual([206, "234"]);
  expect(Object.fromEntries(part.headers)).toMatchObject({
    "content-type": "audio/mpeg",
    "content-range": "bytes 2-4/10",
    "cache-control": "private, max-age=86400, immutable",
    "content-security-policy": expect.stringMatching(/^sandbox/),
  });
  expect(await (await fetch(`${origin}/file/shipped`)).text()).toBe("shipped");
  for (const path of ["file/gone", "file/unknown", "zip/gone"])
    expect((await fetch(`${origin}/${path}`)).status).toBe(404);
});

async function serveDrawing(text) {
  const path = join(scratchFolder(), "drawing");
  writeFileSync(path, text);
  const { origin } = await serve((files) => [
    route("GET /alone", { who: anyone }, ({ reply }) => sendFile(reply, files, { path, type: "image/svg+xml" })),
    route("GET /together", { who: anyone }, async ({ reply }) =>
      sendTexts(reply, files, [
        ["drawing", { path }],
        ["small", { hash: await files.put(Buffer.from("текст")) }],
      ]),
    ),
  ]);
  return { origin, path };
}

test.each([
  [{ "accept-encoding": "deflate, gzip" }, "gzip", "<svg/>"],
  [{ "accept-encoding": "gzip;q=0.5" }, "gzip", "<svg/>"],
  [{ "accept-encoding": "gzip;q=0, br" }, null, "<svg/>"],
  [{ "accept-encoding": "identity" }, null, "<svg/>"],
  [{ "accept-encoding": "gzip", range: "bytes=1-3" }, null, "svg"],
])("an SVG asked for with %j has the encoding %s, and its sandbox", async (headers, encoding, text) => {
  const reply = await fetch(`${(await serveDrawing("<svg/>")).origin}/alone`, { headers });
  expect([reply.headers.get("content-encoding"), await reply.text()]).toEqual([encoding, text]);
  expect(Object.fromEntries(reply.headers)).toMatchObject({
    "content-type": "image/svg+xml",
    vary: "accept-encoding",
    "content-security-policy": expect.stringMatching(/^sandbox/),
  });
});

test("an SVG is read and compressed only once", async () => {
  const { origin, path } = await serveDrawing("<svg/>");
  await (await fetch(`${origin}/alone`)).text();
  rmSync(path);
  expect(await (await fetch(`${origin}/alone`)).text()).toBe("<svg/>");
});

test("a huge text is streamed as it is, and is left out of those that travel together", async () => {
  const { origin } = await serveDrawing(FLOOD);
  const { headers } = await fetch(`${origin}/alone`, { method: "HEAD" });
  expect([headers.get("content-encoding"), Number(headers.get("content-length"))]).toEqual([null, FLOOD.length]);
  expect(await (await fetch(`${origin}/together`)).json()).toEqual({ small: "текст" });
});

test.each([
  ["night-1.zip", 'attachment; filename="night-1.zip"'],
  ['Я\'s "a/b"\r\n.zip', "attachment; filename*=UTF-8''%D0%AF%27s%20%22a_b%22__.zip"],
])("a zip of texts and stored files is a download named %j", async (name, disposition) => {
  const { origin } = await serveFiles();
  const reply = await fetch(`${origin}/zip/stored?${new URLSearchParams({ name })}`);
  expect(reply.headers.get("content-disposition")).toBe(disposition);
  const read = ({ entries }) => Promise.all(entries.map(async (entry) => `${entry.path}: ${await entry.read(99)}`));
  const zip = Buffer.from(await reply.arrayBuffer());
  expect(await withZip(zip, { maxFiles: 2, maxBytes: 99 }, read)).toEqual(["дело.md: текст", "a.mp3: 0123456789"]);
});

test.each(["file", "zip"])("a %s download that is given up logs no fault", async (kind) => {
  const path = join(scratchFolder(), "film");
  writeFileSync(path, FLOOD);
  const { origin, faults } = await serveFiles({ film: { path } });
  const [reply] = await once(request(`${origin}/${kind}/film`).end(), "response");
  await once(reply.destroy().socket, "close");
  expect(await (await fetch(`${origin}/file/shipped`)).text()).toBe("shipped");
  expect(faults).toEqual([]);
});
