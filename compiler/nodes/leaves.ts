import { defineRule } from "../core/rule.ts";
import { dataArguments, dataParams } from "./events.ts";
import { isTimeUp, secondsParam, timed } from "./timing.ts";

export const condition = defineRule({
  type: "condition",
  label: "Condition",
  category: "conditions",
  icon: "circle-help",
  description: "Succeeds if something is true, and fails if not.",
  params: { when: { type: "condition", label: "Condition", suggestion: "true" } },
  lookAhead: "check",
  instant: true,
  lower(code, { params }) {
    code.if(params.when, () => code.answer("success"));
    code.answer("failure");
  },
});

export const wait = defineRule({
  type: "wait",
  label: "Wait",
  category: "actions",
  icon: "hourglass",
  description: "Succeeds once some time has passed.",
  params: { seconds: secondsParam },
  caption: ({ seconds }) => `Wait ${seconds}`,
  ...timed,
  lower(code, node) {
    code.if(isTimeUp(code, node), () => code.answer("success"));
    code.answer("running");
  },
});

export const set = defineRule({
  type: "set",
  label: "Set variable",
  category: "actions",
  icon: "variable",
  description: "Gives a variable a value.",
  params: { variable: { type: "variable", label: "Variable" }, value: { type: "value", label: "Value" } },
  caption: ({ variable, value }) => `${variable} = ${value}`,
  instant: true,
  lower(code, { params }) {
    code.assign(params.variable, params.value);
    code.answer("success");
  },
});

/** Sums of steps are inexact, so a value counts as arrived this much early. */
const ARRIVAL_TOLERANCE = 1e-9;

export const approach = defineRule({
  type: "approach",
  label: "Approach value",
  category: "actions",
  icon: "gauge",
  description: "Moves a variable towards a value at a steady rate, and succeeds when it is there. For meters.",
  params: {
    variable: { type: "variable", label: "Variable", holds: ["number"] },
    to: { type: "number", label: "Towards", suggestion: 1 },
    rate: { type: "number", label: "Rate", unit: "/s", suggestion: 1 },
  },
  needsEveryTick: true,
  caption: ({ variable, to, rate }) => `${variable} → ${to} at ${rate}`,
  lower(code, { params: { variable, to, rate } }) {
    const [goal, step] = [code.keep(to), code.keep(rate.max(0).times(code.dt))];
    code.if(code.apply("abs", [goal.minus(variable)]).isAtMost(step.plus(ARRIVAL_TOLERANCE)), () => {
      code.assign(variable, goal);
      code.answer("success");
    });
    code.assign(variable, goal.isOver(variable).choose(variable.plus(step), variable.minus(step)));
    code.answer("running");
  },
});

export const cue = defineRule({
  type: "cue",
  label: "Cue",
  category: "actions",
  icon: "message-circle",
  description: "Tells the game to play an animation, sound or bark. The preview shows it as a speech bubble.",
  params: { name: { type: "text", label: "Cue", suggestion: "Hey!" }, ...dataParams },
  caption: ({ name }) => `“${name ?? ""}”`,
  instant: true,
  callsGame: true,
  lower(code, { index, params }) {
    code.if(code.apply("cue", [index, params.name, ...dataArguments(code, params)]).isTrue, () =>
      code.answer("success"),
    );
    code.answer("failure");
  },
});

export const succeed = defineRule({
  type: "succeed",
  label: "Succeed",
  category: "actions",
  icon: "check",
  description: "Succeeds at once.",
  params: {},
  instant: true,
  lower: (code) => code.answer("success"),
});

export const fail = defineRule({
  type: "fail",
  label: "Fail",
  category: "actions",
  icon: "x",
  description: "Fails at once.",
  params: {},
  lookAhead: "never",
  instant: true,
  lower: (code) => code.answer("failure"),
});
