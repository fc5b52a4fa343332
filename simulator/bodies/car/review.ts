import { getOwn } from "../../../common/records.ts";
import { type Course, coursesOf } from "../../../runtime/car.ts";
import { clamp, length } from "../../../runtime/maths.ts";
import type { LevelObjectOf } from "../../../schemas/formats/level-objects.ts";
import { nameOfObject } from "../../../schemas/level-names.ts";
import { behavioursFrom } from "../../../schemas/subtrees.ts";
import type { LevelReview, LevelUser } from "../common/kit.ts";

/** A bend is too tight only well beyond the grip: a short slide uses the edge of the road, and no more. */
const SLIDE_ALLOWED = 1.25;

function placeInWords({ main: { line } }: Course, step: number): string {
  return `(${Math.round(line.xs[step]!)}, ${Math.round(line.ys[step]!)})`;
}

function reviewShape({ warn }: LevelReview, course: Course, { agentType, role: { limits } }: LevelUser): void {
  const { route, main } = course;
  const { width = 0 } = route;
  if (width > 0 && width < 2 * limits.radius!) {
    warn(route, `The road "${nameOfObject(route)}" is too narrow for "${agentType}", ${2 * limits.radius!} m wide.`);
  }
  const tightest = main.racingBends.reduce((most, bend) => Math.max(most, bend), 0);
  // It can swing wide, out to the edge of the road.
  if (1 / tightest + width / 4 >= limits.turnRadius!) return;
  const bend = `The bend at ${placeInWords(course, main.racingBends.indexOf(tightest))}`;
  warn(route, `${bend} is too tight for "${agentType}" at any speed: its tightest turn is ${limits.turnRadius} m.`);
}

/** The one variable in m/s of a driver that does not sense bends: the speed that it holds. */
function heldSpeed({ project }: LevelReview, { role }: LevelUser): { name: string; speed: number } | undefined {
  const behaviours = [...behavioursFrom(role.behaviour ?? "", project.behaviour).keys()];
  if (behaviours.some((name) => JSON.stringify(project.behaviour.get(name)?.root ?? "").includes("safeSpeed"))) return;
  const variables = Object.entries(project.behaviour.get(role.behaviour ?? "")?.variables ?? {});
  const speeds = variables.filter(([, { unit }]) => unit === "m/s");
  if (speeds.length !== 1) return;
  const [name, variable] = speeds[0]!;
  const speed = getOwn(role.variables({}), name) ?? variable.default;
  return typeof speed === "number" ? { name, speed } : undefined;
}

/** Drives the racing line in thought, at the speeds that control points set, up to the first bend that is too fast. */
function reviewSpeeds(review: LevelReview, course: Course, user: LevelUser): void {
  const held = heldSpeed(review, user);
  if (!held) return;
  const { acceleration = 0, braking = 0, grip = 0, topSpeed = 0 } = user.role.limits;
  const { line, racingBends } = course.main;
  const points = review.map
    .all("control-point")
    .filter((each) => typeof getOwn(each.variables, held.name) === "number");
  let setter: LevelObjectOf<"control-point"> | undefined;
  let speed = 0;
  for (let i = 0; i < (line.looped ? 2 : 1) * line.count; i++) {
    const step = line.index(i);
    const isHere = ({ at, radius = 8 }: (typeof points)[number]) =>
      length(at[0] - line.xs[step]!, at[1] - line.ys[step]!) <= radius;
    setter = points.find(isHere) ?? setter;
    const wanted = clamp(Number(getOwn(setter?.variables, held.name) ?? held.speed), 0, topSpeed);
    const pull = acceleration * (1 - (speed * speed) / (topSpeed * topSpeed));
    speed = Math.sqrt(
      clamp(wanted * wanted, speed * speed - 2 * braking * line.step, speed * speed + 2 * pull * line.step),
    );
    const most = Math.sqrt(grip / racingBends[step]!);
    if (speed <= most * SLIDE_ALLOWED) continue;
    const bend = `The bend at ${placeInWords(course, step)} is too tight for "${user.agentType}"`;
    const cure = `Lower "${held.name}" before it, or ease the bend.`;
    review.warn(
      setter ?? course.route,
      `${bend} at ${Math.round(speed)} m/s: its grip holds ${Math.floor(most)} m/s there. ${cure}`,
    );
    return;
  }
}

/** Roads that the cars in a level cannot drive. */
export function reviewRoads(review: LevelReview): void {
  for (const user of review.users.filter(({ role }) => role.model.definition.type === "car")) {
    for (const course of coursesOf(review.map)) {
      reviewShape(review, course, user);
      reviewSpeeds(review, course, user);
    }
  }
}
