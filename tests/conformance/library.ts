// What a case may ask of the game. docs/porting.md describes each, since a port's runner must supply the same.
import { characters } from "../../runtime/characters.ts";
import { decisionNodes } from "../../runtime/decisions.ts";
import { suppliedNodes } from "./supplied-nodes.ts";

const between = {
  name: "between",
  description: "The point half way between two others.",
  params: ["point", "point"],
  returns: "point",
  apply(values, at) {
    values[at] = (values[at] + values[at + 2]) / 2;
    values[at + 1] = (values[at + 1] + values[at + 3]) / 2;
  },
};

/** An agent's body is its own number. */
const probe = {
  type: "probe",
  nodes: [],
  senses: {
    serial: { type: "number", read: (id) => 10 * id },
    spot: { type: "point", read: (id) => ({ x: id, y: -id }) },
  },
};

export const library = {
  nodes: [...decisionNodes, ...characters.nodes, ...suppliedNodes],
  functions: [...characters.functions, between],
  bodies: [...characters.bodies, probe],
};
