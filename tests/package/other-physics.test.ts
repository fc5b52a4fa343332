// Each sample in a game that shares nothing with the simulator: it has only the entry points, an export and these few lines.
import { expect, test } from "vitest";
import { checkedProject } from "../../host/cli/inputs.ts";
import { bundleOf } from "../../host/export/bundle.ts";
import { car, fullLock, obeyControlPoints, trackProgress } from "../../runtime/car.ts";
import { standardCatalogue, standardExtensions } from "../../runtime/catalogue.ts";
import { drone } from "../../runtime/drone.ts";
import { load } from "../../runtime/index.ts";
import { clamp, cos, distance, RADIANS_PER_DEGREE, sin } from "../../runtime/maths.ts";
import { Grid, ghost, NO_NEW_COURSE } from "../../runtime/maze.ts";
import { plane } from "../../runtime/plane.ts";
import { isInPit, movePlatformer, platformer } from "../../runtime/platformer.ts";
import { World } from "../../runtime/world.ts";

const DT = 1 / 50;

async function gameOf(sample, level) {
  const bundle = bundleOf((await checkedProject(`samples/${sample}`)).project, standardCatalogue);
  const world = new World(bundle.levels[level], bundle.formations);
  const reports = [];
  const sortie = load(bundle, { ...standardExtensions, locate: world.locate, onReport: (each) => reports.push(each) });
  const startOf = (name) => {
    const { at, heading } = world.level.named("start", name) ?? world.level.all("start")[name];
    return { x: at[0], y: at[1], heading };
  };
  return {
    world,
    startOf,
    spawn(kind, type, start) {
      const body = world.embody(kind, { ...startOf(start), limits: bundle.agentTypes[type].limits });
      return sortie.add(type, { id: body.id, team: body.team, body });
    },
    play(seconds, physics) {
      for (let time = 0; time < seconds; time += DT) {
        world.update(DT);
        sortie.tick(DT);
        physics();
      }
      expect(reports).toEqual([]);
    },
  };
}

function glide(body, speed) {
  body.vx = speed * cos(body.heading);
  body.vy = speed * sin(body.heading);
  body.x += body.vx * DT;
  body.y += body.vy * DT;
}

test("a car laps its route", async () => {
  const { world, spawn, play } = await gameOf("car", "figure-of-eight");
  const agent = spawn(car, "racer", 0);
  const { body } = agent;
  let speed = 0;
  let ticksOffRoad = 0;
  play(70, () => {
    const { gas, brake, steering } = body.controls;
    const before = { x: body.x, y: body.y };
    speed = clamp(speed + (gas * body.limits.acceleration - brake * body.limits.braking - 1) * DT, 0, 60);
    body.heading += (steering * fullLock(body, speed) * speed * DT) / RADIANS_PER_DEGREE;
    glide(body, speed);
    if (!world.level.canSee(before, body)) ticksOffRoad++;
    body.pedal = gas;
    trackProgress(body);
    obeyControlPoints(body, agent);
  });
  expect(body.memory.laps).toBeGreaterThanOrEqual(2);
  expect(ticksOffRoad).toBe(0);
});

test("a plane closes on its target and fires", async () => {
  const { world, spawn, play, startOf } = await gameOf("plane", "range");
  const { body } = spawn(plane, "ace", "hunter");
  world.player = world.embody(plane, { ...startOf("decoy"), team: "player" });
  const rangesFiredAt = [];
  play(20, () => {
    body.heading += body.controls.stick * body.limits.turnRate * DT;
    body.power = body.controls.throttle;
    body.airspeed = 36 + 10 * body.power;
    body.gameTime += DT;
    glide(body, body.airspeed);
    glide(world.player, 20);
    if (body.controls.fire) rangesFiredAt.push(distance(body, world.player));
  });
  expect(rangesFiredAt.length).toBeGreaterThan(10);
  expect(Math.max(...rangesFiredAt)).toBeLessThan(body.limits.gunRange * 1.1);
});

test("drones take up their formation round the player", async () => {
  const { world, spawn, play, startOf } = await gameOf("drone", "cave");
  world.player = world.embody(drone, { ...startOf("Intruder"), team: "player" });
  const bodies = ["Nest 1", "Nest 2"].map((start) => spawn(drone, "loomer", start).body);
  play(25, () => {
    for (const body of bodies) {
      body.vx += body.controls.thrustX * body.limits.acceleration * DT;
      body.vy += body.controls.thrustY * body.limits.acceleration * DT;
      body.x += body.vx * DT;
      body.y += body.vy * DT;
    }
  });
  for (const body of bodies) {
    expect(world.formationOf(body)?.name).toBe("loom");
    expect(distance(body, world.player)).toBeLessThan(14);
  }
});

test("a ghost finds the player through the maze", async () => {
  const { world, spawn, play, startOf } = await gameOf("maze", "labyrinth");
  const { body } = spawn(ghost, "perfect", "Den 1");
  const playerStart = world.level.all("start").findIndex(({ team }) => team === "player");
  world.player = world.embody(ghost, { ...startOf(playerStart), team: "player" });
  const grid = Grid.of(world.level);
  let nearest = distance(body, world.player);
  expect(nearest).toBeGreaterThan(3 * grid.size);
  play(3, () => {
    const { course } = body.controls;
    const way = course === NO_NEW_COURSE ? body.facing : course;
    if (way < 0 || !grid.isOpen(body.tile, way)) return;
    body.tile = grid.beside(body.tile, way);
    Object.assign(body, { facing: way, x: grid.xOf(body.tile), y: grid.yOf(body.tile) });
    nearest = Math.min(nearest, distance(body, world.player));
  });
  expect(nearest).toBe(0);
});

test("the pursuer jumps its way to a player on the bridge, at another step than its links were found with", async () => {
  const { world, spawn, play, startOf } = await gameOf("platformer", "towers");
  world.player = world.embody(platformer, { x: 22, y: 12.5, team: "player" });
  let blows = 0;
  world.onStrike = () => void blows++;
  const { body } = spawn(platformer, "pursuer", "Pursuer");
  Object.assign(body, startOf("Player"));
  play(10, () => {
    movePlatformer(body, DT);
    expect(isInPit(body)).toBe(false);
  });
  expect(body.y).toBeCloseTo(12.5);
  expect(blows).toBeGreaterThan(0);
});
