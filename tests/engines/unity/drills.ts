// A project for what the samples do not show.
const behaviour = (name, body, root, variables = {}) => [
  `${name}.behaviour.json`,
  { format: "sortie.behaviour", version: 1, body, variables, root },
];
const node = (id, type, params = {}, children = undefined) => ({ id, type, params, children });
const state = (name, does, ...transitions) => ({ id: name.toLowerCase(), name, do: does, transitions });
const machine = (...states) => ({ id: "root", type: "machine", states });

/** A later version of it has `nerves` for `nerve`. */
export const drills = (isLater) =>
  Object.fromEntries([
    ["sortie.json", { format: "sortie.project", version: 1, engine: "csharp" }],
    behaviour("shooter", "walker", node("again", "repeat", {}, [node("fire", "shoot", { damage: 7, spread: 0 })])),
    behaviour(
      "fencer",
      "walker",
      machine(
        state("Fencing", node("swing", "attack", { timing: "events", name: "swing" }), {
          id: "is-hit",
          to: "reeling",
          on: "hit",
          when: "event.amount == 5 and event.sender == player",
        }),
        state("Reeling"),
      ),
      {
        [isLater ? "nerves" : "nerve"]: { type: "number", default: isLater ? 2 : 1 },
        motto: { type: "text", default: "" },
      },
    ),
    behaviour(
      "runner",
      "walker",
      machine(
        state("Running", node("run", "go-to", { target: [18, 0] }), { id: "is-told", to: "halted", on: "halt" }),
        state("Halted"),
      ),
    ),
    behaviour(
      "jumper",
      "platformer",
      machine(
        state(
          "Up",
          node("see-and-jump", "sequence", {}, [
            node("sees", "condition", { when: "lineOfSight(position, point(4, 2.5))" }),
            node("jump", "jump-to", { target: [4, 2.5] }),
          ]),
          { id: "landed", to: "along", done: "success" },
        ),
        state(
          "Along",
          node("walks", "sequence", {}, [
            node("to-edge", "go-to", { target: [7, 2.5], within: 0.2 }),
            node("count", "set", { variable: "walks", value: "1" }),
            node("beyond", "go-to", { target: [14, 2.5] }),
          ]),
          { id: "no-way", to: "stuck", done: "failure" },
        ),
        state("Stuck"),
      ),
      { walks: { type: "number", default: 0 } },
    ),
    ["file.formation.json", { format: "sortie.formation", version: 1, slots: [{ id: "front", at: [4, 0] }] }],
    [
      "range.level.json",
      {
        format: "sortie.level",
        version: 1,
        bounds: { min: [0, 0], max: [20, 20] },
        objects: [
          {
            id: "lane",
            type: "route",
            points: [
              [1, 1],
              [8, 2],
            ],
          },
          { id: "spot", type: "waypoint", at: [3, 9] },
          { id: "squad", type: "formation", formation: "file", at: [10, 10], heading: 90 },
        ],
      },
    ],
  ]);
