import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { tabMemory } from "../../../ui/memory.ts";
import { usePanel } from "./panel-context.ts";

const t = translator("skipped");

/** What a loaded save held that the campaign no longer has. */
export function Skipped(): ReactNode {
  const { id, show } = usePanel();
  const key = `storyhall skipped ${id}`;
  const [read, setRead] = useState(() => tabMemory.getItem(key) !== null);
  if (read || show.skipped.length === 0) return null;
  const things = show.skipped.map(({ kind, name }) => (name ? t("named", { kind: t(kind), name }) : t(kind)));
  const dismiss = (): void => {
    tabMemory.setItem(key, "read");
    setRead(true);
  };
  return (
    <div className="banner small" role="status">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, and the keyboard must reach it */}
      <p className="grow skipped" tabIndex={0}>
        {t("intro")} {things.join(", ")}.
      </p>
      <Button compact onClick={dismiss}>
        {t("understood")}
      </Button>
    </div>
  );
}
