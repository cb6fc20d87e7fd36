// Weighs the signs by which a saved place or option is known in an edited story. No one sign decides.
import type { Picked, Place } from "./format.ts";
import { hashesIn, hashOf, likeness, shortHash, signature } from "./signature.ts";

/** A menu as it is offered now. */
export interface Menu {
  place: Place;
  options: string[];
  effects: string[];
}

const sharesOption = (one: Place, other: Place): boolean =>
  hashesIn(one.options).some((hash) => hashesIn(other.options).includes(hash));

/** Whether this is the saved stop itself, perhaps reworded, rather than one near it. */
export function isSameStop(saved: Place, here: Place): boolean {
  // A faint likeness may be chance, unless the place agrees too.
  const inPlace = saved.distance === here.distance || hashOf(saved.before) === hashOf(here.before);
  const alike = likeness(saved.text, here.text) > (inPlace ? 0 : 0.5);
  if (saved.kind === "menu")
    return sharesOption(saved, here) || (alike && here.options.length === saved.options.length);
  return alike && saved.kind === here.kind;
}

/** Nothing further on could be a better match. */
export const isExactStop = (saved: Place, here: Place): boolean =>
  likeness(saved.text, here.text) === 1 &&
  saved.kind === here.kind &&
  saved.distance <= here.distance &&
  here.before.startsWith(saved.before);

/** How well a stop stands in for a saved one. With no sign at all in common it is 0. */
export function nearness(saved: Place, here: Place): number {
  if (here.kind === "command" && saved.kind !== "command") return -1;
  const [then, now] = [hashesIn(saved.before), hashesIn(here.before)];
  const inStep = [2, 0.75, 0.5].reduce(
    (sum, weight, at) => sum + (then[at] === now[at] && (then[at] || !at) ? weight : 0),
    0,
  );
  // Where lines were cut, the best place is just after the last one left, or else on it.
  const gaps = [then.indexOf(now[0] ?? "-"), here.kind === "line" ? then.indexOf(hashOf(here.text)) : -1];
  const [after = 0, on = 0] = gaps.map((gap) => (gap < 0 ? 0 : 0.5 + 1 / (2 + gap)));
  const neighbours = Math.max(inStep, after, on - 0.01);
  const like = saved.kind === "menu" ? 1 : likeness(saved.text, here.text);
  // A line that the reader has already passed once is more likely that twin than this line.
  const met = (lines: string[]): number => lines.filter((hash) => hash === hashOf(here.text)).length;
  const twin = here.kind === "line" && met(now) < met(then) && inStep < 2;
  const itself = !isSameStop(saved, here) || twin ? 0 : like === 1 ? 3.5 : 3 * like;
  const signs = neighbours + itself + Number(sharesOption(saved, here)) + (saved.section === here.section ? 0.2 : 0);
  return signs && signs + 0.1 / (1 + Math.abs(saved.distance - here.distance));
}

interface OptionMatch {
  index: number;
  /** It leads to the same place and does the same. */
  actsAlike: boolean;
}

/** The option that the reader took, unless another is nearly as likely. */
export function findOption(saved: Place, picked: Picked, { options, effects }: Menu): OptionMatch | undefined {
  const former = hashesIn(saved.options);
  const signed = options.map((text) => signature(text));
  const isNew = signed.map((text) => !former.includes(hashOf(text)));
  const scores = signed.map((text, index) => {
    if (text !== picked.text && !isNew[index]) return 0;
    const onlyNew = isNew[index] && isNew.filter(Boolean).length === 1;
    const inPlace = options.length === former.length && (index === picked.index || onlyNew);
    const kept = hashesIn(picked.effects).map((hash, part) => {
      const sharing = effects.map((other) => hashesIn(other)[part] === hash);
      return sharing[index] ? 1.5 / sharing.filter(Boolean).length : 0;
    });
    const acts = (kept[0] ?? 0) + (kept[1] ?? 0);
    if (text === picked.text) return 6 + acts + Number(inPlace);
    // Like words that do something else are another option: "the red pill" for "the blue pill".
    const words = 3 * likeness(text, picked.text) - (acts ? 0 : 1.5);
    return words + Number(inPlace) + (effects[index] === picked.effects ? Math.max(1, acts) : acts / 2);
  });
  const [best = 0, second = 0] = scores.toSorted((one, other) => other - one);
  const index = scores.indexOf(best);
  const actsAlike = effects[index] === picked.effects;
  const interchangeable =
    actsAlike && scores.every((score, at) => score < best - 0.5 || effects[at] === picked.effects);
  return best >= 2 && (best - second > 0.5 || interchangeable) ? { index, actsAlike } : undefined;
}

/** From this much evidence up, a menu is taken for the saved one. */
export const SAME_MENU = 3.5;

/** Any menu may say "Yes" and "No", but few share this many letters of their options. */
const TELLING_LENGTH = 30;

export function menuEvidence(saved: Place, { place: here, options }: Menu, option: OptionMatch | undefined): number {
  const shared = options.filter((text) => hashesIn(saved.options).includes(shortHash(text))).join("");
  if (!shared && !option) return 0;
  const like = likeness(saved.text, here.text);
  const around = ({ text, before }: Place): string[] => [hashOf(text), ...hashesIn(before).slice(0, 3)];
  // Two lines may have changed places above the menu.
  const comesBefore = (one: Place, other: Place): boolean => around(other).includes(hashOf(one.text));
  const signs: [holds: boolean | undefined, weight: number][] = [
    [like > 0 || (comesBefore(saved, here) && comesBefore(here, saved)), 2],
    [like === 1, 0.5],
    [around(saved).some((hash) => around(here).includes(hash)) || saved.before + here.before === "", 1],
    [saved.section === here.section, 1],
    [shared !== "", 1],
    [shared.length >= TELLING_LENGTH, 1.5],
    [option?.actsAlike, 1.5],
  ];
  return signs.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
}
