import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { atan2, cos, exp, log, pow, sin } from "../../runtime/maths.ts";

const RADIANS = Math.PI / 180;
const between = (min, max) => fc.double({ min, max, noNaN: true });

test.each([
  ["sin", sin, (x) => Math.sin(x * RADIANS), [between(-2000, 2000)]],
  ["cos", cos, (x) => Math.cos(x * RADIANS), [between(-2000, 2000)]],
  ["atan2", atan2, (y, x) => Math.atan2(y, x) / RADIANS, [fc.integer(), fc.integer()]],
  ["exp", exp, Math.exp, [between(-50, 50)]],
  ["log", log, Math.log, [between(1e-9, 1e9)]],
  ["pow", pow, Math.pow, [between(0.01, 100), between(-8, 8)]],
])("%s agrees with the engine's to twelve digits", (_name, own, engines, inputs) => {
  const agrees = (...args) =>
    Math.abs(own(...args) - engines(...args)) <= 1e-12 * Math.max(1, Math.abs(engines(...args)));
  fc.assert(fc.property(...inputs, agrees), { seed: 1, numRuns: 2000 });
});

test("right angles are exact", () => {
  expect([-90, 0, 90, 180, 270].map((degrees) => [cos(degrees), sin(degrees)])).toEqual([
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]);
});

test("the runtime and the simulator use nothing that differs between engines or runs", () => {
  const forbidden =
    /Math\.(a?(sin|cos|tan)h?|atan2|pow|exp|expm1|log\w*|hypot|cbrt|random)\(|\w \*\* |Date\.now|localeCompare\(/;
  const files = ["runtime", "simulator"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`),
  );
  const sources = files.filter((path) => path.endsWith(".ts"));
  expect(sources.length).toBeGreaterThan(50);
  expect(sources.filter((path) => forbidden.test(readFileSync(path, "utf8")))).toEqual([]);
});
