import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import type { Line } from "../../case/case.ts";
import { Clip } from "./Clip.tsx";

const t = translator("lines");

/** A story's text; with `mediaUrl`, also a player for each voiced line. */
export function Lines({ lines, mediaUrl }: { lines: Line[]; mediaUrl?(file: string): string }): ReactNode {
  return (
    <ol className="story-lines">
      {lines
        .map((line, index) => ({ ...line, number: index + 1 }))
        .map(({ number, speaker, text, voice }) => (
          <li key={number}>
            <p>
              {speaker && <b>{speaker}: </b>}
              {text}
            </p>
            {voice && mediaUrl && <Clip url={mediaUrl(voice)} label={t("line", { number })} />}
          </li>
        ))}
    </ol>
  );
}
