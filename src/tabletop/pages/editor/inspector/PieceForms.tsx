import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Switch, TextField } from "../../../../ui/fields.tsx";
import { Choice } from "../../../../ui/form-parts.tsx";
import type { Door, Marker, Placed, Scene, Trap } from "../../../campaign/campaign.ts";
import { byId } from "../../../campaign/cards.ts";
import { TRAP_STATES } from "../../../campaign/kinds.ts";
import { Glyph } from "../../controls/Glyph.tsx";
import { terms } from "../../controls/terms.ts";
import { ENTRY, useEditor } from "../context.ts";
import { ColorField, NumberField } from "../parts/fields.tsx";
import { Face } from "../parts/Thumbnail.tsx";
import { named, words } from "../words.ts";
import { Properties } from "./Properties.tsx";
import { type Setter, useSetter } from "./setter.ts";

const t = translator("pieceForms");

type Light = Scene["lights"][number];
type Props<Piece> = { scene: Scene; piece: Piece };

function usePiece<Piece extends { id: string }>(
  { scene, piece }: Props<Piece>,
  list: "tokens" | "traps" | "markers" | "doors" | "lights",
): Setter<Piece> {
  return useSetter(piece.id, piece, ({ scenes }) =>
    byId<{ id: string }>(byId(scenes, scene.id)?.[list] ?? [], piece.id),
  );
}

function TokenForm(props: Props<Placed>): ReactNode {
  const { campaign, focus, turnTo } = useEditor();
  const { id, path } = props.piece;
  const { set, text, flag } = usePiece(props, "tokens");
  const figure = byId([...campaign.npcs, ...campaign.tokens, ...campaign.players], props.piece.figure);
  return (
    <Properties title={words("token")} id={id}>
      {figure && (
        <button type="button" className="pick" onClick={() => turnTo({ selected: figure.id })}>
          <Face figure={figure} />
          <b className="grow">{named(figure)}</b>
          <Glyph name="next" />
        </button>
      )}
      <TextField label={words("label")} placeholder={figure?.name} {...text("label")} />
      <Switch label={t("hiddenToken")} {...flag("hidden")} />
      <h3 className="eyebrow">{t("path")}</h3>
      <div className={path ? "pair" : "stack"}>
        <Button compact aria-pressed={focus.tool === "path"} onClick={() => turnTo({ tool: "path" })}>
          {!path && <Glyph name="path" />} {t(path ? "redraw" : "draw")}
        </Button>
        {path && (
          <Button compact onClick={() => set({ path: null })}>
            {t("dropPath")}
          </Button>
        )}
      </div>
      {path && (
        <>
          <NumberField
            label={t("speed")}
            value={path.speed}
            min={0.1}
            max={20}
            step={0.1}
            onChange={(speed) => set({ path: { ...path, speed } })}
          />
          <Switch
            label={t("loop")}
            checked={path.loop}
            onChange={({ target }) => set({ path: { ...path, loop: target.checked } })}
          />
        </>
      )}
    </Properties>
  );
}

function TrapForm(props: Props<Trap>): ReactNode {
  const { id, state } = props.piece;
  const { set, text } = usePiece(props, "traps");
  return (
    <Properties title={words("trap")} id={id}>
      <TextField label={words("label")} {...text("label")} />
      <Choice
        label={t("state")}
        value={state}
        options={TRAP_STATES.map((one) => [one, terms(one)])}
        onChoose={(one) => set({ state: one })}
      />
    </Properties>
  );
}

function MarkerForm(props: Props<Marker>): ReactNode {
  const { text, flag } = usePiece(props, "markers");
  return (
    <Properties title={words("marker")} id={props.piece.id}>
      <TextField label={words("label")} {...text("label")} />
      <Switch label={t("shown")} {...flag("shown")} />
    </Properties>
  );
}

function DoorForm(props: Props<Door>): ReactNode {
  const { flag } = usePiece(props, "doors");
  return (
    <Properties title={words("door")} id={props.piece.id} copyable={false}>
      <Switch label={t("open")} {...flag("open")} />
    </Properties>
  );
}

function LightForm(props: Props<Light>): ReactNode {
  const { id, range, power, color } = props.piece;
  const { cell } = props.scene.grid;
  const { set } = usePiece(props, "lights");
  return (
    <Properties title={words("light")} id={id}>
      {!props.scene.lit && <p className="banner small">{t("unlit")}</p>}
      <ColorField value={color} onChange={(next) => set({ color: next })} />
      <div className="pair">
        <NumberField
          label={t("range")}
          value={range / cell}
          min={0.1}
          max={100}
          onChange={(cells) => set({ range: cells * cell })}
        />
        <NumberField
          label={t("power")}
          value={power * 100}
          min={0}
          max={200}
          step={10}
          onChange={(percent) => set({ power: percent / 100 })}
        />
      </div>
    </Properties>
  );
}

export function pieceForm(scene: Scene, id: string | null): ReactNode {
  const form = <Piece extends { id: string }>(pieces: Piece[], Form: (props: Props<Piece>) => ReactNode): ReactNode => {
    const piece = byId(pieces, id);
    return piece && <Form scene={scene} piece={piece} />;
  };
  if (id === ENTRY && scene.entry) {
    return (
      <Properties title={words("entry")} id={ENTRY} copyable={false}>
        <p className="muted small">{t("entry")}</p>
      </Properties>
    );
  }
  return (
    form(scene.tokens, TokenForm) ??
    form(scene.traps, TrapForm) ??
    form(scene.markers, MarkerForm) ??
    form(scene.doors, DoorForm) ??
    form(scene.lights, LightForm)
  );
}
