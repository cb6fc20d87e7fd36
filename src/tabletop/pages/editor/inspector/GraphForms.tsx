import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Button } from "../../../../ui/Button.tsx";
import { TextField } from "../../../../ui/fields.tsx";
import { Choice } from "../../../../ui/form-parts.tsx";
import { newId } from "../../../campaign/blank.ts";
import type { Campaign, Card } from "../../../campaign/campaign.ts";
import { byId, firstCard, titleOf } from "../../../campaign/cards.ts";
import { Glyph } from "../../controls/Glyph.tsx";
import { useEditor } from "../context.ts";
import { useLaunch } from "../launch/launching.ts";
import { named, words } from "../words.ts";
import { Properties } from "./Properties.tsx";
import { useSetter } from "./setter.ts";

const t = translator("graphForms");

function cardName(campaign: Campaign, id: string): string {
  return named({ name: titleOf(campaign, id) });
}

function cardOptions(campaign: Campaign): [id: string, name: string][] {
  return campaign.cards.map(({ id }) => [id, cardName(campaign, id)]);
}

export function CardForm({ card }: { card: Card }): ReactNode {
  const { campaign, edit, turnTo } = useEditor();
  const { busy, launch } = useLaunch();
  const { set, text } = useSetter(card.id, card, ({ cards }) => byId(cards, card.id));
  const isShared = campaign.cards.some((other) => other !== card && other.scene === card.scene);
  const addChoice = (to: string): void => {
    const id = newId();
    edit(({ choices }) => choices.push({ id, from: card.id, to, label: "" }));
    turnTo({ selected: id });
  };
  return (
    <Properties title={t("card")} id={card.id}>
      <TextField label={words("name")} placeholder={byId(campaign.scenes, card.scene)?.name} {...text("title")} />
      <Choice
        label={t("scene")}
        help={isShared ? t("shared") : undefined}
        value={card.scene}
        options={campaign.scenes.map((scene) => [scene.id, named(scene)])}
        onChoose={(scene) => set({ scene })}
      />
      <Button compact icon="pen" onClick={() => turnTo({ scene: card.scene })}>
        {words("openScene")}
      </Button>
      <Button compact icon="play" disabled={busy} onClick={() => launch({ card: card.id })}>
        {words("launchHere")}
      </Button>
      {firstCard(campaign) !== card.id && (
        <Button compact icon="flag" onClick={() => edit((draft) => Object.assign(draft, { start: card.id }))}>
          {t("makeStart")}
        </Button>
      )}
      <h3 className="eyebrow">{t("choices")}</h3>
      <ul className="picks">
        {campaign.choices
          .filter(({ from }) => from === card.id)
          .map(({ id, label, to }) => (
            <li key={id}>
              <button type="button" className="pick" onClick={() => turnTo({ selected: id })}>
                <span className="grow two-lines">
                  <b>{label || cardName(campaign, to)}</b>
                  {label && <span className="muted small">{cardName(campaign, to)}</span>}
                </span>
                <Glyph name="next" />
              </button>
            </li>
          ))}
      </ul>
      <Choice
        label={t("addChoice")}
        value=""
        options={[["", t("whereTo")], ...cardOptions(campaign)]}
        onChoose={addChoice}
      />
    </Properties>
  );
}

export function ChoiceForm({ choice }: { choice: Campaign["choices"][number] }): ReactNode {
  const { campaign } = useEditor();
  const { set, text } = useSetter(choice.id, choice, ({ choices }) => byId(choices, choice.id));
  return (
    <Properties title={t("choice")} id={choice.id} copyable={false}>
      <TextField
        label={words("label")}
        help={t("labelHelp")}
        placeholder={titleOf(campaign, choice.to)}
        {...text("label")}
      />
      {(["from", "to"] as const).map((end) => (
        <Choice
          key={end}
          label={t(end)}
          value={choice[end]}
          options={cardOptions(campaign)}
          onChoose={(card) => set({ [end]: card })}
        />
      ))}
    </Properties>
  );
}
