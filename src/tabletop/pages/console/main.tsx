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
import { aimed, type Seat, SeatContext, seatMaster } from "./seat.ts";
import "./console.css";
import "./sidebar.css";

const t = translator("showPage");

const id = location.pathname.split("/")[2] ?? "";
const master = seatMaster(id);
warnBeforeClosing(() => master.snapshot.view?.show.ended === false && master.snapshot.connection !== "denied");

function OpenShow(): ReactNode {
  const { view, pending, connection, trouble } = useSnapshot(master);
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
  const seat: Seat = {
    ...expected(view, pending),
    id,
    master,
    online: connection === "online",
    trouble,
    send: (command) => master.send(aimed(command, view)),
    url: (file) => assetUrl(id, file),
    thumbnailUrl: (file) => fileUrl(view.library.campaignId, file, "small"),
  };
  return (
    <SeatContext value={seat}>
      <Panel />
    </SeatContext>
  );
}

mount(OpenShow);
