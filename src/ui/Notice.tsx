import type { ReactNode } from "react";
import type { Fetching } from "./api.ts";
import { Button } from "./Button.tsx";
import { Icon, type IconName } from "./Icon.tsx";
import { PageTitle } from "./pieces.tsx";
import { common } from "./words.ts";

interface Props {
  icon: IconName;
  title: string;
  /** Fills the page, as its only content. */
  page?: boolean | undefined;
  busy?: boolean;
  children?: ReactNode;
}

/** An empty, loading or failed state. */
export function Notice({ icon, title, page, busy, children }: Props): ReactNode {
  const [Box, Title] = page ? (["main", "h1"] as const) : (["div", "h2"] as const);
  return (
    <Box className="notice" aria-busy={busy}>
      {page && <PageTitle>{title}</PageTitle>}
      <Icon name={icon} />
      <Title>{title}</Title>
      {children}
    </Box>
  );
}

export function Loading({ page }: { page?: boolean | undefined }): ReactNode {
  return <Notice icon="door" title={common("loading")} page={page} busy />;
}

interface AwaitedProps<Value> {
  fetched: Fetching<Value>;
  page?: boolean;
  children(value: Value): ReactNode;
}

export function Fetched<Value>({ fetched: [reply, reload], page, children }: AwaitedProps<Value>): ReactNode {
  if (reply === null) return <Loading page={page} />;
  if (reply.ok) return children(reply.value);
  return (
    <Notice icon="warning" title={reply.message} page={page}>
      <Button onClick={reload}>{common("retry")}</Button>
    </Notice>
  );
}
