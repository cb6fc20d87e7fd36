import { type Message, message } from "../../text/message.ts";
import type { FoundTag } from "../ink/survey.ts";
import { classesIn, fileIn, readTag, safeAddress } from "../ink/tags.ts";
import { textOrEmpty } from "../runtime/files.ts";
import type { AssetFolder, Spot, StoryReport } from "./folder.ts";
import type { References } from "./references.ts";

const WITH_FILE = ["image", "background", "audio", "audioloop", "music", "sound", "voice"];
const WITH_VALUE = [...WITH_FILE, "link", "linkopen", "class", "speaker", "expression", "title", "author", "theme"];
const BARE = ["clear", "restart", "unclickable"];
const ON_OPTIONS = ["class", "unclickable"];
/** Inky's page styles `end`, and so does the view. */
const STYLED_CLASSES = ["end", "unclickable"];
/** A game may give every line a tag of its own. */
const MOST_NOTED = 20;

/** Checks that each tag of an ink story will do what it says. */
export class InkTags {
  readonly #references: References;
  readonly #report: StoryReport;
  readonly #styled: Set<string>;
  readonly #noted = new Set<string>();

  constructor({ paths, read }: AssetFolder, references: References, report: StoryReport) {
    this.#references = references;
    this.#report = report;
    const themes = paths.filter((path) => /\.(rcss|rml)$/i.test(path)).map((path) => textOrEmpty(read(path)));
    this.#styled = new Set([...STYLED_CLASSES, ...(themes.join("\n").match(/(?<=\.)[\p{L}\d_-]+/gu) ?? [])]);
  }

  check({ text, computed, optionOnly }: FoundTag, at: () => Spot): void {
    const { name, value } = readTag(text);
    const tag = text.split(":")[0]?.trim();
    const warn = (said: Message): void => this.#report.warning("STORY_INK_TAG", at(), said);
    if (name === "" || (computed && value === undefined)) return;
    if (![...WITH_VALUE, ...BARE].includes(name)) {
      const said = message("storyCheck.ink-unknown-tag", { tag });
      if (this.#isNew(name)) this.#report.warning("STORY_INK_TAG", at(), said, [name, () => [...WITH_VALUE, ...BARE]]);
    } else if (BARE.includes(name) !== (value === undefined)) {
      warn(message(value === undefined ? "storyCheck.ink-needs-value" : "storyCheck.ink-takes-no-value", { tag }));
    } else if (optionOnly && !ON_OPTIONS.includes(name)) warn(message("storyCheck.ink-in-brackets", { tag }));
    else if (computed || value === undefined) return;
    // ink has cut the rest off as a comment.
    else if (/^https?:$/i.test(value)) warn(message("storyCheck.ink-cut-address"));
    else if (WITH_FILE.includes(name)) this.#file(value, at, warn);
    else if (name === "link" || name === "linkopen") {
      const address = safeAddress(value);
      if (!address) warn(message("storyCheck.ink-unsafe-link", { address: value }));
      else if (!address.includes(":")) this.#file(address.replace(/[#?].*/, ""), at, warn);
    } else if (name === "class") {
      for (const unstyled of classesIn([text]).filter((it) => !this.#styled.has(it) && this.#isNew(`.${it}`))) {
        warn(message("storyCheck.ink-unstyled-class", { name: unstyled }));
      }
    }
  }

  #isNew(name: string): boolean {
    return this.#noted.size < MOST_NOTED && this.#noted.size < this.#noted.add(name).size;
  }

  #file(path: string, at: () => Spot, warn: (said: Message) => void): void {
    if (fileIn(path) === null) return;
    if (/^[a-z]{2,}:/i.test(path)) warn(message("storyCheck.ink-elsewhere", { path }));
    // With no extension it is more likely a cue for another engine, such as `# music: battle`.
    else if (!/\.\w+$/.test(path)) warn(message("storyCheck.no-file", { path }));
    else this.#references.asset(path, at);
  }
}
