import type { ReactNode } from "react";
import { common } from "../../../../ui/words.ts";
import { IconButton } from "../../controls/IconButton.tsx";
import { useEditor } from "../context.ts";
import { words } from "../words.ts";

interface Props {
  title: string;
  /** The thing that it edits. */
  id: string;
  copyable?: boolean;
  children: ReactNode;
}

export function Properties({ title, id, copyable = true, children }: Props): ReactNode {
  const { focus, remove, duplicate, turnTo } = useEditor();
  return (
    <>
      <div className="inspector-head">
        <h2 className="eyebrow grow">{title}</h2>
        {copyable && (
          <IconButton className="quiet" icon="copy" label={words("duplicate")} onClick={() => duplicate(id)} />
        )}
        <IconButton className="quiet" icon="bin" label={common("delete")} onClick={() => remove(id)} />
        {focus.selected === id && (
          <IconButton
            className="quiet"
            icon="cross"
            label={common("close")}
            onClick={() => turnTo({ selected: null })}
          />
        )}
      </div>
      {children}
    </>
  );
}
