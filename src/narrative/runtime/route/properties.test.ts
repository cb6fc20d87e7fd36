import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { ink } from "../../ink.ts";
import { type Rig, rig, throughJson, withoutRoute } from "../../testing/rig.ts";
import {
  Author,
  editsOf,
  filesOf,
  type Language,
  type Moment,
  readTale,
  type Stop,
  type Tale,
} from "../../testing/tales.ts";

function open(tale: Tale, language: Language): Rig & { start: string; effects: unknown[] } {
  const effects: unknown[] = [];
  const made = rig(filesOf(tale, language), { ink: ink({ functions: { note: (id) => void effects.push(id) } }) });
  made.$.on("story:objective", ({ text }) => effects.push(text));
  return { ...made, start: `${tale.main}.${language}`, effects };
}

const momentIn = ({ $ }: Rig): Moment => ({
  options: $.dialog.choices().map(({ text }) => text),
  counters: [Number($.story.flags.a ?? 0), Number($.story.flags.b ?? 0)],
  picture: $.scenery().image,
  history: $.dialog.backlog().map(({ text }) => text),
});

const momentAt = ({ options, counters, picture, history }: Stop): Moment => ({ options, counters, picture, history });

const follow = (tale: Tale, language: Language, taken: number[]): Stop[] =>
  readTale(tale, language, (options, turn) => options.find(({ id }) => id === taken[turn]));

/** The stops, of all readings from the top, at which everything is just as in `moment`. */
function stopsLike(moment: Moment, tale: Tale, language: Language, taken: number[] = []): Stop[] {
  const offered: number[] = [];
  const stops = readTale(tale, language, (options, turn) => {
    if (turn === taken.length) offered.push(...options.map(({ id }) => id));
    return options.find(({ id }) => id === taken[turn]);
  });
  const onTheWay = stops.at(-1)?.history.every((text, at) => text === moment.history[at]);
  return [
    ...stops.filter((stop) => stop.taken.length === taken.length && isDeepStrictEqual(momentAt(stop), moment)),
    ...(onTheWay ? offered.flatMap((id) => stopsLike(moment, tale, language, [...taken, id])) : []),
  ];
}

/** Reads to the end at random, now and then rolling back or loading, and saves at every stop. */
function readAndSave(tale: Tale, language: Language, author: Author): { stop: Stop; save: unknown }[] {
  const reader = open(tale, language);
  const { $ } = reader;
  const stops = readTale(tale, language, (options) => author.pick(options));
  $.story.play(reader.start);
  return stops.map((stop, at) => {
    const option = stops[at + 1]?.taken.at(-1);
    if (author.below(4) === 0 && stop.options.length > 0) {
      const before = $.dialog.saveState();
      $.story.choose(author.below(stop.options.length));
      if (!$.dialog.rollback()) $.dialog.restore(before);
    }
    expect(momentIn(reader)).toEqual(momentAt(stop));
    const save = throughJson($.dialog.saveState());
    let index = -1;
    readTale(tale, language, (options, turn) => {
      if (turn === stop.taken.length) index = options.findIndex(({ id }) => id === option);
      return options.find(({ id }) => id === stop.taken[turn]);
    });
    if (stop.options.length > 0) $.story.choose(index);
    else $.story.advance();
    return { stop, save };
  });
}

/** On the saved line, or at the saved menu. */
const isAt = (stop: Stop, saved: Stop): boolean => stop.ids.some((id) => saved.ids.includes(id));

interface Load {
  tale: Tale;
  edits: string[];
  saved: Stop;
  moment: Moment;
  moved: boolean;
}

/** How a load breaks the rule, if it does. */
function faultOf({ tale, edits, saved, moment, moved }: Load, language: Language, version: number): string | undefined {
  const real = stopsLike(moment, tale, language);
  if (real.length === 0) return "no reader of the new story could be in this state";
  const stayed = real.some((stop) => isAt(stop, saved));
  if (!stayed && !moved && moment.history.at(-1) !== saved.history.at(-1)) return "it moved without a word";
  // The same choices in the new story lead to the saved line, or else as far as they go.
  const again = follow(tale, language, saved.taken);
  const own = again.filter((stop) => stop.taken.length === saved.taken.length && isAt(stop, saved));
  if (version === 1) {
    // A backlog shows no choice that had no line of its own, and is followed only in its own order.
    const traceable = !edits.some((name) => /(move|delete) a step/.test(name));
    return own.length > 0 && traceable && !stayed ? "it left its line" : undefined;
  }
  const kept = again.at(-1)?.taken ?? [];
  if (!real.some(({ taken }) => kept.every((id, turn) => taken[turn] === id))) return "it lost a choice";
  if (own.length > 0 && !own.some((stop) => isDeepStrictEqual(momentAt(stop), moment))) return "it left its line";
  const recognisable = own.some(({ ids }) => ids[0] === saved.ids[0]) && !edits.includes("rewrite a line");
  return recognisable && moved ? "it claimed to have moved" : undefined;
}

describe.each([
  ["scene", 75],
  ["ink", 15],
] as const)("any %s, read along any route and then edited,", (language, tales) => {
  test.each([2, 1])("loads a save of version %i into a state of the new story, near its line, and ends", (version) => {
    for (let seed = 0; seed < tales; seed++) {
      const author = new Author(1000 * version + seed);
      const before = author.tale();
      const saves = readAndSave(before, language, author);
      const tale = structuredClone(before);
      const names = Object.keys(editsOf(tale, author));
      const more = Array.from({ length: author.below(3) }, () => author.pick(names) ?? "");
      const edits = [names[seed % names.length] ?? "", ...more];
      for (const name of edits) editsOf(tale, author)[name]?.();
      const reader = open(tale, language);
      const { $, start, effects, said, problems } = reader;
      const warnings = reader.heard("warning");
      for (let round = 0; round < 3; round++) {
        const { stop: saved, save } = author.pick(saves) ?? expect.unreachable();
        const about = `seed ${seed}, round ${round}: ${edits.join(", ")}`;
        effects.length = warnings.length = 0;
        expect([$.dialog.restore(version === 1 ? withoutRoute(save) : save, { start }), effects], about).toEqual([
          true,
          [],
        ]);
        const load = { tale, edits, saved, moment: momentIn(reader), moved: warnings.length > 0 };
        expect(faultOf(load, language, version), about).toBeUndefined();
        while ($.story.running()) if (!$.story.choose(author.below($.dialog.choices().length))) $.story.advance();
        const errors = problems().filter((problem) => !problem.startsWith("SAVE_MOVED"));
        expect([said.at(-1), errors], about).toEqual(["The end", []]);
      }
    }
  });
});
