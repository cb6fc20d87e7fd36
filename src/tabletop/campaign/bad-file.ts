import type { Language } from "../../text/language.ts";
import { Mistake } from "../../text/mistake.ts";
import { translator } from "../../ui/translator.ts";

const t = translator({
  "too-heavy": { ru: "«{{name}}» больше {{limit}} МБ.", en: '"{{name}}" is larger than {{limit}} MB.' },
  "not-a-picture": {
    ru: "«{{name}}» — не картинка или повреждён. Подойдут PNG, JPEG, WebP, GIF и SVG.",
    en: '"{{name}}" is not a picture, or is damaged. Use PNG, JPEG, WebP, GIF or SVG.',
  },
  "not-a-backdrop": {
    ru: "«{{name}}» — не картинка и не видео, или повреждён. Подойдут PNG, JPEG, WebP, GIF, SVG, WebM и MP4.",
    en: '"{{name}}" is not a picture or a video, or is damaged. Use PNG, JPEG, WebP, GIF, SVG, WebM or MP4.',
  },
  "not-for-a-cutscene": {
    ru: "«{{name}}» — не картинка и не звук, или повреждён. Подойдут, например, PNG, JPEG, MP3 и Ogg.",
    en: '"{{name}}" is not a picture or a sound, or is damaged. Use PNG, JPEG, MP3, Ogg or the like.',
  },
  "not-a-sound": {
    ru: "«{{name}}» — не звук. Подойдут MP3, Ogg, M4A, FLAC и WAV.",
    en: '"{{name}}" is not a sound. Use MP3, Ogg, M4A, FLAC or WAV.',
  },
  "not-a-video": {
    ru: "Браузер не может проиграть «{{name}}». Подойдут WebM и MP4 (H.264).",
    en: 'The browser cannot play "{{name}}". Use WebM or MP4 (H.264).',
  },
  "not-playable": {
    ru: "Браузер не может проиграть «{{name}}»: файл повреждён или сжат редким кодеком.",
    en: 'The browser cannot play "{{name}}": it is damaged, or uses a rare codec.',
  },
  "too-many-pixels": {
    ru: "Картинка «{{name}}» слишком велика: {{width}}×{{height}}, а предел — {{megapixels}} мегапикселей и {{side}} по стороне.",
    en: '"{{name}}" is too large: {{width}}×{{height}} pixels, and the limit is {{megapixels}} megapixels and {{side}} a side.',
  },
  "map-cut-short": {
    ru: "Это не целая карта Universal VTT: файл оборван или в JSON ошибка ({{detail}}).",
    en: "This is not a whole Universal VTT map: it is cut short, or its JSON has a fault ({{detail}}).",
  },
  "map-not-json": {
    ru: "Это не карта Universal VTT: файл пуст или это не JSON.",
    en: "This is not a Universal VTT map: it is empty, or is not JSON.",
  },
  "map-malformed": {
    ru: "Это не карта Universal VTT: неверное значение в «{{path}}» ({{detail}}).",
    en: 'This is not a Universal VTT map: at "{{path}}", {{detail}}.',
  },
  "map-empty": {
    ru: "Это не карта Universal VTT: нет ни «resolution», ни стен, ни картинки.",
    en: 'This is not a Universal VTT map: it has no "resolution", walls or picture.',
  },
  "map-picture": {
    ru: "Картинка в карте повреждена или это не PNG, WebP или JPEG.",
    en: "The map's picture is damaged, or is not PNG, WebP or JPEG.",
  },
  "map-cells": {
    ru: "Карта слишком велика: клеток по стороне больше {{limit}}.",
    en: "The map is too large: it has more than {{limit}} cells to a side.",
  },
  "map-cell-size": {
    ru: "Карта слишком велика: пикселей в клетке больше {{limit}}.",
    en: "The map is too large: it has more than {{limit}} pixels to a cell.",
  },
  "map-walls": {
    ru: "Карта слишком велика: отрезков стен больше {{limit}}.",
    en: "The map is too large: it has more than {{limit}} wall segments.",
  },
  "map-lights": {
    ru: "Карта слишком велика: огней больше {{limit}}.",
    en: "The map is too large: it has more than {{limit}} lights.",
  },
  "too-large-to-pack": {
    ru: "Партия слишком велика для архива: предел — {{limit}} МБ и {{files}} файлов.",
    en: "The campaign is too large for an archive: the limit is {{limit}} MB and {{files}} files.",
  },
  "no-manifest": {
    ru: "В архиве нет campaign.json: это не партия.",
    en: "The archive holds no campaign.json, so it is not a campaign.",
  },
  "manifest-not-json": {
    ru: "campaign.json оборван или это не JSON ({{detail}}).",
    en: "campaign.json is cut short, or is not JSON ({{detail}}).",
  },
  "manifest-malformed": {
    ru: "campaign.json: неверное значение в «{{path}}» ({{detail}}).",
    en: 'campaign.json, at "{{path}}": {{detail}}.',
  },
  "manifest-loose-end": {
    ru: "campaign.json: «{{id}}» ссылается на то, чего в партии нет.",
    en: 'campaign.json: "{{id}}" points at something that is not in the campaign.',
  },
  "manifest-newer": {
    ru: "Партия выгружена более новой версией Storyhall. Обновитесь, чтобы её импортировать.",
    en: "This campaign was exported by a newer Storyhall. Update to import it.",
  },
});

export type FileFault = Parameters<typeof t>[0];

type Values = Record<string, string | number | undefined>;

/** Why a user's file is refused. Values that hold words of their own are given for each language. */
export function badFile(fault: FileFault, values: Values | ((language: Language) => Values) = {}): Mistake {
  const say = (lng: Language): string => t(fault, { ...(typeof values === "function" ? values(lng) : values), lng });
  return new Mistake({ ru: say("ru"), en: say("en") });
}

export function mustWeigh(name: string, bytes: number, most: number): void {
  if (bytes > most) throw badFile("too-heavy", { name, limit: most / 2 ** 20 });
}
