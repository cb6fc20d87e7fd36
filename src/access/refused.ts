import { isCode, type Message, Problem, type Values } from "../text/message.ts";
import type { KeyIn } from "../text/translator.ts";

export type RefusalCode = KeyIn<"refusal">;

export function isRefusalCode(code: string): code is RefusalCode {
  return isCode(`refusal.${code}`);
}

/** An HTTP request turned down. The reply carries `refusal` as its code, and the words of `detail` after its own. */
export class Refused extends Problem {
  readonly status: number;
  readonly refusal: RefusalCode;
  readonly detail: Message | undefined;

  constructor(status: number, refusal: RefusalCode, { detail, ...values }: Values & { detail?: Message } = {}) {
    super(`refusal.${refusal}`, values);
    this.status = status;
    this.refusal = refusal;
    this.detail = detail;
  }
}
