import { nodesFor, type SenseDefinition } from "../../agents/definition.ts";
import { atan2 } from "../../maths/elementary.ts";
import { distance, lerp, wrapDegrees } from "../../maths/plane.ts";
import { predictedPlace } from "../../toolbox/steering/calculations.ts";
import type { Entity } from "../../toolbox/world/entity.ts";
import { distanceTo, isEnemy } from "../../toolbox/world/senses.ts";
import type { Body } from "../../toolbox/world/world.ts";

/** What a pilot or gunner believes about the target. Plain data: save it with the body. */
export interface Sighting {
  /** An entity, or 0. */
  target: number;
  /** The point to aim at, which trails the truth by the reaction delay. */
  x: number;
  y: number;
  /** Degrees by which the aim is off. */
  error: number;
}

export function newSighting(): Sighting {
  return { target: 0, x: 0, y: 0, error: 0 };
}

/** What planes and guns have in common: a gun that fires along the heading. */
export interface Shooter extends Body {
  readonly limits: Readonly<Record<"turnRate" | "gunRange" | "bulletSpeed", number>>;
  controls: { stick: number; fire: boolean };
  sighting: Sighting;
}

export function targetOf({ world, sighting }: Shooter): Entity | undefined {
  return world.living(sighting.target);
}

/** Only planes and drones ever leave it. */
export function isOnGround(entity: Entity): boolean {
  return entity.kind === "plane" ? "onGround" in entity && entity.onGround === true : entity.kind !== "drone";
}

const isFlyingEnemy = (other: Entity, from: Entity) => isEnemy(other, from) && !isOnGround(other);
const isGroundEnemy = (other: Entity, from: Entity) => isEnemy(other, from) && isOnGround(other);
const ACCEPTS = { "in the air": isFlyingEnemy, "on the ground": isGroundEnemy, anywhere: isEnemy };

export function aimHeading({ x, y, sighting }: Shooter): number {
  return atan2(sighting.y - y, sighting.x - x) + sighting.error;
}

export const sightingSenses = {
  target: { type: "entity", description: "Whom Track target has picked.", read: (body) => targetOf(body)?.id ?? 0 },
  hasTarget: { type: "boolean", description: "Whether its target is alive.", read: (body) => !!targetOf(body) },
  targetDistance: {
    type: "number",
    unit: "m",
    description: "How far away its target is.",
    read: (body) => distanceTo(body, targetOf(body)),
  },
  aimError: {
    type: "number",
    unit: "°",
    description: "The angle between its heading and where it means to shoot, from 0 to 180; 180 with no target.",
    read: (body) => (targetOf(body) ? Math.abs(wrapDegrees(aimHeading(body) - body.heading)) : 180),
  },
} as const satisfies Record<string, SenseDefinition<Shooter>>;

const { defineNode } = nodesFor<Shooter>();
const forShooters = { bodies: ["plane", "gun"], category: "combat" } as const;

/** Another enemy must be nearer than this share of the distance to take the target's place. */
const LOYALTY = 0.6;
const SECONDS_BETWEEN_SLIPS = 0.8;
const SLIPPED_AT = 0;
const SLIP = 1;

const ahead = { x: 0.5, y: 0.5 };

function choose(body: Shooter, accepts: typeof isEnemy): Entity | undefined {
  const present = targetOf(body);
  const nearest = body.world.nearest(body, accepts);
  if (!present || !nearest || !accepts(present, body)) return nearest;
  return distance(body, nearest) < LOYALTY * distance(body, present) ? nearest : present;
}

export const trackTarget = defineNode({
  ...forShooters,
  type: "track-target",
  label: "Track target",
  icon: "scan-eye",
  description:
    "Picks the nearest enemy as the target and works out where to aim, as well as its skill allows. Never ends.",
  params: {
    enemies: {
      type: "choice",
      label: "Enemies",
      choices: ["anywhere", "in the air", "on the ground"],
      default: "anywhere",
    },
    error: { type: "number", label: "Aim error", unit: "°", min: 0, default: 0, description: "Either way." },
    reaction: {
      type: "number",
      label: "Reaction delay",
      unit: "s",
      min: 0,
      default: 0,
      description: "How far its aim trails behind.",
    },
    lead: {
      type: "number",
      label: "Lead",
      min: 0,
      max: 1,
      default: 1,
      description: "1 aims where the target will be.",
    },
  },
  memory: 2,
  caption: ({ enemies }) => `Nearest enemy ${enemies}`,
  tick(run, node) {
    const { body, dt } = run;
    const { params } = node;
    const { sighting } = body;
    const target = choose(body, ACCEPTS[params.enemies]);
    const isNew = target?.id !== sighting.target;
    sighting.target = target?.id ?? 0;
    if (!target) return "running";

    const seconds = run.number(params.lead) / body.limits.bulletSpeed;
    predictedPlace(body, target, seconds, Infinity, ahead);
    const share = isNew ? 1 : dt / Math.max(dt, run.number(params.reaction), 1e-9);
    sighting.x = lerp(sighting.x, ahead.x, share);
    sighting.y = lerp(sighting.y, ahead.y, share);

    if (isNew || run.hasPassed(run.get(node, SLIPPED_AT), SECONDS_BETWEEN_SLIPS)) {
      run.set(node, SLIPPED_AT, run.clock);
      run.set(node, SLIP, 2 * run.random() - 1);
    }
    sighting.error = lerp(sighting.error, run.get(node, SLIP) * run.number(params.error), Math.min(1, 3 * dt));
    return "running";
  },
  exit({ body }) {
    body.sighting.target = 0;
  },
});

export const fireGuns = defineNode({
  ...forShooters,
  type: "fire-guns",
  label: "Fire guns",
  icon: "crosshair",
  description: "Fires straight ahead, in bursts. Never ends.",
  params: {
    burst: { type: "number", label: "Burst", unit: "s", min: 0, default: 0.6 },
    pause: { type: "number", label: "Pause", unit: "s", min: 0, default: 0.2 },
  },
  memory: 1,
  caption: ({ burst }) => `Fire bursts of ${burst}`,
  enter: (run, node) => run.set(node, 0, run.clock),
  tick(run, node) {
    const burst = run.number(node.params.burst);
    if (run.hasPassed(run.get(node, 0), burst + run.number(node.params.pause))) run.set(node, 0, run.clock);
    if (!run.hasPassed(run.get(node, 0), burst)) run.body.controls.fire = true;
    return "running";
  },
});
