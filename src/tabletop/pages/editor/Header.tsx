import { type MouseEvent, type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { LanguageButton } from "../../../ui/Shell.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { archiveName } from "../../campaign/file-names.ts";
import { LIMITS } from "../../campaign/limits.ts";
import { Glyph } from "../controls/Glyph.tsx";
import { UndoButtons } from "../controls/UndoButtons.tsx";
import { HelpButton } from "../help/HelpButton.tsx";
import { CheckDialog } from "./CheckDialog.tsx";
import { LaunchButton } from "./launch/LaunchButton.tsx";
import { download } from "./transfer.ts";
import { words } from "./words.ts";
import { useWorkbench } from "./workbench.ts";

const t = translator("campaignHeader");

export function Header(): ReactNode {
  const { id, campaign, scene, saved, trouble, canUndo, canRedo, problems, edit, travel, saveNow } = useWorkbench();
  const [checking, setChecking] = useState(false);
  const [packing, setPacking] = useState(false);
  const pack = async (): Promise<void> => {
    setPacking(true);
    const reply = (await saveNow()) && (await download(`/api/campaigns/${id}/archive`, archiveName(campaign)));
    if (reply && !reply.ok) toast(reply.message, "bad");
    setPacking(false);
  };
  const leave = (event: MouseEvent): void => {
    if (saved || trouble) return;
    event.preventDefault();
    void saveNow().then((done) => done && location.assign("/campaigns"));
  };
  const status = saved ? "saved" : trouble ? "unsaved" : "saving";
  return (
    <header className="editor-head">
      <a className="button quiet compact" href="/campaigns" onClick={leave}>
        <Glyph name="back" />
        <span className="wordy">{words("campaigns")}</span>
      </a>
      <input
        className="campaign-name"
        aria-label={t("name")}
        placeholder={words("untitled")}
        maxLength={LIMITS.name}
        value={campaign.name}
        onChange={({ target }) => edit((draft) => Object.assign(draft, { name: target.value }), "campaign name")}
      />
      <span className={`save-state small ${status}`}>
        <span className="wordy">{t(status)}</span>
      </span>
      <div className="row">
        <UndoButtons canUndo={canUndo} canRedo={canRedo} travel={travel} />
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
