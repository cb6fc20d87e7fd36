import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { words } from "../../locales/game.ts";
import { isOver } from "../../rules/position.ts";
import type { DocumentView } from "../../rules/views/materials.ts";
import { Paper } from "../shared/Paper.tsx";
import { usePhone } from "./context.ts";

const t = translator("reader");

export function Reader({ document, onOpen }: { document: DocumentView; onOpen(id: string | null): void }): ReactNode {
  const { room, team, materials, phone, you, url, nickname } = usePhone();
  const reader = team.notes.claims[document.id];
  const following = materials.documents[materials.documents.indexOf(document) + 1];
  const over = isOver(room.position);
  const margin = (passage: number): ReactNode => {
    const on = team.notes.flags.some((flag) => flag.document === document.id && flag.passage === passage);
    const toggle = (): unknown => phone.send({ type: "flag", document: document.id, passage, on: !on });
    return (
      <button type="button" className="flag" aria-label={t("flag")} aria-pressed={on} disabled={over} onClick={toggle}>
        <Icon name="flag" />
      </button>
    );
  };
  return (
    <>
      <div className="row spread">
        <Button compact icon="back" onClick={() => onOpen(null)}>
          {t("back")}
        </Button>
        <Button
          compact
          icon="eye"
          aria-pressed={reader === you}
          disabled={over}
          onClick={() => phone.send({ type: "claim", document: document.id, on: reader !== you })}
        >
          {t("claim")}
        </Button>
      </div>
      {reader !== you && nickname(reader) && (
        <p className="muted small">{words("reading", { name: nickname(reader) })}</p>
      )}
      <Paper document={document} imageUrl={url} margin={margin} />
      <div className="actions">
        <Button icon="back" aria-label={t("back")} onClick={() => onOpen(null)} />
        {following && <Button onClick={() => onOpen(following.id)}>{t("next")}</Button>}
      </div>
    </>
  );
}
