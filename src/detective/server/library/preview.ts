import type { Case } from "../../case/case.ts";
import type { CaseCheck, CheckedCase } from "../../case/check/check.ts";
import { positionId } from "../../case/fields.ts";

/** A case's checks, with the suspects who remain after each stage under their ids in a game. */
export interface Verdicts extends CaseCheck {
  remaining: string[][];
}

export interface Preview {
  case: Case;
  /** Who made the story, the art and the voices, and under what licences. */
  credits?: string;
  /** Null for a game whose case has changed in the library since, or left it. */
  verdicts: Verdicts | null;
}

export function verdictsOf({ check, file }: CheckedCase): Verdicts {
  const remaining = check.solver.suspects.map((ids) => ids.map((id) => positionId("s", file?.suspects ?? [], id)));
  return { ...check, remaining };
}
