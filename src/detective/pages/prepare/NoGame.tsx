import type { ReactNode } from "react";
import { Fetched, Notice } from "../../../ui/Notice.tsx";
import { PageTitle } from "../../../ui/pieces.tsx";
import type { Reply } from "../../../ui/request.ts";
import { translator } from "../../../ui/translator.ts";

const t = translator({
  gone: { ru: "Среди ваших игр такой нет", en: "You have no such game" },
  games: { ru: "Мои игры", en: "My games" },
});

interface Props {
  title: string;
  fetched: [Reply<unknown> | null, reload: () => void];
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
