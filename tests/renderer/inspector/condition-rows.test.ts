import { expect, test } from "vitest";
import { readCondition, withRow, writeCondition } from "../../../renderer/views/inspector/conditions/rows.ts";
import { verdictOn } from "../../../renderer/views/inspector/conditions/verdict.ts";

test.each([
  "range < 30 and not seen",
  "range >= -2.5 or mood == 'it\\'s and' or target != none",
  "(a or b) and abs(x) < 2",
  "a and b or c",
  "`my name` == 0.0000001",
  "range <",
  "certainty() > 0.5 and `odd()` < 1",
  "a < `b c` and (d or e and f) and (g and h)",
])("pickers give back the same text: %s", (text) => expect(writeCondition(readCondition(text))).toBe(text));

test("comparisons become pickers, and the rest stays text", () => {
  expect(readCondition("range<30 && !seen && a + 1 > b").rows).toEqual([
    { name: "range", operator: "<", value: 30 },
    { name: "seen", operator: "==", value: false },
    { text: "a + 1 > b" },
  ]);
});

test("a row keeps its meaning among others", () => {
  expect(writeCondition({ joiner: "and", rows: [{ text: "a or b" }, { text: "c" }] })).toBe("(a or b) and c");
});

test("groups nest, and a row may compare two names", () => {
  expect(readCondition("((a < b) and (c or not d))").rows).toEqual([
    { name: "a", operator: "<", value: { name: "b" } },
    {
      joiner: "or",
      rows: [
        { name: "c", operator: "==", value: true },
        { name: "d", operator: "==", value: false },
      ],
    },
  ]);
});

test("a call that takes nothing is picked like a sense", () => {
  expect(readCondition("certainty() > 0.5").rows).toEqual([{ name: "certainty()", operator: ">", value: 0.5 }]);
});

test("the first real condition takes the place of a lone false", () => {
  const added = { name: "gold", operator: ">", value: 1 };
  const adding = (text) => writeCondition({ joiner: "and", rows: withRow(readCondition(text).rows, added) });
  expect(adding("false")).toBe("gold > 1");
  expect(adding("a + 1 > b")).toBe("a + 1 > b and gold > 1");
});

test.each([
  ["range < 160", { range: 160.04 }, false, "range was 160.04 m"],
  ["range < 160", { range: 159.96 }, true, "range was 159.96 m"],
  ["range > -100", { range: 99_999 }, true, "range was none (nothing to measure)"],
  ["range < reach", { range: 3.001, reach: 3 }, false, "range was 3.001 m, reach was 3 m"],
  ["range < 160", {}, true, "range is now 12 m"],
])("the row %s goes by what the tick tested, %j", (text, tested, holds, words) => {
  const [row] = readCondition(text).rows;
  expect(verdictOn(row, "m", new Map(Object.entries(tested)), new Map([["range", 12]]))).toEqual({
    holds,
    text: words,
  });
});
