// What a recording carries of the project: for each program and level, the text that it came in.
import { getOwn } from "../../common/records.ts";
import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import type { Program } from "../../schemas/program/program.ts";
import type { ProgramFile } from "../../schemas/program/program-file.ts";
import type { Library } from "../agents/library.ts";
import type { AgentRuntime } from "../agents/runtime.ts";

/** Gives the text. What a game loaded is put into words only when a file is written. */
export type Source = () => string;

/** By runtime, and then by program or level: two runtimes may have been given the same objects. */
const sources = new WeakMap<AgentRuntime, WeakMap<object, Source>>();

function sourcesIn(runtime: AgentRuntime): WeakMap<object, Source> {
  if (!sources.has(runtime)) sources.set(runtime, new WeakMap());
  return sources.get(runtime)!;
}

/** For what the editor has sent. */
export function noteSource(runtime: AgentRuntime, programsAndLevels: readonly object[], text: string): void {
  const source = () => text;
  for (const each of programsAndLevels) sourcesIn(runtime).set(each, source);
}

/** The export that a runtime holds. One that was given only behaviours has none. */
export function exportIn(runtime: AgentRuntime): Partial<Bundle & ProgramFile> {
  return (runtime as { bundle?: Bundle | ProgramFile }).bundle ?? {};
}

/** What the editor needs in order to compile as the game did. JSON leaves out all that runs. */
export function describeLibrary({ nodes, bodies, functions, senses, dimensions }: Library) {
  return {
    nodes: [...nodes.values()],
    bodies: Array.from(bodies.values(), ({ type, senses }) => ({ type, senses })),
    // The others are the compiler's own rules.
    functions: [...functions.values()].filter((each) => "apply" in each),
    senses: Object.fromEntries(senses),
    dimensions,
  };
}

function programInWords(runtime: AgentRuntime, program: Program): string {
  const { nodes, senses, queries, events, cues, agentTypes, behavioursJson } = exportIn(runtime);
  const declared = { dimensions: program.dimensions, nodes, senses, queries, events, cues, agentTypes };
  const programs = { [program.name]: program };
  const { behaviours: all } = runtime.programs;
  // An export was compiled from its declarations, whatever the game's own definitions say.
  if (!all) return JSON.stringify({ ...declared, programs, behavioursJson });
  const library = describeLibrary(runtime.services.library);
  const used = library.nodes.filter(({ type }) => program.nodeTypes.some((each) => each.type === type));
  const names = new Set(program.elements.slice(1).map(({ behaviour }) => behaviour));
  const behaviours = Object.fromEntries(Array.from(names, (name) => [name, all.get(name)]));
  return JSON.stringify({ ...declared, programs, behaviours, catalogue: { ...library, nodes: used } });
}

export function sourceOfProgram(runtime: AgentRuntime, program: Program): Source {
  const known = sourcesIn(runtime);
  if (!known.has(program)) known.set(program, () => programInWords(runtime, program));
  return known.get(program)!;
}

/** Nothing if the export has no such level. */
export function sourceOfLevel(runtime: AgentRuntime, name: string): Source | undefined {
  const { levels } = exportIn(runtime);
  const [level, known] = [getOwn(levels, name), sourcesIn(runtime)];
  if (level && !known.has(level)) known.set(level, () => JSON.stringify({ levels: { [name]: level } }));
  return level && known.get(level);
}
