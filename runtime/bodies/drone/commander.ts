import { distance } from "../../maths/plane.ts";
import { type BodyKind, defineBody } from "../../toolbox/world/embodiment.ts";
import type { Entity } from "../../toolbox/world/entity.ts";
import { commonSenses, FAR, livingPlayer } from "../../toolbox/world/senses.ts";
import type { Body } from "../../toolbox/world/world.ts";
import { isObjective, objectiveEvents } from "./objectives.ts";

function threatened(body: Body): Entity | undefined {
  const player = livingPlayer(body);
  const { entities } = body.world;
  let best: Entity | undefined;
  for (let i = 0; player && i < entities.length; i++) {
    const entity = entities[i]!;
    if (!entity.alive || !isObjective(entity) || entity.team !== body.team) continue;
    if (!best || distance(entity, player) < distance(best, player)) best = entity;
  }
  return best;
}

export const commander: BodyKind<Body> = defineBody<Body>({
  type: "commander",
  label: "Commander",
  description: "Has no body: it cannot move or be hit. It watches its team's objectives and gives orders.",
  capabilities: ["tactics"],
  limits: {},
  senses: {
    player: commonSenses.player,
    threatened: {
      type: "entity",
      description: "Of its team's objectives, the one nearest the player.",
      read: (body) => threatened(body)?.id ?? 0,
    },
    threatDistance: {
      type: "number",
      unit: "m",
      description: `How far the player is from that objective; ${FAR} without either.`,
      read(body) {
        const objective = threatened(body);
        return objective ? distance(objective, body.world.player!) : FAR;
      },
    },
  },
  events: objectiveEvents,
  nodes: [],
  equip: (bare) => bare,
  clearControls() {},
});
