import { type ReactNode, useState } from "react";
import { translator } from "../../../text/translator.ts";
import { Devices } from "../../../ui/Devices.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { PairScreen } from "../../../ui/PairScreen.tsx";
import { words } from "../../locales/game.ts";
import { hasStarted } from "../../rules/position.ts";
import { useChange } from "../shared/changes.ts";
import { chime } from "../shared/chime.ts";
import { DialogButton } from "../shared/DialogButton.tsx";
import { Story } from "../shared/Story.tsx";
import { useConsole } from "./context.ts";

const t = translator("sound");

function focus(element: HTMLElement | null): void {
  element?.focus();
}

export function ScreenLink(): ReactNode {
  const { id, room } = useConsole();
  const dialog = (close: () => void): ReactNode => (
    <Modal title={words("screen")} onClose={close}>
      <Devices room={id} kind="screen">
        {(path) => (
          <>
            <a className="button primary" href={path} target="_blank" rel="noreferrer" onClick={close} ref={focus}>
              {t("openHere")}
            </a>
            <p className="muted small">{t("openHelp")}</p>
            <PairScreen room={id} origin={room.address ?? location.origin} path={path} onPaired={close} />
          </>
        )}
      </Devices>
    </Modal>
  );
  return (
    <DialogButton compact icon="screen" dialog={dialog}>
      {words("screen")}
    </DialogButton>
  );
}

/** The state of the hall screen, and the console as its stand-in. */
export function Sound(): ReactNode {
  const { attendance, show, room, url, host } = useConsole();
  const [here, setHere] = useState(false);
  useChange(show.soundTests, () => here && chime());
  const tone = { absent: "muted", silent: "bad", ready: "good" }[attendance.screen];
  return (
    <section className="card sound">
      <div className="row">
        <p className={`grow small ${tone}`} role="status">
          <Icon name="screen" /> {t(attendance.screen)}
        </p>
        {hasStarted(room.position) && <ScreenLink />}
      </div>
      <Switch
        label={<span className="small">{t("here")}</span>}
        checked={here}
        onChange={({ target }) => setHere(target.checked)}
      />
      {here && (
        <div className="monitor" data-empty={show.cue === null}>
          <Story
            cue={show.cue}
            audible
            url={url}
            onHeard={(take) => host.send({ type: "line-heard", take })}
            onBlocked={() => setHere(false)}
          />
        </div>
      )}
    </section>
  );
}
