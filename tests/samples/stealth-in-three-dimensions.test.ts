import { expect, test } from "vitest";
import { bundleOf } from "../../host/export/bundle.ts";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { characters, makeNoise } from "../../runtime/characters.ts";
import { load } from "../../runtime/index.ts";
import { startRecorder } from "../../runtime/recorder.ts";
import { opened, reasonFor } from "../recorder/flown.ts";
import { sampleProject } from "./sample.ts";
import { twoFloors, UPSTAIRS } from "./two-floors.ts";

const bundle = JSON.stringify(bundleOf(sampleProject("stealth"), standardCatalogue));
const THIEF = 100;

/** One guard on each floor, one above the other. The crate downstairs is the nearer to both on the plan. */
function hall(agentType, thief) {
  const world = twoFloors([
    [12, 11, 14, 14, 0],
    [17, 4, 19, 7, UPSTAIRS],
  ]);
  const posts = [0, UPSTAIRS].flatMap((z) => [
    { id: `post ${z}`, type: "waypoint", at: [15, 10], z, wait: 99, heading: 180, links: [`end ${z}`] },
    { id: `end ${z}`, type: "waypoint", at: [25, 10], z },
  ]);
  const level = { format: "sortie.level", version: 1, bounds: { min: [0, 0], max: [30, 20] }, objects: posts };
  const onReport = ({ message }) => expect.unreachable(message);
  const sortie = load(bundle, { ...characters, world: { ...world.adapter, level }, onReport });
  const [below, above] = [0, UPSTAIRS].map((z) => {
    const agent = sortie.add(agentType, { team: "guards", body: { x: 15, y: 10, z, heading: 180, topSpeed: 4.5 } });
    world.bodies.set(agent.id, agent.body);
    return agent;
  });
  if (thief) world.bodies.set(THIEF, thief);
  const stateOf = (agent) => agent.active().findLast(({ isInnermostState }) => isInnermostState)?.element.id;
  /** True as soon as `isDone` is. */
  function run(seconds, isDone = () => false) {
    for (let tick = 0; tick < 60 * seconds && !isDone(); tick++) {
      sortie.tick(1 / 60);
      world.move(1 / 60);
    }
    return isDone();
  }
  return { ...world, sortie, below, above, stateOf, run };
}

test.each([0, UPSTAIRS])(
  "only the guard on the thief's floor (%d m up) sees it, and the other comes by the stair",
  (z) => {
    const { below, above, run, stateOf, blows } = hall("guard", { x: 7, y: 9, z });
    const [same, other] = z === 0 ? [below, above] : [above, below];
    expect(run(3, () => stateOf(same) === "shout")).toBe(true);
    expect([same.get("seen"), other.get("seen"), other.get("suspicion")]).toEqual([THIEF, null, 0]);
    run(0.1);
    expect([stateOf(other), other.get("spot")]).toEqual(["respond", [7, 9, z]]);
    expect(run(25, () => blows.some(({ by }) => by === other.id))).toBe(true);
    expect(other.body.z).toBeCloseTo(z);
  },
);

test.each([0, UPSTAIRS])("only the guard on the floor of a noise (%d m up) hears it, and goes there", (z) => {
  const { sortie, below, above, run, stateOf } = hall("guard");
  const [same, other] = z === 0 ? [below, above] : [above, below];
  run(0.5);
  makeNoise(sortie, { x: 20, y: 14, z }, 18);
  run(0.1);
  expect([stateOf(same), stateOf(other)]).toEqual(["listen", "round"]);
  expect(run(6, () => Math.hypot(same.body.x - 20, same.body.y - 14) <= 1)).toBe(true);
  expect(same.body.z).toBe(z);
});

test.each([
  [0, [14, 11]],
  [UPSTAIRS, [19, 4]],
])("a rifleman %d m up takes cover behind the crate on its own floor, and then fires", (z, [behind, from]) => {
  const thief = { x: 7, y: 9, z };
  const { below, above, run, stateOf, adapter, shots } = hall("rifleman", thief);
  const same = z === 0 ? below : above;
  expect(run(8, () => stateOf(same) === "wait-in-cover")).toBe(true);
  const { x, y } = same.body;
  expect([same.body.z, x > behind && x < behind + 5, y > from - 1 && y < from + 6]).toEqual([z, true, true]);
  expect(adapter.castRay(thief, same.body)).toBeLessThan(1);
  expect(run(6, () => shots.length > 0)).toBe(true);
  expect(shots[0].to.z).toBe(z);
});

test("a recording of them replays with no world, and says why one saw nobody", () => {
  const { sortie, run } = hall("rifleman", { x: 7, y: 9, z: UPSTAIRS });
  const recorder = startRecorder(sortie);
  run(6);
  const replayed = opened(recorder.file());
  expect(replayed.departures.first).toEqual([]);
  expect(reasonFor(replayed, "guard-1", 20, "eyes").text).toContain("the nearest enemy is behind a wall");
});
