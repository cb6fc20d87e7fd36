import { type ReactNode, useState } from "react";
import { Button } from "../../../../ui/Button.tsx";
import { common } from "../../../../ui/words.ts";
import type { Launch } from "../../../server/shows.ts";
import { useLaunch } from "./launching.ts";

/** The foot of a dialog that opens a show. With nothing picked, `how` is null. */
export function LaunchActions({
  label,
  how,
  onClose,
}: {
  label: string;
  how: Launch | null;
  onClose(): void;
}): ReactNode {
  const [refusal, setRefusal] = useState("");
  const { busy, launch } = useLaunch(setRefusal);
  return (
    <>
      {refusal && (
        <p className="banner bad" role="alert">
          {refusal}
        </p>
      )}
      <div className="actions">
        <Button onClick={onClose}>{common("cancel")}</Button>
        <Button look="primary" disabled={busy || !how} onClick={() => how && launch(how)}>
          {label}
        </Button>
      </div>
    </>
  );
}
