// Turns a case into jobs, one for each way, and judges a runtime's answers to them.
import { isDeepStrictEqual } from "node:util";
import { compile } from "../../compiler/compile.ts";
import { catalogueFor } from "../../runtime/bundle/behaviour-runtime.ts";
import { writeProgramFile } from "../../schemas/program/program-file.ts";
import { library } from "./library.ts";
import { playJob, throughJson, WAYS } from "./play-job.ts";

export function programOf({ behaviour, behaviours, script }, explains = false) {
  const sources = new Map(Object.entries({ ...behaviours, main: behaviour }));
  return compile("main", sources, catalogueFor({ ...library, dimensions: script.dimensions }), explains).program;
}

/** The `programs.txt` of one program. */
export function textOf(main, { level, formations = {} } = {}) {
  const { dimensions } = main;
  return writeProgramFile({
    dimensions,
    nodes: [],
    programs: { main },
    agentTypes: {},
    levels: level ? { main: level } : {},
    formations,
  });
}

/** In the order of `WAYS`. */
export function jobsOf(given) {
  const { script, savesAt } = given;
  const [plain, explaining] = [false, true].map((explains) => ({
    programs: textOf(programOf(given, explains), script.world),
    patch: given.patch && {
      tick: given.patch.tick,
      programs: textOf(programOf({ ...given, ...given.patch }, explains), script.world),
    },
  }));
  return WAYS.map((way) => ({ ...(way === "explaining" ? explaining : plain), script, savesAt, way }));
}

/** Only what the expected line has is compared, so a case need not list a log that runs to thousands. */
function differenceIn(expected, found, way) {
  const normal = (line, key) => (key === "states" ? line.states.toSorted() : line[key]);
  const keys = Object.keys(expected).filter((key) => way !== "untraced" || key !== "log");
  const key = keys.find((each) => !isDeepStrictEqual(normal(expected, each), normal(found, each)));
  const place = `tick ${expected.tick}${expected.agent ? `, agent ${expected.agent}` : ""}`;
  return key && `${place}: ${key} should be ${JSON.stringify(expected[key])}, but is ${JSON.stringify(found[key])}`;
}

/** The first thing that is wrong with an answer, in words. */
export function faultInAnswer(expected, { lines, refused, crashed }, way) {
  if (!lines) return `${way}: ${crashed ?? `it was refused: ${refused}`}`;
  if (lines.length !== expected.length)
    return `${way}: there should be ${expected.length} lines, but are ${lines.length}`;
  const difference = expected.map((line, at) => differenceIn(line, lines[at], way)).find(Boolean);
  return difference && `${way}, ${difference}`;
}

/** `answers` are those to the case's jobs: by default the JavaScript runtime's. */
export function faultIn(given, answers = jobsOf(given).map((job) => ({ lines: playJob(job) }))) {
  const expected = throughJson(given.expect);
  return WAYS.map((way, at) => faultInAnswer(expected, throughJson(answers[at]), way)).find(Boolean);
}
