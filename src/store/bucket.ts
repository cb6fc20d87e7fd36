import { AwsClient } from "aws4fetch";
import { Mistake } from "../text/mistake.ts";

const TIMEOUT_MS = 120_000;

export interface Bucket {
  put(name: string, bytes: Uint8Array): Promise<void>;
  get(name: string): Promise<Buffer | undefined>;
  remove(name: string): Promise<void>;
  isEmpty(): Promise<boolean>;
}

/** `s3://BUCKET/PREFIX`, with the address and the keys in the variables that AWS's own tools read. */
export function openBucket(location: string, env: Record<string, string | undefined>): Bucket {
  const [, bucket, prefix = ""] = /^s3:\/\/([\w.-]+)(\/[\w./-]*)?$/.exec(location) ?? [];
  if (!bucket) throw new Mistake(`--files expects s3://BUCKET or s3://BUCKET/PREFIX, not "${location}".`);
  const {
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
    AWS_REGION: region = "us-east-1",
  } = env;
  if (!accessKeyId || !secretAccessKey)
    throw new Mistake("A bucket needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.");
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

  const send = async (method: string, path: string, body?: Uint8Array): Promise<Buffer | undefined> => {
    const response = await client.fetch(`${endpoint}/${bucket}${path}`, {
      method,
      body: body && new Uint8Array(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    if (response.ok) return bytes;
    const code = /<Code>(\w+)</.exec(bytes.toString())?.[1] ?? response.status;
    if (code === "NoSuchKey") return undefined;
    throw new Mistake(`The bucket ${location} refused a ${method} (${code}).`);
  };
  const firstKey = new URLSearchParams({ "list-type": "2", "max-keys": "1", prefix: folder.slice(1) });
  return {
    put: async (name, bytes) => void (await send("PUT", folder + name, bytes)),
    get: (name) => send("GET", folder + name),
    remove: async (name) => void (await send("DELETE", folder + name)),
    isEmpty: async () => !(await send("GET", `?${firstKey}`))?.includes("<Contents>"),
  };
}
