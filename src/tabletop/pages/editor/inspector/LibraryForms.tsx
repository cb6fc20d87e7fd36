import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Button } from "../../../../ui/Button.tsx";
import { TextArea, TextField } from "../../../../ui/fields.tsx";
import type { Figure, Material } from "../../../campaign/campaign.ts";
import { byId } from "../../../campaign/cards.ts";
import { centreOf, wholeOf } from "../../../campaign/geometry.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import type { FIGURE_SHELVES } from "../changes.ts";
import { useEditor } from "../context.ts";
import { FileField } from "../parts/FileField.tsx";
import { ColorField, NumberField } from "../parts/fields.tsx";
import { Face, Thumbnail } from "../parts/Thumbnail.tsx";
import { placeToken } from "../scene/tools.ts";
import { words } from "../words.ts";
import { Properties } from "./Properties.tsx";
import { useSetter } from "./setter.ts";

const t = translator("libraryForms");

export function FigureForm({ shelf, figure }: { shelf: (typeof FIGURE_SHELVES)[number]; figure: Figure }): ReactNode {
  const editor = useEditor();
  const { campaign, scene } = editor;
  const { set, text } = useSetter(figure.id, figure, (draft) => byId(draft[shelf], figure.id));
  const count = campaign.scenes.flatMap(({ tokens }) => tokens).filter((token) => token.figure === figure.id).length;
  return (
    <Properties title={t(shelf)} id={figure.id}>
      <div className="likeness">
        <Face figure={figure} />
      </div>
      <TextField label={shelf === "tokens" ? words("name") : t("name")} {...text("name")} />
      {scene && shelf !== "players" && (
        <Button
          compact
          icon="map"
          onClick={() => placeToken(editor, scene, figure, { at: centreOf(wholeOf(scene)), free: false })}
        >
          {t("place")}
        </Button>
      )}
      <FileField
        label={words("picture")}
        use="picture"
        file={figure.picture}
        onChange={(file) => set({ picture: file?.id ?? null })}
      />
      <ColorField value={figure.color} onChange={(color) => set({ color })} />
      <div className="pair">
        <NumberField
          label={t("size")}
          value={figure.size}
          min={0.25}
          max={20}
          step={0.5}
          onChange={(size) => set({ size })}
        />
        {shelf === "players" && (
          <NumberField label={t("sight")} value={figure.sight} min={0} max={100} onChange={(sight) => set({ sight })} />
        )}
      </div>
      <TextArea label={words("notes")} rows={5} {...text("notes", LIMITS.text)} />
      {count > 0 && <p className="muted small">{t("placed", { count })}</p>}
    </Properties>
  );
}

export function MaterialForm({ material }: { material: Material }): ReactNode {
  const { set, text } = useSetter(material.id, material, ({ materials }) => byId(materials, material.id));
  return (
    <Properties title={t("material")} id={material.id}>
      {material.picture && (
        <div className="handout">
          <Thumbnail file={material.picture} icon="page" />
        </div>
      )}
      <TextField label={words("name")} {...text("name")} />
      <FileField
        label={words("picture")}
        use="picture"
        file={material.picture}
        onChange={(file) => set({ picture: file?.id ?? null })}
      />
      <TextArea label={t("text")} rows={10} {...text("text", LIMITS.text)} />
    </Properties>
  );
}
