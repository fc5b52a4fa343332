import { type DroneBody, drone } from "@sortie/runtime/drone";
import { World } from "@sortie/runtime/world";
import { load } from "../exported/bindings.ts";
import bundle from "../exported/bundle.json";

/** What the behaviours ask of the game. */
interface Stage {
  charge(body: DroneBody, share: number): void;
  fireRing(body: DroneBody, orbs: number, speed: number): void;
  shout(body: DroneBody, words: string): void;
}

/** Loads the export, and supplies the one node that the project's catalogue declares. */
export function loadMinds(stage: Stage) {
  const runtime = load<DroneBody>(bundle, {
    bodies: [drone],
    seed: Date.now() % 2 ** 32,
    locate: (id, position): boolean => world.locate(id, position),
    onCue: (agent, name) => stage.shout(agent.body as DroneBody, name),
    actions: {
      nova: {
        tick({ body, elapsed }, { orbs, charge, speed }) {
          if (elapsed < charge) {
            stage.charge(body, elapsed / charge);
            return "running";
          }
          stage.fireRing(body, orbs, speed);
          return "success";
        },
        exit: ({ body }) => stage.charge(body, 0),
      },
    },
  });
  const world: World = new World(runtime.bundle.levels.arena, runtime.bundle.formations);
  return { runtime, world };
}

export type Minds = ReturnType<typeof loadMinds>;
