import "./scene.css";
import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { translator } from "../../../../text/translator.ts";
import { Button } from "../../../../ui/Button.tsx";
import { useKeys } from "../../../../ui/keys.ts";
import type { Scene } from "../../../campaign/campaign.ts";
import { byId } from "../../../campaign/cards.ts";
import { type Point, tidy } from "../../../campaign/geometry.ts";
import { fileUrl } from "../../controls/file-url.ts";
import { Glyph } from "../../controls/Glyph.tsx";
import { IconButton } from "../../controls/IconButton.tsx";
import { useArrows } from "../../controls/keys.ts";
import { MasterGuides } from "../../stage/guides.tsx";
import { MapPad } from "../../stage/MapPad.tsx";
import { type Handle, handlesOf } from "../../stage/tools.ts";
import { DRAGGED, ENTRY, useEditor } from "../context.ts";
import { useLaunch } from "../launch/launching.ts";
import { named, words } from "../words.ts";
import { useBoard } from "./board.ts";
import { SceneTools } from "./SceneTools.tsx";
import { darkens, movePiece, placeToken, sceneTool, type ToolSettings } from "./tools.ts";

const t = translator("sceneEditor");

/** Lights and the entrance, which the players never see as things. */
function landmarksOf({ lights, entry, grid }: Scene): Handle[] {
  return [
    ...lights.map(({ id, at }): Handle => ({ kind: "light", id, at, radius: 0.3 * grid.cell, cells: 0 })),
    ...(entry ? [{ kind: "marker", id: ENTRY, at: entry, radius: 0.42 * grid.cell, cells: 1 } as const] : []),
  ];
}

function Landmark({ id, at: [x, y], radius }: Handle): ReactNode {
  return (
    <g className="landmark-sign" fontSize={radius} transform={`translate(${x} ${y})`}>
      <circle className="landmark" r={radius} />
      <svg x={-0.6 * radius} y={-0.6 * radius} width={1.2 * radius} height={1.2 * radius} aria-hidden="true">
        <Glyph name={id === ENTRY ? "flag" : "bulb"} />
      </svg>
    </g>
  );
}

export function SceneEditor({ scene }: { scene: Scene }): ReactNode {
  const editor = useEditor();
  const { id, campaign, files, focus, turnTo } = editor;
  const { busy, launch } = useLaunch();
  const [settings, setSettings] = useState<ToolSettings>({ shape: "box", reach: 1, span: 3 });
  const overlay = useRef<SVGGElement>(null);
  const veiled = darkens(focus.tool) || !focus.unveiled;
  const board = useBoard(campaign, scene, files, veiled);
  const { cell } = scene.grid;
  const landmarks = landmarksOf(scene);
  const handles = [...landmarks, ...handlesOf(board.pieces, cell, true)];
  const figures = [...campaign.npcs, ...campaign.tokens];
  const figure = byId(figures, focus.figure) ?? figures[0];
  const [picked, door] = [byId(handles, focus.selected), byId(scene.doors, focus.selected)];

  const nudge = ({ id: piece, at: [x, y] }: Handle, [across, down]: Point): void =>
    movePiece(editor, scene, piece, tidy([x + across * cell, y + down * cell]), `nudge ${piece}`);
  useArrows(picked && ((step) => nudge(picked, step)));
  const widen = (): void => turnTo({ wide: !focus.wide });
  useKeys({ KeyF: widen });

  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes(DRAGGED) || !["npcs", "tokens"].includes(focus.shelf)) return;
    event.preventDefault();
    const dropped = event.type === "drop" && byId(figures, event.dataTransfer.getData(DRAGGED));
    if (!dropped) return;
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      overlay.current?.getScreenCTM()?.inverse(),
    );
    placeToken(editor, scene, dropped, { at: [x, y], free: event.altKey });
  };
  const card = campaign.cards.find((one) => one.scene === scene.id)?.id ?? scene.id;

  return (
    <div className="scene-editor">
      <div className="scene-head">
        <Button look="quiet" compact onClick={() => turnTo({ scene: null })}>
          <Glyph name="cards" /> {words("graph")}
        </Button>
        <Glyph name="next" />
        <h2 className="grow">{named(scene)}</h2>
        {(scene.dark || scene.strokes.length > 0) && (
          <IconButton
            className="quiet"
            icon="moon"
            label={t("veil")}
            pressed={veiled}
            disabled={darkens(focus.tool)}
            onClick={() => turnTo({ unveiled: veiled })}
          />
        )}
        <IconButton
          className="quiet"
          icon="expand"
          label={t("wide")}
          shortcut="F"
          pressed={focus.wide}
          onClick={widen}
        />
        <Button look="quiet" compact icon="play" disabled={busy} onClick={() => launch({ card })}>
          <span className="wordy">{words("launchHere")}</span>
        </Button>
      </div>
      <SceneTools figure={figure} settings={settings} onChange={setSettings}>
        {/* biome-ignore lint/a11y/noStaticElementInteractions: the token tool does the same without dragging */}
        <div className="scene-map" onDragOver={drag} onDrop={drag}>
          <MapPad
            board={board}
            tool={sceneTool(focus.tool, { editor, scene, handles, figure, settings })}
            toolName={`${focus.tool} ${settings.shape}`}
            url={(file) => fileUrl(id, file)}
            now={Date.now}
            label={named(scene)}
          >
            <g ref={overlay}>
              {door && <path className="picked-door" d={`M${door.from}L${door.to}`} />}
              <MasterGuides plan={scene} tokens={board.pieces.tokens} selected={picked ?? null} />
              {landmarks.map((landmark) => (
                <Landmark key={landmark.id} {...landmark} />
              ))}
            </g>
          </MapPad>
        </div>
      </SceneTools>
    </div>
  );
}
