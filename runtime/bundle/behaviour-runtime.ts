import { catalogueWith } from "../../compiler/catalogue.ts";
import { compile } from "../../compiler/compile.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import type { Behaviour } from "../../schemas/formats/behaviour-types.ts";
import { type Extensions, libraryOf, nodeTypesOf } from "../agents/library.ts";
import { AgentRuntime, type GameOptions, type Programs } from "../agents/runtime.ts";
import { upgradeAgent } from "./released-saves.ts";

export interface RuntimeOptions extends GameOptions {
  /** By name. Each is compiled when it is first needed. */
  behaviours: ReadonlyMap<string, Behaviour> | Readonly<Record<string, Behaviour>>;
  /** @internal Tools keep what they compile, and may compile for explaining. */
  compile?: typeof compile;
}

/** Everything that a behaviour can name in a game with these extensions. */
export function catalogueFor(extensions: Extensions): Catalogue {
  const { bodies, functions, senses, dimensions } = libraryOf(extensions);
  return {
    ...catalogueWith(nodeTypesOf(extensions), bodies.values(), functions.values()),
    senses,
    dimensions,
  };
}

export function compiledOnDemand(options: RuntimeOptions): Programs {
  const { behaviours: given, compile: compileOne = compile } = options;
  const behaviours: ReadonlyMap<string, Behaviour> = given instanceof Map ? given : new Map(Object.entries(given));
  const catalogue = catalogueFor(options);
  return {
    names: [...behaviours.keys()],
    catalogue,
    behaviours,
    programOf: (name) => compileOne(name, behaviours, catalogue).program,
    upgrade: (saved) => upgradeAgent(saved, behaviours, catalogue),
  };
}

/** Runs behaviour files as they are, with no export. */
export class Runtime extends AgentRuntime {
  constructor(options: RuntimeOptions) {
    super(compiledOnDemand(options), options);
  }
}
