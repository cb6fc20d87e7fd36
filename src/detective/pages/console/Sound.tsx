import "./sound.css";
import { type ReactNode, useEffect } from "react";
import { mixer } from "../../../dom/sound/mixer.ts";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { SoundButton } from "../../../ui/BigScreen.tsx";
import { Button } from "../../../ui/Button.tsx";
import { Switch } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useKeys } from "../../../ui/keys.ts";
import { useSoundBlocked } from "../../../ui/sound.ts";
import { storiesOf } from "../../case/media.ts";
import { hasStarted } from "../../rules/position.ts";
import { CHANNELS, PADS, type Pad, SLOTS } from "../../rules/sound-slots.ts";
import { DialogButton } from "../shared/DialogButton.tsx";
import { Story } from "../shared/Story.tsx";
import { HallSound } from "../sound/HallSound.tsx";
import { useConsole } from "./context.ts";
import { OwnSounds } from "./OwnSounds.tsx";
import { ScreenLink } from "./ScreenLink.tsx";
import { Volume } from "./Volume.tsx";
import { setPlaysHere, usePlaysHere, useReadingPrompt } from "./voicing.ts";

const t = translator("sound");
const slotName = translator("soundSlot");

/** Side by side on a keyboard. The digits belong to the marking queue. */
const PAD_KEYS: Record<Pad, string> = { applause: "T", drumroll: "Y", rimshot: "U", trombone: "I", gong: "O" };
const TONES = { absent: "muted", silent: "bad", voiceless: "", ready: "good" };

function Mute(): ReactNode {
  const { sound, send } = useConsole();
  const toggle = (): void => send({ type: "set-muted", on: !sound.muted });
  useKeys({ KeyM: toggle });
  return (
    <>
      <Button compact icon="muted" shortcut="M" aria-pressed={sound.muted} onClick={toggle}>
        {t("mute")}
      </Button>
      {sound.muted && (
        <p className="banner bad muted-bar" role="status">
          <Icon name="muted" /> {t("muted")}
          <Button compact shortcut="M" onClick={toggle}>
            {t("unmute")}
          </Button>
        </p>
      )}
    </>
  );
}

function Pads(): ReactNode {
  const { send } = useConsole();
  const play = (pad: Pad): void => send({ type: "play-pad", pad });
  useKeys(Object.fromEntries(PADS.map((pad) => [`Key${PAD_KEYS[pad]}`, () => play(pad)])));
  return (
    <fieldset className="pads" aria-label={t("pads")}>
      {PADS.map((pad) => (
        <Button key={pad} compact shortcut={PAD_KEYS[pad]} data-repeats onClick={() => play(pad)}>
          {slotName(pad)}
        </Button>
      ))}
    </fieldset>
  );
}

function Troubles(): ReactNode {
  const { room, sound, soundFiles, case: played } = useConsole();
  const prompt = useReadingPrompt();
  const hasFailed = (media: string | null | undefined): boolean => soundFiles.failed.some((id) => id === media);
  const clips = storiesOf(played).flatMap(({ lines }) => lines.filter(({ voice }) => hasFailed(voice))).length;
  const own = SLOTS.filter((slot) => hasFailed(sound.own[slot]));
  return (
    <div className="troubles small bad" role="status">
      {/* Before the reveal it stands beside the line. */}
      {room.position.at === "REVEAL" && !sound.hostReads && prompt && <p>{prompt}</p>}
      {clips > 0 && <p>{t("clipsFailed", { clips })}</p>}
      {own.map((slot) => (
        <p key={slot}>{t("ownFailed", { name: isolate(soundFiles.names[slot] ?? "") })}</p>
      ))}
    </div>
  );
}

function StandIn(): ReactNode {
  const state = useConsole();
  const { show, online, host, url } = state;
  // The console goes on using the mixer, for listening to files.
  useEffect(() => () => mixer().setLevels({ music: 1, voice: 1, cues: 1, muted: false }), []);
  return (
    <>
      {useSoundBlocked() && <SoundButton />}
      <HallSound view={state} online={online} client={host} url={url} />
      <div className="monitor" data-empty={show.cue === null}>
        <Story cue={show.cue} url={url} />
      </div>
    </>
  );
}

/** The state of the hall screen, the controls of its sound, and the console as its stand-in. */
export function Sound(): ReactNode {
  const { attendance, room, sound, send } = useConsole();
  const here = usePlaysHere();
  return (
    <section className="card stack sound" aria-label={t("title")}>
      <p className={`small ${TONES[attendance.screen]}`} role="status">
        <Icon name="screen" /> {t(attendance.screen)}
      </p>
      <Troubles />
      <div className="row">
        <Mute />
        {hasStarted(room.position) && <ScreenLink />}
      </div>
      <Pads />
      <details className="fold">
        <summary className="small">{t("mixer")}</summary>
        <div className="stack">
          {CHANNELS.map((channel) => (
            <Volume key={channel} channel={channel} />
          ))}
          <Switch
            label={<span className="small">{t("hostReads")}</span>}
            checked={sound.hostReads}
            onChange={({ target }) => send({ type: "set-host-reads", on: target.checked })}
          />
          <DialogButton compact icon="sound" dialog={(close) => <OwnSounds onClose={close} />}>
            {t("own")}
          </DialogButton>
        </div>
      </details>
      <Switch
        label={<span className="small">{t("here")}</span>}
        checked={here}
        onChange={({ target }) => setPlaysHere(target.checked)}
      />
      {here && <StandIn />}
    </section>
  );
}
