import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { upload } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { common, explain } from "../../../ui/words.ts";
import { MAX_BYTES } from "../../case/layout.ts";
import type { Import } from "../../server/library/upload-routes.ts";
import { Findings } from "./Findings.tsx";

const t = translator("import");

interface Refused extends Omit<Import, "draft"> {
  file: File;
  why: string;
}

/** With an `order`, the imported draft answers it. */
export function ImportButton({ order }: { order?: string }): ReactNode {
  const [refused, setRefused] = useState<Refused | null>(null);
  const send = async (file: File, keep?: "broken"): Promise<void> => {
    const refuse = (why: string): void => setRefused({ file, why, findings: [], mendable: false });
    if (file.size > MAX_BYTES) return refuse(explain("case-too-large"));
    const reply = await upload("POST /api/drafts/import", { query: { keep, order } }, file);
    if (!reply.ok) refuse(reply.message);
    else if (reply.value.draft) location.assign(`/studio/drafts/${reply.value.draft}`);
    else setRefused({ ...reply.value, file, why: t("help", { name: file.name }) });
  };
  const mend = (file: File): void => {
    setRefused(null);
    void send(file, "broken");
  };
  return (
    <>
      <FileButton
        waits
        compact={Boolean(order)}
        icon="page"
        accept=".zip,application/zip"
        onFiles={([file]) => send(file)}
      >
        {t(order ? "forOrder" : "import")}
      </FileButton>
      {refused && (
        <Modal title={t("refused")} wide onClose={() => setRefused(null)}>
          <p>{refused.why}</p>
          <Findings findings={refused.findings} />
          <div className="actions">
            <Button onClick={() => setRefused(null)}>{common(refused.mendable ? "cancel" : "close")}</Button>
            {refused.mendable && (
              <Button look="primary" onClick={() => mend(refused.file)}>
                {t("mend")}
              </Button>
            )}
          </div>
        </Modal>
      )}
    </>
  );
}
