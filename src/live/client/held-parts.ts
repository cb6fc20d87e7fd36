import { fingerprintOf } from "../fingerprint.ts";

/** A shorter part costs little more to send again than to name. */
const LEAST_LENGTH = 200;

/** The end of a socket's address that names the parts which the server need not send. */
export function holdsQuery(view: unknown): string {
  const names = Object.entries(view ?? {}).flatMap(([name, part]) => {
    const json = JSON.stringify(part);
    return json.length < LEAST_LENGTH ? [] : `${name}.${fingerprintOf(json)}`;
  });
  return names.length > 0 ? `&holds=${names.join()}` : "";
}

/** A view that came without its `kept` parts, made whole from the one that the client holds. */
export function withKept(view: object, kept: string[], held: unknown): object {
  return { ...Object.fromEntries(Object.entries(held ?? {}).filter(([name]) => kept.includes(name))), ...view };
}
