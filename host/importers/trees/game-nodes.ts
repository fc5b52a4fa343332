import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import type { OwnNode, OwnParam } from "../../../schemas/formats/catalogue.ts";
import { OWN_PREFIX } from "../importer.ts";
import type { Placed } from "../reading/place.ts";
import type { Literal } from "../scripts/syntax.ts";
import { type ScriptType, typeOfLiteral } from "../scripts/translate.ts";
import type { Forest } from "./forest.ts";
import type { Argument, Tree } from "./tree.ts";

/** A game's node as its source describes it. Whatever it does not say is worked out from the uses. */
export interface Declaration extends Pick<OwnNode, "label" | "kind" | "description"> {
  ports?: Map<string, { type?: ScriptType; isWritten?: boolean; description?: string; default?: Literal }>;
}

interface Usage {
  mostChildren: number;
  looksLikeCheck: boolean;
  /** By port: whether it is ever given a literal. */
  ports: Map<string, boolean>;
}

const portKey = (type: string, port: string) => JSON.stringify([type, port]);

/** The nodes of a source that Sortie has no match for. */
export class GameNodes {
  private readonly usages = new Map<string, Usage>();

  constructor(
    private readonly forest: Forest,
    private readonly declarations: ReadonlyMap<string, Declaration>,
  ) {}

  /** Those that are used, and `others` that are only declared. */
  all(others: readonly string[]): OwnNode[] {
    return Array.from(new Set([...this.usages.keys(), ...others]), (type) => this.ownNode(type));
  }

  /** A use of a node that only the game has. `isWatched` says that it stands where conditions do. */
  use(
    tree: Tree,
    at: Placed,
    type: string,
    given: ReadonlyMap<string, Argument>,
    children: BehaviourNode[],
    isWatched = false,
  ) {
    const usage = this.usages.get(type) ?? {
      mostChildren: 0,
      looksLikeCheck: false,
      ports: new Map<string, boolean>(),
    };
    this.usages.set(type, usage);
    usage.mostChildren = Math.max(usage.mostChildren, children.length);
    usage.looksLikeCheck ||= isWatched || /^([Ii]s|[Hh]as|[Cc]an|[Aa]re|[Ss]hould|[Ww]ould|[Cc]ond)[A-Z_]/.test(type);
    const ports = this.declarations.get(type)?.ports;
    const params = Array.from(given, ([port, argument]) => {
      usage.ports.set(port, usage.ports.get(port) || "literal" in argument);
      const declared = ports?.get(port);
      if (!this.namesVariable(type, port)) {
        if (declared?.type) this.forest.typing.holds(portKey(type, port), declared.type);
        return [port, this.forest.value(tree, portKey(type, port), argument)];
      }
      const variable = "variable" in argument ? argument.variable : String(argument.literal);
      this.forest.stores(tree, variable);
      if (declared?.type) this.forest.typing.holds(tree.keyOf(variable), declared.type);
      return [port, tree.use(variable)];
    });
    return { ...tree.maker(at).node(type, Object.fromEntries(params), children), type: OWN_PREFIX + type };
  }

  /** An undeclared port that is only ever given variables may be an output, so the game gets the variable itself. */
  private namesVariable(type: string, port: string): boolean {
    const declared = this.declarations.get(type)?.ports?.get(port);
    if (declared) return declared.isWritten ?? false;
    return !this.forest.isRehearsing && this.usages.get(type)?.ports.get(port) === false;
  }

  private kindOf(type: string): OwnNode["kind"] {
    const { mostChildren = 0, looksLikeCheck } = this.usages.get(type) ?? {};
    const declared = this.declarations.get(type)?.kind;
    if (mostChildren > 1 || declared === "composite") return "composite";
    return mostChildren === 1 ? "decorator" : (declared ?? (looksLikeCheck ? "condition" : "action"));
  }

  private ownNode(type: string): OwnNode {
    const { label, description, ports } = this.declarations.get(type) ?? {};
    const names = new Set([...(ports?.keys() ?? []), ...(this.usages.get(type)?.ports.keys() ?? [])]);
    const params = Array.from(names, (name): [string, OwnParam] => {
      const { description, default: usual, type: declared } = ports?.get(name) ?? {};
      if (this.namesVariable(type, name)) return [name, { type: "variable", description, optional: true }];
      const held = this.forest.typing.typeOf(portKey(type, name)) ?? declared ?? typeOfLiteral(usual ?? "");
      const fitted = usual !== undefined && held === "text" ? String(usual) : usual;
      const fits = fitted !== undefined && typeOfLiteral(fitted) === held;
      return [name, { type: held, description, default: fits ? fitted : undefined, optional: !fits }];
    });
    return { type, label, kind: this.kindOf(type), description, params: Object.fromEntries(params) };
  }
}
