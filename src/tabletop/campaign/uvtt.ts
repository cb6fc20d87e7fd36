import { z } from "zod";
import { decodeText } from "../../text/decode.ts";
import { type Code, Problem } from "../../text/message.ts";
import { clamp, distance, type Point, type Segment, segmentsOf } from "./geometry.ts";
import { hasMoreThan, mustFit, readJson } from "./json.ts";
import { LIMITS } from "./limits.ts";

export const mapWarning = z.object({
  code: z.enum([
    "format",
    "outside",
    "zero-length",
    "no-picture",
    "picture-path",
    "guessed-size",
    "picture-shape",
    "skipped",
  ]),
  count: z.int(),
});
export type MapWarning = z.infer<typeof mapWarning>;

/** A Universal VTT file, in cells from the picture's corner. */
export interface UniversalMap {
  columns: number | null;
  rows: number | null;
  pixelsPerGrid: number | null;
  walls: Segment[];
  objectWalls: Segment[];
  doors: { from: Point; to: Point; open: boolean }[];
  lights: { at: Point; range: number; color: string; power: number }[];
  /** How many the file lists, with those that could not be placed. */
  listed: { doors: number; lights: number };
  bakedLight: boolean;
  warnings: MapWarning[];
}

const KNOWN_FORMATS = [0.2, 0.3, 1];
const MOST_CELLS = 2000;
const MOST_VALUES = 20 * LIMITS.walls;
const MOST_TEXT_BYTES = 2 * LIMITS.documentBytes;
const LONG_PICTURE = 2 ** 16;
const LEAST_MEASURE = 0.01;
/** No base64 holds these signs, and every path or address holds one near its start. */
const PICTURE_PATH = /^[^.:\\]{0,1000}[.:\\]/;

const number = z.union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())]);
const coordinate = number.pipe(z.number().min(-1e5).max(1e5));
const xy = z.object({ x: coordinate, y: coordinate });
const lines = z.array(z.array(xy)).nullish();

const file = z.object({
  format: z.unknown().optional(),
  resolution: z
    .object({ map_origin: xy.nullish(), map_size: xy.nullish(), pixels_per_grid: number.nullish() })
    .nullish(),
  line_of_sight: lines,
  objects_line_of_sight: lines,
  portals: z
    .array(
      z.object({
        position: xy.nullish(),
        bounds: z.array(xy).nullish(),
        rotation: number.nullish(),
        closed: z.boolean().nullish(),
      }),
    )
    .nullish(),
  lights: z
    .array(
      z.object({
        position: xy.nullish(),
        range: number.nullish(),
        intensity: number.nullish(),
        color: z.string().nullish(),
      }),
    )
    .nullish(),
  environment: z.object({ baked_lighting: z.boolean().nullish() }).nullish(),
  image: z.string().nullish(),
});

/** A long picture is cut out before the text is decoded, which would copy it several times, at two bytes a letter. */
function cutOutPicture(bytes: Buffer): { rest: Buffer; picture?: string } {
  const raw = bytes.toString("latin1");
  for (const { 1: name = "", 2: picture = "", index } of raw.matchAll(/("image"\s*:\s*")([^"]*)/g)) {
    if (picture.length < LONG_PICTURE) continue;
    const start = index + name.length;
    const rest = Buffer.concat([bytes.subarray(0, start), Buffer.from("cut"), bytes.subarray(start + picture.length)]);
    return {
      rest,
      picture: picture.includes("\\")
        ? String(readJson(raw.slice(start - 1, start + picture.length + 1), "badFile.map-picture"))
        : picture,
    };
  }
  return { rest: bytes };
}

