import type { ReactNode } from "react";
import { Loading, Notice } from "../../../ui/Notice.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { translator } from "../../../ui/translator.ts";
import { CasePreview } from "../../prepare/CasePreview.tsx";
import { caseWords, LANGUAGE_NAMES } from "../../prepare/words.ts";
import { useDesk } from "../desk.ts";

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
  const tabs = manuscript.languages.map((id) => ({ id, title: LANGUAGE_NAMES[id] }));
  return (
    <>
      {tabs.length > 1 && <Tabs label={caseWords("language")} tabs={tabs} current={language} onChange={showLanguage} />}
      <CasePreview
        preview={{ case: edition, verdicts: check.verdicts }}
        mediaUrl={sitting.mediaUrl}
        source={sitting.url}
      />
    </>
  );
}
