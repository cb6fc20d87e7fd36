import type campaign from "./en/campaign.json";
import type console from "./en/console.json";
import type demo from "./en/demo.json";
import type editor from "./en/editor.json";
import type help from "./en/help.json";
import type refusals from "./en/refusals.json";
import type screen from "./en/screen.json";
import type shared from "./en/shared.json";

declare module "../../text/message.ts" {
  interface Catalogues {
    tabletop: typeof campaign &
      typeof console &
      typeof demo &
      typeof editor &
      typeof help &
      typeof refusals &
      typeof screen &
      typeof shared;
  }
}
