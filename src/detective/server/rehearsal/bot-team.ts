import { setTimeout as wait } from "node:timers/promises";
import { DEVICE_COOKIE } from "../../../access/access.ts";
import type { LiveClient } from "../../../live/client/client.ts";
import { type Case, STAGE, STAGES, type StageNumber } from "../../case/case.ts";
import { holdsMaterials } from "../../rules/attendance.ts";
import { SURE } from "../../rules/bet.ts";
import type { PlayerCommand } from "../../rules/commands.ts";
import { type Pace, stageMs } from "../../rules/pace.ts";
import { isOver, liveStage, nameOf, stagesOpened } from "../../rules/position.ts";
import type { MemberView, PhoneView } from "../../rules/views/phone.ts";
import { type BotScript, scriptFor } from "./script.ts";
import { type BotClientOptions, botSeat, until } from "./seat.ts";

const GLANCE_MS = 250;

type Phone = LiveClient<PhoneView, PlayerCommand>;

interface Options extends Pick<BotClientOptions, "origin" | "room" | "intercept"> {
  case: Case;
  seed: number;
  index: number;
  /** A device token for each phone; the first is the captain's. */
  tokens: string[];
  pace(): Pace;
  /** Told of each frame that the captain's phone receives. */
  onFrame?: BotClientOptions["onFrame"];
}

function asMember(phone: Phone, look: (view: MemberView) => boolean = () => true): Promise<MemberView> {
  return until(phone, (view) => "team" in view && look(view) && view);
}

/** A table of phones that plays by a script, over the same protocol as people do. */
export class BotTeam {
  readonly script: BotScript;
  readonly captain: Phone;
  /** The hand-ins that the server has acknowledged, each as its team's id and its stage. */
  readonly acknowledged: string[] = [];
  readonly #options: Options;
  readonly #mates: Phone[];
  #closed = false;

  constructor(options: Options) {
    const { origin, room, intercept, tokens } = options;
    const connect = (token: string | undefined, onFrame?: BotClientOptions["onFrame"]): Phone =>
      botSeat({ origin, room, intercept, onFrame, as: "player", cookie: `${DEVICE_COOKIE}=${token}` });
    this.#options = options;
    this.script = scriptFor(options.case, options.seed, options.index);
    this.captain = connect(tokens[0], options.onFrame);
    this.#mates = tokens.slice(1).map((token) => connect(token));
  }

  /** False if the game did not take the team. */
  async register(): Promise<boolean> {
    const { name, emoji } = this.script;
    await until(this.captain, ({ room }) => room.position.at !== "DRAFT");
    const players = this.#mates.length + 1;
    const answer = await this.captain.send({ type: "create-team", name, emoji, players, nickname: "" });
    if (!answer.ok && answer.code !== "already-in-team") return false;
    const { team } = await asMember(this.captain);
    await Promise.all(this.#mates.map((mate) => mate.send({ type: "join-team", code: team.code, nickname: "" })));
    return true;
  }

  async play(): Promise<void> {
    if (!(await this.register())) return;
    for (const stage of STAGES) {
      const view = await asMember(this.captain, ({ room }) => stagesOpened(room.position) >= stage);
      if (stage === STAGE.bet) await this.#dispute(view);
      if (liveStage(view.room.position) === stage) await this.#playStage(stage, view);
    }
    await asMember(this.captain, ({ room }) => isOver(room.position));
  }

  close(): void {
    this.#closed = true;
    for (const phone of [this.captain, ...this.#mates]) phone.close();
  }

  async #dispute({ results }: MemberView): Promise<void> {
    const missed = results[STAGE.quiz]?.fields.find(({ mark }) => mark.state === "wrong");
    if (this.script.dispute && missed)
      await this.captain.send({ type: "dispute", field: missed.field, note: this.script.dispute });
  }

  async #playStage(stage: StageNumber, { team: { id: team, term }, materials, room }: MemberView): Promise<void> {
    const documents = materials.documents.filter((document) => document.stage === stage);
    for (const [index, phone] of [this.captain, ...this.#mates].entries()) {
      phone.reportStatus(holdsMaterials(stage));
      const document = documents[index];
      if (document) void phone.send({ type: "claim", document: document.id, on: true });
    }
    if (stage === STAGE.bet && this.script.buysHint) await this.captain.send({ type: "buy-hint", term });

    const planned = Object.entries(this.script.answers[stage]).filter(([id]) => id !== SURE || room.scheme.sure);
    const minutes = ((room.timer?.endsAt ?? 0) - this.captain.now()) / 60_000;
    const isOpen = (): boolean => {
      const { view } = this.captain.snapshot;
      return !this.#closed && view !== null && nameOf(view.room.position) === `STAGE_${stage}/play`;
    };
    const think = async (): Promise<void> => {
      const needed = (): number =>
        (stageMs(this.#options.pace(), minutes) * this.script.slowness) / (planned.length + 1);
      for (let spent = 0; spent < needed() && isOpen(); spent += GLANCE_MS) await wait(GLANCE_MS, null, { ref: false });
    };
    for (const [field, answer] of planned) {
      await think();
      if (!isOpen()) return;
      this.captain.signalActivity();
      await this.captain.send({ type: "edit", stage, term, madeAt: this.captain.now(), changes: { [field]: answer } });
    }
    await think();
    if (!isOpen()) return;
    const answers = Object.fromEntries(planned);
    const answer = await this.captain.send({ type: "hand-in", stage, term, madeAt: this.captain.now(), answers });
    if (answer.ok) this.acknowledged.push(`${team} ${stage}`);
  }
}
