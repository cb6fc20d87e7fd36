import { type ReactNode, useEffect, useState } from "react";
import { translator } from "../../text/translator.ts";
import { request } from "../../ui/api.ts";
import { useBigScreen } from "../../ui/BigScreen.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { explain } from "../../ui/words.ts";

const ASK_MS = 1000;

const t = translator("tv");

/** Shows a code until a host enters it, and then becomes that game's screen. */
export function Tv(): ReactNode {
  const [code, setCode] = useState("");
  const [trouble, setTrouble] = useState<string | null>(null);
  useBigScreen();
  useEffect(() => {
    let timer: number | undefined;
    const ask = async (token?: string): Promise<void> => {
      const reply = await request("POST /api/screens", { body: { token } });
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
