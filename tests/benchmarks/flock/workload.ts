export const RADIUS = 10;
export const DT = 1 / 60;
export const TOP_SPEED = 10;
export const MOST_FORCE = 100;
export const SEPARATION = 10;

/** Of the square that the birds fly in, which is centred on the origin. */
export const sideFor = (count) => Math.sqrt(25 * count);

export const wrapped = (place, side) => (place > side / 2 ? place - side : place < -side / 2 ? place + side : place);

export function birdsFor(count) {
  const side = sideFor(count);
  let state = 1;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  return Array.from({ length: count }, () => {
    const [x, y, angle] = [(random() - 0.5) * side, (random() - 0.5) * side, random() * 2 * Math.PI];
    return { x, y, vx: 5 * Math.sin(angle), vy: 5 * Math.cos(angle) };
  });
}

/** In place of a checksum, as the order of the sums differs: 1,000 birds' mean neighbours and speed after 60 ticks. */
export function fliesTrue(create) {
  const flock = create(1000);
  for (let tick = 0; tick < 60; tick++) flock.tick();
  const birds = flock.birds();
  const mean = (measure) => birds.reduce((sum, bird) => sum + measure(bird), 0) / birds.length;
  const neighbours = mean((a) => birds.filter((b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < RADIUS ** 2).length - 1);
  return Math.abs(neighbours - 11.4) < 0.1 && Math.abs(mean(({ vx, vy }) => Math.hypot(vx, vy)) - 4.36) < 0.05;
}
