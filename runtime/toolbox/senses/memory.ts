import type { FunctionDefinition } from "../../agents/definition.ts";
import { bodyInWorld, certaintyOf, mindOf, recall, returnPlace } from "../world/minds.ts";
import { defineSenseCondition, sense } from "./noticing.ts";

export const remembers = defineSenseCondition({
  ...sense,
  type: "remembers",
  label: "Remembers",
  icon: "map-pin-search",
  description: "True while it remembers where Look or Listen last noticed somebody. That place is lastKnown().",
  params: {
    certainty: {
      type: "number",
      label: "Certainty above",
      description: "It fades from 1 to 0.",
      min: 0,
      max: 1,
      default: 0,
    },
  },
  caption: ({ certainty }) => (certainty === "0" ? "Remembers a place" : `Certainty above ${certainty}`),
  test(run, node) {
    const { body } = run;
    const certainty = certaintyOf(body, recall(body));
    const needed = run.number(node.params.certainty);
    if (certainty > needed) return true;
    if (!run.isExplaining) return false;
    const { memory } = mindOf(body);
    if (certainty > 0) run.explain(node, `its certainty is ${certainty.toFixed(2)}, not above ${needed}`);
    else if (!memory) run.explain(node, "no Look or Listen of its own has noticed anybody yet");
    else run.explain(node, `what it noticed ${(body.world.state.time - memory.time).toFixed(1)} s ago has faded`);
    return false;
  },
});

export const lastKnown: FunctionDefinition = {
  name: "lastKnown",
  description: "Where it, or a teammate who tells, last saw or heard somebody. Nowhere once that has faded.",
  params: [],
  returns: "point",
  apply(values, at, _count, run) {
    const body = bodyInWorld(run);
    returnPlace(values, at, body && recall(body));
  },
};

export const certainty: FunctionDefinition = {
  name: "certainty",
  description: "How fresh lastKnown() is: 1 on seeing or hearing somebody, fading to 0.",
  params: [],
  returns: "number",
  apply(values, at, _count, run) {
    const body = bodyInWorld(run);
    values[at] = body ? certaintyOf(body, recall(body)) : 0;
  },
};
