import { assetUrl, connectToRoom } from "../../../live/client/hooks.ts";
import type { ScreenCommand } from "../../rules/commands.ts";
import type { ScreenView } from "../../rules/screen-view.ts";

const show = location.pathname.split("/")[2] ?? "";

export const client = connectToRoom<ScreenView, ScreenCommand>(show, "screen");

export function url(file: string): string {
  return assetUrl(show, file);
}
