import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { digitKeys, useKeys } from "../../../ui/keys.ts";
import { Confirm, Modal } from "../../../ui/Modal.tsx";
import type { CardLink } from "../../rules/panel-view.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Still } from "../controls/Still.tsx";
import { EndButton } from "./EndDialog.tsx";
import { usePanel } from "./panel-context.ts";

const t = translator("choices");

function CardStill({ card }: { card: CardLink | undefined }): ReactNode {
  return <Still campaign={usePanel().library.campaignId} picture={card?.picture ?? null} icon="map" />;
}

function AllCards({ onPick, onClose }: { onPick(key: string): void; onClose(): void }): ReactNode {
  const { library, card: current } = usePanel();
  return (
    <Modal title={t("all")} onClose={onClose} wide>
      <div className="gallery">
        {library.cards.map((card) => (
          <button
            key={card.key}
            type="button"
            className="pick"
            aria-current={card.key === current?.key}
            onClick={() => onPick(card.key)}
          >
            <CardStill card={card} />
            <strong>{card.title}</strong>
            {!card.inGraph && <span className="muted small">{t("outside")}</span>}
          </button>
        ))}
      </div>
    </Modal>
  );
}

export function Choices(): ReactNode {
  const { card, library, show, send } = usePanel();
  const [browsing, setBrowsing] = useState(false);
  const [leaving, setLeaving] = useState<{ card: string | null } | null>(null);
  const go = async (to: string | null): Promise<void> => {
    setBrowsing(false);
    const answer = await send({ type: "go", card: to, leaveCombat: false });
    if (!answer.ok && answer.code === "in-combat") setLeaving({ card: to });
  };
  const choices = card?.choices ?? [];
  useKeys(digitKeys(choices.slice(0, 9), ({ to }) => go(to)));

  return (
    <nav className="choices" aria-label={t("choices")}>
      <IconButton icon="back" label={t("back")} disabled={!show.canGoBack} onClick={() => go(null)} />
      <IconButton icon="cards" label={t("all")} onClick={() => setBrowsing(true)} />
      <div className="ways">
        {choices.map(({ id, label, to }, index) => (
          <button key={id} type="button" className="pick" onClick={() => go(to)}>
            <CardStill card={library.cards.find(({ key }) => key === to)} />
            <strong>{label}</strong>
            {index < 9 && (
              <span aria-hidden="true">
                <kbd>{index + 1}</kbd>
              </span>
            )}
          </button>
        ))}
        {card && choices.length === 0 && (
          <>
            <p className="muted">{t("none")}</p>
            <EndButton />
          </>
        )}
        {!card && (
          <Button look="primary" onClick={() => setBrowsing(true)}>
            {t("pick")}
          </Button>
        )}
      </div>
      {browsing && <AllCards onPick={go} onClose={() => setBrowsing(false)} />}
      {leaving && (
        <Confirm
          title={t("inCombat")}
          action={t("leave")}
          onConfirm={() => send({ type: "go", ...leaving, leaveCombat: true })}
          onClose={() => setLeaving(null)}
        >
          <p className="muted">{t("inCombatHelp")}</p>
        </Confirm>
      )}
    </nav>
  );
}
