import { gunzipSync, inflateSync } from "node:zlib";
import { Decompress } from "fzstd";
import type { Entry } from "../reading/entry.ts";
import { Json } from "../reading/json.ts";
import { quoted } from "../reading/place.ts";
import type { Xml } from "../reading/xml.ts";
import { partOf, partsOf } from "./parts.ts";

const BYTES_PER_CELL = 4;

/** The gids of a layer, row by row. `left` and `top` are in tiles, and may be negative in an infinite map. */
export interface Cells {
  left: number;
  top: number;
  width: number;
  height: number;
  gids: Uint32Array;
}

const ZSTD_FRAME = Buffer.from([0x28, 0xb5, 0x2f, 0xfd]);
const ZSTD_USUAL_WINDOW = 8 * 2 ** 20;
const ZSTD_SMALL_BLOCK = 2 ** 14;

/** The memory that the frame at `start` asks for: its window, or else its whole content. RFC 8878, 3.1.1.1. */
function zstdWindow(packed: Buffer, start: number): number {
  const flags = packed[start + 4] ?? 0;
  if (!(flags & 0x20)) return 2 ** (10 + ((packed[start + 5] ?? 0) >> 3));
  const from = start + 5 + ((1 << (flags & 3)) >> 1);
  return packed.subarray(from, from + (1 << (flags >> 6))).reduceRight((size, byte) => size * 256 + byte, 0);
}

/** The decoder moves its whole window for each block, so both the window and the count of blocks are bounded. */
function unzstd(packed: Buffer, { maxOutputLength }: { maxOutputLength: number }): Buffer {
  for (let start = packed.indexOf(ZSTD_FRAME); start >= 0; start = packed.indexOf(ZSTD_FRAME, start + 1)) {
    if (zstdWindow(packed, start) > Math.max(ZSTD_USUAL_WINDOW, maxOutputLength)) throw new RangeError();
  }
  const parts: Buffer[] = [];
  let length = 0;
  new Decompress((part) => {
    length += part.length;
    if (length > maxOutputLength) throw new RangeError();
    if (parts.length > 256 + maxOutputLength / ZSTD_SMALL_BLOCK) throw new Error("too many blocks");
    parts.push(Buffer.from(part));
  }).push(packed, true);
  return Buffer.concat(parts);
}

const UNPACKERS = new Map<string, typeof unzstd>([
  ["", (bytes) => bytes],
  ["gzip", gunzipSync],
  ["zlib", inflateSync],
  ["zstd", unzstd],
]);

/** Unpacking stops at the size that the layer claims, so a small file cannot fill the memory. */
function unpack(text: string, compression: string, count: number, at: Entry): number[] | Uint32Array {
  const unpacker = UNPACKERS.get(compression) ?? at.refuse(`Sortie cannot unpack ${quoted(compression)} tiles.`);
  let bytes: Buffer;
  try {
    bytes = unpacker(Buffer.from(text, "base64"), { maxOutputLength: Math.max(1, count * BYTES_PER_CELL) });
  } catch (error) {
    const cause =
      error instanceof RangeError ? `unpack to more than its ${count} cells` : `are not sound ${compression} data`;
    return at.refuse(`The layer's tiles ${cause}.`);
  }
  return new Uint32Array(Math.floor(bytes.length / BYTES_PER_CELL)).map((_, index) =>
    bytes.readUInt32LE(index * BYTES_PER_CELL),
  );
}

/** `format` has the encoding, and `holder` the data: they differ for a chunk. */
function gidsOf(format: Entry, holder: Entry, count: number): ArrayLike<number> {
  const encoding = format.text("encoding");
  if (encoding === "base64") {
    const text = holder instanceof Json ? (holder.text("data") ?? "") : (holder as Xml).content;
    return unpack(text, format.text("compression") ?? "", count, holder);
  }
  if (holder instanceof Json) return holder.get("data").numbers();
  if (!encoding) return (holder as Xml).all("tile").map((tile) => tile.number("gid") ?? 0);
  if (encoding !== "csv") format.refuse(`Sortie cannot read tiles encoded as ${quoted(encoding)}.`);
  const cells = (holder as Xml).content.match(/[^\s,]+/g) ?? [];
  return cells.map((cell) =>
    /^\d+$/.test(cell) ? Number(cell) : holder.refuse(`${quoted(cell)} is not a tile's number.`),
  );
}

export function readCells(layer: Entry, map: Entry, spend: (cells: number) => void): Cells {
  const format = layer instanceof Json ? layer : (partOf(layer, "data") ?? layer.refuse("This layer has no <data>."));
  const chunks = partsOf(format, "chunk", "chunks");
  const whole = (entry: Entry, name: string, number: number) =>
    Number.isInteger(number) ? number : entry.refuse(`"${name}" must be a whole number.`);
  const isChunked = chunks.length > 0 || (map.flag("infinite") && !(layer instanceof Json && layer.has("data")));
  const pieces = (isChunked ? chunks : [format]).map((holder) => {
    const sized = isChunked ? holder : layer.text("width") ? layer : map;
    const [x = 0, y = 0] = ["x", "y"].map((name) => (isChunked ? whole(holder, name, holder.number(name) ?? 0) : 0));
    const [width = 0, height = 0] = ["width", "height"].map((name) => whole(sized, name, sized.size(name)));
    return { holder, x, y, width, height };
  });
  if (pieces.length === 0) return { left: 0, top: 0, width: 0, height: 0, gids: new Uint32Array() };
  const least = (of: (piece: (typeof pieces)[0]) => number) =>
    pieces.reduce((low, each) => Math.min(low, of(each)), Infinity);
  const [left, top] = [least(({ x }) => x), least(({ y }) => y)];
  const width = -least((piece) => -piece.x - piece.width) - left;
  const height = -least((piece) => -piece.y - piece.height) - top;
  spend(
    Math.max(
      width * height,
      pieces.reduce((sum, piece) => sum + piece.width * piece.height, 0),
    ),
  );
  const gids = new Uint32Array(width * height);
  for (const piece of pieces) {
    const count = piece.width * piece.height;
    const own = gidsOf(format, piece.holder, count);
    if (own.length !== count) {
      piece.holder.refuse(`There are ${own.length} tiles here, but ${piece.width} by ${piece.height} needs ${count}.`);
    }
    for (let index = 0; index < count; index++) {
      const row = piece.y - top + Math.floor(index / piece.width);
      gids[row * width + piece.x - left + (index % piece.width)] = own[index] ?? 0;
    }
  }
  return { left, top, width, height, gids };
}
