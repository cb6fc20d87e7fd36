import { type ReactNode, useState } from "react";
import type { Language } from "../../../text/language.ts";
import { nameOfLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { requestNew } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { type Entered, Form, Select, Switch } from "../../../ui/fields.tsx";
import { keepFields } from "../../../ui/kept-fields.ts";
import { Notice } from "../../../ui/Notice.tsx";
import { PageTitle } from "../../../ui/pieces.tsx";
import type { Member } from "../../../ui/Shell.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { REHEARSAL_DAYS } from "../../rules/limits.ts";
import { readSettings, SettingsFields } from "../shared/SettingsFields.tsx";
import { CasePreview } from "./CasePreview.tsx";
import { type Chosen, FromLibrary } from "./FromLibrary.tsx";
import { Library, VenueWarning } from "./Library.tsx";
import { Orders } from "./Orders.tsx";
import { Steps, stepWords } from "./Steps.tsx";
import { WholeCase } from "./WholeCase.tsx";
import { caseWords } from "./words.ts";

const t = translator("wizard");

function stepUrl(id: string, language: Language, step: "preview" | "settings"): string {
  return `/prepare?${new URLSearchParams({ case: id, edition: language, step })}`;
}

function ChooseCase({ account }: { account: Member }): ReactNode {
  const [tab, setTab] = useState<"library" | "order">("library");
  const tabs = (["library", "order"] as const).map((id) => ({ id, title: t(id) }));
  return (
    <>
      <PageTitle>{stepWords("title")}</PageTitle>
      <h1>{stepWords("title")}</h1>
      <Steps current="case" />
      <Tabs label={stepWords("case")} tabs={tabs} current={tab} onChange={setTab} />
      {tab === "order" ? (
        <Orders account={account} />
      ) : (
        <Library
          actions={({ id }, { language, title }) => (
            <a
              className="button primary grow"
              href={stepUrl(id, language, "preview")}
              aria-label={t("chooseCase", { title })}
            >
              {t("choose")}
            </a>
          )}
        />
      )}
    </>
  );
}

function ReadCase({ card, edition: { title, language } }: Chosen): ReactNode {
  return (
    <>
      <PageTitle>{`${stepWords("preview")}: ${title}`}</PageTitle>
      <h1>{title}</h1>
      <Steps current="preview" />
      <p className="banner">{t("spoilers")}</p>
      <WholeCase id={card.id} language={language}>
        {(whole) => <CasePreview {...whole} />}
      </WholeCase>
      <div className="row spread onward">
        <a className="button" href="/prepare">
          {caseWords("back")}
        </a>
        <a className="button primary" href={stepUrl(card.id, language, "settings")}>
          {t("next")}
        </a>
      </div>
    </>
  );
}

function SetEvening({ card, edition: { title, language, settings } }: Chosen): ReactNode {
  const [venue, setVenue] = useState("");
  const kept = `storyhall new game ${card.id} ${language}`;
  const create = async (entered: Entered): Promise<string | undefined> => {
    const body = {
      case: card.id,
      language: entered("language"),
      settings: readSettings(entered, settings),
      rehearsal: entered("rehearsal") !== "",
    };
    const reply = await requestNew("POST /api/games", { body });
    if (!reply.ok) return reply.message;
    keepFields(kept, null);
    // Back must not return to a form that would create the game again.
    location.replace(`/prepare/${reply.value.id}?step=kit`);
    return new Promise(() => {});
  };
  return (
    <>
      <PageTitle>{`${stepWords("settings")}: ${title}`}</PageTitle>
      <h1>{title}</h1>
      <Steps current="settings" />
      <Form onSubmit={create} keep={kept}>
        <fieldset
          className="card stack"
          aria-label={stepWords("settings")}
          onInput={({ target }) =>
            target instanceof HTMLInputElement && target.name === "venue" && setVenue(target.value)
          }
        >
          <Select label={caseWords("language")} name="language" defaultValue={language}>
            {card.editions.map((it) => (
              <option key={it.language} value={it.language}>
                {nameOfLanguage(it.language)}
              </option>
            ))}
          </Select>
          <VenueWarning card={card} venue={venue} />
          <SettingsFields settings={settings} />
          <Switch label={t("rehearsal", { days: REHEARSAL_DAYS })} name="rehearsal" />
        </fieldset>
        <div className="row spread onward">
          <a className="button" href={stepUrl(card.id, language, "preview")}>
            {caseWords("back")}
          </a>
          <Button type="submit" look="primary">
            {t("create")}
          </Button>
        </div>
      </Form>
    </>
  );
}

function HostsOnly(): ReactNode {
  return (
    <>
      <PageTitle>{stepWords("title")}</PageTitle>
      <h1 className="unseen">{stepWords("title")}</h1>
      <Notice icon="people" title={t("hostsOnly")}>
        <a className="button" href="/studio">
          {caseWords("library")}
        </a>
      </Notice>
    </>
  );
}

/** Steps 1 to 3. The address holds the progress, so a reload or Back loses nothing. */
export function Wizard({ account }: { account: Member }): ReactNode {
  const query = new URLSearchParams(location.search);
  if (account.role === "author") return <HostsOnly />;
  if (!query.has("case")) return <ChooseCase account={account} />;
  const Step = query.get("step") === "settings" ? SetEvening : ReadCase;
  return (
    <FromLibrary id={query.get("case")} language={query.get("edition")}>
      {(chosen) => <Step {...chosen} />}
    </FromLibrary>
  );
}
