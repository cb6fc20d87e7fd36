import { assetUrl, takeSeat } from "../../../live/client/hooks.ts";
import type { ScreenCommand } from "../../rules/commands.ts";
import type { ScreenView } from "../../rules/views/screen.ts";

const room = location.pathname.split("/")[2] ?? "";

export const client = takeSeat<ScreenView, ScreenCommand>(room, "screen");

export function url(media: string): string {
  return assetUrl(room, media);
}
