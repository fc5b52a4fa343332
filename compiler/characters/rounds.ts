// Moving as the level says: round its waypoints, and in its formations.
import { atSpeed, formationParam, speedParam } from "../../schemas/catalogue/shared-params.ts";
import { type Numeric, Value } from "../code/values.ts";
import type { Builder } from "../core/builder.ts";
import type { Node } from "../core/elements.ts";
import { defineRule } from "../core/rule.ts";
import { Vector } from "./vector.ts";
import { ask, character, failBecause, itself, moveTo, type Presence, speedOf } from "./world.ts";

const roaming = { ...character, bodies: ["drone"], category: "movement" } as const;

/** Metres within which it has arrived at a waypoint or a slot. */
const ARRIVED = 0.3;
/** In radii. It turns for the next waypoint this near to one at which it does not wait. */
const PASSES_WITHIN = 2;
const NOT_WAITING = -1;

function waypoint(code: Builder, number: Numeric) {
  const found = ask(code, "waypoint", number);
  const [wait, heading, links] = [found.part(4), found.part(5), found.part(6)];
  return { exists: found.part(0).isTrue, place: Vector.in(code, found, 1), wait, heading, links };
}

/** Both count from 1, with 0 for none. They outlast the node, so that a guard goes back to its own round. */
type Patroller = Node<{ speed: typeof speedParam }, "next" | "last" | "arrivedAt">;

/** The nearest that has links, or else the nearest. */
function joinNearest(code: Builder, { memory }: Patroller, body: Presence): void {
  const count = ask(code, "list waypoints", Value.text(""), body.place, Infinity);
  code.set(memory.next, count.isTrue.choose(ask(code, "listed", 0).plus(1), 0));
  code.set(memory.last, 0);
  code.count(count, (index, leave) => {
    const number = ask(code, "listed", index);
    code.if(waypoint(code, number).links.isTrue, () => {
      code.set(memory.next, number.plus(1));
      leave();
    });
  });
}

/** Along a random link other than the way it came, which it takes only at a dead end. With no links, to the next one placed. */
function goOn(code: Builder, { memory: { next, last, arrivedAt } }: Patroller, links: Value): void {
  const [chosen, choices] = [code.keep(last), code.keep(0)];
  code.count(links, (index) => {
    const other = code.keep(ask(code, "linked waypoint", next.minus(1), index).plus(1));
    code.if(other.is(last).not, () => {
      code.set(choices, choices.plus(1));
      code.if(choices.is(1).or(code.apply("random", [0, choices]).isUnder(1)), () => code.set(chosen, other));
    });
  });
  code.if(links.is(0), () => code.set(chosen, waypoint(code, next).exists.choose(next.plus(1), 1)));
  code.set(last, next);
  code.set(next, chosen);
  code.set(arrivedAt, NOT_WAITING);
}

export const patrol = defineRule({
  ...roaming,
  type: "patrol",
  label: "Patrol",
  icon: "route",
  needs: "waypoint",
  neverSucceeds: true,
  description:
    "Goes from waypoint to waypoint along random links, for ever, and waits where they say. It turns back only at a dead end, and from a waypoint with no link it goes to the next one placed.",
  params: { speed: speedParam },
  memory: { arrivedAt: "number" },
  lasting: { next: "number", last: "number" },
  caption: ({ speed }) => atSpeed("Patrol the waypoints", speed),
  enter: (code, { memory }) => code.set(memory.arrivedAt, NOT_WAITING),
  lower(code, node) {
    const { next, arrivedAt } = node.memory;
    const body = itself(code, node);
    code.if(waypoint(code, next.minus(1)).exists.not, () => joinNearest(code, node, body));
    const { exists, place, wait, heading, links } = waypoint(code, next.minus(1));
    code.if(exists.not, () => failBecause(code, node, "no waypoint"));
    const leaving = code.label();
    code.if(arrivedAt.is(NOT_WAITING), () => {
      const isTravel = moveTo(code, place, speedOf(code, body, node.params.speed), ARRIVED);
      const isPassing = wait.is(0).and(body.place.distanceTo(place).isAtMost(body.radius.times(PASSES_WITHIN)));
      code.if(isTravel("failure"), () => {
        code.explain(node, "no way there");
        code.goTo(leaving);
      });
      code.if(isTravel("success").or(isPassing).not, () => code.answer("running"));
      code.set(arrivedAt, code.clock);
    });
    code.if(code.hasPassed(arrivedAt, wait).not, () => {
      code.if(heading.isNumber, () => ask(code, "face", heading));
      code.answer("running");
    });
    code.place(leaving);
    goOn(code, node, links);
    code.answer("running");
  },
  show: (code, node) =>
    code.show(
      node,
      node.memory.next,
      node.memory.arrivedAt.is(NOT_WAITING).choose(NOT_WAITING, code.clock.minus(node.memory.arrivedAt)),
    ),
});

