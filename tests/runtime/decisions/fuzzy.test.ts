import { expect, test } from "vitest";
import { node } from "../builders.ts";
import { deciding } from "./deciding.ts";

const set = (name, [from, fullFrom, fullTo, to], more = {}) => ({ name, from, fullFrom, fullTo, to, ...more });
const [RISING, FALLING] = [
  [0, 1, 1, 1],
  [0, 0, 0, 1],
];
const rule = (first, connective, second, result) => ({ first, connective, second, result });

function drive(rules, method, values = {}) {
  const inputs = [
    { value: { expr: "bend" }, sets: [set("entering", FALLING), set("leaving", RISING)] },
    { value: { expr: "pace" }, sets: [set("slow", FALLING), set("fast", RISING)] },
  ];
  const sets = [set("brake", [-1, -1, -1, 0], { variable: "brake" }), set("gas", RISING, { variable: "gas" })];
  const root = node("root", "fuzzy", { inputs, outputs: [{ variable: "pedal", method, sets }], rules });
  const driver = deciding(root, { bend: 0.9, pace: 0.4, brake: 0, gas: 0, pedal: 7 });
  driver.tick(values);
  return driver;
}

const CORNERING = [
  rule("entering", "and", "fast", "brake"),
  rule("leaving", "and", "fast", "gas"),
  rule("entering", "and", "slow", "gas"),
  rule("leaving", "and", "slow", "gas"),
];

test("entering 0.1, leaving 0.9, fast 0.4 and slow 0.6 give brake 0.1 and gas 0.6", () => {
  const { agent, rows } = drive(CORNERING);
  expect(agent.get("brake")).toBeCloseTo(0.1, 12);
  expect(agent.get("gas")).toBeCloseTo(0.6, 12);
  expect(rows("root").find(({ label }) => label === "leaving and fast → gas").value).toBeCloseTo(0.4);
});

test.each([
  ["blend", 0.5 / 0.7],
  ["strongest", 1],
  // The moments of the two clipped shapes over their areas.
  ["centroid", (0.264 - 0.04983) / (0.42 + 0.095)],
])("%s defuzzifies them to %d", (method, pedal) => {
  expect(drive(CORNERING, method).agent.get("pedal")).toBeCloseTo(pedal, 2);
});

test.each([
  ["is", 0.9],
  ["not", 0.1],
  ["and", 0.4],
  ["and not", 0.6],
  ["or", 0.9],
  ["xor", 0.6],
  ["nor", 0.1],
  ["nand", 0.6],
])("0.9 %s 0.4 is %d", (connective, degree) => {
  expect(drive([rule("leaving", connective, "fast", "gas")]).agent.get("gas")).toBeCloseTo(degree, 12);
});

test("a value beyond the sets counts as their end, and with no rule true the output is left alone", () => {
  const rules = [rule("fast", "is", undefined, "gas")];
  expect(drive(rules, "blend", { pace: 50 }).agent.get("gas")).toBe(1);
  expect(drive(rules, "blend", { pace: -50 }).agent.get("pedal")).toBe(7);
});
