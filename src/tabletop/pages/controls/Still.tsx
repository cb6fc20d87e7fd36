import "./controls.css";
import { type ReactNode, useState } from "react";
import type { Picture } from "../../campaign/files.ts";
import { fileUrl } from "./file-url.ts";
import { Glyph, type GlyphName } from "./Glyph.tsx";

interface Props {
  campaign: string;
  picture: Picture | null;
  /** Stands in for the picture. */
  icon: GlyphName;
}

/** A small copy of a picture, or the first frame of a video. */
export function Still({ campaign, picture: wanted, icon }: Props): ReactNode {
  const [missing, setMissing] = useState<string | null>(null);
  const picture = wanted?.id === missing ? null : wanted;
  const src = picture ? fileUrl(campaign, picture.id, picture.video ? "full" : "small") : undefined;
  return (
    <span className="still">
      {!picture && <Glyph name={icon} />}
      {picture?.video && <video src={`${src}#t=0.1`} preload="metadata" muted tabIndex={-1} aria-hidden="true" />}
      {picture?.video === false && (
        <img src={src} alt="" loading="lazy" draggable={false} onError={() => setMissing(picture.id)} />
      )}
    </span>
  );
}
