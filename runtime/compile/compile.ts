import { didYouMean } from "../../common/suggest.ts";
import { type Readiness, readinessOf, type TreeView, truthOf } from "../../schemas/catalogue/readiness.ts";
import type { Behaviour, BehaviourNode } from "../../schemas/formats/behaviour-types.ts";
import { calleeOf } from "../../schemas/subtrees.ts";
import { present, walkBehaviour } from "../../schemas/walk.ts";
import { ASK, end, FALSE, type Instruction, TRUE, test } from "../code/instructions.ts";
import type { Translator } from "../code/translate.ts";
import type { Library } from "../core/library.ts";
import { CompiledNode, LoadError, type Operand, type Program } from "../core/program.ts";
import type { Texts } from "../core/texts.ts";
import { hashText } from "../maths/hash.ts";
import { reactiveSelector, reactiveSequence, selector, sequence } from "../nodes/composites.ts";
import { condition } from "../nodes/leaves.ts";
import { ProgramBuilder } from "./builder.ts";
import { MachineCompiler } from "./machine.ts";
import { placeNode } from "./memory-plan.ts";
import { compileParams } from "./params.ts";
import { openSubtree } from "./subtree.ts";
import { Unit } from "./unit.ts";

const TREE: TreeView<CompiledNode> = { specOf: (node) => node.definition, childrenOf: (node) => node.children };

class TreeCompiler {
  readonly units: Unit[] = [];
  /** The `when` of checks and gates, to be written again into each look-ahead that includes them. */
  private readonly conditions = new Map<CompiledNode, Translator>();

  constructor(private readonly builder: ProgramBuilder) {}

  root(unit: Unit): CompiledNode {
    this.units.push(unit);
    const { root } = unit.behaviour;
    return this.node(unit, root.disabled ? { id: root.id, type: "fail" } : root);
  }

  private node(unit: Unit, source: BehaviourNode): CompiledNode {
    const { builder } = this;
    const definition = builder.library.nodes.get(source.type)!;
    const node = builder.add(
      unit.name,
      { id: source.id, name: source.name || definition.label },
      (...info) => new CompiledNode(...info, definition),
    );
    node.params = compileParams(unit, source.params, node);
    node.lastingAt = builder.reserve(definition.lasting ?? 0);
    if (definition.lookAhead && definition.params.when?.type === "condition" && !definition.test) {
      this.conditions.set(node, unit.condition(source.params?.when ?? definition.params.when.default, node));
    }
    builder.nested(unit.name, source.id, () => {
      const inner = (child: BehaviourNode) => this.node(unit, child);
      if (source.type === "machine") node.machine = new MachineCompiler(unit, source, node.index === 1, inner).machine;
      else if (source.type === "subtree") node.children = [this.root(openSubtree(unit, source, node))];
      else if (definition.children) node.children = present(source.children).map(inner);
    });
    this.arrangeChildren(unit, node);
    this.addShortcuts(node);
    node.isBare &&= node.children.length === 0;
    return node;
  }

  private arrangeChildren(unit: Unit, node: CompiledNode): void {
    const { definition, children } = node;
    if (definition.children === "one" && children.length > 1) throw unit.fault(node, "A decorator takes one child.");
    if (definition.children === "one" && children.length === 0) node.tick = () => "failure";
    for (const [position, child] of children.entries()) {
      child.parent = node;
      child.position = position;
      if (definition.rechecks) child.readyAt = this.lookAhead(truthOf(child, TREE) ?? true, TRUE, FALSE);
    }
    if (!definition.preempts) return;
    node.firstReadyAt = children.reduceRight((next, child) => {
      child.readyAt = this.lookAhead(readinessOf(child, TREE), end(child.position), next);
      return child.readyAt;
    }, FALSE);
  }

  private addShortcuts(node: CompiledNode): void {
    const { definition, children } = node;
    if (definition === condition) node.onlyTests = (node.params.when as Operand).start;
    if (definition === sequence) node.goesOnAfter = "success";
    if (definition !== selector && definition !== reactiveSelector) return;
    node.goesOnAfter = "failure";
    children.reduceRight((next, child) => {
      const steps = child.definition === sequence || child.definition === reactiveSequence ? child.children : [];
      const firstOther = steps.findIndex((step) => !step.onlyTests);
      const tests = steps.slice(0, firstOther < 0 ? undefined : firstOther).map((step) => ({ test: step }));
      child.leadingTests = tests.length;
      child.hopefulAt = this.lookAhead({ all: tests }, end(child.position), next);
      return child.hopefulAt;
    }, end(children.length));
  }

  private lookAhead(readiness: Readiness<CompiledNode>, ifTrue: Instruction, ifFalse: Instruction): Instruction {
    if (typeof readiness === "boolean") return readiness ? ifTrue : ifFalse;
    if ("not" in readiness) return this.lookAhead(readiness.not, ifFalse, ifTrue);
    if ("all" in readiness)
      return readiness.all.reduceRight<Instruction>((next, part) => this.lookAhead(part, next, ifFalse), ifTrue);
    if ("any" in readiness)
      return readiness.any.reduceRight<Instruction>((next, part) => this.lookAhead(part, ifTrue, next), ifFalse);
    const when = this.conditions.get(readiness.test);
    return when?.branch(ifTrue, ifFalse) ?? test(ASK, readiness.test.index, 0, ifTrue, ifFalse);
  }
}

/** Names all of them at once, so that a programmer sees the whole job. */
function refuseUnknownTypes(name: string, behaviours: ReadonlyMap<string, Behaviour>, library: Library): void {
  const unknown = new Set<string>();
  const used = new Set([name]);
  for (const each of used) {
    const root = behaviours.get(each)?.root;
    for (const { kind, element, absent } of root ? walkBehaviour(root) : []) {
      if (kind !== "node" || absent) continue;
      if (!library.nodes.has(element.type)) unknown.add(element.type);
      used.add(calleeOf(element) ?? name);
    }
  }
  if (unknown.size === 0) return;
  throw new LoadError(name, undefined, `These node types are not registered: ${[...unknown].join(", ")}.`);
}

export function compile(
  name: string,
  behaviours: ReadonlyMap<string, Behaviour>,
  library: Library,
  texts: Texts,
  Noting?: typeof Translator,
): Program {
  const behaviour = behaviours.get(name);
  if (!behaviour)
    throw new LoadError(name, undefined, `There is none of that name.${didYouMean(name, behaviours.keys())}`);
  const builder = new ProgramBuilder(behaviours, library, texts, Noting);
  const unit = new Unit(builder, name, behaviour, undefined, new Map());
  refuseUnknownTypes(name, behaviours, library);
  const compiler = new TreeCompiler(builder);
  const root = compiler.root(unit);
  for (const each of compiler.units) each.linkStateTests();

  const { elements, allVariables, senses } = builder;
  const size = placeNode(root, builder.size, builder.size + 1);
  const layout = [
    elements.map((element) =>
      element instanceof CompiledNode ? [element.id, element.definition.type, element.slot] : element.id,
    ),
    allVariables.map((variable) => [variable.name, variable.type, variable.slot]),
  ];
  return {
    name,
    root,
    elements,
    code: builder.assembler.finish(),
    variables: new Map([...senses.map(({ variable }) => [variable.name, variable] as const), ...unit.variables]),
    allVariables,
    shared: allVariables.filter(({ isShared }) => isShared),
    senses,
    size,
    scratchFrom: builder.size,
    fingerprint: hashText(JSON.stringify(layout)),
  };
}
