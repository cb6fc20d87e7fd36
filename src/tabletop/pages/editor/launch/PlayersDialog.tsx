import { type ReactNode, useState } from "react";
import { translator } from "../../../../text/translator.ts";
import { Button } from "../../../../ui/Button.tsx";
import { Modal } from "../../../../ui/Modal.tsx";
import { Notice } from "../../../../ui/Notice.tsx";
import { toggled } from "../../../../ui/toggled.ts";
import { Glyph } from "../../controls/Glyph.tsx";
import { useEditor } from "../context.ts";
import { Face } from "../parts/Thumbnail.tsx";
import { named, words } from "../words.ts";
import { LaunchActions } from "./LaunchActions.tsx";

const t = translator("playersDialog");

export function PlayersDialog({ onClose }: { onClose(): void }): ReactNode {
  const { campaign, turnTo } = useEditor();
  const [players, setPlayers] = useState(campaign.players.map(({ id }) => id));
  const addPlayers = (): void => {
    turnTo({ shelf: "players" });
    onClose();
  };
  return (
    <Modal title={words("withPlayers")} onClose={onClose}>
      {campaign.players.length === 0 ? (
        <Notice icon="people" title={t("none")}>
          <Button onClick={addPlayers}>{t("add")}</Button>
        </Notice>
      ) : (
        <p className="muted">{t("who")}</p>
      )}
      <ul className="picks">
        {campaign.players.map((player) => (
          <li key={player.id}>
            <button
              type="button"
              className="pick"
              aria-pressed={players.includes(player.id)}
              onClick={() => setPlayers(toggled(players, player.id))}
            >
              <Face figure={player} />
              <b className="grow">{named(player)}</b>
              <span className="tick">
                <Glyph name="check" />
              </span>
            </button>
          </li>
        ))}
      </ul>
      <LaunchActions label={words("launch")} how={players.length > 0 ? { players } : null} onClose={onClose} />
    </Modal>
  );
}
