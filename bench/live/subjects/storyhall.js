import { randomBytes } from "node:crypto";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Access, DEVICE_COOKIE, SCREEN_COOKIE, SESSION_COOKIE } from "../../../dist/access/access.js";
import { newToken } from "../../../dist/access/tokens.js";
import { CLOCK_CHECK_MS } from "../../../dist/live/protocol.js";
import { openStore } from "../../../dist/store/store.js";
import { dial, frameOf, PHONES, seatAll } from "../seats.js";
import { post, startServer } from "../server.js";

export const CASE = "farewell-symphony";
const PROGRAM = new URL("../../../bin/storyhall.js", import.meta.url);
/** How often a phone in someone's hand says so, as in `src/detective/pages/phone/activity.ts`. */
const SIGNAL_MS = { captain: 5000, mate: 30_000 };
// Not the system's temporary folder: that is often in memory, where an fsync is free.
const SCRATCH = fileURLToPath(new URL("../../node_modules/.cache", import.meta.url));

/** A new data folder with a host who is signed in. */
async function newVenue(database) {
  await mkdir(SCRATCH, { recursive: true });
  const data = await mkdtemp(join(SCRATCH, "storyhall-"));
  const store = await openStore(data, { database });
  const { accounts, tokens } = new Access(store.db, Date.now);
  const session = await tokens.issue("session", (await accounts.ensure("Host", "owner")).id);
  await store.close();
  return { data, session, remove: () => rm(data, { recursive: true, force: true }) };
}

async function nextView(socket) {
  return JSON.parse(await frameOf(socket, (data) => data.includes('{"type":"view"'))).view;
}

function send({ socket }, command) {
  const id = randomBytes(9).toString("hex");
  socket.send(JSON.stringify({ type: "command", id, command }));
  return id;
}

async function ask(seat, command) {
  const id = send(seat, command);
  const answer = JSON.parse(await frameOf(seat.socket, (data) => data.includes(id)));
  if (!answer.ok) throw new Error(`${JSON.stringify(command)} was refused: ${answer.code}`);
}

async function register([captain, ...mates]) {
  const seated = nextView(captain.socket);
  await ask(captain, { type: "create-team", name: `Team ${captain.team}`, emoji: "🦉", players: PHONES, nickname: "" });
  const { code, term } = (await seated).team;
  captain.term = term;
  await Promise.all(mates.map((mate) => ask(mate, { type: "join-team", code, nickname: "" })));
}

function handIn(captain, stage, fields) {
  const choices = fields.filter(({ kind }) => kind === "choice");
  const answers = choices.map(({ id, options }) => [id, { option: options[captain.team % options.length].id }]);
  const form = { stage, term: captain.term, madeAt: Date.now() };
  return ask(captain, { type: "hand-in", ...form, answers: Object.fromEntries(answers) });
}

/** Registers the teams and plays three stages, so that the fourth opens on a state of the real size. */
async function playToLastStage(seats, { stages }) {
  const [host] = seats;
  const captains = seats.filter(({ captain }) => captain);
  const leave = async (...steps) => {
    for (const from of steps) await ask(host, { type: "next", from, confirmed: true });
  };
  await leave("DRAFT");
  await Promise.all(captains.map(({ team }) => register(seats.filter((seat) => seat.team === team))));
  await leave("LOBBY");
  for (const stage of [1, 2, 3]) {
    await leave(`STAGE_${stage}/brief`);
    await Promise.all(captains.map((captain) => handIn(captain, stage, stages[stage].fields)));
    await leave(`STAGE_${stage}/locked`, `STAGE_${stage}/scored`, `BETWEEN_${stage}`);
  }
  await leave("STAGE_4/brief");
}

function habitsOf({ socket, role, captain }, signals) {
  const habit = (everyMs, frame) => ({ everyMs, act: () => socket.send(JSON.stringify(frame())) });
  // Under this load a client is never left in silence, so it pings only to check its clock.
  const ping = habit(CLOCK_CHECK_MS, () => ({ type: "ping", sent: Date.now() }));
  const active = habit(SIGNAL_MS[captain ? "captain" : "mate"], () => ({ type: "signal", active: true }));
  return signals && role === "player" ? [ping, active] : [ping];
}

async function openRoom(origin, session, signals) {
  const signedIn = { cookie: `${SESSION_COOKIE}=${session}` };
  const settings = { minutes: { 1: 120, 2: 120, 3: 120, 4: 120 } };
  const { id } = await post(`${origin}/api/games`, { case: CASE, language: "en", settings }, signedIn);
  const { path } = await post(`${origin}/api/rooms/${id}/screen-link`, {}, signedIn);
  const cookies = { host: signedIn.cookie, screen: `${SCREEN_COOKIE}=${path.split("/").at(-1)}` };
  let played;
  const seats = await seatAll(async ({ role }) => {
    const cookie = cookies[role] ?? `${DEVICE_COOKIE}=${newToken()}`;
    const socket = dial(`${origin}/api/rooms/${id}/socket?as=${role}`, { cookie });
    const view = await nextView(socket);
    played ??= view.case;
    return { socket };
  });
  await playToLastStage(seats, played);
  return seats.map((seat) => {
    const edit = (how) => ({ type: "edit", stage: 4, term: seat.term, madeAt: Date.now(), changes: { how } });
    return {
      ...seat,
      say: (type, text) => send(seat, type === "draft" ? edit({ text }) : { type, text }),
      habits: habitsOf(seat, signals),
      // A draft that is left alone goes to the judge.
      rest: () => ask(seat, edit(null)),
    };
  });
}

export async function storyhall(options = {}) {
  const { nodeFlags, signals = false, database, venue = await newVenue(database) } = options;
  const { data, session, remove } = venue;
  const flags = ["--json", "--host", "127.0.0.1", "--port", "0", "--judge", "none", "--data", data];
  if (database) flags.push("--database", database);
  const server = await startServer(PROGRAM, ["serve", ...flags], nodeFlags);
  return {
    ...server,
    session,
    openRoom: () => openRoom(server.origin, session, signals),
    restart: () => server.stop().then(() => storyhall({ ...options, venue })),
    stop: () => server.stop().finally(remove),
  };
}
