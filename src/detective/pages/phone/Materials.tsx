import { type ReactNode, useEffect, useRef, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Fold } from "../../../ui/form-parts.tsx";
import { Icon, type IconName } from "../../../ui/Icon.tsx";
import { stageName, words } from "../../locales/game.ts";
import type { DocumentView, StageView } from "../../rules/views/materials.ts";
import { useChange } from "../shared/changes.ts";
import { passagesOf } from "../shared/markdown.tsx";
import { usePhone } from "./context.ts";
import { Reader } from "./Reader.tsx";

const ICONS: Partial<Record<DocumentView["kind"], IconName>> = {
  chat: "chat",
  plan: "map",
  photo: "camera",
  note: "pen",
  log: "screen",
  statement: "people",
};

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

function Shelf({ onOpen }: { onOpen(id: string): void }): ReactNode {
  const { materials, team, nickname, url } = usePhone();
  const card = ({ id, kind, title }: DocumentView): ReactNode => {
    const reader = nickname(team.notes.claims[id]);
    return (
      <button key={id} type="button" className="document" data-document={id} onClick={() => onOpen(id)}>
        <Icon name={ICONS[kind] ?? "page"} />
        <span className="grow">
          {title}
          {reader && <span className="reader">{words("reading", { name: reader })}</span>}
        </span>
        <Icon name="next" />
      </button>
    );
  };
  return (
    <>
      <Flags onOpen={onOpen} />
      {[...materials.stages].reverse().map((stage) => (
        <section key={stage.number} className="stack shelf">
          <p className="eyebrow">{stageName(stage.number)}</p>
          <h2>{stage.title}</h2>
          {materials.documents.filter((document) => document.stage === stage.number).map(card)}
          <Transcript stage={stage} open={materials.stages.length === 1} />
        </section>
      ))}
      <h2>{t("people")}</h2>
      <ul className="stack">
        {[...(materials.victim ? [materials.victim] : []), ...materials.suspects].map((person) => (
          <li key={person.name} className="person">
            <img src={url(person.portrait)} alt="" />
            <div>
              <h3>{person.name}</h3>
              <p className="eyebrow">{person.role}</p>
              <p className="muted small">{person.about}</p>
            </div>
          </li>
        ))}
      </ul>
    </>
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

export function Materials({ hidden }: { hidden: boolean }): ReactNode {
  const [open, setOpen] = useOpenDocument();
  const shelf = useRef<HTMLDivElement>(null);
  useChange(
    open,
    (now, read) => now ?? shelf.current?.querySelector<HTMLElement>(`[data-document="${read}"]`)?.focus(),
  );
  const document = usePhone().materials.documents.find(({ id }) => id === open);
  return (
    <>
      <div className="pane stack" hidden={hidden || document !== undefined} ref={shelf}>
        <Shelf onOpen={setOpen} />
      </div>
      {document && (
        <div key={document.id} className="pane stack" hidden={hidden} tabIndex={-1} ref={focus}>
          <Reader document={document} onOpen={setOpen} />
        </div>
      )}
    </>
  );
}
