import { translator } from "../../../ui/translator.ts";

export const t = translator({
  soon: { ru: "Скоро начнём", en: "Starting soon" },
  first: { ru: "Станьте первой командой", en: "Be the first team" },
  closed: {
    ru: "Регистрация закрыта",
    en: "Registration is closed",
  },
  welcome: { ru: "Встречайте:", en: "Welcome," },
  interval: { ru: "Антракт", en: "Interval" },
  late: { ru: "Опоздали? Ещё можно войти", en: "Late? You can still join" },
  marking: { ru: "Следствие сверяет ответы", en: "Your answers are being examined" },
  locked: { ru: "Приём ответов закрыт", en: "The forms are closed" },
  scored: { ru: "Результаты этапа\u00a0— на ваших телефонах", en: "Your stage results are on your phones" },
  betsIn: { ru: "Ставки сделаны", en: "The bets are in" },
  betsSealed: { ru: "Кто прав, узнаем в раскрытии", en: "The reveal will tell who is right" },
  fooled: { ru: "На приманку поставили", en: "Who took the bait" },
  nobodyFooled: { ru: "На приманку не попался никто", en: "Nobody took the bait" },
  places: { ru: "Итоги вечера", en: "The night's results" },
  suspense: { ru: "Остались лучшие…", en: "Only the best remain…" },
  debrief: { ru: "Ваш личный разбор\u00a0— на телефонах", en: "Your own debrief is on your phones" },
  table: { ru: "Итоговая таблица", en: "The final table" },
  page: { ru: "{{from}}–{{to}} из {{all}}", en: "{{from}}–{{to}} of {{all}}" },
  solved: { ru: "Дело закрыто", en: "Case closed" },
  thanks: { ru: "Спасибо за игру", en: "Thank you for playing" },
});
