import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { toggled } from "../../../ui/toggled.ts";
import { Still } from "../controls/Still.tsx";
import { FigurePicker } from "./FigurePicker.tsx";
import { usePanel } from "./panel-context.ts";
import { Section } from "./Section.tsx";

const t = translator("showTab");

export function ShowTab(): ReactNode {
  const { library, notes, show, send } = usePanel();
  const { campaignId, npcs } = library;
  const { materials, avatars } = show;
  const arrange = (change: { materials?: string[]; avatars?: string[] }): unknown => send({ type: "arrange", change });
  return (
    <>
      <Section title={t("materials")}>
        {library.materials.length === 0 && <p className="muted small">{t("noMaterials")}</p>}
        <div className="gallery">
          {library.materials.map(({ id, name, picture, text }) => (
            <button
              key={id}
              type="button"
              className="pick"
              aria-pressed={materials.includes(id)}
              onClick={() => arrange({ materials: toggled(materials, id) })}
            >
              {picture === null && text ? (
                <span className="still letter" aria-hidden="true">
                  {text}
                </span>
              ) : (
                <Still campaign={campaignId} picture={picture ? { id: picture, video: false } : null} icon="page" />
              )}
              <span className="small">{name}</span>
            </button>
          ))}
        </div>
      </Section>
      <Section title={t("avatars")}>
        {npcs.length === 0 && <p className="muted small">{t("noNpcs")}</p>}
        <FigurePicker figures={npcs} picked={avatars} onPick={(id) => arrange({ avatars: toggled(avatars, id) })} />
        {npcs
          .filter(({ id }) => notes.has(id) && avatars.includes(id))
          .map(({ id, name }) => (
            <p key={id} className="notes">
              <strong>{name}: </strong>
              {notes.get(id)}
            </p>
          ))}
      </Section>
      <Button
        compact
        disabled={materials.length + avatars.length === 0}
        onClick={() => arrange({ materials: [], avatars: [] })}
      >
        {t("clear")}
      </Button>
    </>
  );
}
