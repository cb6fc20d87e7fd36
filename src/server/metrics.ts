import { Counter, Gauge, Histogram, Registry } from "prom-client";
import { Refused } from "../access/refused.ts";
import { hashOf } from "../access/tokens.ts";
import { isLocal } from "../access/transport.ts";
import type { Answer } from "../live/protocol.ts";
import type { Api } from "../platform/http/api.ts";

export interface Metrics {
  sockets: Gauge<"role">;
  /** Counts a command, and times it from its arrival to its answer, the disk included. */
  count(answer: Answer, arrivedAt: number): void;
}

export function serveMetrics(app: Api, token: string | undefined): Metrics {
  const registry = new Registry();
  const registers = [registry];
  const sockets = new Gauge({ name: "storyhall_sockets", help: "Open sockets", labelNames: ["role"], registers });
  const commands = new Counter({
    name: "storyhall_commands_total",
    help: "Commands by their answer",
    labelNames: ["answer"],
    registers,
  });
  const seconds = new Histogram({
    name: "storyhall_command_seconds",
    help: "From a command's arrival to its answer",
    buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    registers,
  });
  const memory = new Gauge({ name: "process_resident_memory_bytes", help: "Resident memory", registers });
  const cpu = new Counter({ name: "process_cpu_seconds_total", help: "User and system CPU time", registers });

  app.get("/metrics", { schema: { summary: "Prometheus metrics" } }, async (request, reply) => {
    // Comparing hashes tells nothing of the token by its timing.
    const hasToken = token && hashOf(request.headers.authorization ?? "") === hashOf(`Bearer ${token}`);
    if (!hasToken && !isLocal(request)) throw new Refused(403, "forbidden", { detail: { code: "refusal.metrics" } });
    const { user, system } = process.cpuUsage();
    memory.set(process.memoryUsage.rss());
    cpu.reset();
    cpu.inc((user + system) / 1e6);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
  return {
    sockets,
    count(answer, arrivedAt) {
      seconds.observe((performance.now() - arrivedAt) / 1000);
      commands.inc({ answer: answer.ok ? "ok" : answer.code });
    },
  };
}
