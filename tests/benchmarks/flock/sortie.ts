import { Runtime } from "../../../runtime/index.ts";
import { steeringNodes } from "../../../runtime/steering.ts";
import { accelerateWalker, walker } from "../../../runtime/walker.ts";
import { World } from "../../../runtime/world.ts";
import { birdsFor, DT, MOST_FORCE, RADIUS, SEPARATION, sideFor, TOP_SPEED, wrapped } from "./workload.ts";

const params = { radius: RADIUS, separation: SEPARATION, alignment: 1, cohesion: 1, cruise: 0 };
const bird = { format: "sortie.behaviour", version: 1, body: "walker", root: { id: "flock", type: "flock", params } };
/** With a response of 1, a nudge of 1 m/s is a force of 1 on a mass of 1. */
const limits = { topSpeed: TOP_SPEED, acceleration: MOST_FORCE, response: 1 };

export function sortie(count) {
  const side = sideFor(count);
  const world = new World({ bounds: { min: [-side / 2, -side / 2], max: [side / 2, side / 2] } });
  const runtime = new Runtime({ behaviours: { bird }, bodies: [walker], nodes: steeringNodes });
  const bodies = birdsFor(count).map(({ x, y, vx, vy }) => {
    const body = Object.assign(world.embody(walker, { x, y, limits }), { vx, vy });
    runtime.spawn("bird", { id: body.id, body });
    return body;
  });
  return {
    birds: () => bodies,
    tick() {
      world.update(DT);
      runtime.tick(DT);
      for (let i = 0; i < count; i++) {
        const body = bodies[i];
        accelerateWalker(body, DT);
        body.x = wrapped(body.x + body.vx * DT, side);
        body.y = wrapped(body.y + body.vy * DT, side);
      }
    },
  };
}
