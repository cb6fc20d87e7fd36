import { install } from "./install.js";
import { node } from "./run.js";
import { built, installed } from "./stamps.js";

/** Installs and builds whatever has changed since the last time. */
export function makeReady() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Storyhall needs Node 20.19 or newer; this is ${process.versions.node}.`);
    process.exit(1);
  }
  if (!installed.isFresh()) install();
  rebuild();
}

export function rebuild() {
  if (Object.values(built).every((step) => step.isFresh())) return;
  console.error("Building.");
  node(["scripts/build.js", "--changed"]);
}
