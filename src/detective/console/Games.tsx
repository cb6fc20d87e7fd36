import type { ReactNode } from "react";
import { Icon } from "../../ui/Icon.tsx";
import { Fetched, Notice } from "../../ui/Notice.tsx";
import { useFetched } from "../../ui/request.ts";
import { translator } from "../../ui/translator.ts";
import { isOver } from "../rules/position.ts";
import type { GameCard } from "../server/routes.ts";
import { longDate, positionName, words } from "../words/game.ts";
import { RehearseButton } from "./Rehearsal.tsx";

const t = translator({
  title: { ru: "Мои игры", en: "My games" },
  create: { ru: "Новая игра", en: "New game" },
  none: { ru: "Игр пока нет", en: "No games yet" },
  noneHelp: {
    ru: "Создайте игру по делу из библиотеки или сначала потренируйтесь: на репетиции за команды играют боты.",
    en: "Create a game from a case in the library, or practise first: in a rehearsal, bots play the teams.",
  },
  rehearsals: { ru: "Репетиции", en: "Rehearsals" },
  archive: { ru: "Архив", en: "Archive" },
});

function Cards({ games }: { games: GameCard[] }): ReactNode {
  return (
    <ul className="games">
      {games.map(({ id, caseId, title, code, date, venue, position, teams, rehearsal, language }) => (
        <li key={id}>
          <a className="game card" href={`/games/${id}`}>
            <img src={`/api/cases/${caseId}/cover`} alt="" />
            <div className="row">
              <span className={`badge ${isOver(position) || position.at === "DRAFT" ? "" : "good"}`}>
                {positionName(position)}
              </span>
              {rehearsal && <span className="badge brass">{words("rehearsal")}</span>}
              <span className="badge">{language.toUpperCase()}</span>
            </div>
            <h2>{title}</h2>
            <p className="muted small">
              {[longDate(date), venue, words("teams", { count: teams }), code].filter(Boolean).join(" · ")}
            </p>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Folded({ title, games, open }: { title: string; games: GameCard[]; open?: boolean }): ReactNode {
  if (games.length === 0) return null;
  return (
    <details className="fold" open={open}>
      <summary>
        {title} · {games.length}
      </summary>
      <Cards games={games} />
    </details>
  );
}

function Shelves({ games }: { games: GameCard[] }): ReactNode {
  if (games.length === 0) {
    return (
      <Notice icon="search" title={t("none")}>
        <p className="muted">{t("noneHelp")}</p>
      </Notice>
    );
  }
  const current = games.filter(({ position }) => position.at !== "ARCHIVED");
  const real = current.filter(({ rehearsal }) => !rehearsal);
  return (
    <>
      {real.length > 0 && <Cards games={real} />}
      <Folded title={t("rehearsals")} games={current.filter(({ rehearsal }) => rehearsal)} open={real.length === 0} />
      <Folded title={t("archive")} games={games.filter(({ position }) => position.at === "ARCHIVED")} />
    </>
  );
}

export function Games(): ReactNode {
  return (
    <>
      <div className="row">
        <h1 className="grow">{t("title")}</h1>
        <RehearseButton />
        <a className="button primary" href="/prepare">
          <Icon name="plus" /> {t("create")}
        </a>
      </div>
      <Fetched fetched={useFetched<GameCard[]>("/api/games")}>{(games) => <Shelves games={games} />}</Fetched>
    </>
  );
}
