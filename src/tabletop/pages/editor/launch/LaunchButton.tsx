import { type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import { translator } from "../../../../text/translator.ts";
import { useFetched } from "../../../../ui/api.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Glyph } from "../../controls/Glyph.tsx";
import { useEditor } from "../context.ts";
import { words } from "../words.ts";
import { LoadDialog } from "./LoadDialog.tsx";
import { useLaunch } from "./launching.ts";
import { PlayersDialog } from "./PlayersDialog.tsx";

const t = translator("launchButton");

function focusFirst(menu: HTMLElement | null): void {
  menu?.querySelector("button")?.focus();
}

export function LaunchButton(): ReactNode {
  const { id, campaign } = useEditor();
  const { busy, launch } = useLaunch();
  const [reply, reload] = useFetched("GET /api/campaigns/:campaign/saves", { campaign: id });
  const [open, setOpen] = useState<"menu" | "withPlayers" | "loadSave" | null>(null);
  const arrow = useRef<HTMLButtonElement>(null);
  const saves = reply?.ok ? reply.value : [];
  const disabled = busy || campaign.scenes.length === 0;
  const leaveMenu = (next: typeof open): void => {
    arrow.current?.focus();
    setOpen(next);
  };
  const press = (event: KeyboardEvent<HTMLElement>): void => {
    if (!["Escape", "Tab", "ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    if (event.key.startsWith("Arrow")) event.currentTarget.querySelector<HTMLElement>("button:not(:focus)")?.focus();
    else leaveMenu(null);
  };
  return (
    <div className="launch">
      <Button look="primary" compact icon="play" disabled={disabled} onClick={() => launch({})}>
        {words("launch")}
      </Button>
      <Button
        ref={arrow}
        look="primary"
        compact
        aria-label={t("more")}
        aria-haspopup="menu"
        aria-expanded={open === "menu"}
        disabled={disabled}
        onClick={() => {
          reload();
          setOpen("menu");
        }}
      >
        <Glyph name="down" />
      </Button>
      {open === "menu" && (
        <>
          <div className="menu-veil" aria-hidden="true" onClick={() => leaveMenu(null)} />
          <div className="menu" role="menu" aria-label={t("more")} ref={focusFirst} onKeyDown={press}>
            <button type="button" role="menuitem" onClick={() => leaveMenu("withPlayers")}>
              <Glyph name="people" /> {words("withPlayers")}
            </button>
            <button type="button" role="menuitem" disabled={saves.length === 0} onClick={() => leaveMenu("loadSave")}>
              <Glyph name="floppy" /> {words("loadSave")}
            </button>
          </div>
        </>
      )}
      {open === "withPlayers" && <PlayersDialog onClose={() => setOpen(null)} />}
      {open === "loadSave" && <LoadDialog saves={saves} onChange={reload} onClose={() => setOpen(null)} />}
    </div>
  );
}
