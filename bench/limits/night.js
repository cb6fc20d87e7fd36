import { setTimeout as wait } from "node:timers/promises";
import { edit } from "../live/commands.js";
import { frameOf } from "../live/seats.js";
import { leave } from "../live/subjects/storyhall-room.js";

const PING_MS = 20;
const COMMAND_MS = 100;
/** Work that follows a reply, such as the collection of its garbage, counts too. */
const AFTERMATH_MS = 300;

/** Opens a night in its last stage. Returns a function that runs an action, and says how the night fared meanwhile. */
export async function openNight(server) {
  const seats = await server.openRoom();
  const [host, screen, captain] = seats;
  await leave(host, "STAGE_4/brief");
  let paused = false;
  screen.onFrame = (data) => {
    paused ||= /"pausedAt":\d/.test(data);
  };
  // Each try has a listener until it is answered, and a stalled server lets them pile up.
  host.socket.setMaxListeners(0);

  function ping(sent) {
    host.socket.send(JSON.stringify({ type: "ping", sent }));
    return frameOf(host.socket, (data) => data.includes(`"pong","sent":${sent},`));
  }

  function type(sent) {
    return captain.say(edit(captain, { text: `It was done at ${sent}` }));
  }

  function repeat(ask, everyMs) {
    const tries = [];
    const timer = setInterval(() => {
      const sent = performance.now();
      tries.push(ask(sent).then(() => performance.now() - sent));
    }, everyMs);
    return async () => {
      clearInterval(timer);
      return Math.round(Math.max(...(await Promise.all(tries))));
    };
  }

  return async (action) => {
    const [worstPing, worstCommand] = [repeat(ping, PING_MS), repeat(type, COMMAND_MS)];
    const start = performance.now();
    const reply = await action();
    const seconds = Number(((performance.now() - start) / 1000).toFixed(2));
    await wait(AFTERMATH_MS);
    const [pingMs, commandMs] = await Promise.all([worstPing(), worstCommand()]);
    const peakRssMb = Math.round((await server.usage()).peakRssMb);
    return { reply, figures: { status: reply.status, seconds, pingMs, commandMs, paused, peakRssMb } };
  };
}
