import "./list.css";
import { type ReactNode, useState } from "react";
import { currentLanguage } from "../../../../text/language.ts";
import { translator } from "../../../../text/translator.ts";
import { type Reply, request, requestNew, upload, useFetched } from "../../../../ui/api.ts";
import { Button } from "../../../../ui/Button.tsx";
import { FileButton } from "../../../../ui/FileButton.tsx";
import { Form, TextField } from "../../../../ui/fields.tsx";
import { Confirm, Modal } from "../../../../ui/Modal.tsx";
import { Fetched, Notice } from "../../../../ui/Notice.tsx";
import { Meter } from "../../../../ui/pieces.tsx";
import { common, explain } from "../../../../ui/words.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import type { CampaignRow } from "../../../server/campaign-routes.ts";
import { dateAndTime } from "../../controls/date.ts";
import { fileUrl } from "../../controls/file-url.ts";
import { Glyph } from "../../controls/Glyph.tsx";
import { IconButton } from "../../controls/IconButton.tsx";
import { HelpButton } from "../../help/HelpButton.tsx";
import { Resume } from "../launch/Resume.tsx";
import { DropZone } from "../parts/DropZone.tsx";
import { tooHeavy } from "../transfer.ts";
import { named, words } from "../words.ts";

const t = translator("campaignList");

type Made = Reply<{ id: string }>;

/** Goes to the new campaign, or says why there is none. */
function enter(reply: Made): string | undefined {
  if (!reply.ok) return reply.message;
  location.assign(`/campaigns/${reply.value.id}`);
}

function Tile({ row, onRemove, reload }: { row: CampaignRow; onRemove(): void; reload(): void }): ReactNode {
  const { id, cover, scenes, saves, editedAt, problem, unfinished } = row;
  return (
    <li className="campaign-tile">
      <a href={`/campaigns/${id}`}>
        {cover ? (
          <img src={fileUrl(id, cover, "small")} alt="" />
        ) : (
          <span className="no-cover">
            <Glyph name={problem ? "warning" : "map"} />
          </span>
        )}
        <h2>{named(row)}</h2>
        <p className={problem ? "bad small" : "muted small"}>
          {problem ? explain(`campaign-${problem}`) : `${t("scenes", { count: scenes })} · ${dateAndTime(editedAt)}`}
        </p>
        {saves > 0 && <p className="good small">{t("saves", { count: saves })}</p>}
      </a>
      <IconButton icon="bin" label={t("remove", { name: named(row) })} onClick={onRemove} />
      {unfinished.map((show) => (
        <Resume key={show.id} show={show} onRemoved={reload} />
      ))}
    </li>
  );
}

export function CampaignList(): ReactNode {
  const fetched = useFetched("GET /api/campaigns", { query: { lang: currentLanguage() } });
  const [dialog, setDialog] = useState<"create" | CampaignRow | null>(null);
  const [work, setWork] = useState<{ title: string; share: number } | null>(null);
  const [refusal, setRefusal] = useState<string>();
  const close = (): void => setDialog(null);
  const make = async (title: string, how: (onProgress: (share: number) => void) => Promise<Made>): Promise<void> => {
    if (work) return;
    setRefusal(undefined);
    setWork({ title, share: 0 });
    setRefusal(enter(await how((share) => setWork({ title, share }))));
    setWork(null);
  };
  const addDemo = (): unknown =>
    make(common("loading"), () => requestNew("POST /api/campaigns", { body: { demo: currentLanguage() } }));
  const unpack = ([file]: File[]): unknown =>
    file &&
    make(
      t("importing", { name: file.name }),
      async (onProgress) =>
        tooHeavy(file, LIMITS.archiveBytes) ?? upload("POST /api/campaigns/import", {}, file, onProgress),
    );
  const remove = async ({ id }: CampaignRow): Promise<void> => {
    const reply = await request("DELETE /api/campaigns/:campaign", { campaign: id });
    setRefusal(reply.ok ? undefined : reply.message);
    fetched[1]();
  };

  return (
    <>
      <div className="row">
        <h1 className="grow">{words("campaigns")}</h1>
        <HelpButton topic="campaign" />
        <FileButton accept=".zip" disabled={work !== null} onFiles={unpack}>
          {t("import")}
        </FileButton>
        <Button look="primary" icon="plus" onClick={() => setDialog("create")}>
          {t("create")}
        </Button>
      </div>
      <p className="muted">{t("about")}</p>
      {work && (
        <div className="stack" role="status">
          {work.title}
          <Meter share={work.share} />
        </div>
      )}
      {refusal && (
        <p className="banner bad" role="alert">
          {refusal}
        </p>
      )}
      <Fetched fetched={fetched}>
        {(rows) =>
          rows.length === 0 ? (
            <Notice icon="dice" title={t("none")}>
              <p className="muted">{t("noneHelp")}</p>
              <Button look="primary" onClick={addDemo}>
                {t("demo")}
              </Button>
            </Notice>
          ) : (
            <ul className="campaign-tiles">
              {rows.map((row) => (
                <Tile key={row.id} row={row} onRemove={() => setDialog(row)} reload={fetched[1]} />
              ))}
              <li className="add-demo">
                <Button look="quiet" icon="dice" onClick={addDemo}>
                  {t("anotherDemo")}
                </Button>
              </li>
            </ul>
          )
        }
      </Fetched>
      <DropZone hint={t("drop")} onFiles={unpack} />
      {dialog === "create" && (
        <Modal title={t("create")} onClose={close}>
          <Form
            onSubmit={async (entered) =>
              enter(await requestNew("POST /api/campaigns", { body: { name: entered("name").trim() } }))
            }
          >
            <TextField label={words("name")} name="name" maxLength={LIMITS.name} data-focus />
            <div className="actions">
              <Button onClick={close}>{common("cancel")}</Button>
              <Button look="primary" type="submit">
                {t("make")}
              </Button>
            </div>
          </Form>
        </Modal>
      )}
      {dialog && typeof dialog === "object" && (
        <Confirm
          title={`${t("remove", { name: named(dialog) })}?`}
          action={common("delete")}
          danger
          onConfirm={() => remove(dialog)}
          onClose={close}
        >
          {dialog.saves > 0 && (
            <p className="banner bad">{t("holds", { saves: t("saves", { count: dialog.saves }) })}</p>
          )}
          <p>{t("removeHelp")}</p>
        </Confirm>
      )}
    </>
  );
}
