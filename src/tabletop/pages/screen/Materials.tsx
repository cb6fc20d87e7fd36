import { type ReactNode, useState } from "react";
import type { Material } from "../../campaign/campaign.ts";
import type { Overlay } from "../../rules/screen-view.ts";
import { Glyph } from "../controls/Glyph.tsx";
import { url } from "./client.ts";
import { fitText } from "./fit-text.ts";

function Handout({ name, picture, text }: Material): ReactNode {
  const [missing, setMissing] = useState(false);
  const image = picture !== null && !missing && <img src={url(picture)} alt={name} onError={() => setMissing(true)} />;
  if (image && !text) return <figure className="handout">{image}</figure>;
  return (
    <figure className="handout">
      {image}
      <figcaption className="parchment" ref={fitText}>
        <h2>{name}</h2>
        {text ? <p>{text}</p> : <Glyph name="picture" />}
      </figcaption>
    </figure>
  );
}

export function Materials({ materials }: Pick<Overlay, "materials">): ReactNode {
  if (materials.length === 0) return null;
  const columns = materials.length <= 3 ? materials.length : Math.ceil(Math.sqrt(materials.length));
  return (
    <div className="materials" style={{ gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))` }}>
      {materials.map((material) => (
        <Handout key={material.id} {...material} />
      ))}
    </div>
  );
}
