import { translator } from "../../../../ui/translator.ts";
import type { Preparation } from "../../../server/library/game-routes.ts";

export const KIT_PARTS = ["poster", "cards", "script", "documents", "forms"] as const;
export type KitPart = (typeof KIT_PARTS)[number];

export interface PartProps {
  game: Preparation;
  mediaUrl(asset: string): string;
}

export const kitWords = translator<KitPart>({
  poster: { ru: "QR-афиша", en: "QR poster" },
  cards: { ru: "Карточки на столы", en: "Table cards" },
  script: { ru: "Скрипт ведущего", en: "Host's script" },
  documents: { ru: "Документы дела", en: "Documents" },
  forms: { ru: "Бумажные бланки", en: "Paper forms" },
});
