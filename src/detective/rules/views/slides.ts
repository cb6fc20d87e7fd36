import {
  type Case,
  type CaseDocument,
  type Chapter,
  type Field,
  type Line,
  type Media,
  type Person,
  STAGE,
} from "../../case/case.ts";
import { findField } from "../answers.ts";
import { backersOf } from "../bet.ts";
import type { Team } from "../game.ts";
import { markOf } from "../marks.ts";
import type { Clue } from "../passages.ts";
import { picksOf } from "../picks.ts";
import { type Revealing, slidesOf } from "../reveal.ts";
import { PODIUM, type Row, tableOf } from "../scores.ts";

export type Badge = Pick<Team, "name" | "emoji" | "look">;
export type Face = Pick<Person, "name" | "role" | "portrait">;

/** A suspect in the line-up, which keeps the case's order. */
export interface Suspected extends Face {
  out: boolean;
}

/** A document with the passages to light in it. Each occurs in its text, give or take markup and spacing. */
export interface Exhibit extends Pick<CaseDocument, "kind" | "title" | "text" | "image"> {
  lit: string[];
}

export type SlideView =
  | { kind: "lineup"; suspects: Suspected[] }
  | { kind: "clue"; suspects: Suspected[]; exhibit: Exhibit }
  /** `struck` is the index of the suspect who has just been cleared. */
  | { kind: "cleared"; suspects: Suspected[]; struck: number; reason: string | null }
  /** Two are left. */
  | { kind: "pause"; suspects: Suspected[] }
  /** `suspects` are as in the pause, and `unmasked` is the culprit's second expression, if the case has one. */
  | { kind: "unmasking"; suspects: Suspected[]; culprit: Face; unmasked: Media | null }
  /** Those who named the culprit in the last stage. `early` ones had bet on them too. */
  | { kind: "solvers"; culprit: Face; teams: (Badge & { early: boolean })[]; of: number }
  | { kind: "line"; chapter: Chapter; line: Line; exhibits: Exhibit[]; fooled: Badge[] | null }
  | { kind: "link"; text: string; exhibits: Exhibit[] }
  /** `pick` is null if it was taken back while it was up. */
  | {
      kind: "pick";
      pick: (Pick<Field, "topic" | "label"> & { suspect: string | null; text: string; teams: Badge[] }) | null;
    }
  /** `ribbon` is for a team that is named alone, which one in last place never is. */
  | { kind: "places"; rows: Row[]; ribbon: boolean }
  /** Best first, and null for a step whose team is still to be named. `named` have just come up: two, if one is last. */
  | { kind: "podium"; steps: (Row | null)[]; named: Row[] }
  | { kind: "debrief" };

function badgeOf({ name, emoji, look }: Team): Badge {
  return { name, emoji, look };
}

function lineupOf({ suspects }: Case, out: string[]): Suspected[] {
  return suspects.map(({ id, name, role, portrait }) => ({ name, role, portrait, out: out.includes(id) }));
}

function culpritOf({ suspects, canon }: Case): Face {
  const culprit = suspects.find(({ id }) => id === canon.who);
  if (!culprit) throw new Error("The case's culprit is none of its suspects");
  return { name: culprit.name, role: culprit.role, portrait: culprit.portrait };
}

function exhibitsOf({ documents }: Case, clues: Clue[]): Exhibit[] {
  return clues.flatMap(({ document, lit }) =>
    documents
      .filter(({ id }) => id === document)
      .map(({ kind, title, text, image }) => ({ kind, title, text, image, lit })),
  );
}

function solversSlide(game: Revealing): SlideView {
  const { case: played, teams, forms, marking } = game;
  const early = backersOf(game, played.canon.who);
  // A voided question scores nothing, but whoever named the culprit still had it.
  const marks = { ...marking, voided: [] };
  const solvers = teams.filter(
    ({ id }) => markOf(marks, "who", forms[id]?.[STAGE.reconstruction]?.entries.who).state === "right",
  );
  const culprit = culpritOf(played);
  return {
    kind: "solvers",
    culprit: { ...culprit, portrait: played.unmasked ?? culprit.portrait },
    teams: solvers.map((team) => ({ ...badgeOf(team), early: early.includes(team) })),
    of: teams.length,
  };
}

/** Once unmasked, the culprit speaks with the second face. */
function withoutMask(played: Case, line: Line): Line {
  return played.unmasked && line.speaker === culpritOf(played).name ? { ...line, portrait: played.unmasked } : line;
}

function pickSlide(game: Revealing, index: number): SlideView {
  const item = picksOf(game)[index];
  const field = item && findField(game.case, item.field)?.field;
  if (!field) return { kind: "pick", pick: null };
  const suspect = game.case.suspects.find(({ id }) => id === field.suspect)?.name ?? null;
  const teams = game.teams.filter(({ id }) => item.teams.includes(id)).map(badgeOf);
  return { kind: "pick", pick: { topic: field.topic, label: field.label, suspect, text: item.answer, teams } };
}

export function slideView(game: Revealing, index: number): SlideView | null {
  const played = game.case;
  const slide = slidesOf(played, game.teams.length)[index];
  switch (slide?.kind) {
    case undefined:
      return null;
    case "lineup":
      return { kind: "lineup", suspects: lineupOf(played, []) };
    case "clue": {
      const [exhibit] = exhibitsOf(played, [slide.clue]);
      return exhibit ? { kind: "clue", suspects: lineupOf(played, slide.out), exhibit } : null;
    }
    case "cleared": {
      const struck = played.suspects.findIndex(({ id }) => id === slide.out.at(-1));
      return { kind: "cleared", suspects: lineupOf(played, slide.out), struck, reason: slide.reason };
    }
    case "pause":
      return { kind: "pause", suspects: lineupOf(played, slide.out) };
    case "unmasking": {
      const suspects = lineupOf(played, slide.out);
      return { kind: "unmasking", suspects, culprit: culpritOf(played), unmasked: played.unmasked ?? null };
    }
    case "solvers":
      return solversSlide(game);
    case "line": {
      const { chapter } = slide;
      const line = played.reveal[chapter][slide.line];
      if (!line) return null;
      const fooled = chapter === "decoy" ? backersOf(game, played.decoy).map(badgeOf) : null;
      return {
        kind: "line",
        chapter,
        line: withoutMask(played, line),
        exhibits: exhibitsOf(played, slide.clues),
        fooled,
      };
    }
    case "link":
      return { kind: "link", text: slide.text, exhibits: exhibitsOf(played, slide.clues) };
    case "pick":
      return pickSlide(game, slide.index);
    case "places": {
      const table = tableOf(game, "all");
      const rows = table.slice(slide.from - 1, slide.to);
      return { kind: "places", rows, ribbon: rows.length === 1 && rows[0]?.place !== table.at(-1)?.place };
    }
    case "podium": {
      const { from } = slide;
      const best = tableOf(game, "all").slice(0, PODIUM);
      const steps = best.map((row, at) => (from !== null && at >= from - 1 ? row : null));
      const withLast = game.teams.length <= PODIUM && from === game.teams.length - 1;
      return { kind: "podium", steps, named: steps.flatMap((row) => row ?? []).slice(0, withLast ? 2 : 1) };
    }
    case "debrief":
      return slide;
  }
}
