import { type ReactNode, useEffect, useState } from "react";
import { useBigScreen } from "../../ui/BigScreen.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { request } from "../../ui/request.ts";
import { translator } from "../../ui/translator.ts";
import { explain } from "../../ui/words.ts";

const ASK_MS = 1000;

const t = translator({
  title: { ru: "Код этого экрана", en: "This screen's code" },
  help: {
    ru: "Введите его на пульте: кнопка «Экран зала» или «Презентация на другом устройстве».",
    en: "Enter it on your console, under “Hall screen” or “Present on another device”.",
  },
});

type Waiting = { token: string; code: string } | { path: string };

/** Shows a code until a host enters it, and then becomes that game's screen. */
export function Tv(): ReactNode {
  const [code, setCode] = useState("");
  const [trouble, setTrouble] = useState<string | null>(null);
  useBigScreen();
  useEffect(() => {
    let timer: number | undefined;
    const ask = async (token?: string): Promise<void> => {
      const reply = await request<Waiting>("POST", "/api/screens", { token });
      setTrouble(reply.ok ? null : reply.code);
      if (!reply.ok) timer = window.setTimeout(ask, ASK_MS, token);
      else if ("path" in reply.value) location.assign(reply.value.path);
      else {
        setCode(reply.value.code);
        timer = window.setTimeout(ask, ASK_MS, reply.value.token);
      }
    };
    void ask();
    return () => clearTimeout(timer);
  }, []);
  return (
    <main className="tv">
      <Icon name="door" />
      <h1>{t("title")}</h1>
      <output className="figure">
        <span>{code.slice(0, 3)}</span>
        <span>{code.slice(3)}</span>
      </output>
      <p className={trouble ? "bad" : "muted"}>{trouble ? explain(trouble) : t("help")}</p>
    </main>
  );
}
