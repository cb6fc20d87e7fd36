import { type ReactNode, useState } from "react";
import { translator } from "../../../../text/translator.ts";
import { type Reply, request } from "../../../../ui/api.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Form, TextField } from "../../../../ui/fields.tsx";
import { Confirm, Modal } from "../../../../ui/Modal.tsx";
import { common } from "../../../../ui/words.ts";
import { byId } from "../../../campaign/cards.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import type { SaveRow } from "../../../server/saves.ts";
import { dateAndTime } from "../../controls/date.ts";
import { IconButton } from "../../controls/IconButton.tsx";
import { SaveList } from "../../controls/SaveList.tsx";
import { terms } from "../../controls/terms.ts";
import { useEditor } from "../context.ts";
import { words } from "../words.ts";
import { LaunchActions } from "./LaunchActions.tsx";

const t = translator("loadDialog");

interface Props {
  saves: SaveRow[];
  onChange(): void;
  onClose(): void;
}

export function LoadDialog({ saves, onChange, onClose }: Props): ReactNode {
  const { id } = useEditor();
  const [pickedId, pick] = useState<string | null>(null);
  const [asking, setAsking] = useState<{ to: "rename" | "remove"; row: SaveRow } | null>(null);
  const [refusal, setRefusal] = useState<string>();
  const picked = byId(saves, pickedId);
  const stopAsking = (): void => setAsking(null);
  const at = (row: SaveRow) => ({ campaign: id, save: row.id });
  const change = async (asked: Promise<Reply<unknown>>): Promise<string | undefined> => {
    const reply = await asked;
    if (!reply.ok) return reply.message;
    stopAsking();
    onChange();
  };
  const rename = (row: SaveRow, name: string) =>
    change(request("PATCH /api/campaigns/:campaign/saves/:save", { ...at(row), body: { name } }));
  return (
    <Modal title={words("loadSave")} onClose={onClose}>
      <SaveList
        rows={saves}
        picked={pickedId}
        onPick={(row) => pick(row.id)}
        actions={(row) => (
          <>
            {row.earlierAt !== null && row.problem !== "newer" ? (
              <IconButton
                className="quiet"
                icon="undo"
                label={t("bringBack", { when: dateAndTime(row.earlierAt) })}
                onClick={() =>
                  change(request("POST /api/campaigns/:campaign/saves/:save/bring-back", at(row))).then(setRefusal)
                }
              />
            ) : (
              <span className="no-button" />
            )}
            <IconButton
              className="quiet"
              icon="pen"
              label={t("rename")}
              disabled={row.problem !== null}
              onClick={() => setAsking({ to: "rename", row })}
            />
            <IconButton
              className="quiet"
              icon="bin"
              label={common("delete")}
              onClick={() => setAsking({ to: "remove", row })}
            />
          </>
        )}
      />
      {refusal && (
        <p className="banner bad" role="alert">
          {refusal}
        </p>
      )}
      <LaunchActions label={t("load")} how={picked ? { save: picked.id } : null} onClose={onClose} />
      {asking?.to === "rename" && (
        <Modal title={t("rename")} onClose={stopAsking}>
          <Form onSubmit={(entered) => rename(asking.row, entered("name").trim() || asking.row.name)}>
            <TextField
              label={terms("saveName")}
              name="name"
              defaultValue={asking.row.name}
              maxLength={LIMITS.name}
              data-focus
            />
            <div className="actions">
              <Button onClick={stopAsking}>{common("cancel")}</Button>
              <Button look="primary" type="submit">
                {common("save")}
              </Button>
            </div>
          </Form>
        </Modal>
      )}
      {asking?.to === "remove" && (
        <Confirm
          title={t("remove")}
          action={common("delete")}
          danger
          onConfirm={() =>
            change(request("DELETE /api/campaigns/:campaign/saves/:save", at(asking.row))).then(setRefusal)
          }
          onClose={stopAsking}
        >
          <p>{t("removeHelp", { name: asking.row.name })}</p>
        </Confirm>
      )}
    </Modal>
  );
}
