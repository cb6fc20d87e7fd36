import type { Language } from "../text/language.ts";
import type { Cause } from "./judge.ts";

const CAUSES: Record<Cause, Record<Language, string>> = {
  absent: { en: "There is no model to ask.", ru: "Модель не подключена." },
  "not-ready": { en: "The model is still starting.", ru: "Модель ещё запускается." },
  timeout: { en: "The model took too long.", ru: "Модель не ответила вовремя." },
  crashed: { en: "The model crashed.", ru: "В работе модели произошёл сбой." },
  malformed: { en: "The model's reply made no sense.", ru: "Ответ модели не удалось разобрать." },
  refused: { en: "The model refused to answer.", ru: "Модель отказалась отвечать." },
  truncated: { en: "The text was too long for the model.", ru: "Текст оказался слишком длинным для модели." },
  unauthorized: { en: "The key was not accepted.", ru: "Ключ не принят." },
  "rate-limited": { en: "The service is limiting requests.", ru: "Сервис ограничил число запросов." },
  "out-of-credit": { en: "The account at the service is out of credit.", ru: "На счёте в сервисе кончились деньги." },
  "out-of-quota": {
    en: "The account has used up its quota or spending limit.",
    ru: "В сервисе исчерпана квота или лимит расходов.",
  },
  "region-blocked": {
    en: "The service is not available in the server's region.",
    ru: "Сервис недоступен в регионе, где работает сервер.",
  },
  swapped: { en: "Another model began to reply.", ru: "Отвечать стала другая модель." },
  database: { en: "The database could not be used.", ru: "Не удалось обратиться к базе данных." },
  unreachable: { en: "The server cannot be reached.", ru: "Нет связи с сервером." },
  damaged: { en: "A model file is damaged.", ru: "Файл модели повреждён." },
  "disk-full": { en: "The disk is full.", ru: "На диске нет места." },
  "no-runtime": {
    en: "The built-in model cannot run on this computer.",
    ru: "Встроенная модель не запускается на этом компьютере.",
  },
};

export function describeCause(cause: Cause, lang: Language): string {
  return CAUSES[cause][lang];
}
