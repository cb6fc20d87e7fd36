import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useConsole } from "./context.ts";

const t = translator("onAir");

/** A host stands with their back to the screen, so what stays on it until they say is kept in their sight. */
export function OnAir(): ReactNode {
  const { room, show, send } = useConsole();
  return (
    <>
      {show.blackout && (
        <p className="banner on-air">
          <Icon name="moon" /> <span className="grow">{t("dark")}</span>
          <Button compact onClick={() => send({ type: "set-blackout", on: false })}>
            {t("restore")}
          </Button>
        </p>
      )}
      {room.announcement && (
        <p className="banner on-air">
          <Icon name="megaphone" /> <span className="grow">{room.announcement}</span>
          <Button compact onClick={() => send({ type: "announce", text: "" })}>
            {t("clear")}
          </Button>
        </p>
      )}
    </>
  );
}
