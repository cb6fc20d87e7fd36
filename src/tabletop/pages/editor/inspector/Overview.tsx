import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Glyph, type GlyphName } from "../../controls/Glyph.tsx";
import { useEditor } from "../context.ts";
import { words } from "../words.ts";

const t = translator("overview");

export function Overview(): ReactNode {
  const { scenes, choices, players } = useEditor().campaign;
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
