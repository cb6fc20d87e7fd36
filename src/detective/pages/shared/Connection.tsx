import "./shared.css";
import type { ReactNode } from "react";
import { common } from "../../../ui/words.ts";

export function Connection({ online }: { online: boolean }): ReactNode {
  return (
    <span className={online ? "connection" : "connection badge bad"} role="status">
      <span className={online ? "lamp on" : "lamp"} />
      <span className={online ? "unseen" : undefined}>{common(online ? "online" : "offline")}</span>
    </span>
  );
}
