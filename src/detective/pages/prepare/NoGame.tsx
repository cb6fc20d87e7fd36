import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import type { Fetching } from "../../../ui/api.ts";
import { Fetched, Notice } from "../../../ui/Notice.tsx";
import { PageTitle } from "../../../ui/pieces.tsx";

const t = translator("noGame");

interface Props {
  title: string;
  fetched: Fetching<unknown>;
  /** Fills the page, where there is no frame around it. */
  page?: boolean;
  /** Stands in for the usual notice. */
  children?: ReactNode;
}

/** A page about a game that is still loading, is not the host's, or could not be fetched. */
export function NoGame({ title, fetched, page = false, children }: Props): ReactNode {
  const [reply] = fetched;
  const notice =
    reply?.ok === false && reply.code === "not-found" ? (
      <Notice icon="search" title={t("gone")} page={page}>
        <a className="button" href="/games">
          {t("games")}
        </a>
      </Notice>
    ) : (
      <Fetched fetched={fetched} page={page}>
        {() => null}
      </Fetched>
    );
  if (page) return notice;
  return (
    <>
      <PageTitle>{title}</PageTitle>
      <h1 className="unseen">{title}</h1>
      {children || notice}
    </>
  );
}
