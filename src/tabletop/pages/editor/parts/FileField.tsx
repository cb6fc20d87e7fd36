import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { translator } from "../../../../text/translator.ts";
import { FileButton } from "../../../../ui/FileButton.tsx";
import type { FileFacts } from "../../../campaign/campaign.ts";
import type { FileRole } from "../../../campaign/file-roles.ts";
import { fileUrl } from "../../controls/file-url.ts";
import { IconButton } from "../../controls/IconButton.tsx";
import { useEditor } from "../context.ts";
import { ACCEPTED } from "./accepted.ts";
import { Thumbnail } from "./Thumbnail.tsx";

const t = translator("fileField");

function Listen({ url }: { url: string }): ReactNode {
  const audio = useRef<HTMLAudioElement>(null);
  const [playing, setPlaying] = useState(false);
  const toggle = (): unknown =>
    playing ? audio.current?.pause() : audio.current?.play().catch(() => setPlaying(false));
  return (
    <>
      <IconButton icon={playing ? "pause" : "play"} label={t("listen")} pressed={playing} onClick={toggle} />
      {/* biome-ignore lint/a11y/useMediaCaption: the GM's own music has no words to show */}
      <audio ref={audio} src={url} preload="none" onPlay={() => setPlaying(true)} onPause={() => setPlaying(false)} />
    </>
  );
}

export function FileLine({ file, onClear }: { file: string; onClear(): void }): ReactNode {
  const { id, files } = useEditor();
  const facts = files[file];
  const name = facts?.name ?? t("missing");
  return (
    <div className="file-line">
      {facts?.type.startsWith("audio/") ? (
        <Listen key={file} url={fileUrl(id, file)} />
      ) : (
        <Thumbnail file={file} icon="picture" />
      )}
      <span className={facts ? "grow small" : "grow small bad"} title={name}>
        {name}
      </span>
      <IconButton className="quiet" icon="cross" label={t("clear", { name })} onClick={onClear} />
    </div>
  );
}

interface Props {
  label: string;
  use: FileRole;
  file: string | null;
  onChange(file: FileFacts | null): void;
}

export function FileField({ label, use, file, onChange }: Props): ReactNode {
  const { uploads } = useEditor();
  const take = async ([chosen]: Iterable<File>): Promise<void> => {
    const facts = chosen && (await uploads.upload(chosen, use));
    if (facts) onChange(facts);
  };
  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void take(event.dataTransfer.files);
  };
  return (
    <fieldset
      className={file === null ? "field file-field" : "field file-field filled"}
      onDragOver={drag}
      onDrop={drag}
    >
      <legend>{label}</legend>
      {file !== null && <FileLine file={file} onClear={() => onChange(null)} />}
      <FileButton compact accept={ACCEPTED[use]} onFiles={take}>
        {t(file === null ? "choose" : "replace")}
      </FileButton>
    </fieldset>
  );
}
