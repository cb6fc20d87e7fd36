import { type ReactNode, useId } from "react";
import { translator } from "../../../text/translator.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { words } from "../../locales/game.ts";
import type { DocumentView } from "../../rules/views/materials.ts";
import { usePhone } from "./context.ts";

const t = translator("exhibit");
const kindName = translator("documentKind");

interface Props {
  document: DocumentView;
  unread: boolean;
  onOpen(): void;
}

/** A document as it lies in the case file: a small likeness, on the same paper as the whole of it. */
export function Exhibit({ document: { id, kind, title, image }, unread, onOpen }: Props): ReactNode {
  const { team, nickname, url } = usePhone();
  const label = useId();
  const reader = nickname(team.notes.claims[id]);
  const flags = team.notes.flags.filter(({ document }) => document === id).length;
  return (
    <button
      type="button"
      className="exhibit"
      data-document={id}
      data-unread={unread}
      aria-labelledby={`${label}title`}
      aria-describedby={`${label}kind ${label}state ${label}notes`}
      onClick={onOpen}
    >
      <span className="paper" data-kind={kind}>
        <span id={`${label}kind`} className="kind">
          {kindName(kind)}
        </span>
        <strong id={`${label}title`}>{title}</strong>
        {image ? (
          <img src={url(image.file)} alt="" />
        ) : (
          <span className="sketch">
            <i />
            <i />
            <i />
          </span>
        )}
      </span>
      <span id={`${label}state`} className="sticker">
        {!unread && <Icon name="check" />}
        {t(unread ? "new" : "read")}
      </span>
      <span id={`${label}notes`} className="tags">
        {flags > 0 && (
          <span>
            <Icon name="flag" />
            <span className="unseen">{t("flags")}</span> {flags}
          </span>
        )}
        {reader && (
          <span>
            <Icon name="eye" /> <span className="typed-name">{words("reading", { name: reader })}</span>
          </span>
        )}
      </span>
    </button>
  );
}
