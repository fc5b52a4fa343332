// What a port's runner does with a job: it runs the text of programs, with no compiler. docs/porting.md has a job's fields.

import { loadPrograms } from "../../runtime/programs.ts";
import { applySteps, locatorFor, logTo, tickLine } from "../../simulator/game/trace.ts";
import { library } from "./library.ts";
import { testWorld } from "./test-world.ts";

/** A port has to pass in each of these ways. */
export const WAYS = ["traced", "untraced", "explaining", "restored on every tick"];

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** The lines that it prints. One has `cues` if there were any, the `save` that the job asks for, and what a patch `lost`. */
export function playJob({ programs, script, way, patch, start, savesAt = [] }, log = []) {
  const [lines, cues] = [[], []];
  const onCue = (_agent, name, data) => cues.push({ name, ...data });
  const world = script.world && testWorld(script.world);
  const surroundings = world ? { world: world.adapter } : { locate: locatorFor(script) };
  const gameFor = (text) => loadPrograms(text, { ...library, ...surroundings, onCue, onReport() {} });
  let games = [gameFor(programs), way === WAYS[3] && gameFor(programs)];
  const moveTo = (next) => next.restore(throughJson(games[0].snapshot()), (id) => id);
  if (start) games[0].restore(JSON.parse(start.save), (id) => id);
  else for (let id = 1; id <= (script.agents ?? 1); id++) games[0].spawn("main", { body: id });
  for (let tick = start?.tick ?? 0; tick < script.ticks; tick++) {
    let lost = null;
    if (tick === patch?.tick) {
      const patched = [0, 1].map(() => gameFor(patch.programs));
      lost = moveTo(patched[0]).map(({ kind, id, agent }) => ({ kind, id, agent }));
      games = patched;
    } else if (way === WAYS[3]) {
      moveTo(games[1]);
      games.reverse();
    }
    const [game] = games;
    world?.step(game, tick, script.dt);
    applySteps(
      game,
      script.steps?.filter((step) => step.tick === tick),
    );
    for (const agent of game.agents) {
      if (way !== "untraced") logTo(agent, log);
      if (way === "explaining") agent.tracer.facts = [];
      const line = tickLine(agent, tick, script, log);
      lines.push({
        ...line,
        ...(cues.length > 0 && { cues: cues.splice(0) }),
        ...(world && { calls: world.calls.splice(0) }),
        ...(agent.id === 1 && lost && { lost }),
      });
    }
    if (savesAt.includes(tick) && lines.length > 0) lines.at(-1).save = game.snapshot();
  }
  return lines;
}
