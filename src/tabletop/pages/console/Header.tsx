import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { LanguageButton } from "../../../ui/Shell.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import type { TopicName } from "../help/Help.tsx";
import { HelpButton } from "../help/HelpButton.tsx";
import type { ToolName } from "./kit.ts";
import { PresentationButtons } from "./PresentationButtons.tsx";
import { useSeat } from "./seat.ts";

const t = translator("showHeader");

/** The help opens at the tool in the GM's hand. */
const TOPICS: Record<ToolName, TopicName> = {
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

export function Header({ tool, onEnd }: { tool: ToolName; onEnd(): void }): ReactNode {
  const { library, card } = useSeat();
  return (
    <header className="panel-head">
      <title>{[t("panel"), library.name, "Storyhall"].filter(Boolean).join(" · ")}</title>
      <div className="grow">
        <p className="eyebrow">{library.name}</p>
        <h1>{card?.title || t("panel")}</h1>
      </div>
      <PresentationButtons />
      <HelpButton topic={TOPICS[tool]} />
      <LanguageButton />
      <IconButton icon="cross" className="quiet" label={t("close")} onClick={onEnd} />
    </header>
  );
}
