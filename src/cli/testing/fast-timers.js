// Loaded into a rehearsal, this makes its bots reconnect, and notice a dead connection, five times sooner.
// The faults' own short delays stay as they are, and so do the timers of the server, which inherits the option.
const LONGEST_FAULT_MS = 200;

if (process.argv.includes("rehearse")) {
  const { setTimeout } = globalThis;
  globalThis.setTimeout = (run, ms, ...rest) => setTimeout(run, ms > LONGEST_FAULT_MS ? ms / 5 : ms, ...rest);
}
