import { type ReactNode, useState } from "react";
import { useServerTime } from "../../../live/client/hooks.ts";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, Switch, TextField } from "../../../ui/fields.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { words } from "../../locales/game.ts";
import { MAX_NAME, MAX_PLAYERS } from "../../rules/limits.ts";
import { hasRevealBegun, isRegistrationTime } from "../../rules/position.ts";
import AVATARS from "../shared/avatars.json" with { type: "json" };
import { NumberField } from "../shared/NumberField.tsx";
import { useConsole } from "./context.ts";
import { idleTeams } from "./idle.ts";
import { RemoveTeams, removalWords } from "./RemoveTeams.tsx";
import { TeamDialog } from "./TeamDialog.tsx";
import { Legend, Tile } from "./Tile.tsx";

const MOST_ALARMS = 3;

const t = translator("teams");

function AddTeam({ onClose }: { onClose(): void }): ReactNode {
  const { teams, submit } = useConsole();
  const uses = (avatar: string): number => teams.filter((team) => team.emoji === avatar).length;
  const emoji = AVATARS.reduce((rarest, avatar) => (uses(avatar) < uses(rarest) ? avatar : rarest));
  return (
    <Modal title={t("add")} onClose={onClose}>
      <Form
        onSubmit={(entered) =>
          submit({ type: "add-team", name: entered("name"), players: Number(entered("players")), emoji }, onClose)
        }
      >
        <TextField label={words("teamName")} help={t("addHelp")} name="name" maxLength={MAX_NAME} required data-focus />
        <NumberField label={words("playerCount")} name="players" min={1} max={MAX_PLAYERS} defaultValue={4} />
        <Button type="submit" look="primary">
          {t("add")}
        </Button>
      </Form>
    </Modal>
  );
}

export function Teams(): ReactNode {
  const state = useConsole();
  const { teams, room, controls, host, send, teamName } = state;
  const idle = idleTeams(state, useServerTime(host));
  const alarms = [...idle].sort(([, a], [, b]) => b - a).slice(0, MOST_ALARMS);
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
        {changeable && teams.length > 1 && (
          <Button compact look="quiet" onClick={() => setOpen("several")}>
            {removalWords("several")}
          </Button>
        )}
        {changeable && (
          <Button compact icon="plus" onClick={() => setOpen("new")}>
            {t("add")}
          </Button>
        )}
      </div>
      {teams.length === 0 && <p className="muted">{t("none")}</p>}
      {alarms.length > 0 && (
        <div className="row">
          {alarms.map(([id, minutes]) => (
            <Button key={id} compact look="danger" icon="warning" onClick={() => setOpen(id)}>
              {t("idle", { team: teamName(id), minutes })}
            </Button>
          ))}
          {idle.size > MOST_ALARMS && (
            <span className="bad small">{t("moreIdle", { count: idle.size - MOST_ALARMS })}</span>
          )}
        </div>
      )}
      <Legend />
      <div className="tiles">
        {teams.map((team) => (
          <Tile key={team.id} team={team} idle={idle.has(team.id)} onOpen={() => setOpen(team.id)} />
        ))}
      </div>
      {open === "new" && <AddTeam onClose={() => setOpen(null)} />}
      {open === "several" && <RemoveTeams onClose={() => setOpen(null)} />}
      {chosen && <TeamDialog team={chosen} onClose={() => setOpen(null)} />}
    </section>
  );
}
