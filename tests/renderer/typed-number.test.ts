import { expect, test } from "vitest";
import { readNumber } from "../../renderer/ui/typed-number.ts";

test.each([
  ["2,5", 2.5],
  [" -,25 ", -0.25],
  ["0,125", 0.125],
  ["−3", -3],
  ["１２", 12],
  ["4.5 m", 4.5],
  ["1e3", 1000],
])("%s is read as %d", (typed, number) => {
  expect(readNumber(typed, "m")).toEqual({ number });
});

test.each(["", "m", "1,2,3", "1.000,5", "0x10", "1e999", "5 s"])("%j is no number of metres", (typed) => {
  expect(readNumber(typed, "m")).toEqual({ fault: "Enter a number." });
});

test("a comma that may mark thousands is not guessed at", () => {
  expect(readNumber("1,500")).toEqual({ fault: "1,500 can be read in two ways. Enter 1500 or 1.5." });
});
