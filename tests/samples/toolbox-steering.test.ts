import { expect, test } from "vitest";
import { steeringNodes } from "../../runtime/steering.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import { faultsOf, sampleProject, withDisabled } from "./sample.ts";

const project = sampleProject("toolbox");

test("the toolbox uses every steering node", () => {
  const visits = [...project.behaviour.values()].flatMap(({ root }) => walkBehaviour(root));
  const used = new Set(visits.map(({ element }) => element.type));
  expect(steeringNodes.map(({ type }) => type).filter((type) => !used.has(type))).toEqual([]);
});

test.each([
  ["arrive", "arriver", "face", "The walker ends on it, at rest and turned round"],
  ["pursue", "hunter", "if-it-predicts", "Pursue catches it sooner"],
  ["pursue", "dodger", "evade", "Evade keeps clear of it"],
  ["crowds", "pedestrian", "avoid-agents", "Nobody from the west collides"],
  ["corners", "escaper", "avoid-walls", "It gets out of the cup"],
  ["corners", "coward", "avoid-walls", "The cornered one gets away"],
  ["flock", "bird", "flock", "They end up going one way"],
  ["escort", "escort", "separate", "They do not jostle"],
  ["escort", "escort", "pursue", "The escorts stay with it"],
  ["escort", "escort", "look-ahead", "They turn with the bend"],
  ["car", "driver", "avoid-walls", "It hits nothing"],
  ["plane", "pilot", "avoid-walls", "It never crashes"],
])("steering-%s fails if the %s lacks %s", (scenario, behaviour, id, check) => {
  const faults = faultsOf(withDisabled(project, `steer-${behaviour}`, [id]), `steering-${scenario}`);
  expect(Object.keys(faults)).toContain(check);
});
