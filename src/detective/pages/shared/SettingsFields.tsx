import type { ReactNode } from "react";
import { translator } from "../../../text/translator.ts";
import { type Entered, Switch, TextArea, TextField } from "../../../ui/fields.tsx";
import { byStage, STAGES } from "../../case/case.ts";
import { kindName } from "../../locales/game.ts";
import { MAX_CAPTION, MAX_HINT_PRICE, MAX_NOTE, MAX_TEAMS, MAX_VENUE, STAGE_MINUTES } from "../../rules/limits.ts";
import type { Settings } from "../../rules/settings.ts";

const t = translator("settingsFields");

/** `frozen` leaves out what cannot change once the game has started. */
export function SettingsFields({ settings, frozen }: { settings: Settings; frozen?: boolean }): ReactNode {
  return (
    <>
      <div className="columns">
        <TextField label={t("date")} name="date" type="date" max="9999-12-31" defaultValue={settings.date} />
        <TextField label={t("venue")} name="venue" maxLength={MAX_VENUE} defaultValue={settings.venue} />
        <TextField
          label={t("maxTeams")}
          name="maxTeams"
          type="number"
          min={2}
          max={MAX_TEAMS}
          defaultValue={settings.maxTeams}
          required
        />
      </div>
      {frozen ? (
        <p className="muted">{t("frozen")}</p>
      ) : (
        <>
          <div className="columns">
            {STAGES.map((stage) => (
              <TextField
                key={stage}
                label={t("minutes", { stage: kindName(stage) })}
                name={`minutes${stage}`}
                type="number"
                {...STAGE_MINUTES}
                step={0.5}
                defaultValue={settings.minutes[stage]}
                required
              />
            ))}
            <TextField
              label={t("hintPrice")}
              name="hintPrice"
              type="number"
              min={0}
              max={MAX_HINT_PRICE}
              defaultValue={settings.hintPrice}
              required
            />
            <TextField
              label={t("threshold")}
              help={t("thresholdHelp")}
              name="threshold"
              type="number"
              min={50}
              max={100}
              defaultValue={Math.round(settings.threshold * 100)}
              required
            />
          </div>
          <div>
            {(["sure", "tieBreak", "noInternet"] as const).map((name) => (
              <Switch key={name} label={t(name)} name={name} defaultChecked={settings[name]} />
            ))}
          </div>
        </>
      )}
      <TextField
        label={t("photoCaption")}
        name="photoCaption"
        maxLength={MAX_CAPTION}
        defaultValue={settings.photoCaption}
      />
      <TextArea label={t("nextGame")} name="nextGame" rows={2} maxLength={MAX_NOTE} defaultValue={settings.nextGame} />
    </>
  );
}

export function readSettings(entered: Entered, before: Settings): Settings {
  const plain = {
    date: entered("date"),
    venue: entered("venue"),
    maxTeams: Number(entered("maxTeams")),
    photoCaption: entered("photoCaption"),
    nextGame: entered("nextGame"),
  };
  if (entered("threshold") === "") return { ...before, ...plain };
  return {
    ...plain,
    minutes: byStage((stage) => Number(entered(`minutes${stage}`))),
    hintPrice: Number(entered("hintPrice")),
    threshold: Number(entered("threshold")) / 100,
    sure: entered("sure") !== "",
    tieBreak: entered("tieBreak") !== "",
    noInternet: entered("noInternet") !== "",
  };
}
