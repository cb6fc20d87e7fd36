import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import pLimit from "p-limit";

const COST = 2 ** 15;
/** Hashing shares Node's four threads with the files that phones load, so a flood of guesses gets one of them. */
const inTurn = pLimit(1);

function derive(password: string, salt: string, cost: number): Promise<Buffer> {
  const options = { N: cost, p: 3, maxmem: 256 * 1024 * 1024 };
  return inTurn(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
      }),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString("base64url");
  return ["scrypt", COST, salt, (await derive(password, salt, COST)).toString("base64url")].join("$");
}

/** Takes as long with no stored hash, so that the delay does not tell which accounts exist. */
export async function isPassword(password: string, stored: string | null | undefined): Promise<boolean> {
  const [, cost = COST, salt = "", hash = ""] = (stored ?? "").split("$");
  const derived = await derive(password, salt, Number(cost));
  const expected = Buffer.from(hash, "base64url");
  return expected.length === derived.length && timingSafeEqual(expected, derived);
}
