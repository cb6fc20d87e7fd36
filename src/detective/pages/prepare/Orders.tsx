import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { request, requestNew, useFetched } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { type Entered, Form, Select, TextArea, TextField } from "../../../ui/fields.tsx";
import { Confirm } from "../../../ui/Modal.tsx";
import { Fetched } from "../../../ui/Notice.tsx";
import type { Member } from "../../../ui/Shell.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { DIFFICULTIES } from "../../case/case.ts";
import type { OrderCard } from "../../server/library/orders.ts";
import { ImportButton } from "./Import.tsx";
import { NewCase } from "./NewCase.tsx";
import { caseWords, orderFacts } from "./words.ts";

const t = translator("orders");

const TONES = { ordered: "", "in-work": "brass", delivered: "good" };

function OrderForm({ onSent }: { onSent(): void }): ReactNode {
  const [sent, setSent] = useState(0);
  const send = async (entered: Entered): Promise<string | undefined> => {
    const difficulty = DIFFICULTIES.find((level) => level === entered("difficulty")) ?? "medium";
    const body = { theme: entered("theme"), setting: entered("setting"), difficulty, date: entered("date") };
    const reply = await requestNew("POST /api/orders", { body });
    if (!reply.ok) return reply.message;
    setSent(sent + 1);
    onSent();
    return undefined;
  };
  return (
    <Form key={sent} className="card" onSubmit={send}>
      <h2>{t("title")}</h2>
      <p className="muted">{t("help")}</p>
      <TextField label={t("theme")} name="theme" maxLength={200} required />
      <TextArea label={t("setting")} name="setting" maxLength={1000} />
      <div className="columns">
        <Select label={caseWords("difficulty")} name="difficulty" defaultValue="medium">
          {DIFFICULTIES.map((level) => (
            <option key={level} value={level}>
              {caseWords(level)}
            </option>
          ))}
        </Select>
        <TextField label={t("date")} name="date" type="date" max="9999-12-31" />
      </div>
      <Button type="submit" look="primary">
        {t("send")}
      </Button>
    </Form>
  );
}

function OrderRow({ order, account, onChange }: { order: OrderCard; account: Member; onChange(): void }): ReactNode {
  const { id, theme, setting, progress, problem } = order;
  const isOpen = progress.state === "ordered" && account.role !== "host" && !problem;
  const isMine = progress.state === "in-work" && progress.author.id === account.id;
  const [removing, setRemoving] = useState(false);
  const [taking, setTaking] = useState(false);
  const remove = async (): Promise<void> => {
    const reply = await request("DELETE /api/orders/:id", { id });
    if (!reply.ok) toast(reply.message, "bad");
    onChange();
  };
  return (
    <li className="stack order">
      {!problem && (
        <div className="row spread">
          <h3>{theme}</h3>
          <span className={`badge ${TONES[progress.state]}`}>
            {t(progress.state)}
            {"author" in progress && ` · ${progress.author.name}`}
          </span>
        </div>
      )}
      {setting && <p className="small">{setting}</p>}
      <div className="row">
        <p className={`${problem ? "bad" : "muted"} small order-facts`}>
          {problem ? caseWords(problem) : orderFacts(order)}
        </p>
        {isOpen && (
          <Button compact onClick={() => setTaking(true)}>
            {t("take")}
          </Button>
        )}
        {isMine && (
          <a className="button compact" href={`/studio/drafts/${progress.draft}`}>
            {t("resume")}
          </a>
        )}
        {(isOpen || isMine) && <ImportButton order={id} />}
        {progress.state === "delivered" && (
          <a className="button compact" href={`/studio/cases/${progress.case}`}>
            {t("open")}
          </a>
        )}
        {account.role !== "author" && (
          <Button look="quiet" compact icon="cross" aria-label={t("remove")} onClick={() => setRemoving(true)} />
        )}
      </div>
      {taking && (
        <NewCase
          order={order}
          onClose={() => {
            setTaking(false);
            onChange();
          }}
        />
      )}
      {removing && (
        <Confirm
          title={theme || t("remove")}
          action={t("remove")}
          danger
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        >
          <p>{t("removeHelp")}</p>
        </Confirm>
      )}
    </li>
  );
}

/** A host's form and orders; for authors, the whole queue. */
export function Orders({ account, queueOnly }: { account: Member; queueOnly?: boolean }): ReactNode {
  const fetched = useFetched("GET /api/orders", {}, 30_000);
  const [, reload] = fetched;
  return (
    <div className="columns halves">
      {!queueOnly && <OrderForm onSent={reload} />}
      <section className="card stack">
        <h2>{t("orders")}</h2>
        <Fetched fetched={fetched}>
          {(orders) =>
            orders.length === 0 ? (
              <p className="muted">{t("none")}</p>
            ) : (
              <ul className="lines">
                {orders.map((order) => (
                  <OrderRow key={order.id} order={order} account={account} onChange={reload} />
                ))}
              </ul>
            )
          }
        </Fetched>
      </section>
    </div>
  );
}
