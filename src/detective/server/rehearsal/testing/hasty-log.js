// Loaded into a server, this makes it acknowledge a hand-in at once and commit it much later.
import { EventLog } from "../../../../../dist/store/log.js";

const { append } = EventLog.prototype;
let backlog = null;
EventLog.prototype.append = async function (room, events, digest) {
  if (events.some(({ data }) => data.includes('"handed-in"')))
    backlog ??= new Promise((resolve) => setTimeout(resolve, 10_000));
  if (!backlog) return append.call(this, room, events, digest);
  backlog = backlog.then(() => append.call(this, room, events, digest));
  return "appended";
};
