import { fingerprint } from "../../../text/fingerprint.ts";
import { SLOTS } from "../../script/ir.ts";
import { own } from "../../script/own.ts";
import type { Core, Resumable } from "../core.ts";
import type { Loading } from "../saves/saves.ts";
import { amount, type Fields, listOf, object, oneOf, recordOf, ShapeFault, text, yesNo } from "../shape.ts";
import { Conversation, type DialogDefinition, type DialogNode } from "./conversation.ts";
import type { LineOptions } from "./line.ts";

const AD_HOC = "$show";

const adHocOption = object(({ need, may }) => ({ text: need("text", text), action: may("action", text) }));
const adHocLine = object(
  ({ need, may }): DialogNode => ({
    text: need("text", listOf(text)),
    speaker: may("speaker", text),
    expression: may("expression", text),
    portrait: may("portrait", text),
    slot: may("slot", oneOf(...SLOTS)),
    speed: may("speed", amount),
    style: may("style", text),
    plain: may("plain", yesNo),
    choices: may("choices", listOf(adHocOption)),
  }),
);

/** To ignore such a key would show a hidden choice, or end a dialog early. */
const misnamed = (key: string) => (_: unknown, path: string) => {
  throw new ShapeFault(path, `is not read: write "${key}"`);
};
const optionShape = object(({ need, may }) => [need("text", text), may("when", misnamed("if"))]);
const nodeShape = object(({ may }) => [
  may("slot", oneOf(...SLOTS)),
  may("choices", listOf(optionShape)),
  may("when", misnamed("if")),
  may("next", misnamed("to")),
  may("onEnter", misnamed("do")),
]);
const nodesShape = recordOf(nodeShape);

function firstNode({ start, nodes }: DialogDefinition): string {
  return start ?? (own(nodes, "start") ? "start" : (Object.keys(nodes)[0] ?? ""));
}

/** The registry of dialogs, and the one of them that is playing. */
export class Definitions implements Resumable {
  readonly name = "dialog";
  readonly all = new Map<string, DialogDefinition>();
  readonly #core: Core;
  #current: Conversation | null = null;

  constructor(core: Core) {
    this.#core = core;
  }

  define(id: string, definition: DialogDefinition): boolean {
    if (Object.keys(definition?.nodes ?? {}).length === 0) {
      return this.#core.events.fail("DIALOG_DEFINITION", { file: id }, "A dialog needs at least one entry in `nodes`.");
    }
    if (!this.#core.events.fits(definition.nodes, nodesShape, "DIALOG_DEFINITION", id, "nodes")) return false;
    this.all.set(id, definition);
    return true;
  }

  remove(id: string): boolean {
    if (this.#current?.id === id) this.#current.finish("removed");
    return this.all.delete(id);
  }

  play(id: string, node?: string): boolean {
    const { events } = this.#core;
    const definition = this.all.get(id);
    if (!definition) return events.fail("DIALOG_MISSING", { file: id }, `No dialog is defined as "${id}".`);
    const first = node ?? firstNode(definition);
    if (!own(definition.nodes, first)) {
      return events.fail("DIALOG_NODE_MISSING", { file: id }, `There is no node "${first}".`);
    }
    this.#begin(id, definition).enter(first);
    return true;
  }

  show(line: string | string[], options: LineOptions & Pick<DialogNode, "choices">): boolean {
    const node = { ...options, text: [line].flat() };
    if (!this.#core.events.fits(node, nodeShape, "DIALOG_DEFINITION", AD_HOC, "options")) return false;
    const name = fingerprint(node.text.join("\n"));
    this.#begin(AD_HOC, { nodes: { [name]: node } }).enter(name);
    return true;
  }

  stop(): void {
    this.#current?.finish("manual");
  }

  save(): unknown {
    const current = this.#current;
    if (!current || current.over) return null;
    const { id, node, entered } = current;
    const line = id === AD_HOC ? Object.values(current.definition.nodes)[0] : undefined;
    return { id, node, entered, ...(line && { line: JSON.parse(JSON.stringify(line)) }) };
  }

  load({ need, may }: Fields, { page }: Loading): () => void {
    const id = need("id", text);
    const node = may("node", text) ?? null;
    const entered = need("entered", yesNo);
    const line = may("line", adHocLine);
    const definition = line ? { nodes: { [node ?? ""]: line } } : this.all.get(id);
    if (!definition) throw new ShapeFault("save.definition", `names the dialog "${id}", which is not defined`);
    return () => {
      const conversation = this.#begin(id, definition);
      if (!entered || node === null) conversation.enter(node);
      else if (own(definition.nodes, node)) conversation.resume(node, page);
      else {
        this.#core.events.warn("SAVE_MOVED", { file: id }, `The node "${node}" is gone; back at the dialog's start.`);
        conversation.resume(firstNode(definition), 0);
      }
    };
  }

  #begin(id: string, definition: DialogDefinition): Conversation {
    const { reader } = this.#core;
    this.#current?.finish("restart");
    if (reader.showing) reader.flow?.finish("restart");
    this.#current = new Conversation(this.#core, id, definition);
    return this.#current;
  }
}
