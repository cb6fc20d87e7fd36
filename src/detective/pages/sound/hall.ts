import type { ScreenCommand } from "../../rules/commands.ts";
import type { Moment } from "./score.ts";

/** What each part of the player works from. */
export interface Hall extends Moment {
  online: boolean;
  /** The browser wants a click before it plays. */
  blocked: boolean;
  url(media: string): string;
  report(command: ScreenCommand): void;
}
