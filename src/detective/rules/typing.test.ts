import fc from "fast-check";
import { expect, test } from "vitest";
import { BuiltPart } from "../../live/built-part.ts";
import { detective } from "./detective.ts";
import { fieldsOf, Night, right, wrong } from "./testing/night.ts";

const captain = fc.constantFrom("a", "b", "c");
const answer = fc.constantFrom(right, wrong, () => null);
// An edit of the first stage comes late in any other.
const edit = fc.tuple(captain, fc.nat(), answer).map(([device, index, make]) => (night) => {
  const stage = index % 5 === 0 ? 1 : (night.game.position.stage ?? 4);
  const fields = fieldsOf(stage);
  const field = fields[index % fields.length];
  night.edit(device, { [field.id]: make(field) }, { stage });
});
const move = fc.oneof(
  { weight: 8, arbitrary: edit },
  fc.constantFrom("", "Last orders").map((text) => (night) => night.host("announce", { text })),
  fc.tuple(captain, fc.boolean(), fc.boolean()).map(([device, flags, on]) => (night) => {
    const document = night.sees(device).materials.documents[0]?.id;
    night.phone(device, flags ? "flag" : "claim", { document, on, ...(flags && { passage: 0 }) });
  }),
  fc.constantFrom(1000, 16_000).map((ms) => (night) => night.wait(ms)),
  fc.boolean().map((paused) => (night) => night.host("set-paused", { stage: night.game.position.stage, paused })),
);

test("an event that can wait is a draft or a note, and changes no summary, no deadline and no job that is due soon", () => {
  const seen = new Set();
  const moves = fc.array(move, { minLength: 25, maxLength: 25 });
  fc.assert(
    fc.property(fc.constantFrom(1, 2, 3, 4), moves, (stage, sequence) => {
      const night = new Night({ teams: 3, at: `STAGE_${stage}/play` });
      for (const make of sequence) {
        const [before, from] = [night.game, night.events.length];
        make(night);
        const events = night.events.slice(from).map(({ json }) => JSON.parse(json));
        if (events.length === 0 || !events.every(detective.canWait)) continue;
        for (const { type } of events) seen.add(type);
        const [was, is] = [before, night.game].map((game) => {
          const { jobs, ...clocks } = detective.due(game);
          const soon = jobs.filter(({ notBefore }) => notBefore <= night.now + 10_000).map(({ key }) => key);
          return { soon, rest: { ...clocks, summary: detective.summary(game), seats: game.teamOfDevice } };
        });
        expect(is.rest).toEqual(was.rest);
        expect(was.soon).toEqual(expect.arrayContaining(is.soon));
      }
    }),
    { seed: 7, numRuns: 12 },
  );
  expect([...seen].sort()).toEqual(["claimed", "edited", "flagged"]);
});

test("asking again for the views of an unchanged game builds no part", () => {
  const { game, presence } = new Night({ at: "STAGE_2/play" });
  for (const select of ["host", "screen", "t1", "guest"].flatMap((name) => Object.values(detective.view(name)))) {
    expect(new BuiltPart(select(game, presence)).isFrom(select(game, presence))).toBe(true);
  }
});
