import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { toggled } from "../../../ui/toggled.ts";
import { common } from "../../../ui/words.ts";
import { words } from "../../locales/game.ts";
import { liveStage } from "../../rules/position.ts";
import { ConfirmButton } from "../shared/DialogButton.tsx";
import { type ConsoleState, useConsole } from "./context.ts";

export const removalWords = translator("removeTeams");
const t = removalWords;

function holdingsOf(state: ConsoleState, id: string): Record<"online" | "phones" | "answers", number> {
  const { marking, progress, teams, attendance, room, controls } = state;
  const sheets = marking.sheets[id] ?? {};
  const stage = liveStage(room.position);
  const counts = [
    stage && !sheets[stage] ? (progress[id]?.filled ?? 0) : 0,
    ...Object.values(sheets).map(({ marks }) => Object.keys(marks).length),
    ...controls.offers.map(({ team, answers }) => (team === id ? Object.keys(answers).length : 0)),
  ];
  return {
    online: attendance.teams[id]?.online.length ?? 0,
    phones: teams.find((team) => team.id === id)?.members.length ?? 0,
    answers: counts.reduce((sum, count) => sum + count),
  };
}

function Holdings({ id }: { id: string }): ReactNode {
  const state = useConsole();
  const holdings = holdingsOf(state, id);
  return (
    <span className="answer-line">
      <strong className="typed-name">{state.teamName(id)}</strong>
      <span className={`small ${holdings.answers > 0 ? "bad" : "muted"}`}>{t("holds", holdings)}</span>
    </span>
  );
}

export function RemoveButton({ ids, label, onDone }: { ids: string[]; label: string; onDone?(): void }): ReactNode {
  const { send } = useConsole();
  const remove = (): void => {
    send({ type: "remove-teams", teams: ids });
    onDone?.();
  };
  return (
    <ConfirmButton look="danger" label={label} disabled={ids.length === 0} danger onConfirm={remove}>
      <p>{t("help")}</p>
      <ul className="team-picks">
        {ids.map((id) => (
          <li key={id}>
            <Holdings id={id} />
          </li>
        ))}
      </ul>
    </ConfirmButton>
  );
}

export function RemoveTeams({ onClose }: { onClose(): void }): ReactNode {
  const state = useConsole();
  const [marked, mark] = useState<string[]>([]);
  const all = state.teams.map(({ id }) => id);
  const ids = all.filter((id) => marked.includes(id));
  // A team that the host added plays on paper, and is offline by design.
  const registered = state.teams.filter(({ founder }) => founder !== null).map(({ id }) => id);
  const empty = registered.filter((id) => {
    const { online, answers } = holdingsOf(state, id);
    return online + answers === 0;
  });
  return (
    <Modal title={t("several")} onClose={onClose} wide>
      <div className="row">
        <Button compact disabled={empty.length === 0} onClick={() => mark(empty)}>
          {t("empty")}
        </Button>
        <Button compact onClick={() => mark(ids.length < all.length ? all : [])}>
          {t(ids.length < all.length ? "all" : "none")}
        </Button>
      </div>
      <div className="team-picks">
        {all.map((id) => (
          <Switch
            key={id}
            label={<Holdings id={id} />}
            checked={ids.includes(id)}
            onChange={() => mark(toggled(ids, id))}
          />
        ))}
      </div>
      <div className="actions pinned">
        <Button onClick={onClose}>{common("cancel")}</Button>
        <RemoveButton
          ids={ids}
          label={t("remove", { teams: words("teams", { count: ids.length }) })}
          onDone={onClose}
        />
      </div>
    </Modal>
  );
}
