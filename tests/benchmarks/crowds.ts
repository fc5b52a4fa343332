import { Runtime } from "../../runtime/index.ts";
import { senseNodes } from "../../runtime/senses.ts";
import { walker } from "../../runtime/walker.ts";
import { World } from "../../runtime/world.ts";
import { cpuNanoseconds } from "./measure.ts";

const SQUARE_METRES_EACH = 100;
const DT = 1 / 60;

const ROOTS = {
  Look: { id: "root", type: "look", params: { keepsOn: true } },
  Listen: { id: "root", type: "listen", params: { keepsOn: true } },
  enemyDistance: {
    id: "root",
    type: "guard",
    params: { when: "enemyDistance > 0" },
    children: [{ id: "wait", type: "wait", params: { seconds: 999 } }],
  },
};

/** Two teams of walkers, mixed at one density, who all walk and sense on every tick. Gives a function that ticks them. */
function crowd(root, count: number) {
  const side = Math.sqrt(count * SQUARE_METRES_EACH);
  const world = new World({ format: "sortie.level", version: 1, bounds: { min: [0, 0], max: [side, side] } });
  const behaviours = { main: { format: "sortie.behaviour", version: 1, body: "walker", root } };
  const runtime = new Runtime({ behaviours, bodies: [walker], nodes: senseNodes });
  for (let i = 0; i < count; i++) {
    const [x, y] = [side * ((i * 0.7548776662) % 1), side * ((i * 0.569840291) % 1)];
    const body = world.embody(walker, { x, y, heading: i * 37, team: i % 2 ? "red" : "blue" });
    body.vx = 3 * Math.cos(i);
    body.vy = 3 * Math.sin(i);
    runtime.spawn("main", { id: body.id, team: body.team, body });
  }
  return () => {
    world.update(DT);
    runtime.tick(DT);
    for (const body of world.entities) {
      body.x += body.vx * DT;
      body.y += body.vy * DT;
      if (body.x < 0 || body.x > side) body.vx = -body.vx;
      if (body.y < 0 || body.y > side) body.vy = -body.vy;
    }
  };
}

/** The best of five rounds. Twelve ticks are one stride of Listen. */
function millisecondsPerTick(tick: () => void, ticks: number): number {
  const rounds = Array.from({ length: 5 }, () => {
    const nanoseconds = cpuNanoseconds(() => {
      for (let i = 0; i < ticks; i++) tick();
    });
    return nanoseconds / 1e6 / ticks;
  });
  return Math.min(...rounds);
}

export function crowdRows() {
  return Object.entries(ROOTS).map(([sense, root]) => {
    const [few, many] = [300, 3000].map((count) => millisecondsPerTick(crowd(root, count), 72_000 / count));
    const rounded = (value: number) => Number(value.toPrecision(3));
    return { sense, msAt300: rounded(few), msAt3000: rounded(many), ratio: rounded(many / few) };
  });
}
