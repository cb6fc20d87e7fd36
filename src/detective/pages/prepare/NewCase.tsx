import type { ReactNode } from "react";
import { LANGUAGES } from "../../../text/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { type Entered, Form, Select, TextField } from "../../../ui/fields.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { requestNew } from "../../../ui/request.ts";
import { currentLanguage, translator } from "../../../ui/translator.ts";
import type { OrderCard } from "../../server/library/order-routes.ts";
import { caseWords, LANGUAGE_NAMES, refusalOf } from "./words.ts";

const t = translator({
  help: {
    ru: "Вы начнёте с маленького готового дела о ночном пароме и перепишете его по частям.",
    en: "You start from a small finished case on a night ferry, and rewrite it piece by piece.",
  },
  title: { ru: "Название", en: "Title" },
  languages: { ru: "Язык", en: "Language" },
  both: { ru: "Русский и English", en: "Русский and English" },
  start: { ru: "Начать", en: "Start writing" },
});

export function NewCase({ order, onClose }: { order?: OrderCard; onClose(): void }): ReactNode {
  const start = async (entered: Entered): Promise<string | undefined> => {
    const beginning = { title: entered("title"), languages: entered("languages").split(","), order: order?.id };
    const reply = await requestNew("/api/drafts", beginning);
    if (!reply.ok) return refusalOf(reply);
    location.assign(`/studio/drafts/${reply.value.id}`);
    onClose();
    return undefined;
  };
  return (
    <Modal title={caseWords("newCase")} onClose={onClose}>
      <Form onSubmit={start}>
        <p className="muted">{t("help")}</p>
        <TextField label={t("title")} name="title" defaultValue={order?.theme} maxLength={200} required data-focus />
        <Select label={t("languages")} name="languages" defaultValue={currentLanguage()}>
          {LANGUAGES.map((language) => (
            <option key={language} value={language}>
              {LANGUAGE_NAMES[language]}
            </option>
          ))}
          <option value={LANGUAGES.join()}>{t("both")}</option>
        </Select>
        <Button type="submit" look="primary">
          {t("start")}
        </Button>
      </Form>
    </Modal>
  );
}
