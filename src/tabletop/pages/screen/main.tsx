import { type ReactNode, useEffect } from "react";
import { useSnapshot } from "../../../live/client/hooks.ts";
import { translator } from "../../../text/translator.ts";
import { Unpaired } from "../../../ui/BigScreen.tsx";
import { mount } from "../../../ui/mount.tsx";
import { Loading, Notice } from "../../../ui/Notice.tsx";
import { warnBeforeClosing } from "../controls/closing.ts";
import { client } from "./client.ts";
import { Presentation } from "./Presentation.tsx";
import "./screen.css";

const t = translator("tvPage");

warnBeforeClosing(() => client.snapshot.view?.show.ended === false && client.snapshot.connection !== "denied");

function Screen(): ReactNode {
  const { view, connection } = useSnapshot(client);
  const ended = view?.show.ended;
  useEffect(() => {
    // Only a window that the panel opened may close itself.
    if (ended && opener) close();
  }, [ended]);
  if (connection === "denied") return <Unpaired help={t("unpairedHelp")} />;
  if (!view) return <Loading page />;
  if (ended) return <Notice icon="moon" title={t("ended")} page />;
  return <Presentation view={view} online={connection === "online"} />;
}

mount(Screen);
