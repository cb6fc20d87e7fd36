import { translator } from "../../../text/translator.ts";
import type { IconName } from "../../../ui/Icon.tsx";
import type { RoomView } from "../../rules/views/room.ts";

const t = translator("rules");

/** The five rules of the night. */
export function ruleCards({
  sure,
}: Pick<RoomView["scheme"], "sure">): { icon: IconName; title: string; more: string }[] {
  return (["search", "lock", sure ? "star" : "bulb", "crown", "clock"] as const).map((icon) => ({
    icon,
    title: t(icon),
    more: t(`${icon}More`, { ...sure }),
  }));
}
