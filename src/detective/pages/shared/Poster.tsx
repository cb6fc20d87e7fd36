import "./poster.css";
import type { ReactNode } from "react";
import { Qr } from "../../../ui/pieces.tsx";
import { translator } from "../../../ui/translator.ts";
import { longDate, words } from "../../locales/game.ts";
import { joinUrl, shortAddress } from "./joining.ts";

export const joinWords = translator({
  evening: { ru: "Детективный вечер", en: "A detective night" },
  scan: { ru: "Наведите камеру и соберите команду", en: "Scan to form your team" },
  or: { ru: "или откройте", en: "or open" },
  qr: { ru: "QR-код для входа в игру", en: "QR code to join the game" },
  noAddress: {
    ru: "Телефоны не видят этот сервер. Подключите его к сети зала или запустите с --public-url.",
    en: "Phones cannot reach this server. Connect it to the venue's network, or start it with --public-url.",
  },
});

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
