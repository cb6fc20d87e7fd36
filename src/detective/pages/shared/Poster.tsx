import "./poster.css";
import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Qr } from "../../../ui/pieces.tsx";
import { longDate, words } from "../../locales/game.ts";
import { joinUrl, shortAddress } from "./joining.ts";

export const joinWords = translator("poster");

interface Props {
  title: string;
  tagline: string;
  venue: string;
  date: string;
  code: string;
  address: string | null;
  coverUrl: string;
}

/** One A4 page for the door and the tables. */
export function Poster({ title, tagline, venue, date, code, address, coverUrl }: Props): ReactNode {
  return (
    <section className="poster">
      <img className="poster-cover" src={coverUrl} alt="" />
      <p className="poster-kind">{[joinWords("evening"), venue, longDate(date)].filter(Boolean).join(" · ")}</p>
      <h2>{title}</h2>
      <p>{tagline}</p>
      {address === null ? (
        <p>{joinWords("noAddress")}</p>
      ) : (
        <>
          <Qr text={joinUrl(address, code)} label={joinWords("qr")} />
          <h3>{joinWords("scan")}</h3>
          <p>
            {joinWords("or")} <strong>{shortAddress(address)}</strong> · {words("gameCode")}: <strong>{code}</strong>
          </p>
        </>
      )}
    </section>
  );
}
