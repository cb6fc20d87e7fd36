import { type ReactNode, useState } from "react";
import { isolate } from "../../../text/isolate.ts";
import { currentLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { clockTime } from "../../locales/game.ts";
import { describeEntry } from "../../locales/protocol.ts";
import { isUnsealed } from "../../rules/position.ts";
import type { ProtocolEntry } from "../../rules/protocol.ts";
import { useConsole } from "./context.ts";

const FIRST_SHOWN = 100;

const t = translator("protocol");

export function Exports({ sheet }: { sheet: "results" | "protocol" }): ReactNode {
  const { id, room, spoilers } = useConsole();
  const path = `/api/games/${id}/export/${sheet}`;
  const query = new URLSearchParams({ lang: currentLanguage(), sealed: spoilers ? "show" : "hide" });
  return (
    <div className="row">
      {["xlsx", "csv"].map((format) => (
        <a key={format} className="button compact" href={`${path}/${format}?${query}`} download>
          <Icon name="download" /> {t(sheet, { format: format.toUpperCase() })}
        </a>
      ))}
      {sheet === "results" && !isUnsealed(room.position) && (
        <p className="muted small">{t(spoilers ? "sealed" : "withoutSealed")}</p>
      )}
    </div>
  );
}

export function Protocol(): ReactNode {
  const { protocol, case: played } = useConsole();
  const [all, setAll] = useState(false);
  const line = (entry: ProtocolEntry, index: number): ReactNode => {
    const { action, subject } = describeEntry(entry, played, currentLanguage());
    return (
      <li key={index} className="entry small">
        <time className="muted figure">{clockTime(entry.at)}</time>
        <p>
          <strong>{action}</strong>{" "}
          <span className="muted">
            {[entry.team, subject, entry.detail].flatMap((part) => (part ? isolate(part) : [])).join(" · ")}
          </span>
        </p>
      </li>
    );
  };
  const lines = protocol.map(line).slice(all ? 0 : -FIRST_SHOWN);
  return (
    <>
      <Exports sheet="protocol" />
      {protocol.length === 0 && <p className="muted">{t("empty")}</p>}
      <ul className="lines">{lines.reverse()}</ul>
      {!all && protocol.length > FIRST_SHOWN && <Button onClick={() => setAll(true)}>{t("all")}</Button>}
    </>
  );
}
