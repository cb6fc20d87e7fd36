import "./controls.css";
import { type ReactNode, useState } from "react";
import { initialsOf } from "./initials.ts";

interface Props {
  face: { name: string; picture: string | null; color: string | null };
  url(file: string): string;
}

/** Initials stand in for a picture that is missing. */
export function Portrait({ face: { name, picture, color }, url }: Props): ReactNode {
  const [missing, setMissing] = useState<string | null>(null);
  return (
    <span className="portrait" style={{ borderColor: color ?? undefined }} aria-hidden="true">
      {picture === null || picture === missing ? (
        initialsOf(name)
      ) : (
        <img src={url(picture)} alt="" onError={() => setMissing(picture)} />
      )}
    </span>
  );
}
