// Where an agent's numbers lay in release 0.1, whose snapshots hold those numbers and no ids. This is a migration: it
// describes that release for good, and must not follow changes to the compiler.
import { getOwn, sortedEntries } from "../../common/records.ts";
import type { Row } from "../../schemas/catalogue/param-values.ts";
import { type Catalogue, type ParamSpecs, specOn } from "../../schemas/catalogue/specs.ts";
import { Chart, type ChartState } from "../../schemas/chart.ts";
import { parseExpression } from "../../schemas/expression/parse.ts";
import { type Expr, operandsOf } from "../../schemas/expression/syntax.ts";
import type { Behaviour, BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import { isExpression, type ValueType } from "../../schemas/formats/values.ts";
import { calleeOf, inputsOf } from "../../schemas/subtrees.ts";
import { present } from "../../schemas/walk.ts";
import type { NodeDefinition } from "../agents/definition.ts";
import { segment } from "../agents/snapshot.ts";
import { hashText } from "../maths/hash.ts";

const TIMER = ["started seconds", ""];
const COUNT = ["runsLeft", ""];
const DRAW = ["lastKey started", "draw drawnAt"];
const SCORE = ["", "barredUntil score"];

/** What the numbers of the nodes that are now compiled have been named: those kept while running, and those that last. */
const FIELDS: Record<string, string[]> = {
  ...{ wait: TIMER, timeout: TIMER, repeat: COUNT, retry: COUNT, option: SCORE, "goal-action": SCORE },
  ...{ "random-selector": DRAW, "random-sequence": DRAW, goals: ["urgent", ""] },
  cooldown: ["", "successes lastSuccess"],
  limit: ["", "successes unused"],
  "think-every": ["", "ticksLeft lastAnswer lastTicked"],
  "utility-selector": ["", "incumbent lastRan"],
  look: ["seen", ""],
  listen: ["", "lastSerial lastStep"],
};

/** A Pick point kept what up to 8 criteria gave its choice, and then 289 scores, which were only for showing. */
function fieldsOfPickPoint({ params }: BehaviourNode): string[] {
  const criteria = (params?.criteria as unknown[] | undefined)?.length ?? 0;
  const parts = Array.from({ length: 8 + 289 }, (_, at) => (at < Math.min(8, criteria) ? `part${at}` : "unused"));
  return [`pickedAt originX originY threatX threatY within chosen hasWaited ${parts.join(" ")}`, ""];
}

export interface OldVariable {
  name: string;
  key: string;
  type: ValueType;
  scope: string;
  slot: number;
}

/** A node or a state. While it is active, `slot` holds its `index`. */
export interface OldElement {
  id: string;
  key: string;
  index: number;
  slot: number;
  /** As a save has it now. */
  type: string;
  nodeType?: string;
  isSideBySide?: boolean;
  children: OldElement[];
  /** A state's `do`, or a machine's own state. */
  inner?: OldElement;
  actions: OldElement[];
  /** Named slots. A supplied node's numbers have no names. */
  fields: [name: string, slot: number][];
  lasting: [name: string, slot: number][];
  isSupplied?: boolean;
  /** Of a state: its descendants' slots. Of a history: where the copy of its parent's lies. */
  from: number;
  to: number;
}

/** One use of one behaviour file. */
interface Unit {
  behaviour: Behaviour;
  prefix: string;
  variables: Map<string, OldVariable>;
}

const furthest = (items: OldElement[], from: number, place: (item: OldElement) => number) =>
  items.reduce((end, item) => Math.max(end, place(item)), from);

export class ReleasedLayout {
  readonly variables: OldVariable[] = [];
  readonly elements: OldElement[] = [];
  readonly histories: { history: OldElement; parent: OldElement }[] = [];
  readonly root: OldElement;
  readonly fingerprint: string;
  size = 3;

  constructor(
    name: string,
    private readonly behaviours: ReadonlyMap<string, Behaviour>,
    private readonly catalogue: Catalogue,
  ) {
    this.root = this.open(behaviours.get(name)!, "", new Map());
    this.size = this.placeNode(this.root, this.size, this.size + 1);
    const elements = this.elements.map(({ id, nodeType, slot }) => (nodeType ? [id, nodeType, slot] : id));
    const variables = this.variables.map(({ name, type, slot }) => [name, type, slot]);
    this.fingerprint = hashText(JSON.stringify([["", ...elements], variables]));
  }

  private reserve(slots = 1): number {
    this.size += slots;
    return this.size - slots;
  }

  private add({ prefix }: Unit, id: string, type: string): OldElement {
    const index = this.elements.length + 1;
    const lists = { children: [], actions: [], fields: [], lasting: [] };
    this.elements.push({ id, key: prefix + segment(id), index, slot: 0, type, from: 0, to: 0, ...lists });
    return this.elements[index - 1]!;
  }

  private declare(name: string, prefix: string, type: ValueType, scope: string): OldVariable {
    const twin = this.variables.find((each) => scope !== "agent" && each.name === name && each.scope === scope);
    if (twin) return twin;
    this.variables.push({
      name,
      key: prefix + segment(name),
      type,
      scope,
      slot: this.reserve(type === "point" ? 2 : 1),
    });
    return this.variables.at(-1)!;
  }

  /** A sense got its slot where it was first named. */
  private variable({ variables, behaviour }: Unit, name: string): OldVariable | undefined {
    const sense = getOwn(this.catalogue.bodies.get(behaviour.body ?? "")?.senses, name);
    return variables.get(name) ?? (sense && this.declare(name, "", sense.type, "sense"));
  }

  private read(unit: Unit, source: unknown): Expr | undefined {
    const visit = (expr: Expr): Expr => {
      if (expr.kind === "variable") this.variable(unit, expr.name);
      operandsOf(expr).forEach(visit);
      return expr;
    };
    return typeof source === "string" ? visit(parseExpression(source)) : undefined;
  }

  private readValue(unit: Unit, given: unknown): Expr | undefined {
    return this.read(unit, isExpression(given) && given.expr);
  }

  private readParams(unit: Unit, row: Row | undefined, specs: ParamSpecs): void {
    for (const [name, { type, columns, default: usual }] of Object.entries(specs)) {
      const given = getOwn(row, name) ?? usual;
      if (columns) for (const inner of (given ?? []) as Row[]) this.readParams(unit, inner, columns);
      else if (type === "condition" || type === "value") this.read(unit, given);
      else this.readValue(unit, given);
    }
  }

  private open(behaviour: Behaviour, prefix: string, variables: Unit["variables"]): OldElement {
    for (const [name, { type, scope }] of sortedEntries(behaviour.variables)) {
      const own = scope === "team" || scope === "world" ? scope : "agent";
      if (!variables.has(name)) variables.set(name, this.declare(name, prefix, type as ValueType, own));
    }
    const { root } = behaviour;
    return this.node({ behaviour, prefix, variables }, root.disabled ? { id: root.id, type: "fail" } : root);
  }

  private node(unit: Unit, source: BehaviourNode): OldElement {
    const spec = specOn(this.catalogue, source.type, unit.behaviour.body) as NodeDefinition;
    const isSupplied = "tick" in spec;
    const node = Object.assign(this.add(unit, source.id, source.type), { nodeType: source.type, isSupplied });
    const named = source.type === "pick-point" ? fieldsOfPickPoint(source) : getOwn(FIELDS, source.type);
    const [passing, lasting] = [spec.memory, spec.lasting].map((count = 0, place): string[] =>
      isSupplied ? Array(count).fill("") : (named?.[place]?.match(/\w+/g) ?? []),
    );
    this.readParams(unit, source.params, spec.params);
    node.isSideBySide = spec.concurrent;
    node.fields = passing!.map((name) => [name, 0]);
    node.lasting = lasting!.map((name) => [name, this.reserve()]);
    if (source.type === "machine") node.inner = this.machine(unit, source);
    else if (source.type === "subtree") node.children = [this.subtree(unit, source, node)];
    else if (spec.children) node.children = present(source.children).map((child) => this.node(unit, child));
    return node;
  }

  private subtree(caller: Unit, source: BehaviourNode, node: OldElement): OldElement {
    const name = calleeOf(source)!;
    const aliases: Unit["variables"] = new Map();
    for (const [input, { type }] of inputsOf(this.behaviours.get(name)!)) {
      const given = getOwn(source.params, input);
      const expr = this.readValue(caller, given);
      const named = given === undefined ? input : expr?.kind === "variable" && expr.name;
      const own = named === false ? undefined : this.variable(caller, named);
      if (own?.type === type) aliases.set(input, own);
    }
    node.type = `subtree ${name}`;
    return this.open(this.behaviours.get(name)!, `${node.key}/${segment(name)}/`, aliases);
  }

  private machine(unit: Unit, source: BehaviourNode): OldElement {
    const chart = new Chart(source, []);
    const states = new Map<ChartState, OldElement>();
    const entryTimes = new Map<number, number>();
    const addState = (each: ChartState): OldElement => {
      const state = this.add(unit, each.element.id, each.kind === "history" ? "history" : "state");
      states.set(each, state);
      state.isSideBySide = each.kind === "parallel";
      state.children = each.children.map(addState);
      each.histories.forEach(addState);
      return state;
    };
    const root = addState(chart.root);
    const addActions = (nodes?: BehaviourNode[]) =>
      root.actions.push(...present(nodes).map((each) => this.node(unit, each)));
    const fill = (each: ChartState): void => {
      const [state, { element }] = [states.get(each)!, each];
      if (each.kind === "history") {
        const parent = states.get(each.parent!)!;
        state.from = this.reserve(Math.max(1, parent.to - parent.from));
        this.histories.push({ history: state, parent });
        return;
      }
      addActions(element.enter);
      if (element.do && !element.do.disabled) state.inner = this.node(unit, element.do);
      addActions(element.exit);
      for (const { element: transition } of chart.transitionsOf(each)) {
        const { id, when } = transition;
        this.add(unit, id, "transition");
        this.read(unit, when);
        for (const wait of ["after", "for"] as const) {
          if (transition[wait] === undefined) continue;
          if (wait === "after" && !entryTimes.has(state.slot)) entryTimes.set(state.slot, this.reserve());
          state.fields.push(
            wait === "for" ? [`${id} since ${when}`, this.reserve()] : ["entered at", entryTimes.get(state.slot)!],
          );
          const expr = this.readValue(unit, transition[wait]);
          if (expr && expr.kind !== "literal") state.fields.push([`${id} ${wait}`, this.reserve()]);
        }
        addActions(transition.actions);
      }
      [...each.children, ...each.histories].forEach(fill);
    };
    this.size = this.placeMarks(root, this.size, true);
    fill(chart.root);
    return root;
  }

  private placeMarks(state: OldElement, from: number, isRoot = false): number {
    const { children } = state;
    const inside = children.length > 0 || isRoot ? from + 1 : from;
    const place = (child: OldElement, slot: number) => this.placeMarks(Object.assign(child, { slot }), slot + 1);
    state.from = from;
    state.to = state.isSideBySide
      ? children.reduce((slot, region) => place(region, slot), from)
      : furthest(children, inside, (child) => place(child, from));
    return state.to;
  }

  private placeNode(node: OldElement, slot: number, from: number): number {
    const { children, inner, fields, isSideBySide } = node;
    const childrenAt = from + fields.length;
    const start = childrenAt + (isSideBySide ? children.length : Math.min(children.length, 1));
    node.slot = slot;
    for (const [offset, field] of fields.entries()) field[1] = from + offset;
    if (inner) {
      const end = this.placeState(inner, start);
      return furthest(inner.actions, end, (action) => this.placeNode(action, end, end + 1));
    }
    if (isSideBySide)
      return children.reduce((end, child, place) => this.placeNode(child, childrenAt + place, end), start);
    return furthest(children, start, (child) => this.placeNode(child, childrenAt, start));
  }

  private placeState({ inner, children, isSideBySide }: OldElement, from: number): number {
    const inside = inner ? this.placeNode(inner, from, from + 1) : from;
    if (isSideBySide) return children.reduce((end, region) => this.placeState(region, end), inside);
    return furthest(children, inside, (child) => this.placeState(child, inside));
  }
}
