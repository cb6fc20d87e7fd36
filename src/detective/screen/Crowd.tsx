import type { ReactNode } from "react";
import { Avatar } from "../shared/Avatar.tsx";
import { Fit } from "./Fit.tsx";

/** Every one of these teams by its whole name, as large as the space allows. */
export function Crowd({ teams }: { teams: { name: string; emoji: string }[] }): ReactNode {
  return (
    <Fit className="crowd">
      <ul>
        {teams.map(({ name, emoji }) => (
          <li key={name}>
            <Avatar emoji={emoji} /> {name}
          </li>
        ))}
      </ul>
    </Fit>
  );
}
