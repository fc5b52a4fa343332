export { checkAll } from "./checks/check-all.ts";
export { Simulation, type SimulationOptions } from "./simulation.ts";
export { traceBehaviour } from "./trace.ts";
