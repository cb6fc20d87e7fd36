import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { useFetched } from "../../../ui/api.ts";
import { Fetched, Notice } from "../../../ui/Notice.tsx";
import { PageTitle } from "../../../ui/pieces.tsx";
import type { CaseCard } from "../../server/library/case-routes.ts";
import { type Edition, editionFor } from "./Library.tsx";
import { Versions } from "./Versions.tsx";
import { caseWords } from "./words.ts";

const t = translator("fromLibrary");

export interface Chosen {
  card: CaseCard;
  edition: Edition;
  reload(): void;
}

interface Props {
  id: string | null;
  /** The edition that is wanted, if the case has it. */
  language: string | null;
  children(chosen: Chosen): ReactNode;
}

/** A page about one case of the library, once that case is found. */
export function FromLibrary({ id, language, children }: Props): ReactNode {
  const fetched = useFetched("GET /api/cases");
  const [reply, reload] = fetched;
  const card = reply?.ok ? reply.value.find((it) => it.id === id) : undefined;
  const edition = card && editionFor(card, language);
  if (card && edition) return children({ card, edition, reload });
  return (
    <>
      <PageTitle>{caseWords("library")}</PageTitle>
      <h1 className="unseen">{caseWords("library")}</h1>
      <Fetched fetched={fetched}>
        {() => (
          <Notice icon="search" title={card?.problem ? caseWords(card.problem) : t("gone")}>
            {card?.mayReplace && <Versions card={card} onChange={reload} />}
            <a className="button" href="/studio">
              {caseWords("library")}
            </a>
          </Notice>
        )}
      </Fetched>
    </>
  );
}
