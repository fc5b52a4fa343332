import { nameInExpression } from "../../../schemas/expression/tokens.ts";
import type { BehaviourNode, Variable } from "../../../schemas/formats/behaviour-types.ts";
import { currentVersion } from "../../../schemas/formats/migrations.ts";
import { emptyValue } from "../../../schemas/formats/values.ts";
import type { Converted, ConvertedBehaviour, Warn } from "../importer.ts";
import type { Placed } from "../reading/place.ts";
import type { Literal } from "../scripts/syntax.ts";
import { type ScriptType, typeOfLiteral } from "../scripts/translate.ts";
import { Typing } from "../scripts/typing.ts";
import { type Declaration, GameNodes } from "./game-nodes.ts";
import { type Argument, Tree } from "./tree.ts";

interface Call {
  node: BehaviourNode;
  caller: Tree;
  callee: string;
  /** Which of the callee's variables are the caller's of the same name. */
  shares(variable: string): boolean;
}

/**
 * The trees of one source. They are built twice: a rehearsal learns the types of variables and the shapes of the game's
 * nodes from all their uses, and the second pass relies on that. A name has one type in all the trees.
 */
export class Forest {
  readonly typing = new Typing((name) => (this.isConstant(name) ? { type: "text" } : name));
  readonly gameNodes: GameNodes;
  private readonly stored = new Set<string>();
  private trees = new Map<string, Tree>();
  private calls: Call[] = [];
  isRehearsing = true;

  constructor(
    declarations: ReadonlyMap<string, Declaration>,
    private readonly tell: Warn,
  ) {
    this.gameNodes = new GameNodes(this, declarations);
  }

  readonly warn: Warn = (at, message) => {
    if (!this.isRehearsing) this.tell(at, message);
  };

  /** `build` adds every tree, the main one first. `declared` are the game's nodes by the source's own word. */
  grow(declared: readonly string[], build: () => void): Converted {
    build();
    [this.trees, this.calls, this.isRehearsing] = [new Map(), [], false];
    build();
    this.bindInputs();
    const nodes = this.gameNodes.all(declared);
    return { behaviours: Array.from(this.trees.values(), (tree) => this.behaviourOf(tree)), nodes };
  }

  addTree(key: string, title: string, at: Placed): Tree {
    const tree = new Tree(key, title, at);
    this.trees.set(key, tree);
    return tree;
  }

  typeOf(variable: string): ScriptType {
    return this.typing.typeOf(variable) ?? "text";
  }

  /** Notes that something gives the variable a value. */
  stores(variable: string): void {
    this.stored.add(variable);
  }

  /** A name in capitals that nothing sets is one of the game's enumerations. */
  isConstant(name: string): boolean {
    return /^[A-Z][A-Z\d_]+$/.test(name) && !this.stored.has(name);
  }

  /** An argument as a parameter, for whatever is typed under `key`. */
  value(tree: Tree, key: string, given: Argument): Literal | { expr: string } {
    if ("variable" in given) {
      this.stores(given.variable);
      this.typing.alike(key, given.variable);
      return { expr: nameInExpression(tree.use(given.variable)) };
    }
    this.typing.holds(key, typeOfLiteral(given.literal));
    return this.typeOf(key) === "text" ? String(given.literal) : given.literal;
  }

  /** A number for a built-in node, divided by `per`. Nothing if it is none. */
  number(tree: Tree, given: Argument | undefined, per = 1): number | { expr: string } | undefined {
    if (!given) return undefined;
    if ("literal" in given) return typeof given.literal === "number" ? given.literal / per : undefined;
    this.typing.holds(given.variable, "number");
    if (this.typeOf(given.variable) !== "number") return undefined;
    return { expr: `${nameInExpression(tree.use(given.variable))}${per === 1 ? "" : ` / ${per}`}` };
  }

  /** Its parameters are completed once all trees are built, so the node must not be copied. */
  call(caller: Tree, at: Placed, callee: string, given: ReadonlyMap<string, Argument>, shares: Call["shares"]) {
    if (given.has("behaviour")) this.warn(at, 'An input cannot be called "behaviour", so it is left out.');
    const inputs = Array.from(given, ([name, argument]) => [name, this.value(caller, name, argument)]);
    const node = caller.maker(at).node("subtree", { ...Object.fromEntries(inputs), behaviour: callee });
    this.calls.push({ node, caller, callee, shares });
    return node;
  }

  /** Other tools' reactive nodes run all their earlier children again on each tick. Sortie's only look at conditions. */
  reactive(tree: Tree, at: Placed, kind: "sequence" | "selector", children: BehaviourNode[]): BehaviourNode {
    if (!children.slice(0, -1).every((child) => this.gameNodes.isCheck(child))) {
      const here =
        kind === "sequence"
          ? "only its conditions are looked at again, and finished actions are not run again"
          : "an earlier child interrupts whenever its leading conditions hold, even if it then fails";
      this.warn(at, `In the source this ${kind} starts from its first child on every tick. In Sortie ${here}.`);
    }
    return tree.maker(at).node(`reactive-${kind}`, undefined, children);
  }

  private defaultOf(tree: Tree, name: string): Literal {
    const first = tree.variables.get(name) ?? (emptyValue(this.typeOf(name)) as Literal);
    return this.typeOf(name) === "text" ? String(first) : first;
  }

  private bindInputs(): void {
    const calls = this.calls.flatMap((call) => {
      const tree = this.trees.get(call.callee);
      return tree ? { ...call, tree, params: new Map(Object.entries(call.node.params ?? {})) } : [];
    });
    // A shared variable has to be handed down through every tree in between.
    for (let isGrowing = true; isGrowing; ) {
      isGrowing = false;
      for (const { caller, tree, shares, params } of calls) {
        for (const name of params.keys()) if (name !== "behaviour") tree.inputs.add(tree.use(name));
        for (const name of [...tree.variables.keys()].filter((each) => shares(each) && !params.has(each))) {
          tree.inputs.add(name);
          isGrowing ||= !caller.variables.has(name);
          caller.use(name);
        }
      }
    }
    // Sortie binds an input that is given nothing to the caller's variable of its name, which the source may not want.
    for (const { node, caller, tree, shares, params } of calls) {
      for (const name of tree.inputs) {
        if (!params.has(name) && !shares(name) && caller.variables.has(name))
          params.set(name, this.defaultOf(tree, name));
      }
      node.params = Object.fromEntries(params);
    }
  }

  private behaviourOf(tree: Tree): ConvertedBehaviour {
    const { key, title, note, sourceNodes, at } = tree;
    if (!tree.root) this.warn(at, `The tree "${title}" is empty in the source, so it only succeeds.`);
    const variables = Array.from(tree.variables.keys(), (name): [string, Variable] => [
      name,
      {
        type: this.typeOf(name),
        default: this.defaultOf(tree, name),
        scope: tree.inputs.has(name) ? "input" : "agent",
      },
    ]);
    return {
      key,
      title,
      sourceNodes,
      places: tree.ids.places,
      behaviour: {
        format: "sortie.behaviour",
        version: currentVersion("behaviour"),
        name: title,
        note,
        variables: Object.fromEntries(variables),
        root: tree.root ?? tree.maker(at).sequence(),
        editor: { loose: tree.loose.map((node) => ({ node })) },
      },
    };
  }
}
