import type { Language } from "../../../text/language.ts";
import { type ByStage, byStage, type Case, type Field, type Rubric } from "../../case/case.ts";
import { formatTime } from "../../case/time.ts";
import { read } from "../../rules/answers.ts";
import { SURE, YES } from "../../rules/bet.ts";
import type { Answer, Answers } from "../../rules/game.ts";
import { MAX_ANSWER } from "../../rules/limits.ts";
import { type Dice, diceFor } from "./dice.ts";

const WORDS = {
  ru: {
    adjectives: ["Бдительные", "Ночные", "Упрямые", "Хитрые", "Сонные", "Бархатные", "Дотошные", "Туманные"],
    nouns: ["совы", "лисы", "сыщики", "барсуки", "вороны", "коты", "еноты", "ежи"],
    openings: ["", "", "Думаем так: ", "Наша версия: "],
    dispute: "Мы имели в виду то же самое",
  },
  en: {
    adjectives: ["Watchful", "Midnight", "Stubborn", "Crafty", "Sleepy", "Velvet", "Nosy", "Foggy"],
    nouns: ["Owls", "Foxes", "Sleuths", "Badgers", "Ravens", "Cats", "Raccoons", "Hedgehogs"],
    openings: ["", "", "We think: ", "Our theory: "],
    dispute: "We meant the same thing",
  },
};
const EMOJI = ["🦉", "🦊", "🕵️", "🦡", "🐦", "🐈", "🦝", "🦔"];

/** All that one bot team will do in a night. */
export interface Script {
  name: string;
  emoji: string;
  answers: ByStage<Answers>;
  /** What the bot host will say of each own-words answer, by its key. */
  truths: Map<string, boolean>;
  buysHint: boolean;
  dispute: string | null;
  /** How long the team takes, as a share of the average. */
  slowness: number;
}

function inOwnWords(rubric: Rubric, right: boolean, dice: Dice, language: Language): Answer {
  const example = dice.pick(right ? rubric.examples.right : rubric.examples.wrong);
  const opening = example.length > 40 ? dice.pick(WORDS[language].openings) : "";
  return { text: `${opening}${example}`.slice(0, MAX_ANSWER) };
}

function answerTo(field: Field, right: boolean, dice: Dice, language: Language): Answer {
  if (field.kind === "text") return inOwnWords(field.rubric, right, dice, language);
  if (field.kind === "time") {
    const off = right ? 0 : dice.pick([-1, 1]) * (field.tolerance + dice.pick([3, 10, 25]));
    return { text: formatTime(field.answer + off).replace(":", dice.pick([":", ":", ".", ""])) };
  }
  if (field.rubric && dice.roll() < 0.4) return inOwnWords(field.rubric, right, dice, language);
  return { option: right ? field.answer : dice.pick(field.options.filter(({ id }) => id !== field.answer)).id };
}

export function scriptFor(played: Case, seed: number, index: number): Script {
  const { adjectives, nouns } = WORDS[played.language];
  // 27 is coprime with the 64 pairs, so no two of a room's teams get the same name.
  const pair = (Math.floor(diceFor(seed, "names").roll() * 64) + index * 27) % 64;
  const temper = diceFor(seed, index);
  const skill = 0.3 + 0.65 * temper.roll();
  const truths = new Map<string, boolean>();
  const answers = byStage((stage): Answers => {
    const filled = played.stages[stage].fields.flatMap((field) => {
      const dice = diceFor(seed, index, field.id);
      if (dice.roll() < 0.04) return [];
      const right = dice.roll() < skill;
      const answer = answerTo(field, right, dice, played.language);
      truths.set(read(field, answer).key, right);
      return [[field.id, answer]];
    });
    return Object.fromEntries(filled);
  });
  if (temper.roll() < 0.4 && answers[3].bet) answers[3][SURE] = YES;
  return {
    name: `${adjectives[Math.floor(pair / 8)]} ${nouns[pair % 8]}`,
    emoji: EMOJI[pair % 8] ?? "🦉",
    answers,
    truths,
    // The first team is the one whose traffic can be recorded, and it must never be told the hint.
    buysHint: temper.roll() < 0.25 && index > 0,
    dispute: temper.roll() < 0.1 ? WORDS[played.language].dispute : null,
    slowness: 0.5 + temper.roll(),
  };
}
