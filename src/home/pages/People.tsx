import { type ReactNode, useState } from "react";
import { translator } from "../../text/translator.ts";
import { type Output, type Reply, request, useFetched } from "../../ui/api.ts";
import { Button } from "../../ui/Button.tsx";
import { LinkField } from "../../ui/fields.tsx";
import { Confirm, Modal } from "../../ui/Modal.tsx";
import { Fetched } from "../../ui/Notice.tsx";
import { useReachableOrigin } from "../../ui/origin.ts";
import { toast } from "../../ui/toasts.tsx";

const t = translator("homePeople");

type Person = Output<"GET /api/accounts">[number];

interface Link {
  title: string;
  help: string;
  path: string;
}

export function People(): ReactNode {
  const people = useFetched("GET /api/accounts");
  const origin = useReachableOrigin();
  const [link, setLink] = useState<Link | null>(null);
  const [closing, setClosing] = useState<Person | null>(null);
  const offer = async (words: Omit<Link, "path">, asked: Promise<Reply<{ path: string }>>): Promise<void> => {
    const reply = await asked;
    if (reply.ok) setLink({ ...words, path: reply.value.path });
    else toast(reply.message, "bad");
  };
  const close = async ({ id }: Person): Promise<void> => {
    const reply = await request("DELETE /api/accounts/:id/password", { id });
    if (!reply.ok) toast(reply.message, "bad");
    people[1]();
  };
  const row = (person: Person): ReactNode => {
    const { id, name, role, closed } = person;
    const title = t(closed ? "reopen" : "reset");
    return (
      <li key={id} className="row">
        <span className="person">
          {name} <span className="badge">{t(role)}</span> {closed && <span className="badge bad">{t("closed")}</span>}
        </span>
        {role !== "owner" && (
          <Button
            compact
            onClick={() =>
              offer({ title, help: t("resetHelp", { name }) }, request("POST /api/accounts/:id/recovery", { id }))
            }
          >
            {title}
          </Button>
        )}
        {role !== "owner" && !closed && (
          <Button compact look="danger" onClick={() => setClosing(person)}>
            {t("close")}
          </Button>
        )}
      </li>
    );
  };
  return (
    <section className="card stack">
      <h2>{t("people")}</h2>
      <p className="muted">{t("about")}</p>
      <Fetched fetched={people}>{(all) => <ul className="lines">{all.map(row)}</ul>}</Fetched>
      <div className="row">
        {(["host", "author"] as const).map((role) => (
          <Button
            key={role}
            icon="plus"
            onClick={() =>
              offer(
                { title: t(`invite ${role}`), help: t("inviteHelp") },
                request("POST /api/invitations", { body: { role } }),
              )
            }
          >
            {t(`invite ${role}`)}
          </Button>
        ))}
      </div>
      {link && (
        <Modal title={link.title} onClose={() => setLink(null)}>
          <LinkField label={t("link")} help={link.help} value={origin + link.path} />
        </Modal>
      )}
      {closing && (
        <Confirm
          title={t("close")}
          action={t("close")}
          danger
          onConfirm={() => close(closing)}
          onClose={() => setClosing(null)}
        >
          <p>{t("closeHelp", { name: closing.name })}</p>
        </Confirm>
      )}
    </section>
  );
}
