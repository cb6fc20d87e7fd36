import "./shared.css";
import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { words } from "../../locales/game.ts";
import { isBlank, spell } from "../../rules/answers.ts";
import { SURE } from "../../rules/bet.ts";
import type { Answers } from "../../rules/game.ts";

const t = translator("answerLine");

interface Props {
  field: Parameters<typeof spell>[0] & { id: string };
  name: string;
  answers: Answers;
  /** The answers that this one would replace, or give way to. */
  rival?: { answers: Answers; is: "over" | "under" } | undefined;
}

/** One answer that is about to enter a form, or to leave it. */
export function AnswerLine({ field, name, answers, rival }: Props): ReactNode {
  const inWords = (from: Answers): string => {
    const answer = from[field.id];
    if (!answer || isBlank(answer)) return "";
    return isolate(spell(field, answer)) + (SURE in from ? ` (${words("sure")})` : "");
  };
  const other = rival && inWords(rival.answers);
  return (
    <span className="answer-line small">
      <span className="muted">{name}</span>
      <span>
        <strong>{rival?.is === "under" ? <s>{inWords(answers)}</s> : inWords(answers)}</strong>
        {other && <span className="muted"> · {t(rival.is, { answer: other })}</span>}
      </span>
    </span>
  );
}
