import fc from "fast-check";
import { expect, test } from "vitest";
import { Failure } from "../failure.ts";
import type { Question } from "../judge.ts";
import { readCompletion } from "./prompt.ts";

const QUESTION: Question = { lang: "en", question: "With what?", reference: "A knife", answer: "a blade" };
const REPLY = '{"fact1": true, "flaw": "none", "verdict": "yes", "confidence": 95}';

test("a garbled reply gives a finite score or is called malformed", () => {
  const slip = fc.constantFrom("", ...'{}[]",:-0\n', "e999", "null", "```", REPLY);
  const survives = (at: number, cut: number, typed: string): void => {
    let outcome: unknown;
    try {
      const { score } = readCompletion(QUESTION, { text: REPLY.slice(0, at) + typed + REPLY.slice(at + cut) });
      outcome = Number.isFinite(score);
    } catch (error) {
      outcome = error instanceof Failure && error.cause === "malformed";
    }
    expect(outcome).toBe(true);
  };
  const numRuns = Number(process.env.FUZZ_RUNS ?? 300);
  fc.assert(fc.property(fc.nat(REPLY.length), fc.nat(8), slip, survives), { seed: 6, numRuns });
});
