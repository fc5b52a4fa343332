import { expect, test } from "vitest";
import { readingInWords } from "../../renderer/model/variables/readings.ts";

test("a point or list reads as finely as a number does", () => {
  expect([1.52, [1.52, 2], [0.2, 0.4, 123.4]].map((value) => readingInWords(value))).toEqual([
    "1.5",
    "(1.5, 2)",
    "(0.2, 0.4, 123)",
  ]);
});
