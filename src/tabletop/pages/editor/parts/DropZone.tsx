import "./drop-zone.css";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";

/** Takes the files dropped or pasted anywhere on the page, except those that a field has taken for itself. */
export function DropZone({ hint, onFiles }: { hint: string; onFiles(files: File[]): unknown }): ReactNode {
  const [over, setOver] = useState(false);
  const handle = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    const taken = event.defaultPrevented;
    event.preventDefault();
    if (event.type !== "dragleave" || event.relatedTarget === null) setOver(event.type === "dragover" && !taken);
    if (event.type !== "drop" || taken) return;
    onFiles([...event.dataTransfer.files].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })));
  });
  const paste = useEffectEvent(({ clipboardData, target }: ClipboardEvent) => {
    // A word processor copies a picture of the text along with it.
    const isTyping = target instanceof Element && target.closest("input, textarea, dialog");
    if (clipboardData?.files.length && !isTyping) onFiles([...clipboardData.files]);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, (event) => handle(event), { signal: listening.signal });
    }
    addEventListener("paste", (event) => paste(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    over && (
      <div className="drop-zone" role="status">
        <p className="banner">{hint}</p>
      </div>
    )
  );
}
