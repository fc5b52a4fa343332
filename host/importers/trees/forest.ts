import { nameInExpression } from "../../../schemas/expression/tokens.ts";
import type { BehaviourNode, Variable } from "../../../schemas/formats/behaviour-types.ts";
import { currentVersion } from "../../../schemas/formats/migrations.ts";
import { emptyValue } from "../../../schemas/formats/values.ts";
import type { Converted, ConvertedBehaviour, Warn } from "../importer.ts";
import type { Placed } from "../reading/place.ts";
import type { Literal } from "../scripts/syntax.ts";
import type { ScriptType } from "../scripts/translate.ts";
import { Typing } from "../scripts/typing.ts";
import { type Declaration, GameNodes } from "./game-nodes.ts";
import { type Argument, Tree } from "./tree.ts";

interface Call {
  node: BehaviourNode;
  caller: Tree;
  callee: string;
  given: Map<string, Argument>;
  /** The caller's variable that one of the callee's is, without being given. */
  shares(variable: string): string | undefined;
}

export function isInCapitals(name: string): boolean {
  return /^[A-Z][A-Z\d_]+$/.test(name);
}

/**
 * The trees of one source. They are built twice: a rehearsal learns the types of variables and the shapes of the game's
 * nodes from all their uses, and the second pass relies on that. Variables that are bound to each other have one type.
 */
export class Forest {
  readonly typing = new Typing();
  readonly gameNodes: GameNodes;
  private readonly stored = new Set<string>();
  private readonly variableNames = new Set<string>();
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
    this.bindInputs();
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

  typeOf(key: string): ScriptType {
    return this.typing.typeOf(key) ?? "text";
  }

  /** Notes that the name is a variable's, and no constant. */
  isVariable(name: string): void {
    this.variableNames.add(name);
  }

  /** Notes that something may give the variable a value. */
  stores(tree: Tree, variable: string): void {
    this.isVariable(variable);
    this.stored.add(tree.keyOf(variable));
  }

  /** Whether it is named like one of the game's enumerations, and nothing in the source sets it. */
  mayBeConstant(name: string): boolean {
    return !this.isRehearsing && isInCapitals(name) && !this.variableNames.has(name);
  }

  /** Such a name stands for itself, as text, unless it is used as a number or a truth value. */
  isConstant(tree: Tree, name: string): boolean {
    return this.mayBeConstant(name) && this.typeOf(tree.keyOf(name)) === "text";
  }

  /** An argument as a parameter, for whatever is typed under `key`. */
  value(tree: Tree, key: string, given: Argument): Literal | { expr: string } {
    if ("variable" in given) {
      this.stored.add(tree.keyOf(given.variable));
      // A rehearsal shares constants too, as it takes every name for a variable.
      if (!given.isImplied) this.isVariable(given.variable);
      this.typing.alike(key, tree.keyOf(given.variable));
      return { expr: nameInExpression(tree.use(given.variable)) };
    }
    this.typing.mayBe(key, given.literal);
    return this.typeOf(key) === "text" ? String(given.literal) : given.literal;
  }

  /** A number for a built-in node, divided by `per`. Nothing if it is none. */
  number(tree: Tree, given: Argument | undefined, per = 1): number | { expr: string } | undefined {
    if (!given) return undefined;
    if ("literal" in given) return typeof given.literal === "number" ? given.literal / per : undefined;
    this.isVariable(given.variable);
    this.typing.holds(tree.keyOf(given.variable), "number");
    if (this.typeOf(tree.keyOf(given.variable)) !== "number") return undefined;
    return { expr: `${nameInExpression(tree.use(given.variable))}${per === 1 ? "" : ` / ${per}`}` };
  }

  /** Its parameters are completed once all trees are built, so the node must not be copied. */
  call(caller: Tree, at: Placed, callee: string, given: ReadonlyMap<string, Argument>, shares: Call["shares"]) {
    if (given.has("behaviour")) this.warn(at, 'An input cannot be called "behaviour", so it is left out.');
    const node = caller.maker(at).node("subtree");
    this.calls.push({
      node,
      caller,
      callee,
      given: new Map([...given].filter(([name]) => name !== "behaviour")),
      shares,
    });
    return node;
  }

  private defaultOf(tree: Tree, name: string): Literal {
    const type = this.typeOf(tree.keyOf(name));
    const first = tree.variables.get(name) ?? (emptyValue(type) as Literal);
    return type === "text" ? String(first) : first;
  }

  /**
   * Sortie sets an input that is given a literal on each entry, and the source only once. So where the callee may change
   * it, the caller holds it in a variable.
   */
  private startingAt({ node, caller }: Call, callee: Tree, input: string, literal: Literal): Argument {
    if (!this.stored.has(callee.keyOf(input))) return { literal };
    const variable = `_${node.id}_${input}`.replace(/\W/g, "_");
    this.typing.mayBe(caller.keyOf(variable), literal);
    caller.variables.set(variable, literal);
    return { variable };
  }

  private bindInputs(): void {
    const calls = this.calls.flatMap((call) => {
      const tree = this.trees.get(call.callee);
      return tree ? { ...call, tree } : [];
    });
    for (const { caller, tree, given } of calls) {
      for (const [name, argument] of given) {
        tree.inputs.add(tree.use(name));
        if ("variable" in argument) caller.use(argument.variable);
      }
    }
    // A shared variable has to be handed down through every tree in between.
    for (let isGrowing = true; isGrowing; ) {
      isGrowing = false;
      for (const { caller, tree, shares, given } of calls) {
        for (const name of [...tree.variables.keys()]) {
          const variable = given.has(name) ? undefined : shares(name);
          if (variable === undefined) continue;
          tree.inputs.add(name);
          given.set(name, { variable: caller.use(variable), isImplied: true });
          isGrowing = true;
        }
      }
    }
    for (const call of calls) {
      const { node, caller, tree, given } = call;
      // Sortie binds an input that is given nothing to the caller's variable of its name, which the source does not want.
      for (const name of tree.inputs) {
        const isOpen = !given.has(name) && caller.variables.has(name);
        // Until the rehearsal is over its type is unknown, and a default would settle it.
        if (isOpen && !this.isRehearsing) given.set(name, { literal: this.defaultOf(tree, name) });
      }
      const inputs = Array.from(given, ([name, argument]) => {
        const bound = "literal" in argument ? this.startingAt(call, tree, name, argument.literal) : argument;
        return [name, this.value(caller, tree.keyOf(name), bound)];
      });
      node.params = { ...Object.fromEntries(inputs), behaviour: call.callee };
    }
  }

  private behaviourOf(tree: Tree): ConvertedBehaviour {
    const { key, title, note, sourceNodes, at } = tree;
    if (!tree.root) this.warn(at, `The tree "${title}" is empty in the source, so it only succeeds.`);
    const variables = Array.from(tree.variables.keys(), (name): [string, Variable] => [
      name,
      {
        type: this.typeOf(tree.keyOf(name)),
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
