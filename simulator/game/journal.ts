import { Journal as AgentJournal, type Listener as AgentListener } from "../../runtime/debug.ts";
import type { Tracer } from "../../runtime/index.ts";
import type { Actor } from "../stage/actor.ts";

export { type Notes, refTo } from "../../runtime/debug.ts";

export type Listener = AgentListener<Actor>;

export class Journal extends AgentJournal<Actor> {
  tracerFor(actor: Actor): Tracer {
    return this.trace(actor, actor.casting.name);
  }
}
