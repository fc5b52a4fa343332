import type { Point } from "../../../schemas/formats/values.ts";
import { INCIDENT_TICKS, type Incident } from "../../../simulator/stage/frame.ts";
import { ahead } from "./canvas/geometry.ts";
import { INK, noise } from "./canvas/palette.ts";
import type { Pen } from "./canvas/pen.ts";

const FIRE = "#ff9f43";

/** `age` runs from 0, as it happens, to 1, when it has faded. `size` is in metres. */
type Effect = (pen: Pen, at: Point, size: number, age: number, seed: number) => void;

/** Quick at first, and slow at the end. */
const spread = (age: number) => 1 - (1 - age) ** 3;

function drawSparks(pen: Pen, at: Point, reach: number, age: number, seed: number, colour: string): void {
  const rays = new Path2D();
  for (let ray = 0; ray < 9; ray++) {
    const heading = ray * 40 + 30 * noise(seed, ray);
    const length = reach * (0.6 + 0.4 * noise(ray, seed));
    rays.moveTo(...ahead(at, heading, length * (0.35 + 0.55 * spread(age))));
    rays.lineTo(...ahead(at, heading, length * (0.7 + 0.3 * spread(age))));
  }
  pen.path(rays, { stroke: colour, width: 2, alpha: 1 - age });
}

const drawFireball: Effect = (pen, at, size, age) => {
  const radius = size * (0.55 + 0.45 * spread(age));
  pen.circle(at, radius, { fill: FIRE, alpha: 0.45 * (1 - age) ** 2 });
  pen.circle(at, radius, { stroke: FIRE, width: 2, alpha: 1 - age });
  pen.circle(at, size * 0.4 * (1 - spread(age)), { fill: INK.light });
};

const EFFECTS: Record<Incident["kind"], Effect> = {
  hit(pen, at, size, age, seed) {
    if (age < 0.5) drawSparks(pen, at, size * 2, age * 2, seed, INK.light);
  },
  crash: (pen, at, size, age, seed) => drawSparks(pen, at, size * 3, age, seed, INK.highlight),
  blast: drawFireball,
  death(pen, at, size, age, seed) {
    drawFireball(pen, at, size * 2.6, age, seed);
    drawSparks(pen, at, size * 4, age, seed, FIRE);
  },
};

export const ageOf = (incident: Incident, tick: number): number => (tick - incident.tick) / INCIDENT_TICKS;

/** Each is drawn from its age alone, so a paused or rewound run shows just what a playing one does. */
export function drawIncidents(pen: Pen, incidents: readonly Incident[], tick: number): void {
  for (const incident of incidents) {
    const { kind, x, y, radius } = incident;
    EFFECTS[kind](pen, [x, y], pen.atLeast(radius, 8), ageOf(incident, tick), incident.tick);
  }
}

/** What is written beside an incident. */
export function captionOf({ kind, damage = 0 }: Incident): { text: string; colour: string } | undefined {
  if (kind === "crash") return { text: "Crash", colour: INK.highlight };
  if (kind === "death") return { text: "Destroyed", colour: FIRE };
  return kind === "hit" ? { text: `−${Number(damage.toPrecision(3))}`, colour: INK.error } : undefined;
}
