import { nameInExpression } from "../../../schemas/expression/tokens.ts";
import type { BehaviourNode } from "../../../schemas/formats/behaviour-types.ts";
import type { Xml } from "../reading/xml.ts";
import type { Actions } from "./actions.ts";
import type { Chart } from "./chart.ts";
import type { Data } from "./data.ts";

export function initialOf(chart: Chart, state: Xml): Xml[] {
  const holder = state.tag === "history" ? state : state.first("initial");
  return holder ? chart.named(holder.first("transition"), "target") : chart.named(state, "initial");
}

/**
 * SCXML lets the transition in <initial> or <history> have actions, which Sortie's states do not. They go at the end
 * of the state's own entry actions, behind flags that say how it was entered.
 */
export class DefaultEntries {
  private readonly added = { enter: new Map<Xml, BehaviourNode[]>(), exit: new Map<Xml, BehaviourNode[]>() };
  private readonly transitions: Xml[];

  constructor(
    private readonly chart: Chart,
    private readonly data: Data,
    private readonly actions: Actions,
  ) {
    const isOrdinary = (element: Xml) => !["initial", "history"].includes(chart.parentOf(element)?.tag ?? "");
    this.transitions = chart.elements.filter((element) => element.tag === "transition" && isOrdinary(element));
    for (const element of chart.elements) {
      const state = chart.parentOf(element);
      if (state && (element.tag === "initial" || element.tag === "history")) this.carryOver(element, state);
    }
  }

  /** What to do last on entering a state, or on taking a transition. */
  onEntering(element: Xml): BehaviourNode[] {
    return this.added.enter.get(element) ?? [];
  }

  onExiting(state: Xml): BehaviourNode[] {
    return this.added.exit.get(state) ?? [];
  }

  private add(list: "enter" | "exit", element: Xml, node: BehaviourNode): void {
    this.added[list].set(element, [...(this.added[list].get(element) ?? []), node]);
  }

  /** An expression that, as `state` is entered, tells whether by a transition to such a target. */
  private enteredBy(state: Xml, name: string, isTarget: (target: Xml) => boolean): string | undefined {
    const { chart } = this;
    const ways = this.transitions.filter((transition) => chart.named(transition, "target").some(isTarget));
    if (ways.length === 0) return undefined;
    const flag = this.data.flag(name, `How "${chart.idOf(state)}" is being entered.`);
    for (const way of ways) this.add("enter", way, chart.maker(way).set(flag, "true"));
    this.add("exit", state, chart.maker(state).set(flag, "false"));
    return nameInExpression(flag);
  }

  private carryOver(holder: Xml, state: Xml): void {
    const { chart } = this;
    const content = this.actions.inside(holder.first("transition"));
    if (content.length === 0) return;
    if (state === chart.root) {
      chart.warn(holder, `The actions of <${holder.tag}> are left out, as it is in no state.`);
      return;
    }
    const make = chart.maker(holder);
    const id = chart.idOf(state);
    const isInside = (target: Xml) => chart.isInside(target, state);
    const byDefault = () => {
      const flag = this.enteredBy(state, `${id}_aimedInside`, isInside);
      return flag ? `not ${flag}` : "true";
    };
    let when: string;
    if (holder.tag === "initial") when = byDefault();
    else {
      const wasLeft = this.data.flag(`${id}_wasLeft`, `Whether "${id}" has a history yet.`);
      this.add("exit", state, make.set(wasLeft, "true"));
      const aimed = this.enteredBy(state, `${chart.idOf(holder)}_aimedAt`, (target) => target === holder) ?? "false";
      const ways = initialOf(chart, state).includes(holder) ? `(${aimed} or ${byDefault()})` : aimed;
      when = `${ways} and not ${nameInExpression(wasLeft)}`;
    }
    for (const node of when === "true" ? content : [make.ifElse(when, content)]) this.add("enter", state, node);

    for (let above = chart.parentOf(state); above; above = chart.parentOf(above)) {
      const starters = [above, ...above.all("history")];
      if (starters.some((each) => each.text("type") === "deep" || initialOf(chart, each).some(isInside))) {
        chart.warn(
          holder,
          `These actions take no account of an outer initial state or history that leads inside "${id}".`,
        );
      }
    }
  }
}
