import { AUDIENCES } from "../../schemas/program/instructions.ts";
import { type Numeric, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { CompiledRow } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";

const event = { type: "event", label: "Event", suggestion: "alarm" } as const;

/** What an event or a cue carries. */
export const dataParams = {
  subject: { type: "entity", label: "Subject", description: "Whom it is about.", optional: true },
  amount: { type: "number", label: "Amount", optional: true },
  place: { type: "point", label: "Place", optional: true },
  text: { type: "text", label: "Text", optional: true },
} as const;

/** As an operation's last arguments, which are left out if all are empty. */
export function dataArguments(
  code: Builder,
  { subject, amount, place, text }: CompiledRow<typeof dataParams>,
): Numeric[] {
  if (!(subject || amount || place || text)) return [];
  const position = place ? [place, 0].slice(0, 4 - code.dimensions) : [0, 0, 0];
  return [subject ?? 0, amount ?? 0, ...position, text ?? 0];
}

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
    ...dataParams,
  },
  caption({ event, to, target, delay }) {
    const receiver = target ?? (to === "self" ? undefined : to);
    return `Send ${event}${receiver ? ` to ${receiver}` : ""}${delay === "0 s" ? "" : ` in ${delay}`}`;
  },
  instant: true,
  lower(code, { index, params }) {
    const { event, to, target, delay } = params;
    const audience = AUDIENCES.indexOf(target ? "target" : to);
    code.do("send", index, Value.text(event), delay, audience, target ?? 0, ...dataArguments(code, params));
    code.answer("success");
  },
});

export const cancel = defineRule({
  type: "cancel",
  label: "Cancel event",
  category: "actions",
  icon: "bell-off",
  description: "Drops the waiting events of this name that the agent has sent to itself.",
  params: { event },
  caption: ({ event }) => `Cancel ${event}`,
  instant: true,
  lower(code, { params }) {
    code.do("cancel", Value.text(params.event));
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
