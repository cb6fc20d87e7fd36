import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Loading, Notice } from "../../../ui/Notice.tsx";

const t = translator("connecting");

/** What a page shows until its first view comes. */
export function Connecting({ failing }: { failing: boolean }): ReactNode {
  if (!failing) return <Loading page />;
  return (
    <Notice icon="door" title={t("title")} page busy>
      <p className="muted">{t("help")}</p>
    </Notice>
  );
}
