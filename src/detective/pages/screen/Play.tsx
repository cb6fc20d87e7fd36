import "./play.css";
import type { ReactNode } from "react";
import { Qr } from "../../../ui/pieces.tsx";
import type { StageNumber } from "../../case/case.ts";
import { stageName, words } from "../../locales/game.ts";
import type { ScreenView } from "../../rules/views/screen.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { Countdown } from "../shared/Countdown.tsx";
import { joinUrl } from "../shared/joining.ts";
import { joinWords } from "../shared/Poster.tsx";
import { client } from "./client.ts";
import { Fit } from "./Fit.tsx";
import { Mugshot } from "./Mugshot.tsx";
import { Heading } from "./Title.tsx";
import { t } from "./words.ts";

const ONE_ROW = 20;

/** Each team's counter lights up when its form comes in. */
function Tray({ view: { roster, show } }: { view: ScreenView }): ReactNode {
  const rows = roster.length > ONE_ROW ? 2 : 1;
  return (
    <footer className="tray">
      <p className="figure">{words("handedIn", { count: show.handedIn.length, teams: roster.length })}</p>
      <Fit className="counters">
        <div style={{ gridTemplateColumns: `repeat(${Math.ceil(roster.length / rows)}, auto)` }}>
          {roster.map(({ id, emoji, look }) => (
            <span key={id} data-in={show.handedIn.includes(id)}>
              <Avatar emoji={emoji} look={look} />
            </span>
          ))}
        </div>
      </Fit>
    </footer>
  );
}

export function Play({ view, stage }: { view: ScreenView; stage: StageNumber }): ReactNode {
  const { room, show } = view;
  const { timer } = room;
  return (
    <div className="play">
      <div className="play-head">
        <Heading above={stageName(stage)} title={room.stageTitle ?? ""} />
        {room.registration === "open" && room.address && (
          <div className="late">
            <Qr text={joinUrl(room.address, room.code)} label={joinWords("qr")} />
            <p>
              {t("late")} <strong>{room.code}</strong>
            </p>
          </div>
        )}
        {timer && (
          <div className="clock" data-paused={timer.pausedAt !== null}>
            <Countdown client={client} timer={timer} />
            {timer.pausedAt !== null && <p aria-hidden="true">{words("paused")}</p>}
          </div>
        )}
      </div>
      {!show.cue && (
        <>
          <div className="lineup">
            {view.materials.suspects.map(({ name, role, portrait }) => (
              <Mugshot key={name} portrait={portrait} name={name} role={role} />
            ))}
          </div>
          <Tray view={view} />
        </>
      )}
    </div>
  );
}
