// Jobs made from a seed, which use all of the language.
import { playJob, WAYS } from "../conformance/play-job.ts";
import { programOf, textOf } from "../conformance/run-case.ts";
import { randomProject, randomSteps } from "../runtime/random-project.ts";

export const TICKS = 20;
const AGENTS = 2;

export const projectFor = (seed) => randomProject(seed, { supplied: seed % 2 === 0, additions: seed % 3 !== 0 });

function scriptFor(seed) {
  const steps = randomSteps(seed, TICKS, AGENTS).flatMap((each, tick) =>
    each.map((step, index) => ({ tick, agent: index + 1, ...step })),
  );
  return { ticks: TICKS, dt: 0.1, agents: AGENTS, entities: { 1: [1.5, -2], 2: [0.1, 7] }, steps };
}

export const programFor = ({ main, part }, explains = false) =>
  programOf({ behaviour: main, behaviours: { part }, script: {} }, explains);

/** It asks for a save after every tick, which holds every number that an agent has. */
export function jobFor(seed, way = WAYS[seed % WAYS.length]) {
  const programs = textOf(programFor(projectFor(seed), way === "explaining"));
  return { programs, script: scriptFor(seed), way, savesAt: Array.from({ length: TICKS }, (_, tick) => tick) };
}

const MOST_LOGGED_IN_A_TICK = 2000;

/** The JavaScript runtime's lines, or nothing at a machine that goes round without end, which would take long. */
function briefLinesOf(job) {
  const endless = new Error("It goes round without end.");
  const entries = [];
  const log = {
    push(entry) {
      if (entries.push(entry) > MOST_LOGGED_IN_A_TICK) throw endless;
    },
    splice() {
      // A node of the game's may have caught the first one.
      if (entries.length > MOST_LOGGED_IN_A_TICK) throw endless;
      return entries.splice(0);
    },
  };
  try {
    return playJob({ ...job, way: job.way === "untraced" ? "traced" : job.way }, log);
  } catch (error) {
    if (error !== endless) throw error;
  }
}

/** So many jobs, each with its seed and its lines. */
export function* briefJobs(count, firstSeed, jobOf = jobFor) {
  for (let seed = firstSeed, left = count; left > 0; seed++) {
    const job = jobOf(seed);
    const lines = briefLinesOf(job);
    if (!lines) continue;
    left--;
    yield { seed, job, lines };
  }
}
