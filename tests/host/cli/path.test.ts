import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratch } from "../scratch.ts";
import { useSortie } from "./cli.ts";

const sortie = useSortie();
const grids = process.env.SORTIE_CORPUS && resolve(process.env.SORTIE_CORPUS, "grids");
const MAP = "type octile\r\nheight 3\r\nwidth 5\r\nmap\r\n.T.@.\r\nGS.W.\r\n...O.\r\n";
const queries = (...lines) => `version 1\n${lines.map((line) => `0\tmy maps/a.map\t5\t3\t${line}\t0\n`).join("")}\n`;
const ask = (folder, level, file) => sortie(folder, "path", "game", "--level", level, "--queries", file, "--json");

test("path cuts no corner, gives null for no way, and names a faulty line", () => {
  const folder = scratch({
    "a.map": MAP,
    "good.scen": queries("0 0 2 0", "0 1 1 2", "0 0 4 0", "1 0 0 0", "2 2 2 2"),
    "outside.scen": queries("0 0 2 0", "0 0 0 3"),
    "short.scen": queries("0 0"),
  });
  expect(sortie(folder, "import", "a.map", "--into", "game", "--json").json().warnings).toMatchObject([{ line: 6 }]);
  expect(ask(folder, "a", "good.scen").json()).toEqual({ lengths: [4, Math.SQRT2, null, null, 0] });
  expect(ask(folder, "a", "outside.scen").json().problems).toMatchObject([{ file: "outside.scen", line: 3 }]);
  expect(ask(folder, "a", "short.scen").status).toBe(1);
}, 60_000);

test.runIf(grids)(
  "every query of the corpus has its published length",
  () => {
    const folder = scratch({});
    const maps = readdirSync(grids).filter((file) => file.endsWith(".map"));
    expect(maps.length).toBeGreaterThan(0);
    for (const map of maps) {
      const [{ name }] = sortie(folder, "import", join(grids, map), "--into", "game", "--json").json().levels;
      const file = join(grids, `${map}.scen`);
      const published = readFileSync(file, "utf8")
        .trim()
        .split("\n")
        .slice(1)
        .map((line) => Number(line.split("\t")[8]));
      const { lengths } = ask(folder, name, file).json();
      expect(published.filter((length, i) => !(Math.abs((lengths[i] ?? -1) - length) <= 0.001))).toEqual([]);
    }
  },
  120_000,
);
