import { type ReactNode, useState } from "react";
import { isolate } from "../../../text/isolate.ts";
import { currentLanguage } from "../../../text/language.ts";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Form, TextField } from "../../../ui/fields.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { toast } from "../../../ui/toasts.tsx";
import { placeName, words } from "../../locales/game.ts";
import { MAX_NOTE } from "../../rules/limits.ts";
import { winnersOf } from "../../rules/scores.ts";
import { Avatar } from "../shared/Avatar.tsx";
import { useConsole } from "./context.ts";

const t = translator("closing");

export function Closing(): ReactNode {
  const { id, show, board, controls, send, submit } = useConsole();
  const [notes, setNotes] = useState(0);
  const stars = Object.values(controls.ratings);
  const mean = stars.reduce((sum, given) => sum + given, 0) / stars.length;
  const rating = { mean: mean.toLocaleString(currentLanguage(), { maximumFractionDigits: 1 }), count: stars.length };
  const noted = (): void => {
    toast(t("added"), "good");
    setNotes(notes + 1);
  };
  return (
    <section className="card stack">
      <div>
        <p className="eyebrow">
          {words("FINAL")} · {placeName(1)}
        </p>
        {winnersOf(board.rows).map(({ team, emoji, look, name }) => (
          <h2 key={team} className="entrant">
            <Avatar emoji={emoji} look={look} /> <span className="typed-name">{isolate(name)}</span>
          </h2>
        ))}
      </div>
      <p className="muted small">{t("onScreen")}</p>
      <Tabs
        label={t("onScreen")}
        tabs={(["table", "photo", "next"] as const).map((page) => ({ id: page, title: t(page) }))}
        current={show.finale?.page ?? "table"}
        onChange={(page) => send({ type: "show-finale", page })}
      />
      <div className="row spread">
        <p>{stars.length > 0 && t("rating", rating)}</p>
        <a className="button compact" href={`/prepare/${id}/report`}>
          {t("report")}
        </a>
      </div>
      <Form
        key={notes}
        className="inline"
        onSubmit={(entered) => submit({ type: "note-error", text: entered("text") }, noted)}
      >
        <TextField label={t("note")} name="text" maxLength={MAX_NOTE} required />
        <Button type="submit">{t("add")}</Button>
      </Form>
    </section>
  );
}
