import { messageOf } from "../../../text/errors.ts";
import type { FlagValue } from "../../script/ir.ts";
import { own } from "../../script/own.ts";
import type { Core } from "../core.ts";
import type { EndReason } from "../events.ts";
import type { DialogLine, Flow, LineOptions } from "./line.ts";
import { prefetchLine } from "./showing.ts";

export type Callback<Result = unknown> = (flags: Record<string, FlagValue>) => Result;
/** A string is a flag's name, or a condition as `.scene` writes it. */
export type FlagTest = boolean | string | Callback;

export interface DialogOption {
  text: string;
  to?: string | null;
  if?: FlagTest;
  do?: Callback;
  /** A function to call, or the name of an `action` event. */
  action?: string | Callback;
}

export interface DialogNode extends LineOptions {
  /** A list is one line of several pages. */
  text?: string | string[] | Callback<string | string[]>;
  to?: string | null;
  if?: FlagTest;
  do?: Callback;
  choices?: DialogOption[];
}

export interface DialogDefinition extends Pick<LineOptions, "speaker" | "portrait" | "speed" | "style"> {
  nodes: Record<string, DialogNode>;
  start?: string;
}

const MOST_HOPS = 32;

/** One run through a definition's nodes. */
export class Conversation implements Flow {
  readonly id: string;
  readonly free = false;
  readonly definition: DialogDefinition;
  node: string | null = null;
  /** False while an option's callback runs: `node` is then where the option leads, and is yet to be entered. */
  entered = false;
  over = false;
  readonly #core: Core;
  #options: DialogOption[] = [];

  constructor(core: Core, id: string, definition: DialogDefinition) {
    this.#core = core;
    this.id = id;
    this.definition = definition;
  }

  enter(first: string | null): void {
    const { flags, reader } = this.#core;
    this.#guard(() => {
      let name = first;
      for (let hops = 0; hops <= MOST_HOPS; hops++) {
        const node = name === null ? undefined : own(this.definition.nodes, name);
        if (name === null || (!node && name === "end")) return this.finish("end");
        if (!node) return this.#fail("DIALOG_NODE_MISSING", `There is no node "${name}".`, "missing");
        if (flags.check(node.if)) {
          this.node = name;
          this.entered = true;
          this.#core.callGame(node.do);
          return this.over ? undefined : reader.present(this, this.#line(name));
        }
        name = node.to ?? null;
      }
      this.#fail("DIALOG_LOOP", `More than ${MOST_HOPS} nodes in a row were passed over.`, "loop");
    });
  }

  resume(name: string, page: number): void {
    this.#guard(() => this.#core.reader.present(this, this.#line(name), page, "loaded"));
  }

  advance(): void {
    const node = own(this.definition.nodes, this.node ?? "");
    this.enter(node?.to ?? null);
  }

  choose(index: number): void {
    const option = this.#options[index];
    if (!option) return;
    const to = option.to ?? null;
    this.node = to;
    this.entered = false;
    this.#guard(() => {
      this.#core.callGame(option.do);
      if (typeof option.action !== "string") this.#core.callGame(option.action);
      else {
        this.#core.rollback.fence();
        this.#core.events.post("action", { name: option.action });
      }
    });
    if (!this.over) this.enter(to);
  }

  finish(reason: EndReason): void {
    this.over = true;
    this.#core.reader.release(this, reason);
  }

  checkpoint(): () => DialogLine {
    const name = this.node ?? "";
    return () => this.#line(name);
  }

  #line(name: string): DialogLine {
    const { flags } = this.#core;
    const { nodes, speaker, portrait, speed, style } = this.definition;
    const node = own(nodes, name) ?? {};
    const text = typeof node.text === "function" ? node.text(flags.values) : (node.text ?? "");
    this.node = name;
    this.entered = true;
    this.#options = (node.choices ?? []).filter((option) => flags.check(option.if));
    const choices = this.#options.map(({ text, to = null }, index) => ({ index, text, to }));
    for (const to of [node.to, ...choices.map((choice) => choice.to)]) {
      const ahead = own(nodes, to ?? "");
      if (ahead) prefetchLine(this.#core, { speaker, ...ahead });
    }
    const pages = [text].flat().map(String);
    const defaultPortrait = portrait ?? undefined;
    return { speaker, speed, style, ...node, definition: this.id, node: name, pages, choices, defaultPortrait };
  }

  #guard(step: () => void): void {
    try {
      step();
    } catch (fault) {
      this.#fail("DIALOG_CALLBACK", messageOf(fault), "error");
    }
  }

  #fail(code: string, message: string, reason: EndReason): void {
    this.#core.events.fail(code, { file: `${this.id}:${this.node ?? ""}` }, message);
    this.finish(reason);
  }
}
