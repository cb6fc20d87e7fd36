import type { ReactNode } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { TextArea, TextField } from "../../../../ui/fields.tsx";
import { translator } from "../../../../ui/translator.ts";
import type { Figure, Material } from "../../../campaign/campaign.ts";
import { byId } from "../../../campaign/cards.ts";
import { centreOf, wholeOf } from "../../../campaign/geometry.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import type { FIGURE_SHELVES } from "../changes.ts";
import { FileField } from "../parts/FileField.tsx";
import { ColorField, NumberField } from "../parts/fields.tsx";
import { Face, Thumbnail } from "../parts/Thumbnail.tsx";
import { placeToken } from "../scene/tools.ts";
import { words } from "../words.ts";
import { useWorkbench } from "../workbench.ts";
import { Properties } from "./Properties.tsx";
import { useSetter } from "./setter.ts";

const t = translator({
  npcs: { ru: "НПС", en: "NPC" },
  players: { ru: "Игрок", en: "Player" },
  tokens: { ru: "Токен", en: "Token" },
  name: { ru: "Имя", en: "Name" },
  size: { ru: "Размер, клеток", en: "Size, in cells" },
  sight: { ru: "Зрение, клеток", en: "Sight, in cells" },
  place: { ru: "Поставить на карту", en: "Put on the map" },
  placed: {
    ru: [
      "На картах {{count}} токен; он удалится вместе с этой записью.",
      "На картах {{count}} токена; они удалятся вместе с этой записью.",
      "На картах {{count}} токенов; они удалятся вместе с этой записью.",
    ],
    en: [
      "It has {{count}} token on the maps, which is deleted with it.",
      "It has {{count}} tokens on the maps, which are deleted with it.",
    ],
  },
  material: { ru: "Материал", en: "Material" },
  text: { ru: "Текст для игроков", en: "Text for the players" },
});

export function FigureForm({ shelf, figure }: { shelf: (typeof FIGURE_SHELVES)[number]; figure: Figure }): ReactNode {
  const bench = useWorkbench();
  const { campaign, scene } = bench;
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
          onClick={() => placeToken(bench, scene, figure, { at: centreOf(wholeOf(scene)), free: false })}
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
