import { type ReactNode, useState } from "react";
import { useServerTime } from "../../live/client/hooks.ts";
import { Button } from "../../ui/Button.tsx";
import { Form, Switch, TextField } from "../../ui/fields.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Modal } from "../../ui/Modal.tsx";
import { Meter } from "../../ui/pieces.tsx";
import { translator } from "../../ui/translator.ts";
import type { Team } from "../rules/game.ts";
import { MAX_NAME, MAX_PLAYERS } from "../rules/limits.ts";
import { hasRevealBegun, liveStage } from "../rules/position.ts";
import { isRegistrationTime } from "../rules/teams.ts";
import { Countdown } from "../shared/Countdown.tsx";
import { words } from "../words/game.ts";
import { useDesk } from "./seat.ts";
import { TeamDialog } from "./TeamDialog.tsx";

const IDLE_ALARM_MINUTES = 3;

const t = translator({
  title: { ru: "Команды", en: "Teams" },
  none: {
    ru: "Команды появятся здесь, как только отсканируют QR-код.",
    en: "Teams appear here as soon as they scan the QR code.",
  },
  registration: { ru: "Регистрация открыта", en: "Registration is open" },
  add: { ru: "Добавить команду", en: "Add a team" },
  addHelp: {
    ru: "За пропущенные этапы она получит 0 баллов. Её код для телефонов будет в карточке команды.",
    en: "It gets zero for the stages that it missed. Its code for phones will be on the team's card.",
  },
  lift: { ru: "Допустить удалённые устройства: {{count}}", en: "Readmit removed devices: {{count}}" },
  phones: { ru: "{{online}} из {{all}} в сети", en: "{{online}} of {{all}} online" },
  paper: { ru: "без телефонов", en: "no phones" },
  loaded: { ru: "материалы у {{count}}", en: "{{count}} with materials" },
  in: { ru: "сдали", en: "handed in" },
  hint: { ru: "подсказка", en: "hint" },
  idle: { ru: "неактивна {{minutes}} мин", en: "idle for {{minutes}} min" },
});

function Tile({ team, now, onOpen }: { team: Team; now: number; onOpen(): void }): ReactNode {
  const { room, attendance, progress, show, marking, controls, case: played, protocol, host } = useDesk();
  const { id, members } = team;
  const stage = liveStage(room.position);
  const { online = [], loaded = 0, activeAt = null } = attendance.teams[id] ?? {};
  const handedIn = show.handedIn.includes(id);
  const working = stage !== null && !handedIn;
  const fields = stage === null ? 0 : played.stages[stage].fields.length;
  const filled = progress[id]?.filled ?? 0;
  const openedAt =
    protocol.findLast(
      ({ action, position }) => action === "resumed" || (position?.at === "STAGE" && position.step === "play"),
    )?.at ?? 0;
  const idle = Math.floor(
    (now - Math.max(openedAt, attendance.since, activeAt ?? 0, progress[id]?.at ?? 0, team.captainSince)) / 60_000,
  );
  const { timer } = controls;
  const alarm = working && members.length > 0 && timer?.pausedAt === null && idle >= IDLE_ALARM_MINUTES;
  return (
    <button type="button" className="tile" data-state={handedIn ? "in" : alarm ? "alarm" : undefined} onClick={onOpen}>
      <strong>
        {team.emoji} {team.name}
      </strong>
      <span className="row muted small">
        <span className={members.length > 0 && online.length === 0 ? "bad" : undefined}>
          {members.length > 0 ? t("phones", { online: online.length, all: members.length }) : t("paper")}
        </span>
        {working && members.length > 0 && <span>{t("loaded", { count: loaded })}</span>}
        {working && (
          <span className="figure">
            {filled}/{fields}
          </span>
        )}
        {handedIn && (
          <span className="good">
            <Icon name="check" /> {t("in")}
          </span>
        )}
        {stage === 3 && marking.hints.includes(id) && <span className="badge brass">{t("hint")}</span>}
        {alarm && <span className="badge bad">{t("idle", { minutes: idle })}</span>}
        {working && timer?.own[id] && <Countdown client={host} timer={timer} own={timer.own[id]} />}
      </span>
      {working && <Meter share={filled / fields} />}
    </button>
  );
}

function AddTeam({ onClose }: { onClose(): void }): ReactNode {
  const { submit } = useDesk();
  return (
    <Modal title={t("add")} onClose={onClose}>
      <Form
        onSubmit={(entered) =>
          submit({ type: "add-team", name: entered("name"), players: Number(entered("players")), emoji: "🕵️" }, onClose)
        }
      >
        <TextField label={words("teamName")} help={t("addHelp")} name="name" maxLength={MAX_NAME} required data-focus />
        <TextField
          label={words("playerCount")}
          name="players"
          type="number"
          min={1}
          max={MAX_PLAYERS}
          defaultValue={4}
          required
        />
        <Button type="submit" look="primary">
          {t("add")}
        </Button>
      </Form>
    </Modal>
  );
}

export function Teams(): ReactNode {
  const { teams, room, controls, host, send } = useDesk();
  const now = useServerTime(host);
  const [open, setOpen] = useState<string | null>(null);
  const chosen = teams.find(({ id }) => id === open);
  const changeable = !hasRevealBegun(room.position);
  return (
    <section className="stack">
      <div className="row teams-head">
        <h2 className="grow">
          {t("title")} · {teams.length}
        </h2>
        {isRegistrationTime(room.position) && (
          <Switch
            label={t("registration")}
            checked={controls.registrationOpen}
            onChange={({ target }) => send({ type: "set-registration", open: target.checked })}
          />
        )}
        {changeable && controls.barred > 0 && (
          <Button compact look="quiet" onClick={() => send({ type: "lift-bars" })}>
            {t("lift", { count: controls.barred })}
          </Button>
        )}
        {changeable && (
          <Button compact icon="plus" onClick={() => setOpen("new")}>
            {t("add")}
          </Button>
        )}
      </div>
      {teams.length === 0 && <p className="muted">{t("none")}</p>}
      <div className="tiles">
        {teams.map((team) => (
          <Tile key={team.id} team={team} now={now} onOpen={() => setOpen(team.id)} />
        ))}
      </div>
      {open === "new" && <AddTeam onClose={() => setOpen(null)} />}
      {chosen && <TeamDialog team={chosen} onClose={() => setOpen(null)} />}
    </section>
  );
}
