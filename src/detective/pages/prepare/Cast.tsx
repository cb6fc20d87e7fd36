import type { ReactNode } from "react";
import type { Person } from "../../case/case.ts";

export function Cast({ people, mediaUrl }: { people: Person[]; mediaUrl(file: string): string }): ReactNode {
  const draw = ({ name, role, about, portrait }: Person, index: number): ReactNode => (
    <li key={index} className="person">
      {mediaUrl(portrait) && <img src={mediaUrl(portrait)} alt="" />}
      <div className="small">
        <b>{name}</b>
        <p>{role}</p>
        <p className="muted">{about}</p>
      </div>
    </li>
  );
  return <ul className="cast">{people.map(draw)}</ul>;
}
