import type { BehaviourNode, State, Variable } from "../../../schemas/formats/behaviour-types.ts";
import { SAMPLE_STARTERS } from "./sample-starters.ts";
import type { Starter } from "./starter.ts";

const number = (value: number, unit: string): Variable => ({ type: "number", default: value, min: 0, unit });
const node = (id: string, type: string, params = {}): BehaviourNode => ({ id, type, params });
const group = (id: string, type: string, ...children: BehaviourNode[]): BehaviourNode => ({ id, type, children });
const machine = (...states: State[]): BehaviourNode => ({ id: "root", type: "machine", states });
const flyTo = (id: string, expr: string) => node(id, "fly-to", { target: { expr }, speed: { expr: "moveSpeed" } });

function attack(id: string, distance: number, speed = "moveSpeed"): BehaviourNode {
  return group(
    `${id}-attack`,
    "parallel",
    node(`${id}-follow`, "chase", { distance, speed: { expr: speed } }),
    node(`${id}-shoot`, "fire-laser", { aimError: { expr: "spread" } }),
  );
}

const FIGHTING = { moveSpeed: number(8, "m/s"), spread: number(10, "°") };

export const STARTERS = {
  guard: {
    label: "Guard",
    description: "A drone that holds its post, attacks a player who comes near, and goes back.",
    body: "drone",
    variables: { ...FIGHTING, noticeRange: number(30, "m"), giveUpRange: number(45, "m") },
    root: machine(
      {
        id: "watch",
        name: "Watch",
        do: node("hold", "hover"),
        transitions: [{ id: "notice", to: "attack", when: "playerDistance < noticeRange" }],
      },
      {
        id: "attack",
        name: "Attack",
        do: attack("guard", 10),
        transitions: [{ id: "give-up", to: "return", when: "playerDistance > giveUpRange", for: 2 }],
      },
      {
        id: "return",
        name: "Return",
        do: flyTo("go-back", "post"),
        transitions: [{ id: "back", to: "watch", done: "any" }],
      },
    ),
  },
  patrol: {
    label: "Patrol",
    description: "A drone that flies up and down from where it starts, with a pause at each end.",
    body: "drone",
    variables: { moveSpeed: FIGHTING.moveSpeed, reach: number(15, "m") },
    root: group(
      "root",
      "repeat",
      group(
        "round",
        "sequence",
        { ...flyTo("go-up", "post + point(0, reach)"), name: "Fly up" },
        node("pause-above", "hover", { seconds: { expr: "random(1, 2)" } }),
        { ...flyTo("go-down", "post - point(0, reach)"), name: "Fly down" },
        node("pause-below", "hover", { seconds: { expr: "random(1, 2)" } }),
      ),
    ),
  },
  boss: {
    label: "Boss phases",
    description: "A drone that fights closer and faster in three phases, as its health falls.",
    body: "drone",
    variables: { ...FIGHTING, angryBelow: number(66, "%"), desperateBelow: number(33, "%") },
    root: machine(
      {
        id: "wary",
        name: "Wary",
        do: attack("wary", 25),
        transitions: [{ id: "anger", to: "angry", when: "health < angryBelow" }],
      },
      {
        id: "angry",
        name: "Angry",
        do: attack("angry", 15, "moveSpeed * 1.3"),
        transitions: [{ id: "despair", to: "desperate", when: "health < desperateBelow" }],
      },
      { id: "desperate", name: "Desperate", do: attack("desperate", 6, "moveSpeed * 1.6") },
    ),
  },
  racer: {
    label: "Racer",
    description: "A car that follows the road and brakes for bends. Its level needs a route.",
    body: "car",
    variables: { gas: { type: "number", default: 1, min: 0, max: 1 } },
    root: group("root", "parallel", node("steer", "steer-along-route"), {
      ...machine(
        {
          id: "speed-up",
          name: "Speed up",
          do: node("press-gas", "press-gas", { amount: { expr: "gas" } }),
          transitions: [{ id: "too-fast", to: "slow-down", when: "speed > safeSpeed" }],
        },
        {
          id: "slow-down",
          name: "Slow down",
          do: node("press-brake", "press-brake"),
          transitions: [{ id: "slow-enough", to: "speed-up", when: "speed < safeSpeed" }],
        },
      ),
      id: "pedals",
      name: "Pedals",
    }),
  },
  ...SAMPLE_STARTERS,
} satisfies Record<string, Starter>;
