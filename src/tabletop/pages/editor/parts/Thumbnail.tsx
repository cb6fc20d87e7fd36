import type { ReactNode } from "react";
import type { Figure } from "../../../campaign/campaign.ts";
import { pictureOf } from "../../../campaign/files.ts";
import { fileUrl } from "../../controls/file-url.ts";
import type { GlyphName } from "../../controls/Glyph.tsx";
import { Portrait } from "../../controls/Portrait.tsx";
import { Still } from "../../controls/Still.tsx";
import { useEditor } from "../context.ts";

export function Thumbnail({ file, icon }: { file: string | null; icon: GlyphName }): ReactNode {
  const { id, files } = useEditor();
  const picture = pictureOf(file, files);
  return <Still campaign={id} picture={picture} icon={file !== null && !picture ? "warning" : icon} />;
}

export function Face({ figure }: { figure: Pick<Figure, "name" | "picture" | "color"> }): ReactNode {
  const { id } = useEditor();
  return <Portrait face={figure} url={(file) => fileUrl(id, file, "small")} />;
}
