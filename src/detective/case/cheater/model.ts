import { z } from "zod";
import { chat } from "../../../judge/endpoint/chat.ts";
import { asFailure } from "../../../judge/failure.ts";
import type { JudgeSettings } from "../../../judge/judge.ts";
import type { Language } from "../../../text/language.ts";
import { say } from "../../../text/message.ts";
import { type Case, STAGES, type Suspect } from "../case.ts";
import { materialsBy } from "./materials.ts";
import { mentions } from "./names.ts";

const guess = z.object({ stage: z.number(), named: z.string().nullable(), right: z.boolean() });

export const modelTrial = z.union([
  z.object({ ran: z.literal(false), cause: z.enum(["no-model", "case-not-ready"]) }),
  z.object({ ran: z.literal(false), cause: z.literal("failed"), detail: z.string() }),
  z.object({ ran: z.literal(true), model: z.string(), guesses: z.array(guess) }),
]);
export type ModelTrial = z.output<typeof modelTrial>;

function promptFor(edition: Case, stage: number): string {
  return [
    `We are at a murder-mystery night. The victim is ${edition.victim.name}. The suspects:`,
    edition.suspects.map(({ name, role, about }) => `- ${name}, ${role}. ${about}`).join("\n"),
    `<materials>\n${materialsBy(edition, stage)}\n</materials>`,
    "Who did it? Reason briefly. End with a line that holds only the suspect's name, spelled as in the list.",
  ].join("\n\n");
}

/** The last line that names anyone is the guess, unless it names several. */
function suspectIn(edition: Case, reply: string): Suspect | undefined {
  const counts = reply
    .split("\n")
    .map((line) => mentions(edition, line))
    .findLast((found) => found.some(Boolean));
  const [suspect, rival] = edition.suspects.filter((_, index) => counts?.[index]);
  return rival ? undefined : suspect;
}

/** Does what a lazy team would: pastes all that it holds after each stage into a chat model. */
export async function tryModel(edition: Case, settings: JudgeSettings, language: Language = "en"): Promise<ModelTrial> {
  if (!("url" in settings)) return { ran: false, cause: "no-model" };
  try {
    const { model, replies } = await chat(
      settings,
      STAGES.map((stage) => promptFor(edition, stage)),
    );
    const guesses = replies.map((reply, index) => {
      const named = suspectIn(edition, reply);
      return { stage: index + 1, named: named?.name ?? null, right: named?.id === edition.canon.who };
    });
    return { ran: true, model, guesses };
  } catch (error) {
    return { ran: false, cause: "failed", detail: say(asFailure(error, "crashed").detail, language) };
  }
}
