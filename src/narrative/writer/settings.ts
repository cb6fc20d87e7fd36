import { amount, listOf, object, oneOf, text, yesNo } from "../runtime/shape.ts";
import { recall, remember } from "./memory.ts";

const settingsShape = object(({ may }) => ({
  isOpen: may("isOpen", yesNo) ?? false,
  tab: may("tab", oneOf("map", "flags")) ?? "map",
  width: may("width", amount) ?? 460,
  zoom: may("zoom", amount),
  visited: may("visited", listOf(text)) ?? [],
}));

/** What the tools remember of one story. */
export class Settings {
  readonly values: ReturnType<typeof settingsShape>;
  readonly #key: string;

  constructor(storyId: string) {
    this.#key = `tools:${storyId}`;
    this.values = recall("localStorage", this.#key, settingsShape) ?? settingsShape({}, "");
  }

  change(values: Partial<Settings["values"]>): void {
    remember("localStorage", this.#key, Object.assign(this.values, values));
  }
}
