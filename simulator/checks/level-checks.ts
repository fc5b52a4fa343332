import { LevelMap, World } from "../../runtime/world.ts";
import { dimensionsOf } from "../../schemas/catalogue/own-nodes.ts";
import type { Surroundings } from "../../schemas/checks/context.ts";
import { checkOverrides } from "../../schemas/checks/variables.ts";
import type { Level } from "../../schemas/formats/level.ts";
import type { LevelObject } from "../../schemas/formats/level-objects.ts";
import type { Point } from "../../schemas/formats/values.ts";
import { nameOfObject } from "../../schemas/level-names.ts";
import type { Findings } from "../../schemas/problems/findings.ts";
import type { LevelReview } from "../bodies/common/kit.ts";
import { kits } from "../bodies/registry.ts";
import { jumpersIn } from "./jumpers.ts";
import { usersOf } from "./level-users.ts";
import { checkLinks } from "./link-checks.ts";
import { checkPlatforms } from "./platform-checks.ts";
import { checkRoutes } from "./route-checks.ts";

const MUST_BE_FREE: ReadonlySet<string> = new Set(["waypoint", "start", "marker", "objective", "spawner"]);

function whyNotFree(map: LevelMap, [x, y]: Point): string | undefined {
  const { left, right, bottom, top } = map.box;
  if (x < left || x > right || y < bottom || y > top) return "outside the level's bounds";
  return map.isSolid(x, y) ? "inside a wall" : undefined;
}

function checkPlaces({ level, map, warn }: LevelReview): void {
  for (const object of level.objects ?? []) {
    const fault = MUST_BE_FREE.has(object.type) && whyNotFree(map, object.at as Point);
    if (fault) warn(object, `The ${object.type} "${nameOfObject(object)}" is ${fault}.`, "at");
  }
}

/** A formation that moves draws its slots in from walls by itself, so only those that stay put are checked. */
function checkSlots({ level, map, project, users, warn }: LevelReview): void {
  const radius = Math.max(0, ...users.map(({ role }) => role.limits.radius ?? 0));
  for (const formation of new World(level, project.formation).formations) {
    const { anchor = "placed", fit } = project.formation.get(formation.name) ?? {};
    const object = map.all("formation").find((each) => each === formation.placement);
    for (const [index, { id }] of object && anchor === "placed" && !fit ? formation.slots.entries() : []) {
      const place = { x: 0, y: 0 };
      formation.locate(index, place);
      const { x, y } = place;
      const fault = whyNotFree(map, [x, y]) ?? (map.walls.isClear(x, y, x, y, radius) ? undefined : "too near a wall");
      if (object && fault) warn(object, `The slot "${id}" of "${formation.name}" is outside free space: ${fault}.`);
    }
  }
}

/** What is wrong with a level that only its geometry shows, for the bodies that its scenarios put in it. */
export function checkLevelSpace(findings: Findings, name: string, level: Level, { project }: Surroundings): void {
  const objects = level.objects ?? [];
  const scenarios = [...project.scenario.values()].filter((scenario) => scenario.level === name);
  const warn = (object: LevelObject, message: string, ...path: (string | number)[]) =>
    findings.warning(["objects", objects.indexOf(object), ...path], message, object.id);
  const review: LevelReview = { level, map: LevelMap.of(level), project, users: usersOf(project, scenarios), warn };
  checkPlaces(review);
  checkSlots(review);
  checkRoutes(review);
  checkPlatforms(review, jumpersIn(project, name, level));
  checkLinks(review);
  for (const kit of kits) kit.reviewLevel?.(review);
  for (const [index, object] of objects.entries()) {
    if (object.type !== "spawner") continue;
    const behaviour = project.behaviour.get(project.agent.get(object.agentType ?? "")?.behaviour ?? "");
    if (behaviour)
      checkOverrides(findings, object.variables, behaviour, ["objects", index, "variables"], dimensionsOf(project));
  }
}
