export function fileUrl(campaign: string, file: string, size: "full" | "small" = "full"): string {
  return `/api/campaigns/${campaign}/files/${file}?size=${size}`;
}
