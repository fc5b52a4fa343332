import { advanceStream, seedStream, streamValue } from "../../../runtime/maths.ts";
import { movePlatformer, platformer } from "../../../runtime/platformer.ts";
import { World } from "../../../runtime/world.ts";

export const DT = 1 / 60;
export const { mover } = platformer;

let ids = 0;
const object = (type, points, more = {}) => ({ id: `${type}-${ids++}`, type, points, ...more });
const corners = (left, bottom, right, top) => [
  [left, bottom],
  [right, bottom],
  [right, top],
  [left, top],
];

export const block = (...box) => object("wall", corners(...box));
export const rock = (...points) => object("wall", points);
export const thinWall = (...points) => object("wall", points, { closed: false });
export const plank = (left, right, y, rightY = y) =>
  object("platform", [
    [left, y],
    [right, rightY],
  ]);
export const pit = (...box) => object("zone", corners(...box), { effect: "pit" });

export const BOUNDS = { min: [0, 0], max: [40, 20] };
export const worldOf = (objects) => new World({ format: "sortie.level", version: 1, bounds: BOUNDS, objects });

/** A body in a level of 40 by 20 m, whose bottom is a floor. */
export const bodyIn = (objects, [x, y], limits = {}) => worldOf(objects).embody(platformer, { x, y, limits });

/** `act` sets the controls before each tick, and ends the run by answering true. Gives the places that it went through. */
export function play(body, seconds, act = () => {}, dt = DT) {
  const trail = [];
  for (let tick = 0; tick < Math.round(seconds / dt); tick++) {
    body.world.update(dt);
    if (act(body.controls, tick) === true) break;
    movePlatformer(body, dt);
    trail.push({ x: body.x, y: body.y, onGround: body.onGround });
  }
  return trail;
}

export const hold = (keys) => (controls) => void Object.assign(controls, keys);

/** The status that following the way ends with. */
export function goTo(body, place, { within = 0.1, seconds = 60, every = 1 } = {}) {
  let status = "running";
  let kept = {};
  play(body, seconds, (controls, tick) => {
    if (tick % every !== 0) return void Object.assign(controls, kept, { leap: null });
    status = mover.followWay(body, place, body.limits.topSpeed, within);
    kept = { ...controls };
    return status !== "running";
  });
  return status;
}

export function randomNumbers(seed) {
  let stream = seedStream(seed, 0);
  return (low, high) => {
    stream = advanceStream(stream);
    return low + (high - low) * streamValue(stream);
  };
}

/** Blocks, ramps, spikes, planks, thin walls and a pit, thrown over each other. */
export function randomLevel(random) {
  const makers = [
    (x, y, width) => block(x, y, x + width, y + random(0.3, 3)),
    (x, y, width) => rock([x, y], [x + width, y], [x + random(0, width), y + random(0.5, 4)]),
    (x, y, width) => plank(x, x + width, y),
    (x, y, width) => plank(x, x + width, y, y + random(-2, 2)),
    (x, y) => thinWall([x, y], [x + random(-2, 2), y + random(0, 3)]),
  ];
  const things = Array.from({ length: 20 }, (_, i) => makers[i % 5](random(0, 36), random(-1, 13), random(1, 8)));
  const x = random(5, 30);
  return [...things, pit(x, -1, x + 3, 1.5)];
}
