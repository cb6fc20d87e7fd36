import type { ReactNode } from "react";
import { STAGE } from "../../case/case.ts";
import { stageName, words } from "../../locales/game.ts";
import type { ScreenView } from "../../rules/views/screen.ts";
import { Board } from "./Board.tsx";
import { Break } from "./Break.tsx";
import { Course } from "./Course.tsx";
import { Finale } from "./Finale.tsx";
import { Fit } from "./Fit.tsx";
import { Lobby } from "./Lobby.tsx";
import { Play } from "./Play.tsx";
import { Reveal } from "./Reveal.tsx";
import { Round } from "./Round.tsx";
import { Rules } from "./Rules.tsx";
import { Spread } from "./Spread.tsx";
import { Heading, Title } from "./Title.tsx";
import { t } from "./words.ts";

export function Scene({ view }: { view: ScreenView }): ReactNode {
  const { room, roster, board, show } = view;
  const { position } = room;
  /** A title card, which moves to the corner while a story is told. */
  const card = (above: string, title: string, below?: ReactNode): ReactNode =>
    show.cue ? (
      <Heading above={above} title={title} />
    ) : (
      <Title key={title} above={above} title={title}>
        {below}
      </Title>
    );

  if (show.rules) return <Rules room={room} />;
  switch (position.at) {
    case "DRAFT":
      return card(t("soon"), room.title, <Fit className="tagline">{room.tagline}</Fit>);
    case "LOBBY":
      return <Lobby room={room} roster={roster} />;
    case "STAGE": {
      const { stage, step } = position;
      if (step === "play") return <Play key={stage} view={view} stage={stage} />;
      const course = <Course current={stage} value={(of) => words("points", { count: room.scheme.points[of] })} />;
      if (step === "brief") return card(stageName(stage), room.stageTitle ?? "", course);
      if (step === "locked") return card(stageName(stage), t(show.cue ? "marking" : "locked"));
      if (view.round && !show.cue) return <Round key={view.round.number} round={view.round} />;
      return card(stageName(stage), t(stage === STAGE.bet ? "betsIn" : "scored"));
    }
    case "BETWEEN":
      if (show.cue) return <Heading above={room.title} title={t("interval")} />;
      if (room.breakEndsAt !== null) return <Break view={view} after={position.stage} endsAt={room.breakEndsAt} />;
      if (board.bets) return <Spread bets={board.bets} />;
      return (
        <Board
          above={room.title}
          title={words("BETWEEN", { stage: position.stage })}
          rows={board.rows}
          after={{ stage: position.stage, order: roster.map(({ id }) => id) }}
        />
      );
    case "GRADING_4":
      return card(room.title, t("marking"));
    case "REVEAL":
      return show.slide && <Reveal slide={show.slide} room={room} />;
    case "FINAL":
    case "ARCHIVED":
      return <Finale view={view} />;
  }
}
