import { newVenue, storyhall } from "./subjects/storyhall.js";

const SUMMED = ["cpuMs", "rssMb", "diskBytes"];

/** Several nodes on one database, as one subject. A balancer deals out each connection, or with `sticky` each room. */
export async function cluster({ database, nodes: count, sticky }) {
  // The nodes share a data folder, which holds their files.
  const venue = await newVenue(database?.url);
  const nodes = [];
  while (nodes.length < count) nodes.push(await storyhall({ database: database?.url, venue }));
  let dealt = 0;
  const deal = () => nodes[dealt++ % count].origin;
  return {
    ...nodes[0],
    openRoom() {
      const origin = sticky && deal();
      return nodes[0].openRoom(() => origin || deal());
    },
    async usage() {
      const usages = await Promise.all(nodes.map((node) => node.usage()));
      const sums = SUMMED.map((name) => [name, usages.reduce((sum, usage) => sum + usage[name], 0)]);
      const processes = Object.fromEntries(count > 1 ? usages.map(({ cpuMs }, at) => [`node${at + 1}`, cpuMs]) : []);
      if (database?.cpuMs) processes.postgres = database.cpuMs();
      return { ...Object.fromEntries(sums), processes };
    },
    stop: () => Promise.all(nodes.map((node) => node.stop())),
  };
}
