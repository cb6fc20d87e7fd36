import type { Finding } from "../../text/findings.ts";
import { message, say } from "../../text/message.ts";
import { ManualClock } from "../runtime/clock.ts";
import type { Choice } from "../runtime/dialog/line.ts";
import { assemble } from "../runtime/runtime.ts";
import type { FlagValue } from "../script/ir.ts";
import { isInk } from "../script/paths.ts";
import { findJsonError } from "../validate/json-faults.ts";
import { storyFiles } from "./folders.ts";
import type { Project } from "./project.ts";

export interface PrintedLine {
  speaker: string;
  text: string;
}

export interface TextPlayer {
  lang?: string | undefined;
  skip: boolean;
  hear(line: PrintedLine): void;
  /** From 0; undefined leaves the story at this menu. */
  choose(choices: Choice[]): Promise<number | undefined>;
}

export interface PlayOutcome {
  flags: Record<string, FlagValue>;
  ended: boolean;
  errors: Finding[];
}

const MOST_STEPS_BETWEEN_MENUS = 500_000;
const STEPS_IN_SKIP = 5000;

/** Plays a story with no screen and no waiting. */
export async function playStory({ root, start, manifest }: Project, player: TextPlayer): Promise<PlayOutcome> {
  const ink = isInk(start) ? (await import("../ink.ts")).ink() : undefined;
  const lang = player.lang ?? manifest.lang;
  const $ = assemble({ clock: new ManualClock(), fs: storyFiles(root), lang, ink }, { findJsonError }).runtime;
  const errors: Finding[] = [];
  let ended = false;
  // A terminal has no theme to miss.
  $.on("error", (finding) => /^(STORY_THEME|DIALOG_)/.test(finding.code) || errors.push(finding));
  // A line of ink may be only a picture or a link.
  $.on("line", ({ speaker, text, skipped }) => skipped || (ink && text === "") || player.hear({ speaker, text }));
  $.on("story:end", ({ reason }) => {
    ended = reason !== "error" && reason !== "loop";
  });
  $.story.play(start);
  for (let steps = 0; $.story.running(); steps++) {
    if ($.story.waitingChoice()) {
      const choice = await player.choose($.dialog.choices());
      if (choice === undefined) break;
      $.story.choose(choice);
      steps = 0;
    } else if (steps > MOST_STEPS_BETWEEN_MENUS) {
      const loop = say(message("storyTranscript.loop"), lang);
      errors.push({ code: "STORY_GOTO_LOOP", severity: "error", file: start, line: 1, column: 1, message: loop });
      break;
    } else if (player.skip) {
      $.dialog.skip();
      steps += STEPS_IN_SKIP;
    } else $.story.advance();
  }
  return { flags: $.story.flags, ended, errors };
}
