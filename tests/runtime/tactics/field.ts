import { explainTick, workingOf } from "../../../debugger/index.ts";
import { Runtime } from "../../../runtime/index.ts";
import { senseFunctions, senseNodes } from "../../../runtime/senses.ts";
import { tacticsFunctions, tacticsNodes } from "../../../runtime/tactics.ts";
import { walker } from "../../../runtime/walker.ts";
import { World } from "../../../runtime/world.ts";
import { compile } from "../builders.ts";

export const DT = 0.1;

export const node = (type, params = {}, ...children) => ({ id: type, type, params, children });
export const idle = node("wait", { seconds: 999 });

/** A thin wall. */
export const wall = (...points) => ({ id: `wall ${points}`, type: "wall" as const, closed: false, points });

/** A small game on 40 × 40 m, with no simulator. `roots` are its behaviours; each also works out `probes` on every tick. */
export function field(objects, roots: Record<string, object>, probes: Record<string, [string, string]> = {}) {
  const world = new World({ format: "sortie.level", version: 1, bounds: { min: [0, 0], max: [40, 40] }, objects });
  const variables = Object.fromEntries(Object.entries(probes).map(([name, [type]]) => [name, { type }]));
  const sets = Object.entries(probes).map(([variable, [, value]]) => ({
    ...node("set", { variable, value }),
    id: variable,
  }));
  const probing = node("repeat", {}, node("sequence", {}, ...sets));
  const behaviours = Object.entries(roots).map(([name, root]) => {
    const whole = sets.length > 0 ? { ...node("parallel", {}, root, probing), id: "whole" } : root;
    return [name, { format: "sortie.behaviour", version: 1, body: "walker", variables, root: whole }];
  });
  const runtime = new Runtime({
    behaviours: Object.fromEntries(behaviours),
    bodies: [walker],
    nodes: [...senseNodes, ...tacticsNodes],
    functions: [...senseFunctions, ...tacticsFunctions],
    locate: world.locate,
    compile,
    onReport: ({ message }) => {
      throw new Error(message);
    },
  });
  let explanations = [];
  return {
    world,
    runtime,
    foe: (x, y) => world.embody(walker, { x, y, team: "player" }),
    add(behaviour, x, y, team = "enemy") {
      const body = world.embody(walker, { x, y, team });
      return runtime.spawn(behaviour, { id: body.id, team, body });
    },
    tick(times = 1) {
      for (let i = 0; i < times; i++) {
        world.update(DT);
        explanations = explainTick(runtime.agents, () => runtime.tick(DT));
      }
    },
    why: (agent, id) => explanations[runtime.agents.indexOf(agent)].reasons((element) => element.id === id)[0].text,
    rows: (agent, id) => workingOf(agent).find((each) => each.id === id).rows,
  };
}
