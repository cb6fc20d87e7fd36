import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Select, TextField } from "../../../../ui/fields.tsx";
import { newId } from "../../../campaign/blank.ts";
import type { Campaign, Card } from "../../../campaign/campaign.ts";
import { byId, firstCard, titleOf } from "../../../campaign/cards.ts";
import { Glyph } from "../../controls/Glyph.tsx";
import { useLaunch } from "../launch/launching.ts";
import { named, words } from "../words.ts";
import { useWorkbench } from "../workbench.ts";
import { Properties } from "./Properties.tsx";
import { useSetter } from "./setter.ts";

const t = translator("graphForms");

function cardName(campaign: Campaign, id: string): string {
  return named({ name: titleOf(campaign, id) });
}

function cardOptions(campaign: Campaign): ReactNode {
  return campaign.cards.map(({ id }) => (
    <option key={id} value={id}>
      {cardName(campaign, id)}
    </option>
  ));
}

export function CardForm({ card }: { card: Card }): ReactNode {
  const { campaign, edit, turnTo } = useWorkbench();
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
      <Select
        label={t("scene")}
        help={isShared ? t("shared") : undefined}
        value={card.scene}
        onChange={({ target }) => set({ scene: target.value })}
      >
        {campaign.scenes.map((scene) => (
          <option key={scene.id} value={scene.id}>
            {named(scene)}
          </option>
        ))}
      </Select>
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
      <Select label={t("addChoice")} value="" onChange={({ target }) => addChoice(target.value)}>
        <option value="">{t("whereTo")}</option>
        {cardOptions(campaign)}
      </Select>
    </Properties>
  );
}

export function ChoiceForm({ choice }: { choice: Campaign["choices"][number] }): ReactNode {
  const { campaign } = useWorkbench();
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
        <Select key={end} label={t(end)} value={choice[end]} onChange={({ target }) => set({ [end]: target.value })}>
          {cardOptions(campaign)}
        </Select>
      ))}
    </Properties>
  );
}
