import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Loading, Notice } from "../../../../ui/Notice.tsx";
import { CasePreview } from "../../prepare/CasePreview.tsx";
import { useDesk } from "../desk.ts";
import { EditionTabs } from "../EditionTabs.tsx";

const t = translator("studioPreview");

/** The draft as a host will see it before choosing it. */
export function Preview(): ReactNode {
  const { sitting, manuscript, language, showLanguage } = useDesk();
  const { check } = sitting;
  const edition = check?.editions.find((it) => it.language === language);
  if (!check) return <Loading />;
  if (!edition) return <Notice icon="warning" title={t("broken")} />;
  return (
    <>
      <EditionTabs languages={manuscript.languages} current={language} onChange={showLanguage} />
      <CasePreview
        preview={{ case: edition, verdicts: check.verdicts }}
        mediaUrl={sitting.mediaUrl}
        source={sitting.url}
      />
    </>
  );
}
