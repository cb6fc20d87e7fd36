import { translator } from "../../../text/translator.ts";
import { toast } from "../../../ui/toasts.tsx";
import { words } from "../../locales/game.ts";
import { isPlaying } from "../../rules/timer.ts";
import { useChange } from "../shared/changes.ts";
import { usePhone } from "./context.ts";

const t = translator("news");

/** Tells of changes that a player who is reading would miss. */
export function useNews(): void {
  const { room, team, materials, isCaptain, nickname } = usePhone();
  const { timer } = room;
  const ownTime = timer ? Math.max(0, (team.deadline ?? 0) - timer.endsAt) : null;
  useChange(timer?.addedMs, (now, before) => {
    if (now === undefined || before === undefined) return;
    if (now > before) toast(t("timeAdded", { count: (now - before) / 60_000 }), "good");
    else toast(t("timeCut"));
  });
  useChange(ownTime, (now, before) => {
    if (now === null || before === null) return;
    if (now > before) toast(t("ownTimeAdded"), "good");
    else toast(t("timeCut"));
  });
  useChange(timer?.pausedAt, (pausedAt, before) => {
    if (typeof pausedAt === "number") toast(words("paused"));
    else if (pausedAt === null && typeof before === "number" && isPlaying(room)) toast(t("resumed"));
  });
  useChange(team.captain, (captain) =>
    toast(isCaptain ? t("youCaptain") : t("newCaptain", { name: nickname(captain) })),
  );
  useChange(team.hint !== null, () => isCaptain || toast(t("hint")));
  useChange(materials, (now, before) => {
    const sameStage = now.stages.length === before.stages.length;
    if (sameStage && now.documents.length > before.documents.length) toast(t("newDocument"));
  });
}
