import { defineNode } from "../core/definition.ts";
import { isTimeUp, secondsParam, startTimer, TIMER_MEMORY, timerProgress } from "./timing.ts";

export const condition = defineNode({
  type: "condition",
  label: "Condition",
  category: "conditions",
  icon: "circle-help",
  description: "Succeeds if something is true, and fails if not.",
  params: { when: { type: "condition", label: "Condition", suggestion: "true" } },
  lookAhead: "check",
  tick: (run, node) => (run.boolean(node.params.when) ? "success" : "failure"),
});

export const wait = defineNode({
  type: "wait",
  label: "Wait",
  category: "actions",
  icon: "hourglass",
  description: "Succeeds once some time has passed.",
  params: { seconds: secondsParam },
  memory: TIMER_MEMORY,
  caption: ({ seconds }) => `Wait ${seconds}`,
  enter: (run, node) => startTimer(run, node, node.params.seconds),
  tick: (run, node) => (isTimeUp(run, node) ? "success" : "running"),
  progress: timerProgress,
});

export const set = defineNode({
  type: "set",
  label: "Set variable",
  category: "actions",
  icon: "variable",
  description: "Gives a variable a value.",
  params: { variable: { type: "variable", label: "Variable" }, value: { type: "value", label: "Value" } },
  caption: ({ variable, value }) => `${variable} = ${value}`,
  tick(run, { params }) {
    run.assign(params.variable, params.value);
    return "success";
  },
});

export const cue = defineNode({
  type: "cue",
  label: "Cue",
  category: "actions",
  icon: "message-circle",
  description: "Tells the game to play an animation, sound or bark. The preview shows it as a speech bubble.",
  params: { name: { type: "text", label: "Cue", suggestion: "Hey!" } },
  caption: ({ name }) => `“${name ?? ""}”`,
  tick(run, node) {
    run.cue(run.text(node.params.name));
    return "success";
  },
});

export const succeed = defineNode({
  type: "succeed",
  label: "Succeed",
  category: "actions",
  icon: "check",
  description: "Succeeds at once.",
  params: {},
  tick: () => "success",
});

export const fail = defineNode({
  type: "fail",
  label: "Fail",
  category: "actions",
  icon: "x",
  description: "Fails at once.",
  params: {},
  lookAhead: "never",
  tick: () => "failure",
});
