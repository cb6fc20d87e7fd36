import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { request, urlOf, useFetched } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Confirm } from "../../../ui/Modal.tsx";
import { Fetched, Notice } from "../../../ui/Notice.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { common } from "../../../ui/words.ts";
import { longDate, positionName, words } from "../../locales/game.ts";
import { isOver } from "../../rules/position.ts";
import type { GameCard } from "../../server/routes.ts";
import { RehearseButton } from "./Rehearsal.tsx";

const t = translator("games");

interface ListProps {
  games: GameCard[];
  onRemove(game: GameCard): void;
}

function factsOf({ date, venue, teams, code }: GameCard): string {
  return [longDate(date), venue, words("teams", { count: teams }), code].filter(Boolean).join(" · ");
}

function Cards({ games, onRemove }: ListProps): ReactNode {
  return (
    <ul className="games">
      {games.map((game) => {
        const { id, title, code, position, rehearsal, language, expiresAt } = game;
        return (
          <li key={id}>
            <a className="game card" href={`/games/${id}`}>
              <img src={urlOf("GET /api/games/:id/cover", { id })} alt="" />
              <div className="row">
                <span className={`badge ${isOver(position) || position.at === "DRAFT" ? "" : "good"}`}>
                  {positionName(position)}
                </span>
                {rehearsal && <span className="badge brass">{words("rehearsal")}</span>}
                <span className="badge">{language.toUpperCase()}</span>
              </div>
              <h2>{title}</h2>
              <p className="muted small">{factsOf(game)}</p>
              {expiresAt && (
                <p className="muted small">{t("expires", { date: longDate(new Date(expiresAt).toISOString()) })}</p>
              )}
            </a>
            <Button
              compact
              icon="bin"
              aria-label={t("remove", { code })}
              title={t("remove", { code })}
              onClick={() => onRemove(game)}
            />
          </li>
        );
      })}
    </ul>
  );
}

function Folded({ title, games, open, onRemove }: ListProps & { title: string; open?: boolean }): ReactNode {
  if (games.length === 0) return null;
  return (
    <details className="fold" open={open}>
      <summary>
        {title} · {games.length}
      </summary>
      <Cards games={games} onRemove={onRemove} />
    </details>
  );
}

function GameGroups({ games, onRemove }: ListProps): ReactNode {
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
      {real.length > 0 && <Cards games={real} onRemove={onRemove} />}
      <Folded
        title={t("rehearsals")}
        games={current.filter(({ rehearsal }) => rehearsal)}
        open={real.length === 0}
        onRemove={onRemove}
      />
      <Folded
        title={t("archive")}
        games={games.filter(({ position }) => position.at === "ARCHIVED")}
        onRemove={onRemove}
      />
    </>
  );
}

export function Games(): ReactNode {
  const fetched = useFetched("GET /api/games");
  const [removing, setRemoving] = useState<GameCard | null>(null);
  const remove = async ({ id }: GameCard): Promise<void> => {
    const reply = await request("DELETE /api/games/:id", { id });
    if (reply.ok || reply.code === "not-found") fetched[1]();
    else toast(reply.message, "bad");
  };
  return (
    <>
      <div className="row">
        <h1 className="grow">{t("title")}</h1>
        <RehearseButton />
        <a className="button primary" href="/prepare">
          <Icon name="plus" /> {t("create")}
        </a>
      </div>
      <Fetched fetched={fetched}>{(games) => <GameGroups games={games} onRemove={setRemoving} />}</Fetched>
      {removing && (
        <Confirm
          title={`${t("remove", { code: removing.code })}?`}
          action={common("delete")}
          danger
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        >
          <p>
            <strong>{removing.title}</strong> <span className="muted">· {factsOf(removing)}</span>
          </p>
          {!isOver(removing.position) && removing.teams > 0 && <p className="banner bad">{t("running")}</p>}
          <p>
            {t("removeHelp")} {isOver(removing.position) && !removing.rehearsal && t("playtest")}
          </p>
        </Confirm>
      )}
    </>
  );
}
