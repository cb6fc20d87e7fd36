import { type Phrase, phrase } from "../../../narrative/script/phrase.ts";
import { type Case, type Option, STAGES, type StageNumber } from "../case.ts";
import type { Path, Report } from "../findings.ts";
import { materialsBy } from "./materials.ts";
import { mentions } from "./names.ts";

/** A strategy wins "well above chance" when luck would do as well no more often than this. */
const LUCK = 0.02;
/** Someone is the most or least named suspect in every case, so only a clear gap counts. */
const CLEAR_GAP = { ratio: 1.25, mentions: 3 };

interface Strategy {
  name: Phrase;
  pick(options: Option[]): Option | undefined;
}

function byLength(sign: 1 | -1): Strategy["pick"] {
  return (options) => {
    const [first, second] = options.toSorted((a, b) => sign * (a.text.length - b.text.length));
    return first?.text.length === second?.text.length ? undefined : first;
  };
}

const STRATEGIES: Strategy[] = [
  { name: phrase("the longest option", "самый длинный вариант"), pick: byLength(-1) },
  { name: phrase("the shortest option", "самый короткий вариант"), pick: byLength(1) },
  { name: phrase("the last option", "последний вариант"), pick: (options) => options.at(-1) },
  ...Array.from({ length: 12 }, (_, index) => ({
    name: phrase(`option ${index + 1}`, `вариант ${index + 1}`),
    pick: (options: Option[]) => options[index],
  })),
];

const FORMS: [Path, StageNumber[]][] = [
  [["quiz", "questions"], [1]],
  [["map", "suspects"], [2]],
  [["reconstruction"], [4]],
  [["id"], [1, 2, 4]],
];

/** The chance that guessing at random gets at least so many right. */
function luckOf(chances: number[], hits: number): number {
  let odds = [1];
  for (const chance of chances) {
    odds = [...odds, 0].map((before, count, all) => before * (1 - chance) + (all[count - 1] ?? 0) * chance);
  }
  return odds.slice(hits).reduce((sum, share) => sum + share, 0);
}

export function checkOptions({ stages, language }: Case, report: Report): void {
  for (const { name, pick } of STRATEGIES) {
    for (const [path, numbers] of FORMS) {
      const fields = numbers.flatMap((number) => stages[number].fields).filter((field) => field.kind === "choice");
      const hits = fields.filter(({ options, answer }) => pick(options)?.id === answer).length;
      const chances = fields.map(({ options }) => 1 / options.length);
      if (hits < 3 || luckOf(chances, hits) > LUCK) continue;
      const message = phrase(
        `always picking ${name.en} gets ${hits} of ${fields.length} right (${language})`,
        `если всегда брать ${name.ru}, верны ${hits} из ${fields.length} (${language})`,
      );
      report("CHEAT_OPTIONS", path, message);
      break;
    }
  }
}

export function checkMentions(edition: Case, report: Report): void {
  const { suspects, canon, language } = edition;
  const culprit = suspects.findIndex(({ id }) => id === canon.who);
  const clearlyMore = (more: number, fewer: number): boolean =>
    more >= fewer * CLEAR_GAP.ratio && more - fewer >= CLEAR_GAP.mentions;
  for (const stage of STAGES.slice(2)) {
    const counts = mentions(edition, materialsBy(edition, stage));
    const own = counts[culprit] ?? 0;
    const others = counts.filter((_, index) => index !== culprit);
    const most = clearlyMore(own, Math.max(...others));
    if (culprit < 0 || !(most || clearlyMore(Math.min(...others), own))) continue;
    const tally = suspects.map(({ name }, index) => `${name} ${counts[index]}`).join(", ");
    const message = phrase(
      `by stage ${stage} the culprit is clearly the ${most ? "most" : "least"} mentioned suspect (${language}): ${tally}`,
      `к этапу ${stage} убийцу упоминают заметно ${most ? "чаще" : "реже"} остальных (${language}): ${tally}`,
    );
    report("CHEAT_MENTIONS", ["canon", "who"], message);
    return;
  }
}

export function checkHint(edition: Case, report: Report): void {
  const counts = mentions(edition, edition.bet.hint);
  const named = edition.suspects.filter((_, index) => counts[index]).map(({ name }) => name);
  if (named.length === 0) return;
  const message = phrase(`the hint names ${named.join(", ")}`, `подсказка называет имя: ${named.join(", ")}`);
  report("CHEAT_HINT", ["bet", "hint"], message, "warning");
}
