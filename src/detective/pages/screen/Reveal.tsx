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
import { Crowd } from "./Crowd.tsx";
import { Named, Podium } from "./Podium.tsx";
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
    case "line":
      return (
        <div key={slide.chapter}>
          <Heading above={words("REVEAL")} title={words(slide.chapter)} />
          {slide.fooled && (
            <div className="fooled">
              <p>{t(slide.fooled.length > 0 ? "fooled" : "nobodyFooled")}</p>
              {slide.fooled.length > 0 && <Crowd teams={slide.fooled} />}
            </div>
          )}
        </div>
      );
    case "places": {
      const [first, second] = slide.rows;
      if (first && !second) return <RankedTeam key={first.team} row={first} />;
      const possible = STAGES.reduce((sum, stage) => sum + room.scheme.points[stage], 0);
      return (
        <div className="board">
          <Heading above={room.title} title={t("places")} />
          <Ranking key={first?.team} rows={slide.rows} best={possible} large countdown />
        </div>
      );
    }
    case "podium":
      return <Podium steps={slide.steps} />;
    case "debrief":
      return <Title above={room.title} title={t("debrief")} />;
  }
}
