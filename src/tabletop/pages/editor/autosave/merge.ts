import type { Settle } from "../../../../ui/autosave/autosave.ts";
import type { Change } from "../../../../ui/autosave/unsent.ts";
import type { Campaign, Figure, Material, Scene } from "../../../campaign/campaign.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import { withoutLooseEnds } from "../../../campaign/loose-ends.ts";
import { same } from "../../../rules/same.ts";

/** One thing in three versions: as it was, as this tab has it, and as someone else left it. */
type Three<Value> = [base: Value, mine: Value, theirs: Value];
type Merge<Value> = (versions: Three<Value>, settle: Settle) => Value;

function whole<Value>([base, mine, theirs]: Three<Value>, settle: Settle): Value {
  if (same(base, mine) || same(mine, theirs)) return theirs;
  return same(base, theirs) || settle("") === "mine" ? mine : theirs;
}

/** Merges field by field, each by its own rule or else whole. A conflict takes the name of the nearest thing with one. */
function fields<Value extends object>(rules: { [Key in keyof Value]?: Merge<Value[Key]> } = {}): Merge<Value> {
  return ([base, mine, theirs], settle) => {
    if (same(base, mine)) return theirs;
    const named: Settle = (name) => settle(name || ("name" in theirs ? String(theirs.name) : ""));
    const merged = { ...theirs };
    for (const key in mine) merged[key] = (rules[key] ?? whole)([base[key], mine[key], theirs[key]], named);
    return merged;
  };
}

/** Two rewritings of one text are both kept. */
function prose([base, mine, theirs]: Three<string>): string {
  if (mine === base) return theirs;
  if (theirs === base || mine.includes(theirs)) return mine;
  return theirs.includes(mine) ? theirs : `${mine}\n\n${theirs}`.slice(0, LIMITS.text);
}

/** What one side edited and the other deleted stays. */
function list<Item extends { id: string }>(item: Merge<Item> = fields()): Merge<Item[]> {
  return (versions, settle) => {
    const [base, mine, theirs] = versions.map((items) => new Map(items.map((one) => [one.id, one])));
    const kept = versions[2].flatMap((their) => {
      const [was, my] = [base?.get(their.id), mine?.get(their.id)];
      if (!my) return was && same(was, their) ? [] : [their];
      return [was ? item([was, my, their], settle) : (whole([was, my, their], settle) ?? my)];
    });
    return [...kept, ...versions[1].filter((my) => !theirs?.has(my.id) && !same(base?.get(my.id), my))];
  };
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

const figures = list(fields<Figure>({ notes: prose }));
const scene = fields<Scene>({
  grid: fields(),
  notes: prose,
  strokes: heap,
  walls: heap,
  tokens: list(),
  traps: list(),
  markers: list(),
  doors: list(),
  lights: list(),
  cutscene: fields<Scene["cutscene"]>({ script: prose, files: heap }),
});
const wholeCampaign = fields<Campaign>({
  scenes: list(scene),
  cards: list(),
  choices: list(),
  npcs: figures,
  players: figures,
  tokens: figures,
  materials: list(fields<Material>({ text: prose })),
});

export function merge({ base, mine }: Change<Campaign>, theirs: Campaign, settle: Settle): Campaign {
  return withoutLooseEnds(wholeCampaign([base, mine, theirs], settle));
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
