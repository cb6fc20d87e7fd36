import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { useKeys } from "../../../ui/keys.ts";
import { Tabs } from "../../../ui/Tabs.tsx";
import { CombatTab } from "./CombatTab.tsx";
import { Dice } from "./Dice.tsx";
import { usePanel } from "./panel-context.ts";
import { SceneTab } from "./SceneTab.tsx";
import { ShowTab } from "./ShowTab.tsx";
import { Timer } from "./Timer.tsx";
import { TokensTab } from "./TokensTab.tsx";

const t = translator("sidebar");

const TABS = ["scene", "tokens", "show", "combat"] as const;

export function Sidebar(): ReactNode {
  const { card, show, send } = usePanel();
  const [tab, setTab] = useState<(typeof TABS)[number]>("scene");
  const { initiative, line } = show;
  // These work whichever tab is open.
  useKeys({
    KeyN: initiative ? () => send({ type: "turn", step: 1 }) : undefined,
    Space: line === null ? undefined : () => send({ type: "cutscene", line: line + 1 }),
  });
  const pages = { scene: <SceneTab />, tokens: <TokensTab />, show: <ShowTab />, combat: <CombatTab /> };
  return (
    <aside className="sidebar">
      <Tabs label={t("tabs")} tabs={TABS.map((id) => ({ id, title: t(id) }))} current={tab} onChange={setTab} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long notes must scroll from the keyboard */}
      <div className="stack tab-page" role="tabpanel" aria-label={t(tab)} tabIndex={0}>
        {card && pages[tab]}
      </div>
      <Timer />
      <Dice />
    </aside>
  );
}
