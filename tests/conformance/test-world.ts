// The world of a case whose script has a `world`: an adapter so small that a port's runner copies it, to the same bits.
import { makeNoise } from "../../runtime/characters.ts";

const AXES = ["x", "y", "z"];
const listed = ({ x, y, z }) => [x, y, z];

function distance(a, b) {
  const [x, y, z] = [b.x - a.x, b.y - a.y, b.z - a.z];
  return Math.sqrt(x * x + y * y + z * z);
}

/** Where a line enters a box, given as its lowest corner and then its highest; 1 if it does not. */
function entryInto(box, from, to) {
  let [enters, leaves] = [0, 1];
  for (const [at, axis] of AXES.entries()) {
    const step = to[axis] - from[axis];
    if (step === 0 && (from[axis] < box[at] || from[axis] > box[at + 3])) return 1;
    if (step === 0) continue;
    const [low, high] = [(box[at] - from[axis]) / step, (box[at + 3] - from[axis]) / step];
    enters = Math.max(enters, Math.min(low, high));
    leaves = Math.min(leaves, Math.max(low, high));
  }
  return enters <= leaves ? enters : 1;
}

export function testWorld({ bodies: given, player = 0, walls = [], noises = [] }) {
  const bodies = given.map(({ id, at: [x, y, z], velocity: [vx, vy, vz] = [0, 0, 0], heading = 0 }) => {
    return { id, x, y, z, vx, vy, vz, heading, health: 100 };
  });
  /** What agents have done to the world since the last line. */
  const calls = [];
  const bodyOf = ({ id }) => bodies.find((body) => body.id === id);
  const castRay = (from, to) => walls.reduce((free, box) => Math.min(free, entryInto(box, from, to)), 1);
  const setVelocity = (agent, vx, vy, vz) => Object.assign(bodyOf(agent), { vx, vy, vz });

  const adapter = {
    player,
    level: "main",
    locate(id, found) {
      const { id: _id, ...body } = bodyOf({ id }) ?? { health: 0 };
      return body.health > 0 && Boolean(Object.assign(found, body));
    },
    near(agent, metres, found) {
      for (const body of bodies) if (distance(bodyOf(agent), body) <= metres + 0.5) found.push(body.id);
    },
    castRay,
    wayLength: (walker, from, to) => distance(from, to) * (castRay(from, to) === 1 ? 1 : walker ? 2 : 3),
    moveTo(agent, place, speed, within) {
      const body = bodyOf(agent);
      const gap = distance(body, place);
      const share = gap <= within ? 0 : Math.min(speed, 10 * gap) / gap;
      calls.push(["moveTo", ...listed(place), speed, within]);
      if (place.x < 0) return "failure";
      setVelocity(agent, (place.x - body.x) * share, (place.y - body.y) * share, (place.z - body.z) * share);
      return gap <= within ? "success" : "running";
    },
    move(agent, velocity, isDash) {
      calls.push(["move", ...listed(velocity), isDash]);
      setVelocity(agent, velocity.x, velocity.y, velocity.z);
    },
    face(agent, heading) {
      calls.push(["face", heading]);
      bodyOf(agent).heading = heading;
    },
    jumpTo(agent, place) {
      calls.push(["jumpTo", ...listed(place)]);
      return distance(bodyOf(agent), place) <= 10;
    },
    strike(_agent, { victim, damage, place, push, name }) {
      calls.push(["strike", victim, damage, ...listed(place), ...listed(push), name]);
      bodyOf({ id: victim }).health -= damage;
    },
    launch(_agent, { from, to, speed, damage, blast, knockback, isLobbed, name }) {
      calls.push(["launch", ...listed(from), ...listed(to), speed, damage, blast, knockback, isLobbed, name]);
    },
  };

  /** Before the agents of each tick. */
  function step(runtime, tick, dt) {
    for (const body of bodies) for (const axis of AXES) body[axis] += body[`v${axis}`] * dt;
    for (const { at, carries, by } of noises.filter((noise) => noise.tick === tick))
      makeNoise(runtime, { x: at[0], y: at[1], z: at[2] }, carries, { by });
  }
  return { adapter, calls, step };
}
