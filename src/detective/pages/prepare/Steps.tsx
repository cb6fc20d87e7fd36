import "./steps.css";
import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";

const STEPS = ["case", "preview", "settings", "kit"] as const;

export const stepWords = translator("steps");

export function Steps({ current }: { current: (typeof STEPS)[number] }): ReactNode {
  return (
    <ol className="steps" aria-label={stepWords("title")}>
      {STEPS.map((step, index) => (
        <li
          key={step}
          data-reached={index <= STEPS.indexOf(current)}
          aria-current={step === current ? "step" : undefined}
        >
          {index + 1}
          <span>. {stepWords(step)}</span>
        </li>
      ))}
    </ol>
  );
}
