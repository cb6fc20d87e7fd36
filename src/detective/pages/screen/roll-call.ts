/** The names that the list of hand-ins holds at a time. */
export const ROLL_SIZE = 6;

export interface RollCall<Team> {
  kind: "atWork" | "formsIn" | "toCome" | "allIn";
  teams: Team[];
}

/** Keeps the order in which forms came, the latest first. A form that the host has unlocked drops out. */
export function latestFirst(known: string[], handedIn: string[]): string[] {
  return [...handedIn.filter((id) => !known.includes(id)), ...known.filter((id) => handedIn.includes(id))];
}

/** Whom to name: those who have handed in, and near the end of the time or of the teams, those still to come. */
export function rollCall<Team extends { id: string }>(
  roster: Team[],
  order: string[],
  ending: boolean,
): RollCall<Team> {
  const done = order.flatMap((id) => roster.find((team) => team.id === id) ?? []);
  const working = roster.filter(({ id }) => !order.includes(id));
  if (working.length === 0 && done.length > 0) return { kind: "allIn", teams: done };
  if (ending) return { kind: "toCome", teams: working };
  if (done.length === 0) return { kind: "atWork", teams: working };
  if (roster.length <= ROLL_SIZE) return { kind: "formsIn", teams: [...done, ...working] };
  const few = working.length <= Math.min(ROLL_SIZE, roster.length / 4);
  return few ? { kind: "toCome", teams: working } : { kind: "formsIn", teams: done };
}
