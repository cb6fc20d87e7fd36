import { currentLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { type Refusal, type Reply, refusal } from "../../../ui/api.ts";

const t = translator("badFile");

export function refusedFile(...reason: Parameters<typeof t>): Refusal {
  return { ok: false, code: "mistake", message: t(...reason) };
}

/** The server would say the same, but a browser reads no answer until it has sent everything. */
export function tooHeavy({ name, size }: File, mostBytes: number): Refusal | null {
  return size > mostBytes ? refusedFile("too-heavy", { name, limit: mostBytes / 2 ** 20 }) : null;
}

export async function download(path: string, name: string): Promise<Reply<null>> {
  try {
    const response = await fetch(path, { headers: { "accept-language": currentLanguage() } });
    if (!response.ok) return { ok: false, ...(await response.json()) };
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return { ok: true, value: null };
  } catch {
    return refusal("unreachable");
  }
}