function parse(bytes: Buffer, name: string): z.infer<typeof file> {
  const { rest, picture } = cutOutPicture(bytes);
  if (rest.length > MOST_TEXT_BYTES) throw new Problem("badFile.map-text", { limit: MOST_TEXT_BYTES / 2 ** 20 });
  const text = decodeText(rest, name);
  if (!/^\s*\{/.test(text)) throw new Problem("badFile.map-not-json");
  // Counted before parsing, which a file of millions of points would drag out. Base64 holds none of these signs.
  if (hasMoreThan(MOST_VALUES, /[,[{]/g, text)) throw new Problem("badFile.map-walls", { limit: LIMITS.walls });
  const data = mustFit(file, readJson(text, "badFile.map-cut-short"), "badFile.map-malformed");
  if (!data.resolution && !data.line_of_sight && !data.objects_line_of_sight && !data.image) {
    throw new Problem("badFile.map-empty");
  }
  return { ...data, image: picture ?? data.image };
}

/** Eight digits put the alpha first. */
function colorOf(written: string | null | undefined): string {
  const digits = /^#?(?:[0-9a-f]{2})?([0-9a-f]{6})$/i.exec(written?.trim() ?? "")?.[1];
  return `#${digits?.toLowerCase() ?? "ffd9a0"}`;
}

function positive(value: number | null | undefined, tooMuch: Code, limit: number): number | null {
  if (value && value > limit) throw new Problem(tooMuch, { limit });
  return value && value >= LEAST_MEASURE ? value : null;
}

/** The picture is in base64. */
export function readUniversalMap(bytes: Buffer, name: string): UniversalMap & { picture: string | null } {
  const { resolution, portals, lights, image, ...rest } = parse(bytes, name);
  const origin = resolution?.map_origin ?? { x: 0, y: 0 };
  const place = ({ x, y }: z.infer<typeof xy>): Point => [x - origin.x, y - origin.y];
  const [walls = [], objectWalls = []] = [rest.line_of_sight, rest.objects_line_of_sight].map((group) =>
    (group ?? []).flatMap((line) => segmentsOf(line.map(place))),
  );
  const listed = { doors: portals?.length ?? 0, lights: lights?.length ?? 0 };
  positive(walls.length + objectWalls.length + listed.doors, "badFile.map-walls", LIMITS.walls);
  positive(listed.lights, "badFile.map-lights", LIMITS.lights);

  const doors = (portals ?? []).flatMap(({ bounds, position, rotation, closed }) => {
    const [from, to] = [bounds?.[0], bounds?.at(-1)].map((end) => end && place(end));
    const open = closed === false;
    if (from && to && distance(from, to) > 0) return [{ from, to, open }];
    if (!position) return [];
    const [[x, y], angle] = [place(position), rotation ?? 0];
    const end = (side: number): Point => [x + side * Math.cos(angle), y + side * Math.sin(angle)];
    return [{ from: end(-0.5), to: end(0.5), open }];
  });
  const lamps = (lights ?? []).flatMap(({ position, range, color, intensity }) =>
    position
      ? [
          {
            at: place(position),
            range: clamp(range ?? 4, 0.1, 100),
            color: colorOf(color),
            power: clamp(intensity ?? 1, 0, 2),
          },
        ]
      : [],
  );
  const encoded = image?.trim().replace(/^data:[^,]*,/, "") ?? "";
  const isPath = PICTURE_PATH.test(encoded);
  const counts: [MapWarning["code"], number][] = [
    ["format", Number(rest.format !== undefined && !KNOWN_FORMATS.includes(number.safeParse(rest.format).data ?? 0))],
    ["zero-length", [...walls, ...objectWalls].filter(([from, to]) => distance(from, to) === 0).length],
    ["skipped", listed.doors - doors.length + listed.lights - lamps.length],
    ["no-picture", Number(encoded === "")],
    ["picture-path", Number(isPath)],
  ];
  return {
    columns: positive(resolution?.map_size?.x, "badFile.map-cells", MOST_CELLS),
    rows: positive(resolution?.map_size?.y, "badFile.map-cells", MOST_CELLS),
    pixelsPerGrid: positive(resolution?.pixels_per_grid, "badFile.map-cell-size", LIMITS.cellPixels),
    walls,
    objectWalls,
    doors,
    lights: lamps,
    listed,
    bakedLight: rest.environment?.baked_lighting ?? false,
    picture: encoded === "" || isPath ? null : encoded,
    warnings: counts.flatMap(([code, count]) => (count > 0 ? [{ code, count }] : [])),
  };
}
