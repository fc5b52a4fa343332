import { expect, test } from "vitest";
import { toScreen } from "../../../renderer/model/world/canvas/camera.ts";
import { actionShot, Dolly, levelShot } from "../../../renderer/model/world/director.ts";
import { boundsOf } from "../../../renderer/model/world/objects/shapes.ts";
import { Simulation } from "../../../simulator/index.ts";
import { sampleProject } from "../../samples/sample.ts";

const screen = { centre: [0, 0], scale: 1, width: 760, height: 360 };

test.each([
  ["car", "race"],
  ["plane", "duel"],
  ["plane", "bomb"],
])("in the %s sample's %s the camera comes close, and keeps the watched agent in view", (sample, scenario) => {
  const project = sampleProject(sample);
  const bounds = boundsOf(project.level.get(project.scenario.get(scenario).level));
  const simulation = new Simulation(project, { scenario, seed: 1 });
  const dolly = new Dolly();
  let camera = levelShot(screen, bounds);
  let [closest, ticksUnseen] = [0, 0];
  for (let tick = 0; tick < 1200; tick++) {
    simulation.step();
    const { agents } = simulation.frame();
    const [star] = agents;
    camera = dolly.towards(camera, actionShot(camera, bounds, agents, star.id), bounds, star, 1);
    const [x, y] = toScreen(camera, [star.x, star.y]);
    if (x < 0 || y < 0 || x > screen.width || y > screen.height) ticksUnseen++;
    closest = Math.max(closest, camera.scale);
  }
  expect(ticksUnseen).toBe(0);
  expect(closest).toBeGreaterThan(1.4 * levelShot(screen, bounds).scale);
});

test("a level in which bodies are readable is shown whole", () => {
  const bounds = { min: [0, 0], max: [50, 30] };
  const drone = { id: "a", body: "drone", alive: true, radius: 1, x: 5, y: 5 };
  expect(actionShot(screen, bounds, [drone], "a")).toEqual(levelShot(screen, bounds));
});
