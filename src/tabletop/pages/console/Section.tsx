import { type PropsWithChildren, type ReactNode, useId } from "react";

type Props = PropsWithChildren<{ title: string; aside?: ReactNode }>;

/** A titled part of the sidebar. */
export function Section({ title, aside, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className="stack part" aria-labelledby={id}>
      <div className="row spread">
        <h2 id={id} className="eyebrow">
          {title}
        </h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
