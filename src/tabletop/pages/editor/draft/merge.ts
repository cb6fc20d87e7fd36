import type { Campaign, Figure, Material, Scene } from "../../../campaign/campaign.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import { withoutLooseEnds } from "../../../campaign/loose-ends.ts";
import { same } from "../../../rules/same.ts";

/** One thing in three versions: as it was, as this tab has it, and as someone else left it. */
type Three<Value> = [base: Value, mine: Value, theirs: Value];
type Merge<Value> = (versions: Three<Value>) => Value;

function part<Value, Key extends keyof Value>([base, mine, theirs]: Three<Value>, key: Key): Three<Value[Key]> {
  return [base[key], mine[key], theirs[key]];
}

function fields<Value extends object>([base, mine, theirs]: Three<Value>): Value {
  const merged = { ...theirs };
  for (const key in mine) if (!same(base[key], mine[key])) merged[key] = mine[key];
  return merged;
}

/** Two rewritings of one text are both kept. */
function prose([base, mine, theirs]: Three<string>): string {
  if (mine === base) return theirs;
  if (theirs === base || mine.includes(theirs)) return mine;
  return theirs.includes(mine) ? theirs : `${mine}\n\n${theirs}`.slice(0, LIMITS.text);
}

/** What one side edited and the other deleted stays. */
function list<Item extends { id: string }>(versions: Three<Item[]>, item: Merge<Item> = fields): Item[] {
  const [base, mine, theirs] = versions.map((items) => new Map(items.map((one) => [one.id, one])));
  const kept = versions[2].flatMap((their) => {
    const [was, my] = [base?.get(their.id), mine?.get(their.id)];
    if (my) return [was ? item([was, my, their]) : my];
    return was && same(was, their) ? [] : [their];
  });
  return [...kept, ...versions[1].filter((my) => !theirs?.has(my.id) && !same(base?.get(my.id), my))];
}

/** For walls, strokes and the like, which have no ids. */
function heap<Item>([base, mine, theirs]: Three<Item[]>): Item[] {
  if (same(base, mine)) return theirs;
  if (same(base, theirs)) return mine;
  const has = (items: Item[]): ((item: Item) => boolean) => {
    const known = new Set(items.map((item) => JSON.stringify(item)));
    return (item) => known.has(JSON.stringify(item));
  };
  const [inBase, inMine, inTheirs] = [has(base), has(mine), has(theirs)];
  return [
    ...theirs.filter((item) => inMine(item) || !inBase(item)),
    ...mine.filter((item) => !inBase(item) && !inTheirs(item)),
  ];
}

const figure: Merge<Figure> = (all) => ({ ...fields(all), notes: prose(part(all, "notes")) });
const material: Merge<Material> = (all) => ({ ...fields(all), text: prose(part(all, "text")) });
const scene: Merge<Scene> = (all) => ({
  ...fields(all),
  grid: fields(part(all, "grid")),
  notes: prose(part(all, "notes")),
  strokes: heap(part(all, "strokes")),
  walls: heap(part(all, "walls")),
  tokens: list(part(all, "tokens")),
  traps: list(part(all, "traps")),
  markers: list(part(all, "markers")),
  doors: list(part(all, "doors")),
  lights: list(part(all, "lights")),
  cutscene: { script: prose(part(part(all, "cutscene"), "script")), files: heap(part(part(all, "cutscene"), "files")) },
});

/** Repeats on `theirs` what turned `base` into `mine`. Where both set the same field, mine is the later and wins. */
export function merge(...all: Three<Campaign>): Campaign {
  return withoutLooseEnds({
    ...fields(all),
    scenes: list(part(all, "scenes"), scene),
    cards: list(part(all, "cards")),
    choices: list(part(all, "choices")),
    npcs: list(part(all, "npcs"), figure),
    players: list(part(all, "players"), figure),
    tokens: list(part(all, "tokens"), figure),
    materials: list(part(all, "materials"), material),
  });
}

/** A campaign without the scenes, cards and so on that it shares with another. Merging needs no more. */
export function apartFrom(campaign: Campaign, other: Campaign): Campaign {
  const own = <Item>(items: Item[], others: Item[]): Item[] => {
    const shared = new Set(others);
    return items.filter((item) => !shared.has(item));
  };
  return {
    ...campaign,
    scenes: own(campaign.scenes, other.scenes),
    cards: own(campaign.cards, other.cards),
    choices: own(campaign.choices, other.choices),
    npcs: own(campaign.npcs, other.npcs),
    players: own(campaign.players, other.players),
    tokens: own(campaign.tokens, other.tokens),
    materials: own(campaign.materials, other.materials),
  };
}
