import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { PageTitle } from "../../../ui/pieces.tsx";
import { LanguageButton } from "../../../ui/Shell.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { HelpButton, type TopicName } from "../help/HelpButton.tsx";
import { PresentationButtons } from "./PresentationButtons.tsx";
import { usePanel } from "./panel-context.ts";
import type { PanelTool } from "./tool-state.ts";

const t = translator("showHeader");

/** The help opens at the tool in the GM's hand. */
const TOPICS: Record<PanelTool, TopicName> = {
  select: "panel",
  reveal: "darkness",
  cover: "darkness",
  field: "effects",
  spell: "effects",
  eraser: "effects",
  marker: "marks",
  ping: "pointing",
  ruler: "pointing",
  camera: "camera",
  summon: "tokens",
};

export function Header(): ReactNode {
  const { library, card, tools, askToEnd } = usePanel();
  return (
    <header className="panel-head">
      <PageTitle>{[t("panel"), library.name].filter(Boolean).join(" · ")}</PageTitle>
      <div className="grow">
        <p className="eyebrow">{library.name}</p>
        <h1>{card?.title || t("panel")}</h1>
      </div>
      <PresentationButtons />
      <HelpButton topic={TOPICS[tools.tool]} />
      <LanguageButton />
      <IconButton icon="cross" className="quiet" label={t("close")} onClick={askToEnd} />
    </header>
  );
}
