import "./evidence.css";
import { type ReactNode, useMemo } from "react";
import type { Exhibit } from "../../../rules/views/slides.ts";
import { Paper } from "../../shared/Paper.tsx";
import { url } from "../client.ts";
import { Fit } from "../Fit.tsx";
import { drawMarked, excerptOf } from "./excerpt.tsx";
import { useTurn } from "./turns.ts";
import { t } from "./words.ts";

/** How many characters each way of showing a document has room for. */
const ROOM = { whole: 900, enlarged: 210, underPicture: 110, alone: 170, paired: 70 };
/** Longer passages than this need the space that a picture would take. */
const LONGEST_UNDER_PICTURE = 190;
const CLIPPINGS_AT_ONCE = 2;
const CLIPPINGS_MS = 4500;

/** A document with its passages lit, and as much around them as there is room for. */
function Marked({ exhibit, room, picture }: { exhibit: Exhibit; room: number; picture: boolean }): ReactNode {
  const { text, lit, image } = exhibit;
  const excerpt = useMemo(() => {
    const { passages, missing } = excerptOf(text, lit, room);
    const appended = missing.map((quotation) => ({
      type: "paragraph",
      node: <p data-after-cut>{drawMarked(quotation)}</p>,
      text: quotation,
      author: null,
    }));
    return [...passages, ...appended];
  }, [text, lit, room]);
  return (
    <div className="marked" data-lit={lit.length > 0}>
      <Paper document={{ ...exhibit, image: picture ? image : null }} imageUrl={url} excerpt={excerpt} />
    </div>
  );
}

/** The document lands on the table, and its passages rise out of it, enlarged. */
export function Clue({ exhibit }: { exhibit: Exhibit }): ReactNode {
  const picture = exhibit.image !== null && exhibit.lit.join("").length <= LONGEST_UNDER_PICTURE;
  return (
    <>
      <h1 className="unseen">{t("clue")}</h1>
      <div className="landed" aria-hidden="true">
        <Marked exhibit={exhibit} room={ROOM.whole} picture />
      </div>
      <Fit className="enlarged">
        <Marked exhibit={exhibit} room={picture ? ROOM.underPicture : ROOM.enlarged} picture={picture} />
      </Fit>
    </>
  );
}

/** The documents of one step of the review, which take turns if there are many. */
export function Clippings({ exhibits }: { exhibits: Exhibit[] }): ReactNode {
  const turns = Math.ceil(exhibits.length / CLIPPINGS_AT_ONCE);
  const from = useTurn(turns, CLIPPINGS_MS) * CLIPPINGS_AT_ONCE;
  const shown = exhibits.slice(from, from + CLIPPINGS_AT_ONCE);
  return (
    <div className="clippings" data-count={shown.length}>
      {shown.map((exhibit) => (
        <Fit key={exhibit.title + exhibit.text} className="clipping">
          <Marked exhibit={exhibit} room={shown.length > 1 ? ROOM.paired : ROOM.alone} picture={false} />
        </Fit>
      ))}
      {turns > 1 && (
        <span className="clipping-turns" aria-hidden="true">
          {exhibits.map((exhibit) => (
            <i key={exhibit.title + exhibit.text} data-shown={shown.includes(exhibit)} />
          ))}
        </span>
      )}
    </div>
  );
}
