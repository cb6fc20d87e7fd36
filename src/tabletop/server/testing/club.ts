import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { prepareMedia } from "../../../platform/media/media.ts";
import { withScratch } from "../../../platform/media/scratch.ts";
import { openVenue } from "../../../server/testing/venue.ts";
import { encode } from "../../../store/record-kind.ts";
import { newId } from "../../campaign/blank.ts";
import { CAMPAIGN, MEDIA_RULES } from "../campaigns.ts";

/** A real server with one game master, who launches and saves shows as the pages do. */
export async function openClub(options) {
  const club = await openVenue(options);
  const master = await club.account(`Master ${newId()}`);
  const api = async (method, path, body, { cookie } = master) => {
    const response = await club.request(method, path, { cookie, body });
    return { status: response.status, body: await response.json() };
  };
  const must = async (method, path, body) => {
    const reply = await api(method, path, body);
    if (reply.status !== 200) throw new Error(`${method} ${path} was refused: ${JSON.stringify(reply.body)}`);
    return reply.body;
  };

  async function join(id) {
    const panel = await club.seat(id, "host", master.cookie);
    return {
      id,
      panel,
      get view() {
        return panel.snapshot.view;
      },
      async do(...commands) {
        for (const command of commands) {
          const answer = await panel.send(command);
          if (!answer.ok) throw new Error(`${command.type} was refused: ${answer.code}`);
        }
      },
      tv: (extra) => club.screen(id, extra),
      async save(name = "", more = {}) {
        return (await must("POST", `/api/shows/${id}/saves`, { press: newId(), name, ...more })).id;
      },
    };
  }

  return Object.assign(club, {
    master,
    api,
    must,
    join,
    /** `files` holds the bytes of each file under the id that the campaign knows it by. */
    campaign: (contents, files = {}) =>
      withScratch(tmpdir(), async (scratch) => {
        const uploads = new Map();
        for (const [name, bytes] of Object.entries(files)) {
          const path = joinPath(scratch, name);
          await writeFile(path, bytes);
          uploads.set(name, await prepareMedia({ path, name, scratch }, MEDIA_RULES));
        }
        return club.server.games.tabletop.campaigns.create(master.id, encode(CAMPAIGN, contents), uploads);
      }),
    demo: (language = "en") => club.server.games.tabletop.installDemo(master.id, language),
    launch: async (campaign, how = {}) => join((await must("POST", `/api/campaigns/${campaign}/shows`, how)).id),
    saves: (campaign) => must("GET", `/api/campaigns/${campaign}/saves`),
  });
}
