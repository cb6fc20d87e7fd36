import { AwsClient } from "aws4fetch";
import { Problem } from "../text/message.ts";

const TIMEOUT_MS = 120_000;

export interface Bucket {
  put(name: string, content: Blob): Promise<void>;
  /** The reply, with its body still to be read. */
  get(name: string): Promise<Response | undefined>;
  remove(name: string): Promise<void>;
  isEmpty(): Promise<boolean>;
}

/** `s3://BUCKET/PREFIX`, with the address and the keys in the variables that AWS's own tools read. */
export function openBucket(location: string, env: Record<string, string | undefined>): Bucket {
  const [, bucket, prefix = ""] = /^s3:\/\/([\w.-]+)(\/[\w./-]*)?$/.exec(location) ?? [];
  if (!bucket) throw new Problem("bucket.bad-location", { location });
  const {
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
    AWS_REGION: region = "us-east-1",
  } = env;
  if (!accessKeyId || !secretAccessKey) throw new Problem("bucket.no-keys");
  const client = new AwsClient({
    accessKeyId,
    secretAccessKey,
    sessionToken: env.AWS_SESSION_TOKEN,
    region,
    service: "s3",
    retries: 3,
  });
  const endpoint = env.AWS_ENDPOINT_URL?.replace(/\/$/, "") ?? `https://s3.${region}.amazonaws.com`;

  const folder = `${prefix.replace(/\/$/, "")}/`;

  const send = async (method: string, path: string, body?: Blob): Promise<Response | undefined> => {
    const response = await client.fetch(`${endpoint}/${bucket}${path}`, {
      method,
      // To be ready for a redirect, `fetch` would keep all of the body in memory.
      ...(body && { body, redirect: "error", window: null }),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (response.ok) return response;
    const code = /<Code>(\w+)</.exec(await response.text())?.[1] ?? response.status;
    if (code === "NoSuchKey") return undefined;
    throw new Problem("bucket.refused", { location, method, code });
  };
  const ask = async (method: string, path: string, body?: Blob): Promise<string | undefined> =>
    (await send(method, path, body))?.text();
  const firstKey = new URLSearchParams({ "list-type": "2", "max-keys": "1", prefix: folder.slice(1) });
  return {
    put: async (name, content) => void (await ask("PUT", folder + name, content)),
    get: (name) => send("GET", folder + name),
    remove: async (name) => void (await ask("DELETE", folder + name)),
    isEmpty: async () => !(await ask("GET", `?${firstKey}`))?.includes("<Contents>"),
  };
}
