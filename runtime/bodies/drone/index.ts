import { claimSlot, releaseSlot } from "../../../compiler/characters/rounds.ts";
import { isAlive } from "../../toolbox/adapter/is-alive.ts";
import { supported } from "../../toolbox/adapter/support.ts";
import { type BodyKind, defineBody } from "../../toolbox/world/embodiment.ts";
import { type DroneBody, droneLimits, newDroneMemory } from "./body.ts";
import { fireLaser } from "./combat.ts";
import { boost, flyLine, flyPast } from "./manoeuvres.ts";
import { chase, flyTo, hover } from "./movement.ts";
import { droneMover } from "./mover.ts";
import { objectiveEvents } from "./objectives.ts";
import { droneSenses } from "./senses.ts";
import { holdSlot } from "./slots.ts";
import { flyToWaypoint, patrol, pickLink, stepBack } from "./waypoints.ts";

export const drone: BodyKind<DroneBody> = defineBody<DroneBody>({
  type: "drone",
  label: "Drone",
  description: "Hovers, with inertia, and carries a laser.",
  capabilities: ["senses", "tactics"],
  mover: droneMover,
  limits: droneLimits,
  senses: droneSenses,
  events: { hit: "It took damage.", bump: "It ran into a wall.", ...objectiveEvents },
  nodes: [
    patrol,
    chase,
    flyTo,
    hover,
    flyLine,
    flyPast,
    boost,
    holdSlot,
    supported(claimSlot),
    supported(releaseSlot),
    flyToWaypoint,
    pickLink,
    stepBack,
    fireLaser,
  ],
  functions: [isAlive],
  remembersLevel: true,
  equip: (bare) =>
    Object.assign(bare as typeof bare & Pick<DroneBody, "limits">, {
      controls: { thrustX: 0, thrustY: 0, aim: bare.heading, fire: false, look: false, boost: false },
      memory: newDroneMemory(bare.world.level, bare),
    }),
  clearControls({ controls, heading }) {
    controls.thrustX = 0;
    controls.thrustY = 0;
    controls.aim = heading;
    controls.fire = false;
    controls.look = false;
    controls.boost = false;
  },
});
