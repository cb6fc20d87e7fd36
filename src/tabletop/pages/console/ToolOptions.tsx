import type { ReactElement } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { byId } from "../../campaign/cards.ts";
import { FIELD_EFFECTS, SPELLS } from "../../campaign/kinds.ts";
import { Kinds, Radius, ToolHint } from "../controls/Toolbox.tsx";
import { terms } from "../controls/terms.ts";
import { DARKNESS_SHAPES } from "../stage/tools.ts";
import { CameraOptions } from "./CameraOptions.tsx";
import { usePanel } from "./panel-context.ts";
import { Selection } from "./Selection.tsx";

const t = translator("toolOptions");

export function ToolOptions(): ReactElement {
  const { send, plan, effects, library, tools } = usePanel();
  const { tool, set } = tools;
  const strokeAll = (reveal: boolean): unknown => send({ type: "stroke", stroke: { shape: "all", reveal } });
  const radius = <Radius value={tools.reach} onChange={(reach) => set({ reach })} />;
  const clear = (
    <Button compact className="last" disabled={effects.length === 0} onClick={() => send({ type: "clear-effects" })}>
      {t("clear")}
    </Button>
  );
  switch (tool) {
    case "select":
      return <Selection />;
    case "reveal":
    case "cover":
      return (
        <>
          <Kinds
            kinds={plan?.walls.length ? [...DARKNESS_SHAPES, "room"] : DARKNESS_SHAPES}
            current={tools.shape}
            nameOf={terms}
            onPick={(shape) => set({ shape })}
          />
          {tools.shape === "brush" && radius}
          {tools.shape === "polygon" && <ToolHint>{terms("polygonHint")}</ToolHint>}
          {tools.shape === "room" && <ToolHint>{t("room")}</ToolHint>}
          <Button compact className="last" onClick={() => strokeAll(tool === "reveal")}>
            {t(`${tool}All`)}
          </Button>
        </>
      );
    case "field":
    case "spell":
      return (
        <>
          {tool === "field" ? (
            <Kinds kinds={FIELD_EFFECTS} current={tools.field} nameOf={t} onPick={(field) => set({ field })} />
          ) : (
            <Kinds kinds={SPELLS} current={tools.spell} nameOf={t} onPick={(spell) => set({ spell })} />
          )}
          <strong className="chosen small">{t(tools[tool])}</strong>
          {radius}
          {clear}
        </>
      );
    case "eraser":
      return (
        <>
          {radius}
          {clear}
        </>
      );
    case "camera":
      return <CameraOptions />;
    case "summon":
      return (
        <>
          <ToolHint>{t("summon", { name: byId(library.npcs, tools.npc)?.name })}</ToolHint>
          <Switch
            label={t("hidden")}
            checked={tools.summonHidden}
            onChange={({ target }) => set({ summonHidden: target.checked })}
          />
        </>
      );
    case "marker":
      return <ToolHint>{terms("markerHint")}</ToolHint>;
    case "ping":
    case "ruler":
      return <ToolHint>{t(tool)}</ToolHint>;
  }
}
