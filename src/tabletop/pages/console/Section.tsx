import { type ReactNode, useId } from "react";

/** A titled part of the sidebar. */
export function Section({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ReactNode;
  children?: ReactNode;
}): ReactNode {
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
