import {
  AlignmentBehavior,
  CellSpacePartitioning,
  CohesionBehavior,
  EntityManager,
  SeparationBehavior,
  Vehicle,
} from "yuka";
import { birdsFor, DT, MOST_FORCE, RADIUS, SEPARATION, sideFor, TOP_SPEED, wrapped } from "./workload.ts";

/** The width of cell with which it is quickest. */
const CELL = 20;

export function yuka(count) {
  const side = sideFor(count);
  // A ring of spare cells keeps the birds out of cell 0, where yuka files them again on every tick.
  const across = Math.ceil(side / CELL) + 2;
  const manager = new EntityManager();
  manager.spatialIndex = new CellSpacePartitioning(across * CELL, 2, across * CELL, across, 1, across);
  const rules = [
    Object.assign(new SeparationBehavior(), { weight: SEPARATION }),
    new AlignmentBehavior(),
    new CohesionBehavior(),
  ];
  const vehicles = birdsFor(count).map(({ x, y, vx, vy }) => {
    const settings = {
      maxSpeed: TOP_SPEED,
      maxForce: MOST_FORCE,
      updateNeighborhood: true,
      neighborhoodRadius: RADIUS,
    };
    const vehicle = Object.assign(new Vehicle(), settings);
    vehicle.position.set(x, 0, y);
    vehicle.velocity.set(vx, 0, vy);
    vehicle.rotation.fromEuler(0, Math.atan2(vx, vy), 0);
    for (const rule of rules) vehicle.steering.add(rule);
    manager.add(vehicle);
    return vehicle;
  });
  // A step of no time fills its index, which is otherwise empty during the first tick.
  manager.update(0);
  return {
    birds: () =>
      vehicles.map(({ position, velocity }) => ({ x: position.x, y: position.z, vx: velocity.x, vy: velocity.z })),
    tick() {
      manager.update(DT);
      for (const { position } of vehicles) position.set(wrapped(position.x, side), 0, wrapped(position.z, side));
    },
  };
}
