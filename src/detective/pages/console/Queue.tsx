import { type ReactNode, useMemo, useRef, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { TextField } from "../../../ui/fields.tsx";
import { JudgeState, useJudgeStatus } from "../../../ui/JudgeState.tsx";
import { useKeys } from "../../../ui/keys.ts";
import { fieldName, words } from "../../locales/game.ts";
import { MAX_NOTE } from "../../rules/limits.ts";
import { hasStarted, liveStage, nameOf } from "../../rules/position.ts";
import { isWithJudge, type QueueItem } from "../../rules/queue.ts";
import { useChange } from "../shared/changes.ts";
import { MarkBadge } from "../shared/MarkBadge.tsx";
import { useSettling } from "../shared/settling.ts";
import { Alike } from "./Alike.tsx";
import { useConsole } from "./context.ts";
import { LastRuling, undoOf } from "./LastRuling.tsx";
import { Facts, Opinion } from "./Opinion.tsx";
import { groupFrom, inQueueOrder } from "./queue-order.ts";

const SETTLING_MS = 350;
const MOST_TEAMS_NAMED = 4;

const t = translator("queue");

/** `keyed` gives this item the keys; `held` disables it for a moment. */
function Item({ item, keyed, held }: { item: QueueItem; keyed?: true; held?: boolean }): ReactNode {
  const { case: played, teamName, send } = useConsole();
  const [comment, setComment] = useState("");
  const rule = (correct: boolean): void => {
    if (!held) send({ type: "rule", key: item.key, correct, comment });
  };
  useKeys(keyed ? { KeyV: () => rule(true), KeyX: () => rule(false) } : {});
  const count = item.teams.length;
  const teams = count > MOST_TEAMS_NAMED ? words("teams", { count }) : item.teams.map(teamName).join(", ");
  return (
    <article className="item stack" data-field={item.field}>
      <p className="muted small">
        <strong>{fieldName(played, item.field)}</strong> · {teams}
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
        <Button look="approve" icon="check" shortcut={keyed && "V"} disabled={held} onClick={() => rule(true)}>
          {words("accept")}
        </Button>
        <Button look="danger" icon="cross" shortcut={keyed && "X"} disabled={held} onClick={() => rule(false)}>
          {words("refuse")}
        </Button>
        <span className="muted small">{t("doubt")}</span>
      </div>
    </article>
  );
}

function OpenQueue(): ReactNode {
  const state = useConsole();
  const { marking, room, case: played, send } = state;
  const judge = useJudgeStatus();
  const stage = liveStage(room.position);
  const items = useMemo(() => inQueueOrder(marking.queue, stage), [marking.queue, stage]);
  // The items on show stay until the first is settled, whatever arrives meanwhile.
  const [pinned, setPinned] = useState<string[]>([]);
  const pin = (wanted: string | null): void => {
    const first = items.find(({ key }) => key === wanted) ?? items[0];
    setPinned(first ? groupFrom(first, items).map(({ key }) => key) : []);
  };
  const group = pinned.flatMap((wanted) => items.filter(({ key }) => key === wanted));
  const [current] = group;
  if (items.length > 0 && (!current || current.key !== pinned[0])) pin(null);
  else if (current && group.length === 1 && groupFrom(current, items).length > 1) pin(current.key);
  const held = useSettling(current?.key ?? "", SETTLING_MS);
  const groupHeld = useSettling(group.map(({ key }) => key).join(), SETTLING_MS);
  useChange(marking.lastRuling, (now, before) => (now ?? 0) < (before ?? 0) && pin(marking.lastUndone));
  const top = useRef<HTMLDivElement>(null);
  // After a group, the page may stand scrolled past the lone answer that follows it.
  useChange(
    group.length > 1,
    (grouped) => !grouped && top.current?.querySelector(".item")?.scrollIntoView({ block: "nearest" }),
  );
  const rest = items.filter((item) => !group.includes(item));
  useKeys({ KeyZ: undoOf(state) });
  const failed = items.some(({ mark, judgement }) => mark.state === "pending" && judgement?.kind === "failure");
  return (
    <div ref={top} className="stack">
      {judge && judge.state !== "ready" && judge.state !== "off" && (
        <JudgeState status={judge} languages={[room.language]} />
      )}
      {current ? <Item key={current.key} item={current} keyed held={held} /> : <p className="muted">{t("empty")}</p>}
      {group.length > 1 && <Alike key={pinned.join()} items={group} held={groupHeld} />}
      <LastRuling shortcut="Z" />
      {failed && judge?.state === "ready" && (
        <div className="row">
          <Button compact onClick={() => send({ type: "retry-judge" })}>
            {t("retry")}
          </Button>
        </div>
      )}
      <ul className="next-up">
        {rest.map((item, at) => (
          <li key={item.key}>
            {item.field !== rest[at - 1]?.field && <p className="eyebrow">{fieldName(played, item.field)}</p>}
            <button type="button" onClick={() => pin(item.key)}>
              <span className="clipped">{item.answer}</span> <Facts item={item} />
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
  const { marking, room } = useConsole();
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
