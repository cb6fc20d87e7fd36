import "./controls.css";
import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import type { SaveRow } from "../../server/saves.ts";
import { dateAndTime } from "./date.ts";
import { Glyph } from "./Glyph.tsx";

const t = translator("saveList");

function SaveLine({ row: { name, savedAt, cardTitle, thumbnail, problem } }: { row: SaveRow }): ReactNode {
  // A save with no name of its own is called by its date already.
  const facts = [savedAt > 0 && dateAndTime(savedAt), cardTitle].filter((fact) => fact && fact !== name);
  return (
    <>
      <span className="still">{thumbnail ? <img src={thumbnail} alt="" /> : <Glyph name="floppy" />}</span>
      <span className="grow two-lines">
        <strong title={name}>{name || t("unnamed")}</strong>
        <span className="muted small">{facts.join(" · ")}</span>
        {problem && <span className="bad small">{t(problem)}</span>}
      </span>
    </>
  );
}

interface Props {
  rows: SaveRow[];
  picked: string | null;
  onPick(row: SaveRow): void;
  /** Buttons beside a row. */
  actions?(row: SaveRow): ReactNode;
}

/** The list in the save dialog and in the load dialog. */
export function SaveList({ rows, picked, onPick, actions }: Props): ReactNode {
  if (rows.length === 0) return <p className="muted">{t("none")}</p>;
  return (
    <ul className="picks saves" aria-label={t("list")}>
      {rows.map((row) => (
        <li key={row.id}>
          <button
            type="button"
            className="pick"
            aria-pressed={row.id === picked}
            disabled={row.problem !== null}
            onClick={() => onPick(row)}
          >
            <SaveLine row={row} />
          </button>
          {actions?.(row)}
        </li>
      ))}
    </ul>
  );
}
