import type { ReactNode } from "react";
import type { Language } from "../../../text/language.ts";
import { urlOf, useFetched } from "../../../ui/api.ts";
import { Fetched } from "../../../ui/Notice.tsx";
import type { PreviewProps } from "./CasePreview.tsx";

interface Props {
  id: string;
  language: Language;
  children(whole: PreviewProps): ReactNode;
}

/** Fetches a library case with its solution and its checks. */
export function WholeCase({ id, language, children }: Props): ReactNode {
  const mediaUrl = (path: string): string => urlOf("GET /api/cases/:id/media", { id, query: { path } });
  return (
    <Fetched fetched={useFetched("GET /api/cases/:id", { id, query: { language } })}>
      {(preview) => children({ preview, source: { kind: "cases", id }, mediaUrl })}
    </Fetched>
  );
}
