import "@xyflow/react/dist/base.css";
import "./graph.css";
import {
  Background,
  type Edge,
  MarkerType,
  MiniMap,
  type Node,
  type NodeChangeset,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  type XYPosition,
} from "@xyflow/react";
import { type DragEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { translator } from "../../../../text/translator.ts";
import { FileButton } from "../../../../ui/FileButton.tsx";
import { Notice } from "../../../../ui/Notice.tsx";
import { newId } from "../../../campaign/blank.ts";
import { byId, titleOf } from "../../../campaign/cards.ts";
import { tidy } from "../../../campaign/geometry.ts";
import { ZoomButtons } from "../../controls/ZoomButtons.tsx";
import { addCard } from "../changes.ts";
import { DRAGGED, useEditor } from "../context.ts";
import { ACCEPTED } from "../parts/accepted.ts";
import { named, words } from "../words.ts";
import { CardNode } from "./CardNode.tsx";
import { ChoiceEdge } from "./ChoiceEdge.tsx";
import { CARD } from "./layout.ts";

const t = translator("graph");

const NODES = { card: CardNode };
const EDGES = { choice: ChoiceEdge };
const NO_DATA = {};
const FIT = { padding: "32px", maxZoom: 1 } as const;
const CROWDED = 9;

function Flow(): ReactNode {
  const { campaign, focus, edit, turnTo } = useEditor();
  const flow = useReactFlow();
  const [carried, setCarried] = useState<Record<string, XYPosition>>({});
  const title = (id: string): string => named({ name: titleOf(campaign, id) });
  const nodes = campaign.cards.map(
    ({ id, at: [x, y] }): Node => ({
      ...{ id, type: "card", data: NO_DATA, ...CARD, measured: CARD },
      position: carried[id] ?? { x, y },
      selected: id === focus.selected,
      ariaLabel: title(id),
    }),
  );
  const edges = campaign.choices.map(
    ({ id, from, to }): Edge => ({
      ...{ id, type: "choice", source: from, target: to },
      selected: id === focus.selected,
      ariaLabel: t("choice", { from: title(from), to: title(to) }),
      markerEnd: {
        type: MarkerType.ArrowClosed,
        width: 14,
        height: 14,
        color: id === focus.selected ? "#f6d590" : "#8d93a8",
      },
    }),
  );

  const placedByHand = useRef<string | null>(null);
  const count = useRef(campaign.cards.length);
  const showNewCards = useEffectEvent((now: number) => {
    if (now > count.current && campaign.cards.at(-1)?.id !== placedByHand.current) void flow.fitView(FIT);
    count.current = now;
  });
  useEffect(() => showNewCards(campaign.cards.length), [campaign.cards.length]);

  const select = (changes: { id: string; selected: boolean }[]): void => {
    const chosen = changes.find(({ selected }) => selected);
    if (chosen) turnTo({ selected: chosen.id });
  };
  const change = (changes: NodeChangeset): void => {
    select(changes.getByType("select"));
    for (const { id, position, dragging } of changes.getByType("position")) {
      setCarried(dragging && position ? { [id]: position } : {});
      if (dragging || !position) continue;
      const at = tidy([position.x, position.y]);
      edit(({ cards }) => Object.assign(byId(cards, id) ?? {}, { at }), `move ${id}`);
    }
  };
  const drop = ({ dataTransfer, clientX, clientY }: DragEvent): void => {
    const scene = byId(campaign.scenes, dataTransfer.getData(DRAGGED));
    if (!scene) return;
    const [id, { x, y }] = [newId(), flow.screenToFlowPosition({ x: clientX, y: clientY })];
    placedByHand.current = id;
    edit((draft) => addCard(draft, id, scene.id, tidy([x - CARD.width / 2, y - CARD.height / 2])));
    turnTo({ selected: id });
  };

  return (
    <ReactFlow
      aria-label={words("graph")}
      nodes={nodes}
      edges={edges}
      nodeTypes={NODES}
      edgeTypes={EDGES}
      onNodesChange={change}
      onEdgesChange={(changes) => select(changes.getByType("select"))}
      onPaneClick={() => turnTo({ selected: null })}
      onNodeDoubleClick={(_, { id }) => turnTo({ scene: byId(campaign.cards, id)?.scene ?? null })}
      onConnect={({ source, target }) => {
        const id = newId();
        edit(({ choices }) => choices.push({ id, from: source, to: target, label: "" }));
        turnTo({ selected: id });
      }}
      onDragOver={(event) =>
        focus.shelf === "scenes" && event.dataTransfer.types.includes(DRAGGED) && event.preventDefault()
      }
      onDrop={drop}
      fitView
      fitViewOptions={FIT}
      minZoom={0.1}
      snapToGrid
      snapGrid={[10, 10]}
      connectionDragThreshold={24}
      elevateNodesOnSelect={false}
      elevateEdgesOnSelect={false}
      connectOnClick={false}
      zoomOnDoubleClick={false}
      deleteKeyCode={null}
      selectionKeyCode={null}
      multiSelectionKeyCode={null}
      panActivationKeyCode={null}
      forceColorMode="dark"
      attributionPosition="bottom-left"
      ariaLabelConfig={{
        "node.a11yDescription.default": t("keys"),
        "node.a11yDescription.keyboardDisabled": t("keys"),
        "node.a11yDescription.ariaLiveMessage": () => t("moved"),
        "edge.a11yDescription.default": t("keys"),
        "minimap.ariaLabel": t("overview"),
      }}
    >
      <Background gap={20} />
      {campaign.cards.length > CROWDED && <MiniMap position="top-right" pannable zoomable />}
      <ZoomButtons closer={() => flow.zoomIn()} farther={() => flow.zoomOut()} whole={() => flow.fitView(FIT)} />
    </ReactFlow>
  );
}

export function Graph(): ReactNode {
  const { campaign, uploads } = useEditor();
  if (campaign.scenes.length === 0) {
    return (
      <div className="graph vacant">
        <Notice icon="map" title={t("empty")}>
          <p className="muted">{t("emptyHelp")}</p>
          <FileButton
            look="primary"
            multiple
            accept={ACCEPTED.scene}
            onFiles={(files) => uploads.shelve(files, "scenes")}
          >
            {t("choose")}
          </FileButton>
        </Notice>
      </div>
    );
  }
  return (
    <div className="graph">
      <ReactFlowProvider>
        <Flow />
      </ReactFlowProvider>
    </div>
  );
}
