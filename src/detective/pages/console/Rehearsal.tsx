import { type ReactNode, useCallback, useEffect, useState } from "react";
import { currentLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { request, requestNew } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { tabMemory } from "../../../ui/memory.ts";
import { toast } from "../../../ui/toasts.tsx";
import { words } from "../../locales/game.ts";
import { MAX_TEAMS } from "../../rules/limits.ts";
import { PACES, type Pace } from "../../rules/pace.ts";
import { useConsole } from "./context.ts";

const FIRST_BOTS = 12;
const FIRST_PACE: Pace = "quick";
const MORE_BOTS = 10;

const t = translator("rehearsal");

/** Returns the words of the refusal, if there is one. */
async function rehearse(): Promise<string | undefined> {
  const cases = await request("GET /api/cases");
  if (!cases.ok) return cases.message;
  const language = currentLanguage();
  const chosen = cases.value.find(({ editions }) => editions.some((edition) => edition.language === language));
  const game = await requestNew("POST /api/games", { body: { case: chosen?.id ?? "", language, rehearsal: true } });
  if (!game.ok) return game.message;
  const { id } = game.value;
  const bots = await request("PUT /api/games/:id/bots", { id, body: { teams: FIRST_BOTS, pace: FIRST_PACE } });
  if (!bots.ok) return bots.message;
  location.assign(`/games/${id}`);
  return undefined;
}

export function RehearseButton(): ReactNode {
  const [busy, setBusy] = useState(false);
  const start = useCallback(async (): Promise<void> => {
    setBusy(true);
    const problem = await rehearse();
    if (problem) toast(problem, "bad");
    setBusy(false);
  }, []);
  useEffect(() => {
    if (location.hash !== "#rehearse") return;
    // Back must lead to the list, and not make another rehearsal.
    history.replaceState(null, "", location.pathname);
    void start();
  }, [start]);
  return (
    <Button icon="play" disabled={busy} onClick={start}>
      {words("rehearsal")}
    </Button>
  );
}

export function RehearsalBar(): ReactNode {
  const { id, teams, room } = useConsole();
  const key = `storyhall pace ${id}`;
  const [pace, setPace] = useState(PACES.find((known) => known === tabMemory.getItem(key)) ?? FIRST_PACE);
  const direct = async (count: number, chosen: Pace): Promise<void> => {
    const body = { teams: Math.min(count, MAX_TEAMS), pace: chosen };
    const reply = await request("PUT /api/games/:id/bots", { id, body });
    if (!reply.ok) return toast(reply.message, "bad");
    tabMemory.setItem(key, chosen);
    setPace(chosen);
  };
  return (
    <div className="banner small">
      <strong>{words("rehearsal")}.</strong> {t("about")}
      {PACES.map((option) => (
        <Button key={option} compact aria-pressed={option === pace} onClick={() => direct(0, option)}>
          {t(option)}
        </Button>
      ))}
      {room.registration === "open" && (
        <Button compact icon="plus" onClick={() => direct(teams.length + MORE_BOTS, pace)}>
          {t("more", { count: MORE_BOTS })}
        </Button>
      )}
    </div>
  );
}
