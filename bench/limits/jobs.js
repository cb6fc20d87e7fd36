import { CASE } from "../live/subjects/storyhall.js";
import * as inputs from "./inputs.js";

const SAVES = 100;
const STROKES = 350;
const THUMBNAIL = `data:image/jpeg;base64,${"A".repeat(99_900)}`;

async function newCampaign({ call }) {
  return `/api/campaigns/${(await call("POST", "/api/campaigns", { name: "" })).json().id}`;
}

async function saved(bench, campaign, subject) {
  const path = await newCampaign(bench);
  const body = inputs.jsonFile(bench.file, { revision: 1, campaign });
  await bench.row(subject, () => bench.call("PUT", path, body));
  return path;
}

/** Until both the panel and the TV hold their views, and the panel its notes. */
async function launch({ call, watch }, path, how = {}) {
  const reply = await call("POST", `${path}/shows`, how);
  if (reply.status !== 200) return reply;
  const show = await watch(reply.json().id);
  return { ...show, status: (await call("GET", `/api/shows/${show.id}/notes`)).status };
}

/** Each gets a server of its own. `rows` are in the order that `run` takes them. */
export const JOBS = [
  {
    rows: ["save", "list", "open", "check", "export", "import", "launch", "next-card", "reopen"].map(
      (step) => `points-${step}`,
    ),
    async run(bench) {
      const { row, call } = bench;
      const path = await saved(bench, inputs.campaignOfPoints(), "points-save");
      await row("points-list", () => call("GET", "/api/campaigns"));
      await row("points-open", () => call("GET", path));
      await row("points-check", () => call("GET", `${path}/check`));
      const archive = await row("points-export", () => call("GET", `${path}/archive`));
      await row("points-import", () => call("POST", "/api/campaigns/import", { path: archive.path }));
      const show = await row("points-launch", () => launch(bench, path));
      await row("points-next-card", () => show.command({ type: "go", card: "scene-1", leaveCombat: true }));
      await bench.restart();
      await row("points-reopen", () => bench.watch(show.id));
    },
  },
  {
    rows: ["entries-save", "entries-check", "entries-launch"],
    async run(bench) {
      const path = await saved(bench, inputs.campaignOfEntries(), "entries-save");
      await bench.row("entries-check", () => bench.call("GET", `${path}/check`));
      await bench.row("entries-launch", () => launch(bench, path));
    },
  },
  ...Object.entries({
    "one-scene-launch": inputs.campaignOfFullScenes,
    "one-scene-refused": inputs.campaignOfOneScene,
    "lights-launch": inputs.campaignOfLights,
  }).map(([subject, make]) => ({
    rows: [subject],
    async run(bench) {
      const path = await saved(bench, make());
      await bench.row(subject, () => launch(bench, path));
    },
  })),
  {
    rows: ["saves-write", "saves-list", "saves-load"],
    async run(bench) {
      const { row, call } = bench;
      const path = await saved(bench, inputs.plainCampaign());
      const show = await launch(bench, path);
      const save = (press) => call("POST", `/api/shows/${show.id}/saves`, { press, name: "", thumbnail: THUMBNAIL });
      for (let index = 1; index < SAVES; index++) await save(`press-${index}`);
      for (const stroke of inputs.times(STROKES, inputs.longStroke)) await show.command({ type: "stroke", stroke });
      await row("saves-write", () => save("large"));
      await row("saves-list", () => call("GET", `${path}/saves`));
      await row("saves-load", () => launch(bench, path, { save: "large" }));
    },
  },
  {
    rows: ["campaign-bomb", "case-bomb", "campaign-malformed"],
    async run(bench) {
      const { row, call, file } = bench;
      const campaign = await inputs.zipBomb(file, "campaign.json");
      await row("campaign-bomb", () => call("POST", "/api/campaigns/import", campaign));
      const mystery = await inputs.zipBomb(file, "case.yaml");
      await row("case-bomb", () => call("POST", "/api/drafts/import", mystery));
      const [path, body] = [await newCampaign(bench), inputs.jsonFile(file, inputs.notACampaign())];
      await row("campaign-malformed", () => call("PUT", path, body));
    },
  },
  ...[
    ["map-import", "maps", inputs.largestMap],
    ["picture-upload", "files", inputs.largestPicture],
  ].map(([subject, route, make]) => ({
    rows: [subject],
    async run(bench) {
      const [path, body] = [await newCampaign(bench), await make(bench.file)];
      await bench.row(subject, () => bench.call("POST", `${path}/${route}?name=largest`, body));
    },
  })),
  {
    rows: ["archive-import", "archive-export"],
    async run({ row, call, file }) {
      const body = await inputs.largestArchive(file);
      const { id } = (await row("archive-import", () => call("POST", "/api/campaigns/import", body))).json();
      await row("archive-export", () => call("GET", `/api/campaigns/${id}/archive`));
    },
  },
  {
    rows: ["case-import", "case-export"],
    async run({ row, call, file }) {
      const body = await inputs.largestCase(file);
      const { draft } = (await row("case-import", () => call("POST", "/api/drafts/import", body))).json();
      await row("case-export", () => call("GET", `/api/drafts/${draft}/zip`));
    },
  },
  {
    rows: ["draft-save", "draft-check", "draft-publish"],
    async run({ row, call, file }) {
      const path = `/api/drafts/${(await call("POST", "/api/drafts", { copy: CASE })).json().id}`;
      const { revision, title, texts, media } = (await call("GET", path)).json();
      const body = inputs.jsonFile(file, { revision, title, media, texts: inputs.longestTexts(texts) });
      await row("draft-save", () => call("PUT", path, body));
      await row("draft-check", () => call("GET", `${path}/check`));
      await row("draft-publish", () => call("POST", `${path}/publish`, {}));
    },
  },
];
