import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readQueries } from "../../host/cli/path-queries.ts";
import { advanceStream, seedStream, streamValue } from "../../runtime/maths.ts";
import { TileDistances } from "../../runtime/navigation.ts";
import { cpuNanoseconds } from "./measure.ts";

const SIDE = 512;
const QUERIES = 2000;

function corpusMaps() {
  const folder = process.env.SORTIE_CORPUS && join(process.env.SORTIE_CORPUS, "grids");
  const names = folder ? readdirSync(folder).filter((file) => file.endsWith(".map")) : [];
  return names.map((map) => {
    const rows = readFileSync(join(folder, map), "utf8").trim().split(/\r?\n/).slice(4);
    const { queries } = readQueries(
      map,
      readFileSync(join(folder, `${map}.scen`), "utf8"),
      rows[0].length,
      rows.length,
    );
    return { map, rows, queries };
  });
}

/** Passages one tile wide, which leave jumps the least to skip. */
function maze(below) {
  const rows = Array.from({ length: SIDE }, () => Array(SIDE).fill("@"));
  rows[1][1] = ".";
  for (const trail = [[1, 1]]; trail.length > 0; ) {
    const [x, y] = trail.at(-1);
    const ways = [
      [2, 0],
      [-2, 0],
      [0, 2],
      [0, -2],
    ].filter(([dx, dy]) => rows[y + dy]?.[x + dx] === "@");
    if (ways.length === 0) trail.pop();
    else {
      const [dx, dy] = ways[below(ways.length)];
      rows[y + dy / 2][x + dx / 2] = rows[y + dy][x + dx] = ".";
      trail.push([x + dx, y + dy]);
    }
  }
  return rows;
}

function madeMaps() {
  let stream = seedStream(1, 0);
  function below(limit) {
    stream = advanceStream(stream);
    return Math.floor(streamValue(stream) * limit);
  }
  const scatter = (percent) =>
    Array.from({ length: SIDE }, () => Array.from({ length: SIDE }, () => (below(100) < percent ? "@" : ".")));
  return Object.entries({ maze: maze(below), "10 % blocked": scatter(10), "30 % blocked": scatter(30) }).map(
    ([map, rows]) => {
      function freeTile() {
        const [x, y] = [below(SIDE), below(SIDE)];
        return rows[y][x] === "." ? [x, y] : freeTile();
      }
      return { map, rows, queries: Array.from({ length: QUERIES }, () => [...freeTile(), ...freeTile()]) };
    },
  );
}

/** All of a map's queries once, with its preparation counted in. */
export function pathRows() {
  return [...corpusMaps(), ...madeMaps()].map(({ map, rows, queries }) => {
    const nanoseconds = cpuNanoseconds(() => {
      const distances = new TileDistances(rows[0].length, rows.length, (x, y) => rows[y][x] === ".");
      for (const query of queries) distances.between(...query);
    });
    return { map, queries: queries.length, msPerQuery: Number((nanoseconds / 1e6 / queries.length).toFixed(3)) };
  });
}
