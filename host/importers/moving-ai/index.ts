import { counted } from "../../../common/counted.ts";
import type { Importer, Warn } from "../importer.ts";
import { Budget } from "../maps/budget.ts";
import { LevelBuilder } from "../maps/level-builder.ts";
import { type Placed, quoted, Refused } from "../reading/place.ts";
import type { Source } from "../reading/source.ts";

/** Ground (. and G) and swamp are free. Trees, water and what is out of bounds (@ and O) are not. */
const FREE = /[.GS]/g;
const SOLID = /[@OTW]/g;
const UNKNOWN = /[^.GS@OTW]/;

interface Line {
  text: string;
  at: Placed;
}

function linesOf(source: Source): Line[] {
  const lines = source.text
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text: text.trim(), at: source.atLine(index + 1) }));
  return lines.filter(({ text }) => text !== "");
}

function sizeIn(header: readonly Line[], name: string, source: Source): number {
  const line = header.find(({ text }) => text.toLowerCase().split(/\s/)[0] === name);
  if (!line) throw new Refused(source, `The map's header gives no ${name}, as in "${name} 64".`);
  const size = line.text.slice(name.length).trim();
  if (!/^\d+$/.test(size) || Number(size) === 0)
    throw new Refused(line.at, `The ${name} must be a whole number above 0, not ${quoted(size)}.`);
  return Number(size);
}

function tilesIn({ text, at }: Line, width: number): string {
  const unknown = UNKNOWN.exec(text);
  if (unknown) {
    const place = { ...at.place, column: unknown.index + 1 };
    throw new Refused({ place }, `${JSON.stringify(unknown[0])} is no terrain. A map has only . G S @ O T and W.`);
  }
  if (text.length !== width)
    throw new Refused(at, `This row has ${counted(text.length, "cell")}, but the header gives a width of ${width}.`);
  return text.replace(FREE, ".").replace(SOLID, "#");
}

function remarkOnWater(rows: readonly Line[], warn: Warn): void {
  const wet = rows.find(({ text }) => text.includes("W"));
  if (wet) warn(wet.at, "Water (W) cannot be entered from land, so it has become wall.");
}

export const movingAi: Importer = {
  label: "Moving AI grid maps",
  recognises: ({ syntax, text }) =>
    syntax === "text" && /^\s*(type\s+\S+\s+(height|width)|type\s+octile)\s/i.test(text),
  convert(source, around) {
    const lines = linesOf(source);
    const end = lines.findIndex(({ text }) => text.toLowerCase() === "map");
    if (end < 0) throw new Refused(source, 'The header must end with a line that says "map".');
    const [header, rows] = [lines.slice(0, end), lines.slice(end + 1)];
    const [width, height] = [sizeIn(header, "width", source), sizeIn(header, "height", source)];
    const budget = new Budget();
    budget.spend("mapCells", width * height, source);
    const tiles = rows.map((row) => tilesIn(row, width));
    if (rows.length !== height) {
      const message = `The map has ${counted(rows.length, "row")}, but the header gives a height of ${height}.`;
      throw new Refused((rows[height] ?? lines.at(-1))?.at ?? source, message);
    }
    remarkOnWater(rows, around.warn);
    const builder = new LevelBuilder(1, new Map(), source, around, budget);
    builder.addGrid({ id: "tiles", name: "Walls", corner: [0, 0], cell: [1, 1], rows: tiles }, source);
    return {
      levels: [{ title: source.title, key: "", level: { ...builder.finish(), look: "floor" }, sourceObjects: 0 }],
    };
  },
};
