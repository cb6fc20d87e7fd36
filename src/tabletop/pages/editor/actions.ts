import { useEffect, useState } from "react";
import { currentLanguage } from "../../../text/language.ts";
import { request } from "../../../ui/api.ts";
import { useAutosave } from "../../../ui/autosave/use-autosave.ts";
import { toast } from "../../../ui/toasts.tsx";
import { explain } from "../../../ui/words.ts";
import { newId } from "../../campaign/blank.ts";
import { byId } from "../../campaign/cards.ts";
import type { CampaignFinding } from "../../server/check.ts";
import type { CampaignAutosave } from "./autosave/campaign-autosave.ts";
import { duplicate, remove } from "./changes.ts";
import { type CampaignEditor, ENTRY } from "./context.ts";
import { useFocus } from "./focus.ts";
import { useUploads } from "./uploads.ts";
import { words } from "./words.ts";

function useProblems(id: string, revision: number): CampaignFinding[] {
  const [checked, setChecked] = useState<{ revision: number; problems: CampaignFinding[] }>({
    revision: 0,
    problems: [],
  });
  const language = currentLanguage();
  useEffect(() => {
    void request("GET /api/campaigns/:campaign/check", { campaign: id, query: { lang: language } }).then(
      (reply) =>
        reply.ok && setChecked((last) => (last.revision > revision ? last : { revision, problems: reply.value })),
    );
  }, [id, revision, language]);
  return checked.problems;
}

/** An open campaign, and all that the editor's parts may do to it. */
export function useCampaignEditor(id: string, autosave: CampaignAutosave): CampaignEditor {
  const [focus, turnTo] = useFocus();
  const edit: CampaignEditor["edit"] = (recipe, group) => {
    if (!autosave.edit(recipe, { group, scene: scene?.id ?? null })) toast(explain("past-limits"), "bad");
  };
  const uploads = useUploads(id, edit, (file) => autosave.addFile(file));
  const uploading = uploads.reports.some((report) => "share" in report);
  const { document, revision } = useAutosave(autosave, uploading);
  const scene = byId(document.scenes, focus.scene);
  const editPart: CampaignEditor["editPart"] = (find, recipe, group) =>
    edit((campaign) => {
      const found = find(campaign);
      if (found) recipe(found);
      else toast(words("targetGone"), "bad");
    }, group);
  const editScene: CampaignEditor["editScene"] = (sceneId, recipe, group) =>
    editPart(({ scenes }) => byId(scenes, sceneId), recipe, group);
  const saveNow = async (): Promise<boolean> => {
    const saved = await autosave.flush();
    if (!saved) toast(explain("unsent"), "bad");
    return saved;
  };
  return {
    ...{ id, autosave, scene, focus, uploads, turnTo, edit, editPart, editScene, saveNow },
    campaign: document,
    files: autosave.files,
    problems: useProblems(id, revision),
    remove(what) {
      if (what === ENTRY && scene) editScene(scene.id, (one) => Object.assign(one, { entry: null }));
      else edit((campaign) => remove(campaign, scene?.id, what));
      turnTo(
        what === scene?.id ? { scene: null } : { selected: null, ...(focus.tool === "path" && { tool: "select" }) },
      );
    },
    duplicate(what) {
      const copy = newId();
      edit((campaign) => duplicate(campaign, scene?.id, what, copy));
      turnTo(what === scene?.id ? { scene: copy } : { selected: copy });
    },
    travel(direction) {
      const shown = autosave.travel(direction);
      if (shown !== undefined) turnTo({ scene: shown });
    },
  };
}
