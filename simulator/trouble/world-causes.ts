// The words for what the character verbs report. Each takes the values in the order in which its rule gives them.
import { LONGEST_PHASE } from "../../compiler/characters/attack.ts";
import { RULED_OUT } from "../../compiler/characters/candidates.ts";
import type { Node } from "../../compiler/core/elements.ts";
import type { Cause, WorldCause } from "../../compiler/core/facts.ts";
import type { Facts } from "../../schemas/program/facts.ts";
import { NOTICED } from "../../schemas/program/world-operations.ts";

/** `given` is the same values, with their texts. */
type Wording = (node: Node, values: number[], given: Facts) => string;

const metres = (value: number) => `${value.toFixed(1)} m`;

const unseen: Wording = ({ params }, [id, gap = 0, off = 0, range = 0, angle = 0]) => {
  const who = params.target ? "its target" : "the nearest enemy";
  if (!id) return params.target ? "its target is nobody, or is gone" : "nobody of another team is alive";
  if (!(gap <= range)) return `${who} is ${metres(gap)} away, and it sees ${range} m`;
  if (angle < 360 && off > angle / 2)
    return `${who} is ${off.toFixed(0)}° off its heading, and it sees ${angle / 2}° each way`;
  return `${who} is behind a wall`;
};

const unheard: Wording = (_node, [carries = 0, gap = Infinity, way = Infinity, isStep]) => {
  if (gap === Infinity) return "there is no new sound to hear in this tick";
  const journey = gap >= carries ? `${metres(gap)} away` : way < Infinity ? `${metres(way)} round walls` : "walled off";
  return `the likeliest sound (${isStep ? "footsteps" : "a noise"}) carries ${metres(carries)}, and is ${journey}`;
};

const uncertain: Wording = (_node, [certainty = 0, needed, age = -1]) => {
  if (certainty > 0) return `its certainty is ${certainty.toFixed(2)}, not above ${needed}`;
  return age < 0
    ? "no Look or Listen of its own has noticed anybody yet"
    : `what it noticed ${age.toFixed(1)} s ago has faded`;
};

const noPoint: Wording = ({ params }, [, inLevel, within, ...counts], [tag]) => {
  const what = params.among === "cells" ? "cell" : `waypoint${tag ? ` tagged "${tag}"` : ""}`;
  if (inLevel === 0) return `the level has no ${what}`;
  const reasons = Object.keys(RULED_OUT).flatMap((reason, at) =>
    at > 0 && counts[at] ? `${reason}: ${counts[at]}` : [],
  );
  const reach = `within a walk of ${within} m`;
  return reasons.length > 0 ? `every ${what} ${reach} is ruled out (${reasons.join(", ")})` : `no ${what} is ${reach}`;
};

const WORDINGS: Record<WorldCause, Wording> = {
  "no body": () => "the world does not have its body",
  "no target": ({ params }) =>
    params.target || params.at ? "its target is nobody, or is gone" : "it has no target, and no player is alive",
  "no place": () => "its place is nobody, or is gone",
  noticed: (_node, [how = 0, gap = 0]) => `it has ${NOTICED[how]} somebody ${metres(gap)} away, and keeps on`,
  unseen,
  unheard,
  uncertain,
  "no map": (_node, [isComing], [, name]) =>
    isComing ? `it waits for the map "${name}"` : `nobody on its team keeps a map "${name}"`,
  "no threat": ({ params }) => (params.threat ? "its threat is nobody, or is gone" : "it knows of no threat"),
  "no point to score by": () => "it has no point to be near, or to flank from",
  "no point": noPoint,
  "no way there": () => "there is no way to where it is going",
  "no waypoint": () => "the level has no waypoint",
  "no slot": (_node, [answer], [, name]) =>
    answer === 0 ? "no slot that suits it is free" : `there is no formation${name && ` "${name}"`}`,
  "cannot turn": () => "its body did not turn",
  "in the air": () => "it is in the air",
  "too far to jump": (_node, [gap = 0]) => `it cannot jump to a place ${metres(gap)} away`,
  "no animation": ({ params }, [phase = 0]) =>
    `the game sent no "${[params.activeOn, params.recoveryOn, params.endsOn][phase]}" within ${LONGEST_PHASE} s`,
};

/** Nothing if it is not a character verb's. */
export function worldCauseInWords(cause: Cause, node: Node, values: Facts): string | undefined {
  return WORDINGS[cause as WorldCause]?.(node, values.map(Number), values);
}
