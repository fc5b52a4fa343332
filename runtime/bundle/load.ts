import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import { walkFile } from "../../schemas/walk.ts";
import { compiledOnDemand } from "./behaviour-runtime.ts";
import type { AnyProject, Bindings } from "./bindings.ts";
import { type Need, refuseUnregistered } from "./needs.ts";
import { LoadedProject, type LoadOptions, withHandlers } from "./project.ts";
import { readBundle } from "./read.ts";

function* needsOf({ behaviours, senses = {}, queries = {} }: Bundle): Generator<Need> {
  for (const [user, behaviour] of Object.entries(behaviours)) {
    if (behaviour.body !== undefined) yield { kind: "body", name: behaviour.body, user };
    for (const { kind, element, absent } of walkFile(behaviour)) {
      if (kind === "node" && !absent) yield { kind: "node", name: element.type, user };
    }
  }
  // An export declares only the senses and queries that something reads.
  for (const name of Object.keys(senses)) yield { kind: "sense", name };
  for (const name of Object.keys(queries)) yield { kind: "function", name };
}

/**
 * Compiles every behaviour of a `bundle.json`, given as its text or parsed. Throws a BundleError that lists whatever the
 * game has not registered. The `load` in an export's `bindings.ts` is this one with the project's names.
 */
export function load<Project extends Bindings = AnyProject, Body = unknown>(
  source: unknown,
  options: LoadOptions<Project, Body> = {},
): LoadedProject<Project, Body> {
  const bundle = readBundle(source);
  const complete = withHandlers(bundle, options as LoadOptions);
  const programs = compiledOnDemand({ ...complete, behaviours: bundle.behaviours });
  refuseUnregistered(needsOf(bundle), bundle, complete, programs.catalogue);
  return new LoadedProject(bundle, programs, complete);
}
