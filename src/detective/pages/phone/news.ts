import { toast } from "../../../ui/toasts.tsx";
import { translator } from "../../../ui/translator.ts";
import { words } from "../../locales/game.ts";
import { isPlaying } from "../../rules/timer.ts";
import { useChange } from "../shared/changes.ts";
import { useTable } from "./seat.ts";

const t = translator({
  timeAdded: {
    ru: ["Ведущий добавил {{count}} минуту", "Ведущий добавил {{count}} минуты", "Ведущий добавил {{count}} минут"],
    en: ["The host has added {{count}} minute", "The host has added {{count}} minutes"],
  },
  ownTimeAdded: { ru: "Ведущий добавил вашей команде время", en: "The host has given your team more time" },
  timeCut: { ru: "Ведущий сократил время", en: "The host has taken time off" },
  resumed: { ru: "Время пошло", en: "The clock is running again" },
  youCaptain: { ru: "Теперь капитан — вы", en: "You are the captain now" },
  newCaptain: { ru: "Новый капитан: {{name}}", en: "New captain: {{name}}" },
  hint: { ru: "Капитан купил подсказку: она в бланке", en: "Your captain bought the hint: it is in the form" },
  newDocument: { ru: "В материалах новый документ", en: "There is a new document in the materials" },
});

/** Tells of changes that a player who is reading would miss. */
export function useNews(): void {
  const { room, team, materials, isCaptain, nickname } = useTable();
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
