// A full room in stage 4, with every phone behind the relay. The host's laptop is the server, so the console is not.
import { tsImport } from "tsx/esm/api";
import { DEVICE_COOKIE, SESSION_COOKIE } from "../../dist/access/access.js";
import { newToken } from "../../dist/access/tokens.js";
import { liveStage, nameOf } from "../../dist/detective/rules/position.js";
import { scriptFor } from "../../dist/detective/server/rehearsal/script.js";
import { botSeat, until } from "../../dist/detective/server/rehearsal/seat.js";
import { post } from "../live/server.js";

// The pages are not built for Node.
const { isMoot, mergeEdits } = await tsImport("../../src/detective/pages/phone/prediction.ts", import.meta.url);

export const TEAMS = 60;
export const PHONES = 6;
const SEED = 1;

export async function must(client, command) {
  const answer = await client.send(command);
  if (!answer.ok) throw new Error(`${JSON.stringify(command)} was refused: ${answer.code}`);
}

/** The fields that an edit or a hand-in carries, as this captain's page would fill them in now. */
export function formOf(captain) {
  const { room, team } = captain.snapshot.view;
  return { stage: room.position.stage, term: team.term, madeAt: captain.now() };
}

async function newPhone(relay, { origin, room }) {
  const entrance = await relay.listen(Number(new URL(origin).port));
  const stored = new Map();
  const keeper = { getItem: (key) => stored.get(key) ?? null, setItem: (key, value) => stored.set(key, value) };
  const seat = { origin: entrance.origin, room, as: "player", cookie: `${DEVICE_COOKIE}=${newToken()}` };
  const open = () => botSeat({ ...seat, kept: { keeper, key: "outbox" }, merge: mergeEdits, isMoot });
  const phone = {
    entrance,
    client: open(),
    /** Starts again with its outbox and no view. */
    forget() {
      phone.client.close();
      phone.client = open();
    },
  };
  return phone;
}

async function register({ script: { name, emoji }, phones }) {
  const [captain, ...mates] = phones.map(({ client }) => client);
  await must(captain, { type: "create-team", name, emoji, players: PHONES, nickname: "Капитан" });
  const { code } = await until(captain, ({ team }) => team);
  await Promise.all(mates.map((mate, index) => must(mate, { type: "join-team", code, nickname: `Игрок ${index}` })));
}

async function goTo(host, place, truths) {
  for (;;) {
    const { room, marking } = await until(host, (view) => view.marking.obstacle !== "forms-open" && view);
    const from = nameOf(room.position);
    if (from === place) return;
    const rulings = marking.queue.map(({ key }) => ({ type: "rule", key, correct: truths.get(key) ?? false }));
    for (const command of rulings.length > 0 ? rulings : [{ type: "next", from, confirmed: true }]) {
      await must(host, command);
    }
  }
}

export async function openBar({ origin, session }, relay) {
  const cookie = `${SESSION_COOKIE}=${session}`;
  const settings = { minutes: { 1: 120, 2: 120, 3: 120, 4: 60 } };
  const game = { case: "farewell-symphony", language: "ru", settings };
  const { id: room } = await post(`${origin}/api/games`, game, { cookie });
  const host = botSeat({ origin, room, as: "host", cookie });
  const played = await until(host, (view) => view.case);
  await goTo(host, "LOBBY");

  const teams = [];
  for (let index = 0; index < TEAMS; index++) {
    const phones = await Promise.all(Array.from({ length: PHONES }, () => newPhone(relay, { origin, room })));
    teams.push({ script: scriptFor(played, SEED, index), phones });
  }
  await Promise.all(teams.map(register));
  const phones = teams.flatMap((team) => team.phones);
  const truths = new Map(teams.flatMap(({ script }) => [...script.truths]));
  for (const stage of [1, 2, 3, 4]) {
    await goTo(host, `STAGE_${stage}/play`, truths);
    await Promise.all(phones.map(({ client }) => until(client, (view) => liveStage(view.room.position) === stage)));
    if (stage === 4) break;
    const handIn = ({ script, phones: [{ client }] }) =>
      must(client, { type: "hand-in", ...formOf(client), answers: script.answers[stage] });
    await Promise.all(teams.map(handIn));
    await until(host, (view) => nameOf(view.room.position) === `STAGE_${stage}/locked`);
  }
  const close = () => {
    for (const client of [host, ...phones.map(({ client }) => client)]) client.close();
  };
  return { host, teams, phones, close };
}
