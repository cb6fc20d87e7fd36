import { type ReactNode, useState } from "react";
import { describeCause } from "../../judge/cause.ts";
import { Button } from "../../ui/Button.tsx";
import { TextField } from "../../ui/fields.tsx";
import { JudgeState, useJudgeStatus } from "../../ui/JudgeState.tsx";
import { useKeys } from "../../ui/keys.ts";
import { currentLanguage, translator } from "../../ui/translator.ts";
import { MAX_NOTE } from "../rules/limits.ts";
import { hasStarted, liveStage, nameOf } from "../rules/position.ts";
import { isWithJudge, type QueueItem } from "../rules/queue.ts";
import { useChange } from "../shared/changes.ts";
import { MarkBadge } from "../shared/MarkBadge.tsx";
import { useSettling } from "../shared/settling.ts";
import { fieldName, words } from "../words/game.ts";
import { LastRuling, undoOf } from "./LastRuling.tsx";
import { useDesk } from "./seat.ts";

const SETTLING_MS = 350;
const MOST_TEAMS_NAMED = 4;

const t = translator({
  title: { ru: "Спорные", en: "The queue" },
  judging: { ru: "ещё у ИИ: {{count}}", en: "{{count}} still with the AI" },
  empty: { ru: "Очередь пуста.", en: "The queue is empty." },
  answer: { ru: "Ответ команды", en: "The team's answer" },
  reference: { ru: "Эталон", en: "Reference" },
  thinking: { ru: "ИИ ещё проверяет. Можно решить самому.", en: "The AI is still at it. You may mark it now." },
  right: { ru: "ИИ: верно, уверенность {{percent}}%", en: "AI: right, {{percent}}% confident" },
  wrong: { ru: "ИИ: неверно, уверенность {{percent}}%", en: "AI: wrong, {{percent}}% confident" },
  uncalibrated: { ru: "только подсказка", en: "a suggestion only" },
  disputes: { ru: "{{team}} оспаривает", en: "{{team}} disputes it" },
  comment: { ru: "Комментарий для команды", en: "A comment for the team" },
  doubt: { ru: "Сомнение — в пользу команды.", en: "Doubt favours the team." },
  accept: { ru: "Зачесть", en: "Accept" },
  refuse: { ru: "Не зачесть", en: "Refuse" },
  retry: { ru: "Снова отдать ИИ", en: "Ask the AI again" },
  secondLook: {
    ru: "Эти автоматические ✗ могут изменить топ-3",
    en: "These automatic ✗ marks could change the top three",
  },
});

function Opinion({ item }: { item: QueueItem }): ReactNode {
  const { judgement } = item;
  if (isWithJudge(item)) return <p className="muted">{t("thinking")}</p>;
  if (!judgement) return null;
  if (judgement.kind === "failure") return <p className="muted">{describeCause(judgement.cause, currentLanguage())}</p>;
  return (
    <p>
      <strong className={judgement.correct ? "good" : "bad"}>
        {t(judgement.correct ? "right" : "wrong", { percent: Math.floor(judgement.confidence * 100) })}
      </strong>{" "}
      {!judgement.calibrated && <span className="badge">{t("uncalibrated")}</span>}{" "}
      <span className="muted">{judgement.reason}</span>
    </p>
  );
}

