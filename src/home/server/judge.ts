import { z } from "zod";
import type { Visitor } from "../../access/access.ts";
import { Refused } from "../../access/refused.ts";
import type { JudgeStatus } from "../../judge/judge.ts";
import type { Services } from "../../platform/feature.ts";
import { route } from "../../platform/http/route.ts";
import { type JudgeSeat, judgeChoice, judgeSettings } from "./judge-seat.ts";

export function judgeRoutes({ access, who }: Services, seat: JudgeSeat) {
  const staff = async (visitor: Visitor): Promise<unknown> =>
    (await access.accountOf(visitor)) ?? who.consoles(visitor);
  return [
    route(
      "GET /api/judge",
      { summary: "Whether the judge is ready", who: staff, response: z.custom<JudgeStatus>() },
      () => seat.current.status(),
    ),
    route(
      "POST /api/judge/restart",
      { summary: "Start a judge that has failed again", who: who.consoles },
      async () => {
        if (seat.current.status().state === "failed") await seat.restart();
      },
    ),
    route(
      "GET /api/judge/settings",
      { summary: "The choice of judge, without its key", who: who.owner, response: judgeChoice },
      () => seat.choice,
    ),
    route(
      "PUT /api/judge/settings",
      { summary: "Choose the judge", who: who.owner, body: judgeSettings, response: judgeChoice },
      async ({ body }) => {
        await seat.choose(body);
        return seat.choice;
      },
    ),
    route("POST /api/judge/calibration", { summary: "Start to calibrate the judge", who: who.owner }, ({ request }) => {
      if (seat.current.status().state !== "ready") throw new Refused(409, "judge-not-ready");
      seat.current.calibrate().catch((error: unknown) => request.log.warn({ err: error }, "calibration failed"));
    }),
  ];
}
