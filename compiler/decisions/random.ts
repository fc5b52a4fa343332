import type { ParamSpecs } from "../../schemas/catalogue/specs.ts";
import type { Result } from "../../schemas/formats/behaviour-types.ts";
import { type Place, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import { whileCommitted } from "../core/commitment.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import { tickChild } from "../nodes/decorators.ts";
import { asBranch, branch, decision, NO_CHILD } from "./branches.ts";

const weightedParams = {
  weight: {
    type: "number",
    label: "Weight",
    description: "With 2 it comes up twice as often as one with 1. With 0, never.",
    min: 0,
    default: 1,
  },
} as const;

export const weighted = defineRule({
  ...branch,
  type: "weighted",
  label: "Weighted",
  icon: "weight",
  description: "Sets how often a Random selector draws its child.",
  params: weightedParams,
  caption: ({ weight }) => `Weight ${weight}`,
  lower: tickChild,
});

// One draw fixes a whole order: each child gets a key from it, and they run from the lowest key up. So an agent keeps a
// few numbers however many children there are.
const drawn = {
  memory: { lastKey: "number", started: "number" },
  lasting: { draw: "number", drawnAt: "number" },
} as const;

type Drawing = Node<ParamSpecs, "lastKey" | "started" | "draw" | "drawnAt">;

const avoidsRepeats = ({ params }: Drawing) => (params.noRepeat as Value | undefined)?.constant === 1;

/** The child that last succeeded, and the one that had when the present order was drawn. */
const childField = (node: Drawing, name: "succeeded" | "avoided") => node.field(name, "child", true);

function weightOf(node: Node, child: Node): Value {
  return asBranch<typeof weightedParams>(node, child)?.params.weight.max(0) ?? Value.of(1);
}

/** Exponentially distributed, which makes a child's chance of being first its share of the weights. */
function keyOf(code: Builder, node: Drawing, child: Node): Value {
  const roll = code.apply("roll", [node.memory.draw, child.position]);
  const logarithm = code.apply("log", [Value.of(1).minus(roll)]);
  const key = Value.of(Number.EPSILON).minus(logarithm).over(weightOf(node, child));
  if (!avoidsRepeats(node)) return key;
  return new Value((_code, into) => {
    const kept = code.keep(key);
    const goesLast = childField(node, "avoided")
      .is(child.position + 1)
      .and(kept.isUnder(Infinity));
    return goesLast.choose(Number.MAX_VALUE, kept).load(code, into);
  });
}

function startOrder(code: Builder, { memory }: Drawing): void {
  code.set(memory.lastKey, 0);
  code.set(memory.started, 0);
}

function draw(code: Builder, node: Drawing): void {
  code.set(node.memory.draw, code.apply("random", [0, 0x1_0000_0000]).plus(1));
  code.set(node.memory.drawnAt, code.clock);
  if (avoidsRepeats(node)) code.set(childField(node, "avoided"), childField(node, "succeeded"));
  startOrder(code, node);
}

/** Sets `position` to that of the child with the next higher key, if there is one. */
function findNext(code: Builder, node: Drawing, position: Place): void {
  const { lastKey, started } = node.memory;
  code.call(node, "find next", () => {
    code.set(position, NO_CHILD);
    // Weights that change from call to call could otherwise keep it going.
    code.if(started.isAtLeast(node.children.length), () => code.return());
    const lowest = code.keep(Infinity);
    for (const child of node.children) {
      const key = code.keep(keyOf(code, node, child));
      code.if(key.isOver(lastKey).and(key.isUnder(lowest)), () => {
        code.set(position, child.position);
        code.set(lowest, key);
      });
    }
    code.set(lastKey, lowest);
    code.set(started, started.plus(1));
  });
}

/** Goes on through the drawn order, from `position` or else from the next, for as long as children answer `goOn`. */
function runInOrder(code: Builder, node: Drawing, position: Place, goOn: Result): void {
  const explain = () =>
    code.whileExplaining(() =>
      code.keepingRandom(() => {
        const keys = node.children.map((child) => keyOf(code, node, child));
        code.explain(node, "drawn", position, node.memory.lastKey, ...keys);
      }),
    );
  code.if(position.is(NO_CHILD), () => findNext(code, node, position));
  code.loop((leave) => {
    code.if(position.is(NO_CHILD), leave);
    const status = code.switchTo(node, position);
    if (avoidsRepeats(node))
      code.if(status.is("success"), () => code.set(childField(node, "succeeded"), position.plus(1)));
    code.if(status.is(goOn).not, () => {
      explain();
      code.answer(status);
    });
    findNext(code, node, position);
  });
  explain();
  code.answer(goOn);
}

const holdParam = {
  type: "number",
  label: "Hold",
  description:
    "Keeps to its choice for this long, even if the child ends sooner, and then draws again. With none, until the child ends.",
  unit: "s",
  min: 0,
  optional: true,
} as const;

export const randomSelector = defineRule({
  ...decision,
  type: "random-selector",
  label: "Random selector",
  icon: "shuffle",
  description:
    "Draws a child by weight, and succeeds as soon as one succeeds. If that one fails, it draws from the rest.",
  branch: "weighted",
  params: {
    hold: holdParam,
    noRepeat: {
      type: "boolean",
      label: "No repeats",
      description: "The child that last succeeded is drawn only when no other is left.",
      default: false,
      fixed: true,
    },
  },
  ...drawn,
  caption: ({ hold }) => (hold ? `Draws every ${hold}` : "One at random"),
  prepare(node) {
    if (avoidsRepeats(node)) for (const name of ["succeeded", "avoided"] as const) childField(node, name);
  },
  enter: startOrder,
  lower(code, node) {
    const { memory, params } = node;
    const position = code.keep(code.runningPosition(node));
    const isDue = params.hold
      ? memory.draw.is(0).or(code.hasPassed(memory.drawnAt, params.hold))
      : position.is(NO_CHILD);
    const run = code.label();
    whileCommitted(code, node, () => code.goTo(run));
    code.if(isDue, () => {
      draw(code, node);
      code.set(position, NO_CHILD);
    });
    code.place(run);
    runInOrder(code, node, position, "failure");
  },
  show(code, node) {
    const untilNextDraw = node.params.hold ? node.memory.drawnAt.plus(node.params.hold).minus(code.clock) : 0;
    code.show(node, code.runningPosition(node), untilNextDraw, ...node.children.map((child) => weightOf(node, child)));
  },
});

export const randomSequence = defineRule({
  ...decision,
  type: "random-sequence",
  label: "Random sequence",
  icon: "list-restart",
  description: "Runs all its children in a new random order each time, and fails as soon as one fails.",
  params: {},
  ...drawn,
  caption: () => "All, in any order",
  enter: draw,
  lower: (code, node) => runInOrder(code, node, code.keep(code.runningPosition(node)), "success"),
  show: (code, node) =>
    code.show(node, code.runningPosition(node), ...node.children.map((child) => keyOf(code, node, child))),
});
