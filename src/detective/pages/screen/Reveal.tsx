import "./reveal.css";
import type { ReactNode } from "react";
import { STAGES } from "../../case/case.ts";
import { figure, placeName, words } from "../../locales/game.ts";
import type { Row } from "../../rules/scores.ts";
import type { RoomView } from "../../rules/views/room.ts";
import type { SlideView } from "../../rules/views/slides.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { Ranking } from "./Board.tsx";
import { Course } from "./Course.tsx";
import { Named, Podium } from "./Podium.tsx";
import { Chapter } from "./reveal/Chapter.tsx";
import { Inquiry } from "./reveal/Inquiry.tsx";
import { Pick } from "./reveal/Pick.tsx";
import { Solvers } from "./reveal/Solvers.tsx";
import { Unmasking } from "./reveal/Unmasking.tsx";
import { Heading, Title } from "./Title.tsx";
import { t } from "./words.ts";

function RankedTeam({ row }: { row: Row }): ReactNode {
  return (
    <div className="place" data-place={row.place}>
      <p className="medal">
        <Avatar emoji={row.emoji} look={row.look} />
        <strong>{placeName(row.place)}</strong>
      </p>
      <Named row={row} />
      <Course value={(stage) => figure(row.stages[stage - 1] ?? 0)} />
    </div>
  );
}

export function Reveal({ slide, room }: { slide: SlideView; room: RoomView }): ReactNode {
  switch (slide.kind) {
    case "lineup":
    case "clue":
    case "cleared":
    case "pause":
      return <Inquiry slide={slide} />;
    case "unmasking":
      return <Unmasking culprit={slide.culprit} unmasked={slide.unmasked} />;
    case "solvers":
      return <Solvers slide={slide} />;
    case "line":
    case "link":
      return <Chapter slide={slide} />;
    case "pick":
      if (!slide.pick) return <Title above={room.title} title={words("picks")} />;
      return <Pick key={slide.pick.label + slide.pick.text} pick={slide.pick} />;
    case "places": {
      const [first] = slide.rows;
      if (first && slide.ribbon) return <RankedTeam key={first.team} row={first} />;
      const possible = STAGES.reduce((sum, stage) => sum + room.scheme.points[stage], 0);
      return (
        <div className="board">
          <Heading above={room.title} title={t("places")} />
          <Ranking key={first?.team} rows={slide.rows} best={possible} large countdown />
        </div>
      );
    }
    case "podium":
      return <Podium steps={slide.steps} named={slide.named} />;
    case "debrief":
      return <Title above={room.title} title={t("debrief")} />;
  }
}
