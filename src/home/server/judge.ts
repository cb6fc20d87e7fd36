import type { Access } from "../../access/access.ts";
import { Refused } from "../../access/refused.ts";
import type { JudgeStatus } from "../../judge/judge.ts";
import type { Api } from "../../platform/http/api.ts";
import { type JudgeSeat, judgeSettings } from "./judge-seat.ts";

export function judgeRoutes(app: Api, access: Access, seat: JudgeSeat): void {
  app.get(
    "/api/judge",
    { schema: { summary: "Whether the judge is ready" } },
    async (request): Promise<JudgeStatus> => {
      if (!(await access.accountOf(request))) await access.requireConsole(request, () => true);
      return seat.current.status();
    },
  );

  app.post("/api/judge/restart", { schema: { summary: "Start a judge that has failed again" } }, async (request) => {
    await access.requireConsole(request, () => true);
    if (seat.current.status().state === "failed") await seat.restart();
    return {};
  });

  app.get("/api/judge/settings", { schema: { summary: "The choice of judge, without its key" } }, async (request) => {
    await access.require(request);
    return seat.choice;
  });

  app.put("/api/judge/settings", { schema: { summary: "Choose the judge", body: judgeSettings } }, async (request) => {
    await access.require(request);
    await seat.choose(request.body);
    return seat.choice;
  });

  app.post("/api/judge/calibration", { schema: { summary: "Start to calibrate the judge" } }, async (request) => {
    await access.require(request);
    if (seat.current.status().state !== "ready") throw new Refused(409, "judge-not-ready");
    seat.current.calibrate().catch((error: unknown) => request.log.warn({ err: error }, "calibration failed"));
    return {};
  });
}
