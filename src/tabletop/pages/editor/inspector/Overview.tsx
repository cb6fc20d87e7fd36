import type { ReactNode } from "react";
import { translator } from "../../../../ui/translator.ts";
import { Glyph, type GlyphName } from "../../controls/Glyph.tsx";
import { words } from "../words.ts";
import { useWorkbench } from "../workbench.ts";

const t = translator({
  title: { ru: "Подготовка", en: "Getting ready" },
  scenes: {
    ru: "Бросьте в окно картинки, видео или карты Universal VTT.",
    en: "Drop pictures, videos or Universal VTT maps on the window.",
  },
  choicesTitle: { ru: "Переходы", en: "Choices" },
  choices: {
    ru: "Тяните от кружка на краю карточки к другой карточке.",
    en: "Drag from the circle on a card's edge to another card.",
  },
  mapsTitle: { ru: "Карты", en: "Maps" },
  maps: {
    ru: "Двойной клик открывает сцену: сетка, затемнение, НПС, ловушки, музыка.",
    en: "Double-click a card for its scene: grid, darkness, NPCs, traps, music.",
  },
  players: { ru: "Заведите героев в библиотеке слева.", en: "Add the heroes in the library on the left." },
  launch: {
    ru: "Пульт откроется в этой вкладке, а презентацию вы перенесёте на телевизор.",
    en: "The control panel opens in this tab, and you move the presentation to the TV.",
  },
  done: { ru: "Готово", en: "Done" },
});

export function Overview(): ReactNode {
  const { scenes, choices, players } = useWorkbench().campaign;
  const furnished = scenes.some(
    ({ tokens, traps, markers, dark }) => dark || tokens.length + traps.length + markers.length > 0,
  );
  const steps: [GlyphName, title: string, how: string, done: boolean][] = [
    ["picture", words("scenes"), t("scenes"), scenes.length > 0],
    ["cards", t("choicesTitle"), t("choices"), choices.length > 0],
    ["map", t("mapsTitle"), t("maps"), furnished],
    ["people", words("players"), t("players"), players.length > 0],
    ["play", words("launch"), t("launch"), false],
  ];
  return (
    <>
      <div className="inspector-head">
        <h2 className="eyebrow">{t("title")}</h2>
      </div>
      <ol className="preparation">
        {steps.map(([icon, title, how, done]) => (
          <li key={icon}>
            <Glyph name={icon} />
            <span className="two-lines">
              <b>
                {title}{" "}
                {done && (
                  <span className="good" role="img" aria-label={t("done")}>
                    <Glyph name="check" />
                  </span>
                )}
              </b>
              <span className="muted small">{how}</span>
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
