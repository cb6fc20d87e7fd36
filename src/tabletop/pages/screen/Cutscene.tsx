import type { ReactNode } from "react";
import type { Overlay } from "../../rules/screen-view.ts";
import { url } from "./client.ts";
import { fitText } from "./fit-text.ts";

const WORD_MS = 70;
/** A line of more letters would rise into the bright part of the picture. */
const LONG_LINE = 220;

/** The line that the GM has turned to, over its picture or over the scene. */
export function Cutscene({ line }: { line: NonNullable<Overlay["line"]> }): ReactNode {
  const { number, speaker, text, picture } = line;
  const words = [...text.matchAll(/\S+\s*/g)];
  return (
    <div className="cutscene" data-long={text.length > LONG_LINE}>
      {picture && <img key={picture} src={url(picture)} alt="" />}
      <div key={number} className="spoken" ref={fitText}>
        {speaker && <h2>{speaker}</h2>}
        <p>
          {words.map((word, place) => (
            <span key={word.index} style={{ animationDelay: `${place * WORD_MS}ms` }}>
              {word[0]}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}
