import type { Visitor } from "../../access/access.ts";
import { Refused } from "../../access/refused.ts";
import { wordedStatusSchema, wordStatus } from "../../judge/status.ts";
import type { Services } from "../../platform/feature.ts";
import { route } from "../../platform/http/route.ts";
import { type JudgeManager, judgeChoice, judgeSettings } from "./judge-manager.ts";

export function judgeRoutes({ access, who }: Services, manager: JudgeManager) {
  const staff = async (visitor: Visitor): Promise<unknown> =>
    (await access.accountOf(visitor)) ?? who.consoles(visitor);
  return [
    route(
      "GET /api/judge",
      { summary: "Whether the judge is ready", who: staff, response: wordedStatusSchema },
      ({ language }) => wordStatus(manager.current.status(), language),
    ),
    route(
      "POST /api/judge/restart",
      { summary: "Start a judge that has failed again", who: who.consoles },
      async () => {
        if (manager.current.status().state === "failed") await manager.restart();
      },
    ),
    route(
      "GET /api/judge/settings",
      { summary: "The choice of judge, without its key", who: who.owner, response: judgeChoice },
      () => manager.choice,
    ),
    route(
      "PUT /api/judge/settings",
      { summary: "Choose the judge", who: who.owner, body: judgeSettings, response: judgeChoice },
      async ({ body }) => {
        await manager.choose(body);
        return manager.choice;
      },
    ),
    route("POST /api/judge/calibration", { summary: "Start to calibrate the judge", who: who.owner }, ({ request }) => {
      if (manager.current.status().state !== "ready") throw new Refused(409, "judge-not-ready");
      manager.current.calibrate().catch((error: unknown) => request.log.warn({ err: error }, "calibration failed"));
    }),
  ];
}
