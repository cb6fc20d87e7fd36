import { type Message, message } from "../../../text/message.ts";
import { type Case, type Option, STAGE, type StageNumber } from "../case.ts";
import type { Path, ReportFinding } from "../findings.ts";
import { materialsBy } from "./materials.ts";
import { mentions } from "./names.ts";

/** A strategy wins "well above chance" when luck would do as well no more often than this. */
const LUCK = 0.02;
/** Someone is the most or least named suspect in every case, so only a clear gap counts. */
const CLEAR_GAP = { ratio: 1.25, mentions: 3 };

interface Strategy {
  name: Message;
  pick(options: Option[]): Option | undefined;
}

function byLength(sign: 1 | -1): Strategy["pick"] {
  return (options) => {
    const [first, second] = options.toSorted((a, b) => sign * (a.text.length - b.text.length));
    return first?.text.length === second?.text.length ? undefined : first;
  };
}

const STRATEGIES: Strategy[] = [
  { name: message("cheater.longest"), pick: byLength(-1) },
  { name: message("cheater.shortest"), pick: byLength(1) },
  { name: message("cheater.last"), pick: (options) => options.at(-1) },
  ...Array.from({ length: 12 }, (_, index) => ({
    name: message("cheater.nth", { number: index + 1 }),
    pick: (options: Option[]) => options[index],
  })),
];

const FORMS: [Path, StageNumber[]][] = [
  [["quiz", "questions"], [STAGE.quiz]],
  [["map", "suspects"], [STAGE.map]],
  [["reconstruction"], [STAGE.reconstruction]],
  [["id"], [STAGE.quiz, STAGE.map, STAGE.reconstruction]],
];

/** The chance that guessing at random gets at least so many right. */
function luckOf(chances: number[], hits: number): number {
  let odds = [1];
  for (const chance of chances) {
    odds = [...odds, 0].map((before, count, all) => before * (1 - chance) + (all[count - 1] ?? 0) * chance);
  }
  return odds.slice(hits).reduce((sum, share) => sum + share, 0);
}

export function checkOptions({ stages, language }: Case, report: ReportFinding): void {
  for (const { name, pick } of STRATEGIES) {
    for (const [path, numbers] of FORMS) {
      const fields = numbers.flatMap((number) => stages[number].fields).filter((field) => field.kind === "choice");
      const hits = fields.filter(({ options, answer }) => pick(options)?.id === answer).length;
      const chances = fields.map(({ options }) => 1 / options.length);
      if (hits < 3 || luckOf(chances, hits) > LUCK) continue;
      report("CHEAT_OPTIONS", path, message("cheater.options", { option: name, hits, all: fields.length, language }));
      break;
    }
  }
}

export function checkMentions(edition: Case, report: ReportFinding): void {
  const { suspects, canon, language } = edition;
  const culprit = suspects.findIndex(({ id }) => id === canon.who);
  const clearlyMore = (more: number, fewer: number): boolean =>
    more >= fewer * CLEAR_GAP.ratio && more - fewer >= CLEAR_GAP.mentions;
  for (const stage of [STAGE.bet, STAGE.reconstruction]) {
    const counts = mentions(edition, materialsBy(edition, stage));
    const own = counts[culprit] ?? 0;
    const others = counts.filter((_, index) => index !== culprit);
    const most = clearlyMore(own, Math.max(...others));
    if (culprit < 0 || !(most || clearlyMore(Math.min(...others), own))) continue;
    const tally = suspects.map(({ name }, index) => `${name} ${counts[index]}`).join(", ");
    const said = message(most ? "cheater.most" : "cheater.least", { stage, language, tally });
    report("CHEAT_MENTIONS", ["canon", "who"], said);
    return;
  }
}

export function checkHint(edition: Case, report: ReportFinding): void {
  const counts = mentions(edition, edition.bet.hint);
  const named = edition.suspects.filter((_, index) => counts[index]).map(({ name }) => name);
  if (named.length === 0) return;
  report("CHEAT_HINT", ["bet", "hint"], message("cheater.hint", { names: named.join(", ") }), "warning");
}
