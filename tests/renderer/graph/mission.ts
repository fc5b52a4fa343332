const wait = (id) => ({ id, type: "wait", params: { seconds: 1 } });

/** A nested machine with a tree, twin transitions, a loop, and transitions into and out of a parent. */
export const mission = {
  format: "sortie.behaviour",
  version: 1,
  name: "Pilot",
  variables: { range: { type: "number", unit: "m", default: 50 } },
  root: {
    id: "root",
    type: "machine",
    transitions: [{ id: "die", to: "dead", on: "shot" }],
    states: [
      {
        id: "mission",
        name: "Mission",
        initial: "search",
        transitions: [
          { id: "low", to: "land", after: 60 },
          { id: "again", to: "search", on: "reset" },
        ],
        states: [
          {
            id: "search",
            name: "Search",
            transitions: [
              { id: "spot", to: "follow", when: "range < 30" },
              { id: "loop", to: "search", after: 5 },
            ],
          },
          {
            id: "follow",
            name: "Follow",
            do: { id: "steps", type: "sequence", children: [wait("a"), wait("b"), wait("c")] },
            transitions: [
              { id: "lose", to: "search", when: "range > 40", for: 2 },
              { id: "dive", to: "bomb", on: "gun" },
            ],
          },
          {
            id: "bomb",
            name: "Bomb",
            transitions: [
              { id: "climb", to: "search", after: 3 },
              { id: "home", to: "land", on: "empty" },
            ],
          },
        ],
      },
      { id: "land", name: "Land", transitions: [{ id: "rearm", to: "mission", on: "rearmed" }] },
      { id: "dead", name: "Dead", kind: "final" },
    ],
  },
};
