import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import type { Marker, Trap } from "../../campaign/campaign.ts";
import { TRAP_STATES } from "../../campaign/kinds.ts";
import type { MasterToken } from "../../rules/board.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { terms } from "../controls/terms.ts";
import { usePanel } from "./panel-context.ts";

const t = translator("pieceButtons");

const TRAP_ICONS = { hidden: "hidden", revealed: "eye", triggered: "explosion", disarmed: "check" } as const;

export function VisibilityButton({ hidden, onClick }: { hidden: boolean; onClick(): void }): ReactNode {
  if (hidden) return <IconButton icon="hidden" className="unlit" label={t("show")} onClick={onClick} />;
  return <IconButton icon="eye" label={t("hide")} onClick={onClick} />;
}

export function TokenButtons({ token: { id, kind, hidden, route, stretch } }: { token: MasterToken }): ReactNode {
  const { send } = usePanel();
  const next = stretch ? "pause" : "go";
  const walk = (action: "go" | "pause" | "rewind"): unknown => send({ type: "walk", id, action });
  return (
    <>
      {route && <IconButton icon="rewind" label={t("rewind")} onClick={() => walk("rewind")} />}
      {route && <IconButton icon={stretch ? "pause" : "play"} label={t(next)} onClick={() => walk(next)} />}
      {kind !== "player" && (
        <VisibilityButton hidden={hidden} onClick={() => send({ type: "token", id, change: { hidden: !hidden } })} />
      )}
    </>
  );
}

export function MarkerButtons({ marker: { id, shown } }: { marker: Marker }): ReactNode {
  const { send } = usePanel();
  return <VisibilityButton hidden={!shown} onClick={() => send({ type: "marker", id, change: { shown: !shown } })} />;
}

export function TrapStates({ trap }: { trap: Trap }): ReactNode {
  const { send } = usePanel();
  return TRAP_STATES.map((state) => (
    <IconButton
      key={state}
      icon={TRAP_ICONS[state]}
      label={terms(state)}
      pressed={trap.state === state}
      onClick={() => send({ type: "trap", id: trap.id, state })}
    />
  ));
}
