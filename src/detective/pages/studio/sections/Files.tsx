import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Button } from "../../../../ui/Button.tsx";
import { FileButton } from "../../../../ui/FileButton.tsx";
import { Icon } from "../../../../ui/Icon.tsx";
import { isKind, mediaType } from "../../../case/media.ts";
import { Clip } from "../../prepare/Clip.tsx";
import { useStudio } from "../context.ts";
import { Tools } from "../lists.tsx";
import { addMedia } from "../upload.ts";

const t = translator("files");

export function Files(): ReactNode {
  const { draft, manuscript } = useStudio();
  const written = Object.values(manuscript.texts()).join("\n").normalize("NFC").toLowerCase().replaceAll("\\", "/");
  const files = Object.entries(draft.media).sort(([a], [b]) => a.localeCompare(b));
  const unused = files.map(([path]) => path).filter((path) => mediaType(path) && !written.includes(path));
  const remove = (paths: string[]): void =>
    draft.edit((_, media) => {
      for (const path of paths) delete media[path];
    });
  return (
    <>
      <div className="row">
        <FileButton
          waits
          icon="plus"
          accept="image/*,audio/*"
          multiple
          onFiles={async (files) => {
            for (const file of files) await addMedia(draft, file);
          }}
        >
          {t("upload")}
        </FileButton>
        {unused.length > 0 && <Button onClick={() => remove(unused)}>{t("sweep", { count: unused.length })}</Button>}
      </div>
      <ul className="lines">
        {files.map(([path, { size }]) => (
          <li key={path} className="row">
            <span className="thumbnail">
              {isKind(path, "image") ? (
                <img src={draft.mediaUrl(path)} alt="" loading="lazy" />
              ) : (
                <Icon name={mediaType(path) ? "sound" : "page"} />
              )}
            </span>
            <p className="grow small">
              {path} <span className="muted">{t("size", { size: Math.ceil(size / 1024) })}</span>{" "}
              {unused.includes(path) && <span className="badge">{t("unused")}</span>}
            </p>
            {isKind(path, "audio") && <Clip url={draft.mediaUrl(path)} label={path} />}
            <Tools onRemove={() => remove([path])} />
          </li>
        ))}
      </ul>
    </>
  );
}
