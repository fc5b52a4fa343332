import type { ParamSpec } from "../../schemas/catalogue/specs.ts";
import type { Condition, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";

export const secondsParam = {
  type: "number",
  label: "Time",
  unit: "s",
  min: 0,
  suggestion: 1,
} as const satisfies ParamSpec;

type Timed = Node<{ seconds: typeof secondsParam }, "started" | "seconds">;

export function isTimeUp(code: Builder, { memory }: Timed): Condition {
  return code.hasPassed(memory.started, memory.seconds);
}

/** The part of a rule that times its parameter `seconds`, from entry. */
export const timed = {
  memory: { started: "number", seconds: "number" },
  enter(code: Builder, { memory, params }: Timed): void {
    code.set(memory.started, code.clock);
    code.set(memory.seconds, params.seconds);
  },
  progress(code: Builder, node: Timed): Value {
    return isTimeUp(code, node).choose(1, code.clock.minus(node.memory.started).over(node.memory.seconds));
  },
} as const;
