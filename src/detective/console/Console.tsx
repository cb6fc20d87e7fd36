import { type ReactNode, useState } from "react";
import { Tabs } from "../../ui/Tabs.tsx";
import { translator } from "../../ui/translator.ts";
import { explain } from "../../ui/words.ts";
import { hasStarted, isOver, isUnsealed } from "../rules/position.ts";
import { Bets } from "../shared/Bets.tsx";
import { Standings } from "../shared/Standings.tsx";
import { words } from "../words/game.ts";
import { CaseFile, SpoilerSwitch } from "./CaseFile.tsx";
import { Checklist } from "./Checklist.tsx";
import { Closing } from "./Closing.tsx";
import { Header } from "./Header.tsx";
import { LateOffers } from "./LateOffers.tsx";
import { NextStep } from "./NextStep.tsx";
import { Exports, Protocol } from "./Protocol.tsx";
import { Queue } from "./Queue.tsx";
import { RehearsalBar } from "./Rehearsal.tsx";
import { Sound } from "./Sound.tsx";
import { Stage } from "./Stage.tsx";
import { useDesk } from "./seat.ts";
import { Teams } from "./Teams.tsx";
import { Teleprompter } from "./Teleprompter.tsx";

const t = translator({
  panels: { ru: "Панели", en: "Panels" },
  table: { ru: "Доска", en: "Board" },
  protocol: { ru: "Протокол", en: "Protocol" },
  case: { ru: "Дело", en: "Case" },
  noScores: { ru: "Счёт появится после первого этапа.", en: "Scores appear after the first stage." },
  offline: {
    ru: "Консоль без связи. Таймер идёт на сервере, команды играют дальше.",
    en: "The console is offline. The timer runs on the server, and the teams play on.",
  },
});

function Board(): ReactNode {
  const { board, marking, spoilers, room } = useDesk();
  const rows = spoilers && hasStarted(room.position) ? marking.table : board.rows;
  return (
    <>
      {!isUnsealed(room.position) && <SpoilerSwitch />}
      {rows.length > 0 ? <Standings rows={rows} /> : <p className="muted">{t("noScores")}</p>}
      {board.bets && <h2>{words("bets")}</h2>}
      {board.bets && <Bets bets={board.bets} />}
      {rows.length > 0 && <Exports sheet="results" />}
    </>
  );
}

function Now(): ReactNode {
  const { position } = useDesk().room;
  if (!hasStarted(position)) return <Checklist />;
  if (position.at === "REVEAL") return <Teleprompter />;
  return isOver(position) ? <Closing /> : <Stage />;
}

export function Console({ trouble }: { trouble: string | null }): ReactNode {
  const { room, online } = useDesk();
  const [panel, setPanel] = useState<"table" | "protocol" | "case">("table");
  const over = isOver(room.position);
  return (
    <div className="console">
      <Header />
      <div className="console-body">
        <main className="stack">
          {!online && <p className="banner bad">{t("offline")}</p>}
          {trouble && <p className="banner bad">{explain(trouble)}</p>}
          {room.rehearsal && !over && <RehearsalBar />}
          <Now />
          {!over && <Queue />}
          {!over && <LateOffers />}
          <Teams />
        </main>
        <aside className="stack" aria-label={t("panels")}>
          <Sound />
          <Tabs
            label={t("panels")}
            tabs={(["table", "protocol", "case"] as const).map((id) => ({ id, title: t(id) }))}
            current={panel}
            onChange={setPanel}
          />
          {panel === "table" && <Board />}
          {panel === "protocol" && <Protocol />}
          {panel === "case" && <CaseFile />}
        </aside>
      </div>
      <NextStep />
    </div>
  );
}
