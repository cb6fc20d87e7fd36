import type { ReactNode } from "react";
import { Loading, Notice } from "../../../../ui/Notice.tsx";
import { translator } from "../../../../ui/translator.ts";
import { CasePreview } from "../../prepare/CasePreview.tsx";
import { useDesk } from "../desk.ts";
import { EditionTabs } from "../EditionTabs.tsx";

const t = translator({
  broken: {
    ru: "Предпросмотр появится, когда дело удастся прочитать",
    en: "The preview appears once the case can be read",
  },
});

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
