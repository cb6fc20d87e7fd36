import { createHash } from "node:crypto";
import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { mkdir, readdir, readFile, utimes, writeFile } from "node:fs/promises";
import { createServer, get, type RequestListener, type ServerResponse } from "node:http";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../store/testing/folders.ts";
import { listen } from "../testing/loopback.ts";
import { installModel, verifyModel } from "./install.ts";
import type { Model } from "./model.ts";

vi.mock(import("node:fs"), async (original) => {
  const fs = await original();
  return { ...fs, createWriteStream: vi.fn(fs.createWriteStream) };
});

const WEIGHTS = Buffer.from(Array.from({ length: 300_000 }, (_, at) => at % 251));
const sha256 = createHash("sha256").update(WEIGHTS).digest("hex");
const MODEL: Model = { repository: "o/m", revision: "r", files: [{ name: "weights", size: WEIGHTS.length, sha256 }] };

const PROXY_VARIABLES = ["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]);

/** Answers as the hub does. `send` gets every reply but the one to the client's question about the size. */
function hubOf(send = (response: ServerResponse, bytes: Buffer): unknown => response.end(bytes)): RequestListener {
  return ({ headers: { range } }, response) => {
    const [from = 0, to = WEIGHTS.length - 1] = range?.match(/\d+/g)?.map(Number) ?? [];
    if (range) response.writeHead(206, { etag: sha256, "content-range": `bytes ${from}-${to}/${WEIGHTS.length}` });
    const bytes = WEIGHTS.subarray(from, to + 1);
    if (to === 0) response.end(bytes);
    else send(response, bytes);
  };
}

const serve = hubOf();

async function abandonPart(folder: string): Promise<void> {
  await writeFile(join(folder, "weights.part-old"), WEIGHTS.subarray(0, 1000));
  await utimes(join(folder, "weights.part-old"), 0, 0);
}

/** Passes plain requests on, and refuses tunnels. */
async function startProxy() {
  const seen: string[] = [];
  const server = createServer((incoming, response) => {
    const { url = "", headers } = incoming;
    seen.push(url);
    get(url, { headers }, (reply) => reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)));
  });
  server.on("connect", ({ url, headers }, socket) => {
    seen.push(`CONNECT ${url} ${headers["proxy-authorization"]}`);
    socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = server.address();
  if (typeof address !== "object" || !address) throw new Error("The proxy has no port");
  return { host: `127.0.0.1:${address.port}`, seen };
}

async function setUp(listener: RequestListener = serve) {
  const hub = vi.fn(listener);
  const { url, stop } = await listen(hub);
  vi.stubEnv("HF_ENDPOINT", url);
  for (const name of PROXY_VARIABLES) vi.stubEnv(name, undefined);
  const folder = join(scratchFolder(), "model");
  await mkdir(folder);
  const progress: number[] = [];
  const install = () => installModel(MODEL, folder, new AbortController().signal, (share) => progress.push(share));
  const isSound = async () => WEIGHTS.equals(await readFile(join(folder, "weights")));
  return { hub, url, stop, folder, progress, install, isSound };
}

afterEach(() => vi.unstubAllEnvs().useRealTimers());

test("a model downloads once, with progress", async () => {
  const { hub, progress, install, isSound } = await setUp();
  await install();
  expect(hub.mock.lastCall?.[0].url).toBe("/o/m/resolve/r/weights");
  hub.mockClear();
  await install();
  expect(await isSound()).toBe(true);
  expect(hub).not.toHaveBeenCalled();
  expect([progress[0], progress.at(-1), progress.some((share) => share > 0 && share < 1)]).toEqual([0, 1, true]);
});

test("two programs may download into one folder at once", async () => {
  const { folder, install, isSound } = await setUp();
  await Promise.all([install(), install()]);
  expect([await isSound(), await readdir(folder)]).toEqual([true, ["weights"]]);
});

test("an abandoned download resumes where it stopped", async () => {
  const { hub, folder, install, isSound } = await setUp();
  await abandonPart(folder);
  await install();
  expect(hub.mock.lastCall?.[0].headers.range).toBe("bytes=1000-299999");
  expect([await isSound(), await readdir(folder)]).toEqual([true, ["weights"]]);
});

test("a connection that breaks leaves nothing under the file's real name", async () => {
  const { hub, folder, install, isSound } = await setUp();
  hub.mockImplementation(hubOf((response, bytes) => response.write(bytes.subarray(0, 1000), () => response.destroy())));
  await expect(install()).rejects.toMatchObject({ cause: "unreachable" });
  expect(await readdir(folder)).not.toContain("weights");
  hub.mockImplementation(serve);
  await install();
  expect([await isSound(), await readdir(folder)]).toEqual([true, ["weights"]]);
});

test("a download that fails its checksum is thrown away", async () => {
  const { folder, install } = await setUp(hubOf((response) => response.end(Buffer.alloc(WEIGHTS.length))));
  await expect(install()).rejects.toMatchObject({ cause: "damaged" });
  expect(await readdir(folder)).toEqual([]);
});

test("a damaged file is named when the hub is down, and replaced when it is up", async () => {
  const { hub, folder, install, isSound } = await setUp();
  await writeFile(join(folder, "weights"), Buffer.alloc(WEIGHTS.length));
  hub.mockImplementationOnce((_, response) => response.writeHead(503).end());
  const message = expect.stringContaining(join(folder, "weights"));
  await expect(install()).rejects.toMatchObject({ cause: "damaged", message });
  await install();
  expect(await isSound()).toBe(true);
});

test("a full disk is named, and gets its room back", async () => {
  const { folder, install } = await setUp();
  const real = await vi.importActual<typeof import("node:fs")>("node:fs");
  vi.mocked(createWriteStream).mockImplementationOnce((path) => {
    const stream = real.createWriteStream(path);
    stream._write = (_chunk, _encoding, done) => done(Object.assign(new Error("no space left"), { code: "ENOSPC" }));
    stream._writev = undefined;
    return stream;
  });
  await expect(install()).rejects.toMatchObject({ cause: "disk-full" });
  expect(await readdir(folder)).toEqual([]);
});

test("a mirror that cannot resume sends the whole file", async () => {
  const { folder, install, isSound } = await setUp((_, response) => response.end(WEIGHTS));
  await abandonPart(folder);
  await install();
  expect([await isSound(), await readdir(folder)]).toEqual([true, ["weights"]]);
});

test("a mirror with ranges but no ETag resumes", async () => {
  const { hub, folder, install, isSound } = await setUp(({ headers }, response) => {
    response.writeHead(206).end(headers.range === "bytes=0-0" ? WEIGHTS.subarray(0, 1) : WEIGHTS.subarray(1000));
  });
  await abandonPart(folder);
  await install();
  expect([await isSound(), hub.mock.lastCall?.[0].headers.range]).toEqual([true, "bytes=1000-299999"]);
});

test("a hub that describes the file as kept in Xet storage still resumes over HTTP", async () => {
  const { hub, url, folder, install, isSound } = await setUp();
  hub.mockImplementationOnce((_, response) => {
    const link = `<${url}/xet>; rel="xet-auth", <${url}/xet>; rel="xet-reconstruction-info"`;
    const xet = { link, "x-xet-hash": sha256, "x-linked-size": WEIGHTS.length, "x-linked-etag": sha256 };
    response.writeHead(200, { "content-type": "application/vnd.xet-fileinfo+json", ...xet }).end("{}");
  });
  await abandonPart(folder);
  await install();
  expect([await isSound(), hub.mock.lastCall?.[0].headers.range]).toEqual([true, "bytes=1000-299999"]);
});

test("a hub that goes silent is given up after two minutes", async () => {
  const { install } = await setUp(hubOf(() => vi.advanceTimersByTime(120_000)));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  await expect(install()).rejects.toMatchObject({ cause: "unreachable", message: expect.stringContaining("silent") });
});

test("a download that is stopped midway keeps its part for the next start", async () => {
  const { folder } = await setUp(hubOf((response, bytes) => response.write(bytes.subarray(0, 1000))));
  await abandonPart(folder);
  const closing = new AbortController();
  const stopped = installModel(MODEL, folder, closing.signal, (share) => share > 0 && closing.abort());
  await expect(stopped).rejects.toMatchObject({ cause: "unreachable" });
  expect(await readdir(folder)).toEqual([expect.stringMatching(/^weights\.part-/)]);
});

test("the error says why the hub gave no file", async () => {
  const { stop, install } = await setUp((_, reply) => reply.writeHead(404, { "x-error-code": "EntryNotFound" }).end());
  await expect(install()).rejects.toThrow("no such file");
  stop();
  await expect(install()).rejects.toThrow("ECONNREFUSED");
});

test.each([
  ["goes through HTTP_PROXY", "", true],
  ["passes by the proxy for a host in NO_PROXY", "127.0.0.1", false],
])("the download %s", async (_, exempt, proxied) => {
  const { hub, install, isSound } = await setUp();
  const { host, seen } = await startProxy();
  vi.stubEnv("HTTP_PROXY", `http://${host}`).stubEnv("NO_PROXY", exempt);
  await install();
  expect([await isSound(), seen.length]).toEqual([true, proxied ? hub.mock.calls.length : 0]);
});

test("HTTPS_PROXY is asked for a tunnel, and its refusal is named without the password", async () => {
  const { url, install } = await setUp();
  const { host, seen } = await startProxy();
  vi.stubEnv("HF_ENDPOINT", url.replace("http", "https")).stubEnv("HTTPS_PROXY", `http://ann:secret@${host}`);
  await expect(install()).rejects.toThrow(/^(?!.*secret).*Proxy response \(407\)/);
  expect(seen).toEqual([`CONNECT ${new URL(url).host} Basic ${btoa("ann:secret")}`]);
});

test("a proxy's address that makes no sense is named", async () => {
  const { install } = await setUp();
  vi.stubEnv("HTTPS_PROXY", "127.0.0.1");
  await expect(install()).rejects.toThrow("must look like http://host:port");
});

test("the check before a download runs only when something needs downloading", async () => {
  const { folder } = await setUp();
  const check = vi.fn(async () => undefined);
  const install = () => installModel(MODEL, folder, new AbortController().signal, () => undefined, check);
  await install();
  await install();
  expect(check).toHaveBeenCalledOnce();
});

test("a folder that the user picked is checked", async () => {
  const { folder } = await setUp();
  await expect(verifyModel(MODEL, folder)).rejects.toMatchObject({ cause: "absent" });
  await writeFile(join(folder, "weights"), WEIGHTS.subarray(1));
  await expect(verifyModel(MODEL, folder)).rejects.toMatchObject({ cause: "damaged" });
  await writeFile(join(folder, "weights"), WEIGHTS);
  await expect(verifyModel(MODEL, folder)).resolves.toBeUndefined();
});
