import type { StoryMap } from "../map/story-map.ts";
import { parseCommit, parseValue } from "../script/conditions.ts";
import type { FlagValue } from "../script/ir.ts";
import { own } from "../script/own.ts";
import { isInk } from "../script/paths.ts";
import { element } from "../view/dom.ts";
import type { Session } from "./session.ts";
import { say } from "./words.ts";

const written = (value: FlagValue | undefined): string =>
  typeof value === "object" ? JSON.stringify(value) : String(value ?? "");

/** The story's flags, each in a field that sets it. */
export class FlagTable {
  readonly #rows = element("div", "rows");
  readonly #filter = Object.assign(element("input", ""), { type: "search" });
  readonly #note = element("p", "hint");
  readonly element = element("div", "flags", element("div", "bar", this.#filter), this.#rows, this.#note);
  readonly #session: Session;
  #fields = new Map<string, HTMLInputElement>();
  #drawn = "";
  #map: StoryMap | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.#filter.oninput = () => this.draw(this.#map);
    // `name = value`, as after `set` in a script, also makes a flag that no script names.
    this.#filter.onkeydown = ({ key }) => {
      const commit = key === "Enter" && this.#filter.value.includes("=") ? parseCommit(this.#filter.value) : null;
      if (commit?.mode !== "=" || !session.game.$.story.running()) return;
      this.#filter.value = "";
      this.#set(commit.key, String(commit.value));
    };
  }

  draw(map: StoryMap | undefined): void {
    this.#map = map;
    const { story } = this.#session.game.$;
    const wanted = (this.#filter.value.split("=")[0] ?? "").trim().toLowerCase();
    const all = [...new Set([...(map?.flags ?? []), ...Object.keys(story.flags)])].filter(
      (name) => name !== "_last_choice",
    );
    const names = all
      .filter((name) => name.toLowerCase().includes(wanted))
      .sort((one, other) => one.localeCompare(other));
    this.#filter.placeholder = this.#filter.ariaLabel = say("findFlag");
    this.#note.textContent = say(!story.running() ? "flagsIdle" : all.length === 0 ? "noFlags" : "flagsHint");
    if (names.join("\n") !== this.#drawn) {
      this.#drawn = names.join("\n");
      this.#fields = new Map(names.map((name) => [name, this.#field(name)]));
      this.#rows.replaceChildren(
        ...[...this.#fields].map(([name, field]) => element("label", "", element("span", "", name), field)),
      );
    }
    for (const [name, field] of this.#fields) {
      const value = own(story.flags, name);
      field.type = typeof value === "boolean" ? "checkbox" : "text";
      field.disabled = !story.running() || typeof value === "object" || map?.readOnly.includes(name) === true;
      field.placeholder = say("unset");
      field.checked = value === true;
      // What the writer is in the middle of typing stays.
      if (field.dataset.shown !== written(value)) field.value = field.dataset.shown = written(value);
    }
  }

  #field(name: string): HTMLInputElement {
    const field = Object.assign(element("input", ""), { spellcheck: false, autocapitalize: "off" });
    field.onchange = () => {
      delete field.dataset.shown;
      this.#set(name, field.type === "checkbox" ? String(field.checked) : field.value);
    };
    return field;
  }

  #set(name: string, typed: string): void {
    const { $, novel } = this.#session.game;
    const [before, text] = [own($.story.flags, name), typed.trim()];
    const value = parseValue(text);
    const set = (next: FlagValue | undefined): void => this.#session.setFlag(name, next);
    // An ink variable cannot be unset, and its sums stop the story once it is text.
    if (!isInk(novel.start) || before === undefined) set(text === "" ? undefined : value);
    else if (typeof before === "boolean") set(text === "true" || value === 1);
    else if (typeof before === "string") set(typed);
    else if (typeof value === "number") set(value);
    this.draw(this.#map);
  }
}
