import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { Help, type TopicName } from "./Help.tsx";

const t = translator("helpButton");

export function HelpButton({ topic }: { topic: TopicName }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="help" className="quiet" label={t("help")} onClick={() => setOpen(true)} />
      {open && <Help title={t("help")} topic={topic} onClose={() => setOpen(false)} />}
    </>
  );
}
