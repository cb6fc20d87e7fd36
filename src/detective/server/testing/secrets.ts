import { STAGES } from "../../case/case.ts";

const PHASES = [
  "DRAFT",
  "LOBBY",
  "STAGE_1",
  "BETWEEN_1",
  "STAGE_2",
  "BETWEEN_2",
  "STAGE_3",
  "BETWEEN_3",
  "STAGE_4",
  "GRADING_4",
  "REVEAL",
  "FINAL",
  "ARCHIVED",
];
const STEPS = ["brief", "play", "locked", "scored"];
const NEVER = Number.POSITIVE_INFINITY;

function momentOf(phase, step) {
  return STEPS.length * PHASES.indexOf(phase) + Math.max(0, STEPS.indexOf(step));
}

/** The longest stretch of a text that reads the same in JSON, HTML and scripts. */
function needleOf(text) {
  return text.split(/["'\\\n<>&]/).sort((a, b) => b.length - a.length)[0];
}

/** Worked out from the case alone, with no help from the views: each secret, and the moment that it may be told. */
export function secretsOf(played) {
  const opening = (stage) => momentOf(`STAGE_${stage}`, "play");
  const reveal = momentOf("REVEAL");
  const secrets = [
    ["the hint", NEVER, played.bet.hint],
    ["the hook", reveal, played.hook.fact],
    ...[played.canon.motive, played.canon.how].map((text) => ["the canon", reveal, text]),
    ...Object.values(played.reveal).flatMap((lines) => lines.map(({ text }) => ["the reveal", reveal, text])),
    ...played.chain.map(({ text }) => ["the chain of deduction", reveal, text]),
    ...played.documents.flatMap(({ name, stage, text, fallback }) => [
      [`the document ${name}`, fallback ? reveal : opening(stage), text],
      ["a document's own id", NEVER, name],
    ]),
    ...STAGES.flatMap((stage) => [
      ["the host's script", NEVER, played.stages[stage].script],
      ...played.stages[stage].briefing.map(({ text }) => ["a briefing", momentOf(`STAGE_${stage}`, "brief"), text]),
      ...played.stages[stage].fields.flatMap(({ clue, rubric, safe, sealed }) => [
        ["a clue", safe && !sealed ? momentOf(`STAGE_${stage}`, "scored") : reveal, clue.text],
        ...(rubric ? [["a reference answer", reveal, rubric.reference]] : []),
      ]),
    ]),
  ];
  return secrets.map(([what, from, text]) => ({ what, from, needle: needleOf(text) }));
}

/** `when` is a game's position, or the phase and step of a recording. */
export function leaksIn(text, when, secrets) {
  const phase = when.phase ?? (when.stage ? `${when.at}_${when.stage}` : when.at);
  const now = momentOf(phase, when.step);
  return secrets.filter(({ from, needle }) => now < from && text.includes(needle)).map(({ what }) => what);
}
