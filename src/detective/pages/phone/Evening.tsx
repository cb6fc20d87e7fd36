import { type ReactNode, useRef, useState } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { Icon, type IconName } from "../../../ui/Icon.tsx";
import { PageTitle } from "../../../ui/pieces.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { explain } from "../../../ui/words.ts";
import { STAGE } from "../../case/case.ts";
import { stageName, words } from "../../locales/game.ts";
import { hasStarted, isOver, isUnsealed, liveStage, nameOf, type Position } from "../../rules/position.ts";
import { isPlaying } from "../../rules/timer.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { Connection } from "../shared/Connection.tsx";
import { Countdown } from "../shared/Countdown.tsx";
import { useChange } from "../shared/changes.ts";
import { useActivity } from "./activity.ts";
import { Break } from "./Break.tsx";
import { IdleCaptain, StillHere } from "./Captaincy.tsx";
import { PhoneContext, usePhone } from "./context.ts";
import { Debrief } from "./Debrief.tsx";
import { Finale } from "./Finale.tsx";
import { Lobby } from "./Lobby.tsx";
import { Materials } from "./Materials.tsx";
import { Moving } from "./Moving.tsx";
import { useNews } from "./news.ts";
import { Offers } from "./Offers.tsx";
import { usePrefetch, useReloadGuard } from "./offline.ts";
import { Results } from "./Results.tsx";
import { useReadDocuments } from "./read-documents.ts";
import { Score } from "./Score.tsx";
import { StageForm } from "./StageForm.tsx";
import { TeamSheet } from "./TeamSheet.tsx";

const t = translator("evening");

type Tab = "materials" | "main";

function firstTab(position: Position): Tab {
  return position.at === "STAGE" && position.step === "play" && position.stage !== STAGE.quiz ? "materials" : "main";
}

function Waiting(props: { icon: IconName; above: string; title: string; help: string }): ReactNode {
  const { room, url } = usePhone();
  return (
    <div className="waiting">
      <img src={url(room.cover)} alt="" />
      <Icon name={props.icon} />
      <p className="eyebrow">{props.above}</p>
      <h2>{props.title}</h2>
      <p className="muted">{props.help}</p>
    </div>
  );
}

function Main(): ReactNode {
  const { room, results } = usePhone();
  const { position } = room;
  const stage = liveStage(position);
  if (!hasStarted(position)) return <Lobby />;
  if (stage !== null) return <StageForm key={stage} stage={stage} />;
  if (position.at === "REVEAL" && !position.debrief) {
    return <Waiting icon="eye" above={words("REVEAL")} title={t("watch")} help={t("watchHelp")} />;
  }
  return (
    <>
      {position.at === "STAGE" && position.step === "brief" && (
        <Waiting icon="sound" above={stageName(position.stage)} title={room.stageTitle ?? ""} help={t("listen")} />
      )}
      {isOver(position) ? <Finale /> : <Score />}
      {isUnsealed(position) && <Debrief />}
      {results.length > 0 && <Results />}
    </>
  );
}

function Panes(): ReactNode {
  const { room, team, materials, phone, connection, trouble, isCaptain } = usePhone();
  const { position, timer, announcement, breakEndsAt } = room;
  const [tab, setTab] = useState(firstTab(position));
  const [menuOpen, setMenuOpen] = useState(false);
  const scene = position.at === "REVEAL" ? `reveal ${position.debrief}` : nameOf(position);
  const stage = liveStage(position);
  const reading = useReadDocuments();
  const mainPane = useRef<HTMLDivElement>(null);
  useChange(scene, () => {
    setTab(firstTab(position));
    // The results are scrolled and not drawn anew, which would close a dispute that is being written.
    if (stage === null) mainPane.current?.scrollTo(0, 0);
  });
  useActivity();
  useNews();
  useReloadGuard();

  const hasMaterials = materials.stages.length > 0;
  const count = reading.unread.length;
  const materialsTitle = (
    <>
      {t("materials")}
      {count > 0 && (
        <>
          <span className="unread-count figure" aria-hidden="true">
            {count}
          </span>
          <span className="unseen">{t("unread", { count })}</span>
        </>
      )}
    </>
  );
  const tabs = [
    { id: "materials", title: materialsTitle },
    { id: "main", title: t(stage === null ? "results" : "form") },
  ] as const;
  return (
    <div className="phone">
      <PageTitle>{`${isolate(team.name)} · ${isolate(room.title)}`}</PageTitle>
      <header className="phone-head">
        <button type="button" className="team-button" aria-haspopup="dialog" onClick={() => setMenuOpen(true)}>
          <span className="unseen">{t("teamMenu")}: </span>
          <Avatar emoji={team.emoji} look={team.look} />
          <h1 className="clipped">{isolate(team.name)}</h1>
          {isCaptain && <Icon name="crown" />}
          <Icon name="people" />
        </button>
        {timer && stage && (isPlaying(room) || !team.handIns[stage]) && (
          <Countdown client={phone} timer={timer} own={team.deadline} />
        )}
        <Connection online={connection === "online"} />
      </header>
      <main>
        <div className="alerts">
          {trouble && <p className="banner bad">{explain(trouble)}</p>}
          {announcement && (
            <p className="banner" role="status">
              <Icon name="megaphone" /> <span className="grow">{announcement}</span>
            </p>
          )}
          {breakEndsAt !== null && <Break endsAt={breakEndsAt} />}
          {team.late.length > 0 && !isOver(position) && (
            <p className="banner" role="status">
              <Icon name="clock" /> <span className="grow">{t("late")}</span>
            </p>
          )}
          {stage !== null && <Offers stage={stage} />}
          <StillHere />
        </div>
        {hasMaterials && <Materials key={materials.stages.length} hidden={tab !== "materials"} {...reading} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
        <div key={stage ?? "results"} ref={mainPane} className="pane stack" hidden={tab !== "main"} tabIndex={0}>
          <Main />
        </div>
        <IdleCaptain />
      </main>
      {hasMaterials && (
        <nav aria-label={t("sections")}>
          <Tabs label={t("sections")} tabs={[...tabs]} current={tab} onChange={setTab} />
        </nav>
      )}
      <Moving />
      {menuOpen && <TeamSheet onClose={() => setMenuOpen(false)} />}
    </div>
  );
}

export function Evening(): ReactNode {
  const state = usePhone();
  const url = usePrefetch();
  return (
    <PhoneContext value={{ ...state, url }}>
      <Panes />
    </PhoneContext>
  );
}
