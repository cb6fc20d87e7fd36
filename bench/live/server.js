import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const PROBE = new URL("probe.js", import.meta.url).href;
/** Such as `--cpu-prof`. */
const MORE_FLAGS = process.env.BENCH_NODE_FLAGS?.split(" ") ?? [];
// Not the system's temporary folder: that is often in memory, where an fsync is free.
const SCRATCH = fileURLToPath(new URL("../../node_modules/.cache", import.meta.url));

export async function newFolder() {
  await mkdir(SCRATCH, { recursive: true });
  const path = await mkdtemp(join(SCRATCH, "storyhall-"));
  return { path, remove: () => rm(path, { recursive: true, force: true }) };
}

/** Runs a program that prints `{origin}` once it listens on loopback. */
export async function startServer(program, args = [], nodeFlags = []) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("STORYHALL_"));
  const flags = ["--expose-gc", "--import", PROBE, ...nodeFlags, ...MORE_FLAGS];
  const child = spawn(process.execPath, [...flags, fileURLToPath(program), ...args], {
    env: { ...Object.fromEntries(inherited), NODE_ENV: "production" },
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const died = exited.then(() => Promise.reject(new Error(`${program} has stopped`)));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), died]);
  const ask = async (question) => {
    child.send(question);
    // Colyseus tells its parent process things of its own.
    for (;;) {
      const [reply] = await Promise.race([once(child, "message"), died]);
      if (reply.rssMb) return reply;
    }
  };
  return {
    origin: JSON.parse(line).origin,
    ask,
    usage: () => ask("usage"),
    collectGarbage: () => ask("collect"),
    async stop() {
      child.kill();
      await exited;
    },
  };
}

export async function request(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response;
}

export async function post(url, body, headers) {
  const options = { method: "POST", headers: { "content-type": "application/json", ...headers } };
  return (await request(url, { ...options, body: JSON.stringify(body) })).json();
}
