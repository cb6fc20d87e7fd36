import type { ReactNode } from "react";
import { isolate } from "../../../text/isolate.ts";

export function PageTitle({ parts }: { parts: string[] }): ReactNode {
  return <title>{[...parts.map(isolate), "Storyhall"].join(" · ")}</title>;
}
