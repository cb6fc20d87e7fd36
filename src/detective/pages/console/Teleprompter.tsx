import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { Meter } from "../../../ui/pieces.tsx";
import { inPoints, placeName, words } from "../../locales/game.ts";
import { slidesOf } from "../../rules/reveal.ts";
import type { Row } from "../../rules/scores.ts";
import type { SlideView } from "../../rules/views/screen.ts";
import { useConsole } from "./context.ts";

const t = translator("teleprompter");

function announced({ place, name, total, tieBreak }: Row): string {
  return `${placeName(place)}: ${isolate(name)}, ${inPoints(total)}${tieBreak ? ` (${words("tieBreak")})` : ""}`;
}

function linesOf(slide: SlideView): string[] {
  switch (slide.kind) {
    case "line":
      return [slide.line.speaker ? `${slide.line.speaker}: ${slide.line.text}` : slide.line.text];
    case "places":
      return slide.rows.map(announced).reverse();
    case "podium": {
      const latest = slide.steps.find(Boolean);
      return [latest ? announced(latest) : t("suspense")];
    }
    case "debrief":
      return [t("debrief")];
  }
}

export function Teleprompter(): ReactNode {
  const { show, marking, room, teams, case: played } = useConsole();
  const { slide } = show;
  if (!slide || room.position.at !== "REVEAL") return null;
  const fooled = slide.kind === "line" && slide.fooled?.map(({ name }) => isolate(name)).join(", ");
  return (
    <section className="card stack">
      <h2 className="eyebrow">
        {words("REVEAL")} · {slide.kind === "line" ? words(slide.chapter) : t("places")}
      </h2>
      <Meter share={(room.position.slide + 1) / slidesOf(played, teams.length).length} />
      <div className="prompter">
        {linesOf(slide).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {typeof fooled === "string" && <p className="banner">{t("fooled", { teams: fooled || t("nobody") })}</p>}
      {marking.nextSlide && (
        <p className="muted">
          <strong>{t("next")}:</strong> {linesOf(marking.nextSlide).join("; ")}
        </p>
      )}
    </section>
  );
}
