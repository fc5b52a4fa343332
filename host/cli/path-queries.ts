import type { Problem } from "../../schemas/problems/problem.ts";
import { quoted } from "../importers/reading/place.ts";

/** The start's column and row, then the goal's. Rows count from the top. */
export type TileQuery = [number, number, number, number];

const FIELDS = "bucket, map, width, height, start x, start y, goal x, goal y and length";
/** A map's name may hold spaces, so the numbers are counted from the end. */
const QUERY = /^\d+\s+\S.*?((?:\s+-?\d+){6})\s+\d[\d.,e+-]*$/i;
const LONGEST_LINE = 1000;

/** Reads a Moving AI `.scen` file, for a level of that many tiles. */
export function readQueries(
  file: string,
  text: string,
  columns: number,
  rows: number,
): { queries: TileQuery[]; problems: Problem[] } {
  const queries: TileQuery[] = [];
  const problems: Problem[] = [];
  if (text.trim() === "") problems.push({ severity: "error", file, line: 1, column: 1, message: "The file is empty." });
  for (const [index, untrimmed] of text.split(/\r\n?|\n/).entries()) {
    const line = untrimmed.trim().replace(/\s{2,}/g, " ");
    const say = (severity: Problem["severity"], message: string) =>
      problems.push({ severity, file, line: index + 1, column: 1, message });
    if (line === "" || /^version\s/i.test(line)) continue;
    const numbers = line.length > LONGEST_LINE ? undefined : QUERY.exec(line)?.[1];
    if (!numbers) {
      say("error", `${quoted(line)} is no query. One has ${FIELDS}, with tabs or spaces between them.`);
      break;
    }
    const [width, height, ...query] = numbers.trim().split(/\s/).map(Number);
    if (problems.length === 0 && (width !== columns || height !== rows))
      say(
        "warning",
        `This query is for a map of ${width} by ${height}, but the level has ${columns} by ${rows} tiles.`,
      );
    if (query.some((value, place) => value < 0 || value >= (place % 2 === 0 ? columns : rows))) {
      say("error", `This query reaches outside the level's ${columns} by ${rows} tiles.`);
      break;
    }
    queries.push(query as TileQuery);
  }
  return { queries, problems };
}
