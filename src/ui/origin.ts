import { useFetched } from "./api.ts";

/** The origin for links that another device opens. The host's own page may well be on localhost. */
export function useReachableOrigin(): string {
  const [origins] = useFetched("GET /api/addresses");
  return (origins?.ok && origins.value[0]) || location.origin;
}
