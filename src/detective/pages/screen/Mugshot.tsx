import type { ReactNode } from "react";
import { Fit } from "./Fit.tsx";

/** A suspect's photograph, as pinned to a case board. */
export function Mugshot({ src, name, role }: { src: string; name: string; role?: string }): ReactNode {
  return (
    <figure className="mugshot">
      <img src={src} alt="" />
      <figcaption>
        <Fit>
          <strong>{name}</strong>
          {role && <span>{role}</span>}
        </Fit>
      </figcaption>
    </figure>
  );
}
