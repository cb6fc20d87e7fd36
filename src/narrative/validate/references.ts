import { message } from "../../text/message.ts";
import { portraitOf } from "../runtime/dialog/showing.ts";
import { DOTTED_KEY, entryIn } from "../runtime/language/i18n.ts";
import { own } from "../script/own.ts";
import { themeOnDisk } from "../theme/on-disk.ts";
import type { CompanionFiles } from "./companions.ts";
import { type AssetFolder, type SceneFile, type Spot, type StoryReport, spotOf } from "./folder.ts";

/** Checks all that a story names outside its scripts: speakers, files, themes and translations. */
export class References {
  readonly #assets: AssetFolder;
  readonly #companions: CompanionFiles;
  readonly #report: StoryReport;

  constructor(assets: AssetFolder, companions: CompanionFiles, report: StoryReport) {
    this.#assets = assets;
    this.#companions = companions;
    this.#report = report;
  }

  checkCompanions(): void {
    const { manifest, speakers } = this.#companions;
    if (manifest) {
      const { cover, theme, title, subtitle, credits } = manifest.value;
      if (cover) this.asset(cover, () => manifest.spot(cover));
      if (theme) this.theme(theme, () => manifest.spot(theme));
      for (const text of [title, subtitle, credits]) if (text) this.#text(text, () => manifest.spot(text));
    }
    if (!speakers) return;
    for (const { name, portraits = {}, portrait, textBlip, voice } of Object.values(speakers.value)) {
      if (name) this.#text(name, () => speakers.spot(name));
      for (const path of [...Object.values(portraits), portrait, textBlip, voice]) {
        if (path) this.asset(path, () => speakers.spot(path));
      }
    }
  }

  checkScene(scene: SceneFile): void {
    scene.script.commands.forEach((step, index) => {
      const at = (word: string, option?: number) => (): Spot => spotOf(scene, index, word, option);
      if (step.op === "say" || step.op === "bubble") {
        // A bubble may float over any actor, with or without an entry among the speakers.
        const listed = step.op === "say" || own(this.#companions.speakers?.value, step.speaker);
        if (listed) this.#speaker(step.speaker, step.expression, at);
        this.#text(step.text, at(step.text));
      } else if (step.op === "choice") {
        for (const [option, { text }] of step.choices.entries()) this.#text(text, at(text, option));
      } else if (step.op === "command") {
        if ("path" in step.data && step.data.path) this.asset(step.data.path, at(step.data.path));
        if (step.command === "theme") this.theme(step.data.name, at(step.data.name));
        if (step.command === "show") this.#figure(step.data.speaker, step.data.expression, at);
        if (step.command === "hide" && step.data.speaker !== "all") this.#speaker(step.data.speaker, "", at);
        if (step.command === "objective") this.#text(step.data.text, at(step.data.text));
      }
    });
  }

  #speaker(id: string, expression: string, at: (word: string) => () => Spot): void {
    const cast = this.#companions.speakers?.value;
    if (!cast || id === "") return;
    const speaker = own(cast, id);
    if (!speaker) {
      const said = message("storyCheck.no-speaker", { id });
      this.#report.error("STORY_SPEAKER", at(id)(), said, [id, () => Object.keys(cast)]);
    } else if (expression && speaker.expressions && !speaker.expressions.includes(expression)) {
      const said = message("storyCheck.no-expression", { id, expression });
      this.#report.error("STORY_EXPRESSION", at(expression)(), said, [expression, () => speaker.expressions ?? []]);
    }
  }

  #figure(id: string, expression: string, at: (word: string) => () => Spot): void {
    this.#speaker(id, expression, at);
    const cast = this.#companions.speakers?.value;
    const speaker = own(cast, id);
    if ((cast && !speaker) || portraitOf(speaker, expression)) return;
    this.#report.warning("STORY_FIGURE", at(id)(), message("storyCheck.no-portrait", { id }));
  }

  asset(path: string, at: () => Spot): void {
    const exists = this.#assets.has(path);
    if (exists && (this.#assets.inSite?.(path) ?? true)) return;
    const said = exists ? message("storyCheck.not-in-site", { path }) : message("storyCheck.no-file", { path });
    this.#report.error("STORY_ASSET", at(), said, [path, () => this.#assets.paths]);
  }

  theme(name: string, at: () => Spot, severity: "error" | "warning" = "error"): void {
    if (name === "default" || themeOnDisk(name, this.#assets.read)) return;
    const names = this.#assets.paths.flatMap((path) => /^ui\/dialog\/(.+)\.(?:rml|rcss)$/.exec(path)?.[1] ?? []);
    const said = message("storyCheck.no-theme", { name, file: `ui/dialog/${name}.rml` });
    this.#report[severity]("STORY_THEME", at(), said, [name, () => ["default", ...names]]);
  }

  /** A dotted key needs every language; plain text needs the others, once the story says which one it is in. */
  #text(text: string, at: () => Spot): void {
    const { dictionaries, manifest } = this.#companions;
    const source = manifest?.value.lang;
    const isKey = DOTTED_KEY.test(text);
    if (!isKey && (!source || !/\p{L}/u.test(text))) return;
    for (const [lang, dictionary] of dictionaries) {
      if (entryIn(dictionary, text) !== undefined || (!isKey && lang === source)) continue;
      const said = message("storyCheck.untranslated", { text, file: `i18n/${lang}.json` });
      this.#report.warning("STORY_I18N", at(), said, isKey ? [text, () => Object.keys(dictionary)] : undefined);
    }
  }
}
