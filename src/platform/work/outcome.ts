import { type RefusalCode, Refused } from "../../access/refused.ts";
import { codeOf } from "../../text/errors.ts";
import { type Message, Problem } from "../../text/message.ts";

/** How a task ended, as plain data: a cloned error loses its class and its fields. */
export type Outcome<Output> =
  | { output: Output }
  | { problem: Message; refused?: { status: number; refusal: RefusalCode } }
  | { error: Error; code: string };

function plain({ code, values = {} }: Message): Message {
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "object" ? plain(value) : value,
  ]);
  return { code, values: Object.fromEntries(entries) };
}

export function failure(error: unknown): Outcome<never> {
  if (error instanceof Refused) {
    const { code, values, status, refusal, detail } = error;
    return { problem: plain({ code, values: { ...values, detail } }), refused: { status, refusal } };
  }
  if (error instanceof Problem) return { problem: plain(error) };
  return { error: error instanceof Error ? error : new Error(String(error)), code: codeOf(error) };
}

export function outputOf<Output>(outcome: Outcome<Output>): Output {
  if ("output" in outcome) return outcome.output;
  if ("error" in outcome) throw Object.assign(outcome.error, { code: outcome.code });
  const { problem, refused } = outcome;
  throw refused
    ? new Refused(refused.status, refused.refusal, problem.values)
    : new Problem(problem.code, problem.values);
}

/** Memory that can change threads uncopied. A small buffer shares its memory with others, and cannot. */
export function transferable(values: unknown[]): ArrayBuffer[] {
  const whole = values.flatMap((value) =>
    value instanceof Uint8Array && value.buffer instanceof ArrayBuffer && value.length === value.buffer.byteLength
      ? [value.buffer]
      : [],
  );
  return [...new Set(whole)];
}
