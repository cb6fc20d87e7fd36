import { parentPort } from "node:worker_threads";
import { checkCase } from "../../case/check/check.ts";
import { caseFolder } from "../../case/folder.ts";

parentPort?.on("message", (files: [string, Uint8Array][]) => parentPort?.postMessage(checkCase(caseFolder(files))));
