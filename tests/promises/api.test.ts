import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useSortie } from "../host/cli/cli.ts";
import { read, scratch } from "../host/scratch.ts";
import { catalogueSurface, commandSurface, formatSurface, packageSurface } from "./surface.ts";

const PROMISED = "tests/fixtures/public-api.txt";
const sortie = useSortie();

test("all that has been promised is still there, and nothing is made public by accident", () => {
  const built = scratch();
  execFileSync(process.execPath, ["scripts/build-runtime.mjs", "--out", built]);
  const help = (...command) => sortie(".", ...command, "--help").stdout;
  const present = new Set([
    ...packageSurface(built),
    ...commandSurface(help),
    ...catalogueSurface(),
    ...formatSurface(),
  ]);
  const promised = () => new Set(read(PROMISED).split("\n").filter(Boolean));
  // It only ever adds. A line that changes without breaking anyone, such as by a further optional argument, is edited by hand.
  if (process.env.npm_lifecycle_event === "promise")
    writeFileSync(PROMISED, `${[...new Set([...promised(), ...present])].sort().join("\n")}\n`);

  const lines = promised();
  expect(
    [...lines].filter((line) => !present.has(line)),
    "broken promises",
  ).toEqual([]);
  expect(
    [...present].filter((line) => !lines.has(line)),
    "new: `npm run promise` adds them",
  ).toEqual([]);
}, 120_000);
