import { type ReactNode, useEffect, useRef, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { refusal, request, useFetched } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { Fetched } from "../../../ui/Notice.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { common } from "../../../ui/words.ts";
import { newId } from "../../campaign/blank.ts";
import { LIMITS } from "../../campaign/limits.ts";
import { dateAndTime } from "../controls/date.ts";
import { SaveList } from "../controls/SaveList.tsx";
import { terms } from "../controls/terms.ts";
import { delivered, usePanel } from "./panel-context.ts";

const t = translator("saveDialog");

interface Props {
  thumbnail(): string | null;
  onSaved(): void;
  onClose(): void;
}

/** One `press` stands for one intent, so the server writes it once however often it is sent. */
function intent(name: string, over: string | null): { name: string; over: string | null; press: string } {
  return { name, over, press: newId() };
}

export function SaveDialog({ thumbnail, onSaved, onClose }: Props): ReactNode {
  const { id, library, client } = usePanel();
  const saves = useFetched("GET /api/campaigns/:campaign/saves", { campaign: library.campaignId });
  const [wanted, setWanted] = useState(() => intent("", null));
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );

  const save = async (): Promise<string | undefined> => {
    const name = wanted.name.trim() || dateAndTime(Date.now());
    const reply = (await delivered(client))
      ? await request("POST /api/shows/:show/saves", { show: id, body: { ...wanted, name, thumbnail: thumbnail() } })
      : refusal(client.snapshot.trouble ?? "unreachable");
    if (!reply.ok) {
      const problem = t("failed", { why: reply.message });
      if (!isOpen.current) toast(problem, "bad");
      return problem;
    }
    toast(t("saved", { name }), "good");
    // "Cancel" during a slow write must still keep the show open.
    if (isOpen.current) onSaved();
    return undefined;
  };

  return (
    <Modal title={t("title")} onClose={onClose}>
      <Fetched fetched={saves}>
        {(rows) => <SaveList rows={rows} picked={wanted.over} onPick={(row) => setWanted(intent(row.name, row.id))} />}
      </Fetched>
      <Form onSubmit={save}>
        <TextField
          label={terms("saveName")}
          help={t(wanted.over ? "overwrites" : "fresh")}
          placeholder={dateAndTime(Date.now())}
          maxLength={LIMITS.name}
          value={wanted.name}
          onChange={({ target }) => setWanted(intent(target.value, null))}
          data-focus
        />
        <div className="actions">
          <Button onClick={onClose}>{common("cancel")}</Button>
          <Button look="primary" type="submit">
            {common("save")}
          </Button>
        </div>
      </Form>
    </Modal>
  );
}
