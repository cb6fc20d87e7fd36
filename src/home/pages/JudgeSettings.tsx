import { type ReactNode, useState } from "react";
import type { WordedStatus } from "../../judge/status.ts";
import { LANGUAGES } from "../../text/language.ts";
import { translator } from "../../text/translator.ts";
import { request, useFetched } from "../../ui/api.ts";
import { Button } from "../../ui/Button.tsx";
import { type Entered, Form, Select, TextField } from "../../ui/fields.tsx";
import { JudgeState, uncalibrated, useJudgeStatus } from "../../ui/JudgeState.tsx";
import { Fetched } from "../../ui/Notice.tsx";
import { toast } from "../../ui/toasts.tsx";
import { common, explain } from "../../ui/words.ts";
import type { JudgeChoice } from "../server/judge-manager.ts";

const OFFERS = ["local", "ollama", "openai", "anthropic", "server", "none"] as const;
type Offer = (typeof OFFERS)[number];

const PRESETS: Record<Offer, Pick<JudgeChoice, "kind" | "url" | "model">> = {
  local: { kind: "local" },
  ollama: { kind: "openai", url: "http://localhost:11434/v1", model: "qwen3:4b-instruct" },
  openai: { kind: "openai", url: "https://api.openai.com/v1", model: "gpt-4.1-mini" },
  anthropic: { kind: "anthropic", url: "https://api.anthropic.com", model: "claude-haiku-4-5" },
  server: { kind: "openai" },
  none: { kind: "none" },
};

function offerOf({ kind, url }: JudgeChoice): Offer {
  if (kind !== "openai") return kind;
  return OFFERS.find((offer) => PRESETS[offer].kind === kind && PRESETS[offer].url === url) ?? "server";
}

const t = translator("judgeSettings");

function ChoiceForm({ choice, onSaved }: { choice: JudgeChoice; onSaved(): void }): ReactNode {
  const [offer, setOffer] = useState(offerOf(choice));
  const preset = PRESETS[offer];
  const { kind } = preset;
  const remote = kind === "openai" || kind === "anthropic";
  const save = async (entered: Entered): Promise<string | undefined> => {
    const [folder, url, model, key] = ["folder", "url", "model", "key"].map(
      (name) => entered(name).trim() || undefined,
    );
    const body = remote ? { kind, url: url ?? "", model, key } : { kind, folder };
    const reply = await request("PUT /api/judge/settings", { body });
    if (!reply.ok) return remote && reply.code === "malformed" ? t("badAddress") : reply.message;
    toast(t("saved"), "good");
    onSaved();
    return undefined;
  };
  if (choice.fixed) return <p className="muted">{explain("judge-fixed")}</p>;
  const stored = offer === offerOf(choice) ? choice : undefined;
  return (
    <Form onSubmit={save}>
      <Select
        label={t("kind")}
        help={offer === "ollama" ? t("ollamaHelp", { model: preset.model ?? "" }) : undefined}
        value={offer}
        onChange={({ target }) => setOffer(OFFERS[target.selectedIndex] ?? "local")}
      >
        {OFFERS.map((option) => (
          <option key={option} value={option}>
            {t(option)}
          </option>
        ))}
      </Select>
      {kind === "local" && (
        <TextField label={t("folder")} help={t("folderHelp")} name="folder" defaultValue={stored?.folder} />
      )}
      {remote && (
        <div className="columns" key={offer}>
          <TextField label={t("url")} name="url" type="url" defaultValue={(stored ?? preset).url} required />
          <TextField label={t("model")} name="model" defaultValue={(stored ?? preset).model} />
          <TextField
            label={t("key")}
            help={stored?.hasKey ? t("keyKept") : undefined}
            name="key"
            type="password"
            autoComplete="new-password"
          />
        </div>
      )}
      {remote && <p className="muted small">{t("cost")}</p>}
      <div className="row">
        <Button type="submit">{remote ? t("saveAndCalibrate") : common("save")}</Button>
      </div>
    </Form>
  );
}

async function calibrate(): Promise<void> {
  const reply = await request("POST /api/judge/calibration");
  if (!reply.ok) toast(reply.message, "bad");
}

function toneOf(status: WordedStatus): "good" | "bad" | "plain" {
  if (status.state === "failed") return "bad";
  return status.state === "ready" && uncalibrated(status, LANGUAGES).length === 0 ? "good" : "plain";
}

export function JudgeSettings(): ReactNode {
  const status = useJudgeStatus();
  const choice = useFetched("GET /api/judge/settings");
  return (
    <section className="card stack">
      <h2>{t("title")}</h2>
      {status && (
        <div className={`banner ${toneOf(status)}`}>
          <JudgeState status={status} languages={LANGUAGES} />
          {status.state === "ready" && <span className="badge">{status.model}</span>}
        </div>
      )}
      <Fetched fetched={choice}>{(value) => <ChoiceForm choice={value} onSaved={choice[1]} />}</Fetched>
      {status?.state === "ready" && status.learns && <p className="muted small">{t("learns")}</p>}
      {status?.state === "ready" && !status.learns && (
        <div className="stack">
          <h3>{t("calibration")}</h3>
          <p className="muted small">{t("calibrateHelp")}</p>
          <div className="row">
            <Button icon="scales" onClick={calibrate}>
              {t("calibrate")}
            </Button>
          </div>
        </div>
      )}
    </section>
  );
}
