import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { Meter } from "../../../ui/pieces.tsx";
import { inPoints, placeName, words } from "../../locales/game.ts";
import { slidesOf } from "../../rules/reveal.ts";
import type { Row } from "../../rules/scores.ts";
import type { Badge, SlideView } from "../../rules/views/slides.ts";
import { useConsole } from "./context.ts";
import { useReadingPrompt } from "./voicing.ts";

const t = translator("teleprompter");

function announced({ place, name, total, tieBreak }: Row): string {
  return `${placeName(place)}: ${isolate(name)}, ${inPoints(total)}${tieBreak ? ` (${words("tieBreak")})` : ""}`;
}

function listed(named: Pick<Badge, "name">[]): string {
  return named.map(({ name }) => isolate(name)).join(", ") || t("nobody");
}

function linesOf(slide: SlideView): string[] {
  switch (slide.kind) {
    case "lineup":
      return [t("lineup", { suspects: listed(slide.suspects) })];
    case "clue":
      return [slide.exhibit.title, ...slide.exhibit.lit.map((passage) => t("quoted", { passage }))];
    case "cleared":
      return [slide.reason ?? "", t("cleared", { name: slide.suspects[slide.struck]?.name })].filter(Boolean);
    case "pause":
      return [t("pause", { suspects: listed(slide.suspects.filter(({ out }) => !out)) })];
    case "unmasking":
      return [t("unmasking", { name: slide.culprit.name })];
    case "solvers":
      return [t("solvers", { named: slide.teams.length, of: slide.of, teams: listed(slide.teams) })];
    case "line":
      return [slide.line.speaker ? `${slide.line.speaker}: ${slide.line.text}` : slide.line.text];
    case "link":
      return [slide.text];
    case "pick":
      return slide.pick ? [t("quoted", { passage: slide.pick.text }), listed(slide.pick.teams)] : [];
    case "places":
      return slide.rows.map(announced).reverse();
    case "podium":
      return slide.named.length > 0 ? slide.named.map(announced).reverse() : [t("suspense")];
    case "debrief":
      return [t("debrief")];
  }
}

function chapterOf(slide: SlideView): string {
  switch (slide.kind) {
    case "line":
      return words(slide.chapter);
    case "link":
      return words("clues");
    case "pick":
      return words("picks");
    case "places":
    case "podium":
    case "debrief":
      return t("places");
    default:
      return words("truth");
  }
}

export function Teleprompter(): ReactNode {
  const { show, marking, room, teams, case: played } = useConsole();
  const { slide } = show;
  const { nextSlide } = marking;
  const readingPrompt = useReadingPrompt();
  if (!slide || room.position.at !== "REVEAL") return null;
  return (
    <section className="card stack">
      <h2 className="eyebrow">
        {words("REVEAL")} · {chapterOf(slide)}
      </h2>
      <Meter share={(room.position.slide + 1) / slidesOf(played, teams.length).length} />
      <div className="prompter">
        {linesOf(slide).map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {readingPrompt && <p className="muted small">{readingPrompt}</p>}
      {slide.kind === "line" && slide.fooled && (
        <p className="banner">{t("fooled", { teams: listed(slide.fooled) })}</p>
      )}
      {nextSlide && (
        <p className="muted">
          {/* Guests look over the host's shoulder. */}
          <strong>{t("next")}:</strong> {nextSlide.kind === "unmasking" ? t("theName") : linesOf(nextSlide).join("; ")}
        </p>
      )}
    </section>
  );
}
