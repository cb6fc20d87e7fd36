import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import type { Badge } from "../../rules/views/slides.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { Fit } from "./Fit.tsx";

/** Every one of these teams by its whole name, as large as the space allows. */
export function Crowd({ teams }: { teams: Badge[] }): ReactNode {
  return (
    <Fit className="crowd">
      <ul>
        {teams.map(({ name, emoji, look }) => (
          <li key={name}>
            <Avatar emoji={emoji} look={look} /> <span className="typed-name">{isolate(name)}</span>
          </li>
        ))}
      </ul>
    </Fit>
  );
}
