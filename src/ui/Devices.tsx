import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { Button } from "./Button.tsx";
import { Confirm } from "./Modal.tsx";
import { request, useFetched } from "./request.ts";
import { toast } from "./toasts.tsx";
import { currentLanguage, translator } from "./translator.ts";
import { common, explain } from "./words.ts";

const ASK_MS = 2000;

const t = translator({
  screen: { ru: "Подключённые экраны", en: "Paired screens" },
  console: { ru: "Подключённые телефоны", en: "Paired phones" },
  unknown: { ru: "Неизвестное устройство", en: "An unknown device" },
  unpair: { ru: "Отключить", en: "Unpair" },
  unpairHelp: {
    ru: "{{device}} сразу потеряет доступ к игре. Подключить это устройство можно будет заново.",
    en: "{{device}} will lose the game at once. You can pair it again.",
  },
});

interface Device {
  id: string;
  kind: "screen" | "console";
  browser: string | null;
  pairedAt: number | null;
  online: boolean | null;
}

function nameOf({ browser, pairedAt }: Device): string {
  const style = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
  const when = pairedAt !== null && new Date(pairedAt).toLocaleString(currentLanguage(), style);
  return [browser || t("unknown"), when].filter(Boolean).join(" · ");
}

/** A new path that pairs one device with the room, or null after saying why there is none. */
export async function pairingLink(room: string, kind: Device["kind"]): Promise<string | null> {
  const reply = await request<{ path: string }>("POST", `/api/rooms/${room}/${kind}-link`);
  if (!reply.ok) toast(explain(reply.code), "bad");
  return reply.ok ? reply.value.path : null;
}

interface Props {
  room: string;
  kind: Device["kind"];
  /** Gets a link that no device has used yet. */
  children(path: string): ReactNode;
}

/** The ways to pair a device of one kind, above those that are paired. */
export function Devices({ room, kind, children }: Props): ReactNode {
  const [reply, reload] = useFetched<Device[]>(`/api/rooms/${room}/devices`, ASK_MS);
  const [path, setPath] = useState<string | null>(null);
  const [unpairing, setUnpairing] = useState<Device | null>(null);
  const devices = reply?.ok ? reply.value.filter((device) => device.kind === kind) : [];
  const newest = reply?.ok ? (devices.at(-1)?.id ?? "") : null;
  const renewLink = useEffectEvent(async () => setPath(await pairingLink(room, kind)));
  useEffect(() => {
    if (newest !== null) void renewLink();
  }, [newest]);
  const unpair = async ({ id }: Device): Promise<void> => {
    const done = await request("DELETE", `/api/rooms/${room}/devices/${id}`);
    if (!done.ok) toast(explain(done.code), "bad");
    reload();
  };
  if (reply && !reply.ok) return <p className="banner bad">{explain(reply.code)}</p>;
  return (
    <>
      {path && children(path)}
      {devices.length > 0 && (
        <section className="devices">
          <h3 className="eyebrow">{t(kind)}</h3>
          <ul className="lines">
            {devices.map((device) => (
              <li key={device.id} className="row">
                <span className="grow small">{nameOf(device)}</span>
                {device.online !== null && (
                  <span className={device.online ? "badge good" : "badge"}>
                    {common(device.online ? "online" : "offline")}
                  </span>
                )}
                <Button compact onClick={() => setUnpairing(device)}>
                  {t("unpair")}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {unpairing && (
        <Confirm
          title={`${t("unpair")}?`}
          action={t("unpair")}
          danger
          onConfirm={() => unpair(unpairing)}
          onClose={() => setUnpairing(null)}
        >
          {t("unpairHelp", { device: nameOf(unpairing) })}
        </Confirm>
      )}
    </>
  );
}
