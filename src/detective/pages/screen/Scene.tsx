import type { ReactNode } from "react";
import { STAGE, STAGES, type StageNumber } from "../../case/case.ts";
import { kindName, stageName, words } from "../../locales/game.ts";
import type { RoomView } from "../../rules/views/room.ts";
import type { ScreenView } from "../../rules/views/screen.ts";
import { Board } from "./Board.tsx";
import { Finale } from "./Finale.tsx";
import { Fit } from "./Fit.tsx";
import { Lobby } from "./Lobby.tsx";
import { Play } from "./Play.tsx";
import { Reveal } from "./Reveal.tsx";
import { Spread } from "./Spread.tsx";
import { Heading, Title } from "./Title.tsx";
import { t } from "./words.ts";

interface Props {
  view: ScreenView;
  client: { now(): number };
  url(media: string): string;
}

/** The four stages, with what each is worth. */
function Course({ room, current }: { room: RoomView; current: StageNumber }): ReactNode {
  return (
    <dl className="course figure">
      {STAGES.map((stage) => (
        <div key={stage} aria-current={stage === current ? "step" : undefined}>
          <dt>{kindName(stage)}</dt>
          <dd>{words("points", { count: room.scheme.points[stage] })}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Scene(props: Props): ReactNode {
  const { room, roster, board, show } = props.view;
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

  switch (position.at) {
    case "DRAFT":
      return card(t("soon"), room.title, <Fit className="tagline">{room.tagline}</Fit>);
    case "LOBBY":
      return <Lobby room={room} roster={roster} />;
    case "STAGE": {
      const { stage, step } = position;
      if (step === "play") return <Play {...props} stage={stage} />;
      if (step === "brief")
        return card(stageName(stage), room.stageTitle ?? "", <Course room={room} current={stage} />);
      if (step === "locked") return card(stageName(stage), t(show.cue ? "marking" : "locked"));
      return card(stageName(stage), t(stage === STAGE.bet ? "betsIn" : "scored"));
    }
    case "BETWEEN":
      if (show.cue) return <Heading above={room.title} title={t("interval")} />;
      if (board.bets) return <Spread bets={board.bets} url={props.url} />;
      return <Board above={room.title} title={words("BETWEEN", { stage: position.stage })} rows={board.rows} />;
    case "GRADING_4":
      return card(room.title, t("marking"));
    case "REVEAL":
      return show.slide && <Reveal slide={show.slide} room={room} />;
    case "FINAL":
    case "ARCHIVED":
      return <Finale view={props.view} />;
  }
}
