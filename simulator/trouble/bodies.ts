import type { Element } from "../../compiler/core/elements.ts";
import { CANCELS_OUT, workingOf } from "../../runtime/debug.ts";
import { distance, type Vector } from "../../runtime/maths.ts";
import type { Detector, Subject } from "./subject.ts";
import { listed, named } from "./words.ts";

/** Tells how long a body has stayed within its own radius of one place, while `isCounting`. */
function standstill(subject: Subject): (isCounting: boolean) => number {
  let start: (Vector & { time: number }) | undefined;
  return (isCounting) => {
    const { actor, now } = subject;
    if (!isCounting) start = undefined;
    else if (!start || distance(start, actor) > actor.radius) start = { x: actor.x, y: actor.y, time: now };
    return start ? now - start.time : 0;
  };
}

const SECONDS_STUCK = 3;
/** Longer than a train takes to pass. */
const SECONDS_PARKED = 12;

/** Glances come a quarter of a second apart. */
const hasJustReached = (seconds: number, mark: number) => seconds >= mark && seconds < mark + 0.25;

export function stuckBodies(subject: Subject): Detector {
  const secondsStill = standstill(subject);
  const secondsParked = standstill(subject);
  return {
    glance() {
      const { actor, watch } = subject;
      const wantsToMove = watch.simulation.game.role(actor.casting.agentType).model.wantsToMove?.(actor) ?? false;
      const steering =
        actor.kind === "car" ? subject.actions.find(({ spec }) => spec.type === "steer-along-route") : undefined;
      if (hasJustReached(secondsParked(!!steering && !wantsToMove), SECONDS_PARKED))
        subject.raise(
          "stuck",
          steering!,
          `Has stood for ${SECONDS_PARKED} s: ${named(steering!)} steers, but nothing presses the gas.`,
        );
      if (hasJustReached(secondsStill(wantsToMove), SECONDS_STUCK))
        subject.raise("stuck", subject.busiest, `Tries to move in ${named(subject.busiest)}, but gets nowhere.`);
    },
  };
}

/** Forces that cancel out in passing are no trouble, so only those that hold a body still are looked at. */
export function cancellingForces(subject: Subject): Detector {
  if (!subject.compilation.elements.some((element) => element.kind === "node" && element.spec.type === "blend"))
    return {};
  const secondsStill = standstill(subject);
  return {
    glance() {
      if (secondsStill(true) < 1 || subject.now % 1 !== 0) return;
      for (const { behaviour, id, rows } of workingOf(subject.agent)) {
        const names = rows.filter(({ marked }) => marked === CANCELS_OUT).map(({ label }) => `“${label}”`);
        // One that keeps its distance in a crowd is only waiting its turn.
        const isQueueing = subject.actions.some(
          ({ spec, name }) => spec.type === "separate" && names.includes(`“${name}”`),
        );
        if (names.length > 0 && !isQueueing)
          subject.raise("cancelling", { behaviour, id }, `Stands still: the forces of ${listed(names)} cancel out.`);
      }
    },
  };
}

/** A car knocks into things in any close race, so only one that keeps doing so is flagged. */
const KNOCKS = { times: 6, seconds: 20 };

/** A crash that ends its life, or one after another. */
export function crashes(subject: Subject): Detector {
  let count = subject.actor.metrics.crashes;
  if (count === undefined) return {};
  const times: number[] = [];
  let doing: Element = subject.compilation.root;
  return {
    enter(element) {
      if (element.kind === "node" && element.spec.category === "movement") doing = element;
    },
    afterTick() {
      const { actor, now } = subject;
      if (actor.metrics.crashes === count) return;
      count = actor.metrics.crashes;
      const isRepeated = times.push(now) >= KNOCKS.times && now - times.shift()! <= KNOCKS.seconds;
      if (!actor.alive) subject.raise("crash", doing, `Crashed during ${named(doing)}.`);
      else if (isRepeated)
        subject.raise("crash", subject.compilation.root, `Crashed ${KNOCKS.times} times within ${KNOCKS.seconds} s.`);
    },
  };
}
