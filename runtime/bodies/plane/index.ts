import { type BodyKind, defineBody } from "../../toolbox/world/embodiment.ts";
import { flightFunctions } from "./aerodynamics.ts";
import { coast, takeOff, wheelBrakes } from "./airfield.ts";
import { type PlaneBody, type PlaneControls, planeLimits } from "./body.ts";
import { dropBomb } from "./bombing.ts";
import { aimNose, gainSpeed, halfLoop, holdAltitude, holdPitch, pullUp } from "./flying.ts";
import { planeMover } from "./mover.ts";
import { planeSenses } from "./senses.ts";
import { fireGuns, newSighting, trackTarget } from "./sighting.ts";

const AT_REST: PlaneControls = { throttle: 0, stick: 0, brake: false, swing: false, fire: false, bomb: false };

export const plane: BodyKind<PlaneBody> = defineBody<PlaneBody>({
  type: "plane",
  label: "Plane",
  description: "A warplane seen from the side. It needs speed to fly, and carries fuel, a gun and bombs.",
  capabilities: ["senses", "tactics"],
  mover: planeMover,
  limits: planeLimits,
  senses: planeSenses,
  events: { hit: "It took damage.", stall: "It became too slow to fly.", touchdown: "It landed on a strip." },
  nodes: [
    holdAltitude,
    holdPitch,
    halfLoop,
    gainSpeed,
    pullUp,
    aimNose,
    takeOff,
    coast,
    wheelBrakes,
    trackTarget,
    fireGuns,
    dropBomb,
  ],
  functions: flightFunctions,
  equip(bare) {
    const body = bare as typeof bare & Pick<PlaneBody, "limits">;
    const { fuel, ammo, bombs } = body.limits;
    const flight = { airspeed: 0, power: 0, onGround: false, gameTime: 0 };
    return Object.assign(body, flight, { fuel, ammo, bombs, controls: { ...AT_REST }, sighting: newSighting() });
  },
  clearControls({ controls }) {
    Object.assign(controls, AT_REST);
  },
});
