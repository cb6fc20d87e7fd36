import { type ReactNode, useRef } from "react";
import { translator } from "../../../text/translator.ts";
import type { Size } from "../../campaign/geometry.ts";
import { type Board, framing } from "../../rules/board.ts";
import type { ScreenView } from "../../rules/screen-view.ts";
import { useArrivals } from "../controls/arrivals.ts";
import { Ping, Ruler } from "../stage/guides.tsx";
import { MapView } from "../stage/MapView.tsx";
import type { MapStage } from "../stage/stage.ts";
import { client, url } from "./client.ts";

const t = translator("tvMap");

/** Shown in a blackout, so that the renderer stays warm. */
const NOTHING: Board = {
  ground: {
    card: "",
    width: 16,
    height: 9,
    picture: null,
    grid: { cell: 1, origin: [0, 0], visible: false, snap: false, step: 1, unit: "" },
    dark: true,
    lights: [],
  },
  darkness: [],
  effects: [],
  pieces: { tokens: [], markers: [], traps: [] },
};

export function TvMap({ view, size }: { view: ScreenView; size: Size }): ReactNode {
  const { ground, darkness, effects, seen, overlay, gesture, show } = view;
  const stage = useRef<MapStage>(null);
  useArrivals(
    client,
    (latest) => latest.overlay?.casts,
    (cast) => stage.current?.cast(cast),
  );
  const board = ground && seen ? { ground, darkness, effects, pieces: seen.pieces } : NOTHING;
  const camera = overlay?.camera ?? null;
  const frame = framing(board.ground, size, { camera, inch: show.inch, turns: Boolean(seen?.order) });
  return (
    <MapView
      isTv
      board={board}
      frame={frame}
      carried={gesture?.type === "drag" ? gesture : null}
      acting={seen?.order?.rows.find((row) => row.acting)?.token}
      label={t("map")}
      url={url}
      now={() => client.now()}
      stageRef={stage}
    >
      {gesture?.type === "ping" && <Ping key={gesture.id} at={gesture.at} radius={frame.width / 14} />}
      {gesture?.type === "ruler" && <Ruler {...gesture} grid={board.ground.grid} letters={frame.width / 36} />}
    </MapView>
  );
}
