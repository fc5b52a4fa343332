import type { BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import type { Ids } from "./ids.ts";
import type { Placed } from "./reading/place.ts";

/** Makes the nodes that stand for one thing in a source. */
export class NodeMaker {
  constructor(
    private readonly ids: Ids,
    private readonly at: Placed,
  ) {}

  node(type: string, params?: Record<string, unknown>, children?: BehaviourNode[]): BehaviourNode {
    return { id: this.ids.take(type, this.at), type, params, children };
  }

  sequence(...children: BehaviourNode[]): BehaviourNode {
    return this.node("sequence", undefined, children);
  }

  selector(...children: BehaviourNode[]): BehaviourNode {
    return this.node("selector", undefined, children);
  }

  /** A lone node needs no sequence round it. */
  inOrder(nodes: BehaviourNode[]): BehaviourNode {
    return nodes.length > 1 ? this.node("sequence", undefined, nodes) : (nodes[0] ?? this.node("succeed"));
  }

  condition(when: string): BehaviourNode {
    return this.node("condition", { when });
  }

  set(variable: string, value: string): BehaviourNode {
    return this.node("set", { variable, value });
  }

  /** For actions that always succeed. */
  ifElse(when: string, then: BehaviourNode[], otherwise: BehaviourNode[] = []): BehaviourNode {
    return this.selector(this.sequence(this.condition(when), ...then), this.inOrder(otherwise));
  }

  /** Shows where something was that could not be carried over. It does nothing. */
  placeholder(name: string, original?: string): BehaviourNode {
    return { ...this.node("succeed"), name: `Not imported: ${name}`, note: original || undefined };
  }
}
