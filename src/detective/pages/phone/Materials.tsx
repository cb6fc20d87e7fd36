import { type ReactNode, useEffect, useRef, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Fold } from "../../../ui/form-parts.tsx";
import { stageName } from "../../locales/game.ts";
import type { StageView } from "../../rules/views/materials.ts";
import { useChange } from "../shared/changes.ts";
import { passagesOf } from "../shared/markdown.tsx";
import { usePhone } from "./context.ts";
import { Exhibit } from "./Exhibit.tsx";
import { Reader } from "./Reader.tsx";
import type { ReadDocuments } from "./read-documents.ts";

const t = translator("materials");

export function Transcript({ stage, open = false }: { stage: StageView; open?: boolean }): ReactNode {
  const line = ({ speaker, text }: StageView["transcript"][number], index: number): ReactNode => (
    <p key={index} className="transcript">
      {speaker && <strong>{speaker}: </strong>}
      {text}
    </p>
  );
  return (
    <Fold title={t("transcript")} open={open}>
      {stage.transcript.map(line)}
    </Fold>
  );
}

function Flags({ onOpen }: { onOpen(id: string): void }): ReactNode {
  const { team, materials, nickname } = usePhone();
  if (team.notes.flags.length === 0) return null;
  return (
    <Fold title={`${t("flagged")} · ${team.notes.flags.length}`}>
      {team.notes.flags.map(({ document, passage, by }) => {
        const source = materials.documents.find(({ id }) => id === document);
        return (
          <button key={`${document} ${passage}`} type="button" className="excerpt" onClick={() => onOpen(document)}>
            <span>{passagesOf(source?.text ?? "")[passage]?.text}</span>
            <span className="muted small">{[source?.title, nickname(by)].filter(Boolean).join(" · ")}</span>
          </button>
        );
      })}
    </Fold>
  );
}

function People(): ReactNode {
  const { materials, url } = usePhone();
  return (
    <section className="stack">
      <h3 className="divider">{t("people")}</h3>
      <ul className="stack">
        {[...(materials.victim ? [materials.victim] : []), ...materials.suspects].map((person) => (
          <li key={person.name} className="person">
            <span className="clipped-photo">
              <img src={url(person.portrait)} alt="" />
            </span>
            <div>
              {person === materials.victim && <p className="stamp">{t("victim")}</p>}
              <h4>{person.name}</h4>
              <p className="kind">{person.role}</p>
              <p>{person.about}</p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

function CaseFile({ unread, onOpen }: { unread: string[]; onOpen(id: string): void }): ReactNode {
  const { room, materials } = usePhone();
  const all = materials.documents.length;
  return (
    <div className="folder stack">
      <header className="folder-label">
        <p className="kind">
          <span>{t("case", { code: room.code })}</span>
          {all > 0 && <span>{t("progress", { read: all - unread.length, all })}</span>}
        </p>
        <h2>{room.title}</h2>
      </header>
      <Flags onOpen={onOpen} />
      {[...materials.stages].reverse().map((stage) => {
        const documents = materials.documents.filter((document) => document.stage === stage.number);
        return (
          <section key={stage.number} className="stack">
            <h3 className="divider">
              <span className="eyebrow">{stageName(stage.number)}</span> {stage.title}
            </h3>
            {documents.length > 0 && (
              <div className="exhibits">
                {documents.map((document) => (
                  <Exhibit
                    key={document.id}
                    document={document}
                    unread={unread.includes(document.id)}
                    onOpen={() => onOpen(document.id)}
                  />
                ))}
              </div>
            )}
            <Transcript stage={stage} open={materials.stages.length === 1} />
          </section>
        );
      })}
      <People />
    </div>
  );
}

/** An open document is a step in the tab's history, so the phone's own Back closes it and stays in the game. */
function useOpenDocument(): [string | null, (id: string | null) => void] {
  const [open, setOpen] = useState<string | null>(null);
  useEffect(() => {
    const close = (): void => setOpen(null);
    addEventListener("popstate", close);
    return () => removeEventListener("popstate", close);
  }, []);
  const change = (id: string | null): void => {
    if (id !== null && history.state !== "reading") history.pushState("reading", "");
    setOpen(id);
  };
  return [open, change];
}

function focus(pane: HTMLElement | null): void {
  pane?.focus();
}

export function Materials({ hidden, unread, markRead }: { hidden: boolean } & ReadDocuments): ReactNode {
  const [open, setOpen] = useOpenDocument();
  const show = (id: string | null): void => {
    if (id !== null) markRead(id);
    setOpen(id);
  };
  const desk = useRef<HTMLDivElement>(null);
  useChange(open, (now, read) => now ?? desk.current?.querySelector<HTMLElement>(`[data-document="${read}"]`)?.focus());
  const document = usePhone().materials.documents.find(({ id }) => id === open);
  return (
    <>
      <div className="pane desk" hidden={hidden || document !== undefined} ref={desk}>
        <CaseFile unread={unread} onOpen={show} />
      </div>
      {document && (
        <div key={document.id} className="pane stack" hidden={hidden} tabIndex={-1} ref={focus}>
          <Reader document={document} onOpen={show} />
        </div>
      )}
    </>
  );
}
