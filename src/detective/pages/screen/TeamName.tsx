import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import type { Badge } from "../../rules/views/slides.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { Fit } from "./Fit.tsx";

/** An ordinary word shrinks to fit. One this long is broken instead, where there is room for another line. */
const ENDLESS_WORD = /\S{20}/u;

/** A team's badge and its whole name, which fills the rest of a flex row. */
export function TeamName({ team, children }: { team: Badge; children?: ReactNode }): ReactNode {
  return (
    <>
      <Avatar emoji={team.emoji} look={team.look} />
      <Fit className="team-name">
        <span className="typed-name" data-endless={ENDLESS_WORD.test(team.name)}>
          {isolate(team.name)}
        </span>{" "}
        {children}
      </Fit>
    </>
  );
}
