import { type ReactNode, useState } from "react";
import { Button } from "../../../ui/Button.tsx";
import { tabMemory } from "../../../ui/memory.ts";
import { translator } from "../../../ui/translator.ts";
import { useSeat } from "./seat.ts";

const t = translator({
  intro: { ru: "Партию правили после сохранения. Пропущено:", en: "The campaign was edited after this save. Skipped:" },
  understood: { ru: "Понятно", en: "Got it" },
  named: { ru: "{{kind}} «{{name}}»", en: "{{kind}} “{{name}}”" },
  card: { ru: "карточка", en: "card" },
  token: { ru: "токен", en: "token" },
  marker: { ru: "маркер", en: "marker" },
  trap: { ru: "ловушка", en: "trap" },
  door: { ru: "дверь", en: "door" },
  player: { ru: "игрок", en: "player" },
  npc: { ru: "НПС", en: "NPC" },
  material: { ru: "материал", en: "material" },
  path: { ru: "путь токена", en: "the path of" },
});

/** What a loaded save held that the campaign no longer has. */
export function Skipped(): ReactNode {
  const { id, show } = useSeat();
  const key = `storyhall skipped ${id}`;
  const [read, setRead] = useState(() => tabMemory.getItem(key) !== null);
  if (read || show.skipped.length === 0) return null;
  const things = show.skipped.map(({ kind, name }) => (name ? t("named", { kind: t(kind), name }) : t(kind)));
  const dismiss = (): void => {
    tabMemory.setItem(key, "read");
    setRead(true);
  };
  return (
    <div className="banner small" role="status">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and the keyboard must reach it */}
      <p className="grow skipped" tabIndex={0}>
        {t("intro")} {things.join(", ")}.
      </p>
      <Button compact onClick={dismiss}>
        {t("understood")}
      </Button>
    </div>
  );
}
