import { EVENT_COUNT } from "../../schemas/program/instructions.ts";
import { Condition } from "../code/values.ts";
import { type Builder, fixedRegister } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import { eventAt, lookedAt } from "../core/event-data.ts";
import { defineRule } from "../core/rule.ts";
import { hears } from "../machine/enabled.ts";
import { decorator, failUnlessAdmitted, tickChild } from "./decorators.ts";

const params = {
  event: { type: "event", label: "Event", suggestion: "hit" },
  when: { type: "condition", label: "Only if", description: "It can ask about the event.", optional: true },
} as const;

type Listener = Node<typeof params>;

function forEachMatch(code: Builder, node: Listener, write: () => void): void {
  const { event, when = Condition.of(true) } = node.params;
  const index = lookedAt(code, node);
  code.count(fixedRegister(EVENT_COUNT), (next) => {
    code.set(index, next);
    code.if(hears([event], eventAt(code, index)("name")).and(when), write);
  });
}

function takeEvent(code: Builder, node: Listener): void {
  node.event?.fill(code, eventAt(code, lookedAt(code, node)));
}

/** Takes the first of this tick's events that will do. */
function findsEvent(code: Builder, node: Listener): Condition {
  const found = new Condition((_code, ifTrue, ifFalse) => {
    forEachMatch(code, node, () => {
      takeEvent(code, node);
      code.goTo(ifTrue);
    });
    code.goTo(ifFalse);
  });
  return code.explained(found, node, "not heard");
}

/** All are found first, since the child may change what `when` reads. */
function runForEach(code: Builder, node: Listener): void {
  const index = lookedAt(code, node);
  code.if(fixedRegister(EVENT_COUNT).isTrue, () => {
    code.do("begin finding");
    forEachMatch(code, node, () => code.do("found", index));
    const wasAny = code.keep(code.apply("has found", []));
    code.loop((leave) => {
      code.if(code.apply("has found", []).is(0), leave);
      code.set(index, code.apply("next found", []));
      takeEvent(code, node);
      code.perform(node.child);
    });
    code.do("end finding");
    code.if(wasAny.isTrue, () => code.answer("success"));
  });
  code.explain(node, "not heard");
  code.answer("failure");
}

const only = (when: string | undefined) => (when ? ` if ${when}` : "");

export const onEvent = defineRule({
  ...decorator,
  type: "on-event",
  label: "On event",
  icon: "ear",
  description: "Runs its child if this tick has brought an event, and fails if not. The child can read that event.",
  params: {
    ...params,
    each: {
      type: "boolean",
      label: "Each one",
      description: "Gives its child one tick for each such event, so that none is missed.",
      default: false,
      fixed: true,
    },
  },
  listens: true,
  needsEveryTick: true,
  lookAhead: "listener",
  caption: ({ event, when, each }) => `On ${each === "yes" ? "each " : ""}${event}${only(when)}`,
  admits: findsEvent,
  lower(code, node) {
    if (node.params.each.constant) return runForEach(code, node);
    failUnlessAdmitted(code, node, findsEvent(code, node));
    tickChild(code, node);
  },
});

export const waitFor = defineRule({
  type: "wait-for",
  label: "Wait for event",
  category: "actions",
  icon: "bell",
  description: "Succeeds when an event comes, from its second tick on.",
  params,
  listens: true,
  needsEveryTick: true,
  memory: { isListening: "boolean" },
  caption: ({ event, when }) => `Wait for ${event}${only(when)}`,
  enter: (code, { memory }) => code.set(memory.isListening, 0),
  lower(code, node) {
    code.if(node.memory.isListening.isTrue.and(findsEvent(code, node)), () => code.answer("success"));
    code.set(node.memory.isListening, 1);
    code.answer("running");
  },
});
