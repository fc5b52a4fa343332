import { getOwn } from "../../common/records.ts";
import { didYouMean } from "../../common/suggest.ts";
import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import type { Value } from "../../schemas/formats/values.ts";
import type { Agent } from "../core/agent.ts";
import type { NodeDefinition } from "../core/definition.ts";
import { libraryOf } from "../core/library.ts";
import { Runtime, type RuntimeOptions, type SpawnOptions } from "../core/runtime.ts";
import type { AnyAgentOf, AnyProject, Bindings, BoundAgent, NameIn } from "./bindings.ts";
import { type ActionHandler, type ConditionHandler, defineOwnAction, defineOwnCondition } from "./handlers.ts";
import { readBundle, refuseUnregistered } from "./read.ts";

type Handlers<Params, Handler> = [keyof Params] extends [never] ? Record<string, never> : Handler;

export interface LoadOptions<Project extends Bindings = AnyProject, Body = unknown>
  extends Omit<RuntimeOptions, "behaviours"> {
  actions?: Handlers<
    Project["actions"],
    { [Type in keyof Project["actions"]]?: ActionHandler<AnyAgentOf<Project, Body>, Project["actions"][Type]> }
  >;
  conditions?: Handlers<
    Project["conditions"],
    { [Type in keyof Project["conditions"]]?: ConditionHandler<AnyAgentOf<Project, Body>, Project["conditions"][Type]> }
  >;
}

type VariablesOf<Project extends Bindings, Name> = Name extends keyof Project["agentTypes"]
  ? Project["behaviours"][Project["agentTypes"][Name] & keyof Project["behaviours"]]
  : Project["behaviours"][Name & keyof Project["behaviours"]];

/** A runtime that holds a whole bundle. */
export class LoadedProject<Project extends Bindings = AnyProject, Body = unknown> extends Runtime {
  /** @internal */
  constructor(
    readonly bundle: Bundle<Project["levels"], NameIn<Project["agentTypes"]>>,
    options: RuntimeOptions,
  ) {
    super(options);
  }

  override get agents(): readonly AnyAgentOf<Project, Body>[] {
    return super.agents as AnyAgentOf<Project, Body>[];
  }

  override agent(id: number): AnyAgentOf<Project, Body> | undefined {
    return super.agent(id) as AnyAgentOf<Project, Body> | undefined;
  }

  /** Spawns an agent type with its values. A behaviour's name will do too, where no agent type has that name. */
  add<Name extends NameIn<Project["agentTypes"]> | NameIn<Project["behaviours"]>>(
    name: Name,
    options: Omit<SpawnOptions<Body>, "variables"> & { variables?: Partial<VariablesOf<Project, Name>> } = {},
  ): BoundAgent<VariablesOf<Project, Name>, Project["events"], Body> {
    const { agentTypes, behaviours } = this.bundle as Bundle;
    const type = getOwn(agentTypes, name);
    const behaviour = type?.behaviour ?? name;
    const declared = getOwn(behaviours, behaviour);
    if (!declared) {
      const hint = didYouMean(name, [...Object.keys(agentTypes), ...Object.keys(behaviours)]);
      throw new RangeError(
        type ? `The agent type "${name}" has no behaviour.` : `There is no agent type or behaviour "${name}".${hint}`,
      );
    }
    const usual = Object.entries(type?.variables ?? {}).filter(([each]) => getOwn(declared.variables, each));
    const variables = { ...Object.fromEntries(usual), ...(options.variables as Record<string, Value>) };
    const agent: Agent = this.spawn(behaviour, { ...options, variables });
    return agent as BoundAgent<VariablesOf<Project, Name>, Project["events"], Body>;
  }
}

function ownDefinitions({ nodes }: Bundle, { actions, conditions }: LoadOptions): NodeDefinition[] {
  return nodes.flatMap((own) => {
    const { type, kind = "action" } = own;
    const action = kind === "action" && getOwn(actions, type);
    const condition = kind === "condition" && getOwn(conditions, type);
    if (action) return defineOwnAction(own, action);
    return condition ? defineOwnCondition(own, condition) : [];
  });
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
  const nodes = [...(options.nodes ?? []), ...ownDefinitions(bundle, options as LoadOptions)];
  const complete = { ...options, behaviours: bundle.behaviours, nodes };
  refuseUnregistered(bundle, libraryOf(complete), new Set(nodes.map(({ type }) => type)));
  const loaded = new LoadedProject<Project, Body>(bundle, complete);
  for (const name of Object.keys(bundle.behaviours)) loaded.load(name);
  return loaded;
}
