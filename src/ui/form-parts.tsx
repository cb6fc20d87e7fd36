import type { ReactNode } from "react";
import { Select } from "./fields.tsx";

interface ChoiceProps<Id> {
  label: string;
  help?: string | undefined;
  value: string;
  options: Iterable<readonly [id: Id, text: string]>;
  onChoose(id: Id): unknown;
}

/** A value that is not among the options is shown with a question mark, and not as the first of them. */
export function Choice<Id extends string>({ options, onChoose, ...select }: ChoiceProps<Id>): ReactNode {
  const texts = new Map(options);
  const ids = [...texts.keys()];
  const choose = (id: Id | undefined): unknown => id !== undefined && onChoose(id);
  return (
    <Select {...select} onChange={({ target }) => choose(ids[target.selectedIndex])}>
      {ids.map((id) => (
        <option key={id} value={id}>
          {texts.get(id)}
        </option>
      ))}
      {!ids.some((id) => id === select.value) && <option value={select.value}>{select.value}?</option>}
    </Select>
  );
}

interface FoldProps {
  title: string;
  count?: number;
  open?: boolean;
  children: ReactNode;
}

export function Fold({ title, count, open, children }: FoldProps): ReactNode {
  return (
    <details className="fold" open={open}>
      <summary>
        {title} {count !== undefined && <span className="badge">{count}</span>}
      </summary>
      <div className="stack">{children}</div>
    </details>
  );
}
