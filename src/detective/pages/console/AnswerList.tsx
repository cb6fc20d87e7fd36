import type { ComponentProps, ReactNode } from "react";
import type { StageNumber } from "../../case/case.ts";
import { fieldName } from "../../locales/game.ts";
import { AnswerLine } from "../shared/AnswerLine.tsx";
import { useConsole } from "./context.ts";

type Props = { stage: StageNumber } & Pick<ComponentProps<typeof AnswerLine>, "answers" | "rival">;

export function AnswerList({ stage, ...line }: Props): ReactNode {
  const played = useConsole().case;
  return (
    <ul className="answer-list stack">
      {played.stages[stage].fields
        .filter(({ id }) => id in line.answers)
        .map((field) => (
          <li key={field.id}>
            <AnswerLine field={field} name={fieldName(played, field.id)} {...line} />
          </li>
        ))}
    </ul>
  );
}
