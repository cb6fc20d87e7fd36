import { type ReactNode, useState } from "react";
import { Button } from "../../ui/Button.tsx";
import { LinkField } from "../../ui/fields.tsx";
import { Confirm, Modal } from "../../ui/Modal.tsx";
import { Fetched } from "../../ui/Notice.tsx";
import { useReachableOrigin } from "../../ui/origin.ts";
import { request, useFetched } from "../../ui/request.ts";
import { toast } from "../../ui/toasts.tsx";
import { translator } from "../../ui/translator.ts";
import { explain } from "../../ui/words.ts";
import type { Person } from "../server/people.ts";

const t = translator({
  people: { ru: "Люди", en: "People" },
  about: {
    ru: "Ведущий проводит игры и видит только свои. Автор пишет дела.",
    en: "A host runs games and sees only their own. An author writes cases.",
  },
  owner: { ru: "владелец", en: "owner" },
  host: { ru: "ведущий", en: "host" },
  author: { ru: "автор", en: "author" },
  closed: { ru: "доступ закрыт", en: "no access" },
  "invite host": { ru: "Пригласить ведущего", en: "Invite a host" },
  "invite author": { ru: "Пригласить автора", en: "Invite an author" },
  link: { ru: "Одноразовая ссылка", en: "One-time link" },
  inviteHelp: { ru: "Работает один раз в течение недели.", en: "It works once, within a week." },
  reset: { ru: "Новый пароль", en: "Reset password" },
  reopen: { ru: "Вернуть доступ", en: "Restore access" },
  resetHelp: {
    ru: "По ней {{name}} задаст новый пароль. Работает один раз в течение суток.",
    en: "With it {{name}} sets a new password. It works once, within a day.",
  },
  close: { ru: "Закрыть доступ", en: "End access" },
  closeHelp: {
    ru: "{{name}} больше не сможет войти. Игры, партии и дела сохранятся, а доступ можно будет вернуть.",
    en: "{{name}} will no longer be able to sign in. Their games, campaigns and cases are kept, and you can restore access.",
  },
});

interface Link {
  title: string;
  help: string;
  path: string;
}

export function People(): ReactNode {
  const people = useFetched<Person[]>("/api/accounts");
  const origin = useReachableOrigin();
  const [link, setLink] = useState<Link | null>(null);
  const [closing, setClosing] = useState<Person | null>(null);
  const offer = async (words: Omit<Link, "path">, route: string, body?: object): Promise<void> => {
    const reply = await request<{ path: string }>("POST", route, body);
    if (reply.ok) setLink({ ...words, path: reply.value.path });
    else toast(explain(reply.code), "bad");
  };
  const close = async ({ id }: Person): Promise<void> => {
    const reply = await request("DELETE", `/api/accounts/${id}/password`);
    if (!reply.ok) toast(explain(reply.code), "bad");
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
            onClick={() => offer({ title, help: t("resetHelp", { name }) }, `/api/accounts/${id}/recovery`)}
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
            onClick={() => offer({ title: t(`invite ${role}`), help: t("inviteHelp") }, "/api/invitations", { role })}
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
