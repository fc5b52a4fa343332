import { NOWHERE } from "../../../schemas/program/instructions.ts";
import type { LoadedNode } from "../../agents/definition.ts";
import type { Operand } from "../../agents/elements.ts";
import type { Vector } from "../../maths/plane.ts";
import type { Entity } from "../world/entity.ts";
import { failForMarker, failForTarget } from "../world/failures.ts";
import { markerCalled, markerParam } from "../world/markers.ts";
import { livingPlayer } from "../world/senses.ts";
import { targetOf } from "../world/targets.ts";
import type { Run } from "./asking.ts";

export const placeParams = {
  target: {
    type: "point",
    label: "Point or entity",
    description: "With none, the marker or the player.",
    optional: true,
  },
  marker: markerParam,
} as const;

export const placeInWords = ({ target, marker }: Readonly<Record<string, string | undefined>>): string =>
  target ?? marker ?? "the player";

/** With nothing, it has explained why. The result is reused. */
export function placeFor(run: Run, node: LoadedNode<typeof placeParams>): Readonly<Vector> | undefined {
  const { target, marker } = node.params;
  if (marker && !target) {
    const place = markerCalled(run.body.world.level, run.text(marker));
    if (!place) failForMarker(run, node, marker);
    return place;
  }
  const place = target ? run.point(target) : livingPlayer(run.body);
  if (place && place.x !== NOWHERE) return place;
  failForTarget(run, node, target);
  return undefined;
}

/** With nothing, it has explained why. */
export function entityFor(run: Run, node: LoadedNode, target: Operand<"entity"> | undefined): Entity | undefined {
  const entity = targetOf(run, target);
  if (!entity) failForTarget(run, node, target);
  return entity;
}
