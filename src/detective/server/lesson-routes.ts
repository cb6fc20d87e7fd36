import { z } from "zod";
import { learningSchema } from "../../judge/status.ts";
import { route } from "../../platform/http/route.ts";
import { byLanguage } from "./library/case-routes.ts";
import type { DetectiveServices } from "./services.ts";

const lessons = z.array(z.object({ field: z.string(), learning: learningSchema }));

export function lessonRoutes({ who, drafts, judge, judging, itsConsole }: DetectiveServices) {
  return [
    route(
      "GET /api/drafts/:id/lessons",
      {
        summary: "Have the judge learn a draft's examples, and say how it fares",
        who: who.authors,
        query: byLanguage,
        response: lessons,
      },
      async ({ who, params: { id }, query }) => {
        const teachings = await drafts.teachings(await drafts.get(who, id));
        const language = query.language ?? teachings[0]?.teaching.lang;
        return teachings
          .filter(({ teaching }) => teaching.lang === language)
          .map(({ name, teaching }) => ({
            field: name,
            learning: judge().learn(teaching, `${id} ${name} ${language}`),
          }));
      },
    ),
    route(
      "GET /api/games/:id/lessons",
      {
        summary: "Have the judge learn a game's case, and say how far it has come",
        who: itsConsole,
        response: lessons,
      },
      async ({ who }) =>
        (await judging.prepare(who.room.state)).map(({ field, learning }) => ({
          field,
          learning:
            learning.state === "learnt" ? { ...learning, forecast: { ...learning.forecast, chances: [] } } : learning,
        })),
    ),
  ];
}
