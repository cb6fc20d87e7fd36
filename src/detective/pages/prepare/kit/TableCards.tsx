import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Qr } from "../../../../ui/pieces.tsx";
import { words } from "../../../locales/game.ts";
import { joinUrl, shortAddress } from "../../shared/joining.ts";
import { joinWords } from "../../shared/Poster.tsx";
import type { PartProps } from "./parts.ts";

const t = translator("tableCards");

export function TableCards({ game: { case: played, address, code }, mediaUrl }: PartProps): ReactNode {
  return (
    <section className="sheet table-cards">
      {[1, 2, 3, 4].map((card) => (
        <div key={card}>
          <img className="card-cover" src={mediaUrl(played.cover)} alt="" />
          <h2>{played.title}</h2>
          {address && <Qr text={joinUrl(address, code)} label={joinWords("qr")} />}
          <b>{joinWords(address ? "scan" : "noAddress")}</b>
          {address && <p>{`${joinWords("or")} ${shortAddress(address)}`}</p>}
          <p>
            {words("gameCode")}: <b>{code}</b>
          </p>
          <small>{t("rules")}</small>
        </div>
      ))}
    </section>
  );
}
