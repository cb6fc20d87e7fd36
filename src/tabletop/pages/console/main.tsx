import { type ReactNode, useEffect } from "react";
import { assetUrl, useSnapshot } from "../../../live/client/hooks.ts";
import { translator } from "../../../text/translator.ts";
import { mount } from "../../../ui/mount.tsx";
import { Loading, Notice } from "../../../ui/Notice.tsx";
import { SignedIn } from "../../../ui/Shell.tsx";
import { warnBeforeClosing } from "../controls/closing.ts";
import { fileUrl } from "../controls/file-url.ts";
import { terms } from "../controls/terms.ts";
import { expected } from "./expected.ts";
import { Panel } from "./Panel.tsx";
import { aimed, connectPanel, type PanelConnection } from "./panel-context.ts";
import "./console.css";
import "./sidebar.css";

const t = translator("showPage");

const id = location.pathname.split("/")[2] ?? "";
const client = connectPanel(id);
warnBeforeClosing(() => client.snapshot.view?.show.ended === false && client.snapshot.connection !== "denied");

function OpenShow(): ReactNode {
  const { view, pending, connection, trouble } = useSnapshot(client);
  const editor = view?.show.ended ? `/campaigns/${view.library.campaignId}` : null;
  useEffect(() => {
    if (editor) location.replace(editor);
  }, [editor]);
  if (connection === "denied") {
    return (
      <SignedIn wasIn={view !== null}>
        {() => (
          <Notice icon="search" title={t("missing")} page>
            <a className="button" href="/campaigns">
              {terms("toCampaigns")}
            </a>
          </Notice>
        )}
      </SignedIn>
    );
  }
  if (!view || editor) return <Loading page />;
  const panel: PanelConnection = {
    ...expected(view, pending),
    id,
    client,
    online: connection === "online",
    trouble,
    send: (command) => client.send(aimed(command, view)),
    url: (file) => assetUrl(id, file),
    thumbnailUrl: (file) => fileUrl(view.library.campaignId, file, "small"),
  };
  return <Panel {...panel} />;
}

mount(OpenShow);
