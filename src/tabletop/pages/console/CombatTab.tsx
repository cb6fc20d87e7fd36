import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { Confirm } from "../../../ui/Modal.tsx";
import { newId } from "../../campaign/blank.ts";
import { byId } from "../../campaign/cards.ts";
import { clamp } from "../../campaign/geometry.ts";
import { LIMITS } from "../../campaign/limits.ts";
import { MOST_COMBATANTS } from "../../rules/initiative.ts";
import type { Initiative } from "../../rules/save.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { roll } from "./Dice.tsx";
import { EditedInput } from "./EditedInput.tsx";
import { usePanel } from "./panel-context.ts";
import { VisibilityButton } from "./piece-buttons.tsx";
import { Section } from "./Section.tsx";

const t = translator("combatTab");

type Row = Initiative["rows"][number];

export function CombatTab(): ReactNode {
  const { id: showId, client, show, pieces, library, listed, send, tools } = usePanel();
  const [stopping, setStopping] = useState(false);
  const { initiative } = show;
  const rows = initiative?.rows ?? [];
  const setRows = (next: Row[]): unknown => send({ type: "combatants", rows: next.slice(0, MOST_COMBATANTS) });
  const change = (id: string, changed: Partial<Row>): unknown =>
    setRows(rows.map((row) => (row.id === id ? { ...row, ...changed } : row)));

  const players = library.players.filter(({ id }) => show.players.includes(id));
  const creatures = (pieces?.tokens ?? []).filter(({ kind }) => kind === "npc" || kind === "summoned");
  const absent = [...players, ...creatures].filter(({ id }) => !byId(rows, id)).slice(0, MOST_COMBATANTS - rows.length);
  /** The server rolls a secret d20 for each newcomer, which the GM may then correct. */
  const addAll = async (): Promise<void> => {
    const rolled = await roll(showId, `${absent.length}d20`, true);
    if (!rolled) return;
    const added = absent.map(({ id, name }, index) => ({
      id,
      name: name.slice(0, LIMITS.name),
      token: id,
      hidden: false,
      value: rolled.dice[index]?.value ?? 0,
    }));
    setRows([...(client.snapshot.view?.show.initiative?.rows ?? []), ...added]);
  };

  return (
    <Section
      title={t("title")}
      aside={initiative?.turn && <span className="badge brass">{t("round", { round: initiative.round })}</span>}
    >
      {initiative ? (
        <div className="row">
          <Button compact look="primary" className="grow" shortcut="N" onClick={() => send({ type: "turn", step: 1 })}>
            {t(initiative.turn ? "next" : "start")}
          </Button>
          <IconButton
            icon="back"
            label={t("previous")}
            disabled={!initiative.turn}
            onClick={() => send({ type: "turn", step: -1 })}
          />
          <IconButton icon="stop" label={t("stop")} onClick={() => setStopping(true)} />
        </div>
      ) : (
        <p className="muted small">{t("empty")}</p>
      )}
      <ol>
        {rows.map(({ id, name, value, hidden, token }) => (
          <li key={id} className="entry" aria-current={id === initiative?.turn}>
            <EditedInput
              className="input compact score"
              aria-label={t("value", { name })}
              inputMode="decimal"
              value={String(value)}
              onFocus={({ target }) => target.select()}
              onDone={(typed) => {
                const score = Number.parseFloat(typed.replace(",", "."));
                if (!Number.isNaN(score)) change(id, { value: clamp(score, -999, 999) });
              }}
            />
            <button type="button" className="name" disabled={token === null} onClick={() => tools.select(token)}>
              <span>{name}</span>
            </button>
            {!hidden && token !== null && !listed.includes(id) && <span className="muted small">{t("unseen")}</span>}
            <VisibilityButton hidden={hidden} onClick={() => change(id, { hidden: !hidden })} />
            <IconButton icon="cross" label={t("remove")} onClick={() => setRows(rows.filter((row) => row.id !== id))} />
          </li>
        ))}
      </ol>
      <Button compact icon="dice" disabled={absent.length === 0} onClick={addAll}>
        {t("addAll")}
      </Button>
      <EditedInput
        aria-label={t("add")}
        placeholder={t("add")}
        maxLength={LIMITS.name}
        disabled={rows.length >= MOST_COMBATANTS}
        value=""
        onDone={(name) =>
          name.trim() && setRows([...rows, { id: newId(), name: name.trim(), value: 0, token: null, hidden: false }])
        }
      />
      {stopping && (
        <Confirm
          title={`${t("stop")}?`}
          action={t("stop")}
          onConfirm={() => setRows([])}
          onClose={() => setStopping(false)}
        >
          <p className="muted">{t("stopHelp")}</p>
        </Confirm>
      )}
    </Section>
  );
}
