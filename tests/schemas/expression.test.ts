import { expect, test } from "vitest";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { scopeOf } from "../../schemas/expression/scope.ts";
import { checkExpression } from "../../schemas/expression/types.ts";
import { behaviour, machine } from "../runtime/builders.ts";

const scope = scopeOf(
  behaviour(machine("root", [{ id: "chase" }]), { health: 1, seen: true, mood: "" }),
  standardCatalogue,
);

test.each([
  ["helth < 3", 1, 'There is no variable "helth". Did you mean "health"?'],
  ["seen and Health > 1", 10, 'Did you mean "health"?'],
  ["constructor", 1, 'There is no variable "constructor".'],
  ["clmap(health, 0, 1) > 0", 1, 'Did you mean "clamp"?'],
  ["in('chace')", 4, 'There is no state "chace". Did you mean "chase"?'],
  ["in(mood)", 1, "one state id in quotes"],
  ["health = 3", 8, 'To compare, write "==".'],
  ["health <", 9, "Expected a value, but the expression ends."],
  ["(health < 3", 12, 'Expected ")"'],
  ["health < 30 m", 13, 'but found "m"'],
  ["mood == 'calm", 9, "The closing ' is missing."],
  ["health", 1, 'A condition needs true or false, but "health" is a number.'],
  ["health + seen > 1", 10, '"+" needs a number, but "seen" is true or false.'],
  ["mood == 3", 1, '"mood" is text and "3" is a number'],
  ["1 < health < 5", 1, "Comparisons do not chain."],
  ["abs(1, 2) > 0", 1, "abs() takes 1 value, not 2."],
  ["seen or random(0, 1) < 0.5", 9, "A condition cannot use random()."],
  [" ", 1, "The expression is empty."],
])("%s is refused at column %i", (source, column, message) => {
  const fault = checkExpression(source, scope, { type: "boolean", pure: true });
  expect([fault.offset + 1, fault.message]).toEqual([column, expect.stringContaining(message)]);
});

test.each(["(".repeat(4000), `1${"+1".repeat(4000)}`, "-".repeat(4000), "1 ".repeat(9000)])(
  "absurd size %# is refused, not overflowed",
  (source) => {
    expect(checkExpression(source, scope, { type: "number", pure: false }).message).toMatch(/nested over|longer than/);
  },
);
