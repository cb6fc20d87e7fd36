import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { formatDate } from "../text/dates.ts";
import { translator } from "../text/translator.ts";
import { type Output, request, useFetched } from "./api.ts";
import { Button } from "./Button.tsx";
import { Confirm } from "./Modal.tsx";
import { toast } from "./toasts.tsx";
import { common } from "./words.ts";

const ASK_MS = 2000;

const t = translator("devices");

type Device = Output<"GET /api/rooms/:room/devices">[number];

function nameOf({ browser, pairedAt }: Device): string {
  const style = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", hourCycle: "h23" } as const;
  const when = pairedAt !== null && formatDate(pairedAt, style);
  return [browser || t("unknown"), when].filter(Boolean).join(" · ");
}

/** A new path that pairs one device with the room, or null after saying why there is none. */
export async function pairingLink(room: string, kind: Device["kind"]): Promise<string | null> {
  const reply = await request(`POST /api/rooms/:room/${kind}-link`, { room });
  if (!reply.ok) toast(reply.message, "bad");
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
  const [reply, reload] = useFetched("GET /api/rooms/:room/devices", { room }, ASK_MS);
  const [path, setPath] = useState<string | null>(null);
  const [unpairing, setUnpairing] = useState<Device | null>(null);
  const devices = reply?.ok ? reply.value.filter((device) => device.kind === kind) : [];
  const newest = reply?.ok ? (devices.at(-1)?.id ?? "") : null;
  const renewLink = useEffectEvent(async () => setPath(await pairingLink(room, kind)));
  useEffect(() => {
    if (newest !== null) void renewLink();
  }, [newest]);
  const unpair = async ({ id }: Device): Promise<void> => {
    const done = await request("DELETE /api/rooms/:room/devices/:device", { room, device: id });
    if (!done.ok) toast(done.message, "bad");
    reload();
  };
  if (reply && !reply.ok) return <p className="banner bad">{reply.message}</p>;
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
