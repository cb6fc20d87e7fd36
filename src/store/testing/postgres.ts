import { execFile } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";

const DEBIAN = "/usr/lib/postgresql";
const NOBODY = 65534;

const folders = [
  ...(process.env.PATH ?? "").split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
];
const programs = folders.find((folder) => ["initdb", "initdb.exe"].some((name) => existsSync(join(folder, name))));

export const noPostgres = programs === undefined;
if (noPostgres && process.env.STORYHALL_TEST_POSTGRES === "required") throw new Error("PostgreSQL is not installed.");
if (noPostgres) console.warn("Skipping the tests on PostgreSQL: its initdb is not on PATH.");

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A PostgreSQL server of the test's own, on loopback. With `tls` it has a self-signed certificate for `localhost`. */
export async function startPostgres({ tls = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "storyhall-postgres-"));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  if (user.uid) chownSync(folder, NOBODY, NOBODY);
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ["-D", "data", ...args], { ...user, cwd: folder });
  const port = await freePort();
  const url = (name) => `postgres://storyhall@127.0.0.1:${port}/${name}`;
  const flags = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=`;
  const start = () => run("pg_ctl", "start", "-w", "-l", "log", "-o", flags);
  const crash = () => run("pg_ctl", "stop", "-w", "-m", "immediate");

  await run("initdb", "--no-sync", "--auth=trust", "--username=storyhall", "--encoding=UTF8", "--locale=C");
  if (tls) {
    const subject = "-subj /CN=localhost -addext subjectAltName=DNS:localhost";
    const request = `req -x509 -newkey rsa:2048 -nodes -keyout server.key -out server.crt ${subject}`;
    await promisify(execFile)("openssl", request.split(" "), { ...user, cwd: join(folder, "data") });
    appendFileSync(join(folder, "data", "postgresql.conf"), "ssl = on\n");
  }
  await start();
  let databases = 0;
  return {
    certificate: join(folder, "data", "server.crt"),
    start,
    crash,
    async newDatabase() {
      const name = `night${++databases}`;
      const client = new pg.Client(url("postgres"));
      await client.connect();
      await client.query(`create database ${name}`);
      await client.end();
      return url(name);
    },
    async remove() {
      await crash().catch(() => {});
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
