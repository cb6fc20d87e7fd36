import type { ReactNode } from "react";
import { type Entered, Switch, TextArea, TextField } from "../../../ui/fields.tsx";
import { translator } from "../../../ui/translator.ts";
import { byStage, STAGES } from "../../case/case.ts";
import { words } from "../../locales/game.ts";
import { MAX_CAPTION, MAX_HINT_PRICE, MAX_NOTE, MAX_TEAMS, MAX_VENUE, STAGE_MINUTES } from "../../rules/limits.ts";
import type { Settings } from "../../rules/settings.ts";

const t = translator({
  date: { ru: "Дата", en: "Date" },
  venue: { ru: "Площадка", en: "Venue" },
  maxTeams: { ru: "Число команд, не больше", en: "Number of teams, at most" },
  minutes: { ru: "{{stage}}, минут", en: "{{stage}}, minutes" },
  hintPrice: { ru: "Цена подсказки", en: "Price of the hint" },
  threshold: { ru: "Порог уверенности ИИ, %", en: "The AI's threshold, %" },
  thresholdHelp: { ru: "Ниже порога решает ведущий.", en: "Below it, the host decides." },
  sure: { ru: "Тумблер «Уверен» в ставке", en: "The “sure” switch on the bet" },
  tieBreak: { ru: "При равенстве выше тот, кто раньше сдал этап 4", en: "In a tie, the earlier stage-4 hand-in wins" },
  noInternet: {
    ru: "В зале нет интернета: выдать запасной документ",
    en: "No internet at the venue: release the fallback document",
  },
  photoCaption: { ru: "Подпись на фото-слайде", en: "Caption of the photo slide" },
  nextGame: { ru: "Анонс следующей игры", en: "Announcement of the next game" },
  frozen: { ru: "Игра началась, и правила больше не меняются.", en: "The game has started, so its rules are frozen." },
});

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
                label={t("minutes", { stage: words(`kind${stage}`) })}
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
