import type { ReactNode } from "react";
import { translator } from "../text/translator.ts";
import { request } from "./api.ts";
import { Button } from "./Button.tsx";
import { type Entered, Form, LinkField, TextField } from "./fields.tsx";
import { toast } from "./toasts.tsx";

const t = translator("pairScreen");

interface Props {
  room: string;
  origin: string;
  path: string;
  onPaired(): void;
}

/** The two ways to put a room's screen on another device: its code, or a link. */
export function PairScreen({ room, origin, path, onPaired }: Props): ReactNode {
  const pair = async (entered: Entered): Promise<string | undefined> => {
    const reply = await request("POST /api/rooms/:room/screens", { room, body: { code: entered("code") } });
    if (!reply.ok) return reply.message;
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
