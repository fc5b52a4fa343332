// Writes the routines that a runtime calls, and turns the finished code and the elements into a program.
import type { ParamSpecs } from "../../schemas/catalogue/specs.ts";
import { itemTypeOf } from "../../schemas/formats/shapes.ts";
import type { ValueType } from "../../schemas/formats/values.ts";
import { OUTCOMES } from "../../schemas/program/instructions.ts";
import {
  jsonNumber,
  type Program,
  type ProgramElement,
  type ProgramParam,
  type ProgramParams,
  type ProgramValue,
} from "../../schemas/program/program.ts";
import type { Label } from "../code/code.ts";
import { straighten } from "../code/straighten.ts";
import { Condition, Place, Value } from "../code/values.ts";
import { type Answer, type Builder, STATUSES } from "../core/builder.ts";
import { lockInside } from "../core/commitment.ts";
import type { Element, Node, Variable } from "../core/elements.ts";
import type { Inventory } from "../core/inventory.ts";
import { isRule } from "../core/rule.ts";
import { statusOfRoot } from "../machine/machine.ts";

const BLANK: ProgramElement = { kind: "node", id: "", name: "", behaviour: "", type: "", parent: 0, role: "chart" };

export class Assembler {
  private readonly code: Builder;
  /** A routine's number is known only once the code is finished. These then write it where it belongs. */
  private readonly pending: (() => void)[] = [];

  constructor(private readonly inventory: Inventory) {
    this.code = inventory.code;
  }

  program(root: Node, background: readonly Node[], slots: number): Program {
    const { code } = this;
    const { elements, variables } = this.inventory;
    const entries = { tick: 0, halt: 0 };
    this.entry(entries, "tick", () => {
      for (const [sense, standIn] of this.inventory.playedSenses) code.set(sense, standIn);
      code.tickBackground(background);
      const answer = statusOfRoot(code, root);
      if (elements.some((element) => element.kind === "node" && element.token)) code.do("end rests");
      this.giveBack(answer);
    });
    this.entry(entries, "halt", () => {
      code.halt(root);
      code.haltBackground(background);
    });
    const listed = [BLANK, ...elements.map((element) => this.element(element))];
    code.finish();
    const steps = straighten(code);
    for (const fill of this.pending) fill();

    const tables: number[][] = [];
    const integers: number[] = [];
    for (const { operation, a, b, c, next, otherwise, target, cases } of steps) {
      const third = cases ? tables.push(cases.map(({ number }) => number)) - 1 : (target?.number ?? c);
      integers.push(operation, a, b, third, next?.number ?? 0, otherwise?.number ?? 0);
    }
    const supplied = new Set(elements.flatMap((each) => (each.kind === "node" && !isRule(each.spec) ? each.spec : [])));
    return {
      name: root.behaviour,
      body: this.inventory.behaviours.get(root.behaviour)?.body,
      dimensions: code.dimensions,
      slots,
      registers: code.registers,
      numbers: Array.from(code.numbers, ([at, number]) => [-1 - at, jsonNumber(number)]),
      texts: Array.from(code.texts, ([at, text]) => [-1 - at, text]),
      code: integers,
      tables,
      operations: code.operations,
      functions: code.functions,
      resultWidths: [...code.resultWidths.operations, ...code.resultWidths.functions],
      nodeTypes: Array.from(supplied, ({ type, lookAhead }) => ({ type, lookAhead })),
      ...entries,
      elements: listed,
      variables: variables.map(({ about, at }) => ({ ...about, slot: at })),
    };
  }

  private entry<Key extends string>(holder: { [Name in Key]?: number }, key: Key, write: () => void): void {
    const start: Label = this.code.routine(write);
    this.pending.push(() => {
      let first = start;
      while (first.operation < 0) first = first.next!;
      holder[key] = first.number;
    });
  }

  private giveBack(answer: Answer): void {
    for (const status of STATUSES.slice(1))
      this.code.if(answer.is(status), () => this.code.return(OUTCOMES.indexOf(status)));
  }

  private giveTruth(condition: Condition): void {
    this.code.if(condition, () => this.code.return(1));
  }

  private element(element: Element): ProgramElement {
    const { kind, id, name, behaviour, holder, role, slot, mark, fields } = element;
    const type = kind === "node" ? element.spec.type : kind === "state" ? element.form : "";
    const listed: ProgramElement = { kind, id, name, behaviour, type, parent: holder?.index ?? 0, role };
    if (slot) Object.assign(listed, { slot: slot.at, mark });
    if (fields.length > 0 && role !== "chart") {
      listed.fields = fields.map(({ name, type, at, isLasting }) => ({
        name,
        type,
        slot: at,
        lasting: isLasting || undefined,
      }));
    }
    if (kind === "node") this.addRoutines(listed, element);
    else if (kind === "state" && element.form === "parallel") listed.concurrent = true;
    else if (kind === "state" && element.form === "history")
      Object.assign(listed, { slot: element.stored.at, shift: element.stored.at - element.parent!.inside.at });
    return listed;
  }

  private addRoutines(listed: ProgramElement, node: Node): void {
    const { code } = this;
    const { rule, spec, holder } = node;
    if (node.isConcurrent) listed.concurrent = true;
    if (node.token) listed.token = node.token;
    if (!isRule(spec) && node.holdsCommitted)
      this.entry(listed, "committed", () => this.giveTruth(lockInside(code, node).isTrue));
    if (!isRule(spec)) listed.params = this.params(node.params, spec.params);
    if (holder?.kind === "node" && !isRule(holder.spec)) {
      this.entry(listed, "tick", () => this.giveBack(code.tick(node)));
      this.entry(listed, "halt", () => code.halt(node));
      this.entry(listed, "ready", () => this.giveTruth(code.isReady(node)));
      this.entry(listed, "holds", () => this.giveTruth(code.stillHolds(node)));
    } else if (code.explains && holder?.kind === "node" && holder.spec.lookAhead === "selector") {
      // So that the debugger can ask what a plain selector does not.
      this.entry(listed, "ready", () => this.giveTruth(code.isReady(node)));
    }
    if (rule.repair) this.entry(listed, "repair", () => rule.repair?.(code, node));
    if (rule.show) this.entry(listed, "show", () => rule.show?.(code, node));
    if (rule.progress) listed.progress = this.value(rule.progress(code, node), "number");
  }

  private params(row: Node["params"], specs: ParamSpecs): ProgramParams {
    const param = (name: string): ProgramParam => {
      const [given, { type, columns = {}, itemOf = "variable" }] = [row[name], specs[name]!];
      if (given === undefined || typeof given === "string") return given ?? null;
      if (given instanceof Condition) return this.value(given.asNumber, "boolean");
      if (!(given instanceof Value)) return given.map((inner) => this.params(inner as Node["params"], columns));
      if (type === "variable") return { variable: (given as Variable).index };
      return this.value(given, type === "value" ? itemTypeOf((row[itemOf] as Variable).about) : (type as ValueType));
    };
    return Object.fromEntries(Object.keys(specs).map((name) => [name, param(name)]));
  }

  /** A constant or a plain variable needs no routine. */
  private value(value: Value, type: ValueType): ProgramValue {
    const { code } = this;
    if (value.isLiteral || value instanceof Place) return { type, at: value.load(code) };
    const listed: ProgramValue = { type, at: 0 };
    this.entry(listed, "start", () => {
      listed.at = value.load(code);
    });
    return listed;
  }
}
