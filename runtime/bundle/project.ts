import { getOwn } from "../../common/records.ts";
import { didYouMean } from "../../common/suggest.ts";
import type { Bundle } from "../../schemas/formats/bundle-types.ts";
import type { CueData } from "../../schemas/formats/events.ts";
import type { Value } from "../../schemas/formats/values.ts";
import type { Agent } from "../agents/agent.ts";
import { AgentRuntime, type GameOptions, type Programs, type SpawnOptions } from "../agents/runtime.ts";
import type { WorldAdapter } from "../agents/world-adapter.ts";
import type { AnyAgentOf, AnyProject, Bindings, BoundAgent, NameIn } from "./bindings.ts";
import { type ActionHandler, type ConditionHandler, ownDefinitions } from "./handlers.ts";
import { ownQueries, ownSenses, type QueryHandler, type SenseAnswer } from "./senses.ts";

type Handlers<Params, Handler> = [keyof Params] extends [never] ? Record<string, never> : Handler;

export interface LoadOptions<Project extends Bindings = AnyProject, Body = unknown> extends GameOptions {
  onCue?(agent: Agent<Body>, name: string, data: CueData): void;
  world?: WorldAdapter<Body>;
  actions?: Handlers<
    Project["actions"],
    { [Type in keyof Project["actions"]]?: ActionHandler<AnyAgentOf<Project, Body>, Project["actions"][Type]> }
  >;
  conditions?: Handlers<
    Project["conditions"],
    { [Type in keyof Project["conditions"]]?: ConditionHandler<AnyAgentOf<Project, Body>, Project["conditions"][Type]> }
  >;
  senses?: { [Name in keyof Project["senses"]]?: (body: Body) => SenseAnswer<Project["senses"][Name]> };
  queries?: { [Name in keyof Project["queries"]]?: QueryHandler<AnyAgentOf<Project, Body>, Project["queries"][Name]> };
}

type VariablesOf<Project extends Bindings, Name> = Name extends keyof Project["agentTypes"]
  ? Project["behaviours"][Project["agentTypes"][Name] & keyof Project["behaviours"]]
  : Project["behaviours"][Name & keyof Project["behaviours"]];

export function withHandlers(
  declared: Omit<Bundle, "format" | "version" | "behaviours">,
  options: LoadOptions,
): GameOptions {
  return {
    ...options,
    nodes: [...(options.nodes ?? []), ...ownDefinitions(declared.nodes, options)],
    functions: [...(options.functions ?? []), ...ownQueries(declared, options.queries)],
    ownSenses: ownSenses(declared, options.senses),
    dimensions: declared.dimensions,
  };
}

/** A runtime that holds a whole export. */
export class LoadedProject<
  Project extends Bindings = AnyProject,
  Body = unknown,
  Contents extends Pick<Bundle, "nodes"> = Bundle<Project["levels"], NameIn<Project["agentTypes"]>>,
> extends AgentRuntime {
  readonly bundle: Contents;
  /** @internal What each agent was added as, for a hot reload of agent types. */
  readonly addedAs = new WeakMap<Agent, string>();

  /** @internal */
  constructor(contents: Pick<Bundle, "nodes" | "agentTypes">, programs: Programs, options: GameOptions) {
    super(programs, options);
    this.bundle = contents as unknown as Contents;
    for (const name of programs.names) this.load(name);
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
    const { agentTypes } = this.bundle as unknown as Bundle;
    const type = getOwn(agentTypes, name);
    const behaviour = type?.behaviour ?? name;
    const declared = this.services.populations.get(behaviour)?.program.variables;
    if (!declared) {
      const hint = didYouMean(name, [...Object.keys(agentTypes), ...this.programs.names]);
      throw new RangeError(
        type ? `The agent type "${name}" has no behaviour.` : `There is no agent type or behaviour "${name}".${hint}`,
      );
    }
    const usual = Object.entries(type?.variables ?? {}).filter(
      ([each]) => (declared.get(each)?.scope ?? "sense") !== "sense",
    );
    const variables = { ...Object.fromEntries(usual), ...(options.variables as Record<string, Value>) };
    const agent: Agent = this.spawn(behaviour, { ...options, variables });
    this.addedAs.set(agent, name);
    return agent as BoundAgent<VariablesOf<Project, Name>, Project["events"], Body>;
  }
}
