import { type ReactNode, type RefObject, useEffect, useId, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { newId } from "../../campaign/blank.ts";
import { byId } from "../../campaign/cards.ts";
import { centreOf, fitted, type Point, rectAround, wholeOf } from "../../campaign/geometry.ts";
import { type Board, framing, type MasterToken } from "../../rules/board.ts";
import type { Gesture } from "../../rules/gestures.ts";
import { readTvStatus } from "../../rules/tv.ts";
import { useArrivals } from "../controls/arrivals.ts";
import { Toolbox, type ToolGroups } from "../controls/Toolbox.tsx";
import { MasterGuides, Ping, TvFrame } from "../stage/guides.tsx";
import { MapPad } from "../stage/MapPad.tsx";
import type { MapStage } from "../stage/stage.ts";
import type { Sketch } from "../stage/tools.ts";
import { usePanel } from "./panel-context.ts";
import { ToolOptions } from "./ToolOptions.tsx";
import type { PanelTool } from "./tool-state.ts";
import { handlesNow, toolInHand } from "./tools.ts";

const PING_MS = 2000;
/** Room for the TV's frame round the whole map. */
const MARGIN = 1.03;

const t = translator("showPreview");
const nameOf = translator("showTools");

const GROUPS: ToolGroups<PanelTool> = [
  [["select", "pointer", "V"]],
  [
    ["reveal", "eye", "R"],
    ["cover", "hidden", "C"],
  ],
  [
    ["field", "fire", "F"],
    ["spell", "wand", "A"],
    ["eraser", "eraser", "E"],
  ],
  [
    ["marker", "pin", "M"],
    ["ping", "ping", "P"],
    ["ruler", "ruler", "L"],
  ],
  [["camera", "frame", "K"]],
];

interface Props {
  stage: RefObject<MapStage | null>;
}

function gestureOf(sketch: Sketch | null): Gesture | null {
  if (sketch?.kind === "ruler") return { type: "ruler", from: sketch.from, to: sketch.to };
  return sketch?.kind === "carry" ? { type: "drag", id: sketch.id, at: sketch.at } : null;
}

/** Says what the TV shows besides the map, or instead of it. */
function OnTv(): ReactNode {
  const { show, library } = usePanel();
  if (show.setup.blackout) return <span className="badge bad">{t("blackout")}</span>;
  if (show.line !== null) return <span className="badge brass">{t("cutscene")}</span>;
  const names = [
    ...show.materials.map((id) => byId(library.materials, id)?.name),
    ...show.avatars.map((id) => byId(library.npcs, id)?.name),
  ];
  return names.length > 0 && <span className="badge brass">{t("shown", { names: names.join(", ") })}</span>;
}

function Pad({ stage, board }: Props & { board: Board<MasterToken> }): ReactNode {
  const panel = usePanel();
  const { client, show, tv, plan, card, url, tools } = panel;
  const { ground, pieces } = board;
  const { window: tvSize } = tv ?? readTvStatus(null);
  // Making room for the initiative changes nothing of what the players see of the map.
  const frame = framing(ground, tvSize, { camera: show.camera, inch: show.setup.inch, turns: false });
  const whole = fitted(wholeOf(ground), tvSize);
  useArrivals(
    client,
    (view) => view.show.casts,
    (cast) => stage.current?.cast(cast),
  );

  const [pinged, setPinged] = useState<Extract<Gesture, { type: "ping" }> | null>(null);
  const ping = (at: Point): void => setPinged({ type: "ping", id: newId(), card: ground.card, at });
  const [sketched, setSketched] = useState<Gesture["type"] | null>(null);
  useEffect(() => {
    if (!pinged) return;
    client.showGesture(pinged);
    const timer = setTimeout(() => {
      client.showGesture(null);
      setPinged(null);
    }, PING_MS);
    return () => clearTimeout(timer);
  }, [client, pinged]);
  const onSketch = (sketch: Sketch | null): void => {
    const gesture = gestureOf(sketch);
    if (gesture || sketched) client.showGesture(gesture);
    setSketched(gesture?.type ?? null);
  };

  const walks = byId(pieces.tokens, tools.selected)?.stretch;
  const selected = walks || sketched ? undefined : byId(handlesNow(panel, ground), tools.selected);
  return (
    <MapPad
      board={board}
      tool={toolInHand(panel, { ground, frame, ping })}
      toolName={`${tools.tool} ${tools.shape}`}
      home={rectAround(centreOf(whole), whole.width * MARGIN, whole.height * MARGIN)}
      acting={byId(show.initiative?.rows ?? [], show.initiative?.turn)?.token}
      onSketch={onSketch}
      label={t("map", { title: card?.title })}
      url={url}
      now={() => client.now()}
      stageRef={stage}
    >
      {plan && <MasterGuides plan={plan} tokens={pieces.tokens} selected={selected ?? null} />}
      <TvFrame frame={frame} blackout={show.setup.blackout} />
      {pinged?.card === ground.card && <Ping key={pinged.id} at={pinged.at} radius={frame.width / 14} />}
    </MapPad>
  );
}

export function Preview({ stage }: Props): ReactNode {
  const { ground, darkness, effects, pieces, tools } = usePanel();
  const pick = (tool: PanelTool): void => tools.set({ tool });
  const heading = useId();
  return (
    <section className="preview" aria-labelledby={heading}>
      <div className="preview-head">
        <h2 id={heading} className="eyebrow">
          {t("preview")}
        </h2>
        <OnTv />
      </div>
      {ground && pieces ? (
        <Toolbox groups={GROUPS} current={tools.tool} nameOf={nameOf} onPick={pick} options={<ToolOptions />}>
          <Pad stage={stage} board={{ ground, darkness, effects, pieces }} />
        </Toolbox>
      ) : (
        <Notice icon="map" title={t("noCard")}>
          <p className="muted">{t("noCardHelp")}</p>
        </Notice>
      )}
    </section>
  );
}
