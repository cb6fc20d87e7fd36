import { type ReactNode, useState } from "react";
import { isolate } from "../../../text/isolate.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { Confirm, Modal } from "../../../ui/Modal.tsx";
import { Qr } from "../../../ui/pieces.tsx";
import { translator } from "../../../ui/translator.ts";
import { common } from "../../../ui/words.ts";
import { words } from "../../locales/game.ts";
import type { PlayerCommand } from "../../rules/commands.ts";
import { MAX_NICKNAME } from "../../rules/limits.ts";
import { tidy } from "../../rules/names.ts";
import { isOver, isRegistrationTime } from "../../rules/position.ts";
import { spacedCode, teamUrl } from "../shared/joining.ts";
import { TakeCaptaincy } from "./Captaincy.tsx";
import { Rules } from "./Rules.tsx";
import { useTable } from "./seat.ts";

const t = translator({
  invite: {
    ru: "Покажите своим: по этому QR или коду входят в вашу команду.",
    en: "Show this to your table: the QR or the code joins your team.",
  },
  you: { ru: "вы", en: "you" },
  away: { ru: "не в сети", en: "offline" },
  nickname: { ru: "Ваше имя", en: "Your nickname" },
  pass: { ru: "Передать капитанство", en: "Make captain" },
  passHelp: { ru: "Заполнять и сдавать бланки будет {{name}}.", en: "{{name}} will fill in and hand in the forms." },
  remove: { ru: "Удалить", en: "Remove" },
  removeHelp: {
    ru: "{{name}} больше не сможет войти, а код команды сменится.",
    en: "{{name}} will not be able to return, and the team's code will change.",
  },
  changeCode: { ru: "Сменить код", en: "Change the code" },
  changeCodeHelp: {
    ru: "Старый код перестанет работать. Все, кто уже вошёл, останутся.",
    en: "The old code will stop working. Everyone who is in stays in.",
  },
  leave: { ru: "Выйти из команды", en: "Leave the team" },
  leaveHelp: {
    ru: "Вернуться можно будет по коду команды: {{name}}.",
    en: "You can come back with the team's code: {{name}}.",
  },
  lastOut: {
    ru: "Больше в команде никого нет. Если у неё нет ответов, она исчезнет.",
    en: "Nobody else is in the team. If it has no answers, it will be gone.",
  },
  rules: { ru: "Правила и счёт", en: "Rules and scoring" },
});

export function Invitation(): ReactNode {
  const { room, team } = useTable();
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
  const { room, team, attendance, phone, you, isCaptain, nickname } = useTable();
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
