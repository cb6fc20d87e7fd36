import { currentLanguage } from "../../../text/language.ts";
import { type Reply, upload } from "../../../ui/request.ts";
import { badFile } from "../../campaign/bad-file.ts";

export function refusedFile(...reason: Parameters<typeof badFile>): Reply<never> {
  return { ok: false, code: "mistake", message: badFile(...reason).say(currentLanguage()) };
}

interface Sending {
  query?: Record<string, string>;
  mostBytes: number;
  onProgress(share: number): void;
}

export async function sendFile<Value>(path: string, file: File, sending: Sending): Promise<Reply<Value>> {
  const { query, mostBytes, onProgress } = sending;
  if (file.size > mostBytes) return refusedFile("too-heavy", { name: file.name, limit: mostBytes / 2 ** 20 });
  return upload(`${path}?${new URLSearchParams(query)}`, file, onProgress);
}

export async function download(path: string, name: string): Promise<Reply<null>> {
  try {
    const response = await fetch(path, { headers: { "accept-language": currentLanguage() } });
    if (!response.ok) return { ok: false, ...(await response.json()) };
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return { ok: true, value: null };
  } catch (error) {
    return { ok: false, code: "unreachable", message: String(error) };
  }
}
