import type { ReactNode } from "react";

export function PageTitle({ parts }: { parts: string[] }): ReactNode {
  return <title>{[...parts, "Storyhall"].join(" · ")}</title>;
}
