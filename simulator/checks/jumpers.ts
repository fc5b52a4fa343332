import type { Vector } from "../../runtime/maths.ts";
import { type PlatformerLimits, platformer } from "../../runtime/platformer.ts";
import { LevelMap } from "../../runtime/world.ts";
import type { Level } from "../../schemas/formats/level.ts";
import type { Project } from "../../schemas/project.ts";
import { behavioursFrom } from "../../schemas/subtrees.ts";
import { walkFile } from "../../schemas/walk.ts";
import { castScenario } from "../game/casting.ts";
import { usersOf } from "./level-users.ts";

/** An agent type that a level's scenarios put in it as a platformer on foot. */
export interface Jumper {
  agentType: string;
  limits: PlatformerLimits;
  starts: Vector[];
  /** It is meant to get about: it is a player, or its behaviour has a Go to. */
  roams: boolean;
}

function findsWays(project: Project, behaviour: string | undefined): boolean {
  const names = behaviour === undefined ? [] : [...behavioursFrom(behaviour, project.behaviour).keys()];
  return names
    .flatMap((name) => project.behaviour.get(name) ?? [])
    .some((each) => walkFile(each).some((visit) => visit.kind === "node" && visit.element.type === "go-to"));
}

export function jumpersIn(project: Project, name: string, level: Level): Jumper[] {
  const scenarios = [...project.scenario.values()].filter((scenario) => scenario.level === name);
  const users = usersOf(project, scenarios).filter(
    ({ role }) => role.model.definition.type === platformer.type && role.limits.gravity! > 0,
  );
  if (users.length === 0) return [];
  const radiusOf = (agentType: string) => users.find((user) => user.agentType === agentType)?.role.limits.radius ?? 0.5;
  const cast = scenarios.flatMap((scenario) => castScenario(scenario, LevelMap.of(level), radiusOf));
  return users.map(({ agentType, role }) => {
    const starts = cast.filter((casting) => casting.agentType === agentType);
    const roams = starts.some(({ isPlayer }) => isPlayer) || findsWays(project, role.behaviour);
    return { agentType, limits: role.limits as PlatformerLimits, starts, roams };
  });
}
