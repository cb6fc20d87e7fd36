import type { ReactNode } from "react";
import { LANGUAGES } from "../../../../text/language.ts";
import { Switch } from "../../../../ui/fields.tsx";
import { translator } from "../../../../ui/translator.ts";
import { DIFFICULTIES } from "../../../case/case.ts";
import { caseWords, LANGUAGE_NAMES } from "../../prepare/words.ts";
import { Pick, Plain, Spot, Wording } from "../controls.tsx";
import { useDesk } from "../desk.ts";
import { Picture } from "../Media.tsx";

const t = translator({
  title: { ru: "Название", en: "Title" },
  tagline: { ru: "Завязка", en: "Tagline" },
  taglineHelp: {
    ru: "Её видят в библиотеке, на афише и в лобби, поэтому без спойлеров.",
    en: "It shows in the library, on the poster and in the lobby, so no spoilers.",
  },
  cover: { ru: "Обложка", en: "Cover" },
  languages: { ru: "Языки дела", en: "Languages of the case" },
  id: { ru: "Идентификатор", en: "Id" },
  idHelp: {
    ru: "По нему библиотека узнаёт дело и его плейтесты.",
    en: "The library knows a case and its playtests by it.",
  },
  credits: { ru: "Авторство и лицензии", en: "Credits and licences" },
  creditsHelp: { ru: "Чьи сюжет, рисунки и голоса.", en: "Who made the story, the pictures and the voices." },
});

function Languages(): ReactNode {
  const { sitting, manuscript } = useDesk();
  const { languages } = manuscript;
  return (
    <Spot path={["languages"]}>
      <fieldset className="field">
        <legend>{t("languages")}</legend>
        <div className="row switches">
          {LANGUAGES.map((language) => {
            const toggled = LANGUAGES.filter((it) => languages.includes(it) !== (it === language));
            return (
              <Switch
                key={language}
                label={LANGUAGE_NAMES[language]}
                checked={languages.includes(language)}
                disabled={toggled.length === 0}
                onChange={() => sitting.edit(() => manuscript.set(["languages"], toggled))}
              />
            );
          })}
        </div>
      </fieldset>
    </Spot>
  );
}

export function About(): ReactNode {
  return (
    <>
      <Wording path={["title"]} label={t("title")} />
      <Wording path={["tagline"]} label={t("tagline")} help={t("taglineHelp")} rows={2} />
      <Picture path={["cover"]} label={t("cover")} />
      <div className="columns">
        <Pick
          path={["difficulty"]}
          label={caseWords("difficulty")}
          choices={DIFFICULTIES.map((level) => [level, caseWords(level)])}
        />
        <Plain path={["id"]} label={t("id")} help={t("idHelp")} code />
      </div>
      <Languages />
      <Wording path={["credits"]} label={t("credits")} help={t("creditsHelp")} rows={2} />
    </>
  );
}
