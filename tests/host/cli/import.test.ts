import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { csvOf, eightRows } from "../../simulator/car/circuits.ts";
import { TILESET, tmx } from "../importers/maps.ts";
import { read, scratch } from "../scratch.ts";
import { useSortie } from "./cli.ts";

const sortie = useSortie();
const csv = csvOf(eightRows());

test("import makes the project, numbers a name that is taken, and reads UTF-16", () => {
  const folder = scratch({ "Eight.csv": csv, "eight.v2.txt": Buffer.from(`\uFEFF${csv}`, "utf16le") });
  expect(sortie(folder, "import", "Eight.csv", "--into", "game", "--json").json()).toEqual({
    behaviours: [],
    levels: [{ file: "levels/Eight.level.json", name: "Eight", sourceObjects: 120 }],
    warnings: [],
  });
  expect(sortie(folder, "import", "eight.v2.txt", "--into", "game", "--json").json().levels[0].name).toBe("eight-2");
  const objectsOf = (name) => JSON.parse(read(folder, `game/levels/${name}.level.json`)).objects;
  expect(objectsOf("eight-2")).toEqual(objectsOf("Eight"));
  expect(sortie(folder, "check", "game", "--json").json()).toEqual({ problems: [] });
}, 60_000);

test("import prints a map's roles, and takes others", () => {
  const folder = scratch({ "cave.tmx": tmx(), "sets/rock.tsx": TILESET });
  const run = (...flags) => sortie(folder, "import", "cave.tmx", "--into", "game", ...flags);
  expect(run().stdout).toContain("layer:Ground  3 solid, 2 free");
  expect(run("--role", "layer:Ground=solid", "--update", "cave", "--json").json().roles).toEqual([
    { key: "layer:Ground", became: { solid: 5 }, chosen: "solid" },
  ]);
}, 60_000);

test("a failed import names the line and writes nothing", () => {
  const folder = scratch({ "bad.csv": `${csv}1,2,wide,5\n` });
  const result = sortie(folder, "import", "bad.csv", "--into", "game", "--json");
  expect(result.status).toBe(1);
  expect(result.json().problems).toMatchObject([{ severity: "error", file: "bad.csv", line: 122 }]);
  expect(readdirSync(folder)).toEqual(["bad.csv"]);
}, 60_000);
