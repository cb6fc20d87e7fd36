import { type ReactNode, useState } from "react";
import type { Language } from "../../../text/language.ts";
import { nameOfLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { request } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { toast } from "../../../ui/toasts.tsx";
import type { Preparation } from "../../server/preparation-routes.ts";
import { Library, VenueWarning } from "./Library.tsx";

const t = translator("swapCase");

interface Props {
  id: string;
  game: Preparation;
  onDone(): void;
}

function Choice({ id, game, onDone }: Props): ReactNode {
  const swap = async (chosen: string, language: Language): Promise<void> => {
    const reply = await request("PUT /api/games/:id/case", { id, body: { case: chosen, language } });
    toast(reply.ok ? t("swapped") : reply.message, reply.ok ? "good" : "bad");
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
                aria-label={`${title}: ${nameOfLanguage(language)}`}
                onClick={() => swap(card.id, language)}
              >
                {nameOfLanguage(language)}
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
