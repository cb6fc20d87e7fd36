import "./lobby.css";
import { type ReactNode, useState } from "react";
import { isolate } from "../../../text/isolate.ts";
import { Qr } from "../../../ui/pieces.tsx";
import { longDate, words } from "../../locales/game.ts";
import type { RoomView, RosterTeam } from "../../rules/views/room.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { joinUrl, shortAddress } from "../shared/joining.ts";
import { joinWords } from "../shared/Poster.tsx";
import { Crowd } from "./Crowd.tsx";
import { Fit } from "./Fit.tsx";
import { t } from "./words.ts";

/** With more teams than this, they get the space of the tagline. */
const FEW = 6;

function Ticket({ room: { address, code, registration } }: { room: RoomView }): ReactNode {
  return (
    <div className="ticket">
      <div>
        {address ? (
          <>
            <p>{registration === "open" ? joinWords("scan") : t("closed")}</p>
            <Qr text={joinUrl(address, code)} label={joinWords("qr")} />
            <Fit className="address">{shortAddress(address)}</Fit>
          </>
        ) : (
          <p>{joinWords("noAddress")}</p>
        )}
      </div>
      <div className="stub">
        <p className="eyebrow">{words("gameCode")}</p>
        <p className="code">{code}</p>
      </div>
    </div>
  );
}

export function Lobby({ room, roster }: { room: RoomView; roster: RosterTeam[] }): ReactNode {
  // A screen that reloads greets nobody: the last team may have come long ago.
  const [known] = useState(() => new Set(roster.map(({ id }) => id)));
  const newest = roster.filter(({ id }) => !known.has(id)).at(-1);
  const crowded = roster.length > FEW;
  return (
    <div className="lobby" data-crowded={crowded}>
      <Ticket room={room} />
      <div className="arrivals">
        <Fit className="occasion eyebrow">
          {[room.venue || joinWords("evening"), longDate(room.date)].filter(Boolean).join(" · ")}
        </Fit>
        <Fit className="case-title">
          <h1>{room.title}</h1>
        </Fit>
        {!crowded && <Fit className="tagline">{room.tagline}</Fit>}
        <Crowd teams={roster} />
        <footer className="doorman">
          {newest && crowded && (
            <Fit key={newest.id} className="newest">
              <span className="muted">{t("welcome")}</span> <Avatar emoji={newest.emoji} look={newest.look} />{" "}
              <span className="typed-name">{isolate(newest.name)}</span>
            </Fit>
          )}
          <strong>{roster.length > 0 ? words("teams", { count: roster.length }) : t("first")}</strong>
        </footer>
      </div>
    </div>
  );
}
