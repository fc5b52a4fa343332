import { birdsFor, DT, MOST_FORCE, RADIUS, SEPARATION, sideFor, TOP_SPEED, wrapped } from "./workload.ts";

const size = (x, y) => Math.sqrt(x * x + y * y);

export function hand(count) {
  const side = sideFor(count);
  const across = Math.ceil(side / RADIUS);
  const start = birdsFor(count);
  const [x, y, vx, vy] = ["x", "y", "vx", "vy"].map((field) => Float64Array.from(start, (bird) => bird[field]));
  // The snapshot, sorted by cell: places, and headings as unit vectors.
  const [sx, sy, hx, hy] = [0, 1, 2, 3].map(() => new Float64Array(count));
  const [cells, order] = [new Int32Array(count), new Int32Array(count)];
  const starts = new Int32Array(across * across + 1);
  const cellAt = (place) => Math.min(across - 1, ((place + side / 2) / RADIUS) | 0);

  function sort() {
    starts.fill(0);
    for (let i = 0; i < count; i++) {
      cells[i] = cellAt(y[i]) * across + cellAt(x[i]);
      starts[cells[i]]++;
    }
    for (let cell = 1; cell < starts.length; cell++) starts[cell] += starts[cell - 1];
    for (let i = 0; i < count; i++) {
      const at = --starts[cells[i]];
      const speed = size(vx[i], vy[i]) || 1;
      order[at] = i;
      sx[at] = x[i];
      sy[at] = y[i];
      hx[at] = vx[i] / speed;
      hy[at] = vy[i] / speed;
    }
  }

  function fly(at) {
    const i = order[at];
    const column = cells[i] % across;
    const row = (cells[i] / across) | 0;
    let fx = 0;
    let fy = 0;
    let offX = 0;
    let offY = 0;
    let aheadX = 0;
    let aheadY = 0;
    let near = 0;
    for (let r = Math.max(0, row - 1); r <= Math.min(across - 1, row + 1); r++) {
      const end = starts[r * across + Math.min(across - 1, column + 1) + 1];
      for (let other = starts[r * across + Math.max(0, column - 1)]; other < end; other++) {
        const dx = sx[at] - sx[other];
        const dy = sy[at] - sy[other];
        const square = dx * dx + dy * dy;
        if (square >= RADIUS * RADIUS || other === at) continue;
        fx += (SEPARATION * dx) / square;
        fy += (SEPARATION * dy) / square;
        offX -= dx;
        offY -= dy;
        aheadX += hx[other];
        aheadY += hy[other];
        near++;
      }
    }
    if (near > 0) {
      const closing = TOP_SPEED / (size(offX, offY) || 1);
      const seekX = offX * closing - vx[i];
      const seekY = offY * closing - vy[i];
      const seek = size(seekX, seekY) || 1;
      fx += aheadX / near - hx[at] + seekX / seek;
      fy += aheadY / near - hy[at] + seekY / seek;
    }
    const push = DT / Math.max(1, size(fx, fy) / MOST_FORCE);
    const excess = Math.max(1, size(vx[i] + fx * push, vy[i] + fy * push) / TOP_SPEED);
    vx[i] = (vx[i] + fx * push) / excess;
    vy[i] = (vy[i] + fy * push) / excess;
    x[i] = wrapped(x[i] + vx[i] * DT, side);
    y[i] = wrapped(y[i] + vy[i] * DT, side);
  }

  return {
    birds: () => Array.from(x, (_, i) => ({ x: x[i], y: y[i], vx: vx[i], vy: vy[i] })),
    tick() {
      sort();
      for (let at = 0; at < count; at++) fly(at);
    },
  };
}
