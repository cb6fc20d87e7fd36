import { playNight } from "../../dist/detective/server/rehearsal/night.js";
import { played } from "./forms.js";
import { PHONES, TEAMS } from "./seats.js";
import { storyhall } from "./subjects/storyhall.js";

const BETWEEN_NIGHTS_MS = 60 * 60_000;

const METHOD = `One storyhall process plays whole nights, each with new devices: ${TEAMS} bot teams of ${PHONES} phones, \
from the lobby to the final table. After each, the server's clock skips an hour and its garbage is collected.`;

/** Shows whether a night leaves anything behind in the server's memory. */
export async function nights(count) {
  const server = await storyhall({ nodeFlags: ["--import", new URL("skip-time.js", import.meta.url).href] });
  const { origin, session } = server;
  const rows = [];
  try {
    for (let night = 1; night <= count; night++) {
      await playNight({ origin, session, case: played, teams: TEAMS, phones: PHONES, seed: night });
      const { heapMb, rssMb } = await server.ask({ skipMs: BETWEEN_NIGHTS_MS });
      rows.push({ subject: "storyhall", night, heapMb: Number(heapMb.toFixed(2)), rssMb: Math.round(rssMb) });
      console.error(JSON.stringify(rows.at(-1)));
    }
    return { method: METHOD, rows };
  } finally {
    await server.stop();
  }
}
