import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { IconButton } from "./IconButton.tsx";

const t = translator("zoomButtons");

export function ZoomButtons({ closer, farther, whole }: Record<Parameters<typeof t>[0], () => unknown>): ReactNode {
  return (
    <div className="zoom">
      <IconButton className="quiet" data-repeats icon="plus" label={t("closer")} onClick={closer} />
      <IconButton className="quiet" data-repeats icon="minus" label={t("farther")} onClick={farther} />
      <IconButton className="quiet" icon="expand" label={t("whole")} onClick={whole} />
    </div>
  );
}
