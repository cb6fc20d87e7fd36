import type { ReactNode } from "react";
import { url } from "./client.ts";
import { Fit } from "./Fit.tsx";

/** A suspect's photograph, as pinned to a case board. */
export function Mugshot({ portrait, name, role }: { portrait: string; name: string; role?: string }): ReactNode {
  return (
    <figure className="mugshot">
      <img src={url(portrait)} alt="" />
      <figcaption data-role={Boolean(role)}>
        <Fit>
          <strong>{name}</strong>
          {role && <span>{role}</span>}
        </Fit>
      </figcaption>
    </figure>
  );
}
