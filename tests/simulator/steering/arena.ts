import { Simulation } from "../../../simulator/index.ts";
import { behaviour } from "../../runtime/builders.ts";
import { document } from "../../schemas/problems.ts";
import { worldProject } from "../world.ts";

/** `size` scales a test's metres to what suits the body. */
export const BODIES = {
  walker: { body: "walker", size: 1 },
  "kinematic walker": { body: "walker", limits: { kinematic: 1 }, size: 1 },
  drone: { body: "drone", size: 2 },
  car: { body: "car", limits: { topSpeed: 25 }, size: 4 },
  plane: { body: "plane", limits: { ceiling: 5000 }, size: 15 },
};

export const steer = (type, params = {}, ...children) => ({
  id: type,
  type,
  params,
  ...(children.length > 0 && { children }),
});

/**
 * A square of 100 by 100, times the body's size. Each of `agents` has `at` and `root`, and perhaps `heading`, `count` and
 * `player`, `team` and `limits`. The roots run once.
 */
export function arenaProject(kind, agents, objects = [], more = {}) {
  const { body, limits = {}, size } = BODIES[kind] ?? { body: kind, size: 1 };
  const starts = agents.map(({ at, heading = 0 }, i) => ({ id: `start-${i}`, type: "start", at, heading }));
  const cast = agents.map(({ count, player, team }, i) => ({
    id: `a${i}`,
    agentType: `a${i}`,
    start: `start-${i}`,
    count,
    player,
    team,
  }));
  const states = (root) => [
    { id: "run", do: root, transitions: [{ id: "end", to: "done", done: "success" }] },
    { id: "done" },
  ];
  const files = agents.flatMap(({ root, limits: own }, i) => [
    [`a${i}.behaviour.json`, { ...behaviour({ id: "once", type: "machine", states: states(root) }), body }],
    [`a${i}.agent.json`, document("agent", { body, behaviour: `a${i}`, limits: { ...limits, ...own } })],
  ]);
  const bounds = { min: [0, 0], max: [100 * size, 100 * size] };
  return worldProject({
    behaviour: behaviour(steer("succeed")),
    scenario: { agents: cast, seconds: 100 },
    more: {
      ...Object.fromEntries(files),
      ...more,
      "room.level.json": document("level", { bounds, objects: [...starts, ...objects] }),
    },
  });
}

export function arena(kind, agents, objects = [], seed = 1, more = {}) {
  const simulation = new Simulation(arenaProject(kind, agents, objects, more), { seed });
  const { actors } = simulation.game;
  const isDone = () => actors.every(({ visited }) => visited.includes("done"));
  return {
    simulation,
    actors,
    /** Whether all had succeeded within that time. It stops when they have. */
    run(seconds, onTick = () => {}) {
      for (let tick = 0; tick < seconds * 60 && !isDone(); tick++) {
        simulation.step();
        onTick();
      }
      return isDone();
    },
  };
}
