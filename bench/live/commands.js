import { formOf, keysToRule, played } from "./forms.js";
import { LENGTH } from "./mix.js";

const STAGE = 4;
const WORDS = "He waited behind the curtain until the lights went down, then crossed the stage and changed the cups. ";
const DOCUMENTS = played.documents.filter(({ fallback }) => !fallback).map(({ id }) => id);

const textOf = (mark, length) => `${`${mark} `.padEnd(length - 1, WORDS)}.`;
const form = ({ term = 1 }) => ({ stage: STAGE, term, madeAt: Date.now() });

export const edit = (captain, how) => ({ type: "edit", ...form(captain), changes: { how } });
export const unlock = ({ id }) => ({ type: "unlock", stage: STAGE, team: id, reason: "Handed in by mistake" });

/** A claim and a flag by turns, each of which changes what the team sees. */
function note({ phone, table }) {
  const turn = table.notes++;
  const document = DOCUMENTS[Math.floor(turn / 2) % DOCUMENTS.length];
  if (turn % 2 === 1)
    return { type: "flag", document, passage: 1, on: Math.floor(turn / 2 / DOCUMENTS.length) % 2 === 0 };
  const on = table.claims[document] !== phone;
  table.claims[document] = on ? phone : undefined;
  return { type: "claim", document, on };
}

function handIn(captain, mark) {
  const answers = formOf(STAGE, captain.team);
  answers.how = { text: `${mark} ${answers.how.text}` };
  captain.room.keyToRule = keysToRule(STAGE, answers).at(-1);
  return { type: "hand-in", ...form(captain), answers };
}

function ruling({ room }) {
  return { type: "rule", key: room.keyToRule, correct: room.rulings++ % 2 === 0 };
}

const team = ({ table }) => table.seats;
const everyone = ({ room }) => room.seats;

/** What each kind of message says, to every subject alike, and whom it must reach. `mark` identifies it on the way. */
export const COMMANDS = {
  draft: { to: team, make: (captain, mark) => edit(captain, { text: textOf(mark, LENGTH.draft) }) },
  note: { to: team, make: note },
  handIn: { to: ({ table, room }) => [...table.seats, room.host], make: handIn },
  next: { to: everyone, make: () => ({ type: "next", from: `STAGE_${STAGE}/brief` }) },
  addTime: { to: everyone, make: () => ({ type: "add-time", stage: STAGE, minutes: 2 }) },
  announce: { to: everyone, make: (_host, mark) => ({ type: "announce", text: textOf(mark, LENGTH.announce) }) },
  ruling: { to: ({ room }) => [room.host], make: ruling },
};
