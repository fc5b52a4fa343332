import { AUDIENCES } from "../../schemas/program/instructions.ts";
import { Value } from "../code/values.ts";
import { defineRule } from "../core/rule.ts";

const event = { type: "event", label: "Event", suggestion: "alarm" } as const;

export const send = defineRule({
  type: "send",
  label: "Send event",
  category: "actions",
  icon: "send",
  description: "Sends an event, which arrives on the receiver's next tick.",
  params: {
    event,
    to: {
      type: "choice",
      label: "To",
      description: "Team and everyone leave out the sender.",
      choices: ["self", "team", "everyone"],
      default: "self",
    },
    target: { type: "entity", label: "Only to", description: "One agent, in place of To.", optional: true },
    delay: { type: "number", label: "Delay", unit: "s", min: 0, default: 0 },
  },
  caption({ event, to, target, delay }) {
    const receiver = target ?? (to === "self" ? undefined : to);
    return `Send ${event}${receiver ? ` to ${receiver}` : ""}${delay === "0 s" ? "" : ` in ${delay}`}`;
  },
  instant: true,
  lower(code, { index, params: { event, to, target, delay } }) {
    code.do("send", index, Value.text(event), delay, AUDIENCES.indexOf(target ? "target" : to), target ?? 0);
    code.answer("success");
  },
});

export const raise = defineRule({
  type: "raise",
  label: "Raise event",
  category: "actions",
  icon: "zap",
  description: "In a machine under SCXML rules, an event that is handled within this tick. Elsewhere the same as Send.",
  params: { event },
  caption: ({ event }) => `Raise ${event}`,
  instant: true,
  lower(code, { index, params }) {
    code.do("raise", index, Value.text(params.event));
    code.answer("success");
  },
});
