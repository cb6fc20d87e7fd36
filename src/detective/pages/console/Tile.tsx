import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Meter } from "../../../ui/pieces.tsx";
import { STAGE } from "../../case/case.ts";
import type { Team } from "../../rules/game.ts";
import { liveStage } from "../../rules/position.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { Countdown } from "../shared/Countdown.tsx";
import { useConsole } from "./context.ts";

const t = translator("tile");

const SIGNS = { online: <span className="lamp on" />, loaded: <Icon name="page" />, hint: <Icon name="bulb" /> };

/** What the signs on the tiles mean. */
export function Legend(): ReactNode {
  const stage = liveStage(useConsole().room.position);
  if (stage === null) return null;
  const signs = stage === STAGE.bet ? (["online", "loaded", "hint"] as const) : (["online", "loaded"] as const);
  return (
    <p className="legend row" aria-hidden="true">
      {signs.map((sign) => (
        <span key={sign}>
          {SIGNS[sign]} {t(sign)}
        </span>
      ))}
    </p>
  );
}

function Count({ of, children }: { of: keyof typeof SIGNS; children?: ReactNode }): ReactNode {
  return (
    <span className={`count ${of}`} title={t(of)}>
      {SIGNS[of]}
      <span className="unseen">{t(of)}</span> {children}
    </span>
  );
}

export function Tile({ team, idle, onOpen }: { team: Team; idle: boolean; onOpen(): void }): ReactNode {
  const { id, name, emoji, look, members } = team;
  const { room, attendance, progress, show, marking, controls, case: played, host } = useConsole();
  const { timer } = controls;
  const stage = liveStage(room.position);
  const { online = [], loaded = 0 } = attendance.teams[id] ?? {};
  const handedIn = show.handedIn.includes(id);
  const working = stage !== null && !handedIn;
  const fields = stage === null ? 0 : played.stages[stage].fields.length;
  const filled = progress[id]?.filled ?? 0;
  return (
    <button type="button" className="tile" data-in={handedIn} data-idle={idle} onClick={onOpen}>
      <strong className="entrant" title={name}>
        <Avatar emoji={emoji} look={look} />
        <span className="clipped">{isolate(name)}</span>
      </strong>
      <span className="facts row figure" data-cut-off={members.length > 0 && online.length === 0}>
        {members.length > 0 ? <Count of="online">{`${online.length}/${members.length}`}</Count> : t("paper")}
        {working && members.length > 0 && <Count of="loaded">{loaded}</Count>}
        {stage === STAGE.bet && marking.hints.includes(id) && <Count of="hint" />}
        {working && timer?.own[id] && <Countdown client={host} timer={timer} own={timer.own[id]} />}
        {working && (
          <>
            <Meter share={filled / fields} /> {filled}/{fields}
          </>
        )}
        {handedIn && (
          <span className="good">
            <Icon name="check" /> {t("in")}
          </span>
        )}
      </span>
    </button>
  );
}
