import { translator } from "../../../ui/translator.ts";

/** Words that several parts of the editor use. */
export const words = translator({
  campaigns: { ru: "Партии", en: "Campaigns" },
  untitled: { ru: "Без названия", en: "Untitled" },
  name: { ru: "Название", en: "Name" },
  label: { ru: "Подпись", en: "Label" },
  picture: { ru: "Картинка", en: "Picture" },
  notes: { ru: "Заметки мастера", en: "GM's notes" },
  duplicate: { ru: "Дублировать", en: "Duplicate" },
  graph: { ru: "Граф сцен", en: "Scene graph" },
  launch: { ru: "Запустить", en: "Launch" },
  withPlayers: { ru: "Запустить с игроками", en: "Launch with players" },
  loadSave: { ru: "Загрузить сохранение", en: "Load a save" },
  openScene: { ru: "Открыть сцену", en: "Open the scene" },
  launchHere: { ru: "Запустить с этой сцены", en: "Launch from this scene" },
  offGraph: { ru: "Вне графа", en: "Not in the graph" },
  start: { ru: "Начало", en: "Start" },
  music: { ru: "Музыка", en: "Music" },
  cutscene: { ru: "Катсцена", en: "Cutscene" },
  darkness: { ru: "Затемнение", en: "Darkness" },
  scenes: { ru: "Сцены", en: "Scenes" },
  npcs: { ru: "НПС", en: "NPCs" },
  players: { ru: "Игроки", en: "Players" },
  tokens: { ru: "Токены", en: "Tokens" },
  materials: { ru: "Материалы", en: "Materials" },
  token: { ru: "Токен", en: "Token" },
  trap: { ru: "Ловушка", en: "Trap" },
  marker: { ru: "Маркер", en: "Marker" },
  door: { ru: "Дверь", en: "Door" },
  light: { ru: "Свет", en: "Light" },
  entry: { ru: "Место игроков", en: "Players' entrance" },
});

export function named({ name }: { name: string }): string {
  return name.trim() || words("untitled");
}
