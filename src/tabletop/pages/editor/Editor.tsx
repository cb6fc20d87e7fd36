import "./editor.css";
import { type ReactNode, useState } from "react";
import { systemClock } from "../../../live/clock.ts";
import { translator } from "../../../text/translator.ts";
import { request, useFetched } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { deviceMemory } from "../../../ui/memory.ts";
import { Loading, Notice } from "../../../ui/Notice.tsx";
import { common } from "../../../ui/words.ts";
import type { OpenCampaign } from "../../server/campaigns.ts";
import { terms } from "../controls/terms.ts";
import { useCampaignEditor } from "./actions.ts";
import { CampaignAutosave } from "./autosave/campaign-autosave.ts";
import { EditorContext } from "./context.ts";
import { Graph } from "./graph/Graph.tsx";
import { Header } from "./Header.tsx";
import { Inspector } from "./inspector/Inspector.tsx";
import { Library } from "./Library.tsx";
import { Notices, UploadReports } from "./Notices.tsx";
import { DropZone } from "./parts/DropZone.tsx";
import { SceneEditor } from "./scene/SceneEditor.tsx";
import { useShortcuts } from "./shortcuts.ts";
import { named, words } from "./words.ts";

const t = translator("campaignPage");

function Editor({ id, open }: { id: string; open: OpenCampaign }): ReactNode {
  const [autosave] = useState(
    () =>
      new CampaignAutosave(id, open, {
        load: () => request("GET /api/campaigns/:campaign", { campaign: id }),
        save: (body) => request("PUT /api/campaigns/:campaign", { campaign: id, body }),
        memory: deviceMemory,
        clock: systemClock,
      }),
  );
  const editor = useCampaignEditor(id, autosave);
  const { campaign, scene, focus, uploads } = editor;
  useShortcuts(editor);
  return (
    <EditorContext value={editor}>
      <title>{[scene && named(scene), named(campaign), "Storyhall"].filter(Boolean).join(" · ")}</title>
      <div className={scene && focus.wide ? "editor wide" : "editor"}>
        <Header />
        <Library />
        <main className="editor-main">
          <h1 className="unseen">{scene ? named(scene) : words("graph")}</h1>
          <Notices />
          {scene ? <SceneEditor key={scene.id} scene={scene} /> : <Graph />}
          <UploadReports />
        </main>
        <Inspector />
      </div>
      <DropZone hint={t(focus.shelf)} onFiles={(files) => uploads.shelve(files, focus.shelf)} />
    </EditorContext>
  );
}

export function EditorPage({ id }: { id: string }): ReactNode {
  const [reply, reload] = useFetched("GET /api/campaigns/:campaign", { campaign: id });
  if (reply === null) return <Loading page />;
  if (reply.ok) return <Editor id={id} open={reply.value} />;
  const title = reply.code === "not-found" ? t("missing") : reply.message;
  return (
    <Notice icon="warning" title={title} page>
      <div className="row">
        {reply.code !== "not-found" && <Button onClick={reload}>{common("retry")}</Button>}
        <a className="button" href="/campaigns">
          {terms("toCampaigns")}
        </a>
      </div>
    </Notice>
  );
}
