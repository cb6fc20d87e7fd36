import { type ReactNode, useState } from "react";
import type { Language } from "../../../text/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { request } from "../../../ui/request.ts";
import { toast } from "../../../ui/toasts.tsx";
import { translator } from "../../../ui/translator.ts";
import type { Preparation } from "../../server/library/game-routes.ts";
import { Library, VenueWarning } from "./Library.tsx";
import { LANGUAGE_NAMES, refusalOf } from "./words.ts";

const t = translator({
  swap: { ru: "Заменить дело", en: "Swap the case" },
  swapHelp: {
    ru: "Код игры, дата и площадка останутся. Таймеры и цену подсказки новое дело принесёт свои.",
    en: "The game code, date and venue stay. A new case brings its own timers and price of the hint.",
  },
  swapped: { ru: "Дело заменено", en: "The case is swapped" },
});

interface Props {
  id: string;
  game: Preparation;
  onDone(): void;
}

function Choice({ id, game, onDone }: Props): ReactNode {
  const swap = async (chosen: string, language: Language): Promise<void> => {
    const reply = await request("PUT", `/api/games/${id}/case`, { case: chosen, language });
    toast(reply.ok ? t("swapped") : refusalOf(reply), reply.ok ? "good" : "bad");
    onDone();
  };
  const isCurrent = (chosen: string, language: Language): boolean =>
    chosen === game.case.id && language === game.case.language;
  return (
    <Modal title={t("swap")} wide onClose={onDone}>
      <p className="muted">{t("swapHelp")}</p>
      <Library
        compact
        language={game.case.language}
        actions={(card) => (
          <>
            <VenueWarning card={card} venue={game.settings.venue} />
            {card.editions.map(({ language, title }) => (
              <Button
                key={language}
                compact
                icon={isCurrent(card.id, language) ? "check" : undefined}
                aria-pressed={isCurrent(card.id, language)}
                aria-label={`${title}: ${LANGUAGE_NAMES[language]}`}
                onClick={() => swap(card.id, language)}
              >
                {LANGUAGE_NAMES[language]}
              </Button>
            ))}
          </>
        )}
      />
    </Modal>
  );
}

export function SwapCase({ id, game, onDone }: Props): ReactNode {
  const [choosing, setChoosing] = useState(false);
  const close = (): void => {
    setChoosing(false);
    onDone();
  };
  return (
    <>
      <Button onClick={() => setChoosing(true)}>{t("swap")}</Button>
      {choosing && <Choice id={id} game={game} onDone={close} />}
    </>
  );
}
