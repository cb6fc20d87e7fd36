import "./inquiry.css";
import type { CSSProperties, ReactNode } from "react";
import type { Suspected } from "../../../rules/views/slides.ts";
import { url } from "../client.ts";
import { Fit } from "../Fit.tsx";
import { Clue } from "./Evidence.tsx";
import { Name } from "./Name.tsx";
import { type Box, type Inquiring, PHOTO_WIDTH, type Spot, spotOf } from "./spots.ts";
import { t } from "./words.ts";

const DEAL_MS = 160;

function placed({ left, top, width, height }: Box): CSSProperties {
  return { left: `${left}rem`, top: `${top}rem`, width: `${width}rem`, height: `${height}rem` };
}

function Suspect({ suspect, spot, index }: { suspect: Suspected; spot: Spot; index: number }): ReactNode {
  const { left, top, width } = spot.photo;
  const transform = `translate(${left}rem, ${top}rem) scale(${width / PHOTO_WIDTH})`;
  return (
    <li
      data-as={spot.as}
      data-out={suspect.out}
      aria-hidden={spot.as === "gone"}
      style={{ animationDelay: `${index * DEAL_MS}ms` }}
    >
      <div className="suspect-photo" style={{ width: `${PHOTO_WIDTH}rem`, transform }}>
        <img src={url(suspect.portrait)} alt="" />
        {suspect.out && spot.as !== "stamped" && <span className="struck-off" />}
      </div>
      {spot.as !== "gone" && (
        <div key={spot.name.left} className="suspect-name" style={placed(spot.name)}>
          <Fit>
            <strong>
              <Name name={suspect.name} />
            </strong>
            {spot.withRole && <small>{suspect.role}</small>}
            {suspect.out && <span className="unseen">{t("cleared")}</span>}
          </Fit>
        </div>
      )}
    </li>
  );
}

function Cleared({
  slide: { suspects, struck, reason },
}: {
  slide: Extract<Inquiring, { kind: "cleared" }>;
}): ReactNode {
  return (
    <>
      <div className="rubber-stamp">
        <Fit>{t("cleared")}</Fit>
      </div>
      <div className="acquittal">
        <Fit className="acquitted">
          <h1>
            <Name name={suspects[struck]?.name ?? ""} />
          </h1>
        </Fit>
        <Fit className="grounds">{reason ?? suspects[struck]?.role}</Fit>
        <p className="figure">{t("left", { left: suspects.filter(({ out }) => !out).length })}</p>
      </div>
    </>
  );
}

function Moment({ slide }: { slide: Inquiring }): ReactNode {
  switch (slide.kind) {
    case "lineup":
    case "pause":
      return (
        <h1 key={slide.kind} className="question-mark">
          {t(slide.kind)}
        </h1>
      );
    case "clue":
      return <Clue key={[slide.exhibit.title, ...slide.exhibit.lit].join()} exhibit={slide.exhibit} />;
    case "cleared":
      return <Cleared key={slide.struck} slide={slide} />;
  }
}

/** From the line-up to the last two. The photographs stay on the page throughout, and glide from spot to spot. */
export function Inquiry({ slide }: { slide: Inquiring }): ReactNode {
  const suspect = (each: Suspected, index: number): ReactNode => (
    <Suspect key={index} suspect={each} spot={spotOf(slide, index)} index={index} />
  );
  return (
    <div className="theatre inquiry" data-slide={slide.kind}>
      <span className="lights-out" />
      <ul className="suspect-list">{slide.suspects.map(suspect)}</ul>
      <Moment slide={slide} />
    </div>
  );
}
