import "./paper.css";
import { type ReactNode, useMemo } from "react";
import type { DocumentView } from "../../rules/views/materials.ts";
import { type Passage, passagesOf } from "./markdown.tsx";

const VOICES = 5;

interface Props {
  document: Pick<DocumentView, "kind" | "title" | "text" | "image">;
  imageUrl(file: string): string;
  /** What stands in the margin of a passage. */
  margin?(passage: number): ReactNode;
  /** Drawn in place of the document's whole text. */
  excerpt?: Passage[];
}

/** A document, looking like what it is. */
export function Paper({ document: { kind, title, text, image }, imageUrl, margin, excerpt }: Props): ReactNode {
  const passages = useMemo(() => excerpt ?? passagesOf(text), [excerpt, text]);
  const authors = [...new Set(passages.map(({ author }) => author))];
  const draw = ({ type, node, author }: Passage, index: number): ReactNode => (
    <div key={index} className="passage" data-voice={author === null ? undefined : authors.indexOf(author) % VOICES}>
      {node}
      {type !== "hr" && margin?.(index)}
    </div>
  );
  return (
    <article className="paper" data-kind={kind}>
      <h2>{title}</h2>
      {image && <img src={imageUrl(image.file)} alt={image.alt} />}
      {passages.map(draw)}
    </article>
  );
}
