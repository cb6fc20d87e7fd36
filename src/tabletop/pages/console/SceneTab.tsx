import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Switch } from "../../../ui/fields.tsx";
import type { CutsceneLine } from "../../rules/events.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { terms } from "../controls/terms.ts";
import { usePanel } from "./panel-context.ts";
import { MarkerButtons, TrapStates } from "./piece-buttons.tsx";
import { Section } from "./Section.tsx";

const t = translator("sceneTab");

function Cutscene({ lines }: { lines: CutsceneLine[] }): ReactNode {
  const { show, send } = usePanel();
  const { line } = show;
  const turnTo = (wanted: number | null): unknown => send({ type: "cutscene", line: wanted });
  const spoken = line === null ? undefined : lines[line];
  const action = line === null ? "play" : line + 1 < lines.length ? "next" : "finish";
  const progress = line !== null && <span className="muted small figure">{`${line + 1} / ${lines.length}`}</span>;
  return (
    <Section title={t("cutscene")} aside={progress}>
      <div className="row">
        <Button
          compact
          look="primary"
          icon={spoken ? undefined : "play"}
          className="grow"
          shortcut={spoken && t("space")}
          onClick={() => turnTo((line ?? -1) + 1)}
        >
          {t(action)}
        </Button>
        {line !== null && (
          <IconButton icon="back" label={t("previous")} disabled={line === 0} onClick={() => turnTo(line - 1)} />
        )}
        {line !== null && <IconButton icon="stop" label={t("stop")} onClick={() => turnTo(null)} />}
      </div>
      {spoken && (
        <p className="notes" aria-live="polite">
          {spoken.speaker && <strong>{spoken.speaker}: </strong>}
          {spoken.text}
        </p>
      )}
    </Section>
  );
}

export function SceneTab(): ReactNode {
  const { card, pieces, show, send, tools } = usePanel();
  if (!card || !pieces) return null;
  const row = (id: string, label: string, buttons: ReactNode): ReactNode => (
    <li key={id} className="entry" aria-current={id === tools.selected}>
      <button type="button" className="name" onClick={() => tools.select(id)}>
        <span>{label}</span>
      </button>
      {buttons}
    </li>
  );
  return (
    <>
      {card.cutscene.length > 0 && <Cutscene lines={card.cutscene} />}
      <Section title={t("notes")}>
        <p className={card.notes ? "notes" : "muted small"}>{card.notes || t("noNotes")}</p>
      </Section>
      {pieces.traps.length > 0 && (
        <Section title={t("traps")}>
          <ul>{pieces.traps.map((trap) => row(trap.id, trap.label || terms("trap"), <TrapStates trap={trap} />))}</ul>
        </Section>
      )}
      {pieces.markers.length > 0 && (
        <Section title={t("markers")}>
          <ul>
            {pieces.markers.map((marker) =>
              row(marker.id, marker.label || t("marker"), <MarkerButtons marker={marker} />),
            )}
          </ul>
        </Section>
      )}
      {card.music && (
        <Switch
          label={t("music")}
          checked={!show.setup.muted}
          onChange={({ target }) => send({ type: "set-up", change: { muted: !target.checked } })}
        />
      )}
    </>
  );
}
