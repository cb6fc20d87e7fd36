import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { stream } from "../../../dom/sound/stream.ts";
import { isolate } from "../../../text/isolate.ts";
import { translator } from "../../../text/translator.ts";
import { type Reply, request, upload } from "../../../ui/api.ts";
import { Button } from "../../../ui/Button.tsx";
import { FileButton } from "../../../ui/FileButton.tsx";
import { Modal } from "../../../ui/Modal.tsx";
import { useSoundBlocked } from "../../../ui/sound.ts";
import { MAX_SOUND_MB } from "../../rules/limits.ts";
import { CUES, MUSIC, PADS, type Slot } from "../../rules/sound-slots.ts";
import { shipped } from "../sound/files.ts";
import { useConsole } from "./context.ts";

const t = translator("sound");
const slotName = translator("soundSlot");

const GROUPS = [
  ["music", MUSIC],
  ["cues", CUES],
  ["pads", PADS],
] as const;

interface RowProps {
  slot: Slot;
  listening: boolean;
  onListen(on: boolean): void;
}

function SlotRow({ slot, listening, onListen }: RowProps): ReactNode {
  const { id, sound, soundFiles, url } = useConsole();
  const [problem, setProblem] = useState<string | null>(null);
  const [media, name] = [sound.own[slot], soundFiles.names[slot]];
  const src = media ? url(media) : shipped(sound.mood, slot).src;
  const named = { slot: slotName(slot) };
  const shown = problem ?? (media && soundFiles.failed.includes(media) ? t("unplayable") : null);

  const over = useEffectEvent((failed: boolean) => {
    onListen(false);
    setProblem(failed ? t("unplayable") : null);
  });
  useEffect(() => {
    if (!listening) return;
    const playing = stream(src, { channel: "cues" });
    void playing.outcome.then((outcome) => outcome === "stopped" || over(outcome === "failed"));
    return () => playing.stop();
  }, [listening, src]);

  const settle = (reply: Reply<unknown>): void => setProblem(reply.ok ? null : reply.message);
  const choose = async ([file]: [File, ...File[]]): Promise<void> => {
    if (file.size > MAX_SOUND_MB * 2 ** 20) setProblem(t("tooLarge", { megabytes: MAX_SOUND_MB }));
    else settle(await upload("POST /api/games/:id/sounds/:slot", { id, slot, query: { name: file.name } }, file));
  };
  const restore = async (): Promise<void> => settle(await request("DELETE /api/games/:id/sounds/:slot", { id, slot }));

  return (
    <li className="slot">
      <Button
        compact
        icon={listening ? "stop" : "play"}
        aria-label={t("listen", named)}
        aria-pressed={listening}
        onClick={() => onListen(!listening)}
      />
      <div className="grow">
        {slotName(slot)}
        {name !== undefined && <p className="small good">{isolate(name)}</p>}
      </div>
      {media && (
        <Button compact icon="undo" aria-label={t("restore", named)} title={t("restore", named)} onClick={restore} />
      )}
      <FileButton
        compact
        waits
        icon="plus"
        accept="audio/*,.m4a,.opus,.flac"
        aria-label={t("chooseFor", named)}
        onFiles={choose}
      >
        {t("choose")}
      </FileButton>
      {shown && (
        <p className="small bad" role="alert">
          {shown}
        </p>
      )}
    </li>
  );
}

export function OwnSounds({ onClose }: { onClose(): void }): ReactNode {
  const [listening, setListening] = useState<Slot | null>(null);
  // This makes the mixer, which must be there before the tap that it is to play on.
  useSoundBlocked();
  return (
    <Modal title={t("own")} onClose={onClose}>
      <p className="muted small">{t("ownHelp", { megabytes: MAX_SOUND_MB })}</p>
      {GROUPS.map(([title, slots]) => (
        <div key={title}>
          <h3 className="eyebrow">{t(title)}</h3>
          <ul className="lines">
            {slots.map((slot) => (
              <SlotRow
                key={slot}
                slot={slot}
                listening={listening === slot}
                onListen={(on) => setListening(on ? slot : null)}
              />
            ))}
          </ul>
        </div>
      ))}
    </Modal>
  );
}
