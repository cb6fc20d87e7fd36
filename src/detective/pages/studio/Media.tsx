import type { ReactNode } from "react";
import { nameOfLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Select, Switch } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { pathKey } from "../../case/layout.ts";
import type { Manuscript } from "../../case/manuscript.ts";
import { isKind } from "../../case/media.ts";
import { isRecord } from "../../case/values.ts";
import { type ControlProps, Spot } from "./controls.tsx";
import { useDesk } from "./desk.ts";
import { addMedia } from "./upload.ts";

const t = translator("studioMedia");

interface ChoiceProps {
  label: string;
  file: string;
  /** Runs inside the edit. An empty path means no picture. */
  use(manuscript: Manuscript, file: string): unknown;
}

/** Picks one of the case's pictures, or uploads another. */
export function PictureChoice({ label, file, use }: ChoiceProps): ReactNode {
  const { sitting } = useDesk();
  const pictures = Object.keys(sitting.media).filter((path) => isKind(path, "image"));
  const url = sitting.mediaUrl(file);
  return (
    <div className="picture">
      <span className="thumbnail">{url ? <img src={url} alt="" /> : <Icon name="camera" />}</span>
      <Select
        label={label}
        value={pathKey(file)}
        onChange={({ target }) => sitting.edit((manuscript) => use(manuscript, target.value))}
      >
        {[...new Set(["", ...pictures.sort(), pathKey(file)])].map((path) => (
          <option key={path} value={path}>
            {path.replace(/^media\//, "") || t("none")}
          </option>
        ))}
      </Select>
      <FileButton waits icon="camera" accept="image/*" onFiles={([it]) => addMedia(sitting, it, "image", use)}>
        {t("upload")}
      </FileButton>
    </div>
  );
}

/** A picture with words in it may differ by language; `divisible` offers that. */
export function Picture({ path, label, divisible }: ControlProps & { divisible?: boolean }): ReactNode {
  const { sitting, manuscript } = useDesk();
  const { languages } = manuscript;
  const apart = isRecord(manuscript.at(path));
  const toggle = (): void => {
    const file = manuscript.wording(path, languages[0] ?? "ru");
    sitting.edit(() => manuscript.set(path, apart ? file : Object.fromEntries(languages.map((it) => [it, file]))));
  };
  return (
    <Spot path={path}>
      {apart ? (
        languages.map((language) => (
          <PictureChoice
            key={language}
            label={`${label} (${nameOfLanguage(language)})`}
            file={manuscript.wording(path, language)}
            use={(edited, file) => edited.set([...path, language], file)}
          />
        ))
      ) : (
        <PictureChoice label={label} file={manuscript.string(path)} use={(edited, file) => edited.set(path, file)} />
      )}
      {(apart || divisible) && languages.length > 1 && <Switch label={t("apart")} checked={apart} onChange={toggle} />}
    </Spot>
  );
}
