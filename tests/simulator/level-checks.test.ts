import { expect, test } from "vitest";
import { behaviour, node, wait } from "../runtime/builders.ts";
import { document, problemsIn } from "../schemas/problems.ts";
import { worldFiles } from "./world.ts";

const problemsWith = (parts) => problemsIn(worldFiles({ behaviour: behaviour(wait("root")), ...parts }));
const rock = {
  id: "rock",
  type: "wall",
  points: [
    [20, 10],
    [30, 10],
    [30, 20],
    [20, 20],
  ],
};

test("a waypoint in a wall", () => {
  const objects = [rock, { id: "w", type: "waypoint", at: [25, 15] }];
  expect(problemsWith({ objects })).toEqual(['warning: The waypoint "w" is inside a wall.']);
});

test("a link with no way through for the body that uses it", () => {
  const objects = [
    {
      id: "low",
      type: "wall",
      closed: false,
      points: [
        [30, 0],
        [30, 18],
      ],
    },
    {
      id: "high",
      type: "wall",
      closed: false,
      points: [
        [30, 22],
        [30, 40],
      ],
    },
    { id: "a", type: "waypoint", at: [10, 10], links: ["b"] },
    { id: "b", type: "waypoint", at: [50, 10] },
  ];
  expect(problemsWith({ objects })).toEqual([]);
  expect(problemsWith({ objects, limits: { radius: 2.5 } })).toEqual([
    'warning: The link from "a" to "b" has no way through for "enemy", 5 m wide.',
  ]);
});

test("a slot outside free space", () => {
  const objects = [rock, { id: "here", type: "formation", at: [15, 15], formation: "line" }];
  const slots = [
    { id: "free", at: [0, 0] },
    { id: "buried", at: [10, 0] },
  ];
  expect(problemsWith({ objects, more: { "line.formation.json": document("formation", { slots }) } })).toEqual([
    'warning: The slot "buried" of "line" is outside free space: inside a wall.',
  ]);
});

test("a name that a behaviour needs and the level lacks", () => {
  const objects = [{ id: "m", type: "marker", name: "Lair", at: [5, 5] }];
  expect(problemsWith({ objects, behaviour: behaviour(node("go", "fly-to", { marker: "Liar" })) })).toEqual([
    'warning: For "go" in the behaviour "main", the level "room" has no marker "Liar". Did you mean "Lair"?',
  ]);
});

test("a check with no condition", () => {
  expect(problemsWith({ scenario: { checks: [{ name: "it", type: "holds", agent: "enemy", when: "true" }] } })).toEqual(
    ['warning: "it" cannot fail: it has no condition yet.'],
  );
});

test("a check that names what is not there", () => {
  const checks = [
    { name: "a", type: "metric", agent: "enemy", metric: "kils", min: 1 },
    { name: "b", type: "never", agent: "enemi", state: "x" },
  ];
  expect(problemsWith({ scenario: { checks } })).toEqual([
    expect.stringContaining('There is no metric "kils" here. Did you mean "kills"?'),
    expect.stringContaining('There is no agent "enemi" here. Did you mean "enemy"?'),
  ]);
});
