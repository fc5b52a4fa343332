import { expect, test } from "vitest";
import { behaviour, check, machine, play, set } from "./builders.ts";

const VARIABLES = {
  n: 6,
  yes: true,
  mood: "calm",
  home: [3, 4],
  foe: { type: "entity", default: 7 },
  nobody: null,
  敵: 2,
  "two words": 5,
};
const locate = (entity, position) => entity === 7 && !!Object.assign(position, { x: 6, y: 8 });

function evaluate(source, like) {
  const { agent, reports } = play(behaviour(set("do", "out", source), { ...VARIABLES, out: like }), { locate });
  agent.tick(0.1);
  return { value: agent.get("out"), reports };
}

test.each([
  ["1 + 2 * 3 - 4 / 2", 5],
  ["10 - 3 - 2", 5],
  ["-n * -2", 12],
  ["-7 % 4", -3],
  ["(1 + 2) * 1e1 + .5", 30.5],
  ["min(4, n, 2) + max(1, n) + clamp(n, 0, 3) + abs(-1)", 12],
  ["floor(1.7) + ceil(1.2) + round(2.5) + sqrt(16) + pow(2, 3) + sign(-9)", 17],
  ["sin(90) + cos(180) + lerp(10, 20, 0.5) + turn(350, 10)", 35],
  ["distance(home, point(0, 0)) + distance(foe, home)", 10],
  ["(home * 2 - point(1, 1)).y + foe.x", 13],
  ["(foe + home) / 3", [3, 4]],
  ["敵 + `two words`", 7],
  ["not n > 7 and yes", true],
  ["true or yes and false", true],
  ["!yes || n != 6 && yes", false],
  ["n < 6 or n > 6 or 6 < n or 6 > n", false],
  ["n <= 6 and n >= 6 and 6 <= n and 6 >= n and n == 6", true],
  ["n > 0 and n - 6 >= 0 and not n < 0", true],
  ["(n > 2) == yes", true],
  ["mood == 'calm' and mood != \"angry\"", true],
  ["home == point(3, 4) and home != point(3, 5)", true],
  ["nobody == none and foe != none and distance(nobody, home) > 1000000", true],
  ["'it\\'s'", "it's"],
])("%s is %j", (source, value) => {
  expect(
    evaluate(
      source,
      value === true
        ? false
        : value === false
          ? true
          : typeof value === "number"
            ? 0
            : Array.isArray(value)
              ? [0, 0]
              : "",
    ),
  ).toEqual({ value, reports: [] });
});

test.each(["n / 0", "n % (n - 6)"])("%s gives 0 and a warning that names the node", (source) => {
  const { value, reports } = evaluate(source, 1);
  expect(value).toBe(0);
  expect(reports).toMatchObject([{ severity: "warning", agent: 1, element: { id: "do" } }]);
});

test("random stays within its bounds, and follows the seed", () => {
  const draws = (seed) => {
    const { agent } = play(behaviour(set("draw", "n", "random(2, 4)"), { n: 0 }), { seed });
    return Array.from({ length: 200 }, () => agent.tick(0.1) && agent.get("n"));
  };
  expect(Math.min(...draws(1))).toBeCloseTo(2.02, 1);
  expect(Math.max(...draws(1))).toBeCloseTo(3.98, 1);
  expect(draws(1)).toEqual(draws(1));
  expect(draws(2)).not.toEqual(draws(1));
});

test("in() sees a state that is written later, and never a disabled one", () => {
  const regions = [
    {
      id: "watch",
      states: [
        { id: "blind", transitions: [{ id: "see", to: "seen", when: "in('there') and not in('off')" }] },
        { id: "seen" },
      ],
    },
    {
      id: "walk",
      states: [
        { id: "here", transitions: [{ id: "go", to: "there" }] },
        { id: "there" },
        { id: "off", disabled: true },
      ],
    },
  ];
  const { tick } = play(behaviour(machine("root", [{ id: "both", kind: "parallel", states: regions }])));
  expect([tick(), tick(), tick()].map(({ states }) => states.join())).toEqual([
    "blind,here",
    "blind,there",
    "seen,there",
  ]);
});

test("a faulty expression is refused at load, with its place", () => {
  expect(() => play(behaviour(check("low", "helth < 3"), { health: 1 }))).toThrow(
    'Behaviour "main", at "low": In "helth < 3", column 1: There is no variable "helth". Did you mean "health"?',
  );
});
