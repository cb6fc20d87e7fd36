import "./autosave.css";
import type { MouseEvent, ReactNode } from "react";
import { translator } from "../../text/translator.ts";
import { Button } from "../Button.tsx";
import { Icon } from "../Icon.tsx";
import type { SaveState, Side } from "./autosave.ts";

const t = translator("autosave");

interface Props {
  autosave: { state: SaveState; flush(): Promise<boolean>; choose(side: Side): void };
}

export function SaveStatus({ autosave: { state } }: Props): ReactNode {
  const status = state.saved ? "saved" : state.trouble ? "unsaved" : "saving";
  return (
    <span className={`save-state small ${status}`}>
      <span className="wordy">{t(status)}</span>
    </span>
  );
}

/** Says why the edits are not saved. `gone` is what it says and offers when the document no longer exists. */
export function SaveTrouble({ autosave, gone }: Props & { gone: ReactNode }): ReactNode {
  const { trouble, saved, kept } = autosave.state;
  if (!trouble || saved) return null;
  return (
    <div className="banner bad small save-trouble" role="alert">
      {trouble.kind === "gone" && gone}
      {trouble.kind === "failed" && `${trouble.message} ${kept ? t("kept") : ""}`}
      {trouble.kind === "conflict" && (
        <>
          <p>{t("conflict", { names: trouble.names.join(", ") })}</p>
          {(["mine", "theirs"] as const).map((side) => (
            <Button key={side} compact onClick={() => autosave.choose(side)}>
              {t(side)}
            </Button>
          ))}
        </>
      )}
      {!kept && <b>{t("notKept")}</b>}
    </div>
  );
}

/** The way out of an editor. It waits for a save that is about to happen, so that the browser need not warn. */
export function BackLink({ autosave, href, children }: Props & { href: string; children: string }): ReactNode {
  const leave = async (event: MouseEvent): Promise<void> => {
    if (autosave.state.saved || autosave.state.trouble) return;
    event.preventDefault();
    if (await autosave.flush()) location.assign(href);
  };
  return (
    <a className="button quiet compact" href={href} onClick={leave}>
      <Icon name="back" />
      <span className="wordy">{children}</span>
    </a>
  );
}
