import "./showcase.css";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import type { StageNumber } from "../../case/case.ts";
import { fieldLabel } from "../../locales/game.ts";
import type { DocumentView, MaterialsView } from "../../rules/views/materials.ts";
import { Paper } from "../shared/Paper.tsx";
import { url } from "./client.ts";
import { Dossier } from "./Dossier.tsx";
import { type Exhibit, exhibitsOf } from "./exhibits.ts";
import { Fit } from "./Fit.tsx";
import { useTurn } from "./timing.ts";
import { t } from "./words.ts";

const TURN_MS = 16_000;
const SPARE_LINES = [3, 2, 1];

/** Counts a paper's pages, and makes them as short as that count allows: a line left alone would look like a clue. */
function paginate(paper: HTMLElement): number {
  const pagesWith = (spareLines: number): number => {
    paper.style.setProperty("--spare-lines", String(spareLines));
    return Math.ceil((paper.scrollWidth - 1) / paper.clientWidth);
  };
  paper.style.setProperty("--page", "0");
  const pages = pagesWith(0);
  return pagesWith(SPARE_LINES.find((spare) => pagesWith(spare) === pages) ?? 0);
}

/** A document at a size that reads across a room. CSS columns cut it into pages, and each lap shows the next. */
function Sheet({ document: shown, lap }: { document: DocumentView; lap: number }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [pages, setPages] = useState(1);
  useLayoutEffect(() => {
    const paper = frame.current?.firstElementChild;
    if (!(paper instanceof HTMLElement)) return;
    const turnToPage = (): void => {
      const count = paginate(paper);
      paper.style.setProperty("--page", String(lap % count));
      setPages(count);
    };
    turnToPage();
    document.fonts.addEventListener("loadingdone", turnToPage);
    return () => document.fonts.removeEventListener("loadingdone", turnToPage);
  }, [lap]);
  return (
    <>
      <p className="eyebrow">
        {t("evidence", { stage: shown.stage })}
        {pages > 1 && ` · ${t("page", { number: (lap % pages) + 1, of: pages })}`}
      </p>
      <div className="showcase-sheet" data-pictured={Boolean(shown.image)} ref={frame}>
        <Paper document={shown} imageUrl={url} />
      </div>
    </>
  );
}

function OnShow({ exhibit, lap }: { exhibit: Exhibit; lap: number }): ReactNode {
  switch (exhibit.kind) {
    case "document":
      return <Sheet document={exhibit.document} lap={lap} />;
    case "question":
      return (
        <>
          <p className="eyebrow">{t("question", { number: exhibit.number, of: exhibit.of })}</p>
          <Fit className="showcase-question">
            <h2>{fieldLabel(exhibit.field)}</h2>
          </Fit>
        </>
      );
    case "victim":
    case "suspect":
      return (
        <>
          <p className="eyebrow">{t(exhibit.kind)}</p>
          <Dossier person={exhibit.person} />
        </>
      );
  }
}

interface Props {
  materials: MaterialsView;
  stage: StageNumber;
  since: number;
}

/** The released evidence and the suspects, which take equal turns. */
export function Showcase({ materials, stage, since }: Props): ReactNode {
  const turn = useTurn(since, TURN_MS);
  const exhibits = exhibitsOf(materials, stage);
  const exhibit = exhibits[turn % exhibits.length];
  return (
    <section key={turn} className="showcase">
      {exhibit && <OnShow exhibit={exhibit} lap={Math.floor(turn / exhibits.length)} />}
    </section>
  );
}
