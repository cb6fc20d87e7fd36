import type { ReactNode } from "react";
import type { Language } from "../../../text/language.ts";
import { Fetched } from "../../../ui/Notice.tsx";
import { useFetched } from "../../../ui/request.ts";
import type { Preview } from "../../server/library/preview.ts";
import type { PreviewProps } from "./CasePreview.tsx";

interface Props {
  id: string;
  language: Language;
  children(whole: PreviewProps): ReactNode;
}

/** Fetches a library case with its solution and its checks. */
export function WholeCase({ id, language, children }: Props): ReactNode {
  const source = `/api/cases/${id}`;
  const mediaUrl = (file: string): string => `${source}/media?path=${encodeURIComponent(file)}`;
  return (
    <Fetched fetched={useFetched<Preview>(`${source}?language=${language}`)}>
      {(preview) => children({ preview, source, mediaUrl })}
    </Fetched>
  );
}
