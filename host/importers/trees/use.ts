import { MOST_RUNS_AT_ONCE } from "../../../compiler/nodes/decorators.ts";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import type { NodeMaker } from "../node-maker.ts";
import type { Placed } from "../reading/place.ts";
import { orElse, Untranslatable } from "../scripts/syntax.ts";
import type { Forest } from "./forest.ts";
import type { Argument, Tree } from "./tree.ts";

/** Says in Sortie's nodes what one of another tool's means. Throws `Untranslatable` if this use of it has no match. */
export type Rule = (use: Use) => BehaviourNode;

/** One node of a source, with its children converted. */
export class Use {
  readonly make: NodeMaker;
  private readonly read = new Set<string>();

  constructor(
    readonly forest: Forest,
    readonly tree: Tree,
    readonly at: Placed,
    readonly type: string,
    readonly given: ReadonlyMap<string, Argument>,
    readonly children: BehaviourNode[],
    /** What the source calls this one. */
    readonly title = "",
  ) {
    this.make = tree.maker(at);
  }

  /** By `rule` if there is one and it can, and otherwise as a node of the game's. */
  convert(rule: Rule | undefined, isWatched = false): BehaviourNode {
    const { forest, tree, at, type, given, children } = this;
    const own = () => forest.gameNodes.use(tree, at, type, given, children, isWatched);
    if (!rule) return own();
    return orElse(
      () => {
        const node = rule(this);
        for (const name of given.keys()) if (!this.read.has(name)) this.warn(`"${name}" of ${type} is left out.`);
        return node;
      },
      (cause) => {
        this.warn(`${type} becomes a node that your game must supply: ${cause}.`);
        return own();
      },
    );
  }

  warn(message: string): void {
    this.forest.warn(this.at, message);
  }

  /** The first of these ports that is given. */
  port(...names: string[]): Argument | undefined {
    for (const name of names) this.read.add(name);
    return names.map((name) => this.given.get(name)).find(Boolean);
  }

  number(names: string[], { per = 1, usual }: { per?: number; usual?: number } = {}): number | { expr: string } {
    const given = this.port(...names);
    const number = given ? this.forest.number(this.tree, given, per) : usual;
    if (number === undefined)
      throw new Untranslatable(`"${names[0]}" is ${given ? "not a number" : "missing"} in the source`);
    return number;
  }

  milliseconds(...names: string[]): number | { expr: string } {
    const seconds = this.number(names, { per: 1000 });
    return typeof seconds === "number" ? Math.max(0, seconds) : seconds;
  }

  composite(type: string, params?: Record<string, unknown>): BehaviourNode {
    return this.make.node(type, params, this.children);
  }

  decorator(type: string, params?: Record<string, unknown>): BehaviourNode {
    if (this.children.length > 1) throw new Untranslatable("it has several children in the source");
    if (this.children.length === 0) this.warn(`${this.type} has no child in the source.`);
    return this.composite(type, params);
  }

  leaf(type: string, params?: Record<string, unknown>): BehaviourNode {
    if (this.children.length > 0) throw new Untranslatable("it has children in the source");
    return this.make.node(type, params);
  }

  /** Other tools' reactive nodes run all their earlier children again on each tick. */
  reactive(kind: "sequence" | "selector"): BehaviourNode {
    return this.composite(`reactive-${kind}`, { restarts: true });
  }

  /** Other tools' loops do not wait for the next tick. A count below 1 means for ever. */
  loop(type: "repeat" | "retry", count: number | { expr: string }): BehaviourNode {
    if (typeof count !== "number") {
      this.warn(`While ${count.expr} is under 1, ${this.type} runs its child once, and not never or for ever.`);
    } else if (count > MOST_RUNS_AT_ONCE) {
      this.warn(
        `Over ${MOST_RUNS_AT_ONCE} runs are not made in one tick, so ${this.type} may take longer than it did.`,
      );
    }
    return this.decorator(type, { [type === "repeat" ? "times" : "attempts"]: countOrEver(count), atOnce: true });
  }
}

/** A count for `repeat` or `retry`, where one below 1 means for ever. */
export function countOrEver(count: number | { expr: string }): number | { expr: string } | undefined {
  return typeof count !== "number" ? count : count > 0 ? Math.ceil(count) : undefined;
}
