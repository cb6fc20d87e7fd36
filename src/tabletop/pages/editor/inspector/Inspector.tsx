import "./inspector.css";
import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { byId } from "../../../campaign/cards.ts";
import { FIGURE_SHELVES } from "../changes.ts";
import { type CampaignEditor, useEditor } from "../context.ts";
import { CardForm, ChoiceForm } from "./GraphForms.tsx";
import { FigureForm, MaterialForm } from "./LibraryForms.tsx";
import { Overview } from "./Overview.tsx";
import { pieceForm } from "./PieceForms.tsx";
import { SceneForm } from "./SceneForm.tsx";

const t = translator("inspector");

function formOf({ campaign, scene, focus: { selected } }: CampaignEditor): ReactNode {
  const piece = scene && pieceForm(scene, selected);
  if (piece) return piece;
  for (const shelf of FIGURE_SHELVES) {
    const figure = byId(campaign[shelf], selected);
    if (figure) return <FigureForm shelf={shelf} figure={figure} />;
  }
  const [material, card, choice] = [
    byId(campaign.materials, selected),
    byId(campaign.cards, selected),
    byId(campaign.choices, selected),
  ];
  if (material) return <MaterialForm material={material} />;
  if (scene) return <SceneForm scene={scene} />;
  if (card) return <CardForm card={card} />;
  return choice ? <ChoiceForm choice={choice} /> : <Overview />;
}

export function Inspector(): ReactNode {
  const editor = useEditor();
  return (
    <aside
      key={`${editor.focus.scene} ${editor.focus.selected}`}
      className="inspector stack"
      aria-label={t("properties")}
    >
      {formOf(editor)}
    </aside>
  );
}