/** The node fails if it gets no slot. */
function claim(code: Builder, node: Node, formation: Value, role: Value, rank: Numeric): void {
  const name = code.keep(formation);
  const answer = ask(code, "claim slot", name, role, rank);
  code.if(answer.is(1).not, () => failBecause(code, node, "no slot", answer, { text: name }));
}

export const claimSlot = defineRule({
  ...roaming,
  type: "claim-slot",
  label: "Claim a slot",
  icon: "locate-fixed",
  description: "Takes the first free slot of a formation, until it releases it or dies. Fails if none is free.",
  params: {
    formation: formationParam,
    role: { type: "text", label: "Role", description: "With none, any.", default: "" },
    rank: { type: "number", label: "Rank", description: "With none, any.", min: 1, whole: true, optional: true },
  },
  caption: ({ formation, role, rank }) =>
    `Claim ${role ?? "a"} slot${rank ? ` in rank ${rank}` : ""}${formation ? ` of ${formation}` : ""}`,
  instant: true,
  lower(code, node) {
    const { formation, role, rank = 0 } = node.params;
    claim(code, node, formation, role, rank);
    code.answer("success");
  },
});

export const releaseSlot = defineRule({
  ...roaming,
  type: "release-slot",
  label: "Release slot",
  icon: "locate-off",
  description: "Frees its slot for another.",
  params: {},
  instant: true,
  lower(code) {
    ask(code, "release slot");
    code.answer("success");
  },
});

/** Seconds. It aims this far ahead of a slot that moves, or it would always trail it. */
const SLOT_LEAD = 0.3;

export const holdSlot = defineRule({
  ...roaming,
  type: "hold-slot",
  label: "Hold slot",
  icon: "grip",
  neverSucceeds: true,
  description: "Goes to its slot and keeps to it. With no slot, it claims one for as long as this runs, or fails.",
  params: { formation: formationParam, speed: speedParam },
  memory: { claimedHere: "boolean" },
  caption: ({ formation, speed }) => atSpeed(`Keep to ${formation ?? "its slot"}`, speed),
  enter: (code, { memory }) => code.set(memory.claimedHere, 0),
  lower(code, node) {
    const body = itself(code, node);
    const slot = code.keep(ask(code, "slot"));
    code.if(slot.part(0).is(0), () => {
      claim(code, node, node.params.formation, Value.text(""), 0);
      code.set(node.memory.claimedHere, 1);
      code.set(slot, ask(code, "slot"));
    });
    const aim = Vector.in(code, slot, 1).plus(new Vector(code, slot.part(4), slot.part(5)).times(SLOT_LEAD));
    const isTravel = moveTo(code, aim, speedOf(code, body, node.params.speed), ARRIVED);
    code.if(isTravel("success"), () => ask(code, "face", slot.part(6)));
    // A slot that is out of reach may come within it as the formation moves, so this keeps running.
    code.if(isTravel("failure"), () => code.explain(node, "no way there"));
    code.answer("running");
  },
  exit: (code, { memory }) => code.if(memory.claimedHere.isTrue, () => ask(code, "release slot")),
});
