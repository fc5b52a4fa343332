import fc from "fast-check";
import { expect, test } from "vitest";
import { changesByLine, smallestChange } from "../../../renderer/views/json/text-change.ts";

test("only what differs is replaced", () => {
  expect(smallestChange('{ "x": 10 }', '{ "x": 250 }')).toEqual({ start: 7, end: 8, text: "25" });
});

test("the lines between two changes are not touched", () => {
  expect(changesByLine("a: 1\nb: 2\nc: 3\n", "a: 7\nb: 2\nc: 3\nd\n")).toEqual([
    { start: 3, end: 4, text: "7" },
    { start: 15, end: 15, text: "d\n" },
  ]);
});

test("a change gives the new text, and never splits a character or a line end", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "\r\n", "😀", "😁", "🈀") });
  const property = fc.property(text, text, (before, after) => {
    const change = smallestChange(before, after);
    const parts = [before.slice(0, change.start), change.text, before.slice(change.end)];
    expect(parts.join("")).toBe(after);
    expect(parts.every((part) => part.isWellFormed() && !part.endsWith("\r"))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
