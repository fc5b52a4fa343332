// The senses of the walker and the platformer, in a game's own world.
import type { WorldPart } from "../../../schemas/program/world-operations.ts";
import type { Agent } from "../../agents/agent.ts";
import type { SenseDefinition } from "../../agents/definition.ts";
import type { Position3, Presence } from "../../agents/world-adapter.ts";
import { wrapDegrees } from "../../maths/plane.ts";
import type { Spot } from "../world/knowledge.ts";
import { FAR } from "../world/senses.ts";
import { copyPlace, metresBetween, nearestEnemyIn } from "./enemies.ts";
import type { OwnMind } from "./own-knowledge.ts";
import { bodyOf, type Scene } from "./scene.ts";

type Answer = ReturnType<SenseDefinition<unknown>["read"]>;

interface Sense {
  needs: readonly WorldPart[];
  read(scene: Scene, agent: Agent): Answer;
}

/** In radii. Seen from the side, it feels this far for the ground and for a wall, and this far down beyond a ledge. */
const [FEELER, LEDGE_DEPTH] = [1.2, 2.5];

const from: Position3 = { x: 0.5, y: 0.5, z: 0.5 };
const to: Position3 = { x: 0.5, y: 0.5, z: 0.5 };

const own = (read: (body: Presence) => Answer): Sense => ({
  needs: ["locate"],
  read: (scene, agent) => read(bodyOf(scene, agent)),
});

const facingOf = ({ heading }: Presence) => (Math.abs(wrapDegrees(heading)) <= 90 ? 1 : -1);

/** Whether something is in the way of a ray, whose ends are given in radii ahead of its middle and below it. */
function feels(scene: Scene, agent: Agent, start: number, ahead: number, below: number): boolean {
  const body = bodyOf(scene, agent);
  copyPlace(from, body).x += start * facingOf(body) * body.radius;
  copyPlace(to, body).x += ahead * facingOf(body) * body.radius;
  to.y -= below * body.radius;
  return scene.adapter.castRay(from, to) < 1;
}

const isOnGround = (scene: Scene, agent: Agent) => feels(scene, agent, 0, 0, FEELER);
const isWallAhead = (scene: Scene, agent: Agent) => feels(scene, agent, 0, FEELER, 0);
const BY_RAYS = ["locate", "castRay"] as const;

export const SENSES: Readonly<Record<string, Sense>> = {
  self: { needs: [], read: (_scene, { id }) => id },
  position: own((body) => body),
  speed: own(({ vx, vy, vz }) => Math.sqrt(vx * vx + vy * vy + vz * vz)),
  heading: own(({ heading }) => heading),
  facing: own(facingOf),
  health: own(({ health }) => health),
  post: {
    needs: ["locate"],
    read(scene, agent): Spot {
      const mind = scene.mindToChange(agent.id) as OwnMind;
      mind.post ??= copyPlace({ x: 0, y: 0, z: 0 }, bodyOf(scene, agent));
      return mind.post;
    },
  },
  player: {
    needs: ["player", "locate"],
    read: (scene) => (scene.find(scene.adapter.player) ? scene.adapter.player : 0),
  },
  playerDistance: {
    needs: ["player", "locate"],
    read(scene, agent) {
      copyPlace(from, bodyOf(scene, agent));
      const player = scene.find(scene.adapter.player);
      return player ? metresBetween(scene, from, player) : FAR;
    },
  },
  enemy: { needs: ["near", "locate"], read: (scene, agent) => nearestEnemyIn(scene, agent).id },
  enemyDistance: {
    needs: ["near", "locate"],
    read: (scene, agent) => Math.min(FAR, nearestEnemyIn(scene, agent).metres),
  },
  onGround: { needs: BY_RAYS, read: isOnGround },
  wallAhead: { needs: BY_RAYS, read: isWallAhead },
  ledgeAhead: {
    needs: BY_RAYS,
    read: (scene, agent) =>
      isOnGround(scene, agent) && !isWallAhead(scene, agent) && !feels(scene, agent, FEELER, FEELER, LEDGE_DEPTH),
  },
};
