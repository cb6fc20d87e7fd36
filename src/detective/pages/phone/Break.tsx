import type { ReactNode } from "react";
import { useServerTime } from "../../../live/client/hooks.ts";
import { translator } from "../../../text/translator.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Countdown } from "../shared/Countdown.tsx";
import { usePhone } from "./context.ts";

const t = translator("phoneBreak");

/** For players who have stepped outside, and cannot see the screen. */
export function Break({ endsAt }: { endsAt: number }): ReactNode {
  const { phone } = usePhone();
  const over = useServerTime(phone) >= endsAt;
  return (
    <p className="banner break">
      <Icon name="clock" />
      <span className="grow" role="status">
        <strong>{t(over ? "over" : "on")}</strong> {t(over ? "comeBack" : "backIn")}
      </span>
      {!over && <Countdown client={phone} timer={{ endsAt, pausedAt: null }} />}
    </p>
  );
}
