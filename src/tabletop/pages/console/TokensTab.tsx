import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Switch } from "../../../ui/fields.tsx";
import { Slider } from "../../../ui/Slider.tsx";
import { toggled } from "../../../ui/toggled.ts";
import { Portrait } from "../controls/Portrait.tsx";
import { FigurePicker } from "./FigurePicker.tsx";
import { usePanel } from "./panel-context.ts";
import { TokenButtons } from "./piece-buttons.tsx";
import { Section } from "./Section.tsx";

const t = translator("tokensTab");

function Party(): ReactNode {
  const { library, show, send } = usePanel();
  const { players, playersShown: shown } = show;
  if (library.players.length === 0) return <p className="muted small">{t("noPlayers")}</p>;
  const showThem = (wanted: boolean): unknown =>
    send({ type: "party", shown: wanted, players: players.length > 0 ? players : library.players.map(({ id }) => id) });
  return (
    <>
      <FigurePicker
        figures={library.players}
        picked={players}
        onPick={(id) => send({ type: "party", shown, players: toggled(players, id) })}
      />
      <div>
        <Switch label={t("shown")} checked={shown} onChange={({ target }) => showThem(target.checked)} />
        <Switch
          label={t("sight")}
          checked={show.setup.sight}
          onChange={({ target }) => send({ type: "set-up", change: { sight: target.checked } })}
        />
      </div>
    </>
  );
}

export function TokensTab(): ReactNode {
  const { library, show, pieces, send, thumbnailUrl, tools } = usePanel();
  const summoning = tools.tool === "summon" ? tools.npc : null;
  const tokens = pieces?.tokens ?? [];
  return (
    <>
      <Section title={t("players")}>
        <Party />
      </Section>
      {library.npcs.length > 0 && (
        <Section title={t("summon")}>
          <FigurePicker
            figures={library.npcs}
            picked={[summoning]}
            onPick={(npc) => tools.set({ npc, tool: npc === summoning ? "select" : "summon" })}
          />
          <Slider
            label={t("scale")}
            min={0.25}
            max={4}
            step={0.25}
            value={show.npcScale}
            onChange={(npcScale) => send({ type: "arrange", change: { npcScale } })}
          />
        </Section>
      )}
      <Section title={t("onMap")}>
        {tokens.length === 0 && <p className="muted small">{t("nobody")}</p>}
        <ul>
          {tokens.map((token) => (
            <li key={token.id} className="entry" aria-current={token.id === tools.selected}>
              <button type="button" className="name" onClick={() => tools.select(token.id)}>
                <Portrait face={token} url={thumbnailUrl} />
                <span>{token.name}</span>
              </button>
              <TokenButtons token={token} />
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
