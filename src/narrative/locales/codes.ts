import type commands from "./en/commands.json";
import type player from "./en/player.json";
import type script from "./en/script.json";
import type theme from "./en/theme.json";
import type validation from "./en/validation.json";
import type view from "./en/view.json";
import type writer from "./en/writer.json";

declare module "../../text/message.ts" {
  interface Catalogues {
    narrative: typeof commands &
      typeof player &
      typeof script &
      typeof theme &
      typeof validation &
      typeof view &
      typeof writer;
  }
}