/** `keyed` gives this item the keys; `held` disables it for a moment. */
function Item({ item, keyed, held }: { item: QueueItem; keyed?: boolean; held?: boolean }): ReactNode {
  const { case: played, teamName, send } = useDesk();
  const [comment, setComment] = useState("");
  const rule = (correct: boolean): void => {
    if (!held) send({ type: "rule", key: item.key, correct, comment });
  };
  useKeys(keyed ? { KeyV: () => rule(true), KeyX: () => rule(false) } : {});
  const { teams } = item;
  return (
    <article className="item stack" data-field={item.field}>
      <p className="muted small">
        <strong>{fieldName(played, item.field)}</strong> ·{" "}
        {teams.length > MOST_TEAMS_NAMED ? words("teams", { count: teams.length }) : teams.map(teamName).join(", ")}
      </p>
      <dl className="columns">
        <div>
          <dt className="eyebrow">{t("answer")}</dt>
          <dd className="answer">{item.answer}</dd>
        </div>
        <div>
          <dt className="eyebrow">{t("reference")}</dt>
          <dd>{item.reference}</dd>
        </div>
      </dl>
      <Opinion item={item} />
      {item.disputes.map(({ team, note }) => (
        <p key={team} className="banner">
          <strong>{t("disputes", { team: teamName(team) })}</strong> <MarkBadge mark={item.mark} /> {note}
        </p>
      ))}
      {item.disputes.length > 0 && (
        <TextField
          label={t("comment")}
          maxLength={MAX_NOTE}
          value={comment}
          onChange={({ target }) => setComment(target.value)}
        />
      )}
      <div className="row">
        <Button
          look="approve"
          icon="check"
          shortcut={keyed ? "V" : undefined}
          disabled={held}
          onClick={() => rule(true)}
        >
          {t("accept")}
        </Button>
        <Button
          look="danger"
          icon="cross"
          shortcut={keyed ? "X" : undefined}
          disabled={held}
          onClick={() => rule(false)}
        >
          {t("refuse")}
        </Button>
        <span className="muted small">{t("doubt")}</span>
      </div>
    </article>
  );
}

function OpenQueue(): ReactNode {
  const desk = useDesk();
  const { marking, room, case: played, send } = desk;
  const judge = useJudgeStatus();
  const stage = liveStage(room.position);
  // What holds up the stage comes before disputes, and what the judge may yet settle comes last.
  const rank = (item: QueueItem): number => (isWithJudge(item) ? 2 : Number(item.stage !== stage));
  const items = [...marking.queue].sort((a, b) => rank(a) - rank(b));
  // The item on show stays until it is settled, whatever arrives meanwhile.
  const [pinned, pin] = useState<string | null>(null);
  const current = items.find(({ key }) => key === pinned) ?? items[0];
  if (current && current.key !== pinned) pin(current.key);
  const held = useSettling(current?.key ?? "", SETTLING_MS);
  const { lastRuling } = marking;
  useChange(lastRuling, (now, before) => (now ?? 0) < (before ?? 0) && pin(marking.lastUndone));
  useKeys({ KeyZ: undoOf(desk) });
  const failed = items.some(({ mark, judgement }) => mark.state === "pending" && judgement?.kind === "failure");
  return (
    <div className="stack">
      {judge && judge.state !== "ready" && judge.state !== "off" && (
        <JudgeState status={judge} languages={[room.language]} />
      )}
      {current ? <Item key={current.key} item={current} keyed held={held} /> : <p className="muted">{t("empty")}</p>}
      <LastRuling shortcut="Z" />
      {failed && judge?.state === "ready" && (
        <div className="row">
          <Button compact onClick={() => send({ type: "retry-judge" })}>
            {t("retry")}
          </Button>
        </div>
      )}
      <ul className="next-up">
        {items
          .filter((item) => item !== current)
          .map((item) => (
            <li key={item.key}>
              <button type="button" onClick={() => pin(item.key)}>
                <span className="muted">{fieldName(played, item.field)} ·</span> {item.answer}
              </button>
            </li>
          ))}
      </ul>
      {marking.secondLook.length > 0 && <h3>{t("secondLook")}</h3>}
      {marking.secondLook.map((item) => (
        <Item key={item.key} item={item} />
      ))}
    </div>
  );
}

/** It shows reference answers, so while a stage is open it waits for the host to unfold it. */
export function Queue(): ReactNode {
  const { marking, room } = useDesk();
  const { position } = room;
  const { queue } = marking;
  const awaited = marking.obstacle === "queue-not-empty" || position.at === "GRADING_4";
  const [open, setOpen] = useState(awaited);
  useChange(nameOf(position), () => setOpen(awaited));
  useChange(awaited, (now) => now && setOpen(true));
  useChange(marking.lastRuling, () => liveStage(position) === null && setOpen(true));
  const undoable = marking.lastRuling !== null;
  if (!hasStarted(position) || (queue.length === 0 && !open && !undoable)) return null;
  const judging = queue.filter(isWithJudge).length;
  return (
    <details className="fold queue" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <h2>{t("title")}</h2>
        <span className={`badge figure ${queue.length > judging ? "bad" : "good"}`}>{queue.length - judging}</span>
        {judging > 0 && <span className="muted small">{t("judging", { count: judging })}</span>}
      </summary>
      {open && <OpenQueue />}
    </details>
  );
}
