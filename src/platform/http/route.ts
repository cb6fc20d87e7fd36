import type { FastifyReply, FastifyRequest } from "fastify";
import { z } from "zod";
import { findLanguage, type Language } from "../../text/language.ts";
import type { Api } from "./api.ts";
import { type Received, receive } from "./receive.ts";

export type RouteName = `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;

type ParamOf<Name> = Name extends `${string}/:${infer Rest}`
  ? Rest extends `${infer Param}/${infer Tail}`
    ? Param | ParamOf<`/${Tail}`>
    : Rest
  : Name extends `${string}*`
    ? "*"
    : never;
export type Params<Name> = Record<ParamOf<Name>, string>;

type Schema = z.ZodType | undefined;
type Parsed<Given extends Schema> = Given extends z.ZodType ? z.output<Given> : undefined;

interface Spec<Name, Caller, Query, Body, Response, Limit> {
  /** For the OpenAPI document. A route with none, such as a one-time link, is left out of it. */
  summary?: string;
  /** Admits the caller or throws, before the body is read. */
  who(request: FastifyRequest<{ Params: Params<Name> }>): Caller | Promise<Caller>;
  query?: Query;
  body?: Body;
  /** With none, the reply is `{}`, unless the handler sends another. */
  response?: Response;
  /** The most bytes in a JSON body, where the usual megabyte is too few. */
  bodyLimit?: number;
  /** The most bytes in a body that goes to the disk unread. `body` then only describes it: the handler checks it. */
  upload?: Limit;
}

interface Call<Name, Caller, Query extends Schema, Body extends Schema, Limit> {
  who: Caller;
  params: Params<Name>;
  query: Parsed<Query>;
  body: Limit extends number ? Received : Parsed<Body>;
  language: Language;
  request: FastifyRequest;
  reply: FastifyReply;
}

export interface Route<Name extends RouteName = RouteName, Query = Schema, Body = Schema, Response = Schema> {
  name: Name;
  schemas: { query: Query | undefined; body: Body | undefined; response: Response | undefined };
  /** Uploads wait in `scratch`. */
  addTo(app: Api, scratch: string): void;
}

/** Each feature adds its routes here, and that is how pages know their types. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to
export interface Routes {}

export type RouteOf<Make extends (...needs: never[]) => Route[]> = ReturnType<Make>[number];

export function languageOf({ headers }: Pick<FastifyRequest, "headers">): Language {
  return findLanguage(...(headers["accept-language"] ?? "").split(/[,;]/)) ?? "en";
}

export function route<
  const Name extends RouteName,
  Caller,
  Query extends Schema = undefined,
  Body extends Schema = undefined,
  Response extends Schema = undefined,
  Limit extends number | undefined = undefined,
>(
  name: Name,
  spec: Spec<Name, Caller, Query, Body, Response, Limit>,
  handle: (
    call: Call<Name, Caller, Query, Body, Limit>,
  ) => Response extends z.ZodType
    ? FastifyReply | z.output<Response> | Promise<FastifyReply | z.output<Response>>
    : unknown,
): Route<Name, Query, Body, Response> {
  const { summary, query, body, response, bodyLimit, upload } = spec;
  const [method = "", url = ""] = name.split(" ");
  const params = [...url.matchAll(/(?<=:)\w+|\*/g)].map(([param]) => [param, z.string()]);
  const schema = {
    ...(summary ? { summary } : { hide: true }),
    ...(params.length > 0 && { params: z.object(Object.fromEntries(params)) }),
    ...(query && { querystring: query }),
    ...(body && { body }),
    ...(response && { response: { 200: response } }),
  };
  type Request = FastifyRequest<{ Params: Params<Name> }>;
  const callers = new WeakMap<Request, Caller>();

  const add = (app: Api, scratch: string): unknown =>
    app.withTypeProvider().route<{ Params: Params<Name> }>({
      method,
      url,
      schema,
      ...(bodyLimit && { bodyLimit }),
      ...(upload && { validatorCompiler: skippingBody(app) }),
      onRequest: async (request: Request) => void callers.set(request, await spec.who(request)),
      async handler(request: Request, reply: FastifyReply) {
        const { params, query } = request;
        const call = { who: callers.get(request), params, query, language: languageOf(request), request, reply };
        // Fastify has parsed each part by the schema that types it.
        const answer = async (body: unknown): Promise<unknown> =>
          handle({ ...call, body } as Parameters<typeof handle>[0]);
        const result = await (upload ? receive(request.raw, upload, scratch, answer) : answer(request.body));
        return reply.sent ? reply : response ? result : {};
      },
    });

  const addTo = (app: Api, scratch: string): void => {
    if (!upload) return void add(app, scratch);
    void app.register(async (scope) => {
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser("*", (_, __, done) => done(null));
      add(scope.withTypeProvider(), scratch);
    });
  };
  return { name, schemas: { query, body, response }, addTo };
}

function skippingBody({ validatorCompiler }: Api): NonNullable<Api["validatorCompiler"]> {
  return (part) => (part.httpPart !== "body" && validatorCompiler?.(part)) || (() => true);
}
