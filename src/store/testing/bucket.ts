import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** S3 on loopback, with the bucket `quiz` alone. */
export async function standInS3() {
  const objects = new Map();
  const server = createServer(async (request, response) => {
    const refuse = (status, code) => response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`);
    const body = await buffer(request);
    const { pathname, searchParams } = new URL(request.url, "http://s3");
    if (!request.headers.authorization?.startsWith("AWS4-HMAC-SHA256 Credential=known/"))
      return refuse(403, "InvalidAccessKeyId");
    if (pathname.split("/")[1] !== "quiz") return refuse(404, "NoSuchBucket");
    if (searchParams.has("list-type")) {
      const key = [...objects.keys()].find((path) => path.startsWith(`/quiz/${searchParams.get("prefix")}`));
      return response.end(
        `<ListBucketResult>${key ? `<Contents><Key>${key}</Key></Contents>` : ""}</ListBucketResult>`,
      );
    }
    if (request.method === "DELETE") return response.writeHead(204).end(void objects.delete(pathname));
    if (request.method === "PUT") objects.set(pathname, body);
    if (!objects.has(pathname)) return refuse(404, "NoSuchKey");
    response.end(request.method === "GET" ? objects.get(pathname) : "");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const endpoint = `http://127.0.0.1:${server.address().port}`;
  return { objects, env: { AWS_ENDPOINT_URL: endpoint, AWS_ACCESS_KEY_ID: "known", AWS_SECRET_ACCESS_KEY: "secret" } };
}
