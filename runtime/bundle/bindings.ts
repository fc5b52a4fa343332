import type { EventData } from "../../schemas/formats/events.ts";
import type { Value } from "../../schemas/formats/values.ts";
import type { Agent } from "../agents/agent.ts";
import type { VariableHandle } from "../agents/elements.ts";

/** What an export's `bindings.ts` says of a project. As it stands here, any name will do. */
export interface Bindings {
  /** The variables of each behaviour. */
  behaviours: object;
  /** The behaviour of each agent type that has one. */
  agentTypes: object;
  /** The variables of all behaviours together. */
  variables: object;
  /** The parameters of each of the game's own nodes. */
  actions: object;
  conditions: object;
  /** The value of each of its senses, and the `params` and `result` of each of its queries. */
  senses?: object;
  queries?: object;
  events: string;
  levels: string;
}

export interface AnyProject extends Bindings {
  behaviours: Record<string, Record<string, Value>>;
  agentTypes: Record<string, string>;
  variables: Record<string, Value>;
  actions: Record<string, Record<string, Value | undefined>>;
  conditions: Record<string, Record<string, Value | undefined>>;
  senses: Record<string, Value>;
  queries: Record<string, { params: Record<string, Value>; result: Value }>;
}

export type NameIn<Names> = keyof Names & string;

/** An agent that takes only the names which its project has. */
export interface BoundAgent<Variables, Event extends string, Body> extends Agent<Body> {
  get<Name extends NameIn<Variables>>(name: Name): Extract<Variables[Name], Value>;
  set<Name extends NameIn<Variables>>(name: Name, value: Variables[Name] & Value): void;
  variable(name: NameIn<Variables>): VariableHandle;
  send(event: Event, data?: EventData | number): void;
}

export type AnyAgentOf<Project extends Bindings, Body> = BoundAgent<Project["variables"], Project["events"], Body>;
