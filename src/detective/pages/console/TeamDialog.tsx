import { type ReactNode, useState } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { Qr } from "../../../ui/pieces.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { STAGES, type StageNumber } from "../../case/case.ts";
import { words } from "../../locales/game.ts";
import type { Team } from "../../rules/game.ts";
import { MAX_NAME } from "../../rules/limits.ts";
import { hasRevealBegun, isOver, liveStage, stagesOpened } from "../../rules/position.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { ConfirmButton } from "../shared/DialogButton.tsx";
import { spacedCode, teamUrl } from "../shared/joining.ts";
import { useConsole } from "./context.ts";
import { Merge } from "./Merge.tsx";
import { unsavedPaper } from "./PaperEntry.tsx";
import { RemoveButton } from "./RemoveTeams.tsx";
import { TeamForm } from "./TeamForm.tsx";

const t = translator("teamDialog");

function Roster({ team }: { team: Team }): ReactNode {
  const { room, attendance, send, submit } = useConsole();
  const { id } = team;
  const over = isOver(room.position);
  const remove = (device: string): void => send({ type: "remove-device", team: id, device });
  return (
    <>
      <div className="joining">
        <Qr text={teamUrl(room, team.code)} label={words("teamCode")} />
        <div>
          <p className="eyebrow">{words("teamCode")}</p>
          <p className="game-code">{spacedCode(team.code)}</p>
          <p className="entrant muted">
            <Avatar emoji={team.emoji} look={team.look} /> {words("players", { count: team.players })}
          </p>
        </div>
      </div>
      <ul className="lines">
        {team.members.map(({ id: device, nickname }) => (
          <li key={device} className="row">
            <span className={attendance.teams[id]?.online.includes(device) ? "lamp on" : "lamp"} />
            <span className="grow typed-name">{isolate(nickname)}</span>
            {device === team.captain && <span className="badge brass">{words("captain")}</span>}
            {device !== team.captain && !over && (
              <Button compact onClick={() => send({ type: "assign-captain", team: id, device })}>
                {t("makeCaptain")}
              </Button>
            )}
            {!over && (
              <ConfirmButton compact look="quiet" label={t("removeDevice")} danger onConfirm={() => remove(device)}>
                {t("removeDeviceHelp", { name: isolate(nickname) })}
              </ConfirmButton>
            )}
          </li>
        ))}
      </ul>
      {!over && (
        <Form
          className="inline"
          onSubmit={(entered) => submit({ type: "rename-team", team: id, name: entered("name") })}
        >
          <TextField label={words("teamName")} name="name" defaultValue={team.name} maxLength={MAX_NAME} required />
          <Button type="submit">{t("rename")}</Button>
        </Form>
      )}
      {!hasRevealBegun(room.position) && (
        <>
          <Merge team={team} />
          <div className="actions">
            <RemoveButton ids={[id]} label={t("remove")} />
          </div>
        </>
      )}
    </>
  );
}

export function TeamDialog({ team, onClose }: { team: Team; onClose(): void }): ReactNode {
  const { id: game, room } = useConsole();
  const { position } = room;
  const [tab, setTab] = useState<StageNumber | "team">(
    () => STAGES.find((stage) => unsavedPaper({ game, team: team.id, stage })) ?? liveStage(position) ?? "team",
  );
  const stages = STAGES.filter((stage) => stage <= stagesOpened(position));
  const tabs = [
    { id: "team" as const, title: words("team") },
    ...stages.map((stage) => ({ id: stage, title: words("stage", { stage }) })),
  ];
  return (
    <Modal title={isolate(team.name)} onClose={onClose} wide>
      {stages.length > 0 && (
        <Tabs<StageNumber | "team"> label={t("sections")} tabs={tabs} current={tab} onChange={setTab} />
      )}
      {tab === "team" ? <Roster team={team} /> : <TeamForm key={tab} team={team} stage={tab} />}
    </Modal>
  );
}
