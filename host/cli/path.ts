import type { Command } from "commander";
import { counted } from "../../common/counted.ts";
import { TileDistances } from "../../runtime/navigation.ts";
import { LevelMap } from "../../runtime/world.ts";
import { kindOfPath, nameOfPath } from "../../schemas/formats/kinds.ts";
import type { Level } from "../../schemas/formats/level.ts";
import { IMPORT_LIMITS } from "../../schemas/problems/limits.ts";
import { readTextFile } from "../files/read-folder.ts";
import { checkedProject, requireName } from "./inputs.ts";
import { JSON_OPTION } from "./options.ts";
import { aligned, errorColours, printJson, startProgress } from "./output.ts";
import { readQueries } from "./path-queries.ts";
import { problemLines, stopOnErrors } from "./problems.ts";

interface PathOptions {
  level: string;
  queries: string;
  json?: boolean;
}

/** Over the level's first `tiles` object. A tile is blocked if anything solid covers its middle. */
function tilesOf(level: Level, name: string): { columns: number; rows: number; distances: TileDistances } {
  const map = LevelMap.of(level);
  const [tiles] = map.all("tiles");
  if (!tiles) throw new Error(`The level "${name}" has no tiles to find paths over.`);
  const { at, size = 2 } = tiles;
  const [columns, rows] = [tiles.rows.reduce((most, row) => Math.max(most, row.length), 0), tiles.rows.length];
  if (columns * rows > IMPORT_LIMITS.mapCells)
    throw new Error(`The level "${name}" has over ${IMPORT_LIMITS.mapCells} tiles.`);
  const isFree = (column: number, row: number) =>
    !map.isSolid(at[0] + (column + 0.5) * size, at[1] + (rows - row - 0.5) * size);
  return { columns, rows, distances: new TileDistances(columns, rows, isFree) };
}

async function path(folder: string, options: PathOptions): Promise<void> {
  const checked = await checkedProject(folder);
  const isLevel = (file: string) => kindOfPath(file) === "level" && nameOfPath(file) === options.level;
  stopOnErrors({ ...checked, problems: checked.problems.filter(({ file }) => isLevel(file)) });
  const name = requireName("level", options.level, [...checked.project.level.keys()]);
  const { columns, rows, distances } = tilesOf(checked.project.level.get(name) as Level, name);

  const { text, problem } = await readTextFile(options.queries, options.queries);
  // A map's name may be in any encoding, as nothing is taken from it.
  if (problem && text === "") stopOnErrors({ folder: "", problems: [problem] });
  const { queries, problems } = readQueries(options.queries, text, columns, rows);
  stopOnErrors({ folder: "", problems });
  for (const line of problemLines({ folder: "", problems }, errorColours)) console.error(line);

  const progress = startProgress("Finding paths");
  const lengths = queries.map((query, done) => {
    progress.update(done / queries.length);
    return distances.between(...query) ?? null;
  });
  progress.end();
  if (options.json) return printJson({ lengths });
  const table = queries.map(([x, y, toX, toY], i) => [
    `${x},${y}`,
    `${toX},${toY}`,
    lengths[i]?.toFixed(3) ?? "no path",
  ]);
  console.log(aligned([["from", "to", "length"], ...table]).join("\n"));
  console.log(
    `${counted(lengths.filter((length) => length !== null).length, "path")} found, of ${queries.length} asked for.`,
  );
}

export function addPathCommand(program: Command): void {
  program
    .command("path")
    .description("give the lengths of the shortest tile paths for the queries of a Moving AI .scen file")
    .argument("<project>", "a project's folder")
    .requiredOption("--level <name>", "a level with tiles")
    .requiredOption("--queries <file>", "a .scen file")
    .option(...JSON_OPTION)
    .action(path);
}
