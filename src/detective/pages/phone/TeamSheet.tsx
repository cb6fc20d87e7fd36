import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { Fold } from "../../../ui/form-parts.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { Qr } from "../../../ui/pieces.tsx";
import { common } from "../../../ui/words.ts";
import { words } from "../../locales/game.ts";
import type { PlayerCommand } from "../../rules/commands.ts";
import { MAX_NICKNAME } from "../../rules/limits.ts";
import { tidy } from "../../rules/names.ts";
import { isOver, isRegistrationTime } from "../../rules/position.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { ConfirmButton } from "../shared/DialogButton.tsx";
import { spacedCode, teamUrl } from "../shared/joining.ts";
import { TakeCaptaincy } from "./Captaincy.tsx";
import { usePhone } from "./context.ts";
import { Rules } from "./Rules.tsx";

const t = translator("teamSheet");

export function OwnBadge(): ReactNode {
  const { team } = usePhone();
  return (
    <p className="own-badge small">
      <Avatar emoji={team.emoji} look={team.look} /> {t("badge")}
    </p>
  );
}

export function Invitation(): ReactNode {
  const { room, team } = usePhone();
  return (
    <div className="joining invitation">
      <Qr text={teamUrl(room, team.code)} label={words("teamCode")} />
      <div>
        <p className="eyebrow">{words("teamCode")}</p>
        <p className="team-code">{spacedCode(team.code)}</p>
        <p className="muted small">{t("invite")}</p>
      </div>
    </div>
  );
}

interface ActionProps {
  action: "pass" | "remove" | "changeCode" | "leave";
  command: PlayerCommand;
  name?: string;
}

function Action({ action, command, name = "" }: ActionProps): ReactNode {
  const { room, team, phone } = usePhone();
  const look = action === "remove" || action === "leave" ? "quiet" : undefined;
  const lastOut = action === "leave" && team.members.length === 1 && isRegistrationTime(room.position);
  return (
    <ConfirmButton compact look={look} label={t(action)} onConfirm={() => phone.send(command)}>
      {lastOut ? t("lastOut") : t(`${action}Help`, { name: isolate(name) })}
    </ConfirmButton>
  );
}

export function TeamSheet({ onClose }: { onClose(): void }): ReactNode {
  const { room, team, attendance, phone, you, isCaptain, nickname } = usePhone();
  const over = isOver(room.position);
  const rename = async (typed: string): Promise<undefined> =>
    void (await phone.send({ type: "set-nickname", nickname: typed }));
  return (
    <Modal title={isolate(team.name)} onClose={onClose}>
      <OwnBadge />
      <Invitation />
      <ul className="lines">
        {team.members.map(({ id, nickname: name }) => (
          <li key={id} className="row">
            <span className="grow typed-name">{isolate(name)}</span>
            {id === you && <span className="badge">{t("you")}</span>}
            {id !== you && !attendance.online.includes(id) && <span className="badge">{t("away")}</span>}
            {id === team.captain && <span className="badge brass">{words("captain")}</span>}
            {isCaptain && id !== you && !over && (
              <div className="row wholly">
                <Action action="pass" name={name} command={{ type: "pass-captaincy", device: id }} />
                <Action action="remove" name={name} command={{ type: "remove-member", device: id }} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {!over && (
        <>
          <Form className="inline" onSubmit={(entered) => rename(entered("nickname"))}>
            <TextField
              label={t("nickname")}
              name="nickname"
              defaultValue={tidy(nickname(you))}
              maxLength={MAX_NICKNAME}
              required
            />
            <Button type="submit">{common("save")}</Button>
          </Form>
          <div className="row spread">
            {isCaptain ? <Action action="changeCode" command={{ type: "change-code" }} /> : <TakeCaptaincy />}
            <Action action="leave" name={spacedCode(team.code)} command={{ type: "leave-team" }} />
          </div>
        </>
      )}
      <Fold title={t("rules")}>
        <Rules />
      </Fold>
    </Modal>
  );
}
