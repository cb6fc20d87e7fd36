import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Slider } from "../../../../ui/Slider.tsx";
import type { Figure } from "../../../campaign/campaign.ts";
import { Kinds, Radius, Toolbox, type ToolGroups, ToolHint } from "../../controls/Toolbox.tsx";
import { terms } from "../../controls/terms.ts";
import { DARKNESS_SHAPES } from "../../stage/tools.ts";
import { type ToolName, useEditor } from "../context.ts";
import { Face } from "../parts/Thumbnail.tsx";
import { named } from "../words.ts";
import type { ToolSettings } from "./tools.ts";
import { darkens } from "./tools.ts";

const t = translator("sceneTools");

const hint = translator("sceneToolHint");

const GROUPS: ToolGroups<ToolName> = [
  [
    ["select", "pointer", "V"],
    ["ruler", "ruler", "L"],
  ],
  [
    ["token", "person", "T"],
    ["trap", "trap", "X"],
    ["marker", "pin", "M"],
    ["entry", "flag", "P"],
  ],
  [
    ["reveal", "eye", "R"],
    ["cover", "hidden", "C"],
  ],
  [
    ["wall", "wall", "W"],
    ["door", "door", "D"],
    ["light", "bulb", "I"],
    ["erase", "eraser", "E"],
  ],
  [["grid", "grid", "G"]],
];

interface Props {
  figure: Figure | undefined;
  settings: ToolSettings;
  onChange(settings: ToolSettings): void;
}

function hintFor(tool: ToolName, { figure, settings }: Props): string {
  if (tool === "token" && !figure) return t("noFigures");
  if (tool === "marker") return terms("markerHint");
  return darkens(tool) && settings.shape === "polygon" ? terms("polygonHint") : hint(tool, { span: settings.span });
}

function Options(props: Props): ReactNode {
  const { figure, settings, onChange } = props;
  const { campaign, focus, turnTo } = useEditor();
  const { tool } = focus;
  const set = (change: Partial<ToolSettings>): void => onChange({ ...settings, ...change });
  return (
    <>
      {darkens(tool) && (
        <Kinds kinds={DARKNESS_SHAPES} current={settings.shape} nameOf={terms} onPick={(shape) => set({ shape })} />
      )}
      {darkens(tool) && settings.shape === "brush" && (
        <Radius value={settings.reach} onChange={(reach) => set({ reach })} />
      )}
      {tool === "grid" && (
        <Slider label={t("span")} min={1} max={10} value={settings.span} onChange={(span) => set({ span })} />
      )}
      {tool === "token" &&
        [...campaign.npcs, ...campaign.tokens].map((one) => (
          <button
            key={one.id}
            type="button"
            className="face-pick"
            title={named(one)}
            aria-label={named(one)}
            aria-pressed={one === figure}
            onClick={() => turnTo({ figure: one.id })}
          >
            <Face figure={one} />
          </button>
        ))}
      <ToolHint>{hintFor(tool, props)}</ToolHint>
    </>
  );
}

export function SceneTools({ children, ...props }: Props & { children: ReactNode }): ReactNode {
  const { focus, turnTo } = useEditor();
  return (
    <Toolbox
      groups={GROUPS}
      current={focus.tool}
      nameOf={t}
      onPick={(tool) => turnTo({ tool })}
      options={<Options {...props} />}
    >
      {children}
    </Toolbox>
  );
}
