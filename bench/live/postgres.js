import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import pg from "pg";
import { runnerImport } from "vite";

const FOR_TESTS = fileURLToPath(new URL("../../src/store/testing/postgres.ts", import.meta.url));
/** Linux gives a process's times in hundredths of a second. */
const TICK_MS = 10;

/** Null for a process that has ended, or that runs on another machine. */
function statOf(pid) {
  try {
    const [, name, rest] = /\((.*)\) (.*)/.exec(readFileSync(`/proc/${pid}/stat`, "utf8"));
    const fields = rest.split(" ").map(Number);
    // Its own user and system time, and that of its children that have ended.
    return { pid: Number(pid), name, parent: fields[1], ticks: fields.slice(11, 15).reduce((a, b) => a + b) };
  } catch {
    return null;
  }
}

async function cpuMeter(url) {
  const client = new pg.Client(url);
  await client.connect();
  const backend = statOf((await client.query("select pg_backend_pid() as pid")).rows[0].pid);
  await client.end();
  if (backend?.name !== "postgres") return undefined;
  return () =>
    readdirSync("/proc")
      .map(statOf)
      .filter((stat) => stat && [stat.pid, stat.parent].includes(backend.parent))
      .reduce((sum, { ticks }) => sum + ticks * TICK_MS, 0);
}

/** The database at a URL, or for the word `postgres` a new one. It has `cpuMs()` if it runs on this Linux machine. */
export async function openDatabase(given) {
  const server = given === "postgres" ? await (await runnerImport(FOR_TESTS)).module.startPostgres() : null;
  const url = server ? await server.newDatabase() : given;
  return { url, cpuMs: await cpuMeter(url), close: () => server?.remove() };
}
