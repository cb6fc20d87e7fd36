import fc from "fast-check";
import { expect, test } from "vitest";
import { Failure } from "../failure.ts";
import type { Question } from "../judge.ts";
import { verdictOn } from "../verdict.ts";
import { readCompletion } from "./prompt.ts";

const QUESTION: Question = { lang: "en", question: "With what?", reference: "A knife", answer: "a blade" };
const REPLY = '{"fact1": true, "flaw": "none", "verdict": "yes", "confidence": 95}';
const LENIENT = { slope: 1, intercept: 5, trusted: 0.9 };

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

test.each([
  ["a yes with a fact missed", { fact1: false }, undefined],
  ["a no with every fact found and no flaw", { verdict: "no" }, undefined],
  ["a no whose token was more likely a yes", { fact1: false, verdict: "no" }, 3],
])("%s goes to the host, whatever the calibration", (_, change, verdictOdds) => {
  const reading = readCompletion(QUESTION, { text: JSON.stringify({ ...JSON.parse(REPLY), ...change }), verdictOdds });
  expect(reading.score).toBe(0);
  expect(verdictOn(QUESTION, reading, LENIENT)).toMatchObject({
    correct: reading.found[0],
    confidence: 0.5,
    calibrated: false,
  });
});

test("no calibration makes an answer right that misses a fact", () => {
  const text = '{"fact1": false, "flaw": "none", "verdict": "no", "confidence": 60}';
  expect(verdictOn(QUESTION, readCompletion(QUESTION, { text }), LENIENT)).toMatchObject({ correct: false });
});

test("a list of theories is wrong although it holds every fact", () => {
  const text = '{"fact1": true, "flaw": "hedged", "verdict": "no", "confidence": 95}';
  expect(readCompletion(QUESTION, { text }).score).toBeLessThan(0);
});
