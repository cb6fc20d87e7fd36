import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Loading, Notice } from "../../../../ui/Notice.tsx";
import { CasePreview } from "../../prepare/CasePreview.tsx";
import { useStudio } from "../context.ts";
import { EditionTabs } from "../EditionTabs.tsx";

const t = translator("studioPreview");

/** The draft as a host will see it before choosing it. */
export function Preview(): ReactNode {
  const { draft, manuscript, language, showLanguage } = useStudio();
  const { check } = draft;
  const edition = check?.editions.find((it) => it.language === language);
  if (!check) return <Loading />;
  if (!edition) return <Notice icon="warning" title={t("broken")} />;
  return (
    <>
      <EditionTabs languages={manuscript.languages} current={language} onChange={showLanguage} />
      <CasePreview
        preview={{ case: edition, verdicts: check.verdicts }}
        mediaUrl={draft.mediaUrl}
        source={{ kind: "drafts", id: draft.id }}
      />
    </>
  );
}
