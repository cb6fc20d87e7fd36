import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { Access, SESSION_COOKIE } from "../../../access/access.ts";
import { wordedStatusSchema } from "../../../judge/status.ts";
import { openStore, type Store } from "../../../store/store.ts";
import { Problem } from "../../../text/message.ts";
import { upcast } from "../../rules/events.ts";
import { phaseOf } from "../../rules/position.ts";
import { FaultInjector, type FaultTally } from "./faults.ts";
import { type NightOptions, type PlayedNight, playNight } from "./night.ts";
import { ServerProcess } from "./server-process.ts";

export interface RehearsalOptions extends Pick<NightOptions, "case" | "teams" | "phones" | "seed" | "record"> {
  judge: string;
  faults?: boolean | undefined;
  database?: string | undefined;
  tell(progress: string): void;
}

export interface RehearsalReport {
  phase: string;
  handIns: { acknowledged: number; stored: number };
  marks: { rule: number; ai: number; host: number };
  faults: FaultTally;
  table: { team: string; place: number; stages: number[]; total: number }[];
}

async function botSession({ db }: Store): Promise<string> {
  const { accounts, tokens } = new Access(db, Date.now);
  return tokens.issue("session", (await accounts.ensure("Rehearsal")).id);
}

async function storedHandIns({ log }: Store, room: string): Promise<Set<string>> {
  const events = (await log.read(room)).map(({ version, data }) => upcast(version, data));
  const explicit = events.flatMap((event) =>
    event.type === "handed-in" && event.handIn.by === "captain" ? [`${event.team} ${event.stage}`] : [],
  );
  return new Set(explicit);
}

async function awaitJudge(origin: string, session: string, tell: (progress: string) => void): Promise<void> {
  for (let told = ""; ; await wait(250)) {
    const reply = await fetch(`${origin}/api/judge`, { headers: { cookie: `${SESSION_COOKIE}=${session}` } });
    const status = wordedStatusSchema.parse(await reply.json());
    if (status.state === "failed") tell(`The judge failed (${status.detail}), so the bot host marks.`);
    if (["ready", "failed", "off"].includes(status.state)) return;
    const progress = `The judge is ${status.state}${"progress" in status ? `: ${Math.floor(status.progress * 10) * 10}%` : ""}`;
    if (progress !== told) tell(progress);
    told = progress;
  }
}

function reportOf(
  { view: { room, marking }, acknowledged }: PlayedNight,
  stored: number,
  faults: FaultTally,
): RehearsalReport {
  const marks = { rule: 0, ai: 0, host: 0 };
  for (const sheet of Object.values(marking.sheets).flatMap((ofTeam) => Object.values(ofTeam))) {
    for (const mark of Object.values(sheet.marks)) if ("by" in mark) marks[mark.by] += 1;
  }
  const table = marking.table.map(({ name, place, stages, total }) => ({
    team: name,
    place,
    stages: stages.map((points) => points ?? 0),
    total,
  }));
  const handIns = { acknowledged: acknowledged.length, stored };
  return { phase: phaseOf(room.position), handIns, marks, faults, table };
}

/** Plays a night against a server process of its own. Whenever that stops, its log must hold all that it acknowledged. */
export async function rehearse(options: RehearsalOptions): Promise<RehearsalReport> {
  const { database, tell } = options;
  const data = await mkdtemp(join(tmpdir(), "storyhall-rehearsal-"));
  const flags = ["--data", data, "--judge", options.judge, ...(database ? ["--database", database] : [])];
  const server = new ServerProcess(flags);
  const ending = new AbortController();
  let game = { room: "", acknowledged: (): string[] => [] };

  const withStore = async <Result>(use: (store: Store) => Promise<Result>): Promise<Result> => {
    const store = await openStore(data, { database });
    return use(store).finally(store.close);
  };
  const audit = async (): Promise<number> => {
    const stored = await withStore((store) => storedHandIns(store, game.room));
    const lost = game.acknowledged().filter((handIn) => !stored.has(handIn));
    if (lost.length > 0) throw new Problem("cli.hand-ins-lost", { lost: lost.join(", ") });
    return stored.size;
  };
  const crash = (): Promise<void> =>
    server
      .stop("SIGKILL")
      .then(audit)
      .then(() => server.start())
      .catch((error: unknown) => ending.abort(error));
  const faults = new FaultInjector({ ...options, crash });

  try {
    const session = await withStore(botSession);
    await server.start();
    await awaitJudge(server.origin, session, tell);
    const night = await playNight({
      ...options,
      origin: server.origin,
      session,
      link: options.faults ? { origin: await faults.relayTo(server.origin), intercept: faults } : undefined,
      signal: ending.signal,
      onStart: (room, acknowledged) => {
        game = { room, acknowledged };
      },
      onPhase: tell,
    });
    await faults.close();
    await server.stop();
    return reportOf(night, await audit(), faults.tally);
  } finally {
    await faults.close();
    await server.stop();
    await rm(data, { recursive: true, force: true });
  }
}
