import { z } from "zod";
import type { Language } from "../text/language.ts";
import { type Message, message, say } from "../text/message.ts";

const cause = z.enum([
  "absent",
  "not-ready",
  "timeout",
  "crashed",
  "malformed",
  "refused",
  "truncated",
  "unauthorized",
  "rate-limited",
  "out-of-credit",
  "out-of-quota",
  "region-blocked",
  "swapped",
  "database",
  "unreachable",
  "damaged",
  "disk-full",
  "no-runtime",
]);
export type Cause = z.output<typeof cause>;

const progress = z.number().describe("From 0 to 1");
const languages = z.array(z.string());

const forecast = z.object({
  automatic: z.number().describe("The share that would be marked automatically"),
  chances: z
    .array(z.tuple([z.string(), z.array(z.number())]))
    .describe("By an example's plain text, the chance of each fact"),
});
/** How a field's examples fare, each marked as if it had not been taught. */
export type Forecast = z.output<typeof forecast>;

export const learningSchema = z.discriminatedUnion("state", [
  z.object({ state: z.literal("unable") }).describe("The model is not ready, or is not one that learns"),
  z.object({ state: z.literal("learning"), progress }),
  z.object({ state: z.literal("learnt"), forecast }),
  z.object({ state: z.literal("failed"), cause }),
]);
export type Learning = z.output<typeof learningSchema>;

function statusWith<Failure extends z.ZodRawShape>(failure: Failure) {
  const model = z.string();
  return z.discriminatedUnion("state", [
    z.object({ state: z.literal("off") }),
    z.object({ state: z.literal("loading"), model }),
    z.object({ state: z.enum(["downloading", "calibrating"]), model, progress }),
    z.object({ state: z.literal("failed"), model, cause, ...failure }),
    z.object({
      state: z.literal("ready"),
      model,
      calibrated: languages,
      learns: z.literal(true).optional().describe("It calibrates itself on each field's examples, in any language"),
      imprecise: languages.optional().describe("Where it was measured, and was too often wrong to mark on its own"),
      unlabelled: languages.optional().describe("Where there are no labelled answers to calibrate it on"),
      calibrationFailure: z
        .object({ cause, ...failure })
        .optional()
        .describe("Why the last one was not finished or stored"),
    }),
  ]);
}
export type JudgeStatus = z.output<ReturnType<typeof statusWith<{ detail: z.ZodType<Message> }>>>;

export const wordedStatusSchema = statusWith({
  reason: z.string().describe("The cause, in the request's language"),
  detail: z.string().describe("What exactly went wrong, in the same language"),
});
export type WordedStatus = z.output<typeof wordedStatusSchema>;

export function wordStatus(status: JudgeStatus, language: Language): WordedStatus {
  const worded = ({ cause, detail }: { cause: Cause; detail: Message }) => ({
    cause,
    reason: say(message(`judgeCause.${cause}`), language),
    detail: say(detail, language),
  });
  if (status.state === "failed") return { ...status, ...worded(status) };
  if (status.state !== "ready") return status;
  return { ...status, calibrationFailure: status.calibrationFailure && worded(status.calibrationFailure) };
}
