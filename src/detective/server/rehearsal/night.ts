import { DEVICE_COOKIE, SCREEN_COOKIE, SESSION_COOKIE } from "../../../access/access.ts";
import { newToken } from "../../../access/tokens.ts";
import { Problem } from "../../../text/message.ts";
import { byStage, type Case } from "../../case/case.ts";
import { SOUND } from "../../rules/attendance.ts";
import type { ScreenCommand } from "../../rules/commands.ts";
import { STAGE_MINUTES } from "../../rules/limits.ts";
import { nameOf, phaseOf } from "../../rules/position.ts";
import type { ConsoleView } from "../../rules/views/console.ts";
import type { ScreenView } from "../../rules/views/screen.ts";
import { type HostClient, hostTheNight } from "./bot-host.ts";
import { BotTeam } from "./bot-team.ts";
import { type BotClientOptions, botSeat, until } from "./seat.ts";
import { type WireRecord, Wiretap } from "./wire.ts";

export interface NightOptions {
  origin: string;
  /** The token of a host's session. */
  session: string;
  case: Case;
  teams: number;
  phones: number;
  seed: number;
  /** A way for the bots' sockets other than the direct one. */
  link?: { origin: string; intercept: BotClientOptions["intercept"] } | undefined;
  record?: ((record: WireRecord) => void) | undefined;
  /** Ends the night at once, with the signal's reason as the error. */
  signal?: AbortSignal | undefined;
  onStart?: ((room: string, acknowledged: () => string[]) => void) | undefined;
  onPhase?: ((phase: string) => void) | undefined;
}

export interface PlayedNight {
  room: string;
  view: ConsoleView;
  acknowledged: string[];
}

async function post<Reply>({ origin, session }: NightOptions, path: string, body: object): Promise<Reply> {
  const headers = { cookie: `${SESSION_COOKIE}=${session}`, "content-type": "application/json" };
  const response = await fetch(origin + path, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Problem("cli.server-refused", { path, reply: await response.text() });
  return response.json();
}

/** Plays one game from its creation to its final table, with a bot in every seat. */
export async function playNight(options: NightOptions): Promise<PlayedNight> {
  const { origin, case: played, seed, record } = options;
  // No bot may run out of time, however slow the machine.
  const settings = { minutes: byStage(() => STAGE_MINUTES.max) };
  const game = { case: played.id, language: played.language, rehearsal: true, settings };
  const { id: room, code } = await post<{ id: string; code: string }>(options, "/api/games", game);
  const pairing = await post<{ path: string }>(options, `/api/rooms/${room}/screen-link`, {});
  const screenCookie = `${SCREEN_COOKIE}=${pairing.path.split("/").at(-1)}`;
  const tokens = Array.from({ length: options.teams }, () => Array.from({ length: options.phones }, newToken));
  const where = { origin, room, ...options.link };

  const host: HostClient = botSeat({ ...where, as: "host", cookie: `${SESSION_COOKIE}=${options.session}` });
  await host.send({ type: "next", from: "DRAFT" });
  const screenTap = record && new Wiretap({ to: "screen", origin, room, cookie: screenCookie }, record);
  const phoneTap =
    record && new Wiretap({ to: "phone", origin, room, cookie: `${DEVICE_COOKIE}=${tokens[0]?.[0]}` }, record);
  screenTap?.fetch(`/screen/${room}`);
  for (const path of [`/j/${code}`, `/api/join/${code}`]) phoneTap?.fetch(path);

  const screen = botSeat<ScreenView, ScreenCommand>({
    ...where,
    as: "screen",
    cookie: screenCookie,
    onFrame: (text): void => screenTap?.frame(text, screen.snapshot.view),
  });
  screen.reportStatus(SOUND.on);
  const bots = tokens.map((ofTeam, index) => {
    const onFrame = (text: string): void => phoneTap?.frame(text, bot.captain.snapshot.view);
    const bot: BotTeam = new BotTeam({
      ...where,
      case: played,
      seed,
      index,
      tokens: ofTeam,
      pace: () => "instant",
      onFrame: index === 0 ? onFrame : undefined,
    });
    return bot;
  });

  const acknowledged = (): string[] => bots.flatMap((bot) => bot.acknowledged);
  options.onStart?.(room, acknowledged);

  let phase = "";
  const beforeStep = async ({ room: { position } }: ConsoleView): Promise<void> => {
    if (phase !== phaseOf(position)) options.onPhase?.(phaseOf(position));
    phase = phaseOf(position);
    if (!record) return;
    // A stage locks by itself, so a device may already be a step past what the host saw.
    const caughtUp = ({ room: seen }: Pick<ScreenView, "room">): boolean =>
      nameOf(seen.position) === nameOf(host.snapshot.view?.room.position ?? position) ||
      nameOf(seen.position).endsWith("locked");
    await Promise.all([until(screen, caughtUp), bots[0] && until(bots[0].captain, caughtUp)]);
    await Promise.all([screenTap?.settled(), phoneTap?.settled()]);
  };
  try {
    const truths = new Map(bots.flatMap(({ script }) => [...script.truths]));
    const night = Promise.all([
      hostTheNight(host, { ...options, truths, beforeStep }),
      ...bots.map((bot) => bot.play()),
    ]);
    const aborted = new Promise<never>((_, reject) =>
      options.signal?.addEventListener("abort", () => reject(options.signal?.reason)),
    );
    const [view] = await Promise.race([night, aborted]);
    return { room, view, acknowledged: acknowledged() };
  } finally {
    for (const client of [host, screen, ...bots]) client.close();
  }
}
