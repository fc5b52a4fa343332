// Refuses an agent whose world cannot answer it, so that no verb or function ever answers false in place of the truth.
import { getOwn } from "../../../common/records.ts";
import { WORLD_OPERATIONS, type WorldPart } from "../../../schemas/program/world-operations.ts";
import type { LoadedNode } from "../../agents/definition.ts";
import type { LoadedProgram } from "../../agents/loaded-program.ts";
import { BundleError } from "../../agents/refusal.ts";
import type { Services } from "../../agents/services.ts";
import { worldOf } from "./built-in-scene.ts";
import type { OwnScene } from "./own-scene.ts";
import { SENSES } from "./senses.ts";
import { needsOfTravel } from "./travel.ts";

interface Needs {
  parts: ReadonlySet<WorldPart>;
  /** What only Sortie's own World can run, in words. */
  worldOnly: readonly string[];
}

function needsOf({ source, elements, functions, senses }: LoadedProgram, hasAdapter: boolean): Needs {
  const parts = new Set<WorldPart>(source.operations.flatMap((name) => getOwn(WORLD_OPERATIONS, name)?.needs ?? []));
  const worldOnly = new Set(parts.delete("World") ? ["Pick point by influence, or near its order's place"] : []);
  const add = (needs: readonly WorldPart[] | undefined, otherwise: string) =>
    needs ? needs.forEach((part) => void parts.add(part)) : worldOnly.add(otherwise);
  for (const node of elements)
    if (node.definition?.capability) add(needsOfTravel(node as LoadedNode), `the node "${node.type}"`);
  for (const { name, support } of functions) if (support) add(undefined, `the function "${name}"`);
  // With no adapter these read the body that the game gave, whatever it is.
  for (const { variable, isOfWorld } of hasAdapter ? senses : [])
    if (isOfWorld) add(getOwn(SENSES, variable.name)?.needs, `the sense "${variable.name}"`);
  return { parts, worldOnly: [...worldOnly] };
}

const known = new WeakMap<LoadedProgram, Needs>();

function refuse({ name }: LoadedProgram, lacks: readonly string[], advice: string): void {
  if (lacks.length === 0) return;
  const list = lacks.map((lack) => `\n- ${lack}`).join("");
  throw new BundleError(
    `The behaviour "${name}" asks its world for what the game has not given:${list}\n${advice}`,
    lacks,
  );
}

export function refuseLacking(program: LoadedProgram, body: unknown, services: Services): void {
  const own = services.ownWorld as OwnScene | undefined;
  if (!known.has(program)) known.set(program, needsOf(program, own !== undefined));
  const { parts, worldOnly } = known.get(program)!;
  const world = worldOf(body);
  if (world) {
    const hooks = [
      parts.has("strike") && !world.onStrike && "onStrike",
      parts.has("launch") && !world.onLaunch && "onLaunch",
    ];
    refuse(
      program,
      hooks.filter((hook) => hook !== false),
      "Set them on the body's World.",
    );
    return;
  }
  const asksOnlyWhoLives = program.source.operations.every(
    (name) => name === "is alive" || !getOwn(WORLD_OPERATIONS, name),
  );
  const isGiven = (part: WorldPart) =>
    own?.given[part as keyof OwnScene["given"]] !== undefined ||
    (!own && part === "locate" && asksOnlyWhoLives && services.hasOwnLocate);
  const lacks = [
    ...[...parts].filter((part) => !isGiven(part)).sort(),
    ...worldOnly.map((what) => `a body from world.embody, for ${what}`),
  ];
  const keepsKnowledge = !own && lacks.length === 0 && !asksOnlyWhoLives;
  refuse(
    program,
    keepsKnowledge ? ["world"] : lacks,
    "Give load() a `world` with those calls, or give add() a body from world.embody.",
  );
  // Reading it throws if the export has no level of that name.
  if (parts.has("level")) void own?.level;
}
