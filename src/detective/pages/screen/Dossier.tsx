import "./dossier.css";
import type { ReactNode } from "react";
import type { Person } from "../../case/case.ts";
import { url } from "./client.ts";
import { Fit } from "./Fit.tsx";

/** A person's card from the case file. */
export function Dossier({ person: { name, role, about, portrait } }: { person: Person }): ReactNode {
  return (
    <article className="person-card">
      <img src={url(portrait)} alt="" />
      <Fit>
        <h2>{name}</h2>
        <p className="person-role">{role}</p>
        <p>{about}</p>
      </Fit>
    </article>
  );
}
