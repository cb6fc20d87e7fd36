import type { ReactNode } from "react";
import type { Suspect } from "../case/case.ts";

export function Cast({ suspects, mediaUrl }: { suspects: Suspect[]; mediaUrl(file: string): string }): ReactNode {
  return (
    <ul className="cast">
      {suspects.map(({ id, name, role, about, portrait }) => (
        <li key={id} className="person">
          <img src={mediaUrl(portrait)} alt="" />
          <div className="small">
            <p>
              <b>{name}</b> · {role}
            </p>
            <p className="muted">{about}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
