import type { BehaviourNode, State, Transition } from "../../../schemas/formats/behaviour-types.ts";
import { currentVersion } from "../../../schemas/formats/migrations.ts";
import type { ConvertedBehaviour, Warn } from "../importer.ts";
import type { Xml } from "../reading/xml.ts";
import { Actions } from "./actions.ts";
import { Chart, eventsOf } from "./chart.ts";
import { Data } from "./data.ts";
import { DefaultEntries, initialOf } from "./default-entry.ts";

const PARTS = {
  scxml: ["datamodel", "script", "initial", "transition"],
  history: ["transition"],
  state: ["datamodel", "initial", "transition", "onentry", "onexit"],
};
const WHY_LEFT_OUT = new Map([
  ["invoke", "Sortie starts no other services. Give the state a node to run instead"],
  ["donedata", "in Sortie a done.state event has only its name"],
]);

function oneOrMore(names: string[]): string | string[] | undefined {
  return names.length > 1 ? names : names[0];
}

export function convertChart(root: Xml, title: string, warn: Warn): ConvertedBehaviour {
  const chart = new Chart(root, warn);
  const data = new Data(chart);
  const actions = new Actions(chart, data);
  const defaults = new DefaultEntries(chart, data, actions);
  const idsOf = (states: Xml[]) => oneOrMore(states.map((state) => chart.idOf(state)));
  const parts = (element: Xml, tag: string) => chart.childrenOf(element).filter((child) => child.tag === tag);

  function transitionOf(element: Xml, source: string): Transition {
    const targets = chart.named(element, "target");
    const events = eventsOf(element);
    if (events.some((name) => /^error(\.(execution|communication|platform)|$)/.test(name))) {
      warn(element, "Sortie raises no error events of its own: faults are found before a behaviour runs.");
    }
    return {
      id: chart.ids.take(`${source}-${targets[0] ? `to-${chart.idOf(targets[0])}` : "stay"}`, element),
      to: idsOf(targets),
      on: oneOrMore(events),
      ...actions.condition(element),
      internal: element.text("type") === "internal",
      actions: [...actions.inside(element), ...defaults.onEntering(element)],
    };
  }

  function insidesOf(element: Xml, id: string): Pick<State, "initial" | "states" | "transitions"> {
    const known = element.tag === "scxml" || element.tag === "history" ? PARTS[element.tag] : PARTS.state;
    const children = chart.childrenOf(element);
    for (const child of children.filter((each) => !chart.isState(each) && !known.includes(each.tag))) {
      warn(
        child,
        `<${child.tag}> is left out: ${WHY_LEFT_OUT.get(child.tag) ?? `it has no meaning in <${element.tag}>`}.`,
      );
    }
    const transitions = element.tag === "history" ? [] : parts(element, "transition");
    return {
      initial: idsOf(initialOf(chart, element)),
      transitions: transitions.map((transition) => transitionOf(transition, id)),
      states: children.filter((child) => chart.isState(child)).map(stateOf),
    };
  }

  function stateOf(element: Xml): State {
    const id = chart.idOf(element);
    const actionsIn = (tag: string) => parts(element, tag).flatMap((block) => actions.inside(block));
    return {
      id,
      kind: element.tag === "state" ? undefined : (element.tag as State["kind"]),
      deep: element.tag === "history" && element.text("type") === "deep",
      enter: [...actionsIn("onentry"), ...defaults.onEntering(element)],
      exit: [...actionsIn("onexit"), ...defaults.onExiting(element)],
      ...insidesOf(element, id),
    };
  }

  const id = chart.ids.take("chart", root);
  const machine: BehaviourNode = { id, type: "machine", params: { rules: "scxml" }, ...insidesOf(root, id) };
  return {
    title,
    key: "",
    places: chart.ids.places,
    sourceNodes: chart.elements.filter((element) => chart.isState(element)).length,
    behaviour: {
      format: "sortie.behaviour",
      version: currentVersion("behaviour"),
      name: root.text("name") || title,
      note: data.events.note,
      variables: Object.fromEntries(data.variables),
      root: machine,
    },
  };
}
