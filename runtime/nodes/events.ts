import { defineNode } from "../core/definition.ts";

const event = { type: "event", label: "Event", suggestion: "alarm" } as const;

export const send = defineNode({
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
  tick(run, node) {
    const { event, to, target } = node.params;
    const { agent } = run;
    const delay = run.number(node.params.delay);
    if (target) {
      const receiver = agent.runtime.agent(run.entity(target));
      if (receiver) run.send(node, event, delay, receiver);
    } else if (to === "self") run.send(node, event, delay);
    else {
      const { agents } = agent.runtime;
      for (let i = 0; i < agents.length; i++) {
        const other = agents[i]!;
        if (other !== agent && (to === "everyone" || other.team === agent.team)) run.send(node, event, delay, other);
      }
    }
    return "success";
  },
});

export const raise = defineNode({
  type: "raise",
  label: "Raise event",
  category: "actions",
  icon: "zap",
  description: "In a machine under SCXML rules, an event that is handled within this tick. Elsewhere the same as Send.",
  params: { event },
  caption: ({ event }) => `Raise ${event}`,
  tick(run, node) {
    run.raise(node, node.params.event);
    return "success";
  },
});
