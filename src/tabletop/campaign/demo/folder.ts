import { fileURLToPath } from "node:url";

// The same path from `src/` and from `dist/`.
export const DEMO_FOLDER = fileURLToPath(new URL("../../../../content/campaigns/drowned-bell", import.meta.url));
