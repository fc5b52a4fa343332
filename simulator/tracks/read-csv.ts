import Papa from "papaparse";
import { IMPORT_LIMITS, tooLarge } from "../../schemas/problems/limits.ts";
import type { Section } from "./road.ts";

/** Why a file cannot be imported, or what is doubtful in it. Lines count from 1. */
export interface Remark {
  line: number;
  message: string;
}

export class Unreadable extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

interface Row {
  line: number;
  cells: string[];
}

const FIELDS = ["x", "y", "right", "left", "width"] as const;
type Field = (typeof FIELDS)[number];
type Columns = Partial<Record<Field, number>>;

const DELIMITERS = [";", "\t", "|", ",", " "];
/** With no header, what each count of columns means. */
const USUAL_COLUMNS: Record<number, Columns> = {
  2: { x: 0, y: 1 },
  3: { x: 0, y: 1, width: 2 },
  4: { x: 0, y: 1, right: 2, left: 3 },
};
const USUAL_WIDTH = 12;
const WIDEST = 200;
const FURTHEST = 1e8;
const OTHER_UNITS = /^(ft|feet|km|cm|mm|px|yd|mi|deg)$/;
const EXPECTED = "A track needs the columns x_m, y_m, w_tr_right_m and w_tr_left_m.";

