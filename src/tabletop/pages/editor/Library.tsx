import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Button } from "../../../ui/Button.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Tabs } from "../../../ui/Tabs.tsx";
import { newId } from "../../campaign/blank.ts";
import { Glyph, type GlyphName } from "../controls/Glyph.tsx";
import { addTo, SHELVES, type Shelf } from "./changes.ts";
import { DRAGGED, useEditor } from "./context.ts";
import { ACCEPTED } from "./parts/accepted.ts";
import { Face, Thumbnail } from "./parts/Thumbnail.tsx";
import { named, words } from "./words.ts";

const t = translator("campaignLibrary");

const about = translator("libraryAbout");

const ICONS: Record<Shelf, GlyphName> = {
  scenes: "map",
  npcs: "poison",
  players: "people",
  tokens: "chest",
  materials: "page",
};
const LONG_LIST = 8;

export function Library(): ReactNode {
  const { campaign, scene, focus, uploads, turnTo, edit } = useEditor();
  const { shelf, selected } = focus;
  const [sought, setSought] = useState("");
  const entries: { id: string; name: string; picture: string | null; color?: string }[] = campaign[shelf];
  const finds = entries.length > LONG_LIST;
  const shown = entries.filter(({ name }) => !finds || name.toLowerCase().includes(sought.trim().toLowerCase()));
  const inGraph = new Set(campaign.cards.map((card) => card.scene));
  const visit = (id: string): void =>
    turnTo(shelf === "scenes" ? { scene: id, selected: null } : { selected: id, figure: id });
  const create = (): void => {
    const id = newId();
    edit((draft) => addTo(draft, shelf, { id, name: t(shelf, { number: entries.length + 1 }), picture: null }));
    setSought("");
    visit(id);
  };
  const tabs = SHELVES.map((id) => ({
    id,
    title: (
      <span title={words(id)}>
        <Glyph name={ICONS[id]} />
        <span className="unseen">{words(id)}</span>
      </span>
    ),
  }));
  return (
    <aside className="editor-library" aria-label={t("library")}>
      <Tabs label={t("library")} tabs={tabs} current={shelf} onChange={(next) => turnTo({ shelf: next })} />
      <h2>
        {words(shelf)} <span className="muted figure">{entries.length || ""}</span>
      </h2>
      <div className="pair">
        <Button compact icon="plus" onClick={create}>
          {t("add")}
        </Button>
        <FileButton
          compact
          multiple
          accept={shelf === "scenes" ? ACCEPTED.scene : ACCEPTED.picture}
          onFiles={(files) => uploads.shelve(files, shelf)}
        >
          {t("files")}
        </FileButton>
      </div>
      {finds && (
        <input
          className="input"
          type="search"
          aria-label={t("find")}
          placeholder={t("find")}
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      <ul className="shelf">
        {shown.map(({ id, name, picture, color }) => (
          <li key={id}>
            <button
              type="button"
              aria-current={id === (shelf === "scenes" ? scene?.id : selected)}
              draggable
              onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED, id)}
              onClick={() => visit(id)}
            >
              {color ? <Face figure={{ name, picture, color }} /> : <Thumbnail file={picture} icon={ICONS[shelf]} />}
              <span className="grow two-lines">
                <b>{named({ name })}</b>
                {shelf === "scenes" && !inGraph.has(id) && <span className="muted small">{words("offGraph")}</span>}
              </span>
            </button>
          </li>
        ))}
      </ul>
      <p className="muted small">{about(shelf)}</p>
    </aside>
  );
}
