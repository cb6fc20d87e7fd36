import { type ReactNode, useEffect, useState } from "react";
import { Icon } from "../../ui/Icon.tsx";
import { Notice } from "../../ui/Notice.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import { toast } from "../../ui/toasts.tsx";
import { translator } from "../../ui/translator.ts";
import { explain } from "../../ui/words.ts";
import { holdsMaterials } from "../rules/attendance.ts";
import { hasStarted, isOver, isUnsealed, liveStage, nameOf, type Position } from "../rules/position.ts";
import { Connection } from "../shared/Connection.tsx";
import { Countdown } from "../shared/Countdown.tsx";
import { useChange } from "../shared/changes.ts";
import { stageName, words } from "../words/game.ts";
import { CaptainWatch } from "./captaincy.tsx";
import { Debrief } from "./Debrief.tsx";
import { Finale } from "./Finale.tsx";
import { Lobby } from "./Lobby.tsx";
import { Materials } from "./Materials.tsx";
import { Results } from "./Results.tsx";
import { StageForm } from "./StageForm.tsx";
import { useTable } from "./seat.ts";
import { TeamSheet } from "./TeamSheet.tsx";

const t = translator({
  sections: { ru: "Разделы", en: "Sections" },
  materials: { ru: "Материалы", en: "Materials" },
  form: { ru: "Бланк", en: "Form" },
  results: { ru: "Результаты", en: "Results" },
  teamMenu: { ru: "Меню команды", en: "Team menu" },
  listen: {
    ru: "Слушайте ведущего. Этап откроется здесь сам.",
    en: "Listen to the host. The stage will open here by itself.",
  },
  watch: { ru: "Смотрите на сцену", en: "Watch the stage" },
  watchHelp: {
    ru: "Ваш личный разбор появится здесь после оглашения мест.",
    en: "Your own debrief will appear here once the places are out.",
  },
  timeAdded: { ru: "Ведущий добавил 2 минуты", en: "The host has added 2 minutes" },
  resumed: { ru: "Время пошло", en: "The clock is running again" },
  youCaptain: { ru: "Теперь капитан — вы", en: "You are the captain now" },
  newCaptain: { ru: "Новый капитан: {{name}}", en: "New captain: {{name}}" },
  newDocument: { ru: "В материалах новый документ", en: "There is a new document in the materials" },
});

type Tab = "materials" | "main";

function firstTab(position: Position): Tab {
  return position.at === "STAGE" && position.step === "play" && position.stage > 1 ? "materials" : "main";
}

function useNews(): void {
  const { room, team, materials, isCaptain, nickname } = useTable();
  useChange(room.timer?.timesAdded ?? 0, (count, before) => count > before && toast(t("timeAdded"), "good"));
  useChange(team.deadline !== null, (extended) => extended && toast(t("timeAdded"), "good"));
  useChange(room.timer?.pausedAt, (pausedAt, before) => {
    if (typeof pausedAt === "number") toast(words("paused"));
    else if (pausedAt === null && typeof before === "number") toast(t("resumed"));
  });
  useChange(team.captain, (captain) =>
    toast(isCaptain ? t("youCaptain") : t("newCaptain", { name: nickname(captain) })),
  );
  useChange(`${materials.stages.length} ${materials.documents.length}`, (_, before) => {
    if (before.startsWith(`${materials.stages.length} `)) toast(t("newDocument"));
  });
}

/** Text has come with the view; pictures follow, so that they are in the cache before the Wi-Fi drops. */
function usePrefetch(): void {
  const { materials, phone, url, connection } = useTable();
  const people = [...materials.suspects, ...(materials.victim ? [materials.victim] : [])];
  const pictures = [
    ...people.map(({ portrait }) => portrait),
    ...materials.documents.flatMap(({ image }) => image?.file ?? []),
  ];
  const sources = pictures.map(url).join(" ");
  const stage = materials.stages.length;
  useEffect(() => {
    if (connection !== "online" || stage === 0) return;
    let current = true;
    const loads = sources.split(" ").map((src) => Object.assign(new Image(), { src }).decode());
    void Promise.allSettled(loads).then(() => current && phone.reportStatus(holdsMaterials(stage)));
    for (const face of ['1em "PT Mono"', '1em "Caveat Variable"']) document.fonts.load(face, "Aя").catch(() => {});
    return () => {
      current = false;
    };
  }, [sources, stage, phone, connection]);
}

function Main(): ReactNode {
  const { room, results } = useTable();
  const { position } = room;
  const stage = liveStage(position);
  if (!hasStarted(position)) return <Lobby />;
  if (stage !== null) return <StageForm key={stage} stage={stage} />;
  if (position.at === "REVEAL" && !position.debrief) {
    return (
      <Notice icon="eye" title={t("watch")}>
        <p className="muted">{t("watchHelp")}</p>
      </Notice>
    );
  }
  return (
    <>
      {position.at === "STAGE" && position.step === "brief" && (
        <Notice icon="sound" title={room.stageTitle ?? ""}>
          <p className="eyebrow">{stageName(position.stage)}</p>
          <p className="muted">{t("listen")}</p>
        </Notice>
      )}
      {isOver(position) && <Finale />}
      {isUnsealed(position) && <Debrief />}
      {results.length > 0 && <Results />}
    </>
  );
}

export function Evening(): ReactNode {
  const { room, team, materials, phone, connection, trouble, isCaptain } = useTable();
  const { position, timer, announcement } = room;
  const [tab, setTab] = useState(firstTab(position));
  const [menuOpen, setMenuOpen] = useState(false);
  const scene = position.at === "REVEAL" ? `reveal ${position.debrief}` : nameOf(position);
  const stage = liveStage(position);
  useChange(scene, () => setTab(firstTab(position)));
  useNews();
  usePrefetch();

  const hasMaterials = materials.stages.length > 0;
  const tabs = [
    { id: "materials", title: t("materials") },
    { id: "main", title: t(stage === null ? "results" : "form") },
  ] as const;
  return (
    <div className="phone">
      <header className="phone-head">
        <button type="button" className="team-button" aria-haspopup="dialog" onClick={() => setMenuOpen(true)}>
          <span className="unseen">{t("teamMenu")}: </span>
          <span>{team.emoji}</span>
          <h1>{team.name}</h1>
          {isCaptain && <Icon name="crown" />}
          <Icon name="people" />
        </button>
        {timer && position.at === "STAGE" && <Countdown client={phone} timer={timer} own={team.deadline} />}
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
          <CaptainWatch />
        </div>
        {hasMaterials && <Materials key={materials.stages.length} hidden={tab !== "materials"} />}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
        <div key={stage ?? scene} className="pane stack" hidden={tab !== "main"} tabIndex={0}>
          <Main />
        </div>
      </main>
      {hasMaterials && (
        <nav aria-label={t("sections")}>
          <Tabs label={t("sections")} tabs={[...tabs]} current={tab} onChange={setTab} />
        </nav>
      )}
      {menuOpen && <TeamSheet onClose={() => setMenuOpen(false)} />}
    </div>
  );
}
