import { Simulation } from "../../../simulator/index.ts";
import { behaviour } from "../../runtime/builders.ts";
import { worldProject } from "../world.ts";

export const start = (id, x, y, more = {}) => ({ id, type: "start", at: [x, y], ...more });
export const box = (left, bottom, right, top) => [
  [left, bottom],
  [right, bottom],
  [right, top],
  [left, top],
];

/** An enemy that runs `root` from (10, 20), and an idle player at (30, 20), in a room of 60 by 40. */
export function cave(root, { objects = [], count = 1, script = [], variables = {}, ...parts } = {}) {
  const agents = [
    { id: "enemy", agentType: "enemy", start: "west", count },
    { id: "player", agentType: "idle", player: true, start: "east" },
  ];
  const project = worldProject({
    behaviour: behaviour(root, variables),
    objects: [start("west", 10, 20), start("east", 30, 20), ...objects],
    scenario: { agents, script },
    ...parts,
  });
  const simulation = new Simulation(project);
  const { actors, world } = simulation.game;
  return {
    simulation,
    world,
    actors,
    enemy: actors[0],
    player: world.player,
    run(seconds, keys) {
      if (keys) simulation.setInput({ x: 0, y: 0, fire: false, special: false, ...keys });
      for (let i = 0; i < Math.round(seconds * 60); i++) simulation.step();
    },
  };
}
