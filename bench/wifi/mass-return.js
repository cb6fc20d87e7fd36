import { setTimeout as wait } from "node:timers/promises";
import { until } from "../../dist/detective/server/rehearsal/seat.js";
import { formOf, must } from "./bar.js";

export const LIMIT_MS = 60_000;
/** One captain in this many hands in while offline. The others only write. */
export const HANDS_IN_EVERY = 4;

let outages = 0;

/** Types an answer in each field, as the form sends it. The text differs in every outage. */
function workOffline({ script, phones: [{ client }] }, handsIn, text) {
  const answers = { ...script.answers[4], why: { text } };
  for (const [field, answer] of Object.entries(answers)) {
    void client.send({ type: "edit", ...formOf(client), changes: { [field]: answer } });
  }
  if (handsIn) void client.send({ type: "hand-in", ...formOf(client), answers });
}

function totalsOf(phones) {
  return phones.map(({ entrance: { connects, airBytes } }) => ({ connects, airBytes }));
}

const mean = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

/** Drops the link, lets the room go on, brings the link back, and times the return. A time past the limit is null. */
export async function massReturn({ host, teams, phones }, relay, { how, outageMs, forgets = false }) {
  const news = `Объявление ${++outages}`;
  const textOf = ({ script }) => `${script.answers[4].why?.text ?? ""} ${outages}`.trim();
  const handingIn = teams.filter((_, index) => index % HANDS_IN_EVERY === 0);
  relay.drop(how);
  for (const team of teams) workOffline(team, handingIn.includes(team), textOf(team));
  await must(host, { type: "announce", text: news });
  await must(host, { type: "add-time", stage: 4, minutes: 1 });
  await wait(outageMs);

  const before = totalsOf(phones);
  const start = performance.now();
  relay.restore();
  if (forgets) for (const phone of phones) phone.forget();
  const timeOf = (client, times, isDone) =>
    until(client, () => isDone(client.snapshot)).then(() => times.push(performance.now() - start));
  const [back, acknowledged] = [[], []];
  const isBack = ({ connection, view }) => connection === "online" && view.room.announcement === news;
  const isMirrored = (team, { draft, team: { handIns } }) =>
    (handingIn.includes(team) ? handIns[4]?.answers : draft)?.why?.text === textOf(team);
  const everything = Promise.all([
    ...phones.map(({ client }) => timeOf(client, back, isBack)),
    ...teams.map(({ phones: [{ client }] }) => timeOf(client, acknowledged, ({ pending }) => pending.length === 0)),
    ...teams.flatMap((team) => team.phones.map(({ client }) => until(client, (view) => isMirrored(team, view)))),
  ]);
  const isComplete = await Promise.race([everything, wait(LIMIT_MS, false, { ref: false })]);
  if (!isComplete && back.length === phones.length && acknowledged.length === teams.length) {
    throw new Error("An answer was acknowledged, and never reached the team's phones");
  }
  // What a phone sends and gets right after its view, such as its first ping, is part of its return.
  await wait(1000);

  const after = totalsOf(phones);
  const spent = (figure) => after.map((totals, index) => totals[figure] - before[index][figure]);
  const seconds = (ms) => (ms === undefined ? null : Math.round(ms / 10) / 100);
  const figures = {
    allBackSeconds: seconds(back[phones.length - 1]),
    halfBackSeconds: seconds(back[phones.length / 2 - 1]),
    answersSeconds: seconds(acknowledged[teams.length - 1]),
    phonesBack: back.length,
    returnBytes: Math.round(mean(spent("airBytes"))),
    meanAttempts: Math.round(mean(spent("connects")) * 100) / 100,
    mostAttempts: Math.max(...spent("connects")),
  };
  const unlock = (team) => must(host, { type: "unlock", stage: 4, team, reason: "Ещё раз" });
  await Promise.all(host.snapshot.view.show.handedIn.map(unlock));
  return figures;
}
