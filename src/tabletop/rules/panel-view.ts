import { part, type Selectors } from "../../live/rules.ts";
import type { Campaign, Figure } from "../campaign/campaign.ts";
import { cardKeys, cardsByKey, sceneOf, titleOf } from "../campaign/cards.ts";
import { type Picture, pictureOf } from "../campaign/files.ts";
import { type MasterToken, masterPieces, type Pieces, type Plan, playerPieces } from "./board.ts";
import { cardInputs, type MapParts, mapParts, ofCard } from "./board-parts.ts";
import type { CutsceneLine } from "./events.ts";
import { turnOrder } from "./initiative.ts";
import { doorsOf } from "./pieces.ts";
import type { Initiative } from "./save.ts";
import { hasChanged } from "./saving.ts";
import { type CardState, cardStateOf, type Show, type TableState } from "./show.ts";
import { readTvStatus, type Tv } from "./tv.ts";

/** As much of a material's text as its button shows. */
const EXCERPT = 120;

export interface CardLink {
  key: string;
  title: string;
  picture: Picture | null;
  inGraph: boolean;
}

/** A campaign may be mostly notes, so the panel fetches those apart from its view. */
export type FigureLink = Omit<Figure, "notes">;

export interface PanelView extends MapParts {
  library: Pick<Campaign, "name" | "materials"> & {
    campaignId: string;
    npcs: FigureLink[];
    players: FigureLink[];
    cards: CardLink[];
  };
  card: {
    key: string;
    title: string;
    notes: string;
    music: boolean;
    cutscene: CutsceneLine[];
    choices: { id: string; label: string; to: string }[];
  } | null;
  show: Pick<Show, "setup" | "casts" | "rolls" | "line" | "skipped" | "endRequests" | "ended"> &
    Omit<TableState, "layers" | "walks" | "card"> & {
      changed: boolean;
      playersShown: boolean;
      canUndo: boolean;
      canRedo: boolean;
      canGoBack: boolean;
    };
  pieces: Pieces<MasterToken> | null;
  plan: Plan | null;
  /** The rows of the initiative tracker that the players see. */
  listed: string[];
  /** Null while no presentation is open. */
  tv: Tv | null;
}

function linkTo({ id, name, picture, color, size, sight }: Figure): FigureLink {
  return { id, name, picture, color, size, sight };
}

function libraryOf(show: Pick<Show, "campaign" | "campaignId" | "media">): PanelView["library"] {
  const { campaign, campaignId, media } = show;
  const { name, npcs, players } = campaign;
  const materials = campaign.materials.map(({ id, name, picture, text }) => ({
    id,
    name,
    picture,
    text: text.slice(0, EXCERPT),
  }));
  const known = cardsByKey(campaign);
  const cards = cardKeys(campaign).flatMap((key) => {
    const card = known.get(key);
    return card ? { key, title: card.title, picture: pictureOf(card.scene.picture, media), inGraph: card.inGraph } : [];
  });
  return { campaignId, name, npcs: npcs.map(linkTo), players: players.map(linkTo), materials, cards };
}

function cardOf(given: Pick<Show, "campaign" | "cutscenes"> & { key: string | null }): PanelView["card"] {
  const { campaign, cutscenes, key } = given;
  const scene = sceneOf(campaign, key);
  if (key === null || !scene) return null;
  const known = cardsByKey(campaign);
  return {
    key,
    title: titleOf(campaign, key),
    notes: scene.notes,
    music: scene.music !== null,
    cutscene: cutscenes[scene.id] ?? [],
    choices: campaign.choices
      .filter(({ from, to }) => from === key && known.has(to))
      .map(({ id, label, to }) => ({ id, to, label: label || (known.get(to)?.title ?? "") })),
  };
}

function stateOf(show: Show): PanelView["show"] {
  const { setup, casts, rolls, line, skipped, endRequests, ended } = show;
  const { layers: _layers, walks: _walks, card, ...table } = show.table;
  const history = card === null ? undefined : show.histories[card];
  return {
    ...table,
    ...{ setup, casts, rolls, line, skipped, endRequests, ended },
    changed: hasChanged(show),
    playersShown: cardStateOf(show)?.layer.party.shown ?? false,
    canUndo: Boolean(history?.undo.length),
    canRedo: Boolean(history?.redo.length),
    canGoBack: show.trail.length > 0,
  };
}

function listedOf(given: CardState & { initiative: Initiative | null; now: number }): string[] {
  const order = given.initiative && turnOrder(given.initiative, playerPieces(given, given.now), given.campaign.players);
  return order?.rows.map(({ id }) => id) ?? [];
}

export const panelView: Selectors<Show, PanelView> = {
  ...mapParts(cardStateOf, "master"),
  library: ({ campaign, campaignId, media }) => part("library", { campaign, campaignId, media }, libraryOf),
  card: ({ campaign, cutscenes, table }) => part("card", { campaign, cutscenes, key: table.card }, cardOf),
  show: (show) => part("show", { show }, (given) => stateOf(given.show)),
  pieces: ofCard(cardStateOf, null, (cardState, show) =>
    part("pieces", cardInputs(show, cardState), (given) => masterPieces(given, given.now)),
  ),
  plan: ofCard(cardStateOf, null, (cardState) =>
    part("plan", { ...cardState }, (given) => ({ walls: given.scene.walls, doors: doorsOf(given) })),
  ),
  listed: ofCard(cardStateOf, [], (cardState, show) =>
    part("listed", { ...cardInputs(show, cardState), initiative: show.table.initiative }, listedOf),
  ),
  tv(_, { people }) {
    const status = [...people.values()].find(({ role, online }) => role === "screen" && online)?.status;
    return part("tv", { status }, ({ status }) => (status === undefined ? null : readTvStatus(status)));
  },
};
