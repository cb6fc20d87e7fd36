import { urlOf } from "../../../ui/api.ts";

export function fileUrl(campaign: string, file: string, size: "full" | "small" = "full"): string {
  return urlOf("GET /api/campaigns/:campaign/files/:file", { campaign, file, query: { size } });
}
