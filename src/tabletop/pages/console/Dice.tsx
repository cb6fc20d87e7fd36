import { type FormEvent, type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { request } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { toast } from "../../../ui/toasts.tsx";
import type { Roll } from "../../rules/events.ts";
import { Glyph } from "../controls/Glyph.tsx";
import { IconButton } from "../controls/IconButton.tsx";
import { usePanel } from "./panel-context.ts";
import { Section } from "./Section.tsx";

const t = translator("dice");

const USUAL = ["d4", "d6", "d8", "d10", "d12", "d20", "d100"];

export async function roll(show: string, notation: string, secret: boolean): Promise<Roll | null> {
  const reply = await request("POST /api/shows/:show/rolls", { show, body: { notation, secret } });
  if (!reply.ok) toast(reply.message, "bad");
  return reply.ok ? reply.value : null;
}

export function Dice(): ReactNode {
  const { id, show } = usePanel();
  const [secret, setSecret] = useState(false);
  const [notation, setNotation] = useState("");
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    void roll(id, notation.trim() || "2d6+3", secret);
  };
  return (
    <Section
      title={t("dice")}
      aside={<Switch label={t("secret")} checked={secret} onChange={({ target }) => setSecret(target.checked)} />}
    >
      <div className="usual-dice">
        {USUAL.map((die) => (
          <Button key={die} compact onClick={() => roll(id, die, secret)}>
            {die}
          </Button>
        ))}
      </div>
      <form className="stack inline" onSubmit={submit}>
        <input
          className="input compact"
          autoComplete="off"
          maxLength={80}
          aria-label={t("notation")}
          placeholder="2d6+3"
          value={notation}
          onChange={({ target }) => setNotation(target.value)}
        />
        <IconButton type="submit" icon="dice" label={t("roll")} />
      </form>
      <div className="rolls small" role="log" aria-label={t("rolls")}>
        {show.rolls
          .slice(-2)
          .reverse()
          .map((one) => (
            <p key={one.id}>
              <strong className="figure">{one.total}</strong>
              {one.secret && <Glyph name="hidden" />}
              <span className="muted">
                {one.notation}: {one.dice.map(({ value, counted }) => (counted ? value : `(${value})`)).join(", ")}
              </span>
            </p>
          ))}
      </div>
    </Section>
  );
}
