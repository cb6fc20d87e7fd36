import { DEVICE_COOKIE, SCREEN_COOKIE, SESSION_COOKIE } from "../../../dist/access/access.js";
import { newToken } from "../../../dist/access/tokens.js";
import { CASE, formOf } from "../forms.js";
import { PHONES, seatAll } from "../seats.js";
import { post, request } from "../server.js";
import { StoryhallSeat } from "./storyhall-seat.js";

export async function leave(host, ...steps) {
  for (const from of steps) await host.say({ type: "next", from, confirmed: true });
}

export function handIn(captain, stage, answers) {
  return captain.say({ type: "hand-in", stage, term: captain.term, madeAt: Date.now(), answers });
}

async function register([captain, ...mates]) {
  await captain.say({ type: "create-team", name: `Team ${captain.team}`, emoji: "🦉", players: PHONES, nickname: "" });
  const { id, code, term } = captain.view.team;
  Object.assign(captain, { term, teamId: id });
  await Promise.all(mates.map((mate) => mate.say({ type: "join-team", code, nickname: "" })));
}

/** A new game whose teams have registered. `node()` gives the origin for each new connection. */
export async function openLobby(node, session, teams) {
  const signedIn = { cookie: `${SESSION_COOKIE}=${session}` };
  const settings = { minutes: { 1: 120, 2: 120, 3: 120, 4: 120 } };
  const origin = node();
  const { id } = await post(`${origin}/api/games`, { case: CASE, language: "en", settings }, signedIn);
  const { path } = await post(`${origin}/api/rooms/${id}/screen-link`, {}, signedIn);
  const cookies = { host: signedIn.cookie, screen: `${SCREEN_COOKIE}=${path.split("/").at(-1)}` };
  const address = () => `${node()}/api/rooms/${id}`;
  const cookieOf = ({ role }) => cookies[role] ?? `${DEVICE_COOKIE}=${newToken()}`;
  const seats = await seatAll((place) => new StoryhallSeat(place, address, cookieOf(place)), teams);
  const [host] = seats;
  host.removeRoom = () => request(`${origin}/api/games/${id}`, { method: "DELETE", headers: signedIn });
  await leave(host, "DRAFT");
  const captains = seats.filter(({ captain }) => captain);
  await Promise.all(captains.map(({ team }) => register(seats.filter((seat) => seat.team === team))));
  await leave(host, "LOBBY");
  return seats;
}

/** Plays three stages, so that the fourth opens on a state of the real size. */
export async function playToLastBriefing(seats) {
  const [host] = seats;
  const captains = seats.filter(({ captain }) => captain);
  for (const stage of [1, 2, 3]) {
    await leave(host, `STAGE_${stage}/brief`);
    await Promise.all(
      captains.map((captain) => handIn(captain, stage, formOf(stage, captain.team, { optionsOnly: true }))),
    );
    await leave(host, `STAGE_${stage}/locked`, `STAGE_${stage}/scored`, `BETWEEN_${stage}`);
  }
  return seats;
}
