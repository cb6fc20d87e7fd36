import { type ReactNode, useState } from "react";
import type { JudgeStatus } from "../../judge/judge.ts";
import { LANGUAGES } from "../../text/language.ts";
import { Button } from "../../ui/Button.tsx";
import { type Entered, Form, Select, TextField } from "../../ui/fields.tsx";
import { JudgeState, useJudgeStatus } from "../../ui/JudgeState.tsx";
import { Fetched } from "../../ui/Notice.tsx";
import { request, useFetched } from "../../ui/request.ts";
import { toast } from "../../ui/toasts.tsx";
import { translator } from "../../ui/translator.ts";
import { common, explain } from "../../ui/words.ts";
import type { JudgeChoice } from "../server/judge-seat.ts";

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

const t = translator({
  title: { ru: "ИИ-судья", en: "The AI judge" },
  kind: { ru: "Кто проверяет ответы своими словами", en: "Who marks own-words answers" },
  local: {
    ru: "Встроенная модель: без ключа, работает без интернета",
    en: "The built-in model: no key, works offline",
  },
  ollama: { ru: "Модель крупнее: Qwen3 в Ollama, без ключа", en: "A larger model: Qwen3 in Ollama, no key" },
  openai: { ru: "Модель крупнее: OpenAI, по ключу", en: "A larger model: OpenAI, with a key" },
  anthropic: { ru: "Модель крупнее: Anthropic, по ключу", en: "A larger model: Anthropic, with a key" },
  server: {
    ru: "Другой сервер, совместимый с OpenAI (llama.cpp, vLLM)",
    en: "Another OpenAI-compatible server (llama.cpp, vLLM)",
  },
  ollamaHelp: {
    ru: "Сначала выполните на сервере: ollama pull {{model}}",
    en: "First run this on the server: ollama pull {{model}}",
  },
  saveAndCalibrate: { ru: "Сохранить и откалибровать", en: "Save and calibrate" },
  cost: {
    ru: "Новая модель один раз проверит около 900 пробных ответов; платный сервис возьмёт за это деньги. До конца калибровки она только подсказывает.",
    en: "A new model marks about 900 sample answers once, which a paid service charges for. Until that is done it only suggests.",
  },
  none: { ru: "Только ведущий", en: "The host alone" },
  folder: { ru: "Папка с моделью на сервере", en: "The model's folder on the server" },
  folderHelp: {
    ru: "Оставьте пустым, чтобы скачать модель один раз.",
    en: "Leave it empty to download the model once.",
  },
  url: { ru: "Адрес", en: "Address" },
  badAddress: {
    ru: "Нужен адрес вида http://localhost:11434/v1, без пароля, «?» и «#». Для ключа есть своё поле.",
    en: "Give an address such as http://localhost:11434/v1, with no password, “?” or “#”. The key has its own field.",
  },
  model: { ru: "Модель", en: "Model" },
  key: { ru: "Ключ", en: "Key" },
  keyKept: {
    ru: "Ключ сохранён. Оставьте пустым, чтобы не менять.",
    en: "A key is stored. Leave this empty to keep it.",
  },
  saved: { ru: "Выбор судьи сохранён", en: "The choice of judge is saved" },
  learns: {
    ru: "Встроенная модель учится на примерах ответов в деле и на решениях ведущих. Где примеров мало, она только подсказывает.",
    en: "The built-in model learns from a case's example answers and from hosts' rulings. Where there are few, it only suggests.",
  },
  calibration: { ru: "Калибровка", en: "Calibration" },
  calibrate: { ru: "Откалибровать", en: "Calibrate" },
  calibrateHelp: {
    ru: "Модель проверяет набор размеченных ответов, и её уверенность подгоняется под результат.",
    en: "The model marks a labelled set, and its confidence is fitted to how it did.",
  },
});

function ChoiceForm({ choice, onSaved }: { choice: JudgeChoice; onSaved(): void }): ReactNode {
  const [offer, setOffer] = useState(offerOf(choice));
  const preset = PRESETS[offer];
  const { kind } = preset;
  const remote = kind === "openai" || kind === "anthropic";
  const save = async (entered: Entered): Promise<string | undefined> => {
    const texts = ["folder", "url", "model", "key"].map((name) => [name, entered(name).trim() || undefined]);
    const reply = await request("PUT", "/api/judge/settings", { kind, ...Object.fromEntries(texts) });
    if (!reply.ok) return remote && reply.code === "malformed" ? t("badAddress") : explain(reply.code);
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
  const reply = await request("POST", "/api/judge/calibration");
  if (!reply.ok) toast(explain(reply.code), "bad");
}

function toneOf(status: JudgeStatus): "good" | "bad" | "plain" {
  if (status.state === "failed") return "bad";
  return status.state === "ready" && status.calibrated.length === LANGUAGES.length ? "good" : "plain";
}

export function JudgeSettings(): ReactNode {
  const status = useJudgeStatus();
  const choice = useFetched<JudgeChoice>("/api/judge/settings");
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