/** Thousands are grouped only where a different mark follows as the decimal one, or by spaces: else "1,290" is a guess. */
const GROUPED = /^[+-]?\d{1,3}(?:([,.'])\d{3}(?:\1\d{3})*(?!\1)[,.]\d+|( )\d{3}(?: \d{3})*(?:[,.]\d+)?)$/;

/** A number with a decimal point or a decimal comma. */
function numberIn(cell = ""): number | undefined {
  const bare = cell.normalize("NFKC").replace(/^'|m$/g, "").trimEnd().replace("\u2212", "-");
  const [, mark, space] = GROUPED.exec(bare) ?? [];
  const text = bare.replaceAll(mark ?? space ?? "\0", "").replace(",", ".");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text) : undefined;
}

/** A spreadsheet's errors, such as #N/A, #DIV/0! and ####, start as a comment does, but stand among numbers. */
function isComment(row: Row): boolean {
  const [first = ""] = row.cells;
  return first.startsWith("#") && !(/^#[^\s\d-]/.test(first) && numbersIn(row) > 0) && !/^#(N\/A|\S+[!?])$/.test(first);
}

function numbersIn({ cells }: Row): number {
  return cells.filter((cell) => numberIn(cell) !== undefined).length;
}

function rowsOf(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  for (const raw of Papa.parse<string[]>(text, { delimiter, newline: "\n" }).data) {
    const cells = raw.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
    if (cells.some(Boolean)) rows.push({ line, cells: delimiter === " " ? cells.filter(Boolean) : cells });
    line += raw.join("").split("\n").length;
  }
  return rows;
}

/** By the first delimiter that gives about as many rows of numbers as any: decimal commas would mislead a count of cells. */
function tableOf(text: string): Row[] {
  const plain = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (plain.length > IMPORT_LIMITS.trackCharacters) {
    throw new Unreadable(1, `This is too long for a track: ${tooLarge(IMPORT_LIMITS.trackCharacters)}.`);
  }
  const start = plain.slice(0, 20_000);
  const scores = DELIMITERS.map((each) => rowsOf(start, each).filter((row) => numbersIn(row) > 1).length);
  const best = scores.findIndex((score) => score >= 0.8 * Math.max(...scores));
  return rowsOf(plain, scores[best] ? DELIMITERS[best]! : ",");
}

function wordsOf(title: string): string[] {
  const spaced = title.replace(/([a-z])([A-Z])/g, "$1 $2").toLowerCase();
  return spaced.match(/[a-z]+/g) ?? [];
}

function fieldOf(title: string): Field | undefined {
  const words = wordsOf(title);
  const [side] = words.filter((word) => word === "left" || word === "right");
  if (side) return words.includes("x") || words.includes("y") ? undefined : (side as Field);
  const joined = words.join("").replace(/m$/, "");
  return FIELDS.find((field) => words.includes(field) || joined === field || joined === `wtr${field}`);
}

function headerIn({ line, cells }: Row): Columns | undefined {
  const fields = cells.map(fieldOf);
  if (!fields.includes("x") || !fields.includes("y")) return undefined;
  const columns: Columns = {};
  for (const [index, field] of fields.entries()) {
    if (!field) continue;
    const title = cells[index]!;
    if (field in columns)
      throw new Unreadable(line, `Both "${cells[columns[field]!]}" and "${title}" could be ${field}.`);
    if (wordsOf(title).some((word) => OTHER_UNITS.test(word))) {
      throw new Unreadable(line, `The column "${title}" is not in metres. Convert it first.`);
    }
    columns[field] = index;
  }
  if ("left" in columns === "right" in columns) return columns;
  throw new Unreadable(line, `There is a width for only one side of the track. ${EXPECTED}`);
}

function sectionOf({ line, cells }: Row, columns: Columns): Section {
  function read(field: Field): number {
    const cell = cells[columns[field]!];
    const value = numberIn(cell);
    const isWidth = field !== "x" && field !== "y";
    const name = isWidth && field !== "width" ? `${field} width` : field;
    if (!cell) throw new Unreadable(line, `The ${name} is missing.`);
    if (value === undefined)
      throw new Unreadable(line, `The ${name} must be a plain number, not "${cell.slice(0, 40)}".`);
    const [least, most] = isWidth ? [0, WIDEST] : [-FURTHEST, FURTHEST];
    if (value >= least && value <= most) return value;
    throw new Unreadable(line, `The ${name} must be from ${least} to ${most} m, not ${cell}.`);
  }
  const at: Section["at"] = [read("x"), read("y")];
  const half = "left" in columns ? undefined : ("width" in columns ? read("width") : USUAL_WIDTH) / 2;
  const section = { at, right: half ?? read("right"), left: half ?? read("left") };
  if (section.left + section.right === 0) throw new Unreadable(line, "The track has no width here.");
  return section;
}

function filledCount({ cells }: Row): number {
  return cells.findLastIndex(Boolean) + 1;
}

/** The columns, and the row from which the points begin. */
function layoutOf(rows: readonly Row[]): { columns: Columns; first: number; count: number } {
  const header = rows.findIndex((row) => numbersIn(row) === 0 && headerIn(row));
  if (header >= 0) return { columns: headerIn(rows[header]!)!, first: header + 1, count: rows[header]!.cells.length };
  const first = rows.findIndex((row) => numbersIn(row) > 1);
  const row = rows[first];
  if (!row) throw new Unreadable(1, `This file holds no rows of numbers. ${EXPECTED}`);
  const above = rows[first - 1];
  const count = filledCount(row);
  const columns = USUAL_COLUMNS[count];
  if (columns && !(above && filledCount(above) === count)) return { columns, first, count };
  throw new Unreadable((above ?? row).line, `No header says which columns are x and y. ${EXPECTED}`);
}

/** Reads a centre line, as people and spreadsheets save it. Throws `Unreadable`. */
export function readCentreLine(text: string): { sections: (Section & { line: number })[]; remarks: Remark[] } {
  const rows = tableOf(text);
  const { columns, first, count } = layoutOf(rows);
  const remarks: Remark[] = [];
  if (!("left" in columns || "width" in columns)) {
    remarks.push({ line: 1, message: `The file gives no widths, so the track is ${USUAL_WIDTH} m wide.` });
  }
  const body = rows.slice(first).filter((row) => !isComment(row) && !headerIn(row));
  const isPoint = ({ cells }: Row) =>
    numberIn(cells[columns.x!]) !== undefined || numberIn(cells[columns.y!]) !== undefined;
  const [from, to] = [body.findIndex(isPoint), body.findLastIndex(isPoint)];
  const sections = body.flatMap((row, index) => {
    // Words above and below the points are units, totals or notes. Among them, they are a fault.
    const isTotal = index === to && /^(total|sum|mean|average)/i.test(row.cells[0] ?? "");
    if (isTotal || ((index < from || index > to) && numbersIn(row) < 2)) {
      remarks.push({ line: row.line, message: "This line is not a point, and was left out." });
      return [];
    }
    if (filledCount(row) <= count) return { ...sectionOf(row, columns), line: row.line };
    const cure = "If its numbers have decimal commas, save it with semicolons between them.";
    throw new Unreadable(row.line, `This line has ${filledCount(row)} values for ${count} columns. ${cure}`);
  });
  return { sections, remarks };
}
