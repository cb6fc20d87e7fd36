import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { byId } from "../../campaign/cards.ts";
import { FIELD_EFFECTS, SPELLS } from "../../campaign/kinds.ts";
import { Kinds, Radius, ToolHint } from "../controls/Toolbox.tsx";
import { terms } from "../controls/terms.ts";
import { DARKNESS_SHAPES } from "../stage/tools.ts";
import { CameraOptions } from "./CameraOptions.tsx";
import type { Kit } from "./kit.ts";
import { Selection } from "./Selection.tsx";
import { useSeat } from "./seat.ts";

const t = translator("toolOptions");

export function ToolOptions({ kit }: { kit: Kit }): ReactNode {
  const { send, plan, effects, library } = useSeat();
  const { tool, set } = kit;
  const radius = <Radius value={kit.reach} onChange={(reach) => set({ reach })} />;
  const clear = (
    <Button compact className="last" disabled={effects.length === 0} onClick={() => send({ type: "clear-effects" })}>
      {t("clear")}
    </Button>
  );
  switch (tool) {
    case "select":
      return <Selection kit={kit} />;
    case "reveal":
    case "cover":
      return (
        <>
          <Kinds
            kinds={plan?.walls.length ? [...DARKNESS_SHAPES, "room"] : DARKNESS_SHAPES}
            current={kit.shape}
            nameOf={terms}
            onPick={(shape) => set({ shape })}
          />
          {kit.shape === "brush" && radius}
          {kit.shape === "polygon" && <ToolHint>{terms("polygonHint")}</ToolHint>}
          {kit.shape === "room" && <ToolHint>{t("room")}</ToolHint>}
          <Button
            compact
            className="last"
            onClick={() => send({ type: "stroke", stroke: { shape: "all", reveal: tool === "reveal" } })}
          >
            {t(`${tool}All`)}
          </Button>
        </>
      );
    case "field":
    case "spell":
      return (
        <>
          {tool === "field" ? (
            <Kinds kinds={FIELD_EFFECTS} current={kit.field} nameOf={t} onPick={(field) => set({ field })} />
          ) : (
            <Kinds kinds={SPELLS} current={kit.spell} nameOf={t} onPick={(spell) => set({ spell })} />
          )}
          <strong className="chosen small">{t(kit[tool])}</strong>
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
          <ToolHint>{t("summon", { name: byId(library.npcs, kit.npc)?.name })}</ToolHint>
          <Switch
            label={t("hidden")}
            checked={kit.summonHidden}
            onChange={({ target }) => set({ summonHidden: target.checked })}
          />
        </>
      );
    case "marker":
      return <ToolHint>{terms("markerHint")}</ToolHint>;
    default:
      return <ToolHint>{t(tool)}</ToolHint>;
  }
}
