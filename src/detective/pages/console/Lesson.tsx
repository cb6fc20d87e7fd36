import type { ReactNode } from "react";
import { describeCause } from "../../../judge/cause.ts";
import { progressOf } from "../../../judge/progress.ts";
import { currentLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { useFetched } from "../../../ui/api.ts";
import { Meter } from "../../../ui/pieces.tsx";
import { expectedQueue } from "../shared/forecast.ts";
import { useConsole } from "./context.ts";

const POLL_MS = 3000;

const t = translator("lesson");

/** How well the built-in judge knows tonight's case. */
export function Lesson(): ReactNode {
  const [reply] = useFetched("GET /api/games/:id/lessons", { id: useConsole().id }, POLL_MS);
  const lessons = reply?.ok ? reply.value : [];
  const states = lessons.map(({ learning }) => learning);
  const failed = states.find((learning) => learning.state === "failed");
  if (failed) return <p className="bad small">{describeCause(failed.cause, currentLanguage())}</p>;
  const share = progressOf(states);
  if (share !== null) {
    return (
      <p className="muted small">
        {t("learning", { percent: Math.floor(100 * share) })} <Meter share={share} />
      </p>
    );
  }
  const last = ["why", "how"].map((id) => lessons.find(({ field }) => field === id)?.learning);
  const count = expectedQueue(last);
  const untaught = last.every((learning) => learning?.state === "learnt" && learning.forecast.automatic === 0);
  return count !== null && <p className="muted small">{untaught ? t("untaught") : t("queue", { count })}</p>;
}
