import { useEffect, useState, useSyncExternalStore } from "react";
import { currentLanguage } from "../../../text/language.ts";
import { request } from "../../../ui/request.ts";
import { toast } from "../../../ui/toasts.tsx";
import { explain } from "../../../ui/words.ts";
import { newId } from "../../campaign/blank.ts";
import { byId } from "../../campaign/cards.ts";
import type { Problem } from "../../server/check.ts";
import { duplicate, remove } from "./changes.ts";
import type { Draft } from "./draft/draft.ts";
import { useFocus } from "./focus.ts";
import { useUploads } from "./uploads.ts";
import { ENTRY, type Workbench } from "./workbench.ts";

function useProblems(id: string, revision: number): Problem[] {
  const [checked, setChecked] = useState<{ revision: number; problems: Problem[] }>({ revision: 0, problems: [] });
  const language = currentLanguage();
  useEffect(() => {
    void request<Problem[]>("GET", `/api/campaigns/${id}/check?lang=${language}`).then(
      (reply) =>
        reply.ok && setChecked((last) => (last.revision > revision ? last : { revision, problems: reply.value })),
    );
  }, [id, revision, language]);
  return checked.problems;
}

/** The workbench of one draft: its state, and all that the editor's parts may do to it. */
export function useBench(id: string, draft: Draft): Workbench {
  const state = useSyncExternalStore(draft.subscribe, () => draft.state);
  const [focus, turnTo] = useFocus();
  const scene = byId(state.campaign.scenes, focus.scene);
  const edit: Workbench["edit"] = (recipe, group) => {
    if (!draft.edit(recipe, { group, scene: scene?.id ?? null })) toast(explain("past-limits"), "bad");
  };
  const editScene: Workbench["editScene"] = (sceneId, recipe, group) =>
    edit((campaign) => {
      const found = byId(campaign.scenes, sceneId);
      if (found) recipe(found);
    }, group);
  const saveNow = async (): Promise<boolean> => {
    const saved = await draft.flush();
    if (!saved) toast(explain("unsent"), "bad");
    return saved;
  };
  return {
    ...state,
    ...{ id, scene, focus, turnTo, edit, editScene, saveNow },
    problems: useProblems(id, state.revision),
    uploads: useUploads(id, edit, (file) => draft.addFile(file)),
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
      const step = draft.travel(direction);
      if (step) turnTo({ scene: step.scene });
    },
    flush: () => draft.flush(),
  };
}
