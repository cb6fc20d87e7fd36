import type { ReactNode } from "react";
import { translator } from "../../../../text/translator.ts";
import { Button } from "../../../../ui/Button.tsx";
import { FileButton } from "../../../../ui/FileButton.tsx";
import { Switch, TextArea, TextField } from "../../../../ui/fields.tsx";
import { Fold } from "../../../../ui/form-parts.tsx";
import { newId } from "../../../campaign/blank.ts";
import type { FileFacts, Scene } from "../../../campaign/campaign.ts";
import { byId } from "../../../campaign/cards.ts";
import { LIMITS } from "../../../campaign/limits.ts";
import { Glyph, type GlyphName } from "../../controls/Glyph.tsx";
import { terms } from "../../controls/terms.ts";
import { describeProblem } from "../CheckDialog.tsx";
import { addCard, setBackdrop } from "../changes.ts";
import { useEditor } from "../context.ts";
import { ACCEPTED } from "../parts/accepted.ts";
import { FileField, FileLine } from "../parts/FileField.tsx";
import { NumberField } from "../parts/fields.tsx";
import { words } from "../words.ts";
import { Properties } from "./Properties.tsx";
import { useSetter } from "./setter.ts";

const t = translator("sceneForm");

function GridSection({ scene: { id, grid, width } }: { scene: Scene }): ReactNode {
  const { set, text, flag } = useSetter(`${id} grid`, grid, ({ scenes }) => byId(scenes, id)?.grid);
  const [x, y] = grid.origin;
  return (
    <Fold title={t("grid")}>
      <Switch label={t("visible")} {...flag("visible")} />
      <Switch label={t("snap")} {...flag("snap")} />
      <div className="pair">
        <NumberField
          label={t("columns")}
          value={width / grid.cell}
          min={1}
          max={Math.min(2000, width)}
          onChange={(columns) => set({ cell: Math.min(1e5, width / columns) })}
        />
        <NumberField label={t("cell")} value={grid.cell} min={4} max={1e5} onChange={(cell) => set({ cell })} />
        <NumberField label={t("x")} value={x} min={-1e5} max={1e5} onChange={(next) => set({ origin: [next, y] })} />
        <NumberField label={t("y")} value={y} min={-1e5} max={1e5} onChange={(next) => set({ origin: [x, next] })} />
        <NumberField label={t("step")} value={grid.step} min={0.01} max={1e4} onChange={(step) => set({ step })} />
        <TextField label={t("unit")} placeholder={terms("feet")} {...text("unit", 12)} />
      </div>
    </Fold>
  );
}

function CutsceneSection({ scene: { id, cutscene } }: { scene: Scene }): ReactNode {
  const { problems, uploads, editScene } = useEditor();
  const { set, text } = useSetter(`${id} cutscene`, cutscene, ({ scenes }) => byId(scenes, id)?.cutscene);
  const faults = new Set(problems.filter((problem) => problem.id === id && problem.detail).map(describeProblem));
  const add = async (files: File[]): Promise<void> => {
    for (const file of files) {
      const facts = await uploads.upload(file, "cutscene");
      if (facts) editScene(id, (scene) => scene.cutscene.files.push(facts.id));
    }
  };
  return (
    <Fold title={words("cutscene")} open={cutscene.script !== ""}>
      <TextArea
        label={t("script")}
        help={t("scriptHelp")}
        rows={8}
        placeholder={t("example")}
        {...text("script", LIMITS.text)}
      />
      {[...faults].map((fault) => (
        <p key={fault} className="bad small">
          {fault}
        </p>
      ))}
      {cutscene.files.map((file) => (
        <FileLine
          key={file}
          file={file}
          onClear={() => set({ files: cutscene.files.filter((other) => other !== file) })}
        />
      ))}
      <FileButton compact multiple accept={ACCEPTED.cutscene} onFiles={add}>
        {t("addFiles")}
      </FileButton>
    </Fold>
  );
}

/** Also the way to a piece for the keyboard, and to one that lies under another. */
function PiecesSection({ scene }: { scene: Scene }): ReactNode {
  const { campaign, turnTo } = useEditor();
  const figures = [...campaign.npcs, ...campaign.tokens];
  const rows = [
    ...scene.tokens.map(({ id, label, figure, hidden }): [string, GlyphName, string] => [
      id,
      hidden ? "hidden" : "person",
      label || byId(figures, figure)?.name || words("token"),
    ]),
    ...scene.traps.map(({ id, label }): [string, GlyphName, string] => [id, "trap", label || words("trap")]),
    ...scene.markers.map(({ id, label }): [string, GlyphName, string] => [id, "pin", label || words("marker")]),
  ];
  if (rows.length === 0) return null;
  return (
    <Fold title={t("onMap")} count={rows.length}>
      <ul className="shelf">
        {rows.map(([id, icon, name]) => (
          <li key={id}>
            <button type="button" onClick={() => turnTo({ selected: id, tool: "select" })}>
              <Glyph name={icon} /> {name}
            </button>
          </li>
        ))}
      </ul>
    </Fold>
  );
}

export function SceneForm({ scene }: { scene: Scene }): ReactNode {
  const { campaign, edit, editScene } = useEditor();
  const { id, strokes } = scene;
  const { set, text, flag } = useSetter(id, scene, ({ scenes }) => byId(scenes, id));
  const hang = (file: FileFacts | null): void => {
    if (file) editScene(id, (draft) => setBackdrop(draft, file, file.size ?? scene));
    else set({ picture: null });
  };
  return (
    <Properties title={t("scene")} id={id}>
      <TextField label={words("name")} {...text("name")} />
      {!campaign.cards.some((card) => card.scene === id) && (
        <Button compact icon="plus" onClick={() => edit((draft) => addCard(draft, newId(), id))}>
          {t("addCard")}
        </Button>
      )}
      <FileField label={t("backdrop")} use="backdrop" file={scene.picture} onChange={hang} />
      <FileField
        label={words("music")}
        use="music"
        file={scene.music}
        onChange={(file) => set({ music: file?.id ?? null })}
      />
      <TextArea label={words("notes")} rows={4} {...text("notes", LIMITS.text)} />
      <div className="sections">
        <Fold title={t("dimness")} open>
          <Switch label={t("dark")} {...flag("dark")} />
          {scene.lights.length > 0 && <Switch label={t("lit")} {...flag("lit")} />}
          {strokes.length > 0 && (
            <Button compact onClick={() => set({ strokes: [] })}>
              {t("clearStrokes", { number: strokes.length })}
            </Button>
          )}
        </Fold>
        <GridSection scene={scene} />
        <CutsceneSection scene={scene} />
        <PiecesSection scene={scene} />
      </div>
    </Properties>
  );
}
