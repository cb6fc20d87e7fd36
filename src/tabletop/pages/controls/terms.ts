import { translator } from "../../../ui/translator.ts";

/** What the editor and the panel must call by the same names. */
export const terms = translator({
  brush: { ru: "Кисть", en: "Brush" },
  box: { ru: "Прямоугольник", en: "Rectangle" },
  polygon: { ru: "Многоугольник", en: "Polygon" },
  room: { ru: "Комната", en: "Room" },
  radius: { ru: "Радиус", en: "Radius" },
  feet: { ru: "фт", en: "ft" },
  hidden: { ru: "Скрыта", en: "Hidden" },
  revealed: { ru: "Обнаружена", en: "Revealed" },
  triggered: { ru: "Сработала", en: "Triggered" },
  disarmed: { ru: "Обезврежена", en: "Disarmed" },
  toCampaigns: { ru: "К списку партий", en: "Back to the campaigns" },
  saveName: { ru: "Имя сохранения", en: "Name of the save" },
  polygonHint: { ru: "Кликайте по углам, Enter замыкает.", en: "Click the corners; Enter closes the shape." },
  markerHint: {
    ru: "Кликните по карте. Маркер виден только вам, пока вы его не покажете.",
    en: "Click the map. A marker is yours alone until you show it.",
  },
});
