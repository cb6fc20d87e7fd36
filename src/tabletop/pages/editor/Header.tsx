import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { urlOf } from "../../../ui/api.ts";
import { BackLink, SaveStatus } from "../../../ui/autosave/SaveStatus.tsx";
import { UndoButtons } from "../../../ui/autosave/UndoButtons.tsx";
import { Button } from "../../../ui/Button.tsx";
import { LanguageButton } from "../../../ui/Shell.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { archiveName } from "../../campaign/file-names.ts";
import { LIMITS } from "../../campaign/limits.ts";
import { HelpButton } from "../help/HelpButton.tsx";
import { CheckDialog } from "./CheckDialog.tsx";
import { useEditor } from "./context.ts";
import { LaunchButton } from "./launch/LaunchButton.tsx";
import { download } from "./transfer.ts";
import { words } from "./words.ts";

const t = translator("campaignHeader");

export function Header(): ReactNode {
  const { id, campaign, scene, autosave, problems, edit, travel, saveNow } = useEditor();
  const [checking, setChecking] = useState(false);
  const [packing, setPacking] = useState(false);
  const pack = async (): Promise<void> => {
    setPacking(true);
    const url = urlOf("GET /api/campaigns/:campaign/archive", { campaign: id });
    const reply = (await saveNow()) && (await download(url, archiveName(campaign)));
    if (reply && !reply.ok) toast(reply.message, "bad");
    setPacking(false);
  };
  return (
    <header className="editor-head">
      <BackLink autosave={autosave} href="/campaigns">
        {words("campaigns")}
      </BackLink>
      <input
        className="campaign-name"
        aria-label={t("name")}
        placeholder={words("untitled")}
        maxLength={LIMITS.name}
        value={campaign.name}
        onChange={({ target }) => edit((draft) => Object.assign(draft, { name: target.value }), "campaign name")}
      />
      <SaveStatus autosave={autosave} />
      <div className="row">
        <UndoButtons {...autosave.state} travel={travel} />
        <Button look="quiet" compact icon={problems.length > 0 ? "warning" : "check"} onClick={() => setChecking(true)}>
          <span className="wordy">{t("check")}</span>
          {problems.length > 0 && <span className="badge bad">{problems.length}</span>}
        </Button>
        <Button look="quiet" compact icon="download" disabled={packing} onClick={pack}>
          <span className="wordy">{t("export")}</span>
        </Button>
        <HelpButton topic={scene ? "scene" : "campaign"} />
        <LanguageButton />
      </div>
      <LaunchButton />
      {checking && <CheckDialog onClose={() => setChecking(false)} />}
    </header>
  );
}
