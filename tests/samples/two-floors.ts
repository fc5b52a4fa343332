// A game with a world of its own: a hall of 30 by 20 m with two floors, joined by a stair in one corner. It uses none of Sortie's World.

export const UPSTAIRS = 4;
const STAIR = { x: 28, y: 18 };
const EYES = 1.5;
const STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
const floorOf = ({ z }) => (z > UPSTAIRS / 2 ? UPSTAIRS : 0);
const cellOf = (place) => ({ x: Math.round(place.x), y: Math.round(place.y), z: floorOf(place) });
const keyOf = ({ x, y, z }) => `${x} ${y} ${z}`;

/** `crates` are [left, bottom, right, top, floor]. */
export function twoFloors(crates) {
  const bodies = new Map();
  const [blows, shots] = [[], []];
  const isSolid = ({ x, y, z }, margin = 0) =>
    x < 0 ||
    x > 30 ||
    y < 0 ||
    y > 20 ||
    crates.some(
      ([left, bottom, right, top, floor]) =>
        x > left - margin &&
        x < right + margin &&
        y > bottom - margin &&
        y < top + margin &&
        z >= floor &&
        z < floor + 2.5,
    );

  /** For each cell, the metres to `goal` and the next cell on the way. */
  const fields = new Map();
  function fieldTo(goal) {
    if (fields.has(keyOf(goal))) return fields.get(keyOf(goal));
    const field = new Map([[keyOf(goal), { metres: 0, next: goal }]]);
    for (const open = [goal]; open.length > 0; ) {
      const cell = open.shift();
      const around = STEPS.map(([x, y]) => ({ x: cell.x + x, y: cell.y + y, z: cell.z }));
      if (cell.x === STAIR.x && cell.y === STAIR.y) around.push({ ...cell, z: UPSTAIRS - cell.z });
      for (const other of around.filter((each) => !isSolid(each, 0.5))) {
        const metres = field.get(keyOf(cell)).metres + gap(cell, other);
        if (metres >= (field.get(keyOf(other))?.metres ?? Infinity) - 1e-9) continue;
        field.set(keyOf(other), { metres, next: cell });
        open.push(other);
      }
    }
    return fields.set(keyOf(goal), field).get(keyOf(goal));
  }

  function head(body, to, speed) {
    const share = Math.min(speed / (gap(body, to) || 1), 60);
    Object.assign(body, { vx: (to.x - body.x) * share, vy: (to.y - body.y) * share, vz: (to.z - body.z) * share });
    if (body.vx || body.vy) body.heading = (Math.atan2(body.vy, body.vx) * 180) / Math.PI;
  }

  const adapter = {
    locate: (id, found) => bodies.has(id) && Boolean(Object.assign(found, bodies.get(id))),
    near: (_agent, _metres, found) => void found.push(...bodies.keys()),
    castRay(from, to) {
      for (let share = 0; share < 1; share += 0.2 / (gap(from, to) || 1)) {
        const [x, y, z] = ["x", "y", "z"].map((axis) => from[axis] + (to[axis] - from[axis]) * share);
        if (isSolid({ x, y, z: z + EYES }) || Math.abs(z + EYES - (UPSTAIRS - 0.2)) < 0.2) return share;
      }
      return 1;
    },
    wayLength: (walker, from, to) =>
      walker && isSolid(to, 0.5) ? Infinity : (fieldTo(cellOf(from)).get(keyOf(cellOf(to)))?.metres ?? Infinity),
    moveTo({ body }, place, speed, within) {
      if (gap(body, place) <= within) return "success";
      // Rounding a corner, it may be in a cell that is too near a crate to be on any way.
      const around = [[0, 0], ...STEPS].map(([x, y]) => cellOf({ x: body.x + x / 2, y: body.y + y / 2, z: body.z }));
      const way = around.map((cell) => fieldTo(cellOf(place)).get(keyOf(cell))).find(Boolean);
      if (!way) return "failure";
      const isClimbing = body.z !== floorOf(body);
      const landing = way.next.z === floorOf(body) && isClimbing ? cellOf(body) : way.next;
      head(body, way.metres < 1.5 ? place : landing, speed);
      return "running";
    },
    move: ({ body }, { x, y }) => void Object.assign(body, { vx: x, vy: y }),
    face: ({ body }, heading) => void Object.assign(body, { heading }),
    strike: (agent, { victim }) => void blows.push({ by: agent.id, victim }),
    launch: (agent, { to }) => void shots.push({ by: agent.id, to: { ...to } }),
  };

  function move(dt) {
    for (const body of bodies.values()) {
      const next = {
        x: body.x + (body.vx ?? 0) * dt,
        y: body.y + (body.vy ?? 0) * dt,
        z: body.z + (body.vz ?? 0) * dt,
      };
      Object.assign(body, isSolid(next) ? {} : next, { vx: 0, vy: 0, vz: 0 });
    }
  }
  return { adapter, bodies, blows, shots, move };
}
