import type { ReactNode } from "react";
import { Button } from "./Button.tsx";
import { type Entered, Form, LinkField, TextField } from "./fields.tsx";
import { request } from "./request.ts";
import { toast } from "./toasts.tsx";
import { translator } from "./translator.ts";
import { explain } from "./words.ts";

const t = translator({
  how: { ru: "В браузере телевизора откройте", en: "In the TV's own browser, open" },
  code: { ru: "Код с телевизора", en: "The code on the TV" },
  pair: { ru: "Подключить", en: "Pair" },
  paired: { ru: "Экран подключён", en: "The screen is paired" },
  link: { ru: "Ссылка для другого устройства", en: "A link for another device" },
  linkHelp: {
    ru: "Она подключает один экран этой игры и больше ничего не открывает.",
    en: "It pairs one screen with this game, and opens nothing else.",
  },
});

interface Props {
  room: string;
  origin: string;
  path: string;
  onPaired(): void;
}

/** The two ways to put a room's screen on another device: its code, or a link. */
export function PairScreen({ room, origin, path, onPaired }: Props): ReactNode {
  const pair = async (entered: Entered): Promise<string | undefined> => {
    const reply = await request("POST", `/api/rooms/${room}/screens`, { code: entered("code") });
    if (!reply.ok) return explain(reply.code);
    onPaired();
    toast(t("paired"), "good");
    return undefined;
  };
  return (
    <div className="pair-screen stack">
      <p>
        {t("how")} <strong>{origin.replace("http://", "")}/tv</strong>
      </p>
      <Form className="inline" onSubmit={pair}>
        <TextField
          label={t("code")}
          name="code"
          maxLength={20}
          autoCapitalize="characters"
          spellCheck={false}
          required
        />
        <Button type="submit">{t("pair")}</Button>
      </Form>
      <LinkField label={t("link")} help={t("linkHelp")} value={origin + path} />
    </div>
  );
}
