import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { urlOf } from "../../../ui/api.ts";
import { Icon, type IconName } from "../../../ui/Icon.tsx";
import { isVoiced } from "../../case/media.ts";
import type { Preparation } from "../../server/preparation-routes.ts";
import { KIT_PARTS, type KitPart, kitWords } from "./kit/parts.ts";
import { stepWords } from "./Steps.tsx";

const t = translator("kitTiles");

const ICONS: Record<KitPart, IconName> = {
  poster: "megaphone",
  cards: "people",
  script: "chat",
  documents: "page",
  forms: "pen",
};

interface Tile {
  icon: IconName;
  title: string;
  help: string;
  href: string | undefined;
}

export function KitTiles({ id, game }: { id: string; game: Preparation }): ReactNode {
  const voiced = isVoiced(game.case);
  const tiles: Tile[] = [
    ...KIT_PARTS.map((part) => ({
      icon: ICONS[part],
      title: kitWords(part),
      help: t(part),
      href: `/prepare/${id}/kit?only=${part}`,
    })),
    {
      icon: "sound",
      title: t("audio"),
      help: t(voiced ? "clips" : "noAudio"),
      href: voiced ? urlOf("GET /api/games/:id/audio", { id }) : undefined,
    },
  ];
  const draw = ({ icon, title, help, href }: Tile): ReactNode => {
    const Box = href ? "a" : "div";
    return (
      <li key={title}>
        <Box className="card kit-part" href={href}>
          <Icon name={icon} />
          <b>{title}</b> <span className="muted small">{help}</span>
        </Box>
      </li>
    );
  };
  return (
    <section className="stack">
      <div className="row spread">
        <h2>{stepWords("kit")}</h2>
        <a className="button" href={`/prepare/${id}/kit`}>
          <Icon name="print" />
          {t("printAll")}
        </a>
      </div>
      <ul className="columns kit-parts">{tiles.map(draw)}</ul>
    </section>
  );
}
