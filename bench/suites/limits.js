import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createReadStream, createWriteStream, readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { parseArgs } from "node:util";
import { SCREEN_COOKIE, SESSION_COOKIE } from "../../dist/access/access.js";
import { withScratch } from "../../dist/platform/media/scratch.js";
import { ROOT } from "../../scripts/run.js";
import { jsonFile } from "../limits/inputs.js";
import { JOBS } from "../limits/jobs.js";
import { openNight } from "../limits/night.js";
import { dial, frameOf } from "../live/seats.js";
import { storyhall } from "../live/subjects/storyhall.js";

const METHOD = `The shipped server runs in a process of its own on SQLite, with a night of 40 teams and 240 phones in \
an open stage. Each row sends it one generated input that is at or past a limit, while the console pings every 20 ms \
and a captain edits an answer every 100 ms. A row gives the slowest ping and the slowest edit, and whether the night \
was paused. Related rows share a server, and the memory is that process's peak since its start.`;

async function measure(job, only, scratch) {
  let server = await storyhall();
  let during;
  const cookie = `${SESSION_COOKIE}=${server.session}`;
  const newPath = () => join(scratch, randomUUID());
  const rows = [];

  /** Bodies go from file to file, so that this process is free to time the night. */
  async function call(method, route, given) {
    const body = given && !given.path ? jsonFile(newPath(), given) : given;
    const { type = "application/octet-stream" } = body ?? {};
    const headers = { cookie, ...(body && { "content-type": type, "content-length": statSync(body.path).size }) };
    const asking = request(server.origin + route, { method, headers, agent: false });
    if (body) createReadStream(body.path).pipe(asking);
    else asking.end();
    const [[response], path] = [await once(asking, "response"), newPath()];
    await pipeline(response, createWriteStream(path));
    if (response.statusCode !== 200) console.error(`${method} ${route}: ${readFileSync(path)}`);
    return { status: response.statusCode, path, json: () => JSON.parse(readFileSync(path)) };
  }

  /** Opens a show's panel and its TV. */
  async function watch(id) {
    const link = (await call("POST", `/api/rooms/${id}/screen-link`, {})).json().path.split("/").at(-1);
    const cookies = { host: cookie, screen: `${SCREEN_COOKIE}=${link}` };
    const seats = Object.entries(cookies).map(([as, cookie]) =>
      dial(`${server.origin}/api/rooms/${id}/socket?as=${as}`, { cookie }),
    );
    await Promise.all(seats.map((socket) => once(socket, "message")));
    async function command(command) {
      const frame = { type: "command", id: randomUUID(), command };
      seats[0].send(JSON.stringify(frame));
      const { ok } = JSON.parse(await frameOf(seats[0], (data) => data.subarray(0, 100).includes(frame.id)));
      return { status: ok ? 200 : 409 };
    }
    return { status: 200, id, command };
  }

  async function row(subject, action) {
    if (!subject || (only && subject !== only)) return action();
    const { reply, figures } = await during(action);
    console.error(subject, JSON.stringify(figures));
    rows.push({ subject, ...figures });
    return reply;
  }

  async function restart() {
    server = await server.restart();
    during = await openNight(server);
  }

  try {
    during = await openNight(server);
    await job.run({ call, watch, row, restart, file: newPath() });
    return rows;
  } finally {
    await server.stop();
  }
}

export async function run(args) {
  const { only } = parseArgs({ args, options: { only: { type: "string" } } }).values;
  const jobs = JOBS.filter(({ rows }) => !only || rows.includes(only));
  if (jobs.length === 0) {
    console.error(`--only takes one of: ${JOBS.flatMap(({ rows }) => rows).join(", ")}`);
    process.exit(2);
  }
  const rows = [];
  for (const job of jobs)
    rows.push(...(await withScratch(join(ROOT, "node_modules/.cache"), (scratch) => measure(job, only, scratch))));
  return { method: METHOD, rows };
}
