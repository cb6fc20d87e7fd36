import { newId } from "../../campaign/blank.ts";
import { byId } from "../../campaign/cards.ts";
import { type Point, type Rect, rectAround } from "../../campaign/geometry.ts";
import type { Ground } from "../../rules/board.ts";
import { whereIs } from "../stage/miniatures.ts";
import {
  boxTool,
  brushTool,
  clickTool,
  dabsAlong,
  darknessTool,
  doorAt,
  type Handle,
  handlesOf,
  pickTool,
  rulerTool,
  snapped,
  type Tool,
} from "../stage/tools.ts";
import type { PanelState } from "./panel-context.ts";

const TINTS = {
  fog: "#d5dce6",
  fire: "#ff8a3c",
  rain: "#8fb0e0",
  water: "#3fb4cf",
  eraser: "#f3ecdc",
  camera: "#e2b25a",
};

/** What can be picked, where it is at this moment. */
export function handlesNow({ pieces, client }: PanelState, { grid }: Ground): Handle[] {
  if (!pieces) return [];
  const tokens = pieces.tokens.map((token) => ({ ...token, at: whereIs(token, client.now()) }));
  return handlesOf({ ...pieces, tokens }, grid.cell, false);
}

export function moveTo({ send }: PanelState, { kind, id }: Handle, at: Point): unknown {
  return send({ type: kind === "marker" ? "marker" : "token", id, change: { at } });
}

interface Surroundings {
  ground: Ground;
  /** What the TV shows. */
  frame: Rect;
  ping(at: Point): void;
}

export function toolInHand(panel: PanelState, { ground, frame, ping }: Surroundings): Tool {
  const { send, tools } = panel;
  const { grid } = ground;
  const radius = tools.reach * grid.cell;
  switch (tools.tool) {
    case "select":
      return pickTool({
        grid,
        handles: () => handlesNow(panel, ground),
        select: tools.select,
        drop: (handle, at) => moveTo(panel, handle, at),
        otherwise(hand) {
          const door = panel.plan && doorAt(panel.plan, hand);
          if (door) void send({ type: "door", id: door.id, open: !door.open });
          return Boolean(door);
        },
      });
    case "reveal":
    case "cover": {
      const reveal = tools.tool === "reveal";
      if (tools.shape === "room") return clickTool(({ at }) => send({ type: "room", at, reveal }));
      return darknessTool(tools.shape, reveal, radius, (stroke) => send({ type: "stroke", stroke }));
    }
    case "field":
      return brushTool(radius, TINTS[tools.field], (line) =>
        send({ type: "paint", patch: { kind: tools.field, radius, points: dabsAlong(line, radius) } }),
      );
    case "eraser":
      return brushTool(radius, TINTS.eraser, (points) => send({ type: "erase", radius, points }));
    case "spell":
      return clickTool(({ at }) => send({ type: "cast", spell: { kind: tools.spell, at, radius } }), radius);
    case "marker":
      return clickTool(({ at }) => {
        const marker = { id: newId(), at, label: "", shown: false };
        void send({ type: "pin", marker });
        tools.select(marker.id);
      });
    case "ping":
      return clickTool(({ at }) => ping(at));
    case "ruler":
      return rulerTool(grid);
    case "camera": {
      // A drag frames the TV's picture anew, and a click moves the frame.
      const aim = (camera: Rect): unknown => send({ type: "arrange", change: { camera } });
      return boxTool(TINTS.camera, aim, (at) => aim(rectAround(at, frame.width, frame.height)));
    }
    case "summon": {
      const size = byId(panel.library.npcs, tools.npc)?.size ?? 1;
      return clickTool(
        (hand) => send({ type: "summon", npc: tools.npc, at: snapped(hand, grid, size), hidden: tools.summonHidden }),
        (size * grid.cell) / 2,
      );
    }
  }
}
