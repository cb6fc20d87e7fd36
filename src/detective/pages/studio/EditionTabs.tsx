import type { ReactNode } from "react";
import type { Language } from "../../../text/language.ts";
import { nameOfLanguage } from "../../../text/language.ts";
import { Tabs } from "../../../ui/Tabs.tsx";
import { caseWords } from "../prepare/words.ts";

interface Props {
  languages: Language[];
  current: Language;
  onChange(language: Language): void;
}

export function EditionTabs({ languages, ...rest }: Props): ReactNode {
  const tabs = languages.map((id) => ({ id, title: nameOfLanguage(id) }));
  return tabs.length > 1 && <Tabs label={caseWords("language")} tabs={tabs} {...rest} />;
}
