import { parseArgs } from "node:util";

export const needsPeers = true;

const SUBJECTS = ["storyhall", "ws", "socket.io", "socket.io+sqlite", "colyseus", "boardgame.io"];
const ON_REQUEST = ["socket.io+sqlite+tick"];
/** A room takes 242 of a process's open files. */
const MOST_ROOMS = 80;
/** In a longer run every team would hand in, and the stage would end. */
const MOST_ROUNDS = 100;

const USAGE = `Usage: npm run bench -- live [--rooms N] [--rounds N] [--subjects ${[...SUBJECTS, ...ON_REQUEST]}]
       npm run bench -- live --capacity [--from N] [--rooms N] [--database URL|postgres [--nodes N] [--sticky]]
       npm run bench -- live --hand-ins
       npm run bench -- live --nights N
BENCH_NODE_FLAGS passes flags, such as --cpu-prof, to the servers' Node.`;

function readOptions(args) {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }];
  const options = {
    rooms: text,
    rounds: text,
    subjects: text,
    nights: text,
    "hand-ins": flag,
    capacity: flag,
    from: text,
    database: text,
    nodes: text,
    sticky: flag,
  };
  const { values } = parseArgs({ args, options });
  const count = (name, otherwise, most = 9999) => {
    if (values[name] === undefined) return otherwise;
    if (!/^[1-9]\d*$/.test(values[name]) || Number(values[name]) > most)
      throw new Error(`--${name} takes a whole number from 1 to ${most}.`);
    return Number(values[name]);
  };
  const subjects = values.subjects?.split(",") ?? SUBJECTS;
  const unknown = subjects.find((subject) => ![...SUBJECTS, ...ON_REQUEST].includes(subject));
  if (unknown !== undefined) throw new Error(`There is no subject "${unknown}".`);
  const nodes = count("nodes", 1);
  if (nodes > 1 && !values.database) throw new Error("Several nodes need --database.");
  return {
    ...values,
    subjects,
    nodes,
    rooms: count("rooms", values.capacity ? MOST_ROOMS : 1),
    rounds: count("rounds", 5, MOST_ROUNDS),
    from: count("from", 1),
    nights: count("nights"),
  };
}

export async function run(args) {
  let options;
  try {
    options = readOptions(args);
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
  if (options.nights) return (await import("../live/nights.js")).nights(options.nights);
  if (options["hand-ins"]) return (await import("../live/hand-ins.js")).handIns();
  if (options.capacity) return (await import("../live/capacity.js")).capacity(options);
  return (await import("../live/compare.js")).compare(options);
}
