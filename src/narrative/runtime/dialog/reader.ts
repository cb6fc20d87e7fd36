import { plainPage } from "../../script/markup.ts";
import type { Core } from "../core.ts";
import type { EndReason, LineEvent } from "../events.ts";
import { AutoMode } from "./auto.ts";
import type { Choice, DialogLine, Flow } from "./line.ts";
import { lineId, prefetchLine, prepareLine, type Showing } from "./showing.ts";
import { Typewriter } from "./typewriter.ts";

/** How a page comes up: for the first time, after a load, or after a rollback. */
type Arrival = "fresh" | "loaded" | "rewound";

const SKIP_LOOP_LIMIT = 10_000;
const BLIP_GAP_MS = 55;

/** The one machine for lines. Flows hand it a line at a time, and it tells them when the player moves on. */
export class LineReader {
  flow: Flow | null = null;
  showing: Showing | null = null;
  /** Flows that sit out a wait or a move, which a skip cuts short. */
  readonly waiting = new Set<Flow>();
  readonly typewriter: Typewriter;
  focus = 0;
  speed = 40;
  readonly auto: AutoMode;
  /** The player holds the key that races through lines. */
  fastForward = false;
  onLine: (flow: Flow, line: LineEvent) => void = () => {};
  readonly #core: Core;
  #skip: { flow: Flow; readOnly: boolean } | null = null;
  #blippedAt = -Infinity;

  constructor(core: Core) {
    this.#core = core;
    this.typewriter = new Typewriter(core.clock, (letter, done) =>
      core.events.act(() => {
        if (letter) this.#blip(letter);
        if (done) this.#typed();
      }),
    );
    this.auto = new AutoMode(core, {
      readiness: () => {
        const ready = this.showing && !this.typewriter.typing && this.choices.length === 0;
        return ready ? (this.showing?.line.auto ?? undefined) : null;
      },
      next: () => this.next(),
    });
  }

  get choices(): Choice[] {
    const { showing } = this;
    return showing && showing.page === showing.pages.length - 1 ? showing.choices : [];
  }

  get canRollBack(): boolean {
    return this.flow !== null && this.#core.rollback.depth >= (this.showing ? 2 : 1);
  }

  isSkipping(flow: Flow): boolean {
    return this.#skip?.flow === flow;
  }

  stopSkipping(flow: Flow): void {
    if (this.isSkipping(flow)) this.#skip = null;
  }

