import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { useKeys } from "../../../ui/keys.ts";
import { byId } from "../../campaign/cards.ts";
import { type Point, tidy } from "../../campaign/geometry.ts";
import { LIMITS } from "../../campaign/limits.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { useArrows } from "../controls/keys.ts";
import { ToolHint } from "../controls/Toolbox.tsx";
import { terms } from "../controls/terms.ts";
import { EditedInput } from "./EditedInput.tsx";
import { usePanel } from "./panel-context.ts";
import { MarkerButtons, TokenButtons, TrapStates } from "./piece-buttons.tsx";
import { handlesNow, moveTo } from "./tools.ts";

const t = translator("selection");

/** The token, marker or trap that is selected. Arrows move it a cell, H hides it and Delete removes it. */
export function Selection(): ReactNode {
  const panel = usePanel();
  const { pieces, ground, send } = panel;
  const { selected } = panel.tools;
  const token = byId(pieces?.tokens ?? [], selected);
  const marker = byId(pieces?.markers ?? [], selected);
  const trap = byId(pieces?.traps ?? [], selected);
  const creature = token?.kind === "player" ? undefined : token;

  const step = ([across, down]: Point): void => {
    const handle = ground && byId(handlesNow(panel, ground), selected);
    if (!handle) return;
    const { cell } = ground.grid;
    moveTo(panel, handle, tidy([handle.at[0] + across * cell, handle.at[1] + down * cell]));
  };
  const remove = (): unknown =>
    selected && send({ type: marker ? "marker" : "token", id: selected, change: { removed: true } });
  const hide = (): unknown =>
    marker
      ? send({ type: "marker", id: marker.id, change: { shown: !marker.shown } })
      : creature && send({ type: "token", id: creature.id, change: { hidden: !creature.hidden } });
  useArrows(token || marker ? step : undefined);
  useKeys(creature || marker ? { Delete: remove, Backspace: remove, KeyH: hide } : {});

  if (!token && !marker && !trap) return <ToolHint>{t("hint")}</ToolHint>;
  return (
    <>
      {marker ? (
        <EditedInput
          key={marker.id}
          // Or the letters meant for a new marker would pick tools, and B would black out the TV.
          autoFocus={marker.label === ""}
          aria-label={t("label")}
          placeholder={t("label")}
          maxLength={LIMITS.name}
          value={marker.label}
          onDone={(label) => send({ type: "marker", id: marker.id, change: { label } })}
        />
      ) : (
        <strong className="chosen">{token?.name ?? (trap?.label || terms("trap"))}</strong>
      )}
      {token && <TokenButtons token={token} />}
      {marker && <MarkerButtons marker={marker} />}
      {trap && <TrapStates trap={trap} />}
      {(creature || marker) && <IconButton icon="bin" label={t("remove")} shortcut="Delete" onClick={remove} />}
    </>
  );
}
