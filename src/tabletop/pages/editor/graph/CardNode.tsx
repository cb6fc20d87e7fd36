import { Handle, type NodeProps, Position } from "@xyflow/react";
import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { byId, firstCard, sceneOf, titleOf } from "../../../campaign/cards.ts";
import { Glyph, type GlyphName } from "../../controls/Glyph.tsx";
import { IconButton } from "../../controls/IconButton.tsx";
import { useEditor } from "../context.ts";
import { useLaunch } from "../launch/launching.ts";
import { Thumbnail } from "../parts/Thumbnail.tsx";
import { named, words } from "../words.ts";

const t = translator("cardNode");

export function CardNode({ id }: NodeProps): ReactNode {
  const { campaign, problems, turnTo } = useEditor();
  const { busy, launch } = useLaunch();
  const scene = sceneOf(campaign, id);
  if (!scene) return null;
  const traits: [has: unknown, GlyphName, string][] = [
    [scene.cutscene.script.trim(), "film", words("cutscene")],
    [scene.dark || scene.strokes.length, "moon", words("darkness")],
    [scene.tokens.length, "person", words("tokens")],
    [scene.traps.length, "trap", words("trap")],
    [scene.music, "sound", words("music")],
  ];
  const isStart = firstCard(campaign) === id;
  const isLost = !isStart && byId(problems, id)?.kind === "unreachable";
  const isEnd =
    !isStart &&
    !isLost &&
    campaign.choices.some(({ to }) => to === id) &&
    !campaign.choices.some(({ from }) => from === id);
  return (
    <div className="scene-card">
      <Thumbnail file={scene.picture} icon="map" />
      <div className="scene-card-top">
        {isStart && (
          <span className="badge brass">
            <Glyph name="flag" /> {words("start")}
          </span>
        )}
        {isLost && <span className="badge bad">{t("unreachable")}</span>}
        {isEnd && <span className="badge">{t("end")}</span>}
        <span className="scene-card-tools nodrag">
          <IconButton
            icon="pen"
            label={words("openScene")}
            onClick={(event) => {
              event.stopPropagation();
              turnTo({ scene: scene.id });
            }}
          />
          <IconButton icon="play" label={words("launchHere")} disabled={busy} onClick={() => launch({ card: id })} />
        </span>
      </div>
      <div className="scene-card-foot">
        <b>{named({ name: titleOf(campaign, id) })}</b>
        <span className="traits">
          {traits.map(
            ([has, icon, name]) =>
              Boolean(has) && (
                <span key={icon} role="img" title={name} aria-label={name}>
                  <Glyph name={icon} />
                </span>
              ),
          )}
        </span>
      </div>
      <Handle type="target" position={Position.Left} isConnectableStart={false} />
      <Handle type="source" position={Position.Right} isConnectableEnd={false} title={t("connect")}>
        <Glyph name="next" />
      </Handle>
    </div>
  );
}