  present(flow: Flow, line: DialogLine, page = 0, arrival: Arrival = "fresh"): void {
    const { events, gate, rollback } = this.#core;
    if (this.flow !== flow) {
      if (this.showing) this.flow?.finish("restart");
      if (this.flow) this.release(this.flow, "restart");
      this.flow = flow;
      rollback.fence();
      events.post("start", { definition: flow.id });
    }
    if (!flow.free) gate.shut();
    if (arrival === "fresh") flow.route?.reach(line);
    this.showing = prepareLine(this.#core, line, page);
    this.#showPage(flow, this.showing, arrival);
  }

  /** Takes the flow's line off the screen while it stages something. */
  hide(flow: Flow): void {
    if (this.flow !== flow) return;
    this.showing = null;
    this.typewriter.start(plainPage(""), 0);
    this.#core.voice.stop();
    this.#core.gate.open();
    this.auto.arm();
  }

  /** The flow is over. Returns the reason to tell the host. */
  release(flow: Flow, reason: EndReason): EndReason {
    const { events, backlog, rollback } = this.#core;
    const told = reason === "end" && this.isSkipping(flow) ? "skipped" : reason;
    this.stopSkipping(flow);
    this.waiting.delete(flow);
    if (this.flow !== flow) return told;
    this.hide(flow);
    this.flow = null;
    backlog.open = false;
    rollback.fence();
    events.post("end", { definition: flow.id, reason: told });
    events.post("close", { definition: flow.id, reason: told });
    return told;
  }

  next(): boolean {
    if (!this.showing) return false;
    if (this.typewriter.typing) this.#typed();
    else if (this.choices.length > 0) return false;
    else this.#turn();
    return true;
  }

  choose(index: number): boolean {
    const choice = this.choices[index];
    if (!choice) return false;
    if (this.typewriter.typing) this.#typed();
    this.#core.events.post("choice", { ...choice });
    this.flow?.route?.leave(index);
    this.flow?.choose(index);
    return true;
  }

  chooseByText(text: string): boolean {
    const written = this.showing?.line.choices;
    return this.choose(this.choices.findIndex((choice, at) => choice.text === text || written?.[at]?.text === text));
  }

  /** Runs on to the next menu or the end; with `readOnly`, only as far as the first unread line. */
  skip(readOnly: boolean, flow = this.flow ?? [...this.waiting].at(-1)): boolean {
    const { backlog, events, voice } = this.#core;
    if (!flow || this.#skip) return false;
    const current = (): Showing | null => (this.flow === flow ? this.showing : null);
    const first = current();
    if (first && readOnly && !backlog.read.has(lineId(first))) return false;
    if (first) voice.stop();
    if (first && this.choices.length > 0) return this.next();
    this.#skip = { flow, readOnly };
    const visits = new Map<string, number>();
    while (this.isSkipping(flow)) {
      const showing = current();
      const place = showing ? lineId(showing) : "";
      const count = (visits.get(place) ?? 0) + 1;
      if (showing) visits.delete("");
      visits.set(place, count);
      if (count > SKIP_LOOP_LIMIT) {
        events.fail("STORY_GOTO_LOOP", { file: flow.id }, "The skip goes round in a loop that has no way out.");
        flow.finish("loop");
      } else if (showing) this.#turn();
      else if (this.waiting.has(flow)) flow.advance();
      else this.#skip = null;
      events.flush();
    }
    return true;
  }

  /** Takes an option with the skip still on, so that what follows it is not performed either. */
  skipThrough(index: number): boolean {
    const { flow } = this;
    if (!flow || this.#skip) return false;
    this.#skip = { flow, readOnly: false };
    const chosen = this.choose(index);
    this.#skip = null;
    return chosen;
  }

  rollBack(): boolean {
    const { flow } = this;
    const earlier = this.canRollBack && this.#core.rollback.takeBack(this.showing ? 2 : 1);
    if (!flow || !earlier) return false;
    this.auto.on = false;
    this.present(flow, earlier.line, earlier.page, "rewound");
    return true;
  }

  retranslate(): void {
    if (!this.showing) return;
    this.showing = prepareLine(this.#core, this.showing.line, this.showing.page);
    this.typewriter.reword(this.showing.pages[this.showing.page] ?? plainPage(""));
  }

  #turn(): void {
    const { flow, showing } = this;
    if (!flow || !showing) return;
    if (showing.page === showing.pages.length - 1) flow.advance();
    else {
      showing.page++;
      this.#showPage(flow, showing, "fresh");
    }
  }

  #showPage(flow: Flow, showing: Showing, arrival: Arrival): void {
    const { backlog, events, rollback, voice } = this.#core;
    const { line, page, speakerId, speakerName: speaker, expression } = showing;
    const content = showing.pages[page] ?? plainPage("");
    const { text } = content;
    const id = lineId(showing);
    const hurried = this.isSkipping(flow);
    const unread = hurried && this.#skip?.readOnly === true && !line.repeat && !backlog.read.has(id);
    const skipped = hurried && !unread && this.choices.length === 0;
    const atOnce = line.repeat || arrival !== "fresh" || (hurried && !unread);
    if (hurried && !skipped) this.#skip = null;

    this.focus = 0;
    // A load brings a backlog that already ends with this page.
    const logged = arrival === "loaded" && !line.repeat && backlog.entries(1)[0]?.id === id;
    if (logged) backlog.takeBackTo(backlog.total - 1);
    rollback.mark(flow.route?.checkpoint() ?? flow.checkpoint(), page);
    this.typewriter.start(content, atOnce ? 0 : (line.speed ?? this.speed));
    if (!line.repeat) {
      backlog.add({ id, speaker, text, expression });
      const { definition, node } = line;
      const event = { id, definition, node, page, speakerId, speaker, expression, text, skipped };
      events.post("line", event);
      this.onLine(flow, event);
    }
    if (page === 0 || atOnce) voice.stop();
    if (page === 0 && !atOnce && showing.voice) voice.play(showing.voice, speakerId);
    if (!skipped) prefetchLine(this.#core, line);
    if (this.typewriter.typing || skipped) this.auto.arm();
    else this.#typed();
  }

  #typed(): void {
    const { backlog, events } = this.#core;
    this.typewriter.stop();
    if (!this.showing) return;
    const id = lineId(this.showing);
    events.post("typed", { id, text: this.typewriter.page.text });
    if (!this.showing.line.repeat && backlog.markRead(id)) events.post("read", { id });
    this.auto.arm();
  }

  #blip(letter: string): void {
    const { clock, events, stage, voice } = this.#core;
    const src = this.showing?.textBlip;
    if (!src || letter.trim() === "" || clock.now() - this.#blippedAt < BLIP_GAP_MS) return;
    this.#blippedAt = clock.now();
    events.post("textBlip", { src, speaker: this.showing?.speakerId ?? "" });
    if (!voice.speaking) stage.sound(src, 0.5);
  }
}
