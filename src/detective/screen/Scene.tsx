import type { ReactNode } from "react";
import { Meter, Qr } from "../../ui/pieces.tsx";
import type { StageNumber } from "../case/case.ts";
import type { ScreenView } from "../rules/views/screen.ts";
import { Countdown } from "../shared/Countdown.tsx";
import { joinUrl, shortAddress } from "../shared/joining.ts";
import { joinWords } from "../shared/Poster.tsx";
import { longDate, stageName, words } from "../words/game.ts";
import { Board, Finale, Spread } from "./Boards.tsx";
import { Reveal } from "./Reveal.tsx";
import { Title } from "./Title.tsx";
import { t } from "./words.ts";

interface Props {
  view: ScreenView;
  client: { now(): number };
  url(media: string): string;
}

function Lobby({ view: { room, roster } }: Props): ReactNode {
  const crowd = ["few", "some", "many", "packed"][[8, 18, 36, Infinity].findIndex((most) => roster.length <= most)];
  return (
    <div className="lobby">
      <div className="ticket">
        {room.address ? (
          <>
            <Qr text={joinUrl(room.address, room.code)} label={joinWords("qr")} />
            <p className="address">{shortAddress(room.address)}</p>
          </>
        ) : (
          <p>{joinWords("noAddress")}</p>
        )}
        <p className="eyebrow">{words("gameCode")}</p>
        <p className="code">{room.code}</p>
      </div>
      <div className="arrivals">
        <p className="eyebrow">{[joinWords("evening"), room.venue, longDate(room.date)].filter(Boolean).join(" · ")}</p>
        <h1>{room.title}</h1>
        <p className="lead">
          {room.registration === "open" ? joinWords("scan") : t("closed")}
          {roster.length > 0 && <strong> · {words("teams", { count: roster.length })}</strong>}
        </p>
        <ul className="crowd" data-crowd={crowd}>
          {roster.map(({ id, emoji, name }) => (
            <li key={id}>
              {emoji} {name}
            </li>
          ))}
          {roster.length === 0 && <li className="muted">{t("first")}</li>}
        </ul>
      </div>
    </div>
  );
}

function Play({ view: { room, roster, show }, client, url, stage }: Props & { stage: StageNumber }): ReactNode {
  return (
    <div className="play">
      <header>
        <p className="eyebrow">{stageName(stage)}</p>
        <h1>{room.stageTitle}</h1>
      </header>
      {stage === 1 && room.registration === "open" && room.address && (
        <div className="late">
          <Qr text={joinUrl(room.address, room.code)} label={joinWords("qr")} />
          <p>{t("late")}</p>
          <strong>{room.code}</strong>
        </div>
      )}
      <div className="clock">
        {room.timer && <Countdown client={client} timer={room.timer} />}
        <p className="lead figure">{t("handedIn", { count: show.handedIn.length, teams: roster.length })}</p>
        <Meter share={show.handedIn.length / roster.length} />
      </div>
      <ul className="lineup" data-hidden={show.cue !== null}>
        {show.suspects.map(({ name, portrait }) => (
          <li key={name}>
            <img src={url(portrait)} alt="" />
            {name}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Scene(props: Props): ReactNode {
  const { room, board, show } = props.view;
  const { position } = room;
  const telling = show.cue !== null;
  switch (position.at) {
    case "DRAFT":
      return <Title above={t("soon")} title={room.title} below={room.tagline} />;
    case "LOBBY":
      return <Lobby {...props} />;
    case "STAGE": {
      const { stage, step } = position;
      if (step === "play") return <Play {...props} stage={stage} />;
      const title = {
        brief: room.stageTitle ?? "",
        locked: t(telling ? "marking" : "locked"),
        scored: t(stage === 3 ? "betsIn" : "scored"),
      }[step];
      return <Title key={step} above={stageName(stage)} title={title} aside={telling} />;
    }
    case "BETWEEN":
      if (position.stage === 3 && board.bets) return <Spread bets={board.bets} url={props.url} />;
      return <Board title={words("BETWEEN", { stage: position.stage })} rows={board.rows} />;
    case "GRADING_4":
      return <Title above={room.title} title={t("marking")} aside={telling} />;
    case "REVEAL":
      return (
        show.slide && (
          <Reveal
            key={show.slide.kind === "line" ? show.slide.chapter : position.slide}
            slide={show.slide}
            title={room.title}
          />
        )
      );
    case "FINAL":
    case "ARCHIVED":
      return <Finale view={props.view} />;
  }
}
