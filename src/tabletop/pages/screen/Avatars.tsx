import type { ReactNode } from "react";
import type { Overlay } from "../../rules/screen-view.ts";
import { Portrait } from "../controls/Portrait.tsx";
import { url } from "./client.ts";

/** Beside materials they stand in columns. The more there are, the smaller each is. */
export function Avatars({ avatars, aside }: Pick<Overlay, "avatars"> & { aside: boolean }): ReactNode {
  const { length } = avatars;
  if (length === 0) return null;
  const rows = Math.min(length, Math.ceil(Math.sqrt(length * (aside ? 3 : 0.125))));
  const columns = Math.ceil(length / rows);
  const scale = aside ? Math.min(0.6, 1.9 / rows) : Math.min(1 / rows, 3.2 / columns);
  return (
    <ul className="avatars" style={{ fontSize: `${scale}em`, gridTemplateColumns: `repeat(${columns}, 12.2em)` }}>
      {avatars.map((avatar) => (
        <li key={avatar.id}>
          <Portrait face={avatar} url={url} />
          <strong>{avatar.name}</strong>
        </li>
      ))}
    </ul>
  );
}
