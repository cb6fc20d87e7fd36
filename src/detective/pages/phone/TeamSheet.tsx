import { type ReactNode, useState } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { Confirm, Modal } from "../../../ui/Modal.tsx";
import { Qr } from "../../../ui/pieces.tsx";
import { common } from "../../../ui/words.ts";
import { words } from "../../locales/game.ts";
import type { PlayerCommand } from "../../rules/commands.ts";
import { MAX_NICKNAME } from "../../rules/limits.ts";
import { tidy } from "../../rules/names.ts";
import { isOver, isRegistrationTime } from "../../rules/position.ts";
import { spacedCode, teamUrl } from "../shared/joining.ts";
import { TakeCaptaincy } from "./Captaincy.tsx";
import { usePhone } from "./context.ts";
import { Rules } from "./Rules.tsx";

const t = translator("teamSheet");

export function Invitation(): ReactNode {
  const { room, team } = usePhone();
  return (
    <div className="invitation">
      <Qr text={teamUrl(room, team.code)} label={words("teamCode")} />
      <div>
        <p className="eyebrow">{words("teamCode")}</p>
        <p className="team-code">{spacedCode(team.code)}</p>
        <p className="muted small">{t("invite")}</p>
      </div>
    </div>
  );
}

interface Question {
  about: "pass" | "remove" | "changeCode" | "leave";
  name: string;
  command: PlayerCommand;
}

export function TeamSheet({ onClose }: { onClose(): void }): ReactNode {
  const { room, team, attendance, phone, you, isCaptain, nickname } = usePhone();
  const [question, ask] = useState<Question | null>(null);
  const over = isOver(room.position);
  const asking = (about: Question["about"], name: string, command: PlayerCommand): ReactNode => (
    <Button
      compact
      look={about === "remove" || about === "leave" ? "quiet" : undefined}
      onClick={() => ask({ about, name, command })}
    >
      {t(about)}
    </Button>
  );
  const rename = async (typed: string): Promise<undefined> =>
    void (await phone.send({ type: "set-nickname", nickname: typed }));
  return (
    <Modal title={`${team.emoji} ${isolate(team.name)}`} onClose={onClose}>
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
                {asking("pass", name, { type: "pass-captaincy", device: id })}
                {asking("remove", name, { type: "remove-member", device: id })}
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
            {isCaptain ? asking("changeCode", "", { type: "change-code" }) : <TakeCaptaincy />}
            {asking("leave", spacedCode(team.code), { type: "leave-team" })}
          </div>
        </>
      )}
      <details className="fold">
        <summary>{t("rules")}</summary>
        <Rules />
      </details>
      {question && (
        <Confirm
          title={`${t(question.about)}?`}
          action={t(question.about)}
          onConfirm={() => phone.send(question.command)}
          onClose={() => ask(null)}
        >
          {question.about === "leave" && team.members.length === 1 && isRegistrationTime(room.position)
            ? t("lastOut")
            : t(`${question.about}Help`, { name: isolate(question.name) })}
        </Confirm>
      )}
    </Modal>
  );
}
