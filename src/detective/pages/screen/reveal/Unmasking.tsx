import "./unmasking.css";
import { type ReactNode, useState } from "react";
import type { Media } from "../../../case/case.ts";
import type { Face } from "../../../rules/views/slides.ts";
import { url } from "../client.ts";
import { Fit } from "../Fit.tsx";
import { Name } from "./Name.tsx";
import { t } from "./words.ts";

/** The portrait that the room knows stays up until the second face has loaded under it, and then tears in two. */
export function Unmasking({ culprit, unmasked }: { culprit: Face; unmasked: Media | null }): ReactNode {
  const [second, setSecond] = useState<"loading" | "loaded" | "none">(unmasked ? "loading" : "none");
  const known = url(culprit.portrait);
  return (
    <div className="theatre unmasking">
      <span className="shock" />
      <div className="true-face" data-torn={second !== "loading"}>
        {unmasked && second !== "none" ? (
          <img src={url(unmasked)} alt="" onLoad={() => setSecond("loaded")} onError={() => setSecond("none")} />
        ) : (
          <img src={known} alt="" />
        )}
        <img className="mask-half" src={known} alt="" />
        <img className="mask-half" src={known} alt="" />
      </div>
      <div className="accused">
        <p>{t("unmasked")}</p>
        <Fit className="accused-name">
          <h1>
            <Name name={culprit.name} />
          </h1>
        </Fit>
        <Fit className="accused-role">{culprit.role}</Fit>
      </div>
      <span className="flashbulb" />
    </div>
  );
}
