import { type ReactNode, useRef, useState } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { PageTitle } from "../../../ui/pieces.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { explain } from "../../../ui/words.ts";
import { positionName } from "../../locales/game.ts";
import { mayShowRules } from "../../rules/intervals.ts";
import { hasStarted, isOver, nameOf } from "../../rules/position.ts";
import { useChange } from "../shared/changes.ts";
import { AnswerRound } from "./AnswerRound.tsx";
import { Board, BoardPanel } from "./Board.tsx";
import { CaseFile } from "./CaseFile.tsx";
import { Checklist } from "./Checklist.tsx";
import { Closing } from "./Closing.tsx";
import { useConsole } from "./context.ts";
import { Header } from "./Header.tsx";
import { Break, RulesSwitch } from "./Intervals.tsx";
import { LateOffers } from "./LateOffers.tsx";
import { NextStep } from "./NextStep.tsx";
import { OnAir } from "./OnAir.tsx";
import { Picks } from "./Picks.tsx";
import { Protocol } from "./Protocol.tsx";
import { Queue } from "./Queue.tsx";
import { RehearsalBar } from "./Rehearsal.tsx";
import { Sound } from "./Sound.tsx";
import { Stage } from "./Stage.tsx";
import { Teams } from "./Teams.tsx";
import { Teleprompter } from "./Teleprompter.tsx";

const t = translator("consolePage");

type Panel = "table" | "protocol" | "case";

function Now(): ReactNode {
  const { room, round } = useConsole();
  const { position } = room;
  if (round) return <AnswerRound round={round} />;
  if (!hasStarted(position)) return <Checklist />;
  if (position.at === "REVEAL") return <Teleprompter />;
  return isOver(position) ? <Closing /> : <Stage />;
}

export function Console({ trouble }: { trouble: string | null }): ReactNode {
  const { room, board, online } = useConsole();
  const over = isOver(room.position);
  const showsBoard = over || room.position.at === "BETWEEN";
  const panels: Panel[] = showsBoard || board.rows.length === 0 ? ["protocol", "case"] : ["table", "protocol", "case"];
  const [chosen, setPanel] = useState<Panel>("table");
  const panel = panels.includes(chosen) ? chosen : "protocol";
  const main = useRef<HTMLElement>(null);
  useChange(nameOf(room.position), () => main.current?.firstElementChild?.scrollIntoView());
  return (
    <div className="console">
      <PageTitle>{`${positionName(room.position)} · ${isolate(room.title)}`}</PageTitle>
      <Header />
      <div className="console-body">
        <main className="stack" ref={main}>
          {!online && <p className="banner bad">{t("offline")}</p>}
          {trouble && <p className="banner bad">{explain(trouble)}</p>}
          {room.rehearsal && !over && <RehearsalBar />}
          <OnAir />
          <Now />
          {mayShowRules(room.position) && <RulesSwitch />}
          {room.position.at === "BETWEEN" && <Break stage={room.position.stage} />}
          {!over && <Queue />}
          {!over && <LateOffers />}
          {(room.position.at === "GRADING_4" || room.position.at === "REVEAL") && <Picks />}
          {showsBoard && <Board />}
          <Teams />
        </main>
        <aside className="stack" aria-label={t("panels")}>
          <Sound />
          <Tabs
            label={t("panels")}
            tabs={panels.map((id) => ({ id, title: t(id) }))}
            current={panel}
            onChange={setPanel}
          />
          {panel === "table" && <BoardPanel />}
          {panel === "protocol" && <Protocol />}
          {panel === "case" && <CaseFile />}
        </aside>
      </div>
      <NextStep />
    </div>
  );
}
