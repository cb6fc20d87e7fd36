import type { Finding } from "../../text/findings.ts";
import type { Message } from "../../text/message.ts";
import { placeAt } from "../script/place.ts";

/** Reports on one file. `at` is an offset in its text. */
export interface FileReport {
  file: string;
  place(at: number): { line: number; column: number };
  error(code: string, at: number, message: Message): void;
  warning(code: string, at: number, message: Message): void;
}

const MOST_FINDINGS = 200;

export function faultsIn(file: string, text: string, findings: Finding<Message>[]): FileReport {
  const counts = { error: 0, warning: 0 };
  const reporter = (severity: Finding["severity"]) => (code: string, at: number, message: Message) => {
    if (counts[severity]++ >= MOST_FINDINGS) return;
    findings.push({ code, severity, file, ...placeAt(text, at), message });
  };
  return { file, place: (at) => placeAt(text, at), error: reporter("error"), warning: reporter("warning") };
}
