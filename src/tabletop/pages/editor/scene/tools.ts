import { newId } from "../../../campaign/blank.ts";
import type { Figure, Scene } from "../../../campaign/campaign.ts";
import { byId } from "../../../campaign/cards.ts";
import { distance, type Point, type Segment, segmentsOf, snap, tidy } from "../../../campaign/geometry.ts";
import {
  boxTool,
  brushTool,
  clickTool,
  type DARKNESS_SHAPES,
  darknessTool,
  doorAt,
  type Hand,
  type Handle,
  lineTool,
  pickTool,
  rulerTool,
  snapped,
  type Tool,
} from "../../stage/tools.ts";
import { type CampaignEditor, ENTRY, type ToolName } from "../context.ts";
import { clingTo, cutDoorway, isRubbed } from "./walls.ts";

const CLING_PIXELS = 10;
const LEAST_CELL = 4;

export interface ToolSettings {
  shape: (typeof DARKNESS_SHAPES)[number];
  /** The brush's radius in cells. */
  reach: number;
  /** How many cells across the grid tool's box spans. */
  span: number;
}

export function darkens(tool: ToolName): boolean {
  return tool === "reveal" || tool === "cover";
}

export function placeToken(
  { editScene, turnTo }: CampaignEditor,
  scene: Scene,
  figure: Figure,
  hand: Pick<Hand, "at" | "free">,
): void {
  const token = { id: newId(), figure: figure.id, label: "", hidden: false, path: null };
  editScene(scene.id, ({ tokens }) => tokens.push({ ...token, at: snapped(hand, scene.grid, figure.size) }));
  turnTo({ selected: token.id });
}

export function movePiece({ editScene }: CampaignEditor, scene: Scene, id: string, at: Point, group?: string): void {
  editScene(
    scene.id,
    (draft) => {
      const piece = byId<{ id: string; at: Point }>(
        [...draft.tokens, ...draft.traps, ...draft.markers, ...draft.lights],
        id,
      );
      if (piece) piece.at = at;
      else if (id === ENTRY) draft.entry = at;
    },
    group,
  );
}

function dragLine(tint: string, place: (hand: Hand) => Point, done: (line: Segment) => unknown): Tool {
  return {
    tint,
    press: (hand) => hand.sketch({ kind: "line", points: [place(hand)], cursor: place(hand), closed: false }),
    move: (hand) => hand.draft?.kind === "line" && hand.sketch({ ...hand.draft, cursor: place(hand) }),
    release({ draft, pixel, commit }) {
      const from = draft?.kind === "line" && draft.points[0];
      commit(from && distance(from, draft.cursor) > 4 * pixel && done([from, draft.cursor]));
    },
  };
}

interface Surroundings {
  editor: CampaignEditor;
  scene: Scene;
  handles: Handle[];
  figure: Figure | undefined;
  settings: ToolSettings;
}

export function sceneTool(name: ToolName, { editor, scene, handles, figure, settings }: Surroundings): Tool {
  const { grid } = scene;
  const { turnTo } = editor;
  const edit = (recipe: (scene: Scene) => void): void => editor.editScene(scene.id, recipe);
  const add = (recipe: (scene: Scene, id: string) => void): void => {
    const id = newId();
    edit((draft) => recipe(draft, id));
    turnTo({ selected: id });
  };
  const cling = ({ at, free, pixel, draft }: Hand): Point => {
    if (free) return at;
    const walls = [...scene.walls, ...scene.doors.map(({ from, to }): Segment => [from, to])];
    const corners = [
      ...(draft?.kind === "line" ? draft.points.slice(0, 1) : []),
      ...(grid.snap ? [snap(at, grid, 0)] : []),
    ];
    return clingTo(walls, corners, at, CLING_PIXELS * pixel);
  };

  switch (name) {
    case "select":
      return pickTool({
        grid,
        handles: () => handles,
        select: (selected) => turnTo({ selected }),
        drop: ({ id }, at) => movePiece(editor, scene, id, at),
        otherwise(hand) {
          const door = doorAt(scene, hand);
          if (door) turnTo({ selected: door.id });
          return Boolean(door);
        },
      });
    case "token":
      return clickTool(
        (hand) => figure && placeToken(editor, scene, figure, hand),
        ((figure?.size ?? 1) * grid.cell) / 2,
      );
    case "trap":
      return clickTool(
        (hand) => add(({ traps }, id) => traps.push({ id, at: snapped(hand, grid, 1), label: "", state: "hidden" })),
        0.4 * grid.cell,
      );
    case "marker":
      return clickTool(
        ({ at }) => add(({ markers }, id) => markers.push({ id, at, label: "", shown: false })),
        0.1 * grid.cell,
      );
    case "light":
      return clickTool(
        ({ at }) =>
          add(({ lights }, id) => lights.push({ id, at, range: 5 * grid.cell, color: "#f0a65a", power: 0.8 })),
        5 * grid.cell,
      );
    case "entry":
      return clickTool((hand) => {
        movePiece(editor, scene, ENTRY, snapped(hand, grid, 1));
        turnTo({ selected: ENTRY, tool: "select" });
      }, grid.cell / 2);
    case "path": {
      const walker = byId(handles, editor.focus.selected);
      return lineTool(
        { tint: "#fff", closed: false, least: 1, place: (hand) => snapped(hand, grid, walker?.cells ?? 1) },
        (points) => {
          edit(({ tokens }) => {
            const token = byId(tokens, walker?.id);
            if (token) token.path = { speed: 1, loop: false, ...token.path, points };
          });
          turnTo({ tool: "select" });
        },
      );
    }
    case "reveal":
    case "cover":
      return darknessTool(settings.shape, name === "reveal", settings.reach * grid.cell, (stroke) =>
        edit(({ strokes }) => strokes.push(stroke)),
      );
    case "wall":
      return lineTool({ tint: "#93bdf5", closed: false, least: 2, place: cling }, (points) =>
        edit(({ walls }) => walls.push(...segmentsOf(points))),
      );
    case "door":
      return dragLine("#f0a65a", cling, ([from, to]) =>
        add((draft, id) => {
          draft.walls = cutDoorway(scene.walls, [from, to], grid.cell / 20);
          draft.doors.push({ id, from, to, open: false });
        }),
      );
    case "erase": {
      const radius = grid.cell / 4;
      return brushTool(radius, "#ff9285", (stroke) => {
        const walls = scene.walls.filter((wall) => !isRubbed(wall, stroke, radius));
        const doors = scene.doors.filter(({ from, to }) => !isRubbed([from, to], stroke, radius));
        if (walls.length + doors.length < scene.walls.length + scene.doors.length)
          edit((draft) => Object.assign(draft, { walls, doors }));
      });
    }
    case "grid":
      return boxTool("#79d3a0", ({ x, y, width, height }) => {
        const cell = Math.max(LEAST_CELL, Math.round((50 * (width + height)) / settings.span) / 100);
        edit((draft) => Object.assign(draft.grid, { cell, origin: tidy([x % cell, y % cell]), visible: true }));
      });
    case "ruler":
      return rulerTool(grid);
  }
}
