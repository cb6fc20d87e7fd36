import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Confirm } from "../../../ui/Modal.tsx";
import { PageTitle } from "../../../ui/pieces.tsx";
import { request } from "../../../ui/request.ts";
import { LanguageButton } from "../../../ui/Shell.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { explain } from "../../../ui/words.ts";
import { useDesk } from "./desk.ts";
import { titleOr } from "./lists.tsx";
import { studioWords } from "./words.ts";

const t = translator("toolbar");

export function SaveTrouble({ onReload }: { onReload(): void }): ReactNode {
  const { sitting } = useDesk();
  const { saving } = sitting.trouble;
  if (!saving) return null;
  return (
    <div className="banner bad" role="alert">
      <p className="grow">
        {saving.message} {saving.code !== "draft-changed" && t("retrying")}
      </p>
      {saving.code === "draft-changed" && (
        <>
          <Button compact onClick={() => sitting.overwrite()}>
            {t("mine")}
          </Button>
          <Button compact onClick={onReload}>
            {t("theirs")}
          </Button>
        </>
      )}
    </div>
  );
}

export function Toolbar(): ReactNode {
  const { sitting, findings, goTo } = useDesk();
  const [publishing, setPublishing] = useState(false);
  const { url, saved, trouble, check } = sitting;
  const offer = (): void => {
    const error = sitting.checked && findings.find(({ severity }) => severity === "error");
    setPublishing(!error);
    if (!error) return;
    toast(explain("case-not-ready"), "bad");
    goTo(error.place);
  };
  const publish = async (): Promise<void> => {
    if (!(await sitting.save())) return;
    const reply = await request<{ id: string }>("POST", `${url}/publish`);
    if (reply.ok) location.replace(`/studio/cases/${reply.value.id}`);
    else toast(reply.message, "bad");
  };
  const download = async (): Promise<void> => {
    if (await sitting.save()) location.assign(`${url}/zip`);
  };
  return (
    <header className="topbar toolbar">
      <PageTitle>{titleOr(sitting.title)}</PageTitle>
      <a className="button quiet compact" href="/studio">
        <Icon name="back" /> {studioWords("cases")}
      </a>
      <h1>{titleOr(sitting.title)}</h1>
      <p className={trouble.saving ? "grow small bad" : "grow small muted"}>
        {t(saved ? "saved" : trouble.saving ? "unsaved" : "saving")}
      </p>
      <LanguageButton />
      <Button look="quiet" compact data-repeats icon="undo" disabled={!sitting.canUndo} onClick={() => sitting.undo()}>
        <span className="wordy">{t("undo")}</span>
      </Button>
      <Button compact icon="download" onClick={download}>
        <span className="wordy">{studioWords("export")}</span>
      </Button>
      <Button look="primary" compact onClick={offer}>
        {t("publish")}
      </Button>
      {publishing && (
        <Confirm title={t("question")} action={t("confirm")} onConfirm={publish} onClose={() => setPublishing(false)}>
          <p>{t("publishHelp")}</p>
          {check?.replaces && <p className="banner">{t("replaces", { title: check.replaces })}</p>}
        </Confirm>
      )}
    </header>
  );
}
