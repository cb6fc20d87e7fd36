import { Access } from "../../../dist/access/access.js";
import { CLOCK_CHECK_MS } from "../../../dist/live/protocol.js";
import { openStore } from "../../../dist/store/store.js";
import { newFolder, startServer } from "../server.js";
import { openLobby, playToLastBriefing } from "./storyhall-room.js";

export { CASE } from "../forms.js";

const PROGRAM = new URL("../../../bin/storyhall.js", import.meta.url);
/** These commands have no text to carry a mark, so each is known by what its patch changes. */
const SIGNS = { note: '"notes":', next: '"step":"play"', addTime: '"addedMs":', ruling: '"lastRuling":' };

/** A new data folder with a host who is signed in. */
export async function newVenue(database) {
  const folder = await newFolder();
  const store = await openStore(folder.path, { database });
  const { accounts, tokens } = new Access(store.db, Date.now);
  const session = await tokens.issue("session", (await accounts.ensure("Host", "owner")).id);
  await store.close();
  return { ...folder, session };
}

/** The shipped server. `openRoom` resolves with the seats of a game that waits for its last stage. */
export async function storyhall(options = {}) {
  const { nodeFlags, database, venue = await newVenue(database) } = options;
  const { path, session, remove } = venue;
  const flags = ["--json", "--host", "127.0.0.1", "--port", "0", "--judge", "none", "--data", path];
  if (database) flags.push("--database", database);
  const server = await startServer(PROGRAM, ["serve", ...flags], nodeFlags);
  return {
    ...server,
    session,
    signs: SIGNS,
    heartbeatMs: CLOCK_CHECK_MS,
    openRoom: async (node = () => server.origin) => playToLastBriefing(await openLobby(node, session)),
    restart: () => server.stop().then(() => storyhall({ ...options, venue })),
    stop: () => server.stop().finally(remove),
  };
}
