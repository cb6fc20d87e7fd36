import type { ReactNode } from "react";
import { STAGES, type StageNumber } from "../../case/case.ts";
import { kindName } from "../../locales/game.ts";

/** The four stages, with a figure under each. */
export function Course({ current, value }: { current?: StageNumber; value(stage: StageNumber): string }): ReactNode {
  return (
    <dl className="course figure">
      {STAGES.map((stage) => (
        <div key={stage} aria-current={stage === current ? "step" : undefined}>
          <dt>{kindName(stage)}</dt>
          <dd>{value(stage)}</dd>
        </div>
      ))}
    </dl>
  );
}
