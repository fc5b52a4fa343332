// Runs one case as a port would: from the text of its programs, with no compiler in the runtime.
import { isDeepStrictEqual } from "node:util";
import { compile } from "../../compiler/compile.ts";
import { catalogueFor } from "../../runtime/bundle/behaviour-runtime.ts";
import { loadPrograms } from "../../runtime/programs.ts";
import { writeProgramFile } from "../../schemas/program/program-file.ts";
import { applySteps, locatorFor, logTo, tickLine } from "../../simulator/game/trace.ts";
import { library } from "./library.ts";

/** A port has to pass in each of these ways. */
export const WAYS = ["traced", "untraced", "explaining", "restored on every tick"];

export function programOf({ behaviour, behaviours, script }, explains = false) {
  const sources = new Map(Object.entries({ ...behaviours, main: behaviour }));
  return compile("main", sources, catalogueFor({ ...library, dimensions: script.dimensions }), explains).program;
}

function gameFor(given, way, cues) {
  const { script } = given;
  const programs = { main: programOf(given, way === "explaining") };
  const text = writeProgramFile({
    dimensions: script.dimensions,
    nodes: [],
    programs,
    agentTypes: {},
    levels: {},
    formations: {},
  });
  const onCue = (_agent, name, data) => cues.push({ name, ...data });
  return loadPrograms(text, { ...library, locate: locatorFor(script), onCue, onReport() {} });
}

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** The lines that it prints. One has `cues` if there were any, the `save` that the case asks for, and what a patch `lost`. */
export function playCase(given, way) {
  const { script, patch, savesAt = [] } = given;
  const [lines, log, cues] = [[], [], []];
  let games = [gameFor(given, way, cues), way === WAYS[3] && gameFor(given, way, cues)];
  const moveTo = (next) => next.restore(throughJson(games[0].snapshot()), (id) => id);
  for (let id = 1; id <= (script.agents ?? 1); id++) games[0].spawn("main", { body: id });
  for (let tick = 0; tick < script.ticks; tick++) {
    let lost = null;
    if (tick === patch?.tick) {
      const patched = [0, 1].map(() => gameFor({ ...given, ...patch }, way, cues));
      lost = moveTo(patched[0]).map(({ kind, id, agent }) => ({ kind, id, agent }));
      games = patched;
    } else if (way === WAYS[3]) {
      moveTo(games[1]);
      games.reverse();
    }
    const [game] = games;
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
        ...(agent.id === 1 && lost && { lost }),
      });
    }
    if (savesAt.includes(tick)) lines.at(-1).save = game.snapshot();
  }
  return throughJson(lines);
}

/** Only what the expected line has is compared, so a case need not list a log that runs to thousands. */
function differenceIn(expected, found, way) {
  const normal = (line, key) => (key === "states" ? line.states.toSorted() : line[key]);
  const keys = Object.keys(expected).filter((key) => way !== "untraced" || key !== "log");
  const key = keys.find((each) => !isDeepStrictEqual(normal(expected, each), normal(found, each)));
  const place = `tick ${expected.tick}${expected.agent ? `, agent ${expected.agent}` : ""}`;
  return key && `${place}: ${key} should be ${JSON.stringify(expected[key])}, but is ${JSON.stringify(found[key])}`;
}

/** The first thing that is wrong, in words. */
export function faultIn(given) {
  const expected = throughJson(given.expect);
  for (const way of WAYS) {
    const lines = playCase(given, way);
    if (lines.length !== expected.length)
      return `${way}: there should be ${expected.length} lines, but are ${lines.length}`;
    const difference = expected.map((line, at) => differenceIn(line, lines[at], way)).find(Boolean);
    if (difference) return `${way}, ${difference}`;
  }
  return undefined;
}
